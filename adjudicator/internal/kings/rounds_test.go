package kings

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// war opens a battle at Redmoor between armies of 12, and one at Varn between armies of 6 if asked.
func war(t *testing.T, second bool) *coretest.Table {
	t.Helper()
	g := campaign(t, "summer 1", "ducats: 9, manpower: 9, units: [{count: 12, at: Redmoor}, {name: Van, count: 6, at: Varn}]", "units: [{count: 12, at: Redmoor}, {name: Watch, count: 6, at: Varn}]")
	orders := "Offer battle at Redmoor"
	if second {
		orders += "\nOffer battle at Varn"
	}
	g.Post("Bob", "Accept battle")
	month(g, orders)
	return g
}

func rounds(g *coretest.Table) []int {
	return lists.Map(worldOf(g).Battles, func(e *engagement) int { return e.Rounds })
}

func TestARoundWaitsForBothSides(t *testing.T) {
	g := war(t, false)
	g.Message("Alice", "Carpe diem")
	const bob = "Varnia's orders for round 1 at Redmoor"
	equal(t, "the turn waits for", g.Preview().Record.Waiting, []string{bob})
	status, err := g.Game.Status(g.Input, false)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "status waits for", status.Waiting, []string{bob})

	g.Answer("silent", "silent")
	equal(t, "once it is silent", len(g.Play().Record.Waiting), 0)
	equal(t, "rounds", rounds(g), []int{1})
	equal(t, "date", worldOf(g).Date.String(), "early summer 1")
}

func TestANewerMessageReplacesOnlyItsOwnRound(t *testing.T) {
	g := war(t, false)
	g.Message("Alice", "Round 1: flank\nRound 2: charge")
	g.Message("Alice", "Round 1: carpe diem")
	g.Message("Bob", "No tactics every round")
	first := coretest.Report(g.Play())
	contains(t, first, "Carpe Diem", "the GM has all the orders that it needs")
	lacks(t, first, "Flank")
	contains(t, coretest.Report(g.Play()), "Devastating Charge")
}

func TestRoundsAreBatchedOnlyWhenBothAgree(t *testing.T) {
	g := war(t, false)
	g.Message("Alice", "Carpe diem every round. Run three rounds at once.")
	g.Message("Bob", "No tactics every round")
	g.Play()
	equal(t, "with one offer", rounds(g), []int{1})
	g.Post("Bob", "Run two rounds at once")
	g.Play()
	equal(t, "with both", rounds(g), []int{3})
}

func TestOneBattleGoesOnWhileAnotherWaits(t *testing.T) {
	g := war(t, true)
	g.Message("Alice", "At Varn: carpe diem\nAt Redmoor: flank")
	g.Message("Bob", "Carpe diem at Varn")
	report := coretest.Report(g.Play())
	equal(t, "rounds", rounds(g), []int{0, 1})
	lacks(t, report, "Flank")

	g.Message("Bob", "Carpe diem")
	contains(t, strings.Join(questions(g.Preview()), " "), "unread")
	g.Answer("unread", "Carpe diem at Redmoor")
	contains(t, coretest.Report(g.Play()), "Flank the Enemy")
	equal(t, "rounds", rounds(g), []int{1, 1})
}

func TestCampaignOrdersWaitForTheBattle(t *testing.T) {
	g := war(t, false)
	g.Post("Alice", "Raise a cavalry regiment in Orm named the Greys")
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Redmoor", Text: "draw"})
	g.Play()
	equal(t, "before the next month", figures(g, "Greys"), "gone")
	equal(t, "date", worldOf(g).Date.String(), "mid summer 1")
	g.Play()
	equal(t, "after it", figures(g, "Greys"), "Str 1, upkeep 1, slots 0 being given Cavalry")
}

func TestBasicTacticsOverTheLimitAreReturnedOrTrimmed(t *testing.T) {
	g := position(t, "battle")
	contains(t, g.Check("Ormark", "Fight harder. Hold back the Guard.").Orders[1].Forecast.Cost, "4 in Basic tactics, over the limit of 2")
	g.Message("Alice", "Fight harder. Hold back the Guard.")
	g.Message("Bob", "No tactics")
	equal(t, "returned", g.Preview().Record.Waiting, []string{"Ormark's Basic tactics at Redmoor, within the limit"})
	g.Answer("basic", "trim")
	g.Play()
	equal(t, "trimmed", worldOf(g).Battles[0].BasicList(0), "Ormark's Basic tactics: Fight Harder Not Smarter.")
}

func TestRefusingBattleBarsTheRegionUntilNextSeason(t *testing.T) {
	g := campaign(t, "mid summer 1", "units: [{count: 3, at: Redmoor}]", "units: [{count: 3, at: Redmoor}]")
	g.Post("Bob", "Refuse battle and fall back to Varn")
	contains(t, coretest.Report(month(g, "Attack Varnia")), "Varnia refuses battle, and withdraws to Varn")
	for _, want := range []string{"refused", "done"} {
		g.Post("Bob", "March to Redmoor")
		equal(t, "in "+worldOf(g).Date.String(), results(g.Play()), []string{want})
	}
}

func TestAPartialRetreatFailsWithItsRearguard(t *testing.T) {
	const army = "units: [{name: Guard, upgrades: [Heavy II]}, {count: 2}], orders: pull out the Guard"
	d := newDuel(t, army, foot(5))
	d.round(2, 1)
	equal(t, "it got away", d.Sides[0].Units[0].Gone, true)
	d = newDuel(t, army, foot(5))
	equal(t, "recalled", d.round(1, 5).Sides[0].Recalled, true)
	equal(t, "the army fights on", d.Over(), false)
}

func TestARoutedSallyLosesThePlace(t *testing.T) {
	g := siegeOfOrm(t, "")
	month(g, "We sally out")
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Orm", Text: "Ormark flees"})
	contains(t, coretest.Report(g.Play()), "Orm falls to Varnia", "1st Foot is captured")
}

func TestNobodyWaitsForTheDefendersOfWalls(t *testing.T) {
	g := siegeOfOrm(t, "")
	g.Post("Bob", "Storm the walls")
	g.Play()
	equal(t, "waiting for", g.Preview().Record.Waiting, []string{"Varnia's orders for round 1 at Orm"})
	g.Message("Bob", "Flank")
	contains(t, note(g.Play(), "Varnia"), "barred in an assault")
}

func TestInjuriesHealByPaymentOrRest(t *testing.T) {
	g := campaign(t, "summer 1", "ducats: 1, units: [{count: 2, upgrades: [Heavy II], injury: 2, at: Orm}]", "ducats: 0", "settings: {months_per_turn: 3}")
	month(g, "Pay to restore the 1st Foot")
	equal(t, "restored", figures(g, "1st Foot"), "Str 3, upkeep 3, slots 1")
	equal(t, "rested", figures(g, "2nd Foot"), "Str 3, upkeep 3, slots 1 injured (0.5 ducats to restore)")
}

func TestRegionsPerMonth(t *testing.T) {
	for setting, want := range map[string]string{"1": "Redmoor", "2": "Varn"} {
		g := campaign(t, "summer 1", "units: [{at: Orm}]", "ducats: 0", "settings: {regions_per_month: "+setting+"}")
		month(g, "March to Varn")
		equal(t, "after a month at "+setting, worldOf(g).Units[0].Region, want)
	}
}

func TestBasicTacticsSentAheadDoNotStartTheBattle(t *testing.T) {
	g := campaign(t, "summer 1", "characters: [{name: Aldric, commander: true, rides_with: Van}], units: [{name: Van, count: 3, at: Redmoor}]", "units: [{count: 3, at: Redmoor}]")
	g.Message("Alice", "Fight harder")
	contains(t, coretest.Report(month(g, "Attack Varnia")), "Still to send orders, by private message: Ormark and Varnia.")
	g.Message("Bob", "No tactics")
	equal(t, "waiting for", g.Preview().Record.Waiting, []string{"Ormark's orders for round 1 at Redmoor"})
	g.Message("Alice", "No tactics")
	contains(t, coretest.Report(g.Play()), "Ormark, at strength 4")
}

func TestAnAttackIsMadeWhereTheArmyHasMarched(t *testing.T) {
	g := campaign(t, "summer 1", "units: [{count: 3, at: Orm}]", "units: [{count: 3, at: Varn}]")
	g.Post("Bob", "March to Redmoor")
	contains(t, coretest.Report(month(g, "March to Redmoor\nAttack Varnia")), "Ormark attacks Varnia at Redmoor")
}

func TestAForecastPutsPurchasesBeforeMarches(t *testing.T) {
	check := position(t, "camp").Check("Ormark", "Move the Guard to Redmoor\nGive the Guard pikes")
	equal(t, "problems", lists.Map(check.Orders, func(o *core.Order) string { return o.Forecast.Problem }), []string{"Guard stays put while it is given Pike/Reach.", ""})
}

func TestAMonthOfMarchingIsNoRestEvenIfABattleInterruptsIt(t *testing.T) {
	g := campaign(t, "summer 1", "units: [{count: 3, at: Redmoor}, {name: Lame, upgrades: [Heavy I], injury: 1, at: Redmoor}]", "units: [{count: 3, at: Redmoor}]")
	g.Post("Bob", "Accept battle")
	month(g, "Move Lame to Orm\nOffer battle at Redmoor")
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Redmoor", Text: "draw"})
	g.Play()
	equal(t, "months of rest", worldOf(g).unitNamed("Ormark", "Lame").Rested, 0)
}

func TestATacticThatIsNotReadIsPointedOut(t *testing.T) {
	g := war(t, false)
	g.Message("Alice", "I was going to flank but I'll go with carpe diem. Avoid losses in round 1.")
	warnings := g.Preview().Record.Warnings
	equal(t, "warnings", len(warnings), 1)
	contains(t, strings.Join(warnings, ""), "mentions Flank the Enemy, which was not taken as an order")
}

func TestAGarrisonMarchesOnlyWhenNamedOrAlone(t *testing.T) {
	for field, want := range map[string]string{", {at: Redmoor}": "held", "": "done"} {
		g := campaign(t, "summer 1", "units: [{inside: Orm}"+field+"]", "ducats: 0")
		equal(t, "with a field army of "+field, results(month(g, "March to Redmoor")), []string{want})
	}
}
