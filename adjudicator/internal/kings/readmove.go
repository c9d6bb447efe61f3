package kings

// This file reads marches, voyages, and offers of battle with their answers.

import (
	"cmp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/grammar"
)

func goes(c grammar.Clause) bool {
	return has(c, unitClass, armyClass, troopsClass, typeClass, upgradeClass) &&
		slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Is(placeClass, wallsClass) && p.Role == grammar.To })
}

func (b *binding) bindMoves() {
	if b.says(goodsClass, "supply") {
		b.bindSmuggling()
		return
	}
	b.split(goes, b.bindMove)
}

// stops takes the places on the way, and the last one. "Via" covers what is joined to it.
func (b *binding) stops() (via []string, to string) {
	previous := grammar.Bare
	for _, p := range b.take(placeClass) {
		name := b.name(p, placeClass)
		if p.Role == grammar.Bare && p.Joined && previous == grammar.Via {
			p.Role = grammar.Via
		}
		switch previous = p.Role; {
		case p.Role == grammar.Via:
			via = append(via, b.regionOf(name).Name)
		case p.Role == grammar.Near && !b.mentions(wallsClass), p.Role == grammar.Against, p.Role == grammar.By:
			b.askf("%q does not say exactly where", string(p.Role)+" "+p.Text)
		case to == "" || b.regionOf(to) == b.regionOf(name) && b.region(name) == nil:
			to = name
		case b.regionOf(to) == b.regionOf(name):
		case p.Role == grammar.To && !p.Added:
			via, to = append(via, b.regionOf(to).Name), name
		default:
			b.askf("it names both %s and %s; say who goes where", to, name)
		}
	}
	if to == "" && b.says(grammar.Pronoun, "there") {
		to = b.line.place
	}
	return via, to
}

// origin takes the place that troops are said to start from: "from Orm", or
// "the army in Orm" where a destination follows.
func (b *binding) origin() string {
	aimed := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.To && p.Is(placeClass) })
	p, ok := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Is(placeClass) && (p.Role == grammar.From || aimed && (p.Role == grammar.At || p.Role == grammar.Bare && (p.Subject || p.Inherited || !p.Joined)))
	})
	if !ok {
		return ""
	}
	return b.regionOf(b.name(p, placeClass)).Name
}

// marchers finds who goes to a region: those named or else, if there can be no
// doubt, the army. A garrison or an undetected scout goes only when it is named.
func (b *binding) marchers(from, to string, afloat bool, order func([]*unit) act) []*unit {
	able := filter(b.mine(), func(u *unit) bool {
		return (from == "" || u.Region == from) && !u.hidden() && u.Aboard == 0 && u.Training == 0 && u.Captive == ""
	})
	if away := filter(able, func(u *unit) bool { return u.Region != to }); len(away) > 0 && b.Verb != "garrison" && !b.mentions(wallsClass) {
		able = away
	}
	lords := b.take(characterClass)
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Name == "army" && p.Amount == grammar.Unstated && !p.Theirs && !afloat && !b.namesMore()
	})
	if units := b.named(able, true); len(units) > 0 || b.doubt != nil {
		if u := find(units, func(u *unit) bool { return from != "" && u.Region != from }); u != nil {
			b.askf("%s is not at %s", u.Name, from)
		}
		return units
	}
	if slices.ContainsFunc(b.Phrases, isThem) && b.Verb == "move" {
		return b.needed(able, true)
	}
	if word, ok := b.stranger(grammar.Bare, grammar.With); ok {
		b.askf("%q is no unit of %s%s", word, b.side.Name, english.Hint(word, b.unitNames()))
	}
	able = filter(able, func(u *unit) bool { return b.isShip(u) == afloat })
	if afield := filter(able, (*unit).afield); len(afield) > 0 {
		able = afield
	}
	armies := each(regionsOf(able), func(region string) []*unit { return filter(able, func(u *unit) bool { return u.Region == region }) })
	switch {
	case len(armies) == 0:
		b.askf("%s has no troops that could go", b.side.Name)
	case len(armies) > 1:
		b.ask("it does not say which troops go", each(armies, order)...)
	case len(lords) > 0 && !b.mentions(troopsClass):
		b.ask("it does not say which troops go with "+lords[0].Name, order(able))
	}
	b.line.units, b.line.recruit = able, false
	return able
}

// namesMore reports whether the clause names units besides "the army".
func (b *binding) namesMore() bool {
	return slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return b.isTroops(p) && p.Name != "army" })
}

func (b *binding) bindMove() {
	from := b.origin()
	via, to := b.stops()
	inside := len(b.take(wallsClass)) > 0 || b.Verb == "garrison"
	if to == "" && inside {
		to = b.refuge(from)
	}
	if to == "" {
		b.lacks("place", b.placeNames())
		return
	}
	a := moveAct{To: b.regionOf(to).Name, Via: via}
	if f := b.fortAt(to); inside && f == nil {
		b.askf("%s has no walls, or more than one fortified place", to)
	} else if f != nil && (inside && b.Verb == "garrison" || (inside || b.region(to) == nil) && b.friends(b.side.Name, f.Owner)) {
		a.Walls = f.Name
	}
	order := func(units []*unit) act { a.Units = refsTo(units); return a }
	afloat := b.region(a.To).Terrain == army.Sea || slices.Contains([]string{"sail", "sails", "sailing", "set sail"}, english.Fold(b.Said))
	units := b.marchers(from, a.To, afloat, order)
	b.line.place = to
	b.give(order(units))
}

// refuge is the friendly walls before which the kingdom's troops stand, if there is one such place.
func (b *binding) refuge(region string) string {
	forts := filter(b.Forts, func(f *fort) bool {
		return b.friends(b.side.Name, f.Owner) && (f.Region == region || region == "" && slices.ContainsFunc(b.mine(), func(u *unit) bool { return u.Region == f.Region && u.afield() }))
	})
	if len(forts) != 1 {
		b.ask("it does not say which walls")
		return ""
	}
	return forts[0].Name
}

// bindPut tells "put the archers on the Gull" from "put them in Crag Keep".
func (b *binding) bindPut() {
	if b.mentions(upgradeClass) && b.mentions(unitClass) && !slices.ContainsFunc(b.Phrases, b.isCarrier) {
		b.bindUpgrades()
	} else if slices.ContainsFunc(b.Phrases, b.isCarrier) {
		b.bindEmbark()
	} else {
		b.bindMoves()
	}
}

func (b *binding) isCarrier(p grammar.Phrase) bool {
	switch {
	case p.Is(unitClass):
		u := b.unitNamed(b.side.Name, p.Names(unitClass)[0])
		return u != nil && b.isShip(u)
	case p.Is(typeClass):
		return b.Rules.Type(p.Names(typeClass)[0]).Arm == army.Naval
	}
	return p.Is(troopsClass) && (p.Name == "ship" || p.Name == "fleet")
}

func (b *binding) bindEmbark() {
	b.split(func(c grammar.Clause) bool {
		return slices.ContainsFunc(c.Phrases, b.isCarrier) && slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return b.isTroops(p) && !b.isCarrier(p) })
	}, func() {
		ships := filter(b.mine(), b.isShip)
		if p, ok := b.parts.TakeFirst(b.isCarrier); ok {
			ships = b.pick(p, ships, false)
		}
		b.place(grammar.At, grammar.From)
		a := embarkAct{Crew: len(b.take(crewClass)) > 0, Units: refsTo(b.needed(filter(b.mine(), func(u *unit) bool { return !b.isShip(u) }), true))}
		order := func(ship *unit) act { a.Ship = refTo(ship); return a }
		if len(ships) != 1 {
			b.ask("it does not say which ship", each(ships, order)...)
			return
		}
		b.line.units = ships // for "and sail to …"
		b.give(order(ships[0]))
	})
}

func (b *binding) bindLanding() {
	carried := filter(b.mine(), func(u *unit) bool { return u.Aboard != 0 })
	if p, ok := b.parts.TakeFirst(b.isCarrier); ok {
		ships := refsTo(b.pick(p, b.mine(), true)).ids()
		carried = filter(carried, func(u *unit) bool { return slices.Contains(ships, u.Aboard) })
	}
	at := b.place()
	units := filter(b.named(carried, true), func(u *unit) bool { return !b.isShip(u) })
	if _, unknown := b.stranger(grammar.Bare); len(units) == 0 && !unknown && len(regionsOf(carried)) == 1 {
		units = filter(carried, func(u *unit) bool { return !u.Crews })
	}
	if len(units) == 0 {
		b.lacks("unit", b.unitNames())
		return
	}
	if _, unknown := b.stranger(grammar.At, grammar.To); at == "" && (unknown || b.region(units[0].Region).Terrain == army.Sea) {
		b.lacks("place", b.placeNames())
		return
	}
	b.give(landAct{Units: refsTo(units), At: b.regionOf(cmp.Or(at, units[0].Region)).Name})
}

// bound reports whether a unit is in a region, or on its way there.
func (u *unit) bound(region string) bool {
	return len(u.Route) == 0 && u.Region == region || len(u.Route) > 0 && u.Route[len(u.Route)-1] == region
}

// bring orders the march that an attack implies, if the troops are elsewhere.
func (b *binding) bring(region string) {
	from := b.parts.TakeAll(placeClass, grammar.From)
	order := func(units []*unit) act { return moveAct{Units: refsTo(units), To: region} }
	var units []*unit
	if there := slices.ContainsFunc(b.mine(), func(u *unit) bool { return u.bound(region) && !u.hidden() }); there && !b.namesMore() && len(from) == 0 {
		b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Is(troopsClass, characterClass) })
	} else if len(from) > 0 {
		units = b.marchers(b.regionOf(b.name(from[0], placeClass)).Name, "", b.region(region).Terrain == army.Sea, order)
	} else {
		units = b.marchers("", "", b.region(region).Terrain == army.Sea, order)
	}
	b.fetch(units, region)
}

// fetch gives a march for those of the units that are not bound for a region.
func (b *binding) fetch(units []*unit, region string) {
	if away := filter(units, func(u *unit) bool { return !u.bound(region) }); len(away) > 0 {
		b.note("They are not at %s, so the march there is understood.", region)
		b.give(moveAct{Units: refsTo(away), To: region})
	}
}

// foe takes the kingdom that is attacked, with the regions in which it may be found.
func (b *binding) foe() (enemy string, regions []string) {
	var units []*unit
	foreign := func(p grammar.Phrase) bool {
		return p.Is(lordClass) || p.Is(kingdomClass) && p.Foreign || p.Is(enemyClass) && (p.Theirs || !p.Is(unitClass) || !p.Subject && p.Role != grammar.With && !p.Joined)
	}
	phrases := b.parts.TakeEach(foreign)
	for _, p := range phrases {
		names := append(p.Names(lordClass), p.Names(kingdomClass)...)
		if len(names) == 0 {
			units = filter(b.Units, func(u *unit) bool { return u.Owner != b.side.Name && slices.Contains(p.Names(enemyClass), u.Name) })
			names = owners(units)
		}
		if names = distinct(names); len(names) != 1 || enemy != "" && enemy != names[0] {
			b.askf("it is not clear whom %q means", p.Text)
		} else {
			enemy = names[0]
		}
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(troopsClass) && (p.Theirs || !p.Ours && !p.Subject && p.Role != grammar.With)
	})
	if units == nil {
		units = filter(b.Units, func(u *unit) bool { return u.Owner == enemy || enemy == "" && !b.friends(b.side.Name, u.Owner) })
	}
	// An undetected scout is looked for where it was last seen.
	afield := filter(units, func(u *unit) bool { return u.Inside == "" && u.Aboard == 0 })
	return enemy, distinct(each(afield, func(u *unit) string { return cmp.Or(u.SeenAt, u.Region) }))
}

// meeting is where an attack that names no place is made: where the kingdom's
// troops are with the enemy's, or else where they have just been sent, since the
// enemy may be marching there too.
func (b *binding) meeting(enemy string, regions []string) string {
	seen := filter(b.mine(), func(u *unit) bool { return !u.hidden() })
	met := filter(regions, func(region string) bool {
		return slices.ContainsFunc(seen, func(u *unit) bool { return u.bound(region) })
	})
	if len(met) == 0 {
		marched := filter(seen, func(u *unit) bool { return b.month.steps[u.ID] > 0 })
		met = distinct(each(marched, func(u *unit) string { return append([]string{u.Region}, u.Route...)[len(u.Route)] }))
	}
	if len(met) == 1 {
		return met[0]
	}
	if b.doubt == nil {
		b.ask("it does not say where")
		b.doubt.Suggestions = each(distinct(append(met, regions...)), func(region string) string { return strings.Join(strings.Fields("Attack "+enemy+" at "+region), " ") })
	}
	return ""
}

func (b *binding) bindAttack() {
	if len(b.battlesOf(b.side.Name)) > 0 && b.Verb == "attack" {
		b.ask("a battle is being fought, and this names none of the tactics")
	}
	enemy, regions := b.foe()
	walls := len(b.take(wallsClass)) > 0
	place := b.place(grammar.Bare, grammar.At, grammar.To, grammar.Of, grammar.Against)
	if _, unknown := b.stranger(grammar.Bare, grammar.At); place == "" && unknown {
		b.lacks("place or kingdom", b.placeNames())
	}
	if place == "" && !walls {
		if place = b.meeting(enemy, regions); place == "" {
			return
		}
	}
	f := b.fortAt(place)
	if walls {
		b.Verb = "assault"
		b.siegeOf(place)
		return
	} else if b.Verb == "attack" && f != nil && !b.friends(b.side.Name, f.Owner) && (b.region(place) == nil || !slices.Contains(regions, f.Region)) {
		b.ask("it does not say whether the walls are to be besieged or stormed", fortAct{besiege, f.Name}, fortAct{assault, f.Name}, offerAct{enemy, f.Region})
	}
	region := b.regionOf(place).Name
	if b.Verb == "attack" || b.namesMore() {
		b.bring(region)
	}
	b.take(troopsClass, characterClass)
	b.give(offerAct{enemy, region})
}

// exit takes where an army is to go. In region, "the walls" need no name.
func (b *binding) exit(region string) exit {
	walls := len(b.take(wallsClass)) > 0
	to := b.place(grammar.To, grammar.Near, grammar.Of, grammar.For)
	if word, ok := b.stranger(grammar.To); ok && to == "" {
		b.askf("%q is no place in this game%s", word, english.Hint(word, b.placeNames()))
	}
	switch {
	case walls && to == "":
		return exit{b.refuge(region), true}
	case to != "" && b.fortAt(to) != nil && (walls || b.regionOf(to).Name == region || b.region(to) == nil && region == ""):
		return exit{b.fortAt(to).Name, true}
	case to != "":
		return exit{Place: b.regionOf(to).Name}
	}
	return exit{}
}

func (b *binding) bindAnswer() {
	b.takeTerm(caseClass, "if offered")
	b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Is(troopsClass, armyClass, characterClass, lordClass) })
	a := answerAct{Refuses: b.Verb != "accept"}
	if place := b.place(grammar.At, grammar.From); place != "" {
		a.Region = b.regionOf(place).Name
	}
	if camps := regionsOf(filter(b.mine(), (*unit).afield)); a.Refuses && a.Region == "" && len(camps) == 1 {
		a.To = b.exit(camps[0])
	} else if a.Refuses {
		a.To = b.exit(a.Region)
	}
	b.give(a)
}
