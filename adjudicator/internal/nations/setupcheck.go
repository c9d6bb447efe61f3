package nations

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

const mostTiles = 250_000

// A checker finds the mistakes in game.yaml. On the way it turns every name into
// the official one and fills in what was left out.
type checker struct {
	*config.File
	*setup
	towns map[string]string // folded settlement names to their nations
	built map[tile]string   // what stands on each tile
}

// Check records each mistake, and fills in defaults.
func (s *setup) Check(f *config.File) {
	c := checker{f, s, map[string]string{}, map[tile]string{}}
	sides := make([]*core.Side, len(s.Nations))
	s.byName = map[string]string{}
	for i := range s.Nations {
		sides[i] = &s.Nations[i].Side
		for _, name := range append([]string{sides[i].Name}, sides[i].Aliases...) {
			s.byName[english.Fold(name)] = sides[i].Name
		}
	}
	core.CheckSides(f, sides)
	c.checkTables()
	if !c.checkMap() {
		return
	}
	c.checkCatalogue()
	for i := range s.Nations {
		c.checkNation(&s.Nations[i])
	}
	c.checkRelations()
}

// official replaces a name by its entry's own, or reports it.
func official[E entry](c checker, name *string, entries []E, what string) (E, bool) {
	found, ok := lookup(entries, *name)
	switch {
	case ok:
		*name = found.names().Name
	case *name == "":
		c.Errorf(name, "this entry needs %s%s", english.A(what), english.Hint("", namesOf(entries)))
	default:
		c.Errorf(name, "there is no %s called %q%s", what, *name, english.Hint(*name, namesOf(entries)))
	}
	return found, ok
}

// distinct reports entries without a name, or with one that is already in use.
func distinct[E entry](c checker, entries []E, what string) {
	owners := map[string]int{}
	for i := range entries {
		n := entries[i].names()
		if english.Fold(n.Name) == "" {
			c.Errorf(&entries[i], "this %s needs a name", what)
			continue
		}
		for _, name := range append([]string{n.Name}, n.Aliases...) {
			if owner, taken := owners[english.Fold(name)]; taken && owner != i {
				c.Errorf(&entries[i], "%q already names the %s %s; give each its own name", name, what, entries[owner].names().Name)
			}
			owners[english.Fold(name)] = i
		}
	}
}

func (c checker) checkTables() {
	distinct(c, c.UnitTypes, "unit type")
	distinct(c, c.AttackTypes, "attack type")
	distinct(c, c.SettlementTypes, "settlement type")
	distinct(c, c.Minerals, "mineral")
	distinct(c, c.Catalogue, "item")
	for i := range c.UnitTypes {
		t := &c.UnitTypes[i]
		if t.HP = max(t.HP, 1); t.Turns == 0 {
			c.Errorf(t, "the unit type %s needs a price and a speed, such as \"resources: 6, turns: 2, movement: 3\"", t.Name)
		} else if t.Movement == 0 && !c.Has(&t.Movement) {
			t.Movement = 1
		}
	}
	for i := range c.AttackTypes {
		a, against := &c.AttackTypes[i], map[string]int{}
		for _, name := range slices.Sorted(maps.Keys(a.Against)) {
			t, ok := lookup(c.UnitTypes, name)
			if against[t.Name] = a.Against[name]; !ok {
				c.KeyErrorf(&a.Against, name, "there is no unit type called %q%s", name, english.Hint(name, namesOf(c.UnitTypes)))
			}
		}
		a.Against = against
	}
	for i := range c.Tiers {
		if t := &c.Tiers[i]; t.Tier != strconv.Itoa(i+1) || t.Multiplier == 0 {
			c.Errorf(t, "the next tier to add is \"tier: %d\", and it needs a multiplier", i+1)
		}
	}
	for i := range c.Costs.Levels {
		if l := &c.Costs.Levels[i]; l.Level != strconv.Itoa(i+1) || l.Turns == 0 {
			c.Errorf(l, "the next level to add is \"level: %d\", and it needs resources and turns", i+1)
		}
	}
}

func (c checker) checkMap() bool {
	m := &c.Map
	rows := strings.Split(strings.TrimSpace(strings.Join(m.Terrain, "\n")), "\n")
	for i, row := range rows {
		rows[i] = strings.Join(strings.Fields(row), "")
	}
	if rows[0] == "" {
		rows = nil
	} else {
		m.Columns, m.Rows = cmp.Or(m.Columns, len([]rune(rows[0]))), cmp.Or(m.Rows, len(rows))
	}
	switch {
	case m.Columns == 0 || m.Rows == 0:
		c.Errorf(m, `the map needs a size, as in "map: {columns: 10, rows: 8}", or its terrain drawn in rows`)
		return false
	case m.Columns*m.Rows > mostTiles:
		c.Errorf(&m.Columns, "the map has %d tiles, and the limit is 250,000", m.Columns*m.Rows)
		return false
	case rows != nil && len(rows) != m.Rows:
		c.Errorf(&m.Terrain, "the terrain has %s, but the map has %d; a row that starts with # needs \"terrain: |\" above it, or quotes", english.Count(len(rows), "row"), m.Rows)
		return false
	}
	c.board = board{Columns: m.Columns, Rows: m.Rows, Hex: c.Settings.Grid == "hex"}
	c.board.Terrain = slices.Repeat([]string{strings.Repeat(string(rune(land)), m.Columns)}, m.Rows)
	for i, row := range rows {
		c.checkRow(i, row)
	}
	for i, list := range [][]tile{m.Water, m.Impassable} {
		for j := range list {
			if c.onMap(&list[j]) {
				c.board.paint(list[j], []terrain{water, impassable}[i])
			}
		}
	}
	c.checkDeposits(&m.Deposits, false)
	c.checkDeposits(&m.Hidden, true)
	return true
}

func (c checker) checkRow(i int, row string) {
	line := c.Line(&c.Map.Terrain[0]) + i
	if len(c.Map.Terrain) == c.Map.Rows {
		line = c.Line(&c.Map.Terrain[i])
	}
	if odd := strings.Trim(row, ".~#"); odd != "" {
		c.ErrorAt(line, "row %d of the terrain has %q; draw land as . and water as ~ and impassable tiles as #", i+1, string([]rune(odd)[0]))
	} else if len(row) != c.Map.Columns {
		c.ErrorAt(line, "row %d of the terrain has %s, but the map has %s", i+1, english.Count(len(row), "tile"), english.Count(c.Map.Columns, "column"))
	} else {
		c.board.Terrain[i] = row
	}
}

func (c checker) checkDeposits(listed *map[string]string, hidden bool) {
	for _, key := range slices.Sorted(maps.Keys(*listed)) {
		var at tile
		name := (*listed)[key]
		m, known := lookup(c.Minerals, name)
		switch err := cmp.Or(at.UnmarshalText([]byte(key)), c.board.offMap(at)); {
		case err != nil:
			c.KeyErrorf(listed, key, "%v", err)
		case !known:
			c.KeyErrorf(listed, key, "there is no mineral called %q (a new one goes under minerals)%s", name, english.Hint(name, namesOf(c.Minerals)))
		case c.board.Deposits[at] != "" || c.board.Hidden[at] != "":
			c.KeyErrorf(listed, key, "%s is given two deposits; keep one", at)
		default:
			c.board.lay(at, m.Name, hidden)
		}
	}
}

func (c checker) onMap(t *tile) bool {
	if !c.Has(t) && *t == (tile{}) {
		c.Errorf(t, `this entry needs a tile, such as "tile: C7"`)
	} else if err := c.board.offMap(*t); err != nil {
		c.Errorf(t, "%v", err)
	}
	return c.board.holds(*t)
}

func (c checker) checkCatalogue() {
	for i := range c.Minerals {
		c.checkBenefit(&c.Minerals[i].benefit, c.lexicon(nil))
	}
	var needs []named
	for _, it := range c.Catalogue {
		needs = append(needs, it.named)
	}
	for _, m := range c.Minerals {
		needs = append(needs, m.named)
	}
	for i := range c.Catalogue {
		it := &c.Catalogue[i]
		if it.Kind == "" {
			c.Errorf(&it.Kind, `%s needs "kind: structure" or "kind: research"`, it.Name)
		}
		if it.Level == 0 || it.Level > len(c.Costs.Levels) {
			c.Errorf(&it.Level, "%s needs a level from 1 to %d", it.Name, len(c.Costs.Levels))
		}
		for j := range it.Needs {
			official(c, &it.Needs[j], needs, "catalogue item or mineral")
		}
		c.checkBenefit(&it.benefit, c.lexicon(nil).forItem(it.Kind))
	}
	c.checkCircles()
}

// checkCircles reports items that nobody could ever order.
func (c checker) checkCircles() {
	const visiting, cleared = 1, 2
	state := map[string]int{}
	var visit func(name string)
	visit = func(name string) {
		it := lists.Locate(c.Catalogue, func(it item) bool { return it.Name == name })
		if it == nil || state[name] == cleared {
			return
		}
		if state[name] == visiting {
			c.Errorf(&it.Needs, "%s needs itself, directly or through other items; remove one of the prerequisites", name)
			return
		}
		state[name] = visiting
		for _, need := range it.Needs {
			visit(need)
		}
		state[name] = cleared
	}
	for _, it := range c.Catalogue {
		visit(it.Name)
	}
}

func (c checker) checkBenefit(b *benefit, l lexicon) { b.Effects = c.checkEffects(b.Written, l) }

func (c checker) checkEffects(written []effectEntry, l lexicon) []effect {
	var all []effect
	for i := range written {
		read, err := written[i].resolve(l)
		if err != nil {
			c.Errorf(&written[i], "%v", err)
		}
		all = append(all, read...)
	}
	return all
}

// lexicon is the names that an effect may use: with an entry, that nation's too.
func (s *setup) lexicon(e *nationEntry) lexicon {
	l := lexicon{rules: &s.rules, board: &s.board, items: s.Catalogue}
	l.nations = func() []named {
		nations := make([]named, len(s.Nations))
		for i, n := range s.Nations {
			nations[i] = named{n.Name, n.Aliases}
		}
		return nations
	}
	owners := s.Nations
	if e != nil {
		owners = []nationEntry{*e}
	}
	for _, owner := range owners {
		for _, d := range owner.Designs {
			l.designs = append(l.designs, named{Name: d.Name})
		}
		for _, town := range owner.Settlements {
			l.towns = append(l.towns, named{Name: town.Name})
		}
	}
	return l
}
