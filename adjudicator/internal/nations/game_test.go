package nations

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// A scenario changes the game that the tests share. Each nation is played by
// its own name, and has a capital, Ash at A1 or Bay at H1 and so on, and the
// designs Foot (plain Infantry) and Horse (plain Light).
type scenario struct {
	turn     int
	settings string // keys, comma-separated
	top      string // more top-level lines
	// More keys for each nation, a line each. The keys settlements and designs
	// take further entries, comma-separated.
	alder, birch, cedar, dune string
}

const testHeader = `rules: nations
gm: [GM]
turn: %d
opens: 2026-03-02 00:00
deadline: 2026-03-08 20:00
settings: {%s}
map: {columns: 8, rows: 8, water: [G7, H7], impassable: [F5], deposits: {C1: iron, D1: iron, E1: gold, F1: uranium}, hidden_deposits: {B6: gold}}
catalogue:
  - {name: Armory, kind: structure, level: 1, effects: [{unit_stat: atk, amount: 1, type: infantry}]}
  - {name: Keep, kind: structure, level: 3, effects: [{settlement_defence: all, amount: 1}]}
  - {name: Mint, kind: structure, level: 3}
  - {name: Library, kind: structure, level: 3}
  - {name: Farming, kind: research, level: 1, effects: ["+1 population each turn"]}
  - {name: Drill, kind: research, level: 1, needs: [Armory]}
  - {name: Fission, kind: research, level: 1, needs: [uranium], effects: ["+3 population each turn"]}
  - {name: Rifling, kind: research, level: 3}
%s
nations:
`

func (s scenario) yaml() string {
	text := fmt.Sprintf(testHeader, max(s.turn, 1), s.settings, s.top)
	for i, keys := range []string{s.alder, s.birch, s.cedar, s.dune} {
		if i > 1 && keys == "" {
			continue
		}
		name := []string{"Alder", "Birch", "Cedar", "Dune"}[i]
		lists := map[string]string{
			"settlements": []string{"{name: Ash, tile: A1}", "{name: Bay, tile: H1}", "{name: Cove, tile: A8}", "{name: Dell, tile: H8}"}[i],
			"designs":     "{name: Foot, type: infantry, prefers: infantry}, {name: Horse, type: light, prefers: infantry}",
		}
		text += fmt.Sprintf("  - name: %s\n    players: [%s]\n", name, name)
		for line := range strings.Lines(keys) {
			if key, more, _ := strings.Cut(strings.TrimSpace(line), ": "); lists[key] != "" {
				lists[key] += ", " + more
			} else {
				text += "    " + strings.TrimSpace(line) + "\n"
			}
		}
		text += fmt.Sprintf("    settlements: [%s]\n    designs: [%s]\n", lists["settlements"], lists["designs"])
	}
	return text
}

// A game is a scenario being played.
type game struct {
	*coretest.Table
	t    *testing.T
	last *core.Outcome
}

func (s scenario) start(t *testing.T) *game {
	t.Helper()
	return &game{Table: coretest.New(t, Ruleset, s.yaml()), t: t}
}

// army writes the units key from entries such as "3 Foot D4".
func army(entries ...string) string {
	return "units: [" + strings.Join(lists.Map(entries, func(entry string) string {
		words := strings.Fields(entry)
		return fmt.Sprintf("{count: %s, design: %s, tile: %s}", words[0], words[1], words[2])
	}), ", ") + "]\n"
}

func (g *game) order(side string, orders ...string) {
	g.Post(side, "Orders:\n"+strings.Join(orders, "\n"))
}

func (g *game) play(faces ...int) {
	g.t.Helper()
	g.last = g.Play(faces...)
	for _, o := range g.last.Record.Orders {
		if o.Doubt != nil {
			g.t.Fatalf("%q was not read: %s", o.Source, o.Doubt.Why)
		}
	}
}

func (g *game) world() *world {
	w, _ := g.Input.State.World.(*world)
	return w
}

func (g *game) nation(name string) *nation { return g.world().byName[name] }

func (g *game) orders(side string) []*core.Order {
	return slices.DeleteFunc(slices.Clone(g.last.Record.Orders), func(o *core.Order) bool { return o.Side != side })
}

// wantResults takes "done", "held", or the rule under which an order is refused.
func (g *game) wantResults(side string, results ...string) {
	g.t.Helper()
	got := lists.Map(g.orders(side), func(o *core.Order) string {
		if o.Result == core.Refused {
			return o.Rule
		}
		return string(o.Result)
	})
	if !slices.Equal(got, results) {
		g.t.Errorf("%s's results are %v, want %v:\n%s", side, got, results,
			strings.Join(lists.Map(g.orders(side), func(o *core.Order) string { return o.Reading + ": " + o.Why }), "\n"))
	}
}

func (g *game) wantUnits(side, stacks string) {
	g.t.Helper()
	same(g.t, side+"'s units", strings.Join(g.world().view(g.nation(side), 0).stackWords(), "; "), stacks)
}

func (g *game) wantStocks(side string, resources, population int) {
	g.t.Helper()
	same(g.t, side+"'s stocks", stocks{g.nation(side).Resources, g.nation(side).Population}, stocks{resources, population})
}

func (g *game) wantReport(parts ...string) {
	g.t.Helper()
	contains(g.t, coretest.Report(g.last), parts...)
}

// wantAsked lists the kinds of the questions that came up, answered or not.
func (g *game) wantAsked(kinds ...string) {
	g.t.Helper()
	got := lists.Map(g.last.Record.Questions, func(q core.Question) string { return strings.Split(q.ID, "-")[0] })
	got = slices.DeleteFunc(got, func(kind string) bool { return kind == "absent" || kind == "nobody" })
	same(g.t, "the questions", strings.Join(got, " "), strings.Join(kinds, " "))
}

func (g *game) wantWarning(part string) {
	g.t.Helper()
	contains(g.t, strings.Join(g.last.Record.Warnings, "\n"), part)
}

func (g *game) grant(side, text string) {
	g.Overrule(core.Overrule{Verb: core.GrantEffect, Side: side, Text: text})
}

func (g *game) correct(text string) { g.Overrule(core.Overrule{Verb: core.SetPosition, Text: text}) }

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	flat := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		if !strings.Contains(flat, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// story is prose of an exact size that no other seed repeats.
func story(seed int64, paragraphs, wordsEach int) string {
	words := strings.Fields("lantern rain harvest quiet widow bell orchard smoke river amber winter song barley owl candle mist loom ember sparrow honey thistle dusk")
	random := rand.New(rand.NewSource(seed))
	var text strings.Builder
	for range paragraphs {
		text.WriteString("Under")
		for range wordsEach - 1 {
			text.WriteString(" " + words[random.Intn(len(words))])
		}
		text.WriteString(".\n\n")
	}
	return text.String()
}

func (g *game) wantRanking(sides ...string) {
	g.t.Helper()
	same(g.t, "the ranking", lists.Map(g.last.Record.Ranking, func(r core.Rank) string { return r.Side }), sides)
}
