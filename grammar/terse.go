package grammar

// Where places have numbers, players are terse and use any verb or none:
// "Evacuate 4 to 5", "Academy goes in 12". A short line that is about the
// position, and that no other test takes for an order, still goes to the GM.

import (
	"slices"
	"strconv"
)

const (
	longestTerse = 14   // atoms
	leastYear    = 1000 // a larger number is a date, and marks a title
)

// terse is the doubtful clause of such a line, or nil.
func (f *finder) terse(t *trial, at place) []*candidate {
	if f.beyondTerse(t, at) {
		return nil
	}
	c := &candidate{span: t.span, Clause: Clause{Source: f.source(t.span), Why: unknownWording}}
	for i := range t.pieces {
		c.take(&t.pieces[i])
	}
	if n := len(c.Phrases); n > 1 && c.Phrases[n-1].Joined && !c.Phrases[n-1].Added && c.Phrases[n-1].Role == Bare && c.Phrases[n-1].Count == 0 && t.tokens.at(len(t.tokens)-2).is(jointTag, "comma") {
		c.Phrases = c.Phrases[:n-1] // "well fought in 9, Orm" only names who is spoken to
	}
	places := c.count(func(p Phrase) bool { return f.isTile(p) && !p.Subject })
	c.Verb = f.implied(c.Phrases)
	switch {
	case c.count(func(p Phrase) bool { return p.Count >= leastYear || p.Corrected }) > 0:
	case t.tokens.has(auxTag, "be", "have"): // "we have a pact with Orm now"
		if c.Verb != "" && places == 0 && c.count(Phrase.known) > 1 && c.count(func(p Phrase) bool { return p.Class == Pronoun && p.Name == "we" }) > 0 {
			return []*candidate{c}
		}
	case c.Verb != "" && c.strange() < 4, places > 0 && c.count(Phrase.known) > 0 && c.strange() > 0 && c.strange() < 4:
		return []*candidate{c}
	}
	return nil
}

// beyondTerse reports whether a sentence is long, or is marked as no order.
func (f *finder) beyondTerse(t *trial, at place) bool {
	aside := []cue{rosterHead, ledgerHead, plansHead, remarkHead, storyHead, noteHead}
	return !f.Numbered || len(t.atoms) > longestTerse || len(at.atoms) > 2*longestTerse || t.spoken || t.question || t.aside || t.exclaims ||
		slices.Contains(aside, t.label) || slices.Contains(aside, f.section.kind) || t.cued(chatter, hearsay, tally, wondering, passing, postponed) ||
		t.tokens.has(markTag, "not", "nothing", "later", "earlier", "turn", "hedge") || t.tokens.has(auxTag, "was", "can", "do")
}

// topic is what a phrase is about, for telling whether a line only repeats
// another. Each numbered place is a topic of its own.
func (g *Grammar) topic(p Phrase) (Meaning, bool) {
	if g.Numbered && g.isTile(p) {
		return Meaning{Class: Tile, Name: strconv.Itoa(p.Count)}, true
	}
	return p.Meaning, p.known()
}
