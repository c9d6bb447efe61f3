package grammar

// A word of time, doubt or denial sets the mood of its piece, unless it belongs
// to something else that the piece mentions.

import (
	"cmp"
	"slices"
)

func (s *shaper) mark(p *piece, t, before token) {
	p.cover(t)
	last := len(p.phrases) - 1
	p.excepts = p.excepts || s.trailingNot(p, t, before)
	if last > 0 && p.phrases[last].Class == "" && p.phrases[last].Role == At && p.phrases[last-1].known() && p.verb.tag != 0 && (t.value == "turn" || t.value == "later") {
		p.after = append(p.after, "later")
	}
	if last >= 0 && p.phrases[last].Class == "" && p.phrases[last].Role != Bare && t.value != "vague" && t.value != "far" {
		return // "for next turn" says why, not when
	}
	if (t.value == "later" || t.value == "earlier") && s.datesReason(p) || t.value == "earlier" && p.datesObject(before) {
		return
	}
	if t.value == "vague" && last >= 0 && p.phrases[last].Role == For {
		return
	}
	if p.verb.tag == 0 {
		p.before = append(p.before, t.value)
	} else {
		p.after = append(p.after, t.value)
	}
}

// trailingNot reports whether a sentence ends in a "not" that takes something back.
func (s *shaper) trailingNot(p *piece, t, before token) bool {
	verdict := t.key == "was" || t.key == "is" // "was voted down"
	return t.value == "not" && (verdict || t.span == s.tokens.last().span) && !before.is(jointTag, "or") && before.tag != auxTag && (p.verb.tag != 0 || p.lead.span == t.span)
}

// datesReason reports whether a word of time belongs to the reason that ends a
// command: "recruit Lancers for the war next turn".
func (s *shaper) datesReason(p *piece) bool {
	i := slices.IndexFunc(p.phrases, func(p Phrase) bool { return p.Role == For && p.Class != Tile || p.Role == As })
	if i < 1 || p.helpers != nil || p.verb.form > thirdForm {
		return false
	}
	return s.complete(cmp.Or(Verb(p.verb.value), s.implied(p.phrases[:i])), p.phrases[:i])
}

// datesObject reports whether a word of the past belongs to another verb than
// the piece's own: "we accept the route that Birch offered last turn".
func (p *piece) datesObject(before token) bool {
	if !p.acts || p.verb.form == pastForm || p.helpers.has("was", "have", "can") || before.span == p.verb.span {
		return false
	}
	second := slices.ContainsFunc(p.phrases, func(p Phrase) bool { return !p.Subject && p.Role == Bare && p.Name == "we" })
	return second || p.helpers.has("will") || before.tag == verbTag || before.tag == auxTag || before.tag == wordTag
}

// dropsPast takes off a word of the past that only describes the subject: "the
// Lancers that arrived last turn ride on".
func (s *shaper) dropsPast(p *piece, verb token) {
	if verb.form <= thirdForm && !p.helpers.has("was") && p.lead.tag != markTag && slices.ContainsFunc(p.phrases, s.countable) {
		p.before = slices.DeleteFunc(p.before, func(mark string) bool { return mark == "earlier" })
	}
}
