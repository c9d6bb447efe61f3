// Package phrase reads the short phrases in which a GM grants an effect or
// corrects the position, such as "+2 population per settlement for 3 turns".
//
// A ruleset takes from a phrase the parts that it knows, in any order. Whatever
// is left is an error, so a phrase is never half understood.
package phrase

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// Largest is the greatest number that a phrase may hold.
const Largest = 1_000_000

var (
	tokens  = regexp.MustCompile(`"[^"]*"|“[^”]*”|[-+]?\d+(?:\.\d+)?(?:[\pL][\pL\pN]*)?|[\pL\pN][\pL\pN\pM'’]*|[/%*×]`)
	clauses = regexp.MustCompile(`(?:"[^"]*"|“[^”]*”|[^;\n])+`)
	dashes  = strings.NewReplacer("−", "-", "–", "-")
	numeral = regexp.MustCompile(`^[-+]?\d+(\.\d+)?$`)
	spelled = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	fillers = []string{"a", "an", "the", "of", "to", "for", "in", "at", "on", "by", "its", "their", "is", "now"}
)

// Split cuts an answer into its phrases, at semicolons and line ends.
func Split(text string) []string {
	var phrases []string
	for _, clause := range clauses.FindAllString(text, -1) {
		if clause = strings.TrimSpace(clause); clause != "" {
			phrases = append(phrases, clause)
		}
	}
	return phrases
}

// A Phrase is a run of words from which parts are taken.
type Phrase struct {
	text  string
	words []word
}

type word struct {
	typed, folded string // folded is empty for a quotation
	start         int
	taken         bool
}

// New splits text into words.
func New(text string) *Phrase {
	p := &Phrase{text: dashes.Replace(text)}
	for _, at := range tokens.FindAllStringIndex(p.text, -1) {
		w := word{typed: p.text[at[0]:at[1]], start: at[0]}
		if w.folded = english.Fold(w.typed); w.folded == "" {
			w.folded = w.typed
		}
		if strings.HasPrefix(w.typed, `"`) || strings.HasPrefix(w.typed, "“") {
			w.folded = ""
		}
		p.words = append(p.words, w)
	}
	return p
}

// Take takes the longest of these wordings that the phrase holds.
func (p *Phrase) Take(wordings ...string) bool {
	_, ok := p.Name(wordings)
	return ok
}

// Name takes a known name and returns it as known. Of several, it takes the
// first in the phrase, and there the longest. A plural matches its singular.
func (p *Phrase) Name(known []string) (string, bool) { return p.NameAfter("", known) }

// NameAfter is Name for a name that follows lead, as in "against Veyland".
func (p *Phrase) NameAfter(lead string, known []string) (string, bool) {
	best, first, longest := "", len(p.words), 0
	for _, name := range known {
		want := New(lead + " " + name).words
		at := p.find(want)
		if at >= 0 && (at < first || at == first && len(want) > longest) {
			best, first, longest = name, at, len(want)
		}
	}
	p.take(first, longest)
	return best, longest > 0
}

func (p *Phrase) find(want []word) int {
	for at := 0; len(want) > 0 && at+len(want) <= len(p.words); at++ {
		if slices.EqualFunc(p.words[at:at+len(want)], want, matches) {
			return at
		}
	}
	return -1
}

func matches(have, want word) bool {
	if have.taken || have.folded == "" {
		return false
	}
	if numeral.MatchString(want.typed) {
		return have.typed == want.typed
	}
	return have.folded == want.folded ||
		len(want.folded) > 2 && have.folded == english.Plural(want.folded) ||
		len(have.folded) > 2 && english.Plural(have.folded) == want.folded
}

func (p *Phrase) take(at, count int) {
	for i := at; i < at+count; i++ {
		p.words[i].taken = true
	}
}

// Word takes the first word, as typed, that accept likes: a tile, say.
func (p *Phrase) Word(accept func(typed string) bool) (string, bool) {
	for i, w := range p.words {
		if !w.taken && accept(w.typed) {
			p.take(i, 1)
			return w.typed, true
		}
	}
	return "", false
}

// Number takes the first whole number, with its sign.
func (p *Phrase) Number() (int, bool) { return p.NumberBetween("", "") }

// NumberBetween takes a whole number with the words around it, as in
// "level 3". Either side may be empty.
func (p *Phrase) NumberBetween(before, after string) (int, bool) {
	lead, trail := New(before).words, New(after).words
	for at := len(lead); at+len(trail) < len(p.words); at++ {
		n, ok := p.words[at].number()
		if ok && slices.EqualFunc(p.words[at-len(lead):at], lead, matches) &&
			slices.EqualFunc(p.words[at+1:at+1+len(trail)], trail, matches) {
			p.take(at-len(lead), len(lead)+1+len(trail))
			return n, true
		}
	}
	return 0, false
}

func (w word) number() (int, bool) {
	if n := slices.Index(spelled, w.folded); n >= 0 {
		return n, !w.taken
	}
	n, err := strconv.Atoi(w.typed)
	return n, !w.taken && err == nil && -Largest <= n && n <= Largest
}

// Decimal takes the first number, whole or not, as typed.
func (p *Phrase) Decimal() (string, bool) {
	return p.Word(func(typed string) bool {
		n, err := strconv.ParseFloat(typed, 64)
		return numeral.MatchString(typed) && err == nil && -Largest <= n && n <= Largest
	})
}

// Turns takes a duration such as "for 3 turns". It is 0 for a phrase that says
// "permanently" or says nothing.
func (p *Phrase) Turns() (int, error) {
	for _, lead := range []string{"for the next", "for", "lasting"} {
		if n, ok := p.NumberBetween(lead, "turn"); ok {
			if n < 1 {
				return 0, fmt.Errorf("%q must last at least 1 turn", p.text)
			}
			return n, nil
		}
	}
	if p.Take("this turn only", "this turn") {
		return 1, nil
	}
	p.Take("permanently", "permanent", "for good", "forever", "for ever", "from now on")
	return 0, nil
}

// Quoted takes the first quotation and returns it without its marks.
func (p *Phrase) Quoted() (string, bool) {
	for i, w := range p.words {
		if !w.taken && w.folded == "" {
			p.take(i, 1)
			return strings.Trim(w.typed, `"“”`), true
		}
	}
	return "", false
}

// After takes lead and all that follows it, and returns the latter as typed:
// the text of "note: the well is cursed".
func (p *Phrase) After(lead string) (string, bool) {
	want := New(lead).words
	at := p.find(want)
	if at < 0 || at+len(want) == len(p.words) {
		return "", false
	}
	p.take(at, len(p.words)-at)
	return strings.Trim(p.text[p.words[at+len(want)].start:], `"“” `), true
}

// Done reports the words that nothing took, apart from small joining words.
func (p *Phrase) Done() error {
	var left []string
	for _, w := range p.words {
		if !w.taken && !slices.Contains(fillers, w.folded) {
			left = append(left, w.typed)
		}
	}
	if len(left) > 0 {
		return fmt.Errorf("in %q, %q was not understood", p.text, strings.Join(left, " "))
	}
	return nil
}
