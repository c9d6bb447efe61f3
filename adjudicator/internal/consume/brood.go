package consume

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// These are the effects on whole units: adding, splitting, merging and placing them (C-9, C-22).

// enter gives a unit its name and any stats, and puts it on the line.
func (g *granting) enter(u *Unit, name string, stats Stats) error {
	if g.unit(name) != nil {
		return fmt.Errorf("there is already a unit called %s", name)
	}
	u.Name, u.Aliases, u.Moved = name, nil, 0
	g.Units = append(g.Units, u)
	return g.restat(u, stats)
}

func (g *granting) restat(u *Unit, stats Stats) error {
	for _, stat := range stats.order() {
		if u.Stats[stat] = stats[stat]; stat == St {
			u.Damage = 0
		}
	}
	err := checked(u)
	g.tellOf(u, "%s has %s.", u.Name, u.statLine())
	return err
}

func (g *granting) addUnit() error {
	name, err := g.newName("unit")
	if err != nil {
		return err
	}
	u := &Unit{Stats: Stats{}, Side: g.side}
	if model := g.pick("like"); model != nil {
		u = model.clone()
		u.Damage, u.Destroyed, u.Exposed, u.Dazed, u.Wounds, u.Modifiers = 0, false, false, Daze{}, nil, nil
		for _, p := range u.Parts {
			p.Damage = 0
		}
	}
	if side, ok := g.phrase.Name([]string{g.players(), g.others()}); ok {
		u.Side = side
	} else if u.Side == "" {
		u.Side = g.others()
	}
	position, ok := g.phrase.NumberBetween("at", "")
	if !ok {
		if position, ok = g.figureFor("position"); !ok {
			return fmt.Errorf(`%s needs a place on the line, as in "at 12"`, name)
		}
	}
	u.Position = position
	g.say("%s appears at %d, on the side of %s.", name, position, u.Side)
	return g.enter(u, name, g.statsGiven())
}

// split replaces a unit with copies of its sheet, which have whatever stats the GM gives.
func (g *granting) split() error {
	u, err := g.whom()
	if err != nil {
		return err
	}
	stats := g.statsGiven()
	var names []string
	for name, ok := g.phrase.Quoted(); ok; name, ok = g.phrase.Quoted() {
		names = append(names, name)
	}
	if n, ok := g.phrase.Number(); ok && len(names) == 0 && n <= 100 {
		for i := range n {
			names = append(names, u.Name+" "+figure(i+1))
		}
	}
	if g.phrase.Take("into"); len(names) < 2 {
		return fmt.Errorf(`say what %s splits into, as in "split %s into 3, each with St 10, Wg 3", or with a name in quotes for each`, u.Name, u.Name)
	}
	g.Units = slices.DeleteFunc(g.Units, func(other *Unit) bool { return other == u })
	g.say("%s splits into %s.", u.Name, english.And(names))
	for _, name := range names {
		if err := g.enter(u.clone(), name, stats); err != nil {
			return err
		}
	}
	return nil
}

var (
	intoNew = regexp.MustCompile(`\binto (["“][^"”]*\pL[^"”]*["”]|\p{Lu}[\pL\pN]*)`)
	newly   = regexp.MustCompile(`(?i)\s(?:to|as) ["“]?([^"“”]*\pL[^"“”]*?)["”]?\.?$`)
)

func (g *granting) rename() error {
	m := newly.FindStringSubmatch(g.text)
	if m == nil {
		return fmt.Errorf(`%q should be like "rename NAME to Spike"`, g.text)
	}
	g.phrase = phrase.New(strings.TrimSuffix(g.text, m[0]))
	g.phrase.Take("rename")
	u, err := g.whom()
	if err != nil {
		return err
	}
	if g.unit(m[1]) != nil {
		return fmt.Errorf("there is already a unit called %s", m[1])
	}
	g.say("%s is now called %s.", u.Name, m[1])
	u.Name = m[1]
	return nil
}

// merge takes units into another, which keeps its sheet but for the stats that the
// GM gives. Under a new name, the first unit's sheet is kept.
func (g *granting) merge() error {
	host, name := g.pick("into"), ""
	if m := intoNew.FindStringSubmatch(g.text); host == nil && m != nil {
		name = strings.Trim(m[1], `"“”`)
		g.phrase = phrase.New(strings.Replace(g.text, m[0], "", 1))
		g.phrase.Take("merge", "recombine")
	}
	var merged []*Unit
	if m := group.FindStringSubmatch(g.text); m != nil && g.phrase.Take(m[0]) {
		merged = g.standing(func(u *Unit) bool {
			return u != host && (hasWord(u.Name, m[1]) || (m[1] == "" || hasWord("unit", m[1])) && u.Side == g.sideOrPlayers())
		})
	}
	for u := g.pick(""); u != nil; u = g.pick("") {
		if u != host && !slices.Contains(merged, u) {
			merged = append(merged, u)
		}
	}
	names := unitNames(merged)
	if name != "" && len(merged) > 0 {
		host, merged = merged[0], merged[1:]
		host.Name = name
	}
	if host == nil || len(merged) == 0 {
		return fmt.Errorf(`%q should be like "merge NAME into NAME, with St 30"`, g.text)
	}
	g.Units = slices.DeleteFunc(g.Units, func(u *Unit) bool { return slices.Contains(merged, u) })
	g.say("%s %s into %s.", english.And(names), english.Agree(len(names), "merges", "merge"), host.Name)
	return g.restat(host, g.statsGiven())
}

func (g *granting) place() error {
	u, err := g.whom()
	if err != nil {
		return err
	}
	g.phrase.Take("position")
	position, ok := g.phrase.Number()
	if !ok || phrase.New(g.text).Take("move") && !phrase.New(g.text).Take("to") {
		return fmt.Errorf(`%q should be like "place %s at 12"`, g.text, u.Name)
	}
	u.Position = position
	g.say("%s is now at %d.", u.Name, position)
	return nil
}

func (g *granting) destroy() error {
	u, err := g.whom()
	if err == nil {
		u.Damage = u.intact(St)
	}
	return err
}

func (g *granting) reveal(shown bool) error {
	u, err := g.whom()
	if err != nil {
		return err
	}
	if u.Side == g.players() {
		return errors.New("the players' own sheets are always shown")
	}
	g.phrase.Take("sheet")
	u.Revealed = shown
	g.say("%s's sheet is now %s.", u.Name, map[bool]string{true: "shown", false: "hidden"}[shown])
	return nil
}
