package grammar

// What is left of a post once its orders and lists are shaded is divided into
// passages, so that the GM can see what was counted as fluff and what was not.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const paragraphWords = 20

var uses = [...]Use{prose: Fluff, linked: Linked, remark: Remark, listed: Sheet, struck: Struck, quoted: Quoted, hidden: Hidden}

// A draft is a paragraph being gathered. Lines that break off in mid-sentence,
// as wrapped text and verse do, make one paragraph with the next.
type draft struct {
	span  Span
	words []string
}

func (p *page) passages() []Passage {
	var passages []Passage
	var open draft
	finish := func() {
		if len(open.words) > 0 {
			passage := Passage{Span: open.span, Use: Fluff, Words: len(open.words), Paragraph: len(open.words) >= paragraphWords}
			if passage.Paragraph {
				passage.Print = printOf(open.words)
			}
			passages = append(passages, passage)
		}
		open = draft{words: open.words[:0]}
	}
	for _, r := range p.rows {
		if r.gap || r.item {
			finish()
		}
		before := len(open.words)
		passages = p.divide(r.span, &open, passages)
		added := len(open.words) - before
		if added == 0 || added >= paragraphWords || endsSentence(p.text[r.span.Start:r.span.End]) {
			finish()
		}
	}
	finish()
	slices.SortStableFunc(passages, func(a, b Passage) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return passages
}

// divide adds a row's prose to the open paragraph and the rest to passages.
func (p *page) divide(span Span, open *draft, passages []Passage) []Passage {
	for start := span.Start; start < span.End; {
		end, s := start, p.shades[start]
		for end < span.End && p.shades[end] == s {
			end++
		}
		switch words := wordsOf(p.text[start:end]); {
		case len(words) == 0 || s == ordered:
		case s == prose:
			if len(open.words) == 0 {
				open.span.Start = start
			}
			open.span.End, open.words = end, append(open.words, words...)
		default:
			passages = append(passages, Passage{Span: Span{start, end}, Use: uses[s], Words: len(words)})
		}
		start = end
	}
	return passages
}

func endsSentence(line string) bool {
	line = strings.TrimRightFunc(line, func(r rune) bool { return blank(r) || strings.ContainsRune(`"'”’»)*_`, r) })
	return strings.TrimRight(line, ".!?…:。！？") != line
}

// wordsOf lists the words of prose in lower case. In scripts written without
// spaces, a word is taken to be its usual number of letters.
func wordsOf(text string) []string {
	var words []string
	var word []rune
	width := 0 // letters to a word in the script of word; 0 if it uses spaces
	finish := func() {
		if len(word) > 0 {
			words, word = append(words, string(word)), word[:0]
		}
	}
	var previous rune
	for _, r := range text {
		switch {
		case unicode.IsLetter(r) && !blank(r) || unicode.IsDigit(r):
			if w := wordWidth(r); w != width || w > 0 && len(word) == w {
				finish()
				width = w
			}
			word = append(word, unicode.ToLower(r))
		case visible(r) < 0:
			continue
		case blank(r), r == '—', r == '…', r == '。', r == '、', r == '，', r == previous && (r == '-' || r == '.'):
			finish()
		}
		previous = r
	}
	finish()
	return words
}

func wordWidth(r rune) int {
	switch {
	case r < 0x0e00:
		return 0
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || r == 'ー':
		return 2
	case unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return 4
	}
	return 0
}

// blank reports whether a reader sees nothing there. Hangul fillers and the
// empty Braille cell are the usual ways to pad a post with invisible letters.
func blank(r rune) bool {
	return unicode.IsSpace(r) || r > 0xac && (r == 0x3164 || r == 0x115f || r == 0x1160 || r == 0xffa0 || r == 0x2800 || visible(r) < 0)
}

// visible drops characters of no width, as a mapping for strings.Map.
func visible(r rune) rune {
	if r > 0xac && (unicode.Is(unicode.Cf, r) || r == 0xfe0f) {
		return -1
	}
	return r
}
