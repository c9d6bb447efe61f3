// Package grammar finds the orders and the role-play prose in a forum post. It
// knows English and the ways of forum players, and no game: verbs and names
// come from a Vocabulary.
//
// A post passes through four stages. It is laid out as rows under headings
// (layout.go, outline.go, rows.go, sentence.go). A custom lexer tags the longest
// known names (scan.go, lex.go, figures.go, coin.go, settle.go). One participle grammar
// parses each sentence (syntax.go). Its pieces are assembled into clauses and
// judged to be orders or not (piece.go, assemble.go, judge.go, amend.go).
// Binding the names of a Clause to things is left to the game.
package grammar

import (
	"slices"

	"turnpost/parser/post"
)

type finder struct {
	tagger
	section     section
	outer       []section // those around the open spoilers
	categorised bool      // a heading such as "Military" has been seen
	ticked      bool      // some row opens with a ticked box
	headed      bool      // an orders heading has been seen
	finds       []*find
	hints       []*find // story that may be an order in words that are not known
	strays      []*find // what the net caught
	leftovers   []*find // parts of sentences that are worded as orders, and gave none
	length      int     // in rows that can hold orders
	group       int
	paragraph   int         // counts blank lines and headings
	status      map[int]cue // the paragraphs that give figures or holdings
	otherTurns  []int       // the first two that label a line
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
	f := &finder{tagger: tagger{Grammar: g, page: p, near: map[string][]string{}}, section: section{kind: kind}, headed: kind != "", status: map[int]cue{}}
	f.talk.dictated = kind != ""
	blocks := f.blocks()
	f.length = len(blocks)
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
		f.readFrame(b, i)
		return 1
	}
	first := b.sentences[0]
	if first.style == "" {
		f.group++
	}
	if b.gap || first.style == "" && i > 0 && blocks[i-1].marked() {
		f.paragraph++
	}
	var next *sentence
	if i+1 < len(blocks) && blocks[i+1].kind == textRow {
		next = &blocks[i+1].sentences[0]
	}
	if n := f.sheet(blocks[:i], blocks[i:]); n > 0 {
		return n
	}
	if !f.opensForm(blocks[i:]) && f.readHeading(b, next) {
		f.paragraph++
		return 1
	}
	f.advance(b)
	if s := &f.section; s.under != "" && first.style == s.under {
		s.heading, s.under = heading{}, ""
	}
	if f.conditionHeading(b, next) || f.introduction(b, next) {
		return 1
	}
	if f.setsApart(b, next) {
		f.section = section{foreign: true, bounded: f.section.bounded, within: f.section.within, rows: 1}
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
func (f *finder) readFrame(b block, row int) {
	f.group++
	f.paragraph++
	switch n := len(f.outer); {
	case b.kind == titleRow:
		f.paint(b.span, listed)
		f.outer = append(f.outer, f.section)
		f.talk.hear(english().talk.cues(b.atoms), b.atoms)
		if t, found := f.titleOf(b.atoms, true); found && !f.ordersInTitle(b) {
			f.enter(t)
		} else if f.ordersInTitle(b) {
			f.readSentences(place{block: b, row: row})
			f.section = section{kind: storyHead}
		} else {
			f.enterUnknown(b)
		}
		f.section.bounded, f.section.rows = true, 0
		f.section.within = f.section.kind
	case b.kind == closeRow && n > 0:
		f.section, f.outer = f.outer[n-1], f.outer[:n-1]
		f.section.rows += 2
	case f.section.rows > 0 && !f.section.bounded && !f.talk.dictated:
		f.section = section{}
	}
}

// enterUnknown begins a spoiler whose title is no heading that is known.
func (f *finder) enterUnknown(b block) {
	numbered := len(b.atoms) == 1 && b.atoms[0].kind == digits
	ts := f.lex(b.atoms, "")
	switch {
	case (ts.has(markTag, "later") || ts.has(auxTag, "can") && ts.has(openerTag, "if")) && !ts.has(markTag, "now"), ts.has(markTag, "now") && ts.has(markTag, "not", "nothing"):
		f.enter(title{kind: plansHead})
	case f.section.orders > 0 && !numbered || f.section.rows > 0 && !f.section.bounded:
		f.section = section{}
	}
	if len(b.sentences) == 1 && f.section.kind != plansHead {
		f.inherit(f.namesIn(b.sentences[0], true), "")
	}
	f.section.foreign = f.section.kind == "" && ts.has(wordTag) && !ts.has(markTag, "now")
}

// ordersInTitle is true of a spoiler titled "Upgrade Kesh", with the story inside.
func (f *finder) ordersInTitle(b block) bool {
	if len(b.sentences) != 1 {
		return false
	}
	ts := f.lex(b.sentences[0].atoms, "")
	return ts.at(0).tag == verbTag && ts[0].form == plainForm && slices.ContainsFunc(ts, token.thing)
}
