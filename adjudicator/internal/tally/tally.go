// Package tally counts the votes in a forum thread. It knows no game.
//
// Each post is first read alone, as a ballot: ticked boxes, a "+1", a proposal
// in prose. Ballots that point elsewhere (at a plan's name, a voter or a quoted
// post) are then followed until they reach words, and ballots that reach the
// same words back the same plan. Every look-up is by key, so the cost is linear
// in the length of the thread.
//
// Nothing that looks like a vote vanishes: it is counted, or listed as Uncounted
// with the reason, and what a person must judge is a Doubt. Whoever else has posted
// is named as an Onlooker, in case a vote was in words that no rule knows.
package tally

import (
	"slices"
	"strings"
	"time"

	"turnpost/parser/post"
)

// A Post is one message, in the version that counts.
type Post struct {
	post.Post
	GM      bool        // it may offer options, but casts no vote
	Old     bool        // it is from before the vote opened, and can only be referred to
	Time    time.Time   // of its author's last edit, or else of posting
	Earlier []post.Post // its earlier versions, oldest first, where any were kept
}

// Options fit a count to a game. The zero value suits any quest thread.
type Options struct {
	// Actions picks out the sentences of a post that tell someone to act.
	Actions func(body post.Node) []string
	// Once allows a voter only one plan in each category.
	Once bool
	// Ask settles a doubt with one of its choices. If it is nil, the first is
	// taken and the doubt is listed in the Result.
	Ask func(Doubt) string
}

// A Doubt is something that a person must judge.
type Doubt struct {
	Kind     string // lookalike, unclear, edited, changed or several
	Subject  string // with Kind, it names the doubt however the thread grows
	Text     string // what was seen
	Question string
	Choices  []string // the first is the default
	Assumed  string   // what the default does, as a sentence
	Quote    string
	Link     string
}

// A Result is a finished count.
type Result struct {
	// Plans are grouped by category, with the best supported first and, among
	// equals, the first proposed.
	Plans     []*Plan
	Lines     []Line // empty unless plans without a name share a line
	Uncounted []Uncounted
	Onlookers []Onlooker
	Doubts    []Doubt  // those that nobody was asked
	Remarks   []string // spellings that were merged, and votes that loop
	Voters    int
}

// A Plan is one course of action and who is for and against it.
type Plan struct {
	Name     string // without the word "Plan"; may be empty
	Category string
	Steps    []Step
	Post     post.Post // in which it was first put forward
	For      []Voter
	Against  []Voter

	proposed time.Time
	place    int  // of Post in the thread
	misspelt bool // Steps have a slip that another voter's wording may mend
	amended  bool // it was made by changing another plan on purpose
}

// A Step is one line of a plan.
type Step struct {
	Depth int // 0 unless it details the step above
	Text  string
}

// A Voter is a member and the post that holds their vote.
type Voter struct {
	Name, Post, Link string
}

// Uncounted is a line that looks like a vote, and why it is not counted.
type Uncounted struct {
	Voter
	Line, Why string

	place int
}

// An Onlooker has posted, but nothing that looks like a vote.
type Onlooker struct {
	Voter
	Said string // their last post
}

// Votes is the plan's support: each "-1" takes one away.
func (p *Plan) Votes() int { return len(p.For) - len(p.Against) }

// Title is the plan's name or, if it has none, its steps.
func (p *Plan) Title() string {
	if p.Name != "" {
		return "Plan " + p.Name
	}
	return joinSteps(p.Steps, "; ")
}

func joinSteps(steps []Step, separator string) string {
	texts := make([]string, len(steps))
	for i, step := range steps {
		texts[i] = step.Text
	}
	return strings.Join(texts, separator)
}

// Leaders has, for each category, the plans that share the most votes, the first
// proposed first. A plan that nobody is for never leads.
func (r *Result) Leaders() [][]*Plan {
	var leaders [][]*Plan
	for _, p := range r.Plans {
		last := len(leaders) - 1
		switch {
		case len(p.For) == 0:
		case last < 0 || leaders[last][0].Category != p.Category:
			leaders = append(leaders, []*Plan{p})
		case leaders[last][0].Votes() == p.Votes():
			leaders[last] = append(leaders[last], p)
		}
	}
	return leaders
}

// Count tallies posts, which are in thread order.
func Count(posts []Post, opts Options) *Result {
	c := newCount(posts, opts)
	for _, b := range c.ballots {
		if !b.GM && !b.Old {
			c.resolve(b)
		}
	}
	c.settle()
	c.mergeLookalikes()
	c.rank()
	c.countLines()
	c.listOnlookers()
	slices.SortStableFunc(c.result.Uncounted, func(a, b Uncounted) int { return a.place - b.place })
	return c.result
}

// Casts reports whether a post, taken alone, may cast, change or withdraw a vote.
func Casts(body post.Node, opts Options) bool {
	m := read(body, "", opts)
	return len(m.marks) > 0 || m.withdraws != "" || len(m.votebox) > 0 || m.letter != ""
}

// Describe says, a sentence each, what a draft would vote for and which of its
// lines would not count. It knows nothing of the other posts.
func Describe(body post.Node, opts Options) []string {
	m := read(body, "", opts)
	var lines []string
	for _, k := range m.marks {
		lines = append(lines, k.describe())
	}
	switch {
	case len(m.votebox) > 0:
		lines = append(lines, "The line of the votebox that has your name is your vote.")
	case m.letter != "":
		lines = append(lines, "This post votes for option "+m.letter+", if the GM has offered one.")
	case len(lines) > 0:
	case m.withdraws != "":
		lines = append(lines, "This post withdraws your vote.")
	default:
		lines = append(lines, "This post casts no vote. To cast one, start a line with [X], or write +1 under a quotation.")
	}
	for _, s := range m.skipped {
		lines = append(lines, quoted(s.line)+" is not counted: "+s.why+".")
	}
	return lines
}
