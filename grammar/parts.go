package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// Parts is the account of a clause's words. A binder takes the phrases that it
// understands, and Leftover says whether the rest could change the meaning, so
// that no line is half read.
type Parts struct {
	left  []Phrase
	taken []Phrase
}

// Parts opens an account of the clause's phrases.
func (c Clause) Parts() *Parts { return &Parts{left: slices.Clone(c.Phrases)} }

// Left is the phrases not yet taken, as written, with those of headings last.
func (p *Parts) Left() []Phrase { return p.left }

// Take removes the first phrase of the class in one of the roles, or in any
// role if none is given.
func (p *Parts) Take(class Class, roles ...Role) (Phrase, bool) {
	return p.TakeFirst(func(phrase Phrase) bool { return phrase.fits(class, roles) })
}

// TakeAll removes every phrase that Take would.
func (p *Parts) TakeAll(class Class, roles ...Role) []Phrase {
	return p.TakeEach(func(phrase Phrase) bool { return phrase.fits(class, roles) })
}

// TakeFirst removes the first phrase that is wanted.
func (p *Parts) TakeFirst(wanted func(Phrase) bool) (Phrase, bool) {
	i := slices.IndexFunc(p.left, wanted)
	if i < 0 {
		return Phrase{}, false
	}
	phrase := p.left[i]
	p.left = slices.Concat(p.left[:i], p.left[i+1:])
	p.taken = append(p.taken, phrase)
	return phrase, true
}

// TakeEach removes every phrase that is wanted. A heading's phrases are among
// them only if the line has none of its own.
func (p *Parts) TakeEach(wanted func(Phrase) bool) []Phrase {
	var found, left []Phrase
	for _, phrase := range p.left {
		if wanted(phrase) && (!phrase.Inherited || len(found) == 0 || found[0].Inherited) {
			found = append(found, phrase)
		} else {
			left = append(left, phrase)
		}
	}
	p.left, p.taken = left, append(p.taken, found...)
	return found
}

func (p Phrase) fits(class Class, roles []Role) bool {
	return p.Is(class) && (len(roles) == 0 || slices.Contains(roles, p.Role))
}

// Leftover says, in the player's terms, why the phrases not taken could change
// the order. It is empty if they are flourish, costs, pronouns, a heading's,
// repeats of what was taken, or of a class that the binder calls harmless.
func (p *Parts) Leftover(harmless ...Class) string {
	for _, phrase := range p.left {
		switch {
		case phrase.Inherited, phrase.Is(harmless...), phrase.Is(Money, Turns, Progress), p.repeats(phrase), p.scenic(phrase):
		case phrase.Class == Pronoun && phrase.Name != "another", phrase.Class == Coined && p.falseName(phrase):
		case phrase.Class == Number && phrase.Role == Bare && (phrase.Aside || phrase.Joined && !phrase.Added) && phrase.Amount == Exactly:
			// A bare number set apart is a cost.
		case phrase.Class == Number && phrase.Amount == All && phrase.Count == 0:
		case phrase.Class != Unknown:
			return fmt.Sprintf("it is not clear how %q fits in", phrase.typed())
		case phrase.Added && phrase.Role == Bare && !phrase.Subject, phrase.Amount == Exactly && !phrase.Article && !phrase.Aside:
			return fmt.Sprintf("%q is not known in this game", phrase.Text)
		}
	}
	return ""
}

// falseName reports whether words that were taken for a new name only describe something.
func (p *Parts) falseName(phrase Phrase) bool {
	return len(phrase.Others) == 0 && (phrase.Role == Of || phrase.Role == Bare && !phrase.Joined && phrase.Amount == Unstated && !titled(phrase.Text) && slices.ContainsFunc(p.taken, isDestination))
}

// scenic is true of "for the 400 families", and of "beside the Armory" once
// another structure has been taken.
func (p *Parts) scenic(phrase Phrase) bool {
	if phrase.Class == Unknown {
		return phrase.Role == For && phrase.Definite
	}
	return phrase.Role == Near && phrase.known() && slices.ContainsFunc(p.taken, func(taken Phrase) bool { return taken.Class == phrase.Class })
}

func (p *Parts) repeats(phrase Phrase) bool {
	return phrase.Name != "" && slices.ContainsFunc(p.taken, func(taken Phrase) bool {
		return taken.Meaning == phrase.Meaning && (phrase.Count == 0 || phrase.Count == taken.Count) && !phrase.Added
	})
}

func (p Phrase) typed() string {
	if p.Role == Bare || p.Role == Of {
		return p.Text
	}
	return string(p.Role) + " " + p.Text
}

// Only is the one thing among the classes that the phrase names, or else why
// the player must be asked.
func (p Phrase) Only(classes ...Class) (name, why string) {
	switch names := p.Names(classes...); len(names) {
	case 0:
		return "", fmt.Sprintf("%q is not known in this game", p.Text)
	case 1:
		return names[0], ""
	default:
		last := len(names) - 1
		return "", fmt.Sprintf("%q could be %s or %s", p.Text, strings.Join(names[:last], ", "), names[last])
	}
}

// Split divides a clause that gives several orders with one verb ("a fort in
// 12, rail in 13") into one clause for each. A new one starts at a comma or
// "and" once the one before is complete.
func (c Clause) Split(complete func(Clause) bool) []Clause {
	var clauses []Clause
	own := slices.DeleteFunc(slices.Clone(c.Phrases), func(p Phrase) bool { return p.Inherited })
	inherited := slices.DeleteFunc(slices.Clone(c.Phrases), func(p Phrase) bool { return !p.Inherited })
	part := func(from, to int) Clause {
		clause := c
		clause.Phrases = slices.Concat(own[from:to], inherited)
		return clause
	}
	start := 0
	for i, phrase := range own {
		if i > start && phrase.Joined && !phrase.Aside && complete(part(start, i)) && complete(part(i, len(own))) {
			clauses, start = append(clauses, part(start, i)), i
		}
	}
	return append(clauses, part(start, len(own)))
}

func isDestination(p Phrase) bool { return p.Role == To }
