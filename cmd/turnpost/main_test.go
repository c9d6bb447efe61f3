package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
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
	return out.String(), log.String()
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	w := &world{}
	for _, node := range kong.Must(&commands{}, kong.Vars{"version": "", "rulesets": rulesetNames()}).Model.Leaves(false) {
		words := strings.Fields(node.Path())
		if help, _ := w.invoke(t, append(words, "--help")...); !strings.Contains(help, "Example:\n\n    turnpost "+node.Path()) {
			t.Errorf("turnpost %s has no example:\n%s", node.Path(), help)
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
			// A game works wherever its folder is moved.
			moved := kept + " (moved)"
			if err := os.Rename(kept, moved); err != nil {
				t.Fatal(err)
			}
			for _, args := range []string{
				"verify", "show", "diff", "report", "map", "explain", "export", "rule list", "undo", "status",
			} {
				if _, log := w.invoke(t, append(strings.Fields(args), "--game", moved)...); !strings.Contains(log, "\nNext: ") {
					t.Errorf("%s names no next step:\n%s", args, log)
				}
			}
			w.invoke(t, "init", fresh, "--rules", ruleset.Name, "--gm", "[GM] No", "--name", `The "Long" War: #2`)
			for _, args := range []string{"report", "turn --dry-run", "turn --early --defaults", "verify"} {
				w.invoke(t, append(strings.Fields(args), "--game", fresh)...)
			}
		})
	}
}

func TestJSONCarriesNoTerminalControls(t *testing.T) {
	const text = "a\x1bb\u009bc\x7fd\u202eé"
	var out bytes.Buffer
	var back string
	if err := (&console{stdout: &out}).printJSON(text); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &back); err != nil || back != text || strings.ContainsFunc(out.String(), controls) {
		t.Errorf("got %q, which reads as %q, %v", &out, back, err)
	}
}
