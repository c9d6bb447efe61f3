package atlas

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"turnpost/adjudicator/internal/english"
)

// A Line is units at whole-number positions along one line (C-10).
type Line struct {
	Title string
	Sides []Side
	Units []Unit
}

// A Unit stands on a Line.
type Unit struct {
	Name      string
	Side      string
	Position  int
	Moved     int    // this turn's net move; it started at Position - Moved
	Note      string // smaller print beside the name, such as "St 26/30"
	Destroyed bool
}

// The measures of a Line, which gives each unit a row so that none can hide another.
const (
	lineRow      = 38.0
	lineLeft     = 250.0
	lineRight    = forumWidth - 70
	mostLineRows = 100
)

// Draw paints the line, with the distances between neighbours under it.
func (l Line) Draw(heading string, _ *Backdrop) image.Image {
	s := newSheet(l.Sides)
	units := slices.Clone(l.Units)
	slices.SortStableFunc(units, func(a, b Unit) int { return cmp.Compare(a.Position, b.Position) })
	title := l.Title
	if len(units) > mostLineRows {
		title = fmt.Sprintf("%s (the first %d of %d units)", title, mostLineRows, len(units))
		units = units[:mostLineRows]
	}
	scale := scaleFor(units)
	markers := make([]symbol, len(units))
	var standing []int
	for i, unit := range units {
		if markers[i] = s.chip(unit.Side, 22); unit.Destroyed {
			markers[i] = s.explained(s.crossedOut(markers[i]), "destroyed")
		} else {
			standing = append(standing, unit.Position)
		}
		if unit.Moved != 0 {
			s.explainArrow(false)
		}
	}
	top := titleHeight + 24
	bottom := top + lineRow*float64(len(units))
	s.begin(heading, title, forumWidth, bottom-titleHeight+64)
	for i := 0; i < len(units); i += 2 {
		s.DrawRectangle(margin, top+lineRow*float64(i), forumWidth-2*margin, lineRow)
		s.SetColor(blend(paper, earth, 0.7))
		s.Fill()
	}
	scale.paint(s, top, bottom)
	for i, unit := range units {
		if y := top + lineRow*(float64(i)+0.5); !unit.Destroyed {
			s.DrawLine(scale.x(unit.Position), y, scale.x(unit.Position), bottom+22)
			s.stroke(faint, 1, 2, 4)
		}
	}
	for i, unit := range units {
		scale.paintUnit(s, unit, markers[i], top+lineRow*(float64(i)+0.5))
	}
	scale.paintGaps(s, slices.Compact(standing), bottom+22)
	return s.page
}

// A lineScale is the stretch of positions that is shown.
type lineScale struct{ low, high float64 }

func scaleFor(units []Unit) lineScale {
	scale := lineScale{}
	for i, unit := range units {
		now, before := float64(unit.Position), float64(unit.Position-unit.Moved)
		if i == 0 {
			scale = lineScale{now, now}
		}
		scale = lineScale{min(scale.low, now, before), max(scale.high, now, before)}
	}
	spare := max(0, 10-(scale.high-scale.low)) / 2
	return lineScale{math.Floor(scale.low - spare), math.Ceil(scale.high + spare)}
}

func (l lineScale) x(position int) float64 {
	return math.Round(lineLeft+(lineRight-lineLeft)*(float64(position)-l.low)/max(l.high-l.low, 1)) + 0.5
}

func (l lineScale) paint(s *sheet, top, bottom float64) {
	every := stride((l.high - l.low) / 12)
	for i := range 14 {
		position := (int(math.Ceil(l.low/float64(every))) + i) * every
		if float64(position) > l.high {
			break
		}
		s.DrawLine(l.x(position), top-4, l.x(position), bottom)
		s.stroke(blend(rule, paper, 0.4), 1)
		s.words(strconv.Itoa(position), plainPrint, faint).paint(Point{l.x(position), top - 14})
	}
	s.flushLeft(s.words("Position", plainPrint, faint), top-14)
}

func (s *sheet) flushLeft(label symbol, y float64) { label.paint(Point{margin + 8 + label.w/2, y}) }

func (l lineScale) paintUnit(s *sheet, unit Unit, marker symbol, y float64) {
	name := s.words(english.Excerpt(unit.Name, 24), boldPrint, ink)
	if note := s.words(english.Excerpt(unit.Note, 32), smallPrint, faint); note.w > 0 {
		s.flushLeft(name, y-7)
		s.flushLeft(note, y+8)
	} else {
		s.flushLeft(name, y)
	}
	at, ahead := Point{l.x(unit.Position), y}, math.Copysign(1, float64(unit.Moved))
	if from := l.x(unit.Position - unit.Moved); math.Abs(from-at.X) > 20 {
		s.arrow(Point{from, y}, at.minus(Point{ahead * 12, 0}), 0, s.banner(unit.Side).colour, false)
	}
	marker.paint(at)
	position := s.plate(s.words(strconv.Itoa(unit.Position), smallPrint, ink))
	position.paint(at.plus(Point{ahead * (marker.w/2 + position.w/2 + 3), 0}))
}

func (l lineScale) paintGaps(s *sheet, positions []int, y float64) {
	var pins []pin
	for i := 1; i < len(positions); i++ {
		from, to := l.x(positions[i-1]), l.x(positions[i])
		s.DrawLine(from, y, to, y)
		s.DrawLine(from, y-5, from, y+5)
		s.DrawLine(to, y-5, to, y+5)
		s.stroke(ink, 1.4)
		gap := s.plate(s.words(strconv.Itoa(positions[i]-positions[i-1]), boldPrint, ink))
		pins = append(pins, pin{gap, Point{(from + to) / 2, y}, Point{0, 15}, Point{(to - from) / 2, 18}})
	}
	if len(pins) > 0 {
		s.flushLeft(s.words("Distance apart", plainPrint, faint), y)
		s.crowd.cover(box{Point{0, 0}, Point{forumWidth, y + 5}})
		s.seat(pins)()
	}
}

func (s *sheet) crossedOut(marker symbol) symbol {
	return symbol{marker.w, marker.h, func(at Point) {
		marker.paint(at)
		for _, coat := range []float64{4, 2} {
			s.DrawLine(at.X-11, at.Y-11, at.X+11, at.Y+11)
			s.DrawLine(at.X-11, at.Y+11, at.X+11, at.Y-11)
			s.stroke(blend(ink, white, coat/2-1), coat)
		}
	}}
}
