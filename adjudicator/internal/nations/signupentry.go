package nations

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// This file asks the GM for what a sheet cannot say, and writes its entry in game.yaml.

func (a *application) capitalID() string { return core.QuestionID("capital", a.Name) }

func (a *application) featureID(f feature) string {
	return core.QuestionID(string(f.Kind), a.Name, f.Name)
}

func (a *application) listNeeds() {
	if len(a.nation.Settlements) == 0 {
		return
	}
	capital := a.nation.Settlements[0].Name
	a.Needs = []core.Need{{
		ID: a.capitalID(), Required: true,
		Text: fmt.Sprintf("On which tile does %s capital, %s, stand? For example: C7", english.Possessive(a.Name), capital),
		Understand: func(text string) (string, error) {
			at, err := a.capitalTile(text)
			return capital + " stands at " + at.String(), err
		},
	}}
	l := a.lexicon(&a.nation)
	for _, f := range slices.Concat(a.nation.Ethics, a.nation.Policies, a.nation.Strengths, a.nation.Weaknesses) {
		a.Needs = append(a.Needs, core.Need{
			ID: a.featureID(f), Understand: l.understand,
			Text: fmt.Sprintf(`What does %s %s %q do? For example: "+1 Def for infantry", or "nothing"`, english.Possessive(a.Name), f.Kind, f.Name),
		})
	}
}

func (a *application) capitalTile(text string) (tile, error) {
	var at tile
	if err := at.UnmarshalText([]byte(text)); err != nil {
		return at, err
	}
	for _, n := range a.Nations {
		if s := lists.Locate(n.Settlements, func(s settlementEntry) bool { return s.Tile == at }); s != nil {
			return at, fmt.Errorf("%s already stands at %s", s.Name, at)
		}
	}
	if w := a.inPlay; w != nil {
		if err := w.view(&nation{}, 0).roomFor(at, a.nation.Settlements[0].Name); err != nil {
			return at, err
		}
	}
	return at, (&world{Board: a.board}).unfitSite(at, a.SettlementTypes[0])
}

func (a *application) entry(answers map[string]string) (string, error) {
	if len(a.nation.Settlements) == 0 || a.Name == "" {
		return "", errors.New("the sheet must at least name the nation and its capital; ask the player to add them")
	}
	at, err := a.capitalTile(answers[a.capitalID()])
	if err != nil {
		return "", err
	}
	var out strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&out, format+"\n", args...) }
	line("name: %s\nplayers: [%s]", quoted(a.Name), quoted(a.player))
	for _, pair := range [][2]string{{"government", a.nation.Government}, {"religion", a.nation.Religion}} {
		if pair[1] != "" {
			line("%s: %s", pair[0], quoted(pair[1]))
		}
	}
	line("settlements:\n  - {name: %s, tile: %s, capital: true}\ndesigns:", quoted(a.nation.Settlements[0].Name), at)
	for _, d := range a.nation.Designs {
		line("  - {%s}", d.keys())
	}
	for _, features := range [][]feature{a.nation.Ethics, a.nation.Policies, a.nation.Strengths, a.nation.Weaknesses} {
		if len(features) == 0 {
			continue
		}
		line("%s:", english.Plural(string(features[0].Kind)))
		for _, f := range features {
			if answer := answers[a.featureID(f)]; answer != "" {
				line("  - {name: %s, effects: [%s]}", quoted(f.Name), quoted(answer))
			} else {
				line("  - {name: %s}  # no effects yet, so each turn asks for them", quoted(f.Name))
			}
		}
	}
	if len(a.nation.About) > 0 {
		line("about:")
	}
	for _, label := range slices.Sorted(maps.Keys(a.nation.About)) {
		line("  %s: %s", quoted(label), quoted(english.Excerpt(a.nation.About[label], 2000)))
	}
	return out.String(), nil
}

// quoted is a player's text as a YAML string on one line.
func quoted(text string) string { return strconv.Quote(strings.ReplaceAll(text, "\n", "; ")) }

// keys writes a design as game.yaml does.
func (d design) keys() string {
	text := fmt.Sprintf("name: %s, type: %s, attack: %s, atk: %d, def: %d", quoted(d.Name), quoted(d.Type), quoted(d.Attack), d.Atk, d.Def)
	if d.HP != 1 || d.Attacks != 1 || d.Save != 0 {
		text += fmt.Sprintf(", hp: %d, attacks: %d, save: %d", d.HP, d.Attacks, d.Save)
	}
	for _, pair := range [][2]string{{"basis", d.Basis}, {"prefers", d.Prefers}, {"image", d.Image}} {
		if pair[1] != "" {
			text += ", " + pair[0] + ": " + quoted(pair[1])
		}
	}
	return text + ", traits: [" + strings.Join(lists.Map(d.Traits, quoted), ", ") + "]"
}
