package atlas

import (
	"bytes"
	"flag"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var keep = flag.String("keep", "", "a folder to save the sample maps in, to look at")

func drawn(t *testing.T, picture Picture, backdrop *Backdrop) []byte {
	t.Helper()
	data, err := PNG(picture, "Turn 4", backdrop)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func save(t *testing.T, name string, data []byte) {
	t.Helper()
	if *keep != "" {
		if err := os.WriteFile(filepath.Join(*keep, name+".png"), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAPictureAlwaysGivesTheSameBytes(t *testing.T) {
	for _, s := range samples() {
		first := drawn(t, s.picture, s.backdrop)
		if !bytes.Equal(first, drawn(t, s.picture, s.backdrop)) {
			t.Errorf("%s was drawn two ways", s.name)
		}
		save(t, s.name, first)
	}
}

func TestEverythingOnAGridShows(t *testing.T) {
	whole := drawn(t, coast(false), nil)
	for name, change := range map[string]func(*Grid){
		"a level":   func(g *Grid) { g.Settlements[0].Level++ },
		"a name":    func(g *Grid) { g.Settlements[3].Name = "Lowwatch" },
		"a stack":   func(g *Grid) { g.Stacks[3].Units++ },
		"a move":    func(g *Grid) { g.Moves = g.Moves[:4] },
		"a battle":  func(g *Grid) { g.Battles = g.Battles[:1] },
		"a siege":   func(g *Grid) { g.Sieges[0].Row-- },
		"a deposit": func(g *Grid) { g.Deposits[2].At.Column++ },
	} {
		g := coast(false)
		if change(&g); bytes.Equal(whole, drawn(t, g, nil)) {
			t.Errorf("changing %s left the map as it was", name)
		}
	}
}

func TestHexColumnsBAndDAreHalfATileLower(t *testing.T) {
	grid, _ := coast(true).fit(nil)
	a, b, c := grid.centre(Tile{1, 1}), grid.centre(Tile{2, 1}), grid.centre(Tile{3, 1})
	if a.Y != c.Y || math.Abs(b.Y-a.Y-grid.step.Y/2) > 1e-9 {
		t.Errorf("A1, B1 and C1 are at %v, %v and %v", a, b, c)
	}
	for i := range grid.Columns * grid.Rows {
		want := Tile{i%grid.Columns + 1, i/grid.Columns + 1}
		for _, corner := range spikes(6, 1) {
			if got, _ := grid.under(grid.centre(want).plus(corner.times(grid.step.Y * 0.49))); got != want {
				t.Fatalf("a point in %v is taken to be in %v", want, got)
			}
		}
	}
}

func TestTheGridSitsOnTheBackdropWhereItIsTold(t *testing.T) {
	g := Grid{Columns: 4, Rows: 3}
	backdrop := &Backdrop{Image: painting(420, 300), Left: 20, Top: 30, TileWidth: 50, TileHeight: 60}
	grid, _ := g.fit(backdrop)
	centre := grid.centre(Tile{2, 3})
	if got, want := centre.minus(grid.area.from), (Point{95 * 2, 180 * 2}); got != want {
		t.Errorf("B3 is at %v of a picture at twice its size, want %v", got, want)
	}
	if got := g.Draw("Turn 4", backdrop).At(int(centre.X), int(centre.Y)); got != painted {
		t.Errorf("the picture is covered by %v", got)
	}
}

func TestOddPicturesStayWithinBounds(t *testing.T) {
	nan := math.NaN()
	for _, s := range []sample{
		{"vast", world(500, 500, 50), nil},
		{"one row", Grid{Columns: 250_000, Rows: 1}, nil},
		{"one column", Grid{Columns: 1, Rows: 250_000, Hex: true}, nil},
		{"no tiles", Grid{Stacks: []Stack{{Tile{-5, 900}, "nobody", 1}}}, &Backdrop{}},
		{"grid off the picture", coast(true), &Backdrop{Image: painting(3, 1), Left: 50, TileWidth: 1e9}},
		{"no places", Graph{}, nil},
		{"one place", Graph{Places: []Place{{Name: "\x1b白", At: &Point{nan, 1}}}, Links: []Link{{From: "x", To: "y"}}}, nil},
		{"one spot", Graph{Places: []Place{{Name: "a", At: &Point{}}, {Name: "b", At: &Point{}}, {Name: "c"}}}, nil},
		{"place off the picture", Graph{Places: []Place{{Name: "a", At: &Point{1e12, -1e12}}}}, &Backdrop{Image: painting(3, 1)}},
		{"no units", Line{}, nil},
		{"far apart", Line{Units: []Unit{{Position: -1e9}, {Position: 1e9, Moved: 1}}}, nil},
	} {
		size := s.picture.Draw("Turn 4", s.backdrop).Bounds().Size()
		if size.X < forumWidth || size.X > 1801 || size.Y < 1 || size.Y > 2800 {
			t.Errorf("%s is %v pixels", s.name, size)
		}
		if *keep != "" {
			save(t, s.name, drawn(t, s.picture, s.backdrop))
		}
	}
}

func arranged(g Graph) (plan, []symbol) {
	s := newSheet(g.Sides)
	index := map[string]int{}
	var cards []symbol
	for i, place := range g.Places {
		index[place.Name], cards = i, append(cards, g.card(s, place))
	}
	p := g.plan(s, index)
	p.arrange(nil)
	return p, cards
}

func TestFiftySevenProvincesAreUntangledAndApart(t *testing.T) {
	p, cards := arranged(continent(57))
	if n := p.tangles(); n > 3 {
		t.Errorf("%d tangles in a map that can be drawn with none", n)
	}
	for i := range cards {
		for j := range i {
			if d := p.at[i].minus(p.at[j]); math.Abs(d.X) < (cards[i].w+cards[j].w)/2 && math.Abs(d.Y) < (cards[i].h+cards[j].h)/2 {
				t.Errorf("places %d and %d overlap", i, j)
			}
		}
	}
}

func TestTheLayoutIgnoresWhatChangesInPlay(t *testing.T) {
	g := continent(57)
	before, _ := arranged(g)
	for i, place := range g.Places {
		g.Places[i] = Place{Name: place.Name, Sea: place.Sea}
	}
	after, _ := arranged(g)
	if diff := cmp.Diff(before.at, after.at); diff != "" {
		t.Errorf("places moved:\n%s", diff)
	}
}

func TestSymbolsThatWantOneSpotDoNotOverlap(t *testing.T) {
	c := newCrowd(box{Point{}, Point{400, 400}})
	var taken []image.Rectangle
	for range 20 {
		b := boxAt(c.spot(Point{200, 200}, 36, 18, func(Point) bool { return false }), 36, 18)
		r := image.Rect(int(b.from.X), int(b.from.Y), int(b.to.X), int(b.to.Y)).Inset(1)
		if slices.ContainsFunc(taken, r.Overlaps) {
			t.Fatalf("%v overlaps one of %v", r, taken)
		}
		taken = append(taken, r)
	}
}

func TestEverySideHasItsOwnLetter(t *testing.T) {
	names := []string{"Veyland", "The Vale", "Vell Republic", "Åland", "白の国", "Vale"}
	var sides []Side
	for _, name := range names {
		sides = append(sides, Side{Name: name, Colour: "#336699"})
	}
	var got []string
	for _, name := range names {
		got = append(got, banners(sides)[name].letter)
	}
	if diff := cmp.Diff([]string{"V", "Va", "R", "A", "B", "Vl"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAbbreviationsDiffer(t *testing.T) {
	s := newSheet(nil)
	s.expect("Port", "Populous", "Military HQ")
	var got []string
	for _, name := range []string{"Port", "Populous", "Military HQ", "port city", "port", "X"} {
		got = append(got, s.abbreviated(name))
	}
	if diff := cmp.Diff([]string{"Por", "Pop", "HQ", "PC", "Por", "X"}, got); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkPNG(b *testing.B) {
	for _, s := range append(samples(), sample{"vast", world(500, 500, 50), nil}, sample{"empire", empire(), nil}, sample{"1000 provinces", continent(1000), nil}) {
		b.Run(s.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := PNG(s.picture, "Turn 4", s.backdrop); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
