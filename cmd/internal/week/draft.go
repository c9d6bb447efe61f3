package week

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/preview"
	"turnpost/parser/post"
)

// openTurn is all that the folder holds for the turn that has yet to be committed.
type openTurn struct {
	Window adjudicator.Window
	// Gap says what has not been read of the turn's posts. It is empty if all has.
	Gap string

	input    adjudicator.Input
	archive  *folder.Archive
	rulings  []byte // the file, as the GM left it
	undone   []*adjudicator.Turn
	warnings []string
}

func (g *Game) openTurn() (*openTurn, error) {
	o := &openTurn{input: adjudicator.Input{Now: g.program.Now()}}
	in := &o.input
	var err error
	if in.Secret, err = g.Folder.Secret(); err == nil && in.Secret == nil {
		in.Secret, err = g.makeSecret()
	}
	if err != nil {
		return nil, err
	}
	if in.State, err = g.position(); err != nil {
		return nil, err
	}
	if in.Rulings, o.rulings, err = g.readRulings(); err != nil {
		return nil, err
	}
	o.Window = g.Game.Window(in.State, in.Rulings)
	if o.archive, err = g.Folder.Archive(o.Window.Batch); err != nil {
		return nil, err
	}
	inbox, err := g.Inbox()
	if err != nil {
		return nil, err
	}
	if in.Posts, err = o.archive.Posts(o.Window, inbox); err != nil {
		return nil, err
	}
	in.Batch = o.archive.Batch()
	if in.Earlier, o.warnings, err = g.prints(); err != nil {
		return nil, err
	}
	gap, warnings := g.gap(o.archive, o.Window)
	o.Gap, o.warnings = gap, append(o.warnings, warnings...)

	if o.undone = g.undone(o.Window.Turn); len(o.undone) > 0 {
		in.Revealed = o.undone[0].Edition()
	}
	for _, t := range slices.Concat(g.undone(o.Window.Turn-1), o.undone) {
		if !slices.Contains(in.Ours, t.Fingerprint) {
			in.Ours = append(in.Ours, t.Fingerprint)
		}
	}
	return o, nil
}

// A Draft is the open turn played from the posts read so far, with each open
// question at its default. Nothing of it is saved until it is committed.
type Draft struct {
	*openTurn
	Turn    *adjudicator.Turn
	Story   string
	Style   adjudicator.Style
	Changes []adjudicator.Change // of the public position
	// Notices are warnings about the reading, besides the Turn's own.
	Notices []string
	Stamp   Stamp

	story []byte
	yaml  []byte
}

// Draft plays the open turn without the network. An empty format means the forum's own.
func (g *Game) Draft(format string) (*Draft, error) {
	open, err := g.openTurn()
	if err != nil {
		return nil, err
	}
	d := &Draft{openTurn: open, Notices: open.warnings, yaml: g.YAML}
	if d.Style, err = g.style(format, open.archive); err != nil {
		return nil, err
	}
	if d.story, err = g.Folder.Pending(folder.StoryFile); err != nil {
		return nil, err
	}
	if d.Turn, err = g.Play(open.input); err != nil {
		return nil, err
	}
	if d.Changes, err = adjudicator.Diff(open.input.State.View(false), d.Turn.State.View(false)); err != nil {
		return nil, err
	}
	if g.tooSoon(d.Window) {
		d.Notices = append(d.Notices, g.stillOpen(d.Window))
	}
	d.Story = post.Decode(d.story)
	d.Stamp = g.stamp(d)
	return d, nil
}

// Draft is the Game's, with the warnings of the last Fetch.
func (s *Sitting) Draft(format string) (*Draft, error) {
	d, err := s.Game.Draft(format)
	if err == nil {
		d.Notices = slices.Concat(s.warnings, d.Notices)
	}
	return d, err
}

func (g *Game) stillOpen(w adjudicator.Window) string {
	return fmt.Sprintf("Turn %d stays open until %s, so more posts may come.", w.Turn, g.When(w.Deadline))
}

func (g *Game) tooSoon(w adjudicator.Window) bool {
	return !w.Deadline.IsZero() && !g.program.Now().After(w.Deadline)
}

// Warnings lists all that the GM should know but need not answer.
func (d *Draft) Warnings() []string { return slices.Concat(d.Notices, d.Turn.Warnings) }

// Covered is an error that wraps ErrGap, unless every post of the turn has been read.
func (d *Draft) Covered() error {
	if d.Gap == "" {
		return nil
	}
	return fmt.Errorf("%w. %s Let turnpost fetch the thread, or pass all its pages freshly saved; to play with the posts that it has, add --partial", ErrGap, d.Gap)
}

// Page is the draft as the browser shows it.
func (g *Game) Page(d *Draft) (preview.Page, error) {
	picture, err := g.DrawMap(d.Turn, false)
	return preview.Page{Game: g.Game, Turn: d.Turn, Story: d.Story, Style: d.Style, Map: picture, Changes: d.Changes, Warnings: d.Notices}, err
}

// The files of preview/, besides the parts of the report, the map and the state.
const (
	PageFile  = "preview.html"
	stampFile = "stamp.json"
)

// Preview writes a dry run's files into preview/. None of them shows the turn's seed.
func (s *Sitting) Preview(d *Draft) error {
	page, err := s.Page(d)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := preview.Write(&html, page); err != nil {
		return err
	}
	files := folder.Files{PageFile: html.Bytes(), folder.MapFile: page.Map, "gm-notes.txt": []byte(d.Turn.Notes()[0].Document.String())}
	parts, err := Render("report", d.Turn.Report(d.Story, true), d.Style)
	if err != nil {
		return err
	}
	maps.Copy(files, parts.files())
	if files[folder.StateFile], err = encodeState(d.Turn.State); err != nil {
		return err
	}
	if files[stampFile], err = folder.Encode(d.Stamp); err != nil {
		return err
	}
	return s.writer.SavePreview(files, folder.IsReportFile)
}

// A Part is one post's worth of a document, with the name of its file.
type Part struct{ File, Text string }

// Parts are a document's, in order.
type Parts []Part

// Render writes a document in parts, named report.txt or report-1.txt and so on.
func Render(stem string, doc adjudicator.Document, style adjudicator.Style) (Parts, error) {
	texts, err := doc.Render(style)
	ending := ".txt"
	switch style.Format {
	case "markdown":
		ending = ".md"
	case "html":
		ending = ".html"
	}
	parts := make(Parts, len(texts))
	for i, text := range texts {
		if parts[i] = (Part{stem + ending, text}); len(texts) > 1 {
			parts[i].File = fmt.Sprintf("%s-%d%s", stem, i+1, ending)
		}
	}
	return parts, err
}

func (parts Parts) files() folder.Files {
	files := folder.Files{}
	for _, p := range parts {
		files[p.File] = []byte(p.Text)
	}
	return files
}

// timeless is the clock for an opening that is stored, whose bytes must not depend on the hour.
var timeless time.Time
