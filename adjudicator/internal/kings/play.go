package kings

import (
	"fmt"
	"slices"
	"time"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

// A phase is when in a month an order is carried out (K-3).
type phase int

const (
	beforeUpkeep phase = iota
	purchases
	movement
	watching // counter-scouts and evaders take their posts before anyone looks
	covert
	sieges
	fighting
	answering // what is left of the answers to offers of battle
	inBattle  // no phase of a month: the order belongs to a round
)

// An act is an order of this game.
type act interface {
	core.Act
	phase() phase
	// try carries out the order. In a forecast it stops short of dice and rivals.
	try(p *play, k *kingdom) result
}

// A result is what came of trying an order.
type result struct {
	ok         bool
	rule, text string
	cost       string
	caveat     string // the part of an order that is done which could not be
}

func done(rule, format string, args ...any) result {
	return result{ok: true, rule: rule, text: fmt.Sprintf(format, args...)}
}

func refused(rule, format string, args ...any) result {
	return result{rule: rule, text: fmt.Sprintf(format, args...)}
}

// A play is one turn being played, or forecast.
type play struct {
	*world
	t        *core.Turn
	forecast bool
	orders   []*core.Order // those that were read, as posted
	order    *core.Order   // the one being tried
	ledgers  map[string]*core.Ledger
	duties   map[int]duty // what units are set to for the turn
	month    monthNotes
	times    map[string]time.Time // of the posts that count, once they are needed
	used     map[int]bool         // orders for several rounds, of which one has been fought
}

// monthNotes is what units have done in the month in play.
type monthNotes struct {
	steps    map[int]int     // regions entered
	cameFrom map[int]string  // where a unit that has marched began
	busy     map[int]string  // what it has done that rules out more, such as "has raided"
	fought   map[string]bool // regions that have had their battle
}

func newPlay(w *world, t *core.Turn) *play {
	p := &play{world: w, t: t, ledgers: map[string]*core.Ledger{}, duties: map[int]duty{}, used: map[int]bool{}}
	p.newMonth()
	for _, k := range w.Kingdoms {
		p.ledgers[k.Name] = &core.Ledger{Side: k.Name, Stock: "ducats", Opening: k.Ducats.Float()}
	}
	return p
}

func (p *play) newMonth() {
	p.month = monthNotes{map[int]int{}, map[int]string{}, map[int]string{}, map[string]bool{}}
}

// readOrders takes up the turn's orders. Those that are secret by the rules are
// hidden however they were sent (K-40).
func (p *play) readOrders() {
	subs := p.t.Submissions()
	slices.SortStableFunc(subs, core.ByTime)
	for _, sub := range subs {
		for _, o := range sub.Orders {
			if o.Act == nil {
				continue
			}
			if concealed(o.Act) && !o.Audience.Secret {
				if o.Audience = core.Only(o.Side); o.Post != "" {
					p.t.Warn("%s posted secret orders in the open thread. They are accepted, but the enemy may have read them (K-40).", o.Side)
				}
			}
			p.orders = append(p.orders, o)
		}
	}
}

func concealed(a core.Act) bool {
	secret, ok := a.(core.Concealer)
	return ok && secret.Concealed()
}

// pending lists the orders of a phase that have no result yet.
func (p *play) pending(in phase) []*core.Order {
	return lists.Filter(p.orders, func(o *core.Order) bool { return o.Result == "" && o.Act.(act).phase() == in })
}

// Play does the next thing that can be done: rounds of battle, or else a
// campaign turn (K-3).
func (w *world) Play(t *core.Turn) {
	p := newPlay(w, t)
	p.readOrders()
	p.noticeStrayTactics()
	campaign := len(w.Battles) == 0
	if campaign {
		w.MonthsLeft = w.Rules.Settings.MonthsPerTurn
		p.runMonths()
		p.takePursuits()
		p.weighMessages()
	} else {
		for _, o := range p.orders {
			if o.Act.(act).phase() != inBattle {
				o.Keep("K-3", "The calendar waits for the battle, so this is kept for the next campaign turn.")
			}
		}
		if p.fightRounds(); len(w.Battles) == 0 {
			p.finishMonth()
			p.runMonths()
		}
	}
	p.keepTheRest(campaign)
	p.announceWaiting()
	for _, k := range w.Kingdoms {
		if l := p.ledgers[k.Name]; campaign || len(l.Terms) > 0 {
			l.Closing = k.Ducats.Float()
			t.Account(*l)
		}
	}
}

// runMonths plays the turn's months until they run out or a battle opens.
func (p *play) runMonths() {
	for p.MonthsLeft > 0 {
		p.newMonth()
		p.run(beforeUpkeep)
		p.collectIncome()
		if p.Date.opensYear() {
			p.payUpkeep()
		}
		p.run(purchases)
		p.run(movement)
		p.marchOn()
		p.liftAbandonedSieges()
		for _, in := range []phase{watching, covert, sieges, fighting} {
			p.run(in)
		}
		if len(p.Battles) > 0 || p.MonthsLeft == 1 {
			p.run(answering)
		}
		if len(p.Battles) > 0 {
			return
		}
		p.finishMonth()
	}
}

// retried reports whether an order depends on where armies are, and so is tried
// again in each later month of the turn.
func retried(a act) bool {
	_, lands := a.(landAct)
	return lands || slices.Contains([]phase{covert, sieges, fighting}, a.phase())
}

// run tries the orders of a phase.
func (p *play) run(in phase) {
	for _, o := range p.pending(in) {
		if o.Result != "" {
			continue // another order has answered it
		}
		p.order = o
		r := o.Act.(act).try(p, p.kingdom(o.Side))
		switch {
		case r.ok:
			o.Done(r.rule, english.Sentence(r.text))
		case p.MonthsLeft > 1 && retried(o.Act.(act)):
			continue
		default:
			o.Refuse(r.rule, english.Sentence(r.text))
		}
		// A private answer that no offer has called for stays private: it may be a
		// retreat that was meant for a battle which has ended (K-40).
		if !concealed(o.Act) && in != answering {
			p.publish()
		}
	}
	p.order = nil
}

// publish makes the order being tried public, since all can see what came of it.
func (p *play) publish() {
	if p.order != nil {
		p.order.Audience = core.Audience{}
	}
}

// finishMonth is phases 6 and 7.
func (p *play) finishMonth() {
	p.liftAbandonedSieges()
	p.completeWork()
	p.landPressedSailors()
	if p.Date.closesSeason() {
		p.feedForts()
	}
	p.rest()
	p.Date, p.MonthsLeft = p.Date.plus(1), p.MonthsLeft-1
	if p.Date.opensSeason() {
		for _, u := range p.Units {
			u.Barred = nil
		}
	}
	for _, k := range p.Kingdoms {
		k.Waived = k.Waived && !p.Date.opensYear()
		if p.MonthsLeft == 0 {
			k.Luck = nil
		}
	}
}

// keepTheRest ends the orders whose time has not come.
func (p *play) keepTheRest(campaign bool) {
	for _, o := range p.orders {
		a, forBattle := o.Act.(battleOrder)
		switch {
		case o.Result != "":
		case !forBattle:
			o.Keep("K-3", "A battle stopped the calendar before this could be done, so it is kept for the next campaign turn.")
		case p.battleFor(o.Side, a.where()) != nil:
			o.Keep("K-15", "It is kept for its round.")
		case p.used[o.ID]:
			o.Done("K-21", "It stood until the battle ended.")
		case campaign:
			o.Refuse("K-11", "There is no battle for it. Send it again when one opens.")
		default:
			o.Refuse("K-40", "The battle ended first. Nobody else will learn of it.")
		}
	}
}

// tell logs public news of a kingdom, or of the world.
func (p *play) tell(side, rule, format string, args ...any) {
	p.t.Log(core.Event{Side: side, Rule: rule, Text: p.dated(fmt.Sprintf(format, args...))})
}

// headline logs news that also goes at the top of the report.
func (p *play) headline(side, rule, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	p.t.Log(core.Event{Side: side, Rule: rule, Text: p.dated(text), Headline: text})
}

// dated says which month a piece of news belongs to, if a turn has several.
func (p *play) dated(text string) string {
	if p.Rules.Settings.MonthsPerTurn > 1 {
		return english.Capital(p.Date.String()) + ": " + text
	}
	return text
}

// earn changes a treasury, and enters it in the ledger.
func (p *play) earn(k *kingdom, amount exact.Number, label, rule string) {
	if k.Ducats += amount; amount != 0 {
		l := p.ledgers[k.Name]
		l.Terms = append(l.Terms, core.Term{Amount: amount.Float(), Label: label, Rule: rule})
	}
}

// A ref is a unit as an order names it.
type ref struct {
	ID   int
	Name string
}

type refs []ref

func refTo(u *unit) ref { return ref{u.ID, u.Name} }

func (rs refs) String() string {
	return english.And(lists.Map(rs, func(r ref) string { return r.Name }))
}
func (rs refs) ids() []int { return lists.Map(rs, func(r ref) int { return r.ID }) }

// own finds the units that an order names. An open order gives away an
// undetected scout, since the report says what came of it.
func (p *play) own(k *kingdom, named ...ref) ([]*unit, result) {
	var units []*unit
	for _, r := range named {
		u := p.unitNamed(k.Name, r.Name) // one hired this turn has another id than was forecast
		if u == nil {
			return nil, refused("K-11", "%s is not in %s's service", r.Name, k.Name)
		}
		if p.order != nil && !concealed(p.order.Act) {
			p.unmask(u)
		}
		units = append(units, u)
	}
	return units, result{ok: true}
}

func (p *play) unmask(u *unit) {
	if u.hidden() {
		u.SeenAt, u.Route = "", nil
		p.tell(u.Owner, "K-38", "%s comes out of hiding at %s.", u.Name, u.Region)
	}
}
