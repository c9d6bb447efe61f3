package nations

// The names of a position, as the grammar is given them and as they come back.

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// The classes of read.yaml.
const (
	unitClass      grammar.Class = "unit"
	rivalUnitClass grammar.Class = "rival-unit"
	townClass      grammar.Class = "town"
	selfClass      grammar.Class = "self"
	nationClass    grammar.Class = "nation"
	structureClass grammar.Class = "structure"
	researchClass  grammar.Class = "research"
	mineralClass   grammar.Class = "mineral"
	lawClass       grammar.Class = "law"
	troopsClass    grammar.Class = "troops"
	capitalClass   grammar.Class = "capital"
	homeClass      grammar.Class = "home"
	townsClass     grammar.Class = "towns"
	typeClass      grammar.Class = "type"
	distanceClass  grammar.Class = "distance"
	depositClass   grammar.Class = "deposit"
	faithClass     grammar.Class = "faith"
	regimeClass    grammar.Class = "regime"
	statuteClass   grammar.Class = "statute"
	levelClass     grammar.Class = "level"
)

//go:embed read.yaml
var wordingYAML []byte

var wording = sync.OnceValue(func() grammar.Vocabulary { return grammar.MustLoadVocabulary(wordingYAML) })

func nameOf(class grammar.Class, name string, foreign bool, aliases ...string) grammar.Name {
	short := class != mineralClass && class != typeClass && class != lawClass
	return grammar.Name{Meaning: grammar.Meaning{Class: class, Name: name, Foreign: foreign}, Aliases: aliases, Short: short}
}

// A gazetteer is the names of a position as a stranger would use them. It is
// made once, and each nation's own names are laid over it.
type gazetteer struct {
	grammar *grammar.Grammar
	owners  map[string]int // how many nations have each design
}

func (w *world) listNames() gazetteer {
	v, owners := wording(), map[string]int{}
	for _, n := range w.Nations {
		v.Names = append(v.Names, nameOf(nationClass, n.Name, true, append(demonyms(n), n.Aliases...)...))
		for _, name := range n.designNames() {
			if owners[name]++; owners[name] == 1 {
				v.Names = append(v.Names, nameOf(rivalUnitClass, name, true))
			}
		}
		for _, name := range n.townNames() {
			v.Names = append(v.Names, nameOf(townClass, name, true))
		}
	}
	for _, it := range w.catalogue() {
		v.Names = append(v.Names, nameOf(grammar.Class(it.Kind), it.Name, false, it.Aliases...))
	}
	for _, name := range slices.Sorted(maps.Keys(w.Renamed)) {
		if it, known := w.item(name); known {
			v.Names = append(v.Names, nameOf(grammar.Class(it.Kind), it.Name, false, name))
		}
	}
	for _, m := range w.Rules.Minerals {
		v.Names = append(v.Names, nameOf(mineralClass, m.Name, false, m.Aliases...))
	}
	for _, t := range w.Rules.SettlementTypes {
		if !plainGrammar().Knows(t.Name) {
			v.Names = append(v.Names, nameOf(typeClass, t.Name, false, t.Aliases...))
		}
	}
	return gazetteer{grammar.New(v), owners}
}

// vocabulary is the position's names as this nation uses them.
func (v view) vocabulary(words core.Words) grammar.Vocabulary {
	all, mine := v.names(), wording()
	mine.Shared, mine.Words, mine.Turn, mine.Columns = all.grammar, words, v.turn, v.Board.Columns
	claim := func(own grammar.Name, shared grammar.Class) {
		mine.Names, mine.Omit = append(mine.Names, own), append(mine.Omit, grammar.Meaning{Class: shared, Name: own.Name, Foreign: true})
	}
	claim(nameOf(selfClass, v.me.Name, false, append(demonyms(v.me), v.me.Aliases...)...), nationClass)
	for _, name := range v.me.designNames() {
		unit := nameOf(unitClass, name, false)
		if unit.Nicknames = v.typeWords(name); all.owners[name] > 1 {
			mine.Names = append(mine.Names, unit)
		} else {
			claim(unit, rivalUnitClass)
		}
	}
	for _, name := range v.me.townNames() {
		claim(nameOf(townClass, name, false), townClass)
	}
	for _, f := range v.me.Features {
		if f.Kind == policyFeature {
			mine.Names = append(mine.Names, nameOf(lawClass, f.Name, false))
		}
	}
	return mine
}

// typeWords are what a design's type is called: "infantry", "cavalry".
func (v view) typeWords(design string) []string {
	d := v.me.design(design)
	if d == nil {
		return nil
	}
	kind, _ := lookup(v.Rules.UnitTypes, d.Type)
	// "Light" and "monster" are too common in story to stand for units.
	return slices.DeleteFunc(append([]string{kind.Name}, kind.Aliases...), func(word string) bool {
		return slices.Contains([]string{"light", "air", "monster", "foot", "heavy", "armour", "armor"}, english.Fold(word))
	})
}

// demonyms are the likely words for a nation's people: Veylanders, Veylish.
func demonyms(n *nation) []string {
	var words []string
	for _, name := range append([]string{n.Name}, n.Aliases...) {
		if strings.Contains(name, " ") {
			continue
		}
		words = append(words, name+"er", name+"ian", name+"ish", name+"ese")
		if stem, found := strings.CutSuffix(name, "and"); found && len(stem) > 3 {
			words = append(words, stem+"ish")
		}
	}
	return slices.DeleteFunc(words, plainGrammar().Knows)
}

func (n *nation) designNames() []string {
	var names []string
	for _, d := range n.Designs {
		names = append(names, d.Name)
	}
	for _, u := range n.Units {
		if !slices.Contains(names, u.Design) {
			names = append(names, u.Design)
		}
	}
	return names
}

// townNames lists the nation's settlements, then those that it is building.
func (n *nation) townNames() []string {
	var names []string
	for _, s := range n.Settlements {
		names = append(names, s.Name)
	}
	for _, p := range n.Projects {
		if p.Kind == newSettlement {
			names = append(names, p.Name)
		}
	}
	return names
}

// recognise gives a class to the names that this turn's orders have coined.
func (r *reader) recognise(phrases []grammar.Phrase) []grammar.Phrase {
	phrases = slices.DeleteFunc(slices.Clone(phrases), func(p grammar.Phrase) bool { return p.Inherited && p.Is(selfClass) })
	for i := range phrases {
		p := &phrases[i]
		if p.Class != grammar.Unknown {
			continue
		}
		for _, text := range []string{p.Text, strings.TrimSuffix(p.Text, "s"), p.Text + "s"} {
			if name, found := english.Find(text, r.me.designNames()); found {
				p.Class, p.Name = unitClass, name
			} else if name, found := english.Find(text, r.me.townNames()); found {
				p.Class, p.Name = townClass, name
			}
		}
	}
	return phrases
}

// plainGrammar knows the wording, and no position.
var plainGrammar = sync.OnceValue(func() *grammar.Grammar {
	vocabulary := wording()
	vocabulary.Columns = 26
	return grammar.New(vocabulary)
})

// coined is a player's own name for something, as a reading gives it: in
// quotation marks if it would not otherwise read back whole, in any case.
func coined(name string) string {
	lower := strings.ToLower(name)
	lines := plainGrammar().ReadOrders(post.Node{Kind: post.Text, Text: "enact " + lower + " at c7"}).Lines
	if len(lines) == 1 && len(lines[0].Clauses) == 1 && lines[0].Clauses[0].Why == "" {
		if phrases := lines[0].Clauses[0].Phrases; len(phrases) == 2 && phrases[0].Name == lower {
			return name
		}
	}
	return `"` + name + `"`
}

// placeOf is the tile that a phrase stands for, or else why that is not known.
// Both are empty for a phrase that is no place.
func (b *binding) placeOf(p grammar.Phrase) (tile, string) {
	switch {
	case p.Is(grammar.Tile):
		t, ok := parseTile(p.Name)
		if !ok {
			return t, fmt.Sprintf("%s is not a tile", p.Text)
		}
		return t, ""
	case p.Is(townClass):
		name, why := p.Only(townClass)
		return b.tileOfTown(name), why
	case p.Is(capitalClass, homeClass):
		owner := b.me
		if i := slices.IndexFunc(b.Phrases, func(q grammar.Phrase) bool { return q.Is(nationClass) && (q.Role == grammar.Of || q.Role == p.Role) }); i >= 0 && !p.Ours {
			owner = b.byName[b.Phrases[i].Name]
		}
		if owner == nil || owner.capital() == nil || p.Theirs && owner == b.me && !slices.ContainsFunc(b.Phrases, isSubjectForce) || p.Is(homeClass) && len(owner.Settlements) > 1 {
			return tile{}, fmt.Sprintf("it is not clear which settlement %q is", p.Text)
		}
		return owner.capital().Tile, ""
	}
	return tile{}, ""
}

func (v view) tileOfTown(name string) tile {
	if s, _ := v.town(name); s != nil {
		return s.Tile
	}
	for _, n := range []*nation{v.me, v.byTown[english.Fold(name)]} {
		if n != nil && n.project(name) != nil {
			return n.project(name).Tile
		}
	}
	return tile{}
}

// takePlaces takes the places among the wanted phrases, each once.
func (b *binding) takePlaces(wanted func(grammar.Phrase) bool) (tiles []tile, why string) {
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool { return isPlace(p) && wanted(p) }) {
		t, why := b.placeOf(p)
		if why != "" {
			return nil, why
		}
		if len(tiles) > 0 && !slices.Contains(tiles, t) && !p.Joined && p.Aside {
			return nil, fmt.Sprintf("it names both %s and %s", tiles[0], t)
		}
		if !slices.Contains(tiles, t) {
			tiles = append(tiles, t)
		}
	}
	return tiles, ""
}

// strangePlace is a place in the clause that the game does not have, or "".
func (b *binding) strangePlace() string {
	for _, p := range b.parts.Left() {
		if isNewName(p) && !p.Subject && (p.Role == grammar.At || p.Role == grammar.To || p.Role == grammar.From) {
			return fmt.Sprintf("there is no place called %q", p.Text)
		}
	}
	return ""
}

// recalled is the units last given an order, if they are still together.
func (b *binding) recalled() (at tile, units []*unit) {
	for _, u := range b.me.Units {
		if _, found := slices.BinarySearch(b.recall.units, u.ID); !found {
			continue
		}
		if units != nil && u.Tile != at {
			return tile{}, nil
		}
		at, units = u.Tile, append(units, u)
	}
	return at, units
}

// remember makes the units of some designs on a tile, or all there, "they".
func (b *binding) remember(at tile, designs []string) {
	if there, _ := b.recalled(); there != at || len(designs) > 0 {
		b.recall.units = nil
		for _, u := range b.me.unitsAt(at) {
			if len(designs) == 0 || slices.Contains(designs, u.Design) {
				b.recall.units = append(b.recall.units, u.ID)
			}
		}
	}
	b.recall.place = at
}

// stacksWith lists the tiles on which the nation has all the designs.
func (v view) stacksWith(designs []string) []tile {
	stacks := v.me.stacks()
	return slices.DeleteFunc(sortedTiles(stacks), func(t tile) bool {
		return slices.ContainsFunc(designs, func(d string) bool { return countOf(stacks[t], d) == 0 })
	})
}

func countOf(units []*unit, design string) int {
	n := 0
	for _, u := range units {
		if u.Design == design {
			n++
		}
	}
	return n
}

// designsIn lists the designs that some phrases name: by name, or by its type of unit.
func designsIn(phrases []grammar.Phrase) (designs []string, why string) {
	for _, p := range phrases {
		if !p.Is(unitClass) {
			continue
		}
		name, why := p.Only(unitClass)
		if why != "" {
			return nil, why
		}
		designs = append(designs, name)
	}
	return designs, ""
}
