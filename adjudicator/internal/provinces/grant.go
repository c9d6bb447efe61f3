package provinces

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// Grant gives a nation the effects that the GM has typed (P-39).
func (w *World) Grant(t *core.Turn, side, text string) ([]core.Event, error) {
	n := w.nation(side)
	if n.Out {
		return nil, fmt.Errorf("%s is out of the game", side)
	}
	effects, err := w.readEffects(text, n.Capital)
	if err != nil {
		return nil, err
	}
	var events []core.Event
	for _, e := range effects {
		said, err := w.begin(t).bestow(n, e)
		if err != nil {
			return nil, err
		}
		events = append(events, core.Event{Text: english.Sentence(said), Rule: "P-39", Side: side, Audience: core.Audience{Secret: e.Kind == noteEffect}})
	}
	return events, nil
}

// bestow applies one effect, and says what it did.
func (p *play) bestow(n *Nation, e Effect) (string, error) {
	switch {
	case e.Kind == forcesEffect && !e.recurs:
		return p.changeForces(n, e.Arm, cmp.Or(e.Place, n.Capital), e.Amount)
	case e.Kind == forcesEffect && e.Amount > 0:
		if err := p.mayStation(n, e.Arm, cmp.Or(e.Place, n.Capital)); err != nil {
			return "", err
		}
	case e.Kind == improvementEffect:
		return p.changeImprovement(e.Place, e.Name, e.Amount > 0)
	case e.Kind == ownerEffect && e.Amount > 0:
		return p.changeOwner(e.Place, n)
	case e.Kind == ownerEffect && !p.owns(n, e.Place):
		return "", fmt.Errorf("%s is not %s's to lose", e.Place.long(), n.Name)
	case e.Kind == ownerEffect:
		return p.changeOwner(e.Place, nil)
	case e.Kind == technologyEffect, e.Kind == blueprintEffect:
		return p.changeKnowledge(n, e.Name, e.Kind == blueprintEffect, e.Amount > 0)
	case e.Kind == typhusEffect && e.Amount < 0:
		return n.cure(e.Place)
	case e.Kind == typhusEffect && p.able(n, medicine):
		return "", fmt.Errorf("%s has %s, which prevents Typhus (P-39)", n.Name, p.giver(n, medicine))
	}
	n.Effects = append(n.Effects, e)
	switch e.Kind {
	case typhusEffect:
		return fmt.Sprintf("%s suffers %s", n.Name, e), nil
	case noteEffect:
		return fmt.Sprintf("Noted of %s: %s", n.Name, e.Name), nil
	}
	return fmt.Sprintf("%s gets %s", n.Name, e), nil
}

func (n *Nation) cure(at Place) (string, error) {
	left := lists.Filter(n.Effects, func(e Effect) bool { return e.Kind != typhusEffect || at != "" && e.Place != at })
	if len(left) == len(n.Effects) {
		return "", fmt.Errorf("%s has no such Typhus to clear", n.Name)
	}
	if n.Effects = left; at != "" {
		return fmt.Sprintf("%s is free of Typhus in %s", n.Name, at.long()), nil
	}
	return n.Name + " is free of Typhus", nil
}

func (w *World) mayStation(n *Nation, arm Arm, at Place) error {
	switch {
	case at.isSea() && arm == army:
		return fmt.Errorf("armies cannot stand in %s", at)
	case onLand(at) && !w.friendly(n, at):
		return fmt.Errorf("%s is neither %s's nor a pact partner's; give it the province first", at.long(), n.Name)
	case onLand(at) && arm == fleet && !w.province(at).has(port):
		return fmt.Errorf("%s has no Port; name a sea, or a province that has one", at.long())
	}
	return nil
}

func (p *play) changeForces(n *Nation, arm Arm, at Place, change int) (string, error) {
	if there := n.unitsAt(arm, at); change < 0 && len(there) < -change {
		return "", fmt.Errorf("%s has only %s in %s", n.Name, arm.count(len(there)), at.long())
	} else if change < 0 {
		p.lose(n, arm, there[:-change], "taken by the GM", "P-39")
		return fmt.Sprintf("%s loses %s in %s", n.Name, arm.count(-change), at.long()), nil
	}
	if err := p.mayStation(n, arm, at); err != nil {
		return "", err
	}
	p.gain(n, arm, at, change, "granted", "P-39")
	return fmt.Sprintf("%s gains %s in %s", n.Name, arm.count(change), at.long()), nil
}

func (w *World) changeImprovement(site Place, name string, add bool) (string, error) {
	switch stands := w.province(site).has(name); {
	case add && stands:
		return "", fmt.Errorf("%s has %s already", site.long(), one(name))
	case add && entry(w.Rules.Improvements, name).NeedsCoast && !w.Chart.coastal(site):
		return "", fmt.Errorf("%s needs a coast, and %s has none", one(name), site.long())
	case add:
		w.improve(site, name)
		return fmt.Sprintf("%s gains %s", site.long(), one(name)), nil
	case !stands:
		return "", fmt.Errorf("%s has no %s", site.long(), name)
	}
	w.raze(site, name)
	return fmt.Sprintf("%s loses its %s", site.long(), name), nil
}

// changeOwner hands over a province in peace: any forces there go home.
func (p *play) changeOwner(place Place, to *Nation) (string, error) {
	from := p.nation(p.province(place).Owner)
	switch {
	case from == to:
		return "", fmt.Errorf("that is how %s stands already", place.long())
	case from != nil && from.Capital == place:
		return "", fmt.Errorf(`%s is %s's capital; first move that, with: rule set "the capital of %s is ..."`, place.long(), from.Name, from.Name)
	}
	p.transfer(place, to)
	p.sendGuestsHome("")
	if to == nil {
		return place.long() + " is now unowned", nil
	}
	return fmt.Sprintf("%s now belongs to %s", place.long(), to.Name), nil
}

func (w *World) changeKnowledge(n *Nation, technology string, blueprint, add bool) (string, error) {
	list, what := &n.Technologies, technology
	if blueprint {
		list, what = &n.Blueprints, "the "+technology+" blueprint"
	}
	switch has := slices.Contains(*list, technology); {
	case add && n.knows(technology):
		return "", fmt.Errorf("%s has %s already", n.Name, technology)
	case add && blueprint:
		*list = inTableOrder(w.Rules.Technologies, append(*list, technology))
		return n.Name + " gains " + what, nil
	case add:
		return joined(n.Name+" gains "+what+".", w.learn(n, technology)), nil
	case !has:
		return "", fmt.Errorf("%s does not have %s", n.Name, what)
	}
	if *list = lists.Without(*list, technology); n.Project.Technology == technology && n.Project.Blueprint {
		n.Project = Project{}
	}
	return n.Name + " loses " + what, nil
}

// runEffects is a nation's GM events in phase 7: forces that come each turn
// arrive, and timed effects run down.
func (p *play) runEffects(n *Nation) {
	var running []Effect
	for _, e := range n.Effects {
		if e.Kind == forcesEffect {
			at := cmp.Or(e.Place, n.Capital)
			said, err := p.changeForces(n, e.Arm, at, e.Amount)
			if err != nil {
				said = fmt.Sprintf("nothing comes of it this turn, as things stand in %s", at.long())
			}
			p.tell(n, "P-39", "by the GM's event, %s", said)
		}
		if e.Turns == 1 {
			e.Turns = 0
			p.tell(n, "P-39", "the GM's event has run its course: %s", e)
			continue
		}
		e.Turns = max(e.Turns-1, 0)
		running = append(running, e)
	}
	n.Effects = running
}
