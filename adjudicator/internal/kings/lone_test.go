package kings

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core/coretest"
)

func example(t coretest.T) *Lone {
	t.Helper()
	lone, err := ReadBattle("battle.yaml", []byte(coretest.File(t, "../../../fixtures/kings/battle.yaml")))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return lone
}

func TestALoneBattleCanBeTakenUpAgain(t *testing.T) {
	lone := example(t)
	first, whole := lone.Fight("seed", 1), lone.Fight("seed", 0)
	part := coretest.Text(first.Report)
	if first.Over || !whole.Over || !strings.HasPrefix(coretest.Text(whole.Report), strings.TrimSpace(part)) {
		t.Errorf("the whole battle does not start with its first round:\n%s", part)
	}
	lacks(t, part, "Hold Back", "Push Forwards", "Flank", "analysis")
	contains(t, coretest.Text(whole.Report), "Hold Back on White Guard", "Push Forwards on Black Band")
}

// Two regiments against two: a win kills the loser and spares the winner, and a
// draw kills both, so the odds can be worked out by hand.
func TestOddsMatchTheArithmetic(t *testing.T) {
	odds := newDuel(t, foot(2), foot(2)).lone.Odds("seed", 10_000)
	for what, rates := range map[string][2]float64{
		"wins": {odds.Sides[0].Wins, 0.25}, "loses": {odds.Sides[0].Loses, 0.25}, "no victor": {odds.NoVictor, 0.5},
		"destroyed": {odds.Sides[1].Destroyed, 0.75}, "rounds": {odds.Rounds, 1}, "units lost": {odds.Sides[1].Lost, 1.75},
	} {
		if math.Abs(rates[0]-rates[1]) > 0.02 {
			t.Errorf("%s is %.3f, not %.2f", what, rates[0], rates[1])
		}
	}
}

func TestMistakesInABattleFileAreNamed(t *testing.T) {
	for attacker, want := range map[string]string{
		"{units: []}":                                 "b.yaml:2: the attacker has no units",
		"{units: [{upgrades: [Cavalery]}]}":           `did you mean "Cavalry"?`,
		"{units: [{type: warship}]}":                  "is a ship",
		"{units: [{}], tactician: true}":              "a commander's trait",
		"{units: [{}], orders: hold back the dragon}": `"dragon" is no unit`,
		"{units: [{}], orders: avoid losses}":         `did you mean "Use Basic Avoid Losses"?`,
		"{units: [{}], orders: disband the 1st Foot}": "only tactics, retreats and pursuit",
		"{units: [{}], orders: Flank. We want out.}":  "may be meant as an order",
		"{units: [{}], check_bonus: {luck: 1}}":       `no "luck" roll`,
	} {
		_, err := ReadBattle("b.yaml", []byte("defender: {units: [{}]}\nattacker: "+attacker))
		contains(t, fmt.Sprint(err), want)
	}
}

func TestALoneBattleLeavesAFallenCommanderToTheGM(t *testing.T) {
	lone, err := ReadBattle("b.yaml", []byte("attacker: {commander: Queen Isolde, units: [{}]}\ndefender: {units: [{count: 3}]}"))
	if err != nil {
		t.Fatal(err)
	}
	contains(t, strings.Join(lone.Fight("seed", 0).Notes, "\n"), "Queen Isolde rode with 1st Foot, which is destroyed")
}

func BenchmarkOdds(b *testing.B) {
	lone := example(b)
	for b.Loop() {
		lone.Odds("seed", 10_000)
	}
}
