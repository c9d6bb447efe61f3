package consume

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/parser/post"
)

// The chapters of a report.
const (
	voteChapter    = "The vote"
	actionChapter  = "The action"
	resultsChapter = "What came of it"
)

// A play is one turn being carried out.
type play struct {
	*World
	turn  *core.Turn
	used  map[*Unit]*exertion
	needs map[string]int // how often each roll has been asked for (C-2)
	order *core.Order    // the one being carried out
}

func (w *World) newPlay(t *core.Turn) *play {
	p := &play{World: w, turn: t, used: map[*Unit]*exertion{}, needs: map[string]int{}}
	for _, u := range w.Units {
		u.Moved, p.used[u] = 0, &exertion{}
	}
	return p
}

// Play runs the phases of C-3.
func (w *World) Play(t *core.Turn) {
	p, brood := w.newPlay(t), w.unitsOf(w.players())
	var orders [2][]*core.Order
	if t.Standing(w.players()) == core.Active {
		text, from, ready := p.vote()
		if !ready {
			return
		}
		orders[0] = t.Dictate(w.players(), text, from).Orders
	}
	if t.Standing(w.others()) == core.Active {
		orders[1] = t.Dictate(w.others(), p.askOthers(), post.Post{}).Orders
	}
	for i, side := range w.Sides {
		for _, u := range w.unitsOf(side.Name) {
			u.Exposed = false // its next turn has come (C-12)
		}
		for _, o := range orders[i] {
			p.carryOut(o)
		}
	}
	p.order = nil
	p.bleed()
	p.wearOff()
	p.mourn(brood)
	for _, o := range slices.Concat(orders[0], orders[1]) {
		p.judge(o)
	}
	for _, o := range orders[1] {
		// What the GM's units meant to do shows only once they have done it (C-23).
		if s, ok := o.Act.(stance); o.Result != core.Done || ok && w.unit(s.unit) != nil && w.hides(w.unit(s.unit)) {
			o.Audience = core.OnlyGM()
		}
		if o.Result == core.Refused {
			t.Warn("Your order “%s” is refused (%s), and the report does not mention it: %s", o.Reading, o.Rule, english.Sentence(o.Why))
		}
	}
	if lines := w.distances(); len(lines) > 0 {
		t.Log(core.Event{Chapter: resultsChapter, Rule: "C-23", Text: "Distances now: " + strings.Join(lines, "; ") + "."})
	}
	if len(w.unitsOf(w.players())) == 0 {
		t.Warn("%s has no units left. If the game goes on, give it one in game.yaml or with turnpost rule grant.", w.players())
	}
}

// askOthers gets the GM's orders for the other units, unless they were given with rule add.
func (p *play) askOthers() string {
	units := p.unitsOf(p.others())
	added := slices.ContainsFunc(p.turn.Record().Overrules, func(a core.Applied) bool { return a.Verb == core.AddOrder && a.Side == p.others() })
	if len(units) == 0 || added && !p.turn.Answered("others") {
		return ""
	}
	example := units[0].Name + " dodges"
	if enemies := p.unitsOf(p.players()); len(enemies) > 0 {
		example = fmt.Sprintf("%s moves up to %s and attacks; %s", units[0].Name, enemies[0].Name, example)
	}
	reply := p.turn.Ask(core.Question{
		ID:      "others",
		Text:    fmt.Sprintf("What %s %s do this turn, after the players have acted? With no orders, a unit only defends itself.", english.Agree(len(units), "does", "do"), english.And(unitNames(units))),
		Choices: []string{"nothing"},
		Default: "nothing",
		Free:    fmt.Sprintf("orders in plain words, like %q", example),
		Side:    p.others(),
	}, p.understander(p.others()))
	if !reply.Typed {
		return ""
	}
	return asLines(reply.Text)
}

// asLines puts each of the GM's orders on a line of its own.
func asLines(text string) string { return strings.ReplaceAll(text, ";", "\n") }

func (p *play) understander(side string) core.Understand {
	return func(text string) (string, error) { return p.turn.Understand(side, asLines(text)) }
}

func (p *play) carryOut(o *core.Order) {
	p.order = o
	var r *core.Refusal
	switch act := o.Act.(type) {
	case move:
		r = p.move(act)
	case strike:
		r = p.strike(act)
	case stance:
		if r = p.checkStance(act); r == nil {
			p.unit(act.unit).Stance = act.Stance
			o.Done("C-19", "")
		}
	}
	if r != nil {
		o.Refuse(r.Rule, r.Why)
	}
}

// bleed is phase 5. It goes straight to St, and wounds stack (C-15).
func (p *play) bleed() {
	for _, u := range p.standing(func(u *Unit) bool { return len(u.Wounds) > 0 }) {
		loss := 0
		for i := range u.Wounds {
			loss += u.Wounds[i].Amount
			u.Wounds[i].Turns--
		}
		u.Wounds = slices.DeleteFunc(u.Wounds, func(w Wound) bool { return w.Turns <= 0 })
		var s story
		s.confide(p.hides(u), fmt.Sprintf("%s bleeds for %d.", u.Name, loss), u.Name+" bleeds.")
		p.hurt(&s, u, nil, loss, 0)
		p.tell(&s, "C-15", u)
	}
}

// wearOff counts down what lasts some turns. It comes before the GM's results,
// so that what they grant starts with the next turn.
func (p *play) wearOff() {
	for _, u := range p.Units {
		u.Dazed = Daze{Now: u.Dazed.After > 0, After: max(0, u.Dazed.After-1)}
		var lasting []Modifier
		for _, m := range u.Modifiers {
			if m.Turns == 1 {
				p.turn.Log(core.Event{Chapter: resultsChapter, Rule: "C-22", Audience: p.audience(u), Text: fmt.Sprintf("%s's %s %s wears off.", u.Name, english.Signed(m.Amount), m.Stat)})
				continue
			}
			m.Turns = max(0, m.Turns-1)
			lasting = append(lasting, m)
		}
		var s story
		u.Modifiers = lasting
		p.fall(&s, u)
		p.tell(&s, "C-16", u)
	}
}

// distances says how far each of the players' units is from each of the others.
func (w *World) distances() []string {
	var lines []string
	for _, u := range w.unitsOf(w.players()) {
		gaps := lists.Map(w.enemiesOf(u.Side), func(other *Unit) string { return fmt.Sprintf("%d from %s", gap(u, other), other.Name) })
		if len(gaps) > 0 {
			lines = append(lines, u.Name+" is "+english.And(gaps))
		}
	}
	return lines
}
