package nations

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/parser/post"
)

// An application is a nation sheet (N-2) being read. Its fields come in any
// order; those after the first design's heading belong to the designs, until a
// field of the nation's comes again.
type application struct {
	*setup
	player  string
	fields  map[string]string // by the names in sheetFields
	extras  []core.Field
	designs [][]string // the lines of each design's sheet
	nation  nationEntry
	inPlay  *world // nil before the first turn
	core.Sheet
}

// sheetFields are the fields of N-2, with the labels that players give them.
var sheetFields = []named{
	{"name", []string{"nation", "nation name", "name of nation", "name of the nation", "country", "country name", "faction", "faction name"}},
	{"capital", []string{"capital name", "capital city", "name of capital", "capitol"}},
	{"flag", []string{"banner", "flag image"}},
	{"leaders", []string{"leader", "ruler", "rulers", "head of state"}},
	{"races", []string{"race", "species", "people", "peoples"}},
	{"temperament", []string{"temperment", "personality"}},
	{"ethics", []string{"ethic", "ethos"}},
	{"primary ethic", []string{"primary", "primary ethics", "main ethic"}},
	{"secondary ethic", []string{"secondary", "secondary ethics"}},
	{"government", []string{"government type", "type of government", "form of government", "govt"}},
	{"policy", []string{"starting policy", "policies", "first policy"}},
	{"climate", []string{"preferred climate", "biome"}},
	{"strengths", []string{"strength", "three strengths", "pros"}},
	{"weaknesses", []string{"weakness", "two weaknesses", "cons"}},
	{"religion", []string{"faith"}},
	{"history", []string{"backstory", "background", "lore"}},
}

var (
	designLabel  = regexp.MustCompile(`^(?:(?:starting|first|second|1st|2nd) )?(?:units?|designs?)(?: designs?| sheets?)?(?: (?:\d|one|two|i|ii|a|b))?(?: name)?$`)
	designHead   = regexp.MustCompile(`(?i)^[\W\d]*((?:(?:starting|first|second) )?(?:units?|designs?)(?: designs?| sheets?)?(?: #?(?:\d|one|two))?)\W*$`)
	fieldNumber  = regexp.MustCompile(` (?:\d|one|two|three)$`)
	listBullet   = regexp.MustCompile(`^(?:[\s\-–—•*>]+|\d+[.)]\s*)+`)
	listCommas   = regexp.MustCompile(`(?:\([^)]*\)|[^,;])+`)
	ethicGap     = regexp.MustCompile(`[\n/,;&+]| and `)
	featureBreak = regexp.MustCompile(`\s*(?:[:(]|\s[-–—]\s)`)
)

// Sheet reads a post as a nation sheet, if it has at least four of the fields.
func (s *setup) Sheet(p post.Post) (core.Sheet, bool) {
	a := &application{setup: s, player: p.Author, fields: map[string]string{}}
	a.sort(core.Fields(p.Body))
	if len(a.fields) < 4 {
		return core.Sheet{}, false
	}
	a.Name, a.List, a.Entry = firstLine(a.fields["name"]), "nations", a.entry
	a.Joins = func(w core.World) { a.inPlay, _ = w.(*world) }
	a.readFields()
	a.readFeatures()
	a.readDesigns()
	a.listNeeds()
	return a.Sheet, true
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.Trim(line, ` ."“”*`)
}

// sort puts each line of the post with the field or design that it belongs to.
func (a *application) sort(fields []core.Field) {
	inDesign, current := false, ""
	for _, f := range splitHeadings(fields) {
		known, isField := lookup(sheetFields, fieldNumber.ReplaceAllString(f.Label, ""))
		line := strings.TrimPrefix(f.Label+": "+f.Value, ": ")
		switch {
		case designLabel.MatchString(f.Label):
			inDesign, current = true, ""
			a.startDesigns(f.Value)
		case known.Name == "name" && f.Label == "name" && a.fields["name"] != "":
			inDesign, current = true, ""
			a.designs = append(a.designs, strings.Split(line, "\n"))
		case isField:
			inDesign, current = false, known.Name
			a.fields[current] = strings.TrimSpace(a.fields[current] + "\n" + f.Value)
		case inDesign && len(a.designs) > 0 && isDesignField(f.Label):
			a.designs[len(a.designs)-1] = append(a.designs[len(a.designs)-1], strings.Split(line, "\n")...)
		case inDesign && findIn(a.UnitTypes, f.Value) != "":
			a.designs = append(a.designs, strings.Split(titled(f.Label)+": "+f.Value, "\n"))
		case a.wantsMore(current):
			// "Hardy - we endure the cold" under Strengths looks like a field.
			a.fields[current] = strings.TrimSpace(a.fields[current] + "\n" + titled(f.Label) + ": " + f.Value)
		case f.Label != "":
			current, a.extras = "", append(a.extras, f)
		}
	}
}

// splitHeadings makes a field of each heading that has no colon, such as
// "Strengths" or "Unit 2" on a line of its own.
func splitHeadings(fields []core.Field) []core.Field {
	var all []core.Field
	for _, f := range fields {
		all = append(all, core.Field{Label: f.Label})
		for i, line := range strings.Split(f.Value, "\n") {
			if (i > 0 || f.Label == "") && isSheetHeading(line) {
				all = append(all, core.Field{Label: english.Fold(listBullet.ReplaceAllString(line, ""))})
			} else {
				last := &all[len(all)-1]
				last.Value = strings.TrimSpace(last.Value + "\n" + line)
			}
		}
	}
	return all
}

func isSheetHeading(line string) bool {
	if designHead.MatchString(line) {
		return true
	}
	// Every post is looked at for a sheet, so paragraphs are passed over quickly.
	if len(line) > 80 {
		return false
	}
	_, isField := lookup(sheetFields, listBullet.ReplaceAllString(line, ""))
	return isField
}

func titled(label string) string {
	return strings.Join(lists.Map(strings.Fields(label), english.Capital), " ")
}

func isDesignField(label string) bool {
	return slices.ContainsFunc(strings.Fields(label), func(word string) bool {
		return slices.Contains(strings.Fields("type tier attack attacks atk def defence defense hp health movement move speed save basis "+
			"preferred prefers target trait traits ability abilities special description appearance image stats points cost"), word)
	})
}

// startDesigns begins one design or, where each line names a type, one a line.
func (a *application) startDesigns(text string) {
	if text == "" {
		return
	}
	lines := strings.Split(text, "\n")
	if len(lines) > 1 && !slices.ContainsFunc(lines, func(line string) bool { return findIn(a.UnitTypes, line) == "" }) {
		for _, line := range lines {
			a.designs = append(a.designs, []string{line})
		}
		return
	}
	a.designs = append(a.designs, lines)
}

func (a *application) wantsMore(field string) bool {
	wanted := map[string]int{"strengths": 3, "weaknesses": 2, "policy": 1}[field]
	return len(listed(a.fields[field])) < wanted
}

// listed splits a field into its entries: one a line, or else at commas.
func listed(text string) []string {
	parts := strings.Split(text, "\n")
	if len(parts) == 1 && !featureBreak.MatchString(listCommas.FindString(text)) || len(parts) == 1 && strings.HasSuffix(text, ")") {
		parts = listCommas.FindAllString(text, -1)
		if last := len(parts) - 1; last >= 0 && !strings.Contains(parts[last], "(") {
			parts = slices.Replace(parts, last, last+1, strings.SplitN(parts[last], " and ", 2)...)
		}
	}
	parts = lists.Map(parts, func(part string) string { return strings.Trim(listBullet.ReplaceAllString(part, ""), " .") })
	return slices.DeleteFunc(parts, func(part string) bool { return english.Fold(part) == "" })
}

func (a *application) problem(format string, args ...any) {
	a.Problems = append(a.Problems, english.Sentence(fmt.Sprintf(format, args...)))
}

func (a *application) readFields() {
	a.fields["ethics"] = strings.TrimSpace(a.fields["primary ethic"] + "\n" + a.fields["ethics"] + "\n" + a.fields["secondary ethic"])
	a.nation.About = map[string]string{}
	var missing []string
	for _, field := range namesOf(sheetFields) {
		text, given := a.fields[field]
		switch field {
		case "primary ethic", "secondary ethic":
			continue
		case "flag", "leaders", "races", "temperament", "climate", "history":
			if text != "" {
				a.nation.About[field] = text
			}
		}
		// A flag is often only a picture, which leaves its field without text.
		if text == "" && field != "history" && field != "religion" && (field != "flag" || !given) {
			missing = append(missing, field)
		} else if text != "" {
			a.Summary = append(a.Summary, english.Capital(field)+": "+english.Excerpt(unbulleted(text), 160))
		}
	}
	for _, f := range a.extras {
		a.nation.About[f.Label] = cmp.Or(f.Value, "-")
	}
	if len(missing) > 0 {
		a.problem("the sheet does not give the nation's %s (N-2)", english.And(missing))
	}
	a.nation.Government, a.nation.Religion = firstLine(a.fields["government"]), firstLine(a.fields["religion"])
	if capital := featureName(firstLine(a.fields["capital"])); capital != "" {
		a.nation.Settlements = []settlementEntry{{Name: capital}}
		if _, listed := a.nationNamed(a.Name); !listed && slices.ContainsFunc(a.lexicon(nil).towns, func(town named) bool { return english.Same(town.Name, capital) }) {
			a.problem("another nation already has a settlement called %s", capital)
		}
	}
}

// unbulleted puts a field's lines on one, without their bullets.
func unbulleted(text string) string {
	return strings.Join(lists.Map(strings.Split(text, "\n"), func(line string) string { return listBullet.ReplaceAllString(line, "") }), "; ")
}

// featureName is the "Hardy" of "Hardy (we endure the cold)".
func featureName(text string) string {
	if at := featureBreak.FindStringIndex(text); at != nil && at[0] > 0 {
		text = text[:at[0]]
	}
	return english.Excerpt(text, 80)
}

func (a *application) readFeatures() {
	a.readEthics()
	if policy := firstLine(a.fields["policy"]); policy != "" {
		a.nation.Policies = []feature{{Kind: policyFeature, Name: featureName(policy)}}
	}
	a.nation.Strengths = a.counted("strengths", strengthFeature, 3)
	a.nation.Weaknesses = a.counted("weaknesses", weaknessFeature, 2)
}

// readEthics keeps an ethic of the player's own making, for a GM who lets it in.
// Ethics that game.yaml would refuse are kept as text alone.
func (a *application) readEthics() {
	text := a.fields["ethics"]
	if text == "" {
		return
	}
	var chosen, coined []string
	for _, part := range ethicGap.Split(text, -1) {
		before := len(chosen)
		for _, word := range strings.Fields(english.Fold(part)) {
			if known, ok := lookup(ethics, word); ok {
				chosen = append(chosen, known.Name)
			}
		}
		if name := featureName(strings.TrimSpace(listBullet.ReplaceAllString(part, ""))); len(chosen) == before && english.Fold(name) != "" {
			chosen, coined = append(chosen, name), append(coined, name)
		}
	}
	if len(chosen)-len(coined) >= 2 { // the rest only describes them
		chosen, coined = slices.DeleteFunc(chosen, func(name string) bool { return slices.Contains(coined, name) }), nil
	}
	err := checkEthics(chosen)
	if len(chosen)-len(coined) < 2 {
		a.problem("the sheet needs a primary and a secondary ethic, out of %s (N-3)", english.And(namesOf(ethics)))
	} else if err != nil {
		a.problem("%v", err)
	}
	if err != nil {
		a.nation.About["ethics"] = text
		return
	}
	for _, name := range chosen {
		a.nation.Ethics = append(a.nation.Ethics, feature{Kind: ethicFeature, Name: name})
	}
}

func (a *application) counted(field string, kind featureKind, want int) []feature {
	var features []feature
	for _, text := range listed(a.fields[field]) {
		features = append(features, feature{Kind: kind, Name: featureName(text)})
	}
	if len(features) != want && len(features) > 0 {
		a.problem("the sheet gives %s, and a nation has %d; put each on a line of its own (N-2)", english.Count(len(features), string(kind)), want)
	}
	return features
}

func (a *application) readDesigns() {
	if len(a.designs) != 2 {
		a.problem("the sheet gives %s, and a nation starts with 2 (N-2)", english.Count(len(a.designs), "unit design"))
	}
	for i, lines := range a.designs {
		d, why := readDesign(&a.rules, lines)
		for j, trait := range d.Traits {
			if !strings.Contains(trait, "(") { // the bracket is that of the whole line
				d.Traits[j] = strings.TrimSuffix(trait, ")")
			}
		}
		if why != "" {
			a.problem("unit design %d: %s (N-33)", i+1, why)
			continue
		}
		a.Summary, a.nation.Designs = append(a.Summary, "Design: "+d.Name+", "+d.sheet()), append(a.nation.Designs, designEntry{design: d})
		switch problem := a.audit(d); {
		case d.Type != "Infantry" && d.Type != "Light":
			a.problem("%s is %s, and a starting design must be Infantry or Light (N-2)", d.Name, d.Type)
		case d.Tier != 1:
			a.problem("%s is tier %d, and a starting design must be tier 1 (N-4)", d.Name, d.Tier)
		case problem != nil:
			a.problem("%s (%s)", strings.TrimSuffix(problem.Why, "."), problem.Rule)
		case i == 1 && english.Same(d.Name, a.nation.Designs[0].Name) && len(a.nation.Designs) == 2:
			a.problem("both designs are called %s", d.Name)
		}
		if spent, _ := a.pointsOf(design{Type: d.Type, Tier: 1, Attack: d.Attack, stats: d.stats}); spent == 0 && len(d.Traits) > 0 {
			a.Remarks = append(a.Remarks, fmt.Sprintf("%s has the trait %s, but spends no point. If the trait does something else, add effects to the design in game.yaml (N-32).", d.Name, d.Traits[0]))
		}
	}
}
