package provinces

import (
	"slices"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/core"
)

// Map draws the position, with the moves and battles among the events.
func (w *World) Map(events []core.Event) atlas.Picture {
	var g atlas.Graph
	for _, n := range w.living() {
		g.Sides = append(g.Sides, atlas.Side{Name: n.Name, Colour: n.Colour})
	}
	for _, place := range w.Chart.places() {
		drawn := w.drawn(place)
		drawn.Battle = slices.ContainsFunc(events, func(e core.Event) bool { return e.Kind == battleEvent && e.To == string(place) })
		g.Places = append(g.Places, drawn)
	}
	kinds := map[Way]atlas.LinkKind{byPass: atlas.Pass, byCrossing: atlas.Crossing}
	for _, l := range w.Chart.Links {
		g.Links = append(g.Links, atlas.Link{From: string(l.A), To: string(l.B), Kind: kinds[l.Way]})
	}
	for _, e := range events {
		march := atlas.March{From: e.From, To: e.To, Owner: e.Side, Attack: e.Kind == attackEvent}
		if (e.Kind == marchEvent || march.Attack) && e.From != e.To && !slices.Contains(g.Marches, march) {
			g.Marches = append(g.Marches, march)
		}
	}
	return g
}

func (w *World) drawn(place Place) atlas.Place {
	province := w.province(place)
	drawn := atlas.Place{Name: string(place), Note: w.Chart.Names[place], Sea: place.isSea(), Owner: province.Owner, Marks: province.Improvements}
	if province.Populous {
		drawn.Marks = append([]string{"Populous"}, drawn.Marks...)
	}
	if at, given := w.Chart.At[place]; given {
		drawn.At = &atlas.Point{X: at.X, Y: at.Y}
	}
	for _, n := range w.living() {
		drawn.Capital = drawn.Capital || n.Capital == place
		if force := (atlas.Force{Owner: n.Name, Armies: len(n.unitsAt(army, place)), Fleets: len(n.unitsAt(fleet, place))}); force.Armies+force.Fleets > 0 {
			drawn.Forces = append(drawn.Forces, force)
		}
	}
	return drawn
}
