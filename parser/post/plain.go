package post

import (
	"bytes"
	"strconv"
	"strings"
)

// Plain is the node as readable text, with its line breaks. Quoted lines start
// with "> ", list items with "- " or their number, and cells are joined by " | ".
// It is for showing: struck and hidden text look like any other here.
func (n Node) Plain() string {
	var w plainWriter
	w.node(n)
	return string(bytes.TrimSpace(w.out))
}

// A plainWriter holds line breaks and prefixes back until text follows them,
// so that empty blocks leave nothing behind.
type plainWriter struct {
	out    []byte
	breaks int    // line breaks owed
	lead   string // owed before the next text
	quotes int
}

func (w *plainWriter) text(s string) {
	if w.breaks > 0 || len(w.out) == 0 || w.lead != "" {
		s = strings.TrimLeft(s, " \t")
	}
	if s == "" {
		return
	}
	if w.breaks > 0 || len(w.out) == 0 {
		w.out = append(bytes.TrimRight(w.out, " \t"), "\n\n"[:min(w.breaks, 2)]...)
		w.out = append(w.out, "> > > > "[:2*min(w.quotes, 4)]...)
	}
	w.out = append(append(w.out, w.lead...), s...)
	w.breaks, w.lead = 0, ""
}

func (w *plainWriter) endLine() {
	if w.lead == "" {
		w.breaks = max(w.breaks, 1)
	}
}

func (w *plainWriter) node(n Node) {
	switch n.Kind {
	case Text:
		w.text(n.Text)
	case Break:
		w.breaks++
	case Image:
		w.text("[image]")
	case Rule:
		w.line("---")
	case List:
		w.list(n)
	case Row:
		w.row(n)
	case Quote:
		w.endLine()
		w.quotes++
		if n.Text != "" {
			w.line(n.Text + " wrote:")
		}
		w.block(n)
		w.quotes--
	case Spoiler:
		if n.Text != "" {
			w.line(n.Text)
		}
		w.block(n)
	case Paragraph, Heading, Item, Table, Code:
		w.block(n)
	default:
		w.children(n)
	}
}

func (w *plainWriter) children(n Node) {
	for _, child := range n.Children {
		w.node(child)
	}
}

func (w *plainWriter) line(s string) {
	w.endLine()
	w.text(s)
	w.endLine()
}

func (w *plainWriter) block(n Node) {
	w.endLine()
	w.children(n)
	w.endLine()
}

func (w *plainWriter) list(n Node) {
	number := 0
	for _, item := range n.Children {
		w.endLine()
		if item.Kind == Item {
			number++
			w.lead = "- "
			if n.Numbered {
				w.lead = strconv.Itoa(number) + ". "
			}
		}
		w.node(item)
		w.lead = ""
	}
	w.endLine()
}

func (w *plainWriter) row(n Node) {
	w.endLine()
	for i, cell := range n.Children {
		if i > 0 {
			w.out, w.breaks = bytes.TrimRight(w.out, " "), 0
			w.lead += " | "
		}
		w.node(cell)
	}
	w.lead = ""
	w.endLine()
}
