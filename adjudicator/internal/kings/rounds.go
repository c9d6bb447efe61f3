package kings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
)

// This file is the second clock: it gathers each side's messages, and fights
// the rounds for which both are ready (K-3, K-15).

// ordersAt lists a side's unfinished orders of one type for a battle, oldest
// message first.
func ordersAt[A battleOrder](p *play, e *engagement, side int) []*core.Order {
	orders := lists.Filter(p.pending(inBattle), func(o *core.Order) bool {
		a, ok := o.Act.(A)
		return ok && e.SideOf(o.Side) == side && p.battleFor(o.Side, a.where()) == e
	})
	slices.SortStableFunc(orders, func(a, b *core.Order) int { return p.sent(a).Compare(p.sent(b)) })
	return orders
}

// sent is when an order's message was sent. It is zero for one that was kept
// from an earlier turn, or added by the GM.
func (p *play) sent(o *core.Order) time.Time {
	if p.times == nil {
		p.times = map[string]time.Time{}
		for _, post := range p.t.Posts() {
			p.times[post.ID] = post.Time
		}
	}
	return p.times[o.Post]
}

// ready reports whether a side has sent something for the next round.
func (p *play) ready(e *engagement, side int) bool {
	next, _ := p.message(e, side, e.Rounds+1)
	// Basic tactics sent before the battle opened say nothing about its first round.
	basic, _ := p.message(e, side, 0)
	basic = lists.Filter(basic, func(o *core.Order) bool { return o.Post == "" || !p.sent(o).IsZero() })
	playing := false
	for _, sub := range p.t.Submissions() {
		if e.SideOf(sub.Side) == side {
			playing = true
			if sub.Passed {
				return true
			}
		}
	}
	return len(next) > 0 || e.Rounds == 0 && len(basic) > 0 || !playing
}

// batch is the two sides' offers to speed up, if both have made one (K-15).
func (p *play) batch(e *engagement) []*core.Order {
	first, second := ordersAt[hastenAct](p, e, 0), ordersAt[hastenAct](p, e, 1)
	if len(first) == 0 || len(second) == 0 {
		return nil
	}
	return []*core.Order{first[len(first)-1], second[len(second)-1]}
}

// awaited lists whose orders the open battles lack. The defenders of walls have
// no tactics and cannot retreat, so nobody waits for them (K-36).
func (p *play) awaited(e *engagement) (sides []int) {
	for side := range e.Sides {
		if !p.ready(e, side) && (e.Kind != battle.Assault || side != e.Garrison()) {
			sides = append(sides, side)
		}
	}
	return sides
}

func (e *engagement) missing(side int) string {
	return fmt.Sprintf("%s's orders for round %d at %s", e.Sides[side].Name, e.Rounds+1, e.Place)
}

// Midweek has status say who is being waited for.
func (w *world) Midweek(t *core.Turn) []report.Section {
	p := newPlay(w, t)
	p.readOrders()
	for _, e := range w.Battles {
		for _, side := range p.awaited(e) {
			t.Wait(e.missing(side))
		}
	}
	if len(w.Battles) == 0 {
		return nil
	}
	return []report.Section{{Title: "Open battles", Blocks: []report.Block{report.Bullets(lists.Map(w.Battles, (*engagement).summary)...)}}}
}

// announceWaiting says in the report who has yet to send orders (K-41).
func (p *play) announceWaiting() {
	for _, e := range p.Battles {
		// Orders that are being kept are as good as sent.
		look := *p
		look.orders, look.times = nil, map[string]time.Time{}
		for _, o := range lists.Filter(p.orders, func(o *core.Order) bool { return o.Result == core.Held }) {
			look.orders = append(look.orders, &core.Order{Side: o.Side, Post: o.Post, Act: o.Act})
		}
		text := fmt.Sprintf("Round %d is next, and the GM has all the orders that it needs.", e.Rounds+1)
		if sides := look.awaited(e); len(sides) > 0 {
			text = fmt.Sprintf("Round %d is next. Still to send orders, by private message: %s.", e.Rounds+1, english.And(lists.Map(sides, func(side int) string { return e.Sides[side].Name })))
		}
		p.t.Log(core.Event{Kind: kindBattle, Chapter: e.Title(), Rule: "K-15", To: e.Region, Text: text})
	}
}

// fightRounds moves on every battle that can be. If none can, the turn waits.
func (p *play) fightRounds() {
	p.takePursuits()
	p.weighMessages()
	var waits []string
	moved := false
	for _, e := range slices.Clone(p.Battles) {
		if p.refresh(e); e.Over() {
			p.conclude(e, [2]exit{})
		} else if verdict, ruled := p.verdictOn(e); ruled {
			p.impose(e, verdict)
		} else if lacking := p.lacking(e); len(lacking) > 0 {
			waits = append(waits, lacking...)
			continue
		} else {
			p.fightBatch(e)
		}
		moved = true
	}
	for _, what := range waits {
		if !moved {
			p.t.Wait(what)
		}
	}
}

// refresh brings a battle in line with what the GM has changed in the position.
func (p *play) refresh(e *engagement) {
	for _, s := range e.Sides {
		for _, f := range s.Units {
			if u := p.unit(f.ID); u == nil || u.Owner != f.Owner || u.Region != e.Region || !u.fit() {
				f.Gone = true
			} else {
				now := p.fighter(u)
				f.Name, f.Kit, f.Profile, f.Fear, f.Medic, f.Characters = now.Name, now.Kit, now.Profile, now.Fear, now.Medic, now.Characters
			}
		}
		if s.Capacity() == 0 {
			s.Fate, s.Damage = battle.Retreated, 0
		} else if s.Damage >= s.Capacity() {
			s.Fate = battle.Destroyed
		}
	}
}

// lacking is what a battle must still wait for, once the GM has been asked.
func (p *play) lacking(e *engagement) (waits []string) {
	for side := range e.Sides {
		p.askLate(e, side)
		if basic, _ := p.message(e, side, 0); e.Rounds == 0 && !p.askTrim(e, side, basic) {
			waits = append(waits, fmt.Sprintf("%s's Basic tactics at %s, within the limit", e.Sides[side].Name, e.Place))
		}
	}
	for _, side := range p.awaited(e) {
		s := e.Sides[side]
		reply := p.t.Ask(core.Question{
			ID: core.QuestionID("silent", e.Place, s.Name), Side: s.Kingdoms[0],
			Text:    fmt.Sprintf("%s has sent nothing for round %d at %s. Will you wait, or is it silent, so that it fights with only its Basic tactics (K-15)?", s.Name, e.Rounds+1, e.Place),
			Choices: []string{"wait", "silent"}, Default: "wait",
		}, nil)
		if reply.Text == "wait" {
			waits = append(waits, e.missing(side))
		}
	}
	return waits
}

// askLate raises a message that is older than those which the last round used,
// and so may have been meant for that round (K-3).
func (p *play) askLate(e *engagement, side int) {
	for _, o := range ordersAt[roundOrder](p, e, side) {
		if sent := p.sent(o); !sent.IsZero() && sent.Before(e.Hidden.Heard) && p.t.Ask(core.Question{
			ID: core.QuestionID("late-tactics", o.Post), Side: o.Side,
			Text:    fmt.Sprintf("%s's message of %s was sent before round %d at %s was fought, but has only now come in. Leave it out, or use it for the rounds to come?", o.Side, p.t.When(sent), e.Rounds, e.Place),
			Choices: []string{"leave out", "use"}, Default: "leave out",
		}, nil).Text != "use" {
			o.Refuse("K-3", "It came too late for its round.")
		}
	}
}

func choicesIn(orders []*core.Order) (list []battle.Choice) {
	for _, o := range orders {
		if a, ok := o.Act.(tacticAct); ok {
			list = append(list, a.choices(o.ID)...)
		}
	}
	return list
}

// askTrim reports whether a list of Basic tactics can be used, whole or trimmed (K-22).
func (p *play) askTrim(e *engagement, side int, basic []*core.Order) bool {
	cost, limit := e.BasicCost(&p.Rules, side, choicesIn(basic))
	s := e.Sides[side]
	return cost <= limit || p.t.Ask(core.Question{
		ID: core.QuestionID("basic", e.Place, s.Name), Side: s.Kingdoms[0],
		Text:    fmt.Sprintf("%s's Basic tactics at %s cost %s, and its base score is %s. Will you return the list to the player, or trim it from the end (K-22)?", s.Name, e.Place, cost, limit),
		Quote:   english.And(lists.Map(basic, func(o *core.Order) string { return o.Reading })),
		Choices: []string{"return", "trim"}, Default: "return",
	}, nil).Text == "trim"
}

// batchSize is how many rounds this turn fights: the fewest that either side offers.
func (p *play) batchSize(e *engagement) int {
	offers := p.batch(e)
	if offers == nil {
		return 1
	}
	a, b := offers[0].Act.(hastenAct).Count, offers[1].Act.(hastenAct).Count
	size := min(cmp.Or(a, b), cmp.Or(b, a))
	if size == 0 {
		size, _ = strconv.Atoi(p.t.Ask(core.Question{
			ID:      core.QuestionID("batch", e.Place),
			Text:    fmt.Sprintf("Both sides at %s agree to speed up, but neither gives a number. How many rounds will you run at once (K-15)?", e.Place),
			Choices: []string{"1", "2", "3", "4", "5"}, Default: "1",
		}, nil).Text)
	}
	for _, o := range slices.Concat(ordersAt[hastenAct](p, e, 0), ordersAt[hastenAct](p, e, 1)) {
		o.Done("K-15", "Both sides agree, so up to "+english.Count(size, "round")+" are fought at once.")
	}
	return size
}

func (p *play) fightBatch(e *engagement) {
	for side := range e.Sides {
		for _, o := range ordersAt[roundOrder](p, e, side) {
			e.Hidden.Heard = slices.MaxFunc([]time.Time{e.Hidden.Heard, p.sent(o)}, time.Time.Compare)
		}
		p.fixBasics(e, side)
	}
	for range p.batchSize(e) {
		if exits := p.fightRound(e); e.Over() {
			p.conclude(e, exits)
			return
		}
	}
}

func (p *play) fixBasics(e *engagement, side int) {
	basic, replaced := p.message(e, side, 0)
	if e.Rounds > 0 {
		for _, o := range slices.Concat(basic, replaced) {
			o.Refuse("K-22", "Basic tactics were fixed when the battle began.")
		}
		return
	}
	for _, o := range replaced {
		o.Refuse("K-3", "A newer message has replaced it.")
		if !slices.ContainsFunc(basic, func(newer *core.Order) bool { return newer.Reading == o.Reading }) {
			p.warnReplaced(e, 1, o)
		}
	}
	plays := e.Fix(&p.Rules, side, choicesIn(basic))
	for _, o := range basic {
		o.Done("K-22", "It holds for the whole battle.")
		if i := slices.IndexFunc(plays, func(play battle.Play) bool { return play.Order == o.ID && play.Illegal != "" }); i >= 0 {
			o.Refuse("K-22", "It is dropped: "+plays[i].Illegal+".")
		}
	}
}

// marching turns a side's message into the engine's orders and its way out.
func marching(message []*core.Order) (orders battle.Orders, to exit) {
	orders.Tactics = choicesIn(message)
	for _, o := range message {
		if a, ok := o.Act.(retreatAct); ok {
			orders.Retreat, orders.PullOut = orders.Retreat || len(a.Units) == 0, append(orders.PullOut, a.Units.ids()...)
			to = cmp.Or(a.To, to)
		}
	}
	return orders, to
}

func (e *engagement) sealKey() string { return "tactics at " + e.Place }

// fightRound fights one round, and returns where each side would leave to.
func (p *play) fightRound(e *engagement) (exits [2]exit) {
	n := e.Rounds + 1
	var orders [2]battle.Orders
	var messages [2][]*core.Order
	for side := range e.Sides {
		var replaced []*core.Order
		messages[side], replaced = p.message(e, side, n)
		orders[side], exits[side] = marching(messages[side])
		for _, o := range replaced {
			p.account(o, n, refused("K-3", "a newer message has replaced it"))
			p.warnReplaced(e, n, o)
		}
	}
	name := "round " + strconv.Itoa(n)
	round := e.Fight(&p.Rules, orders, battle.Table{
		Open:    p.t.Dice(e.Place, name),
		Hidden:  p.t.SealedDice(e.sealKey(), e.Place, name, "tactics"),
		Pursues: func(side int) bool { return p.pursues(e, side) },
	})
	p.log(e.TellRound(&p.Rules, round))
	for _, w := range e.Workings(round) {
		if e.Hidden.Workings = append(e.Hidden.Workings, w); !e.Over() {
			p.t.Log(core.Event{Chapter: e.Title(), Rule: "K-21", Text: w.Text, Rolls: w.Rolls, Audience: core.OnlyGM()})
		}
	}
	for side, part := range round.Sides {
		for _, o := range messages[side] {
			p.account(o, n, resultIn(round, side, o))
		}
		if len(part.PulledOut) > 0 && !part.Recalled {
			p.withdraw(e, side, lists.Map(part.PulledOut, p.unit), exits[side])
		}
	}
	return exits
}

// resultIn is what came of one order in a round, as its sender may know it.
func resultIn(round *battle.Round, side int, o *core.Order) result {
	part := round.Sides[side]
	own := func(play battle.Play) bool { return play.Order == o.ID }
	if _, retreats := o.Act.(retreatAct); retreats && part.Refused != "" {
		return refused("K-29", "%s", part.Refused)
	} else if retreats {
		return done("K-26", "the report says how it went")
	}
	played, dropped := slices.IndexFunc(part.Plays, own), slices.IndexFunc(part.Dropped, own)
	switch {
	case !round.Fought:
		return refused("K-26", "a retreat took up the round, so it was discarded unseen")
	case dropped >= 0 && played >= 0:
		return done("K-22", "it was used in part: %s", part.Dropped[dropped].Illegal)
	case dropped >= 0:
		return refused("K-22", "it was dropped, without cost or penalty: %s", part.Dropped[dropped].Illegal)
	case played < 0:
		return done("K-15", "only Basic tactics were used")
	case part.Plays[played].Failed:
		return done("K-21", "it was tried, and failed")
	}
	return done("K-21", "it succeeded")
}

// account ends an order in its last round. Until then its sender is told of
// each round apart.
func (p *play) account(o *core.Order, round int, r result) {
	text := fmt.Sprintf("In round %d %s.", round, r.text)
	switch {
	case o.Act.(roundOrder).rounds().To > round:
		p.t.Log(core.Event{Side: o.Side, Rule: r.rule, Order: o.ID, Audience: core.Only(o.Side), Text: o.Reading + ". " + text})
		p.used[o.ID] = true
	case r.ok:
		o.Done(r.rule, text)
	default:
		o.Refuse(r.rule, text)
	}
}

// isBasic reports whether a tactic is fixed at the start of a battle.
func (w *world) isBasic(tactic string) bool {
	t := w.Rules.Tactic(tactic)
	return t != nil && t.Class == army.Basic
}
