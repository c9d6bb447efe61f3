package grammar

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
)

// A Vocabulary is what a Grammar knows of one game. Load the ruleset's wording
// once, then give each copy the names of the position being played.
type Vocabulary struct {
	Names []Name
	// Shared, if set, is a Grammar whose names are known too, less those in Omit.
	// A game with many players so indexes the names that all of them use once.
	Shared *Grammar
	Omit   []Meaning
	// Words are a group's own: each word, and the known word or name that it
	// stands for. One that stands for "" is flourish.
	Words map[string]string
	// Turn is the turn being played, so that "T7: …" is known to be a plan. With
	// 0, turn numbers are ignored.
	Turn int
	// Columns is the width of a map whose tiles are named C7, c-7 or 3,7. It is
	// 0 in a game without tiles.
	Columns int

	wording *wording
}

// A Name is something in the position that players can mention. Its plural or
// singular is known too.
type Name struct {
	Meaning
	Aliases []string
	// Short lets its initials, or any one word of it, stand for it where they
	// are nothing else: "FR" or "riders" for Flame Riders.
	Short bool
	// Nicknames stand for it too, but like short forms only where they are
	// nothing else: "cavalry".
	Nicknames []string
}

// wordingFile is a ruleset's wording; LoadVocabulary describes it.
type wordingFile struct {
	Counted  []Class                       `yaml:"counted"`
	Places   []Class                       `yaml:"places"`
	Numbered bool                          `yaml:"numbered"`
	Verbs    []verbEntry                   `yaml:"verbs"`
	Terms    map[Class]map[string][]string `yaml:"terms"`
	Gauges   map[Class][]string            `yaml:"gauges"`
	Fields   []string                      `yaml:"fields"`
	Headings map[cue][]string              `yaml:"headings"`
	Tags     map[string][]string           `yaml:"tags"`
}

type verbEntry struct {
	Verb    Verb     `yaml:"verb"`
	Say     []string `yaml:"say"`
	Nouns   []string `yaml:"nouns"`
	Frames  []frame  `yaml:"frames"`
	Implied []frame  `yaml:"implied"`
	Hints   []frame  `yaml:"hints"`
	Gists   []frame  `yaml:"gists"`
	Figures []string `yaml:"figures"`
	Absorbs []Verb   `yaml:"absorbs"`
	Coins   []frame  `yaml:"coins"`
	Excepts bool     `yaml:"excepts"`
	Light   bool     `yaml:"light"`
	Loose   bool     `yaml:"loose"`
	Terse   bool     `yaml:"terse"`
	Gathers bool     `yaml:"gathers"`
	Sheet   bool     `yaml:"sheet"`
	Topic   bool     `yaml:"topic"`
	Undoes  bool     `yaml:"undoes"`
	Reforms bool     `yaml:"reforms"`

	figures *lexicon
}

type wording struct {
	wordingFile
	words   *lexicon
	verbs   map[Verb]*verbEntry
	fields  *lexicon
	heads   *lexicon
	speller speller
}

// LoadVocabulary reads a ruleset's wording from YAML:
//
//	counted: [unit]  # the classes of which "some" is an open amount; by default all
//	places: [town]   # the classes, beside tiles, that "there" can stand for
//	numbered: true   # places have numbers, so "in 12" never counts what follows
//	verbs:           # of two verbs that could be implied, the first is
//	  - verb: move
//	    say: [march, fall back]  # the first word is inflected: marches, marching, marched
//	    nouns: [movement]        # taken as they are
//	    frames: [unit to:tile|town, unit compass]
//	    implied: [unit to:tile]  # frames that make the order with no verb: "Lancers > D4"
//	    hints: [unit tile]       # in story with no known verb, frames to ask about
//	    gists: [unit to:tile]    # frames that fit this verb alone
//	    figures: [nudge]         # single words that stand for it in a list of orders, if a gist is filled
//	    absorbs: [trade]         # verbs that make one clause with it: "accept the trade"
//	    coins: [coined, town, "for:"]  # a new name may follow, unless a town does; and again after "for"
//	    excepts: true            # its binder knows the role Except; with other verbs that is asked about
//	    light: true              # it means little without a frame, like "make"
//	    loose: true              # its words often mean something else, or nothing
//	    reforms: true            # after a label such as "Policy:" it is a verb, and opens no new name
//	    terse: true              # a sentence that only implies it is an order, though it has just one name
//	    gathers: true            # as a heading, it makes one order of the lines below
//	    sheet: true              # a stat sheet may follow
//	    topic: true              # what follows a colon describes it, and holds no orders
//	    undoes: true             # it cancels a thing, so "instead" after it alters no order
//	terms:           # class, official name, other wordings
//	  troops: {army: [armies, "host?"]}  # with "?", not when it begins a new name
//	gauges: {level: [level, lv]}         # words that a number follows: the phrase's Count
//	fields: [hp, attack type]            # the entries of a stat sheet
//	headings: {orders: [tactics], category: [military], roster: [fleet list]}
//	tags: {filler: [regiment of], idle: [make camp], money: [gold]}  # added to english.yaml's
//
// A frame lists what a clause needs to have the shape of an order: each need is
// classes divided by "|", after an optional role and colon. "to:" alone takes
// any phrase in that role, "-:" demands no preposition, and the frame "" needs
// nothing. "+unit" must be called new, and "~unit" must not be "the" or "our".
// In story, only a clause that fills a frame is an order.
func LoadVocabulary(data []byte) (Vocabulary, error) {
	w := &wording{words: &lexicon{}, fields: &lexicon{}, heads: &lexicon{}, verbs: map[Verb]*verbEntry{}}
	if err := yaml.UnmarshalWithOptions(data, &w.wordingFile, yaml.Strict()); err != nil {
		return Vocabulary{}, fmt.Errorf("vocabulary: %w", err)
	}
	for i := range w.Verbs {
		verb := &w.Verbs[i]
		w.verbs[verb.Verb] = verb
		w.words.addVerb(verb, english().Irregular)
		verb.figures = &lexicon{}
		for _, word := range verb.Figures {
			verb.figures.addInflected(word, entry{}, english().Irregular)
		}
	}
	for _, class := range slices.Sorted(maps.Keys(w.Terms)) {
		for _, name := range slices.Sorted(maps.Keys(w.Terms[class])) {
			for _, text := range append([]string{name}, w.Terms[class][name]...) {
				text, weak := strings.CutSuffix(text, "?")
				w.words.addNoun(text, entry{tag: nameTag, meanings: []Meaning{{Class: class, Name: name}}, weak: weak, term: true})
			}
		}
	}
	for _, class := range slices.Sorted(maps.Keys(w.Gauges)) {
		for _, text := range w.Gauges[class] {
			w.words.add(text, entry{tag: gaugeTag, value: string(class)})
		}
	}
	for _, field := range w.Fields {
		w.fields.add(field, entry{tag: nameTag})
	}
	w.heads.addCues(w.Headings)
	return Vocabulary{wording: w}, w.words.addTags(w.Tags, english().Irregular)
}

// MustLoadVocabulary is LoadVocabulary for embedded wording. It panics on a fault.
func MustLoadVocabulary(data []byte) Vocabulary {
	vocabulary, err := LoadVocabulary(data)
	if err != nil {
		panic(err)
	}
	return vocabulary
}

// A frame is the phrases that give a clause the shape of an order.
type frame []need

type need struct {
	role    Role
	anyRole bool
	fresh   bool
	unowned bool
	classes []Class // empty for any
}

func (f *frame) UnmarshalText(text []byte) error {
	for _, field := range strings.Fields(string(text)) {
		role, classes, found := strings.Cut(field, ":")
		if !found {
			role, classes = "", role
		}
		n := need{role: Role(strings.TrimPrefix(role, "-")), anyRole: !found}
		classes, n.fresh = strings.CutPrefix(classes, "+")
		classes, n.unowned = strings.CutPrefix(classes, "~")
		for class := range strings.FieldsFuncSeq(classes, func(r rune) bool { return r == '|' }) {
			n.classes = append(n.classes, Class(class))
		}
		*f = append(*f, n)
	}
	return nil
}

func (n need) metBy(p Phrase) bool {
	if n.fresh && !p.Fresh || n.unowned && p.Definite && !p.Fresh {
		return false
	}
	return (n.anyRole || n.role == p.Role) && (len(n.classes) == 0 || slices.ContainsFunc(n.classes, p.Mentions))
}

// filled reports whether the phrases meet every need of one of the frames, a
// phrase to each need.
func filled(frames []frame, phrases []Phrase) bool {
	return slices.ContainsFunc(frames, func(f frame) bool { return f.metBy(phrases, nil) })
}

func (f frame) metBy(phrases []Phrase, used []int) bool {
	if len(f) == 0 {
		return true
	}
	tries := 0
	for i, phrase := range phrases {
		if !slices.Contains(used, i) && f[0].metBy(phrase) {
			if f[1:].metBy(phrases, append(used, i)) {
				return true
			}
			if tries++; tries > len(f) {
				break
			}
		}
	}
	return false
}
