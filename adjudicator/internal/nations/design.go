package nations

import (
	"fmt"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// A design is a unit's sheet (N-33). Its stats are totals.
type design struct {
	Name    string `json:"name"              yaml:"name"`
	Type    string `json:"type"              yaml:"type" help:"infantry, light, armour, aerial or a type of your own."`
	Tier    int    `json:"tier"              yaml:"tier" min:"1"`
	Attack  string `json:"attack"            yaml:"attack" also:"attack_type" help:"standard, fire, AA, explosive or anti-armour."`
	stats   `yaml:",inline"`
	Basis   string   `json:"basis,omitempty"   yaml:"basis" enum:"tech,magic,magitech,other"`
	Prefers string   `json:"prefers,omitempty" yaml:"prefers" also:"preferred_target" help:"The type of unit that it aims at first."`
	Traits  []string `json:"traits,omitempty"  yaml:"traits" also:"trait"`
	Image   string   `json:"image,omitempty"   yaml:"image"`
}

type stats struct {
	HP       int `json:"hp"             yaml:"hp" min:"1" max:"1000"`
	Attacks  int `json:"attacks"        yaml:"attacks" min:"0" max:"100"`
	Atk      int `json:"atk"            yaml:"atk"`
	Def      int `json:"def"            yaml:"def"`
	Movement int `json:"movement"       yaml:"movement" min:"0" max:"1000"`
	Save     int `json:"save,omitempty" yaml:"save" min:"0" max:"10" help:"The roll that ignores a hit; 0 is none."`
}

var bases = []string{"tech", "magic", "magitech", "other"}

// plainDesign is a tier 1 design with no points spent (N-29).
func (r *rules) plainDesign(name string, t unitType) design {
	return design{
		Name: name, Type: t.Name, Tier: 1, Attack: r.AttackTypes[0].Name,
		stats: stats{HP: t.HP, Attacks: 1, Atk: t.Atk, Def: t.Def, Movement: t.Movement},
	}
}

func (s stats) String() string {
	text := fmt.Sprintf("Atk %d, Def %d, HP %d, Attacks %d, Movement %d", s.Atk, s.Def, s.HP, s.Attacks, s.Movement)
	if s.Save > 0 {
		text += fmt.Sprintf(", Save %d", s.Save)
	}
	return text
}

// sheet is the design on one line, without its name.
func (d design) sheet() string {
	text := fmt.Sprintf("tier %d %s, %s attack, %s", d.Tier, d.Type, d.Attack, d.stats)
	if d.Basis != "" {
		text += ", basis " + d.Basis
	}
	if d.Prefers != "" {
		text += ", prefers " + d.Prefers
	}
	if len(d.Traits) > 0 {
		text += ", traits: " + strings.Join(d.Traits, ", ")
	}
	return text
}

// audit checks a design against its tier's pool of points (N-30 to N-32).
func (r *rules) audit(d design) *core.Refusal {
	t, known := lookup(r.UnitTypes, d.Type)
	if !known {
		return core.Refusef("N-29", "there is no type of unit called %q%s", d.Type, english.Hint(d.Type, namesOf(r.UnitTypes)))
	}
	if d.Tier < 1 || d.Tier > len(r.Tiers) {
		return core.Refusef("N-30", "tiers run from 1 to %d", len(r.Tiers))
	}
	_, saveSold := r.Points.Saves[d.Save]
	_, attackKnown := lookup(r.AttackTypes, d.Attack)
	switch plain, allowed := r.plainDesign("", t), r.Tiers[d.Tier-1].Traits; {
	case !attackKnown:
		return core.Refusef("N-39", "there is no type of attack called %q%s", d.Attack, english.Hint(d.Attack, namesOf(r.AttackTypes)))
	case len(d.Traits) > allowed:
		return core.Refusef("N-30", "tier %d allows %s, and %s has %d", d.Tier, english.Count(allowed, "trait"), d.Name, len(d.Traits))
	case d.Movement > plain.Movement:
		return core.Refusef("N-32", "Movement cannot be bought, and %s has Movement %d", t.Name, t.Movement)
	case d.Atk < plain.Atk || d.Def < plain.Def || d.HP < plain.HP || d.Attacks < plain.Attacks || d.Movement < plain.Movement:
		return core.Refusef("N-32", "stats cannot be sold, and %s starts at %s", t.Name, plain.stats)
	case d.Save != 0 && !saveSold:
		return core.Refusef("N-31", "a save of %d+ cannot be bought", d.Save)
	case d.Save != 0 && len(d.Traits) == 0:
		return core.Refusef("N-32", "a save needs at least one trait")
	}
	if spent, pool := r.pointsOf(d); spent > pool {
		return core.Refusef("N-32", "%s spends %s, but tier %d with %s has a pool of %d",
			d.Name, english.Count(spent, "point"), d.Tier, english.Count(len(d.Traits), "trait"), pool)
	}
	return nil
}

// pointsOf adds up what a design of a known type and tier spends, and may spend.
func (r *rules) pointsOf(d design) (spent, pool int) {
	t, _ := lookup(r.UnitTypes, d.Type)
	p, level := r.Points, r.Tiers[d.Tier-1]
	spent = (d.Atk-t.Atk)*p.Atk + (d.Def-t.Def)*p.Def + (d.HP-t.HP)*p.HP + (d.Attacks-1)*p.Attack + p.Saves[d.Save]
	if d.Attack != r.AttackTypes[0].Name {
		spent += p.AttackType
	}
	return spent, level.FreePoints + len(d.Traits)*level.TraitPoints
}
