package grammar

// Some words open a remark, join two orders or mean nothing only in certain
// company, which no list of wordings could hold.

import "slices"

// idiom reads the words that mean nothing, or something else, in one company.
func (l *tagger) idiom(ts, before tokens) (token, int) {
	t, next := ts[0], ts.at(1)
	switch {
	case t.key == "as" && t.tag == fillerTag && next.is(markTag, "earlier"): // "as promised last week"
		return t.through(next, t.entry), 2
	case t.is(quantTag, "open") && next.tag == verbTag && l.flourishes(t, next), t.key == "most" && before.last().tag == detTag && next.tag == wordTag:
		return t.through(t, entry{tag: fillerTag}), 1 // "some research", "our most loyal Lancers"
	case l.relative(ts, before), l.background(ts, before):
		return t.through(t, entry{tag: openerTag, value: "reason"}), 1
	case ts.numbersStep(before.last()):
		return t.through(ts[2], entry{tag: fillerTag}), 3
	case t.key == "going" && next.key == "to" && next.tag == prepTag && ts.at(2).is(auxTag, "have"):
		return t.through(next, entry{tag: auxTag, value: "will"}), 2
	case t.key == "," && l.escorts(ts[1:]):
		return t.through(next, entry{tag: prepTag, value: "with"}), 2
	case l.posting(ts, before) > 0:
		n := l.posting(ts, before)
		return t.through(ts[n-1], entry{tag: prepTag, value: "at"}), n
	case before.has(verbTag) && ts.echoes():
		return t.through(next, named(Pronoun, "another")), 2
	case ts.cleft() > 0:
		return t.through(ts[1], entry{tag: fillerTag}), ts.cleft()
	case corrects(ts, before):
		return t.through(next, entry{tag: markTag, value: "change"}), 2
	}
	return t, 0
}

// joiner reads a word that joins two orders in a way of its own.
func (l *tagger) joiner(ts, before tokens) (token, int) {
	t, next := ts[0], ts.at(1)
	switch {
	case t.key == "where" && before.last().key == "," && before.at(len(before)-2).names(Tile) && !l.background(ts, before):
		return t.through(t, named(Pronoun, "there")), 1 // "ride to D4, where we found Orm"
	case t.key == "," && before.has(verbTag) && l.opensLabel(ts[ts.pastFillers(1):], before.last()):
		return t.through(t, signEntries[";"]), 1
	case t.key == "also" && l.endsReason(next, before):
		return t.through(t, signEntries["&"]), 1
	case isStop(t) && len(before) > 0 && before.last().tag != jointTag && !before.last().is(prepTag) && (slices.ContainsFunc(ts[1:], isStop) || slices.ContainsFunc(before, isStop)):
		return t.through(t, signEntries[";"]), 1 // a telegram
	}
	return t, 0
}

func isStop(t token) bool { return t.key == "stop" }

// opensLabel is true of "Policy:" and "Lancers:", which begin another order after a comma.
func (l *tagger) opensLabel(ts tokens, previous token) bool {
	first := ts.at(0)
	kind := first.tag == verbTag && first.form == nounForm && !l.traits(Verb(first.value)).Light
	return ts.at(1).key == ":" && (kind || l.Counted != nil && l.counted(first) && !l.counted(previous) && !previous.names(Tile))
}

// endsReason is true of "mine" in "because it is cheap also mine C2".
func (l *tagger) endsReason(next token, before tokens) bool {
	return l.firmVerb(next) && next.form == plainForm && before.last().tag == wordTag && before.has(openerTag)
}

// numbersStep is true of "(1)" in "we (1) upgrade Kesh".
func (ts tokens) numbersStep(previous token) bool {
	return ts[0].tag == openTag && ts.at(1).tag == numberTag && ts.at(2).tag == shutTag && ts.at(3).tag == verbTag && (previous.tag == jointTag || previous.names(Pronoun))
}

// describesUnits reports whether the tokens end with some units, and perhaps "that are".
func (l *tagger) describesUnits(ts tokens) bool {
	return l.counted(ts.last()) || ts.last().tag == fillerTag && l.counted(ts.at(len(ts)-2))
}

// segment is the tokens since the last joint or opener.
func (ts tokens) segment() tokens {
	for i, t := range slices.Backward(ts) {
		if t.tag == jointTag || t.tag == openerTag {
			return ts[i+1:]
		}
	}
	return ts
}

// background reports whether the token opens a clause that only sets the scene:
// "upgrade Kesh, where we trade with Birch", "while the Lancers are exploring".
func (l *tagger) background(ts, before tokens) bool {
	t := ts[0]
	if t.tag != jointTag || !slices.Contains([]string{"where", "while", "whilst", "before"}, t.key) || !before.has(verbTag) {
		return false
	}
	clause := ts[1:min(len(ts), 8)]
	verb := slices.IndexFunc(clause, func(t token) bool { return t.tag == verbTag || t.tag == jointTag })
	switch t.key {
	case "where":
		order := before[:len(before)-1].segment()
		goes := slices.ContainsFunc(order, func(t token) bool { return t.is(prepTag, "to") || t.names(Compass) })
		named := slices.ContainsFunc(order, token.thing) || before.last().thing()
		promises := clause.at(0).names(Pronoun) && clause.at(1).is(auxTag, "will")
		return named && !goes && !promises || clause[:max(verb, 0)].has(auxTag, "can", "was")
	case "before":
		return verb != 0 && len(clause) > 1 && !clause.at(0).is(fillerTag) && !clause.at(0).names(Pronoun) && clause.at(0).tag != jointTag
	}
	if verb < 0 && clause.at(0).is(detTag, "the") && len(ts) < 6 {
		return !slices.ContainsFunc(clause, token.thing) // "while the mood lasts"
	}
	return clause.at(verb).form == ingForm && clause[:verb].has(auxTag, "be") && !before.has(auxTag, "be")
}

// escorts is true of "taking the Lancers with them".
func (l *tagger) escorts(ts tokens) bool {
	with := slices.IndexFunc(ts[:min(len(ts), 8)], func(t token) bool { return t.key == "with" || t.key == "along" })
	return (ts.at(0).key == "taking" || ts.at(0).key == "bringing") && with > 1 && l.counted(ts[with-1]) && (ts.at(with+1).names(Pronoun) || ts.at(with+1).closes())
}

// posting is the length of "who hold" or "sitting at" in "the Lancers who hold D3
// ride north", which only say where the units are.
func (l *tagger) posting(ts, before tokens) int {
	n, relative := 0, slices.Contains([]string{"who", "that", "which"}, ts[0].key)
	if relative {
		n = ts.pastFillers(1)
	}
	verb := ts.at(n)
	if verb.tag != verbTag || !relative && verb.form != ingForm || l.traits(Verb(verb.value)).Loose || !l.describesUnits(before) {
		return 0
	}
	if n++; ts.at(n).is(prepTag, "at") {
		n++
	}
	goes := ts.at(ts.pastFillers(n + 1))
	if place := ts.at(n); !place.names(Tile) && !place.names(l.Places...) || goes.tag != verbTag && goes.tag != auxTag && !goes.is(prepTag, "to") && !goes.names(Compass) && goes.tag != numberTag {
		return 0
	}
	return n
}

// pastFillers is the index of the first token from i on that is no filler.
func (ts tokens) pastFillers(i int) int {
	for ts.at(i).tag == fillerTag {
		i++
	}
	return i
}

// flourishes reports whether an amount before a verb counts nothing that an order could.
func (l *tagger) flourishes(amount, verb token) bool {
	return (amount.key == "some" || amount.key == "a") && (l.traits(Verb(verb.value)).Topic || verb.key == verb.value && l.traits(Verb(verb.value)).Coins != nil)
}

// relative reports whether the token opens a clause that only describes what
// an order names: "parley with Birch, who is building walls", "…, unlocking Rifling".
func (l *tagger) relative(ts, before tokens) bool {
	t, next, noun := ts[0], ts.at(1), before.last()
	if noun.key == "," {
		noun = before.at(len(before) - 2)
	}
	switch t.key {
	case "who":
		return noun.thing() && noun.meanings[0].Foreign && next.tag == verbTag && before.has(verbTag)
	case "that":
		return t.tag == detTag && next.tag == verbTag && next.form == thirdForm && (noun.term || noun.tag == wordTag) && before.has(verbTag)
	case "unlocks", "unlocking":
		return (before.last().key == "," || before.last().key == "-" || before.last().tag == openTag) && slices.ContainsFunc(before, token.thing)
	}
	return false
}

// echoes is true of "so does Saltmere" and "as do the Lancers".
func (ts tokens) echoes() bool {
	agent := ts.at(2)
	if agent.tag == detTag && agent.key != "those" {
		agent = ts.at(3)
	}
	own := agent.key == "those" || agent.thing() && !agent.meanings[0].Foreign && !agent.weak
	return (ts[0].key == "so" || ts[0].key == "as") && ts.at(1).is(auxTag, "do", "be", "will") && own
}

// corrects is true of "sorry" in "a Granary in Kesh, sorry, Saltmere".
func corrects(ts, before tokens) bool {
	right := ts.at(2)
	if right.tag == prepTag || right.tag == detTag {
		right = ts.at(3)
	}
	return slices.Contains([]string{"no", "sorry", "oops", "whoops", "er", "erm", "wait"}, ts[0].key) && before.last().tag == jointTag && ts.at(1).tag == jointTag &&
		before.at(len(before)-2).thing() && (right.thing() && !right.meanings[0].Foreign || right.tag == numberTag) && !ts.has(verbTag)
}

// settleJoint finds the words that join two orders only when a verb comes next.
func (l *tagger) settleJoint(ts tokens, previous token) (entry, bool) {
	t, next := ts[0], ts.at(1)
	switch t.key {
	case "n", "adn", "nad", "than", "thn":
		return signEntries["&"], previous.thing() && !l.counted(previous) && next.tag == verbTag && next.form == plainForm
	case "except", "apart", "other": // "nothing except upgrading Kesh"
		verb := next.tag == verbTag && next.form == ingForm || next.key == "to" && l.firmVerb(ts.at(2))
		return signEntries[";"], t.tag == markTag && verb
	case "before": // "Before upgrading Kesh, build walls"
		return entry{tag: openerTag, value: "before"}, previous.tag == 0 && next.tag == verbTag && next.form == ingForm
	case "w":
		return entry{tag: prepTag, value: "with"}, previous.tag == verbTag && next.thing() && next.meanings[0].Foreign
	case "/": // "Granary/Armory"
		return entry{tag: jointTag, value: "or"}, t.glued && next.glued && alike(previous, next)
	case "as": // "as the Lancers withdraw"
		return signEntries["&"], t.tag == prepTag && previous.thing() && l.ownDeed(ts[1:])
	case "which":
		if t.is(jointTag, "then") { // "which also"
			return entry{tag: openerTag, value: "reason"}, !l.firmVerb(next)
		}
		return entry{tag: jointTag, value: "then"}, t.tag == openerTag && l.promised(ts[1:])
	}
	return entry{}, false
}

// firmVerb reports whether the token is a verb that means an order by itself.
func (l *tagger) firmVerb(t token) bool {
	return t.tag == verbTag && t.form <= thirdForm && !l.traits(Verb(t.value)).Light
}

// alike reports whether two tokens name things of one class, other than tiles.
func alike(a, b token) bool {
	return a.thing() && b.thing() && !a.names(Tile) && a.meanings[0].Class == b.meanings[0].Class && a.meanings[0] != b.meanings[0]
}

// ownDeed is true of "the Lancers withdraw".
func (l *tagger) ownDeed(ts tokens) bool {
	if ts.at(0).tag == detTag {
		ts = ts[1:]
	}
	return l.counted(ts.at(0)) && l.firmVerb(ts.at(1))
}

// promised is true of "they will defend" and "move to D4", after "which".
func (l *tagger) promised(ts tokens) bool {
	they := ts.at(0).names(Pronoun)
	if they {
		ts = ts[1:]
	}
	if slices.Contains([]string{"will", "shall", "then", "are"}, ts.at(0).key) {
		ts = ts[1:]
	}
	return l.firmVerb(ts.at(0)) && (they && ts.at(1).closes() || ts.at(1).is(prepTag, "to") && ts.at(2).names(Tile))
}

// cleft is the length of "it is" in "so it is just build a Granary", or 0.
func (ts tokens) cleft() int {
	verb := ts.at(ts.pastFillers(2))
	if ts[0].key == "it" && (ts.at(1).is(auxTag, "be") || ts.at(1).tag == ownsTag) && verb.tag == verbTag && verb.form == plainForm && ts.at(2).key == "just" {
		return 2
	}
	return 0
}
