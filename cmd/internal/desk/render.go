package desk

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/preview"
	"turnpost/cmd/internal/week"
)

var (
	//go:embed pages
	pageFiles embed.FS
	//go:embed assets/desk.css
	stylesheet string
	//go:embed assets/desk.js
	script string
	//go:embed assets/paint.js
	painter string
)

var assets = map[string]http.HandlerFunc{
	"desk.css": asset("text/css", preview.Stylesheet, stylesheet),
	"desk.js":  asset("text/javascript", preview.Script, script, painter),
}

func asset(kind string, parts ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		_, _ = io.WriteString(w, strings.Join(parts, "\n"))
	}
}

// A frame is what surrounds every page.
type frame struct {
	Root, Name, Title string
	Game              string // its name; empty on the desk's own pages
	Example           bool
	Paints, Signs     bool // it has a map of tiles; it takes sheets
	Page              any  // whatever its template takes
}

func (v *visit) show(name, title string, data any) error {
	f := frame{Root: v.desk.root(), Name: name, Title: title, Page: data}
	if v.game != nil {
		f.Game, f.Example = v.shelved.title(v.game), v.shelved.example
	}
	if v.game != nil && v.broken == nil {
		_, f.Paints = v.game.Canvas()
		f.Signs = v.game.TakesSheets()
	}
	// The preview's blocks are given only a question, an order or a change, so
	// they reach the rest of the page through a function.
	t, err := preview.Templates().Funcs(template.FuncMap{
		"page": func() any { return data }, "explain": v.explain, "reword": reword, "html_of": htmlOf, "count": count, "box": newBox,
		"join": strings.Join, "spaced": strings.NewReplacer("_", " ").Replace, "sought": sought,
	}).ParseFS(pageFiles, "pages/frame.html", "pages/"+name+".html")
	var html bytes.Buffer
	if err == nil {
		err = t.ExecuteTemplate(&html, "frame", f)
	}
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = html.WriteTo(v.w) // a browser that has gone needs no answer
	return nil
}

// htmlOf shows a document. Its html format escapes all text.
func htmlOf(doc adjudicator.Document) (template.HTML, error) {
	parts, err := doc.Render(adjudicator.Styled("html"))
	return template.HTML(strings.Join(parts, "")), err
}

// A box is text with a button that copies it.
type box struct{ ID, What, Text string }

func newBox(id, what, text string) box { return box{id, what, text} }

func boxes(id, what string, parts week.Parts) []box {
	all := make([]box, len(parts))
	for i, part := range parts {
		if all[i] = (box{fmt.Sprint(id, "-", i+1), what, part.Text}); len(parts) > 1 {
			all[i].What = fmt.Sprintf("%s, part %d of %d", what, i+1, len(parts))
		}
	}
	return all
}

// pasteable writes a document for the game's forum.
func (v *visit) pasteable(id, what string, doc adjudicator.Document) ([]box, error) {
	style, err := v.game.StyleFor("")
	if err != nil {
		return nil, err
	}
	parts, err := week.Render(id, doc, style)
	return boxes(id, what, parts), err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
