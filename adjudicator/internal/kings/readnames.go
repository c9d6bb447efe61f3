package kings

// This file gives the grammar the names of a position.

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

var (
	numbered = regexp.MustCompile(`^(\d+(?:st|nd|rd|th)) (.+)`)
	tiered   = regexp.MustCompile(`^((\S+).*) [IVX]+$`)
	spelt    = map[string]string{"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "6th": "sixth", "7th": "seventh", "8th": "eighth", "9th": "ninth", "10th": "tenth"}
)

// A nameList gathers the names of a position for the grammar.
type nameList []grammar.Name

func (l *nameList) add(m grammar.Meaning, short bool, aliases ...string) {
	*l = append(*l, grammar.Name{Meaning: m, Aliases: slices.Clone(aliases), Short: short})
}

// addUnit knows "2nd Foot" as "second foot" too and, where no round could be
// meant, as "2nd".
func (l *nameList) addUnit(m grammar.Meaning, aliases []string, fighting bool) {
	parts := numbered.FindStringSubmatch(m.Name)
	if parts != nil && spelt[parts[1]] != "" {
		aliases = append(slices.Clone(aliases), spelt[parts[1]]+" "+parts[2])
	}
	if parts != nil && !fighting && !m.Foreign {
		aliases = append(slices.Clone(aliases), parts[1])
	}
	l.add(m, parts == nil, aliases...)
}

func (w *world) newGrammar(side string, words core.Words) *grammar.Grammar {
	var names nameList
	for _, t := range w.Rules.Types {
		names.add(grammar.Meaning{Class: typeClass, Name: t.Name}, false, t.Aliases...)
		// The units that may be hired this turn, and those that a player only imagines.
		for n := range len(w.unitsOf(side)) + 6 {
			if name := ordinal(n+1) + " " + t.Title; w.unitNamed(side, name) == nil {
				names.addUnit(grammar.Meaning{Class: unitClass, Name: name}, nil, true)
			}
		}
	}
	for _, u := range w.Rules.Upgrades {
		aliases := u.Aliases
		if stems := tiered.FindStringSubmatch(u.Name); stems != nil {
			aliases = append(slices.Clone(aliases), stems[1]) // the unit's next tier
			if english.Same(stems[2], "heavy") {
				aliases = append(aliases, "heavy", "heavy armour", "heavy armor")
			}
		}
		names.add(grammar.Meaning{Class: upgradeClass, Name: u.Name}, false, aliases...)
	}
	for _, t := range w.Rules.Tactics {
		names.add(grammar.Meaning{Class: tacticClass, Name: t.Name}, false, t.Aliases...)
	}
	for _, r := range w.Regions {
		names.add(grammar.Meaning{Class: placeClass, Name: r.Name}, true, r.Aliases...)
	}
	for _, f := range w.Forts {
		names.add(grammar.Meaning{Class: placeClass, Name: f.Name}, true, f.Aliases...)
	}
	w.addForces(&names, side)
	v := vocabulary()
	if v.Names, v.Words = names, words; len(w.Battles) > 0 {
		// While the calendar waits, the next month is the one that orders are for.
		v.Words = core.Words{"next month": "this month"}
		if len(w.battlesOf(side)) > 0 {
			v.Words["turn"], v.Words["turns"], v.Words["next turn"] = "round", "rounds", "next round"
		}
		maps.Copy(v.Words, words)
	}
	return grammar.New(v)
}

func (w *world) addForces(names *nameList, side string) {
	fighting := len(w.battlesOf(side)) > 0
	for _, k := range w.Kingdoms {
		foreign := k.Name != side
		names.add(grammar.Meaning{Class: kingdomClass, Name: k.Name, Foreign: foreign}, true, k.Aliases...)
		armies := lists.Distinct(lists.Filter(lists.Map(w.unitsOf(k.Name), func(u *unit) string { return u.Army }), func(name string) bool { return name != "" }))
		for _, c := range k.Characters {
			if foreign {
				names.add(grammar.Meaning{Class: lordClass, Name: k.Name, Foreign: true}, false, slices.Concat([]string{c.Name}, longWords(c.Name), c.Aliases)...)
			} else {
				names.add(grammar.Meaning{Class: characterClass, Name: c.Name}, true, c.Aliases...)
			}
		}
		for _, name := range armies {
			if foreign {
				names.add(grammar.Meaning{Class: lordClass, Name: k.Name, Foreign: true}, false, name)
			} else {
				names.add(grammar.Meaning{Class: armyClass, Name: name}, false)
			}
		}
	}
	for _, u := range w.Units {
		if u.Owner == side {
			names.addUnit(grammar.Meaning{Class: unitClass, Name: u.Name}, u.Aliases, fighting)
		} else {
			names.addUnit(grammar.Meaning{Class: enemyClass, Name: u.Name, Foreign: true}, u.Aliases, fighting)
		}
	}
}

// longWords are the words of a name by which it may be known: "Duke" and "Berrin".
func longWords(name string) []string {
	return lists.Filter(strings.Fields(name), func(word string) bool { return len(word) > 3 && english.Capital(word) == word })
}
