package grammar

// A candidate is started from one piece, takes in others, and is finished when
// its sentence ends. Here it gets its subject, its mood and its doubts.

import (
	"cmp"
	"slices"
	"strings"
)

func (a *assembler) start(p *piece) *candidate {
	last := a.last()
	c := &candidate{span: p.span, scope: a.scope, marks: slices.Clone(a.carried)}
	if p.joints.has("strong") && p.opener != "if" && !p.marked("hedge") {
		a.why = ""
	}
	c.Why, a.hidden = a.why, nil
	a.give(c, p)
	c.Follows = last == nil && p.joints.has("then") && !p.hasSubject()
	if last != nil && !p.hasSubject() && !p.joints.has("strong") {
		c.Follows, c.others = true, last.others
		c.negated = c.negated || last.negated && p.joints.has("or")
		if last.Verb == c.Verb && last.Why == "" && !last.negated && !a.whole(last) && !slices.ContainsFunc(last.Phrases, func(p Phrase) bool { return !p.Subject && p.Class != Unknown }) {
			// "The Lancers set out and ride to D4"
			c.Phrases, c.span.Start, c.Follows, a.all = slices.Concat(slices.DeleteFunc(last.Phrases, func(p Phrase) bool { return !p.Subject }), c.Phrases), last.span.Start, last.Follows, a.all[:len(a.all)-1]
		} else if last.Verb != "" && c.Verb != "" && (!a.whole(last) || (a.verbs[last.Verb].Light || a.verbs[last.Verb].Undoes) && last.count(func(p Phrase) bool { return !p.Subject && p.known() }) == 0) && c.count(a.countable) == 0 {
			// "D3 holds and defends"
			c.Phrases = slices.Concat(slices.DeleteFunc(slices.Clone(last.Phrases), func(p Phrase) bool { return !p.Subject || !p.known() }), c.Phrases)
		}
		if last.negated && len(p.joints) == 1 && p.joints.has("and") && p.helpers == nil {
			c.Why = `it is not clear how far the "not" reaches`
		}
		if p.helpers == nil && !p.joints.has("but") {
			c.helpers, c.opens = last.helpers, last.opens
		}
	}
	if last != nil && p.marked("rather", "change") && (a.verbs[last.Verb] == nil || !a.verbs[last.Verb].Undoes) && !last.negated && a.whole(last) {
		last.Why, c.Why = altered, altered
	}
	a.all = append(a.all, c)
	return c
}

// give makes the piece's verb the candidate's; what it had becomes the subject.
func (a *assembler) give(c *candidate, p *piece) {
	if p.verb.tag != 0 {
		c.label = c.label || c.Verb != "" && len(c.Phrases) == 0
		c.Phrases, c.verbAt = subjects(c.Phrases), p.verb.span.Start
		c.Verb, c.Also, c.Said, c.form = Verb(p.verb.value), p.also, a.source(p.verb.span), p.verb.form
	}
	c.helpers, c.acts = append(c.helpers, p.helpers...), c.acts || p.acts
	c.negated = c.negated || p.before.has("not") || c.marks.has("not")
	if a.told && p.acts && p.verb.form != pastForm && (p.hasSubject() || p.helpers.has("bid")) && !p.joints.has("colon") && !p.helpers.has("was") {
		// "Having rested last turn, the Lancers ride"
		past := func(mark string) bool { return mark == "earlier" }
		a.carried, c.marks = slices.DeleteFunc(a.carried, past), slices.DeleteFunc(c.marks, past)
	}
	if p.marked("now") {
		a.carried = nil
		c.marks = slices.DeleteFunc(c.marks, func(mark string) bool { return mark == "later" || mark == "earlier" || mark == "turn" })
	}
	a.carry(p.before)
	first := len(c.Phrases) == 0
	c.take(p)
	if first && len(c.Phrases) > 0 {
		c.Phrases[0].Joined, c.Phrases[0].Added = false, false
	}
	i := slices.IndexFunc(c.Phrases, func(p Phrase) bool { return p.Subject && p.Role == Bare && p.Name != "there" && p.Class != "" })
	c.opens = i < 0
	if i >= 0 && p.hasSubject() && (c.form != pastForm || !c.helpers.has("be")) {
		subject := c.Phrases[i]
		foreign := subject.Foreign && !slices.ContainsFunc(subject.Others, func(m Meaning) bool { return !m.Foreign })
		owner := i > 0 && c.Phrases[i-1].Role == Of && c.Phrases[i-1].Foreign || i+1 < len(c.Phrases) && c.Phrases[i+1].Role == Of && c.Phrases[i+1].Foreign && c.Phrases[i+1].Subject
		if j := i + 1; subject.Class == Unknown && j < len(c.Phrases) && c.Phrases[j].Subject && c.Phrases[j].Role == Bare && !c.Phrases[j].Joined && (j+1 == len(c.Phrases) || !c.Phrases[j+1].Subject) {
			foreign = c.Phrases[j].Foreign && !c.Phrases[j].Short && c.Phrases[j].Others == nil && p.helpers.has("will") // "fearing that Birch will attack"
		}
		c.others = foreign || subject.Theirs && !subject.Ours && subject.Class != Unknown || subject.Class == Pronoun && subject.Name == "you" || owner
	}
}

func (a *assembler) carry(marks set) {
	for _, mark := range marks {
		if slices.Contains([]string{"later", "earlier", "hedge", "now", "turn"}, mark) && !a.carried.has(mark) {
			a.carried = append(a.carried, mark)
		}
	}
}

// take adds a piece's phrases to the candidate.
func (c *candidate) take(p *piece) {
	first := true
	for _, phrase := range p.phrases {
		if phrase.Class == "" {
			if n := len(c.Phrases); phrase.Each && n > 0 {
				c.Phrases[n-1].Each = true
			}
			continue
		}
		if first && len(p.joints) > 0 {
			phrase.Joined, phrase.Added = true, p.joints.has("and", "slash")
			c.label = c.label || len(c.Phrases) == 0 && c.Verb != "" && p.joints.has("colon")
		}
		c.Phrases, first = append(c.Phrases, phrase), false
	}
	after := p.after
	if p.acts && p.verb.form == plainForm && p.helpers == nil && !p.hasSubject() {
		// A command is never about the past: "move the army that came last turn".
		after = slices.DeleteFunc(slices.Clone(after), func(mark string) bool { return mark == "earlier" })
	}
	c.marks, c.Corrections = slices.Concat(c.marks, p.before, after), append(c.Corrections, p.typos...)
	c.span.End = max(c.span.End, p.span.End)
	if p.excepts && p.verb.tag != 0 {
		c.Why = `it has a "not" that could change its meaning`
	}
}

// finish settles a candidate's verb, and doubts it for what no binder could mend.
func (a *assembler) finish(c *candidate) {
	c.Verb = a.verbOf(c)
	if c.Verb == "" && !c.deed && slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.known() || p.Class == Coined }) {
		c.Verb = a.verb
	}
	c.Phrases = a.own(c)
	c.shaped = a.complete(c.Verb, c.Phrases)
	c.Relisted = c.marks.has("ongoing")
	why := ""
	for _, p := range c.Phrases {
		counted := a.countable(p) || p.Is(Number, Times, Money)
		switch {
		case p.Class == Progress:
			c.Relisted = c.Relisted || p.Count > 1
		case p.Count > mostCount || p.Upto > mostCount:
			why = "a number in an order may not be above 1,000,000"
		case counted && (p.Amount == Range || p.Amount == Open) && (p.Class != Number || !p.Aside):
			why = "it leaves the amount open"
		case a.countable(p) && p.Amount == Exactly && p.Count < 1:
			why = "a count must be at least 1"
		}
	}
	switch {
	case c.Why != "":
	case why != "" || a.heading.why != "":
		c.Why = cmp.Or(why, a.heading.why)
	case c.marks.has("vague"):
		c.Why = "it does not say exactly what, where or how many"
	case c.marks.has("hedge"):
		c.Why = "it does not say for certain that this is to be done"
	}
	c.Source = strings.TrimRight(a.source(c.span), " ,;")
	if strings.Count(c.Source, "(") > strings.Count(c.Source, ")") {
		c.Source += strings.Repeat(")", strings.Count(c.Source, "(")-strings.Count(c.Source, ")"))
	}
}
