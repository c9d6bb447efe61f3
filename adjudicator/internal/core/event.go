package core

import (
	"strconv"
	"strings"
)

// An Audience is who may see something. The zero value is everyone.
type Audience struct {
	Secret bool   `json:"secret"`
	Side   string `json:"side,omitempty"` // who is told of a secret besides the GM
}

// Only is the audience of one side and the GM.
func Only(side string) Audience { return Audience{Secret: true, Side: side} }

// OnlyGM is the audience of the GM alone.
func OnlyGM() Audience { return Audience{Secret: true} }

// An Event is one thing that happened. The report, the private notes, the map
// and explain are all made from events.
//
// In the report an event stands in its Chapter if it has one, else in its
// Side's section, else among the news of the world. An event for Only one side
// goes in that side's private note instead, and any secret in the GM's notes.
type Event struct {
	Kind     string   `json:"kind,omitempty"` // the ruleset's own word, for its map and tests
	Text     string   `json:"text"`           // whole sentences, with no internal ids
	Rule     string   `json:"rule,omitempty"`
	Side     string   `json:"side,omitempty"`
	Chapter  string   `json:"chapter,omitempty"` // such as "Battle at D4"
	Audience Audience `json:"audience,omitzero"`
	Show     Showing  `json:"show,omitempty"`
	Headline string   `json:"headline,omitempty"` // a short sentence for the top of the report
	Order    int      `json:"order,omitempty"`    // the ID of the order that caused it
	From     string   `json:"from,omitempty"`     // places, for the map and explain
	To       string   `json:"to,omitempty"`
	About    []string `json:"about,omitempty"` // other names by which explain finds it
	Links    []Link   `json:"links,omitempty"` // listed after Text
	Rolls    []Roll   `json:"rolls,omitempty"` // Text must state them; explain adds their names
	Terms    []Term   `json:"terms,omitempty"` // the arithmetic, for explain
}

// Showing is how the report prints an event.
type Showing string

// The ways to print an event. The zero value is a line of its own.
const (
	AsDetail  Showing = "detail"  // in a list, folded away when long
	AsHeading Showing = "heading" // as a heading within its chapter or section
	Unprinted Showing = "none"    // for the map and explain: its order's line says it all
)

// KindRuling marks the events that the report lists as the GM's rulings.
const KindRuling = "ruling"

// A Link is a name that leads to a post.
type Link struct {
	Text string `json:"text"`
	URL  string `json:"url,omitempty"`
}

// A Term is one part of a sum, with its source.
type Term struct {
	Amount float64 `json:"amount"`
	Label  string  `json:"label"`
	Rule   string  `json:"rule,omitempty"`
}

// Plus is a Term with a whole amount.
func Plus(amount int, label, rule string) Term { return Term{float64(amount), label, rule} }

// A Ledger shows how one of a side's stocks went from Opening to Closing.
type Ledger struct {
	Side    string  `json:"side"`
	Stock   string  `json:"stock"` // such as "resources"
	Opening float64 `json:"opening"`
	Terms   []Term  `json:"terms"`
	Closing float64 `json:"closing"`
}

// sum reads "24 - 4 (Market Hall) + 5 (base income) = 25".
func (l Ledger) sum() string {
	if len(l.Terms) == 0 {
		return figure(l.Closing) + ", unchanged"
	}
	var text strings.Builder
	text.WriteString(figure(l.Opening))
	for _, term := range l.Terms {
		sign, size := " + ", term.Amount
		if size < 0 {
			sign, size = " - ", -size
		}
		text.WriteString(sign + figure(size) + " (" + term.Label + ")")
	}
	return text.String() + " = " + figure(l.Closing)
}

// figure prints an amount to at most four decimal places.
func figure(amount float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(amount, 'f', 4, 64), "0"), ".")
}
