package report

import (
	"fmt"
	"html"
	"strings"
)

// webPage prints an HTML fragment that is safe to put in any page. It has no
// style attributes, which a strict content security policy would block; hence
// the old font element for colours.
type webPage struct{ has map[string]bool }

func element(name, attributes, inside string) string {
	return "<" + name + attributes + ">" + inside + "</" + name + ">"
}

func (webPage) inline(text Paragraph) string {
	var out strings.Builder
	for _, s := range text {
		shown := html.EscapeString(s.Text)
		for _, style := range []struct {
			on               bool
			name, attributes string
		}{
			{s.Struck, "s", ""}, {s.Italic, "em", ""}, {s.Bold, "strong", ""},
			{s.Colour != "", "font", ` color="` + s.Colour + `"`},
			{s.Link != "", "a", ` href="` + html.EscapeString(s.Link) + `" rel="noreferrer"`},
		} {
			if style.on {
				shown = element(style.name, style.attributes, shown)
			}
		}
		out.WriteString(shown)
	}
	return out.String()
}

func (d webPage) heading(r rank, text Paragraph) string {
	return element(fmt.Sprintf("h%d", r+1), "", d.inline(text))
}

func (d webPage) paragraph(text Paragraph) string { return element("p", "", d.inline(text)) }

func (webPage) list(numbered bool) frame {
	if numbered {
		return frame{open: "<ol>\n", close: "\n</ol>"}
	}
	return frame{open: "<ul>\n", close: "\n</ul>"}
}

func (d webPage) item(number int, text Paragraph) string {
	if number > 0 {
		return element("li", fmt.Sprintf(` value="%d"`, number), d.inline(text))
	}
	return element("li", "", d.inline(text))
}

func (d webPage) table(head []string, rows [][]Paragraph) (frame, []string, bool) {
	if !d.has["table"] {
		return frame{}, nil, false
	}
	flush := numericColumns(len(head), rows)
	row := func(name string, cells []Paragraph) string {
		var out strings.Builder
		for i, cell := range cells {
			attributes := ""
			if flush[i] {
				attributes = ` align="right"`
			}
			out.WriteString(element(name, attributes, d.inline(cell)))
		}
		return element("tr", "", out.String())
	}
	around := frame{open: "<table>\n", close: "\n</table>"}
	if strings.Join(head, "") != "" {
		around.open += row("th", Cells(head...)) + "\n"
	}
	lines := make([]string, len(rows))
	for i, cells := range rows {
		lines[i] = row("td", cells)
	}
	return around, lines, true
}

func (d webPage) fold(title string) (frame, dialect, bool) {
	if title == "" {
		title = "Details"
	}
	return frame{open: "<details>" + element("summary", "", html.EscapeString(title)) + "\n", close: "\n</details>"}, d, d.has["spoiler"]
}

func (webPage) story(text Story) []Block { return converted(text, false) }

func (webPage) gap(_, _ Block) string { return "\n" }
