package provinces

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// eightNations is the starting map with a nation in each corner of it. They
// begin with enough technology for raids, rail and fleets to come into play.
func eightNations(t *testing.T, lastTurn int) string {
	t.Helper()
	starter := coretest.File(t, "../../../fixtures/provinces/starter.yaml")
	chart := starter[strings.Index(starter, "\nmap:"):strings.Index(starter, "\nnations:")]
	text := fmt.Sprintf("rules: provinces\ngm: [GM]\ndeadline: 2026-03-08 20:00\nsettings: {last_turn: %d}%s\nnations:\n", lastTurn, chart)
	governments := []string{"Republic", "Dictatorship"}
	for i, capital := range []int{9, 11, 12, 23, 33, 35, 43, 47} {
		name := []string{"Vell", "Orm", "Tarn", "Essary", "Carth", "Dunmark", "Ilyria", "Quessa"}[i]
		known := []string{"Military Aircraft, Strategic Bombers", "Diesel Turbines, Ground-Air Defense, Radar, Military Aircraft", "Improved Railroads"}[i%3]
		text += fresh(name, governments[i%2]+", Tiny, Developed, Numerous, Naval Capabilities", capital, "technologies: ["+known+"]") + "\n"
	}
	return text
}

// A gambler writes orders at random. Most are plausible, and many are illegal.
type gambler struct {
	*rand.Rand
	*World
}

func anyOf[T any](g gambler, list []T) T { return list[g.IntN(len(list))] }

func (g gambler) wander(from Place, steps int) Place {
	for range steps {
		from = anyOf(g, g.Chart.around(from))
	}
	return from
}

// orders gives a nation's orders, and those by which others match its offers.
func (g gambler) orders(n *Nation, write func(*Nation, act)) {
	other, site := anyOf(g, g.living()), anyOf(g, g.land(n))
	technology := anyOf(g, g.Rules.Technologies).Name
	if n.Deploying {
		write(n, deploy{1 + g.IntN(3), site})
	}
	for _, from := range n.stations(army) {
		to := g.wander(from, 1+g.IntN(5)/4)
		m := move{Journey: Journey{From: from, To: to}, arm: army, count: 1 + g.IntN(4), ferry: to.isSea()}
		if m.ferry {
			m.To = g.wander(to, 1)
		}
		if g.IntN(2) == 0 && onLand(m.To) {
			write(n, m)
		}
	}
	for _, from := range n.stations(fleet) {
		write(n, move{Journey: Journey{From: from, To: g.wander(from, 1)}, arm: fleet, count: 1})
	}
	for _, base := range g.sites(n, airfield) {
		if target := g.wander(base, 1); onLand(target) {
			write(n, raid{base: base, target: target})
		}
	}
	write(n, work{anyOf(g, g.Rules.Improvements).Name, site, g.IntN(8) == 0})
	if n.Project.Technology == "" {
		write(n, research{technology, slices.Contains(n.Blueprints, technology), false})
	}
	switch bond := anyOf(g, treaties); {
	case other == n:
		write(n, anyOf(g, []act{launch{site}, launch{site}, scrap{site}}))
	case g.IntN(5) == 0:
		write(n, declaration{other.Name})
	case g.IntN(8) == 0:
		write(n, proposal{bond, other.Name})
		write(other, proposal{bond, n.Name})
	case g.IntN(8) == 0:
		write(n, cancellation{bond, other.Name})
	case g.IntN(12) == 0:
		give, get := Goods{Provinces: []Place{site}}, Goods{Blueprints: []string{anyOf(g, other.Technologies)}}
		write(n, trade{other.Name, give, get})
		write(other, trade{n.Name, get, give})
	}
}

// campaign plays a seeded game to its end. It gives each turn's state and
// report, and counts the kinds of event and of order carried out.
func campaign(t *testing.T, seed uint64, lastTurn int) (history []string, seen map[string]int) {
	t.Helper()
	g, random, seen := open(t, eightNations(t, lastTurn)), rand.New(rand.NewPCG(seed, 1900)), map[string]int{}
	for turn := 0; len(g.world().Winners) == 0; turn++ {
		if turn > lastTurn {
			t.Fatal("the game goes on past its last turn")
		}
		before, posts := g.world().copy(), map[*Nation]string{}
		for _, n := range before.living() {
			gambler{random, before}.orders(n, func(n *Nation, a act) { posts[n] += "\n" + a.Reading() })
		}
		for _, n := range before.living() {
			g.Post(n.Name, "Orders:"+posts[n])
		}
		o := g.Play()
		checkInvariants(t, before, g.world(), o.Record)
		if t.Failed() {
			t.Fatalf("in turn %d:\n%s", turn, coretest.Report(o))
		}
		for _, e := range o.Record.Events {
			seen[e.Kind]++
		}
		for _, order := range lists.Filter(o.Record.Orders, func(o *core.Order) bool { return o.Result == core.Done }) {
			seen[order.Act.Kind()]++
		}
		state, err := json.Marshal(g.Input.State)
		if err != nil {
			t.Fatal(err)
		}
		history = append(history, string(state), coretest.Report(o))
	}
	return history, seen
}

func checkInvariants(t *testing.T, before, w *World, record *core.Record) {
	t.Helper()
	held := len(w.where(func(p *Province) bool { return p.Owner == "" }))
	for _, n := range w.living() {
		if held += len(w.land(n)); !w.owns(n, n.Capital) {
			t.Errorf("%s does not hold its capital", n.Name)
		}
	}
	expect(t, held, w.Chart.Size)
	checkForces(t, before, w, record)
	for _, r := range w.Relations {
		a, b := r.Between[0], r.Between[1]
		if r.Bond != war && !r.Starts && w.related(a, b, war) || r.Bond == exchange && !r.Starts && !w.related(a, b, nonAggression) || w.nation(a).Out || w.nation(b).Out {
			t.Errorf("the %s between %s cannot stand", r.Bond, r.parties())
		}
	}
	for _, o := range record.Orders {
		if o.Act == nil || o.Result == "" || o.Result == core.Refused && (o.Why == "" || o.Rule == "") {
			t.Errorf("%q was not read, or has no result or reason", o.Source)
		}
	}
}

func checkForces(t *testing.T, before, w *World, record *core.Record) {
	t.Helper()
	for _, n := range w.Nations {
		for _, arm := range []Arm{army, fleet} {
			total := len(*before.nation(n.Name).forces(arm))
			for _, l := range record.Ledgers {
				if l.Side == n.Name && l.Stock == arm.plural() {
					total += sum(l.Terms).total()
				}
			}
			if got := len(*n.forces(arm)); got != total || n.Out && got > 0 {
				t.Errorf("%s has %s, and its account gives %d", n.Name, arm.count(got), total)
			}
			for _, at := range n.stations(arm) {
				if onLand(at) && !w.friendly(n, at) || arm == army && at.isSea() {
					t.Errorf("%s has %s in %s, where they may not be", n.Name, arm.plural(), at)
				}
			}
		}
		if len(w.partners(n.Name, exchange)) > w.Rules.Settings.MostExchanges {
			t.Errorf("%s has too many Exchange Treaties", n.Name)
		}
	}
}

func TestEightNationsPlayToTheEnd(t *testing.T) {
	lastTurn := 60
	if os.Getenv("TURNPOST_FULL_TESTS") == "1" {
		lastTurn = 240
	}
	history, seen := campaign(t, 1, lastTurn)
	t.Log(len(history)/2, "turns", seen)
	for _, kind := range []string{"deploy", "move", "ferry", "move_fleet", "build", "dismantle", "create_fleet", "bomb", "treaty", "trade", "duel", "capture", "capital", "elimination", "victory"} {
		if seen[kind] == 0 {
			t.Errorf("the game had no %s", kind)
		}
	}
	if again, _ := campaign(t, 1, lastTurn); !slices.Equal(history, again) {
		t.Error("the same seed gave another game")
	}
}
