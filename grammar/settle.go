package grammar

// Small words are many things: "to" opens a place or a purpose, and "should" a
// command or a condition. Their neighbours settle which.

import (
	"slices"
	"strings"
)

// tidy settles small words, balances brackets and drops the fillers.
func (l *tagger) tidy(ts tokens) tokens {
	markFresh(ts)
	bracketRelative(ts)
	ts = withComma(slices.DeleteFunc(ts, func(t token) bool { return t.tag >= fillerTag || t.tag == 0 }))
	out := make(tokens, 0, len(ts)+1)
	depth := 0
	for i := 0; i < len(ts); i++ {
		t, previous := ts[i], out.at(len(out)-1)
		switch {
		case l.bracketedPlace(ts[i:], previous):
			t, i = ts[i+1], i+2
		case t.tag == openTag:
			if depth++; depth > 1 {
				continue
			}
		case t.tag == shutTag:
			if depth = max(depth-1, -1); depth != 0 {
				depth = max(depth, 0)
				continue
			}
		case t.tag == gaugeTag && ts.at(i+1).is(jointTag, "colon") && ts.at(i+2).tag == numberTag:
			i++
		default:
			t.entry = l.settle(ts[i:], previous)
		}
		out = append(out, t)
	}
	if depth > 0 {
		out = append(out, token{entry: entry{tag: shutTag}, span: Span{out[len(out)-1].span.End, out[len(out)-1].span.End}})
	}
	return out
}

// markFresh marks the names that come after "new" or "another".
func markFresh(ts tokens) {
	fresh := false
	for i, t := range ts {
		fresh = fresh && t.tag != jointTag && t.tag != prepTag || t.is(fillerTag, "fresh") || t.is(detTag, "extra")
		if ts[i].fresh = fresh; t.is(detTag, "extra") {
			ts[i].value = "a"
		}
		fresh = fresh && t.tag != nameTag
	}
}

// bracketRelative sets apart the clause in "The Lancers, who are tired, ride home",
// so that the subject keeps its verb.
func bracketRelative(ts tokens) {
	comma := func(t token) bool { return t.key == "," }
	i := slices.IndexFunc(ts, comma)
	if i < 1 || ts[:i].has(verbTag) || ts[:i].has(openTag) || !ts[i-1].thing() {
		return
	}
	rest := ts[i+1:]
	n := slices.IndexFunc(rest, comma)
	if n < 1 || rest.at(n+1).tag != verbTag && rest.at(n+1).tag != auxTag && rest.at(n+1).key != "to" {
		return
	}
	switch at := rest.pastFillers(0); {
	case at == n-2 && rest[at].is(prepTag, "at") && rest[at+1].thing():
		ts[i].entry, rest[n].entry = entry{tag: fillerTag}, entry{tag: fillerTag} // "the Lancers, now at D3, ride home"
	case slices.Contains([]string{"who", "whose", "which"}, rest[0].key) && rest[:n].has(auxTag) && rest[n+1].key != "to":
		ts[i].entry, rest[n].entry = signEntries["("], signEntries[")"]
	}
}

// bracketedPlace is true of "to (D4)" and "2 armies [12] > [14]", whose brackets hold no aside.
func (l *tagger) bracketedPlace(ts tokens, previous token) bool {
	switch {
	case ts[0].tag != openTag || ts.at(2).tag != shutTag:
		return false
	case l.Counted != nil && l.counted(ts[1]) && !l.Numbered:
		return previous.tag == verbTag && ts.at(3).is(prepTag, "to", "from") // "move [Lancers] to [D4]"
	case ts[1].names(Tile):
		return previous.is(prepTag) || previous.is(verbTag)
	}
	return l.Numbered && ts[1].tag == numberTag && (previous.is(prepTag) || l.counted(previous) && ts.at(3).is(prepTag, "to") && ts.at(4).tag == openTag)
}

// withComma puts in the comma that is missing from "Since it is cold we build",
// and from "…, and since it is cold we shall build".
func withComma(ts tokens) tokens {
	start := 0
	for i, t := range ts {
		if t.is(openerTag, "reason") && ts.at(i-1).is(jointTag, "and", "so", "but") {
			start = i
		}
	}
	if first := ts.at(start); first.tag != openerTag && !first.is(prepTag, "instead", "as") || first.value != "instead" && ts[start:].has(jointTag, "comma", "colon") {
		return ts
	}
	end := len(ts)
	if n := slices.IndexFunc(ts[start:], func(t token) bool { return t.is(jointTag, "comma", "colon") }); n >= 0 {
		end = start + n
	}
	for i := end - 2; i > start+1; i-- {
		t := ts[i]
		if subject := slices.Contains([]string{"we", "i", "im", "ill", "imma"}, t.key) && t.tag != wordTag || t.key == "they" && ts[i+1].tag == verbTag && ts[start:i].has(auxTag); subject && ts[i-1].tag != jointTag && ts[i-1].tag != openerTag {
			return slices.Insert(ts, i, token{entry: signEntries[","], span: Span{t.span.Start, t.span.Start}})
		}
	}
	return ts
}

func (l *tagger) settle(ts tokens, previous token) entry {
	t, next := ts[0], ts.at(1)
	if e, found := l.settleWord(ts, previous); found {
		return e
	}
	if e, found := l.settleJoint(ts, previous); found {
		return e
	}
	switch {
	case t.tag == gaugeTag && next.tag != numberTag:
		return figure(Class(t.value), 0)
	case t.tag == ownsTag && contracted(previous, next):
		return entry{tag: auxTag, value: "be"}
	case t.tag == throughTag && (previous.tag != numberTag || next.tag != numberTag):
		return signEntries[","]
	case t.key == "-" && previous.names(Tile) && next.names(Tile):
		return signEntries[">"]
	case t.is(prepTag, "for") && previous.tag == verbTag && previous.form == nounForm && next.thing(): // "our choice for Orm is"
	case t.tag == prepTag:
		return l.settlePreposition(ts, previous)
	case t.tag == verbTag && l.usedAsNoun(t, previous, next):
		t.form = nounForm
	case t.is(markTag, "query") && (previous.tag == numberTag || previous.is(markTag, "price")):
		t.value = "price"
	}
	return t.entry
}

// contracted reports whether the "'s" between two tokens means "is".
func contracted(previous, next token) bool {
	return previous.tag != nameTag && previous.tag != wordTag || previous.names(Pronoun) || next.form == ingForm
}

// settleWord gives the second meaning of a word that has one here.
func (l *tagger) settleWord(ts tokens, previous token) (entry, bool) {
	next := ts.at(1)
	place := next.names(Tile) || l.Numbered && next.tag == numberTag
	switch ts[0].key {
	case "until", "till", "til":
		return signEntries[">"], place
	case "finally": // "we finally march"
		agent := previous.tag == nameTag && (previous.names(Pronoun) || l.countable(Phrase{Meaning: previous.meanings[0]}))
		return entry{tag: auxTag, value: "do"}, agent && (next.tag == auxTag || next.tag == verbTag) || previous.thing() && next.form == thirdForm
	case "without": // "without delay" and "without attacking" deny nothing else
		if next.tag == verbTag && next.form == ingForm {
			return entry{tag: openerTag, value: "reason"}, true
		}
		return entry{tag: prepTag, value: "near"}, next.tag == wordTag && ts.at(2).tag != nameTag
	case "form": // a slip for "from"
		return entry{tag: prepTag, value: "from"}, place || previous.thing() && next.thing() && ts.at(2).is(prepTag, "to")
	case "should":
		return entry{tag: openerTag, value: "if"}, l.inverted(previous, next)
	case "have":
		return entry{tag: auxTag, value: "bid"}, ts.hasDone(previous)
	case "were":
		return entry{tag: openerTag, value: "if"}, previous.tag == 0 && ts.has(prepTag, "to") && ts.has(jointTag, "comma")
	}
	return entry{}, false
}

// hasDone is true of "have Kesh upgraded", at the head of a clause.
func (ts tokens) hasDone(previous token) bool {
	return (previous.tag == 0 || previous.tag == jointTag) && ts.at(1).thing() && ts.at(2).tag == verbTag && ts[2].form == pastForm
}

// inverted reports whether a verb between these tokens comes before its subject: "should they attack".
func (l *tagger) inverted(previous, next token) bool {
	if previous.thing() {
		return next.is(detTag) || next.names(Pronoun) || next.thing()
	}
	return (previous.tag == 0 || previous.tag == jointTag || previous.tag == openTag) &&
		(next.tag == detTag || next.tag == nameTag || next.tag == quantTag || next.tag == wordTag && l.titled(next))
}

// usedAsNoun is true of "our attack", and of "mine" in "those at the gold mine return".
func (l *tagger) usedAsNoun(t, previous, next token) bool {
	if previous.thing() {
		verb := l.verbs[Verb(t.value)]
		return t.form == plainForm && previous.meanings[0].Name != "" && next.tag == verbTag && next.form <= thirdForm && !l.kindred(next, verb) && !verb.Light
	}
	return previous.is(detTag, "the", "a", "ours", "theirs") && !slices.Contains([]string{"this", "that", "these", "those"}, previous.key) || previous.tag == ownsTag
}

// settlePreposition tells "to D4" from "to watch the road", and "for 3 a turn"
// from "for the workers must eat".
func (l *tagger) settlePreposition(ts tokens, previous token) entry {
	t, next := ts[0], ts.at(1)
	acts := next.tag == verbTag && next.form != nounForm || next.tag == auxTag || next.is(markTag, "not")
	aims := l.mayBeVerb(next, ts.at(2))
	clause := ts[1:].opensClause() && !next.is(markTag, "now", "turn")
	switch {
	case t.key == "to" && (acts || aims), t.value == "near" && acts && strings.HasSuffix(fold(l.source(t.span)), " to"), t.value == "for" && (acts || next.is(wordTag, "idle", "deed")):
		return entry{tag: openerTag, value: "purpose"}
	case t.value == "instead" && acts && !l.titled(next), t.value == "for" && clause && !ts.fronted(previous), t.key == "as" && (clause || next.names(Pronoun) || next.tag == wordTag || ts.explains(previous)):
		return entry{tag: openerTag, value: "reason"}
	case (t.key == "about" || t.key == "around") && next.tag == numberTag:
		return entry{tag: markTag, value: "vague"}
	}
	return t.entry
}

// mayBeVerb reports whether a word after "to" may be a verb that the game lacks: "to man them".
func (l *tagger) mayBeVerb(t, next token) bool {
	return t.is(wordTag, "idle", "deed") || t.tag == wordTag && !l.titled(t) && next.tag != 0 ||
		t.term && l.counted(t) && (next.tag == detTag || next.names(Pronoun))
}

// opensClause is true of "the workers must eat".
func (ts tokens) opensClause() bool {
	for _, t := range ts[:min(len(ts), 5)] {
		switch t.tag {
		case jointTag, prepTag, openerTag, openTag:
			return false
		case auxTag:
			return true
		}
	}
	return false
}

// fronted reports whether the tokens open a sentence that has no other clause, so
// that they cannot be its reason: "For the harvest we will build a Granary". Nor
// is "for my last action" a reason.
func (ts tokens) fronted(previous token) bool {
	return previous.tag == 0 && !ts.has(jointTag, "comma", "colon") || ts.at(2).key == "action"
}

// explains is true of ", as Rifling requires one".
func (ts tokens) explains(previous token) bool {
	return previous.is(jointTag, "comma") && ts.at(1).thing() && (ts.at(2).tag == openerTag || ts.at(2).tag == wordTag)
}
