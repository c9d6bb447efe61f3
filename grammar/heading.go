package grammar

// A row is a heading if its words say so and something stands below it, or if it
// is a few idle words above a list.

import (
	"slices"
	"strings"
)

// A headline is a row of one sentence that may be a heading.
type headline struct {
	block
	marker
	f      *finder
	words  []atom // without the signs that end them
	tokens tokens
	next   *sentence
	colon  bool
	ended  bool // a full stop or the like ends it
}

// readHeading reports whether the row was a heading, and enters its section.
func (f *finder) readHeading(b block, next *sentence) bool {
	s := b.sentences[0]
	h := headline{block: b, marker: s.marker, f: f, next: next}
	h.words, h.colon = trimColon(s.atoms)
	h.ended = len(h.words) > 0 && h.words[len(h.words)-1].span.End < s.span.End && !h.colon
	if len(b.sentences) > 1 || s.spoken || s.question || h.isSlot() || h.ended && len(h.words) > 3 {
		return false
	}
	if len(h.words) == 0 && s.action {
		f.enter(title{kind: ordersHead})
		f.paint(b.span, listed)
		return true
	}
	h.tokens = f.lex(h.words, "")
	t, found := h.title()
	switch {
	case !found:
		return h.enterUntitled()
	case h.labels(t), h.colon && t.kind != plansHead && h.introduces():
		return false
	case t.verb != "" && (h.tokens.has(markTag, "nothing") || h.blank()): // "Trade: none"
		f.paint(b.span, listed)
		f.section.heading = heading{}
		return true
	case t.verb != "" && h.isOrder(), h.headsNothing(t), h.wishes(t):
		return false
	}
	f.enter(t)
	if t.kind == ordersHead && slices.Contains(english().talk.cues(h.words), replaces) {
		f.supersede(b.span)
	}
	h.note()
	return true
}

// blank is true of "Attack: -".
func (h headline) blank() bool {
	n := len(h.atoms)
	return keyAt(h.atoms, n-2) == ":" && !h.atoms[n-1].glued && (h.atoms[n-1].key == "-" || h.atoms[n-1].key == "…" || h.atoms[n-1].key == "/")
}

// isSlot reports whether the row is numbered, with no list of its own below it.
func (h headline) isSlot() bool {
	return h.slot && !h.colon && (h.next == nil || h.next.style == h.style || h.next.style == "" && h.action)
}

func (h headline) title() (title, bool) {
	t, found := h.f.titleOf(h.words, h.colon || h.heading)
	if i := slices.IndexFunc(h.words, func(a atom) bool { return a.key == "," }); t.kind == plansHead && i > 2 && i+1 < len(h.words) && !h.bracketed(i) {
		// "After last turn's mess, my orders:"
		if end, ok := h.f.titleOf(h.words[i+1:], h.colon); (!ok || end.kind != plansHead) && h.words[i+1].key != "not" {
			return end, ok
		}
	}
	if len(h.words) == 1 && (h.words[0].key == "new" || h.words[0].key == "starting") {
		return title{kind: categoryHead}, true // it ends "Ongoing"
	}
	ts := h.tokens
	if !found && ts.has(markTag, "now") && len(ts) < 3 && !slices.ContainsFunc(ts, func(t token) bool { return t.tag != markTag && t.tag != jointTag && t.tag != detTag }) {
		return title{kind: noteHead}, true // "This turn:" ends whatever came before
	}
	return t, found
}

// bracketed reports whether the word at i stands in brackets.
func (h headline) bracketed(i int) bool {
	_, inside := unbracket(h.words[:i+1])
	return len(inside) > 0 && inside[len(inside)-1].span == h.words[i].span
}

// labels reports whether the title has its matter on the same row: "Treasury: 24".
func (h headline) labels(t title) bool {
	_, n := h.f.label(h.words)
	return n > 0 && n < len(h.words) && t.kind != ordersHead && t.kind != storyHead && (t.kind != plansHead || slices.ContainsFunc(h.f.lex(h.words[n:], ""), token.thing))
}

// isOrder reports whether a row with nothing but a verb is an order, not a heading.
func (h headline) isOrder() bool {
	last := h.f.lastFind()
	underSlot := h.style != "" && !h.slot && !h.colon && last != nil && last.Clauses[0].Slot && h.next != nil && h.next.slot
	underName := h.f.section.phrases != nil && !h.colon && len(h.tokens) == 1 && h.tokens[0].form == plainForm && h.f.complete(Verb(h.tokens[0].value), h.f.section.phrases)
	return h.next == nil || underSlot || underName || !h.colon && !h.heading && h.f.loneCommand(h.block, h.words, h.next) ||
		h.slot && !h.colon && keyAt(h.next.atoms, 1) == ":" || h.style != "" && h.next.style == h.style
}

// headsNothing is true of the last row of a list that only has a word such as "war" in it.
func (h headline) headsNothing(t title) bool {
	return t.kind == categoryHead && h.next == nil && !h.colon && len(h.words) > 4 && h.f.section.lists()
}

// wishes is true of "More troops", "Prepare for war" and "New state religion is
// Tidism", unbroken in a list of orders. A heading there has few words.
func (h headline) wishes(t title) bool {
	unbroken := h.f.section.lists() && !h.colon && !h.heading && !h.gap && (h.next == nil || h.next.style == h.style)
	if !unbroken || len(h.words) < 2 || t.kind == storyHead || t.kind == plansHead || t.kind == remarkHead {
		return false
	}
	if h.f.section.orders > 0 && (slices.ContainsFunc(h.tokens, h.f.ownUnit) || slices.ContainsFunc(h.tokens, h.f.project) || len(h.words) > 3 && h.tokens.has(verbTag)) {
		return true
	}
	cues, rest := h.f.headCues(h.words)
	first := h.words[0].key
	return first == "more" || first == "new" && t.verb != "" && !strings.HasSuffix(h.words[1].key, "s") || len(cues) > 0 && len(rest) > 1 && rest[0].span == h.words[0].span
}

// enterUntitled takes a few words that mean nothing in the game for a heading,
// if they are set apart as one.
func (h headline) enterUntitled() bool {
	s := &h.f.section
	if !h.idle() {
		return false
	}
	object := s.lists() && s.verb != "" && !h.gap
	if h.colon && (h.introduces() || h.tokens.ofElsewhere(nil)) {
		return false
	}
	if apart := h.heading || h.style == "" && (h.colon || h.next.style != "" && !object || h.gap && h.awaits()); !apart {
		return false
	}
	if h.f.setsApart(h.block, h.next) {
		*s = section{foreign: true, bounded: s.bounded, within: s.within}
	}
	if s.heading, s.elsewhere = (heading{}), false; s.rows > 0 && !s.lists() && !s.bounded {
		*s = section{}
	}
	h.note()
	return true
}

// introduces reports whether the row is for finder.introduction.
func (h headline) introduces() bool {
	cues := english().talk.cues(h.words)
	return slices.Contains(cues, choice) || slices.Contains(cues, borrowed)
}

func (h headline) idle() bool {
	command := h.f.section.lists() && !h.colon && !h.heading && h.tokens.imperative()
	return len(h.words) < 8 && keyAt(h.words, 0) != "or" && !h.ended && h.next != nil && !command && !slices.ContainsFunc(h.tokens, func(t token) bool {
		return t.thing() || t.tag == verbTag || t.tag == gaugeTag || t.is(wordTag, "deed") || h.f.Numbered && t.tag == numberTag
	})
}

// awaits is true of "Shopping list (when rich)", but not of "Orders (if I am not too late)".
func (h headline) awaits() bool {
	_, inside := unbracket(h.words)
	first := h.f.lex(inside, "").at(0)
	return first.is(openerTag, "when") && !slices.ContainsFunc(inside, func(a atom) bool { return a.key == "you" }) || first.is(openerTag, "if") && h.f.lastFind() != nil
}

func (h headline) note() {
	if h.awaits() {
		h.f.section.why = conditional
	}
	h.f.talk.hear(english().talk.cues(h.atoms), h.atoms)
	if h.f.paint(h.span, listed); h.style != "" {
		h.f.section.under = h.style
	}
}

// loneCommand tells the order "Explore", straight after another order, from a
// heading: nothing below it could be its object.
func (f *finder) loneCommand(b block, atoms []atom, next *sentence) bool {
	last, ts := f.lastFind(), f.lex(atoms, "")
	follows := last != nil && b.span.Start-last.Span.End <= 4 || f.section.kind == ordersHead && f.section.rows == 0
	if !follows || next == nil || b.gap || len(ts) != 1 || ts[0].form != plainForm || next.style != "" {
		return false
	}
	below := f.lex(next.atoms, Verb(ts[0].value))
	return below.at(0).tag == verbTag && !f.kindred(below[0], f.verbs[Verb(ts[0].value)]) ||
		!below.has(markTag, "nothing") && !slices.ContainsFunc(below, func(t token) bool { return t.thing() || t.names(Coined) })
}

// conditionHeading reads "If they attack:", which holds for the rows below it.
func (f *finder) conditionHeading(b block, next *sentence) bool {
	s := b.sentences[0]
	atoms, colon := trimColon(s.atoms)
	if next == nil || !colon || len(b.sentences) > 1 || s.spoken {
		return false
	}
	ts := f.lex(atoms, "")
	if first := ts.at(0); !first.is(openerTag, "if") && !first.is(markTag, "hedge") && (!first.is(openerTag, "when") || len(ts) <= 2) {
		return false
	}
	f.section.why, f.section.under = conditional, s.style
	f.paint(b.span, listed)
	return true
}

// subheading reads a row of names that the rows below belong to: "Kesh",
// "D3 to D4:". It reports whether the row was one.
func (f *finder) subheading(s sentence, colon bool, next *sentence) bool {
	if next == nil || len(s.atoms) > 14 || !colon && s.siblingOf(next) {
		return false
	}
	c := f.namesIn(s, colon)
	if c == nil || s.action && !colon || c.shaped && (!colon || next.style == "" || next.style == s.style) {
		return false
	}
	if !colon && next.style == s.style && f.ownItem(c, next) {
		return false
	}
	if f.Numbered && c.count(func(p Phrase) bool { return p.Count >= leastYear }) > 0 {
		return true // "Orm, 1900.4" is a title, and gives the lines below nothing
	}
	f.inherit(c, s.style)
	f.section.rows = min(f.section.rows, 1) - 1
	return true
}

// namesIn is the clause of a sentence that has only names, or else nil.
func (f *finder) namesIn(s sentence, colon bool) *candidate {
	ts := f.lex(s.atoms, f.section.verb)
	if !ts.namesOnly() {
		return nil
	}
	segments, _ := parse(ts)
	if all := f.assemble(f.shape(ts, segments), heading{verb: f.section.verb}).all; len(all) == 1 && f.onlyNames(all[0], colon) {
		return all[0]
	}
	return nil
}

// inherit gives a heading's names, if it has any, to the rows below it.
func (f *finder) inherit(c *candidate, style string) {
	if c == nil {
		return
	}
	f.section.phrases, f.section.under = c.Phrases, style
	for i := range c.Phrases {
		c.Phrases[i].Inherited = true
	}
	if c.Said != "" {
		f.section.verb = c.Verb
	}
}

// ownItem is true of "Lancers - Kesh" in a list, above a row that has no need of it.
func (f *finder) ownItem(c *candidate, next *sentence) bool {
	return f.section.lists() && (c.count(Phrase.known) > 1 || c.Phrases[0].Fresh) && c.count(f.countable) > 0 && !f.leans(next)
}

// siblingOf reports whether the next row is of the same list, and not below this one.
func (s sentence) siblingOf(next *sentence) bool {
	labelled := slices.ContainsFunc(s.atoms, func(a atom) bool { return a.key == ":" })
	return labelled && next.style == s.style || s.style != "" && (next.style == s.style || next.style == "")
}

// onlyNames reports whether a clause is known names, and no order by itself.
// Before a colon it may have a count, or a verb that wants more.
func (f *finder) onlyNames(c *candidate, colon bool) bool {
	unknown := c.count(func(p Phrase) bool {
		return p.Class == Unknown || p.Class == Coined || p.Class == Tile && p.Extra != nil
	}) > 0
	counted := c.count(func(p Phrase) bool { return f.countable(p) && p.Amount == Exactly || p.Class == Money }) > 0
	known := c.count(func(p Phrase) bool { return p.known() || f.Numbered && p.Class == Number }) > 0
	known = known && c.count(func(p Phrase) bool { return p.Class == Compass }) == 0
	return known && !unknown && !c.deed && c.Why == "" && (c.Said == "" || colon && !c.shaped) && (!counted || colon)
}

// introduction reads a sentence that ends in a colon and says that the list below
// is not simply this turn's orders: "Next turn I mean to:", "One of these:".
func (f *finder) introduction(b block, next *sentence) bool {
	s := b.sentences[len(b.sentences)-1]
	atoms, colon := trimColon(s.atoms)
	if next == nil || !colon || s.spoken {
		return false
	}
	if i := slices.IndexFunc(atoms, func(a atom) bool { return a.key == "so" || a.key == "but" }); i >= 0 {
		atoms = atoms[i:]
	}
	if i := slices.IndexFunc(atoms, func(a atom) bool { return a.key == "," }); i >= 0 && keyAt(atoms, len(atoms)-2) == "my" {
		atoms = atoms[i:] // "As I posted before, my orders:"
	}
	ts, cues := f.lex(atoms, ""), english().talk.cues(atoms)
	switch {
	case slices.Contains(cues, choice):
		f.section.why, f.section.under = conditional, s.style
	case f.section.elsewhere:
		f.section.elsewhere = ts.ofElsewhere(cues)
		return false
	case ts.ofElsewhere(cues) && ts.has(markTag, "earlier") && !slices.Contains(cues, borrowed):
		f.section.why, f.section.under = "it may be an earlier turn's order", s.style
	case ts.ofElsewhere(cues), b.addresses(f):
		f.section = section{elsewhere: true, bounded: f.section.bounded}
	case ts.at(0).is(jointTag, "but") && ts.disclaimer() != "": // "…, but I decided against it:"
		f.section.why, f.section.under = "the line above it may take it back", s.style
	case ts.has(markTag, "not", "nothing") && next.style != "" && f.lastFind() != nil && f.lastFind().standing == inList:
		f.section.why, f.section.under = "the line above it has a \"not\" that could change its meaning", s.style
	default:
		return false
	}
	if len(b.sentences) == 1 {
		f.paint(b.span, listed)
	}
	return len(b.sentences) == 1
}

// setsApart reports whether a row that is no known heading opens a second list,
// below the orders: "Coming soon:". What it lists may be anything.
func (f *finder) setsApart(b block, next *sentence) bool {
	atoms, colon := trimColon(b.sentences[0].atoms)
	if !colon || !b.gap || next == nil || !f.headed || f.lastFind() == nil || len(b.sentences) > 1 || b.marked() || len(atoms) > longestTitle {
		return false
	}
	ts := f.lex(atoms, "")
	return (ts.has(wordTag) || ts.has(markTag, "not")) && !slices.Contains(english().talk.cues(atoms), afterthought) &&
		!slices.ContainsFunc(ts, func(t token) bool { return t.thing() && !t.weak && !t.term })
}

// addresses reports whether a row opens with "@" and another player's name.
func (b block) addresses(f *finder) bool {
	entries, _ := f.names.match(b.atoms[1:])
	return b.atoms[0].key == "@" && entries != nil && entries[0].meanings != nil && entries[0].meanings[0].Foreign
}

// ofElsewhere reports whether the words speak of another turn, or of what
// someone else wrote or should do.
func (ts tokens) ofElsewhere(cues []cue) bool {
	if ts.has(markTag, "now") || slices.Contains(cues, asBefore) || slices.Contains(cues, afterthought) {
		return false
	}
	return ts.has(markTag, "later", "earlier") || ts.last().is(markTag, "turn") && ts.at(len(ts)-2).is(prepTag, "for") || slices.Contains(cues, borrowed)
}

// leans reports whether the next row makes no order without a heading.
func (f *finder) leans(next *sentence) bool {
	ts := f.lex(next.atoms, f.section.verb)
	segments, _ := parse(ts)
	all := f.assemble(f.shape(ts, segments), heading{verb: f.section.verb}).all
	return len(all) > 0 && !all[0].shaped
}

// namesOnly reports whether the words name something, and go on to no conclusion or other entry.
func (ts tokens) namesOnly() bool {
	return (ts.has(nameTag) || ts.has(numberTag)) && !ts.has(jointTag, "so", "but", "strong")
}
