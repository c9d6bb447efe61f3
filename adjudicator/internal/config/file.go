// Package config reads the YAML that a GM types: game.yaml and rulings.yaml.
//
// It is forgiving about form (encodings, letter case, curly quotes, a single
// value where a list may stand) and strict about meaning: an unknown or
// repeated key is a mistake. Every value remembers its line, so that later
// checks can name it too. Struct tags drive the reading and the JSON Schema:
//
//	yaml:"key"       the key; ",inline" lifts an embedded struct's keys; "-" hides the field
//	also:"a,b"       other spellings of the key
//	enum:"a,b"       the values allowed
//	min:"0" max:"5"  the range of a number
//	merge:"name"     a list whose entries, matched by this key, change or extend those already there
//	help:"…"         a description for editors and forms
package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A Pointer is the address of a decoded value, such as &setup.Nations[2].Name.
// Values in a map have no address unless the map holds pointers.
type Pointer any

// A File is parsed YAML, with the mistakes found in it so far.
type File struct {
	name     string
	root     *node
	places   map[Pointer]place
	mistakes []mistake
}

// A place is where a value was written or, if it was not, where it belongs.
type place struct {
	line int
	node *node // nil if the value was not given
}

type mistake struct {
	line int
	text string
}

// Errorf records a mistake in the value at this address.
func (f *File) Errorf(value Pointer, format string, args ...any) {
	f.ErrorAt(f.Line(value), format, args...)
}

// KeyErrorf records a mistake in one entry of the map at this address.
func (f *File) KeyErrorf(table Pointer, key, format string, args ...any) {
	line := f.Line(table)
	if n := f.places[table].node; n != nil {
		for _, e := range n.entries {
			if english.Same(e.key, key) {
				line = e.line
			}
		}
	}
	f.ErrorAt(line, format, args...)
}

// ErrorAt records a mistake on a line; 0 stands for the file as a whole.
func (f *File) ErrorAt(line int, format string, args ...any) {
	f.mistakes = append(f.mistakes, mistake{line, fmt.Sprintf(format, args...)})
}

// Line is the line of the value at this address, or of the entry that lacks
// it. For a block of text it is the line of the text's first row.
func (f *File) Line(value Pointer) int { return f.places[value].line }

// Has reports whether the file gave the value at this address.
func (f *File) Has(value Pointer) bool { return f.places[value].node != nil }

// Err lists the mistakes in line order, or is nil.
func (f *File) Err() error {
	if len(f.mistakes) == 0 {
		return nil
	}
	const most = 12
	slices.SortStableFunc(f.mistakes, func(a, b mistake) int { return a.line - b.line })
	f.mistakes = slices.Compact(f.mistakes)
	var lines []string
	for _, m := range f.mistakes[:min(most, len(f.mistakes))] {
		if m.line == 0 {
			lines = append(lines, fmt.Sprintf("%s: %s", f.name, m.text))
		} else {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", f.name, m.line, m.text))
		}
	}
	if more := len(f.mistakes) - most; more > 0 {
		lines = append(lines, "and "+english.Count(more, "more mistake"))
	}
	return errors.New(strings.Join(lines, "\n"))
}

// Peek returns the text and line of a top-level value before any decoding.
func (f *File) Peek(key string) (text string, line int) {
	for _, e := range f.root.entries {
		if english.Same(e.key, key) {
			return e.value.text, e.line
		}
	}
	return "", 0
}

// Load parses and decodes in one step.
func Load(name string, src []byte, target Pointer) error {
	f, err := Parse(name, src)
	if err != nil {
		return err
	}
	f.Decode(target)
	return f.Err()
}

// MustLoad gives a fresh copy of a ruleset's published rules. It panics on a
// fault, since the file is part of the program.
func MustLoad[Rules any](src []byte) Rules {
	var rules Rules
	if err := Load("rules.yaml", src, &rules); err != nil {
		panic(err)
	}
	return rules
}
