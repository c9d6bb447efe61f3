package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A Bond is a row of P-35: a treaty, or war.
type Bond string

const (
	war           Bond = "war"
	nonAggression Bond = "Non-Aggression Treaty"
	exchange      Bond = "Exchange Treaty"
	pact          Bond = "Military Pact"
)

var treaties = []Bond{nonAggression, pact, exchange}

// A Relation is a bond between two nations.
type Relation struct {
	Bond    Bond      `json:"kind"`
	Between [2]string `json:"between"`
	Starts  bool      `json:"starts_next_turn,omitempty"` // agreed, and not yet in force
	Ends    bool      `json:"ends_next_turn,omitempty"`   // cancelled, and still in force
}

// other is the party that is not name, or empty if name is no party.
func (r Relation) other(name string) string {
	switch name {
	case r.Between[0]:
		return r.Between[1]
	case r.Between[1]:
		return r.Between[0]
	}
	return ""
}

func (r Relation) binds(a, b string) bool { return b != "" && r.other(a) == b }
func (r Relation) parties() string        { return english.And(r.Between[:]) }

// related reports whether a bond is in force.
func (w *World) related(a, b string, bond Bond) bool {
	return slices.ContainsFunc(w.Relations, func(r Relation) bool { return r.Bond == bond && !r.Starts && r.binds(a, b) })
}

// partners lists the nations with which a bond is in force.
func (w *World) partners(name string, bond Bond) []string {
	return names(lists.Filter(w.Nations, func(n *Nation) bool { return w.related(name, n.Name, bond) }))
}

// pledged lists the nations with which a bond will be in force next turn.
func (w *World) pledged(name string, bond Bond) []string {
	lasting := lists.Filter(w.Relations, func(r Relation) bool { return r.Bond == bond && !r.Ends && r.other(name) != "" })
	return lists.Map(lasting, func(r Relation) string { return r.other(name) })
}

// sever ends at once those bonds between two nations that are among these.
func (w *World) sever(a, b string, bonds ...Bond) {
	w.Relations = lists.Filter(w.Relations, func(r Relation) bool { return !r.binds(a, b) || !slices.Contains(bonds, r.Bond) })
}

// bind puts a bond in force at once. War and treaties end each other (P-35, P-36).
func (w *World) bind(a, b string, bond Bond) {
	if w.sever(a, b, bond, war); bond == war {
		w.sever(a, b, treaties...)
	}
	w.Relations = append(w.Relations, Relation{Bond: bond, Between: [2]string{a, b}})
}

const diplomacyChapter = "Diplomacy"

func (p *play) proclaim(rule, text string, headline bool) {
	e := core.Event{Kind: "diplomacy", Chapter: diplomacyChapter, Rule: rule, Text: text}
	if headline {
		e.Headline = text
	}
	p.turn.Log(e)
}

// startTreaties puts last turn's cancellations and treaties into effect (P-11).
func (p *play) startTreaties() {
	agreed := lists.Filter(p.Relations, func(r Relation) bool { return r.Starts })
	for _, r := range p.Relations {
		if r.Ends {
			p.proclaim("P-36", fmt.Sprintf("The %s between %s has ended.", r.Bond, r.parties()), false)
		}
	}
	p.Relations = lists.Filter(p.Relations, func(r Relation) bool { return !r.Ends && !r.Starts })
	for _, r := range agreed {
		p.proclaim("P-36", fmt.Sprintf("The %s between %s is now in force.", r.Bond, r.parties()), false)
		if p.related(r.Between[0], r.Between[1], war) {
			p.proclaim("P-36", fmt.Sprintf("The war between %s is over.", r.parties()), true)
		}
		p.bind(r.Between[0], r.Between[1], r.Bond)
	}
	p.sendGuestsHome(diplomacyChapter)
}

// carryOut starts a war, which is immediate (P-35).
func (d declaration) carryOut(c *command, o *core.Order) *core.Refusal {
	if r := c.checkRival(d.enemy, "P-35"); r != nil {
		return r
	}
	if c.related(c.Name, d.enemy, war) {
		o.Done("P-35", "The two are at war already.")
		return nil
	}
	broken := lists.Filter(treaties, func(b Bond) bool { return c.related(c.Name, d.enemy, b) })
	if o.Done("P-35", ""); len(broken) > 0 {
		o.Done("P-35", "This ends their "+english.And(lists.Map(broken, func(b Bond) string { return string(b) }))+".")
	}
	c.bind(c.Name, d.enemy, war)
	c.proclaim("P-35", fmt.Sprintf("%s declares war on %s.", c.Name, d.enemy), true)
	c.sendGuestsHome(diplomacyChapter)
	return nil
}

// An Offer is one side's announcement of a treaty or a trade. It waits for its
// match until the end of the next turn (P-36, P-37).
type Offer struct {
	From string `json:"from"`
	To   string `json:"to"`
	Turn int    `json:"turn"`
	Bond Bond   `json:"treaty,omitempty"` // empty for a trade
	Give Goods  `json:"give,omitzero"`
	Get  Goods  `json:"get,omitzero"`
}

// answer is the announcement that would match the offer.
func (o Offer) answer() Offer {
	return Offer{From: o.To, To: o.From, Bond: o.Bond, Give: o.Get, Get: o.Give}
}

func (o Offer) same(other Offer) bool {
	return o.From == other.From && o.To == other.To && o.Bond == other.Bond && o.Give.equal(other.Give) && o.Get.equal(other.Get)
}

// act is the order that makes the offer.
func (o Offer) act() act {
	if o.Bond != "" {
		return proposal{o.Bond, o.To}
	}
	return trade{o.To, o.Give, o.Get}
}

// An announcement is an offer made this turn, with its order.
type announcement struct {
	Offer
	order *core.Order
}

func (c *command) announce(offer Offer, o *core.Order, rule string) {
	offer.From, offer.Turn = c.Name, c.turn.Number
	c.Offers = append(lists.Filter(c.Offers, func(old Offer) bool { return !old.same(offer) }), offer)
	c.announced = append(c.announced, announcement{offer, o})
	o.Hold(rule, fmt.Sprintf("It waits for %s to announce the same, by the end of turn %d.", offer.To, c.turn.Number+1))
}

func (w *World) offered(offer Offer) bool { return slices.ContainsFunc(w.Offers, offer.same) }

func (w *World) dropOffers(n *Nation) {
	w.Offers = lists.Filter(w.Offers, func(o Offer) bool { return o.From != n.Name && o.To != n.Name })
}

func (p proposal) carryOut(c *command, o *core.Order) *core.Refusal {
	if r := c.checkRival(p.with, "P-36"); r != nil {
		return r
	}
	if slices.Contains(c.pledged(c.Name, p.bond), p.with) {
		o.Done("P-36", "The treaty is in force already.")
		return nil
	}
	if p.bond == exchange {
		if r := c.mayExchange(c.Name, p.with, c.offered(Offer{From: c.Name, To: p.with, Bond: nonAggression})); r != nil {
			return r
		}
	}
	c.announce(Offer{To: p.with, Bond: p.bond}, o, "P-36")
	return nil
}

// mayExchange checks what an Exchange Treaty needs (P-35). A Non-Aggression
// Treaty that is only announced is enough to announce it, but not to agree it.
func (w *World) mayExchange(a, b string, announced bool) *core.Refusal {
	if !announced && !slices.Contains(w.pledged(a, nonAggression), b) {
		return core.Refusef("P-35", "an Exchange Treaty needs a Non-Aggression Treaty between %s and %s; the two may be announced together", a, b)
	}
	if held := len(w.pledged(a, exchange)); held >= w.Rules.Settings.MostExchanges {
		return core.Refusef("P-35", "%s has %s, which is the most allowed", a, english.Count(held, string(exchange)))
	}
	return nil
}

// carryOut ends a treaty from next turn, or takes back an announcement (P-36).
func (x cancellation) carryOut(c *command, o *core.Order) *core.Refusal {
	if offer := (Offer{From: c.Name, To: x.with, Bond: x.bond}); c.offered(offer) {
		c.Offers = slices.DeleteFunc(c.Offers, offer.same)
		o.Done("P-36", "The announcement is withdrawn.")
		return nil
	}
	if !c.related(c.Name, x.with, x.bond) {
		return core.Refusef("P-36", "%s has no %s with %s", c.Name, x.bond, x.with)
	}
	o.Done("P-36", "It ends as the next turn begins.")
	for i, r := range c.Relations {
		if r.binds(c.Name, x.with) && !r.Ends && (r.Bond == x.bond || r.Bond == exchange && x.bond == nonAggression) {
			c.Relations[i].Ends = true
			c.proclaim("P-36", fmt.Sprintf("%s cancels its %s with %s, from next turn.", c.Name, r.Bond, x.with), true)
		}
	}
	return nil
}

// matchAnnouncements concludes what both sides have announced, and lets last
// turn's unmatched announcements lapse.
func (p *play) matchAnnouncements() {
	for _, bond := range append(slices.Clone(treaties), "") {
		for _, offer := range slices.Clone(p.Offers) {
			if offer.Bond == bond && p.offered(offer) && p.offered(offer.answer()) {
				p.conclude(offer)
			}
		}
	}
	for _, a := range p.announced {
		if a.order.Result == core.Held && !p.offered(a.Offer) {
			a.order.Refuse("P-28", "One of the two nations has been eliminated.")
		}
	}
	for _, offer := range p.Offers {
		if offer.Turn < p.turn.Number {
			p.proclaim("P-36", fmt.Sprintf("%s did not match %s's announcement of last turn (%s), so it lapses.", offer.To, offer.From, offer.act().Reading()), false)
		}
	}
	p.Offers = lists.Filter(p.Offers, func(o Offer) bool { return o.Turn == p.turn.Number })
}

func (p *play) conclude(offer Offer) {
	either := func(o Offer) bool { return o.same(offer) || o.same(offer.answer()) }
	p.Offers = slices.DeleteFunc(p.Offers, either)
	rule, outcome := "P-36", "Both sides have announced it, and it starts next turn."
	var r *core.Refusal
	switch offer.Bond {
	case "":
		rule, outcome, r = "P-37", "Both sides have announced these terms.", p.strikeBargain(offer)
	case exchange:
		if r = p.mayExchange(offer.From, offer.To, false); r == nil {
			r = p.mayExchange(offer.To, offer.From, false)
		}
	}
	if r == nil && offer.Bond != "" {
		agreed := Relation{Bond: offer.Bond, Between: [2]string{offer.From, offer.To}, Starts: true}
		p.Relations = append(p.Relations, agreed)
		p.proclaim("P-36", fmt.Sprintf("%s agree %s, from next turn.", agreed.parties(), english.A(string(offer.Bond))), true)
	}
	for _, a := range p.announced {
		if either(a.Offer) && r != nil {
			a.order.Refuse(r.Rule, r.Why)
		} else if either(a.Offer) {
			a.order.Done(rule, outcome)
		}
	}
}
