package grammar

// No list of verbs is complete. In a list of orders, a clause whose verb is not
// known is still read if its names fit just one kind of order: "We ring Kesh
// with Stone Walls". The verb is then shown with the corrections.

import (
	"slices"
	"strings"
)

// infer gives a meaning to the unknown verbs of a sentence that is set down as
// an order, and parses it again.
func (f *finder) infer(t *trial) {
	if !t.item && !t.tokens.has(markTag, "now") || t.question || t.spoken || t.aside || t.cued(hearsay, wondering) || t.cued(chatter) && !t.slot {
		return
	}
	inferred, ordered := false, false
	for i := range t.pieces {
		p := &t.pieces[i]
		whole := slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.explains(p) })
		if !whole && p.mayOrder(ordered, t.pieces[:i]) && f.retag(t.tokens.within(p.span), f.gistOf(p)) {
			inferred, whole = true, true
		}
		ordered = ordered || whole
	}
	if inferred {
		f.parseTrial(t, nil)
	}
}

// explains reports whether the candidate is a whole order that begins in or
// before the piece, and has all its names.
func (c *candidate) explains(p *piece) bool {
	return c.shaped && c.span.Start < p.span.End && c.span.End >= p.span.End && (p.verb.tag != 0 || c.Said == "" || !p.joints.has("and", "then")) &&
		!slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.known() && !c.mentions(q) })
}

// mayOrder reports whether the piece is a main clause, and no comment on an order before it.
func (p *piece) mayOrder(ordered bool, before []piece) bool {
	main := p.opener == "" || p.opener == "purpose" && !ordered && len(before) > 0
	aside := len(before) > 0 && before[len(before)-1].opener != "" && !p.joints.has("comma", "strong", "then")
	return main && !aside && (!ordered || p.joints.has("and", "then", "strong")) && !p.helpers.has("was", "can", "do") && !p.marked("not", "nothing", "ongoing", "later", "earlier")
}

// gistOf is the one verb whose gists the piece's names fill, if there is just one.
func (g *Grammar) gistOf(p *piece) Verb {
	named := slices.DeleteFunc(slices.Clone(p.phrases), func(q Phrase) bool { return q.Short && !g.countable(q) || q.Corrected || q.Aside })
	var found Verb
	for _, entry := range g.Verbs {
		if !filled(entry.Gists, named) {
			continue
		}
		if found != "" {
			return ""
		}
		found = entry.Verb
	}
	return found
}

// within is the tokens that lie in a span. It shares them with ts.
func (ts tokens) within(span Span) tokens {
	start := slices.IndexFunc(ts, func(t token) bool { return t.span.Start >= span.Start })
	if start < 0 {
		return nil
	}
	end := start
	for end < len(ts) && ts[end].span.End <= span.End {
		end++
	}
	return ts[start:end]
}

// retag makes the word that does a clause's work stand for the verb, and
// reports whether there was one.
func (f *finder) retag(ts tokens, verb Verb) bool {
	i := f.doingWord(ts)
	if verb == "" || i < 0 || ts.has(wordTag, "deed") {
		return false
	}
	word, passive := &ts[i], ts[:i].has(auxTag, "be")
	form := word.guessForm()
	switch {
	case word.is(wordTag, "idle"), form == pastForm && !passive, passive && form < ingForm:
		return false
	case form != pastForm && slices.ContainsFunc(ts[:i], f.project): // "Banking pays for itself"
		return false
	}
	word.entry, word.corrected = entry{tag: verbTag, value: string(verb), form: form}, true
	return true
}

// doingWord finds a clause's verb: one that says little, or else an unknown word
// that stands where a verb would. It is -1 if the clause has a verb that is exact.
func (f *finder) doingWord(ts tokens) int {
	acts := func(t token) bool { return t.tag == verbTag && t.form != nounForm }
	if i := slices.IndexFunc(ts, acts); i >= 0 {
		if slices.ContainsFunc(ts, func(t token) bool { return acts(t) && !f.traits(Verb(t.value)).Loose }) {
			return -1
		}
		return i
	}
	helper := slices.IndexFunc(ts, func(t token) bool { return t.tag == auxTag })
	for i, t := range ts {
		if t.tag == wordTag && i > helper && ts.at(i+1).tag != auxTag && !strings.HasSuffix(t.key, "ly") && ts.verbPlace(i) {
			return i
		}
	}
	return -1
}

// verbPlace reports whether the unknown word at i follows a subject or opens a
// command, and is not part of a noun phrase.
func (ts tokens) verbPlace(i int) bool {
	previous, next := ts.at(i-1), ts.at(i+1)
	switch previous.tag {
	case 0, markTag, openerTag, auxTag:
		return next.tag != ofTag && (next.tag != wordTag || previous.tag == auxTag)
	case nameTag, shutTag:
		return next.tag != ofTag
	case wordTag:
		return next.tag != wordTag && next.tag != ofTag && next.tag != 0 && !ts[:i].opensWith(prepTag)
	}
	return false
}

// opensWith reports whether the last noun phrase among the tokens follows one of the tag.
func (ts tokens) opensWith(wanted tag) bool {
	for _, t := range slices.Backward(ts) {
		if t.tag != wordTag && t.tag != detTag {
			return t.tag == wanted
		}
	}
	return false
}

// guessForm is a verb's form or, for an unknown word, what its ending suggests.
func (t token) guessForm() form {
	switch {
	case t.tag == verbTag:
		return t.form
	case tokens{t}.narrates():
		return pastForm
	case len(t.key) > 5 && strings.HasSuffix(t.key, "ing"):
		return ingForm
	}
	return plainForm
}
