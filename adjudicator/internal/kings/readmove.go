package kings

// This file reads marches and voyages.

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func goes(c grammar.Clause) bool {
	return core.NamesAny(c, unitClass, armyClass, troopsClass, typeClass, upgradeClass) &&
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
	first := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(placeClass) })
	p, ok := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Is(placeClass) && (p.Role == grammar.From || aimed && (p.Role == grammar.At || p.Role == grammar.Bare && (p.Inherited || p.Meaning == b.Phrases[first].Meaning)))
	})
	if !ok {
		return ""
	}
	return b.regionOf(b.name(p, placeClass)).Name
}

// marchers finds who goes to a region: those named or else, if there can be no
// doubt, the army. A garrison goes only when it is named. An undetected scout is
// taken to be where it was last seen, so that the order's words do not betray it.
func (b *binding) marchers(from, to string, afloat bool, order func([]*unit) act) []*unit {
	able := b.mobile(from, to)
	lords := b.take(characterClass)
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Name == "army" && p.Amount == grammar.Unstated && !p.Theirs && !afloat && !b.namesMore()
	})
	if units := b.named(able, true); len(units) > 0 || b.doubt != nil {
		if u := lists.Find(units, func(u *unit) bool { return from != "" && u.asSeen().Region != from }); u != nil {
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
	return b.fieldArmy(lists.Filter(able, func(u *unit) bool { return b.isShip(u) == afloat }), from, lords, order)
}

// mobile lists the units that an order to march could mean without naming them.
func (b *binding) mobile(from, to string) []*unit {
	units, inside := b.mine(), b.Verb == "garrison" || b.mentions(wallsClass)
	if !inside {
		units = lists.Map(units, (*unit).asSeen)
	}
	able := lists.Filter(units, func(u *unit) bool {
		return (from == "" || u.Region == from) && !u.hidden() && u.Aboard == 0 && u.Training == 0 && u.Captive == "" && !b.toldToStay(u)
	})
	if away := lists.Filter(able, func(u *unit) bool { return u.Region != to }); len(away) > 0 && !inside {
		return away
	}
	return able
}

func (b *binding) toldToStay(u *unit) bool {
	return slices.ContainsFunc(b.admitted, func(a act) bool {
		order, ok := a.(unitAct)
		return ok && order.Verb == "rest" && slices.Contains(order.Units.ids(), u.ID)
	})
}

var stealthy = anyOf(`secretly|in secret|unseen|unnoticed|undetected|quietly|covertly|stealthily|by stealth|without being (seen|spotted|noticed)`)

// fieldArmy is who goes when an order names no troops, or only their lords.
func (b *binding) fieldArmy(able []*unit, from string, lords []grammar.Phrase, order func([]*unit) act) []*unit {
	if afield := lists.Filter(able, (*unit).afield); len(afield) > 0 {
		able = afield
	} else if len(able) > 0 && from == "" && slices.ContainsFunc(b.mine(), func(u *unit) bool { return u.afield() && !b.isShip(u) }) {
		b.ask("the army is there already, and it does not say that a garrison is to go", order(able))
	}
	armies := lists.Map(regionsOf(able), func(region string) []*unit {
		return lists.Filter(able, func(u *unit) bool { return u.Region == region })
	})
	switch {
	case len(armies) == 0:
		b.askf("%s has no troops that could go", b.side.Name)
	case len(armies) > 1:
		b.ask("it does not say which troops go", lists.Map(armies, order)...)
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
	if ashore := lists.Filter(units, func(u *unit) bool { return !b.isShip(u) && u.Aboard == 0 }); len(ashore) > 0 && slices.ContainsFunc(units, b.isShip) {
		b.askf("it is not clear whether %s should go aboard; to ship troops, embark them, sail and land", unitNames(ashore))
	}
	if word := stealthy.FindString(english.Fold(b.line.text)); word != "" && len(units) > 0 {
		b.ask(fmt.Sprintf("it says %q, but a march is made in the open, and only Scouts can sneak", word), sneakAct{To: a.To, Units: refsTo(units)}, order(units))
	}
	if b.dividesMarch(units) {
		b.ask(unitNames(units)+" went with a march ordered before this; to go elsewhere instead, that order must name who goes", order(units))
	}
	b.line.place = to
	b.give(order(units))
}

var onward = anyOf(`then|after\w*|on to|onto|onwards?|continues?|from there`)

// dividesMarch reports whether units are some of those in an earlier march, and
// may have been meant to stay out of it.
func (b *binding) dividesMarch(units []*unit) bool {
	return len(units) > 0 && !onward.MatchString(english.Fold(b.line.text)) && slices.ContainsFunc(b.admitted, func(a act) bool {
		march, ok := a.(moveAct)
		return ok && len(march.Units) > len(units) && slices.Contains(march.Units.ids(), units[0].ID)
	})
}

// refuge is the friendly walls before which the kingdom's troops stand, if there is one such place.
func (b *binding) refuge(region string) string {
	forts := lists.Filter(b.Forts, func(f *fort) bool {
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
		ships := lists.Filter(b.mine(), b.isShip)
		if p, ok := b.parts.TakeFirst(b.isCarrier); ok {
			ships = b.pick(p, ships, false)
		}
		b.place(grammar.At, grammar.From)
		a := embarkAct{Crew: len(b.take(crewClass)) > 0, Units: refsTo(b.needed(lists.Filter(b.mine(), func(u *unit) bool { return !b.isShip(u) }), true))}
		order := func(ship *unit) act { a.Ship = refTo(ship); return a }
		if len(ships) != 1 {
			b.ask("it does not say which ship", lists.Map(ships, order)...)
			return
		}
		b.line.units = ships // for "and sail to …"
		b.give(order(ships[0]))
	})
}

func (b *binding) bindLanding() {
	carried := lists.Filter(b.mine(), func(u *unit) bool { return u.Aboard != 0 })
	if p, ok := b.parts.TakeFirst(b.isCarrier); ok {
		ships := refsTo(b.pick(p, b.mine(), true)).ids()
		carried = lists.Filter(carried, func(u *unit) bool { return slices.Contains(ships, u.Aboard) })
	}
	at := b.place()
	units := lists.Filter(b.named(carried, true), func(u *unit) bool { return !b.isShip(u) })
	if _, unknown := b.stranger(grammar.Bare); len(units) == 0 && !unknown && len(regionsOf(carried)) == 1 {
		units = lists.Filter(carried, func(u *unit) bool { return !u.Crews })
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
