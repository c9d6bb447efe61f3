package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// commission starts a project, once the GM has ruled on anything that needs it.
func (p *play) commission(v view, o *core.Order, a planner) {
	switch a := a.(type) {
	case buildOrder:
		p.askItem(v, o, item{named: named{Name: a.Item}, Kind: newStructure, Level: a.Level})
	case researchOrder:
		p.askItem(v, o, item{named: named{Name: a.Item}, Kind: newResearch, Level: a.Level})
	case foundOrder:
		p.askDeposit(v, o, a)
	}
	if o.Result != "" {
		return
	}
	// The GM's ruling may have given the item a prerequisite, or another's name.
	if problem := v.vet(a); problem != nil {
		o.Refuse(problem.Rule, problem.Why)
		return
	}
	plan := a.plan(v)
	v.begin(plan)
	v.indexClaims(v.me)
	ready := fmt.Sprintf("ready in turn %d", plan.Due)
	if plan.Due == p.Number {
		ready = "ready this turn"
	}
	cost := resources.amount(plan.cost[resources])
	if plan.cost[population] > 0 {
		cost += " and " + population.amount(plan.cost[population])
	}
	o.Done("N-18", fmt.Sprintf("It costs %s, and is %s.", cost, ready))
}

// completeProjects is phase 4. A frozen nation's projects wait.
func (p *play) completeProjects() {
	for _, n := range p.w.Nations {
		for i := range n.Projects {
			if p.Standing(n.Name) == core.Frozen {
				n.Projects[i].Due++
			}
		}
	}
	for _, v := range p.active() {
		running := v.me.Projects
		v.me.Projects = slices.DeleteFunc(slices.Clone(running), func(pr project) bool { return pr.Due <= p.Number })
		for _, pr := range pooled(slices.DeleteFunc(running, func(pr project) bool { return pr.Due > p.Number })) {
			e := p.complete(v, pr)
			e.Kind, e.Rule, e.Side = "completed", "N-18", v.me.Name
			p.Log(e)
		}
	}
}

// pooled makes one project of the recruits that are alike, for the report to tell once.
func pooled(projects []project) []project {
	var all []project
	for _, pr := range projects {
		if alike := lists.Locate(all, func(other project) bool {
			return other.Kind == newUnit && pr.Kind == newUnit && other.title() == pr.title()
		}); alike != nil {
			alike.Count += pr.Count
		} else {
			all = append(all, pr)
		}
	}
	return all
}

func (p *play) complete(v view, pr project) core.Event {
	n := v.me
	home := n.settlement(pr.In)
	if pr.In != "" && home == nil {
		return core.Event{Text: fmt.Sprintf("The work on %s is lost, since %s does not hold %s.", pr.title(), n.Name, pr.In)}
	}
	switch pr.Kind {
	case newSettlement:
		n.Settlements = append(n.Settlements, &settlement{Name: pr.Name, Tile: pr.Tile, Type: pr.Type, Level: 1})
		return core.Event{
			Text:     fmt.Sprintf("%s, %s, now stands at %s.", pr.Name, english.A(typeNoun(pr.Type)), pr.Tile),
			Headline: fmt.Sprintf("%s founds %s at %s.", n.Name, pr.Name, pr.Tile),
		}
	case newLevel:
		home.Level = min(home.Level+1, max(home.Level, v.Rules.Settings.TopSettlementLevel))
		return core.Event{
			Text:     fmt.Sprintf("%s is now level %d, with defence %d.", home.Name, home.Level, v.defence(home)),
			Headline: fmt.Sprintf("%s raises %s to level %d.", n.Name, home.Name, home.Level),
		}
	case newCamp:
		n.Camps = append(n.Camps, pr.Tile)
		m, _ := lookup(v.Rules.Minerals, v.Board.Deposits[pr.Tile])
		return core.Event{
			Text:     fmt.Sprintf("The camp on %s is finished, and supplies %s%s.", pr.Tile, m.Name, aside(p.start(v, m.benefit, m.Name))),
			Headline: fmt.Sprintf("%s begins to mine %s at %s.", n.Name, m.Name, pr.Tile),
		}
	case newUnit:
		v.muster(n, pr.Name, home.Tile, pr.Count)
		return core.Event{Text: fmt.Sprintf("%s %s the army in %s.", english.Units(pr.Count, pr.Name), english.Agree(pr.Count, "joins", "join"), home.Name)}
	}
	it, _ := v.item(pr.Name)
	name := cmp.Or(pr.As, pr.Name)
	n.Has = append(n.Has, holding{pr.Name, pr.In, pr.As})
	e := core.Event{Text: fmt.Sprintf("Work on %s is finished%s.", pr.label(), aside(p.start(v, it.benefit, name)))}
	if pr.Kind == newResearch {
		e.Headline = fmt.Sprintf("%s masters %s.", n.Name, name)
	}
	return e
}

// aside puts the public ones among some effects in brackets.
func aside(all []effect) string {
	if len(public(all)) == 0 {
		return ""
	}
	return " (" + told(all) + ")"
}

// payIncome is phase 5. Payments on routes come after all other income (N-24).
func (p *play) payIncome() {
	views := p.active()
	for _, v := range views {
		// Gains come before losses, so that the floor of 0 takes no more than it must.
		earnings := v.earnings()
		slices.SortStableFunc(earnings, func(a, b earning) int { return min(max(b.amount, -1), 0) - min(max(a.amount, -1), 0) })
		for _, e := range earnings {
			v.me.gain(e.stock, e.amount, e.label, e.rule)
		}
	}
	for _, v := range views {
		for _, r := range v.me.Routes {
			if seller := v.byName[r.Partner]; seller != nil && !r.Selling && !r.basic() {
				p.paySeller(v, seller, r)
			}
		}
	}
}

func (p *play) paySeller(v view, seller *nation, r route) {
	goods := cmp.Or(r.Mineral, "goods")
	paid := -v.me.gain(resources, -r.Price, goods+" from "+seller.Name, "N-24")
	seller.gain(resources, paid, goods+" sold to "+v.me.Name, "N-24")
	if paid < r.Price {
		text := fmt.Sprintf("%s could pay %s only %d of the %d that it owes for %s.", v.me.Name, seller.Name, paid, r.Price, goods)
		p.Warn("%s (N-24)", text)
		p.Log(core.Event{Text: text, Rule: "N-24", Side: v.me.Name})
	}
	if r.Mineral != "" && !slices.Contains(v.mined(seller), r.Mineral) {
		p.Warn("%s pays %s for %s, but %s has no camp on any, so the route supplies none (N-24).", v.me.Name, seller.Name, goods, seller.Name)
	}
}

type earning struct {
	stock       stock
	amount      int
	label, rule string
}

// earnings lists a turn's income and growth, term by term (N-21 to N-25).
func (v view) earnings() []earning {
	n, set := v.me, v.Rules.Settings
	all := []earning{
		{resources, set.BaseIncome, "base income", "N-23"},
		{resources, set.IncomePerSettlement * len(n.Settlements), english.Count(len(n.Settlements), "settlement"), "N-23"},
	}
	for _, r := range n.Routes {
		if r.basic() {
			all = append(all, earning{resources, set.RouteIncome, "route with " + r.Partner, "N-24"})
		}
	}
	onRoutes := " on " + english.Count(len(n.Routes), "route")
	for _, s := range n.Settlements {
		t, _ := lookup(v.Rules.SettlementTypes, s.Type)
		all = append(all, earning{population, t.Growth, s.Name, "N-21"}, earning{resources, t.RouteBonus * len(n.Routes), s.Name + onRoutes, "N-24"})
	}
	for _, e := range v.effects() {
		if e.Kind == incomeEffect {
			label := e.Source + map[string]string{"route": onRoutes, "settlement": " in " + english.Count(len(n.Settlements), "settlement")}[e.Per]
			all = append(all, earning{e.stock(), e.Amount * n.times(e.Per), label, "N-53"})
		}
	}
	return all
}
