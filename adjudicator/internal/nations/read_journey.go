package nations

// One line can stand for several Moves of the same units (N-15), or for a Move
// of all but some of them.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// actionCount finds "(2 actions)" and "use two moves", but not "2 actions left".
var actionCount = regexp.MustCompile(`\b(2|3|4|two|three|four|both|double) (?:move actions|moves|actions|move\b)( left| remaining| to go| used| spare)?`)

// statedActions takes "twice", or the number of actions that the order is said
// to use. It is 0 if there is neither.
func (b *binding) statedActions() int {
	if times, found := b.parts.Take(grammar.Times); found {
		return times.Count
	}
	found := actionCount.FindStringSubmatch(english.Fold(b.Source))
	if found == nil || found[2] != "" || found[1] != "double" && strings.HasSuffix(found[0], "move") {
		return 0
	}
	b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return isNumber(p) && english.Fold(p.Text) == found[1] || spendsActions(p)
	})
	return cmp.Or(map[string]int{"3": 3, "three": 3, "4": 4, "four": 4}[found[1]], 2)
}

// journey gives the Moves of a march that has stops, or that takes several
// actions. Its options are single Moves to where the march ends.
func (b *binding) journey(options []act, m *march, times int) {
	var routes [][]moveOrder
	for _, option := range options {
		if route := b.route(option.(moveOrder), m, times); route != nil && (len(options) == 1 || route[0].check(b.view) == nil) {
			routes = append(routes, route)
		}
	}
	switch {
	case len(routes) == 1:
		for _, order := range routes[0] {
			b.sendMove(order)
		}
	case len(routes) > 1:
		b.ask("it does not say which tile they start from, and more than one is possible")
	default:
		b.ask("it does not say on which tile each Move ends", b.halfway(options[0].(moveOrder))...)
	}
}

// route divides a whole journey into Moves. It is nil if their ends are in doubt.
func (b *binding) route(whole moveOrder, m *march, times int) (route []moveOrder) {
	units, at := whole.Legs[0].Units, whole.From
	stops := slices.Concat(m.via, m.stops, []tile{whole.Legs[0].To})
	for len(stops) < min(times, mostRecruits) && m.to == (tile{}) && m.via == nil && len(m.ways) == 1 { // "north twice"
		next, why := b.destination(m, stops[len(stops)-1])
		if why != "" {
			return nil
		}
		stops = append(stops, next)
	}
	if times == 0 {
		stops = b.halts(units, at, stops)
	} else if len(stops) != times {
		return nil
	}
	for _, to := range stops {
		route, at = append(route, moveOrder{at, []leg{{units, to}}}), to
	}
	return route
}

// halts keeps the fewest tiles of a path on which the units must stop to follow
// it. It is nil if they would pass foreigners, whom they may mean to meet (N-15).
func (b *binding) halts(units []squad, at tile, path []tile) (stops []tile) {
	speed := b.speedOf(units, at)
	for i, t := range path {
		switch {
		case i == len(path)-1 || b.distance(at, path[i+1]) > speed:
			stops, at = append(stops, t), t
		case b.foreigners(t) != nil || b.other(b.holder(t)) != nil:
			return nil
		}
	}
	return stops
}

// speedOf is the Movement of the slowest of a force (N-15).
func (b *binding) speedOf(force []squad, at tile) (speed int) {
	all := b.effects()
	for _, u := range b.me.unitsAt(at) {
		if movement := b.statsOf(u, all, foe{}).Movement; remaining(force, nil, u.Design) > 0 && (speed == 0 || movement < speed) {
			speed = movement
		}
	}
	return speed
}

// halfway suggests a Move of twice the reach as two, by the straightest way.
func (b *binding) halfway(whole moveOrder) []string {
	from, l := whole.From, whole.Legs[0]
	middle := tile{(from.Column + l.To.Column) / 2, (from.Row + l.To.Row) / 2}
	switch first := (moveOrder{from, []leg{{l.Units, middle}}}); {
	case whole.check(b.view) == nil:
		return []string{whole.Reading()}
	case first.check(b.view) == nil && b.distance(middle, l.To) <= b.speedOf(l.Units, from):
		return []string{first.Reading() + ", then to " + l.To.String()}
	}
	return nil
}

// leaveBehind gives a march the units that stay: those that the clause excepts
// or, for "the rest", those that the order before told to.
func (b *binding) leaveBehind(m *march, spare []grammar.Phrase) string {
	rest := len(m.force) == 1 && (isRest(m.force[0]) || isNumber(m.force[0]) && uses(b.Clause, "remaining", "more", "another"))
	if rest && spare == nil && b.recall.left != (tile{}) && (m.from == tile{} || m.from == b.recall.left) {
		designs, _ := designsIn(m.force)
		if slices.Contains(b.stacksWith(designs), b.recall.left) {
			if m.from, m.they = b.recall.left, false; m.force[0].Count == 0 {
				m.spare = b.recall.staying
			}
		}
		return ""
	}
	for _, p := range spare {
		switch t, _ := b.placeOf(p); {
		case isCounted(p):
			m.spare = append(m.spare, p)
		case m.from != tile{} && t != m.from:
			m.spare = nil // they stay somewhere else
			return ""
		case m.from == tile{} && m.force == nil:
			m.from = t // "one stays at D3, and everyone else goes"
		case m.from == tile{}:
			if designs, _ := designsIn(m.force); len(b.stacksWith(designs)) > 1 || !slices.Contains(b.stacksWith(designs), t) {
				return "it is not clear how many are to go and how many to stay"
			}
		}
	}
	return ""
}

// less takes the units that stay from those that would go.
func less(force []squad, spare []grammar.Phrase) (going []squad, why string) {
	spare = slices.DeleteFunc(slices.Clone(spare), func(p grammar.Phrase) bool { return p.Is(unitClass) && remaining(force, nil, p.Name) == 0 })
	if len(spare) == 0 {
		return force, ""
	}
	staying, why := drawn(spare, force, nil)
	for _, s := range force {
		if n := s.Count - remaining(staying, nil, s.Design); n > 0 {
			going = append(going, squad{s.Design, n})
		}
	}
	if why == "" && going == nil {
		why = "it is not clear how many are to go and how many to stay"
	}
	return going, why
}

// awaited is the units that a Move from a tile means if none of them are there:
// those that failed to get there, or are still being recruited. Such a Move is
// clear, though it must fail (N-14).
func (b *binding) awaited(at tile) (force []squad) {
	if _, units := b.recalled(); b.failedToReach(at) {
		force = squadsOf(units)
	}
	for _, p := range b.me.Projects {
		if p.Kind == newUnit && b.tileOfTown(p.In) == at {
			force = append(force, squad{p.Name, max(p.Count, 1)})
		}
	}
	return squads(force...)
}

// recount applies a number that follows a march's destination: "to D4 (two of
// them)". Alone in brackets it could as well be a distance or an action's cost.
func (b *binding) recount(force []squad, m *march) ([]squad, string) {
	total := 0
	for _, s := range force {
		total += s.Count
	}
	counted := slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Count > 0 })
	switch plain := uses(b.Clause, "of them", "only", "just"); {
	case m.noted == 0 || m.noted == total || counted && !plain:
		return force, ""
	case plain && len(force) == 1 && !counted:
		return []squad{{force[0].Design, m.noted}}, ""
	}
	return nil, fmt.Sprintf("it is not clear whether %d is the number of units", m.noted)
}
