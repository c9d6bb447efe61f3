package parser

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"turnpost/parser/internal/forum"
	"turnpost/parser/internal/limit"
	"turnpost/parser/internal/markup"
)

// disk is the machine's files under the names that the GM typed, which os.DirFS would refuse.
type disk struct{}

func (disk) Open(name string) (fs.File, error) { return os.Open(name) }

// A savedFile is a file that may be a page.
type savedFile struct {
	name string
	// optional is set for a file in a folder whose name does not say that it is a
	// web page. It is passed over if it is none, so notes can lie beside the pages.
	optional bool
}

// readSaved parses the pages on every core.
func readSaved(ctx context.Context, sources []string, opts Options) ([]*page, error) {
	files, err := listFiles(sources, &opts)
	if err != nil || len(sources) == 0 {
		return nil, err
	}
	var (
		pages    = make([]*page, len(files))
		failures = make([]error, len(files))
		next     atomic.Int64
		failed   atomic.Bool
		workers  sync.WaitGroup
		progress sync.Mutex
		done     int
	)
	for range min(runtime.GOMAXPROCS(0), 8, len(files)) {
		workers.Go(func() {
			var buffer []byte
			for !failed.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(files) {
					return
				}
				if pages[i], failures[i] = readFile(opts.FS, files[i], &buffer); failures[i] != nil {
					failed.Store(true)
				}
				progress.Lock()
				done++
				opts.Progress(done, len(files))
				progress.Unlock()
			}
		})
	}
	workers.Wait()
	for _, err := range append(failures, ctx.Err()) {
		if err != nil {
			return nil, err
		}
	}
	if pages = slices.DeleteFunc(pages, func(p *page) bool { return p == nil }); len(pages) == 0 {
		return nil, fmt.Errorf("%s holds no saved pages. Save each page of the thread from the browser straight into that folder", strings.Join(sources, ", "))
	}
	return pages, nil
}

func listFiles(sources []string, opts *Options) (files []savedFile, err error) {
	join := path.Join
	if opts.FS == nil {
		opts.FS, join = disk{}, filepath.Join
	}
	for _, source := range sources {
		info, err := fs.Stat(opts.FS, source)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no file or folder %s. A thread's address starts with https://", forum.Tidy(source))
		} else if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, savedFile{name: source})
			continue
		}
		entries, err := fs.ReadDir(opts.FS, source)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			// The folders are where a browser puts a page's pictures and frames.
			if name := entry.Name(); entry.Type()&^fs.ModeSymlink == 0 && name[0] != '.' {
				isPage := slices.Contains([]string{".html", ".htm", ".xhtml", ".mht", ".mhtml", ".webarchive"}, strings.ToLower(path.Ext(name)))
				files = append(files, savedFile{join(source, name), !isPage})
			}
		}
	}
	if len(files) > limit.Pages {
		return nil, fmt.Errorf("%d files: %w", len(files), limit.ErrPages)
	}
	return files, nil
}

func readFile(fsys fs.FS, file savedFile, buffer *[]byte) (*page, error) {
	data, info, err := readBounded(fsys, file.name, buffer)
	if file.optional && (errors.Is(err, limit.ErrPageBytes) || info != nil && info.IsDir()) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", file.name, err)
	}
	if strings.HasPrefix(string(data[:min(len(data), 8)]), "bplist") {
		return nil, fmt.Errorf("%s is a Safari web archive. Save the page again with the format \"Page Source\"", file.name)
	}
	parsed, err := forum.Parse(markup.Decode(data, ""), nil)
	if file.optional && (errors.Is(err, forum.ErrUnknown) || errors.Is(err, forum.ErrNoPosts)) {
		return nil, nil
	} else if err != nil {
		return nil, pageError(file.name, err, false)
	}
	return &page{Page: parsed, name: file.name, taken: info.ModTime()}, nil
}

func readBounded(fsys fs.FS, name string, buffer *[]byte) ([]byte, fs.FileInfo, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, nil, err
	}
	if info.Size() > limit.PageBytes {
		return nil, info, limit.ErrPageBytes
	}
	content := bytes.NewBuffer(slices.Grow((*buffer)[:0], int(info.Size())+bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(f, limit.PageBytes+1))
	if *buffer = content.Bytes(); len(*buffer) > limit.PageBytes {
		err = limit.ErrPageBytes
	}
	return *buffer, info, err
}

const (
	savePages = "save the pages from your browser and pass their folder"
	byHand    = "add the players' posts by hand, in the game's inbox folder"
)

// pageError says what is wrong with a page, and the way out.
func pageError(name string, err error, fetched bool) error {
	const others = "turnpost reads " + forum.Supported + "; for any other forum, " + byHand
	switch {
	case errors.Is(err, forum.ErrUnknown):
		return fmt.Errorf("%s %w. %s", name, err, others)
	case errors.Is(err, forum.ErrChallenge) && fetched:
		return fmt.Errorf("%s %w, which turnpost does not try to pass. Instead, %s", name, err, savePages)
	case errors.Is(err, forum.ErrChallenge):
		return fmt.Errorf("%s %w. Save the page again once the browser shows the posts", name, err)
	case errors.Is(err, forum.ErrLogin) && fetched:
		return fmt.Errorf("%s %w, or has no posts that turnpost can find. Pass --cookies FILE with a fresh export of your cookies, or %s. (%s.)", name, err, savePages, others)
	case errors.Is(err, forum.ErrLogin):
		return fmt.Errorf("%s %w, or has no posts that turnpost can find. Log in and save the page again. (%s.)", name, err, others)
	case errors.Is(err, forum.ErrThreaded):
		return fmt.Errorf("%s %w. In your profile on the forum, choose the linear display mode; then read the thread again", name, err)
	case errors.Is(err, forum.ErrNoPosts):
		return fmt.Errorf("%s %w that turnpost can find. Check that it is a page of the thread. If the thread is for members, pass --cookies FILE; "+
			"otherwise switch to the forum's default theme and %s. (%s.)", name, err, savePages, others)
	}
	return fmt.Errorf("%s: %w", name, err)
}
