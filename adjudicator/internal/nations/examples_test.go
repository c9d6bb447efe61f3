package nations

import (
	"testing"

	"turnpost/adjudicator/internal/core"
)

// The worked examples of the rules, by number. Those of combat are in combat_test.go.

const anyOrder = "Orders:\nResearch Farming"

func TestExample01Ranking(t *testing.T) {
	g := scenario{cedar: "resources: 10", dune: "resources: 10"}.start(t)
	g.PostAt("Dune", g.Time("2026-03-02 08:00"), story(1, 1, 200)+anyOrder)
	g.PostAt("Alder", g.Time("2026-03-02 10:00"), anyOrder)
	g.PostAt("Cedar", g.Time("2026-03-02 12:00"), story(2, 3, 100)+anyOrder).Edited = g.Time("2026-03-04 12:00")
	g.Input.Posts[2].Copies[0].Seen = g.Time("2026-03-04 13:00")
	g.PostAt("Birch", g.Time("2026-03-03 12:00"), story(3, 3, 100)+anyOrder)
	g.play()
	g.wantRanking("Birch", "Cedar", "Dune", "Alder")
}

func TestExample02TwoPosts(t *testing.T) {
	g := scenario{}.start(t)
	g.PostAt("Alder", g.Time("2026-03-02 10:00"), story(1, 3, 100)+"Orders:\nResearch Farming\nBuild an Armory in Ash")
	g.PostAt("Alder", g.Time("2026-03-05 10:00"), "Orders:\nRecruit 1 Foot in Ash")
	g.PostAt("Alder", g.Time("2026-03-06 10:00"), "Lovely map, by the way.")
	g.play()
	g.wantResults("Alder", "done", "done", "done")
	rank := g.last.Record.Ranking[0]
	same(t, "full fluff", rank.Fluff.Full, true)
	same(t, "the time", rank.Time, g.Time("2026-03-05 10:00"))
}

func TestExample03Limit(t *testing.T) {
	for effects, upgrade := range map[string]string{"": "N-13", "effects: [{extra_action: 2}]": "done"} {
		g := scenario{alder: "met: [Birch]\n" + effects}.start(t)
		g.order("Alder", "Move 1 Foot from A1 to A2", "Research Farming", "Explore A2", "Recruit 1 Foot in Ash", "Parley with Birch", "Upgrade Ash", "Explore A1")
		g.Answer("explore", "nothing")
		g.play()
		g.wantResults("Alder", "done", "done", "done", "done", "done", upgrade, "N-28")
		same(t, "the limit", g.world().view(g.nation("Alder"), 1).actions(), map[string]int{"N-13": 3, "done": 4}[upgrade])
	}
}

func TestExample04Stacks(t *testing.T) {
	stack := scenario{alder: army("1 Foot C3", "1 Horse C3")}
	g := stack.start(t)
	g.order("Alder", "Move 1 Foot and 1 Horse from C3 to E3")
	g.play()
	g.wantResults("Alder", "N-15")
	g.wantUnits("Alder", "1 Foot and 1 Horse at C3")

	g.order("Alder", "Move 1 Foot and 1 Horse from C3 to D3", "Move 1 Foot and 1 Horse from D3 to E3")
	g.play()
	g.wantUnits("Alder", "1 Foot and 1 Horse at E3")

	g = stack.start(t)
	g.order("Alder", "Split C3: 1 Foot to C4, 1 Horse to E3")
	g.play()
	g.wantUnits("Alder", "1 Foot at C4; 1 Horse at E3")
	g.wantReport("2 actions went unused")
}

func TestExample05Caught(t *testing.T) {
	meeting := scenario{alder: army("1 Foot D4"), birch: army("2 Foot D4")}
	g := meeting.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.order("Birch", "Move 2 Foot from D4 to D5")
	g.play(6, 1)
	g.wantUnits("Birch", "1 Foot at D5")
	g.wantReport("Birch is surprised", "After the battle at D4, 1 Foot was left to go to D5.")

	g = meeting.start(t)
	g.order("Birch", "Move 2 Foot from D4 to D5")
	g.order("Alder", "Attack Birch at D4")
	g.play()
	g.wantResults("Alder", "N-16")
	g.wantUnits("Birch", "2 Foot at D5")
}

func TestExample06Research(t *testing.T) {
	g := scenario{turn: 4, settings: "base_income: 0", alder: "settlements: {name: Elm, tile: B3, level: 3}", birch: "settlements: {name: Fir, tile: G3, level: 2}"}.start(t)
	g.order("Alder", "Research Rifling")
	g.order("Birch", "Research Rifling")
	g.play()
	g.wantResults("Birch", "N-19")
	same(t, "what is left", []int{g.nation("Alder").Resources, g.nation("Birch").Resources}, []int{4, 10})
	g.play()
	same(t, "finished in turn 5", g.nation("Alder").holds("Rifling"), false)
	g.play()
	same(t, "finished in turn 6", g.nation("Alder").holds("Rifling"), true)
}

func TestExample07Defence(t *testing.T) {
	g := scenario{alder: "settlements: {name: Elm, tile: B3, type: MO, level: 3}, {name: Fir, tile: C3, level: 5}, {name: Oak, tile: D3, type: agricultural, level: 2}"}.start(t)
	v := g.world().view(g.nation("Alder"), 1)
	for name, want := range map[string]int{"Elm": 5, "Fir": 5, "Oak": 1} {
		same(t, name, v.defence(v.me.settlement(name)), want)
	}
}

func TestExample08Income(t *testing.T) {
	g := scenario{
		settings: "starting_resources: 0, starting_population: 0",
		alder:    "settlements: {name: Elm, tile: B3, type: agricultural}, {name: Fir, tile: C3, type: trading city}\ncamps: [E1]\nroutes: [Birch, Cedar]",
		cedar:    "met: [Alder]",
	}.start(t)
	g.play()
	g.wantStocks("Alder", 17, 6)
	g.wantStocks("Birch", 5+2, 2)
	g.order("Alder", "Enact Harvest Drive")
	g.Answer("policy", "+2 population per settlement")
	g.play()
	g.wantStocks("Alder", 17+17, 6+12)
}

func TestExample09CustomRoute(t *testing.T) {
	g := scenario{alder: "camps: [F1]\nmet: [Birch]", birch: "has: [Fission]"}.start(t)
	g.order("Alder", "Route to Birch: our uranium for 4 a turn")
	g.order("Birch", "We accept Alder's route")
	g.play()
	g.wantStocks("Alder", 10+9, 12)
	g.wantStocks("Birch", 10+1, 12+3)
	g.order("Birch", "End trade with Alder")
	g.play()
	g.wantStocks("Alder", 19+5, 14)
	g.wantStocks("Birch", 11+5, 15+2)
	g.wantReport("Fission, dormant without uranium")
}

func TestExample10Iron(t *testing.T) {
	g := scenario{turn: 2, alder: army("1 Foot C1", "1 Foot D1", "1 Foot D4"), birch: army("1 Foot D4")}.start(t)
	g.order("Alder", "Build a mining camp on C1")
	g.order("Birch", "Attack Alder at D4")
	g.play(1, 1)
	g.wantReport("against Foot, needing 6+", "10 - 5 (a camp on C1)")
	for _, order := range []string{"Build a mining camp on D1", "Research Farming"} {
		g.order("Alder", order)
		g.order("Birch", "Attack Alder at D4")
		g.play(6, 1)
		g.wantReport("Birch's Foot rolls 6 against Foot, needing 7+: a miss")
	}
	same(t, "camps", len(g.nation("Alder").Camps), 2)
}

func TestExample11Tiers(t *testing.T) {
	g := scenario{alder: "designs: {name: Knights, type: light, tier: 2}, {name: Titan, type: armour, tier: 3}"}.start(t)
	for name, want := range map[string][2]int{"Knights": {8, 4}, "Titan": {30, 9}} {
		plan := recruitOrder{name, 1, "Ash"}.plan(g.world().view(g.nation("Alder"), 1))
		same(t, name, [2]int{plan.cost[resources], plan.Due}, want)
	}
}

func auditOf(tier, traits int, change func(*design)) string {
	r := defaultRules()
	d := r.plainDesign("Guard", r.UnitTypes[0])
	d.Tier, d.Traits = tier, make([]string, traits)
	if change(&d); r.audit(d) != nil {
		return r.audit(d).Why
	}
	return "legal: " + d.String()
}

func TestExample12SampleDesign(t *testing.T) {
	sample := func(d *design) { d.Def, d.Basis, d.Prefers = 1, "magitech", "Infantry" }
	same(t, "as published", auditOf(1, 1, sample), "legal: Atk 0, Def 1, HP 1, Attacks 1, Movement 1")
	same(t, "with Fire", auditOf(1, 1, func(d *design) { sample(d); d.Attack = "Fire" }), "Guard spends 2 points, but tier 1 with 1 trait has a pool of 1.")
}

func TestExample13Pools(t *testing.T) {
	six := func(d *design) { d.HP, d.Attack, d.Atk = 2, "Fire", 1 }
	contains(t, auditOf(2, 2, six), "legal")
	contains(t, auditOf(2, 1, six), "spends 6 points", "pool of 4")
	contains(t, auditOf(3, 3, func(d *design) { d.Save, d.HP = 8, 2 }), "legal")
}

func TestWhatADesignMayNotDo(t *testing.T) {
	contains(t, auditOf(2, 0, func(d *design) { d.Save = 10 }), "needs at least one trait")
	contains(t, auditOf(3, 3, func(d *design) { d.Save = 7 }), "cannot be bought")
	contains(t, auditOf(3, 3, func(d *design) { d.Movement = 2 }), "Movement cannot be bought")
	contains(t, auditOf(1, 1, func(d *design) { d.Atk, d.Def = 2, -1 }), "cannot be sold")
	contains(t, auditOf(1, 2, func(*design) {}), "allows 1 trait")
	contains(t, auditOf(4, 1, func(*design) {}), "Tiers run from 1 to 3")
}

func TestExample24InstantSiege(t *testing.T) {
	for besiegers, turns := range map[string]int{"20": 1, "19": 2} {
		g := scenario{alder: army(besiegers + " Foot H1"), birch: army("5 Foot H1") + `effects: ["+9 defence for Bay"]`}.start(t)
		g.order("Alder", "Besiege Bay", "Occupy Bay")
		for range turns {
			same(t, "Birch still holds Bay", g.nation("Birch").settlement("Bay") != nil, true)
			g.play()
		}
		same(t, "Alder holds Bay", g.nation("Alder").settlement("Bay") != nil, true)
		g.wantReport("5 base + 10 defence + 5 in the garrison - "+besiegers, "its garrison of 5 Foot is destroyed")
		g.wantUnits("Birch", "")
	}
}

func TestExample25ChangingSiege(t *testing.T) {
	g := scenario{turn: 3, alder: army("4 Foot H1", "2 Foot G2"), birch: army("2 Foot H1")}.start(t)
	g.order("Alder", "Besiege Bay")
	g.play()
	g.wantReport("makes 4 turns", "it falls in turn 7")
	g.play()
	g.order("Alder", "Move 2 Foot from G2 to H1")
	g.play()
	g.wantReport("makes 2 turns", "Alder takes Bay from Birch", "By default: Alder posted no choice for Bay")
	same(t, "the turn", g.last.Record.Turn, 5)
}

const (
	twoMoreTowns   = "settlements: {name: Elm, tile: E4, type: MO}, {name: Fir, tile: G3, type: MO}"
	threeMoreTowns = twoMoreTowns + ", {name: Oak, tile: G4, type: MO}"
)

func TestExample26Shares(t *testing.T) {
	for _, c := range []struct {
		victim, order string
		moved         stocks
	}{
		{threeMoreTowns + "\npopulation: 40", "Enslave Elm", stocks{0, 10}},
		{threeMoreTowns + "\npopulation: 30", "Enslave Elm", stocks{0, 7}},
		{twoMoreTowns + "\nresources: 20", "Pillage Elm", stocks{6, 0}},
	} {
		g := scenario{alder: army("1 Foot D4"), birch: c.victim}.start(t)
		before := *g.nation("Birch")
		g.order("Alder", "Move 1 Foot from D4 to E4", c.order)
		g.play()
		g.wantResults("Alder", "done", "done")
		g.wantStocks("Alder", 15+c.moved[resources], 12+c.moved[population])
		g.wantStocks("Birch", before.Resources+5-c.moved[resources], before.Population+2-c.moved[population])
		g.wantAsked("unrest")
	}
}

func TestExample27Exterminate(t *testing.T) {
	g := scenario{turn: 6, alder: army("1 Foot D4", "1 Foot D6"), birch: threeMoreTowns + "\npopulation: 30\n" + army("1 Foot D6")}.start(t)
	g.order("Alder", "Move 1 Foot from D4 to E4", "Exterminate Elm")
	for turn := 6; turn <= 11; turn++ {
		g.order("Birch", "Attack Alder at D6")
		g.play(1, 1)
		if turn == 6 {
			same(t, "settlements", len(g.nation("Birch").Settlements), 3)
			g.wantStocks("Birch", 15, 23+2)
			g.wantStocks("Alder", 15, 10+2)
		}
		if turn >= 7 && turn <= 10 {
			g.wantReport("Birch's Foot rolls 1 against Foot, needing 7+", "Alder's Foot rolls 1 against Foot, needing 5+")
		} else {
			g.wantReport("Birch's Foot rolls 1 against Foot, needing 6+", "Alder's Foot rolls 1 against Foot, needing 6+")
		}
	}
}

func TestTheReportOfTheSameMinute(t *testing.T) {
	g := scenario{}.start(t)
	g.PostAt("Birch", g.Time("2026-03-02 10:00"), anyOrder)
	g.PostAt("Alder", g.Time("2026-03-02 10:00"), anyOrder)
	g.play()
	g.wantRanking("Birch", "Alder")
	g.wantReport("later in the thread")
	same(t, "the result", g.orders("Alder")[0].Result, core.Done)
}
