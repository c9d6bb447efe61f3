package atlas

import (
	"image/color"
	"math"
	"strconv"
)

// tiles is where a Grid lies on the page.
type tiles struct {
	Grid
	corner Point // of the box round A1
	step   Point // between the centres of columns, and of rows
	area   box   // what the grid, or its backdrop, fills
}

// The room for column letters and row numbers, and the limits on a grid's size.
const (
	gutter       = 30.0
	largestTile  = 130.0
	namedTile    = 56.0 // a tile this large holds its own name, and a settlement's
	roomyTile    = 40.0 // a map is widened to keep its tiles this large
	widestGrid   = 1800.0
	tallestGrid  = 2400.0
	hexAspect    = 0.8660254037844386 // a regular hex's step across, for a step of 1 down
	smallestRule = 7.0                // tiles under this size get no outlines
)

// span is the grid's size in steps.
func (g Grid) span() Point {
	span := Point{float64(g.Columns), float64(g.Rows)}
	if g.Hex {
		span.X += 1.0 / 3
		if g.Columns > 1 {
			span.Y += 0.5
		}
	}
	return span
}

// fit lays the grid out. It also gives the page's width.
func (g Grid) fit(backdrop *Backdrop) (t tiles, width float64) {
	// Measure first in the backdrop's pixels, or in tiles if there is none.
	span, corner, step := g.span(), Point{}, Point{1, 1}
	if g.Hex {
		step.X = hexAspect
	}
	size, drawn := backdrop.size()
	if drawn {
		corner = Point{backdrop.Left, backdrop.Top}
		step = Point{max(size.X-corner.X, 1) / span.X, max(size.Y-corner.Y, 1) / span.Y}
		if backdrop.TileWidth > 0 {
			step.X = min(backdrop.TileWidth, size.X)
		}
		if backdrop.TileHeight > 0 {
			step.Y = min(backdrop.TileHeight, size.Y)
		}
	} else {
		size = Point{span.X * step.X, span.Y * step.Y}
	}
	width = min(max(forumWidth, size.X/step.X*roomyTile+2*gutter), widestGrid)
	scale := min((width-2*gutter)/size.X, tallestGrid/size.Y)
	if !drawn {
		scale = min(scale, largestTile)
	}
	size = size.times(scale)
	width = max(forumWidth, size.X+2*gutter)
	var area box
	area.from = Point{math.Round((width - size.X) / 2), titleHeight + 20}
	area.to = area.from.plus(size)
	return tiles{g, area.from.plus(corner.times(scale)), step.times(scale), area}, width
}

func (t tiles) has(tile Tile) bool {
	return tile.Column >= 1 && tile.Column <= t.Columns && tile.Row >= 1 && tile.Row <= t.Rows
}

// centre is a tile's middle, or the nearest edge if the grid runs off its backdrop.
func (t tiles) centre(tile Tile) Point {
	x, y := float64(tile.Column)-0.5, float64(tile.Row)-0.5
	if t.Hex {
		if x += 1.0 / 6; tile.Column%2 == 0 {
			y += 0.5
		}
	}
	return t.area.nearest(t.corner.plus(Point{x * t.step.X, y * t.step.Y}))
}

// under is the tile under a point, and how many pixels inside its edge the point is.
func (t tiles) under(p Point) (tile Tile, inset float64) {
	x, y := (p.X-t.corner.X)/t.step.X, (p.Y-t.corner.Y)/t.step.Y
	column, row := math.Floor(x), math.Floor(y)
	if !t.Hex {
		inset = min((0.5-math.Abs(x-column-0.5))*t.step.X, (0.5-math.Abs(y-row-0.5))*t.step.Y)
		return Tile{int(column) + 1, int(row) + 1}, inset
	}
	// A hex's points reach a third of a step into the next column.
	for c := column; ; c-- {
		down := y - 0.5*float64(int(c)&1)
		row = math.Floor(down)
		dx, dy := math.Abs(x-c-2.0/3), math.Abs(down-row-0.5)
		if inset = 0.5 - max(dy, 0.75*dx+dy/2); inset >= 0 || c < column {
			return Tile{int(c) + 1, int(row) + 1}, inset * t.step.Y
		}
	}
}

// ground is the colour of terrain at a pixel. Water and rock have patterns as
// well as colours.
func ground(terrain Terrain, x, y int) color.RGBA {
	switch terrain {
	case Water:
		if crest := [...]int{2, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 2}; y%12 == crest[x%16] {
			return blend(sea, wave, 0.5)
		}
		return sea
	case Impassable:
		if (x+y)%8 < 2 {
			return blend(stone, ink, 0.3)
		}
		return stone
	}
	return earth
}

// survey reads the terrain once, row by row, and enters it in the legend.
func (t tiles) survey(s *sheet) []Terrain {
	terrain := make([]Terrain, t.Columns*t.Rows)
	found := map[Terrain]bool{}
	for i := 0; t.Terrain != nil && i < len(terrain); i++ {
		if terrain[i] = t.Terrain(Tile{i%t.Columns + 1, i/t.Columns + 1}); terrain[i] != Land {
			found[terrain[i]] = true
		}
	}
	for kind, name := range []string{Water: "water", Impassable: "impassable"} {
		if found[Terrain(kind)] {
			s.explained(symbol{24, 20, func(at Point) {
				for i := range 24 * 20 {
					x, y := int(at.X)-12+i%24, int(at.Y)-10+i/24
					s.page.SetRGBA(x, y, ground(Terrain(kind), x, y))
				}
			}}, name)
		}
	}
	return terrain
}

// paintGround works pixel by pixel, so its cost does not grow with the number
// of tiles. With nil terrain it draws only their outlines.
func (t tiles) paintGround(s *sheet, terrain []Terrain) {
	area := t.area
	outlined := min(t.step.X, t.step.Y) >= smallestRule
	for y := int(area.from.Y); y < int(math.Ceil(area.to.Y)); y++ {
		for x := int(area.from.X); x < int(math.Ceil(area.to.X)); x++ {
			tile, inset := t.under(Point{float64(x) + 0.5, float64(y) + 0.5})
			if !t.has(tile) {
				continue
			}
			colour := s.page.RGBAAt(x, y)
			if terrain != nil {
				colour = ground(terrain[(tile.Row-1)*t.Columns+tile.Column-1], x, y)
			}
			if outlined && inset < 1 {
				colour = blend(colour, legibleOn(colour), 0.4*(1-inset))
			}
			s.page.SetRGBA(x, y, colour)
		}
	}
}

// paintCoordinates letters the columns and numbers the rows on both sides,
// skipping some if they would touch.
func (t tiles) paintCoordinates(s *sheet) {
	area := t.area
	put := func(text string, places ...Point) {
		label := s.words(text, boldPrint, faint)
		for _, at := range places {
			label.paint(at)
			s.crowd.cover(boxAt(at, label.w, label.h))
		}
	}
	every := stride(float64(8+10*len(columnName(t.Columns))) / t.step.X)
	for column := 1; column <= t.Columns; column += every {
		if x := t.centre(Tile{column, 1}).X; x > area.from.X && x < area.to.X {
			put(columnName(column), Point{x, area.from.Y - 10}, Point{x, area.to.Y + 11})
		}
	}
	every = stride(17 / t.step.Y)
	for row := every; row <= t.Rows; row += every {
		if left, right := t.centre(Tile{1, row}).Y, t.centre(Tile{t.Columns, row}).Y; left > area.from.Y && left < area.to.Y {
			put(strconv.Itoa(row), Point{area.from.X - 15, left}, Point{area.to.X + 15, right})
		}
	}
}

// paintNames prints each tile's name in it, where tiles are large and the spot is free.
func (t tiles) paintNames(s *sheet) {
	if min(t.step.X, t.step.Y) < namedTile || t.Columns*t.Rows > 2000 {
		return
	}
	for i := range t.Columns * t.Rows {
		tile := Tile{i%t.Columns + 1, i/t.Columns + 1}
		at := t.centre(tile).plus(Point{0, 9 - t.step.Y/2})
		size := s.words(tile.name(), smallPrint, ink)
		if !t.Hex {
			at.X += 4 + size.w/2 - t.step.X/2
		}
		if room := boxAt(at, size.w, size.h-4); s.crowd.free(room) {
			under := s.meanColour(room)
			s.words(tile.name(), smallPrint, blend(under, legibleOn(under), 0.75)).paint(at)
		}
	}
}

// meanColour is the page's colour over a box, whatever lines or patterns cross it.
func (s *sheet) meanColour(b box) color.RGBA {
	var red, green, blue, n int
	for y := int(b.from.Y); y <= int(b.to.Y); y++ {
		for x := int(b.from.X); x <= int(b.to.X); x++ {
			c := s.page.RGBAAt(x, y)
			red, green, blue, n = red+int(c.R), green+int(c.G), blue+int(c.B), n+1
		}
	}
	n = max(n, 1)
	return color.RGBA{uint8(red / n), uint8(green / n), uint8(blue / n), 0xff}
}

// stride is the first of 1, 2, 5, 10, 20… that is at least least.
func stride(least float64) int {
	for n := 1; n < math.MaxInt/10; n *= 10 {
		for _, k := range []int{1, 2, 5} {
			if float64(n*k) >= least {
				return n * k
			}
		}
	}
	return math.MaxInt / 10
}
