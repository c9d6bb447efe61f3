package grammar

// "Government: Monarchy" is an order in a list of orders, and a plain fact in the
// block of figures that many players put above or below one.

import (
	"slices"
	"strings"
)

// An entryKind says whether a find has the form "Label: name".
type entryKind uint8

const (
	notEntry  entryKind = iota
	deedEntry           // "Research: Banking", which is more often an order
	factEntry           // "Government: Monarchy", "Mines: C2"
)

func (c claim) entryKind() entryKind {
	verb := c.f.verbs[c.Verb]
	changes := c.t.tokens[0].fresh || c.t.says("new", "change") || c.count(func(p Phrase) bool { return p.Role == To || p.Role == Instead }) > 0
	switch {
	case verb == nil || !c.label || c.Also != nil || c.t.slot || changes:
		return notEntry
	case c.f.section.kind == rosterHead, c.form == nounForm && verb.Coins != nil && verb.Hints == nil && !verb.Sheet, c.form != plainForm && strings.HasSuffix(c.Said, "s"):
		return factEntry
	}
	return deedEntry
}

// noteStatus notes a paragraph that has a row such as "Population: 16".
func (f *finder) noteStatus(t *trial) {
	switch {
	case f.section.lists() && f.section.rows <= 1:
		f.status[f.paragraph] = ordersHead
	case f.status[f.paragraph] == ordersHead:
	case t.label == rosterHead, f.section.kind == rosterHead, f.section.sheet:
		f.status[f.paragraph] = rosterHead
	case t.label == ledgerHead && f.status[f.paragraph] == "":
		f.status[f.paragraph] = ledgerHead
	}
}

// dropStatus takes out the entries of status blocks, in a post that has orders
// elsewhere. An entry that could be either is asked about.
func (f *finder) dropStatus() {
	ordering, facts := map[int]bool{}, map[int]int{}
	first := -1 // the first paragraph of orders
	for _, found := range f.finds {
		if found.entry == notEntry && found.standing >= bare && found.Clauses[0].Verb != "" || f.status[found.paragraph] == ordersHead {
			if ordering[found.paragraph] = true; first < 0 {
				first = found.paragraph
			}
		}
		if found.entry == factEntry {
			facts[found.paragraph] += len(found.Clauses)
		}
	}
	f.finds = slices.DeleteFunc(f.finds, func(found *find) bool {
		p := found.paragraph
		if first < 0 || found.entry == notEntry || ordering[p] {
			return false
		}
		header := p < first && (f.headed || facts[p] > 1)
		switch fact := found.entry == factEntry; {
		case fact && (f.status[p] != "" || header && (facts[p] > 1 || !f.verbs[found.Clauses[0].Verb].Topic)):
			f.paint(found.Span, listed)
			return true
		case fact && header, f.status[p] == rosterHead && !found.Clauses[0].Relisted:
			found.Clauses[0].Why = "it may be an order, or only say how things stand"
		}
		return false
	})
}
