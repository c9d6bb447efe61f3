package kings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
)

// moving gives an act its place in phase 3.
type moving struct{}

func (moving) phase() phase { return movement }

// passable says whether troops, or ships, can step from one region to the next.
// Ships keep to the sea and to regions with a port.
func (w *world) passable(from, to string, ship bool) bool {
	if w.region(to).Terrain == army.Sea || !ship {
		return ship == (w.region(to).Terrain == army.Sea)
	}
	return w.region(from).Terrain == army.Sea && slices.ContainsFunc(w.fortsIn(to), func(f *fort) bool { return f.Port })
}

// routes finds up to two of the shortest ways between regions, each as the
// regions entered. More than one means that the player has a choice to make.
func (w *world) routes(from, to string, ship bool) [][]string {
	ways := map[string][][]string{from: {{}}}
	for edge := []string{from}; len(edge) > 0 && ways[to] == nil; {
		var next []string
		for _, here := range edge {
			for _, there := range w.region(here).Neighbours {
				if !w.passable(here, there, ship) || ways[there] != nil && !slices.Contains(next, there) {
					continue
				}
				if ways[there] == nil {
					next = append(next, there)
				}
				for _, way := range ways[here][:min(len(ways[here]), 2-len(ways[there]))] {
					ways[there] = append(ways[there], append(slices.Clone(way), there))
				}
			}
		}
		edge = next
	}
	return ways[to]
}

// route is the shortest way through each stop in turn.
func (w *world) route(u *unit, stops []string) (way []string, ok bool) {
	from := u.Region
	for _, stop := range stops {
		legs := w.routes(from, stop, w.isShip(u))
		if len(legs) == 0 {
			return nil, false
		}
		way, from = append(way, legs[0]...), stop
	}
	return way, true
}

// tied says why a unit cannot leave its place, if it cannot (K-7, K-8, K-33).
func (w *world) tied(u *unit) result {
	switch f := w.fort(u.Inside); {
	case u.Training > 0 || u.Short > 0:
		return refused("K-7", "%s %s", u.Name, u.unfit())
	case len(u.Work) > 0:
		return refused("K-7", "%s stays put while it is given %s", u.Name, u.Work[0])
	case f != nil && w.besieged(f):
		return refused("K-36", "%s is under siege in %s, and can only sally", u.Name, f.Name)
	}
	if passenger := lists.Find(w.aboard(u), func(a *unit) bool { return len(a.Work) > 0 }); passenger != nil {
		return w.tied(passenger)
	}
	return result{ok: true}
}

type moveAct struct {
	moving
	Units refs
	To    string // a region
	Via   []string
	Walls string // a fort there, to be entered
}

func (moveAct) Kind() string { return "move" }

func (a moveAct) Reading() string {
	text := fmt.Sprintf("Move %s to %s", a.Units, a.To)
	if a.Walls != "" {
		text = fmt.Sprintf("Garrison %s with %s", a.Walls, a.Units)
	}
	if len(a.Via) > 0 {
		text += " via " + english.And(a.Via)
	}
	return text
}

// plan gives a unit its route, or says why it cannot go.
func (a moveAct) plan(p *play, u *unit) result {
	way, ok := p.route(u, append(slices.Clone(a.Via), a.To))
	barred := slices.IndexFunc(way, func(region string) bool { return slices.Contains(u.Barred, region) })
	switch r := p.tied(u); {
	case !r.ok:
		return r
	case u.Aboard != 0:
		return refused("K-10", "%s is aboard %s, and must land first", u.Name, p.unit(u.Aboard).Name)
	case !ok:
		return refused("K-3", "%s has no way from %s to %s", u.Name, u.Region, a.To)
	case barred >= 0 && barred < p.Rules.Settings.RegionsPerMonth:
		return refused("K-29", "%s left %s before the enemy, and may not return until next season", u.Name, way[barred])
	case len(way) == 0 && u.Inside == a.Walls:
		u.Route, u.Enters = nil, ""
		return refused("K-3", "%s is already there", u.Name)
	case a.Walls != "" && !p.friends(u.Owner, p.fort(a.Walls).Owner):
		return refused("K-29", "%s is not in friendly hands", a.Walls)
	case len(way) == 0 && a.Walls != "" && p.besieged(p.fort(a.Walls)):
		return refused("K-33", "%s is under siege", a.Walls)
	}
	u.Route, u.Enters = way, a.Walls
	if len(way) == 0 {
		u.Inside = ""
	}
	return result{ok: true}
}

// try sends those who can go, and says who stays behind and why.
func (a moveAct) try(p *play, k *kingdom) result {
	defer p.feign(a.decoys(p, k))()
	var going []*unit
	var staying []result
	for _, named := range a.Units {
		units, r := p.own(k, named)
		if r.ok && slices.Contains(a.Units.ids(), units[0].Aboard) {
			continue // it goes with its ship
		} else if r.ok {
			r = a.plan(p, units[0])
		}
		if r.ok {
			going = append(going, units[0])
		} else {
			staying = append(staying, r)
		}
	}
	r := result{ok: true, rule: "K-3"}
	for _, news := range p.advance(going) {
		// The order's own line has just named them all.
		if rest, all := strings.CutPrefix(news, a.Units.String()+" "); all && len(going) > 1 {
			news = "They " + rest
		}
		r = r.and("%s", news)
	}
	for _, stay := range staying {
		r = r.and("%s", stay.text)
	}
	if len(going) == 0 {
		r.ok, r.rule = false, staying[0].rule
	} else if len(staying) > 0 {
		r.caveat = english.Sentence(english.And(lists.Map(staying, func(stay result) string { return stay.text })))
	}
	return r
}

// marchOn continues the marches of earlier months.
func (p *play) marchOn() {
	for _, k := range p.Kingdoms {
		going := lists.Filter(p.unitsOf(k.Name), func(u *unit) bool { return len(u.Route) > 0 && p.month.steps[u.ID] == 0 && p.tied(u).ok })
		restore := p.feign(lists.Filter(going, (*unit).hidden))
		for _, news := range p.advance(going) {
			p.tell(k.Name, "K-3", "%s", english.Sentence(news))
		}
		restore()
	}
}

// advance moves units along their routes as far as the month allows, and
// returns a sentence for each group that has fared alike.
func (p *play) advance(units []*unit) []string {
	type leg struct{ from, to, rest string }
	var legs []leg
	groups := map[leg][]*unit{}
	for _, u := range units {
		from := u.Region
		for len(u.Route) > 0 && p.month.steps[u.ID] < p.Rules.Settings.RegionsPerMonth && !slices.Contains(u.Barred, u.Route[0]) {
			p.month.steps[u.ID]++
			p.month.cameFrom[u.ID] = cmp.Or(p.month.cameFrom[u.ID], u.Region)
			p.put(u, u.Route[0])
			if u.Route = u.Route[1:]; u.Injury > 0 {
				u.Rested = -1 // this month is no rest, even if a battle interrupts it (K-31)
			}
		}
		l := leg{from, u.Region, p.arrive(u)}
		legs, groups[l] = append(legs, l), append(groups[l], u)
	}
	return lists.Map(lists.Distinct(legs), func(l leg) string {
		if walls, inside := strings.CutPrefix(l.rest, ", inside"); inside && l.from == l.to {
			return agree(groups[l], "goes", "go") + " inside" + walls
		} else if l.from == l.to {
			return fmt.Sprintf("%s at %s%s", agree(groups[l], "is", "are"), l.to, l.rest)
		}
		text := fmt.Sprintf("%s from %s to %s%s", agree(groups[l], "goes", "go"), l.from, l.to, l.rest)
		p.t.Log(core.Event{Kind: kindMarch, Side: groups[l][0].Owner, From: l.from, To: l.to, Rule: "K-3", Show: core.Unprinted, Text: text + "."})
		return text
	})
}

// arrive ends a unit's marching for the month, and says how it stands.
func (p *play) arrive(u *unit) string {
	if len(u.Route) > 0 {
		return ", and will go on to " + u.Route[len(u.Route)-1]
	}
	f := p.fort(u.Enters)
	switch u.Enters = ""; {
	case f == nil || p.isShip(u):
		return ""
	case p.besieged(f) || !p.friends(u.Owner, f.Owner):
		return ", but cannot get into " + f.Name
	}
	u.Inside = f.Name
	return ", inside the walls of " + f.Name
}

// alongside reports whether troops can pass between a ship and a region on land.
func (w *world) alongside(ship *unit, region string) bool {
	return ship.Region == region || w.region(ship.Region).Terrain == army.Sea && w.near(ship.Region, region)
}

func (p *play) board(u, ship *unit) {
	p.disembark(u)
	p.put(u, ship.Region)
	u.Aboard, u.Route, u.Enters = ship.ID, nil, ""
}

type embarkAct struct {
	moving
	Units refs
	Ship  ref
	Crew  bool // a Marine goes aboard as a Sailor (K-8)
}

func (embarkAct) Kind() string { return "embark" }

func (a embarkAct) Reading() string {
	if a.Crew {
		return fmt.Sprintf("Embark %s on %s as crew", a.Units, a.Ship.Name)
	}
	return fmt.Sprintf("Embark %s on %s", a.Units, a.Ship.Name)
}

func (a embarkAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, append(refs{a.Ship}, a.Units...)...)
	if !r.ok {
		return r
	}
	ship, units := units[0], units[1:]
	if !p.isShip(ship) || ship.Training > 0 {
		return refused("K-10", "%s is not a ship that is ready", ship.Name)
	}
	for _, u := range units {
		if r := a.admits(p, ship, u); !r.ok {
			return r
		}
	}
	if room := p.room(ship); !a.Crew && room < len(units) {
		return refused("K-4", "%s has %s free", ship.Name, english.Count(room, "transport space"))
	}
	crew := len(lists.Filter(p.aboard(ship), func(u *unit) bool { return u.Crews }))
	if berths := p.Rules.Profile(ship.Kit).Crew - crew; a.Crew && berths < len(units) {
		return refused("K-8", "%s has room for %d more in its crew", ship.Name, berths)
	}
	r = done("K-10", "")
	for _, u := range units {
		p.board(u, ship)
		if u.Crews = a.Crew; a.Crew && ship.Short > 0 {
			ship.Short--
		} else if a.Crew {
			k.Sailors, r = k.Sailors+1, r.and("%s frees a Sailor", u.Name)
		}
	}
	return r
}

func (a embarkAct) admits(p *play, ship, u *unit) result {
	switch {
	case p.isShip(u):
		return refused("K-10", "%s is a ship", u.Name)
	case a.Crew && !p.has(u, army.Marine):
		return refused("K-8", "only Marines can serve as crew, and %s is not one", u.Name)
	case u.Aboard == ship.ID && (u.Crews || !a.Crew):
		return refused("K-10", "%s is already aboard", u.Name)
	case !p.alongside(ship, u.Region) || u.Aboard != 0 && u.Region != ship.Region:
		return refused("K-10", "%s is at %s, out of reach of %s at %s", u.Name, u.Region, ship.Name, ship.Region)
	}
	return p.tied(u)
}

// marine finds the unit that is to crew a new ship (K-8).
func (p *play) marine(k *kingdom, named ref, region string) (*unit, result) {
	units, r := p.own(k, named)
	if !r.ok {
		return nil, r
	}
	return units[0], embarkAct{Crew: true}.admits(p, &unit{ID: -1, Name: "the new ship", Region: region}, units[0])
}

type landAct struct {
	moving
	Units refs
	At    string
}

func (landAct) Kind() string      { return "land" }
func (a landAct) Reading() string { return fmt.Sprintf("Land %s at %s", a.Units, a.At) }

func (a landAct) try(p *play, k *kingdom) result {
	units, r := p.own(k, a.Units...)
	if !r.ok {
		return r
	}
	for _, u := range units {
		switch ship := p.unit(u.Aboard); {
		case ship == nil:
			return refused("K-10", "%s is not aboard a ship", u.Name)
		case p.region(a.At).Terrain == army.Sea || !p.alongside(ship, a.At):
			return refused("K-10", "%s is at %s, from where nobody can land at %s", ship.Name, ship.Region, a.At)
		case slices.Contains(u.Barred, a.At):
			return refused("K-29", "%s may not return to %s until next season", u.Name, a.At)
		}
	}
	r = done("K-10", "")
	for _, u := range units {
		if u.Crews {
			r = r.and("%s is unusable until it is recrewed", p.unit(u.Aboard).Name)
		}
		p.disembark(u)
		p.put(u, a.At)
		p.month.steps[u.ID] = p.Rules.Settings.RegionsPerMonth // landing is its move for the month
	}
	return r
}
