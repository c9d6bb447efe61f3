package grammar

// A candidate is started from one piece, takes in others, and is finished when
// its sentence ends. Here it gets its subject, its mood and its doubts.

import (
	"slices"
	"strings"
)

func (a *assembler) start(p *piece) *candidate {
	last := a.last()
	c := &candidate{span: p.span, scope: a.scope, marks: slices.Clone(a.carried)}
	if p.joints.has("strong") && p.opener != "if" && !p.marked("hedge") {
		a.why = ""
	}
	c.Why, a.hidden, c.listedApart = a.why, nil, p.joints.has("slash", "strong")
	a.give(c, p)
	c.Follows = last == nil && p.joints.has("then") && !p.hasSubject()
	if last != nil && !p.hasSubject() && !p.joints.has("strong") && !last.prompts(p) {
		a.follow(last, c, p)
	}
	if last != nil && p.marked("rather", "change") && !p.helpers.has("can") && !a.traits(last.Verb).Undoes && !last.negated && a.whole(last) {
		last.Why, c.Why = altered, altered
	}
	a.all = append(a.all, c)
	return c
}

// prompts reports whether the candidate is news and the piece the player's
// answer to it: "Birch attacked, so recruit Lancers".
func (c *candidate) prompts(p *piece) bool {
	commands := p.acts && p.verb.form == plainForm && p.helpers == nil
	return c.others && (p.joints.has("so") || commands && c.form != plainForm && !c.helpers.has("will", "can") && !p.joints.has("and", "or", "then"))
}

// follow gives a clause with no subject the subject and mood of the last one.
func (a *assembler) follow(last, c *candidate, p *piece) {
	c.Follows, c.others = true, last.others
	c.negated = c.negated || last.negated && p.joints.has("or")
	if a.falseStart(last, c) {
		c.Phrases = slices.Concat(slices.DeleteFunc(last.Phrases, func(p Phrase) bool { return !p.Subject }), c.Phrases)
		c.span.Start, c.Follows, a.all = last.span.Start, last.Follows, a.all[:len(a.all)-1]
	} else if a.sharesPlace(last, p) {
		last.Phrases = append(last.Phrases, p.phrases[0])
	} else if a.lendsSubject(last, c) {
		c.Phrases = slices.Concat(slices.DeleteFunc(slices.Clone(last.Phrases), func(p Phrase) bool { return !p.Subject || !p.known() }), c.Phrases)
	}
	if last.negated && len(p.joints) == 1 && p.joints.has("and") && p.helpers == nil {
		c.Why = `it is not clear how far the "not" reaches`
	}
	if p.helpers == nil && !p.joints.has("but") && (!p.joints.has("so") || !last.negated && !last.helpers.has("can")) {
		c.helpers, c.opens = last.helpers, last.opens
	}
}

// falseStart is true of "The Lancers set out", before "and ride to D4".
func (a *assembler) falseStart(last, c *candidate) bool {
	return last.Verb == c.Verb && last.Why == "" && !last.negated && !a.whole(last) && last.count(func(p Phrase) bool { return !p.Subject && p.Class != Unknown }) == 0
}

// sharesPlace is true of "Defend", before "and explore D3".
func (a *assembler) sharesPlace(last *candidate, p *piece) bool {
	return last.acts && last.Phrases == nil && !a.traits(last.Verb).Light && len(p.joints) == 1 && p.joints.has("and") &&
		len(p.phrases) == 1 && p.phrases[0].Class == Tile && a.complete(last.Verb, p.phrases)
}

// lendsSubject is true of "D3 holds", before "and defends".
func (a *assembler) lendsSubject(last, c *candidate) bool {
	verb := a.traits(last.Verb)
	idle := (verb.Light || verb.Undoes) && last.count(func(p Phrase) bool { return !p.Subject && (p.known() || p.Role == To) }) == 0
	return last.Verb != "" && c.Verb != "" && (!a.whole(last) && last.count(func(p Phrase) bool { return p.Role == To }) == 0 || idle) && c.count(a.countable) == 0
}

// give makes the piece's verb the candidate's; what it had becomes the subject.
func (a *assembler) give(c *candidate, p *piece) {
	if p.verb.tag != 0 {
		if c.Why == "" && a.why == conditional {
			c.Why, a.hidden = conditional, nil // "Lancers: if they come, fall back"
		}
		c.label = c.label || c.Verb != "" && len(c.Phrases) == 0
		c.Phrases, c.verbAt = subjects(c.Phrases), p.verb.span.Start
		c.Verb, c.Also, c.Said, c.form = Verb(p.verb.value), p.also, a.source(p.verb.span), p.verb.form
	}
	c.helpers, c.acts = append(c.helpers, p.helpers...), c.acts || p.acts
	c.negated = c.negated || p.before.has("not") || c.marks.has("not") || p.dismissed()
	a.date(c, p)
	first := len(c.Phrases) == 0
	c.take(p)
	if first && len(c.Phrases) > 0 {
		c.Phrases[0].Joined, c.Phrases[0].Added = false, false
	}
	c.findAgent(p)
}

// findAgent settles whether the clause has a subject, and whether that is another player.
func (c *candidate) findAgent(p *piece) {
	i := slices.IndexFunc(c.Phrases, Phrase.agent)
	c.opens = i < 0 || !p.acts && c.Phrases[i].Class == Money
	byUs := slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.Role == By && q.Ours })
	if passive := c.helpers.has("be") && (c.form == pastForm || byUs); i >= 0 && p.hasSubject() && !passive {
		fronted := p.also != nil && p.verb.form == plainForm && slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.Name == "we" && strings.HasSuffix(fold(q.Text), "we") })
		c.others = !fronted && (p.acts || !c.label) && (c.foreignAgent(i, p.helpers.has("will", "be") || p.verb.form == thirdForm) || c.foreignOwner(i)) // but "Birch's offer we accept"
	}
}

// dismissed is true of "upgrading Kesh is too costly".
func (p *piece) dismissed() bool {
	return !p.acts && p.verb.tag != 0 && p.verb.form == ingForm && p.judged && p.after.has("not")
}

// date settles which marks of time hold for the candidate, and for what follows.
func (a *assembler) date(c *candidate, p *piece) {
	if a.told && p.acts && p.verb.form != pastForm && (p.hasSubject() || p.helpers.has("bid")) && !p.joints.has("colon") && !p.helpers.has("was") {
		// "Having rested last turn, the Lancers ride"
		past := func(mark string) bool { return mark == "earlier" }
		a.carried, c.marks = slices.DeleteFunc(a.carried, past), slices.DeleteFunc(c.marks, past)
	}
	if p.marked("now") || a.told && p.joints.has("so") && p.verb.form != pastForm && a.carried.has("earlier") {
		a.carried = nil
		c.marks = slices.DeleteFunc(c.marks, func(mark string) bool { return mark == "later" || mark == "earlier" || mark == "turn" })
	}
	a.carry(p)
}

// phrase is the clause's phrase at i, or none.
func (c *Clause) phrase(i int) Phrase {
	if i < 0 || i >= len(c.Phrases) {
		return Phrase{}
	}
	return c.Phrases[i]
}

// foreignAgent reports whether the subject at i is another player or theirs. After
// "fearing that" or "a carter says", it is the last subject that acts.
func (c *candidate) foreignAgent(i int, finite bool) bool {
	subject, last := c.Phrases[i], c.Phrases[i]
	for _, p := range c.Phrases[i+1:] {
		if p.agent() {
			last = p
		}
	}
	switch {
	case last.Name == "we" && !last.Added && (fold(last.Text) == "we" || fold(last.Text) == "i"):
		return false // "Orm we besiege", "Birch, I accept"
	case subject.Class == Unknown && last.known() && !last.Joined && c.count(func(p Phrase) bool { return p.agent() && p.known() }) == 1:
		return last.onlyForeign() && !last.Short && finite
	}
	return subject.onlyForeign() || subject.Theirs && !subject.Ours && subject.Class != Unknown || subject.Class == Pronoun && subject.Name == "you" && !c.helpers.has("bid", "bade")
}

// onlyForeign reports whether all that the phrase can stand for is another player's.
func (p Phrase) onlyForeign() bool {
	return p.Foreign && !slices.ContainsFunc(p.Others, func(m Meaning) bool { return !m.Foreign })
}

// foreignOwner is true of "Birch's army" and "the army of Birch".
func (c *candidate) foreignOwner(i int) bool {
	before, after := c.phrase(i-1), c.phrase(i+1)
	return before.Role == Of && before.Foreign || after.Role == Of && after.Foreign && after.Subject
}

// carry keeps a piece's marks for the rest of the sentence, unless they only
// trail a thing that it names: "Armory next turn".
func (a *assembler) carry(p *piece) {
	if a.last() != nil && p.verb.tag == 0 && p.lead.thing() || p.lead.is(prepTag, "with") && p.verb.form == ingForm {
		return
	}
	for _, mark := range p.before {
		if slices.Contains([]string{"later", "earlier", "hedge", "now", "turn", "asking"}, mark) && !a.carried.has(mark) {
			a.carried = append(a.carried, mark)
		}
	}
}

// take adds a piece's phrases to the candidate.
func (c *candidate) take(p *piece) {
	first := true
	for _, phrase := range p.phrases {
		if phrase.Class == "" {
			if n := len(c.Phrases); phrase.Each && n > 0 {
				c.Phrases[n-1].Each = true
			}
			continue
		}
		if first && len(p.joints) > 0 {
			phrase.Joined, phrase.Added = true, p.joints.has("and", "slash") && (len(p.joints) == 1 || p.joints.has("and") || phrase.Class != Number) && (p.verb.tag == 0 || phrase.Subject || phrase.Class != Unknown)
			c.label = c.label || len(c.Phrases) == 0 && c.Verb != "" && p.joints.has("colon")
		}
		c.Phrases, first = append(c.Phrases, phrase), false
	}
	after := p.after
	if p.acts && p.verb.form == plainForm && p.helpers == nil && !p.hasSubject() {
		// A command is never about the past: "move the army that came last turn".
		after = slices.DeleteFunc(slices.Clone(after), func(mark string) bool { return mark == "earlier" })
	}
	c.marks, c.Corrections = slices.Concat(c.marks, p.before, after), append(c.Corrections, p.typos...)
	c.span.End = max(c.span.End, p.span.End)
	if p.excepts && p.verb.tag != 0 {
		c.Why = strayNot
	}
}
