package kings

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// An exit is where an army goes when it flees, retreats or refuses battle
// (K-29): another region, or friendly walls in its own.
type exit struct {
	Place string
	Walls bool
}

func (e exit) words() string {
	switch {
	case e.Place == "":
		return ""
	case e.Walls:
		return " into the walls of " + e.Place
	}
	return " to " + e.Place
}

// followers are all that go with some kingdoms' army when it leaves, whether
// or not they could fight.
func (w *world) followers(region string, kingdoms []string, afloat bool) []*unit {
	return lists.Filter(w.Units, func(u *unit) bool {
		return u.Region == region && slices.Contains(kingdoms, u.Owner) && u.afield() && w.isShip(u) == afloat
	})
}

func (w *world) exits(units []*unit, region string) (exits []exit) {
	ship := slices.ContainsFunc(units, w.isShip)
	for _, f := range w.fortsIn(region) {
		if !ship && w.friends(units[0].Owner, f.Owner) && !w.besieged(f) {
			exits = append(exits, exit{f.Name, true})
		}
	}
	for _, next := range w.region(region).Neighbours {
		if w.passable(region, next, ship) && !slices.ContainsFunc(units, func(u *unit) bool { return slices.Contains(u.Barred, next) }) {
			exits = append(exits, exit{Place: next})
		}
	}
	return exits
}

// chooseExit takes the exit that was ordered or, if none was or it is not open,
// asks. It reports false if there is none.
func (p *play) chooseExit(units []*unit, region string, wanted exit, why string) (exit, bool) {
	exits := p.exits(units, region)
	if f := p.fort(wanted.Place); f != nil && f.Region != region {
		wanted = exit{Place: f.Region}
	}
	switch {
	case slices.Contains(exits, wanted):
		return wanted, true
	case len(exits) == 0:
		return exit{}, false
	case len(exits) == 1 && wanted == exit{}:
		return exits[0], true
	}
	who, missing := english.And(owners(units)), "has not said where to go"
	if wanted != (exit{}) {
		missing = "cannot go" + wanted.words()
	}
	safest := max(slices.IndexFunc(exits, func(e exit) bool { return e.Walls || p.friends(units[0].Owner, p.region(e.Place).Owner) }), 0)
	choices := lists.Map(exits, func(e exit) string { return e.Place })
	reply := p.t.Ask(core.Question{
		ID: core.QuestionID("withdraw", region, units[0].Owner), Side: units[0].Owner,
		Text:    fmt.Sprintf("%s %s at %s, and %s. Where %s (K-29)?", who, why, region, missing, english.Agree(len(units), "does ", "do ")+unitNames(units)+" go"),
		Choices: choices, Default: choices[safest],
		Assumed: fmt.Sprintf("%s withdraws from %s%s.", who, region, exits[safest].words()),
	}, nil)
	return exits[slices.Index(choices, reply.Text)], true
}

func (p *play) leave(units []*unit, region string, to exit) {
	for _, u := range units {
		if u.Route, u.Enters = nil, ""; to.Walls {
			u.Inside = to.Place
			continue
		}
		p.put(u, to.Place)
		u.Barred = append(u.Barred, region)
	}
	if !to.Walls {
		p.t.Log(core.Event{Kind: kindMarch, Side: units[0].Owner, Rule: "K-29", From: region, To: to.Place, Show: core.Unprinted, Text: agree(units, "withdraws", "withdraw") + to.words() + "."})
	}
}
