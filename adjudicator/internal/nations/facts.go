package nations

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// The kinds of event that the map draws.
const (
	moveEvent   = "move"
	battleEvent = "battle"
)

// Facts flattens the position for diff.
func (w *world) Facts() core.Facts {
	f := core.NewFacts()
	f.Drawn = map[core.Key]bool{}
	onMap := func(what string, at tile, value string) {
		key := core.Key{Subject: "Map", Name: what + " at " + at.String()}
		f.Values[key], f.Drawn[key] = value, true
	}
	for _, n := range w.Nations {
		w.view(n, 0).facts(f)
	}
	for row, line := range w.Board.Terrain {
		for column, ground := range []byte(line) {
			if terrain(ground) != land {
				onMap("terrain", tile{column + 1, row + 1}, terrain(ground).String())
			}
		}
	}
	for t, mineral := range w.Board.Deposits {
		onMap("a deposit", t, mineral)
	}
	for t, mineral := range w.Board.Hidden {
		onMap("a hidden deposit", t, mineral)
	}
	for _, it := range w.catalogue() {
		f.Set("Catalogue", it.Name, "%s", it.words())
	}
	for name, original := range w.Renamed {
		f.Set("Catalogue", name, "another name for %s", original)
	}
	ruleFacts(f, "", reflect.ValueOf(w.Rules))
	for _, m := range w.mineralsOnMap() {
		f.Set("House rules", "mineral "+m.Name, "%s", listEffects(m.Effects))
	}
	return f
}

// ruleFacts records each house rule under its keys in game.yaml, so that a new
// setting cannot be forgotten here.
func ruleFacts(f core.Facts, path string, value reflect.Value) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			key, _, _ := strings.Cut(value.Type().Field(i).Tag.Get("yaml"), ",")
			switch key {
			case "catalogue", "minerals", "name", "aliases", "tier", "level":
			case "", "settings":
				ruleFacts(f, path, value.Field(i))
			default:
				ruleFacts(f, strings.TrimSpace(path+" "+key), value.Field(i))
			}
		}
	case reflect.Slice:
		for i := range value.Len() {
			name := fmt.Sprint(i + 1)
			if field := value.Index(i).FieldByName("Name"); field.IsValid() {
				name = field.String()
			}
			ruleFacts(f, path+" "+name, value.Index(i))
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			ruleFacts(f, fmt.Sprint(path, " ", key), value.MapIndex(key))
		}
	default:
		f.Set("House rules", path, "%v", value)
	}
}

func (v view) facts(f core.Facts) {
	n := v.me
	// Things of one name, such as two recruits in one town, share a fact.
	set := func(name, value string) {
		if old := f.Values[core.Key{Subject: n.Name, Name: name}]; old != "" {
			value = old + "; " + value
		}
		if value != "" {
			f.Set(n.Name, name, "%s", value)
		}
	}
	draw := func(name, value string) {
		set(name, value)
		f.Drawn[core.Key{Subject: n.Name, Name: name}] = true
	}
	set("resources", fmt.Sprint(n.Resources))
	set("population", fmt.Sprint(n.Population))
	set("government", n.Government)
	set("religion", n.Religion)
	for _, s := range n.Settlements {
		draw(s.Name, v.settlementWords(s))
	}
	for _, t := range n.Camps {
		draw("a camp at "+t.String(), v.Board.Deposits[t])
	}
	for _, d := range n.Designs {
		set("the design "+d.Name, d.sheet())
	}
	for _, h := range n.Has {
		set(h.Name, "finished"+strings.TrimPrefix(v.holdingWords(holding{Name: h.Name, In: h.In}), h.Name))
	}
	for _, p := range n.Projects {
		if due := fmt.Sprintf("due in turn %d", p.Due); p.Tile != (tile{}) {
			draw("work on "+p.label(), due)
		} else {
			set("work on "+p.label(), due)
		}
	}
	for _, s := range n.Sieges {
		set("a siege of "+s.Settlement, v.siegeWords(s))
	}
	for _, other := range n.Met {
		set("contact with "+other, "free to talk and trade")
	}
	for _, r := range n.Routes {
		set("a route with "+r.Partner, r.words())
	}
	for _, o := range n.Offers {
		set("an offer of trade to "+o.Partner, o.wordsUntil())
	}
	for _, feature := range n.Features {
		set("the "+string(feature.Kind)+" "+feature.Name, feature.words())
	}
	for _, e := range n.Effects {
		set("an effect of "+e.Source, e.String())
	}
	for _, e := range n.Explorations {
		set("an exploration of "+e.Tile.String(), "pending")
	}
	for _, u := range n.Units {
		piece := core.Piece{Subject: n.Name, Name: u.Design, Place: u.Tile.String()}
		if u.Wounds > 0 {
			piece.State = english.Count(u.Wounds, "wound")
		}
		f.Pieces[u.ID] = piece
	}
}

// Map describes the position, with the moves and battles among these events.
func (w *world) Map(events []core.Event) atlas.Picture {
	g := atlas.Grid{Columns: w.Board.Columns, Rows: w.Board.Rows, Hex: w.Board.Hex}
	grounds := map[terrain]atlas.Terrain{water: atlas.Water, impassable: atlas.Impassable}
	g.Terrain = func(t atlas.Tile) atlas.Terrain { return grounds[w.Board.at(tile(t))] }
	for i, deposits := range []map[tile]string{w.Board.Deposits, w.Board.Hidden} {
		for _, t := range sortedTiles(deposits) {
			g.Deposits = append(g.Deposits, atlas.Deposit{At: atlas.Tile(t), Mineral: deposits[t], Hidden: i == 1})
		}
	}
	for _, n := range w.Nations {
		w.view(n, 0).draw(&g)
	}
	for _, e := range events {
		from, _ := parseTile(e.From)
		to, _ := parseTile(e.To)
		if e.Kind == moveEvent {
			g.Moves = append(g.Moves, atlas.Move{From: atlas.Tile(from), To: atlas.Tile(to), Owner: e.Side})
		} else if e.Kind == battleEvent && !slices.Contains(g.Battles, atlas.Tile(to)) {
			g.Battles = append(g.Battles, atlas.Tile(to))
		}
	}
	return g
}

func (v view) draw(g *atlas.Grid) {
	n := v.me
	g.Sides = append(g.Sides, atlas.Side{Name: n.Name, Colour: n.Colour})
	for _, s := range n.Settlements {
		g.Settlements = append(g.Settlements, atlas.Settlement{At: atlas.Tile(s.Tile), Owner: n.Name, Name: s.Name, Type: s.Type, Level: s.Level, Capital: s.Capital})
		if len(v.besiegers(s)) > 0 {
			g.Sieges = append(g.Sieges, atlas.Tile(s.Tile))
		}
	}
	for _, t := range n.Camps {
		g.Camps = append(g.Camps, atlas.Camp{At: atlas.Tile(t), Owner: n.Name})
	}
	for _, p := range n.Projects {
		switch p.Kind {
		case newSettlement:
			g.Settlements = append(g.Settlements, atlas.Settlement{At: atlas.Tile(p.Tile), Owner: n.Name, Name: p.Name, Type: p.Type, Level: 1, Building: true})
		case newCamp:
			g.Camps = append(g.Camps, atlas.Camp{At: atlas.Tile(p.Tile), Owner: n.Name, Building: true})
		}
	}
	stacks := n.stacks()
	for _, t := range sortedTiles(stacks) {
		g.Stacks = append(g.Stacks, atlas.Stack{At: atlas.Tile(t), Owner: n.Name, Units: len(stacks[t])})
	}
}
