package tally

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// markings are what one post says about the vote, before any name is looked up.
type markings struct {
	marks     []mark
	withdraws string // the words that take a vote back
	letter    string // the post's whole text, where that may pick from a menu
	votebox   []boxLine
	skipped   []skip
	boxed     bool   // it has tick boxes, ticked or not
	talk      []Step // its own words, in case someone backs them
}

type skip struct{ line, why string }

// A mark is one vote, for or against: a plan in words, or a pointer to one.
type mark struct {
	form     form
	firmness firmness
	against  bool
	source   string

	category, name string
	steps          []Step       // of a written plan, or added to the one pointed at
	target         string       // the words that name a plan or a voter
	orWritten      bool         // if target names nothing, it is the plan itself
	quote          *post.Node   // for a vote under a quotation
	quotes         []*post.Node // for one that is for "both" or "all" of several
	agrees         bool         // it says only that its author agrees with the target
	doubt          string       // why it is doubtful
}

type form int

const (
	written  form = iota // the plan is in the post
	pointing             // at target, else at the quotation, else at the suggestion above
	doubtful             // it may be a vote for steps, or else a pointer, but only a person can say
)

// firmness is how sure it is that a vote was meant.
type firmness int

const (
	firm   firmness = iota // a ticked box, "+1", "I vote"
	likely                 // bold text, "let's", "this"
	hinted                 // a plain sentence in the imperative
)

func (k mark) describe() string {
	verb := "This post votes for "
	if k.against {
		verb = "This post votes against "
	}
	what := quoted((&Plan{Name: k.name, Steps: k.steps}).Title())
	switch {
	case k.form == doubtful:
		return "It is not clear whether " + quoted(k.source) + " is a vote; the GM will be asked."
	case k.form == written && k.firmness != firm:
		return "This post seems to suggest " + what + ". To make sure of your vote, start the line with [X]."
	case k.form == written && k.name != "" && len(k.steps) > 0:
		return verb + what + ": " + english.Sentence(joinSteps(k.steps, "; "))
	case k.form == written:
	case k.target != "":
		what = quoted(k.target)
	case k.quote != nil:
		what = "the plan that it quotes"
	default:
		what = "the nearest suggestion above it"
	}
	if k.form == pointing && len(k.steps) > 0 {
		what += ", amended, which makes a new plan"
	}
	return verb + what + "."
}

func quoted(text string) string { return "“" + english.Excerpt(text, 120) + "”" }

// read finds the markings in a post. Ticked boxes outrank a votebox, and both
// outrank prose, of which they leave only the votes against.
func read(body post.Node, author string, opts Options) markings {
	lines := linesOf(body)
	var m markings
	if i := slices.IndexFunc(lines, func(l line) bool { return tallyPost.MatchString(l.text) }); i >= 0 {
		if slices.ContainsFunc(lines[i:], func(l line) bool { return strings.Contains(strings.ToLower(l.text), "[x]") }) {
			m.skip(lines[i].text, "it is a tally of other people's votes")
		}
		lines = lines[:i]
	}
	prose := m.readBoxes(lines)
	ticked := slices.ContainsFunc(m.marks, func(k mark) bool { return !k.against })
	prose = m.readVotebox(prose)
	if !ticked {
		ticked = m.voteInBox(author)
	}
	m.readProse(prose, ticked)
	if !slices.ContainsFunc(m.marks, func(k mark) bool { return !k.against }) && !m.boxed {
		m.readSuggestion(prose, body, opts)
	} else if !ticked {
		m.readAdditions(prose)
	}
	if len(m.marks) == 0 && m.withdraws == "" {
		m.noteMentions(prose)
	}
	if len(m.marks) == 0 {
		m.noteQuotedVotes(lines)
	}
	return m
}

func (m *markings) skip(line, why string) { m.skipped = append(m.skipped, skip{line, why}) }

func (m *markings) noteQuotedVotes(lines []line) {
	for _, l := range lines {
		if l.quote == nil || isVotebox(l.quote) {
			continue
		}
		for _, inner := range linesOf(l.quote.Children...) {
			if b, ok := boxOf(inner.text); ok && b.tick == "x" || plusOne.MatchString(inner.text) {
				m.skip(inner.text, "it is only quoted")
				break
			}
		}
	}
}
