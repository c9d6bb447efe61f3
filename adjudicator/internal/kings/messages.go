package kings

// This file decides which of a side's messages stand for a round (K-3).

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// message is a side's orders for one round, or its Basic tactics for round 0. A
// newer message replaces an older one, unless the GM has said that it adds to it.
// What the GM has added stands with either.
func (p *play) message(e *engagement, side, round int) (standing, replaced []*core.Order) {
	orders := lists.Filter(ordersAt[roundOrder](p, e, side), func(o *core.Order) bool { return o.Act.(roundOrder).rounds().covers(round) })
	var current []string
	for _, o := range orders {
		if o.Post != "" && !slices.Contains(e.Hidden.Additions, o.Post) {
			current = nil
		}
		current = append(current, o.Post)
	}
	for _, o := range orders {
		if o.Post == "" || slices.Contains(current, o.Post) {
			standing = append(standing, o)
		} else {
			replaced = append(replaced, o)
		}
	}
	return standing, replaced
}

var adding = anyOf(`also|add|adding|too|as well|plus|forgot|in addition|on top`)

// weighMessages asks about each newer message that would replace an older one,
// but may not be meant to.
func (p *play) weighMessages() {
	posts := p.t.Posts()
	for _, e := range p.Battles {
		for _, post := range posts {
			if side := e.SideOf(post.Side); side >= 0 {
				p.weigh(e, side, post, posts)
			}
		}
	}
}

func (p *play) weigh(e *engagement, side int, post core.Counted, posts []core.Counted) {
	orders := ordersAt[roundOrder](p, e, side)
	newer := lists.Filter(orders, func(o *core.Order) bool { return o.Post == post.ID })
	if len(newer) == 0 {
		return
	}
	older := lists.Filter(orders[:slices.Index(orders, newer[0])], func(o *core.Order) bool {
		return o.Post != "" && slices.ContainsFunc(newer, func(n *core.Order) bool { return overlap(o, n) })
	})
	confided := func(o *core.Order) bool {
		return !slices.ContainsFunc(posts, func(c core.Counted) bool { return c.ID == o.Post && !c.Private })
	}
	const earlier, later, both = "earlier", "later", "both"
	why, likely := "", both
	switch {
	case len(older) == 0:
		return
	case !post.Private && slices.ContainsFunc(older, confided):
		why, likely = "is in the open thread, and may be only a remark or a bluff", earlier
	case slices.ContainsFunc(older, func(o *core.Order) bool { return o.Side != post.Side }):
		why = "would replace an ally's orders"
	case adding.MatchString(english.Fold(post.Body.Plain())):
		why = "may be meant as an addition"
	default:
		return
	}
	readings := func(orders []*core.Order) string {
		return english.And(lists.Map(orders, func(o *core.Order) string { return o.Reading }))
	}
	switch p.t.Ask(core.Question{
		ID: core.QuestionID("newer", e.Place, post.ID), Side: post.Side, Link: post.URL,
		Text:    fmt.Sprintf("What %s wrote on %s %s. Which orders stand at %s: the earlier, the later, or both (K-3)?", post.Side, p.t.When(post.Time), why, e.Place),
		Quote:   "Earlier: " + readings(older) + "\nLater: " + readings(newer),
		Choices: lists.Distinct([]string{likely, earlier, later, both}), Default: likely,
	}, nil).Text {
	case earlier:
		for _, o := range newer {
			o.Refuse("K-3", "The earlier orders stand.")
		}
	case both:
		e.Hidden.Additions = append(e.Hidden.Additions, post.ID)
	}
}

// overlap reports whether two orders share a round, or are both Basic tactics.
func overlap(a, b *core.Order) bool {
	x, y := a.Act.(roundOrder).rounds(), b.Act.(roundOrder).rounds()
	return x.From <= y.To && y.From <= x.To
}

// warnReplaced tells the GM of an order that a newer message has done away with.
func (p *play) warnReplaced(e *engagement, round int, o *core.Order) {
	p.t.Warn("In round %d at %s, a newer message replaces %s order %q (K-3). If both were meant, use turnpost rule add with --secret.", round, e.Place, english.Possessive(o.Side), o.Reading)
}
