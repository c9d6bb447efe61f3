package consume

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func isActor(p grammar.Phrase) bool {
	return p.Subject && p.Is(unitClass) && (p.Role == grammar.Bare || p.Role == grammar.Of)
}

// units is those among the candidates that a phrase can mean.
func units(p grammar.Phrase, candidates []*Unit) []*Unit {
	names := p.Names(unitClass)
	return lists.Filter(candidates, func(u *Unit) bool { return slices.Contains(names, u.Name) })
}

var (
	everyone = regexp.MustCompile(`(?i)^\W*(?:everyone|everybody|all(?: units| of (?:us|them))?|both|(?:we|they) (?:all|both))\b`)
	theRest  = regexp.MustCompile(`(?i)^\W*(?:while |and )?(?:the (?:others|rest|other (?:two|three|ones))|everyone else)\b`)
	numbered = regexp.MustCompile(`(?i)^\W*\pL+s (\d+(?:(?:,|,? and|,? &) \d+)+)\b`)
)

// actors is who carries a clause out, with nil standing for one that is in doubt.
func (r *reader) actors(c clause) []*Unit {
	if c.doer != nil {
		return r.actors(*c.doer)
	}
	own := r.unitsOf(r.side)
	var actors []*Unit
	for _, p := range c.Phrases {
		if !isActor(p) {
			continue
		}
		switch found := units(p, r.Units); {
		case len(found) == 1:
			actors = append(actors, found[0])
		case p.Amount == grammar.All || p.Each || len(units(p, own)) == 1, p.Amount == grammar.Unstated && plural(p, found) && !numbered.MatchString(c.Source):
			actors = append(actors, units(p, own)...)
		default:
			return r.byNumber(c, found)
		}
	}
	armed := slices.DeleteFunc(slices.Clone(own), func(u *Unit) bool {
		return len(c.weaponsSaid(u)) == 0 && !slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return len(weaponsNamed(u, p)) > 0 })
	})
	switch {
	case len(actors) > 0:
		return actors
	case len(own) == 1, len(own) > 0 && !c.free() && everyone.MatchString(c.Source) && !theRest.MatchString(c.Source):
		return own
	case len(r.ordered) > 0 && theRest.MatchString(c.Source):
		if rest := slices.DeleteFunc(own, func(u *Unit) bool { return r.ordered[u] }); len(rest) > 0 {
			return rest
		}
	case c.Follows && len(r.group) > 0:
		return r.group
	case len(armed) == 1 && c.strikes():
		return armed
	}
	return []*Unit{nil}
}

// leader is the unit whose name opens a line that names no other of its side, as
// in "Guard radios for help and backs away".
func (r *reader) leader(line string) *Unit {
	line = " " + strings.TrimPrefix(english.Fold(line), "the ") + " "
	named := slices.DeleteFunc(r.unitsOf(r.side), func(u *Unit) bool { return !strings.Contains(line, " "+english.Fold(u.Name)+" ") })
	if len(named) == 1 && strings.HasPrefix(line, " "+english.Fold(named[0].Name)+" ") {
		return named[0]
	}
	return nil
}

// nearest is the enemy closest to the unit, or those that are equally close.
func (b *binding) nearest() []*Unit {
	enemies := b.enemiesOf(b.side)
	return slices.DeleteFunc(slices.Clone(enemies), func(u *Unit) bool {
		return slices.ContainsFunc(enemies, func(other *Unit) bool { return gap(b.unit, other) < gap(b.unit, u) })
	})
}

// plural reports whether a phrase is "drones", where each of the units is a "Drone".
func plural(p grammar.Phrase, found []*Unit) bool {
	word := english.Fold(p.Text)
	return strings.HasSuffix(word, "s") && !slices.ContainsFunc(found, func(u *Unit) bool { return slices.Contains(strings.Fields(english.Fold(u.Name)), word) })
}

// byNumber is who "Drones 1 and 2" means, among the candidates.
func (r *reader) byNumber(c clause, candidates []*Unit) (actors []*Unit) {
	m := numbered.FindStringSubmatch(c.Source)
	if m == nil {
		return []*Unit{nil}
	}
	for _, n := range strings.FieldsFunc(m[1], func(r rune) bool { return r < '0' || r > '9' }) {
		i := slices.IndexFunc(candidates, func(u *Unit) bool { return strings.HasSuffix(u.Name, " "+n) })
		if i < 0 {
			return []*Unit{nil}
		}
		actors = append(actors, candidates[i])
	}
	return actors
}

// handOnActors mends "Ash stabs the guard, Birch and Cedar back off", where the
// grammar leaves Birch in the first clause.
func (r *reader) handOnActors(clauses []clause) []clause {
	for i := 1; i < len(clauses); i++ {
		before, c := &clauses[i-1], &clauses[i]
		for n := len(before.Phrases); n > 0 && slices.ContainsFunc(c.Phrases, isActor); n-- {
			p := before.Phrases[n-1]
			if !p.Joined || p.Subject || p.Role != grammar.Bare || len(units(p, r.unitsOf(r.side))) != 1 {
				break
			}
			p.Subject, p.Joined = true, false
			before.Phrases, c.Phrases = before.Phrases[:n-1], slices.Concat([]grammar.Phrase{p}, c.Phrases)
		}
	}
	return clauses
}
