package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"turnpost/adjudicator"
)

// invoke runs the program with no terminal, and wants it to exit 0.
func (w *world) invoke(t testing.TB, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, log bytes.Buffer
	c := &console{ctx: context.Background(), stdin: strings.NewReader(""), stdout: &out, stderr: &log, getenv: func(string) string { return "" }, program: w.program()}
	if code := run(c, args); code != exitDone {
		t.Fatalf("turnpost %s exited with %d:\n%s", strings.Join(args, " "), code, &log)
	}
	if !slices.Contains(args, "--help") && !endsWithNextStep(log.String()) {
		t.Errorf("turnpost %s does not end with the next step:\n%s", strings.Join(args, " "), &log)
	}
	return out.String(), log.String()
}

// endsWithNextStep is asked of every run in these tests that does not fail.
func endsWithNextStep(stderr string) bool {
	paragraphs := strings.Split("\n"+strings.TrimRight(stderr, "\n"), "\n\n")
	return strings.HasPrefix(paragraphs[len(paragraphs)-1], "Next: ")
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	var visit func(node *kong.Node)
	visit = func(node *kong.Node) {
		help, _ := (&world{}).invoke(t, append(strings.Fields(node.Path()), "--help")...)
		_, examples, _ := strings.Cut(help, "Example:\n\n")
		examples, _, _ = strings.Cut(examples, "\n\n")
		if !strings.HasPrefix(examples, "    "+node.FullPath()) {
			t.Errorf("%s has no example:\n%s", node.FullPath(), help)
		}
		for example := range strings.Lines(examples) {
			example, _, _ = strings.Cut(example, " > ")
			if _, err := commandLine().Parse(words(example)[1:]); err != nil {
				t.Errorf("%s: %v", example, err)
			}
		}
		for _, child := range node.Children {
			visit(child)
		}
	}
	visit(commandLine().Model.Node)
}

func TestWhatWindowsShellsLeaveToTheProgram(t *testing.T) {
	w, dir := newWorld(), t.TempDir()
	defer w.forum.Close()
	w.invoke(t, "demo", "Nations", "--keep", dir)
	pages := filepath.Join(dir, "[IC] pages")
	if err := errors.Join(os.Rename(filepath.Join(dir, "thread"), pages), os.Mkdir(filepath.Join(pages, "page-1_files"), 0o755),
		os.WriteFile(filepath.Join(pages, "page-1_files", "frame.html"), []byte("<p>An advertisement"), 0o644)); err != nil {
		t.Fatal(err)
	}
	whole, _ := w.invoke(t, "posts", pages+`"`)
	if matched, _ := w.invoke(t, "posts", filepath.Join(pages, "page-*")); matched != whole {
		t.Errorf("the wildcard gives:\n%s", matched)
	}
	w.invoke(t, "show", "--game", dir+`"`)
	w.invoke(t, "show", "--game", filepath.Join(dir, "game.yaml"))
}

func TestTheToolsNameANextStep(t *testing.T) {
	w := &world{now: at("2031-01-01 12:00")}
	for _, line := range []string{"demo", "schema", "tally ../../fixtures/consume/thread"} {
		if result, _ := w.invoke(t, words(line)...); result == "" {
			t.Errorf("%s prints nothing", line)
		}
	}
}

func TestEveryRulesetHasADemoAndAStarter(t *testing.T) {
	for _, ruleset := range adjudicator.Rulesets() {
		t.Run(ruleset.Name, func(t *testing.T) {
			t.Parallel()
			w := &world{now: at("2031-01-01 12:00"), version: "v1"}
			kept, fresh := filepath.Join(t.TempDir(), "kept"), filepath.Join(t.TempDir(), "fresh")
			if report, _ := w.invoke(t, "demo", ruleset.Name, "--keep", kept); !strings.Contains(report, "Seed of turn") {
				t.Errorf("the demo printed no report:\n%s", report)
			}
			w.reportsEveryChange(t, kept)
			// A game works wherever its folder is moved.
			moved := kept + " (moved)"
			if err := os.Rename(kept, moved); err != nil {
				t.Fatal(err)
			}
			for _, args := range []string{
				"verify", "show", "diff", "report", "map", "explain", "export", "rule list", "inbox list", "undo", "status",
			} {
				w.invoke(t, append(strings.Fields(args), "--game", moved)...)
			}
			w.invoke(t, "init", fresh, "--rules", ruleset.Name, "--gm", "[GM] No", "--name", `The "Long" War: #2`)
			for _, args := range []string{"report", "turn --dry-run", "turn --early --defaults", "verify"} {
				w.invoke(t, append(strings.Fields(args), "--game", fresh)...)
			}
		})
	}
}

func (w *world) reportsEveryChange(t *testing.T, dir string) {
	report, _ := w.invoke(t, "report", "--format", "text", "--game", dir)
	diff, _ := w.invoke(t, "diff", "--game", dir)
	changes := strings.Split(strings.TrimSpace(diff), "\n")[1:]
	for _, change := range changes {
		if _, what, _ := strings.Cut(change, ": "); what == "" || !strings.Contains(report, what) {
			t.Errorf("the report lacks %q", change)
		}
	}
}

func TestJSONCarriesNothingThatATerminalOrAPipeWouldChange(t *testing.T) {
	const text = "a\x1bb\u009bc\x7fd\u202eé→🐉"
	for _, recoded := range []bool{false, true} {
		var out bytes.Buffer
		var back string
		if err := (&console{stdout: &out, recoded: recoded}).printJSON(text); err != nil {
			t.Fatal(err)
		}
		err := json.Unmarshal(out.Bytes(), &back)
		if err != nil || back != text || strings.ContainsFunc(out.String(), controls) || strings.ContainsFunc(out.String(), beyondASCII) == recoded {
			t.Errorf("got %q, which reads as %q, %v", &out, back, err)
		}
	}
}

func TestCtrlCStopsAFetchCleanly(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	stalled := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		interrupt()
		<-r.Context().Done()
	}))
	defer stalled.Close()
	w, dir := newWorld(), t.TempDir()
	defer w.forum.Close()
	if err := w.setUp(dir); err != nil {
		t.Fatal(err)
	}
	var out, log bytes.Buffer
	c := &console{ctx: ctx, stdout: &out, stderr: &log, program: w.program()}
	if code := run(c, []string{"turn", "--early", "--game", dir, stalled.URL}); code != exitFailed || out.Len() > 0 || !strings.Contains(log.String(), "Stopped. Nothing was committed") {
		t.Errorf("exit code %d:\n%s%s", code, &out, &log)
	}
	w.invoke(t, "status", "--game", dir) // the lock is free
}
