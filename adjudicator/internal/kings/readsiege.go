package kings

// This file reads the orders of sieges, raiders and scouts.

import (
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// fortMeant takes the fort that is named or, if none is, the only likely one.
func (b *binding) fortMeant(likely []*fort, order func(*fort) act) *fort {
	b.take(wallsClass)
	return b.fortNamed(b.place(), likely, order)
}

func (b *binding) fortNamed(place string, likely []*fort, order func(*fort) act) *fort {
	_, unknown := b.stranger(grammar.Bare, grammar.To, grammar.At, grammar.For, grammar.Of)
	switch f := b.fortAt(place); {
	case f != nil:
		return f
	case place != "" && len(b.fortsIn(place)) == 0:
		b.askf("%s has no fortified place", place)
	case place != "":
		b.askf("%s has several fortified places; name one", place)
	case len(likely) == 1 && !unknown:
		return likely[0]
	default:
		b.lacks("fortified place", b.placeNames(), lists.Map(likely, order)...)
	}
	return nil
}

func (b *binding) bindSiege() {
	b.take(wallsClass, lordClass)
	b.siegeOf(b.place(grammar.Bare, grammar.At, grammar.To, grammar.Of, grammar.Against))
}

func (b *binding) siegeOf(place string) {
	verb := map[grammar.Verb]string{"besiege": besiege, "assault": assault, "lift": liftSiege}[b.Verb]
	order := func(f *fort) act { return fortAct{verb, f.Name} }
	likely := lists.Filter(b.Forts, func(f *fort) bool {
		return !b.friends(b.side.Name, f.Owner) && slices.ContainsFunc(b.mine(), func(u *unit) bool { return u.bound(f.Region) && !u.hidden() })
	})
	if invested := lists.Filter(likely, func(f *fort) bool { return f.Siege != nil }); len(invested) > 0 && b.Verb != "besiege" {
		likely = invested
	}
	f := b.fortNamed(place, likely, order)
	if f == nil {
		return
	}
	if b.Verb == "lift" {
		b.take(troopsClass, armyClass)
	} else if !b.friends(b.side.Name, f.Owner) {
		b.bring(f.Region)
	}
	b.give(order(f))
}

// beset lists the friendly forts that are under siege.
func (b *binding) beset() []*fort {
	return lists.Filter(b.Forts, func(f *fort) bool { return f.Siege != nil && b.friends(b.side.Name, f.Owner) })
}

// bindGarrison reads what the besieged can do.
func (b *binding) bindGarrison() {
	var verbs []string
	switch b.Verb {
	case "sally":
		b.take(troopsClass, armyClass, characterClass, lordClass)
		verbs = []string{sally}
	case "surrender":
		b.take(lordClass)
		verbs = []string{surrender}
	case "starve":
		_, people := b.takeTerm(goodsClass, "population")
		if troops := len(b.take(troopsClass)) > 0; troops == people {
			b.ask("it does not say who starves first")
		}
		verbs = []string{map[bool]string{true: peopleFirst, false: troopsFirst}[people]}
	default:
		if _, horses := b.takeTerm(goodsClass, "horse"); horses {
			b.bindSlaughter()
		}
		if _, scraps := b.takeTerm(goodsClass, "scraps"); scraps {
			verbs = []string{eatScraps}
		} else if len(b.given) == 0 {
			b.ask("only horses and scraps can be eaten")
		}
	}
	for _, verb := range verbs {
		order := func(f *fort) act { return fortAct{verb, f.Name} }
		if f := b.fortMeant(b.beset(), order); f != nil && !b.friends(b.side.Name, f.Owner) {
			b.askf("%s does not hold %s", b.side.Name, f.Name)
		} else if f != nil {
			b.give(order(f))
		}
	}
	b.place()
}

func (b *binding) bindSlaughter() {
	order := func(u *unit) act { return slaughterAct{Unit: refTo(u)} }
	mounted := b.having(army.Cavalry)
	if inside := lists.Filter(mounted, func(u *unit) bool { return u.Inside != "" }); len(inside) > 0 {
		mounted = inside
	}
	if p := b.Phrases[slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Name == "horse" })]; p.Amount == grammar.All && !b.namesMore() && len(mounted) > 0 {
		b.give(lists.Map(mounted, order)...)
		return
	}
	b.give(lists.Map(b.only(mounted, "Cavalry", order), order)...)
}

func (b *binding) bindSmuggling() {
	supplies, _ := b.takeTerm(goodsClass, "supply")
	b.parts.TakeAll(placeClass, grammar.From)
	f := b.fortMeant(b.beset(), func(f *fort) act { return stockAct{Fort: f.Name, Count: max(supplies.Count, 1)} })
	if f == nil {
		return
	}
	order := func(u *unit) act { return smuggleAct{Unit: refTo(u), Fort: f.Name, Count: count(supplies, b.load(u))} }
	able := lists.Filter(b.mine(), func(u *unit) bool { return u.Inside != f.Name && (b.isShip(u) || b.has(u, army.Scout, army.Raider)) })
	units := b.only(able, "Scouts, Raiders or ships outside", order)
	if len(units) > 1 && supplies.Count > 0 && !supplies.Each && !slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Each }) {
		b.ask("it does not say how many supplies each unit carries")
	} else if supplies.Count == 0 {
		b.note("No amount was given, so it is a full load.")
	}
	b.give(lists.Map(units, order)...)
}

// errand takes the place that a raid or a scout is sent to.
func (b *binding) errand() (place string, ok bool) {
	b.parts.TakeAll(placeClass, grammar.From)
	b.take(lootClass, wallsClass, lordClass)
	if place = b.place(); place == "" && b.Follows {
		place = b.line.place
	}
	if place == "" {
		b.lacks("place", b.placeNames())
	}
	return place, place != ""
}

func (b *binding) bindRaid() {
	if place, ok := b.errand(); ok {
		units := b.only(b.having(army.Raider), "Raiders", func(u *unit) act { return raidAct{Place: place, Units: refs{refTo(u)}} })
		b.fetch(units, b.regionOf(place).Name)
		b.give(raidAct{Place: place, Units: refsTo(units)})
	}
}

func (b *binding) bindScouting() {
	if place, ok := b.errand(); ok {
		units := b.named(b.having(army.Scout), false)
		if word, unknown := b.stranger(grammar.With); unknown && len(units) == 0 {
			b.askf("%q is no unit of %s%s", word, b.side.Name, english.Hint(word, b.unitNames()))
		}
		b.give(scoutAct{Region: b.regionOf(place).Name, Units: refsTo(units)})
	}
}

func (b *binding) bindSneaking() {
	if b.says(goodsClass, "supply") {
		b.bindSmuggling()
	} else if place, ok := b.errand(); ok {
		to := b.regionOf(place).Name
		b.give(sneakAct{To: to, Units: refsTo(b.only(b.having(army.Scout), "Scouts", func(u *unit) act { return sneakAct{To: to, Units: refs{refTo(u)}} }))})
	}
}

func (b *binding) bindDuty() {
	duty := map[grammar.Verb]duty{"watch": counterScouting, "evade": evading}[b.Verb]
	b.takeTerm(caseClass, "if offered")
	b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Theirs || p.Is(lordClass) })
	place := b.place(grammar.At)
	units := b.only(b.having(army.Scout), "Scouts", func(u *unit) act { return dutyAct{Duty: duty, Units: refs{refTo(u)}} })
	if u := lists.Find(units, func(u *unit) bool { return place != "" && u.Region != b.regionOf(place).Name }); u != nil {
		b.askf("%s is not at %s", u.Name, place)
	}
	b.give(dutyAct{Duty: duty, Units: refsTo(units)})
}
