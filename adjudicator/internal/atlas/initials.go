package atlas

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"turnpost/adjudicator/internal/english"
)

// expect notes names that will be abbreviated. Where two have the same initials
// neither gets them, lest "Po" mean Port one week and Populous the next.
func (s *sheet) expect(names ...string) {
	for _, name := range names {
		name = english.Capital(strings.TrimSpace(name))
		if short := initialsOf(name); !slices.Contains(s.rivals[short], name) {
			s.rivals[short] = append(s.rivals[short], name)
		}
	}
}

// abbreviated is the short form of a type, mineral or improvement, unlike any other on the sheet.
func (s *sheet) abbreviated(name string) string {
	name = english.Capital(strings.TrimSpace(name))
	if short, ok := s.short[name]; ok || name == "" {
		return short
	}
	taken := map[string]bool{}
	for _, short := range s.short {
		taken[short] = true
	}
	letters, short := []rune(name), initialsOf(name)
	for n := 3; taken[short] || n == 3 && len(s.rivals[short]) > 1; n++ {
		if short = string(letters[:min(n, 4, len(letters))]); n > 4 {
			short += strconv.Itoa(n - 3)
		}
	}
	s.short[name] = short
	return short
}

// initialsOf gives "PC" for Port City, "HQ" for Military HQ and "Ir" for Iron.
func initialsOf(name string) string {
	letters, words := []rune(name), strings.Fields(name)
	short := string(letters[:min(2, len(letters))])
	if len(words) > 1 {
		short = strings.ToUpper(string([]rune(words[0])[:1]) + string([]rune(words[1])[:1]))
	}
	for _, word := range words {
		if len(word) > 1 && len(word) <= 3 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsUpper(r) }) {
			short = word
		}
	}
	return short
}
