package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/parser/post"
)

// Edits work on lines, not on a parsed tree, so that the GM's comments and
// layout stay exactly as they were outside the value that changes.

// keyLine matches an indent, a key, a value and a comment.
var keyLine = regexp.MustCompile(`^( *)([^\s#:-][^#:]*?) *:( +(?:"(?:[^"\\]|\\.)*"|[^\s#])(?:"(?:[^"\\]|\\.)*"|.)*?)??( +#.*| *)$`)

// A stretch is the lines [start, end) of one key with its value.
type stretch struct {
	start, end int
	indent     int
	inline     string // the part of the value on the key's line
	comment    string
}

// Set gives the key at path a value, written in YAML; a value that ends in a
// line break is a block. Missing keys are added.
func Set(src []byte, path []string, value string) ([]byte, error) {
	lines, at, err := locate(src, path)
	if err != nil {
		return nil, err
	}
	head := strings.Repeat(" ", at.indent) + path[len(path)-1] + ":"
	var body []string
	if strings.HasSuffix(value, "\n") {
		body = indented(value, at.indent+2)
	} else {
		head += " " + value
	}
	var comments []string
	for _, line := range lines[at.start+1 : at.end] {
		if isComment(line) && !strings.HasPrefix(at.inline, "|") {
			comments = append(comments, line)
		}
	}
	return joined(src, slices.Concat(lines[:at.start], []string{head + at.comment}, comments, body, lines[at.end:])), nil
}

// Append adds an entry, written as YAML keys, to the list at path.
func Append(src []byte, path []string, item string) ([]byte, error) {
	lines, at, err := locate(src, path)
	if err != nil {
		return nil, err
	}
	if at.inline != "" && at.inline != "[]" {
		return nil, fmt.Errorf("%s is written in square brackets; put each entry on a line of its own, after a dash, and try again", path[len(path)-1])
	}
	lines[at.start] = strings.Repeat(" ", at.indent) + path[len(path)-1] + ":" + at.comment
	indent := at.childIndent(lines)
	body := indented(item, indent+2)
	body[0] = strings.Repeat(" ", indent) + "- " + strings.TrimLeft(body[0], " ")
	if at.end > at.start+1 {
		body = append([]string{""}, body...)
	}
	return joined(src, slices.Concat(lines[:at.end], body, lines[at.end:])), nil
}

// locate finds the key at path, adding it and its parents if they are missing.
func locate(src []byte, path []string) ([]string, stretch, error) {
	lines := strings.Split(strings.TrimRight(post.Decode(src), "\n"), "\n")
	at := stretch{start: -1, end: len(lines), indent: -2}
	for i, key := range path {
		if at.inline == "{}" {
			lines[at.start] = strings.Replace(lines[at.start], " {}", "", 1)
		} else if at.inline != "" {
			return nil, at, fmt.Errorf("%s is written in curly brackets; put each of its keys on a line of its own and try again", path[i-1])
		}
		child, ok := at.child(lines, key)
		if !ok {
			child = stretch{start: at.end, end: at.end + 1, indent: at.childIndent(lines)}
			lines = slices.Insert(lines, at.end, strings.Repeat(" ", child.indent)+key+":")
		}
		at = child
	}
	return lines, at, nil
}

func (s stretch) childIndent(lines []string) int {
	for _, line := range lines[s.start+1 : s.end] {
		if !isBlank(line) {
			return indentOf(line)
		}
	}
	return s.indent + 2
}

func (s stretch) child(lines []string, key string) (stretch, bool) {
	indent := s.childIndent(lines)
	for i := s.start + 1; i < s.end; i++ {
		m := keyLine.FindStringSubmatch(lines[i])
		if m == nil || len(m[1]) != indent || !sameKey(m[2], key) {
			continue
		}
		found := stretch{start: i, end: i + 1, indent: indent, inline: strings.TrimSpace(m[3]), comment: strings.TrimRight(m[4], " ")}
		for j := i + 1; j < s.end; j++ {
			inText := strings.HasPrefix(found.inline, "|") && indentOf(lines[j]) > indent
			if isBlank(lines[j]) && !inText {
				continue
			}
			if indentOf(lines[j]) <= indent && !strings.HasPrefix(lines[j][indentOf(lines[j]):], "- ") {
				break
			}
			found.end = j + 1
		}
		return found, true
	}
	return stretch{}, false
}

func indentOf(line string) int   { return len(line) - len(strings.TrimLeft(line, " ")) }
func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }
func isBlank(line string) bool   { return strings.TrimSpace(line) == "" || isComment(line) }

func indented(text string, by int) []string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(strings.Repeat(" ", by)+line, " ")
	}
	return lines
}

// joined makes the lines a UTF-8 file with the line ends that src had.
func joined(src []byte, lines []string) []byte {
	end := "\n"
	if slices.Contains(src, '\r') {
		end = "\r\n"
	}
	return []byte(strings.Join(lines, end) + end)
}
