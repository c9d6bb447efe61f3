package battle

import (
	"fmt"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
)

// This file tells what K-40 hides until a battle ends, or shows to one side.

// A Working is one side's hidden arithmetic for one round.
type Working struct {
	Side  int         `json:"side"`
	Text  string      `json:"text"`
	Rolls []core.Roll `json:"rolls,omitempty"`
}

// Workings are the hidden arithmetic of a round.
func (b *Battle) Workings(round *Round) (workings []Working) {
	if !round.Fought {
		return nil
	}
	for _, i := range [2]int{round.Opener, 1 - round.Opener} {
		part := round.Sides[i]
		w := Working{Side: i, Text: fmt.Sprintf("Round %d, %s:", round.Number, b.Sides[i].Name), Rolls: rolled(part.TacticsDie)}
		if len(part.Plays) > 0 {
			total := part.Score.Total() + exact.Of(part.TacticsDie.Value)
			w.Text += fmt.Sprintf(" score %s plus a die of %d makes %s, against a cost of %s (%s);", part.Score, part.TacticsDie.Value, total, part.Cost, b.bill(part))
		}
		for _, p := range part.Plays {
			if p.Pick.Sides > 1 {
				w.Text += fmt.Sprintf(" d%d = %d fails %s;", p.Pick.Sides, p.Pick.Value, b.words(p.Choice))
				w.Rolls = append(w.Rolls, p.Pick)
			}
		}
		w.Text += fmt.Sprintf(" strength %s.", part.Strength)
		workings = append(workings, w)
	}
	return workings
}

func (b *Battle) bill(part *Part) string {
	var items []string
	if basic := totalCost(part.Basic); basic > 0 {
		items = append(items, "Basic tactics "+basic.String())
	}
	for _, p := range part.Plays {
		name := b.words(p.Choice)
		if p.Subject != "" {
			name += " against " + p.Subject
		}
		items = append(items, name+" "+p.Cost.String())
	}
	return strings.Join(items, ", ")
}

// BasicList words a side's Basic tactics.
func (b *Battle) BasicList(side int) string {
	var list []string
	for _, c := range b.Sides[side].Secret.Basic {
		list = append(list, b.words(c))
	}
	if len(list) == 0 {
		return b.Sides[side].Name + " chose no Basic tactics."
	}
	return b.Sides[side].Name + "'s Basic tactics: " + english.And(list) + "."
}

// TellSecrets publishes what was hidden, once the battle is over.
func (b *Battle) TellSecrets(workings []Working) []core.Event {
	if b.Rounds == 0 {
		return nil
	}
	t := &teller{Battle: b}
	t.heading("What was hidden")
	t.say("K-40", "%s %s", b.BasicList(0), b.BasicList(1))
	for _, w := range workings {
		e := t.say("K-21", "%s", w.Text)
		e.Show, e.Rolls = core.AsDetail, w.Rolls
	}
	return t.events
}

// analysis tells a side which enemies are Held Back or Pushed Forwards (K-23).
func (t *teller) analysis(r *army.Rules, side int) {
	enemy, placed := t.Sides[1-side], map[army.Mark][]string{}
	for _, u := range enemy.Units {
		if !u.Gone {
			mark := enemy.placing(r, u)
			placed[mark] = append(placed[mark], u.Name)
		}
	}
	list := func(mark army.Mark) string {
		if len(placed[mark]) == 0 {
			return "none"
		}
		return english.And(placed[mark])
	}
	for _, kingdom := range t.Sides[side].Kingdoms {
		t.say("K-23", "Your analysis of %s in round %d. Held Back: %s. Pushed Forwards: %s.", enemy.Name, t.Rounds, list(army.Held), list(army.Pushed)).Audience = core.Only(kingdom)
	}
}
