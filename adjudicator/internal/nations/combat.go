package nations

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

const die = 10

// A fighter is a unit for the length of one combat.
type fighter struct {
	*unit
	host     *host
	design   design
	kind     unitType
	weapon   attackType
	recorded bool
	name     string // such as "Spearmen 2"
	full     stats  // against the enemy nation, whichever unit it faces
	hp       int
}

// A host is one side of a combat.
type host struct {
	nation   *nation
	effects  effects
	fighters []*fighter // by ascending id
	standing int
	ranked   map[aim][]*fighter
}

// An aim is all about an attacker that bears on its choice of target. Each aim's
// ranking is worked out once, so that a battle of thousands stays quick.
type aim struct {
	prefers, weapon string
	flies           bool
}

func (p *play) host(v view, units []*unit, enemy *nation) *host {
	h := &host{nation: v.me, effects: v.effects(), standing: len(units), ranked: map[aim][]*fighter{}}
	total, seen := map[string]int{}, map[string]int{}
	for _, u := range units {
		total[u.Design]++
	}
	for _, u := range units {
		f := &fighter{unit: u, host: h, name: u.Design, kind: v.typeOf(u.Design), full: v.statsOf(u, h.effects, foe{nation: enemy.Name})}
		if f.design, f.recorded = v.sheetOf(u.Design); !f.recorded && seen[u.Design] == 0 {
			p.Warn("%s's %s at %s has no recorded design, so it fights as 0/0 with 1 HP. Add the design to game.yaml to mend that (N-34).", v.me.Name, u.Design, u.Tile)
		}
		if seen[u.Design]++; total[u.Design] > 1 || english.IsPlural(u.Design) {
			f.name = fmt.Sprintf("%s %d", u.Design, seen[u.Design])
		}
		f.weapon, _ = lookup(v.Rules.AttackTypes, f.design.Attack)
		f.hp, u.fought = max(f.full.HP-u.Wounds, 1), true
		h.fighters = append(h.fighters, f)
	}
	return h
}

func (f *fighter) String() string { return english.Possessive(f.host.nation.Name) + " " + f.name }

func (f *fighter) asFoe() foe { return foe{f.host.nation.Name, f.design.Type, f.design.Basis} }

// against is the fighter's stats when it faces one enemy in particular.
func (f *fighter) against(enemy *fighter) stats {
	if !f.recorded {
		return f.full
	}
	return f.host.effects.stats(f.design, f.ID, enemy.asFoe())
}

// strength is the score of N-40.
func (f *fighter) strength() int {
	return f.full.Atk + f.full.Def + 4*(f.full.HP-1) + 3*(f.full.Attacks-1)
}

// A combat is one exchange of blows (N-36).
type combat struct {
	*play
	settings settings
	dice     *core.Dice
	chapter  string
	order    int
}

// matchup is the modifier of N-39, and the penalty against Aerial units.
func (c *combat) matchup(attacker, target *fighter) (modifier, penalty int) {
	modifier, listed := attacker.weapon.Against[target.design.Type]
	if !listed {
		modifier = attacker.weapon.Other
	}
	if target.kind.Aerial && !attacker.kind.Aerial && !attacker.weapon.AntiAir {
		penalty = -c.settings.AerialPenalty
	}
	return modifier, penalty
}

// outOfReach reports whether this is Fire on an Aerial target (N-39).
func outOfReach(attacker, target *fighter) bool {
	return attacker.weapon.CannotHitAerial && target.kind.Aerial
}

// targets picks the living enemies that one attack strikes (N-40, N-41).
func (c *combat) targets(attacker *fighter, enemy *host) []*fighter {
	key := aim{attacker.design.Prefers, attacker.weapon.Name, attacker.kind.Aerial}
	ranked, known := enemy.ranked[key]
	if !known {
		ranked = c.rankTargets(attacker, enemy)
	}
	for len(ranked) > 0 && ranked[0].hp == 0 {
		ranked = ranked[1:]
	}
	enemy.ranked[key] = ranked
	var chosen []*fighter
	for _, f := range ranked {
		if len(chosen) == max(attacker.weapon.Targets, 1) {
			break
		}
		if f.hp > 0 {
			chosen = append(chosen, f)
		}
	}
	return chosen
}

func (c *combat) rankTargets(attacker *fighter, enemy *host) []*fighter {
	// A target's class is 2 if preferred, 0 as a last resort, and otherwise 1.
	class := func(f *fighter) int {
		switch {
		case outOfReach(attacker, f):
			return 0
		case f.design.Type == attacker.design.Prefers:
			return 2
		}
		return 1
	}
	suits := func(f *fighter) int { modifier, penalty := c.matchup(attacker, f); return modifier + penalty }
	ranked := slices.DeleteFunc(slices.Clone(enemy.fighters), func(f *fighter) bool { return class(f) == 0 && !c.settings.FireTenHitsAerial })
	slices.SortFunc(ranked, func(a, b *fighter) int {
		return cmp.Or(class(b)-class(a), suits(b)-suits(a), b.strength()-a.strength(), a.ID-b.ID)
	})
	return ranked
}

// needs is the least roll that hits, with the sum behind it (N-38).
func (c *combat) needs(attacker, target *fighter) (int, []core.Term) {
	if outOfReach(attacker, target) {
		return die, []core.Term{core.Plus(die, attacker.weapon.Name+" on an Aerial target", "N-39")}
	}
	modifier, penalty := c.matchup(attacker, target)
	atk, def := attacker.against(target).Atk, target.against(attacker).Def
	terms := slices.DeleteFunc([]core.Term{
		core.Plus(c.settings.ToHit, "to hit "+target.name, "N-38"),
		core.Plus(-atk, fmt.Sprintf("for Atk %d", atk), "N-38"),
		core.Plus(-modifier, fmt.Sprintf("for %s against %s", attacker.weapon.Name, target.design.Type), "N-39"),
		core.Plus(-penalty, "for an Aerial target", "N-39"),
		core.Plus(def, fmt.Sprintf("for Def %d", def), "N-38"),
	}, func(t core.Term) bool { return t.Amount == 0 })
	return min(max(c.settings.ToHit-(atk+modifier+penalty-def), 2), die), terms
}

// volley has one side strike, by ascending id (N-43).
func (c *combat) volley(strikers []*fighter, enemy *host) {
	for _, f := range strikers {
		for range f.full.Attacks {
			if targets := c.targets(f, enemy); len(targets) > 0 {
				c.strike(f, targets)
			} else if enemy.standing > 0 {
				text := fmt.Sprintf("%s does not roll, since %s cannot hit Aerial units.", f, f.weapon.Name)
				c.Log(core.Event{Text: text, Rule: "N-39", Chapter: c.chapter, Order: c.order, Show: core.AsDetail})
				break
			}
		}
	}
}

// strike is one attack, followed at once by its saves (N-42, N-43).
func (c *combat) strike(attacker *fighter, targets []*fighter) {
	roll := c.dice.Roll(die)
	e := core.Event{Kind: "blow", Rule: "N-38", Chapter: c.chapter, Order: c.order, Show: core.AsDetail, Rolls: []core.Roll{roll}}
	var results []string
	for _, target := range targets {
		need, terms := c.needs(attacker, target)
		result := "a miss"
		if roll.Value >= need {
			result = c.wound(target, target.against(attacker).Save, &e)
		}
		e.Terms = append(e.Terms, terms...)
		results = append(results, fmt.Sprintf("against %s, needing %s: %s", target.name, orMore(need), result))
	}
	e.Text = fmt.Sprintf("%s rolls %d %s.", attacker, roll.Value, strings.Join(results, "; and "))
	c.Log(e)
}

func orMore(roll int) string {
	if roll == die {
		return "10"
	}
	return fmt.Sprintf("%d+", roll)
}

func (c *combat) wound(target *fighter, save int, e *core.Event) string {
	result := "a hit"
	if save > 0 {
		roll := c.dice.Roll(die)
		e.Rolls = append(e.Rolls, roll)
		if roll.Value >= save {
			return fmt.Sprintf("a hit, but it saves with %d (needing %s)", roll.Value, orMore(save))
		}
		result = fmt.Sprintf("a hit, and its save fails with %d (needing %s)", roll.Value, orMore(save))
	}
	target.hp--
	if target.Wounds = target.full.HP - target.hp; target.hp > 0 {
		return fmt.Sprintf("%s, leaving it %d of %d HP", result, target.hp, target.full.HP)
	}
	target.host.standing--
	return result + ", which destroys it"
}

func (h *host) living() []*fighter {
	return slices.DeleteFunc(slices.Clone(h.fighters), func(f *fighter) bool { return f.hp == 0 })
}

func (h *host) dead() []*unit {
	var dead []*unit
	for _, f := range h.fighters {
		if f.hp == 0 {
			dead = append(dead, f.unit)
		}
	}
	return dead
}

// roster reads "3 Spearmen (1/1) and 2 Lancers (1/0, Fire)".
func (h *host) roster(plainAttack string) string {
	type kind struct{ design, stats string }
	var kinds []kind
	counts := map[kind]int{}
	for _, f := range h.fighters {
		text := fmt.Sprintf("%d/%d", f.full.Atk, f.full.Def)
		if f.weapon.Name != plainAttack {
			text += ", " + f.weapon.Name
		}
		if f.full.HP > 1 {
			text += fmt.Sprintf(", %d of %d HP", f.hp, f.full.HP)
		}
		k := kind{f.Design, text}
		if counts[k]++; counts[k] == 1 {
			kinds = append(kinds, k)
		}
	}
	return english.And(lists.Map(kinds, func(k kind) string { return english.Units(counts[k], k.design) + " (" + k.stats + ")" }))
}
