package adjudicator_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator"
	"turnpost/fixtures"
)

func openEdited(t *testing.T) func([]byte, error) (*adjudicator.Game, []byte) {
	return func(yaml []byte, err error) (*adjudicator.Game, []byte) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		g, err := adjudicator.Open("game.yaml", yaml)
		if err != nil {
			t.Fatalf("%v in\n%s", err, yaml)
		}
		return g, yaml
	}
}

func TestEverySettingReadsBackAsItWasWritten(t *testing.T) {
	for _, rules := range adjudicator.Rulesets() {
		src, err := fixtures.Games.ReadFile(rules.Name + "/game.yaml")
		if err != nil {
			continue // the demo's own test says so
		}
		g, yaml := openEdited(t)(src, nil)
		want := g.Settings()
		want[0].Value = `No: "#1" [ours]`
		for _, s := range want {
			if s.Value != "0" { // which, for some, stands for none
				g, yaml = openEdited(t)(s.Set(yaml, s.Value))
			}
		}
		if diff := cmp.Diff(want, g.Settings()); diff != "" || !strings.HasPrefix(want[len(want)-1].Key, "settings.") {
			t.Errorf("%s: the last key is %s, and the settings differ by:\n%s", rules.Name, want[len(want)-1].Key, diff)
		}
	}
}

func TestAPaintedMapReplacesEveryWayOfGivingOne(t *testing.T) {
	const head = "rules: nations\ngm: [Me]\ndeadline: 2026-03-08 20:00\n"
	for _, old := range []string{
		"map: {columns: 5, rows: 5}   # mine\n",
		"map:\n  columns: 5\n  # mine\n  rows: 5\n  water: [A1]\n  impassable:\n    - B1\n",
		"map:\n  terrain: |   # mine\n    #.\n    ..\n  deposits:\n    B2: iron\n",
	} {
		g, yaml := openEdited(t)([]byte(head+old), nil)
		want, _ := g.Canvas()
		want.Terrain, want.Deposits, want.Hidden = []string{"..~", "#.."}, map[string]string{}, map[string]string{"C2": want.Minerals[0]}
		for range 2 {
			g, yaml = openEdited(t)(g.Paint(yaml, want))
		}
		if got, _ := g.Canvas(); !cmp.Equal(got, want) || !strings.Contains(string(yaml), "# mine") {
			t.Errorf("painting over %q gave:\n%s", old, yaml)
		}
	}
}
