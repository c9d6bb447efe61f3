// Package nations is Birth of Nations: weekly nation-building on a tile map.
// Ids such as N-13 are those of the rules in docs/nations.md.
//
// Everything that a nation owns, its routes and sieges included, is stored in
// that nation. A forecast therefore needs a copy of one nation only, and judges
// its orders through the same view as the real turn does.
package nations

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"turnpost/adjudicator/internal/english"
)

// A world is a position with the house rules in force.
type world struct {
	Nations []*nation `json:"nations"`
	Board   board     `json:"map"`
	Rules   rules     `json:"house_rules"`
	// Rulings are the items that the GM has added to the catalogue in play, and
	// Renamed the names that players have given to known ones (N-19).
	Rulings   []item            `json:"ruled_items,omitempty"`
	Renamed   map[string]string `json:"renamed_items,omitempty"`
	LastUnit  int               `json:"last_unit"`            // ids are never reused (N-33)
	LastSiege int               `json:"last_siege,omitempty"` // orders the sieges of one turn
	Veiled    bool              `json:"veiled,omitempty"`     // ethics bonuses are still secret (N-3)

	index
}

// An index says which nation to look in. Entries are added but never removed,
// so each is only a lead, to be checked against the nation itself.
type index struct {
	byName  map[string]*nation
	byTown  map[string]*nation // by the folded name of a settlement or site
	claims  map[tile]*nation   // settlements and camps, built or being built
	present map[tile][]*nation
	names   func() gazetteer // made when first read from, after which the position must not change
}

func (w *world) reindex() {
	w.index = index{map[string]*nation{}, map[string]*nation{}, map[tile]*nation{}, map[tile][]*nation{}, sync.OnceValue(w.listNames)}
	for _, n := range w.Nations {
		w.byName[n.Name] = n
		w.indexClaims(n)
		for _, u := range n.Units {
			w.indexPresence(n, u.Tile)
		}
	}
}

func (w *world) indexClaims(n *nation) {
	for _, s := range n.Settlements {
		w.claims[s.Tile], w.byTown[english.Fold(s.Name)] = n, n
	}
	for _, t := range n.Camps {
		w.claims[t] = n
	}
	for _, p := range n.Projects {
		if p.Kind == newSettlement {
			w.byTown[english.Fold(p.Name)] = n
		}
		if p.Kind == newSettlement || p.Kind == newCamp {
			w.claims[p.Tile] = n
		}
	}
}

func (w *world) indexPresence(n *nation, t tile) {
	if here := w.present[t]; !slices.Contains(here, n) {
		w.present[t] = append(here, n)
	}
}

// UnmarshalJSON refuses a damaged position, and makes a sound one ready for use.
func (w *world) UnmarshalJSON(data []byte) error {
	type stored world
	if err := json.Unmarshal(data, (*stored)(w)); err != nil {
		return err
	}
	ragged := func(row string) bool { return len(row) != w.Board.Columns }
	if len(w.Board.Terrain) != w.Board.Rows || slices.ContainsFunc(w.Board.Terrain, ragged) {
		return errors.New("the terrain does not fit the map")
	}
	if r := &w.Rules; min(len(r.AttackTypes), len(r.SettlementTypes), len(r.Tiers), len(r.Costs.Levels)) == 0 {
		return errors.New("the house rules are missing")
	}
	for _, n := range w.Nations {
		if n == nil || slices.Contains(n.Units, nil) || slices.Contains(n.Settlements, nil) {
			return errors.New("a nation, settlement or unit is empty")
		}
		n.opening = stocks{n.Resources, n.Population}
	}
	w.reindex()
	return nil
}

// catalogue lists every structure and piece of research that can be ordered.
func (w *world) catalogue() []item {
	all := slices.Clone(w.Rules.Catalogue)
	for _, it := range w.Rulings {
		if _, listed := lookup(w.Rules.Catalogue, it.Name); !listed {
			all = append(all, it)
		}
	}
	return all
}

// item finds a catalogue item by any of its names. game.yaml wins over a ruling.
func (w *world) item(name string) (item, bool) {
	if it, ok := lookup(w.Rules.Catalogue, name); ok {
		return it, true
	}
	if original, ok := w.Renamed[english.Fold(name)]; ok {
		name = original
		if it, ok := lookup(w.Rules.Catalogue, name); ok {
			return it, true
		}
	}
	return lookup(w.Rulings, name)
}

// muster puts new units on the map.
func (w *world) muster(n *nation, design string, at tile, count int) {
	for range count {
		w.LastUnit++
		n.Units = append(n.Units, &unit{ID: w.LastUnit, Design: design, Tile: at})
	}
	w.indexPresence(n, at)
}
