package grammar

// Outside a list, only a plain statement of what the player does this turn is an
// order. A sentence that falls short of that but names what an order would is
// asked about, so that wording which the vocabulary lacks loses nothing.

import (
	"cmp"
	"slices"
	"strings"
)

// stated reports whether a clause outside any list plainly says what the
// player does this turn.
func (f *finder) stated(t *trial, c *candidate, before []*candidate, listing bool) bool {
	verb := f.verbs[c.Verb]
	tile, now := c.count(f.isTile) > 0, c.marks.has("now")
	objects := c.count(func(p Phrase) bool { return (p.known() || p.Class == Coined) && !p.Subject && !p.Inherited })
	doubt := func(when bool, why string) bool {
		if when && c.Why == "" {
			c.Why = why
		}
		return when
	}
	intends := c.commands() || c.helpers.has("will", "bid") && (c.we() || c.count(Phrase.known) > 0) || now
	switch {
	case t.cued(hearsay) && cmp.Or(c.verbAt, c.span.End) > t.cueAt(hearsay) && !now, c.count(isThey) > 0 && len(f.finds) == 0 && before == nil && !tile:
		return false
	case t.spoken:
		return doubt(c.shaped && tile && c.commands(), "it is spoken by a character, and may not be meant as an order")
	case c.deed:
		return (c.opens && t.leading || c.we() && c.helpers.has("will") || now || before != nil) && c.count(Phrase.known) > 0
	case verb == nil:
		return listing && tile && c.Why != ""
	case c.Said == "":
		terse := c.strange() == 0 && c.count(func(p Phrase) bool { return p.Extra != nil }) == 0 && (tile || verb.Terse || c.count(Phrase.known) > 1 || before != nil || listing || c.we() || f.Numbered && t.leading && len(t.tokens) == 1)
		return c.shaped && (terse || f.plainly(t, c) || doubt(tile && c.strange() < 4 && !t.tokens.has(auxTag, "was"), "it reads like an order, but its verb is not one that this game knows"))
	case c.past():
		return c.shaped && (now || doubt(tile || c.helpers.has("bade") && objects > 0 || f.hinted(c.Phrases) != "" && !f.talk.reminisces, "it is told in the past tense, so it may be only story"))
	case c.helpers.has("can") && !c.marks.has("asking"):
		return doubt(c.shaped && (now || tile && c.we() && c.Why == ""), "it does not say for certain that this is to be done")
	case !c.acts && !c.label && !now && !(c.opens && (t.leading || c.shaped && c.form == ingForm) && c.strange() == 0) && before == nil &&
		!(c.shaped && (objects > 0 && c.helpers.has("will", "bid") || tile && t.leading && c.helpers == nil && c.strange() == 0)):
		return false
	case !c.shaped:
		follows := (before != nil || listing || f.justOrdered(t) && c.acts && !c.opens) && (c.opens || c.Follows || c.count(isThey) > 0 || c.we()) && c.strange() == 0 && c.count(func(p Phrase) bool { return p.Class == Coined }) == 0
		concrete := c.count(func(p Phrase) bool { return p.known() && (!p.Subject || f.countable(p) || c.form == pastForm) }) > 0
		return !verb.Light && (follows || intends && concrete || now && c.we() && !t.cued(chatter) || c.label && t.leading && !t.cued(chatter)) || tile && (intends || c.we() || concrete && !verb.Light)
	case tile || now || c.commands():
		return true
	case c.marks.has("hedge") && !intends:
		return false
	case objects == 0 && c.strange() > 0 && c.form != pastForm:
		return before != nil && c.Follows
	case c.strange() < 2 || intends || c.we() || before != nil:
		return true
	}
	return doubt(c.count(Phrase.known) > 1 && c.strange() < 5, onlyStory)
}

// justOrdered reports whether the sentence before was an order.
func (f *finder) justOrdered(t *trial) bool {
	last := f.lastFind()
	return last != nil && !t.leading && t.span.Start-last.Span.End < 4
}

// resolve gives "they" in story the one body of units that the sentence before
// named, unless that was an order, whose units the binder knows better.
func (f *finder) resolve(t *trial) {
	var units []Meaning
	for _, word := range t.tokens {
		if word.thing() && !word.term && !word.meanings[0].Foreign && f.Counted != nil && word.names(f.Counted...) && !slices.Contains(units, word.meanings[0]) {
			units = append(units, word.meanings[0])
		}
	}
	if first := t.tokens.at(0); first.key == "they" && len(f.talk.units) == 1 && !t.leading && !f.justOrdered(t) && slices.ContainsFunc(t.tokens, func(t token) bool { return t.names(Tile) }) {
		t.tokens[0].meanings = f.talk.units
	}
	f.talk.units = units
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
	if kind := f.section.kind; t.spoken || t.question || t.aside || t.label != "" && t.label != storyHead || kind != "" && kind != storyHead || t.cued(hearsay, wondering, postponed, chatter) || f.talk.reminisces && t.tokens.narrates() {
		return
	}
	var subject []Phrase
	for i := range t.pieces {
		p := &t.pieces[i]
		lead := slices.IndexFunc(p.phrases, func(p Phrase) bool { return p.Role == Bare && p.Class != "" })
		if p.marked("not", "nothing", "later", "earlier", "hedge", "ongoing", "turn") || p.helpers.has("was", "can") || p.opener == "if" || lead >= 0 && p.phrases[lead].Foreign {
			return
		}
		phrases := slices.DeleteFunc(slices.Clone(p.phrases), func(p Phrase) bool {
			return p.Class == "" || p.Class == Unknown || p.Class == Pronoun || p.Short && !f.countable(p) || slices.ContainsFunc(kept, func(c *candidate) bool { return c.mentions(p) })
		})
		if lead >= 0 && f.countable(p.phrases[lead]) {
			subject = p.phrases[lead : lead+1]
		} else if p.joints.has("and", "then") || p.opener == "purpose" {
			phrases = slices.Concat(subject, phrases)
		}
		describes := p.helpers.has("be", "have", "do") && !t.tokens.narrates() && !slices.ContainsFunc(phrases, func(p Phrase) bool { return p.Fresh })
		if verb := f.hinted(phrases); verb != "" && !describes && p.opener != "reason" && p.opener != "when" && !(kept != nil && p.opener != "") {
			clause := Clause{Source: f.source(t.span), Verb: verb, Phrases: phrases, Story: true, Why: onlyStory}
			f.hints = append(f.hints, &find{Line: Line{Span: t.span, Clauses: []Clause{clause}}, row: at.row})
			return
		}
	}
}

// unexplained gives the hints that name something which no line of the post does.
func (f *finder) unexplained(lines []Line) []Line {
	named := map[Meaning]bool{}
	note := func(line Line) (news bool) {
		for _, c := range line.Clauses {
			for _, p := range c.Phrases {
				news = news || p.known() && !named[p.Meaning] && (p.Class == Tile || p.Fresh || f.hinted([]Phrase{p}) != "" || p.Role == To)
				named[p.Meaning] = true
			}
		}
		return news
	}
	for _, line := range lines {
		note(line)
	}
	var more []Line
	for _, hint := range f.hints {
		if f.talk.allowsStory(hint) && note(hint.Line) {
			hint.Source = hint.Clauses[0].Source
			more = append(more, hint.Line)
		}
	}
	return more
}
