package main

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/forumtest"
	"turnpost/cmd/internal/week"
)

// The scenarios in testdata/scripts each start in a folder that holds
// testdata/game.yaml and a fixed secret, with a thread that the GM has opened.
// Besides testscript's own commands they have:
//
//	turnpost ARGS…       runs the program in this process; it must exit 0
//	exits CODE ARGS…     likewise, with another code
//	clock TIME           sets the time
//	version TEXT         sets the program's version
//	post AUTHOR LINE…    posts now, or with "@FILE", the file's text
//	edit ID LINE…        edits a post, with a mark; "sneak" leaves none
//	delete ID            deletes a post
//	refuse PAGE          makes a page answer 403
//	guard NAME=VALUE     makes the forum want this cookie
//	nowhere TEXT         checks that no file holds the text
//	requests N           checks how many requests came since the last check
//	move                 opens a second forum, whose address is $MOVED
//	savepages DIR        saves the thread's pages, as a browser would now
//	replace FILE OLD NEW edits a file; \n in OLD or NEW is a line break
//	remember DIR         notes every file under DIR; "unchanged DIR" compares
//	hold                 takes the game's lock
func TestScenarios(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			w := newWorld()
			env.Defer(w.forum.Close)
			env.Values[worldKey{}] = w
			env.Setenv("THREAD", w.forum.URL())
			return w.setUp(env.WorkDir)
		},
		Cmds: scriptCommands(),
	})
}

// A world is what lies outside the game folder.
type world struct {
	forum      *forumtest.Forum
	now        time.Time
	version    string
	remembered map[string]map[string]string
}

type worldKey struct{}

func at(text string) time.Time {
	moment, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		panic(err)
	}
	return moment
}

func newWorld() *world {
	w := &world{forum: forumtest.New(9, 3), now: at("2026-03-03 12:00"), version: "v1", remembered: map[string]map[string]string{}}
	w.forum.Post("Warden", at("2026-03-01 12:00"), "The game is open.")
	return w
}

func (w *world) setUp(dir string) error {
	yaml, err := os.ReadFile("testdata/game.yaml")
	if err != nil {
		return err
	}
	yaml = []byte(strings.Replace(string(yaml), "THREAD", w.forum.URL(), 1))
	_, err = folder.Create(dir, folder.Files{folder.GameFile: yaml, folder.SecretFile: []byte("the same dice every time")})
	return err
}

func (w *world) program() week.Program {
	return week.Program{Version: w.version, Now: func() time.Time { return w.now }}
}

func (w *world) run(ts *testscript.TestScript, want int, args []string) {
	// The process has one working folder, and scenarios run side by side.
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.HasPrefix(arg, "./") {
			args[i] = ts.MkAbs(arg)
		}
	}
	var log strings.Builder
	c := &console{ctx: context.Background(), stdin: strings.NewReader(""), stdout: ts.Stdout(), stderr: io.MultiWriter(&log, ts.Stderr()), getenv: ts.Getenv, program: w.program()}
	if got := run(c, append([]string{"--game", ts.MkAbs(".")}, args...)); got != want {
		ts.Fatalf("exit code %d, want %d", got, want)
	}
	if (want == exitDone || want == exitQuestions) && !endsWithNextStep(log.String()) {
		ts.Fatalf("the run does not end with the next step")
	}
}

func filesUnder(dir string) (map[string]string, error) {
	files := map[string]string{}
	return files, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	})
}

type scriptCommand = func(ts *testscript.TestScript, neg bool, args []string)

func scriptCommands() map[string]scriptCommand {
	number := func(ts *testscript.TestScript, arg string) int {
		n, err := strconv.Atoi(arg)
		ts.Check(err)
		return n
	}
	text := func(ts *testscript.TestScript, lines []string) string {
		if file, ok := strings.CutPrefix(lines[0], "@"); ok {
			return ts.ReadFile(file)
		}
		return strings.ReplaceAll(strings.Join(lines, "\n"), `\e`, "\x1b")
	}
	type script = testscript.TestScript
	table := map[string]func(w *world, ts *script, args []string){
		"turnpost": func(w *world, ts *script, args []string) { w.run(ts, 0, args) },
		"exits":    func(w *world, ts *script, args []string) { w.run(ts, number(ts, args[0]), args[1:]) },
		"clock":    func(w *world, _ *script, args []string) { w.now = at(strings.Join(args, " ")) },
		"version":  func(w *world, _ *script, args []string) { w.version = args[0] },
		"post": func(w *world, ts *script, args []string) {
			w.forum.Post(args[0], w.now, text(ts, args[1:]))
			w.now = w.now.Add(time.Minute)
		},
		"edit": func(w *world, ts *script, args []string) {
			w.forum.Edit(number(ts, args[0]), w.now, text(ts, args[1:]))
		},
		"sneak": func(w *world, ts *script, args []string) {
			w.forum.Edit(number(ts, args[0]), time.Time{}, text(ts, args[1:]))
		},
		"delete": func(w *world, ts *script, args []string) { w.forum.Delete(number(ts, args[0])) },
		"refuse": func(w *world, ts *script, args []string) { w.forum.Refuse(number(ts, args[0])) },
		"guard":  func(w *world, _ *script, args []string) { w.forum.Guard(args[0]) },
		"nowhere": func(_ *world, ts *script, args []string) {
			files, err := filesUnder(ts.MkAbs("."))
			ts.Check(err)
			for name, text := range files {
				if strings.Contains(text, args[0]) {
					ts.Fatalf("%s has it", name)
				}
			}
		},
		"requests": func(w *world, ts *script, args []string) {
			if got := w.forum.Requests(); got != number(ts, args[0]) {
				ts.Fatalf("the forum had %d requests", got)
			}
		},
		"move": func(w *world, ts *script, _ []string) {
			w.forum = forumtest.New(10, 3)
			ts.Defer(w.forum.Close)
			ts.Setenv("MOVED", w.forum.URL())
		},
		"savepages": func(w *world, ts *script, args []string) {
			ts.Check(os.MkdirAll(ts.MkAbs(args[0]), 0o755))
			for i, page := range w.forum.Pages() {
				path := ts.MkAbs(fmt.Sprintf("%s/page-%d.html", args[0], i+1))
				ts.Check(os.WriteFile(path, []byte(page), 0o644))
				ts.Check(os.Chtimes(path, w.now, w.now))
			}
		},
		"replace": func(_ *world, ts *script, args []string) {
			breaks := strings.NewReplacer(`\n`, "\n")
			before, after, found := strings.Cut(ts.ReadFile(args[0]), breaks.Replace(args[1]))
			if !found {
				ts.Fatalf("%s does not have %q", args[0], args[1])
			}
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+breaks.Replace(args[2])+after), 0o644))
		},
		"remember": func(w *world, ts *script, args []string) {
			files, err := filesUnder(ts.MkAbs(args[0]))
			ts.Check(err)
			w.remembered[args[0]] = files
		},
		"unchanged": func(w *world, ts *script, args []string) {
			files, err := filesUnder(ts.MkAbs(args[0]))
			ts.Check(err)
			if diff := cmp.Diff(w.remembered[args[0]], files); diff != "" {
				ts.Fatalf("%s has changed:\n%s", args[0], diff)
			}
		},
		"hold": func(_ *world, ts *script, _ []string) {
			f, err := folder.Open(ts.MkAbs("."))
			ts.Check(err)
			writer, err := f.Lock()
			ts.Check(err)
			ts.Defer(writer.Unlock)
		},
	}
	commands := map[string]scriptCommand{}
	for name, do := range table {
		commands[name] = func(ts *script, neg bool, args []string) {
			if neg {
				ts.Fatalf("%s cannot be negated", name)
			}
			do(ts.Value(worldKey{}).(*world), ts, args)
		}
	}
	return commands
}
