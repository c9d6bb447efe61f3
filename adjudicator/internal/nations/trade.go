package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// A route takes an offer and a consent, in either order (N-24). Whichever comes
// first is left without a result, for the second to settle; settleOffers deals
// with those that are still waiting when every nation has acted.

func openRoute(a, b *nation, t terms) {
	a.dropTrade(b.Name)
	b.dropTrade(a.Name)
	a.Routes, b.Routes = append(a.Routes, route{b.Name, t}), append(b.Routes, route{a.Name, t.mirrored()})
}

// words states custom terms from the side of the nation that holds them.
func (t terms) words() string {
	switch goods := cmp.Or(t.Mineral, "goods"); {
	case t.basic():
		return "basic terms"
	case t.Selling:
		return fmt.Sprintf("sells %s for %d a turn", goods, t.Price)
	default:
		return fmt.Sprintf("buys %s for %d a turn", goods, t.Price)
	}
}

func (p *play) trade(v view, o *core.Order) {
	switch a := o.Act.(type) {
	case tradeOrder:
		p.propose(v, o, a)
	case acceptOrder:
		partner := v.byName[a.Partner]
		o.Done("N-24", "The route is open, and pays from this turn.")
		p.agree(partner, v.me, partner.offer(v.me.Name).terms)
	case endTradeOrder:
		p.endTrade(v, o, v.byName[a.Partner])
	}
}

func (p *play) propose(v view, o *core.Order, a tradeOrder) {
	partner := v.byName[a.Partner]
	if p.Standing(a.Partner) != core.Active {
		o.Refuse("N-24", a.Partner+" is frozen, and cannot trade.")
		return
	}
	v.advance(a)
	theirs := partner.offer(v.me.Name)
	accepts := ordered(p, a.Partner, func(b acceptOrder) bool { return b.Partner == v.me.Name })
	if theirs != nil && theirs.mirrored() == a.Terms || slices.ContainsFunc(accepts, p.waiting) {
		p.agree(v.me, partner, a.Terms)
		return
	}
	for _, decline := range ordered(p, a.Partner, func(b endTradeOrder) bool { return b.Partner == v.me.Name }) {
		if p.waiting(decline) {
			p.endTrade(p.view(a.Partner), decline, v.me)
			return
		}
	}
}

// waiting reports whether an order has been reached and left without a result.
func (p *play) waiting(o *core.Order) bool { return o.Result == "" && p.reached[o] }

// agree opens a route on the first nation's terms, and marks as done the offers
// and acceptances of both that it answers.
func (p *play) agree(a, b *nation, t terms) {
	openRoute(a, b, t)
	for _, pair := range [][2]*nation{{a, b}, {b, a}} {
		side, partner := pair[0], pair[1].Name
		for _, o := range p.accepted[side.Name] {
			accepts := o.Act == core.Act(acceptOrder{partner})
			offers := o.Act == core.Act(tradeOrder{partner, side.route(partner).terms})
			if o.Result == "" && (accepts || offers) {
				o.Done("N-24", "Both sides agree: the route is open, and pays from this turn.")
			}
		}
	}
	text := fmt.Sprintf("%s and %s open a trade route.", a.Name, b.Name)
	p.Log(core.Event{Kind: "route", Text: text, Headline: text, Rule: "N-24", Show: core.Unprinted})
}

func (p *play) endTrade(v view, o *core.Order, partner *nation) {
	switch {
	case v.me.route(partner.Name) != nil:
		o.Done("N-24", "The route is closed, and its benefits end at once.")
		text := fmt.Sprintf("%s ends its trade with %s.", v.me.Name, partner.Name)
		p.Log(core.Event{Kind: "route", Text: text, Headline: text, Rule: "N-24", Side: partner.Name, Order: o.ID})
	case v.me.offer(partner.Name) != nil:
		o.Done("N-24", "The offer is withdrawn.")
	default:
		o.Done("N-24", "The offer is declined.")
	}
	v.me.dropTrade(partner.Name)
	partner.dropTrade(v.me.Name)
}

// settleOffers ends phase 2.
func (p *play) settleOffers(acting []*core.Submission) {
	for _, v := range p.active() {
		for _, made := range slices.Clone(v.me.Offers) {
			if partner := v.byName[made.Partner]; partner != nil && v.me.offer(made.Partner) != nil {
				p.askConsent(v, partner, made)
			}
		}
	}
	for _, sub := range acting {
		v := p.view(sub.Side)
		for _, o := range p.accepted[sub.Side] {
			if o.Result != "" {
				continue
			}
			switch a := o.Act.(type) {
			case acceptOrder:
				o.Refuse("N-24", fmt.Sprintf("%s has no offer of a route on the table.", a.Partner))
			case endTradeOrder:
				o.Refuse("N-24", fmt.Sprintf("There is no route with %s.", a.Partner))
			case tradeOrder:
				if v.me.offer(a.Partner) != nil {
					o.Hold("N-24", fmt.Sprintf("%s has not consented yet, and may do so until the end of turn %d.", a.Partner, p.Number+1))
				} else {
					o.Refuse("N-24", fmt.Sprintf("The offer was turned down, withdrawn or overtaken before %s consented.", a.Partner))
				}
			}
		}
	}
}

// askConsent is for a consent given off the thread.
func (p *play) askConsent(v view, partner *nation, made offer) {
	last, otherwise := made.Turn < p.Number, "wait"
	text := fmt.Sprintf("%s offers %s a trade route (%s), and no consent is posted.", v.me.Name, partner.Name, made.words())
	if last {
		otherwise = "lapse"
		text = fmt.Sprintf("%s offered %s a trade route (%s) last turn, and still no consent is posted.", v.me.Name, partner.Name, made.words())
	}
	reply := p.Ask(core.Question{
		ID:      core.QuestionID("consent", v.me.Name, partner.Name),
		Text:    fmt.Sprintf("%s Has %s agreed elsewhere, or declined? (N-24)", text, partner.Name),
		Choices: []string{otherwise, "agreed", "declined"},
		Default: otherwise,
		Side:    v.me.Name,
	}, nil)
	if reply.Text == "agreed" {
		p.agree(v.me, partner, made.terms)
		p.ruled("N-24", "%s has agreed to %s trade route off the thread.", partner.Name, english.Possessive(v.me.Name))
	} else if reply.Text != "wait" {
		v.me.dropTrade(partner.Name)
		fate := map[string]string{"lapse": "has lapsed", "declined": "was declined"}[reply.Text]
		p.Log(core.Event{Text: fmt.Sprintf("The offer of a route to %s %s.", partner.Name, fate), Rule: "N-24", Side: v.me.Name})
	}
}

// ruled lists an answer among the report's rulings.
func (p *play) ruled(rule, format string, args ...any) {
	p.Log(core.Event{Kind: core.KindRuling, Text: fmt.Sprintf(format, args...), Rule: rule})
}
