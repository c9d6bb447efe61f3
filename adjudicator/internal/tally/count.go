package tally

import (
	"cmp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A count is the work of one tally: the ballots, and the indexes that names are
// looked up in.
type count struct {
	opts     Options
	result   *Result
	spelling spelling

	ballots  []*ballot
	byPost   map[string]*ballot
	voters   []*voter // in order of first post
	byName   map[string]*voter
	byFolded map[string]*voter
	byNick   map[string][]*voter // made on first use

	plans      map[planKey]*Plan
	planList   []*Plan
	categories map[string]string    // by key, as first spelt
	named      map[string][]defined // plans with steps, by name, in thread order
	headed     map[string]defined   // plans without a name, by a first line that has steps under it
	filed      map[string]*Plan     // plans in a category, by their words alone
	byWord     map[string][]*Plan
	options    map[string]string // each way to pick an option of the GM's, to the option
	offered    map[string]int    // each option to its place in the menu, from 1
	labels     map[string]*Plan  // what a votebox calls a plan
	answers    map[[2]string]string
	remarked   map[string]bool

	// How this thread votes decides what to make of suggestions in prose.
	byBoxes, byPlusOnes bool
	following           []*ballot // the chain being resolved
}

type planKey struct{ category, words string }

// defined is where a plan's steps are written.
type defined struct {
	ballot *ballot
	mark   mark
}

// A ballot is a post with its markings.
type ballot struct {
	Post
	markings
	place int
	voter *voter
	above *ballot // the nearest suggestion above, by anyone else
	last  *ballot // the nearest post above by anyone else that may hold a vote

	progress progress
	choices  []choice
	opposes  []*Plan
	backed   bool // someone has voted for what it suggests
}

type progress int

const (
	unresolved progress = iota
	resolving
	resolved
)

type voter struct {
	name    string
	gm      bool
	present bool      // has posted since the vote opened
	spoke   bool      // has cast or withdrawn a vote
	posts   []*ballot // in thread order
	votes   []*ballot // those of them that are for something
}

// votedBefore is the voter's last vote above a place in the thread.
func (v *voter) votedBefore(place int) *ballot {
	i, _ := slices.BinarySearchFunc(v.votes, place, func(b *ballot, place int) int { return b.place - place })
	if i == 0 {
		return nil
	}
	return v.votes[i-1]
}

func (b *ballot) supports() bool {
	return slices.ContainsFunc(b.marks, func(k mark) bool { return !k.against && k.form != doubtful })
}

func (b *ballot) suggests() bool {
	return slices.ContainsFunc(b.marks, func(k mark) bool {
		return !k.against && k.form != doubtful && (k.form == written || k.orWritten || len(k.steps) > 0)
	})
}

func newCount(posts []Post, opts Options) *count {
	c := &count{
		opts: opts, result: &Result{}, spelling: spelling{usage: map[string]*usage{}, slips: map[string]string{}},
		byPost: map[string]*ballot{}, byName: map[string]*voter{}, byFolded: map[string]*voter{},
		plans: map[planKey]*Plan{}, categories: map[string]string{}, named: map[string][]defined{}, headed: map[string]defined{},
		filed: map[string]*Plan{}, byWord: map[string][]*Plan{}, options: map[string]string{}, offered: map[string]int{}, labels: map[string]*Plan{},
		answers: map[[2]string]string{}, remarked: map[string]bool{},
	}
	members := map[string]*voter{}
	for i, p := range posts {
		b := &ballot{Post: p, place: i, markings: read(p.Body, p.Author, opts)}
		if b.Time.IsZero() {
			b.Time = p.Posted
		}
		c.enrol(b, members)
		c.noteWords(b)
		c.ballots, c.byPost[p.ID] = append(c.ballots, b), b
	}
	c.spelling.findSlips()
	for _, v := range c.voters {
		if key := c.spelling.key(v.name); c.byFolded[key] == nil {
			c.byFolded[key] = v
		}
	}
	c.learnMenu()
	c.link()
	return c
}

// enrol finds a post's voter, by member id where there is one, so that a change
// of name gives nobody a second vote.
func (c *count) enrol(b *ballot, members map[string]*voter) {
	name := strings.ToLower(b.Author)
	v := members[b.AuthorID]
	if v == nil {
		v = c.byName[name]
	}
	if v == nil {
		v = &voter{name: b.Author}
		c.voters = append(c.voters, v)
	}
	if b.AuthorID != "" && b.AuthorID != "0" {
		members[b.AuthorID] = v
	}
	c.byName[name], b.voter = v, v
	v.gm, v.present, v.posts = v.gm || b.GM, v.present || !b.Old, append(v.posts, b)
}

func (c *count) noteWords(b *ballot) {
	c.spelling.note(b.Author, "", true)
	for _, k := range b.marks {
		c.spelling.note(k.name+" "+k.target+" "+joinSteps(k.steps, " "), b.Author, b.GM)
	}
	if b.GM && !b.Old {
		c.spelling.note(b.Body.Plain(), "", true)
	}
}

// link indexes the named plans, and ties each post to those above it.
func (c *count) link() {
	var suggestions, votes []*ballot
	boxes, others := 0, 0
	for _, b := range c.ballots {
		if !b.GM && !b.Old {
			c.readPicks(b)
			c.findInBox(b)
		}
		c.index(b)
		if b.Old {
			continue
		}
		if b.boxed {
			boxes++
		}
		if b.GM {
			continue
		}
		b.above, b.last = lastByOthers(suggestions, b), lastByOthers(votes, b)
		if b.suggests() {
			suggestions = append(suggestions, b)
		}
		if b.supports() {
			b.voter.votes = append(b.voter.votes, b)
		}
		if b.supports() || len(b.talk) > 0 && len(b.marks) == 0 && len(suggestions) == 0 {
			votes = append(votes, b)
		}
		if slices.ContainsFunc(b.marks, func(k mark) bool { return k.form == pointing && k.firmness == firm }) {
			others++
		}
	}
	c.byBoxes, c.byPlusOnes = boxes > others, others > boxes
}

func lastByOthers(ballots []*ballot, b *ballot) *ballot {
	for _, other := range slices.Backward(ballots[max(0, len(ballots)-8):]) {
		if other.voter != b.voter {
			return other
		}
	}
	return nil
}

func (c *count) index(b *ballot) {
	for _, k := range b.marks {
		switch {
		case k.form != written || len(k.steps) == 0:
		case k.name != "":
			// A name stays with whoever used it first in this vote.
			key := c.spelling.key(k.name)
			if before := c.named[key]; len(before) == 0 || before[0].ballot.Old || before[0].ballot.GM && !b.GM {
				c.named[key] = []defined{{b, k}}
			} else if before[0].ballot.voter == b.voter {
				c.named[key] = append(before, defined{b, k})
			}
		case len(k.steps) > 1 && k.steps[1].Depth > 0 && !b.Old:
			if key := c.spelling.key(k.steps[0].Text); c.headed[key].ballot == nil {
				c.headed[key] = defined{b, k}
			}
		}
	}
}

// ask settles a doubt, once however often it comes up.
func (c *count) ask(b *ballot, d Doubt) string {
	id := [2]string{d.Kind, d.Subject}
	if answer, ok := c.answers[id]; ok {
		return answer
	}
	answer := d.Choices[0]
	if d.Link = b.URL; c.opts.Ask != nil {
		answer = c.opts.Ask(d)
	} else if d.Assumed != "" {
		c.result.Doubts = append(c.result.Doubts, d)
	}
	c.answers[id] = answer
	return answer
}

func (b *ballot) signature() Voter { return Voter{b.Author, b.ID, b.URL} }

// leave lists a line as not counted.
func (c *count) leave(b *ballot, line, why string) {
	c.result.Uncounted = append(c.result.Uncounted, Uncounted{b.signature(), english.Excerpt(line, 200), why, b.place})
}

func (c *count) remark(text string) {
	if !c.remarked[text] {
		c.remarked[text], c.result.Remarks = true, append(c.result.Remarks, text)
	}
}

func (c *count) rank() {
	first := map[string]int{} // a category to its place in the list
	for i, p := range c.planList {
		if _, ok := first[p.Category]; !ok {
			first[p.Category] = i
		}
		if len(p.For)+len(p.Against) > 0 {
			c.result.Plans = append(c.result.Plans, p)
		}
	}
	slices.SortStableFunc(c.result.Plans, func(a, b *Plan) int {
		return cmp.Or(first[a.Category]-first[b.Category], b.Votes()-a.Votes(), a.proposed.Compare(b.proposed), a.place-b.place)
	})
}
