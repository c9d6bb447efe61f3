package tally

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"turnpost/adjudicator/internal/english"
)

func (c *count) voterNamed(name string) *voter {
	name = strings.TrimPrefix(strings.TrimSpace(name), "@")
	if v := c.byName[strings.ToLower(name)]; v != nil {
		return v
	}
	return c.byFolded[c.spelling.key(name)]
}

// voterCalled also knows a member by a short form of their name, if it fits nobody else.
func (c *count) voterCalled(name string) *voter {
	if v := c.voterNamed(name); v != nil {
		return v
	}
	if c.byNick == nil {
		c.byNick = map[string][]*voter{}
		for _, v := range c.voters {
			for _, nick := range nicknames(v.name) {
				c.byNick[nick] = append(c.byNick[nick], v)
			}
		}
	}
	if found := c.byNick[english.Fold(name)]; len(found) == 1 {
		return found[0]
	}
	return nil
}

var nameWord = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// nicknames are a name's words, its initials and its beginnings.
func nicknames(name string) (nicks []string) {
	initials := ""
	for _, word := range nameWord.FindAllString(name, 6) {
		word = english.Fold(word)
		if letters := []rune(word); len(letters) > 0 {
			initials += string(letters[0])
		}
		if len(word) > 1 && !smallWords[word] {
			nicks = append(nicks, word)
		}
	}
	if len(initials) > 1 {
		nicks = append(nicks, initials)
	}
	letters := []rune(strings.TrimRightFunc(english.Fold(name), unicode.IsDigit))
	for n := 3; n <= min(len(letters), 16); n++ {
		nicks = append(nicks, string(letters[:n]))
	}
	slices.Sort(nicks)
	return slices.Compact(nicks)
}

var (
	credited  = regexp.MustCompile(`(?i)^(.+?)(?: (?:by|from) (.+)| \((?:by )?(.+?)(?:'s)?\))$`)
	owned     = regexp.MustCompile(`(?i)^(?:what (.+) said|same as (.+)|(.+?)'s? (?:plan|vote|idea|suggestion)(?: (.+))?|(?:the )?(.+) plan)\.?$`)
	explained = regexp.MustCompile(`^(.+?)(?:[.!] | [-–—] )(.+)$`)
	asserting = regexp.MustCompile(`(?i)\b(?:is|are|may|might|could|needs?)\b|'s\b|'re\b`)
	commented = regexp.MustCompile(`(?i)^(.+?)(?:[.,!] | [-–—] | \(| )(?:because|since|it seems|it's|it is|seems|sounds|obviously|of course|i (?:think|guess|like|suppose))\b`)
)

// roundabout looks up a plan or voter that is named with more words: "Plan Tide
// by Ann", "Ann's plan", "Go north, because it is safest".
func (c *count) roundabout(b *ballot, k mark, words string) ([]choice, bool) {
	if m := credited.FindStringSubmatch(words); m != nil && c.voterCalled(m[2]+m[3]) != nil {
		return c.exactly(b, k, m[1])
	}
	if m := owned.FindStringSubmatch(words); m != nil {
		if m[4]+m[5] != "" {
			return c.exactly(b, k, "Plan "+m[4]+m[5])
		}
		if v := c.voterCalled(m[1] + m[2] + m[3]); v != nil {
			return c.exactly(b, k, "@"+v.name)
		}
	}
	if m := explained.FindStringSubmatch(words); m != nil && len(k.steps) <= 1 && !imperative(m[2]) && !twoSided.MatchString(m[2]) && strings.Count(m[2], " ") > 1 && asserting.MatchString(m[2]) {
		if option, ok := c.options[c.spelling.key(m[1])]; ok {
			return []choice{{plan: c.plan(b, mark{category: k.category, steps: []Step{{0, option}}}), origin: b}}, true
		}
	}
	if m := commented.FindStringSubmatch(words); m != nil && len(k.steps) <= 1 {
		if plan := c.plans[c.keyOf(k.category, m[1])]; plan != nil {
			return []choice{{plan: plan, origin: b}}, true
		}
		return c.exactly(b, k, m[1])
	}
	return nil, false
}

func (c *count) keyOf(category, words string) planKey {
	if option, ok := c.options[c.spelling.key(words)]; ok {
		words = option
	}
	return planKey{c.spelling.key(category), c.spelling.key(words)}
}

// separately takes a vote's lines as votes for as many plans, if each is one
// already: in a category whose tag was left out or, where a voter may approve of
// several, in none.
func (c *count) separately(b *ballot, k mark) (found []choice) {
	if c.plans[c.keyOf(k.category, joinSteps(k.steps, " "))] != nil {
		return nil
	}
	if plan := c.filed[c.spelling.key(joinSteps(k.steps, " "))]; plan != nil && k.category == "" {
		return []choice{{plan: plan, origin: b}}
	}
	for _, step := range k.steps {
		plan := c.plans[c.keyOf(k.category, step.Text)]
		if plan == nil || c.opts.Once {
			plan = nil
			if k.category == "" {
				plan = c.filed[c.spelling.key(step.Text)]
			}
		}
		if category, words, tagged := strings.Cut(step.Text, ":"); plan == nil && tagged {
			plan = c.plans[c.keyOf(category, words)]
		}
		if plan == nil || step.Depth > 0 || plan.place == b.place || c.ballots[plan.place].voter == b.voter && len(k.steps) > 1 {
			return nil
		}
		found = append(found, choice{plan: plan, origin: b})
	}
	return found
}
