package provinces

// The worked examples of the rules, with their own figures.

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/lists"
)

func problems(traits string) string {
	rules := standardRules()
	return strings.Join(rules.choose(strings.Split(traits, ",")).problems, "; ")
}

func TestExample01Points(t *testing.T) {
	expect(t, problems("Democracy, Big, Developed, Adequate, Enlightened"), "the traits cost 6 points (Democracy 3, Big 1, Developed 1, Adequate 0, Enlightened 1), and a nation has 5 (P-5)")
	rules := standardRules()
	legal := rules.choose([]string{"Democracy", "Big", "Developed", "Small", "Enlightened"})
	expect(t, legal.problems, nil)
	expect(t, legal.spent, 5)
}

func TestExample02Clashes(t *testing.T) {
	expect(t, problems("Monarchy, Tiny, Urbanized"), "Monarchy and Urbanized exclude each other (P-5)")
	expect(t, problems("Monarchy, Tiny, Modernized"), "Monarchy and Urbanized exclude each other (P-5)")
	expect(t, problems("Republic, Tiny, Normal, Aggressive, Pacifist"), "Aggressive and Pacifist exclude each other (P-5)")
	expect(t, problems("Republic, Tiny, Normal, Aggressive, Cautious"), "")
}

func TestExample03StartingArmies(t *testing.T) {
	g := newGame(t, fresh("Vell", "Republic, Big, Medieval, Adequate", 5, ""), fresh("Orm", "Republic, Enormous, Medieval, Numerous", 20, ""))
	expect(t, len(g.nation("Vell").Armies), 5)
	expect(t, len(g.nation("Orm").Armies), 9)
}

const twoExchanges = `relations:
  - {kind: non_aggression, between: [Vell, Orm]}
  - {kind: exchange, between: [Vell, Orm]}
  - {kind: non_aggression, between: [Vell, Tarn]}
  - {kind: exchange, between: [Vell, Tarn]}`

func TestExample04Limit(t *testing.T) {
	const land, populous = "provinces: 14 15 16 17 18 19 20 21", "14 is populous; 15 is populous"
	for government, want := range map[string]int{"Monarchy": 15, "Republic": 13, "Dictatorship": 12, "Democracy": 12} {
		expect(t, newGame(t, underWay("Vell", government, 13, land)).set(populous).limit(), want)
	}
	g := newGame(t, underWay("Vell", "Republic", 13, land+", technologies: Fertilizers"), orm(""), tarn(""), twoExchanges)
	expect(t, g.set(populous).limit(), 17)
}

func TestExample05Spawning(t *testing.T) {
	g := newGame(t, vell("provinces: 2 3 4 5 6 7 8 9 21, armies: {2: 9}, fleets: {B: 1}, improvements: {7: HQ, 21: HQ}"))
	expect(t, g.limit(), 12)
	g.Play()
	expect(t, g.nation("Vell").describeForces(army), "11 (1 in 1, 9 in 2, 1 in 7)")
}

func TestExample06OverTheLimit(t *testing.T) {
	g := newGame(t, vell("provinces: 2 3 4 9 12, armies: {3: 4, 9: 4, 12: 3}"))
	expect(t, g.limit(), 8)
	g.Play()
	expect(t, g.nation("Vell").describeForces(army), "10 (3 in 3, 4 in 9, 3 in 12)")
}

const fourAcademies = "provinces: 2 3 4, improvements: {1: Academy, 2: Academy, 3: Academy, 4: Academy}"

func TestExample07Academies(t *testing.T) {
	for government, want := range map[string]int{"Monarchy": 5, "Republic": 9, "Dictatorship": 8, "Democracy": 12} {
		expect(t, newGame(t, underWay("Vell", government, 1, fourAcademies)).points(), want)
	}
}

func TestExample08TotalRP(t *testing.T) {
	g := newGame(t, underWay("Vell", "Democracy, Enlightened", 1, fourAcademies+", technologies: [Advanced Theoretical Sciences, Experimental Sciences]"), orm(""))
	expect(t, g.set("Vell and Orm have a NAP; Vell and Orm have an Exchange Treaty").points(), 28)
	expect(t, newGame(t, underWay("Vell", "Monarchy, Traditional", 1, "improvements: {1: Academy}")).points(), 0)
}

func TestExample09Waste(t *testing.T) {
	nearly := vell(fourAcademies + ", research: Diesel Fuel, progress: 75")
	g := newGame(t, nearly)
	expectReport(t, g.Play(), "the 4 RP over are lost")
	expect(t, g.nation("Vell").Technologies, []string{"Diesel Fuel"})
	expect(t, g.nation("Vell").Project, Project{})

	g = newGame(t, nearly)
	g.orders("Vell", "Research Steel Hulls")
	expect(t, g.nation("Vell").Project, Project{Technology: "Steel Hulls", Progress: 9})
	g.orders("Vell", "Research Diesel Fuel")
	expect(t, g.nation("Vell").Project, Project{Technology: "Diesel Fuel", Progress: 9})
}

func TestExample10SecretProject(t *testing.T) {
	g := rolled(t, ring(32, 1, fresh("Vell", "Republic, Tiny, Medieval, Secret Military Project", 1, "provinces: 2 3 4 5")), 2)
	expect(t, g.nation("Vell").Project, Project{Technology: "Explosive Shells", Progress: 45})
	g.set("Academy in 2; Academy in 3; Academy in 4")
	for turn := 1; turn <= 4; turn++ {
		g.Play()
		expect(t, g.nation("Vell").knows("Explosive Shells"), turn == 4)
	}
}

func TestExample11Blueprints(t *testing.T) {
	for technology, turns := range map[string]int{"Diesel Fuel": 2, "Aircraft Carriers": 8} {
		g := newGame(t, vell("technologies: [Battleships, Long-Range Airplanes, Advanced Engineering], blueprints: "+technology))
		g.Post("Vell", "Work on the "+technology+" blueprint")
		for turn := 1; turn <= turns; turn++ {
			g.Play()
			expect(t, g.nation("Vell").knows(technology), turn == turns)
		}
		expect(t, g.nation("Vell").Blueprints, nil)
	}
}

func TestExample12Builds(t *testing.T) {
	g := newGame(t, underWay("Vell", "Dictatorship", 1, "provinces: 2 3 4 5 6 7 8 9, technologies: Construction Advancements"))
	for n := 1; n <= 9; n++ {
		g.set(fmt.Sprint("Factory in ", n))
	}
	expect(t, g.builds(), 6)
	o := g.orders("Vell", "Railroads in 1, 2, 3, 4 and 5\nDismantle the Factory in 8\nDismantle the Factory in 9")
	expectResults(t, o, "done", "done", "done", "done", "done", "done", "refused P-30")
	expect(t, [][]string{g.standing("5"), g.standing("8"), g.standing("9")}, [][]string{{railroad, factory}, nil, {factory}})
}

func TestExample13Rail(t *testing.T) {
	for _, c := range []struct{ set, to, want string }{
		{"4 is populous", "3", "done"},
		{"4 is populous", "4", "refused P-17"},
		{"Vell has Improved Railroads", "4", "done"},
		{"pass between 2 and 3", "3", "refused P-17"},
		{"pass between 2 and 3; Vell has Advanced Engineering", "3", "done"},
		{"crossing between 2 and 3; Vell has Advanced Engineering", "3", "refused P-17"},
		{"no Railroad in 3", "3", "refused P-17"},
	} {
		g := newGame(t, vell("armies: {1: 1}, improvements: {1: RR, 2: RR, 3: RR, 4: RR}")).set(c.set)
		expectResults(t, g.orders("Vell", "Move 1 army from 1 to "+c.to), c.want)
		expect(t, g.count("Vell", army, Place(c.to)) == 1, c.want == "done")
	}
}

func TestExample14Battle(t *testing.T) {
	g := newGame(t, vell("armies: {4: 5}"), orm("armies: {5: 2}, improvements: {5: [Academy, Railroad]}"), atWar)
	o := g.orders("Vell", "5 armies from 4 attack 5", 4, 4, 2, 6, 7, 3, 2)
	expectReport(t, o, "Vell rolls 4 + 1 (numbers) = 5; Orm rolls 4. Orm loses", "= 3; Orm rolls 6. Vell loses", "= 8; Orm rolls 3. Orm loses")
	expect(t, g.owner("5"), "Vell")
	expect(t, g.count("Vell", army, "5"), 4)
	expect(t, g.standing("5"), []string{railroad})
}

func TestExample15ShiftingNumbers(t *testing.T) {
	g := newGame(t, vell("armies: {4: 4}"), orm("armies: {5: 1}"), atWar)
	o := g.orders("Vell", "4 armies from 4 attack 5", 1, 5, 4, 5, 6, 2)
	expectReport(t, o, "Vell rolls 1 + 1 (numbers) = 2; Orm rolls 5", "3 against 1: Vell rolls 4; Orm rolls 5. Vell loses")
	expect(t, g.owner("5"), "Vell")
	expect(t, g.count("Vell", army, "5"), 2)
}

func TestExample16Draw(t *testing.T) {
	g := newGame(t, vell("armies: {4: 2}"), orm("armies: {5: 1}, improvements: {5: Fort}"), atWar)
	o := g.orders("Vell", "2 armies from 4 attack 5", 6, 4, 3, 5)
	expectReport(t, o, "Vell rolls 6; Orm rolls 4 + 2 (Fortifications) = 6. A draw", "Vell rolls 3; Orm rolls 5 + 2 (Fortifications) = 7")
	expect(t, g.owner("5"), "Orm")
	expect(t, []int{g.count("Vell", army, "4"), g.count("Orm", army, "5")}, []int{1, 1})
}

func TestExample17Modifiers(t *testing.T) {
	g := newGame(t,
		underWay("Vell", "Republic, Aggressive", 1, "provinces: 2 3 4, technologies: [Explosive Shells, Primitive Tanks]"),
		underWay("Orm", "Dictatorship, Cautious", 5, "improvements: {5: Fort}, technologies: Radio Communications"))
	expect(t, g.set("pass between 4 and 5").duel("4", "5"), [2]int{3, 5})
	expect(t, g.set("Vell has Howitzers").duel("4", "5"), [2]int{3, 4})
}

func TestExample18Tanks(t *testing.T) {
	tanks := vell("technologies: [Explosive Shells, Primitive Tanks, Advanced Tanks]")
	expect(t, newGame(t, tanks).rolls(army), "+4/+2")
	expect(t, newGame(t, tanks, "settings: {tank_bonuses_stack: true}").rolls(army), "+6/+3")
}

func TestExample19Fleets(t *testing.T) {
	g := newGame(t, vell("technologies: Explosive Shells"))
	expect(t, g.set("Vell has Dreadnoughts").rolls(fleet), "+3/+1")
	expect(t, g.set("Vell has Battleships").rolls(fleet), "+4/+2")
	expect(t, g.set("Vell has Aircraft Carriers").rolls(fleet), "+5/+3")
}

func TestExample20AirCover(t *testing.T) {
	g := newGame(t, vell("provinces: 4 6, improvements: {4: Airfield, 6: Airfield}"), orm("provinces: 5"))
	expect(t, g.duel("4", "5"), [2]int{1, 0})
	expect(t, g.set("AA Batteries in 5").duel("4", "5"), [2]int{0, 0})
}

func TestExample21Raids(t *testing.T) {
	for flak, left := range map[int][]string{3: {airfield, batteries}, 1: {fortifications, airfield, batteries}} {
		g := newGame(t, vell("provinces: 4 6, improvements: {4: Airfield, 6: Airfield}, technologies: Strategic Bombers"),
			orm("provinces: 5, improvements: {5: [Fort, Airfield, AA]}, technologies: Radar"), atWar)
		o := g.orders("Vell", "Bomb the fort in 5 from 4\nBomb the fort in 5 from 6", 1, flak)
		expect(t, o.Record.Orders[0].Why, "Radar stops the raid (d2 = 1).")
		expect(t, g.standing("5"), left)
	}
}

func TestExample22Ferry(t *testing.T) {
	g := newGame(t, vell("provinces: 26, armies: {26: 2}, fleets: {B: 2, C: 1}"), orm("provinces: 31, armies: {31: 1}"), atWar)
	o := g.orders("Vell", "Ship 2 armies from 26 over B and C to 31", 8, 1)
	expectReport(t, o, "1 against 1: Vell rolls 8 - 1 (from a fleet) = 7", "The fleets can carry only 1 of the 2")
	expect(t, []int{g.count("Vell", army, "26"), g.count("Vell", army, "31")}, []int{1, 1})
}

func TestExample23Displaced(t *testing.T) {
	g := newGame(t, vell("provinces: 19, armies: {19: 1}, fleets: {C: 1}"), orm("provinces: 20, improvements: {20: Port}, fleets: {20: 1}"), atWar)
	o := g.orders("Vell", "Move 1 army from 19 to 20", 2, 3, 3, 6, 2)
	expectReport(t, o, "flees from province 20 to sea C (d2 = 2)", "Battle for sea C: Orm attacks Vell", "A draw, which is rolled again")
	expect(t, []int{g.count("Orm", fleet, "C"), g.count("Vell", fleet, "C")}, []int{1, 0})
	expect(t, g.standing("20"), []string{port})
}

func TestExample24Treaties(t *testing.T) {
	yaml := ring(32, 8, vell("armies: {4: 1}"), orm(""))
	g := open(t, yaml)
	g.Post("Orm", "NAP and Exchange with Vell")
	expectResults(t, g.orders("Vell", "NAP and Exchange with Orm"), "done", "done", "done", "done")
	expect(t, []int{g.Input.State.Turn, g.limit(), g.points()}, []int{8, 6, 0})
	expectResults(t, g.orders("Vell", "Move 1 army from 4 to 5"), "refused P-35")
	expect(t, []int{g.limit(), g.points(), g.world().armyLimit(g.nation("Orm")).value(), g.world().researchPoints(g.nation("Orm")).value()}, []int{7, 2, 7, 2})

	g = open(t, yaml)
	expectResults(t, g.orders("Vell", "NAP and Exchange with Orm"), "held", "held")
	expectReport(t, g.Play(), "so it lapses")
	expect(t, len(g.world().Relations)+len(g.world().Offers), 0)
}

func TestExample25CapitalLost(t *testing.T) {
	g := newGame(t, vell("provinces: 7 21, armies: {7: 1, 21: 1}"), underWay("Orm", "Republic", 22, "provinces: 3 8 12 15, armies: {12: 2}"), atWar)
	g.orders("Vell", "Move 1 army from 21 to 22", 2, 1, 2, 1)
	expect(t, g.nation("Orm").Capital, "8")
	expect(t, lists.Map([]Place{"3", "12", "15"}, g.owner), []string{"Orm", "Vell", "Orm"})
	expect(t, g.nation("Orm").describeForces(army), "1 (1 in 8)")

	g.set("Orm has no armies in 8")
	expectReport(t, g.orders("Vell", "Move 1 army from 7 to 8"), "Orm is eliminated")
	expect(t, lists.Map([]Place{"3", "8", "15"}, g.owner), []string{"", "Vell", ""})
	expect(t, g.Input.State.Sides(), []string{"Vell"})
}

func TestExample26Domination(t *testing.T) {
	land := "provinces:"
	for n := 2; n <= 29; n++ {
		land += fmt.Sprint(" ", n)
	}
	for setback, want := range map[bool]int{false: 45, true: 49} {
		g := open(t, ring(57, 40, vell(land)))
		for len(g.world().Winners) == 0 && g.Input.State.Turn < 60 {
			if next := g.Input.State.Turn + 1; setback && next == 43 {
				g.set("29 is unowned")
			} else if setback && next == 44 {
				g.set("29 belongs to Vell")
			}
			g.Play()
		}
		expect(t, g.Input.State.Turn, want)
		if _, err := g.Game.Play(g.Input); err == nil {
			t.Error("the game went on after it was won")
		}
	}
}

func TestExample27Dates(t *testing.T) {
	expect(t, lists.Map([]int{0, 1, 12, 13, 240}, date), []string{"Pre-1900", "1900.1", "1900.12", "1901.1", "1919.12"})
}
