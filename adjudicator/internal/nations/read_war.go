package nations

// Attack, Siege, and the choice of what to do with a captured settlement.

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/grammar"
)

// strangeObject is an object of the verb that the game does not know, or "".
func (b *binding) strangeObject() string {
	for _, p := range b.parts.Left() {
		if p.Class == grammar.Unknown && !p.Subject && !p.Joined && !p.Aside && (p.Role == grammar.Bare || isNewName(p) && p.Role != grammar.For) {
			return p.Text
		}
	}
	return ""
}

// attack reads Attack and Siege. An Attack on a garrison is a Siege (N-45).
func (b *binding) attack() {
	force, designs, from, why := b.actors()
	places, astray := b.takePlaces(func(p grammar.Phrase) bool { return p.Role != grammar.From })
	enemies, unclear := b.enemies()
	if why = cmp.Or(why, astray, unclear, b.strangePlace()); why == "" && (len(places) > 1 || len(enemies) > 1) {
		why = "it names more than one target"
	}
	if strange := b.strangeObject(); why == "" && places == nil && enemies == nil && strange != "" && (b.Story || !b.Follows && force == nil) {
		if !b.Story {
			b.askf("%q is not known in this game", strange)
		}
		return
	}
	if why != "" {
		b.ask(why)
		return
	}
	g := b.groundOf(force, designs, places, from)
	if share, found := b.parts.TakeFirst(isShare); found && force == nil {
		share.Meaning = grammar.Meaning{Class: grammar.Number}
		g.force = []grammar.Phrase{share}
	}
	b.attackOn(g, from, enemies)
}

// isShare finds attackers who are only counted: "those four", "with half of them".
func isShare(p grammar.Phrase) bool {
	return (isNumber(p) || isThey(p)) && (p.Count > 0 && p.Amount != grammar.All || p.Amount == grammar.Half) && (p.Subject && p.Role == grammar.Bare || p.Role == grammar.With)
}

// attackOn gives the one Attack or Siege that is possible on the ground.
func (b *binding) attackOn(g ground, from []tile, enemies []string) {
	var options []act
	for _, t := range g.tiles {
		units, short := []squad(nil), ""
		if g.force != nil {
			units, short = drawn(g.force, b.force(t), nil)
		}
		if short != "" && g.designs == nil && b.force(t) != nil && b.foreigners(t) != nil {
			b.ask(short)
			return
		}
		if (short != "" || len(from) > 0 && from[0] != t) && (g.named || g.stated && short != "") && !b.failedToReach(t) {
			b.ask(fmt.Sprintf("the units named are not at %s, and moving in and attacking are two actions", t), b.marchFirst(g, "attack")...)
			return
		}
		options = append(options, b.assaults(t, enemies, units, g.named)...)
	}
	if len(options) == 0 {
		b.ask("it does not say where, and no enemy shares a tile with the units that could be meant")
	} else if order, ok := b.one(options, "it does not say where or whom, and more than one answer is possible"); ok {
		b.strike(order, g.designs)
		b.askPurposes()
	}
}

// failedToReach reports whether the order before was a Move there that fails.
func (b *binding) failedToReach(t tile) bool {
	at, _ := b.recalled()
	return b.recall.place == t && at != t
}

func (b *binding) strike(order act, designs []string) {
	switch o := order.(type) {
	case attackOrder:
		if s, _ := b.townAt(o.At); s != nil && b.foreigners(o.At) == nil && said(b.Clause, "destroy", "wip") {
			b.offer("it may be an Attack, or what is to be done with the settlement", captureOrder{s.Name, exterminate})
			return
		}
		if b.remember(o.At, designs); slices.Contains(*b.given, o.Reading()) {
			return // "they sally out and attack"
		}
	case siegeOrder:
		b.remember(b.tileOfTown(o.Settlement), designs)
		if b.me.siege(o.Settlement) != nil && b.Relisted || slices.Contains(*b.given, o.Reading()) {
			return // keeping a siege up is free (N-45)
		}
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(troopsClass) || p.Role == grammar.Near || isNumber(p) && p.Aside || p.Is(structureClass) && p.Definite // "storm the walls"
	})
	b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Role == grammar.From && isPlace(p) || p.Class == grammar.Number && p.Amount == grammar.All
	})
	b.give([]act{order}, typeClass, mineralClass, distanceClass)
}

// assaults lists the orders that could be given against those on a tile.
func (b *binding) assaults(t tile, enemies []string, units []squad, named bool) []act {
	s, owner := b.townAt(t)
	foreign := s != nil && owner != b.me
	if b.kind == "siege" {
		if s == nil || !foreign && !named {
			return nil
		}
		return []act{b.besiege(s.Name, units)}
	}
	var here []string
	for _, n := range b.foreigners(t) {
		here = append(here, n.Name)
	}
	switch {
	case enemies != nil && (named || slices.Contains(here, enemies[0]) || b.recall.place == t && b.Follows):
		here = enemies
	case enemies != nil:
		here = nil
	case foreign && (here == nil || mentions(b.Clause, townClass)):
		here = []string{owner.Name}
	}
	var acts []act
	for _, enemy := range here {
		acts = append(acts, b.assault(enemy, t, units))
	}
	return acts
}

// enemies takes the nations that a clause names, by name or by their units.
func (b *binding) enemies() (names []string, why string) {
	for _, p := range b.parts.TakeAll(nationClass) {
		name, why := p.Only(nationClass)
		if why != "" {
			return nil, why
		}
		names = append(names, name)
	}
	units := b.parts.TakeAll(rivalUnitClass)
	if units == nil {
		return slices.Compact(names), ""
	}
	for _, n := range b.Nations {
		owns := func(p grammar.Phrase) bool {
			return slices.ContainsFunc(p.Names(rivalUnitClass), func(d string) bool { return n.design(d) != nil })
		}
		if n.Name != b.me.Name && !mentions(b.Clause, nationClass) && slices.ContainsFunc(units, owns) {
			names = append(names, n.Name)
		}
	}
	// Of several nations with such units, it is those that the nation is facing.
	if facing := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.ContainsFunc(b.stacksWith(nil), b.byName[name].standsOn)
	}); len(facing) > 0 {
		names = facing
	}
	return slices.Compact(names), ""
}

// capture reads the choice of N-47. It may be posted with the Siege or Move.
func (b *binding) capture() {
	force, designs, _, why := b.actors()
	places, astray := b.takePlaces(anyPhrase)
	g := b.groundOf(force, designs, places, nil)
	switch options := b.prizes(g); {
	case why+astray != "":
		b.ask(cmp.Or(why, astray))
	case b.Verb == "capture" && len(g.tiles) == 1 && b.recall.place == g.tiles[0]:
		// Entering or besieging it was the capture; the choice is asked for when it falls (N-48).
	case options == nil && (b.Story || b.Follows && b.strangeObject() != ""):
	case options == nil || !g.named && isName(b.strangeObject()):
		b.ask("it names no settlement that could be captured")
	case b.Verb == "capture":
		b.ask("a settlement is captured by a Move into it, or by a Siege if it has a garrison")
	case b.absent(g) && !b.failedToReach(g.tiles[0]):
		b.ask("the units named are not there, so this would take a Move as well", b.marchFirst(g, options[0].Reading())...)
	case len(options) > 1 && !g.named:
		b.offer("it does not say which settlement", options...)
	default:
		b.give(options, nationClass, typeClass, troopsClass)
	}
}

// prizes lists the choice for each settlement on the ground, or else under siege.
func (b *binding) prizes(g ground) (options []act) {
	for _, t := range g.tiles {
		if s, owner := b.townAt(t); s != nil && (owner != b.me || g.named) {
			options = append(options, captureOrder{s.Name, choice(b.Verb)})
		}
	}
	if options != nil || g.named {
		return options
	}
	if s, owner := b.townAt(b.recall.place); s != nil && owner != b.me && len(*b.given) > 0 { // "Besiege Orm; pillage"
		return []act{captureOrder{s.Name, choice(b.Verb)}}
	}
	for _, t := range b.stacksWith(g.designs) {
		if s, owner := b.townAt(t); s != nil && owner != b.me && b.me.siege(s.Name) == nil && !b.Story && !b.Follows {
			options = append(options, captureOrder{s.Name, choice(b.Verb)})
		}
	}
	for _, laid := range b.me.Sieges {
		options = append(options, captureOrder{laid.Settlement, choice(b.Verb)})
	}
	return options
}
