package army

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/exact"
)

// A Terrain is a kind of ground (K-2).
type Terrain string

// The terrains.
const (
	Open      Terrain = "open"
	Hills     Terrain = "hills"
	Mountains Terrain = "mountains"
	Sea       Terrain = "sea"
	Other     Terrain = "other"
)

// Terrains is the glossary of kinds of ground.
func Terrains() (g Glossary) {
	g.Add(string(Open), "open ground", "plains", "steppe", "fields")
	g.Add(string(Hills))
	g.Add(string(Mountains))
	g.Add(string(Sea), "ocean")
	g.Add(string(Other), "forest", "woods", "marsh", "swamp", "desert")
	return g
}

// UnmarshalText reads a terrain under any of its names.
func (t *Terrain) UnmarshalText(text []byte) error {
	name, ok := Terrains().Find(string(text))
	if !ok {
		return fmt.Errorf("%.40q is no terrain%s", text, Terrains().Hint(string(text)))
	}
	*t = Terrain(name)
	return nil
}

// A Bonus is Str, by when it applies, and tactics score (K-8).
type Bonus struct {
	Str             int          `json:"str,omitempty"               yaml:"str" also:"strength" min:"-100" max:"100"`
	Attacking       int          `json:"attacking,omitempty"         yaml:"attacking" min:"-100" max:"100"`
	Defending       int          `json:"defending,omitempty"         yaml:"defending" min:"-100" max:"100"`
	DefendingOnLand int          `json:"defending_on_land,omitempty" yaml:"defending_on_land" min:"-100" max:"100"`
	InTheOpen       int          `json:"in_the_open,omitempty"       yaml:"in_the_open" min:"-100" max:"100" help:"On open ground or defending a hill, unless defending walls."`
	OnHeights       int          `json:"on_heights,omitempty"        yaml:"on_heights" min:"-100" max:"100" help:"On hills or mountains, or defending walls."`
	AttackingWalls  int          `json:"attacking_walls,omitempty"   yaml:"attacking_walls" min:"-100" max:"100"`
	DefendingWalls  int          `json:"defending_walls,omitempty"   yaml:"defending_walls" min:"-100" max:"100"`
	AgainstLarge    int          `json:"against_large,omitempty"     yaml:"against_large" min:"-100" max:"100" help:"If the enemy has cavalry, ships or siege units."`
	Tactics         exact.Number `json:"tactics,omitempty"           yaml:"tactics" help:"Added to the tactics score."`
}

func (b *Bonus) add(more Bonus) {
	b.Str += more.Str
	b.Attacking += more.Attacking
	b.Defending += more.Defending
	b.DefendingOnLand += more.DefendingOnLand
	b.InTheOpen += more.InTheOpen
	b.OnHeights += more.OnHeights
	b.AttackingWalls += more.AttackingWalls
	b.DefendingWalls += more.DefendingWalls
	b.AgainstLarge += more.AgainstLarge
	b.Tactics += more.Tactics
}

// A Stance is the circumstances in which a unit fights.
type Stance struct {
	Terrain   Terrain
	Defending bool
	Walls     bool // it is an assault
	Large     bool // the enemy has cavalry, ships or siege units
}

// In is the Str that the bonus gives in a stance (K-8, K-9).
func (b *Bonus) In(s Stance) int {
	str, manning := b.Str, s.Walls && s.Defending
	add := func(bonus int, applies bool) {
		if applies {
			str += bonus
		}
	}
	add(b.Attacking, !s.Defending)
	add(b.Defending, s.Defending)
	add(b.DefendingOnLand, s.Defending && s.Terrain != Sea)
	add(b.InTheOpen, !manning && (s.Terrain == Open || s.Terrain == Hills && s.Defending))
	add(b.OnHeights, manning || s.Terrain == Hills || s.Terrain == Mountains)
	add(b.AttackingWalls, s.Walls && !s.Defending)
	add(b.DefendingWalls, manning)
	add(b.AgainstLarge, s.Large)
	return str
}

// A Kit is a unit's type and upgrades, by their official names.
type Kit struct {
	Type     string   `json:"type"`
	Upgrades []string `json:"upgrades,omitempty"`
}

func (k Kit) String() string {
	return strings.Join(append([]string{k.Type}, k.Upgrades...), ", ")
}

// A Profile is all that a Kit adds up to.
type Profile struct {
	Arm     Arm          `json:"arm"`
	Bonus   Bonus        `json:"bonus"`
	Mounted Bonus        `json:"mounted,omitzero"` // the part that Pikes cancel, apart from Bonus
	Traits  []Trait      `json:"traits,omitempty"`
	Upkeep  exact.Number `json:"-"`
	Space   int          `json:"-"`
	Crew    int          `json:"-"` // the Sailors that it has taken
}

// Has reports whether the unit has a trait.
func (p *Profile) Has(t Trait) bool { return slices.Contains(p.Traits, t) }

// Str is the unit's strength before role and ground.
func (p *Profile) Str() int { return p.Bonus.Str + p.Mounted.Str }

// Profile adds up a kit. A name that the rules no longer have adds nothing.
func (r *Rules) Profile(k Kit) Profile {
	p := Profile{Arm: Land}
	add := func(item *Item) {
		if slices.Contains(item.Traits, Cavalry) {
			p.Mounted.add(item.Bonus)
		} else {
			p.Bonus.add(item.Bonus)
		}
		p.Traits = append(p.Traits, item.Traits...)
		p.Upkeep += item.Upkeep
		p.Space += item.Space
	}
	if t := r.Type(k.Type); t != nil {
		p.Arm, p.Crew = t.Arm, t.Sailors
		add(&t.Item)
	}
	for _, name := range k.Upgrades {
		for i, u := range r.Lineage(name) {
			if p.Crew += u.Sailors; i == 0 {
				add(&u.Item)
			}
		}
	}
	return p
}

// Lineage is an upgrade followed by those that it has replaced.
func (r *Rules) Lineage(name string) []*Upgrade {
	var line []*Upgrade
	for u := r.Upgrade(name); u != nil && !slices.Contains(line, u); u = r.Upgrade(u.After) {
		line = append(line, u)
	}
	return line
}

// Includes reports whether the kit has an upgrade or one that has replaced it.
func (r *Rules) Includes(k Kit, upgrade string) bool {
	return slices.ContainsFunc(k.Upgrades, func(has string) bool {
		return slices.ContainsFunc(r.Lineage(has), func(u *Upgrade) bool { return u.Name == upgrade })
	})
}

// Fit is the kit with one more upgrade, or why it cannot have it (K-7). With
// outright set, the upgrade need not follow the one that it replaces.
func (r *Rules) Fit(k Kit, name string, outright bool) (fitted Kit, why string) {
	u, t := r.Upgrade(name), r.Type(k.Type)
	switch {
	case u == nil || t == nil:
		return k, fmt.Sprintf("the rules no longer have %s or %s", name, k.Type)
	case !slices.Contains(u.Arms, t.Arm):
		return k, fmt.Sprintf("%s does not fit %s", name, english.A(k.Type))
	case r.Includes(k, name):
		return k, fmt.Sprintf("it already has %s", name)
	}
	replaced := slices.IndexFunc(k.Upgrades, func(has string) bool {
		return has == u.After || outright && r.Includes(Kit{Upgrades: []string{name}}, has)
	})
	k.Upgrades = slices.Clone(k.Upgrades)
	switch {
	case replaced >= 0:
		k.Upgrades[replaced] = name
	case u.After != "" && !outright:
		return k, fmt.Sprintf("%s needs %s first", name, u.After)
	case len(k.Upgrades) >= t.Slots:
		return k, fmt.Sprintf("it has no free upgrade slot (%s has %d)", english.A(k.Type), t.Slots)
	default:
		k.Upgrades = append(k.Upgrades, name)
	}
	return k, ""
}

// ReadKit makes a kit from names as a GM writes them. With no type it is the first.
func (r *Rules) ReadKit(unitType string, upgrades []string) (Kit, error) {
	name, ok := r.TypeNames().Find(cmp.Or(unitType, r.Types[0].Name))
	if !ok {
		return Kit{}, fmt.Errorf("there is no unit type %q%s", unitType, r.TypeNames().Hint(unitType))
	}
	k := Kit{Type: name}
	for _, written := range upgrades {
		name, ok := r.UpgradeNames().Find(written)
		if !ok {
			return k, fmt.Errorf("there is no upgrade %q%s", written, r.UpgradeNames().Hint(written))
		}
		var why string
		if k, why = r.Fit(k, name, true); why != "" {
			return k, fmt.Errorf("it cannot have %s: %s (K-7)", name, why)
		}
	}
	return k, nil
}
