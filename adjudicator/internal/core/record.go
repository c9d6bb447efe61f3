package core

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"turnpost/adjudicator/internal/dice"
	"turnpost/grammar"
)

// A Record is all that happened in a turn. Reports and explanations are made
// from it and the closing state, never by working the rules again.
type Record struct {
	Format  int    `json:"format"`
	Turn    int    `json:"turn"`
	Title   string `json:"title,omitempty"`
	Opening bool   `json:"opening,omitempty"` // it announces the opening position
	Untimed bool   `json:"untimed,omitempty"`

	Ranking   []Rank       `json:"ranking,omitempty"`
	RankedBy  string       `json:"ranked_by,omitempty"`
	Sides     []Attendance `json:"sides,omitempty"`
	Orders    []*Order     `json:"orders,omitempty"`
	Events    []Event      `json:"events,omitempty"`
	Ledgers   []Ledger     `json:"ledgers,omitempty"`
	Changes   []Change     `json:"changes,omitempty"` // of the public position
	Dice      DiceLog      `json:"dice"`
	Revisions []string     `json:"revisions,omitempty"` // what changed after the seed was revealed

	Zone        string    `json:"timezone"`
	Next        time.Time `json:"next_deadline,omitzero"` // zero if the next step has none
	Overdue     bool      `json:"overdue,omitempty"`      // Next had passed when the turn was played
	Fingerprint string    `json:"fingerprint"`

	// The rest is for the GM alone.
	Questions []Question `json:"questions,omitempty"`
	Overrules []Applied  `json:"overrules,omitempty"`
	Warnings  []string   `json:"warnings,omitempty"`
	Waiting   []string   `json:"waiting,omitempty"`
	Posts     []PostRead `json:"-"`
}

// Attendance is whether a side took part.
type Attendance struct {
	Side   string `json:"side"`
	Posted bool   `json:"posted"`
	Passed bool   `json:"passed,omitempty"`
}

// A DiceLog is what a player needs to check a turn's rolls.
type DiceLog struct {
	Seed     dice.Seed `json:"seed"`
	Fresh    int       `json:"fresh,omitempty"` // how often the GM asked for fresh dice
	Pledged  bool      `json:"pledged"`         // the seed's hash was in the thread beforehand
	NextHash string    `json:"next_hash"`
	Series   []*Series `json:"series,omitempty"`
	Revealed []*Sealed `json:"revealed,omitempty"`
}

// A PostRead is a post with how it was read, for the GM to look over.
type PostRead struct {
	ID, Author, Link string
	Side             string // empty for a voter
	Time             time.Time
	Private          bool
	Fate             string // such as "counted" or "late, left out"
	Text             string
	Passages         []grammar.Passage
	Lines            []grammar.Span
}

// Open lists the questions that have no answer.
func (r *Record) Open() []Question {
	var open []Question
	for _, q := range r.Questions {
		if q.Answer == "" {
			open = append(open, q)
		}
	}
	return open
}

// ReadRecord reads a turn's stored events.
func ReadRecord(data []byte) (*Record, error) {
	var r Record
	err := json.Unmarshal(data, &r)
	switch {
	case r.Format > Format:
		return nil, newerFormat(r.Format)
	case err != nil:
		return nil, fmt.Errorf("it is not a record of a turn: %w", err)
	case r.Format < 1:
		return nil, errors.New("it is not a record of a turn")
	}
	return &r, nil
}

// An Outcome is a turn played.
type Outcome struct {
	Record *Record
	State  *State
	// Prints sketches the paragraphs first posted in this turn, for the
	// Input.Earlier of all later ones.
	Prints []grammar.Print
	// Input is what the turn was played from, without what made no difference.
	Input Input
}
