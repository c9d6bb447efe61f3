package core

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// A query is the words that the GM asks about. Something matches if its own
// words include them all.
type query []string

func newQuery(text string) query {
	return slices.DeleteFunc(strings.Fields(english.Fold(text)), func(word string) bool {
		return slices.Contains([]string{"the", "a", "of", "at", "in", "why"}, word)
	})
}

// Mentions reports whether a name has all of the words, of which there are some.
func Mentions(words, name string) bool {
	q := newQuery(words)
	return len(q) > 0 && q.matches(name)
}

func (q query) matches(texts ...string) bool {
	words := strings.Fields(english.Fold(strings.Join(texts, " ")))
	for _, want := range q {
		if !slices.ContainsFunc(words, func(word string) bool {
			return word == want || word == english.Plural(want) || english.Plural(word) == want || word+"s" == want
		}) {
			return false
		}
	}
	return true
}

// Explain traces whatever the words pick out (an order, a unit, a place, a
// number) to its post, reading, rule, modifiers and dice. It reports false if
// nothing matches.
func Explain(r *Record, s *State, words string, gm bool) (report.Document, bool) {
	q, s, events := newQuery(words), s.View(gm), r.Visible(gm)
	doc := report.Document{Title: fmt.Sprintf("Turn %d: %s", r.Turn, cmp.Or(english.Excerpt(words, 80), "everything"))}
	add := func(section report.Section) { doc.Sections = appendSection(doc.Sections, section) }
	add(r.explainRanks(q))
	told := map[int]bool{}
	for _, o := range r.Orders {
		if (gm || !o.Audience.Secret) && o.answers(q) {
			told[o.ID] = true
			add(o.explain(events))
		}
	}
	var others []report.Block
	for _, e := range events {
		if !told[e.Order] && q.matches(e.words()...) {
			others = append(others, e.explain()...)
			if e.Order > 0 && e.Order <= len(r.Orders) && (gm || !r.Orders[e.Order-1].Audience.Secret) {
				cause := r.Orders[e.Order-1]
				others = append(others, report.Bullets(fmt.Sprintf("Caused by %s order %d, %s %s", english.Possessive(cause.Side), cause.Number, cause.words(), cause.Link)))
			}
		}
	}
	add(report.Section{Title: "Events", Blocks: others})
	for _, l := range r.Ledgers {
		if q.matches(l.Side, l.Stock, "ledger", l.sum()) {
			add(report.Section{Title: l.Side + ": " + l.Stock, Blocks: []report.Block{l.table()}})
		}
	}
	if len(q) == 0 {
		add(report.Section{Blocks: []report.Block{report.Plain("To see a unit, a stock or a house rule as well, name it.")}})
	} else {
		add(listSection("The position after the turn", s.explain(q)))
	}
	return doc, len(doc.Sections) > 0
}

func (r *Record) explainRanks(q query) report.Section {
	var lines []string
	for i, rank := range r.Ranking {
		line := fmt.Sprintf("%s acts in place %d", rank.Side, i+1)
		if rank.Fluff != nil {
			line += ", with " + rank.Fluff.describe()
		}
		if !rank.Time.IsZero() {
			line += ", timed " + shortTime(rank.Time, r.zone())
		}
		if q.matches(line, "rank ranking fluff time play") {
			lines = append(lines, strings.TrimSpace(line+". "+english.Sentence(rank.Note)))
		}
	}
	if len(lines) > 0 {
		lines = append(lines, r.RankedBy)
	}
	return listSection("Order of play", lines)
}

// answers takes "Veyland order 2" to mean that order, not any with a 2 in it.
func (o *Order) answers(q query) bool {
	if i := slices.Index(q, "order"); i >= 0 && i+1 < len(q) {
		if n, err := strconv.Atoi(q[i+1]); err == nil {
			return n == o.Number && slices.Concat(q[:i], q[i+2:]).matches(o.Side)
		}
	}
	return q.matches(o.Side, "order", o.Kind, o.Reading, o.Source, string(o.Result), o.Rule, o.Why)
}

func (o *Order) explain(events []Event) report.Section {
	section := report.Section{Title: fmt.Sprintf("%s order %d", english.Possessive(o.Side), o.Number)}
	add := func(label, text string) {
		if text = strings.TrimSpace(text); text != "" {
			section.Blocks = append(section.Blocks, report.Labelled(label, text))
		}
	}
	if o.Post == "" {
		add("Post", "none; the GM gave this order")
	}
	add("Post", o.Post+" "+o.Link)
	add("Written", o.Source)
	add("Read as", o.Reading)
	add("Notes", strings.Join(o.Notes, " "))
	add("Result", string(o.Result)+". "+english.Sentence(o.Why))
	add("Rule", o.Rule)
	for _, e := range events {
		if e.Order == o.ID {
			section.Blocks = append(section.Blocks, e.explain()...)
		}
	}
	return section
}

func (e Event) words() []string {
	words := append([]string{e.Text, e.Side, e.Chapter, e.Rule, e.Kind, e.From, e.To}, e.About...)
	for _, roll := range e.Rolls {
		words = append(words, "dice die roll", roll.Name)
	}
	return words
}

func (e Event) explain() []report.Block {
	line := e.paragraph()
	if e.Rule != "" {
		line = append(line, report.Span{Text: " (" + e.Rule + ")"})
	}
	var steps []string
	for _, term := range e.Terms {
		if term.Label != "" && term.Label[0] >= '0' && term.Label[0] <= '9' {
			term.Label = "for " + term.Label // not "+4 2 Populous"
		}
		steps = append(steps, strings.TrimSpace(term.signed()+" "+term.Label+" "+bracketed(term.Rule)))
	}
	for _, roll := range e.Rolls {
		if roll.Name != "" {
			steps = append(steps, fmt.Sprintf("The die %s, a d%d, shows %d%s", roll.Name, roll.Sides, roll.Value, map[bool]string{true: ", set by the GM"}[roll.Set]))
		}
	}
	if len(steps) == 0 {
		return []report.Block{line}
	}
	return []report.Block{line, report.Bullets(steps...)}
}

func (t Term) signed() string {
	if t.Amount < 0 {
		return figure(t.Amount)
	}
	return "+" + figure(t.Amount)
}

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return "(" + text + ")"
}

func (l Ledger) table() report.Table {
	table := report.Table{Head: []string{"Amount", "For", "Rule"}, Rows: [][]report.Paragraph{report.Cells(figure(l.Opening), "at the start of the turn", "")}}
	for _, term := range l.Terms {
		table.Rows = append(table.Rows, report.Cells(term.signed(), term.Label, term.Rule))
	}
	table.Rows = append(table.Rows, report.Cells(figure(l.Closing), "at the end of the turn", ""))
	return table
}

func (s *State) explain(q query) []string {
	facts := s.facts()
	var lines []string
	for key, value := range facts.Values {
		lines = append(lines, fmt.Sprintf("%s: %s is %s", key.Subject, key.Name, value))
	}
	counts := map[Piece]int{}
	for piece := range maps.Values(facts.Pieces) {
		counts[piece]++
	}
	for piece, n := range counts {
		lines = append(lines, fmt.Sprintf("%s: %s at %s", piece.Subject, english.Units(n, piece.Name), piece.where()))
	}
	slices.Sort(lines)
	if w, ok := s.World.(Explainer); ok {
		lines = append(lines, w.Explain()...)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return !q.matches(line) })
}
