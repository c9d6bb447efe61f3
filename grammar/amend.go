package grammar

// Players change their minds in writing: in an EDIT note, in double brackets,
// or in a later post. The order that such a remark bears on is never read as it
// stands, and never rewritten by guesswork. It goes to the GM with the remark.

import (
	"cmp"
	"slices"
)

// The cues of talk; talk.yaml lists their wordings.
const (
	alters       cue = "alters"    // "make that", "scratch that"
	mayAlter     cue = "may alter" // "instead", "should": only beside something concrete
	edited       cue = "edited"    // "fixed a typo": the change is already made
	undoes       cue = "undoes"
	earlierPost  cue = "earlier post"
	justAbove    cue = "above"   // the orders of this post, if it has given any
	settled      cue = "settled" // "done", "cancelled"
	partly       cue = "partly"
	replaces     cue = "replaces"
	afterthought cue = "afterthought"
	passing      cue = "passing"
	postponed    cue = "postponed" // the orders will come in another post
	storyOnly    cue = "story only"
	chatter      cue = "chatter"
	tally        cue = "tally"
	hearsay      cue = "hearsay"
	wondering    cue = "wondering"
	detail       cue = "detail"
	musing       cue = "musing"
	awaits       cue = "awaits"
	profile      cue = "profile"     // an entry of a sign-up sheet
	spending     cue = "spending"    // a ledger of what is bought this turn
	recap        cue = "recap"       // "Summary": the orders, unless they have been given
	retracts     cue = "retracts"    // "forget the Granary"
	provisional  cue = "provisional" // "only a draft"
	recalls      cue = "recalls"
	choice       cue = "choice"   // "one of these"
	borrowed     cue = "borrowed" // "Kesh wrote"
	henceforth   cue = "henceforth"
	polite       cue = "polite"
	writing      cue = "writing"
	asBefore     cue = "as before" // "same as last turn"
)

// talk is what a post says about itself.
type talk struct {
	undone      int  // how many finds an edit has taken back
	dictated    bool // the whole text is orders
	passes      bool
	postponed   bool
	provisional bool
	storyOnly   bool
	reminisces  bool // it has spoken of an earlier time
	looksBack   bool // it remembers, complains or asks
	harksBack   int  // the last row, from 1, that spoke of an earlier time
	musing      int  // the last row, from 1, that is only a thought or a tip
	amends      Amendment
	units       []Meaning // own units named in the last sentence
	previous    *trial    // of the last find
}

func (t *talk) hear(cues []cue, atoms []atom) {
	t.postponed = t.postponed || slices.Contains(cues, postponed)
	t.provisional = t.provisional || slices.Contains(cues, provisional) && !slices.Contains(cues, storyOnly) && len(atoms) < 16
	t.storyOnly = t.storyOnly || slices.Contains(cues, storyOnly)
	if slices.Contains(cues, replaces) && len(atoms) < 30 {
		t.amends = Replaces
	}
	if slices.Contains(cues, afterthought) && slices.Contains(cues, earlierPost) && t.amends == SaysNothing {
		t.amends = Adds
	}
}

func (t *talk) allowsStory(found *find) bool {
	return !t.storyOnly && (!t.postponed && !t.passes || found.exact)
}

// amend notes what a sentence says of other orders. It reports whether that is
// all that the sentence does.
func (f *finder) amend(t *trial, at place) bool {
	if t.spoken {
		return false
	}
	f.noteMood(t, at)
	shaped := t.ordersOutright()
	if lone := len(t.atoms) < 4 && t.tokens.at(0).key == "pass"; (t.cued(passing) || lone) && !t.cued(postponed) && !t.question && !shaped && !f.takesBack(t) && !slices.ContainsFunc(t.tokens, f.ownUnit) {
		f.talk.passes = true
		return !t.item || lone
	}
	if t.cued(undoes) && t.cued(earlierPost) && !t.question && !t.cued(edited) {
		f.undo(t, at)
		return !shaped
	}
	if t.altersItself() || !f.unsettles(t, at, shaped) {
		return false
	}
	target := f.target(t, at, shaped)
	if target != nil {
		f.doubt(target, t)
		if len(t.atoms) == 1 && t.atoms[0].key == "or" {
			f.section.why = conditional
		}
	} else if shaped && f.altersEarlierPost(t, at) {
		f.talk.amends = Unclear
	}
	return target != nil
}

// takesBack is true of "Never mind, I pass" and "Skip this if it is too dear", below an order.
func (f *finder) takesBack(t *trial) bool {
	return f.lastFind() != nil && (t.cued(alters) || t.tokens.at(0).key == "skip" && t.tokens.has(openerTag, "if"))
}

// noteMood notes whether the post looks back, or only muses.
func (f *finder) noteMood(t *trial, at place) {
	f.talk.hear(t.cues, t.atoms)
	f.talk.reminisces = f.talk.reminisces || t.tokens.has(markTag, "earlier") || slices.ContainsFunc(t.tokens, f.pastTurn)
	f.talk.looksBack = f.talk.looksBack || t.cued(recalls, hearsay, wondering)
	if t.tokens.has(markTag, "earlier") {
		f.talk.harksBack = at.row + 1
	}
	if t.cued(musing) {
		f.talk.musing = at.row + 1
	}
}

func (f *finder) pastTurn(t token) bool { return t.is(markTag, "turn") && t.number < f.turn }

// ordersOutright reports whether the sentence has a whole order with its verb.
func (t *trial) ordersOutright() bool {
	return slices.ContainsFunc(t.candidates, func(c *candidate) bool { return c.shaped && c.Said != "" && !c.negated && !c.past() })
}

// altersEarlierPost is true of a post that opens with "Actually, build a Granary instead".
func (f *finder) altersEarlierPost(t *trial, at place) bool {
	return f.lastFind() == nil && f.talk.amends == SaysNothing && !f.struckAbove(at) && t.cued(alters, mayAlter) && t.tokens.has(markTag, "rather", "change")
}

// altersItself doubts the clauses of a sentence that come before a change of
// mind in it, and reports whether there were any.
func (t *trial) altersItself() bool {
	at, found := t.cueAt(alters), false
	for _, c := range slices.Backward(t.candidates) {
		if t.cued(alters) && c.span.Start < at && c.Verb != "" && !found {
			c.Why, found = altered, true
		}
	}
	return found
}

// strikeReach, in bytes, bounds how far from struck-out text a remark can be about it.
const strikeReach = 2000

func (f *finder) struckAbove(at place) bool {
	return slices.Contains(f.shades[max(0, at.span.Start-strikeReach):min(at.span.End, at.span.Start+strikeReach)], struck)
}

// undo reads "ignore my earlier orders".
func (f *finder) undo(t *trial, at place) {
	switch {
	case t.tokens.negates():
		if f.talk.amends == SaysNothing {
			f.talk.amends = Adds
		}
	case f.struckAbove(at):
	case f.lastFind() != nil && (t.label == editHead || t.cued(partly, justAbove)):
		if target := f.target(t, at, false); t.cued(partly) && target != nil {
			f.doubt(target, t)
			return
		}
		for _, found := range f.finds[min(f.talk.undone, len(f.finds)):] {
			if found.Clauses[0].Why != altered {
				f.doubt(found, t)
			}
		}
		f.talk.undone = len(f.finds) - 1
	case t.cued(partly) || slices.ContainsFunc(t.tokens, token.thing):
		f.talk.amends = Unclear
	default:
		f.talk.amends = Replaces
	}
}

// negates is true of "do not ignore it", but not of "no, ignore it".
func (ts tokens) negates() bool {
	for i, t := range ts {
		if t.is(markTag, "not") && ts.at(i+1).tag != jointTag {
			return true
		}
	}
	return false
}

// recent bounds how far back a remark is taken to reach.
const recent = 20

func (f *finder) recentFinds() []*find { return f.finds[max(0, len(f.finds)-recent):] }

// shared is the latest order that names something that the sentence does.
func (f *finder) shared(t *trial) *find {
	var best *find
	most := 0
	for _, found := range f.recentFinds() {
		n := 0
		for _, c := range found.Clauses {
			if verb := f.verbs[c.Verb]; verb != nil && verb.Undoes || f.unrelated(t, c) {
				continue
			}
			for _, word := range t.tokens {
				if word.thing() && c.mentions(Phrase{Meaning: word.meanings[0]}) {
					n += 2
				} else if word.tag == numberTag && t.cued(alters) && c.hasCount(word.number) {
					n++
				} else if word.tag == verbTag && c.Has(Verb(word.value)) && !f.verbs[c.Verb].Light && (word.form == nounForm || t.cued(alters, mayAlter, undoes, retracts)) {
					n++
				}
			}
		}
		if n > 0 && n >= most {
			best, most = found, n
		}
	}
	return best
}

// hasCount reports whether the clause counts several of something, and just so many.
func (c Clause) hasCount(n int) bool {
	return n > 1 && slices.ContainsFunc(c.Phrases, func(p Phrase) bool { return p.known() && p.Count == n })
}

// unrelated reports whether the sentence is a whole order of another kind, with
// no word to say that it replaces one.
func (f *finder) unrelated(t *trial, c Clause) bool {
	return !t.cued(alters, mayAlter, undoes, retracts) && len(t.candidates) > 0 && t.candidates[0].shaped && t.candidates[0].Verb != c.Verb
}

// target is the order that a remark bears on: the one that it gives by number
// or shares a name with, or else the last.
func (f *finder) target(t *trial, at place, shaped bool) *find {
	if found := cmp.Or(f.footnoted(t, at), f.numbered(t)); found != nil {
		return found
	}
	last := f.lastFind()
	if last != nil && last.standing >= bare && (last.row == at.row && (!shaped || t.says("leave")) || t.atoms[0].key == "or") {
		return last
	}
	if found := f.shared(t); found != nil || last == nil {
		return found
	}
	for _, found := range slices.Backward(f.recentFinds()) {
		if word := t.tokens.at(0); len(t.tokens) == 1 && word.thing() && slices.ContainsFunc(found.Clauses[0].Phrases, func(p Phrase) bool { return word.names(p.Class) }) {
			return found
		}
	}
	verb := f.verbs[last.Clauses[len(last.Clauses)-1].Verb]
	if shaped && (verb != nil && verb.Undoes || !t.cued(alters) && !t.aside && t.label == "" && !slices.ContainsFunc(t.atoms, func(a atom) bool { return a.key == "instead" })) {
		return nil
	}
	return last
}

// numbered is the order that a remark gives by its slot: "action 2".
func (f *finder) numbered(t *trial) *find {
	for i, a := range t.atoms {
		if !slices.Contains(slotWords, a.key) && a.key != "#" && a.key != "number" && a.key != "one" {
			continue
		}
		s := splitter{Grammar: f.Grammar}
		n, _ := s.ordinal(t.atoms, i+1)
		if before, style := s.ordinal(t.atoms, max(0, i-1)); style == "one" && i > 0 {
			n = before
		}
		for _, found := range f.recentFinds() {
			if found.Clauses[0].Slot {
				if n--; n == 0 {
					return found
				}
			}
		}
	}
	return nil
}

// doubt puts an order to the GM together with the remark that changes it.
func (f *finder) doubt(found *find, t *trial) {
	bears := func(c Clause) bool {
		return slices.ContainsFunc(t.tokens, func(word token) bool { return word.thing() && c.mentions(Phrase{Meaning: word.meanings[0]}) })
	}
	all := !slices.ContainsFunc(found.Clauses, bears)
	for i := range found.Clauses {
		if c := &found.Clauses[i]; (all || bears(*c)) && len(c.Source) < 1000 {
			c.Why, c.Source = altered, c.Source+" … "+f.source(t.span)
		}
	}
	f.paint(t.span, remark)
}

// supersede doubts the orders above a heading such as "Revised orders".
func (f *finder) supersede(heading Span) {
	for _, found := range f.recentFinds() {
		if found.standing >= bare && found.Clauses[0].Why != altered {
			f.doubt(found, &trial{sentence: sentence{span: heading}})
		}
	}
}
