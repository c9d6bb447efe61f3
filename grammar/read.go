// Package grammar finds the orders and the role-play prose in a forum post. It
// knows English and the ways of forum players, and no game: verbs and names
// come from a Vocabulary.
//
// A post passes through four stages. It is laid out as rows under headings
// (layout.go, outline.go, rows.go, sentence.go). A custom lexer tags the longest
// known names (scan.go, lex.go, figures.go, coin.go). One participle grammar
// parses each sentence (syntax.go). Its pieces are assembled into clauses and
// judged to be orders or not (piece.go, assemble.go, judge.go, amend.go).
// Binding the names of a Clause to things is left to the game.
package grammar

import (
	"slices"

	"turnpost/parser/post"
)

// A standing is how strong a claim a sentence has to be an order.
type standing uint8

const (
	inStory   standing = iota // a statement in a paragraph; it counts if there is no list
	ownLine                   // a statement on a line of its own
	inReserve                 // under "Spending" or another turn; it counts if nothing else does
	alone                     // a name on a line of its own; it counts next to an order, or if nothing else does
	beside                    // an item that counts if another in its list is an order
	bare                      // a command, which counts outside a list too
	inList
)

// A find is a line that may be an order, until the whole post has been seen.
type find struct {
	Line
	standing standing
	row      int
	group    int  // which run of items it is in
	gap      bool // a blank line comes before its row
	firm     bool // it names a tile, this turn, or "we"
	intends  bool // it is a whole order with "will" or the like
	extra    bool // it says that it is an addition
}

type finder struct {
	tagger
	section     section
	outer       []section // those around the open spoilers
	categorised bool      // a heading such as "Military" has been seen
	headed      bool      // an orders heading has been seen
	finds       []*find
	hints       []*find // story that may be an order in words that are not known
	group       int
	talk        talk
}

// Read finds the order-like lines of a post and divides the rest into passages.
func (g *Grammar) Read(body post.Node) Reading { return g.read(body, "") }

// ReadOrders is Read for a text that stands wholly under an orders heading.
func (g *Grammar) ReadOrders(body post.Node) Reading { return g.read(body, ordersHead) }

func (g *Grammar) read(body post.Node, kind cue) Reading {
	f := g.find(layOut(body), kind)
	reading := Reading{Text: f.text, Listed: f.headed, Lines: f.lines()}
	if veiled := f.unveiled(); veiled != nil {
		for _, line := range g.find(veiled, kind).lines() {
			for i := range line.Clauses {
				line.Clauses[i].Why = "it is written so that readers cannot see it"
			}
			reading.Lines = append(reading.Lines, line)
		}
		inOrder(reading.Lines)
	}
	reading.Passes, reading.Amends = f.talk.passes && len(reading.Lines) == 0, f.talk.amends
	reading.Passages = f.passages()
	return reading
}

func (g *Grammar) find(p *page, kind cue) *finder {
	f := &finder{tagger: tagger{Grammar: g, page: p, near: map[string][]string{}}, section: section{kind: kind}, headed: kind != ""}
	f.talk.dictated = kind != ""
	blocks := f.blocks()
	for i := 0; i < len(blocks); {
		i += f.readBlock(blocks, i)
	}
	return f
}

func (f *finder) lastFind() *find {
	if len(f.finds) == 0 {
		return nil
	}
	return f.finds[len(f.finds)-1]
}

// readBlock reads the row at i, and gives how many rows that used.
func (f *finder) readBlock(blocks []block, i int) int {
	b := blocks[i]
	if b.kind != textRow {
		f.readFrame(b)
		return 1
	}
	first := b.sentences[0]
	if first.style == "" {
		f.group++
	}
	var next *sentence
	if i+1 < len(blocks) && blocks[i+1].kind == textRow {
		next = &blocks[i+1].sentences[0]
	}
	if n := f.sheet(blocks[:i], blocks[i:]); n > 0 {
		return n
	}
	if f.readHeading(b, next) {
		return 1
	}
	f.advance(b.row)
	if s := &f.section; s.under != "" && first.style == s.under {
		s.heading, s.under = heading{}, ""
	}
	if f.conditionHeading(b, next) {
		return 1
	}
	place := place{row: i, block: b, next: next}
	whole, n := f.form(blocks[i:])
	if n == 0 {
		whole, n = f.gather(blocks[i:])
	}
	if n > 0 {
		place.sentences, place.row = []sentence{whole}, i+n-1
		f.readSentences(place)
		return n
	}
	atoms, colon := trimColon(first.atoms)
	if first.atoms = atoms; len(b.sentences) == 1 && !first.spoken && !first.aside && f.subheading(first, colon, next) {
		f.paint(b.span, listed)
		return 1
	}
	f.readSentences(place)
	return 1
}

// readFrame reads the start or end of a spoiler, or a horizontal line.
func (f *finder) readFrame(b block) {
	f.group++
	switch n := len(f.outer); {
	case b.kind == titleRow:
		f.paint(b.span, listed)
		f.outer = append(f.outer, f.section)
		f.talk.hear(english().talk.cues(b.atoms), b.atoms)
		if t, found := f.titleOf(b.atoms, true); found {
			f.enter(t)
		} else if f.section.orders > 0 || f.section.rows > 0 && !f.section.bounded {
			f.section = section{}
		}
		f.section.bounded, f.section.rows = true, 0
	case b.kind == closeRow && n > 0:
		f.section, f.outer = f.outer[n-1], f.outer[:n-1]
		f.section.rows += 2
	case f.section.rows > 0 && !f.section.bounded && !f.talk.dictated:
		f.section = section{}
	}
}

// readHeading reports whether the row was a heading, and enters its section.
func (f *finder) readHeading(b block, next *sentence) bool {
	last := b.sentences[len(b.sentences)-1]
	atoms, colon := trimColon(last.atoms)
	ended := last.span.End > 0 && len(atoms) > 0 && atoms[len(atoms)-1].span.End < last.span.End && !colon
	if len(b.sentences) > 1 || last.spoken || last.question || last.slot && !colon && (next == nil || next.style == last.style || next.style == "" && last.action) || ended && len(atoms) > 3 {
		return false
	}
	if len(atoms) == 0 && last.action {
		f.enter(title{kind: ordersHead})
		f.paint(b.span, listed)
		return true
	}
	t, found := f.titleOf(atoms, colon || b.heading)
	if _, n := f.label(atoms); found && n > 0 && n < len(atoms) && t.kind != ordersHead && t.kind != storyHead && (t.kind != plansHead || slices.ContainsFunc(f.lex(atoms[n:], ""), token.thing)) {
		return false // "Treasury: 24"
	}
	if ts := f.lex(atoms, ""); !found && ts.has(markTag, "now") && len(ts) < 3 && !slices.ContainsFunc(ts, func(t token) bool { return t.tag != markTag && t.tag != jointTag && t.tag != detTag }) {
		t, found = title{kind: noteHead}, true // "This turn:" ends whatever came before
	}
	if found && t.verb != "" && f.lex(atoms, "").has(markTag, "nothing") {
		f.paint(b.span, listed)
		f.section.heading = heading{}
		return true // "Trade: none"
	}
	if found && t.verb != "" && !colon && !b.heading && f.loneCommand(b, atoms, next) {
		return false
	}
	if found && t.verb != "" && (next == nil || last.slot && !colon && keyAt(next.atoms, 1) == ":" || last.style != "" && next.style == last.style) {
		return false // an order with nothing but its verb
	}
	if found && t.kind == categoryHead && next == nil && !colon && len(atoms) > 4 && f.section.lists() {
		return false // it heads nothing, and only has a word such as "war" in it
	}
	if !found {
		ts := f.lex(atoms, "")
		command := f.section.lists() && !colon && !b.heading && ts.imperative()
		plain := len(atoms) < 8 && !ended && next != nil && !command && !slices.ContainsFunc(ts, func(t token) bool {
			return t.thing() || t.tag == verbTag || t.tag == gaugeTag || t.is(wordTag, "deed") || f.Numbered && t.tag == numberTag
		})
		object := f.section.lists() && f.section.verb != "" && !b.gap
		if heads := plain && (b.heading || last.style == "" && (colon || next.style != "" && !object)); !heads {
			return false
		}
		if f.section.heading = (heading{}); f.section.rows > 0 && !f.section.lists() && !f.section.bounded {
			f.section = section{}
		}
	} else {
		f.enter(t)
	}
	f.talk.hear(english().talk.cues(b.atoms), b.atoms)
	if f.paint(b.span, listed); last.style != "" {
		f.section.under = last.style
	}
	return true
}

// lines decides which finds count, now that it is known whether the post has a list.
func (f *finder) lines() []Line {
	groups, commands := map[int]bool{}, 0
	list := map[Meaning][]Verb{}
	for _, found := range f.finds {
		if found.standing == inList {
			groups[found.group] = true
			for _, c := range found.Clauses {
				for _, p := range c.Phrases {
					if topic, _ := f.topic(p); !slices.Contains(list[topic], c.Verb) {
						list[topic] = append(list[topic], c.Verb)
					}
				}
			}
		}
		if found.standing == bare {
			commands++
		}
	}
	var lines []Line
	last := -2
	for i, found := range f.finds {
		keep := found.standing >= bare
		adjacent := found.row <= last+1 && !found.gap || i+1 < len(f.finds) && f.finds[i+1].standing >= bare && f.finds[i+1].row == found.row+1 && !f.finds[i+1].gap
		switch found.standing {
		case beside:
			keep = groups[found.group]
		case inReserve:
			keep = len(groups) == 0 && commands == 0
		case alone:
			keep = adjacent || len(groups) == 0 && commands == 0 && len(f.rows) < 3
		case inStory, ownLine:
			keep = found.standing == ownLine && found.intends && f.categorised && !f.headed && f.talk.allowsStory(found) || len(groups) == 0 && (commands < 2 || found.firm || found.standing == ownLine) && f.talk.allowsStory(found) ||
				last >= 0 && found.extra || found.standing == ownLine && (adjacent || last >= 0 && found.firm)
		}
		// After the list, "13 > 12" is no echo of "12 > 13"; only a binder can tell.
		fresh := found.extra || f.Numbered && found.standing == bare && last >= 0
		if found.Loose = len(groups) > 0 && found.standing != inList && found.standing != beside; !keep || found.Loose && !fresh && f.echoes(found, list) {
			continue
		}
		found.Source, last = f.source(found.Span), found.row
		f.paint(found.Span, ordered)
		lines = append(lines, found.Line)
	}
	if len(groups) == 0 && commands < 2 {
		lines = inOrder(append(lines, f.unexplained(lines)...))
	}
	return lines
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
