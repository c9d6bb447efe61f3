package provinces

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// rolled opens a game with exactly these dice.
func rolled(t *testing.T, yaml string, faces ...int) game {
	t.Helper()
	g, script := open(t, yaml), &coretest.Script{T: t, Faces: faces}
	in := g.Input
	in.Script = script
	opening, err := g.Game.Begin(in)
	if err != nil || len(script.Faces) > 0 {
		t.Fatalf("%v; dice left: %v", err, script.Faces)
	}
	g.Input.State = opening.State
	return g
}

// figures is every number of Vell's that a trait or technology can change.
func (g game) figures() []string {
	return []string{"armies " + g.rolls(army), "fleets " + g.rolls(fleet), fmt.Sprint("RP ", g.points()), fmt.Sprint("limit ", g.limit()), fmt.Sprint("builds ", g.builds())}
}

func changed(before, after []string) string {
	return strings.Join(lists.Filter(after, func(figure string) bool { return !slices.Contains(before, figure) }), ", ")
}

func TestEveryTrait(t *testing.T) {
	opening := func(traits string) []string {
		g := newGame(t, fresh("Vell", traits, 20, ""))
		w, n := g.world(), g.nation("Vell")
		facts := append(g.figures(), fmt.Sprint(len(w.land(n)), " provinces"), army.count(len(n.Armies)), fleet.count(len(n.Fleets)), fmt.Sprint("progress ", n.Project.Progress))
		for _, i := range w.Rules.Improvements {
			facts = append(facts, several(len(w.sites(n, i.Name)), i.Name))
		}
		return facts
	}
	plain := opening("Republic, Medium, Medieval")
	expect(t, strings.Join(plain, ", "), "armies +0/+0, fleets +0/+0, RP 3, limit 9, builds 2, 7 provinces, 4 armies, 0 fleets, progress 0, "+
		"0 Railroads, 1 Academy, 1 Fortifications, 0 Ports, 0 Military HQs, 0 Airfields, 0 AA Batteries, 0 Factories")
	effects := map[string]string{
		"Monarchy": "RP 2", "Republic": "", "Dictatorship": "armies +0/+1, RP 2, limit 8, builds 3", "Democracy": "limit 8, builds 3",
		"Tiny": "limit 7, 5 provinces, 3 armies", "Medium": "", "Big": "limit 11, 9 provinces, 5 armies",
		"Huge": "limit 13, 11 provinces, 6 armies", "Enormous": "limit 15, 13 provinces, 7 armies",
		"Medieval": "", "Normal": "RP 5, 3 Railroads, 2 Academies", "Developed": "RP 7, 5 Railroads, 3 Academies", "Urbanized": "RP 9, 7 Railroads, 4 Academies",
		"Inadequate": "1 army", "Small": "2 armies", "Adequate": "", "Numerous": "6 armies",
		"Aggressive": "armies +1/+0, fleets +1/+0", "Cautious": "armies +0/+1, fleets +0/+1", "Pacifist": "armies -1/-1, fleets -1/-1",
		"Enlightened": "RP 6", "Traditional": "RP 0", "Military Traditions": "1 Military HQ", "Industrial Power": "builds 3, 4 Factories",
		"Naval Capabilities": "1 fleet, 1 Port", "Secret Military Project": "progress 45",
	}
	rules := standardRules()
	for _, name := range append(names(rules.Governments), names(rules.Traits)...) {
		sheet := map[string]string{"government": "Republic", sizeGroup: "Medium", developmentGroup: "Medieval"}
		if _, governs := official(rules.Governments, name); governs {
			sheet["government"] = name
		} else {
			sheet[entry(rules.Traits, name).Group] = name
		}
		got := changed(plain, opening(strings.Join(lists.Map(keys(sheet), func(group string) string { return sheet[group] }), ", ")))
		if want, listed := effects[name]; !listed || got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}

func TestTraitCosts(t *testing.T) {
	rules := standardRules()
	expect(t, lists.Map(rules.Governments, func(g Government) int { return g.Cost }), []int{-1, 0, 2, 3})
	expect(t, lists.Map(rules.Traits, func(t Trait) int { return t.Cost }), []int{-1, 0, 1, 3, 4, -1, 0, 1, 2, -2, -1, 0, 1, 1, 1, -2, 1, -1, 1, 1, 1, 1})
	expect(t, problems("Republic, Tiny, Big, Normal"), "only one of Tiny and Big may be taken (P-5)")
	expect(t, problems("Republic, Tiny, Normal, Cautious, Cautious"), "Cautious is taken twice (P-5)")
	expect(t, problems("Republic, Tiny, Normal, Cautious, Pacifist"), "Cautious and Pacifist exclude each other (P-5)")
	expect(t, problems("Republic, Tiny, Normal, Traditional, Enlightened"), "Enlightened and Traditional exclude each other (P-5)")
	expect(t, problems("Republic, Tiny, Normal, Militaristic"), "Militaristic has no price, and cannot be bought (P-2)")
	expect(t, problems("Republic, Tiny"), "a development is compulsory (P-5); choose Medieval, Normal, Developed or Urbanized")
}

// A trial is something that a technology makes possible, or changes.
type trial func(g game) string

func ordering(set, text string) trial {
	return func(g game) string {
		g.set(set).Post("Vell", text)
		return strings.Join(results(g.Preview()), ", ")
	}
}

func duelling(set string, from, to Place) trial {
	return func(g game) string { return fmt.Sprint(g.set(set).duel(from, to)) }
}

func defendingAt(set string, at Place) trial {
	return func(g game) string {
		return fmt.Sprint(g.set(set).world().defenceModifiers(g.nation("Vell"), g.nation("Orm"), army, at).total())
	}
}

func TestEveryTechnology(t *testing.T) {
	const bombers = "Vell has Strategic Bombers; Railroad in 5; Railroad in 6; "
	type effect struct {
		trial         trial
		without, with string
	}
	table := map[string]struct {
		cost, rank int
		figures    string
		effects    []effect
	}{
		"Primitive Aeroplanes": {80, 1, "", nil},
		"Military Aircraft":    {200, 2, "", []effect{{ordering("Railroad in 1", "Build an Airfield in 2"), "refused P-30", "done"}}},
		"Strategic Bombers":    {600, 3, "", []effect{{ordering("Airfield in 4; Railroad in 5", "Bomb 5 from 4"), "refused P-29", "done"}}},
		"Long-Range Airplanes": {800, 4, "", []effect{
			{ordering(bombers+"Airfield in 4", "Bomb 6 from 4"), "refused P-25", "done"},
			{duelling("26 belongs to Vell; 20 belongs to Orm; Airfield in 26", "19", "20"), "[0 0]", "[1 0]"},
		}},
		"Explosive Shells": {80, 1, "armies +1/+0, fleets +1/+0", nil},
		"Primitive Tanks":  {200, 2, "armies +2/+1", nil},
		"Chemical Warfare": {200, 2, "armies +1/+0", []effect{{duelling("Orm has Modern Medicine", "4", "5"), "[0 0]", "[0 0]"}}},
		"Howitzers":        {200, 2, "", []effect{{duelling("Fort in 5", "4", "5"), "[0 2]", "[0 1]"}}},
		"Advanced Tanks":   {800, 3, "armies +3/+2", nil},

		"Ground-Air Defense":   {400, 3, "", []effect{{ordering("Railroad in 1", "Build AA in 2"), "refused P-30", "done"}}},
		"Primitive Radio":      {80, 1, "", nil},
		"Radio Communications": {125, 2, "", []effect{{defendingAt("HQ in 3", "3"), "0", "1"}, {defendingAt("HQ in 3", "4"), "0", "0"}}},
		"Radar": {400, 3, "", []effect{{func(g game) string {
			g.set("Airfield in 4; Airfield in 5; Orm has Strategic Bombers").orders("Orm", "Bomb the Airfield in 4 from 5")
			return fmt.Sprint(g.world().province("4").has(airfield))
		}, "false", "true"}}},
		"Shortwave Communications": {600, 3, "", []effect{
			{defendingAt("Vell has Radio Communications; HQ in 3", "4"), "0", "1"},
			{defendingAt("Vell has Radio Communications; HQ in 3; HQ in 4", "4"), "1", "1"},
			{duelling("HQ in 4", "4", "5"), "[0 0]", "[1 0]"},
		}},

		"Diesel Fuel":               {80, 1, "", nil},
		"Construction Advancements": {200, 2, "builds 3", nil},
		"Improved Railroads":        {400, 2, "", []effect{{ordering("RR in 1; RR in 2; RR in 3; RR in 4", "1 army 4 > 1"), "refused P-17", "done"}}},
		"Mass Production":           {600, 3, "builds 3", nil},
		"Advanced Engineering": {600, 3, "builds 3", []effect{
			{ordering("RR in 2; RR in 3; RR in 4; pass 2-3", "1 army 4 > 2"), "refused P-17", "done"},
			{duelling("pass 4-5", "4", "5"), "[-1 0]", "[-1 0]"},
		}},

		"Modern Chemistry":      {80, 1, "", nil},
		"Experimental Sciences": {125, 2, "RP 16", nil},
		"Modern Biology":        {125, 2, "", nil},
		"Radioactivity":         {200, 3, "", nil},
		"Fertilizers":           {400, 3, "limit 7", nil},
		"Modern Medicine": {200, 3, "", []effect{{func(g game) string {
			_, err := g.world().Grant(scratchTurn(1), "Vell", "typhus")
			return fmt.Sprint(err)
		}, "<nil>", "Vell has Modern Medicine, which prevents Typhus (P-39)"}}},
		"Advanced Theoretical Sciences": {600, 4, "RP 13", nil},

		"Steel Hulls":        {80, 1, "", nil},
		"Dreadnoughts":       {125, 2, "fleets +2/+1", nil},
		"Armored Transports": {200, 2, "", []effect{{duelling("crossing 4-5", "4", "5"), "[-1 0]", "[0 0]"}, {duelling("pass 4-5", "4", "5"), "[-1 0]", "[-1 0]"}}},
		"Diesel Turbines": {200, 2, "", []effect{
			{ordering("Vell has 1 fleet in B", "Sail 1 fleet from B to D"), "refused P-19", "done"},
			{ordering("Vell has 1 fleet in B; Orm has 1 fleet in D", "Sail 1 fleet from B to D"), "refused P-19", "refused P-34"},
		}},
		"Battleships": {400, 3, "fleets +3/+2", nil},
		"Aircraft Carriers": {600, 4, "fleets +1/+1", []effect{
			{duelling("Vell has 1 fleet in B; 21 belongs to Orm", "22", "21"), "[0 0]", "[1 0]"},
			{ordering(bombers+"Vell has 1 fleet in B; 21 belongs to Orm; RR in 21; Fort in 21", "Bomb 21 from B\nBomb 21 from B"), "refused P-29, refused P-29", "done, refused P-29"},
		}},
	}
	start := func(known string) game {
		return newGame(t, vell(fourAcademies+", armies: {4: 1}, technologies: ["+known+"]"), orm(""), atWar)
	}
	plain, technologies := start("").figures(), standardRules().Technologies
	expect(t, len(technologies), len(table))
	for _, technology := range technologies {
		t.Run(technology.Name, func(t *testing.T) {
			want := table[technology.Name]
			expect(t, []int{technology.Cost, technology.Rank}, []int{want.cost, want.rank})
			expect(t, changed(plain, start(technology.Name).figures()), want.figures)
			for _, e := range want.effects {
				expect(t, []string{e.trial(start("")), e.trial(start(technology.Name))}, []string{e.without, e.with})
			}
			problem := func(known []string) string {
				return start(strings.Join(known, ", ")).Check("Vell", "Research "+technology.Name).Orders[0].Forecast.Problem
			}
			if expect(t, problem(technology.Needs), ""); technology.Rank > 1 {
				expect(t, problem(technology.Needs[1:]), technology.Name+" needs "+technology.Needs[0]+" first.")
			}
		})
	}
}
