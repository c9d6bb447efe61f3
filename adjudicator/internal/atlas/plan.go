package atlas

import (
	"math"
	"slices"

	"turnpost/adjudicator/internal/lists"
)

// A plan is where a Graph's places go. It is made from their names, notes,
// links and coordinates alone, so that the map keeps its shape from turn to turn.
type plan struct {
	at     []Point
	room   []Point // the width and height to keep clear for each place
	pinned []bool  // the GM gave its coordinates
	roads  []road
}

const largestGraph = 3600.0

func (g Graph) plan(s *sheet, index map[string]int) plan {
	n := len(g.Places)
	p := plan{at: make([]Point, n), room: make([]Point, n), pinned: make([]bool, n)}
	for i, place := range g.Places {
		p.room[i] = Point{max(104, s.placeName(place).w+72), 84}
		if place.At != nil && !math.IsNaN(place.At.length()) && !math.IsInf(place.At.length(), 0) {
			p.at[i], p.pinned[i] = *place.At, true
		}
	}
	for _, link := range g.Links {
		a, known := index[link.From]
		if b, ok := index[link.To]; ok && known && a != b {
			p.roads = append(p.roads, road{min(a, b), max(a, b), link.Kind, g.Places[a].Sea || g.Places[b].Sea})
		}
	}
	p.roads = lists.Distinct(p.roads)
	return p
}

// arrange moves the places onto the page. It gives the page's width, the box
// that the map fills, and whether the backdrop goes in that box.
func (p *plan) arrange(backdrop *Backdrop) (width float64, area box, drawn bool) {
	wanted := 0.0
	for _, room := range p.room {
		wanted += room.X * room.Y * 1.75
	}
	width = min(max(forumWidth, math.Sqrt(wanted/1.5)), largestGraph)
	size := Point{width - 2*margin, min(max(wanted/width, 130*math.Sqrt(float64(len(p.at)+1))), largestGraph)}
	area.from = Point{margin, titleHeight}
	if !slices.Contains(p.pinned, true) {
		area.to = area.from.plus(size)
		p.layOut(area)
		return width, area, false
	}

	p.settleUnpinned()
	if picture, ok := backdrop.size(); ok {
		scale := min(size.X/picture.X, largestGraph/picture.Y)
		area.from.X = (width - picture.X*scale) / 2
		area.to = area.from.plus(picture.times(scale))
		for i := range p.at {
			p.at[i] = area.nearest(area.from.plus(p.at[i].times(scale)))
		}
		p.spread(area, p.pinned)
		return width, area, true
	}
	// The GM's proportions are kept, unless they leave too little room.
	extent := p.extent()
	if shape := extent.to.minus(extent.from); shape.X > 0 {
		size.Y = min(max((size.X-104)*shape.Y/shape.X+84, wanted/width*0.8, 120), 1.6*width)
	}
	area.to = area.from.plus(size)
	p.stretch(area)
	p.spread(area, make([]bool, len(p.at)))
	return width, area, false
}

func (p *plan) extent() box {
	b := box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
	for _, at := range p.at {
		b = box{Point{min(b.from.X, at.X), min(b.from.Y, at.Y)}, Point{max(b.to.X, at.X), max(b.to.Y, at.Y)}}
	}
	return b
}

// stretch scales the places to fill a box.
func (p *plan) stretch(area box) {
	extent := p.extent()
	// A chain of places is straight but for rounding, which must not be blown up.
	least := extent.to.minus(extent.from).length()*0.2 + 1e-9
	share := func(v, from, to float64) float64 { return 0.5 + (v-(from+to)/2)/max(to-from, least) }
	inner := area.to.minus(area.from).minus(Point{104, 84})
	for i, at := range p.at {
		p.at[i] = area.from.plus(Point{52 + inner.X*share(at.X, extent.from.X, extent.to.X), 42 + inner.Y*share(at.Y, extent.from.Y, extent.to.Y)})
	}
}

// settleUnpinned puts each place without coordinates amid its neighbours.
func (p *plan) settleUnpinned() {
	first := p.at[slices.Index(p.pinned, true)]
	for i := range p.at {
		if !p.pinned[i] {
			p.at[i] = first
		}
	}
	for range 50 {
		sums, counts := make([]Point, len(p.at)), make([]float64, len(p.at))
		for _, r := range p.roads {
			sums[r.a], sums[r.b] = sums[r.a].plus(p.at[r.b]), sums[r.b].plus(p.at[r.a])
			counts[r.a]++
			counts[r.b]++
		}
		for i := range p.at {
			if !p.pinned[i] && counts[i] > 0 {
				p.at[i] = sums[i].times(1 / counts[i])
			}
		}
	}
}

// spread pushes places off one another, and off roads that are not theirs.
func (p *plan) spread(area box, fixed []bool) {
	n := len(p.at)
	push := func(i int, by Point) {
		if !fixed[i] {
			p.at[i] = p.at[i].plus(by)
		}
	}
	for range min(80, 10_000_000/(n*(n+len(p.roads))+1)) {
		for i := range n {
			for _, r := range p.roads {
				by := p.offRoad(i, r).times(0.2)
				push(i, by)
				push(r.a, by.times(-0.5))
				push(r.b, by.times(-0.5))
			}
			for j := range i {
				by := p.apart(i, j).times(0.5)
				push(i, by)
				push(j, by.times(-1))
			}
		}
		for i, at := range p.at {
			half := p.room[i].times(0.42)
			inside := box{area.from.plus(half), area.to.minus(half)}.nearest(at)
			push(i, inside.minus(at))
		}
	}
}

// apart is how far place i must move to be clear of place j.
func (p *plan) apart(i, j int) Point {
	d, need := p.at[i].minus(p.at[j]), p.room[i].plus(p.room[j]).times(0.5)
	if math.Abs(d.X) >= need.X || math.Abs(d.Y) >= need.Y {
		return Point{}
	}
	if d.length() < 1e-6 {
		d = Point{math.Cos(float64(i)), math.Sin(float64(i))}
	}
	overlap := 1/(Point{d.X / need.X, d.Y / need.Y}).length() - 1
	return d.times(max(overlap, 0))
}

// offRoad is how far place i must move for a road not to seem to lead to it.
func (p *plan) offRoad(i int, r road) Point {
	if i == r.a || i == r.b {
		return Point{}
	}
	along := p.at[r.b].minus(p.at[r.a])
	share := p.at[i].minus(p.at[r.a]).dot(along) / (along.dot(along) + 1e-9)
	if share <= 0 || share >= 1 {
		return Point{}
	}
	off := p.at[i].minus(p.at[r.a].plus(along.times(share)))
	way := along.across().unit()
	if way.dot(off) < 0 {
		way = way.times(-1)
	}
	need := Point{way.X * p.room[i].X, way.Y * p.room[i].Y}.length() * 0.45
	return way.times(max(need-off.length(), 0))
}
