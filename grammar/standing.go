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
	intends    bool // it is a whole order with "will" or the like
	whole      bool // of a stray: it is all or half of its row
	contingent bool // it says what the player does under a condition
	recounted  bool // it is read from the past tense
	section    cue
	titular    bool // it may be the title of the story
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
	found.firm = c.Why == "" && (c.marks.has("now") || c.we()) || c.count(f.isTile) > 0
	found.intends = c.shaped && c.Why == "" && c.helpers.has("will", "bid") && len(at.sentences) == 1
	found.entry, found.recounted = c.entryKind(), !t.item && c.past() && !c.marks.has("now")
	found.contingent = stray{trial: t, f: f, at: at}.contingent()
	if !c.place(found) {
		return false
	}
	found.titular = found.standing == bare && c.titlesStory()
	if found.standing == bare && t.aside && f.section.orders > 0 && !found.extra && c.Why == "" {
		c.Why = "it is an order inside an out-of-character remark"
	}
	return true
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
	case (t.spends || f.section.spends) && (c.whole || c.shaped && f.hinted(c.Phrases) != "") && !c.past() && !c.marks.has("turn"):
		found.standing = bare
	case f.section.elsewhere && !c.marks.has("now"):
		found.standing, c.Why = inReserve, "it may be another turn's order, or another player's"
		return c.whole
	case c.reserved(found):
		found.standing = inReserve
		return c.whole && !c.past()
	default:
		found.standing = c.standing()
	}
	return true
}

func (f *finder) standsAlone(c *candidate) bool {
	return c.shaped && (c.Said != "" || c.count(func(p Phrase) bool { return p.known() || f.isTile(p) }) > 1 || f.section.lists())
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
	return c.t.label == plansHead || c.f.section.kind == plansHead && !c.t.action && c.t.label == "" && !c.marks.has("now")
}

// tallied reports whether it is a verbless entry of a roster or a ledger.
func (c claim) tallied() bool {
	rostered := c.t.label == rosterHead || c.f.section.kind == rosterHead && !c.t.action
	return c.Said == "" && (rostered && c.count(func(p Phrase) bool { return p.Role == To }) == 0 || c.t.label == ledgerHead && !c.whole)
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
	case c.listing:
		return beside
	case c.loneName():
		return alone
	case c.t.spoken, c.cheers():
		return inStory
	case c.commands() || c.Said == "" || !c.acts:
		return bare
	case len(c.at.sentences) < 3 && !c.past() && c.f.section.kind != storyHead:
		return ownLine
	}
	return inStory
}

// listed reports whether it shows by itself that the post has a list of orders.
func (c claim) listed() bool {
	present := !c.past() || c.opens && c.helpers == nil
	return c.t.action || c.listing && (c.f.section.lists() || c.whole && present) || !c.t.item && c.label && c.shaped && c.t.leading
}

// cheers is true of "Defend Kesh!" among other cries in a paragraph.
func (c claim) cheers() bool {
	return c.t.exclaims && c.count(c.f.isTile) == 0 && c.f.hinted(c.Phrases) == "" && !c.f.justOrdered(c.t) && len(c.at.sentences) > 2 &&
		!slices.ContainsFunc(c.at.sentences, func(s sentence) bool { return !s.exclaims })
}

// titlesStory is true of a first row such as "Trade with Orm", above a paragraph.
func (c claim) titlesStory() bool {
	t := c.t
	unstopped := t.atoms[len(t.atoms)-1].span.End == t.span.End
	return c.at.row == 0 && t.sole && unstopped && !c.label && c.at.next != nil && c.at.next.style == "" && c.count(c.f.isTile) == 0 && c.at.next.prosaic()
}

// prosaic reports whether a sentence is long enough to be story.
func (s *sentence) prosaic() bool { return len(s.atoms) > 8 }

// loneName is true of the row "Granary".
func (c claim) loneName() bool {
	return c.Said == "" && len(c.at.sentences) == 1 && len(c.Phrases) == 1 && c.helpers == nil && len(c.kept) == 1 && c.Phrases[0].known() && !c.Phrases[0].Fresh
}

// A census is what the finds of a whole post come to.
type census struct {
	groups      map[int]bool       // the runs of items that hold orders
	topics      map[Meaning][]Verb // what those orders do, and to what
	underRoster bool               // some order stands under a heading such as "Army"
	commands    int                // outside them
	rows        map[int]bool       // that hold those commands
}

func (c census) hasList() bool { return len(c.groups) > 0 }
func (c census) empty() bool   { return !c.hasList() && c.commands == 0 }

// admitsStory is false beside two or more commands, which are as good as a list,
// unless the story is in their paragraph.
func (c census) admitsStory(found *find) bool { return c.commands < 2 || c.rows[found.row] }

func (f *finder) census() census {
	all := census{groups: map[int]bool{}, rows: map[int]bool{}, topics: map[Meaning][]Verb{}}
	for _, found := range f.finds {
		all.underRoster = all.underRoster || found.section == rosterHead && (found.standing >= bare || found.standing == ownLine)
		if found.standing == bare {
			all.commands++
			all.rows[found.row] = true
		}
		if found.standing != inList {
			continue
		}
		all.groups[found.group] = true
		for _, c := range found.Clauses {
			for _, p := range c.Phrases {
				if topic, _ := f.topic(p); !slices.Contains(all.topics[topic], c.Verb) {
					all.topics[topic] = append(all.topics[topic], c.Verb)
				}
			}
		}
	}
	return all
}

// lines decides which finds count, now that it is known whether the post has a list.
func (f *finder) lines() []Line {
	f.dropStatus()
	all := f.census()
	var lines []Line
	var kept []*find
	last := -2 // the row of the last line
	for i, found := range f.finds {
		// After the list, "13 > 12" is no echo of "12 > 13"; only a binder can tell.
		fresh := found.extra || f.Numbered && found.standing == bare && last >= 0
		found.Loose = all.hasList() && found.standing != inList && found.standing != beside
		if !f.counts(i, last, all) || found.Loose && !fresh && f.echoes(found, all.topics) {
			continue
		}
		f.doubtRecounted(found)
		if found.titular && f.headed {
			found.Clauses[0].Why = "it may be an order, or only the title of the story"
		}
		found.Source, last = f.source(found.Span), found.row
		f.paint(found.Span, ordered)
		lines, kept = append(lines, found.Line), append(kept, found)
	}
	lines = append(lines, f.caught(kept, all)...)
	if !all.hasList() {
		lines = append(lines, f.unexplained(lines, all)...)
	}
	return inOrder(lines)
}

// counts reports whether find i is a line of the reading.
func (f *finder) counts(i, last int, all census) bool {
	switch found := f.finds[i]; found.standing {
	case beside:
		return all.groups[found.group] || all.empty() && (found.Clauses[0].Slot || f.nothingElse())
	case inReserve:
		return all.empty() && (found.Clauses[0].Why == "" || f.talk.allowsStory(found))
	case rostered:
		return !f.headed && all.underRoster
	case alone:
		return f.adjacent(i, last) || all.empty() && f.nothingElse()
	case inStory:
		return f.storyCounts(found, last, all)
	case ownLine:
		unlisted := !all.hasList() || found.intends && f.categorised && !f.headed
		return found.contingent && last >= 0 || unlisted && f.talk.allowsStory(found) || f.adjacent(i, last) || last >= 0 && (found.firm || found.extra)
	}
	return true
}

// nothingElse reports whether the post has at most one row beside its finds.
func (f *finder) nothingElse() bool { return len(f.rows) <= len(f.finds)+1 }

func (f *finder) storyCounts(found *find, last int, all census) bool {
	return !all.hasList() && (all.admitsStory(found) || found.firm) && f.talk.allowsStory(found) || last >= 0 && found.extra
}

// adjacent reports whether find i touches the last line, or a command below it.
func (f *finder) adjacent(i, last int) bool {
	found := f.finds[i]
	if found.row <= last+1 && !found.gap {
		return true
	}
	return i+1 < len(f.finds) && f.finds[i+1].standing >= bare && f.finds[i+1].row == found.row+1 && !f.finds[i+1].gap
}

func inOrder(lines []Line) []Line {
	slices.SortStableFunc(lines, func(a, b Line) int { return a.Span.Start - b.Span.Start })
	return lines
}

// echoes reports whether a line outside the list only says again what is in it.
func (f *finder) echoes(found *find, list map[Meaning][]Verb) bool {
	for _, c := range found.Clauses {
		for _, p := range c.Phrases {
			if topic, known := f.topic(p); known && (!p.Subject || f.hinted([]Phrase{p}) != "") && !slices.ContainsFunc(list[topic], func(v Verb) bool { return f.absorbs(v, c.Verb) || f.absorbs(c.Verb, v) }) {
				return false
			}
		}
		if !slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.known() && list[p.Meaning] != nil }) {
			return false
		}
	}
	return true
}
