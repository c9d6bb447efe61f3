package grammar

// The net under the other tests. A sentence that gave no order is still put to
// the GM if it stands among orders, is about the position, and is not plainly
// something else.

import "slices"

const (
	unknownWording = "it may be an order, but its wording is not one that this game knows"
	longestStray   = 24 // atoms
)

// A stray is a sentence in which no order was found.
type stray struct {
	*trial
	f  *finder
	at place
}

// stray records the sentence as a question, if the net catches it.
func (f *finder) stray(t *trial, at place) {
	s := stray{trial: t, f: f, at: at}
	if len(t.tokens) == 0 || s.setApart() {
		return
	}
	found := &find{Line: Line{Span: t.span}, row: at.row, group: f.group, gap: at.gap && t.leading, whole: len(at.sentences) < 3}
	why := unknownWording
	switch {
	case s.contingent():
		why, found.contingent, found.firm = conditional, true, s.belowOrders() && len(at.sentences) < 3
	case s.requests():
		why = "it ends with a question mark"
	case s.commandsInList():
		found.firm = true
	case s.plainlyElse():
		why = ""
	case s.listsOrder(), s.belowOrders() && len(at.sentences) == 1 && s.directs():
		found.firm, found.exact = true, t.action
	case s.tellsDeed():
		why, found.told = onlyStory, true
	case !s.directs() && !s.commandsAmongOrders() && !s.labelsOrder() && !s.curtOrder():
		why = ""
	}
	found.Clauses = []Clause{{Source: f.source(t.span), Why: why}}
	if why == "" || why == unknownWording {
		s.askAsItem(found)
	}
	if found.Clauses[0].Why != "" {
		f.strays = append(f.strays, found)
	}
}

// setApart is true of speech, and of what stands under a heading for other things.
func (s stray) setApart() bool {
	apart := []cue{rosterHead, ledgerHead, plansHead, storyHead}
	return s.spoken || slices.Contains(apart, s.label) || slices.Contains(apart, s.f.section.kind) || s.f.section.elsewhere ||
		s.cued(hearsay, passing, postponed, storyOnly) || s.tokens.has(markTag, "later", "earlier", "turn") && !s.tokens.has(markTag, "now")
}

// belowOrders reports whether an order stands at most two rows above.
func (s stray) belowOrders() bool {
	last := s.f.lastFind()
	return last != nil && (last.standing >= alone && last.row >= s.at.row-2 || s.f.underOrder(s.trial, s.at))
}

// contingent is true of "If they come north, the Lancers fall back": the player's
// own side acts, under a condition.
func (s stray) contingent() bool {
	conditions := s.tokens.has(openerTag, "if") || s.tokens[0].key == "should" || s.tokens[0].key == "when" && s.belowOrders()
	if conditions && s.tokens[0].key == "when" && s.tokens.has(verbTag) && s.f.justOrdered(s.trial) && s.f.section.lists() && !s.tokens.narrates() {
		return true
	}
	if !conditions || s.question || s.tokens.has(markTag, "later") && !s.item || s.cued(wondering) && s.tokens[0].key != "should" || s.tokens.has(auxTag, "was", "can") && !s.item || s.tokens.narrates() && !s.item {
		return false
	}
	return !s.says("you", "your") && (s.item || s.anchored()) && slices.ContainsFunc(s.pieces, s.ownDeed)
}

// anchored reports whether it names anything, or points at something named above.
func (s stray) anchored() bool {
	return slices.ContainsFunc(s.tokens, token.thing) || s.says("it", "them")
}

// ownDeed reports whether a piece has the player's side carry out an order.
func (s stray) ownDeed(p piece) bool {
	verb := s.f.verbs[Verb(p.verb.value)]
	if verb == nil || !p.acts {
		return false
	}
	own := p.helpers.has("will") && s.says("we", "i") || slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.Role == Bare && (q.Name == "we" || s.f.countable(q) && !q.Foreign) })
	own = own || p.opener == "" && p.curt() && s.sole && s.belowOrders()
	return s.item && !verb.Light || (p.opener == "" || p.helpers.has("will")) && own && (!verb.Light || s.f.complete(verb.Verb, p.phrases))
}

// commandsInList reports whether an item opens with an order's verb, whatever follows.
func (s stray) commandsInList() bool {
	first := s.tokens[0]
	opens := first.tag == verbTag && first.form == plainForm && !s.f.verbs[Verb(first.value)].Light || s.atoms[0].key == "spend" && slices.ContainsFunc(s.tokens, s.f.ownUnit)
	wants := first.fresh && (s.f.unit(first) || first.tag == verbTag) || first.key == "new" && first.tag == verbTag // "More troops", "New town"
	return s.item && (opens && len(s.tokens) > 2 || wants) && !s.question && !s.cued(chatter) && !s.tokens.has(markTag, "nothing", "ongoing") && !s.tokens.has(jointTag, "colon")
}

// requests is true of "Can I get a Granary in Kesh?" in a list of orders.
func (s stray) requests() bool {
	return s.item && s.question && s.tokens.begs() && s.concerns()
}

// plainlyElse is true of a question, a remark, news, a refusal, a sum or a roster.
func (s stray) plainlyElse() bool {
	ts := s.tokens
	switch {
	case s.question, s.aside, s.label == remarkHead, s.f.section.kind == remarkHead, s.cued(edited) && s.label == editHead, len(s.atoms) > longestStray:
		return true
	case ts.has(markTag, "ongoing") || s.denied() || ts.has(auxTag, "was", "can"):
		return !s.item || !slices.ContainsFunc(s.candidates, s.affirms)
	case s.cued(tally) && !s.f.buys(ts) && (ts.has(numberTag) || !slices.ContainsFunc(ts, s.f.unit) && !s.hasVerb()):
		return true
	}
	return !ts.has(wordTag) && !ts.has(verbTag) && !ts.has(auxTag) && !ts.has(prepTag, "to") && !ts.has(markTag, "vague")
}

// affirms reports whether a clause is a command that the "no" before it does not reach.
func (s stray) affirms(c *candidate) bool {
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.span.Start == c.verbAt && t.tag == verbTag })
	turned := s.tokens.at(i-1).is(jointTag, "so", "but") || s.tokens.at(i-2).is(jointTag, "so", "but") && s.tokens.at(i-1).tag != markTag
	return turned && c.acts && c.form == plainForm && !s.f.verbs[Verb(s.tokens[i].value)].Light
}

// hasVerb reports whether some verb in it is one of the game's orders and no mere noun.
func (s stray) hasVerb() bool {
	return slices.ContainsFunc(s.pieces, func(p piece) bool {
		return p.acts && p.verb.tag == verbTag && p.verb.form != pastForm && p.opener == "" && (!s.f.verbs[Verb(p.verb.value)].Light || p.also != nil)
	})
}

// listsOrder reports whether an item has an order's verb or is about the
// position. Another player's doings count only as a numbered or unbroken item.
func (s stray) listsOrder() bool {
	if !s.item || s.plainlyTalk() {
		return false
	}
	own := s.slot || s.f.section.lists() && s.sole && !s.at.gap
	if slices.ContainsFunc(s.candidates, func(c *candidate) bool { return c.others }) || s.aboutOthers() {
		return own && s.tokens.has(verbTag) && s.moreThanNews()
	}
	return s.concerns() || s.cued(henceforth) && slices.ContainsFunc(s.tokens, s.f.orderNoun) || s.f.section.lists() && len(s.atoms) < 4 && !s.exclaims && slices.ContainsFunc(s.tokens, s.f.orderNoun) || s.style != "" && s.passive() || own && (s.hasVerb() || s.tokens.has(verbTag) && !s.exclaims && len(s.atoms) < 10 && slices.ContainsFunc(s.tokens, token.thing))
}

func (s stray) plainlyTalk() bool {
	return s.cued(chatter) && (!s.concerns() || s.style == "") || s.cued(awaits) && s.tokens.has(auxTag, "be") && !s.tokens.has(prepTag)
}

// moreThanNews reports whether an item about someone else may still be the player's order.
func (s stray) moreThanNews() bool {
	noun := slices.ContainsFunc(s.tokens, s.f.orderNoun)
	return !s.tokens.has(auxTag) && !s.tokens.narrates() ||
		s.says("our") && noun && !s.tokens.has(auxTag, "was", "be") ||
		s.slot && !s.tokens.has(auxTag, "was") && (noun || s.action)
}

// orderNoun reports whether a word is the name of a kind of order: "recruitment".
func (f *finder) orderNoun(t token) bool {
	return t.tag == verbTag && t.form == nounForm && !f.traits(Verb(t.value)).Light
}

// passive is true of "the old law is replaced".
func (s stray) passive() bool {
	return slices.ContainsFunc(s.pieces, func(p piece) bool {
		return p.opener == "" && p.acts && p.verb.form == pastForm && p.helpers.has("be") && (!s.f.traits(Verb(p.verb.value)).Loose)
	})
}

// concerns reports whether it names a tile, the player's units, or something to
// be built or learnt.
func (s stray) concerns() bool {
	return !s.aboutOthers() && slices.ContainsFunc(s.tokens, func(t token) bool { return t.names(Tile) || s.f.ownUnit(t) || s.f.project(t) })
}

// aboutOthers reports whether the first name in it is another player's.
func (s stray) aboutOthers() bool {
	i := slices.IndexFunc(s.tokens, token.thing)
	return i >= 0 && s.tokens[i].meanings[0].Foreign && !s.tokens[i].weak && !s.tokens.imperative() && !slices.ContainsFunc(s.tokens, s.f.ownUnit)
}

// directs reports whether it sets units beside a place, or is a command about
// something in the position.
func (s stray) directs() bool {
	ts := s.tokens
	if ts.narrates() || s.aboutOthers() || s.cued(chatter) {
		return false
	}
	tile := slices.ContainsFunc(ts, func(t token) bool { return t.names(Tile) || s.sole && t.names(Compass) && ts.has(numberTag) })
	if ts.imperative() || ts[0].key == "do" && ts.at(1).tag == detTag {
		return tile || slices.ContainsFunc(ts, s.f.project)
	}
	place := tile || s.f.section.lists() && len(s.atoms) < 8 && slices.ContainsFunc(ts, func(t token) bool { return t.thing() && !t.weak && !s.f.unit(t) })
	return place && slices.ContainsFunc(ts, s.f.ownUnit) && (!ts.has(auxTag, "be", "have") || ts.has(prepTag, "to"))
}

// tellsDeed reports whether story in the present sets the player's troops to work
// on a tile, or has the player's side deal with another: "The men at D3 dig
// trenches", "A herald is on his way to Orm".
func (s stray) tellsDeed() bool {
	ts := s.tokens
	if s.item || s.f.Numbered || !s.f.tellsOfNow(s.trial) || s.cued(chatter) || s.f.talk.musing == s.at.row+1 || s.aboutOthers() && !s.hasEnvoy() || ts.has(markTag, "hedge") || ts.has(auxTag, "was") {
		return false
	}
	tile := slices.IndexFunc(ts, func(t token) bool { return t.names(Tile) })
	troops := slices.IndexFunc(ts, func(t token) bool { return s.f.unit(t) && !t.meanings[0].Foreign })
	if tile >= 0 && troops >= 0 && troops < tile {
		// "are wanted at D4" is done to them; "at D3 are bored" only describes them.
		be := slices.IndexFunc(ts, func(t token) bool { return t.is(auxTag, "be", "have") })
		return be < 0 && !ts.narrates() && (ts.has(verbTag) || ts.has(wordTag, "deed") || tile > troops+2) || be >= 0 && be < tile-2 && ts[be].value == "be" && be > troops
	}
	return !ts.narrates() && (s.hasEnvoy() || s.actsAbroad())
}

// hasEnvoy reports whether an order's noun is the subject, bound for another player.
func (s stray) hasEnvoy() bool {
	return slices.ContainsFunc(s.candidates, func(c *candidate) bool {
		return c.shaped && c.form == nounForm && c.verbAt <= s.tokens.at(1).span.Start && c.count(func(p Phrase) bool { return p.Role == To && p.Foreign && !p.Short }) > 0
	})
}

// actsAbroad is true of "We declare war on Orm".
func (s stray) actsAbroad() bool {
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.is(wordTag, "deed") || t.key == "declares" })
	own := i == 1 && (s.tokens[0].key == "we" || s.tokens[0].thing() && !s.tokens[0].meanings[0].Foreign)
	return own && slices.ContainsFunc(s.tokens[i:], func(t token) bool { return t.thing() && !t.weak && t.meanings[0].Foreign })
}

// commandsAmongOrders is true of "Tame a griffin", straight after a command.
func (s stray) commandsAmongOrders() bool {
	last := s.f.lastFind()
	return last != nil && last.standing >= bare && (s.f.justOrdered(s.trial) || s.f.underOrder(s.trial, s.at)) &&
		s.tokens.imperative() && !s.tokens.has(auxTag) && !s.exclaims && !s.cued(chatter, tally) && len(s.atoms) < 7 && s.tokens.at(1).is(detTag, "a")
}

// curtOrder reports whether a row opens with an order's verb or noun, after at
// most an "our": "Halt every project", "Our envoys call on Orm".
func (s stray) curtOrder() bool {
	first := s.tokens[0]
	if first.is(detTag, "ours") {
		first = s.tokens.at(1)
	}
	commands := first.tag == verbTag && first.form == plainForm && (!s.f.traits(Verb(first.value)).Loose || slices.ContainsFunc(s.tokens, func(t token) bool { return t.tag == nameTag && !t.names(Pronoun) }))
	names := first.key == "we" && slices.ContainsFunc(s.tokens, s.f.orderNoun) || s.f.orderNoun(first) && (!s.tokens.has(auxTag) || s.tokens.has(auxTag, "bid", "will")) && slices.ContainsFunc(s.tokens, token.thing)
	return (commands || names) && s.sole && len(s.tokens) > 1 && !s.tokens.onlyPrices() && !s.tokens.last().is(jointTag, "colon") && !s.exclaims && !s.cued(chatter) && !s.tokens.narrates()
}

// labelsOrder is true of a short row such as "New town: somewhere nice", which
// has a label and an order's verb or something new.
func (s stray) labelsOrder() bool {
	ts := s.tokens
	orders := func(t token) bool {
		return t.tag == verbTag && t.form != pastForm && !s.f.traits(Verb(t.value)).Loose && !s.f.traits(Verb(t.value)).Light
	}
	return s.sole && s.label == "" && len(s.atoms) < 16 && ts[:min(len(ts), 3)].has(jointTag, "colon") && !ts.has(auxTag) && !s.f.section.sheet && (ts[0].fresh || ts[0].thing() && slices.ContainsFunc(ts, orders) || s.labelsMatter())
}

// labelsMatter is true of "Shipyard: 1 Gliders, Kesh": an unknown label, and only names after it.
func (s stray) labelsMatter() bool {
	ts := s.tokens
	return len(ts) > 2 && ts[0].tag == wordTag && ts[1].is(jointTag, "colon") && !ts[2:].has(wordTag) && s.concerns()
}

// ownUnit reports whether a word is the full name of some of the player's units.
func (f *finder) ownUnit(t token) bool {
	return f.Counted != nil && f.unit(t) && !t.term && !t.weak && !t.meanings[0].Foreign
}

// project reports whether a word names something that is an order by itself: "Granary".
func (g *Grammar) project(t token) bool {
	return t.thing() && !t.weak && g.isProject(t.meanings[0])
}

func (g *Grammar) isProject(m Meaning) bool { return g.hinted([]Phrase{{Meaning: m}}) != "" }

func (t *trial) says(keys ...string) bool {
	return slices.ContainsFunc(t.tokens, func(t token) bool { return slices.Contains(keys, t.key) })
}

// caught gives the strays that stand among the lines of the post. One that is
// firm does so by its own place.
func (f *finder) caught(lines []*find, all census) []Line {
	best := map[int]standing{} // of the lines in each row
	groups := map[int]bool{}   // that hold a command
	starts := map[int]bool{}   // the rows that are orders, after no gap
	for _, found := range lines {
		best[found.row] = max(best[found.row], found.standing)
		groups[found.group] = groups[found.group] || found.standing >= alone
		starts[found.row] = starts[found.row] || found.standing >= ownLine && !found.gap
	}
	var more []Line
	for _, found := range f.strays {
		own, ordering := best[found.row]
		touches := best[found.row-1] >= ownLine && !found.gap || starts[found.row+1]
		among := own >= alone || groups[found.group] || touches && found.whole || found.pointed && ordering && !all.hasList()
		if (among || f.countsAnywhere(found, all, len(lines) == 0) || found.firm && (len(lines) > 0 || f.headed || found.exact)) && f.shades[found.Span.End-1] != ordered {
			found.Source = f.source(found.Span)
			f.paint(found.Span, ordered)
			more = append(more, found.Line)
		}
	}
	return more
}

// countsAnywhere reports whether a stray needs no orders around it: the post has no
// list, and the stray is story that tells a deed, an order by its names, or all there is.
func (f *finder) countsAnywhere(found *find, all census, orderless bool) bool {
	stands := found.whole && !found.contingent && !found.slight && (orderless && f.length <= 2 || found.Clauses[0].Verb != "")
	return !all.hasList() && f.talk.allowsStory(found) && (stands || found.told && all.admitsStory(found))
}
