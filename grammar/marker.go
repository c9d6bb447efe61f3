package grammar

// The bullets, numbers and slots that make a sentence an item of a list.

import (
	"slices"
	"strings"
)

// A marker is what stands before a sentence to make it an item of a list.
type marker struct {
	style  string // the same for the items of one list; empty if there is no marker
	slot   bool   // it is numbered
	action bool   // it says "action" or "order"
	slots  int    // how many it fills, if more than one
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
	slotWords  = []string{"action", "actions", "order", "slot", "slots", "step", "phase", "act", "item", "decree", "directive", "ap", "priority"}
	slotLeads  = []string{"free", "bonus", "extra", "last", "final", "my", "our", "for", "as", "with", "the", "and", "main", "next", "primary", "secondary", "tertiary", "major", "minor", "all"}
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
		m = marker{style: m.style + found.style, slot: m.slot || found.slot, action: m.action || found.action, slots: m.slots}
		if found.slot {
			m.slots = s.slotsIn(atoms[:min(n, len(atoms))])
		}
		atoms = atoms[min(n, len(atoms)):]
	}
	return m, atoms
}

func (s *splitter) oneMarker(atoms []atom, numbered bool) (int, marker) {
	key := keyAt(atoms, 0)
	if n := s.actionMarker(atoms); n > 0 {
		return n, marker{style: "action", slot: true, action: true}
	}
	if n := s.spokenSlot(atoms); n > 0 {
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

// slotsIn counts the slots of "2-3", "Actions 1 and 2" or "All three actions".
func (s *splitter) slotsIn(marker []atom) int {
	if n, _ := s.ordinal(marker, 1); keyAt(marker, 0) == "all" {
		return n
	}
	for i := range marker {
		if first, _ := s.ordinal(marker, i); first > 0 {
			_, last, _ := s.numbers(marker, i)
			s.outOf = s.outOf || keyAt(marker, i+1) == "/" && first == 1 && last > 2
			if keyAt(marker, i+1) == "/" && (keyAt(marker, 0) == "(" || s.outOf) || keyAt(marker, i+1) == "." {
				return 1 // "(2/3)" is the second of three
			}
			if keyAt(marker, i+1) == "-" || last == first {
				return last - first + 1
			}
			return len(slices.DeleteFunc(slices.Clone(marker[i:]), func(a atom) bool { n, _ := s.ordinal([]atom{a}, 0); return n == 0 }))
		}
	}
	return 0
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
		if style == "i" && n < 3 && joint == romans[n+1] && keyAt(atoms, end+1) == "." { // "I-II." has lost its hyphen
			i = end
			continue
		}
		if !slices.Contains([]string{"-", ",", "&", "+", "and", "/"}, joint) || joint == "-" && !gluedAt(atoms, end+1) || n > 5 {
			return end, last, style
		}
		i = end + 1
	}
}

// actionMarker is the length of "Action 2:", "Third action -" or "Free action:".
func (s *splitter) actionMarker(atoms []atom) int {
	if n := s.letteredSlot(atoms); n > 0 {
		s.slots++
		return n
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
	case after == 0 && strings.HasSuffix(word, "s") && (keyAt(atoms, 0) != "all" || before == 0), after == 0 && before == 0 && end+1 >= len(atoms):
		return 0
	case slices.Contains(slotEnds, keyAt(atoms, end)):
		end++
	case after == 0 && (i == 0 || word != "action") || word == "order" && end < len(atoms):
		return 0
	}
	s.slots = max(before, after, s.slots)
	return end
}

// letteredSlot is the length of "A2:", which is no tile if it is the next slot.
func (s *splitter) letteredSlot(atoms []atom) int {
	switch {
	case !isLettered(atoms, s.slots+1):
		return 0
	case atoms[0].key == "(":
		return map[bool]int{true: 4}[s.lettered && keyAt(atoms, 3) == ")"]
	case slices.Contains(slotEnds[:4], keyAt(atoms, 2)):
		return 3
	case s.lettered:
		return 2
	}
	return 0
}

func isLettered(atoms []atom, slot int) bool {
	if keyAt(atoms, 0) == "(" {
		atoms = atoms[1:]
	}
	return keyAt(atoms, 0) == "a" && gluedAt(atoms, 1) && kindAt(atoms, 1, digits) && count(atoms[1].key) == slot && keyAt(atoms, 2) != ">" && keyAt(atoms, 2) != "to"
}

// spokenSlot is the length of "For my second," or "My third is", once the slot
// before it has been given.
func (s *splitter) spokenSlot(atoms []atom) int {
	i := 0
	for i < 3 && slices.Contains(slotLeads, keyAt(atoms, i)) {
		i++
	}
	n, style := s.ordinal(atoms, i)
	if i == 0 || style != "one" || n != s.slots+1 || n == 1 {
		return 0
	}
	switch keyAt(atoms, i+1) {
	case ",", ":", "is":
		s.slots = n
		return i + 2
	case "i", "we", "they":
		s.slots = n
		return i + 1
	}
	return 0
}

// slotMarker is the length of "2.", "(ii)", "b)" or "Third:".
func (s *splitter) slotMarker(atoms []atom) (int, string) {
	i := 0
	if keyAt(atoms, 0) == "(" {
		i++
	}
	if n := s.longSlot(atoms); n > 0 {
		return n, "1"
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
	s.slots, s.bracketed = n, i == 1
	return end, style
}

// longSlot is the length of "No. 2:" or of "4.2" before a command.
func (s *splitter) longSlot(atoms []atom) int {
	if keyAt(atoms, 1) != "." || !kindAt(atoms, 2, digits) || s.Numbered {
		return 0
	}
	switch {
	case atoms[0].key == "no" && slices.Contains(slotEnds, keyAt(atoms, 3)):
		return 4
	case atoms[0].kind == digits && atoms[2].glued && len(atoms) > 3 && s.commandAt(atoms, 3):
		return 3
	}
	return 0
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
