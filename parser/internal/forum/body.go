package forum

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"turnpost/parser/internal/limit"
	"turnpost/parser/internal/markup"
	"turnpost/parser/internal/style"
	"turnpost/parser/post"
)

// A converter turns a body's HTML into the neutral tree. Finished nodes wait in
// out until their parent is done and gathers them.
type converter struct {
	engine *engine
	out    []post.Node

	quote, spoiler *post.Node // the innermost one being read
	head           post.Node  // a quote's or spoiler's head that came before it
	toggle         *html.Node // the element of the innermost spoiler, if it is a home-made one
	verbatim       bool       // spaces and line ends are as typed
	midLine        bool       // a space here would be seen
}

// body gives the tree, or the limit that the post breaks.
func (c *converter) body(n *html.Node) (body post.Node, fault string) {
	body.Kind = post.Paragraph
	switch size, depth := measure(n); {
	case depth > limit.Depth:
		return body, limit.ErrDepth.Error()
	case size > limit.PostBytes:
		return body, limit.ErrPostBytes.Error()
	}
	*c = converter{engine: c.engine, out: c.out[:0]}
	c.children(n)
	c.endLine()
	body.Children = c.gather(0)
	return body, ""
}

// measure gives about as many bytes as the element's content had, and how deep it nests.
func measure(n *html.Node) (size, depth int) {
	for child := range n.ChildNodes() {
		size += len(child.Data)
		if child.Type == html.ElementNode {
			for _, a := range child.Attr {
				size += len(a.Key) + len(a.Val) + len(` =""`)
			}
			inner, below := measure(child)
			size, depth = size+inner+len("<>"), max(depth, below+1)
		}
	}
	return size, depth
}

func (c *converter) gather(from int) []post.Node {
	if from >= len(c.out) {
		return nil
	}
	nodes := slices.Clone(c.out[from:])
	c.out = c.out[:from]
	return nodes
}

func (c *converter) children(n *html.Node) {
	for child := range n.ChildNodes() {
		if child.Type == html.TextNode {
			c.text(child.Data)
		} else if child.Type == html.ElementNode && !markup.IsUnread(child.DataAtom) {
			c.element(child)
		}
	}
}

func (c *converter) text(s string) {
	if c.verbatim {
		for line := range strings.Lines(s) {
			if words := strings.TrimRight(line, "\r\n"); words != "" {
				c.out = append(c.out, post.Node{Kind: post.Text, Text: strings.Clone(words)})
			}
			if strings.HasSuffix(line, "\n") {
				c.out = append(c.out, post.Node{Kind: post.Break})
			}
		}
		return
	}
	if !c.midLine {
		for s != "" && s[0] <= ' ' {
			s = s[1:]
		}
	}
	if s != "" {
		s = collapse(s)
		c.out = append(c.out, post.Node{Kind: post.Text, Text: s})
		c.midLine = s[len(s)-1] != ' '
	}
}

// collapse is a copy of s with each run of HTML white space as one space.
func collapse(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	from := 0
	for i := 0; i < len(s); i++ {
		if s[i] > ' ' || s[i] == ' ' && (i+1 == len(s) || s[i+1] > ' ') {
			continue
		}
		b.WriteString(s[from:i])
		b.WriteByte(' ')
		for i+1 < len(s) && s[i+1] <= ' ' {
			i++
		}
		from = i + 1
	}
	b.WriteString(s[from:])
	return b.String()
}

// endLine drops the space that ends a line, which differs between copies of one post.
func (c *converter) endLine() {
	c.midLine = false
	if last := len(c.out) - 1; last >= 0 && c.out[last].Kind == post.Text && !c.verbatim {
		c.out[last].Text = strings.TrimRight(c.out[last].Text, " ")
		if c.out[last].Text == "" {
			c.out = c.out[:last]
		}
	}
}

var roleKinds = map[role]post.Kind{
	code: post.Code, struck: post.Struck, bold: post.Bold, italic: post.Italic, underline: post.Underline,
	aside: post.Aside, hidden: post.Hidden, heading: post.Heading,
}

var tagKinds = map[atom.Atom]post.Kind{
	atom.B: post.Bold, atom.Strong: post.Bold, atom.I: post.Italic, atom.Em: post.Italic, atom.U: post.Underline, atom.Ins: post.Underline,
	atom.S: post.Struck, atom.Del: post.Struck, atom.Strike: post.Struck, atom.A: post.Link, atom.Pre: post.Code,
	atom.Ul: post.List, atom.Ol: post.List, atom.Li: post.Item, atom.Table: post.Table, atom.Tr: post.Row, atom.Td: post.Cell, atom.Th: post.Cell,
	atom.H1: post.Heading, atom.H2: post.Heading, atom.H3: post.Heading, atom.H4: post.Heading, atom.H5: post.Heading, atom.H6: post.Heading,
}

func (c *converter) element(n *html.Node) {
	switch n.DataAtom {
	case atom.Br:
		c.endLine()
		c.out = append(c.out, post.Node{Kind: post.Break})
	case atom.Hr:
		c.endLine()
		c.out = append(c.out, post.Node{Kind: post.Rule})
	case atom.Img:
		c.image(n)
	case atom.Tbody, atom.Thead, atom.Tfoot:
		c.children(n)
	default:
		c.byRole(n, c.roleOf(n))
	}
}

func (c *converter) byRole(n *html.Node, r role) {
	if r == none && n.DataAtom == atom.Blockquote && !c.engine.indents {
		r = quote
		if n.Parent.DataAtom == atom.Aside && c.quote != nil { // the quote's frame has been counted
			r = wrapper
		}
	}
	switch {
	case r == furniture || r == none && n.DataAtom == atom.Button:
	case r == wrapper:
		c.children(n)
	case r == quote || r == spoiler:
		c.box(n, r)
	case r == quoteHead:
		c.quoteHead(n)
	case r == spoilerHead && c.spoiler != nil && c.spoiler.Text == "":
		c.spoiler.Text = spoilerTitle(n)
	case r == spoilerHead:
		c.head = post.Node{Kind: post.Spoiler, Text: spoilerTitle(n)}
	default:
		c.styled(n, roleKinds[r])
	}
}

func (c *converter) image(n *html.Node) {
	alt := nodeAttr(n, "alt")
	switch {
	case !isSmiley(n):
		c.out = append(c.out, post.Node{Kind: post.Image, Ref: Tidy(strings.Clone(nodeAttr(n, "src"))), Text: strings.Clone(alt)})
		c.midLine = true
	case alt == "8)": // far more often the end of "(to D8)" or an eighth item than a smiley
		c.text(alt)
	default:
		c.text(" ")
	}
}

// quoteHead names the quote that it stands in or before. Engines give the head of
// a block of code the same class, and that one is just dropped.
func (c *converter) quoteHead(n *html.Node) {
	author, id := quoted(n)
	if classes := nodeAttr(n, "class"); classes == "quoteheader" || classes == "quotetitle" {
		c.head = post.Node{Kind: post.Quote, Text: author, Ref: id}
	} else if c.quote != nil && c.roleOf(n.Parent) != code {
		c.quote.Text, c.quote.Ref = orElse(c.quote.Text, author), orElse(c.quote.Ref, id)
	}
}

// box reads a quote or a spoiler, whose head may turn up anywhere inside it.
func (c *converter) box(n *html.Node, r role) {
	node := post.Node{Kind: post.Spoiler}
	outerQuote, outerSpoiler, outerToggle := c.quote, c.spoiler, c.toggle
	if r == quote {
		node.Kind, c.quote = post.Quote, &node
		node.Text, node.Ref = quotedInAttributes(n)
	} else {
		c.spoiler, c.toggle = &node, nil
		if isToggle(n) {
			c.toggle = n
		}
	}
	if c.head.Kind == node.Kind {
		node.Text, node.Ref = orElse(node.Text, c.head.Text), orElse(node.Ref, c.head.Ref)
	}
	c.head = post.Node{}
	c.endLine()
	from := len(c.out)
	c.children(n)
	c.endLine()
	node.Children = c.gather(from)
	for len(node.Children) == 1 && node.Children[0].Kind == post.Paragraph {
		node.Children = node.Children[0].Children
	}
	c.out = append(c.out, node)
	c.quote, c.spoiler, c.toggle = outerQuote, outerSpoiler, outerToggle
}

// styled reads any other element: a node for its tag or class, holding a node
// for each thing that its style says.
func (c *converter) styled(n *html.Node, kind post.Kind) {
	block := markup.IsBlock(n.DataAtom)
	if kind == "" {
		kind = tagKinds[n.DataAtom]
	}
	if kind == "" && block {
		kind = post.Paragraph
	}
	look, verbatim := c.lookOf(n), c.verbatim
	if block {
		c.endLine()
	}
	from := len(c.out)
	c.verbatim = verbatim || n.DataAtom == atom.Pre
	c.children(n)
	if block {
		c.endLine()
	}
	c.verbatim = verbatim
	node := post.Node{Kind: kind}
	switch kind {
	case post.Link:
		node.Ref = Tidy(strings.Clone(nodeAttr(n, "href")))
	case post.List:
		node.Numbered = n.DataAtom == atom.Ol || look.Numbered
	}
	// Items, rows and cells must stay the direct children of what holds them.
	part := kind == post.Item || kind == post.Cell
	if !part {
		c.wrap(from, node, kind != "")
	}
	c.wrap(from, post.Node{Kind: post.Bold}, look.Bold && kind != post.Bold && kind != post.Row)
	c.wrap(from, post.Node{Kind: post.Italic}, look.Italic && kind != post.Italic && kind != post.Row)
	c.wrap(from, post.Node{Kind: post.Underline}, look.Underline && kind != post.Underline && kind != post.Row)
	c.wrap(from, post.Node{Kind: post.Struck}, look.Struck && kind != post.Struck)
	c.wrap(from, post.Node{Kind: post.Hidden}, look.Hidden)
	c.wrap(from, node, part)
}

// wrap makes out[from:] the children of node, if wanted. Only a cell is kept empty.
func (c *converter) wrap(from int, node post.Node, wanted bool) {
	if wanted && (from < len(c.out) || node.Kind == post.Cell) {
		node.Children = c.gather(from)
		c.out = append(c.out, node)
	}
}

func (c *converter) lookOf(n *html.Node) (look style.Look) {
	concealed := false
	for _, a := range n.Attr {
		switch a.Key {
		case "style":
			look = style.Read(a.Val)
		case "color":
			concealed = concealed || style.Transparent(a.Val)
		case "hidden":
			concealed = true
		}
	}
	// What a spoiler's button shows is not hidden.
	if look.Hidden && c.spoiler != nil && markup.IsBlock(n.DataAtom) && undisplayed(n) {
		look.Hidden = false
	}
	look.Hidden = look.Hidden || concealed
	return look
}
