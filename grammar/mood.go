package grammar

// What the finder asks of a clause, whatever stands around it.

import (
	"cmp"
	"slices"
	"strings"
)

// isTile reports whether a phrase pins a clause to the map: a tile or, where
// places have numbers, "12" or "province 12".
func (g *Grammar) isTile(p Phrase) bool {
	if !g.Numbered || p.Amount != Exactly && p.Amount != Range {
		return p.Class == Tile
	}
	return p.Class == Number && strings.ContainsAny(p.Text, "0123456789") || g.Gauges[p.Class] != nil
}

func (c *candidate) count(wanted func(Phrase) bool) int {
	n := 0
	for _, p := range c.Phrases {
		if wanted(p) {
			n++
		}
	}
	return n
}

// strange counts the unknown words after the verb.
func (c *candidate) strange() int {
	n := 0
	for _, p := range c.Phrases {
		if p.Class == Unknown && (!p.Subject || c.Said == "") && !p.Aside {
			n += 1 + strings.Count(p.Text, " ")
		}
	}
	return n
}

func (c *candidate) past() bool {
	if c.marks.has("asking") && !c.helpers.has("was") {
		return false // "Could I have a Granary built, please?"
	}
	return c.helpers.has("was") || c.helpers.has("bade") && !c.helpers.has("be", "have") ||
		c.form == pastForm && c.acts && !c.helpers.has("be", "will", "bid", "bade") && (!c.opens || !c.helpers.has("have"))
}

func (c *candidate) commands() bool {
	return c.acts && c.form == plainForm && (c.opens && c.helpers == nil || c.label)
}

func (c *candidate) we() bool {
	return c.count(func(p Phrase) bool { return p.Subject && (p.Class == Pronoun && p.Name == "we" || p.Ours) }) > 0
}

func (c *candidate) elsewhen() bool { return c.marks.has("later", "earlier") && !c.marks.has("now") }

// ruledOut is true of a question, a refusal, another player's deed and another turn's.
func (c *candidate) ruledOut(t *trial) bool {
	return c.asked(t) || c.negated || c.others && !c.marks.has("asking") || c.elsewhen() || (c.marks.has("nothing", "not") || c.isZero()) && !c.shaped
}

// isZero is true of "Recruits = 0".
func (c *candidate) isZero() bool {
	only := c.phrase(0)
	return !c.acts && len(c.Phrases) == 1 && only.Class == Number && only.Amount == Exactly && only.Count == 0
}

// asked reports whether the clause is a question to the GM, not an order.
func (c *candidate) asked(t *trial) bool {
	if t.tokens.has(markTag, "asking", "wish") {
		return t.tokens.has(markTag, "wish") && !t.slot && !t.earnest
	}
	if t.question && (slices.Contains([]string{"who", "what", "why", "how", "where", "which"}, t.atoms[0].key) || c.supposed(t) && t.inverts()) {
		return true
	}
	lead := t.tokens.at(0)
	return t.cued(wondering) && (t.question || !t.item && t.wonders()) && cmp.Or(c.verbAt, c.span.End) >= t.cueAt(wondering) && (c.verbAt > 0 || c.Said == "" || t.cueAt(wondering) <= c.span.Start) ||
		t.question && (!t.item && (!t.leading || !c.commands()) || lead.tag == auxTag && !lead.is(auxTag, "bid"))
}

// supposed reports whether an "if" or a "when" stands before the clause's verb.
func (c *candidate) supposed(t *trial) bool {
	return t.tokens.at(0).is(openerTag, "if") || t.tokens.within(Span{t.span.Start, c.verbAt}).has(openerTag, "if", "when")
}

// inverts is true of "If I mine C2, does the iron count?"
func (t *trial) inverts() bool {
	return slices.ContainsFunc(t.pieces, func(p piece) bool { return p.joints.has("comma") && p.lead.tag == auxTag })
}

// wonders tells a question without its mark, "is that allowed", from "the plan is that".
func (t *trial) wonders() bool {
	at := t.cueAt(wondering)
	i := slices.IndexFunc(t.tokens, func(word token) bool { return word.span.Start == at })
	return !t.tokens.at(i).is(auxTag, "be") || t.tokens.at(i-1).tag != wordTag && t.tokens.at(i-1).tag != nameTag
}

// opensWith reports whether a cue comes before the first name in the sentence. One
// that comes after is only a remark on it: "…in Kesh, thanks".
func (t *trial) opensWith(wanted cue) bool {
	if !t.cued(wanted) {
		return false
	}
	name := t.span.End
	if i := slices.IndexFunc(t.tokens, token.thing); i >= 0 {
		name = t.tokens[i].span.Start
	}
	return t.cueAt(wanted) <= name
}

// cueAt is where the first wording of a cue begins.
func (t *trial) cueAt(wanted cue) int {
	for i, a := range t.atoms {
		if entries, _ := english().talk.match(t.atoms[i:]); slices.ContainsFunc(entries, func(e entry) bool { return cue(e.value) == wanted }) {
			return a.span.Start
		}
	}
	return t.span.End
}

func isThey(p Phrase) bool {
	return p.Subject && (p.Role == Bare || p.Extra != nil) && p.Class == Pronoun && p.Name != "we" && p.Name != "there"
}

func isThere(p Phrase) bool { return p.Class == Pronoun && p.Name == "there" }

func isCoined(p Phrase) bool { return p.Class == Coined }

// isTitled is true of a new name with capitals.
func isTitled(p Phrase) bool { return p.Class == Coined && titled(p.Text) }
