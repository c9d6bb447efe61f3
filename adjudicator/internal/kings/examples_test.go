package kings

// The worked examples of the rules that need a campaign.

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

// campaign starts a game on a small map, given the keys of its two kingdoms.
func campaign(t *testing.T, date, ormark, varnia string, more ...string) *coretest.Table {
	t.Helper()
	return coretest.New(t, Ruleset, fmt.Sprintf(`rules: kings
gm: [Herald]
opens: 2026-03-02 09:00
deadline: 2026-03-08 20:00
date: %s
regions:
  - {name: Orm, owner: Ormark, neighbours: [Redmoor, Bay]}
  - {name: Redmoor, neighbours: [Varn]}
  - {name: Varn, owner: Varnia, neighbours: [Bay]}
  - {name: Bay, terrain: sea}
places:
  - {name: Orm, fort_level: 2, population: 4}
  - {name: Quay, region: Orm, port: true}
nations:
  - {name: Ormark, player: Alice, %s}
  - {name: Varnia, player: Bob, %s}
%s`, date, ormark, varnia, strings.Join(more, "\n")))
}

// month plays a turn with Ormark's orders.
func month(g *coretest.Table, orders string) *core.Outcome {
	g.Post("Alice", "Orders:\n"+orders)
	return g.Play()
}

func results(o *core.Outcome) []string {
	return lists.Map(o.Record.Orders, func(o *core.Order) string { return string(o.Result) })
}

// figures gives a unit's Str, upkeep and slots used, or says that it is gone.
func figures(g *coretest.Table, name string) string {
	w := worldOf(g)
	u := w.unitNamed("Ormark", name)
	if u == nil {
		return "gone"
	}
	profile := w.Rules.Profile(u.Kit)
	return strings.TrimSpace(fmt.Sprintf("Str %d, upkeep %s, slots %d %s", profile.Str(), profile.Upkeep, len(u.Upgrades), strings.Join(w.condition(u), ", ")))
}

func stores(g *coretest.Table) string { return worldOf(g).kingdom("Ormark").stores() }

func TestExample01HeavyFoot(t *testing.T) {
	g := campaign(t, "summer 1", "ducats: 7, manpower: 1, access: [Iron]", "ducats: 0")
	month(g, "Raise a regiment in Orm")
	for _, tier := range []string{"I", "II", "III"} {
		month(g, "Give the 1st Foot Heavy "+tier)
	}
	equal(t, "after four months", figures(g, "1st Foot"), "Str 4, upkeep 3.5, slots 1")
	equal(t, "left", stores(g), "0 ducats, 0 manpower")
	equal(t, "waiver used", worldOf(g).kingdom("Ormark").Waived, false)
}

func TestExample02ShipOfTheLine(t *testing.T) {
	g := campaign(t, "summer 1", "ducats: 6, sailors: 4", "ducats: 0")
	month(g, "Build a ship of the line in Orm")
	for range 3 {
		month(g, "none")
	}
	equal(t, "the ship", figures(g, "1st Warship"), "Str 7, upkeep 6, slots 1")
	equal(t, "left", stores(g), "0 ducats, 0 manpower")
}

func TestExample03Guards(t *testing.T) {
	const kingdom = "ducats: 5, manpower: 1, elites: true, characters: [{name: Aldric}]"
	g := campaign(t, "summer 1", kingdom, "ducats: 0")
	equal(t, "two guards", results(month(g, "Hire a personal guard\nHire a personal guard")), []string{"done", "refused"})
	equal(t, "after a basic guard", stores(g), "4 ducats, 1 manpower")

	g = campaign(t, "summer 1", kingdom, "ducats: 0")
	month(g, "Hire an elite personal guard")
	equal(t, "after an elite guard", stores(g), "3 ducats, 0 manpower")
	month(g, "none")
	equal(t, "after two months", figures(g, "Guard"), "Str 2, upkeep 2, slots 0 ready in 1 month")
	month(g, "none")
	equal(t, "after three", figures(g, "Guard"), "Str 2, upkeep 2, slots 0")
}

func TestExample04Waiver(t *testing.T) {
	g := campaign(t, "summer 1", "ducats: 20, manpower: 1, units: [{count: 2, at: Orm}]", "ducats: 0", "settings: {months_per_turn: 3}")
	equal(t, "summer", results(month(g, "Cavalry for the 1st Foot, without horses")), []string{"done"})
	equal(t, "autumn", results(month(g, "Make the 2nd Foot archers")), []string{"refused"})
	month(g, "none")
	equal(t, "spring", results(month(g, "Make the 2nd Foot archers")), []string{"done"})
}

func TestExample05Upkeep(t *testing.T) {
	const kingdom = "ducats: 3.5, characters: [{name: Aldric}], units: [{name: Guard, guard_of: Aldric, at: Orm}, {upgrades: [Heavy II], at: Orm}, {at: Orm}]"
	names := func(g *coretest.Table) string {
		return unitNames(worldOf(g).unitsOf("Ormark")) + ", " + stores(g)
	}
	g := campaign(t, "spring 2", kingdom, "ducats: 0")
	month(g, "none")
	equal(t, "left", names(g), "Guard and 2nd Foot, 1.5 ducats, 0 manpower")

	g = campaign(t, "spring 2", kingdom, "ducats: 0")
	month(g, "Pay upkeep for the 1st Foot first")
	equal(t, "left in the owner's order", names(g), "1st Foot, 0.5 ducats, 0 manpower")
}

// siegeOfOrm plays the first season of Varnia's siege.
func siegeOfOrm(t *testing.T, outside string) *coretest.Table {
	t.Helper()
	g := campaign(t, "summer 1", "ducats: 10, units: [{upgrades: [Cavalry], inside: Orm}, {count: 2, inside: Orm}"+outside+"]", "units: [{count: 3, at: Orm}]", "settings: {months_per_turn: 3}")
	equal(t, "the basic stock", worldOf(g).fort("Orm").Supplies, 8)
	g.Post("Bob", "Surround Orm")
	g.Play()
	equal(t, "after a season", worldOf(g).fort("Orm").Supplies, 1)
	return g
}

func TestExample23Starvation(t *testing.T) {
	g := siegeOfOrm(t, "")
	contains(t, coretest.Report(month(g, "none")), "Orm is 6 supplies short, which would take its morale to -6, so it surrenders.")
	equal(t, "owner", worldOf(g).fort("Orm").Owner, "Varnia")

	g = siegeOfOrm(t, "")
	month(g, "Slaughter the horses\nEat the scraps")
	f := worldOf(g).fort("Orm")
	equal(t, "owner, population and morale", fmt.Sprint(f.Owner, " ", f.Population, f.Siege.Morale), "Ormark 2 -3")
}

func TestExample24Smuggling(t *testing.T) {
	const outside = ", {name: Outriders, upgrades: [Scout], at: Redmoor}, {name: Gull, type: warship, upgrades: [Cargo Hold I], at: Bay}"
	g := siegeOfOrm(t, outside)
	g.Message("Alice", "Scouts bring 5 supplies into Orm")
	contains(t, coretest.Report(g.Play(4)), "Paid 2.5 ducats.", "gets through: Orm has 6 supplies")

	g = siegeOfOrm(t, outside)
	g.Message("Alice", "Run the blockade with the Gull")
	contains(t, coretest.Report(g.Play(3)), "Smuggle 10 supplies", "Paid 5 ducats.", "the goods are lost")
	equal(t, "the ship", figures(g, "Gull"), "Str 1, upkeep 1.25, slots 1")
}

func questions(o *core.Outcome) []string {
	return lists.Map(o.Record.Open(), func(q core.Question) string { return q.ID })
}

func TestExample26Raid(t *testing.T) {
	raid := func(defender string) *coretest.Table {
		g := campaign(t, "summer 1", "units: [{name: Wolves, upgrades: [Raider], at: Redmoor}]", "units: [{at: Varn, upgrades: ["+defender+"]}]")
		g.Message("Alice", "Raid the market at Varn")
		return g
	}
	g := raid("")
	g.Answer("loot", "+3 ducats", 4)
	contains(t, coretest.Report(g.Play(4)), "and get away")
	equal(t, "the loot", stores(g), "3 ducats, 0 manpower")

	caught := raid("").Preview(3)
	contains(t, coretest.Report(caught), "are caught")
	equal(t, "questions", questions(caught), []string{"caught-ormark-varn"})

	met := raid("Scout").Preview()
	equal(t, "rolls", len(met.Record.Dice.Series), 0)
	equal(t, "questions", questions(met), []string{"skirmish-varn"})
}

func note(o *core.Outcome, side string) string {
	doc, _ := core.PrivateNote(o.Record, o.State, side)
	return coretest.Text(doc)
}

func TestExample27Scouting(t *testing.T) {
	g := campaign(t, "summer 1", "units: [{name: Outriders, upgrades: [Scout], at: Redmoor}]", "units: [{count: 2, upgrades: [Scout], at: Varn}]")
	g.Message("Alice", "Scout Varn with the Outriders")
	g.Message("Bob", "Both scouts counter-scout")
	o := g.Preview(4)
	contains(t, note(o, "Ormark"), "The scouting total is 4.")
	lacks(t, coretest.Report(o)+note(o, "Varnia"), "scouting total", "Scout Varn")
	g.Play(1)
	equal(t, "after a natural 1", figures(g, "Outriders"), "gone")
}

func TestExample28Prizes(t *testing.T) {
	g := campaign(t, "summer 1", "units: [{name: Shark, type: warship, upgrades: [Sea Raider, Cargo Hold I], at: Bay}]", "units: [{name: Hulk, type: warship, upgrades: [Heavy Ship I], cargo: 1, at: Bay}]")
	g.Post("Alice", "Attack Varnia")
	g.Post("Bob", "Accept battle")
	g.Answer("skirmish", "Ormark wins; Varnia is destroyed")
	contains(t, coretest.Report(g.Play()), "The wrecks hold 2 Sailors and 1 cargo. Shark takes 2 Sailors.")
	month(g, "Sell both sailors")
	equal(t, "takings", stores(g), "2 ducats, 0 manpower")
}

func TestExample29Secrecy(t *testing.T) {
	g := position(t, "battle")
	g.Message("Alice", "Hold back the Guard\nRound 1: carpe diem\nRound 2: flank")
	g.Message("Bob", "No tactics")
	first := coretest.Report(g.Play(6, 1, 2))
	contains(t, first, "Carpe Diem succeeds")
	lacks(t, first, "Hold Back", "Flank")

	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Redmoor", Text: "draw"})
	last := g.Play()
	contains(t, coretest.Report(last), "Hold Back on Guard")
	lacks(t, coretest.Report(last)+note(last, "Varnia"), "Flank")
}
