package nations

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

// A lexicon is the names that the GM may use in an effect.
type lexicon struct {
	rules   *rules
	board   *board
	items   []item
	nations func() []named // listed only if an effect needs them
	designs []named
	towns   []named
	sites   map[string]tile // of the towns, in play
	scope   []effect        // the units that another part of the clause names
	subject string          // the design whose trait this is, if it is one
	here    tile            // where units and deposits go if no tile is named; may be none
}

func (v view) lexicon() lexicon {
	l := lexicon{rules: &v.Rules, board: &v.Board, items: v.catalogue(), nations: v.nationNames, sites: map[string]tile{}}
	for _, d := range v.me.Designs {
		l.designs = append(l.designs, named{Name: d.Name})
	}
	for _, u := range v.me.Units {
		if lists.Locate(l.designs, func(d named) bool { return d.Name == u.Design }) == nil {
			l.designs = append(l.designs, named{Name: u.Design})
		}
	}
	for _, s := range v.me.Settlements {
		town := named{Name: s.Name}
		if s.Capital {
			town.Aliases = []string{"capital"}
		}
		l.towns, l.sites[s.Name] = append(l.towns, town), s.Tile
	}
	return l
}

func (w *world) nationNames() []named {
	names := make([]named, len(w.Nations))
	for i, n := range w.Nations {
		names[i] = named{n.Name, n.Aliases}
	}
	return names
}

// forItem is the lexicon for a catalogue item. A structure may defend just the
// settlement in which it stands.
func (l lexicon) forItem(kind projectKind) lexicon {
	if kind == newStructure {
		l.towns = append(slices.Clone(l.towns), named{ownSettlement, []string{"its own settlement", "this settlement", "where it stands", "here"}})
	}
	return l
}

// take takes from a phrase an entry's name or alias that follows lead, and
// returns the official name.
func take[E entry](p *phrase.Phrase, lead string, entries []E) (string, bool) {
	var spellings []string
	officials := map[string]string{}
	for _, e := range entries {
		n := e.names()
		for _, name := range append([]string{n.Name}, n.Aliases...) {
			// A two-letter alias such as AS would be found in any sentence.
			if name == n.Name || len(name) > 2 {
				spellings = append(spellings, name, name+"'s")
				officials[name], officials[name+"'s"] = n.Name, n.Name
			}
		}
	}
	name, ok := p.NameAfter(lead, spellings)
	return officials[name], ok
}

func takeTile(p *phrase.Phrase) (tile, bool) {
	typed, ok := p.Word(func(word string) bool { _, is := parseTile(word); return is })
	t, _ := parseTile(typed)
	return t, ok
}

func plainNames(names ...string) []named {
	entries := make([]named, len(names))
	for i, name := range names {
		entries[i].Name = name
	}
	return entries
}

// targets lists what a unit_stat may be against.
func (l lexicon) targets() []named {
	all := append(l.nations(), plainNames(bases...)...)
	for _, t := range l.rules.UnitTypes {
		all = append(all, t.named)
	}
	return all
}

// unlockables lists what an unlock may name.
func (l lexicon) unlockables() []named {
	var all []named
	for _, it := range l.items {
		all = append(all, it.named)
	}
	for _, t := range l.rules.UnitTypes {
		all = append(all, t.named)
	}
	return all
}

// resolve turns an entry of game.yaml into effects.
func (w effectEntry) resolve(l lexicon) ([]effect, error) {
	if w.words != "" {
		return l.read(w.words)
	}
	number := func(n int) string { return map[bool]string{true: "given"}[n != 0] }
	kinds := []effectKind{
		stockEffect, incomeEffect, statEffect, defenceEffect, costEffect, durationEffect, actionEffect,
		batchEffect, addUnitEffect, removeUnitEffect, depositEffect, unlockEffect, noteEffect,
	}
	e := effect{
		Amount: cmp.Or(w.ExtraAction, w.RecruitBatch, w.Amount), Per: w.Per, Tile: w.Tile, Secret: w.Secret,
		Type: w.Type, Design: w.Design, Basis: w.Basis, Against: w.Against, Turns: w.Turns, Source: w.Source,
	}
	for i, of := range []string{
		w.Stock, w.Income, w.UnitStat, w.Defence, w.Cost, w.Duration, number(w.ExtraAction),
		number(w.RecruitBatch), w.AddUnit, w.RemoveUnit, w.Deposit, w.Unlock, w.Note,
	} {
		if of != "" && e.Kind != "" {
			return nil, fmt.Errorf("this effect has both %s and %s; make it two effects", e.Kind, kinds[i])
		} else if of != "" {
			e.Kind, e.Of = kinds[i], of
		}
	}
	if e.Kind == "" {
		return nil, errors.New(`this effect does not say what it does; write it as in {income: resources, amount: 2}, or in plain words as in "+2 resources each turn"`)
	}
	if e.Kind == actionEffect || e.Kind == batchEffect || e.Kind != noteEffect && english.Same(e.Of, "all") {
		e.Of = ""
	}
	if e.Kind == statEffect && e.Design+e.Type+e.Basis == "" {
		e.Design = l.subject
	}
	if english.Same(e.Type, "all") {
		e.Type = ""
	}
	if err := cmp.Or(l.spell(&e), l.settle(&e)); err != nil {
		return nil, err
	}
	return []effect{e}, nil
}

func spelled[E entry](name *string, entries []E, what string) error {
	found, ok := lookup(entries, *name)
	if !ok && *name != "" {
		return fmt.Errorf("there is no %s called %q%s", what, *name, english.Hint(*name, namesOf(entries)))
	}
	if ok {
		*name = found.names().Name
	}
	return nil
}

// spell gives every name in an effect its official form.
func (l lexicon) spell(e *effect) error {
	switch e.Kind {
	case defenceEffect:
		return spelled(&e.Of, l.towns, "settlement")
	case addUnitEffect, removeUnitEffect:
		return spelled(&e.Of, l.designs, "design")
	case depositEffect:
		return spelled(&e.Of, l.rules.Minerals, "mineral")
	case unlockEffect:
		return spelled(&e.Of, l.unlockables(), "catalogue item or unit type")
	}
	err := cmp.Or(spelled(&e.Type, l.rules.UnitTypes, "unit type"), spelled(&e.Design, l.designs, "design"))
	if e.Against != "" {
		err = cmp.Or(err, spelled(&e.Against, l.targets(), "unit type, basis or nation"))
	}
	return err
}

// settle fills in what an effect may leave out, and refuses one that makes no
// sense, however it was written.
func (l lexicon) settle(e *effect) error {
	if e.counted() {
		e.Amount = cmp.Or(e.Amount, 1)
	}
	if e.placed() {
		e.Tile = cmp.Or(e.Tile, l.here)
	}
	for _, f := range slices.Concat(e.gaps(), e.excesses()) {
		if f.found {
			return fmt.Errorf("this %s effect %s", strings.ReplaceAll(string(e.Kind), "_", " "), f.why)
		}
	}
	if e.Tile != (tile{}) {
		return l.board.offMap(e.Tile)
	}
	return nil
}

func (e effect) counted() bool { return e.Kind == addUnitEffect || e.Kind == removeUnitEffect }
func (e effect) placed() bool  { return e.counted() || e.Kind == depositEffect }
func (e effect) wordsOnly() bool {
	return e.Kind == noteEffect || e.Kind == unlockEffect || e.Kind == depositEffect
}

// A flaw is one way in which an effect can make no sense.
type flaw struct {
	found bool
	why   string
}

// gaps tests for what an effect of its kind must have.
func (e effect) gaps() []flaw {
	return []flaw{
		{e.Amount == 0 && !e.wordsOnly(), "needs an amount other than 0"},
		{e.Of == "" && e.Unit == 0 && (e.placed() || e.wordsOnly()), "must name what it concerns"},
		{(e.counted() || e.Kind == batchEffect) && (e.Amount < 1 || e.Amount > 1000), "takes a number from 1 to 1000"},
		{e.Of == "save" && e.Kind == statEffect && (e.Amount < 2 || e.Amount > 10), `takes the roll needed, from 2 to 10, as in "save 9+"`},
		{e.Kind == depositEffect && e.Tile == tile{}, "needs a tile"},
	}
}

// excesses tests for what an effect of its kind cannot have.
func (e effect) excesses() []flaw {
	return []flaw{
		{e.Amount != 0 && e.wordsOnly(), "takes no amount"},
		{e.Tile != tile{} && !e.placed(), "takes no tile"},
		{e.Turns > 0 && e.once(), "happens once, so it cannot last a number of turns"},
		{e.Turns > 0 && e.Kind == defenceEffect && e.Of == ownSettlement, "lasts as long as the structure, so it takes no number of turns"},
		{e.Per != "" && e.Kind != stockEffect && e.Kind != incomeEffect, "cannot be per " + e.Per},
		{e.Type+e.Design+e.Basis+e.Against != "" && e.Kind != statEffect, "cannot be limited to a type, design, basis or enemy"},
		{e.Against != "" && slices.Contains([]string{"hp", "attacks", "movement"}, e.Of), "can depend on the enemy only for Atk, Def or Save"},
		{e.Secret && e.Kind != noteEffect && e.Kind != depositEffect, "cannot be secret; only notes and deposits can"},
	}
}
