package config

import (
	"fmt"
	"slices"
	"strings"
)

// Unset takes out the key at path with its value. Lines of comment stay.
func Unset(src []byte, path []string) ([]byte, error) {
	lines, at, err := locate(src, path)
	if err != nil {
		return nil, err
	}
	return joined(src, without(lines, at.start, at.end)), nil
}

// RemoveEntry takes an entry, counted from 0, out of the list at path. Lines of comment stay.
func RemoveEntry(src []byte, path []string, index int) ([]byte, error) {
	lines, entry, err := locateEntry(src, path, index)
	if err != nil {
		return nil, err
	}
	return joined(src, without(lines, entry.start, entry.end)), nil
}

// SetInEntry is Set for a key of an entry, counted from 0, of the list at path.
func SetInEntry(src []byte, path []string, index int, key, value string) ([]byte, error) {
	lines, entry, err := locateEntry(src, path, index)
	if err != nil {
		return nil, err
	}
	own := slices.Clone(lines[entry.start:entry.end])
	if own[0] = strings.Replace(own[0], "-", " ", 1); !keyLine.MatchString(own[0]) || strings.TrimSpace(own[0])[0] == '{' {
		return nil, fmt.Errorf("entry %d of %s does not start with a key after its dash; put each of its keys on a line of its own and try again", index+1, path[len(path)-1])
	}
	edited, err := Set([]byte(strings.Join(own, "\n")), []string{key}, value)
	if err != nil {
		return nil, err
	}
	edited[entry.indent] = '-'
	return joined(src, slices.Concat(lines[:entry.start], indented(string(edited), 0), lines[entry.end:])), nil
}

// locateEntry finds the lines of an entry, up to the last that is not blank.
func locateEntry(src []byte, path []string, index int) ([]string, stretch, error) {
	lines, list, err := locate(src, path)
	if err != nil {
		return nil, list, err
	}
	var entries []stretch
	indent := list.childIndent(lines)
	for i := list.start + 1; i < list.end && list.inline == ""; i++ {
		switch {
		case isBlank(lines[i]):
		case indentOf(lines[i]) == indent && lines[i][indent] == '-':
			entries = append(entries, stretch{start: i, end: i + 1, indent: indent})
		case len(entries) > 0:
			entries[len(entries)-1].end = i + 1
		}
	}
	if index < 0 || index >= len(entries) {
		return nil, list, fmt.Errorf("entry %d of %s cannot be found; put each entry on a line of its own, after a dash, and try again", index+1, path[len(path)-1])
	}
	return lines, entries[index], nil
}

func without(lines []string, start, end int) []string {
	comments := slices.DeleteFunc(slices.Clone(lines[start:end]), func(line string) bool { return !isComment(line) })
	return slices.Concat(lines[:start], comments, lines[end:])
}
