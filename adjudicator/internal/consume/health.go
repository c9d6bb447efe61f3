package consume

import (
	"errors"
	"fmt"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// These are the effects that hurt and heal (C-22).

// amount takes a number or dice.
func (g *granting) amount(what string) (int, error) {
	if dice := diceIn.FindString(g.text); dice != "" {
		var f Formula
		if err := f.ReadText(dice); err != nil {
			return 0, err
		}
		g.phrase.Take(dice)
		return g.throw(f), nil
	}
	if n, ok := g.phrase.Number(); ok && n > 0 {
		return n, nil
	}
	return 0, fmt.Errorf("%q needs an amount of %s, such as 4 or 1d6", g.text, what)
}

func (g *granting) partOf(u *Unit) *Part {
	name, _ := g.phrase.Name(partNames(u.body()))
	return u.part(name)
}

func (g *granting) damage() error {
	u, err := g.whom()
	if err != nil {
		return err
	}
	part, armoured := g.partOf(u), g.phrase.Take("before armour", "before armor", "less armour", "less armor")
	n, err := g.amount("damage")
	switch {
	case err != nil:
		return err
	case armoured && part == nil:
		part = u.torso()
		fallthrough
	case armoured:
		g.deal(&g.story, blow{on: u, part: part, amount: n})
	case part != nil:
		g.say("%s's %s %s %d.", u.Name, part.Name, part.agree("takes", "take"), n)
		g.hurt(&g.story, u, part, n, n)
	default:
		g.say("%s takes %d.", u.Name, n)
		g.hurt(&g.story, u, nil, n, 0)
	}
	return nil
}

// heal gives back St, and with it the stat points that damage had cost (C-17).
func (g *granting) heal() error {
	u, err := g.whom()
	if err != nil {
		return err
	}
	part, n := g.partOf(u), phrase.Largest
	g.phrase.Take("St", "damage")
	whole := g.phrase.Take("fully", "in full", "completely", "all")
	if !whole {
		if n, err = g.amount(`healing, or the word "fully"`); err != nil {
			return err
		}
	}
	for _, p := range u.Parts {
		if p == part || whole && part == nil {
			if whole && part != nil {
				n = p.Damage
			}
			if was := p.disabled(); p.Damage > 0 {
				if p.Damage = max(0, p.Damage-n); was {
					g.say("%s's %s %s again.", u.Name, p.Name, p.agree("works", "work"))
				}
			}
		}
	}
	u.Damage = max(0, u.Damage-n)
	g.tellSt(u)
	return nil
}

func (g *granting) tellSt(u *Unit) {
	if u.Destroyed && u.now()[St] > 0 {
		u.Destroyed = false
		g.say("%s is back in action.", u.Name)
	}
	g.tellOf(u, "%s has St %d of %d.", u.Name, u.now()[St], u.intact(St))
}

func (g *granting) daze() error {
	turns, err := g.phrase.Turns()
	u, unnamed := g.whom()
	if err = errors.Join(err, unnamed); err == nil {
		turns = max(turns, 1)
		u.Dazed = Daze{Now: true, After: max(u.Dazed.After, turns-1)}
		g.say("%s is dazed for %s.", u.Name, english.Count(turns, "turn"))
	}
	return err
}

func (g *granting) wound() error {
	turns, err := g.phrase.Turns()
	u, unnamed := g.whom()
	if err = errors.Join(err, unnamed); err != nil {
		return err
	}
	g.phrase.Take("a turn", "per turn", "each turn")
	n, ok := g.phrase.Number()
	if !ok || n < 1 || turns == 0 {
		return fmt.Errorf(`%q needs an amount and a time, as in "bleed 2 for 3 turns"`, g.text)
	}
	u.Wounds = append(u.Wounds, Wound{n, turns})
	g.say("%s will bleed %d a turn for %s.", u.Name, n, english.Count(turns, "turn"))
	return nil
}

func (g *granting) cure() error {
	u, err := g.whom()
	if err != nil {
		return err
	}
	daze, bleed := g.phrase.Take("daze", "dazed"), g.phrase.Take("bleed", "bleeding")
	if daze || !bleed {
		u.Dazed = Daze{}
		g.say("%s is not dazed.", u.Name)
	}
	if bleed || !daze {
		u.Wounds = nil
		g.say("%s is not bleeding.", u.Name)
	}
	return nil
}
