package grammar

// Most lists of orders have neither a heading nor bullets. What stands among plain
// orders is therefore judged again, as an item of a list would be.

import (
	"cmp"
	"slices"
)

const longestPlainRow = 40 // atoms

// askAsItem gives a stray the question that the sentence would raise in a list, if any.
func (s stray) askAsItem(found *find) {
	if !s.mayBeItem() {
		return
	}
	item := *s.trial
	item.item, item.tokens = true, slices.Clone(s.tokens)
	s.f.infer(&item)
	kept := slices.DeleteFunc(s.f.orders(&item, s.at, true), func(c *candidate) bool { return c.past() && !s.sole })
	if len(kept) == 0 && s.sole {
		kept = s.f.suspected(&item, s.at)
	} else if len(kept) == 0 && !s.question && !s.tokens.states() && !s.aboutOthers() && !s.denied() {
		kept = s.f.suggested(&item)
	}
	if len(kept) == 0 || found.Clauses[0].Why == "" && s.onlyTalk(kept[0]) {
		return
	}
	c := kept[0]
	if found.pointed = s.pointed(c); !found.pointed && s.at.isParagraph() && len(s.at.atoms) >= longestPlainRow && !c.commands() {
		return
	}
	found.slight = found.Clauses[0].Why == "" && !c.standsOut()
	found.firm = found.firm || s.label == editHead && !found.slight
	found.Clauses[0] = Clause{Source: found.Clauses[0].Source, Verb: c.Verb, Said: c.Said, Also: c.Also, Phrases: c.Phrases, Why: cmp.Or(c.Why, orRemark)}
}

// mayBeItem reports whether a sentence outside any list is short and plain enough to belong to one.
func (s stray) mayBeItem() bool {
	remarks := s.aside || s.label == remarkHead || s.f.section.kind == remarkHead || s.cued(edited) && s.label == editHead
	chats := s.exclaims || s.opensWith(chatter) || s.f.talk.musing == s.at.row+1 || s.says("your")
	return !s.item && !remarks && !chats && !s.tokens.onlyPrices() && len(s.atoms) <= longestStray
}

// onlyTalk reports whether a clause that a list would ask about has too little in it
// to be asked about outside one.
func (s stray) onlyTalk(c *candidate) bool {
	ts, verb := s.tokens, s.f.traits(c.Verb)
	placed := slices.ContainsFunc(ts, func(t token) bool { return t.names(Tile, Compass) })
	named := placed || slices.ContainsFunc(ts, s.f.ownUnit) || slices.ContainsFunc(ts, s.f.project)
	switch {
	case ts.last().is(jointTag, "colon"), ts.has(auxTag, "was"), ts.has(auxTag, "can") && !c.marks.has("asking"):
		return true
	case s.cued(tally) && !s.f.buys(ts), c.isBystanders() && !placed:
		return true
	case c.Verb == "":
		return !placed && !ts.imperative()
	}
	return !named && (verb.Loose || !c.acts || s.f.headed || !s.sole && !c.commands() && c.count(Phrase.known) == 0)
}

// isBystanders is true of "The bells of Kesh strike noon": neither who acts nor on what is known.
func (c *candidate) isBystanders() bool {
	first := c.phrase(0)
	return first.Subject && first.Class == Unknown && !first.Ours && c.helpers == nil && c.strange() > 0
}

// pointed reports whether a sentence of story has the player's side, or its units,
// do something of the game's now.
func (s stray) pointed(c *candidate) bool {
	units := slices.ContainsFunc(s.tokens, s.f.ownUnit)
	if s.tokens.narrates() || !s.f.tellsOfNow(s.trial) || s.tokens.has(auxTag, "was", "can") {
		return false
	}
	firm := c.acts && !s.f.traits(c.Verb).Light && !s.f.traits(c.Verb).Loose && c.strange() < 2 && (c.commands() || c.we()) && (c.Also != nil || c.shaped)
	return firm || units && c.Verb != "" && c.count(func(p Phrase) bool { return s.f.isPlace(p) && p.Role == To || isThere(p) }) > 0
}

// standsOut reports whether a clause would be taken for an order even with none around it.
func (c *candidate) standsOut() bool {
	names := c.count(Phrase.known) > c.count(isShort) && (c.ownObjects() > 0 || c.strange() == 0 || c.helpers.has("will"))
	return c.Verb != "" && !c.past() && (c.shaped || c.Why == unknownVerb) && names
}

// alongside adds to the orders of a sentence outside any list those of its other
// clauses that a list would have: "Granary, Banking, and move the Lancers to D4".
func (f *finder) alongside(t *trial, kept []*candidate) []*candidate {
	firm := func(c *candidate) bool {
		return c.Why == "" && c.shaped && !c.past() && (c.acts || c.count(f.isTile) > 0)
	}
	if t.spoken || !slices.ContainsFunc(kept, firm) {
		return kept
	}
	var all []*candidate
	for i, c := range t.candidates {
		switch {
		case slices.Contains(kept, c):
		case c.ruledOut(t) || t.reports(c) || c.past() || c.helpers.has("can") || c.isFlourish() || !f.listable(t, c, i == 0):
			continue
		case c.strange() > 1 || !c.shaped:
			c.Why = cmp.Or(c.Why, orRemark)
		}
		f.doubtVerb(t, c)
		all = append(all, c)
	}
	return all
}

// isFlourish reports whether a clause beside an order names too little, or has too
// many words that are not known, to be another.
func (c *candidate) isFlourish() bool {
	names := c.count(Phrase.known) - c.count(isShort)
	switch {
	case names == 0 && (!c.we() || c.count(isTitled) == 0):
		return true
	case c.Said == "":
		return c.strange() > 1 || !c.shaped && c.count(Phrase.known) < 2
	}
	return !c.shaped && (c.strange() > 1 || !c.acts)
}

// onlyPrices is true of "Upgrade -5", a line of a ledger.
func (ts tokens) onlyPrices() bool {
	return len(ts) == 2 && ts[0].tag == verbTag && ts[1].names(Money)
}
