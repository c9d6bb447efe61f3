package provinces

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// ring is game.yaml for a circle of provinces, each bordering the next. Sea B
// touches 20 and 26, and sea C touches 20 and 31; D lies beyond C.
func ring(size, turn int, entries ...string) string {
	text := fmt.Sprintf("rules: provinces\ngm: [GM]\nturn: %d\ndeadline: 2026-03-08 20:00\nmap:\n  provinces: %d\n  populous: []\n", turn, size)
	text += "  seas: {B: 20 26 C, C: 20 31 D, D: 32}\n  land:\n"
	for n := 1; n <= size; n++ {
		text += fmt.Sprintf("    %d: %d\n", n, n%size+1)
	}
	isNation := func(entry string) bool { return strings.HasPrefix(entry, "  - ") }
	text += "nations:\n" + strings.Join(lists.Filter(entries, isNation), "\n") + "\n"
	return text + strings.Join(lists.Filter(entries, func(entry string) bool { return !isNation(entry) }), "\n") + "\n"
}

// fresh is a nation that gets the opening of its traits, and underWay one that has
// only what is listed. Each is played by its own name.
func fresh(name, traits string, capital int, more string) string {
	return fmt.Sprintf("  - {name: %s, players: [%[1]s], traits: [%s], capital: %d, %s}", name, traits, capital, more)
}

func underWay(name, traits string, capital int, more string) string {
	for _, key := range []string{"armies", "improvements"} {
		if !strings.Contains(more, key+":") {
			more = key + ": {}, " + more
		}
	}
	return fresh(name, traits+", Tiny, Medieval", capital, more)
}

// The three hold 1 to 4, 5 to 8 and 9 to 12, unless a test lists other provinces.
func vell(more string) string { return standard("Vell", 1, "2 3 4", more) }
func orm(more string) string  { return standard("Orm", 8, "5 6 7", more) }
func tarn(more string) string { return standard("Tarn", 12, "9 10 11", more) }

func standard(name string, capital int, provinces, more string) string {
	if !strings.Contains(more, "provinces:") {
		more = "provinces: " + provinces + ", " + more
	}
	return underWay(name, "Republic", capital, more)
}

const atWar = "relations: [{kind: war, between: [Vell, Orm]}]"

type game struct {
	*coretest.Table
	t *testing.T
}

func open(t *testing.T, yaml string) game {
	t.Helper()
	return game{coretest.New(t, Ruleset, yaml), t}
}

func newGame(t *testing.T, entries ...string) game {
	t.Helper()
	return open(t, ring(32, 1, entries...))
}

func (g game) world() *World {
	w, _ := g.Input.State.World.(*World)
	return w
}

func (g game) nation(name string) *Nation { return g.world().nation(name) }

// set corrects the position at once.
func (g game) set(text string) game {
	g.t.Helper()
	if _, err := g.world().Correct(scratchTurn(1), text); err != nil {
		g.t.Fatal(err)
	}
	return g
}

// orders posts a nation's orders and plays the turn, with exactly these dice.
func (g game) orders(side, text string, faces ...int) *core.Outcome {
	g.t.Helper()
	g.Post(side, "Orders:\n"+text)
	if len(faces) == 0 {
		g.Input.Script = &coretest.Script{T: g.t}
		defer func() { g.Input.Script = nil }()
	}
	return g.Play(faces...)
}

func (g game) count(side string, arm Arm, at Place) int { return len(g.nation(side).unitsAt(arm, at)) }
func (g game) owner(at Place) string                    { return g.world().province(at).Owner }
func (g game) standing(at Place) []string               { return g.world().province(at).Improvements }

// results reads "done", "held" or "refused P-17" for each order.
func results(o *core.Outcome) []string {
	return lists.Map(o.Record.Orders, func(o *core.Order) string {
		if o.Result == core.Refused {
			return "refused " + o.Rule
		}
		return string(o.Result)
	})
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Effect{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func expectResults(t *testing.T, o *core.Outcome, want ...string) {
	t.Helper()
	if !slices.Equal(results(o), want) {
		t.Errorf("got %q, want %q\n%s", results(o), want, strings.Join(lists.Map(o.Record.Orders, func(o *core.Order) string { return o.Source + ": " + o.Why }), "\n"))
	}
}

func expectReport(t *testing.T, o *core.Outcome, parts ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(coretest.Report(o)), " ")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("the report lacks %q:\n%s", part, coretest.Report(o))
		}
	}
}

// duel gives the modifiers of Vell's attack on a place, and of Orm's defence.
func (g game) duel(from, to Place) [2]int {
	w, col := g.world(), &column{move: move{Journey: Journey{From: from, To: to}, arm: army}, route: []Place{from, to}}
	vell, orm := g.nation("Vell"), g.nation("Orm")
	return [2]int{w.attackModifiers(vell, orm, col).total(), w.defenceModifiers(orm, vell, army, to).total()}
}

// rolls gives Vell's own bonuses, as "+A/+D".
func (g game) rolls(arm Arm) string {
	bonus := func(s Stance) int { return g.world().bonuses(g.nation("Vell"), nil, arm, s, "").total() }
	return fmt.Sprintf("%+d/%+d", bonus(attacking), bonus(defending))
}

func (g game) limit() int  { return g.world().armyLimit(g.nation("Vell")).value() }
func (g game) points() int { return g.world().researchPoints(g.nation("Vell")).value() }
func (g game) builds() int { return g.world().buildLimit(g.nation("Vell")).value() }
