package provinces

// A bare number may be a count or a province: "2 from 5 attack 9", "12 > 13".
// Its neighbours decide which, and the position only where they cannot.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// A leg is one move as written. A clause may hold several.
type leg struct {
	Journey
	arm     Arm
	amount  grammar.Amount
	count   int
	plural  bool             // "the armies in 4"
	each    bool             // the count is for every place in a list
	afloat  bool             // "by sea"
	spare   int              // "all but 1"
	numbers []grammar.Phrase // bare ones, not yet known for counts or places
}

func (l *leg) counted() bool { return l.amount != grammar.Unstated }

// legs divides the clause's phrases into moves, and fills each from the heading.
func (b *binding) legs() []*leg {
	phrases := b.legPhrases()
	heading, legs := &leg{}, []*leg{{}}
	previous := grammar.Bare
	for i, p := range phrases {
		l := legs[len(legs)-1]
		counts := i+1 < len(phrases) && !phrases[i+1].Joined && phrases[i+1].Role != grammar.Bare && p.Class == grammar.Number && (previous != grammar.Via || l.To != "")
		if !counts && sharesRole(phrases[i:], previous, l) {
			p.Role = previous
		}
		switch {
		case p.Inherited:
			l = heading
		case p.Joined && !p.Aside && b.begins(p, l, counts), b.runsOn(phrases[i:], l):
			l = &leg{}
			legs = append(legs, l)
		}
		if b.addToLeg(l, p); !p.Aside {
			previous = p.Role
		}
	}
	b.settle(heading, &leg{}, true)
	for i, l := range legs {
		if i > 0 && b.joins(l) {
			b.countLeg(l, l.numbers[0])
			l.numbers = nil
		}
		b.settle(l, heading, false)
		l.From, l.To, l.arm = cmp.Or(l.From, heading.From), cmp.Or(l.To, heading.To), cmp.Or(l.arm, heading.arm)
		if len(l.Via) == 0 {
			l.Via = heading.Via
		}
	}
	return legs
}

// legPhrases takes the phrases that a move is made of.
func (b *binding) legPhrases() []grammar.Phrase {
	phrases := b.take(grammar.Number, grammar.Times, provinceClass, placeClass, seaClass, forceClass, everyoneClass, afloatClass, spareClass)
	b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Name == railroad && p.Role != grammar.To })
	if i := slices.IndexFunc(phrases, func(p grammar.Phrase) bool { return p.Class == afloatClass && p.Amount == grammar.Exactly }); i >= 0 {
		// In "invade 31 by sea", the 31 counts nothing.
		place := phrases[i]
		place.Meaning, place.Text = grammar.Meaning{Class: grammar.Number}, fmt.Sprint(place.Count)
		phrases = slices.Insert(phrases, i, place)
	}
	if len(phrases) > 2 && phrases[0].Role == grammar.From && phrases[1].Joined && !phrases[1].Added && !slices.ContainsFunc(phrases[1:], isSourced) {
		phrases[0].Inherited = true // "From 12: 1 to 13, 2 to 15"
	}
	return phrases
}

// sharesRole reports whether the first phrase has the role of the one before, as
// the 7 of "via 6 and 7" and the 6 of "from 4 and 6" do.
func sharesRole(rest []grammar.Phrase, previous grammar.Role, l *leg) bool {
	p, alone := rest[0], len(rest) == 1 || rest[1].Joined
	return p.Joined && p.Role == grammar.Bare && isPlace(p) && !p.Aside &&
		(previous == grammar.Via || previous != grammar.With && (p.Added || l.counted() && alone))
}

func isSourced(p grammar.Phrase) bool { return p.Role == grammar.From }

// joins tells the count in "attack 9 with 3 from 4 and 1 from 6" from the second
// target in "attack 9 from 4 and 15 from 12".
func (b *binding) joins(l *leg) bool {
	if !b.Has(attackVerb) || l.counted() || l.From == "" || l.To != "" || len(l.numbers) != 1 || l.numbers[0].Class != grammar.Number {
		return false
	}
	p := l.numbers[0]
	spelt := p.Text == "" || p.Text[0] > '9'
	asCount, asTarget := p.Count <= len(b.unitsAt(army, l.From)), b.Chart.way(l.From, numbered(p.Count)) != "" && !b.owns(b.Nation, numbered(p.Count))
	if asCount && asTarget && !spelt {
		b.askf("%q could be a province or a number of armies", p.Text)
	}
	return spelt || asCount
}

// carries reports whether a phrase names the fleets as the armies' transport.
func (b *binding) carries(p grammar.Phrase, l *leg) bool {
	return p.Name == string(fleet) && (p.Role != grammar.Bare && l.arm == army || b.Has(ferryVerb))
}

// runsOn finds the second move in "1 army 7>12 1 army 6>5".
func (b *binding) runsOn(rest []grammar.Phrase, l *leg) bool {
	return rest[0].Is(forceClass) && rest[0].Role == grammar.Bare && rest[0].Count > 0 && l.counted() && l.To != "" && len(rest) > 2 && isPlace(rest[1]) && rest[2].Role == grammar.To
}

// begins reports whether a phrase after a comma or "and" starts another move.
func (b *binding) begins(p grammar.Phrase, l *leg, counts bool) bool {
	switch {
	case p.Role == grammar.Via || p.Is(afloatClass, spareClass) || p.Role != grammar.Bare && b.carries(p, l):
		return false
	case p.Role == grammar.From:
		return l.From != ""
	case p.Role == grammar.To, p.Role == grammar.At && isPlace(p):
		return l.To != ""
	case counts:
		return l.From != "" || l.To != "" && (l.counted() || l.arm != "" || len(l.numbers) > 0)
	case p.Is(forceClass, everyoneClass, grammar.Times) || p.Amount != grammar.Exactly && p.Class == grammar.Number:
		return l.counted() || l.arm != "" && p.Is(forceClass) || len(l.numbers) > 0 && l.From != ""
	}
	return l.To != "" && (l.counted() || p.Class != grammar.Number) || len(l.numbers) > 1
}

func (b *binding) addToLeg(l *leg, p grammar.Phrase) {
	switch l.each = l.each || p.Each; {
	case p.Class == afloatClass, b.carries(p, l):
		l.afloat = true
	case p.Class == spareClass:
		if l.spare = p.Count; p.Amount != grammar.Exactly {
			b.askf("it is not clear how many %q leaves out", p.Text)
		}
	case p.Is(forceClass):
		arm := Arm(b.name(p, forceClass))
		if l.arm != "" && l.arm != arm {
			b.ask("it names both armies and fleets; give each its own order")
		}
		l.arm, l.plural = arm, p.Text != "" && slices.Contains([]byte("sSnN"), p.Text[len(p.Text)-1])
		if p.Fresh && !l.plural && p.Amount == grammar.Unstated { // "the new army"
			p.Amount, p.Count = grammar.Exactly, 1
		}
		b.countLeg(l, p)
	case p.Class == everyoneClass:
		p.Amount = grammar.All
		b.countLeg(l, p)
	case p.Class == grammar.Times, p.Class == grammar.Number && (p.Role == grammar.With || p.Amount != grammar.Exactly):
		b.countLeg(l, p)
	default:
		b.placeInLeg(l, p)
	}
}

// placeInLeg gives a place, or a bare number, the part that its role shows.
func (b *binding) placeInLeg(l *leg, p grammar.Phrase) {
	set := func(slot *Place) {
		if place := b.place(p); *slot != "" && *slot != place {
			b.askf("it is not clear how %q fits in", p.Text)
		} else {
			*slot = place
		}
	}
	switch {
	case p.Aside && p.Role == grammar.Bare && p.Class == grammar.Number && b.namesAgain(p):
	case p.Role == grammar.Via, p.Is(seaClass) && p.Role != grammar.To && p.Role != grammar.From && (l.arm == army || b.Has(ferryVerb)):
		l.Via = append(l.Via, b.place(p))
	case p.Role == grammar.To && l.To != "": // "5 > 6 > 9"
		l.Via, l.To = append(l.Via, l.To), b.place(p)
	case p.Role == grammar.To, p.Role == grammar.Against, p.Role == grammar.For && b.Said != "" && !b.plays(grammar.To), p.Role == grammar.At && b.arrivesAt(l, p),
		p.Role == grammar.Of && b.Has(attackVerb, ferryVerb) && l.arm == "" && l.To == "":
		set(&l.To)
	case p.Role == grammar.From, p.Role == grammar.At, p.Role == grammar.Of:
		set(&l.From)
	case p.Role == grammar.Bare:
		l.numbers = append(l.numbers, p)
	default:
		b.askf("it is not clear how %q fits in", p.Text)
	}
}

// namesAgain reports whether a number in brackets only repeats a named
// province, as in "Harrow (7)".
func (b *binding) namesAgain(p grammar.Phrase) bool {
	return slices.ContainsFunc(b.Phrases, func(q grammar.Phrase) bool { return q.Class == placeClass && b.place(q) == numbered(p.Count) })
}

// arrivesAt tells "land at 31" from "the fleet in 20".
func (b *binding) arrivesAt(l *leg, p grammar.Phrase) bool {
	switch {
	case b.placing():
		return true
	case p.Subject || b.plays(grammar.To):
		return false
	}
	aimed := l.To != "" || len(l.numbers) > 0 && b.Has(attackVerb)
	return !aimed && (l.From != "" || b.plays(grammar.From) || b.Has(ferryVerb) || b.Has(attackVerb) && l.arm == "")
}

func (b *binding) countLeg(l *leg, p grammar.Phrase) {
	if p.Amount == grammar.Unstated {
		return
	}
	if l.counted() && (l.amount != p.Amount || l.count != p.Count) {
		b.ask("it gives two numbers of armies or fleets")
	}
	if l.amount, l.count = p.Amount, p.Count; p.Amount == grammar.Exactly && p.Count < 1 {
		b.ask("a count must be at least 1")
	}
}

// settle gives each bare number its part.
func (b *binding) settle(l, heading *leg, inherited bool) {
	numbers := l.numbers
	claim := func(i int, slot *Place) {
		*slot, numbers = b.place(numbers[i]), slices.Delete(numbers, i, i+1)
	}
	placing := b.placing()
	if b.targetLeads(l, heading, inherited) {
		claim(0, &l.To)
	}
	object := slices.IndexFunc(numbers, func(p grammar.Phrase) bool { return !p.Subject && !p.Aside })
	if l.To == "" && object >= 0 && (b.Has(attackVerb) && (heading.To == "" || l.counted()) || placing && (l.counted() || inherited || numbers[object].Class != grammar.Number)) {
		claim(object, &l.To)
	}
	source := likeliestSource(numbers)
	if l.From == "" && source >= 0 && !placing && (inherited || l.counted() || len(numbers) > 1 || numbers[source].Class != grammar.Number || heading.From == "" && b.isSource(numbers[source], l)) {
		claim(source, &l.From)
	}
	b.countRest(l, numbers)
}

// countRest takes the numbers that are no place for the leg's count.
func (b *binding) countRest(l *leg, numbers []grammar.Phrase) {
	for _, p := range numbers {
		if p.Class != grammar.Number || p.Added && len(l.numbers) > 1 && p.Text != l.numbers[0].Text {
			b.askf("it is not clear how %q fits in", p.Text)
		}
		b.countLeg(l, p)
	}
}

// targetLeads reports whether a leg's first number is where it goes, as in
// "13 <- 12 (2)" and "attack 9 from 4 and 15 from 12 with 1".
func (b *binding) targetLeads(l, heading *leg, inherited bool) bool {
	return !inherited && heading.To == "" && l.From != "" && l.To == "" && len(l.numbers) > 0 && !l.numbers[0].Aside && (strings.ContainsAny(b.Source, "<←") || b.Has(attackVerb) && l.counted())
}

// likeliestSource picks, of "2 12" in "2 12>14", the number that may be where a
// move starts. It is -1 if none may.
func likeliestSource(numbers []grammar.Phrase) int {
	source := -1
	for i, p := range numbers {
		if !p.Aside && (source < 0 || numbers[source].Class == grammar.Number && !p.Joined) {
			source = i
		}
	}
	return source
}

// isSource decides whether the 2 of "2 to 9" is a province or a count.
func (b *binding) isSource(p grammar.Phrase, l *leg) bool {
	if p.Text == "" || p.Text[0] > '9' || l.To == "" || b.turn.Number < 1 && !b.owns(b.Nation, numbered(p.Count)) {
		return false // a word is never a province
	}
	place := numbered(p.Count)
	asCount := slices.ContainsFunc(b.origins(cmp.Or(l.arm, army), l), func(from Place) bool {
		return from != place && len(b.ready(cmp.Or(l.arm, army), from)) >= p.Count
	})
	asPlace := len(b.unitsAt(army, place))+len(b.unitsAt(fleet, place)) > 0 || b.Chart.way(place, l.To) != ""
	if asCount && (asPlace && b.Said != "" && !p.Subject || !asPlace && b.Said == "" && b.line.from == "") {
		b.askf("%q could be a province or a number of armies", p.Text)
	}
	return asPlace || !asCount
}

// origins lists the places from which the nation could make a leg's move.
func (b *binding) origins(arm Arm, l *leg) []Place {
	return lists.Filter(b.stations(arm), func(from Place) bool {
		col := &column{move: move{Journey: Journey{from, l.To, l.Via}, arm: arm}, units: b.ready(arm, from)}
		switch {
		case len(col.units) == 0:
			return false
		case arm == fleet:
			return b.planVoyage(col) == nil
		case from == l.To:
			return false
		}
		return !l.afloat && b.planMarch(col) == nil || b.planFerry(col) == nil
	})
}
