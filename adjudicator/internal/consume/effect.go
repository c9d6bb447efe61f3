package consume

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

// A granting carries out effects that the GM has typed in plain words (C-22).
type granting struct {
	*World
	story
	turn    *core.Turn // nil on a trial, which rolls no dice
	side    string     // empty for a correction, which names its units
	subject string     // the unit meant where none is named

	text   string
	phrase *phrase.Phrase
}

// Grant gives effects to a side or its units.
func (w *World) Grant(t *core.Turn, side, text string) ([]core.Event, error) {
	if _, err := (&granting{World: w.clone(), side: side}).all(text); err != nil {
		return nil, err
	}
	return (&granting{World: w, turn: t, side: side}).all(text)
}

// Correct mends the position, in the same words.
func (w *World) Correct(t *core.Turn, text string) ([]core.Event, error) { return w.Grant(t, "", text) }

func (w *World) clone() *World {
	twin := *w
	twin.Units = nil
	for _, u := range w.Units {
		twin.Units = append(twin.Units, u.clone())
	}
	for i, side := range w.Sides {
		twin.Sides[i].Resources, twin.Sides[i].Notes = maps.Clone(side.Resources), slices.Clone(side.Notes)
	}
	return &twin
}

func (g *granting) all(text string) (events []core.Event, err error) {
	phrases := phrase.Split(text)
	if len(phrases) == 0 {
		return nil, errors.New(`no effect is given; try one like "heal 4"`)
	}
	for _, text := range phrases {
		for _, text := range g.forEach(text) {
			if err := g.one(text); err != nil {
				return events, err
			}
		}
		for _, u := range g.Units {
			g.fall(&g.story, u)
		}
		told := g.events("C-22")
		if g.turn == nil {
			told = told[max(0, len(told)-1):] // the GM's own version
		}
		events = append(events, told...)
	}
	return events, nil
}

// forEach says an effect for "everyone" or "all the drones" once for each unit meant.
func (g *granting) forEach(text string) []string {
	at := group.FindStringSubmatchIndex(text)
	if at == nil || notForEach.MatchString(text) {
		return []string{text}
	}
	meant := g.unitsOf(g.sideOrPlayers())
	if at[2] >= 0 && !hasWord("unit", text[at[2]:at[3]]) {
		meant = g.standing(func(u *Unit) bool { return hasWord(u.Name, text[at[2]:at[3]]) })
	}
	if len(meant) == 0 {
		return []string{text}
	}
	return lists.Map(meant, func(u *Unit) string { return text[:at[0]] + u.Name + text[at[1]:] })
}

var (
	group      = regexp.MustCompile(`(?i)\b(?:everyone|(?:all|each|every|both)(?: of)?(?: the)? (\pL+))\b`)
	notForEach = regexp.MustCompile(`(?i)^(?:secret )?note\b|\b(?:split|merge|recombine|roll)\b`)
	plainRoll  = regexp.MustCompile(`(?i)^roll\s+(?:an? )?(\d{0,3}d\d{1,4}(?:\s*[-+]\s*\d{1,6})?)$`)
	noting     = regexp.MustCompile(`(?i)^(secret )?note\b:?\s*(\S.*)$`)
	rolling    = regexp.MustCompile(`(?i)^roll\s+(.+?)\s+(?:against|needing|needs|need|vs\.?|for|target|dc)\s+(\d{1,7})\+?(?:\s+or (?:more|better))?(?:[\s,:]+then\s+(.+?))?(?:[\s,]+(?:else|otherwise)\s+(.+))?$`)
	diceIn     = regexp.MustCompile(`(?i)\b\d{0,3}d\d{1,4}(?:\s*[-+]\s*\d{1,6}\b)?`)
)

// one carries out a single effect, chosen by its key word.
func (g *granting) one(text string) error {
	g.text, g.phrase = text, phrase.New(text)
	if m := noting.FindStringSubmatch(text); m != nil {
		return g.note(Note{Text: english.Sentence(m[2]), Secret: m[1] != ""})
	}
	if m := rolling.FindStringSubmatch(text); m != nil {
		return g.check(m[1], m[2], m[3], m[4])
	}
	if plainRoll.MatchString(text) {
		_, err := g.amount("dice")
		return err
	}
	effect := g.statOrResource
	for _, kind := range []struct {
		words  []string
		effect func() error
	}{
		{[]string{"remove", "delete", "flees", "leaves"}, g.remove},
		{[]string{"unit"}, g.addUnit},
		{[]string{"weapon"}, g.addWeapon},
		{[]string{"part"}, g.addPart},
		{[]string{"durability"}, g.armour},
		{[]string{"rename"}, g.rename},
		{[]string{"split"}, g.split},
		{[]string{"merge", "recombine"}, g.merge},
		{[]string{"place", "put", "position", "move"}, g.place},
		{[]string{"destroy", "destroyed", "kill"}, g.destroy},
		{[]string{"reveal"}, func() error { return g.reveal(true) }},
		{[]string{"hide", "conceal"}, func() error { return g.reveal(false) }},
		{[]string{"cure", "stop"}, g.cure},
		{[]string{"heal", "repair"}, g.heal},
		{[]string{"damage"}, g.damage},
		{[]string{"daze", "dazed", "stun", "stunned"}, g.daze},
		{[]string{"bleed", "bleeding"}, g.wound},
		{[]string{"to hit"}, func() error { return g.modify(toHit) }},
	} {
		if g.says(kind.words) {
			effect = kind.effect
			break
		}
	}
	if err := effect(); err != nil {
		return err
	}
	return g.phrase.Done()
}

// says takes a key word, unless it is only part of a name such as "Repair Drone".
func (g *granting) says(words []string) bool {
	names := slices.Concat(unitNames(g.Units), g.resourceNames())
	trial := phrase.New(g.text)
	for found := true; found; {
		_, found = trial.Name(names)
	}
	if !trial.Take(words...) {
		return false
	}
	g.phrase = phrase.New(g.text)
	return g.phrase.Take(words...)
}

// pick takes a unit's name, which may be possessive.
func (g *granting) pick(lead string) *Unit {
	var wordings []string
	units := map[string]*Unit{}
	for _, u := range g.Units {
		for _, name := range append([]string{u.Name}, u.Aliases...) {
			wordings, units[name], units[name+"'s"] = append(wordings, name, name+"'s"), u, u
		}
	}
	name, _ := g.phrase.NameAfter(lead, wordings)
	return units[name]
}

// whom is the unit that an effect is for: the one named, or else the only one that it can be.
func (g *granting) whom() (*Unit, error) {
	g.phrase.Take("give", "set", "gets", "gains", "takes", "take", "has", "deal")
	if u := g.pick(""); u != nil {
		return u, nil
	}
	if u := g.unit(g.subject); u != nil {
		return u, nil
	}
	if own := slices.DeleteFunc(slices.Clone(g.Units), func(u *Unit) bool { return u.Side != g.side }); len(own) == 1 {
		return own[0], nil
	}
	return nil, fmt.Errorf("%q names no unit; name %s", g.text, english.Or(unitNames(g.Units)))
}

// tellOf tells of a change to a sheet, to those who may see the sheet.
func (g *granting) tellOf(u *Unit, format string, args ...any) {
	g.confide(g.hides(u), fmt.Sprintf(format, args...), "")
}

func (g *granting) note(n Note) error {
	side := g.World.side(g.sideOrPlayers())
	side.Notes = append(side.Notes, n)
	g.confide(n.Secret, "Note: "+n.Text, "")
	return nil
}

func (g *granting) sideOrPlayers() string {
	if g.side == "" {
		return g.players()
	}
	return g.side
}

// throw rolls a formula. A trial rolls nothing, and takes the least that it can give.
func (g *granting) throw(f Formula) (total int) {
	if g.turn == nil {
		g.say("%s will be rolled; at the least:", f)
		return max(0, f.Dice+f.Plus)
	}
	c := cup{play: &play{World: g.World, turn: g.turn}, dice: g.turn.Dice("gm", f.String())}
	sum, shown := c.roll(&Unit{}, "", f.Dice, f.Sides)
	if g.rolls = append(g.rolls, c.rolls...); f.Plus != 0 {
		shown += fmt.Sprintf(", with %s makes %d", english.Signed(f.Plus), sum+f.Plus)
	}
	g.say("The GM rolls %s.", shown)
	return max(0, sum+f.Plus)
}

// check rolls against a target number, and goes on to the effect for success or for failure.
func (g *granting) check(dice, number, success, failure string) error {
	var f Formula
	if err := f.ReadText(dice); err != nil || f.Dice == 0 || f.Stat != "" {
		return fmt.Errorf("in %q, %q is not dice, such as d10 or 2d6+1", g.text, dice)
	}
	target, _ := strconv.Atoi(number) // the pattern allows only digits
	outcomes := []struct{ label, effect string }{{"a success", success}, {"a failure", failure}}
	if g.turn != nil {
		outcome := outcomes[0]
		if g.throw(f) < target {
			outcome = outcomes[1]
		}
		if g.say("It needed %d, so that is %s.", target, outcome.label); outcome.effect == "" {
			return nil
		}
		return g.one(outcome.effect)
	}
	g.say("%s will be rolled, needing %d.", f, target)
	for _, outcome := range outcomes {
		if outcome.effect == "" {
			continue
		}
		branch := &granting{World: g.clone(), side: g.side, subject: g.subject}
		if err := branch.one(outcome.effect); err != nil {
			return err
		}
		g.say("On %s: %s", outcome.label, strings.Join(branch.full, " "))
	}
	return nil
}
