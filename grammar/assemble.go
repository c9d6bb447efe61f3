package grammar

// Assembly joins the pieces of a sentence into clauses. A piece is a new order,
// more of the last one, a condition on it, or a comment that changes nothing.

import (
	"cmp"
	"slices"
)

const (
	conditional = "it depends on a condition or leaves a choice open"
	onlyStory   = "it may be an order, or only story"
	openAmount  = "it leaves the amount open"
	altered     = "a later remark changes it"
	outOfOrder  = "its steps are not in the order in which they happen"
	orPurpose   = "it may be an order, or only the purpose of the one before"
	strayNot    = `it has a "not" that could change its meaning`
)

// A candidate is a clause with what is known of its mood.
type candidate struct {
	Clause
	span        Span
	verbAt      int // where its verb starts, if it has one
	marks       set
	helpers     set
	form        form
	acts        bool // it has a verb that is more than a noun
	opens       bool // no subject comes before its verb
	label       bool // a colon follows its verb
	deed        bool // its verb is no order of the game
	negated     bool
	others      bool // its subject is another player
	shaped      bool // it fills a frame
	scope       int  // how many strong joints come before it
	closed      bool // a comment or purpose has followed
	described   bool // its topic is being given
	listedApart bool // a slash or a semicolon comes before it
	aimed       bool // that purpose could be an order's verb too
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
	carried set      // marks of time and doubt that hold for what follows
	told    bool     // those marks came with a statement, and were no mere label
	why     string   // a leading condition
	hidden  *piece   // a piece of that condition which may hold the order too
	comment *piece   // the piece just before, if it was one
	scene   []Phrase // the places named before any order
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
		a.place(&pieces[i])
		a.add(&pieces[i], pieces[i+1:])
		a.survey(&pieces[i])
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
	if p.apart() || p.joints.has("but") {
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
	if p.joints.has("or") && last != nil {
		a.alternative(last, p)
	}
	switch {
	case last != nil && a.traits(last.Verb).Sheet && !a.leavesSheet(p):
		last.take(p)
	case last != nil && a.describes(last, p):
		last.closed, last.described, last.span.End = true, true, max(last.span.End, p.span.End)
	case p.conditional(), a.waitsOn(p):
		a.condition(p)
	case p.opener != "":
		a.subordinate(p, comment, rest)
	case last != nil && a.whole(last) && p.datesSomething():
		if a.remark(p); !p.cued(writing) {
			last.Why = cmp.Or(last.Why, otherTurn)
		}
	case p.verb.tag != 0:
		if last == nil && a.sharesSubject(comment, p) {
			p.phrases = slices.Concat(subjects(comment.phrases[:1]), p.phrases)
		}
		a.command(p)
	default:
		a.fragment(p, rest)
	}
}

// alternative doubts the order before an "or", unless the choice is between
// words of flourish: "parley about peace or war".
func (a *assembler) alternative(last *candidate, p *piece) {
	end := last.phrase(len(last.Phrases) - 1)
	flourish := end.Class == Unknown && (end.Role == Near || end.Role == For) && p.verb.tag == 0 && len(p.phrases) == 1 && p.phrases[0].Class == Unknown && p.phrases[0].Role == Bare
	commands := p.joints.has("comma") && p.curt() && a.shaped(p)
	if (!last.closed || commands) && !last.negated && !flourish {
		last.Why, a.why = conditional, conditional
	}
}

// sharesSubject is true of "The Lancers are tired" and "and ride home".
func (a *assembler) sharesSubject(comment, p *piece) bool {
	if comment == nil || comment.opener != "" || !comment.hasSubjectWord() && !comment.opensWithThey() || len(p.joints) != 1 || p.hasSubject() {
		return false
	}
	return p.joints.has("and") || p.joints.has("comma") && a.countable(comment.phrases[0]) && !a.shaped(p)
}

// traits is what the vocabulary says of a verb: nothing, if it has no such verb.
func (g *Grammar) traits(verb Verb) verbEntry {
	if entry := g.verbs[verb]; entry != nil {
		return *entry
	}
	return verbEntry{}
}

// shaped reports whether a piece is an order by itself.
func (g *Grammar) shaped(p *piece) bool { return g.complete(Verb(p.verb.value), p.phrases) }

// apart reports whether a piece is set off from the last by more than a comma or an "and".
func (p *piece) apart() bool {
	return p.joints.has("strong", "then") || p.joints.has("comma") && p.joints.has("and")
}

// describes reports whether the piece is part of a policy's intent or the like.
func (a *assembler) describes(c *candidate, p *piece) bool {
	verb := a.verbs[c.Verb]
	commands := p.acts && p.verb.form == plainForm && !p.hasSubject() && p.opener == "" && !p.joints.has("colon") && a.complete(Verb(p.verb.value), p.phrases)
	return verb != nil && verb.Topic && a.whole(c) && !p.joints.has("strong", "then") && !p.gives(Instead) && !p.gives(Named) &&
		(p.joints.has("colon") && p.opener != "if" || c.described && !commands)
}

func (a *assembler) leavesSheet(p *piece) bool {
	commands := p.apart() && p.acts && a.firmVerb(p.verb) && a.traits(Verb(p.verb.value)).Coins != nil
	return a.shaped(p) && (commands || slices.ContainsFunc(p.phrases, func(p Phrase) bool {
		entries, _ := a.names.match(scanAll(p.Name))
		return p.Class == Tile || entries != nil
	}))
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
	if p.opener == "purpose" && verb != "" && (a.complete(verb, p.phrases) || !slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Class == Unknown })) && !p.marked("later", "not", "hedge") {
		last.Purposes = append(last.Purposes, Clause{Source: a.source(p.span), Verb: verb, Also: p.also, Phrases: p.phrases})
	}
	last.span.End = max(last.span.End, p.span.End)
}

func (p *piece) hasSubject() bool {
	return slices.ContainsFunc(p.phrases, Phrase.agent)
}

// agent reports whether the phrase says who acts.
func (p Phrase) agent() bool {
	return p.Subject && p.Role == Bare && p.Name != "there" && p.Class != "" && (p.Class != Money || !p.Aside)
}

// hasSubjectWord reports whether a piece with no known verb opens with a subject.
func (p *piece) hasSubjectWord() bool {
	return p.helpers != nil && len(p.phrases) > 0 && p.phrases[0].Role == Bare && p.phrases[0].Class != "" && p.lead.tag != auxTag && p.phrases[0].Name != "it"
}

// opensWithThey is true of "they bar the gates".
func (p *piece) opensWithThey() bool {
	return p.lead.key == "they" && len(p.phrases) > 1 && p.verb.tag == 0
}

// strange reports whether the piece has unknown words.
func (p *piece) strange() bool {
	return slices.ContainsFunc(p.phrases, func(p Phrase) bool { return p.Class == Unknown || p.Class == Coined })
}
