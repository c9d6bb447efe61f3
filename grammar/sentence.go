package grammar

// A row is cut into sentences, and each loses the bullet, number or "Action 2:"
// before it. Speech and bracketed remarks are sentences of their own.

import (
	"slices"
	"strings"
)

// A marker is what stands before a sentence to make it an item of a list.
type marker struct {
	style  string // the same for the items of one list; empty if there is no marker
	slot   bool   // it is numbered
	action bool   // it says "action" or "order"
}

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
	slots int  // the number of the last slot
	bare  bool // slots are numbered with no sign after the number
}

// ordinal is the number that an atom gives a slot: 2, ii, b, two or second.
func (s *splitter) ordinal(atoms []atom, i int) (n int, style string) {
	if i >= len(atoms) {
		return 0, ""
	}
	a := atoms[i]
	if a.kind == digits && len(a.key) < 3 {
		return max(count(a.key), 1), "1"
	}
	if n := slices.Index(romans[:9], a.key); n > 0 {
		return n, "i"
	}
	if len(a.key) == 1 && a.key >= "a" && a.key <= "h" {
		return int(a.key[0]-'a') + 1, "a"
	}
	if entries, _ := english().words.match(atoms[i : i+1]); entries != nil && (entries[0].tag == numberTag || entries[0].tag == ordinalTag) && a.kind == letters {
		return max(entries[0].number, 1), "one"
	}
	return 0, ""
}

var (
	slotWords  = []string{"action", "actions", "order", "slot", "slots", "step", "act", "item", "decree", "directive", "ap", "priority"}
	slotLeads  = []string{"free", "bonus", "extra", "last", "final", "my", "our", "for", "as", "with", "the", "and", "main", "next", "primary", "secondary", "tertiary"}
	slotEnds   = []string{".", ")", ":", "-", "…", "/", ">", ",", "|"}
	bulletKeys = []string{"-", "…", ">", "+", "|", "#", ".", ":", "/", ")", ","}
)

// unmark takes the markers off the front of a sentence.
func (s *splitter) unmark(atoms []atom) (m marker, rest []atom) {
	for range 8 {
		n, found := s.oneMarker(atoms, m.slot)
		if n == 0 || n >= len(atoms) && !found.action {
			break
		}
		m = marker{style: m.style + found.style, slot: m.slot || found.slot, action: m.action || found.action}
		atoms = atoms[min(n, len(atoms)):]
	}
	return m, atoms
}

func (s *splitter) oneMarker(atoms []atom, numbered bool) (int, marker) {
	key := keyAt(atoms, 0)
	if n := s.actionMarker(atoms); n > 0 {
		return n, marker{style: "action", slot: true, action: true}
	}
	if n, style := s.slotMarker(atoms); n > 0 && (!numbered || style == "1" && keyAt(atoms, n-1) == ")") {
		return n, marker{style: style, slot: true}
	}
	switch {
	case key == "(" && keyAt(atoms, 1) == "x" && keyAt(atoms, 2) == ")":
		return 3, marker{style: "x"}
	case key == "(" && keyAt(atoms, 1) == ")", key == "free" && slices.Contains(slotEnds, keyAt(atoms, 1)):
		return 2, marker{style: "-"}
	case slices.Contains(bulletKeys, key):
		if _, n := s.words.match(atoms); n == 0 {
			return 1, marker{style: key}
		}
	}
	return 0, marker{}
}

// numbers reads "2", "2-3" or "#1, #2" at i, and gives where it ends.
func (s *splitter) numbers(atoms []atom, i int) (end, last int, style string) {
	for end = i; ; {
		if keyAt(atoms, i) == "#" {
			i++
		}
		n, kind := s.ordinal(atoms, i)
		if n == 0 || style != "" && (kind != style || n <= last || n > last+3) {
			return end, last, style
		}
		if end, last, style = i+1, n, kind; gluedAt(atoms, end) && slices.Contains([]string{"st", "nd", "rd", "th"}, keyAt(atoms, end)) {
			end++
		}
		joint := keyAt(atoms, end)
		if !slices.Contains([]string{"-", ",", "&", "+", "and", "/"}, joint) || joint == "-" && !gluedAt(atoms, end+1) || n > 5 {
			return end, last, style
		}
		i = end + 1
	}
}

// actionMarker is the length of "Action 2:", "Third action -" or "Free action:".
func (s *splitter) actionMarker(atoms []atom) int {
	if keyAt(atoms, 0) == "a" && gluedAt(atoms, 1) && kindAt(atoms, 1, digits) && slices.Contains(slotEnds[:4], keyAt(atoms, 2)) && count(atoms[1].key) == s.slots+1 {
		s.slots++
		return 3
	}
	i := 0
	for i < 3 && slices.Contains(slotLeads, keyAt(atoms, i)) {
		i++
	}
	i, before, _ := s.numbers(atoms, i)
	word := keyAt(atoms, i)
	if !slices.Contains(slotWords, word) {
		return 0
	}
	end, after, _ := s.numbers(atoms, i+1)
	if keyAt(atoms, end) == "(" && keyAt(atoms, end+2) == ")" {
		end += 3
	}
	switch {
	case after == 0 && strings.HasSuffix(word, "s"), after == 0 && before == 0 && end+1 >= len(atoms):
		return 0
	case slices.Contains(slotEnds, keyAt(atoms, end)):
		end++
	case after == 0 && (i == 0 || word != "action") || word == "order" && end < len(atoms):
		return 0
	}
	s.slots = max(before, after, s.slots)
	return end
}

// slotMarker is the length of "2.", "(ii)", "b)" or "Third:".
func (s *splitter) slotMarker(atoms []atom) (int, string) {
	i := 0
	if keyAt(atoms, 0) == "(" {
		i++
	}
	end, n, style := s.numbers(atoms, i)
	closing := keyAt(atoms, end)
	inTurn := n == 1 || n == s.slots+1
	if _, tile := s.tileAt(atoms, i, false); tile > 0 && (i == 1 || end == 1 || !slices.Contains([]string{".", ")", ":"}, closing)) || n == 0 {
		return 0, ""
	}
	switch {
	case i == 1 && closing != ")", closing == "," && (style != "one" || !inTurn), s.figure(atoms, end, inTurn):
		return 0, ""
	case slices.Contains(slotEnds, closing):
		end++
	case s.Numbered, style != "1", keyAt(atoms, 0) != "#" && !s.commandAt(atoms, end) && (!s.bare || !inTurn):
		return 0, ""
	}
	s.slots = n
	return end, style
}

// figure reports whether the number before end is part of the text: a decimal
// or, where places have numbers, the start of "12 > 13".
func (s *splitter) figure(atoms []atom, end int, inTurn bool) bool {
	closing, more := keyAt(atoms, end), kindAt(atoms, end+1, digits)
	if closing == "." {
		return more && gluedAt(atoms, end+1) && !inTurn
	}
	return s.Numbered && closing != ")" && (!inTurn || closing == ">" || closing == "to" || more && closing != ":")
}

func (s *splitter) commandAt(atoms []atom, i int) bool {
	entries, _ := s.lookUp(atoms[i:])
	return entries != nil && entries[0].tag == verbTag && entries[0].form == plainForm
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
	if n := len(s.atoms); s.question && kindAt(s.atoms, n-1, digits) && !s.atoms[n-1].glued && slices.ContainsFunc(s.atoms[max(0, n-3):], func(a atom) bool { return a.key == "-" || a.key == "cost" || a.key == "costs" }) {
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
		case a.key == "." && (s.abbreviated(atoms, i) || gluedAt(atoms, i+1) && !titled(text[atoms[i+1].span.Start:atoms[i+1].span.End])):
		default:
			return i + 1
		}
	}
	return len(atoms)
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

// speech reports whether a quotation mark opens speech, not a name.
func speech(atoms []atom) bool {
	n := slices.IndexFunc(atoms[1:min(len(atoms), 12)], func(a atom) bool { return a.key == `"` })
	return n < 0 && len(atoms) > 1 && atoms[1].glued || n > 6 || n > 2 && strings.Contains("!?", atoms[n].key)
}

func (s *splitter) abbreviated(atoms []atom, dot int) bool {
	if dot == 0 || atoms[dot-1].key == "no" && !kindAt(atoms, dot+1, digits) {
		return false
	}
	_, n := s.lookUp(atoms[dot-1:])
	return n > 1
}
