package nations

// The orders that deal with other nations, and those that name a policy, a
// government or a religion.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// partners takes the nations that the clause deals with, named outright or by
// one of their settlements.
func (b *binding) partners() (names []string, why string) {
	phrases := b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(nationClass) && p.Role != grammar.Near && p.Role != grammar.Against
	})
	for i, p := range phrases {
		name, why := p.Only(nationClass)
		if why != "" {
			return nil, why
		}
		if !slices.Contains(names, name) && (i == 0 || p.Joined) {
			names = append(names, name)
		}
	}
	for _, p := range b.parts.TakeAll(townClass) {
		if _, owner := b.town(p.Name); names == nil && b.other(owner) != nil {
			names = append(names, owner.Name)
		}
	}
	for _, p := range b.parts.Left() {
		addressed := p.Role == grammar.With || p.Role == grammar.To || p.Role == grammar.From || p.Role == grammar.Of || p.Role == grammar.Bare && !p.Subject
		if names == nil && addressed && (isNewName(p) || p.Class == grammar.Unknown && p.Role == grammar.With) {
			return nil, fmt.Sprintf("there is no nation called %q", p.Text)
		}
	}
	return names, ""
}

// dealWith gives an order for each partner, or for the only possible one.
func (b *binding) dealWith(order func(partner string) act, harmless ...grammar.Class) {
	names, why := b.partners()
	every := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Each || p.Amount == grammar.All && p.Class != grammar.Number })
	var acts []act
	for _, name := range names {
		acts = append(acts, order(name))
	}
	if why == "" && names == nil {
		for _, name := range b.me.Met {
			acts = append(acts, order(name))
		}
		if b.Follows && slices.ContainsFunc(acts, func(a act) bool { return slices.Contains(*b.given, a.Reading()) }) {
			return // it says again what the line has said
		}
		if every || len(acts) == 0 {
			why = "it does not say with which nation"
		} else if only, ok := b.one(acts, "it does not say with which nation"); ok {
			acts = []act{only}
		} else {
			return
		}
	}
	if why != "" {
		b.offer(why, acts...)
		return
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Role == grammar.Near || p.Role == grammar.Against || p.Class == grammar.Number && p.Amount == grammar.All
	})
	b.give(acts, append(harmless, capitalClass, typeClass, rivalUnitClass)...)
}

func (b *binding) trade() {
	var t terms
	mineral, goods := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Is(mineralClass) || strings.EqualFold(p.Text, "goods") })
	price, priced := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Count > 0 && !p.Article && p.Is(grammar.Turns, grammar.Money, grammar.Number) && (goods || p.Role == grammar.For && p.Class != grammar.Money && !p.Aside)
	})
	switch {
	case goods && priced:
		buying := said(b.Clause, "import", "buy") || mineral.Theirs && !mineral.Ours || mineral.Role == grammar.For && !mineral.Ours
		t = terms{Mineral: mineral.Name, Price: price.Count, Selling: !buying}
	case priced || goods && !mineral.Aside:
		b.ask("its terms are not clear: they need a mineral, whose it is, and the price a turn")
		return
	case said(b.Clause, "sell", "export", "import"):
		b.askf("%q is not an order that this game knows", b.Source)
		return
	}
	b.dealWith(func(partner string) act { return tradeOrder{partner, t} })
}

func (b *binding) accept() {
	strange := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
		return p.Class == grammar.Unknown && !p.Subject && !p.Joined && (p.Role == grammar.Bare || p.Role == grammar.Of)
	})
	switch {
	case !b.Has("trade") && b.Story && (strange || !b.Has("offer")):
	case !b.Has("trade") && strange:
		b.ask("only a trade route can be accepted by an order")
	default:
		b.dealWith(func(partner string) act { return acceptOrder{partner} }, mineralClass, grammar.Number)
	}
}

func (b *binding) endTrade() {
	b.dealWith(func(partner string) act { return endTradeOrder{partner} }, mineralClass)
}

// parley lets any topic pass: it reaches the GM in the player's words (N-14).
func (b *binding) parley() {
	b.dealWith(func(partner string) act { return parleyOrder{partner} }, mineralClass, unitClass, troopsClass, grammar.Tile, grammar.Number, grammar.Compass, structureClass, researchClass)
}

// policy lets any intent pass, as parley does a topic.
func (b *binding) policy() {
	name, called := b.newName()
	other, two := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Is(grammar.Coined) })
	two = two && (other.Role != grammar.To || b.Has("swap", "replace") || other.Name != strings.ToLower(other.Name) || name == strings.ToLower(name)) // else a purpose
	order := policyOrder{Name: withoutThe(name)}
	switch swap := b.Has("swap", "replace"); {
	case !called || swap && !two:
		if !b.Story {
			b.ask("it does not name the policy")
		}
		return
	case two && swap && !said(b.Clause, "swap in", "substitut") && other.Role != grammar.Instead:
		order = policyOrder{Name: withoutThe(other.Name), Replaces: order.Name}
	case two && (swap || other.Role == grammar.Instead || other.Role == grammar.From):
		order.Replaces = withoutThe(other.Name)
	case two || slices.ContainsFunc(b.parts.Left(), func(p grammar.Phrase) bool { return p.Added && isNewName(p) }):
		b.offer("it seems to name more than one policy", order)
		return
	}
	if f := b.me.feature(policyFeature, order.Replaces); f != nil {
		order.Replaces = f.Name
	}
	b.parts.TakeEach(anyPhrase)
	b.give([]act{order})
}

func withoutThe(name string) string {
	if len(name) > 4 && strings.EqualFold(name[:4], "the ") {
		return name[4:]
	}
	return name
}

// titledThe reports whether the clause founds "the Something", as one does a faith.
func titledThe(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return p.Class == grammar.Coined && strings.Contains(english.Fold(c.Source), "the "+english.Fold(withoutThe(p.Name)))
	})
}

// kindOfCreed tells a policy, a government and a religion apart by the name
// given, or else by the verb.
func kindOfCreed(c grammar.Clause) string {
	nation := slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Subject && (p.Is(selfClass) || isPronoun(p, "we")) })
	switch {
	case !mentions(c, grammar.Coined) && !mentions(c, regimeClass):
		return ""
	case said(c, "pass", "implement"), mentions(c, statuteClass):
		return "policy"
	case mentions(c, regimeClass):
		return "government"
	case mentions(c, faithClass), said(c, "convert", "worship"), c.Verb == "found":
		return "religion"
	case said(c, "bec") && (nation || !slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Subject })):
		return "government"
	case said(c, "adopt", "introduc", "institut") && !mentions(c, researchClass) && !mentions(c, structureClass):
		return "policy"
	}
	return ""
}

// creed reads a change of government or religion (N-26).
func (b *binding) creed() {
	if i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.To && p.Is(grammar.Coined, regimeClass) }); i > 0 {
		b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Role == grammar.Bare && p.Is(grammar.Coined, regimeClass) }) // what it was
	}
	name, called := b.newName()
	if faith, found := b.parts.Take(faithClass); found && faith.Extra != nil && !called {
		name, called = faith.Text, true
	}
	if regime, found := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Class == regimeClass && p.Role != grammar.From }); found {
		name, called = cmp.Or(name, regime.Text), true
	}
	if !called {
		b.askf("it does not name the new %s", b.kind)
		return
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Role == grammar.From || p.Role == grammar.Instead })
	order := act(governmentOrder{withoutThe(name)})
	if b.kind == "religion" {
		order = religionOrder{withoutThe(name)}
	}
	b.give([]act{order}, regimeClass, faithClass, townClass, capitalClass, typeClass)
}
