package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A play is one turn being carried out, phase by phase (N-6).
type play struct {
	*core.Turn
	w *world
	// accepted holds each nation's orders that are bound and within the limit,
	// whether or not they have been reached.
	accepted map[string][]*core.Order
	reached  map[*core.Order]bool
	fought   map[*core.Order]bool // the Attacks that have had their combat
	unruled  map[string]bool      // the new items, folded, that the GM has left held
	grudges  []grudge
}

// Play carries out the turn.
func (w *world) Play(t *core.Turn) {
	p := &play{Turn: t, w: w, accepted: map[string][]*core.Order{}, reached: map[*core.Order]bool{}, fought: map[*core.Order]bool{}, unruled: map[string]bool{}}
	w.Veiled = false
	for _, v := range p.active() {
		p.settleFeatures(v)
	}
	acting := p.rank()
	for _, sub := range acting {
		p.accept(sub)
	}
	for _, v := range p.active() {
		p.resumeExplorations(v)
	}
	for _, sub := range acting {
		for _, o := range p.accepted[sub.Side] {
			if p.reached[o] = true; o.Result == "" {
				p.carryOut(p.view(sub.Side), o)
			}
		}
	}
	p.settleOffers(acting)
	p.checkSieges()
	p.completeProjects()
	p.payIncome()
	p.closeTurn()
}

func (p *play) view(side string) view { return p.w.view(p.w.byName[side], p.Number) }

// active lists the nations that are not frozen. They come by name, so that the
// order of game.yaml changes nothing.
func (p *play) active() []view {
	var views []view
	for _, n := range p.w.Nations {
		if p.Standing(n.Name) == core.Active {
			views = append(views, p.w.view(n, p.Number))
		}
	}
	slices.SortFunc(views, func(a, b view) int { return cmp.Compare(a.me.Name, b.me.Name) })
	return views
}

// rank gives the acting order of the nations that have orders (N-7).
func (p *play) rank() []*core.Submission {
	acting := slices.DeleteFunc(p.Submissions(), func(s *core.Submission) bool { return len(s.Orders) == 0 || p.w.byName[s.Side] == nil })
	if p.w.Rules.Settings.FluffOrder == "length" {
		return p.RankBy(acting, "More words of fluff act first, and time breaks ties (N-7).", core.ByFluffLength)
	}
	return p.RankBy(acting, "Posts with full fluff act first, and within each class the earlier post (N-7).", core.ByFluff)
}

// accept hands out a nation's actions (N-13), and keeps its record of fluff (N-12).
func (p *play) accept(sub *core.Submission) {
	v := p.view(sub.Side)
	s := slots{limit: v.actions()}
	for _, o := range sub.Orders {
		if o.Doubt != nil {
			s.take(v.Rules.actionsForUnread(o.Doubt))
		} else if problem := s.take(v.Rules.actionsFor(o.Kind)); problem != nil {
			o.Refuse(problem.Rule, problem.Why)
		} else {
			p.accepted[sub.Side] = append(p.accepted[sub.Side], o)
		}
	}
	if left := s.limit - s.used; left > 0 {
		p.Log(core.Event{Text: fmt.Sprintf("%s went unused.", english.Count(left, "action")), Rule: "N-13", Side: sub.Side})
	}
	record := &v.me.Writing
	if record.Turns++; sub.Fluff.Full {
		record.Full, record.Bare = record.Full+1, 0
	} else if record.Bare++; record.Bare%3 == 0 {
		p.Warn("%s has now given orders without full fluff for %d turns running. There is no automatic penalty (N-12).", sub.Side, record.Bare)
	}
}

// ordered returns a nation's accepted orders of one type that match.
func ordered[A act](p *play, side string, matches func(A) bool) []*core.Order {
	var found []*core.Order
	for _, o := range p.accepted[side] {
		if a, ok := o.Act.(A); ok && matches(a) {
			found = append(found, o)
		}
	}
	return found
}

// carryOut checks an order again, against the position as it now is, and does it.
func (p *play) carryOut(v view, o *core.Order) {
	a, ok := o.Act.(act)
	if !ok || p.excused(v, o) {
		return
	}
	if problem := v.vet(a); problem != nil {
		o.Refuse(problem.Rule, problem.Why)
		if move, ok := a.(moveOrder); ok {
			v.mourn(move)
		}
		return
	}
	switch a := a.(type) {
	case moveOrder:
		p.move(v, o, a)
	case planner:
		p.commission(v, o, a)
	case attackOrder:
		p.attack(v, o, a)
	case siegeOrder:
		p.besiege(v, o, a)
	case captureOrder:
		v.me.choose(a.Settlement, a.Choice)
		o.Done("N-48", p.choiceOutcome(v, a.Settlement))
	case defendOrder:
		o.Done("N-37", defendOutcome(v, a.At))
	case tradeOrder, acceptOrder, endTradeOrder:
		p.trade(v, o)
	default:
		p.govern(v, o)
	}
}

// excused settles the orders that their own check would refuse only because of
// what comes before or after them this turn. It reports whether it has.
func (p *play) excused(v view, o *core.Order) bool {
	switch a := o.Act.(type) {
	case captureOrder:
		return p.chooseAhead(v, o, a)
	case acceptOrder:
		// The offer may come from a nation that has yet to act (N-24).
		return v.byName[a.Partner] != nil && a.Partner != v.me.Name && v.me.route(a.Partner) == nil && a.check(v) != nil
	case endTradeOrder:
		return a.check(v) != nil && slices.ContainsFunc(ordered(p, a.Partner, func(b tradeOrder) bool { return b.Partner == v.me.Name }), func(b *core.Order) bool { return !p.reached[b] })
	}
	return false
}

func defendOutcome(v view, at tile) string {
	if c := lists.Locate(v.me.fallen, func(c casualty) bool { return c.at == at }); c != nil || slices.ContainsFunc(v.me.unitsAt(at), func(u *unit) bool { return u.fought }) {
		return fmt.Sprintf("The units at %s stood ready for the whole turn.", at)
	}
	if !v.me.standsOn(at) {
		return fmt.Sprintf("It covers %s for the whole turn, though no unit of %s is there at this point.", at, v.me.Name)
	}
	return fmt.Sprintf("%s cannot be surprised at %s this turn.", listUnits(v.me.unitsAt(at)), at)
}

// mourn lets a Move whose units are all dead carry them on, so that the next
// order given to them names the battle too.
func (v view) mourn(o moveOrder) {
	if parties, problem := o.parties(v); problem == nil && !slices.ContainsFunc(parties, func(p party) bool { return len(p.units) > 0 }) {
		v.march(parties)
	}
}

func (p *play) move(v view, o *core.Order, a moveOrder) {
	parties, _ := a.parties(v)
	parties = slices.DeleteFunc(parties, func(p party) bool { return p.to == a.From })
	var outcome []string
	newcomer := map[tile]bool{}
	for _, part := range parties {
		newcomer[part.to] = !v.me.standsOn(part.to)
		if len(part.dead) > 0 {
			outcome = append(outcome, fmt.Sprintf("After %s, %s left to go to %s.",
				v.me.fallen[part.dead[0]].fate, cmp.Or(listUnits(part.units), "none")+english.Agree(len(part.units), " was", " were"), part.to))
		}
	}
	for _, other := range v.march(parties) {
		other.meet(v.me.Name)
		outcome = append(outcome, fmt.Sprintf("They make first contact with %s.", other.Name))
		p.Log(core.Event{
			Kind: "contact", Text: fmt.Sprintf("%s and %s have met, and may now talk and trade.", v.me.Name, other.Name), Rule: "N-27",
			Headline: fmt.Sprintf("%s meets %s.", v.me.Name, other.Name), Order: o.ID, Show: core.Unprinted,
		})
	}
	for _, name := range v.liftEmptySieges() {
		outcome = append(outcome, "That lifts the siege of "+name+".")
		p.Log(core.Event{Text: v.me.Name + " lifts the siege of " + name + ".", Headline: v.me.Name + " lifts the siege of " + name + ".", Rule: "N-46", Order: o.ID, Show: core.Unprinted})
	}
	for _, part := range parties {
		if len(part.units) > 0 {
			v.indexPresence(v.me, part.to)
			p.Log(core.Event{
				Kind: moveEvent, Text: fmt.Sprintf("%s moved %s from %s to %s.", v.me.Name, listUnits(part.units), a.From, part.to),
				Rule: "N-15", Side: v.me.Name, Order: o.ID, From: a.From.String(), To: part.to.String(), Show: core.Unprinted,
			})
			outcome = append(outcome, p.arrive(v, o, part.to, newcomer[part.to]))
		}
	}
	o.Done("N-15", sentences(outcome...))
}

// closeTurn is phase 6.
func (p *play) closeTurn() {
	for _, g := range p.grudges {
		g.bear(p.Number, p.w.Rules.Settings.ExterminationTurns)
	}
	for _, v := range p.active() {
		p.heal(v)
		p.askIfOut(v)
	}
	for _, n := range p.w.Nations {
		v := p.w.view(n, p.Number)
		p.expire(n)
		v.forgetDeparted()
		for s, terms := range n.ledger {
			p.Account(core.Ledger{Side: n.Name, Stock: stock(s).String(), Opening: float64(n.opening[s]), Terms: terms, Closing: float64(*n.stock(stock(s)))})
		}
	}
	// Only now is it safe to forget what the turn did.
	for _, n := range p.w.Nations {
		n.thisTurn = thisTurn{opening: stocks{n.Resources, n.Population}}
		for _, u := range n.Units {
			u.attacked, u.fought = false, false
		}
	}
}

// expire ends the timed effects, with a sentence for each source.
func (p *play) expire(n *nation) {
	over := func(e effect) bool { return e.Until > 0 && e.Until <= p.Number }
	for i := slices.IndexFunc(n.Effects, over); i >= 0; i = slices.IndexFunc(n.Effects, over) {
		lead := n.Effects[i]
		var ended []string
		n.Effects = slices.DeleteFunc(n.Effects, func(e effect) bool {
			alike := over(e) && e.Source == lead.Source && e.Secret == lead.Secret
			if alike {
				ended = append(ended, e.what())
			}
			return alike
		})
		text := fmt.Sprintf("The %s of %s %s over (%s).", english.Agree(len(ended), "effect", "effects"), lead.Source, english.Agree(len(ended), "is", "are"), english.And(ended))
		p.Log(core.Event{Text: text, Rule: "N-53", Side: n.Name, Audience: core.Audience{Secret: lead.Secret}})
	}
}

// heal follows wound_healing (N-42).
func (p *play) heal(v view) {
	var healed []*unit
	for _, u := range v.me.Units {
		if u.Wounds == 0 {
			continue
		}
		switch v.Rules.Settings.WoundHealing {
		case "never":
			continue
		case "in_settlement":
			if s := v.me.settlementAt(u.Tile); u.fought || s == nil || len(v.besiegers(s)) > 0 {
				continue
			}
		}
		u.Wounds, healed = 0, append(healed, u)
	}
	if len(healed) > 0 {
		p.Log(core.Event{Text: listUnits(healed) + english.Agree(len(healed), " recovers", " recover") + " from all wounds.", Rule: "N-42", Side: v.me.Name})
	}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	text := ""
	for _, s := range all {
		if s != "" {
			text += []string{"", " "}[min(len(text), 1)] + english.Sentence(s)
		}
	}
	return text
}
