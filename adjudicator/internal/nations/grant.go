package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// Grant gives a nation the effects that the GM has typed.
func (w *world) Grant(t *core.Turn, side, text string) ([]core.Event, error) {
	n := w.byName[side]
	if n == nil {
		return nil, fmt.Errorf("%s is no longer in the game", side)
	}
	v := w.view(n, t.Number)
	read, err := v.lexicon().read(text)
	if err != nil {
		return nil, err
	}
	if len(read) == 0 {
		return nil, fmt.Errorf("no effect is given; %s", effectExamples)
	}
	var events []core.Event
	for _, e := range read {
		given, err := v.give(e, "the GM's grant")
		if err != nil {
			return nil, err
		}
		events = append(events, core.Event{Text: side + " is granted: " + given.String(), Rule: "N-53", Side: side, Audience: core.Audience{Secret: e.Secret}})
	}
	return events, nil
}

// give carries out a one-off effect, or puts any other in force from this turn
// (N-53). It returns the effect as it came out.
func (v view) give(e effect, source string) (effect, error) {
	e.Source = cmp.Or(e.Source, source)
	if e.Turns > 0 {
		e.Until = v.turn + e.Turns - 1
	}
	if e.Unit > 0 && !slices.ContainsFunc(v.me.Units, func(u *unit) bool { return u.ID == e.Unit }) {
		return e, fmt.Errorf("%s has no unit %d; turnpost explain shows each unit's number", v.me.Name, e.Unit)
	}
	switch e.Kind {
	case stockEffect:
		v.me.gain(e.stock(), e.Amount*v.me.times(e.Per), e.Source, "N-53")
	case addUnitEffect:
		if e.Tile == (tile{}) && v.me.capital() != nil {
			e.Tile = v.me.capital().Tile
		}
		switch {
		case v.me.design(e.Of) == nil:
			return e, fmt.Errorf("%s has no design called %s", v.me.Name, e.Of)
		case !v.enters(v.typeOf(e.Of), e.Tile):
			return e, fmt.Errorf("%s cannot stand there; name another tile", e.Of)
		}
		v.muster(v.me, e.Of, e.Tile, e.Amount)
	case removeUnitEffect:
		doomed, err := v.me.pick(e)
		if err != nil {
			return e, err
		}
		e.Of, e.Tile, e.Unit = doomed[0].Design, doomed[0].Tile, 0
		v.me.disband(doomed, "the GM's ruling")
		v.liftEmptySieges()
	case depositEffect:
		return e, v.deposit(e.Tile, e.Of, e.Secret)
	default:
		v.me.Effects = append(v.me.Effects, e)
	}
	return e, nil
}

// times is how often an amount counts that is per settlement or per route.
func (n *nation) times(per string) int {
	switch per {
	case "settlement":
		return len(n.Settlements)
	case "route":
		return len(n.Routes)
	}
	return 1
}

// pick finds the units that an effect names by number, or by design and tile.
func (n *nation) pick(e effect) ([]*unit, error) {
	var found []*unit
	for _, u := range n.Units {
		if u.ID == e.Unit || e.Unit == 0 && u.Design == e.Of && (e.Tile == tile{} || u.Tile == e.Tile) {
			found = append(found, u)
		}
	}
	if len(found) < max(e.Amount, 1) {
		return nil, fmt.Errorf("%s has %s%s, not %d", n.Name, english.Units(len(found), e.Of), e.where(), e.Amount)
	}
	if slices.ContainsFunc(found, func(u *unit) bool { return u.Tile != found[0].Tile }) {
		return nil, fmt.Errorf("%s has %s on several tiles; name one", n.Name, e.Of)
	}
	return found[:max(e.Amount, 1)], nil
}

// deposit lays a deposit, or with no mineral clears one.
func (w *world) deposit(at tile, mineral string, hidden bool) error {
	if n := w.view(&nation{}, 0).holder(at); n != nil {
		camp := slices.Contains(n.Camps, at) || n.site(at) != nil && n.site(at).Kind == newCamp
		if camp && (mineral == "" || hidden) {
			return fmt.Errorf("%s has a camp at %s, which needs a known deposit; remove the camp first", n.Name, at)
		}
		if !camp && mineral != "" {
			return fmt.Errorf("a settlement stands at %s, and none may stand on a deposit (N-22)", at)
		}
	}
	w.Board.lay(at, mineral, hidden)
	return nil
}

// bestow gives effects in the course of a turn. One that cannot be given is
// passed over with a warning, since its source stands all the same.
func (p *play) bestow(v view, all []effect, source string) (given []effect) {
	for _, e := range all {
		e, err := v.give(e, source)
		if err != nil {
			p.Warn("%s did not get %q from %s: %v. To make up for it, use turnpost rule grant.", v.me.Name, e, source, err)
			continue
		}
		if given = append(given, e); e.Secret {
			p.Log(core.Event{Text: fmt.Sprintf("%s, from %s: %s.", v.me.Name, source, e), Rule: "N-51", Audience: core.OnlyGM()})
		}
	}
	return given
}

// start gives the one-off and timed effects of an item or feature. Its lasting
// ones need no giving: they hold for as long as it does.
func (p *play) start(v view, b benefit, source string) []effect {
	var lasting, rest []effect
	for _, e := range b.Effects {
		if e.lasting() {
			lasting = append(lasting, e)
		} else {
			rest = append(rest, e)
		}
	}
	return append(lasting, p.bestow(v, rest, source)...)
}

func public(all []effect) []effect {
	if !slices.ContainsFunc(all, func(e effect) bool { return e.Secret }) {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(e effect) bool { return e.Secret })
}

// told is what the players are told of some effects.
func told(all []effect) string { return listEffects(public(all)) }
