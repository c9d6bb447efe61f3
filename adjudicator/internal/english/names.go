package english

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold is the form in which names are compared: lower case, without accents
// or apostrophes, and with one space for any other run of punctuation.
func Fold(name string) string {
	var folded strings.Builder
	gap := false
	for _, r := range norm.NFKD.String(name) {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf), r == '\'', r == '’':
		case unicode.IsLetter(r), unicode.IsDigit(r):
			if gap && folded.Len() > 0 {
				folded.WriteByte(' ')
			}
			folded.WriteRune(unicode.ToLower(r))
			gap = false
		default:
			gap = true
		}
	}
	return folded.String()
}

// Same reports whether two names differ only in case, accents or punctuation.
func Same(a, b string) bool {
	if a == b {
		return true
	}
	folded := Fold(a)
	return folded != "" && folded == Fold(b)
}

// Near reports whether two names are the Same but for a slip of the keyboard.
func Near(a, b string) bool {
	x, y := Fold(a), Fold(b)
	slips := min(2, utf8.RuneCountInString(y)/4)
	return Same(a, b) || x != "" && len(x) <= 4*len(y) && levenshtein.ComputeDistance(x, y) <= slips
}

// Find returns the known name that name spells, preferring an exact match.
func Find(name string, known []string) (string, bool) {
	found, ok := "", false
	for _, candidate := range known {
		if candidate == name {
			return candidate, true
		}
		if !ok && Same(name, candidate) {
			found, ok = candidate, true
		}
	}
	return found, ok
}

// Hint ends a message about an unknown name with the likely fix: the nearest
// known name, or else all of them if they are few. It may be empty.
func Hint(name string, known []string) string {
	folded := Fold(name)
	best, nearest := "", 2+utf8.RuneCountInString(folded)/4
	for _, candidate := range known {
		other := Fold(candidate)
		if len(folded) > 4*len(other) {
			continue
		}
		distance := levenshtein.ComputeDistance(folded, other)
		if len(folded) > 2 && strings.Contains(other, folded) {
			distance = min(distance, 1)
		}
		if distance < nearest && distance < len(folded) {
			best, nearest = candidate, distance
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= 12:
		return "; use " + Or(known)
	}
	return ""
}
