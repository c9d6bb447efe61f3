package core

import (
	"slices"

	"turnpost/adjudicator/internal/report"
)

// PrivateNote is what one side alone is told of a turn, ready to send. It
// reports false if there is nothing to tell.
func PrivateNote(r *Record, s *State, side string) (report.Document, bool) {
	doc := report.Document{Title: r.title(s.books.Name) + ", for " + side + " only"}
	doc.Sections = r.secretSections(func(a Audience) bool { return a == Only(side) }, "Your private orders")
	return doc, len(doc.Sections) > 0
}

// GMNotes is all that the report leaves out: secrets, answers and warnings.
func GMNotes(r *Record, s *State) report.Document {
	doc := report.Document{Title: r.title(s.books.Name) + ": notes for the GM. Do not post."}
	doc.Sections = r.secretSections(func(a Audience) bool { return a == OnlyGM() }, "Secret orders")
	for _, seat := range s.books.Seats {
		for _, section := range r.secretSections(func(a Audience) bool { return a == Only(seat.Name) }, "Private orders") {
			section.Title = "Known to " + seat.Name + ": " + section.Title
			doc.Sections = append(doc.Sections, section)
		}
	}
	var answers []string
	for _, q := range r.Questions {
		if q.Answer == "" {
			answers = append(answers, q.Text+" By default: "+q.Default)
		} else {
			answers = append(answers, q.Text+" Answered: "+q.Echo)
		}
	}
	doc.Sections = appendSection(doc.Sections, listSection("Questions", answers))
	doc.Sections = appendSection(doc.Sections, listSection("Warnings", r.Warnings))
	if len(doc.Sections) == 0 {
		doc.Sections = []report.Section{{Blocks: []report.Block{report.Plain("Nothing was kept from the players this turn.")}}}
	}
	return doc
}

func (r *Record) secretSections(sees func(Audience) bool, ordersTitle string) []report.Section {
	var sections []report.Section
	if orders := slices.DeleteFunc(slices.Clone(r.Orders), func(o *Order) bool { return !sees(o.Audience) }); len(orders) > 0 {
		sections = append(sections, report.Section{Title: ordersTitle, Blocks: []report.Block{orderList(orders)}})
	}
	chapters := groupBy(r.eventsFor(sees), func(e Event) string { return e.Chapter })
	for _, title := range chapters.keys {
		blocks := eventBlocks(chapters.events[title])
		if title == "" {
			title = "News"
		}
		sections = appendSection(sections, report.Section{Title: title, Blocks: blocks})
	}
	return sections
}

func listSection(title string, lines []string) report.Section {
	if len(lines) == 0 {
		return report.Section{}
	}
	return report.Section{Title: title, Blocks: []report.Block{report.Bullets(lines...)}}
}
