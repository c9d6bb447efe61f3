// Package preview shows the GM a turn in a browser: its questions, report, map
// and changes, and each post beside how it was read.
//
// Write makes one file that needs nothing else. Other pages can be built from
// the same parts: the blocks of Templates, filled from a View, with Stylesheet
// and Script. No block has an inline style or handler, so they all work under
// a strict content security policy.
package preview

import (
	"crypto/sha256"
	_ "embed" // the templates, stylesheet and script
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"turnpost/adjudicator"
)

var (
	//go:embed blocks.html
	blocks string
	//go:embed page.html
	page string

	// Stylesheet styles the blocks.
	//go:embed preview.css
	Stylesheet string
	// Script works the copy buttons, including those added to the page later.
	//go:embed preview.js
	Script string
)

// A Page is what there is to show of one turn.
type Page struct {
	Game      *adjudicator.Game
	Turn      *adjudicator.Turn
	Story     string            // the GM's own text
	Style     adjudicator.Style // of the parts to copy
	Map       []byte            // a PNG; may be empty
	Changes   []adjudicator.Change
	Warnings  []string // besides the turn's own
	Committed bool     // the report is the real one, with its seed and marker
}

// A View is a Page made ready for the templates.
type View struct {
	Title     string
	Committed bool
	Open      []adjudicator.Question
	Answered  []adjudicator.Question
	Waiting   []string
	Warnings  []string
	Report    template.HTML
	Format    string
	Parts     []Part
	Map       template.URL // empty if there is none
	Changes   []adjudicator.Change
	Posts     []Post
	Unposted  []*adjudicator.Order // orders that stand in none of Posts
}

// A Part is one post's worth of the report.
type Part struct {
	Number, Of int
	Length     int // in characters
	Markup     string
}

// NewView prepares a page. It fails only if the Style is wrong.
func NewView(p Page) (View, error) {
	report := p.Turn.Report(p.Story, !p.Committed)
	parts, err := report.Render(p.Style)
	if err != nil {
		return View{}, err
	}
	looks, err := report.Render(p.Style.Lookalike())
	if err != nil {
		return View{}, err
	}
	v := View{
		Title:     fmt.Sprintf("%s, turn %d", p.Game.Name, p.Turn.Number),
		Committed: p.Committed,
		Open:      p.Turn.Open(),
		Waiting:   p.Turn.Waiting,
		Report:    template.HTML(strings.Join(looks, "")), // the html format escapes all text
		Format:    string(p.Style.Format),
		Changes:   p.Changes,
	}
	for _, warning := range slices.Concat(p.Warnings, p.Turn.Warnings) {
		if !slices.Contains(v.Warnings, warning) {
			v.Warnings = append(v.Warnings, warning)
		}
	}
	for _, q := range p.Turn.Questions {
		if q.Answer != "" {
			v.Answered = append(v.Answered, q)
		}
	}
	for i, markup := range parts {
		v.Parts = append(v.Parts, Part{i + 1, len(parts), utf8.RuneCountInString(markup), markup})
	}
	if len(p.Map) > 0 {
		v.Map = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(p.Map))
	}
	v.Posts, v.Unposted = annotate(p.Turn.Posts(), p.Turn.Orders(), p.Game.Zone)
	return v, nil
}

// Templates gives a fresh set of the blocks. "questions", "warnings", "report",
// "parts", "map", "changes" and "posts" each take a View. Three are meant to be
// redefined by a page that can act: "answer" (given a Question),
// "order-actions" (given an Order) and "change" (given a Change).
func Templates() *template.Template {
	return template.Must(template.New("blocks").Parse(blocks))
}

// Write writes the preview as one HTML file, which loads nothing else.
func Write(w io.Writer, p Page) error {
	v, err := NewView(p)
	if err != nil {
		return err
	}
	return v.write(w)
}

func (v View) write(w io.Writer) error {
	policy := fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s; base-uri 'none'; form-action 'none'", hash(Stylesheet), hash(Script))
	return template.Must(Templates().New("page").Parse(page)).Execute(w, struct {
		View
		Policy     string
		Stylesheet template.CSS
		Script     template.JS
	}{v, policy, template.CSS(Stylesheet), template.JS(Script)})
}

// hash names an inline script or stylesheet in a content security policy.
func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
