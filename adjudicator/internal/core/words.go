package core

import (
	"fmt"
	"maps"
	"slices"
)

// strayWords reports the group's own words that stand for nothing which any
// side knows, and so have no effect.
func (s *State) strayWords() []string {
	stray := slices.Sorted(maps.Keys(s.books.Words))
	for _, seat := range s.books.Seats {
		if len(stray) == 0 {
			break
		}
		g := s.World.Reader(seat.Name, s.Turn+1, nil).Grammar()
		stray = slices.DeleteFunc(stray, func(word string) bool { return g.Knows(s.books.Words[word]) })
	}
	for i, word := range stray {
		stray[i] = fmt.Sprintf("Under words in game.yaml, %q stands for %q, which is no word or name in this game, so it has no effect.", word, s.books.Words[word])
	}
	return stray
}
