package provinces

import (
	"cmp"
	"slices"

	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// The terms of class bond that are no Bond.
const (
	someTreaty Bond = "treaty"
	peace      Bond = "peace"
)

func isNation(p grammar.Phrase) bool { return p.Is(nationClass) }

// others takes the nations named, apart from the player's own.
func (b *binding) others() []string {
	var named []string
	for _, p := range b.take(nationClass) {
		if !slices.Contains(p.Names(nationClass), b.Name) || len(p.Names(nationClass)) > 1 {
			name := b.name(p, nationClass)
			named = append(lists.Without(named, name), name)
		}
	}
	if len(named) == 0 && b.line.nation != "" && !b.mentions(grammar.Unknown) {
		named = []string{b.line.nation} // "…and an Exchange with them"
	}
	if len(named) == 0 {
		b.unknownOr("nation", lists.Without(names(b.living()), b.Name))
		return nil
	}
	b.line.nation = named[len(named)-1]
	return named
}

// bindTreaties reads wars, treaties and cancellations: each bond named, with
// each nation of its run ("NAP with Tarn and Essary, pact with Orm").
func (b *binding) bindTreaties() {
	if nations := lists.Filter(b.Phrases, isNation); len(nations) > 0 && nations[0].Role == grammar.Near && !slices.ContainsFunc(b.Phrases, b.isUs) {
		if b.dismiss(); b.Said != "" && len(nations) == 1 {
			b.ask("it does not say plainly with which nation")
		}
		return // "the war between Orm and Tarn"
	}
	if b.foreignSubject() && b.Said != "" {
		if b.line.nation = ""; !slices.ContainsFunc(b.Phrases, b.isUs) && len(b.parts.TakeAll(nationClass)) > 1 ||
			slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Name == string(war) }) {
			b.dismiss()
			return // news of others
		}
		b.parts = b.Parts()
		defer b.ask("it tells what the other nation does; a treaty needs this nation's own word")
	}
	whole := b.parts
	runs := b.Split(func(c grammar.Clause) bool {
		_, bond := c.Parts().Take(bondClass)
		_, nation := c.Parts().Take(nationClass)
		return bond && nation
	})
	for _, run := range runs {
		b.parts = run.Parts()
		bonds := lists.Map(b.take(bondClass), func(p grammar.Phrase) Bond { return Bond(b.name(p, bondClass)) })
		if b.Has(allyVerb, estrangeVerb) {
			bonds = append(bonds, pact)
		} else if b.Has(declareVerb) {
			bonds = append(bonds, war)
		}
		if bonds = slices.Compact(bonds); len(lists.Without(bonds, someTreaty)) > 0 {
			bonds = lists.Without(bonds, someTreaty)
		}
		for _, with := range b.others() {
			for _, bond := range bonds {
				b.bindBond(bond, with)
			}
		}
	}
	b.parts = whole
	b.take(bondClass, nationClass, delayClass)
}

// withdraws reports whether the clause is like "we withdraw from the pact".
func (b *binding) withdraws() bool {
	return !b.mentions(forceClass) && slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(bondClass) && p.Role == grammar.From })
}

// handsOver tells "send Tarn Steel Hulls" and "transfer 14 to Tarn" from moves.
func (b *binding) handsOver() bool {
	toNation := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(nationClass) && p.Role == grammar.To })
	province := b.Has(moveVerb) && toNation && !b.plays(grammar.From) && b.mentions(provinceClass)
	return b.Has(moveVerb, attackVerb, makeVerb) && !b.mentions(forceClass) && (province || b.mentions(technologyClass) && b.mentions(nationClass))
}

func (b *binding) bindBond(bond Bond, with string) {
	cancels := b.Has(cancelVerb, estrangeVerb, dismantleVerb) || b.withdraws()
	switch {
	case bond == peace, bond == war && cancels:
		b.ask("there is no peace treaty as such: any treaty that both sides announce ends a war", proposal{nonAggression, with})
	case bond == someTreaty && cancels:
		held := lists.Filter(treaties, func(t Bond) bool { return b.related(b.Name, with, t) })
		if slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Amount == grammar.All }) && len(held) > 0 {
			b.acts = append(b.acts, lists.Map(held, func(t Bond) act { return cancellation{t, with} })...)
			return
		}
		if len(held) != 1 {
			b.ask("it does not say which treaty", lists.Map(held, func(t Bond) act { return cancellation{t, with} })...)
			return
		}
		b.acts = append(b.acts, cancellation{held[0], with})
	case bond == someTreaty:
		b.answerOffers(with)
	case b.Has(relationsVerb) && b.related(b.Name, with, bond): // it only lists what is in force
	case bond == war:
		b.acts = append(b.acts, declaration{with})
	case cancels:
		b.acts = append(b.acts, cancellation{bond, with})
	case !b.Has(announceVerb, relationsVerb, acceptVerb, giveVerb, allyVerb, makeVerb, buildVerb, deployVerb):
		b.ask("it does not say whether the treaty is announced or cancelled", proposal{bond, with}, cancellation{bond, with})
	default:
		b.acts = append(b.acts, proposal{bond, with})
	}
}

// answerOffers reads "we accept Tarn's offer" as the match of what Tarn announced
// last turn. An offer of this turn could still change, so it must be spelt out.
func (b *binding) answerOffers(from string) {
	standing := lists.Filter(b.Offers, func(o Offer) bool {
		return o.From == from && o.To == b.Name && (o.Bond == "" || !b.Has(giveVerb))
	})
	answers := lists.Map(standing, func(o Offer) act { return o.answer().act() })
	if len(answers) == 1 && b.Has(acceptVerb) {
		b.acts = append(b.acts, answers...)
		return
	}
	if len(answers) == 0 && !b.Has(giveVerb) {
		answers = lists.Map(treaties, func(t Bond) act { return proposal{t, from} })
	}
	b.ask("it does not say what is agreed, and both sides must announce the same terms", answers...)
}

// bartering tells "exchange 14 for Radar" and "our offer: 14" from a treaty.
func (b *binding) bartering() bool {
	return b.mentions(technologyClass, provinceClass, placeClass) || b.Has(giveVerb, acceptVerb) && b.mentions(grammar.Number)
}

// goods divides what a trade names. What follows "for" goes the other way.
func (b *binding) goods() (outward, back Goods) {
	lot := &outward
	previous := grammar.Class("")
	for _, p := range b.take(technologyClass, blueprintClass, grammar.Number, provinceClass, placeClass) {
		// In "the blueprint for Radar", "for" changes nothing.
		named := previous == blueprintClass && p.Is(technologyClass) && len(lot.Blueprints) == 0
		if p.Role == grammar.For && !named {
			lot = &back
		}
		switch previous = p.Class; {
		case p.Is(technologyClass):
			if p.Amount == grammar.Exactly && !p.Article {
				b.askf("it is not clear how %d fits in", p.Count)
			}
			lot.Blueprints = inTableOrder(b.Rules.Technologies, append(lot.Blueprints, b.name(p, technologyClass)))
		case isPlace(p):
			lot.Provinces = sorted(append(lot.Provinces, b.place(p)))
		}
	}
	return outward, back
}

func (b *binding) bindTrade() {
	if b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Name == string(someTreaty) }); b.mentions(bondClass) && len(b.parts.TakeAll(bondClass)) > 0 {
		b.ask("a trade is of provinces and blueprints; announce a treaty on a line of its own")
	}
	outward, back := b.goods()
	receives := b.Has(acceptVerb, getVerb) || slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.From && p.Is(nationClass) && !b.isUs(p) })
	if b.foreignSubject() && !slices.ContainsFunc(b.Phrases, b.isUs) && b.line.nation == "" && (!b.Has(getVerb) || len(lists.Filter(b.Phrases, isNation)) > 1) {
		b.dismiss()
		return // news of others
	}
	partners := b.others()
	switch {
	case len(partners) != 1:
		b.ask("a trade is with one other nation")
	case outward.empty() && back.empty() && !b.mentions(grammar.Unknown):
		b.answerOffers(partners[0])
	case outward.empty():
		b.unknownOr("province or blueprint", names(b.Rules.Technologies))
	case b.plays(grammar.For) && back.empty() && b.unknownPrice():
	case receives != b.foreignSubject():
		b.acts = append(b.acts, trade{partners[0], back, outward})
	default:
		b.acts = append(b.acts, trade{partners[0], outward, back})
	}
}

// unknownPrice asks about "for" something that is not in the game.
func (b *binding) unknownPrice() bool {
	p, ok := b.parts.Take(grammar.Unknown, grammar.For)
	if ok {
		b.askf("%q is no province or blueprint", p.Text)
	}
	return ok
}

func (b *binding) bargains() bool {
	if len(b.acts) != 1 {
		return false
	}
	_, ok := b.acts[0].(trade)
	return ok
}

// merge takes in the other half of a trade, as in "we give Tarn 14, and Tarn
// gives us Radar".
func (b *binding) merge(next *binding) bool {
	first, _ := b.acts[0].(trade)
	if !next.bargains() {
		return false
	}
	second, _ := next.acts[0].(trade)
	if first.with != second.with {
		return false
	}
	both := func(x, y Goods) Goods {
		return Goods{sorted(slices.Concat(x.Provinces, y.Provinces)), inTableOrder(b.Rules.Technologies, slices.Concat(x.Blueprints, y.Blueprints))}
	}
	b.acts[0], b.doubt = trade{first.with, both(first.give, second.give), both(first.get, second.get)}, cmp.Or(b.doubt, next.doubt)
	b.Corrections = append(b.Corrections, next.Corrections...)
	return true
}
