package consume

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
)

// crowded has several units on each side, and weapons that share their names with verbs.
var crowded = [][]string{
	{"others:\n  units:", `    - name: Scrap Hound
      position: 8
      stats: {St: 10, Wg: 4, Str: 2, Agi: 3}
      weapons: [{name: bite, damage: 1d4+Str}, {name: claws, damage: 2}]
      parts: [{name: torso, coverage: 12}, {name: left arm, coverage: 3, weapon: claws}, {name: right arm, coverage: 3}, {name: shoulder, coverage: 2}]
      armour: [{name: plating, block: 1, durability: 5, covers: shoulder}]
others:
  units:
    - {name: Tank 2, position: 30, stats: {St: 90, Wg: 40}}`},
}

func readings(c *core.Check) string {
	var all []string
	for _, o := range c.Orders {
		if o.Doubt != nil {
			all = append(all, "? "+o.Doubt.Why)
		} else {
			all = append(all, o.Reading)
		}
	}
	return strings.Join(all, "; ")
}

// checkReadings reads each line, and then what it was read as. A wanted reading
// that starts with "?" is a doubt, and gives a part of its reason.
func checkReadings(t *testing.T, g game, side string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		check := g.Check(side, "Orders:\n"+c[0])
		got := readings(check)
		if why, doubted := strings.CutPrefix(c[1], "?"); doubted {
			if !strings.Contains(got, "? ") || !strings.Contains(got, why) {
				t.Errorf("%q reads as %q, want a doubt about %q", c[0], got, why)
			}
		} else if got != c[1] {
			t.Errorf("%q reads as %q, want %q", c[0], got, c[1])
		}
		for _, o := range check.Orders {
			wordings := []string{o.Reading}
			if o.Doubt != nil {
				wordings = o.Doubt.Suggestions
			}
			for _, wording := range wordings {
				if again := readings(g.Check(side, "Orders:\n"+wording)); again != wording {
					t.Errorf("the reading %q reads back as %q", wording, again)
				}
			}
		}
	}
}

func TestReadingOneOnOne(t *testing.T) {
	const shoot, stab, closeIn = "Drone attacks Guard with the gun", "Drone attacks Guard with the blade", "Drone moves up to Guard"
	checkReadings(t, newGame(t), "Entity", [][2]string{
		{"Back off 6", "Drone moves 6 away from Guard"},
		{"Retreat by 3 spaces", "Drone moves 3 away from Guard"},
		{"Move 4 back", "Drone moves 4 away from Guard"},
		{"Run", "Drone moves away from Guard"},
		{"run away from the guard", "Drone moves away from Guard"},
		{"Run at the guard", closeIn},
		{"Walk up to the guard", closeIn},
		{"Move to the guard", closeIn},
		{"Get closer", closeIn},
		{"Advance 5", "Drone moves 5 towards Guard"},
		{"Move five toward him", "Drone moves 5 towards Guard"},
		{"Go left 4", "Drone moves 4 left"},
		{"move right", "Drone moves right"},
		{"Move to position 7", "Drone moves 7 right"},
		{"Move 4", "?which way"},
		{"Move 2-3 forward", "?"},
		{"Back off 0", "?"},
		{"Walk to the door", "?door"},
		{"Shoot the guard", shoot},
		{"We shoot him.", shoot},
		{"Open fire!", shoot},
		{"Shoot the gaurd", shoot},
		{"Attack the guard", shoot},
		{"Use the gun on the guard", shoot},
		{"Fire the gun at the guard", shoot},
		{"Stab him", stab},
		{"Hit the guard with our blade", stab},
		{"Close in and stab", closeIn + "; " + stab},
		{"Walk up to the guard, then slash him with the blade", closeIn + "; " + stab},
		{"Back off 2 and shoot", "Drone moves 2 away from Guard; " + shoot},
		{"Fire while backing away", "Drone moves away from Guard; " + shoot},
		{"Drone shoots the guard whilst moving left 2", "Drone moves 2 left; " + shoot},
		{"Shoot the guard while we back off 3", "Drone moves 3 away from Guard; " + shoot},
		{"Shoot the guard as we back off", "Drone moves away from Guard; " + shoot},
		{"Shoot as you retreat", "Drone moves away from Guard; " + shoot},
		{"Shoot the guard as we agreed", shoot},
		{"Stab him while closing in", closeIn + "; " + stab},
		{"Shoot, then back off", shoot + "; Drone moves away from Guard"},
		{"Shoot the guard while it runs away", "?who is moving"},
		{"Close in and attack", "?blade or gun"},
		{"Claw at its head", "Drone attacks Guard in the head with the blade"},
		{"Shoot the guard's arm", "Drone attacks Guard in the arm with the gun"},
		{"Shoot him in the leg", "Drone attacks Guard in the legs with the gun"},
		{"Shoot the guard, aim for the head", "Drone attacks Guard in the head with the gun"},
		{"Shoot the guard, aiming at the head", "Drone attacks Guard in the head with the gun"},
		{"Aim for the head and fire", "Drone attacks Guard in the head with the gun"},
		{"Shoot the guard in the knee", "?knee"},
		{"Shoot the door", "?door"},
		{"Shoot the guard with the laser", "?laser"},
		{"Shoot the guard twice", "?"},
		{"If he moves, shoot the guard", "?condition"},
		{"Shoot the guard or run", "?"},
		{"Don't shoot the guard", ""},
		{"Charge the guard", "Drone charges Guard with the blade"},
		{"Rush him with the blade", "Drone charges Guard with the blade"},
		{"Charge in and stab him", "Drone charges Guard with the blade"},
		{"Charge the guard and ram him", "Drone charges and slams Guard with the torso"},
		{"Bodyslam it", "Drone slams Guard with the torso"},
		{"Body slam the guard", "Drone slams Guard with the torso"},
		{"Ram it shoulder first", "Drone slams Guard with the torso"},
		{"Dodge from now on", "Drone dodges"},
		{"Dodge to the left", "Drone dodges left"},
		{"dodge backwards", "Drone dodges away"},
		{"Parry", "Drone parries with the torso"},
		{"Split into three drones", "Drone improvises: split into three drones"},
		{"Consume the wreck", "Drone improvises: consume the wreck"},
		{"Shoot the guard and eat the wreck", shoot + "; Drone improvises: eat the wreck"},
		{"1. Hotwire the truck", "Drone improvises: hotwire the truck"},
		{"Shoot the guard and hotwire the truck", "?"},
		{"Run up and ram him", closeIn + "; Drone slams Guard with the torso"},
		{"Get up close and stab him", closeIn + "; " + stab},
		{"Melee attack", stab},
		{"Get out of there", "Drone moves away from Guard"},
		{"Stay put and shoot", shoot},
		{"Shoot the guard and taunt him", shoot + "; Drone improvises: taunt him"},
		{"Backflip over the fence and shoot", shoot + "; Drone improvises: backflip over the fence"},
		{"Stop shooting the guard", "?in earnest"},
		{"Get ready to shoot the guard", "?in earnest"},
		{"Fire a warning shot at the guard", "?in earnest"},
		{"Stay where we are and shoot the guard", shoot},
		{"Hold our ground", ""},
		{"Take potshots at the guard", shoot},
		{"If seen, hide", "Drone improvises: if seen, hide"},
	})
}

func TestReadingACrowd(t *testing.T) {
	checkReadings(t, newGame(t, crowded...), "Entity", [][2]string{
		{"The hound bites the guard", "Scrap Hound attacks Guard with the bite"},
		{"Hound: claw at the guard's head", "Scrap Hound attacks Guard in the head with the claws"},
		{"Bite the guard", "Scrap Hound attacks Guard with the bite"},
		{"Hound closes in on the tank and bites", "Scrap Hound moves up to Tank 2; Scrap Hound attacks Tank 2 with the bite"},
		{"Drone shoots the tank and the hound backs off 3", "Drone attacks Tank 2 with the gun; Scrap Hound moves 3 away from Guard"},
		{"Drone shoots the tank while backing off 2", "Drone moves 2 away from Tank 2; Drone attacks Tank 2 with the gun"},
		{"Drone shoots the tank while the hound backs off 3", "Drone attacks Tank 2 with the gun; Scrap Hound moves 3 away from Guard"},
		{"Drone moves 4 towards Tank 2", "Drone moves 4 towards Tank 2"},
		{"Hound: parry with the left arm", "Scrap Hound parries with the left arm"},
		{"Hound parries with an arm", "?left arm or right arm"},
		{"Hound rams the guard shoulder first", "Scrap Hound slams Guard with the shoulder"},
		{"Hound rams the guard with its plating", "Scrap Hound slams Guard with the shoulder"},
		{"Everyone dodge", "Drone dodges; Scrap Hound dodges"},
		{"Drone and Hound retreat 2", "Drone moves 2 away from Guard; Scrap Hound moves 2 away from Guard"},
		{"Drone shoots", "?Tank 2 or Guard"},
		{"Back off", "?which unit"},
		{"Both dodge", "Drone dodges; Scrap Hound dodges"},
		{"Drone shoots the closest enemy", "Drone attacks Guard with the gun"},
		{"Drone shoots the guard, the hound stays put", "Drone attacks Guard with the gun"},
		{"Drone whistles, then charges the guard", "Drone improvises: whistles; Drone charges Guard with the blade"},
		{"Drone radios for help and backs away", "Drone improvises: radios for help; Drone moves away from Guard"},
		{"Drone calls for backup", "Drone improvises: calls for backup"},
		{"Merge into one", "We improvise: merge into one"},
	})
}

func TestReadingABrood(t *testing.T) {
	g := newGame(t)
	g.grant("Entity", "split into 3")
	g.turn("", "")
	all := func(deed string, numbers ...string) string {
		return strings.Join(lists.Map(numbers, func(n string) string { return "Drone " + n + " " + deed }), "; ")
	}
	const shoots, backs = "attacks Guard with the gun", "moves 4 away from Guard"
	checkReadings(t, g, "Entity", [][2]string{
		{"The drones shoot the guard", all(shoots, "1", "2", "3")},
		{"Drones: back off 4", all(backs, "1", "2", "3")},
		{"All drones back off 4 and shoot", all(backs, "1", "2", "3") + "; " + all(shoots, "1", "2", "3")},
		{"The drones shoot the guard while backing off 4", all(backs, "1", "2", "3") + "; " + all(shoots, "1", "2", "3")},
		{"All drones shoot while backing off 4", all(backs, "1", "2", "3") + "; " + all(shoots, "1", "2", "3")},
		{"Drones 1 and 3 shoot the guard while backing off 4", all(backs, "1", "3") + "; " + all(shoots, "1", "3")},
		{"Everyone shoot while backing off 4", all(backs, "1", "2", "3") + "; " + all(shoots, "1", "2", "3")},
		{"Drones 1 and 3 shoot the guard", all(shoots, "1", "3")},
		{"Drone 1 shoots the guard, Drone 2 and Drone 3 back off 4", all(shoots, "1") + "; " + all(backs, "2", "3")},
		{"Drone 2 shoots him while the others back off 4", all(shoots, "2") + "; " + all(backs, "1", "3")},
		{"Drone 2 backflips over the fence and shoots", all(shoots, "2") + "; Drone 2 improvises: backflips over the fence"},
		{"Have one drone shoot the guard", "?which unit"},
		{"The drone shoots the guard", "?which unit"},
	})
}
