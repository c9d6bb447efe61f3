package tally

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// suggestionsIn sorts the actions in prose by how plainly they are put forward.
func suggestionsIn(lines []line) (bold, urged, plain []Step) {
	for _, l := range lines {
		u, mused := urging.FindStringSubmatch(l.text), musing.FindStringSubmatch(l.text)
		switch {
		case l.aside != "" || l.spoiler:
		case u == nil && mused != nil && imperative(mused[1]) && len(l.bold) == 0:
			plain = append(plain, Step{Text: action(mused[1])})
		case strings.HasSuffix(l.text, "?") || plusOne.MatchString(l.text) && len(l.bold) == 0:
		case labelled.MatchString(l.text):
			bold = append(bold, Step{Text: l.text})
		default:
			if bold = append(bold, boldActions(l)...); u != nil && imperative(u[1]) {
				urged = append(urged, Step{Text: action(u[1])})
			} else if imperative(l.text) {
				plain = append(plain, Step{Text: action(l.text)})
			}
		}
	}
	return bold, urged, plain
}

func boldActions(l line) (steps []Step) {
	for _, run := range l.bold {
		if u := urging.FindStringSubmatch(run); u != nil {
			run = u[1]
		}
		if imperative(run) || run == l.text && strings.Contains(run, " ") && !strings.HasSuffix(run, ":") && !plusOne.MatchString(run) && !exclaiming.MatchString(run) {
			steps = append(steps, Step{Text: action(run)})
		}
	}
	return steps
}

// readSuggestion looks for an action that is put forward without any word of voting.
func (m *markings) readSuggestion(lines []line, body post.Node, opts Options) {
	bold, urged, plain := suggestionsIn(lines)
	k := mark{firmness: likely, steps: bold}
	if len(bold) == 0 {
		k.steps = urged
	}
	if opts.Actions != nil && len(m.talk) > 0 {
		actions := opts.Actions(body)
		if len(actions) > 0 && len(k.steps) == 0 {
			for _, text := range actions {
				k.steps = append(k.steps, Step{Text: action(text)})
			}
		}
		// Beyond doubt are an action in bold, and a post that is nothing but actions.
		if len(actions) > 0 && (len(bold) > 0 || english.Same(joinSteps(k.steps, " "), joinSteps(m.talk, " "))) {
			k.firmness = firm
		}
	}
	if len(k.steps) == 0 {
		k.firmness, k.steps = hinted, plain
	}
	if len(k.steps) > 0 && m.withdraws == "" {
		k.source = joinSteps(k.steps, "; ")
		m.marks = append(m.marks, k)
	}
}

var (
	// withObject is a word and then the start of its object, which makes it a verb: "Hotwire the truck".
	withObject = regexp.MustCompile(`^\pL{3,}[^\PLsdgy] (?:an?|the|our|some|ourselves|everything) `)
	noVerbs    = wordSet(`what such love like hate hope guess wish think damn here there then also maybe when where while since because after before
		about with from into over than that this quite rather almost even just half both have were been else note although though until given`)
	lookingAt = regexp.MustCompile(`^look (?:at (?:that|this|our|the time)|like)\b`)
)

func imperative(text string) bool {
	opening := english.Fold(text[:min(len(text), 40)])
	first, _, _ := strings.Cut(opening, " ")
	return verbs[first] && !lookingAt.MatchString(opening) || !noVerbs[first] && withObject.MatchString(opening)
}

// readAdditions finds an action in bold below a "+1". After "also" it amends the
// plan; by itself it is a second suggestion.
func (m *markings) readAdditions(lines []line) {
	last := len(m.marks) - 1
	if last < 0 || m.marks[last].form != pointing || m.marks[last].against {
		return
	}
	from := slices.IndexFunc(lines, func(l line) bool { return strings.Contains(l.text, m.marks[last].source) })
	own := mark{}
	for _, l := range lines[from+1:] {
		for _, run := range l.bold {
			words := strings.TrimLeft(rider.ReplaceAllString(run, ""), ", ")
			switch {
			case !imperative(words) || l.aside != "":
			case rider.MatchString(l.text):
				m.marks[last].steps = append(m.marks[last].steps, Step{0, action(words)})
			default:
				own.steps, own.source = append(own.steps, Step{0, action(words)}), run
			}
		}
	}
	if len(own.steps) > 0 {
		m.marks = append(m.marks, own)
	}
}

// noteMentions keeps a post that speaks of its author's vote, in words that no
// other rule knows, from passing unseen.
func (m *markings) noteMentions(lines []line) {
	var above *post.Node
	for _, l := range lines {
		if l.quote != nil && !isVotebox(l.quote) {
			above = l.quote
		}
		for _, s := range sentencesOf(l.text) {
			if l.aside == "" && mention.MatchString(s) && !strings.HasSuffix(s, "?") {
				m.marks = []mark{{form: doubtful, source: s, quote: above, doubt: "it speaks of a vote, but does not plainly cast one"}}
				return
			}
		}
	}
}
