package kings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/kings/exact"
)

// This file holds the effects of K-42 that bear on one side in one battle.

// combatant takes the kingdom that the phrase is about, with its battle if it has one.
func (d *decree) combatant() (*kingdom, *engagement, error) {
	if place, ok := d.takePlace("at"); ok {
		if d.field = d.battleIn(d.regionOf(place).Name); d.field == nil {
			return nil, nil, fmt.Errorf("no battle is open at %s", place)
		}
	}
	if d.field != nil {
		if side := d.takeSide(d.Phrase, d.field.Battle); side != battle.Nobody {
			d.subject = d.kingdom(d.captor(d.field, side))
		}
	}
	k, err := d.whom()
	if err != nil {
		return nil, nil, err
	}
	open := d.battlesOf(k.Name)
	switch {
	case d.field != nil && !slices.Contains(open, d.field):
		return nil, nil, fmt.Errorf("%s is not in the battle at %s", k.Name, d.field.Place)
	case d.field == nil && len(open) > 1:
		return nil, nil, fmt.Errorf(`%s is in several battles; add "at %s" or the like`, k.Name, open[0].Place)
	case d.field == nil && len(open) == 1:
		return k, open[0], nil
	}
	return k, d.field, nil
}

// bestow gives modifiers to a side in its battle, or else in its next.
func (d *decree) bestow(m battle.Modifiers, words string) (*effect, error) {
	k, e, err := d.combatant()
	if err != nil {
		return nil, err
	} else if e == nil {
		return &effect{echo: fmt.Sprintf("%s has %s in its next battle", k.Name, words), apply: func() { k.Edge.Add(m) }}, nil
	}
	s := e.Sides[e.SideOf(k.Name)]
	return &effect{echo: fmt.Sprintf("%s has %s at %s", s.Name, words, e.Place), apply: func() { s.Add(m) }}, nil
}

func (d *decree) modifier() (*effect, error) {
	var g army.Glossary
	g.Add("terrain bonus", "terrain")
	g.Add("strength", "str")
	g.Add("tactics", "tactics score")
	g.Add("morale")
	g.Add("attrition")
	what, ok := takeFrom(d.Phrase, "", g)
	if !ok {
		return nil, nil
	}
	n, err := amount(d.Phrase)
	if what == "attrition" && d.Take("no") {
		n, err = -exact.One, nil
	} else if err != nil && what == "terrain bonus" {
		return nil, nil // it may be "terrain hills"
	}
	d.Take("bonus", "modifier", "situational")
	var m battle.Modifiers
	switch what {
	case "terrain bonus":
		m.Terrain = n
	case "strength":
		m.Strength = n
	case "tactics":
		n = min(max(n, exact.Of(-4)), exact.Of(4))
		m.Tactics = n
	case "morale":
		m.Morale, err = whole(n, err)
	default:
		m.Attrition, err = whole(n, err)
	}
	if err != nil {
		return nil, err
	}
	return d.bestow(m, what+" "+n.Signed())
}

// checkBonus lasts for a battle or, for a check of the campaign, for the turn.
func (d *decree) checkBonus() (*effect, error) {
	var g army.Glossary
	for _, wordings := range [][]string{
		{string(battle.RetreatCheck)}, {string(battle.FlightCheck), "flee", "fleeing"}, {string(battle.SurvivalCheck)},
		{string(battle.EscapeCheck), "capture"}, {string(battle.MoraleCheck)},
		{string(smuggleCheck), "smuggle"}, {string(raidCheck), "raiding"}, {string(evadeCheck), "evade"}, {string(sneakCheck), "sneak"}, {string(scoutCheck), "scout"},
	} {
		g.Add(wordings[0], wordings[1:]...)
	}
	name, ok := takeFrom(d.Phrase, "", g)
	if check := battle.Check(name); !d.Take("check bonus", "check", "roll") && check == battle.MoraleCheck || !ok {
		return nil, nil
	}
	d.Take("bonus")
	n, err := whole(amount(d.Phrase))
	if err != nil {
		return nil, err
	}
	words := fmt.Sprintf("%+d on %s rolls", n, name)
	if check := battle.Check(name); !slices.Contains([]battle.Check{smuggleCheck, raidCheck, evadeCheck, sneakCheck, scoutCheck}, check) {
		return d.bestow(battle.Modifiers{Checks: map[battle.Check]int{check: n}}, words)
	}
	d.Take("this turn")
	k, err := d.whom()
	if err != nil {
		return nil, err
	}
	return &effect{echo: fmt.Sprintf("%s has %s this campaign turn", k.Name, words), apply: func() {
		luck := battle.Modifiers{Checks: k.Luck}
		luck.Add(battle.Modifiers{Checks: map[battle.Check]int{battle.Check(name): n}})
		k.Luck = luck.Checks
	}}, nil
}

// role says who attacks, as after an ambush (K-14).
func (d *decree) role() (*effect, error) {
	attacks := d.Take("attacks", "is the attacker", "is attacking", "role attacker")
	if !attacks && !d.Take("defends", "is the defender", "is defending", "role defender") {
		return nil, nil
	}
	k, e, err := d.combatant()
	switch {
	case err != nil:
		return nil, err
	case e == nil:
		return nil, fmt.Errorf("%s is in no battle yet; give this as the answer to the question that comes when one opens", k.Name)
	case e.Kind == battle.Assault:
		return nil, errors.New("the roles in an assault cannot be changed")
	}
	attacker := e.SideOf(k.Name)
	if !attacks {
		attacker = 1 - attacker
	}
	return &effect{echo: fmt.Sprintf("%s is the attacker at %s", e.Sides[attacker].Name, e.Place), apply: func() {
		e.Attacker = attacker
		e.Muster()
	}}, nil
}

// ground changes the terrain on which a battle is fought (K-14).
func (d *decree) ground() (*effect, error) {
	name, ok := takeFrom(d.Phrase, "", army.Terrains())
	if !d.Take("terrain", "fought") && d.field == nil || !ok {
		return nil, nil
	}
	e := d.field
	if e == nil {
		var err error
		if _, e, err = d.combatant(); e == nil {
			return nil, cmp.Or(err, errors.New("no battle is open; a region's own terrain is in game.yaml"))
		}
	}
	if (name == string(army.Sea)) != (e.Terrain == army.Sea) {
		return nil, errors.New("a battle cannot be moved between land and sea")
	}
	return &effect{echo: english.Capital(e.Place) + " is fought over as " + name + " terrain", apply: func() {
		e.Terrain = army.Terrain(name)
		e.Muster()
	}}, nil
}
