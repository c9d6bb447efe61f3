package atlas

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The automatic layout treats the distance by road between two places as a
// spring's length, and relaxes the springs one at a time with a shrinking
// step. The chance in it comes from fixed seeds.

// A spring wants two places a given distance apart.
type spring struct {
	a, b   int
	length float64
}

// mostLandmarks bounds the work on a large map, where springs tie each place
// to its neighbours and to this many landmarks instead of to every other.
const mostLandmarks = 100

// layOut tries a few starts and keeps the least tangled.
func (p *plan) layOut(area box) {
	springs := p.springs()
	var best []Point
	fewest := math.MaxInt
	for seed := range uint64(max(1, min(6, 15_000/(len(springs)+1)))) {
		p.relax(springs, rand.New(rand.NewPCG(seed, 1)))
		p.align(area.to.Y-area.from.Y > area.to.X-area.from.X)
		p.stretch(area)
		p.spread(area, p.pinned)
		if tangles := p.tangles(); tangles < fewest {
			best, fewest = slices.Clone(p.at), tangles
		}
		if fewest == 0 {
			break
		}
	}
	p.at = best
}

func (r road) length() float64 {
	if r.wet {
		return 1.6 // a sea lies off its whole coast, and must not pull that coast together
	}
	return 1
}

func (p *plan) springs() []spring {
	n := len(p.at)
	ways := make([][]road, n)
	var springs []spring
	for _, r := range p.roads {
		ways[r.a], ways[r.b] = append(ways[r.a], r), append(ways[r.b], r)
		springs = append(springs, spring{r.a, r.b, r.length()})
	}
	landmarks := min(n, mostLandmarks)
	for k := range landmarks {
		from := k * n / landmarks
		for to, distance := range distances(ways, from) {
			if to > from || to < from && n > landmarks {
				springs = append(springs, spring{from, to, distance})
			}
		}
	}
	return springs
}

// distances is the way by road from one place to each. Islands count as a little past the farthest.
func distances(ways [][]road, from int) []float64 {
	found := slices.Repeat([]float64{math.Inf(1)}, len(ways))
	found[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, r := range ways[at] {
			if to, d := r.a+r.b-at, found[at]+r.length(); d < found[to]-1e-9 {
				found[to], queue = d, append(queue, to)
			}
		}
	}
	island := math.Sqrt(float64(len(ways))) + 1
	for i, d := range found {
		if math.IsInf(d, 1) {
			found[i] = island
		}
	}
	return found
}

func (p *plan) relax(springs []spring, chance *rand.Rand) {
	for i := range p.at {
		p.at[i] = Point{chance.Float64(), chance.Float64()}
	}
	longest := 1.0
	for _, s := range springs {
		longest = max(longest, s.length)
	}
	const rounds = 40
	step := longest * longest
	cooling := math.Pow(0.02/step, 1.0/(rounds-1))
	for range rounds {
		chance.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
		for _, s := range springs {
			d := p.at[s.a].minus(p.at[s.b])
			by := d.unit().times((d.length() - s.length) / 2 * min(step/(s.length*s.length), 1))
			p.at[s.a], p.at[s.b] = p.at[s.a].minus(by), p.at[s.b].plus(by)
		}
		step *= cooling
	}
}

// align turns the layout to the angle at which it fits the smallest box, with
// its long side along the page's and its first place towards the top left.
func (p *plan) align(tall bool) {
	if len(p.at) == 0 {
		return
	}
	start := slices.Clone(p.at)
	turn := func(angle float64) Point {
		sin, cos := math.Sincos(angle)
		for i, at := range start {
			p.at[i] = Point{at.X*cos - at.Y*sin, at.X*sin + at.Y*cos}
		}
		extent := p.extent()
		return extent.to.minus(extent.from)
	}
	best, least := 0.0, math.Inf(1)
	for degrees := range 180 {
		angle := float64(degrees) * math.Pi / 180
		if size := turn(angle); size.X*size.Y < least && (size.Y > size.X) == tall {
			best, least = angle, size.X*size.Y
		}
	}
	turn(best)
	extent := p.extent()
	first := p.at[0].minus(extent.from.plus(extent.to).times(0.5))
	for i, at := range p.at {
		p.at[i] = Point{at.X * math.Copysign(1, -first.X), at.Y * math.Copysign(1, -first.Y)}
	}
}

// tangles counts roads that cross and, as worse, roads that run under a place.
func (p *plan) tangles() int {
	if len(p.roads) > 1000 {
		return 0 // so large a map gets one try anyway
	}
	side := func(r road, i int) float64 { return p.at[r.b].minus(p.at[r.a]).across().dot(p.at[i].minus(p.at[r.a])) }
	n := 0
	for k, r := range p.roads {
		for _, other := range p.roads[:k] {
			if side(r, other.a)*side(r, other.b) < -1 && side(other, r.a)*side(other, r.b) < -1 {
				n++
			}
		}
		for i := range p.at {
			if p.offRoad(i, r).length() > 15 {
				n += 3
			}
		}
	}
	return n
}
