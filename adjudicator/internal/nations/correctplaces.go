package nations

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
)

// This file holds the GM's corrections to camps and settlements.

func (c *correction) camp() mending {
	at, ok := takeTile(c.p)
	if !ok || !c.p.Take("mining camp", "camp") {
		return nil
	}
	to, removed := c.takeNation(), c.p.Take("remove", "no", "destroy")
	if to == nil && !removed {
		return nil
	}
	c.p.Take("belongs", "has", "owns", "give")
	return func() (string, error) {
		from := c.holder(at)
		switch built := from != nil && slices.Contains(from.Camps, at); {
		case removed && !built:
			return "", fmt.Errorf("there is no finished camp at %s", at)
		case removed:
			c.cedeCamp(at, from, nil)
			return "There is no camp at " + at.String(), nil
		case c.Board.Deposits[at] == "":
			return "", fmt.Errorf("a camp needs a known deposit, and %s has none", at)
		case from != nil && !built:
			return "", fmt.Errorf("%s is building at %s; cancel that project first", from.Name, at)
		}
		c.cedeCamp(at, cmp.Or(from, to), to)
		return fmt.Sprintf("The camp at %s belongs to %s", at, to.Name), nil
	}
}

func (c *correction) freeSite(at tile, kind string) error {
	if n := c.holder(at); n != nil {
		return fmt.Errorf("%s has already built at %s", n.Name, at)
	}
	t, _ := lookup(c.Rules.SettlementTypes, kind)
	return c.unfitSite(at, t)
}

func (c *correction) freeName(name string) error {
	if english.Fold(name) == "" || c.nameTaken(name) {
		return fmt.Errorf("%q cannot name a settlement, being empty or taken", name)
	}
	return nil
}

func (c *correction) takeLevel() (int, error) {
	level, given := c.p.NumberBetween("level", "")
	if top := c.Rules.Settings.TopSettlementLevel; given && (level < 1 || level > top) {
		return 0, fmt.Errorf("a settlement's level runs from 1 to %d", top)
	}
	return level, nil
}

func (c *correction) newTown() mending {
	name, quoted := c.p.Quoted()
	at, placed := takeTile(c.p)
	if !quoted || !placed || !c.takeOwner() {
		return nil
	}
	kind, _ := take(c.p, "", c.Rules.SettlementTypes)
	level, err := c.takeLevel()
	c.p.Take("has", "add")
	c.p.Take("settlement")
	c.p.Take("named", "called")
	return func() (string, error) {
		s := &settlement{Name: name, Tile: at, Type: cmp.Or(kind, c.Rules.SettlementTypes[0].Name), Level: max(level, 1)}
		if err := cmp.Or(err, c.freeName(name), c.freeSite(at, s.Type)); err != nil {
			return "", err
		}
		c.me.Settlements = append(c.me.Settlements, s)
		c.indexClaims(c.me)
		return fmt.Sprintf("%s has the settlement %s (%s)", c.me.Name, name, c.settlementWords(s)), nil
	}
}

func (c *correction) town() mending {
	s, owner := c.takeTown()
	if s == nil {
		return nil
	}
	c.me = owner
	switch to := c.takeNation(); {
	case to != nil && c.p.Take("belongs", "owned", "owns", "give", "goes", "owner"):
		return func() (string, error) {
			if to == owner {
				return "", fmt.Errorf("%s already belongs to %s", s.Name, to.Name)
			}
			return sentences(s.Name+" belongs to "+to.Name, c.cede(s, owner, to)), nil
		}
	case to != nil && to != owner:
		return nil
	case c.p.Take("remove", "destroy", "destroyed"):
		return func() (string, error) {
			return sentences(s.Name+" is removed from the map", c.cede(s, owner, nil)), nil
		}
	case c.p.Take("rename", "renamed", "called"):
		name, _ := c.p.Quoted()
		return func() (string, error) { return c.rename(s, name) }
	}
	changed := *s
	level, err := c.takeLevel()
	kind, _ := take(c.p, "", c.Rules.SettlementTypes)
	at, _ := takeTile(c.p)
	changed.Level, changed.Type, changed.Tile, changed.Capital = cmp.Or(level, s.Level), cmp.Or(kind, s.Type), cmp.Or(at, s.Tile), c.p.Take("capital") || s.Capital
	c.p.Take("settlement", "move", "stands")
	return func() (string, error) {
		if err == nil && changed.Tile != s.Tile {
			err = c.freeSite(changed.Tile, changed.Type)
		}
		if err == nil && c.settlementWords(&changed) == c.settlementWords(s) {
			err = fmt.Errorf("that changes nothing about %s (%s)", s.Name, c.settlementWords(s))
		}
		if err != nil {
			return "", err
		}
		for _, other := range owner.Settlements {
			other.Capital = other.Capital && !changed.Capital
		}
		*s = changed
		c.indexClaims(owner)
		return fmt.Sprintf("%s is now as follows: %s", s.Name, c.settlementWords(s)), nil
	}
}

// rename changes a settlement's name wherever it is recorded.
func (c *correction) rename(s *settlement, name string) (string, error) {
	if name == "" {
		return "", errors.New(`put the new name in quotes, as in: rename Orm to "New Orm"`)
	}
	if err := c.freeName(name); err != nil && !english.Same(name, s.Name) {
		return "", err
	}
	old := s.Name
	swap := func(recorded *string) {
		if *recorded == old {
			*recorded = name
		}
	}
	for _, n := range c.Nations {
		for i := range n.Has {
			swap(&n.Has[i].In)
		}
		for i := range n.Projects {
			swap(&n.Projects[i].In)
		}
		for i := range n.Sieges {
			swap(&n.Sieges[i].Settlement)
		}
		for i := range n.Effects {
			if n.Effects[i].Kind == defenceEffect {
				swap(&n.Effects[i].Of)
			}
		}
		if chosen, ok := n.Choices[old]; ok {
			delete(n.Choices, old)
			n.choose(name, chosen)
		}
	}
	s.Name = name
	c.indexClaims(c.me)
	return old + " is now called " + name, nil
}
