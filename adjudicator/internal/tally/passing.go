package tally

// Some votes can be told from talk only by what the rest of the thread says.

import (
	"regexp"
	"slices"
	"strings"
)

var (
	eagerness = regexp.MustCompile(`(?i)\b(?:definitely|obviously|of course|for sure|for me|all the way|it is|ftw|i guess|i think|i say|yes|yeah|yep|sure|ok|okay|(?:sounds|seems|looks) (?:good|great|best|fun|fine)(?: to me)?|i (?:like|prefer|want)|go(?:ing)? with)\b`)
	// twoSided is a plan of which some words may be what it avoids, or only a part.
	twoSided = regexp.MustCompile(`(?i)\b(?:and|then|but|or|if|not|no|never|instead of|rather|without|unless|avoid|ignore)\b|n't\b|;`)
)

// nearby bounds how many posts are searched for the words that a vote names.
const nearby = 30

// followEcho takes a post that only repeats words of one plan, such as "Sewers,
// definitely", for a vote that a person should check.
func (c *count) followEcho(b *ballot) []choice {
	if len(b.marks)+len(b.skipped) > 0 || len(b.talk) != 1 || b.withdraws != "" || c.byBoxes || b.boxed || b.GM || b.Old || b.voter.votedBefore(b.place) != nil {
		return nil
	}
	said := sentencesOf(b.talk[0].Text)[0]
	if strings.HasSuffix(said, "?") || strings.Count(said, " ") > 6 {
		return nil
	}
	plans := c.mentioning(eagerness.ReplaceAllString(said, ""))
	if len(plans) != 1 {
		return nil
	}
	d := unclear(b, mark{source: said}, "It has no word of voting, but names "+quoted(plans[0].Title())+".", "count", noVote)
	d.Assumed = "It is counted that way."
	if c.ask(b, d) == noVote {
		c.leave(b, said, "the GM ruled that it is no vote")
		return nil
	}
	return c.choose(b, plans[0])
}

// talkAbout is the one post above, with no vote of its own, that has all the
// words: "A railgun", for "+1 railgun".
func (c *count) talkAbout(b *ballot, text string) *ballot {
	words := c.spelling.gist(text)
	var found *ballot
	for _, p := range c.ballots[max(0, b.place-nearby):b.place] {
		if len(words) == 0 || p.GM || p.Old || p.voter == b.voter || len(p.marks) > 0 || len(p.talk) != 1 || len(p.voter.votes) > 0 {
			continue
		}
		if said := p.talk[0].Text; !twoSided.MatchString(said) && !strings.HasSuffix(said, "?") && strings.Count(said, " ") < 8 && holds(c.spelling.gist(said), words) {
			if found != nil {
				return nil
			}
			found = p
		}
	}
	return found
}

// backsTalk asks about a bare "+1" straight below a post that may be a
// suggestion in words that no rule knows.
func (c *count) backsTalk(b *ballot, k mark, above *ballot) bool {
	const shortest = 8 // words
	said := joinSteps(above.talk, " ")
	if above.GM || above.voter == b.voter || len(above.marks) > 0 || above.voter.votedBefore(b.place) != nil || strings.HasSuffix(said, "?") || len(strings.Fields(said)) < shortest {
		return false
	}
	d := unclear(b, k, "The nearest suggestion above is "+b.above.Author+"'s, but just above it "+above.Author+" says "+quoted(said)+".", "the suggestion", "the post just above")
	d.Assumed = "It goes to the nearest suggestion."
	return c.ask(b, d) != d.Choices[0]
}

// single reports whether a plan is one deed, so that any of its words can stand for it.
func (p *Plan) single() bool {
	return len(p.Steps) == 1 && !twoSided.MatchString(p.Steps[0].Text)
}

// listOnlookers names the members of whom the count would otherwise say nothing.
func (c *count) listOnlookers() {
	listed := map[*voter]bool{}
	for _, u := range c.result.Uncounted {
		listed[c.ballots[u.place].voter] = true
	}
	for _, v := range c.voters {
		if v.gm || v.spoke || listed[v] {
			continue
		}
		for _, b := range slices.Backward(v.posts) {
			if !b.Old && len(b.talk) > 0 {
				c.result.Onlookers = append(c.result.Onlookers, Onlooker{b.signature(), joinSteps(b.talk, " ")})
				break
			}
		}
	}
}
