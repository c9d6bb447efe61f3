package tally

import (
	"strings"
	"unicode"

	"turnpost/parser/post"
)

// A line is one line of a post as a reader sees it, or a whole quotation.
type line struct {
	text    string   // without what is struck out or hidden
	bold    []string // its runs of bold text
	struck  string
	hidden  string
	depth   int // how many lists it is in
	spoiler bool
	aside   string     // why nothing on the line can count, if so
	gap     bool       // a blank line comes before it
	quote   *post.Node // set instead of the text
}

// A style is what the nodes round a piece of text make of it.
type style struct {
	bold, struck, hidden, spoiler bool
	depth                         int
	aside                         string
}

type lineWriter struct {
	lines                      []line
	text, run, struck, unshown strings.Builder
	now                        line
}

func linesOf(nodes ...post.Node) []line {
	var w lineWriter
	for _, n := range nodes {
		w.node(n, style{})
	}
	w.endLine()
	return w.lines
}

func (w *lineWriter) node(n post.Node, s style) {
	block := false
	switch n.Kind {
	case post.Text:
		w.write(n.Text, s)
	case post.Break:
		w.now.gap = !w.endLine()
	case post.Quote:
		w.endLine()
		if !s.struck && !s.hidden {
			w.lines = append(w.lines, line{quote: &n})
		}
		return
	case post.Bold:
		s.bold = true
	case post.Struck:
		s.struck = true
	case post.Hidden:
		s.hidden = true
	case post.Code:
		block, s.aside = true, "it is in a code block"
	case post.Spoiler:
		block, s.spoiler = true, true
		if draftTitle.MatchString(n.Text) {
			s.aside = "it is in a spoiler called " + quoted(n.Text)
		}
	case post.List:
		block = true
		s.depth++
	case post.Cell:
		w.write(" ", s)
	case post.Paragraph, post.Heading, post.Item, post.Table, post.Row, post.Rule:
		block = true
	}
	if block {
		w.endLine()
	}
	for _, child := range n.Children {
		w.node(child, s)
	}
	if block {
		w.endLine()
	}
}

func (w *lineWriter) write(text string, s style) {
	w.now.depth, w.now.spoiler, w.now.aside = s.depth, s.spoiler, s.aside
	switch {
	case s.hidden:
		w.unshown.WriteString(text)
	case s.struck:
		w.struck.WriteString(text)
	case s.bold:
		w.text.WriteString(text)
		w.run.WriteString(text)
	default:
		w.text.WriteString(text)
		if strings.TrimSpace(text) != "" {
			w.endRun()
		} else {
			w.run.WriteString(text)
		}
	}
}

func (w *lineWriter) endRun() {
	if run := tidy(w.run.String()); run != "" {
		w.now.bold = append(w.now.bold, run)
	}
	w.run.Reset()
}

// endLine reports whether there was anything on the line.
func (w *lineWriter) endLine() bool {
	w.endRun()
	l := w.now
	l.text, l.struck, l.hidden = tidy(w.text.String()), tidy(w.struck.String()), tidy(w.unshown.String())
	w.text.Reset()
	w.struck.Reset()
	w.unshown.Reset()
	if l.text == "" && l.struck == "" && l.hidden == "" {
		return false
	}
	w.lines, w.now = append(w.lines, l), line{}
	return true
}

// tidy gives text single plain spaces, and drops what has no width.
func tidy(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r == '−':
			return '-'
		case r == '【':
			return '['
		case r == '】':
			return ']'
		case r == '’':
			return '\''
		case r >= '！' && r <= '～':
			return r - '！' + '!' // full-width forms
		}
		return r
	}, text)), " ")
}
