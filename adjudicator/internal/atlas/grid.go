package atlas

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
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
func (g Grid) Draw(heading string, backdrop *Backdrop) image.Image {
	g.Columns, g.Rows = max(g.Columns, 1), max(g.Rows, 1)
	s := newSheet(g.Sides)
	for _, town := range g.Settlements {
		s.expect(town.Type)
	}
	for _, deposit := range g.Deposits {
		s.expect(deposit.Mineral)
	}
	t, width := g.fit(backdrop)
	var terrain []Terrain
	_, drawn := backdrop.size()
	if !drawn {
		terrain = t.survey(s)
	}
	pins := append(t.occupants(s), t.mines(s)...)
	if len(g.Moves) > 0 {
		s.explainArrow(false)
	}
	s.begin(heading, g.Title, width, t.area.to.Y-titleHeight+24)
	if drawn {
		s.lay(backdrop.Image, t.area)
	}
	t.paintGround(s, terrain)
	t.paintCoordinates(s)
	seated := s.seat(pins)
	t.paintNames(s)
	paintLayers(append([]layer{seated}, t.paintMoves(s)...))
	return s.page
}

// pin puts a symbol on a tile, off its centre by a share of the tile's size.
func (t tiles) pin(sym symbol, tile Tile, x, y float64) pin {
	reach := t.step.times(0.44)
	return pin{sym, t.centre(tile), Point{x * t.step.X, y * t.step.Y}, Point{max(reach.X, 3), max(reach.Y, 3)}}
}

// occupants is the settlements, the stacks and their fighting, as one symbol a tile.
func (t tiles) occupants(s *sheet) []pin {
	var held []Tile
	forces := map[Tile][]Force{}
	for _, stack := range t.Stacks {
		held = append(held, stack.At)
		forces[stack.At] = append(forces[stack.At], Force{Owner: stack.Owner, Armies: stack.Units})
	}
	stacks := func(tile Tile) symbol { return inRows(2, 2, s.counters(forces[tile], "units", "")) }
	settled := map[Tile]bool{}
	var pins, labels []pin
	for _, town := range t.Settlements {
		house, kind, name := t.settlement(s, town)
		settled[town.At] = true
		if t.step.X >= namedTile {
			top := beside(1, house, s.plate(kind), t.fighting(s, town.At))
			pins = append(pins, t.pin(above(1, top, s.plate(name), stacks(town.At)), town.At, 0, 0.04))
			continue
		}
		// A small tile has room for the house alone. The rest goes in a label
		// that names the tile, lest a garrison seem to stand next door.
		pins = append(pins, t.pin(house, town.At, 0, 0))
		label := s.plate(above(1, name, beside(5, s.words(town.At.name(), smallPrint, ink), kind, t.fighting(s, town.At)), stacks(town.At)))
		labels = append(labels, pin{label, t.centre(town.At), Point{0, -label.h/2 - 13}, Point{label.w / 2, label.h/2 + 17}})
	}
	for _, tile := range lists.Distinct(slices.Concat(held, t.Battles, t.Sieges)) {
		if settled[tile] {
			continue
		}
		counters := above(1, t.fighting(s, tile), stacks(tile))
		if counters.w > 1.4*t.step.X && t.step.X < namedTile {
			counters = s.plate(above(1, s.words(tile.name(), smallPrint, ink), counters))
		}
		pins = append(pins, t.pin(counters, tile, 0, 0.04))
	}
	return append(pins, labels...)
}

func (t Tile) name() string { return columnName(t.Column) + strconv.Itoa(t.Row) }

// settlement gives a town's house, its type and level, and its name.
func (t tiles) settlement(s *sheet, town Settlement) (house, kind, name symbol) {
	meaning, rank := "settlement", s.abbreviated(town.Type)
	if town.Building {
		meaning = "being built"
	} else {
		rank = strings.TrimSpace(rank + " " + strconv.Itoa(town.Level))
	}
	house, kind = s.explained(s.house(town.Owner, town.Building), meaning), s.words(rank, lettering{11, true}, ink)
	if !town.Building {
		s.explained(s.plate(kind), "type and level")
	}
	if town.Type != "" {
		s.legend.add(ofInitials, s.plate(s.words(s.abbreviated(town.Type), lettering{11, true}, ink)), town.Type)
	}
	var lines []symbol
	for _, line := range inTwoLines(english.Excerpt(town.Name, 28)) {
		lines = append(lines, s.words(line, lettering{12, true}, ink))
	}
	if name = above(-1, lines...); town.Capital {
		name = beside(2, s.capital(), name)
	}
	return house, kind, name
}

// inTwoLines breaks a long name at the space nearest its middle.
func inTwoLines(name string) []string {
	if letters := []rune(name); len(letters) > 13 {
		for away := range len(letters) / 2 {
			for _, at := range []int{len(letters)/2 - away, len(letters)/2 + away} {
				if letters[at] == ' ' {
					return []string{string(letters[:at]), string(letters[at+1:])}
				}
			}
		}
	}
	return []string{name}
}

func (t tiles) mines(s *sheet) []pin {
	var pins []pin
	for _, d := range t.Deposits {
		initials := s.abbreviated(d.Mineral)
		s.legend.add(ofInitials, s.gem(initials, false), d.Mineral)
		if d.Hidden {
			s.explained(s.gem("", true), "hidden deposit")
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

// fighting is the signs of battle and siege on a tile.
func (t tiles) fighting(s *sheet, tile Tile) symbol {
	battle, siege := blank, blank
	if slices.Contains(t.Battles, tile) {
		battle = s.battle()
	}
	if slices.Contains(t.Sieges, tile) {
		siege = s.siege()
	}
	return beside(0, battle, siege)
}

// paintMoves draws the arrows, side by side where they take the same way.
func (t tiles) paintMoves(s *sheet) (over []layer) {
	along := map[[2]Tile]float64{}
	for _, move := range lists.Distinct(t.Moves) {
		from, to := t.centre(move.From), t.centre(move.To)
		if from == to {
			continue
		}
		way := [2]Tile{move.From, move.To}
		heading := to.minus(from).unit()
		aside := heading.across().times(-14 * along[way])
		along[way]++
		over = append(over, s.journey(from.plus(aside), to.minus(heading.times(t.step.X*0.1)).plus(aside), move.Owner, false))
	}
	return over
}
