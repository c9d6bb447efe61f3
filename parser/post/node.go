package post

// Kind says what a Node is. The values are stored in game folders.
type Kind string

// The kinds of node. Styling that carries no meaning (font, colour, size,
// alignment) leaves no node of its own.
const (
	Text      Kind = "text"      // Node.Text, without line breaks
	Break     Kind = "break"     // a line break
	Paragraph Kind = "paragraph" // any block that starts and ends a line; also the root
	Heading   Kind = "heading"
	List      Kind = "list" // of Items; Node.Numbered if the forum numbers them
	Item      Kind = "item"
	Table     Kind = "table" // of Rows of Cells
	Row       Kind = "row"
	Cell      Kind = "cell"
	Quote     Kind = "quote"   // Node.Text is who is quoted, Node.Ref the quoted post's id
	Spoiler   Kind = "spoiler" // Node.Text is its title, without the forum's button text
	Code      Kind = "code"
	Rule      Kind = "rule" // a horizontal line
	Bold      Kind = "bold"
	Italic    Kind = "italic"
	Underline Kind = "underline"
	Struck    Kind = "struck"
	Hidden    Kind = "hidden" // transparent, tiny or undisplayed: readers cannot see it
	Aside     Kind = "aside"  // marked out-of-character by a tag
	Link      Kind = "link"   // Node.Ref is the address
	Image     Kind = "image"  // Node.Ref is the address, Node.Text the alternative text
)

// A Node is one piece of a post's body. Signatures are never part of it.
type Node struct {
	Kind     Kind   `json:"kind"`
	Text     string `json:"text,omitempty"`
	Ref      string `json:"ref,omitempty"`
	Numbered bool   `json:"numbered,omitempty"`
	Children []Node `json:"children,omitempty"`
}
