package grammar

// A Grammar's own lexicon holds the names of the position and the group's
// words.

import (
	"maps"
	"slices"
	"strings"
)

// A Grammar reads posts in one vocabulary. It is safe for concurrent use.
type Grammar struct {
	*wording
	names   *nameIndex
	turn    int
	columns int
}

// A nameIndex is one player's names, over those that all players share.
type nameIndex struct {
	lexicon
	speller
	shared *nameIndex // may be nil
	omit   []Meaning  // of shared
}

// New makes the Grammar of a vocabulary.
func New(v Vocabulary) *Grammar {
	g := &Grammar{wording: v.wording, names: &nameIndex{omit: v.Omit}, turn: v.Turn, columns: v.Columns}
	if g.wording == nil {
		g.wording = &wording{words: &lexicon{}, fields: &lexicon{}, heads: &lexicon{}}
	}
	if v.Shared != nil {
		g.names.shared = v.Shared.names
	}
	for _, name := range v.Names {
		g.addName(name)
	}
	for _, word := range slices.Sorted(maps.Keys(v.Words)) {
		g.addWord(word, v.Words[word])
	}
	return g
}

// match finds the longest name that starts the atoms, the player's own first.
func (x *nameIndex) match(atoms []atom) ([]entry, int) {
	entries, length := x.lexicon.match(atoms)
	if x.shared == nil {
		return entries, length
	}
	found, n := x.shared.match(atoms)
	if found = x.kept(found); len(found) == 0 || n < length {
		return entries, length
	}
	if n > length {
		return found, n
	}
	return slices.Concat(entries, found), n
}

// kept leaves out the shared entries that the player's own displace.
func (x *nameIndex) kept(entries []entry) []entry {
	omitted := func(e entry) bool { return e.meanings != nil && slices.Contains(x.omit, e.meanings[0]) }
	if !slices.ContainsFunc(entries, omitted) {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), omitted)
}

func (g *Grammar) addName(name Name) {
	e := entry{tag: nameTag, meanings: []Meaning{name.Meaning}}
	for _, text := range append([]string{name.Name}, name.Aliases...) {
		g.names.addNoun(text, e)
		if keys := keysOf(text); len(keys) > 1 && keys[0] == "the" {
			g.names.addKeys(keys[1:], e)
		}
	}
	keys := keysOf(name.Name)
	e.weak = true
	for _, text := range name.Nicknames {
		g.names.addNoun(text, e)
	}
	if name.Short && len(keys) > 0 {
		g.addShortForms(name, keys, e)
	}
}

// addShortForms adds the ways that players cut a name down.
func (g *Grammar) addShortForms(name Name, keys []string, e entry) {
	initials := ""
	for i, key := range keys {
		initials += key[:min(1, len(key))]
		if entries, _ := english().words.match([]atom{{key: key}}); len(key) > 2 && len(keys) > 1 && (entries == nil || entries[0].tag == wordTag) {
			g.names.addNoun(key, e)
		}
		if i > 0 && i < len(keys)-1 && len(key) > 2 {
			g.names.addKeys(keys[:i+1], e)
		}
	}
	for n, last := 3, len(keys)-1; last > 0 && n < min(len(keys[last])-2, 6); n++ {
		g.names.addKeys(append(keys[:last:last], keys[last][:n]), e) // "Crop Rot"
	}
	if entries, _ := english().words.match([]atom{{key: initials}}); len(keys) > 1 && (entries == nil || entries[0].is(fillerTag, "filler") && slices.Contains(g.Counted, name.Class) && !name.Foreign) {
		g.names.addKeys([]string{initials}, e)
		g.names.addKeys([]string{initials + "s"}, e)
	}
	if word := keys[0]; len(keys) == 1 && !name.Foreign && slices.Contains(g.Counted, name.Class) {
		for cut := 4; cut+5 <= len(word); cut++ {
			g.names.addKeys([]string{word[cut:]}, e) // "bowmen" for Crossbowmen
		}
	}
	if stem, found := strings.CutSuffix(keys[0], "men"); found && len(keys) == 1 && len(stem) > 2 {
		g.names.addNoun(stem, e)
	}
}

// addWord makes a group's word mean what a known one does.
func (g *Grammar) addWord(word, meant string) {
	atoms := scanAll(meant)
	if len(atoms) == 0 {
		g.names.add(word, entry{tag: fillerTag, value: "filler"})
		return
	}
	entries, length := g.lookUp(atoms)
	if tile, n := g.tileAt(atoms, 0, true); n == len(atoms) {
		entries, length = []entry{tile}, n
	}
	for _, e := range entries {
		switch {
		case length < len(atoms) || e.weak && len(entries) > 1:
		case e.tag == verbTag && e.form != nounForm:
			g.names.addInflected(word, e, english().Irregular)
		case e.tag == nameTag:
			g.names.addNoun(word, e)
		default:
			g.names.add(word, e)
		}
	}
}

// Knows reports whether text is a word or name that Vocabulary.Words can refer to.
func (g *Grammar) Knows(text string) bool {
	atoms := scanAll(text)
	entries, length := g.lookUp(atoms)
	_, tile := g.tileAt(atoms, 0, true)
	return length == len(atoms) && (length == 0 || entries[0].tag != wordTag) || tile == len(atoms)
}

// lookUp finds every meaning of the longest wording that starts the atoms:
// the position's first, then the ruleset's, then those of English.
func (g *Grammar) lookUp(atoms []atom) (entries []entry, length int) {
	entries, length = g.names.match(atoms)
	for _, l := range [...]*lexicon{g.words, &english().words} {
		switch found, n := l.match(atoms); {
		case n > length:
			entries, length = found, n
		case n == length && n > 0:
			entries = slices.Concat(entries, found)
		}
	}
	return entries, length
}
