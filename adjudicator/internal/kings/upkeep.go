package kings

import (
	"cmp"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

// settleUpkeep works out what a kingdom pays, and who goes unpaid (K-6).
func (w *world) settleUpkeep(k *kingdom) (paid exact.Number, unpaid []*unit) {
	turn := func(u *unit) int {
		if i := slices.Index(k.PayFirst, u.ID); i >= 0 {
			return i - len(k.PayFirst)
		} else if u.Guard != "" {
			return 0
		}
		return 1
	}
	units := w.unitsOf(k.Name)
	slices.SortStableFunc(units, func(a, b *unit) int { return turn(a) - turn(b) })
	for _, u := range units {
		if due := w.upkeep(u); paid+due > k.Ducats {
			unpaid = append(unpaid, u)
		} else {
			paid += due
		}
	}
	return paid, unpaid
}

// payUpkeep pays for each unit as spring begins, or disbands it (K-6).
func (p *play) payUpkeep() {
	for _, k := range p.Kingdoms {
		if p.t.Standing(k.Name) != core.Active {
			continue
		}
		paid, unpaid := p.settleUpkeep(k)
		for _, u := range p.unitsOf(k.Name) {
			if u.Captive == prize {
				u.Captive = "" // its upkeep is paid, or else it goes (K-39)
			}
		}
		p.earn(k, -paid, "upkeep", "K-6")
		if len(unpaid) > 0 {
			p.headline(k.Name, "K-6", "%s cannot pay the upkeep of %s, which %s.", k.Name, unitNames(unpaid), english.Agree(len(unpaid), "disbands", "disband"))
		}
		for _, u := range unpaid {
			p.disband(u)
		}
	}
}

// disband removes a unit. Those aboard a ship go ashore if it is in port.
func (p *play) disband(u *unit) {
	if passengers := p.aboard(u); len(passengers) > 0 && p.region(u.Region).Terrain == army.Sea {
		p.tell(u.Owner, "K-10", "%s lost at sea with %s.", agree(passengers, "is", "are"), u.Name)
		for _, passenger := range passengers {
			p.askFates(passenger, "")
		}
	} else {
		for _, passenger := range passengers {
			p.disembark(passenger)
		}
	}
	p.remove(u)
}

// rest counts the months that the injured lie still, and heals a point for a
// whole season of them (K-31).
func (p *play) rest() {
	for _, u := range p.Units {
		if u.Injury == 0 || p.month.steps[u.ID] > 0 || !p.workshop(p.kingdom(u.Owner), u).ok {
			u.Rested = 0
			continue
		}
		if u.Rested++; p.Date.closesSeason() && u.Rested >= 3 {
			u.Injury, u.Rested = u.Injury-1, 0
			p.tell(u.Owner, "K-31", "%s recovers a point by resting, and %s.", u.Name, cmp.Or(u.unfit(), "can fight again"))
		}
	}
}

// A unitAct is an order that only names units, told apart by its Verb.
type unitAct struct {
	buying
	Verb  string // disband, restore, rest, keep or recrew
	Units refs
}

func (a unitAct) Kind() string    { return a.Verb }
func (a unitAct) Reading() string { return english.Capital(a.Verb) + " " + a.Units.String() }

func (a unitAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Units...)
	if !r.ok {
		return r
	}
	return map[string]func(*kingdom, []*unit) result{
		"disband": p.dismiss, "restore": p.restore, "rest": p.halt, "keep": p.keepPrizes, "recrew": p.recrew,
	}[a.Verb](k, units)
}

func (p *play) dismiss(_ *kingdom, units []*unit) result {
	for _, u := range units {
		if p.region(u.Region).Terrain == army.Sea && slices.ContainsFunc(p.aboard(u), func(a *unit) bool { return !slices.Contains(units, a) }) {
			return refused("K-10", "%s has troops aboard at sea; land them first", u.Name)
		}
	}
	for _, u := range units {
		p.remove(u.emptied(p.world))
	}
	return done("K-11", "There is no refund.")
}

// emptied puts a ship's passengers ashore, so that it can go without them.
func (u *unit) emptied(w *world) *unit {
	for _, passenger := range w.aboard(u) {
		w.disembark(passenger)
	}
	return u
}

func (p *play) restore(k *kingdom, units []*unit) result {
	points := 0
	for _, u := range units {
		if f := p.fort(u.Inside); f != nil && p.besieged(f) {
			return p.market(k, u.Region, f)
		}
		points += u.Injury
	}
	if points == 0 {
		return refused("K-31", "%s not injured", agree(units, "is", "are"))
	}
	r := p.pay(k, army.Price{Ducats: restoreCost.Times(points)}, "restoring "+unitNames(units), "K-31")
	for _, u := range units {
		if r.ok {
			u.Injury, u.Rested = 0, 0
		}
	}
	return r.and("%s whole again", agree(units, "is", "are"))
}

func (p *play) halt(k *kingdom, units []*unit) result {
	r := done("K-31", "%s put", agree(units, "stays", "stay"))
	for _, u := range units {
		u.Route, u.Enters = nil, ""
		if place := p.workshop(k, u); u.Injury > 0 && !place.ok {
			r = r.and("%s will not recover there: %s", u.Name, place.text)
		}
	}
	return r
}

// keepPrizes takes units from a wreck into service, for their upkeep (K-39).
func (p *play) keepPrizes(k *kingdom, units []*unit) result {
	var due exact.Number
	for _, u := range units {
		if u.Captive != prize {
			return refused("K-39", "%s is not a prize taken at sea", u.Name)
		}
		due += p.upkeep(u)
	}
	r := p.pay(k, army.Price{Ducats: due}, "keeping "+unitNames(units), "K-39")
	for _, u := range units {
		if r.ok {
			u.Captive = ""
		}
	}
	return r
}

func (p *play) recrew(k *kingdom, ships []*unit) result {
	short := 0
	for _, ship := range ships {
		if short += ship.Short; ship.Short == 0 {
			return refused("K-8", "%s has a full crew", ship.Name)
		}
	}
	r := p.pay(k, army.Price{Sailors: short}, "", "K-8")
	for _, ship := range ships {
		if r.ok {
			ship.Short = 0
		}
	}
	return r
}

// payFirstAct states the order in which upkeep is paid (K-6).
type payFirstAct struct{ Units refs }

func (payFirstAct) Kind() string      { return "upkeep" }
func (payFirstAct) phase() phase      { return beforeUpkeep }
func (a payFirstAct) Reading() string { return "Pay upkeep first for " + a.Units.String() }

func (a payFirstAct) try(_ *play, k *kingdom) result {
	k.PayFirst = a.Units.ids()
	return done("K-6", "This stands until it is changed.")
}

// rideAct puts a character with a unit (K-2).
type rideAct struct {
	buying
	Character string
	Unit      ref
}

func (rideAct) Kind() string      { return "attach" }
func (a rideAct) Reading() string { return "Attach " + a.Character + " to " + a.Unit.Name }

func (a rideAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Unit)
	if !r.ok {
		return r
	}
	c, u := k.character(a.Character), units[0]
	switch from := p.unit(c.Unit); {
	case !c.free():
		return refused("K-32", "%s is dead or a prisoner", c.Name)
	case from != nil && cmp.Or(from.SeenAt, from.Region) != u.Region:
		return refused("K-2", "%s rides with %s, which is not where %s is", c.Name, from.Name, u.Name)
	}
	c.Unit = u.ID
	return done("K-2", "")
}

// sellAct sells captives or cargo, for 1 each (K-39).
type sellAct struct {
	buying
	Sailors, Cargo int
	Units          refs
}

func (sellAct) Kind() string { return "sell" }

func (a sellAct) Reading() string {
	switch {
	case len(a.Units) > 0:
		return "Sell " + a.Units.String()
	case a.Cargo > 0:
		return "Sell " + exact.Of(a.Cargo).String() + " cargo"
	}
	return "Sell " + english.Count(a.Sailors, "Sailor")
}

// spoils counts what a kingdom has to sell.
func (w *world) spoils(k *kingdom) (sailors, cargo int) {
	for _, u := range w.unitsOf(k.Name) {
		sailors, cargo = sailors+u.Pressed, cargo+u.Cargo
	}
	return sailors + k.Pressed, cargo
}

func (a sellAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Units...)
	if !r.ok {
		return r
	}
	if u := lists.Find(units, func(u *unit) bool { return u.Captive == "" }); u != nil {
		return refused("K-39", "only captives can be sold, and %s is not one", u.Name)
	}
	if sailors, cargo := p.spoils(k); a.Sailors > sailors || a.Cargo > cargo {
		return refused("K-39", "%s has %s and %d cargo to sell", k.Name, english.Count(sailors, "captured Sailor"), cargo)
	}
	takings := exact.Of(a.Sailors + a.Cargo + len(units))
	sailors, cargo := a.Sailors, a.Cargo // still to be found
	for _, ship := range p.unitsOf(k.Name) {
		men, goods := min(sailors, ship.Pressed), min(cargo, ship.Cargo)
		ship.Pressed, ship.Cargo, sailors, cargo = ship.Pressed-men, ship.Cargo-goods, sailors-men, cargo-goods
	}
	k.Pressed, k.Sailors = k.Pressed-sailors, k.Sailors-sailors
	for _, u := range units {
		p.remove(u)
	}
	p.earn(k, takings, "spoils sold", "K-39")
	return done("K-39", "It brings in %s.", army.Ducats(takings))
}

// landPressedSailors frees the space that captured Sailors take, in a friendly port (K-39).
func (p *play) landPressedSailors() {
	for _, ship := range p.Units {
		if k := p.kingdom(ship.Owner); ship.Pressed > 0 && p.harbour(k, ship.Region) != nil {
			p.tell(k.Name, "K-39", "%s lands %s, who can now crew new ships.", ship.Name, english.Count(ship.Pressed, "captured Sailor"))
			k.Sailors, k.Pressed, ship.Pressed = k.Sailors+ship.Pressed, k.Pressed+ship.Pressed, 0
		}
	}
}
