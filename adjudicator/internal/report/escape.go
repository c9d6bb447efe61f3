package report

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// live matches the text, tags aside, that some forum acts on: smileys,
// mentions, bare addresses, entities and commands. Reports are full of colons,
// brackets and rule ids such as (N-8), so it is no wider than it has to be.
var live = regexp.MustCompile("^(?:" + strings.Join([]string{
	`:[\w+-]*[A-Za-z][\w+-]*:`, `:(?:[-+]1|100|1234|!):`, // :smile:
	`[:;][-'^]?[()DPpOoSsXx|/\\*?$@\[\]]`, `=[()]`, `\(:`, // :-) and, by the way, ://
	`[8B]-?\)`, `\?\?\?`, `\^[-_]+\^`, `-_-`, `>[_.]<`, `<3`,
	`(?:[oO][_.][oO]|O0|[xX]D)\b`, `(?i:\((?:c|r|tm|y|n)\))`,
	`@\w*`, `(?i:www\.)`, `&#`, `&\w+;`, `(?i:/(?:me|slap)\b)`,
}, "|") + ")")

// The bytes that live text can start with: anywhere, and only where a word does.
const (
	liveSigns    = ":;=(?^-><@&/"
	liveInitials = "8BoOxXwW"
)

// progress matches the bracketed numbers that no forum takes for a tag: [4], [2/3].
var progress = regexp.MustCompile(`^\[(?:[1-9]\d*|\d+/\d+)\]`)

// liveMarks flags each byte of text that is part of something live. It gives
// nil if there is none.
func liveMarks(text string) []bool {
	var marks []bool
	for i := range len(text) {
		if strings.IndexByte(liveSigns, text[i]) < 0 && (strings.IndexByte(liveInitials, text[i]) < 0 || withinWord(text[:i])) {
			continue
		}
		for n := range len(live.FindString(text[i:min(len(text), i+64)])) {
			if marks == nil {
				marks = make([]bool, len(text))
			}
			marks[i+n] = true
		}
	}
	return marks
}

// withinWord reports whether what follows text carries on a word, a number or a rule id.
func withinWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(text, "-"))
	return unicode.IsLetter(last) || unicode.IsDigit(last)
}

// bbcodeMarks is liveMarks with the brackets that could open a tag.
func bbcodeMarks(text string) []bool {
	marks := liveMarks(text)
	for i := range len(text) {
		if text[i] == '[' && !progress.MatchString(text[i:]) {
			if marks == nil {
				marks = make([]bool, len(text))
			}
			marks[i] = true
		}
	}
	return marks
}

// An escape prints text so that its marked bytes stay as typed.
type escape func(text string, marks []bool) string

// wrapIn escapes with the engine's tag for literal text, a word at a time: a
// forum finds mentions even inside the tag, but only after a space.
func wrapIn(tag string) escape {
	open, end := "["+tag+"]", "[/"+tag+"]"
	own := regexp.MustCompile(`(?i)\[(/?` + tag + `)`)
	return func(text string, marks []bool) string {
		words := strings.Split(text, " ")
		at := 0
		for i, word := range words {
			for _, marked := range marks[at : at+len(word)] {
				if marked {
					// The wrapper ends at its first closing tag, so one in the text is cut in two.
					words[i] = open + own.ReplaceAllString(word, "["+end+open+"$1") + end
					break
				}
			}
			at += len(word) + 1
		}
		return strings.Join(words, " ")
	}
}

// asEntities escapes for MyBB, which lets numeric entities through.
func asEntities(text string, marks []bool) string {
	var out strings.Builder
	encoded := false
	for i, r := range text {
		// An entity's own semicolon could begin a wink.
		encoded = marks[i] && (!unicode.IsLetter(r) || i == 0 || !marks[i-1]) || encoded && strings.ContainsRune("()-'^DPp", r)
		if encoded {
			fmt.Fprintf(&out, "&#%d;", r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// withEmptyTags escapes for engines that have no literal text: an empty pair of
// tags shows nothing, but breaks up the tag or smiley that it stands in.
func withEmptyTags(text string, marks []bool) string {
	const nothing = "[b][/b]"
	var out strings.Builder
	for i, r := range text {
		out.WriteRune(r)
		if !marks[i] {
			continue
		}
		more := i+1 < len(text) && marks[i+1]
		inWord := more && unicode.IsLetter(r) && unicode.IsLetter(rune(text[i+1]))
		first := i == 0 || !marks[i-1]
		if r == '[' || more && (first || !inWord) {
			out.WriteString(nothing)
		}
	}
	return out.String()
}
