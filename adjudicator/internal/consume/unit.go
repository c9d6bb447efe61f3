package consume

import (
	"maps"
	"regexp"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A Stat is named by its short form. A unit may have any of its own besides these (C-5).
type Stat string

// The stats that the rules use.
const (
	St  Stat = "St"
	Wg  Stat = "Wg"
	Str Stat = "Str"
	Agi Stat = "Agi"
	Dex Stat = "Dex"
	Int Stat = "Int"
	Pow Stat = "Pow"
	Com Stat = "Com"
	Pro Stat = "Pro"
)

var (
	mainStats  = []Stat{Str, Agi, Dex, Int, Pow} // in the order that breaks ties (C-17)
	knownStats = []Stat{St, Wg, Str, Agi, Dex, Int, Pow, Com, Pro}
	longNames  = []string{"Structure", "Weight", "Strength", "Agility", "Dexterity", "Intelligence", "Power", "Communications", "Production"}
)

// statNamed gives a known stat's short form, and any other name as it is.
func statNamed(name string) Stat {
	for i, stat := range knownStats {
		if english.Same(name, string(stat)) || english.Same(name, longNames[i]) {
			return stat
		}
	}
	return Stat(name)
}

// most bounds a stat. A main stat can be a number of dice.
func (s Stat) most() int {
	if slices.Contains(mainStats, s) {
		return 1000
	}
	return 1_000_000
}

// Stats are a unit's or a part's figures.
type Stats map[Stat]int

// order lists the stats as a sheet shows them.
func (s Stats) order() []Stat {
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(stat Stat) bool { return slices.Contains(knownStats, stat) })
	known := slices.DeleteFunc(slices.Clone(knownStats), func(stat Stat) bool { _, has := s[stat]; return !has })
	return append(known, own...)
}

const (
	meleeRange = 3 // C-10
	torso      = "torso"
)

// A Unit is a sheet, as game.yaml gives it, and what has happened to it since.
type Unit struct {
	Name     string    `json:"name"               yaml:"name" help:"As reports print it."`
	Aliases  []string  `json:"aliases,omitempty"  yaml:"aliases" also:"alias" help:"Other names that players use for it."`
	Position int       `json:"position"           yaml:"position" min:"-1000000" max:"1000000" help:"Its place on the line."`
	Stats    Stats     `json:"stats,omitempty"    yaml:"stats" help:"St, Wg, Str, Agi, Dex, Int, Pow, and any of its own."`
	Parts    []*Part   `json:"parts,omitempty"    yaml:"parts" help:"Body parts, whose coverages total 20. With none it is all torso."`
	Armour   []*Armour `json:"armour,omitempty"   yaml:"armour" also:"armor" help:"Layers of armour, outermost first."`
	Weapons  []*Weapon `json:"weapons,omitempty"  yaml:"weapons" also:"weapon" help:"With none it can only slam."`
	Stance   Stance    `json:"stance,omitzero"    yaml:"stance" help:"dodge; dodge left, right, away or forward; or parry with a part."`
	Revealed bool      `json:"revealed,omitempty" yaml:"revealed" help:"Whether the players may see the sheet of one of the GM's units."`

	Side      string     `json:"side"                yaml:"-"`
	Damage    int        `json:"damage,omitempty"    yaml:"-"` // taken from St
	Destroyed bool       `json:"destroyed,omitempty" yaml:"-"`
	Moved     int        `json:"moved,omitempty"     yaml:"-"` // net, in the last turn
	Exposed   bool       `json:"exposed,omitempty"   yaml:"-"` // by its own charge (C-12)
	Dazed     Daze       `json:"dazed,omitzero"      yaml:"-"`
	Wounds    []Wound    `json:"wounds,omitempty"    yaml:"-"`
	Modifiers []Modifier `json:"modifiers,omitempty" yaml:"-"`
	// Seen takes the place of the sheet in the public copy of a hidden unit.
	Seen *Look `json:"seen,omitempty" yaml:"-"`
}

// A Look is what can be told of a unit from outside.
type Look struct {
	Damaged  bool     `json:"damaged,omitempty"`
	Bleeding bool     `json:"bleeding,omitempty"`
	Disabled []string `json:"disabled,omitempty"`
}

// A Part is a place on a unit that can be hit (C-6).
type Part struct {
	Name     string `json:"name"               yaml:"name"`
	Coverage int    `json:"coverage,omitempty" yaml:"coverage" min:"0" max:"20" help:"How many faces of the d20 hit it."`
	Health   int    `json:"health,omitempty"   yaml:"health" min:"0" help:"The damage that disables it. Without this it is never disabled."`
	Stats    Stats  `json:"stats,omitempty"    yaml:"stats" help:"Stat points that are lost with it."`
	Weapon   string `json:"weapon,omitempty"   yaml:"weapon" help:"The weapon that is lost with it."`
	Damage   int    `json:"damage,omitempty"   yaml:"-"`
}

// Armour is one layer (C-7).
type Armour struct {
	Name       string   `json:"name"             yaml:"name"`
	Block      int      `json:"block"            yaml:"block" also:"damage_block" min:"1" help:"The most that it stops of one attack."`
	Durability int      `json:"durability"       yaml:"durability" min:"0" help:"The total that it can stop."`
	Covers     []string `json:"covers,omitempty" yaml:"covers" help:"The parts under it; all of them if left out."`
}

// A Weapon is melee unless it has a range (C-8).
type Weapon struct {
	Name       string   `json:"name"                  yaml:"name"`
	Aliases    []string `json:"aliases,omitempty"     yaml:"aliases" also:"alias"`
	Damage     Formula  `json:"damage"                yaml:"damage" help:"A number or dice, with any stat added: 6, 2d6, 1d4+Str."`
	Type       string   `json:"type,omitempty"        yaml:"type" also:"damage_type" help:"Its column of hit_table."`
	Range      Range    `json:"range,omitempty"       yaml:"range" help:"How far it shoots, or melee."`
	Dex        int      `json:"dex,omitempty"         yaml:"dex" also:"required_dex" min:"0" max:"1000" help:"The Dex that a ranged weapon needs."`
	Bleed      int      `json:"bleed,omitempty"       yaml:"bleed" min:"0" max:"1000000" help:"The St that a Bleed result costs each turn."`
	BleedTurns int      `json:"bleed_turns,omitempty" yaml:"bleed_turns" min:"0" help:"How many turns that lasts."`
}

func (w *Weapon) ranged() bool { return w.Range > 0 }
func (w *Weapon) reach() int   { return max(int(w.Range), meleeRange) }

// Daze is how long a unit is dazed: this turn, and how many after it (C-15).
type Daze struct {
	Now   bool `json:"now,omitempty"`
	After int  `json:"after,omitempty"`
}

// A Wound bleeds at the end of each turn (C-15).
type Wound struct {
	Amount int `json:"amount"`
	Turns  int `json:"turns"`
}

// A Modifier is a change that the GM has granted (C-22).
type Modifier struct {
	Stat   Stat `json:"stat"` // or toHit
	Amount int  `json:"amount"`
	Turns  int  `json:"turns,omitempty"` // that it has left; 0 for good
}

const toHit Stat = "to hit"

func (u *Unit) modifier(stat Stat) int {
	sum := 0
	for _, m := range u.Modifiers {
		if m.Stat == stat {
			sum += m.Amount
		}
	}
	return sum
}

// intact is a stat with its modifiers and without its lost parts (C-6).
func (u *Unit) intact(stat Stat) int {
	value := u.Stats[stat] + u.modifier(stat)
	for _, p := range u.Parts {
		if p.disabled() {
			value -= p.Stats[stat]
		}
	}
	return min(max(value, 0), stat.most())
}

// strain is the number of stat points that damage costs. Its threshold comes from
// the sheet, so no loss of Str moves it (C-17).
func (u *Unit) strain() int { return max(0, u.Damage-2*u.Stats[Str]) }

// now is every stat as it stands.
func (u *Unit) now() Stats {
	stats := Stats{}
	for _, stat := range u.Stats.order() {
		stats[stat] = u.intact(stat)
	}
	stats[St] = max(0, stats[St]-u.Damage)
	for range u.strain() {
		highest := slices.MaxFunc(mainStats, func(a, b Stat) int { return stats[a] - stats[b] })
		if stats[highest] == 0 {
			break
		}
		stats[highest]--
	}
	return stats
}

// speed is how far it may move in a turn (C-10).
func (u *Unit) speed() int {
	stats := u.now()
	return max(0, 5*stats[Agi]-stats[Wg])
}

// daze is what every roll loses (C-15).
func (u *Unit) daze() int {
	if u.Dazed.Now {
		return 1
	}
	return 0
}

func gap(a, b *Unit) int { return max(a.Position-b.Position, b.Position-a.Position) }

func (p *Part) disabled() bool { return p.Health > 0 && p.Damage >= p.Health }

// agree picks the form of a verb that suits "arm" or "legs".
func (p *Part) agree(one, many string) string {
	if pluralName.MatchString(p.Name) {
		return many
	}
	return one
}

var pluralName = regexp.MustCompile(`(?i)(?:[^siu]s|feet|teeth)$`)

// body is the unit's parts, or a torso for one that has none (C-6).
func (u *Unit) body() []*Part {
	if len(u.Parts) == 0 {
		return []*Part{{Name: torso, Coverage: 20}}
	}
	return u.Parts
}

func partNames(parts []*Part) []string {
	return lists.Map(parts, func(p *Part) string { return p.Name })
}

func weaponNames(weapons []*Weapon) []string {
	return lists.Map(weapons, func(w *Weapon) string { return w.Name })
}

func armourNames(layers []*Armour) []string {
	return lists.Map(layers, func(a *Armour) string { return a.Name })
}

// named finds the thing whose name, at the same place in names, is the one wanted.
func named[T any](things []*T, names []string, wanted string) *T {
	if i := slices.IndexFunc(names, func(name string) bool { return english.Same(name, wanted) }); i >= 0 {
		return things[i]
	}
	return nil
}

func (u *Unit) part(name string) *Part     { return named(u.body(), partNames(u.body()), name) }
func (u *Unit) weapon(name string) *Weapon { return named(u.Weapons, weaponNames(u.Weapons), name) }
func (u *Unit) layer(name string) *Armour  { return named(u.Armour, armourNames(u.Armour), name) }

// torso is the part of that name or, failing it, the largest.
func (u *Unit) torso() *Part {
	if p := u.part(torso); p != nil {
		return p
	}
	return slices.MaxFunc(u.Parts, func(a, b *Part) int { return a.Coverage - b.Coverage })
}

// partAt is the part that a d20 hits (C-6).
func (u *Unit) partAt(face int) *Part {
	for _, p := range u.Parts {
		if face -= p.Coverage; face <= 0 {
			return p
		}
	}
	return u.torso()
}

// holder is the part that a weapon is linked to, or else the torso.
func (u *Unit) holder(weapon *Weapon) (part *Part, linked bool) {
	for _, p := range u.Parts {
		if p.Weapon == weapon.Name {
			return p, true
		}
	}
	return u.torso(), false
}

func (u *Unit) lost(weapon *Weapon) bool {
	part, linked := u.holder(weapon)
	return linked && part.disabled()
}

// usable lists the weapons that it has not lost and that suit.
func (u *Unit) usable(suits func(*Weapon) bool) []*Weapon {
	return slices.DeleteFunc(slices.Clone(u.Weapons), func(w *Weapon) bool { return u.lost(w) || !suits(w) })
}

// readyWeapon is what it uses for an attack that nobody ordered: its first melee
// weapon, or else its first of any kind.
func (u *Unit) readyWeapon() *Weapon {
	weapons := append(u.usable(func(w *Weapon) bool { return !w.ranged() }), u.usable((*Weapon).ranged)...)
	if len(weapons) == 0 {
		return nil
	}
	return weapons[0]
}

func (a *Armour) covers(part string) bool {
	return len(a.Covers) == 0 || slices.Contains(a.Covers, part)
}

func (u *Unit) outside() *Unit {
	seen := &Unit{
		Name: u.Name, Aliases: u.Aliases, Side: u.Side, Position: u.Position, Destroyed: u.Destroyed, Moved: u.Moved, Exposed: u.Exposed, Dazed: u.Dazed,
		Seen: &Look{Damaged: u.Damage > 0, Bleeding: len(u.Wounds) > 0},
	}
	for _, p := range u.Parts {
		if seen.Parts = append(seen.Parts, &Part{Name: p.Name}); p.disabled() {
			seen.Seen.Disabled = append(seen.Seen.Disabled, p.Name)
		}
	}
	return seen
}

func copies[T any](things []*T) []*T {
	var all []*T
	for _, thing := range things {
		twin := *thing
		all = append(all, &twin)
	}
	return all
}

// clone is a copy that shares nothing that is ever changed in place.
func (u *Unit) clone() *Unit {
	twin := *u
	twin.Stats, twin.Wounds, twin.Modifiers = maps.Clone(u.Stats), slices.Clone(u.Wounds), slices.Clone(u.Modifiers)
	twin.Parts, twin.Armour, twin.Weapons = copies(u.Parts), copies(u.Armour), copies(u.Weapons)
	return &twin
}
