package week

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// A Verdict is what Verify found to hold.
type Verdict struct {
	Turns []int // those whose hashes and dice hold
	// Warnings name turns that another version of turnpost played otherwise.
	Warnings []string
}

// Verify checks every turn's hashes and dice, and plays it again from what it
// stored. Its error is the first thing that differs.
func (g *Game) Verify(ctx context.Context) (Verdict, error) {
	v := &verifier{Game: g}
	turns, err := g.Folder.Turns()
	if err != nil {
		return v.Verdict, err
	}
	if v.secret, err = g.Folder.Secret(); err != nil {
		return v.Verdict, err
	}
	for i, number := range turns {
		if err := ctx.Err(); err != nil {
			return v.Verdict, err
		}
		if i > 0 && number != turns[i-1]+1 {
			return v.Verdict, fmt.Errorf("%s is missing. Copy it back from a backup or from git", g.Folder.Path(folder.TurnDir(turns[i-1]+1)))
		}
		if err := v.check(number); err != nil {
			return v.Verdict, err
		}
		v.Turns = append(v.Turns, number)
	}
	return v.Verdict, nil
}

// A verifier carries each stored turn on to the next, so that one turn that
// differs does not make all later ones differ.
type verifier struct {
	*Game
	Verdict
	secret []byte
	hash   string
	state  *adjudicator.State
	prints []grammar.Print
}

func (v *verifier) check(number int) error {
	stored, err := v.Folder.Turn(number)
	if err != nil {
		return err
	}
	if stored.Manifest.Previous != v.hash {
		return fmt.Errorf("turn %d does not follow from the turn before it in %s: that one has been replaced or removed. Copy it back from a backup or from git", number, v.Folder.Path(folder.TurnsDir))
	}
	files := folder.Files{}
	for _, name := range stored.Manifest.Names() {
		if files[name], err = stored.Read(name); err != nil {
			return v.pinpoint(stored, name, err)
		}
	}
	if v.state == nil {
		opening, err := v.readChecked(stored, folder.OpeningDir+"/")
		if err != nil {
			return err
		}
		v.state = opening.State
	}
	turn, err := v.readChecked(stored, "")
	if err != nil {
		return err
	}
	switch difference := v.replay(stored, files, turn); {
	case difference == nil:
	case stored.Manifest.Program != v.program.Version:
		v.Warnings = append(v.Warnings, fmt.Sprintf("Turn %d was played by turnpost %s, and this is %s, which plays it otherwise: %v. The stored turn stands.", number, stored.Manifest.Program, v.program.Version, difference))
	default:
		return fmt.Errorf("turn %d does not come out the same when it is played again: %w", number, difference)
	}
	v.hash, v.state = stored.Manifest.Hash, turn.State
	v.prints, _ = appendPrints(v.prints, files[folder.PrintsFile]) // its hash has just been checked
	return nil
}

func (v *verifier) readChecked(stored *folder.Turn, within string) (*adjudicator.Turn, error) {
	turn, err := readTurn(stored, within)
	if err != nil {
		return nil, err
	}
	if err := turn.CheckDice(v.secret); err != nil {
		return nil, fmt.Errorf("%s: the dice of turn %d are wrong: %w", stored.Path(within+folder.EventsFile), turn.Number, err)
	}
	return turn, nil
}

// pinpoint adds to a damaged record the die that was changed, if one was.
func (v *verifier) pinpoint(stored *folder.Turn, name string, err error) error {
	damage, ok := errors.AsType[*folder.Damage](err)
	if !ok || name != folder.EventsFile {
		return err
	}
	events, _ := stored.Raw(name)
	if state, unread := readState(stored, ""); unread == nil {
		if turn, unread := adjudicator.ReadTurn(events, state); unread == nil {
			if wrong := turn.CheckDice(v.secret); wrong != nil {
				damage.Why += "; " + wrong.Error()
			}
		}
	}
	return damage
}

// replay plays a turn again, and returns the first difference.
func (v *verifier) replay(stored *folder.Turn, files folder.Files, was *adjudicator.Turn) error {
	game, err := adjudicator.Open(stored.Path(folder.GameFile), files[folder.GameFile])
	if err != nil {
		return err
	}
	if v.hash == "" {
		opening, err := game.Begin(v.secret, timeless)
		if err != nil {
			return err
		}
		if err := stateDifference(stored.Path(folder.OpeningDir+"/"+folder.StateFile), v.state, opening.State); err != nil {
			return err
		}
	}
	in, err := adjudicator.ReadInput(files[folder.InputFile])
	if err != nil {
		return fmt.Errorf("%s: %w", stored.Path(folder.InputFile), err)
	}
	in.State, in.Secret, in.Earlier = v.state, v.secret, v.prints
	now, err := game.Play(in)
	if err != nil {
		return err
	}
	if err := stateDifference(stored.Path(folder.StateFile), was.State, now.State); err != nil {
		return err
	}
	events, err := now.Events()
	if err != nil {
		return err
	}
	return lineDifference(stored.Path(folder.EventsFile), files[folder.EventsFile], events)
}

func stateDifference(path string, was, now *adjudicator.State) error {
	if sameState(was, now) {
		return nil
	}
	if changes, err := adjudicator.Diff(was, now); err != nil {
		return err
	} else if len(changes) > 0 {
		return fmt.Errorf("%s differs first in %s: %s", path, changes[0].Subject, changes[0].Text())
	}
	a, errA := encodeState(was)
	b, errB := encodeState(now)
	return errors.Join(errA, errB, lineDifference(path, a, b))
}

func lineDifference(path string, was, now []byte) error {
	if bytes.Equal(was, now) {
		return nil
	}
	a, b := strings.Split(string(was), "\n"), strings.Split(string(now), "\n")
	i := 0
	for i < min(len(a), len(b))-1 && a[i] == b[i] {
		i++
	}
	return fmt.Errorf("%s:%d has %s where the replay has %s", path, i+1, strings.Trim(a[i], " ,"), strings.Trim(b[i], " ,"))
}

// VerifyReports checks a pasted report against the one before it, with no game.
// Either may be BBCode, or the text as copied from the forum's page.
func VerifyReports(earlier, later string) ([]string, error) {
	return adjudicator.CheckReports(unmarked(earlier), unmarked(later))
}

func unmarked(text string) string {
	if body, err := post.FromBBCode(text); err == nil {
		return body.Plain()
	}
	return text
}
