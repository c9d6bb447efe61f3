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
func (f *finder) stated(t *trial, at place, c *candidate, before []*candidate, listing bool) bool {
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
	case t.reports(c) && !now:
		return false
	case c.count(isThey) > 0 && len(f.finds) == 0 && before == nil && !tile && !now:
		return verb != nil && !verb.Light && c.helpers.has("will") && c.strange() == 0 && slices.ContainsFunc(t.tokens, func(t token) bool { return t.thing() && !t.weak && !t.meanings[0].Foreign })
	case slices.ContainsFunc(t.tokens, func(t token) bool { return t.key == "your" }) && c.opens && c.count(func(p Phrase) bool { return p.Theirs && p.Role == Bare && p.known() }) > 0:
		return false // it is said to another player
	case verb != nil && verb.Light && !c.commands() && !tile && c.count(Phrase.known) == c.count(isShort) && c.count(isShort) > 0 && c.count(f.countable) == 0:
		return false
	case t.spoken:
		return doubt(c.shaped && tile && c.commands(), "it is spoken by a character, and may not be meant as an order")
	case c.deed:
		return (c.opens && (t.leading || listing) || c.we() && c.helpers.has("will") || now || before != nil) && c.count(Phrase.known) > 0
	case verb == nil:
		return listing && tile && c.Why != "" || f.underOrder(t, at) && c.strange() == 0 && c.count(f.countable) > 0 && c.count(Phrase.known) > 1
	case c.Said == "":
		terse := c.strange() == 0 && c.count(func(p Phrase) bool { return p.Extra != nil }) == 0 && (tile || verb.Terse || c.count(Phrase.known) > 1 || before != nil || listing || c.we() || f.Numbered && t.leading && len(t.tokens) == 1)
		terse = terse || c.count(isShort) == 0 && (t.sole && len(t.tokens) < 4 && c.strange() == 0 && c.helpers == nil || c.helpers.has("bid") && c.opens && c.strange() < 2)
		return c.shaped && (terse || f.plainly(t, c) || doubt(tile && c.strange() < 4 && !t.tokens.has(auxTag, "was"), "it reads like an order, but its verb is not one that this game knows"))
	case c.past():
		begun := c.helpers.has("have") && !c.helpers.has("was") && (c.we() && tile || slices.ContainsFunc(t.tokens, func(t token) bool { return t.key == "started" || t.key == "begun" }))
		return c.shaped && (now || begun || doubt(tile || c.helpers.has("bade") && objects > 0 || f.hinted(c.Phrases) != "" && !f.talk.reminisces, "it is told in the past tense, so it may be only story"))
	case c.helpers.has("can") && !c.marks.has("asking"):
		return doubt(c.shaped && (now || tile && c.we() && c.Why == ""), "it does not say for certain that this is to be done")
	case verb.Sheet && c.shaped && c.opens && t.leading, c.strange() == 0 && c.commands() && !verb.Light && f.underOrder(t, at):
		return true
	case !c.acts && c.shaped && c.helpers == nil && c.count(func(p Phrase) bool { return p.Class == Coined && p.Joined && !p.Added }) > 0 && c.count(func(p Phrase) bool { return p.Subject && (p.known() || p.Ours || p.Name == "we") }) > 0:
		return true // "Vell has a new religion, the Ember Faith"
	case !c.acts && !c.label && !now && !(c.opens && (t.leading || c.shaped && c.form == ingForm) && c.strange() == 0) && before == nil &&
		!(c.shaped && (objects > 0 && c.helpers.has("will", "bid") || tile && t.leading && c.helpers == nil && c.strange() == 0)):
		owned := c.count(func(p Phrase) bool { return p.known() && !p.Subject && !p.Short && !p.Foreign && !f.countable(p) }) > 0
		return doubt(c.shaped && owned && c.helpers == nil && c.form == nounForm && !verb.Topic && c.strange() < 4 && !t.tokens.narrates() && !t.tokens.has(auxTag), onlyStory)
	case !c.shaped:
		follows := (before != nil || listing || f.justOrdered(t) && c.acts && !c.opens) && (c.opens || c.Follows || c.count(isThey) > 0 || c.we()) && c.strange() == 0 && c.count(func(p Phrase) bool { return p.Class == Coined }) == 0
		concrete := c.count(func(p Phrase) bool { return p.known() && (!p.Subject || f.countable(p) || c.form == pastForm) }) > 0
		return !verb.Light && (follows || intends && concrete || c.we() && c.acts && c.Also != nil && c.strange() == 0 || now && c.we() && !t.cued(chatter) || c.label && t.leading && !t.cued(chatter)) || tile && (intends || c.we() || concrete && !verb.Light)
	case tile || now || c.commands():
		return true
	case c.marks.has("hedge") && !intends:
		return false
	case objects == 0 && c.strange() > 0 && c.form != pastForm:
		return before != nil && c.Follows
	case c.strange() < 2 || intends || c.we() || before != nil:
		return true
	}
	abroad := c.count(func(p Phrase) bool { return p.Foreign && !p.Subject && !p.Short }) > 0
	return !verb.Light && abroad && c.Also != nil && c.strange() < 5 || doubt(c.strange() < 5 && (c.count(Phrase.known) > 1 || !verb.Light && objects > c.count(isShort)), onlyStory)
}

func isShort(p Phrase) bool { return p.Short }

// reports tells whether a clause is only hearsay or habit. That ends at ", and"
// or "so", unless "that" follows.
func (t *trial) reports(c *candidate) bool {
	if !t.cued(hearsay) {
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
		case word.key != "they" && word.key != "them" || !placed || f.justOrdered(t):
		case word.key == "they" && (i == 0 || i == 1 && t.tokens[0].tag == markTag) && len(f.talk.units) == 1 && !t.leading:
			t.tokens[i].meanings = f.talk.units
		case len(units) == 1 && !t.tokens[:i].has(verbTag):
			t.tokens[i].meanings = units
		}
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
	muted := false
	for i := range t.pieces {
		p := &t.pieces[i]
		lead := slices.IndexFunc(p.phrases, func(p Phrase) bool { return p.Role == Bare && p.Class != "" })
		if p.marked("later", "earlier", "hedge", "turn") || p.opener == "if" {
			return
		}
		muted = muted && !p.joints.has("so", "but", "strong") && !(p.joints.has("comma") && p.helpers.has("will", "bid")) || p.marked("not", "nothing", "ongoing") || p.helpers.has("was", "can") || lead >= 0 && p.phrases[lead].Foreign
		if muted {
			continue
		}
		phrases := slices.DeleteFunc(slices.Clone(p.phrases), func(p Phrase) bool {
			return p.Class == "" || p.Class == Unknown || p.Class == Pronoun || p.Short && !f.countable(p) || slices.ContainsFunc(kept, func(c *candidate) bool { return c.mentions(p) })
		})
		if lead >= 0 && f.countable(p.phrases[lead]) {
			subject = p.phrases[lead : lead+1]
		} else if p.joints.has("and", "then") || p.opener == "purpose" {
			phrases = slices.Concat(subject, phrases)
		}
		describes := p.helpers.has("be", "have", "do") && !p.helpers.has("will", "bid") && p.verb.tag == 0 && !t.tokens.narrates() &&
			!slices.ContainsFunc(phrases, func(q Phrase) bool { return q.Fresh || q.Article && p.joints.has("so") })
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
