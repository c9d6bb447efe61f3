package markup

import (
	"strings"

	"golang.org/x/net/html/atom"
)

// A trait is one of the groups into which the HTML standard's parsing rules sort elements.
type trait uint16

const (
	block       trait = 1 << iota // starts and ends a line
	void                          // has no content
	optionalEnd                   // may be left unclosed
	formatting
	scope // closing tags within it do not reach outside it
	list
	table
	tablePart
	unread // content that is no part of the page's text, and is skipped
)

// traits is a hash table with linear probing. It is consulted several times for
// each tag, and a map is slow enough to show.
var traits = traitTable()

const slots = 1021

type slot struct {
	atom.Atom
	trait
}

func traitsOf(a atom.Atom) trait {
	i := a % slots
	for traits[i].Atom != 0 && traits[i].Atom != a {
		i = (i + 1) % slots
	}
	return traits[i].trait
}

func traitTable() (all [slots]slot) {
	for t, names := range map[trait]string{
		block: "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form " +
			"h1 h2 h3 h4 h5 h6 head header hr html li main menu nav ol p pre section summary table tbody td tfoot th thead tr ul",
		void:        "area base br col embed hr img input link meta param source track wbr",
		optionalEnd: "body dd dt head html li p tbody td tfoot th thead tr",
		formatting:  "a b big code em font i nobr s small strike strong tt u",
		scope:       "caption marquee object table td th",
		list:        "dl ol ul",
		table:       "table",
		tablePart:   "caption table tbody td tfoot th thead tr",
		unread:      "iframe noembed noframes noscript script select style svg template textarea",
	} {
		for name := range strings.FieldsSeq(names) {
			a := atom.Lookup([]byte(name))
			i := a % slots
			for all[i].Atom != 0 && all[i].Atom != a {
				i = (i + 1) % slots
			}
			all[i] = slot{a, all[i].trait | t}
		}
	}
	return all
}

// IsBlock reports whether the element starts and ends a line.
func IsBlock(a atom.Atom) bool { return traitsOf(a)&block != 0 }

// IsUnread reports whether the element's content is no part of the page's text.
func IsUnread(a atom.Atom) bool { return traitsOf(a)&unread != 0 }
