package grammar

// A Span is a range of bytes in Reading.Text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// A Reading is all that the grammar found in one post.
type Reading struct {
	Text     string    // the whole post as plain text
	Lines    []Line    // the order-like lines, as written
	Passages []Passage // the rest of the text, in order, each with why it is or is not fluff
	Listed   bool      // the post has an orders heading
	Passes   bool      // the post says outright that there are no orders this turn
	Amends   Amendment
}

// A Line is one order-like line or sentence.
type Line struct {
	Source  string // the player's words
	Span    Span
	Clauses []Clause // never empty
	// Loose is set when the line stands outside the post's list of orders, and
	// so may only say again what the list says.
	Loose bool
	// Prose is set when the line is one sentence of a longer paragraph.
	Prose bool
}

// Amendment is what a post says of its author's earlier orders this turn.
type Amendment int

// What a post can say of earlier orders.
const (
	SaysNothing Amendment = iota
	Adds                  // "in addition to Tuesday's two"
	Replaces              // "ignore my orders from Monday"; also a plain cancellation
	Unclear               // it changes something, but not plainly all of it
)

// Use says whether a passage counts as fluff, or why it does not (N-8).
type Use string

// The uses of a passage.
const (
	Fluff    Use = "fluff"
	Quoted   Use = "quoted"
	Sheet    Use = "list or stat sheet" // headings and rosters too
	Remark   Use = "out of character"
	Struck   Use = "struck out"
	Hidden   Use = "hidden from readers"
	Linked   Use = "link or image"
	Recycled Use = "recycled" // set by the caller, from Repeated
)

// A Passage is a stretch of a post that is not an order.
type Passage struct {
	Span  Span
	Use   Use
	Words int
	// Paragraph is set on fluff that completes a line or block of at least 20
	// words. Print is then that paragraph's sketch.
	Paragraph bool
	Print     Print
}

// A Print is a sketch of a paragraph's wording, by which a near copy is known.
// Games store prints, so the way they are made must not change.
type Print [32]uint16
