package battle

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
)

// This file tells a battle as K-41 lays down. Nothing that it makes public may
// come from a Secret, a score, a cost or a tactics die: secrets.go tells those.

// Title names the battle, and its chapter of a report.
func (b *Battle) Title() string {
	return map[Kind]string{Field: "Battle at ", Assault: "Assault on ", Sally: "Sally from ", Raid: "Raid on "}[b.Kind] + b.Place
}

// A teller gathers the events of one chapter.
type teller struct {
	*Battle
	events []core.Event
}

func (t *teller) say(rule, format string, args ...any) *core.Event {
	t.events = append(t.events, core.Event{Chapter: t.Title(), Rule: rule, To: t.Place, Text: fmt.Sprintf(format, args...)})
	return &t.events[len(t.events)-1]
}

func (t *teller) heading(format string, args ...any) {
	t.say("", format, args...).Show = core.AsHeading
}

func rolled(rolls ...core.Roll) []core.Roll {
	return slices.DeleteFunc(rolls, func(r core.Roll) bool { return r.Sides < 2 })
}

func (s Sum) terms(rule string) (terms []core.Term) {
	for _, term := range s {
		terms = append(terms, core.Term{Amount: term.Amount.Float(), Label: term.Label, Rule: rule})
	}
	return terms
}

// Ground words the terrain: "on open ground", "at sea".
func (b *Battle) Ground() string {
	return map[army.Terrain]string{army.Open: "on open ground", army.Hills: "on hills", army.Mountains: "in mountains", army.Sea: "at sea", army.Other: "on other ground"}[b.Terrain]
}

// Roster lists a side's units with their Str in the present role.
func (s *Side) Roster() string {
	var units []string
	for _, u := range s.Units {
		if u.Gone {
			continue
		}
		about := append(slices.Clone(u.Kit.Upgrades), fmt.Sprintf("Str %d", u.Str))
		if u.Fear {
			about = append(about, "causes fear")
		}
		for _, c := range u.Characters {
			about = append(about, "with "+c.Name)
		}
		units = append(units, u.Name+" ("+strings.Join(about, ", ")+")")
	}
	return english.And(units)
}

// TellOpening shows the forces, roles, terrain, modifiers and base scores.
func (b *Battle) TellOpening() []core.Event {
	t := &teller{Battle: b}
	attacker, defender := b.Sides[b.Attacker].Name, b.Sides[1-b.Attacker].Name
	walls := ""
	if b.Kind == Assault {
		walls = fmt.Sprintf(", against walls of level %d", b.FortLevel)
	}
	e := t.say("K-14", "%s attacks %s %s%s.", attacker, defender, b.Ground(), walls)
	e.Headline = fmt.Sprintf("%s attacks %s at %s.", attacker, defender, b.Place)
	for _, i := range b.inOrder() {
		s, score := b.Sides[i], b.Score(i)
		strength := b.Strength(i, score.Total())
		t.say("K-16", "%s has %s.", s.Name, s.Roster())
		more := ""
		if s.Attrition != 0 {
			more = fmt.Sprintf(" Attrition %d a round.", max(1+s.Attrition, 0))
		}
		for _, check := range Checks() {
			if bonus := s.Checks[check]; bonus != 0 {
				more += fmt.Sprintf(" %s rolls %+d.", english.Capital(string(check)), bonus)
			}
		}
		e := t.say("K-20", "%s: strength %s, and %d damage would destroy it. Base tactics score %s. Morale %d.%s", s.Name, strength, s.Capacity(), score, b.Spirit(i, 0), more)
		e.Terms = strength.terms("K-16")
	}
	return t.events
}

// TellRound tells a round that has just been fought.
func (b *Battle) TellRound(r *army.Rules, round *Round) []core.Event {
	t := &teller{Battle: b}
	t.heading("Round %d", round.Number)
	for _, i := range [2]int{round.Opener, 1 - round.Opener} {
		t.orders(i, round)
	}
	if round.Fought {
		t.clash(round)
	}
	t.leaving(round)
	if !b.Over() {
		t.say("K-26", "%s", b.Standing())
	}
	for i, part := range round.Sides {
		if part.Analysed {
			t.analysis(r, i)
		}
	}
	return t.events
}

// Standing says how a battle stands between rounds.
func (b *Battle) Standing() string {
	var sides []string
	for _, i := range b.inOrder() {
		sides = append(sides, fmt.Sprintf("%s %d of %d", b.Sides[i].Name, b.Sides[i].Damage, b.Sides[i].Capacity()))
	}
	holder := "Nobody"
	if b.Advantage != Nobody {
		holder = b.Sides[b.Advantage].Name
	}
	return fmt.Sprintf("Damage so far: %s. %s has the advantage.", strings.Join(sides, ", "), holder)
}

func (s *Side) names(ids ...int) string {
	var names []string
	for _, u := range s.Units {
		if slices.Contains(ids, u.ID) {
			names = append(names, u.Name)
		}
	}
	return english.And(names)
}

// words is a tactic with the unit that it names, but not a Counter-Tactic's subject.
func (b *Battle) words(c Choice) string {
	if c.Unit == 0 {
		return c.Tactic
	}
	return c.Tactic + " on " + b.Sides[0].names(c.Unit) + b.Sides[1].names(c.Unit)
}

func (t *teller) orders(side int, round *Round) {
	s, part := t.Sides[side], round.Sides[side]
	if len(part.Countered) > 0 {
		t.say("K-40", "%s's Counter-Tactic of last round was against %s.", s.Name, english.And(part.Countered))
	}
	if len(part.PulledOut) > 0 {
		t.say("K-29", "%s pulls out %s, while the rest fight on.", s.Name, s.names(part.PulledOut...))
	}
	var plays []string
	for _, p := range part.Plays {
		verdict, effect := " succeeds", p.tactic.Success
		if p.Failed {
			verdict, effect = " fails", p.tactic.Failure
		}
		if text := Describe(effect); text != "" {
			verdict += " (" + text + ")"
		}
		plays = append(plays, t.words(p.Choice)+verdict)
	}
	if len(plays) > 0 {
		t.say("K-21", "%s: %s.", s.Name, strings.Join(plays, "; "))
	}
}

// Describe words what an effect does to the round.
func Describe(e army.Effect) string {
	var parts []string
	number := func(n exact.Number, format string) {
		if n != 0 {
			parts = append(parts, fmt.Sprintf(format, n.Signed()))
		}
	}
	flag := func(set bool, text string) {
		if set {
			parts = append(parts, text)
		}
	}
	number(e.Strength, "%s strength")
	number(e.Lasting, "%s strength for the rest of the battle")
	number(exact.Of(e.Roll), "%s to the battle roll")
	number(exact.Of(e.Morale), "morale %s")
	number(exact.Of(e.EnemyMorale), "enemy morale %s")
	number(e.NextScore, "%s tactics next round")
	number(e.EnemyScore, "enemy tactics %s")
	number(e.EnemyTerrain, "enemy terrain bonus %s")
	number(exact.Of(e.IfWon), "%s damage dealt if the round is won")
	number(exact.Of(e.IfLost), "%s damage taken if the round is lost")
	flag(e.SkipAttrition, "no attrition")
	flag(e.LoseRound, "the round is lost")
	flag(e.SwapRoles, "the roles change")
	flag(e.ForceRout, "the enemy must check morale")
	flag(e.UsedUp, "it cannot be used again")
	return strings.Join(parts, ", ")
}

func (t *teller) clash(round *Round) {
	first, second := round.Sides[t.Attacker], round.Sides[1-t.Attacker]
	if round.Swapped {
		t.say("K-25", "%s is now the attacker, and has no terrain bonus.", t.Sides[t.Attacker].Name)
	}
	var throws, wounds []string
	for _, i := range t.inOrder() {
		name, part := t.Sides[i].Name, round.Sides[i]
		throw := fmt.Sprintf("%s, at strength %d, rolls %d", name, part.Faces, part.Die.Value)
		if round.Forfeit {
			throw = fmt.Sprintf("%s is at strength %d", name, part.Faces)
		} else if part.Bonus != 0 {
			throw += fmt.Sprintf(" %+d = %d", part.Bonus, part.Die.Value+part.Bonus)
		}
		throws = append(throws, throw)
		wounds = append(wounds, name+" takes "+part.wounds())
	}
	result := "The round is a draw."
	switch {
	case round.Winner != Nobody && round.Forfeit:
		result = t.Sides[round.Winner].Name + " wins the round without a roll."
	case round.Winner != Nobody:
		result = t.Sides[round.Winner].Name + " wins the round."
	case round.Forfeit:
		result = "Both lose the round, without a roll."
	}
	t.say("K-17", "%s. %s", strings.Join(throws, "; "), result).Rolls = rolled(first.Die, second.Die)
	t.say("K-18", "At damage factor %d, %s.", round.Factor, english.And(wounds))
}

func (p *Part) wounds() string {
	switch {
	case p.Blows+p.Attrition == 0:
		return "no damage"
	case p.Attrition == 0:
		return fmt.Sprintf("%d damage", p.Blows)
	case p.Blows == 0:
		return fmt.Sprintf("%d attrition", p.Attrition)
	}
	return fmt.Sprintf("%d damage plus %d attrition", p.Blows, p.Attrition)
}

// String reads "3 -1 = 2, needing 2".
func (t Trial) String() string {
	if t.Bonus == 0 {
		return fmt.Sprintf("%d, needing %d", t.Die.Value, t.Needs)
	}
	return fmt.Sprintf("%d %+d = %d, needing %d", t.Die.Value, t.Bonus, t.Die.Value+t.Bonus, t.Needs)
}

func (t *teller) leaving(round *Round) {
	var chase [2][]core.Roll
	var throws [2][]string
	for _, trial := range round.Trials {
		if trial.Check != MoraleCheck {
			chase[trial.Side], throws[trial.Side] = append(chase[trial.Side], trial.Die), append(throws[trial.Side], trial.String())
			continue
		}
		name, why, result := t.Sides[trial.Side].Name, "Morale", "holds"
		if trial.Forced {
			why = "Force Rout"
		}
		if !trial.Passed() {
			result = "breaks"
		}
		t.say("K-27", "%s: %s rolls %s, and %s.", why, name, trial, result).Rolls = rolled(trial.Die)
	}
	for _, i := range t.inOrder() {
		s, part := t.Sides[i], round.Sides[i]
		switch {
		case part.Recalled:
			t.say("K-29", "%s's rearguard falls, so %s cannot get away.", s.Name, s.names(part.PulledOut...))
		case len(part.PulledOut) > 0:
			t.say("K-29", "%s got away.", s.names(part.PulledOut...))
		}
		switch {
		case part.Free:
			t.say("K-26", "%s retreats freely.", s.Name)
		case part.Parting > 0:
			t.chase(s, part, throws[i]).Rolls = chase[i]
		}
	}
}

func (t *teller) chase(s *Side, part *Part, throws []string) *core.Event {
	rule, text := "K-28", s.Name+" flees"
	if part.Retreats {
		rule, text = "K-26", s.Name+" tries to retreat without the advantage"
	}
	if part.Pursued {
		text += ", is pursued (rolling " + strings.Join(throws, "; then ") + ")"
	} else if s.Fate != Destroyed {
		text += ", is not pursued"
	}
	end := map[Fate]string{Stands: "It does not get away.", Destroyed: "That is the end of it.", Fled: "It gets away.", Retreated: "It gets away."}
	return t.say(rule, "%s and takes %d damage. %s", text, part.Parting, end[s.Fate])
}

// Outcome says how a battle that is over has ended.
func (b *Battle) Outcome() string {
	ends := map[Fate]string{Retreated: "retreats", Fled: "flees", Routed: "is routed", Destroyed: "loses its army"}
	if v := b.Victor(); v != Nobody {
		return fmt.Sprintf("%s wins at %s, and %s %s.", b.Sides[v].Name, b.Place, b.Sides[1-v].Name, ends[b.Sides[1-v].Fate])
	}
	return fmt.Sprintf("Nobody wins at %s: %s %s and %s %s.", b.Place, b.Sides[0].Name, ends[b.Sides[0].Fate], b.Sides[1].Name, ends[b.Sides[1].Fate])
}

// TellEnd gives the outcome, the casualty rolls, captures and injuries.
func (b *Battle) TellEnd(losses [2]Losses) []core.Event {
	t := &teller{Battle: b}
	t.heading("The outcome")
	t.say("K-16", "%s", b.Outcome()).Headline = b.Outcome()
	for _, i := range b.inOrder() {
		s := b.Sides[i]
		var fates []string
		for _, c := range losses[i].Casualties {
			fates = append(fates, c.fate())
		}
		if len(fates) == 0 {
			fates = []string{"no unit is harmed"}
		}
		t.say("K-30", "%s took %d damage: %s.", s.Name, s.Damage, strings.Join(fates, "; "))
		t.casualtyRolls(losses[i])
		for _, c := range losses[i].Casualties {
			for _, escape := range c.Escapes {
				result := "escapes"
				if !escape.Passed() {
					result = "is taken"
				}
				t.say("K-32", "%s rolls %s, and %s.", escape.Character, escape.Trial, result).Rolls = rolled(escape.Die)
			}
		}
	}
	return t.events
}

func (c *Casualty) fate() string {
	if c.Harm == Injured {
		return fmt.Sprintf("%s is injured (%d damage)", c.Name, c.Damage)
	}
	return c.Name + " is " + string(c.Harm)
}

func (t *teller) casualtyRolls(losses Losses) {
	for _, hit := range losses.Hits {
		e := t.say("K-30", "A point in group %d, among %s: d%d = %d, %s.", hit.Group, english.And(hit.Among), hit.Die.Sides, hit.Die.Value, hit.Among[hit.Die.Value-1])
		e.Show, e.Rolls = core.AsDetail, rolled(hit.Die)
	}
	for _, c := range losses.Casualties {
		if c.Survival.Value > 0 {
			trial := Trial{Die: c.Survival, Bonus: c.Bonus, Needs: c.Damage + 1}
			e := t.say("K-31", "%s, with %d damage, rolls d%d = %s to survive.", c.Name, c.Damage, c.Survival.Sides, trial)
			e.Show, e.Rolls = core.AsDetail, rolled(c.Survival)
		}
	}
}
