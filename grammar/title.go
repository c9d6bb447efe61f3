package grammar

// The words of a title say what stands under it.

import (
	"cmp"
	"slices"
	"strings"
)

const longestTitle = 16 // atoms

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
	if len(outside) == 0 || len(outside) > longestTitle {
		return title{}, false
	}
	cues, rest := f.headCues(outside)
	notes, _ := f.headCues(inside)
	w := titleWords{cues: cues, tokens: f.lex(outside, ""), length: len(outside), sure: sure}
	if len(inside) == 1 && slices.Contains([]string{"actions", "orders"}, inside[0].key) && !w.tokens.has(verbTag) {
		w.cues = append(w.cues, ordersHead) // "Shopping list (actions)"
	}
	if verb := w.toBeDone(); verb != "" {
		return title{kind: categoryHead, verb: verb}, true
	}
	if f.readsAsOrder(w) {
		return title{}, false
	}
	var t title
	for _, other := range f.lex(rest, "") {
		if other.headsCategory(len(rest)) {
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
	t.reconcile()
	bracketed := f.lex(inside, "")
	return f.qualify(t, atoms, bracketed), t.kind != "" && !f.undoneByBrackets(t, atoms, bracketed)
}

// undoneByBrackets is true of "Move [Lancers] to [D4]", which is an order, and of
// "Army (D3)" in a list of orders, which says whose follow.
func (f *finder) undoneByBrackets(t title, atoms []atom, bracketed tokens) bool {
	if t.kind == rosterHead {
		return f.section.lists() && slices.ContainsFunc(bracketed, func(t token) bool { return t.names(Tile) })
	}
	return t.verb != "" && (slices.ContainsFunc(bracketed, f.object) || slices.ContainsFunc(f.lex(atoms, ""), f.object))
}

// headsCategory reports whether the token, in a title of so many words, names a kind of order.
func (t token) headsCategory(words int) bool {
	return t.tag == verbTag && (t.form == nounForm || t.form == ingForm || words < 3)
}

// reconcile makes a title's kind agree with its verb: only a list of orders has one.
func (t *title) reconcile() {
	if t.kind == "" && t.verb != "" {
		t.kind = categoryHead
	}
	if t.kind != categoryHead && t.kind != ordersHead {
		t.verb = ""
	}
}

// object reports whether a word makes an order of the verb before it.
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

// toBeDone is the verb of "To be recruited", or "".
func (w titleWords) toBeDone() Verb {
	if ts := w.tokens; len(ts) == 3 && ts[0].key == "to" && ts[1].key == "be" && ts[2].tag == verbTag && ts[2].form == pastForm {
		return Verb(ts[2].value)
	}
	return ""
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
	commands := len(ts) > 1 && (last.is(verbTag) && last.form == plainForm && ts[len(ts)-2].tag != ofTag && slices.Contains(w.cues, rosterHead) || last.names(Pronoun) && ts[0].is(verbTag))
	return !w.sure && (w.length > 8 || commands || f.implies(ts))
}

// tooConcrete reports whether a word ties the row to the position, as no heading is.
func (f *finder) tooConcrete(word token, w titleWords) bool {
	return word.names(Tile) || word.names(Compass) && w.tokens.has(verbTag) || word.thing() && (len(w.cues) == 0 || !w.roomy() && !word.term && !f.titles(word)) || (word.tag == numberTag || word.names(Money)) && !w.roomy()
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
