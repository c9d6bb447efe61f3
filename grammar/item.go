package grammar

// In a list of orders, an item that gives no order is put to the GM unless it
// is plainly talk, a tally or a roster.

import "slices"

// listable reports whether a clause in a list of orders is one.
func (f *finder) listable(t *trial, c *candidate, first bool) bool {
	switch {
	case first && c.shaped && c.Said != "" && c.past() && f.section.kind == ordersHead && (t.style != "" || c.headline()):
		return true
	case c.helpers.has("was") && !c.opens, c.past() && !first && !c.Follows && (!c.listedApart || !c.headline()):
		return false
	case !c.shaped:
		return !c.comments(t, first) && f.listableInPart(t, c, first)
	case c.helpers.has("can") && c.Why == "" && (!first || c.count(func(p Phrase) bool { return p.Subject && p.Class != Pronoun }) == 0):
		c.Why = uncertain
		return first
	}
	return true
}

const uncertain = "it does not say for certain that this is to be done"

// headline is true of "Lancers recruited in Kesh", whose past tense is only brevity.
func (c *candidate) headline() bool {
	return c.helpers == nil && !c.we() && c.count(func(p Phrase) bool { return p.Class == Unknown && !p.Aside || p.Class == Pronoun }) == 0
}

// ownObjects counts the known things that a clause itself acts on.
func (c *candidate) ownObjects() int {
	return c.count(func(p Phrase) bool { return p.known() && !p.Subject && !p.Inherited })
}

// comments reports whether an incomplete clause is news, a possibility or chatter.
func (c *candidate) comments(t *trial, first bool) bool {
	news := c.past() && (!c.opens || c.Phrases == nil && t.style == "" && !t.sole) && !c.we()
	meant := c.acts && (t.slot && c.we() || c.Follows || c.count(isTitled) > 0) || c.commands() && t.tokens.at(1).tag != ofTag
	return news || c.helpers.has("can") && !first || t.cued(chatter) && c.ownObjects() == 0 && !meant
}

// listableInPart judges a clause of a list that fills no frame.
func (f *finder) listableInPart(t *trial, c *candidate, first bool) bool {
	verb := f.verbs[c.Verb]
	switch {
	case c.deed:
		return c.opens || c.helpers.has("will", "bid") || c.we() || c.Follows || t.slot
	case verb == nil:
		return c.count(func(p Phrase) bool { return p.known() && !p.Inherited }) > 0 && (t.slot || c.strange() < 2 && !t.exclaims && !t.cued(tally))
	case !c.opens && f.saysLittle(t, c, first):
		return false
	case first:
		return t.slot || c.beginsOrder(verb) || c.acts && !verb.Loose && c.count(isTitled) > 0
	case verb.Loose && c.count(func(p Phrase) bool { return p.known() && p.Role != At && p.Role != Of }) == 0 && c.strange() > 0:
		return false // "…, having run out of hats"
	}
	return c.extendsOrder(verb)
}

// saysLittle reports whether a clause has an everyday verb and next to nothing that
// the game knows: "War is coming, so…".
func (f *finder) saysLittle(t *trial, c *candidate, first bool) bool {
	verb := f.verbs[c.Verb]
	return verb.Light && t.style == "" && !c.we() && c.count(Phrase.known) == c.count(isShort) && c.count(f.countable) == 0 && (!verb.Reforms || !c.Follows || c.count(isCoined) == 0) ||
		first && verb.Loose && c.count(Phrase.known) == 0 && slices.ContainsFunc(t.candidates, (*candidate).wholeAndPresent)
}

// beginsOrder is true of "Build something" and "We march".
func (c *candidate) beginsOrder(verb *verbEntry) bool {
	return c.opens && (c.acts || c.label) || c.we() && (!verb.Light || c.helpers.has("will")) || c.count(Phrase.known) > 0 ||
		c.acts && !verb.Light && c.count(func(p Phrase) bool { return p.Class == Unknown }) == 0
}

// extendsOrder is true of "…and attack", later in an item.
func (c *candidate) extendsOrder(verb *verbEntry) bool {
	someone := c.Follows || c.we() || c.commands() && c.strange() == 0 && (c.Phrases != nil || !verb.Loose) || c.count(Phrase.known) > 0 || c.strange() == 0 && c.count(isThey) > 0
	return c.ownObjects() > 0 && (c.Follows || !verb.Light) || verb.Reforms && c.acts && c.Follows && c.count(isCoined) > 0 || !verb.Light && c.acts && someone || verb.Topic && c.Follows && c.form == nounForm && c.Phrases == nil
}

// imperative reports whether the tokens open as a command with an unknown verb
// does: "Drain the marsh".
func (ts tokens) imperative() bool {
	next := ts.at(1)
	return ts.at(0).tag == wordTag && ts[0].form == plainForm && (ts[0].value != "idle" && next.is(detTag, "the", "a", "ours") || next.tag == numberTag && ts.at(2).tag == wordTag || next.thing() && !ts.has(auxTag))
}

// unplaced reports whether an item with no order in it may yet be meant as one.
func (f *finder) unplaced(t *trial, at place) bool {
	ts := t.tokens
	switch {
	case t.disowned(), t.cued(tally) && !f.buys(ts), f.glosses(t, at), t.leading && len(at.sentences) > 1 && ts.has(auxTag, "was") && !ts.has(verbTag):
		return false
	case t.slot, f.talk.dictated && len(at.sentences) == 1, slices.ContainsFunc(t.pieces, f.buriesOrder):
		return true
	case ts.states() || len(t.atoms) > 25 || ts[0].is(openerTag, "reason", "purpose"):
		return false
	case t.style != "" || t.label == ordersHead || ts.imperative():
		return true
	case t.exclaims:
		return false
	}
	concrete := slices.ContainsFunc(ts, func(t token) bool { return t.names(Tile) }) || ts.has(auxTag, "will", "bid") && (ts[0].names(Pronoun) || slices.ContainsFunc(ts, token.thing))
	return concrete || ts.opensAsOrder() && f.amongOrders(t, at)
}

// buys is true of "the rest of the treasury covers a Granary", which is no mere sum.
func (f *finder) buys(ts tokens) bool {
	for i, word := range ts {
		if ts.at(i-1).is(detTag, "a") && (f.project(word) || f.ownUnit(word)) {
			return true
		}
	}
	return false
}

// datedByObject reports whether a numbered order may have been ruled out only by
// the date of something that it mentions: "Mining camp on the iron found last turn".
func (f *finder) datedByObject(t *trial) bool {
	ts := t.tokens
	if !t.item || !t.slot || t.question || f.section.kind != ordersHead || !ts.has(markTag, "earlier") || ts.has(markTag, "not", "nothing", "ongoing") {
		return false
	}
	first := ts[0]
	return first.tag == verbTag && (first.form == plainForm || first.form == nounForm) && !f.verbs[Verb(first.value)].Light && slices.ContainsFunc(ts, token.thing)
}

// disowned reports whether an item says itself that it is no order for this turn.
func (t *trial) disowned() bool {
	ts := t.tokens
	return len(ts) == 0 || t.question || t.aside || t.cued(chatter, passing, postponed, storyOnly) || t.denied() || ts.has(markTag, "later", "earlier") || ts[1:].has(markTag, "ongoing") ||
		slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.others }) || !slices.ContainsFunc(ts, func(t token) bool { return t.tag == wordTag || t.tag == verbTag || t.thing() || t.names(Coined) })
}

// denied reports whether a "not" or a "nothing" bears on the sentence's main
// clause, and not only on a remark before or after it.
func (t *trial) denied() bool {
	main := slices.IndexFunc(t.pieces, func(p piece) bool {
		return p.opener == "" && (p.verb.tag != 0 || slices.ContainsFunc(p.phrases, Phrase.known))
	})
	if main < 0 || !t.item || t.pieces[main].verb.tag == 0 && !t.pieces[main].gives(Named) && t.pieces[main].helpers != nil {
		return t.tokens.has(markTag, "not", "nothing")
	}
	p := &t.pieces[main]
	return p.marked("not", "nothing") || main > 0 && !p.joints.has("comma", "so", "but") && t.pieces[main-1].marked("not", "nothing") ||
		slices.ContainsFunc(t.pieces[main:], func(p piece) bool {
			return p.marked("not", "nothing") && p.joints.has("colon", "comma") && p.phrases == nil
		})
}

// buriesOrder reports whether a purpose, reason or condition has a whole order in it.
func (f *finder) buriesOrder(p piece) bool {
	return p.opener != "" && p.acts && p.verb.form == plainForm && f.complete(Verb(p.verb.value), p.phrases)
}

// states reports whether the tokens tell how things are or were. A passive, as
// in "the harbour is dredged", tells what is done.
func (ts tokens) states() bool {
	passive := false
	for i, word := range ts[1:] {
		passive = passive || ts[i].is(auxTag, "be") && word.tag == wordTag && ts[i+1:i+2].narrates() && !ts[0].names(Pronoun)
	}
	return ts.has(auxTag) && !ts.has(auxTag, "will", "bid") && !ts.imperative() && !passive || slices.ContainsFunc(ts, func(t token) bool { return t.tag == verbTag && t.form == pastForm })
}

// opensAsOrder reports whether the tokens begin with what could be a verb, or
// with someone who could be given an order.
func (ts tokens) opensAsOrder() bool {
	first := ts[0]
	return first.tag == wordTag && first.value != "idle" || first.is(detTag, "ours") || first.names(Pronoun) ||
		(first.is(detTag) || first.thing() && ts.has(wordTag)) && slices.ContainsFunc(ts, token.thing)
}

// amongOrders reports whether a short row stands unbroken in a list of orders,
// and is neither a signature below it nor the title of the items that follow.
func (f *finder) amongOrders(t *trial, at place) bool {
	signs := len(t.atoms) <= 1 && at.next == nil && f.section.orders > 0
	heads := at.next != nil && at.next.style != "" && len(t.atoms) <= 2
	return !at.gap && f.section.kind == ordersHead && len(at.sentences) == 1 && len(t.atoms) < 16 && !signs && !heads
}

// ditto makes "Same again" or "Same in Kesh" a copy of the order just above,
// with the names that it gives in place of those of the same class.
func (f *finder) ditto(t *trial) *candidate {
	last := f.lastFind()
	if last == nil || len(last.Clauses) > 1 || !slices.ContainsFunc(t.tokens, func(t token) bool { return t.names(Pronoun) && t.meanings[0].Name == "another" }) {
		return nil
	}
	again := &candidate{Clause: last.Clauses[0], span: t.span, shaped: true, opens: true}
	again.Phrases, again.Source = slices.Clone(again.Phrases), f.source(t.span)
	for _, word := range t.tokens {
		same := func(p Phrase) bool { return word.thing() && p.Class == word.meanings[0].Class }
		switch i := slices.IndexFunc(again.Phrases, same); {
		case i >= 0 && again.count(same) == 1 && len(word.meanings) == 1:
			again.Phrases[i].Meaning, again.Phrases[i].Others = word.meanings[0], nil
		case !word.names(Pronoun, Money) && !slices.Contains([]tag{prepTag, detTag, jointTag, openTag, shutTag}, word.tag) && !word.is(markTag, "again"):
			again.Why = "it is not clear how it differs from the order above"
		}
	}
	if t.cued(asBefore) {
		return nil
	}
	return again
}

// forecastWords come before the date on which an order is to be finished.
var forecastWords = []string{"done", "ready", "finishes", "finished", "completes", "complete", "due", "eta"}

// dropForecast cuts off what an order is to bring about in a later turn, which
// does not make it that turn's: "Granary in Kesh, done next turn".
func (t *trial) dropForecast() {
	ts := t.tokens
	mark := slices.IndexFunc(ts, func(t token) bool { return t.is(markTag, "later") })
	for i := mark - 1; i > 1 && i > mark-6; i-- {
		word, next := ts[i], ts[i+1]
		due := (word.is(jointTag, "comma", "colon") || word.tag == openTag) && slices.Contains(forecastWords, next.key)
		aim := word.is(prepTag, "for") && (i+1 < mark || ts.at(mark+1).key == "'s") || word.key == "ready"
		if !due && !aim {
			continue
		}
		before, rest := ts[:i], ts[mark+1:]
		if (before[0].is(verbTag) || before.has(prepTag)) && !rest.has(jointTag) && !rest.has(openerTag) {
			t.tokens = before
		}
		return
	}
}

// perSlot repeats an order that fills several slots and raises units without a
// count: "Actions 1 and 2: recruit Lancers".
func (f *finder) perSlot(t *trial, clauses []Clause) []Clause {
	if t.slots < 2 || len(clauses) > 1 || clauses[0].Why != "" {
		return clauses
	}
	c := candidate{Clause: clauses[0]}
	raised := func(p Phrase) bool {
		p.Fresh = true
		verb := f.hinted([]Phrase{p})
		return f.countable(p) && (!p.Subject || !c.acts) && p.Count == 0 && verb != "" && f.absorbs(verb, c.Verb)
	}
	if c.count(raised) != 1 || c.count(Phrase.known) > 2 || c.count(func(p Phrase) bool { return p.Each || p.Is(Times, Number) || p.Added || f.countable(p) && p.Count > 0 }) > 0 {
		return clauses
	}
	return slices.Repeat(clauses, t.slots)
}

// glosses reports whether a bullet below a numbered order only gives its cost or
// its effect: "- +2 population a turn".
func (f *finder) glosses(t *trial, at place) bool {
	last := f.lastFind()
	below := last != nil && last.row >= at.row-2 && last.Clauses[0].Slot && t.style != "" && !t.slot
	return below && !slices.ContainsFunc(t.tokens, token.thing) && !t.tokens.imperative() && !t.tokens.has(wordTag, "deed")
}

// quotedItem reports whether a row in quotation marks is an item of a plain list of orders.
func (f *finder) quotedItem(at place) bool {
	s := f.section
	return s.kind == ordersHead && !s.marked && len(at.sentences) == 1 && !at.sentences[0].exclaims && (s.rows == 1 || !at.gap && !s.adrift)
}

// itemised reports whether a row is to be taken as an item in a list of orders.
func (f *finder) itemised(t *trial, at place) bool {
	s := &f.section
	switch {
	case t.action, t.label == ordersHead, t.label == categoryHead && len(at.sentences) < 3:
		return true
	case t.label != "" || t.spoken || t.aside && t.style == "" && (!s.lists() || s.orders != 0):
		return false
	case t.style != "":
		return s.kind != rosterHead && s.kind != plansHead && s.kind != remarkHead
	}
	return s.lists() && f.plainItem(t, at)
}

// runsOn reports whether a later sentence of a row is an item too, as it is in
// "Orders: Upgrade Kesh. Trade route with Birch."
func (f *finder) runsOn(t *trial, at place) bool {
	terse := t.label == ordersHead || f.section.kind == ordersHead && at.sentences[0].style == "" && !t.prosaic()
	return terse && !t.spoken && !t.aside && !t.question && !t.cued(hearsay, recap) && slices.ContainsFunc(t.candidates, func(c *candidate) bool {
		return c.shaped && c.helpers == nil && c.strange() < 2 && c.count(isThey) == 0 && c.count(func(p Phrase) bool { return p.known() && !p.Short }) > 0 && (c.opens || c.headline() && (c.form == pastForm || !c.acts) || c.Said == "")
	})
}

// plainItem judges a row with no bullet under a heading that lists orders.
func (f *finder) plainItem(t *trial, at place) bool {
	s, single := &f.section, len(at.sentences) == 1
	commands := t.tokens.imperative() && single && len(t.atoms) < 12 && s.kind == ordersHead && (s.spaced || at.next != nil)
	shaped := commands || slices.ContainsFunc(t.candidates, (*candidate).wholeAndPresent)
	if f.talk.dictated || s.orders == 0 && (shaped || len(at.sentences) < 3) {
		return true
	}
	if at.gap && t.cued(hearsay) {
		return false
	}
	if shaped && single && !at.gap && s.lostBullet(t) {
		return true
	}
	return !s.marked && (!at.gap && !s.adrift || shaped && (s.spaced || s.orders < 2 || single))
}

// lostBullet reports whether a plain row straight below bulleted orders reads as one of them.
func (s *section) lostBullet(t *trial) bool {
	return s.marked && s.kind == ordersHead && !s.adrift && !t.prosaic() && !t.exclaims && !t.cued(recap, chatter, tally)
}

func (c *candidate) wholeAndPresent() bool {
	return c.shaped && !c.past() && (c.acts || c.opens || c.label || c.Said == "" || c.Phrases[0].Class != Unknown)
}
