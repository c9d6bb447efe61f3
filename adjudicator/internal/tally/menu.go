package tally

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/parser/post"
)

var (
	menuLine   = regexp.MustCompile(`^(?i:option )?[(\[]?([A-Za-z]|\d{1,2})(?:[)\].:]+| [-–—])\s+(.+)$`)
	yesOrNo    = regexp.MustCompile(`(?i)\b(?:y ?/ ?n|yes ?/ ?no|yes or no)\W*$`)
	optionName = regexp.MustCompile(`^(.+?)(?::\s|\s[-–—]\s|\.\s|\s\()`)
)

// Remark reports whether a post of the GM's is too short to be an update that opens a vote.
func Remark(p post.Post) bool {
	const longest = 80 // words
	return len(strings.Fields(p.Body.Plain())) <= longest
}

// learnMenu takes the options from the GM's posts. If the count starts below the
// GM's update, the menu is looked for there.
func (c *count) learnMenu() {
	updated, pickers := false, map[*voter]bool{}
	for _, b := range c.ballots {
		if b.GM && !b.Old {
			c.learnOptions(b)
			updated = updated || !Remark(b.Post.Post)
		} else if b.letter != "" && !b.Old {
			pickers[b.voter] = true
		}
	}
	for _, b := range slices.Backward(c.ballots) {
		if b.GM && b.Old && !updated && len(c.options) == 0 {
			c.learnOptions(b)
			updated = !Remark(b.Post.Post)
		}
	}
	if len(c.options) > 0 {
		return
	}
	// The menu is in a form that is not known, or on another page, so the letters stand for themselves.
	for _, b := range c.ballots {
		switch {
		case b.letter == "" || b.GM || b.Old || len(b.marks) > 0:
		case len(pickers) > 1:
			b.marks = []mark{{source: b.talk[0].Text, steps: []Step{{0, b.letter}}}}
		default:
			b.skip(b.talk[0].Text, "it seems to pick from a menu, but none was found")
		}
	}
}

// learnOptions notes the choices that the GM offers, so that an option's letter,
// its name and its whole text are one vote.
func (c *count) learnOptions(b *ballot) {
	claimed := map[string]bool{}
	for _, l := range linesOf(b.Body) {
		offer, boxed := boxOf(l.text)
		text := l.text
		if boxed && offer.tick == "" {
			text = offer.text
		}
		ways := []string{text}
		if m := menuLine.FindStringSubmatch(text); m != nil {
			text = m[2]
			ways = append(ways, text, m[1], "option "+m[1])
		} else if step, listed := listStep(l); listed && !boxed && imperative(step.Text) {
			text, ways = step.Text, []string{step.Text}
		} else if !boxed || offer.tick != "" {
			continue
		}
		if m := optionName.FindStringSubmatch(text); m != nil {
			ways = append(ways, m[1], strings.TrimSuffix(ways[0], text)+m[1])
		}
		c.offered[text] = len(c.offered) + 1
		for _, way := range ways {
			key := c.spelling.key(way)
			if claimed[key] && c.options[key] != text {
				delete(c.options, key) // two options share it, so it picks neither
			} else {
				c.options[key], claimed[key] = text, true
			}
		}
	}
	if len(c.options) == 0 && len(b.talk) > 0 && yesOrNo.MatchString(b.talk[len(b.talk)-1].Text) {
		c.options = map[string]string{"yes": "Yes", "y": "Yes", "yeah": "Yes", "no": "No", "n": "No", "nope": "No"}
		c.offered = map[string]int{"Yes": 1, "No": 2}
	}
}

// longestMenu bounds the options that are searched for a word such as "Left".
const longestMenu = 30

const (
	pick     = `(?:(?i:option|choice|number) |#)?\(?(?:[A-Za-z]|\d{1,2})\)?`
	pickLead = `(?i:(?:(?:hm+|ok|okay|well|so|definitely|probably|obviously)[\s,.]+)*(?:i(?:'d|'ll|'m| will| would)? )?(?:go(?:ing)? (?:with|for)|pick(?:ing)?|choose|say|prefer|take|let's (?:go with|do)) )?`
)

var (
	// picks is a line such as "B", "A and 2" or "I'd go with B, for the wings".
	picks      = regexp.MustCompile(`^` + pickLead + `(` + pick + `(?:(?:, ?| ?[&+/] ?|,? and |, then )` + pick + `|\d)*)(?:$|[.,!:;]| [-–—(]| (?i:for me|please|because|since|sounds|seems|it is|all the way)\b)`)
	onePick    = regexp.MustCompile(`\b[A-Za-z](?:\b|\d+)|\d+`)
	pickByName = regexp.MustCompile(`^` + pickLead + `(?i:the )?([^,.!]+)`)
	lastPick   = regexp.MustCompile(`(?:[.!] |, so |\. So,? )([A-H])[.!]*$`)
	ordinal    = regexp.MustCompile(`(?i)^` + pickLead + `(?:the )?(first|second|third|fourth|fifth) (?:one|option|choice)(?:$|[.,!])`)
	strayPick  = regexp.MustCompile(`(?:\b(?i:option|choice) (\w{1,2})|(?:^|\s)([B-HJ-Z]))(?:$|[\s.,!)])`)
)

// picksIn is the letters and numbers that a line picks from a menu.
func picksIn(text string) (keys []string) {
	m := picks.FindStringSubmatch(text)
	if m == nil || strings.HasSuffix(sentencesOf(text)[0], "?") {
		return nil
	}
	for _, key := range onePick.FindAllString(strings.ToUpper(m[1]), -1) {
		if len(key) > 1 && key[0] >= 'A' { // "A1" picks from two menus
			keys, key = append(keys, key[:1]), key[1:]
		}
		keys = append(keys, key)
	}
	return keys
}

// optionsIn is the options that a line picks, by letter, by name or in full.
func (c *count) optionsIn(text string) (steps []Step) {
	for _, key := range picksIn(text) {
		option, ok := c.options[c.spelling.key(key)]
		if !ok {
			return nil
		}
		steps = append(steps, Step{0, option})
	}
	if len(steps) > 0 {
		return steps
	}
	if head, _, _ := strings.Cut(text, ","); strings.HasSuffix(text, "?") {
		if !yes.MatchString(head) {
			return nil
		}
		text = head // "Yes, what could go wrong?"
	}
	ways := []string{text, c.nthOption(text)}
	if m := lastPick.FindStringSubmatch(text); m != nil {
		ways = append(ways, m[1])
	}
	if m := pickByName.FindStringSubmatch(text); m != nil {
		ways = append(ways, m[1])
	}
	for _, way := range ways {
		if option, ok := c.options[c.spelling.key(way)]; ok {
			return []Step{{0, option}}
		}
	}
	if words := c.spelling.gist(text); len(words) > 0 && strings.Count(text, " ") < 3 && len(c.offered) <= longestMenu {
		for option := range c.offered {
			if name, _, _ := strings.Cut(option, ":"); strings.Count(name, " ") < 6 && holds(c.spelling.gist(name), words) {
				steps = append(steps, Step{0, option})
			}
		}
	}
	if len(steps) > 1 {
		return nil
	}
	return steps
}

// nthOption is the option that a line such as "The second one" picks, if any.
func (c *count) nthOption(text string) string {
	if m := ordinal.FindStringSubmatch(text); m != nil {
		for option, place := range c.offered {
			if place == 1+slices.Index([]string{"first", "second", "third", "fourth", "fifth"}, strings.ToLower(m[1])) {
				return option
			}
		}
	}
	return ""
}

// readPicks makes a vote of a post that answers the GM's menu without a box.
func (c *count) readPicks(b *ballot) {
	if len(c.options) == 0 || b.boxed || b.withdraws != "" || slices.ContainsFunc(b.marks, func(k mark) bool { return k.firmness == firm && k.form != doubtful }) {
		return
	}
	var k mark
	for _, said := range b.talk {
		for _, step := range c.optionsIn(said.Text) {
			if !slices.Contains(k.steps, step) {
				k.steps, k.source = append(k.steps, step), said.Text
			}
		}
	}
	if len(k.steps) > 0 {
		b.marks = []mark{k}
		return
	}
	for _, said := range b.talk {
		m := strayPick.FindStringSubmatch(said.Text)
		if m == nil || len(b.marks) > 0 || strings.HasSuffix(said.Text, "?") {
			continue
		}
		if option, ok := c.options[c.spelling.key(m[1]+m[2])]; ok {
			b.marks = []mark{{form: doubtful, source: said.Text, steps: []Step{{0, option}}, doubt: "it names an option, but does not plainly pick it"}}
		}
	}
}

// inMenuOrder sorts steps that are all picks from a menu, whose order means nothing.
func (c *count) inMenuOrder(steps []Step) {
	if !slices.ContainsFunc(steps, func(s Step) bool { return s.Depth > 0 || c.offered[s.Text] == 0 }) {
		slices.SortStableFunc(steps, func(a, b Step) int { return c.offered[a.Text] - c.offered[b.Text] })
	}
}
