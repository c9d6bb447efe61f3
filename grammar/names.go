package grammar

// A Grammar's own lexicon holds the names of the position and the group's
// words. A typo is corrected only to a name or verb that it alone is near.

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

// A Grammar reads posts in one vocabulary. It is safe for concurrent use.
type Grammar struct {
	*wording
	names   lexicon
	turn    int
	columns int
	// spellings holds, by first letter, the words that a typo may be of.
	spellings func() map[byte][]spelling
}

type spelling struct {
	word string
	verb bool
}

// New makes the Grammar of a vocabulary.
func New(v Vocabulary) *Grammar {
	g := &Grammar{wording: v.wording, turn: v.Turn, columns: v.Columns}
	if g.wording == nil {
		g.wording = &wording{words: &lexicon{}, fields: &lexicon{}, heads: &lexicon{}}
	}
	for _, name := range v.Names {
		g.addName(name)
	}
	for _, word := range slices.Sorted(maps.Keys(v.Words)) {
		g.addWord(word, v.Words[word])
	}
	g.spellings = sync.OnceValue(g.listSpellings)
	return g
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
	if !name.Short || len(keys) == 0 {
		return
	}
	e.weak = true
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
	if entries, _ := english().words.match([]atom{{key: initials}}); len(keys) > 1 && entries == nil {
		g.names.addKeys([]string{initials}, e)
		g.names.addKeys([]string{initials + "s"}, e)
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
	for _, l := range [...]*lexicon{&g.names, g.words, &english().words} {
		switch found, n := l.match(atoms); {
		case n > length:
			entries, length = found, n
		case n == length && n > 0:
			entries = slices.Concat(entries, found)
		}
	}
	return entries, length
}

func (g *Grammar) listSpellings() map[byte][]spelling {
	seen := map[spelling]bool{}
	var walk func(l *lexicon, path []string)
	walk = func(l *lexicon, path []string) {
		for _, e := range l.entries {
			if e.tag == nameTag || e.tag == gaugeTag || e.tag == verbTag && e.form != pastForm {
				for _, word := range path {
					seen[spelling{word, e.tag == verbTag || e.term}] = true
				}
			}
		}
		for key, next := range l.next {
			walk(next, append(path, key))
		}
	}
	walk(&g.names, nil)
	walk(g.words, nil)
	for _, word := range []string{"north", "south", "northeast", "northwest", "southeast", "southwest"} {
		seen[spelling{word, true}] = true
	}
	byLetter := map[byte][]spelling{}
	for s := range seen {
		if len(s.word) > 2 {
			byLetter[s.word[0]] = append(byLetter[s.word[0]], s)
		}
	}
	return byLetter
}

// nearWords lists the known words that an unknown one may be a typo of.
func (g *Grammar) nearWords(typed string) []string {
	var near []string
	if len(typed) < 3 || len(typed) > 40 {
		return nil
	}
	candidates := g.spellings()[typed[0]]
	if typed[1] != typed[0] {
		candidates = slices.Concat(candidates, g.spellings()[typed[1]])
	}
	for _, s := range candidates {
		if slip(typed, s) && !slices.Contains(near, s.word) {
			near = append(near, s.word)
		}
	}
	slices.Sort(near)
	return near
}

// slip reports whether typed is a slip of the fingers for a known word. Verbs
// are held to more, since so many English words are one letter from them.
func slip(typed string, s spelling) bool {
	known := s.word
	if len(typed) > len(known)+2 || len(known) > len(typed)+2 {
		return false
	}
	if swapped(typed, known) {
		return len(known) > 3 || !s.verb
	}
	longest := max(len(typed), len(known))
	if typed[0] != known[0] || longest < 4 || s.verb && (len(known) < 5 || len(typed) == len(known) && longest < 7) {
		return false
	}
	switch levenshtein.ComputeDistance(typed, known) {
	case 1:
		return true
	case 2:
		return min(len(typed), len(known)) >= 8 && !s.verb && typed[:2] == known[:2]
	}
	return false
}

func swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
