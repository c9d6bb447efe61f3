package battle

import (
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/army"
)

// A Harm is what a battle did to a unit.
type Harm string

// The harms.
const (
	Injured  Harm = "injured"
	Killed   Harm = "destroyed"
	Captured Harm = "captured"
)

// A Casualty is a unit that took damage.
type Casualty struct {
	Unit     *Fighter  `json:"-"`
	Name     string    `json:"unit"`
	Damage   int       `json:"damage"`
	Survival core.Roll `json:"survival,omitzero"` // K-31
	Bonus    int       `json:"bonus,omitempty"`   // to Survival
	Harm     Harm      `json:"result"`
	Escapes  []Escape  `json:"escapes,omitempty"`
}

// An Escape is the roll of a character in a captured unit (K-32).
type Escape struct {
	Character string `json:"character"`
	Trial
}

// A Hit is a point of damage placed by a die (K-30).
type Hit struct {
	Group int       `json:"group"`
	Among []string  `json:"among"`
	Die   core.Roll `json:"die"`
}

// Losses are one side's.
type Losses struct {
	Hits       []Hit       `json:"hits,omitempty"`
	Casualties []*Casualty `json:"casualties"` // by ascending id
}

// Settle finds the casualties of a battle that is over, the attacker's first
// (K-30 to K-32). With quarter, a routed garrison is captured, not destroyed.
func (b *Battle) Settle(r *army.Rules, dice Dice, quarter bool) (losses [2]Losses) {
	for _, i := range b.inOrder() {
		s := b.Sides[i]
		damage, hits := s.spread(r, dice)
		losses[i] = Losses{Hits: hits, Casualties: []*Casualty{}}
		for _, u := range s.Units {
			if damage[u.ID] == 0 {
				continue
			}
			c := &Casualty{Unit: u, Name: u.Name, Damage: damage[u.ID], Harm: Killed}
			if c.Damage < u.life() {
				c.Survival, c.Bonus = dice.Roll(u.Str), u.Medic+s.Checks[SurvivalCheck]
				if c.Survival.Value+c.Bonus > c.Damage {
					c.Harm = Injured
				}
			}
			if c.Harm == Killed && !b.Sides[1-i].lost() && (u.Wanted || s.Fate == Routed && quarter) {
				c.Harm = Captured
			}
			losses[i].Casualties = append(losses[i].Casualties, c)
		}
	}
	for _, i := range b.inOrder() {
		for _, c := range losses[i].Casualties {
			if c.Harm == Captured {
				c.Escapes = b.escapes(i, c.Unit, dice)
			}
		}
	}
	return losses
}

func (s *Side) lost() bool { return s.Fate == Destroyed || s.Fate == Routed }

// escapes rolls for each character in a captured unit (K-32).
func (b *Battle) escapes(side int, u *Fighter, dice Dice) (rolled []Escape) {
	needs := 3
	if b.Victor() == 1-side {
		needs = 5
	}
	for _, c := range u.Characters {
		rolled = append(rolled, Escape{c.Name, Trial{Side: side, Check: EscapeCheck, Die: dice.Roll(6), Bonus: b.Sides[side].Checks[EscapeCheck], Needs: needs}})
	}
	return rolled
}

// group is the unit's group in K-30's table, from 1.
func (s *Side) group(r *army.Rules, u *Fighter) int {
	switch placing := s.placing(r, u); {
	case placing == army.Pushed && u.Targeted:
		return 1
	case placing == army.Pushed || u.Targeted:
		return 2
	case placing == army.Held:
		return 4
	}
	return 3
}

// spread shares out an army's damage among its units, by id (K-30).
func (s *Side) spread(r *army.Rules, dice Dice) (damage map[int]int, hits []Hit) {
	damage = map[int]int{}
	left := s.Damage
	if s.lost() {
		left = s.Capacity()
	}
	for group := 1; group <= 4; group++ {
		// room is what a unit can still take as a member of this group.
		room := func(u *Fighter) int {
			if group == 2 || group == 3 {
				return 1 - damage[u.ID]
			}
			return u.life() - damage[u.ID]
		}
		members := slices.DeleteFunc(slices.Clone(s.Units), func(u *Fighter) bool { return u.Gone || group < 4 && s.group(r, u) != group })
		share := 0
		for _, u := range members {
			share += room(u)
		}
		if left >= share {
			for _, u := range members {
				damage[u.ID] += room(u)
			}
			left -= share
			continue
		}
		for ; left > 0; left-- {
			members = slices.DeleteFunc(members, func(u *Fighter) bool { return room(u) == 0 })
			hit := Hit{Group: group, Die: dice.Roll(len(members))}
			damage[members[hit.Die.Value-1].ID]++
			for _, u := range members {
				hit.Among = append(hit.Among, u.Name)
			}
			if len(members) > 1 {
				hits = append(hits, hit)
			}
		}
	}
	return damage, hits
}
