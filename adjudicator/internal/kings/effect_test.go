package kings

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
)

// Each effect of K-42 and each correction is given during a battle, and must
// show in the position as the GM sees it.
func TestEffectsAndCorrections(t *testing.T) {
	for text, want := range map[string]string{
		"Ormark terrain bonus +2":                      "terrain +2",
		"Ormark +1 strength and -1 morale":             "Morale -1",
		"Ormark tactics +6":                            "situation +4",
		"Ormark attrition +1":                          "Attrition 2 a round",
		"Ormark defends":                               "Varnia attacks Ormark",
		"Ormark +1 to retreat checks":                  "Retreat rolls +1",
		"Knights cause fear":                           "causes fear",
		"Knights medic +1":                             "medics +1",
		"Ormark +2.5 ducats":                           "ducats 30 → 32.5",
		"Ormark +2 manpower each season":               "+2 manpower each season",
		"Orm +3 supplies":                              "supplies 8 → 11",
		"Gull +1 cargo":                                "2 cargo",
		"Varnia access to Iron":                        "Horses, Iron",
		"Varnia may raise elites":                      "Horses, elites",
		"Varnia add 2 regiments with Pike at Eastwood": "4th Foot",
		"Knights take 1 damage":                        "injured",
		"remove the Wolves":                            "no longer has Wolves",
		"Wolves go over to Varnia":                     "Varnia: now has Wolves",
		"Varnia reveal: the ford is mined":             "Varnia learns: the ford is mined",
		"note: it rains":                               "Note: it rains",
		"Varnia has 12 ducats":                         "ducats 20 → 12",
		"Wolves are inside Crag Keep":                  "inside Crag Keep",
		"Wolves have Cavalry":                          "Cavalry",
		"Highfell belongs to Varnia":                   "Highfell Ormark → Varnia",
		"Orm has fort level 3":                         "fort level 2 → 3",
		"date mid winter 1210":                         "mid winter 1210",
		"rename Wolves to Foxes":                       "Foxes",
		"Lady Maud is held by Varnia":                  "held by Varnia",
		"Varnia has 2 damage":                          "damage 0 → 2",
	} {
		t.Run(text, func(t *testing.T) {
			g := position(t, "battle")
			g.Overrule(core.Overrule{Verb: core.SetPosition, Text: text})
			o, err := g.Game.Play(g.Input)
			if err != nil {
				t.Fatal(err)
			}
			shown := lists.Map(core.Diff(g.Input.State, o.State), core.Change.String)
			for _, e := range o.State.World.(*world).Battles[0].TellOpening() {
				shown = append(shown, e.Text)
			}
			if strings.Contains(text, ":") { // it changes nothing but what is told
				shown = lists.Map(o.Record.Events, func(e core.Event) string { return e.Text })
			}
			contains(t, strings.Join(shown, "\n"), want)
		})
	}
}

func TestAnEffectIsNeverHalfUnderstood(t *testing.T) {
	for text, want := range map[string]string{
		"+3 ducats unless it rains": "unless",
		"-99 ducats":                "has only 30 ducats",
		"+1.5 manpower":             "whole number",
		"a dragon":                  "effects read like",
	} {
		w := worldOf(position(t, "camp"))
		_, err := w.Grant(core.NewTurn(1, nil, core.Rulings{}), "Ormark", text)
		contains(t, fmt.Sprint(err), want)
	}
}
