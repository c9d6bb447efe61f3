package grammar

// A piece with no verb of the game is the hardest to place. "…, 2 Lancers to
// C4" is another order, "…, in Kesh" is more of the same one, "…, the farmers
// are nervous" is talk, and "…, or maybe not" unsettles what came before.

import (
	"fmt"
	"slices"
	"strings"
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
	case (p.joints.has("so") || p.helpers != nil) && a.sharesVerb(p, rest):
		next := &rest[0]
		next.phrases, next.helpers = slices.Concat(subjects(p.phrases), next.phrases), slices.Concat(p.helpers, next.helpers)
		next.phrases[len(p.phrases)].Joined, next.phrases[len(p.phrases)].Added = true, true
		next.joints, next.span.Start, next.lead = p.joints, p.span.Start, p.lead
	case a.talks(last, p, alone):
		a.remark(p)
	case last == nil || last.deed || last.negated && !p.joints.has("or", "and") || a.opensNext(last, p, rest) || p.paysFor(rest):
		a.start(p)
	default:
		a.append(last, p, alone)
	}
}

// sharesVerb is true of "the Spearmen", before "and the Lancers march".
func (a *assembler) sharesVerb(p *piece, rest []piece) bool {
	if len(rest) == 0 || !slices.Equal(rest[0].joints, set{"and"}) || !rest[0].hasSubject() || !a.countable(rest[0].phrases[0]) {
		return false
	}
	bids := p.helpers == nil || p.lead.key == "have" || p.lead.is(auxTag, "bid")
	return bids && p.before == nil && !p.strange() && len(p.phrases) > 0 && a.countable(p.phrases[0])
}

// append places bare phrases that follow an order. By themselves they imply
// the verb alone, if any.
func (a *assembler) append(last *candidate, p *piece, alone Verb) {
	switch {
	case alone == "" && p.joints.has("then", "strong") && a.whole(last) && p.strange() && a.opensWithUnits(p):
		a.start(p) // "…, then the Lancers quit Kesh"
	case alone == "" && p.joints.has("then") && a.whole(last) && slices.ContainsFunc(p.phrases, Phrase.known):
		verb := a.verbOf(last) // "to D4, then to E5"
		c := a.start(p)
		c.Verb, c.Said, c.acts = verb, last.Said, last.acts
	case alone != "" && a.standsAlone(last, p, alone) && !p.onlyPlaces():
		a.start(p).Follows = false
	case last.closed && (p.strange() || !p.joints.has("comma", "colon", "strong")) && !p.gives(At) || last.closed && last.aimed && !p.joints.has("comma", "colon"):
		a.remark(p)
	case a.why != "" && last.Why == "" && alone != "":
		a.start(p) // "…and once that is done, Rifling"
	default:
		last.take(p)
	}
}

// opensWithUnits reports whether the piece begins with units that are spoken of as if they exist.
func (a *assembler) opensWithUnits(p *piece) bool {
	return len(p.phrases) > 0 && p.phrases[0].Role == Bare && p.phrases[0].Definite && a.countable(p.phrases[0]) && !p.phrases[0].Foreign
}

// onlyPlaces is true of "Kesh (5 > 3)": a name, with the book-keeping in brackets.
func (p *piece) onlyPlaces() bool {
	return slices.Equal(p.joints, set{"comma"}) && len(p.phrases) > 2 && p.phrases[0].Class != Number &&
		!slices.ContainsFunc(p.phrases[1:], func(q Phrase) bool { return !q.Aside || !q.Is(Number, Progress, Money) })
}

// standsAlone is true of "Upgrade Kesh" and "and Lancers to D4".
func (a *assembler) standsAlone(last *candidate, p *piece, alone Verb) bool {
	if len(p.phrases) == 0 {
		return false // only the heading's names imply the verb
	}
	unrelated := last.Verb != "" && !a.verbs[last.Verb].Light && !a.absorbs(last.Verb, alone) && !a.absorbs(alone, last.Verb)
	if unrelated && p.joints.has("and") && !a.complete(last.Verb, p.phrases[:1]) && last.count(func(q Phrase) bool { return q.Class == p.phrases[0].Class }) == 0 {
		return true
	}
	verb := a.verbOf(last)
	continues := a.absorbs(verb, alone) && (verb == alone || !slices.ContainsFunc(p.phrases, a.isPlace) || a.traits(verb).Light || a.complete(verb, p.phrases))
	return a.whole(last) && (!continues || last.closed || p.joints.has("strong", "then"))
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
	if p.marked("asking") && (p.helpers == nil || slices.Equal(p.helpers, set{"have"})) {
		return true
	}
	return p.helpers != nil && (!p.helpers.has("be", "was", "have", "can") || p.helpers.has("bid") || p.helpers.has("will") && p.helpers.has("have") && !p.helpers.has("be", "was", "can") || p.before.has("now") && p.phrases != nil && p.phrases[0].Name == "it") && !p.marked("not")
}

// talks reports whether a piece with no verb of the game is only a remark.
func (a *assembler) talks(last *candidate, p *piece, alone Verb) bool {
	if !p.fragment() && (p.helpers != nil || alone == "" || last != nil) || p.does("idle") || last != nil && a.whole(last) && p.embroiders(last) {
		return true
	}
	return alone == "" && (p.joints.has("so") || a.looksAway(last, p) || p.chatty() && !a.adds(last, p))
}

// embroiders reports whether a piece that names nothing is a flourish on an
// order: "we occupy it and repaint the doors", "…// hooray". After a command,
// "and drain the marsh" may be another.
func (p *piece) embroiders(last *candidate) bool {
	if slices.ContainsFunc(p.phrases, func(q Phrase) bool {
		return q.known() && !q.Short || q.Amount != Unstated && q.Role == Bare || q.Class == Coined
	}) || !p.strange() {
		return false
	}
	verbal := p.lead.tag == wordTag && len(p.phrases) > 1 && (!last.opens || p.lead.guessForm() == ingForm)
	exclaims := p.joints.has("comma") && !slices.ContainsFunc(last.Phrases, func(q Phrase) bool { return q.Joined }) && (len(p.phrases) > 1 || strings.Contains(p.phrases[0].Text, " "))
	return (verbal || exclaims) && p.joints.has("and") || slices.Equal(p.joints, set{"slash", "slash"})
}

// looksAway reports whether a piece after a whole order tells of another turn:
// "…, heading for D3 next turn". The order itself is for this one.
func (a *assembler) looksAway(last *candidate, p *piece) bool {
	return last != nil && a.whole(last) && !p.acts && (p.digresses() || p.marked("ongoing") && p.strange() && !slices.ContainsFunc(p.phrases, Phrase.known))
}

// datesSomething is true of "…, proper post next week": the date may be the
// order's, or belong to the words that the game does not know.
func (p *piece) datesSomething() bool {
	return (p.fragment() && !p.chatty() || p.verb.form == ingForm && p.hasSubject() && !p.acts) && p.marked("later") && p.joints.has("comma") && p.strange() && !slices.ContainsFunc(p.phrases, Phrase.known)
}

// specifies reports whether the piece is "it will be a Trading City" or the like.
func (p *piece) specifies() bool {
	return p.verb.tag == 0 && p.opener == "" && p.helpers.has("be") && !p.helpers.has("was", "can") && p.before == nil && len(p.phrases) == 2 &&
		p.phrases[0].Name == "it" && p.phrases[1].known() && !p.phrases[1].Foreign && !p.phrases[1].Short && p.phrases[1].Extra == nil && (p.phrases[1].Role == Bare || p.phrases[1].Role == At)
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
		return (apart && next.joints.has("colon", "and") || a.makeAnother(last, p, next)) && first.Role == Bare && first.known()
	}
	if next.hasSubject() && len(next.joints) == 1 && next.joints.has("and") {
		return first.Class == next.phrases[0].Class && (apart || last.Phrases == nil || last.Phrases[len(last.Phrases)-1].Class != first.Class)
	}
	return apart && !next.joints.has("and", "then", "strong")
}

// paysFor is true of "we spend 4", before "to build a Granary".
func (p *piece) paysFor(rest []piece) bool {
	return len(rest) > 0 && rest[0].opener == "purpose" && p.lead.key == "we" && p.last().Class == Money
}

// makeAnother reports whether two fragments after a strong break imply an order of another kind.
func (a *assembler) makeAnother(last *candidate, p, next *piece) bool {
	implied := a.implied(slices.Concat(p.phrases, next.phrases))
	return p.joints.has("strong") && next.joints.has("comma") && next.opener == "" && implied != "" && !a.absorbs(a.verbOf(last), implied)
}
