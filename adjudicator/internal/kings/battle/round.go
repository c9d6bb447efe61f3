package battle

import (
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
)

// Orders are one side's for one round.
type Orders struct {
	Tactics []Choice // Advanced and Risky
	Retreat bool
	PullOut []int // the units of a partial retreat
}

// A Table is what a round needs from outside.
type Table struct {
	Open, Hidden Dice // Hidden rolls the tactics dice (K-40)
	// Pursues is called only when it matters (K-26, K-28).
	Pursues func(side int) bool
}

// A Round is all that happened in one round, secrets included.
type Round struct {
	Number  int      `json:"number"`
	Fought  bool     `json:"fought"`            // false if a retreat took it up
	Opener  int      `json:"-"`                 // the attacker as the round began
	Swapped bool     `json:"swapped,omitempty"` // the roles changed
	Winner  int      `json:"winner"`
	Forfeit bool     `json:"forfeit,omitempty"` // it was lost by a tactic, with no battle dice
	Factor  int      `json:"factor"`
	Sides   [2]*Part `json:"sides"`
	Trials  []Trial  `json:"checks,omitempty"` // in the order rolled
}

// A Part is one side's share of a Round.
type Part struct {
	Refused   string   `json:"refused,omitempty"`    // why its retreat was not allowed
	Retreats  bool     `json:"retreats,omitempty"`   // it tried to leave
	Free      bool     `json:"free,omitempty"`       // and needed no roll and took no damage
	PulledOut []int    `json:"pulled_out,omitempty"` // units that tried to leave
	Recalled  bool     `json:"recalled,omitempty"`   // they are back, as the rearguard fell
	Countered []string `json:"countered,omitempty"`  // the subjects of its last Counter-Tactic

	Score      Sum          `json:"score,omitempty"`
	Basic      []Play       `json:"basic,omitempty"`
	Plays      []Play       `json:"tactics,omitempty"`
	Dropped    []Play       `json:"dropped,omitempty"`
	Cost       exact.Number `json:"cost"`
	TacticsDie core.Roll    `json:"tactics_die,omitzero"`
	Analysed   bool         `json:"analysed,omitempty"`

	Strength  Sum       `json:"strength,omitempty"`
	Faces     int       `json:"faces,omitempty"`
	Die       core.Roll `json:"die,omitzero"`
	Bonus     int       `json:"bonus,omitempty"` // to Die
	Blows     int       `json:"blows"`           // damage from the clash, after the factor
	Attrition int       `json:"attrition"`
	Flees     bool      `json:"flees,omitempty"`
	Pursued   bool      `json:"pursued,omitempty"`
	Parting   int       `json:"parting"` // damage taken in retreat or flight
}

// A Trial is a check of "n+" (K-1).
type Trial struct {
	Side   int       `json:"side"`
	Check  Check     `json:"check"`
	Forced bool      `json:"forced,omitempty"` // by Force Rout
	Die    core.Roll `json:"die"`
	Bonus  int       `json:"bonus,omitempty"`
	Needs  int       `json:"needs"`
}

// Passed reports whether the check was made.
func (t Trial) Passed() bool { return t.Die.Value+t.Bonus >= t.Needs }

// A fight is a round being resolved.
type fight struct {
	*Battle
	rules   *army.Rules
	table   Table
	round   *Round
	carried [2]exact.Number // to the tactics score, from the round before
	upshots [2]upshot
}

// Fight resolves the next round, in the order of K-19.
func (b *Battle) Fight(r *army.Rules, orders [2]Orders, table Table) *Round {
	b.Rounds++
	round := &Round{Number: b.Rounds, Opener: b.Attacker, Winner: Nobody, Factor: b.Factor, Sides: [2]*Part{{}, {}}}
	f := &fight{Battle: b, rules: r, table: table, round: round}
	for i, s := range b.Sides {
		f.carried[i], s.NextScore = s.NextScore, 0
		round.Sides[i].Countered, s.Secret.Countering = s.Secret.Countering, nil
		f.declare(i, orders[i])
	}
	if round.Sides[0].Retreats || round.Sides[1].Retreats {
		f.retreat()
	} else {
		f.clash(orders)
	}
	for _, s := range b.Sides {
		for _, u := range s.Units {
			u.Gone, u.leaving = u.Gone || u.leaving, false
		}
	}
	return round
}

func (f *fight) clash(orders [2]Orders) {
	f.round.Fought = true
	for i, s := range f.Sides {
		f.round.Sides[i].Basic = f.Review(f.rules, i, s.Secret.Basic)
	}
	f.scores()
	for _, i := range f.inOrder() {
		f.budget(i, orders[i].Tactics)
	}
	f.apply(0)
	f.apply(1)
	f.measure()
	f.decide()
	for i, part := range f.round.Sides {
		part.Blows, part.Attrition = f.blows(i)*f.Factor, f.attrition(i)
		f.wound(i, part.Blows+part.Attrition)
	}
	if !f.Over() {
		f.testMorale()
		f.flee()
	}
}

// measure changes roles, and then finds the strengths and the damage factor.
func (f *fight) measure() {
	if f.round.Swapped = (f.upshots[0].swaps || f.upshots[1].swaps) && f.Kind != Assault; f.round.Swapped {
		f.Attacker = 1 - f.Attacker
		f.Sides[f.Attacker].Terrain = min(f.Sides[f.Attacker].Terrain, 0) // K-25
	}
	f.Muster()
	for i, part := range f.round.Sides {
		negated := min(f.upshots[1-i].negated, max(f.Sides[i].Terrain, 0))
		part.Strength = append(f.Strength(i, part.Score.Total()).plus(-negated, "terrain negated"), f.upshots[i].strength...)
		part.Faces = part.Strength.die()
	}
	f.Factor = factor(min(f.round.Sides[0].Faces, f.round.Sides[1].Faces))
	f.round.Factor = f.Factor
}

// decide finds who wins the round (K-17, K-24).
func (f *fight) decide() {
	var marks [2]int
	f.round.Forfeit = f.upshots[0].losses+f.upshots[1].losses > 0
	for _, i := range f.inOrder() {
		if part := f.round.Sides[i]; f.round.Forfeit {
			marks[i] = -min(f.upshots[i].losses, 1)
		} else {
			part.Die, part.Bonus = f.table.Open.Roll(part.Faces), f.upshots[i].roll
			marks[i] = part.Die.Value + part.Bonus
		}
	}
	if marks[0] != marks[1] {
		f.round.Winner = slices.Index(marks[:], max(marks[0], marks[1]))
	}
	f.Advantage = f.round.Winner
}

// blows is a side's damage from the clash, before the factor (K-17, K-24, K-25).
func (f *fight) blows(side int) int {
	own := f.upshots[side]
	switch {
	case f.round.Winner == side:
		return 0
	case f.round.Winner == Nobody && !f.round.Forfeit:
		return 1
	case f.round.Winner == Nobody:
		return own.losses + own.ifLost
	}
	return max(own.losses, 1) + own.ifLost + f.upshots[1-side].ifWon
}

// attrition is what a side takes whoever wins (K-17, K-18, K-25, K-36).
func (f *fight) attrition(side int) int {
	s, up := f.Sides[side], f.upshots[side]
	damage := 1 + s.Attrition
	switch {
	case damage <= 0, up.avoids, f.mansWalls(side) && f.Rounds%(f.FortLevel+1) != 0:
		return 0
	case up.spares && (!s.Secret.Spared || f.rules.Settings.BasicAvoidLosses == "every_round"):
		s.Secret.Spared = true
		return 0
	case f.rules.Settings.ScaleAttrition:
		return damage * f.Factor
	}
	return damage
}

// wound deals damage. If it fells a rearguard, those who were leaving are back
// and it counts against the whole army (K-16, K-29).
func (f *fight) wound(side, damage int) {
	s, part := f.Sides[side], f.round.Sides[side]
	if s.Damage += damage; s.Damage >= s.Capacity() && len(part.PulledOut) > 0 {
		part.Recalled = true
		for _, u := range s.Units {
			u.leaving = false
		}
	}
	if s.Damage >= s.Capacity() {
		s.Fate = Destroyed
	}
}
