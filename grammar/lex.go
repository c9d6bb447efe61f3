package grammar

// The lexer tags the longest known wording at each place, since the parser is
// greedy and gives one parse. Where a wording has several meanings ("guard"),
// its neighbours decide.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostCount is the limit on a number in an order.
const mostCount = 1_000_000

type token struct {
	entry
	key       string // of its first atom
	span      Span
	glued     bool
	upto      int // of a Progress
	corrected bool
	fresh     bool // "new" or the like comes before it
}

func (e entry) is(tag tag, values ...string) bool {
	return e.tag == tag && (len(values) == 0 || slices.Contains(values, e.value))
}

func (t token) names(classes ...Class) bool {
	return t.tag == nameTag && slices.ContainsFunc(t.meanings, func(m Meaning) bool { return slices.Contains(classes, m.Class) })
}

// thing reports whether the token names something in the game.
func (t token) thing() bool {
	return t.tag == nameTag && !t.names(Pronoun, Compass, Money, Turns, Progress, Coined)
}

type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts tokens) last() token { return ts.at(len(ts) - 1) }

func (ts tokens) has(tag tag, values ...string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(tag, values...) })
}

// unbracketed is the tokens outside brackets.
func (ts tokens) unbracketed() (outside tokens) {
	open := false
	for _, t := range ts {
		if open = open || t.tag == openTag; !open {
			outside = append(outside, t)
		}
		open = open && t.tag != shutTag
	}
	return outside
}

// coined is a new name, with any curly apostrophe made straight.
func coined(name string) entry {
	return named(Coined, strings.NewReplacer("’", "'", "‘", "'").Replace(name))
}

func named(class Class, name string) entry {
	return entry{tag: nameTag, meanings: []Meaning{{Class: class, Name: name}}}
}

// A tagger lexes the sentences of one post.
type tagger struct {
	*Grammar
	*page
	near map[string][]string // nearWords, remembered
}

// longestLexed, in atoms, bounds the work of tagging, in which each word may look
// at all the others. An order in a longer sentence is asked about.
const longestLexed = 3 * longestSentence

// lex tags a sentence. A heading's verb may make its first words a new name.
func (l *tagger) lex(atoms []atom, heading Verb) tokens {
	atoms = atoms[:min(len(atoms), longestLexed)]
	ts := make(tokens, 0, len(atoms))
	for i := 0; i < len(atoms); {
		t, n := l.next(atoms, i, ts)
		t.key, t.span, t.glued = atoms[i].key, spanOf(atoms[i:i+n]), atoms[i].glued
		ts, i = append(ts, t), i+n
	}
	return l.tidy(l.coin(l.figures(ts), heading))
}

func (l *tagger) next(atoms []atom, i int, before tokens) (token, int) {
	previous := before.last()
	if counter := before.at(len(before) - 2); previous.tag == fillerTag && keyAt(atoms, i-1) == "of" && counter.tag != 0 {
		previous.entry = entry{tag: ofTag} // a noun follows "unit of"
	}
	entries, length := l.lookUp(atoms[i:])
	if length > 1 && (entries[0].tag == verbTag || entries[0].tag == wordTag) && i > 1 && (previous.tag == ownsTag || previous.is(wordTag, "", "common", "plain") && l.titled(previous)) &&
		l.titled(token{span: atoms[i].span}) && !l.titled(token{span: atoms[i+1].span}) {
		entries, length = l.lookUp(atoms[i : i+1]) // a new name ends in "Pilgrim's Rest at F6"
	}
	if n := l.quotedName(atoms, i); n > 0 {
		return token{entry: coined(l.source(spanOf(atoms[i+1 : i+n-1])))}, n
	}
	if t, n := l.pattern(atoms, i, previous); n > length {
		return t, n
	}
	if fixed, n := l.mend(atoms[i:], length); n > length && (fixed[0].tag != verbTag || !l.inName(previous, atoms[i])) {
		return token{entry: l.choose(fixed, previous, atoms[i+n:]), corrected: true}, n
	}
	switch {
	case length > 0:
		return token{entry: l.choose(entries, previous, atoms[i+length:])}, length
	case atoms[i].kind == sign:
		return token{entry: signEntries[atoms[i].key]}, 1
	case atoms[i].key == "'s":
		return token{entry: entry{tag: ownsTag}}, 1
	}
	return token{entry: entry{tag: wordTag}}, 1
}

// inName is true of "Anne" in "found Port Anne", which is no slip for "annex".
func (l *tagger) inName(previous token, a atom) bool {
	return previous.term && previous.weak || l.titled(token{span: a.span}) && (previous.term || previous.tag == wordTag && l.titled(previous) || previous.is(prepTag, "named") || previous.tag == verbTag)
}

var signEntries = map[string]entry{
	",": {tag: jointTag, value: "comma"}, ".": {tag: jointTag, value: "comma"}, "!": {tag: jointTag, value: "comma"},
	"?": {tag: markTag, value: "query"}, ":": {tag: jointTag, value: "colon"}, "-": {tag: jointTag, value: "colon"},
	"…": {tag: jointTag, value: "colon"}, ";": {tag: jointTag, value: "strong"}, "|": {tag: jointTag, value: "strong"},
	"/": {tag: jointTag, value: "slash"}, "+": {tag: jointTag, value: "and"}, "&": {tag: jointTag, value: "and"},
	">": {tag: prepTag, value: "to"}, "<": {tag: prepTag, value: "from"}, "@": {tag: prepTag, value: "at"}, "(": {tag: openTag}, ")": {tag: shutTag},
	"$": {tag: fillerTag, value: "cost"}, "#": {tag: fillerTag}, `"`: {tag: fillerTag}, "%": {tag: markTag, value: "vague"},
}

// quotedName is the length of a new name in quotation marks, or 0.
func (l *tagger) quotedName(atoms []atom, i int) int {
	if atoms[i].key != `"` {
		return 0
	}
	inside := atoms[i+1 : min(len(atoms), i+12)]
	n := slices.IndexFunc(inside, func(a atom) bool { return a.key == `"` })
	if n < 1 || inside[0].kind == sign || !inside[0].glued && l.source(atoms[i].span) != "«" {
		return 0
	}
	if entries, known := l.names.match(inside[:n]); known == n && !entries[0].weak {
		return 0
	}
	if _, tile := l.tileAt(inside[:n], 0, false); tile == n {
		return 0
	}
	return n + 2
}

// mend tries the wordings that the atoms would start if their typos were
// corrected. Every meaning of the longest is kept, so that a word near two
// names is asked about.
func (l *tagger) mend(atoms []atom, known int) (entries []entry, length int) {
	var walk func(node *lexicon, i int, slips int)
	walk = func(node *lexicon, i, slips int) {
		if slips > 0 && len(node.entries) > 0 && i >= length && i > known {
			if i > length {
				entries, length = nil, i
			}
			entries = append(entries, node.entries...)
		}
		if i == len(atoms) || node.next == nil {
			return
		}
		if next := node.next[atoms[i].key]; next != nil {
			walk(next, i+1, slips)
			return
		}
		for _, word := range l.corrections(atoms[i], i > 0 || len(atoms) > 1) {
			// A real word is a typo only within a longer name: "Iron Guard" for "Iron Gourd".
			if next := node.next[word]; next != nil && (i > 0 || known == 0 || next.next != nil && slips == 0) {
				walk(next, i+1, slips+1)
			}
		}
	}
	if atoms[0].kind != letters {
		return nil, 0
	}
	for x := l.names; x != nil; x = x.shared {
		walk(&x.lexicon, 0, 0)
	}
	entries = l.names.kept(entries)
	if length == 0 {
		walk(l.words, 0, 0)
	}
	if length == 0 && known == 0 {
		walk(&english().words, 0, 0)
	}
	if entries = likely(entries); len(entries) == 0 {
		return nil, 0
	}
	return entries, length
}

// likely keeps the meanings that a typo may be corrected to. There are none if
// it is near two verbs.
func likely(entries []entry) []entry {
	entries = slices.DeleteFunc(entries, func(e entry) bool { return e.weak || e.tag == verbTag && e.form == pastForm })
	if slices.ContainsFunc(entries, func(e entry) bool { return e.tag == verbTag && e.value != entries[0].value }) {
		return nil
	}
	return entries
}

func (l *tagger) corrections(a atom, inName bool) []string {
	near, seen := l.near[a.key]
	if !seen && a.kind == letters {
		if entries, _ := l.lookUp([]atom{a}); entries == nil || inName && entries[0].tag == wordTag {
			near = l.nearWords(a.key)
		}
		l.near[a.key] = near
	}
	return near
}

// choose picks among the meanings of a wording.
func (l *tagger) choose(entries []entry, previous token, after []atom) entry {
	if len(entries) == 1 && entries[0].value != "tile" {
		return entries[0]
	}
	var noun, other entry
	for _, e := range entries {
		switch {
		case e.value == "money" && previous.tag == numberTag:
			return e
		case e.is(fillerTag, "tile"):
			if _, n := l.tileAt(after, 0, kindAt(after, 0, digits) && previous.tag != numberTag); n > 0 {
				return e
			}
		case e.tag != nameTag:
			if other.tag <= wordTag || other.value == "money" {
				other = e
			}
		default:
			noun = noun.rival(e)
		}
	}
	switch {
	case noun.tag == 0:
		return entry{tag: max(other.tag, wordTag), value: other.value, form: other.form, number: other.number}
	case noun.outranks(other):
		return noun
	case other.is(detTag, "a") && l.nounFollows(after):
	case other.tag == verbTag, other.tag == wordTag, other.is(fillerTag, "filler") && noun.weak && !noun.term:
		if l.nounPlace(previous, after) {
			return noun
		}
	case !noun.weak && entries[0].tag == nameTag && (noun.meanings[0].Name != "" || previous.tag == numberTag):
		return noun
	}
	return other
}

// rival is the better of two names that share a wording, or both if they are as good.
func (e entry) rival(other entry) entry {
	peers := other.weak == e.weak && other.term == e.term
	switch {
	case e.tag == 0, e.weak && (!other.weak || other.term && !e.term), peers && other.form < e.form:
		return other
	case peers && other.form == e.form && !slices.Contains(e.meanings, other.meanings[0]):
		e.meanings = slices.Concat(e.meanings, other.meanings)
	}
	return e
}

// outranks reports whether a name is preferred to another meaning wherever it stands.
func (e entry) outranks(other entry) bool {
	return other.tag == 0 || other.is(wordTag, "common", "plain") || other.value == "money" ||
		!e.weak && !e.term && (other.tag == wordTag || other.tag == verbTag && other.form == ingForm)
}

// nounFollows tells "a fleet" from the sea called A.
func (l *tagger) nounFollows(after []atom) bool {
	entries, _ := l.lookUp(after)
	return kindAt(after, 0, letters) && (entries == nil || !slices.Contains([]tag{prepTag, jointTag, auxTag, openerTag}, entries[0].tag))
}

// nounPlace reports whether a word that may be a verb stands where a noun would.
func (l *tagger) nounPlace(previous token, after []atom) bool {
	switch {
	case previous.is(prepTag, "to"), previous.is(auxTag, "will", "can"), previous.names(Pronoun):
		return false
	case slices.Contains([]tag{detTag, numberTag, quantTag, prepTag, ofTag, ownsTag, verbTag}, previous.tag):
		return true
	case previous.thing():
		return false
	}
	if _, n := l.tileAt(after, 0, false); n > 0 {
		return slices.Contains([]string{">", "to", "-"}, keyAt(after, n)) // "Scouts E6 > E7", but "Scout E6"
	}
	entries, _ := l.lookUp(after)
	if entries == nil {
		return keyAt(after, 0) == ">" || keyAt(after, 0) == "x" || keyAt(after, 0) == "@" && len(after) > 2 || kindAt(after, 0, digits) && !l.Numbered
	}
	next := token{entry: entries[0]}
	return next.is(prepTag, "to", "from") || next.tag == verbTag || next.tag == auxTag || next.names(Compass) || keyAt(after, 0) == "x"
}

// titled reports whether the token has a capital in a text that has small
// letters too. It only ever settles where a new name ends.
func (l *tagger) titled(t token) bool { return titled(l.live[t.span.Start:t.span.End]) }

func titled(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first) && strings.ContainsFunc(text[size:], unicode.IsLower)
}

// caseless reports whether a text is all in capitals or all in small letters.
func caseless(text string) bool {
	return text == strings.ToLower(text) || text == strings.ToUpper(text)
}
