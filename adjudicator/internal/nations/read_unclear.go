package nations

// A line with no verb of the game is a roster, or an order in words not known.

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// unclear deals with a line of a list that has no verb to go by. It is no order
// if it only lists what the nation has.
func (b *binding) unclear() {
	switch {
	case b.Verb == "" && b.levied.Design != "" && uses(b.Clause, "another", "one more") && !b.has(func(p grammar.Phrase) bool { return !isTown(p) && !isNumber(p) }):
		b.kind = "recruit"
		b.recruit()
	case !b.onlyLists():
		b.ask("it does not say what is to be done, in words that this game knows", b.guessVerb()...)
	}
}

// onlyLists reports whether the clause is an entry in a list of units or settlements.
func (b *binding) onlyLists() bool {
	first := phraseAt(b.Clause, 0)
	commands := first.Extra != nil || first.Foreign && first.Is(townClass) && !strings.HasPrefix(b.Source, first.Text) ||
		b.has(func(p grammar.Phrase) bool {
			return p.Role == grammar.To || p.Each || p.Fresh && p.Is(typeClass, troopsClass)
		}) || mentions(b.Clause, levelClass) && mentions(b.Clause, townClass) && !b.atLevel()
	switch {
	case b.Slot || b.Said != "" || commands:
		return false
	case b.has(isForce):
		return b.isRoster()
	}
	return mentions(b.Clause, townClass) || !b.has(func(p grammar.Phrase) bool { return p.Is(grammar.Tile, grammar.Coined, nationClass) })
}

// isRoster reports whether the clause's units stand where it lists them, now or
// at the start of the turn.
func (b *binding) isRoster() bool {
	var at tile
	for _, p := range b.Phrases {
		if t, _ := b.placeOf(p); t != (tile{}) && at == (tile{}) {
			at = t
		}
	}
	return slices.ContainsFunc([]*nation{b.me, b.byName[b.me.Name]}, func(n *nation) bool {
		return n != nil && !slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
			have := 0
			for _, u := range n.Units {
				if u.Design == p.Name && (at == tile{} || u.Tile == at) {
					have++
				}
			}
			return p.Class == unitClass && (have == 0 || p.Count != have)
		})
	})
}

// undoes finds an unknown verb that acts on an order as on something that is
// already there, and so may well mean its opposite: "lift the siege".
func (b *binding) undoes() bool {
	first, words := phraseAt(b.Clause, 0), strings.Fields(english.Fold(b.Source))
	return !b.Story && b.kind != "policy" && b.kind != "cancel_trade" && first.Class == grammar.Unknown && first.Subject && first.Role == grammar.Bare && len(words) > 2 && words[0] == english.Fold(first.Text) &&
		slices.Contains([]string{"the", "our", "my", "all"}, words[1]) && strings.HasPrefix(strings.Join(words[2:], " "), english.Fold(b.Said)) && b.Said != ""
}

// uses reports whether the player's words include one of these.
func uses(c grammar.Clause, wordings ...string) bool {
	text := " " + english.Fold(c.Source) + " "
	return slices.ContainsFunc(wordings, func(w string) bool { return strings.Contains(text, " "+w+" ") })
}
