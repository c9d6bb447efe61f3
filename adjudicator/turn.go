package adjudicator

import (
	"encoding/json"
	"fmt"
	"time"

	"turnpost/adjudicator/internal/core"
	"turnpost/grammar"
)

// A Turn is a turn that has been played, or the setting up of a game.
type Turn struct {
	Number      int
	Title       string // the ruleset's name for it; may be empty
	State       *State // after it
	Fingerprint string // of the public state, as the report's marker shows it
	// Questions are all that came up. One with no Answer is still open.
	Questions []Question
	Warnings  []string
	// Waiting says what must come in before the turn may be committed.
	Waiting []string
	// Prints are for the Input.Earlier of later turns. A stored turn has none.
	Prints []grammar.Print

	outcome *core.Outcome
}

func newTurn(o *core.Outcome, err error) (*Turn, error) {
	if err != nil {
		return nil, err
	}
	r := o.Record
	return &Turn{r.Turn, r.Title, &State{o.State}, r.Fingerprint, r.Questions, r.Warnings, r.Waiting, o.Prints, o}, nil
}

// ReadTurn brings back a stored turn from what Events wrote and its closing state.
func ReadTurn(events []byte, state *State) (*Turn, error) {
	record, err := core.ReadRecord(events)
	return newTurn(&core.Outcome{Record: record, State: state.state}, err)
}

// Events is the turn's record, secrets included, as it is stored.
func (t *Turn) Events() ([]byte, error) { return json.MarshalIndent(t.outcome.Record, "", " ") }

// Inputs is the posts and rulings that the turn was played from, as they are stored.
func (t *Turn) Inputs() ([]byte, error) {
	return json.Marshal(storedInput{core.Format, t.outcome.Input})
}

// Open lists the questions that took their defaults.
func (t *Turn) Open() []Question { return t.outcome.Record.Open() }

// Superseded lists the fingerprints of undone turns whose reports are in the thread.
func (t *Turn) Superseded() []string { return t.outcome.Input.Ours }

// Edition is what was decided, for Input.Revealed once the turn has been undone.
func (t *Turn) Edition() *Edition { return t.outcome.Record.Edition() }

// Report is the public report, with the GM's story text (BBCode) in its place.
// A preview shows neither the seed nor the marker.
func (t *Turn) Report(story string, preview bool) Document {
	return Document{core.Compose(t.outcome.Record, t.outcome.State, story, preview)}
}

// A Note is a document that is not for the thread.
type Note struct {
	Nation   string // who it is for; empty for the GM's own notes
	File     string // a name for it that is safe on any system, without an ending
	Document Document
}

// Notes gives the GM's notes, and then one for each side that is told a secret.
func (t *Turn) Notes() []Note {
	r, s := t.outcome.Record, t.outcome.State
	notes := []Note{{File: "gm-notes", Document: Document{core.GMNotes(r, s)}}}
	for _, side := range s.Sides() {
		if note, ok := core.PrivateNote(r, s, side); ok {
			notes = append(notes, Note{side, core.QuestionID("for", side), Document{note}})
		}
	}
	return notes
}

// Correction is a short notice of how the turn differs from a version that was
// undone. It reports false if it does not.
func (t *Turn) Correction(undone *Turn) (Document, bool) {
	notice, ok := core.Correction(undone.outcome, t.outcome)
	return Document{notice}, ok
}

// Explain traces whatever the words pick out (an order, a unit, a place or a
// number) to its post, reading, rule, modifiers and dice.
func (t *Turn) Explain(words string, gm bool) (Document, error) {
	trail, ok := core.Explain(t.outcome.Record, t.outcome.State, words, gm)
	if !ok {
		return Document{}, fmt.Errorf("nothing in turn %d matches all of %q; try fewer words, such as one name or place as the report spells it", t.Number, words)
	}
	return Document{trail}, nil
}

// CheckDice checks the turn's seed against the secret, and each roll against its seed.
func (t *Turn) CheckDice(secret []byte) error { return t.outcome.Record.CheckDice(secret) }

// CheckReports checks the plain text of a pasted report against the one before
// it. It says what holds; its error is the first thing that does not.
func CheckReports(previous, current string) ([]string, error) {
	return core.CheckReports(previous, current)
}

// A Post is a post with how it was read: its text, the spans of its order
// lines, and what each other passage counted as.
type Post = core.PostRead

// Posts lists the posts that the turn looked at. A stored turn has none.
func (t *Turn) Posts() []Post { return t.outcome.Record.Posts }

// An Order is an order or an unread line, with what became of it.
type Order = core.Order

// Orders lists every order, private ones too.
func (t *Turn) Orders() []*Order { return t.outcome.Record.Orders }

// A Summary is a turn in the form of "turn --json".
type Summary struct {
	Turn      int            `json:"turn"`
	Ranking   []summaryRank  `json:"ranking"`
	Orders    []summaryOrder `json:"orders"`
	Questions []Question     `json:"questions"`
	Warnings  []string       `json:"warnings"`
	Waiting   []string       `json:"waiting"`
	State     *State         `json:"state"`
}

type summaryRank struct {
	Nation     string     `json:"nation"`
	FluffWords int        `json:"fluff_words"`
	FullFluff  bool       `json:"full_fluff"`
	Time       *time.Time `json:"time"`
}

type summaryOrder struct {
	Nation  string      `json:"nation"`
	Number  int         `json:"number"`
	Post    string      `json:"post"`
	Kind    string      `json:"kind"`
	Reading string      `json:"reading"`
	Result  core.Result `json:"result"`
	Rule    string      `json:"rule"`
	Why     string      `json:"why"`
}

// Summary has the public orders and state or, if gm is set, all of them. Its
// questions and warnings are for the GM either way.
func (t *Turn) Summary(gm bool) Summary {
	r := t.outcome.Record
	s := Summary{r.Turn, []summaryRank{}, []summaryOrder{}, list(r.Open()), list(r.Warnings), list(r.Waiting), t.State.Printed(gm)}
	for _, rank := range r.Ranking {
		row := summaryRank{Nation: rank.Side}
		if rank.Fluff != nil {
			row.FluffWords, row.FullFluff = rank.Fluff.Words, rank.Fluff.Full
		}
		if !rank.Time.IsZero() {
			row.Time = new(rank.Time.UTC().Truncate(time.Second))
		}
		s.Ranking = append(s.Ranking, row)
	}
	hidden := map[string]int{} // a gap in the numbers would count a side's secret orders
	for _, o := range r.Orders {
		if !gm && o.Audience.Secret {
			hidden[o.Side]++
		} else if o.Doubt == nil {
			s.Orders = append(s.Orders, summaryOrder{o.Side, o.Number - hidden[o.Side], o.Post, o.Kind, o.Reading, o.Result, o.Rule, o.Why})
		}
	}
	return s
}
