package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"
)

// Every change to the disk goes through this file, is synced before the next
// begins, and either happens whole or does not happen.

// Files are the contents of files, by name.
type Files map[string][]byte

func (files Files) names() []string { return slices.Sorted(maps.Keys(files)) }

// partSuffix ends the name of whatever is still being written.
const partSuffix = ".turnpost-part"

func (f *Folder) change(action, name string, do func() error) error {
	var err error
	if f.before != nil {
		err = f.before(action, name)
	}
	if err == nil {
		err = do()
	}
	if err != nil {
		return f.unwritten(name, err)
	}
	return nil
}

func (f *Folder) unwritten(name string, err error) error {
	return fmt.Errorf("%s could not be saved: %w. Check that the disk has room, that you may write there and that no other program has it open, then try again", f.Path(name), cause(err))
}

// cause drops the name of the system call, and the path that a message already has.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func (f *Folder) mkdir(name string) error {
	if name == "." || f.has(name) {
		return nil
	}
	if err := f.mkdir(path.Dir(name)); err != nil {
		return err
	}
	if err := f.change("mkdir", name, func() error { return os.MkdirAll(f.Path(name), 0o755) }); err != nil {
		return err
	}
	f.syncDir(path.Dir(name))
	return nil
}

// write replaces a file, making its folder if need be.
func (f *Folder) write(name string, data []byte) error {
	if err := f.mkdir(path.Dir(name)); err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if name == SecretFile {
		mode = 0o600
	}
	part := name + partSuffix
	err := f.change("write", name, func() error {
		file, err := os.OpenFile(f.Path(part), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		return errors.Join(cause(err), cause(file.Sync()), cause(file.Close()))
	})
	if err == nil {
		err = f.rename(part, name)
	}
	if err != nil {
		_ = f.remove(part) // if it stays, the next write takes its place
	}
	return err
}

func (f *Folder) rename(from, to string) error {
	err := f.change("rename", to, func() error {
		return patiently(func() error { return os.Rename(f.Path(from), f.Path(to)) })
	})
	if err != nil {
		return err
	}
	f.syncDir(path.Dir(to))
	if path.Dir(from) != path.Dir(to) {
		f.syncDir(path.Dir(from))
	}
	return nil
}

func (f *Folder) remove(name string) error {
	return f.change("remove", name, func() error {
		return patiently(func() error { return os.RemoveAll(f.Path(name)) })
	})
}

// patiently tries again for a second or so on Windows, where a virus scanner or
// an indexer that has a new file open keeps it from being renamed or removed.
func patiently(do func() error) error {
	err := do()
	for pause := 10 * time.Millisecond; err != nil && runtime.GOOS == "windows" && pause < time.Second; pause *= 2 {
		time.Sleep(pause)
		err = do()
	}
	return err
}

// syncDir makes a rename last through a power cut. Windows and some network
// drives cannot sync a folder, so a failure here is no error.
func (f *Folder) syncDir(name string) {
	if dir, err := os.Open(f.Path(name)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// tree reads every file under a folder.
func (f *Folder) tree(dir string) (Files, error) {
	files := Files{}
	err := fs.WalkDir(os.DirFS(f.Path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !strings.HasSuffix(name, partSuffix) {
			files[name], err = f.Read(dir + "/" + name)
		}
		return err
	})
	return files, err
}
