package provinces

import (
	"fmt"
	"slices"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/dice"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// A reader reads one nation's orders, and tries them on a copy of the World
// with the code that the real turn uses.
type reader struct {
	grammar  func() *grammar.Grammar
	fresh    func() *command
	draft    *command // after the orders so far, taken as written
	admitted []core.Bound
	kept     map[Place]int // armies told to stay, by province
}

// scratchTurn is a turn whose events and dice count for nothing.
func scratchTurn(number int) *core.Turn {
	return core.NewTurn(number, dice.Seed("forecast"), core.Rulings{})
}

// Reader reads a nation's orders against the position that phase 1 will leave.
func (w *World) Reader(side string, turn int, words core.Words) core.Reader {
	opened := w.copy().begin(scratchTurn(turn))
	opened.forecast = true
	opened.open()
	r := &reader{kept: map[Place]int{}, grammar: sync.OnceValue(func() *grammar.Grammar { return opened.newGrammar(turn, words) })}
	r.fresh = func() *command {
		p := opened.copy().begin(scratchTurn(turn))
		p.forecast = true
		p.open()
		return p.command(p.nation(side))
	}
	r.draft = r.fresh()
	return r
}

func (r *reader) Grammar() *grammar.Grammar { return r.grammar() }

func (r *reader) said(a core.Act) bool {
	return slices.ContainsFunc(r.admitted, func(b core.Bound) bool { return b.Act != nil && b.Act.Reading() == a.Reading() })
}

// Admit tries an order after those written before it.
func (r *reader) Admit(b core.Bound) core.Forecast {
	if r.admitted = append(r.admitted, b); b.Act == nil {
		return core.Forecast{}
	}
	c, o := r.draft, &core.Order{Act: b.Act}
	surplus := false
	switch a := b.Act.(type) {
	case work:
		surplus = c.built >= c.builds[c.Nation]
		c.obey(o)
	case move:
		ready := c.ready(a.arm, a.From)
		surplus = len(ready) < a.count && slices.ContainsFunc(r.admitted[:len(r.admitted)-1], func(earlier core.Bound) bool {
			m, ok := earlier.Act.(move)
			return ok && m.From == a.From && m.arm == a.arm
		})
		// A later line may yet make the move legal, so "the rest" must not count these.
		if c.obey(o); o.Result == core.Refused {
			for _, u := range ready[:min(a.count, len(ready))] {
				u.moved = true
			}
		}
	default:
		c.obey(o)
	}
	f := forecastOf(o)
	f.Notes, f.Surplus = nil, surplus
	return f
}

// Revise tries all the orders again in the sequence of P-11, in which a
// declaration of war comes before a move that was written above it.
func (r *reader) Revise() []core.Forecast {
	c := r.fresh()
	orders := lists.Map(r.admitted, func(b core.Bound) *core.Order { return &core.Order{Act: b.Act} })
	c.run(orders)
	c.matchAnnouncements()
	forecasts, built := lists.Map(orders, forecastOf), 0
	for i, o := range orders {
		if _, builds := o.Act.(work); builds && o.Result == core.Done {
			built++
			forecasts[i].Cost = fmt.Sprintf("build %d of %d", built, c.builds[c.Nation])
		}
	}
	return forecasts
}

func forecastOf(o *core.Order) core.Forecast {
	switch {
	case o.Result == core.Refused:
		return core.Forecast{Problem: o.Why, Rule: o.Rule}
	case o.Why != "":
		return core.Forecast{Notes: []string{o.Why}}
	}
	return core.Forecast{}
}
