package grammar

// "Government: Monarchy" is an order in a list of orders, and a plain fact in the
// block of figures that many players put above or below one.

import (
	"slices"
	"strings"
)

const orStatus = "it may be an order, or only say how things stand"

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
	labelled := c.label || !c.acts && c.Said != "" && c.t.tokens.has(jointTag, "colon")
	switch {
	case verb == nil || c.Also != nil || c.t.slot || changes:
		return notEntry
	case c.Said == "" && !c.listing && c.t.tokens.at(1).tag == openTag && c.f.hinted(c.Phrases) == "":
		return factEntry // "Kesh (level 2, B2)"
	case !labelled:
		return notEntry
	case c.f.section.kind == rosterHead, c.form == nounForm && verb.Coins != nil && verb.Implied == nil && !verb.Sheet, c.form != plainForm && (!verb.Topic || verb.Coins != nil) && strings.HasSuffix(strings.ToLower(c.Said), "s"):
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
	first, list := -1, false // the first paragraph of orders, and whether any is a list
	for _, found := range f.finds {
		if found.entry == notEntry && found.standing >= bare && found.Clauses[0].Verb != "" || f.status[found.paragraph] == ordersHead {
			ordering[found.paragraph], list = true, list || f.headed || found.standing == inList && found.Clauses[0].Slot
			if first < 0 {
				first = found.paragraph
			}
		}
		if found.entry == factEntry {
			facts[found.paragraph] += max(1, strings.Count(f.live[found.Span.Start:found.Span.End], ":"))
		}
	}
	if first < 0 {
		return
	}
	f.finds = slices.DeleteFunc(f.finds, func(found *find) bool {
		p := found.paragraph
		return found.entry != notEntry && !ordering[p] && f.onlyStatus(found, p < first && list, facts[p] > 1)
	})
}

// onlyStatus judges an entry that stands apart from the orders: above their list
// or not, and with other facts or not.
func (f *finder) onlyStatus(found *find, above, accompanied bool) bool {
	fact, status := found.entry == factEntry, f.status[found.paragraph]
	if fact && (status == rosterHead || accompanied && (above || status != "") || status != "" && !f.verbs[found.Clauses[0].Verb].Topic) {
		f.paint(found.Span, listed)
		return true
	}
	if c := &found.Clauses[0]; !c.Relisted && (fact && (above || accompanied || status != "" || c.Said == "") || status == rosterHead || above && accompanied) {
		c.Why = orStatus
	}
	return false
}
