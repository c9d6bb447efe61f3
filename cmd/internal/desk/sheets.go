package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
	"turnpost/parser/post"
)

// This file brings nations into the game from their players' sheets.

func nationsPage(v *visit) error {
	if !v.game.TakesSheets() {
		return textPage(v)
	}
	known := v.shelved.recall()
	sheets, err := v.game.Sheets(known.signUps)
	if err != nil {
		return err
	}
	var pending []sheetView
	for _, s := range sheets {
		if !s.Listed {
			pending = append(pending, sheetView{s, len(s.Waived().Problems) == 0})
		}
	}
	return v.show("nations", "Nations", struct {
		setUp
		Sides              []adjudicator.Side
		Examples           []string
		Searched, Threaded bool
		Sheets             []sheetView
		Typed              string
	}{v.setUp(), v.game.Sides(), v.game.Examples(), known.searched, v.threaded(), pending, cmp.Or(known.faulty, blankSheets[v.game.Rules])})
}

type sheetView struct {
	adjudicator.Sheet
	Addable bool // if need be, by waiving its problems
}

// Asks lists the needs that must be met now, or those that can wait.
func (s sheetView) Asks(required bool) []adjudicator.Need {
	return slices.DeleteFunc(slices.Clone(s.Needs), func(n adjudicator.Need) bool { return n.Required != required })
}

// blankSheets are forms for a sheet that the GM types, or posts for players to fill in.
var blankSheets = map[string]string{
	"nations": "Nation name: \nCapital: \nFlag: \nLeaders: \nRaces: \nTemperament: \nClimate: \n" +
		"Ethics: \nGovernment: \nStarting policy: \nStrengths: \nWeaknesses: \n\n" +
		"Unit 1: \nType: infantry\nAtk: 0\nDef: 1\nPreferred target: infantry\nTraits: \n\n" +
		"Unit 2: \nType: light\nAtk: 1\nDef: 0\nPreferred target: light\nTraits: \n",
	"provinces": "Nation name: \nLeader: \nGovernment: \nCapital: \nTraits: \n",
}

func findSheets(v *visit) (reply, error) {
	from, done, err := v.sources()
	defer done()
	if err != nil {
		return reply{}, err
	}
	if address := v.field("thread"); from.FS == nil && address != "" {
		from.Names = []string{address}
	}
	posts, warnings, err := v.game.SignUps(v.r.Context(), from)
	if err != nil {
		return reply{}, err
	}
	sheets, err := v.game.Sheets(posts)
	v.shelved.remember(func(m *memory) {
		typed := slices.DeleteFunc(slices.Clone(m.signUps), func(p post.Post) bool { return p.ID != typedID })
		m.signUps, m.searched = append(posts, typed...), true
	})
	for i, warning := range warnings {
		warnings[i] = reword(warning)
	}
	return reply{Said: fmt.Sprintf("Found %s in %s.", count(len(sheets), "sheet"), count(len(posts), "post")), Details: warnings}, err
}

const typedID = "typed"

func typeSheet(v *visit) (reply, error) {
	body, err := post.FromBBCode(v.text("text"))
	if err != nil {
		return reply{}, err
	}
	typed := post.Post{ID: typedID, Author: v.field("player"), Body: body}
	sheets, err := v.game.Sheets([]post.Post{typed})
	switch {
	case err != nil:
		return reply{}, err
	case len(sheets) == 0:
		return reply{}, errors.New("that is no player's sheet. It needs a line for each thing that a sheet gives, such as “Nation name: Veyland”, and a player who is not a game master")
	case sheets[0].Listed:
		return reply{}, fmt.Errorf("%s is in the game already", typed.Author)
	}
	v.shelved.remember(func(m *memory) {
		if m.signUps, m.faulty = append(slices.Clone(m.signUps), typed), ""; len(sheets[0].Problems) > 0 {
			m.faulty = v.text("text")
		}
	})
	return said("The sheet is read. Look it over before you add it."), nil
}

// sheet is the one that the form is about.
func (v *visit) sheet() (adjudicator.Sheet, error) {
	sheets, err := v.game.Sheets(v.shelved.recall().signUps)
	for _, s := range sheets {
		if s.Player == v.field("player") && s.Nation == v.field("nation") && !s.Listed {
			return s, nil
		}
	}
	return adjudicator.Sheet{}, cmp.Or[error](err, &week.StaleError{Changes: []string{"That sheet has been added or replaced."}})
}

func addSheet(v *visit, s *week.Sitting) (reply, error) {
	sheet, err := v.sheet()
	if err != nil {
		return reply{}, err
	}
	if v.ticked("waive") {
		sheet = sheet.Waived()
	}
	answers := map[string]string{}
	for _, need := range sheet.Needs {
		answers[need.ID] = v.field(need.ID)
		if _, err := need.Understand(answers[need.ID]); err != nil && answers[need.ID] != "" {
			return reply{}, fmt.Errorf("%s was not added: %w", sheet.Nation, err)
		}
	}
	return said("%s is in the game, played by %s.", sheet.Nation, sheet.Player), s.AddSheet(sheet, answers)
}

func tryNeed(v *visit) (reply, error) {
	sheet, err := v.sheet()
	for _, need := range sheet.Needs {
		if need.ID == v.field("changed") {
			return understood(need.Understand(v.field(need.ID)))
		}
	}
	return reply{}, err
}
