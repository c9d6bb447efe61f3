package core

import (
	"time"

	"turnpost/grammar"
)

// An Act is a ruleset's own typed order, with every name bound to a thing. It
// is never changed once made.
type Act interface {
	Kind() string
	// Reading is the order in full, plain words. One order has one reading
	// however it was worded, and a reading reads back as itself.
	Reading() string
}

// A Bound is one order as read: either an Act or a Doubt.
type Bound struct {
	Act    Act
	Doubt  *Doubt
	Source string   // the player's words; the whole line if left empty
	Notes  []string // sentences on typos corrected and the like
}

// A Doubt is why an order-like line was not read.
type Doubt struct {
	Why         string   `json:"why"`                   // in the player's terms
	Suggestions []string `json:"suggestions,omitempty"` // valid orders that may have been meant, likeliest first
	Kind        string   `json:"kind,omitempty"`        // of order, if that much is clear
	// Story marks prose outside the post's list of orders. Until the GM makes an
	// order of it, it must not crowd out one that is listed.
	Story bool `json:"story,omitempty"`
}

// A Forecast is how an order will fare if no rival interferes.
type Forecast struct {
	Cost    string   // such as "1 action, 4 resources"
	Problem string   // why it will fail; empty if it will not
	Rule    string   // the rule behind Problem
	Notes   []string // sentences, such as that the player's stated cost is wrong
	// Surplus (past the action limit) and Units (the ids it uses) let the core
	// ask whether a later post adds to an earlier one or replaces it (N-10).
	Surplus bool
	Units   []int
}

// Result is how an order ended.
type Result string

// The results of an order.
const (
	Done    Result = "done"
	Refused Result = "refused"
	Held    Result = "held"
)

// An Order is one order on its way from a post to the report.
type Order struct {
	ID     int          `json:"id"`     // from 1, over the whole turn
	Number int          `json:"number"` // from 1, within its side's orders
	Side   string       `json:"side"`
	Post   string       `json:"post,omitempty"` // empty for an order that the GM added
	Link   string       `json:"link,omitempty"`
	Source string       `json:"source"`
	Span   grammar.Span `json:"span,omitzero"`
	// Audience starts as the side alone for a private message. A ruleset may
	// change it, to hide an order or to reveal one.
	Audience Audience `json:"audience,omitzero"`

	Act      Act      `json:"-"` // nil for an unread line, which has a Doubt
	Doubt    *Doubt   `json:"doubt,omitempty"`
	Kind     string   `json:"kind,omitempty"`
	Reading  string   `json:"reading,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Forecast Forecast `json:"-"`

	Result Result `json:"result"`
	Rule   string `json:"rule,omitempty"`
	Why    string `json:"why,omitempty"` // a sentence: what came of it, or why not

	kept bool
}

// Done records that the order was carried out, and what came of it.
func (o *Order) Done(rule, outcome string) { o.Result, o.Rule, o.Why = Done, rule, outcome }

// Refuse records that the order failed, and why.
func (o *Order) Refuse(rule, why string) { o.Result, o.Rule, o.Why = Refused, rule, why }

// Hold records that the order waits on the GM or on another player.
func (o *Order) Hold(rule, why string) { o.Result, o.Rule, o.Why = Held, rule, why }

// Keep holds the order and brings its reading back at the head of its side's
// orders in the next turn or round.
func (o *Order) Keep(rule, why string) {
	o.Hold(rule, why)
	o.kept = o.Act != nil
}

// words is what the order says: its reading, or else what the player wrote.
func (o *Order) words() string {
	if o.Reading != "" {
		return o.Reading
	}
	return o.Source
}

// A Submission is all that one side has sent in for the turn.
type Submission struct {
	Side string
	// Orders are as written, unread lines among them (already Held). The
	// ruleset must end each of the others with Done, Refuse, Hold or Keep.
	Orders []*Order
	// Time is that of the latest order post or, if later, of the post that
	// completed full fluff (N-10). It is zero if the side posted no orders.
	Time     time.Time
	Position int  // of that post in the thread, for ties
	Late     bool // a late post was accepted
	Posted   bool // the side posted something, even if it was only talk or came late
	Passed   bool
	Fluff    Fluff

	ruledClass int // 1 or -1 if the GM has set the fluff class to full or none
}

// Fluff is a measure of role-play prose (N-8).
type Fluff struct {
	Words      int  `json:"words"`
	Paragraphs int  `json:"paragraphs"`
	Full       bool `json:"full"`
}
