package tally

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// A votebox is a running tally that each voter copies, adding their own name.
// Copies made at the same time lose names, and anyone can type any name, so a
// box speaks for its poster; for others it only vouches.

// A boxLine is one line of a votebox: "Eat the truck (2): Ann, Bo".
type boxLine struct {
	text, plan string
	names      []string
}

var (
	voteboxTitle = regexp.MustCompile(`(?i)^\W*(?:the )?(?:vote ?box|votes|box of votes)\W*$`)
	voteboxLines = []*regexp.Regexp{
		regexp.MustCompile(`^(.*\S)\s*[(\[]\d+[)\]]\s*[:–—-]?\s*(.*)$`),
		regexp.MustCompile(`^[(\[]\d+[)\]]\s*(.*\S)\s*(?::| [–—-] )\s*(.*)$`),
		regexp.MustCompile(`^(.*\S)\s*:\s*(?:\d+\s+)?\(?([^()]*)\)?$`),
	}
	nameBreak = regexp.MustCompile(`\s*(?:[,;&]|\band\b)\s*`)
)

func isVotebox(quote *post.Node) bool {
	if voteboxTitle.MatchString(quote.Text) {
		return true
	}
	if quote.Text != "" || quote.Ref != "" {
		return false
	}
	lines := linesOf(quote.Children...)
	return len(lines) > 0 && voteboxTitle.MatchString(lines[0].text)
}

// readVotebox takes the post's last votebox.
func (m *markings) readVotebox(lines []line) {
	for _, l := range slices.Backward(lines) {
		if l.quote == nil || !isVotebox(l.quote) {
			continue
		}
		for _, inner := range linesOf(l.quote.Children...) {
			for _, shape := range voteboxLines {
				if found := shape.FindStringSubmatch(inner.text); found != nil {
					plan := strings.Trim(found[1], " :-–—•*")
					m.votebox = append(m.votebox, boxLine{inner.text, plan, nameBreak.Split(strings.Trim(found[2], " .()"), -1)})
					break
				}
			}
		}
		return
	}
}

// voteInBox casts the votes that the box shows for its poster.
func (m *markings) voteInBox(author string) (voted bool) {
	for _, l := range m.votebox {
		if slices.ContainsFunc(l.names, func(name string) bool { return english.Same(name, author) || english.Same(name, "me") }) {
			m.marks, voted = append(m.marks, l.mark()), true
		}
	}
	return voted
}

func (l boxLine) mark() mark {
	return (&block{box: box{text: l.plan}, source: l.text}).mark()
}

// learnLabels ties a box's short label to the suggestion in prose that it stands
// for, which is that of the first voter on its line.
func (c *count) learnLabels(b *ballot) {
	for _, l := range b.votebox {
		key := c.spelling.key(l.plan)
		if c.labels[key] != nil || c.plans[planKey{"", key}] != nil {
			continue
		}
		first := c.voterNamed(l.names[0])
		if first == nil || first == b.voter {
			continue
		}
		if theirs := first.votedBefore(b.place); theirs != nil && !theirs.boxed && len(theirs.votebox) == 0 {
			if found := c.resolve(theirs); len(found) == 1 {
				c.labels[key] = found[0].plan
			}
		}
	}
}

// vouch counts those whom the boxes list and who have cast no vote of their own.
func (c *count) vouch() {
	seen := map[string]bool{}
	for _, b := range slices.Backward(c.ballots) {
		if b.GM || b.Old {
			continue
		}
		for _, l := range b.votebox {
			for _, name := range l.names {
				v, key := c.voterNamed(name), english.Fold(name)
				if key == "" || key == "me" || seen[key] || v != nil && (v.spoke || v.gm) {
					continue
				}
				seen[key] = true
				voter := Voter{name, b.ID, b.URL}
				if (v == nil || !v.present) && !c.countsUnposted(b, name, l) {
					continue
				}
				for _, found := range c.follow(b, l.mark()) {
					found.plan.For = append(found.plan.For, voter)
				}
				c.result.Voters++
			}
		}
	}
}

func (c *count) countsUnposted(b *ballot, name string, l boxLine) bool {
	if c.ask(b, Doubt{
		Kind: "unclear", Subject: name,
		Text:     b.Author + "'s votebox lists " + name + " for " + quoted(l.plan) + ", but " + name + " has not posted in this vote.",
		Question: "Does it count?", Choices: []string{noVote, "count"}, Quote: l.text,
	}) == noVote {
		c.leave(b, l.text, name+" is listed, but has not posted in this vote")
		return false
	}
	return true
}
