package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// carryOut places armies, which wait in the capital until then (P-9).
func (d deploy) carryOut(c *command, o *core.Order) *core.Refusal {
	if !c.Deploying {
		return core.Refusef("P-9", "armies are placed only in a nation's first turn; to move them, say from where and to where")
	}
	if r := c.holds(d.to, "P-9"); r != nil {
		return r
	}
	waiting, why := c.ready(army, c.Capital), "no more were left to place"
	if d.to != c.Capital && len(waiting) > 0 && len(waiting) == len(c.unitsAt(army, c.Capital)) {
		waiting, why = waiting[1:], "one army must stay in the capital"
	}
	if len(waiting) == 0 {
		return core.Refusef("P-9", "none is placed: %s", why)
	}
	placed := waiting[:min(d.count, len(waiting))]
	for _, u := range placed {
		u.at, u.moved = d.to, true
	}
	if o.Done("P-9", ""); len(placed) < d.count {
		o.Done("P-9", fmt.Sprintf("Only %d of the %d: %s.", len(placed), d.count, why))
	}
	return nil
}

// A column is the units that one legal move sends, and their way.
type column struct {
	move
	order  *core.Order
	units  []*Unit
	route  []Place // with both ends
	ships  []*Unit // the fleets that ferry it
	remark string  // a sentence on why fewer go than were ordered
}

// last is the last province before the target, to which a drawn army falls back
// (P-22) and from which it attacks (P-34). For fleets it is where they came from.
func (col *column) last() Place {
	if col.ferry || col.arm == fleet {
		return col.From
	}
	return col.route[len(col.route)-2]
}

// carryOut makes the move. If it meets the enemy, the nation's later moves into
// the same place join it in one battle (P-22).
func (m move) carryOut(c *command, o *core.Order) *core.Refusal {
	first, r := c.form(m, o, 0)
	if r != nil {
		return r
	}
	if len(c.enemiesAt(c.Nation, m.arm, m.To)) == 0 || m.arm == fleet && !m.To.isSea() {
		c.setOut(first, false)
		c.arrive(first)
		return nil
	}
	if c.fought[m.To] {
		return core.Refusef("P-22", "%s's one battle for %s was fought before this move could join it", c.Name, m.To.long())
	}
	c.setOut(first, true)
	columns := []*column{first}
	promised := map[Place]int{} // to the orders written in between, which come first
	for _, later := range c.later {
		next, ok := later.Act.(move)
		if !ok || next.arm != m.arm || later.Result != "" {
			continue
		}
		switch col, r := c.form(next, later, promised[next.From]); {
		case r != nil:
		case next.To != m.To:
			promised[next.From] += len(col.units)
		default:
			publish(later)
			c.setOut(col, true)
			columns = append(columns, col)
		}
	}
	c.attack(columns)
	return nil
}

// form checks a move and picks its units, leaving some that are promised elsewhere.
func (c *command) form(m move, o *core.Order, promised int) (*column, *core.Refusal) {
	col := &column{move: m, order: o}
	ready := c.ready(m.arm, m.From)
	if ready = ready[min(promised, len(ready)):]; len(ready) == 0 {
		return nil, c.nobodyAt(m.arm, m.From)
	}
	if m.arm == fleet {
		c.pickFleets(ready, m.To)
	}
	col.units = ready[:min(m.count, len(ready))]
	if len(col.units) < m.count {
		col.remark = fmt.Sprintf("Only %d of the %d %s there to go (P-12).", len(col.units), m.count, english.Agree(len(col.units), "was", "were"))
	}
	if m.arm == fleet {
		return col, c.planVoyage(col)
	}
	if r := c.mayEnter(m); r != nil {
		return nil, r
	}
	if m.ferry {
		return col, c.planFerry(col)
	}
	return col, c.planMarch(col)
}

// nobodyAt says why no unit can leave a place, naming any battle that is to blame.
func (c *command) nobodyAt(arm Arm, from Place) *core.Refusal {
	rule := map[Arm]string{army: "P-17", fleet: "P-19"}[arm]
	switch {
	case len(c.unitsAt(arm, from)) > 0 && arm == fleet:
		return core.Refusef(rule, "every fleet of %s's in %s has moved already, or was made only this turn", c.Name, from.long())
	case len(c.unitsAt(arm, from)) > 0:
		return core.Refusef(rule, "every army of %s's in %s has moved already this turn", c.Name, from.long())
	case slices.ContainsFunc(c.accounts[account{c.Nation, arm}], func(t core.Term) bool { return t.Label == lostAt(from) }):
		return core.Refusef(rule, "%s has no %s left in %s after the battle there", c.Name, arm.plural(), from.long())
	}
	return core.Refusef(rule, "%s has no %s in %s", c.Name, arm.plural(), from.long())
}

// mayEnter is P-18.
func (c *command) mayEnter(m move) *core.Refusal {
	switch owner := c.province(m.To).Owner; {
	case m.To.isSea():
		return core.Refusef("P-20", "armies must end their move on land, not in %s", m.To)
	case m.To == m.From:
		return core.Refusef("P-17", "they are in %s already", m.To.long())
	case owner == "" || c.friendly(c.Nation, m.To) || c.related(c.Name, owner, war):
		return nil
	case c.related(c.Name, owner, nonAggression):
		return core.Refusef("P-35", "%s is %s's, and the Non-Aggression Treaty closes its borders", m.To.long(), owner)
	default:
		return core.Refusef("P-18", "%s is %s's, and %s has neither a war nor a Military Pact with it; a move never declares war", m.To.long(), owner, c.Name)
	}
}

// planMarch finds the route by land (P-17).
func (c *command) planMarch(col *column) *core.Refusal {
	if len(col.Via) == 0 && c.Chart.way(col.From, col.To) != "" {
		col.route = []Place{col.From, col.To}
		return nil
	}
	reach := 2 + c.perk(c.Nation, func(p *Perks) int { return p.RailMove }).total()
	col.route = c.Chart.route(col.Journey, func(from, to Place) bool { return onLand(to) && c.railStep(from, to, col.To) == "" })
	if col.route != nil && len(col.route)-1 <= reach {
		return nil
	}
	walk := c.Chart.route(col.Journey, func(_, to Place) bool { return onLand(to) })
	switch {
	case walk == nil && len(col.Via) > 0:
		return core.Refusef("P-17", "no way by land leads from %s through %s to %s", col.From.long(), listed(col.Via), col.To)
	case walk == nil:
		return core.Refusef("P-20", "no way by land leads from %s to %s; the armies would need fleets to ferry them", col.From.long(), col.To)
	case len(walk)-1 > reach:
		return core.Refusef("P-17", "%s is %d steps from %s, and armies move 1, or %d by rail", col.To.long(), len(walk)-1, col.From, reach)
	}
	why := ""
	for i := 1; why == ""; i++ { // some step fails, or the walk would have been the route
		why = c.railStep(walk[i-1], walk[i], col.To)
	}
	return core.Refusef("P-17", "a move of %d steps must go by rail, and %s", len(walk)-1, why)
}

// railStep says why a step cannot be part of a move by rail, if it cannot.
func (c *command) railStep(from, to, target Place) string {
	for _, p := range []Place{from, to} {
		if !c.province(p).has(railroad) {
			return p.long() + " has no Railroad"
		}
	}
	switch way := c.Chart.way(from, to); {
	case way == byCrossing, way == byPass && !c.able(c.Nation, tunnels):
		return fmt.Sprintf("the %s between %s and %s takes the whole turn", way, from, to)
	case to != target && !c.friendly(c.Nation, to):
		return fmt.Sprintf("%s, on the way, is neither %s's nor a pact partner's", to.long(), c.Name)
	case to != target && len(c.enemiesAt(c.Nation, army, to)) > 0:
		return fmt.Sprintf("%s, on the way, holds enemy armies", to.long())
	}
	return ""
}

// setOut uses up a column's move and the fleets that carry it.
func (c *command) setOut(col *column, attack bool) {
	for _, u := range col.units {
		u.moved = true
	}
	for _, ship := range col.ships {
		ship.ferried = true
	}
	kind := marchEvent
	if attack || col.arm == army && c.related(c.Name, c.province(col.To).Owner, war) {
		kind = attackEvent
	}
	c.turn.Log(core.Event{
		Kind: kind, Side: c.Name, Order: col.order.ID, Audience: col.order.Audience, Show: core.Unprinted, Rule: col.rule(),
		From: string(col.From), To: string(col.To),
		Text: fmt.Sprintf("%s sends %s from %s to %s%s.", c.Name, col.arm.count(len(col.units)), col.From.long(), col.To, col.through()),
	})
}

// The kinds of event that the map draws.
const (
	marchEvent  = "march"
	attackEvent = "attack"
	battleEvent = "battle"
)

func (col *column) rule() string {
	switch {
	case col.ferry:
		return "P-20"
	case col.arm == fleet:
		return "P-19"
	}
	return "P-17"
}

func (col *column) through() string {
	switch {
	case len(col.route) <= 2:
		return ""
	case col.ferry:
		return " over " + listed(col.route[1:len(col.route)-1])
	case col.arm == fleet:
		return " through " + listed(col.route[1:len(col.route)-1])
	}
	return " by rail through " + listed(col.route[1:len(col.route)-1])
}

// finish ends a column's order with what came of it.
func (col *column) finish(rule, outcome string) {
	if len(col.Via) == 0 && col.through() != "" {
		outcome = joined(english.Agree(len(col.units), "It goes", "They go")+col.through()+".", outcome)
	}
	col.order.Done(rule, joined(col.remark, outcome))
}

func joined(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}

// arrive ends a move that meets no enemy, which captures any province that is
// not a friend's (P-18).
func (c *command) arrive(col *column) {
	for _, u := range col.units {
		u.at = col.To
	}
	if col.arm == fleet || c.friendly(c.Nation, col.To) {
		col.finish(col.rule(), "")
		return
	}
	outcome := fmt.Sprintf("%s takes %s, which was unowned.", c.Name, col.To.long())
	if owner := c.province(col.To).Owner; owner != "" {
		outcome = fmt.Sprintf("%s takes %s from %s without a fight.", c.Name, col.To.long(), owner)
	}
	col.finish("P-18", outcome)
	c.capture(conquest{victor: c.Nation, place: col.To, order: col.order.ID})
}
