package nations

import (
	"cmp"
	"slices"

	"turnpost/adjudicator/internal/english"
)

// A view is the world as one nation acts in it. In the real turn, me is the
// world's own nation. In a forecast it is a copy, which hides the original.
type view struct {
	*world
	me   *nation
	turn int
}

func (w *world) view(n *nation, turn int) view { return view{w, n, turn} }

// other is the nation that the index points to, unless that is the view's own.
func (v view) other(n *nation) *nation {
	if n == nil || n.Name == v.me.Name {
		return nil
	}
	return n
}

// town finds a finished settlement of any nation by its name.
func (v view) town(name string) (*settlement, *nation) {
	for _, n := range []*nation{v.me, v.other(v.byTown[english.Fold(name)])} {
		if n != nil && n.settlement(name) != nil {
			return n.settlement(name), n
		}
	}
	return nil, nil
}

// holder is the nation with a settlement or camp on a tile, built or being built.
func (v view) holder(t tile) *nation {
	for _, n := range []*nation{v.me, v.other(v.claims[t])} {
		if n != nil && (n.settlementAt(t) != nil || slices.Contains(n.Camps, t) || n.site(t) != nil) {
			return n
		}
	}
	return nil
}

// townAt finds the finished settlement on a tile.
func (v view) townAt(t tile) (*settlement, *nation) {
	if n := v.holder(t); n != nil && n.settlementAt(t) != nil {
		return n.settlementAt(t), n
	}
	return nil, nil
}

// nameTaken reports whether a settlement of this name stands or is being built.
func (v view) nameTaken(name string) bool {
	return slices.ContainsFunc([]*nation{v.me, v.other(v.byTown[english.Fold(name)])}, func(n *nation) bool {
		return n != nil && (slices.ContainsFunc(n.Settlements, func(s *settlement) bool { return english.Same(s.Name, name) }) ||
			slices.ContainsFunc(n.Projects, func(p project) bool { return p.Kind == newSettlement && english.Same(p.Name, name) }))
	})
}

// foreigners lists, by name, the other nations that have units on a tile.
func (v view) foreigners(t tile) []*nation {
	var here []*nation
	for _, n := range v.present[t] {
		if v.other(n) != nil && n.standsOn(t) {
			here = append(here, n)
		}
	}
	slices.SortFunc(here, func(a, b *nation) int { return cmp.Compare(a.Name, b.Name) })
	return here
}

// besiegers lists the other nations that have a settlement under siege.
func (v view) besiegers(s *settlement) []*nation {
	return slices.DeleteFunc(v.foreigners(s.Tile), func(n *nation) bool { return n.siege(s.Name) == nil })
}

// actions is the nation's limit for the turn (N-13).
func (v view) actions() int {
	s := v.Rules.Settings
	return min(max(s.Actions+v.effects().total(actionEffect, ""), 0), max(s.MostActions, s.Actions))
}

// batch is the most units that one Recruit raises (N-35).
func (v view) batch() int {
	most := 1
	for _, e := range v.effects() {
		if e.Kind == batchEffect {
			most = max(most, e.Amount)
		}
	}
	return most
}

// defence matters only in sieges (N-21, N-22).
func (v view) defence(s *settlement) int {
	t, _ := lookup(v.Rules.SettlementTypes, s.Type)
	return t.Defence + s.Level - 1 + v.effects().total(defenceEffect, s.Name)
}

// sheetOf is the design by which a unit moves and fights. A unit with no
// recorded design has its type's Movement and nothing else (N-34).
func (v view) sheetOf(name string) (d design, recorded bool) {
	if own := v.me.design(name); own != nil {
		return *own, true
	}
	t, _ := lookup(v.Rules.UnitTypes, name)
	return v.Rules.plainDesign(name, unitType{named: t.named, HP: 1, Movement: max(t.Movement, 1)}), false
}

// statsOf is a unit's stats under the nation's effects.
func (v view) statsOf(u *unit, all effects, f foe) stats {
	d, recorded := v.sheetOf(u.Design)
	if !recorded {
		return d.stats
	}
	return all.stats(d, u.ID, f)
}

// force is the nation's units on a tile, or nothing if there are none.
func (v view) force(t tile) []squad { return squadsOf(v.me.unitsAt(t)) }

// assault is the order that attacking an enemy on a tile comes to: a Siege if
// it is a garrison (N-45), and with no units named if all are (N-14).
func (v view) assault(enemy string, at tile, units []squad) act {
	if s, owner := v.townAt(at); s != nil && owner.Name == enemy && owner != v.me && owner.standsOn(at) {
		return v.besiege(s.Name, units)
	}
	return attackOrder{enemy, at, v.unlessAll(at, units)}
}

// besiege is the Siege of a settlement, with no units named if all are (N-14).
func (v view) besiege(name string, units []squad) siegeOrder {
	if s, _ := v.town(name); s != nil {
		units = v.unlessAll(s.Tile, units)
	}
	return siegeOrder{name, units}
}

func (v view) unlessAll(at tile, units []squad) []squad {
	if units = squads(units...); slices.Equal(units, v.force(at)) {
		return nil
	}
	return units
}
