package provinces

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// An act is one of the orders of P-14.
type act interface {
	core.Act
	step() step
	// carryOut checks the order and, if it is legal, does or begins it.
	carryOut(c *command, o *core.Order) *core.Refusal
}

// A step is when, within its nation's turn, an order is carried out (P-11).
type step int

const (
	declaring  step = iota // war, research and cancellations
	announcing             // Non-Aggression and pacts
	bargaining             // Exchange Treaties and trades, which may rest on those
	raiding
	building
	moving
)

type deploy struct {
	count int
	to    Place
}

func (deploy) Kind() string      { return "deploy" }
func (deploy) step() step        { return declaring }
func (d deploy) Reading() string { return fmt.Sprintf("Deploy %s in %s", army.count(d.count), d.to) }

// A move sends armies by land or by ferry, or fleets by sea.
type move struct {
	Journey
	arm   Arm
	count int
	ferry bool
}

func (move) step() step { return moving }

func (m move) Kind() string {
	switch {
	case m.ferry:
		return "ferry"
	case m.arm == fleet:
		return "move_fleet"
	}
	return "move"
}

func (m move) Reading() string {
	verb, via := "Move", ""
	switch {
	case m.ferry:
		verb = "Ferry"
	case m.arm == fleet && m.From == m.To && m.From.isSea():
		return fmt.Sprintf("Attack with %s in %s", fleet.count(m.count), m.To)
	}
	if len(m.Via) > 0 {
		via = " via " + listed(m.Via)
	}
	return fmt.Sprintf("%s %s from %s to %s%s", verb, m.arm.count(m.count), m.From, m.To, via)
}

// A work builds or dismantles an improvement.
type work struct {
	improvement string
	site        Place
	dismantle   bool
}

func (work) step() step { return building }

func (w work) Kind() string {
	if w.dismantle {
		return "dismantle"
	}
	return "build"
}

func (w work) Reading() string {
	if w.dismantle {
		return fmt.Sprintf("Dismantle the %s in %s", w.improvement, w.site)
	}
	return fmt.Sprintf("Build %s in %s", one(w.improvement), w.site)
}

type launch struct{ site Place }

func (launch) Kind() string      { return "create_fleet" }
func (launch) step() step        { return building }
func (l launch) Reading() string { return "Create a fleet in " + l.site.String() }

type scrap struct{ site Place }

func (scrap) Kind() string      { return "dismantle" }
func (scrap) step() step        { return building }
func (s scrap) Reading() string { return "Dismantle a fleet in " + s.site.String() }

type research struct {
	technology string
	blueprint  bool
	spurned    bool // the nation holds the blueprint, and chooses not to use it
}

func (research) Kind() string { return "research" }
func (research) step() step   { return declaring }

func (r research) Reading() string {
	switch {
	case r.blueprint:
		return "Research " + r.technology + " from the blueprint"
	case r.spurned:
		return "Research " + r.technology + " with research points"
	}
	return "Research " + r.technology
}

type raid struct {
	base, target Place
	improvement  string // empty for one at random
}

func (raid) Kind() string { return "bomb" }
func (raid) step() step   { return raiding }

func (r raid) Reading() string {
	if r.improvement != "" {
		return fmt.Sprintf("Bomb the %s in %s from %s", r.improvement, r.target, r.base)
	}
	return fmt.Sprintf("Bomb %s from %s", r.target, r.base)
}

type declaration struct{ enemy string }

func (declaration) Kind() string      { return "declare_war" }
func (declaration) step() step        { return declaring }
func (d declaration) Reading() string { return "Declare war on " + d.enemy }

type proposal struct {
	bond Bond
	with string
}

func (proposal) Kind() string { return "treaty" }
func (p proposal) Reading() string {
	return fmt.Sprintf("Announce %s with %s", english.A(string(p.bond)), p.with)
}

func (p proposal) step() step {
	if p.bond == exchange {
		return bargaining
	}
	return announcing
}

type cancellation proposal

func (cancellation) Kind() string      { return "cancel_treaty" }
func (cancellation) step() step        { return declaring }
func (c cancellation) Reading() string { return fmt.Sprintf("Cancel the %s with %s", c.bond, c.with) }

// Goods are one side of a trade, each list in order.
type Goods struct {
	Provinces  []Place  `json:"provinces,omitempty"`
	Blueprints []string `json:"blueprints,omitempty"`
}

func (g Goods) empty() bool { return len(g.Provinces)+len(g.Blueprints) == 0 }

func (g Goods) equal(other Goods) bool {
	return slices.Equal(g.Provinces, other.Provinces) && slices.Equal(g.Blueprints, other.Blueprints)
}

func (g Goods) String() string {
	blueprints := lists.Map(g.Blueprints, func(name string) string { return "the " + name + " blueprint" })
	return strings.Join(append(lists.Map(g.Provinces, Place.long), blueprints...), " and ")
}

type trade struct {
	with      string
	give, get Goods
}

func (trade) Kind() string { return "trade" }
func (trade) step() step   { return bargaining }

func (t trade) Reading() string {
	switch {
	case t.get.empty():
		return fmt.Sprintf("Give %s to %s", t.give, t.with)
	case t.give.empty():
		return fmt.Sprintf("Receive %s from %s", t.get, t.with)
	}
	return fmt.Sprintf("Give %s to %s for %s", t.give, t.with, t.get)
}
