package grammar

// A part of a stack or a way across the map can be worded so that its number
// looks like something else. What cannot be counted is marked vague, and asked about.

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// exception reads "all but two" and "except the Lancers".
func (l *tagger) exception(ts, before tokens) (token, int) {
	t, next, after := ts[0], ts.at(1), ts.at(2)
	switch {
	case t.is(quantTag, "all") && slices.Contains([]string{"but", "except", "bar", "save"}, next.key) && after.tag == numberTag && after.number > 0 && l.countsAhead(ts[3:]):
		return t.through(after, entry{tag: quantTag, value: "all", number: after.number}), 3
	case t.is(markTag, "not") && slices.Contains([]string{"except", "excluding"}, t.key) && (next.tag == numberTag && !l.Numbered || l.countsAhead(ts[1:])),
		(t.key == "minus" || t.key == "without") && l.Counted != nil && next.tag == detTag && l.countsAhead(ts[1:]),
		t.key == "but" && strings.HasPrefix(before.last().key, "every") && l.countsAhead(ts[1:]):
		return t.through(t, entry{tag: prepTag, value: string(Except)}), 1
	}
	return t, 0
}

// share reads "4 out of 6", "2/3 of the Lancers" and "…, but only four".
func (l *tagger) share(ts, before tokens) (token, int) {
	t, next, after, previous := ts[0], ts.at(1), ts.at(2), before.last()
	switch {
	case t.key == "out" && t.tag == prepTag && previous.tag == numberTag && l.wholeAhead(ts[1:]):
		return t.through(t, entry{tag: ofTag}), 1
	case t.key == "double" && l.counted(next):
		return t.through(t, entry{tag: numberTag, number: 2}), 1
	case (t.key == "i" || t.key == "we") && next.key == "can" && l.counted(previous) && after.tag != verbTag:
		return t.through(next, entry{tag: markTag, value: "vague"}), 2 // "all the Lancers I can"
	case l.fraction(ts):
		return t.through(after, entry{tag: markTag, value: "vague"}), 3
	case (previous.tag == jointTag || previous.tag == openTag) && ts.limits():
		return t.through(t, entry{tag: markTag, value: "rather"}), 1
	}
	return t, 0
}

// limits is true of "only four", with nothing after it.
func (ts tokens) limits() bool {
	return (ts[0].key == "only" || ts[0].key == "just") && ts.at(1).tag == numberTag && (ts.at(2).tag == 0 || ts.at(2).tag == shutTag)
}

// countsAhead is true of "of our brave Lancers".
func (l *tagger) countsAhead(ts tokens) bool {
	i := slices.IndexFunc(ts[:min(len(ts), 5)], func(t token) bool { return t.tag != ofTag && t.tag != detTag && t.tag != fillerTag })
	return l.counted(ts.at(i))
}

// wholeAhead is true of "the six Lancers", after "four out of".
func (l *tagger) wholeAhead(ts tokens) bool {
	if ts.at(0).tag == detTag {
		ts = ts[1:]
	}
	return !l.Numbered && ts.at(0).tag == numberTag && l.countsAhead(ts[1:])
}

// fraction is true of "2/3 Lancers", which may be two of three, two thirds, or two or three.
func (l *tagger) fraction(ts tokens) bool {
	return l.Counted != nil && !l.Numbered && ts[0].tag == numberTag && ts.at(1).key == "/" && ts.at(2).tag == numberTag && l.countsAhead(ts[3:])
}

// inexact reports whether the token leaves a count to be worked out: "all but
// two", "up to four Lancers", "a third of them".
func (l *tagger) inexact(ts tokens, previous token) bool {
	t, next := ts[0], ts.at(1)
	counted := l.counted
	switch t.key {
	case "but", "save", "bar", "minus", "less":
		acts := ts[:min(len(ts), 4)][1:].has(verbTag) && previous.tag != quantTag
		return !acts && (previous.is(quantTag, "all") || counted(previous)) && (next.tag == numberTag || t.key != "minus" && next.tag == detTag && counted(ts.at(2)))
	case "far":
		return next.names(Compass)
	case "up":
		return next.key == "to" && ts.at(2).tag == numberTag && (counted(ts.at(3)) || ts.at(3).tag == ofTag) && previous.tag != nameTag
	case "third", "thirds", "quarter", "quarters", "fifth", "sixth":
		return next.tag == ofTag && (previous.tag == numberTag || previous.is(detTag, "a"))
	}
	return t.is(wordTag, "") && counted(next) && nearNumber(t.key)
}

// nearNumber is true of "tow" and "thre", which must not pass for flourish.
func nearNumber(word string) bool {
	for _, wordings := range english().Numbers[2:11] {
		number := wordings[0]
		if swapped(word, number) || len(word) > 2 && len(word) == len(number)-1 && levenshtein.ComputeDistance(word, number) == 1 {
			return true
		}
	}
	return false
}

// onPage gives the ways across a map as it is drawn (north is up).
var onPage = map[string]string{"up": "north", "down": "south", "left": "west", "right": "east"}

// bearing reads the direction in "Lancers up 2" and "one tile left". These
// words are mostly something else, so it must have a distance.
func (l *tagger) bearing(ts, before tokens) (token, int) {
	t, next, previous := ts[0], ts.at(1), before.last()
	way := onPage[t.key]
	if way == "" || l.columns == 0 || t.tag != fillerTag && t.tag != verbTag {
		return t, 0
	}
	moves := l.counted(previous) || previous.tag == verbTag && l.counted(before.at(len(before)-2))
	switch {
	case previous.measures() && before.at(len(before)-2).tag == numberTag && (next.closes() || next.is(prepTag, "to")):
	case moves && next.tag == numberTag && (ts.at(2).closes() || ts.at(2).measures()):
	default:
		return t, 0
	}
	return t.through(t, named(Compass, way)), 1
}

// measures reports whether the token is a word for one step on the map.
func (t token) measures() bool {
	word := strings.TrimSuffix(strings.Replace(t.key, "xes", "x", 1), "s")
	return slices.Contains([]string{"tile", "hex", "square", "space", "step"}, word)
}

// closes reports whether the token, if there is one, ends a run of phrases.
func (t token) closes() bool {
	return t.tag == 0 || t.tag == jointTag || t.tag == openTag || t.tag == shutTag
}
