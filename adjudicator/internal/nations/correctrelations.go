package nations

import (
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
)

// This file holds the GM's corrections to contacts, routes, governments and religions.

func (c *correction) relation() mending {
	a, b := c.takeNation(), c.takeNation()
	if a == nil || b == nil || a == b {
		return nil
	}
	trade, undone := c.p.Take("trade route", "route", "trade"), c.p.Take("no", "not", "never", "end")
	if !trade && !c.p.Take("met") {
		return nil
	}
	c.p.Take("has", "have", "open")
	c.p.Take("between", "with")
	c.p.Take("and")
	return func() (string, error) {
		a.meet(b.Name)
		b.meet(a.Name)
		pair := a.Name + " and " + b.Name
		switch {
		case undone:
			a.dropTrade(b.Name)
			b.dropTrade(a.Name)
			if trade {
				return pair + " have no trade route", nil
			}
			a.Met = slices.DeleteFunc(a.Met, func(name string) bool { return name == b.Name })
			b.Met = slices.DeleteFunc(b.Met, func(name string) bool { return name == a.Name })
			return pair + " have not met", nil
		case trade:
			openRoute(a, b, terms{})
			return pair + " have a trade route on basic terms", nil
		}
		return pair + " have met", nil
	}
}

// sale records a route on custom terms that two nations have agreed off the thread (N-24, N-27).
func (c *correction) sale() mending {
	a, b := c.takeNation(), c.takeNation()
	mineral, named := take(c.p, "", c.Rules.Minerals)
	verb, trades := c.p.Name([]string{"sells", "buys"})
	if a == nil || b == nil || a == b || !named || !trades {
		return nil
	}
	price, priced := c.p.Number()
	takeEachTurn(c.p)
	c.p.Take("resources")
	if verb == "buys" {
		c.p.Take("from")
		a, b = b, a
	}
	return func() (string, error) {
		if !priced || price < 0 {
			return "", errors.New(`give the price, as in "for 3 a turn"`)
		}
		a.meet(b.Name)
		b.meet(a.Name)
		openRoute(a, b, terms{mineral, price, true})
		return fmt.Sprintf("%s sells %s to %s for %d a turn", a.Name, mineral, b.Name, price), nil
	}
}

func (c *correction) creed() mending {
	name, quoted := c.p.Quoted()
	which, found := c.p.Name([]string{"government", "religion"})
	if !found || !c.takeOwner() {
		return nil
	}
	if !quoted {
		name, _ = c.p.After("is")
	}
	return func() (string, error) {
		if name == "" {
			return "", fmt.Errorf(`write it as in: %s %s is "New Name"`, english.Possessive(c.me.Name), which)
		}
		*map[string]*string{"government": &c.me.Government, "religion": &c.me.Religion}[which] = name
		return fmt.Sprintf("%s %s is %s", english.Possessive(c.me.Name), which, name), nil
	}
}
