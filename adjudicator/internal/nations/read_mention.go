package nations

// What a clause only mentions is taken out before it is bound.

import (
	"slices"
	"strconv"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// passOver takes out what a clause only mentions: the thing that it is instead
// of, and a treasury before and after, "(14 > 12)".
func passOver(c grammar.Clause) grammar.Clause {
	kind := kindOf(c)
	if kind == "policy" || kind == "government" || kind == "religion" {
		return c
	}
	if kind == "found" {
		c.Phrases = spellOutAS(c.Phrases)
	}
	var kept []grammar.Phrase
	for i, p := range c.Phrases {
		before, after := phraseAt(c, i-1), phraseAt(c, i+1)
		switch {
		case isOwnedBy(p, before), isCostNote(p, before):
		case isCommonNoun(p):
			p.Meaning, p.Short, p.Extra = grammar.Meaning{Class: grammar.Unknown}, false, nil
			kept = append(kept, p)
		case p.Short && p.Is(townClass) && after.Role == grammar.Of && after.Is(townClass):
			c.Phrases[i+1].Role = p.Role // "from the gates of Kesh"
		case kind == "defend" && isThreat(c, i), p.Role == grammar.As && p.Is(troopsClass):
		case (kind == "attack" || kind == "siege") && isTarget(c, p):
			if names := p.Names(rivalUnitClass); !p.Short {
				p.Meaning, p.Others = grammar.Meaning{Class: rivalUnitClass, Name: names[0], Foreign: true}, nil
				kept = append(kept, p)
			}
		case isOutlay(c, i, kind):
			p.Class = grammar.Money
			kept = append(kept, p)
		case countsNext(c, i):
			c.Phrases[i+1].Amount, c.Phrases[i+1].Count = grammar.Exactly, p.Count
		case isTally(before, p):
			kept = kept[:max(len(kept)-1, 0)]
		case isGivenUp(c, p) && c.Why == "":
			c.Why = "it seems to give up one project for another, which is two orders"
		case p.Role != grammar.Instead:
			kept = append(kept, p)
		}
	}
	c.Phrases = kept
	return c
}

// spellOutAS reads the "AS" of "Found AS Orm" as an Agricultural Settlement.
func spellOutAS(phrases []grammar.Phrase) []grammar.Phrase {
	if len(phrases) == 0 || phrases[0].Role != grammar.As || phrases[0].Class != grammar.Coined {
		return phrases
	}
	phrases = slices.Insert(slices.Clone(phrases), 0, grammar.Phrase{Meaning: grammar.Meaning{Class: typeClass, Name: "agricultural"}, Text: "AS"})
	phrases[1].Role = grammar.Named
	return phrases
}

// phraseAt is a clause's phrase at an index, or an empty one beyond either end.
func phraseAt(c grammar.Clause, i int) grammar.Phrase {
	if i < 0 || i >= len(c.Phrases) {
		return grammar.Phrase{}
	}
	return c.Phrases[i]
}

// isCostNote finds "one action", and the number in ", a bargain at 2".
func isCostNote(p, before grammar.Phrase) bool {
	return p.Class == grammar.Unknown && p.Count == 1 && english.Same(p.Text, "action") ||
		isNumber(p) && p.Role == grammar.At && before.Class == grammar.Unknown && before.Joined && !before.Added
}

// isCommonNoun finds "a wet field", which is not short for Tallow Fields.
func isCommonNoun(p grammar.Phrase) bool {
	return p.Short && p.Class == townClass && p.Article && len(p.Others) == 0
}

// isOwnedBy finds the last word of "the Orrish cavalry".
func isOwnedBy(p, before grammar.Phrase) bool {
	return p.Short && p.Is(unitClass) && p.Role == grammar.Bare && !p.Joined && before.Is(nationClass) && before.Subject == p.Subject
}

// isTarget finds the object of "attack the cavalry" or "attack the Militia" where
// the nation has such units too.
func isTarget(c grammar.Clause, p grammar.Phrase) bool {
	return c.Said != "" && p.Class == unitClass && (p.Short || p.Is(rivalUnitClass)) && p.Role == grammar.Bare && p.Definite &&
		!p.Subject && !p.Ours && !p.Joined && !p.Aside && !p.Inherited && !c.Has("send")
}

// isThreat finds the D3 of "defend Kesh against the Lancers at D3".
func isThreat(c grammar.Clause, i int) bool {
	p, before := c.Phrases[i], phraseAt(c, i-1)
	hostile := before.Role == grammar.Against || before.Role == grammar.From || before.Is(rivalUnitClass, nationClass) && !isForce(before)
	return isPlace(p) && !p.Joined && !p.Inherited && (p.Role == grammar.From || p.Role == grammar.Against || hostile && p.Role != grammar.Bare) &&
		slices.ContainsFunc(c.Phrases[:i], isPlace)
}

// isTally reports whether two phrases are a treasury running down: "(14 > 12)".
func isTally(from, to grammar.Phrase) bool {
	return to.Aside && to.Role == grammar.To && isNumber(from) && isNumber(to) && from.Count > to.Count
}

// isGivenUp finds the Banking of "switch from Banking to Rifling".
func isGivenUp(c grammar.Clause, p grammar.Phrase) bool {
	if c.Verb == "cancel" {
		return isItem(p) && p.Role == grammar.Instead
	}
	return isItem(p) && p.Role == grammar.From
}

// countsNext finds a table's count that comes in the column before its units.
func countsNext(c grammar.Clause, i int) bool {
	p, next := c.Phrases[i], phraseAt(c, i+1)
	return p.Class == grammar.Times && p.Text == strconv.Itoa(p.Count) && next.Is(unitClass) && next.Count == 0 && !slices.ContainsFunc(c.Phrases[:i], isForce)
}

// isOutlay finds the 5 of "we put 5 into upgrading Kesh".
func isOutlay(c grammar.Clause, i int, kind string) bool {
	p := c.Phrases[i]
	return isNumber(p) && p.Role == grammar.Bare && p.Count > 1 && !p.Joined && !p.Aside && c.Has("make", "send") && slices.Contains([]string{"upgrade", "mine", "found"}, kind) &&
		!slices.ContainsFunc(c.Phrases[:i], func(q grammar.Phrase) bool { return !q.Subject })
}
