package grammar

// Judging decides which clauses are orders. In a list the benefit of the doubt
// goes to the order, so that none is lost; in story it goes to the story, so
// that none is invented. What could be either is kept with a Why.

import (
	"cmp"
	"slices"
)

// longestSentence, in tokens, bounds the work that one sentence can cause.
const longestSentence = 160

const tooLong = "the sentence is too long or tangled to follow to its end"

// A place is a row and its surroundings.
type place struct {
	block
	row  int
	next *sentence
	// flowing and cries tell of all its sentences: none is short; each exclaims.
	flowing, cries bool
}

// A trial is one sentence being judged.
type trial struct {
	sentence
	tokens     tokens
	pieces     []piece
	cues       []cue
	candidates []*candidate
	label      cue  // of the sentence, or of an earlier one in the row
	item       bool // it is an item of a list of orders
	spends     bool // its label is "Spending" or the like
	answers    bool // it opens with "then", after a question that is its condition
	earnest    bool // it is a request, and more exact than a question about the rules
	sole       bool // it is all of its row
	leading    bool // it is the first of its row or item
}

func (t *trial) cued(cues ...cue) bool {
	return slices.ContainsFunc(cues, func(c cue) bool { return slices.Contains(t.cues, c) })
}

func (f *finder) readSentences(at place) {
	var previous *trial
	label, listing := cue(""), false
	at.flowing = !slices.ContainsFunc(at.sentences, func(s sentence) bool { return len(s.atoms) < 5 })
	at.cries = !slices.ContainsFunc(at.sentences, func(s sentence) bool { return !s.exclaims })
	for i, s := range at.sentences {
		t := &trial{sentence: s, leading: i == 0 || s.style != "", sole: len(at.sentences) == 1}
		if entries, n := english().talk.match(s.atoms); keyAt(s.atoms, n) == ":" && slices.ContainsFunc(entries, func(e entry) bool { return cue(e.value) == profile }) {
			f.section.sheet = true
		}
		t.spoken = t.spoken && !f.quotedItem(at)
		label = f.unlabel(t, label, at)
		f.noteStatus(t)
		if len(t.atoms) == 0 || f.statLine(t) {
			continue
		}
		f.tagTrial(t)
		t.answers = i > 0 && at.sentences[i-1].question && s.atoms[0].key == "then"
		f.parseTrial(t, nil)
		f.dropKindLabel(t)
		if t.leading {
			listing = f.itemised(t, at)
			t.item, f.section.adrift = listing, !listing && t.label == "" && !t.aside
		}
		t.item = t.item || listing && f.runsOn(t, at)
		f.infer(t)
		if f.extendsSheet(t, at) || f.amend(t, at) || f.continues(t, previous, at) {
			continue
		}
		if f.judge(t, at, listing) {
			previous = t
		} else if previous = nil; t.item && len(at.atoms) < paragraphWords && t.style != "" || f.sheetLike(t, at) {
			f.paint(t.span, listed)
		}
	}
}

// tagTrial gives a sentence its cues and tokens.
func (f *finder) tagTrial(t *trial) {
	t.cues, t.tokens = english().talk.cues(t.atoms), f.lex(t.atoms, f.section.verb)
	f.settleRequest(t)
	f.proclaim(t)
	t.dropForecast()
	f.resolve(t)
	if t.style == "+" && t.tokens.at(0).glued && t.tokens[0].tag == numberTag && t.tokens.at(1).thing() {
		t.tokens[1].fresh = true // "+1 Lancers"
	}
}

// parseTrial parses a sentence, after the pieces of one that it continues.
func (f *finder) parseTrial(t *trial, before []piece) {
	matters := slices.ContainsFunc(t.tokens, func(t token) bool {
		return t.tag == verbTag || t.thing() || t.names(Coined) || t.is(wordTag, "deed") || t.is(prepTag, "named") || f.Numbered && t.tag == numberTag
	})
	if !matters && before == nil && (!f.Numbered || !t.tokens.has(prepTag)) && f.section.verb == "" && f.section.phrases == nil {
		return
	}
	segments, whole := parse(t.tokens[:min(len(t.tokens), longestSentence)])
	t.pieces = f.shape(t.tokens, segments)
	if len(before) > 0 && len(t.pieces) > 0 {
		t.pieces[0].joints = append(t.pieces[0].joints, "comma")
	}
	t.pieces = slices.Concat(before, t.pieces)
	t.candidates = f.assemble(slices.Clone(t.pieces), f.section.heading).all
	if n := len(t.candidates); n > 0 && (!whole || len(t.tokens) > longestSentence || len(t.atoms) > longestLexed) {
		t.candidates[n-1].Why = tooLong
	}
}

func (f *finder) sheetLike(t *trial, at place) bool {
	kind := f.section.kind
	if t.label == rosterHead || t.label == ledgerHead || (kind == rosterHead || kind == ledgerHead) && len(at.atoms) < paragraphWords || at.code {
		return true
	}
	figures := 0
	for _, a := range t.atoms {
		if a.kind != letters {
			figures++
		}
	}
	return len(at.sentences) == 1 && 5*figures >= 2*len(t.atoms) && slices.ContainsFunc(t.atoms, func(a atom) bool { return a.kind == digits })
}

// judge records the sentence if it is order-like. In a row that is listing
// orders, later sentences belong to the list too.
func (f *finder) judge(t *trial, at place, listing bool) bool {
	found := &find{Line: Line{Span: t.span}, row: at.row, group: f.group, paragraph: f.paragraph, section: f.section.kind, gap: at.gap, extra: t.cued(afterthought) || t.label == editHead}
	if t.cued(recap) && !t.item && f.lastFind() != nil && t.cueAt(recap) == t.atoms[0].span.Start {
		return false
	}
	kept := f.orders(t, at, listing)
	if !t.item && !listing {
		f.overlooked(t, at, kept)
	}
	if kept == nil {
		kept = f.suspected(t, at)
	}
	if kept != nil || !t.item {
		f.account(t, at, kept, listing)
	}
	if kept == nil {
		f.stray(t, at)
	}
	if kept == nil || !f.stand(found, t, at, kept, listing) {
		return false
	}
	found.Clauses, found.unticked = f.perSlot(t, f.clauses(t, kept)), at.unticked
	if last := f.lastFind(); last != nil && last.row == at.row-1 && !t.slot && f.onlyTitles(last, kept[0]) {
		f.paint(last.Span, listed)
		f.finds, found.standing = f.finds[:len(f.finds)-1], max(found.standing, last.standing)
	}
	f.finds, f.talk.previous = append(f.finds, found), t
	if t.item {
		f.section.spaced = f.section.spaced || at.gap && f.section.rows == 2 && f.section.orders > 0
		f.section.orders, f.section.marked = f.section.orders+len(kept), f.section.marked || t.style != "" && !t.action
	}
	return true
}

// orders are the clauses of a sentence that are orders, or near enough to ask about.
func (f *finder) orders(t *trial, at place, listing bool) []*candidate {
	var kept []*candidate
	for i, c := range t.candidates {
		if !c.ruledOut(t) && (t.item && f.listable(t, c, i == 0) || !t.item && f.stated(t, at, c, kept, listing)) {
			f.doubtVerb(t, c)
			kept = append(kept, c)
		}
	}
	if !t.item {
		kept = f.alongside(t, kept)
	}
	if len(kept) == 1 && f.hidesOrder(t, kept[0]) {
		kept[0].Verb = ""
	}
	if t.item && !slices.ContainsFunc(kept, func(c *candidate) bool { return c.Verb != "" }) {
		if again := f.ditto(t); again != nil {
			return []*candidate{again}
		}
	}
	return kept
}

// suspected is the question to put about a sentence that gave no order, if any.
func (f *finder) suspected(t *trial, at place) []*candidate {
	switch {
	case t.cued(asBefore) && !t.question && !t.spoken && len(t.atoms) < 12:
		return f.query(t, "it refers to an earlier turn's orders, and does not say what they are")
	case f.hidesMore(t):
		return f.query(t, tooLong)
	case f.datedByObject(t):
		return f.query(t, unknownWording)
	case t.item && f.unplaced(t, at):
		if asked := f.suggested(t); asked != nil {
			return asked
		}
		return f.query(t, "it is in the list of orders, but is no order that this game knows")
	}
	return f.terse(t, at)
}

// hidesMore reports whether the part of a long sentence that was not parsed has
// a tile, or an order's verb and a name.
func (f *finder) hidesMore(t *trial) bool {
	matters := func(ts tokens) bool {
		return slices.ContainsFunc(ts, func(t token) bool { return t.names(Tile) }) || slices.ContainsFunc(ts, f.firmVerb) && slices.ContainsFunc(ts, token.thing)
	}
	found := matters(t.tokens[min(len(t.tokens), longestSentence):])
	for at := longestLexed; at < len(t.atoms) && !found; at += longestLexed {
		found = matters(f.lex(t.atoms[at:], ""))
	}
	return found && !t.spoken
}

func (f *finder) query(t *trial, why string) []*candidate {
	return []*candidate{{Clause: Clause{Source: f.source(t.span), Why: why}}}
}

// clauses makes the clauses of a line. Neighbours with the same doubt are one question.
func (f *finder) clauses(t *trial, kept []*candidate) []Clause {
	var clauses []Clause
	f.heedTags(t, kept)
	for _, c := range kept {
		c.Slot, c.Story = t.slot, !t.item && !c.opens
		if verb := f.verbs[c.Verb]; verb != nil && verb.Sheet {
			c.Sheet = []string{c.Source}
		}
		if c.Why == "" && (t.answers || t.cued(choice) && t.cueAt(choice) == t.atoms[0].span.Start) {
			c.Why = conditional // "Option A: …"
		}
		if t.earnest && !t.slot {
			c.Why = cmp.Or(c.Why, "it may be an order, or only a question")
		}
		if t.question && c.Why == "" && len(t.candidates) > 0 && c == t.candidates[len(t.candidates)-1] && !c.closed && !t.tokens.has(markTag, "asking") {
			c.Why = "it ends with a question mark"
		}
		if n := len(clauses); n > 0 && c.Why != "" && clauses[n-1].Why == c.Why {
			clauses[n-1].Source = f.source(Span{kept[0].span.Start, c.span.End})
		} else {
			clauses = append(clauses, c.Clause)
		}
	}
	if len(clauses) == 1 {
		clauses[0].Source = f.source(spanOf(t.atoms[:1]).to(t.span))
	}
	return clauses
}

// onlyTitles reports whether a find such as "Action 1: Research" is only the
// title of the order below it.
func (f *finder) onlyTitles(above *find, below *candidate) bool {
	c := above.Clauses[0]
	return len(above.Clauses) == 1 && c.Slot && c.Phrases == nil && c.Verb != "" && below.shaped && f.absorbs(c.Verb, below.Verb)
}

func (s Span) to(other Span) Span { return Span{s.Start, max(s.End, other.End)} }

// hidesOrder is true of "the Lancers stay, unless they come, in which case run to
// D4": its verb asks for nothing, but its condition does.
func (f *finder) hidesOrder(t *trial, c *candidate) bool {
	verb := f.verbs[c.Verb]
	if verb == nil || !verb.Light || verb.Coins != nil {
		return false
	}
	adjective := c.form == ingForm && c.opens && c.strange() > 0 && c.count(f.isTile) > 0                   // "Remaining Lancers loiter near D4"
	spends := c.strange() > 0 && c.count(func(p Phrase) bool { return p.Role == At && f.countable(p) }) > 0 // "the remaining actions on Lancers"
	return adjective || spends || c.Why == conditional && slices.ContainsFunc(t.pieces, func(p piece) bool { return p.opener == "if" })
}
