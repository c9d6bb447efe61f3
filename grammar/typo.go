package grammar

// A typo is corrected only to a name or verb that it alone is near.

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/agnivade/levenshtein"
)

type spelling struct {
	word string
	verb bool
}

// A speller holds the words of one lexicon that a typo may be of.
type speller struct {
	once     sync.Once
	byLetter map[byte][]spelling
	found    sync.Map // each word tried, and the []string that it is near
	tried    atomic.Int64
}

func (s *speller) list(words *lexicon) {
	seen := map[spelling]bool{}
	var walk func(l *lexicon, path []string)
	walk = func(l *lexicon, path []string) {
		for _, e := range l.entries {
			compass := token{entry: e}.names(Compass)
			if e.tag == nameTag && (words != &english().words && !(token{entry: e}).names(Pronoun) || compass && len(path[0]) > 4) || e.tag == gaugeTag || e.tag == verbTag && e.form != pastForm && !e.rare {
				for _, word := range path {
					seen[spelling{word, e.tag == verbTag || e.term || compass}] = true
				}
			}
		}
		for key, next := range l.next {
			walk(next, append(path, key))
		}
	}
	walk(words, nil)
	s.byLetter = map[byte][]spelling{}
	for known := range seen {
		if len(known.word) > 2 {
			s.byLetter[known.word[0]] = append(s.byLetter[known.word[0]], known)
		}
	}
}

func (s *speller) near(words *lexicon, typed string) []string {
	if known, tried := s.found.Load(typed); tried {
		near, _ := known.([]string)
		return near
	}
	s.once.Do(func() { s.list(words) })
	var near []string
	for _, letter := range slices.Compact([]byte(typed[:2])) {
		for _, known := range s.byLetter[letter] {
			if slip(typed, known) {
				near = append(near, known.word)
			}
		}
	}
	if s.tried.Add(1) < mostRemembered {
		s.found.Store(typed, near)
	}
	return near
}

// mostRemembered bounds a speller's memory of the words that it has tried.
const mostRemembered = 20_000

// nearWords lists the known words that an unknown one may be a typo of.
func (g *Grammar) nearWords(typed string) []string {
	if len(typed) < 3 || len(typed) > 40 {
		return nil
	}
	near := slices.Concat(g.speller.near(g.words, typed), english().speller.near(&english().words, typed))
	for x := g.names; x != nil; x = x.shared {
		near = append(near, x.near(&x.lexicon, typed)...)
	}
	slices.Sort(near)
	return slices.Compact(near)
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
	if typed[0] != known[0] || longest < 4 || s.verb && (len(known) < 5 || len(typed) == len(known) && (longest < 7 || strings.HasSuffix(known, "ing") && longest < 10)) {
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
