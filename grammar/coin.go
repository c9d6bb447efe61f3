package grammar

// Players coin names ("Enact Open Markets", "a fort called No Return") that are
// full of verbs and small words. After a verb that can take one, the run of
// words is made one token, so that nothing in it is read as an order.

import "slices"

const longestName = 9 // tokens

func (l *tagger) coin(ts tokens, heading Verb) tokens {
	if verb := l.verbs[heading]; verb != nil && verb.Coins != nil && !l.commands(ts) && !l.isSentence(ts, verb) {
		ts, _ = l.coinAfter(ts, -1, verb)
	}
	for i := 0; i < len(ts); i++ {
		if l.christens(ts, i) {
			ts[i].value = "named"
		}
		switch verb := l.verbs[Verb(ts[i].value)]; {
		case ts[i].is(prepTag, "named"):
			start := i + 1
			for ts.at(start).is(jointTag, "colon") || ts.at(start).key == "the" && ts[start].tag == detTag && !l.titled(ts[start]) {
				start++
			}
			ts = l.join(ts, start, l.nameEnd(ts, start, nil))
			ts = slices.Delete(ts, i+1, start)
		case ts[i].form == nounForm && l.alreadyNamed(ts, i):
		case ts[i].term && ts.at(i+1).key == "," && l.apposed(ts, i) > 0:
			ts = l.join(ts, i+2, l.apposed(ts, i))
		case l.trailedByName(ts, i):
			ts = l.join(ts, i+1, len(ts))
		case ts[i].tag == verbTag && verb != nil && verb.Coins != nil:
			var found bool
			if ts, found = l.coinAfter(ts, i, verb); !found {
				before := len(ts)
				ts = l.coinBefore(ts, i, verb)
				i -= before - len(ts)
			}
		}
	}
	return ts
}

// alreadyNamed reports whether the noun at i follows the name of what it is: "the Harvest
// Drive policy", "Rifling, a level 2 research", "adopt Open Markets as policy".
func (l *tagger) alreadyNamed(ts tokens, i int) bool {
	return ts.at(i-1).names(Coined) && l.titled(ts[i-1]) && !ts.at(i+1).is(jointTag, "colon") ||
		ts[:i].endsInGrade() && slices.ContainsFunc(ts[:i], func(t token) bool { return t.names(Coined) }) ||
		ts[max(0, i-2):i].has(prepTag, "as") && (ts.at(i-2).names(Coined) || ts.at(i-3).names(Coined))
}

// apposed is where the name ends in "a new colony, Far Comb, is founded", or 0.
func (l *tagger) apposed(ts tokens, i int) int {
	end := l.nameEnd(ts, i+2, nil)
	name := ts[min(i+2, end):end]
	if ts[:i].has(verbTag) || len(name) == 0 || !l.titled(name[0]) || !l.titled(name.last()) || !name.has(wordTag) || ts.at(end).key != "," || ts.at(end+1).tag != auxTag {
		return 0
	}
	return end
}

// trailedByName is true of the sign in "found a port there, Cinder Cross". After a
// comma, one word alone may be someone who is spoken to.
func (l *tagger) trailedByName(ts tokens, i int) bool {
	name, before := ts[i+1:], ts[:i]
	if !ts[i].is(jointTag, "comma", "colon") || len(name) == 0 || len(name) > 4 || ts[i].value == "comma" && len(name) < 2 || slices.ContainsFunc(before, func(t token) bool { return t.names(Coined) }) {
		return false
	}
	kind := func(t token) bool {
		return t.term && l.implied([]Phrase{{Meaning: t.meanings[0]}, {Meaning: Meaning{Class: Coined}}}) != ""
	}
	return l.titled(name[0]) && l.titled(name.last()) && (len(name) > 1 || !name[0].thing()) && l.nameEnd(ts, i+1, nil) == len(ts) && slices.ContainsFunc(before, kind)
}

// christens is true of "as" in "settle D3 as Eastmarch".
func (l *tagger) christens(ts tokens, i int) bool {
	verb, name := ts.at(i-2), ts.at(i+1)
	return ts[i].is(prepTag, "as") && ts.at(i-1).names(Tile) && verb.tag == verbTag && l.traits(Verb(verb.value)).Coins != nil && name.tag == wordTag && l.titled(name)
}

// commands reports whether a line has a verb of its own at its head.
func (l *tagger) commands(ts tokens) bool {
	first := ts.at(0)
	verb := l.verbs[Verb(first.value)]
	return first.tag == verbTag && verb != nil && (!verb.Light || ts.at(1).tag != wordTag) || first.names(Pronoun) || ts.has(auxTag)
}

// lists reports whether the token is of a class that the verb takes as it is.
func (v *verbEntry) lists(t token) bool {
	return slices.ContainsFunc(v.Coins, func(f frame) bool { return len(f) > 0 && t.names(f[0].classes...) })
}

func (v *verbEntry) coinsAfter(t token) bool {
	return t.tag == prepTag && slices.ContainsFunc(v.Coins, func(f frame) bool { return len(f) > 0 && !f[0].anyRole && string(f[0].role) == t.value })
}

func (g *Grammar) absorbs(a, b Verb) bool {
	return a == b || g.verbs[a] != nil && slices.Contains(g.verbs[a].Absorbs, b)
}

// kindred reports whether the token is a verb that makes one clause with verb.
func (l *tagger) kindred(t token, verb *verbEntry) bool {
	return t.tag == verbTag && verb != nil && (l.absorbs(verb.Verb, Verb(t.value)) || l.absorbs(Verb(t.value), verb.Verb))
}

// coinAfter makes a name of what follows the verb at i, and reports whether
// the verb has its object there.
func (l *tagger) coinAfter(ts tokens, i int, verb *verbEntry) (tokens, bool) {
	if next := ts.at(i + 1); next.is(jointTag, "colon") && l.isSentence(ts[i+2:], verb) || ts.at(i).form == nounForm && l.turnsInto(next, verb) {
		return ts, true
	}
	if ts.at(i+1).tag == ofTag && ts.at(i+2).thing() && l.copula(ts[:max(i, 0)]) > 0 {
		return ts, false // "the Chorus shall be the religion of Birch"
	}
	start, verb := l.nameStart(ts, i, verb)
	if verb.Topic {
		l.settleDenial(ts, start, start == i+1)
	}
	end := l.nameEnd(ts, start, verb)
	if ts.at(start).names(Coined) {
		end = start + 1
	} else if end == start || !l.fresh(ts, start, end, verb) {
		return ts, end > start
	}
	ts = l.join(ts, start, end)
	for next := start + 1; next < min(len(ts), start+5); next++ {
		if verb.coinsAfter(ts[next]) && !ts[max(0, start-2):start].has(prepTag, ts[next].value) || ts[next].is(prepTag, "instead") {
			again, _ := l.nameStart(ts, next, verb)
			return l.join(ts, again, l.nameEnd(ts, again, verb)), true
		}
	}
	return ts, true
}

// settleDenial settles a "no" or "nothing" where a name would start. In small letters,
// "enact no man left behind" may be a name or a refusal.
func (l *tagger) settleDenial(ts tokens, start int, straight bool) {
	first, next := ts.at(start), ts.at(start+1)
	nothing := first.key == "nothing" && (next.tag == wordTag || next.tag == auxTag)
	switch {
	case nothing && l.titled(first) && l.titled(next):
		ts[start].entry = entry{tag: wordTag}
	case nothing && next.tag == auxTag:
		ts[start].entry, ts[start+1].entry = entry{tag: wordTag}, entry{tag: markTag, value: "vague"}
	case nothing, straight && first.key == "no" && !l.titled(first) && (next.tag == wordTag || next.term):
		ts[start].value = "vague"
	}
}

// turnsInto is true of "becomes" in "our religion becomes the Chorus", which takes the name itself.
func (l *tagger) turnsInto(t token, noun *verbEntry) bool {
	return l.kindred(t, noun) && l.traits(Verb(t.value)).Reforms && (t.form == thirdForm || t.key == "is") && !l.titled(t)
}

// callsOrder is true of what is no new name in "swap the research for Rifling", "swap the
// Granary for Walls", "replace our old government" and "replace him".
func (l *tagger) callsOrder(run tokens, previous token, verb *verbEntry) bool {
	if len(run) != 1 {
		return false
	}
	t := run[0]
	common := (t.tag == verbTag && !l.kindred(t, verb) || t.is(wordTag, "plain")) && !l.titled(t)
	return t.key == "him" || previous.is(detTag, "the", "ours") && (common || verb.Reforms && l.project(t))
}

// nameStart steps over what leads up to a name: "a new level 2", "the policy
// of". A noun among that ("policy") takes over as the verb.
func (l *tagger) nameStart(ts tokens, i int, verb *verbEntry) (int, *verbEntry) {
	start, described := i+1, false
	for j := start; j < min(len(ts), i+14); j++ {
		t, next, first := ts[j], ts.at(j+1), j == i+1
		noun := l.kindNoun(t, verb, first) && !ts.qualifies(j)
		switch {
		case j > start && !described && l.beginsName(ts[start], noun):
			return start, verb
		case noun:
			verb = l.verbs[Verb(t.value)]
		case verb.listsType(t, next, described), first && l.labels(t, next, verb):
		case t.tag == gaugeTag && next.tag == numberTag:
			j++
		case mayOpenName(t, first):
			continue
		case j > start && ts[j-1].tag == wordTag:
			return start, verb
		case t.key == "the" && l.titled(t) && j > 0 && next.tag == wordTag:
			return j, verb
		case t.is(detTag, "a", "extra", "the", "ours"):
			start, described = j+1, t.value != "the"
			continue
		case !verb.leadsToName(ts, j, first):
			return start, verb
		}
		start, described = j+1, described && t.term
	}
	return start, verb
}

// kindNoun is true of "policy" in "adopt the policy of Open Markets".
func (l *tagger) kindNoun(t token, verb *verbEntry, first bool) bool {
	other := l.traits(Verb(t.value))
	return l.kindred(t, verb) && other.Coins != nil && (t.form == nounForm || other.Verb == verb.Verb && !first || verb.Light && !other.Light)
}

// qualifies is true of the verb "perfect" in "become a Perfect Union".
func (ts tokens) qualifies(i int) bool {
	return ts[i].form == plainForm && ts.at(i-1).is(detTag, "a") && ts.at(i+1).tag == wordTag
}

// beginsName reports whether a word that has been passed over was the name's first.
func (l *tagger) beginsName(t token, beforeNoun bool) bool {
	return t.tag == wordTag || l.titled(t) && t.tag != ordinalTag && !beforeNoun
}

// listsType is true of "fort" in "found a fort, Highgate", but not in "found Fort Hope".
func (v *verbEntry) listsType(t, next token, described bool) bool {
	return t.term && v.lists(t) && (!t.weak || next.tag != wordTag || described)
}

// labels is true of "change" in "government change: Republic".
func (l *tagger) labels(t, next token, verb *verbEntry) bool {
	return l.kindred(t, verb) && (next.is(jointTag, "colon") || next.tag == prepTag)
}

// mayOpenName reports whether only later words can tell if a name starts here.
func mayOpenName(t token, first bool) bool {
	return t.tag == fillerTag || t.tag == ordinalTag || t.tag == wordTag || t.is(markTag, "now", "rather") || t.tag == numberTag && first
}

// leadsToName reports whether the token at j is a small word or sign before a name.
func (v *verbEntry) leadsToName(ts tokens, j int, first bool) bool {
	t, previous, next := ts[j], ts.at(j-1), ts.at(j+1)
	switch {
	case t.is(jointTag, "colon"), t.names(Money), t.tag == ofTag, v.coinsAfter(t):
		return true
	case t.is(jointTag, "comma"):
		return (previous.term || previous.form == nounForm) && (next.tag != verbTag || next.form == ingForm && ts.at(j+2).closes())
	case t.is(auxTag, "be"):
		return previous.form == nounForm && (next.key == "now" || next.key == "henceforth" || previous.key == "new" || ts.at(j-2).key == "new")
	case t.key == "on" || t.key == "into":
		return previous.tag == verbTag && !next.thing()
	}
	return t.tag == shutTag && first
}

// fresh reports whether a run of words is a new name, and not a known thing
// with a word of flourish.
func (l *tagger) fresh(ts tokens, start, end int, verb *verbEntry) bool {
	run := ts[start:end]
	if l.callsOrder(run, ts.at(start-1), verb) {
		return false
	}
	known := slices.ContainsFunc(run, func(t token) bool { return verb.lists(t) || l.kindred(t, verb) && t.form == nounForm })
	if !known {
		return run.has(wordTag) || len(run) > 1 && l.titled(run[0]) && l.titled(run[len(run)-1]) || !verb.Light && (len(verb.Implied) == 0 || len(run) > 1 || !run[0].thing())
	}
	if l.renews(run) {
		return true
	}
	describes := func(t token) bool { return t.tag == wordTag || t.tag == verbTag && t.form == pastForm }
	unknown := slices.ContainsFunc(run, func(t token) bool { return describes(t) && l.titled(t) })
	plain := !slices.ContainsFunc(run, l.titled)
	return unknown || plain && slices.ContainsFunc(run, describes) && ts.has(gaugeTag) || !verb.Light && len(verb.Implied) == 0 && run.has(wordTag) && !slices.ContainsFunc(run, verb.lists)
}

// renews is true of "New Kesh".
func (l *tagger) renews(run tokens) bool {
	return len(run) == 2 && run[0].key == "new" && l.titled(run[0]) && run[1].names(l.Places...)
}

// coinBefore finds the name in "the Spring Muster policy" and "Orm is founded".
func (l *tagger) coinBefore(ts tokens, i int, verb *verbEntry) tokens {
	end := i
	for ts[i].form == pastForm && (ts.at(end-1).tag == auxTag || ts.at(end-1).tag == fillerTag || ts.at(end-1).key == "to") {
		end--
	}
	if n := l.copula(ts[:i]); n > 0 && ts[i].form == nounForm && !verb.Light {
		end -= n
	} else if ts.at(i-1).tag == openTag {
		end--
	} else if end == i && ts[i].form != nounForm || ts[i].form == pastForm && !ts[end:i].has(auxTag, "be") {
		return ts
	}
	start := end
	for start > 0 && end-start < longestName && (l.partOfName(ts[start-1], verb) || start < end && l.linksName(ts[:start], ts[start])) {
		start--
	}
	placed := ts.has(gaugeTag) || slices.ContainsFunc(ts, func(t token) bool { return t.names(Tile) }) || end-start > 1 && l.titled(ts[end-1])
	if !ts[start:end].has(wordTag) || verb.Light && !placed || !l.fresh(ts, start, end, verb) {
		return ts
	}
	return l.join(ts, start, end)
}

// copula is the length of "shall be the" or "is hereby made our", before "religion".
func (l *tagger) copula(before tokens) int {
	n, is := 0, false
	for _, t := range slices.Backward(before[max(0, len(before)-6):]) {
		light := t.tag == verbTag && l.traits(Verb(t.value)).Light && (t.form == pastForm || t.key == "becomes" || t.key == "become")
		if t.tag != auxTag && t.tag != fillerTag && !t.is(markTag, "now") && !light && (is || !t.is(detTag, "the", "ours") && t.key != "national" && t.key != "official") {
			break
		}
		n, is = n+1, is || t.is(auxTag, "be") || light && t.form != pastForm
	}
	if !is {
		return 0
	}
	return n
}

// linksName is true of the small words in "Way of the Bellows" and "Water for All".
func (l *tagger) linksName(before tokens, next token) bool {
	t, previous := before.last(), before.at(len(before)-2)
	if t.key == "the" {
		return previous.tag == ofTag && l.linksName(before[:len(before)-1], next)
	}
	return (t.tag == ofTag || t.key == "for" || t.key == "and") && (previous.tag == wordTag || previous.term && t.tag == ofTag) && l.titled(previous) && (l.titled(next) || next.key == "the")
}

// partOfName reports whether a word before the verb can belong to a new name.
func (l *tagger) partOfName(t token, verb *verbEntry) bool {
	small := t.tag == detTag || t.tag == jointTag || t.tag == prepTag || t.names(Pronoun, Coined)
	return t.tag == wordTag || !small && l.titled(t) && (!l.kindred(t, verb) || t.form == pastForm)
}

// join makes one Coined token of a run, less the flourish before its capitals.
func (l *tagger) join(ts tokens, start, end int) tokens {
	if end <= start || ts[start].names(Coined) {
		return ts
	}
	article := ts.at(start-1).tag == detTag
	for start < end-1 && !l.titled(ts[start]) && (article && slices.ContainsFunc(ts[start:end], l.titled) || ts[start].tag == fillerTag && ts.at(start-1).is(detTag, "a")) {
		start++
	}
	t := ts[start].through(ts[end-1], entry{})
	t.entry, t.corrected = coined(l.source(t.span)), false
	for _, part := range ts[start:end] {
		if part.thing() && !part.corrected && (!part.weak || part.term || end-start == 1) {
			t.meanings = append(t.meanings, part.meanings...)
		}
	}
	return slices.Replace(ts, start, end, t)
}
