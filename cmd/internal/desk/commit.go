package desk

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"turnpost/cmd/internal/week"
)

func turnAddress(number int) string { return "turn?name=" + strconv.Itoa(number) }

func commit(v *visit, s *week.Sitting) (reply, error) {
	seen, ok := v.seen()
	if !ok {
		return reply{}, errors.New("a turn is committed from its review, so that it is the one that you saw")
	}
	turns, err := s.Folder.Turns()
	if err != nil {
		return reply{}, err
	}
	if slices.Contains(turns, seen.Turn) {
		return reply{Said: fmt.Sprintf("Turn %d had already been committed, so nothing more was done. This is the turn as it was stored.", seen.Turn), Go: turnAddress(seen.Turn)}, nil
	}
	if v.ticked("fetch") {
		if _, err := fetch(v, s); err != nil {
			return reply{}, fmt.Errorf("the turn was not committed. To commit the posts already read, untick “Read the thread once more”.\n%w", err)
		}
	}
	d, err := s.Draft("")
	if err != nil {
		return reply{}, &week.StaleError{Changes: []string{v.explain(err)}}
	}
	done, err := s.Commit(d, week.Terms{Defaults: v.ticked("defaults"), Partial: v.ticked("partial") || v.shelved.example, Early: v.ticked("early"), Seen: &seen})
	switch {
	case errors.Is(err, week.ErrEarly):
		return reply{}, &week.StaleError{Changes: []string{"The deadline has not passed."}}
	case errors.Is(err, week.ErrGap):
		return reply{}, &week.StaleError{Changes: []string{reword(d.Gap)}}
	case errors.Is(err, week.ErrQuestions):
		return reply{}, &week.StaleError{Changes: []string{"The turn has " + count(len(d.Open()), "open question") + "."}}
	case err != nil:
		return reply{}, err
	}
	v.shelved.remember(func(m *memory) { m.warnings = nil })
	return reply{Said: fmt.Sprintf("Turn %d is committed.", done.Number), Go: turnAddress(done.Number)}, nil
}

// lastTurn is the hash of the last committed turn, by which an undo names what it means to take back.
func lastTurn(g *week.Game) string {
	last, err := g.Folder.Last()
	if err != nil {
		// A damaged turn can be undone too.
		turns, _ := g.Folder.Turns()
		return fmt.Sprint("damaged ", len(turns))
	} else if last == nil {
		return ""
	}
	return last.Manifest.Hash
}

func undo(v *visit, s *week.Sitting) (reply, error) {
	if v.field("last") != lastTurn(s.Game) {
		return reply{}, &week.StaleError{Changes: []string{"A turn has been committed or undone since."}}
	}
	number, _, err := s.Undo(v.ticked("fresh"), v.field("reason"))
	return reply{Said: fmt.Sprintf("Turn %d is undone, and is open again with its rulings and story.", number), Go: "review"}, err
}

func verify(v *visit) (reply, error) {
	verdict, err := v.game.Verify(v.r.Context())
	return reply{Said: fmt.Sprintf("The files and dice of %s are as they should be.", count(len(verdict.Turns), "turn")), Details: verdict.Warnings}, err
}
