package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// carryOut turns an army into a fleet (P-19).
func (l launch) carryOut(c *command, o *core.Order) *core.Refusal {
	if r := c.dockyard(l.site); r != nil {
		return r
	}
	crew := c.unitsAt(army, l.site)
	switch {
	case c.launched[l.site]:
		return core.Refusef("P-19", "a Port makes one fleet a turn, and the one in %s has made its fleet", l.site.long())
	case len(crew) == 0:
		return core.Refusef("P-19", "it takes an army in %s, and fleets are made before armies move", l.site.long())
	}
	c.launched[l.site] = true
	c.lose(c.Nation, army, crew[:1], "made into a fleet", "P-19")
	c.gain(c.Nation, fleet, l.site, 1, "created", "P-19")
	c.Fleets[len(c.Fleets)-1].moved = true
	o.Done("P-19", "An army there becomes a fleet, which can sail next turn.")
	return nil
}

// carryOut dismantles a fleet (P-19).
func (s scrap) carryOut(c *command, o *core.Order) *core.Refusal {
	if r := c.dockyard(s.site); r != nil {
		return r
	}
	docked := c.unitsAt(fleet, s.site)
	if len(docked) == 0 {
		return core.Refusef("P-19", "%s has no fleet in %s, and fleets are dismantled before they move", c.Name, s.site.long())
	}
	c.lose(c.Nation, fleet, docked[len(docked)-1:], "dismantled", "P-19")
	o.Done("P-19", "")
	return nil
}

func (c *command) dockyard(site Place) *core.Refusal {
	if r := c.holds(site, "P-19"); r != nil {
		return r
	}
	if !c.province(site).has(port) {
		return core.Refusef("P-19", "%s has no finished Port", site.long())
	}
	return nil
}

// pickFleets puts first the fleets that are best sent to a sea: those that can
// still ferry if a later order may want them there, and otherwise the others.
func (c *command) pickFleets(ready []*Unit, to Place) {
	wanted := slices.ContainsFunc(c.later, func(o *core.Order) bool {
		m, ok := o.Act.(move)
		return ok && m.ferry && (len(m.Via) == 0 || slices.Contains(m.Via, to))
	})
	slices.SortStableFunc(ready, func(a, b *Unit) int { return count(a.ferried == wanted) - count(b.ferried == wanted) })
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (c *command) harbour(p Place) bool {
	return p.isSea() || c.friendly(c.Nation, p) && c.province(p).has(port)
}

func (c *command) contested(p Place) bool {
	return p.isSea() && len(c.enemiesAt(c.Nation, fleet, p)) > 0
}

// planVoyage finds a fleet's route (P-19, P-34).
func (c *command) planVoyage(col *column) *core.Refusal {
	switch {
	case col.From == col.To && c.contested(col.To):
		col.route = []Place{col.From, col.To} // P-26: they shared the sea when war began
		return nil
	case col.From == col.To:
		return core.Refusef("P-26", "they are in %s already, and there is no enemy fleet to attack at sea there", col.To.long())
	case !c.harbour(col.To):
		return core.Refusef("P-19", "fleets enter only seas and friendly provinces with a Port, and %s is neither", col.To.long())
	}
	afloat := func(from, to Place) bool { return c.Chart.way(from, to) == byWater && c.harbour(to) }
	reach := 1 + c.perk(c.Nation, func(p *Perks) int { return p.FleetMove }).total()
	col.route = c.Chart.route(col.Journey, afloat)
	switch steps := len(col.route) - 1; {
	case col.route == nil:
		return core.Refusef("P-19", "no such way by water leads from %s to %s", col.From.long(), col.To.long())
	case steps > reach:
		return core.Refusef("P-19", "%s is %d steps from %s, and %s's fleets move %d", col.To.long(), steps, col.From.long(), c.Name, reach)
	case steps == 1:
		return nil
	}
	col.route = c.Chart.route(col.Journey, func(from, to Place) bool { return afloat(from, to) && !c.contested(to) })
	if col.route == nil || len(col.route)-1 > reach {
		return core.Refusef("P-34", "a move of more than one step may not enter a sea that holds enemy fleets")
	}
	return nil
}

// transports lists the fleets in a sea that can still carry one of the nation's
// armies: its own, those that have moved first, and then its pact partners' (P-20).
func (c *command) transports(sea Place) []*Unit {
	ships := c.unitsAt(fleet, sea)
	slices.SortStableFunc(ships, func(a, b *Unit) int { return count(b.moved) - count(a.moved) })
	for _, partner := range c.partners(c.Name, pact) {
		ships = append(ships, c.nation(partner).unitsAt(fleet, sea)...)
	}
	return lists.Filter(ships, func(u *Unit) bool { return !u.ferried })
}

// crossing is the shortest chain of seas that can carry the most of some armies,
// with both ends, and how many it can carry.
func (c *command) crossing(j Journey, armies int) ([]Place, int) {
	for ; armies > 0; armies-- {
		route := c.Chart.route(j, func(from, to Place) bool {
			if onLand(to) {
				return to == j.To && from.isSea()
			}
			return !c.contested(to) && len(c.transports(to)) >= armies
		})
		if route != nil {
			return route, armies
		}
	}
	return nil, 0
}

// planFerry finds the fleets for as many armies as can sail (P-20).
func (c *command) planFerry(col *column) *core.Refusal {
	route, carried := c.crossing(col.Journey, len(col.units))
	if route == nil {
		return c.noFerry(col.Journey)
	}
	if carried < len(col.units) {
		col.remark = fmt.Sprintf("The fleets can carry only %d of the %d; the rest stay in %s (P-20).", carried, col.count, col.From.long())
	}
	col.route, col.units = route, col.units[:carried]
	for _, sea := range route[1 : len(route)-1] {
		col.ships = append(col.ships, c.transports(sea)[:carried]...)
	}
	return nil
}

func (c *command) noFerry(j Journey) *core.Refusal {
	for _, end := range []Place{j.From, j.To} {
		if !c.Chart.coastal(end) {
			return core.Refusef("P-20", "%s has no coast", end.long())
		}
	}
	route := c.Chart.route(j, func(from, to Place) bool { return to.isSea() || to == j.To && from.isSea() })
	for _, sea := range lists.Filter(route, Place.isSea) {
		if c.contested(sea) {
			return core.Refusef("P-20", "there are enemy fleets in %s", sea)
		}
		if len(c.transports(sea)) == 0 {
			return core.Refusef("P-20", "%s has no fleet in %s, its own or a pact partner's, that can still carry an army this turn", c.Name, sea)
		}
	}
	return core.Refusef("P-20", "no such way by sea leads from %s to %s", j.From.long(), j.To)
}

// flee sends each of a nation's fleets in a lost port to a random neighbouring
// sea, where they attack any enemy (P-21).
func (p *play) flee(n *Nation, from Place, chapter string) {
	seas, dice := p.Chart.seasBy(from), p.turn.Dice("flight", string(from), n.Name)
	if len(seas) == 0 { // the GM has taken the coast away
		p.lose(n, fleet, n.unitsAt(fleet, from), "stranded", "P-21")
		p.tell(n, "P-21", "%s's fleets in %s have no sea to flee to, and are lost", n.Name, from.long())
		return
	}
	fled := map[Place][]*Unit{}
	for _, u := range n.unitsAt(fleet, from) {
		sea, d := pick(dice, seas)
		u.at, fled[sea] = sea, append(fled[sea], u)
		p.turn.Log(core.Event{
			Kind: marchEvent, Side: n.Name, Chapter: chapter, Rule: "P-21", Rolls: d.rolls, From: string(from), To: string(sea),
			Text: english.Sentence(fmt.Sprintf("a fleet of %s's flees from %s to %s%s", n.Name, from.long(), sea, d.said)),
		})
	}
	for _, sea := range seas {
		if len(fled[sea]) > 0 && len(p.enemiesAt(n, fleet, sea)) > 0 && !p.forecast {
			col := &column{move: move{Journey: Journey{From: from, To: sea}, arm: fleet}, order: &core.Order{}, units: fled[sea]}
			b := p.newBattle(n, []*column{col})
			b.cornered = true
			b.fight()
		}
	}
}
