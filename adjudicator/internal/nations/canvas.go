package nations

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
)

// Canvas is the opening map.
func (s *setup) Canvas() core.Canvas {
	c := core.Canvas{
		Terrain: slices.Clone(s.board.Terrain), Deposits: byTileName(s.board.Deposits), Hidden: byTileName(s.board.Hidden),
		Hex: s.board.Hex, Minerals: namesOf(s.Minerals), Places: map[string]string{},
	}
	for _, n := range s.Nations {
		for _, town := range n.Settlements {
			c.Places[town.Tile.String()] = town.Name
		}
	}
	return c
}

func byTileName(deposits map[tile]string) map[string]string {
	named := map[string]string{}
	for at, mineral := range deposits {
		named[at.String()] = mineral
	}
	return named
}

// Paint writes the terrain as rows, which replace the other ways of giving it.
func (s *setup) Paint(yaml []byte, c core.Canvas) ([]byte, error) {
	if _, err := config.Unset(yaml, []string{"map", "rows"}); err != nil {
		// The map is one line in curly brackets, which is opened out first.
		if yaml, err = config.Set(yaml, []string{"map"}, "{}"); err != nil {
			return nil, err
		}
	}
	var rows strings.Builder
	for _, row := range c.Terrain {
		rows.WriteString("- " + strconv.Quote(row) + "\n")
	}
	var err error
	for _, set := range [][2]string{{"terrain", rows.String()}, {"deposits", depositList(c.Deposits)}, {"hidden_deposits", depositList(c.Hidden)}} {
		if yaml, err = config.Set(yaml, []string{"map", set[0]}, set[1]); err != nil {
			return nil, err
		}
	}
	for _, key := range []string{"columns", "rows", "water", "impassable"} {
		if yaml, err = config.Unset(yaml, []string{"map", key}); err != nil {
			return nil, err
		}
	}
	return yaml, nil
}

func depositList(deposits map[string]string) string {
	var pairs []string
	for _, at := range slices.Sorted(maps.Keys(deposits)) {
		pairs = append(pairs, strconv.Quote(at)+": "+strconv.Quote(deposits[at]))
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
