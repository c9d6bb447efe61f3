package consume

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// A binding takes one clause to every order that it could mean. It is beyond
// doubt only if there is exactly one, and no word is left that could change it.
type binding struct {
	*reader
	clause
	unit  *Unit
	parts *grammar.Parts
	why   string
}

func (b *binding) doubt(format string, args ...any) {
	if b.why == "" {
		b.why = fmt.Sprintf(format, args...)
	}
}

func (b *binding) acts() []core.Act {
	var acts []core.Act
	switch b.Verb {
	case "dodge", "parry":
		acts = b.stances()
	case "move", "run", "retreat", "approach":
		acts = b.moves()
	default:
		acts = b.blows()
	}
	if why := b.parts.Leftover(); why != "" {
		b.doubt("%s", why)
	}
	return acts
}

// unknown takes a word that the game does not have, in one of these roles.
func (b *binding) unknown(roles ...grammar.Role) (grammar.Phrase, bool) {
	return b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Class == grammar.Unknown && !p.Subject && !p.Aside && slices.Contains(roles, p.Role)
	})
}

// targets is who the clause may be about: whom it names, or else the last target
// or any enemy. It reports whether the clause named anyone.
func (b *binding) targets() (found []*Unit, said bool) {
	for _, p := range b.parts.TakeAll(unitClass) {
		said = true
		named := slices.DeleteFunc(units(p, b.Units), func(u *Unit) bool { return u == b.unit })
		if enemies := units(p, b.enemiesOf(b.side)); len(enemies) > 0 {
			named = enemies
		}
		for _, u := range named {
			if !slices.Contains(found, u) {
				found = append(found, u)
			}
		}
		if len(named) == 0 {
			b.doubt("%s cannot do that to itself", b.unit.Name)
		}
	}
	if said {
		return found, true
	}
	if _, ok := b.parts.Take(nearestClass); ok {
		return b.nearest(), true
	}
	if p, ok := b.unknown(grammar.Bare, grammar.To, grammar.Near, grammar.From, grammar.Against); ok && !english.Same(p.Text, "enemy") && (b.Verb != "slam" || !b.pronoun()) {
		b.doubt("%s", notKnown(p, "a unit", unitNames(b.enemiesOf(b.side))))
	}
	if b.target != nil && b.target != b.unit && (b.Follows || b.pronoun()) {
		return []*Unit{b.target}, true
	}
	return b.enemiesOf(b.side), false
}

func (b *binding) pronoun() bool {
	return slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Class == grammar.Pronoun && !p.Subject && p.Name != "we" })
}

// way takes the direction, and any distance that is counted with it.
func (b *binding) way() (way Way, distance int) {
	for _, p := range b.parts.TakeAll(wayClass) {
		named := Way(p.Names(wayClass)[0])
		if way != "" && way != named {
			b.doubt("it gives two directions")
		}
		if way = named; p.Amount != grammar.Unstated && !p.Article {
			distance = b.distance(p)
		}
	}
	return way, distance
}

func (b *binding) distance(p grammar.Phrase) int {
	if p.Amount != grammar.Exactly || p.Count < 1 || strings.Contains(b.Source, "-"+figure(p.Count)) && !strings.HasPrefix(b.Source, "-") {
		b.doubt("a distance is a whole number of at least 1")
	}
	return p.Count
}

func (b *binding) moves() []core.Act {
	if p, ok := b.parts.Take(positionClass); ok {
		return b.moveTo(p)
	}
	way, distance := b.way()
	if p, ok := b.parts.Take(grammar.Number, grammar.Bare, grammar.By, grammar.For); ok && distance == 0 && p.Amount != grammar.All {
		distance = b.distance(p)
	} else if ok && p.Amount != grammar.All {
		b.doubt("it gives two distances")
	}
	leaves := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(unitClass, grammar.Pronoun) && p.Role == grammar.From })
	if slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
		return p.Is(unitClass) && !p.Subject && p.Count > 0 && !p.Article || p.Role == grammar.Near && way == ""
	}) {
		b.doubt("it is not clear where it is to stop")
	}
	if way == Left || way == Right {
		return []core.Act{move{unit: b.unit.Name, way: way, distance: distance}}
	}
	targets, said := b.targets()
	ways := b.ways(way, leaves, said)
	if !said && len(targets) > 1 && !b.surrounded(targets) && (distance > 0 || ways[0] == Away) {
		targets = []*Unit{slices.MinFunc(targets, func(x, y *Unit) int { return gap(b.unit, x) - gap(b.unit, y) })}
	}
	var acts []core.Act
	for _, way := range ways {
		for _, target := range targets {
			acts = append(acts, move{unit: b.unit.Name, target: target.Name, way: way, distance: distance})
		}
	}
	b.needOne(targets)
	return acts
}

// ways is the directions that a move may take, given whether it leaves a unit or names one.
func (b *binding) ways(way Way, leaves, said bool) []Way {
	switch {
	case way != "":
		return []Way{way}
	case b.Verb == "retreat", leaves, b.Verb == "run" && !said:
		return []Way{Away}
	case b.Verb == "approach", said:
		return []Way{Forward}
	}
	b.doubt("it does not say which way")
	return []Way{Forward, Away}
}

func (b *binding) surrounded(enemies []*Unit) bool {
	return slices.ContainsFunc(enemies, func(u *Unit) bool { return b.heading(b.unit, u, Forward) != b.heading(b.unit, enemies[0], Forward) })
}

func (b *binding) needOne(targets []*Unit) {
	if len(targets) == 0 {
		b.doubt("there is no enemy for it to refer to")
	} else if len(targets) > 1 {
		b.doubt("it could mean %s", english.Or(unitNames(targets)))
	}
}

func (b *binding) moveTo(p grammar.Phrase) []core.Act {
	place := p.Count
	if strings.Contains(b.Source, "-"+figure(place)) {
		place = -place
	}
	m := move{unit: b.unit.Name, way: Right, distance: place - b.unit.Position}
	if m.distance == 0 {
		b.doubt("%s is at %d already", b.unit.Name, place)
		return nil
	}
	if m.distance < 0 {
		m.way, m.distance = Left, -m.distance
	}
	return []core.Act{m}
}

func (b *binding) stances() []core.Act {
	way, _ := b.way()
	b.parts.TakeAll(unitClass) // a stance holds against everyone
	if b.Verb == "dodge" {
		return []core.Act{stance{b.unit.Name, Stance{Way: way}}}
	}
	parts := b.ownParts()
	if len(parts) == 0 {
		if parts = b.unit.body(); len(parts) > 1 {
			b.doubt("it does not say which part parries")
		}
	}
	return lists.Map(partNames(parts), func(part string) core.Act { return stance{b.unit.Name, Stance{Parry: part}} })
}

func partsNamed(u *Unit, p grammar.Phrase) []*Part {
	names := p.Names(partClass)
	parts := lists.Filter(u.body(), func(part *Part) bool { return slices.Contains(names, part.Name) })
	if len(parts) > 0 || len(names) == 0 {
		return parts
	}
	// Another unit's "arm" has hidden this one's "left arm".
	return lists.Filter(u.body(), func(part *Part) bool { return hasWord(part.Name, names[0]) })
}

// hasWord reports whether a word, in either number, is one of a name's.
func hasWord(name, word string) bool {
	word = strings.TrimSuffix(english.Fold(word), "s")
	return len(word) > 2 && slices.ContainsFunc(strings.Fields(english.Fold(name)), func(w string) bool { return strings.TrimSuffix(w, "s") == word })
}

// weaponsSaid is the unit's weapons that the verb names: "claw it".
func (c clause) weaponsSaid(u *Unit) []*Weapon {
	verb, _, _ := strings.Cut(c.Said, " ")
	return lists.Filter(u.Weapons, func(w *Weapon) bool { return hasWord(w.Name, verb) })
}

func weaponsNamed(u *Unit, p grammar.Phrase) []*Weapon {
	names := p.Names(weaponClass)
	return lists.Filter(u.Weapons, func(w *Weapon) bool { return slices.Contains(names, w.Name) })
}

// ownParts takes the part that a parry or slam is made with, named by itself, by
// the armour over it (C-18) or by the weapon in it.
func (b *binding) ownParts() (parts []*Part) {
	p, ok := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Is(partClass, armourClass, weaponClass) && (p.Role == grammar.With || p.Role == grammar.Bare) || p.Class == grammar.Unknown && p.Role == grammar.With
	})
	if !ok {
		return nil
	}
	parts = partsNamed(b.unit, p)
	for _, weapon := range weaponsNamed(b.unit, p) {
		if part, _ := b.unit.holder(weapon); len(parts) == 0 {
			parts = append(parts, part)
		}
	}
	for _, name := range p.Names(armourClass) {
		if layer := b.unit.layer(name); layer != nil && len(parts) == 0 {
			if parts = []*Part{b.unit.torso()}; !layer.covers(parts[0].Name) {
				parts[0] = b.unit.part(layer.Covers[0])
			}
		}
	}
	if len(parts) == 0 {
		b.doubt("%s", notKnown(p, "one of "+b.unit.Name+"'s parts", partNames(b.unit.body())))
	} else if len(parts) > 1 {
		b.doubt("%q could be the %s", p.Text, english.Or(partNames(parts)))
	}
	return parts
}

// blows reads an attack, a charge or a slam.
func (b *binding) blows() []core.Act {
	b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Is(wayClass) && p.Count == 0 && p.Name == string(Forward) })
	slams := b.Verb == "slam" || b.charges && !core.NamesAny(b.Clause, weaponClass) &&
		(len(b.unit.usable(func(w *Weapon) bool { return !w.ranged() })) == 0 && b.Verb == "charge" ||
			slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(partClass, armourClass) && p.Role == grammar.With }))
	base := strike{unit: b.unit.Name, charge: b.charges}
	var own []*Part
	var weapons []*Weapon
	if slams {
		if own = b.ownParts(); len(own) == 0 {
			own = []*Part{b.unit.torso()}
		}
	} else {
		weapons = b.namedWeapons()
	}
	aim, aimed := b.parts.Take(partClass)
	targets, _ := b.targets()
	b.needOne(targets)
	var acts []core.Act
	for _, target := range targets {
		s := base
		s.target = target.Name
		for _, part := range own {
			s.part = part.Name
			acts = append(acts, s)
		}
		if slams {
			continue
		}
		for _, s.aim = range b.aims(target, aim, aimed) {
			for _, weapon := range b.choose(weapons, target) {
				s.weapon = weapon.Name
				acts = append(acts, s)
			}
		}
	}
	if slams && aimed {
		b.doubt("a slam cannot be aimed")
	}
	if p, ok := b.unknown(grammar.At, grammar.For, grammar.Of); ok {
		b.doubt("%q is no unit or part that can be aimed at", p.Text)
	}
	return acts
}

func (b *binding) aims(target *Unit, p grammar.Phrase, aimed bool) []string {
	if !aimed {
		return []string{""}
	}
	parts := partsNamed(target, p)
	if len(parts) == 0 {
		b.doubt("%s", notKnown(p, "one of "+target.Name+"'s parts", partNames(target.body())))
		return []string{""}
	}
	if len(parts) > 1 {
		b.doubt("%q could be the %s", p.Text, english.Or(partNames(parts)))
	}
	if len(target.Parts) < 2 {
		return []string{""} // there is nothing else to hit
	}
	return partNames(parts)
}

// namedWeapons takes the weapon, named by itself, by the part that holds it, or by the verb: "claw it".
func (b *binding) namedWeapons() []*Weapon {
	p, ok := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return len(weaponsNamed(b.unit, p)) > 0 && (p.Role != grammar.At || !p.Is(partClass)) || p.Role == grammar.With && p.Class != grammar.Pronoun
	})
	if !ok {
		return b.weaponsSaid(b.unit)
	}
	weapons := weaponsNamed(b.unit, p)
	for _, part := range partsNamed(b.unit, p) {
		if len(weapons) == 0 && part.Weapon != "" {
			weapons = append(weapons, b.unit.weapon(part.Weapon))
		}
	}
	if len(weapons) == 0 {
		b.doubt("%s", notKnown(p, "one of "+b.unit.Name+"'s weapons", weaponNames(b.unit.Weapons)))
	}
	return weapons
}

// choose narrows the weapons to those that the verb allows and, of those, to any that can reach.
func (b *binding) choose(weapons []*Weapon, target *Unit) []*Weapon {
	if len(weapons) == 0 {
		weapons = b.unit.usable(func(w *Weapon) bool {
			return b.Verb == "shoot" && w.ranged() || b.Verb != "shoot" && (!w.ranged() || b.Verb != "melee" && !b.charges)
		})
	}
	reaching := slices.DeleteFunc(slices.Clone(weapons), func(w *Weapon) bool { return !b.charges && w.reach() < gap(b.unit, target) })
	if len(reaching) > 0 {
		weapons = reaching
	}
	if len(weapons) == 0 {
		b.doubt("%s has no weapon for that", b.unit.Name)
	} else if len(weapons) > 1 {
		b.doubt("it could be with the %s", english.Or(weaponNames(weapons)))
	}
	return weapons
}
