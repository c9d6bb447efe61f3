package nations

// A clause can be tried without being admitted. That is how an unread line gets
// its suggestions, and how a name with two meanings gets the only legal one.

import (
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/grammar"
)

const mostSuggestions = 4

// An outcome is what a clause would give.
type outcome struct {
	acts     []act
	readings []string // of those orders, and the suggestions of any question
	asked    bool
}

func (b *binding) try(c grammar.Clause) (o outcome) {
	var given []string
	recalled, levied := b.recall, b.levied
	c.Why, c.Purposes = "", nil
	t := &binding{reader: b.reader, Clause: c, parts: c.Parts(), kind: kindOf(c), given: &given, tentative: true, yield: func(bound core.Bound) bool {
		if a, ok := bound.Act.(act); ok {
			o.acts, o.readings = append(o.acts, a), append(o.readings, a.Reading())
		} else {
			o.asked, o.readings = true, append(o.readings, bound.Doubt.Suggestions...)
		}
		return len(o.readings) < mostSuggestions
	}}
	t.bind()
	b.recall, b.levied = recalled, levied
	o.readings = slices.Compact(o.readings)
	return o
}

// trial gives the readings of a clause without admitting them.
func (b *binding) trial(c grammar.Clause) []string { return b.try(c).readings }

// sound reports whether a clause would give orders that are all legal.
func (b *binding) sound(o outcome) bool {
	return o.acts != nil && !o.asked && !slices.ContainsFunc(o.acts, func(a act) bool { return a.check(b.view) != nil })
}

// withMeaning is the clause with one of its phrases taken in one sense.
func withMeaning(c grammar.Clause, i int, m grammar.Meaning) grammar.Clause {
	c.Phrases = slices.Clone(c.Phrases)
	c.Phrases[i].Meaning, c.Phrases[i].Others = m, nil
	return c
}

// senses lists the clause once for each meaning of its first ambiguous name.
func (b *binding) senses() (clauses []grammar.Clause, typo bool) {
	for i, p := range b.Phrases {
		if p.Class == grammar.Coined || len(p.Names(p.Class)) < 2 {
			continue
		}
		for _, m := range append([]grammar.Meaning{p.Meaning}, p.Others...) {
			if m.Class == p.Class {
				clauses = append(clauses, withMeaning(b.Clause, i, m))
			}
		}
		return clauses, p.Corrected
	}
	return nil, false
}

// narrow settles an ambiguous name if only one of its meanings is legal (N-14).
// A typo that is near two names is always asked about.
func (b *binding) narrow() {
	senses, typo := b.senses()
	if b.tentative || typo {
		return
	}
	if senses = slices.DeleteFunc(senses, func(c grammar.Clause) bool { return !b.sound(b.try(c)) }); len(senses) == 1 {
		b.Phrases, b.parts = senses[0].Phrases, senses[0].Parts()
	}
}

// guesses suggests readings for a question that came without any: each meaning
// of an ambiguous name, or each of the two hexes that lie east or west.
func (b *binding) guesses() (readings []string) {
	clauses, _ := b.senses()
	if i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(grammar.Compass) && directions[p.Name].South == 0 }); i >= 0 && b.Board.Hex {
		for _, side := range []string{"north", "south"} {
			clauses = append(clauses, withMeaning(b.Clause, i, grammar.Meaning{Class: grammar.Compass, Name: side + b.Phrases[i].Name}))
		}
	}
	for _, c := range clauses {
		readings = append(readings, b.trial(c)...)
	}
	return slices.Compact(readings)
}

// guessVerb suggests the legal orders that the clause's names could be part of.
func (b *binding) guessVerb() (readings []string) {
	var verbs []grammar.Verb
	switch own := b.has(func(p grammar.Phrase) bool { return p.Is(townClass, capitalClass) && !p.Foreign }); {
	case b.tentative, mentions(b.Clause, grammar.Money) && !b.has(isForce):
	case b.has(func(p grammar.Phrase) bool { return p.Foreign }):
		verbs = []grammar.Verb{"move", "attack", "diplomacy"}
	case b.has(isForce):
		verbs = []grammar.Verb{"recruit", "move"}
	case mentions(b.Clause, mineralClass):
		verbs = []grammar.Verb{"mine"}
	case b.Verb == "change" && mentions(b.Clause, grammar.Coined):
		verbs = []grammar.Verb{"policy", "government", "religion"}
	case own && len(b.Phrases) == 1:
		verbs = []grammar.Verb{"upgrade"}
	}
	for _, verb := range verbs {
		guess := b.Clause
		guess.Verb, guess.Said = verb, string(verb)
		if o := b.try(guess); b.sound(o) || verb == "recruit" && (o.asked || !b.has(isTile)) {
			readings = append(readings, o.readings...)
		}
	}
	return readings
}

// marchFirst suggests the Move that an order lacks, with the order after it.
func (b *binding) marchFirst(g ground, then string) (readings []string) {
	if b.tentative {
		return nil
	}
	for _, from := range b.stacksWith(g.designs) {
		units, why := drawn(g.force, b.force(from), nil)
		if move := (moveOrder{from, []leg{{units, g.tiles[0]}}}); why == "" && move.check(b.view) == nil {
			readings = append(readings, move.Reading()+", then "+then)
		}
	}
	return readings
}

// fromElsewhere lists the legal Moves of a march from tiles other than the one named.
func (b *binding) fromElsewhere(m *march) []act {
	if m.from == (tile{}) || m.force == nil || m.ways != nil {
		return nil
	}
	loose := *m
	loose.from = tile{}
	options, _ := b.movesFor(&loose, nil)
	return slices.DeleteFunc(options, func(a act) bool { return a.check(b.view) != nil })
}
