package grammar

// Many verbs give an order only as a figure of speech: "We ring Kesh with Stone
// Walls". They are too common in story to be verbs of the vocabulary, so they
// count only where a sentence is set down as an order and its names fit. With a
// verb that is in neither list, the names give no more than a suggestion.

import (
	"slices"
	"strings"
)

// infer gives the figures of speech in a sentence their meaning, and parses it again.
func (f *finder) infer(t *trial) {
	if !t.item && !t.tokens.has(markTag, "now") || t.question || t.spoken || t.aside || t.cued(hearsay) || t.opensWith(wondering) || t.opensWith(chatter) && !t.slot {
		return
	}
	inferred, ordered := false, false
	for i := range t.pieces {
		p := &t.pieces[i]
		whole := slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.explains(p) })
		if !whole && p.mayOrder(ordered, t.pieces[:i]) && f.retag(t.tokens.within(p.span), f.gistOf(p.phrases)) {
			inferred, whole = true, true
		}
		ordered = ordered || whole
	}
	if inferred {
		f.parseTrial(t, nil)
	}
}

// explains reports whether the candidate is a whole order with a verb, and has
// all the names in the piece.
func (c *candidate) explains(p *piece) bool {
	return c.shaped && !c.deed && c.Said != "" && c.span.Start < p.span.End && c.span.End >= p.span.End && (p.verb.tag != 0 || !p.joints.has("and", "then")) &&
		!slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.known() && !c.mentions(q) })
}

// mayOrder reports whether the piece is a main clause, and no comment on an order before it.
func (p *piece) mayOrder(ordered bool, before []piece) bool {
	main := p.opener == "" || p.opener == "purpose" && !ordered && len(before) > 0
	aside := len(before) > 0 && before[len(before)-1].opener != "" && !p.joints.has("comma", "strong", "then")
	return main && !aside && (!ordered || p.joints.has("and", "then", "strong")) && !p.helpers.has("was", "can", "do") && !p.marked("not", "nothing", "ongoing", "later", "earlier")
}

// gistOf is the verb whose gists the names fill, or nil unless there is just one.
func (g *Grammar) gistOf(phrases []Phrase) *verbEntry {
	named := slices.DeleteFunc(slices.Clone(phrases), func(q Phrase) bool { return q.Short && !g.countable(q) || q.Corrected || q.Aside })
	var found *verbEntry
	for i := range g.Verbs {
		if !filled(g.Verbs[i].Gists, named) {
			continue
		}
		if found != nil {
			return nil
		}
		found = &g.Verbs[i]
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

// retag makes a figure of speech among the tokens stand for the verb, and
// reports whether there was one.
func (f *finder) retag(ts tokens, verb *verbEntry) bool {
	exact := func(t token) bool { return t.tag == verbTag && t.form != nounForm && !f.traits(Verb(t.value)).Loose }
	if verb == nil || slices.ContainsFunc(ts, exact) {
		return false
	}
	for i, t := range ts {
		entries, _ := verb.figures.match([]atom{{key: t.key}})
		if entries == nil || t.tag != wordTag && t.tag != verbTag || ts.at(i-1).tag == detTag || t.is(wordTag, "deed") && !ts.onlyGoes(i) {
			continue
		}
		form, passive := entries[0].form, ts[:i].has(auxTag, "be")
		if form == pastForm && !passive || form != pastForm && slices.ContainsFunc(ts[:i], f.project) { // "Banking pays for itself"
			return false
		}
		ts[i].entry = entry{tag: verbTag, value: string(verb.Verb), form: form}
		return true
	}
	return false
}

// onlyGoes reports whether the verb at i has nothing after it but tiles, as in
// "the Lancers follow from D3 to E3".
func (ts tokens) onlyGoes(i int) bool {
	return i > 0 && ts[i+1:].has(prepTag, "to") && !slices.ContainsFunc(ts[i+1:], func(t token) bool { return !t.is(prepTag, "to", "from") && !t.names(Tile) })
}

const unknownVerb = "it reads like an order, but its verb is not one that this game knows"

// doubtVerb asks about a clause that only its names make an order, if it has a
// verb that is not known: "Ban Rifling" is no order to research it.
func (f *finder) doubtVerb(t *trial, c *candidate) {
	if c.Said != "" || c.Why != "" || f.traits(c.Verb).Gists == nil || c.Verb == f.section.verb {
		return
	}
	if f.traits(c.Verb).Excepts { // almost any verb sends units to a tile, but "bow to Orm" does not
		if i := slices.IndexFunc(c.Phrases, func(p Phrase) bool { return p.Role == To && p.Foreign }); c.phrase(i-1).Class == Unknown && !c.phrase(i-1).Aside {
			c.Why = unknownVerb
		}
		return
	}
	ts := t.tokens.within(c.span)
	name := slices.IndexFunc(ts, token.thing)
	for i, word := range ts[:max(name, 0)] {
		commands := i == 0 || ts[i-1].names(Pronoun) || ts[i-1].tag == auxTag
		if commands && word.tag == wordTag && !word.describes() && !ts[i:name].has(jointTag) && !ts[i:name].has(ownsTag) && !ts[i:name].has(shutTag) {
			c.Why = unknownVerb
		}
	}
}

// describes reports whether an unknown word looks like an adjective or an adverb.
func (t token) describes() bool {
	return t.value == "plain" || slices.ContainsFunc([]string{"ous", "ful", "ic", "ish", "less", "ly", "est", "ier"}, func(ending string) bool { return strings.HasSuffix(t.key, ending) })
}

// suggested is the question about an item whose names fit one kind of order,
// though its verb is not known. It is nil for any other.
func (f *finder) suggested(t *trial) []*candidate {
	c := &candidate{span: t.span, Clause: Clause{Source: f.source(t.span), Why: unknownVerb}}
	for i := range t.pieces {
		if t.pieces[i].opener == "" {
			c.take(&t.pieces[i])
		}
	}
	verb := f.gistOf(c.Phrases)
	if verb == nil {
		return nil
	}
	c.Verb, c.Phrases = verb.Verb, slices.DeleteFunc(c.Phrases, func(p Phrase) bool { return p.Class == Unknown })
	return []*candidate{c}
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

// proclaim makes "are" mean "become" in "From this day we are a republic".
func (f *finder) proclaim(t *trial) {
	if !t.cued(henceforth) {
		return
	}
	ts := t.tokens
	i := slices.IndexFunc(ts, func(word token) bool { return word.is(auxTag, "be") })
	subject := ts.at(i - 1)
	if subject.is(auxTag, "will") {
		subject = ts.at(i - 2)
	}
	if subject.key != "we" && (!subject.thing() || subject.meanings[0].Foreign) || !ts.at(i+1).is(detTag, "a") {
		return
	}
	become, _ := f.words.match(scanAll("become"))
	if kind := ts.last(); become != nil && kind.term && len(ts) < i+5 && f.complete(Verb(become[0].value), []Phrase{{Meaning: kind.meanings[0]}}) {
		ts[i].entry = become[0]
	}
}
