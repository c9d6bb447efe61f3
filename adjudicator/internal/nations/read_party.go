package nations

// Players name units by design, by tile, by a pronoun or not at all. This file
// finds the stacks that their words can mean, and counts the units in them.

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// movesFor lists the Moves that a march can be, one for each stack that it may
// start from. Each takes in the marches that follow, as far as they are parts of
// the same stack. The text says why the player must be asked, if so.
func (b *binding) movesFor(m *march, rest []*march) (options []act, why string) {
	origins, why := b.origins(m)
	for _, from := range origins {
		if order, problem := b.moveFrom(from, m, rest); problem == "" {
			options = append(options, order)
		} else {
			why = problem
		}
	}
	if most := func(a act) int { return len(a.(moveOrder).Legs) }; len(options) > 1 && b.Verb == "split" {
		options = slices.DeleteFunc(options, func(a act) bool { return most(a) <= len(rest) })
	}
	if len(options) > 1 && slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Amount == grammar.All && p.Count == 0 }) {
		return nil, "they stand on more than one tile, and one Move takes units from only one"
	}
	if len(options) == 0 {
		return nil, cmp.Or(why, "it does not say which units are to go")
	}
	return options, "it does not say which tile they start from, and more than one is possible"
}

// moveFrom is the Move of a march from one tile, or else why there is none.
func (b *binding) moveFrom(from tile, m *march, rest []*march) (order moveOrder, why string) {
	order.From = from
	stack := b.force(from)
	if at, units := b.recalled(); at == from && b.continues(m) && !b.combines() && len(rest) == 0 && !slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Class == troopsClass }) {
		stack = squadsOf(units)
	}
	if _, missing := drawn(m.force, stack, nil); missing != "" && m.from == from {
		stack = squads(append(stack, b.awaited(from)...)...)
	}
	for i, part := range append([]*march{m}, rest...) {
		force, problem := drawn(part.force, stack, order.Legs)
		if problem == "" {
			force, problem = less(force, part.spare)
		}
		if problem == "" {
			force, problem = b.recount(force, part)
		}
		to, astray := b.destination(part, from)
		if i > 0 && (part.from != from && part.from != tile{} || problem != "" || b.Verb != "split" && !within(force, stack, order.Legs)) {
			break
		}
		if problem != "" || astray != "" {
			return order, cmp.Or(problem, astray)
		}
		order.Legs = append(order.Legs, leg{force, to})
	}
	return order, ""
}

// continues reports whether a march is of the units that had the last order.
func (b *binding) continues(m *march) bool {
	return m.they || m.from == tile{} && (m.force == nil && b.Follows || uses(b.Clause, "again", "those", "these"))
}

// combines reports whether a march takes in the units that the last one joined.
func (b *binding) combines() bool {
	return b.recall.moved && uses(b.Clause, "they all", "combined", "merged", "whole stack", "whole army", "whole group", "whole lot", "entire stack")
}

// others leaves out the tile of the units last ordered, if "the other" ones are meant.
func (b *binding) others(stacks []tile) []tile {
	if at, _ := b.recalled(); len(stacks) > 1 && b.has(isRest) {
		return slices.DeleteFunc(stacks, func(t tile) bool { return t == at })
	}
	return stacks
}

func (b *binding) origins(m *march) ([]tile, string) {
	designs, why := designsIn(m.force)
	at, recalled := b.recalled()
	together := recalled != nil && !slices.ContainsFunc(designs, func(d string) bool { return countOf(recalled, d) == 0 })
	stacks := b.others(b.stacksWith(designs))
	switch {
	case m.from != tile{}:
		return []tile{m.from}, why
	case together && (b.continues(m) || b.combines() || b.Follows && slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Amount == "" })):
		return []tile{at}, why
	case b.recall.moved && len(m.force) == 1 && isNumber(m.force[0]) && m.force[0].Amount == grammar.All && m.force[0].Count == len(b.me.unitsAt(at)): // "all three"
		return []tile{at}, why
	case m.they && designs == nil, m.force == nil && len(stacks) > 1:
		return nil, "it does not say which units are to go"
	case len(stacks) == 0 && designs != nil:
		return nil, fmt.Sprintf("%s has no tile with %s on it", b.me.Name, english.And(designs))
	case designs == nil && len(stacks) > 1 && slices.ContainsFunc(m.force, func(p grammar.Phrase) bool { return p.Class == grammar.Number }):
		return nil, "it does not say which units are to go"
	}
	return b.matching(stacks, m.force), why
}

// matching keeps the stacks that have the numbers named, if any do.
func (b *binding) matching(tiles []tile, force []grammar.Phrase) []tile {
	stacks := b.me.stacks()
	fitting := slices.DeleteFunc(slices.Clone(tiles), func(t tile) bool {
		return slices.ContainsFunc(force, func(p grammar.Phrase) bool {
			have := countOf(stacks[t], p.Name)
			return p.Class == unitClass && (have < p.Count || p.Amount == grammar.All && p.Count > 0 && have != p.Count || p.Upto > 0 && have != p.Upto)
		})
	})
	if len(fitting) == 0 {
		return tiles
	}
	return fitting
}

// remaining is how many of a design the earlier legs leave in a stack.
func remaining(stack []squad, legs []leg, design string) int {
	n := 0
	for _, s := range stack {
		if s.Design == design {
			n = s.Count
		}
	}
	for _, l := range legs {
		n -= remaining(l.Units, nil, design)
	}
	return n
}

func within(force, stack []squad, legs []leg) bool {
	return !slices.ContainsFunc(force, func(s squad) bool { return s.Count > remaining(stack, legs, s.Design) })
}

// drawn counts the units that some phrases take from a stack. With no count,
// every such unit goes (N-14).
func drawn(force []grammar.Phrase, stack []squad, legs []leg) (units []squad, why string) {
	if force == nil {
		force = []grammar.Phrase{{Meaning: grammar.Meaning{Class: troopsClass}}}
	}
	for _, p := range force {
		var designs []string
		if p.Is(unitClass) {
			designs = p.Names(unitClass)[:1]
		}
		total := 0
		for _, s := range stack {
			if left := remaining(stack, legs, s.Design); !p.Is(unitClass) && left > 0 {
				designs, total = append(designs, s.Design), total+left
			}
		}
		if len(designs) > 1 && p.Count == total {
			p.Count, p.Amount = 0, grammar.All
		}
		if len(designs) > 1 && (p.Count > 0 || p.Amount == grammar.Half) {
			return nil, fmt.Sprintf("it does not say whether %s are meant", english.Or(designs))
		}
		if designs == nil {
			return nil, "there are no units on the tile that they start from"
		}
		for _, design := range designs {
			count, whole := p.Count, remaining(stack, nil, design)
			switch {
			case p.Amount == grammar.Half && whole%2 == 1:
				return nil, fmt.Sprintf("%d %s cannot be halved", whole, design)
			case p.Amount == grammar.Half:
				count = whole / 2
			case count == 0:
				count = remaining(stack, legs, design)
			}
			if remaining(units, nil, design) > 0 {
				return nil, fmt.Sprintf("it is not clear how many %s are meant", design)
			}
			if count < 1 {
				return nil, fmt.Sprintf("there are no %s on the tile that they start from", design)
			}
			units = append(units, squad{design, count})
		}
	}
	return squads(units...), ""
}

// destination follows a march's directions, and checks them against any tile
// that it names too. A direction without a distance is one tile (N-14).
func (b *binding) destination(m *march, from tile) (tile, string) {
	to := from
	for _, w := range m.ways {
		var ok bool
		if w.South == 0 && w.tiles > 0 && w.tiles%2 == 0 { // on hexes too, that is the same row
			to.Column += w.East * w.tiles
		} else if to, ok = b.step(to, w.direction, max(w.tiles, 1)); !ok && m.to == (tile{}) {
			return to, "on a map of hexes, two tiles lie that way"
		}
	}
	switch {
	case m.to == tile{} && (to.Column < 1 || to.Row < 0):
		return to, "that way leads off the map"
	case m.to == tile{} && len(m.ways) > 1 && m.ways[1].tiles == 0:
		return to, "it gives two directions"
	case m.to == tile{}:
		return to, ""
	case m.ways == nil || to == m.to || b.Board.Hex:
	case m.ways[0].tiles > 0 || (m.to.Column-from.Column)*m.ways[0].East+(m.to.Row-from.Row)*m.ways[0].South <= 0:
		return to, fmt.Sprintf("the direction given does not lead from %s to %s", from, m.to)
	}
	return m.to, ""
}

// actors takes the nation's units that a clause names, with the tile on which
// it says they stand.
func (b *binding) actors() (force []grammar.Phrase, designs []string, at []tile, why string) {
	theirs := func(i int) bool {
		return i > 0 && b.Phrases[i-1].Is(nationClass) && !b.Phrases[i].Joined && b.Phrases[i].Role == grammar.Bare
	}
	for i, p := range b.Phrases {
		own := isForce(p) && !theirs(i) && (p.Subject || p.Ours || p.Role == grammar.With || p.Role == grammar.By || p.Class == unitClass)
		if !own {
			continue
		}
		if b.parts.TakeFirst(isForce); p.Class != troopsClass || p.Count > 0 || force == nil {
			force = append(force, p)
		}
		if next := b.Phrases[min(i+1, len(b.Phrases)-1)]; isPlace(next) && next.Subject == p.Subject && (next.Role != grammar.Bare || next.Aside || next.Subject) && next.Role != grammar.To {
			places, _ := b.placeOf(next)
			b.parts.TakeFirst(func(q grammar.Phrase) bool { return q.Meaning == next.Meaning && q.Role == next.Role })
			at = append(at, places)
		} else if b.standsOn(p, next) {
			at = append(at, b.landmark(next))
		}
	}
	designs, why = designsIn(force)
	return force, designs, slices.Compact(at), why
}

// standsOn is true of "the Spearmen on the iron", when some are there.
func (b *binding) standsOn(units, deposit grammar.Phrase) bool {
	return deposit.Is(mineralClass) && deposit.Role == grammar.At && deposit.Subject && b.landmark(deposit) != (tile{}) && slices.Contains(b.stacksWith(units.Names(unitClass)), b.landmark(deposit))
}

// whereabouts lists the tiles at which a clause with no place may take place:
// where its units are, or where the last order left off.
func (b *binding) whereabouts(force []grammar.Phrase, designs []string) []tile {
	at, recalled := b.recalled()
	they := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return isThey(p) && p.Subject })
	switch {
	case b.meansRest() && slices.Contains(b.stacksWith(designs), b.recall.left):
		return []tile{b.recall.left}
	case b.meansRest(), uses(b.Clause, "at home"):
	case recalled != nil && (they || designs != nil) && !slices.ContainsFunc(designs, func(d string) bool { return countOf(recalled, d) == 0 }):
		return []tile{at}
	case designs == nil && b.pointsBack() && b.recall.place != tile{}:
		return []tile{b.recall.place}
	case designs != nil && len(*b.given) > 0 && slices.Contains(b.stacksWith(designs), b.recall.left):
		return []tile{b.recall.left}
	case designs == nil && (they || b.recall.lost && (b.has(isThere) || b.Follows) && force == nil):
		return nil
	}
	return b.matching(b.others(b.stacksWith(designs)), force)
}

// pointsBack reports whether the clause goes on from where the last order left off.
func (b *binding) pointsBack() bool {
	return slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return isThey(p) || isThere(p) }) || b.Follows ||
		b.recall.moved && (b.has(isTheTown) || b.kind == "explore" && len(b.Phrases) == 0)
}

// meansRest reports whether the clause is of "the others", and so not of the
// units that have just moved.
func (b *binding) meansRest() bool {
	return b.recall.left != tile{} && b.recall.left != b.recall.place &&
		(b.has(func(p grammar.Phrase) bool { return p.Amount == grammar.Rest && p.Subject }) || b.Has("stay") && uses(b.Clause, "remaining"))
}
