package grammar

// A number means nothing until its neighbours are seen: it may be a count, a
// cost, a range, a progress mark or a turn. This pass settles that before the
// parser sees it.

import (
	"slices"
	"strings"
)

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
	// The first reader that takes a token has it; counter takes any.
	readers := [...]func(ts, before tokens) (token, int){l.price, bookkeeping, l.exception, l.share, l.bearing, l.joiner, l.idiom, l.accent, l.turnMark, l.counter}
	out := make(tokens, 0, len(ts))
	for i := 0; i < len(ts); {
		for _, read := range readers {
			if t, n := read(ts[i:], out); n > 0 {
				out, i = append(out, t), i+n
				break
			}
		}
	}
	return out
}

// price reads "5 resources", "cost 5", "spend 5" and "-5".
func (l *tagger) price(ts, before tokens) (token, int) {
	t, previous, n := ts[0], before.last(), 0
	signed := ts.signed(previous)
	switch {
	case t.is(fillerTag, "cost", "spend"):
		for n = 1; n < 4 && ts.at(n).leadsToPrice(); {
			n++
		}
	case signed && ts.at(2).thing() && previous.tag == verbTag && t.key == "-" && ts[1].tag == numberTag:
		return t.through(ts[1], entry{tag: numberTag, number: -ts[1].number}), 2
	case signed && (!ts.at(2).thing() || previous.tag == openTag) && !ts.at(2).names(Compass) && !l.Numbered:
		n = 1
	case len(before) == 0 && ts.costsNothing():
		return t.through(ts[2], entry{tag: fillerTag}), 3
	case t.tag == numberTag && ts.at(1).key == "res" && len(before) == 0:
		return t.through(ts[1], figure(Money, t.number)), 2 // "5 res: a Granary" is no research
	case l.guessesPrice(ts, before):
	case t.key == "@" && ts.at(1).tag == numberTag && ts.at(2).is(detTag, "each"):
		return t.through(ts[2], figure(Money, ts[1].number)), 3
	case !ts.at(1).is(fillerTag, "money"):
		return t, 0
	}
	return ts.sum(n)
}

// costsNothing is true of "0 resources - ", which makes no purchase of what follows.
func (ts tokens) costsNothing() bool {
	return ts[0].key == "0" && ts.at(1).is(fillerTag, "money") && ts.at(2).is(jointTag, "colon")
}

// guessesPrice is true of the 2 in "1 Lancers (2?)", which has its count already.
func (l *tagger) guessesPrice(ts, before tokens) bool {
	n := len(before)
	return ts[0].tag == numberTag && ts.at(1).key == "?" && before.last().tag == openTag && l.counted(before.at(n-2)) && before.at(n-3).tag == numberTag
}

// sum reads the tokens as one sum of money, whose number is at n.
func (ts tokens) sum(n int) (token, int) {
	t := ts[0]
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

// signed reports whether the tokens open with a plus or minus that belongs to what follows it.
func (ts tokens) signed(previous token) bool {
	return (ts[0].key == "-" || ts[0].key == "+") && ts.at(1).glued && (!ts[0].glued || previous.tag == openTag)
}

// bookkeeping reads the book-keeping beside an order that is not its price: "1
// population", "24-2=22" and "> 22 left".
func bookkeeping(ts, _ tokens) (token, int) {
	n := 0
	switch t := ts[0]; {
	case t.key == ">" && ts.at(1).tag == numberTag && (ts.at(2).key == "left" || ts.at(2).key == "remaining") && ts.at(3).tag != nameTag:
		n = 3
	case t.tag != numberTag:
		return t, 0
	case ts.at(1).is(wordTag, "yield"):
		n = 2
	case ts.at(1).key == "-" && ts.at(2).tag == numberTag && ts.at(3).key == ":" && ts.at(4).tag == numberTag && t.number-ts[2].number == ts[4].number:
		n = 5
	default:
		return t, 0
	}
	return ts[0].through(ts[n-1], figure(Money, 0)), n
}

// leadsToPrice is true of the words between in "spend the remaining 5".
func (t token) leadsToPrice() bool {
	return t.is(jointTag, "colon") || t.is(detTag) || t.is(fillerTag, "filler") || t.is(quantTag, "rest")
}

// turnMark reads "2/3", "turn 2 of 3" and "turn 7".
func (l *tagger) turnMark(ts, _ tokens) (token, int) {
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
	case t.key == "year" && ts.at(2).is(jointTag, "colon") && ts.narrates():
		return t.through(first, entry{tag: markTag, value: "earlier"}), 2 // a line of a chronicle
	case l.turn == 0 || first.number == l.turn || t.key != "t" && t.key != "turn":
		return t.through(first, entry{tag: markTag, value: "now"}), 2
	}
	return t.through(first, entry{tag: markTag, value: "turn", number: first.number}), 2
}

// counter reads "x2", "2x", "four (4)", "two hundred", "level II" and ranges.
func (l *tagger) counter(ts, before tokens) (token, int) {
	if t, n := multiple(ts); n > 0 {
		return t, n
	}
	t, next, previous := ts[0], ts.at(1), before.last()
	switch {
	case ts.restated():
		return t.through(ts[3], t.entry), 4
	case l.inexact(ts, previous):
		t.entry = entry{tag: markTag, value: "vague"}
	case t.key == "too" && next.tag == wordTag && ts.at(2).key == "to":
		return t.through(ts[2], entry{tag: markTag, value: "not"}), 3 // "too weak to attack"
	case t.multitude() || t.tag == numberTag && next.multitude():
		t.entry = entry{tag: quantTag, value: "open"}
	case previous.tag == gaugeTag && slices.Index(romans, t.key) > 0:
		t.entry = entry{tag: numberTag, number: slices.Index(romans, t.key)}
	case t.tag == ordinalTag && next.tag == ofTag && slices.ContainsFunc(ts[2:min(len(ts), 5)], l.counted):
		t.entry = entry{tag: numberTag, number: 1} // "the first of the two Lancers"
	case t.tag == ordinalTag && next.tag == gaugeTag && ts.at(2).tag != numberTag:
		return t.through(next, figure(Class(next.value), t.number)), 2
	case previous.tag == numberTag && next.tag == numberTag && l.ranges(ts, before):
		t.entry = entry{tag: throughTag}
		if l.Numbered && t.key == "-" && ts.at(2).endsRoute() {
			t.entry = signEntries[">"] // "2 armies 12-13"
		}
	}
	return t, 1
}

// multiple reads "x2", "2x", "twice" and "three times". Its length is 0 for anything else.
func multiple(ts tokens) (token, int) {
	t, next, after := ts[0], ts.at(1), ts.at(2)
	switch {
	case t.key == "x" && t.tag == wordTag && next.tag == numberTag:
		return t.through(next, entry{tag: timesTag, number: next.number}), 2
	case t.key == "twice" || t.key == "thrice":
		return t.through(t, entry{tag: timesTag, number: len(t.key) - 3}), 1
	case t.tag != numberTag:
	case next.key == "x" && after.tag == numberTag && after.glued:
		return t, 1
	case next.key == "times", next.key == "x" && !after.thing() && after.tag != wordTag && after.tag != verbTag:
		return t.through(next, entry{tag: timesTag, number: t.number}), 2
	case next.key == "x":
		return t.through(next, t.entry), 2
	}
	return t, 0
}

// restated is true of "four (4)".
func (ts tokens) restated() bool {
	return ts[0].tag == numberTag && ts.at(1).tag == openTag && ts.at(2).tag == numberTag && ts[2].number == ts[0].number && ts.at(3).tag == shutTag
}

// multitude is true of the numbers in which story counts heads, not units.
func (t token) multitude() bool { return t.key == "hundred" || t.key == "thousand" }

// endsRoute reports whether the token shows that the number before it counts nothing.
func (t token) endsRoute() bool {
	return t.tag == 0 || t.tag == jointTag || t.tag == openTag || t.key == "x" || t.key == "-" || t.is(prepTag, "with", "via")
}

// counted reports whether the token names something that comes in numbers.
func (l *tagger) counted(t token) bool {
	return t.thing() && l.countable(Phrase{Meaning: t.meanings[0]})
}

// ranges reports whether the token between two numbers makes a range of them.
func (l *tagger) ranges(ts, before tokens) bool {
	if ts[0].key == "and" {
		return strings.HasSuffix(fold(l.source(before.at(len(before)-2).span)), "between") && !l.Numbered
	}
	counts := ts.at(2).tag == nameTag || ts.at(2).is(fillerTag) || ts.at(2).tag == ofTag
	return ts[0].key == "or" || ts[0].key == "-" && ts[0].glued && ts[1].glued || ts[0].key == "to" && counts && !l.Numbered
}
