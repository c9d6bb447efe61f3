package folder

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The files of a turn, besides game.yaml and the parts of the report.
const (
	InputFile   = "input.json"
	EventsFile  = "events.json"
	StateFile   = "state.json"
	PrintsFile  = "prints.json"
	MapFile     = "map.png"
	RulingsFile = "rulings.yaml"
	StoryFile   = "story.txt"
	PrivateDir  = "private"
	OpeningDir  = "opening" // in the first turn alone: the state before it, and its events

	manifestFile = "manifest.json"
)

// A Manifest vouches for a turn's files and, through Previous, for all before it.
// It holds no time, so a turn that is played again has the same bytes.
type Manifest struct {
	Format   int               `json:"format"`
	Turn     int               `json:"turn"`
	Program  string            `json:"program"`
	Secret   string            `json:"secret_mark"`
	Previous string            `json:"previous,omitempty"` // the Hash of the turn before
	Files    map[string]string `json:"files"`              // SHA-256 by name
	Hash     string            `json:"hash"`               // over all of the above
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (m Manifest) sum() string {
	text := fmt.Appendf(nil, "%d\n%d\n%s\n%s\n%s\n", m.Format, m.Turn, m.Program, m.Secret, m.Previous)
	for _, name := range m.Names() {
		text = fmt.Appendf(text, "%s %s\n", m.Files[name], name)
	}
	return digest(text)
}

// Names lists the turn's files.
func (m Manifest) Names() []string { return slices.Sorted(maps.Keys(m.Files)) }

// A Turn is a committed turn, or one that was undone.
type Turn struct {
	Manifest Manifest
	folder   *Folder
	dir      string
}

// TurnDir is the name of a committed turn's folder.
func TurnDir(number int) string { return fmt.Sprintf("%s/%04d", TurnsDir, number) }

// Turns lists the numbers of the committed turns, in order.
func (f *Folder) Turns() ([]int, error) {
	entries, err := f.list(TurnsDir)
	var numbers []int
	for _, entry := range entries {
		if n, notNumber := strconv.Atoi(entry.Name()); notNumber == nil && TurnDir(n) == TurnsDir+"/"+entry.Name() {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, err
}

// Last is the latest committed turn, or nil.
func (f *Folder) Last() (*Turn, error) {
	turns, err := f.Turns()
	if len(turns) == 0 {
		return nil, err
	}
	return f.Turn(turns[len(turns)-1])
}

// Turn opens a committed turn.
func (f *Folder) Turn(number int) (*Turn, error) { return f.openTurn(TurnDir(number), number) }

func (f *Folder) openTurn(dir string, number int) (*Turn, error) {
	t := &Turn{folder: f, dir: dir, Manifest: Manifest{Turn: number}}
	data, err := t.Raw(manifestFile)
	if err != nil {
		return nil, err
	}
	var m Manifest
	if json.Unmarshal(data, &m) != nil || m.Hash != m.sum() {
		return nil, t.Damaged(manifestFile, "it does not match its own hash")
	}
	if m.Turn != number {
		return nil, t.Damaged(manifestFile, fmt.Sprintf("it is that of turn %d", m.Turn))
	}
	t.Manifest = m
	return t, nil
}

// Raw gives one of the turn's files without checking it against the manifest.
func (t *Turn) Raw(name string) ([]byte, error) {
	data, err := t.folder.Read(t.dir + "/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, t.Damaged(name, "it is missing")
	} else if err != nil || !strings.HasSuffix(name, ".json") {
		return data, err
	}
	return data, t.folder.checkFormat(t.dir+"/"+name, data)
}

// Has reports whether the turn was committed with a file of this name.
func (t *Turn) Has(name string) bool { return t.Manifest.Files[name] != "" }

// Path is where one of the turn's files lies.
func (t *Turn) Path(name string) string { return t.folder.Path(t.dir + "/" + name) }

// Read gives one of the turn's files, checked against the manifest.
func (t *Turn) Read(name string) ([]byte, error) {
	data, err := t.Raw(name)
	if err != nil || digest(data) == t.Manifest.Files[name] {
		return data, err
	}
	// Git without our .gitattributes may have changed the line ends, and nothing else.
	unix := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	for _, mended := range [][]byte{unix, bytes.ReplaceAll(unix, []byte("\n"), []byte("\r\n"))} {
		if digest(mended) == t.Manifest.Files[name] {
			return mended, nil
		}
	}
	return nil, t.Damaged(name, fmt.Sprintf("it has been changed since turn %d was committed, and no longer matches its hash", t.Manifest.Turn))
}

// Damaged is the error for one of the turn's files.
func (t *Turn) Damaged(name, why string) error {
	remedy := fmt.Sprintf("Copy it back from a backup or from git. Or take turn %d back with turnpost undo, and play it again: the same posts and rulings give the same turn", t.Manifest.Turn)
	if strings.HasPrefix(t.dir, UndoneDir) {
		remedy = "That turn was undone, so you may move its folder out of " + UndoneDir
	}
	return &Damage{t.Path(name), why, remedy}
}

// Undone lists the versions of a turn that have been taken back, oldest first.
// One whose manifest is damaged is passed over: damage is a reason to undo.
func (f *Folder) Undone(number int) []*Turn {
	var versions []*Turn
	for _, dir := range f.undoneDirs(number) {
		if t, err := f.openTurn(dir, number); err == nil {
			versions = append(versions, t)
		}
	}
	return versions
}

func undoneDir(number, version int) string {
	return fmt.Sprintf("%s/%04d-%d", UndoneDir, number, version)
}

func (f *Folder) undoneDirs(number int) []string {
	entries, _ := f.list(UndoneDir) // a folder that cannot be listed holds nothing that can be used
	var versions []int
	for _, entry := range entries {
		_, suffix, _ := strings.Cut(entry.Name(), "-")
		if v, err := strconv.Atoi(suffix); err == nil && undoneDir(number, v) == UndoneDir+"/"+entry.Name() {
			versions = append(versions, v)
		}
	}
	slices.Sort(versions)
	dirs := make([]string, len(versions))
	for i, v := range versions {
		dirs[i] = undoneDir(number, v)
	}
	return dirs
}

// Kept reads a file of a committed turn without opening its manifest, for the
// small files of every earlier turn that a run needs. It gives nil if it is missing.
func (f *Folder) Kept(number int, name string) ([]byte, error) {
	return f.readOptional(TurnDir(number) + "/" + name)
}
