package grammar

// When its sentence ends, a candidate's phrases are put in the order and the
// roles that a binder expects, and their amounts are checked.

import (
	"cmp"
	"slices"
	"strings"
)

// finish settles a candidate's verb, and doubts it for what no binder could mend.
func (a *assembler) finish(c *candidate) {
	c.Verb = a.verbOf(c)
	if c.Verb == "" && !c.deed && slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.known() || p.Class == Coined }) {
		c.Verb = a.verb
	}
	if c.marks.has("paired") && !c.pair() {
		c.Why = cmp.Or(c.Why, `it is not clear what "respectively" pairs with what`)
	}
	a.setScene(c)
	c.Phrases = a.own(c)
	c.shaped = a.complete(c.Verb, c.Phrases)
	c.Relisted = c.marks.has("ongoing")
	c.Relisted = c.Relisted || c.count(func(p Phrase) bool { return p.Class == Progress && p.Count > 1 }) > 0
	why := ""
	for i := range c.Phrases {
		why = cmp.Or(a.miscounted(c, i), why)
	}
	switch {
	case c.Why != "":
	case why != "" || a.heading.why != "":
		c.Why = cmp.Or(why, a.heading.why)
	case c.marks.has("vague"), c.marks.has("far") && c.boundless():
		c.Why = "it does not say exactly what, where or how many"
	case a.traits(c.Verb).Topic && c.looseName():
		c.Why = "it is not clear where the new name ends"
	case c.marks.has("means"):
		c.Why = "it gives one order as the way to carry out another"
	case c.marks.has("hedge"):
		c.Why = "it does not say for certain that this is to be done"
	}
	c.Source = strings.TrimRight(a.source(c.span), " ,;")
	if strings.Count(c.Source, "(") > strings.Count(c.Source, ")") {
		c.Source += strings.Repeat(")", strings.Count(c.Source, "(")-strings.Count(c.Source, ")"))
	}
}

// looseName is true of "enact guns before butter", where no capitals show
// whether the last word is part of the name.
func (c *candidate) looseName() bool {
	name, after := c.phrase(len(c.Phrases)-2), c.phrase(len(c.Phrases)-1)
	if c.marks.has("not", "nothing") && after.Class == Coined && !titled(after.Text) {
		return true // "enact waste not, want not"
	}
	return name.Class == Coined && !titled(name.Text) && after.Class == Unknown && (after.Role == Bare || after.Role == At && !after.Joined && !after.Definite) && !after.Aside && !strings.Contains(after.Text, " ")
}

// boundless reports whether the clause gives a direction, and no distance or destination.
func (c *candidate) boundless() bool {
	bounds := func(p Phrase) bool { return p.Role == To && p.Class != Compass && p.known() }
	return c.count(func(p Phrase) bool { return p.Class == Compass && p.Count == 0 }) > 0 && c.count(bounds) == 0
}

// miscounted says why the amount of the phrase at i must be asked about, if it must.
func (a *assembler) miscounted(c *candidate, i int) string {
	p, next := c.Phrases[i], c.phrase(i+1)
	counted := a.countable(p) || p.Is(Number, Times, Money, Compass) || (p.Name == "they" || p.isRate()) && p.Amount == Range || next.Class == Compass && !next.Joined && p.known()
	switch {
	case p.Class == Progress:
	case p.Count > mostCount || p.Upto > mostCount:
		return "a number in an order may not be above 1,000,000"
	case p.Role == Against && p.Amount == Open, p.Role == Near && p.Amount == Open:
	case counted && (p.Amount == Range || p.Amount == Open) && (p.Class != Number || !p.Aside):
		return openAmount
	case p.Role == Except && !a.traits(c.Verb).Excepts, a.partOf(p, next):
		return "it does not say exactly how many"
	case a.countable(p) && p.Amount == Exactly && p.Count < 1:
		return "a count must be at least 1"
	}
	return ""
}

// isRate is true of "for 3 a turn".
func (p Phrase) isRate() bool { return p.Class == Turns && (p.Role == For || p.Role == Near) }

// partOf is true of "the vanguard of the Lancers", which may not be all of them.
func (a *assembler) partOf(p, next Phrase) bool {
	return a.Counted != nil && p.Class == Unknown && p.Role == Bare && !p.Subject && !p.Joined && !p.Aside && p.Amount == Unstated && p.Definite &&
		next.Role == Of && next.Definite && next.Amount == Unstated && !next.Short && a.countable(next)
}

// pair reorders "A and B in X and Y respectively" as "A in X and B in Y", and
// reports whether the lists match.
func (c *candidate) pair() bool {
	end := len(c.Phrases)
	for end > 0 && c.Phrases[end-1].Is(Money, Turns) {
		end--
	}
	second := end - 1
	for second > 0 && c.Phrases[second].Joined {
		second--
	}
	n := end - second
	first := second - n
	if n < 2 || first < 0 || slices.ContainsFunc(c.Phrases[first+1:second], func(p Phrase) bool { return !p.Joined }) || first > 0 && c.Phrases[first].Joined {
		return false
	}
	paired := slices.Clone(c.Phrases[:first])
	for i := range n {
		left, right := c.Phrases[first+i], c.Phrases[second+i]
		right.Role, right.Joined, right.Added = c.Phrases[second].Role, false, false
		paired = append(paired, left, right)
	}
	c.Phrases = append(paired, c.Phrases[end:]...)
	return true
}
