package provinces

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A Place is a province, by its number, or a sea, by its name.
type Place string

func numbered(n int) Place { return Place(strconv.Itoa(n)) }

func (p Place) isSea() bool { return p != "" && (p[0] < '0' || p[0] > '9') }

// String is the place as an order names it: "12", "sea B", "Gulf of Orm".
func (p Place) String() string {
	if p.isSea() && len(p) <= 2 {
		return "sea " + string(p)
	}
	return string(p)
}

// long is the place as a sentence names it, where a bare number could be a count.
func (p Place) long() string {
	if p.isSea() {
		return p.String()
	}
	return "province " + string(p)
}

// comparePlaces puts provinces in ascending order, then seas by name (P-1).
func comparePlaces(a, b Place) int {
	switch {
	case a.isSea() && b.isSea():
		return strings.Compare(string(a), string(b))
	case a.isSea():
		return 1
	case b.isSea():
		return -1
	}
	return cmp.Or(len(a)-len(b), strings.Compare(string(a), string(b)))
}

func sorted(places []Place) []Place {
	return slices.Compact(slices.SortedFunc(slices.Values(places), comparePlaces))
}

// listed reads "3, 8 and sea B".
func listed(places []Place) string {
	return english.And(lists.Map(places, Place.String))
}

// provincesListed reads "province 3" or "provinces 3 and 8".
func provincesListed(places []Place) string {
	return english.Agree(len(places), "province ", "provinces ") + listed(places)
}

// A Way is how two places are joined (P-3).
type Way string

const (
	byLand     Way = "land"
	byPass     Way = "pass"
	byCrossing Way = "crossing"
	byWater    Way = "water" // a coast, or sea to sea
)

// A Link joins two places both ways. A comes before B.
type Link struct {
	A   Place `json:"a"`
	B   Place `json:"b"`
	Way Way   `json:"way"`
}

func newLink(a, b Place, way Way) Link {
	if comparePlaces(a, b) > 0 {
		a, b = b, a
	}
	return Link{a, b, way}
}

// A Chart is the shape of the map.
type Chart struct {
	Size  int              `json:"provinces"` // they are numbered from 1
	Seas  []Place          `json:"seas"`
	Links []Link           `json:"links"`
	Names map[Place]string `json:"names,omitempty"`
	At    map[Place]Point  `json:"at,omitempty"`

	ways map[[2]Place]Way // both made from Links when first needed
	next map[Place][]Place
}

func (c *Chart) index() {
	if c.ways != nil {
		return
	}
	c.ways, c.next = map[[2]Place]Way{}, map[Place][]Place{}
	for _, l := range c.Links {
		c.ways[[2]Place{l.A, l.B}], c.ways[[2]Place{l.B, l.A}] = l.Way, l.Way
		c.next[l.A], c.next[l.B] = append(c.next[l.A], l.B), append(c.next[l.B], l.A)
	}
	for _, around := range c.next {
		slices.SortFunc(around, comparePlaces)
	}
}

// way is how a and b are joined, or empty.
func (c *Chart) way(a, b Place) Way {
	c.index()
	return c.ways[[2]Place{a, b}]
}

// join replaces the link between a and b; an empty way removes it.
func (c *Chart) join(a, b Place, way Way) {
	link := newLink(a, b, way)
	c.Links, c.ways = lists.Filter(c.Links, func(l Link) bool { return l.A != link.A || l.B != link.B }), nil
	if way != "" {
		c.Links = append(c.Links, link)
	}
}

// around lists every place linked to p, in order.
func (c *Chart) around(p Place) []Place {
	c.index()
	return c.next[p]
}

// adjacent lists the provinces joined to p by land, pass or crossing (P-3).
func (c *Chart) adjacent(p Place) []Place { return lists.Filter(c.around(p), onLand) }

func (c *Chart) seasBy(p Place) []Place { return lists.Filter(c.around(p), Place.isSea) }

func (c *Chart) coastal(p Place) bool { return len(c.seasBy(p)) > 0 }

func onLand(p Place) bool { return !p.isSea() }
func anywhere(Place) bool { return true }

// distances counts the steps from a place to all that can be reached through
// the places allowed.
func (c *Chart) distances(from Place, allowed func(Place) bool) map[Place]int {
	steps := map[Place]int{from: 0}
	for queue := []Place{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range c.around(queue[0]) {
			if _, seen := steps[next]; !seen && allowed(next) {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

// nearest is the closest of the candidates, which are in ascending order, by
// land if that reaches any (P-36). It is empty if there are none.
func (c *Chart) nearest(from Place, candidates []Place) Place {
	for _, allowed := range []func(Place) bool{onLand, anywhere} {
		steps := c.distances(from, allowed)
		reached := lists.Filter(candidates, func(p Place) bool { _, ok := steps[p]; return ok })
		if len(reached) > 0 {
			return slices.MinFunc(reached, func(a, b Place) int { return steps[a] - steps[b] })
		}
	}
	if len(candidates) == 0 {
		return ""
	}
	return candidates[0]
}

// A Journey is where an order sends forces.
type Journey struct {
	From, To Place
	Via      []Place // places that the route must take in, in order
}

// route is the shortest way to make a journey by the steps allowed, lowest
// numbers first (P-17), with both ends. It is nil if there is none.
func (c *Chart) route(j Journey, allowed func(from, to Place) bool) []Place {
	type stage struct {
		at     Place
		passed int // how many of Via
	}
	start := stage{at: j.From}
	routes := map[stage][]Place{start: {j.From}}
	for queue := []stage{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, place := range c.around(here.at) {
			next := stage{place, here.passed}
			if here.passed < len(j.Via) && j.Via[here.passed] == place {
				next.passed++
			}
			if routes[next] != nil || slices.Contains(routes[here], place) || !allowed(here.at, place) {
				continue
			}
			routes[next] = append(slices.Clone(routes[here]), place)
			if place != j.To {
				queue = append(queue, next)
			} else if next.passed == len(j.Via) {
				return routes[next]
			}
		}
	}
	return nil
}

// find reads a province's number or name, or a sea's name.
func (c *Chart) find(typed string) (Place, bool) {
	folded := strings.TrimPrefix(english.Fold(typed), "province ")
	if n, err := strconv.Atoi(folded); err == nil {
		return numbered(n), n >= 1 && n <= c.Size && !strings.Contains(typed, "-")
	}
	for _, sea := range c.Seas {
		if name := english.Fold(string(sea)); folded == name || folded == "sea "+name {
			return sea, true
		}
	}
	for n := 1; n <= c.Size && len(c.Names) > 0; n++ {
		if english.Same(c.Names[numbered(n)], typed) {
			return numbered(n), true
		}
	}
	return "", false
}

// unknown says why find fails.
func (c *Chart) unknown(typed string) string {
	text := strconv.Quote(english.Excerpt(typed, 40)) + " is not on the map, whose provinces are 1 to " + strconv.Itoa(c.Size)
	if len(c.Seas) > 0 && len(c.Seas) <= 12 {
		text += english.Agree(len(c.Seas), " and whose sea is ", " and whose seas are ") + english.And(lists.Map(c.Seas, func(p Place) string { return string(p) }))
	}
	return text
}
