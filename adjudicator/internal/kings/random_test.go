package kings

import (
	"math"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// templates are orders with gaps: U is an own unit, E an enemy, P a place, G an upgrade and T a tactic.
var templates = []string{
	"Raise 2 regiments in P", "Build a warship in P", "Build a tower with G in P", "Hire a personal guard in P", "Give U G", "Remove G from U", "Disband U", "Restore U",
	"Move U to P", "Move U and U to P", "March to P", "March to P", "Garrison P with U", "Put U on U", "Land U at P", "Attack P", "Attack P", "Attack E", "Accept battle",
	"Refuse battle and fall back to P", "Besiege P", "Storm P", "Sally from P", "Surrender P", "Stock 3 supplies in P", "Eat the scraps", "Slaughter the horses", "Sell the cargo",
	"Smuggle 3 supplies into P with U", "Raid P", "Scout P with U", "Sneak to P", "Counter-scout", "Evade", "Keep U", "Sell U",
	"T", "T and T", "T every round", "Hold back U", "Push U", "Target and capture E", "Counter T", "Retreat to P", "Pull out U", "Pursue", "Run 3 rounds at once",
}

func randomOrder(w *world, side string, draw func(...string) string) string {
	name := func(u *unit) string { return u.Name }
	fillers := map[string][]string{
		"U": append(lists.Map(w.unitsOf(side), name), "9th Foot"), "E": append(lists.Map(lists.Filter(w.Units, func(u *unit) bool { return u.Owner != side }), name), "them"),
		"P": {"Orm", "Highfell", "Redmoor", "Redmoor", "Varn", "Crag Keep", "Grey Sea"}, "G": w.Rules.UpgradeNames().Names, "T": {"flank", "carpe diem", "taunt", "feint retreat", "force rout", "sabotage", "charge"},
	}
	return strings.Join(lists.Map(strings.Fields(draw(templates...)), func(word string) string {
		if choices := fillers[word]; choices != nil {
			return draw(choices...)
		}
		return word
	}), " ")
}

// answerAll answers each question at random, but never so that the turn waits.
func answerAll(g *coretest.Table, draw func(...string) string) {
	for range 30 {
		open := lists.Filter(g.Preview().Record.Open(), func(q core.Question) bool { return !strings.HasPrefix(q.ID, "unread") })
		if len(open) == 0 {
			return
		}
		for _, q := range open {
			answer := draw(lists.Filter(q.Choices, func(choice string) bool { return choice != "wait" && choice != "return" })...)
			g.Input.Rulings = g.Input.Rulings.WithAnswer(core.Answer{ID: q.ID, Answer: answer})
		}
	}
}

func checkPosition(t *testing.T, w *world) {
	t.Helper()
	for _, k := range w.Kingdoms {
		if k.Ducats < 0 || min(k.Manpower, k.Sailors, k.Engineers) < 0 {
			t.Errorf("%s has %s", k.Name, k.stores())
		}
		if names := lists.Map(w.unitsOf(k.Name), func(u *unit) string { return u.Name }); len(lists.Distinct(names)) != len(names) {
			t.Errorf("%s has two units of one name: %v", k.Name, names)
		}
		for _, c := range k.Characters {
			if u := w.unit(c.Unit); c.Unit != 0 && (u == nil || u.Owner != k.Name) {
				t.Errorf("%s rides with a unit that %s does not have", c.Name, k.Name)
			}
		}
	}
	for _, u := range w.Units {
		ship, walls := w.unit(u.Aboard), w.fort(u.Inside)
		switch {
		case u.Aboard != 0 && (ship == nil || ship.Region != u.Region), walls != nil && walls.Region != u.Region:
			t.Errorf("%s is at %s, apart from its ship or walls", u.Name, u.Region)
		case w.isShip(u) && w.room(u) < 0, !w.isShip(u) && ship == nil && w.region(u.Region).Terrain == "sea":
			t.Errorf("%s is overloaded, or stands in the sea", u.Name)
		}
	}
}

func TestRandomOrdersKeepThePositionSound(t *testing.T) {
	fought := 0
	seeded(t, 6, func(t *testing.T, draw func(...string) string, secret []byte) {
		g := position(t, draw("camp", "battle", "siege"))
		g.Input.Secret = secret
		for range 8 {
			for _, side := range []string{"Ormark", "Varnia"} {
				g.Message(players[side], strings.Join(lists.Map(make([]int, 6), func(int) string { return "- " + randomOrder(worldOf(g), side, draw) }), "\n"))
			}
			answerAll(g, draw)
			again, o := coretest.Report(g.Preview()), g.Play()
			equal(t, "the report of a second run", again, coretest.Report(o))
			checkPosition(t, worldOf(g))
			for _, l := range o.Record.Ledgers {
				sum := l.Opening
				for _, term := range l.Terms {
					sum += term.Amount
				}
				if math.Abs(sum-l.Closing) > 1e-6 {
					t.Errorf("%s's ledger comes to %v, not %v", l.Side, sum, l.Closing)
				}
			}
			for _, order := range o.Record.Orders {
				if order.Why == "It was not reached this turn." {
					t.Errorf("%q was never dealt with", order.Reading)
				}
			}
			fought += strings.Count(again, "At damage factor")
		}
	})
	if fought == 0 {
		t.Error("no round was ever fought")
	}
}
