package kings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
)

// This file holds the orders of a battle. Trying one changes nothing and only
// forecasts it: they take effect together, in rounds.go.

// A battleOrder belongs to a battle, which is named once it has opened.
type battleOrder interface {
	act
	where() string
}

type atBattle struct{ Place string }

func (a atBattle) where() string { return a.Place }
func (atBattle) phase() phase    { return inBattle }

func (a atBattle) words() string {
	if a.Place == "" {
		return ""
	}
	return " at " + a.Place
}

// battleFor is the open battle that a kingdom's order is meant for, or nil.
func (w *world) battleFor(kingdom, place string) *engagement {
	return lists.Find(w.battlesOf(kingdom), func(e *engagement) bool { return place == "" || w.regionOf(place).Name == e.Region })
}

// A span is the rounds that an order is for. Basic tactics have the zero span.
type span struct{ From, To int }

const lastRound = 1000 // stands for "to the end"

func (s span) covers(round int) bool { return s.From <= round && round <= s.To }

func (s span) words() string {
	switch {
	case s.From == 0:
		return ""
	case s.From == s.To:
		return fmt.Sprintf(" in round %d", s.From)
	case s.To == lastRound:
		return fmt.Sprintf(" from round %d onwards", s.From)
	}
	return fmt.Sprintf(" in rounds %d-%d", s.From, s.To)
}

// A roundOrder is part of a side's message for some rounds.
type roundOrder interface {
	battleOrder
	rounds() span
}

func (s span) rounds() span { return s }

type tacticAct struct {
	secret
	atBattle
	span
	Tactic  string // empty for "no tactics"
	Unit    ref
	Subject string
	Times   int // more than 1 only for Negate Terrain Bonus
}

func (tacticAct) Kind() string { return "tactic" }

func (a tacticAct) Reading() string {
	text := "Use " + cmp.Or(a.Tactic, "no tactics")
	if a.Times > 1 {
		text += fmt.Sprintf(" x%d", a.Times)
	}
	if a.Unit.ID != 0 {
		text += " on " + a.Unit.Name
	}
	if a.Subject != "" {
		text += " against " + a.Subject
	}
	return text + a.span.words() + a.atBattle.words()
}

func (a tacticAct) choices(order int) []battle.Choice {
	if a.Tactic == "" {
		return nil
	}
	return slices.Repeat([]battle.Choice{{Tactic: a.Tactic, Unit: a.Unit.ID, Subject: a.Subject, Order: order}}, max(a.Times, 1))
}

// try checks the tactic by itself, against what is public. Whether the list is
// affordable depends on the enemy's secrets and on the die.
func (a tacticAct) try(p *play, k *kingdom) result {
	e, t := p.battleFor(k.Name, a.Place), p.Rules.Tactic(a.Tactic)
	if t == nil {
		return done("K-15", "")
	}
	r := result{ok: true, cost: "costs " + t.Cost.String()}
	if t.IfHeld != 0 || t.IfPushed != 0 {
		r.cost = fmt.Sprintf("costs %s to %s", cmp.Or(t.IfPushed, t.Cost), cmp.Or(t.IfHeld, t.Cost))
	}
	switch {
	case e == nil:
		r.caveat = "It counts only if a battle opens this turn."
	case t.Class == army.Basic && e.Rounds > 0:
		return refused("K-22", "Basic tactics were fixed when the battle began")
	case t.Success.Mark != army.Wanted && (t.Class == army.Basic || a.From == e.Rounds+1):
		plays := e.Review(&p.Rules, e.SideOf(k.Name), a.choices(0))
		if why := plays[len(plays)-1].Illegal; why != "" {
			return refused("K-22", "%s", why)
		}
	}
	return r
}

type retreatAct struct {
	secret
	atBattle
	span
	Units refs // none for the whole army
	To    exit
}

func (retreatAct) Kind() string { return "retreat" }

func (a retreatAct) Reading() string {
	text := "Retreat"
	if len(a.Units) > 0 {
		text += " " + a.Units.String()
	}
	if a.Place != "" {
		text += " from " + a.Place
	}
	return text + a.To.words() + a.span.words()
}

func (a retreatAct) try(p *play, k *kingdom) result {
	if e := p.battleFor(k.Name, a.Place); e != nil && e.Kind == battle.Assault && e.SideOf(k.Name) == e.Garrison() {
		return refused("K-36", "the defenders of walls cannot retreat")
	}
	return done("K-26", "")
}

// A pursueAct stands until it is changed: for one battle if it names it.
type pursueAct struct {
	secret
	atBattle
	Pursuit pursuit
}

func (pursueAct) Kind() string               { return "pursue" }
func (a pursueAct) Reading() string          { return english.Capital(string(a.Pursuit)) + a.words() }
func (pursueAct) try(*play, *kingdom) result { return done("K-26", "") }

func (p *play) takePursuits() {
	for _, o := range p.pending(inBattle) {
		a, ok := o.Act.(pursueAct)
		if !ok {
			continue
		}
		if e := p.battleFor(o.Side, a.Place); a.Place == "" {
			p.kingdom(o.Side).Pursuit = a.Pursuit
			for _, e := range p.battlesOf(o.Side) {
				e.Hidden.Pursuit[e.SideOf(o.Side)] = a.Pursuit
			}
		} else if e != nil {
			e.Hidden.Pursuit[e.SideOf(o.Side)] = a.Pursuit
		} else {
			continue
		}
		o.Done("K-26", "This stands until it is changed.")
	}
}

// pursues gives a side's standing order, or else asks (K-26).
func (p *play) pursues(e *engagement, side int) bool {
	s, order := e.Sides[side], e.Hidden.Pursuit[side]
	for _, name := range s.Kingdoms {
		if k := p.kingdom(name); k != nil {
			order = cmp.Or(order, k.Pursuit)
		}
	}
	if order == "" {
		order = pursuit(p.t.Ask(core.Question{
			ID: core.QuestionID("pursuit", e.Place, s.Name), Side: s.Kingdoms[0],
			Text:    fmt.Sprintf("%s is leaving the field at %s in round %d, and %s has given no order about pursuit. Does it pursue (K-26)?", e.Sides[1-side].Name, e.Place, e.Rounds, s.Name),
			Choices: []string{string(letGo), string(pursue)}, Default: string(letGo),
		}, nil).Text)
	}
	return order == pursue
}

// A hastenAct offers to fight several rounds in one turn (K-15).
type hastenAct struct {
	atBattle
	Count int // 0 leaves the number to the other side
}

func (hastenAct) Kind() string               { return "speed_up" }
func (hastenAct) try(*play, *kingdom) result { return done("K-15", "") }

func (a hastenAct) Reading() string {
	if a.Count == 0 {
		return "Speed up" + a.words()
	}
	return "Speed up by " + english.Count(a.Count, "round") + a.words()
}

// noticeStrayTactics warns of a tactic that a private message mentions, but that
// is in none of its orders or unread lines. Nobody else could spot the loss.
func (p *play) noticeStrayTactics() {
	mentions := func(text string, t army.Tactic) bool {
		text = " " + english.Fold(text) + " "
		return slices.ContainsFunc(append([]string{t.Name}, t.Aliases...), func(name string) bool { return strings.Contains(text, " "+english.Fold(name)+" ") })
	}
	for _, message := range p.t.Posts() {
		if !message.Private || len(p.battlesOf(message.Side)) == 0 {
			continue
		}
		var read []string
		for _, o := range p.t.Record().Orders {
			if o.Post == message.ID && o.Act == nil {
				read = append(read, o.Source)
			} else if o.Post == message.ID {
				read = append(read, o.Reading)
			}
		}
		for _, t := range p.Rules.Tactics {
			if mentions(message.Body.Plain(), t) && !mentions(strings.Join(read, " "), t) {
				p.t.Warn("%s message of %s mentions %s, which was not taken as an order. If it is one, use turnpost rule add with --secret.", english.Possessive(message.Side), p.t.When(message.Time), t.Name)
			}
		}
	}
}
