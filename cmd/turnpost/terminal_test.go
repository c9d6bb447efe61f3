//go:build !windows

package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/txtar"
)

// A terminal is one run of the program on a real pseudo-terminal.
type terminal struct {
	t         *testing.T
	keys      *os.File
	output    chan string
	unread    string
	code      chan int
	interrupt context.CancelFunc
}

func (w *world) onTerminal(t *testing.T, env map[string]string, args ...string) *terminal {
	keys, tty, err := pty.Open()
	if err != nil {
		t.Skipf("there is no pseudo-terminal here: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	term := &terminal{t: t, keys: keys, output: make(chan string, 4096), code: make(chan int, 1), interrupt: cancel}
	t.Cleanup(func() { _, _ = keys.Close(), tty.Close() })
	go func() {
		buffer := make([]byte, 4096)
		for {
			n, err := keys.Read(buffer)
			if err != nil {
				return
			}
			term.output <- string(buffer[:n])
		}
	}()
	go func() {
		term.code <- run(&console{ctx: ctx, stdin: tty, stdout: tty, stderr: tty, getenv: func(key string) string { return env[key] }, program: w.program()}, args)
	}()
	return term
}

// shows waits for each text in turn, and gives all that came before the last.
func (term *terminal) shows(texts ...string) (seen string) {
	term.t.Helper()
	for _, text := range texts {
		for !strings.Contains(term.unread, text) {
			select {
			case more := <-term.output:
				term.unread += more
			case <-time.After(20 * time.Second):
				term.t.Fatalf("%q never came; the terminal shows:\n%s", text, term.unread)
			}
		}
		before, after, _ := strings.Cut(term.unread, text)
		seen, term.unread = seen+before+text, after
	}
	return seen
}

func (term *terminal) types(line string) {
	term.t.Helper()
	if _, err := term.keys.WriteString(line + "\n"); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) exits(want int) {
	term.t.Helper()
	if got := <-term.code; got != want {
		term.t.Fatalf("exit code %d, want %d", got, want)
	}
}

// questionedGame has a late post which, once accepted, brings a question of its own.
func questionedGame(t *testing.T) (*world, string) {
	w, dir := newWorld(), t.TempDir()
	t.Cleanup(w.forum.Close)
	if err := w.setUp(dir); err != nil {
		t.Fatal(err)
	}
	w.forum.Post("ann", at("2026-03-03 12:00"), "Orders:\n1. Polish the moon until it shines")
	w.forum.Post("bob", at("2026-03-08 20:30"), "Orders:\nEnact the policy Open Fields")
	w.now = at("2026-03-08 21:00")
	return w, dir
}

func TestQuestionsOnATerminal(t *testing.T) {
	w, dir := questionedGame(t)
	term := w.onTerminal(t, nil, "turn", "--game", dir)
	term.shows("Reading page 1 of 1", "Question 1 of 2 (late-3)", "> Enact the policy Open Fields", "/post-3", "1. leave out (default)", "2. accept", "Your answer [1]: ")
	term.types("7")
	term.shows("Not taken", "Your answer [1]: ")
	term.types("")
	term.shows("Understood: leave out", "Question 2 of 2", "Your answer")
	term.types("back")
	term.shows("Question 1 of 2 (late-3)", "Your answer")
	term.types("2")
	term.shows("Understood: accept", "Question 2 of 3", "Polish the moon", "Your answer")
	term.types("quit")
	term.shows("Turn 1 was not committed", "your answers so far are kept")
	term.exits(exitQuestions)

	term = w.onTerminal(t, nil, "turn", "--game", dir)
	term.shows("Question 1 of 2", "Polish the moon", "Your answer")
	term.types("Build a Granary in Kesh")
	term.shows("Understood: Build", "Granary", "(policy-birch-open-fields)", "Your answer")
	term.interrupt()
	term.shows("Stopped. Nothing was committed")
	term.exits(exitFailed)
	if _, err := os.Stat(filepath.Join(dir, "turns")); err == nil {
		t.Fatal("a turn was written")
	}

	term = w.onTerminal(t, nil, "turn", "--game", dir)
	term.shows("Question 1 of 1 (policy-birch-open-fields)", "Your answer")
	term.types("+2 population per settlement for 3 turns")
	term.shows("Understood: ", "2 population", "Open Fields", "Turn 1 is committed")
	term.exits(exitDone)

	for noColour, want := range map[string]bool{"": true, "1": false} {
		term = w.onTerminal(t, map[string]string{"NO_COLOR": noColour}, "diff", "--game", dir)
		if seen := term.shows("resources", "Next:"); strings.Contains(seen, "\x1b[") != want {
			t.Errorf("with NO_COLOR=%s, diff shows %q", noColour, seen)
		}
		term.exits(exitDone)
	}
}

func TestAChangeSinceTheDryRunIsPutToTheGM(t *testing.T) {
	w, dir := questionedGame(t)
	w.invoke(t, "turn", "--game", dir, "--dry-run")
	w.forum.Delete(2)
	term := w.onTerminal(t, nil, "turn", "--game", dir)
	term.shows("Since the dry run: ann's post", "has been deleted", "Go on with the turn? [y/N] ")
	term.types("")
	term.shows("Turn 1 was not committed")
	term.exits(exitQuestions)
}

func TestASheetIsEnteredOnATerminal(t *testing.T) {
	w, dir := questionedGame(t)
	script, err := txtar.ParseFile("testdata/scripts/starting.txtar")
	if err != nil {
		t.Fatal(err)
	}
	w.forum.Post("cy", at("2026-03-08 20:40"), "Flag: A tree\n"+string(script.Files[0].Data))
	term := w.onTerminal(t, nil, "sheets", "--add", "--game", dir)
	term.shows("On which tile", "Your answer")
	term.types("B2")
	term.shows("Not taken: Kesh already stands at B2", "Your answer")
	term.types("B5")
	term.shows("Understood: Tallow stands at B5", "Peaceful", "Your answer")
	term.types("+1 population each turn")
	term.shows("Understood: ", "Xenophile", "Your answer")
	term.types("quit")
	term.shows("Added Cedar")
	term.exits(exitDone)
	if _, asked := w.invoke(t, "turn", "--dry-run", "--game", dir); strings.Contains(asked, "ethic-cedar-peaceful") || !strings.Contains(asked, "ethic-cedar-xenophile") {
		t.Errorf("the turn asks:\n%s", asked)
	}
}
