package core

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/dice"
)

// A Turn is a ruleset's only way to the players, the GM and the dice while a
// turn is played. All that passes through it ends up in the Record.
type Turn struct {
	Number int

	record  *Record
	rulings Rulings
	seeds   func(sealedKey string) dice.Source
	clashes map[string]int // how often each name has been given to Dice
	asked   map[string]int // a question's id to its place in the record
	books   *books         // the core's part of the state, changed as the turn goes
	desk    *gathering     // nil on a bare Turn
}

// NewTurn makes a bare Turn, with no posts, for a lone battle or a test of rules.
func NewTurn(number int, source dice.Source, rulings Rulings) *Turn {
	t := &Turn{
		Number:  number,
		record:  &Record{Format: Format, Turn: number},
		rulings: rulings,
		seeds:   func(string) dice.Source { return source },
		clashes: map[string]int{},
		asked:   map[string]int{},
		books:   &books{},
	}
	for _, o := range rulings.Overrules {
		t.record.Overrules = append(t.record.Overrules, Applied{Overrule: o})
	}
	return t
}

// Record is all that has happened so far.
func (t *Turn) Record() *Record { return t.record }

// Log records an event.
func (t *Turn) Log(e Event) { t.record.Events = append(t.record.Events, e) }

// Account records a side's ledger for one stock.
func (t *Turn) Account(l Ledger) { t.record.Ledgers = append(t.record.Ledgers, l) }

// Warn tells the GM, once, of something that needs no answer.
func (t *Turn) Warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(t.record.Warnings, text) {
		t.record.Warnings = append(t.record.Warnings, text)
	}
}

// Wait says that the turn cannot be committed until someone or something, such
// as "Veyland's tactics", has come. The ruleset should then return from Play.
func (t *Turn) Wait(what string) { t.record.Waiting = append(t.record.Waiting, what) }

// End says that the game is over, so that no further deadline is announced.
func (t *Turn) End() { t.books.Over = true }

// Submissions has an entry for each side in play, in game.yaml's order, with
// its orders read and every question about them asked. Under a Ballot it is
// empty: see Dictate.
func (t *Turn) Submissions() []*Submission {
	if t.desk == nil {
		return nil
	}
	return slices.Clone(t.desk.submissions)
}
