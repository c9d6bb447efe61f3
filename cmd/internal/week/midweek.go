package week

import (
	"fmt"

	"turnpost/adjudicator"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// Public is the position as players may know it for the open turn, with today's
// house rules and newcomers. It needs neither the lock nor the secret.
func (g *Game) Public() (*adjudicator.State, error) {
	var in adjudicator.Input
	var err error
	if in.State, err = g.position(); err != nil {
		return nil, err
	}
	if in.Rulings, err = g.Rulings(); err != nil {
		return nil, err
	}
	// A newcomer's opening position may be rolled; a player's copy of the folder has no secret.
	in.Secret, _ = g.Folder.Secret()
	state, err := g.Current(in)
	if err != nil {
		return nil, err
	}
	return state.View(false), nil
}

// Export is Public as a file, with which a player can check a draft.
func (g *Game) Export() ([]byte, error) {
	state, err := g.Public()
	if err != nil {
		return nil, err
	}
	return encodeState(state)
}

// Check reads a draft post, in BBCode or plain text, against the open turn.
func (g *Game) Check(nation, draft string) (adjudicator.Check, error) {
	state, err := g.Public()
	if err != nil {
		return adjudicator.Check{}, err
	}
	prints, _, err := g.prints()
	if err != nil {
		return adjudicator.Check{}, err
	}
	return Check(state, nation, draft, prints)
}

// Check reads a draft against any state, such as an exported one.
func Check(state *adjudicator.State, nation, draft string, earlier []grammar.Print) (adjudicator.Check, error) {
	body, err := post.FromBBCode(draft)
	if err != nil {
		return adjudicator.Check{}, fmt.Errorf("the draft cannot be read: %w", err)
	}
	return state.Check(nation, body, earlier)
}

// A Status is the open turn as it stands midweek.
type Status struct {
	*adjudicator.Status
	Window adjudicator.Window
}

// Status says who has posted and which orders will fail, from the posts read so far.
func (g *Game) Status(gm bool) (*Status, error) {
	open, err := g.openTurn()
	if err != nil {
		return nil, err
	}
	status, err := g.Game.Status(open.input, gm)
	if err != nil {
		return nil, err
	}
	s := &Status{status, open.Window}
	s.Warnings = append(s.Warnings, open.warnings...)
	if open.Gap != "" {
		s.Warnings = append(s.Warnings, open.Gap)
	}
	return s, nil
}

// Status is the Game's, with the warnings of the last Fetch.
func (s *Sitting) Status(gm bool) (*Status, error) {
	status, err := s.Game.Status(gm)
	if err == nil {
		status.Warnings = append(status.Warnings, s.warnings...)
	}
	return status, err
}
