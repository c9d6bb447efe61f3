package consume

import (
	"fmt"

	"turnpost/adjudicator/internal/english"
)

// A blow is damage on its way to a part.
type blow struct {
	on           *Unit
	part         *Part
	amount       int
	pierce, maim bool
	private      bool // its amount comes from a hidden sheet
}

// deal takes a blow through the armour, outermost first, to the part and St (C-7, C-15, C-16).
func (w *World) deal(s *story, b blow) {
	u, left, hidden := b.on, b.amount, w.hides(b.on)
	stopped := false
	for _, layer := range u.Armour {
		blocked := min(layer.Block, layer.Durability, left)
		if blocked == 0 || !layer.covers(b.part.Name) {
			continue
		}
		left, layer.Durability = left-blocked, layer.Durability-blocked
		verb, state := "blocks", fmt.Sprintf("has %d Durability left", layer.Durability)
		if b.pierce {
			verb = "is pierced, wears by"
		}
		if layer.Durability == 0 {
			state = "is broken"
		}
		s.confide(hidden, fmt.Sprintf("The %s %s %d and %s.", layer.Name, verb, blocked, state), "")
		stopped = !b.pierce
	}
	if b.pierce {
		left = b.amount
	}
	toPart, where := left, u.Name
	if len(u.Parts) > 0 {
		where += "'s " + b.part.Name
	}
	is, takes := b.part.agree("is", "are"), b.part.agree("takes", "take")
	full := fmt.Sprintf("%s %s %d.", where, takes, left)
	if b.maim && b.part.Name != u.torso().Name {
		toPart, full = 2*left, fmt.Sprintf("%s %s maimed for %d, and St loses %d.", where, is, 2*left, left)
	}
	where += " " + is
	open := where + " hurt."
	switch {
	case left == 0:
		open = where + " unhurt."
	case stopped:
		open = where + " hurt, though armour stops some of it."
	}
	s.confide(hidden && stopped || b.private, full, open)
	w.hurt(s, u, b.part, left, toPart)
}

// hurt takes damage from St and from a part, which may be nil, and tells what follows.
func (w *World) hurt(s *story, u *Unit, part *Part, toSt, toPart int) {
	hidden, before := w.hides(u), u.now()
	u.Damage = min(u.Damage+toSt, max(u.Damage, u.intact(St)))
	if part != nil && part.Health > 0 && !part.disabled() {
		if part.Damage = min(part.Damage+toPart, part.Health); part.disabled() {
			text := "The " + part.Name + part.agree(" is", " are") + " disabled"
			if part.Weapon != "" {
				s.confide(hidden, text+", and the "+part.Weapon+" is lost.", text+".")
			} else {
				s.say("%s.", text)
			}
		}
	}
	if w.fall(s, u) || toSt == 0 {
		return
	}
	after := u.now()
	changes := []string{fmt.Sprintf("St %d of %d", after[St], u.intact(St))}
	for _, stat := range after.order() {
		if stat != St && after[stat] != before[stat] {
			changes = append(changes, fmt.Sprintf("%s %d", stat, after[stat]))
		}
	}
	s.confide(hidden, u.Name+" is down to "+english.And(changes)+".", "")
}

// fall destroys a unit that has no St left (C-16).
func (w *World) fall(s *story, u *Unit) bool {
	if !u.Destroyed && u.now()[St] == 0 {
		u.Destroyed, u.Wounds, u.Dazed, u.Exposed = true, nil, Daze{}, false
		s.headline = u.Name + " is destroyed."
		s.say("%s", s.headline)
	}
	return u.Destroyed
}
