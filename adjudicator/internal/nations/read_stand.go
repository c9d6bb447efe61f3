package nations

// Defend and Explore, and the lines that only tell units to stay where they are.

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/grammar"
)

// stand reads Defend and Explore, which are of a tile even when units are named (N-14).
func (b *binding) stand() {
	force, designs, at, why := b.actors()
	places, astray := b.takePlaces(anyPhrase)
	if described := b.describedGround(at == nil && force == nil && !b.Follows); places == nil {
		places = described
	}
	b.parts.TakeFirst(func(p grammar.Phrase) bool { return isNumber(p) && p.Subject }) // "the other two"
	g := b.groundOf(force, designs, places, at)
	var acts []act
	for _, t := range g.tiles {
		if b.kind == "explore" {
			acts = append(acts, exploreOrder{t})
		} else {
			acts = append(acts, defendOrder{t})
		}
	}
	switch doubt := b.doubtOfStand(g); {
	case why+astray != "":
		b.ask(cmp.Or(why, astray))
	case !g.named && b.strangeObject() != "" && (b.Story && !said(b.Clause, "explor", "defend") || b.Follows && b.Verb == "guard"):
		// "they guard their flanks"
	case doubt != "" && b.absent(g):
		b.ask(doubt, append(b.marchFirst(g, b.kind), acts[0].Reading())...)
	case doubt != "":
		b.offer(doubt, acts...)
	case !slices.Contains(*b.given, acts[0].Reading()):
		if b.remember(g.tiles[len(g.tiles)-1], designs); force != nil && !b.has(isRest) {
			b.recall.left, b.recall.staying = b.recall.place, force
		}
		b.give(acts, nationClass, rivalUnitClass, troopsClass, mineralClass, depositClass, distanceClass, typeClass)
	}
}

// describedGround takes "every settlement", or a landmark such as "the iron",
// which gives the tile only if no units do.
func (b *binding) describedGround(unmanned bool) (tiles []tile) {
	p, found := b.parts.TakeFirst(func(p grammar.Phrase) bool {
		return p.Is(mineralClass, typeClass) && (p.Role == grammar.Bare || isEvery(p))
	})
	switch {
	case found && isEvery(p):
		for _, s := range b.townsOfType(p) {
			tiles = append(tiles, s.Tile)
		}
	case found && unmanned && b.landmark(p) != tile{}:
		tiles = []tile{b.landmark(p)}
	}
	return tiles
}

// A ground is where an order may take place, and who is to carry it out.
type ground struct {
	force   []grammar.Phrase
	designs []string
	tiles   []tile
	named   bool // the tiles are the verb's object: "defend D4"
	stated  bool // the units' own tile is given: "the Lancers at D4"
}

func (b *binding) groundOf(force []grammar.Phrase, designs []string, objects, at []tile) ground {
	g := ground{force, designs, objects, objects != nil, at != nil}
	if g.tiles == nil {
		g.tiles = at
	}
	if g.tiles == nil {
		g.tiles = b.whereabouts(force, designs)
	}
	return g
}

// absent reports whether units are named for a tile on which they do not stand.
func (b *binding) absent(g ground) bool {
	return g.named && g.force != nil && !slices.Contains(b.stacksWith(g.designs), g.tiles[0])
}

// doubtOfStand says why a Defend or Explore must be asked about, if it must.
func (b *binding) doubtOfStand(g ground) string {
	strange, unmanned := b.strangeObject(), g.force == nil && !b.Follows
	switch {
	case !g.named && strange != "" && (b.Verb == "guard" || !g.stated && (isName(strange) || unmanned && len(g.tiles) > 1)):
		return fmt.Sprintf("it is not clear which tile %q is", strange)
	case b.kind == "explore" && !g.named && uses(b.Clause, "toward", "towards"):
		return "it gives a direction, but only the tile that the units are on can be explored"
	case b.has(isDestination) && (b.absent(g) || b.Verb == "guard" && g.force == nil):
		return "they are not on that tile, so this would take a Move as well"
	case len(g.tiles) == 0 || len(g.tiles) > 1 && !g.named && !g.stated:
		return "it does not say which tile, and more than one is possible"
	case b.mayMake(g, unmanned):
		return "it may mean building or recruiting, and not a Defend order"
	case b.Has("move", "send") && b.absent(g):
		return "they are not on that tile, so this would take a Move as well"
	}
	return ""
}

// mayMake is true of "get a Spearman to defend Kesh" and "fortify Kesh".
func (b *binding) mayMake(g ground, unmanned bool) bool {
	return b.Has("make") && slices.ContainsFunc(g.force, func(p grammar.Phrase) bool { return p.Article }) ||
		said(b.Clause, "fortif") && unmanned && b.holder(g.tiles[0]) != nil && !b.has(isTile)
}

// stay gives no order, but makes its units "they".
func (b *binding) stay() {
	switch {
	case b.leftAlready():
		b.ask("these units are to stay, but the Move before takes them along")
		return
	case b.has(b.stirs):
		b.ask("it does not say what is to be done, in words that this game knows", b.guessVerb()...)
		return
	case b.Story || b.Follows:
	case b.has(func(p grammar.Phrase) bool { return p.Class == nationClass && p.Role == grammar.Bare && !p.Aside }): // "warn Birch to stay away"
		b.ask("it does not say what is to be done, in words that this game knows", b.guessVerb()...)
		return
	case said(b.Clause, "leav") && b.has(isHeld) && !uses(b.Clause, "alone", "as is", "as it is") && !b.has(func(p grammar.Phrase) bool { return isForce(p) && !p.Subject }):
		b.ask("it does not say which tile they are to go to")
		return
	}
	defer b.askPurposes()
	force, designs, at, _ := b.actors()
	if i := slices.IndexFunc(b.Phrases, isHalt); i >= 0 && designs != nil && b.has(isSubjectForce) && !b.Story {
		if t, _ := b.placeOf(b.Phrases[i]); !slices.Contains(b.stacksWith(designs), t) && !b.failedToReach(t) {
			guess := b.Clause
			guess.Verb, guess.Phrases = "move", slices.Clone(b.Phrases)
			guess.Phrases[i].Role = grammar.To
			b.ask("they are not on that tile, so this would take a Move", b.trial(guess)...)
			return
		}
	}
	if at == nil && force != nil {
		at = b.whereabouts(force, designs)
	}
	if len(at) == 1 {
		b.remember(at[0], designs)
		b.recall.left, b.recall.staying = at[0], force
	} else if force != nil || slices.ContainsFunc(b.Phrases, isPlace) {
		b.recall = recall{}
	}
}

// stirs finds a phrase that has no place in an order to stay: a direction, or new units.
func (b *binding) stirs(p grammar.Phrase) bool {
	return p.Is(grammar.Tile) && p.Role == grammar.To && !b.Story && b.has(func(q grammar.Phrase) bool { return isForce(q) && !q.Subject }) ||
		p.Is(grammar.Compass) && p.Role == grammar.Bare && !p.Subject && !b.Story && b.Verb != "stay" || p.Class == unitClass && p.Fresh && p.Count > 0 && !p.Subject && !p.Definite && b.has(isTown)
}

// isHalt finds the D4 of "the Lancers stop at D4".
func isHalt(p grammar.Phrase) bool {
	return p.Is(grammar.Tile, townClass) && !p.Subject && !p.Inherited && (p.Role == grammar.At || p.Role == grammar.To)
}

// leftAlready finds "one stays behind" after a Move that left none.
func (b *binding) leftAlready() bool {
	p := phraseAt(b.Clause, slices.IndexFunc(b.Phrases, isCounted))
	_, gone := b.recalled()
	elsewhere := b.has(func(q grammar.Phrase) bool {
		t, _ := b.placeOf(q)
		return t != tile{} && t != b.recall.left
	})
	if !b.recall.moved || p.Count == 0 || p.Amount != grammar.Exactly || elsewhere || b.Follows || len(gone) <= p.Count {
		return false
	}
	design := gone[0].Design
	if p.Class == unitClass {
		design = p.Name
	}
	return countOf(gone, design) > 0 && countOf(b.me.unitsAt(b.recall.left), design) == 0
}

// hold is Defend if it names a place. Alone it says that units do nothing.
func (b *binding) hold() {
	guess := b.Clause
	guess.Verb = "defend"
	switch {
	case b.has(isHeld), b.has(func(p grammar.Phrase) bool { return p.Role == grammar.Against || isPronoun(p, "it") && !p.Subject }) && b.recall.moved:
		b.kind = "defend"
		b.stand()
	case b.strangeObject() != "" && !b.Story && !b.Follows:
		b.askf("%q is not an order that this game knows", b.Source)
	case b.Slot || !b.Story && !b.Follows && slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Subject && p.Class == unitClass }) && slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return !p.Subject }):
		b.ask("it may mean Defend, which takes an action, or only staying put", b.trial(guess)...)
	default:
		b.stay()
	}
}

// holds makes "hold" mean only staying put if a Defend follows to say the rest.
func holds(clauses []grammar.Clause) []grammar.Clause {
	clauses = slices.Clone(clauses)
	for i, c := range clauses[1:] {
		if clauses[i].Verb == "hold" && c.Verb == "defend" && c.Follows && !slices.ContainsFunc(clauses[i].Phrases, isHeld) {
			clauses[i].Verb = "stay"
		}
	}
	return clauses
}

// isHeld finds the D4 of "hold D4".
func isHeld(p grammar.Phrase) bool {
	return isPlace(p) && !p.Subject && !p.Inherited && p.Role == grammar.Bare
}
