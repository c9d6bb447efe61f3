package post

import (
	"slices"
	"strings"

	"turnpost/parser/internal/limit"
)

// FromBBCode reads a post as its author typed it: the BBCode of any supported
// forum, or plain text. Like a forum, it leaves unknown tags and stray closing
// tags as text, closes what was left open, and untangles crossed tags.
//
// It fails only for text above 2 MiB or tags nested more than 200 deep.
func FromBBCode(text string) (Node, error) {
	if len(text) > limit.PostBytes {
		return Node{}, limit.ErrPostBytes
	}
	text = lineEnds.Replace(strings.TrimPrefix(text, "\ufeff"))
	r := bbReader{src: text, closers: findClosers(text), open: make([]openTag, 1)}
	for {
		next := strings.IndexByte(text[r.pos:], '[')
		if next < 0 {
			break
		}
		r.pos += next
		if t, ok := scanTag(text[r.pos:]); !ok || !r.take(t) {
			r.pos++
		}
		if len(r.open)-1 > limit.Depth {
			return Node{}, limit.ErrDepth
		}
	}
	r.addText(text[r.textFrom:])
	r.closeTo(1)
	return Node{Kind: Paragraph, Children: slices.Clip(r.out)}, nil
}

// A bbReader makes one pass over the source with a stack of open tags.
type bbReader struct {
	src      string
	pos      int
	textFrom int              // where the text not yet added starts
	closers  map[string][]int // by tag name, the offsets of its closing tags
	open     []openTag        // open[0] is the root
	out      []Node           // finished nodes, until the tag round them closes
}

type openTag struct {
	name string
	node Node
	from int // where its children start in out
}

func findClosers(text string) map[string][]int {
	closers := map[string][]int{}
	for pos := 0; ; pos += 2 {
		next := strings.Index(text[pos:], "[/")
		if next < 0 {
			return closers
		}
		pos += next
		if t, ok := scanTag(text[pos:]); ok {
			closers[t.name] = append(closers[t.name], pos)
		}
	}
}

// closer is the offset of the first tag that could close t, or -1.
func (r *bbReader) closer(t tag) int {
	offsets := r.closers[t.name]
	if i, _ := slices.BinarySearch(offsets, r.pos+t.size); i < len(offsets) {
		return offsets[i]
	}
	return -1
}

// take acts on the tag at r.pos, or reports that it is only text.
func (r *bbReader) take(t tag) bool {
	rule := tagRules[t.name]
	switch {
	case t.closing:
		return r.takeCloser(t)
	case rule.single:
		r.skip(t.size, rule.kind == Rule)
		r.add(t.node())
	case r.closer(t) < 0 && (!rule.universal || rule.kind == "" && t.option == ""):
		return false
	case rule.literal:
		r.takeLiteral(t, rule)
	case rule.kind == Item || rule.kind == Row || rule.kind == Cell:
		return r.takePart(t, rule.kind)
	default:
		r.skip(t.size, isBlock(rule.kind))
		r.open = append(r.open, openTag{t.name, t.node(), len(r.out)})
	}
	return true
}

// skip adds the text before r.pos and steps over size bytes of markup. A block
// tag is a line break already, so it takes the one typed after it.
func (r *bbReader) skip(size int, block bool) {
	r.addText(r.src[r.textFrom:r.pos])
	r.pos += size
	if block && strings.HasPrefix(r.src[r.pos:], "\n") {
		r.pos++
	}
	r.textFrom = r.pos
}

func (r *bbReader) takeLiteral(t tag, rule tagRule) {
	end := r.closer(t)
	inner := r.src[r.pos+t.size : end]
	r.skip(end+len("[/]")+len(t.name)-r.pos, isBlock(rule.kind))
	switch {
	case rule.dropped:
	case rule.kind == Image:
		r.add(Node{Kind: Image, Ref: strings.TrimSpace(inner)})
	case rule.kind == Code:
		r.add(Node{Kind: Code, Children: appendLines(nil, strings.Trim(inner, "\n"))})
	default:
		r.addText(inner)
	}
}

// takePart opens a list item, row or cell, ending the one before it.
func (r *bbReader) takePart(t tag, kind Kind) bool {
	whole := List
	if kind != Item {
		whole = Table
	}
	at := r.innermost(func(o openTag) bool { return o.node.Kind == whole || kind == Cell && o.node.Kind == Row })
	if at < 0 {
		return false
	}
	r.skip(t.size, true)
	if part := slices.IndexFunc(r.open[at:], func(o openTag) bool { return o.node.Kind == kind }); part >= 0 {
		r.closeTo(at + part)
	}
	r.open = append(r.open, openTag{t.name, t.node(), len(r.out)})
	return true
}

func (r *bbReader) takeCloser(t tag) bool {
	rule := tagRules[t.name]
	at := r.innermost(func(o openTag) bool { return o.name == t.name })
	if at < 0 {
		if rule.single {
			r.skip(t.size, true)
		}
		return rule.single
	}
	r.skip(t.size, isBlock(rule.kind))
	// What a crossed inline tag cuts short goes on after it. The end of a block ends all within it.
	var resume []openTag
	for _, o := range r.open[at+1:] {
		if !isBlock(rule.kind) && !slices.ContainsFunc(resume, func(p openTag) bool { return p.name == o.name }) {
			resume = append(resume, o)
		}
	}
	r.closeTo(at)
	for _, o := range resume {
		o.from = len(r.out)
		r.open = append(r.open, o)
	}
	return true
}

func (r *bbReader) innermost(match func(openTag) bool) int {
	for i := len(r.open) - 1; i > 0; i-- {
		if match(r.open[i]) {
			return i
		}
	}
	return -1
}

// closeTo closes tags until depth remain.
func (r *bbReader) closeTo(depth int) {
	for len(r.open) > depth {
		n, from := r.open[len(r.open)-1].node, r.open[len(r.open)-1].from
		if r.open = r.open[:len(r.open)-1]; n.Kind == "" {
			continue // mere styling: its children are its parent's
		}
		n.Children, r.out = append(n.Children, r.out[from:]...), r.out[:from]
		switch n.Kind {
		case List, Table, Row:
			n.Children = slices.DeleteFunc(n.Children, isBlank)
		case Link:
			if n.Ref == "" && len(n.Children) == 1 {
				n.Ref = n.Children[0].Text
			}
		}
		if len(n.Children) > 0 || n.Kind == Cell {
			r.add(n)
		}
	}
}

func (r *bbReader) add(n Node) { r.out = append(r.out, n) }

func (r *bbReader) addText(text string) { r.out = appendLines(r.out, text) }

func appendLines(nodes []Node, text string) []Node {
	nodes = slices.Grow(nodes, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		line, broken := strings.CutSuffix(line, "\n")
		if line != "" {
			nodes = append(nodes, Node{Kind: Text, Text: line})
		}
		if broken {
			nodes = append(nodes, Node{Kind: Break})
		}
	}
	return nodes
}

func isBlank(n Node) bool {
	return n.Kind == Break || n.Kind == Text && strings.TrimSpace(n.Text) == ""
}

func isBlock(k Kind) bool {
	switch k {
	case Paragraph, Heading, List, Item, Table, Row, Cell, Quote, Spoiler, Code:
		return true
	}
	return false
}
