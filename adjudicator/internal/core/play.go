package core

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"turnpost/adjudicator/internal/dice"
	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// Input is all that a turn depends on, besides game.yaml. Its JSON form, with
// the state before, the secret and the earlier prints, replays the turn.
type Input struct {
	State   *State          `json:"-"`
	Secret  []byte          `json:"-"`
	Earlier []grammar.Print `json:"-"` // the Prints of every earlier turn

	// Posts holds, in thread order, every post first made within the Window's
	// Since and Until, and any older one with a copy of a later Batch than its.
	Posts   []History `json:"posts"`
	Batch   int       `json:"batch"` // the archive's latest
	Rulings Rulings   `json:"rulings"`
	// Ours lists the fingerprints of this game's recent turns, undone ones too.
	Ours []string `json:"ours,omitempty"`
	// Revealed is this turn as first committed, if it has been undone.
	Revealed *Edition `json:"revealed,omitempty"`
	// Now decides only whether the next deadline has already passed. A stored
	// Input holds that as Overdue instead, so that a re-run has the same bytes.
	Now     time.Time `json:"-"`
	Overdue bool      `json:"overdue,omitempty"`

	Script dice.Source `json:"-"` // takes the place of every seed, in tests
}

func (in Input) passed(deadline time.Time) bool { return in.Overdue || in.Now.After(deadline) }

// seedLabel names a turn's seed, which the GM may have had drawn afresh.
func seedLabel(turn, fresh int) string {
	if fresh > 0 {
		return fmt.Sprintf("turn/%d/fresh/%d", turn, fresh)
	}
	return "turn/" + strconv.Itoa(turn)
}

const openingLabel = "opening"

func sealedLabel(label, key string) string {
	if key == "" {
		return label
	}
	return label + "/sealed/" + key
}

func (in Input) newTurn(number int, label string) *Turn {
	t := NewTurn(number, nil, in.Rulings)
	t.seeds = func(key string) dice.Source {
		if in.Script != nil {
			return in.Script
		}
		return dice.Derive(in.Secret, sealedLabel(label, key))
	}
	t.record.Dice.Seed = dice.Derive(in.Secret, label)
	t.record.Dice.NextHash = dice.Derive(in.Secret, seedLabel(number+1, 0)).Hash()
	return t
}

// Begin sets up the opening position. Of its Input it uses only the secret.
func (g *Game) Begin(in Input) (*Outcome, error) {
	in.Rulings = Rulings{}
	t := in.newTurn(g.Turn-1, openingLabel)
	t.books = &books{Name: g.Name, Words: g.Words, Opening: true, Closed: g.opens, Due: g.deadline, Planned: g.deadline}
	t.books.Fixed = g.fixed()
	if _, err := t.seatSides(g.Setup.Sides()); err != nil {
		return nil, err
	}
	state, err := (&State{Turn: t.Number, World: g.Setup.Opening(t), Ruleset: g.Ruleset, books: t.books}).clone()
	if err != nil {
		return nil, err
	}
	r := t.record
	r.Opening, r.Zone, r.Next, r.Overdue, r.Fingerprint = true, g.Zone.String(), g.deadline, in.passed(g.deadline), state.Fingerprint()
	return &Outcome{Record: r, State: state}, nil
}

// prepare starts a turn on a copy of the state, under today's game.yaml and
// with the GM's corrections made.
func (g *Game) prepare(in Input) (*Turn, *State, error) {
	if in.State.Ruleset.Name != g.Ruleset.Name {
		return nil, nil, fmt.Errorf("game.yaml says rules: %s, but this game has been played as %s; put it back, or start the new game in another folder", g.Ruleset.Name, in.State.Ruleset.Name)
	}
	state, err := in.State.clone()
	if err != nil {
		return nil, nil, err
	}
	fresh := 0
	for _, o := range in.Rulings.Overrules {
		fresh += order(o.Verb == Reroll)
	}
	t := in.newTurn(state.Turn+1, seedLabel(state.Turn+1, fresh))
	t.books, t.record.Dice.Fresh, t.record.Zone = state.books, fresh, g.Zone.String()
	for _, a := range t.overrules(Reroll) {
		t.apply(a, Event{Text: "This turn is rolled with fresh dice."})
	}
	t.books.Name, t.books.Words = g.Name, g.Words
	newcomers, err := t.seatSides(g.Setup.Sides())
	if err != nil {
		return nil, nil, err
	}
	g.noticeLateEdits(t)
	g.Setup.Update(t, state.World, newcomers)
	// The copy cuts any tie between the World and the Setup.
	if state, err = state.clone(); err != nil {
		return nil, nil, err
	}
	t.books = state.books
	for _, name := range newcomers {
		t.Log(Event{Text: name + " joins the game.", Side: name, Headline: name + " joins the game."})
	}
	t.nameSides()
	t.amend(state.World)
	for _, stray := range state.strayWords() {
		t.Warn("%s", stray)
	}
	return t, state, nil
}

func (g *Game) fixed() map[string]string {
	parts := map[string]string{}
	maps.Copy(parts, g.Setup.Fixed())
	parts["the first turn's number or dates"] = Digest(strconv.Itoa(g.Turn), g.opens.String(), g.deadline.In(g.Zone).Format(time.DateOnly))
	return parts
}

// noticeLateEdits warns, in the turn after it was made, of an edit to a part of
// game.yaml that no longer has any effect.
func (g *Game) noticeLateEdits(t *Turn) {
	now := g.fixed()
	for _, label := range slices.Sorted(maps.Keys(now)) {
		if was, ok := t.books.Fixed[label]; ok && was != now[label] {
			t.Warn("You have edited %s in game.yaml, but the game has begun, so the edit has no effect. To change the position, use turnpost rule set or rule grant; to move a deadline, rule extend.", label)
		}
	}
	t.books.Fixed = now
}

// Current is the state as the open turn will find it: with today's house rules,
// newcomers and the GM's corrections.
func (g *Game) Current(in Input) (*State, error) {
	_, state, err := g.prepare(in)
	return state, err
}

// Play adjudicates the turn after in.State. A question without an answer takes
// its default, so a dry run is this same call without the save.
func (g *Game) Play(in Input) (*Outcome, error) {
	t, state, err := g.prepare(in)
	if err != nil {
		return nil, err
	}
	if t.books.Over {
		return nil, errors.New("the game is over; to go back to its last turn, run: turnpost undo")
	}
	w := state.World
	desk := g.gather(t, w, in)
	if !desk.manner.Untimed && desk.manner.Ballot == nil {
		desk.noticeSilence()
	}
	w.Play(t)
	desk.finish()
	state.Turn, t.books.Opening = t.Number, false
	g.advance(t, desk, w.Manner(t.Number+1), in)

	r := t.record
	r.Title, r.Untimed, r.Fingerprint = desk.manner.Title, desk.manner.Untimed, state.Fingerprint()
	r.Changes = Diff(in.State.Public(), state.Public())
	r.Revisions = in.Revealed.revisions(r)
	if err := t.auditRulings(); err != nil {
		return nil, err
	}
	if in.Ours, err = desk.checkMarkers(in.Ours, r.Fingerprint); err != nil {
		return nil, err
	}
	if in.Overdue = r.Overdue; len(r.Revisions) == 0 {
		in.Revealed = nil
	}
	return &Outcome{Record: r, State: state, Prints: desk.prints, Input: in}, nil
}

// noticeSilence asks about absent sides, or about a turn in which nobody posted.
func (d *gathering) noticeSilence() {
	t := d.turn
	var silent []string
	anyone := false
	for _, sub := range d.submissions {
		anyone = anyone || sub.Posted || len(sub.Orders) > 0
		silent = append(silent, sub.Side)
	}
	if !anyone && len(silent) > 0 {
		reply := t.Ask(Question{
			ID:      "nobody-posted",
			Text:    fmt.Sprintf("No player posted between %s. Check the thread, the players' names and the dates in game.yaml. Should the turn be played with no orders from %s? (To give them more time, use turnpost rule skip or rule extend.)", d.window.describe(d.game.Zone), english.Or(silent)),
			Choices: []string{"play", "wait"},
			Default: "play",
			Assumed: "nobody posted, and the turn was played all the same.",
		}, nil)
		if reply.Text == "wait" {
			t.Wait("any player's post")
		}
	}
	for _, sub := range d.submissions {
		t.countAbsence(d.world, sub)
	}
	d.submissions = slices.DeleteFunc(d.submissions, func(s *Submission) bool { return t.Standing(s.Side) != Active })
}

// finish closes the turn's orders, so that none ends without a result.
func (d *gathering) finish() {
	t := d.turn
	t.books.Kept = nil
	for _, o := range t.record.Orders {
		if o.Result == "" {
			o.Hold("", "It was not reached this turn.")
		}
		if o.kept {
			t.books.Kept = append(t.books.Kept, kept{o.Side, o.Reading, o.Post, o.Link, o.Audience})
		}
	}
	for i := range t.record.Events {
		// A ruling on an order is as secret as the order turned out to be.
		if e := &t.record.Events[i]; e.Kind == KindRuling && e.Order > 0 && !e.Audience.Secret {
			e.Audience = t.record.Orders[e.Order-1].Audience
		}
	}
	for _, sub := range d.submissions {
		if len(t.books.seat(sub.Side).players()) > 0 {
			t.record.Sides = append(t.record.Sides, Attendance{sub.Side, sub.Posted, sub.Passed})
		}
	}
}
