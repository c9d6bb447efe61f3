package adjudicator

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
)

// This file lets a form edit game.yaml. Each edit keeps the GM's comments, and
// Open checks the result.

// A Setting is a key of game.yaml whose value is a word, a number or a list of names.
type Setting struct {
	Key     string // with any parent, as in settings.base_income
	Help    string
	Type    string // string, integer, number, boolean or array
	Choices []string
	Value   string // that in force; a list has a line for each item
}

// Settings lists the keys that every game has, and then the ruleset's house rules.
func (g *Game) Settings() []Setting {
	schema := config.Describe(&g.game.Header, g.game.Setup)
	lists := map[string][]string{"thread": g.game.Threads, "gm": g.game.GMs, "report.tags": g.game.Report.Tags}
	var all []Setting
	add := func(key string, s *config.Schema) {
		items, listed := lists[key]
		if len(s.Type) == 0 || s.Type[0] == "object" || s.Type[0] == "array" && !listed {
			return
		}
		value := map[string]string{"boolean": "false", "integer": "0", "number": "0", "array": strings.Join(items, "\n")}[s.Type[0]]
		if s.Default != nil && json.Unmarshal(s.Default, &value) != nil {
			value = string(s.Default)
		}
		all = append(all, Setting{key, s.Description, s.Type[0], s.Enum, value})
	}
	for _, key := range config.Describe(&g.game.Header).Keys {
		if key != "format" && key != "rules" {
			add(key, schema.Properties[key])
		}
	}
	for _, parent := range []string{"report", "map_picture", "settings"} {
		if group := schema.Properties[parent]; group != nil {
			for _, key := range group.Keys {
				add(parent+"."+key, group.Properties[key])
			}
		}
	}
	return all
}

// Set gives the setting another value in game.yaml. An empty one restores the default.
func (s Setting) Set(yaml []byte, value string) ([]byte, error) {
	_, notNumber := strconv.ParseFloat(value, 64)
	switch {
	case s.Type == "array":
		value = flowList(strings.Split(value, "\n"))
	case value == "", s.Type != "string" && (notNumber == nil || value == "true" || value == "false"), slices.Contains(s.Choices, value):
	default:
		value = strconv.Quote(value)
	}
	return Edit(yaml, strings.Split(s.Key, "."), value)
}

func flowList(items []string) string {
	var quoted []string
	for _, item := range items {
		if item = strings.TrimSpace(item); item != "" {
			quoted = append(quoted, strconv.Quote(item))
		}
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// A Canvas is an opening map of tiles, as a GM paints it.
type Canvas = core.Canvas

// Canvas is the opening map. It reports false for a game that has no tiles.
func (g *Game) Canvas() (Canvas, bool) {
	if painter, ok := g.game.Setup.(core.Painter); ok {
		return painter.Canvas(), true
	}
	return Canvas{}, false
}

// Paint gives game.yaml with this opening map.
func (g *Game) Paint(yaml []byte, c Canvas) ([]byte, error) {
	if painter, ok := g.game.Setup.(core.Painter); ok {
		return painter.Paint(yaml, c)
	}
	return nil, fmt.Errorf("%s has no map of tiles", g.game.Ruleset.Title)
}

// TakesSheets reports whether players join the game by posting a sheet.
func (g *Game) TakesSheets() bool {
	_, ok := g.game.Setup.(core.Registrar)
	return ok
}

// A Side is a nation with its players.
type Side = core.Side

// Sides lists the nations in game.yaml.
func (g *Game) Sides() []Side { return g.game.Setup.Sides() }

// SetPlayers gives game.yaml with other players for a nation, in a game that takes sheets.
func (g *Game) SetPlayers(yaml []byte, nation string, players []string) ([]byte, error) {
	index, err := g.entry(nation)
	if err != nil {
		return nil, err
	}
	return config.SetInEntry(yaml, []string{"nations"}, index, "players", flowList(players))
}

// DropNation gives game.yaml without a nation's entry, in a game that takes sheets.
func (g *Game) DropNation(yaml []byte, nation string) ([]byte, error) {
	index, err := g.entry(nation)
	if err != nil {
		return nil, err
	}
	return config.RemoveEntry(yaml, []string{"nations"}, index)
}

func (g *Game) entry(nation string) (int, error) {
	index := slices.IndexFunc(g.Sides(), func(s Side) bool { return s.Name == nation })
	if !g.TakesSheets() || index < 0 {
		return 0, fmt.Errorf("%s has no entry for %s under nations", g.name, nation)
	}
	return index, nil
}
