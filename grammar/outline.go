package grammar

// The same words are an order under one heading and a roster under another, so
// the finder keeps track of the section that each row stands in.

import (
	"cmp"
	"slices"
	"strings"
)

// The kinds of heading; talk.yaml lists their wordings.
const (
	ordersHead   cue = "orders"
	categoryHead cue = "category" // "Military": orders of one sort
	rosterHead   cue = "roster"   // only an order with a verb of its own counts
	ledgerHead   cue = "ledger"   // it echoes the orders, unless there are no others
	plansHead    cue = "plans"    // nothing in it is an order
	storyHead    cue = "story"
	remarkHead   cue = "remark"
	editHead     cue = "edit"
	noteHead     cue = "note"
	padding      cue = "padding" // a word that any heading may have
)

// A section is the part of a post that a row stands in.
type section struct {
	heading
	kind      cue    // empty outside any section
	under     string // the marker style of the heading that gave the phrases
	rows      int    // of text, so far
	orders    int    // rows that held some
	spaced    bool   // blank lines divide its rows
	marked    bool   // its orders have bullets or numbers
	sheet     bool   // the rows since the last blank line describe a player, as "Capital: Kesh" does
	adrift    bool   // the last row was no item
	spends    bool
	soft      bool
	elsewhere bool // it may list the orders of another turn or player
	bounded   bool // it is a spoiler
	foreign   bool // it is a spoiler whose title says nothing that is known
}

func (s *section) lists() bool { return s.kind == ordersHead || s.kind == categoryHead }

// A title is what a heading or a label says.
type title struct {
	kind   cue
	verb   Verb
	spends bool // a ledger of what is bought
	soft   bool // plans that name no other turn: "Goals"
}

// titleOf reads atoms as a heading. A sure one is set apart as such, by a colon
// or by the forum, and may say more.
func (f *finder) titleOf(atoms []atom, sure bool) (title, bool) {
	outside, inside := unbracket(atoms)
	if len(outside) == 0 {
		outside, inside = inside, nil
	}
	if len(outside) == 0 || len(outside) > 16 {
		return title{}, false
	}
	cues, rest := f.headCues(outside)
	notes, _ := f.headCues(inside)
	w := titleWords{cues: cues, tokens: f.lex(outside, ""), length: len(outside), sure: sure}
	if len(inside) == 1 && (inside[0].key == "actions" || inside[0].key == "orders") && !w.tokens.has(verbTag) {
		w.cues = append(w.cues, ordersHead) // "Shopping list (actions)"
	}
	if f.readsAsOrder(w) {
		return title{}, false
	}
	var t title
	for _, other := range f.lex(rest, "") {
		if other.tag == verbTag && (other.form == nounForm || other.form == ingForm || len(rest) < 3) {
			t.verb = f.stronger(t.verb, Verb(other.value))
		} else if f.tooConcrete(other, w) || w.tooWordy(other) {
			return title{}, false
		}
	}
	if t.kind = kindOf(cues, notes, w.tokens, sure); t.kind == ledgerHead && len(w.cues) > len(cues) && !w.tokens.has(markTag, "turn") {
		t.kind = ordersHead
	}
	if first := w.tokens.at(0); t.kind == rosterHead && first.fresh && len(w.tokens) == 1 { // "New troops"
		t.kind, t.verb = "", f.hinted([]Phrase{{Meaning: Meaning{Class: cmp.Or(f.Counted...)}, Fresh: true}})
		if !f.counted(first) {
			return title{}, false
		}
	}
	if t.kind == "" && t.verb != "" {
		t.kind = categoryHead
	}
	if t.kind != categoryHead && t.kind != ordersHead {
		t.verb = ""
	}
	bracketed := f.lex(inside, "")
	return f.qualify(t, atoms, bracketed), t.kind != "" && (t.verb == "" || !slices.ContainsFunc(bracketed, f.object) && !slices.ContainsFunc(f.lex(atoms, ""), f.object))
}

// object reports whether a word in brackets makes an order of the verb before
// them: "Move [Lancers] to [D4]".
func (f *finder) object(t token) bool { return f.project(t) || f.ownUnit(t) || t.names(Tile) }

// qualify settles what a title means in this post.
func (f *finder) qualify(t title, atoms []atom, bracketed tokens) title {
	cues := english().talk.cues(atoms)
	for _, word := range f.lex(atoms, "") {
		if word.is(markTag, "turn") && len(f.otherTurns) < 2 && !slices.Contains(f.otherTurns, word.number) {
			f.otherTurns = append(f.otherTurns, word.number)
		}
	}
	switch {
	case bracketed.has(markTag, "now") && bracketed.has(markTag, "not", "nothing") && t.kind != storyHead:
		t.kind = plansHead // "The plan (nothing here is for this turn)"
	case t.kind == ordersHead && len(atoms) > 6 && slices.Contains(cues, postponed):
		t.kind = noteHead // "A song, since I have no orders yet:"
	case t.kind == ordersHead && slices.Contains(cues, recap) && slices.ContainsFunc(f.recentFinds(), func(found *find) bool { return found.standing == inList }):
		t.kind, t.spends = ledgerHead, true
	case t.kind == ledgerHead && f.lex(atoms, "").has(markTag, "turn") && (f.talk.passes || strings.HasPrefix(atoms[0].key, "plan")):
		t.kind = plansHead // "Plan for turn 5"
	case t.kind == ledgerHead:
		t.spends = slices.Contains(cues, spending)
	case t.kind == plansHead:
		t.soft = !f.lex(atoms, "").has(markTag, "later", "earlier", "turn", "not") && len(bracketed) == 0 && len(atoms) < 3 && keyAt(atoms, 0) != "questions"
	}
	return t
}

// titleWords are the words of a possible heading, less any in brackets.
type titleWords struct {
	cues   []cue
	tokens tokens
	length int // in atoms
	sure   bool
}

// roomy reports whether it is a kind of heading that often says more: "Kesh's orders, week 4".
func (w titleWords) roomy() bool {
	return slices.ContainsFunc(w.cues, func(c cue) bool { return c == ordersHead || c == plansHead || c == storyHead })
}

func (f *finder) readsAsOrder(w titleWords) bool {
	ts := w.tokens
	if ts.commandsOrLabels() && (w.length != 2 || !w.roomy()) {
		return true
	}
	last := ts.at(len(ts) - 1)
	// "All units defend", "Sack it"
	commands := len(ts) > 1 && (last.is(verbTag) && last.form == plainForm && slices.Contains(w.cues, rosterHead) || last.names(Pronoun) && ts[0].is(verbTag))
	return !w.sure && (w.length > 8 || commands || f.implies(ts))
}

// tooConcrete reports whether a word ties the row to the position, as no heading is.
func (f *finder) tooConcrete(word token, w titleWords) bool {
	return word.names(Tile) || word.thing() && (len(w.cues) == 0 || !w.roomy() && !word.term && !f.titles(word)) || (word.tag == numberTag || word.names(Money)) && !w.roomy()
}

// tooWordy reports whether a word makes the row a sentence.
func (w titleWords) tooWordy(word token) bool {
	if len(w.cues) == 0 && (word.tag == wordTag || word.names(Coined)) {
		return true
	}
	return !w.sure && (word.tag == verbTag || word.is(markTag, "not") && !slices.Contains(w.cues, plansHead) || word.tag == auxTag && len(w.cues) > 0 && w.length > 2)
}

// commandsOrLabels reports whether the tokens have a verb with an object, as
// "Enact War Economy" and "Policy: Foreign Trade" do.
func (ts tokens) commandsOrLabels() bool {
	i := slices.IndexFunc(ts, func(t token) bool { return t.tag == verbTag })
	return i >= 0 && slices.ContainsFunc(ts[i+1:], func(t token) bool { return t.thing() || t.names(Coined) }) &&
		(ts[i].form <= thirdForm || ts[i+1].tag == jointTag || ts[i+1].tag == prepTag)
}

// implies reports whether two or more names make an order by themselves, though
// one is a heading's word too: "War with Tarn".
func (f *finder) implies(ts tokens) bool {
	var things []Phrase
	role := Bare
	for _, t := range ts {
		if t.is(prepTag, "to") {
			role = To
		} else if t.thing() {
			things, role = append(things, Phrase{Role: role, Meaning: t.meanings[0]}), Bare
		}
	}
	return len(things) > 1 && f.implied(things) != ""
}

// titles reports whether a name may stand in a heading: "Veyland's treasury".
func (f *finder) titles(t token) bool {
	return !f.countable(Phrase{Meaning: t.meanings[0]}) && f.implied([]Phrase{{Meaning: t.meanings[0]}}) == ""
}

func (f *finder) stronger(a, b Verb) Verb {
	if a != "" && f.absorbs(a, b) {
		return a
	}
	if a != "" && !f.absorbs(b, a) {
		return ""
	}
	return b
}

func kindOf(cues, notes []cue, ts tokens, sure bool) cue {
	switch {
	case len(cues) == 0 && !sure && slices.ContainsFunc(ts, func(t token) bool { return t.tag != markTag && t.tag != jointTag }) && len(notes) == 0:
		return ""
	case slices.Contains(notes, plansHead), ts.has(markTag, "later", "earlier") && !ts.has(markTag, "now"):
		return plansHead
	case slices.Contains(cues, plansHead) && !ts.has(markTag, "now"):
		return plansHead
	case ts.has(markTag, "turn") && !slices.Contains(cues, storyHead):
		return ledgerHead
	}
	for _, kind := range []cue{ordersHead, editHead, rosterHead, ledgerHead, storyHead, remarkHead, categoryHead, noteHead} {
		if slices.Contains(cues, kind) {
			return kind
		}
	}
	if len(notes) == 1 && (notes[0] == ordersHead || notes[0] == storyHead) {
		return notes[0]
	}
	return ""
}

// headCues finds the words of headings, and gives the other atoms too. Where a
// wording is a verb as well ("Research"), the verb is kept.
func (f *finder) headCues(atoms []atom) (cues []cue, rest []atom) {
	for i := 0; i < len(atoms); {
		entries, n := f.heads.match(atoms[i:])
		if more, m := english().heads.match(atoms[i:]); m > n {
			entries, n = more, m
		}
		if _, name := f.names.match(atoms[i:]); name > n {
			// No word of a name is a heading's: "Royal Army: march to Orm".
			rest, i = append(rest, atoms[i:i+name]...), i+name
			continue
		}
		if n == 0 && (swapped(atoms[i].key, "actions") || slip(atoms[i].key, spelling{word: "actions"}) || slip(atoms[i].key, spelling{word: "orders"})) {
			entries, n = []entry{{value: string(ordersHead)}}, 1
		}
		if n == 0 {
			rest, i = append(rest, atoms[i]), i+1
			continue
		}
		if i += n; cue(entries[0].value) != padding {
			cues = append(cues, cue(entries[0].value))
		}
	}
	return cues, rest
}

func unbracket(atoms []atom) (outside, inside []atom) {
	depth := 0
	for _, a := range atoms {
		switch {
		case a.key == "(":
			depth++
		case a.key == ")":
			depth = max(depth-1, 0)
		case depth > 0:
			inside = append(inside, a)
		default:
			outside = append(outside, a)
		}
	}
	return outside, inside
}

// trimColon takes the signs off the end of a heading, and reports whether one
// of them announced something to come.
func trimColon(atoms []atom) ([]atom, bool) {
	colon := false
	for n := len(atoms); n > 0 && atoms[n-1].kind == sign && atoms[n-1].key != ")" && atoms[n-1].key != `"`; n-- {
		colon, atoms = colon || atoms[n-1].key == ":" || atoms[n-1].key == "-", atoms[:n-1]
	}
	return atoms, colon
}

// label reads a heading at the front of a sentence ("Orders: …", "EDIT - …"),
// and gives its length.
func (f *finder) label(atoms []atom) (title, int) {
	depth := 0
	for i, a := range atoms[:min(len(atoms), 16)] {
		depth += map[string]int{"(": 1, ")": -1}[a.key]
		tagged := a.key == ")" && atoms[0].key == "("
		if depth > 0 || i == 0 || !tagged && !slices.Contains([]string{":", "-", "|", "…", ">"}, a.key) {
			continue
		}
		if comma := slices.IndexFunc(atoms[:i], func(a atom) bool { return a.key == "," }); comma > 0 && slices.ContainsFunc(f.lex(atoms[comma+1:i], ""), f.orderNoun) {
			break // "Despite the cost, trade route: Birch"
		}
		if t, found := f.titleOf(atoms[:i], a.key == ":"); found && (t.verb == "" || t.kind == ordersHead) && (t.kind != rosterHead || !f.isSubject(atoms[:i+1])) {
			return t, i + 1
		}
		break
	}
	if cues, _ := f.headCues(atoms[:min(len(atoms), 1)]); len(cues) == 1 && (cues[0] == editHead || cues[0] == remarkHead) {
		return title{kind: cues[0]}, 1
	}
	return title{}, 0
}

// isSubject reports whether a label such as "Army in Kesh:" or "Army >" says who acts.
func (f *finder) isSubject(label []atom) bool {
	return f.section.kind != rosterHead && f.Counted != nil &&
		(label[len(label)-1].key == ">" || slices.ContainsFunc(f.lex(label, ""), func(t token) bool { return t.names(f.Places...) && !t.weak }))
}

// enter begins a section.
func (f *finder) enter(t title) {
	inherited := f.section
	f.section = section{kind: t.kind, heading: heading{verb: t.verb}, spends: t.spends, soft: t.soft, bounded: inherited.bounded}
	switch {
	case t.kind == categoryHead && inherited.kind == plansHead && (inherited.bounded || inherited.rows == 0):
		f.section.kind = plansHead
	case t.kind == categoryHead && (inherited.kind == rosterHead || inherited.kind == ledgerHead) && (inherited.bounded || inherited.rows == 0):
		f.section = inherited
	case t.kind == categoryHead && inherited.kind == ordersHead:
		f.section.kind = ordersHead
	case t.kind == editHead || t.kind == noteHead:
		f.section.kind = ""
	}
	f.categorised = f.categorised || t.kind == categoryHead
	f.headed = f.headed || t.kind == ordersHead
}

// advance notes a row of text, and ends a section that a blank line closes.
func (f *finder) advance(r row) {
	s := &f.section
	s.sheet = s.sheet && !r.gap
	s.elsewhere = s.elsewhere && (!r.gap || s.rows == 0)
	switch {
	case !r.gap:
	case s.rows == 0:
		s.spaced = true
	case s.kind == ordersHead && s.rows > 1 && !s.spaced:
		s.heading = heading{}
	case !s.spaced && s.kind != ordersHead && s.kind != storyHead && (!s.bounded || s.kind == categoryHead):
		*s = section{bounded: s.bounded, kind: map[bool]cue{true: ordersHead}[f.headed && s.kind == categoryHead], orders: s.orders, rows: 2, marked: s.marked}
	}
	s.rows++
}
