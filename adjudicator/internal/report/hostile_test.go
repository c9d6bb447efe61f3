package report

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

var hostile = []string{
	"[/spoiler]", "[b]", "[/b]", "[url=javascript:x]", "[/nobbc]", "[/NoBBC]", "[nobbc]", "[/plain]", "[/noparse]", "[code]", "[x]", "[*]", "[", "]",
	"[/details]", ":)", " 8)", "???", ":smile:", ";)", ":", ")", "(c)", "@everyone", "/me ", "&#91;", "&amp;", "<script>", "</td>", `"`, "'",
	"**", "_", "`", "|", `\`, "# ", "1. ", "![a](b)", "\x1b[31m", "\u009b", "\u202e", "\n", "\xff", "http://evil.example", "Nör", "白", " ", "Reds",
}

// seen is what a reader of one posted part sees.
type seen struct {
	text string
	live []string // the runs of text in which the forum looks for smileys and mentions
}

// stockTags are the tags that each stock forum has.
var stockTags = map[Format]string{
	XenForo2:  "b i u s color size url list * table tr th td spoiler plain",
	XenForo1:  "b i u s color size url list * spoiler plain",
	SMF:       "b i u s color size url list li table tr td nobbc",
	PhpBB:     "b i u color size url list *",
	VBulletin: "b i u color size url list * noparse",
	MyBB:      "b i u s color size url list *",
	Invision:  "b i u s color url list * spoiler",
	HTML:      "h1 h2 h3 p ul ol li table tr th td details summary strong em s font a",
	Discourse: "details",
}

var (
	bbTag    = regexp.MustCompile(`^\[(/?)([A-Za-z*]+)(?:=([^\]]*))?\]`)
	htmlTag  = regexp.MustCompile(`^<(/?)(\w+)()(?: (?:href="https://[^"<]*"|rel="noreferrer"|color="#\w{6}"|value="\d+"|align="right"))*>`)
	mdLink   = regexp.MustCompile(`^\]\(https://[^ ()]*\)`)
	actedOn  = regexp.MustCompile(`:\)|;\)|(^| )8\)|\?\?\?|:smile:|\(c\)|@\w|^/me |://`)
	literals = []string{"plain", "nobbc", "noparse"}
)

// posted reads a part as a strict forum would, failing on any tag that is
// unknown or out of place.
func posted(t *rapid.T, format Format, part string) seen {
	var open []string
	var text, run strings.Builder
	var live []string
	endRun := func() { live = append(live, run.String()); run.Reset() }
	tags := bbTag
	if format == HTML {
		tags = htmlTag
	}
	isMarkdown := format == Discourse || format == Markdown
	for rest := part; rest != ""; {
		m := tags.FindStringSubmatch(rest)
		switch {
		case isMarkdown && (m == nil || m[2] != "details"):
			shown, isLive, used := markdownToken(t, rest)
			text.WriteString(shown)
			if isLive {
				run.WriteString(shown)
			} else {
				endRun()
			}
			rest = rest[used:]
			continue
		case m == nil && format == HTML && rest[0] == '<':
			t.Fatalf("raw HTML at %q", rest)
		case m == nil:
			text.WriteByte(rest[0])
			run.WriteByte(rest[0])
			rest = rest[1:]
			continue
		}
		endRun()
		rest = rest[len(m[0]):]
		switch name := strings.ToLower(m[2]); {
		case !slices.Contains(strings.Fields(stockTags[format]), name):
			t.Fatalf("%s has no tag %s in:\n%s", format, m[0], part)
		case m[1] == "/":
			if len(open) == 0 || open[len(open)-1] != name {
				t.Fatalf("%s closes nothing in:\n%s", m[0], part)
			}
			open = open[:len(open)-1]
		case slices.Contains(literals, name):
			end := strings.Index(lowerASCII(rest), "[/"+name+"]")
			text.WriteString(rest[:end])
			rest = rest[end+len(name)+3:]
		case name != "*":
			open = append(open, name)
			if name == "spoiler" || name == "details" {
				text.WriteString(m[3])
			}
		}
	}
	if endRun(); len(open) > 0 {
		t.Fatalf("%v left open in:\n%s", open, part)
	}
	if format == MyBB || format == HTML {
		return seen{html.UnescapeString(text.String()), live}
	}
	return seen{text.String(), live}
}

// markdownToken reads the next thing in Markdown. Markup shows nothing, so
// any that a name let through would be missed from the name.
func markdownToken(t *rapid.T, rest string) (shown string, live bool, used int) {
	switch rest[0] {
	case '\\':
		return rest[1:2], true, 2
	case '`':
		end := strings.IndexByte(rest[1:], '`')
		return rest[1 : 1+end], false, end + 2
	case '&':
		if e := entity.FindString(rest); e != "" {
			return html.UnescapeString(e), true, len(e)
		}
	case '<':
		t.Fatalf("raw HTML at %q", rest)
	case '*', '~', '[', ']', '|':
		return "", false, max(1, len(mdLink.FindString(rest)))
	case '\n':
		return "\n", false, 1
	}
	return rest[:1], true, 1
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

// hostileDocument puts a name wherever text can go, and lists them, unless
// some are so long that a cut may fall inside a line.
func hostileDocument(t *rapid.T) (doc Document, names []string) {
	withLong := rapid.Bool().Draw(t, "with long text")
	name := func() string {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(hostile), 1, 4).Draw(t, "name"), "")
		if rapid.IntRange(0, 24).Draw(t, "long") == 24 && withLong {
			return strings.Repeat(text, 1500/len(text))
		}
		if !withLong {
			names = append(names, text)
		}
		return text
	}
	text := func() Paragraph {
		whole := name()
		at := rapid.IntRange(0, len(whole)).Draw(t, "seam")
		for at < len(whole) && !utf8.RuneStart(whole[at]) {
			at++
		}
		style := rapid.SampledFrom([]Span{
			{}, {Bold: true}, {Italic: true, Colour: "#102030"}, {Colour: "red][b"}, {Link: "https://forum.example/a]b?c=\"(d)"}, {Link: "javascript:alert(1)"},
		}).Draw(t, "style")
		return Paragraph{style.with(whole[:at]), style.with(whole[at:])}
	}
	var some func(depth int) []Block
	some = func(depth int) (blocks []Block) {
		for range rapid.IntRange(1, 3).Draw(t, "blocks") {
			switch rapid.IntRange(0, 4).Draw(t, "kind") {
			case 0:
				blocks = append(blocks, text())
			case 1:
				blocks = append(blocks, Heading(name()), text())
			case 2:
				blocks = append(blocks, List{Numbered: depth == 1, Items: []Paragraph{text(), text(), text()}})
			case 3:
				blocks = append(blocks, Table{Head: []string{"", name()}, Rows: [][]Paragraph{{text(), append(text(), Span{Text: " 1"})}, {text()}}})
			default:
				if depth < 3 {
					blocks = append(blocks, Fold{Title: name(), Blocks: append(some(depth+1), Plain("end"))})
				}
			}
		}
		return blocks
	}
	doc = Document{Title: name(), Footer: []Block{Plain(marker)}}
	for range rapid.IntRange(1, 3).Draw(t, "sections") {
		doc.Sections = append(doc.Sections, Section{Title: name(), Colour: "#b5482f", Blocks: some(0)})
	}
	return doc, names
}

func TestHostileNamesStayTextInPartsThatFit(t *testing.T) {
	for _, format := range Formats() {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			doc, names := hostileDocument(t)
			limit := rapid.SampledFrom([]int{1000, 1300, 5000}).Draw(t, "limit")
			shown := readParts(t, doc, Style{Format: format, Limit: limit})
			for _, name := range names {
				if !strings.Contains(shown, squeezed(clean(name))) {
					t.Fatalf("%q is not shown as typed in:\n%s", name, Render(doc, Style{Format: format, Limit: limit}))
				}
			}
			if !strings.HasSuffix(shown, squeezed(marker)) {
				t.Fatalf("the footer does not end the report: %s", shown)
			}
		}))
	}
}

// readParts checks each part and gives all that readers see, without spaces.
func readParts(t *rapid.T, doc Document, style Style) string {
	var shown strings.Builder
	for _, part := range Render(doc, style) {
		if len(part) > style.Limit || !utf8.ValidString(part) {
			t.Fatalf("a part of %d bytes:\n%s", len(part), part)
		}
		if strings.ContainsFunc(part, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Fatalf("a control character in %q", part)
		}
		read := seen{text: part}
		if style.Format != Text {
			read = posted(t, style.Format, part)
		}
		for _, run := range read.live {
			if found := actedOn.FindString(run); found != "" && style.Format != HTML {
				t.Fatalf("the forum would act on %q in %q", found, run)
			}
		}
		shown.WriteString(squeezed(read.text))
	}
	return shown.String()
}

func TestNoWordIsLostWhereLongTextIsCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var words []string
		var story strings.Builder
		for i := range 400 {
			words = append(words, fmt.Sprintf("w%dz", i))
		}
		tags := rapid.SliceOfN(rapid.SampledFrom([]string{"[b]", "[/b]", "[i]", "[/i]", "[color=red]", "[/color]", "\n", "\n\n"}), 20, 20).Draw(t, "tags")
		for i, word := range words {
			if story.WriteString(word + " "); i%20 == 0 {
				story.WriteString(tags[i/20])
			}
		}
		long := strings.Join(words, " ")
		block := rapid.SampledFrom([]Block{
			Story(story.String()), Plain(long), Bullets(long), Bullets(words...), Heading(long),
			Table{Head: []string{"a", "b"}, Rows: [][]Paragraph{Cells("c", long)}}, Fold{Title: long, Blocks: []Block{Plain("d")}},
		}).Draw(t, "block")
		style := Style{Format: rapid.SampledFrom(Formats()).Draw(t, "format"), Limit: 1000}
		shown := readParts(t, Document{Sections: []Section{{Title: "Story", Blocks: []Block{block}}}}, style)
		if got := regexp.MustCompile(`w\d+z`).FindAllString(shown, -1); !slices.Equal(got, words) {
			t.Fatalf("the words read %v", got)
		}
	})
}
