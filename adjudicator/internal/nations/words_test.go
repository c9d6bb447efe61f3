package nations

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

func TestEffectsInPlainWords(t *testing.T) {
	g := scenario{}.start(t)
	l := g.world().view(g.nation("Alder"), 1).lexicon()
	for typed, want := range map[string]string{
		"+5 resources":       "+5 resources once",
		"lose 3 population":  "-3 population once",
		"2 resources a turn": "+2 resources each turn",
		"−1 income":          "-1 resource each turn",
		"+2 population per settlement for 3 turns": "+2 population per settlement each turn for 3 turns",
		"+2 population per settlement, once":       "+2 population per settlement once",
		"+1 resource on every route":               "+1 resource per route each turn",
		"+1/+1 for all units this turn":            "+1 Atk for all units for 1 turn; +1 Def for all units for 1 turn",
		"0/+1 for cavalry":                         "+1 Def for Light",
		"Foot get +1 HP":                           "+1 HP for Foot",
		"Infantry: +1 Atk":                         "+1 Atk for Infantry",
		"+1 attacks for unit 2":                    "+1 Attacks for unit 2",
		"save 9+ for magic infantry against Birch": "Save 9+ for magic Infantry against Birch",
		"+1 Def for light vs magic":                "+1 Def for Light against magic",
		"-1 movement for armor":                    "-1 Movement for Armour",
		"+2 defence in Ash":                        "+2 defence for Ash",
		"+1 settlement defense":                    "+1 defence for all settlements",
		"research costs 1 less":                    "research costs 1 less",
		"buildings are 2 cheaper":                  "structures cost 2 less",
		"all projects take 1 turn longer":          "all projects take 1 turn longer",
		"research is 1 turn faster for 2 turns":    "research takes 1 turn less for 2 turns",
		"they find 5 resources and a free Horse":   "+5 resources once; add 1 Horse",
		"+5 res & +2 pop":                          "+5 resources once; +2 population once",
		"can recruit 2 units per action":           "2 units per Recruit",
		"trade routes give +1 resource":            "+1 resource per route each turn",
		"+1 Atk and +1 Def for infantry":           "+1 Atk for Infantry; +1 Def for Infantry",
		"Foot: +1 Atk, +1 Def":                     "+1 Atk for Foot; +1 Def for Foot",
		"+1 Atk for infantry and light":            "+1 Atk for Infantry; +1 Atk for Light",
		"+2 defence to the capital":                "+2 defence for Ash",
		"2 free Foot in Ash":                       "add 2 Foot at A1",
		"1 unit of Foot is killed":                 "remove 1 Foot",
		"one extra action for 2 turns":             "+1 action for 2 turns",
		"lose 1 action":                            "-1 action",
		"an extra action":                          "+1 action",
		"recruit 2 units at once":                  "2 units per Recruit",
		"2 Horse at C3":                            "add 2 Horse at C3",
		"remove a Foot from A1":                    "remove 1 Foot at A1",
		"hidden iron at D4":                        "hidden iron deposit at D4",
		"unlock rifling":                           "unlock Rifling",
		"secret note: the well, alas, is cursed":   `secret note "the well, alas, is cursed"`,
		"Feast: +2 resources and -1 population":    "+2 resources once; -1 population once",
		"nothing":                                  "no effect",
	} {
		echo, err := l.understand(typed)
		same(t, typed, fmt.Sprint(echo, err), want+"<nil>")
		again, err := l.understand(want)
		same(t, want+", read again", fmt.Sprint(again, err), want+"<nil>")
	}
	for typed, want := range map[string]string{
		"+1 Atk":                                    "say which units get it",
		"+1 attack for infantry":                    `write "Atk"`,
		"+2 resources if they win":                  `"if they win" was not understood`,
		"+2 resources per Foot":                     "was not understood",
		"research costs 3":                          "more or less",
		"+1 save for infantry":                      "the roll needed",
		"iron deposit":                              "needs a tile",
		"add 1 Foot at Z99":                         "off the map",
		"add 1 Foot for 2 turns":                    "happens once",
		"+1 resource and +1 population for 3 turns": "how long each part lasts",
		"Secret: +2 resources":                      "was not understood",
		"4 actions":                                 "not the total",
		"+2 resources permanently":                  `"once" or "each turn"`,
		"lose 5 resources and 2 population":         "gained or lost",
		"+1 Atk and +1 Def for Foot against light":  "say which units get it",
		"much glory":                                "effects are written like",
	} {
		_, err := l.understand(typed)
		contains(t, fmt.Sprint(typed, ": ", err), want)
	}
}

var toMend = scenario{
	turn:  5,
	alder: army("2 Foot H1", "3 Horse D4") + "sieges: [{settlement: Bay, since: 4}]\nprojects: [{research: Rifling, turns_left: 3}, {upgrade: Ash, turns_left: 2}]\npolicy: [{name: Tithe, effects: []}]",
	birch: army("1 Foot H1") + "camps: [C1]\nhas: [Armory]\nsettlements: {name: King's Rest, tile: E4}",
	cedar: "routes: [Birch]",
}

func TestCorrections(t *testing.T) {
	for typed, want := range map[string]string{
		"C4 is water":                                "now has terrain at C4 (water)",
		"C4 should be a mountain":                    "now has terrain at C4 (impassable)",
		"move Alder's Horse to D5":                   "3 Horse D4 → D5",
		"remove all of Alder's Horse":                "no longer has 3 Horse (D4)",
		"finish Alder's Rifling":                     "due in turn 7 → due in turn 5",
		"the siege of Bay has 2 turns left":          "to fall in turn 6",
		"the siege of Bay falls this turn":           "to fall in turn 5",
		"Alder's government is Republic":             "now has government (Republic)",
		"Alder buys iron from Birch for 3 a turn":    "Birch: now has a route with Alder (sells iron for 3 a turn)",
		"G7 is land":                                 "no longer has terrain at G7",
		"gold at C5":                                 "now has a deposit at C5 (gold)",
		"no deposit at D1":                           "no longer has a deposit at D1",
		"reveal the deposit at B6":                   "now has a deposit at B6 (gold)",
		"Alder has 20 resources":                     "Alder: resources 10 → 20",
		"set Birch's population to 3":                "Birch: population 10 → 3",
		"King's Rest belongs to Alder":               "Alder: now has King's Rest",
		"the camp at C1 belongs to Cedar":            "Cedar: now has a camp at C1",
		"remove the camp at C1":                      "Birch: no longer has a camp at C1",
		"King's Rest is a level 3 military outpost":  "→ E4, level 3 Military Outpost, defence 5",
		"move King's Rest to E5":                     "→ E5, level 1",
		`rename Bay to "New Bay"`:                    "Alder: now has a siege of New Bay",
		"remove King's Rest":                         "Birch: no longer has King's Rest",
		`Cedar has a port city "Quay" at G6`:         "Cedar: now has Quay (G6, level 1 Port City",
		"Alder's Rifling is due in turn 5":           "due in turn 7 → due in turn 5",
		"Alder's upgrade of Ash has 4 turns left":    "due in turn 6 → due in turn 8",
		"cancel Alder's Rifling":                     "no longer has work on Rifling",
		"Alder has Rifling":                          "Alder: now has Rifling (finished)",
		"Birch loses Armory":                         "Birch: no longer has Armory",
		"Alder's siege of Bay began in turn 2":       "→ declared in turn 2",
		"the siege of Bay falls in turn 6":           "→ declared in turn 1, to fall in turn 6",
		"lift Alder's siege of Bay":                  "no longer has a siege of Bay",
		"move 2 of Alder's Horse from D4 to B7":      "2 Horse D4 → B7",
		"move 2 of Alder's Horse to B7 from D4":      "2 Horse D4 → B7",
		"add 2 Foot to Cedar at B7":                  "Cedar: now has 2 Foot (B7)",
		"remove 1 of Alder's Horse":                  "no longer has 1 Horse (D4)",
		"Alder has met Cedar":                        "Cedar: now has contact with Alder",
		"open a trade route between Alder and Cedar": "Cedar: now has a route with Alder",
		"end the route between Birch and Cedar":      "Birch: no longer has a route with Cedar",
		"end Alder's policy Tithe":                   "no longer has the policy Tithe",
	} {
		g := toMend.start(t)
		g.correct(typed)
		mended, err := g.Game.Current(g.Input)
		if err != nil {
			t.Fatal(err)
		}
		contains(t, fmt.Sprint(typed, ": ", core.Diff(g.Input.State, mended)), want)
	}
	for typed, want := range map[string]string{
		"remove Alder's Horse":                 "say how many",
		"Birch sells iron to Alder":            "give the price",
		"A1 is water":                          "Alder has built at A1",
		"D4 is impassable":                     "move them first",
		"iron at A1":                           "none may stand on a deposit",
		"Alder has +5 resources":               "rule grant",
		"Ash is level 9":                       "runs from 1 to 5",
		"Alder's Rifling is due in turn 2":     "the earliest",
		"move 9 of Alder's Horse to B7":        "has 3 Horse, not 9",
		"Cedar's siege of Bay began in turn 2": "needs units at H1",
		"Bay belongs to Nowhere":               "corrections are written like",
	} {
		g := toMend.start(t)
		g.correct(typed)
		_, err := g.Game.Play(g.Input)
		contains(t, fmt.Sprint(typed, ": ", err), want)
	}
}

func TestMistakesInGameYAML(t *testing.T) {
	for keys, want := range map[string]string{
		army("1 Hors B2"):                                        `Alder has no design "Hors"; did you mean "Horse"?`,
		army("1 Foot Z2"):                                        "Z2 is off the map, which runs from A1 to H8",
		army("1 Foot G7"):                                        "G7 is water, which Infantry cannot enter",
		"units: [{design: Foot, tile: north}]":                   `"north" is not a tile`,
		"has: [Armoury]":                                         `did you mean "Armory"?`,
		"met: [Brich]":                                           `did you mean "Birch"?`,
		"camps: [B6]":                                            "a camp needs a known deposit",
		"projects: [{research: Farming}]":                        "needs turns_left",
		"projects: [{research: Keep, turns_left: 1}]":            `write "structure: Keep"`,
		"routes: [{with: Birch, price: 3}]":                      "a price needs something to pay for",
		"sieges: [Bay]":                                          "Alder has no unit at H1",
		"ethics: [Militarist, Peaceful]":                         "are opposites",
		"effects: [{income: resources}]":                         "needs an amount",
		"effects: [{unit_stat: atk, amount: 1, type: infantri}]": `did you mean "Infantry"?`,
		`effects: ["+2 glory"]`:                                  "effects are written like",
		"resorces: 3":                                            `did you mean "resources"?`,
		"settlements: {name: Elm, tile: C1}":                     "C1 has a deposit",
		"settlements: {name: Elm, tile: A1}":                     "Ash already stands at A1",
		"settlements: {name: ash, tile: B2}":                     "already has a settlement called ash",
		"settlements: {name: Elm, tile: B2, type: port}":         "must touch water",
		"settlements: {name: Elm}":                               "needs a tile",
		"designs: {name: Elf}":                                   "needs a unit type; use Infantry, Light, Armour or Aerial",
	} {
		text := scenario{alder: keys}.yaml()
		_, err := core.Open("game.yaml", []byte(text), Ruleset)
		_, value, _ := strings.Cut(strings.TrimSpace(keys), ": ")
		line := 1 + strings.Count(text[:strings.LastIndex(text[:strings.Index(text, "name: Birch")], value)], "\n")
		contains(t, fmt.Sprint(err), fmt.Sprintf("game.yaml:%d: ", line), want)
	}
}

func TestTerrainDrawnInRows(t *testing.T) {
	const head = "rules: nations\ngm: GM\ndeadline: 2026-03-08 20:00\nmap:\n  terrain: |\n    #..\n"
	game, err := core.Open("game.yaml", []byte(head+"    . ~ ~\n"), Ruleset)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := game.Setup.(*setup)
	same(t, "the rows", s.board.Terrain, []string{"#..", ".~~"})
	for row, want := range map[string]string{".w.": `game.yaml:7: row 2 of the terrain has "w"`, "..": "game.yaml:7: row 2 of the terrain has 2 tiles"} {
		_, err := core.Open("game.yaml", []byte(head+"    "+row+"\n"), Ruleset)
		contains(t, fmt.Sprint(err), want)
	}
}

func TestRuleDataCanBeChanged(t *testing.T) {
	g := scenario{top: `unit_types: [{name: infantry, resources: 3}]
costs: {levels: [{level: 1, resources: 1}], upgrade: {turns: 1}}
settlement_types: [{name: standard, growth: 7}]
minerals: [{name: iron, effects: ["+4 resources each turn"]}]`, alder: "camps: [C1]"}.start(t)
	g.order("Alder", "Recruit 1 Foot in Ash", "Build an Armory in Ash", "Upgrade Ash")
	g.play()
	g.wantStocks("Alder", 10-3-1-5+5+4, 17)
	same(t, "Ash's level", g.nation("Alder").capital().Level, 2)
}

// Whatever the GM types is either refused or said back in words that mean the same.
func FuzzEffectsAndCorrections(f *testing.F) {
	for _, seed := range []string{
		"+1 Atk and +1 Def for infantry and light for 2 turns", "they find 5 resources and a free Horse in Ash", "research takes 1 turn less; 4 actions",
		"move all of Alder's Horse from D4 to D5", "the siege of Bay has 2 turns left", "Alder buys iron from Birch for 3 a turn", `Alder's religion is "Ember"`,
	} {
		f.Add(seed)
	}
	table := coretest.New(f, Ruleset, toMend.yaml())
	f.Fuzz(func(t *testing.T, typed string) {
		state, err := table.Game.Current(table.Input)
		if err != nil {
			t.Fatal(err)
		}
		w, _ := state.World.(*world)
		l := w.view(w.byName["Alder"], 5).lexicon()
		if read, err := l.read(typed); err == nil && lists.Locate(read, func(e effect) bool { return e.Kind == noteEffect }) == nil {
			again, err := l.understand(listEffects(read))
			same(t, typed, fmt.Sprint(again, err), listEffects(read)+"<nil>")
		}
		if events, err := w.Correct(core.NewTurn(5, nil, core.Rulings{}), typed); err == nil && events[0].Text == "" {
			t.Errorf("%q is taken without a word", typed)
		}
	})
}
