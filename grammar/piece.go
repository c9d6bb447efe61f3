package grammar

// The syntax tree is private. It is turned here into pieces: a segment with at
// most one verb, its phrases as domain values, and the words that set its mood.

import (
	"cmp"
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
				late = append(late, t.value)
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

// verb gives the piece a verb. Of two that do not belong together, one is a
// noun ("with our last move we build") or else a second piece begins.
func (s *shaper) verb(p *piece, t token, helpers set) {
	old, fresh := Verb(p.verb.value), Verb(t.value)
	if !p.acts {
		p.helpers = append(p.helpers, helpers...)
	}
	switch {
	case helpers == nil && p.opposes(t):
		p.cover(t)
		return
	case old == "", !p.acts && (t.form <= thirdForm || helpers != nil) && !s.absorbs(old, fresh) && !s.absorbs(fresh, old):
		for i := range p.phrases {
			p.phrases[i].Subject = true
		}
		p.verb, p.also, p.before, p.after = t, nil, append(p.before, p.after...), nil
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
		p.phrases = append(p.phrases, Phrase{Meaning: Meaning{Class: Unknown}, Text: s.source(t.span)})
		p.cover(t)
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

// opposes is true of the verb in "against any attack".
func (p *piece) opposes(verb token) bool {
	n := len(p.phrases)
	return n > 0 && p.phrases[n-1].Role == Against && (p.acts || p.phrases[n-1].Class == "") && verb.form != thirdForm
}

// runOn starts a new piece at a verb, with the subject that stands before it.
func (s *shaper) runOn(p *piece, verb token) {
	next := piece{joints: set{"then"}, verb: verb, opener: p.opener}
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
	}
	p.phrases = p.phrases[:cut]
	s.pieces, *p = append(s.pieces, *p), next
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
			s.mark(p, s.token(item.Mark))
		case item.Times > 0:
			t := s.token(item.Times)
			p.cover(t)
			if last >= 0 && strings.ContainsAny(s.source(t.span), "xX×") && p.phrases[last].Amount == Unstated && s.countable(p.phrases[last]) {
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

func (s *shaper) mark(p *piece, t token) {
	p.cover(t)
	last := len(p.phrases) - 1
	if last > 0 && p.phrases[last].Class == "" && p.phrases[last].Role == At && p.phrases[last-1].known() && p.verb.tag != 0 && (t.value == "turn" || t.value == "later") {
		p.after = append(p.after, "later")
	}
	if last >= 0 && p.phrases[last].Class == "" && p.phrases[last].Role != Bare && t.value != "vague" {
		return // "for next turn" says why, not when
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

// aside takes what brackets add to an order ("(Kesh)", "(research, L1)") into
// the piece, and keeps the rest as notes.
func (s *shaper) aside(p *piece, inner []piece) {
	talk := false
	for _, note := range inner {
		note.aside = true
		p.cover(token{entry: note.lead.entry, span: note.span})
		label := note.verb.tag != 0 && !s.verbs[Verb(note.verb.value)].Undoes && note.opener == "" && len(note.helpers) == 0 && !slices.ContainsFunc(note.phrases, func(p Phrase) bool { return p.Class != Coined })
		if label && !talk && len(note.before) == 0 && (p.verb.tag == 0 || s.kindred(note.verb, s.verbs[Verb(p.verb.value)])) {
			note.verb.form = nounForm
			s.verb(p, note.verb, nil)
		} else if talk = talk || !note.fragment() || note.chatty(); talk {
			p.notes = append(p.notes, note)
			continue
		}
		for _, phrase := range note.phrases {
			phrase.Aside = true
			p.phrases = append(p.phrases, phrase)
		}
		p.typos = append(p.typos, note.typos...)
		if note.marked("ongoing", "turn") {
			p.after = append(p.after, "ongoing")
		}
		if note.joints.has("or") || note.marked("later") && note.phrases == nil || note.marked("query") && slices.ContainsFunc(note.phrases, Phrase.known) {
			p.after = append(p.after, "hedge")
		}
	}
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

// known reports whether the phrase names something in the game.
func (p Phrase) known() bool {
	return p.Class != "" && !slices.Contains([]Class{Unknown, Coined, Number, Money, Turns, Progress, Pronoun, Times}, p.Class)
}

func (s *shaper) phrase(p *piece, node *phraseNode) {
	var phrase Phrase
	for _, r := range node.Roles {
		p.cover(s.token(r))
		if phrase.Role != Near && phrase.Role != From {
			phrase.Role = Role(s.token(r).value)
		}
	}
	s.determine(p, &phrase, node.Opening)
	amounts := node.Amounts
	if s.Numbered && node.Gauge == 0 && len(amounts) > 0 && amounts[0].Quantifier == 0 && !amounts[0].Whole && len(node.Opening) == 0 &&
		(slices.Contains([]Role{From, To, At, Via}, phrase.Role) || len(amounts) > 1) {
		// The number is a place, and what follows it is another phrase.
		s.amounts(p, &phrase, amounts[:1])
		phrase.Class = Number
		p.phrases, phrase, amounts = append(p.phrases, phrase), Phrase{}, amounts[1:]
	}
	s.amounts(p, &phrase, amounts)
	s.head(p, &phrase, node)
	if last := len(p.phrases) - 1; last >= 0 && p.phrases[last].lends() && phrase.Role == Bare {
		// "to two of Birch's camps": the role and the count are the camps'.
		owner := &p.phrases[last]
		phrase.Definite = phrase.Definite || owner.Class != ""
		if phrase.Role = owner.Role; phrase.Amount == Unstated {
			phrase.Amount, phrase.Count, phrase.Article, owner.Amount, owner.Count = owner.Amount, owner.Count, owner.Article, Unstated, 0
		}
		if owner.Role = Of; owner.Class == "" {
			p.phrases = p.phrases[:last]
		}
		owner.Text = strings.TrimSuffix(owner.Text, "'s")
	}
	if node.Owns {
		phrase.Text += "'s"
	}
	p.excepts = p.excepts || phrase.known() && !phrase.Foreign && (p.after.has("not") || p.verb.tag == 0 && p.before.has("not"))
	p.phrases = append(p.phrases, phrase)
}

// lends reports whether the phrase's role and count belong to the next one.
func (p Phrase) lends() bool {
	return p.Class == "" || strings.HasSuffix(p.Text, "'s") && p.Class != Coined || p.Class == Tile && p.Amount != Unstated
}

func (s *shaper) determine(p *piece, phrase *Phrase, determiners []ref) {
	for _, r := range determiners {
		t := s.token(r)
		p.cover(t)
		phrase.Ours, phrase.Theirs, phrase.Each = phrase.Ours || t.value == "ours", phrase.Theirs || t.value == "theirs", phrase.Each || t.value == "each"
		phrase.Definite = phrase.Definite || t.value == "the" || t.value == "ours" || t.value == "theirs"
		if t.value == "a" && phrase.Amount == Unstated {
			phrase.Amount, phrase.Count, phrase.Article = Exactly, 1, true
		}
	}
}

func (s *shaper) amounts(p *piece, phrase *Phrase, amounts []amountNode) {
	for i, node := range amounts {
		quantifier, number, upto := s.token(node.Quantifier), s.token(node.Number), s.token(node.Upto)
		for _, t := range []token{quantifier, number, upto} {
			if p.cover(t); t.tag != 0 {
				phrase.Text = strings.TrimSpace(phrase.Text + " " + s.source(t.span))
			}
		}
		switch {
		case i > 0 && amounts[i-1].Whole:
			phrase.Upto = number.number
		case i > 0 && phrase.Count > 0 && number.tag != 0:
			phrase.Amount, phrase.Upto = Range, number.number
		case upto.tag != 0:
			phrase.Amount, phrase.Count, phrase.Upto = Range, number.number, upto.number
		case quantifier.value == "both":
			phrase.Amount, phrase.Count, phrase.Article = All, 2, false
		case quantifier.tag != 0:
			phrase.Amount, phrase.Count, phrase.Article = Amount(quantifier.value), max(number.number, phrase.Count*min(i, 1)), false
		default:
			phrase.Amount, phrase.Count, phrase.Article = Exactly, number.number, false
		}
		s.determine(p, phrase, node.Closing)
	}
}

func (s *shaper) head(p *piece, phrase *Phrase, node *phraseNode) {
	var words []string
	span, head := s.token(node.Head).span, s.token(node.Head)
	for i, r := range node.Words {
		t := s.token(r)
		if p.cover(t); i == 0 {
			span.Start = t.span.Start
		}
		if noun := phrase.Role != Bare || len(node.Opening) > 0 || i > 0; p.doing == "" && !noun && t.form != pastForm {
			p.doing = cmp.Or(t.value, "common")
		}
		span.End, words = max(span.End, t.span.End), append(words, s.source(t.span))
	}
	p.cover(head)
	switch gauge := s.token(node.Gauge); {
	case gauge.tag != 0:
		phrase.Class, phrase.Text = Class(gauge.value), s.source(gauge.span)+" "+phrase.Text
	case head.tag != 0:
		phrase.Meaning, phrase.Others, phrase.Extra = head.meanings[0], head.meanings[1:], words
		phrase.Text, phrase.Corrected, phrase.Fresh = s.source(span), head.corrected, head.fresh
		phrase.Short = head.weak && !head.term
		if head.number > 0 || head.names(Money, Progress) {
			phrase.Count, phrase.Upto, phrase.Article = head.number, head.upto, false
		}
		if head.corrected && len(head.meanings) == 1 {
			p.typos = append(p.typos, Correction{s.source(head.span), phrase.Name})
		}
	case words != nil:
		phrase.Class, phrase.Text = Unknown, s.source(span)
	case len(node.Amounts) > 0 && phrase.Amount != Unstated:
		phrase.Class = Number
	}
}
