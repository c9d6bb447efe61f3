package core

import (
	"fmt"

	"turnpost/adjudicator/internal/english"
)

// A Refusal is why the rules do not allow an order. A ruleset's checks return
// nil for an order that may go ahead.
type Refusal struct{ Rule, Why string }

// Refusef words a Refusal as a sentence.
func Refusef(rule, format string, args ...any) *Refusal {
	return &Refusal{rule, english.Sentence(fmt.Sprintf(format, args...))}
}
