package core

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// A Registrar is a Setup whose players sign up by posting a sheet.
type Registrar interface {
	// Sheet reads a post as a sign-up sheet. It reports false if it is none.
	Sheet(p post.Post) (Sheet, bool)
}

// A Sheet is a player's application to join.
type Sheet struct {
	Name     string
	Summary  []string // what was read, a line for each field
	Problems []string // what is missing or illegal; a sheet with any cannot be added
	Remarks  []string // what the GM should know besides
	Needs    []Need
	// Entry is the side's entry in game.yaml, as YAML keys, from the GM's answers
	// by Need.ID. Each given answer has passed its Understand.
	Entry func(answers map[string]string) (string, error)
	List  string // the key of game.yaml that holds the entries, such as "nations"
	// Joins, if set, is told the position of a running game, in which the answers
	// must then find room too.
	Joins func(World)
}

func (g *Game) sheetIn(p post.Post) (Sheet, bool) {
	if registrar, ok := g.Setup.(Registrar); ok {
		return registrar.Sheet(p)
	}
	return Sheet{}, false
}

// has reports whether some text is one of the sheet's fields, and so no order,
// however much "Government: Monarchy" may look like one.
func (s Sheet) has(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	field := fieldLine.FindStringSubmatch(line)
	return field != nil && field[2] != "" && slices.ContainsFunc(s.Summary, func(read string) bool {
		_, value, _ := strings.Cut(read, ": ")
		return strings.HasPrefix(english.Fold(value), english.Fold(english.Excerpt(field[2], 60)))
	})
}

// A Need is something that the GM supplies when a sheet is added.
type Need struct {
	ID         string // from QuestionID
	Text       string // the question, with an example answer
	Required   bool   // else it may be left, to come up as a question in a turn
	Understand Understand
}

// A Field is one labelled part of a sheet.
type Field struct {
	Label string // folded: "nation name"
	Value string // with any unlabelled lines that follow it
}

var fieldLine = regexp.MustCompile(`^[\s\-–—•*>#\d.)]*(\pL[\pL\pN /'’&.-]{0,40}?) *(?:\([^)]*\))? *(?::|=|\|| [-–—] )\s*(.*)$`)

// Fields splits a post into its "Label: value" parts, leaving out quotations.
// Text before the first label is a Field with none.
func Fields(body post.Node) []Field {
	var fields []Field
	for line := range strings.Lines(unquoted(body)) {
		line = strings.TrimSpace(line)
		switch m := fieldLine.FindStringSubmatch(line); {
		case line == "":
		case m != nil && !strings.HasPrefix(m[2], "//"):
			fields = append(fields, Field{english.Fold(m[1]), m[2]})
		case len(fields) == 0:
			fields = append(fields, Field{Value: line})
		default:
			last := &fields[len(fields)-1]
			last.Value = strings.TrimSpace(last.Value + "\n" + line)
		}
	}
	return fields
}

// Player reports whether a post's author is the GM, and which side they play.
func (g *Game) Player(p post.Post) (side string, gm bool) {
	b := &books{}
	for _, s := range g.Setup.Sides() {
		b.Seats = append(b.Seats, &seat{Side: s})
	}
	return newRoster(g, b, nil).identify(p)
}

// spareSheet keeps the sheet by which a side has just joined from being read as
// orders, as "Government: Monarchy" would be. It may still end with a list of them.
func (d *gathering) spareSheet(side string, p post.Post, r *grammar.Reading) {
	if len(r.Lines) == 0 || !d.first && d.veterans.seat(side) != nil {
		return
	}
	sheet, ok := d.game.sheetIn(p)
	if !ok {
		return
	}
	// A few lines of status at the head of a post make a sheet with many problems.
	whole := len(sheet.Problems) <= 1 && english.Same(sheet.Name, side)
	r.Lines = slices.DeleteFunc(r.Lines, func(line grammar.Line) bool {
		unlisted := !r.Listed || line.Loose
		return whole && unlisted || (whole || unlisted) && sheet.has(line.Source)
	})
	if whole && !r.Listed {
		d.turn.Warn("%s post of %s is its sign-up sheet, so no orders were read from it. To give it one, use turnpost rule add.", english.Possessive(side), d.turn.When(p.Posted))
	}
}
