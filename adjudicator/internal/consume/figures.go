package consume

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// These are the effects that change a figure: a stat, the to-hit roll or a resource (C-22).

func (w *World) resourceNames() []string {
	return slices.Concat(slices.Sorted(maps.Keys(w.Sides[0].Resources)), slices.Sorted(maps.Keys(w.Sides[1].Resources)))
}

// statWordings lists every way to name a stat that some unit has.
func (w *World) statWordings() []string {
	names := slices.Concat(statNames(knownStats), longNames)
	for _, u := range w.Units {
		names = append(names, statNames(u.Stats.order())...)
	}
	return names
}

func (g *granting) statOrResource() error {
	newStat, newResource := g.phrase.Take("stat"), g.phrase.Take("resource")
	trial := phrase.New(g.text)
	trial.Name(unitNames(g.Units))
	if name, ok := trial.Name(slices.Concat(g.resourceNames(), g.statWordings())); ok && g.phrase.Take(name) {
		if slices.Contains(g.resourceNames(), name) {
			return g.resource(name)
		}
		return g.modify(statNamed(name))
	}
	if !newStat && !newResource {
		return fmt.Errorf(`%q is no effect that this game knows. Try "+1 Str for 2 turns", "5 damage to NAME", "heal 4", "+3 resource scrap" or "note: ..."; docs/consume.md lists them all`, g.text)
	}
	name, err := g.newName(map[bool]string{true: "stat", false: "resource"}[newStat])
	switch {
	case err != nil:
		return err
	case newStat:
		return g.modify(Stat(name))
	}
	return g.resource(name)
}

// change takes "+2" or "-2" as a change, and "6" or "to 6" as a new value.
func (g *granting) change(old int) (value int, err error) {
	if typed, ok := g.phrase.Word(func(word string) bool {
		_, err := strconv.Atoi(word)
		return err == nil && strings.ContainsAny(word, "+-")
	}); ok {
		n, _ := strconv.Atoi(typed)
		return old + min(max(n, -phrase.Largest-1), phrase.Largest+1), nil
	}
	n, ok := g.phrase.Number()
	text := phrase.New(g.text)
	switch {
	case !ok:
	case text.Take("by "+figure(n)) && g.phrase.Take("increase", "raise", "boost"):
		g.phrase.Take("by")
		return old + n, nil
	case phrase.New(g.text).Take("by "+figure(n)) && g.phrase.Take("reduce", "lower", "decrease"):
		g.phrase.Take("by")
		return old - n, nil
	case text.Take("gains", "gain", "gets", "give", "add", "raise"):
		g.phrase.Take("gains", "gain", "gets", "give", "add")
		if !text.Take("to " + figure(n)) {
			return old + n, nil
		}
	case g.phrase.Take("loses", "lose", "spend"):
		return old - n, nil
	case text.Take("set", "is", "has", "now") || g.side == "":
		return n, nil
	}
	return 0, fmt.Errorf(`%q needs a change, such as +2 or -2, or a new value, as in "set Str to 6"`, g.text)
}

func (g *granting) resource(name string) error {
	g.phrase.Take("set", "has")
	owner, ok := g.phrase.Name([]string{g.players(), g.others()})
	if !ok {
		owner = g.sideOrPlayers()
	}
	side := g.World.side(owner)
	old := side.Resources[name]
	value, err := g.change(old)
	if err != nil {
		return err
	}
	if value < 0 {
		return fmt.Errorf("%s has only %d %s", owner, old, name)
	}
	if side.Resources == nil {
		side.Resources = map[string]int{}
	}
	side.Resources[name] = value
	g.confide(owner != g.players(), fmt.Sprintf("%s's %s goes from %d to %d.", owner, name, old, value), "")
	return nil
}

// modify changes a stat or the to-hit roll, for good or for some turns. To set St
// is to set what is left of it; "max St" is the figure on the sheet.
func (g *granting) modify(stat Stat) error {
	turns, err := g.phrase.Turns()
	u, unnamed := g.whom()
	if err = errors.Join(err, unnamed); err != nil {
		return err
	}
	old := u.Stats[stat]
	left := stat == St && !g.phrase.Take("max", "maximum") && turns == 0
	if left {
		old = u.now()[St]
	}
	value, err := g.change(old)
	switch {
	case err != nil:
		return err
	case value > stat.most() || value < 0 && turns == 0 && stat != toHit:
		return fmt.Errorf("that would make %s's %s %d, and it must be from 0 to %d", u.Name, stat, value, stat.most())
	case left:
		u.Stats[St] += max(0, value-u.intact(St))
		u.Damage = u.intact(St) - value
		g.tellSt(u)
	case turns > 0 || stat == toHit:
		if stat != toHit {
			u.Stats[stat] = old // a stat that is new goes on the sheet
		}
		m := Modifier{stat, value - old, turns}
		u.Modifiers = append(u.Modifiers, m)
		g.tellOf(u, "%s has %s.", u.Name, m)
	default:
		u.Stats[stat] = value
		g.tellOf(u, "%s's %s goes from %d to %d.", u.Name, stat, old, value)
	}
	return nil
}

func (m Modifier) String() string {
	text := english.Signed(m.Amount) + " " + string(m.Stat)
	if m.Turns > 0 {
		text += " for " + english.Count(m.Turns, "turn")
	}
	return text
}
