package nations

import (
	"fmt"
	"maps"
	"slices"
)

// terrain is what a tile is made of, as the character that draws it.
type terrain byte

const (
	land       terrain = '.'
	water      terrain = '~'
	impassable terrain = '#'
)

func (t terrain) String() string {
	return map[terrain]string{land: "land", water: "water", impassable: "impassable"}[t]
}

// A board is the map (N-5). Hidden deposits are kept apart from the known
// ones, so that nothing can read one by mistake.
type board struct {
	Columns  int             `json:"columns"`
	Rows     int             `json:"rows"`
	Hex      bool            `json:"hex,omitempty"`
	Terrain  []string        `json:"terrain"` // a string for each row, a character for each tile
	Deposits map[tile]string `json:"deposits,omitempty"`
	Hidden   map[tile]string `json:"hidden_deposits,omitempty"`
}

func (b *board) holds(t tile) bool {
	return t.Column >= 1 && t.Column <= b.Columns && t.Row >= 1 && t.Row <= b.Rows
}

func (b *board) at(t tile) terrain {
	if !b.holds(t) {
		return impassable
	}
	return terrain(b.Terrain[t.Row-1][t.Column-1])
}

func (b *board) paint(t tile, with terrain) {
	row := []byte(b.Terrain[t.Row-1])
	row[t.Column-1] = byte(with)
	b.Terrain[t.Row-1] = string(row)
}

// offMap says so if a tile is not on the map.
func (b *board) offMap(t tile) error {
	if b.holds(t) {
		return nil
	}
	return fmt.Errorf("%s is off the map, which runs from A1 to %s", t, tile{b.Columns, b.Rows})
}

// lay puts a deposit on a tile in place of any other; no mineral clears it.
func (b *board) lay(t tile, mineral string, hidden bool) {
	delete(b.Deposits, t)
	delete(b.Hidden, t)
	deposits := &b.Deposits
	if hidden {
		deposits = &b.Hidden
	}
	if *deposits == nil {
		*deposits = map[tile]string{}
	}
	if mineral != "" {
		(*deposits)[t] = mineral
	}
}

// touchesWater counts corners too, whether or not units may step that way.
func (w *world) touchesWater(t tile) bool {
	return slices.ContainsFunc(compass, func(d direction) bool {
		near, ok := w.step(t, d, 1)
		return ok && w.Board.at(near) == water
	})
}

func sortedTiles[V any](m map[tile]V) []tile { return slices.SortedFunc(maps.Keys(m), compareTiles) }
