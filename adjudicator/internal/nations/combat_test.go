package nations

import (
	"fmt"
	"testing"

	"turnpost/adjudicator/internal/core"
)

// duel has Alder's one unit attack Birch's, each of a design given by its keys.
func duel(t *testing.T, settings, attacker, defender string, faces ...int) *game {
	t.Helper()
	g := scenario{
		settings: settings,
		alder:    fmt.Sprintf("designs: {name: Red, %s}\n", attacker) + army("1 Red D4"),
		birch:    fmt.Sprintf("designs: {name: Blue, attacks: 0, %s}\n", defender) + army("1 Blue D4"),
	}.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.play(faces...)
	return g
}

const foot = "type: infantry"

func wantNeeds(t *testing.T, defender string, needs map[string]string) {
	t.Helper()
	for attacker, need := range needs {
		duel(t, "", attacker, defender, 1).wantReport("Red rolls 1 against Blue, needing " + need + ": a miss")
	}
}

func TestExample14ToHit(t *testing.T) {
	wantNeeds(t, foot, map[string]string{foot: "6+", foot + ", atk: 1": "5+"})
	wantNeeds(t, foot+", def: 1", map[string]string{foot: "7+"})
}

func TestExample15Extremes(t *testing.T) {
	duel(t, "", foot+", atk: 7", foot, 1).wantUnits("Birch", "1 Blue at D4")
	duel(t, "", foot+", atk: 7", foot, 2).wantUnits("Birch", "")
	duel(t, "", foot, foot+", def: 6", 9).wantUnits("Birch", "1 Blue at D4")
	duel(t, "", foot, foot+", def: 6", 10).wantUnits("Birch", "")
}

func TestExample16AgainstAerial(t *testing.T) {
	wantNeeds(t, "type: aerial", map[string]string{foot: "10", foot + ", attack: AA": "2+", "type: aerial": "5+"})
	g := duel(t, "", foot+", attack: fire", "type: aerial")
	same(t, "series of dice", len(g.last.Record.Dice.Series), 0)
	g.wantReport("does not roll, since Fire cannot hit Aerial units")
}

func TestExample17Matchups(t *testing.T) {
	with := func(attack string) string { return foot + ", attack: " + attack }
	wantNeeds(t, "type: armour", map[string]string{foot: "9+", with("anti-armour"): "6+", with("fire"): "10", with("AA"): "10", with("explosive"): "10"})
	wantNeeds(t, foot, map[string]string{with("fire"): "4+", with("explosive"): "6+", with("anti-armour"): "8+", with("AA"): "9+"})
}

var twoOnTwo = scenario{alder: army("2 Foot D4"), birch: army("2 Foot D4")}

func TestExample18Ready(t *testing.T) {
	g := twoOnTwo.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.order("Birch", "Defend D4")
	g.play(6, 3, 7, 9)
	g.wantReport(
		"Alder's Foot 1 rolls 6 against Foot 1, needing 6+: a hit, which destroys it.",
		"Alder's Foot 2 rolls 3 against Foot 2, needing 6+: a miss.",
		"Birch's Foot 1 rolls 7 against Foot 1, needing 6+: a hit, which destroys it.",
		"Birch's Foot 2 rolls 9 against Foot 2, needing 6+: a hit, which destroys it.")
	g.wantUnits("Alder", "")
	g.wantUnits("Birch", "1 Foot at D4")
	same(t, "the survivor", g.nation("Birch").Units[0].ID, 4)
}

func TestExample19Surprised(t *testing.T) {
	g := twoOnTwo.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.play(6, 3, 7)
	g.wantUnits("Alder", "1 Foot at D4")
	g.wantUnits("Birch", "1 Foot at D4")
	same(t, "the survivors", []int{g.nation("Alder").Units[0].ID, g.nation("Birch").Units[0].ID}, []int{2, 4})
}

func TestExample20Explosive(t *testing.T) {
	for face, left := range map[int]string{6: "1 Guard at D4", 7: ""} {
		g := scenario{
			alder: "designs: {name: Bombs, type: infantry, attack: explosive}\n" + army("1 Bombs D4"),
			birch: "designs: {name: Guard, type: infantry, def: 1, attacks: 0}\n" + army("1 Guard D4", "1 Foot D4"),
		}.start(t)
		g.order("Alder", "Attack Birch at D4")
		g.play(face)
		g.wantUnits("Birch", left)
	}
	duel(t, "", foot+", attack: explosive", foot+", hp: 2", 9).wantUnits("Birch", "1 Blue at D4 (wounded: 1 Blue at -1 HP)")
}

func TestExample21Saves(t *testing.T) {
	g := duel(t, "", foot+", attacks: 2", foot+", hp: 2, save: 9", 8, 9, 6, 4)
	g.wantReport("a hit, but it saves with 9 (needing 9+)", "its save fails with 4 (needing 9+), leaving it 1 of 2 HP")
	g.wantUnits("Birch", "1 Blue at D4 (wounded: 1 Blue at -1 HP)")
}

func TestExample22Targets(t *testing.T) {
	for _, c := range [][3]string{
		{foot + ", prefers: infantry", foot + ", atk: 2, def: 1", foot + ", hp: 2"},
		{foot + ", prefers: light, attack: AA", "type: armour", "type: aerial"},
	} {
		g := scenario{
			alder: fmt.Sprintf("designs: {name: Red, %s}\n", c[0]) + army("1 Red D4"),
			birch: fmt.Sprintf("designs: {name: Spared, %s}, {name: Chosen, %s}\n", c[1], c[2]) + army("1 Spared D4", "1 Chosen D4"),
		}.start(t)
		g.order("Alder", "Attack Birch at D4")
		g.play(1, 1, 1)
		g.wantReport("Red rolls 1 against Chosen")
	}
}

func TestExample23NoSheet(t *testing.T) {
	g := scenario{alder: army("1 Foot D4"), birch: "units: [{type: armour, tile: D4}]"}.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.play(5, 5)
	g.wantReport("1 Armour (0/0)", "against Armour, needing 6+", "against Foot, needing 6+")
	g.wantWarning("no recorded design")
}

func TestFireTenHitsAerial(t *testing.T) {
	duel(t, "fire_ten_hits_aerial: true", foot+", attack: fire, atk: 20", "type: aerial", 9).wantUnits("Birch", "1 Blue at D4")
	duel(t, "fire_ten_hits_aerial: true", foot+", attack: fire", "type: aerial", 10).wantUnits("Birch", "")
}

func TestWoundHealing(t *testing.T) {
	for setting, wounds := range map[string][]int{"in_settlement": {0, 1}, "each_turn": {0, 0}, "never": {1, 1}} {
		g := scenario{
			settings: "wound_healing: " + setting,
			alder:    "designs: {name: Ogre, type: infantry, hp: 2}\nunits: [{design: Ogre, wounds: 1}, {design: Ogre, tile: D4, wounds: 1}]",
		}.start(t)
		g.play()
		same(t, setting, []int{g.nation("Alder").Units[0].Wounds, g.nation("Alder").Units[1].Wounds}, wounds)
	}
}

func TestAnAttackIsUsedUpByTheEnemys(t *testing.T) {
	g := twoOnTwo.start(t)
	g.order("Alder", "Attack Birch at D4", "Attack Birch at D4")
	g.order("Birch", "Attack Alder at D4")
	g.play(6, 1, 1, 1)
	g.wantResults("Alder", "done", "N-36")
	g.wantResults("Birch", "done")
}

func TestADefendPastTheLimitIsNoDefence(t *testing.T) {
	for setting, faces := range map[string][]int{"true": {6, 1, 1}, "false": {6, 1, 1, 1}} {
		s := twoOnTwo
		s.settings = "defend_costs_action: " + setting
		g := s.start(t)
		g.order("Alder", "Attack Birch at D4")
		g.order("Birch", "Research Farming", "Build an Armory in Bay", "Upgrade Bay", "Defend D4")
		g.play(faces...)
		g.wantResults("Birch", "done", "done", "done", map[string]string{"true": "N-13", "false": "done"}[setting])
	}
}

func TestEveryLaterMoveOfADeadArmyNamesTheBattle(t *testing.T) {
	g := scenario{alder: army("1 Foot D4"), birch: army("1 Foot D4")}.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.order("Birch", "Move 1 Foot from D4 to D5", "Move 1 Foot from D5 to D6", "Explore D6")
	g.play(10)
	g.wantResults("Birch", "N-15", "N-15", "N-28")
	for _, o := range g.orders("Birch") {
		same(t, o.Reading, o.Why, "The units were lost in the battle at D4.")
	}
}

func TestCorrectingOneOrderLeavesOtherBattlesAlone(t *testing.T) {
	g := scenario{alder: army("5 Foot D4"), birch: army("5 Foot D4"), cedar: army("5 Foot B4"), dune: army("5 Foot B4")}.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.order("Cedar", "Attack Dune at B4")
	both := g.Preview().Record.Dice.Series
	g.Overrule(core.Overrule{Verb: core.StrikeOrder, Side: "Alder", Target: "1"})
	same(t, "the dice at B4", g.Preview().Record.Dice.Series, both[1:])
	same(t, "their name", both[1].Name, "b4/cedar/dune/1")
}

func TestTheGMSetsABattlesOutcome(t *testing.T) {
	for verdict, left := range map[string][2]string{
		"Birch wins":                          {"", "2 Foot at D4"},
		"no losses":                           {"2 Foot at D4", "2 Foot at D4"},
		"Alder loses 1 Foot; Birch loses all": {"1 Foot at D4", ""},
	} {
		g := twoOnTwo.start(t)
		g.order("Alder", "Attack Birch at D4")
		g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "d4", Text: verdict, Reason: "a duel"})
		g.play()
		g.wantUnits("Alder", left[0])
		g.wantUnits("Birch", left[1])
		g.wantReport("decided without dice")
	}
	g := twoOnTwo.start(t)
	g.order("Alder", "Attack Birch at D4")
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "D4", Text: "Alder loses 3 Foot"})
	_, err := g.Game.Play(g.Input)
	contains(t, fmt.Sprint(err), "Alder fights with 2 Foot", `"Alder wins"`)
}

func TestAnEffectAgainstOneType(t *testing.T) {
	g := scenario{alder: army("1 Foot D4", "1 Foot D5"), birch: army("1 Horse D4", "1 Foot D5")}.start(t)
	g.grant("Alder", "+2 Atk for infantry against light")
	g.order("Alder", "Attack Birch at D4", "Attack Birch at D5")
	g.play(1, 1, 1, 1)
	g.wantReport("Alder's Foot rolls 1 against Horse, needing 4+", "Alder's Foot rolls 1 against Foot, needing 6+")
	doc, _ := core.Explain(g.last.Record, g.last.State, "Alder unit 1 stats", false)
	contains(t, fmt.Sprint(doc), "+2 Atk for Infantry against Light (the GM's grant)")
}
