package consume

import (
	"maps"
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// Settings are the house rules.
type Settings struct {
	VoteTie           string           `json:"vote_tie"             yaml:"vote_tie" enum:"earliest,random,ask" help:"How a tied vote is settled (C-1)."`
	DiceSource        string           `json:"dice_source"          yaml:"dice_source" enum:"program,posted" help:"With posted, you are asked for each of the players' rolls (C-2)."`
	FreeAttackOnEntry bool             `json:"free_attack_on_entry" yaml:"free_attack_on_entry" help:"Whether arriving in melee gives the enemy a free attack (C-11)."`
	LatePosts         core.LatePolicy  `json:"late_posts"           yaml:"late_posts" enum:"ask,accept,ignore" help:"What is done with a vote made after the deadline."`
	HitTable          map[string][]Row `json:"hit_table,omitempty"  yaml:"hit_table" help:"Ten rows for each damage type, or for default (C-14)."`
}

// table is the ten rows for a damage type (C-14).
func (s Settings) table(damageType string) []Row {
	types := slices.Sorted(maps.Keys(s.HitTable))
	for _, wanted := range []string{damageType, "default"} {
		if name, ok := english.Find(wanted, types); ok {
			return s.HitTable[name]
		}
	}
	return fallbackTable
}

type setup struct {
	Settings Settings `yaml:"settings" help:"House rules."`
	Entity   party    `yaml:"entity" help:"The creature that the players steer."`
	Others   party    `yaml:"others" help:"All that the GM runs."`

	sides []core.Side
}

type party struct {
	Name      string         `yaml:"name" help:"What reports call this side."`
	Colour    string         `yaml:"colour" also:"color" help:"Its colour in reports and on the picture, as \"#2f6fb5\"."`
	Resources map[string]int `yaml:"resources" help:"What it has in store, by name."`
	Units     []*Unit        `yaml:"units" help:"Its units. One added later joins in the next turn."`
}

func newSetup() core.Setup {
	return &setup{
		Settings: Settings{VoteTie: "earliest", DiceSource: "program", LatePosts: core.AskLate},
		Entity:   party{Name: "Entity"},
		Others:   party{Name: "Others"},
	}
}

func (s *setup) parties() []*party { return []*party{&s.Entity, &s.Others} }

func (s *setup) Sides() []core.Side { return s.sides }

func (s *setup) Check(f *config.File) {
	sides := []*core.Side{
		{Name: s.Entity.Name, Colour: s.Entity.Colour, Aliases: []string{"entity", "players"}},
		{Name: s.Others.Name, Colour: s.Others.Colour, Aliases: []string{"others"}},
	}
	core.CheckSides(f, sides)
	if len(s.Entity.Units) == 0 {
		f.Errorf(&s.Entity, "entity needs at least one entry under units")
	}
	taken := map[string]bool{}
	for i, p := range s.parties() {
		for _, u := range p.Units {
			u.Side = p.Name
			u.check(func(at config.Pointer, text string) { f.Errorf(at, "%s", text) })
			if taken[english.Fold(u.Name)] {
				f.Errorf(&u.Name, "two units are called %q; give each its own name", u.Name)
			}
			taken[english.Fold(u.Name)] = true
			for _, a := range u.Armour {
				if !f.Has(&a.Durability) {
					f.Errorf(&a.Name, "the %s needs a durability: the total that it can block", a.Name)
				}
			}
			for _, weapon := range u.Weapons {
				if !f.Has(&weapon.Damage) {
					f.Errorf(&weapon.Name, "the %s needs a damage, such as 6 or 2d6", weapon.Name)
				}
			}
		}
		// A unit's name stands for its side in commands, as in "rule add Guard ...".
		sides[i].Aliases = append(sides[i].Aliases, unitNames(p.Units)...)
		s.sides = append(s.sides, *sides[i])
	}
	for _, name := range slices.Sorted(maps.Keys(s.Settings.HitTable)) {
		rows := s.Settings.HitTable[name]
		if len(rows) != len(fallbackTable) {
			f.KeyErrorf(&s.Settings.HitTable, name, `hit_table: %s has %s and needs 10, from 1 to 10; write two results in one row as "crit, bleed", in quotes`, name, english.Count(len(rows), "row"))
		}
		for _, row := range rows {
			if err := row.check(); err != nil {
				f.KeyErrorf(&s.Settings.HitTable, name, "hit_table: %s: %v", name, err)
			}
		}
	}
}

// check reports each mistake in a sheet, and gives every name on it one spelling.
func (u *Unit) check(fail func(at config.Pointer, text string)) {
	if english.Fold(u.Name) == "" {
		fail(&u.Name, "this unit needs a name")
	}
	u.Stats = u.checkStats(&u.Stats, fail)
	if u.Stats[St] < 1 {
		fail(&u.Stats, u.Name+" needs an St of at least 1, as in stats: {St: 20, Wg: 5, Str: 3, Agi: 3, Dex: 4, Int: 2}")
	}
	for _, stat := range append([]Stat{Wg}, mainStats...) {
		u.Stats[stat] += 0 // one that is left out is 0, and shows as such
	}
	for _, names := range [][]string{partNames(u.Parts), weaponNames(u.Weapons), armourNames(u.Armour)} {
		for i, name := range names {
			if _, twice := english.Find(name, names[:i]); twice || english.Fold(name) == "" {
				fail(&u.Name, "each of "+u.Name+"'s parts, weapons and layers of armour needs a name of its own, which \""+name+"\" is not")
			}
		}
	}
	spell := func(at config.Pointer, name *string, kind string, known []string) {
		if found, ok := english.Find(*name, known); ok {
			*name = found
		} else {
			fail(at, u.Name+" has no "+kind+" \""+*name+"\""+english.Hint(*name, known))
		}
	}
	coverage := 0
	for _, p := range u.Parts {
		coverage, p.Stats = coverage+p.Coverage, u.checkStats(&p.Stats, fail)
		if p.Weapon != "" {
			spell(&p.Weapon, &p.Weapon, "weapon", weaponNames(u.Weapons))
		}
		for _, stat := range p.Stats.order() {
			if _, has := u.Stats[stat]; !has {
				fail(&p.Stats, u.Name+" has no stat \""+string(stat)+"\" for its "+p.Name+" to hold")
			}
		}
	}
	if len(u.Parts) > 0 && coverage != 20 {
		fail(&u.Parts, "the coverages of "+u.Name+"'s parts come to "+figure(coverage)+", and must come to 20 (C-6)")
	}
	for _, a := range u.Armour {
		for i := range a.Covers {
			spell(&a.Covers, &a.Covers[i], "part", partNames(u.body()))
		}
		if a.Block < 1 {
			fail(&a.Name, "the "+a.Name+" needs a block: the most that it stops of one attack")
		}
	}
	if u.Stance.Parry != "" {
		spell(&u.Stance, &u.Stance.Parry, "part", partNames(u.body()))
	}
	for _, w := range u.Weapons {
		if w.Damage.Stat != "" {
			spell(&w.Damage, (*string)(&w.Damage.Stat), "stat", statNames(u.Stats.order()))
		}
		if (w.Bleed > 0) != (w.BleedTurns > 0) {
			fail(&w.Name, "the "+w.Name+" needs both an amount of bleed and a number of turns for it")
		}
	}
}

func statNames(stats []Stat) []string {
	return lists.Map(stats, func(s Stat) string { return string(s) })
}

func (u *Unit) checkStats(given *Stats, fail func(at config.Pointer, text string)) Stats {
	stats := Stats{}
	for _, name := range given.order() {
		stat, value := statNamed(string(name)), (*given)[name]
		if _, twice := stats[stat]; twice {
			fail(given, u.Name+" is given "+string(stat)+" twice; keep one")
		}
		if value < 0 || value > stat.most() {
			fail(given, u.Name+"'s "+string(stat)+" must be from 0 to "+figure(stat.most()))
		}
		stats[stat] = value
	}
	return stats
}

func (s *setup) Opening(t *core.Turn) core.World {
	w := &World{Units: []*Unit{}}
	for i, p := range s.parties() {
		w.Sides[i].Resources = maps.Clone(p.Resources)
	}
	s.place(t, w)
	if len(s.Settings.HitTable) == 0 {
		t.Warn("The published rules have no hit table, so every weapon fumbles on 1, misses on 2 to 5, hits on 6 to 9 and crits on 10 (C-14). To use your own, set hit_table in game.yaml.")
	}
	return w
}

func (s *setup) Update(t *core.Turn, world core.World, _ []string) {
	for _, u := range s.place(t, world.(*World)) {
		t.Log(core.Event{Side: u.Side, Text: u.Name + " appears at " + figure(u.Position) + ".", Headline: u.Name + " appears.", Rule: "C-8"})
	}
}

// place gives w today's house rules, and the units that are new to game.yaml.
func (s *setup) place(t *core.Turn, w *World) (placed []*Unit) {
	w.Settings = s.Settings
	for i, p := range s.parties() {
		for _, u := range w.Units {
			if u.Side == w.Sides[i].Name {
				u.Side = p.Name
			}
		}
		w.Sides[i].Name, w.Sides[i].Colour = p.Name, s.sides[i].Colour
		for _, u := range p.Units {
			if old := w.unit(u.Name); old != nil {
				old.Aliases = u.Aliases
			} else if _, listed := english.Find(u.Name, w.Listed); !listed {
				placed = append(placed, u.clone())
				warnOfStats(t, u)
			}
			if _, listed := english.Find(u.Name, w.Listed); !listed {
				w.Listed = append(w.Listed, u.Name)
			}
		}
	}
	w.Units = append(w.Units, placed...)
	return placed
}

// warnOfStats catches a misspelt stat, which would otherwise pass for one of the unit's own.
func warnOfStats(t *core.Turn, u *Unit) {
	own := slices.DeleteFunc(u.Stats.order(), func(stat Stat) bool { return slices.Contains(knownStats, stat) })
	unset := slices.DeleteFunc([]Stat{Wg, Str, Agi, Dex, Int}, func(stat Stat) bool { return u.Stats[stat] > 0 })
	if len(own) > 0 && len(unset) > 0 {
		t.Warn("%s has no %s, but has %s, which no rule uses. If that is a slip, mend it with turnpost rule set.", u.Name, english.Or(statNames(unset)), english.And(statNames(own)))
	}
}

func (s *setup) Fixed() map[string]string {
	fixed := map[string]string{"the opening resources": core.Digest(s.Entity.Resources, s.Others.Resources)}
	for _, p := range s.parties() {
		for _, u := range p.Units {
			sheet := *u
			sheet.Aliases = nil
			fixed[u.Name+"'s sheet"] = core.Digest(sheet)
		}
	}
	return fixed
}
