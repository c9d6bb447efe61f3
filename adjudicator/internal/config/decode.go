package config

import (
	"reflect"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A Shorthand can be written as a piece of text. If it is a struct with tagged
// fields, it can be written with its keys as well.
type Shorthand interface {
	ReadText(text string) error
}

// A field is a struct field with its key.
type field struct {
	key   string
	tag   reflect.StructTag
	value reflect.Value
}

// Decode fills the structs that targets point to; together they hold the
// file's top-level keys. What the file leaves out keeps the value it had.
func (f *File) Decode(targets ...Pointer) {
	var all []field
	for _, target := range targets {
		all = append(all, fields(reflect.ValueOf(target).Elem())...)
	}
	f.decodeFields(f.root, all)
}

func fields(from reflect.Value) []field {
	var all []field
	for i := range from.NumField() {
		described := from.Type().Field(i)
		key, option, _ := strings.Cut(described.Tag.Get("yaml"), ",")
		switch {
		case option == "inline":
			all = append(all, fields(from.Field(i))...)
		case key != "" && key != "-":
			all = append(all, field{key, described.Tag, from.Field(i)})
		}
	}
	return all
}

func (d field) answersTo(key string) bool {
	return sameKey(d.key, key) || slices.ContainsFunc(tagList(d.tag, "also"), func(other string) bool { return sameKey(other, key) })
}

// sameKey takes turn_length, Turn Length and turnLength for one key.
func sameKey(a, b string) bool {
	return a == b || strings.ReplaceAll(english.Fold(a), " ", "") == strings.ReplaceAll(english.Fold(b), " ", "")
}

func tagList(tag reflect.StructTag, name string) []string {
	return strings.FieldsFunc(tag.Get(name), func(r rune) bool { return r == ',' })
}

func (f *File) decodeFields(n *node, all []field) {
	keys := make([]string, len(all))
	for i, d := range all {
		keys[i] = d.key
		f.places[d.value.Addr().Interface()] = place{line: n.line}
	}
	given := make([]int, len(all))
	for _, e := range n.entries {
		i := slices.Index(keys, e.key)
		if i < 0 {
			i = slices.IndexFunc(all, func(d field) bool { return d.answersTo(e.key) })
		}
		switch {
		case i < 0:
			f.ErrorAt(e.line, "unknown key %q%s", excerpt(e.key), keyHint(e.key, keys))
		case given[i] != 0:
			f.ErrorAt(e.line, "%q is given twice, here and on line %d; keep one", e.key, given[i])
		default:
			given[i] = e.line
			f.decode(e.value, all[i])
		}
	}
}

func keyHint(key string, keys []string) string {
	if strings.Contains(key, ":") {
		return "; put a space after the colon"
	}
	if hint := english.Hint(key, keys); hint != "" {
		return hint
	}
	return "; check its spelling and how far it is indented"
}

func (f *File) decode(n *node, d field) {
	if n.shape == empty {
		// A figure left blank is one that the GM has yet to fill in.
		if isNumber(d.value.Type()) {
			f.ErrorAt(n.line, "%s has no number after it; give one, or take the line out", d.key)
		}
		return
	}
	address := d.value.Addr().Interface()
	f.places[address] = place{n.line, n}
	if short, ok := address.(Shorthand); ok && n.shape == scalar {
		if err := short.ReadText(n.text); err != nil {
			f.ErrorAt(n.line, "%s: %v", d.key, err)
		}
		return
	}
	switch d.value.Kind() {
	case reflect.Pointer:
		if d.value.IsNil() {
			d.value.Set(reflect.New(d.value.Type().Elem()))
		}
		f.decode(n, field{d.key, d.tag, d.value.Elem()})
	case reflect.Struct:
		if all := fields(d.value); len(all) == 0 {
			f.decodeScalar(n, d) // such as a tile, which reads itself from text
		} else if f.expect(n, mapping, d) {
			f.decodeFields(n, all)
		}
	case reflect.Map:
		if f.expect(n, mapping, d) {
			f.decodeMap(n, d)
		}
	case reflect.Slice:
		f.decodeList(n, d)
	default:
		f.decodeScalar(n, d)
	}
}

func (f *File) decodeScalar(n *node, d field) {
	if !f.expect(n, scalar, d) {
		return
	}
	if err := setScalar(d, n.text); err != nil {
		f.ErrorAt(n.line, "%s: %v", d.key, err)
	}
}

func (f *File) expect(n *node, want shape, d field) bool {
	switch {
	case n.shape == want:
		return true
	case want == scalar:
		f.ErrorAt(n.line, `%s takes a single value; if this is text with brackets or a colon in it, put it in "quotes"`, d.key)
	case n.shape == scalar:
		f.ErrorAt(n.line, `%s takes "key: value" entries, with a space after each colon, but has %q`, d.key, excerpt(n.text))
	default:
		f.ErrorAt(n.line, `%s takes "key: value" entries, not a list; remove the dashes or square brackets`, d.key)
	}
	return false
}

// decodeMap adds to the map, or changes the entry that has the same name.
func (f *File) decodeMap(n *node, d field) {
	kind := d.value.Type()
	if d.value.IsNil() {
		d.value.Set(reflect.MakeMap(kind))
	}
	defaults := map[string]reflect.Value{}
	for _, key := range d.value.MapKeys() {
		if key.Kind() == reflect.String {
			defaults[english.Fold(key.String())] = key
		}
	}
	given := map[string]int{}
	for _, e := range n.entries {
		lower := strings.ToLower(e.key)
		if line, twice := given[lower]; twice {
			f.ErrorAt(e.line, "%q is given twice, here and on line %d; keep one", e.key, line)
			continue
		}
		given[lower] = e.line
		key, ok := defaults[english.Fold(e.key)]
		if !ok {
			key = reflect.New(kind.Key()).Elem()
			f.decode(&node{shape: scalar, line: e.line, text: e.key}, field{key: d.key, value: key})
		}
		value := reflect.New(kind.Elem()).Elem()
		if old := d.value.MapIndex(key); old.IsValid() {
			value.Set(old)
		} else if e.value.shape == empty {
			f.ErrorAt(e.line, "%s: %q has no value; give it one or remove it", d.key, e.key)
			continue
		}
		f.decode(e.value, field{d.key + ": " + e.key, d.tag, value})
		d.value.SetMapIndex(key, value)
	}
}

// decodeList replaces the list or, under a merge tag, changes and extends it.
// A single value stands for a list of one.
func (f *File) decodeList(n *node, d field) {
	items := slices.DeleteFunc(slices.Clone(n.items), func(item *node) bool { return item.shape == empty })
	if n.shape != sequence {
		items = []*node{n}
	}
	by, kept := d.tag.Get("merge"), 0
	if by != "" {
		kept = d.value.Len()
	}
	// Room for every item is made first, so that no entry's address changes.
	list := reflect.MakeSlice(d.value.Type(), kept, kept+len(items))
	reflect.Copy(list, d.value)
	for _, item := range items {
		at := namesake(list.Slice(0, kept), item, by)
		if at < 0 {
			at = list.Len()
			list = list.Slice(0, at+1)
		}
		f.decode(item, field{d.key, d.tag, list.Index(at)})
	}
	d.value.Set(list)
}

// namesake finds the entry of a list whose key by has the same text as item's.
func namesake(list reflect.Value, item *node, by string) int {
	for _, e := range item.entries {
		for i := 0; i < list.Len() && sameKey(e.key, by); i++ {
			for _, d := range fields(reflect.Indirect(list.Index(i))) {
				if d.key == by && english.Same(d.value.String(), e.value.text) {
					return i
				}
			}
		}
	}
	return -1
}
