package grammar

// Story is read with its neighbours in mind. A sentence that gives no order but
// names what one would is asked about, so that wording which the vocabulary
// lacks is not lost in silence.

import (
	"cmp"
	"slices"
	"strings"
)

func isShort(p Phrase) bool { return p.Short }

// reports tells whether a clause is only hearsay or habit. That ends at ", and"
// or "so", unless "that" follows.
func (t *trial) reports(c *candidate) bool {
	if !t.cued(hearsay) || c.marks.has("asking") {
		return false
	}
	from := t.cueAt(hearsay)
	for i, word := range t.tokens {
		breaks := word.is(jointTag, "so", "but") || word.is(jointTag, "and") && t.tokens.at(i-1).is(jointTag, "comma")
		if breaks && word.span.Start > from && word.span.End <= c.span.Start && t.tokens.at(i+1).key != "that" && !c.opens {
			return false
		}
	}
	return cmp.Or(c.verbAt, c.span.End) > from
}

// justOrdered reports whether the sentence before was an order.
func (f *finder) justOrdered(t *trial) bool {
	last := f.lastFind()
	return last != nil && !t.leading && t.span.Start-last.Span.End < 4
}

// underOrder reports whether the sentence is a row straight below a command.
func (f *finder) underOrder(t *trial, at place) bool {
	last := f.lastFind()
	return t.sole && !at.gap && last != nil && last.row == at.row-1 && last.standing >= ownLine
}

// resolve gives "they" in story the one body of units that the sentence before
// named, unless that was an order, whose units the binder knows better.
func (f *finder) resolve(t *trial) {
	var units []Meaning
	placed := slices.ContainsFunc(t.tokens, func(t token) bool { return t.names(Tile) || t.is(markTag, "now") }) && !t.tokens.has(jointTag, "colon")
	for i, word := range t.tokens {
		switch {
		case word.thing() && !word.term && !word.meanings[0].Foreign && f.Counted != nil && word.names(f.Counted...) && !slices.Contains(units, word.meanings[0]):
			units = append(units, word.meanings[0])
		case !placed || f.counted(t.tokens.at(i-1)) || t.tokens.at(i-1).tag == ofTag && len(units) > 0 || f.justOrdered(t):
		case len(f.talk.units) == 1 && f.looksUp(t, i):
			t.tokens[i].meanings = f.talk.units
		case (word.key == "they" || word.key == "them") && len(units) == 1 && !t.tokens[:i].has(verbTag):
			t.tokens[i].meanings = units
		}
	}
	f.talk.units = units
}

// looksUp reports whether the word at i is a subject that points to the sentence before.
func (f *finder) looksUp(t *trial, i int) bool {
	if key := t.tokens[i].key; key != "it" {
		return key == "they" && !t.leading && (i == 0 || i == 1 && t.tokens[0].tag == markTag)
	}
	return i <= 1 && f.lastFind() == nil && t.tokens.at(i+1).form == thirdForm
}

// plainly reports whether a clause whose verb is unknown can only be the order
// that its names imply: "the Lancers pick their way to D4".
func (f *finder) plainly(t *trial, c *candidate) bool {
	goes := c.count(func(p Phrase) bool { return p.Role == To && p.Class == Tile }) == 1 && c.count(f.isTile) < 3
	moved := c.count(func(p Phrase) bool { return p.Role == Bare && f.countable(p) && !p.Foreign }) > 0
	return goes && moved && !t.tokens.has(auxTag, "was", "can", "be", "have") && !t.tokens.has(wordTag, "idle", "deed") && !t.tokens.narrates()
}

// narrates reports whether some verb, known or not, is in the past tense.
func (ts tokens) narrates() bool {
	return slices.ContainsFunc(ts, func(t token) bool {
		return t.form == pastForm || t.tag == wordTag && len(t.key) > 4 && strings.HasSuffix(t.key, "ed") && !strings.HasSuffix(t.key, "eed")
	})
}

// hinted is the verb whose hints the phrases fill, if any.
func (g *Grammar) hinted(phrases []Phrase) Verb {
	for _, entry := range g.Verbs {
		if filled(entry.Hints, phrases) {
			return entry.Verb
		}
	}
	return ""
}

// overlooked records the parts of a sentence of story that gave no order, yet
// fill a hint.
func (f *finder) overlooked(t *trial, at place, kept []*candidate) {
	if !f.tellsOfNow(t) || f.talk.musing == at.row+1 || t.cued(chatter) && kept == nil {
		return
	}
	var subject []Phrase
	muted := false
	for i := range t.pieces {
		p := &t.pieces[i]
		if p.marked("later", "earlier", "hedge", "turn") || p.opener == "if" {
			return
		}
		lead := slices.IndexFunc(p.phrases, func(p Phrase) bool { return p.Role == Bare && p.Class != "" })
		if muted = muted && !p.turns() || p.denies() || lead >= 0 && p.phrases[lead].Foreign; muted {
			continue
		}
		phrases := f.unused(p.phrases, kept)
		if lead >= 0 && f.countable(p.phrases[lead]) {
			subject = p.phrases[lead : lead+1]
		} else if p.joints.has("and", "then") || p.opener == "purpose" {
			phrases = slices.Concat(subject, phrases)
		}
		if verb := f.hinted(phrases); verb != "" && !t.describes(p, phrases) && p.opener != "reason" && p.opener != "when" && (kept == nil || p.opener == "") {
			clause := Clause{Source: f.source(t.span), Verb: verb, Phrases: phrases, Story: true, Why: onlyStory}
			f.hints = append(f.hints, &find{Line: Line{Span: t.span, Clauses: []Clause{clause}}, row: at.row})
			return
		}
	}
}

// tellsOfNow reports whether a sentence is story about the present, in the
// player's own voice.
func (f *finder) tellsOfNow(t *trial) bool {
	story := func(kind cue) bool { return kind == "" || kind == storyHead }
	return story(t.label) && story(f.section.kind) && !t.spoken && !t.question && !t.aside && !t.cued(hearsay, postponed) && (!t.cued(wondering) || !t.wonders()) && (!f.talk.reminisces || !t.tokens.narrates())
}

// turns reports whether a piece leaves the mood of the one before.
func (p *piece) turns() bool {
	return p.joints.has("so", "but", "strong") || p.joints.has("comma") && p.helpers.has("will", "bid")
}

// denies reports whether a piece tells of what is not, or not newly, done.
func (p *piece) denies() bool {
	return p.marked("not", "nothing", "ongoing") || p.helpers.has("was") || p.helpers.has("can") && (!p.lead.is(detTag, "the") || !p.gives(To))
}

// unused are the names among the phrases that no order of the sentence has.
func (f *finder) unused(phrases []Phrase, kept []*candidate) []Phrase {
	return slices.DeleteFunc(slices.Clone(phrases), func(p Phrase) bool {
		return p.Class == "" || p.Class == Unknown || p.Class == Pronoun || p.Short && !f.countable(p) || slices.ContainsFunc(kept, func(c *candidate) bool { return c.mentions(p) })
	})
}

// describes is true of "Banking is a mystery to us".
func (t *trial) describes(p *piece, phrases []Phrase) bool {
	does := slices.ContainsFunc(t.atoms, func(a atom) bool { return a.key == "doing" || a.key == "spending" }) && t.says("i", "im", "we") ||
		t.cued(henceforth) && slices.ContainsFunc(phrases, func(q Phrase) bool { return q.Article }) && p.helpers.has("be")
	return p.helpers.has("be", "have", "do") && !does && !p.helpers.has("will", "bid") && p.verb.tag == 0 && !t.tokens.narrates() && !p.marked("now") &&
		!slices.ContainsFunc(phrases, func(q Phrase) bool { return q.Fresh || q.Article && p.joints.has("so") })
}

// unexplained gives the hints that name something which no line of the post does.
func (f *finder) unexplained(lines []Line, all census) []Line {
	named := map[Meaning]bool{}
	note := func(line Line) (news bool) {
		for _, c := range line.Clauses {
			for _, p := range c.Phrases {
				news = news || p.known() && !named[p.Meaning] && (p.Class == Tile || p.Fresh || p.Article && f.traits(c.Verb).Implied == nil || f.hinted([]Phrase{p}) != "" || p.Role == To)
				named[p.Meaning] = true
			}
		}
		return news
	}
	asked := map[Span]bool{}
	for _, line := range lines {
		asked[line.Span] = line.Clauses[0].Phrases == nil
		note(line)
	}
	var more []Line
	for _, hint := range f.hints {
		if all.admitsStory(hint) && !asked[hint.Span] && f.talk.allowsStory(hint) && note(hint.Line) {
			hint.Source = hint.Clauses[0].Source
			more = append(more, hint.Line)
		}
	}
	return more
}

const inPast = "it is told in the past tense, so it may be only story"

// doubtRecounted asks about an order told in the past tense, if the post also
// looks back, or talks to the GM.
func (f *finder) doubtRecounted(found *find) {
	if !found.recounted || !f.talk.reminisces && !f.talk.looksBack {
		return
	}
	for i := range found.Clauses {
		found.Clauses[i].Why = cmp.Or(found.Clauses[i].Why, inPast)
	}
}

// onlyHistory reports whether a deed told in the past tense is only background:
// the post gives this turn's orders in the present, or it looks back and the
// deed names no tile.
func (f *finder) onlyHistory(found *find, all census) bool {
	looksBack := !found.exact && found.Clauses[0].Why == inPast && (f.talk.reminisces || f.talk.looksBack)
	return found.recounted && found.standing <= ownLine && (looksBack || all.dated && !found.exact)
}
