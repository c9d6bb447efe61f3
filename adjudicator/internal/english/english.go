// Package english words the sentences of reports and messages, and compares
// names the way a reader would.
package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count is a number with its noun in the right form: "1 army", "3 armies".
func Count(n int, noun string) string {
	if n != 1 && n != -1 {
		noun = Plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// Plural is the regular plural of a noun.
func Plural(noun string) string {
	ends := func(suffixes ...string) bool {
		for _, suffix := range suffixes {
			if strings.HasSuffix(noun, suffix) {
				return true
			}
		}
		return false
	}
	switch {
	case noun == "die":
		return "dice"
	case ends("s", "x", "ch", "sh"):
		return noun + "es"
	case ends("y") && !ends("ay", "ey", "oy", "uy"):
		return noun[:len(noun)-1] + "ies"
	}
	return noun + "s"
}

// Agree picks the form of a verb or pronoun that goes with a count.
func Agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// And lists things: "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or lists alternatives: "a, b or c".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// A puts the indefinite article before a noun.
func A(noun string) string {
	if folded := Fold(noun); folded != "" && strings.ContainsRune("aeiou", rune(folded[0])) &&
		!strings.HasPrefix(folded, "uni") && !strings.HasPrefix(folded, "ura") {
		return "an " + noun
	}
	return "a " + noun
}

// Signed prints a modifier: "+2", "-1", "+0".
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// Capital makes the first letter of text a capital.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives text a capital and, unless it has one, a full stop.
func Sentence(text string) string {
	text = Capital(strings.TrimSpace(text))
	if end := strings.TrimRight(text, `"”`); end == "" || strings.ContainsAny(end[len(end)-1:], ".?!") {
		return text
	}
	return text + "."
}

// Excerpt puts text on one line and cuts it to at most limit letters.
func Excerpt(text string, limit int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= limit {
		return string(letters)
	}
	return string(letters[:limit-1]) + "…"
}
