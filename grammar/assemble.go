package grammar

// Assembly joins the pieces of a sentence into clauses. A piece is a new order,
// more of the last one, a condition on it, or a comment that changes nothing.

import (
	"cmp"
	"slices"
	"strings"
)

const (
	conditional = "it depends on a condition or leaves a choice open"
	onlyStory   = "it may be an order, or only story"
	altered     = "a later remark changes it"
)

// A candidate is a clause with what is known of its mood.
type candidate struct {
	Clause
	span      Span
	verbAt    int // where its verb starts, if it has one
	marks     set
	helpers   set
	form      form
	acts      bool // it has a verb that is more than a noun
	opens     bool // no subject comes before its verb
	label     bool // a colon follows its verb
	deed      bool // its verb is no order of the game
	negated   bool
	others    bool // its subject is another player
	shaped    bool // it fills a frame
	scope     int  // how many strong joints come before it
	closed    bool // a comment or purpose has followed
	described bool // its topic is being given
	aimed     bool // that purpose could be an order's verb too
}

// A heading is what the lines below one inherit.
type heading struct {
	verb    Verb
	phrases []Phrase
	why     string // a condition on them all
}

type assembler struct {
	*tagger
	heading
	all     []*candidate
	carried set    // marks of time and doubt that hold for what follows
	told    bool   // those marks came with a statement, and were no mere label
	why     string // a leading condition
	hidden  *piece // a piece of that condition which may hold the order too
	comment *piece // the piece just before, if it was one
	scope   int
}

func (a *assembler) last() *candidate {
	if len(a.all) == 0 {
		return nil
	}
	return a.all[len(a.all)-1]
}

// own is a candidate's phrases and its heading's.
func (a *assembler) own(c *candidate) []Phrase { return slices.Concat(c.Phrases, a.phrases) }

func (a *assembler) verbOf(c *candidate) Verb {
	if c.Verb != "" {
		return c.Verb
	}
	phrases := a.own(c)
	implied := a.implied(phrases)
	goes := slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.Role == To || p.Class == Compass })
	if a.complete(a.verb, phrases) && (implied == "" || !goes) {
		return a.verb
	}
	return implied
}

func (a *assembler) whole(c *candidate) bool { return a.complete(a.verbOf(c), a.own(c)) }

func (l *tagger) assemble(pieces []piece, above heading) *assembler {
	a := &assembler{tagger: l, heading: above}
	for i := range pieces {
		a.add(&pieces[i], pieces[i+1:])
		for j := range pieces[i].notes {
			a.note(&pieces[i].notes[j])
		}
	}
	if a.hidden != nil {
		a.start(a.hidden)
	}
	for _, c := range a.all {
		a.finish(c)
	}
	return a
}

func (a *assembler) add(p *piece, rest []piece) {
	if p.joints.has("strong", "then", "but") || p.joints.has("comma") && p.joints.has("and") {
		a.scope++
	}
	if p.lead.tag == 0 {
		if len(rest) > 0 {
			rest[0].joints = append(rest[0].joints, p.joints...)
		}
		return
	}
	last, comment := a.last(), a.comment
	if p.marked("earlier") {
		a.told = p.helpers != nil || p.verb.tag != 0 || p.strange()
	}
	a.comment = nil
	if p.joints.has("or") && last != nil && !last.closed && !last.negated {
		last.Why, a.why = conditional, conditional
	}
	switch {
	case last != nil && a.verbs[last.Verb] != nil && a.verbs[last.Verb].Sheet && !a.leavesSheet(p):
		last.take(p)
	case last != nil && a.describes(last, p):
		last.closed, last.described, last.span.End = true, true, max(last.span.End, p.span.End)
	case p.opener == "if" || (p.opener == "when" || p.opener == "after" && p.verb.form != ingForm || p.lead.key == "on" && p.verb.tag == 0 || p.lead.key == "upon") && p.conditions():
		a.condition(p)
	case p.opener == "purpose" && p.verb.tag != 0 && a.promote(p, comment, rest):
	case p.opener == "after" && p.verb.tag != 0 && a.complete(Verb(p.verb.value), p.phrases) && p.verb.form == ingForm:
		p.acts = true
		if c := a.start(p); last != nil && len(p.joints) == 0 {
			last.Why, c.Why = "its steps are not in the order in which they happen", "its steps are not in the order in which they happen"
		}
	case p.opener == "when" && p.verb.form <= thirdForm && a.complete(Verb(p.verb.value), p.phrases):
		a.start(p)
	case p.opener != "":
		a.tail(p)
	case p.verb.tag != 0:
		if comment != nil && comment.opener == "" && comment.hasSubjectWord() && len(p.joints) == 1 && !p.hasSubject() && last == nil &&
			(p.joints.has("and") || p.joints.has("comma") && a.countable(comment.phrases[0]) && !a.complete(Verb(p.verb.value), p.phrases)) {
			// "The Lancers are tired and ride home"
			p.phrases = slices.Concat(subjects(comment.phrases[:1]), p.phrases)
		}
		a.command(p)
	default:
		a.fragment(p, rest)
	}
}

// describes reports whether the piece is part of a policy's intent or the like.
func (a *assembler) describes(c *candidate, p *piece) bool {
	verb := a.verbs[c.Verb]
	commands := p.acts && p.verb.form == plainForm && !p.hasSubject() && p.opener == "" && !p.joints.has("colon") && a.complete(Verb(p.verb.value), p.phrases)
	return verb != nil && verb.Topic && a.whole(c) && !p.joints.has("strong", "then") && !p.gives(Instead) && !p.gives(Named) &&
		(p.joints.has("colon") && p.opener != "if" || c.described && !commands)
}

func (a *assembler) leavesSheet(p *piece) bool {
	return a.complete(Verb(p.verb.value), p.phrases) && slices.ContainsFunc(p.phrases, func(p Phrase) bool {
		entries, _ := a.names.match(scanAll(p.Name))
		return p.Class == Tile || entries != nil
	})
}

// conditions tells "when Banking is done" from "when they get there".
func (p *piece) conditions() bool {
	return p.helpers.has("can") || p.marked("ongoing") || p.helpers.has("be") && p.verb.form == pastForm && slices.ContainsFunc(p.phrases, Phrase.known) || slices.ContainsFunc(p.phrases, func(phrase Phrase) bool {
		return p.opener != "" && (phrase.Class == Money || phrase.Foreign && !phrase.Short && phrase.Role == Bare && p.opener == "when") || phrase.Class == Unknown && slices.Contains(english().talk.cues(scanAll(phrase.Text)), awaits)
	})
}

func (a *assembler) condition(p *piece) {
	if last := a.last(); last != nil && last.scope == a.scope && !p.joints.has("and") && (last.Verb != "" || a.whole(last)) {
		for _, c := range a.all {
			if c.scope == a.scope {
				c.Why = conditional
			}
		}
		last.span.End, last.closed = max(last.span.End, p.span.End), true
		if !p.aside && p.joints.has("comma") {
			a.why = conditional
		}
		return
	}
	if a.why = conditional; p.verb.tag != 0 {
		a.hidden = p
	}
}

// promote makes the verb after "to" the main one where nothing before it is an
// order: "we wish to build", "use the Spearmen to mine".
func (a *assembler) promote(p, comment *piece, rest []piece) bool {
	last := a.last()
	p.acts = true
	switch {
	case comment != nil && comment.opener == "" && len(p.joints) == 0 && (last == nil || comment.joints.has("and", "then", "strong", "so", "but")):
		merged := *p
		merged.joints, merged.helpers, merged.before = comment.joints, slices.Concat(comment.helpers, p.helpers), slices.Concat(comment.before, p.before)
		merged.phrases, merged.span.Start, merged.lead = slices.Concat(subjects(comment.phrases), p.phrases), comment.span.Start, comment.lead
		a.start(&merged)
	case last == nil || p.joints.has("strong"):
		if len(rest) > 0 && rest[0].verb.tag != 0 && rest[0].opener == "" && !rest[0].joints.has("and", "then", "strong") {
			return false
		}
		a.start(p)
	case p.joints.has("and", "then") && !last.closed:
		a.start(p)
	case last.closed || a.whole(last) || last.deed || !a.yields(last):
		return false
	default:
		if last.Verb != "" {
			p.also = append(p.also, last.Verb)
			p.verb.form, last.acts = last.form, true
		}
		a.give(last, p)
	}
	return true
}

func (a *assembler) yields(c *candidate) bool {
	verb := a.verbs[c.Verb]
	return !slices.ContainsFunc(c.Phrases, func(p Phrase) bool {
		return p.Class == Coined || p.Class == Unknown && !p.Subject && verb != nil && !verb.Light
	})
}

func subjects(phrases []Phrase) []Phrase {
	phrases = slices.Clone(phrases)
	for i := range phrases {
		phrases[i].Subject = true
	}
	return phrases
}

func (a *assembler) tail(p *piece) {
	a.comment = p
	last := a.last()
	if last == nil {
		return
	}
	verb := Verb(p.verb.value)
	last.closed, last.aimed = true, verb != "" && !a.verbs[verb].Light || p.helpers.has("can")
	if p.opener == "purpose" && verb != "" && (a.complete(verb, p.phrases) || !p.strange()) && !p.marked("later", "not", "hedge") {
		last.Purposes = append(last.Purposes, Clause{Source: a.source(p.span), Verb: verb, Also: p.also, Phrases: p.phrases})
	}
	last.span.End = max(last.span.End, p.span.End)
}

func (a *assembler) command(p *piece) {
	last, verb := a.last(), Verb(p.verb.value)
	shaped := a.complete(verb, p.phrases)
	switch {
	case last == nil || last.deed:
		a.start(p)
	case last.Verb == "" && !last.closed && a.leads(last, p), last.Verb != "" && len(last.Phrases) == 0 && p.joints.has("colon"):
		if last.Verb != "" && a.absorbs(last.Verb, verb) && last.Verb != verb {
			p.also, p.verb.value = append(p.also, verb), string(last.Verb)
		} else if last.Verb != "" && a.absorbs(verb, last.Verb) {
			p.also = append(p.also, last.Verb)
		}
		a.give(last, p)
	case last.Verb != "" && !last.acts && p.joints.has("colon") && p.phrases == nil && verb != last.Verb && a.absorbs(verb, last.Verb) && p.verb.form == pastForm:
		// "Vell's trade route: accepted"
		last.Also, last.Verb, last.others, last.negated = append(last.Also, last.Verb), verb, false, last.negated || p.marked("not")
	case last.Verb != "" && a.verbs[last.Verb].Gathers && a.absorbs(last.Verb, verb) && verb != last.Verb && !p.joints.has("then"):
		last.take(p)
	case p.joints.has("so") && (!shaped || p.helpers.has("can")), !p.acts && !shaped && !p.joints.has("and", "then", "strong") && !a.kindred(p.verb, a.verbs[last.Verb]):
		a.remark(p)
	case a.kindred(p.verb, a.verbs[last.Verb]) && !last.closed && !p.acts && !p.joints.has("and", "then", "strong") && (!shaped || !a.whole(last) || verb != last.Verb && p.joints.has("colon")):
		if last.Also = append(last.Also, verb); !a.absorbs(last.Verb, verb) {
			last.Verb, last.Also = verb, append(last.Also, last.Verb)
		}
		last.take(p)
	case last.closed && len(p.joints) == 1 && p.joints.has("and", "or") && !p.hasSubject() && (!shaped && p.strange() || last.aimed):
		if shaped || !p.strange() {
			a.start(p).Why = "it may be an order, or only the purpose of the one before"
		}
	default:
		a.start(p)
	}
}

// leads reports whether a verbless candidate is the start of the piece's clause.
func (a *assembler) leads(c *candidate, p *piece) bool {
	if !a.whole(c) {
		return !p.joints.has("strong", "then", "so") || !p.hasSubject() && !p.joints.has("then") && len(p.phrases) == 0
	}
	if p.joints.has("then", "strong") {
		return false
	}
	bare := !slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.Role != Bare })
	return a.kindred(p.verb, a.verbs[a.verbOf(c)]) && (len(p.phrases) == 0 || bare && p.hasSubject() && p.joints.has("and") || !a.complete(Verb(p.verb.value), p.phrases)) ||
		bare && p.joints.has("colon") && len(p.phrases) == 0
}

func (p *piece) hasSubject() bool {
	return slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Subject && p.Role == Bare && p.Name != "there" && p.Class != "" })
}

// hasSubjectWord reports whether a piece with no known verb opens with a subject.
func (p *piece) hasSubjectWord() bool {
	return p.helpers != nil && len(p.phrases) > 0 && p.phrases[0].Role == Bare && p.phrases[0].Class != "" && p.lead.tag != auxTag && p.phrases[0].Name != "it"
}

// strange reports whether the piece has unknown words.
func (p *piece) strange() bool {
	return slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Class == Unknown || p.Class == Coined })
}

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
	if i >= 0 && p.hasSubject() && !(c.form == pastForm && c.helpers.has("be")) {
		subject := c.Phrases[i]
		foreign := subject.Foreign && !slices.ContainsFunc(subject.Others, func(m Meaning) bool { return !m.Foreign })
		owner := i > 0 && c.Phrases[i-1].Role == Of && c.Phrases[i-1].Foreign || i+1 < len(c.Phrases) && c.Phrases[i+1].Role == Of && c.Phrases[i+1].Foreign && c.Phrases[i+1].Subject
		if j := i + 1; subject.Class == Unknown && j < len(c.Phrases) && c.Phrases[j].Subject && c.Phrases[j].Role == Bare && !c.Phrases[j].Joined && (j+1 == len(c.Phrases) || !c.Phrases[j+1].Subject) {
			foreign = c.Phrases[j].Foreign && !c.Phrases[j].Short && c.Phrases[j].Others == nil && p.helpers.has("will") // "fearing that Vell will attack"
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
		case counted && (p.Amount == Range || p.Amount == Open) && !(p.Class == Number && p.Aside):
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
