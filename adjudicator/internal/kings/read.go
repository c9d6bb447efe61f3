package kings

// The shared grammar divides a post into clauses of tagged phrases. The read
// files bind those to orders. A clause is bound whole or not at all: whatever
// could be meant in two ways becomes a Doubt, with the likely readings.

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// A binding is one clause on its way to being orders. The first fault found in
// it stands, so its methods can go on without checking after every step.
type binding struct {
	*reader
	*play
	grammar.Clause
	parts *grammar.Parts
	line  *lineSoFar

	steps []step
	given []act // the orders of those steps that wait for no other
	whole bool  // they were bound before any doubt arose, so they can be suggested
	notes []string
	doubt *core.Doubt
	// unsure is a reason to ask that lets the binding run on, so that it ends with a suggestion.
	unsure string
}

// A step gives orders when their turn comes, since an upgrade for a new unit
// can be worded only once the unit has a name.
type step func() []act

// lineSoFar is what a clause may take from those before it in its line.
type lineSoFar struct {
	text    string
	tactics int     // how many it has had, Basic ones apart
	units   []*unit // for "them"
	recruit bool    // "them" is whoever has just been hired
	place   string  // for "there"
	rounds  span
	above   span // the rounds of the line before
}

// binders has the function that reads each verb of vocabulary.yaml.
var binders = map[grammar.Verb]func(*binding){
	"recruit": (*binding).bindPurchase, "buy": (*binding).bindPurchase, "upgrade": (*binding).bindUpgrades, "give": (*binding).bindUpgrades,
	"strip": (*binding).bindUpgrades, "replace": (*binding).bindUpgrades, "upkeep": (*binding).bindUpkeep, "attach": (*binding).bindRider, "sell": (*binding).bindSale,
	"disband": (*binding).bindUnits, "restore": (*binding).bindUnits, "rest": (*binding).bindUnits, "keep": (*binding).bindUnits, "recrew": (*binding).bindUnits,
	"move": (*binding).bindMoves, "garrison": (*binding).bindMoves, "put": (*binding).bindPut, "embark": (*binding).bindEmbark, "land": (*binding).bindLanding,
	"attack": (*binding).bindAttack, "offer": (*binding).bindAttack, "accept": (*binding).bindAnswer, "refuse": (*binding).bindAnswer,
	"besiege": (*binding).bindSiege, "assault": (*binding).bindSiege, "lift": (*binding).bindSiege,
	"sally": (*binding).bindGarrison, "surrender": (*binding).bindGarrison, "eat": (*binding).bindGarrison, "starve": (*binding).bindGarrison,
	"smuggle": (*binding).bindSmuggling, "raid": (*binding).bindRaid, "scout": (*binding).bindScouting, "sneak": (*binding).bindSneaking,
	"watch": (*binding).bindDuty, "evade": (*binding).bindDuty,
	"use": (*binding).bindTactics, "retreat": (*binding).bindRetreat, "pursue": (*binding).bindPursuit, "spare": (*binding).bindPursuit,
	"hasten": (*binding).bindHaste, "run": (*binding).bindHaste,
}

func (r *reader) bindClause(c grammar.Clause, soFar *lineSoFar) *binding {
	purposes := c.Purposes
	// In "send the Outriders to scout Redmoor" the purpose is the order.
	if len(purposes) == 1 && c.Has("move", "put", "use") && !core.NamesAny(c, placeClass, wallsClass, tacticClass) {
		c.Verb, c.Also, c.Phrases, purposes = purposes[0].Verb, purposes[0].Also, slices.Concat(c.Phrases, purposes[0].Phrases), nil
	}
	b := r.bindOne(c, soFar)
	for _, purpose := range purposes {
		if purpose.Has("attack", "offer", "besiege", "assault", "raid", "scout", "smuggle", "embark", "garrison") && c.Has("move", "land") && b.doubt == nil {
			march := strings.Join(lists.Map(b.given, act.Reading), "; ")
			b.askf("it is not clear whether %q is to be done this turn", purpose.Source)
			b.doubt.Suggestions = []string{march + "; " + strings.TrimPrefix(purpose.Source, "to "), march}
		}
	}
	return b
}

var recurring = anyOf(`(every|each) (month|turn|season|year)|monthly`)

func (r *reader) bindOne(c grammar.Clause, soFar *lineSoFar) *binding {
	b := &binding{reader: r, play: r.draft, Clause: c, parts: c.Parts(), line: soFar}
	switch bind := binders[c.Verb]; {
	case b.isTalk():
		return b
	case b.mentions(tacticClass) && !c.Has("retreat", "pursue", "spare", "hasten"), b.holdsBack():
		b.bindTactics()
	case bind != nil:
		bind(b)
	case b.mentions(typeClass):
		b.bindRecruits()
		b.ask("it does not say what is to be done")
	default:
		b.ask("it does not say what is to be done")
	}
	if why := b.parts.Leftover(kingdomClass, wayClass, gradeClass, grammar.Compass); why != "" {
		b.ask(why)
	}
	if words := recurring.FindString(english.Fold(c.Source)); words != "" && slices.ContainsFunc(b.given, func(a act) bool { return a.phase() != inBattle }) {
		b.askf("it says %q, but an order is carried out only once", words)
	}
	if b.unsure != "" {
		b.ask(b.unsure)
	}
	if c.Why != "" {
		b.doubt = &core.Doubt{Why: c.Why}
	}
	if acts := b.given; b.doubt != nil && len(b.doubt.Suggestions) == 0 && len(acts) > 0 && len(acts) < 4 && b.whole {
		b.doubt.Suggestions = []string{strings.Join(lists.Map(acts, act.Reading), "; ")}
	}
	return b
}

// isTalk reports whether the clause tells what another kingdom does or how
// things are "going", or is only a label such as "Tactics".
func (b *binding) isTalk() bool {
	idle := b.Verb == "move" && strings.EqualFold(b.Said, "going") && !slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.To || b.isTroops(p) || p.Is(placeClass) })
	label := b.Verb == "" && b.Why == "" && !slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return !p.Is(gradeClass) })
	return idle || label || b.Said != "" && !b.Has("use", "hasten", "run") && slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
		return p.Subject && !p.Inherited && p.Role == grammar.Bare && p.Foreign && !slices.ContainsFunc(p.Others, func(m grammar.Meaning) bool { return !m.Foreign })
	})
}

func (b *binding) give(acts ...act) {
	b.whole = b.doubt == nil
	b.given = append(b.given, acts...)
	b.steps = append(b.steps, func() []act { return acts })
}

func (b *binding) bounds(yield func(core.Bound) bool) {
	if b.doubt != nil {
		yield(core.Bound{Doubt: b.doubt, Source: b.Source})
		return
	}
	notes := append(core.TypoNotes(b.Clause), b.notes...)
	for _, next := range b.steps {
		for _, a := range next() {
			if !yield(core.Bound{Act: a, Source: b.Source, Notes: notes}) {
				return
			}
			notes = nil
		}
	}
}

// ask puts the clause to the GM, unless it is in doubt already.
func (b *binding) ask(why string, suggestions ...act) {
	if b.doubt == nil {
		b.doubt = &core.Doubt{Why: why, Suggestions: lists.Map(suggestions[:min(len(suggestions), 5)], act.Reading)}
	}
}

func (b *binding) askf(format string, args ...any) { b.ask(fmt.Sprintf(format, args...)) }

func (b *binding) note(format string, args ...any) {
	b.notes = append(b.notes, fmt.Sprintf(format, args...))
}

// stranger is the first word that the game does not know in one of the roles.
func (b *binding) stranger(roles ...grammar.Role) (string, bool) {
	i := slices.IndexFunc(b.parts.Left(), func(p grammar.Phrase) bool {
		return p.Is(grammar.Unknown, grammar.Coined) && !p.Aside && !p.Inherited && slices.Contains(roles, p.Role)
	})
	if i < 0 {
		return "", false
	}
	return english.Excerpt(b.parts.Left()[i].Text, 40), true
}

// lacks says that something needed is missing, blaming an unknown word if there is one.
func (b *binding) lacks(what string, known []string, suggestions ...act) {
	if word, ok := b.stranger(grammar.Bare, grammar.To, grammar.At, grammar.With, grammar.For); ok {
		b.ask(fmt.Sprintf("%q is no %s in this game%s", word, what, english.Hint(word, known)), suggestions...)
	}
	b.ask("it does not say which "+what, suggestions...)
}

func (b *binding) mentions(classes ...grammar.Class) bool {
	return core.NamesAny(b.Clause, classes...)
}

// says reports whether the clause has one term of the vocabulary.
func (b *binding) says(class grammar.Class, name string) bool {
	return slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return slices.Contains(p.Names(class), name) })
}

// take takes every phrase of the classes; a heading's only if the line has none.
func (b *binding) take(classes ...grammar.Class) []grammar.Phrase {
	return b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Is(classes...) })
}

func (b *binding) takeTerm(class grammar.Class, name string) (grammar.Phrase, bool) {
	return b.parts.TakeFirst(func(p grammar.Phrase) bool { return slices.Contains(p.Names(class), name) })
}

// name is the one thing of a class that a phrase names.
func (b *binding) name(p grammar.Phrase, class grammar.Class) string {
	name, why := p.Only(class)
	if why != "" {
		b.ask(why)
		return append(p.Names(class), "")[0]
	}
	return name
}

// place takes the one place in any of the roles, or "there". It is empty if there is none.
func (b *binding) place(roles ...grammar.Role) string {
	fits := func(p grammar.Phrase) bool { return len(roles) == 0 || slices.Contains(roles, p.Role) }
	names := lists.Map(b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Is(placeClass) && fits(p) }), func(p grammar.Phrase) string { return b.name(p, placeClass) })
	// "Crag Keep in Highfell" is one place.
	if names = lists.Distinct(names); len(names) == 2 && b.regionOf(names[0]) == b.regionOf(names[1]) {
		names = lists.Filter(names, func(name string) bool { return b.region(name) == nil })
	}
	switch {
	case len(names) > 1:
		b.askf("it names %s; give each its own order", english.And(names))
	case len(names) == 0 && b.says(grammar.Pronoun, "there"):
		return b.line.place
	case len(names) == 0:
		return ""
	}
	b.line.place = names[0]
	return names[0]
}

func (b *binding) placeNames() []string {
	return lists.Distinct(append(lists.Map(b.Regions, func(r *region) string { return r.Name }), lists.Map(b.Forts, func(f *fort) string { return f.Name })...))
}

// count is a phrase's number, or else what all or nothing said comes to.
func count(p grammar.Phrase, all int) int {
	switch {
	case p.Count > 0:
		return p.Count
	case p.Amount == grammar.Half:
		return max(all/2, 1)
	}
	return max(all, 1)
}

// split binds each of the orders that share the clause's verb.
func (b *binding) split(complete func(grammar.Clause) bool, bind func()) {
	whole := b.Clause
	for _, b.Clause = range whole.Split(complete) {
		b.parts = b.Parts()
		bind()
		if why := b.parts.Leftover(kingdomClass, wayClass, grammar.Compass); why != "" {
			b.ask(why)
		}
	}
	b.Clause, b.parts = whole, grammar.Clause{}.Parts()
}
