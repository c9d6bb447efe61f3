package grammar

// A piece with no verb of the game is the hardest to place. "…, 2 Lancers to
// C4" is another order, "…, in Kesh" is more of the same one, "…, the farmers
// are nervous" is talk, and "…, or maybe not" unsettles what came before.

import (
	"fmt"
	"slices"
)

func (a *assembler) fragment(p *piece, rest []piece) {
	last := a.last()
	open := last != nil && !last.closed
	alone := a.verbOf(&candidate{Clause: Clause{Phrases: p.phrases}})
	switch {
	case p.unknownOrder(last):
		c := a.start(p)
		c.deed, c.acts, c.opens, c.Why = true, true, p.lead.is(wordTag, "deed"), fmt.Sprintf("%q is not an order that this game knows", a.source(p.span))
	case open && p.completes(last):
		last.take(p)
	case alone != "" && p.wishes():
		a.start(p)
	case open && p.specifies():
		p.phrases = p.phrases[1:]
		last.take(p)
	case p.helpers != nil && p.gives(Named) && last != nil:
		p.phrases = slices.DeleteFunc(p.phrases, func(p Phrase) bool { return p.Role != Named })
		last.take(p)
	case a.talks(last, p, alone):
		a.remark(p)
	case last == nil || last.deed || last.negated && !p.joints.has("or", "and") || a.opensNext(last, p, rest):
		a.start(p)
	default:
		a.append(last, p, alone)
	}
}

// append places bare phrases that follow an order. By themselves they imply
// the verb alone, if any.
func (a *assembler) append(last *candidate, p *piece, alone Verb) {
	switch {
	case alone == "" && p.joints.has("then") && a.whole(last) && slices.ContainsFunc(p.phrases, Phrase.known):
		verb := a.verbOf(last) // "to D4, then to E5"
		c := a.start(p)
		c.Verb, c.Said, c.acts = verb, last.Said, last.acts
	case alone != "" && a.standsAlone(last, p, alone):
		a.start(p).Follows = false
	case last.closed && (p.strange() || !p.joints.has("comma", "colon", "strong")) && !p.gives(At) || last.closed && last.aimed && !p.joints.has("comma", "colon"):
		a.remark(p)
	default:
		last.take(p)
	}
}

// standsAlone is true of "Upgrade Kesh" and "and Lancers to D4".
func (a *assembler) standsAlone(last *candidate, p *piece, alone Verb) bool {
	unrelated := last.Verb != "" && !a.verbs[last.Verb].Light && !a.absorbs(last.Verb, alone) && !a.absorbs(alone, last.Verb)
	if unrelated && p.joints.has("and") && !a.complete(last.Verb, p.phrases[:1]) && last.count(func(q Phrase) bool { return q.Class == p.phrases[0].Class }) == 0 {
		return true
	}
	return a.whole(last) && (!a.absorbs(a.verbOf(last), alone) || last.closed || p.joints.has("strong", "then"))
}

// unknownOrder is true of "sabotage the bridge", unless that goes on from a purpose.
func (p *piece) unknownOrder(last *candidate) bool {
	return p.does("deed") && !p.helpers.has("was", "have") && (last == nil || !last.closed || p.joints.has("comma", "then", "strong"))
}

// completes reports whether the piece is the object of a label, or gives a new name.
func (p *piece) completes(c *candidate) bool {
	return c.Verb != "" && p.helpers == nil && (p.joints.has("colon") && len(c.Phrases) == 0 || p.gives(Named))
}

// wishes is true of "I want a Granary in Kesh".
func (p *piece) wishes() bool {
	return p.helpers != nil && (!p.helpers.has("be", "was", "have", "can") || p.helpers.has("bid")) && !p.marked("not")
}

// talks reports whether a piece with no verb of the game is only a remark.
func (a *assembler) talks(last *candidate, p *piece, alone Verb) bool {
	if !p.fragment() && (p.helpers != nil || alone == "" || last != nil) || p.does("idle") {
		return true
	}
	return alone == "" && (p.joints.has("so") || p.chatty() && !a.adds(last, p))
}

// specifies reports whether the piece is "it will be a Trading City" or the like.
func (p *piece) specifies() bool {
	return p.verb.tag == 0 && p.opener == "" && p.helpers.has("be") && !p.helpers.has("was", "can") && p.before == nil && len(p.phrases) == 2 &&
		p.phrases[0].Name == "it" && p.phrases[1].known() && !p.phrases[1].Foreign && !p.phrases[1].Short && (p.phrases[1].Role == Bare || p.phrases[1].Role == At)
}

// does reports whether the piece's first unknown word is a verb of that kind.
func (p *piece) does(kind string) bool { return p.doing == kind }

func (p *piece) gives(role Role) bool {
	return slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Role == role && p.Class != Unknown && p.Class != "" })
}

// adds reports whether talk brings in something that the order must account
// for: one of the player's own things, or a second object after "and".
func (a *assembler) adds(last *candidate, p *piece) bool {
	if last == nil || last.closed || p.lead.names(Pronoun, Money, Progress) {
		return false
	}
	return p.joints.has("and") || slices.ContainsFunc(p.phrases, func(phrase Phrase) bool {
		return phrase.known() && !phrase.Foreign && phrase.Role != Near && phrase.Role != For && phrase.Role != Of && !last.mentions(phrase)
	})
}

func (c *Clause) mentions(phrase Phrase) bool {
	return slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.Meaning == phrase.Meaning })
}

// opensNext reports whether a fragment is the start of the clause after it.
func (a *assembler) opensNext(last *candidate, p *piece, rest []piece) bool {
	if len(rest) == 0 || len(p.phrases) == 0 || !a.whole(last) {
		return false
	}
	next, first := &rest[0], p.phrases[0]
	apart := p.apart()
	if next.opener == "purpose" && next.verb.tag != 0 && len(p.phrases) == 1 && len(next.joints) == 0 && a.complete(Verb(next.verb.value), slices.Concat(p.phrases, next.phrases)) {
		return apart || !last.Has(a.implied(slices.Concat(last.Phrases, p.phrases))) && last.Phrases[len(last.Phrases)-1].Class != first.Class
	}
	if next.opener != "" || next.verb.tag == 0 {
		return apart && next.joints.has("colon", "and") && first.Role == Bare && first.known()
	}
	if next.hasSubject() && len(next.joints) == 1 && next.joints.has("and") {
		return first.Class == next.phrases[0].Class && (apart || last.Phrases == nil || last.Phrases[len(last.Phrases)-1].Class != first.Class)
	}
	return apart && !next.joints.has("and", "then", "strong")
}

// remark notes talk, and doubts the order before it if the talk unsettles it.
func (a *assembler) remark(p *piece) {
	last := a.last()
	a.comment = p
	if p.helpers == nil && (!p.strange() || last == nil) || p.marked("later", "earlier") && last == nil {
		a.carry(p.before)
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
	concrete := slices.ContainsFunc(p.phrases, func(phrase Phrase) bool {
		return phrase.known() && !phrase.Foreign && !c.mentions(phrase) || phrase.Class == Number && phrase.Amount != All
	})
	terse := p.helpers == nil && !p.strange()
	switch {
	case p.marked("change"), p.marked("rather") && (concrete || terse && p.phrases != nil):
		c.Why = altered
	case p.marked("hedge", "vague") && (concrete && !p.marked("later") || terse) && !p.marked("asking", "query"):
		c.Why = conditional
	case p.excepts && terse:
		c.Why = strayNot
	}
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
	case p.verb.tag != 0 && a.noteActs(last, p):
	default:
		a.remark(p)
		a.comment = nil
	}
	last.closed = closed
}

// noteActs places a note whose verb bears on the order, and reports whether it does.
func (a *assembler) noteActs(last *candidate, p *piece) bool {
	verb := a.traits(Verb(p.verb.value))
	switch {
	case a.shaped(p) && p.firm():
		if c := a.start(p); !p.joints.has("then", "and") && !c.others {
			c.Why, last.Why = altered, altered
		}
	case verb.Undoes && !p.marked("not") && !p.helpers.has("can") && !p.strange():
		last.Why = altered
	case p.curt() && !verb.Light && last.Verb != "":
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
