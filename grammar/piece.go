package grammar

// The syntax tree is private. It is turned here into pieces: a segment with at
// most one verb, its phrases as domain values, and the words that set its mood.

import (
	"slices"
	"strings"
)

// A set holds the values of the small words in a piece: "will", "not", "and".
type set []string

func (s set) has(values ...string) bool {
	return slices.ContainsFunc(s, func(v string) bool { return slices.Contains(values, v) })
}

type piece struct {
	span    Span
	joints  set
	opener  string
	helpers set // auxiliary verbs
	before  set // marks before the verb, or in a piece without one
	after   set
	verb    token
	also    []Verb
	acts    bool // some verb in it is more than a noun or a label
	phrases []Phrase
	lead    token  // the first word
	doing   string // the kind of its first unknown word: "deed", "idle"…
	aside   bool
	notes   []piece // in brackets
	typos   []Correction
	judged  bool // "is" or the like follows its verb
	excepts bool // a known thing follows "not"
}

func (p *piece) marked(marks ...string) bool { return p.before.has(marks...) || p.after.has(marks...) }

type shaper struct {
	*tagger
	tokens tokens
	pieces []piece
}

func (s *shaper) token(r ref) token { return s.tokens.at(int(r) - 1) }

func (l *tagger) shape(ts tokens, segments []segmentNode) []piece {
	s := shaper{tagger: l, tokens: ts}
	for _, segment := range segments {
		s.segment(segment)
	}
	return s.pieces
}

func (p *piece) cover(t token) {
	if t.tag == 0 {
		return
	}
	if p.lead.tag == 0 {
		p.lead, p.span = t, t.span
	}
	p.span.End = max(p.span.End, t.span.End)
}

func (s *shaper) segment(node segmentNode) {
	p := piece{opener: s.token(node.Opener).value}
	for _, joint := range node.Joints {
		p.joints = append(p.joints, s.token(joint).value)
	}
	p.cover(s.token(node.Opener))
	s.items(&p, node.Subject)
	var late set // helpers after the verb: "the tile they are on"
	for _, predicate := range node.Predicates {
		for _, helper := range predicate.Helpers {
			if t := s.token(helper); p.verb.tag == 0 {
				p.helpers = append(p.helpers, t.value)
			} else {
				// In "Research is slow" the verb is only the subject.
				p.acts = p.acts && s.token(helper-1).span != p.verb.span
				late, p.judged = append(late, t.value), true
			}
			p.cover(s.token(helper))
		}
		if predicate.Verb > 0 {
			s.verb(&p, s.token(predicate.Verb), late)
			late = nil
		}
		s.items(&p, predicate.Objects)
	}
	s.pieces = append(s.pieces, p)
}

// complete reports whether the phrases give the verb the shape of an order.
func (g *Grammar) complete(verb Verb, phrases []Phrase) bool {
	entry := g.verbs[verb]
	return entry != nil && (filled(entry.Frames, phrases) || filled(entry.Implied, phrases))
}

// implied is the verb that the phrases make an order of by themselves, if any.
func (g *Grammar) implied(phrases []Phrase) Verb {
	for _, entry := range g.Verbs {
		if filled(entry.Implied, phrases) {
			return entry.Verb
		}
	}
	return ""
}

func (s *shaper) items(p *piece, items []itemNode) {
	for _, item := range items {
		switch last := len(p.phrases) - 1; {
		case item.Mark > 0:
			s.mark(p, s.token(item.Mark), s.token(item.Mark-1))
		case item.Times > 0:
			t := s.token(item.Times)
			p.cover(t)
			if last >= 0 && (t.key == "x" || strings.ContainsAny(s.source(t.span), "xX×")) && p.phrases[last].Amount == Unstated && s.countable(p.phrases[last]) {
				p.phrases[last].Amount, p.phrases[last].Count = Exactly, t.number
			} else {
				p.phrases = append(p.phrases, Phrase{Meaning: Meaning{Class: Times}, Amount: Exactly, Count: t.number, Text: s.source(t.span)})
			}
		case item.Phrase != nil:
			s.phrase(p, item.Phrase)
		default:
			s.aside(p, s.shape(s.tokens, item.Aside))
		}
	}
}

func (g *Grammar) countable(p Phrase) bool {
	if g.Counted != nil {
		return p.Is(g.Counted...)
	}
	return p.known() && !p.Is(Tile, Number)
}

// aside takes what brackets add to an order ("(Kesh)", "(research, L1)") into
// the piece, and keeps the rest as notes.
func (s *shaper) aside(p *piece, inner []piece) {
	talk := false
	for _, note := range inner {
		note.aside = true
		p.cover(token{entry: note.lead.entry, span: note.span})
		label := note.verb.tag != 0 && !s.verbs[Verb(note.verb.value)].Undoes && note.opener == "" && len(note.helpers) == 0 && !slices.ContainsFunc(note.phrases, s.beyondLabel)
		if label && !talk && len(note.before) == 0 && (p.verb.tag == 0 && !p.helpers.has("can") && !s.impliesOther(p, note.verb) || s.kindred(note.verb, s.verbs[Verb(p.verb.value)])) {
			note.verb.form = nounForm
			s.verb(p, note.verb, nil)
		} else if talk = talk || !note.fragment() || note.chatty() || note.digresses(); talk {
			p.notes = append(p.notes, note)
			continue
		}
		for _, phrase := range note.phrases {
			phrase.Aside = true
			p.phrases = append(p.phrases, phrase)
		}
		p.typos = append(p.typos, note.typos...)
		if note.marked("turn") || note.marked("ongoing") && !note.strange() {
			p.after = append(p.after, "ongoing")
		}
		if note.wavers() {
			p.after = append(p.after, "hedge")
		}
	}
}

// wavers reports whether a note in brackets offers another choice, a later date or a doubt.
func (p *piece) wavers() bool {
	return p.joints.has("or") || p.marked("later") && !p.marked("ongoing") && p.phrases == nil || p.marked("query") && slices.ContainsFunc(p.phrases, Phrase.known)
}

// digresses is true of "Armory next turn".
func (p *piece) digresses() bool {
	return p.marked("later", "earlier") && slices.ContainsFunc(p.phrases, Phrase.known)
}

// beyondLabel reports whether a phrase says more than a name or a level.
func (s *shaper) beyondLabel(p Phrase) bool {
	return p.Class != Coined && p.Class != "" && s.Gauges[p.Class] == nil
}

// fragment reports whether the piece is only phrases.
func (p *piece) fragment() bool {
	return p.verb.tag == 0 && p.opener == "" && len(p.helpers) == 0 && !p.marked("not", "hedge", "change", "rather", "vague", "asking")
}

// chatty reports whether a verbless piece reads as talk, not as a part of an order.
func (p *piece) chatty() bool {
	unknown := 0
	for _, phrase := range p.phrases {
		if phrase.Class == Tile || phrase.Role == Named {
			return false
		}
		if unknown += len(phrase.Extra); phrase.Class == Unknown {
			unknown += 1 + strings.Count(phrase.Text, " ")
		}
	}
	first := p.lead
	return unknown > 0 && (first.names(Pronoun, Money, Progress) || first.tag == wordTag && len(p.phrases) > 1 || first.tag == numberTag && p.aside) ||
		unknown > 3 || unknown > 0 && p.aside && len(p.phrases[0].Extra) > 0
}
