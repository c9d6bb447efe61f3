package provinces

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

const (
	monarchy      = "Monarchy"
	defaultArmies = "Adequate"

	sizeGroup        = "size"
	developmentGroup = "development"
	armiesGroup      = "armies"
)

// A selection is what a nation has bought with its trait points.
type selection struct {
	government string
	traits     []string // in table order
	spent      int
	problems   []string
}

// choose checks a government and traits, given in any order (P-5).
func (r *Rules) choose(typed []string) selection {
	var s selection
	var bought []*Choice
	var governments []string
	complain := func(format string, args ...any) { s.problems = append(s.problems, fmt.Sprintf(format, args...)) }
	for _, text := range typed {
		text = strings.TrimSpace(text)
		if name, ok := official(r.Governments, text); ok {
			governments = append(lists.Without(governments, name), name)
		} else if name, ok := official(r.Traits, text); ok && slices.Contains(s.traits, name) {
			complain("%s is taken twice (P-5)", name)
		} else if ok {
			s.traits = append(s.traits, name)
		} else if english.Same(text, "Militaristic") {
			complain("Militaristic has no price, and cannot be bought (P-2)")
		} else if text != "" {
			complain("there is no government or trait %q%s", english.Excerpt(text, 40), english.Hint(text, append(names(r.Governments), names(r.Traits)...)))
		}
	}
	if len(r.inGroup(s.traits, armiesGroup)) == 0 {
		s.traits = append(s.traits, defaultArmies)
	}
	s.traits = inTableOrder(r.Traits, s.traits)
	needOne := func(group string, taken, all []string) {
		if len(taken) == 0 {
			complain("a %s is compulsory (P-5); choose %s", group, english.Or(all))
		} else if len(taken) > 1 {
			complain("only one of %s may be taken (P-5)", english.And(taken))
		}
	}
	needOne("government", governments, names(r.Governments))
	for _, group := range []string{sizeGroup, developmentGroup, armiesGroup} {
		needOne(group, r.inGroup(s.traits, group), r.inGroup(names(r.Traits), group))
	}
	for _, name := range governments {
		s.government, bought = name, append(bought, &entry(r.Governments, name).Choice)
	}
	for _, name := range s.traits {
		bought = append(bought, &entry(r.Traits, name).Choice)
	}
	for i, c := range bought {
		s.spent += c.Cost
		for _, earlier := range bought[:i] {
			if slices.Contains(c.Excludes, earlier.Name) || slices.Contains(earlier.Excludes, c.Name) {
				complain("%s and %s exclude each other (P-5)", earlier.Name, c.Name)
			}
		}
	}
	if s.spent > r.Settings.TraitPoints {
		costs := lists.Map(bought, func(c *Choice) string { return fmt.Sprintf("%s %d", c.Name, c.Cost) })
		complain("the traits cost %d points (%s), and a nation has %d (P-5)", s.spent, strings.Join(costs, ", "), r.Settings.TraitPoints)
	}
	return s
}

func (r *Rules) inGroup(traits []string, group string) []string {
	return lists.Filter(traits, func(name string) bool { return entry(r.Traits, name).Group == group })
}

// size is how many provinces the traits give.
func (r *Rules) size(traits []string) int {
	total := 0
	for _, name := range traits {
		total += entry(r.Traits, name).Provinces
	}
	return total
}
