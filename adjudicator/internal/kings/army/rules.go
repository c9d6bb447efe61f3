// Package army is the rule data of You are King: its settings, unit types,
// upgrades and tactics. Each is described by what it does and never known by
// its name, so that a GM's own entry works like a published one.
package army

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/exact"
)

//go:embed rules.yaml
var published []byte

// Rules are the house rules in force.
type Rules struct {
	Settings Settings   `json:"settings"   yaml:"settings" help:"The rulings that a group may change."`
	Types    []UnitType `json:"unit_types" yaml:"unit_types" merge:"name" help:"Changes to the base units, and new ones."`
	Upgrades []Upgrade  `json:"upgrades"   yaml:"upgrades" merge:"name" help:"Changes to the upgrades, and new ones."`
	Tactics  []Tactic   `json:"tactics"    yaml:"tactics" merge:"name" help:"Changes to the tactics, and new ones."`
}

// Settings are those of section 11 of the rules.
type Settings struct {
	MonthsPerTurn    int    `json:"months_per_turn"      yaml:"months_per_turn" min:"1" max:"12" help:"How many months a campaign turn lasts (K-3)."`
	RegionsPerMonth  int    `json:"regions_per_month"    yaml:"regions_per_month" min:"1" max:"100" help:"How far an army moves in a month (K-3)."`
	TieSucceeds      bool   `json:"tactics_tie_succeeds" yaml:"tactics_tie_succeeds" help:"Whether tactics that cost exactly the total succeed (K-21)."`
	ScaleAttrition   bool   `json:"scale_attrition"      yaml:"scale_attrition" help:"Whether the damage factor multiplies attrition (K-18)."`
	BasicAvoidLosses string `json:"basic_avoid_losses"   yaml:"basic_avoid_losses" enum:"once,every_round" help:"How much attrition basic Avoid Losses cancels (K-25)."`
}

// Published returns a fresh copy of the rules as published.
func Published() Rules { return config.MustLoad[Rules](published) }

// An Arm is a branch of the forces.
type Arm string

// The arms. Units of the first are regiments.
const (
	Land  Arm = "land"
	Siege Arm = "siege"
	Naval Arm = "naval"
)

// A Trait is an ability that a rule looks for.
type Trait string

// The traits.
const (
	Cavalry     Trait = "cavalry" // enemy Pikes cancel the bonuses that come with it
	Pikes       Trait = "pikes"
	Raider      Trait = "raider"
	Scout       Trait = "scout"
	FightsAtSea Trait = "fights_at_sea"
	Marine      Trait = "marine"
	SeaRaider   Trait = "sea_raider"
)

// A Price is what is spent on a unit or upgrade.
type Price struct {
	Ducats    exact.Number `json:"ducats,omitempty"    yaml:"ducats" also:"cost" help:"The price in ducats."`
	Manpower  int          `json:"manpower,omitempty"  yaml:"manpower" min:"0" max:"1000"`
	Sailors   int          `json:"sailors,omitempty"   yaml:"sailors" min:"0" max:"1000"`
	Engineers int          `json:"engineers,omitempty" yaml:"engineers" min:"0" max:"1000"`
}

// Times is the price of several.
func (p Price) Times(n int) Price {
	return Price{p.Ducats.Times(n), p.Manpower * n, p.Sailors * n, p.Engineers * n}
}

func (p Price) String() string {
	parts := []string{Ducats(p.Ducats)}
	if p.Manpower > 0 {
		parts = append(parts, exact.Of(p.Manpower).String()+" manpower")
	}
	if p.Sailors > 0 {
		parts = append(parts, english.Count(p.Sailors, "Sailor"))
	}
	if p.Engineers > 0 {
		parts = append(parts, english.Count(p.Engineers, "Engineer"))
	}
	if len(parts) > 1 && p.Ducats == 0 {
		parts = parts[1:]
	}
	return english.And(parts)
}

// Ducats words a sum of money.
func Ducats(n exact.Number) string {
	if n == exact.One {
		return "1 ducat"
	}
	return n.String() + " ducats"
}

// An Item is what unit types and upgrades have in common.
type Item struct {
	Name    string   `json:"name"              yaml:"name"`
	Aliases []string `json:"aliases,omitempty" yaml:"aliases" help:"Other names that players use."`
	Price   `yaml:",inline"`
	Upkeep  exact.Number `json:"upkeep,omitempty"  yaml:"upkeep" help:"Ducats a year."`
	Bonus   `yaml:",inline"`
	Space   int     `json:"space,omitempty"   yaml:"space" min:"0" max:"1000" help:"Transport spaces."`
	Traits  []Trait `json:"traits,omitempty"  yaml:"traits" enum:"cavalry,pikes,raider,scout,fights_at_sea,marine,sea_raider"`
}

// A UnitType is a base unit (K-4).
type UnitType struct {
	Item   `yaml:",inline"`
	Title  string `json:"title,omitempty" yaml:"title" help:"What new units are called: Foot gives 1st Foot, 2nd Foot and so on."`
	Arm    Arm    `json:"arm"             yaml:"arm" enum:"land,siege,naval"`
	Months int    `json:"months"          yaml:"months" min:"1" max:"120" help:"How long it takes to hire."`
	Slots  int    `json:"slots"           yaml:"slots" min:"0" max:"20" help:"How many upgrades it can have."`
	Elite  bool   `json:"elite,omitempty" yaml:"elite" help:"Whether it needs the right to raise elites."`
}

// An Upgrade is one entry of K-8.
type Upgrade struct {
	Item  `yaml:",inline"`
	Arms  []Arm  `json:"arms"                    yaml:"arms" also:"arm" enum:"land,siege,naval" help:"The kinds of unit that it fits."`
	Needs string `json:"needs,omitempty"         yaml:"needs" help:"A resource to which the kingdom needs access."`
	After string `json:"after,omitempty"         yaml:"after" help:"The upgrade that it requires and replaces."`
	Speed int    `json:"trading_speed,omitempty" yaml:"trading_speed" min:"0" help:"Provinces a season; only recorded."`
}

func named[T any](list []T, name string, nameOf func(*T) string) *T {
	for i := range list {
		if nameOf(&list[i]) == name {
			return &list[i]
		}
	}
	return nil
}

// Type finds a unit type by its official name, or returns nil.
func (r *Rules) Type(name string) *UnitType {
	return named(r.Types, name, func(t *UnitType) string { return t.Name })
}

// Upgrade finds an upgrade by its official name, or returns nil.
func (r *Rules) Upgrade(name string) *Upgrade {
	return named(r.Upgrades, name, func(u *Upgrade) string { return u.Name })
}

// Tactic finds a tactic by its official name, or returns nil.
func (r *Rules) Tactic(name string) *Tactic {
	return named(r.Tactics, name, func(t *Tactic) string { return t.Name })
}

// A Glossary maps the ways to write things to their official names.
type Glossary struct{ Wordings, Names []string }

// Add enters a name and its aliases.
func (g *Glossary) Add(name string, aliases ...string) {
	for _, wording := range append([]string{name}, aliases...) {
		g.Wordings, g.Names = append(g.Wordings, wording), append(g.Names, name)
	}
}

// Find gives the official name for text, in the singular or the plural.
func (g Glossary) Find(text string) (string, bool) {
	i := slices.IndexFunc(g.Wordings, func(w string) bool { return english.Same(w, text) })
	if i < 0 {
		i = slices.IndexFunc(g.Wordings, func(w string) bool {
			return english.Same(english.Plural(w), text) || english.Same(w, english.Plural(text))
		})
	}
	if i < 0 {
		return "", false
	}
	return g.Names[i], true
}

// Hint ends a message about text that Find does not know.
func (g Glossary) Hint(text string) string {
	return english.Hint(text, slices.Compact(slices.Clone(g.Names)))
}

// TypeNames is the glossary of unit types.
func (r *Rules) TypeNames() (g Glossary) {
	for _, t := range r.Types {
		g.Add(t.Name, t.Aliases...)
	}
	return g
}

// UpgradeNames is the glossary of upgrades.
func (r *Rules) UpgradeNames() (g Glossary) {
	for _, u := range r.Upgrades {
		g.Add(u.Name, u.Aliases...)
	}
	return g
}

// Resources is the glossary of all that some upgrade needs.
func (r *Rules) Resources() (g Glossary) {
	for _, u := range r.Upgrades {
		if u.Needs == "High Quality Wood" && !slices.Contains(g.Names, u.Needs) {
			g.Add(u.Needs, "Wood", "HQ Wood", "timber")
		} else if u.Needs != "" && !slices.Contains(g.Names, u.Needs) {
			g.Add(u.Needs)
		}
	}
	return g
}

var punctuation = strings.NewReplacer(`"`, "", ":", " ", ",", ", ", "{", "(", "}", ")", "[", "", "]", "")

// Summary gives an entry's figures under their keys in game.yaml, so that a
// change of house rules can be shown.
func Summary[Entry UnitType | Upgrade | Tactic](entry Entry) string {
	data, _ := json.Marshal(entry) // plain data
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(data, &fields)
	delete(fields, "name")
	delete(fields, "aliases")
	data, _ = json.Marshal(fields)
	return punctuation.Replace(string(data[1 : len(data)-1]))
}
