package atlas

import (
	"cmp"
	"slices"
	"sync"
)

// A crowd knows which parts of the map are covered, so that each new symbol
// can take the nearest free spot to the one it wants. That is all that keeps a
// crowded tile, or a map of tiny tiles, legible.
type crowd struct {
	within  box
	columns int
	covered []bool // by square of grain pixels
}

const grain = 2

func newCrowd(within box) crowd {
	columns, rows := int(within.to.X)/grain+1, int(within.to.Y)/grain+1
	return crowd{within, columns, make([]bool, columns*rows)}
}

// rows yields the stretches of covered that lie under a box.
func (c *crowd) rows(b box) func(func([]bool) bool) {
	return func(yield func([]bool) bool) {
		left, right := int(max(b.from.X, 0))/grain, int(min(b.to.X, c.within.to.X))/grain
		for y := int(max(b.from.Y, 0)) / grain; left < right && y < int(min(b.to.Y, c.within.to.Y))/grain; y++ {
			if !yield(c.covered[y*c.columns+left : y*c.columns+right]) {
				return
			}
		}
	}
}

func (c *crowd) cover(b box) {
	for row := range c.rows(b) {
		for i := range row {
			row[i] = true
		}
	}
}

func (c *crowd) free(b box) bool {
	if b.from.X < c.within.from.X || b.from.Y < c.within.from.Y || b.to.X > c.within.to.X || b.to.Y > c.within.to.Y {
		return false
	}
	for row := range c.rows(b) {
		if slices.Contains(row, true) {
			return false
		}
	}
	return true
}

// nudges are the offsets at which a symbol is tried, nearest first.
var nudges = sync.OnceValue(func() []Point {
	var all []Point
	for y := -90.0; y <= 90; y += 3 {
		for x := -90.0; x <= 90; x += 3 {
			all = append(all, Point{x, y})
		}
	}
	slices.SortStableFunc(all, func(a, b Point) int { return cmp.Compare(a.dot(a), b.dot(b)) })
	return all
})

// spot covers and returns the free place nearest to want, if possible one
// whose centre home accepts. With nothing free nearby, it is want itself.
func (c *crowd) spot(want Point, w, h float64, home func(Point) bool) Point {
	best, found := want, false
	for _, nudge := range nudges() {
		at := want.plus(nudge)
		if atHome := home(at); (atHome || !found) && c.free(boxAt(at, w, h)) {
			if best, found = at, true; atHome {
				break
			}
		}
	}
	c.cover(boxAt(best, w+1, h+1))
	return best
}

// A pin is a symbol that belongs to a point of the map.
type pin struct {
	symbol
	anchor Point
	offset Point // from the anchor, where it would like to be
	reach  Point // how far from the anchor its centre can be and still plainly belong there
}

// A layer is painting that has been planned, to be done in its turn.
type layer func()

func paintLayers(layers []layer) {
	for _, paint := range layers {
		paint()
	}
}

// seat finds room for pins, in order. One that had to stray is tied to its
// anchor by a line.
func (s *sheet) seat(pins []pin) layer {
	pins = slices.DeleteFunc(slices.Clone(pins), func(p pin) bool { return p.w == 0 })
	spots := make([]Point, len(pins))
	for i, p := range pins {
		spots[i] = s.crowd.spot(p.anchor.plus(p.offset), p.w, p.h, p.home)
	}
	return func() {
		for i, p := range pins {
			if !p.home(spots[i]) {
				s.DrawLine(p.anchor.X, p.anchor.Y, spots[i].X, spots[i].Y)
				s.stroke(ink, 1.2)
				s.DrawCircle(p.anchor.X, p.anchor.Y, 2.5)
				s.finish(ink, white, 1)
			}
		}
		for i, p := range pins {
			p.paint(spots[i])
		}
	}
}

func (p pin) home(at Point) bool {
	d := at.minus(p.anchor)
	return max(d.X, -d.X) <= p.reach.X && max(d.Y, -d.Y) <= p.reach.Y
}
