package nations

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
)

// The phrases in the manual's tables are tried in the manual's own game.
func TestTheManualsPhrasesAreUnderstood(t *testing.T) {
	data, err := os.ReadFile("../../../docs/nations.md")
	if err != nil {
		t.Fatal(err)
	}
	between := func(start, end string) string {
		_, rest, _ := strings.Cut(string(data), start)
		part, _, _ := strings.Cut(rest, end)
		return part
	}
	yaml := between("file=game.yaml\n", "```")
	for heading, verb := range map[string]core.Verb{"## Effects": core.GrantEffect, "## Corrections": core.SetPosition} {
		_, table, _ := strings.Cut(between(heading, "|\n\n"), "|---|---|")
		phrases := regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(table, -1)
		if len(phrases) < 10 {
			t.Fatalf("only %d phrases were found under %s", len(phrases), heading)
		}
		for _, m := range phrases {
			g, o := coretest.New(t, Ruleset, yaml), core.Overrule{Verb: verb, Text: m[1]}
			if verb == core.GrantEffect {
				o.Side, o.Text = "Veyland", strings.Replace(o.Text, ownSettlement, "Kesh", 1)
			}
			g.Overrule(o)
			if _, err := g.Game.Play(g.Input); err != nil {
				t.Errorf("%s: %v", m[1], err)
			}
		}
	}
	r := coretest.New(t, Ruleset, yaml).Input.State.World.Facts()
	for key, value := range r.Values {
		if key.Subject == "House rules" && !strings.Contains(key.Name, " ") {
			contains(t, string(data), "`"+key.Name+": "+value+"`")
		}
	}
}
