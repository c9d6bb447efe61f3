package grammar

// A lexicon is a tree of wordings, one atom to a level, so that the longest
// known wording at any place is found in one walk.

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

// A tag is a token's part of speech, and its symbol in the participle grammar.
type tag int

const (
	wordTag tag = iota + 1 // in no vocabulary
	nameTag
	verbTag
	auxTag
	prepTag
	ofTag
	ownsTag
	detTag
	numberTag
	quantTag
	throughTag
	timesTag
	gaugeTag
	markTag
	jointTag
	openerTag
	openTag
	shutTag
	fillerTag // this tag and those below never reach the parser
	ordinalTag
)

type form uint8

const (
	plainForm form = iota
	thirdForm
	ingForm
	pastForm
	nounForm
)

type entry struct {
	tag      tag
	value    string // which verb, role, mark…
	form     form
	number   int
	meanings []Meaning
	term     bool // a word of the ruleset, not a name in the position
	rare     bool // a synonym too unusual to take another word for a typo of it
	weak     bool // a short form, which gives way to any other reading
}

type lexicon struct {
	next    map[string]*lexicon
	entries []entry
}

func (l *lexicon) add(text string, e entry) { l.addKeys(keysOf(text), e) }

func keysOf(text string) []string {
	var keys []string
	for _, a := range scanAll(text) {
		keys = append(keys, a.key)
	}
	return keys
}

func (l *lexicon) addKeys(keys []string, e entry) {
	if len(keys) == 0 {
		return
	}
	for _, key := range keys {
		if l.next[key] == nil {
			if l.next == nil {
				l.next = map[string]*lexicon{}
			}
			l.next[key] = &lexicon{}
		}
		l = l.next[key]
	}
	if !e.weak || len(l.entries) < mostNamesakes {
		l.entries = append(l.entries, e)
	}
}

// mostNamesakes bounds the names that one short form is kept for. With two it
// is already asked about.
const mostNamesakes = 12

// match finds the longest wording that starts the atoms, and its length.
func (l *lexicon) match(atoms []atom) (entries []entry, length int) {
	for i := range atoms {
		if l = l.next[atoms[i].key]; l == nil {
			break
		}
		if len(l.entries) > 0 {
			entries, length = l.entries, i+1
		}
	}
	return entries, length
}

// addNoun adds a name as it is, in its other number, and without its spaces.
func (l *lexicon) addNoun(text string, e entry) {
	keys := keysOf(text)
	if len(keys) == 0 {
		return
	}
	l.addKeys(keys, e)
	last := len(keys) - 1
	if i := slices.Index(keys, "'s"); i > 0 {
		l.addKeys(slices.Concat(keys[:i-1], []string{keys[i-1] + "s"}, keys[i+1:]), e)
	} else if last == 1 {
		l.addKeys([]string{keys[0] + keys[1]}, e)
	}
	if len(keys[last]) > 2 {
		e.form = nounForm // so that a name spelt exactly is preferred
		for _, other := range otherNumber(keys[last]) {
			l.addKeys(append(keys[:last:last], other), e)
		}
	}
}

func otherNumber(noun string) []string {
	for _, pair := range [][2]string{{"men", "man"}, {"man", "men"}, {"oxen", "ox"}, {"ies", "y"}, {"ves", "f"}, {"lf", "lves"}, {"rf", "rves"}, {"shes", "sh"}, {"ches", "ch"}, {"sses", "ss"}, {"xes", "x"}} {
		if stem, found := strings.CutSuffix(noun, pair[0]); found {
			return []string{stem + pair[1], strings.TrimSuffix(noun, "s") + "s", strings.TrimSuffix(noun, "s")}
		}
	}
	if strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss") {
		return []string{noun[:len(noun)-1]}
	}
	return []string{withS(noun)}
}

func vowel(b byte) bool { return strings.IndexByte("aeiou", b) >= 0 }

func withS(word string) string {
	n := len(word)
	switch {
	case n > 2 && word[n-1] == 'y' && !vowel(word[n-2]):
		return word[:n-1] + "ies"
	case strings.ContainsRune("sxzo", rune(word[n-1])), strings.HasSuffix(word, "ch"), strings.HasSuffix(word, "sh"):
		return word + "es"
	}
	return word + "s"
}

// addInflected adds a wording with each form of its first word. Where spelling
// may double a letter both forms are added, since players use both.
func (l *lexicon) addInflected(text string, e entry, irregular map[string][]string) {
	keys := keysOf(text)
	l.addKeys(keys, e)
	if len(keys) == 0 || len(keys[0]) < 2 {
		return
	}
	word, n := keys[0], len(keys[0])
	add := func(f form, forms ...string) {
		for _, inflected := range forms {
			e.form = f
			l.addKeys(append([]string{inflected}, keys[1:]...), e)
		}
	}
	add(thirdForm, withS(word))
	stems := []string{strings.TrimSuffix(word, "e")}
	if n > 2 && !vowel(word[n-1]) && vowel(word[n-2]) && !vowel(word[n-3]) {
		stems = append(stems, word+word[n-1:])
	}
	for _, stem := range stems {
		add(ingForm, stem+"ing")
		if word[n-1] == 'y' && !vowel(word[n-2]) {
			stem = word[:n-1] + "i"
		}
		if irregular[word] == nil {
			add(pastForm, stem+"ed")
		}
	}
	if strings.HasSuffix(word, "ee") {
		add(ingForm, word+"ing")
	}
	add(pastForm, irregular[word]...)
}

func (l *lexicon) addVerb(verb *verbEntry, irregular map[string][]string) {
	for i, text := range verb.Say {
		l.addInflected(text, entry{tag: verbTag, value: string(verb.Verb), rare: i > 3 && (len(text) < 8 || strings.Contains(text, " "))}, irregular)
	}
	for _, text := range verb.Nouns {
		l.add(text, entry{tag: verbTag, value: string(verb.Verb), form: nounForm})
	}
}

// tagKeys gives the tag of each key of a tags table; english.yaml explains them.
var tagKeys = map[tag]string{
	wordTag:   "common plain idle deed yield",
	auxTag:    "be was have will can do bid bade",
	prepTag:   "from to at with via for by as against near named instead",
	ofTag:     "of",
	detTag:    "the a extra ours theirs each",
	quantTag:  "all both half rest open",
	markTag:   "not nothing vague hedge change rather later earlier now again far paired ongoing asking wish",
	jointTag:  "comma colon and then but or so strong",
	openerTag: "purpose reason if when after",
	fillerTag: "filler fresh tile money cost spend",
	nameTag:   "we you they it there another turns north northeast east southeast south southwest west northwest",
}

func (l *lexicon) addTags(tags map[string][]string, irregular map[string][]string) error {
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		e := entry{value: key}
		for t, keys := range tagKeys {
			if slices.Contains(strings.Fields(keys), key) {
				e.tag = t
			}
		}
		switch {
		case e.tag == 0:
			return fmt.Errorf("vocabulary: there is no tag %q", key)
		case key == "turns":
			e.meanings = []Meaning{{Class: Turns}}
		case e.tag == nameTag && strings.HasSuffix(key, "th") || key != "rest" && strings.HasSuffix(key, "st") && e.tag == nameTag:
			e.meanings = []Meaning{{Class: Compass, Name: key}}
		case e.tag == nameTag:
			e.meanings = []Meaning{{Class: Pronoun, Name: key}}
		}
		for _, text := range tags[key] {
			if key == "idle" || key == "deed" || key == "spend" {
				l.addInflected(text, e, irregular)
			} else {
				l.add(text, e)
			}
		}
	}
	return nil
}

// A cue is a wording that says what a heading or a sentence is for.
type cue string

func (l *lexicon) addCues(cues map[cue][]string) {
	for _, name := range slices.Sorted(maps.Keys(cues)) {
		for _, text := range cues[name] {
			l.add(text, entry{value: string(name)})
		}
	}
}

// cues lists those among the atoms, the longest wording at each place.
func (l *lexicon) cues(atoms []atom) []cue {
	var found []cue
	for i := 0; i < len(atoms); {
		entries, n := l.match(atoms[i:])
		for _, e := range entries {
			if !slices.Contains(found, cue(e.value)) {
				found = append(found, cue(e.value))
			}
		}
		i += max(n, 1)
	}
	return found
}

//go:embed english.yaml
var englishYAML []byte

//go:embed talk.yaml
var talkYAML []byte

// language is the wording that all games share.
type language struct {
	Tags      map[string][]string `yaml:"tags"`
	Numbers   [][]string          `yaml:"numbers"`
	Ordinals  []string            `yaml:"ordinals"`
	Irregular map[string][]string `yaml:"irregular"`
	Headings  map[cue][]string    `yaml:"headings"`
	Cues      map[cue][]string    `yaml:"cues"`

	words, heads, talk lexicon
	speller            speller
}

var english = sync.OnceValue(func() *language {
	var l language
	if err := yaml.UnmarshalWithOptions(slices.Concat(englishYAML, talkYAML), &l, yaml.Strict()); err != nil {
		panic(err)
	}
	if err := l.words.addTags(l.Tags, l.Irregular); err != nil {
		panic(err)
	}
	for n, wordings := range l.Numbers {
		for _, text := range wordings {
			l.words.add(text, entry{tag: numberTag, number: n})
		}
	}
	for i, text := range l.Ordinals {
		l.words.add(text, entry{tag: ordinalTag, number: i + 1})
	}
	l.heads.addCues(l.Headings)
	l.talk.addCues(l.Cues)
	return &l
})

// titles reports whether a short text is an orders heading.
func (l *language) titles(text string) bool {
	return len(text) < 20 && slices.Contains(l.heads.cues(scanAll(text)), ordersHead)
}
