package atlas

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
)

var nations = []Side{
	{"Veyland", "#2f6fb5"}, {"Orrish Compact", "#b5482f"}, {"Sun Kingdom of Ahl", "#d9a520"},
	{"Free Cities of Nör", "#3f9b6b"}, {"Grey Hive", "#7a5fa8"}, {"The Vale", ""},
}

// coast is a small map with everything on it, and far too much on E4.
func coast(hex bool) Grid {
	v, o, s, f, g := nations[0].Name, nations[1].Name, nations[2].Name, nations[3].Name, nations[4].Name
	return Grid{
		Title: "The Salt Road, after turn 4", Columns: 10, Rows: 8, Hex: hex, Sides: nations,
		Terrain: func(t Tile) Terrain {
			switch {
			case t.Row-t.Column >= 4 && t.Row > 4:
				return Water
			case t.Row == 6 && (t.Column == 5 || t.Column == 6):
				return Impassable
			}
			return Land
		},
		Deposits: []Deposit{{Tile{3, 2}, "iron", false}, {Tile{8, 2}, "gold", false}, {Tile{4, 7}, "uranium", true}},
		Settlements: []Settlement{
			{Tile{2, 2}, v, "Kesh", "standard", 2, true, false}, {Tile{2, 5}, v, "Saltmere", "port city", 1, false, false},
			{Tile{6, 2}, o, "Orm", "standard", 2, true, false}, {Tile{5, 4}, o, "Highwatch", "military outpost", 1, false, false},
			{Tile{5, 2}, o, "Tallow Fields", "agricultural", 1, false, false}, {Tile{9, 2}, s, "Zahir", "standard", 1, true, false},
			{Tile{4, 6}, f, "Nörhavn", "port city", 1, true, false}, {Tile{8, 7}, g, "First Comb", "standard", 3, true, false},
			{Tile{10, 6}, g, "Second Comb of the Queen", "trading city", 1, false, true},
		},
		Camps: []Camp{{Tile{3, 2}, v, false}, {Tile{8, 2}, s, true}},
		Stacks: []Stack{
			{Tile{2, 2}, v, 1}, {Tile{3, 2}, v, 1}, {Tile{5, 4}, v, 3}, {Tile{5, 4}, v, 2}, {Tile{5, 4}, o, 1}, {Tile{5, 4}, f, 12},
			{Tile{6, 2}, o, 2}, {Tile{8, 5}, s, 1}, {Tile{8, 5}, g, 6}, {Tile{8, 7}, g, 2}, {Tile{8, 2}, s, 1}, {Tile{4, 3}, o, 2},
		},
		Moves:   []Move{{Tile{4, 3}, Tile{5, 4}, v}, {Tile{4, 6}, Tile{5, 4}, f}, {Tile{8, 6}, Tile{8, 5}, g}, {Tile{5, 3}, Tile{4, 3}, o}, {Tile{9, 2}, Tile{8, 2}, s}},
		Battles: []Tile{{8, 5}, {5, 4}},
		Sieges:  []Tile{{5, 4}},
	}
}

// world is the coast's pieces on a larger grid, spread out by a factor.
func world(columns, rows, spread int) Grid {
	g := coast(true)
	terrain := g.Terrain
	g.Columns, g.Rows = columns, rows
	g.Terrain = func(t Tile) Terrain {
		return terrain(Tile{(t.Column + spread - 1) / spread, (t.Row + spread - 1) / spread})
	}
	far := func(t *Tile) { t.Column, t.Row = t.Column*spread, t.Row*spread }
	for i := range g.Settlements {
		far(&g.Settlements[i].At)
	}
	for i := range g.Stacks {
		far(&g.Stacks[i].At)
	}
	for i := range g.Moves {
		far(&g.Moves[i].From)
		far(&g.Moves[i].To)
	}
	g.Deposits, g.Camps, g.Battles, g.Sieges = nil, nil, []Tile{g.Stacks[2].At}, nil
	return g
}

// continent is provinces in rows of eight, with seas down both sides.
func continent(provinces int) Graph {
	chance := rand.New(rand.NewPCG(1, 2))
	g := Graph{Title: "1900.4", Sides: nations}
	name := func(i int) string { return strconv.Itoa(i + 1) }
	marks := []string{"Railroad", "Academy", "Fortifications", "Port", "Military HQ", "Airfield", "AA Batteries", "Factory"}
	for i := range provinces {
		place := Place{Name: name(i)}
		if chance.IntN(6) > 0 {
			place.Owner = nations[(i/24*2+i%8/4)%len(nations)].Name
			place.Marks = marks[:chance.IntN(3)]
			place.Forces = []Force{{Owner: place.Owner, Armies: chance.IntN(3)}}
			if place.Capital = i%24 == 9 || i%24 == 14; place.Capital {
				place.Marks, place.Forces[0].Fleets = marks, 1
			}
		}
		g.Places = append(g.Places, place)
		for _, next := range []int{i + 1, i + 8, i + 9} {
			if next < provinces && (next == i+8 || i%8 < 7) && (next != i+9 || chance.IntN(2) == 0) {
				g.Links = append(g.Links, Link{name(i), name(next), []LinkKind{Pass, Crossing, Border}[min(2, chance.IntN(25))]})
			}
		}
		if i%8 == 0 || i%8 == 7 {
			sea := columnName(1 + i/24*2 + i%8/7)
			if !slices.ContainsFunc(g.Places, func(p Place) bool { return p.Name == sea }) {
				g.Places = append(g.Places, Place{Name: sea, Sea: true, Forces: []Force{{Owner: nations[0].Name, Fleets: i % 3}}})
			}
			g.Links = append(g.Links, Link{From: name(i), To: sea})
		}
	}
	g.Links = append(g.Links, Link{From: "A", To: "C"}, Link{From: "B", To: "D"})
	g.Marches = []March{{"12", "13", nations[0].Name, true}, {"3", "11", nations[0].Name, false}, {"29", "21", nations[3].Name, true}}
	g.Places[14].Battle, g.Places[22].Siege = true, true
	return g
}

func skirmish() Line {
	return Line{Title: "Turn 3", Sides: []Side{{Name: "The Swarm"}, {Name: "Depot guards"}}, Units: []Unit{
		{Name: "Drone", Side: "The Swarm", Position: 10, Moved: 10, Note: "St 26/30"},
		{Name: "Guard", Side: "Depot guards", Position: 12, Destroyed: true},
		{Name: "Sergeant", Side: "Depot guards", Position: 13, Moved: -6},
		{Name: "Tank", Side: "Depot guards", Position: 40},
	}}
}

var painted = color.RGBA{0x70, 0xa0, 0x60, 0xff}

func painting(w, h int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		picture.SetRGBA(i%w, i/w, painted)
	}
	return picture
}

type sample struct {
	name     string
	picture  Picture
	backdrop *Backdrop
}

func samples() []sample {
	placed := continent(12 + 12)
	for i := range placed.Places {
		if n, err := strconv.Atoi(placed.Places[i].Name); err == nil {
			placed.Places[i].At = &Point{float64(90 + (n-1)%8*60), float64(60 + (n-1)/8*90)}
			placed.Places[i].Note = fmt.Sprint("hills ", n)
		}
	}
	return []sample{
		{"square", coast(false), nil}, {"hex", coast(true), nil}, {"medium", world(24, 18, 2), nil},
		{"drawn", coast(true), &Backdrop{Image: painting(600, 520), Left: 20, Top: 10}},
		{"provinces", continent(57), nil}, {"placed", placed, nil}, {"placed-drawn", placed, &Backdrop{Image: painting(600, 300)}},
		{"line", skirmish(), nil},
	}
}

// empire is a 100 by 100 map with 100 nations, 500 settlements and 2,000 stacks.
func empire() Grid {
	chance := rand.New(rand.NewPCG(3, 4))
	anywhere := func() Tile { return Tile{1 + chance.IntN(100), 1 + chance.IntN(100)} }
	g := Grid{Columns: 100, Rows: 100}
	for i := range 100 {
		name := fmt.Sprint("Nation ", i)
		g.Sides = append(g.Sides, Side{Name: name})
		for range 5 {
			g.Settlements = append(g.Settlements, Settlement{At: anywhere(), Owner: name, Name: "Town", Type: "standard", Level: 1})
		}
		for range 20 {
			g.Stacks = append(g.Stacks, Stack{anywhere(), name, 2})
		}
	}
	return g
}
