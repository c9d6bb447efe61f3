package consume

import (
	_ "embed"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

//go:embed vocabulary.yaml
var vocabularyYAML []byte

var vocabulary = sync.OnceValue(func() grammar.Vocabulary { return grammar.MustLoadVocabulary(vocabularyYAML) })

// The classes of this game's words.
const (
	unitClass     grammar.Class = "unit"
	weaponClass   grammar.Class = "weapon"
	partClass     grammar.Class = "part"
	armourClass   grammar.Class = "armour"
	nearestClass  grammar.Class = "nearest"
	wayClass      grammar.Class = "way"
	positionClass grammar.Class = "position"
)

// A reader binds one side's orders against its own copy of the position, which
// each admitted move changes.
type reader struct {
	*World
	side    string
	grammar *grammar.Grammar
	used    map[string]exertion
	actor   *Unit   // of the last order, for one that names none
	group   []*Unit // of the last clause, for one that goes on from it
	ordered map[*Unit]bool
	target  *Unit // of the last order, for "it"
}

// Reader reads the orders of a winning plan, or the GM's.
func (w *World) Reader(side string, turn int, words core.Words) core.Reader {
	v := vocabulary()
	v.Turn, v.Words = turn, words
	known := map[grammar.Meaning]bool{}
	add := func(class grammar.Class, name string, foreign bool, aliases ...string) {
		meaning := grammar.Meaning{Class: class, Name: name, Foreign: foreign}
		if !known[meaning] || len(aliases) > 0 {
			known[meaning], v.Names = true, append(v.Names, grammar.Name{Meaning: meaning, Aliases: aliases, Short: true})
		}
	}
	for _, u := range w.Units {
		add(unitClass, u.Name, u.Side != side, u.Aliases...)
		for _, p := range u.body() {
			add(partClass, p.Name, false)
		}
		if u.Side != side {
			continue
		}
		for _, weapon := range u.Weapons {
			add(weaponClass, weapon.Name, false, weapon.Aliases...)
		}
		for _, layer := range u.Armour {
			add(armourClass, layer.Name, false)
		}
	}
	return &reader{World: w.clone(), side: side, grammar: grammar.New(v), used: map[string]exertion{}, ordered: map[*Unit]bool{}}
}

func (r *reader) Grammar() *grammar.Grammar { return r.grammar }

var (
	improvised = regexp.MustCompile(`(?i)^(.*?)\s*\bimprovises?: *(.+)$`)
	listMarker = regexp.MustCompile(`^[-–—*•>\s]*(?:\d{1,2}[.)]\s+|\[[xX✓]\]\s*)?`)
	// votingLine is a line of a draft that only names a plan or backs one.
	votingLine = regexp.MustCompile(`(?i)^(?:plan\b[^:]*:?$|[-+]1\b|unvote\b)`)
)

// Bind yields a line's orders. A line with no order of the rules in it is an
// improvisation as it stands, since the GM is asked about it in any case.
func (r *reader) Bind(line grammar.Line) iter.Seq[core.Bound] {
	return func(yield func(core.Bound) bool) {
		words := listMarker.ReplaceAllString(line.Source, "")
		if words != line.Source && votingLine.MatchString(words) {
			return
		}
		if m := improvised.FindStringSubmatch(words); m != nil {
			yield(core.Bound{Act: r.improvise(r.unit(m[1]), m[2])})
			return
		}
		clauses := movesFirst(line.Source, r.withMoveAside(r.handOnActors(joinClauses(line.Clauses))))
		if clauses = slices.DeleteFunc(clauses, clause.stands); len(clauses) == 0 {
			return
		}
		if !slices.ContainsFunc(clauses, func(c clause) bool { return !c.free() }) {
			clauses = clauses[:1]
			clauses[0].Source = words
		}
		plain := true // every clause is an order of the rules
		for _, c := range clauses {
			actors := r.actors(c)
			if lead := r.leader(words); actors[0] == nil && lead != nil && !slices.ContainsFunc(c.Phrases, isActor) {
				actors[0] = lead
			}
			if actors[0] != nil {
				r.group = actors
			}
			for _, actor := range actors {
				b := r.bind(c, actor)
				if b.Source = c.Source; len(clauses) == 1 {
					b.Source = line.Source
				}
				for _, correction := range c.Corrections {
					b.Notes = append(b.Notes, correction.String())
				}
				if plain = plain && b.Doubt == nil && !c.free(); !yield(b) {
					return
				}
			}
		}
		if !plain {
			return
		}
		for _, deed := range r.strayDeeds(words) {
			if !yield(core.Bound{Act: r.improvise(r.actor, deed), Source: deed}) {
				return
			}
		}
	}
}

var (
	deedBreak = regexp.MustCompile(`(?i)(?:,? (?:and )?then |,? and |, )`)
	// noDeed starts words that only go with an order: a reason, a manner, or standing still.
	noDeed = regexp.MustCompile(`(?i)^(?:\w+(?:ing|ly)|so|because|since|as|with|in|at|on|to|for|from|but|like|no|not|don't|the|an?|i|it|it's|he|he's|she|they|we|this|that|if|hope|pray|see|` +
		`stay (?:put|still|here)|stand (?:still|firm)|hold (?:still|position)|keep (?:our|its|the) distance)\b`)
)

// strayDeeds finds what a line does besides its orders, as in "shoot him and
// taunt him". The grammar takes such words for flourish, but a plan means them.
func (r *reader) strayDeeds(line string) (deeds []string) {
	pieces := deedBreak.Split(line, 12)
	for _, piece := range pieces {
		if r.actor != nil {
			piece = strings.TrimPrefix(piece, r.actor.Name+" ")
		}
		if len(pieces) == 1 || !strings.Contains(piece, " ") || noDeed.MatchString(piece) {
			continue
		}
		lines := r.grammar.ReadOrders(lineOf(piece)).Lines
		if len(lines) == 1 && len(lines[0].Clauses) == 1 && lines[0].Clauses[0].Verb == "" && !r.startsWithName(piece) {
			deeds = append(deeds, piece)
		}
	}
	return deeds
}

// startsWithName reports whether words open with a unit, a part or a weapon, and so are no verb.
func (r *reader) startsWithName(words string) bool {
	first, _, _ := strings.Cut(english.Fold(words), " ")
	return slices.ContainsFunc(r.Units, func(u *Unit) bool {
		names := slices.Concat([]string{u.Name}, u.Aliases, partNames(u.Parts), weaponNames(u.Weapons))
		return slices.ContainsFunc(names, func(name string) bool { return hasWord(name, first) })
	})
}

// A clause is the words of one order, which may have several verbs.
type clause struct {
	grammar.Clause
	charges bool
	doer    *clause // the later clause that says who acts, if this one was moved before it
}

func (c clause) free() bool { return c.Verb == "" || c.Verb == "improvise" || c.Verb == "stand" }

// stands reports whether the clause only leaves a unit where it is, which needs no order.
func (c clause) stands() bool {
	return c.Verb == "stand" && c.Why == "" && !slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return !p.Subject && p.Class != grammar.Pronoun })
}

func (c clause) strikes() bool {
	return slices.Contains([]grammar.Verb{"attack", "shoot", "melee", "slam", "aim", "use", "charge"}, c.Verb)
}

// joinClauses makes one order of "charge and slam it" and of "shoot it, aiming
// for the head", and two of "close in and bite" where bite is a weapon's name.
func joinClauses(parsed []grammar.Clause) []clause {
	var clauses []clause
	for _, next := range parsed {
		c := clause{Clause: next, charges: next.Verb == "charge"}
		n := len(clauses)
		if n > 0 && c.strikes() && clauses[n-1].strikes() && !slices.ContainsFunc(c.Phrases, isActor) {
			last := &clauses[n-1]
			if details := c.Verb == "aim" || c.Verb == "use"; details || slices.Contains([]grammar.Verb{"charge", "aim", "use"}, last.Verb) {
				if !details {
					last.Verb, last.Said = c.Verb, c.Said
				}
				last.Phrases, last.Corrections = slices.Concat(last.Phrases, c.Phrases), slices.Concat(last.Corrections, c.Corrections)
				last.Source, last.Why, last.charges = last.Source+", "+c.Source, last.Why+c.Why, last.charges || c.charges
				continue
			}
		}
		i := slices.IndexFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Joined && p.Role == grammar.Bare && p.Is(weaponClass) })
		if i >= 0 && !c.strikes() && !c.free() {
			blow := c
			blow.Verb, blow.Follows, blow.Phrases, c.Phrases = "attack", true, c.Phrases[i:], c.Phrases[:i]
			clauses = append(clauses, c, blow)
			continue
		}
		clauses = append(clauses, c)
		for _, purpose := range c.Purposes {
			if then := (clause{Clause: purpose}); then.strikes() && c.Verb == "charge" {
				clauses[n].Verb, clauses[n].Phrases = purpose.Verb, slices.Concat(c.Phrases, purpose.Phrases)
			} else if then.strikes() && !c.strikes() {
				then.Follows, then.Why = true, "it may be an order, or only the purpose of the one before"
				clauses = append(clauses, then)
			}
		}
	}
	return closingIn(clauses)
}

// closingIn gives a direction to the move in "run up and ram him", since a blow follows.
func closingIn(clauses []clause) []clause {
	for i := range len(clauses) - 1 {
		if c, next := &clauses[i], clauses[i+1]; (c.Verb == "run" || c.Verb == "move") && next.Follows && (next.Verb == "melee" || next.Verb == "slam" || next.Verb == "attack") &&
			!slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Is(wayClass, positionClass) || p.Role == grammar.From }) {
			c.Verb = "approach"
		}
	}
	return clauses
}

// heldBack is words that keep a deed from being done, although its verb is there.
var heldBack = regexp.MustCompile(`(?i)\b(?:(?:stops?|ceases?|quits?) \w+ing|(?:ready|prepares?|preparing|prepared) to|warning shots?|into the air|over (?:his|her|its|their) heads?|feints?)\b`)

// bind reads a clause as one unit's order, or says why it cannot.
func (r *reader) bind(c clause, u *Unit) core.Bound {
	if c.free() {
		return core.Bound{Act: r.improvise(u, c.Source)}
	}
	candidates, why := []*Unit{u}, c.Why
	if m := heldBack.FindString(c.Source); m != "" && why == "" {
		why = fmt.Sprintf("%q may mean that it is not to be done in earnest", m)
	}
	switch {
	case u == nil:
		candidates, why = r.unitsOf(r.side), "it does not say which unit is to do it"
	case u.Side != r.side:
		candidates, why = nil, u.Name+" is not one of "+r.side+"'s units"
	default:
		r.actor, r.ordered[u] = u, true
	}
	doubt := &core.Doubt{}
	for _, candidate := range candidates[:min(len(candidates), 4)] {
		b := binding{reader: r, clause: c, unit: candidate, parts: c.Parts()}
		b.parts.TakeEach(isActor)
		b.parts.TakeEach(func(p grammar.Phrase) bool {
			return p.Subject && (p.Class == grammar.Number && (numbered.MatchString(c.Source) || everyone.MatchString(c.Source) && p.Amount == grammar.All) || theRest.MatchString(c.Source))
		})
		acts := b.acts()
		if why == "" && b.why == "" && len(acts) == 1 {
			return core.Bound{Act: acts[0]}
		}
		for _, act := range acts[:min(len(acts), 4)] {
			doubt.Suggestions, doubt.Kind = append(doubt.Suggestions, act.Reading()), act.Kind()
		}
		if why == "" {
			why = b.why
		}
	}
	doubt.Why, doubt.Suggestions = why, append(doubt.Suggestions, r.improvise(u, c.Source).Reading())
	return core.Bound{Doubt: doubt}
}

var sentenceBreak = regexp.MustCompile(`[.!?;:]+\s+`)

// improvise keeps the player's words, as one sentence so that they read back as one order.
func (r *reader) improvise(u *Unit, text string) improvisation {
	text = strings.Trim(strings.NewReplacer(`"`, "", "“", "", "”", "").Replace(text), " .!?,;:-–—*•")
	act := improvisation{text: sentenceBreak.ReplaceAllString(text, ", ")}
	if u != nil && u.Side == r.side {
		act.unit, act.text = u.Name, strings.TrimPrefix(strings.TrimPrefix(act.text, u.Name+" "), u.Name+", ")
	}
	if first, _, _ := strings.Cut(act.text, " "); r.unit(first) == nil && len(first) > 1 && first[1:] == strings.ToLower(first[1:]) {
		act.text = strings.ToLower(first) + act.text[len(first):]
	}
	return act
}

// Admit moves the projected position on. It rolls no dice, so a charge is taken to arrive.
func (r *reader) Admit(b core.Bound) core.Forecast {
	var problem *core.Refusal
	switch act := b.Act.(type) {
	case move:
		u, used := r.unit(act.unit), r.used[act.unit]
		if problem = r.checkMove(act, used); problem == nil && u.Seen == nil {
			shift, _ := r.stride(act, u.speed()-used.moved)
			u.shift(shift)
			used.moved += max(shift, -shift)
		}
		r.used[act.unit], r.target = used, r.unit(act.target)
	case strike:
		used := r.used[act.unit]
		problem = r.checkStrike(act, used)
		used.attacked = used.attacked || problem == nil
		r.used[act.unit], r.target = used, r.unit(act.target)
	case stance:
		problem = r.checkStance(act)
	}
	if problem == nil {
		return core.Forecast{}
	}
	return core.Forecast{Problem: problem.Why, Rule: problem.Rule}
}

func notKnown(p grammar.Phrase, what string, known []string) string {
	return fmt.Sprintf("%q is not %s%s", p.Text, what, english.Hint(p.Text, known))
}
