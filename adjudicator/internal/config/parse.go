package config

import (
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"turnpost/parser/post"
)

const (
	maxBytes = 8 << 20
	maxDepth = 200
)

type shape int

const (
	empty shape = iota
	scalar
	sequence
	mapping
)

// A node is a YAML value with its aliases resolved. Scalars stay text until a
// field says what they are, which is why a nation may be called No.
type node struct {
	shape   shape
	line    int
	text    string
	items   []*node
	entries []entry
	size    int // in bytes, as if every alias were written out
}

type entry struct {
	key   string
	line  int
	value *node
}

// Parse reads YAML in any common encoding. The name is used in messages.
func Parse(name string, src []byte) (*File, error) {
	f := &File{name: name, places: map[Pointer]place{}, root: &node{shape: mapping}}
	if len(src) > maxBytes {
		return nil, fmt.Errorf("%s is larger than the limit of 8 MiB", name)
	}
	text := f.mend(post.Decode(src))
	if err := f.Err(); err != nil {
		return nil, err
	}
	tree, err := parser.ParseBytes([]byte(text), 0, parser.AllowDuplicateMapKey())
	if err != nil {
		f.syntaxError(err, strings.Split(text, "\n"))
		return nil, f.Err()
	}
	b := builder{file: f, anchors: map[string]*node{}}
	for _, document := range tree.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); directive {
			continue
		}
		switch n := b.build(document.Body); {
		case n.shape == empty:
		case n.shape != mapping:
			f.ErrorAt(n.line, `expected lines of the form "key: value"`)
		case n.size > maxBytes:
			f.ErrorAt(0, "with its aliases written out, the file is larger than the limit of 8 MiB")
		default:
			f.root.entries = append(f.root.entries, n.entries...)
		}
	}
	return f, f.Err()
}

// syntaxError puts the YAML library's complaint in a GM's terms.
func (f *File) syntaxError(err error, lines []string) {
	var fault yaml.Error
	if !errors.As(err, &fault) || fault.GetToken() == nil {
		f.ErrorAt(0, "cannot be read as YAML: %v", err)
		return
	}
	advice := `check that it is indented like its neighbours, that a space follows each colon, and that text with a colon in it is in "quotes"`
	switch message := fault.GetMessage(); {
	case strings.Contains(message, "quoted"):
		advice = "a quotation mark is not closed, or a backslash stands inside one"
	case strings.ContainsAny(message, "]}"), strings.Contains(message, "flow"):
		advice = "a comma or a closing bracket is missing here or just above"
	}
	line := min(max(fault.GetToken().Position.Line, 1), len(lines))
	f.ErrorAt(line, "cannot read %q; %s", excerpt(lines[line-1]), advice)
}

type builder struct {
	file    *File
	anchors map[string]*node
}

func (b builder) build(from ast.Node) *node {
	n := &node{size: 1}
	if from == nil {
		return n
	}
	n.line = from.GetToken().Position.Line
	switch from := from.(type) {
	case *ast.NullNode, *ast.CommentGroupNode:
	case *ast.TagNode:
		return b.build(from.Value)
	case *ast.MappingKeyNode:
		return b.build(from.Value)
	case *ast.AnchorNode:
		n = b.build(from.Value)
		b.anchors[from.Name.GetToken().Value] = n
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		if known, ok := b.anchors[name]; ok {
			return known
		}
		b.file.ErrorAt(n.line, `nothing above is marked &%s; if "*%s" is meant as text, put it in quotes`, name, name)
	case *ast.SequenceNode:
		n.shape = sequence
		for _, item := range from.Values {
			n.items = append(n.items, n.hold(b.build(item)))
		}
	case *ast.MappingNode:
		b.pairs(n, from.Values)
	case *ast.MappingValueNode:
		b.pairs(n, []*ast.MappingValueNode{from})
	case *ast.LiteralNode:
		n.shape, n.text, n.line = scalar, from.Value.Value, n.line+1
	default:
		n.shape, n.text = scalar, strings.TrimSpace(from.GetToken().Value)
	}
	n.size += len(n.text)
	return n
}

// hold counts a child's size towards its parent's, without overflowing.
func (n *node) hold(child *node) *node {
	n.size = min(n.size+child.size+1, maxBytes+1)
	return child
}

func (b builder) pairs(n *node, pairs []*ast.MappingValueNode) {
	n.shape = mapping
	var merged []*node
	given := map[string]bool{}
	for _, pair := range pairs {
		value := n.hold(b.build(pair.Value))
		if pair.Key.IsMergeKey() {
			merged = append(append(merged, value), value.items...)
			continue
		}
		key := n.hold(b.build(pair.Key))
		given[key.text] = true
		n.entries = append(n.entries, entry{key.text, key.line, value})
	}
	for _, base := range merged {
		for _, e := range base.entries {
			if !given[e.key] && n.size <= maxBytes {
				given[e.key] = true
				n.entries = append(n.entries, e)
			}
		}
	}
}
