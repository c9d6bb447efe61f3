package battle

import (
	"strings"

	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
)

// A Term is one part of a Sum.
type Term struct {
	Amount exact.Number `json:"amount"`
	Label  string       `json:"label"`
}

// A Sum is a number that remembers its parts.
type Sum []Term

func (s Sum) plus(amount exact.Number, label string) Sum {
	if amount == 0 {
		return s
	}
	return append(s, Term{amount, label})
}

// Total adds up the terms.
func (s Sum) Total() (total exact.Number) {
	for _, term := range s {
		total += term.Amount
	}
	return total
}

// String reads "7 (units 9, damage -2)".
func (s Sum) String() string {
	if len(s) == 0 {
		return "0"
	}
	parts := make([]string, len(s))
	for i, term := range s {
		parts[i] = term.Label + " " + term.Amount.Signed()
	}
	return s.Total().String() + " (" + strings.Join(parts, ", ") + ")"
}

// die is the size of the die that a strength rolls (K-16).
func (s Sum) die() int { return max(s.Total().Floor(), 1) }

// eachMount visits a side's units with the bonus that their horses give, which
// is none for those whom the enemy's Pikes hold off, by ascending id (K-9).
func (b *Battle) eachMount(side int, visit func(u *Fighter, mounted *army.Bonus)) {
	pikes := b.Sides[1-side].count(func(u *Fighter) bool { return u.Profile.Has(army.Pikes) })
	var none army.Bonus
	for _, u := range b.Sides[side].Units {
		switch {
		case u.Gone:
		case pikes > 0 && u.fights() && u.Profile.Has(army.Cavalry):
			pikes--
			visit(u, &none)
		default:
			visit(u, &u.Profile.Mounted)
		}
	}
}

// Muster sets every unit's Str for the present roles and ground.
func (b *Battle) Muster() {
	for i := range b.Sides {
		large := b.Sides[1-i].count(func(u *Fighter) bool { return u.Profile.Arm != army.Land || u.Profile.Has(army.Cavalry) })
		stance := army.Stance{Terrain: b.Terrain, Defending: i != b.Attacker, Walls: b.Kind == Assault, Large: large > 0}
		b.eachMount(i, func(u *Fighter, mounted *army.Bonus) {
			u.Str = max(u.Profile.Bonus.In(stance)+mounted.In(stance), 0)
		})
	}
}

// Score is a side's base tactics score (K-20).
func (b *Battle) Score(side int) Sum {
	var command, units, horse exact.Number
	b.eachMount(side, func(u *Fighter, mounted *army.Bonus) {
		if !u.fights() {
			return
		}
		units += u.Profile.Bonus.Tactics
		horse += mounted.Tactics
		for _, c := range u.Characters {
			if c.Commander && c.Tactician {
				command = exact.Of(4)
			} else if c.Commander {
				command = max(command, exact.Of(2))
			}
		}
	})
	fear := func(s *Side) exact.Number { return exact.Of(s.count(func(u *Fighter) bool { return u.Fear })) }
	return make(Sum, 0, 8).plus(command, "commander").plus(units, "upgrades").plus(horse, "cavalry").
		plus(fear(b.Sides[side]), "fear").plus(-fear(b.Sides[1-side]), "enemy fear").
		plus(min(max(b.Sides[side].Tactics, exact.Of(-4)), exact.Of(4)), "situation")
}

// Strength is a side's effective strength before this round's tactics (K-16).
// In an assault, wallScore is the defender's tactics score (K-36).
func (b *Battle) Strength(side int, wallScore exact.Number) Sum {
	s, str, units := b.Sides[side], 0, 0
	for _, u := range s.Units {
		if u.fights() {
			str, units = str+u.Str, units+1
		}
	}
	sum := make(Sum, 0, 8).plus(exact.Of(str), "units").plus(s.Terrain, "terrain").plus(s.Strength, "situation")
	if b.mansWalls(side) {
		sum = sum.plus(exact.Half.Times(b.FortLevel*units), "walls").plus(max(wallScore, 0).Third(), "a third of the tactics score")
	}
	return sum.plus(s.Lasting, "earlier tactics").plus(exact.Of(-s.Damage), "damage")
}

// Spirit is what a side adds to a morale check in a round (K-27, K-36).
func (b *Battle) Spirit(side, round int) int {
	morale := b.Sides[side].Morale - max(round-4, 0)/2
	if b.mansWalls(side) {
		morale += 3
	}
	return morale
}

// factor multiplies damage, by the lower of the two strengths (K-18).
func factor(lower int) int { return 1 + max(lower-8, 0)/6 }
