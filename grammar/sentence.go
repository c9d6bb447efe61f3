package grammar

// A row is cut into sentences, and each loses the bullet, number or "Action 2:"
// before it. Speech and bracketed remarks are sentences of their own.

import (
	"slices"
	"strings"
)

type sentence struct {
	marker
	atoms    []atom
	span     Span
	spoken   bool
	aside    bool // it is all in brackets
	question bool
	exclaims bool
}

type splitter struct {
	*Grammar
	slots     int  // the number of the last slot
	bare      bool // slots are numbered with no sign after the number
	lettered  bool // slots are "A1", "A2", with no sign after them
	outOf     bool // the first slot was written "1/3", so "2/3" is the second of three
	bracketed bool // the last slot was written "(1)"
}

// split cuts a row's atoms into sentences.
func (s *splitter) split(atoms []atom, text string) []sentence {
	var sentences []sentence
	for len(atoms) > 0 {
		start := atoms[0].span.Start
		m, rest := s.unmark(atoms)
		if len(sentences) > 0 && !m.action && m.style != "1" {
			m = marker{}
		}
		n, inner := s.enclosed(rest, len(sentences) == 0 && m.style != "")
		if inner == nil {
			n = s.sentenceEnd(rest, text)
			sentences = append(sentences, closeSentence(sentence{marker: m, atoms: rest[:n], span: Span{start, atoms[len(atoms)-len(rest)+n-1].span.End}}))
		}
		for i, part := range s.split(inner, text) {
			if i == 0 {
				part.marker, part.span.Start = m, start
			}
			part.aside, part.spoken = part.aside || rest[0].key == "(", part.spoken || rest[0].key == `"` && (m.style == "" || n < len(rest))
			sentences = append(sentences, part)
		}
		if inner != nil {
			sentences[len(sentences)-1].span.End = rest[n-1].span.End
		}
		atoms = rest[n:]
	}
	return sentences
}

func closeSentence(s sentence) sentence {
	for n := len(s.atoms); n > 0 && s.atoms[n-1].kind == sign && strings.Contains(".!?…,;", s.atoms[n-1].key); n-- {
		key := s.atoms[n-1].key
		s.question, s.exclaims = s.question || key == "?", s.exclaims || key == "!"
		s.atoms = s.atoms[:n-1]
	}
	if entries, _ := english().words.match(s.atoms[max(len(s.atoms)-1, 0):]); kindAt(s.atoms, len(s.atoms)-2, digits) && len(s.atoms) > 3 && entries != nil && entries[0].value == "money" && kindAt(s.atoms, len(s.atoms)-3, sign) {
		s.question = false // only the price is in doubt
	}
	if n := len(s.atoms); s.question && kindAt(s.atoms, n-1, digits) && !s.atoms[n-1].glued && slices.ContainsFunc(s.atoms[max(0, n-3):], func(a atom) bool { return a.key == "-" || a.key == "…" || a.key == "cost" || a.key == "costs" }) {
		s.question = false // only the price is in doubt
	}
	return s
}

// longestEnclosure bounds the search for the end of a bracket or of speech.
const longestEnclosure = 600

// enclosed finds speech or a remark in brackets that starts the atoms and is
// not the first part of a sentence. It gives its length and what is inside.
func (s *splitter) enclosed(atoms []atom, item bool) (int, []atom) {
	window := atoms[:min(len(atoms), longestEnclosure)]
	switch keyAt(atoms, 0) {
	case `"`:
		n := slices.IndexFunc(window[1:], func(a atom) bool { return a.key == `"` }) + 1
		if n == 0 {
			n = len(window)
		}
		if n > 1 && (n > 6 || window[n-1].kind == sign || n+1 >= len(atoms) && !item || keyAt(atoms, n+1) == ",") {
			return min(n+1, len(window)), window[1:n]
		}
	case "(":
		depth, outer := 0, 1
		for keyAt(atoms, outer) == "(" {
			outer++
		}
		for n, a := range window {
			depth += map[string]int{"(": 1, ")": -1}[a.key]
			if depth > 0 {
				continue
			}
			inner := slices.DeleteFunc(slices.Clone(window[:n]), func(a atom) bool { return a.key == "(" || a.key == ")" })
			if len(inner) > 0 && (outer > 1 || n+1 == len(atoms) || keyAt(atoms, n+1) == "." || len(inner) > 5) {
				return n + 1, inner
			}
			break
		}
	}
	return 0, nil
}

func (s *splitter) sentenceEnd(atoms []atom, text string) int {
	depth, quoting := 0, false
	for i, a := range atoms {
		switch {
		case a.kind == digits && depth == 0 && s.startsSlot(atoms, i):
			return i
		case a.kind != sign:
		case a.key == "(" && depth == 0 && s.startsBracketedSlot(atoms, i):
			return i
		case a.key == "(":
			depth++
		case a.key == ")":
			depth = max(depth-1, 0)
		case a.key == `"`:
			if quoting = !quoting; quoting && i > 0 && depth == 0 && speech(atoms[i:]) {
				return i
			}
		case depth > 0 && i < longestEnclosure, !strings.Contains(".!?", a.key):
		case keyAt(atoms, i+1) == `"` && quoting:
			return i + 2
		case i+1 < len(atoms) && strings.Contains(".!?", atoms[i+1].key):
		case a.key == "." && s.innerStop(atoms, i, text):
		default:
			return i + 1
		}
	}
	return len(atoms)
}

// innerStop reports whether the full stop at i ends an abbreviation, or stands inside a word or number.
func (s *splitter) innerStop(atoms []atom, i int, text string) bool {
	return s.abbreviated(atoms, i) || gluedAt(atoms, i+1) && !titled(text[atoms[i+1].span.Start:atoms[i+1].span.End])
}

// startsSlot reports whether a number within a row begins the next item.
func (s *splitter) startsSlot(atoms []atom, i int) bool {
	inTurn := s.slots > 0 && count(atoms[i].key) == s.slots+1 || atoms[i].key == "1" && keyAt(atoms, i+1) == ")"
	if i < 2 || atoms[i].glued || !inTurn {
		return false
	}
	entries, _ := s.lookUp(atoms[i-1 : i])
	return kindAt(atoms, i+2, letters) && (keyAt(atoms, i+1) == ")" || keyAt(atoms, i+1) == "." && !s.Numbered && (entries == nil || entries[0].tag == nameTag))
}

// startsBracketedSlot is true of "(2)" in "(1) upgrade Kesh (2) mine C2".
func (s *splitter) startsBracketedSlot(atoms []atom, i int) bool {
	return s.bracketed && i > 0 && kindAt(atoms, i+1, digits) && count(atoms[i+1].key) == s.slots+1 && keyAt(atoms, i+2) == ")" && kindAt(atoms, i+3, letters)
}

// speech reports whether a quotation mark opens speech, not a name.
func speech(atoms []atom) bool {
	n := slices.IndexFunc(atoms[1:min(len(atoms), 12)], func(a atom) bool { return a.key == `"` })
	return n < 0 && len(atoms) > 1 && atoms[1].glued || n > 6 || n > 2 && strings.Contains("!?", atoms[n].key)
}

func (s *splitter) abbreviated(atoms []atom, dot int) bool {
	if keyAt(atoms, dot-2) == "." && gluedAt(atoms, dot-1) {
		if _, n := s.lookUp(atoms[max(dot-3, 0):]); n > 3 {
			return true // the second stop of "i.e."
		}
	}
	if dot == 0 || atoms[dot-1].key == "no" && !kindAt(atoms, dot+1, digits) {
		return false
	}
	_, n := s.lookUp(atoms[dot-1:])
	return n > 1
}
