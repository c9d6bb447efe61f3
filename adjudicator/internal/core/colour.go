package core

import (
	"encoding/hex"
	"slices"
	"strings"
)

var palette = []string{"#2f6fb5", "#b5482f", "#3f9b6b", "#c8961e", "#7a5fa8", "#1f97a3", "#c2579a", "#7d6244", "#6f8a1f", "#56627a"}

// colourSides gives each side that chose no colour its place's in the palette
// or, if that is taken or near one that a player chose, the next that is not.
func colourSides(sides []*Side) {
	free := slices.DeleteFunc(slices.Clone(palette), func(colour string) bool {
		return slices.ContainsFunc(sides, func(s *Side) bool { return alike(colour, s.Colour) })
	})
	for i, s := range sides {
		if s.Colour != "" {
			continue
		}
		s.Colour = palette[i%len(palette)]
		if len(free) > 0 {
			at := slices.Index(free, s.Colour)
			if at < 0 {
				at = len(free) - 1 // the one that later sides are least likely to want
			}
			s.Colour = free[at]
			free = slices.Delete(free, at, at+1)
		}
	}
}

// alike reports whether two colours of the form #rrggbb are hard to tell apart on a map.
func alike(a, b string) bool {
	const near = 70 // in steps of one channel
	both, err := hex.DecodeString(strings.ReplaceAll(a+b, "#", ""))
	if err != nil || len(both) != 6 {
		return false
	}
	squares := 0
	for i := range 3 {
		gap := int(both[i]) - int(both[i+3])
		squares += gap * gap
	}
	return squares < near*near
}
