package tally

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// suggestionsIn sorts the actions in prose by how plainly they are put forward.
func suggestionsIn(lines []line) (bold, urged, plain []Step) {
	for _, l := range lines {
		switch {
		case l.aside != "" || l.spoiler:
		case plusOne.MatchString(l.text) && len(l.bold) == 0:
		case labelled.MatchString(l.text) && !strings.HasSuffix(l.text, "?"):
			bold = append(bold, Step{Text: l.text})
		default:
			if !strings.HasSuffix(l.text, "?") || len(l.bold) > 0 && !strings.HasSuffix(l.bold[len(l.bold)-1], "?") && len(sentencesOf(l.text)) > 1 {
				bold = append(bold, boldActions(l)...)
			}
			switch deed, how := deedIn(l.text); {
			case deed == "":
			case how == likely:
				urged = append(urged, Step{Text: action(deed)})
			default:
				plain = append(plain, Step{Text: action(deed)})
			}
		}
	}
	return bold, urged, plain
}

// deedIn is a line from the first sentence that puts an action forward, without
// the reasons before it or a question after it.
func deedIn(text string) (string, firmness) {
	sentences := sentencesOf(text)
	if last := len(sentences) - 1; last > 0 && strings.HasSuffix(text, "?") && !musing.MatchString(sentences[last]) {
		sentences = sentences[:last]
	}
	for i, s := range sentences {
		deed, how, asks := "", hinted, strings.HasSuffix(s, "?")
		u, mused := urging.FindStringSubmatch(s), musing.FindStringSubmatch(s)
		switch {
		case u != nil && !asks && mayBeVerb(u[1]):
			if deed = u[1]; i == 0 {
				how = likely
			}
		case u == nil && mused != nil && (mayBeVerb(mused[1]) || verbs[stem(firstWord(mused[1]))]):
			deed = mused[1]
		case imperative(s) && (!asks || softener.MatchString(s)):
			deed = strings.TrimSuffix(tentative.ReplaceAllString(s, ""), "?")
		default:
			continue
		}
		if at := reason.FindStringIndex(deed); at != nil && i == len(sentences)-1 && !twoSided.MatchString(deed[at[1]:]) && !strings.Contains(deed[at[1]:], ",") {
			deed = deed[:at[0]]
		}
		return strings.Join(append([]string{deed}, sentences[i+1:]...), " "), how
	}
	return "", hinted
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
