package markup

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// run splits the source into text and tags, and hands each to the builder.
func (b *builder) run() {
	textFrom := 0
	for b.pos < len(b.src) && !b.lost {
		next := strings.IndexByte(b.src[b.pos:], '<')
		if next < 0 {
			break
		}
		b.pos += next + 1
		rest := b.src[b.pos:]
		if rest == "" || !isLetter(rest[0]) && rest[0] != '/' && rest[0] != '!' && rest[0] != '?' {
			continue
		}
		b.text(b.src[textFrom : b.pos-1])
		switch {
		case isLetter(rest[0]):
			b.tag(false)
		case len(rest) > 1 && rest[0] == '/' && isLetter(rest[1]):
			b.pos++
			b.tag(true)
		case strings.HasPrefix(rest, "!--"):
			b.skipPast("-->")
		default:
			b.skipPast(">")
		}
		textFrom = b.pos
	}
	b.text(b.src[textFrom:])
}

func (b *builder) skipPast(end string) {
	if i := strings.Index(b.src[b.pos:], end); i >= 0 {
		b.pos += i + len(end)
	} else {
		b.pos = len(b.src)
	}
}

func (b *builder) tag(closing bool) {
	name := b.word()
	if !b.attributes() {
		return
	}
	a := atom.Lookup([]byte(name))
	switch {
	case closing:
		b.close(name, a)
	case a == atom.Svg && b.src[b.pos-2] == '/':
	case traitsOf(a)&unread != 0:
		b.skipContent(name)
	default:
		b.open(name, a)
	}
}

// skipContent moves past the closing tag of the named element.
func (b *builder) skipContent(name string) {
	for b.pos < len(b.src) {
		b.skipPast("</")
		if rest := b.src[b.pos:]; len(rest) >= len(name) && strings.EqualFold(rest[:len(name)], name) {
			b.skipPast(">")
			return
		}
	}
}

// word reads the name of a tag or attribute, in lower case.
func (b *builder) word() string {
	start, end, upper := b.pos, b.pos, false
	for ; end < len(b.src); end++ {
		c := b.src[end]
		if c >= 'a' {
			continue
		}
		if isSpace(c) || c == '>' || c == '/' || c == '=' && end > start {
			break
		}
		upper = upper || c >= 'A'
	}
	b.pos = end
	if upper {
		return strings.ToLower(b.src[start:end])
	}
	return b.src[start:end]
}

// attributes reads to the end of a tag, and reports whether it has one.
func (b *builder) attributes() bool {
	b.attrs = b.attrs[:0]
	for b.pos < len(b.src) {
		switch c := b.src[b.pos]; {
		case c == '>':
			b.pos++
			return true
		case isSpace(c) || c == '/':
			b.pos++
		default:
			attr := html.Attribute{Key: b.word()}
			if b.skipSpace(); b.pos < len(b.src) && b.src[b.pos] == '=' {
				b.pos++
				attr.Val = unescapeValue(b.value())
			}
			b.attrs = append(b.attrs, attr)
		}
	}
	return false
}

func (b *builder) value() string {
	b.skipSpace()
	start := b.pos
	if start < len(b.src) && (b.src[start] == '"' || b.src[start] == '\'') {
		b.pos++
		b.skipPast(b.src[start : start+1])
		return b.src[start+1 : max(start+1, b.pos-1)]
	}
	for b.pos < len(b.src) && !isSpace(b.src[b.pos]) && b.src[b.pos] != '>' {
		b.pos++
	}
	return b.src[start:b.pos]
}

// unescapeValue decodes only entities that end in a semicolon, so that an
// address such as "?t=1&copy=2" survives.
func unescapeValue(s string) string {
	if strings.IndexByte(s, '&') < 0 {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for {
		before, after, found := strings.Cut(s, "&")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		end := strings.IndexAny(after, "&=;")
		switch {
		case end < 0 || after[end] != ';':
			out.WriteByte('&')
			end = -1
		case after[:end] == "amp":
			out.WriteByte('&')
		case after[:end] == "quot":
			out.WriteByte('"')
		default:
			out.WriteString(html.UnescapeString(s[len(before) : len(before)+end+2]))
		}
		s = after[end+1:]
	}
}

func (b *builder) skipSpace() {
	for b.pos < len(b.src) && isSpace(b.src[b.pos]) {
		b.pos++
	}
}

func isSpace(c byte) bool {
	return c <= ' ' && (c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f')
}

func isBlank(s string) bool {
	for i := range len(s) {
		if s[i] > ' ' {
			return false
		}
	}
	return true
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
