package nations

import (
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A party is the units that one leg of a Move comes to, with the dead that it
// would have taken.
type party struct {
	units []*unit
	dead  []int // places in the nation's list of the fallen
	to    tile
}

// A pool hands out the units on one tile by design, and each only once.
type pool struct {
	me    *nation
	at    tile
	units map[string][]*unit
	dead  map[string][]int
}

func newPool(me *nation, at tile, units []*unit) pool {
	p := pool{me, at, map[string][]*unit{}, map[string][]int{}}
	for _, u := range units {
		p.units[u.Design] = append(p.units[u.Design], u)
	}
	for i, c := range me.fallen {
		if c.at == at {
			p.dead[c.design] = append(p.dead[c.design], i)
		}
	}
	return p
}

// draw takes a force. Naming more units than are there fails, unless the
// missing ones died this turn (N-15).
func (p pool) draw(force []squad) (party, *core.Refusal) {
	var drawn party
	for _, s := range force {
		alive, dead := p.units[s.Design], p.dead[s.Design]
		switch {
		case s.Count < 1:
			return party{}, core.Refusef("N-15", "the number of %s must be at least 1", s.Design)
		case len(alive)+len(dead) == 0:
			return party{}, core.Refusef("N-15", "%s has no %s left to order at %s", p.me.Name, s.Design, p.at)
		case s.Count > len(alive)+len(dead):
			return party{}, core.Refusef("N-15", "the order names %s, but %s has only %d at %s", english.Units(s.Count, s.Design), p.me.Name, len(alive), p.at)
		}
		living := min(s.Count, len(alive))
		drawn.units, p.units[s.Design] = append(drawn.units, alive[:living]...), alive[living:]
		drawn.dead, p.dead[s.Design] = append(drawn.dead, dead[:s.Count-living]...), dead[s.Count-living:]
	}
	return drawn, nil
}

func (o moveOrder) parties(v view) ([]party, *core.Refusal) {
	here := newPool(v.me, o.From, v.me.unitsAt(o.From))
	var parties []party
	for _, l := range o.legs() {
		p, problem := here.draw(l.Units)
		if problem != nil {
			return nil, problem
		}
		p.to = l.To
		parties = append(parties, p)
	}
	return parties, nil
}

func (o moveOrder) check(v view) *core.Refusal {
	parties, problem := o.parties(v)
	if problem != nil {
		return problem
	}
	if !slices.ContainsFunc(parties, func(p party) bool { return len(p.units) > 0 }) {
		return v.me.nobodyAt(o.From, "N-15")
	}
	for _, p := range parties {
		if problem := v.checkWay(o.From, p); problem != nil {
			return problem
		}
	}
	if !slices.ContainsFunc(parties, func(p party) bool { return p.to != o.From }) {
		return core.Refusef("N-15", "they are already at %s", o.From)
	}
	return nil
}

// nobodyAt is the refusal of an order for want of units. It names the battle
// in which they died, if they did.
func (n *nation) nobodyAt(t tile, rule string) *core.Refusal {
	if c := lists.Locate(n.fallen, func(c casualty) bool { return c.at == t }); c != nil {
		return core.Refusef(rule, "the units were lost in %s", c.fate)
	}
	return core.Refusef(rule, "%s has no unit at %s", n.Name, t)
}

// checkWay finds whether a party can get there, at the speed of its slowest
// member and over ground that all can enter (N-5, N-15).
func (v view) checkWay(from tile, p party) *core.Refusal {
	if err := v.Board.offMap(p.to); err != nil {
		return core.Refusef("N-5", "%v", err)
	}
	if len(p.units) == 0 || p.to == from {
		return nil
	}
	all := v.effects()
	slowest, speed := "", 0
	for i, u := range p.units {
		if movement := v.statsOf(u, all, foe{}).Movement; i == 0 || movement < speed {
			slowest, speed = u.Design, movement
		}
	}
	var types []unitType
	for _, s := range squadsOf(p.units) {
		types = append(types, v.typeOf(s.Design))
		if !v.enters(v.typeOf(s.Design), p.to) {
			return core.Refusef("N-5", "%s is %s, which %s cannot enter", p.to, v.Board.at(p.to), s.Design)
		}
	}
	open := func(t tile) bool {
		return !slices.ContainsFunc(types, func(kind unitType) bool { return !v.enters(kind, t) })
	}
	if far := v.distance(from, p.to); far > speed {
		return core.Refusef("N-15", "%s is %s from %s, and the Movement of %s is %d", p.to, english.Count(far, "tile"), from, slowest, speed)
	}
	if !v.reaches(from, p.to, speed, open) {
		return core.Refusef("N-15", "the way from %s to %s is blocked, and going round takes more than the Movement of %s, which is %d", from, p.to, slowest, speed)
	}
	return nil
}

func (v view) typeOf(design string) unitType {
	d, _ := v.sheetOf(design)
	t, _ := lookup(v.Rules.UnitTypes, d.Type)
	return t
}

// enters reports whether a type of unit may stand on a tile (N-5). A ship keeps
// to water and ports.
func (v view) enters(kind unitType, t tile) bool {
	switch ground := v.Board.at(t); {
	case ground == impassable:
		return false
	case ground == water:
		return kind.Aerial || kind.Ship
	case kind.Ship && !kind.Aerial:
		s, _ := v.townAt(t)
		return s != nil && v.isPort(s.Type)
	}
	return true
}

func (w *world) isPort(settlementType string) bool {
	t, _ := lookup(w.Rules.SettlementTypes, settlementType)
	return t.Port
}

// march moves the parties, and returns the nations met for the first time (N-27).
func (v view) march(parties []party) (met []*nation) {
	for _, p := range parties {
		for _, i := range p.dead {
			v.me.fallen[i].at = p.to
		}
		if len(p.units) == 0 || p.units[0].Tile == p.to {
			continue
		}
		for _, u := range p.units {
			u.Tile = p.to
		}
		there := v.foreigners(p.to)
		if _, owner := v.townAt(p.to); v.other(owner) != nil {
			there = append(there, owner)
		}
		for _, n := range there {
			if !v.me.hasMet(n.Name) {
				v.me.meet(n.Name)
				met = append(met, n)
			}
		}
	}
	return met
}
