package report

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// terminal prints plain text. Lines are left unwrapped, so that they can be
// searched and pasted.
type terminal struct{ indent string }

// widestTable is the most columns of text that a table may fill before it
// would wrap, and so reads better as a list.
const widestTable = 110

func (terminal) inline(text Paragraph) string { return text.restyled(unstruck).text() }

func (d terminal) heading(r rank, text Paragraph) string {
	shown := d.inline(text)
	if r == ofBlocks {
		if !strings.ContainsAny(shown[len(shown)-1:], ":.?!") {
			shown += ":"
		}
		return d.indent + shown
	}
	return shown + "\n" + strings.Repeat([]string{"=", "-"}[r], min(columns(shown), 78))
}

func (d terminal) paragraph(text Paragraph) string { return d.indent + d.inline(text) }

func (terminal) list(bool) frame { return frame{} }

func (d terminal) item(number int, text Paragraph) string {
	if number > 0 {
		return d.indent + "  " + strconv.Itoa(number) + ". " + d.inline(text)
	}
	return d.indent + "  - " + d.inline(text)
}

func (d terminal) table(head []string, rows [][]Paragraph) (frame, []string, bool) {
	grid := [][]string{head}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = d.inline(cell)
		}
		grid = append(grid, cells)
	}
	widths, rule := make([]int, len(head)), make([]string, len(head))
	total := len(d.indent)
	for i := range widths {
		for _, cells := range grid {
			widths[i] = max(widths[i], columns(cells[i]))
		}
		rule[i] = strings.Repeat("-", widths[i])
		total += widths[i] + 2
	}
	if total > widestTable {
		return frame{}, nil, false
	}
	flush := numericColumns(len(head), rows)
	var around frame
	if strings.Join(head, "") != "" {
		around.open = d.row(head, widths, flush) + "\n" + d.row(rule, widths, flush) + "\n"
	}
	lines := make([]string, len(rows))
	for i, cells := range grid[1:] {
		lines[i] = d.row(cells, widths, flush)
	}
	return around, lines, true
}

func (d terminal) row(cells []string, widths []int, flush []bool) string {
	shown := d.indent
	for i, cell := range cells {
		padding := strings.Repeat(" ", widths[i]-columns(cell))
		if flush[i] {
			shown += "  " + padding + cell
		} else {
			shown += "  " + cell + padding
		}
	}
	return strings.TrimRight(shown, " ")
}

// columns is how wide text is on a terminal.
func columns(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

func (d terminal) fold(title string) (frame, dialect, bool) {
	if title == "" {
		return frame{}, d, true
	}
	return frame{open: d.heading(ofBlocks, Plain(title)) + "\n"}, terminal{d.indent + "  "}, true
}

func (terminal) story(text Story) []Block { return converted(text, true) }

// gap keeps lines, and a list with the line that brings it in, together.
func (terminal) gap(before, after Block) string {
	switch before.(type) {
	case Heading:
		return "\n"
	case Paragraph:
		switch after.(type) {
		case Paragraph, List:
			return "\n"
		}
	}
	return "\n\n"
}
