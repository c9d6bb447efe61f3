package core

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// An overrule is tried on the open turn before it is stored, so that the GM
// hears at once how it is understood, or why it would do nothing.

// Overrule gives the rulings with o in them, and says what it does.
func (g *Game) Overrule(in Input, o Overrule) (Rulings, string, error) {
	for i, old := range in.Rulings.Overrules {
		if old.matter() == "" || old.matter() != o.matter() {
			continue
		}
		without := in
		without.Rulings.Overrules = slices.Delete(slices.Clone(in.Rulings.Overrules), i, i+1)
		rulings, echo, err := g.try(without, o)
		if err != nil {
			continue
		}
		if now := rulings.Overrules[len(rulings.Overrules)-1]; english.Same(now.Side, old.Side) && english.Same(now.Target, old.Target) {
			return rulings, fmt.Sprintf("%s This takes the place of your earlier ruling: %s", echo, old), nil
		}
	}
	return g.try(in, o)
}

// matter is shared by overrules of which only one can stand for a nation and a
// target. It is empty for those that add up.
func (o Overrule) matter() Verb {
	switch o.Verb {
	case ReplaceOrder, StrikeOrder:
		return ReplaceOrder
	case AcceptPost, CarryPost, IgnorePost:
		return AcceptPost
	case SetFluff, SetRank, SetDie, SetBattle, SetNext, HandOver:
		return o.Verb
	}
	return ""
}

func (g *Game) try(in Input, o Overrule) (Rulings, string, error) {
	trial, last := in, len(in.Rulings.Overrules)
	trial.Rulings.Overrules = append(slices.Clone(in.Rulings.Overrules), o)
	outcome, err := g.Play(trial)
	if fault, ok := errors.AsType[*OverruleError](err); ok && fault.Number == last+1 {
		err = errors.New(fault.Fault)
	}
	if err != nil {
		return Rulings{}, "", err
	}
	applied := outcome.Record.Overrules[last]
	if applied.Echo != "" {
		trial.Rulings.Overrules[last] = applied.Overrule
		return trial.Rulings, applied.Echo, nil
	}
	if o.matter() != ReplaceOrder {
		return Rulings{}, "", errors.New(applied.Unused())
	}
	if o.Target, err = outcome.Record.orderMeant(applied); err != nil {
		return Rulings{}, "", err
	}
	return g.try(in, o)
}

// orderMeant gives the number of the one order that has all of an unused
// overrule's words. Otherwise its error lists the side's orders.
func (r *Record) orderMeant(a Applied) (string, error) {
	var listed, fitting []string
	_, notNumber := strconv.Atoi(a.Target)
	for _, o := range r.Orders {
		if o.Side != a.Side {
			continue
		}
		line := fmt.Sprintf("  %d. %s", o.Number, english.Excerpt(o.words(), 100))
		if o.Post == "" {
			line += " (your own ruling; use rule withdraw)"
		}
		listed = append(listed, line)
		if q := newQuery(a.Target); notNumber != nil && len(q) > 0 && q.matches(o.Reading, o.Source) {
			fitting = append(fitting, strconv.Itoa(o.Number))
		}
	}
	switch {
	case len(listed) == 0:
		return "", fmt.Errorf("%s has no orders this turn", a.Side)
	case len(fitting) == 1:
		return fitting[0], nil
	}
	return "", fmt.Errorf("%q does not pick out one order that %s posted. Give its number:\n%s", a.Target, a.Side, strings.Join(listed, "\n"))
}
