package nations

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core/coretest"
)

// The cases here turn on rank, or on what else is ordered in the same turn.

// eitherRank plays the same orders with Alder first, and with Birch first.
func eitherRank(t *testing.T, s scenario, alder, birch []string, check func(g *game)) {
	t.Helper()
	for _, sides := range [][]string{{"Alder", "Birch"}, {"Birch", "Alder"}} {
		t.Run(sides[0]+" first", func(t *testing.T) {
			g := s.start(t)
			for _, side := range sides {
				g.order(side, map[string][]string{"Alder": alder, "Birch": birch}[side]...)
			}
			check(g)
		})
	}
}

func (g *game) status() string {
	g.t.Helper()
	s, err := g.Game.Status(g.Input, false)
	if err != nil {
		g.t.Fatal(err)
	}
	return coretest.Text(s.Document()) + coretest.Text(s.Reminder())
}

func TestStatusRaisesNoAlarmThatARivalsPostOverturns(t *testing.T) {
	for _, c := range []struct {
		alder, birch []string
		keys, note   string
	}{
		{[]string{"Open trade with Birch"}, []string{"We accept Alder's route"}, "met: [Birch]\n", "It answers the offer that Alder makes this turn."},
		{[]string{"Open trade with Birch"}, []string{"End trade with Alder"}, "met: [Birch]\n", "It answers the offer"},
		{[]string{"Move 1 Foot from G2 to H1", "Besiege Bay"}, []string{"Attack Alder at H1"}, "", "Alder is not at H1 yet"},
		{[]string{"Move 1 Foot from G2 to H1", "We accept Birch's route"}, []string{"Open trade with Alder", "Parley with Alder"}, "", "only if Alder reaches H1 first"},
	} {
		eitherRank(t, scenario{alder: c.keys + army("1 Foot G2")}, c.alder, c.birch, func(g *game) {
			contains(g.t, g.status(), c.note)
			same(g.t, "an alarm in "+g.status(), strings.Contains(g.status(), "Will fail"), false)
		})
	}
}

func TestStatusStillWarnsOfAnAcceptanceWithNoOfferToSee(t *testing.T) {
	for name, offer := range map[string]func(g *game){
		"none":           func(*game) {},
		"private":        func(g *game) { g.Message("Alder", "Open trade with Birch") },
		"past the limit": func(g *game) { g.order("Alder", "Defend A1", "Defend A2", "Defend A3", "Open trade with Birch") },
	} {
		g := scenario{alder: "met: [Birch]"}.start(t)
		offer(g)
		g.order("Birch", "We accept Alder's route")
		contains(t, name+g.status(), "Will fail (N-24). Alder has offered no route so far")
	}
}

func TestAChoiceBeforeTheMoveIsForecastAsItIsPlayed(t *testing.T) {
	g := scenario{alder: army("1 Foot D4"), birch: twoMoreTowns}.start(t)
	same(t, "alone", g.Check("Alder", "Orders:\nPillage Elm").Orders[0].Forecast.Rule, "N-48")
	same(t, "with a Move", g.Check("Alder", "Orders:\nPillage Elm\nMove 1 Foot from D4 to E4").Orders[0].Forecast.Problem, "")
	g.order("Alder", "Pillage Elm", "Move 1 Foot from D4 to E4")
	g.play()
	g.wantResults("Alder", "done", "done")
	g.wantReport("Alder pillages Elm")
}

func TestAnOfferIsDeclinedWhateverTheRank(t *testing.T) {
	eitherRank(t, scenario{alder: "met: [Birch]"}, []string{"Open trade with Birch"}, []string{"End trade with Alder"}, func(g *game) {
		g.play()
		g.wantResults("Alder", "N-24")
		g.wantResults("Birch", "done")
		g.wantAsked()
	})
}

func TestACampFallsWhoeverStrikesFirst(t *testing.T) {
	s := scenario{alder: army("2 Foot E1"), birch: army("1 Foot E1") + "camps: [E1]"}
	eitherRank(t, s, []string{"Attack Birch at E1"}, []string{"Attack Alder at E1"}, func(g *game) {
		g.play(10, 10)
		same(g.t, "Alder's camps", g.nation("Alder").Camps, []tile{{5, 1}})
	})
}

func TestADefenceThatDiedIsToldAsOne(t *testing.T) {
	g := scenario{alder: army("1 Foot D4"), birch: army("1 Foot D4")}.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.order("Birch", "Defend D4")
	g.play(10, 1)
	same(t, "why", g.orders("Birch")[0].Why, "The units at D4 stood ready for the whole turn.")
}

func TestAThirdNationStaysOutAndAUnitStrikesBackInEveryCombat(t *testing.T) {
	g := scenario{alder: army("1 Foot D4"), birch: army("1 Foot D4"), cedar: army("1 Foot D4")}.start(t)
	g.order("Alder", "Attack Birch at D4", "Attack Cedar at D4")
	g.order("Cedar", "Attack Birch at D4")
	g.play(1, 1, 1, 10)
	g.wantResults("Alder", "done", "N-36")
	g.wantUnits("Cedar", "")
	g.wantUnits("Alder", "1 Foot at D4")
}

func TestTwoBesiegersHaveTheirOwnCounts(t *testing.T) {
	g := scenario{turn: 5, alder: army("6 Foot H1") + "sieges: [{settlement: Bay, since: 4, choice: occupy}]", birch: army("1 Foot H1") + twoMoreTowns, cedar: army("2 Foot H1")}.start(t)
	g.order("Cedar", "Besiege Bay with 1 Foot")
	g.play()
	g.wantReport("- 6 besieging, which makes 1 turn", "Alder takes Bay from Birch", "Cedar's siege of it ends.", "Every unit on the tile counts")
	same(t, "Cedar's sieges", len(g.nation("Cedar").Sieges), 0)
}

func TestAVisitorIsToldHowToTakeTheTown(t *testing.T) {
	g := scenario{alder: army("1 Foot E4"), birch: twoMoreTowns}.start(t)
	g.order("Alder", "Attack Birch at E4", "Occupy Elm")
	g.play()
	g.wantReport("take it by a Siege", "it takes a Siege order")
	g.order("Alder", "Besiege Elm")
	g.play()
	g.wantReport("Alder takes Elm from Birch")
}

func TestASecondExterminationRestartsThePenalty(t *testing.T) {
	g := scenario{alder: army("1 Foot D4", "1 Foot G2"), birch: threeMoreTowns}.start(t)
	g.order("Alder", "Move 1 Foot from D4 to E4", "Exterminate Elm")
	g.play()
	g.order("Alder", "Move 1 Foot from G2 to G3", "Exterminate Fir")
	for range 4 {
		g.play()
		same(t, "the penalty", listEffects(g.nation("Birch").Effects),
			"-1 Atk for all units against Alder, until the end of turn 6; -1 Def for all units against Alder, until the end of turn 6")
	}
	g.play()
	g.wantReport("The effects of the extermination by Alder are over")
}

func TestASettlementBeingBuiltCannotBeTaken(t *testing.T) {
	g := scenario{alder: army("1 Foot D4"), birch: "projects: [{settlement: Elm, tile: E4, turns_left: 1}]"}.start(t)
	g.order("Alder", "Move 1 Foot from D4 to E4", "Besiege Elm")
	g.last = g.Play()
	same(t, "Birch's settlements", len(g.nation("Birch").Settlements), 2)
	same(t, "sieges", len(g.nation("Alder").Sieges), 0)
}

func TestNoHealingInBattleOrUnderSiege(t *testing.T) {
	ogre := "designs: {name: Ogre, type: infantry, hp: 3}\nunits: [{design: Ogre, wounds: 1}]"
	for _, side := range [][2]string{{"Alder", "Attack Birch at A1"}, {"Birch", "Besiege Ash"}} {
		g := scenario{alder: ogre, birch: "designs: {name: Mule, type: infantry, attacks: 0, hp: 2}\n" + army("1 Mule A1")}.start(t)
		g.order(side[0], side[1])
		g.play()
		same(t, side[1], g.nation("Alder").Units[0].Wounds, 1)
	}
}

func TestNationsThatOpenOnOneTileHaveMet(t *testing.T) {
	g := scenario{alder: army("1 Foot D4", "1 Foot A8"), birch: army("1 Foot D4"), cedar: "units: []"}.start(t)
	same(t, "met", g.nation("Alder").Met, []string{"Cedar", "Birch"})
	g.order("Alder", "Parley with Birch about the iron")
	g.play()
	g.wantResults("Alder", "done")
	contains(t, fmt.Sprint(g.last.Record.Visible(true)), "about the iron")
	same(t, "the topic is public", strings.Contains(coretest.Report(g.last), "about the iron"), false)
}

func TestAPolicyEnactedAgainIsAskedAboutAndDoesNotStack(t *testing.T) {
	g := scenario{alder: `policy: [{name: Tithe, effects: ["+1 resource a turn"]}]`}.start(t)
	g.order("Alder", "Enact Tithe")
	contains(t, g.Preview().Record.Questions[0].Text, "again", "+1 resource each turn")
	g.Answer("policy", "+2 resources a turn")
	g.play()
	g.wantStocks("Alder", 17, 12)
	g.play()
	g.wantStocks("Alder", 24, 14)
}

func TestOneQuestionDoesForANewItem(t *testing.T) {
	eitherRank(t, scenario{}, []string{"Research Runes, level 1"}, []string{"Research Runes, level 1"}, func(g *game) {
		same(g.t, "questions", len(g.Preview().Record.Questions), 1)
		g.Answer("item", "+1 resource a turn")
		g.play()
		g.wantResults("Alder", "done")
		g.wantResults("Birch", "done")
	})
}

func TestASignUpSheetGivesNoOrders(t *testing.T) {
	sheet := strings.Replace(nationSheet, `The "Salt" Throne`, "Alder", 1)
	for list, results := range map[string][]string{"": nil, "\n\n[b]Orders:[/b]\n1. Research Farming": {"done"}} {
		g := scenario{}.start(t)
		g.Post("Alder", sheet+list)
		g.play()
		g.wantResults("Alder", results...)
		g.wantAsked()
	}
	g := scenario{}.start(t)
	g.Post("Alder", "Nation: Alder\nCapital: Ash\nLeader: Oda\nClimate: Wet\n\nResearch Farming")
	g.play()
	g.wantResults("Alder", "done")
}

func TestTheReportListsTheMapsChangesApart(t *testing.T) {
	g := scenario{alder: army("1 Foot C2")}.start(t)
	g.correct("D5 is water")
	g.order("Alder", "Move 1 Foot from C2 to C1", "Build a mining camp on C1", "Research Farming")
	g.play()
	_, changes, _ := strings.Cut(coretest.Report(g.last), "Changes to the map")
	drawn, rest, _ := strings.Cut(changes, "Everything else that changed")
	contains(t, drawn, "1 Foot C2 → C1", "a camp at C1", "terrain at D5")
	contains(t, rest, "Farming", "resources 10 → 8")
}

func TestTheRulesNumbersAreSettings(t *testing.T) {
	g := scenario{settings: "actions: 1, most_actions: 2, route_income: 7, top_settlement_level: 1", alder: "routes: [Birch]\neffects: [{extra_action: 5}]"}.start(t)
	g.order("Alder", "Upgrade Ash", "Defend A1", "Defend A2")
	g.play()
	g.wantResults("Alder", "N-21", "done", "N-13")
	g.wantStocks("Birch", 10+5+7, 12)
	duel(t, "to_hit: 4, aerial_penalty: 3", foot, "type: aerial", 1).wantReport("needing 6+")

	g = scenario{settings: "siege_turns: 0, extermination_turns: 1", alder: army("2 Foot H1"), birch: army("1 Foot H1") + twoMoreTowns}.start(t)
	g.order("Alder", "Besiege Bay", "Exterminate Bay")
	g.play()
	g.wantReport("makes 0 turns", "against Alder, until the end of turn 2")
}

func TestAStructureCanDefendJustItsOwnSettlement(t *testing.T) {
	g := scenario{birch: twoMoreTowns}.start(t)
	g.order("Birch", "Build a Palisade (L1) in Elm")
	g.Answer("item", "+2 defence for its settlement")
	g.play()
	g.wantReport("Elm (E4, level 1 Military Outpost, defence 5)", "Fir (G3, level 1 Military Outpost, defence 3)", "+2 defence for Elm (Palisade)")
	_, err := g.world().view(g.nation("Birch"), 2).lexicon().read("+2 defence for its settlement")
	contains(t, fmt.Sprint(err), "name the settlement")
}

func TestANewcomerOnATakenTileStopsTheTurn(t *testing.T) {
	for correction, why := range map[string]string{"move Bay to A8": "Birch has already built at A8", "A8 is water": "A8 is water"} {
		g := scenario{}.start(t)
		g.correct(correction)
		g.play()
		g.Edit(Ruleset, scenario{cedar: "resources: 1"}.yaml())
		g.last = g.Preview()
		g.wantWarning("Cedar's Cove cannot be placed: " + why)
		same(t, "what the turn waits for", g.last.Record.Waiting, []string{"a change to Cedar's Cove in game.yaml"})
	}
}
