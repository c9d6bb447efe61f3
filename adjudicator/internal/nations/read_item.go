package nations

// Build Structure and Research, whose items come from the catalogue (N-19).

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// item reads Build Structure and Research.
func (b *binding) item() {
	levels := b.parts.TakeAll(levelClass)
	lots := b.itemLots(levels != nil)
	switch {
	case lots == nil:
		b.askf("it does not say what to %s", b.kind)
		return
	case b.Verb == "upgrade" && lots[0].thing.Role == grammar.Bare && !b.tentative && said(b.Clause, "upg", "improv", "expand", "enhanc", "level"):
		b.ask("only a settlement can be upgraded", b.trial(b.Clause)...)
		return
	case b.strangeDeed(lots[0].thing):
		b.askf("%q is not an order that this game knows", b.Source)
		return
	}
	var acts []act
	for i, l := range lots {
		level := 0
		if len(levels) == len(lots) {
			level = levels[i].Count
		}
		it, ok := b.itemOf(l.thing, level)
		if !ok {
			continue
		}
		if _, why := b.townsIn(l.towns); it.Kind == newResearch && why != "" {
			b.offer(why, researchOrder{it.Name, it.Level}) // "start mining at C5", where Mining is research too
		} else if it.Kind == newResearch {
			acts = append(acts, researchOrder{it.Name, it.Level})
		} else if built, ok := b.inTowns(l.towns, func(town string) act { return buildOrder{it.Name, it.Level, town} }); ok {
			acts = append(acts, built...)
		}
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return isNumber(p) && (p.Subject || p.Count == 1 || b.pays(p)) || measures(p)
	})
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(unitClass) && (p.Role != grammar.Bare || p.Subject || p.Aside || !p.Joined)
	})
	if acts != nil {
		b.give(slices.CompactFunc(acts, func(a, next act) bool { return a.Reading() == next.Reading() }), domestic...)
	}
}

// itemLots takes the items named, or failing those the verb's unknown object.
func (b *binding) itemLots(levelled bool) []lot {
	b.takeRenaming()
	b.parts.TakeEach(b.onlyMentioned)
	lots := b.lots(func(p grammar.Phrase) bool {
		return isItem(p) && (p.Role != grammar.With || b.Has("upgrade", "guard") || len(b.items()) == 1) && (p.Role != grammar.Near || b.kind == "research" && len(b.items()) == 1) || p.Class == grammar.Coined
	})
	if len(lots) == 1 && lots[0].towns == nil && !b.has(isTown) { // "a Granary just outside Kesh"
		lots[0].towns = b.parts.TakeEach(func(p grammar.Phrase) bool {
			return p.Role == grammar.Near && p.Is(townClass, capitalClass) && !p.Foreign && !p.Short
		})
	}
	if strange, found := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return lots == nil && p.Class == grammar.Unknown && (!p.Subject || p.Article && levelled) && p.Role == grammar.Bare
	}); found {
		return []lot{{thing: strange}}
	}
	if b.Verb == "make" && len(lots) > 1 && lots[0].thing.Class == grammar.Coined && !lots[1].thing.Added && !levelled {
		return lots[1:] // "get serious: an Armory"
	}
	return lots
}

// onlyMentioned finds an item that the one ordered needs or leads to: "Steel
// Plate, using the Armory", "Steel Plate on the way to Rifling".
func (b *binding) onlyMentioned(p grammar.Phrase) bool {
	ordered := phraseAt(b.Clause, slices.IndexFunc(b.Phrases, isItem))
	if !isItem(p) || p.Name == ordered.Name || ordered.Subject || p.Added || p.Inherited {
		return false
	}
	paid := b.has(isPrice) || mentions(b.Clause, grammar.Money)
	return p.Role == grammar.Near || p.Short && !p.Joined && (p.Role != grammar.Bare || uses(b.Clause, "of")) || p.Role == grammar.With && p.Definite && b.me.holds(p.Name) || (p.Role == grammar.To || p.Role == grammar.For) && !paid || p.Definite && !p.Joined && b.me.holds(p.Name)
}

// takeRenaming takes a player's own name for a catalogue item, which keeps its
// bonus (N-19): "a Granary called the Barn", "a Barn (Granary)".
func (b *binding) takeRenaming() {
	i := slices.IndexFunc(b.Phrases, isItem)
	if i < 0 {
		return
	}
	if own, found := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Class == grammar.Coined && (p.Role == grammar.Named || b.Phrases[i].Aside && b.Phrases[i].Role == grammar.Bare && !b.Phrases[i].Short && phraseAt(b.Clause, i-1).Meaning == p.Meaning)
	}); found {
		b.notes = append(b.notes, fmt.Sprintf("Took %q as the player's own name for %s.", own.Name, b.Phrases[i].Name))
	}
}

// strangeDeed reports whether an unknown word is the verb: "paint the Armory".
func (b *binding) strangeDeed(object grammar.Phrase) bool {
	first := b.Phrases[0]
	return b.Said == "" && first.Class == grammar.Unknown && first.Role == grammar.Bare && first.Amount == "" && !first.Definite &&
		!object.Joined && object.Definite && !object.Fresh && object.Role == grammar.Bare
}

// itemOf finds a catalogue item. One that is not there is an order only if its
// level is stated (N-14).
func (b *binding) itemOf(p grammar.Phrase, level int) (item, bool) {
	if isNewName(p) && level > 0 {
		p.Meaning = grammar.Meaning{Class: grammar.Coined, Name: p.Text}
	}
	name, why := p.Only(structureClass, researchClass, grammar.Coined)
	it, known := b.view.item(name)
	if level == 0 {
		level = b.bracketedLevel(it.Level)
	}
	like := slices.IndexFunc(p.Others, func(m grammar.Meaning) bool { return m.Class == structureClass || m.Class == researchClass })
	switch {
	case why != "" && p.Class != grammar.Unknown:
		b.ask(why)
	case !known && (level == 0 || p.Class == grammar.Unknown) && like >= 0:
		b.ask(fmt.Sprintf("%q is not in the catalogue, and no level is given for it", p.Text), b.itemInstead(p, p.Others[like])...)
	case !known && (level == 0 || p.Class == grammar.Unknown):
		b.askf("%q is not in the catalogue, and no level is given for it", cmp.Or(name, p.Text))
	case !known:
		return item{named: named{Name: name}, Kind: map[string]projectKind{"build": newStructure, "research": newResearch}[b.kind], Level: level}, true
	case level > it.Level || level > 0 && level != it.Level && p.Corrected:
		b.ask(fmt.Sprintf("%s is level %d in the catalogue, not level %d", it.Name, it.Level, level), b.itemInstead(p, p.Meaning)...)
	case p.Count > 1 && p.Amount == grammar.Exactly:
		b.askf("a nation has each item once, and it asks for %d", p.Count)
	default:
		if level > 0 && level != it.Level {
			b.notes = append(b.notes, fmt.Sprintf("The post gives the level as %d, but in the catalogue it is %d.", level, it.Level))
		}
		return it, true
	}
	return it, false
}

// itemInstead suggests the order with a catalogue item in place of a phrase.
func (b *binding) itemInstead(p grammar.Phrase, item grammar.Meaning) []string {
	i := slices.IndexFunc(b.Phrases, func(q grammar.Phrase) bool { return q.Text == p.Text })
	if b.tentative || i < 0 {
		return nil
	}
	guess := withMeaning(b.Clause, i, item)
	guess.Phrases = slices.DeleteFunc(guess.Phrases, func(q grammar.Phrase) bool { return q.Class == levelClass })
	return b.trial(guess)
}

// bracketedLevel takes the 1 of "Crop Rotation (1)". For an item that is not
// listed, an even number could as well be its cost.
func (b *binding) bracketedLevel(listed int) int {
	number, _ := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return isNumber(p) && p.Aside && (listed > 0 && p.Count == listed || listed == 0 && p.Count%2 == 1 && p.Count <= len(b.Rules.Costs.Levels))
	})
	return number.Count
}

// pays finds the 4 of "shell out 4 for Stone Walls", and of a last column.
func (b *binding) pays(number grammar.Phrase) bool {
	next := phraseAt(b.Clause, slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return isNumber(p) && p.Text == number.Text })+1)
	return number.Role == grammar.Bare && (isItem(next) && next.Role != grammar.Bare && !next.Joined || next.Class == "")
}

// measures finds "twelve feet thick".
func measures(p grammar.Phrase) bool {
	unit, _, _ := strings.Cut(english.Fold(p.Text), " ")
	return p.Class == grammar.Unknown && slices.Contains([]string{"feet", "foot", "yards", "metres", "meters", "storeys", "stories", "floors"}, unit)
}

// items lists the clause's structures and research.
func (b *binding) items() []grammar.Phrase {
	return slices.DeleteFunc(slices.Clone(b.Phrases), func(p grammar.Phrase) bool { return !isItem(p) })
}
