package atlas

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A Grid is a rectangle of squares, or of flat-topped hexes with columns B, D,
// F… half a tile lower (N-5).
type Grid struct {
	Title         string
	Columns, Rows int
	Hex           bool
	Terrain       func(Tile) Terrain // nil means all land
	Sides         []Side
	Deposits      []Deposit
	Settlements   []Settlement
	Camps         []Camp
	Stacks        []Stack
	Moves         []Move
	Battles       []Tile
	Sieges        []Tile
}

// A Tile is counted from 1: C7 is column 3, row 7.
type Tile struct{ Column, Row int }

// Terrain is what a tile is made of.
type Terrain int

// The kinds of terrain.
const (
	Land Terrain = iota
	Water
	Impassable
)

// A Deposit is a mineral in the ground. Hidden ones belong on the GM's map only.
type Deposit struct {
	At      Tile
	Mineral string
	Hidden  bool
}

// A Settlement is a town, or the site of one.
type Settlement struct {
	At       Tile
	Owner    string
	Name     string
	Type     string // in full, such as "Port City"; the legend explains its initials
	Level    int
	Capital  bool
	Building bool // not finished yet
}

// A Camp mines the deposit on its tile.
type Camp struct {
	At       Tile
	Owner    string
	Building bool // not finished yet
}

// A Stack is a side's units on one tile. Stacks of one side and tile add up.
type Stack struct {
	At    Tile
	Owner string
	Units int
}

// A Move is one of this turn's moves.
type Move struct {
	From, To Tile
	Owner    string
}

// Draw paints the grid. A backdrop takes the place of the terrain.
func (g Grid) Draw(backdrop *Backdrop) image.Image {
	g.Columns, g.Rows = max(g.Columns, 1), max(g.Rows, 1)
	s := newSheet(g.Sides)
	t, width := g.fit(backdrop)
	var terrain []Terrain
	_, drawn := backdrop.size()
	if !drawn {
		terrain = t.survey(s)
	}
	pins := slices.Concat(t.settlements(s), t.stacks(s), t.mines(s), t.fighting(s))
	if len(g.Moves) > 0 {
		s.explainArrow(false)
	}
	s.begin(g.Title, width, t.area.to.Y-titleHeight+24)
	if drawn {
		s.lay(backdrop.Image, t.area)
	}
	t.paintGround(s, terrain)
	t.paintCoordinates(s)
	tails := t.paintMoves(s)
	s.place(append(pins, tails...))
	t.paintNames(s)
	return s.page
}

// pin puts a symbol on a tile, off its centre by a share of the tile's size.
func (t tiles) pin(sym symbol, tile Tile, x, y float64) pin {
	reach := t.step.times(0.4)
	return pin{sym, t.centre(tile), Point{x * t.step.X, y * t.step.Y}, Point{max(reach.X, 3), max(reach.Y, 3)}}
}

func (t tiles) settlements(s *sheet) []pin {
	var towns, names []pin
	for _, town := range t.Settlements {
		meaning, rank := "settlement, with type and level", s.abbreviated(town.Type)
		if town.Building {
			meaning = "being built"
		} else {
			rank = strings.TrimSpace(rank + " " + strconv.Itoa(town.Level))
		}
		house := s.explained(s.house(town.Owner, town.Building), meaning)
		if town.Type != "" {
			s.legend.add(ofInitials, s.plate(s.words(s.abbreviated(town.Type), lettering{11, true}, ink)), town.Type)
		}
		name := s.words(english.Excerpt(town.Name, 22), lettering{12, true}, ink)
		if town.Capital {
			name = beside(2, s.capital(), name)
		}
		kind := s.words(rank, lettering{11, true}, ink)
		if t.step.X >= 56 {
			towns = append(towns, t.pin(above(1, beside(1, house, s.plate(kind)), s.plate(name)), town.At, 0, -0.08))
			continue
		}
		// A small tile has room for the house alone; its label stands next to it.
		towns = append(towns, t.pin(house, town.At, 0, 0))
		label := s.plate(beside(5, name, kind))
		names = append(names, pin{label, t.centre(town.At), Point{0, -22}, Point{label.w / 2, 26}})
	}
	return append(towns, names...)
}

func (t tiles) stacks(s *sheet) []pin {
	var order []Tile
	forces := map[Tile][]Force{}
	for _, stack := range t.Stacks {
		if forces[stack.At] == nil {
			order = append(order, stack.At)
		}
		forces[stack.At] = append(forces[stack.At], Force{Owner: stack.Owner, Armies: stack.Units})
	}
	settled := map[Tile]bool{}
	for _, town := range t.Settlements {
		settled[town.At] = true
	}
	var pins []pin
	for _, tile := range order {
		down := 0.0
		if settled[tile] {
			down = 0.3
		}
		pins = append(pins, t.pin(inRows(2, 2, s.counters(forces[tile], "units", "")), tile, 0, down))
	}
	return pins
}

func (t tiles) mines(s *sheet) []pin {
	var pins []pin
	for _, d := range t.Deposits {
		initials := s.abbreviated(d.Mineral)
		s.legend.add(ofInitials, s.gem(initials, false), d.Mineral)
		if d.Hidden {
			s.explained(s.gem("", true), "hidden from the players")
		}
		pins = append(pins, t.pin(s.gem(initials, d.Hidden), d.At, 0.2, -0.28))
	}
	for _, camp := range t.Camps {
		meaning := "mining camp"
		if camp.Building {
			meaning = "camp being built"
		}
		pins = append(pins, t.pin(s.explained(s.tent(camp.Owner, camp.Building), meaning), camp.At, -0.15, -0.26))
	}
	return pins
}

func (t tiles) fighting(s *sheet) []pin {
	var pins []pin
	for _, tile := range distinct(t.Sieges) {
		pins = append(pins, t.pin(s.siege(), tile, 0.36, -0.36))
	}
	for _, tile := range distinct(t.Battles) {
		pins = append(pins, t.pin(s.battle(), tile, -0.2, -0.28))
	}
	return pins
}

// paintMoves draws the arrows, and gives the chips that say whose they are.
func (t tiles) paintMoves(s *sheet) []pin {
	var tails []pin
	along := map[[2]Tile]float64{}
	for _, move := range distinct(t.Moves) {
		if move.From == move.To {
			continue
		}
		from, to := t.centre(move.From), t.centre(move.To)
		heading, size := to.minus(from).unit(), min(t.step.X, t.step.Y)
		aside := heading.across().times(-16 * along[[2]Tile{move.From, move.To}])
		along[[2]Tile{move.From, move.To}]++
		from, to = from.plus(heading.times(size*0.1)).plus(aside), to.minus(heading.times(size*0.3)).plus(aside)
		s.arrow(from, to, size*0.06, s.banner(move.Owner).colour, false)
		if size >= roomyTile {
			tails = append(tails, pin{s.chip(move.Owner, 14), from, Point{}, Point{14, 14}})
		}
	}
	return tails
}

// distinct drops repeats, keeping the order.
func distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	var once []T
	for _, v := range all {
		if !seen[v] {
			seen[v], once = true, append(once, v)
		}
	}
	return once
}
