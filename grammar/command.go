package grammar

// A piece with a verb is most often a new order. It may instead finish the one
// before ("Lancers: ride north") or comment on it.

import "slices"

// command places a piece that has a verb of the game.
func (a *assembler) command(p *piece) {
	last, verb := a.last(), Verb(p.verb.value)
	switch {
	case last != nil && a.backdrop(last, p):
		a.all, p.joints = a.all[:len(a.all)-1], nil
		a.start(p)
	case a.takesUp(last, p):
	case last == nil || last.deed:
		a.start(p)
	case a.labelsNext(last, p):
		a.relabel(last, p)
	case last.resumedBy(p):
		a.give(last, p)
	case a.doubles(last, p):
		p.joints = nil
		last.take(p)
	case a.answers(last, p):
		last.Also, last.Verb, last.others, last.negated = append(last.Also, last.Verb), verb, false, last.negated || p.marked("not")
		last.label = last.label || p.verb.form == plainForm
	case a.traits(last.Verb).Gathers && a.absorbs(last.Verb, verb) && verb != last.Verb && !p.joints.has("then"):
		last.take(p)
	case a.comments(last, p):
		a.remark(p)
	case a.renames(last, p):
		if last.Also = append(last.Also, verb); !a.absorbs(last.Verb, verb) {
			last.Verb, last.Also = verb, append(last.Also, last.Verb)
		}
		last.take(p)
	case a.extendsPurpose(last, p):
		if a.shaped(p) || !p.strange() {
			a.start(p).Why = orPurpose
		}
	case a.resultsIn(last, p):
		a.start(p).Why = orPurpose
	default:
		p.acts = p.acts || a.accompanies(p)
		a.start(p)
	}
}

// resumedBy is true of "a new technology, Lenses, will be researched".
func (c *candidate) resumedBy(p *piece) bool {
	return c.Verb == Verb(p.verb.value) && !c.acts && !c.closed && p.joints.has("comma") && p.helpers != nil && !p.hasSubject() && p.verb.form == pastForm
}

// labelsNext reports whether the clause so far is only a label or a lead-in for the piece.
func (a *assembler) labelsNext(c *candidate, p *piece) bool {
	return c.Verb == "" && !c.closed && a.leads(c, p) || c.Verb != "" && len(c.Phrases) == 0 && p.joints.has("colon") || a.labelsSubjects(c, p)
}

// labelsSubjects is true of "Movement: the Lancers", before "and the Spearmen ride to D4".
func (a *assembler) labelsSubjects(c *candidate, p *piece) bool {
	return c.label && !c.acts && !a.whole(c) && c.count(a.countable) > 0 && slices.Equal(p.joints, set{"and"}) && p.hasSubject() && a.kindred(p.verb, a.verbs[c.Verb])
}

// takesUp makes one order of "take the Lancers at D3" and "and send them to D4",
// and reports whether it did.
func (a *assembler) takesUp(last *candidate, p *piece) bool {
	i := slices.IndexFunc(p.phrases, func(q Phrase) bool {
		return q.Role == Bare && !q.Subject && (q.Name == "they" || q.Name == "it") && q.Amount == Unstated
	})
	if last == nil || i < 0 || p.hasSubject() || !p.joints.has("and") || !a.traits(Verb(p.verb.value)).Loose || last.deed || last.negated || last.closed || a.whole(last) {
		return false
	}
	if last.Verb != "" && !a.traits(last.Verb).Loose || last.count(func(q Phrase) bool { return a.countable(q) && !q.Subject }) == 0 {
		return false
	}
	last.Verb, last.Said, last.form, last.acts = Verb(p.verb.value), a.source(p.verb.span), p.verb.form, true
	last.Phrases = slices.DeleteFunc(last.Phrases, func(q Phrase) bool { return q.Class == Unknown })
	p.joints, p.phrases = nil, slices.Delete(slices.Clone(p.phrases), i, i+1)
	last.take(p)
	return true
}

// backdrop is true of "With Birch massing at E3," and "With Banking done," before an order.
func (a *assembler) backdrop(c *candidate, p *piece) bool {
	first := c.phrase(0)
	if c.Verb != "" || c.Why != "" || c.negated || c.deed || !p.joints.has("comma", "colon") || p.joints.has("and", "then") || !a.shaped(p) {
		return false
	}
	if idle := c.count(func(q Phrase) bool { return q.Is(Unknown, Number) }); idle == len(c.Phrases) && c.strange() > 0 && p.hasSubject() {
		return true // "Most important of all, the Lancers ride"
	}
	if len(c.Phrases) < 2 || first.Role != With || !p.joints.has("comma") {
		return false
	}
	return first.Foreign || first.known() && !a.countable(first) && c.Phrases[1].Class == Unknown
}

// relabel gives the piece's verb to the subject or label before it: "Trade: accept Birch".
func (a *assembler) relabel(c *candidate, p *piece) {
	verb := Verb(p.verb.value)
	if c.Verb != "" && a.absorbs(c.Verb, verb) && c.Verb != verb {
		p.also, p.verb.value = append(p.also, verb), string(c.Verb)
	} else if c.Verb != "" && a.absorbs(verb, c.Verb) {
		p.also = append(p.also, c.Verb)
	}
	a.give(c, p)
}

// answers is true of "Birch's trade route: accepted" and "On capture of Orm: pillage".
func (a *assembler) answers(c *candidate, p *piece) bool {
	verb := Verb(p.verb.value)
	return c.Verb != "" && !c.acts && p.joints.has("colon") && p.phrases == nil && verb != c.Verb && a.absorbs(verb, c.Verb) && (p.verb.form == pastForm || !a.traits(c.Verb).Light && !a.traits(verb).Undoes)
}

// comments is true of "…, so we can attack" and "…, good for trade".
func (a *assembler) comments(c *candidate, p *piece) bool {
	shaped := a.shaped(p)
	switch {
	case a.whole(c) && (a.stopsNothing(p) || a.onlyManner(p)), c.closed && !p.acts && p.hasSubject() && slices.Equal(p.joints, set{"and"}):
		return true
	case p.joints.has("so"):
		return !shaped && (a.whole(c) || !p.curt() || !a.firmVerb(p.verb)) || a.consequence(c, p)
	case p.joints.has("and", "then", "strong"):
		return false
	case a.looksAway(c, p), a.whole(c) && a.participle(p):
		return true
	}
	return !p.acts && !shaped && !a.kindred(p.verb, a.verbs[c.Verb]) && !a.accompanies(p) && a.implied(p.phrases) == "" && (!p.lead.is(prepTag, "with") || a.hinted(p.phrases) == "")
}

// consequence reports whether what follows "so" is what the order brings about.
func (a *assembler) consequence(c *candidate, p *piece) bool {
	return p.helpers.has("can") || p.hasSubject() && slices.ContainsFunc(p.phrases, Phrase.gain) ||
		p.verb.form == ingForm && p.helpers == nil && a.whole(c) && !c.others && c.form != ingForm && a.traits(Verb(p.verb.value)).Coins == nil
}

// onlyManner is true of "…, at a gallop".
func (a *assembler) onlyManner(p *piece) bool {
	return !p.acts && p.verb.form == nounForm && p.lead.tag == prepTag && a.traits(Verb(p.verb.value)).Loose && !slices.ContainsFunc(p.phrases, Phrase.known)
}

// stopsNothing is true of "…and halt there" and "…and put an end to the hunger".
func (a *assembler) stopsNothing(p *piece) bool {
	object := func(p Phrase) bool { return p.Class != "" && p.Class != Unknown && p.Name != "there" }
	named := slices.ContainsFunc(p.also, func(v Verb) bool { return !a.traits(v).Light })
	return a.traits(Verb(p.verb.value)).Undoes && p.joints.has("and") && !named && !slices.ContainsFunc(p.phrases, object) &&
		(p.also != nil || p.verb.key == "put" || (p.verb.key == "stop" || p.verb.key == "halt") && !p.strange())
}

// doubles is true of "Research", before "and develop Ploughs".
func (a *assembler) doubles(c *candidate, p *piece) bool {
	verb := Verb(p.verb.value)
	return c.acts && c.opens && c.Phrases == nil && !c.negated && slices.Equal(p.joints, set{"and"}) && !p.hasSubject() && a.traits(verb).Light && a.absorbs(c.Verb, verb)
}

// gain is true of "+1".
func (p Phrase) gain() bool { return p.Class == Money && p.Count == 0 }

// participle is true of "…, guarded by the Lancers" and "…, bringing the army to 4".
func (a *assembler) participle(p *piece) bool {
	if p.lead.span != p.verb.span || !p.joints.has("comma") || len(p.phrases) == 0 {
		return false
	}
	last := p.phrases[len(p.phrases)-1]
	return p.verb.form == pastForm && p.phrases[0].Role == By ||
		p.verb.form == ingForm && a.traits(Verb(p.verb.value)).Light && last.Role == To && last.Class == Number && !a.Numbered
}

// accompanies is true of "…, exploring on arrival", which is an order too.
func (a *assembler) accompanies(p *piece) bool {
	verb := a.traits(Verb(p.verb.value))
	return p.verb.form == ingForm && p.lead.span == p.verb.span && p.joints.has("comma") && !verb.Light && !verb.Undoes && !p.strange() &&
		p.after == nil && !slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Class != Pronoun })
}

// renames reports whether the piece's noun only says what kind of order the
// candidate is: "Open Markets, a policy".
func (a *assembler) renames(c *candidate, p *piece) bool {
	return a.kindred(p.verb, a.verbs[c.Verb]) && !c.closed && !a.onlyManner(p) && !p.acts && !p.joints.has("and", "then", "strong") &&
		(!a.shaped(p) || !a.whole(c) || Verb(p.verb.value) != c.Verb && p.joints.has("colon"))
}

// resultsIn is true of "build walls, protecting Kesh".
func (a *assembler) resultsIn(c *candidate, p *piece) bool {
	if p.verb.form != ingForm || c.form == ingForm || p.lead.span != p.verb.span || !slices.Equal(p.joints, set{"comma"}) || len(p.phrases) != 1 || !a.whole(c) {
		return false
	}
	object := p.phrases[0]
	return a.shaped(p) && object.Role == Bare && !object.Foreign && object.Class != Tile && a.traits(Verb(p.verb.value)).Coins == nil
}

// extendsPurpose is true of "…to watch the road and guard the ford".
func (a *assembler) extendsPurpose(c *candidate, p *piece) bool {
	return c.closed && len(p.joints) == 1 && p.joints.has("and", "or") && !p.hasSubject() && (!a.shaped(p) && p.strange() || c.aimed)
}

// leads reports whether a verbless candidate is the start of the piece's clause.
func (a *assembler) leads(c *candidate, p *piece) bool {
	if first := c.phrase(0); first.Class == Unknown && first.Role == Bare && !first.Definite && c.phrase(1).Definite && a.countable(c.phrase(1)) && p.joints.has("and") && !p.hasSubject() {
		return false // "land the Gliders in Orm" has a verb of its own, though it is not known
	}
	if !a.whole(c) {
		return a.leadsIn(c, p)
	}
	if p.joints.has("then", "strong") {
		return false
	}
	bare := !slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.Role != Bare })
	return a.kindred(p.verb, a.verbs[a.verbOf(c)]) && (len(p.phrases) == 0 || bare && p.hasSubject() && p.joints.has("and") || !a.complete(Verb(p.verb.value), p.phrases)) ||
		bare && p.joints.has("colon") && len(p.phrases) == 0
}

// leadsIn is leads for a candidate that is no order by itself.
func (a *assembler) leadsIn(c *candidate, p *piece) bool {
	if p.apart() && c.count(a.countable) > 0 && slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.Subject && q.Name == "we" }) {
		return false // "Lancers in Kesh, and I will study Banking"
	}
	return !p.joints.has("strong", "then", "so") || !p.hasSubject() && !p.joints.has("then") && len(p.phrases) == 0
}
