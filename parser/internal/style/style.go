// Package style decides what a piece of CSS means to a reader. BBCode and HTML
// both end up here, so a draft and the post made from it agree on what is hidden.
//
// White text is not called hidden: on a dark theme it is the ordinary colour.
package style

import (
	"strconv"
	"strings"
)

// Look is what a style attribute says that matters to the meaning of the text.
type Look struct {
	Hidden, Bold, Italic, Underline, Struck bool
	Numbered                                bool // a list that counts its items
}

// Read interprets the declarations of a style attribute.
func Read(css string) Look {
	var l Look
	for decl := range strings.SplitSeq(strings.ToLower(css), ";") {
		name, value, _ := strings.Cut(decl, ":")
		value = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		switch name = strings.TrimSpace(name); name {
		case "font-weight":
			weight, _ := strconv.Atoi(value)
			l.Bold = strings.HasPrefix(value, "bold") || weight >= 600
		case "font-style":
			l.Italic = value == "italic" || value == "oblique"
		case "text-decoration", "text-decoration-line":
			l.Struck = strings.Contains(value, "line-through")
			l.Underline = strings.Contains(value, "underline")
		case "list-style-type", "list-style":
			l.Numbered = strings.HasPrefix(value, "decimal") || strings.HasPrefix(value, "lower-") || strings.HasPrefix(value, "upper-")
		default:
			l.Hidden = l.Hidden || hides(name, value)
		}
	}
	return l
}

func hides(property, value string) bool {
	switch property {
	case "display":
		return value == "none"
	case "visibility":
		return value == "hidden" || value == "collapse"
	case "opacity":
		return faint(value)
	case "color":
		return Transparent(value)
	case "font-size":
		return Tiny(value)
	}
	return false
}

// Transparent reports whether text of this CSS colour is invisible on any background.
func Transparent(colour string) bool {
	colour = strings.ToLower(strings.TrimSpace(colour))
	switch {
	case colour == "transparent":
		return true
	case strings.HasPrefix(colour, "#"):
		return len(colour) == 5 && colour[4] == '0' || len(colour) == 9 && colour[7] == '0'
	case strings.HasPrefix(colour, "rgb"), strings.HasPrefix(colour, "hsl"):
		parts := strings.FieldsFunc(colour, func(r rune) bool { return strings.ContainsRune("(), /", r) })
		return len(parts) == 5 && faint(parts[4])
	}
	return false
}

func faint(alpha string) bool {
	n, unit, ok := measure(alpha)
	if unit == "%" {
		n /= 100
	}
	return ok && n < 0.1
}

// pixels is the size of each CSS unit on a page with the usual 16-pixel font.
var pixels = map[string]float64{"px": 1, "pt": 4.0 / 3, "em": 16, "rem": 16, "%": 0.16}

// Tiny reports whether a CSS font size is too small to read: under six pixels.
func Tiny(size string) bool {
	n, unit, ok := measure(strings.ToLower(strings.TrimSpace(size)))
	scale, known := pixels[unit]
	return ok && (n == 0 || known && n*scale < 6)
}

func measure(s string) (n float64, unit string, ok bool) {
	unit = strings.TrimLeft(s, "0123456789.")
	n, err := strconv.ParseFloat(s[:len(s)-len(unit)], 64)
	return n, strings.TrimSpace(unit), err == nil
}
