package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A play is a World in the course of a turn.
type play struct {
	*World
	turn *core.Turn
	// forecast is set when the orders are only being tried out. No battle is
	// then fought and no raid flown: an attack is taken to succeed.
	forecast bool

	builds    map[*Nation]int // the limits fixed in phase 1
	works     []begun
	announced []announcement
	warned    map[Place]bool // Radar has been used there this turn
	accounts  map[account]sum
}

// An account is one nation's count of armies or of fleets.
type account struct {
	nation *Nation
	arm    Arm
}

func (w *World) begin(t *core.Turn) *play {
	return &play{World: w, turn: t, builds: map[*Nation]int{}, warned: map[Place]bool{}, accounts: map[account]sum{}}
}

// Play runs the phases of P-11. In turn 0 there are only orders (P-9).
func (w *World) Play(t *core.Turn) {
	p := w.begin(t)
	p.askAboutCoasts()
	before := w.copy()
	p.open()
	for _, sub := range p.actingOrder() {
		p.command(w.nation(sub.Side)).run(sub.Orders)
	}
	p.matchAnnouncements()
	if t.Number > 0 {
		p.completeWorks()
		p.handOver()
		for _, phase := range []func(*Nation){p.research, p.muster, p.runEffects} {
			for _, n := range w.living() {
				if t.Standing(n.Name) == core.Active {
					phase(n)
				}
			}
		}
		p.checkVictory()
		w.rotate(1)
	}
	p.close(before)
}

// open is phase 1.
func (p *play) open() {
	p.startTreaties()
	for _, n := range p.living() {
		p.builds[n] = p.buildLimit(n).value()
	}
}

func (w *World) rotate(turns int) {
	if len(w.Rota) > 0 {
		turns %= len(w.Rota)
		w.Rota = slices.Concat(w.Rota[turns:], w.Rota[:turns])
	}
}

// actingOrder follows the turn_order setting.
func (p *play) actingOrder() []*core.Submission {
	acting := lists.Filter(p.turn.Submissions(), func(s *core.Submission) bool { return slices.Contains(p.Rota, s.Side) })
	slices.SortFunc(acting, func(a, b *core.Submission) int { return slices.Index(p.Rota, a.Side) - slices.Index(p.Rota, b.Side) })
	how := "The order rotates: each turn the first nation drops to last (P-11)."
	switch p.Rules.Settings.TurnOrder {
	case "post_time":
		slices.SortStableFunc(acting, core.ByTime)
		return p.turn.Rank(acting, "Nations act in the order of their latest order post or edit, and the silent last (P-11).")
	case "random":
		how = "The order is drawn by lot (P-11)."
		dice := p.turn.Dice("turn order")
		for i := range acting {
			drawn := i + dice.Roll(len(acting)-i).Value - 1
			acting = slices.Insert(slices.Delete(slices.Clone(acting), drawn, drawn+1), i, acting[drawn])
		}
	}
	// When a post was made decides nothing here, so the report need not say.
	return p.turn.Rank(lists.Map(acting, func(s *core.Submission) *core.Submission {
		return &core.Submission{Side: s.Side, Orders: s.Orders, Late: s.Late}
	}), how)
}

// close publishes each nation's account of its forces.
func (p *play) close(before *World) {
	for i, n := range p.Nations {
		n.Deploying = false
		for _, arm := range []Arm{army, fleet} {
			slices.SortFunc(*n.forces(arm), func(a, b *Unit) int { return comparePlaces(a.at, b.at) })
			if terms := p.accounts[account{n, arm}]; len(terms) > 0 {
				opening, closing := len(*before.Nations[i].forces(arm)), len(*n.forces(arm))
				p.turn.Account(core.Ledger{Side: n.Name, Stock: arm.plural(), Opening: float64(opening), Terms: terms, Closing: float64(closing)})
			}
		}
	}
}

// gain raises units, and lose removes them. Each enters the cause in the account.
func (p *play) gain(n *Nation, arm Arm, at Place, count int, cause, rule string) {
	n.raise(arm, at, count)
	p.enter(account{n, arm}, count, cause, rule)
}

func (p *play) lose(n *Nation, arm Arm, units []*Unit, cause, rule string) {
	p.enter(account{n, arm}, -len(units), cause, rule)
	n.disband(arm, units)
}

func (p *play) enter(a account, change int, cause, rule string) {
	terms := p.accounts[a]
	if last := len(terms) - 1; last >= 0 && terms[last].Label == cause {
		terms[last].Amount += float64(change)
		return
	}
	p.accounts[a] = terms.plus(change, cause, rule)
}

// tell logs a line in a nation's section of the report.
func (p *play) tell(n *Nation, rule, format string, args ...any) {
	p.turn.Log(core.Event{Side: n.Name, Rule: rule, Text: english.Sentence(fmt.Sprintf(format, args...))})
}

// A draw is a random pick (P-1).
type draw struct {
	rolls []core.Roll // none if there was a single candidate
	said  string      // " (d3 = 2)", to follow what was picked
}

func pick[T any](dice *core.Dice, candidates []T) (T, draw) {
	roll := dice.Roll(len(candidates))
	if len(candidates) == 1 {
		return candidates[0], draw{}
	}
	return candidates[roll.Value-1], draw{[]core.Roll{roll}, " (" + shown(roll) + ")"}
}

func shown(roll core.Roll) string { return fmt.Sprintf("d%d = %d", roll.Sides, roll.Value) }

// A command is one nation's part of phase 2.
type command struct {
	*play
	*Nation
	later []*core.Order // those not yet reached

	built    int
	launched map[Place]bool
	fought   map[Place]bool
	flights  []flight
	chosen   *core.Order // this turn's research choice so far
	project  Project     // as it stood before any choice
}

func (p *play) command(n *Nation) *command {
	return &command{play: p, Nation: n, launched: map[Place]bool{}, fought: map[Place]bool{}, project: n.Project}
}

func actOf(o *core.Order) act {
	a, _ := o.Act.(act)
	return a
}

// run carries out a nation's orders step by step, and within a step as written.
func (c *command) run(orders []*core.Order) {
	c.later = lists.Filter(orders, func(o *core.Order) bool { return o.Act != nil && o.Result == "" })
	slices.SortStableFunc(c.later, func(a, b *core.Order) int { return int(actOf(a).step() - actOf(b).step()) })
	for len(c.later) > 0 {
		o := c.later[0]
		c.later = c.later[1:]
		if actOf(o).step() > raiding {
			c.flyRaids()
		}
		if o.Result == "" { // or else it has joined an earlier order's battle
			c.obey(o)
		}
	}
	c.flyRaids()
}

// obey carries out one order, or refuses it with the reason (P-12).
func (c *command) obey(o *core.Order) {
	r := c.admissible(o)
	if r == nil {
		r = actOf(o).carryOut(c, o)
	}
	if r != nil {
		o.Refuse(r.Rule, r.Why)
	}
}

func (c *command) admissible(o *core.Order) *core.Refusal {
	early := false // allowed in turn 0
	switch o.Act.(type) {
	case proposal, trade, cancellation:
		if o.Audience.Secret && o.Post != "" {
			return core.Refusef("P-36", "treaties and trades count only when they are announced in the thread")
		}
		early = o.Act.Kind() != trade{}.Kind()
	case deploy:
		early = true
	}
	publish(o)
	switch {
	case c.Out:
		return core.Refusef("P-28", "%s was eliminated before it could act", c.Name)
	case c.turn.Number < 1 && !early:
		return core.Refusef("P-9", "before 1900 nations only place their armies and make treaties; give this order again in turn 1")
	}
	return nil
}

// publish puts an order that came by private message in the report, where every
// order belongs (P-38). One that the GM added in secret stays so.
func publish(o *core.Order) {
	if o.Post != "" {
		o.Audience = core.Audience{}
	}
}

// checkRival checks the other party of a declaration, treaty or trade.
func (c *command) checkRival(name, rule string) *core.Refusal {
	switch other := c.nation(name); {
	case other == c.Nation:
		return core.Refusef(rule, "it takes another nation, not %s itself", name)
	case other == nil || other.Out:
		return core.Refusef(rule, "%s is no longer in the game", name)
	}
	return nil
}

// holds refuses an order for a province that is not the nation's own.
func (c *command) holds(site Place, rule string) *core.Refusal {
	switch owner := c.province(site).Owner; {
	case owner == c.Name:
		return nil
	case site.isSea():
		return core.Refusef(rule, "%s is not a province", site)
	case owner == "":
		return core.Refusef(rule, "%s is unowned, not %s's", site.long(), c.Name)
	default:
		return core.Refusef(rule, "%s is %s's, not %s's", site.long(), owner, c.Name)
	}
}
