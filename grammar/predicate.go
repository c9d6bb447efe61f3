package grammar

// A piece has one verb. Any other in its segment is part of that one, a noun,
// or the start of another piece.

import (
	"cmp"
	"slices"
)

// verb gives the piece a verb. Of two that do not belong together, one is a
// noun ("with our last move we build") or else a second piece begins.
func (s *shaper) verb(p *piece, t token, helpers set) {
	old, fresh := Verb(p.verb.value), Verb(t.value)
	if !p.acts {
		p.helpers = append(p.helpers, helpers...)
	}
	switch {
	case helpers == nil && s.readAsWord(p, t):
		return
	case s.isMeans(p, t), s.isBought(p, t):
		p.phrases, p.verb, p.also = subjects(p.phrases), t, nil
		p.verb.form = plainForm
	case old == "" && s.orderedBefore(p, t):
		s.runOn(p, t)
	case old == "", !p.acts && (t.form <= thirdForm || helpers != nil) && !s.kindred(t, s.verbs[old]):
		for i := range p.phrases {
			p.phrases[i].Subject = true
		}
		p.verb, p.also, p.before, p.after = t, nil, append(p.before, p.after...), nil
		s.dropsPast(p, t)
	case s.absorbs(old, fresh):
		if p.also = append(p.also, fresh); !p.acts && t.form != nounForm {
			p.verb.form = t.form
		}
	case s.absorbs(fresh, old):
		p.also = append(p.also, old)
		if p.acts || t.form == nounForm {
			t.form = p.verb.form
		}
		p.verb = t
	case t.form >= ingForm && !helpers.has("be") || t.form == nounForm:
		s.demote(p, t)
		return
	default:
		s.runOn(p, t)
		p.helpers = helpers
	}
	p.acts = p.acts || t.form != nounForm && (t.form != ingForm || p.helpers.has("be", "will"))
	p.cover(t)
	if t.corrected {
		p.typos = append(p.typos, Correction{s.source(t.span), t.value})
	}
}

// last is the piece's last phrase, or none.
func (p *piece) last() Phrase {
	if len(p.phrases) == 0 {
		return Phrase{}
	}
	return p.phrases[len(p.phrases)-1]
}

// readAsWord takes in a verb that is no verb here, and reports whether it did.
func (s *shaper) readAsWord(p *piece, t token) bool {
	switch {
	case p.opposes(t) || s.embellishes(p, t):
		if last := &p.phrases[len(p.phrases)-1]; last.Class == Number || last.Class == "" {
			last.Class, last.Text = Unknown, s.source(t.span)
		}
		p.cover(t)
	case t.form == nounForm && p.verb.tag != 0 && s.traits(Verb(t.value)).Loose && !s.traits(Verb(t.value)).Light && p.last().Role != Bare && p.last().Class == "":
		s.demote(p, t) // "at a gallop"
	case s.figurative(p, t):
		if s.traits(Verb(t.value)).Undoes && !s.traits(Verb(p.verb.value)).Topic {
			p.after = append(p.after, "hedge") // it may be meant after all
		}
		s.demote(p, t)
	default:
		return false
	}
	return true
}

// demote keeps a verb as a word that is not known.
func (s *shaper) demote(p *piece, t token) {
	if last := p.last(); last.Class == "" && (last.Role == By || last.Role == With && last.Article) && !s.traits(Verb(t.value)).Light {
		p.after = append(p.after, "means") // "secure the iron with a mining camp"
	}
	p.phrases = append(p.phrases, Phrase{Meaning: Meaning{Class: Unknown}, Text: s.source(t.span)})
	p.cover(t)
}

// figurative reports whether a second verb is only a word in the object of the
// first: "build a Granary of cut stone", "move the border guard", "parley about trade".
func (s *shaper) figurative(p *piece, t token) bool {
	main, last := s.traits(Verb(p.verb.value)), p.last()
	if main.Verb == "" || main.Light {
		return false
	}
	whole := s.shaped(p)
	switch {
	case main.Topic && whole:
		return slices.ContainsFunc(p.phrases, func(p Phrase) bool {
			return !p.Subject && (p.Role == Near || p.Role == At && fold(p.Text) == "subject")
		})
	case s.traits(Verb(t.value)).Undoes:
		return p.acts && !main.Undoes && t.form == plainForm && !p.hasSubject()
	}
	return p.acts && !whole && !last.Subject && last.Class == Unknown && last.Role == Bare && last.Definite && !s.kindred(t, &main) && t.form == plainForm
}

// isMeans reports whether a second verb is the order, and the first only its
// aim: "improve our farming by researching Ploughs", "we close with research".
func (s *shaper) isMeans(p *piece, t token) bool {
	last, main := p.last(), s.traits(Verb(p.verb.value))
	object := func(q Phrase) bool { return !q.Subject && (q.known() || q.Class != "" && last.Role != With) }
	if main.Loose && (!main.Light || last.Role == With) && p.acts && t.form == ingForm && !s.traits(Verb(t.value)).Loose && !slices.ContainsFunc(p.phrases, object) {
		return true // "they go exploring", "she charges her smiths with building"
	}
	if !p.acts || last.Class != "" || s.shaped(p) || s.traits(Verb(t.value)).Undoes {
		return false
	}
	return last.Role == By && t.form == ingForm && !s.traits(Verb(t.value)).Light || last.Role == With && main.Undoes
}

// isBought is true of the noun in "5 resources go to a mining camp".
func (s *shaper) isBought(p *piece, noun token) bool {
	last := p.last()
	return noun.form == nounForm && last.Class == "" && last.Role == To && p.phrases[0].Class == Money && p.phrases[0].Subject &&
		s.traits(Verb(p.verb.value)).Loose && !s.traits(Verb(noun.value)).Loose
}

// orderedBefore is true of "Lancers > D4 > explore", where the names have made
// one order before the verb of another comes.
func (s *shaper) orderedBefore(p *piece, verb token) bool {
	return p.helpers == nil && p.opener == "" && verb.form == plainForm && s.impliesOther(p, verb)
}

// impliesOther reports whether the piece's names send units somewhere, which the verb does not.
func (s *shaper) impliesOther(p *piece, verb token) bool {
	implied := s.verbs[s.implied(p.phrases)]
	return implied != nil && !s.kindred(verb, implied) && slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Role == To && s.isPlace(p) })
}

// embellishes reports whether a verb is only the noun of a phrase after a whole
// order: "by the end of the turn", "for defence".
func (s *shaper) embellishes(p *piece, verb token) bool {
	n := len(p.phrases) - 1
	if n < 1 || verb.form != nounForm || p.phrases[n].Class != "" || !slices.Contains([]Role{By, For, At, Near, As}, p.phrases[n].Role) {
		return false
	}
	main := cmp.Or(Verb(p.verb.value), s.implied(p.phrases[:n]))
	return s.complete(main, p.phrases[:n]) && (s.traits(Verb(verb.value)).Undoes || p.phrases[n].Role == For && !s.kindred(verb, s.verbs[main]))
}

// opposes is true of the verb in "against any attack".
func (p *piece) opposes(verb token) bool {
	n := len(p.phrases)
	return n > 0 && p.phrases[n-1].Role == Against && (p.acts || p.phrases[n-1].Class == "") && verb.form != thirdForm
}

// runOn starts a new piece at a verb, with the subject that stands before it.
func (s *shaper) runOn(p *piece, verb token) {
	next := piece{joints: set{"then"}, verb: verb, opener: p.opener}
	if p.opener == "when" && verb.form == plainForm && p.verb.form == thirdForm {
		next.opener = "" // "when the time comes occupy it"
	}
	cut := len(p.phrases)
	for i := len(p.phrases) - 1; i > 0; i-- {
		if last := p.phrases[i]; last.Role == Bare && !last.Is(Tile, Compass, Unknown) && s.complete(Verb(p.verb.value), p.phrases[:i]) {
			cut = i
			break
		}
	}
	for _, phrase := range p.phrases[cut:] {
		phrase.Subject = true
		next.phrases = append(next.phrases, phrase)
	}
	if p.after.has("not") {
		next.before = set{"not"}
	} else if p.verb.tag == 0 {
		next.before, p.before = p.before, slices.DeleteFunc(slices.Clone(p.before), func(mark string) bool { return mark == "not" && p.lead.tag != markTag })
	}
	p.phrases = p.phrases[:cut]
	s.pieces, *p = append(s.pieces, *p), next
}
