package grammar

// A few words set apart at either end of a line can bear on all of it, whatever
// talk stands between: "(done)", "CANCELLED:", "- not yet", "(only if they stay put)".

import (
	"cmp"
	"slices"
)

const otherTurn = "it may be meant for another turn"

// heedTags doubts the orders that the ends of their sentence bear on.
func (f *finder) heedTags(t *trial, kept []*candidate) {
	if !slices.ContainsFunc(kept, func(c *candidate) bool { return !f.traits(c.Verb).Undoes }) {
		return // "Pact with Birch: cancelled"
	}
	first, last := kept[0], kept[len(kept)-1]
	opening, closing := t.settledBy(t.tokens.openingTag()), t.closingDoubt(last)
	for _, c := range kept {
		if c.scope == first.scope {
			c.Why = cmp.Or(c.Why, opening)
		}
		if c.scope == last.scope {
			c.Why = cmp.Or(c.Why, closing)
		}
	}
}

// openingTag is what stands in brackets, or before a colon or a dash, at the start.
func (ts tokens) openingTag() tokens {
	end := slices.IndexFunc(ts, func(t token) bool { return t.tag == shutTag || t.is(jointTag, "colon") })
	if end > 0 && ts[0].tag == openTag {
		return ts[1:end]
	}
	return ts[:max(end, 0)]
}

// closingTag is what stands in brackets at the end, or after the last colon, dash, arrow or "but".
func (ts tokens) closingTag() (tag tokens, bracketed bool) {
	if bracketed = ts.last().tag == shutTag; bracketed {
		ts = ts[:len(ts)-1]
	}
	for i, t := range slices.Backward(ts) {
		if bracketed && t.tag == openTag || !bracketed && (t.is(jointTag, "colon", "but") && i+1 < len(ts) || t.key == "<") {
			return ts[i+1:], bracketed
		}
	}
	return nil, false
}

// closingDoubt says why the end of the sentence leaves its last order in doubt, if it does.
func (t *trial) closingDoubt(last *candidate) string {
	tag, bracketed := t.tokens.closingTag()
	switch {
	case len(tag) == 0:
		return ""
	case tag.has(markTag, "change"):
		return altered
	case bracketed && tag[0].is(openerTag, "if"):
		return conditional
	case tag[0].is(prepTag, "for") && tag.last().is(markTag, "turn") && len(tag) == 2:
		return otherTurn
	case last.Relisted:
		return ""
	}
	return cmp.Or(t.settledBy(tag), tag.disclaimer())
}

// settledBy says why a tag such as "done" or "completed last turn" must be asked about, if it is one.
func (t *trial) settledBy(tag tokens) string {
	if len(tag) == 0 {
		return ""
	}
	atoms := slices.DeleteFunc(slices.Clone(t.atoms), func(a atom) bool { return a.span.Start < tag[0].span.Start || a.span.End > tag.last().span.End })
	entries, n := english().talk.match(atoms)
	if slices.ContainsFunc(entries, func(e entry) bool { return cue(e.value) == settled }) && (n == len(atoms) || keyAt(atoms, n) == "," && tag.has(markTag, "not") || tag.last().is(markTag, "earlier") && len(tag) == 2) {
		return "it is marked as done, called off or not meant"
	}
	return ""
}

// disclaimer says what is wrong with an order beside words that speak of nothing
// else: "not this turn", "I can't afford it", "that one is for next turn".
func (ts tokens) disclaimer() string {
	refuses := func(t token) bool { return slices.Contains([]string{"ignore", "cancel", "skip", "joke"}, t.key) }
	small := func(t token) bool {
		return slices.Contains([]tag{markTag, jointTag, auxTag, detTag}, t.tag) && t.value != "have" || t.names(Pronoun) || slices.Contains([]string{"afford", "one", "for", "old", "'s"}, t.key)
	}
	switch {
	case ts.has(markTag, "query") || slices.ContainsFunc(ts, func(t token) bool { return !small(t) && !refuses(t) }):
		return ""
	case ts.has(markTag, "not") || slices.ContainsFunc(ts, refuses):
		return "a remark beside it may take it back"
	case ts.has(markTag, "hedge"):
		return uncertain
	case ts.has(markTag, "earlier", "later"):
		return otherTurn
	}
	return ""
}
