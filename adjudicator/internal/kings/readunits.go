package kings

// Players name units one by one, by army, by what they are ("the archers"), or
// not at all. This file finds which are meant.

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func refsTo(units []*unit) refs { return lists.Map(units, refTo) }

func (b *binding) mine() []*unit { return b.unitsOf(b.side.Name) }

func (b *binding) unitNames() []string {
	return lists.Map(b.mine(), func(u *unit) string { return u.Name })
}

func isThem(p grammar.Phrase) bool {
	return p.Class == grammar.Pronoun && (p.Name == "they" || p.Name == "it")
}

// coined is the unit, hired this turn, whose new name a phrase is.
func (b *binding) coined(p grammar.Phrase) *unit {
	if !p.Is(grammar.Unknown, grammar.Coined) && len(p.Extra) == 0 {
		return nil
	}
	return lists.Find(b.mine(), func(u *unit) bool { return english.Same(u.Name, p.Text) })
}

// isTroops reports whether a phrase stands for some of the kingdom's own units.
func (b *binding) isTroops(p grammar.Phrase) bool {
	return p.Is(unitClass, armyClass, troopsClass, typeClass, upgradeClass, guardClass) || b.coined(p) != nil
}

// fits reports whether a unit is what a phrase describes.
func (b *binding) fits(p grammar.Phrase, u *unit) bool {
	switch {
	case p.Is(armyClass):
		return slices.Contains(p.Names(armyClass), u.Army)
	case p.Is(guardClass):
		return u.Guard != ""
	case p.Is(typeClass):
		return slices.Contains(p.Names(typeClass), u.Type)
	case p.Is(upgradeClass):
		return slices.ContainsFunc(p.Names(upgradeClass), func(name string) bool { return b.Rules.Includes(u.Kit, name) })
	case p.Name == "regiment":
		return b.arm(u) == army.Land
	}
	return b.isShip(u) == (p.Name == "ship" || p.Name == "fleet")
}

// pick finds the units that a phrase names among some. With together set, "the
// infantry" is all that fit; otherwise it must be said in the plural.
func (b *binding) pick(p grammar.Phrase, among []*unit, together bool) []*unit {
	if u := b.coined(p); u != nil {
		return []*unit{u}
	}
	if p.Is(unitClass) {
		return b.pickByName(p)
	}
	units := lists.Filter(among, func(u *unit) bool { return b.fits(p, u) })
	// Where some units are called "1st Foot" and so on, "the foot" means those.
	if titled := lists.Filter(units, func(u *unit) bool {
		title := english.Fold(b.Rules.Type(u.Type).Title)
		return p.Is(typeClass) && strings.HasPrefix(english.Fold(p.Text), title) && strings.HasSuffix(english.Fold(u.Name), " "+title)
	}); len(titled) > 1 {
		units = titled
	}
	if p.Amount == grammar.Rest {
		units = lists.Filter(units, func(u *unit) bool {
			return b.month.steps[u.ID] == 0 && len(u.Route) == 0 && !slices.Contains(b.line.units, u)
		})
	}
	all := p.Amount == grammar.All || p.Amount == grammar.Rest || p.Each || p.Is(armyClass) && p.Amount != grammar.Half
	alike := !slices.ContainsFunc(units, func(u *unit) bool { return u.String() != units[0].String() || u.place() != units[0].place() })
	switch {
	case len(units) == 0:
		b.askf("%s has no unit that %q could be", b.side.Name, p.Text)
	case p.Count == len(units), p.Count == 0 && (all || len(units) == 1):
	case p.Count > len(units):
		b.askf("%s has only %d that %q could be", b.side.Name, len(units), p.Text)
	case p.Count > 0 && alike && !all:
		return units[:p.Count]
	case p.Amount != grammar.Unstated, !together && !strings.HasSuffix(p.Text, "s"), len(regionsOf(units)) > 1:
		b.askf("%q could be any of %s", p.Text, unitNames(units))
	}
	return units
}

func (b *binding) pickByName(p grammar.Phrase) []*unit {
	named := lists.Filter(b.mine(), func(u *unit) bool { return slices.Contains(p.Names(unitClass), u.Name) })
	switch {
	case len(named) == 0:
		b.askf("%s has no unit called %s", b.side.Name, p.Name)
	case len(named) > 1:
		b.askf("%q could be %s", p.Text, english.Or(lists.Map(named, func(u *unit) string { return u.Name })))
	case p.Count > 1:
		b.askf("%s is a single unit, not %d", named[0].Name, p.Count)
	}
	return named
}

// saysNoMore reports whether a phrase only describes the one beside it: the
// second in "the archer regiments" and "Guard (Heavy I)", the first in "the army (Guard, 1st Foot)".
func saysNoMore(phrases []grammar.Phrase, i int) bool {
	p := phrases[i]
	return i > 0 && !p.Joined && (p.Role == grammar.Bare && p.Is(troopsClass) && p.Amount == grammar.Unstated || p.Aside && !p.Is(unitClass)) ||
		i+1 < len(phrases) && p.Is(troopsClass) && phrases[i+1].Is(unitClass) && (phrases[i+1].Aside || phrases[i+1].Role == grammar.Of)
}

func regionsOf(units []*unit) []string {
	return lists.Distinct(lists.Map(units, func(u *unit) string { return u.Region }))
}

// named takes the phrases that name units, and finds those among some.
func (b *binding) named(among []*unit, together bool) (units []*unit) {
	phrases := b.parts.TakeEach(func(p grammar.Phrase) bool { return b.isTroops(p) && !p.Theirs })
	for i, p := range phrases {
		if saysNoMore(phrases, i) {
			continue
		}
		// A unit named again after its army, or after an unknown word, may be an exception.
		more := b.pick(p, among, together)
		if p.Joined && !p.Added && (len(p.Extra) > 0 || len(more) > 0 && slices.Contains(units, more[0])) {
			b.askf("it is not clear how %q fits in", p.Text)
		}
		units = append(units, more...)
	}
	if len(phrases) == 0 && (slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return isThem(p) && p.Subject }) || b.Follows && b.line.units != nil) {
		units = b.line.units
	}
	if units = lists.Distinct(units); len(units) > 0 {
		b.line.units, b.line.recruit = units, false
	}
	return units
}

// needed is named for an order that makes no sense without units.
func (b *binding) needed(among []*unit, together bool) []*unit {
	units := b.named(among, together)
	if len(units) == 0 && slices.ContainsFunc(b.Phrases, isThem) {
		units = b.line.units
	}
	if len(units) == 0 {
		b.lacks("unit", b.unitNames())
	}
	return units
}

// only is the units named or else, if nothing unknown stands in their place, the
// one unit that could be meant.
func (b *binding) only(able []*unit, what string, order func(*unit) act) []*unit {
	if units := b.named(able, false); len(units) > 0 || b.doubt != nil {
		return units
	}
	if word, ok := b.stranger(grammar.With); ok {
		b.askf("%q is no unit of %s%s", word, b.side.Name, english.Hint(word, b.unitNames()))
	}
	switch len(able) {
	case 0:
		b.askf("%s has no %s for it", b.side.Name, what)
	case 1:
		return able
	default:
		b.ask(fmt.Sprintf("it does not say which of %s is meant", unitNames(able)), lists.Map(able, order)...)
	}
	return nil
}

// having lists the kingdom's units with one of the traits.
func (b *binding) having(traits ...army.Trait) []*unit {
	return lists.Filter(b.mine(), func(u *unit) bool { return b.has(u, traits...) })
}
