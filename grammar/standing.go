package grammar

// Whether a line counts can depend on the rest of the post: story gives orders
// only where there is no list. So each find has a standing until the end.

import "slices"

// A standing is how strong a claim a sentence has to be an order.
type standing uint8

const (
	inStory   standing = iota // a statement in a paragraph; it counts if there is no list
	ownLine                   // a statement on a line of its own
	inReserve                 // under "Spending" or another turn; it counts if nothing else does
	rostered                  // "Kesh: Granary" under "Cities"; it counts if such headings are over orders too
	alone                     // a name on a line of its own; it counts next to an order, or if nothing else does
	beside                    // an item that counts if another in its list is an order
	bare                      // a command, which counts outside a list too
	inList
)

// A find is a line that may be an order, until the whole post has been seen.
type find struct {
	Line
	standing   standing
	row        int
	group      int  // which run of items it is in
	gap        bool // a blank line comes before its row
	firm       bool // it names a tile, this turn, or "we"
	exact      bool // it names a tile or this turn
	bounded    bool // it is in a spoiler
	stark      bool // it is a whole order and all of its row, with no word to spare
	unticked   bool // an empty box opens its row
	foreign    bool // it stands under a title that is not known
	dated      bool // it is a whole order in story that says "this turn"
	intends    bool // it is a whole order with "will" or the like
	whole      bool // of a stray: it is all or half of its row
	contingent bool // it says what the player does under a condition
	recounted  bool // it is read from the past tense
	section    cue
	figurative bool // it is a command in mid-paragraph that names nothing of the game
	titular    bool // it may be the title of the story
	slight     bool // of a stray: only a place among orders makes it one
	pointed    bool // of a stray: it counts in any paragraph that gives orders, if there is no list
	told       bool // of a stray: it is story that counts if there is no list
	paragraph  int
	entry      entryKind
	extra      bool // it says that it is an addition
}

// A claim is a sentence with orders in it, seen from its first clause.
type claim struct {
	*candidate
	f       *finder
	t       *trial
	at      place
	kept    []*candidate
	listing bool // its row is an item of a list
	whole   bool // some clause is a whole order, and more than a lone name
}

// stand sets a find's standing, and reports whether it has any.
func (f *finder) stand(found *find, t *trial, at place, kept []*candidate, listing bool) bool {
	c := claim{candidate: kept[0], f: f, t: t, at: at, kept: kept, listing: listing, whole: slices.ContainsFunc(kept, f.standsAlone)}
	c.describe(found)
	if !c.place(found) {
		return false
	}
	if c.Why == "" && (c.isSubject() || c.isPassingNoun()) {
		c.Why = onlyStory
	}
	if c.Why == "" && found.standing == alone && c.past() {
		c.Why = inPast
	}
	found.Prose = !t.item && at.isParagraph()
	found.figurative = found.standing == bare && !found.extra && c.namesNothing()
	found.titular = found.standing == bare && c.titlesStory()
	if found.standing == bare && t.aside && f.section.orders > 0 && !found.extra && c.Why == "" {
		c.Why = "it is an order inside an out-of-character remark"
	}
	return true
}

// describe records what the census will need to know of the line.
func (c claim) describe(found *find) {
	f, t, at := c.f, c.t, c.at
	found.firm = c.Why == "" && (c.marks.has("now") || c.we()) || c.count(f.isTile) > 0
	found.exact, found.bounded = c.Why == "" && (c.marks.has("now") || c.we() && !f.talk.passes) || c.count(f.isTile) > 0 && (!f.talk.passes || !t.tokens.narrates()), f.section.bounded
	found.stark = c.stark()
	found.foreign = f.section.foreign && !t.action
	found.dated = !t.item && !t.spoken && c.shaped && c.Why == "" && c.marks.has("now") && !c.past()
	found.intends = c.shaped && c.Why == "" && c.helpers.has("will", "bid") && len(at.sentences) == 1
	found.entry, found.recounted = c.entryKind(), !t.item && c.past() && !c.marks.has("now")
	found.contingent = stray{trial: t, f: f, at: at}.contingent()
}

// place gives a find the standing that its heading allows.
func (c claim) place(found *find) bool {
	f, t := c.f, c.t
	switch {
	case c.describesPlayer():
		return false
	case c.scripted():
	case c.planned():
		found.standing, c.Why = inReserve, "it may be an order, or only a plan"
		return f.section.soft && c.shaped && c.commands()
	case c.tallied():
		found.standing = rostered
		return !f.headed && c.shaped && f.hinted(c.Phrases) != "" && c.count(Phrase.known) > 1
	case c.paidFor():
		found.standing = bare
	case f.section.elsewhere && !c.marks.has("now"):
		found.standing, c.Why = inReserve, "it may be another turn's order, or another player's"
		return c.whole
	case c.reserved(found):
		found.standing = inReserve
		if t.label == ledgerHead && !c.marks.has("turn") && c.count(func(p Phrase) bool { return p.Role == To && p.Class == Tile }) > 0 && len(f.otherTurns) == 0 {
			found.standing = bare // "Flight plan: Gliders to D4" is no sum
		}
		return c.whole && !c.past()
	default:
		found.standing = c.standing()
	}
	return true
}

// paidFor reports whether it is an order that is given as an item of this turn's spending.
func (c claim) paidFor() bool {
	return (c.t.spends || c.f.section.spends) && (c.whole || c.shaped && c.f.hinted(c.Phrases) != "") && !c.past() && !c.marks.has("turn")
}

func (f *finder) standsAlone(c *candidate) bool {
	return c.shaped && (c.Said != "" || c.count(func(p Phrase) bool { return p.known() || f.isTile(p) }) > 1 || f.section.lists())
}

func (c claim) stark() bool {
	named := c.count(func(p Phrase) bool { return p.known() || p.Class == Coined && c.f.traits(c.Verb).Topic }) > c.count(isShort)
	return c.t.sole && !c.t.spoken && c.shaped && named && c.strange() == 0 && !c.t.exclaims && !c.t.cued(hearsay) && !c.t.tokens.has(markTag, "now") && c.f.section.kind != storyHead && c.count(isThey) == 0
}

// describesPlayer is true of "Government: Monarchy", below "Capital: Kesh".
func (c claim) describesPlayer() bool {
	acted := func(p Phrase) bool {
		return p.known() && c.f.hinted([]Phrase{p}) != "" || c.f.isTile(p) || c.f.countable(p)
	}
	return c.f.section.sheet && c.label && !c.acts && !c.t.item && c.count(acted) == 0
}

// scripted is true of a line of a play: "Marshal: we will march on Orm".
func (c claim) scripted() bool {
	ts := c.t.tokens
	return !c.listing && ts.at(0).tag == wordTag && ts[:min(len(ts), 3)].has(jointTag, "colon") && ts.has(auxTag, "will", "bid")
}

// planned reports whether it stands under a heading for other turns.
func (c claim) planned() bool {
	s := c.f.section
	unlabelled := c.t.label == "" || c.t.label == categoryHead && !s.soft
	return c.t.label == plansHead || s.kind == plansHead && (!c.t.action || s.slotted && !s.soft) && unlabelled && !c.marks.has("now")
}

// tallied reports whether it is a verbless entry of a roster or a ledger.
func (c claim) tallied() bool {
	rostered := c.t.label == rosterHead || c.f.section.kind == rosterHead && !c.t.action
	return c.Said == "" && (rostered && c.count(func(p Phrase) bool { return p.Role == To || p.Class == Compass || p.Fresh }) == 0 || c.t.label == ledgerHead && !c.whole)
}

// reserved reports whether it stands in a ledger, or names another turn.
func (c claim) reserved(found *find) bool {
	t := c.t
	return t.label == ledgerHead || c.f.section.kind == ledgerHead && !t.action && t.label == "" && !found.extra || c.marks.has("turn") && !t.item
}

func (c claim) standing() standing {
	switch {
	case c.listed():
		return inList
	case c.t.label == editHead && c.loneName():
		return bare
	case c.listing && c.acts && c.t.label == categoryHead:
		return alone
	case c.listing:
		return beside
	case c.loneName():
		return alone
	case c.t.spoken, c.cheers(), c.t.says("says", "said") && c.at.isParagraph():
		return inStory
	case c.commands(), c.form == thirdForm && c.t.sole && c.verbAt == c.t.atoms[0].span.Start && !c.t.prosaic(), (c.Said == "" || !c.acts) && !c.narrated():
		return bare
	case !c.at.isParagraph() && !c.past() && c.f.section.kind != storyHead:
		return ownLine
	}
	return inStory
}

// narrated reports whether its words lie in a sentence of story, where a noun
// is no order: "She had the old law rolls brought up from the cellar".
func (c claim) narrated() bool {
	ts := c.t.tokens
	return c.t.prosaic() && !c.opens && !c.label && c.count(c.f.isTile) == 0 && (c.past() || ts.narrates() || ts.has(auxTag, "was"))
}

// listed reports whether it shows by itself that the post has a list of orders.
func (c claim) listed() bool {
	present := !c.past() || c.opens && c.helpers == nil
	return c.t.action || c.listing && (c.f.section.lists() || (c.whole || (c.shaped || c.acts) && c.t.label == categoryHead && c.f.status[c.f.paragraph] == "") && present) || !c.t.item && c.label && c.shaped && c.t.leading
}

// namesNothing is true of "Build a house there and it sinks", in a paragraph of story.
func (c claim) namesNothing() bool {
	return c.at.flowing && c.at.isParagraph() && !c.f.justOrdered(c.t) && c.unnamed()
}

// unnamed reports whether the sentence has no name of the game's, and coins none with a capital.
func (c claim) unnamed() bool {
	return !c.t.item && !slices.ContainsFunc(c.t.tokens, func(t token) bool {
		return t.thing() && !t.weak || t.names(Coined) && !caseless(c.f.source(t.span))
	})
}

// isPassingNoun is true of "They met to discuss the policy on geese", in a paragraph.
func (c claim) isPassingNoun() bool {
	return c.form == nounForm && !c.opens && !c.label && c.at.isParagraph() && c.unnamed()
}

// isSubject is true of "Trade with Orm has always been brisk", in a paragraph:
// what looks like a command is only what the sentence is about.
func (c claim) isSubject() bool {
	ts := c.t.tokens
	if !c.at.isParagraph() || c.at.sentences[0].style != "" || ts[0].tag != verbTag {
		return false
	}
	i := slices.IndexFunc(ts, func(t token) bool {
		return t.tag == auxTag || t.tag == jointTag || t.tag == openerTag || t.tag == openTag
	})
	return i > 0 && slices.Contains([]string{"has", "had", "is", "was"}, ts[i].key)
}

// cheers is true of "Defend Kesh!" among other cries in a paragraph.
func (c claim) cheers() bool {
	return c.t.exclaims && c.count(c.f.isTile) == 0 && c.f.hinted(c.Phrases) == "" && !c.f.justOrdered(c.t) && c.at.isParagraph() && c.at.cries
}

// titlesStory is true of a first row such as "Trade with Orm", above a paragraph.
func (c claim) titlesStory() bool {
	t := c.t
	unstopped := t.atoms[len(t.atoms)-1].span.End == t.span.End
	return c.at.row == 0 && t.sole && unstopped && !c.label && c.at.next != nil && c.at.next.style == "" && c.count(c.f.isTile) == 0 && c.at.next.prosaic()
}

// isParagraph reports whether a row has too many sentences to be a mere line.
func (at place) isParagraph() bool { return len(at.sentences) > 2 }

// prosaic reports whether a sentence is long enough to be story.
func (s *sentence) prosaic() bool { return len(s.atoms) > 8 }

// loneName is true of the row "Granary".
func (c claim) loneName() bool {
	return c.Said == "" && len(c.at.sentences) == 1 && len(c.Phrases) == 1 && c.helpers == nil && len(c.kept) == 1 && c.Phrases[0].known() && !c.Phrases[0].Fresh
}
