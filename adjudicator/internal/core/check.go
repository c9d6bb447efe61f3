package core

import (
	"fmt"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// A Check is a draft post as it would be read.
type Check struct {
	Side    string
	Fluff   Fluff
	Orders  []*Order // with their Forecasts; unread lines have a Doubt
	Remarks []string

	rule    *FluffRule
	reading grammar.Reading
}

// Check reads a draft against the public position. It rolls no dice.
func (s *State) Check(side string, body post.Node, earlier []grammar.Print) (*Check, error) {
	s = s.Public()
	side, err := s.books.sideMeant(side)
	if err != nil && s.World.Manner(s.Turn+1).Ballot != nil {
		side, err = s.books.Seats[0].Name, nil // any name may be a voter's
	}
	if err != nil {
		return nil, err
	}
	if s.books.seat(side).Standing == Removed {
		return nil, fmt.Errorf("%s has left the game", side)
	}
	reader := s.World.Reader(side, s.Turn+1, s.books.Words)
	body, pasted := publishedIn(s).cut(body)
	c := &Check{Side: side, rule: s.World.Manner(s.Turn + 1).Fluff, reading: reader.Grammar().Read(body)}
	recycle(earlier, &c.reading)
	c.Fluff = measure(c.reading)
	c.Fluff.Full = c.rule.full(c.Fluff)
	for b := range bindLines(reader, c.reading.Lines) {
		o := &Order{Number: len(c.Orders) + 1, Side: side, Source: b.Source, Act: b.Act, Doubt: b.Doubt, Forecast: reader.Admit(b)}
		if o.Notes = append(b.Notes, o.Forecast.Notes...); b.Act != nil {
			o.Kind, o.Reading = b.Act.Kind(), b.Act.Reading()
		}
		c.Orders = append(c.Orders, o)
	}
	if revise(reader, c.Orders) {
		for _, o := range c.Orders {
			o.Notes = append(o.Notes, o.Forecast.Notes...)
		}
	}
	switch c.reading.Amends {
	case grammar.Replaces:
		c.Remarks = append(c.Remarks, "This post replaces any earlier orders of yours this turn.")
	case grammar.Unclear:
		c.Remarks = append(c.Remarks, "This post seems to change earlier orders; the GM will be asked how.")
	}
	if pasted {
		c.Remarks = append(c.Remarks, "The lines pasted from a report are not read.")
	}
	c.Remarks = append(c.Remarks, s.strayWords()...)
	if w, ok := s.World.(Reviewer); ok {
		c.Remarks = append(c.Remarks, w.Review(side, body)...)
	}
	return c, nil
}

// Document is the check as a player reads it.
func (c *Check) Document() report.Document {
	doc := report.Document{Title: "A draft for " + c.Side}
	orders := report.Section{Title: "Orders", Blocks: []report.Block{report.Plain("No orders were found.")}}
	if len(c.Orders) > 0 {
		orders.Blocks = []report.Block{forecastList(c.Orders)}
	} else if c.reading.Passes {
		orders.Blocks = []report.Block{report.Plain("The post passes: it gives no orders.")}
	}
	doc.Sections = appendSection([]report.Section{orders}, listSection("Remarks", c.Remarks))
	if c.rule != nil {
		doc.Sections = append(doc.Sections, report.Section{Title: "Fluff", Blocks: c.fluffBlocks()})
	}
	return doc
}

func forecastList(orders []*Order) report.List {
	list := report.List{Numbered: true}
	for _, o := range orders {
		item := report.Plain(o.Reading + " " + bracketed(o.Forecast.Cost))
		if o.Forecast.Cost == "" {
			item = report.Plain(o.Reading)
		}
		if o.Doubt != nil {
			item = report.Plain("“" + english.Excerpt(o.Source, 200) + "”")
		}
		if label, text := o.trouble(); label != "" {
			item = append(item, report.Span{Text: " — "}, report.Span{Text: label, Bold: true}, report.Span{Text: " " + text})
		} else if len(o.Notes) > 0 {
			item = append(item, report.Span{Text: " —"})
		}
		if len(item) == 1 && len(o.Notes) > 0 {
			item = append(item, report.Span{Text: " —"})
		}
		for _, note := range o.Notes {
			item = append(item, report.Span{Text: " " + english.Sentence(note)})
		}
		list.Items = append(list.Items, item)
	}
	return list
}

// trouble says why an order is unread or bound to fail, if it is.
func (o *Order) trouble() (label, text string) {
	switch {
	case o.Doubt != nil && len(o.Doubt.Suggestions) > 0:
		return "Not understood.", fmt.Sprintf("%s Did you mean “%s”?", english.Sentence(o.Doubt.Why), o.Doubt.Suggestions[0])
	case o.Doubt != nil:
		return "Not understood.", english.Sentence(o.Doubt.Why)
	case o.Forecast.Problem != "" && o.Forecast.Rule != "":
		return "Will fail (" + o.Forecast.Rule + ").", english.Sentence(o.Forecast.Problem)
	case o.Forecast.Problem != "":
		return "Will fail.", english.Sentence(o.Forecast.Problem)
	}
	return "", ""
}

func (c *Check) fluffBlocks() []report.Block {
	verdict := "That is not yet full fluff, which takes"
	if c.Fluff.Full {
		verdict = "That is full fluff, which takes"
	}
	blocks := []report.Block{report.Plain(fmt.Sprintf("%s in %s. %s %s and %s of at least 20 words.",
		english.Count(c.Fluff.Words, "word"), english.Count(c.Fluff.Paragraphs, "paragraph"), verdict,
		english.Count(c.rule.Words, "word"), english.Count(c.rule.Paragraphs, "paragraph")))}
	const most = 40
	table := report.Table{Head: []string{"Words", "Counted", "Text"}}
	for _, p := range c.reading.Passages {
		counted := "no: " + string(p.Use)
		if p.Use == grammar.Fluff {
			counted = "yes"
		}
		if p.Words > 0 && len(table.Rows) < most {
			table.Rows = append(table.Rows, report.Cells(fmt.Sprint(p.Words), counted, english.Excerpt(c.reading.Text[p.Span.Start:p.Span.End], 48)))
		}
	}
	if len(table.Rows) > 0 {
		blocks = append(blocks, table)
	}
	return blocks
}
