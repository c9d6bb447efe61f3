package grammar

// A sentence may only finish the order that stands before it.

import "slices"

// continues joins "Call it Orm." or "In Kesh." to the order before it.
func (f *finder) continues(t, previous *trial, at place) bool {
	last := f.lastFind()
	if previous == nil && last != nil && t.hangsFrom(last, at) {
		previous = f.talk.previous
	}
	if previous == nil || last == nil || len(t.pieces) == 0 || t.spoken || t.question || len(previous.pieces) > 20 {
		return false
	}
	if !f.gathering(previous, t) && !t.addsDetail() && !f.holdsBack(previous, t) {
		return false
	}
	joined := *previous
	joined.tokens, joined.span.End = t.tokens, t.span.End
	f.parseTrial(&joined, previous.pieces)
	joined.tokens = slices.Concat(previous.tokens, t.tokens)
	f.finds = f.finds[:len(f.finds)-1]
	if !f.judge(&joined, at, joined.item) {
		f.finds = append(f.finds, last)
	}
	*previous = joined
	return true
}

// hangsFrom reports whether the sentence opens the row below an order, and is
// not the next item of the same list.
func (t *trial) hangsFrom(last *find, at place) bool {
	return t.leading && !at.gap && last.row == at.row-1 && (t.style == "" || !t.slot && len(last.Clauses) == 1 && last.Clauses[0].Slot)
}

// addsDetail reports whether the sentence is only a name or a place for an order.
func (t *trial) addsDetail() bool {
	if slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.shaped || c.Said != "" }) {
		return false
	}
	first := &t.pieces[0]
	naming := slices.ContainsFunc(t.pieces, func(p piece) bool { return p.gives(Named) }) || len(t.pieces) == 1 && first.specifies()
	return naming || first.fragment() && !first.strange() && !t.tokens.has(markTag, "nothing") && len(t.pieces) <= 2 && slices.ContainsFunc(first.phrases, Phrase.known) && (!t.leading || first.lead.tag == prepTag)
}

// holdsBack is true of "One stays behind", straight after an order that takes them all.
func (f *finder) holdsBack(previous, t *trial) bool {
	if t.leading || len(t.candidates) != 1 || len(previous.candidates) == 0 || !f.traits(previous.candidates[len(previous.candidates)-1].Verb).Excepts {
		return false
	}
	c := t.candidates[0]
	verb := f.traits(c.Verb)
	return verb.Light && !verb.Loose && c.shaped && c.Why == "" && !c.negated && c.strange() == 0 && c.count(f.isPlace) == 0 && c.Phrases[0].Amount == Exactly && !c.Phrases[0].Article
}

// gathering reports whether a sentence gives the parts of a bare "Split D3."
func (f *finder) gathering(previous, t *trial) bool {
	if len(previous.candidates) != 1 || len(t.candidates) == 0 {
		return false
	}
	c := previous.candidates[0]
	return !c.shaped && f.verbs[c.Verb] != nil && f.verbs[c.Verb].Gathers && f.absorbs(c.Verb, t.candidates[0].Verb)
}
