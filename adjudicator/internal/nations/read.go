package nations

// The reader binds what the grammar found to the nation's position, as its
// earlier orders leave it (N-14). A parameter that is missing or ambiguous is
// asked about, unless only one value is legal; an order whose meaning is clear
// is read even if it must fail. The wording is in vocabulary.yaml.

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

type reader struct {
	*forecast
	grammar *grammar.Grammar
	recall  recall
	levied  recruitOrder // what "another" means: the last unit recruited or designed

	read    map[string]bool // the readings in the lists of orders so far
	words   core.Words
	coinage coinage
}

// recall is what "they", "it" and "there" refer to.
type recall struct {
	units   []int  // the ids of the last units given an order
	place   tile   // the last place that an order named or led to
	moved   bool   // the last order was the Move that led there
	partner string // the last nation dealt with
	lost    bool   // the last order was asked about, so none of these is known

	// "The rest" are those on the tile left, less any that were told to stay.
	left    tile
	staying []grammar.Phrase
}

// Reader reads one nation's orders against this position.
func (w *world) Reader(side string, turn int, words core.Words) core.Reader {
	f := w.forecast(side, turn)
	return &reader{forecast: f, read: map[string]bool{}, words: words, grammar: grammar.New(f.vocabulary(words))}
}

func (r *reader) Grammar() *grammar.Grammar { return r.grammar }

// A binding is the reading of one clause.
type binding struct {
	*reader
	grammar.Clause
	parts     *grammar.Parts
	kind      string // of order, as soon as that is known
	notes     []string
	yield     func(core.Bound) bool
	stopped   bool
	loose     bool      // its line stands outside the list of orders
	prose     bool      // and within a paragraph
	alone     bool      // it is the only clause of its line
	tentative bool      // it is a trial, for a suggestion
	given     *[]string // the readings of the line so far
}

// Bind yields the orders in a line.
func (r *reader) Bind(line grammar.Line) iter.Seq[core.Bound] {
	return func(yield func(core.Bound) bool) {
		if line.Loose {
			yield = r.unlessListed(yield)
		}
		var given []string
		var subject []grammar.Phrase
		for _, c := range scatters(leavings(reforms(holds(r.reread(line))))) {
			c.Phrases = r.recognise(c.Phrases)
			c = r.locate(passOver(c))
			if c.Follows {
				c.Phrases = append(c.Phrases, lentTo(c, subject)...)
			} else {
				subject = placesOfSubject(c)
			}
			b := &binding{reader: r, Clause: c, parts: c.Parts(), kind: kindOf(c), yield: yield, given: &given, loose: line.Loose, prose: line.Prose, alone: len(line.Clauses) == 1}
			b.notes = append(b.notes, core.TypoNotes(c)...)
			if b.bind(); b.stopped {
				return
			}
		}
	}
}

// unlessListed holds back the orders that a line outside the list only says again.
func (r *reader) unlessListed(yield func(core.Bound) bool) func(core.Bound) bool {
	return func(b core.Bound) bool {
		return b.Act != nil && r.read[b.Act.Reading()] || yield(b)
	}
}

// placesOfSubject is the Kesh of "In Kesh we build a Granary and raise Lancers".
func placesOfSubject(c grammar.Clause) []grammar.Phrase {
	var places []grammar.Phrase
	for i, p := range c.Phrases {
		if (p.Subject || i == 0) && p.Is(townClass, capitalClass) && !p.Inherited && !slices.ContainsFunc(c.Phrases, isForce) {
			p.Inherited = true
			places = append(places, p)
		}
	}
	return places
}

// lentTo is those of the places that the clause can share. After "Upgrade Kesh",
// the units that are moved need not be there.
func lentTo(c grammar.Clause, places []grammar.Phrase) []grammar.Phrase {
	return slices.DeleteFunc(slices.Clone(places), func(p grammar.Phrase) bool {
		return !p.Subject && p.Role == grammar.Bare && slices.ContainsFunc(c.Phrases, isForce) && kindOf(c) != "recruit"
	})
}

// binderOf is what reads a kind of order, or nil.
func binderOf(kind string) func(*binding) {
	return map[string]func(*binding){
		"move": (*binding).move, "stay": (*binding).stay, "hold": (*binding).hold,
		"build": (*binding).item, "research": (*binding).item, "found": (*binding).found, "upgrade": (*binding).upgrade,
		"recruit": (*binding).recruit, "mine": (*binding).mine, "cancel_project": (*binding).abandon, "design": (*binding).newDesign,
		"policy": (*binding).policy, "government": (*binding).creed, "religion": (*binding).creed,
		"trade": (*binding).trade, "accept_trade": (*binding).accept, "cancel_trade": (*binding).endTrade, "diplomacy": (*binding).parley,
		"attack": (*binding).attack, "siege": (*binding).attack, "capture": (*binding).capture, "defend": (*binding).stand, "explore": (*binding).stand,
	}[kind]
}

func (b *binding) bind() {
	switch binder := binderOf(b.kind); {
	case b.relists(), b.Story && b.scenery():
	case b.Why != "" && b.kind != "stay":
		b.doubtful(binder)
	case binder == nil:
		b.unclear()
	case !b.tentative && b.doubtOfProject() != "":
		if !b.Story || b.kind != "recruit" {
			b.ask(b.doubtOfProject(), b.trial(b.Clause)...)
		}
	case b.undoes():
		b.askf("%q is not an order that this game knows", b.Source)
	default:
		b.narrow()
		binder(b)
	}
}

// doubtful asks about a clause that the grammar doubts, and suggests what it
// would be without the doubt.
func (b *binding) doubtful(binder func(*binding)) {
	open := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Amount == grammar.Open || p.Count > 100 })
	if binder == nil || open || uses(b.Clause, "except", "excluding", "apart from") {
		b.ask(b.Why)
		return
	}
	if o := b.try(b.Clause); o.acts != nil || o.asked || !b.Story || b.Verb == "cancel" && b.has(isThey) {
		b.ask(b.Why, o.readings...)
	}
}

func (b *binding) send(bound core.Bound) {
	bound.Source, bound.Notes, b.notes = b.Source, b.notes, nil
	b.stopped = b.stopped || !b.yield(bound)
	if bound.Act != nil && !b.tentative && !b.loose {
		b.read[bound.Act.Reading()] = true
	}
}

// ask puts the clause to the GM. What "they" means is then no longer known.
func (b *binding) ask(why string, suggestions ...string) {
	kind := b.kind
	if kind == "hold" || kind == "stay" {
		kind = ""
	}
	if b.idleStory() {
		return
	}
	if suggestions == nil && !b.tentative {
		suggestions = b.guesses()
	}
	b.recall, b.levied = recall{lost: true}, recruitOrder{}
	b.send(core.Bound{Doubt: &core.Doubt{Why: why, Kind: kind, Story: b.loose && (b.Story || b.prose), Suggestions: suggestions[:min(len(suggestions), mostSuggestions)]}})
}

// idleStory reports whether a clause that cannot be bound is story beside a list
// of orders, and so gives none (N-14).
func (b *binding) idleStory() bool {
	return b.loose && b.Story && b.Why == "" && !b.tentative && !b.has(func(p grammar.Phrase) bool {
		return isTile(p) || isItem(p) || p.Is(unitClass) || isPronoun(p, "we") || p.Is(selfClass)
	})
}

func (b *binding) askf(format string, args ...any) { b.ask(fmt.Sprintf(format, args...)) }

// offer asks which of some orders is meant.
func (b *binding) offer(why string, acts ...act) {
	var readings []string
	for _, a := range acts[:min(len(acts), mostSuggestions)] {
		readings = append(readings, a.Reading())
	}
	b.ask(why, readings...)
}

// give yields the orders if no word left over could change them.
func (b *binding) give(acts []act, harmless ...grammar.Class) {
	if why := b.parts.Leftover(append(harmless, selfClass, faithClass)...); why != "" {
		b.offer(why, acts...)
		return
	}
	b.compareCost(acts)
	b.recall.moved = false
	for _, a := range acts {
		*b.given = append(*b.given, a.Reading())
		if !b.tentative {
			b.coin(a)
		}
		b.send(core.Bound{Act: a})
	}
}

// compareCost notes a stated cost that is not the price. It is never charged.
func (b *binding) compareCost(acts []act) {
	total := 0
	for _, a := range acts {
		total += b.cost(a)[resources]
	}
	var stated []int
	for _, p := range b.parts.Left() {
		if p.Is(grammar.Money, grammar.Number) && p.Count > 0 && !p.Inherited {
			stated = append(stated, p.Count)
		}
	}
	if len(stated) == 1 && total > 0 && stated[0] != total && stated[0]*len(acts) != total {
		b.notes = append(b.notes, fmt.Sprintf("The post gives the cost as %d, but by the rules it is %d.", stated[0], total))
	}
}

// one settles a parameter that was left unsaid: the only order there is, or the
// only legal one. Otherwise it asks, and reports false.
func (b *binding) one(options []act, why string) (act, bool) {
	legal := slices.DeleteFunc(slices.Clone(options), func(a act) bool { return a.check(b.view) != nil })
	switch {
	case len(options) == 1:
		return options[0], true
	case len(legal) == 1:
		return legal[0], true
	case len(legal) == 0:
		legal = options
	}
	b.offer(why, legal...)
	return nil, false
}

func mentions(c grammar.Clause, class grammar.Class) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Mentions(class) })
}

// said reports whether the clause's verb was typed as a form of one of these.
func said(c grammar.Clause, stems ...string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(english.Fold(c.Said), stem) })
}
