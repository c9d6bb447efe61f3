package nations

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
)

func TestThreeBuildsOfSixWithTenInStock(t *testing.T) {
	g := scenario{}.start(t)
	g.order("Alder", "Build a Keep in Ash", "Build a Mint in Ash", "Build a Library in Ash")
	g.order("Birch", "Build a Keep in Bay", "Research Farming", "Build an Armory in Bay")
	g.play()
	g.wantResults("Alder", "done", "N-13", "N-13")
	same(t, "why", g.orders("Alder")[2].Why, "It costs 6 resources and Alder has 4, which is 2 short.")
	g.wantResults("Birch", "done", "done", "done")
	same(t, "warnings about spending exactly the treasury", strings.Contains(fmt.Sprint(g.last.Record.Warnings), "Birch"), false)
}

func TestANationWithNoUnitsRecruits(t *testing.T) {
	g := scenario{settings: "recruit_population_cost: 3, income_per_settlement: 2", alder: "units: []"}.start(t)
	g.wantUnits("Alder", "")
	g.wantUnits("Birch", "1 Foot and 1 Horse at H1")
	g.order("Alder", "Recruit 1 Foot in Ash")
	g.play()
	g.wantUnits("Alder", "1 Foot at A1")
	g.wantStocks("Alder", 10-2+5+2, 10-3+2)
}

func TestEffectsOnPricesAndBatches(t *testing.T) {
	g := scenario{}.start(t)
	g.grant("Alder", "3 units per Recruit; units cost 1 less; upgrades take 5 turns less; research costs 9 less for 1 turn")
	g.order("Alder", "Recruit 3 Foot in Ash", "Upgrade Ash", "Research Farming")
	g.play()
	g.wantResults("Alder", "done", "done", "done")
	g.wantStocks("Alder", 10-3-5-0+5, 13)
	same(t, "Ash's level", g.nation("Alder").capital().Level, 2)
	same(t, "effects left", len(g.nation("Alder").Effects), 3)
}

func TestSettingsOfTheEconomy(t *testing.T) {
	g := scenario{settings: "structure_level_cap: true, minerals_stack: true, starting_resources: 30", alder: "camps: [C1, D1]"}.start(t)
	g.order("Alder", "Build a Keep in Ash", "Research Drill", "Research Fission")
	g.play()
	g.wantResults("Alder", "N-19", "N-19", "N-25")
	v := g.world().view(g.nation("Alder"), 2)
	same(t, "Def with two iron", v.statsOf(v.me.Units[0], v.effects(), foe{}).Def, 2)
}

func TestSettingsOfTheRanking(t *testing.T) {
	for settings, ranking := range map[string][]string{
		"":                        {"Birch", "Cedar", "Alder"},
		"fluff_order: length":     {"Cedar", "Birch", "Alder"},
		"fluff_min_words: 50":     {"Alder", "Birch", "Cedar"},
		"fluff_min_paragraphs: 3": {"Cedar", "Alder", "Birch"},
	} {
		g := scenario{settings: settings, cedar: "resources: 10"}.start(t)
		g.Post("Alder", story(1, 2, 30)+anyOrder)
		g.Post("Birch", story(2, 2, 100)+anyOrder)
		g.Post("Cedar", story(3, 3, 100)+anyOrder)
		g.play()
		g.wantRanking(ranking...)
	}
	for policy, ranking := range map[string][]string{"accept": {"Alder", "Birch"}, "ignore": {"Alder"}, "ask": {"Alder"}} {
		g := scenario{settings: "late_posts: " + policy}.start(t)
		g.Post("Alder", anyOrder)
		g.PostAt("Birch", g.Time("2026-03-08 20:30"), story(1, 3, 100)+anyOrder)
		g.play()
		g.wantRanking(ranking...)
		same(t, policy+" asks", len(g.last.Record.Questions) > 0, policy == "ask")
	}
}

func TestTheThirdTurnWithoutFluffIsFlagged(t *testing.T) {
	g := scenario{}.start(t)
	for turn := 1; turn <= 3; turn++ {
		g.order("Alder", "Defend A1")
		g.play()
		same(t, fmt.Sprint("flagged in turn ", turn), strings.Contains(fmt.Sprint(g.last.Record.Warnings), "N-12"), turn == 3)
	}
}

func TestWhereUnitsCanGo(t *testing.T) {
	const ships = "unit_types: [{name: Ship, ship: true, movement: 2, resources: 4, turns: 1}]"
	for _, c := range []struct{ settings, unit, to, result string }{
		{"", "Foot C3", "D4", "done"},
		{"diagonal_moves: false", "Foot C3", "D4", "N-15"},
		{"diagonal_moves: false", "Horse C3", "D4", "done"},
		{"diagonal_moves: false", "Horse E5", "G5", "N-15"},
		{"", "Horse E5", "G5", "done"},
		{"grid: hex", "Foot C3", "D2", "done"},
		{"grid: hex", "Foot C3", "D4", "N-15"},
		{"grid: hex", "Foot D3", "E4", "done"},
		{"grid: hex", "Foot D3", "E2", "N-15"},
		{"", "Foot G6", "G7", "N-5"},
		{"", "Hawk G6", "G7", "done"},
		{"", "Hawk G6", "F5", "N-5"},
		{"", "Boat H7", "G7", "done"},
		{"", "Boat H7", "F7", "done"},
		{"", "Boat H7", "G6", "N-5"},
	} {
		g := scenario{
			settings: c.settings, top: ships,
			alder: "designs: {name: Hawk, type: aerial}, {name: Boat, type: ship}\nsettlements: {name: Quay, tile: F7, type: port}\n" + army("1 "+c.unit),
		}.start(t)
		order := fmt.Sprintf("Move 1 %s to %s", strings.Replace(c.unit, " ", " from ", 1), c.to)
		g.order("Alder", order)
		g.play()
		g.wantResults("Alder", c.result)
	}
}

func TestStepsOnHexesAgreeWithDistances(t *testing.T) {
	w := &world{Board: board{Columns: 20, Rows: 20, Hex: true}}
	for _, from := range []tile{{9, 9}, {10, 9}} {
		same(t, "neighbours", len(w.neighbours(from)), 6)
		for _, d := range compass {
			to, ok := w.step(from, d, 3)
			same(t, fmt.Sprint(d, " is a way"), ok, d.South != 0)
			if ok {
				same(t, fmt.Sprint(from, " to ", to), w.distance(from, to), 3)
			}
		}
	}
	for text, want := range map[string]string{"c-7": "C7", "3,7": "C7", "(27, 1)": "AA1", "az10": "AZ10"} {
		read, _ := parseTile(text)
		same(t, text, read.String(), want)
	}
}

func TestFounding(t *testing.T) {
	g := scenario{settings: "starting_resources: 50, actions: 9", alder: army("1 Foot C1", "1 Foot C3", "1 Foot G6", "1 Foot B6"), birch: army("1 Foot C3")}.start(t)
	g.order("Alder", "Found a Standard settlement named Elm at C1", "Found a Port City named Elm at C3", "Found a Standard settlement named Elm at D3",
		"Found a Standard settlement named Elm at C3", "Found a Port City named Quay at G6", "Found a Standard settlement named Fir at B6", "Build a mining camp on B6")
	g.order("Birch", "Found a Standard settlement named Oak at C3")
	g.play()
	g.wantResults("Alder", "N-22", "N-22", "N-22", "done", "done", "held", "N-25")
	g.wantResults("Birch", "N-22")
	g.order("Alder", "Found a Standard settlement named Fir at B6", "Build a mining camp on B6")
	g.Answer("site", "reveal the deposit")
	g.play()
	g.wantResults("Alder", "N-22", "done")
	same(t, "settlements", len(g.nation("Alder").Settlements), 3)
}

func TestConsentToTrade(t *testing.T) {
	const offer, accept = "Open trade with Birch", "We accept Alder's route"
	neighbours := scenario{alder: "met: [Birch]"}
	for _, posts := range [][][2]string{
		{{"Alder", offer}, {"Birch", accept}},
		{{"Birch", accept}, {"Alder", offer}},
		{{"Birch", "Open trade with Alder"}, {"Alder", offer}},
	} {
		g := neighbours.start(t)
		for _, p := range posts {
			g.order(p[0], p[1])
		}
		g.play()
		g.wantResults("Alder", "done")
		g.wantResults("Birch", "done")
		g.wantStocks("Birch", 17, 12)
		g.wantAsked()
	}
	for waited, result := range []string{"done", "N-24"} {
		g := neighbours.start(t)
		g.order("Alder", offer)
		g.play()
		g.wantResults("Alder", "held")
		g.wantAsked("consent")
		for range waited {
			g.play()
		}
		g.order("Birch", accept)
		g.play()
		g.wantResults("Birch", result)
		g.wantResults("Alder")
	}
	g := neighbours.start(t)
	g.order("Alder", offer)
	g.Answer("consent", "agreed")
	g.play()
	g.wantResults("Alder", "done")
}

func TestABuyerWhoIsShortPaysWhatItHas(t *testing.T) {
	g := scenario{alder: "camps: [C1]\nroutes: [{with: Birch, sells: iron, price: 20}]"}.start(t)
	g.play()
	g.wantStocks("Birch", 0, 12)
	g.wantStocks("Alder", 30, 12)
	g.wantWarning("only 15 of the 20")
}

func TestARulingOnANewItemIsRemembered(t *testing.T) {
	g := scenario{}.start(t)
	g.order("Alder", "Research Star Charts, level 1", "Build a Smithy (L1) in Ash")
	g.play()
	g.wantResults("Alder", "held", "held")
	g.wantStocks("Alder", 15, 12)
	g.order("Alder", "Research Star Charts, level 1", "Build a Smithy (L1) in Ash")
	g.Answer("item-star", "+2 resources each turn")
	g.Answer("item-smithy", "same as Armory")
	g.play()
	g.wantStocks("Alder", 15-4+5+2, 14)
	g.wantReport("Smithy (Armory) in Ash")
	g.order("Alder", "Build an Armory in Ash")
	g.order("Birch", "Research Star Charts")
	g.play()
	g.wantAsked()
	g.wantResults("Alder", "N-19")
	g.wantResults("Birch", "done")
}

func TestPoliciesAccumulateUnlessReplaced(t *testing.T) {
	g := scenario{}.start(t)
	g.order("Alder", "Enact Conscription", "Enact Tithe", "Enact Feast")
	g.Answer("policy-alder-conscription", "+1 population each turn")
	g.Answer("policy-alder-tithe", "+3 resources; +1 resource a turn")
	g.play()
	g.wantResults("Alder", "done", "done", "held")
	g.wantStocks("Alder", 19, 13)
	g.order("Alder", "Swap Conscription for Open Markets")
	g.Answer("policy", "nothing")
	g.play()
	g.wantStocks("Alder", 25, 15)
	same(t, "policies", g.nation("Alder").policies(), []string{"Tithe", "Open Markets"})
}

func TestAnApprovedDesignCanBeRecruitedAtOnce(t *testing.T) {
	g := scenario{}.start(t)
	g.order("Alder", "New unit: Pikes, tier 1 infantry", "Recruit 1 Pikes in Ash")
	g.Answer("design", "+2 Atk against light")
	g.play()
	g.wantResults("Alder", "done", "done")
	g.wantReport("+2 Atk for Pikes against Light")
	g.wantUnits("Alder", "1 Foot, 1 Horse and 1 unit of Pikes at A1")
}

func TestAPendingExplorationComesBack(t *testing.T) {
	g := scenario{alder: army("2 Foot B6")}.start(t)
	g.order("Alder", "Explore B6")
	g.play()
	g.wantResults("Alder", "held")
	contains(t, g.last.Record.Questions[0].Text, "Hidden gold lies there", "full fluff in 0 turns out of 1")
	g.Answer("explore", "gold deposit; lose 1 Foot; +3 resources")
	g.play()
	g.wantUnits("Alder", "1 Foot at B6")
	g.wantStocks("Alder", 23, 14)
	g.wantReport("Alder finds gold at B6")
	g.play()
	g.wantAsked()
}

func TestSheetEffectsLeftUnsetStayOpen(t *testing.T) {
	s := scenario{alder: "strengths: [Rich, Hardy]"}
	g := s.start(t)
	g.play()
	g.wantAsked("strength", "strength")
	g.Answer("strength-alder-rich", "+5 resources")
	s.alder = `strengths: [Rich, {name: Hardy, effects: ["+4 population"]}]`
	g.Edit(Ruleset, s.yaml())
	for _, want := range []stocks{{25, 18}, {30, 20}} {
		g.play()
		g.wantStocks("Alder", want[resources], want[population])
		same(t, "warnings of a late edit", strings.Contains(fmt.Sprint(g.last.Record.Warnings), "You have edited"), false)
	}
	g.wantAsked()
}

func TestHouseRulesAndNewcomersBetweenTurns(t *testing.T) {
	g := scenario{}.start(t)
	g.play()
	g.Edit(Ruleset, scenario{settings: "base_income: 7", alder: "resources: 99", cedar: "met: [Alder]"}.yaml())
	g.play()
	g.wantStocks("Alder", 22, 14)
	g.wantStocks("Cedar", 17, 12)
	g.wantWarning("Alder's opening position")
	g.wantReport("base_income 5 → 7", "Cedar joins the game")
}

func TestNoSecretIsPublic(t *testing.T) {
	g := scenario{
		top:   `minerals: [{name: iron, effects: ["secret note: PLANTED mineral"]}]`,
		alder: "camps: [C1]\n" + army("1 Foot D4") + `ethics: [{name: Militarist, effects: ["note: VEILED"]}, {name: Xenophobe, effects: []}]`,
	}.start(t)
	publicly := func(state *core.State) string {
		data, err := json.Marshal(state.Public())
		same(t, "the error", err, nil)
		return fmt.Sprint(string(data), coretest.Text(state.Public().Show()), state.Public().World.Facts(), state.Public().World.Map(nil))
	}
	same(t, "the ethics' bonus shows before turn 1", strings.Contains(publicly(g.Input.State), "VEILED"), false)
	g.grant("Alder", "secret note: PLANTED grant; hidden uranium deposit at C7")
	g.correct("hidden iron at D7")
	g.order("Alder", "Enact Spies", "Research Ciphers, level 1", "Explore D4")
	g.Answer("policy", "+1 resource; secret note: PLANTED policy")
	g.Answer("item", "secret note: PLANTED item; hidden gold deposit at E7")
	g.play()
	explained, _ := core.Explain(g.last.Record, g.last.State, "", false)
	shown := publicly(g.last.State) + coretest.Report(g.last) + coretest.Text(explained)
	for _, secret := range []string{"PLANTED", "B6", "C7", "D7", "E7", "idden", "ending exploration", "pending_"} {
		if at := strings.Index(shown, secret); at >= 0 {
			t.Errorf("%q is public: %s", secret, shown[max(at-80, 0):min(at+80, len(shown))])
		}
	}
	contains(t, shown, "VEILED")
	contains(t, coretest.Text(g.last.State.Show()), "PLANTED grant", "PLANTED policy", "PLANTED item", "PLANTED mineral", "uranium at C7", "gold at E7", "D4, since turn 1")
}

func TestDoubtfulStoryUsesNoAction(t *testing.T) {
	g := scenario{settings: "actions: 1"}.start(t)
	g.Post("Alder", "The wind rose. Build a Keep or a Mint, the old admiral used to say. Nobody listened.\n\nOrders:\n1. Defend A1")
	g.last = g.Play()
	orders := g.orders("Alder")
	same(t, "the story is asked about", len(orders) == 2 && orders[0].Doubt != nil, true)
	same(t, "the listed order", orders[len(orders)-1].Result, core.Done)
}
