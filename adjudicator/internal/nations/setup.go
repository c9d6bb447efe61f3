package nations

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// A setup is the ruleset's part of game.yaml. The rules, and each nation's
// designs and the effects of its features, are read before every turn; the rest
// is only the opening position.
type setup struct {
	rules   `yaml:",inline"`
	Map     mapEntry      `yaml:"map" help:"The tiles, their terrain and their deposits."`
	Nations []nationEntry `yaml:"nations" help:"The nations, each with its opening position."`

	board  board             // made by Check
	byName map[string]string // a nation's folded name or alias to its name
}

type mapEntry struct {
	Columns    int               `yaml:"columns" min:"1" max:"18278"`
	Rows       int               `yaml:"rows" min:"1" max:"250000"`
	Terrain    []string          `yaml:"terrain" help:"A row of characters for each row of tiles: . land, ~ water, # impassable."`
	Water      []tile            `yaml:"water"`
	Impassable []tile            `yaml:"impassable"`
	Deposits   map[string]string `yaml:"deposits" help:"Tiles with their minerals, as in {C2: iron}."`
	Hidden     map[string]string `yaml:"hidden_deposits" help:"Deposits that only the GM knows of."`
}

type nationEntry struct {
	core.Side   `yaml:",inline"`
	Resources   *int              `yaml:"resources" min:"0"`
	Population  *int              `yaml:"population" min:"0"`
	Government  string            `yaml:"government"`
	Religion    string            `yaml:"religion"`
	Ethics      []feature         `yaml:"ethics" help:"The primary, then the secondary. Each is a name, or a name with effects."`
	Policies    []feature         `yaml:"policies" also:"policy"`
	Strengths   []feature         `yaml:"strengths"`
	Weaknesses  []feature         `yaml:"weaknesses"`
	Bonuses     []effectEntry     `yaml:"effects" help:"Any other effects."`
	About       map[string]string `yaml:"about" help:"Flag, leaders, history and anything else with no effect on play."`
	Settlements []settlementEntry `yaml:"settlements" help:"Oldest first."`
	Camps       []tile            `yaml:"camps"`
	Designs     []designEntry     `yaml:"designs"`
	Units       []unitEntry       `yaml:"units" help:"If left out, one unit of each design stands in the capital."`
	Has         []holding         `yaml:"has" help:"Finished structures and research."`
	Projects    []projectEntry    `yaml:"projects"`
	Met         []string          `yaml:"met" help:"The nations that it has met."`
	Routes      []routeEntry      `yaml:"routes" also:"trade_routes" help:"Open trade routes. List each under either partner."`
	Sieges      []siegeEntry      `yaml:"sieges" help:"The sieges that it is laying."`

	features []feature // all of them, made by Check
}

type settlementEntry struct {
	Name    string `yaml:"name"`
	Tile    tile   `yaml:"tile"`
	Type    string `yaml:"type" help:"standard, trading city, military outpost, agricultural or port city."`
	Level   int    `yaml:"level" min:"1"`
	Capital bool   `yaml:"capital"`
}

type designEntry struct {
	design  `yaml:",inline"`
	benefit `yaml:",inline"`
}

type unitEntry struct {
	Design string `yaml:"design"`
	Type   string `yaml:"type" help:"In place of design, for a unit whose sheet is lost."`
	Tile   tile   `yaml:"tile" help:"The capital's, if left out."`
	Count  int    `yaml:"count" min:"1" max:"10000"`
	Wounds int    `yaml:"wounds" min:"0"`
}

// A projectEntry has one of the keys from research to recruit.
type projectEntry struct {
	Research   string `yaml:"research"`
	Structure  string `yaml:"structure" also:"build"`
	Settlement string `yaml:"settlement" also:"found" help:"The name of a new settlement."`
	Upgrade    string `yaml:"upgrade" help:"The settlement being upgraded."`
	Camp       tile   `yaml:"camp" also:"mine"`
	Recruit    string `yaml:"recruit" also:"unit" help:"A design."`
	In         string `yaml:"in" help:"The settlement of a structure or recruit; the capital if left out."`
	Tile       tile   `yaml:"tile" help:"Of a new settlement."`
	Type       string `yaml:"type" help:"Of a new settlement."`
	Count      int    `yaml:"count" min:"1" max:"1000"`
	TurnsLeft  int    `yaml:"turns_left" min:"1" max:"1000" help:"1 completes in the first turn."`

	project project // made by Check, without its due turn
}

type routeEntry struct {
	With  string `yaml:"with" also:"partner"`
	Sells string `yaml:"sells" help:"The mineral that this nation supplies."`
	Buys  string `yaml:"buys" help:"The mineral that the partner supplies."`
	Price int    `yaml:"price" min:"0" help:"What the buyer pays each turn."`
}

func (r *routeEntry) ReadText(text string) error { r.With = text; return nil }

func (r routeEntry) route() route {
	return route{r.With, terms{cmp.Or(r.Sells, r.Buys), r.Price, r.Sells != ""}}
}

type siegeEntry struct {
	Settlement string `yaml:"settlement"`
	Since      int    `yaml:"since" also:"declared" min:"0" help:"The turn in which it was declared; the one before the first, if left out."`
	Choice     choice `yaml:"choice" enum:"occupy,enslave,pillage,exterminate"`
}

func (s *siegeEntry) ReadText(text string) error { s.Settlement = text; return nil }

// Sides lists the nations.
func (s *setup) Sides() []core.Side {
	sides := make([]core.Side, len(s.Nations))
	for i, n := range s.Nations {
		sides[i] = n.Side
	}
	return sides
}

// Fixed leaves out what Update reads.
func (s *setup) Fixed() map[string]string {
	parts := map[string]string{"the map": core.Digest(s.board)}
	for _, e := range s.Nations {
		var names []string
		for _, f := range e.features {
			if f.Kind != traitFeature && f.Kind != otherFeature {
				names = append(names, f.Name)
			}
		}
		position := nationEntry{
			Resources: e.Resources, Population: e.Population, Government: e.Government, Religion: e.Religion,
			Settlements: e.Settlements, Camps: e.Camps, Units: e.Units, Has: e.Has, Projects: e.Projects,
			Met: e.Met, Routes: e.Routes, Sieges: e.Sieges,
		}
		parts[e.Name+"'s opening position"] = core.Digest(core.Digest(position), core.Digest(names))
	}
	return parts
}

// Opening makes the position before the first turn.
func (s *setup) Opening(t *core.Turn) core.World {
	w := &world{Nations: []*nation{}, Board: s.board, Rules: s.rules, Veiled: t.Number <= 0}
	w.Board.Terrain, w.Board.Deposits, w.Board.Hidden = slices.Clone(s.board.Terrain), maps.Clone(s.board.Deposits), maps.Clone(s.board.Hidden)
	w.reindex()
	w.admit(t, s.Nations, t.Number+1)
	return w
}

// Update brings in today's house rules, designs and effects, and any newcomers.
func (s *setup) Update(t *core.Turn, current core.World, newcomers []string) {
	w, ok := current.(*world)
	if !ok {
		return
	}
	w.Rules = s.rules
	var joining []nationEntry
	for _, e := range s.Nations {
		if n := w.byName[e.Name]; n != nil {
			e.refresh(n)
		} else if slices.Contains(newcomers, e.Name) {
			joining = append(joining, e)
		}
	}
	w.admit(t, joining, t.Number)
}

// refresh gives a nation what game.yaml now says of it. A policy that has been
// replaced in play stays replaced.
func (e nationEntry) refresh(n *nation) {
	n.Aliases, n.Nicknames, n.Colour = e.Aliases, e.nicknames(), e.Colour
	for _, d := range e.Designs {
		if old := n.design(d.Name); old != nil {
			*old = d.design
		} else {
			n.Designs = append(n.Designs, d.design)
		}
	}
	for _, f := range e.features {
		switch old := n.feature(f.Kind, f.Name); {
		case old != nil && !f.Unset && !old.Enacted:
			old.Effects, old.Fresh, old.Unset = f.Effects, old.Fresh || old.Unset, false
		case old == nil && len(f.Effects) > 0 && (f.Kind == traitFeature || f.Kind == otherFeature):
			n.Features = append(n.Features, f)
		}
	}
}

// admit places nations whose first turn is the one given (N-4).
func (w *world) admit(t *core.Turn, entries []nationEntry, firstTurn int) {
	for _, e := range entries {
		n := &nation{
			Name: e.Name, Resources: w.Rules.Settings.StartingResources, Population: w.Rules.Settings.StartingPopulation,
			Government: e.Government, Religion: e.Religion, Has: slices.Clone(e.Has),
			Settlements: []*settlement{}, Designs: []design{}, Units: []*unit{},
		}
		n.Resources, n.Population = *cmp.Or(e.Resources, &n.Resources), *cmp.Or(e.Population, &n.Population)
		n.Features = slices.DeleteFunc(slices.Clone(e.features), func(f feature) bool { return f.Kind == otherFeature && len(f.Effects) == 0 })
		e.refresh(n)
		w.Nations, w.byName[n.Name] = append(w.Nations, n), n
		w.place(t, e, w.view(n, firstTurn))
	}
	for _, e := range entries {
		w.connect(e, w.view(w.byName[e.Name], firstTurn))
	}
}

// place puts a nation's things on the map. Check has seen to it that the opening
// entries do not clash, but a newcomer's may clash with what play has built.
func (w *world) place(t *core.Turn, e nationEntry, v view) {
	n := v.me
	free := func(at tile, name string) bool {
		err := v.roomFor(at, name)
		if err != nil {
			what := english.Possessive(n.Name) + " " + cmp.Or(name, "camp")
			t.Warn("%s cannot be placed: %v. Change it in game.yaml.", what, err)
			t.Wait("a change to " + what + " in game.yaml")
		}
		return err == nil
	}
	for _, s := range e.Settlements {
		if free(s.Tile, s.Name) {
			n.Settlements = append(n.Settlements, &settlement{Name: s.Name, Tile: s.Tile, Type: s.Type, Level: s.Level, Capital: s.Capital})
		}
	}
	for _, at := range e.Camps {
		if free(at, "") {
			n.Camps = append(n.Camps, at)
		}
	}
	for _, entry := range e.Projects {
		p := entry.project
		if p.Due = v.turn + entry.TurnsLeft - 1; p.Tile == (tile{}) || free(p.Tile, p.Name) {
			n.Projects = append(n.Projects, p)
		}
	}
	w.indexClaims(n)
	units := e.Units
	if units == nil && n.capital() != nil {
		for _, d := range n.Designs {
			units = append(units, unitEntry{Design: d.Name, Tile: n.capital().Tile, Count: 1})
		}
	}
	for _, u := range units {
		if w.Board.holds(u.Tile) {
			w.muster(n, cmp.Or(u.Design, u.Type), u.Tile, u.Count)
			for _, mustered := range n.Units[len(n.Units)-u.Count:] {
				mustered.Wounds = u.Wounds
			}
		}
	}
}

// roomFor says why a newcomer's settlement or, with no name, its camp does not
// fit the map as play has left it.
func (v view) roomFor(at tile, name string) error {
	switch {
	case v.holder(at) != nil:
		return fmt.Errorf("%s has already built at %s", v.holder(at).Name, at)
	case name == "":
		return v.Board.offMap(at)
	case v.nameTaken(name):
		return fmt.Errorf("there is already a settlement called %s", name)
	}
	return v.unfitSite(at, settlementType{})
}

// connect records contacts, routes and sieges, which one entry may state for both sides.
func (w *world) connect(e nationEntry, v view) {
	meet := func(other *nation) bool {
		if other != nil && other != v.me {
			v.me.meet(other.Name)
			other.meet(v.me.Name)
		}
		return other != nil && other != v.me
	}
	for _, name := range e.Met {
		meet(w.byName[name])
	}
	// Nations that open on one tile have met (N-27).
	for _, t := range sortedTiles(v.me.stacks()) {
		_, owner := v.townAt(t)
		for _, other := range append(v.foreigners(t), owner) {
			meet(other)
		}
	}
	for _, r := range e.Routes {
		if partner := w.byName[r.With]; meet(partner) {
			openRoute(v.me, partner, r.route().terms)
		}
	}
	for _, s := range e.Sieges {
		if _, owner := v.town(s.Settlement); meet(owner) {
			w.laySiege(v.me, s.Settlement, min(cmp.Or(s.Since, v.turn-1), v.turn))
			if s.Choice != "" {
				v.me.choose(s.Settlement, s.Choice)
			}
		}
	}
}

// nationNamed finds a nation by any spelling of its name or an alias.
func (s *setup) nationNamed(name string) (string, bool) {
	official, ok := s.byName[english.Fold(name)]
	return official, ok
}
