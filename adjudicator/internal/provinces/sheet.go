package provinces

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
	"turnpost/parser/post"
)

// sheetLabels maps the labels that players use to the fields of P-4.
var sheetLabels = map[string][]string{
	"name":    {"nation name", "name", "nation", "country", "country name", "name of nation", "name of the nation", "state"},
	"leader":  {"leader", "leader name", "ruler", "head of state", "leaders name", "name of leader", "nation leader"},
	"traits":  {"government", "government type", "gov", "govt", "type of government", "form of government", "traits", "trait", "national traits", "nation traits", "size", "development", "armies", "army", "other", "others", "other traits"},
	"capital": {"capital", "capital province", "capital city", "starting province", "capitol"},
	"colour":  {"colour", "color", "nation colour", "nation color", "map colour", "map color"},
	"points":  {"points left", "points", "trait points", "trait points left", "points remaining", "remaining points"},
}

var (
	costNote   = regexp.MustCompile(`(?i)[(\[][^)\]]*[)\]]|[-+−–]?\s*\d+(\s*/\s*\d+)?(\s*(trait )?(points?|pts?))?(\s*(left|remaining|spent|over))?`)
	pointsLeft = regexp.MustCompile(`(?i)(\d+)\s*(?:(?:trait )?(?:points?|pts?)\s*)?(?:left|remaining)`)
	traitGap   = regexp.MustCompile(`(?i)[,;/|+&\n•*]|\band\b|\s[-–]\s`)
	hexCode    = regexp.MustCompile(`(?i)(?:#|^)([0-9a-f]{6})\b`)
	digits     = regexp.MustCompile(`\d+`)
)

// Sheet reads a nation sheet (P-4) and checks its traits (P-5).
func (s *Setup) Sheet(p post.Post) (core.Sheet, bool) {
	fields := sheetFields(p.Body)
	if len(fields) < 3 || fields["traits"] == "" && fields["capital"] == "" || fields["name"] == "" && fields["leader"] == "" {
		return core.Sheet{}, false
	}
	first := func(field string) string {
		line, _, _ := strings.Cut(fields[field], "\n")
		return strings.TrimSpace(line)
	}
	chosen := s.choose(s.traitsIn(fields["traits"]))
	e := NationEntry{Side: core.Side{Name: first("name"), Players: []string{p.Author}}, Leader: first("leader"), Government: chosen.government, Traits: chosen.traits}
	sheet := core.Sheet{Name: e.Name, List: "nations", Problems: chosen.problems}
	if english.Fold(e.Name) == "" {
		sheet.Problems = append(sheet.Problems, "the nation has no name (P-4)")
	}
	if e.Leader == "" {
		sheet.Problems = append(sheet.Problems, "no leader is named (P-4)")
	}
	var err error
	if e.capital, err = s.readCapital(e.Name, first("capital")); err != nil {
		sheet.Problems = append(sheet.Problems, err.Error())
	}
	if m := hexCode.FindStringSubmatch(first("colour")); m != nil {
		e.Colour = "#" + strings.ToLower(m[1])
	} else {
		sheet.Remarks = append(sheet.Remarks, "it gives no colour of the form #RRGGBB, so one will be chosen")
	}
	left := s.Settings.TraitPoints - chosen.spent
	if m := pointsLeft.FindStringSubmatch(fields["traits"] + "\n" + first("points") + " left"); m != nil && m[1] != strconv.Itoa(left) && left >= 0 {
		sheet.Remarks = append(sheet.Remarks, fmt.Sprintf("the player counts %s left over, but the traits leave %d", m[1], left))
	}
	sheet.Summary = []string{
		"Leader: " + e.Leader,
		fmt.Sprintf("Traits: %s (%d of %d points)", strings.Join(lists.Without(append([]string{e.Government}, e.Traits...), ""), ", "), chosen.spent, s.Settings.TraitPoints),
		"Capital: " + string(e.capital),
		"Colour: " + e.Colour,
	}
	sheet.Summary = lists.Filter(sheet.Summary, func(line string) bool { return !strings.HasSuffix(line, ": ") })
	sheet.Problems, sheet.Remarks = lists.Map(sheet.Problems, english.Sentence), lists.Map(sheet.Remarks, english.Sentence)
	need := s.needLand(e)
	sheet.Needs = []core.Need{need}
	sheet.Entry = func(answers map[string]string) (string, error) {
		land, err := s.readLand(e, answers[need.ID])
		return e.yaml(land), err
	}
	return sheet, true
}

// sheetFields gathers a post's fields. All that holds traits is put together.
func sheetFields(body post.Node) map[string]string {
	fields := map[string]string{}
	previous := ""
	for _, f := range core.Fields(body) {
		name := ""
		for _, field := range keys(sheetLabels) {
			if slices.Contains(sheetLabels[field], f.Label) {
				name = field
			}
		}
		switch {
		case name == "traits":
			fields[name] += f.Value + "\n"
		case name == "" && previous == "traits" && strings.TrimSpace(costNote.ReplaceAllString(strings.SplitN(f.Value, "\n", 2)[0], "")) == "":
			// "Big: 1" or "Big - 1 point", in a list of traits
			name = previous
			fields[name] += f.Label + " " + f.Value + "\n"
		case name != "" && fields[name] == "":
			fields[name] = f.Value
		}
		previous = name
	}
	return fields
}

// traitsIn lists the traits in a player's words. Costs and the names of groups
// are dropped, and anything else is kept as typed, to be named as a mistake.
func (s *Setup) traitsIn(text string) []string {
	known := append(spellings(s.Governments), spellings(s.Traits)...)
	var typed []string
	for _, part := range traitGap.Split(costNote.ReplaceAllString(text, " "), -1) {
		p := phrase.New(part)
		var found []string
		for name, ok := p.Name(known); ok; name, ok = p.Name(known) {
			found = append(found, name)
		}
		for p.Take("government", "size", "sized", "development", "army", "nation", "other", "none", "n a", "trait", "total", "point", "left") {
			continue
		}
		if p.Done() != nil {
			found = []string{strings.Trim(part, " -–.")}
		}
		typed = append(typed, found...)
	}
	return typed
}

func (s *Setup) readCapital(nation, typed string) (Place, error) {
	capital, ok := s.chart.find(typed)
	if numbers := digits.FindAllString(typed, -1); !ok && len(numbers) == 1 {
		if capital, ok = s.chart.find(numbers[0]); !ok {
			return "", errors.New("the capital: " + s.chart.unknown(numbers[0]))
		}
	}
	switch {
	case !ok || capital.isSea():
		return "", errors.New("the capital must be given as one province's number (P-4)")
	case !s.chart.fitsCapital(capital):
		return capital, fmt.Errorf("a capital needs at least 2 adjacent provinces, and %s has fewer (P-4)", capital.long())
	}
	return capital, s.unclaimed(nation, capital)
}

func (s *Setup) unclaimed(nation string, place Place) error {
	for _, e := range s.Nations {
		if !english.Same(e.Name, nation) && (e.capital == place || slices.Contains(e.land, place)) {
			return fmt.Errorf("%s is already %s's in game.yaml", place.long(), e.Name)
		}
	}
	return nil
}

// needLand asks the GM for the nation's other provinces (P-7).
func (s *Setup) needLand(e NationEntry) core.Need {
	return core.Need{
		ID: core.QuestionID("provinces", e.Name),
		Text: fmt.Sprintf("Which %d provinces does %s hold besides its capital, %s? List their numbers, or leave this to have the nearest free ones taken.",
			s.size(e.Traits)-1, e.Name, e.capital),
		Understand: func(text string) (string, error) {
			land, err := s.readLand(e, text)
			return e.Name + " holds " + provincesListed(land), err
		},
	}
}

func (s *Setup) readLand(e NationEntry, text string) ([]Place, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	var err error
	land := sorted(append(s.chart.provinceList([]string{text}, func(format string, args ...any) { err = fmt.Errorf(format, args...) }), e.capital))
	for _, place := range land {
		err = cmp.Or(err, s.unclaimed(e.Name, place))
	}
	if size := s.size(e.Traits); err == nil && len(land) != size {
		err = fmt.Errorf("that makes %d with the capital, and %s's size gives it %d", len(land), e.Name, size)
	}
	return land, err
}

func (e NationEntry) yaml(land []Place) string {
	quoted := func(list []string) string { return "[" + strings.Join(lists.Map(list, strconv.Quote), ", ") + "]" }
	text := fmt.Sprintf("name: %q\nplayers: %s\n", e.Name, quoted(e.Players))
	if e.Colour != "" {
		text += fmt.Sprintf("colour: %q\n", e.Colour)
	}
	text += fmt.Sprintf("leader: %q\ngovernment: %q\ntraits: %s\ncapital: %s\n", e.Leader, e.Government, quoted(e.Traits), e.capital)
	if land != nil {
		text += "provinces: [" + strings.Join(lists.Map(land, Place.String), ", ") + "]\n"
	}
	return text
}
