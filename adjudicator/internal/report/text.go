package report

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// clean makes text safe to print on one line anywhere: line ends become
// spaces, and terminal escapes and changes of writing direction go.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), r == '\ufeff', r > 0xff && unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

var hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// longestLink keeps any one span well inside MinLimit.
const longestLink = 400

// address is a link that is safe inside any dialect's markup, or empty.
func address(link string) string {
	if link == "" {
		return ""
	}
	u, err := url.Parse(link)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return ""
	}
	var out strings.Builder
	for _, b := range []byte(link) {
		if b <= ' ' || b >= 0x7f || strings.IndexByte("[]()<>\"'`\\|@*", b) >= 0 {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	if out.Len() > longestLink {
		return ""
	}
	return out.String()
}

// tidy cleans a paragraph's text, colours and links, and trims its ends.
func tidy(p Paragraph) Paragraph {
	p = p.restyled(func(s *Span) {
		s.Text, s.Link = clean(s.Text), address(s.Link)
		if s.Colour != "" && !hexColour.MatchString(s.Colour) {
			s.Colour = ""
		}
	})
	for len(p) > 0 {
		if p[0].Text = strings.TrimLeftFunc(p[0].Text, unicode.IsSpace); p[0].Text != "" {
			break
		}
		p = p[1:]
	}
	for len(p) > 0 {
		last := &p[len(p)-1]
		if last.Text = strings.TrimRightFunc(last.Text, unicode.IsSpace); last.Text != "" {
			break
		}
		p = p[:len(p)-1]
	}
	return p
}

// restyled is a changed copy of a paragraph in which neighbours of one style
// are joined, so that a smiley or tag made of two spans is seen and escaped.
func (p Paragraph) restyled(change func(*Span)) Paragraph {
	var out Paragraph
	for _, s := range p {
		change(&s)
		if s.Text == "" {
			continue
		}
		if n := len(out) - 1; n >= 0 && out[n].with("") == s.with("") {
			out[n].Text += s.Text
		} else {
			out = append(out, s)
		}
	}
	return out
}

// with is other text in the span's style.
func (s Span) with(text string) Span {
	s.Text = text
	return s
}

func (p Paragraph) bold() Paragraph { return p.restyled(func(s *Span) { s.Bold = true }) }

func (p Paragraph) text() string {
	var out strings.Builder
	for _, s := range p {
		out.WriteString(s.Text)
	}
	return out.String()
}

// cutAt divides a paragraph after n bytes of its text.
func (p Paragraph) cutAt(n int) (head, rest Paragraph) {
	for _, s := range p {
		at := min(max(n, 0), len(s.Text))
		if at > 0 {
			head = append(head, s.with(s.Text[:at]))
		}
		if at < len(s.Text) {
			rest = append(rest, s.with(s.Text[at:]))
		}
		n -= len(s.Text)
	}
	return head, rest
}

// unstruck says in words what a forum without strike-through cannot show.
func unstruck(s *Span) {
	if s.Struck {
		s.Text, s.Struck = "(struck out: "+s.Text+")", false
	}
}

var number = regexp.MustCompile(`^[-+−]?\d[\d.,/]*%?$`)

func numeric(text string) bool { return number.MatchString(text) }

// numericColumns marks the columns that hold only numbers, to be set flush right.
func numericColumns(columns int, rows [][]Paragraph) []bool {
	flush := make([]bool, columns)
	for i := range flush {
		for _, row := range rows {
			if text := row[i].text(); text != "" {
				if flush[i] = numeric(text); !flush[i] {
					break
				}
			}
		}
	}
	return flush
}
