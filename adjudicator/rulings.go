package adjudicator

import (
	"errors"
	"fmt"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

type (
	// A Question is something that only the GM can decide.
	Question = core.Question
	// Rulings are the GM's answers and overrules for one turn.
	Rulings = core.Rulings
	// An Overrule is a decision that the GM makes unasked. Its Verb is the word
	// that follows "turnpost rule", such as grant or strike.
	Overrule = core.Overrule
	// A Verb is what an Overrule does.
	Verb = core.Verb
)

// ReadRulings reads rulings.yaml; Rulings.YAML writes it.
func ReadRulings(name string, yaml []byte) (Rulings, error) { return core.ReadRulings(name, yaml) }

// Answer tries an answer to one of the open turn's questions: a choice, its
// number, or plain words. It returns the rulings with the answer in them, and
// the answer as understood.
func (g *Game) Answer(in Input, id, answer string) (Rulings, string, error) {
	id = strings.ToLower(strings.TrimSpace(id))
	trial := in.core()
	trial.Rulings = in.Rulings.WithAnswer(core.Answer{ID: id, Answer: answer})
	outcome, err := g.game.Play(trial)
	if err != nil {
		return in.Rulings, "", err
	}
	var ids []string
	for _, q := range outcome.Record.Questions {
		switch ids = append(ids, q.ID); {
		case q.ID != id:
		case q.Fault != "":
			return in.Rulings, "", errors.New(strings.TrimSuffix(q.Fault, "."))
		default:
			return in.Rulings.WithAnswer(core.Answer{ID: id, Answer: q.Answer, Facts: q.Facts}), q.Echo, nil
		}
	}
	if len(ids) == 0 {
		return in.Rulings, "", fmt.Errorf("turn %d has no questions in the posts read so far; to read the thread, run: turnpost turn --dry-run", outcome.Record.Turn)
	}
	return in.Rulings, "", fmt.Errorf("turn %d has no question %q%s", outcome.Record.Turn, id, english.Hint(id, ids))
}

// Overrule tries an overrule on the open turn. It returns the rulings with the
// overrule in them, and what it was understood to do. One that would do nothing
// is an error, and one on the same matter as an earlier one takes its place.
func (g *Game) Overrule(in Input, o Overrule) (Rulings, string, error) {
	rulings, echo, err := g.game.Overrule(in.core(), o)
	if err != nil {
		return in.Rulings, "", err
	}
	return rulings, echo, nil
}

// An Applied is an overrule with what it did.
type Applied = core.Applied

// Overrules lists the turn's overrules, in the order given.
func (t *Turn) Overrules() []Applied { return t.outcome.Record.Overrules }
