package nations

// The names of a position, as the grammar is given them and as they come back.

import (
	"cmp"
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// The classes of vocabulary.yaml.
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

//go:embed vocabulary.yaml
var wordingYAML []byte

var wording = sync.OnceValue(func() grammar.Vocabulary { return grammar.MustLoadVocabulary(wordingYAML) })

func nameOf(class grammar.Class, name string, foreign bool, aliases ...string) grammar.Name {
	short := class != mineralClass && class != typeClass && class != lawClass
	return grammar.Name{Meaning: grammar.Meaning{Class: class, Name: name, Foreign: foreign}, Aliases: aliases, Short: short}
}

func nameOfNation(class grammar.Class, n *nation) grammar.Name {
	name := nameOf(class, n.Name, class != selfClass, append(demonyms(n), n.Aliases...)...)
	name.Nicknames = n.Nicknames
	return name
}

var raceBreak = regexp.MustCompile(`\([^)]*\)|[,;/&.\n]| and `)

// nicknames are the names of a nation's players, and the races on its sheet.
func (e nationEntry) nicknames() []string {
	names := slices.Clone(e.Players)
	for _, player := range e.Players {
		if words := strings.Fields(player); len(words) == 2 && isName(words[0]) && isName(words[1]) {
			names = append(names, words[0])
		}
	}
	for _, race := range raceBreak.Split(cmp.Or(e.About["races"], e.About["race"]), mostRaces) {
		if words := strings.Fields(race); len(words) > 0 && len(words) <= 2 {
			names = append(names, strings.Join(words, " "), words[len(words)-1])
		}
	}
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return len(name) < 3 || plainGrammar().Knows(name) })
}

const mostRaces = 8

// A gazetteer is the names of a position as a stranger would use them. It is
// made once, and each nation's own names are laid over it.
type gazetteer struct {
	grammar *grammar.Grammar
	owners  map[string]int // how many nations have each design
}

func (w *world) listNames() gazetteer {
	v, owners := wording(), map[string]int{}
	for _, n := range w.Nations {
		v.Names = append(v.Names, nameOfNation(nationClass, n))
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
	claim(nameOfNation(selfClass, v.me), nationClass)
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
	words := slices.DeleteFunc(append([]string{kind.Name}, kind.Aliases...), func(word string) bool {
		return slices.Contains([]string{"light", "air", "monster", "foot", "heavy", "armour", "armor"}, english.Fold(word))
	})
	for _, word := range words {
		if word = english.Fold(word); word == "infantry" || word == "cavalry" {
			words = append(words, word[:3])
		}
	}
	return words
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
