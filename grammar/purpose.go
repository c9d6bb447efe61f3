package grammar

// A clause that opens with "to", "because" or "after" may say why, or give an order of its own.

import (
	"cmp"
	"slices"
)

// subordinate places a piece that opens with "to", "after", "because" or the like.
func (a *assembler) subordinate(p, comment *piece, rest []piece) {
	last := a.last()
	switch {
	case p.opener == "purpose" && p.verb.tag != 0 && a.promote(p, comment, rest):
	case p.opener == "after" && a.shaped(p) && p.verb.form == ingForm:
		p.acts = true
		if c := a.start(p); last != nil && len(p.joints) == 0 {
			last.Why, c.Why = outOfOrder, outOfOrder
		}
	case p.opener == "before" && a.shaped(p):
		p.acts, a.why = true, outOfOrder
		a.start(p)
	case p.opener == "reason" && last != nil && a.traits(last.Verb).Gathers && !a.whole(last):
		a.command(p) // "split them so that one goes north"
	case last != nil && a.suppliesName(last, p):
		p.phrases = slices.DeleteFunc(p.phrases, func(p Phrase) bool { return p.Role != Named })
		last.take(p)
	case p.lead.key == "until" && last != nil && last.boundless():
		a.condition(p) // "north until they find water"
	case p.opener == "when" && p.verb.form <= thirdForm && a.shaped(p):
		a.start(p)
	default:
		a.tail(p)
	}
}

// suppliesName is true of "…, which will be known as Orm".
func (a *assembler) suppliesName(c *candidate, p *piece) bool {
	return p.opener == "reason" && p.verb.tag == 0 && !c.closed && p.gives(Named) && a.traits(c.Verb).Coins != nil
}

// promote makes the verb after "to" the main one where nothing before it is an
// order: "we wish to build", "use the Spearmen to mine".
func (a *assembler) promote(p, comment *piece, rest []piece) bool {
	last := a.last()
	p.acts = true
	switch {
	case comment != nil && comment.waitsForRival():
		return false
	case comment != nil && comment.opener == "" && len(p.joints) == 0 && (last == nil || comment.startsAfresh()):
		a.startAfter(comment, p)
	case last == nil || p.joints.has("strong"):
		if len(rest) > 0 && p.prefaces(&rest[0]) {
			return false
		}
		a.start(p)
	case p.inSeries(last, rest) && !last.closed, comment != nil && namesAction(comment.phrases), comment == nil && a.whole(last) && namesAction(last.Phrases):
		a.start(p)
	case last.closed || a.whole(last) && !a.delegates(last, p) || last.deed || !a.yields(last, p):
		return false
	default:
		if last.Verb != "" {
			p.also = append(p.also, last.Verb)
			p.verb.form, last.acts = last.form, true
		}
		for i, phrase := range last.Phrases {
			if phrase.Class == Coined { // "get the masons to build"
				last.Phrases[i].Meaning = Meaning{Class: Unknown}
			}
		}
		a.give(last, p)
	}
	return true
}

// startsAfresh reports whether a piece after an order begins another: "…, tell the masons".
func (p *piece) startsAfresh() bool {
	return p.joints.has("and", "then", "strong", "so", "but") || p.lead.is(auxTag, "bid") || p.lead.names(Pronoun) && p.helpers.has("will") && p.verb.tag == 0 && p.strange()
}

// inSeries is true of the later parts of "we are to mine C2, to upgrade Kesh and to explore".
func (p *piece) inSeries(last *candidate, rest []piece) bool {
	return p.joints.has("and", "then") || p.joints.has("comma") && last.helpers.has("will", "bid") && slices.ContainsFunc(rest, func(q piece) bool { return q.opener == "purpose" && q.joints.has("and") })
}

// prefaces reports whether a purpose only leads up to the main clause: "To feed the city, build a Granary".
func (p *piece) prefaces(next *piece) bool {
	return (next.verb.tag != 0 || p.phrases == nil && next.joints.has("comma")) && next.opener == "" && !next.joints.has("and", "then", "strong")
}

// delegates is true of "get the Lancers at D3", before "to ride north".
func (a *assembler) delegates(c *candidate, p *piece) bool {
	first := c.phrase(slices.IndexFunc(c.Phrases, func(q Phrase) bool { return !q.Subject }))
	return slices.Contains([]string{"get", "gets", "getting"}, fold(c.Said)) && a.countable(first) && first.Definite && !first.Fresh && c.count(func(q Phrase) bool { return q.Role == To || q.Class == Compass }) == 0 && len(p.joints) == 0
}

// startAfter makes one clause of "we are glad" and "to build a Granary".
func (a *assembler) startAfter(comment, p *piece) {
	merged, second := *p, a.last() != nil
	merged.joints, merged.helpers, merged.before = comment.joints, slices.Concat(comment.helpers, p.helpers), slices.Concat(comment.before, p.before)
	merged.phrases, merged.span.Start, merged.lead = slices.Concat(subjects(slices.DeleteFunc(slices.Clone(comment.phrases), Phrase.plenty)), p.phrases), comment.span.Start, comment.lead
	if c := a.start(&merged); second && comment.does("idle") {
		c.Why = cmp.Or(c.Why, orPurpose) // "…and save the rest to upgrade Kesh"
	}
}

// plenty is true of "enough" in "I have enough to upgrade Kesh".
func (p Phrase) plenty() bool { return p.Class == Number && fold(p.Text) == "enough" }

// waitsForRival is true of "wait for Birch", before "to attack".
func (p *piece) waitsForRival() bool {
	return p.does("idle") && slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Role == For && p.Foreign })
}

// namesAction is true of "using my second action", before "to mine C2".
func namesAction(phrases []Phrase) bool {
	return len(phrases) > 0 && fold(phrases[len(phrases)-1].Text) == "action"
}

// yields reports whether the candidate only leads up to the verb after "to".
func (a *assembler) yields(c *candidate, p *piece) bool {
	verb := a.verbs[c.Verb]
	if verb != nil && c.acts && !verb.Light && !verb.Loose && c.count(func(q Phrase) bool { return q.Name == "it" || q.Name == "there" }) > 0 {
		return false // "pillage it to raise morale"
	}
	return c.Verb == Verb(p.verb.value) && !verb.Light && verb.Coins == nil || !slices.ContainsFunc(c.Phrases, func(p Phrase) bool {
		delegate := p.Definite && p.Role == Bare && verb != nil && (verb.Light || verb.Loose) // "charge the smiths to"
		return !delegate && (p.Class == Coined || p.Class == Unknown && !p.Subject && verb != nil && !verb.Light)
	})
}
