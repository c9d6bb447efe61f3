package provinces

// One order often spans several of the grammar's clauses, or leans on a later
// one. These passes look at the line as a whole.

import (
	"regexp"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
	"turnpost/parser/post"
)

func plays(c grammar.Clause, role grammar.Role) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Role == role })
}

func hasName(c grammar.Clause, name string) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Name == name })
}

// The last words of a line may say what became of the order before them.
var (
	calledOff = regexp.MustCompile(`(?i)[,:;(\[–—-]\s*(never|no|nope|nah|no way|no thanks?(?: you)?|not (?:yet|now|happening|a chance)|declined|rejected|refused|denied|cancell?ed|withdrawn|scrapped|postponed)\W*$`)
	doneWith  = regexp.MustCompile(`(?i)[,:;(\[–—-]\s*(?:done|built|completed?|finished|already built)\W*$`)
)

// afterword asks about "War with Tarn, never", and gives a reason to doubt
// "Academy in 5 (done)", which may be only old news.
func (b *binding) afterword() string {
	if len(b.acts) == 0 || b.Has(cancelVerb, dismantleVerb) {
		return ""
	}
	if m := calledOff.FindStringSubmatch(b.line.source); m != nil {
		b.askf("it ends with %q, which may take it back", m[1])
	}
	if b.Said == "" && b.Has(buildVerb) && doneWith.MatchString(b.line.source) {
		return "it is marked as done already"
	}
	return ""
}

// treatyNews is a treaty and then what is done with it: "Pact with Orm: cancelled".
var treatyNews = regexp.MustCompile(`(?i)^(.+?)[\s:(,–—-]+(?:(cancell?ed|ended|terminated)|confirmed|signed|agreed|ratified)\W*$`)

// reworded reads a line afresh if its verb comes last, or if it was taken for
// research only because it stands below "Research:".
func (r *reader) reworded(line grammar.Line) grammar.Line {
	c, words := line.Clauses[0], line.Source
	m := treatyNews.FindStringSubmatch(words)
	news := m != nil && len(line.Clauses) == 1 && c.Why != "" && len(c.Phrases) > 0 && c.Phrases[0].Is(bondClass) && len(lists.Filter(c.Phrases, isNation)) == 1
	switch {
	case c.Said != "":
		return line
	case news && m[2] != "":
		words = "Cancel " + m[1]
	case news:
		words = "Announce " + m[1]
	case c.Verb != researchVerb || core.NamesAny(c, technologyClass, projectClass):
		return line
	}
	alone := r.Grammar().ReadOrders(post.Node{Kind: post.Paragraph, Children: []post.Node{{Kind: post.Text, Text: words}}}).Lines
	if len(alone) != 1 || alone[0].Clauses[0].Verb == "" || alone[0].Clauses[0].Has(researchVerb) || news && core.NamesAny(alone[0].Clauses[0], grammar.Unknown) {
		return line
	}
	if line.Clauses = alone[0].Clauses; news {
		line.Clauses[0].Source = line.Source
	}
	return line
}

// regroup makes one clause of those that give one order.
func regroup(line grammar.Line) []grammar.Clause {
	var clauses []grammar.Clause
	for _, c := range lists.Map(line.Clauses, promotePurpose) {
		n := len(clauses)
		if n == 0 || c.Why != "" || clauses[n-1].Why != "" {
			clauses = append(clauses, c)
			continue
		}
		switch first := clauses[n-1]; {
		case first.Has(cancelVerb) && core.NamesAny(first, technologyClass) && c.Has(researchVerb): // "drop Radar and research…"
			clauses[n-1] = c
		case first.Has(attackVerb) && c.Said == "" && len(c.Phrases) > 2 && c.Phrases[0].Class == grammar.Number && isSourced(c.Phrases[1]) && c.Phrases[2].Role == grammar.With:
			c.Verb = attackVerb // "…and 15 from 12 with 1 army"
			clauses = append(clauses, c)
		case musters(first, c):
			c.Phrases = slices.Concat(asSubjects(first.Phrases), c.Phrases)
			next := &c.Phrases[len(first.Phrases)]
			next.Joined, next.Added = true, true
			if c.Source = line.Source; next.Class == grammar.Number && !isSourced(c.Phrases[len(first.Phrases)+1]) {
				next.Role = grammar.From
			}
			clauses[n-1] = c
		case disbands(first) && c.Has(buildVerb, makeVerb) && hasName(c, headquarters):
			if c.Source = line.Source; !slices.ContainsFunc(c.Phrases, isPlace) {
				c.Phrases = slices.Concat(c.Phrases, lists.Filter(first.Phrases, isPlace))
			}
			clauses[n-1] = c
		default:
			clauses = append(clauses, c)
		}
	}
	return clauses
}

func asSubjects(phrases []grammar.Phrase) []grammar.Phrase {
	return lists.Map(phrases, func(p grammar.Phrase) grammar.Phrase { p.Subject = true; return p })
}

// promotePurpose finds the order in "use the Airfield in 6 to bomb 9" and in
// "disband 2 armies in 12 to build an HQ".
func promotePurpose(c grammar.Clause) grammar.Clause {
	if len(c.Purposes) != 1 {
		return c
	}
	purpose := c.Purposes[0]
	named := lists.Filter(purpose.Phrases, func(p grammar.Phrase) bool { return p.Class != "" })
	switch {
	case c.Said == "" && purpose.Has(bombVerb):
		c.Verb, c.Said, c.Phrases, c.Purposes = bombVerb, string(bombVerb), append(asSubjects(c.Phrases), named...), nil
	case (disbands(c) || c.Said == "") && purpose.Has(buildVerb, makeVerb) && (hasName(purpose, headquarters) || hasName(purpose, string(fleet))):
		c.Verb, c.Also, c.Phrases, c.Purposes = buildVerb, nil, append(named, lists.Filter(c.Phrases, isPlace)...), nil
	}
	return c
}

func disbands(c grammar.Clause) bool {
	return c.Has(dismantleVerb) && hasName(c, string(army)) && !core.NamesAny(c, improvementClass)
}

// musters reports whether a clause is the first part of the next one's subject,
// as in "3 armies from 4 and 1 from 6 attack 9".
func musters(c, next grammar.Clause) bool {
	if c.Verb != stationVerb || next.Said == "" || len(next.Phrases) < 2 || !next.Has(moveVerb, attackVerb, sailVerb) {
		return false
	}
	lead := next.Phrases[0]
	return lead.Subject && (plays(c, grammar.From) || isPlace(lead) && !next.Phrases[1].Subject)
}

// stays reports whether a clause leaves armies where they are.
func stays(c grammar.Clause) bool {
	leaves := c.Has(keepVerb, cancelVerb) && !core.NamesAny(c, bondClass, technologyClass, improvementClass) && (core.NamesAny(c, forceClass) || c.Follows || len(lists.Filter(c.Phrases, isPlace)) > 1)
	return (c.Has(holdVerb) || leaves) && !plays(c, grammar.To) && !plays(c, grammar.From) && (c.Has(holdVerb) || !plays(c, grammar.For))
}

// noteGuards records how many armies the clauses tell to stay, so that "all" and
// "the rest" leave them out. A guard with no place is that of the line's move.
func (r *reader) noteGuards(clauses []grammar.Clause) {
	delete(r.kept, "")
	for _, c := range lists.Filter(clauses, stays) {
		b := &binding{command: r.draft, Clause: c}
		count, at := 0, Place("")
		for _, p := range c.Phrases {
			switch {
			case p.Name == string(army), p.Class == grammar.Number && p.Role == grammar.Bare && count == 0 && (p.Subject || !c.Has(holdVerb)), p.Class == grammar.Number && p.Role == grammar.With:
				count = p.Count
			case isPlace(p) && at == "":
				at = b.place(p)
			}
		}
		if count > 0 && b.doubt == nil && !r.draft.Deploying {
			r.kept[at] = count
		}
	}
}

// pressesOn takes "and then attack 9" into the move before it, if the same
// armies can go the whole way by rail.
func (b *binding) pressesOn(next grammar.Clause) bool {
	named := lists.Filter(next.Phrases, func(p grammar.Phrase) bool { return p.Class != grammar.Pronoun && p.Class != grammar.Unknown })
	if b.doubt != nil || len(b.acts) != 1 || !next.Follows || next.Why != "" || !next.Has(moveVerb, attackVerb) || len(named) != 1 || !isPlace(named[0]) || isSourced(named[0]) {
		return false
	}
	m, ok := b.acts[0].(move)
	if !ok || m.ferry {
		return false
	}
	onward := &binding{command: b.command, Clause: next}
	m.Via, m.To = append(slices.Clone(m.Via), m.To), onward.place(named[0])
	plan := b.planMarch
	if m.arm == fleet {
		plan = b.planVoyage
	}
	if onward.doubt != nil || plan(&column{move: m}) != nil {
		return false
	}
	b.acts[0], b.line.to, b.line.site = m, m.To, m.To
	return true
}
