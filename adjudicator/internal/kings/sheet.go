package kings

// The rules publish no sign-up form, and leave the opening position to the GM
// (K-2). So a sheet gives only names, and the GM is asked for the rest.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
	"turnpost/parser/post"
)

var (
	nameLabels   = []string{"kingdom", "kingdom name", "name of kingdom", "realm", "realm name", "nation", "nation name", "country", "house", "name"}
	rulerLabels  = []string{"ruler", "ruler name", "rulers name", "king", "queen", "monarch", "leader", "leader name", "character", "character name", "name"}
	colourLabels = []string{"colour", "color", "map colour", "map color"}
	hexColour    = regexp.MustCompile(`#[0-9a-fA-F]{6}\b`)
	grantGap     = regexp.MustCompile(`[,;\n]`)
)

// Sheet reads a post that names a kingdom and its ruler.
func (s *setup) Sheet(p post.Post) (core.Sheet, bool) {
	fields := core.Fields(p.Body)
	take := func(labels []string) string {
		for _, label := range labels {
			if i := slices.IndexFunc(fields, func(f core.Field) bool { return f.Label == label }); i >= 0 {
				line, _, _ := strings.Cut(fields[i].Value, "\n")
				fields = slices.Delete(fields, i, i+1)
				return strings.TrimSpace(line)
			}
		}
		return ""
	}
	name, ruler, colour := take(nameLabels), take(rulerLabels), hexColour.FindString(take(colourLabels))
	if english.Fold(name) == "" || english.Fold(ruler) == "" {
		return core.Sheet{}, false
	}
	need := core.Need{
		ID: core.QuestionID("start", name), Required: true,
		Text: fmt.Sprintf(`Which regions does %s start with, its seat first, and what else (K-2)? Such as "%s, 12 ducats, 6 manpower, Horses, +4 ducats each season".`, name, s.Regions[0].Name),
		Understand: func(text string) (string, error) {
			_, echo, err := s.readStart(name, ruler, text)
			return echo, err
		},
	}
	sheet := core.Sheet{Name: name, List: "nations", Needs: []core.Need{need}, Summary: []string{"Ruler: " + ruler + ", a commander, with a personal guard"}}
	if others := lists.Filter(fields, func(f core.Field) bool { return f.Label != "" }); len(others) > 0 {
		sheet.Remarks = []string{"The rules make no use of " + english.And(lists.Map(others, func(f core.Field) string { return fmt.Sprintf("%q", f.Label) })) + "; anything that follows from it is yours to enter."}
	}
	sheet.Entry = func(answers map[string]string) (string, error) {
		entry := fmt.Sprintf("name: %q\nplayers: [%q]\n", name, p.Author)
		if colour != "" {
			entry += fmt.Sprintf("colour: %q\n", strings.ToLower(colour))
		}
		start, _, err := s.readStart(name, ruler, answers[need.ID])
		return entry + start, err
	}
	return sheet, true
}

// readStart turns the GM's list of regions, stocks, income and rights into keys of game.yaml.
func (s *setup) readStart(name, ruler, text string) (yaml, echo string, err error) {
	var regions army.Glossary
	for _, r := range s.Regions {
		regions.Add(r.Name, r.Aliases...)
	}
	listed, understood := map[string][]string{}, []string{}
	for _, part := range lists.Filter(lists.Map(grantGap.Split(text, -1), strings.TrimSpace), func(part string) bool { return part != "" }) {
		key, value, words := "", "", phrase.New(part)
		if region, ok := regions.Find(part); ok {
			if owner := s.Regions[slices.IndexFunc(s.Regions, func(r regionEntry) bool { return r.Name == region })].Owner; owner != "" && owner != name {
				return "", "", fmt.Errorf("%s belongs to %s", region, owner)
			}
			key, value = "regions", region
		} else if resource, ok := s.Resources().Find(part); ok {
			key, value = "access", resource
		} else if english.Same(part, "elites") {
			yaml, value = yaml+"elites: true\n", "the right to raise elites"
		} else if in, found, err := takeIncome(words); !found || err != nil || words.Done() != nil || in.Stock == "supplies" || in.Stock == "cargo" {
			return "", "", cmp.Or(err, fmt.Errorf("%q is no region, stock, income or resource%s", part, regions.Hint(part)))
		} else if in.Every != "" {
			key, value = "income", in.String()
		} else {
			yaml, value = yaml+fmt.Sprintf("%s: %s\n", strings.ToLower(in.Stock), in.Amount), in.Amount.String()+" "+in.Stock
		}
		listed[key], understood = append(listed[key], fmt.Sprintf("%q", value)), append(understood, value)
	}
	if len(listed["regions"]) == 0 {
		return "", "", errors.New("name the region in which it starts")
	}
	for _, key := range []string{"regions", "access", "income"} {
		if len(listed[key]) > 0 {
			yaml += fmt.Sprintf("%s: [%s]\n", key, strings.Join(listed[key], ", "))
		}
	}
	yaml += fmt.Sprintf("characters:\n  - {name: %q, commander: true}\nunits:\n  - {name: Guard, guard_of: %[1]q, at: %s}\n", ruler, listed["regions"][0])
	return yaml, name + " starts with " + english.And(understood) + ".", nil
}
