package consume

import (
	"cmp"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
)

// yard is the position of the worked examples.
const yard = `
rules: consume
gm: [GM]
opens: 2026-03-02 09:00
deadline: 2026-03-08 20:00
settings:
  vote_tie: earliest
entity:
  resources: {scrap: 2}
  units:
    - name: Drone
      position: 0
      stats: {St: 30, Wg: 10, Str: 5, Agi: 4, Dex: 3, Int: 2, Pow: 1}
      weapons:
        - {name: blade, damage: 6, type: edge, bleed: 2, bleed_turns: 3}
        - {name: gun, damage: 7, type: shot, range: 20, dex: 3}
others:
  units:
    - name: Guard
      position: 10
      stats: {St: 20, Wg: 5, Str: 3, Agi: 3, Dex: 4, Int: 2, Pow: 0}
      stance: dodge
      weapons:
        - {name: baton, damage: 4}
      parts:
        - {name: head, coverage: 2}
        - {name: torso, coverage: 10}
        - {name: arm, coverage: 4, health: 6, weapon: baton}
        - {name: legs, coverage: 4}
      armour:
        - {name: vest, block: 3, durability: 10, covers: torso}
`

// Changes to the yard, as old and new text.
var (
	inMelee = []string{"position: 10", "position: 2"}
	noVest  = []string{"durability: 10", "durability: 0"}
	armed   = []string{"- {name: baton, damage: 4}", "- {name: baton, damage: 4}\n        - {name: pistol, damage: 5, range: 30}"}
)

func setting(line string) []string { return []string{"vote_tie: earliest", line} }

func sevenIs(damageType, result string) []string {
	return setting("hit_table: {" + damageType + ": [fumble, miss, miss, miss, miss, hit, " + result + ", hit, hit, crit]}")
}

type game struct {
	*coretest.Table
	t *testing.T
}

func newGame(t *testing.T, changes ...[]string) game {
	t.Helper()
	text := yard
	for _, change := range changes {
		if !strings.Contains(text, change[0]) {
			t.Fatalf("the yard has no %q", change[0])
		}
		text = strings.Replace(text, change[0], change[1], 1)
	}
	return game{coretest.New(t, Ruleset, text), t}
}

// turn plays a plan and the GM's orders with exactly these dice.
func (g game) turn(plan, others string, faces ...int) outcome {
	g.t.Helper()
	if plan != "" {
		g.Post("Ann", "[X] "+strings.ReplaceAll(plan, "; ", "\n[X] "))
	}
	if others != "" {
		g.Overrule(core.Overrule{Verb: core.AddOrder, Side: "Others", Text: strings.ReplaceAll(others, "; ", "\n")})
	}
	if len(faces) == 0 {
		g.Input.Script = &coretest.Script{T: g.t}
		defer func() { g.Input.Script = nil }()
	}
	return outcome{g.Play(faces...), g.t}
}

func (g game) grant(side, text string) {
	g.Overrule(core.Overrule{Verb: core.GrantEffect, Side: side, Text: text})
}

type outcome struct {
	*core.Outcome
	t *testing.T
}

func (o outcome) world() *World { return o.State.World.(*World) }

// all is everything that the GM can read of the turn and the position after it.
func (o outcome) all() string {
	text := coretest.Text(o.State.Show())
	for _, e := range o.Record.Events {
		text += "\n" + e.Text
	}
	for _, order := range o.Record.Orders {
		text += "\n" + cmp.Or(order.Reading, order.Source) + " => " + string(order.Result) + " " + order.Rule + " " + order.Why
	}
	return text
}

func (o outcome) st(unit string, want int) outcome {
	o.t.Helper()
	if got := o.world().unit(unit).now()[St]; got != want {
		o.t.Errorf("%s has St %d, want %d\n%s", unit, got, want, o.all())
	}
	return o
}

func (o outcome) says(parts ...string) outcome {
	o.t.Helper()
	for _, part := range parts {
		if !strings.Contains(o.all(), part) {
			o.t.Errorf("no %q in:\n%s", part, o.all())
		}
	}
	return o
}

func votes(g game, posts ...string) outcome {
	for _, p := range posts {
		author, text, _ := strings.Cut(p, ": ")
		g.Post(author, text)
	}
	return outcome{g.Preview(), g.t}
}

var fourVotes = []string{"A: Plan X: dodge left", "B: Plan Y: dodge right", "C: +1 to A", "D: [X] Plan Y"}

func TestExample1Votes(t *testing.T) {
	votes(newGame(t), append(fourVotes, "C: Changing my vote to Y")...).says("3 votes: Plan Y", "1 vote: Plan X", "Drone dodges right => done")
}

func TestExample2Tie(t *testing.T) {
	votes(newGame(t), fourVotes...).says("2 votes: Plan Y", "2 votes: Plan X", "“Plan X” wins, since it was proposed first", "Drone dodges left => done")
}

func TestExample3Speed(t *testing.T) {
	newGame(t).turn("Back off 50", "").says("Drone moves 10, from 0 to -10")
	newGame(t, []string{"Wg: 10, Str: 5, Agi: 4", "Wg: 15, Str: 5, Agi: 2"}).turn("Back off 1", "").says("Moves up to 0", "refused C-10")
}

func TestExample4Hit(t *testing.T) {
	newGame(t).turn("Shoot the guard", "", 7, 12).st("Guard", 16).says("torso takes 4", "Durability 7")
	newGame(t, []string{"durability: 10", "durability: 2"}).turn("Shoot the guard", "", 7, 12).st("Guard", 15).says("vest blocks 2 and is broken")
}

func TestExample5Moved(t *testing.T) {
	newGame(t).turn("Advance 1; Shoot the guard", "", 7).st("Guard", 20).says("row 5: a miss")
}

func TestExample6Penalties(t *testing.T) {
	newGame(t, []string{"dex: 3", "dex: 5"}).turn("Advance 1; Shoot the guard in the head", "", 10).st("Guard", 20).says("row 4: a miss")
}

func TestExample7Aimed(t *testing.T) {
	newGame(t).turn("Shoot the guard's arm", "", 8).st("Guard", 13).
		says("row 6", "arm takes 7", "The arm is disabled, and the baton is lost", "Str 3, Agi 3, Dex 3 (normally 4), Int 2")
}

func TestExample8Crit(t *testing.T) {
	newGame(t).turn("Shoot the guard", "", 10, 5, 2, 2).st("Guard", 2).
		says("makes 21", "takes 18", "Str 0 (normally 3), Agi 0 (normally 3), Dex 0 (normally 4), Int 0 (normally 2), Pow 0")
}

func TestExample9ShortCrit(t *testing.T) {
	newGame(t).turn("Shoot the guard", "", 10, 5, 2, 1).st("Guard", 9).
		says("takes 11", "Str 1 (normally 3), Agi 2 (normally 3), Dex 2 (normally 4), Int 2,")
}

func TestExample10Fumble(t *testing.T) {
	newGame(t).turn("Shoot the guard", "", 1).st("Drone", 27).st("Guard", 20)
}

func TestExample11Pierce(t *testing.T) {
	newGame(t, sevenIs("shot", "armour pierce")).turn("Shoot the guard", "", 7, 12).st("Guard", 13).says("Durability 7")
}

func TestExample12Maim(t *testing.T) {
	newGame(t, inMelee, sevenIs("edge", "maim")).turn("Stab the guard", "", 7, 1, 14).st("Guard", 14).says("arm is maimed for 12")
	newGame(t, inMelee, sevenIs("edge", "maim")).turn("Stab the guard", "", 7, 1, 5).st("Guard", 17).says("torso takes 3")
}

func TestExample13BleedAndDaze(t *testing.T) {
	g := newGame(t, inMelee, sevenIs("edge", "bleed"))
	g.turn("Stab the guard", "", 7, 1, 5).st("Guard", 15) // 3 from the blade, 2 from the wound
	g.turn("", "").st("Guard", 13)
	g.turn("", "").st("Guard", 11)
	g.turn("", "").st("Guard", 11)

	g = newGame(t, armed, sevenIs("default", "daze"))
	g.turn("", "Guard shoots Drone", 7)
	g.turn("Shoot the guard", "", 6).says("-1 for the daze, row 5: a miss")
	g.turn("Shoot the guard", "", 6, 12).st("Guard", 16)
}

var twelveAway = []string{"position: 10", "position: 12"}

func TestExample14Charge(t *testing.T) {
	newGame(t, twelveAway).turn("Charge the guard", "", 7, 5, 6, 2, 8, 3, 4).st("Guard", 7).
		says("It covers 10, and ends 2 away", "making 5 against 9", "takes 13")
}

func TestExample15ShortCharge(t *testing.T) {
	newGame(t, twelveAway, armed).turn("Charge the guard", "Guard shoots Drone", 3, 4, 5, 2, 2).st("Guard", 20).st("Drone", 25).
		says("It covers 4", "no attack", "row 6: a hit")
	newGame(t, inMelee).turn("Charge the guard", "").says("refused C-12")
}

func TestExample16Slam(t *testing.T) {
	newGame(t, inMelee, noVest).turn("Slam the guard", "", 8, 1, 5).st("Guard", 8).st("Drone", 30)
	newGame(t, []string{"position: 10", "position: 4"}, []string{"St: 20", "St: 100"}, noVest).
		turn("Charge and slam the guard", "", 5, 5, 5, 5, 8, 1, 5).st("Guard", 52).st("Drone", 30)
	newGame(t, inMelee, noVest).turn("", "Guard slams Drone", 8, 1).st("Drone", 30).st("Guard", 8)
}

func TestExample17SlamRounding(t *testing.T) {
	newGame(t, []string{"position: 10", "position: 3"}, []string{"Wg: 10, Str: 5", "Wg: 7, Str: 2"}, []string{"Wg: 5, Str: 3", "Wg: 6, Str: 1"}, noVest).
		turn("Charge and slam the guard", "", 2, 9, 5, 5, 5, 5, 8, 1, 5). // from 3 away, the Guard first has a free attack
		st("Guard", 7).st("Drone", 27).says("13.2, makes 13")
}

func TestExample18Dodge(t *testing.T) {
	newGame(t, inMelee).turn("Stab the guard", "", 7, 6).st("Guard", 20).says("making 8 against 8, and succeeds", "Drone is 2 from Guard")
	newGame(t, inMelee, []string{"stance: dodge", "stance: dodge away"}).turn("Stab the guard", "", 7, 6).says("slips 6 away, to 8")
	newGame(t, inMelee).turn("Stab the guard", "", 10, 10, 5, 1).st("Guard", 17).says("making 12 against 11, but a 10 always hits", "Row 10")
}

var parrying = []string{"stance: dodge", "stance: parry with the arm"}

func TestExample19ParryFails(t *testing.T) {
	newGame(t, inMelee, parrying).turn("Stab the guard", "", 7, 5).st("Guard", 14).says("making 9 against 12", "arm takes 6", "arm is disabled")
}

func TestExample20ParryHolds(t *testing.T) {
	newGame(t, inMelee, parrying).turn("Stab the guard", "", 6, 8, 7).st("Guard", 17).st("Drone", 26).says("making 12 against 11", "arm takes 3")
}
