package provinces

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
	"turnpost/parser/post"
)

const small = `rules: provinces
gm: [GM]
deadline: 2026-03-08 20:00
map:
  provinces: 8
  land:
    1: 2, 3
    2: [3, 4]
    5: 4 6
  passes: [6-7]
  crossings: 7 - 8
  seas:
    North Sea: 1 8 B
    B: 7, North Sea
  at: {1: 10 20}
nations:
  - name: Vell
    government: Republic
    traits: [Tiny, Normal]
    capital: 2
    provinces: 1 3 4 5
`

func TestMistakesAreNamedAtTheirLine(t *testing.T) {
	open(t, small)
	for _, c := range [][3]string{
		{"5: 4 6", "5: 4 66", `game.yaml:9: "66" is not on the map, whose provinces are 1 to 8 and whose seas are B and North Sea`},
		{"5: 4 6", "5: 4 5 6", "game.yaml:9: province 5 is linked to itself"},
		{"5: 4 6", "5: 4 6 B", "game.yaml:9: B is a sea, and a province is needed here"},
		{"5: 4 6", "5: 6", ""},
		{"[6-7]", "[6-7, 5-6]", "game.yaml:10: 5 and 6 are joined both by land and by pass; keep one"},
		{"[6-7]", "[6]", `game.yaml:10: "6" is not a pass; write its two provinces with a dash between, such as 4-5`},
		{"provinces: 8", "provinces: 9", "game.yaml:5: no chain of links leads from province 1 to 9"},
		{"B: 7,", "B: 7, C,", `game.yaml:14: "C" is not on the map`},
		{"10 20", "north", "game.yaml:15: at: 1: write two numbers"},
		{"Normal]", "Normal, Agressive]", `game.yaml:19: Vell: there is no government or trait "Agressive"; did you mean "Aggressive"?`},
		{"capital: 2", "capital: 8", "game.yaml:20: Vell's capital needs at least 2 adjacent provinces (P-4)"},
		{"1 3 4 5", "1 3 4", "game.yaml:21: Vell's size gives it 5 provinces, capital included (P-5), but 4 are listed"},
		{"1 3 4 5", "1 3 4 5\n    armies: {6: 1}", "game.yaml:22: Vell has armies in province 6, which is neither"},
		{"1 3 4 5", "1 3 4 5\n    improvements: {3: Port}", "game.yaml:22: a Port needs a coast"},
		{"1 3 4 5", "1 3 4 5\n    effects: [+1 luck]", `game.yaml:22: "+1 luck" is not an effect`},
		{"1 3 4 5", "1 3 4 5\n  - {name: Orm, non_player: true, capital: 5}", "game.yaml:22: province 5 is given to both Vell and Orm"},
		{"1 3 4 5", "1 3 4 5\nrelations: [{kind: war, between: [Vell, Orn]}]", `game.yaml:22: there is no nation "Orn"`},
		{"1 3 4 5", "1 3 4 5\ntechnologies: [{name: Radr, rp: 1}]", `game.yaml:22: Radr is not a standard technology; did you mean "Radar"?`},
		{"1 3 4 5", "1 3 4 5\ntechnologies: [{name: Primitive Radio, needs: Radar}]", "game.yaml:22: Primitive Radio can never be researched"},
	} {
		_, err := core.Open("game.yaml", []byte(strings.Replace(small, c[0], c[1], 1)), Ruleset)
		if (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q:\n got %v\nwant %s", c[1], err, c[2])
		}
	}
}

func TestTheOpeningDraw(t *testing.T) {
	yaml := strings.Replace(ring(32, 0,
		fresh("Vell", "Republic, Medium, Developed, Military Traditions, Naval Capabilities", 22, "provinces: 20 21 23 24 25 26"),
		"  - {name: Orm, non_player: true, capital: 1, provinces: 2 3}"), "  populous: []\n", "", 1)
	g := rolled(t, yaml, 1, 1, 19, 19, 26, 25 /* Railroads */, 2, 2, 1, 1 /* Academies */, 1, 5 /* HQ, Port */, 2, 2)
	w := g.world()
	expect(t, w.where(func(p *Province) bool { return p.Populous }), []Place{"2", "3", "23", "24", "31", "32"})
	sites := func(improvement string) string { return listed(w.sites(g.nation("Vell"), improvement)) }
	expect(t, lists.Map([]string{railroad, academy, headquarters, port}, sites), []string{"20, 21, 22, 23 and 24", "20, 22 and 26", "23", "26"})
	expect(t, g.count("Vell", fleet, "26"), 1)
	expect(t, g.nation("Orm").describeForces(army), "3 (3 in 1)")
	expect(t, g.standing("1"), []string{academy, fortifications})
}

func TestOneSheetChangesNoOtherDraw(t *testing.T) {
	draw := func(first string) []Place {
		g := newGame(t, fresh("Orm", "Republic, Tiny, "+first, 5, ""), fresh("Vell", "Republic, Huge, Urbanized", 20, ""))
		return append(g.world().sites(g.nation("Vell"), academy), g.world().sites(g.nation("Vell"), railroad)...)
	}
	expect(t, draw("Medieval"), draw("Developed"))
}

func TestSheets(t *testing.T) {
	g := newGame(t, vell(""))
	setup, _ := g.Game.Setup.(*Setup)
	read := func(text string) (core.Sheet, bool) { return setup.Sheet(post.Post{Author: "ann", Body: g.Body(text)}) }
	const head, foot = "[b]Nation Name:[/b] Orm \"the Old\"\nLeader: Queen Ilse\n", "\nCapital: Ormsgate (province 20)\nColor: #AA3300\nHistory: Founded in 1066. Size: vast."
	for _, traits := range []string{
		"Government: Democracy\nTraits: Big, Developed, Small, Enlightened (0 points left)",
		"Traits (5 points): Democracy (3), Big (+1), Developed (1), Small Army (-1) and Enlightened (1)",
		"Government: Democracy\nTraits:\n- Big: 1\n- Developed - 1 point\n- Small -1\n- Enlightened 1\nPoints left: 0",
		"Government: democracy\nSize: Big\nDevelopment: Developed\nArmies: Small\nOther: Enlightened",
	} {
		sheet, _ := read(head + traits + foot)
		expect(t, append(sheet.Problems, sheet.Remarks...), []string{})
		entry, err := sheet.Entry(map[string]string{sheet.Needs[0].ID: "16, 17, 18, 19, 21 22 23 and 24"})
		if err != nil {
			t.Fatal(err)
		}
		added := newGame(t, vell(""), "  - "+strings.ReplaceAll(entry, "\n", "\n    "))
		n := added.nation(`Orm "the Old"`)
		expect(t, append([]string{n.Government, n.Colour, n.Leader, string(n.Capital)}, n.Traits...), []string{"Democracy", "#aa3300", "Queen Ilse", "20", "Big", "Developed", "Small", "Enlightened"})
	}

	sheet, _ := read("Name: Tarn\nGovernment: Monarchy\nTraits: Tiny, Modernized, Wizards (1 left)\nCapital: 3")
	expect(t, sheet.Problems, []string{`There is no government or trait "Wizards".`, "Monarchy and Urbanized exclude each other (P-5).", "No leader is named (P-4).", "Province 3 is already Vell's in game.yaml."})
	expect(t, sheet.Remarks[1], "The player counts 1 left over, but the traits leave 5.")
	if _, err := sheet.Needs[0].Understand("20 21"); err == nil {
		t.Error("too few provinces were accepted")
	}
	if _, ok := read("Research: Radar\nCapital: build a fort"); ok {
		t.Error("orders were taken for a sheet")
	}
}
