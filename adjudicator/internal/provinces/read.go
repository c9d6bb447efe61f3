package provinces

// The shared grammar divides a post into clauses of tagged phrases. The read
// files bind those to orders. A clause is bound whole or not at all: whatever
// could be meant in two ways becomes a Doubt, with the likely readings.

import (
	"cmp"
	_ "embed" // for vocabulary.yaml
	"fmt"
	"iter"
	"slices"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

//go:embed vocabulary.yaml
var vocabularyYAML []byte

var vocabulary = sync.OnceValue(func() grammar.Vocabulary { return grammar.MustLoadVocabulary(vocabularyYAML) })

// The classes of vocabulary.yaml, and of the game's own names.
const (
	provinceClass    grammar.Class = "province" // "province 12"
	placeClass       grammar.Class = "place"    // a province by name, or "the capital"
	seaClass         grammar.Class = "sea"
	forceClass       grammar.Class = "force"
	everyoneClass    grammar.Class = "everyone"
	afloatClass      grammar.Class = "afloat"
	improvementClass grammar.Class = "improvement"
	technologyClass  grammar.Class = "technology"
	blueprintClass   grammar.Class = "blueprint"
	pointsClass      grammar.Class = "points"
	nationClass      grammar.Class = "nation"
	bondClass        grammar.Class = "bond"
	defianceClass    grammar.Class = "defiance" // "this means war"
	aircraftClass    grammar.Class = "aircraft"
	spareClass       grammar.Class = "spare"   // "all but 1"
	projectClass     grammar.Class = "project" // "same as before"
	delayClass       grammar.Class = "delay"   // "from next turn", as every treaty is
)

// The verbs of vocabulary.yaml.
const (
	moveVerb      grammar.Verb = "move"
	attackVerb    grammar.Verb = "attack"
	sailVerb      grammar.Verb = "sail"
	ferryVerb     grammar.Verb = "ferry"
	deployVerb    grammar.Verb = "deploy"
	buildVerb     grammar.Verb = "build"
	makeVerb      grammar.Verb = "make"
	fortifyVerb   grammar.Verb = "fortify"
	convertVerb   grammar.Verb = "convert"
	dismantleVerb grammar.Verb = "dismantle"
	researchVerb  grammar.Verb = "research"
	resumeVerb    grammar.Verb = "resume"
	bombVerb      grammar.Verb = "bomb"
	announceVerb  grammar.Verb = "announce"
	declareVerb   grammar.Verb = "declare"
	allyVerb      grammar.Verb = "ally"
	estrangeVerb  grammar.Verb = "estrange"
	cancelVerb    grammar.Verb = "cancel"
	giveVerb      grammar.Verb = "give"
	acceptVerb    grammar.Verb = "accept"
	holdVerb      grammar.Verb = "hold"
	relationsVerb grammar.Verb = "relations"
	keepVerb      grammar.Verb = "keep"
	getVerb       grammar.Verb = "get"
	hitVerb       grammar.Verb = "hit"
	connectVerb   grammar.Verb = "connect"
	stationVerb   grammar.Verb = "station"
	mentionVerb   grammar.Verb = "mention"
)

func (w *World) newGrammar(turn int, words core.Words) *grammar.Grammar {
	v := vocabulary()
	v.Turn, v.Words = turn, words
	add := func(class grammar.Class, name string, short bool, aliases ...string) {
		v.Names = append(v.Names, grammar.Name{Meaning: grammar.Meaning{Class: class, Name: name}, Aliases: aliases, Short: short})
	}
	for _, n := range w.Nations {
		add(nationClass, n.Name, true, n.Aliases...)
	}
	for _, i := range w.Rules.Improvements {
		add(improvementClass, i.Name, false, i.Aliases...)
	}
	for _, t := range w.Rules.Technologies {
		add(technologyClass, t.Name, true, t.Aliases...)
	}
	for _, place := range w.Chart.places() {
		switch name := w.Chart.Names[place]; {
		case name != "":
			add(placeClass, name, false)
		case place == "I": // alone, that is the player
			add(seaClass, place.String(), false)
		case place.isSea():
			add(seaClass, place.String(), false, string(place), "sea "+string(place))
		}
	}
	return grammar.New(v)
}

// A binding is one clause on its way to being orders. The first fault found in
// it stands, so its methods can go on without checking after every step.
type binding struct {
	*command // the position that the earlier orders leave
	grammar.Clause
	parts *grammar.Parts
	line  *lineSoFar
	kept  map[Place]int // armies that the post has told to stay where they are

	acts  []act
	notes []string
	doubt *core.Doubt
}

// lineSoFar is what a clause may take from those before it in its line.
type lineSoFar struct {
	source   string
	from, to Place
	site     Place // the last province named, for "there"
	nation   string
	research bool // it has chosen a project
}

// Bind yields the orders in a line.
func (r *reader) Bind(line grammar.Line) iter.Seq[core.Bound] {
	return func(yield func(core.Bound) bool) {
		soFar := &lineSoFar{source: line.Source}
		for rest := regroup(r.reworded(line)); len(rest) > 0; {
			r.noteGuards(rest)
			b := r.bindClause(rest[0], soFar)
			for rest = rest[1:]; len(rest) > 0 && (b.pressesOn(rest[0]) || b.bargains() && b.merge(r.bindClause(rest[0], soFar))); {
				rest, b.Source = rest[1:], line.Source
			}
			for _, bound := range b.bounds() {
				// Story around a list of orders may only tell them again.
				if told := line.Loose && bound.Act != nil && r.said(bound.Act); !told && !yield(bound) {
					return
				}
			}
		}
	}
}

func (r *reader) bindClause(c grammar.Clause, soFar *lineSoFar) *binding {
	b := &binding{command: r.draft, Clause: c, parts: c.Parts(), line: soFar, kept: r.kept}
	if b.isTalk() {
		return b
	}
	b.bind()
	b.checkFigures()
	if why := b.parts.Leftover(nationClass); why != "" {
		b.ask(why)
	}
	if c.Why == "" && c.Said == "" && !c.Slot && slices.ContainsFunc(c.Phrases, isSpokenOf) && len(b.acts) > 0 && b.Has(buildVerb, announceVerb) {
		c.Why = "it has no verb, and may be only a remark"
	}
	c.Why = cmp.Or(c.Why, b.afterword())
	if c.Why != "" && b.doubt == nil && b.isOldNews() {
		b.acts = nil
	} else if c.Why != "" {
		b.doubt = &core.Doubt{Why: c.Why}
	}
	if b.doubt != nil && len(b.doubt.Suggestions) == 0 && len(b.acts) == 1 {
		b.doubt.Suggestions = []string{b.acts[0].Reading()}
	}
	return b
}

// isTalk reports whether the clause is story, or tells of what another nation does. Treaties
// and trades are left to their binders, since those take two.
func (b *binding) isTalk() bool {
	admired := slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Fresh && isSpokenOf(p) })
	if admired && b.Said == "" && b.Why != "" && !b.plays(grammar.At) && !slices.ContainsFunc(b.Phrases, isPlace) {
		return true // "the new factories roar"
	}
	return b.Said != "" && b.foreignSubject() && !b.Has(announceVerb, allyVerb, giveVerb, acceptVerb, getVerb, makeVerb)
}

func (b *binding) foreignSubject() bool {
	subjects := lists.Filter(b.Phrases, func(p grammar.Phrase) bool { return p.Subject && (p.Role == grammar.Bare || p.Role == grammar.Of) })
	return len(subjects) > 0 && subjects[0].Is(nationClass) && !slices.ContainsFunc(subjects, b.isUs)
}

func (b *binding) isUs(p grammar.Phrase) bool {
	return p.Ours || p.Class == grammar.Pronoun && p.Name == "we" || slices.Contains(p.Names(nationClass), b.Name)
}

func (b *binding) mentions(classes ...grammar.Class) bool { return core.NamesAny(b.Clause, classes...) }
func (b *binding) plays(role grammar.Role) bool           { return plays(b.Clause, role) }

// take takes every phrase of the classes, as written, with a heading's last.
func (b *binding) take(classes ...grammar.Class) []grammar.Phrase {
	var taken []grammar.Phrase
	for {
		p, ok := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Is(classes...) })
		if !ok {
			return taken
		}
		// "The province of Harrow" has no number.
		if p.Class != provinceClass || p.Amount != grammar.Unstated {
			taken = append(taken, p)
		}
	}
}

// dismiss takes the whole clause for no order.
func (b *binding) dismiss() { b.parts = grammar.Clause{}.Parts() }

// ask puts the clause to the GM, unless it is in doubt already.
func (b *binding) ask(why string, suggestions ...act) {
	if b.doubt == nil {
		b.doubt = &core.Doubt{Why: why, Suggestions: lists.Map(suggestions, act.Reading)}
	}
}

func (b *binding) askf(format string, args ...any) { b.ask(fmt.Sprintf(format, args...)) }

// unknownOr blames the first word that the game does not know, if there is one.
func (b *binding) unknownOr(what string, known []string) {
	if p, ok := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Is(grammar.Unknown, grammar.Coined) }); ok {
		b.askf("%q is no %s in this game%s", english.Excerpt(p.Text, 40), what, english.Hint(p.Text, known))
	}
	b.askf("it does not say which %s", what)
}

// name is the one thing of a class that a phrase names.
func (b *binding) name(p grammar.Phrase, class grammar.Class) string {
	name, why := p.Only(class)
	if why != "" {
		b.ask(why)
	}
	return name
}

func isPlace(p grammar.Phrase) bool { return p.Is(grammar.Number, provinceClass, placeClass, seaClass) }

// place is the place that a phrase names.
func (b *binding) place(p grammar.Phrase) Place {
	typed := fmt.Sprint(p.Count)
	switch {
	case p.Is(seaClass, placeClass) && p.Count > 0 && !p.Article: // "3a" for three armies
		b.askf("it is not clear what \"%d %s\" means", p.Count, p.Text)
		return ""
	case p.Is(seaClass):
		typed = b.name(p, seaClass)
	case p.Class == placeClass && p.Name == "capital":
		return b.capitalMeant(p)
	case p.Is(placeClass):
		typed = b.name(p, placeClass)
	case p.Amount != grammar.Exactly:
		b.askf("%q does not name one place", p.Text)
	}
	place, ok := b.Chart.find(typed)
	if !ok {
		b.ask(b.Chart.unknown(typed))
	}
	return place
}

// capitalMeant tells "the capital" from "Orm's capital" and "their capital".
func (b *binding) capitalMeant(p grammar.Phrase) Place {
	i := slices.IndexFunc(b.Phrases, func(q grammar.Phrase) bool { return q.Meaning == p.Meaning && q.Role == p.Role })
	for _, j := range []int{i - 1, i + 1} {
		if j < 0 || j >= len(b.Phrases) {
			continue
		}
		if owner := b.Phrases[j]; owner.Is(nationClass) && (owner.Role == grammar.Of || j < i && !p.Joined && !owner.Subject) {
			if n := b.nation(b.name(owner, nationClass)); n != nil && !n.Out {
				return n.Capital
			}
			p.Theirs = true
		}
	}
	if p.Theirs || len(p.Extra) > 0 || b.Capital == "" {
		b.ask("it does not say which province that capital is; give its number")
	}
	return b.Capital
}

// checkFigures asks about "7/12" where it may be two provinces. It is harmless
// in brackets, as RP, or as a count of the turn's builds.
func (b *binding) checkFigures() {
	for _, p := range b.parts.TakeAll(grammar.Progress) {
		if !p.Aside && p.Upto <= b.Chart.Size && p.Upto != b.builds[b.Nation] && !b.mentions(technologyClass) {
			b.askf("it is not clear how %q fits in", p.Text)
		}
	}
}

// isSpokenOf tells "the fort" and "our pact" from the "fort" of a terse order.
func isSpokenOf(p grammar.Phrase) bool {
	return p.Definite && p.Is(improvementClass, bondClass) && (p.Role == grammar.Bare || p.Role == grammar.For)
}

// isOldNews reports whether a clause only says what is so already.
func (b *binding) isOldNews() bool {
	return b.Said == "" && len(b.acts) > 0 && !slices.ContainsFunc(b.acts, func(a act) bool {
		switch a := a.(type) {
		case declaration:
			return !b.related(b.Name, a.enemy, war)
		case proposal:
			return !b.related(b.Name, a.with, a.bond)
		case work:
			return a.dismantle || !b.province(a.site).has(a.improvement)
		}
		return true
	})
}

func (b *binding) bounds() []core.Bound {
	if b.doubt != nil {
		return []core.Bound{{Doubt: b.doubt, Source: b.Source}}
	}
	bounds := lists.Map(b.acts, func(a act) core.Bound { return core.Bound{Act: a, Source: b.Source} })
	if len(bounds) > 0 {
		bounds[0].Notes = append(core.TypoNotes(b.Clause), b.notes...)
	}
	return bounds
}
