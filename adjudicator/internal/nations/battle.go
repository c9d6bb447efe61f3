package nations

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// attack carries out an Attack that has passed its check.
func (p *play) attack(v view, o *core.Order, a attackOrder) {
	if s, ok := v.assault(a.Enemy, a.At, nil).(siegeOrder); ok {
		o.Notes = append(o.Notes, "An Attack on a garrison is a Siege (N-45).")
		if problem := s.check(v); problem != nil {
			o.Refuse(problem.Rule, problem.Why)
		} else {
			p.besiege(v, o, s)
		}
		return
	}
	units, _ := a.attackers(v)
	enemy := p.view(a.Enemy)
	for _, u := range units {
		u.attacked = true
	}
	p.fought[o] = true
	v.me.meet(a.Enemy)
	enemy.me.meet(v.me.Name)
	ready := p.readiness(enemy, v.me, a.At)
	outcome := p.fight(o, a.At, p.host(v, units, enemy.me), p.host(enemy, enemy.me.unitsAt(a.At), v.me), ready)
	if overruns(v.me, enemy.me, a.At) {
		outcome = sentences(outcome, p.takeCamp(v, enemy.me, a.At, o))
	} else if overruns(enemy.me, v.me, a.At) && p.hostile(enemy, v.me, a.At) {
		// The guards struck first, and so used up the Attack that would have taken it.
		outcome = sentences(outcome, p.takeCamp(enemy, v.me, a.At, o))
	}
	o.Done("N-36", outcome)
}

// overruns reports whether a nation is left standing in a camp that has lost its guards (N-25).
func overruns(n, owner *nation, at tile) bool {
	return slices.Contains(owner.Camps, at) && !owner.standsOn(at) && n.standsOn(at)
}

// readiness says why a defender is ready, or is empty if it is surprised. An
// Attack of its own that has yet to be reached is used up (N-37, N-45).
func (p *play) readiness(defender view, attacker *nation, at tile) string {
	name := defender.me.Name
	attacks := ordered(p, name, func(a attackOrder) bool { return a.At == at && a.Enemy == attacker.Name })
	if i := slices.IndexFunc(attacks, func(o *core.Order) bool { return o.Result == "" }); i >= 0 {
		if a, ok := attacks[i].Act.(attackOrder); ok {
			units, _ := a.attackers(defender)
			for _, u := range units {
				u.attacked = true
			}
		}
		p.fought[attacks[i]] = true
		attacks[i].Done("N-37", fmt.Sprintf("%s attacked first, so this order was used up in the battle at %s.", attacker.Name, at))
	}
	s := attacker.settlementAt(at)
	switch {
	case len(attacks) > 0:
		return "had ordered an attack of its own"
	case len(ordered(p, name, func(a defendOrder) bool { return a.At == at })) > 0:
		return "had ordered a defence"
	case s != nil && (defender.me.siege(s.Name) != nil || len(ordered(p, name, func(a siegeOrder) bool { return a.Settlement == s.Name })) > 0):
		return "is besieging " + s.Name
	}
	return ""
}

// fight rolls one combat, or takes the GM's verdict for it, and says who fell.
func (p *play) fight(o *core.Order, at tile, attackers, defenders *host, ready string) string {
	a, d := attackers.nation, defenders.nation
	place, names := at.String(), []string{at.String()}
	if s, _ := p.view(a.Name).townAt(at); s != nil {
		place, names = fmt.Sprintf("%s (%s)", s.Name, at), append(names, s.Name)
	}
	c := &combat{play: p, settings: p.w.Rules.Settings, chapter: "Battle at " + place, order: o.ID}
	stance := d.Name + " is surprised, so only its survivors strike back."
	if ready != "" {
		stance = fmt.Sprintf("%s %s, so the blows fall together.", d.Name, ready)
	}
	plain := p.w.Rules.AttackTypes[0].Name
	p.Log(core.Event{
		Kind: battleEvent, Rule: "N-37", Chapter: c.chapter, Order: o.ID, To: at.String(),
		Text: fmt.Sprintf("%s attacks with %s. %s has %s. %s", a.Name, attackers.roster(plain), d.Name, defenders.roster(plain), stance),
	})
	understand := func(text string) (string, error) {
		lost, err := readVerdict(text, attackers, defenders)
		return fmt.Sprintf("The battle at %s is decided without dice: %s.", place, losses(a, lost[0], d, lost[1])), err
	}
	var lost [2][]*unit
	if text, ruled := p.Verdict(understand, names...); ruled {
		lost, _ = readVerdict(text, attackers, defenders)
	} else {
		// The sides are named alike whoever attacks, so a change of rank keeps the dice.
		c.dice = p.Dice(at.String(), min(a.Name, d.Name), max(a.Name, d.Name))
		c.volley(attackers.fighters, defenders)
		if ready != "" {
			c.volley(defenders.fighters, attackers)
		} else {
			c.volley(defenders.living(), attackers)
		}
		lost = [2][]*unit{attackers.dead(), defenders.dead()}
	}
	a.disband(lost[0], "the battle at "+place)
	d.disband(lost[1], "the battle at "+place)
	outcome := losses(a, lost[0], d, lost[1])
	p.Log(core.Event{
		Text: sentences(outcome, p.aftermath(at, a, d)), Rule: "N-42", Chapter: c.chapter, Order: o.ID,
		Headline: fmt.Sprintf("%s attacks %s at %s: %s.", a.Name, d.Name, place, outcome),
	})
	return sentences(outcome)
}

func losses(a *nation, aLost []*unit, d *nation, dLost []*unit) string {
	if len(aLost)+len(dLost) == 0 {
		return "neither side loses a unit"
	}
	return fmt.Sprintf("%s loses %s; %s loses %s", d.Name, cmp.Or(listUnits(dLost), "nothing"), a.Name, cmp.Or(listUnits(aLost), "nothing"))
}

// aftermath says who is left on the field, and lifts a siege that nobody is.
func (p *play) aftermath(at tile, sides ...*nation) string {
	var lines []string
	for _, n := range sides {
		if left := n.unitsAt(at); len(left) > 0 {
			lines = append(lines, fmt.Sprintf("%s still has %s there", n.Name, listUnits(left)))
		}
		for _, name := range p.view(n.Name).liftEmptySieges() {
			lines = append(lines, fmt.Sprintf("%s siege of %s is broken", english.Possessive(n.Name), name))
		}
	}
	return sentences(lines...)
}

// readVerdict reads the GM's outcome of a battle, as each side's dead.
func readVerdict(text string, attackers, defenders *host) (lost [2][]*unit, err error) {
	hosts := []*host{attackers, defenders}
	sides := []named{
		{attackers.nation.Name, append([]string{"attacker"}, attackers.nation.Aliases...)},
		{defenders.nation.Name, append([]string{"defender"}, defenders.nation.Aliases...)},
	}
	usage := fmt.Errorf(`write the outcome like "%s wins", "no losses" or "%s loses %s; %s loses all"`,
		sides[0].Name, sides[0].Name, english.Units(1, attackers.fighters[0].Design), sides[1].Name)
	clauses := phrase.Split(text)
	if len(clauses) == 0 {
		return lost, usage
	}
	for _, clause := range clauses {
		p := phrase.New(clause)
		name, ok := take(p, "", sides)
		side := slices.IndexFunc(sides, func(n named) bool { return n.Name == name })
		switch {
		case p.Take("no losses", "draw", "stalemate", "nobody dies", "loses nothing"):
		case ok && p.Take("wins", "win"):
			lost[1-side] = hosts[1-side].units()
		case ok && p.Take("loses all", "loses everything", "is destroyed", "is wiped out"):
			p.Take("units")
			lost[side] = hosts[side].units()
		case ok && p.Take("loses", "lose"):
			lost[side], err = hosts[side].condemn(p, lost[side])
		default:
			return lost, usage
		}
		if err = cmp.Or(err, p.Done()); err != nil {
			return lost, fmt.Errorf("%w; %w", err, usage)
		}
	}
	return lost, nil
}

func (h *host) units() []*unit {
	units := make([]*unit, len(h.fighters))
	for i, f := range h.fighters {
		units[i] = f.unit
	}
	return units
}

// condemn adds to the dead the units that a phrase lists, each count before its design.
func (h *host) condemn(p *phrase.Phrase, dead []*unit) ([]*unit, error) {
	var designs []named
	for _, s := range squadsOf(h.units()) {
		designs = append(designs, named{Name: s.Design})
	}
	before := len(dead)
	for count, more := p.Number(); more; count, more = p.Number() {
		design, ok := take(p, "", designs)
		if p.Take("units"); !ok && len(designs) == 1 {
			design = designs[0].Name
		}
		left := slices.DeleteFunc(h.units(), func(u *unit) bool { return u.Design != design || slices.Contains(dead, u) })
		if count < 1 || count > len(left) {
			return nil, fmt.Errorf("%s fights with %s", h.nation.Name, listUnits(h.units()))
		}
		dead = append(dead, left[:count]...)
		p.Take("and")
	}
	if len(dead) == before {
		return nil, errors.New("say how many units are lost")
	}
	return dead, nil
}
