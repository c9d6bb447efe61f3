package provinces

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func (b *binding) bindMoves() {
	legs := b.legs()
	promised := map[Place]int{}
	for i, l := range legs {
		l.afloat = l.afloat || b.Has(ferryVerb)
		b.completeLeg(l, legs[:i], legs[i+1:])
		if b.doubt != nil {
			return
		}
		if b.turn.Number < 1 && l.arm == army && cmp.Or(l.From, b.Capital) == b.Capital {
			b.deployLeg(l, promised) // P-9: there is no other way to move yet
		} else {
			b.moveLeg(l, promised)
		}
	}
	for _, purpose := range b.Purposes {
		if purpose.Has(attackVerb, moveVerb, ferryVerb) && slices.ContainsFunc(purpose.Phrases, func(p grammar.Phrase) bool { return isPlace(p) && b.place(p) != b.line.to }) {
			b.askf("it is not clear whether %q is to be done this turn", purpose.Source)
		}
	}
}

// completeLeg takes what a move leaves unsaid from those beside it.
func (b *binding) completeLeg(l *leg, before, after []*leg) {
	b.inferTarget(l, before, after)
	if l.From == "" && (len(before) > 0 || b.Said == "" || l.amount == grammar.Rest) {
		l.From = b.line.from
	}
	if guarded := lists.Without(slices.Collect(maps.Keys(b.kept)), ""); l.From == "" && l.amount == grammar.Rest && len(guarded) == 1 {
		l.From = guarded[0]
	}
	b.inferForce(l, before)
	if l.To == "" && l.arm == fleet && b.Has(attackVerb) {
		l.To = l.From
	}
	if l.To == "" {
		b.unknownOr("province to go to", nil)
	}
	l.afloat = l.arm == army && (l.afloat || b.Has(sailVerb) || slices.ContainsFunc(l.Via, Place.isSea))
}

func (b *binding) inferTarget(l *leg, before, after []*leg) {
	there := b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Class == grammar.Pronoun && (p.Name == "there" || p.Name == "it" && !p.Subject)
	})
	switch {
	case l.To != "":
	case there != nil && len(before)+len(after) == 0 && b.line.site != "" && b.line.site != l.From:
		l.To = b.line.site
	case len(before) > 0 || l.From != "" && len(after) == 0 && b.line.to != "" && (b.Said == "" || there != nil):
		l.To = b.line.to
	case len(after) > 0:
		l.To = after[len(after)-1].To
	}
}

func (b *binding) inferForce(l *leg, before []*leg) {
	if n := len(before); n > 0 && l.arm == "" && !l.counted() {
		// "From 4 and 6" shares "all" or "one each", but a number cannot be shared out.
		first := before[n-1]
		if l.arm, l.plural, l.each = first.arm, first.plural, first.each; first.each || first.amount == grammar.All && first.From != l.From {
			l.amount, l.count = first.amount, first.count
		} else if first.counted() || first.From == l.From {
			b.ask("it does not say how many go each way")
		}
	}
	if l.arm == "" {
		l.arm = army
		if !l.afloat && (l.From.isSea() || l.To.isSea() || b.Has(sailVerb) && len(b.unitsAt(fleet, l.From)) > 0) {
			l.arm = fleet
		}
	}
}

func (b *binding) moveLeg(l *leg, promised map[Place]int) {
	order := func(from Place, count int) act {
		m := move{Journey: Journey{from, l.To, l.Via}, arm: l.arm, count: count, ferry: l.afloat}
		if m.arm == fleet {
			return m
		}
		route, _ := b.crossing(m.Journey, min(count, max(len(b.Armies), 1)))
		if m.ferry = m.ferry || route != nil && b.planMarch(&column{move: m}) != nil; m.ferry && route != nil {
			m.Via = route[1 : len(route)-1]
		}
		return m
	}
	if l.each && l.From == "" {
		b.ask("it does not name the places that they come from")
	}
	if l.From == "" {
		origins := b.origins(l.arm, l)
		if len(origins) != 1 {
			b.ask("it does not say where they come from", lists.Map(origins[:min(len(origins), 4)], func(from Place) act {
				return order(from, cmp.Or(l.count, len(b.ready(l.arm, from))))
			})...)
			return
		}
		l.From = origins[0]
		b.notes = append(b.notes, fmt.Sprintf("No starting place was given, and only %s is in reach.", l.From.long()))
	}
	if l.arm == army && l.amount != grammar.Half {
		l.spare = max(l.spare, b.kept[l.From], b.kept[""])
	}
	count := b.resolve(l, len(b.ready(l.arm, l.From))-promised[l.From]-l.spare, func(count int) act { return order(l.From, count) })
	promised[l.From] += count
	b.acts = append(b.acts, order(l.From, count))
	b.line.from, b.line.to, b.line.site = l.From, l.To, l.To
}

// resolve turns a leg's amount into a number, given how many are there to go.
// With none there it is 1, so that the order is refused with its reason.
func (b *binding) resolve(l *leg, ready int, order func(count int) act) int {
	switch {
	case l.count > 0:
		return l.count
	case l.amount == grammar.Half:
		return max(ready/2, 1)
	case l.spare > 0 && ready < 1:
		b.ask("none would be left to go")
		return 1
	case l.counted() || l.plural || l.each || ready <= 1 || l.spare > 0:
		return max(ready, 1)
	}
	b.ask(fmt.Sprintf("it does not say how many of the %s go", l.arm.count(ready)), order(ready), order(1))
	return 1
}

func (b *binding) bindDeployment() {
	promised := map[Place]int{}
	for _, l := range b.legs() {
		l.arm = cmp.Or(l.arm, army)
		switch there := len(b.unitsAt(l.arm, l.To)); {
		case l.To == "":
			b.unknownOr("province", nil)
		case b.Has(stationVerb) && (b.turn.Number > 0 || l.arm == fleet) && there > 0 && there == l.count:
			// It only says what stands there.
		case l.arm == fleet:
			b.ask("it does not say what the fleet is to do", launch{l.To})
		case b.Has(stationVerb) && !b.Deploying:
			b.ask("it does not say what these armies are to do")
		default:
			b.deployLeg(l, promised)
		}
	}
}

func (b *binding) deployLeg(l *leg, promised map[Place]int) {
	waiting := len(b.ready(army, b.Capital))
	if l.To != b.Capital && waiting == len(b.unitsAt(army, b.Capital)) && promised[""] == 0 {
		waiting-- // one must stay (P-9)
	}
	count := b.resolve(l, waiting-promised[b.Capital], func(count int) act { return deploy{count, l.To} })
	if promised[b.Capital] += count; l.To == b.Capital {
		promised[""] = count
	}
	b.acts, b.line.site = append(b.acts, deploy{count, l.To}), l.To
}
