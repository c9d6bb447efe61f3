package consume

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"strings"
	"testing"
	"time"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
)

func TestFreeAttacks(t *testing.T) {
	// One free attack, though the Drone starts to move twice within reach.
	newGame(t, inMelee).turn("Back off 1; Back off 5", "", 8, 1).st("Drone", 26).says("Guard gets a free attack", "Drone is 8 from Guard")
	newGame(t).turn("Walk up to the guard", "").says("Drone is 3 from Guard")
	newGame(t, setting("free_attack_on_entry: true")).turn("Walk up to the guard", "", 8, 1).st("Drone", 26)
	newGame(t, inMelee, []string{"St: 30", "St: 4"}).turn("Back off 5", "", 8, 1).says("Drone is destroyed", "refused C-16")
}

func TestOneMoveThenOneAttack(t *testing.T) {
	newGame(t).turn("Shoot the guard; Back off 2; Shoot the guard again", "", 3).says("must move first", "its one attack")
	newGame(t).turn("Advance 1; Charge the guard", "").says("a charge replaces the move")
	newGame(t).turn("Charge the guard with the gun", "").says("cannot end in a ranged attack")
	newGame(t).turn("Stab the guard", "").says("melee reaches only 3")
	newGame(t, []string{"range: 20", "range: 9"}).turn("Shoot the guard", "").says("out of range")
	newGame(t).turn("Back off 6; Back off 6", "").says("It could go only 4", "Drone is 20 from Guard")
}

func TestPenaltiesNeverMakeAFumble(t *testing.T) {
	newGame(t).turn("Advance 1; Shoot the guard in the head", "", 2).st("Drone", 30).says("row 2: a miss")
}

func TestAChargerIsOpenUntilItsNextTurn(t *testing.T) {
	g := newGame(t, []string{"position: 10", "position: 20"})
	g.turn("", "Guard charges Drone", 2, 2, 2)
	g.turn("Shoot the guard", "", 1, 12).st("Guard", 16).st("Drone", 30) // C-12 lifts even a natural 1
	g.turn("Shoot the guard", "", 2).st("Guard", 16)
}

func TestShotsInMeleeCanBeDodged(t *testing.T) {
	newGame(t, inMelee).turn("Shoot the guard", "", 7, 9).st("Guard", 20).says("Dodged")
}

func TestANaturalTenAgainstADodgeReadsRowSix(t *testing.T) {
	newGame(t, []string{"position: 10", "position: 4"}, []string{"dex: 3", "dex: 9"}).
		turn("Advance 2; Shoot the guard", "", 10, 10, 1).st("Guard", 13).says("a natural 10, row 6")
}

func TestParry(t *testing.T) {
	newGame(t, inMelee, parrying).turn("Stab the guard", "", 3, 9, 2).st("Guard", 20).says("a miss", "Guard strikes back")
	newGame(t, inMelee, parrying, []string{"Dex: 4", "Dex: 9"}).turn("Stab the guard", "", 10, 9, 1, 2).st("Guard", 17) // a 10 is not automatic
	newGame(t, inMelee, parrying).turn("Stab the guard", "", 1, 9, 2).st("Drone", 27)                                   // a 1 fumbles whoever wins
	g := newGame(t, inMelee, parrying)
	g.turn("Stab the guard", "Guard attacks Drone with the baton", 7, 5).says("Guard has lost its baton")
	g.turn("Stab the guard", "", 2, 9).says("Guard dodges")
}

func TestArmourLayers(t *testing.T) {
	coat := []string{"- {name: vest,", "- {name: coat, block: 5, durability: 6}\n        - {name: vest,"}
	g := newGame(t, coat)
	g.turn("Shoot the guard", "", 7, 12).st("Guard", 20).says("coat blocks 5", "vest blocks 2 and has 8")
	g.turn("Shoot the guard", "", 7, 1).st("Guard", 14).says("coat blocks 1 and is broken")
}

func TestDisabledParts(t *testing.T) {
	g := newGame(t, []string{"{name: legs, coverage: 4}", "{name: legs, coverage: 4, health: 5, stats: {Agi: 2}}"}, []string{"Str: 3", "Str: 9"})
	g.turn("Shoot the guard", "", 7, 20).st("Guard", 13).says("legs take 7. The legs are disabled", "Agi 1 (normally 3)")
	g.turn("Shoot the guard", "", 7, 17).st("Guard", 6)
}

func TestDiceWeapons(t *testing.T) {
	g := newGame(t, []string{"damage: 7", "damage: 2d6+Str"}, []string{"St: 20", "St: 50"})
	g.turn("Shoot the guard", "", 10, 1, 3, 4, 2, 1).st("Guard", 26) // (7 + 5) twice
	g.grant("Entity", "daze")
	g.turn("Shoot the guard", "", 7, 1, 3, 4).st("Guard", 15)
}

func TestWoundsStack(t *testing.T) {
	g := newGame(t)
	g.grant("Entity", "bleed 2 for 2 turns; bleed 1 for 3 turns")
	for _, want := range []int{27, 24, 23, 23} {
		g.turn("", "").st("Drone", want)
	}
}

func TestTies(t *testing.T) {
	g := newGame(t, setting("vote_tie: random"))
	votes(g, fourVotes...)
	outcome{g.Preview(2), t}.says("“Plan Y” wins, since a d2 shows 2")

	g = newGame(t, setting("vote_tie: ask"))
	votes(g, fourVotes...)
	g.Answer("tie", "Plan Y")
	votes(g).says("“Plan Y” wins, since the GM chooses it", "Drone dodges right => done")
}

func TestTheGMConfirmsOrRewrites(t *testing.T) {
	g := newGame(t)
	votes(g, "Ann: [X] Make him regret it", "GM: [X] Back off 9")
	g.Answer("plan", "Back off 2; dodge left")
	g.Answer("others", "Guard advances 1")
	g.Overrule(core.Overrule{Verb: core.AddOrder, Side: "Guard", Text: "parry with the arm"})
	votes(g).says("Drone moves 2 away from Guard => done", "Drone dodges left => done", "Drone is 11 from Guard", "it parries with the arm")
}

func TestALineWithNoOrderIsShown(t *testing.T) {
	votes(newGame(t), "Ann: [X] Back off 2. Do not shoot the guard.").says("No order is read in “Do not shoot the guard.”")
}

func TestNoVotes(t *testing.T) {
	g := newGame(t)
	votes(g, "Ann: Lovely update.").says("No plan had a vote")
	g.Answer("no-votes", "wait")
	if len(g.Preview().Record.Waiting) == 0 {
		t.Error("the turn does not wait")
	}
}

func TestVotesInTheCalendar(t *testing.T) {
	g := newGame(t)
	g.Post("Ann", "Back off 3")
	g.Post("Bo", "[X] Dodge left")
	g.PostAt("Cy", g.Time("2026-03-08 20:00").Add(time.Minute), "+1")
	votes(g).says("1 vote: Back off 3", "1 vote: Dodge left", "was left out", "Drone moves 3")
	g.Answer("late", "accept")
	votes(g).says("2 votes: Dodge left")
}

func TestEachCategoryHasItsWinner(t *testing.T) {
	votes(newGame(t), "Ann: [X][Move] Back off 3\n[X][Stance] Dodge left").says("Drone moves 3 away from Guard => done", "Drone dodges left => done")
}

func TestPostedDice(t *testing.T) {
	g := newGame(t, setting("dice_source: posted"), twelveAway)
	g.Post("Ann", "[X] Charge the guard")
	g.Answer("dice-drone-to-charge", "7, 5, 6, 2")
	g.Answer("dice-drone-to-hit", "8")
	o := outcome{g.Preview(1, 1, 1, 1, 1, 3, 4), t}.st("Guard", 7).says("d10 = 8 (as posted)") // the program's own first five faces are set aside
	for _, q := range o.Record.Questions {
		if strings.HasPrefix(q.ID, "dice-guard") {
			t.Errorf("the GM is asked for the Guard's dice: %s", q.Text)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for text, st := range map[string]int{"miss": 20, "hit on the head": 13, "hit for 5 damage on the arm": 15, "Drone wins": 0, "armour pierce on the torso": 13} {
		g := newGame(t)
		g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Drone vs Guard", Text: text})
		g.turn("Shoot the guard", "").st("Guard", st)
	}
}

func TestAVerdictIsSaidBackInFull(t *testing.T) {
	g := newGame(t)
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Drone vs Guard", Text: "hit for 5 damage on the arm"})
	g.turn("Shoot the guard", "").says("is a hit on the arm for 5 damage")
}

func TestSecrets(t *testing.T) {
	g := newGame(t, inMelee)
	g.grant("Others", "+1 Pow; secret note: he is a robot")
	o := g.turn("Stab the guard", "Guard parries with the arm; Guard charges Drone", 8, 1, 5)
	state, err := json.Marshal(o.State.Public())
	if err != nil {
		t.Fatal(err)
	}
	explained, _ := core.Explain(o.Record, o.State, "Guard", false)
	public := coretest.Report(o.Outcome) + string(state) + coretest.Text(explained)
	for _, secret := range []string{"vest", "baton", "robot", "St 17", "of 20", "making", "takes 3", "parries", "charges", "Dex 4", "Guard's Pow"} {
		if o.says(secret); strings.Contains(public, secret) {
			t.Errorf("%q is public:\n%s", secret, public)
		}
	}
	for _, shown := range []string{"d10 = 8", "d10 = 1", "d20 = 5", "St 30 of 30", "Drone is 2 from Guard"} {
		if !strings.Contains(public, shown) {
			t.Errorf("%q is not in the report", shown)
		}
	}
	g.grant("Others", "reveal Guard")
	if report := coretest.Report(g.turn("", "").Outcome); !strings.Contains(report, "St 17 of 20") {
		t.Errorf("a revealed sheet is not shown:\n%s", report)
	}
}

func TestAUnitAddedLaterJoinsOnce(t *testing.T) {
	g := newGame(t)
	g.turn("", "")
	g.Edit(Ruleset, yard+"    - {name: Dog, position: 15, stats: {Structure: 5}}\n")
	g.turn("", "").says("Dog appears at 15").st("Dog", 5)
	g.grant("Others", "remove Dog")
	g.turn("", "")
	if g.turn("", "").world().unit("Dog") != nil {
		t.Error("a removed unit came back")
	}
}

func TestMistakesInGameYAML(t *testing.T) {
	for _, c := range [][3]string{
		{"coverage: 10", "coverage: 9", "come to 19"},
		{"weapon: baton", "weapon: button", `game.yaml:28: Guard has no weapon "button"; did you mean "baton"?`},
		{"covers: torso", "covers: chest", `no part "chest"`},
		{"damage: 4", "damage: lots of it", `no stat`},
		{"damage: 4", "damage: 2d", "should be a number or dice"},
		{"name: baton, damage: 4", "name: baton", "needs a damage"},
		{"St: 20, ", "", "needs an St"},
		{"Agi: 3", "Agi: -3", "from 0 to 1000"},
		{"name: Guard", "name: drone", "two units"},
		{"stance: dodge", "stance: parry with the tail", `no part "tail"`},
		{"stance: dodge", "stance: cower", `should be "dodge"`},
		{"bleed: 2, bleed_turns: 3", "bleed: 2", "number of turns"},
		{", durability: 10", "", "needs a durability"},
		{"vote_tie: earliest", "hit_table: {edge: [miss, hit]}", "has 2 rows"},
		{"vote_tie: earliest", sevenIs("edge", "stun")[1], `"stun" is not a result`},
		{"vote_tie: earliest", sevenIs("edge", "[miss, crit]")[1], "cannot have another"},
	} {
		_, err := core.Open("game.yaml", []byte(strings.Replace(yard, c[0], c[1], 1)), Ruleset)
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q the error is %v, want %q", c[1], err, c[2])
		}
	}
}

// TestBrawls plays random orders under real dice, and checks what must always hold.
func TestBrawls(t *testing.T) {
	orders := []string{"charges %s", "charges and slams %s", "slams %s", "moves up to %s", "moves 2 away from %s", "shoots %s", "stabs %s"}
	for seed := range int64(8) {
		random := rand.New(rand.NewSource(seed))
		g := newGame(t, armed, []string{"stance: dodge", []string{"stance: dodge away", parrying[1]}[seed%2]}, []string{"St: 20", "St: 90"}, []string{"St: 30", "St: 90"},
			setting(`hit_table: {default: [fumble, miss, hit, daze, bleed, maim, pierce, "crit, bleed", "maim, daze", crit]}`))
		g.Input.Secret = fmt.Append(nil, seed)
		before := map[string]int{"Drone": 90, "Guard": 90}
		for range 6 {
			g.Post("Ann", fmt.Sprintf("[X] Drone "+orders[random.Intn(len(orders))], "Guard"))
			if !g.Input.State.World.(*World).unit("Guard").Destroyed {
				g.Answer("others", fmt.Sprintf("Guard "+orders[random.Intn(5)]+"; Guard shoots Drone", "Drone"))
			}
			first := coretest.Report(g.Preview())
			o := outcome{g.Play(), t}
			if coretest.Report(o.Outcome) != first {
				t.Fatalf("seed %d: the same turn gave two reports", seed)
			}
			for _, u := range o.world().Units {
				now := u.now()
				if now[St] > before[u.Name] || u.Destroyed != (now[St] == 0) || min(now[Str], now[Agi], now[Dex], now[Int]) < 0 || len(u.Armour) > 0 && u.Armour[0].Durability < 0 {
					t.Fatalf("seed %d:\n%s", seed, o.all())
				}
				before[u.Name] = now[St]
			}
		}
	}
}

func TestTheGMIsToldOfTheirOwnRefusedOrder(t *testing.T) {
	o := newGame(t).turn("Dodge", "Guard slams the drone")
	if got := strings.Join(o.Record.Warnings, "\n"); !strings.Contains(got, "“Guard slams Drone with the torso” is refused (C-10)") {
		t.Errorf("the warnings are %q", got)
	}
}
