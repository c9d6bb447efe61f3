package consume

import (
	"fmt"

	"turnpost/adjudicator/internal/core"
)

func (u *Unit) shift(by int) { u.Position, u.Moved = u.Position+by, u.Moved+by }

func (p *play) move(m move) *core.Refusal {
	u := p.unit(m.unit)
	if r := p.checkMove(m, *p.used[u]); r != nil {
		return r
	}
	if shift, _ := p.stride(m, u.speed()-p.used[u].moved); shift == 0 {
		p.order.Done("C-10", "It is there already.")
		return nil
	}
	engaged := p.engaged(u)
	p.freeAttacks(u, engaged)
	if r := p.checkMove(m, *p.used[u]); r != nil {
		return r
	}
	from := u.Position
	shift, short := p.stride(m, u.speed()-p.used[u].moved)
	u.shift(shift)
	covered := max(shift, -shift)
	p.used[u].moved += covered
	text := fmt.Sprintf("%s moves %d, from %d to %d", u.Name, covered, from, u.Position)
	if target := p.unit(m.target); target != nil {
		text += fmt.Sprintf(", and is %d from %s", gap(u, target), target.Name)
	}
	p.turn.Log(core.Event{Chapter: actionChapter, Rule: "C-10", Text: text + ".", Order: p.order.ID})
	if p.order.Done("C-10", ""); short && !p.hides(u) {
		p.order.Done("C-10", fmt.Sprintf("It could go only %d.", covered))
	}
	p.arrive(u)
	return nil
}

// engaged lists the enemies in melee with a unit.
func (w *World) engaged(u *Unit) []*Unit {
	return w.standing(func(other *Unit) bool { return other.Side != u.Side && gap(u, other) <= meleeRange })
}

// freeAttacks lets each of these enemies attack a unit that moves, once a turn (C-11).
func (p *play) freeAttacks(mover *Unit, enemies []*Unit) {
	for _, enemy := range enemies {
		weapon := enemy.readyWeapon()
		if p.used[enemy].reacted || weapon == nil || enemy.Destroyed || mover.Destroyed || gap(enemy, mover) > weapon.reach() {
			continue
		}
		p.used[enemy].reacted = true
		a := p.newAttack(enemy, mover, weapon)
		a.say("%s gets a free attack on %s with the %s.", enemy.Name, mover.Name, weapon.Name)
		a.resolve("C-11")
	}
}

func (p *play) arrive(u *Unit) {
	if p.Settings.FreeAttackOnEntry {
		p.freeAttacks(u, p.engaged(u))
	}
}

func (p *play) strike(s strike) *core.Refusal {
	u, target := p.unit(s.unit), p.unit(s.target)
	if r := p.checkStrike(s, *p.used[u]); r != nil {
		return r
	}
	a := p.newAttack(u, target, u.weapon(s.weapon))
	a.aim, a.own, a.moved = target.part(s.aim), u.part(s.part), p.used[u].moved > 0
	if s.charge {
		if arrived, r := a.charge(s); !arrived {
			return r
		}
	}
	p.used[u].attacked = true
	rule := "C-13"
	switch {
	case a.weapon == nil:
		rule = "C-18"
		a.say("%s slams %s with the %s.", u.Name, target.Name, a.own.Name)
	case a.aim != nil:
		a.say("%s attacks %s with the %s, aiming at the %s.", u.Name, target.Name, a.weapon.Name, a.aim.Name)
	default:
		a.say("%s attacks %s with the %s.", u.Name, target.Name, a.weapon.Name)
	}
	p.order.Done(rule, a.resolve(rule))
	return nil
}

// charge covers (Agi)d10 - Wg, and reports whether the attack then happens (C-12).
func (a *attack) charge(s strike) (arrived bool, r *core.Refusal) {
	u, target := a.by, a.at
	a.freeAttacks(u, a.engaged(u))
	if r := a.checkStrike(s, *a.used[u]); r != nil {
		return false, r
	}
	stats := u.now()
	sum, dice := a.roll(u, "to charge", stats[Agi], 10)
	if stats[Agi] == 0 {
		dice = "no dice"
	}
	a.run = min(max(0, sum-stats[Wg]-u.daze()), gap(u, target))
	u.shift(a.run * a.heading(u, target, Forward))
	u.Exposed = true
	opening := fmt.Sprintf("%s charges %s: %s", u.Name, target.Name, dice)
	a.confide(a.hides(u), fmt.Sprintf("%s, less %d for Wg%s.", opening, stats[Wg], dazeNote(u)), opening+".")
	a.say("It covers %d, and ends %d away.", a.run, gap(u, target))
	a.tell(&a.story, "C-12", u, target)
	if a.run > 0 {
		a.arrive(u)
	}
	if gap(u, target) > meleeRange {
		a.used[u].attacked = true
		a.order.Done("C-12", "It falls short, so there is no attack.")
		return false, nil
	}
	s.charge = false
	r = a.checkStrike(s, *a.used[u])
	a.used[u].attacked = true
	return r == nil, r
}

func dazeNote(u *Unit) string {
	if u.Dazed.Now {
		return " and 1 for the daze"
	}
	return ""
}
