package consume

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"turnpost/adjudicator/internal/phrase"
)

// A ruling is the outcome that the GM has set for an attack, in place of its dice (C-3).
type ruling struct {
	loser   *Unit
	results Row
	part    *Part
	damage  int // after armour; -1 to work it out as usual
}

// verdict carries out the GM's outcome for this attack, if there is one. The
// fight is known by either unit's name, or by both.
func (a *attack) verdict() (outcome string, ruled bool) {
	var r ruling
	by, at := a.by.Name, a.at.Name
	_, ruled = a.turn.Verdict(func(text string) (echo string, err error) {
		if r, err = a.readRuling(text); err != nil {
			return "", err
		}
		if r.loser != nil {
			return fmt.Sprintf("In the fight between %s and %s, %s is destroyed.", by, at, r.loser.Name), nil
		}
		echo = fmt.Sprintf("%s's attack on %s is %s", by, at, r.results)
		if r.part != nil {
			echo += " on the " + r.part.Name
		}
		if r.damage >= 0 {
			echo += " for " + figure(r.damage) + " damage"
		}
		return echo + ".", nil
	}, by, at, by+" vs "+at, by+" v "+at, by+" against "+at, by+" "+at, by+" and "+at)
	switch {
	case !ruled:
		return "", false
	case r.loser != nil:
		a.hurt(&a.story, r.loser, nil, r.loser.now()[St], 0)
		return "By the GM's ruling, " + r.loser.Name + " is destroyed.", true
	}
	a.say("By the GM's ruling, that is %s.", r.results)
	if r.part != nil {
		a.aim = r.part
	}
	if r.damage < 0 {
		return a.land(r.results, defence{}), true
	}
	part := a.locate(defence{})
	a.say("%s's %s %s %d.", at, part.Name, part.agree("takes", "take"), r.damage)
	a.hurt(&a.story, a.at, part, r.damage, r.damage)
	a.afflict(r.results)
	return "A hit on the " + part.Name + ".", true
}

func (a *attack) readRuling(text string) (ruling, error) {
	p, r := phrase.New(text), ruling{damage: -1}
	name, _ := p.Name([]string{a.by.Name, a.at.Name})
	switch subject := a.unit(name); {
	case subject != nil && p.Take("destroyed", "dies", "loses", "dead", "killed"):
		r.loser = subject
		return r, p.Done()
	case subject != nil && p.Take("wins"):
		if r.loser = a.at; subject == a.at {
			r.loser = a.by
		}
		return r, p.Done()
	}
	p.Name([]string{a.by.Name, a.at.Name})
	p.Take("armour", "armor")
	if n, ok := p.NumberBetween("", "damage"); ok && n >= 0 {
		r.damage, r.results = n, Row{Hit}
	}
	if part, ok := p.Name(partNames(a.at.body())); ok {
		r.part = a.at.part(part)
	}
	for _, word := range slices.Sorted(maps.Keys(resultWords)) {
		if p.Take(word) && !r.results.has(resultWords[word]) {
			r.results = append(r.results, resultWords[word])
		}
	}
	p.Take("and", "with")
	if len(r.results) == 0 {
		return r, errors.New(`give the outcome, such as "miss", "crit on the head", "hit for 5 damage" or "` + a.at.Name + ` is destroyed"`)
	}
	return r, errors.Join(r.results.check(), p.Done())
}
