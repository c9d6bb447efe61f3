package provinces

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// changes is what a ruling says, and what it does to the facts.
func changes(t *testing.T, rule func(w *World) ([]core.Event, error)) string {
	t.Helper()
	g := newGame(t, vell("armies: {2: 2}, improvements: {2: Academy}, technologies: Steel Hulls, research: Diesel Fuel, progress: 5"), orm("armies: {5: 1}"), atWar)
	before := *g.Input.State
	before.World = g.world().copy()
	before.World.(*World).Chart = shallow(g.world().Chart)
	if _, err := rule(g.world()); err != nil {
		return "error: " + err.Error()
	}
	return strings.Join(lists.Map(core.Diff(&before, g.Input.State), core.Change.String), "; ")
}

func TestGrants(t *testing.T) {
	for text, want := range map[string]string{
		"+2 armies in 3":                     "armies in province 3: 0 → 2",
		"3 armies":                           "armies in province 1: 0 → 3",
		"remove 1 army from 2":               "armies in province 2: 2 → 1",
		"a fleet in sea B":                   "fleets in sea B: 0 → 1",
		"+1 army a turn in 2 for 3 turns":    "+1 army a turn in province 2 for 3 turns",
		"a Factory in the capital":           "improvements in province 1: none → Factory",
		"remove the Academy in 2":            "improvements in province 2: Academy → none",
		"province 5":                         "owner of province 5: Orm → Vell",
		"lose province 4":                    "owner of province 4: Vell → nobody",
		"+1 attack for 3 turns":              "+1 to army and fleet attack rolls for 3 turns",
		"armies -2 defence in 4":             "-2 to army defence rolls in province 4",
		"+1 to all army rolls":               "+1 to army attack and defence rolls",
		"+20 RP":                             "+20 RP a turn for 1 turn",
		"+2 rp a turn":                       "RP a turn 2 → 4",
		"army_limit +2":                      "army limit 6 → 8",
		"-1 build for 2 turns":               "builds a turn 2 → 1",
		"Improved Railroads":                 "now has Improved Railroads (technology)",
		"Radar blueprint; +1 army limit":     "now has Radar blueprint",
		"typhus in 3 for 2 turns":            "Typhus in province 3 for 2 turns",
		"note: owes Orm a favour; remind me": "the GM's note: owes Orm a favour; remind me",
		"+2 armies in 5":                     "error: province 5 is neither Vell's nor a pact partner's",
		"+2 armies in 99":                    `error: "99" is not on the map`,
		"-3 armies in 2":                     "error: Vell has only 2 armies in province 2",
		"a Port in 2":                        "error: a Port needs a coast",
		"Radar for 2 turns":                  "happens once and cannot be timed",
		"+1 attack against Orm":              `"against Orm" was not understood`,
		"province 8":                         "error: province 8 is Orm's capital",
		"cake":                               `error: "cake" is not an effect`,
	} {
		if got := changes(t, func(w *World) ([]core.Event, error) { return w.Grant(scratchTurn(1), "Vell", text) }); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestCorrections(t *testing.T) {
	for text, want := range map[string]string{
		"5 belongs to Vell":                 "Orm: armies in province 6: 0 → 1",
		"the owner of 20 is Orm":            "owner of province 20: nobody → Orm",
		"4 is unowned":                      "owner of province 4: Vell → nobody",
		"Vell has 3 armies in 2":            "2 → 3",
		"Vell +3 armies in 2":               "2 → 5",
		"remove 1 army of Vell's from 2":    "2 → 1",
		"no Academy in 2":                   "improvements in province 2: Academy → none",
		"Vell is researching Radar at 40":   "Radar (40 of 400 RP)",
		"Vell's progress is 30":             "Diesel Fuel (30 of 80 RP)",
		"Vell does not have Steel Hulls":    "no longer has Steel Hulls",
		"Orm has the Radar blueprint":       "Orm: now has Radar blueprint",
		"Vell and Orm are at peace":         "Vell and Orm: war → no war or treaty",
		"Vell and Orm have a Military Pact": "Vell and Orm: war → Military Pact",
		"the capital of Vell is 3":          "province 3, the original",
		"Vell has 3 turns of domination":    "turns of domination 0 → 3",
		"pass between 4 and 5":              "link between 4 and 5: land → pass",
		"link 4 and sea B":                  "now has link between 4 and sea B (water)",
		"unlink 4-5":                        "no longer has link between 4 and 5",
		"7 is not populous; 9 is populous":  "now has Populous province 9",
		"Vell has 3 armies in 6":            "error: province 6 is neither",
		"14 belongs to Nobodia":             "error: say how things should stand",
		"Vell and Orm have an Exchange":     "error: an Exchange Treaty needs",
	} {
		if got := changes(t, func(w *World) ([]core.Event, error) { return w.Correct(scratchTurn(1), text) }); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestEffectsRunDown(t *testing.T) {
	g := newGame(t, vell("research: Modern Medicine, progress: 150, armies: {2: 6}"))
	g.Overrule(core.Overrule{Verb: core.GrantEffect, Side: "Vell", Text: "+20 RP; +10 RP for 3 turns; -1 army a turn in 2 for 2 turns; typhus; note: a spy"})
	if report := coretest.Report(g.Play()); strings.Contains(report, "spy") || !strings.Contains(report, "Typhus") {
		t.Errorf("the report must show Typhus and hide the note:\n%s", report)
	}
	expect(t, g.nation("Vell").Project.Progress, 180)
	g.Play()
	expectReport(t, g.Play(), "Its Typhus is cured")
	expect(t, g.count("Vell", army, "2"), 4)
	expect(t, g.nation("Vell").Effects, []Effect{{Kind: noteEffect, Name: "a spy"}})
}

func TestVerdicts(t *testing.T) {
	for text, want := range map[string][3]int{
		"attacker wins, losing 1":       {0, 2, 0},
		"Vell wins":                     {0, 3, 0},
		"defender holds, losing 1 army": {0, 0, 1},
		"attackers fall back, losing 2": {1, 0, 2},
		"Orm wins with no loss":         {0, 0, 2},
		"the attackers retreat":         {3, 0, 2},
	} {
		g := newGame(t, vell("armies: {4: 3}"), orm("armies: {5: 2}"), atWar)
		g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "5", Text: text})
		g.orders("Vell", "3 armies 4 > 5")
		expect(t, [3]int{g.count("Vell", army, "4"), g.count("Vell", army, "5"), g.count("Orm", army, "5")}, want)
	}
	g := newGame(t, vell("armies: {4: 3}"), orm("armies: {5: 2}"), atWar)
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "province 5", Text: "Vell wins, losing 3"})
	g.Post("Vell", "3 armies 4 > 5")
	if _, err := g.Game.Play(g.Input); err == nil || !strings.Contains(err.Error(), "it can lose from 0 to 2") {
		t.Errorf("got %v", err)
	}
}

func TestFreezingAndRemoving(t *testing.T) {
	g := newGame(t, vell("armies: {5: 1}"), orm("improvements: {8: Academy}, research: Diesel Fuel"), "relations: [{kind: pact, between: [Vell, Orm]}]")
	g.Overrule(core.Overrule{Verb: core.FreezeSide, Side: "Orm"})
	g.Play()
	expect(t, []int{len(g.nation("Orm").Armies), g.nation("Orm").Project.Progress}, []int{0, 0})
	g.Overrule(core.Overrule{Verb: core.RemoveSide, Side: "Orm"})
	g.Play()
	expect(t, []string{g.owner("5"), g.owner("8")}, []string{"", ""})
	expect(t, g.count("Vell", army, "4"), 1)
}

func TestANewcomerAndAHouseRule(t *testing.T) {
	g := newGame(t, vell(""))
	g.Play()
	g.Edit(Ruleset, ring(32, 1, vell(""), fresh("Orm", "Republic, Tiny, Medieval, Militaristic", 20, ""),
		"traits: [{name: Militaristic, cost: 2, army_attack: 1, grants: [a Factory in the capital]}]",
		"improvements: [{name: Library, rp: 5}]",
		"technologies: [{name: Diesel Fuel, rp_cost: 5}, {name: Zeppelins, rp_cost: 50, rank: 1}]"))
	g.Post("Vell", "Library in 2\nResearch Diesel Fuel")
	o := g.orders("Orm", "Deploy 1 in 21\nResearch Zeppelins")
	expectResults(t, o, "done", "done", "done", "done")
	expectReport(t, o, "Orm joins the game", "Vell completes Diesel Fuel", "armies attack at +1", "Diesel Fuel rp_cost 80 → 5")
	expect(t, g.world().land(g.nation("Orm")), []Place{"18", "19", "20", "21", "22"})
	expect(t, g.standing("20"), []string{academy, fortifications, factory})

	g.Edit(Ruleset, ring(32, 1, vell(""), fresh("Orm", "Republic, Tiny, Medieval", 20, ""), fresh("Tarn", "Republic, Tiny, Medieval", 12, "")))
	g.set("12 belongs to Vell; the capital of Vell is 12")
	expect(t, g.Preview().Record.Waiting, []string{"another capital for Tarn in game.yaml, since province 12 is not to be had"})
}

func TestNavalCapabilitiesWithoutACoast(t *testing.T) {
	g := newGame(t, fresh("Vell", "Republic, Tiny, Medieval, Naval Capabilities", 5, ""))
	g.Post("Vell", "Fort in 4")
	g.Answer("coast-vell", "1 fleet in sea B")
	g.Play()
	expect(t, g.count("Vell", fleet, "B"), 1)
	expect(t, len(g.orders("Vell", "Fort in 6").Record.Questions), 0)
}
