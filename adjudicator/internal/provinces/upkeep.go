package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// muster is a nation's phase 6 (P-16).
func (p *play) muster(n *Nation) {
	limit := p.armyLimit(n)
	e := core.Event{Kind: "muster", Side: n.Name, Rule: "P-16", Terms: limit, About: []string{"army limit spawn"}}
	switch room := limit.value() - p.strength(n); {
	case room > 0:
		posts := p.commandPosts(n)
		posts = posts[:min(room, len(posts))]
		for _, post := range posts {
			p.gain(n, army, post, 1, "spawned", "P-16")
		}
		e.Text = fmt.Sprintf("A new army spawns in %s%s.", english.Agree(len(posts), "", "each of "), provincesListed(posts))
	case room < 0:
		arm := army
		if len(n.Armies) == 0 {
			arm = fleet
		}
		largest := slices.MaxFunc(n.stations(arm), func(a, b Place) int { return len(n.unitsAt(arm, a)) - len(n.unitsAt(arm, b)) })
		p.lose(n, arm, n.unitsAt(arm, largest)[:1], "over the limit", "P-16")
		e.Text = fmt.Sprintf("%s is %d over its army limit of %d, and loses %s in %s.", n.Name, -room, limit.value(), english.A(string(arm)), largest.long())
	default:
		e.Text = fmt.Sprintf("No army spawns: %s is at its army limit of %d.", n.Name, limit.value())
	}
	p.turn.Log(e)
}

// majority is how many provinces it takes to dominate (P-13).
func (w *World) majority() int { return len(w.Provinces)/2 + 1 }

// checkVictory is P-13.
func (p *play) checkVictory() {
	needed, most := p.Rules.Settings.DominationTurns, 0
	proclaim := func(format string, args ...any) {
		text := fmt.Sprintf(format, args...)
		p.turn.Log(core.Event{Kind: "victory", Rule: "P-13", Text: text, Headline: text})
	}
	for _, n := range p.living() {
		held := len(p.land(n))
		most = max(most, held)
		switch {
		case held >= p.majority() && n.Dominant+1 >= needed:
			n.Dominant++
			p.Winners = []string{n.Name}
			proclaim("%s has held over half the map for %s, and wins by domination.", n.Name, english.Count(n.Dominant, "turn"))
		case held >= p.majority():
			n.Dominant++
			proclaim("%s holds %d of the %d provinces: turn %d of the %d that win by domination.", n.Name, held, len(p.Provinces), n.Dominant, needed)
		case n.Dominant > 0:
			n.Dominant = 0
			proclaim("%s no longer holds over half the map, and its count towards domination starts again.", n.Name)
		}
	}
	if len(p.Winners) == 0 && p.turn.Number >= p.Rules.Settings.LastTurn {
		p.Winners = names(lists.Filter(p.living(), func(n *Nation) bool { return len(p.land(n)) == most }))
		if p.turn.End(); len(p.Winners) > 0 {
			proclaim("The game ends in stagnation. With %s, %s %s.", english.Count(most, "province"), english.And(p.Winners), english.Agree(len(p.Winners), "wins", "share the victory"))
		}
	}
	if len(p.Winners) > 0 {
		p.turn.End()
	}
}
