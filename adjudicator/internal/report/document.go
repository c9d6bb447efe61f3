// Package report is the one document model behind every report, and its
// rendering for each forum. A document holds text, never markup: whatever a
// player typed is escaped by the dialect that prints it.
package report

// A Document is a report, a note or a listing.
type Document struct {
	Title    string
	Sections []Section
	// Footer ends the last part and is never split. Its text must survive
	// posting unchanged, since it is read back from the thread.
	Footer []Block
}

// A Section is the unit at whose end a long report is split.
type Section struct {
	Title  string // may be empty
	Colour string // of the title, as #rrggbb; may be empty
	Blocks []Block
}

// A Block is a Paragraph, Heading, List, Table, Fold or Story.
type Block interface{ block() }

// A Span is a run of literal text in one style.
type Span struct {
	Text   string
	Bold   bool
	Italic bool
	Struck bool
	Colour string // #rrggbb
	Link   string // an http or https address; anything else is left unlinked
}

// A Paragraph is one line of spans.
type Paragraph []Span

// A Heading titles what follows within a section.
type Heading string

// A List is a run of bulleted or numbered lines.
type List struct {
	Numbered bool
	Items    []Paragraph
}

// A Table has as many cells in each row as it has column heads.
type Table struct {
	Head []string
	Rows [][]Paragraph
}

// A Fold is long detail, in a spoiler where the forum has one.
type Fold struct {
	Title  string
	Blocks []Block
}

// A Story is the GM's own text. It is the one block that may hold BBCode.
type Story string

func (Paragraph) block() {}
func (Heading) block()   {}
func (List) block()      {}
func (Table) block()     {}
func (Fold) block()      {}
func (Story) block()     {}

// Plain is a paragraph of unstyled text.
func Plain(text string) Paragraph { return Paragraph{{Text: text}} }

// Labelled is a paragraph that reads "label: text", with the label in bold.
func Labelled(label, text string) Paragraph {
	return Paragraph{{Text: label + ":", Bold: true}, {Text: " " + text}}
}

// Bullets is a list of unstyled lines.
func Bullets(lines ...string) List { return List{Items: Cells(lines...)} }

// Cells is a table row of unstyled cells.
func Cells(texts ...string) []Paragraph {
	cells := make([]Paragraph, len(texts))
	for i, text := range texts {
		cells[i] = Plain(text)
	}
	return cells
}
