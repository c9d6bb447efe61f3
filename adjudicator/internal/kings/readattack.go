package kings

// This file reads offers of battle, their answers, and the marches that they imply.

import (
	"cmp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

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
	if b.fetch(units, region) {
		b.note("This march is implied by the next order.")
	}
}

// fetch gives a march for those of the units that are not bound for a region,
// and reports whether there are any. The march is public, even if its purpose is not.
func (b *binding) fetch(units []*unit, region string) bool {
	away := lists.Filter(units, func(u *unit) bool { return !u.bound(region) })
	if len(away) > 0 {
		b.give(moveAct{Units: refsTo(away), To: region})
	}
	return len(away) > 0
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
			units = lists.Filter(b.Units, func(u *unit) bool { return u.Owner != b.side.Name && slices.Contains(p.Names(enemyClass), u.Name) })
			names = owners(units)
		}
		if names = lists.Distinct(names); len(names) != 1 || enemy != "" && enemy != names[0] {
			b.askf("it is not clear whom %q means", p.Text)
		} else {
			enemy = names[0]
		}
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(troopsClass) && (p.Theirs || !p.Ours && !p.Subject && p.Role != grammar.With)
	})
	if units == nil {
		units = lists.Filter(b.Units, func(u *unit) bool { return u.Owner == enemy || enemy == "" && !b.friends(b.side.Name, u.Owner) })
	}
	// An undetected scout is looked for where it was last seen.
	afield := lists.Filter(units, func(u *unit) bool { return u.Inside == "" && u.Aboard == 0 })
	return enemy, lists.Distinct(lists.Map(afield, func(u *unit) string { return cmp.Or(u.SeenAt, u.Region) }))
}

// meeting is where an attack that names no place is made: where the kingdom's
// troops are with the enemy's, or else where they have just been sent, since the
// enemy may be marching there too.
func (b *binding) meeting(enemy string, regions []string) string {
	seen := lists.Filter(b.mine(), func(u *unit) bool { return !u.hidden() })
	met := lists.Filter(regions, func(region string) bool {
		return slices.ContainsFunc(seen, func(u *unit) bool { return u.bound(region) })
	})
	if len(met) == 0 {
		marched := lists.Filter(seen, func(u *unit) bool { return b.month.steps[u.ID] > 0 })
		met = lists.Distinct(lists.Map(marched, func(u *unit) string { return append([]string{u.Region}, u.Route...)[len(u.Route)] }))
	}
	if len(met) == 1 {
		return met[0]
	}
	if b.doubt == nil {
		b.ask("it does not say where")
		b.doubt.Suggestions = lists.Map(lists.Distinct(slices.Concat(met, regions, regionsOf(lists.Filter(seen, (*unit).afield)))), func(region string) string { return strings.Join(strings.Fields("Attack "+enemy+" at "+region), " ") })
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
	if camps := regionsOf(lists.Filter(b.mine(), (*unit).afield)); a.Refuses && a.Region == "" && len(camps) == 1 {
		a.To = b.exit(camps[0])
	} else if a.Refuses {
		a.To = b.exit(a.Region)
	}
	b.give(a)
}
