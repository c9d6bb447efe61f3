package consume

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// These are the effects that add and remove what a unit is made of and carries.
// The rules give reshaping no numbers (C-9), so every figure is the GM's.

// newName takes the name of something new: in quotes, or the one word after its kind.
func (g *granting) newName(kinds ...string) (string, error) {
	g.phrase.Take("add", "new")
	g.phrase.Take("called", "named")
	if name, ok := g.phrase.Quoted(); ok && english.Fold(name) != "" {
		return name, nil
	}
	after := regexp.MustCompile(`(?i)\b(?:` + strings.Join(kinds, "|") + `):?\s+(?:called |named )?(\pL[\pL\pN]*)`).FindStringSubmatch(g.text)
	if after != nil && !slices.Contains([]string{"to", "with", "at", "for", "like"}, strings.ToLower(after[1])) && g.phrase.Take(after[1]) {
		return after[1], nil
	}
	return "", fmt.Errorf(`%q needs a name for the %s, in "quotes" if it is more than one word`, g.text, kinds[0])
}

// figureFor takes "block 3" or "3 block".
func (g *granting) figureFor(label string) (int, bool) {
	if n, ok := g.phrase.NumberBetween(label, ""); ok {
		return n, true
	}
	return g.phrase.NumberBetween("", label)
}

// statsGiven takes figures such as "St 10, Wg 4".
func (g *granting) statsGiven() Stats {
	stats := Stats{}
	for _, name := range g.statWordings() {
		if n, ok := g.phrase.NumberBetween(name, ""); ok {
			stats[statNamed(name)] = n
		}
	}
	for g.phrase.Take("with", "and", "each") {
	}
	return stats
}

// checked holds a changed sheet to the rules that game.yaml is held to.
func checked(u *Unit) error {
	var faults []error
	u.check(func(_ config.Pointer, text string) { faults = append(faults, errors.New(text)) })
	return errors.Join(faults...)
}

var weaponDamage = regexp.MustCompile(`(?i)\bdamage:?\s+(\w+(?:\s*[-+]\s*\w+)*)|\b(\d*d?\d+(?:\s*[-+]\s*\w+)*)\s+damage`)

func (g *granting) addWeapon() error {
	name, err := g.newName("weapon")
	if err != nil {
		return err
	}
	u, err := g.whom()
	if err != nil {
		return err
	}
	w := &Weapon{Name: name}
	m := weaponDamage.FindStringSubmatch(g.text)
	if m == nil {
		return fmt.Errorf(`the %s needs a damage, as in "damage 1d6+Str"`, name)
	}
	if err := w.Damage.ReadText(m[1] + m[2]); err != nil {
		return err
	}
	g.phrase.Take(m[0])
	if w.BleedTurns, err = g.phrase.Turns(); err != nil {
		return err
	}
	w.Bleed, _ = g.figureFor("bleed")
	w.Dex, _ = g.figureFor("dex")
	reach, _ := g.figureFor("range")
	if w.Range = Range(reach); min(w.Bleed, w.Dex, reach) < 0 {
		return fmt.Errorf("in %q, a figure is below 0", g.text)
	}
	if kind := regexp.MustCompile(`(?i)\btype:?\s+(\pL+)`).FindStringSubmatch(g.text); kind != nil && g.phrase.Take(kind[0]) {
		w.Type = kind[1]
	}
	if part := g.partOf(u); part != nil && part.Weapon != "" {
		return fmt.Errorf("%s's %s already holds the %s", u.Name, part.Name, part.Weapon)
	} else if part != nil {
		part.Weapon = name
	}
	for g.phrase.Take("melee", "with", "and", "needing", "needs") {
	}
	u.Weapons = append(u.Weapons, w)
	g.tellOf(u, "%s gains a weapon, %s.", u.Name, u.weaponLine(w))
	return checked(u)
}

// armour adds an outermost layer, or sets the Durability of one that is there.
func (g *granting) armour() error {
	g.phrase = phrase.New(g.text)
	durability, given := g.figureFor("durability")
	if !given {
		durability, given = g.phrase.NumberBetween("durability to", "")
	}
	block, adds := g.figureFor("block")
	layer := &Armour{Block: block}
	var err error
	if adds {
		g.phrase.Take("armour", "armor")
		layer.Name, err = g.newName("armour", "armor")
	}
	u, unnamed := g.whom()
	if err = errors.Join(err, unnamed); err != nil {
		return err
	}
	if !adds {
		name, _ := g.phrase.Name(armourNames(u.Armour))
		layer = u.layer(name)
	}
	if layer == nil || !given || durability < 0 {
		return fmt.Errorf(`%q should be like "add armour plate, block 3, durability 10, covers torso" or "set vest durability to 7"`, g.text)
	}
	if layer.Durability = durability; !adds {
		g.tellOf(u, "%s's %s has %d Durability.", u.Name, layer.Name, durability)
		return nil
	}
	for part := g.partOf(u); part != nil; part = g.partOf(u) {
		layer.Covers = append(layer.Covers, part.Name)
	}
	for g.phrase.Take("covers", "covering", "over", "with", "and") {
	}
	u.Armour = slices.Insert(u.Armour, 0, layer)
	g.tellOf(u, "%s gains armour, %s.", u.Name, layer.line())
	return checked(u)
}

// addPart takes the new part's coverage from the torso, so that the total stays 20 (C-6).
func (g *granting) addPart() error {
	name, err := g.newName("part")
	u, unnamed := g.whom()
	if err = errors.Join(err, unnamed); err != nil {
		return err
	}
	part := &Part{Name: name}
	part.Health, _ = g.figureFor("health")
	part.Coverage, _ = g.figureFor("coverage")
	part.Stats, u.Parts = g.statsGiven(), u.body()
	trunk := u.torso()
	if part.Coverage < 1 || part.Coverage >= trunk.Coverage || part.Health < 0 {
		return fmt.Errorf(`the %s needs a coverage, which comes out of the %s's %d, as in "add part tail, health 4, coverage 2"`, name, trunk.Name, trunk.Coverage)
	}
	trunk.Coverage, u.Parts = trunk.Coverage-part.Coverage, append(u.Parts, part)
	g.confide(g.hides(u), fmt.Sprintf("%s gains a part, %s.", u.Name, part.line(21-part.Coverage)), fmt.Sprintf("%s now has %s.", u.Name, english.A(name)))
	return checked(u)
}

func (g *granting) remove() error {
	g.phrase.Take("unit", "weapon", "armour", "armor", "part")
	named := g.pick("")
	u := named
	if u == nil {
		var err error
		if u, err = g.whom(); err != nil {
			return err
		}
	}
	g.phrase.Take("from")
	carried := slices.Concat(weaponNames(u.Weapons), armourNames(u.Armour), partNames(u.Parts))
	name, ok := g.phrase.Name(carried)
	switch {
	case !ok && named != nil:
		g.Units = slices.DeleteFunc(g.Units, func(other *Unit) bool { return other == u })
		g.say("%s is gone.", u.Name)
		return nil
	case !ok:
		return fmt.Errorf("%q names no unit, nor anything that %s has", g.text, u.Name)
	case u.weapon(name) != nil:
		u.drop(name)
	case u.layer(name) != nil:
		u.Armour = slices.DeleteFunc(u.Armour, func(a *Armour) bool { return a.Name == name })
	case u.part(name) == u.torso():
		return fmt.Errorf("%s cannot do without its %s", u.Name, name)
	default:
		u.sever(u.part(name))
	}
	g.tellOf(u, "%s no longer has the %s.", u.Name, name)
	return nil
}

func (u *Unit) drop(weapon string) {
	u.Weapons = slices.DeleteFunc(u.Weapons, func(w *Weapon) bool { return w.Name == weapon })
	for _, p := range u.Parts {
		if p.Weapon == weapon {
			p.Weapon = ""
		}
	}
}

// sever takes a part away with all that is linked to it, and gives its coverage to the torso.
func (u *Unit) sever(part *Part) {
	u.drop(part.Weapon)
	for _, stat := range part.Stats.order() {
		u.Stats[stat] = max(0, u.Stats[stat]-part.Stats[stat])
	}
	u.torso().Coverage += part.Coverage
	u.Parts = slices.DeleteFunc(u.Parts, func(p *Part) bool { return p == part })
	u.Armour = slices.DeleteFunc(u.Armour, func(a *Armour) bool { return slices.Equal(a.Covers, []string{part.Name}) })
	for _, a := range u.Armour {
		a.Covers = slices.DeleteFunc(slices.Clone(a.Covers), func(name string) bool { return name == part.Name })
	}
	if u.Stance.Parry == part.Name {
		u.Stance = Stance{}
	}
}
