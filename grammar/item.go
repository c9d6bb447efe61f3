package grammar

// In a list of orders, an item that gives no order is put to the GM unless it
// is plainly talk, a tally or a roster.

import "slices"

// listable reports whether a clause in a list of orders is one.
func (f *finder) listable(t *trial, c *candidate, first bool) bool {
	verb := f.verbs[c.Verb]
	objects := c.count(func(p Phrase) bool { return p.known() && !p.Subject && !p.Inherited })
	switch {
	case first && c.shaped && c.Said != "" && c.past() && f.section.kind == ordersHead && t.style != "":
		return true
	case c.helpers.has("was") && !c.opens, c.past() && !first && !c.Follows:
		return false
	case c.shaped:
		if c.helpers.has("can") && c.Why == "" && (!first || c.count(func(p Phrase) bool { return p.Subject && p.Class != Pronoun }) == 0) {
			c.Why = "it does not say for certain that this is to be done"
			return first
		}
		return true
	case c.past() && !c.opens && !c.we(), c.helpers.has("can") && !first, t.cued(chatter) && objects == 0 && !c.commands():
		return false
	case c.deed:
		return c.opens || c.helpers.has("will", "bid") || c.we() || c.Follows || t.slot
	case verb == nil:
		return c.count(func(p Phrase) bool { return p.known() && !p.Inherited }) > 0 && (t.slot || c.strange() < 2 && !t.exclaims && !t.cued(tally))
	case verb.Light && t.style == "" && !c.opens && !c.we() && c.count(Phrase.known) == c.count(isShort) && c.count(f.countable) == 0:
		return false
	case first:
		return c.opens && (c.acts || objects > 0 || c.label || t.slot) || c.we() && (!verb.Light || c.helpers.has("will")) || c.count(Phrase.known) > 0 || t.slot
	}
	return objects > 0 && (c.Follows || !verb.Light) || !verb.Light && c.acts && (c.Follows || c.we() || c.count(Phrase.known) > 0 || c.strange() == 0 && c.count(isThey) > 0)
}

// imperative reports whether the tokens open as a command with an unknown verb
// does: "Drain the marsh".
func (ts tokens) imperative() bool {
	next := ts.at(1)
	return ts.at(0).tag == wordTag && ts[0].form == plainForm && (ts[0].value != "idle" && next.is(detTag, "the", "a", "ours") || next.tag == numberTag && ts.at(2).tag == wordTag || next.thing() && !ts.has(auxTag))
}

// unplaced reports whether an item with no order in it may yet be meant as one.
func (f *finder) unplaced(t *trial, at place) bool {
	ts := t.tokens
	if len(ts) == 0 || t.question || t.aside || t.cued(chatter, passing, tally, postponed, storyOnly) || ts.has(markTag, "not", "nothing", "later", "earlier") || ts[1:].has(markTag, "ongoing") ||
		slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.others }) || !slices.ContainsFunc(ts, func(t token) bool { return t.tag == wordTag || t.tag == verbTag || t.thing() }) {
		return false
	}
	intends := ts.has(auxTag, "will", "bid")
	passive := false // "the harbour is dredged"
	for i, word := range ts[1:] {
		passive = passive || ts[i].is(auxTag, "be") && word.tag == wordTag && ts[i+1:i+2].narrates() && !ts[0].names(Pronoun)
	}
	states := ts.has(auxTag) && !intends && !ts.imperative() && !passive || slices.ContainsFunc(ts, func(t token) bool { return t.tag == verbTag && t.form == pastForm })
	switch {
	case t.slot || f.talk.dictated && len(at.sentences) == 1:
		return true
	case slices.ContainsFunc(t.pieces, func(p piece) bool {
		return p.opener != "" && p.acts && p.verb.form == plainForm && f.complete(Verb(p.verb.value), p.phrases)
	}):
		return true
	case states || len(t.atoms) > 25 || ts[0].is(openerTag, "reason", "purpose"):
		return false
	case t.style != "" || t.label == ordersHead || ts.imperative():
		return true
	case t.exclaims:
		return false
	}
	concrete := slices.ContainsFunc(ts, func(t token) bool { return t.names(Tile) }) || intends && (ts[0].names(Pronoun) || slices.ContainsFunc(ts, token.thing))
	opens := ts[0].tag == wordTag && ts[0].value != "idle" || ts[0].is(detTag, "ours") || ts[0].names(Pronoun) || (ts[0].is(detTag) || ts[0].thing() && ts.has(wordTag)) && slices.ContainsFunc(ts, token.thing)
	among := !at.gap && f.section.kind == ordersHead && len(at.sentences) == 1 && len(t.atoms) < 16 && (len(t.atoms) > 1 || at.next != nil || f.section.orders == 0)
	return concrete || opens && among && (at.next == nil || at.next.style == "" || len(t.atoms) > 2)
}

// ditto makes "Same again" or "Same in Kesh" a copy of the order just above,
// with the names that it gives in place of those of the same class.
func (f *finder) ditto(t *trial) *candidate {
	last := f.lastFind()
	if last == nil || len(last.Clauses) > 1 || !slices.ContainsFunc(t.tokens, func(t token) bool { return t.names(Pronoun) && t.meanings[0].Name == "another" }) {
		return nil
	}
	again := &candidate{Clause: last.Clauses[0], span: t.span, shaped: true, opens: true}
	again.Phrases, again.Source = slices.Clone(again.Phrases), f.source(t.span)
	for _, word := range t.tokens {
		same := func(p Phrase) bool { return word.thing() && p.Class == word.meanings[0].Class }
		switch i := slices.IndexFunc(again.Phrases, same); {
		case i >= 0 && again.count(same) == 1 && len(word.meanings) == 1:
			again.Phrases[i].Meaning, again.Phrases[i].Others = word.meanings[0], nil
		case !word.names(Pronoun, Money) && !slices.Contains([]tag{prepTag, detTag, jointTag, openTag, shutTag}, word.tag) && !word.is(markTag, "again"):
			again.Why = "it is not clear how it differs from the order above"
		}
	}
	if t.cued(asBefore) {
		return nil
	}
	return again
}
