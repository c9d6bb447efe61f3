package grammar

// Once the whole post has been seen, the finds that count become its lines.

import (
	"cmp"
	"slices"
)

// A census is what the finds of a whole post come to.
type census struct {
	groups      map[int]bool       // the runs of items that hold orders
	topics      map[Meaning][]Verb // what those orders do, and to what
	scattered   bool               // numbered orders stand in more than one run
	dated       bool               // some story says outright what is done this turn
	story       bool               // some story gives orders
	underRoster bool               // some order stands under a heading such as "Army"
	tallies     int                // how many finds only name some units
	commands    int                // outside them
	rows        map[int]bool       // that hold those commands
	paragraphs  map[int]bool       // likewise
}

func (c census) hasList() bool { return len(c.groups) > 0 }
func (c census) empty() bool   { return !c.hasList() && c.commands == 0 }

// admitsStory is false beside two or more commands, which are as good as a list,
// unless the story is in their paragraph.
func (c census) admitsStory(found *find) bool { return c.commands < 2 || c.rows[found.row] }

func (f *finder) census() census {
	all := census{groups: map[int]bool{}, rows: map[int]bool{}, paragraphs: map[int]bool{}, topics: map[Meaning][]Verb{}}
	for _, found := range f.finds {
		all.story = all.story || found.standing <= ownLine
		all.dated = all.dated || found.dated
		all.underRoster = all.underRoster || found.section == rosterHead && (found.standing >= bare || found.standing == ownLine)
		if f.tallies(found) {
			all.tallies++
		}
		if found.standing == bare {
			all.commands++
			all.rows[found.row], all.paragraphs[found.paragraph] = true, true
		}
		if found.standing != inList {
			continue
		}
		all.scattered = all.scattered || found.Clauses[0].Slot && found.gap && !f.headed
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
		found.Loose = all.hasList() && found.standing != inList && found.standing != beside || all.dated && found.standing == inStory && !found.firm && found.row != last
		if !f.counts(i, last, all) || f.onlyHistory(found, all) || found.Loose && !fresh && f.echoes(found, all.topics) || f.saysAgain(found, kept) {
			continue
		}
		f.doubtRecounted(found)
		f.doubtStanding(i, last, all)
		found.Source, last = f.source(found.Span), found.row
		f.paint(found.Span, ordered)
		lines, kept = append(lines, found.Line), append(kept, found)
	}
	lines = append(lines, f.caught(kept, all)...)
	if !all.hasList() {
		lines = append(lines, f.unexplained(lines, all)...)
	}
	return inOrder(append(lines, f.unaccounted(lines, all)...))
}

// doubtStanding asks about a line that the rest of the post leaves in doubt.
func (f *finder) doubtStanding(i, last int, all census) {
	found, why := f.finds[i], ""
	switch {
	case f.talk.provisional:
		why = "the post says that its orders are not final"
	case found.standing == inReserve && len(f.otherTurns) > 1:
		why = "it may be an order, or only a plan"
	case found.unticked && f.ticked:
		why = "its box is not ticked, as others are"
	case found.foreign && f.headed:
		why = "it stands apart from the orders, under a title of its own"
	case found.standing == ownLine && all.hasList() && !found.intends && found.section != ordersHead && !f.ownLineHolds(i, last, false):
		why = onlyStory
	case f.mayBeStatus(found, last, all):
		why = orStatus
	case found.titular && f.headed:
		why = "it may be an order, or only the title of the story"
	case f.mayBeName(i, last, all):
		why = "it may be an order, or only a name"
	}
	for j := range found.Clauses {
		found.Clauses[j].Why = cmp.Or(found.Clauses[j].Why, why)
	}
}

// mayBeName reports whether find i is a lone name that no order beside it vouches for.
func (f *finder) mayBeName(i, last int, all census) bool {
	found := f.finds[i]
	apart := found.standing == alone && !f.adjacent(i, last)
	if !all.empty() {
		return apart
	}
	return !f.nothingElse() && (apart || found.standing == beside && !found.Clauses[0].Slot)
}

// amongCommands reports whether a find names something to be built or learnt, in a paragraph of commands.
func (f *finder) amongCommands(found *find, all census) bool {
	return all.paragraphs[found.paragraph] && f.hinted(found.Clauses[0].Phrases) != ""
}

// mayBeStatus is true of a command under a roster's heading, and of a lone "Lancers
// x2 in Kesh" below the orders: a roster would have more entries.
func (f *finder) mayBeStatus(found *find, last int, all census) bool {
	if found.section == rosterHead {
		return f.headed && found.standing < inList && found.mayBeEntry()
	}
	return all.tallies == 1 && f.tallies(found) && found.isCurt() && found.row == last+1 && !found.gap
}

// tallies reports whether a find has units and no verb, as an entry of a roster does.
func (f *finder) tallies(found *find) bool {
	c := found.Clauses[0]
	return f.Counted != nil && !f.Numbered && c.Verb == "" && slices.ContainsFunc(c.Phrases, f.countable)
}

// isCurt is true of "Lancers x2 in Kesh": two names, and neither is a tile.
func (found *find) isCurt() bool {
	ps := found.Clauses[0].Phrases
	return len(found.Clauses) == 1 && len(ps) == 2 && ps[0].Class != ps[1].Class && !slices.ContainsFunc(ps, func(p Phrase) bool { return !p.known() || p.Class == Tile })
}

// mayBeEntry reports whether a line of a roster has nothing that only an order would.
func (found *find) mayBeEntry() bool {
	c := found.Clauses[0]
	return !found.extra && !c.Relisted && !c.Slot && !slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.Role == To || p.Class == Compass })
}

// onlyLead reports whether a find names something to be built or learnt, in a
// post that has no better orders and does not put them off.
func (f *finder) onlyLead(found *find, all census) bool {
	return all.empty() && !all.story && f.talk.allowsStory(found) && f.hinted(found.Clauses[0].Phrases) != ""
}

// counts reports whether find i is a line of the reading.
func (f *finder) counts(i, last int, all census) bool {
	found := f.finds[i]
	if found.foreign && f.headed && found.Clauses[0].Verb == "" {
		return false
	}
	switch found.standing {
	case beside:
		return f.besideCounts(found, all) || !all.hasList() && found.Clauses[0].Slot && f.adjacent(i, last)
	case inReserve:
		return all.empty() && !f.talk.postponed && (found.Clauses[0].Why == "" || f.talk.allowsStory(found))
	case rostered:
		return !f.headed && all.underRoster
	case alone:
		return f.adjacent(i, last) || all.empty() && f.nothingElse() || f.onlyLead(found, all) || f.amongCommands(found, all)
	case inStory:
		return f.storyCounts(found, last, all)
	case ownLine:
		return f.ownLineCounts(i, last, all)
	case bare:
		return !found.figurative || !f.headed
	}
	return true
}

func (f *finder) besideCounts(found *find, all census) bool {
	slot := found.Clauses[0].Slot
	return all.groups[found.group] || all.scattered && slot && found.gap && found.firm || all.empty() && (slot || f.nothingElse()) || f.onlyLead(found, all)
}

// nothingElse reports whether the post has at most one row beside its finds.
func (f *finder) nothingElse() bool { return f.length <= len(f.finds)+1 }

func (f *finder) storyCounts(found *find, last int, all census) bool {
	return !all.hasList() && (all.admitsStory(found) || found.firm) && f.talk.allowsStory(found) || last >= 0 && found.extra
}

const shortList = 3 // rows

// adjacent reports whether find i touches the last line, or is in a short run of names
// above a command.
func (f *finder) adjacent(i, last int) bool {
	found := f.finds[i]
	if found.row == last || found.row == last+1 && !found.gap || found.bounded && last >= 0 && found.row == last+3 && f.finds[i-1].bounded { // the next spoiler's first row
		return true
	}
	for n, below := range f.finds[i+1 : min(i+1+shortList, len(f.finds))] {
		if below.row != found.row+n+1 || below.gap || below.standing < alone {
			break
		}
		if below.standing >= bare {
			return true
		}
	}
	return false
}

func inOrder(lines []Line) []Line {
	slices.SortStableFunc(lines, func(a, b Line) int { return a.Span.Start - b.Span.Start })
	return lines
}

// echoes reports whether a line outside the list only says again what is in it.
func (f *finder) echoes(found *find, list map[Meaning][]Verb) bool {
	for _, c := range found.Clauses {
		for _, p := range c.Phrases {
			if topic, known := f.topic(p); known && (!p.Subject || f.hinted([]Phrase{p}) != "") && !slices.ContainsFunc(list[topic], func(v Verb) bool { return f.restates(v, c.Verb) }) {
				return false
			}
		}
		if !slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.known() && list[p.Meaning] != nil }) {
			return false
		}
	}
	return true
}

// saysAgain is true of "The king builds the Granary in Kesh", in a later paragraph
// than the order to build it.
func (f *finder) saysAgain(found *find, kept []*find) bool {
	again := candidate{Clause: found.Clauses[0]}
	project := func(p Phrase) bool { return !p.Fresh && f.isProject(p.Meaning) }
	return !f.Numbered && len(found.Clauses) == 1 && !again.Slot && again.Why == "" && again.count(project) > 0 && slices.ContainsFunc(kept[max(0, len(kept)-recent):], func(earlier *find) bool {
		return earlier.paragraph != found.paragraph && earlier.Clauses[0].Why == "" && earlier.orders(&again)
	})
}

// restates reports whether two verbs can be one order. A parley is never a trade.
func (g *Grammar) restates(a, b Verb) bool {
	return a == b || (g.absorbs(a, b) || g.absorbs(b, a)) && g.traits(a).Topic == g.traits(b).Topic || g.absorbs(a, b) && g.traits(b).Light || g.absorbs(b, a) && g.traits(a).Light
}

func (f *finder) ownLineCounts(i, last int, all census) bool {
	found := f.finds[i]
	unlisted := !all.hasList() || found.intends && f.categorised && !f.headed
	return found.stark && all.hasList() || f.ownLineHolds(i, last, unlisted)
}

// ownLineHolds reports whether a statement on a line of its own is surely no mere story.
func (f *finder) ownLineHolds(i, last int, unlisted bool) bool {
	found := f.finds[i]
	return found.contingent && last >= 0 || unlisted && f.talk.allowsStory(found) || f.adjacent(i, last) || last >= 0 && (found.firm || found.extra)
}
