package kings

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

// The numbers of K-33 to K-35.
const (
	smallestArmy    = 3 // regiments: K-13 as well
	supplyCost      = exact.Half
	suppliesPerLoad = 5
	desperateMeal   = 2 // supplies from a Cavalry upgrade, or from scraps
	breakingMorale  = -5
)

func (f *fort) basicStock() int { return f.Population + 2*f.Level }

func (f *fort) stock(supplies int) { f.Supplies, f.Bought = f.Supplies+supplies, f.Bought+supplies }

// besiegers are the troops of a kingdom and its allies that stand before a fort.
func (w *world) besiegers(f *fort, by string) []*unit {
	return lists.Filter(w.Units, func(u *unit) bool {
		return u.Region == f.Region && u.afield() && u.fit() && w.friends(by, u.Owner) && !w.friends(f.Owner, u.Owner) && !w.isShip(u)
	})
}

// slack says why a siege is not effective, if it is not (K-33).
func (w *world) slack(f *fort) string {
	regiments := lists.Filter(w.besiegers(f, f.Siege.By), func(u *unit) bool { return w.arm(u) == army.Land })
	blockades := func(u *unit) bool {
		return w.isShip(u) && u.fit() && w.friends(f.Siege.By, u.Owner) && !w.friends(f.Owner, u.Owner) && w.alongside(u, f.Region)
	}
	switch {
	case len(regiments) < smallestArmy:
		return fmt.Sprintf("it takes %d regiments, not %d", smallestArmy, len(regiments))
	case f.Port && !slices.ContainsFunc(w.Units, blockades):
		return "a port must also be blockaded by a ship"
	}
	return ""
}

// besieged reports whether a fort is under an effective siege.
func (w *world) besieged(f *fort) bool { return f.Siege != nil && w.slack(f) == "" }

// eaters are the regiments in a fort. Ships and siege units eat nothing (K-33).
func (w *world) eaters(f *fort) []*unit {
	return lists.Filter(w.garrison(f), func(u *unit) bool { return w.arm(u) == army.Land })
}

func (p *play) lift(f *fort) {
	p.headline("", "K-33", "%s's siege of %s is over.", f.Siege.By, f.Name)
	f.Siege = nil
}

func (p *play) liftAbandonedSieges() {
	for _, f := range p.Forts {
		if f.Siege != nil && len(p.besiegers(f, f.Siege.By)) == 0 {
			p.lift(f)
		}
	}
}

// feedForts is the supplies of phase 7 (K-33).
func (p *play) feedForts() {
	for _, f := range p.Forts {
		if p.besieged(f) {
			p.feed(f)
		} else {
			f.Supplies = max(f.Supplies, f.basicStock()+f.Bought)
		}
	}
}

// feed has a besieged place eat, starve or surrender (K-35).
func (p *play) feed(f *fort) {
	regiments, s := p.eaters(f), f.Siege
	mouths := f.Population + len(regiments)
	short := max(mouths-f.Supplies, 0)
	f.Supplies -= mouths - short
	f.Bought = min(f.Bought, f.Supplies)
	if short == 0 {
		p.tell("", "K-33", "%s eats %s under siege, and has %d left.", f.Name, english.Count(mouths, "supply"), f.Supplies)
		return
	}
	if s.Morale -= short; s.Morale <= breakingMorale {
		p.tell("", "K-35", "%s is %s short, which would take its morale to %d, so it surrenders.", f.Name, english.Count(short, "supply"), s.Morale)
		p.fall(f, s.By)
		return
	}
	soldiers := max(short-f.Population, 0)
	if s.TroopsFirst {
		soldiers = min(short, len(regiments))
	}
	starved := regiments[len(regiments)-soldiers:]
	f.Population -= short - soldiers
	dead := lists.Map(starved, func(u *unit) string { return u.Name })
	if short > soldiers {
		dead = append(dead, fmt.Sprintf("%d population", short-soldiers))
	}
	p.headline("", "K-35", "%s is %s short and loses %s to hunger. Its morale is %d.", f.Name, english.Count(short, "supply"), english.And(dead), s.Morale)
	for _, u := range starved {
		p.askFates(u, s.By)
		p.remove(u)
	}
	if short == mouths {
		p.fall(f, s.By)
	}
}

// fall gives a fort to its besieger, with all who are still inside as prisoners.
func (p *play) fall(f *fort, to string) {
	loser, garrison := f.Owner, p.garrison(f)
	text := fmt.Sprintf("%s falls to %s", f.Name, to)
	if r := p.region(f.Region); r.Owner == loser && len(lists.Filter(p.fortsIn(r.Name), func(other *fort) bool { return other.Owner == loser })) == 1 {
		if r.Owner = to; r.Name != f.Name {
			text += ", and with it " + r.Name
		}
	}
	p.headline("", "K-36", "%s.", text)
	if len(garrison) > 0 {
		p.tell("", "K-36", "%s taken prisoner.", agree(garrison, "is", "are"))
	}
	for _, u := range garrison {
		p.askFates(u, to)
		u.Training, u.Work = 0, nil
		p.handOver(u, to, prisoner)
	}
	p.changeHands(f, to)
}

// changeHands gives a fort a new owner, and turns out those who are not its friends.
func (w *world) changeHands(f *fort, owner string) {
	f.Owner, f.Siege = owner, nil
	for _, u := range w.garrison(f) {
		if !w.friends(owner, u.Owner) {
			u.Inside = ""
		}
	}
}

// laySiege begins a siege, unless the kingdom or an ally already has one there.
func (p *play) laySiege(k *kingdom, f *fort) result {
	switch {
	case p.friends(k.Name, f.Owner):
		return refused("K-33", "%s is in friendly hands", f.Name)
	case !slices.ContainsFunc(p.besiegers(f, k.Name), func(u *unit) bool { return u.Owner == k.Name }):
		return refused("K-33", "%s has no troops fit to fight at %s", k.Name, f.Region)
	case f.Siege != nil && !p.friends(k.Name, f.Siege.By):
		return refused("K-33", "%s is already besieging %s", f.Siege.By, f.Name)
	case f.Siege == nil:
		f.Siege = &siege{By: k.Name}
		p.t.Log(core.Event{Rule: "K-33", Show: core.Unprinted, To: f.Region, Text: k.Name + " lays siege to " + f.Name + ".", Headline: k.Name + " lays siege to " + f.Name + "."})
	}
	if why := p.slack(f); why != "" {
		r := done("K-33", "The siege is not effective, since %s.", why)
		r.caveat = r.text
		return r
	}
	return done("K-33", "The siege is effective.")
}

// The verbs of a fortAct, each with the start of its reading.
const (
	besiege     = "Besiege"
	liftSiege   = "Lift the siege of"
	assault     = "Assault"
	sally       = "Sally from"
	surrender   = "Surrender"
	eatScraps   = "Eat scraps in"
	troopsFirst = "Starve the regiments first in"
	peopleFirst = "Starve the population first in"
)

// A fortAct is an order that only names a fort.
type fortAct struct{ Verb, Fort string }

func (a fortAct) Reading() string { return a.Verb + " " + a.Fort }

func (a fortAct) Kind() string {
	return map[string]string{besiege: "besiege", liftSiege: "lift_siege", assault: "assault", sally: "sally", surrender: "surrender", eatScraps: "supplies", troopsFirst: "supplies", peopleFirst: "supplies"}[a.Verb]
}

func (a fortAct) phase() phase {
	switch a.Verb {
	case besiege:
		return sieges
	case assault, sally, surrender:
		return fighting
	}
	return purchases
}

func (a fortAct) try(p *play, k *kingdom) result {
	f := p.fort(a.Fort)
	switch {
	case a.Verb == besiege:
		return p.laySiege(k, f)
	case a.Verb == assault:
		return p.assault(k, f)
	case f.Siege == nil:
		return refused("K-33", "%s is not under siege", f.Name)
	case a.Verb == liftSiege && f.Siege.By != k.Name:
		return refused("K-33", "it is %s that besieges %s", f.Siege.By, f.Name)
	case a.Verb == liftSiege:
		p.lift(f)
	case a.Verb == sally:
		return p.sally(k, f)
	case f.Owner != k.Name:
		return refused("K-33", "%s does not hold %s", k.Name, f.Name)
	case a.Verb == surrender && p.battleIn(f.Region) != nil:
		return refused("K-36", "a battle has already begun at %s", f.Region)
	case a.Verb == surrender:
		p.fall(f, f.Siege.By)
	case a.Verb == eatScraps && f.Siege.Scraps:
		return refused("K-34", "the scraps can be eaten only once in a siege")
	case a.Verb == eatScraps:
		f.Supplies, f.Siege.Scraps, f.Siege.Morale = f.Supplies+desperateMeal, true, f.Siege.Morale-1
		return done("K-34", "%s has %s, and its morale is %d.", f.Name, english.Count(f.Supplies, "supply"), f.Siege.Morale)
	default:
		f.Siege.TroopsFirst = a.Verb == troopsFirst
	}
	return done("K-35", "")
}

type stockAct struct {
	buying
	Fort  string
	Count int
}

func (stockAct) Kind() string { return "supplies" }

func (a stockAct) Reading() string {
	return "Buy " + english.Count(a.Count, "supply") + " for " + a.Fort
}

func (a stockAct) try(p *play, k *kingdom) result {
	f := p.fort(a.Fort)
	r := p.market(k, f.Region, f)
	if r.ok {
		r = p.pay(k, army.Price{Ducats: supplyCost.Times(a.Count)}, "supplies for "+f.Name, "K-33")
	}
	if r.ok {
		f.stock(a.Count)
	}
	return r.and("%s has %s", f.Name, english.Count(f.Supplies, "supply"))
}

// slaughterAct gives up a Cavalry upgrade for supplies (K-34).
type slaughterAct struct {
	buying
	Unit ref
}

func (slaughterAct) Kind() string      { return "supplies" }
func (a slaughterAct) Reading() string { return "Slaughter the horses of " + a.Unit.Name }

func (a slaughterAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Unit)
	if !r.ok {
		return r
	}
	u, f := units[0], p.fort(units[0].Inside)
	mounts := slices.IndexFunc(u.Upgrades, func(name string) bool { return slices.Contains(p.Rules.Upgrade(name).Traits, army.Cavalry) })
	switch {
	case f == nil:
		return refused("K-34", "%s is not inside a fortified place", u.Name)
	case mounts < 0:
		return refused("K-34", "%s has no Cavalry upgrade", u.Name)
	}
	p.strip(u, u.Upgrades[mounts])
	f.stock(desperateMeal)
	return done("K-34", "%s is on foot, and %s has %s.", u.Name, f.Name, english.Count(f.Supplies, "supply"))
}
