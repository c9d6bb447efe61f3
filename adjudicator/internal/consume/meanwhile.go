package consume

// A unit that is to attack and move at once moves first, since C-10 allows no
// other sequence. One that is told to attack "and then" move is left as written.

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

var (
	whileWord = regexp.MustCompile(`(?i)\b(?:while|whilst|as)(?: we| you)?\s*$`)
	asWe      = regexp.MustCompile(`(?i)\bas (?:we|you) (.+)$`)
)

func (c clause) travels() bool {
	return slices.Contains([]grammar.Verb{"move", "run", "retreat", "approach"}, c.Verb)
}

// withMoveAside adds the move of "shoot as we back off", which the grammar takes for a reason.
func (r *reader) withMoveAside(clauses []clause) []clause {
	n := len(clauses)
	if n == 0 || !clauses[n-1].strikes() {
		return clauses
	}
	m := asWe.FindStringSubmatch(clauses[n-1].Source)
	if m == nil {
		return clauses
	}
	for _, line := range r.grammar.ReadOrders(lineOf(m[1])).Lines {
		if aside := joinClauses(line.Clauses); len(aside) > 0 && aside[0].travels() {
			aside[0].Follows, clauses[n-1].Source = true, strings.TrimSpace(strings.TrimSuffix(clauses[n-1].Source, m[0]))
			clauses = append(clauses, aside...)
		}
	}
	return clauses
}

// movesFirst turns "fire while backing away" about.
func movesFirst(line string, clauses []clause) []clause {
	for i := 1; i < len(clauses); i++ {
		blow, step := clauses[i-1], clauses[i]
		before, _, found := strings.Cut(line, step.Source)
		if !blow.strikes() || blow.charges || !step.travels() || !found || !whileWord.MatchString(before) {
			continue
		}
		subjects := lists.Filter(step.Phrases, func(p grammar.Phrase) bool { return p.Subject })
		switch {
		case slices.ContainsFunc(subjects, isActor), theRest.MatchString(step.Source), everyone.MatchString(step.Source):
		case slices.ContainsFunc(subjects, func(p grammar.Phrase) bool { return p.Name != "we" && p.Name != "you" }):
			clauses[i].Why = "it is not clear who is moving"
		default:
			step.Phrases, step.Follows, step.doer = slices.Concat(step.Phrases, bearing(step, blow)), blow.Follows, &blow
			clauses[i-1], clauses[i] = step, blow
		}
	}
	return clauses
}

// bearing is the target of a blow, as what a step that names nobody leaves or nears.
func bearing(step, blow clause) []grammar.Phrase {
	isTarget := func(p grammar.Phrase) bool { return p.Is(unitClass) && !p.Subject }
	role, ok := map[grammar.Verb]grammar.Role{"retreat": grammar.From, "approach": grammar.To}[step.Verb]
	if !ok || slices.ContainsFunc(step.Phrases, func(p grammar.Phrase) bool { return isTarget(p) || p.Is(wayClass, positionClass) }) {
		return nil
	}
	return lists.Map(lists.Filter(blow.Phrases, isTarget), func(p grammar.Phrase) grammar.Phrase {
		p.Role = role
		return p
	})
}
