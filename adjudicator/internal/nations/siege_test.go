package nations

import (
	"testing"

	"turnpost/adjudicator/internal/core"
)

var atTheGates = scenario{alder: army("2 Foot G2", "1 Foot G1"), birch: army("1 Foot H1") + twoMoreTowns}

func TestAVisitOrACapture(t *testing.T) {
	s := scenario{alder: army("1 Foot D4"), birch: twoMoreTowns + "\nhas: [{name: Armory, in: Elm}]\nprojects: [{upgrade: Elm, turns_left: 2}]"}
	g := s.start(t)
	g.order("Alder", "Move 1 Foot from D4 to E4")
	g.play()
	g.wantAsked("visit")
	same(t, "met", g.nation("Birch").Met, []string{"Alder"})
	same(t, "Birch's settlements", len(g.nation("Birch").Settlements), 3)

	g = s.start(t)
	g.order("Alder", "Move 1 Foot from D4 to E4")
	g.Answer("visit", "capture")
	g.Answer("capture", "occupy")
	g.play()
	same(t, "the type kept", g.nation("Alder").settlement("Elm").Type, "Military Outpost")
	g.wantReport("With it Birch loses its Armory and the work on the upgrade of Elm.")
}

func TestASettlementIsSackedOnlyOnceWhileTheCaptorStays(t *testing.T) {
	g := scenario{settings: "base_income: 0", alder: army("2 Foot D4"), birch: twoMoreTowns + "\nresources: 27"}.start(t)
	g.order("Alder", "Move 1 Foot from D4 to E4", "Besiege Elm", "Pillage Elm")
	g.Answer("unrest", "-1 population each turn for 2 turns")
	g.play()
	g.wantResults("Alder", "done", "N-44", "done")
	g.wantStocks("Birch", 18, 11)
	g.order("Alder", "Move 1 Foot from D4 to E4", "Pillage Elm")
	g.play()
	g.wantStocks("Birch", 18, 12)
	g.order("Alder", "Move 2 Foot from E4 to D4", "Move 2 Foot from D4 to E4", "Pillage Elm")
	g.play()
	g.wantStocks("Birch", 12, 14)
}

func TestAnAttackOnAGarrisonIsASiege(t *testing.T) {
	g := scenario{alder: army("2 Foot E4"), birch: army("1 Foot F4") + twoMoreTowns}.start(t)
	g.order("Birch", "Move 1 Foot from F4 to E4")
	g.order("Alder", "Attack Birch at E4")
	g.play()
	g.wantResults("Alder", "done")
	same(t, "sieges", len(g.nation("Alder").Sieges), 1)
	same(t, "dice", len(g.last.Record.Dice.Series), 0)
}

func TestASallyIsFoughtWhateverTheRank(t *testing.T) {
	for _, sides := range [][]string{{"Alder", "Birch"}, {"Birch", "Alder"}} {
		g := atTheGates.start(t)
		for _, side := range sides {
			g.order(side, map[string][]string{"Alder": {"Move 2 Foot from G2 to H1", "Besiege Bay", "Occupy Bay"}, "Birch": {"Attack Alder at H1"}}[side]...)
		}
		g.play(6, 6)
		g.wantResults("Birch", "done")
		g.wantUnits("Alder", "1 Foot at G1; 1 Foot at H1")
		g.wantReport("Bay has no garrison left, so it falls to Alder,")
	}
}

func TestASiegeBlocksRecruitsAndResetsWhenLeft(t *testing.T) {
	g := atTheGates.start(t)
	g.order("Alder", "Move 2 Foot from G2 to H1", "Besiege Bay")
	g.order("Birch", "Recruit 1 Foot in Bay", "Build an Armory in Bay")
	g.play()
	g.wantResults("Birch", "N-35", "done")
	g.order("Alder", "Move 2 Foot from H1 to G2", "Move 2 Foot from G2 to H1")
	g.play()
	same(t, "sieges", len(g.nation("Alder").Sieges), 0)
}

func TestACampChangesHands(t *testing.T) {
	g := scenario{alder: army("1 Foot C2", "1 Foot E1"), birch: army("1 Foot E1") + "camps: [C1, E1]"}.start(t)
	g.order("Alder", "Move 1 Foot from C2 to C1", "Attack Birch at E1")
	g.Answer("visit", "capture", 10)
	g.play(10)
	same(t, "Alder's camps", g.nation("Alder").Camps, []tile{{3, 1}, {5, 1}})
	same(t, "Birch's camps", len(g.nation("Birch").Camps), 0)
}

func TestANationWithNoSettlement(t *testing.T) {
	for answer, nations := range map[string]int{"play on": 2, "out": 1} {
		g := scenario{alder: army("1 Foot G1"), birch: army("1 Foot D4") + "routes: [Alder]"}.start(t)
		g.order("Alder", "Move 1 Foot from G1 to H1", "Occupy Bay")
		g.Answer("out", answer)
		g.play()
		same(t, answer, len(g.world().Nations), nations)
		same(t, "routes", len(g.nation("Alder").Routes), nations-1)
		g.play()
		g.wantAsked()
	}
}

func TestAFrozenNationNeitherEarnsNorBuilds(t *testing.T) {
	g := scenario{alder: army("1 Foot H1") + "sieges: [Bay]", birch: "routes: [Alder]\nprojects: [{research: Farming, turns_left: 1}]"}.start(t)
	g.Overrule(core.Overrule{Verb: core.FreezeSide, Side: "Birch"})
	g.order("Alder", "Open trade with Birch")
	g.play()
	g.wantResults("Alder", "N-24")
	g.wantStocks("Birch", 10, 10)
	g.wantStocks("Alder", 15, 12)
	g.wantReport("its route with Alder; Alder's siege of Bay")
	g.Overrule(core.Overrule{Verb: core.ResumeSide, Side: "Birch"})
	g.play()
	g.wantStocks("Birch", 15, 13)
}
