package consume

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
)

func TestEffects(t *testing.T) {
	for _, c := range []struct {
		text, want string
		faces      []int
	}{
		{"+2 Str", "Str 7,", nil},
		{"Drone gains 2 Strength", "Str 7,", nil},
		{"-1 Agi to Guard for 2 turns", "Agi 2 (normally 3)", nil},
		{"+1 Agi this turn", "Drone's +1 Agi wears off", nil},
		{"set Guard's Dex to 6", "Dex 6,", nil},
		{"set St to 12", "St 12 of 30", nil},
		{"+5 max St", "St 35 of 35", nil},
		{"+3 stat Stealth; +1 Stealth", "Stealth 4", nil},
		{"5 damage", "St 25 of 30", nil},
		{"deal 6 damage to the Guard's arm", "the baton is lost", nil},
		{"5 damage to Guard before armour", "St 18 of 20", nil},
		{"2d6+1 damage to Guard", "St 12 of 20", []int{3, 4}},
		{"14 damage; heal 3", "St 19 of 30, Wg 10, Str 4 (normally 5), Agi 4, Dex 3", nil},
		{"6 damage to Guard's arm; heal Guard's arm 2", "Health 2 of 6", nil},
		{"destroy Guard; heal Guard fully", "St 20 of 20", nil},
		{"daze Guard for 2 turns", "at 10, dazed", nil},
		{"Guard bleeds 2 for 3 turns", "bleeding 2 for 2 turns", nil},
		{"bleed 2 for 3 turns; stop the bleeding", "St 30 of 30", nil},
		{"+1 to hit for 3 turns", "+1 to hit for 2 turns", nil},
		{`add weapon "arc lance", damage 1d6+Pow, type shock, range 8, dex 2, bleed 1 for 2 turns`, "Arc lance (weapon): 1d6+Pow shock damage, range 8, needs Dex 2, Bleed 1 for 2 turns", nil},
		{"add part tail, health 4, coverage 2, Agi 1; add weapon sting with 3 damage on the tail", "hit on 19 to 20, Health 4 of 4, holds 1 Agi and the sting", nil},
		{"add armour helmet to Guard, block 2, durability 5, covers head", "Helmet (armour): Block 2, Durability 5, over the head", nil},
		{"set Guard's vest durability to 4", "Block 3, Durability 4", nil},
		{"remove the gun", "Drone no longer has the gun", nil},
		{"remove Guard's arm", "Torso (part): hit on 3 to 16", nil},
		{"remove Guard", "Guard is gone", nil},
		{`add unit "Repair Bot" at -4, St 8, Wg 2, Agi 3; 2 damage to Repair Bot`, "St 6 of 8, Wg 2", nil},
		{`add unit "Guard 2" like Guard at 14`, "10 from Guard and 14 from Guard 2", nil},
		{"split Drone into 3, each with St 10, Wg 3", "Drone 3 has St 10 of 10, Wg 3, Str 5", nil},
		{`split into "Left" and "Right"; merge Left into Right with St 31`, "Right has St 31 of 31", nil},
		{"split into 2; all drones gain 1 Str; each drone takes 2 damage", "Drone 2 is down to St 28 of 30", nil},
		{"split into 2; 5 damage to everyone; heal both drones 2", "Drone 2 has St 27 of 30", nil},
		{"split into 3; merge all drones into Colossus with St 50", "Colossus has St 50 of 50", nil},
		{"split into 2; merge Drone 1 and Drone 2 into Drone", "Drone 1 and Drone 2 merge into Drone.", nil},
		{`rename Drone to "Old Spike"`, "Old Spike is 10 from Guard", nil},
		{"increase Agi by 2; reduce Guard's Agi by 1 for 2 turns", "Agi 6, Dex 3", nil},
		{"Guard flees", "Guard is gone", nil},
		{"roll d20", "The GM rolls d20 = 13", []int{13}},
		{"place Guard at 4", "Drone is 4 from Guard", nil},
		{"+3 scrap; spend 1 scrap", "Resources: 4 scrap", nil},
		{"+2 resource copper", "2 copper and 2 scrap", nil},
		{"roll d10 needing 6 then +3 scrap else 2 damage", "Resources: 5 scrap", []int{6}},
		{"roll 2d6+1 against 9 then +3 scrap, else 2 damage", "St 28 of 30", []int{3, 4}},
		{"note: the drones are a brood", "Note: The drones are a brood.", nil},
	} {
		t.Run(c.text, func(t *testing.T) {
			g := newGame(t)
			g.grant("Entity", c.text)
			g.turn("", "", c.faces...).says(c.want)
		})
	}
}

func TestEffectsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"+2 Strr":                    "no effect that this game knows",
		"2 Str":                      "needs a change",
		"-9 Str":                     "from 0 to 1000",
		"+1 Str on Tuesdays":         `"Tuesdays" was not understood`,
		"-3 scrap":                   "has only 2 scrap",
		"heal":                       "needs an amount",
		"bleed 2":                    "an amount and a time",
		"add weapon gun, damage 3":   "a name of its own",
		"add weapon club":            "needs a damage",
		"add part tail, coverage 20": "needs a coverage",
		"add unit Guard at 3, St 4":  "already a unit",
		"add unit Dog at 3":          "needs an St",
		"remove Guard's tail":        `"tail" was not understood`,
		"split Drone":                "say what Drone splits into",
		"move Guard 3":               "place Guard at 12",
		"roll d6 needing 3 then fly": "no effect",
	} {
		g := newGame(t)
		g.grant("Entity", "+1 Pow; "+text)
		if _, err := g.Game.Play(g.Input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAToHitEffectMovesTheRow(t *testing.T) {
	g := newGame(t)
	g.Overrule(core.Overrule{Verb: core.SetPosition, Text: "Drone +2 to hit for 1 turn"})
	g.turn("Shoot the guard", "", 4, 1).st("Guard", 13)
	g.turn("Shoot the guard", "", 4).st("Guard", 13)
}

func TestImprovisationsAreAlwaysAsked(t *testing.T) {
	g := newGame(t)
	votes(g, "Ann: [X] Consume the wreck").says("held C-9")
	g.Answer("result", "+3 scrap; +2 Str for 1 turn")
	g.turn("", "").says("consume the wreck => done", "5 scrap", "Str 7 (normally 5)")
	g.turn("", "").says("Str 5,", "wears off")
}

func TestABroodsLossIsAsked(t *testing.T) {
	g := newGame(t, armed)
	g.grant("Entity", "split into 2, each with St 4")
	g.turn("", "")
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Guard vs Drone 1", Text: "Guard wins"})
	g.Answer("others", "Guard shoots Drone 1")
	g.Answer("brood", "Drone 2 loses 1 Int; -1 scrap")
	g.turn("", "").says("Drone 1 is destroyed", "Drone 2's Int goes from 2 to 1", "Resources: 1 scrap")
}

func TestAUnitComesAndGoesInOneLine(t *testing.T) {
	g := newGame(t)
	before := g.turn("", "").State
	g.grant("Entity", "split into 2")
	got := fmt.Sprint(core.Diff(before, g.turn("", "").State))
	if want := "[Entity: no longer has Drone (a unit) Entity: now has Drone 1 (a unit) Entity: now has Drone 2 (a unit)]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStatusAndCheck(t *testing.T) {
	g := newGame(t)
	g.Post("Ann", "[X] Plan Go\n-[X] Back off 2")
	g.Post("Bo", "+1")
	status, err := g.Game.Status(g.Input, false)
	if err != nil {
		t.Fatal(err)
	}
	if text := coretest.Text(status.Document()); !strings.Contains(text, "2 votes: Plan Go") || !strings.Contains(text, "For: Ann, Bo") {
		t.Errorf("status:\n%s", text)
	}
	check := g.Check("Ann", "[X] Plan Go\n-[X] Back off 2\n-[X] Stab the guard\n[] Run")
	text := coretest.Text(check.Document())
	for _, want := range []string{"1. Drone moves 2 away from Guard", "Will fail (C-10)", "votes for “Plan Go”", "only a draft"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add("add weapon club, damage 2d6 on the arm")
	f.Add("Charge the guard and slam him with the torso")
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 300 {
			t.Skip()
		}
		g := newGame(t)
		g.Post("Ann", "[X] "+text)
		g.Preview()
		g.grant("Others", text)
		if o, err := g.Game.Play(g.Input); err == nil {
			coretest.Report(o)
		}
	})
}
