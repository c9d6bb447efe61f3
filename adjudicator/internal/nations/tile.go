package nations

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A tile is counted from 1: C7 is column 3, row 7, and row 1 is the
// northernmost (N-5). The zero value is no tile.
type tile struct{ Column, Row int }

var tileForms = regexp.MustCompile(`^\(?(?:([A-Z]{1,3}) ?-? ?(\d{1,6})|(\d{1,6}) ?, ?(\d{1,6}))\)?$`)

// parseTile reads "C7", "c-7" or "3,7". The tile may lie off the map.
func parseTile(text string) (tile, bool) {
	m := tileForms.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text)))
	if m == nil {
		return tile{}, false
	}
	var t tile
	t.Column, _ = strconv.Atoi(m[3]) // empty in the lettered form
	t.Row, _ = strconv.Atoi(m[2] + m[4])
	for _, letter := range m[1] {
		t.Column = t.Column*26 + int(letter-'A') + 1
	}
	return t, true
}

func (t tile) String() string {
	if t.Column < 1 || t.Row < 0 {
		return fmt.Sprintf("%d,%d", t.Column, t.Row)
	}
	letters := ""
	for c := t.Column; c > 0; c = (c - 1) / 26 {
		letters = string(rune('A'+(c-1)%26)) + letters
	}
	return letters + strconv.Itoa(t.Row)
}

func (t tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t *tile) UnmarshalText(text []byte) error {
	read, ok := parseTile(string(text))
	if !ok {
		return fmt.Errorf("%q is not a tile; write its column letter and row number, such as C7", text)
	}
	*t = read
	return nil
}

func compareTiles(a, b tile) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) }

// A direction is a compass point: each part is -1, 0 or 1.
type direction struct{ East, South int }

var compass = []direction{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// step goes some tiles in one direction, perhaps off the map. It reports false
// for due east or west on hexes, where two tiles lie that way.
func (w *world) step(from tile, d direction, tiles int) (tile, bool) {
	if !w.Board.Hex || d.East == 0 {
		return tile{from.Column + d.East*tiles, from.Row + d.South*tiles}, true
	}
	if d.South == 0 {
		return tile{}, false
	}
	column, halves := from.Column+d.East*tiles, from.halves()+d.South*tiles
	return tile{column, (halves - (column+1)&1) >> 1}, true
}

// halves is a hex's depth in half tiles: columns B, D, F… lie one half lower.
func (t tile) halves() int { return 2*t.Row + (t.Column+1)&1 }

// distance is the fewest steps between two tiles over open ground (N-5).
func (w *world) distance(a, b tile) int {
	across, down := abs(a.Column-b.Column), abs(a.Row-b.Row)
	switch {
	case w.Board.Hex:
		return across + max(0, abs(a.halves()-b.halves())-across)/2
	case w.Rules.Settings.DiagonalMoves:
		return max(across, down)
	}
	return across + down
}

func abs(n int) int { return max(n, -n) }

// neighbours lists the tiles of the map that are one step away.
func (w *world) neighbours(t tile) []tile {
	var near []tile
	for _, d := range compass {
		if next, ok := w.step(t, d, 1); ok && w.Board.holds(next) && w.distance(t, next) == 1 {
			near = append(near, next)
		}
	}
	return near
}

// reaches reports whether there is a way of at most so many steps.
func (w *world) reaches(from, to tile, steps int, open func(tile) bool) bool {
	seen, edge := map[tile]bool{from: true}, []tile{from}
	for ; steps > 0 && len(edge) > 0 && !seen[to]; steps-- {
		var next []tile
		for _, t := range edge {
			for _, near := range w.neighbours(t) {
				if !seen[near] && w.distance(near, to) < steps && open(near) {
					seen[near], next = true, append(next, near)
				}
			}
		}
		edge = next
	}
	return seen[to]
}
