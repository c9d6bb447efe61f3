package preview

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"turnpost/adjudicator"
	"turnpost/grammar"
)

// A Post is a post cut into rows, each with how it was read.
type Post struct {
	adjudicator.Post
	When    string
	Summary string // such as "3 orders, 212 words of fluff"
	Quiet   bool   // it has no orders and next to no fluff, so it starts folded
	Rows    []Row
}

// A Row is whole lines of a post.
type Row struct {
	Runs   []Run
	Orders []*adjudicator.Order
	Prose  []Prose
	Unused bool // it looks like an order, but none was taken from it
}

// A Run is text that is highlighted in one way.
type Run struct {
	Text string
	Mark Mark
}

// A Mark is a kind of highlight, and its class in the stylesheet.
type Mark string

const (
	unmarked    Mark = ""
	markFluff   Mark = "fluff"
	markSkipped Mark = "skipped"
	markStruck  Mark = "struck"
	markOrder   Mark = "order"
	markUnread  Mark = "unread"
)

// Prose is the words in a row that are of one use.
type Prose struct {
	Use   grammar.Use
	Words int
}

// Counted reports whether the words are fluff.
func (p Prose) Counted() bool { return p.Use == grammar.Fluff }

// Unseen reports whether the forum hides the words, which the GM should know even beside an order.
func (p Prose) Unseen() bool { return p.Use == grammar.Hidden }

// Note says how the words were counted, or why they were not.
func (p Prose) Note() string {
	switch p.Use {
	case grammar.Fluff:
		return "Fluff: " + count(p.Words, "word")
	case grammar.Sheet:
		return "Not fluff: heading, list or stat sheet"
	case grammar.Recycled:
		return "Not fluff: it repeats an earlier paragraph"
	}
	return "Not fluff: " + string(p.Use)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// annotate pairs posts with their orders, and gives the orders left over.
func annotate(posts []adjudicator.Post, orders []*adjudicator.Order, zone *time.Location) (annotated []Post, unposted []*adjudicator.Order) {
	byPost := map[string][]*adjudicator.Order{}
	for _, o := range orders {
		byPost[o.Post] = append(byPost[o.Post], o)
	}
	for _, p := range posts {
		rows := rowsOf(p, byPost[p.ID])
		delete(byPost, p.ID)
		summary, quiet := summarise(rows)
		annotated = append(annotated, Post{p, p.Time.In(zone).Format("Mon 2 Jan, 15:04 MST"), summary, quiet, rows})
	}
	for _, o := range orders {
		if byPost[o.Post] != nil {
			unposted = append(unposted, o)
		}
	}
	return annotated, unposted
}

func summarise(rows []Row) (summary string, quiet bool) {
	var read, unread, words int
	unused := false
	for _, row := range rows {
		unused = unused || row.Unused
		for _, o := range row.Orders {
			if o.Doubt != nil {
				unread++
			} else {
				read++
			}
		}
		for _, prose := range row.Prose {
			if prose.Counted() {
				words += prose.Words
			}
		}
	}
	var facts []string
	if read > 0 {
		facts = append(facts, count(read, "order"))
	}
	if unread > 0 {
		facts = append(facts, count(unread, "line")+" not read")
	}
	if words > 0 {
		facts = append(facts, count(words, "word")+" of fluff")
	}
	return strings.Join(facts, ", "), read+unread == 0 && !unused && words < paragraphWords
}

// rowsOf gives each line with orders a row, and each stretch of like prose another.
func rowsOf(p adjudicator.Post, orders []*adjudicator.Order) []Row {
	if p.Side == "" {
		orders = placed(orders, p.Text)
	}
	marks := marksOf(p, orders)
	var rows []Row
	var starts []int // of each row in the text
	at := 0
	for line := range strings.Lines(p.Text) {
		if strings.TrimSpace(line) != "" {
			runs := runsOf(strings.TrimSuffix(line, "\n"), marks[at:])
			rows, starts = append(rows, Row{Runs: runs}), append(starts, at)
		}
		at += len(line)
	}
	rows = append(rows, Row{}) // for orders that have no place in the text
	rowOf := func(span grammar.Span) *Row {
		i, exact := slices.BinarySearch(starts, span.Start)
		if !within(span, p.Text) || len(starts) == 0 {
			i = len(starts)
		} else if !exact {
			i = max(i-1, 0)
		}
		return &rows[i]
	}
	for _, o := range orders {
		row := rowOf(o.Span)
		row.Orders = append(row.Orders, o)
	}
	for _, span := range p.Lines {
		// A vote is not an order, so a voter's lines need no excuse.
		if row := rowOf(span); len(row.Orders) == 0 && p.Side != "" && within(span, p.Text) && marks[span.Start] == unmarked {
			row.Unused = true
		}
	}
	for _, passage := range p.Passages {
		rowOf(passage.Span).addProse(Prose{passage.Use, passage.Words})
	}
	return merged(rows)
}

func within(span grammar.Span, text string) bool {
	return 0 <= span.Start && span.Start < span.End && span.End <= len(text)
}

// marksOf is the highlight of each byte of a post.
func marksOf(p adjudicator.Post, orders []*adjudicator.Order) []Mark {
	marks := make([]Mark, len(p.Text))
	paint := func(span grammar.Span, mark Mark) {
		for i := span.Start; within(span, p.Text) && i < span.End; i++ {
			marks[i] = mark
		}
	}
	for _, passage := range p.Passages {
		switch passage.Use {
		case grammar.Fluff:
			paint(passage.Span, markFluff)
		case grammar.Struck:
			paint(passage.Span, markStruck)
		default:
			paint(passage.Span, markSkipped)
		}
	}
	for _, span := range p.Lines {
		if p.Side == "" {
			paint(span, markOrder)
		} else {
			paint(span, unmarked)
		}
	}
	for _, o := range orders {
		paint(o.Span, markOrder)
	}
	// Doubts go on last, to show where a line is only partly read.
	for _, o := range orders {
		if o.Doubt != nil {
			paint(o.Span, markUnread)
		}
	}
	return marks
}

func runsOf(line string, marks []Mark) []Run {
	var runs []Run
	start := 0
	for i := range line + " " {
		if i == len(line) || marks[i] != marks[start] {
			runs, start = append(runs, Run{strings.Map(visible, line[start:i]), marks[start]}), i
		}
	}
	return runs
}

// visible drops the characters that would make text read otherwise than it was parsed.
func visible(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && r != '\t' {
		return -1
	}
	return r
}

func (r *Row) addProse(p Prose) {
	if i := slices.IndexFunc(r.Prose, func(q Prose) bool { return q.Use == p.Use }); i >= 0 {
		r.Prose[i].Words += p.Words
	} else {
		r.Prose = append(r.Prose, p)
	}
}

// merged joins neighbouring rows of which the same thing would be said.
func merged(rows []Row) []Row {
	var joined []Row
	for _, row := range rows {
		if len(row.Runs)+len(row.Orders) == 0 {
			continue
		}
		if len(joined) == 0 || !row.carriesOn(joined[len(joined)-1]) {
			joined = append(joined, row)
			continue
		}
		last := &joined[len(joined)-1]
		last.Runs = append(append(last.Runs, Run{Text: gapBefore(row)}), row.Runs...)
		for _, prose := range row.Prose {
			last.addProse(prose)
		}
	}
	return joined
}

// paragraphWords is the length from which a line reads as a paragraph.
const paragraphWords = 20

func gapBefore(r Row) string {
	if slices.ContainsFunc(r.Prose, func(p Prose) bool { return p.Words >= paragraphWords }) {
		return "\n\n"
	}
	return "\n"
}

func (r Row) carriesOn(last Row) bool {
	if len(r.Orders)+len(last.Orders) > 0 || r.Unused != last.Unused {
		return false
	}
	return len(r.Prose) == 0 || slices.EqualFunc(r.Prose, last.Prose, func(a, b Prose) bool { return a.Use == b.Use })
}

// placed finds a winning plan's orders in the post that proposed it. Their own
// spans lie in the plan's text, which is not the post's.
func placed(orders []*adjudicator.Order, text string) []*adjudicator.Order {
	found := make([]*adjudicator.Order, len(orders))
	for i, o := range orders {
		found[i] = new(*o)
		found[i].Span = grammar.Span{}
		if at := strings.LastIndex(text, o.Source); at >= 0 {
			found[i].Span = grammar.Span{Start: at, End: at + len(o.Source)}
		}
	}
	return found
}
