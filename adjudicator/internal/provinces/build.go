package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// begun is a work that has been ordered, and is finished in phase 3.
type begun struct {
	work
	nation *Nation
	order  *core.Order
}

// carryOut spends a build (P-30).
func (w work) carryOut(c *command, o *core.Order) *core.Refusal {
	if r := c.holds(w.site, "P-30"); r != nil {
		return r
	}
	if r := c.checkWork(w); r != nil {
		return r
	}
	if limit := c.builds[c.Nation]; c.built >= limit {
		return core.Refusef("P-30", "%s has %s a turn, and none is left for this", c.Name, english.Count(limit, "build"))
	}
	c.built++
	c.works = append(c.works, begun{w, c.Nation, o})
	o.Done("P-30", "")
	if taken := entry(c.Rules.Improvements, w.improvement).Disbands; taken > 0 && !w.dismantle {
		c.lose(c.Nation, army, c.unitsAt(army, w.site)[:taken], w.improvement+" in "+w.site.String(), "P-30")
		o.Done("P-30", fmt.Sprintf("It takes %s.", army.count(taken)))
	}
	return nil
}

func (c *command) checkWork(w work) *core.Refusal {
	kind, stands := entry(c.Rules.Improvements, w.improvement), c.province(w.site).has(w.improvement)
	switch garrison := len(c.unitsAt(army, w.site)); {
	case slices.ContainsFunc(c.works, func(b begun) bool { return b.work == w && b.nation == c.Nation }):
		return core.Refusef("P-30", "it has been ordered already, and a province has at most one of each improvement")
	case w.dismantle && !stands:
		return core.Refusef("P-30", "%s has no %s", w.site.long(), w.improvement)
	case w.dismantle:
		return nil
	case stands:
		return core.Refusef("P-30", "%s has %s already", w.site.long(), one(w.improvement))
	case kind.Needs != "" && !c.knows(kind.Needs):
		return core.Refusef("P-30", "building %s needs %s", one(w.improvement), kind.Needs)
	case kind.NeedsCoast && !c.Chart.coastal(w.site):
		return core.Refusef("P-30", "%s needs a coast, and %s has none", one(w.improvement), w.site.long())
	case w.improvement == headquarters && w.site == c.Capital:
		return core.Refusef("P-30", "the capital acts as a Military HQ already, and cannot have another")
	case garrison < kind.Disbands:
		return core.Refusef("P-30", "%s takes %s in the province before any move, and %s has %d in %s", one(w.improvement), army.count(kind.Disbands), c.Name, garrison, w.site.long())
	}
	return nil
}

// completeWorks is phase 3.
func (p *play) completeWorks() {
	for _, b := range p.works {
		switch {
		case !p.owns(b.nation, b.site):
			b.order.Refuse("P-11", joined(b.order.Why, english.Sentence(b.site.long()+" was lost before the work was finished")))
		case b.dismantle:
			p.raze(b.site, b.improvement)
		default:
			p.improve(b.site, b.improvement)
		}
	}
}
