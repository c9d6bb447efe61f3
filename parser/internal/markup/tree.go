// Package markup turns a page's bytes into the tree that goquery selects from.
//
// Nearly all of the time spent on a page goes into building that tree, and forum
// software nests its tags properly. So a page is first read in one pass that
// copies no text and leaves out scripts, styles and comments. Where tags are
// tangled in a way that browsers repair by moving nodes about, the pass gives way
// to the full HTML5 parser. The pass also sees what that parser hides: where a
// page was cut off, and which part of it is nested too deep.
package markup

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"turnpost/parser/internal/limit"
)

// A Tree is a parsed page. Its nodes are valid until Release; its strings, for good.
type Tree struct {
	Root *html.Node
	// Deep holds the elements that stand one level past the limit on nesting.
	Deep []*html.Node
	// Unclosed holds the elements that were open where the page stopped short. It
	// is empty for a page that has its end.
	Unclosed []*html.Node
	// Ended reports that the page has its closing tag, which HTML lets it leave out.
	Ended bool
	// Torn reports that it has none, and stops inside a tag.
	Torn bool

	store *store
}

// Parse reads a page. It fails only if the limit on nesting hides where an element ends.
func Parse(src string) (*Tree, error) {
	b := builder{src: src, store: stores.Get().(*store)}
	b.stack = append(make([]*html.Node, 0, 64), b.store.node(html.DocumentNode, ""))
	b.run()
	t := &Tree{Root: b.stack[0], Deep: b.deep, Ended: b.ended, store: b.store}
	if b.lost || b.buried.count() > 0 {
		return nil, limit.ErrDepth
	}
	t.Torn = !b.ended && strings.LastIndexByte(src, '<') > strings.LastIndexByte(src, '>')
	if !b.ended && slices.ContainsFunc(b.stack[1:], needsEnd) {
		t.Unclosed = b.stack[1:]
	}
	if b.tangles > 0 && b.tangles*len(src) < maxRepair && len(t.Deep)+len(t.Unclosed) == 0 {
		if root, err := html.Parse(strings.NewReader(src)); err == nil {
			t.Root = root
		}
	}
	return t, nil
}

func needsEnd(n *html.Node) bool { return traitsOf(n.DataAtom)&optionalEnd == 0 }

// Release lets the next page reuse the tree's memory.
func (t *Tree) Release() {
	t.store.nodes, t.store.attrs = t.store.nodes[:0], t.store.attrs[:0]
	stores.Put(t.store)
}

// A store hands out nodes and attributes from large blocks.
type store struct {
	nodes []html.Node
	attrs []html.Attribute
}

var stores = sync.Pool{New: func() any { return new(store) }}

func (s *store) node(kind html.NodeType, data string) *html.Node {
	if len(s.nodes) == cap(s.nodes) {
		s.nodes = make([]html.Node, 0, min(2*cap(s.nodes)+256, 1<<15))
	}
	s.nodes = append(s.nodes, html.Node{Type: kind, Data: data})
	return &s.nodes[len(s.nodes)-1]
}

func (s *store) keep(attrs []html.Attribute) []html.Attribute {
	if len(s.attrs)+len(attrs) > cap(s.attrs) {
		s.attrs = make([]html.Attribute, 0, min(2*cap(s.attrs)+256, 1<<15)+len(attrs))
	}
	s.attrs = append(s.attrs, attrs...)
	return slices.Clip(s.attrs[len(s.attrs)-len(attrs):])
}

// maxRepair bounds tangles times bytes. The HTML5 parser copies each unclosed tag
// into every later block, so a small page can be made to fill all memory.
const maxRepair = 1 << 24

// maxStack is where the builder stops making nodes. A post may start as deep as
// the limit, and must then be seen to pass it.
const maxStack = 2*limit.Depth + 10

type builder struct {
	src   string
	pos   int
	store *store
	stack []*html.Node     // stack[0] is the document
	attrs []html.Attribute // of the tag being read
	deep  []*html.Node

	buried  buried
	lost    bool // a block past the limit was never closed, and has swallowed what followed
	tangles int  // places where only the HTML5 parser can say what the tree is
	ended   bool // the page's closing tag was seen, near its end
}

// buried holds the open elements past maxStack, which get no nodes.
type buried struct {
	stack []atom.Atom
	byTag map[atom.Atom]int
}

func (b *buried) count() int { return len(b.stack) }

func (b *buried) open(a atom.Atom) {
	if b.byTag == nil {
		b.byTag = map[atom.Atom]int{}
	}
	b.stack = append(b.stack, a)
	b.byTag[a]++
}

// close ends the innermost such element, and reports whether there was one.
func (b *buried) close(a atom.Atom) bool {
	for b.byTag[a] > 0 {
		top := b.stack[len(b.stack)-1]
		b.stack = b.stack[:len(b.stack)-1]
		if b.byTag[top]--; top == a {
			return true
		}
	}
	return false
}

func (b *builder) tangle(found bool) {
	if found {
		b.tangles++
	}
}

func (b *builder) top() *html.Node { return b.stack[len(b.stack)-1] }

func (b *builder) text(s string) {
	if s == "" || b.buried.count() > 0 {
		return
	}
	parent := b.top()
	if isSpace(s[0]) && isBlank(s) && parent.DataAtom != atom.Pre {
		before := parent.LastChild
		if before == nil {
			before = parent
		}
		if traitsOf(before.DataAtom)&block != 0 {
			return // indentation
		}
	}
	parent.AppendChild(b.store.node(html.TextNode, html.UnescapeString(s)))
}

func (b *builder) open(name string, a atom.Atom) {
	traits := traitsOf(a)
	if len(b.stack) > maxStack {
		if traits&(void|optionalEnd) == 0 {
			b.buried.open(a)
		}
		return
	}
	b.endImplied(a, traits)
	n := b.store.node(html.ElementNode, name)
	n.DataAtom, n.Attr = a, b.store.keep(b.attrs)
	b.top().AppendChild(n)
	if traits&void != 0 {
		return
	}
	if len(b.stack) == limit.Depth+1 {
		b.deep = append(b.deep, n)
	}
	b.stack = append(b.stack, n)
}

// endImplied ends what a new element cannot stand inside.
func (b *builder) endImplied(a atom.Atom, traits trait) {
	switch a {
	case atom.Li:
		b.popTo(b.find(scope|list, atom.Li, atom.Li))
	case atom.Dt, atom.Dd:
		b.popTo(b.find(scope|list, atom.Dt, atom.Dd))
	case atom.Td, atom.Th:
		b.popTo(b.find(table, atom.Td, atom.Th))
	case atom.Tr:
		b.popTo(b.find(table, atom.Tr, atom.Tr))
	case atom.Body:
		b.popTo(b.find(scope, atom.Head, atom.Head))
	case atom.A:
		b.tangle(b.find(scope, atom.A, atom.A) > 0)
	}
	if traits&block != 0 {
		b.popTo(b.find(block|scope, atom.P, atom.P))
	}
}

// find is the index of the innermost open x or y, looking no further out than
// the first element with a barrier trait; 0 if there is none.
func (b *builder) find(barrier trait, x, y atom.Atom) int {
	for i := len(b.stack) - 1; i > 0; i-- {
		a := b.stack[i].DataAtom
		if a == x || a == y {
			return i
		}
		if traitsOf(a)&barrier != 0 {
			break
		}
	}
	return 0
}

func (b *builder) close(name string, a atom.Atom) {
	traits := traitsOf(a)
	switch {
	case b.buried.count() > 0 && (traits&(void|optionalEnd) != 0 || b.buried.close(a)):
		return
	case a == atom.Html || a == atom.Body:
		// An advertisement may bring closing tags of its own.
		b.ended, b.lost = b.ended || b.pos > len(b.src)/2, b.lost || len(b.stack) > limit.Depth+1
		return
	case a == atom.Br:
		b.open(name, a)
		return
	}
	barrier := block | scope
	if traits&tablePart != 0 {
		barrier = table
	} else if traits&(block|formatting) != 0 {
		barrier = scope
	}
	for i := len(b.stack) - 1; i > 0; i-- {
		n := b.stack[i]
		if n.Data == name {
			b.tangle(traits&formatting != 0 && i < len(b.stack)-1 || a == atom.Form && slices.ContainsFunc(b.stack[i+1:], needsEnd))
			b.popTo(i)
			return
		}
		if traitsOf(n.DataAtom)&barrier != 0 {
			return
		}
	}
}

// popTo ends stack[i] and all within it. Browsers carry unclosed formatting on
// past that point, except out of a table cell.
func (b *builder) popTo(i int) {
	if i == 0 {
		return
	}
	if traitsOf(b.stack[i].DataAtom)&tablePart == 0 {
		for _, n := range b.stack[i+1:] {
			b.tangle(traitsOf(n.DataAtom)&formatting != 0)
		}
	}
	for a, n := range b.buried.byTag {
		b.lost = b.lost || n > 0 && traitsOf(a)&block != 0
	}
	b.buried = buried{}
	b.stack = b.stack[:i]
}
