package nations

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/parser/post"
)

const nationSheet = `Room for one more?
[b]Nation name:[/b] The "Salt" Throne
[b]Capital:[/b] Brine
[b]Flag:[/b] [img]https://forum.example/flag.png[/img]
[b]Leaders:[/b] Queen Oda
[b]Races:[/b] Humans, crabs
[b]Temperament:[/b] Prickly
[b]Ethics:[/b] Militarist (primary), Xenophobe (secondary)
[b]Government:[/b] Monarchy
[b]Starting policy:[/b] Salt Tax - everybody pays
[b]Climate:[/b] Coastal
[b]Strengths:[/b]
- Hardy: we endure the cold
- Rich
- Good sailors (mostly)
[b]Weaknesses:[/b] Slow, Proud
[b]Anthem:[/b] Sea shanties

[b]Unit 1[/b]
Name: Crab Guard
Type: Infantry
Atk: 0
Def: 1
Preferred target: Infantry
Traits: Shell

[b]Unit 2:[/b] Gull Riders
Type: Light
Atk/Def: 1/0
Traits: Swoop
[b]History:[/b] Long.`

func (g *game) sheet(bbcode string) (core.Sheet, bool) {
	s, _ := g.Game.Setup.(*setup)
	return s.Sheet(post.Post{Author: "newcomer", Body: g.Body(bbcode)})
}

func TestASheetBecomesANation(t *testing.T) {
	g := scenario{}.start(t)
	sheet, _ := g.sheet(nationSheet)
	same(t, "problems", sheet.Problems, nil)
	same(t, "needs", len(sheet.Needs), 1+2+1+3+2)
	for tile, want := range map[string]string{"A1": "Ash already stands", "G7": "needs land", "B6": "has a deposit", "here": "is not a tile", "d5": "<nil>"} {
		_, err := sheet.Needs[0].Understand(tile)
		contains(t, fmt.Sprint(err), want)
	}
	entry, err := sheet.Entry(map[string]string{sheet.Needs[0].ID: "d5", sheet.Needs[1].ID: "+1 Atk for Crab Guard; +3 resources", sheet.Needs[2].ID: "nothing"})
	same(t, "the error", err, nil)
	yaml, err := config.Append([]byte(scenario{}.yaml()), []string{sheet.List}, entry)
	same(t, "the error", err, nil)
	g.Edit(Ruleset, string(yaml))
	g.play()
	g.wantUnits(`The "Salt" Throne`, "1 Crab Guard and 1 unit of Gull Riders at D5")
	g.wantStocks(`The "Salt" Throne`, 18, 12)
	g.wantAsked("policy", "strength", "strength", "strength", "weakness", "weakness")
	g.wantReport("Policies: Salt Tax", "Strengths: Hardy; Rich; Good sailors", "+1 Atk for Crab Guard (Militarist)")
}

func TestWhatIsWrongWithASheet(t *testing.T) {
	g := scenario{}.start(t)
	for _, c := range [][3]string{
		{"Xenophobe", "Peaceful", "are opposites"},
		{"Xenophobe", "Militarist", "must differ"},
		{"Xenophobe", "Grumpy", "needs a primary and a secondary ethic"},
		{"[b]Climate:[/b] Coastal\n", "", "does not give the nation's climate"},
		{"- Rich\n", "", "gives 2 strengths"},
		{"Type: Light", "Type: Armour", "must be Infantry or Light"},
		{"Atk: 0", "Atk: 2", "spends 3 points"},
		{"Brine", "Ash", "already has a settlement called Ash"},
	} {
		sheet, _ := g.sheet(strings.Replace(nationSheet, c[0], c[1], 1))
		contains(t, fmt.Sprint(sheet.Problems), c[2])
	}
	_, found := g.sheet("Orders:\nResearch: Farming\nGovernment: we become a republic")
	same(t, "an order post is a sheet", found, false)
}

func TestAFaultySheetCanBeLetIn(t *testing.T) {
	const head = "Nation: Gnomes\nCapital: Burrow\nLeader: Pim\nStrengths:\n- Clever\n- Rich\nUnit 1: Riflegnomes (Infantry, +1 Atk, trait: Volley)\nEthics: "
	for ethics, kept := range map[string]string{
		"Materialist / Egalitarian": `{name: "Egalitarian"}`, "Militarist, Peaceful": `"ethics": "Militarist, Peaceful"`, "Nice": `"ethics": "Nice"`,
	} {
		g := scenario{}.start(t)
		sheet, _ := g.sheet(head + ethics)
		contains(t, strings.Join(sheet.Problems, " "), "(N-3)")
		contains(t, strings.Join(sheet.Summary, " "), "Strengths: Clever; Rich")
		entry, err := sheet.Entry(map[string]string{"capital-gnomes": "D5"})
		same(t, "the error", err, nil)
		contains(t, entry, kept, `traits: ["Volley"]`)
		g.Edit(Ruleset, scenario{}.yaml()+"  - "+strings.ReplaceAll(entry, "\n", "\n    "))
	}
}
