package adjudicator

import (
	"encoding/json"
	"fmt"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// A State is a game between two turns. It carries the house rules in force, so
// it can be shown, compared and checked against without game.yaml.
type State struct {
	state *core.State
}

// ReadState reads a state file, whole or public.
func ReadState(data []byte) (*State, error) {
	state, err := core.ReadState(data, rulesets...)
	if err != nil {
		return nil, err
	}
	return &State{state}, nil
}

// MarshalJSON writes all that the state holds; see View.
func (s *State) MarshalJSON() ([]byte, error) { return json.Marshal(s.state) }

// View is the whole state if gm is set, and otherwise a copy without secrets.
func (s *State) View(gm bool) *State { return &State{s.state.View(gm)} }

// Printed is the View to print. Without gm it also leaves out the house rules for
// things that players have yet to find, so drafts cannot be checked against it.
func (s *State) Printed(gm bool) *State { return &State{s.state.Printed(gm)} }

// Turn is the last turn played. For an opening position it is the one before the first.
func (s *State) Turn() int { return s.state.Turn }

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.state.IsOver() }

// Nations names the sides that have not left the game.
func (s *State) Nations() []string { return s.state.Sides() }

// Show describes all that the state holds; see View.
func (s *State) Show() Document { return Document{s.state.Show()} }

// A Change is one difference between two states, in the game's own terms.
type Change = core.Change

// Diff lists what differs between all that two states hold; see View.
func Diff(from, to *State) ([]Change, error) {
	if a, b := from.state.Ruleset.Name, to.state.Ruleset.Name; a != b {
		return nil, fmt.Errorf("a game of %s cannot be compared with a game of %s", a, b)
	}
	return list(core.Diff(from.state, to.state)), nil
}

// ListChanges makes a document of changes.
func ListChanges(title string, changes []Change) Document {
	return Document{core.ChangeList(title, changes)}
}

// A Check is a post as it will be read. Its JSON form is that of "check --json".
type Check struct {
	Fluff  core.Fluff     `json:"fluff"`
	Orders []CheckedOrder `json:"orders"`
	Unread []UnreadLine   `json:"unread"`

	Document Document `json:"-"`
}

// A CheckedOrder is an order that could be read, legal or not.
type CheckedOrder struct {
	Kind    string   `json:"kind"`
	Reading string   `json:"reading"`
	Source  string   `json:"source"`
	Problem *string  `json:"problem"` // why it will fail; nil if it will not
	Cost    string   `json:"cost"`
	Notes   []string `json:"notes"`
}

// An UnreadLine looks like an order, but could not be read beyond doubt.
type UnreadLine struct {
	Source     string `json:"source"`
	Why        string `json:"why"`
	Suggestion string `json:"suggestion"`
}

// Check reads a nation's draft against the public position, without dice. The
// prints of earlier turns, if there are any to hand, show recycled paragraphs.
func (s *State) Check(nation string, draft post.Node, earlier []grammar.Print) (Check, error) {
	c, err := s.state.Check(nation, draft, earlier)
	if err != nil {
		return Check{}, err
	}
	check := newCheck(c.Fluff, c.Orders)
	check.Document = Document{c.Document()}
	return check, nil
}

func newCheck(fluff core.Fluff, orders []*core.Order) Check {
	check := Check{Fluff: fluff, Orders: []CheckedOrder{}, Unread: []UnreadLine{}}
	for _, o := range orders {
		if o.Doubt != nil {
			line := UnreadLine{Source: o.Source, Why: o.Doubt.Why}
			if len(o.Doubt.Suggestions) > 0 {
				line.Suggestion = o.Doubt.Suggestions[0]
			}
			check.Unread = append(check.Unread, line)
			continue
		}
		order := CheckedOrder{Kind: o.Kind, Reading: o.Reading, Source: o.Source, Cost: o.Forecast.Cost, Notes: list(o.Notes)}
		if problem := o.Forecast.Problem; problem != "" {
			if o.Forecast.Rule != "" {
				problem = fmt.Sprintf("%s (%s).", strings.TrimSuffix(problem, "."), o.Forecast.Rule)
			}
			order.Problem = &problem
		}
		check.Orders = append(check.Orders, order)
	}
	return check
}
