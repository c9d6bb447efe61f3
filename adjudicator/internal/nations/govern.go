package nations

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

// This file holds the orders whose outcome is the GM's to say. Unanswered, each
// is held, costs nothing and grants nothing.

const (
	hold      = "hold"
	refused   = "refuse"
	noEffect  = "nothing"
	unruled   = "The GM has not ruled on it, so it has cost no resources and does nothing. Order it again next turn."
	anyEffect = `its effects, like "+2 population per settlement for 3 turns"`
)

func (p *play) govern(v view, o *core.Order) {
	switch a := o.Act.(type) {
	case policyOrder:
		p.enact(v, o, a)
	case designOrder:
		p.approve(v, o, a.Design)
	case exploreOrder:
		p.explore(v, o, a.At)
	case parleyOrder:
		o.Done("N-27", "The talks are held off the thread, and an agreement binds once the GM records it.")
		p.Log(core.Event{Text: fmt.Sprintf("%s asks for talks with %s: “%s”", v.me.Name, a.With, english.Excerpt(o.Source, 400)), Rule: "N-27", Order: o.ID, Audience: core.OnlyGM()})
	case abandonOrder:
		v.advance(a)
		o.Done("N-14", "The work stops, and nothing is refunded.")
	case governmentOrder:
		v.advance(a)
		p.reform(o, fmt.Sprintf("%s has a new government: %s.", v.me.Name, v.me.Government))
	case religionOrder:
		v.advance(a)
		p.reform(o, fmt.Sprintf("%s has a new religion: %s.", v.me.Name, v.me.Religion))
	}
}

func (p *play) reform(o *core.Order, news string) {
	o.Done("N-26", "The change gives nothing at once.")
	p.Log(core.Event{Text: news, Headline: news, Rule: "N-26", Side: o.Side, Order: o.ID, Show: core.Unprinted})
}

// judge asks about an order, and holds or refuses it if that is the answer.
func (p *play) judge(o *core.Order, rule string, q core.Question, understand core.Understand) (reply core.Reply, stands bool) {
	q.Choices, q.Default = slices.Concat([]string{hold}, q.Choices, []string{refused}), hold
	q.Text, q.Side, q.Quote, q.Link = q.Text+" ("+rule+")", o.Side, o.Source, o.Link
	switch reply = p.Ask(q, understand); reply.Text {
	case hold:
		o.Hold(rule, unruled)
	case refused:
		o.Refuse(rule, "The GM does not allow it.")
	}
	return reply, o.Result == ""
}

// typedEffects reads an answer that has already been understood.
func typedEffects(l lexicon, reply core.Reply) []effect {
	if !reply.Typed {
		return nil
	}
	all, _ := l.read(reply.Text)
	return all
}

func (p *play) enact(v view, o *core.Order, a policyOrder) {
	l := v.lexicon()
	text := fmt.Sprintf("%s enacts the policy %s. What does it do?", v.me.Name, a.Name)
	if old := v.me.feature(policyFeature, a.Name); old != nil {
		text = fmt.Sprintf("%s enacts the policy %s again. Your answer takes the place of the last (%s). What does it do now?", v.me.Name, a.Name, old.words())
	} else if old := v.me.feature(policyFeature, a.Replaces); old != nil {
		text = fmt.Sprintf("%s enacts the policy %s in place of %s (%s). What does it do?", v.me.Name, a.Name, old.Name, old.words())
	}
	reply, stands := p.judge(o, "N-26", core.Question{
		ID:      core.QuestionID("policy", v.me.Name, a.Name),
		Text:    text,
		Choices: []string{noEffect},
		Free:    anyEffect,
	}, l.understand)
	if !stands {
		return
	}
	v.advance(a)
	policy := v.me.feature(policyFeature, a.Name)
	policy.Effects = typedEffects(l, reply)
	o.Done("N-26", "The GM rules: "+told(p.start(v, policy.benefit, a.Name))+".")
	news := fmt.Sprintf("%s enacts %s.", v.me.Name, a.Name)
	p.Log(core.Event{Text: news, Headline: news, Rule: "N-26", Side: o.Side, Order: o.ID, Show: core.Unprinted})
}

func (p *play) approve(v view, o *core.Order, d design) {
	l := v.lexicon()
	l.designs, l.subject = append(l.designs, named{Name: d.Name}), d.Name
	spent, pool := v.Rules.pointsOf(d)
	reply, stands := p.judge(o, "N-32", core.Question{
		ID:      core.QuestionID("design", v.me.Name, d.Name),
		Text:    fmt.Sprintf("%s proposes the design %s: %s. It spends %d of its %s. Do you approve it?", v.me.Name, d.Name, d.sheet(), spent, english.Count(pool, "point")),
		Choices: []string{"approve"},
		Free:    `what its traits do besides give points, like "+1 Atk against armour", which also approves it`,
	}, func(text string) (string, error) {
		echo, err := l.understand(text)
		return "approved, with " + echo, err
	})
	if !stands {
		return
	}
	v.me.Designs = append(v.me.Designs, d)
	trait := feature{Kind: traitFeature, Name: d.Name, benefit: benefit{Effects: typedEffects(l, reply)}}
	if len(trait.Effects) > 0 {
		v.me.Features = append(v.me.Features, trait)
	}
	o.Done("N-32", "The GM approves the design"+aside(p.start(v, trait.benefit, d.Name))+".")
}

var (
	sameAs    = regexp.MustCompile(`(?i)^(?:same as|rename(?:s|d)?(?: of)?)\s+(?:an? |the )?(.+)$`)
	needsForm = regexp.MustCompile(`(?i)^(?:needs|requires)\s+(.+)$`)
	needsGap  = regexp.MustCompile(`\s*,\s*|\s+and\s+`)
)

// ruleOn reads the GM's answer about a new item: "same as Armory", which gives
// the known item, or effects and prerequisites.
func (v view) ruleOn(proposed item, text string) (item, error) {
	l := v.lexicon().forItem(proposed.Kind)
	if m := sameAs.FindStringSubmatch(text); m != nil {
		err := spelled(&m[1], l.items, "catalogue item")
		known, _ := v.item(m[1])
		if err == nil && (known.Kind != proposed.Kind || known.Level != proposed.Level) {
			err = fmt.Errorf("%s is %s of level %d, and the order is for %s of level %d; to order it instead, use turnpost rule replace",
				known.Name, known.Kind.noun(), known.Level, proposed.Kind.noun(), proposed.Level)
		}
		return known, err
	}
	for _, clause := range phrase.Split(text) {
		m := needsForm.FindStringSubmatch(clause)
		if m == nil {
			read, err := l.read(clause)
			if err != nil {
				return item{}, err
			}
			proposed.Effects = append(proposed.Effects, read...)
			continue
		}
		for _, need := range needsGap.Split(m[1], -1) {
			if mineral, is := lookup(v.Rules.Minerals, need); is {
				need = mineral.Name
			} else if err := spelled(&need, l.items, "catalogue item or mineral"); err != nil {
				return item{}, err
			}
			proposed.Needs = append(proposed.Needs, need)
		}
	}
	return proposed, nil
}

func (it item) words() string {
	text := fmt.Sprintf("level %d %s: %s", it.Level, it.Kind, listEffects(it.Effects))
	if len(it.Needs) > 0 {
		text += "; needs " + english.And(it.Needs)
	}
	return text
}

// askItem puts an item that is not in the catalogue to the GM. The ruling then
// holds for every nation and every later turn (N-19).
func (p *play) askItem(v view, o *core.Order, proposed item) {
	if _, known := v.item(proposed.Name); known {
		return
	}
	if p.unruled[english.Fold(proposed.Name)] {
		o.Hold("N-19", unruled) // one question does for all who order it
		return
	}
	reply, stands := p.judge(o, "N-19", core.Question{
		ID:      core.QuestionID("item", proposed.Name),
		Text:    fmt.Sprintf("%s orders %s (level %d %s), which is not in the catalogue. Your answer will hold for every nation. What does it give?", v.me.Name, proposed.Name, proposed.Level, proposed.Kind),
		Choices: []string{noEffect},
		Free:    `its effects, like "+1 Atk for infantry; needs Armory", or "same as Armory" if it is a known item renamed`,
	}, func(text string) (string, error) {
		it, err := v.ruleOn(proposed, text)
		return it.Name + ", " + it.words(), err
	})
	if p.unruled[english.Fold(proposed.Name)] = o.Result == core.Held; !stands {
		return
	}
	it := proposed
	if reply.Typed {
		it, _ = v.ruleOn(proposed, reply.Text)
	}
	if it.Name == proposed.Name {
		v.Rulings = append(v.Rulings, it)
		it.Effects = public(it.Effects)
		p.ruled("N-19", "%s joins the catalogue (%s).", it.Name, it.words())
		return
	}
	if v.Renamed == nil {
		v.Renamed = map[string]string{}
	}
	v.Renamed[english.Fold(proposed.Name)] = it.Name
	p.ruled("N-19", "%s is another name for %s.", proposed.Name, it.Name)
}

// askDeposit raises a hidden deposit under a new settlement (N-22).
func (p *play) askDeposit(v view, o *core.Order, a foundOrder) {
	mineral := v.Board.Hidden[a.At]
	if mineral == "" {
		return
	}
	const reveal, remove = "reveal the deposit", "remove the deposit"
	reply, _ := p.judge(o, "N-22", core.Question{
		ID: core.QuestionID("site", v.me.Name, a.At.String()),
		Text: fmt.Sprintf("%s would found %s at %s, where %s lies hidden, and no settlement may stand on a deposit. Reveal it, which refuses the order, or remove it and let the work begin?",
			v.me.Name, a.Name, a.At, mineral),
		Choices: []string{reveal, remove},
	}, nil)
	switch reply.Text {
	case hold, refused:
		o.Rule = "N-1" // N-22 would tell everyone what lies there
	case reveal:
		v.Board.lay(a.At, mineral, false)
		o.Refuse("N-22", fmt.Sprintf("The builders strike %s, and no settlement may stand on a deposit.", mineral))
		news := fmt.Sprintf("%s finds %s at %s.", v.me.Name, mineral, a.At)
		p.Log(core.Event{Text: news, Headline: news, Rule: "N-22", Order: o.ID, Show: core.Unprinted})
	case remove:
		v.Board.lay(a.At, "", false)
		p.Log(core.Event{Text: fmt.Sprintf("The hidden %s at %s is removed.", mineral, a.At), Rule: "N-22", Audience: core.OnlyGM()})
	}
}

func (p *play) explore(v view, o *core.Order, at tile) {
	v.me.explored = true
	if outcome, settled := p.askExploration(v, exploration{at, p.Number}, o); settled {
		o.Done("N-28", outcome)
		return
	}
	o.Hold("N-28", "The GM has yet to say what is found.")
	if lists.Locate(v.me.Explorations, func(e exploration) bool { return e.Tile == at }) == nil {
		v.me.Explorations = append(v.me.Explorations, exploration{at, p.Number})
	}
}

// resumeExplorations raises again those that the GM left pending (N-28).
func (p *play) resumeExplorations(v view) {
	v.me.Explorations = slices.DeleteFunc(v.me.Explorations, func(e exploration) bool {
		outcome, settled := p.askExploration(v, e, &core.Order{})
		if settled {
			p.Log(core.Event{Text: fmt.Sprintf("The exploration of %s, begun in turn %d, is over. %s", e.Tile, e.Turn, outcome), Rule: "N-28", Side: v.me.Name})
		}
		return settled
	})
}

func (p *play) askExploration(v view, e exploration, o *core.Order) (outcome string, settled bool) {
	l, record := v.lexicon(), v.me.Writing
	l.here = e.Tile
	q := core.Question{
		ID:      core.QuestionID("explore", v.me.Name, e.Tile.String(), fmt.Sprint(e.Turn)),
		Text:    fmt.Sprintf("%s explores %s.", v.me.Name, e.Tile),
		Choices: []string{"pending", noEffect},
		Default: "pending",
		Free:    `what is found, like "+3 resources", "iron deposit" or "lose 1 Spearmen"`,
		Side:    v.me.Name, Quote: o.Source, Link: o.Link,
	}
	if e.Turn < p.Number {
		q.Text = fmt.Sprintf("%s exploration of %s has been pending since turn %d.", english.Possessive(v.me.Name), e.Tile, e.Turn)
	}
	hidden := v.Board.Hidden[e.Tile]
	if hidden != "" {
		q.Text, q.Choices = q.Text+" Hidden "+hidden+" lies there.", append(q.Choices, "reveal the deposit")
	}
	q.Text += fmt.Sprintf(" It has written full fluff in %s out of %d (N-12). What does it find? (N-28)", english.Count(record.Full, "turn"), record.Turns)
	reply := p.Ask(q, l.understand)
	found := typedEffects(l, reply)
	if reply.Text == "reveal the deposit" {
		found = []effect{{Kind: depositEffect, Of: hidden, Tile: e.Tile}}
	}
	found = public(p.bestow(v, found, "exploring "+e.Tile.String()))
	if d := lists.Locate(found, func(e effect) bool { return e.Kind == depositEffect }); d != nil {
		news := fmt.Sprintf("%s finds %s at %s.", v.me.Name, d.Of, d.Tile)
		p.Log(core.Event{Text: news, Headline: news, Rule: "N-28", Order: o.ID, Show: core.Unprinted})
	}
	if len(found) == 0 {
		return "Nothing is found.", reply.Text != "pending"
	}
	return "The GM rules: " + listEffects(found) + ".", true
}

// settleFeatures asks what a sheet's features do, until the GM has said, and
// starts the effects of those that are new (N-2).
func (p *play) settleFeatures(v view) {
	for i := range v.me.Features {
		f := &v.me.Features[i]
		if f.Unset {
			l := v.lexicon()
			reply := p.Ask(core.Question{
				ID:      core.QuestionID(string(f.Kind), v.me.Name, f.Name),
				Text:    fmt.Sprintf("%s sheet has the %s %q, and you have not said what it does. (N-2)", english.Possessive(v.me.Name), f.Kind, f.Name),
				Choices: []string{"later", noEffect},
				Default: "later",
				Free:    anyEffect,
				Side:    v.me.Name,
			}, l.understand)
			if reply.Text == "later" {
				continue
			}
			f.Effects, f.Unset, f.Fresh = typedEffects(l, reply), false, true
			p.ruled("N-2", "%s %s %q: %s.", english.Possessive(v.me.Name), f.Kind, f.Name, told(f.Effects))
		}
		if f.Fresh {
			f.Fresh = false
			if started := slices.DeleteFunc(p.start(v, f.benefit, f.Name), effect.lasting); len(public(started)) > 0 {
				p.Log(core.Event{Text: fmt.Sprintf("%s takes effect: %s.", f.title(), told(started)), Rule: "N-53", Side: v.me.Name})
			}
		}
	}
}

// askIfOut is N-50.
func (p *play) askIfOut(v view) {
	n := v.me
	if n.Landless = n.Landless && len(n.Settlements) == 0; n.Landless || len(n.Settlements) > 0 {
		return
	}
	reply := p.Ask(core.Question{
		ID:      core.QuestionID("out", n.Name),
		Text:    fmt.Sprintf("%s has no settlement left, and %s. Is it out of the game? (N-50)", n.Name, english.Count(len(n.Units), "unit")),
		Choices: []string{"play on", "out"},
		Default: "play on",
		Side:    n.Name,
	}, nil)
	if n.Landless = reply.Given; reply.Text == "out" {
		p.Eliminate(n.Name)
		v.Withdraw(p.Turn, n.Name, core.Removed)
		news := n.Name + " is out of the game."
		p.Log(core.Event{Kind: core.KindRuling, Text: news, Headline: news, Rule: "N-50"})
	}
}

// Withdraw ends a nation's routes, offers and sieges, those against it too. A
// removed nation is then cleared from the map.
func (w *world) Withdraw(t *core.Turn, side string, how core.Standing) {
	gone := w.byName[side]
	if gone == nil {
		return
	}
	var ended []string
	for _, r := range gone.Routes {
		ended = append(ended, "its route with "+r.Partner)
	}
	for _, s := range gone.Sieges {
		ended = append(ended, "its siege of "+s.Settlement)
	}
	gone.Routes, gone.Offers, gone.Sieges, gone.Choices = nil, nil, nil, nil
	for _, n := range w.Nations {
		n.dropTrade(side)
		for _, s := range gone.Settlements {
			if n.siege(s.Name) != nil {
				ended = append(ended, fmt.Sprintf("%s siege of %s", english.Possessive(n.Name), s.Name))
				n.lift(s.Name)
			}
		}
		if how == core.Removed {
			n.Met = slices.DeleteFunc(n.Met, func(name string) bool { return name == side })
		}
	}
	if len(ended) > 0 {
		t.Log(core.Event{Text: fmt.Sprintf("With %s %s, these end: %s.", side, cmp.Or(how, "gone"), strings.Join(ended, "; "))})
	}
	if how == core.Removed {
		w.Nations = slices.DeleteFunc(w.Nations, func(n *nation) bool { return n == gone })
		w.reindex()
	}
}
