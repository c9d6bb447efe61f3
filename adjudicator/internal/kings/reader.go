package kings

import (
	_ "embed" // for vocabulary.yaml
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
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
		r.hired = filter(p.Units, func(u *unit) bool { return u.ID > known })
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

// Revise forecasts the orders again in the sequence of a month's phases (K-3).
func (r *reader) Revise() []core.Forecast {
	again, forecasts := r.start.Reader(r.side.Name, 0, nil), make([]core.Forecast, len(r.admitted))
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
		soFar := &lineSoFar{}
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

var (
	numbered = regexp.MustCompile(`^(\d+(?:st|nd|rd|th)) (.+)`)
	tiered   = regexp.MustCompile(`^((\S+).*) [IVX]+$`)
	spelt    = map[string]string{"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "6th": "sixth", "7th": "seventh", "8th": "eighth", "9th": "ninth", "10th": "tenth"}
)

// A nameList gathers the names of a position for the grammar.
type nameList []grammar.Name

func (l *nameList) add(m grammar.Meaning, short bool, aliases ...string) {
	*l = append(*l, grammar.Name{Meaning: m, Aliases: slices.Clone(aliases), Short: short})
}

// addUnit knows "2nd Foot" as "second foot" too and, where no round could be
// meant, as "2nd".
func (l *nameList) addUnit(m grammar.Meaning, aliases []string, fighting bool) {
	parts := numbered.FindStringSubmatch(m.Name)
	if parts != nil && spelt[parts[1]] != "" {
		aliases = append(slices.Clone(aliases), spelt[parts[1]]+" "+parts[2])
	}
	if parts != nil && !fighting && !m.Foreign {
		aliases = append(slices.Clone(aliases), parts[1])
	}
	l.add(m, parts == nil, aliases...)
}

func (w *world) newGrammar(side string, words core.Words) *grammar.Grammar {
	var names nameList
	for _, t := range w.Rules.Types {
		names.add(grammar.Meaning{Class: typeClass, Name: t.Name}, false, t.Aliases...)
		// The units that may be hired this turn, and those that a player only imagines.
		for n := range len(w.unitsOf(side)) + 6 {
			if name := ordinal(n+1) + " " + t.Title; w.unitNamed(side, name) == nil {
				names.addUnit(grammar.Meaning{Class: unitClass, Name: name}, nil, true)
			}
		}
	}
	for _, u := range w.Rules.Upgrades {
		aliases := u.Aliases
		if stems := tiered.FindStringSubmatch(u.Name); stems != nil {
			aliases = append(slices.Clone(aliases), stems[1]) // the unit's next tier
			if english.Same(stems[2], "heavy") {
				aliases = append(aliases, "heavy", "heavy armour", "heavy armor")
			}
		}
		names.add(grammar.Meaning{Class: upgradeClass, Name: u.Name}, false, aliases...)
	}
	for _, t := range w.Rules.Tactics {
		names.add(grammar.Meaning{Class: tacticClass, Name: t.Name}, false, t.Aliases...)
	}
	for _, r := range w.Regions {
		names.add(grammar.Meaning{Class: placeClass, Name: r.Name}, true, r.Aliases...)
	}
	for _, f := range w.Forts {
		names.add(grammar.Meaning{Class: placeClass, Name: f.Name}, true, f.Aliases...)
	}
	w.addForces(&names, side)
	v := vocabulary()
	if v.Names, v.Words = names, words; len(w.Battles) > 0 {
		// While the calendar waits, the next month is the one that orders are for.
		v.Words = core.Words{"next month": "this month"}
		maps.Copy(v.Words, words)
	}
	return grammar.New(v)
}

func (w *world) addForces(names *nameList, side string) {
	fighting := len(w.battlesOf(side)) > 0
	for _, k := range w.Kingdoms {
		foreign := k.Name != side
		names.add(grammar.Meaning{Class: kingdomClass, Name: k.Name, Foreign: foreign}, true, k.Aliases...)
		armies := distinct(filter(each(w.unitsOf(k.Name), func(u *unit) string { return u.Army }), func(name string) bool { return name != "" }))
		for _, c := range k.Characters {
			if foreign {
				names.add(grammar.Meaning{Class: lordClass, Name: k.Name, Foreign: true}, false, slices.Concat([]string{c.Name}, longWords(c.Name), c.Aliases)...)
			} else {
				names.add(grammar.Meaning{Class: characterClass, Name: c.Name}, true, c.Aliases...)
			}
		}
		for _, name := range armies {
			if foreign {
				names.add(grammar.Meaning{Class: lordClass, Name: k.Name, Foreign: true}, false, name)
			} else {
				names.add(grammar.Meaning{Class: armyClass, Name: name}, false)
			}
		}
	}
	for _, u := range w.Units {
		if u.Owner == side {
			names.addUnit(grammar.Meaning{Class: unitClass, Name: u.Name}, u.Aliases, fighting)
		} else {
			names.addUnit(grammar.Meaning{Class: enemyClass, Name: u.Name, Foreign: true}, u.Aliases, fighting)
		}
	}
}

// longWords are the words of a name by which it may be known: "Duke" and "Berrin".
func longWords(name string) []string {
	return filter(strings.Fields(name), func(word string) bool { return len(word) > 3 && english.Capital(word) == word })
}
