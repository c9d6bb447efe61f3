package grammar

// A number means nothing until its neighbours are seen: it may be a count, a
// cost, a range, a progress mark or a turn. These passes settle that, and the
// small words that are likewise many things, before the parser sees them.

import "slices"

var romans = []string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"}

func (t token) through(last token, e entry) token {
	t.entry, t.span.End = e, last.span.End
	return t
}

func figure(class Class, n int) entry {
	e := named(class, "")
	e.number = n
	return e
}

func (l *tagger) figures(ts tokens) tokens {
	out := make(tokens, 0, len(ts))
	for i := 0; i < len(ts); {
		t, n := l.price(ts[i:], out.at(len(out)-1))
		if n == 0 {
			t, n = l.turnMark(ts[i:])
		}
		if n == 0 {
			t, n = l.counter(ts[i:], out.at(len(out)-1))
		}
		out, i = append(out, t), i+n
	}
	return out
}

// price reads "5 resources", "cost 5", "spend 5" and "-5".
func (l *tagger) price(ts tokens, previous token) (token, int) {
	t, n := ts[0], 0
	signed := (t.key == "-" || t.key == "+") && ts.at(1).glued && (!t.glued || previous.tag == openTag)
	switch {
	case t.is(fillerTag, "cost", "spend"):
		for n = 1; n < 4 && (ts.at(n).is(jointTag, "colon") || ts.at(n).is(detTag) || ts.at(n).is(fillerTag, "filler") || ts.at(n).is(quantTag, "rest")); {
			n++
		}
	case signed && ts.at(2).thing() && previous.tag == verbTag && t.key == "-" && ts[1].tag == numberTag:
		return t.through(ts[1], entry{tag: numberTag, number: -ts[1].number}), 2
	case signed && (!ts.at(2).thing() || previous.tag == openTag) && !ts.at(2).names(Compass) && !l.Numbered:
		n = 1
	case !ts.at(1).is(fillerTag, "money"):
		return t, 0
	}
	if ts.at(n).tag != numberTag || ts.at(n+1).is(jointTag, "or") {
		return t, 0
	}
	amount := ts[n].number
	if t.key == "+" {
		amount = 0 // a gain noted beside an order is no price
	}
	for ts.at(n+1).is(fillerTag, "money") || ts.at(n+1).is(markTag, "query") {
		n++
	}
	return t.through(ts[n], figure(Money, amount)), n + 1
}

// turnMark reads "2/3", "turn 2 of 3" and "turn 7".
func (l *tagger) turnMark(ts tokens) (token, int) {
	t, n := ts[0], 0
	if t.names(Turns) || t.key == "t" && ts.at(1).glued {
		n = 1
	}
	first, second := ts.at(n), ts.at(n+2)
	if first.tag != numberTag {
		return t, 0
	}
	if second.tag == numberTag && (ts[n+1].key == "/" || ts[n+1].tag == ofTag && !ts.at(n+3).thing()) {
		t.upto = second.number
		return t.through(second, figure(Progress, first.number)), n + 3
	}
	switch {
	case n == 0 || ts.at(n+1).thing() && t.key != "t" && l.turn == 0:
		return t, 0
	case l.turn == 0 || first.number == l.turn || t.key != "t" && t.key != "turn":
		return t.through(first, entry{tag: markTag, value: "now"}), 2
	}
	return t.through(first, entry{tag: markTag, value: "turn", number: first.number}), 2
}

// counter reads "x2", "2x", "four (4)", "two hundred", "level II" and ranges.
func (l *tagger) counter(ts tokens, previous token) (token, int) {
	t, next := ts[0], ts.at(1)
	number := t.tag == numberTag
	switch {
	case t.key == "x" && t.tag == wordTag && next.tag == numberTag:
		return t.through(next, entry{tag: timesTag, number: next.number}), 2
	case t.key == "twice" || t.key == "thrice":
		return t.through(t, entry{tag: timesTag, number: len(t.key) - 3}), 1
	case number && next.key == "x" && ts.at(2).tag == numberTag && ts[2].glued:
	case number && next.key == "times", number && next.key == "x" && !ts.at(2).thing() && ts.at(2).tag != wordTag && ts.at(2).tag != verbTag:
		return t.through(next, entry{tag: timesTag, number: t.number}), 2
	case number && next.key == "x":
		return t.through(next, t.entry), 2
	case number && next.tag == openTag && ts.at(2).tag == numberTag && ts[2].number == t.number && ts.at(3).tag == shutTag:
		return t.through(ts[3], t.entry), 4
	case l.inexact(ts, previous):
		t.entry = entry{tag: markTag, value: "vague"}
	case t.key == "hundred" || t.key == "thousand" || number && (next.key == "hundred" || next.key == "thousand"):
		t.entry = entry{tag: quantTag, value: "open"} // story counts heads, not units
	case previous.tag == gaugeTag && slices.Index(romans, t.key) > 0:
		t.entry = entry{tag: numberTag, number: slices.Index(romans, t.key)}
	case t.tag == ordinalTag && next.tag == gaugeTag && ts.at(2).tag != numberTag:
		return t.through(next, figure(Class(next.value), t.number)), 2
	case previous.tag == numberTag && next.tag == numberTag && l.ranges(ts):
		t.entry = entry{tag: throughTag}
		if after := ts.at(2); l.Numbered && t.key == "-" && (after.tag == 0 || after.tag == jointTag || after.tag == openTag || after.key == "x" || after.key == "-" || after.is(prepTag, "with", "via")) {
			t.entry = signEntries[">"] // "2 armies 12-13"
		}
	}
	return t, 1
}

// inexact reports whether the token leaves a count to be worked out: "all but
// two", "up to four Lancers", "a third of them".
func (l *tagger) inexact(ts tokens, previous token) bool {
	t, next := ts[0], ts.at(1)
	counted := func(t token) bool { return t.thing() && l.countable(Phrase{Meaning: t.meanings[0]}) }
	switch t.key {
	case "but", "save", "bar", "minus", "less":
		acts := ts[:min(len(ts), 4)][1:].has(verbTag) && previous.tag != quantTag
		return !acts && (previous.is(quantTag, "all") || counted(previous)) && (next.tag == numberTag || t.key != "minus" && next.tag == detTag && counted(ts.at(2)))
	case "up":
		return next.key == "to" && ts.at(2).tag == numberTag && (counted(ts.at(3)) || ts.at(3).tag == ofTag) && previous.tag != nameTag
	case "third", "thirds", "quarter", "quarters", "fifth", "sixth":
		return next.tag == ofTag && (previous.tag == numberTag || previous.is(detTag, "a"))
	}
	return false
}

// ranges reports whether the token between two numbers makes a range of them.
func (l *tagger) ranges(ts tokens) bool {
	counts := ts.at(2).tag == nameTag || ts.at(2).is(fillerTag) || ts.at(2).tag == ofTag
	return ts[0].key == "or" || ts[0].key == "-" && ts[0].glued && ts[1].glued || ts[0].key == "to" && counts && !l.Numbered
}

// tidy settles small words, balances brackets and drops the fillers.
func (l *tagger) tidy(ts tokens) tokens {
	fresh := false
	for i, t := range ts {
		fresh = fresh && t.tag != jointTag && t.tag != prepTag || t.is(fillerTag, "fresh") || t.is(detTag, "extra")
		if ts[i].fresh = fresh; t.is(detTag, "extra") {
			ts[i].value = "a"
		}
		fresh = fresh && t.tag != nameTag
	}
	ts = slices.DeleteFunc(ts, func(t token) bool { return t.tag >= fillerTag || t.tag == 0 })
	ts = withComma(ts)
	out := make(tokens, 0, len(ts)+1)
	depth := 0
	for i := 0; i < len(ts); i++ {
		t, previous := ts[i], out.at(len(out)-1)
		switch {
		case t.tag == openTag && ts.at(i+1).names(Tile) && ts.at(i+2).tag == shutTag && (previous.is(prepTag) || previous.is(verbTag)):
			t, i = ts[i+1], i+2
		case t.tag == openTag && l.Numbered && ts.at(i+1).tag == numberTag && ts.at(i+2).tag == shutTag && (previous.is(prepTag) || previous.thing() && l.countable(Phrase{Meaning: previous.meanings[0]}) && ts.at(i+3).is(prepTag, "to") && ts.at(i+4).tag == openTag):
			t, i = ts[i+1], i+2 // "2 armies [12] > [14]"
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

// withComma puts in the comma that is missing from "Since it is cold we build".
func withComma(ts tokens) tokens {
	if first := ts.at(0); first.tag != openerTag && !first.is(prepTag, "instead", "as") || ts.has(jointTag, "comma", "colon") {
		return ts
	}
	for i := len(ts) - 2; i > 1; i-- {
		if t := ts[i]; (t.key == "we" || t.key == "i") && t.tag == nameTag && ts[i-1].tag != jointTag && ts[i-1].tag != openerTag {
			return slices.Insert(ts, i, token{entry: signEntries[","], span: Span{t.span.Start, t.span.Start}})
		}
	}
	return ts
}

func (l *tagger) settle(ts tokens, previous token) entry {
	t, next := ts[0], ts.at(1)
	place := next.names(Tile) || l.Numbered && next.tag == numberTag
	switch {
	case t.tag == gaugeTag && next.tag != numberTag:
		return figure(Class(t.value), 0)
	case t.tag == ownsTag && (previous.tag != nameTag && previous.tag != wordTag || previous.names(Pronoun) || next.form == ingForm):
		return entry{tag: auxTag, value: "be"}
	case t.tag == throughTag && (previous.tag != numberTag || next.tag != numberTag):
		return signEntries[","]
	case t.key == "-" && previous.names(Tile) && next.names(Tile), place && slices.Contains([]string{"until", "till", "til"}, t.key):
		return signEntries[">"]
	case t.key == "finally" && previous.tag == nameTag && (next.tag == auxTag || next.tag == verbTag) && (previous.names(Pronoun) || l.countable(Phrase{Meaning: previous.meanings[0]})):
		return entry{tag: auxTag, value: "do"}
	case t.key == "without" && next.tag == wordTag && ts.at(2).tag != nameTag:
		return entry{tag: prepTag, value: "near"} // "without delay" denies nothing
	case t.key == "form" && (place || previous.thing() && next.thing() && ts.at(2).is(prepTag, "to")):
		return entry{tag: prepTag, value: "from"}
	case t.key == "should" && (previous.tag == 0 || previous.tag == jointTag || previous.tag == openTag) && (next.tag == detTag || next.tag == nameTag || next.tag == quantTag || next.tag == wordTag && l.titled(next)):
		return entry{tag: openerTag, value: "if"}
	case t.key == "should" && previous.thing() && (next.is(detTag) || next.names(Pronoun) || next.thing()), t.key == "were" && previous.tag == 0 && ts.has(prepTag, "to") && ts.has(jointTag, "comma"):
		return entry{tag: openerTag, value: "if"}
	case t.tag == prepTag:
		return l.settlePreposition(ts)
	case t.tag == verbTag && t.form == plainForm && previous.thing() && previous.meanings[0].Name != "" && next.tag == verbTag && next.form <= thirdForm && !l.kindred(next, l.verbs[Verb(t.value)]) && !l.verbs[Verb(t.value)].Light:
		t.form = nounForm // "those at the gold mine return"
	case t.tag == verbTag && t.form != nounForm && (previous.is(detTag, "the", "a", "ours", "theirs") && !slices.Contains([]string{"this", "that", "these", "those"}, previous.key) || previous.tag == ownsTag):
		t.form = nounForm
	case t.is(markTag, "query") && (previous.tag == numberTag || previous.is(markTag, "price")):
		t.value = "price"
	}
	return t.entry
}

// settlePreposition tells "to D4" from "to watch the road", and "for 3 a turn"
// from "for the workers must eat".
func (l *tagger) settlePreposition(ts tokens) entry {
	t, next := ts[0], ts.at(1)
	acts := next.tag == verbTag && next.form != nounForm || next.tag == auxTag || next.is(markTag, "not")
	aims := next.is(wordTag, "idle", "deed") || next.tag == wordTag && !l.titled(next) && ts.at(2).tag != 0
	clause := false
	for _, later := range ts[1:min(len(ts), 6)] {
		if later.tag == jointTag || later.tag == prepTag || later.tag == openerTag || later.tag == openTag {
			break
		}
		clause = clause || later.tag == auxTag
	}
	switch {
	case t.key == "to" && (acts || aims), t.value == "for" && (acts || next.is(wordTag, "idle", "deed")):
		return entry{tag: openerTag, value: "purpose"}
	case t.value == "instead" && acts && !l.titled(next), t.value == "for" && clause, t.key == "as" && (clause || next.names(Pronoun) || next.tag == wordTag):
		return entry{tag: openerTag, value: "reason"}
	case (t.key == "about" || t.key == "around") && next.tag == numberTag:
		return entry{tag: markTag, value: "vague"}
	}
	return t.entry
}
