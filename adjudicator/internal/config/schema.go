package config

import (
	"encoding"
	"encoding/json"
	"reflect"
)

// A Schema is the part of JSON Schema that describes a GM's files.
type Schema struct {
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Default     json.RawMessage    `json:"default,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	// Values describes the entries of a map. For a struct it allows nothing.
	Values *Schema `json:"additionalProperties,omitempty"`
	Not    *Schema `json:"not,omitempty"`
	// Keys lists the properties in the order in which a form should show them.
	Keys []string `json:"-"`
}

// Describe makes the schema of the file that Decode would read into targets.
// The values that they hold are taken as the defaults.
func Describe(targets ...Pointer) *Schema {
	var all []field
	for _, target := range targets {
		all = append(all, fields(reflect.ValueOf(target).Elem())...)
	}
	return describeFields(all, map[reflect.Type]bool{})
}

func describeFields(all []field, within map[reflect.Type]bool) *Schema {
	s := &Schema{Type: []string{"object"}, Properties: map[string]*Schema{}, Values: &Schema{Not: &Schema{}}}
	for _, d := range all {
		property := describe(d, within)
		property.Description = d.tag.Get("help")
		s.Keys = append(s.Keys, d.key)
		for _, key := range append(tagList(d.tag, "also"), d.key) {
			s.Properties[key] = property
		}
	}
	return s
}

func describe(d field, within map[reflect.Type]bool) *Schema {
	kind := d.value.Type()
	if within[kind] {
		return &Schema{}
	}
	within[kind] = true
	defer delete(within, kind)
	element := func() *Schema { return describe(field{d.key, d.tag, reflect.New(kind.Elem()).Elem()}, within) }
	var s *Schema
	switch kind.Kind() {
	case reflect.Pointer:
		return element()
	case reflect.Struct:
		s = describeFields(fields(d.value), within)
	case reflect.Map:
		s = &Schema{Type: []string{"object"}, Values: element()}
	case reflect.Slice:
		s = &Schema{Type: []string{"array"}, Items: element()}
		if len(s.Items.Enum) == 0 && kind.Elem().Kind() == reflect.String {
			s.Type = append(s.Type, s.Items.Type...) // one value may stand for a list
		}
	default:
		s = describeScalar(d)
	}
	switch d.value.Addr().Interface().(type) {
	case Shorthand, encoding.TextUnmarshaler:
		s.Type = nil // text, a number or its long form
	}
	return s
}

func describeScalar(d field) *Schema {
	s := &Schema{Enum: tagList(d.tag, "enum")}
	switch {
	case d.value.Kind() == reflect.Bool:
		s.Type = []string{"boolean"}
	case d.value.Kind() == reflect.String:
		s.Type = []string{"string", "number"} // a name may be all digits
	case d.value.CanFloat():
		s.Type = []string{"number"}
	default:
		s.Type = []string{"integer"}
	}
	least, most := bounds(d.tag)
	if least != -largest {
		s.Minimum = &least
	}
	if most != largest {
		s.Maximum = &most
	}
	if !d.value.IsZero() {
		s.Default, _ = json.Marshal(d.value.Interface()) // a scalar always marshals
	}
	return s
}
