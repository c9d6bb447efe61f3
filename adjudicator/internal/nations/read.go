package nations

// The reader binds what the grammar found to the nation's position, as its
// earlier orders leave it (N-14). A parameter that is missing or ambiguous is
// asked about, unless only one value is legal; an order whose meaning is clear
// is read even if it must fail. The wording is in read.yaml.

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
}

// recall is what "they", "it" and "there" refer to.
type recall struct {
	units []int // the ids of the last units given an order
	place tile  // the last place that an order named or led to
}

// Reader reads one nation's orders against this position.
func (w *world) Reader(side string, turn int, words core.Words) core.Reader {
	f := w.forecast(side, turn)
	return &reader{forecast: f, grammar: grammar.New(f.vocabulary(words))}
}

func (r *reader) Grammar() *grammar.Grammar { return r.grammar }

// A binding is the reading of one clause.
type binding struct {
	*reader
	grammar.Clause
	parts   *grammar.Parts
	kind    string // of order, as soon as that is known
	notes   []string
	yield   func(core.Bound) bool
	stopped bool
	given   *[]string // the readings of the line so far
}

// Bind yields the orders in a line.
func (r *reader) Bind(line grammar.Line) iter.Seq[core.Bound] {
	return func(yield func(core.Bound) bool) {
		var given []string
		var subject []grammar.Phrase
		for _, c := range scatters(line.Clauses) {
			c.Phrases = r.recognise(c.Phrases)
			c = passOver(c)
			if c.Follows {
				c.Phrases = append(c.Phrases, subject...)
			} else {
				subject = placesOfSubject(c)
			}
			b := &binding{reader: r, Clause: c, parts: c.Parts(), kind: kindOf(c), yield: yield, given: &given}
			for _, typo := range c.Corrections {
				b.notes = append(b.notes, english.Sentence(typo.String()))
			}
			if b.bind(); b.stopped {
				return
			}
		}
	}
}

// passOver takes out what a clause only mentions: the thing that it is instead
// of, and a treasury before and after, "(14 > 12)".
func passOver(c grammar.Clause) grammar.Clause {
	kind := kindOf(c)
	if kind == "policy" || kind == "government" || kind == "religion" {
		return c
	}
	var kept []grammar.Phrase
	for i, p := range c.Phrases {
		before, after := phraseAt(c, i-1), phraseAt(c, i+1)
		switch {
		case p.Short && p.Is(unitClass) && p.Role == grammar.Bare && !p.Joined && before.Is(nationClass) && before.Subject == p.Subject:
			// "the Orrish cavalry"
		case p.Short && p.Is(townClass) && after.Role == grammar.Of && after.Is(townClass):
			c.Phrases[i+1].Role = p.Role // "from the gates of Kesh"
		case isTally(before, p):
			kept = kept[:max(len(kept)-1, 0)]
		case isGivenUp(c, p) && c.Why == "":
			c.Why = "it seems to give up one project for another, which is two orders"
		case p.Role != grammar.Instead:
			kept = append(kept, p)
		}
	}
	c.Phrases = kept
	return c
}

// phraseAt is a clause's phrase at an index, or an empty one beyond either end.
func phraseAt(c grammar.Clause, i int) grammar.Phrase {
	if i < 0 || i >= len(c.Phrases) {
		return grammar.Phrase{}
	}
	return c.Phrases[i]
}

// isTally reports whether two phrases are a treasury running down: "(14 > 12)".
func isTally(from, to grammar.Phrase) bool {
	return to.Aside && to.Role == grammar.To && isNumber(from) && isNumber(to) && from.Count > to.Count
}

// isGivenUp finds the Banking of "switch from Banking to Rifling".
func isGivenUp(c grammar.Clause, p grammar.Phrase) bool {
	if c.Verb == "cancel" {
		return isItem(p) && p.Role == grammar.Instead
	}
	return isItem(p) && p.Role == grammar.From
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
	default:
		binder(b)
	}
}

// doubtful asks about a clause that the grammar doubts, and suggests what it
// would be without the doubt.
func (b *binding) doubtful(binder func(*binding)) {
	open := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Amount == grammar.Open || p.Count > 100 })
	if binder == nil || open {
		b.ask(b.Why)
		return
	}
	if readings, silent := b.try(b.Clause); !silent || !b.Story {
		b.ask(b.Why, readings...)
	}
}

// trial gives the readings of a clause without admitting them.
func (b *binding) trial(c grammar.Clause) []string {
	readings, _ := b.try(c)
	return readings
}

// try is trial, and also reports whether the clause gave neither an order nor a question.
func (b *binding) try(c grammar.Clause) (readings []string, silent bool) {
	var given []string
	silent = true
	before := b.recall
	c.Why, c.Purposes = "", nil
	t := &binding{reader: b.reader, Clause: c, parts: c.Parts(), kind: kindOf(c), given: &given, yield: func(bound core.Bound) bool {
		if silent = false; bound.Act != nil {
			readings = append(readings, bound.Act.Reading())
		} else {
			readings = append(readings, bound.Doubt.Suggestions...)
		}
		return len(readings) < mostSuggestions
	}}
	t.bind()
	b.recall = before
	return slices.Compact(readings), silent
}

const mostSuggestions = 4

func (b *binding) send(bound core.Bound) {
	bound.Source, bound.Notes, b.notes = b.Source, b.notes, nil
	b.stopped = b.stopped || !b.yield(bound)
}

// ask puts the clause to the GM. What "they" means is then no longer known.
func (b *binding) ask(why string, suggestions ...string) {
	kind := b.kind
	if kind == "hold" || kind == "stay" {
		kind = ""
	}
	b.recall = recall{}
	b.send(core.Bound{Doubt: &core.Doubt{Why: why, Kind: kind, Suggestions: suggestions[:min(len(suggestions), mostSuggestions)]}})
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
	if why := b.parts.Leftover(append(harmless, selfClass)...); why != "" {
		b.offer(why, acts...)
		return
	}
	b.compareCost(acts)
	for _, a := range acts {
		*b.given = append(*b.given, a.Reading())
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

// unclear deals with a line of a list that has no verb to go by. It is no order
// if it only lists what the nation has.
func (b *binding) unclear() {
	force := slices.ContainsFunc(b.Phrases, isForce)
	placed := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Is(grammar.Tile, grammar.Coined, nationClass) })
	commands := len(b.Phrases) > 0 && b.Phrases[0].Extra != nil || slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.To })
	if !b.Slot && b.Said == "" && !commands && (force && b.isRoster() || !force && (!placed || mentions(b.Clause, townClass))) {
		return
	}
	var suggestions []string
	if guess := b.Clause; force {
		guess.Verb = "recruit"
		suggestions = b.trial(guess)
	}
	b.ask("it does not say what is to be done, in words that this game knows", suggestions...)
}

// isRoster reports whether the clause's units stand where it lists them, now or
// at the start of the turn.
func (b *binding) isRoster() bool {
	var at tile
	for _, p := range b.Phrases {
		if t, _ := b.placeOf(p); t != (tile{}) && at == (tile{}) {
			at = t
		}
	}
	return slices.ContainsFunc([]*nation{b.me, b.byName[b.me.Name]}, func(n *nation) bool {
		return n != nil && !slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
			have := 0
			for _, u := range n.Units {
				if u.Design == p.Name && (at == tile{} || u.Tile == at) {
					have++
				}
			}
			return p.Class == unitClass && (have == 0 || p.Count != have)
		})
	})
}
