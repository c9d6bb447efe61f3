package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

// The folders in testdata/format-N were played by the release that brought in
// that format, and must never be made again. Each has committed turns, and an
// open turn that was played once and undone. Their secrets guard nothing.
func TestStoredGamesOpenVerifyAndContinue(t *testing.T) {
	for format := 1; format <= folder.Format; format++ {
		for _, ruleset := range adjudicator.Rulesets() {
			stored := fmt.Sprintf("testdata/format-%d/%s", format, ruleset.Name)
			t.Run(stored, func(t *testing.T) {
				t.Parallel()
				w, dir := &world{now: at("2031-01-01 12:00"), version: "a later release"}, t.TempDir()
				if err := os.CopyFS(dir, os.DirFS(stored)); err != nil {
					t.Fatal(err)
				}
				before := w.opensWhole(t, dir)
				for _, args := range []string{"verify", "show", "diff", "report", "map", "explain", "status --offline", "turn --offline --partial --defaults", "verify"} {
					w.invoke(t, append(strings.Fields(args), "--game", dir)...)
				}
				if after := w.opensWhole(t, dir); after != before+1 {
					t.Errorf("the game went from %d turns to %d", before, after)
				}
			})
		}
	}
}

// opensWhole checks that reading each turn of a game loses nothing that its
// files hold, and gives the number of turns.
func (w *world) opensWhole(t *testing.T, dir string) int {
	t.Helper()
	game, err := week.Open(dir, w.program())
	if err != nil {
		t.Fatal(err)
	}
	turns, _ := filepath.Glob(filepath.Join(dir, "turns", "[0-9]*"))
	for _, stored := range turns {
		turn, err := game.Turn(filepath.Base(stored))
		if err != nil {
			t.Fatal(err)
		}
		for name, write := range map[string]func() ([]byte, error){"state.json": turn.State.MarshalJSON, "events.json": turn.Events} {
			file, err := os.ReadFile(filepath.Join(stored, name))
			if err != nil {
				t.Fatal(err)
			}
			read, err := write()
			if err != nil {
				t.Fatal(err)
			}
			want, got := map[string]string{}, map[string]string{}
			flatten("", file, want)
			flatten("", read, got)
			for path := range got {
				if _, old := want[path]; !old {
					delete(got, path) // a later release may know more
				}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s of turn %s (-stored +read):\n%s", name, turn.Name, diff)
			}
		}
	}
	return len(turns)
}

// flatten lists each plain value in a JSON text by its path.
func flatten(path string, value json.RawMessage, into map[string]string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	switch {
	case json.Unmarshal(value, &object) == nil:
		for key, v := range object {
			flatten(path+"/"+key, v, into)
		}
	case json.Unmarshal(value, &list) == nil:
		for i, v := range list {
			flatten(fmt.Sprintf("%s/%d", path, i), v, into)
		}
	default:
		text := string(value)
		_ = json.Unmarshal(value, &text) // a string may be escaped in more than one way
		into[path] = text
	}
}
