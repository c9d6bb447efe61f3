package tally

import (
	"slices"
	"strings"
	"time"

	"turnpost/adjudicator/internal/english"
)

// A choice is a plan that a ballot backs.
type choice struct {
	plan   *Plan
	origin *ballot   // where the plan is written
	backed time.Time // when the origin was first pointed at on the way here; zero for the origin itself
	via    *ballot   // the vote of the member whom the ballot names, if it names one
	unsure bool      // the words may not have been meant as a vote
}

const (
	noVote = "no vote"
	// longestChain bounds how far a vote is followed through posts not yet resolved.
	longestChain = 500
)

// resolve follows a ballot's marks to plans.
func (c *count) resolve(b *ballot) []choice {
	if b.progress == resolving {
		c.reportLoop(b)
	}
	if b.progress != unresolved || len(c.following) > longestChain {
		return b.choices
	}
	b.progress, c.following = resolving, append(c.following, b)
	c.learnLabels(b)
	var choices []choice
	for _, k := range b.marks {
		for _, found := range c.follow(b, k) {
			if k.against {
				b.opposes = append(b.opposes, found.plan)
			} else if !slices.ContainsFunc(choices, func(other choice) bool { return other.plan == found.plan }) {
				choices = append(choices, found)
			}
		}
	}
	choices = append(choices, c.followEcho(b)...)
	b.choices, b.progress, c.following = choices, resolved, c.following[:len(c.following)-1]
	return choices
}

func (c *count) reportLoop(b *ballot) {
	var names []string
	for _, link := range c.following[slices.Index(c.following, b):] {
		names = append(names, link.Author)
	}
	c.remark("These votes go round in a loop and reach no plan: " + strings.Join(append(names, b.Author), " → ") + ".")
}

func (c *count) follow(b *ballot, k mark) []choice {
	if k.form == pointing && len(k.quotes) > 1 {
		var found []choice
		each := k
		each.quotes = nil
		for _, each.quote = range k.quotes {
			found = append(found, c.follow(b, each)...)
		}
		return found
	}
	switch k.form {
	case written:
		return c.followWritten(b, k)
	case doubtful:
		return c.followDoubtful(b, k)
	}
	found := c.followPointer(b, k)
	if len(k.steps) > 0 && len(found) > 0 {
		return []choice{c.amend(b, found, k.steps)}
	}
	return found
}

// followDoubtful asks whether words were meant as a vote, unless they repeat a plan after a bare X.
func (c *count) followDoubtful(b *ballot, k mark) []choice {
	meant := mark{form: pointing, source: k.source, quote: k.quote, quotes: k.quotes}
	if len(k.steps) > 0 {
		meant = (&block{box: box{text: k.steps[0].Text}, source: k.source}).mark()
	}
	if len(k.steps) > 0 && bareTick.MatchString(k.source) && c.plans[c.keyOf("", k.steps[0].Text)] != nil {
		return c.follow(b, meant)
	}
	// Nobody need be asked about "I would vote for that if".
	idle := len(k.steps) == 0 && hedged.MatchString(k.source)
	if len(k.steps) == 0 && k.quote == nil && !idle {
		return c.askTarget(b, k, nil)
	}
	if idle || c.ask(b, unclear(b, k, english.Sentence(k.doubt), noVote, "count")) == noVote {
		c.leave(b, k.source, k.doubt)
		return nil
	}
	return c.follow(b, meant)
}

func unclear(b *ballot, k mark, why string, choices ...string) Doubt {
	return Doubt{
		Kind: "unclear", Subject: b.ID + " " + k.target, Quote: k.source, Choices: choices,
		Text: b.Author + " wrote " + quoted(k.source) + ". " + why, Question: "How does it count?",
	}
}

// followWritten takes a plan in words, whose lines may yet name plans or voters.
func (c *count) followWritten(b *ballot, k mark) []choice {
	if k.name != "" {
		return c.followNamed(b, k)
	}
	if found := c.separately(b, k); len(found) > 0 && k.firmness == firm {
		return found
	}
	var found []choice
	var own []Step
	names := false
	for i, step := range k.steps {
		detailed := i+1 < len(k.steps) && k.steps[i+1].Depth > step.Depth
		if step.Depth == 0 && k.firmness == firm && (!detailed || c.voterNamed(step.Text) != nil) {
			if named, ok := c.lookUp(b, k, step.Text); ok {
				found, names = append(found, named...), true
				continue
			}
		}
		own = append(own, step)
	}
	switch {
	case !names:
		return []choice{{plan: c.plan(b, k), origin: b, unsure: k.firmness != firm}}
	case len(own) > 0 && len(found) > 0:
		return []choice{c.amend(b, found, own)}
	case len(own) > 0:
		k.steps = own
		return []choice{{plan: c.plan(b, k), origin: b}}
	}
	return found
}

func (c *count) followNamed(b *ballot, k mark) []choice {
	known := c.named[c.spelling.key(k.name)]
	adds := len(k.steps) > 0 && len(known) > 0 && known[0].ballot != b && addition(k.steps[0].Text)
	if len(k.steps) == 0 || adds {
		if found, ok := c.lookUp(b, k, "Plan "+k.name); ok && adds && len(found) > 0 {
			return []choice{c.amend(b, found, k.steps)}
		} else if ok {
			return found
		}
	}
	return []choice{{plan: c.plan(b, k), origin: b}}
}

func addition(text string) bool {
	first, _, _ := strings.Cut(english.Fold(text), " ")
	return slices.Contains([]string{"but", "also", "and", "except", "plus"}, first)
}

// amend makes a new plan of others and a change (C-1).
func (c *count) amend(b *ballot, base []choice, change []Step) choice {
	k := mark{category: base[0].plan.Category}
	for _, found := range base {
		if len(found.plan.Steps) == 0 {
			k.steps = append(k.steps, Step{0, found.plan.Title()})
		}
		k.steps = append(k.steps, found.plan.Steps...)
	}
	k.steps = append(k.steps, change...)
	plan := c.plan(b, k)
	plan.amended = true
	return choice{plan: plan, origin: b}
}

func (c *count) lookUp(b *ballot, k mark, words string) ([]choice, bool) {
	if found, ok := c.exactly(b, k, words); ok {
		return found, true
	}
	return c.roundabout(b, k, words)
}

// exactly looks words up as the name of a plan or a voter.
func (c *count) exactly(b *ballot, k mark, words string) ([]choice, bool) {
	name, rest, saysPlan := splitName(words)
	if !saysPlan || rest != "" {
		name = words
	}
	key := c.spelling.key(name)
	if known := c.named[key]; len(known) > 0 && (saysPlan || !known[0].ballot.Old) {
		i, _ := slices.BinarySearchFunc(known, b.place+1, func(d defined, place int) int { return d.ballot.place - place })
		return c.pointAt(b, known[max(0, i-1)], k.category), true
	}
	if d := c.headed[key]; d.ballot != nil && saysPlan {
		return c.pointAt(b, d, k.category), true
	}
	if plan := c.labels[key]; plan != nil {
		return []choice{{plan: plan, origin: b}}, true
	}
	v := c.voterNamed(name)
	if _, offered := c.options[key]; v == nil || offered || v.gm || v == b.voter {
		return nil, false
	}
	// A member may share a name with an option, such as "Crow" or "Run".
	if len(v.votes) == 0 && !strings.HasPrefix(name, "@") && (k.form == written && !v.present || c.plans[planKey{"", key}] != nil) {
		return nil, false
	}
	return c.voteOf(b, k, v), true
}

func (c *count) pointAt(b *ballot, d defined, category string) []choice {
	if d.mark.category == "" {
		d.mark.category = category
	}
	return backs(b, []choice{{plan: c.plan(d.ballot, d.mark), origin: d.ballot}})
}

// backs is another ballot's choices, as taken over by b.
func backs(b *ballot, theirs []choice) []choice {
	choices := slices.Clone(theirs)
	for i := range choices {
		found := &choices[i]
		if found.backed.IsZero() && found.origin != b {
			found.backed = b.Time
		}
		found.origin.backed = found.origin.backed || found.origin.voter != b.voter
		found.via, found.unsure = nil, false
	}
	return choices
}

// voteOf backs what a member supported when they were named (C-1) or, if they
// had not yet voted, what they went on to support.
func (c *count) voteOf(b *ballot, k mark, v *voter) []choice {
	theirs := v.votedBefore(b.place)
	if theirs == nil && len(v.votes) > 0 {
		theirs = v.votes[0]
	}
	if theirs == nil && k.form == pointing {
		// All they have posted is prose, so that is what is being backed.
		for _, p := range slices.Backward(v.posts) {
			if p.place < b.place && !p.Old && len(p.talk) > 0 && len(p.marks) == 0 && p.withdraws == "" {
				return c.backTalk(b, p, p.talk)
			}
		}
	}
	if theirs == nil {
		c.leave(b, k.source, v.name+" has cast no vote to follow")
		return nil
	}
	found := backs(b, c.resolve(theirs))
	if k.category != "" {
		found = slices.DeleteFunc(found, func(f choice) bool { return !english.Same(f.plan.Category, k.category) })
	}
	if len(found) == 0 {
		c.leave(b, k.source, "it follows "+v.name+", whose vote reaches no plan")
	}
	for i := range found {
		found[i].via = theirs
	}
	return found
}

// plan is the one Plan with a mark's words, made if they are new.
func (c *count) plan(b *ballot, k mark) *Plan {
	steps := slices.Clone(k.steps)
	words := make([]string, len(steps))
	for i, step := range steps {
		if option, ok := c.options[c.spelling.key(step.Text)]; ok {
			steps[i].Text = option
		}
	}
	c.inMenuOrder(steps)
	for i, step := range steps {
		words[i] = c.spelling.key(step.Text)
	}
	if len(steps) == 0 {
		words = []string{c.spelling.key(k.name)}
	}
	key := planKey{words: strings.Join(words, "")}
	if k.category != "" {
		key.category = c.spelling.key(k.category)
		if c.categories[key.category] == "" {
			c.categories[key.category] = k.category
		}
	}
	text := joinSteps(steps, "; ")
	p := c.plans[key]
	if p == nil {
		p = &Plan{Name: k.name, Category: c.categories[key.category], Steps: steps, Post: b.Post.Post, proposed: b.Time, place: b.place, misspelt: c.spelling.hasSlip(text)}
		c.plans[key], c.planList = p, append(c.planList, p)
		if _, twice := c.filed[key.words]; twice {
			c.filed[key.words] = nil // "Yes" is a vote in several categories
		} else if key.category != "" {
			c.filed[key.words] = p
		}
		for _, word := range slices.Compact(slices.Sorted(slices.Values(c.spelling.gist(k.name + " " + text)))) {
			c.byWord[word] = append(c.byWord[word], p)
		}
		return p
	}
	if known := joinSteps(p.Steps, "; "); len(steps) > 0 && known != text && (p.misspelt || c.spelling.hasSlip(text)) && !english.Same(known, text) {
		c.remark(quoted(text) + " and " + quoted(known) + " are counted as one plan, spelt two ways.")
		if p.misspelt && !c.spelling.hasSlip(text) {
			p.Steps, p.misspelt = steps, false
		}
	}
	if p.Name == "" && len(steps) > 0 {
		p.Name = k.name
	}
	if b.Time.Before(p.proposed) || b.Time.Equal(p.proposed) && b.place < p.place {
		p.Post, p.proposed, p.place = b.Post.Post, b.Time, b.place
	}
	return p
}
