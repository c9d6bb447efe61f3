package army

import "turnpost/adjudicator/internal/kings/exact"

// A Class says when a tactic is chosen and how it fails (K-21).
type Class string

// The classes.
const (
	Basic    Class = "basic"
	Advanced Class = "advanced"
	Risky    Class = "risky"
)

// A Mark is what a tactic does to the unit that it names (K-30, K-32).
type Mark string

// The marks. A side puts the first two on its own units.
const (
	Pushed   Mark = "pushed"
	Held     Mark = "held"
	Targeted Mark = "targeted"
	Wanted   Mark = "wanted" // to be captured instead of destroyed
)

// Own reports whether the mark goes on a side's own unit.
func (m Mark) Own() bool { return m == Pushed || m == Held }

// A Tactic is one entry of K-23.
type Tactic struct {
	Name     string       `json:"name"                        yaml:"name"`
	Aliases  []string     `json:"aliases,omitempty"           yaml:"aliases" help:"Other names that players use."`
	Class    Class        `json:"class"                       yaml:"class" enum:"basic,advanced,risky"`
	Cost     exact.Number `json:"cost"                        yaml:"cost"`
	IfPushed exact.Number `json:"cost_if_pushed,omitempty"    yaml:"cost_if_pushed" help:"The cost against a unit that is Pushed Forwards."`
	IfHeld   exact.Number `json:"cost_if_held,omitempty"      yaml:"cost_if_held" help:"The cost against a unit that is Held Back."`
	Only     string       `json:"only,omitempty"              yaml:"only" enum:"attacker,defender,either" help:"The role that may use it."`
	Barred   bool         `json:"barred_in_assault,omitempty" yaml:"barred_in_assault"`
	Success  Effect       `json:"success"                     yaml:"success"`
	Failure  Effect       `json:"failure,omitzero"            yaml:"failure"`
}

// An Effect is what comes of a tactic, to its user unless it says otherwise.
type Effect struct {
	Strength      exact.Number `json:"strength,omitempty"         yaml:"strength" help:"For this round."`
	Lasting       exact.Number `json:"lasting_strength,omitempty" yaml:"lasting_strength" help:"For the rest of the battle."`
	Roll          int          `json:"roll,omitempty"             yaml:"roll" min:"-100" max:"100" help:"Added to the battle die."`
	Morale        int          `json:"morale,omitempty"           yaml:"morale" min:"-100" max:"100"`
	EnemyMorale   int          `json:"enemy_morale,omitempty"     yaml:"enemy_morale" min:"-100" max:"100"`
	NextScore     exact.Number `json:"next_tactics,omitempty"     yaml:"next_tactics" help:"Added to the tactics score next round."`
	EnemyScore    exact.Number `json:"enemy_tactics,omitempty"    yaml:"enemy_tactics" help:"Added to the enemy's tactics score; Basic tactics only."`
	EnemyTerrain  exact.Number `json:"enemy_terrain,omitempty"    yaml:"enemy_terrain" help:"Added to the enemy's terrain bonus this round."`
	IfWon         int          `json:"damage_if_won,omitempty"    yaml:"damage_if_won" min:"0" max:"100" help:"More damage to the enemy, if the round is won."`
	IfLost        int          `json:"damage_if_lost,omitempty"   yaml:"damage_if_lost" min:"0" max:"100" help:"More damage taken, if the round is lost."`
	Mark          Mark         `json:"mark,omitempty"             yaml:"mark" enum:"pushed,held,targeted,wanted" help:"What becomes of the unit named."`
	SkipAttrition bool         `json:"skip_attrition,omitempty"   yaml:"skip_attrition"`
	LoseRound     bool         `json:"lose_round,omitempty"       yaml:"lose_round"`
	SwapRoles     bool         `json:"swap_roles,omitempty"       yaml:"swap_roles"`
	ForceRout     bool         `json:"force_rout,omitempty"       yaml:"force_rout"`
	Analyse       bool         `json:"analyse,omitempty"          yaml:"analyse"`
	Counter       bool         `json:"counter,omitempty"          yaml:"counter"`
	UsedUp        bool         `json:"used_up,omitempty"          yaml:"used_up" help:"The tactic cannot be used again in this battle."`
}
