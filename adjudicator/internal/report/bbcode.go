package report

import (
	"strconv"
	"strings"
)

// An engine is what a stock forum of one make accepts.
type engine struct {
	limit   int       // the longest post
	tags    string    // those of optionalTags that it has
	sizes   [2]string // of a document's title and a section's
	escape  escape
	item    frame  // round a list item
	padding string // after a table cell, where the forum leaves no gap of its own
	// bareSpoiler is set where a spoiler cannot have a title.
	bareSpoiler bool
}

var star = frame{open: "[*]"}

var engines = map[Format]engine{
	XenForo2:  {limit: 10_000, tags: "spoiler table th s color size", sizes: [2]string{"6", "5"}, escape: wrapIn("plain"), item: star},
	XenForo1:  {limit: 10_000, tags: "spoiler s color size", sizes: [2]string{"6", "5"}, escape: wrapIn("plain"), item: star},
	SMF:       {limit: 20_000, tags: "table s color size", sizes: [2]string{"18pt", "14pt"}, escape: wrapIn("nobbc"), item: frame{open: "[li]", close: "[/li]"}, padding: "   "},
	PhpBB:     {limit: 60_000, tags: "color size", sizes: [2]string{"170", "130"}, escape: withEmptyTags, item: star},
	VBulletin: {limit: 10_000, tags: "color size", sizes: [2]string{"5", "4"}, escape: wrapIn("noparse"), item: star},
	MyBB:      {limit: 65_535, tags: "s color size", sizes: [2]string{"x-large", "large"}, escape: asEntities, item: star},
	// Invision publishes no limit; this one is under the size of a database text column.
	Invision: {limit: 60_000, tags: "spoiler s color", sizes: [2]string{"6", "5"}, escape: withEmptyTags, item: star, bareSpoiler: true},
}

// bbcode is the dialect of every engine but Discourse.
type bbcode struct {
	engine
	has map[string]bool
}

func tagged(tag, value, inside string) string {
	if value != "" {
		value = "=" + value
	}
	return "[" + tag + value + "]" + inside + "[/" + tag + "]"
}

func (d bbcode) paragraph(text Paragraph) string {
	var out strings.Builder
	for _, s := range text.restyled(d.withoutMissingTags) {
		shown := s.Text
		if marks := bbcodeMarks(shown); marks != nil {
			shown = d.escape(shown, marks)
		}
		for _, style := range []struct {
			on         bool
			tag, value string
		}{{s.Struck, "s", ""}, {s.Italic, "i", ""}, {s.Bold, "b", ""}, {s.Colour != "", "color", s.Colour}, {s.Link != "", "url", s.Link}} {
			if style.on {
				shown = tagged(style.tag, style.value, shown)
			}
		}
		out.WriteString(shown)
	}
	return out.String()
}

func (d bbcode) withoutMissingTags(s *Span) {
	if !d.has["color"] {
		s.Colour = ""
	}
	if !d.has["s"] {
		unstruck(s)
	}
}

func (d bbcode) heading(r rank, text Paragraph) string {
	shown := d.paragraph(text.bold())
	switch {
	case r == ofBlocks:
		return shown
	case d.has["size"]:
		return tagged("size", d.sizes[r], shown)
	}
	return tagged("u", "", shown)
}

// list numbers its items in their text, since a forum's own numbering would
// start again from 1 in the next part.
func (d bbcode) list(numbered bool) frame {
	if numbered {
		return frame{}
	}
	return frame{open: "[list]\n", close: "\n[/list]"}
}

func (d bbcode) item(number int, text Paragraph) string {
	if number > 0 {
		return strconv.Itoa(number) + ". " + d.paragraph(text)
	}
	return d.engine.item.open + d.paragraph(text) + d.engine.item.close
}

func (d bbcode) table(head []string, rows [][]Paragraph) (frame, []string, bool) {
	if !d.has["table"] {
		return frame{}, nil, false
	}
	around := frame{open: "[table]\n", close: "\n[/table]"}
	if cells := Cells(head...); strings.Join(head, "") != "" {
		tag := "th"
		if !d.has[tag] {
			tag = "td"
			for i := range cells {
				cells[i] = cells[i].bold()
			}
		}
		around.open += d.row(tag, cells) + "\n"
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = d.row("td", row)
	}
	return around, lines, true
}

func (d bbcode) row(tag string, cells []Paragraph) string {
	var out strings.Builder
	for i, cell := range cells {
		shown := d.paragraph(cell)
		if i < len(cells)-1 {
			shown += d.padding
		}
		out.WriteString(tagged(tag, "", shown))
	}
	return tagged("tr", "", out.String())
}

func (d bbcode) fold(title string) (frame, dialect, bool) {
	around := frame{open: "[spoiler]\n", close: "\n[/spoiler]"}
	switch {
	case title == "":
	case d.bareSpoiler || !fitsInTag(title):
		around.open = d.heading(ofBlocks, Plain(title)) + "\n" + around.open
	default:
		around.open = "[spoiler=" + title + "]\n"
	}
	return around, d, d.has["spoiler"]
}

// fitsInTag reports whether text can be a tag's value, where nothing can be escaped.
func fitsInTag(text string) bool {
	return len(text) <= 100 && !strings.ContainsAny(text, "[]\"“”=<>&\\`") && text[0] != '\'' && liveMarks(text) == nil
}

func (d bbcode) story(text Story) []Block { return []Block{text} }

func (d bbcode) gap(before, after Block) string {
	if _, ok := before.(Heading); ok {
		return "\n"
	}
	if apart(before) || apart(after) {
		return "\n\n"
	}
	switch after.(type) {
	case Heading:
		return "\n\n"
	case Fold:
		if !d.has["spoiler"] {
			return "\n\n"
		}
	}
	if _, ok := before.(Fold); ok && !d.has["spoiler"] {
		return "\n\n"
	}
	return "\n"
}

// apart reports whether a block is the GM's prose, which has a blank line on each side.
func apart(b Block) bool {
	switch b.(type) {
	case Story, passage:
		return true
	}
	return false
}
