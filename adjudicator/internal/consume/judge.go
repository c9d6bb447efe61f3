package consume

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// judge is phase 6: the GM says what comes of an order that has no rule (C-9, C-22).
func (p *play) judge(o *core.Order) {
	act, ok := o.Act.(improvisation)
	if !ok {
		return
	}
	if r := p.present(act.unit); act.unit != "" && r != nil {
		o.Refuse(r.Rule, r.Why)
		return
	}
	const hold, works, fails = "hold", "works", "fails"
	reply := p.turn.Ask(core.Question{
		ID:      core.QuestionID("result", act.text),
		Text:    fmt.Sprintf("%s. What comes of it? (With \"works\", no number changes.)", o.Reading),
		Choices: []string{hold, works, fails},
		Default: hold,
		Free:    `effects, like "+3 resource scrap; heal 4; +1 Str for 2 turns"`,
		Side:    o.Side,
		Quote:   o.Source,
		Link:    o.Link,
	}, p.tryEffects(o.Side, act.unit))
	switch reply.Text {
	case hold:
		o.Hold("C-9", "The GM has not said what comes of it.")
	case works:
		o.Done("C-9", "")
	case fails:
		o.Refuse("C-9", "The GM rules that it does not work.")
	default:
		if o.Done("C-22", ""); !p.giveEffects(o.Side, act.unit, reply.Text, o) {
			o.Hold("C-22", "The GM's ruling could not be carried out in full.")
		}
	}
}

// mourn asks what it costs a brood to lose members, for which there are no numbers (C-9).
func (p *play) mourn(brood []*Unit) {
	lost := unitNames(slices.DeleteFunc(brood, func(u *Unit) bool { return !u.Destroyed }))
	left := p.unitsOf(p.players())
	if len(lost) == 0 || len(left) == 0 {
		return
	}
	reply := p.turn.Ask(core.Question{
		ID:      "brood",
		Text:    fmt.Sprintf("%s has lost %s. Losing members costs a brood only intelligence and resources (C-9). What does it cost?", p.players(), english.And(lost)),
		Choices: []string{"nothing"},
		Default: "nothing",
		Free:    fmt.Sprintf("effects, like %q", left[0].Name+" loses 1 Int"),
		Side:    p.players(),
	}, p.tryEffects(p.players(), ""))
	if reply.Typed {
		p.giveEffects(p.players(), "", reply.Text, nil)
	}
}

// tryEffects says back an answer of effects, which are for subject if they name no unit.
func (p *play) tryEffects(side, subject string) core.Understand {
	return func(text string) (string, error) {
		events, err := (&granting{World: p.clone(), side: side, subject: subject}).all(text)
		return strings.Join(lists.Map(events, func(e core.Event) string { return e.Text }), " "), err
	}
}

// giveEffects carries such an answer out, as the result of an order if there is one.
func (p *play) giveEffects(side, subject, text string, o *core.Order) (whole bool) {
	events, err := (&granting{World: p.World, turn: p.turn, side: side, subject: subject}).all(text)
	if err != nil {
		p.turn.Warn("Your answer %q stopped short: %v.", text, err)
	}
	for _, e := range events {
		if e.Chapter = resultsChapter; o != nil {
			e.Order = o.ID
		}
		p.turn.Log(e)
	}
	return err == nil
}
