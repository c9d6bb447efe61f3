package grammar

// Judging decides which clauses are orders. In a list the benefit of the doubt
// goes to the order, so that none is lost; in story it goes to the story, so
// that none is invented. What could be either is kept with a Why.

import (
	"cmp"
	"slices"
	"strings"
)

// longestSentence, in tokens, bounds the work that one sentence can cause.
const longestSentence = 160

// A place is a row and its surroundings.
type place struct {
	block
	row  int
	next *sentence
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
	sole       bool // it is all of its row
	leading    bool // it is the first of its row or item
}

func (t *trial) cued(cues ...cue) bool {
	return slices.ContainsFunc(cues, func(c cue) bool { return slices.Contains(t.cues, c) })
}

func (f *finder) readSentences(at place) {
	var previous *trial
	label, listing := cue(""), false
	for i, s := range at.sentences {
		t := &trial{sentence: s, leading: i == 0 || s.style != "", sole: len(at.sentences) == 1}
		if entries, n := english().talk.match(s.atoms); keyAt(s.atoms, n) == ":" && slices.ContainsFunc(entries, func(e entry) bool { return cue(e.value) == profile }) {
			f.section.sheet = true
		}
		label = f.unlabel(t, label, at)
		if len(t.atoms) == 0 {
			continue
		}
		t.cues, t.tokens = english().talk.cues(t.atoms), f.lex(t.atoms, f.section.verb)
		t.settleRequest()
		f.resolve(t)
		if t.style == "+" && t.tokens.at(0).glued && t.tokens[0].tag == numberTag && t.tokens.at(1).thing() {
			t.tokens[1].fresh = true // "+1 Lancers"
		}
		f.parseTrial(t, nil)
		if t.leading {
			listing = f.itemised(t, at)
			t.item, f.section.adrift = listing, !listing && t.label == "" && !t.aside
		}
		if f.amend(t, at) || f.continues(t, previous, at) {
			continue
		}
		if f.judge(t, at, listing) {
			previous = t
		} else if previous = nil; t.item && len(at.atoms) < paragraphWords && t.style != "" || f.sheetLike(t, at) {
			f.paint(t.span, listed)
		}
	}
}

// settleRequest tells "could you move my Lancers, please?" from a question
// about the rules, or one put to another player.
func (t *trial) settleRequest() {
	for i, word := range t.tokens {
		if word.is(markTag, "wish") && t.cued(polite) && !t.tokens.has(detTag, "theirs") {
			t.tokens[i].value = "asking"
		}
	}
}

// unlabel takes "Orders:", "EDIT:" or "OOC:" off a sentence, and acts on it.
func (f *finder) unlabel(t *trial, label cue, at place) cue {
	for range 3 {
		found, n := title{}, 0
		if !t.spoken {
			found, n = f.label(t.atoms)
		}
		if atoms, colon := trimColon(t.atoms); n == 0 && colon && !t.spoken {
			if whole, ok := f.titleOf(atoms, true); ok && whole.kind == ordersHead {
				found, n = whole, len(t.atoms)
			}
		}
		if n == 0 {
			break
		}
		f.talk.hear(english().talk.cues(t.atoms[:n]), t.atoms[:n])
		if label, t.leading = found.kind, true; label == ordersHead || label == storyHead {
			f.enter(found)
			f.section.rows = min(len(t.atoms)-n, 1)
			f.paint(Span{t.span.Start, t.atoms[n-1].span.End}, listed)
		}
		var m marker
		if m, t.atoms = (&splitter{Grammar: f.Grammar}).unmark(t.atoms[n:]); m.slot {
			t.marker = m
		}
	}
	if t.label = label; label == editHead || label == remarkHead || f.section.kind == remarkHead {
		f.paint(t.span, remark)
	}
	if t.aside && label == remarkHead && t.span.End < at.span.End && strings.HasSuffix(f.live[:t.span.End], ")") {
		return ""
	}
	return label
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
	if n := len(t.candidates); n > 0 && (!whole || len(t.tokens) > longestSentence) {
		t.candidates[n-1].Why = "the sentence is too long or tangled to follow to its end"
	}
}

// itemised reports whether a row is to be taken as an item in a list of orders.
func (f *finder) itemised(t *trial, at place) bool {
	s := &f.section
	shaped := slices.ContainsFunc(t.candidates, func(c *candidate) bool {
		return c.shaped && !c.past() && (c.acts || c.opens || c.label || c.Said == "" || c.Phrases[0].Class != Unknown)
	}) || t.tokens.imperative() && len(at.sentences) == 1 && len(t.atoms) < 12 && s.kind == ordersHead && (s.spaced || at.next != nil)
	switch {
	case t.action, t.label == ordersHead, t.label == categoryHead && len(at.sentences) < 3:
		return true
	case t.label != "" || t.spoken || t.aside && t.style == "" && (!s.lists() || s.orders != 0):
		return false
	case t.style != "":
		return s.kind != rosterHead && s.kind != plansHead && s.kind != remarkHead
	case !s.lists():
		return false
	case f.talk.dictated || s.orders == 0 && (shaped || len(at.sentences) < 3):
		return true
	case s.marked:
		return false
	}
	return !at.gap && !s.adrift || shaped && (s.spaced || s.orders < 2 || len(at.sentences) == 1)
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

// continues joins "Call it Orm." or "In Kesh." to the order before it.
func (f *finder) continues(t, previous *trial, at place) bool {
	last := f.lastFind()
	if previous == nil && t.leading && !at.gap && last != nil && last.row == at.row-1 && (t.style == "" || !t.slot && len(last.Clauses) == 1 && last.Clauses[0].Slot) {
		previous = f.talk.previous
	}
	if previous == nil || last == nil || len(t.pieces) == 0 || t.spoken || t.question || len(previous.pieces) > 20 {
		return false
	}
	first := &t.pieces[0]
	naming := slices.ContainsFunc(t.pieces, func(p piece) bool { return p.gives(Named) }) || len(t.pieces) == 1 && first.specifies()
	parts := f.gathering(previous, t)
	if !parts && slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.shaped || c.Said != "" }) ||
		!parts && !naming && (!first.fragment() || first.strange() || len(t.pieces) > 2 || !slices.ContainsFunc(first.phrases, Phrase.known) || t.leading && first.lead.tag != prepTag) {
		return false
	}
	joined := *previous
	joined.tokens, joined.span.End = t.tokens, t.span.End
	f.parseTrial(&joined, previous.pieces)
	joined.tokens = slices.Concat(previous.tokens, t.tokens)
	f.finds = f.finds[:len(f.finds)-1]
	if !f.judge(&joined, at, joined.item) {
		f.finds = append(f.finds, last)
	}
	*previous = joined
	return true
}

// gathering reports whether a sentence gives the parts of a bare "Split D3."
func (f *finder) gathering(previous, t *trial) bool {
	if len(previous.candidates) != 1 || len(t.candidates) == 0 {
		return false
	}
	c := previous.candidates[0]
	return !c.shaped && f.verbs[c.Verb] != nil && f.verbs[c.Verb].Gathers && f.absorbs(c.Verb, t.candidates[0].Verb)
}

// judge records the sentence if it is order-like. In a row that is listing
// orders, later sentences belong to the list too.
func (f *finder) judge(t *trial, at place, listing bool) bool {
	found := &find{Line: Line{Span: t.span}, row: at.row, group: f.group, gap: at.gap && t.leading, extra: t.cued(afterthought) || t.label == editHead}
	var kept []*candidate
	for i, c := range t.candidates {
		if c.asked(t) || c.negated || c.others && !c.marks.has("asking") || c.elsewhen() || c.marks.has("nothing", "not") && !c.shaped {
			continue
		}
		if t.item && f.listable(t, c, i == 0) || !t.item && f.stated(t, at, c, kept, listing) {
			kept = append(kept, c)
		}
	}
	if t.item && !slices.ContainsFunc(kept, func(c *candidate) bool { return c.Verb != "" }) {
		if again := f.ditto(t); again != nil {
			kept = []*candidate{again}
		}
	}
	if !t.item && !listing {
		f.overlooked(t, at, kept)
	}
	if kept == nil && t.cued(asBefore) && !t.question && !t.spoken && len(t.atoms) < 12 {
		kept = []*candidate{{Clause: Clause{Source: f.source(t.span), Why: "it refers to an earlier turn's orders, and does not say what they are"}}}
	}
	if kept == nil && t.item && f.unplaced(t, at) {
		kept = []*candidate{{Clause: Clause{Source: f.source(t.span), Why: "it is in the list of orders, but is no order that this game knows"}}}
	}
	if kept == nil {
		kept = f.terse(t, at)
	}
	if kept == nil || !f.stand(found, t, at, kept, listing) {
		return false
	}
	for _, c := range kept {
		c.Slot, c.Story = t.slot, !t.item && !c.opens
		if verb := f.verbs[c.Verb]; verb != nil && verb.Sheet {
			c.Sheet = []string{c.Source}
		}
		if t.question && c.Why == "" && len(t.candidates) > 0 && c == t.candidates[len(t.candidates)-1] && !c.closed && !t.tokens.has(markTag, "asking") {
			c.Why = "it ends with a question mark"
		}
		if n := len(found.Clauses); n > 0 && c.Why != "" && found.Clauses[n-1].Why == c.Why {
			found.Clauses[n-1].Source = f.source(Span{kept[0].span.Start, c.span.End})
		} else {
			found.Clauses = append(found.Clauses, c.Clause)
		}
	}
	if len(found.Clauses) == 1 {
		found.Clauses[0].Source = f.source(spanOf(t.atoms[:1]).to(t.span))
	}
	if last := f.lastFind(); last != nil && last.row == at.row-1 && !t.slot && len(last.Clauses) == 1 && last.Clauses[0].Slot && last.Clauses[0].Phrases == nil && last.Clauses[0].Verb != "" &&
		kept[0].shaped && f.absorbs(last.Clauses[0].Verb, kept[0].Verb) {
		// "Action 1: Research" was only the title of this row.
		f.paint(last.Span, listed)
		f.finds, found.standing = f.finds[:len(f.finds)-1], max(found.standing, last.standing)
	}
	f.finds, f.talk.previous = append(f.finds, found), t
	if t.item {
		f.section.orders, f.section.marked = f.section.orders+1, f.section.marked || t.style != "" && !t.action
	}
	return true
}

func (s Span) to(other Span) Span { return Span{s.Start, max(s.End, other.End)} }

// stand sets a find's standing, and reports whether it has any.
func (f *finder) stand(found *find, t *trial, at place, kept []*candidate, listing bool) bool {
	first, kind := kept[0], f.section.kind
	shaped := slices.ContainsFunc(kept, func(c *candidate) bool {
		return c.shaped && (c.Said != "" || c.count(func(p Phrase) bool { return p.known() || f.isTile(p) }) > 1 || f.section.lists())
	})
	found.firm = first.marks.has("now") && first.Why == "" || first.count(f.isTile) > 0 || first.we() && first.Why == ""
	found.intends = first.shaped && first.Why == "" && first.helpers.has("will", "bid") && len(at.sentences) == 1
	speaker := t.tokens.at(0).tag == wordTag && t.tokens[:min(len(t.tokens), 3)].has(jointTag, "colon") && t.tokens.has(auxTag, "will", "bid")
	switch {
	case f.section.sheet && first.label && !first.acts && !t.item && first.count(func(p Phrase) bool { return p.known() && f.hinted([]Phrase{p}) != "" || f.isTile(p) || f.countable(p) }) == 0:
		return false // "Government: Monarchy", below "Capital: Kesh"
	case speaker && !listing:
	case t.label == plansHead, t.label == rosterHead && first.Said == "" && first.count(func(p Phrase) bool { return p.Role == To }) == 0, t.label == ledgerHead && first.Said == "" && !shaped, kind == plansHead && !t.action && t.label == "" && !first.marks.has("now"):
		return false
	case kind == rosterHead && !t.action && first.Said == "" && first.count(func(p Phrase) bool { return p.Role == To }) == 0:
		return false
	case t.label == ledgerHead, kind == ledgerHead && !t.action && t.label == "" && !found.extra, first.marks.has("turn") && !t.item:
		found.standing = inReserve
		return shaped && !first.past()
	case t.action, listing && (f.section.lists() || shaped && (!first.past() || first.opens && first.helpers == nil)), !t.item && first.label && first.shaped && t.leading:
		found.standing = inList
	case listing:
		found.standing = beside
	case first.Said == "" && len(at.sentences) == 1 && len(first.Phrases) == 1 && first.helpers == nil && len(kept) == 1 && first.Phrases[0].known() && !first.Phrases[0].Fresh:
		found.standing = alone
	case (first.commands() || first.Said == "" || !first.acts) && !t.spoken:
		found.standing = bare
		if t.aside && f.section.orders > 0 && !found.extra && first.Why == "" {
			first.Why = "it is an order inside an out-of-character remark"
		}
	case len(at.sentences) < 3 && !t.spoken && !first.past() && kind != storyHead:
		found.standing = ownLine
	}
	return true
}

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

// asked reports whether the clause is a question to the GM, not an order.
func (c *candidate) asked(t *trial) bool {
	if t.tokens.has(markTag, "asking", "wish") {
		return t.tokens.has(markTag, "wish") && !t.slot
	}
	lead := t.tokens.at(0)
	return t.cued(wondering) && (t.question || !t.item) && cmp.Or(c.verbAt, c.span.End) >= t.cueAt(wondering) && (c.verbAt > 0 || c.Said == "" || t.cueAt(wondering) <= c.span.Start) ||
		t.question && (!t.item && (!t.leading || !c.commands()) || lead.tag == auxTag && !lead.is(auxTag, "bid"))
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
	return p.Subject && p.Class == Pronoun && p.Name != "we" && p.Name != "there"
}
