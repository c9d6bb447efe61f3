package grammar

// Talk after an order, or in brackets within it, mostly changes nothing. Where
// it may, the order is asked about.

import "slices"

// remark notes talk, and doubts the order before it if the talk unsettles it.
func (a *assembler) remark(p *piece) {
	last := a.last()
	a.comment = p
	compares := last != nil && a.whole(last) && p.marked("earlier") // "…, same as last turn"
	if p.helpers == nil && (!p.strange() || last == nil) && !compares || p.marked("later", "earlier") && last == nil {
		a.carry(p)
	}
	if last == nil && slices.Equal(p.helpers, set{"be", "do"}) && p.marked("not") && p.marked("now") {
		a.why = strayNot // "What I am not doing this turn: …"
	}
	if last == nil && slices.Equal(p.helpers, set{"was"}) && len(p.phrases) == 1 && p.phrases[0].Name == "we" && p.before == nil {
		a.carried = append(a.carried, "earlier") // "We did: …"
	}
	if last == nil || last.Verb == "" && !a.whole(last) {
		if last != nil && p.helpers != nil {
			a.comment.phrases, a.all = slices.Concat(last.Phrases, p.phrases), a.all[:len(a.all)-1]
		}
		return
	}
	last.unsettle(p)
	if last.closed = true; !p.joints.has("strong") {
		last.span.End = max(last.span.End, p.span.End)
	}
}

// unsettle doubts the candidate if a remark on it changes it or takes it back.
func (c *candidate) unsettle(p *piece) {
	concrete := c.addedToBy(p)
	terse := p.helpers == nil && !p.strange() && !slices.ContainsFunc(p.phrases, func(phrase Phrase) bool { return phrase.Class == Pronoun && phrase.Extra != nil })
	switch {
	case p.marked("change"), p.marked("rather") && (concrete || terse && p.phrases != nil):
		c.Why = altered
	case p.marked("hedge", "vague") && (concrete && !p.marked("later") || terse) && !p.marked("asking", "query") && (p.marked("hedge") || !p.joints.has("so")):
		c.Why = conditional
	case p.lead.is(quantTag, "open") && slices.Contains([]string{"however", "as", "max", "maximum"}, p.lead.key):
		c.Why = openAmount // "…, however many I can afford"
	case c.thwartedBy(p):
		c.Why = altered
	case terse && (p.excepts && !c.contrasts(p) || p.lead.key == "not" && len(p.phrases) == 1 && p.phrases[0].Amount == All):
		c.Why = strayNot
	}
}

// addedToBy reports whether a remark names a number, or something of the player's, that the order does not.
func (c *candidate) addedToBy(p *piece) bool {
	return slices.ContainsFunc(p.phrases, func(phrase Phrase) bool {
		return phrase.known() && !phrase.Foreign && !c.mentions(phrase) && (!phrase.Short || p.helpers == nil) || phrase.Class == Number && phrase.Amount != All
	})
}

// thwartedBy is true of "…but I cannot afford it".
func (c *candidate) thwartedBy(p *piece) bool {
	return p.joints.has("but") && p.marked("not") && (p.awaits() || c.helpers.has("will") && p.helpers != nil && !p.strange())
}

// contrasts is true of "…in Kesh, not Saltmere", which takes nothing away.
func (c *candidate) contrasts(p *piece) bool {
	if p.lead.key == "save" || p.lead.key == "saving" {
		return true // "…and save up for Rifling"
	}
	if p.lead.key != "not" || len(p.phrases) != 1 || c.mentions(p.phrases[0]) {
		return false
	}
	other, end := p.phrases[0], c.phrase(len(c.Phrases)-1)
	return other.Amount == Unstated && (other.Class == Tile && end.Class == Tile && end.Role == To && (other.Role == Bare || other.Role == To) ||
		(other.Role == Bare || other.Role == At) && other.Class != Tile && c.count(func(p Phrase) bool { return p.Class == other.Class }) == 1)
}

// note places something said in brackets.
func (a *assembler) note(p *piece) {
	last := a.last()
	if last == nil {
		return
	}
	closed := last.closed
	switch {
	case p.opener == "if" || p.opener == "when" && p.conditions(), p.joints.has("or") && !closed:
		last.Why = conditional
	case p.opener != "":
	case len(a.all) == 1 && last.spendsMore(p):
		last.Why = "it is marked as several actions, but gives only one"
	case p.verb.tag != 0 && a.noteActs(last, p):
	default:
		a.remark(p)
		a.comment = nil
	}
	last.closed = closed
}

// spendsMore is true of "Recruit Lancers" and "(2 actions)".
func (c *candidate) spendsMore(p *piece) bool {
	several := func(p Phrase) bool { return p.Count > 1 && p.Class != Money || p.Each || p.Added || p.Amount == All }
	return len(p.phrases) == 1 && p.phrases[0].Count > 1 && p.phrases[0].Upto == 0 && fold(p.phrases[0].Text) == "actions" && c.count(several) == 0
}

// noteActs places a note whose verb bears on the order, and reports whether it does.
func (a *assembler) noteActs(last *candidate, p *piece) bool {
	verb := a.traits(Verb(p.verb.value))
	switch {
	case verb.Light && len(p.phrases) == 1 && p.phrases[0].Amount == Rest:
		return false // "(the other two stay)"
	case len(p.phrases) == 1 && p.phrases[0].Is(Number, Progress) && p.phrases[0].Role == Bare && a.absorbs(verb.Verb, a.verbOf(last)) && (p.phrases[0].Subject || p.verb.form == nounForm || p.phrases[0].Class == Progress):
		return true // "(2 moves)", "(Mv 2)"
	case a.shaped(p) && p.firm():
		if c := a.start(p); !p.joints.has("then", "and") && !c.others {
			c.Why, last.Why = altered, altered
		}
	case verb.Undoes && !p.marked("not") && !p.helpers.has("can") && !p.strange():
		last.Why = altered
	case p.curt() && !verb.Light && a.verbOf(last) != "":
		a.start(p) // "Besiege Orm (occupy it)"
	case !a.shaped(p) && p.recounts() && !last.Has(verb.Verb):
		last.Why = "it is not clear how the note in brackets changes the count"
	default:
		return false
	}
	return true
}

// firm reports whether the piece says without doubt that something is done now.
func (p *piece) firm() bool {
	return p.acts && p.verb.form <= thirdForm && !p.marked("not", "later", "earlier", "asking", "query", "rather", "change", "hedge") && !p.helpers.has("can", "was")
}

// curt reports whether the piece is a command with no word to spare.
func (p *piece) curt() bool {
	return p.verb.form == plainForm && p.acts && p.helpers == nil && p.before == nil && p.after == nil && !p.strange() && !p.hasSubject()
}

// recounts is true of "(leaving two)".
func (p *piece) recounts() bool {
	return p.helpers == nil && !p.marked("not", "rather", "change", "hedge") && p.verb.form != plainForm &&
		slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Class == Number && p.Role == Bare })
}
