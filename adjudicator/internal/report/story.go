package report

import (
	"regexp"
	"slices"
	"strings"
)

// The GM's story goes to a BBCode forum as typed, since the GM knows that
// forum's tags better than we do. Only its nesting is mended, so that a tag
// left open cannot swallow the report and a cut leaves both parts balanced.

var storyTag = regexp.MustCompile(`\[(/?)([A-Za-z][A-Za-z0-9]*)(?:=[^\]\n]*| [\w-]+=[^\]\n]*)?\]`)

var (
	// pairedTags need closing. Any other tag does only if the story closes it somewhere.
	pairedTags  = strings.Fields("b i u s strike color colour size font url iurl img quote spoiler ispoiler list li table tr td th center centre left right indent sub sup tt heading")
	literalTags = strings.Fields("code plain nobbc noparse")
)

// deepestStory is how far a story's tags may nest; deeper ones are dropped.
const deepestStory = 40

// An openTag is a tag of the story whose end has not been reached.
type openTag struct {
	name, typed string
	lines       []piece
	line        []piece // the line under way
}

func (t *openTag) addText(text string) {
	for part := range strings.Lines(text) {
		t.line = append(t.line, verbatim(part))
		if strings.HasSuffix(part, "\n") {
			t.endLine()
		}
	}
}

func (t *openTag) endLine() {
	t.lines, t.line = append(t.lines, group(frame{}, t.line)), nil
}

// A nesting is the stack of open tags, above one for the story itself.
type nesting []*openTag

func (n nesting) top() *openTag { return n[len(n)-1] }

// closeTo closes tags until depth are left.
func (n nesting) closeTo(depth int) nesting {
	for len(n) > depth {
		t := n.top()
		n = n[:len(n)-1]
		t.endLine()
		around := frame{open: t.typed, close: "[/" + t.typed[1:1+len(t.name)] + "]"}
		p := group(around, t.lines)
		if p.size == 0 {
			p = leaf(around.open + around.close)
		}
		if length(t.typed) > longestLink && len(p.inside) == 0 {
			continue // nothing to show, and too long to be sure of a place
		}
		n.top().line = append(n.top().line, p)
	}
	return n
}

// balanced is a story with every tag closed in order.
func balanced(story Story) piece {
	text := cleanLines(story)
	lower := lowerASCII(text)
	open := nesting{{}}
	at := 0
	for _, m := range storyTag.FindAllStringSubmatchIndex(text, -1) {
		if m[0] < at {
			continue // inside literal text
		}
		name, closing := lower[m[4]:m[5]], m[3] > m[2]
		literal := slices.Contains(literalTags, name)
		if !literal && !slices.Contains(pairedTags, name) && !strings.Contains(lower, "[/"+name+"]") {
			continue
		}
		open.top().addText(text[at:m[0]])
		at = m[1]
		switch {
		case closing:
			for depth := len(open) - 1; depth > 0; depth-- {
				if open[depth].name == name {
					open = open.closeTo(depth)
					break
				}
			}
		case literal:
			open = append(open, &openTag{name: name, typed: text[m[0]:m[1]]})
			inside, _, _ := strings.Cut(lower[at:], "[/"+name+"]")
			open.top().addText(text[at : at+len(inside)])
			at += len(inside)
		case len(open) <= deepestStory:
			open = append(open, &openTag{name: name, typed: text[m[0]:m[1]]})
		}
	}
	open.top().addText(text[at:])
	whole := open.closeTo(1).top()
	whole.endLine()
	return group(frame{}, whole.lines)
}

// verbatim is a leaf of the story's own text.
func verbatim(text string) piece {
	p := leaf(text)
	p.cut = func(room int) (string, piece) {
		n := cutPoint(text, room, func(n int) bool { return length(text[:n]) <= room })
		return text[:n], verbatim(text[n:])
	}
	return p
}

func cleanLines(story Story) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(story)), "\n")
	for i := range lines {
		lines[i] = clean(lines[i])
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// lowerASCII folds case without moving any byte.
func lowerASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}
