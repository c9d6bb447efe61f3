package provinces

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
)

// A Cession is a province or a blueprint that has been traded, and is handed
// over in phase 4. A province waits until its old owner's armies have left (P-37).
type Cession struct {
	From      string `json:"from"`
	To        string `json:"to"`
	Province  Place  `json:"province,omitempty"`
	Blueprint string `json:"blueprint,omitempty"`
}

func (t trade) carryOut(c *command, o *core.Order) *core.Refusal {
	if r := c.checkRival(t.with, "P-37"); r != nil {
		return r
	}
	offer := Offer{From: c.Name, To: t.with, Give: t.give, Get: t.get}
	if r := c.checkTerms(offer); r != nil {
		return r
	}
	c.announce(offer, o, "P-37")
	return nil
}

func (w *World) checkTerms(offer Offer) *core.Refusal {
	return cmp.Or(w.checkGoods(w.nation(offer.From), offer.Give), w.checkGoods(w.nation(offer.To), offer.Get))
}

// checkGoods says why a nation cannot give something (P-32, P-37).
func (w *World) checkGoods(giver *Nation, goods Goods) *core.Refusal {
	for _, place := range goods.Provinces {
		switch {
		case !w.owns(giver, place):
			return core.Refusef("P-37", "%s is not %s's to give", place.long(), giver.Name)
		case place == giver.Capital:
			return core.Refusef("P-37", "%s is %s's capital, and capitals cannot be traded", place.long(), giver.Name)
		case slices.ContainsFunc(w.Cessions, func(c Cession) bool { return c.Province == place }):
			return core.Refusef("P-37", "%s has been traded away already", place.long())
		}
	}
	for _, technology := range goods.Blueprints {
		if !giver.knows(technology) {
			return core.Refusef("P-32", "%s has not completed %s, so it cannot give the blueprint", giver.Name, technology)
		}
	}
	return nil
}

// strikeBargain concludes a trade whose terms can still be met.
func (p *play) strikeBargain(offer Offer) *core.Refusal {
	if r := p.checkTerms(offer); r != nil {
		return r
	}
	for _, side := range []Offer{offer, offer.answer()} {
		for _, place := range side.Give.Provinces {
			p.Cessions = append(p.Cessions, Cession{From: side.From, To: side.To, Province: place})
		}
		for _, technology := range side.Give.Blueprints {
			p.Cessions = append(p.Cessions, Cession{From: side.From, To: side.To, Blueprint: technology})
		}
	}
	return nil
}

// handOver is phase 4.
func (p *play) handOver() {
	var waiting []Cession
	for _, c := range p.Cessions {
		from, to := p.nation(c.From), p.nation(c.To)
		switch {
		case c.Blueprint != "" && to.knows(c.Blueprint):
			p.proclaim("P-32", fmt.Sprintf("%s gives %s the %s blueprint, but %s has that technology already.", c.From, c.To, c.Blueprint, c.To), false)
		case c.Blueprint != "":
			to.Blueprints = inTableOrder(p.Rules.Technologies, append(to.Blueprints, c.Blueprint))
			p.proclaim("P-37", fmt.Sprintf("%s gives %s the %s blueprint.", c.From, c.To, c.Blueprint), true)
		case !p.owns(from, c.Province):
			p.proclaim("P-37", fmt.Sprintf("%s no longer holds %s, so it cannot cede it to %s.", c.From, c.Province.long(), c.To), false)
		case c.Province == from.Capital:
			p.proclaim("P-37", fmt.Sprintf("%s cannot cede %s to %s, since it has become the capital.", c.From, c.Province.long(), c.To), false)
		case len(from.unitsAt(army, c.Province)) > 0:
			waiting = append(waiting, c)
			p.proclaim("P-37", fmt.Sprintf("%s cedes %s to %s as soon as its own armies have left it.", c.From, c.Province.long(), c.To), false)
		default:
			p.proclaim("P-37", fmt.Sprintf("%s cedes %s to %s.", c.From, c.Province.long(), c.To), true)
			p.transfer(c.Province, to)
		}
	}
	p.Cessions = waiting
	p.sendGuestsHome(diplomacyChapter)
}
