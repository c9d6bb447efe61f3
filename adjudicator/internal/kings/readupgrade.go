package kings

// This file reads orders that give, replace and remove upgrades.

import (
	"slices"

	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// upgradeFor is the upgrade that a phrase names. "Heavy" is the unit's next tier.
func (b *binding) upgradeFor(kit army.Kit, p grammar.Phrase) string {
	names := p.Names(upgradeClass)
	fitting := lists.Filter(names, func(name string) bool {
		_, why := b.Rules.Fit(kit, name, false)
		return why == "" && b.Verb != "strip" || b.Verb == "strip" && slices.Contains(kit.Upgrades, name)
	})
	if len(fitting) == 1 {
		return fitting[0]
	}
	return b.name(p, upgradeClass)
}

// targets says which phrases name the units of an upgrade. Without a unit's
// name, "give the archers pikes" and "pikes for the archers" go by word order.
func (b *binding) targets(phrases []grammar.Phrase) []bool {
	marks := lists.Map(phrases, func(p grammar.Phrase) bool { return !p.Is(upgradeClass) || p.Is(unitClass) })
	if slices.Contains(marks, true) || len(phrases) < 2 {
		return marks
	}
	i := slices.IndexFunc(phrases, func(p grammar.Phrase) bool {
		return p.Role == grammar.For || p.Role == grammar.At || p.Role == grammar.From || p.Role == grammar.To && b.Verb != "upgrade"
	})
	marks[max(i, 0)] = true
	return marks
}

// bindUpgrades pairs each run of units with the run of upgrades beside it.
func (b *binding) bindUpgrades() {
	old := b.parts.TakeAll(upgradeClass, grammar.Instead)
	if b.Verb == "replace" {
		if old = b.parts.TakeAll(upgradeClass, grammar.Bare); len(old) == 0 {
			b.ask("it does not say which upgrade is replaced")
		}
	}
	phrases := b.parts.TakeEach(b.isTroops)
	if i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Inherited && p.Is(unitClass) }); i >= 0 && !slices.Contains(b.targets(phrases), true) {
		phrases = append(phrases, b.Phrases[i])
	}
	if b.Has("scout") && b.Rules.Upgrade("Scout") != nil { // the upgrade was taken for the verb
		phrases = append(phrases, grammar.Phrase{Meaning: grammar.Meaning{Class: upgradeClass, Name: "Scout"}})
	}
	b.place(grammar.At)
	runs := b.runs(phrases)
	switch {
	case !slices.ContainsFunc(runs, func(r run) bool { return !r.units }):
		b.lacks("upgrade", b.Rules.UpgradeNames().Names)
		return
	case len(runs) == 1:
		b.fitThem(runs[0].phrases)
		return
	case len(runs)%2 == 1:
		b.ask("it is not clear which unit gets which upgrade")
		return
	}
	for pair := range slices.Chunk(runs, 2) {
		if !pair[0].units {
			slices.Reverse(pair)
		}
		var units []*unit
		for _, p := range pair[0].phrases {
			units = append(units, b.pick(p, b.mine(), false)...)
		}
		b.line.units, b.line.recruit = lists.Distinct(units), false
		b.fit(b.line.units, old, pair[1].phrases)
	}
}

// A run is some units in a row, or some upgrades.
type run struct {
	units   bool
	phrases []grammar.Phrase
}

func (b *binding) runs(phrases []grammar.Phrase) (runs []run) {
	for i, units := range b.targets(phrases) {
		p, last := phrases[i], len(runs)-1
		switch {
		case last > 0 && !runs[last].units && p.Is(troopsClass) && p.Amount == grammar.Unstated && !p.Joined:
			// "make the Wolves a cavalry regiment"
		case last >= 0 && runs[last].units == units:
			runs[last].phrases = append(runs[last].phrases, p)
		default:
			runs = append(runs, run{units, []grammar.Phrase{p}})
		}
	}
	// "Guard to Heavy II, longbows for the archers" turns round in the middle.
	if len(runs) == 3 && len(runs[1].phrases) == 2 && runs[1].phrases[1].Joined {
		middle := runs[1]
		return []run{runs[0], {middle.units, middle.phrases[:1]}, {middle.units, middle.phrases[1:]}, runs[2]}
	}
	return runs
}

// fitThem reads "… and give them pikes".
func (b *binding) fitThem(upgrades []grammar.Phrase) {
	units := b.line.units
	if b.line.recruit {
		units = b.hired
	}
	if _, unknown := b.stranger(grammar.Bare, grammar.To, grammar.For); len(units) == 0 || unknown {
		b.lacks("unit", b.unitNames())
	}
	b.fit(units, nil, upgrades)
}

func (b *binding) fit(units []*unit, old, upgrades []grammar.Phrase) {
	for _, u := range units {
		kit := b.finished(u)
		for _, p := range old {
			if name := b.name(p, upgradeClass); !slices.ContainsFunc(upgrades, func(next grammar.Phrase) bool { return b.Rules.Upgrade(next.Names(upgradeClass)[0]).After == name }) {
				b.give(stripAct{Unit: refTo(u), Upgrade: name})
			}
		}
		for _, p := range upgrades {
			name := b.upgradeFor(kit, p)
			if p.Count > 1 {
				b.askf("a unit can have %s only once", name)
			}
			switch {
			case b.Verb == "strip":
				b.give(stripAct{Unit: refTo(u), Upgrade: name})
			case p.Role != grammar.From: // "from Heavy I to Heavy II"
				b.give(upgradeAct{Unit: refTo(u), Upgrade: name})
				kit, _ = b.Rules.Fit(kit, name, false)
			}
		}
	}
}
