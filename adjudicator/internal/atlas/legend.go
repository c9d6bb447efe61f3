package atlas

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"turnpost/adjudicator/internal/english"
)

// A banner is how a side is told from the rest: by colour, and by letter.
type banner struct {
	letter       string
	colour, text color.RGBA
}

// palette serves sides that chose no colour.
var palette = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6a3d9a", "#7f6a00"}

func banners(sides []Side) map[string]banner {
	all := map[string]banner{}
	used := map[string]bool{}
	for i, side := range sides {
		if _, listed := all[side.Name]; listed {
			continue
		}
		colour, ok := parseColour(side.Colour)
		if !ok {
			colour, _ = parseColour(palette[i%len(palette)])
		}
		b := banner{freeLetter(side.Name, used), colour, legibleOn(colour)}
		all[side.Name], used[b.letter] = b, true
	}
	return all
}

func parseColour(text string) (color.RGBA, bool) {
	n, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 32)
	return color.RGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 0xff}, err == nil && len(text) == 7
}

// freeLetter is a name's initial or, if another side has that, the nearest thing to it.
func freeLetter(name string, used map[string]bool) string {
	var initials, pairs []string
	for _, word := range strings.Fields(english.Fold(name)) {
		letters := []rune(word)
		if word == "the" || word == "of" || !unicode.In(letters[0], unicode.Latin, unicode.Greek, unicode.Cyrillic) {
			continue
		}
		initial := strings.ToUpper(string(letters[0]))
		initials = append(initials, initial)
		for _, next := range letters[1:] {
			pairs = append(pairs, initial+string(next))
		}
	}
	for _, letter := range append(initials, pairs...) {
		if !used[letter] {
			return letter
		}
	}
	for n := 1; ; n++ {
		if letter := columnName(n); !used[letter] {
			return letter
		}
	}
}

// columnName counts A to Z, then AA, AB and so on.
func columnName(n int) string {
	name := ""
	for ; n > 0; n = (n - 1) / 26 {
		name = string(rune('A'+(n-1)%26)) + name
	}
	return name
}

func (s *sheet) banner(side string) banner {
	if b, ok := s.banners[side]; ok {
		return b
	}
	return banner{"?", faint, white}
}

// A legend explains the symbols that a picture uses, and no others.
type legend struct {
	entries []entry
	has     map[entryKey]bool
}

type entry struct {
	entryKey
	symbol symbol
}

type entryKey struct {
	part    legendPart
	meaning string
}

// A legendPart is a group of entries that starts a new row.
type legendPart int

const (
	ofSides legendPart = iota
	ofSymbols
	ofInitials
)

func (l *legend) add(part legendPart, sample symbol, meaning string) {
	key := entryKey{part, english.Capital(meaning)}
	if l.has == nil {
		l.has = map[entryKey]bool{}
	}
	if !l.has[key] {
		l.has[key] = true
		l.entries = append(l.entries, entry{key, sample})
	}
}

// longestLegend is the most entries listed in each part.
const longestLegend = 200

// legendSymbol sets the entries in rows of the given width, on common tab stops.
func (s *sheet) legendSymbol(width float64) symbol {
	const rowHeight, partGap = 26.0, 6.0
	tab := width / math.Round(width/174)
	entries := slices.Clone(s.legend.entries)
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.part, b.part) })
	var placed []func(corner Point)
	x, y, inPart := 0.0, 0.0, 0
	for i, e := range entries {
		if inPart++; i > 0 && e.part != entries[i-1].part {
			x, y, inPart = 0, y+rowHeight+partGap, 1
		}
		if inPart > longestLegend+1 {
			continue
		}
		item := beside(7, e.symbol.atLeast(36), s.words(english.Excerpt(e.meaning, 48), plainPrint, ink))
		if inPart > longestLegend {
			item = s.words(fmt.Sprintf("Only the first %d are listed.", longestLegend), plainPrint, faint)
		}
		if x > 0 && x+item.w > width {
			x, y = 0, y+rowHeight
		}
		at := Point{x + item.w/2, y + rowHeight/2}
		placed = append(placed, func(corner Point) { item.paint(corner.plus(at)) })
		x += math.Ceil((item.w+4)/tab) * tab
	}
	if len(entries) == 0 {
		return blank
	}
	height := y + rowHeight
	return symbol{width, height, func(at Point) {
		corner := boxAt(at, width, height).from
		s.DrawLine(corner.X, corner.Y-6.5, corner.X+width, corner.Y-6.5)
		s.stroke(rule, 1)
		for _, paint := range placed {
			paint(corner)
		}
	}}
}
