package grammar

// Where a coined name ends is told by its capitals and its small words.

import (
	"slices"
	"strings"
)

// A naming is a new name as far as it has been read.
type naming struct {
	*tagger
	ts         tokens
	verb       *verbEntry // nil after "called"
	start, end int        // small words after end belong to it only if it goes on
	capitals   int
}

func (l *tagger) nameEnd(ts tokens, start int, verb *verbEntry) int {
	n := naming{tagger: l, ts: ts, verb: verb, start: start, end: start}
	n.read()
	for n.capitals > 0 && n.end-start < longestName {
		more := n.tail()
		if more == 0 {
			break
		}
		n.end += more
	}
	return n.end
}

// tail is the length of what the capitals show to be more of the name, or 0: the
// end of "Eat the Slow", "Waste Nothing" or "Charter of 412".
func (n *naming) tail() int {
	j := n.end
	for j < n.end+2 && slices.Contains([]string{"of", "the", "in", "a"}, n.ts.at(j).key) && !n.ts[j].names(Pronoun) {
		j++
	}
	t := n.ts.at(j)
	word := slices.Contains([]tag{wordTag, numberTag}, t.tag) || t.is(markTag, "nothing")
	next := n.ts.at(j + 1)
	ends := next.closes() || next.is(prepTag, "as") || next.form == nounForm
	placeless := n.verb == nil && n.ts.at(j-1).key != "in" || n.verb != nil && n.verb.Topic // "called Orm in Birchland" may say where
	if word && ends && placeless && n.titled(n.ts[n.end-1]) && (n.titled(t) || t.tag == numberTag && n.ts[j-1].tag == ofTag) {
		return j + 1 - n.end
	}
	return 0
}

// read takes words into the name for as long as they can belong to it.
func (n *naming) read() {
	l, ts, start := n.tagger, n.ts, n.start
	for j := start; j < min(len(ts), start+longestName) && !n.stopsAt(j); j++ {
		switch t, capital := ts[j], l.titled(ts[j]); {
		case n.fullWord(j):
			if !capital && j > start && n.trails(j) {
				return
			}
			if n.end = j + 1; capital {
				n.capitals++
			}
		case capital && n.capitalised(j):
			n.end, n.capitals = j+1, n.capitals+1
		case t.is(quantTag, "all") && j > n.end && (j+1 == len(ts) || ts[j+1].tag == openTag):
			n.end = j + 1 // "bread for all"
		case !n.smallWord(j) && !n.bridges(j):
			return
		}
	}
}

// stopsAt reports whether the token is one that no name takes in.
func (n *naming) stopsAt(j int) bool {
	t, next := n.ts[j], n.ts.at(j+1)
	switch {
	case t.names(Compass) && j == n.start && next.tag != wordTag && n.verb != nil:
		return !n.titled(t) || !n.titled(next) || !next.weak // but "North Gate"
	case t.names(Tile, Money, Progress, Coined), t.tag == gaugeTag && next.tag == numberTag, t.is(prepTag, "named", "instead"):
		return true
	case n.verb == nil && j > n.start && t.tag == verbTag && t.form == thirdForm && !n.titled(t):
		return next.tag == prepTag // "a town called Orm goes up at C6"
	}
	return j > n.start && n.kindred(t, n.verb) && (t.form == nounForm && !n.titled(t) && n.verbs[Verb(t.value)].Coins != nil || t.key == string(n.verb.Verb))
}

func (n *naming) fullWord(j int) bool {
	t := n.ts[j]
	return t.tag == wordTag || t.tag == verbTag || t.thing() || t.names(Compass) || t.tag == gaugeTag || t.is(fillerTag, "money") && j == n.end && j > n.start
}

// capitalised reports whether its capital makes a small word part of the name:
// "Guns Before Butter", but not "Harvest Drive And Upgrade Kesh".
func (n *naming) capitalised(j int) bool {
	t, next := n.ts[j], n.ts.at(j+1)
	if t.tag != jointTag && t.tag != prepTag {
		return !t.is(markTag, "now", "nothing")
	}
	if n.verb == nil && j == n.start && t.tag == prepTag {
		return n.titled(next) // "called Under Hill"
	}
	return n.capitals > 0 && j == n.end && (n.verb == nil || !n.verb.coinsAfter(t)) && (next.tag == 0 || t.tag == jointTag && next.is(wordTag, "", "common", "plain") && n.titled(next))
}

// trails reports whether a word in small letters comes after the name: "Open Markets promptly".
func (n *naming) trails(j int) bool {
	t := n.ts[j]
	return n.capitals > 1 || strings.HasSuffix(t.key, "ly") && len(t.key) > 6 || n.capitals > 0 && (j > n.end || t.tag == verbTag && t.form > thirdForm)
}

// smallWord is true of "of the" in "Order of the Sun".
func (n *naming) smallWord(j int) bool {
	t := n.ts[j]
	inner := t.tag == ofTag || t.key == "the" && j > n.end || (t.key == "a" || t.key == "the" && n.ts.at(j-1).tag == verbTag) && n.capitals > 0 && n.titled(n.ts.at(j+1))
	spelt := t.tag == numberTag && j == n.start && n.verb != nil && n.verb.Topic && n.ts.at(j-1).tag == ofTag // "the policy of one mind"
	return spelt || t.tag == fillerTag || t.tag == ordinalTag || t.tag == ownsTag || j > n.start && inner || t.tag == quantTag && j > n.end
}

// bridges is true of "and" in "Bread and Circuses".
func (n *naming) bridges(j int) bool {
	t := n.ts[j]
	if rest := n.ts[j+1:]; t.key == "," && n.verb != nil && n.verb.Topic && n.capitals > 1 && len(rest) > 1 && len(rest) < 4 { // "Waste Not, Want Not"
		return !slices.ContainsFunc(rest, func(t token) bool { return !n.titled(t) || t.thing() || t.tag == verbTag })
	}
	if t.key == "while" && n.verb != nil && n.verb.Topic && j > n.start { // "Sing While Digging"
		return n.ts.at(j+1).guessForm() == ingForm && n.ts.at(j+2).closes()
	}
	return j == n.end && j > n.start && (t.tag == prepTag || t.is(jointTag, "and")) && n.goesOn(n.ts, j, n.capitals > 0) && (n.verb == nil || !n.verb.coinsAfter(t))
}

// goesOn reports whether a name runs over a small word, as "Call to Arms" does.
func (l *tagger) goesOn(ts tokens, i int, capitals bool) bool {
	next := ts.at(i + 1)
	if next.key == "the" {
		next = ts.at(i + 2)
	}
	plain := !capitals && (i+2 == len(ts) || ts.at(i+2).tag == openTag) && next.value != "idle" && next.value != "deed"
	return (next.tag == wordTag || next.is(quantTag) || next.is(detTag, "each")) && (capitals && l.titled(next) || plain) && !slices.Contains([]string{"in", "at", "@", ">"}, ts[i].key)
}

// isSentence reports whether what follows a label such as "Policy:" gives the order
// again with a verb of its own, and so is no name: "the council passes the Salt Act".
func (l *tagger) isSentence(ts tokens, label *verbEntry) bool {
	if first, second := ts.at(0), ts.at(1); first.key == "we" && second.tag == verbTag && !l.titled(second) || first.is(auxTag, "bid") && !l.titled(second) {
		return true
	}
	for i, t := range ts {
		if t.tag == openerTag || t.tag == openTag || t.tag == jointTag && t.value != "and" || t.is(prepTag, "to") {
			break
		}
		if t.tag == verbTag && (i == 0 || !l.titled(t)) && l.governs(ts[i:], label, i == 0) {
			return true
		}
	}
	return false
}

// governs reports whether the verb that opens the tokens has an object of the label's kind.
func (l *tagger) governs(ts tokens, label *verbEntry, first bool) bool {
	if !first && slices.ContainsFunc(ts[1:], func(t token) bool { return label.lists(t) && !t.weak }) {
		return true
	}
	verb, object := l.traits(Verb(ts[0].value)), slices.Contains([]tag{detTag, wordTag, nameTag, verbTag, fillerTag}, ts.at(1).tag)
	return l.kindred(ts[0], label) && ts[0].form <= thirdForm && object && (verb.Reforms || verb.Verb == label.Verb)
}
