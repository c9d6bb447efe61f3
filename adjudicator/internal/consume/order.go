package consume

import (
	"fmt"
	"strconv"

	"turnpost/adjudicator/internal/core"
)

// Orders name their units, since a unit may be destroyed or changed between the
// reading of an order and its turn to act (C-4).

// A move goes a distance, or as far as it can if that is 0. Forward with no
// distance stops on reaching melee.
type move struct {
	unit, target string // no target for Left and Right
	way          Way
	distance     int
}

// A strike is an attack, a charge or a slam.
type strike struct {
	unit, target string
	weapon       string // empty for a slam
	aim          string // the target's part, if one is picked
	part         string // its own part, for a slam
	charge       bool
}

type stance struct {
	unit string
	Stance
}

// An improvisation is anything that the rules have no numbers for (C-9).
type improvisation struct {
	unit, text string // no unit if it is the whole side's doing
}

func figure(n int) string { return strconv.Itoa(n) }

func (move) Kind() string          { return "move" }
func (stance) Kind() string        { return "stance" }
func (improvisation) Kind() string { return "other" }

func (s strike) Kind() string {
	switch {
	case s.charge:
		return "charge"
	case s.weapon == "":
		return "slam"
	}
	return "attack"
}

func (m move) Reading() string {
	text := m.unit + " moves "
	if m.distance > 0 {
		text += figure(m.distance) + " "
	}
	switch {
	case m.way == Away:
		return text + "away from " + m.target
	case m.way == Forward && m.distance == 0:
		return text + "up to " + m.target
	case m.way == Forward:
		return text + "towards " + m.target
	}
	return text + string(m.way)
}

func (s strike) Reading() string {
	verb, aim := "attacks", ""
	switch {
	case s.charge && s.weapon == "":
		verb = "charges and slams"
	case s.charge:
		verb = "charges"
	case s.weapon == "":
		verb = "slams"
	}
	if s.aim != "" {
		aim = " in the " + s.aim
	}
	return fmt.Sprintf("%s %s %s%s with the %s", s.unit, verb, s.target, aim, s.weapon+s.part)
}

func (s stance) Reading() string { return s.unit + " " + s.String() }

func (i improvisation) Reading() string {
	if i.unit == "" {
		return "We improvise: " + i.text
	}
	return i.unit + " improvises: " + i.text
}

// An exertion is what a unit has used of its turn.
type exertion struct {
	moved    int
	attacked bool
	reacted  bool // it has had its free attack (C-11)
}

// refuse is core.Refusef for a reason that is stored as worded, and made a sentence only when shown.
func refuse(rule, format string, args ...any) *core.Refusal {
	return &core.Refusal{Rule: rule, Why: fmt.Sprintf(format, args...)}
}

// present refuses an order by or against a unit that is no longer there.
func (w *World) present(names ...string) *core.Refusal {
	for _, name := range names {
		if u := w.unit(name); u == nil || u.Destroyed {
			return refuse("C-16", "%s has been destroyed", name)
		}
	}
	return nil
}

func (w *World) checkMove(m move, used exertion) *core.Refusal {
	if r := w.present(m.unit); r != nil {
		return r
	}
	switch u := w.unit(m.unit); {
	case used.attacked:
		return refuse("C-10", "%s has already attacked, and must move first if at all", u.Name)
	case u.Seen != nil:
	case u.speed() == 0:
		return refuse("C-10", "%s is too heavy or too hurt to move", u.Name)
	case u.speed() <= used.moved:
		return refuse("C-10", "%s has already moved as far as it can", u.Name)
	}
	return nil
}

func (w *World) checkStrike(s strike, used exertion) *core.Refusal {
	if r := w.present(s.unit, s.target); r != nil {
		return r
	}
	u, target := w.unit(s.unit), w.unit(s.target)
	weapon, apart := u.weapon(s.weapon), gap(u, target)
	switch {
	case used.attacked:
		return refuse("C-10", "%s has already made its one attack", u.Name)
	case s.weapon != "" && (weapon == nil || u.lost(weapon)):
		return refuse("C-6", "%s has lost its %s", u.Name, s.weapon)
	case s.charge && used.moved > 0:
		return refuse("C-12", "a charge replaces the move, and %s has already moved", u.Name)
	case s.charge && weapon != nil && weapon.ranged():
		return refuse("C-12", "a charge cannot end in a ranged attack")
	case s.charge && apart < meleeRange:
		return refuse("C-12", "a charge needs a distance of at least %d, and %s is %d away", meleeRange, target.Name, apart)
	case s.charge:
	case weapon != nil && weapon.ranged() && apart > weapon.reach():
		return refuse("C-8", "%s is %d away, out of range of the %s", target.Name, apart, weapon.Name)
	case (weapon == nil || !weapon.ranged()) && apart > meleeRange:
		return refuse("C-10", "%s is %d away, and melee reaches only %d", target.Name, apart, meleeRange)
	}
	return nil
}

func (w *World) checkStance(s stance) *core.Refusal {
	if r := w.present(s.unit); r != nil {
		return r
	}
	if part := w.unit(s.unit).part(s.Parry); s.Parry != "" && (part == nil || part.disabled()) {
		return refuse("C-21", "%s has lost the use of its %s", s.unit, s.Parry)
	}
	return nil
}

// heading is 1 for a way that leads right and -1 for one that leads left. From
// the very same spot, away is the way that the unit's side came from.
func (w *World) heading(u, other *Unit, way Way) int {
	switch way {
	case Left:
		return -1
	case Right:
		return 1
	}
	forward := 1
	if other.Position < u.Position || other.Position == u.Position && u.Side != w.players() {
		forward = -1
	}
	if way == Away {
		return -forward
	}
	return forward
}

// stride is the change of position that a move makes with this much movement
// left, and whether that is less than was asked.
func (w *World) stride(m move, left int) (shift int, short bool) {
	u, target := w.unit(m.unit), w.unit(m.target)
	wanted := m.distance
	switch {
	case m.way == Forward && m.distance == 0:
		wanted = max(0, gap(u, target)-meleeRange)
	case m.way == Forward:
		wanted = min(wanted, gap(u, target))
	case m.distance == 0:
		wanted = left
	}
	return min(wanted, left) * w.heading(u, target, m.way), wanted > left
}
