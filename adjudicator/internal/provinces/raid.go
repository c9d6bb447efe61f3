package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A flight is a legal raid that waits for the nation's others, since all the
// raids on one province are settled together (P-29).
type flight struct {
	raid
	order   *core.Order
	carrier bool
}

func (r raid) carryOut(c *command, o *core.Order) *core.Refusal {
	target := c.province(r.target)
	switch {
	case !c.able(c.Nation, bombing):
		return core.Refusef("P-29", "bombing needs Strategic Bombers")
	case !c.related(c.Name, target.Owner, war):
		return core.Refusef("P-29", "%s is not the province of a nation at war with %s", r.target.long(), c.Name)
	case len(target.Improvements) == 0:
		return core.Refusef("P-29", "%s has no improvements to bomb", r.target.long())
	case r.improvement != "" && !target.has(r.improvement):
		return core.Refusef("P-29", "%s has no %s", r.target.long(), r.improvement)
	}
	field := c.owns(c.Nation, r.base) && c.province(r.base).has(airfield)
	var ships []*Unit
	if c.able(c.Nation, carriers) {
		ships = c.unitsAt(fleet, r.base)
	}
	switch {
	case !field && len(ships) == 0:
		return core.Refusef("P-29", "%s has no Airfield or carrier fleet in %s", c.Name, r.base.long())
	case !slices.Contains(c.airBases(c.Nation, r.target), r.base):
		return core.Refusef("P-25", "%s is out of range of %s", r.target.long(), r.base.long())
	}
	flown := slices.ContainsFunc(c.flights, func(f flight) bool { return f.base == r.base && !f.carrier })
	f := flight{raid: r, order: o, carrier: !field || flown}
	if f.carrier {
		fresh := slices.IndexFunc(ships, func(u *Unit) bool { return !u.bombed })
		if fresh < 0 {
			return core.Refusef("P-29", "each Airfield or carrier fleet raids once a turn, and none is left in %s", r.base.long())
		}
		ships[fresh].bombed = true
	}
	c.flights = append(c.flights, f)
	o.Done("P-29", "")
	return nil
}

// flyRaids settles the raids ordered so far, target by target.
func (c *command) flyRaids() {
	flights := c.flights
	if c.flights = nil; c.forecast {
		return
	}
	for _, target := range sorted(lists.Map(flights, func(f flight) Place { return f.target })) {
		c.bombard(c.province(target), lists.Filter(flights, func(f flight) bool { return f.target == target }))
	}
}

// bombard applies Radar, then AA Batteries, then all the damage (P-29).
func (c *command) bombard(target *Province, flights []flight) {
	dice := c.turn.Dice("raid", string(target.Place), c.Name)
	end := func(f flight, outcome string, rolls []core.Roll) {
		f.order.Done("P-29", english.Sentence(outcome))
		c.turn.Log(core.Event{
			Kind: attackEvent, Side: c.Name, Order: f.order.ID, Rule: "P-29", Rolls: rolls, From: string(f.base), To: string(f.target),
			Chapter: fmt.Sprintf("Air raids: %s bombs %s", c.Name, target.Owner),
			Text:    fmt.Sprintf("From %s against %s: %s.", f.base.long(), f.target.long(), outcome),
		})
	}
	if target.has(airfield) && c.able(c.nation(target.Owner), radar) && !c.warned[target.Place] {
		stopped, d := pick(dice, flights)
		c.warned[target.Place] = true
		flights = lists.Filter(flights, func(f flight) bool { return f.order != stopped.order })
		end(stopped, "Radar stops the raid"+d.said, d.rolls)
	}
	flak := make([][]core.Roll, len(flights))
	for i := 0; i < len(flights) && target.has(batteries); i++ {
		flak[i] = []core.Roll{dice.Roll(4)}
	}
	for i, f := range flights {
		outcome := "the raid "
		if flak[i] != nil && flak[i][0].Value == 1 {
			end(f, fmt.Sprintf("AA Batteries stop the raid (%s)", shown(flak[i][0])), flak[i])
			continue
		} else if flak[i] != nil {
			outcome += fmt.Sprintf("gets past the AA Batteries (%s) and ", shown(flak[i][0]))
		}
		hit, d := f.improvement, draw{}
		if hit == "" && len(target.Improvements) > 0 {
			hit, d = pick(dice, target.Improvements)
		}
		if !target.has(hit) {
			end(f, outcome+"finds its target already destroyed", flak[i])
			continue
		}
		c.raze(target.Place, hit)
		end(f, outcome+"destroys the "+hit+d.said, append(flak[i], d.rolls...))
	}
}
