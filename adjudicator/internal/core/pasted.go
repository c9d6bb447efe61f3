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
	titleText  = regexp.MustCompile(`(?i), turn (\d+)\b|: the opening position`)
	lineLead   = regexp.MustCompile(`^\W*(?:\d+[.)] |Spoiler: )`)
)

// tellingWords is the length of a line that nobody shares with a report by chance.
const tellingWords = 8

func lineKey(line string) string { return english.Fold(lineLead.ReplaceAllString(line, "")) }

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

// find marks a whole report, and each run of published lines that cannot be chance.
func (p published) find(lines []string) []bool {
	pasted := make([]bool, len(lines))
	var run []int
	telling, results := false, 0
	for i, line := range append(slices.Clone(lines), "the end") {
		key, result := lineKey(line), resultText.MatchString(line)
		switch {
		case key == "":
		case i < len(lines) && (p[key] || result):
			run, results = append(run, i), results+order(result)
			telling = telling || p[key] && (result || strings.Count(key, " ")+1 >= tellingWords)
		default:
			if telling || results > 0 && len(run) > 1 {
				mark(pasted[run[0] : run[len(run)-1]+1])
			}
			run, telling, results = nil, false, 0
		}
	}
	markSections(lines, pasted)
	markWholeReports(lines, pasted)
	return pasted
}

// markSections marks the news and the ledger that a report prints between a side's
// orders and its position. A draft is checked without the report that had them.
func markSections(lines []string, pasted []bool) {
	result, ledger := -1, false
	for i, line := range lines {
		key := lineKey(line)
		switch {
		case key == "":
			continue
		case resultText.MatchString(line):
			result = i
		case result >= 0 && ledger && strings.HasSuffix(key, " at the end of the turn"):
			mark(pasted[result : i+1])
			result = -1
		}
		ledger = strings.Contains(line, " = ")
	}
}

func mark(lines []bool) {
	for i := range lines {
		lines[i] = true
	}
}

// markWholeReports marks all from a report's title to its last line.
func markWholeReports(lines []string, pasted []bool) {
	start := -1
	title, at := []string(nil), 0 // the line before, if it is like a title
	for i, line := range lines {
		key := lineKey(line)
		if key == "" {
			continue
		}
		if title != nil && (title[1] == "" || key == "headlines" || key == "order of play") {
			start = at
		}
		title, at = titleText.FindStringSubmatch(line), i
		if start >= 0 && (markerText.MatchString(line) || strings.Contains(line, previewFooter)) {
			mark(pasted[start : i+1])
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
