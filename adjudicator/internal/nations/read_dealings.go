package nations

// The orders that deal with other nations.

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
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
		switch {
		case slices.Contains(names, name):
		case i == 0 || p.Joined:
			names = append(names, name)
		case p.Role == phrases[0].Role && !p.Short:
			return nil, fmt.Sprintf("it names both %s and %s", names[0], name)
		}
	}
	for _, p := range b.parts.TakeAll(townClass) {
		if _, owner := b.town(p.Name); names == nil && b.other(owner) != nil {
			names = append(names, owner.Name)
		}
	}
	for _, p := range b.parts.Left() {
		addressed := p.Role == grammar.With || p.Role == grammar.To || p.Role == grammar.From || p.Role == grammar.Of || p.Role == grammar.Bare && !p.Subject
		if names == nil && addressed && (isNewName(p) || p.Class == grammar.Unknown && p.Role == grammar.With && !p.Ours) {
			return nil, fmt.Sprintf("there is no nation called %q", p.Text)
		}
	}
	return names, ""
}

// dealWith gives an order for each partner, or for the only possible one.
func (b *binding) dealWith(order func(partner string) act, harmless ...grammar.Class) {
	names, why := b.partners()
	every := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Each || p.Amount == grammar.All && p.Class != grammar.Number })
	if why == "" && names == nil && b.recall.partner != "" && (b.Follows || b.has(isThey)) && !every {
		if names = []string{b.recall.partner}; slices.Contains(*b.given, order(names[0]).Reading()) {
			return // it says again what the line has said
		}
	}
	var acts []act
	for _, name := range names {
		b.recall.partner = name
		acts = append(acts, order(name))
	}
	if why == "" && names == nil {
		if acts = b.withUnnamed(order, every); acts == nil {
			return
		}
	}
	if why != "" {
		b.offer(why, acts...)
		return
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Role == grammar.Near || p.Role == grammar.Against || p.Class == grammar.Number && (p.Amount == grammar.All || p.Count == 1 && p.Role == grammar.Bare)
	})
	b.give(acts, append(harmless, capitalClass, typeClass, rivalUnitClass)...)
}

// withUnnamed settles an order that names no nation, which is safe only when one
// nation alone could be meant. It is nil when the line is asked about or is no order.
func (b *binding) withUnnamed(order func(partner string) act, every bool) []act {
	const why = "it does not say with which nation"
	if !every && (b.Story && b.bystander() || !b.Slot && b.Follows && len(*b.given) == 0) && b.has(func(p grammar.Phrase) bool { return p.Class == grammar.Unknown && !p.Subject }) {
		return nil // "they speak frankly to one another"
	}
	var acts []act
	for _, name := range b.me.Met {
		acts = append(acts, order(name))
	}
	if b.Follows && slices.ContainsFunc(acts, func(a act) bool { return slices.Contains(*b.given, a.Reading()) }) {
		return nil
	}
	if every || len(acts) == 0 || b.has(isStranger) {
		b.offer(why, acts...)
		return nil
	}
	if only, ok := b.one(acts, why); ok {
		return []act{only}
	}
	return nil
}

func (b *binding) trade() {
	var t terms
	mineral, goods := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Is(mineralClass) || strings.EqualFold(p.Text, "goods") })
	price, priced := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Count > 0 && !p.Article && (!p.Aside || !p.Subject) && p.Is(grammar.Turns, grammar.Money, grammar.Number) && (goods || p.Role == grammar.For && p.Class != grammar.Money && !p.Aside)
	})
	switch {
	case goods && priced:
		selling, sure := b.sells(mineral)
		if t = (terms{Mineral: mineral.Name, Price: price.Count, Selling: selling}); !sure {
			var options []act
			for _, partner := range b.Phrases {
				if partner.Class == nationClass {
					options = append(options, tradeOrder{partner.Name, t}, tradeOrder{partner.Name, t.mirrored()})
				}
			}
			b.offer("it does not say who is selling", options...)
			return
		}
	case !goods && !priced && b.remarkedTerms() != terms{}:
		t = b.remarkedTerms()
	case priced || goods && !mineral.Aside || !goods && b.hintsAtTerms():
		b.ask("its terms are not clear: they need a mineral, whose it is, and the price a turn")
		return
	case said(b.Clause, "sell", "export", "import"), b.barters():
		b.askf("%q is not an order that this game knows", b.Source)
		return
	}
	b.dealWith(func(partner string) act { return tradeOrder{partner, t} })
}

// barters finds goods that a route cannot carry: "trade maps with Birch".
func (b *binding) barters() bool {
	goods := phraseAt(b.Clause, slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return !p.Subject }))
	return len(b.Also) == 0 && !strings.Contains(b.Said, " ") && said(b.Clause, "trad") && goods.Role == grammar.Bare && !goods.Joined && !goods.Aside &&
		(goods.Is(grammar.Unknown, grammar.Money) || goods.Class == townClass && !goods.Foreign) && mentions(b.Clause, nationClass) && !strings.HasSuffix(english.Fold(goods.Text), "ly")
}

// sells reports whether the mineral of a route is the nation's own, by the
// player's words or else by its camps.
func (b *binding) sells(mineral grammar.Phrase) (selling, sure bool) {
	before := phraseAt(b.Clause, slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Text == mineral.Text })-1)
	switch {
	case mineral.Ours, before.Role == grammar.Of && before.Is(selfClass):
		return true, true
	case mineral.Theirs, mineral.Role == grammar.For, before.Role == grammar.Of && before.Is(nationClass), said(b.Clause, "import", "buy", "purchas"), uses(b.Clause, "we pay", "we buy", "i pay"):
		return false, true
	case uses(b.Clause, "sell", "sells", "selling", "export", "exports", "offer", "offers", "they pay"):
		return true, true
	}
	own := slices.ContainsFunc(b.depositsOf(mineral.Name), func(t tile) bool { return b.holder(t) == b.me })
	return own, own
}

var termsRemarked = regexp.MustCompile(`^\D*?\b(they|we) (?:will )?(?:get|have|take|receive|buy) (our|my|their) (\pL+) and (?:will )?pay (?:us |me |them )?(\d{1,3}) (?:res\pL* )?(?:a|per|each|every) turn\D*$`)

// remarkedTerms reads "they get our gold and pay us 3 a turn", which the grammar
// sets aside as a remark.
func (b *binding) remarkedTerms() terms {
	_, rest, _ := strings.Cut(english.Fold(b.Source), english.Fold(b.Said))
	found := termsRemarked.FindStringSubmatch(rest)
	if found == nil || (found[1] == "they") == (found[2] == "their") {
		return terms{}
	}
	goods, known := lookup(b.Rules.Minerals, found[3])
	price, _ := strconv.Atoi(found[4])
	if !known {
		return terms{}
	}
	return terms{Mineral: goods.Name, Price: price, Selling: found[1] == "they"}
}

// hintsAtTerms finds terms in words that the grammar set aside as a remark.
func (b *binding) hintsAtTerms() bool {
	return slices.ContainsFunc(b.Rules.Minerals, func(m mineral) bool {
		name := english.Fold(m.Name)
		return uses(b.Clause, "our "+name, "their "+name, "my "+name, "your "+name)
	}) && strings.ContainsAny(b.Source, "123456789") && uses(b.Clause, "a turn", "per turn", "each turn", "pay")
}

func (b *binding) accept() {
	strange := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
		return (p.Class == grammar.Unknown || p.Extra != nil && !b.Has("offer")) && !p.Subject && !p.Joined && (p.Role == grammar.Bare || p.Role == grammar.Of)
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
	if said(b.Clause, "invit") && uses(b.Clause, "to trade", "to open trade", "to open a trade") {
		b.kind = "trade"
		b.trade()
		return
	}
	b.dealWith(func(partner string) act { return parleyOrder{partner} }, mineralClass, unitClass, troopsClass, grammar.Tile, grammar.Number, grammar.Compass, structureClass, researchClass)
}

// isStranger finds a party that is no nation of the game: "envoys to the marsh league".
func isStranger(p grammar.Phrase) bool {
	return p.Class == grammar.Unknown && !p.Subject && !p.Ours && !p.Aside && (p.Definite && (p.Role == grammar.To || p.Role == grammar.With) || p.Role == grammar.Bare && p.Joined && !p.Added)
}
