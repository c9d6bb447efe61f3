package tally

import (
	"hash/fnv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"turnpost/adjudicator/internal/english"
)

// Lookalikes are plans that may or may not mean the same: they share a name or
// a first line, or their words are the same but for order, endings and one
// word. Plans meet only through such keys, never by comparing all with all.

var (
	version   = regexp.MustCompile(`(?i)[\s,(]*\b(?:v|mk\.?|version|rev\.?) ?\d[\d.]*\)?$`)
	negations = wordSet("not no dont never without")
)

// A likeness is a key under which a plan is filed.
type likeness struct {
	category, text string
	words          uint64 // the sum of its words' hashes, perhaps less one
}

type filed struct {
	plan    *Plan
	without string // the word that the key leaves out
}

// mergeLookalikes asks, for each plan that resembles an earlier one, whether they are one.
func (c *count) mergeLookalikes() {
	const most = 6 // plans kept under one key
	files := map[likeness][]filed{}
	for _, p := range c.planList {
		if len(p.For) == 0 || p.amended {
			continue
		}
		gist := c.spelling.gist(joinSteps(p.Steps, " "))
		keys, left := c.likenesses(p, gist)
		var twin *Plan
		for i, key := range keys {
			for _, other := range files[key] {
				if twin == nil && alike(left[i], other.without, len(gist)) {
					twin = other.plan
				}
			}
		}
		if twin != nil && c.askMerge(twin, p) {
			continue
		}
		for i, key := range keys {
			if len(files[key]) < most {
				files[key] = append(files[key], filed{p, left[i]})
			}
		}
	}
}

func (c *count) likenesses(p *Plan, gist []string) (keys []likeness, without []string) {
	add := func(text string, words uint64, left string) {
		keys, without = append(keys, likeness{p.Category, text, words}), append(without, left)
	}
	if p.Name != "" {
		add(c.spelling.key(version.ReplaceAllString(p.Name, "")), 0, "")
	}
	if name := c.spelling.key(p.Name); len(name) >= 6 && len(name) <= 40 && !strings.ContainsFunc(name, unicode.IsDigit) {
		// A name alone may be a slip for that of a plan with steps.
		details := map[bool]string{true: detailed}[len(p.Steps) > 0]
		add("name "+name, 0, details)
		for i := range name {
			add("name "+name[:i]+name[i+1:], 0, details)
		}
	}
	if len(p.Steps) == 0 {
		gist = c.spelling.gist(p.Name)
	} else if !slices.ContainsFunc(p.Steps[1:], func(s Step) bool { return s.Depth == 0 }) {
		// A line alone is like the same line with details, but two sets of details are rivals.
		details := ""
		if len(p.Steps) > 1 {
			details = detailed
		}
		add(c.spelling.key(p.Steps[0].Text), 0, details)
		if opening := optionName.FindStringSubmatch(p.Steps[0].Text); opening != nil {
			add(c.spelling.key(opening[1]), 0, detailed)
		}
	}
	var sum uint64
	for _, word := range gist {
		sum += hash(word)
	}
	if len(gist) > 0 {
		add("", sum, "")
	}
	for _, word := range gist {
		if len(gist) > 1 {
			add("", sum-hash(word), word)
		}
	}
	return keys, without
}

// detailed stands for the steps under a line, where a key leaves them out.
const detailed = "…"

func hash(word string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(word))
	sum := h.Sum64()
	return (sum ^ sum>>29) * 0x9e3779b97f4a7c15 // mixed, so that sums of like words differ
}

// alike says whether plans that differ in just these words may be one. Numbers
// and negations are meant; so is another word in a short plan.
func alike(a, b string, length int) bool {
	switch {
	case a == detailed && b == detailed, negations[a], negations[b]:
		return false
	case strings.ContainsFunc(a, unicode.IsDigit) && b != "", strings.ContainsFunc(b, unicode.IsDigit) && a != "":
		return false
	case a == "" || b == "" || length >= 7:
		return true
	}
	return min(len(a), len(b)) >= 3 && levenshtein.ComputeDistance(a, b) <= max(len(a), len(b))/4
}

func (c *count) askMerge(first, second *Plan) bool {
	show := func(p *Plan) string {
		return p.Post.Author + ":\n" + strings.TrimSpace(p.Name+"\n"+joinSteps(p.Steps, "\n"))
	}
	if c.ask(c.ballots[second.place], Doubt{
		Kind: "lookalike", Subject: first.Post.ID + " " + second.Post.ID + " " + english.Excerpt(second.Title(), 40), Quote: show(first) + "\n\n" + show(second),
		Text:     first.Post.Author + "'s " + quoted(first.Title()) + " and " + second.Post.Author + "'s " + quoted(second.Title()) + " look alike.",
		Question: "Keep them apart, or merge the second into the first?", Choices: []string{"apart", "merge"},
		Assumed: "They are counted apart.",
	}) != "merge" {
		return false
	}
	first.For, first.Against = union(first.For, second.For), union(first.Against, second.Against)
	second.For, second.Against = nil, nil
	c.remark("The GM counts " + quoted(second.Title()) + " as " + quoted(first.Title()) + ".")
	return true
}

func union(voters, more []Voter) []Voter {
	listed := map[string]bool{}
	for _, v := range voters {
		listed[v.Name] = true
	}
	return append(voters, slices.DeleteFunc(more, func(v Voter) bool { return listed[v.Name] })...)
}
