package folder

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// A turn is built inside pending/, beside the GM's rulings and story, and one
// rename makes that folder turns/NNNN. Undo is the same rename backwards. So at
// every moment the rulings are in exactly one place, and a turn is whole or absent.
//
// Two rules let settle finish or clear whatever a killed run left:
//   - a manifest in pending/ means that the made files there are to be swept away,
//     so it is written first and removed last;
//   - next/ in the last turn is the open turn's pending/. That is where it waits
//     while the turn before it is undone and played again.
const nextDir = "next"

// made matches the names in a turn's folder that a commit makes, as against
// those that the GM wrote.
var made = regexp.MustCompile(`^(game\.yaml|(input|events|state|prints)\.json|map\.png|private|opening|(report|correction)(-\d+)?\.(txt|md|html))$`)

// IsReportFile reports whether a name is that of a part of a report.
func IsReportFile(name string) bool {
	return strings.HasPrefix(name, "report") && made.MatchString(name)
}

// Pending reads the open turn's rulings or story. It gives nil if there is none.
func (f *Folder) Pending(name string) ([]byte, error) {
	if waiting := f.waiting(); waiting != "" && !f.has(PendingDir) {
		return f.readOptional(waiting + "/" + name)
	}
	return f.readOptional(PendingDir + "/" + name)
}

// SavePending replaces the open turn's rulings or story.
func (w *Writer) SavePending(name string, data []byte) error {
	return w.write(PendingDir+"/"+name, data)
}

// waiting names the last turn's next/, if there is one.
func (f *Folder) waiting() string {
	turns, _ := f.Turns() // Open has listed them once already
	if len(turns) == 0 || !f.has(TurnDir(turns[len(turns)-1])+"/"+nextDir) {
		return ""
	}
	return TurnDir(turns[len(turns)-1]) + "/" + nextDir
}

// Commit stores a turn. Files holds all of it; the rulings and the story among
// them must be as they stand in pending/, if they are there.
func (w *Writer) Commit(number int, program string, files Files) (*Turn, error) {
	manifest, err := w.manifest(number, program, files)
	if err != nil {
		return nil, err
	}
	if err := w.checkPending(files); err != nil {
		return nil, err
	}
	if err := w.build(manifest, files); err != nil {
		_ = w.settle() // if this fails too, the next run settles
		return nil, fmt.Errorf("turn %d was not committed, and the game is as it was: %w", number, err)
	}
	_ = w.settle() // the turn stands whether or not this works
	return &Turn{Manifest: manifest, folder: w.Folder, dir: TurnDir(number)}, nil
}

func (w *Writer) manifest(number int, program string, files Files) (Manifest, error) {
	m := Manifest{Format: Format, Turn: number, Program: program, Files: map[string]string{}}
	last, err := w.Last()
	if err != nil {
		return m, err
	}
	if last != nil {
		if last.Manifest.Turn != number-1 {
			return m, fmt.Errorf("turn %d cannot be committed, since the last turn is %d", number, last.Manifest.Turn)
		}
		m.Previous = last.Manifest.Hash
	}
	secret, err := w.Secret()
	for name, data := range files {
		m.Files[name] = digest(data)
	}
	m.Secret = secretMark(secret)
	m.Hash = m.sum()
	return m, err
}

// checkPending makes sure that a commit will overwrite nothing of the GM's.
func (w *Writer) checkPending(files Files) error {
	entries, err := w.list(PendingDir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := PendingDir + "/" + entry.Name()
		if made.MatchString(strings.ToLower(entry.Name())) {
			return fmt.Errorf("%s is in the way, since turnpost gives that name to a file of the turn. Rename or move it, and try again", w.Path(name))
		}
		if used, ok := files[entry.Name()]; ok {
			if now, err := w.Read(name); err != nil {
				return err
			} else if !bytes.Equal(now, used) {
				return fmt.Errorf("%s was changed while the turn was being played, so nothing was committed. Run the turn again", w.Path(name))
			}
		}
	}
	return nil
}

func (w *Writer) build(m Manifest, files Files) error {
	data, err := Encode(m)
	if err != nil {
		return err
	}
	if err := w.SavePending(manifestFile, data); err != nil {
		return err
	}
	for _, name := range files.names() {
		if !w.has(PendingDir + "/" + name) {
			if err := w.SavePending(name, files[name]); err != nil {
				return err
			}
		}
	}
	if err := w.mkdir(TurnsDir); err != nil {
		return err
	}
	return w.rename(PendingDir, TurnDir(m.Turn))
}

// Undo takes back the last turn, damaged or not, and says where its copy is kept.
func (w *Writer) Undo() (number int, aside string, err error) {
	turns, err := w.Turns()
	if err != nil {
		return 0, "", err
	}
	if len(turns) == 0 {
		return 0, "", errors.New("no turn has been committed, so there is nothing to undo")
	}
	number = turns[len(turns)-1]
	if aside, err = w.keepAside(number); err == nil {
		err = w.reopen(TurnDir(number))
	}
	_ = w.settle() // if this fails, the next run settles
	if err != nil {
		return 0, "", fmt.Errorf("turn %d was not undone, and the game is as it was: %w", number, err)
	}
	return number, w.Path(aside), nil
}

// keepAside copies a turn into undone/, unless its latest copy there is the same.
func (w *Writer) keepAside(number int) (string, error) {
	files, err := w.tree(TurnDir(number))
	if err != nil {
		return "", err
	}
	dirs := w.undoneDirs(number)
	if len(dirs) > 0 {
		if kept, err := w.tree(dirs[len(dirs)-1]); err == nil && maps.EqualFunc(kept, files, bytes.Equal) {
			return dirs[len(dirs)-1], nil
		}
	}
	version := len(dirs) + 1
	for w.has(undoneDir(number, version)) {
		version++
	}
	part := UndoneDir + partSuffix
	if err := errors.Join(w.remove(part), w.mkdir(part)); err != nil {
		return "", err
	}
	for _, name := range files.names() {
		if err := w.write(part+"/"+name, files[name]); err != nil {
			return "", err
		}
	}
	if err := w.mkdir(UndoneDir); err != nil {
		return "", err
	}
	return undoneDir(number, version), w.rename(part, undoneDir(number, version))
}

func (w *Writer) reopen(dir string) error {
	if !w.has(dir + "/" + manifestFile) {
		if err := w.write(dir+"/"+manifestFile, nil); err != nil {
			return err
		}
	}
	if w.has(PendingDir) {
		if err := w.rename(PendingDir, dir+"/"+nextDir); err != nil {
			return err
		}
	}
	return w.rename(dir, PendingDir)
}

// settle brings the folder to rest after a commit or an undo, whole or cut short.
func (w *Writer) settle() error {
	if waiting := w.waiting(); waiting != "" {
		if w.has(PendingDir) {
			return fmt.Errorf("a run was cut short, and both %s and %s now hold rulings for the open turn. Move what you want to keep into the first, and delete the second", w.Path(PendingDir), w.Path(waiting))
		}
		if err := w.rename(waiting, PendingDir); err != nil {
			return err
		}
	}
	if w.has(UndoneDir + partSuffix) {
		if err := w.remove(UndoneDir + partSuffix); err != nil {
			return err
		}
	}
	entries, err := w.list(PendingDir)
	if err != nil {
		return err
	}
	sweep := w.has(PendingDir + "/" + manifestFile)
	for _, entry := range entries {
		if name := entry.Name(); sweep && made.MatchString(name) || strings.HasSuffix(name, partSuffix) {
			if err := w.remove(PendingDir + "/" + name); err != nil {
				return err
			}
		}
	}
	if !sweep {
		return nil
	}
	w.syncDir(PendingDir)
	return w.remove(PendingDir + "/" + manifestFile)
}
