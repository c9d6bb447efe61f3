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
	category   string // the heading above it, in a box that has several
	names      []string
}

var (
	voteboxTitle = regexp.MustCompile(`(?i)^\W*(?:(?:\S+ ){0,3}vot\w* ?-?box\w*(?: \S+){0,3}|(?:the |current )?(?:votes|box of votes))\W*$`)
	voteboxLines = []*regexp.Regexp{
		regexp.MustCompile(`^(.*\S)\s*[(\[]\d+[)\]]\s*[:–—-]?\s*(.*)$`),
		regexp.MustCompile(`^[(\[]\d+[)\]]\s*(.*\S)\s*(?::| [–—-] )\s*(.*)$`),
		regexp.MustCompile(`^(.*\S) [–—-] \d+\s*[(:](.*)$`),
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

// readVotebox takes the post's last votebox, and returns the lines outside it.
func (m *markings) readVotebox(lines []line) []line {
	for i, l := range slices.Backward(lines) {
		if l.quote != nil && isVotebox(l.quote) {
			m.votebox = boxLinesOf(linesOf(l.quote.Children...))
			break
		}
		if len(l.text) > 60 || !voteboxTitle.MatchString(l.text) {
			continue
		}
		// It was typed without a quotation round it.
		end := i + 1
		for end < len(lines) && len(boxLinesOf(lines[end:end+1])) > 0 {
			end++
		}
		if m.votebox = boxLinesOf(lines[i+1 : end]); len(m.votebox) > 0 {
			return slices.Concat(lines[:i], lines[end:])
		}
	}
	return lines
}

func boxLinesOf(lines []line) (box []boxLine) {
	heading := ""
	for _, l := range lines {
		var found []string
		for _, shape := range voteboxLines {
			if found == nil {
				found = shape.FindStringSubmatch(l.text)
			}
		}
		switch {
		case voteboxTitle.MatchString(l.text):
		case found == nil || found[2] == "" && strings.HasSuffix(l.text, ":") && !strings.ContainsAny(l.text, ")]"):
			heading = strings.Trim(l.text, " :-=")
		default:
			box = append(box, boxLine{l.text, strings.Trim(found[1], " :-–—•*"), heading, nameBreak.Split(strings.Trim(found[2], " .()"), -1)})
		}
	}
	if len(box) > 0 && box[0].category == box[len(box)-1].category {
		for i := range box {
			box[i].category = ""
		}
	}
	return box
}

// findInBox casts the votes that a box shows under a short form of its poster's name.
func (c *count) findInBox(b *ballot) {
	if slices.ContainsFunc(b.marks, func(k mark) bool { return k.firmness == firm && k.form == written }) {
		return
	}
	var marks []mark
	for _, l := range b.votebox {
		if slices.ContainsFunc(l.names, func(name string) bool { return c.voterCalled(name) == b.voter }) {
			marks = append(marks, l.mark())
		}
	}
	if len(marks) > 0 {
		b.marks = marks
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
	return (&block{box: box{category: l.category, text: l.plan}, source: l.text}).mark()
}

// learnLabels ties a box's short label to the suggestion in prose that it stands
// for, which is that of the first voter on its line.
func (c *count) learnLabels(b *ballot) {
	for _, l := range b.votebox {
		key := c.spelling.key(l.plan)
		if c.labels[key] != nil || c.plans[c.keyOf(l.category, l.plan)] != nil {
			continue
		}
		first := c.voterCalled(l.names[0])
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
				v := c.voterCalled(name)
				if v != nil {
					name = v.name
				}
				key := english.Fold(name)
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
