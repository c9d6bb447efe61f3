// Package folder keeps a game as plain files. It knows where each thing lives
// and how to write it so that a run killed at any moment loses nothing; what the
// files mean is the adjudicator's business.
//
// A Folder reads, and needs no lock, because every change is a rename. Only a
// Writer, which holds the game's one lock, changes anything.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// The names within a game folder. Here and throughout, a name uses slashes.
const (
	GameFile   = "game.yaml"
	SecretFile = "secret"
	PostsDir   = "posts"
	InboxDir   = "inbox"
	PendingDir = "pending"
	PreviewDir = "preview"
	TurnsDir   = "turns"
	UndoneDir  = "undone"

	// The lock lies in posts/, which is a place where even a dry run may write.
	lockFile = PostsDir + "/lock"
)

// A Folder is a game on disk.
type Folder struct {
	dir string
	// before is called ahead of every change to the disk. Tests make it fail.
	before func(action, name string) error
}

// ErrNoGame is wrapped by Open's error for a folder without a game.yaml.
var ErrNoGame = errors.New("there is no game.yaml")

// Open finds the game in dir, and refuses one that a newer turnpost has written.
func Open(dir string) (*Folder, error) {
	f := &Folder{dir: dir}
	if !f.has(GameFile) {
		where := dir
		if filepath.Clean(dir) == "." {
			where = "this folder"
		}
		if f.has(GameFile + ".txt") {
			return nil, fmt.Errorf("%w in %s, only a game.yaml.txt. Rename it without the .txt, which Notepad adds", ErrNoGame, where)
		}
		return nil, fmt.Errorf("%w in %s. Name the game's folder with --game DIR, or start a game with: turnpost init DIR --rules nations", ErrNoGame, where)
	}
	return f, f.checkFormats()
}

// Create makes a game in dir from files, one of which is game.yaml. It replaces nothing.
func Create(dir string, files Files) (*Folder, error) {
	f := &Folder{dir: dir}
	if f.has(GameFile) || f.has(TurnsDir) {
		return nil, fmt.Errorf("%s already holds a game. Choose another folder", dir)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("the folder %s cannot be made: %w", dir, cause(err))
	}
	for name, lines := range map[string]string{".gitignore": gitIgnore, ".gitattributes": gitAttributes} {
		own, err := f.readOptional(name)
		if err != nil {
			return nil, err
		}
		if len(own) > 0 {
			own = append(own, '\n')
		}
		if err := f.write(name, append(own, lines...)); err != nil {
			return nil, err
		}
	}
	for _, name := range files.names() {
		if name != GameFile && !f.has(name) {
			if err := f.write(name, files[name]); err != nil {
				return nil, err
			}
		}
	}
	return f, f.write(GameFile, files[GameFile])
}

const (
	gitIgnore     = "# Whoever has the secret knows every die. Keep a copy of it somewhere private.\n/secret\n/posts/lock\n/preview/\n*" + partSuffix + "\n"
	gitAttributes = "# Turns are hashed, so git must leave their line ends alone.\n* -text\n"
)

// Path is where a file of the game lies, as the GM would type it.
func (f *Folder) Path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// A Writer is a Folder under its lock.
type Writer struct {
	*Folder
	lock *flock.Flock
}

// ErrBusy says that the lock is held.
var ErrBusy = errors.New("another turnpost is at work on this game and holds its lock. Let it finish, or close it, and try again")

// Lock takes the game's lock or fails at once, and tidies up after any run that
// was killed. The system frees the lock of a dead process, so none is ever stale.
func (f *Folder) Lock() (*Writer, error) {
	if err := f.mkdir(PostsDir); err != nil {
		return nil, err
	}
	w := &Writer{f, flock.New(f.Path(lockFile))}
	if taken, err := w.lock.TryLock(); err != nil {
		return nil, f.unwritten(lockFile, err)
	} else if !taken {
		return nil, ErrBusy
	}
	if err := w.settle(); err != nil {
		w.Unlock()
		return nil, err
	}
	return w, nil
}

// Unlock frees the lock. The Writer must not be used again.
func (w *Writer) Unlock() { _ = w.lock.Unlock() } // it is freed at exit in any case

// SaveGame replaces game.yaml.
func (w *Writer) SaveGame(src []byte) error { return w.write(GameFile, src) }

// SavePreview writes files into preview/, and removes those of an earlier dry
// run that stale picks out and that are not among them.
func (w *Writer) SavePreview(files Files, stale func(name string) bool) error {
	entries, err := w.list(PreviewDir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if _, kept := files[entry.Name()]; !kept && stale(entry.Name()) {
			if err := w.remove(PreviewDir + "/" + entry.Name()); err != nil {
				return err
			}
		}
	}
	for _, name := range files.names() {
		if err := w.write(PreviewDir+"/"+name, files[name]); err != nil {
			return err
		}
	}
	return nil
}

// Preview reads a file of the last dry run. It gives nil if there is none.
func (f *Folder) Preview(name string) ([]byte, error) { return f.readOptional(PreviewDir + "/" + name) }

// Read reads one of the GM's own files, such as game.yaml.
func (f *Folder) Read(name string) ([]byte, error) {
	data, err := os.ReadFile(f.Path(name))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", f.Path(name), cause(err))
	}
	return data, nil
}

func (f *Folder) readOptional(name string) ([]byte, error) {
	data, err := f.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (f *Folder) has(name string) bool {
	_, err := os.Lstat(f.Path(name))
	return err == nil
}

// list gives a folder's entries by name, or none if it does not exist.
func (f *Folder) list(name string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(f.Path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s cannot be read: %w", f.Path(name), cause(err))
	}
	return entries, nil
}
