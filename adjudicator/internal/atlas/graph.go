package atlas

import (
	"cmp"
	"image"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A Graph is a map of places and seas joined by links.
type Graph struct {
	Title   string
	Sides   []Side
	Places  []Place
	Links   []Link
	Marches []March
	// Army and Fleet are the legend's words for the two counts of a Force; they
	// default to "armies" and "fleets".
	Army, Fleet string
}

// A Place is a province, region or sea.
type Place struct {
	Name    string // unique, and printed: "14", "B", "Orm"
	Note    string // smaller print under the name, such as a province's name or terrain
	Sea     bool
	Owner   string // empty if unowned
	Capital bool
	At      *Point   // the GM's coordinates; nil leaves it to the automatic layout
	Marks   []string // improvements in full, such as "Railroad"; the legend explains their initials
	Forces  []Force
	Battle  bool // one was fought here this turn
	Siege   bool
}

// A Point is a position in any unit, with Y growing downwards.
type Point struct{ X, Y float64 }

// A Force is what one side has in a place. Forces of one side add up.
type Force struct {
	Owner          string
	Armies, Fleets int
}

// A Link joins two places, by name, both ways.
type Link struct {
	From, To string
	Kind     LinkKind
}

// LinkKind is how two places are joined.
type LinkKind int

// The kinds of link. A Border that touches a sea is drawn as a coast or sea lane.
const (
	Border LinkKind = iota
	Pass
	Crossing
)

// A March is one of this turn's moves between places.
type March struct {
	From, To string
	Owner    string
	Attack   bool
}

// Draw paints the graph. A backdrop is used only if some place has coordinates on it.
func (g Graph) Draw(heading string, backdrop *Backdrop) image.Image {
	s := newSheet(g.Sides)
	for _, place := range g.Places {
		s.expect(place.Marks...)
	}
	index := map[string]int{}
	cards := make([]symbol, len(g.Places))
	for i, place := range g.Places {
		index[place.Name], cards[i] = i, g.card(s, place)
	}
	plan := g.plan(s, index)
	width, area, drawn := plan.arrange(backdrop)
	for _, r := range plan.roads {
		s.explained(symbol{34, 12, func(at Point) { s.road(at.minus(Point{16, 0}), at.plus(Point{16, 0}), r) }}, r.meaning())
	}
	for _, march := range g.Marches {
		s.explainArrow(march.Attack)
	}

	s.begin(heading, g.Title, width, area.to.Y-titleHeight)
	if drawn {
		s.lay(backdrop.Image, area)
	}
	for _, r := range plan.roads {
		// The GM's picture shows its own borders and coasts.
		if !drawn || r.kind != Border {
			s.road(plan.at[r.a], plan.at[r.b], r)
		}
	}
	pins := make([]pin, len(cards))
	for i, card := range cards {
		pins[i] = pin{card, plan.at[i], Point{}, Point{card.w / 2, card.h / 2}}
	}
	layers := []layer{s.seat(pins)}
	for _, march := range lists.Distinct(g.Marches) {
		a, known := index[march.From]
		if b, ok := index[march.To]; ok && known && a != b {
			aside := plan.at[b].minus(plan.at[a]).unit().across().times(-5)
			layers = append(layers, s.journey(plan.at[a].plus(aside), plan.at[b].plus(aside), march.Owner, march.Attack))
		}
	}
	paintLayers(layers)
	return s.page
}

// card is a place with all that is in it.
func (g Graph) card(s *sheet, place Place) symbol {
	fill, edge, thickness, radius := white, faint, 1.0, 5.0
	heading := []symbol{s.placeName(place)}
	if place.Owner != "" {
		colour := s.banner(place.Owner).colour
		fill, edge, thickness = blend(white, colour, 0.25), blend(colour, ink, 0.25), 2
		heading = append(heading, s.explained(s.disc(place.Owner, 15), "owner"))
	}
	if place.Capital {
		heading = append(heading, s.capital())
	}
	if place.Battle {
		heading = append(heading, s.battle())
	}
	if place.Siege {
		heading = append(heading, s.siege())
	}
	var marks []symbol
	for _, mark := range place.Marks {
		initials := s.words(s.abbreviated(mark), smallPrint, ink)
		s.legend.add(ofInitials, initials, mark)
		marks = append(marks, initials)
	}
	inside := above(1,
		beside(3, heading...),
		s.words(english.Excerpt(place.Note, 20), smallPrint, blend(faint, ink, 0.4)),
		inRows(4, 4, marks),
		inRows(2, 2, s.counters(place.Forces, cmp.Or(g.Army, "armies"), cmp.Or(g.Fleet, "fleets"))))
	w, h := max(inside.w+10, 34), inside.h+8
	if place.Sea {
		w, h = w+14, h+8
		fill, edge, radius = sea, wave, min(h/2, 18)
		s.explained(symbol{30, 20, func(at Point) { s.rounded(at, 30, 20, 9.5); s.finish(sea, wave, 1) }}, "sea")
	}
	return symbol{w, h, func(at Point) {
		s.rounded(at, w, h, radius)
		s.finish(fill, edge, thickness)
		inside.paint(at)
	}}
}

func (s *sheet) placeName(place Place) symbol {
	return s.words(english.Excerpt(place.Name, 20), lettering{16, true}, ink)
}

// A road is a link between two of a plan's places.
type road struct {
	a, b int
	kind LinkKind
	wet  bool // it touches a sea
}

func (r road) meaning() string {
	switch {
	case r.kind == Pass:
		return "mountain pass"
	case r.kind == Crossing:
		return "water crossing"
	case r.wet:
		return "coast or sea lane"
	}
	return "border"
}

func (s *sheet) road(from, to Point, r road) {
	middle := from.plus(to).times(0.5)
	s.DrawLine(from.X, from.Y, to.X, to.Y)
	switch {
	case r.kind == Pass:
		s.stroke(faint, 2)
		s.outline(middle, 1, Point{-10, 6}, Point{-4, -7}, Point{0, 0}, Point{4, -5}, Point{10, 6})
		s.finish(stone, ink, 1.2)
	case r.kind == Crossing:
		s.stroke(blend(wave, ink, 0.4), 6)
		s.DrawLine(from.X, from.Y, to.X, to.Y)
		s.stroke(sea, 3)
	case r.wet:
		s.stroke(wave, 1.4, 4, 5)
	default:
		s.stroke(blend(faint, paper, 0.25), 2)
	}
}
