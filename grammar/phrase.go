package grammar

// A phrase of the syntax tree becomes a Phrase: a role, an amount and a meaning.

import (
	"cmp"
	"slices"
	"strings"
)

// known reports whether the phrase names something in the game.
func (p Phrase) known() bool {
	return p.Class != "" && !slices.Contains([]Class{Unknown, Coined, Number, Money, Turns, Progress, Pronoun, Times}, p.Class)
}

func (s *shaper) phrase(p *piece, node *phraseNode) {
	var phrase Phrase
	for _, r := range node.Roles {
		p.cover(s.token(r))
		if phrase.Role != Near && phrase.Role != From {
			phrase.Role, phrase.Bearing = Role(s.token(r).value), s.bearingOf(s.token(r))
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
	s.spare(p, phrase, amounts)
}

// bearingOf is the direction in a preposition such as "north of", if it has one.
func (s *shaper) bearingOf(t token) string {
	if !t.is(prepTag, "near") {
		return ""
	}
	atoms := scan(s.live, t.span)
	if entries, n := english().words.match(atoms[:max(len(atoms)-1, 0)]); n > 0 && n == len(atoms)-1 && (token{entry: entries[0]}).names(Compass) {
		return entries[0].meanings[0].Name
	}
	return ""
}

// spare adds the two of "all but two Lancers" as a phrase of their own.
func (s *shaper) spare(p *piece, phrase Phrase, amounts []amountNode) {
	for _, amount := range amounts {
		if spared := s.token(amount.Quantifier).number; spared > 0 {
			phrase.Role, phrase.Amount, phrase.Count = Except, Exactly, spared
			p.phrases = append(p.phrases, phrase)
		}
	}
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
