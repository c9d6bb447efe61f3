package adjudicator

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// A Sheet is a posted application to join the game.
type Sheet struct {
	Nation   string   `json:"nation"`
	Player   string   `json:"player"`
	Post     string   `json:"post"`
	Link     string   `json:"url"`
	Listed   bool     `json:"listed"` // game.yaml has this nation or player already
	Summary  []string `json:"summary"`
	Problems []string `json:"problems"` // a sheet with any cannot be added
	Remarks  []string `json:"remarks"`
	Needs    []Need   `json:"needs"`

	sheet core.Sheet
}

// A Need is something that the GM supplies when a sheet is added.
type Need struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Required bool   `json:"required"` // else it may be left, to come up in a turn

	understand core.Understand
}

// Understand checks an answer and says it back.
func (n Need) Understand(answer string) (string, error) {
	if n.understand == nil {
		return answer, nil
	}
	return n.understand(answer)
}

// Sheets finds the sign-up sheets among posts. A player's later sheet replaces
// their earlier one, and the GM's posts, which hold the blank form, are skipped.
// The state is the position that newcomers would join, or nil before the first turn.
func (g *Game) Sheets(state *State, posts []post.Post) ([]Sheet, error) {
	registrar, ok := g.game.Setup.(core.Registrar)
	if !ok {
		return nil, fmt.Errorf("%s has no sign-up sheets; the GM enters who plays in %s", g.game.Ruleset.Title, g.name)
	}
	var names []string
	for _, side := range g.game.Setup.Sides() {
		names = append(names, side.Name)
	}
	sheets := []Sheet{}
	for _, p := range posts {
		plays, gm := g.game.Player(p)
		if gm {
			continue
		}
		found, ok := registrar.Sheet(p)
		if !ok {
			continue
		}
		if state != nil && found.Joins != nil {
			found.Joins(state.state.World)
		}
		_, named := english.Find(found.Name, names)
		s := Sheet{found.Name, p.Author, p.ID, p.URL, plays != "", list(found.Summary), list(found.Problems), list(found.Remarks), []Need{}, found}
		if named && plays == "" {
			s.Problems = append(s.Problems, fmt.Sprintf("The game already has a nation called %s, with another player.", found.Name))
		}
		for _, need := range found.Needs {
			s.Needs = append(s.Needs, Need{need.ID, need.Text, need.Required, need.Understand})
		}
		sheets = append(slices.DeleteFunc(sheets, func(old Sheet) bool { return old.Player == s.Player }), s)
	}
	return sheets, nil
}

// FindSheet gives the place of the one sheet that a GM means by a nation's or a
// player's name, or by some words of either.
func FindSheet(sheets []Sheet, name string) (int, error) {
	var fitting []string
	found := -1
	for i, s := range sheets {
		if english.Same(name, s.Nation) || english.Same(name, s.Player) {
			return i, nil
		}
		if core.Mentions(name, s.Nation) || core.Mentions(name, s.Player) {
			fitting, found = append(fitting, s.Nation), i
		}
	}
	switch len(fitting) {
	case 0:
		return -1, fmt.Errorf("no sheet is of a nation or by a player called %q", name)
	case 1:
		return found, nil
	}
	return -1, fmt.Errorf("%q could be the sheet of %s", name, english.Or(fitting))
}

// Waived is the sheet with its problems as mere remarks, for a GM who lets it in as it is.
func (s Sheet) Waived() Sheet {
	if s.sheet.Entry != nil {
		s.Remarks, s.Problems = list(slices.Concat(s.Problems, s.Remarks)), []string{}
	}
	return s
}

// Add enters a sheet in game.yaml, keeping the GM's comments. The answers are by
// Need.ID; those to other sheets' needs are ignored.
func (s Sheet) Add(yaml []byte, answers map[string]string) ([]byte, error) {
	if len(s.Problems) > 0 {
		return nil, fmt.Errorf("%s cannot be added until its sheet is mended: %s", s.Nation, strings.Join(s.Problems, " "))
	}
	given := map[string]string{}
	for _, need := range s.Needs {
		answer := strings.TrimSpace(answers[need.ID])
		if answer == "" && need.Required {
			return nil, fmt.Errorf("%s cannot be added without an answer to %s: %s", s.Nation, need.ID, need.Text)
		}
		if answer == "" {
			continue
		}
		if _, err := need.Understand(answer); err != nil {
			return nil, fmt.Errorf("%s: %w", need.ID, err)
		}
		given[need.ID] = answer
	}
	entry, err := s.sheet.Entry(given)
	if err == nil {
		yaml, err = config.Append(yaml, []string{s.sheet.List}, entry)
	}
	if err == nil {
		_, err = Open("game.yaml", yaml)
	}
	if err != nil {
		return nil, fmt.Errorf("%s was not added: %w", s.Nation, err)
	}
	return yaml, nil
}

// Knows is an error, with the likely fix, unless a post added by hand under this
// name would be a GM's, a player's or a voter's in the turn after s.
func (g *Game) Knows(s *State, name string) error { return g.game.Knows(s.state, name) }
