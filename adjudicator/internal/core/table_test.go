package core_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/nations"
	"turnpost/parser/post"
)

// The core is tested through the main game, since it does nothing without one.
const gameYAML = `name: Test
rules: nations
gm: [gm]
timezone: Europe/London
turn: 1
opens: 2026-03-02 09:00
deadline: 2026-03-08 20:00
map: {columns: 8, rows: 8, hidden_deposits: {H8: uranium}}
catalogue:
  - {name: Granary, kind: structure, level: 1}
  - {name: Armory, kind: structure, level: 1}
  - {name: Lenses, kind: research, level: 1}
  - {name: Sails, kind: research, level: 1}
nations:
  - name: Alder
    players: [ann]
    resources: 30
    settlements: [{name: Ashby, tile: A1, capital: true}]
    designs: [{name: Pikes, type: infantry}]
    units: [{design: Pikes, tile: C3, count: 3}, {design: Pikes, tile: F6, count: 3}]
  - name: Birch
    players: [bo]
    resources: 30
    settlements: [{name: Bree, tile: H1, capital: true}]
    designs: [{name: Axes, type: infantry}]
    units: [{design: Axes, tile: C3, count: 3}, {design: Axes, tile: F6, count: 3}]
`

type table struct {
	*coretest.Table
	t *testing.T
}

func newTable(t *testing.T) table {
	t.Helper()
	return table{coretest.New(t, nations.Ruleset, gameYAML), t}
}

// at posts on a day of March 2026; the first turn runs from the 2nd to the 8th.
func (g table) at(when, author, text string) *post.Post {
	return g.PostAt(author, g.Time("2026-03-"+when), text)
}

// revise adds a later copy of a post. An empty edited time leaves no mark.
func (g table) revise(p *post.Post, seen, edited, text string) {
	later := *p
	later.Body = g.Body(text)
	if edited != "" {
		later.Edited = g.Time("2026-03-" + edited)
	}
	g.Input.Batch++
	h := g.history(p)
	h.Copies = append(h.Copies, core.Copy{Post: later, Seen: g.Time("2026-03-" + seen), Batch: g.Input.Batch})
}

func (g table) history(p *post.Post) *core.History {
	i := slices.IndexFunc(g.Input.Posts, func(h core.History) bool { return h.Copies[0].Post.ID == p.ID })
	return &g.Input.Posts[i]
}

// expect checks a turn's readings and the kinds of its open questions.
func (g table) expect(o *core.Outcome, readings []string, questions ...string) {
	g.t.Helper()
	var got, asked []string
	for _, order := range o.Record.Orders {
		got = append(got, order.Reading)
	}
	for _, q := range o.Record.Open() {
		kind, _, _ := strings.Cut(q.ID, "-")
		asked = append(asked, kind)
	}
	if diff := cmp.Diff(readings, got); diff != "" {
		g.t.Errorf("readings (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(questions, asked); diff != "" {
		g.t.Errorf("questions (-want +got):\n%s", diff)
	}
}

func (g table) contains(text string, parts ...string) {
	g.t.Helper()
	flat := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		if !strings.Contains(flat, part) {
			g.t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func warnings(o *core.Outcome) string { return strings.Join(o.Record.Warnings, "\n") }

func ranking(o *core.Outcome) string {
	var sides []string
	for _, rank := range o.Record.Ranking {
		sides = append(sides, rank.Side)
	}
	return strings.Join(sides, " ")
}

// story makes two paragraphs of this many words each, different for each seed.
func story(seed uint64, words int) string {
	nouns := strings.Fields("rain barley lantern widow orchard ferry smoke bell cellar heron wool thistle ember quay pear mist loom kettle")
	random := rand.New(rand.NewPCG(seed, 1))
	noun := func() string { return nouns[random.IntN(len(nouns))] + nouns[random.IntN(len(nouns))] }
	var text strings.Builder
	for range 2 {
		for range words / 5 {
			fmt.Fprintf(&text, "Old %s %s outlived %s. ", noun(), noun(), noun())
		}
		text.WriteString("\n\n")
	}
	return text.String()
}

const (
	granary = "Build Granary (L1) in Ashby"
	armory  = "Build Armory (L1) in Ashby"
	lenses  = "Research Lenses, level 1"
	sails   = "Research Sails, level 1"
)

func orders(lines ...string) string { return "Orders:\n" + strings.Join(lines, "\n") }

func list(readings ...string) []string { return readings }
