package nations

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// An act is one of the orders of N-14. It refers to nations, settlements,
// designs and items by their official names, and need not be legal.
type act interface {
	core.Act
	// check says why the order must fail in this position, if it must.
	check(v view) *core.Refusal
}

// A moveOrder takes units from one tile to one or more others (N-15).
type moveOrder struct {
	From tile
	Legs []leg
}

type leg struct {
	Units []squad
	To    tile
}

// legs has one leg for each destination, in the order of the tiles.
func (o moveOrder) legs() []leg {
	bound := map[tile][]squad{}
	for _, l := range o.Legs {
		bound[l.To] = append(bound[l.To], l.Units...)
	}
	var legs []leg
	for _, to := range slices.SortedFunc(maps.Keys(bound), compareTiles) {
		legs = append(legs, leg{squads(bound[to]...), to})
	}
	return legs
}

func (moveOrder) Kind() string { return "move" }
func (o moveOrder) Reading() string {
	var parts []string
	for _, l := range o.legs() {
		parts = append(parts, fmt.Sprintf("%s from %s to %s", listSquads(l.Units), o.From, l.To))
	}
	if len(parts) > 1 {
		return "Split " + o.From.String() + ": " + o.scatter()
	}
	return "Move " + english.And(parts)
}

func (o moveOrder) scatter() string {
	text := ""
	for i, l := range o.legs() {
		text += []string{"", ", "}[min(i, 1)] + listSquads(l.Units) + " to " + l.To.String()
	}
	return text
}

// A buildOrder's Item, like a researchOrder's, may be new to the catalogue.
type buildOrder struct {
	Item       string
	Level      int
	Settlement string
}

func (buildOrder) Kind() string { return "build" }
func (o buildOrder) Reading() string {
	return fmt.Sprintf("Build %s (L%d) in %s", coined(o.Item), o.Level, o.Settlement)
}

type researchOrder struct {
	Item  string
	Level int
}

func (researchOrder) Kind() string { return "research" }
func (o researchOrder) Reading() string {
	return fmt.Sprintf("Research %s, level %d", coined(o.Item), o.Level)
}

type foundOrder struct {
	Type, Name string
	At         tile
}

func (foundOrder) Kind() string { return "found" }
func (o foundOrder) Reading() string {
	return fmt.Sprintf("Found %s named %s at %s", english.A(typeNoun(o.Type)), coined(o.Name), o.At)
}

// typeNoun makes a noun of the one type of settlement that is an adjective.
func typeNoun(name string) string {
	if name == "Standard" {
		return "Standard settlement"
	}
	return name
}

type upgradeOrder struct{ Settlement string }

func (upgradeOrder) Kind() string      { return "upgrade" }
func (o upgradeOrder) Reading() string { return "Upgrade " + o.Settlement }

// A policyOrder's intent reaches the GM in the player's own words.
type policyOrder struct{ Name, Replaces string }

func (policyOrder) Kind() string { return "policy" }
func (o policyOrder) Reading() string {
	if o.Replaces != "" {
		return "Swap " + coined(o.Replaces) + " for " + coined(o.Name)
	}
	return "Enact " + coined(o.Name)
}

type governmentOrder struct{ Name string }

func (governmentOrder) Kind() string { return "government" }
func (o governmentOrder) Reading() string {
	return "Change government to " + coined(english.Capital(o.Name))
}

type religionOrder struct{ Name string }

func (religionOrder) Kind() string { return "religion" }
func (o religionOrder) Reading() string {
	return "Change religion to " + coined(english.Capital(o.Name))
}

type tradeOrder struct {
	Partner string
	Terms   terms
}

func (tradeOrder) Kind() string { return "trade" }
func (o tradeOrder) Reading() string {
	if o.Terms.basic() {
		return "Open trade with " + o.Partner
	}
	whose := map[bool]string{true: "our", false: "their"}[o.Terms.Selling]
	return fmt.Sprintf("Route to %s: %s %s for %d a turn", o.Partner, whose, cmp.Or(o.Terms.Mineral, "goods"), o.Terms.Price)
}

type acceptOrder struct{ Partner string }

func (acceptOrder) Kind() string      { return "accept_trade" }
func (o acceptOrder) Reading() string { return "Accept trade with " + o.Partner }

// An endTradeOrder also withdraws or declines an offer.
type endTradeOrder struct{ Partner string }

func (endTradeOrder) Kind() string      { return "cancel_trade" }
func (o endTradeOrder) Reading() string { return "End trade with " + o.Partner }

type mineOrder struct{ At tile }

func (mineOrder) Kind() string      { return "mine" }
func (o mineOrder) Reading() string { return "Build a mining camp on " + o.At.String() }

// An attackOrder, like a siegeOrder, has no Units if it uses all that are there.
type attackOrder struct {
	Enemy string
	At    tile
	Units []squad
}

func (attackOrder) Kind() string { return "attack" }
func (o attackOrder) Reading() string {
	return fmt.Sprintf("Attack %s at %s%s", o.Enemy, o.At, withSquads(o.Units))
}

func withSquads(force []squad) string {
	if len(force) == 0 {
		return ""
	}
	return " with " + listSquads(force)
}

type siegeOrder struct {
	Settlement string
	Units      []squad
}

func (siegeOrder) Kind() string      { return "siege" }
func (o siegeOrder) Reading() string { return "Besiege " + o.Settlement + withSquads(o.Units) }

type parleyOrder struct{ With string }

func (parleyOrder) Kind() string      { return "diplomacy" }
func (o parleyOrder) Reading() string { return "Parley with " + o.With }

type exploreOrder struct{ At tile }

func (exploreOrder) Kind() string      { return "explore" }
func (o exploreOrder) Reading() string { return "Explore " + o.At.String() }

// A recruitOrder is one action's worth of units (N-35).
type recruitOrder struct {
	Design     string
	Count      int
	Settlement string
}

func (recruitOrder) Kind() string { return "recruit" }
func (o recruitOrder) Reading() string {
	return fmt.Sprintf("Recruit %s in %s", english.Units(o.Count, o.Design), o.Settlement)
}

type defendOrder struct{ At tile }

func (defendOrder) Kind() string      { return "defend" }
func (o defendOrder) Reading() string { return "Defend " + o.At.String() }

type captureOrder struct {
	Settlement string
	Choice     choice
}

func (captureOrder) Kind() string { return "capture" }
func (o captureOrder) Reading() string {
	return english.Capital(string(o.Choice)) + " " + o.Settlement
}

type designOrder struct{ Design design }

func (designOrder) Kind() string      { return "design" }
func (o designOrder) Reading() string { return "New unit: " + o.Design.Name + ", " + o.Design.sheet() }

// An abandonOrder names a project by its title.
type abandonOrder struct{ Project string }

func (abandonOrder) Kind() string      { return "cancel_project" }
func (o abandonOrder) Reading() string { return "Abandon " + o.Project }

// actionsFor is how many actions an order of this kind uses (N-14). A line of
// unknown kind uses one (N-13).
func (r *rules) actionsFor(kind string) int {
	switch kind {
	case "diplomacy", "explore", "capture", "accept_trade", "cancel_trade", "design", "cancel_project":
		return 0
	case "defend":
		if !r.Settings.DefendCostsAction {
			return 0
		}
	}
	return 1
}

// actionsForUnread is what a line that could not be read uses up (N-13).
func (r *rules) actionsForUnread(d *core.Doubt) int {
	switch {
	case d == nil:
		return 1
	case d.Story:
		return 0
	}
	return r.actionsFor(d.Kind)
}
