package nations

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
)

// This file holds the tests of the orders that cost nothing but an action:
// those that deal with other nations, and those that deal with the GM.

func (v view) rival(name, rule string) (*nation, *core.Refusal) {
	switch n := v.byName[name]; {
	case name == v.me.Name:
		return nil, core.Refusef(rule, "%s cannot aim that order at itself", name)
	case n == nil:
		return nil, core.Refusef(rule, "%s is no longer in the game", name)
	default:
		return n, nil
	}
}

func (v view) checkMet(name, rule string) *core.Refusal {
	_, problem := v.rival(name, rule)
	if problem == nil && !v.me.hasMet(name) {
		return core.Refusef(rule, "%s has not met %s", v.me.Name, name)
	}
	return problem
}

func (o parleyOrder) check(v view) *core.Refusal { return v.checkMet(o.With, "N-27") }

func (o tradeOrder) check(v view) *core.Refusal {
	if v.me.route(o.Partner) != nil {
		return core.Refusef("N-24", "there is already a route with %s, and a pair may have only one", o.Partner)
	}
	if made := v.me.offer(o.Partner); made != nil && made.Turn == v.turn {
		return core.Refusef("N-24", "a route has already been offered to %s this turn", o.Partner)
	}
	if o.Terms.Price < 0 {
		return core.Refusef("N-24", "a price cannot be below 0")
	}
	return v.checkMet(o.Partner, "N-24")
}

func (o acceptOrder) check(v view) *core.Refusal {
	switch partner, problem := v.rival(o.Partner, "N-24"); {
	case problem != nil:
		return problem
	case v.me.route(o.Partner) != nil:
		return core.Refusef("N-24", "the route with %s is already open", o.Partner)
	case partner.offer(v.me.Name) == nil:
		return core.Refusef("N-24", "%s has offered no route so far, so this needs its offer in the same turn", o.Partner)
	}
	return nil
}

func (o endTradeOrder) check(v view) *core.Refusal {
	partner, problem := v.rival(o.Partner, "N-24")
	if problem == nil && v.me.route(o.Partner) == nil && v.me.offer(o.Partner) == nil && partner.offer(v.me.Name) == nil {
		return core.Refusef("N-24", "there is no route with %s", o.Partner)
	}
	return problem
}

// attackers are the named units, or all on the tile, that have not yet started
// a combat this turn (N-36).
func (o attackOrder) attackers(v view) ([]*unit, *core.Refusal) {
	if problem := v.checkStanding(o.At, "N-36"); problem != nil {
		return nil, problem
	}
	here := v.me.unitsAt(o.At)
	if _, problem := newPool(v.me, o.At, here).draw(o.Units); problem != nil {
		return nil, &core.Refusal{Rule: "N-36", Why: problem.Why}
	}
	spent := core.Refusef("N-36", "a unit starts at most one combat a turn, and these have already attacked")
	fresh := slices.DeleteFunc(here, func(u *unit) bool { return u.attacked })
	if len(fresh) == 0 {
		return nil, spent
	}
	if len(o.Units) == 0 {
		return fresh, nil
	}
	switch named, problem := newPool(v.me, o.At, fresh).draw(o.Units); {
	case problem != nil:
		return nil, spent
	case len(named.units) == 0:
		return nil, v.me.nobodyAt(o.At, "N-36")
	default:
		slices.SortFunc(named.units, func(a, b *unit) int { return a.ID - b.ID })
		return named.units, nil
	}
}

func (o attackOrder) check(v view) *core.Refusal {
	enemy, problem := v.rival(o.Enemy, "N-36")
	if problem == nil {
		_, problem = o.attackers(v)
	}
	if problem != nil || enemy.standsOn(o.At) {
		return problem
	}
	why := fmt.Sprintf("%s has no unit at %s to attack", o.Enemy, o.At)
	if c := lists.Locate(enemy.fallen, func(c casualty) bool { return c.at == o.At }); c != nil {
		why += ", after " + c.fate
	} else if s := enemy.settlementAt(o.At); s != nil && v.byName[v.me.Name].standsOn(o.At) && v.me.siege(s.Name) == nil && !slices.Contains(v.me.taken, s.Name) {
		why += "; units that already stand in " + s.Name + " take it by a Siege"
	}
	return core.Refusef("N-16", "%s", why)
}

func (v view) foreignTown(name, rule string) (*settlement, *core.Refusal) {
	switch s, owner := v.town(name); {
	case s == nil:
		return nil, v.noTown(name, "N-44")
	case owner == v.me:
		return nil, core.Refusef(rule, "%s already belongs to %s", name, v.me.Name)
	default:
		return s, nil
	}
}

func (o siegeOrder) check(v view) *core.Refusal {
	if slices.Contains(v.me.taken, o.Settlement) {
		return core.Refusef("N-44", "no siege was needed: %s had no garrison, and fell when it was entered", o.Settlement)
	}
	s, problem := v.foreignTown(o.Settlement, "N-45")
	if problem != nil {
		return problem
	}
	if problem := v.checkStanding(s.Tile, "N-45"); problem != nil {
		return problem
	}
	if _, problem := newPool(v.me, s.Tile, v.me.unitsAt(s.Tile)).draw(o.Units); problem != nil {
		return &core.Refusal{Rule: "N-45", Why: problem.Why}
	}
	if laid := v.me.siege(s.Name); laid != nil {
		return core.Refusef("N-45", "%s has been under siege since turn %d, and keeping that up needs no order", s.Name, laid.Since)
	}
	return nil
}

func (o captureOrder) check(v view) *core.Refusal {
	s, problem := v.foreignTown(o.Settlement, "N-48")
	if problem == nil && !v.me.standsOn(s.Tile) {
		return core.Refusef("N-48", "%s is not besieging %s, and has no unit there", v.me.Name, s.Name)
	}
	return problem
}

// check lets a nation defend a tile that its units have yet to reach, since
// Defend covers the whole turn (N-37).
func (o defendOrder) check(v view) *core.Refusal {
	if err := v.Board.offMap(o.At); err != nil {
		return core.Refusef("N-5", "%v", err)
	}
	return nil
}

func (o exploreOrder) check(v view) *core.Refusal {
	if v.me.explored {
		return core.Refusef("N-28", "a nation explores at most once a turn")
	}
	return v.checkStanding(o.At, "N-28")
}

func (o policyOrder) check(v view) *core.Refusal {
	if o.Replaces != "" && v.me.feature(policyFeature, o.Replaces) == nil {
		return core.Refusef("N-26", "%s has no policy called %s to replace", v.me.Name, o.Replaces)
	}
	return nil
}

func (governmentOrder) check(view) *core.Refusal { return nil }
func (religionOrder) check(view) *core.Refusal   { return nil }
