package atlas

import "image/color"

// arrow paints a move, bowed to its left by bow so that two ways along one road both show.
func (s *sheet) arrow(from, to Point, bow float64, colour color.RGBA, attack bool) {
	bend := from.plus(to).times(0.5).minus(to.minus(from).unit().across().times(2 * bow))
	heading := to.minus(bend).unit()
	width, head := 3.0, 12.0
	if attack {
		width, head = 5, 16
	}
	head = min(head, max(7, to.minus(from).length()*0.7))
	neck := to.minus(heading.times(head * 0.8))
	for _, coat := range []struct {
		colour color.RGBA
		width  float64
	}{{ink, width + 2}, {colour, width}} {
		s.MoveTo(from.X, from.Y)
		s.QuadraticTo(bend.X, bend.Y, neck.X, neck.Y)
		s.stroke(coat.colour, coat.width)
	}
	back, side := heading.times(-1), heading.across().times(0.5)
	if attack {
		s.outline(to.plus(back.times(head*0.5)), head, Point{}, back.plus(side), back.times(0.8), back.minus(side))
		s.finish(colour, ink, 1.2)
	}
	s.outline(to, head, Point{}, back.plus(side), back.times(0.8), back.minus(side))
	s.finish(colour, ink, 1.2)
}

func (s *sheet) explainArrow(attack bool) {
	meaning := "move this turn"
	if attack {
		meaning = "attack"
	}
	s.explained(symbol{34, 16, func(at Point) {
		s.arrow(at.minus(Point{15, 0}), at.plus(Point{17, 0}), 0, stone, attack)
	}}, meaning)
}

// journey paints a side's move once the symbols are seated. Its head stops
// short of any in the way, and its shaft bears the side's letter if there is
// room. Where two symbols leave no gap for it, the layer that it gives paints a
// short arrow over them.
func (s *sheet) journey(from, to Point, side string, attack bool) (over layer) {
	heading, length := to.minus(from).unit(), to.minus(from).length()
	for short := 0.0; short < length-14; short += 2 {
		if tip := to.minus(heading.times(short)); s.crowd.free(boxAt(tip.minus(heading.times(4)), 6, 6)) {
			s.letteredArrow(s.clearOf(from, tip), tip, side, attack)
			return func() {}
		}
	}
	middle := from.plus(to).times(0.5)
	return func() {
		s.arrow(middle.minus(heading.times(14)), middle.plus(heading.times(8)), 0, s.banner(side).colour, attack)
	}
}

// clearOf moves an arrow's tail out from under the symbols that it starts in,
// between which it would show in scraps.
func (s *sheet) clearOf(from, tip Point) Point {
	heading := tip.minus(from).unit()
	for gone := 0.0; gone < tip.minus(from).length()-24; gone += 2 {
		if at := from.plus(heading.times(gone)); s.crowd.free(boxAt(at, 6, 6)) {
			return at
		}
	}
	return from
}

func (s *sheet) letteredArrow(from, to Point, side string, attack bool) {
	heading, length := to.minus(from).unit(), to.minus(from).length()
	bow := min(length*0.07, 12)
	s.arrow(from, to, bow, s.banner(side).colour, attack)
	letter := s.disc(side, 15)
	for gone := 4.0; gone < length-24; gone += 2 {
		share := gone / length
		at := from.plus(heading.times(gone)).minus(heading.across().times(4 * bow * share * (1 - share)))
		if room := boxAt(at, letter.w, letter.h); s.crowd.free(room) {
			s.crowd.cover(room)
			letter.paint(at)
			return
		}
	}
}
