package core

import (
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// NamesAny reports whether any phrase of a clause can be of one of the classes.
func NamesAny(c grammar.Clause, classes ...grammar.Class) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Is(classes...) })
}

// TypoNotes words the typos that were corrected in a clause, for Bound.Notes.
func TypoNotes(c grammar.Clause) []string {
	return lists.Map(c.Corrections, func(typo grammar.Correction) string { return english.Sentence(typo.String()) })
}
