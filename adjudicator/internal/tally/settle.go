package tally

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// A standing is a choice that is still its voter's last word.
type standing struct {
	choice
	ballot *ballot
}

// settle gives each voter's last vote to its plan. An edit counts at its own time (C-1).
func (c *count) settle() {
	c.listSkipped()
	votes, objections := make(map[*voter][]standing), make(map[*voter][]standing)
	for _, v := range c.voters {
		votes[v], objections[v] = c.lastWord(v)
	}
	for _, v := range c.voters {
		var counted []*Plan
		for _, s := range c.onlyOne(votes[v]) {
			if plan := c.afterEdit(c.afterChange(s, votes)); plan != nil && !slices.Contains(counted, plan) {
				plan.For, counted = append(plan.For, s.ballot.signature()), append(counted, plan)
			}
		}
		for _, s := range objections[v] {
			s.plan.Against = append(s.plan.Against, s.ballot.signature())
		}
		if len(counted)+len(objections[v]) > 0 {
			c.result.Voters++
		}
	}
	c.vouch()
}

func (c *count) listSkipped() {
	for _, b := range c.ballots {
		switch {
		case b.Old:
		case b.Fault != "":
			c.leave(b, "(the whole post)", b.Fault)
		case !b.GM:
			for _, s := range b.skipped {
				c.leave(b, s.line, s.why)
			}
		case b.boxed && len(b.marks) > 0 && b.marks[0].form == written:
			c.leave(b, b.marks[0].source, "the GM does not vote")
		}
	}
}

func (b *ballot) words() string {
	if len(b.marks) > 0 {
		return b.marks[0].source
	}
	return joinSteps(b.talk, " ")
}

// lastWord plays a voter's ballots in order of time. A vote in categories alone
// leaves the voter's other categories as they were.
func (c *count) lastWord(v *voter) (votes, objections []standing) {
	ballots := slices.DeleteFunc(slices.Clone(v.posts), func(b *ballot) bool { return b.GM || b.Old })
	slices.SortStableFunc(ballots, func(a, b *ballot) int { return a.Time.Compare(b.Time) })
	drop := func(why string, gone func(standing) bool, kept []choice) {
		votes = slices.DeleteFunc(votes, func(s standing) bool {
			if gone(s) && !slices.ContainsFunc(kept, func(k choice) bool { return k.plan == s.plan }) {
				c.leave(s.ballot, s.ballot.words(), why)
			}
			return gone(s)
		})
	}
	for _, b := range ballots {
		choices := c.meant(b, votes)
		v.spoke = v.spoke || len(choices) > 0 || b.withdraws != "" || len(b.opposes) > 0
		if b.withdraws != "" {
			drop("it was withdrawn", func(standing) bool { return true }, choices)
			objections = nil
		}
		for _, plan := range b.opposes {
			same := func(s standing) bool { return s.plan == plan }
			drop("its voter has since turned against that plan", same, nil)
			objections = append(slices.DeleteFunc(objections, same), standing{choice{plan: plan}, b})
		}
		drop("a later vote replaced it", func(s standing) bool {
			return slices.ContainsFunc(choices, func(k choice) bool { return k.plan.Category == "" || k.plan.Category == s.plan.Category })
		}, choices)
		for _, k := range choices {
			votes = append(votes, standing{k, b})
			objections = slices.DeleteFunc(objections, func(s standing) bool { return s.plan == k.plan })
		}
	}
	return votes, objections
}

// meant is a ballot's choices, unless they may be mere talk. Talk never displaces
// a plain vote unasked, and counts unbacked only where that is how people vote.
func (c *count) meant(b *ballot, votes []standing) []choice {
	if len(b.choices) == 0 || !b.choices[0].unsure {
		return b.choices
	}
	found := b.choices[0]
	hint := slices.ContainsFunc(b.marks, func(k mark) bool { return k.firmness == hinted })
	why := ""
	switch {
	case slices.ContainsFunc(votes, func(s standing) bool { return s.plan == found.plan }):
		return nil
	case b.backed && !c.byBoxes:
	case len(votes) > 0 && (!votes[0].unsure || hint):
		why = "it may be only talk, and its author has already voted"
	case found.origin != b && hint && c.byBoxes:
		why, hint = "it agrees with a voter, but has no [X]", false
	case found.origin != b || b.backed || found.plan.place != b.place:
	case c.byBoxes:
		why = "it may be only talk, since it has no [X] and nobody has backed it"
	case hint && !c.byPlusOnes && !english.Same(b.words(), joinSteps(b.talk, " ")):
		why = "it may be only talk, since it is not marked as a vote and nobody has backed it"
	}
	switch {
	case why == "":
		return b.choices
	case hint && !b.backed && c.byBoxes:
		return nil // among ticked boxes, a plain sentence does not even look like a vote
	case c.ask(b, unclear(b, mark{source: b.words()}, english.Sentence(why), noVote, "count")) != noVote:
		return b.choices
	}
	c.leave(b, b.words(), why)
	return nil
}

// onlyOne has a person pick, where a voter backs rival plans and may back only one.
func (c *count) onlyOne(votes []standing) []standing {
	if !c.opts.Once || len(votes) < 2 {
		return votes
	}
	var kept []standing
	for len(votes) > 0 {
		first := votes[0]
		var rivals []standing
		var plans []*Plan
		votes = slices.DeleteFunc(slices.Clone(votes), func(s standing) bool {
			if s.plan.Category == first.plan.Category {
				rivals, plans = append(rivals, s), append(plans, s.plan)
			}
			return s.plan.Category == first.plan.Category
		})
		if len(rivals) == 1 {
			kept = append(kept, first)
			continue
		}
		b, choices := first.ballot, Titles(plans)
		answer := c.ask(b, Doubt{
			Kind: "several", Subject: b.ID + " " + first.plan.Category, Quote: strings.Join(choices, "\n"),
			Text:     b.Author + " votes for " + english.Count(len(plans), "plan") + " in one post, but has only one vote.",
			Question: "Which counts?", Choices: slices.Concat([]string{noVote}, choices, []string{"all"}),
		})
		if i := slices.Index(choices, answer); i >= 0 {
			kept = append(kept, rivals[i])
		} else if answer == "all" {
			kept = append(kept, rivals...)
		} else {
			c.leave(b, b.words(), "it backs several plans, and a voter has one vote")
		}
	}
	return kept
}

// afterChange raises a vote for a member who has since moved to another plan.
func (c *count) afterChange(s standing, votes map[*voter][]standing) standing {
	if s.via == nil {
		return s
	}
	now := votes[s.via.voter]
	i := slices.IndexFunc(now, func(other standing) bool { return other.plan.Category == s.plan.Category })
	if i < 0 || slices.ContainsFunc(now, func(other standing) bool { return other.plan == s.plan }) {
		return s
	}
	name := s.via.Author
	if c.ask(now[i].ballot, Doubt{
		Kind: "changed", Subject: s.via.ID + " " + s.plan.Category,
		Text:     name + " moved from " + quoted(s.plan.Title()) + " to " + quoted(now[i].plan.Title()) + " after others had voted for " + name + " by name.",
		Question: "Do their votes stay, or follow?", Choices: []string{"stay", "follow"},
		Assumed: "Their votes stay with the plan that they backed.",
	}) == "follow" {
		s.choice = choice{plan: now[i].plan, origin: now[i].origin}
	}
	return s
}

// afterEdit raises a plan that was edited after it had been backed (C-1), and
// gives the plan that the vote goes to, if any.
func (c *count) afterEdit(s standing) *Plan {
	origin := s.origin
	if s.backed.IsZero() || origin.GM || !s.backed.Before(origin.Time) || !origin.Time.After(origin.Posted) || s.backed.Before(origin.Posted) {
		return s.plan
	}
	d := Doubt{
		Kind: "edited", Subject: origin.ID, Quote: "Now:\n" + joinSteps(s.plan.Steps, "\n"),
		Text:     origin.Author + " edited the post with " + quoted(s.plan.Title()) + " after others had backed it.",
		Question: "Do their votes go to the plan as it is now, or are they dropped?", Choices: []string{"now", "drop"},
		Assumed: "No earlier copy is to hand, so their votes go to the plan as it is now.",
	}
	before, known := c.asBacked(s)
	if known && c.sameWords(before.steps, s.plan.Steps) {
		return s.plan
	}
	if known {
		d.Subject += " " + joinSteps(before.steps, " ")
		d.Quote = "Before:\n" + joinSteps(before.steps, "\n") + "\n\n" + d.Quote
		d.Question = "Do their votes stay with the plan as it was before, go to the plan as it is now, or are they dropped?"
		d.Choices, d.Assumed = []string{"before", "now", "drop"}, "Their votes stay with the plan as it was."
	}
	switch c.ask(origin, d) {
	case "before":
		earlier := *origin
		earlier.Time = origin.Posted
		if before.name != "" {
			before.name += " (before the edit)"
		}
		plan := c.plan(&earlier, before)
		plan.amended = true
		return plan
	case "drop":
		c.leave(s.ballot, s.ballot.words(), "the plan was edited after this vote")
		return nil
	}
	return s.plan
}

// asBacked is the plan as it stood when it was backed, if a saved copy or the
// backer's own quotation shows it.
func (c *count) asBacked(s standing) (mark, bool) {
	var bodies []post.Node
	for _, old := range slices.Backward(s.origin.Earlier) {
		if !old.Edited.After(s.backed) {
			bodies = append(bodies, old.Body)
		}
	}
	for _, k := range s.ballot.marks {
		if k.quote != nil && k.quote.Ref == s.origin.ID && s.origin.boxed {
			bodies = append(bodies, post.Node{Kind: post.Paragraph, Children: k.quote.Children})
		}
	}
	for _, body := range bodies {
		for _, k := range read(body, s.origin.Author, c.opts).marks {
			if k.form == written && len(k.steps) > 0 && english.Same(k.category, s.plan.Category) {
				return k, true
			}
		}
	}
	return mark{}, false
}
