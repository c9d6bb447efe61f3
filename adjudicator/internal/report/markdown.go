package report

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// markdown is CommonMark with tables. Discourse adds folds to it.
type markdown struct{ has map[string]bool }

var (
	// blockStart matches a start of line that would make a list, quotation or rule.
	blockStart = regexp.MustCompile(`^(?:\d+[.)](?: |$)|[-+](?: |$)|--|[>=])`)
	entity     = regexp.MustCompile(`^&#?\w+;`)
)

func (d markdown) paragraph(text Paragraph) string {
	shown := d.inline(text)
	if start := strings.TrimRight(blockStart.FindString(shown), " "); start != "" {
		at := len(start) - 1
		return shown[:at] + `\` + shown[at:]
	}
	return shown
}

func (d markdown) inline(text Paragraph) string {
	text = text.restyled(func(s *Span) {
		s.Colour = ""
		if !d.has["s"] {
			unstruck(s)
		}
	})
	// Emphasis that Markdown would not see is dropped, or its stars would show.
	for i := 1; i < len(text); i++ {
		last, _ := utf8.DecodeLastRuneInString(text[i-1].Text)
		first, _ := utf8.DecodeRuneInString(text[i].Text)
		if unicode.IsSpace(last) || unicode.IsSpace(first) {
			continue
		}
		if text[i].Link == "" && (text[i-1].emphatic() || !isSign(last)) {
			text[i] = Span{Text: text[i].Text}
		}
		if text[i-1].Link == "" && !isSign(first) {
			text[i-1] = Span{Text: text[i-1].Text}
		}
	}
	var out strings.Builder
	for _, s := range text.restyled(func(*Span) {}) {
		out.WriteString(markedUp(s))
	}
	return out.String()
}

func (s Span) emphatic() bool { return s.Bold || s.Italic || s.Struck }

func isSign(r rune) bool { return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r) }

// markedUp is a span with its marks hugging its words, as they must.
func markedUp(s Span) string {
	words := strings.TrimSpace(s.Text)
	if words == "" {
		return s.Text
	}
	before, after, _ := strings.Cut(s.Text, words)
	shown := escapeMarkdown(words)
	if s.Italic {
		shown = "*" + shown + "*"
	}
	if s.Bold {
		shown = "**" + shown + "**"
	}
	if s.Struck {
		shown = "~~" + shown + "~~"
	}
	if s.Link != "" {
		shown = "[" + shown + "](" + s.Link + ")"
	}
	return before + shown + after
}

// escapeMarkdown puts a backslash before markup. That does not stop smileys and
// mentions, which are found in the finished text, so those are set as code.
func escapeMarkdown(text string) string {
	marks := liveMarks(text)
	var out strings.Builder
	inCode := false
	for i, r := range text {
		if code := marks != nil && marks[i] && !strings.ContainsRune("|`\\<[]", r); code != inCode {
			out.WriteByte('`')
			inCode = code
		}
		switch {
		case inCode:
		case r == '`':
			out.WriteString("&#96;")
			continue
		case r == '<':
			out.WriteString("&lt;")
			continue
		case isMarkup(text, i):
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	if inCode {
		out.WriteByte('`')
	}
	return out.String()
}

func isMarkup(text string, i int) bool {
	previous, _ := utf8.DecodeLastRuneInString(text[:i])
	next, _ := utf8.DecodeRuneInString(text[i+1:])
	switch text[i] {
	case '\\', '*', '[', ']', '|', '~', '$':
		return true
	case '_':
		return !unicode.IsLetter(previous) || !unicode.IsLetter(next)
	case '#':
		return !unicode.IsDigit(next)
	case '&':
		return entity.MatchString(text[i:])
	case '!':
		return i == len(text)-1 // a link after it would become an image
	}
	return false
}

func (d markdown) heading(r rank, text Paragraph) string {
	return strings.Repeat("#", int(r)+1) + " " + d.inline(text)
}

func (markdown) list(bool) frame { return frame{} }

func (d markdown) item(number int, text Paragraph) string {
	if number > 0 {
		return strconv.Itoa(number) + ". " + d.paragraph(text)
	}
	return "- " + d.paragraph(text)
}

func (d markdown) table(head []string, rows [][]Paragraph) (frame, []string, bool) {
	row := func(cells []Paragraph) string {
		shown := "|"
		for _, cell := range cells {
			shown += " " + d.inline(cell) + " |"
		}
		return shown
	}
	rule := "|"
	for _, flush := range numericColumns(len(head), rows) {
		if flush {
			rule += "--:|"
		} else {
			rule += "---|"
		}
	}
	lines := make([]string, len(rows))
	for i, cells := range rows {
		lines[i] = row(cells)
	}
	return frame{open: row(Cells(head...)) + "\n" + rule + "\n"}, lines, d.has["table"]
}

func (d markdown) fold(title string) (frame, dialect, bool) {
	around := frame{open: "[details=\"Details\"]\n\n", close: "\n\n[/details]"}
	switch {
	case title == "":
	case fitsInTag(title):
		around.open = "[details=\"" + title + "\"]\n\n"
	default:
		around.open = d.inline(Plain(title).bold()) + "\n\n" + around.open
	}
	return around, d, d.has["spoiler"]
}

func (markdown) story(text Story) []Block { return converted(text, false) }

func (markdown) gap(_, _ Block) string { return "\n\n" }
