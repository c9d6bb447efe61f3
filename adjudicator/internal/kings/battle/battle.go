// Package battle fights one battle of You are King, a round at a time.
//
// It knows nothing of maps, posts or the GM. A Battle is plain data that can be
// stored between rounds; Fight and Settle return what happened as values, and
// the telling of it is apart (tell.go), so that odds cost no formatting.
package battle

import (
	"maps"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
)

// A Kind is the circumstances of a battle.
type Kind string

// The kinds. The garrison is the second side of an assault and the first of a sally.
const (
	Field   Kind = "field"
	Assault Kind = "assault"
	Sally   Kind = "sally"
	Raid    Kind = "raid"
)

// A Fate is how a side left the battle.
type Fate string

// The fates. A side that still stands when the other has gone holds the field.
const (
	Stands    Fate = ""
	Retreated Fate = "retreated"
	Fled      Fate = "fled"
	Routed    Fate = "routed" // a garrison that fled: all are captured or destroyed (K-36)
	Destroyed Fate = "destroyed"
)

// A Check is a roll to which the GM can give a bonus (K-42).
type Check string

// The checks of a battle.
const (
	RetreatCheck  Check = "retreat"
	FlightCheck   Check = "flight"
	MoraleCheck   Check = "morale"
	SurvivalCheck Check = "survival"
	EscapeCheck   Check = "escape"
)

// Checks lists the checks of a battle.
func Checks() []Check {
	return []Check{RetreatCheck, FlightCheck, MoraleCheck, SurvivalCheck, EscapeCheck}
}

// Nobody stands for neither side, where a side is given by its index.
const Nobody = -1

// A Battle is a battle between two rounds.
type Battle struct {
	Place     string       `json:"place"`
	Kind      Kind         `json:"kind"`
	Terrain   army.Terrain `json:"terrain"`
	FortLevel int          `json:"fort_level,omitempty"`
	Sides     [2]*Side     `json:"sides"`
	Attacker  int          `json:"attacker"`
	Rounds    int          `json:"rounds"`    // how many have been resolved
	Advantage int          `json:"advantage"` // K-26
	Factor    int          `json:"factor"`    // of the last round fought (K-18)
}

// Modifiers are the GM's numbers for one side (K-42).
type Modifiers struct {
	Terrain   exact.Number  `json:"terrain_bonus,omitempty" yaml:"terrain_bonus" help:"Strength from the ground."`
	Strength  exact.Number  `json:"strength,omitempty"      yaml:"strength" help:"Any other bonus to strength."`
	Tactics   exact.Number  `json:"tactics,omitempty"       yaml:"tactics_bonus" help:"The situational modifier to the tactics score; at most 4 either way counts."`
	Morale    int           `json:"morale,omitempty"        yaml:"morale" min:"-100" max:"100"`
	Attrition int           `json:"attrition,omitempty"     yaml:"attrition" min:"-1" max:"100" help:"Added to the 1 attrition damage of each round."`
	Checks    map[Check]int `json:"checks,omitempty"        yaml:"check_bonus" min:"-100" max:"100" help:"Bonuses to the retreat, flight, morale, survival and escape rolls."`
}

// Add gives a side more modifiers.
func (m *Modifiers) Add(more Modifiers) {
	m.Terrain += more.Terrain
	m.Strength += more.Strength
	m.Tactics += more.Tactics
	m.Morale += more.Morale
	m.Attrition += more.Attrition
	for check, bonus := range more.Checks {
		if m.Checks == nil {
			m.Checks = map[Check]int{}
		}
		m.Checks[check] += bonus
	}
}

// A Side is one army, which may be of several allies (K-12).
type Side struct {
	Name     string     `json:"name"`
	Kingdoms []string   `json:"kingdoms"`
	Units    []*Fighter `json:"units"` // by ascending id
	Modifiers
	Damage    int          `json:"damage"`
	Lasting   exact.Number `json:"lasting_strength,omitempty"`
	NextScore exact.Number `json:"next_tactics,omitempty"`
	UsedUp    []string     `json:"used_up,omitempty"`
	Fate      Fate         `json:"fate,omitempty"`
	Secret    Secret       `json:"secret,omitzero"`
}

// Secret is the part of a side that K-40 hides.
type Secret struct {
	Basic      []Choice `json:"basic,omitempty"`
	Spared     bool     `json:"spared,omitempty"`     // basic Avoid Losses has been used
	Countering []string `json:"countering,omitempty"` // what costs the enemy more next round
}

// A Fighter is a unit in a battle.
type Fighter struct {
	ID         int          `json:"id"`
	Name       string       `json:"name"`
	Owner      string       `json:"owner"`
	Kit        army.Kit     `json:"kit"`
	Profile    army.Profile `json:"profile"`
	Fear       bool         `json:"fear,omitempty"`
	Medic      int          `json:"medic,omitempty"` // added to its survival roll
	Characters []Character  `json:"characters,omitempty"`

	Str      int  `json:"str"` // as of the last round fought
	Targeted bool `json:"targeted,omitempty"`
	Wanted   bool `json:"wanted,omitempty"`
	Gone     bool `json:"gone,omitempty"` // it got away in a partial retreat (K-29)

	leaving bool // it is pulling out in this round
}

// A Character is a notable person who rides with a unit.
type Character struct {
	Name      string `json:"name"`
	Commander bool   `json:"commander,omitempty"`
	Tactician bool   `json:"tactician,omitempty"`
}

// Dice are one series of rolls.
type Dice interface {
	Roll(sides int) core.Roll
}

// New draws up two armies, the attacker first.
func New(place string, kind Kind, terrain army.Terrain, fortLevel int, attacker, defender *Side) *Battle {
	b := &Battle{Place: place, Kind: kind, Terrain: terrain, FortLevel: fortLevel, Sides: [2]*Side{attacker, defender}, Advantage: Nobody, Factor: 1}
	b.Muster()
	return b
}

// Clone is a copy that can be fought on its own.
func (b *Battle) Clone() *Battle {
	twin := *b
	for i, s := range b.Sides {
		side, units := *s, make([]Fighter, len(s.Units))
		side.Units, side.UsedUp, side.Checks = make([]*Fighter, len(units)), slices.Clone(s.UsedUp), maps.Clone(s.Checks)
		for j, u := range s.Units {
			units[j], side.Units[j] = *u, &units[j]
		}
		twin.Sides[i] = &side
	}
	return &twin
}

// Public is a copy without what K-40 hides.
func (b *Battle) Public() *Battle {
	twin := b.Clone()
	twin.Sides[0].Secret, twin.Sides[1].Secret = Secret{}, Secret{}
	return twin
}

// Over reports whether a side has left the battle.
func (b *Battle) Over() bool { return b.Sides[0].Fate != Stands || b.Sides[1].Fate != Stands }

// Victor is the side that holds the field alone, if any.
func (b *Battle) Victor() int {
	for i, s := range b.Sides {
		if s.Fate == Stands && b.Over() {
			return i
		}
	}
	return Nobody
}

// Garrison is the side whose walls are at stake, if any.
func (b *Battle) Garrison() int {
	switch b.Kind {
	case Assault:
		return 1
	case Sally:
		return 0
	}
	return Nobody
}

// SideOf is the side on which a kingdom fights, if any.
func (b *Battle) SideOf(kingdom string) int {
	return slices.IndexFunc(b.Sides[:], func(s *Side) bool { return slices.Contains(s.Kingdoms, kingdom) })
}

// inOrder is the sides with the attacker first (K-19).
func (b *Battle) inOrder() [2]int { return [2]int{b.Attacker, 1 - b.Attacker} }

func (b *Battle) mansWalls(side int) bool { return b.Kind == Assault && side == 1 }

// Unit finds a unit that is still in the battle, or returns nil.
func (s *Side) Unit(id int) *Fighter {
	for _, u := range s.Units {
		if u.ID == id && !u.Gone {
			return u
		}
	}
	return nil
}

func (u *Fighter) fights() bool { return !u.Gone && !u.leaving }

// life is the damage that kills the unit (K-30).
func (u *Fighter) life() int {
	if u.Profile.Arm == army.Siege {
		return 1
	}
	return max(u.Str, 1)
}

// Capacity is the damage that destroys the army (K-16).
func (s *Side) Capacity() int {
	total := 0
	for _, u := range s.Units {
		if u.fights() {
			total += u.life()
		}
	}
	return total
}

// Regiments counts what makes an army: regiments or, at sea, ships (K-13).
func (b *Battle) Regiments(side int) int {
	arm := army.Land
	if b.Terrain == army.Sea {
		arm = army.Naval
	}
	return b.Sides[side].count(func(u *Fighter) bool { return u.Profile.Arm == arm })
}

func (s *Side) count(counts func(*Fighter) bool) int {
	n := 0
	for _, u := range s.Units {
		if u.fights() && counts(u) {
			n++
		}
	}
	return n
}
