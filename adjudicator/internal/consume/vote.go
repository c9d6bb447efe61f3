package consume

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
	"turnpost/adjudicator/internal/tally"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// ballotRules fit the tally to this game: one vote each, and a bare order is a proposal (C-1, C-4).
func (w *World) ballotRules() *tally.Options {
	g := w.Reader(w.players(), 0, nil).Grammar()
	return &tally.Options{Once: true, Actions: func(body post.Node) []string {
		var actions []string
		for _, line := range g.Read(body).Lines {
			if slices.ContainsFunc(line.Clauses, func(c grammar.Clause) bool { return c.Verb != "" && !c.Story && c.Why == "" }) {
				actions = append(actions, line.Source)
			}
		}
		return actions
	}}
}

// count tallies the turn's posts, putting each doubt to the GM.
func (w *World) count(t *core.Turn) *tally.Result {
	var posts []tally.Post
	for _, c := range t.Posts() {
		posts = append(posts, tally.Post{Post: c.Post, GM: c.GM, Time: c.Time, Earlier: c.Earlier})
	}
	opts := w.ballotRules()
	var assumed []tally.Doubt
	opts.Ask = func(d tally.Doubt) string {
		reply := t.Ask(core.Question{
			ID: core.QuestionID(d.Kind, d.Subject), Text: d.Text + " " + d.Question,
			Choices: d.Choices, Default: d.Choices[0], Quote: d.Quote, Link: d.Link,
		}, nil)
		if !reply.Given && d.Assumed != "" {
			assumed = append(assumed, d)
		}
		return reply.Text
	}
	result := tally.Count(posts, *opts)
	result.Doubts = assumed
	return result
}

// vote is phases 1 and 2: it gives the players' orders, and the post that they
// come from. It is not ready if the GM would wait for more votes.
func (p *play) vote() (orders string, from post.Post, ready bool) {
	result := p.count(p.turn)
	p.logCount(result)
	var winners []*tally.Plan
	for _, leaders := range result.Leaders() {
		winners = append(winners, p.breakTie(leaders))
	}
	if len(winners) == 0 {
		return p.askUnvoted()
	}
	var lines, titles []string
	for _, plan := range winners {
		lines, titles = append(lines, ordersIn(plan, p.ruled)...), append(titles, english.Excerpt(plan.Title(), 120))
		p.turn.Log(core.Event{Kind: "winner", Rule: "C-1", Show: core.Unprinted, Text: plan.Wording() + " wins.",
			Headline: fmt.Sprintf("“%s” wins with %s.", english.Excerpt(plan.Title(), 120), plan.Score())})
	}
	return p.confirm(strings.Join(lines, "\n"), english.And(titles), winners[0].Post), winners[0].Post, true
}

func (p *play) logVote(e core.Event) {
	e.Chapter, e.Rule = voteChapter, "C-1"
	p.turn.Log(e)
}

func (p *play) logCount(result *tally.Result) {
	category := ""
	for _, plan := range result.Plans {
		if plan.Category != category {
			category = plan.Category
			p.logVote(core.Event{Text: category, Show: core.AsHeading})
		}
		e := core.Event{Kind: "plan", Text: plan.Score() + ": " + english.Excerpt(plan.Wording(), 600)}
		for _, v := range plan.For {
			e.Links = append(e.Links, core.Link{Text: v.Name, URL: v.Link})
		}
		for _, v := range plan.Against {
			e.Links = append(e.Links, core.Link{Text: "against: " + v.Name, URL: v.Link})
		}
		p.logVote(e)
	}
	for _, text := range result.Remarks {
		p.logVote(core.Event{Text: text, Show: core.AsDetail})
	}
	for _, d := range result.Doubts {
		p.logVote(core.Event{Text: d.Text + " " + d.Assumed, Show: core.AsDetail})
	}
	for _, u := range result.Uncounted {
		p.logVote(core.Event{Text: u.Sentence(), Show: core.AsDetail})
	}
	if len(result.Onlookers) > 0 {
		e := core.Event{Text: "Posted without a vote", Show: core.AsDetail}
		for _, o := range result.Onlookers {
			e.Links = append(e.Links, core.Link{Text: o.Name, URL: o.Link})
		}
		p.logVote(e)
	}
}

// breakTie follows vote_tie. The tied plans come in the order proposed.
func (p *play) breakTie(tied []*tally.Plan) *tally.Plan {
	if len(tied) == 1 {
		return tied[0]
	}
	titles := tally.Titles(tied)
	quoted := english.And(lists.Map(titles, func(title string) string { return "“" + title + "”" }))
	e, winner, why := core.Event{Kind: "tie"}, 0, "it was proposed first"
	switch p.Settings.VoteTie {
	case "random":
		die := p.turn.Dice("vote", "tie").Roll(len(tied))
		e.Rolls, winner, why = []core.Roll{die}, die.Value-1, fmt.Sprintf("a d%d shows %d", die.Sides, die.Value)
	case "ask":
		reply := p.turn.Ask(core.Question{
			ID: strings.TrimSuffix("tie-"+strings.ReplaceAll(english.Fold(tied[0].Category), " ", "-"), "-"), Text: quoted + " are tied. Which is carried out?",
			Choices: titles, Default: titles[0],
		}, nil)
		if reply.Given {
			winner, why = slices.Index(titles, reply.Text), "the GM chooses it"
		}
	}
	e.Text = fmt.Sprintf("%s are tied. “%s” wins, since %s.", quoted, titles[winner], why)
	p.logVote(e)
	return tied[winner]
}

func (p *play) askUnvoted() (orders string, from post.Post, ready bool) {
	reply := p.turn.Ask(core.Question{
		ID:      "no-votes",
		Text:    fmt.Sprintf("No plan has a vote. Does %s do nothing, or should the turn wait? (To give the players more time, use turnpost rule extend.)", p.players()),
		Choices: []string{"nothing", "wait"},
		Default: "nothing",
		Free:    "orders for the players' units, in plain words",
		Side:    p.players(),
	}, p.understander(p.players()))
	switch {
	case reply.Typed:
		p.logVote(core.Event{Text: "No plan had a vote, so the GM gave the orders."})
		return asLines(reply.Text), from, true
	case reply.Text == "wait":
		p.turn.Wait("a vote")
		return "", from, false
	}
	p.logVote(core.Event{Text: "No plan had a vote, so " + p.players() + " does nothing."})
	return "", from, true
}

var (
	detail   = regexp.MustCompile(`(?i)^(?:aim(?:ing)?|with|using|in the|at the|for the)\b`)
	fullStop = regexp.MustCompile(`[.!]+\s+`)
	rider    = regexp.MustCompile(`(?i)^(?:but|and|also|plus)[\s,]+(?:also |then )?`)
)

// ordersIn is a plan as orders, a sentence to a line. One such as "aim for the head" belongs to the one above.
// "Back off 6 x2" is two orders, where the rules have such an order.
func ordersIn(plan *tally.Plan, ruled func(words string) bool) []string {
	const mostRepeats = 10
	if len(plan.Steps) == 0 {
		return []string{plan.Name}
	}
	var lines []string
	for _, step := range plan.Steps {
		words, times := step.Repeats()
		if times == 1 || times > mostRepeats || !ruled(words) {
			words, times = step.Text, 1
		}
		for _, text := range slices.Repeat(fullStop.Split(words, -1), times) {
			text = rider.ReplaceAllString(text, "")
			if last := len(lines) - 1; last >= 0 && detail.MatchString(text) {
				lines[last] = strings.TrimRight(lines[last], ".!") + ", " + text
			} else {
				lines = append(lines, text)
			}
		}
	}
	return lines
}

func lineOf(text string) post.Node {
	return post.Node{Kind: post.Paragraph, Children: []post.Node{{Kind: post.Text, Text: text}}}
}

// ruled reports whether words hold an order that the rules have numbers for.
func (p *play) ruled(words string) bool {
	return slices.ContainsFunc(p.Reader(p.players(), p.turn.Number, nil).Grammar().ReadOrders(lineOf(words)).Lines, func(l grammar.Line) bool {
		return slices.ContainsFunc(joinClauses(l.Clauses), func(c clause) bool { return !c.free() })
	})
}

// confirm shows the GM how the winning plan reads, to accept or rewrite (C-3).
func (p *play) confirm(plan, title string, from post.Post) string {
	reading, err := p.turn.Understand(p.players(), plan)
	text := fmt.Sprintf("“%s” wins. It reads as: %s.", title, reading)
	if err != nil {
		text = fmt.Sprintf("“%s” wins, but %v.", title, err)
	}
	idle := p.idleLines(plan)
	if idle != "" && err == nil {
		text += " " + idle
	}
	reply := p.turn.Ask(core.Question{
		ID:      "plan",
		Text:    text + " Confirm it, or type the orders that are to be carried out.",
		Choices: []string{"confirm", "nothing"},
		Default: "confirm",
		Assumed: "the winning plan was carried out as it was read.",
		Free:    "the orders in plain words, with ; between them",
		Side:    p.players(),
		Quote:   english.Excerpt(strings.ReplaceAll(plan, "\n", " / "), 2000),
		Link:    from.URL,
	}, p.understander(p.players()))
	switch {
	case reply.Typed:
		p.logVote(core.Event{Text: "The GM has put the winning plan into orders."})
		return asLines(reply.Text)
	case reply.Text == "nothing":
		p.logVote(core.Event{Text: "The GM rules that the winning plan gives no orders."})
		return ""
	case idle != "":
		p.logVote(core.Event{Text: idle})
	}
	return plan
}

// idleLines names the lines of a plan that are no order, such as "Don't panic", so that none vanishes unseen.
func (p *play) idleLines(plan string) string {
	g := p.Reader(p.players(), p.turn.Number, nil).Grammar()
	var idle []string
	for line := range strings.SplitSeq(plan, "\n") {
		if len(g.ReadOrders(lineOf(line)).Lines) == 0 {
			idle = append(idle, "“"+english.Excerpt(line, 120)+"”")
		}
	}
	if len(idle) == 0 {
		return ""
	}
	return "No order is read in " + english.Or(idle) + "."
}

// Midweek is the tally so far.
func (w *World) Midweek(t *core.Turn) []report.Section {
	sections := w.count(t).Sections()
	sections[0].Title = strings.TrimSuffix("The votes so far: "+sections[0].Title, ": ")
	return sections
}

// Review says what a draft would vote for.
func (w *World) Review(side string, body post.Node) []string {
	if side != w.players() {
		return nil
	}
	return tally.Describe(body, *w.ballotRules())
}
