package kings

// Every upgrade's effect (K-8), and every tactic's success and failure (K-23).

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
)

// An upgradeCase gives Str attacking and defending in each setting, with what else the upgrade does.
type upgradeCase struct {
	unit, price, upkeep string
	open, hills, walls  [2]int // for a ship, open is at sea and the others are unused
	score               string
	more                func(*testing.T)
}

func upgradeCases() map[string]upgradeCase {
	same := func(attacking, defending int) upgradeCase {
		str := [2]int{attacking, defending}
		return upgradeCase{unit: "infantry", open: str, hills: str, walls: str, score: "0"}
	}
	ship := func(attacking, defending int) upgradeCase {
		return upgradeCase{unit: "warship", open: [2]int{attacking, defending}, score: "0"}
	}
	with := func(c upgradeCase, price, upkeep string, more ...func(*testing.T)) upgradeCase {
		c.price, c.upkeep, c.more = price, upkeep, append(more, nil)[0]
		return c
	}
	tactician, oars := same(1, 1), ship(2, 1)
	tactician.score, oars.score = "1", "1"
	return map[string]upgradeCase{
		"Heavy Unit I":    with(same(2, 2), "1 ducat", "1"),
		"Heavy Unit II":   with(same(3, 3), "2 ducats", "2"),
		"Heavy Unit III":  with(same(4, 4), "3 ducats Iron", "2.5"),
		"Cavalry":         {"infantry", "1 ducat and 1 manpower Horses", "1", [2]int{3, 3}, [2]int{2, 3}, [2]int{3, 2}, "0.5", nil},
		"Raider":          with(same(1, 1), "1 ducat", "0", enables("Raider", "Raid Redmoor with the Band")),
		"Pike/Reach":      with(same(1, 1), "0.5 ducats", "0.5", TestExample07Pikes),
		"Scout":           with(same(1, 1), "1 ducat", "1", enables("Scout", "Sneak the Band to Varn")),
		"Archer":          {"infantry", "1 ducat High Quality Wood", "1", [2]int{1, 2}, [2]int{2, 3}, [2]int{1, 3}, "0", fightsAtSea("Archer")},
		"Longbows":        {"infantry", "1 ducat High Quality Wood", "1.5", [2]int{2, 3}, [2]int{3, 4}, [2]int{2, 4}, "0", fightsAtSea("Longbows")},
		"Disciplined":     with(same(1, 2), "0.5 ducats", "0.5"),
		"Berserker":       with(same(2, 1), "0.5 ducats", "0.5"),
		"Tactician":       with(tactician, "0.5 ducats", "0.5"),
		"Marine":          with(same(1, 1), "1 ducat", "0.5", marinesCrew),
		"Catapults":       {"tower", "1.5 ducats and 1 Engineer", "1.5", [2]int{1, 1}, [2]int{1, 1}, [2]int{3, 3}, "0", nil},
		"Ballistae":       {"tower", "1.5 ducats and 1 Engineer", "1.5", [2]int{1, 1}, [2]int{1, 1}, [2]int{2, 2}, "0", ballistaeAim},
		"Heavy Ship I":    with(ship(3, 3), "2 ducats and 1 Sailor", "2"),
		"Heavy Ship II":   with(ship(5, 5), "1.5 ducats and 1 Sailor", "3.5"),
		"Heavy Ship III":  with(ship(7, 7), "1.5 ducats and 1 Sailor", "5"),
		"Offensive Drill": with(ship(2, 1), "0.5 ducats", "0.5"),
		"Defensive Drill": with(ship(1, 2), "0.5 ducats", "0.5"),
		"Oar Banks":       with(oars, "1 ducat", "1"),
		"Sea Raider":      with(ship(1, 1), "1 ducat", "0.5", TestExample28Prizes),
		"Cargo Hold I":    with(ship(1, 1), "1 ducat", "0.25", carries("Cargo Hold I", 2)),
		"Cargo Hold II":   with(ship(1, 1), "2 ducats", "0.5", carries("Cargo Hold II", 3)),
		"Clipper": with(ship(1, 1), "1 ducat", "0.5", func(t *testing.T) {
			g := campaign(t, "summer 1", "units: [{name: Gull, type: warship, upgrades: [Clipper], at: Bay}]", "ducats: 0")
			contains(t, figures(g, "Gull"), "trades at 10 provinces a season")
		}),
	}
}

func TestEveryUpgrade(t *testing.T) {
	cases := upgradeCases()
	for _, upgrade := range army.Published().Upgrades {
		t.Run(upgrade.Name, func(t *testing.T) {
			c, ok := cases[upgrade.Name]
			if !ok {
				t.Fatal("it has no case")
			}
			equal(t, "price", strings.TrimSpace(upgrade.String()+" "+upgrade.Needs), c.price)
			equal(t, "upkeep", upgrade.Upkeep.String(), c.upkeep)
			unit, enemy, ground := fmt.Sprintf("{type: %s, upgrades: [%s]}", c.unit, upgrade.Name), "{}", ""
			if c.unit == "warship" {
				enemy, ground = "{type: warship}", "terrain: sea"
			} else {
				equal(t, "on hills", strIn(t, unit, enemy, "terrain: hills"), c.hills)
				equal(t, "at walls", strIn(t, unit, enemy, "fort_level: 1"), c.walls)
			}
			equal(t, "in the open", strIn(t, unit, enemy, ground), c.open)
			equal(t, "score", newDuel(t, "units: ["+unit+"]", "units: ["+enemy+"]", ground).score(), c.score)
			if c.more != nil {
				c.more(t)
			}
		})
	}
}

// enables checks that an order is carried out with an upgrade, and not without.
func enables(upgrade, order string) func(*testing.T) {
	return func(t *testing.T) {
		for has, want := range map[string]string{upgrade: "done", "": "refused"} {
			g := campaign(t, "summer 1", "units: [{name: Band, at: Redmoor, upgrades: ["+has+"]}]", "ducats: 0")
			equal(t, order+" with "+has, results(month(g, order)), []string{want})
		}
	}
}

func fightsAtSea(upgrade string) func(*testing.T) {
	return func(t *testing.T) {
		for has, want := range map[string]int{upgrade: 4, "": 3} {
			g := campaign(t, "summer 1", "units: [{name: Gull, type: warship, at: Bay}, {count: 2, type: warship, at: Bay}, {aboard: Gull, upgrades: ["+has+"]}]", "units: [{count: 3, type: warship, at: Bay}]")
			month(g, "Attack Varnia")
			equal(t, "units in the battle", len(worldOf(g).Battles[0].Sides[0].Units), want)
		}
	}
}

func marinesCrew(t *testing.T) {
	fightsAtSea("Marine")(t)
	g := campaign(t, "summer 1", "ducats: 1, units: [{name: Jacks, upgrades: [Marine], at: Orm}]", "ducats: 0")
	equal(t, "a ship with no Sailor", results(month(g, "Build a warship in Orm with the Jacks as crew")), []string{"done"})
	month(g, "Land the Jacks")
	equal(t, "sailing with no crew", results(month(g, "Sail the 1st Warship to the Bay")), []string{"refused"})
}

func ballistaeAim(t *testing.T) {
	const tower = "{type: tower, upgrades: [Ballistae]}"
	equal(t, "against cavalry and siege together", strIn(t, tower, "{upgrades: [Cavalry]}, {type: tower}"), [2]int{2, 2})
}

func carries(upgrade string, spaces int) func(*testing.T) {
	return func(t *testing.T) {
		g := campaign(t, "summer 1", "units: [{name: Gull, type: warship, upgrades: ["+upgrade+"], at: Orm}, {count: 4, at: Orm}]", "ducats: 0")
		o := month(g, "Put the 1st Foot on the Gull\nPut the 2nd Foot on the Gull\nPut the 3rd Foot on the Gull\nPut the 4th Foot on the Gull")
		equal(t, "units taken aboard", slices.Index(results(o), "refused"), spaces)
	}
}

// A tacticCase is a round between two armies of 8, in which Ash uses the tactic.
// Its check runs twice: with a score that affords anything, and with one that affords nothing.
type tacticCase struct {
	orders, enemy string
	cost          string
	defends       bool
	success       tacticOutcome
	failure       tacticOutcome
}

// A tacticOutcome is the dice after the tactics die, and how the round differs from a plain draw.
type tacticOutcome struct {
	faces []int
	want  string
}

// upshot lists all that a tactic can change, where it differs from a plain draw.
func upshot(d *duel, r *battle.Round, side int) string {
	own, enemy := d.Sides[side], d.Sides[1-side]
	facts := map[string][2]any{
		"die": {r.Sides[side].Faces, 8}, "enemy die": {r.Sides[1-side].Faces, 8}, "damage": {own.Damage, 2}, "enemy damage": {enemy.Damage, 2},
		"morale": {own.Morale, 0}, "enemy morale": {enemy.Morale, 0}, "next score": {own.NextScore.Floor(), 0}, "lasting": {own.Lasting.Floor(), 0},
		"swapped": {r.Swapped, false}, "used up": {len(own.UsedUp), 0}, "analysed": {r.Sides[side].Analysed, false}, "countering": {len(own.Secret.Countering), 0},
		"targeted": {enemy.Units[0].Targeted, false}, "wanted": {enemy.Units[0].Wanted, false}, "enemy fate": {enemy.Fate, battle.Stands},
	}
	var changed []string
	for _, name := range slices.Sorted(maps.Keys(facts)) {
		if facts[name][0] != facts[name][1] {
			changed = append(changed, fmt.Sprint(name, " ", facts[name][0]))
		}
	}
	return strings.Join(changed, ", ")
}

func tacticCases() map[string]tacticCase {
	draw, lost := []int{1, 1}, tacticOutcome{nil, "enemy damage 1"}
	return map[string]tacticCase{
		"Target Unit":            {"target their 1st Foot", "", "2", false, tacticOutcome{draw, "targeted true"}, tacticOutcome{draw, "die 7"}},
		"Analyse Enemy Strategy": {"analyse", "", "2", false, tacticOutcome{draw, "analysed true"}, tacticOutcome{draw, "next score -2"}},
		"Carpe Diem":             {"carpe diem", "", "2", false, tacticOutcome{draw, "die 10"}, tacticOutcome{draw, "next score -2"}},
		"Capture Unit":           {"target and capture their 1st Foot", "", "4", false, tacticOutcome{draw, "targeted true, wanted true"}, tacticOutcome{[]int{2, 1, 1}, "die 7"}},
		"Advanced Avoid Losses":  {"avoid losses in round 1", "", "3", false, tacticOutcome{draw, "damage 1"}, tacticOutcome{draw, "die 6"}},
		"Devastating Charge":     {"charge", "", "3", false, tacticOutcome{[]int{2, 1}, "damage 1, enemy damage 3"}, tacticOutcome{[]int{1, 2}, "damage 3, enemy damage 1"}},
		"Counter-Tactic":         {"counter flank", "", "2", false, tacticOutcome{draw, "countering 1"}, tacticOutcome{draw, ""}},
		"Negate Terrain Bonus":   {"negate terrain x2", ", terrain_bonus: 3", "2", false, tacticOutcome{draw, "enemy die 9"}, tacticOutcome{draw, "die 6, enemy die 11"}},
		"Flank the Enemy":        {"flank", "", "4", false, tacticOutcome{draw, "die 14, enemy morale -1"}, lost},
		"Taunt":                  {"taunt", ", terrain_bonus: 3", "5", false, tacticOutcome{draw, "swapped true"}, tacticOutcome{nil, "enemy damage 1, enemy die 11"}},
		"Feint Retreat":          {"feint retreat", "", "4", true, tacticOutcome{draw, "die 11, lasting 3, used up 1"}, tacticOutcome{draw, "swapped true"}},
		"Perfect Leadership":     {"perfect leadership", "", "3", false, tacticOutcome{[]int{1, 2}, "damage 1"}, tacticOutcome{draw, "morale -1, used up 1"}},
		"Force Rout":             {"force rout", "", "3", false, tacticOutcome{[]int{1, 1, 1}, "enemy damage 3, enemy fate fled"}, lost},
	}
}

func TestEveryTacticSucceedsAndFails(t *testing.T) {
	cases := tacticCases()
	for _, tactic := range lists.Filter(army.Published().Tactics, func(t army.Tactic) bool { return t.Class != army.Basic }) {
		t.Run(tactic.Name, func(t *testing.T) {
			c, ok := cases[tactic.Name]
			if !ok {
				t.Fatal("it has no case")
			}
			for bonus, outcome := range map[int]tacticOutcome{4: c.success, -4: c.failure} {
				sides, side := []string{fmt.Sprintf("%s, tactics_bonus: %d, orders: %s", foot(8), bonus, c.orders), foot(8) + c.enemy}, 0
				if c.defends {
					side, sides[0], sides[1] = 1, sides[1], sides[0]
				}
				d := newDuel(t, sides[0], sides[1])
				round := d.round(append([]int{1}, outcome.faces...)...)
				equal(t, "cost", round.Sides[side].Cost.String(), c.cost)
				equal(t, "failed", slices.Contains(failed(round, side), tactic.Name), bonus < 0)
				equal(t, fmt.Sprint("with a score of ", bonus), upshot(d, round, side), outcome.want)
			}
		})
	}
}

// Basic tactics never fail (K-21), even when sabotage leaves too little to pay for them.
func TestEveryBasicTactic(t *testing.T) {
	basic := func(orders string, more ...string) *duel {
		return newDuel(t, foot(8)+", tactics_bonus: 2, orders: "+orders, foot(8)+", tactics_bonus: 2, orders: sabotage", more...)
	}
	firstHit := func(orders string, faces ...int) []string {
		d := basic(orders)
		d.Sides[0].Damage, d.Sides[0].Fate = len(faces)+1, battle.Retreated
		return d.settle(faces...)[0]
	}
	cases := map[string]func(*testing.T){
		"Basic Avoid Losses": func(t *testing.T) {
			for setting, want := range map[string][]int{"once": {0, 1}, "every_round": {0, 0}} {
				d := basic("avoid losses all battle", "settings: {basic_avoid_losses: "+setting+"}")
				equal(t, setting, []int{d.round(1, 1).Sides[0].Attrition, d.round(1, 1).Sides[0].Attrition}, want)
			}
		},
		"Push Forwards": func(t *testing.T) { equal(t, "hit", firstHit("push the 8th Foot"), []string{"8th Foot: destroyed"}) },
		"Hold Back": func(t *testing.T) {
			d := basic("hold back the 1st Foot")
			d.Sides[0].Damage, d.Sides[0].Fate = 7, battle.Retreated
			hit := d.settle()[0]
			equal(t, "units hit", len(hit), 7)
			lacks(t, strings.Join(hit, " "), "1st Foot")
		},
		"Fight Harder Not Smarter": func(t *testing.T) { equal(t, "dice", dieSizes(basic("fight harder").round(1, 1)), [2]int{9, 8}) },
		"Sabotage Tactics":         func(t *testing.T) { equal(t, "score", basic("[]").round(1, 1).Sides[0].Score.Total().String(), "1") },
	}
	for _, tactic := range lists.Filter(army.Published().Tactics, func(t army.Tactic) bool { return t.Class == army.Basic }) {
		if cases[tactic.Name] == nil {
			t.Fatalf("%s has no case", tactic.Name)
		}
		t.Run(tactic.Name, cases[tactic.Name])
	}
}

func TestTacticsThatReachIntoTheNextRound(t *testing.T) {
	d := newDuel(t, foot(8)+", tactics_bonus: 4, orders: counter carpe diem", foot(8)+", orders: carpe diem every round")
	d.round(6, 1, 1, 1)
	second := d.round(6, 1, 1).Sides[1]
	equal(t, "a countered tactic's cost", second.Cost.String(), "3")
	equal(t, "the score after a failure", second.Score.Total().String(), "-2")

	d = newDuel(t, foot(8)+", orders: perfect leadership every round", foot(8))
	d.round(1, 1, 1)
	equal(t, "Perfect Leadership after its failure", d.round(1, 1).Sides[0].Dropped[0].Illegal, "it cannot be used again in this battle")
}

func TestTargetingCostsByPlacing(t *testing.T) {
	for orders, want := range map[string]string{"push the 1st Foot": "1", "hold back the 1st Foot": "4"} {
		d := newDuel(t, foot(8)+", orders: target their 1st Foot", foot(8)+", tactics_bonus: 2, orders: "+orders)
		equal(t, orders, d.round(6, 1, 1).Sides[0].Cost.String(), want)
	}
}

func TestAGMsOwnTacticIsReadAndFought(t *testing.T) {
	d := newDuel(t, foot(8), foot(8)+", orders: shield wall", "tactics: [{name: Shield Wall, class: advanced, cost: 2, success: {strength: 3}}]")
	equal(t, "dice", dieSizes(d.round(2, 1, 1)), [2]int{8, 11})
}
