package grammar

// A sign or a word may be another part of speech than usual, by the company it keeps.

import (
	"slices"
	"strings"
)

// accent retags the first token if its neighbours call for it.
func (l *tagger) accent(ts, before tokens) (token, int) {
	t := ts[0]
	if l.mute(ts, before) || l.placesUnits(ts, before) {
		t.entry = entry{tag: fillerTag}
	} else if e, found := l.accentSign(ts, before); found {
		t.entry = e
	} else if e, found := l.accentAmount(ts, before); found {
		t.entry = e
	} else if e, found := l.accentWord(ts, before); found {
		t.entry = e
	} else if e, found := accentNoun(ts, before); found {
		t.entry = e
	} else {
		return t, 0
	}
	return t, 1
}

// mute reports whether the first token adds nothing where it stands.
func (l *tagger) mute(ts, before tokens) bool {
	t, next, previous := ts[0], ts.at(1), before.last()
	switch t.key {
	case "the": // "the tile D4"
		return t.names(Pronoun) && t.meanings[0].Name == "there" && next.names(Tile)
	case "else": // "nobody else"
		return previous.tag != 0 && previous.tag != jointTag && previous.tag != openTag
	case "whatever": // "attack whatever Birch has there"
		return next.thing() && next.meanings[0].Foreign
	}
	return l.interrupts(ts, before)
}

// placesUnits is true of "stationed" in "the Lancers stationed at D3 ride".
func (l *tagger) placesUnits(ts, before tokens) bool {
	t, after := ts[0], ts.at(3)
	return t.tag == verbTag && t.form == pastForm && l.traits(Verb(t.value)).Loose && ts.at(1).is(prepTag, "at") && l.describesUnits(before) &&
		(after.tag == verbTag || after.tag == auxTag || after.is(prepTag, "to"))
}

func (l *tagger) accentSign(ts, before tokens) (entry, bool) {
	t, next, previous := ts[0], ts.at(1), before.last()
	switch t.key {
	case "+": // "Troops: +1 Lancers"
		return entry{tag: fillerTag, value: "fresh"}, next.glued && next.tag == numberTag && l.counted(ts.at(2)) && previous.is(jointTag, "colon")
	case "/": // "Build a Granary / Armory"
		return entry{tag: jointTag, value: "or"}, alike(previous, next) && before.segment().has(verbTag)
	case "<": // "Upgrade Kesh <- at last"
		return entry{tag: openerTag, value: "reason"}, before.has(verbTag) && !slices.ContainsFunc(ts[:min(len(ts), 4)], token.thing) && !ts.has(markTag) && !ts.has(openerTag, "if")
	case "|": // "Defend | D3"
		return signEntries[":"], len(before) == 1 && previous.tag == verbTag
	case "-": // "x1-2"
		return entry{tag: markTag, value: "vague"}, t.glued && next.glued && next.tag == numberTag && previous.tag == timesTag
	}
	return entry{}, false
}

func (l *tagger) accentAmount(ts, before tokens) (entry, bool) {
	t, next, previous := ts[0], ts.at(1), before.last()
	switch {
	case t.key == "one" && previous.tag == wordTag: // "the dull one: an Armory"
		return entry{tag: wordTag}, !before.has(verbTag) && (next.is(jointTag, "colon") || ts.at(2).is(jointTag, "colon") && !next.thing())
	case t.key == "one": // "one of Banking, Rifling"
		return entry{tag: markTag, value: "vague"}, next.tag == ofTag && alike(ts.at(2), ts.at(4)) && ts.at(3).tag == jointTag
	case t.key == "t": // "2t"
		return named(Turns, ""), t.glued && previous.tag == numberTag
	case t.tag == ordinalTag: // "the third Lancers unit"
		return entry{tag: numberTag, number: 1}, l.counted(next) && ts.at(2).key == "unit"
	case t.tag == numberTag: // "Attacks: 0"
		return entry{tag: markTag, value: "nothing"}, t.number == 0 && len(ts) == 1 && previous.is(jointTag, "colon") && len(before) == 2
	}
	return entry{}, false
}

func (l *tagger) accentWord(ts, before tokens) (entry, bool) {
	t, next, previous := ts[0], ts.at(1), before.last()
	switch t.key {
	case "nearly", "almost": // "I nearly attacked"
		return entry{tag: markTag, value: "not"}, next.tag == verbTag && next.form == pastForm && previous.tag != auxTag
	case "remaining": // "Remaining Lancers to D4"
		units := l.counted(next) || next.tag == numberTag && l.counted(ts.at(2))
		return entry{tag: quantTag, value: "rest"}, t.tag == verbTag && units && !previous.thing() && previous.tag != auxTag
	case "wait": // "((wait, Lancers are cheaper))"
		return entry{tag: markTag, value: "change"}, previous.tag == openTag && next.key == ","
	case "same":
		if next.tag == wordTag || next.is(fillerTag, "cost") || next.key == "reason" { // "(same price)"
			return entry{tag: wordTag}, before.has(verbTag) || slices.ContainsFunc(before, token.thing)
		}
		return named(Pronoun, "they"), t.tag == nameTag && l.counted(next)
	case "requires": // "the Queen requires her smiths to"
		return entry{tag: auxTag, value: "bid"}, previous.tag == wordTag && next.tag == detTag && !before.has(verbTag)
	}
	return entry{}, false
}

// accentNoun finds a direction or a verb that is part of the name of a thing.
func accentNoun(ts, before tokens) (entry, bool) {
	t, next, previous := ts[0], ts.at(1), before.last()
	switch {
	case t.names(Compass): // "the north quay"
		noun := next.tag == wordTag && next.value != "idle" && !strings.HasSuffix(next.key, "ly") && next.key != "side" && next.key != "direction"
		return entry{tag: wordTag}, previous.key == "the" && noun
	case t.key == "order", t.key == "well": // "the Order of the Oak"
		return entry{tag: wordTag}, t.tag != verbTag && previous.key == "the" && next.tag == ofTag
	case t.tag == verbTag && t.form == thirdForm: // "attack the Birch scouts"
		return entry{tag: wordTag}, previous.thing() && previous.meanings[0].Foreign && (next.closes() || next.is(prepTag, "at")) && before.segment().has(verbTag)
	case t.tag == verbTag && t.form == plainForm: // "a level 2 research"
		t.form = nounForm
		return t.entry, before.endsInGrade()
	}
	return entry{}, false
}

// interrupts reports whether an adverb stands between a subject and its verb:
// "the Lancers then ride", "we therefore build".
func (l *tagger) interrupts(ts, before tokens) bool {
	t, next := ts[0], ts.at(1)
	if t.key != "then" && t.key != "therefore" && t.key != "thus" || next.tag != verbTag && next.tag != auxTag {
		return false
	}
	subject := before[max(0, len(before)-8):].segment()
	if n := len(subject); n > 2 && subject[n-2].is(prepTag, "at") {
		subject = subject[:n-2]
	}
	last := subject.last()
	named := last.names(Pronoun) && last.meanings[0].Name != "there" || l.counted(last) || last.tag == numberTag && subject.has(quantTag) || t.key != "then" && last.thing()
	return named && !subject.has(verbTag) && !subject.has(prepTag, "to") && !subject.has(auxTag) && len(subject) < 8
}

// endsInGrade is true of "a new level 2".
func (ts tokens) endsInGrade() bool {
	n := len(ts)
	return ts.last().tag == numberTag && ts.at(n-2).tag == gaugeTag && (ts.at(n-3).tag == detTag || ts.at(n-3).tag == fillerTag && ts.at(n-4).tag == detTag)
}
