package grammar

// A piece with a verb is most often a new order. It may instead finish the one
// before ("Lancers: ride north") or comment on it.

import "slices"

// command places a piece that has a verb of the game.
func (a *assembler) command(p *piece) {
	last, verb := a.last(), Verb(p.verb.value)
	switch {
	case last == nil || last.deed:
		a.start(p)
	case last.Verb == "" && !last.closed && a.leads(last, p), last.Verb != "" && len(last.Phrases) == 0 && p.joints.has("colon"):
		a.relabel(last, p)
	case a.answers(last, p):
		last.Also, last.Verb, last.others, last.negated = append(last.Also, last.Verb), verb, false, last.negated || p.marked("not")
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
			a.start(p).Why = "it may be an order, or only the purpose of the one before"
		}
	default:
		a.start(p)
	}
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

// answers is true of "Birch's trade route: accepted".
func (a *assembler) answers(c *candidate, p *piece) bool {
	verb := Verb(p.verb.value)
	return c.Verb != "" && !c.acts && p.joints.has("colon") && p.phrases == nil && verb != c.Verb && a.absorbs(verb, c.Verb) && p.verb.form == pastForm
}

// comments is true of "…, so we can attack" and "…, good for trade".
func (a *assembler) comments(c *candidate, p *piece) bool {
	shaped := a.shaped(p)
	return p.joints.has("so") && (!shaped || p.helpers.has("can")) ||
		!p.acts && !shaped && !p.joints.has("and", "then", "strong") && !a.kindred(p.verb, a.verbs[c.Verb])
}

// renames reports whether the piece's noun only says what kind of order the
// candidate is: "Open Markets, a policy".
func (a *assembler) renames(c *candidate, p *piece) bool {
	return a.kindred(p.verb, a.verbs[c.Verb]) && !c.closed && !p.acts && !p.joints.has("and", "then", "strong") &&
		(!a.shaped(p) || !a.whole(c) || Verb(p.verb.value) != c.Verb && p.joints.has("colon"))
}

// extendsPurpose is true of "…to watch the road and guard the ford".
func (a *assembler) extendsPurpose(c *candidate, p *piece) bool {
	return c.closed && len(p.joints) == 1 && p.joints.has("and", "or") && !p.hasSubject() && (!a.shaped(p) && p.strange() || c.aimed)
}

// leads reports whether a verbless candidate is the start of the piece's clause.
func (a *assembler) leads(c *candidate, p *piece) bool {
	if !a.whole(c) {
		return !p.joints.has("strong", "then", "so") || !p.hasSubject() && !p.joints.has("then") && len(p.phrases) == 0
	}
	if p.joints.has("then", "strong") {
		return false
	}
	bare := !slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.Role != Bare })
	return a.kindred(p.verb, a.verbs[a.verbOf(c)]) && (len(p.phrases) == 0 || bare && p.hasSubject() && p.joints.has("and") || !a.complete(Verb(p.verb.value), p.phrases)) ||
		bare && p.joints.has("colon") && len(p.phrases) == 0
}
