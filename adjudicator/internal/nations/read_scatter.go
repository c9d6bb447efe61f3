package nations

// Several clauses can be one Move: they send the parts of a stack different ways,
// or say which of its units stay.

import (
	"slices"

	"turnpost/grammar"
)

// scatters joins the clauses of a line that send parts of one stack different
// ways, or that hold some of its units back.
func scatters(clauses []grammar.Clause) []grammar.Clause {
	var joined []grammar.Clause
	for _, c := range clauses {
		n := len(joined)
		if n == 0 || kindOf(joined[n-1]) != "move" || c.Why != "" || joined[n-1].Why != "" {
			joined = append(joined, c)
			continue
		}
		last := &joined[n-1]
		i := slices.IndexFunc(c.Phrases, isCounted)
		switch {
		case c.Follows && kindOf(c) == "move" && len(c.Phrases) > 0 && !slices.ContainsFunc(c.Phrases, notDistance) && phraseAt(*last, len(last.Phrases)-1).Is(grammar.Compass):
			last.Phrases, last.Source = slices.Concat(last.Phrases, c.Phrases), last.Source+", "+c.Source // "turn north and go two tiles"
		case i >= 0 && c.Verb == "stay" && holdsBack(*last, c.Phrases[i]):
			last.Phrases, last.Source = slices.Concat(last.Phrases, excepted(c)), last.Source+", "+c.Source
		case i >= 0 && kindOf(c) == "move" && c.Verb != "join" && last.Verb != "join" && (c.Slot || c.Phrases[i].Class == grammar.Number || c.Phrases[i].Amount == grammar.Rest):
			c.Phrases = slices.Clone(c.Phrases)
			c.Phrases[0].Joined = true
			last.Phrases, last.Source, last.Purposes = slices.Concat(last.Phrases, c.Phrases), last.Source+", "+c.Source, slices.Concat(last.Purposes, c.Purposes)
		default:
			joined = append(joined, c)
		}
	}
	return joined
}

// leavings gives a clause what the one before it says of its units: who they
// are, where they start, or which of them stay.
func leavings(clauses []grammar.Clause) (kept []grammar.Clause) {
	for _, c := range clauses {
		if len(kept) == 0 {
			kept = append(kept, c)
			continue
		}
		switch last := &kept[len(kept)-1]; {
		case departs(*last, c):
			*last = departure(*last, c)
		case last.Verb == "" && last.Why == "" && isForce(phraseAt(*last, 0)) && c.Follows && !slices.ContainsFunc(c.Phrases, isCounted): // "the Lancers then ride"
			for _, p := range slices.Backward(last.Phrases) {
				p.Subject = true
				c.Phrases = append([]grammar.Phrase{p}, c.Phrases...)
			}
			c.Source, c.Follows = last.Source+" "+c.Source, false
			*last = c
		case spares(*last, c):
			c.Phrases = slices.Concat(c.Phrases, excepted(*last))
			fallthrough
		default:
			kept = append(kept, c)
		}
	}
	return kept
}

// spares finds "leaving one Spearman behind, the army marches".
func spares(stay, move grammar.Clause) bool {
	i := slices.IndexFunc(stay.Phrases, isCounted)
	return kindOf(stay) == "stay" && kindOf(move) == "move" && i >= 0 && holdsBack(move, stay.Phrases[i]) && !slices.ContainsFunc(move.Phrases, isRest) &&
		(slices.ContainsFunc(move.Phrases, isCounted) || uses(move, "else"))
}

// departs finds "the Lancers leave Kesh and ride to D5", and "the Lancers leave
// the Spearmen at D3 and ride to D5".
func departs(leave, move grammar.Clause) bool {
	return kindOf(leave) == "stay" && said(leave, "leav") && leave.Why == "" && slices.ContainsFunc(leave.Phrases, isSubjectForce) &&
		move.Follows && kindOf(move) == "move" && !slices.ContainsFunc(move.Phrases, isSubjectForce)
}

// departure is the Move that those two clauses come to.
func departure(leave, move grammar.Clause) grammar.Clause {
	var phrases []grammar.Phrase
	for _, p := range leave.Phrases {
		switch {
		case p.Subject:
		case isPlace(p):
			p.Role = grammar.From
		case isCounted(p):
			p.Role = grammar.Except
		}
		phrases = append(phrases, p)
	}
	move.Phrases, move.Source, move.Follows = append(phrases, move.Phrases...), leave.Source+", "+move.Source, leave.Follows
	return move
}

// holdsBack reports whether units that stay would otherwise have gone with a Move.
func holdsBack(move grammar.Clause, staying grammar.Phrase) bool {
	return staying.Amount != grammar.Rest && (!slices.ContainsFunc(move.Phrases, isCounted) || slices.ContainsFunc(move.Phrases, func(p grammar.Phrase) bool {
		return isForce(p) && p.Count == 0 && p.Amount != grammar.Half && (p.Class == troopsClass || staying.Class != unitClass || p.Name == staying.Name)
	}))
}

// isCounted finds units, or a number that stands for some.
func isCounted(p grammar.Phrase) bool { return isForce(p) || isNumber(p) && !p.Aside }

// excepted is the units that a clause leaves behind, and their tile.
func excepted(stay grammar.Clause) (phrases []grammar.Phrase) {
	for _, p := range stay.Phrases {
		if (isCounted(p) || p.Is(grammar.Tile, townClass)) && !p.Inherited {
			p.Role = grammar.Except
			phrases = append(phrases, p)
		}
	}
	return phrases
}

func notDistance(p grammar.Phrase) bool { return !p.Is(distanceClass) }
