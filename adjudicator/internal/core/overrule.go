package core

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// Applied is what became of an overrule. One with neither an Echo nor a Fault
// found nothing to act on.
type Applied struct {
	Overrule        // with its nation and target as the turn resolved them
	Echo     string `json:"echo,omitempty"`
	Fault    string `json:"fault,omitempty"`
	Orders   []int  `json:"-"` // the IDs of those that it struck out or put in
}

// overrules lists those with these verbs, in the order given.
func (t *Turn) overrules(verbs ...Verb) []*Applied {
	var found []*Applied
	for i := range t.record.Overrules {
		if a := &t.record.Overrules[i]; a.Fault == "" && slices.Contains(verbs, a.Verb) {
			found = append(found, a)
		}
	}
	return found
}

// apply marks an overrule as used, and logs what it did with the GM's reason.
func (t *Turn) apply(a *Applied, events ...Event) {
	for i, e := range events {
		e.Kind, e.Text = KindRuling, english.Sentence(e.Text)
		a.Echo = strings.TrimSpace(a.Echo + " " + e.Text)
		if e.Order > 0 {
			a.Orders = append(a.Orders, e.Order)
		}
		endsRun := i+1 == len(events) || events[i+1].Audience != e.Audience
		if endsRun && a.Reason != "" {
			e.Text += " Reason: " + english.Sentence(a.Reason)
		}
		t.Log(e)
	}
	if a.Echo == "" {
		a.Echo = "Nothing changes."
	}
}

// Verdict returns the outcome that the GM has set for a battle at this place,
// if there is one and understand accepts it. Give every name that the place has.
// The echo is printed as the ruling, so it should be a whole sentence.
func (t *Turn) Verdict(understand Understand, place ...string) (string, bool) {
	for _, a := range slices.Backward(t.overrules(SetBattle)) {
		if _, here := english.Find(a.Target, place); !here || a.Echo != "" {
			continue
		}
		echo, err := understand(a.Text)
		if err != nil {
			a.Fault = err.Error()
			return "", false
		}
		t.apply(a, Event{Text: echo})
		return a.Text, true
	}
	return "", false
}

// nameSides turns whatever the GM called a nation into its official name.
func (t *Turn) nameSides() {
	needSide := []Verb{ReplaceOrder, AddOrder, StrikeOrder, SetFluff, SetRank, GrantEffect, FreezeSide, ResumeSide, RemoveSide, HandOver}
	for _, a := range t.overrules(needSide...) {
		_, unlisted := t.books.sideNamed(a.Side)
		if a.Verb == GrantEffect && unlisted != nil && slices.Contains([]string{everyone, "all"}, english.Fold(a.Side)) {
			a.Side = everyone
		} else if name, err := t.books.sideMeant(a.Side); err != nil {
			a.Fault = err.Error()
		} else {
			a.Side = name
		}
	}
}

// everyone stands in a grant for each side in play.
const everyone = "everyone"

func (t *Turn) grant(w World, side, effect string) (events []Event, err error) {
	if t.books.seat(side) != nil {
		return w.Grant(t, side, effect)
	}
	for _, s := range t.books.Seats {
		if s.Standing != Active {
			continue
		}
		granted, err := w.Grant(t, s.Name, effect)
		if err != nil {
			return nil, fmt.Errorf("for %s, %w", s.Name, err)
		}
		events = append(events, granted...)
	}
	return events, nil
}

// amend applies the overrules that change the position before orders are read.
func (t *Turn) amend(w World) {
	for _, a := range t.overrules(GrantEffect, SetPosition, FreezeSide, ResumeSide, RemoveSide, HandOver) {
		var events []Event
		var err error
		switch a.Verb {
		case GrantEffect:
			events, err = t.grant(w, a.Side, a.Text)
		case SetPosition:
			events, err = w.Correct(t, a.Text)
		default:
			events, err = t.changeSide(w, a.Side, a.Verb, a.Text)
		}
		if err != nil {
			a.Fault = err.Error()
			continue
		}
		t.apply(a, events...)
	}
}

// auditRulings warns of rulings that had nothing to act on. One that is at
// fault stops the turn, since playing on would ignore the GM's word.
func (t *Turn) auditRulings() error {
	for _, a := range t.rulings.Answers {
		if !slices.ContainsFunc(t.record.Questions, func(q Question) bool { return strings.EqualFold(q.ID, a.ID) }) {
			t.Warn("Your answer %q went unused: the question %s no longer comes up.", a.Answer, a.ID)
		}
	}
	for i, a := range t.record.Overrules {
		if a.Fault != "" {
			return &OverruleError{Number: i + 1, Applied: a}
		}
		if a.Echo == "" {
			t.Warn("Your overrule %d (%s) went unused: %s.", i+1, a.Overrule, a.Unused())
		}
	}
	return nil
}

// Unused says why an overrule had nothing to act on.
func (a Applied) Unused() string {
	switch a.Verb {
	case ReplaceOrder, StrikeOrder:
		return fmt.Sprintf("%s has no order %q this turn", a.Side, a.Target)
	case AcceptPost, CarryPost:
		return fmt.Sprintf("no late post has the id %s; a dry run lists each as a question", a.Target)
	case IgnorePost:
		return fmt.Sprintf("no post of this turn has the id %s", a.Target)
	case SetDie:
		return fmt.Sprintf("no die called %s is rolled this turn; to see their names, run: turnpost explain --turn preview dice", a.Target)
	case SetBattle:
		return fmt.Sprintf("no battle is fought at %s this turn", a.Target)
	case SetRank:
		return a.Side + " has no place in an acting order this turn"
	case SetFluff:
		return fmt.Sprintf("fluff makes no difference to %s this turn", a.Side)
	case Extend, SkipWeek:
		return "this step has no deadline; to set the one after it, use turnpost rule next"
	}
	return "it has nothing to act on this turn"
}

// An OverruleError is an overrule that cannot be carried out.
type OverruleError struct {
	Number int // from 1
	Applied
}

func (e *OverruleError) Error() string {
	return fmt.Sprintf("overrule %d (%s) cannot be applied: %s. Take it back with: turnpost rule withdraw %d", e.Number, e.Overrule, e.Fault, e.Number)
}
