package nations

// The projects that stand on a tile of their own: settlements and mining camps.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/grammar"
)

func (b *binding) depositsOf(mineral string) []tile {
	return slices.DeleteFunc(sortedTiles(b.Board.Deposits), func(t tile) bool { return !strings.EqualFold(b.Board.Deposits[t], mineral) })
}

// site finds the tile of a new settlement or camp, and whether it was named.
func (b *binding) site() (tiles []tile, named bool, why string) {
	force, designs, at, why := b.actors()
	tiles, astray := b.takePlaces(func(p grammar.Phrase) bool { return p.Is(grammar.Tile) })
	switch {
	case len(tiles) > 1:
		return nil, true, "it names more than one tile"
	case tiles == nil && at == nil:
		if i := slices.IndexFunc(b.parts.Left(), func(p grammar.Phrase) bool {
			return !p.Subject && (p.Role == grammar.Near || p.Role == grammar.At && p.Class == grammar.Unknown && p.Amount == grammar.Open)
		}); i >= 0 && !slices.ContainsFunc(b.Phrases, isThere) && b.kind == "found" {
			astray = "it does not say on which tile"
		}
		return b.whereabouts(force, designs), false, cmp.Or(why, astray, b.strangePlace())
	case tiles == nil:
		tiles = at
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Role == grammar.Near || p.Is(grammar.Compass) })
	return tiles, true, cmp.Or(why, astray)
}

func (b *binding) mine() {
	tiles, named, why := b.site()
	if mineral, found := b.parts.Take(mineralClass); found && !named {
		deposits := b.depositsOf(mineral.Name)
		if held := slices.DeleteFunc(slices.Clone(deposits), func(t tile) bool { return !slices.Contains(tiles, t) }); len(held) > 0 {
			deposits = held
		}
		tiles = deposits
	} else if found && len(tiles) == 1 && b.Board.Deposits[tiles[0]] != "" && !slices.Contains(b.depositsOf(mineral.Name), tiles[0]) {
		b.notes = append(b.notes, fmt.Sprintf("The post says %s, but the deposit on %s is %s.", mineral.Text, tiles[0], b.Board.Deposits[tiles[0]]))
	} else if !named {
		tiles = slices.DeleteFunc(tiles, func(t tile) bool { return b.Board.Deposits[t] == "" })
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Role == grammar.Near && len(tiles) == 1 && mentions(b.Clause, mineralClass)
	})
	var options []act
	for _, t := range tiles {
		options = append(options, mineOrder{t})
	}
	switch {
	case why != "":
		b.ask(why)
	case b.Verb == "camp" && (b.Story || b.Follows) && (len(tiles) == 0 || b.Board.Deposits[tiles[0]] == ""):
		// Soldiers make camp anywhere.
	case options == nil:
		b.ask("it names no known deposit")
	default:
		if order, ok := b.one(options, "it does not say which deposit"); ok {
			b.remember(order.(mineOrder).At, nil)
			b.parts.TakeEach(isPrice)
			b.give([]act{order}, domestic...)
		}
	}
}

func (b *binding) found() {
	tiles, _, why := b.site()
	kind := b.Rules.SettlementTypes[0].Name // Standard by default (N-22)
	for _, p := range b.parts.TakeAll(typeClass) {
		if t, known := lookup(b.Rules.SettlementTypes, p.Names(typeClass)[0]); known {
			kind = t.Name
		}
	}
	name, called := b.newName()
	var options []act
	for _, t := range tiles {
		options = append(options, foundOrder{kind, cmp.Or(name, "Newtown"), t})
	}
	switch {
	case why != "" || options == nil:
		b.ask(cmp.Or(why, "it does not say on which tile"))
	case !called:
		b.offer("it does not give the settlement a name", options...)
	default:
		if order, ok := b.one(options, "it does not say on which tile"); ok {
			b.remember(order.(foundOrder).At, nil)
			b.parts.TakeEach(isPrice)
			b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Role == grammar.From && isTown(p) }) // "settlers from Kesh"
			b.give([]act{order}, append(domestic, levelClass)...)
		}
	}
}

// newName takes the name that the player has coined, kept as typed.
func (b *binding) newName() (string, bool) {
	for _, wanted := range []func(grammar.Phrase) bool{
		func(p grammar.Phrase) bool { return p.Role == grammar.Named && p.Class == grammar.Coined },
		func(p grammar.Phrase) bool {
			return p.Class == grammar.Coined && p.Role != grammar.From && p.Role != grammar.Instead
		},
		func(p grammar.Phrase) bool {
			return isNewName(p) && p.Role == grammar.Bare && (!p.Subject || b.Said == "" || b.kind == "found" && b.Phrases[0].Text == p.Text && phraseAt(b.Clause, 1).Is(typeClass) && phraseAt(b.Clause, 1).Subject)
		},
	} {
		if p, found := b.parts.TakeFirst(wanted); found {
			if p.Role == grammar.Named {
				b.parts.TakeFirst(func(q grammar.Phrase) bool {
					return q.Class == grammar.Coined && q.Name == strings.ToLower(q.Name) && q.Role != grammar.Instead
				})
			}
			return strings.TrimRight(cmp.Or(p.Name, p.Text), ".,!"), true
		}
	}
	return "", false
}
