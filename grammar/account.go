package grammar

// The last check on a sentence: a part of it that is worded as an order must
// have become one. If it has not, it is put to the GM.

import "slices"

// account records a question about any part of the sentence that is worded as
// an order for this turn, and that none of the kept clauses is.
func (f *finder) account(t *trial, at place, kept []*candidate, listing bool) {
	if t.spoken || t.question || t.aside || t.cued(hearsay, postponed) || f.talk.musing == at.row+1 || !listing && !f.tellsOfNow(t) {
		return
	}
	for i := range t.pieces {
		p := &t.pieces[i]
		if p.marked("later", "earlier", "turn", "not", "nothing") && !p.joints.has("so", "but") && kept == nil || p.opener == "if" && !p.marked("asking") {
			return
		}
		if kept != nil && (listing || kept[0].commands()) && (p.joints.has("strong", "then") || p.joints.has("comma") && p.hasSubject()) && f.skipped(t, t.pieces[i:], at, kept) {
			return
		}
		if !f.wordedAsOrder(p, t.pieces[:i], listing) || slices.ContainsFunc(kept, func(c *candidate) bool { return c.takesIn(p) }) {
			continue
		}
		clause := Clause{Source: f.source(t.span), Verb: Verb(p.verb.value), Said: f.source(p.verb.span), Also: p.also, Phrases: p.named(), Story: !listing, Follows: listing, Why: orRemark}
		found := &find{Line: Line{Span: t.span, Clauses: []Clause{clause}}, row: at.row, firm: listing}
		f.leftovers = append(f.leftovers, found)
		return
	}
}

// skipped records a question if the pieces up to the next "then" or semicolon name what
// an order would, and no order has taken those names. It reports whether it did.
func (f *finder) skipped(t *trial, pieces []piece, at place, kept []*candidate) bool {
	var phrases []Phrase
	for i := range pieces {
		p := &pieces[i]
		if i > 0 && p.joints.has("strong", "then") {
			break
		}
		if p.denies() || p.marked("later", "earlier", "turn") || p.opener == "reason" || t.describes(p, p.phrases) && p.verb.tag == 0 || len(p.phrases) > 0 && p.phrases[0].Foreign {
			return false
		}
		phrases = append(phrases, f.unused(p.phrases, kept)...)
	}
	verb := f.hinted(phrases)
	if verb != "" {
		clause := Clause{Source: f.source(t.span), Verb: verb, Phrases: phrases, Why: orRemark}
		f.leftovers = append(f.leftovers, &find{Line: Line{Span: t.span, Clauses: []Clause{clause}}, row: at.row, firm: true})
	}
	return verb != ""
}

const orRemark = "it may be an order, or only a remark"

// takesIn reports whether the candidate has the piece's verb and names, or has it for a purpose.
func (c *candidate) takesIn(p *piece) bool {
	if c.span.Start > p.span.End || c.span.End < p.span.Start {
		return false
	}
	named := !slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.known() && !c.mentions(q) })
	return c.Why != "" || c.Has(Verb(p.verb.value)) && named || p.opener == "purpose"
}

// named is the piece's phrases that say something.
func (p *piece) named() []Phrase {
	return slices.DeleteFunc(slices.Clone(p.phrases), func(q Phrase) bool { return q.Class == "" })
}

// wordedAsOrder reports whether the piece has the player's side do something of
// the game, now. In a list that is any firm "will"; in story, it must name
// something to be made.
func (f *finder) wordedAsOrder(p *piece, before []piece, listing bool) bool {
	verb := f.traits(Verb(p.verb.value))
	foreign := func(q Phrase) bool { return q.Subject && q.Foreign && q.Role == Bare }
	if verb.Verb == "" || !p.acts || p.verb.form > thirdForm || p.helpers.has("was") || p.marked("not", "nothing", "later", "earlier", "turn", "hedge", "ongoing") ||
		slices.ContainsFunc(p.phrases, foreign) {
		return false
	}
	if listing {
		return p.helpers.has("will") && !verb.Light && !verb.Loose && !p.strange() && slices.ContainsFunc(p.phrases, func(q Phrase) bool { return q.agent() && (q.Class == Pronoun || f.countable(q)) && q.Name != "it" }) && p.lead.key != "so"
	}
	speaks := func(q Phrase) bool { return q.Name == "we" }
	ours := slices.ContainsFunc(p.phrases, speaks) || slices.ContainsFunc(before, func(b piece) bool { return slices.ContainsFunc(b.phrases, speaks) })
	return ours && f.shaped(p) && slices.ContainsFunc(p.phrases, func(q Phrase) bool {
		made := q
		made.Fresh = !q.Definite
		return !q.Subject && !q.Short && q.Role != Near && f.hinted([]Phrase{made}) != ""
	})
}

// unaccounted gives the leftovers that stand in the list of orders or, where
// there is none, beside orders told in story.
func (f *finder) unaccounted(lines []Line, all census) (more []Line) {
	named := map[Meaning]bool{}
	for _, line := range lines {
		for _, c := range line.Clauses {
			for _, p := range c.Phrases {
				named[p.Meaning] = true
			}
		}
	}
	for _, found := range f.leftovers {
		news := slices.ContainsFunc(found.Clauses[0].Phrases, func(p Phrase) bool { return p.known() && !named[p.Meaning] })
		if found.firm || news && !all.hasList() && len(lines) > 0 {
			found.Source = found.Clauses[0].Source
			more = append(more, found.Line)
		}
	}
	return more
}
