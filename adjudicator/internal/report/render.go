package report

import (
	"cmp"
	"fmt"
	"strings"
)

// A dialect prints the blocks of a document in one kind of markup. It is given
// text that is already clean, and escapes whatever its markup would act on.
type dialect interface {
	heading(rank rank, text Paragraph) string
	paragraph(text Paragraph) string
	list(numbered bool) frame
	item(number int, text Paragraph) string // number is 0 for a bullet
	// table reports false if the table must be printed as a list.
	table(head []string, rows [][]Paragraph) (around frame, lines []string, ok bool)
	// fold also gives the dialect of the fold's contents. It reports false if
	// the forum cannot fold.
	fold(title string) (around frame, inside dialect, ok bool)
	story(text Story) []Block
	gap(before, after Block) string
}

// A rank is how high a heading stands.
type rank int

const (
	ofDocument rank = iota
	ofSection
	ofBlocks
)

// Render prints a document as one or more posts. Each fits the style's limit
// and has balanced tags; when there are several, their titles number them. A
// format that Check would refuse is printed as Text.
func Render(doc Document, style Style) []string {
	d, limit := style.dialect()
	body := group(frame{}, sections(d, doc))
	title := clean(doc.Title)
	if whole := join(d, titleLine(d, title, ""), body.String()); limit == 0 || length(whole) <= limit {
		return []string{whole}
	}
	const widest = "part 99999 of 99999"
	if length(titleLine(d, title, widest)) > limit/3 {
		// A title too long to repeat is printed once, as a section's would be.
		doc.Sections = append([]Section{{Title: title}}, doc.Sections...)
		title, body = "", group(frame{}, sections(d, doc))
	}
	parts := split(body, limit-length(join(d, titleLine(d, title, widest), " ")))
	for i, part := range parts {
		parts[i] = join(d, titleLine(d, title, fmt.Sprintf("part %d of %d", i+1, len(parts))), part)
	}
	return parts
}

// dialect gives the style's printer and its length limit, which is 0 for none.
func (s Style) dialect() (dialect, int) {
	var d dialect = terminal{}
	limit := 0
	if e, ok := engines[s.Format]; ok {
		d, limit = bbcode{e, s.tags()}, e.limit
	}
	switch s.Format {
	case Discourse:
		d, limit = markdown{s.tags()}, 32_000
	case Markdown:
		d = markdown{s.tags()}
	case HTML:
		d = webPage{s.tags()}
	}
	if s.Limit != 0 {
		limit = max(s.Limit, MinLimit)
	}
	return d, limit
}

// formatTags holds the optional tags of the formats that are not BBCode.
var formatTags = map[Format]string{Discourse: "table s spoiler", Markdown: "table s", HTML: "table spoiler", Text: "table"}

// tags is the set of optional tags that the forum has.
func (s Style) tags() map[string]bool {
	stock := cmp.Or(engines[s.Format].tags, formatTags[s.Format])
	has := map[string]bool{}
	for _, entry := range append(strings.Fields(stock), s.Tags...) {
		name, present := tagSetting(entry)
		has[name] = present
	}
	return has
}

func titleLine(d dialect, title, part string) string {
	switch {
	case title == "" && part == "":
		return ""
	case title == "":
		title = "P" + part[1:]
	case part != "":
		title += ", " + part
	}
	return d.heading(ofDocument, Plain(title))
}

// join makes a post of its title and body.
func join(d dialect, title, body string) string {
	body = strings.Trim(body, "\n")
	if title == "" || body == "" {
		return title + body + "\n"
	}
	return title + sectionGap(d) + body + "\n"
}

func sectionGap(d dialect) string { return d.gap(Paragraph{}, Heading("")) }

func sections(d dialect, doc Document) []piece {
	var pieces []piece
	for _, s := range doc.Sections {
		if p := section(d, s); p.size > 0 {
			pieces = append(pieces, p.after(sectionGap(d)))
		}
	}
	if footer := group(frame{}, blocks(d, doc.Footer)); footer.size > 0 {
		pieces = append(pieces, leaf(footer.String()).after(sectionGap(d)))
	}
	return pieces
}

func section(d dialect, s Section) piece {
	contents := blocks(d, s.Blocks)
	if strings.TrimSpace(clean(s.Title)) == "" {
		return group(frame{}, contents)
	}
	heading := func(text Paragraph) string { return d.heading(ofSection, text) }
	gap := d.gap(Heading(""), Paragraph{})
	if len(contents) > 0 {
		contents[0].gap = gap
	}
	title := line(Paragraph{{Text: s.Title, Colour: s.Colour}}, heading)
	title.leads = true
	again := heading(tidy(Paragraph{{Text: s.Title + continued, Colour: s.Colour}}))
	return group(frame{reopen: again + gap}, append([]piece{title}, contents...))
}

// continued marks the title of a section or fold that an earlier part began.
const continued = ", continued"

// blocks prints a run of blocks, leaving out the empty ones.
func blocks(d dialect, run []Block) []piece {
	var pieces []piece
	var last Block
	for _, b := range withStoriesTold(d, run) {
		p := block(d, b)
		if p.size == 0 {
			continue
		}
		pieces = append(pieces, p.after(d.gap(last, b)))
		last = b
	}
	return pieces
}

func withStoriesTold(d dialect, run []Block) []Block {
	var told []Block
	for _, b := range run {
		if story, ok := b.(Story); ok {
			told = append(told, d.story(story)...)
		} else {
			told = append(told, b)
		}
	}
	return told
}

func block(d dialect, b Block) piece {
	switch b := b.(type) {
	case Paragraph:
		return line(b, d.paragraph)
	case Heading:
		p := line(Plain(string(b)), func(text Paragraph) string { return d.heading(ofBlocks, text) })
		p.leads = true
		return p
	case List:
		return list(d, b)
	case Table:
		return table(d, b)
	case Fold:
		return fold(d, b)
	case Story:
		return balanced(b)
	case passage:
		var lines []piece
		for _, text := range b {
			lines = append(lines, line(text, d.paragraph).after(d.gap(Paragraph{}, Paragraph{})))
		}
		return group(frame{}, lines)
	}
	return piece{}
}

func list(d dialect, l List) piece {
	var items []piece
	for i, text := range l.Items {
		number := 0
		if l.Numbered {
			number = i + 1
		}
		items = append(items, item(d, number, text))
	}
	return group(d.list(l.Numbered), items)
}

func item(d dialect, number int, text Paragraph) piece {
	return line(text, func(text Paragraph) string { return d.item(number, text) }).after("\n")
}

func table(d dialect, t Table) piece {
	head, rows := squared(t)
	around, lines, ok := d.table(head, rows)
	if !ok {
		var l List
		for _, row := range rows {
			l.Items = append(l.Items, inWords(head, row))
		}
		return list(d, l)
	}
	pieces := make([]piece, len(lines))
	for i, text := range lines {
		pieces[i] = leaf(text).after("\n")
		pieces[i].spelt = func() piece { return item(d, 0, inWords(head, rows[i])) }
	}
	p := group(around, pieces)
	p.plainer = func(rows []piece) piece {
		items := make([]piece, len(rows))
		for i, row := range rows {
			items[i] = row.spelt()
		}
		return group(d.list(false), items)
	}
	return p
}

// squared cleans a table's text and gives every row the same number of cells.
func squared(t Table) (head []string, rows [][]Paragraph) {
	columns := len(t.Head)
	for _, row := range t.Rows {
		columns = max(columns, len(row))
	}
	head = make([]string, columns)
	for i, text := range t.Head {
		head[i] = strings.TrimSpace(clean(text))
	}
	for _, row := range t.Rows {
		cells := make([]Paragraph, columns)
		for i, cell := range row {
			cells[i] = tidy(cell)
		}
		rows = append(rows, cells)
	}
	return head, rows
}

// inWords says a table's row in a line: "Kesh — Tile: B2; Level: 2".
func inWords(head []string, row []Paragraph) Paragraph {
	var words Paragraph
	separator := ""
	for i, cell := range row {
		switch {
		case len(cell) == 0:
		case i == 0:
			if numeric(cell.text()) && len(head[0]) > 1 {
				words = append(words, Span{Text: head[0] + " ", Bold: true})
			}
			words, separator = append(words, cell.bold()...), " — "
		default:
			if head[i] != "" {
				separator += head[i] + ": "
			}
			words, separator = append(append(words, Span{Text: separator}), cell...), "; "
		}
	}
	return words
}

func fold(d dialect, f Fold) piece {
	title := strings.TrimSpace(clean(f.Title))
	unfolded := func(contents []piece) piece {
		if len(contents) == 0 {
			return piece{}
		}
		return group(frame{}, append([]piece{block(d, Heading(title)), contents[0].after(d.gap(Heading(""), Paragraph{}))}, contents[1:]...))
	}
	around, inside, ok := d.fold(title)
	if !ok {
		return unfolded(blocks(d, f.Blocks))
	}
	if title != "" {
		again, _, _ := d.fold(title + continued)
		around.reopen = again.open
	}
	p := group(around, blocks(inside, f.Blocks))
	p.plainer = unfolded
	return p
}
