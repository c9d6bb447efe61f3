package kings

import (
	_ "embed" // for vocabulary.yaml
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

//go:embed vocabulary.yaml
var vocabularyYAML []byte

var vocabulary = sync.OnceValue(func() grammar.Vocabulary { return grammar.MustLoadVocabulary(vocabularyYAML) })

// The classes of the game's own names, and then those of vocabulary.yaml.
const (
	unitClass      grammar.Class = "unit"
	armyClass      grammar.Class = "army"
	characterClass grammar.Class = "character"
	enemyClass     grammar.Class = "enemy" // another kingdom's unit
	lordClass      grammar.Class = "lord"  // another kingdom's character or army; the name is the kingdom's
	kingdomClass   grammar.Class = "kingdom"
	placeClass     grammar.Class = "place"
	typeClass      grammar.Class = "type"
	upgradeClass   grammar.Class = "upgrade"
	tacticClass    grammar.Class = "tactic"

	troopsClass grammar.Class = "troops"
	guardClass  grammar.Class = "guard"
	crewClass   grammar.Class = "crew"
	goodsClass  grammar.Class = "goods"
	wallsClass  grammar.Class = "walls"
	lootClass   grammar.Class = "loot"
	roundClass  grammar.Class = "round"
	gradeClass  grammar.Class = "grade"
	whenClass   grammar.Class = "when"
	wayClass    grammar.Class = "way"
	caseClass   grammar.Class = "case"
)

// A reader binds one kingdom's orders, each against the position that the
// earlier ones leave.
type reader struct {
	start   *world
	draft   *play
	side    *kingdom
	grammar func() *grammar.Grammar

	admitted []act   // nil for an unread line
	hired    []*unit // by the latest order to recruit
	previous struct {
		end    int  // of the line before, in its post
		rounds span // that it named
	}
}

// Reader forecasts from a copy of the position, as the month's purchases will find it.
func (w *world) Reader(side string, _ int, words core.Words) core.Reader {
	draft := newPlay(w.clone(), core.NewTurn(0, nil, core.Rulings{}))
	draft.forecast = true
	if len(w.Battles) == 0 {
		draft.collectIncome()
	}
	k := draft.kingdom(side)
	if len(w.Battles) == 0 && w.Date.opensYear() {
		paid, _ := draft.settleUpkeep(k)
		k.Ducats -= paid
	}
	return &reader{start: w, draft: draft, side: k, grammar: sync.OnceValue(func() *grammar.Grammar { return w.newGrammar(side, words) })}
}

func (r *reader) Grammar() *grammar.Grammar { return r.grammar() }

// Admit tries an order on the draft. A secret one leaves no trace there, or the
// forecast of an open order could give it away (K-40).
func (r *reader) Admit(b core.Bound) core.Forecast {
	a, ok := b.Act.(act)
	if r.admitted = append(r.admitted, a); !ok {
		return core.Forecast{}
	}
	p, known := r.draft, r.draft.LastID
	if concealed(a) && a.phase() != inBattle {
		p = newPlay(p.clone(), p.t)
		p.forecast, p.month = true, monthNotes{maps.Clone(r.draft.month.steps), map[int]string{}, map[int]string{}, map[string]bool{}}
	}
	if len(p.Battles) > 0 && a.phase() != inBattle && a.phase() != purchases {
		return core.Forecast{} // it waits for the next month, and the battle may change everything
	}
	outcome := a.try(p, p.kingdom(r.side.Name))
	if _, hires := a.(recruitAct); hires {
		r.hired = lists.Filter(p.Units, func(u *unit) bool { return u.ID > known })
	}
	if tactic, ok := a.(tacticAct); ok && outcome.ok && p.isBasic(tactic.Tactic) && p.battleFor(r.side.Name, tactic.Place) != nil {
		outcome.caveat = r.overLimit(tactic.Place)
	}
	switch later := p.Rules.Settings.MonthsPerTurn > 1 && retried(a); {
	case outcome.ok && outcome.caveat != "":
		return core.Forecast{Cost: strings.TrimPrefix(outcome.cost+"; "+strings.TrimSuffix(outcome.caveat, "."), "; ")}
	case outcome.ok:
		return core.Forecast{Cost: outcome.cost}
	case later:
		return core.Forecast{Cost: "not in the first month, as " + strings.TrimSuffix(outcome.text, ".")}
	}
	return core.Forecast{Problem: outcome.text, Rule: outcome.rule}
}

// overLimit says so if the Basic tactics admitted for a battle cost too much (K-22).
func (r *reader) overLimit(place string) string {
	var list []battle.Choice
	for _, a := range r.admitted {
		if tactic, ok := a.(tacticAct); ok && tactic.Place == place && r.draft.isBasic(tactic.Tactic) {
			list = append(list, tactic.choices(0)...)
		}
	}
	e := r.draft.battleFor(r.side.Name, place)
	if cost, limit := e.BasicCost(&r.draft.Rules, e.SideOf(r.side.Name), list); cost > limit {
		return fmt.Sprintf("that makes %s in Basic tactics, over the limit of %s", cost, limit)
	}
	return ""
}

// Revise forecasts the orders again in the sequence of a month's phases (K-3).
func (r *reader) Revise() []core.Forecast {
	again, forecasts := r.start.Reader(r.side.Name, 0, nil), make([]core.Forecast, len(r.admitted))
	for _, a := range r.admitted {
		if _, sneaks := a.(sneakAct); sneaks { // a march leaves these scouts behind
			again.(*reader).draft.orders = append(again.(*reader).draft.orders, &core.Order{Act: a})
		}
	}
	for in := beforeUpkeep; in <= inBattle; in++ {
		for i, a := range r.admitted {
			if a != nil && a.phase() == in {
				forecasts[i] = again.Admit(core.Bound{Act: a})
			}
		}
	}
	return forecasts
}

// Bind yields the orders in a line.
func (r *reader) Bind(line grammar.Line) iter.Seq[core.Bound] {
	return func(yield func(core.Bound) bool) {
		soFar := &lineSoFar{text: line.Source}
		// A line that follows hard on another, bullet and all, may share its round.
		if gap := line.Span.Start - r.previous.end; gap >= 0 && gap < 5 {
			soFar.above = r.previous.rounds
		}
		defer func() { r.previous.end, r.previous.rounds = line.Span.End, soFar.rounds }()
		for _, c := range joinRefusals(line.Clauses) {
			for bound := range r.bindClause(c, soFar).bounds {
				// Story around a list of orders may only tell them again.
				told := line.Loose && bound.Act != nil && slices.ContainsFunc(r.admitted, func(a act) bool { return a != nil && a.Reading() == bound.Act.Reading() })
				if !told && !yield(bound) {
					return
				}
			}
		}
	}
}

// joinRefusals makes one clause of "refuse battle and fall back to Varn".
func joinRefusals(clauses []grammar.Clause) (joined []grammar.Clause) {
	for _, c := range clauses {
		n := len(joined) - 1
		if n < 0 || joined[n].Verb != "refuse" || !c.Follows || !c.Has("retreat", "move", "garrison") || c.Why != "" {
			joined = append(joined, c)
			continue
		}
		joined[n].Source += " and " + c.Source
		joined[n].Phrases = slices.Concat(joined[n].Phrases, c.Phrases)
	}
	return joined
}
