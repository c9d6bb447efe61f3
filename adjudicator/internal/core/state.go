package core

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"turnpost/adjudicator/internal/report"
)

// Format is the version of every stored file.
const Format = 1

func newerFormat(format int) error {
	return fmt.Errorf("it has format %d, and this turnpost knows only up to format %d; install a newer turnpost", format, Format)
}

// A State is a game between two turns. It does not grow with the game's length.
type State struct {
	Turn    int // the last turn played; for an opening position, the one before the first
	World   World
	Ruleset Ruleset
	books   *books
}

// books is the core's own part of a State.
type books struct {
	Name    string  `json:"name"`
	Seats   []*seat `json:"sides"`
	Words   Words   `json:"words,omitempty"`
	Opening bool    `json:"opening,omitempty"` // no turn has been played
	Over    bool    `json:"over,omitempty"`

	Closed  time.Time `json:"closed,omitzero"` // the last deadline that was played, or opens
	Due     time.Time `json:"due"`             // the open turn's deadline as announced
	Planned time.Time `json:"planned"`         // the same by the calendar, before any overrule

	private
}

// private is the part of the books that no player sees.
type private struct {
	Timed   bool              `json:"timed,omitempty"`   // the last turn had a deadline
	Batch   int               `json:"batch,omitempty"`   // the archive's batch when it was played
	Handled []string          `json:"handled,omitempty"` // posts after Closed that are dealt with
	Carried []carried         `json:"carried,omitempty"`
	Kept    []kept            `json:"kept,omitempty"`
	Sealed  []*Sealed         `json:"sealed,omitempty"`
	Members map[string]string `json:"members,omitempty"` // a forum's member id to the name it is listed under
	Fixed   map[string]string `json:"fixed,omitempty"`   // Setup.Fixed when last seen
}

// carried is a late post that the GM has moved to the open turn.
type carried struct {
	Post   string    `json:"post"`
	Posted time.Time `json:"posted"`
}

// kept is an order that the ruleset has put off to the open turn.
type kept struct {
	Side     string   `json:"side"`
	Reading  string   `json:"reading"`
	Post     string   `json:"post,omitempty"`
	Link     string   `json:"link,omitempty"`
	Audience Audience `json:"audience,omitzero"`
}

// envelope holds the keys of a state file that are not the World's.
type envelope struct {
	Format int    `json:"format"`
	Rules  string `json:"rules"`
	Turn   int    `json:"turn"`
	Books  *books `json:"game"`
}

// MarshalJSON writes the envelope's keys and the World's as one object.
func (s *State) MarshalJSON() ([]byte, error) {
	head, err := json.Marshal(envelope{Format, s.Ruleset.Name, s.Turn, s.books})
	if err != nil {
		return nil, err
	}
	world, err := json.Marshal(s.World)
	if err != nil || len(world) <= 2 {
		return head, err
	}
	return bytes.Join([][]byte{head[:len(head)-1], world[1:]}, []byte(",")), nil
}

// ReadState reads a state file, whole or public.
func ReadState(data []byte, rulesets ...Ruleset) (*State, error) {
	var e envelope
	err := json.Unmarshal(data, &e)
	switch {
	case e.Format > Format:
		return nil, newerFormat(e.Format)
	case err != nil:
		return nil, fmt.Errorf("it is not a turnpost state file: %w", err)
	case e.Format < 1 || e.Books == nil || e.Books.lacksSeat():
		return nil, errors.New("it is not a turnpost state file")
	}
	ruleset, err := RulesetNamed(e.Rules, rulesets)
	if err != nil {
		return nil, err
	}
	s := &State{Turn: e.Turn, World: ruleset.NewWorld(), Ruleset: ruleset, books: e.Books}
	if err := json.Unmarshal(data, s.World); err != nil {
		return nil, fmt.Errorf("its position cannot be read: %w", err)
	}
	return s, nil
}

func (b *books) lacksSeat() bool {
	for _, s := range b.Seats {
		if s == nil {
			return true
		}
	}
	return false
}

// clone copies a state by way of its stored form, so that a turn played from
// memory and one played from disk cannot differ.
func (s *State) clone() (*State, error) {
	data, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	return ReadState(data, s.Ruleset)
}

// Public is the state without secrets.
func (s *State) Public() *State {
	b := *s.books
	b.private = private{}
	return &State{Turn: s.Turn, World: s.World.Public(), Ruleset: s.Ruleset, books: &b}
}

// View is the whole state for the GM, and else the public one.
func (s *State) View(gm bool) *State {
	if gm {
		return s
	}
	return s.Public()
}

// Printed is the View that is printed as JSON.
func (s *State) Printed(gm bool) *State {
	view := s.View(gm)
	if w, ok := view.World.(Trimmer); ok && !gm {
		view.World = w.Trimmed()
	}
	return view
}

// Fingerprint is what a report's marker shows. It covers only what is public.
func (s *State) Fingerprint() string { return Digest(s.World.Public()) }

// IsOpening reports whether no turn has been played yet.
func (s *State) IsOpening() bool { return s.books.Opening }

// IsOver reports whether the game has ended.
func (s *State) IsOver() bool { return s.books.Over }

// Sides names the sides that have not left the game.
func (s *State) Sides() []string {
	var names []string
	for _, seat := range s.books.Seats {
		if seat.Standing != Removed {
			names = append(names, seat.Name)
		}
	}
	return names
}

// Show describes the position.
func (s *State) Show() report.Document {
	doc := report.Document{Title: fmt.Sprintf("%s, after turn %d", s.books.Name, s.Turn)}
	if s.books.Opening {
		doc.Title = s.books.Name + ", the opening position"
	}
	for _, seat := range s.books.Seats {
		if seat.Standing != Removed {
			doc.Sections = appendSection(doc.Sections, seat.section(s.World.Status(seat.Name)))
		}
	}
	doc.Sections = appendSection(doc.Sections, report.Section{Title: worldTitle, Blocks: s.World.Status("")})
	return doc
}

func (s *seat) section(blocks []report.Block) report.Section {
	title := s.Name
	if s.Standing == Frozen {
		title += " (frozen)"
	}
	return report.Section{Title: title, Colour: s.Colour, Blocks: blocks}
}

func appendSection(sections []report.Section, s report.Section) []report.Section {
	if len(s.Blocks) == 0 {
		return sections
	}
	return append(sections, s)
}
