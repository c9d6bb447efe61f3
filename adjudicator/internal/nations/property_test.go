package nations

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// crowded puts three nations within reach of each other's towns and camps.
var crowded = scenario{
	settings: "starting_resources: 14, siege_turns: 1, recruit_population_cost: 4",
	alder:    "settlements: {name: Elm, tile: C2}\ncamps: [C1]\nmet: [Birch]\n" + army("3 Foot C2", "3 Horse D2", "1 Foot E1"),
	birch:    "settlements: {name: Fir, tile: E2, type: TC}\ncamps: [D1]\n" + army("1 Foot E2", "3 Horse D2", "2 Foot D3"),
	cedar:    "settlements: {name: Oak, tile: D3, type: AS}\nroutes: [{with: Alder, buys: iron, price: 9}]\n" + army("4 Horse C3", "2 Foot E3"),
}

// randomOrders are aimed at what is there often enough for many to succeed.
func randomOrders(random *rand.Rand, w *world, me *nation) []string {
	pick := func(from ...string) string { return from[random.Intn(len(from))] }
	near := func() string { return pick("C", "D", "E") + pick("1", "2", "3") }
	var orders []string
	for range random.Intn(6) {
		design, at := pick("Foot", "Horse"), near()
		if len(me.Units) > 0 && random.Intn(5) > 0 {
			u := me.Units[random.Intn(len(me.Units))]
			design, at = u.Design, u.Tile.String()
		}
		town, other := pick("Elm", "Fir", "Oak", "Ash"), pick(namesOf(w.nationNames())...)
		move := fmt.Sprintf("Move %d %s from %s to %s", 1+random.Intn(2), design, at, near())
		orders = append(orders, pick(
			move, move, move, move, "Attack "+other+" at "+at, "Attack "+other+" at "+at, "Defend "+at, "Explore "+at,
			"Besiege "+town, "Besiege "+town, pick("Occupy ", "Pillage ", "Enslave ", "Exterminate ")+town, "Upgrade "+town,
			"Recruit 2 "+design+" in "+town, "Build an Armory in "+town, "Research "+pick("Farming", "Rifling", "Fission", "Runes, level 1"),
			"Build a mining camp on "+at, "Found a Standard settlement named "+pick("Yew", "Box")+" at "+at, "Abandon Rifling",
			"Open trade with "+other, "We accept "+other+"'s route", "End trade with "+other, "Route to "+other+": our iron for 7 a turn",
			"Enact "+pick("Tithe", "Levy"), "Parley with "+other, "Move 999 Foot from Z9 to A0", "Do something clever if it rains",
		))
	}
	return orders
}

// answerAtRandom answers most questions, including those that answers open.
func answerAtRandom(g *game, random *rand.Rand) {
	for range 2 {
		for _, q := range g.Preview().Record.Open() {
			answer := q.Choices[random.Intn(len(q.Choices))]
			if strings.Contains(q.Free, "effects") && random.Intn(2) == 0 {
				answer = []string{"-30 resources", "-9 population each turn for 2 turns", "+1 HP for all units for 2 turns", "add 1 Foot"}[random.Intn(4)]
			}
			if !strings.HasPrefix(q.ID, "nobody") && !strings.HasPrefix(q.ID, "unread") {
				g.Input.Rulings = g.Input.Rulings.WithAnswer(core.Answer{ID: q.ID, Answer: answer})
			}
		}
		// An answer may have closed a choice that a later answer took.
		outcome, err := g.Game.Play(g.Input)
		if err != nil || slices.ContainsFunc(outcome.Record.Questions, func(q core.Question) bool { return q.Fault != "" }) {
			g.Input.Rulings = core.Rulings{}
		}
	}
}

func encoded(t *testing.T, o *core.Outcome) string {
	t.Helper()
	data, err := json.Marshal([]any{o.Record, o.State})
	if err != nil {
		t.Fatal(err)
	}
	return string(data) + coretest.Report(o)
}

func TestRandomTurnsKeepTheBooks(t *testing.T) {
	done := map[string]int{}
	for seed := range int64(12) {
		s := crowded
		s.settings += []string{"", ", grid: hex, wound_healing: never", ", diagonal_moves: false, minerals_stack: true, defend_costs_action: false"}[seed%3]
		g, random := s.start(t), rand.New(rand.NewSource(seed))
		for range 6 {
			before, opening := g.world(), g.Input.State
			for _, i := range random.Perm(len(before.Nations)) {
				g.order(before.Nations[i].Name, randomOrders(random, before, before.Nations[i])...)
			}
			answerAtRandom(g, random)
			preview := encoded(t, g.Preview())
			if g.last = g.Play(); encoded(t, g.last) != preview {
				t.Fatalf("seed %d: the same inputs gave other bytes", seed)
			}
			checkBooks(t, seed, before, g.world(), g.last.Record)
			contains(t, coretest.Report(g.last), lists.Map(core.Diff(opening.Public(), g.last.State.Public()), core.Change.String)...)
			for _, o := range g.last.Record.Orders {
				if o.Why == "It was not reached this turn." {
					t.Errorf("seed %d: %q has no result", seed, o.Reading)
				} else if o.Result == core.Done {
					done[o.Kind]++
				}
			}
		}
	}
	for _, kind := range strings.Fields("move attack siege capture recruit build research upgrade found mine policy explore") {
		if done[kind] == 0 {
			t.Errorf("no %s order ever succeeded, so the test does not cover it", kind)
		}
	}
}

func checkBooks(t *testing.T, seed int64, before, after *world, r *core.Record) {
	t.Helper()
	same(t, "ledgers", len(r.Ledgers), 2*len(after.Nations))
	for _, l := range r.Ledgers {
		s, sum := effect{Of: l.Stock}.stock(), l.Opening
		for _, term := range l.Terms {
			if sum += term.Amount; sum < 0 {
				t.Errorf("seed %d: %s's %s went below 0", seed, l.Side, l.Stock)
			}
		}
		was, now := float64(*before.byName[l.Side].stock(s)), float64(*after.byName[l.Side].stock(s))
		same(t, fmt.Sprintf("seed %d: %s's %s", seed, l.Side, l.Stock), []float64{l.Opening, sum, l.Closing}, []float64{was, now, now})
	}
	built := map[tile]bool{}
	for _, n := range after.Nations {
		for _, s := range n.Settlements {
			same(t, fmt.Sprint("seed ", seed, ": another settlement at ", s.Tile), built[s.Tile], false)
			built[s.Tile] = true
		}
		for _, laid := range n.Sieges {
			if s, owner := after.view(n, 0).town(laid.Settlement); s == nil || owner == n || !n.standsOn(s.Tile) {
				t.Errorf("seed %d: %s's siege of %s has no town or no besiegers", seed, n.Name, laid.Settlement)
			}
		}
		for _, route := range n.Routes {
			if half := after.byName[route.Partner].route(n.Name); half == nil || half.mirrored() != route.terms {
				t.Errorf("seed %d: %s and %s disagree about their route", seed, n.Name, route.Partner)
			}
		}
	}
}

// With no rival and no GM in the way, an order fails just when check says so.
func TestTheForecastAgreesWithTheTurn(t *testing.T) {
	for seed := range int64(60) {
		s := crowded
		s.birch, s.cedar = "", ""
		g := s.start(t)
		orders := randomOrders(rand.New(rand.NewSource(seed)), g.world(), g.nation("Alder"))
		// An offer that a later order withdraws cannot be foreseen.
		g.order("Alder", slices.DeleteFunc(orders, func(o string) bool { return strings.HasPrefix(o, "End trade") })...)
		for _, o := range g.Preview().Record.Orders {
			if o.Result == core.Held && o.Doubt == nil {
				break // the forecast assumes that the GM agrees
			}
			if o.Doubt == nil && (o.Result == core.Refused) != (o.Forecast.Problem != "") {
				t.Errorf("seed %d: %q is %s (%s), but the forecast said %q", seed, o.Reading, o.Result, o.Why, o.Forecast.Problem)
			}
		}
	}
}

func TestTheOrderOfGameYAMLChangesNothing(t *testing.T) {
	head, list, _ := strings.Cut(crowded.yaml(), "nations:\n")
	entries := strings.Split(list, "  - name: ")[1:]
	for seed := range int64(8) {
		var ends []map[core.Key]string
		for range 2 {
			slices.Reverse(entries)
			g := &game{Table: coretest.New(t, Ruleset, head+"nations:\n  - name: "+strings.Join(entries, "  - name: ")), t: t}
			random, opening := rand.New(rand.NewSource(seed)), crowded.start(t).world()
			for _, n := range opening.Nations {
				g.order(n.Name, randomOrders(random, opening, n)...)
			}
			g.last = g.Play()
			ends = append(ends, g.world().Facts().Values)
		}
		same(t, fmt.Sprint("seed ", seed), ends[0], ends[1])
	}
}

// BenchmarkTurn has every nation move, fight a battle of 20 a side, and recruit.
func BenchmarkTurn(b *testing.B) {
	for _, nations := range []int{10, 100, 1000} {
		b.Run(fmt.Sprint(nations, " nations"), func(b *testing.B) {
			name := func(i int) string { return string([]rune{'A' + rune(i/100), 'a' + rune(i/10%10), 'k' + rune(i%10)}) }
			var yaml strings.Builder
			fmt.Fprintf(&yaml, "rules: nations\ngm: GM\ndeadline: 2026-03-08 20:00\nmap: {columns: 4, rows: %d}\nnations:\n", nations)
			for i := range nations {
				fmt.Fprintf(&yaml, "  - {name: %[1]sland, players: p%[2]d, settlements: {name: %[1]sburg, tile: A%[3]d}, designs: {name: Foot, type: infantry},"+
					" units: [{design: Foot, count: 30}, {design: Foot, count: 20, tile: D%[4]d}]}\n", name(i), i, i+1, i/2+1)
			}
			g := coretest.New(b, Ruleset, yaml.String())
			for i := range nations {
				g.Post(fmt.Sprint("p", i), story(int64(i), 3, 70)+fmt.Sprintf("Orders:\nMove 10 Foot from A%[1]d to B%[1]d\nAttack %[2]sland at D%[3]d\nRecruit 1 Foot in %[4]sburg", i+1, name(i^1), i/2+1, name(i)))
			}
			for b.Loop() {
				if o := g.Preview(); len(o.Record.Dice.Series) != nations/2 {
					b.Fatalf("%d battles were fought", len(o.Record.Dice.Series))
				}
			}
		})
	}
}
