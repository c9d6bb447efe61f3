package kings

// An undetected scout would be given away if its army marched without it (K-40).
// So the place where it was last seen marches with the army, and the scout stays
// where it really is. Only an order for the scout alone brings it out of hiding.

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
)

// asSeen is a unit as the other players believe it to be.
func (u *unit) asSeen() *unit {
	if !u.hidden() {
		return u
	}
	decoy := *u
	decoy.Region, decoy.SeenAt = u.SeenAt, ""
	return &decoy
}

// marched reports whether a unit has really moved in the open this month, or is about to.
func (p *play) marched(u *unit) bool {
	return !u.hidden() && (p.month.steps[u.ID] > 0 || len(u.Route) > 0)
}

// feign puts undetected scouts where they were last seen, until the function
// that it returns is called.
func (p *play) feign(scouts []*unit) (restore func()) {
	regions := lists.Map(scouts, func(u *unit) string { return u.Region })
	for _, u := range scouts {
		*u = *u.asSeen()
	}
	return func() {
		for i, u := range scouts {
			if u.Region, u.SeenAt = regions[i], u.Region; p.month.steps[u.ID] > 0 {
				p.t.Log(core.Event{Side: u.Owner, Rule: "K-40", Audience: core.Only(u.Owner), Text: fmt.Sprintf(
					"The report shows %s marching with the rest, so as not to give it away, but it has not gone with them. An open order for it alone brings it out of hiding.", u.Name)})
			}
		}
	}
}

// decoys are the scouts who only seem to take part in a march: those that are
// undetected, and those that are about to sneak off.
func (a moveAct) decoys(p *play, k *kingdom) []*unit {
	units := lists.Filter(lists.Map(a.Units, func(r ref) *unit { return p.unitNamed(k.Name, r.Name) }), func(u *unit) bool { return u != nil })
	return lists.Filter(units, func(u *unit) bool {
		escorted := slices.ContainsFunc(units, func(other *unit) bool {
			return !other.hidden() && !p.sneaksOff(other) && other.Region == u.asSeen().Region
		})
		return escorted && a.Walls == "" && (u.hidden() || p.sneaksOff(u))
	})
}

// sneaksOff reports whether a scout has an order to sneak that it can carry out.
func (p *play) sneaksOff(u *unit) bool {
	return p.has(u, army.Scout) && u.fit() && u.Aboard == 0 && p.tied(u).ok && slices.ContainsFunc(p.orders, func(o *core.Order) bool {
		a, ok := o.Act.(sneakAct)
		return ok && o.Result == "" && slices.Contains(a.Units.ids(), u.ID) && a.admits(p, u).ok
	})
}

// noticeAbsentScouts warns that a battle's list of units gives away that a scout
// is elsewhere. That cannot be helped, since the enemy sees who fights.
func (p *play) noticeAbsentScouts(e *engagement) {
	for _, u := range p.Units {
		if u.SeenAt == e.Region && e.SideOf(u.Owner) >= 0 {
			u.Route = nil
			p.t.Warn("%s of %s is shown at %s but is really in hiding at %s, so it does not fight. The report does not say where it is, but players can see that it is missing (K-40).", u.Name, u.Owner, e.Region, u.Region)
		}
	}
}
