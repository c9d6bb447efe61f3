package nations

// The tiles that a clause names, or that it leaves to the orders before it.

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// placeOf is the tile that a phrase stands for, or else why that is not known.
// Both are empty for a phrase that is no place.
func (b *binding) placeOf(p grammar.Phrase) (tile, string) {
	switch {
	case p.Is(grammar.Tile):
		t, ok := parseTile(p.Name)
		if !ok {
			return t, fmt.Sprintf("%s is not a tile", p.Text)
		}
		return t, ""
	case p.Is(townClass):
		name, why := p.Only(townClass)
		return b.tileOfTown(name), why
	case p.Is(capitalClass, homeClass):
		owner := b.me
		if i := slices.IndexFunc(b.Phrases, func(q grammar.Phrase) bool { return q.Is(nationClass) && (q.Role == grammar.Of || q.Role == p.Role) }); i >= 0 && !p.Ours {
			owner = b.byName[b.Phrases[i].Name]
		}
		if owner == nil || owner.capital() == nil || p.Theirs && owner == b.me && !slices.ContainsFunc(b.Phrases, isSubjectForce) || p.Is(homeClass) && len(owner.Settlements) > 1 {
			return tile{}, fmt.Sprintf("it is not clear which settlement %q is", p.Text)
		}
		return owner.capital().Tile, ""
	}
	return tile{}, ""
}

func (v view) tileOfTown(name string) tile {
	if s, _ := v.town(name); s != nil {
		return s.Tile
	}
	for _, n := range []*nation{v.me, v.byTown[english.Fold(name)]} {
		if n != nil && n.project(name) != nil {
			return n.project(name).Tile
		}
	}
	return tile{}
}

// takePlaces takes the places among the wanted phrases, each once.
func (b *binding) takePlaces(wanted func(grammar.Phrase) bool) (tiles []tile, why string) {
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool { return isPlace(p) && wanted(p) }) {
		t, why := b.placeOf(p)
		if why != "" {
			return nil, why
		}
		if len(tiles) > 0 && !slices.Contains(tiles, t) && !p.Joined && p.Aside {
			return nil, fmt.Sprintf("it names both %s and %s", tiles[0], t)
		}
		if !slices.Contains(tiles, t) {
			tiles = append(tiles, t)
		}
	}
	return tiles, ""
}

// strangePlace is a place in the clause that the game does not have, or "".
func (b *binding) strangePlace() string {
	for _, p := range b.parts.Left() {
		if isNewName(p) && !p.Subject && (p.Role == grammar.At || p.Role == grammar.To || p.Role == grammar.From) {
			return fmt.Sprintf("there is no place called %q", p.Text)
		}
	}
	return ""
}

// recalled is the units last given an order, if they are still together.
func (b *binding) recalled() (at tile, units []*unit) {
	for _, u := range b.me.Units {
		if _, found := slices.BinarySearch(b.recall.units, u.ID); !found {
			continue
		}
		if units != nil && u.Tile != at {
			return tile{}, nil
		}
		at, units = u.Tile, append(units, u)
	}
	return at, units
}

// remember makes the units of some designs on a tile, or all there, "they".
func (b *binding) remember(at tile, designs []string) {
	if there, _ := b.recalled(); there != at || len(designs) > 0 {
		b.recall.units = nil
		for _, u := range b.me.unitsAt(at) {
			if len(designs) == 0 || slices.Contains(designs, u.Design) {
				b.recall.units = append(b.recall.units, u.ID)
			}
		}
	}
	b.recall.place = at
}

// stacksWith lists the tiles on which the nation has all the designs.
func (v view) stacksWith(designs []string) []tile {
	stacks := v.me.stacks()
	return slices.DeleteFunc(sortedTiles(stacks), func(t tile) bool {
		return slices.ContainsFunc(designs, func(d string) bool { return countOf(stacks[t], d) == 0 })
	})
}

func countOf(units []*unit, design string) int {
	n := 0
	for _, u := range units {
		if u.Design == design {
			n++
		}
	}
	return n
}

// designsIn lists the designs that some phrases name: by name, or by its type of unit.
func designsIn(phrases []grammar.Phrase) (designs []string, why string) {
	for _, p := range phrases {
		if !p.Is(unitClass) {
			continue
		}
		name, why := p.Only(unitClass)
		if why != "" {
			return nil, why
		}
		designs = append(designs, name)
	}
	return designs, ""
}

// locate turns units that stand for a destination into their tile: "ride to the
// Spearmen", "onto the Flame Riders at E3".
func (r *reader) locate(c grammar.Clause) grammar.Clause {
	c = r.post(r.offset(r.follow(c)))
	i := slices.IndexFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.To })
	goal, next := phraseAt(c, i), phraseAt(c, i+1)
	if kindOf(c) != "move" || c.Verb == "join" || !goal.Is(unitClass, rivalUnitClass) || goal.Is(townClass) || len(goal.Others) > 1 {
		return c
	}
	if isPlace(next) && next.Role == grammar.At {
		c.Phrases[i+1].Role = grammar.To
		c.Phrases = slices.Delete(c.Phrases, i, i+1)
		return c
	}
	if tiles := r.tilesOf(goal); len(tiles) == 1 && !slices.ContainsFunc(c.Phrases[i:], isPlace) {
		c.Phrases[i] = grammar.Phrase{Role: grammar.To, Meaning: grammar.Meaning{Class: grammar.Tile, Name: tiles[0].String()}, Text: goal.Text}
		if next.Is(distanceClass) && next.Count == 0 { // "the Lancers' tile"
			c.Phrases = slices.Delete(c.Phrases, i+1, i+2)
		}
	}
	return c
}

// tilesOf lists where the units of a design stand, be it the nation's or a rival's.
func (r *reader) tilesOf(design grammar.Phrase) (tiles []tile) {
	if design.Class == unitClass {
		return r.stacksWith([]string{design.Name})
	}
	for _, n := range r.Nations {
		for _, u := range n.Units {
			if u.Design == design.Name && n.Name != r.me.Name && !slices.Contains(tiles, u.Tile) {
				tiles = append(tiles, u.Tile)
			}
		}
	}
	return tiles
}

// post reads as a Move an order that puts units on open ground where they are
// not: "put the Lancers on D4", "the Lancers occupy D4".
func (r *reader) post(c grammar.Clause) grammar.Clause {
	units, goal := phraseAt(c, 0), phraseAt(c, 1)
	if c.Verb == "move" && isPlace(units) && units.Role == grammar.At && !units.Subject && goal.Role == grammar.With && !slices.ContainsFunc(c.Phrases, isDestination) {
		c.Phrases[0].Role = grammar.To // "march on Orm with the army at D3"
	}
	puts := c.Verb == "make" && said(c, "put", "place", "stick", "park", "plonk", "plant") && units.Definite && goal.Role == grammar.At
	if puts && said(c, "park", "plonk", "plant") && units.Class == unitClass && goal.Class == townClass {
		c.Verb, c.Phrases[1].Role = "move", grammar.To
	}
	if len(c.Phrases) != 2 || units.Class != unitClass || goal.Class != grammar.Tile || !puts && (c.Verb != "occupy" || !units.Subject) {
		return c
	}
	if t, ok := parseTile(goal.Name); ok && r.holder(t) == nil && countOf(r.me.unitsAt(t), units.Name) == 0 {
		c.Verb, c.Phrases[1].Role = "move", grammar.To
	}
	return c
}

// offset reads "the tile north of Kesh" and "two tiles north of Kesh" as that tile,
// and "the tile north of them" as a direction.
func (r *reader) offset(c grammar.Clause) grammar.Clause {
	i := slices.IndexFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Bearing != "" })
	spot, from := phraseAt(c, i-1), phraseAt(c, i)
	if i < 1 || from.Joined || from.Aside || spot.Subject || !isThere(spot) && !spot.Is(distanceClass) || slices.ContainsFunc(c.Phrases[:i], isDestination) {
		return c
	}
	place := grammar.Phrase{Meaning: grammar.Meaning{Class: grammar.Compass, Name: from.Bearing}, Count: spot.Count, Text: spot.Text}
	if !isThey(from) {
		origin, _ := (&binding{reader: r, Clause: c}).placeOf(from)
		to, ok := r.step(origin, directions[from.Bearing], max(spot.Count, 1))
		if !ok || origin == (tile{}) || to.Column < 1 || to.Row < 1 {
			return c
		}
		place = grammar.Phrase{Role: grammar.At, Meaning: grammar.Meaning{Class: grammar.Tile, Name: to.String()}, Text: spot.Text}
		if spot.Role == grammar.To || kindOf(c) == "move" {
			place.Role = grammar.To
		}
	}
	c.Phrases = slices.Concat(c.Phrases[:i-1], []grammar.Phrase{place}, c.Phrases[i+1:])
	return c
}

// follow forgets the tile of a heading such as "Lancers at D3", once an order
// under it has moved those units away.
func (r *reader) follow(c grammar.Clause) grammar.Clause {
	i := slices.IndexFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Inherited && p.Class == unitClass })
	place := phraseAt(c, i+1)
	if t, ok := parseTile(place.Name); i >= 0 && ok && place.Inherited && place.Role != grammar.To && r.recall.moved && r.recall.left == t && countOf(r.me.unitsAt(t), c.Phrases[i].Name) == 0 {
		c.Phrases[i+1].Name = r.recall.place.String()
	}
	return c
}
