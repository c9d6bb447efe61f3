package config

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"turnpost/adjudicator/internal/english"
)

// These are the slips that leave no doubt about what was meant. Each is mended
// within its line, so that line numbers hold.
var (
	oddSpaces   = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")
	curlyDouble = regexp.MustCompile(`(^\s*|[:,\[{-]\s*)[“„”]([^“”"]*)[”“"](\s*(?:[,\]}:#]|$))`)
	curlySingle = regexp.MustCompile(`(^\s*|[:,\[{-]\s*)[‘‚]([^‘"]*)’(\s*(?:[,\]}:#]|$))`)
	wordDash    = regexp.MustCompile(`^(\s*)[–—•] `)
	bareColour  = regexp.MustCompile(`(?i)(\bcolou?r\s*:\s*)(#[0-9a-f]{6}|#[0-9a-f]{3})\b`)
	// A name such as [GH] Drone, which YAML takes for a list with rubbish after it.
	taggedName = regexp.MustCompile(`(: +|- +|[\[,] *)(\[[^\[\],"':{}]+\] ?[\pL\pN_][^\[\],{}#"]*?)( *(?:[,\]}]| #|$))`)
	quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:^|[\s\[{,])'[^']*'|(?:^|\s)#.*`)
	blockStart = regexp.MustCompile(`[:-]\s+[|>][-+\d]*\s*(#.*)?$`)
)

// numberedName matches "name: Game #2", which may or may not end in a comment.
var numberedName = regexp.MustCompile(`^[^#"'“‘]*: +\pL[^#"'“‘]*\S #\d`)

func (f *File) mend(text string) string {
	lines := strings.Split(oddSpaces.Replace(norm.NFC.String(text)), "\n")
	block, depth := -1, 0 // the indent of the key whose block of text we are in; open brackets
	for i, line := range lines {
		body := strings.TrimLeft(line, " \t")
		indent := len(line) - len(body)
		if body != "" && indent <= block {
			block = -1
		}
		switch {
		case body == "":
			lines[i] = ""
		case block < 0 && (body[0] == '#' || strings.HasPrefix(body, "```")): // a comment, or a fence copied from the manual
			lines[i] = ""
		case strings.Contains(line[:indent], "\t"):
			f.ErrorAt(i+1, "this line is indented with a tab, which YAML does not allow; use spaces, two for each step")
			return ""
		case block < 0 && numberedName.MatchString(body):
			f.ErrorAt(i+1, "YAML drops everything from the # on, as a comment; put the text in quotes or, if it is a comment, a space after the #")
			return ""
		case block < 0:
			lines[i] = mendLine(line)
			if depth = nesting(lines[i], depth); depth > maxDepth || indent > 4*maxDepth || strings.HasPrefix(body, strings.Repeat("- ", maxDepth)) {
				f.ErrorAt(i+1, "lists are nested deeper than the limit of %d", maxDepth)
				return ""
			}
			if strings.ContainsAny(body, "|>") && blockStart.MatchString(body) {
				block = indent
			}
		}
	}
	return strings.Join(lines, "\n")
}

func mendLine(line string) string {
	line = strings.ReplaceAll(strings.TrimRight(line, " \t"), "\t", " ")
	if strings.ContainsAny(line, "–—•“„”‘‚") {
		line = wordDash.ReplaceAllString(line, "$1- ")
		line = requote(requote(line, curlyDouble), curlySingle)
	}
	if strings.Contains(line, "#") {
		line = bareColour.ReplaceAllString(line, `$1"$2"`)
	}
	if strings.Contains(line, "]") {
		line = requote(line, taggedName)
	}
	return line
}

// requote puts the second group of each match in straight quotes, unless it
// already stands in a quotation or a comment.
func requote(line string, slip *regexp.Regexp) string {
	quoted := quotedText.FindAllStringIndex(line, -1)
	var mended strings.Builder
	done := 0
	for from := 0; ; {
		at := slip.FindStringSubmatchIndex(line[from:])
		if at == nil {
			return mended.String() + line[done:]
		}
		start, next := from+at[3], from+at[6]
		for len(quoted) > 0 && quoted[0][1] <= start {
			quoted = quoted[1:]
		}
		if len(quoted) == 0 || start < quoted[0][0] {
			mended.WriteString(line[done:start] + strconv.Quote(line[from+at[4]:from+at[5]]))
			done = next
		}
		from = next
	}
}

// nesting is the depth of brackets after a line, or the first depth past the limit.
func nesting(line string, depth int) int {
	if strings.ContainsAny(line, `"'#`) {
		line = quotedText.ReplaceAllString(line, "")
	}
	for _, r := range line {
		switch r {
		case '[', '{':
			if depth++; depth > maxDepth {
				return depth
			}
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return depth
}

func excerpt(text string) string { return english.Excerpt(text, 60) }
