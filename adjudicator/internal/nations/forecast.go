package nations

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// A forecast is one nation's position as its orders so far would leave it, if
// no rival interfered and the GM agreed to everything (N-6, phase 1).
type forecast struct {
	view
	slots
	admitted []forecasted
}

type forecasted struct {
	core.Forecast
	act act // nil for an unread line
}

func (w *world) forecast(side string, turn int) *forecast {
	me := &nation{Name: side}
	if n := w.byName[side]; n != nil {
		me = n.copy()
	}
	v := w.view(me, turn)
	return &forecast{view: v, slots: slots{limit: v.actions()}}
}

// slots hands out a nation's actions to its orders as written (N-13).
type slots struct{ limit, used int }

func (s *slots) take(actions int) *core.Refusal {
	if s.used += actions; actions > 0 && s.used > s.limit {
		return core.Refusef("N-13", "this would be action %d, and the limit is %d", s.used, s.limit)
	}
	return nil
}

// Admit says how an order will fare, and moves the position on if it stands.
func (f *forecast) Admit(b core.Bound) core.Forecast {
	a, _ := b.Act.(act)
	out := f.admit(b)
	f.admitted = append(f.admitted, forecasted{out, a})
	return out
}

// Revise lets a capture choice stand that is written before the Move that brings
// the units there, as the turn does.
func (f *forecast) Revise() []core.Forecast {
	all, reached := make([]core.Forecast, len(f.admitted)), map[tile]bool{}
	for i, o := range slices.Backward(f.admitted) {
		all[i] = o.Forecast
		switch a := o.act.(type) {
		case moveOrder:
			for _, l := range a.Legs {
				reached[l.To] = reached[l.To] || o.Problem == ""
			}
		case captureOrder:
			if s, problem := f.foreignTown(a.Settlement, "N-48"); problem == nil && reached[s.Tile] {
				all[i].Rule, all[i].Problem = "", ""
			}
		}
	}
	return all
}

func (f *forecast) admit(b core.Bound) core.Forecast {
	a, ok := b.Act.(act)
	if !ok {
		return core.Forecast{Surplus: f.take(f.Rules.actionsForUnread(b.Doubt)) != nil}
	}
	out := core.Forecast{Cost: f.costWords(a), Units: f.unitsUsed(a)}
	problem := f.take(f.Rules.actionsFor(a.Kind()))
	if out.Surplus = problem != nil; !out.Surplus {
		problem = f.vet(a)
	}
	if problem != nil {
		out.Rule, out.Problem = problem.Rule, problem.Why
		return out
	}
	f.advance(a)
	return out
}

// cost is what an order would take from the treasury.
func (v view) cost(a act) stocks {
	if p, ok := a.(planner); ok {
		return p.plan(v).cost
	}
	return stocks{}
}

func (v view) costWords(a act) string {
	parts := []string{[]string{"no action", "1 action"}[v.Rules.actionsFor(a.Kind())]}
	for s, amount := range v.cost(a) {
		if amount > 0 {
			parts = append(parts, stock(s).amount(amount))
		}
	}
	if p, ok := a.(planner); ok {
		parts = append(parts, fmt.Sprintf("ready in turn %d", p.plan(v).Due))
	}
	return strings.Join(parts, ", ")
}

// vet is the one test of an order, for the forecast and the real turn alike.
func (v view) vet(a act) *core.Refusal {
	if problem := a.check(v); problem != nil {
		return problem
	}
	for s, need := range v.cost(a) {
		if have := *v.me.stock(stock(s)); need > have {
			return core.Refusef("N-13", "it costs %s and %s has %d, which is %d short", stock(s).amount(need), v.me.Name, have, need-have)
		}
	}
	return nil
}

func (v view) unitsUsed(a act) []int {
	var ids []int
	if o, ok := a.(moveOrder); ok {
		parties, _ := o.parties(v)
		for _, p := range parties {
			for _, u := range p.units {
				ids = append(ids, u.ID)
			}
		}
	}
	return ids
}

// advance makes the changes that a sound order makes to its own nation.
func (v view) advance(a act) {
	switch o := a.(type) {
	case planner:
		v.begin(o.plan(v))
	case moveOrder:
		parties, _ := o.parties(v)
		v.march(parties)
	case attackOrder:
		units, _ := o.attackers(v)
		for _, u := range units {
			u.attacked = true
		}
	case siegeOrder:
		v.me.Sieges = append(v.me.Sieges, siege{Settlement: o.Settlement, Since: v.turn})
	case exploreOrder:
		v.me.explored = true
	case policyOrder:
		v.me.repeal(o.Replaces)
		v.me.repeal(o.Name)
		v.me.Features = append(v.me.Features, feature{Kind: policyFeature, Name: o.Name, Enacted: true})
	case governmentOrder:
		v.me.Government = english.Capital(o.Name)
	case religionOrder:
		v.me.Religion = english.Capital(o.Name)
	case designOrder:
		v.me.Designs = append(v.me.Designs, o.Design)
	case abandonOrder:
		i := slices.IndexFunc(v.me.Projects, func(p project) bool { return p.title() == o.Project })
		v.me.Projects = slices.Delete(v.me.Projects, i, i+1)
	case tradeOrder:
		v.me.dropTrade(o.Partner)
		v.me.Offers = append(v.me.Offers, offer{route{o.Partner, o.Terms}, v.turn})
	case acceptOrder:
		v.me.Routes = append(v.me.Routes, route{o.Partner, v.byName[o.Partner].offer(v.me.Name).mirrored()})
	case endTradeOrder:
		v.me.dropTrade(o.Partner)
	}
}

// repeal ends a policy, with its timed effects.
func (n *nation) repeal(policy string) {
	if f := n.feature(policyFeature, policy); f != nil {
		name := f.Name
		n.Features = slices.DeleteFunc(n.Features, func(f feature) bool { return f.Kind == policyFeature && f.Name == name })
		n.Effects = slices.DeleteFunc(slices.Clone(n.Effects), func(e effect) bool { return e.Source == name })
	}
}

// dropTrade forgets this nation's half of a route, and its offer.
func (n *nation) dropTrade(partner string) {
	n.Routes = slices.DeleteFunc(n.Routes, func(r route) bool { return r.Partner == partner })
	n.Offers = slices.DeleteFunc(n.Offers, func(o offer) bool { return o.Partner == partner })
}
