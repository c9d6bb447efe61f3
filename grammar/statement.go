package grammar

// Outside a list, only a plain statement of what the player does this turn is an
// order. Each shape of clause has its own test.

import (
	"slices"
	"strings"
)

// A statement is a clause outside any list, with what surrounds it.
type statement struct {
	*candidate
	f          *finder
	t          *trial
	at         place
	verb       *verbEntry // nil if it has none
	after      bool       // an order comes before it in its sentence
	afterDoubt bool       // that order is asked about
	listing    bool       // its row is an item of a list
	placed     bool       // it names a tile
	now        bool       // it says "this turn"
	intends    bool
	objects    int
}

// stated reports whether a clause outside any list is an order, or near enough
// to one to be asked about.
func (f *finder) stated(t *trial, at place, c *candidate, before []*candidate, listing bool) bool {
	s := statement{candidate: c, f: f, t: t, at: at, verb: f.verbs[c.Verb], after: before != nil, listing: listing, placed: c.count(f.isTile) > 0, now: c.marks.has("now")}
	s.afterDoubt = s.after && before[len(before)-1].Why != ""
	s.objects = c.count(func(p Phrase) bool { return (p.known() || p.Class == Coined) && !p.Subject && !p.Inherited })
	s.intends = c.commands() || c.helpers.has("will", "bid") && (c.we() || c.count(Phrase.known) > 0) || s.now
	switch {
	case t.reports(c) && !s.now, f.talk.musing == at.row+1 && (!s.now || !c.we()):
		return false
	case t.cued(postponed) && c.verbAt > t.cueAt(postponed) && !s.now && !s.placed && t.tokens.has(openerTag, "when"):
		return false // "orders to follow once I have heard about the trade"
	case s.ofAnyone():
		return s.foretellsOwn()
	case s.toAnother(), s.figurative():
		return false
	case t.spoken:
		return s.doubt(s.decreed(), "it is spoken by a character, and may not be meant as an order")
	case c.deed:
		return s.meansDeed()
	case s.verb == nil:
		return s.verbless()
	case c.Said == "":
		return c.shaped && s.implied()
	}
	return s.withVerb()
}

func (s statement) withVerb() bool {
	switch {
	case s.past() && !s.t.says("told"), s.past() && !s.helpers.has("have"):
		return s.shaped && s.inPast()
	case s.helpers.has("can") && !s.marks.has("asking"):
		return s.doubt(s.shaped && (s.now || s.permitted() && s.Why == ""), uncertain)
	case s.verb.Sheet && s.shaped && s.opens && (s.t.leading || s.verbAt == s.t.tokens[0].span.Start), s.extendsList(), s.announces(), s.makesWay(), s.reforms():
		return true
	case !s.shaped && (s.pointsBack() || s.endsOurs()):
		return s.doubt(true, orRemark)
	case s.mentionsOnly():
		return s.doubt(s.nounOfOwn() || s.shaped && s.placed && s.helpers.has("be") && s.strange() == 0 && s.t.says("i", "we"), onlyStory)
	case !s.shaped:
		return s.incomplete()
	}
	return s.whole()
}

// permitted is true of "the Lancers can hold D3", which may be a mild command.
func (s statement) permitted() bool {
	own := s.count(s.ownSubject) > 0 || s.count(func(p Phrase) bool { return p.Subject && p.Class == Tile }) > 0
	return s.placed && (s.we() || s.t.tokens[0].tag == auxTag && s.t.cued(polite)) || (s.placed || s.after) && own && s.t.says("can", "could")
}

// pointsBack is true of "I am tired of Banking, so scrap it" and "Kesh needs a Granary, so build one".
func (s statement) pointsBack() bool {
	points := func(p Phrase) bool { return p.Name == "it" || fold(p.Text) == "one" }
	return (s.verb.Undoes || s.unmistakable() && !s.after) && s.acts && (s.we() || s.commands()) && s.count(points) > 0 && slices.ContainsFunc(s.t.tokens, s.f.project)
}

// endsOurs is true of "our trade with them is cancelled".
func (s statement) endsOurs() bool {
	return s.verb.Undoes && s.Also != nil && s.helpers.has("be") && s.t.says("our")
}

// reforms is true of "We convert to the Barefoot Brethren" and "Our government becomes a Jarldom".
func (s statement) reforms() bool {
	own := s.ours() || s.after && s.Follows || s.Also != nil && s.t.says("our")
	if !s.verb.Reforms || !s.verb.Light || !s.acts || !own || s.strange() > 0 || s.form == pastForm {
		return false
	}
	return s.count(isTitled) > 0 || s.doubt(!s.shaped && s.count(isCoined) > 0 && caseless(s.f.source(s.t.span)), onlyStory)
}

// makesWay is true of "Repeal Conscription", before "and enact Open Markets".
func (s statement) makesWay() bool {
	all := s.t.candidates
	return s.verb.Undoes && s.commands() && len(s.Phrases) == 1 && titled(s.Phrases[0].Text) && len(all) > 1 && all[0] == s.candidate && all[1].shaped && all[1].Follows
}

// extendsList reports whether it opens with an order's verb, straight below a command.
func (s statement) extendsList() bool {
	brief := s.form == nounForm && s.verbAt == s.t.tokens[0].span.Start && s.helpers == nil && len(s.t.atoms) < 8 && !s.t.tokens.has(auxTag) && !s.t.tokens.narrates()
	return !s.verb.Light && s.f.underOrder(s.t, s.at) && (s.strange() == 0 && s.commands() || brief)
}

// unmistakable reports whether its verb was typed as the order's own name, which
// is seldom a figure of speech.
func (s statement) unmistakable() bool {
	return s.acts && !s.verb.Light && len(s.verb.Say) > 0 && strings.HasPrefix(fold(s.Said), strings.TrimSuffix(s.verb.Say[0], "e"))
}

// ours reports whether it is the player's side that acts, by any name.
func (s statement) ours() bool {
	return s.we() || s.count(func(p Phrase) bool { return p.agent() && p.known() && !p.Foreign && !p.Short }) > 0
}

// ownSubject finds the player's units, where it is they that act.
func (s statement) ownSubject(p Phrase) bool { return p.Subject && !p.Foreign && s.f.countable(p) }

// doubt gives the clause a reason to be asked about, if the condition holds.
func (s statement) doubt(when bool, why string) bool {
	if when && s.Why == "" {
		s.Why = why
	}
	return when
}

// ofAnyone reports whether its subject is a "they" that no order has settled.
func (s statement) ofAnyone() bool {
	coins := s.verb != nil && s.verb.Topic && s.acts && s.count(isCoined) > 0
	return s.count(isThey) > 0 && !s.helpers.has("bid") && len(s.f.finds) == 0 && !s.after && !s.placed && !s.now && !coins
}

// foretellsOwn is true of "Kesh is crowded, so it will be enlarged".
func (s statement) foretellsOwn() bool {
	own := func(t token) bool { return t.thing() && !t.weak && !t.meanings[0].Foreign }
	return s.verb != nil && !s.verb.Light && s.helpers.has("will") && s.strange() == 0 && slices.ContainsFunc(s.t.tokens, own)
}

// toAnother is true of "pull your Lancers back".
func (s statement) toAnother() bool {
	return s.t.says("your") && s.opens && !s.after && s.count(func(p Phrase) bool { return p.Theirs && p.Role == Bare && p.known() }) > 0
}

// figurative is true of a light verb with nothing but short forms: "the market opens".
func (s statement) figurative() bool {
	short := s.count(isShort)
	return s.verb != nil && s.verb.Light && !s.commands() && !s.placed && short > 0 && s.count(Phrase.known) == short && s.count(s.f.countable) == 0
}

// decreed reports whether speech is as exact as an order: "Build me a Granary".
func (s statement) decreed() bool {
	exact := s.placed || s.count(isShort) == 0 && s.f.hinted(s.Phrases) != "" && s.count(s.f.countable) == 0
	exact = exact || s.commands() && s.strange() == 0 && !s.t.exclaims && s.verb != nil && !s.verb.Light && s.objects > s.count(isShort) && s.at.spoken()
	quotes := s.t.says("say", "said", "says") // one speaker reports another
	return s.shaped && exact && !quotes && s.Why == "" && (s.commands() || s.we() && s.helpers.has("will"))
}

func (s statement) meansDeed() bool {
	return (s.opens && (s.t.leading || s.listing) || s.we() && s.helpers.has("will") || s.now || s.after) && s.count(Phrase.known) > 0
}

func (s statement) verbless() bool {
	among := s.f.underOrder(s.t, s.at) || s.t.tokens.has(jointTag, "strong") && slices.ContainsFunc(s.t.candidates, (*candidate).commands)
	return s.listing && s.placed && s.Why != "" || among && s.strange() == 0 && s.count(s.f.countable) > 0 && s.count(Phrase.known) > 1
}

// implied judges a clause whose names alone give its verb.
func (s statement) implied() bool {
	return s.t.tokens[0].key != "you" && s.terse() || s.f.plainly(s.t, s.candidate) ||
		s.doubt(s.placed && s.strange() < 4 && !s.t.tokens.has(auxTag, "was"), unknownVerb)
}

func (s statement) terse() bool {
	t, strange := s.t, s.strange()
	anchored := s.placed || s.marks.has("asking") || s.f.section.spends || t.sole && s.count(func(p Phrase) bool { return p.Class == Money || p.Class == Number && p.Role == To }) > 0 || s.verb.Terse || s.count(Phrase.known) > 1 || s.after || s.listing || s.we() || s.f.Numbered && t.leading && len(t.tokens) == 1
	if anchored && strange == 0 && s.count(func(p Phrase) bool { return p.Extra != nil }) == 0 {
		return true
	}
	return s.count(isShort) == 0 && (t.sole && len(t.tokens.unbracketed()) < 4 && strange == 0 && s.helpers == nil || s.helpers.has("bid") && s.opens && strange < 2)
}

func (s statement) inPast() bool {
	begun := s.helpers.has("have") && !s.helpers.has("was") && (s.we() && s.placed || s.t.says("started", "begun"))
	if s.f.talk.harksBack == s.at.row+1 && s.at.isParagraph() && !s.now && !begun && !s.we() {
		return false
	}
	verdict := s.verb.Undoes && s.headline() && s.t.sole && s.t.tokens.at(len(s.t.tokens)-2).is(jointTag, "colon") // "Pact with Birch: cancelled"
	return s.now || begun || verdict || s.recounts() || s.doubt(s.mayBeTodays(), inPast)
}

// mayBeTodays reports whether a clause in the past tense is exact enough to be this turn's order.
func (s statement) mayBeTodays() bool {
	if s.placed || s.helpers.has("bade") && s.objects > 0 {
		return true
	}
	if s.headline() && (s.f.lastFind() != nil || s.t.sole && !s.f.talk.reminisces) && s.count(Phrase.known) > 1 && !s.at.isParagraph() {
		return true
	}
	if s.f.justOrdered(s.t) && s.helpers == nil && s.strange() == 0 && s.t.tokens[0].is(jointTag, "and") {
		return true // "And a Lancer recruited there"
	}
	coins := s.verb.Topic && !s.verb.Light && s.count(isCoined) > 0
	return (coins || s.f.hinted(s.Phrases) != "") && !s.f.talk.reminisces
}

// recounts reports whether the past tense is only the manner of the telling:
// "The Lancers rode to D4", "She ordered a Granary built in Kesh".
func (s statement) recounts() bool {
	if s.t.says("i", "but", "when", "once") || s.t.tokens.has(markTag, "not") || s.count(isShort) > 0 && !s.placed {
		return false
	}
	last := s.f.lastFind()
	chained := s.after && !s.afterDoubt || last != nil && last.recounted && last.Clauses[0].Why == "" && s.f.justOrdered(s.t)
	if s.helpers.has("was") {
		return s.after && s.t.says("begun", "started")
	}
	goes := s.count(func(p Phrase) bool { return p.Role == To && p.Class == Tile }) > 0
	return goes || s.placed && !s.verb.Light && s.verb.Hints != nil && s.verb.Implied == nil || s.helpers.has("bade") && s.objects > 0 || chained && s.objects > 0 && s.strange() == 0
}

// announces is true of "Birch follows a new religion, the Ember Faith".
func (s statement) announces() bool {
	names := func(p Phrase) bool { return p.Class == Coined && p.Joined && !p.Added }
	own := func(p Phrase) bool { return p.Subject && (p.known() || p.Ours || p.Name == "we") }
	return !s.acts && s.shaped && s.helpers == nil && s.count(names) > 0 && s.count(own) > 0
}

// mentionsOnly reports whether its verb is a noun that nothing makes a command.
func (s statement) mentionsOnly() bool {
	plain := s.strange() == 0
	topical := s.verb.Topic && s.shaped && s.t.sole && s.verbAt == s.t.tokens[0].span.Start && !s.t.tokens.has(auxTag) && !s.t.tokens.narrates() && s.count(func(p Phrase) bool { return p.Class == Unknown && p.Role != Near }) == 0
	heads := topical || s.opens && plain && !s.t.tokens[0].is(prepTag, "to") && (s.t.leading || s.shaped && (s.form == ingForm || s.verbAt == s.t.tokens[0].span.Start && len(s.t.pieces) == 1 && !s.t.tokens.has(auxTag)))
	return !s.acts && !s.label && !s.now && !s.after && !heads && !s.pointed()
}

// pointed reports whether a noun for an order is put so that it gives one: "Banking
// (research)", "Our choice on capture is pillage".
func (s statement) pointed() bool {
	plain := s.strange() == 0
	tagged := s.t.sole && s.t.tokens.has(openTag) && len(s.t.tokens.unbracketed()) == 1
	return s.shaped && (s.objects > 0 && s.helpers.has("will", "bid") || plain && (tagged || s.t.cued(spending) && s.we() || s.placed && s.t.leading && s.helpers == nil)) ||
		s.listing && plain && s.Also != nil && s.we()
}

// nounOfOwn is true of "she oversees the upgrade of Kesh".
func (s statement) nounOfOwn() bool {
	own := func(p Phrase) bool { return p.known() && !p.Subject && !p.Short && !p.Foreign && !s.f.countable(p) }
	return s.shaped && s.count(own) > 0 && s.helpers == nil && s.form == nounForm && !s.verb.Topic && s.strange() < 4 && !s.t.tokens.narrates() && !s.t.tokens.has(auxTag)
}

// goesOn is true of "It shall be defended", on the row below an order.
func (s statement) goesOn() bool {
	last := s.f.lastFind()
	return last != nil && last.row == s.at.row-1 && !s.at.gap && !s.at.isParagraph() && s.helpers.has("will")
}

// nextInList is true of "They defend the city", on the row below an order.
func (s statement) nextInList() bool {
	return s.f.underOrder(s.t, s.at) && !s.verb.Loose && (s.commands() || s.we() || s.count(isThey) > 0)
}

// continuesOrder is true of "…and they attack", after an order.
func (s statement) continuesOrder() bool {
	if s.curtBelowOrder() {
		return s.strange() == 0
	}
	if (s.goesOn() || s.nextInList()) && s.unmistakable() && s.strange() < 2 {
		return true
	}
	near := s.after || s.listing || s.f.justOrdered(s.t) && s.acts && (!s.opens || len(s.t.tokens) < 3 && s.unmistakable())
	plain := s.strange() == 0 && s.Corrections == nil || s.after && s.Follows && s.strange() < 3 && s.unmistakable()
	return near && (s.opens || s.Follows || s.count(isThey) > 0 || s.we()) && plain && s.count(isCoined) == 0
}

// curtBelowOrder is true of "Sack it", on a row of its own under an order.
func (s statement) curtBelowOrder() bool {
	return s.commands() && s.t.sole && len(s.t.tokens) < 4 && s.f.lastFind() != nil && s.f.lastFind().row == s.at.row-1
}

// incomplete judges a clause that fills none of its verb's frames.
func (s statement) incomplete() bool {
	concrete := s.count(func(p Phrase) bool {
		return p.known() && (s.f.countable(p) || (!p.Short || !s.verb.Loose) && (!p.Subject || s.form == pastForm))
	}) > 0
	if s.placed && (s.intends || s.we()) || s.unitsAct() || s.commands() && s.t.tokens[0].tag == verbTag && s.Why != "" && slices.ContainsFunc(s.t.tokens, s.f.ownUnit) {
		return true
	}
	return !s.verb.Light && (s.continuesOrder() || concrete && (s.intends || s.placed) || s.ours() && s.acts && s.form != pastForm && s.Also != nil && !s.verb.Loose && s.strange() == 0 || s.stressed())
}

// stressed reports whether the way that it is set down marks it as an order.
func (s statement) stressed() bool {
	names := s.t.sole && !s.verb.Loose && s.strange() == 0 && s.count(isTitled) > 0
	return (s.now && s.we() || s.label && s.t.leading) && !s.t.cued(chatter) || (s.t.slot || names) && s.commands()
}

// unitsAct is true of "the Lancers return at Kesh": the player's units, an everyday
// verb and no word that the game does not know.
func (s statement) unitsAct() bool {
	return s.acts && s.verb.Loose && !s.verb.Light && s.form != pastForm && slices.ContainsFunc(s.t.tokens, s.f.ownUnit) &&
		s.count(s.ownSubject) > 0 && s.count(isShort) == 0 && s.objects > 0 && s.strange() == 0
}

// whole judges a clause that fills a frame.
func (s statement) whole() bool {
	strange := s.strange()
	switch {
	case s.placed || s.now || s.commands():
		return true
	case s.marks.has("hedge") && !s.intends:
		return false
	case s.objects == 0 && strange > 0 && s.form != pastForm:
		return s.needsNoObject()
	case strange < 2 || s.intends || s.we() || s.after:
		return true
	case strange > 4:
		return false
	}
	abroad := s.count(func(p Phrase) bool { return p.Foreign && !p.Subject && !p.Short }) > 0
	return !s.verb.Light && abroad && s.Also != nil || s.doubt(s.count(Phrase.known) > 1 || !s.verb.Light && s.objects > s.count(isShort), onlyStory)
}

// needsNoObject reports whether a clause that acts on nothing known is an order for all that.
func (s statement) needsNoObject() bool {
	promised := s.listing && s.count(isThey) > 0 && s.helpers.has("will") && !s.verb.Loose && s.strange() < 2
	return s.after && s.Follows || promised || (s.intends || s.goesOn()) && (s.unmistakable() || !s.verb.Loose && s.count(isThere) > 0)
}
