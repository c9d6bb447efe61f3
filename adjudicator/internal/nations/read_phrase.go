package nations

// What a phrase is, in the words that the binders use.

import (
	"slices"
	"strings"

	"turnpost/grammar"
)

func isForce(p grammar.Phrase) bool {
	return p.Is(unitClass) && !p.Theirs || p.Is(troopsClass) && !p.Theirs
}

func isSubjectForce(p grammar.Phrase) bool { return p.Subject && (isForce(p) || isThey(p)) }

func isPronoun(p grammar.Phrase, names ...string) bool {
	return p.Class == grammar.Pronoun && slices.Contains(names, p.Name)
}

func isThey(p grammar.Phrase) bool  { return isPronoun(p, "they", "it") }
func isThere(p grammar.Phrase) bool { return isPronoun(p, "there") }

func isPlace(p grammar.Phrase) bool {
	return p.Is(grammar.Tile, townClass, capitalClass, homeClass) && !isForce(p) && p.Role != grammar.Near
}

// isNewName reports whether unknown words look like the name of something.
func isNewName(p grammar.Phrase) bool { return p.Class == grammar.Unknown && isName(p.Text) }

// isName reports whether some text looks like the name of something.
func isName(text string) bool { return text != strings.ToLower(text) && text != strings.ToUpper(text) }

func anyPhrase(grammar.Phrase) bool { return true }

func isNumber(p grammar.Phrase) bool { return p.Class == grammar.Number }
func isTile(p grammar.Phrase) bool   { return p.Is(grammar.Tile) }
func isItem(p grammar.Phrase) bool   { return p.Is(structureClass, researchClass) }

// isPrice finds the number in "5 go to a camp" and "a camp for 5".
func isPrice(p grammar.Phrase) bool { return isNumber(p) && (p.Subject || p.Role == grammar.For) }

// isEvery finds "all settlements" and "each settlement".
func isEvery(p grammar.Phrase) bool { return p.Each || p.Amount == grammar.All }

func (b *binding) has(wanted func(grammar.Phrase) bool) bool {
	return slices.ContainsFunc(b.Phrases, wanted)
}

// isRest finds "the rest" and "the other Lancers".
func isRest(p grammar.Phrase) bool { return p.Amount == grammar.Rest }

func isDestination(p grammar.Phrase) bool { return p.Role == grammar.To && isPlace(p) }

// isTheTown finds "the town", which is the one just spoken of.
func isTheTown(p grammar.Phrase) bool {
	return p.Class == typeClass && p.Name == "settlement" && p.Definite && !p.Subject
}

// isMultiplier finds "x2".
func isMultiplier(p grammar.Phrase) bool {
	return p.Class == grammar.Times && strings.ContainsAny(p.Text, "xX×*")
}

// isNovelty finds "a Lighthouse", which the game does not have.
func isNovelty(p grammar.Phrase) bool {
	return p.Class == grammar.Unknown && p.Article && p.Role == grammar.Bare
}
