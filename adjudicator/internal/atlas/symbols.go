package atlas

import (
	"image/color"
	"math"
	"slices"
	"strconv"
)

// A symbol is something of known size that can be painted round any point.
type symbol struct {
	w, h  float64
	paint func(centre Point)
}

// blank is no symbol at all.
var blank = symbol{paint: func(Point) {}}

func (s symbol) atLeast(w float64) symbol {
	s.w = max(s.w, w)
	return s
}

// beside sets symbols in a row, and above in a column. Empty ones take no room.
func beside(gap float64, parts ...symbol) symbol { return strung(Point{1, 0}, gap, parts) }
func above(gap float64, parts ...symbol) symbol  { return strung(Point{0, 1}, gap, parts) }

func strung(along Point, gap float64, parts []symbol) symbol {
	parts = slices.DeleteFunc(slices.Clone(parts), func(p symbol) bool { return p.w == 0 })
	var whole symbol
	total := 0.0
	for i, p := range parts {
		if total += along.dot(Point{p.w, p.h}); i > 0 {
			total += gap
		}
		whole.w, whole.h = max(whole.w, p.w), max(whole.h, p.h)
	}
	whole.w, whole.h = max(whole.w, along.X*total), max(whole.h, along.Y*total)
	whole.paint = func(centre Point) {
		offset := -total / 2
		for _, p := range parts {
			extent := along.dot(Point{p.w, p.h})
			p.paint(centre.plus(along.times(offset + extent/2)))
			offset += extent + gap
		}
	}
	return whole
}

// inRows sets symbols so many to a row.
func inRows(perRow int, gap float64, parts []symbol) symbol {
	var rows []symbol
	for row := range slices.Chunk(parts, perRow) {
		rows = append(rows, beside(gap, row...))
	}
	return above(min(gap, 1), rows...)
}

// rounded makes the path of a box, on the pixel grid so that its outline is sharp.
func (s *sheet) rounded(at Point, w, h, radius float64) {
	corner := Point{math.Round(at.X-w/2) + 0.5 + radius, math.Round(at.Y-h/2) + 0.5 + radius}
	inner := Point{math.Round(w) - 1 - 2*radius, math.Round(h) - 1 - 2*radius}
	var path []Point
	for quarter, centre := range []Point{inner, {0, inner.Y}, {}, {inner.X, 0}} {
		for step := range 5 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/4) * math.Pi / 2)
			path = append(path, centre.plus(Point{cos, sin}.times(radius)))
		}
	}
	s.outline(corner, 1, path...)
}

// plate backs a symbol with white, so that it reads over any terrain.
func (s *sheet) plate(inside symbol) symbol {
	if inside.w == 0 {
		return inside
	}
	w, h := inside.w+6, inside.h+2
	return symbol{w, h, func(at Point) {
		s.rounded(at, w, h, 3)
		s.finish(white, rule, 1)
		inside.paint(at)
	}}
}

// chip is a side's letter on its colour.
func (s *sheet) chip(side string, size float64) symbol { return s.lettered(side, size, 3) }

// disc is a round chip. It says whose a place or move is, and cannot be taken for a counter.
func (s *sheet) disc(side string, size float64) symbol { return s.lettered(side, size, (size-1)/2) }

func (s *sheet) lettered(side string, size, radius float64) symbol {
	b := s.banner(side)
	letter := s.words(b.letter, lettering{math.Round(size * 0.68), true}, b.text)
	w := max(size, letter.w+5)
	return symbol{w, size, func(at Point) {
		s.rounded(at, w, size, radius)
		s.finish(b.colour, ink, 1)
		letter.paint(at)
	}}
}

// counter is a side's chip with a number of units, and a figure for their kind if need be.
func (s *sheet) counter(side string, n int, figure symbol) symbol {
	const h = 18
	number := beside(2, s.words(strconv.Itoa(n), boldPrint, ink), figure)
	inside := beside(0, s.chip(side, h), number.atLeast(number.w+8))
	return symbol{inside.w, h, func(at Point) {
		s.rounded(at, inside.w, h, 3)
		s.finish(white, ink, 1)
		inside.paint(at)
	}}
}

func (s *sheet) soldier() symbol {
	return symbol{8, 13, func(at Point) {
		s.DrawCircle(at.X, at.Y-3.5, 2.4)
		s.outline(at, 1, Point{-2, -0.5}, Point{2, -0.5}, Point{4, 6}, Point{-4, 6})
		s.SetColor(ink)
		s.Fill()
	}}
}

func (s *sheet) boat() symbol {
	return symbol{13, 13, func(at Point) {
		s.outline(at, 1, Point{-6.5, 2}, Point{6.5, 2}, Point{4, 6}, Point{-4, 6})
		s.outline(at, 1, Point{-2, -7}, Point{4.5, 0.5}, Point{-2, 0.5})
		s.SetColor(ink)
		s.Fill()
	}}
}

// holding is a side's letter in a shape: filled if it stands, dashed while it is being built.
func (s *sheet) holding(side string, building bool, size, letterAt float64, shape ...Point) symbol {
	b := s.banner(side)
	if building {
		b.text = ink
	}
	letter := s.words(b.letter, lettering{12, true}, b.text)
	return symbol{size, size, func(at Point) {
		s.outline(at, size/2-0.5, shape...)
		if building {
			s.SetColor(blend(white, b.colour, 0.2))
			s.FillPreserve()
			s.SetLineCapButt()
			s.stroke(ink, 1.5, 3, 2)
			s.SetLineCapRound()
		} else {
			s.finish(b.colour, ink, 1.3)
		}
		letter.paint(at.plus(Point{0, letterAt}))
	}}
}

func (s *sheet) house(side string, building bool) symbol {
	return s.holding(side, building, 24, 3, Point{0, -1}, Point{1, -0.2}, Point{0.85, -0.2}, Point{0.85, 1}, Point{-0.85, 1}, Point{-0.85, -0.2}, Point{-1, -0.2})
}

func (s *sheet) tent(side string, building bool) symbol {
	return s.holding(side, building, 24, 4, Point{0, -1}, Point{1, 0.9}, Point{-1, 0.9})
}

// spikes is the corners of a star, first point up.
func spikes(points int, inner float64) []Point {
	corners := make([]Point, 2*points)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(points))
		if corners[i] = (Point{sin, -cos}); i%2 == 1 {
			corners[i] = corners[i].times(inner)
		}
	}
	return corners
}

// explained enters a symbol in the legend.
func (s *sheet) explained(sample symbol, meaning string) symbol {
	s.legend.add(ofSymbols, sample, meaning)
	return sample
}

func (s *sheet) capital() symbol {
	return s.explained(symbol{13, 13, func(at Point) {
		s.outline(at, 7, spikes(5, 0.45)...)
		s.finish(color.RGBA{0xff, 0xc9, 0x28, 0xff}, ink, 1)
	}}, "capital")
}

func (s *sheet) battle() symbol {
	return s.explained(symbol{24, 24, func(at Point) {
		s.outline(at, 13, spikes(10, 0.75)...)
		s.finish(blood, white, 1)
		for _, hand := range []float64{-1, 1} {
			s.DrawLine(at.X-5.5*hand, at.Y+5.5, at.X+5.5*hand, at.Y-5.5)
			s.DrawLine(at.X-5.5*hand, at.Y+1, at.X-hand, at.Y+5.5)
		}
		s.stroke(white, 1.6)
	}}, "battle")
}

func (s *sheet) siege() symbol {
	return s.explained(symbol{24, 24, func(at Point) {
		s.DrawCircle(at.X, at.Y, 11)
		s.finish(white, blood, 2.5)
		s.outline(at, 1, Point{-4.5, 6}, Point{-3.5, -1}, Point{-5.5, -2}, Point{-5.5, -6}, Point{-3, -6}, Point{-3, -4}, Point{-1.2, -4}, Point{-1.2, -6},
			Point{1.2, -6}, Point{1.2, -4}, Point{3, -4}, Point{3, -6}, Point{5.5, -6}, Point{5.5, -2}, Point{3.5, -1}, Point{4.5, 6})
		s.SetColor(ink)
		s.Fill()
	}}, "siege")
}

// gem is a deposit. A hidden one is black.
func (s *sheet) gem(initials string, hidden bool) symbol {
	fill, text := color.RGBA{0xff, 0xf1, 0xb8, 0xff}, ink
	if hidden {
		fill, text = ink, white
	}
	letters := s.words(initials, lettering{11, true}, text)
	return symbol{26, 24, func(at Point) {
		s.outline(at, 1, Point{0, -12}, Point{13, 0}, Point{0, 12}, Point{-13, 0})
		s.finish(fill, ink, 1.2)
		letters.paint(at)
	}}
}

// counters adds up each side's forces, and explains them in the given words.
func (s *sheet) counters(forces []Force, army, fleet string) []symbol {
	var totals []Force
	for _, f := range forces {
		i := slices.IndexFunc(totals, func(total Force) bool { return total.Owner == f.Owner })
		if i < 0 {
			i, totals = len(totals), append(totals, Force{Owner: f.Owner})
		}
		totals[i].Armies += f.Armies
		totals[i].Fleets += f.Fleets
	}
	var counters []symbol
	for _, f := range totals {
		if f.Armies > 0 {
			counters = append(counters, s.explained(s.counter(f.Owner, f.Armies, s.soldier()), army))
		}
		if f.Fleets > 0 {
			counters = append(counters, s.explained(s.counter(f.Owner, f.Fleets, s.boat()), fleet))
		}
	}
	return counters
}
