package kings

// This file reads the orders of a battle: which battle, and which tactic goes
// with which unit.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// A field is the battle that a clause is about. It has no engagement if the
// order is sent ahead, for a battle that may open.
type field struct {
	*engagement
	at   atBattle
	next int // the round
}

// field takes the place of the battle, which is needed only to tell several apart.
func (b *binding) field(roles ...grammar.Role) field {
	place, open := b.place(roles...), b.battlesOf(b.side.Name)
	if place != "" {
		open = lists.Filter(open, func(e *engagement) bool { return e.Region == b.regionOf(place).Name })
	} else if len(open) > 1 {
		open = lists.Filter(open, func(e *engagement) bool { return e.Place == b.line.place || b.namesFighter(e) })
	}
	switch all := b.battlesOf(b.side.Name); {
	case len(open) == 1:
		b.line.place = open[0].Place
		return field{open[0], atBattle{open[0].Place}, open[0].Rounds + 1}
	case place != "" && len(all) > 0:
		b.askf("%s is in no battle at %s", b.side.Name, place)
	case len(all) > 0:
		b.askf("it does not say which battle: %s", english.Or(lists.Map(all, func(e *engagement) string { return e.Place })))
		b.doubt.Suggestions = lists.Map(all, func(e *engagement) string { return strings.TrimRight(b.Source, ".!") + " at " + e.Place })
	}
	return field{nil, atBattle{place}, 1}
}

func (b *binding) namesFighter(e *engagement) bool {
	return slices.ContainsFunc(slices.Concat(e.Sides[0].Units, e.Sides[1].Units), func(u *battle.Fighter) bool {
		return b.says(unitClass, u.Name) && u.Owner == b.side.Name || b.says(enemyClass, u.Name) && u.Owner != b.side.Name
	})
}

// forces are the units on one side of the field or, with no battle yet, all that might be.
func (b *binding) forces(f field, own bool) []*unit {
	return lists.Filter(b.Units, func(u *unit) bool {
		if f.engagement == nil {
			return own && u.Owner == b.side.Name || !own && !b.friends(b.side.Name, u.Owner)
		}
		side := f.SideOf(b.side.Name)
		return own && f.Sides[side].Unit(u.ID) != nil || !own && f.Sides[1-side].Unit(u.ID) != nil
	})
}

// fighters finds the units that a phrase names on one side of the field.
func (b *binding) fighters(p grammar.Phrase, f field, own bool) []*unit {
	among, whose := b.forces(f, own), map[bool]string{true: "own", false: "enemy"}[own]
	units := lists.Filter(among, func(u *unit) bool { return slices.Contains(p.Names(unitClass, enemyClass), u.Name) })
	if mine := lists.Filter(units, func(u *unit) bool { return u.Owner == b.side.Name }); len(mine) > 0 {
		units = mine
	}
	switch {
	case p.Is(characterClass, lordClass):
		units = lists.Filter(among, func(u *unit) bool {
			return slices.ContainsFunc(b.riders(u), func(c *character) bool {
				return strings.Contains(english.Fold(c.Name), english.Fold(p.Text)) || c.Name == p.Name
			})
		})
	case !p.Is(unitClass, enemyClass) && slices.ContainsFunc(among, func(u *unit) bool { return b.fits(p, u) }):
		units = b.pick(p, among, false)
		if len(units) > 1 && p.Amount == grammar.Unstated && !p.Is(armyClass) && !p.Each && b.Verb != "retreat" {
			b.askf("%q could be any of %s", p.Text, unitNames(units))
		}
		return units
	}
	if len(units) == 0 || own && p.Theirs || !own && p.Ours {
		b.askf("%q is no %s unit in the battle", p.Text, whose)
	} else if len(units) > 1 {
		b.askf("%q could be more than one unit", p.Text)
	}
	return units
}

func (b *binding) isFighter(p grammar.Phrase) bool {
	return !p.Is(tacticClass) && (p.Is(unitClass, enemyClass, armyClass, typeClass, upgradeClass, guardClass) || p.Is(characterClass, lordClass) && !p.Is(kingdomClass) && p.Role != grammar.Of && !p.Subject)
}

// holdsBack reports whether the clause is "keep the Guard back".
func (b *binding) holdsBack() bool { return b.Has("keep", "rest") && b.says(wayClass, "back") }

// A pick is one tactic in a clause, with the phrases that go with it.
type pick struct {
	grammar.Phrase
	at      int
	units   []grammar.Phrase
	subject string
	times   int
	rounds  span
	tactic  *army.Tactic // nil for "no tactics"
}

func (k *pick) timed() bool { return k.tactic == nil || k.tactic.Class != army.Basic }
func (k *pick) marks() bool { return k.tactic != nil && k.tactic.Success.Mark != "" }

func (b *binding) bindTactics() {
	f := b.field(grammar.At, grammar.Bare, grammar.For, grammar.Of)
	wanted := func(p grammar.Phrase) bool {
		return p.Is(tacticClass, gradeClass, grammar.Times) || isTiming(p) || b.isFighter(p) || isThem(p) || p.Class == grammar.Number && p.Amount == grammar.Exactly && !p.Aside && b.mentions(roundClass) && !strings.Contains(b.Source, "= "+p.Text)
	}
	var phrases []grammar.Phrase
	for p, ok := b.parts.TakeFirst(wanted); ok; p, ok = b.parts.TakeFirst(wanted) {
		phrases = append(phrases, p)
	}
	if b.holdsBack() {
		i := slices.IndexFunc(b.Rules.Tactics, func(t army.Tactic) bool { return t.Success.Mark == army.Held })
		phrases = slices.Insert(phrases, 0, grammar.Phrase{Meaning: grammar.Meaning{Class: tacticClass, Name: b.Rules.Tactics[max(i, 0)].Name}})
	}
	b.take(troopsClass, lordClass, characterClass)
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Class == grammar.Number && strings.Contains(b.Source, "= "+p.Text)
	}) // the player's own total
	// A heading comes before its lines.
	phrases = append(lists.Filter(phrases, func(p grammar.Phrase) bool { return p.Inherited }), lists.Filter(phrases, func(p grammar.Phrase) bool { return !p.Inherited })...)
	picks := b.picks(phrases, f)
	if len(picks) == 0 {
		b.lacks("tactic", lists.Map(b.Rules.Tactics, func(t army.Tactic) string { return t.Name }))
	}
	b.aim(picks, phrases)
	timings := b.timings(phrases, f)
	b.schedule(picks, timings)
	timed := len(lists.Filter(picks, (*pick).timed))
	b.line.tactics += timed
	b.mindTiming(b.line.tactics > 1 && len(timings) < timed)
	b.mindSense()
	for _, k := range picks {
		b.giveTactic(k, f)
	}
}

var (
	undoing = anyOf(`cancel\w*|scrap|scratch|drop|ditch|forget|remove|stop|skip|call off|no more|no longer|take out|without|beware|watch (out )?for|expect\w*|ready for|prepare for|brace for`)
	sparing = anyOf(`cover\w*|screen\w*|rearguard|rear guard|(every\w*|all)( \w+){0,3} (but|bar|save)`)
	ofEnemy = regexp.MustCompile(`^((i|we) (think|bet|guess|suspect|reckon) )?(he|she|they|the enemy|hes|shes|theyre|hell|theyll)\b`)
)

// mindSense asks about a clause that names a tactic or a retreat, but may take
// it back or tell what the enemy does.
func (b *binding) mindSense() {
	source := english.Fold(b.Source)
	for _, p := range b.Phrases {
		if p.Is(tacticClass, unitClass, enemyClass, placeClass) {
			source = strings.Replace(source, english.Fold(p.Text), "", 1) // a name may hold any word
		}
	}
	if word := undoing.FindString(source); word != "" {
		b.unsure = fmt.Sprintf("%q may mean that it is not to be done", word)
	} else if word := sparing.FindString(source); word != "" {
		b.unsure = fmt.Sprintf("%q may mean the other units, and not the one that is named", word)
	} else if ofEnemy.MatchString(source) && b.line.units == nil {
		b.unsure = "it may only tell what the enemy does"
	}
}

// picks finds the tactics in a clause.
func (b *binding) picks(phrases []grammar.Phrase, f field) (picks []*pick) {
	grade := ""
	for i, p := range phrases {
		last := len(picks) - 1
		switch {
		case p.Is(gradeClass):
			grade = p.Name
		case p.Is(roundClass) && p.Count > 0:
			grade = "advanced"
		case p.Is(tacticClass) && p.Role == grammar.Instead:
			b.unsure = fmt.Sprintf("it takes the place of %q, but a new message replaces all of the round's tactics", p.Text)
		case p.Is(tacticClass) && last >= 0 && picks[last].tactic != nil && picks[last].tactic.Success.Counter && picks[last].subject == "" && !p.Added:
			picks[last].subject = b.name(p, tacticClass)
		case p.Is(tacticClass):
			picks = append(picks, &pick{Phrase: p, at: i, times: p.Count, tactic: b.Rules.Tactic(b.tacticMeant(p, grade, f))})
		case p.Is(grammar.Times) && last >= 0:
			picks[last].times = p.Count
		}
	}
	return picks
}

// aim gives each tactic that marks a unit the units beside it.
func (b *binding) aim(picks []*pick, phrases []grammar.Phrase) {
	var before, latest []grammar.Phrase // units that no tactic has yet; the last that one had
	var waiting []*pick                 // those that take the next units
	for i, p := range phrases {
		served := len(waiting) > 0 && len(waiting[0].units) > 0
		switch k := lists.Find(picks, func(k *pick) bool { return k.at == i }); {
		case k != nil:
			if served {
				waiting = nil
			}
			if k.marks() && len(before) > 0 && !b.unitFollows(phrases[i+1:]) {
				k.units, latest = before, before
			} else if k.marks() {
				waiting = append(waiting, k)
			} else if k == picks[0] && k.Joined && opensWithEnemy(before) {
				b.askf("it may mean that %q is to be targeted", before[0].Text)
			}
			before = nil
		case isThem(p) && !served:
			for _, k := range waiting {
				k.units = latest
			}
		case b.isFighter(p) && len(waiting) > 0 && (!served || !opensPair(phrases[i:])):
			for _, k := range waiting {
				k.units = append(k.units, p)
			}
			latest = waiting[0].units
		case b.isFighter(p):
			before, waiting = append(before, p), nil
		}
	}
	if len(before) > 0 && before[0].Added {
		b.askf("it is not clear what %q is to do", before[0].Text)
	}
}

// opensWithEnemy reports whether the first of some units can only be the enemy's.
func opensWithEnemy(units []grammar.Phrase) bool {
	return len(units) > 0 && (units[0].Theirs || units[0].Is(enemyClass) && !units[0].Is(unitClass))
}

// unitFollows reports whether a tactic has its unit right after it.
func (b *binding) unitFollows(rest []grammar.Phrase) bool {
	return len(rest) > 0 && b.isFighter(rest[0]) && !rest[0].Joined
}

// opensPair reports whether a unit belongs to the tactic after it, as the Guard
// does in "push the Foot, Guard in reserve".
func opensPair(rest []grammar.Phrase) bool {
	return len(rest) > 1 && rest[0].Joined && rest[1].Is(tacticClass) && !rest[1].Joined
}

// tacticMeant tells the two Avoid Losses apart, by what is said or by what is still possible.
func (b *binding) tacticMeant(p grammar.Phrase, grade string, f field) string {
	names := p.Names(tacticClass)
	basic := grade == "basic" || grade != "advanced" && b.says(whenClass, "all battle")
	if len(names) > 1 && (basic || grade == "advanced" || f.next > 1 || b.line.rounds != span{} || b.says(whenClass, "this round") || b.says(whenClass, "next round") || slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(roundClass) && p.Count > 0 })) {
		names = lists.Filter(names, func(name string) bool { return b.isBasic(name) == basic })
	}
	if len(names) == 1 {
		return names[0]
	}
	b.ask(fmt.Sprintf("%q could be %s", p.Text, english.Or(p.Names(tacticClass))), lists.Map(p.Names(tacticClass), func(name string) act {
		if b.isBasic(name) {
			return tacticAct{atBattle: f.at, Tactic: name}
		}
		return tacticAct{atBattle: f.at, Tactic: name, span: span{f.next, f.next}}
	})...)
	return p.Name
}

func (b *binding) giveTactic(k *pick, f field) {
	a := tacticAct{atBattle: f.at, Subject: k.subject}
	if k.tactic != nil {
		a.Tactic = k.tactic.Name
	}
	switch {
	case k.timed():
		a.span = b.when(k.rounds, f, func(rounds span) act { a.span = rounds; return a })
	case k.rounds.From > 1 && f.next == 1:
		b.askf("%s is a Basic tactic, which holds for the whole battle", a.Tactic)
	}
	switch {
	case k.tactic == nil:
	case k.tactic.Success.Counter && k.subject == "":
		b.ask("it does not say which tactic is countered")
	case k.times > 1 && (k.tactic.Success.EnemyTerrain == 0 || k.times > mostRecruits):
		b.askf("%s can be taken only once in a round", a.Tactic)
	case k.times > 1:
		a.Times = k.times
	}
	if !k.marks() {
		b.give(a)
		return
	}
	if word, unknown := b.stranger(grammar.Bare); unknown && len(k.units) > 1 {
		b.askf("%q may give one of these units another order", word)
	}
	var units []*unit
	for _, p := range k.units {
		units = append(units, b.fighters(p, f, k.tactic.Success.Mark.Own())...)
	}
	if _, unknown := b.stranger(grammar.Bare, grammar.At); len(k.units) == 0 && k.tactic.Success.Mark == army.Wanted && !unknown {
		units = b.line.units // "target the Knights, then capture them"
	}
	if len(units) == 0 {
		among := b.forces(f, k.tactic.Success.Mark.Own())
		b.lacks("unit", lists.Map(among, func(u *unit) string { return u.Name }), lists.Map(among, func(u *unit) act { a.Unit = refTo(u); return a })...)
	}
	b.line.units = lists.Distinct(units)
	for _, u := range b.line.units {
		a.Unit = refTo(u)
		b.give(a)
	}
}

// bindRetreat is a retreat in a battle. Outside one it is a march, or a refusal to fight.
func (b *binding) bindRetreat() {
	if len(b.battlesOf(b.side.Name)) == 0 && !b.mentions(roundClass) {
		if b.says(caseClass, "if offered") || !b.mentions(placeClass, wallsClass) && !b.namesMore() {
			b.bindAnswer()
		} else {
			b.bindMoves()
		}
		return
	}
	f := b.field(grammar.From, grammar.At, grammar.Bare)
	a := retreatAct{atBattle: f.at}
	if f.engagement != nil {
		a.To = b.exit(f.Region)
	} else {
		a.To = b.exit("")
	}
	whole := len(b.take(troopsClass)) > 0
	for _, p := range b.parts.TakeEach(b.isFighter) {
		a.Units = lists.Distinct(append(a.Units, refsTo(b.fighters(p, f, true))...))
	}
	if word, unknown := b.stranger(grammar.Bare, grammar.With); unknown && !whole && len(a.Units) == 0 {
		b.askf("%q is no unit of %s%s", word, b.side.Name, english.Hint(word, b.unitNames()))
	}
	var said span
	if timings := b.timings(b.take(roundClass, whenClass), f); len(timings) > 1 {
		b.ask("it names several rounds; give each its own line")
	} else if len(timings) == 1 {
		said, b.line.rounds = timings[0].span, timings[0].span
	}
	b.mindTiming(b.line.tactics > 0 && said == span{})
	b.mindSense()
	a.span = b.when(said, f, func(rounds span) act { a.span = rounds; return a })
	b.give(a)
}

func (b *binding) bindPursuit() {
	b.takeTerm(caseClass, "if they run")
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(troopsClass, whenClass, lordClass) || p.Is(roundClass) && p.Inherited
	})
	a := pursueAct{Pursuit: map[grammar.Verb]pursuit{"pursue": pursue, "spare": letGo}[b.Verb]}
	if slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(placeClass) && p.Role != grammar.To }) {
		a.atBattle = b.field(grammar.At, grammar.Bare).at
	}
	b.give(a)
}

func (b *binding) bindHaste() {
	if b.says(goodsClass, "supply") { // "run 5 supplies into Orm"
		b.bindSmuggling()
		return
	}
	b.takeTerm(caseClass, "if agreed")
	a := hastenAct{atBattle: b.field(grammar.At, grammar.Bare).at}
	if p, ok := b.parts.Take(roundClass); ok && (countsRounds(p) || p.Count == 0 && p.Amount == grammar.Unstated) {
		a.Count = min(p.Count, lastRound)
	} else if ok || b.Verb == "run" {
		b.ask("it does not say how many rounds")
	}
	b.give(a)
}
