package nations

// Recruit is the one order whose count can make several orders of it.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// recruit gives one order for each action that the count needs (N-14, N-35).
func (b *binding) recruit() {
	lots := b.unitLots()
	if lots == nil {
		b.recruitUnnamed()
		return
	}
	if them, found := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return (isThey(p) || p.Class == troopsClass && p.Role == grammar.Bare && !p.Article) && p.Count > 0
	}); found && len(lots) == 1 && lots[0].thing.Count == 0 {
		lots[0].thing.Count = them.Count // "Lancers, two of them"
	}
	times, _ := b.parts.Take(grammar.Times)
	spent, found := b.parts.TakeFirst(spendsActions)
	if stated := b.statedActions(); (found || stated > 0) && times.Count == 0 && len(lots) == 1 && lots[0].thing.Count == 0 && len(lots[0].towns) < 2 {
		times.Count = cmp.Or(spent.Count, stated, b.limit-b.used) * b.batch()
	}
	var acts []act
	for i, l := range lots {
		if l.thing.Class == grammar.Number {
			l.thing.Meaning, l.thing.Others, lots[i].thing.Meaning = lots[i-1].thing.Meaning, nil, lots[i-1].thing.Meaning
		}
		if i+1 == len(lots) || !l.totals(lots[i+1]) {
			acts = append(acts, b.levy(l, max(times.Count, 1))...)
		}
	}
	b.parts.TakeEach(isPrice)
	if acts != nil {
		b.give(acts, domestic...)
	}
}

// unitLots takes the designs named, and the "two" of "and two in Kesh".
func (b *binding) unitLots() []lot {
	first := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(unitClass) })
	raised := func(p grammar.Phrase) bool {
		bought := p.Role == grammar.For && p.Name == b.Phrases[max(first, 0)].Name && p.Role == b.Phrases[max(first, 0)].Role
		return p.Is(unitClass) && (p.Role == grammar.Bare || p.Role == grammar.Of || p.Role == grammar.At || p.Role == grammar.With && b.Verb == "join" || bought)
	}
	return b.lots(func(p grammar.Phrase) bool {
		i := slices.IndexFunc(b.Phrases, func(q grammar.Phrase) bool { return isNumber(q) && q.Text == p.Text })
		next := phraseAt(b.Clause, i+1)
		return raised(p) || isNumber(p) && p.Amount != grammar.All && p.Joined && i > 0 && slices.ContainsFunc(b.Phrases[:i], raised) && isTown(next) && !next.Joined
	})
}

// totals finds the first count of "two Lancers, one in Kesh and one in Saltmere".
func (l lot) totals(next lot) bool {
	return isNumber(next.thing) && !next.thing.Added && l.thing.Count != 1 && next.towns != nil &&
		slices.EqualFunc(l.towns, next.towns, func(a, b grammar.Phrase) bool { return a.Meaning == b.Meaning })
}

// spendsActions reports whether a phrase is the "two actions" that an order takes.
func spendsActions(p grammar.Phrase) bool {
	return p.Class == grammar.Unknown && p.Amount != grammar.Unstated && strings.HasSuffix(english.Fold(p.Text), "actions")
}

func (b *binding) levy(l lot, times int) []act {
	design, why := l.thing.Only(unitClass)
	count := l.size() * times
	each := l.thing.Each || slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Each || p.Amount == grammar.All && isTown(p) })
	switch {
	case why != "":
	case slices.ContainsFunc(l.thing.Extra, isName) && !l.thing.Subject:
		why = fmt.Sprintf("%s has no design called %q", b.me.Name, l.thing.Text)
	case l.thing.Count == 0 && b.has(func(p grammar.Phrase) bool { return p.Amount == grammar.Open && p.Role == grammar.Bare && !p.Subject }):
		why = "it leaves the amount open"
	case l.thing.Count == 0 && b.countOrCost(design):
		why = "the number after it may be a count or a cost"
	case count > mostRecruits*b.batch():
		why = fmt.Sprintf("%d units would take far more actions than a turn has", count)
	}
	if why != "" {
		b.ask(why)
		return nil
	}
	placed, ok := b.inTowns(l.towns, func(town string) act { return recruitOrder{design, min(count, b.batch()), town} })
	if ok && len(placed) > 1 && count > 1 && !each {
		b.askf("it does not say whether that is %d in each settlement or %d in all", count, count)
		return nil
	}
	var acts []act
	for _, a := range placed {
		for left := count; ok && left > 0; left -= b.batch() {
			acts = append(acts, recruitOrder{design, min(left, b.batch()), a.(recruitOrder).Settlement})
		}
	}
	return acts
}

// size is how many units the lot asks for. The number may follow the settlement: "Lancers: Kesh x2".
func (l lot) size() int {
	count := max(l.thing.Count, 1)
	for _, p := range l.towns {
		if p.Is(townClass) && p.Amount == grammar.Exactly && !p.Article {
			count *= p.Count
		}
	}
	return count
}

// countOrCost finds the 3 of "Lancers 3", which is small and is not their price.
func (b *binding) countOrCost(design string) bool {
	price := b.cost(recruitOrder{Design: design, Count: 1})[resources]
	return !mentions(b.Clause, grammar.Money) && slices.ContainsFunc(b.parts.Left(), func(p grammar.Phrase) bool {
		return isNumber(p) && !p.Subject && p.Role == grammar.Bare && p.Count > 1 && p.Count < 4 && p.Count != price
	})
}

// recruitUnnamed reads a Recruit with no design, which is clear only to a
// nation that has just one.
func (b *binding) recruitUnnamed() {
	if rival, found := b.parts.Take(rivalUnitClass, grammar.Bare); found && !rival.Short {
		b.askf("%s has no design called %q", b.me.Name, rival.Text)
		return
	}
	if strange := b.strangeObject(); strange != "" {
		if !b.Story && !b.Follows || isName(strange) {
			b.askf("%s has no design called %q", b.me.Name, strange)
		}
		return
	}
	var suggestions []string
	again := b.levied.Design != "" && (uses(b.Clause, "another", "one more", "again") || b.has(isThey))
	for _, d := range b.me.Designs {
		guess := withDesign(b.Clause, d.Name)
		if i := slices.IndexFunc(guess.Phrases, func(p grammar.Phrase) bool {
			return p.Is(troopsClass) || isThey(p) || isNumber(p) && p.Role == grammar.Bare && !p.Aside && !p.Joined
		}); i >= 0 {
			guess.Phrases[0].Count = guess.Phrases[i].Count
			guess.Phrases = slices.Delete(guess.Phrases, i, i+1)
		}
		if again && b.levied.Settlement != "" && !b.has(isTown) {
			guess.Phrases = append(guess.Phrases, grammar.Phrase{Role: grammar.At, Meaning: grammar.Meaning{Class: townClass, Name: b.levied.Settlement}})
		}
		if len(b.me.Designs) == 1 || again && d.Name == b.levied.Design {
			b.Clause, b.parts = guess, guess.Parts()
			b.recruit()
			return
		}
		suggestions = append(suggestions, b.trial(guess)...)
	}
	b.ask("it does not say which design to recruit", suggestions...)
}

func withDesign(c grammar.Clause, design string) grammar.Clause {
	c.Phrases = append([]grammar.Phrase{{Meaning: grammar.Meaning{Class: unitClass, Name: design}}}, c.Phrases...)
	return c
}
