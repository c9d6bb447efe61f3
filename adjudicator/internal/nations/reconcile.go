package nations

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
)

// A forecast knows nothing of rivals' orders, so it expects an order to fail
// that needs one of them. Midweek the posts are there to read, and such an order
// gets a note in place of the false alarm.

// posted holds each nation's orders so far.
type posted map[string][]*core.Order

// Reconcile mends the forecasts that another nation's posted orders overturn.
func (w *world) Reconcile(turn int, subs []*core.Submission) {
	all := posted{}
	for _, sub := range subs {
		all[sub.Side] = sub.Orders
	}
	// An acceptance needs an offer, which may itself need a meeting.
	for _, hope := range []func(view, act) string{all.meeting, all.answer} {
		for _, sub := range subs {
			for _, o := range sub.Orders {
				a, ok := o.Act.(act)
				if !ok || o.Forecast.Problem == "" || o.Forecast.Surplus || w.byName[sub.Side] == nil {
					continue
				}
				if note := hope(w.view(w.byName[sub.Side], turn), a); note != "" {
					o.Forecast.Rule, o.Forecast.Problem, o.Notes = "", "", append(o.Notes, note)
				}
			}
		}
	}
}

// sound lists a nation's orders of one type that are not expected to fail.
func sound[A act](all posted, side string) []A {
	var acts []A
	for _, o := range all[side] {
		if a, ok := o.Act.(A); ok && o.Forecast.Problem == "" {
			acts = append(acts, a)
		}
	}
	return acts
}

func (all posted) destinations(side string) []tile {
	var tiles []tile
	for _, m := range sound[moveOrder](all, side) {
		for _, l := range m.legs() {
			tiles = append(tiles, l.To)
		}
	}
	return tiles
}

// meeting explains an order that needs another nation's units to arrive (N-16, N-27).
func (all posted) meeting(v view, a act) string {
	ours := all.destinations(v.me.Name)
	mine := func(t tile) bool { return v.me.standsOn(t) || slices.Contains(ours, t) }
	other := ""
	switch a := a.(type) {
	case attackOrder:
		if mine(a.At) && slices.Contains(all.destinations(a.Enemy), a.At) && !v.byName[a.Enemy].standsOn(a.At) {
			return fmt.Sprintf("%s is not at %s yet, but has ordered a Move there.", a.Enemy, a.At)
		}
	case parleyOrder:
		other = a.With
	case tradeOrder:
		other = a.Partner
	}
	for _, t := range all.destinations(other) {
		if other != v.me.Name && !v.me.hasMet(other) && (mine(t) || v.me.settlementAt(t) != nil) {
			return fmt.Sprintf("The two have not met yet, so this works only if %s reaches %s first.", other, t)
		}
	}
	return ""
}

// answer explains the reply to an offer made this turn (N-24).
func (all posted) answer(v view, a act) string {
	partner := ""
	switch a := a.(type) {
	case acceptOrder:
		partner = a.Partner
	case endTradeOrder:
		partner = a.Partner
	}
	if slices.ContainsFunc(sound[tradeOrder](all, partner), func(o tradeOrder) bool { return o.Partner == v.me.Name }) {
		return "It answers the offer that " + partner + " makes this turn."
	}
	return ""
}
