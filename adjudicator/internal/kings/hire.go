package kings

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

// mostRecruits bounds one order, whatever a house rule has made the price.
const mostRecruits = 500

// buying gives an act its place in phase 2.
type buying struct{}

func (buying) phase() phase { return purchases }

// pay spends a price, or says what is short.
func (p *play) pay(k *kingdom, price army.Price, label, rule string) result {
	var short []string
	if price.Ducats > k.Ducats {
		short = append(short, army.Ducats(k.Ducats))
	}
	if price.Manpower > k.Manpower {
		short = append(short, fmt.Sprintf("%d manpower", k.Manpower))
	}
	if price.Sailors > k.Sailors {
		short = append(short, english.Count(k.Sailors, "Sailor"))
	}
	if price.Engineers > k.Engineers {
		short = append(short, english.Count(k.Engineers, "Engineer"))
	}
	if len(short) > 0 {
		return refused(rule, "it costs %s, and %s has %s", price, k.Name, english.And(short))
	}
	p.earn(k, -price.Ducats, label, rule)
	k.Manpower, k.Sailors, k.Engineers = k.Manpower-price.Manpower, k.Sailors-price.Sailors, k.Engineers-price.Engineers
	k.Pressed = min(k.Pressed, k.Sailors)
	return result{ok: true, rule: rule, text: "Paid " + price.String() + ".", cost: price.String()}
}

// and adds a sentence to the result of an order that has worked.
func (r result) and(format string, args ...any) result {
	if r.ok {
		r.text = strings.TrimSpace(english.Sentence(r.text) + " " + english.Sentence(fmt.Sprintf(format, args...)))
	}
	return r
}

// market says why a kingdom cannot buy at a place, if it cannot (K-7, K-33).
func (w *world) market(k *kingdom, region string, walls *fort) result {
	switch {
	case walls != nil && w.besieged(walls):
		return refused("K-33", "nothing can be bought in %s while it is under siege", walls.Name)
	case walls != nil && !w.friends(k.Name, walls.Owner):
		return refused("K-7", "%s is not in friendly hands", walls.Name)
	case walls == nil && !w.friends(k.Name, w.region(region).Owner):
		return refused("K-7", "%s is not friendly territory", region)
	}
	return result{ok: true}
}

func (w *world) harbour(k *kingdom, region string) *fort {
	return lists.Find(w.fortsIn(region), func(f *fort) bool { return f.Port && w.friends(k.Name, f.Owner) })
}

// workshop is market for the place where a unit stands.
func (w *world) workshop(k *kingdom, u *unit) result {
	if w.isShip(u) || u.Aboard != 0 {
		if port := w.harbour(k, u.Region); port != nil {
			return w.market(k, u.Region, port)
		}
		return refused("K-7", "%s is not at a friendly port", u.Name)
	}
	return w.market(k, u.Region, w.fort(u.Inside))
}

// lords are those who may have a guard. A kingdom with no characters has its ruler (K-5).
func (k *kingdom) lords() []string {
	if len(k.Characters) == 0 {
		return []string{k.Name}
	}
	able := lists.Filter(k.Characters, func(c *character) bool { return !c.Powerless && c.free() })
	return lists.Map(able, func(c *character) string { return c.Name })
}

func (w *world) guardOf(k *kingdom, lord string) *unit {
	return lists.Find(w.Units, func(u *unit) bool { return u.Owner == k.Name && u.Guard == lord })
}

type recruitAct struct {
	buying
	Type, Place string
	Count       int
	Guard, Name string
	Crew        ref // a Marine who serves as a new ship's Sailor
}

func (recruitAct) Kind() string { return "recruit" }

func (a recruitAct) Reading() string {
	text := "Recruit " + english.Count(a.Count, a.Type) + " in " + a.Place
	if a.Guard != "" {
		text += " as guard for " + a.Guard
	}
	if a.Crew.ID != 0 {
		text += " with " + a.Crew.Name + " as crew"
	}
	if a.Name != "" {
		text += ` named "` + a.Name + `"`
	}
	return text
}

// barracks is where recruits appear: inside a fort that is named apart from its
// region, or that stands in a region whose open country is not safe.
func (a recruitAct) barracks(p *play, k *kingdom, t *army.UnitType) (region string, walls *fort, r result) {
	region, walls = p.regionOf(a.Place).Name, p.fort(a.Place)
	switch {
	case t.Arm == army.Naval:
		if walls = p.harbour(k, region); walls == nil {
			return "", nil, refused("K-4", "ships are built at a friendly port, and %s has none", region)
		}
		return region, nil, p.market(k, region, walls)
	case p.region(region).Terrain == army.Sea:
		return "", nil, refused("K-4", "troops cannot be raised at sea")
	case walls != nil && walls.Name == region && walls.Siege == nil && p.friends(k.Name, p.region(region).Owner):
		walls = nil
	}
	return region, walls, p.market(k, region, walls)
}

func (a recruitAct) price(p *play, k *kingdom, t *army.UnitType) (army.Price, result) {
	price := t.Times(a.Count)
	switch held := p.guardOf(k, a.Guard); {
	case a.Count < 1 || a.Count > mostRecruits:
		return price, refused("K-4", "one order hires from 1 to %d units", mostRecruits)
	case t.Elite && !k.Elites:
		return price, refused("K-4", "%s has no right to raise elites", k.Name)
	case a.Guard == "":
	case t.Arm != army.Land || a.Count > 1:
		return price, refused("K-5", "a personal guard is a single regiment")
	case !slices.Contains(k.lords(), a.Guard):
		return price, refused("K-5", "%s has no authority to keep a guard", a.Guard)
	case held != nil:
		return price, refused("K-5", "%s already has a personal guard, %s", a.Guard, held.Name)
	default:
		price.Manpower = max(price.Manpower-1, 0)
	}
	return price, result{ok: true}
}

func (a recruitAct) try(p *play, k *kingdom) result {
	t := p.Rules.Type(a.Type)
	price, r := a.price(p, k, t)
	if !r.ok {
		return r
	}
	region, walls, r := a.barracks(p, k, t)
	if !r.ok {
		return r
	}
	var marine *unit
	if a.Crew.ID != 0 {
		if marine, r = p.marine(k, a.Crew, region); !r.ok {
			return r
		} else if price.Sailors--; price.Sailors < 0 || t.Arm != army.Naval {
			return refused("K-8", "%s needs no Sailor", english.A(a.Type))
		}
	}
	if r = p.pay(k, price, english.Count(a.Count, a.Type), "K-4"); !r.ok {
		return r
	}
	var hired []*unit
	for range a.Count {
		u := &unit{Name: a.Name, Owner: k.Name, Kit: army.Kit{Type: a.Type}, Region: region, Guard: a.Guard, Training: t.Months}
		if a.Guard != "" && a.Name == "" {
			u.Name = "Guard"
		}
		if walls != nil {
			u.Inside = walls.Name
		}
		hired = append(hired, p.enlist(u))
	}
	if c := k.character(a.Guard); c != nil && c.Unit == 0 {
		c.Unit = hired[0].ID
	}
	if marine != nil {
		p.board(marine, hired[0])
		marine.Crews = true
	}
	return r.and("%s will be ready at the end of %s", unitNames(hired), p.Date.plus(t.Months-1))
}

type upgradeAct struct {
	buying
	Unit    ref
	Upgrade string
}

func (upgradeAct) Kind() string      { return "upgrade" }
func (a upgradeAct) Reading() string { return "Upgrade " + a.Unit.Name + " with " + a.Upgrade }

// try uses the yearly waiver whenever the resource is lacking (K-7).
func (a upgradeAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Unit)
	if !r.ok {
		return r
	}
	u, upgrade := units[0], p.Rules.Upgrade(a.Upgrade)
	waives := upgrade.Needs != "" && !slices.Contains(k.Access, upgrade.Needs)
	if _, why := p.Rules.Fit(p.finished(u), a.Upgrade, false); why != "" {
		return refused("K-7", "%s", why)
	} else if u.Captive != "" {
		return refused("K-7", "%s is a captive", u.Name)
	} else if r = p.workshop(k, u); !r.ok {
		return r
	} else if waives && k.Waived {
		return refused("K-7", "%s has no %s, and has used this year's waiver", k.Name, upgrade.Needs)
	}
	if r = p.pay(k, upgrade.Price, a.Upgrade+" for "+u.Name, "K-7"); !r.ok {
		return r
	}
	if waives {
		k.Waived, r = true, r.and("%s has no %s, so this uses the year's waiver", k.Name, upgrade.Needs)
	}
	u.Work, u.Route, u.Enters = append(u.Work, a.Upgrade), nil, ""
	return r.and("%s stays put and can only defend until the end of %s", u.Name, p.Date.plus(u.Training+len(u.Work)-1))
}

type stripAct struct {
	buying
	Unit    ref
	Upgrade string
}

func (stripAct) Kind() string      { return "remove_upgrade" }
func (a stripAct) Reading() string { return "Remove " + a.Upgrade + " from " + a.Unit.Name }

func (a stripAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Unit)
	if !r.ok {
		return r
	}
	u, was := units[0], *units[0]
	switch {
	case !p.strip(u, a.Upgrade):
		return refused("K-7", "%s does not have %s", u.Name, a.Upgrade)
	case p.isShip(u) && p.room(u) < 0, u.Crews && !p.has(u, army.Marine):
		*u = was
		return refused("K-10", "%s is in use; land those aboard, or sell the cargo, first", a.Upgrade)
	}
	return done("K-7", "There is no refund.")
}

// strip takes an upgrade from a unit, with any work that was to follow it.
func (w *world) strip(u *unit, upgrade string) bool {
	had := slices.Contains(u.Upgrades, upgrade) || slices.Contains(u.Work, upgrade)
	if had {
		u.Upgrades = lists.Filter(u.Upgrades, func(name string) bool { return name != upgrade })
		u.Work = lists.Filter(u.Work, func(name string) bool { return !w.Rules.Includes(army.Kit{Upgrades: []string{name}}, upgrade) })
	}
	return had
}

// completeWork is phase 6: a month of hiring, or else one upgrade (K-7).
func (p *play) completeWork() {
	for _, u := range p.Units {
		switch {
		case u.Training > 0:
			if u.Training--; u.Training == 0 {
				p.tell(u.Owner, "K-4", "%s is ready at %s.", u.Name, u.place())
			}
		case len(u.Work) > 0:
			kit, why := p.Rules.Fit(u.Kit, u.Work[0], true)
			if why == "" {
				p.tell(u.Owner, "K-7", "%s now has %s.", u.Name, u.Work[0])
			} else {
				p.tell(u.Owner, "K-7", "%s cannot have %s after all: %s.", u.Name, u.Work[0], why)
			}
			u.Kit, u.Work = kit, u.Work[1:]
		}
	}
}

// restoreCost is the price of a point of injury (K-31).
const restoreCost = exact.Half
