package folder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), part) {
			t.Fatalf("got error %v, want one with %q", err, part)
		}
	}
}

func lock(t *testing.T, dir string) *Writer {
	t.Helper()
	f, err := Open(dir)
	must(t, err)
	w, err := f.Lock()
	must(t, err)
	t.Cleanup(w.Unlock)
	return w
}

func newGame(t *testing.T) *Writer {
	t.Helper()
	dir := t.TempDir()
	_, err := Create(dir, Files{GameFile: []byte("rules: nations\n"), SecretFile: []byte("a fixed secret\n")})
	must(t, err)
	return lock(t, dir)
}

func turnFiles(number int) Files {
	files := Files{}
	for _, name := range []string{GameFile, StateFile, RulingsFile, "report-1.txt", PrivateDir + "/gm-notes.txt"} {
		files[name] = fmt.Appendf(nil, "%s of turn %d\n", name, number)
	}
	return files
}

// rule gives the open turn its rulings, and a file that is the GM's own.
func rule(t *testing.T, w *Writer, number int) {
	t.Helper()
	must(t, w.SavePending(RulingsFile, turnFiles(number)[RulingsFile]))
	must(t, w.SavePending("ideas.txt", fmt.Appendf(nil, "ideas for turn %d", number)))
}

func commit(w *Writer, number int) error {
	files := turnFiles(number)
	if !w.has(PendingDir + "/" + RulingsFile) {
		delete(files, RulingsFile)
	}
	_, err := w.Commit(number, "v1", files)
	return err
}

func undo(w *Writer) error {
	_, _, err := w.Undo()
	return err
}

// standing is the game as a reader finds it: every file but the copies in undone/.
func standing(t *testing.T, f *Folder) map[string]string {
	t.Helper()
	files, err := f.tree(".")
	must(t, err)
	texts := map[string]string{}
	for name, data := range files {
		if name != lockFile && !strings.HasPrefix(name, UndoneDir+"/") {
			texts[name] = string(data)
		}
	}
	return texts
}

func copyGame(t *testing.T, w *Writer) *Writer {
	t.Helper()
	dir := t.TempDir()
	files, err := w.tree(".")
	must(t, err)
	for name, data := range files {
		path := filepath.Join(dir, name)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o600)))
	}
	return lock(t, dir)
}

// failEverywhere makes each write of a change fail in turn: once, as a full disk
// does, and for good, as a kill does. The game must be as before or as after.
func failEverywhere(t *testing.T, start *Writer, change func(*Writer) error) {
	before := standing(t, start.Folder)
	clean, writes := copyGame(t, start), 0
	clean.before = func(string, string) error { writes++; return nil }
	must(t, change(clean))
	after := standing(t, clean.Folder)
	rulings := func(state map[string]string) string { return state[PendingDir+"/"+RulingsFile] }
	if writes < 10 || cmp.Equal(before, after) {
		t.Fatalf("the change made %d writes, and tests nothing", writes)
	}
	for failAt := 1; failAt <= writes; failAt++ {
		for _, killed := range []bool{false, true} {
			w, n, where := copyGame(t, start), 0, ""
			w.before = func(action, name string) error {
				if n++; n == failAt {
					where = fmt.Sprintf("%s %s (killed: %t)", action, name, killed)
				} else if n < failAt || !killed {
					return nil
				}
				return syscall.ENOSPC
			}
			err := change(w)
			w.Unlock()
			want := after
			if err != nil {
				want = before
			}
			if got, _ := w.Pending(RulingsFile); string(got) != rulings(want) {
				t.Fatalf("%s: a reader finds the rulings %q, want %q", where, got, rulings(want))
			}
			w = lock(t, w.dir)
			if diff := cmp.Diff(want, standing(t, w.Folder)); diff != "" {
				t.Fatalf("%s gave error %v, and left (-want +got):\n%s", where, err, diff)
			}
			if err != nil {
				must(t, change(w))
			}
			if diff := cmp.Diff(after, standing(t, w.Folder)); diff != "" || len(w.undoneDirs(5)) != len(clean.undoneDirs(5)) {
				t.Fatalf("%s: repeated, it left %v and (-want +got):\n%s", where, w.undoneDirs(5), diff)
			}
			w.Unlock()
		}
	}
}

func TestAFailureAtEveryWrite(t *testing.T) {
	// Each stage starts where the one before it ended.
	w := newGame(t)
	stage := func(name string, change func(*Writer) error) {
		start := copyGame(t, w)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			failEverywhere(t, start, change)
		})
		must(t, change(w))
	}
	stage("the first commit", func(w *Writer) error { return commit(w, 4) })
	rule(t, w, 5)
	stage("a commit with rulings", func(w *Writer) error { return commit(w, 5) })
	rule(t, w, 6)
	stage("an undo with the next turn's rulings pending", undo)
	stage("a commit that brings those rulings back", func(w *Writer) error { return commit(w, 5) })
}

func TestUndoingTwiceAndPlayingAgainGivesTheSameBytes(t *testing.T) {
	w := newGame(t)
	for number := 4; number <= 5; number++ {
		rule(t, w, number)
		must(t, commit(w, number))
	}
	rule(t, w, 6)
	want := standing(t, w.Folder)
	must(t, errors.Join(undo(w), undo(w)))
	if got, _ := w.Pending("ideas.txt"); string(got) != "ideas for turn 4" {
		t.Errorf("after two undos, pending/ holds %q", got)
	}
	if kept, err := w.Undone(5)[0].Read(RulingsFile); err != nil || string(kept) != "rulings.yaml of turn 5\n" {
		t.Errorf("the copy of turn 5 has the rulings %q, %v", kept, err)
	}
	wantError(t, undo(w), "nothing to undo")
	must(t, errors.Join(commit(w, 4), commit(w, 5)))
	if diff := cmp.Diff(want, standing(t, w.Folder)); diff != "" {
		t.Error(diff)
	}
	wantError(t, commit(w, 5), "the last turn is 5")
}

func TestACommitOverwritesNothingOfTheGMs(t *testing.T) {
	w := newGame(t)
	must(t, w.SavePending(MapFile, []byte("my own drawing")))
	wantError(t, commit(w, 1), "pending/map.png is in the way")
	must(t, w.remove(PendingDir+"/"+MapFile))
	must(t, w.SavePending(RulingsFile, []byte("saved a moment ago")))
	wantError(t, commit(w, 1), "pending/rulings.yaml was changed")
}

func TestTheLockFailsAtOnce(t *testing.T) {
	w := newGame(t)
	if _, err := w.Lock(); !errors.Is(err, ErrBusy) {
		t.Fatalf("got %v", err)
	}
	w.Unlock()
	lock(t, w.dir)
}

func TestDamageIsNamedAndCanBeUndone(t *testing.T) {
	for name, content := range map[string]string{StateFile: `{"format": 1, "cut`, manifestFile: "", RulingsFile: "edited"} {
		w := newGame(t)
		rule(t, w, 1)
		must(t, commit(w, 1))
		must(t, w.write(TurnDir(1)+"/"+name, []byte(content)))
		turn, err := w.Turn(1)
		if err == nil {
			_, err = turn.Read(name)
		}
		wantError(t, err, "turns/0001/"+name+" is damaged", "turnpost undo")
		must(t, errors.Join(undo(w), w.remove(PendingDir+"/"+RulingsFile), commit(w, 1)))
	}
}

func TestLineEndsChangedByGitAreNoDamage(t *testing.T) {
	w := newGame(t)
	must(t, commit(w, 1))
	must(t, w.write(TurnDir(1)+"/"+StateFile, []byte("state.json of turn 1\r\n")))
	turn, err := w.Turn(1)
	must(t, err)
	if data, err := turn.Read(StateFile); string(data) != "state.json of turn 1\n" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	for _, name := range []string{indexFile, TurnDir(1) + "/" + manifestFile, TurnDir(1) + "/" + StateFile} {
		w := newGame(t)
		must(t, commit(w, 1))
		must(t, w.write(name, []byte(`{"format": 2}`)))
		_, err := Open(w.dir)
		wantError(t, err, name+" has format 2", "install a newer turnpost")
	}
}

func TestTheSecret(t *testing.T) {
	w := newGame(t)
	must(t, w.remove(SecretFile))
	made, err := w.NeedSecret()
	must(t, err)
	if info, _ := os.Stat(w.Path(SecretFile)); info.Mode().Perm() != 0o600 && filepath.Separator == '/' {
		t.Errorf("its mode is %v", info.Mode())
	}
	must(t, commit(w, 1))
	must(t, w.write(SecretFile, append([]byte("\ufeff"), append(made, "\r\n"...)...)))
	if again, err := w.NeedSecret(); string(again) != string(made) {
		t.Errorf("saved again by Notepad, it reads %q, %v", again, err)
	}
	must(t, w.write(SecretFile, []byte("another")))
	_, err = w.NeedSecret()
	wantError(t, err, "not the secret with which turn 1 was played")
	must(t, w.remove(SecretFile))
	_, err = w.NeedSecret()
	wantError(t, err, "secret is missing")
	must(t, undo(w))
	_, err = w.NeedSecret()
	wantError(t, err, "secret is missing")
}
