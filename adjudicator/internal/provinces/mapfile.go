package provinces

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A MapFile is the map as the GM types it (P-3). A link is two-way, so it need
// be given from one end only. Lists may be divided by commas or spaces.
type MapFile struct {
	Provinces int                 `yaml:"provinces" min:"1" max:"5000" help:"How many provinces there are. They are numbered from 1."`
	Land      map[string][]string `yaml:"land" also:"borders" help:"Each province, with those that it borders."`
	Passes    []string            `yaml:"passes" help:"Mountain Passes, such as 4-5."`
	Crossings []string            `yaml:"crossings" help:"Water Crossings, such as 20-31."`
	Seas      map[string][]string `yaml:"seas" help:"Each sea, with the provinces on its coast and the seas next to it."`
	Populous  []string            `yaml:"populous" help:"The Populous provinces. Leave it out to have them drawn."`
	Names     map[string]string   `yaml:"names" help:"Names for provinces, which players may then use."`
	At        map[string]Point    `yaml:"at" help:"Where to draw a place, as X Y, with Y growing downwards."`
}

// A Point is where a place is drawn.
type Point struct {
	X float64 `json:"x" yaml:"x"`
	Y float64 `json:"y" yaml:"y"`
}

var pointText = regexp.MustCompile(`^\(?(-?\d{1,7}(?:\.\d+)?)[ ,;]+(-?\d{1,7}(?:\.\d+)?)\)?$`)

// ReadText reads "120 45".
func (p *Point) ReadText(text string) error {
	m := pointText.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return errors.New("write two numbers, across and then down, such as 120 45")
	}
	p.X, _ = strconv.ParseFloat(m[1], 64)
	p.Y, _ = strconv.ParseFloat(m[2], 64)
	return nil
}

// A complaint records a mistake at some place in game.yaml.
type complaint func(format string, args ...any)

func at(f *config.File, value config.Pointer) complaint {
	return func(format string, args ...any) { f.Errorf(value, format, args...) }
}

func atKey(f *config.File, table config.Pointer, key string) complaint {
	return func(format string, args ...any) { f.KeyErrorf(table, key, format, args...) }
}

func keys[V any](table map[string]V) []string {
	return slices.SortedFunc(maps.Keys(table), func(a, b string) int { return comparePlaces(Place(a), Place(b)) })
}

// place reads one place, or complains.
func (c *Chart) place(typed string, complain complaint) (Place, bool) {
	p, ok := c.find(typed)
	if !ok {
		complain("%s", c.unknown(typed))
	}
	return p, ok
}

func (c *Chart) province(typed string, complain complaint) (Place, bool) {
	p, ok := c.place(typed, complain)
	if ok && p.isSea() {
		complain("%s is a sea, and a province is needed here", string(p))
	}
	return p, ok && !p.isSea()
}

// words splits the items of a list into the places that they name.
func (c *Chart) words(items []string) []string {
	var words []string
	for _, part := range strings.FieldsFunc(strings.Join(items, ","), func(r rune) bool { return r == ',' || r == ';' }) {
		for rest := strings.Fields(part); len(rest) > 0; {
			length := min(len(rest), 5)
			for ; length > 1; length-- {
				if _, ok := c.find(strings.Join(rest[:length], " ")); ok {
					break
				}
			}
			if word := strings.Join(rest[:length], " "); word != "and" {
				words = append(words, word)
			}
			rest = rest[length:]
		}
	}
	return words
}

func (c *Chart) provinceList(items []string, complain complaint) []Place {
	var places []Place
	for _, word := range c.words(items) {
		if p, ok := c.province(word, complain); ok {
			places = append(places, p)
		}
	}
	return sorted(places)
}

// A surveyor turns a MapFile into a Chart.
type surveyor struct {
	*Chart
	file   *config.File
	joined map[[2]Place]Way
}

// survey checks the map and returns it as a Chart.
func (m *MapFile) survey(f *config.File) *Chart {
	s := surveyor{&Chart{Size: m.Provinces, Names: map[Place]string{}, At: map[Place]Point{}}, f, map[[2]Place]Way{}}
	if m.Provinces == 0 {
		f.Errorf(m, `the map must say how many provinces it has; under "map:", add a line such as "provinces: 57"`)
		return s.Chart
	}
	s.readNames(m)
	for _, key := range keys(m.Land) {
		complain := atKey(f, &m.Land, key)
		if from, ok := s.province(key, complain); ok {
			for _, to := range s.provinceList(m.Land[key], complain) {
				s.link(from, to, byLand, complain)
			}
		}
	}
	s.readPairs(m.Passes, byPass)
	s.readPairs(m.Crossings, byCrossing)
	for _, key := range keys(m.Seas) {
		complain := atKey(f, &m.Seas, key)
		for _, word := range s.words(m.Seas[key]) {
			if to, ok := s.place(word, complain); ok {
				s.link(Place(key), to, byWater, complain)
			}
		}
	}
	for _, key := range keys(m.At) {
		if p, ok := s.place(key, atKey(f, &m.At, key)); ok {
			s.At[p] = m.At[key]
		}
	}
	if f.Err() == nil {
		s.checkWhole(m)
	}
	return s.Chart
}

func (s surveyor) readNames(m *MapFile) {
	for _, key := range keys(m.Seas) {
		if _, taken := s.find(key); taken || !Place(key).isSea() || english.Fold(key) == "" {
			s.file.KeyErrorf(&m.Seas, key, "a sea needs a name of its own that starts with a letter, not %q", key)
		}
		s.Seas = append(s.Seas, Place(key))
	}
	for _, key := range keys(m.Names) {
		complain, name := atKey(s.file, &m.Names, key), m.Names[key]
		if other, taken := s.find(name); taken {
			complain("%q already names %s", name, other.long())
		} else if p, ok := s.province(key, complain); ok {
			s.Names[p] = name
		}
	}
}

var (
	pairDash = regexp.MustCompile(`\s*[-–—/]\s*`)
	pairText = regexp.MustCompile(`^(\d+)-(\d+)$`)
)

func (s surveyor) readPairs(items []string, way Way) {
	for i, item := range items {
		complain := at(s.file, &items[i])
		for _, pair := range strings.FieldsFunc(pairDash.ReplaceAllString(item, "-"), func(r rune) bool { return strings.ContainsRune(" ,;\n", r) }) {
			m := pairText.FindStringSubmatch(pair)
			if m == nil {
				complain("%q is not a %s; write its two provinces with a dash between, such as 4-5", pair, way)
				continue
			}
			a, okA := s.province(m[1], complain)
			if b, okB := s.province(m[2], complain); okA && okB {
				s.link(a, b, way, complain)
			}
		}
	}
}

func (s surveyor) link(a, b Place, way Way, complain complaint) {
	l := newLink(a, b, way)
	switch was := s.joined[[2]Place{l.A, l.B}]; {
	case a == b:
		complain("%s is linked to itself", a.long())
	case was == "":
		s.joined[[2]Place{l.A, l.B}], s.Links = way, append(s.Links, l)
	case was != way:
		complain("%s and %s are joined both by %s and by %s; keep one", a, b, was, way)
	}
}

// checkWhole finds places that nothing can reach, which a forgotten line leaves.
func (s surveyor) checkWhole(m *MapFile) {
	slices.SortFunc(s.Links, func(a, b Link) int { return slices.CompareFunc([]Place{a.A, a.B}, []Place{b.A, b.B}, comparePlaces) })
	start := numbered(1)
	if len(s.Links) > 0 {
		start = s.Links[0].A
	}
	reached := s.distances(start, anywhere)
	cutOff := lists.Filter(s.places(), func(p Place) bool { _, ok := reached[p]; return !ok })
	if len(cutOff) > 0 {
		s.file.Errorf(&m.Provinces, "no chain of links leads from %s to %s; add the missing border, pass, crossing or coast", start.long(), english.Excerpt(listed(cutOff), 80))
	}
}

// places lists the provinces, then the seas.
func (c *Chart) places() []Place {
	all := make([]Place, c.Size)
	for i := range all {
		all[i] = numbered(i + 1)
	}
	return append(all, c.Seas...)
}
