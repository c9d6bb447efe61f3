package grammar

// The ways in which a later sentence takes an order back or changes it.

import (
	"slices"
	"strings"
)

// A sequel is a sentence that may bear on the orders before it.
type sequel struct {
	*trial
	f        *finder
	at       place
	last     *find
	shaped   bool // it has a whole order of its own
	near     bool // it follows an order in the same row
	noted    bool // it is in brackets, or under "EDIT" or "OOC"
	concrete bool // it has a number, or names something of the player's
}

// unsettles reports whether a sentence may change an order that came before it.
func (f *finder) unsettles(t *trial, at place, shaped bool) bool {
	s := sequel{trial: t, f: f, at: at, last: f.lastFind(), shaped: shaped}
	s.near = s.last != nil && s.last.row == at.row && (!t.leading || t.aside)
	s.noted = t.aside || t.label == editHead || t.label == remarkHead || t.label == noteHead || f.section.kind == remarkHead
	s.concrete = slices.ContainsFunc(t.tokens, func(t token) bool { return t.thing() && !t.meanings[0].Foreign || t.tag == numberTag })
	switch {
	case s.retractsOrder(), s.offersAnother(), s.disclaims():
		return true
	case s.harmless():
		return false
	case t.cued(alters):
		return s.noted || s.near || s.last != nil && len(at.sentences) < 4 && (s.concrete || len(t.atoms) < 8)
	case s.setsCondition(), s.hangsCondition(), s.countermands(), s.corrects(), s.limitsCount(), s.starred(), s.editsOrder(), s.revises(), f.footnoted(t, at) != nil:
		return true
	case s.noted:
		return t.cued(mayAlter, undoes) && (s.concrete || t.cued(partly) || t.tokens.has(markTag, "rather") && shaped) && !f.struckAbove(at)
	}
	return s.prefersAnother()
}

// retractsOrder is true of "Forget the Granary", set apart from the list that has it.
func (s sequel) retractsOrder() bool {
	apart := s.noted || s.style == "" && (s.at.gap || s.f.section.marked)
	return apart && s.cued(retracts) && !s.tokens.has(markTag, "earlier") && !s.cued(edited) && !s.says("you", "your") && !s.deniedBefore(s.cueAt(retracts)) && len(s.at.sentences) < 5 && len(s.atoms) < 14 && !s.f.struckAbove(s.at) &&
		s.last != nil && s.last.standing >= bare && s.f.shared(s.trial) != nil && !s.namesOthers()
}

// disclaims is true of "Not this turn though" and "(That one is for next turn)", straight after an order.
func (s sequel) disclaims() bool {
	below := s.aside && s.last != nil && s.last.row == s.at.row-1 && !s.at.gap
	if !s.near && !below || s.question || s.last.standing < bare || s.last.Clauses[0].Relisted {
		return false
	}
	points := s.says("this", "that", "thats", "it", "or") || s.tokens.has(markTag, "now", "change") // "More next turn" does not
	return points && s.tokens.disclaimer() != ""
}

// deniedBefore reports whether a "not" comes before a place in the text.
func (s sequel) deniedBefore(at int) bool {
	return slices.ContainsFunc(s.tokens, func(t token) bool { return t.span.Start < at && (t.is(markTag, "not") || t.key == "do") })
}

// namesOthers reports whether it names something that the order it shares a word with does not.
func (s sequel) namesOthers() bool {
	found := s.f.shared(s.trial)
	return s.shaped && slices.ContainsFunc(s.tokens, func(t token) bool {
		return t.thing() && !slices.ContainsFunc(found.Clauses, func(c Clause) bool { return c.mentions(Phrase{Meaning: t.meanings[0]}) })
	})
}

// offersAnother is true of a row that opens with "or", straight below an order.
func (s sequel) offersAnother() bool {
	return s.leading && s.atoms[0].key == "or" && s.last != nil && s.last.standing >= bare && s.last.row == s.at.row-1
}

// harmless is true of an edit already made, of another turn, of a question about
// the rules, and of words about what is struck out before them.
func (s sequel) harmless() bool {
	apart := s.cued(edited) || s.tokens.has(auxTag, "was") && s.tokens.has(markTag, "not") && s.label == editHead || s.cued(tally) && !slices.ContainsFunc(s.tokens, token.thing) && !s.near && s.f.shared(s.trial) == nil || s.tokens.at(0).key == "changed" || s.tokens.has(markTag, "turn") || s.tokens.has(markTag, "later", "earlier") || s.question && s.cued(wondering)
	return apart && !s.cued(alters) || s.leading && slices.Contains(s.f.shades[max(s.at.span.Start, s.span.Start-strikeReach):s.span.End], struck)
}

// setsCondition is true of "Only if they move first."
func (s sequel) setsCondition() bool {
	if !s.tokens.has(openerTag, "if") || s.shaped {
		return false
	}
	brief := len(s.pieces) < 2
	return s.tokens.at(0).tag == openerTag && s.near && (brief || s.concrete) || s.noted && (s.near && brief || s.concrete && s.f.shared(s.trial) != nil)
}

// hangsCondition is true of "unless they move" on the row below an order, and of a
// later condition that points at one: "Skip the upgrade if it is too dear."
func (s sequel) hangsCondition() bool {
	ts := s.tokens
	if s.last == nil || s.last.standing < bare || !ts.has(openerTag, "if") || len(s.at.sentences) > 2 || s.slot {
		return false
	}
	opens := ts.at(0).is(openerTag, "if") || ts.at(0).tag == jointTag && ts.at(1).is(openerTag, "if")
	hangs := opens && !s.at.gap && s.last.row == s.at.row-1 && !ts[1:].has(jointTag, "comma", "then", "colon") && len(s.candidates) < 2 && !s.says("you", "anyone", "me")
	return hangs || !s.shaped && (s.cued(partly) || s.says("skip", "drop", "cancel") && (s.near || s.f.shared(s.trial) != nil))
}

// countermands is true of "Do not build the Granary", after the order to build it.
func (s sequel) countermands() bool {
	if len(s.at.sentences) > 3 && !s.near || s.slot {
		return false
	}
	return slices.ContainsFunc(s.candidates, func(c *candidate) bool {
		return c.negated && c.Said != "" && c.count(Phrase.known) > 0 && c.count(func(p Phrase) bool { return p.Class == Unknown && !p.Subject && len(p.Text) > 6 }) == 0 &&
			!c.past() && slices.ContainsFunc(s.f.recentFinds(), func(found *find) bool { return found.standing >= ownLine && found.orders(c) })
	})
}

// orders reports whether a find has the verb of a clause and every name in it.
func (found *find) orders(c *candidate) bool {
	return slices.ContainsFunc(found.Clauses, func(order Clause) bool {
		return order.Has(c.Verb) && c.count(func(p Phrase) bool { return p.known() && !order.mentions(p) }) == 0
	})
}

// corrects is true of "No, D4." and "((D4, not E3))".
func (s sequel) corrects() bool {
	ts := s.tokens
	not := slices.IndexFunc(ts, func(t token) bool { return t.is(markTag, "not") })
	if not < 0 || s.shaped || len(s.atoms) > 12 || s.last == nil {
		return false
	}
	if not == 0 && ts.at(1).is(jointTag, "comma") {
		return s.concrete && (s.near || s.last.row == s.at.row-1)
	}
	other := ts.at(not + 1)
	swaps := other.thing() && slices.ContainsFunc(ts[:not], func(t token) bool { return t.names(other.meanings[0].Class) })
	return swaps && (!s.item || s.style == "") && s.f.shared(s.trial) != nil
}

// limitsCount is true of "Only four of them."
func (s sequel) limitsCount() bool {
	if s.near && s.says("leave", "leaving") && s.tokens.at(1).tag == numberTag && !s.shaped || s.near && s.says("leave") && s.says("behind") {
		return true
	}
	return s.near && !s.shaped && (s.cued(mayAlter) || s.aside) && s.tokens.at(0).tag == numberTag && s.tokens.at(1).tag == ofTag
}

// starred is true of the correction "*Saltmere".
func (s sequel) starred() bool {
	if s.last == nil || len(s.atoms) > 2 || !s.concrete || len(s.at.sentences) > 1 {
		return false
	}
	text := s.f.source(s.at.span)
	return strings.Count(text, "*") == 1 && !strings.Contains(text, "* ") && s.last.Clauses[0].Slot
}

// editsOrder is true of an EDIT note that names what an order above it does.
func (s sequel) editsOrder() bool {
	return s.label == editHead && !s.cued(afterthought) && !s.action && !s.f.struckAbove(s.at) && s.f.shared(s.trial) != nil
}

// prefersAnother is true of "Saltmere would be better." and "Or a Granary."
func (s sequel) prefersAnother() bool {
	vague := !s.near && !slices.ContainsFunc(s.tokens, func(t token) bool { return t.thing() && !t.term && !t.weak || t.tag == numberTag })
	rather := !vague && s.tokens.has(markTag, "rather") && (!s.item || s.style == "") && (s.near || len(s.at.sentences) < 3)
	return s.concrete && (rather || s.near && s.tokens.at(0).is(jointTag, "or"))
}

// revises reports whether a remark gives a command about an order above it:
// "((have the Lancers stop at D5))", "EDIT: change the research, please".
func (s sequel) revises() bool {
	ts := s.tokens
	commands := slices.ContainsFunc(s.pieces, func(p piece) bool { return p.instructs() })
	if s.noted && s.near && !s.question && ts.has(numberTag) && s.says("that", "it", "them") && (commands || s.cued(polite) && !ts.has(auxTag)) {
		return true // "((bump that up to two))"
	}
	if !s.noted || s.question || !commands || s.cued(afterthought) && !s.cued(mayAlter) || s.action || s.f.struckAbove(s.at) {
		return false
	}
	return slices.ContainsFunc(s.f.recentFinds(), func(found *find) bool {
		return found.standing >= bare && slices.ContainsFunc(found.Clauses, s.varies)
	})
}

// varies reports whether the sentence calls an order by its kind, or repeats it with one thing changed.
func (s sequel) varies(c Clause) bool {
	ts := s.tokens
	names := func(t token) bool { return t.thing() && c.mentions(Phrase{Meaning: t.meanings[0]}) }
	calls := func(t token) bool { return t.tag == verbTag && t.form == nounForm && c.Has(Verb(t.value)) }
	differs := func(t token) bool {
		return t.thing() && !names(t) && slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return t.names(p.Class) })
	}
	return slices.ContainsFunc(ts, calls) || slices.ContainsFunc(ts, names) && slices.ContainsFunc(ts, differs) && (c.Has(s.mainVerb()) || !s.shaped)
}

// instructs reports whether the piece is a command, with a verb of the game's or any other.
func (p *piece) instructs() bool {
	unknown := p.lead.tag == wordTag && p.helpers == nil && p.lead.guessForm() == plainForm && len(p.phrases) > 1 && p.phrases[1].Definite
	known := p.acts && p.verb.form == plainForm && (p.lead.span == p.verb.span || p.lead.key == "have" || p.lead.is(auxTag, "bid"))
	return p.opener == "" && !p.marked("not") && (unknown || known)
}

// mainVerb is that of the sentence's first clause, if it has one.
func (t *trial) mainVerb() Verb {
	if len(t.candidates) == 0 {
		return ""
	}
	return t.candidates[0].Verb
}

// footnoted is the order that a star ties to a condition below it, or nil.
func (f *finder) footnoted(t *trial, at place) *find {
	starred := strings.HasPrefix(f.source(Span{at.span.Start, min(at.span.End, at.span.Start+20)}), "*")
	if !starred || !t.tokens.has(openerTag, "if") && !t.tokens.has(markTag, "hedge") && !t.cued(alters) {
		return nil
	}
	for _, found := range slices.Backward(f.recentFinds()) {
		if strings.HasPrefix(f.live[found.Span.End:], "*") && !strings.HasSuffix(f.live[:found.Span.Start], "*") {
			return found
		}
	}
	return nil
}
