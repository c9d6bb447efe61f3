package core

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// A Status is the open turn as it stands midweek. It holds no dice and, unless
// it was made for the GM, no secrets.
type Status struct {
	Window  Window
	Sides   []SideStatus
	Waiting []string // what a step without a deadline is waiting for
	// Warnings are for the GM: what the turn will warn of or ask about whole posts.
	Warnings []string

	game  *Game
	title string
	extra []report.Section
}

// A SideStatus is what one side has sent so far.
type SideStatus struct {
	*Submission          // with only the orders that may be shown
	Players     []string // none for a side that the GM plays
	Private     int      // how many orders are not shown
}

// A Concealer Act is secret by the rules, however it was sent.
type Concealer interface {
	Concealed() bool
}

// Status reads the open turn's posts against the public position.
func (g *Game) Status(in Input, gm bool) (*Status, error) {
	t, state, err := g.prepare(in)
	if err != nil {
		return nil, err
	}
	w := state.World.Public()
	d := g.gather(t, w, in)
	s := &Status{Window: d.window, game: g, title: (&Record{Turn: t.Number, Title: d.manner.Title}).title(g.Name)}
	var visible []*Submission
	s.Warnings = slices.Clone(t.record.Warnings)
	for _, q := range t.record.Open() {
		// An unread line is shown with its side's orders, unless it is private.
		if !strings.HasPrefix(q.ID, "unread-") {
			s.Warnings = append(s.Warnings, fmt.Sprintf("The turn will ask (%s): %s", q.ID, q.Text))
		}
	}
	for _, sub := range d.submissions {
		all := len(sub.Orders)
		shown := *sub
		shown.Orders = slices.DeleteFunc(slices.Clone(sub.Orders), func(o *Order) bool { return !gm && o.concealed() })
		s.Sides = append(s.Sides, SideStatus{&shown, t.books.seat(sub.Side).players(), all - len(shown.Orders)})
		visible = append(visible, &shown)
	}
	if reconciler, ok := w.(Reconciler); ok {
		reconciler.Reconcile(t.Number, visible)
	}
	if midweek, ok := w.(Midweek); ok {
		s.extra = midweek.Midweek(t)
	}
	s.Waiting = t.record.Waiting
	return s, nil
}

func (o *Order) concealed() bool {
	secret, ok := o.Act.(Concealer)
	return o.Audience.Secret || ok && secret.Concealed()
}

// Missing reports whether a player has yet to give orders or pass.
func (s SideStatus) Missing() bool {
	return len(s.Players) > 0 && len(s.Orders)+s.Private == 0 && !s.Passed
}

// Summary says in a few words where a side stands.
func (s SideStatus) Summary() string {
	var parts []string
	switch {
	case len(s.Orders) > 0:
		parts = append(parts, english.Count(len(s.Orders), "order"))
	case s.Private > 0:
	case s.Passed:
		return "passed"
	case len(s.Players) == 0:
		return "played by the GM"
	case s.Posted:
		return "posted, but no orders that count"
	default:
		return "has not posted"
	}
	if s.Private > 0 {
		parts = append(parts, "private orders")
	}
	return strings.Join(parts, " and ")
}

// Document is the status as the GM reads it.
func (s *Status) Document() report.Document {
	doc := report.Document{Title: s.title + " so far"}
	blocks := []report.Block{s.deadline()}
	if len(s.Sides) > 0 {
		table := report.Table{Head: []string{"Nation", "Player", "So far"}}
		for _, side := range s.Sides {
			summary := side.Summary()
			if side.Fluff.Words > 0 {
				summary += ", " + side.Fluff.describe()
			}
			table.Rows = append(table.Rows, report.Cells(side.Side, english.And(side.Players), summary))
		}
		blocks = append(blocks, table)
	}
	doc.Sections = []report.Section{{Blocks: blocks}}
	for _, side := range s.Sides {
		if len(side.Orders) > 0 {
			doc.Sections = append(doc.Sections, report.Section{Title: side.Side, Blocks: []report.Block{forecastList(side.Orders)}})
		}
	}
	doc.Sections = append(doc.Sections, s.extra...)
	return doc
}

func (s *Status) deadline() report.Paragraph {
	switch {
	case !s.Window.Deadline.IsZero():
		return report.Paragraph{{Text: fmt.Sprintf("Turn %d closes on ", s.Window.Turn)}, {Text: deadlineText(s.Window.Deadline, s.game.Zone), Bold: true}, {Text: "."}}
	case len(s.Waiting) > 0:
		return report.Plain("Play is waiting for " + english.And(s.Waiting) + ".")
	}
	return report.Plain("This step has no deadline, and everything that it needs has come in.")
}

// Reminder is a post that tells the players who is missing and what will fail.
func (s *Status) Reminder() report.Document {
	blocks := []report.Block{s.deadline()}
	var missing []string
	var troubles report.List
	for _, side := range s.Sides {
		if side.Missing() && !s.Window.Deadline.IsZero() {
			missing = append(missing, fmt.Sprintf("%s (%s)", side.Side, english.And(side.Players)))
		}
		for _, o := range side.Orders {
			if label, text := o.trouble(); label != "" && !o.concealed() {
				troubles.Items = append(troubles.Items, report.Labelled(side.Side, fmt.Sprintf("“%s” — %s %s", english.Excerpt(o.words(), 200), label, text)))
			}
		}
	}
	if len(missing) > 0 {
		blocks = append(blocks, report.Plain("Still to give orders: "+english.And(missing)+"."))
	}
	if len(troubles.Items) > 0 {
		blocks = append(blocks, report.Plain("These orders need another look:"), troubles)
	}
	return report.Document{Title: "Reminder: " + s.title, Sections: append([]report.Section{{Blocks: blocks}}, s.extra...)}
}
