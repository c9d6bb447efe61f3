package report

import (
	"slices"
	"strings"

	"turnpost/parser/post"
)

// A passage is lines of the story that follow one another without a blank line.
type passage []Paragraph

func (passage) block() {}

// converted is the GM's story as ordinary blocks, for formats without BBCode.
// Where links cannot be followed, their addresses are spelt out.
func converted(story Story, spellLinks bool) []Block {
	text := cleanLines(story)
	body, err := post.FromBBCode(text)
	if err != nil {
		// Too long or too deep to read as BBCode, but still the GM's words.
		return []Block{passage(Cells(strings.Split(text, "\n")...))}
	}
	return converter{spellLinks: spellLinks}.blocksOf(body.Children, Span{})
}

// A converter gathers a post's nodes into lines, passages and blocks.
type converter struct {
	spellLinks bool
	done       []Block
	lines      passage
	line       Paragraph
}

func (c converter) blocksOf(nodes []post.Node, style Span) []Block {
	inner := converter{spellLinks: c.spellLinks}
	inner.addAll(nodes, style)
	inner.endPassage()
	return inner.done
}

// lineOf runs together whatever is in a list item or table cell.
func (c converter) lineOf(node post.Node, style Span) Paragraph {
	return flattened(c.blocksOf(node.Children, style))
}

func flattened(blocks []Block) Paragraph {
	var lines []Paragraph
	for _, b := range blocks {
		switch b := b.(type) {
		case passage:
			lines = append(lines, b...)
		case Heading:
			lines = append(lines, Plain(string(b)).bold())
		case List:
			lines = append(lines, b.Items...)
		case Table:
			lines = append(lines, slices.Concat(b.Rows...)...)
		case Fold:
			lines = append(lines, Plain(b.Title), flattened(b.Blocks))
		}
	}
	var line Paragraph
	for _, text := range lines {
		line = append(append(line, text...), Span{Text: " "})
	}
	return line
}

func (c *converter) endLine() {
	if line := tidy(c.line); len(line) > 0 {
		c.lines = append(c.lines, line)
	}
	c.line = nil
}

func (c *converter) endPassage() {
	c.endLine()
	if len(c.lines) > 0 {
		c.done = append(c.done, c.lines)
	}
	c.lines = nil
}

func (c *converter) addBlock(b Block) {
	c.endPassage()
	c.done = append(c.done, b)
}

func (c *converter) addAll(nodes []post.Node, style Span) {
	for _, node := range nodes {
		c.add(node, style)
	}
}

func (c *converter) add(node post.Node, style Span) {
	switch node.Kind {
	case post.Text:
		c.line = append(c.line, style.with(node.Text))
	case post.Break:
		if len(tidy(c.line)) == 0 {
			c.endPassage()
		}
		c.endLine()
	case post.Rule:
		c.endPassage()
	case post.Hidden:
	case post.Heading:
		c.addBlock(Heading(c.lineOf(node, style).text()))
	case post.List:
		list := List{Numbered: node.Numbered}
		for _, item := range node.Children {
			list.Items = append(list.Items, c.lineOf(unit(item, post.Item), style))
		}
		c.addBlock(list)
	case post.Table:
		c.addBlock(c.table(node, style))
	case post.Spoiler:
		c.addBlock(Fold{Title: node.Text, Blocks: c.blocksOf(node.Children, style)})
	case post.Quote:
		c.endPassage()
		if node.Text != "" {
			c.lines = append(c.lines, Plain(node.Text+":").bold())
		}
		style.Italic = true
		c.addAll(node.Children, style)
		c.endPassage()
	case post.Paragraph, post.Code:
		c.endLine()
		c.addAll(node.Children, style)
		c.endLine()
	case post.Link, post.Image:
		c.addLink(node, style)
	default:
		style.Bold = style.Bold || node.Kind == post.Bold
		style.Italic = style.Italic || node.Kind == post.Italic || node.Kind == post.Underline
		style.Struck = style.Struck || node.Kind == post.Struck
		c.addAll(node.Children, style)
	}
}

// unit wraps a node that stands where an item, row or cell was expected.
func unit(node post.Node, kind post.Kind) post.Node {
	if node.Kind == kind {
		return node
	}
	return post.Node{Kind: kind, Children: []post.Node{node}}
}

func (c *converter) table(node post.Node, style Span) Table {
	var t Table
	for _, row := range node.Children {
		var cells []Paragraph
		for _, cell := range unit(row, post.Row).Children {
			cells = append(cells, c.lineOf(unit(cell, post.Cell), style))
		}
		if len(tidy(slices.Concat(cells...))) > 0 {
			t.Rows = append(t.Rows, cells)
		}
	}
	return t
}

// addLink turns an image into a link too, since a preview loads nothing.
func (c *converter) addLink(node post.Node, style Span) {
	style.Link = node.Ref
	label := Paragraph{style.with(strings.TrimSpace("picture " + node.Text))}
	if node.Kind == post.Link {
		label = tidy(c.lineOf(node, style))
	}
	c.line = append(c.line, label...)
	if c.spellLinks && address(node.Ref) != "" && label.text() != node.Ref {
		c.line = append(c.line, Span{Text: " (" + node.Ref + ")"})
	}
}
