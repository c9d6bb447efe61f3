package provinces

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// carryOut chooses the project (P-31, P-32). A later choice replaces it (P-12).
func (r research) carryOut(c *command, o *core.Order) *core.Refusal {
	missing := lists.Filter(entry(c.Rules.Technologies, r.technology).Needs, func(need string) bool { return !c.knows(need) })
	goesOn := c.project.Technology == r.technology && c.project.Blueprint == r.blueprint
	switch {
	case c.knows(r.technology):
		return core.Refusef("P-31", "%s has %s already", c.Name, r.technology)
	case r.blueprint && !slices.Contains(c.Blueprints, r.technology):
		return core.Refusef("P-32", "%s has no blueprint for %s", c.Name, r.technology)
	case len(missing) > 0 && !goesOn:
		return core.Refusef("P-31", "%s needs %s first", r.technology, english.And(missing))
	}
	if c.chosen != nil {
		c.chosen.Refuse("P-12", "One project runs at a time, and the later choice of "+r.technology+" replaces this one.")
	}
	c.chosen, c.Project = o, Project{Technology: r.technology, Blueprint: r.blueprint}
	switch {
	case goesOn:
		c.Project = c.project
		o.Done("P-31", "The work goes on.")
	case c.project.Progress > 0:
		o.Done("P-31", fmt.Sprintf("The work on %s is lost.", c.describeProject(c.project)))
	default:
		o.Done("P-31", "")
	}
	return nil
}

// goal is the RP or, from a blueprint, the turns that a project takes.
func (w *World) goal(p Project) int {
	t := entry(w.Rules.Technologies, p.Technology)
	if p.Blueprint {
		return w.Rules.Settings.BlueprintTurnsPerRank * t.Rank
	}
	return t.Cost
}

// describeProject reads "Diesel Fuel (75 of 80 RP)".
func (w *World) describeProject(p Project) string {
	if p.Blueprint {
		return fmt.Sprintf("%s (from the blueprint, %d of %d turns)", p.Technology, p.Progress, w.goal(p))
	}
	return fmt.Sprintf("%s (%d of %d RP)", p.Technology, p.Progress, w.goal(p))
}

// research is a nation's phase 5.
func (p *play) research(n *Nation) {
	points := p.researchPoints(n)
	e := core.Event{Kind: "research", Side: n.Name, Rule: "P-31", Terms: points, About: []string{"research RP"}}
	switch {
	case n.Project.Technology == "" && (n.NonPlayer || points.value() == 0):
		return
	case n.Project.Technology == "":
		e.Text = fmt.Sprintf("%s has no research project, so its %d RP are wasted. Choose one next turn.", n.Name, points.value())
		p.turn.Log(e)
		return
	case n.Project.Blueprint:
		n.Project.Progress++
		e.Rule, e.Terms = "P-32", nil
		e.Text = fmt.Sprintf("Research: a turn's work on %s.", p.describeProject(n.Project))
	default:
		n.Project.Progress += points.value()
		e.Text = fmt.Sprintf("Research: %d RP go to %s.", points.value(), p.describeProject(n.Project))
	}
	done := n.Project
	if excess := done.Progress - p.goal(done); excess >= 0 {
		e.Headline = fmt.Sprintf("%s completes %s.", n.Name, done.Technology)
		e.Text += " It is complete"
		if excess > 0 && !done.Blueprint {
			e.Text += fmt.Sprintf(", and the %d RP over %s lost", excess, english.Agree(excess, "is", "are"))
		}
		e.Text = joined(e.Text+". Choose a new project next turn.", p.learn(n, done.Technology))
	}
	p.turn.Log(e)
}

// learn gives a nation a technology. It returns a sentence if that cures Typhus (P-34).
func (w *World) learn(n *Nation, technology string) string {
	n.Technologies = inTableOrder(w.Rules.Technologies, append(n.Technologies, technology))
	n.Blueprints = lists.Without(n.Blueprints, technology)
	if n.Project.Technology == technology {
		n.Project = Project{}
	}
	healthy := lists.Filter(n.Effects, func(e Effect) bool { return e.Kind != typhusEffect })
	if len(healthy) == len(n.Effects) || !w.able(n, medicine) {
		return ""
	}
	n.Effects = healthy
	return "Its Typhus is cured."
}
