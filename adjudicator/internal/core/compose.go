package core

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

const (
	worldTitle = "The wider world"
	// foldFrom is the number of detail lines from which they are folded away.
	foldFrom = 5
)

// Compose makes the public report of a turn from its record and closing state.
// A preview shows neither the seed nor the marker.
func Compose(r *Record, s *State, story string, preview bool) report.Document {
	s = s.Public()
	events := r.eventsFor(func(a Audience) bool { return !a.Secret })
	doc := report.Document{Title: r.title(s.books.Name)}
	add := func(title string, blocks ...report.Block) {
		doc.Sections = appendSection(doc.Sections, report.Section{Title: title, Blocks: blocks})
	}
	add("Headlines", headlines(events)...)
	if strings.TrimSpace(story) != "" {
		add("", report.Story(strings.TrimSpace(story)))
	}
	add("Order of play", r.rankingBlocks()...)
	chapters := groupBy(events, func(e Event) string { return e.Chapter })
	for _, title := range chapters.keys {
		if title != "" {
			add(title, eventBlocks(chapters.events[title])...)
		}
	}
	rulings := slices.DeleteFunc(slices.Clone(chapters.events[""]), func(e Event) bool { return e.Kind != KindRuling })
	news := groupBy(slices.DeleteFunc(chapters.events[""], func(e Event) bool { return e.Kind == KindRuling }), func(e Event) string {
		if s.books.seat(e.Side) == nil {
			return ""
		}
		return e.Side
	})
	doc.Sections = append(doc.Sections, r.sideSections(s, news.events)...)
	add(worldTitle, append(eventBlocks(news.events[""]), r.worldStatus(s)...)...)
	add("Rulings", append(bullets(rulings), r.revisionBlocks()...)...)
	add("", changeFolds(r.Changes)...)
	add("What comes next", r.nextBlocks(s)...)
	if preview {
		doc.Footer = []report.Block{report.Paragraph{{Text: previewFooter, Italic: true}}}
		return doc
	}
	add("", r.diceLog()...)
	doc.Footer = r.footer()
	return doc
}

const previewFooter = "This is a preview. The seed of the dice and the marker are added when the turn is run for real."

func (r *Record) title(game string) string {
	switch {
	case r.Opening:
		return game + ": the opening position"
	case r.Title != "":
		return fmt.Sprintf("%s, turn %d: %s", game, r.Turn, r.Title)
	}
	return fmt.Sprintf("%s, turn %d", game, r.Turn)
}

func (r *Record) eventsFor(sees func(Audience) bool) []Event {
	return slices.DeleteFunc(slices.Clone(r.Events), func(e Event) bool { return !sees(e.Audience) })
}

// Visible lists the events that everyone may see or, for the GM, all of them.
func (r *Record) Visible(gm bool) []Event {
	return r.eventsFor(func(a Audience) bool { return gm || !a.Secret })
}

// groups holds events by some key, with the keys in order of first appearance.
type groups struct {
	keys   []string
	events map[string][]Event
}

func groupBy(events []Event, key func(Event) string) groups {
	g := groups{events: map[string][]Event{}}
	for _, e := range events {
		k := key(e)
		if g.events[k] == nil {
			g.keys = append(g.keys, k)
		}
		g.events[k] = append(g.events[k], e)
	}
	return g
}

func headlines(events []Event) []report.Block {
	var lines []string
	seen := map[string]bool{"": true}
	for _, e := range events {
		if !seen[e.Headline] {
			lines, seen[e.Headline] = append(lines, e.Headline), true
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return []report.Block{report.Bullets(lines...)}
}

func (r *Record) rankingBlocks() []report.Block {
	if len(r.Ranking) == 0 {
		return nil
	}
	list, zone, timed := report.List{Numbered: true}, r.zone(), false
	for _, rank := range r.Ranking {
		var why []string
		if rank.Fluff != nil {
			why = append(why, rank.Fluff.describe())
		}
		if !rank.Time.IsZero() {
			why, timed = append(why, shortTime(rank.Time, zone)), true
		}
		if rank.Note != "" {
			why = append(why, rank.Note)
		}
		item := report.Paragraph{{Text: rank.Side, Bold: true}}
		if len(why) > 0 {
			item = report.Labelled(rank.Side, strings.Join(why, ", "))
		}
		list.Items = append(list.Items, item)
	}
	how := r.RankedBy
	switch {
	case timed && !strings.Contains(r.Zone, "/"):
		how += fmt.Sprintf(" Times are in %s.", r.Zone)
	case timed:
		how += fmt.Sprintf(" Times are in the %s zone.", r.Zone)
	}
	return []report.Block{list, report.Paragraph{{Text: strings.TrimSpace(how), Italic: true}}}
}

func (f Fluff) describe() string {
	switch {
	case f.Full:
		return fmt.Sprintf("full fluff (%s)", english.Count(f.Words, "word"))
	case f.Words < 20:
		return "no fluff"
	}
	return fmt.Sprintf("short fluff (%s, %s)", english.Count(f.Words, "word"), english.Count(f.Paragraphs, "paragraph"))
}

func (e Event) paragraph() report.Paragraph {
	line := report.Plain(e.Text)
	for i, link := range e.Links {
		line = append(line, report.Span{Text: []string{" (", ", "}[min(i, 1)]}, report.Span{Text: link.Text, Link: link.URL})
	}
	if len(e.Links) > 0 {
		line = append(line, report.Span{Text: ")"})
	}
	return line
}

func bullets(events []Event) []report.Block {
	var list report.List
	for _, e := range events {
		if e.Show != Unprinted {
			list.Items = append(list.Items, e.paragraph())
		}
	}
	if len(list.Items) == 0 {
		return nil
	}
	return []report.Block{list}
}

// Chronicle prints events as a chapter of a report does, for a battle outside any game.
func Chronicle(events []Event) []report.Block { return eventBlocks(events) }

// eventBlocks prints events in order, with each run of details as one list.
func eventBlocks(events []Event) []report.Block {
	events = slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Show == Unprinted })
	var blocks []report.Block
	for len(events) > 0 {
		run := 1
		switch e := events[0]; e.Show {
		case AsHeading:
			blocks = append(blocks, report.Heading(e.Text))
		case AsDetail:
			for run < len(events) && events[run].Show == AsDetail {
				run++
			}
			blocks = append(blocks, details(events[:run])...)
		default:
			blocks = append(blocks, e.paragraph())
		}
		events = events[run:]
	}
	return blocks
}

func details(events []Event) []report.Block {
	if len(events) < foldFrom {
		return bullets(events)
	}
	title := "Details"
	if slices.ContainsFunc(events, func(e Event) bool { return len(e.Rolls) > 0 }) {
		title = "Every roll"
	}
	return []report.Block{report.Fold{Title: title, Blocks: bullets(events)}}
}

// sideSections gives each side its section, in acting order.
func (r *Record) sideSections(s *State, news map[string][]Event) []report.Section {
	place := map[string]int{}
	for i, rank := range r.Ranking {
		place[rank.Side] = i - len(r.Ranking)
	}
	seats := slices.Clone(s.books.Seats)
	slices.SortStableFunc(seats, func(a, b *seat) int { return place[a.Name] - place[b.Name] })
	orders := map[string][]*Order{}
	for _, o := range r.Orders {
		if !o.Audience.Secret {
			orders[o.Side] = append(orders[o.Side], o)
		}
	}
	var sections []report.Section
	for _, seat := range seats {
		blocks := slices.Concat(r.orderBlocks(seat.Name, orders[seat.Name]), eventBlocks(news[seat.Name]), r.ledgerBlocks(seat.Name))
		// The state of every kingdom is given again only when the last battle is over.
		if seat.Standing != Removed && (!r.Untimed || !r.Next.IsZero()) {
			blocks = append(blocks, r.status(seat.Name+" at the end of the turn", s.World.Status(seat.Name))...)
		}
		sections = appendSection(sections, seat.section(blocks))
	}
	return sections
}

func (r *Record) worldStatus(s *State) []report.Block {
	return r.status("The state of the world", s.World.Status(""))
}

func (r *Record) status(title string, blocks []report.Block) []report.Block {
	if r.Opening || len(blocks) == 0 {
		return blocks
	}
	return []report.Block{report.Fold{Title: title, Blocks: blocks}}
}

func (r *Record) orderBlocks(side string, orders []*Order) []report.Block {
	if len(orders) > 0 {
		return []report.Block{orderList(orders)}
	}
	i := slices.IndexFunc(r.Sides, func(a Attendance) bool { return a.Side == side })
	switch {
	case i < 0 || r.Untimed:
		return nil
	case r.Sides[i].Passed:
		return []report.Block{report.Plain(side + " passed.")}
	case r.Sides[i].Posted:
		return []report.Block{report.Plain(side + " has no orders to show this turn.")}
	}
	return []report.Block{report.Plain(side + " was absent, and did not post.")}
}

func orderList(orders []*Order) report.List {
	list := report.List{Numbered: true}
	for _, o := range orders {
		item := report.Paragraph{{Text: o.Reading, Link: o.Link}}
		if o.Reading == "" {
			item = report.Paragraph{{Text: "“" + english.Excerpt(o.Source, 200) + "”", Link: o.Link}}
		}
		result := english.Capital(string(o.Result))
		if o.Result != Done && o.Rule != "" {
			result += " (" + o.Rule + ")"
		}
		item = append(item, report.Span{Text: " — "}, report.Span{Text: result + ".", Bold: o.Result != Done})
		if o.Why != "" {
			item = append(item, report.Span{Text: " " + english.Sentence(o.Why)})
		}
		for _, note := range o.Notes {
			item = append(item, report.Span{Text: " "}, report.Span{Text: english.Sentence(note), Italic: true})
		}
		list.Items = append(list.Items, item)
	}
	return list
}

func (r *Record) ledgerBlocks(side string) []report.Block {
	var blocks []report.Block
	for _, l := range r.Ledgers {
		if l.Side == side {
			blocks = append(blocks, report.Labelled(english.Capital(l.Stock), l.sum()))
		}
	}
	return blocks
}

func (r *Record) revisionBlocks() []report.Block {
	if len(r.Revisions) == 0 {
		return nil
	}
	return []report.Block{report.Plain("This turn was run again after its seed had been revealed, with these changes:"), report.Bullets(r.Revisions...)}
}

func (r *Record) nextBlocks(s *State) []report.Block {
	var next report.Paragraph
	switch {
	case s.books.Over:
		return []report.Block{report.Plain("The game is over. Thank you all for playing.")}
	case r.Next.IsZero():
		next = report.Plain("The calendar waits: play goes on as soon as both sides have sent their orders.")
	case r.Overdue:
		next = report.Plain(fmt.Sprintf("The GM will announce the deadline for turn %d.", r.Turn+1))
	default:
		next = report.Paragraph{{Text: fmt.Sprintf("Orders for turn %d are due by ", r.Turn+1)}, {Text: deadlineText(r.Next, r.zone()), Bold: true}, {Text: "."}}
	}
	if r.Opening {
		return []report.Block{next}
	}
	return []report.Block{next, report.Plain("If an order was misread or a number looks wrong, please say so.")}
}

// deadlineText adds UTC for the players who live elsewhere.
func deadlineText(deadline time.Time, zone *time.Location) string {
	text := longTime(deadline, zone)
	if _, offset := deadline.In(zone).Zone(); offset != 0 {
		text += deadline.UTC().Format(" (Mon 15:04 UTC)")
	}
	return text
}
