package grammar

// Layout turns the tree of a post into rows of text, as a reader sees it. Every
// byte of the text has a shade that says whether it can hold an order or count
// as fluff, so later stages work on one string and every span stays true.

import (
	"bytes"
	"slices"
	"strings"

	"turnpost/parser/post"
)

type shade uint8

const (
	prose shade = iota
	linked
	remark
	listed // headings, rosters and sheets
	ordered
	struck // this shade and those below hold no orders
	hidden
	quoted
)

type rowKind uint8

const (
	textRow  rowKind = iota
	titleRow         // a spoiler opens; the text is its title
	closeRow         // the spoiler ends
	ruleRow
)

type row struct {
	kind    rowKind
	span    Span
	gap     bool // a blank line or a new block comes before it
	heading bool // the forum shows it as one
	item    bool // it opens a list item
	counted bool // the item is numbered
	depth   int  // lists around it
	code    bool
	cells   []Span // of a table row
}

type page struct {
	text   string
	live   string // text with what cannot hold an order blanked out
	shades []shade
	rows   []row
}

type typesetter struct {
	text   []byte
	shades []shade
	rows   []row
	next   row // the row being set
	shade  shade
	depth  int
	code   bool
	inRow  bool // a table row that is kept on one line
}

func layOut(body post.Node) *page {
	var t typesetter
	t.set(body)
	t.endRow()
	p := &page{text: string(t.text), shades: t.shades, rows: t.rows}
	for _, r := range p.rows {
		p.shadeTyped(r.span)
	}
	for i, s := range p.shades {
		if s >= struck && t.text[i] != '\n' {
			t.text[i] = ' '
		}
	}
	for _, r := range p.rows {
		for _, address := range addresses(p.text, r.span) {
			p.paint(address, linked)
			copy(t.text[address.Start:address.End], bytes.Repeat([]byte{' '}, address.End-address.Start))
		}
	}
	p.live = string(t.text)
	return p
}

func (t *typesetter) write(text string) {
	t.text = append(t.text, text...)
	for range len(text) {
		t.shades = append(t.shades, t.shade)
	}
}

// endRow closes the row being set, and reports whether it had any text.
func (t *typesetter) endRow() bool {
	r := t.next
	if r.kind == textRow && len(bytes.TrimFunc(t.text[r.span.Start:], blank)) == 0 {
		t.text, t.shades = t.text[:r.span.Start], t.shades[:r.span.Start]
		t.next.cells = nil
		return false
	}
	r.span.End, r.depth, r.code = len(t.text), t.depth, t.code
	t.rows = append(t.rows, r)
	if r.span.End > r.span.Start {
		t.write("\n")
	}
	t.next = row{span: Span{Start: len(t.text)}}
	return true
}

func (t *typesetter) lineBreak() {
	switch {
	case t.inRow:
		t.write(" ")
	case !t.endRow():
		t.next.gap = true
	}
}

func (t *typesetter) children(n post.Node) {
	for _, child := range n.Children {
		t.set(child)
	}
}

func (t *typesetter) shaded(s shade, set func()) {
	before := t.shade
	t.shade = max(before, s)
	set()
	t.shade = before
}

var inlineShades = map[post.Kind]shade{post.Struck: struck, post.Hidden: hidden, post.Aside: remark, post.Link: linked}

func (t *typesetter) set(n post.Node) {
	switch n.Kind {
	case post.Text:
		for i, line := range strings.Split(strings.ToValidUTF8(n.Text, "\uFFFD"), "\n") {
			if i > 0 {
				t.lineBreak()
			}
			t.write(line)
		}
	case post.Break:
		t.lineBreak()
	case post.Image:
		t.write(" ")
	case post.Paragraph, post.Heading, post.List, post.Item, post.Table, post.Row, post.Quote, post.Spoiler, post.Code, post.Rule:
		if t.inRow {
			t.write(" ")
			t.shaded(map[post.Kind]shade{post.Quote: quoted}[n.Kind], func() { t.children(n) })
			return
		}
		t.endRow()
		t.block(n)
	default:
		t.shaded(inlineShades[n.Kind], func() { t.children(n) })
	}
}

func (t *typesetter) block(n post.Node) {
	switch n.Kind {
	case post.Heading:
		t.next.heading = true
		t.children(n)
		t.endRow()
		t.next.heading = false
	case post.List:
		t.depth++
		for _, child := range n.Children {
			if child.Kind == post.Item {
				t.endRow()
				t.next.item, t.next.counted = true, n.Numbered
			}
			t.set(child)
		}
		t.endRow()
		t.next.item, t.next.counted = false, false
		t.depth--
	case post.Table:
		t.children(n)
	case post.Row:
		t.tableRow(n)
	case post.Quote:
		t.shaded(quoted, func() { t.children(n) })
	case post.Spoiler:
		t.marker(titleRow, n.Text)
		t.children(n)
		t.marker(closeRow, "")
	case post.Rule:
		t.marker(ruleRow, "")
	case post.Code:
		t.code = true
		t.set(post.Node{Kind: post.Text, Text: n.Text})
		t.children(n)
		t.endRow()
		t.code = false
	default:
		t.children(n)
	}
	t.endRow()
	t.next.gap = t.next.gap || n.Kind == post.Paragraph && t.depth == 0
}

func (t *typesetter) marker(kind rowKind, text string) {
	t.endRow()
	if t.shade < struck {
		t.next.kind, t.next.item = kind, false
		t.write(strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " "))
		t.endRow()
	}
}

// tableRow keeps a row of data on one line. A table that only frames the post
// has blocks in its cells, and is read as if it were not there.
func (t *typesetter) tableRow(n post.Node) {
	if framing(n) {
		for _, cell := range n.Children {
			t.set(cell)
			t.endRow()
		}
		return
	}
	t.inRow = true
	for _, cell := range n.Children {
		if cell.Kind != post.Cell {
			continue
		}
		if len(t.next.cells) > 0 {
			t.write(" | ")
		}
		start := len(t.text)
		t.children(cell)
		t.next.cells = append(t.next.cells, Span{start, len(t.text)})
	}
	t.inRow = false
	t.endRow()
}

func framing(tableRow post.Node) bool {
	cells, lines := 0, false
	var walk func(n post.Node)
	walk = func(n post.Node) {
		for i, child := range n.Children {
			inner := child.Kind == post.Break && i > 0 && i < len(n.Children)-1 || child.Kind == post.Paragraph && i > 1
			if lines = lines || inner || child.Kind == post.List || child.Kind == post.Table || child.Kind == post.Spoiler; !lines {
				walk(child)
			}
		}
	}
	for _, cell := range tableRow.Children {
		if cell.Kind == post.Cell {
			cells++
			walk(cell)
		}
	}
	return lines || cells < 2
}

// paint shades a span, except where it is already further from prose.
func (p *page) paint(span Span, s shade) {
	for i := span.Start; i < span.End; i++ {
		p.shades[i] = max(p.shades[i], s)
	}
}

// shadeTyped finds what players mark by typing: ~~struck~~ and ((remarks)).
func (p *page) shadeTyped(span Span) {
	for _, mark := range []struct {
		open, shut string
		shade      shade
	}{{"~~", "~~", struck}, {"((", "))", remark}} {
		for at := span.Start; ; {
			_, after, found := strings.Cut(p.text[at:span.End], mark.open)
			inside, rest, shut := strings.Cut(after, mark.shut)
			if !found || !shut && mark.shade == struck {
				break
			}
			at = span.End - len(rest)
			// Tildes round a title are ornament, and stand apart from the words.
			if mark.shade == remark || inside != "" && strings.Trim(inside, "~ ") == inside && !english().titles(inside) {
				p.paint(Span{span.End - len(after) - len(mark.open), at}, mark.shade)
			}
		}
	}
}

func addresses(text string, span Span) []Span {
	var found []Span
	for at := span.Start; ; {
		i := strings.Index(text[at:span.End], "://")
		if i < 0 {
			return found
		}
		start := at + strings.LastIndexAny(text[at:at+i], " (<\"") + 1
		end := span.End
		if n := strings.IndexAny(text[at+i:span.End], " )>\""); n >= 0 {
			end = at + i + n
		}
		found, at = append(found, Span{start, end}), end
	}
}

// unveiled is the page with only its hidden text to be read, or nil if it has none.
func (p *page) unveiled() *page {
	if !slices.Contains(p.shades, hidden) {
		return nil
	}
	live := []byte(p.text)
	for i, s := range p.shades {
		if s != hidden && live[i] != '\n' {
			live[i] = ' '
		}
	}
	return &page{text: p.text, live: string(live), shades: make([]shade, len(live)), rows: p.rows}
}

// source is the player's words in a span, on one line.
func (p *page) source(span Span) string {
	return strings.Join(strings.FieldsFunc(strings.Map(visible, p.live[span.Start:span.End]), blank), " ")
}
