package tally

import (
	"cmp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// followPointer finds what a "+1" or the like is for: what it names, else what
// it quotes, else the nearest suggestion above.
func (c *count) followPointer(b *ballot, k mark) []choice {
	if k.target != "" {
		if found, ok := c.byTarget(b, k); ok {
			for i := range found {
				found[i].unsure = k.firmness == hinted && k.agrees
			}
			return found
		}
		switch {
		case k.orWritten:
			text := k.name
			if text == "" {
				text = action(k.target)
			}
			return []choice{{plan: c.plan(b, mark{steps: []Step{{0, text}}}), origin: b}}
		case k.firmness == hinted && (k.quote == nil || !k.against):
			return nil
		case k.quote == nil:
			if source := c.talkAbout(b, k.target); source != nil && !k.against {
				return c.backTalk(b, source, []Step{{0, action(source.talk[0].Text)}})
			}
			return c.askTarget(b, k, c.mentioning(k.target))
		}
	}
	var found []choice
	if k.quote != nil {
		found = c.byQuote(b, k)
	} else {
		found = c.byPosition(b, k)
	}
	for i := range found {
		found[i].unsure = k.firmness != firm && !plusOne.MatchString(k.source)
	}
	return found
}

// byTarget looks for a plan, an option or a voter by name, and then for the one
// plan that has all the words.
func (c *count) byTarget(b *ballot, k mark) ([]choice, bool) {
	bare := strings.TrimPrefix(strings.TrimPrefix(k.target, "the "), "The ")
	owner, _, _ := strings.Cut(bare, "'s")
	for _, words := range []string{k.target, bare, strings.TrimSuffix(bare, " plan"), owner} {
		key := c.spelling.key(words)
		if found, ok := c.exactly(b, k, words); ok {
			return found, true
		}
		if option, ok := c.options[key]; ok {
			return []choice{{plan: c.plan(b, mark{steps: []Step{{0, option}}}), origin: b}}, true
		}
		if plan := c.plans[planKey{"", key}]; plan != nil {
			return c.choose(b, plan), true
		}
	}
	if first, second, two := strings.Cut(k.target, " and "); two && c.voterNamed(first) != nil && c.voterNamed(second) != nil {
		one, _ := c.exactly(b, k, first)
		other, _ := c.exactly(b, k, second)
		return append(one, other...), true
	}
	plans := c.mentioning(k.target)
	if v := c.voterCalled(owner); v != nil && len(plans) == 0 && (k.firmness == firm || len(v.votes) > 0) && !verbs[english.Fold(owner)] {
		if found, ok := c.exactly(b, k, "@"+v.name); ok {
			return found, true
		}
	}
	if len(plans) == 0 || k.firmness == hinted || k.quote != nil && !k.orWritten {
		return nil, false
	}
	if len(plans) > 1 {
		return c.askTarget(b, k, plans), true
	}
	// "The claw plan" is plain enough; "+1 to claws" only may be, if the plan does more.
	plan, said := plans[0], c.spelling.gist(k.target)
	if !plan.single() && !holds(c.spelling.gist(plan.Name), said) && !strings.Contains(strings.ToLower(k.target), "plan") && len(said) < len(c.spelling.gist(plan.Title())) {
		d := unclear(b, k, "Only "+quoted(plan.Title())+" has those words.", "count", noVote)
		d.Assumed = "It is counted that way."
		if c.ask(b, d) == noVote {
			c.leave(b, k.source, "the GM ruled that it is no vote")
			return nil, true
		}
	}
	return c.choose(b, plan), true
}

func (c *count) choose(b *ballot, plan *Plan) []choice {
	return backs(b, []choice{{plan: plan, origin: c.ballots[plan.place]}})
}

func holds(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}

// mentioning lists a few of the plans so far that have all the words of text.
func (c *count) mentioning(text string) []*Plan {
	const most = 24
	words := c.spelling.gist(text)
	if len(words) == 0 || len(words) == 1 && len(words[0]) < 3 {
		return nil
	}
	rarest := slices.MinFunc(words, func(a, b string) int { return len(c.byWord[a]) - len(c.byWord[b]) })
	plans := slices.Clone(c.byWord[rarest][:min(most, len(c.byWord[rarest]))])
	return slices.DeleteFunc(plans, func(p *Plan) bool {
		has := c.spelling.gist(p.Name + " " + joinSteps(p.Steps, " "))
		return !holds(has, words) || has[0] == "not" && words[0] != "not"
	})
}

// askTarget has a person pick what an unclear vote is for.
func (c *count) askTarget(b *ballot, k mark, plans []*Plan) []choice {
	why := "it could mean more than one plan"
	if len(plans) == 0 {
		why = cmp.Or(k.doubt, "no plan or voter is called "+quoted(k.target))
		plans = slices.Clone(c.planList[max(0, len(c.planList)-6):])
	}
	plans = plans[:min(len(plans), 6)]
	if len(plans) > 0 {
		choices := Titles(plans)
		if i := slices.Index(choices, c.ask(b, unclear(b, k, english.Sentence(why), append([]string{noVote}, choices...)...))); i >= 0 {
			return c.choose(b, plans[i])
		}
	}
	c.leave(b, k.source, why)
	return nil
}

// Titles names plans as the choices of a question, each in different words.
func Titles(plans []*Plan) []string {
	var names []string
	for _, p := range plans {
		name := english.Excerpt(p.Title(), 60)
		if slices.Contains(names, name) {
			name += " (" + p.Post.Author + ", post " + p.Post.ID + ")"
		}
		names = append(names, name)
	}
	return names
}

// byQuote backs the plan that the quoted post supported (C-1). Where that post
// is not to hand, or offers several things, the quoted words decide.
func (c *count) byQuote(b *ballot, k mark) []choice {
	source := c.quotedPost(b, k.quote)
	words := read(post.Node{Kind: post.Paragraph, Children: k.quote.Children}, "", c.opts)
	if source == nil && len(words.marks) == 1 && words.marks[0].form == pointing && words.marks[0].quote != nil && !words.marks[0].against {
		k.quote = words.marks[0].quote // it backs a "+1" that is not to hand
		return c.byQuote(b, k)
	}
	words.marks = slices.DeleteFunc(words.marks, func(q mark) bool { return q.form != written || q.against })
	if yes.MatchString(k.source) && len(words.marks) == 0 {
		return nil // it answers what it quotes
	}
	if source != nil && source.boxed && !words.boxed && c.byBoxes && k.firmness != firm && !plusOne.MatchString(k.source) {
		c.leave(b, k.source, "it agrees with "+source.Author+"'s argument, and does not quote the vote")
		return nil
	}
	if onlyPart.MatchString(k.source) && len(words.talk) > 0 && !k.against {
		return []choice{{plan: c.plan(b, mark{steps: words.talk}), origin: b}}
	}
	if found, ok := c.bySource(b, k, source, words); ok {
		return found
	}
	if k.firmness != firm && !plusOne.MatchString(k.source) && !words.boxed {
		return nil // "This." under a remark only agrees with it
	}
	var found []choice
	for _, q := range words.marks {
		q.firmness = firm
		found = append(found, c.followWritten(b, q)...)
	}
	if len(found) > 0 {
		return found
	}
	return c.quotedTalk(b, k, source, words)
}

// bySource backs the vote of a quoted post, unless the quotation picks among several.
func (c *count) bySource(b *ballot, k mark, source *ballot, words markings) ([]choice, bool) {
	if source == nil || source.GM || source.Old || !source.supports() {
		return nil, false
	}
	found := c.resolve(source)
	switch {
	case len(found) == 0:
		c.leave(b, k.source, "it follows "+source.Author+", whose vote reaches no plan")
		return nil, true
	case len(found) > 1 && len(words.marks) > 0:
		return nil, false
	}
	found = backs(b, found)
	if len(words.marks) == 1 && c.sameWords(words.marks[0].steps, found[0].plan.Steps) {
		found[0].backed = found[0].origin.Time // the quotation shows that no edit has changed it
	}
	return found, true
}

func (c *count) quotedTalk(b *ballot, k mark, source *ballot, words markings) []choice {
	if lines := linesOf(k.quote.Children...); len(lines) == 1 {
		offer, _ := boxOf(lines[0].text)
		for _, text := range []string{lines[0].text, offer.text} {
			if option, ok := c.options[c.spelling.key(text)]; ok {
				return []choice{{plan: c.plan(b, mark{steps: []Step{{0, option}}}), origin: b}}
			}
		}
	}
	switch {
	case source != nil && source.GM:
		c.leave(b, k.source, "it quotes the GM, and not one option")
	case source != nil && source.Old:
		c.leave(b, k.source, "it quotes a post from before this vote")
	case len(words.talk) == 0 || plusOne.MatchString(words.talk[0].Text) || source != nil && (len(source.marks) > 0 || source.withdraws != ""):
		c.leave(b, k.source, "the post that it quotes puts forward no plan")
	case k.against:
		c.leave(b, k.source, "the post that it quotes is not a plan")
	case c.byBoxes && c.ask(b, unclear(b, k, "The post that it quotes has no vote.", noVote, "count")) == noVote:
		c.leave(b, k.source, "the post that it quotes has no vote")
	case source == nil:
		return []choice{{plan: c.plan(b, mark{steps: words.talk}), origin: b}}
	default:
		return c.backTalk(b, source, words.talk)
	}
	return nil
}

// backTalk makes a plan of prose that someone has backed. Its author proposed it, and so votes for it.
func (c *count) backTalk(b, source *ballot, words []Step) []choice {
	c.resolve(source)
	if len(source.choices) == 0 {
		source.choices = []choice{{plan: c.plan(source, mark{steps: words}), origin: source, unsure: true}}
	}
	return backs(b, source.choices)
}

func (c *count) sameWords(a, b []Step) bool {
	return c.spelling.key(joinSteps(a, " ")) == c.spelling.key(joinSteps(b, " "))
}

// quotedPost finds a quotation's source by its id, or else among its author's last posts.
func (c *count) quotedPost(b *ballot, quote *post.Node) *ballot {
	if quote.Ref != "" {
		if source := c.byPost[quote.Ref]; source != b {
			return source
		}
		return nil
	}
	posts := c.ballots[:b.place]
	v := c.voterNamed(quote.Text)
	if v != nil {
		end, _ := slices.BinarySearchFunc(v.posts, b.place, func(p *ballot, place int) int { return p.place - place })
		posts = v.posts[:end]
	}
	words := ownWords(quote.Children...)
	for _, p := range slices.Backward(posts[max(0, len(posts)-12):]) {
		if words != "" && strings.Contains(ownWords(p.Body), words) {
			return p
		}
	}
	if v != nil && (words == "" || words == "snip") {
		return v.votedBefore(b.place)
	}
	return nil
}

func ownWords(nodes ...post.Node) string {
	var words []string
	for _, l := range linesOf(nodes...) {
		words = append(words, l.text)
	}
	return english.Fold(strings.Join(words, " "))
}

// byPosition gives a bare "+1" to the nearest suggestion above.
func (c *count) byPosition(b *ballot, k mark) []choice {
	sure := k.firmness == firm
	if b.above == nil {
		switch {
		case b.last != nil && b.last.supports():
			return backs(b, c.resolve(b.last))
		case b.last != nil && sure && !k.against:
			return c.backTalk(b, b.last, b.last.talk)
		case sure:
			c.leave(b, k.source, "there is no suggestion above it")
		}
		return nil
	}
	if !sure && b.last.place != b.place-1 {
		return nil // it agrees with a remark
	}
	if talk := c.ballots[b.place-1]; sure && !k.against && c.backsTalk(b, k, talk) {
		return c.backTalk(b, talk, talk.talk)
	}
	found := c.resolve(b.above)
	if nearer := c.resolve(b.last); len(found) == 1 && len(nearer) == 1 && nearer[0].plan != found[0].plan {
		choices := Titles([]*Plan{found[0].plan, nearer[0].plan})
		d := unclear(b, k, "The nearest suggestion above is "+quoted(choices[0])+", but the vote just above is for "+quoted(choices[1])+".", choices...)
		d.Assumed = "It goes to the nearest suggestion."
		if c.ask(b, d) != choices[0] {
			found = nearer
		}
	}
	if len(found) == 0 {
		c.leave(b, k.source, "the suggestion above it reaches no plan")
	}
	return backs(b, found)
}
