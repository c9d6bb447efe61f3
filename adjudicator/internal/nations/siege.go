package nations

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

func (w *world) laySiege(n *nation, settlement string, since int) {
	n.Sieges = slices.DeleteFunc(n.Sieges, func(s siege) bool { return s.Settlement == settlement })
	w.LastSiege++
	n.Sieges = append(n.Sieges, siege{settlement, since, w.LastSiege})
}

// lift ends a siege, and forgets the choice that went with it.
func (n *nation) lift(settlement string) {
	n.Sieges = slices.DeleteFunc(n.Sieges, func(s siege) bool { return s.Settlement == settlement })
	delete(n.Choices, settlement)
}

func (n *nation) choose(settlement string, c choice) {
	if n.Choices == nil {
		n.Choices = map[string]choice{}
	}
	n.Choices[settlement] = c
}

// liftEmptySieges resets the count of each siege with no besieger left (N-46).
func (v view) liftEmptySieges() (lifted []string) {
	for _, laid := range slices.Clone(v.me.Sieges) {
		if s, owner := v.town(laid.Settlement); s == nil || owner == v.me || !v.me.standsOn(s.Tile) {
			v.me.lift(laid.Settlement)
			lifted = append(lifted, laid.Settlement)
		}
	}
	return lifted
}

// forgetDeparted drops what held only while somebody's units stood at a settlement.
func (v view) forgetDeparted() {
	maps.DeleteFunc(v.me.Choices, func(name string, _ choice) bool {
		s, owner := v.town(name)
		return s == nil || owner == v.me || !v.me.standsOn(s.Tile)
	})
	for _, s := range v.me.Settlements {
		s.Sacked = slices.DeleteFunc(s.Sacked, func(captor string) bool { return v.byName[captor] == nil || !v.byName[captor].standsOn(s.Tile) })
	}
}

// A count is the sum behind a siege's length, with today's forces (N-46).
type count struct{ base, defence, garrison, besiegers int }

func (v view) count(s *settlement, owner *nation) count {
	return count{v.Rules.Settings.SiegeTurns, v.view(owner, v.turn).defence(s), len(owner.unitsAt(s.Tile)), len(v.me.unitsAt(s.Tile))}
}

func (c count) length() int { return max(c.base+c.defence+c.garrison-c.besiegers, 0) }

func (c count) String() string {
	return fmt.Sprintf("%d base + %d defence + %d in the garrison - %d besieging, which makes %s", c.base, c.defence, c.garrison, c.besiegers, english.Count(c.length(), "turn"))
}

func (p *play) besiege(v view, o *core.Order, a siegeOrder) {
	name := a.Settlement
	_, owner := v.town(name)
	if len(a.Units) > 0 {
		o.Notes = append(o.Notes, "Every unit on the tile counts as besieging, named or not (N-46).")
	}
	v.laySiege(v.me, name, p.Number)
	v.me.meet(owner.Name)
	owner.meet(v.me.Name)
	o.Done("N-45", "The siege has begun.")
	// The siege's chapter opens in phase 3, so that it follows any battle that decides it.
	news := fmt.Sprintf("%s lays siege to %s, which %s holds.", v.me.Name, name, owner.Name)
	p.Log(core.Event{Text: news, Headline: news, Rule: "N-45", Order: o.ID, Show: core.Unprinted})
}

func siegeChapter(s *settlement) string { return fmt.Sprintf("Siege of %s (%s)", s.Name, s.Tile) }

// checkSieges is phase 3.
func (p *play) checkSieges() {
	type laid struct {
		view
		siege
	}
	var all []laid
	for _, v := range p.active() {
		v.liftEmptySieges()
		for _, s := range v.me.Sieges {
			all = append(all, laid{v, s})
		}
	}
	slices.SortFunc(all, func(a, b laid) int { return cmp.Or(a.Since-b.Since, a.Serial-b.Serial) })
	for _, l := range all {
		if l.me.siege(l.Settlement) != nil {
			p.sally(l.view, l.Settlement)
		}
		if l.me.siege(l.Settlement) != nil {
			p.checkSiege(l.view, l.siege)
		}
	}
}

// sally fights the garrison's Attack that came too early to find the besiegers (N-45).
func (p *play) sally(besieger view, name string) {
	s, owner := besieger.town(name)
	garrison := p.view(owner.Name)
	for _, o := range ordered(p, owner.Name, func(a attackOrder) bool { return a.At == s.Tile && a.Enemy == besieger.me.Name }) {
		if a, ok := o.Act.(attackOrder); ok && !p.fought[o] && o.Rule == "N-16" && a.check(garrison) == nil {
			p.attack(garrison, o, a)
		}
	}
}

func (p *play) checkSiege(v view, laid siege) {
	s, owner := v.town(laid.Settlement)
	c, run := v.count(s, owner), p.Number-laid.Since
	e := core.Event{Kind: "siege", Rule: "N-46", Chapter: siegeChapter(s), To: s.Tile.String(), About: []string{v.me.Name, owner.Name}, Terms: []core.Term{
		core.Plus(c.base, "turns", "N-46"), core.Plus(c.defence, "defence", "N-21"), core.Plus(c.garrison, "garrison", "N-46"), core.Plus(-c.besiegers, "besiegers", "N-46"),
	}}
	sum := fmt.Sprintf("%s laid siege to %s in turn %d. The count is %s.", v.me.Name, s.Name, laid.Since, c)
	switch garrison := owner.unitsAt(s.Tile); {
	case len(garrison) == 0:
		e.Text = fmt.Sprintf("%s has no garrison left, so it falls to %s, which laid siege to it in turn %d.", s.Name, v.me.Name, laid.Since)
	case run >= c.length():
		e.Text = fmt.Sprintf("%s That time is up, so %s falls, and its garrison of %s is destroyed.", sum, s.Name, listUnits(garrison))
		owner.disband(garrison, "the fall of "+s.Name)
	default:
		e.Text = fmt.Sprintf("%s %s holds out; with these forces it falls in turn %d.", sum, s.Name, laid.Since+c.length())
		p.Log(e)
		return
	}
	p.Log(e)
	p.capture(v, s, owner, core.Event{Chapter: e.Chapter})
}
