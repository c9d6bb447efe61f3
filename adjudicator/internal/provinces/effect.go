package provinces

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// An EffectKind is one of the effects of P-39.
type EffectKind string

const (
	forcesEffect      EffectKind = "forces"
	improvementEffect EffectKind = "improvement"
	ownerEffect       EffectKind = "owner"
	rollEffect        EffectKind = "roll_bonus"
	rpEffect          EffectKind = "rp"
	armyLimitEffect   EffectKind = "army_limit"
	buildLimitEffect  EffectKind = "build_limit"
	technologyEffect  EffectKind = "technology"
	blueprintEffect   EffectKind = "blueprint"
	typhusEffect      EffectKind = "typhus"
	noteEffect        EffectKind = "note"
)

// An Effect is something that the GM grants. Those that last are kept by their nation.
type Effect struct {
	Kind   EffectKind `json:"kind"`
	Amount int        `json:"amount,omitempty"` // negative takes away, even what is not counted
	Arm    Arm        `json:"arm,omitempty"`    // on a roll bonus, empty is both
	Stance Stance     `json:"stance,omitempty"` // likewise
	Place  Place      `json:"place,omitempty"`
	Name   string     `json:"name,omitempty"`  // of an improvement or technology, or a note's text
	Turns  int        `json:"turns,omitempty"` // left to run; 0 is for good

	recurs bool // forces come each turn, not once
}

// capitalWord stands for the capital of no nation in particular.
const capitalWord Place = "the capital"

// mostUnits bounds what one phrase of the GM's can raise.
const mostUnits = 1000

var noteLead = regexp.MustCompile(`(?is)(?:^|[;\n])\s*note\b\s*:?\s*(\S.*)$`)

// readEffects reads phrases divided by semicolons. A note runs to the end.
func (w *World) readEffects(text string, capital Place) ([]Effect, error) {
	var effects, notes []Effect
	if m := noteLead.FindStringSubmatchIndex(text); m != nil {
		notes, text = []Effect{{Kind: noteEffect, Name: strings.TrimSpace(text[m[2]:])}}, text[:m[0]]
	}
	for _, part := range phrase.Split(text) {
		e, err := w.readEffect(part, capital)
		if err != nil {
			return nil, err
		}
		effects = append(effects, e)
	}
	if len(effects)+len(notes) == 0 {
		return nil, errors.New(`name an effect, such as "+2 armies in 14" or "+1 attack for 3 turns"`)
	}
	return append(effects, notes...), nil
}

func (w *World) readEffect(text string, capital Place) (Effect, error) {
	p := phrase.New(text)
	forGood := p.Take("permanently", "permanent", "for good", "forever", "from now on")
	turns, err := p.Turns()
	if err != nil {
		return Effect{}, err
	}
	e := Effect{Turns: turns, recurs: p.Take("a turn", "per turn", "each turn", "every turn", "/ turn")}
	once := p.Take("once")
	w.readKind(p, &e)
	if e.Place, err = w.readPlace(p, capital); err != nil {
		return e, err
	}
	taken := p.Take("remove", "lose", "destroy", "raze", "disband", "clear", "cure", "take away", "no", "minus")
	p.Take("add", "gain", "get", "give", "grant", "set", "extra", "more", "free", "outbreak", "plus")
	amount, counted := p.Number()
	if e.Amount = amount; !counted {
		e.Amount = 1
	}
	if taken {
		e.Amount = -max(e.Amount, -e.Amount)
	}
	if e.Kind == "" && e.Place != "" && !counted {
		e.Kind = ownerEffect
	}
	if e.Kind == rpEffect && !e.recurs && !forGood && e.Turns == 0 || once && e.lasts() {
		e.Turns = 1
	}
	if e.Kind == "" {
		return e, fmt.Errorf(`%q is not an effect; write, for example, "+2 armies in 14", "remove the Academy in 7", "+1 defence for 3 turns", "+20 RP", "+1 army limit", "Radar blueprint" or "note: ..."`, text)
	}
	return e, cmp.Or(p.Done(), e.check(text, counted))
}

// readKind takes the words that say what an effect is about.
func (w *World) readKind(p *phrase.Phrase, e *Effect) {
	if name, ok := takeName(p, w.Rules.Technologies); ok {
		if e.Kind, e.Name = technologyEffect, name; p.Take("blueprint", "plans") {
			e.Kind = blueprintEffect
		}
		p.Take("technology", "tech")
		return
	}
	if name, ok := takeName(p, w.Rules.Improvements); ok {
		e.Kind, e.Name = improvementEffect, name
		p.Take("improvement")
		return
	}
	switch {
	case p.Take("typhus"):
		e.Kind = typhusEffect
	case p.Take("army limit"):
		e.Kind = armyLimitEffect
	case p.Take("build limit", "build"):
		e.Kind = buildLimitEffect
	case p.Take("rp", "research point", "research"):
		e.Kind = rpEffect
	case p.Take("owner", "own", "ownership"):
		e.Kind = ownerEffect
	default:
		attack, defence := p.Take("attack", "attacking"), p.Take("defence", "defense", "defending")
		rolls := p.Take("roll bonus", "all roll", "roll", "bonus")
		armies, fleets := p.Take("army"), p.Take("fleet", "navy")
		if e.Arm = either(armies, army, fleets, fleet); attack || defence || rolls {
			e.Kind, e.Stance = rollEffect, either(attack, attacking, defence, defending)
			for p.Take("and", "all", "when", "bonus") {
				continue
			}
		} else if e.Arm != "" {
			e.Kind = forcesEffect
			p.Take("forces")
		}
	}
}

// either is the one of two things that is named, or empty for both or neither.
func either[T ~string](first bool, a T, second bool, b T) T {
	switch {
	case first == second:
		return ""
	case first:
		return a
	}
	return b
}

func takeName[T titled](p *phrase.Phrase, table []T) (string, bool) {
	typed, ok := p.Name(spellings(table))
	if !ok {
		return "", false
	}
	return official(table, typed)
}

// readPlace takes a place: a name, or a number after a word such as "in".
func (w *World) readPlace(p *phrase.Phrase, capital Place) (Place, error) {
	if capital != "" && p.Take("in the capital", "from the capital", "capital") {
		return capital, nil
	}
	var known []string
	for _, place := range w.Chart.places() {
		if name := w.Chart.Names[place]; name != "" {
			known = append(known, name)
		} else if place.isSea() {
			known = append(known, "sea "+string(place), place.String())
		}
	}
	if name, ok := p.Name(known); ok {
		p.Take("from")
		place, _ := w.Chart.find(name)
		return place, nil
	}
	for _, lead := range []string{"from province", "province", "in", "at", "from", "of", "to"} {
		if n, ok := p.NumberBetween(lead, ""); ok {
			return w.Chart.numberedPlace(n)
		}
	}
	if typed, ok := p.Word(func(typed string) bool { place, ok := w.Chart.find(typed); return ok && place.isSea() && typed != "a" }); ok {
		p.Take("from")
		place, _ := w.Chart.find(typed)
		return place, nil
	}
	return "", nil
}

func (c *Chart) numberedPlace(n int) (Place, error) {
	place, ok := c.find(strconv.Itoa(n))
	if !ok {
		return "", errors.New(c.unknown(strconv.Itoa(n)))
	}
	return place, nil
}

// lasts reports whether the nation keeps the effect.
func (e Effect) lasts() bool {
	switch e.Kind {
	case improvementEffect, ownerEffect, technologyEffect, blueprintEffect:
		return false
	case forcesEffect:
		return e.recurs
	}
	return true
}

func (e Effect) check(text string, counted bool) error {
	figure := e.Kind == rollEffect || e.Kind == rpEffect || e.Kind == armyLimitEffect || e.Kind == buildLimitEffect
	ashore := e.Kind == improvementEffect || e.Kind == ownerEffect
	fault := ""
	switch {
	case figure && !counted, e.Amount == 0:
		fault = "needs an amount, such as +2 or -1"
	case !figure && e.Kind != forcesEffect && max(e.Amount, -e.Amount) != 1:
		fault = `takes no number; a province goes after "in"`
	case e.Kind == forcesEffect && max(e.Amount, -e.Amount) > mostUnits:
		fault = fmt.Sprintf("is more than the limit of %d at once", mostUnits)
	case !e.lasts() && (e.Turns > 0 || e.recurs):
		fault = `happens once and cannot be timed; only bonuses, limits, Typhus and forces "a turn" can`
	case ashore && (e.Place == "" || e.Place.isSea() && e.Place != capitalWord):
		fault = `needs a province, such as "in 14"`
	case e.Place != "" && !ashore && e.Kind != rollEffect && e.Kind != forcesEffect && e.Kind != typhusEffect:
		fault = "is for the whole nation, and takes no place"
	default:
		return nil
	}
	return fmt.Errorf("%q %s", text, fault)
}

// String words an effect that lasts.
func (e Effect) String() string {
	text := english.Signed(e.Amount)
	switch e.Kind {
	case noteEffect:
		return "the GM's note: " + e.Name
	case typhusEffect:
		text = "Typhus"
	case rpEffect:
		text += " RP a turn"
	case armyLimitEffect:
		text += " army limit"
	case buildLimitEffect:
		text += " to builds a turn"
	case forcesEffect:
		text += " " + english.Agree(max(e.Amount, -e.Amount), string(e.Arm), e.Arm.plural()) + " a turn"
	default:
		text += " to " + cmp.Or(string(e.Arm), "army and fleet") + " " + cmp.Or(string(e.Stance), "attack and defence") + " rolls"
	}
	if e.Place != "" {
		text += " in " + e.Place.long()
	}
	if e.Turns > 0 {
		text += " for " + english.Count(e.Turns, "turn")
	}
	return text
}
