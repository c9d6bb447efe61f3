package kings

// This file reads the orders of phase 2: hiring, upkeep, supplies and sales.

import (
	"cmp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func isGuard(p grammar.Phrase) bool {
	return p.Is(guardClass) || p.Is(unitClass) && english.Same(p.Name, "guard") && p.Role != grammar.For && p.Role != grammar.To
}

// bindPurchase tells what "buy", "raise" or "train" is after.
func (b *binding) bindPurchase() {
	fitted := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
		return p.Is(unitClass, armyClass) && p.Role != grammar.Named && !b.mentions(crewClass) && (!isGuard(p) || b.Verb == "buy" && !p.Article) || isThem(p) && b.Verb == "buy"
	})
	switch {
	case b.says(goodsClass, "supply"):
		b.split(func(c grammar.Clause) bool {
			return core.NamesAny(c, goodsClass, grammar.Number) && core.NamesAny(c, placeClass)
		}, b.bindStock)
	case fitted && (b.mentions(upgradeClass) || b.Has("scout") || b.Verb == "buy" && !b.mentions(typeClass, troopsClass, characterClass)):
		b.bindUpgrades()
	default:
		b.bindRecruits()
	}
}

func (b *binding) bindStock() {
	supplies, named := b.takeTerm(goodsClass, "supply")
	if !named { // "4 supplies for Orm and 2 for Crag Keep"
		supplies, _ = b.parts.Take(grammar.Number, grammar.Bare)
	}
	if supplies.Amount != grammar.Exactly {
		b.ask("it does not say how many supplies")
	}
	order := func(f *fort) act { return stockAct{Fort: f.Name, Count: supplies.Count} }
	if f := b.fortMeant(lists.Filter(b.Forts, func(f *fort) bool { return f.Owner == b.side.Name }), order); f != nil {
		b.give(order(f))
	}
}

// A levy is one kind of unit in an order to recruit.
type levy struct {
	recruitAct
	upgrades []grammar.Phrase
	guard    bool
	plural   bool
}

// levies divides the clause at each new kind of unit, or new count of one.
func (b *binding) levies() (levies []*levy) {
	l := &levy{}
	wanted := func(p grammar.Phrase) bool {
		return p.Is(typeClass, upgradeClass, troopsClass, placeClass, characterClass, grammar.Times) || isGuard(p) || p.Role == grammar.Named || p.Class == grammar.Number && p.Role == grammar.Bare && p.Joined && p.Added
	}
	for p, ok := b.parts.TakeFirst(wanted); ok; p, ok = b.parts.TakeFirst(wanted) {
		kind := p.Role != grammar.Named && (p.Is(typeClass, troopsClass) || isGuard(p))
		counted := p.Amount == grammar.Exactly && p.Role != grammar.Named && p.Class != grammar.Times
		if !p.Inherited && (levies == nil && (kind || p.Is(upgradeClass)) || p.Joined && !p.Aside && p.Role == grammar.Bare && (kind || counted)) {
			if levies != nil {
				l = &levy{}
			}
			levies = append(levies, l)
		}
		if p.Class == grammar.Number && len(levies) > 1 { // "two regiments in Orm and one in Highfell"
			*l = *levies[len(levies)-2]
			l.Place, l.Count = "", 0
		}
		b.addToLevy(l, p)
	}
	return levies
}

func (b *binding) countLevy(l *levy, p grammar.Phrase) {
	if p.Amount == grammar.Exactly && (l.Count == 0 || p.Class == grammar.Times) {
		l.Count = p.Count
	} else if p.Amount != grammar.Unstated && !p.Article {
		b.askf("it is not clear how many %q is", p.Text)
	}
}

func (b *binding) addToLevy(l *levy, p grammar.Phrase) {
	if p.Role != grammar.Named {
		b.countLevy(l, p)
	}
	switch {
	case p.Role == grammar.Named:
		if l.Name = strings.Trim(p.Text, `"“” `); p.Class != grammar.Coined {
			b.ask("it is not clear what the new name is; put it in quotation marks")
		}
	case isGuard(p):
		l.guard = true
	case p.Is(characterClass):
		if p.Role == grammar.For || p.Role == grammar.Of || p.Subject {
			l.Guard = b.name(p, characterClass)
		}
	case p.Is(placeClass):
		if place := b.name(p, placeClass); l.Place != "" && !p.Inherited && b.regionOf(place) != b.regionOf(l.Place) {
			b.askf("it names both %s and %s; say how many are raised in each", l.Place, place)
		} else {
			l.Place = cmp.Or(l.Place, place)
		}
	case p.Is(upgradeClass):
		l.upgrades = append(l.upgrades, p)
	case p.Is(typeClass):
		l.Type, l.plural = cmp.Or(l.Type, b.name(p, typeClass)), strings.HasSuffix(p.Text, "s") && !strings.HasSuffix(english.Fold(p.Text), "elites")
	case p.Name == "ship":
		l.Type, l.plural = b.firstType(army.Naval), strings.HasSuffix(p.Text, "s")
	case p.Is(troopsClass):
		if l.plural = strings.HasSuffix(p.Text, "s"); p.Name != "regiment" && p.Name != "unit" && (l.Count == 0 || p.Article) {
			b.ask("it does not say which units, or how many")
		}
	}
}

func (b *binding) firstType(arm army.Arm) string {
	i := slices.IndexFunc(b.Rules.Types, func(t army.UnitType) bool { return t.Arm == arm })
	return b.Rules.Types[max(i, 0)].Name
}

var portion = anyOf(`(one|two|three|four|five|\d+|half|some) (of (them|which|these|those)|with|as|being)`)

func (b *binding) bindRecruits() {
	var crew ref
	if len(b.take(crewClass)) > 0 {
		if p, ok := b.parts.Take(unitClass); ok {
			crew = append(refsTo(b.pick(p, nil, false)), ref{})[0]
		} else {
			b.lacks("unit", b.unitNames())
		}
	}
	levies := b.levies()
	if len(levies) == 0 {
		b.lacks("kind of unit", b.Rules.TypeNames().Names)
	}
	if some := portion.FindString(english.Fold(b.Source)); some != "" && b.mentions(upgradeClass) && slices.ContainsFunc(b.parts.Left(), func(p grammar.Phrase) bool { return p.Is(grammar.Number, grammar.Pronoun) }) {
		b.askf("%q seems to give an upgrade to only some of them; raise each kind by an order of its own", some)
	}
	for i, l := range levies {
		for _, other := range slices.Concat(levies[i:], levies[:i]) {
			l.Place = cmp.Or(l.Place, other.Place)
		}
		l.Crew = crew
		b.completeLevy(l)
		b.line.place = l.Place
		b.give(l.recruitAct)
		for _, p := range l.upgrades {
			b.fitRecruits(l, p)
		}
	}
	b.line.units, b.line.recruit = nil, true
}

func (b *binding) completeLevy(l *levy) {
	if l.Type == "" {
		arm := army.Land
		if len(l.upgrades) > 0 {
			arm = b.Rules.Upgrade(l.upgrades[0].Names(upgradeClass)[0]).Arms[0]
		}
		l.Type = b.firstType(arm)
	}
	if l.Count == 0 && l.plural {
		b.ask("it does not say how many")
	}
	l.Count = max(l.Count, 1)
	in := func(place string) act { a := l.recruitAct; a.Place = place; return a }
	if lords := b.side.lords(); !l.guard {
		l.Guard = ""
	} else if free := lists.Filter(lords, func(lord string) bool { return b.guardOf(b.side, lord) == nil }); l.Guard == "" && len(free) > 1 {
		b.askf("it does not say whose guard it is: %s", english.Or(free))
	} else {
		l.Guard = cmp.Or(slices.Concat([]string{l.Guard}, free, lords, []string{b.side.Name})...)
	}
	if l.Place = cmp.Or(l.Place, b.place()); l.Place != "" {
		return
	}
	if word, ok := b.stranger(grammar.At, grammar.From); ok {
		b.askf("%q is no place in this game%s", word, english.Hint(word, b.placeNames()))
	}
	homes := lists.Map(lists.Filter(b.Regions, func(r *region) bool {
		return r.Owner == b.side.Name && (b.Rules.Type(l.Type).Arm != army.Naval || b.harbour(b.side, r.Name) != nil)
	}), func(r *region) string { return r.Name })
	// Purchases come before the month's marches, wherever they stand in the post.
	camps := lists.Distinct(lists.Map(b.mine(), func(u *unit) string { return cmp.Or(u.SeenAt, b.month.cameFrom[u.ID], u.Region) }))
	if len(homes) > 1 && len(camps) == 1 && slices.Contains(homes, camps[0]) {
		homes = camps
		b.note("No place was given, and all of %s's troops are at %s.", b.side.Name, camps[0])
	}
	if len(homes) != 1 {
		b.ask("it does not say where", lists.Map(homes, in)...)
		return
	}
	l.Place = homes[0]
}

// fitRecruits orders an upgrade, with any that it comes after, for units yet to be hired.
func (b *binding) fitRecruits(l *levy, p grammar.Phrase) {
	lineage := b.Rules.Lineage(b.upgradeFor(army.Kit{Type: l.Type}, p))
	b.whole = false
	b.steps = append(b.steps, func() (acts []act) {
		for _, u := range b.hired {
			for _, upgrade := range slices.Backward(lineage) {
				acts = append(acts, upgradeAct{Unit: refTo(u), Upgrade: upgrade.Name})
			}
		}
		return acts
	})
}

// bindUnits reads the orders that only name units.
func (b *binding) bindUnits() {
	among := b.mine()
	if _, captives := b.takeTerm(goodsClass, "captive"); captives || b.Verb == "keep" {
		among = lists.Filter(among, func(u *unit) bool { return u.Captive != "" })
	} else if hurt := lists.Filter(among, func(u *unit) bool { return u.Injury > 0 }); b.Verb == "restore" && len(hurt) > 0 {
		among = hurt
	}
	place := b.place(grammar.At)
	if _, unknown := b.stranger(grammar.Bare); b.Verb == "rest" && place != "" && !unknown && !slices.ContainsFunc(b.Phrases, b.isTroops) {
		b.line.units, b.Follows = lists.Filter(among, func(u *unit) bool { return u.Region == b.regionOf(place).Name && !u.hidden() }), true // "hold position at Orm"
	}
	units := b.needed(among, b.Verb != "disband")
	verb := string(b.Verb)
	if verb == "keep" && !slices.ContainsFunc(units, func(u *unit) bool { return u.Captive != "" }) {
		verb = "rest" // "keep the Guard in Orm"
	}
	if u := lists.Find(units, func(u *unit) bool {
		return place != "" && cmp.Or(b.month.cameFrom[u.ID], u.Region) != b.regionOf(place).Name
	}); u != nil {
		b.askf("%s is not at %s", u.Name, place)
	}
	if word, unknown := b.stranger(grammar.At, grammar.For); unknown && verb == "rest" {
		b.askf("%q may ask for more than staying put", word)
	}
	if u := lists.Find(units, func(u *unit) bool { return b.month.steps[u.ID] > 0 }); u != nil && verb == "rest" {
		b.askf("%s is part of a march ordered before this; to leave it behind, replace that order with one that names who goes", u.Name)
	}
	if verb == "rest" && len(b.battlesOf(b.side.Name)) > 0 && !english.Same(b.Said, "rest") {
		b.ask("it may be meant as Hold Back")
	}
	b.give(unitAct{Verb: verb, Units: refsTo(units)})
}

func (b *binding) bindUpkeep() { b.give(payFirstAct{refsTo(b.needed(b.mine(), true))}) }

func (b *binding) bindRider() {
	p, ok := b.parts.Take(characterClass)
	if !ok {
		b.lacks("character", lists.Map(b.side.Characters, func(c *character) string { return c.Name }))
		return
	}
	if units := b.needed(b.mine(), false); len(units) == 1 {
		b.give(rideAct{Character: b.name(p, characterClass), Unit: refTo(units[0])})
	} else {
		b.ask("a character rides with one unit")
	}
}

func (b *binding) bindSale() {
	sailors, cargo := b.spoils(b.side)
	captives := lists.Filter(b.mine(), func(u *unit) bool { return u.Captive != "" })
	for _, p := range b.take(goodsClass) {
		switch {
		case p.Name == "sailor":
			b.give(sellAct{Sailors: count(p, sailors)})
		case p.Name == "cargo":
			b.give(sellAct{Cargo: count(p, cargo)})
		case p.Name == "captive" && len(captives) > 0 && count(p, len(captives)) == len(captives):
			b.give(sellAct{Units: refsTo(captives)})
		default:
			b.ask("only captured Sailors, captive units and cargo can be sold; name them")
		}
	}
	if len(b.given) > 0 { // "the Gull's cargo"
		b.parts.TakeAll(unitClass, grammar.Of, grammar.From, grammar.At)
	}
	b.place(grammar.At)
	if units := b.named(captives, false); len(units) > 0 && b.mentions(unitClass, typeClass, upgradeClass, troopsClass) {
		b.give(sellAct{Units: refsTo(units)})
	} else if len(b.given) == 0 {
		b.lacks("captive or cargo", nil)
	}
}
