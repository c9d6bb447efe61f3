// Package consume is the ruleset of Consume/Assemble/Repeat, in which all the
// players steer one creature by vote and the GM runs everything else.
//
// Units stand on a line. A turn counts the votes (vote.go), reads the winning
// plan and the GM's orders (read.go), carries them out (play.go, move.go,
// attack.go, damage.go), and asks the GM about whatever has no numbers
// (effect.go). Rule ids such as C-13 are those of docs/consume.md.
package consume

import (
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/tally"
	"turnpost/parser/post"
)

// Ruleset is this game's entry in the table of rulesets.
var Ruleset = core.Ruleset{
	Name:      "consume",
	Title:     "Consume/Assemble/Repeat",
	FirstTurn: 1,
	NewSetup:  newSetup,
	NewWorld:  func() core.World { return &World{} },
}

// A World is the position and the house rules in force.
type World struct {
	Sides    [2]Side  `json:"nations"` // the players', then the GM's
	Units    []*Unit  `json:"units"`
	Settings Settings `json:"settings"`
	// Listed names every unit that game.yaml has placed, so that one which has
	// been removed is not placed again.
	Listed []string `json:"listed,omitempty"`
}

// A Side is the players' creature, or all that the GM runs.
type Side struct {
	Name      string         `json:"name"`
	Colour    string         `json:"colour,omitempty"`
	Resources map[string]int `json:"resources,omitempty"`
	Notes     []Note         `json:"notes,omitempty"`
}

// A Note is something that the GM has put on record (C-22).
type Note struct {
	Text   string `json:"text"`
	Secret bool   `json:"secret,omitempty"`
}

func (w *World) players() string { return w.Sides[0].Name }
func (w *World) others() string  { return w.Sides[1].Name }

func (w *World) side(name string) *Side {
	if name == w.players() {
		return &w.Sides[0]
	}
	return &w.Sides[1]
}

// hides reports whether a unit's sheet is secret (C-23).
func (w *World) hides(u *Unit) bool { return u.Side != w.players() && !u.Revealed }

// audience is who may know what is on a unit's sheet.
func (w *World) audience(u *Unit) core.Audience { return core.Audience{Secret: w.hides(u)} }

func (w *World) unit(name string) *Unit {
	for _, u := range w.Units {
		if english.Same(u.Name, name) {
			return u
		}
	}
	return nil
}

func (w *World) standing(keep func(*Unit) bool) []*Unit {
	return slices.DeleteFunc(slices.Clone(w.Units), func(u *Unit) bool { return u.Destroyed || !keep(u) })
}

// unitsOf and enemiesOf list the units that are not destroyed.
func (w *World) unitsOf(side string) []*Unit {
	return w.standing(func(u *Unit) bool { return u.Side == side })
}

func (w *World) enemiesOf(side string) []*Unit {
	return w.standing(func(u *Unit) bool { return u.Side != side })
}

func unitNames(units []*Unit) []string {
	return lists.Map(units, func(u *Unit) string { return u.Name })
}

// Manner makes every poster but the GM a voter (C-1).
func (w *World) Manner(int) core.Manner {
	var opts *tally.Options
	return core.Manner{Late: w.Settings.LatePosts, Ballot: func(body post.Node) bool {
		if opts == nil {
			opts = w.ballotRules()
		}
		return tally.Casts(body, *opts)
	}}
}

// Public leaves of a hidden unit only what anyone can see: where it stands, the
// parts that can be aimed at, and whether it is hurt (C-23).
func (w *World) Public() core.World {
	public := *w
	public.Listed, public.Units = nil, make([]*Unit, len(w.Units))
	for i, u := range w.Units {
		if public.Units[i] = u; w.hides(u) && u.Seen == nil {
			public.Units[i] = u.outside()
		}
	}
	public.Sides[1].Resources = nil
	for i := range public.Sides {
		public.Sides[i].Notes = slices.DeleteFunc(slices.Clone(w.Sides[i].Notes), func(n Note) bool { return n.Secret })
	}
	return &public
}

// Withdraw clears away the units of a side that has left the game.
func (w *World) Withdraw(_ *core.Turn, side string, how core.Standing) {
	if how == core.Removed {
		w.Units = slices.DeleteFunc(w.Units, func(u *Unit) bool { return u.Side == side })
	}
}
