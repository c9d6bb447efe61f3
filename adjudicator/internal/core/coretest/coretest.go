// Package coretest plays turns in tests, from game.yaml and posts given as text.
package coretest

import (
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/report"
	"turnpost/parser/post"
)

// T is the part of testing.TB, and of rapid.T, that a Table needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Script is dice that come up as listed, whatever their names.
type Script struct {
	T     T
	Faces []int // those not yet rolled
}

// Roll takes the next face, and fails the test if there is none or it does not fit.
func (s *Script) Roll(name string, sides int) int {
	s.T.Helper()
	if len(s.Faces) == 0 || s.Faces[0] > sides {
		s.T.Fatalf("roll %s wants a d%d, but the script has %v left", name, sides, s.Faces)
	}
	face := s.Faces[0]
	s.Faces = s.Faces[1:]
	return face
}

// A Table is a game in progress.
type Table struct {
	Game  *core.Game
	Input core.Input // of the open turn; its State is the position now

	t T
}

// New opens game.yaml and sets up its opening position.
func New(t T, ruleset core.Ruleset, yaml string) *Table {
	t.Helper()
	table := &Table{t: t, Input: core.Input{Secret: []byte("a secret for tests")}}
	table.Edit(ruleset, yaml)
	opening, err := table.Game.Begin(table.Input)
	table.must(err)
	table.Input.State = opening.State
	return table
}

func (g *Table) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("%v", err)
	}
}

// Edit replaces game.yaml.
func (g *Table) Edit(ruleset core.Ruleset, yaml string) {
	g.t.Helper()
	var err error
	g.Game, err = core.Open("game.yaml", []byte(yaml), ruleset)
	g.must(err)
}

// Time reads a date such as "2026-03-02 10:00" in the game's zone.
func (g *Table) Time(text string) time.Time {
	g.t.Helper()
	moment, err := config.ReadTime(text, g.Game.Zone)
	g.must(err)
	return moment
}

// Body reads BBCode.
func (g *Table) Body(bbcode string) post.Node {
	g.t.Helper()
	body, err := post.FromBBCode(bbcode)
	g.must(err)
	return body
}

// Post adds a post to the open turn, a minute after the one before.
func (g *Table) Post(author, bbcode string) *post.Post {
	g.t.Helper()
	w := g.Game.Window(g.Input.State, g.Input.Rulings)
	moment := w.Opens
	if moment.IsZero() {
		moment = w.Deadline.Add(-24 * time.Hour)
	}
	if n := len(g.Input.Posts); n > 0 && g.Input.Posts[n-1].Copies[0].Post.Posted.After(moment) {
		moment = g.Input.Posts[n-1].Copies[0].Post.Posted
	}
	return g.PostAt(author, moment.Add(time.Minute), bbcode)
}

// PostAt adds a post made at a given time. The test may change what it returns.
func (g *Table) PostAt(author string, moment time.Time, bbcode string) *post.Post {
	g.t.Helper()
	g.Input.Batch++
	id := strconv.Itoa(len(g.Input.Posts) + 1)
	p := post.Post{ID: id, Author: author, Posted: moment, URL: "https://forum.example/posts/" + id, Body: g.Body(bbcode)}
	history := core.History{Copies: []core.Copy{{Post: p, Seen: moment, Batch: g.Input.Batch}}}
	g.Input.Posts = append(g.Input.Posts, history)
	return &history.Copies[0].Post
}

// Message adds a private message to the open turn.
func (g *Table) Message(author, bbcode string) {
	g.t.Helper()
	p := g.Post(author, bbcode)
	p.Private, p.URL = true, ""
}

// Overrule adds an overrule to the open turn.
func (g *Table) Overrule(o core.Overrule) {
	g.Input.Rulings.Overrules = append(g.Input.Rulings.Overrules, o)
}

// Answer answers the first open question whose id starts with prefix. The
// faces are the dice, if they decide which questions come up.
func (g *Table) Answer(prefix, answer string, faces ...int) {
	g.t.Helper()
	in := g.Input
	if len(faces) > 0 {
		in.Script = &Script{g.t, faces}
	}
	outcome, err := g.Game.Play(in)
	g.must(err)
	var ids []string
	for _, q := range outcome.Record.Open() {
		if ids = append(ids, q.ID); strings.HasPrefix(q.ID, prefix) {
			g.Input.Rulings = g.Input.Rulings.WithAnswer(core.Answer{ID: q.ID, Answer: answer, Facts: q.Facts})
			return
		}
	}
	g.t.Fatalf("no open question starts with %q; there are %v", prefix, ids)
}

// Preview plays the open turn without moving on. Given faces, it rolls exactly
// those; otherwise it uses the seed. An answer that is not understood fails the test.
func (g *Table) Preview(faces ...int) *core.Outcome {
	g.t.Helper()
	in, script := g.Input, &Script{g.t, faces}
	if len(faces) > 0 {
		in.Script = script
	}
	outcome, err := g.Game.Play(in)
	g.must(err)
	if len(script.Faces) > 0 {
		g.t.Fatalf("the dice %v were never rolled", script.Faces)
	}
	for _, q := range outcome.Record.Questions {
		if q.Fault != "" {
			g.t.Fatalf("question %s: %s", q.ID, q.Fault)
		}
	}
	return outcome
}

// Play is Preview, and then opens the next turn.
func (g *Table) Play(faces ...int) *core.Outcome {
	g.t.Helper()
	outcome := g.Preview(faces...)
	g.Input.State, g.Input.Rulings = outcome.State, core.Rulings{}
	g.Input.Earlier = append(g.Input.Earlier, outcome.Prints...)
	return outcome
}

// Check reads a draft against the position now.
func (g *Table) Check(side, bbcode string) *core.Check {
	g.t.Helper()
	check, err := g.Input.State.Check(side, g.Body(bbcode), nil)
	g.must(err)
	return check
}

// Text renders a document as plain text.
func Text(doc report.Document) string {
	return strings.Join(report.Render(doc, report.Style{Format: report.Text}), "\n")
}

// Report is a turn's public report as plain text.
func Report(o *core.Outcome) string { return Text(core.Compose(o.Record, o.State, "", false)) }
