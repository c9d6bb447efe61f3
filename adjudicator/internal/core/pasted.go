package core

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
	"turnpost/parser/post"
)

// Players paste a report, or their own part of it, without quoting it. Its lines
// read like orders, so they are cut from a post before the grammar sees it.

// published holds the lines of recent reports and of the position, by lineKey.
type published map[string]bool

var (
	resultText = regexp.MustCompile(`\S — (?:Done|Refused|Held|Will fail|Not understood)(?: \([A-Z]-\d+\))?\.`)
	titleText  = regexp.MustCompile(`, turn \d+\b`)
)

// tellingWords is the length of a line that nobody shares with a report by chance.
const tellingWords = 8

// lineKey is a line as it is compared, without what lists and spoilers put before it.
func lineKey(line string) string {
	line = strings.TrimSpace(line)
	if rest, numbered := strings.CutPrefix(strings.TrimLeft(line, "0123456789"), ". "); numbered {
		line = rest
	}
	return english.Fold(strings.TrimPrefix(line, "Spoiler: "))
}

func (p published) add(lines ...string) {
	for _, line := range lines {
		if key := lineKey(line); key != "" {
			p[key] = true
		}
	}
}

// publishedIn is what a report says of a public position.
func publishedIn(s *State) published {
	p := published{}
	for _, text := range report.Render(s.Show(), report.Style{Format: report.Text}) {
		p.add(strings.Split(text, "\n")...)
	}
	for _, side := range s.Sides() {
		p.add(side + " at the end of the turn")
	}
	return p
}

// cut is a body without its pasted lines. It reports false if it has none.
func (p published) cut(body post.Node) (post.Node, bool) {
	pasted := p.find(bodyLines(body))
	if !slices.Contains(pasted, true) {
		return body, false
	}
	w := lineWalk{keep: func(line int, _ string) bool { return !pasted[line] }}
	return w.node(body), true
}

// A textLine is a line of a post that has some words.
type textLine struct {
	number    int
	text, key string
	result    bool // it gives an order with its outcome
}

// find says which of a post's lines are pasted.
func (p published) find(texts []string) []bool {
	var lines []textLine
	for i, text := range texts {
		if key := lineKey(text); key != "" {
			lines = append(lines, textLine{i, text, key, strings.Contains(text, " — ") && resultText.MatchString(text)})
		}
	}
	pasted := make([]bool, len(texts))
	p.markRuns(lines, pasted)
	markSections(lines, pasted)
	markWholeReports(lines, pasted)
	return pasted
}

// markRuns marks each run of published lines and results that cannot be chance.
func (p published) markRuns(lines []textLine, pasted []bool) {
	for len(lines) > 0 {
		n := slices.IndexFunc(lines, func(l textLine) bool { return !p[l.key] && !l.result })
		if n < 0 {
			n = len(lines)
		}
		if slices.ContainsFunc(lines[:n], func(l textLine) bool {
			return l.result && (n > 1 || p[l.key]) || p[l.key] && strings.Count(l.key, " ")+1 >= tellingWords
		}) {
			mark(pasted[lines[0].number : lines[n-1].number+1])
		}
		lines = lines[max(n, 1):]
	}
}

// markSections marks the news and the ledger that a report prints between a side's
// orders and its position. A draft is checked without the report that had them.
func markSections(lines []textLine, pasted []bool) {
	result := -1
	for i, l := range lines {
		if l.result {
			result = l.number
		} else if result >= 0 && strings.Contains(lines[i-1].text, " = ") && strings.HasSuffix(l.key, " at the end of the turn") {
			mark(pasted[result : l.number+1])
			result = -1
		}
	}
}

func mark(lines []bool) {
	for i := range lines {
		lines[i] = true
	}
}

// markWholeReports marks all from a report's title to its last line.
func markWholeReports(lines []textLine, pasted []bool) {
	start := -1
	for i, l := range lines {
		switch {
		case strings.Contains(l.text, ": the opening position"):
			start = l.number
		case i > 0 && (l.key == "headlines" || l.key == "order of play") && titleText.MatchString(lines[i-1].text):
			start = lines[i-1].number
		case start >= 0 && (markerText.MatchString(l.text) || strings.Contains(l.text, previewFooter)):
			mark(pasted[start : l.number+1])
			start = -1
		}
	}
}

// bodyLines is the text of each of a body's lines, as a lineWalk numbers them.
func bodyLines(body post.Node) []string {
	var texts [][]string
	w := lineWalk{keep: func(line int, text string) bool {
		texts = append(texts, make([][]string, line+1-len(texts))...)
		texts[line] = append(texts[line], text)
		return true
	}}
	w.node(body)
	lines := make([]string, len(texts))
	for i, pieces := range texts {
		lines[i] = strings.Join(pieces, "")
	}
	return lines
}

// A lineWalk copies a body, asking for each piece of text whether to keep it.
// Quotations stay as they are.
type lineWalk struct {
	keep  func(line int, text string) bool
	line  int
	inRow bool
}

func (w *lineWalk) endLine() { w.line += order(!w.inRow) }

func (w *lineWalk) node(n post.Node) post.Node {
	switch n.Kind {
	case post.Text:
		if !w.keep(w.line, n.Text) {
			n.Text = ""
		}
		return n
	case post.Break, post.Rule, post.Quote:
		w.endLine()
		return n
	case post.Cell:
		w.keep(w.line, " ")
	case post.Row:
		w.endLine()
		outer := w.inRow
		w.inRow = true
		defer func() { w.inRow = outer; w.endLine() }()
	case post.Spoiler:
		if w.endLine(); !w.keep(w.line, n.Text) {
			n.Text = ""
		}
		fallthrough
	case post.Paragraph, post.Heading, post.List, post.Item, post.Table, post.Code:
		w.endLine()
		defer w.endLine()
	default:
	}
	children := n.Children
	n.Children = make([]post.Node, len(children))
	for i, child := range children {
		n.Children[i] = w.node(child)
	}
	return n
}

// unpasted is a post without what it repeats of the GM's reports.
func (d *gathering) unpasted(p post.Post) (post.Post, bool) {
	if d.published == nil {
		d.published = publishedIn(d.shown)
		for _, e := range d.entries {
			// After an undo, this turn's own report may repeat what its posts said.
			if e.printed && !d.reports(e, d.turn.Number) {
				d.published.add(bodyLines(e.post.Body)...)
			}
		}
	}
	var cut bool
	p.Body, cut = d.published.cut(p.Body)
	return p, cut
}

// noticePasted tells the GM when lines that would pass for orders were cut.
func (d *gathering) noticePasted(e *entry) {
	g := d.grammars[e.side]
	if g == nil || !e.counts {
		return
	}
	if _, cut := d.unpasted(e.post); cut && len(readPost(g, e.post).Lines) > len(e.reading.Lines) {
		d.turn.Warn("%s has lines pasted from a report, which were not read as orders. If one was meant as an order, use turnpost rule add.", d.describe(e))
	}
}
