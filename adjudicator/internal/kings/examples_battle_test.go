package kings

// The worked examples of the rules that need only a battle.

import (
	"fmt"
	"testing"

	"turnpost/adjudicator/internal/kings/battle"
)

// strIn is the Str of a lone unit, attacking and defending.
func strIn(t *testing.T, unit, enemy string, more ...string) [2]int {
	t.Helper()
	units, others := "units: ["+unit+"]", "units: ["+enemy+"]"
	return [2]int{newDuel(t, units, others, more...).Sides[0].Units[0].Str, newDuel(t, others, units, more...).Sides[1].Units[0].Str}
}

func TestExample06LongbowInfantry(t *testing.T) {
	const bows = "{upgrades: [Longbows]}"
	equal(t, "open ground", strIn(t, bows, "{}"), [2]int{2, 3})
	equal(t, "hills", strIn(t, bows, "{}", "terrain: hills"), [2]int{3, 4})
	equal(t, "defending walls on a hill", strIn(t, bows, "{}", "terrain: hills", "fort_level: 1")[1], 4)
	equal(t, "defending at sea", strIn(t, bows, "{type: warship}", "terrain: sea")[1], 2)
}

func TestExample07Pikes(t *testing.T) {
	const horse = "units: [{count: 3, upgrades: [Cavalry]}]"
	d := newDuel(t, horse, foot(3))
	equal(t, "unopposed", fmt.Sprint(d.Sides[0].Capacity(), " ", d.score()), "9 1.5")
	d = newDuel(t, horse, "units: [{upgrades: [Pike]}, {count: 2}]")
	equal(t, "facing pikes", fmt.Sprint(d.Sides[0].Capacity(), " ", d.score()), "7 1")
}

func TestExample08Score(t *testing.T) {
	d := newDuel(t, "commander: Ann, tactician: true, tactics_bonus: 6, units: [{upgrades: [Tactician]}, {upgrades: [Cavalry]}]", "units: [{fear: true}]")
	equal(t, "score", d.score(), "8.5")
}

func TestExample09ARound(t *testing.T) {
	d := newDuel(t, foot(7), foot(10))
	equal(t, "dice", dieSizes(d.round(5, 3)), [2]int{7, 10})
	equal(t, "damage", d.damage(), [2]int{1, 2})
	equal(t, "next dice", dieSizes(d.round(1, 1)), [2]int{6, 8})

	d = newDuel(t, foot(7), foot(10))
	d.round(4, 4)
	equal(t, "damage of a draw", d.damage(), [2]int{2, 2})

	for face, winner := range map[int]int{1: battle.Nobody, 2: 1} {
		round := newDuel(t, foot(1), foot(10)).round(face)
		equal(t, "strength 1 scores", round.Sides[0].Die.Value, 1)
		equal(t, "winner", round.Winner, winner)
	}
}

func TestExample10Factor(t *testing.T) {
	for _, c := range [][3]int{{13, 30, 1}, {14, 14, 2}, {19, 25, 2}, {20, 20, 3}} {
		equal(t, fmt.Sprint(c), newDuel(t, foot(c[0]), foot(c[1])).round(1, 2).Factor, c[2])
	}
	d := newDuel(t, foot(14), foot(16))
	d.round(1, 2)
	equal(t, "damage", d.damage(), [2]int{4, 2})
	d = newDuel(t, foot(14), foot(16), "settings: {scale_attrition: false}")
	d.round(1, 2)
	equal(t, "damage without scale_attrition", d.damage(), [2]int{3, 1})
}

func TestExample11ExactBudget(t *testing.T) {
	attacker := foot(5) + ", tactics_bonus: 3, orders: flank and carpe diem"
	d := newDuel(t, attacker, foot(5))
	equal(t, "dice", dieSizes(d.round(3, 1, 1)), [2]int{13, 5})
	equal(t, "enemy morale", d.Sides[1].Morale, -1)

	round := newDuel(t, attacker, foot(5), "settings: {tactics_tie_succeeds: false}").round(3)
	equal(t, "failed", failed(round, 0), []string{"Flank the Enemy"})
	equal(t, "winner", round.Winner, 1)
}

func TestExample12Cascade(t *testing.T) {
	d := newDuel(t, foot(6)+`, tactics_bonus: 2, orders: "Fight Harder, Carpe Diem, Devastating Charge, Flank"`, foot(6))
	round := d.round(3, 2)
	equal(t, "cost", round.Sides[0].Cost.String(), "11")
	equal(t, "failed", failed(round, 0), []string{"Devastating Charge", "Flank the Enemy"})
	equal(t, "damage", d.damage(), [2]int{3, 1})
}

func TestExample13ThreeLosses(t *testing.T) {
	d := newDuel(t, foot(6)+`, tactics_bonus: 2, orders: "Flank, Taunt, Force Rout"`, foot(6))
	equal(t, "failures", len(failed(d.round(6), 0)), 3)
	equal(t, "damage", d.damage(), [2]int{4, 1})
}

func TestExample14PerfectLeadership(t *testing.T) {
	d := newDuel(t, foot(6)+", orders: Perfect Leadership", foot(6))
	equal(t, "winner", d.round(6, 3, 5).Winner, battle.Nobody)
	equal(t, "damage", d.damage(), [2]int{2, 2})
}

func TestExample15BasicLimit(t *testing.T) {
	file := "attacker: {tactics_bonus: 3.5, units: [{count: 3}], orders: [Hold back the 1st Foot, %s]}\ndefender: {units: [{count: 3}]}"
	_, err := ReadBattle("b.yaml", fmt.Appendf(nil, file, "Fight harder"))
	contains(t, fmt.Sprint(err), "Basic tactics cost 4, and its base score is 3.5")
	lone, err := ReadBattle("b.yaml", fmt.Appendf(nil, file, "Push the 2nd Foot forwards"))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "Basic tactics", len(lone.field.Sides[0].Secret.Basic), 2)
}

func TestExample16Morale(t *testing.T) {
	lowestPass := func(round int, orders string, tacticsDie ...int) int {
		for face := 1; ; face++ {
			d := newDuel(t, foot(7)+", orders: "+orders, foot(7))
			d.Rounds = round - 1
			if d.round(append(tacticsDie, 1, 1, 6, face)...); !d.Over() {
				return face
			}
		}
	}
	for round, want := range map[int]int{4: 2, 5: 2, 6: 3, 7: 3, 8: 4} {
		equal(t, fmt.Sprint("round ", round), lowestPass(round, "[]"), want)
	}
	equal(t, "flanked", lowestPass(4, "flank in round 4", 6), 3)
}

func TestExample17Flight(t *testing.T) {
	d := newDuel(t, foot(9)+", orders: pursue", foot(9))
	d.Rounds = 3
	round := d.round(1, 1, 6, 1, 2, 3, 5)
	equal(t, "damage in flight", round.Sides[1].Parting, 3)
	equal(t, "fate", d.Sides[1].Fate, battle.Fled)
}

func TestExample18Retreat(t *testing.T) {
	for _, c := range []struct {
		advantage int
		faces     []int
		damage    int
		over      bool
	}{{battle.Nobody, []int{3}, 1, false}, {battle.Nobody, []int{4}, 1, true}, {1, nil, 0, true}} {
		d := newDuel(t, foot(5)+", orders: pursue", foot(5)+", orders: retreat")
		d.Advantage = c.advantage
		d.round(c.faces...)
		equal(t, "damage", d.damage(), [2]int{0, c.damage})
		equal(t, "over", d.Over(), c.over)
	}
}

func TestExample19Casualties(t *testing.T) {
	d := newDuel(t, `tactics_bonus: 4, orders: "Push Una and Duo forwards, hold back Quin", units: [{name: Una, type: elite}, {name: Duo, type: elite}, {name: Tria}, {name: Quat, upgrades: [Heavy II]}, {name: Quin}]`, foot(3))
	d.Sides[0].Units[0].Targeted, d.Sides[0].Damage, d.Sides[0].Fate = true, 4, battle.Retreated
	equal(t, "casualties", d.settle(2, 1, 2)[0], []string{"Una: destroyed", "Duo: destroyed", "Quat: injured"})
	equal(t, "the price of a point", restoreCost.String(), "0.5")
}

func TestExample20Survival(t *testing.T) {
	for _, upgrade := range []string{"Heavy I", "Archer"} {
		for face, want := range map[int]string{1: "1st Foot: destroyed", 2: "1st Foot: injured"} {
			d := newDuel(t, foot(3), "units: [{upgrades: ["+upgrade+"]}]")
			d.Sides[1].Damage, d.Sides[1].Fate = 1, battle.Retreated
			equal(t, upgrade, d.settle(face)[1], []string{want})
		}
	}
}

func TestExample21CatapultTower(t *testing.T) {
	const tower = "{type: tower, upgrades: [Catapults]}"
	equal(t, "in the field", strIn(t, tower, "{}"), [2]int{1, 1})
	equal(t, "at walls", strIn(t, tower, "{}", "fort_level: 1"), [2]int{3, 3})
	d := newDuel(t, "tactics_bonus: 1, orders: push the tower, units: ["+tower+", {count: 3}]", foot(3), "fort_level: 1")
	d.Sides[0].Damage, d.Sides[0].Fate = 1, battle.Retreated
	equal(t, "one point", d.settle()[0], []string{"1st Tower: destroyed"})
}

func TestExample22Capture(t *testing.T) {
	for loser, escapes := range map[int]bool{1: false, 0: true} {
		d := newDuel(t, foot(4)+", tactics_bonus: 4, orders: target and capture the Guard", "commander: Ann, units: [{name: Guard}, {count: 3}]")
		d.round(6, 1, 4)
		d.Sides[0].Damage, d.Sides[loser].Fate = 0, battle.Retreated
		equal(t, "casualties", d.settle(4)[1], []string{"Guard: captured", fmt.Sprint("Ann escapes: ", escapes)})
	}
}

func TestExample25Assault(t *testing.T) {
	assault := func(orders string) *duel {
		return newDuel(t, foot(12)+", commander: Ann, tactics_bonus: 3, orders: "+orders, "tactics_bonus: 4, units: [{count: 2}, {upgrades: [Archer]}]", "fort_level: 3")
	}
	d := assault(`"carpe diem, analyse"`)
	round := d.round(1, 1, 10)
	equal(t, "the defender's strength", round.Sides[1].Strength.Total().String(), "10 5/6")
	equal(t, "its die", round.Sides[1].Faces, 10)
	equal(t, "its capacity", d.Sides[1].Capacity(), 5)
	equal(t, "the attacker's score", round.Sides[0].Score.Total().String(), "3 2/3")
	equal(t, "failures at cost 4", len(failed(round, 0)), 0)
	equal(t, "failures at cost 5", len(failed(assault(`"carpe diem, devastating charge"`).round(1, 1, 1, 10), 0)), 1)

	var worn []int
	for n := 1; n <= 12; n++ {
		d, faces := assault("[]"), []int{1, 10}
		if d.Rounds = n - 1; n >= 4 {
			faces = append(faces, 6, 6)
		}
		if d.round(faces...).Sides[1].Attrition > 0 {
			worn = append(worn, n)
		}
	}
	equal(t, "rounds with attrition", worn, []int{4, 8, 12})
}
