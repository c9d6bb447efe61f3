package provinces

import (
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
)

func actingOrder(o *core.Outcome) []string {
	return lists.Map(o.Record.Ranking, func(r core.Rank) string { return r.Side })
}

func TestTurnOrder(t *testing.T) {
	g := newGame(t, vell(""), orm(""), tarn(""))
	expect(t, actingOrder(g.Play()), []string{"Vell", "Orm", "Tarn"})
	expect(t, actingOrder(g.Play()), []string{"Orm", "Tarn", "Vell"})
	expect(t, actingOrder(open(t, ring(32, 3, vell(""), orm(""), tarn(""))).Play()), []string{"Tarn", "Vell", "Orm"})

	g = newGame(t, vell(""), orm(""), tarn(""), "settings: {turn_order: post_time}")
	g.Post("Tarn", "Fort in 9")
	expect(t, actingOrder(g.orders("Orm", "Fort in 5")), []string{"Tarn", "Orm", "Vell"})

	g = newGame(t, vell(""), orm(""), tarn(""), "settings: {turn_order: random}")
	expect(t, actingOrder(g.Play(3, 2)), []string{"Tarn", "Orm", "Vell"})
}

func TestLatePosts(t *testing.T) {
	for policy, want := range map[string][2]int{"ask": {0, 1}, "accept": {1, 0}, "ignore": {0, 0}} {
		g := newGame(t, vell(""), orm(""), "settings: {late_posts: "+policy+"}")
		g.Post("Orm", "Hello")
		g.PostAt("Vell", g.Time("2026-03-08 21:00"), "Fort in 2")
		o := g.Play()
		expect(t, [2]int{len(g.standing("2")), len(o.Record.Open())}, want)
	}
}

func TestSettings(t *testing.T) {
	expect(t, newGame(t, vell("technologies: Experimental Sciences"), "settings: {experimental_sciences_rp: 3}").points(), 3)
	expect(t, newGame(t, vell(""), "settings: {capital_counts_as_normal: true}").limit(), 7)

	for setting, want := range map[string]int{"true": 0, "false": 1} {
		g := newGame(t, vell("fleets: {B: 6}"), "settings: {fleets_count_toward_limit: "+setting+"}")
		g.Play()
		expect(t, len(g.nation("Vell").Armies), want)
	}

	g := newGame(t, vell("armies: {4: 3}"), orm("armies: {5: 1}"), atWar, "settings: {draw_retreats: all}")
	g.orders("Vell", "3 armies 4 > 5", 4, 4)
	expect(t, g.count("Vell", army, "4"), 3)

	g = newGame(t, vell("provinces: 9, armies: {9: 1}"), orm("provinces: 5 6, armies: {6: 2}"), atWar, "settings: {surrendered_armies: to_capital}")
	g.orders("Vell", "1 army 9 > 8", 1, 2)
	expect(t, g.nation("Orm").describeForces(army), "3 (3 in 5)")
}

func TestStagnation(t *testing.T) {
	g := open(t, ring(32, 240, vell(""), orm(""), tarn("provinces: 11")))
	expectReport(t, g.Play(), "With 4 provinces, Vell and Orm share the victory.", "The game is over")
	g = open(t, ring(32, 240, vell(""), "settings: {last_turn: 252}"))
	g.Play()
	expect(t, g.world().Winners, nil)
}

func TestTurnZero(t *testing.T) {
	g := open(t, ring(32, 0, fresh("Vell", "Republic, Tiny, Medieval, Numerous", 1, "provinces: 2 3 4 5"), fresh("Orm", "Republic, Tiny, Medieval", 8, "provinces: 6 7 9 10")))
	g.Post("Orm", "NAP with Vell")
	o := g.orders("Vell", "2 armies in 2\nDeploy 1 in 6\nDeploy 5 in 3\nDeploy 1 in 4\nFort in 2\nNAP with Orm")
	expectResults(t, o, "done", "refused P-9", "done", "refused P-9", "refused P-9", "done", "done")
	expect(t, g.nation("Vell").describeForces(army), "5 (1 in 1, 2 in 2, 2 in 3)")
	expect(t, g.nation("Orm").describeForces(army), "3 (3 in 8)")
	o = g.orders("Vell", "Deploy 1 in 4")
	expectResults(t, o, "refused P-9")
	expect(t, actingOrder(o), []string{"Vell", "Orm"})
	expect(t, g.world().related("Vell", "Orm", nonAggression), true)
}

func TestMoves(t *testing.T) {
	g := newGame(t, vell("armies: {1: 1, 3: 2, 4: 1}"), orm(""))
	o := g.orders("Vell", "1 army 4 > 5\n5 armies 3 > 2\n1 army 2 > 1\n1 army 1 > 32\n1 army 4 > B")
	expectResults(t, o, "refused P-18", "done", "refused P-17", "done", "refused P-20")
	expect(t, []int{g.count("Vell", army, "2"), g.count("Vell", army, "32")}, []int{2, 1})
	expect(t, g.owner("32"), "Vell")
}

func TestWarComesBeforeMovesHoweverWritten(t *testing.T) {
	g := newGame(t, vell("armies: {4: 1}"), orm("improvements: {5: Academy}"))
	const text = "1 army 4 > 5\nDeclare war on Orm"
	expect(t, g.Check("Vell", text).Orders[0].Forecast.Problem, "")
	expect(t, g.Check("Vell", "1 army 4 > 5").Orders[0].Forecast.Rule, "P-18")
	expectResults(t, g.orders("Vell", text), "done", "done")
	expect(t, g.owner("5"), "Vell")
	expect(t, g.standing("5"), []string{academy})
}

func TestMovesIntoOnePlaceAreOneBattle(t *testing.T) {
	g := newGame(t, vell("provinces: 4 6 7, armies: {4: 2, 6: 3}"), orm("provinces: 5, armies: {5: 1}"), atWar).set("pass 4-5")
	o := g.orders("Vell", "2 armies 4 > 5\n1 army 6 > 7\n3 armies 6 > 5", 3, 4, 8, 1)
	expectReport(t, o, "4 against 1: Vell rolls 3 + 1 (numbers) = 4; Orm rolls 4. A draw: an attacking army falls back to province 6.")
	expect(t, g.nation("Vell").describeForces(army), "6 (1 in 1, 3 in 5, 1 in 6, 1 in 7)")
}

func TestADrawFallsBackAlongTheRailway(t *testing.T) {
	g := newGame(t, vell("armies: {3: 1}, improvements: {3: RR, 4: RR}"), orm("armies: {5: 1}, improvements: {5: RR}"), atWar)
	g.orders("Vell", "1 army 3 > 5", 4, 4)
	expect(t, g.count("Vell", army, "4"), 1)
}

func TestAMoveNamesTheBattleThatKilledItsArmy(t *testing.T) {
	g := newGame(t, vell("armies: {4: 1}"), orm("armies: {5: 1}"), atWar)
	g.Post("Orm", "1 army 5 > 6\nFort in 5")
	o := g.orders("Vell", "1 army 4 > 5", 8, 1)
	expect(t, o.Record.Orders[1].Why, "Orm has no armies left in province 5 after the battle there.")
	expectResults(t, o, "done", "refused P-17", "refused P-30")
}

func TestGuests(t *testing.T) {
	relations := "relations: [{kind: war, between: [Vell, Orm]}, {kind: pact, between: [Orm, Tarn]}]"
	entries := []string{vell("armies: {4: 1}"), orm("armies: {5: 1}"), underWay("Tarn", "Republic, Cautious", 12, "provinces: 9 11, armies: {5: 3}"), relations}
	g := newGame(t, entries...)
	g.orders("Vell", "1 army 4 > 5", 8, 1)
	expect(t, g.count("Tarn", army, "9"), 3)

	g = newGame(t, entries...).set("Vell and Tarn are at war")
	o := g.orders("Vell", "1 army 4 > 5", 8, 1, 1, 1)
	expectReport(t, o, "1 against 4: Vell rolls 8; Orm rolls 1 + 1 (numbers) = 2", "1 against 3: Vell rolls 1; Tarn rolls 1 + 1 (Cautious) = 2")
	expect(t, g.owner("5"), "Orm")
}

func TestRetakingTheCapital(t *testing.T) {
	g := newGame(t, vell("provinces: 9, armies: {9: 1}"), orm("provinces: 7, armies: {7: 1}"), atWar)
	g.Post("Orm", "1 army 7 > 8")
	expectReport(t, g.orders("Vell", "1 army 9 > 8", 8, 1), "Orm regains its capital")
	expect(t, g.nation("Orm").Capital, "8")
}

func TestFleets(t *testing.T) {
	g := newGame(t, vell("provinces: 20 26, armies: {20: 3}, fleets: {B: 1}, improvements: {20: Port}"))
	o := g.orders("Vell", "Make 2 fleets in 20\nMake a fleet in 26\nSail 1 fleet from 20 to C\nSail 1 fleet from B to 26\nLand 1 army from 20 at 26\nLand 1 army from 20 at 26\nSail 1 fleet from B to 20")
	expectResults(t, o, "done", "refused P-19", "refused P-19", "refused P-19", "refused P-19", "done", "refused P-20", "done")
	expect(t, g.nation("Vell").describeForces(fleet), "2 (2 in 20)")
	expectResults(t, g.orders("Vell", "Scrap a fleet in 20\nSail 1 fleet from 20 to C\nFerry 1 army from 20 to 31"), "done", "done", "done")
	expect(t, []int{len(g.nation("Vell").Fleets), g.count("Vell", army, "31")}, []int{1, 1})
}

func TestSeaBattles(t *testing.T) {
	g := newGame(t, vell("provinces: 20, armies: {20: 1}, fleets: {B: 2, D: 1}"), orm("fleets: {C: 1, D: 1}"), atWar)
	o := g.orders("Vell", "Attack with 1 fleet in sea D\nFerry 1 army from 20 to 31\nSail 2 fleets from B to C", 5, 5, 2, 2, 7, 1)
	expectResults(t, o, "done", "refused P-20", "done")
	expect(t, g.nation("Vell").describeForces(fleet), "3 (1 in sea B, 1 in sea C, 1 in sea D)")
	expect(t, g.nation("Orm").describeForces(fleet), "1 (1 in sea D)")
}

func TestOverTheLimitWithOnlyFleets(t *testing.T) {
	g := newGame(t, vell("fleets: {B: 3, C: 4}"))
	g.Play()
	expect(t, g.nation("Vell").describeForces(fleet), "6 (3 in sea B, 3 in sea C)")
}

func TestBuilding(t *testing.T) {
	g := newGame(t, vell("armies: {1: 2, 2: 2, 3: 1}"), orm("armies: {5: 1}"), atWar)
	g.Post("Orm", "1 army 5 > 4")
	o := g.orders("Vell", "HQ in 1\nHQ in 3\nPort in 2\nHQ in 2\nHQ in 2\nFort in 4")
	expectResults(t, o, "refused P-30", "refused P-30", "refused P-30", "done", "refused P-30", "refused P-11", "done")
	expect(t, g.standing("4"), nil)
	expect(t, g.nation("Vell").describeForces(army), "5 (3 in 1, 1 in 2, 1 in 3)")
}

func TestResearchChoices(t *testing.T) {
	g := newGame(t, vell(fourAcademies+", research: Diesel Fuel, progress: 10, blueprints: [Steel Hulls, Radar]"))
	o := g.orders("Vell", "Research Modern Chemistry\nResearch Diesel Fuel\nResearch the Radar blueprint")
	expectResults(t, o, "refused P-12", "done", "refused P-31")
	expect(t, g.nation("Vell").Project.Progress, 19)
	g.orders("Vell", "Research the Steel Hulls blueprint")
	g.orders("Vell", "Research Diesel Fuel")
	g.orders("Vell", "Research the Steel Hulls blueprint")
	expect(t, g.nation("Vell").Project, Project{"Steel Hulls", true, 1})
	g.Play()
	expectReport(t, g.Play(), "its 9 RP are wasted")
}

func TestTreaties(t *testing.T) {
	g := newGame(t, vell("provinces: 2 3 4 26, armies: {4: 1, 26: 1}, fleets: {B: 1}"), orm("provinces: 5 6 7 20, fleets: {C: 1}, improvements: {20: Port}"), atWar)
	expectResults(t, g.orders("Vell", "Pact with Orm\nExchange with Orm"), "held", "refused P-35")
	expectResults(t, g.orders("Orm", "We accept Vell's offer"), "done")
	expect(t, g.world().related("Vell", "Orm", war), true)

	o := g.orders("Vell", "1 army 4 > 5\nFerry 1 army from 26 to 31\n1 fleet B > 20\nCancel the pact with Orm")
	expectResults(t, o, "done", "done", "done", "done")
	expect(t, []string{g.owner("5"), g.owner("31")}, []string{"Orm", "Vell"})
	g.Play(1)
	expect(t, []int{g.count("Vell", army, "4"), g.count("Vell", fleet, "B"), len(g.world().Relations)}, []int{1, 1, 0})
}

func TestExchangeLimitsAndWar(t *testing.T) {
	g := newGame(t, vell(""), orm(""), tarn(""), underWay("Essary", "Republic", 20, ""), twoExchanges)
	expectResults(t, g.orders("Vell", "NAP and Exchange with Essary"), "held", "refused P-35")
	g.orders("Vell", "Cancel the NAP with Orm\nWar with Tarn")
	expect(t, g.world().partners("Vell", exchange), []string{"Orm"})
	g.Play()
	expect(t, g.world().relationsOf(g.nation("Vell")), []string{"at war with Tarn"})
}

func TestTreatiesMustBeAnnouncedInTheThread(t *testing.T) {
	g := newGame(t, vell(""), orm(""))
	g.Message("Vell", "NAP with Orm\nFort in 2")
	o := g.orders("Orm", "NAP with Vell")
	expectResults(t, o, "refused P-36", "done", "held")
	expect(t, lists.Map(o.Record.Orders, func(o *core.Order) bool { return o.Audience.Secret }), []bool{true, false, false})
}

func TestTrades(t *testing.T) {
	g := newGame(t, vell("armies: {4: 1}, improvements: {4: Academy}"), orm("technologies: Steel Hulls"))
	g.Post("Orm", "Give Vell the Steel Hulls blueprint for 4\nGive Vell the Radar blueprint\nCede 8 to Vell")
	expectResults(t, g.orders("Vell", "Cede 4 to Orm for Steel Hulls blueprints\nCede 3 to Orm"), "done", "held", "done", "refused P-32", "refused P-37")
	expect(t, g.nation("Vell").Blueprints, []string{"Steel Hulls"})
	expect(t, g.owner("4"), "Vell")
	g.orders("Vell", "1 army 4 > 3")
	expect(t, []string{g.owner("3"), g.owner("4"), g.standing("4")[0]}, []string{"Vell", "Orm", academy})
}

func TestOneCorrectionLeavesOtherBattlesTheirDice(t *testing.T) {
	series := func(first string) *core.Series {
		g := newGame(t, vell("provinces: 4 7, armies: {4: 3, 7: 3}"), orm("provinces: 5 6, armies: {5: 2, 6: 2}"), atWar)
		g.Post("Vell", first+"\n3 armies 7 > 6")
		return lists.Filter(g.Play().Record.Dice.Series, func(s *core.Series) bool { return s.Name == "6/vell/orm/1" })[0]
	}
	expect(t, series("1 army 4 > 5"), series("3 armies 4 > 5"))
}
