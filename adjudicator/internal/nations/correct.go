package nations

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

const correctionExamples = `corrections are written like "C4 is water", "iron at C2", "no deposit at C2", "Veyland has 20 resources", ` +
	`"Orm belongs to Veyland", "the camp at H2 belongs to Veyland", "Orm is level 3", "Veyland's Banking is due in turn 7", ` +
	`"cancel Veyland's Banking", "Veyland has Armory", "Veyland's siege of Orm began in turn 3", "lift Veyland's siege of Orm", ` +
	`"move 2 of Veyland's Spearmen from D3 to D4", "remove 1 of Veyland's Spearmen at D3" or "Veyland has met Ahl", with ; between them`

// A correction is one phrase of the GM's being tried as one kind of mending (N-1).
type correction struct {
	view   // of no nation, until one is taken
	p      *phrase.Phrase
	secret bool
}

// A mending is understood but not yet made. It says what it did.
type mending func() (string, error)

// Correct mends the position from the GM's plain words.
func (w *world) Correct(t *core.Turn, text string) ([]core.Event, error) {
	var events []core.Event
	for _, clause := range phrase.Split(text) {
		e, err := w.correct(t.Number, clause)
		if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
	if len(events) == 0 {
		return nil, errors.New("no correction is given; " + correctionExamples)
	}
	return events, nil
}

func (w *world) correct(turn int, clause string) (core.Event, error) {
	var failure error
	for _, read := range []func(*correction) mending{
		(*correction).siege, (*correction).project, (*correction).sale, (*correction).relation, (*correction).creed, (*correction).stock, (*correction).units, (*correction).holding,
		(*correction).ending, (*correction).camp, (*correction).newTown, (*correction).town, (*correction).terrain, (*correction).deposit,
	} {
		c := &correction{view: w.view(&nation{}, turn), p: phrase.New(clause)}
		mend := read(c)
		if mend == nil {
			continue
		}
		c.p.Take("set", "make", "should be", "should have")
		if err := c.p.Done(); err != nil {
			failure = cmp.Or(failure, err)
			continue
		}
		text, err := mend()
		return core.Event{Text: text, Rule: "N-1", Audience: core.Audience{Secret: c.secret}}, err
	}
	return core.Event{}, fmt.Errorf("%w; %s", cmp.Or(failure, fmt.Errorf("%q is not a correction that names known things", clause)), correctionExamples)
}

func (c *correction) takeNation() *nation {
	name, _ := take(c.p, "", c.nationNames())
	return c.byName[name]
}

// takeOwner takes the nation that the correction is about.
func (c *correction) takeOwner() bool {
	n := c.takeNation()
	c.me = cmp.Or(n, c.me)
	return n != nil
}

func (c *correction) takeTown() (*settlement, *nation) {
	var names []named
	for _, n := range c.Nations {
		for _, s := range n.Settlements {
			names = append(names, named{Name: s.Name})
		}
	}
	name, _ := take(c.p, "", names)
	return c.view.town(name)
}

func (c *correction) terrain() mending {
	at, ok := takeTile(c.p)
	word, found := take(c.p, "", []named{{"land", nil}, {"water", []string{"sea", "lake", "ocean"}}, {"impassable", []string{"mountain"}}})
	if !ok || !found {
		return nil
	}
	return func() (string, error) {
		if err := c.Board.offMap(at); err != nil {
			return "", err
		}
		ground, was := map[string]terrain{"land": land, "water": water, "impassable": impassable}[word], c.Board.at(at)
		if ground != land && c.holder(at) != nil {
			return "", fmt.Errorf("%s has built at %s; move or remove that first", c.holder(at).Name, at)
		}
		c.Board.paint(at, ground)
		for _, n := range c.foreigners(at) {
			v := c.world.view(n, c.turn)
			if u := lists.Locate(n.unitsAt(at), func(u *unit) bool { return !v.enters(v.typeOf(u.Design), at) }); u != nil {
				c.Board.paint(at, was)
				return "", fmt.Errorf("%s has %s at %s, which could not stand there; move them first", n.Name, (*u).Design, at)
			}
		}
		return fmt.Sprintf("%s is now %s", at, ground), nil
	}
}

func (c *correction) deposit() mending {
	at, ok := takeTile(c.p)
	mineral, some := take(c.p, "", c.Rules.Minerals)
	cleared := c.p.Take("no", "remove", "clear")
	if !c.p.Take("deposit") && !some || !ok {
		return nil
	}
	hidden, revealed := c.p.Take("hidden", "secret"), c.p.Take("reveal", "known")
	c.p.Take("has", "there")
	if revealed && !some {
		mineral = c.Board.Hidden[at]
	}
	if cleared {
		mineral = ""
	} else if mineral == "" {
		return nil
	}
	return func() (string, error) {
		if err := c.Board.offMap(at); err != nil {
			return "", err
		}
		c.secret = (hidden || cleared) && c.Board.Deposits[at] == ""
		if cleared {
			return "There is no deposit at " + at.String(), c.world.deposit(at, "", false)
		}
		if hidden && !c.secret {
			return "", fmt.Errorf(`the players know of the deposit at %s; write "no deposit at %s" first`, at, at)
		}
		return "There is " + english.A(effect{Kind: depositEffect, Of: mineral, Tile: at, Secret: hidden}.String()), c.world.deposit(at, mineral, hidden)
	}
}

func (c *correction) stock() mending {
	if !c.takeOwner() {
		return nil
	}
	word, found := c.p.Name([]string{"resources", "population"})
	_, signed := c.p.Word(isSigned)
	total, counted := c.p.Number()
	if !found || !counted && !signed {
		return nil
	}
	c.p.Take("has", "are")
	return func() (string, error) {
		if signed {
			return "", errors.New("a correction gives the new total; to add or take away, use turnpost rule grant")
		}
		s := effect{Of: word}.stock()
		was := *c.me.stock(s)
		c.me.gain(s, total-was, "the GM's correction", "N-1")
		return fmt.Sprintf("%s has %s, not %d", c.me.Name, s.amount(total), was), nil
	}
}

func (c *correction) siege() mending {
	if !c.p.Take("siege", "besieges", "is besieging") {
		return nil
	}
	s, owner := c.takeTown()
	if s == nil {
		return nil
	}
	if laying := c.world.view(owner, c.turn).besiegers(s); !c.takeOwner() && len(laying) == 1 {
		c.me = laying[0]
	}
	lifted := c.p.Take("lift", "lifted", "end", "ended", "no", "cancel")
	falls := c.p.Take("falls", "ends", "due")
	since, dated := c.p.NumberBetween("turn", "")
	if left, counted := c.p.NumberBetween("", "turns left"); counted {
		since, dated, falls = c.turn+left-1, true, true
		c.p.Take("has")
	} else if c.p.Take("this turn") {
		since, dated = c.turn, true
	}
	c.p.Take("began", "started", "since", "was declared", "declared")
	return func() (string, error) {
		switch {
		case c.me.Name == "":
			return "", fmt.Errorf("name the nation that is besieging %s", s.Name)
		case lifted && !dated && c.me.siege(s.Name) == nil:
			return "", fmt.Errorf("%s is not besieging %s", c.me.Name, s.Name)
		case lifted && !dated:
			c.me.lift(s.Name)
			return fmt.Sprintf("%s siege of %s is lifted", english.Possessive(c.me.Name), s.Name), nil
		case owner == c.me || !c.me.standsOn(s.Tile):
			return "", fmt.Errorf("%s needs units at %s, in another nation's settlement, to besiege it", c.me.Name, s.Tile)
		case !dated:
			since = c.turn
		case falls || lifted:
			since -= c.count(s, owner).length()
		}
		if since > c.turn {
			return "", fmt.Errorf("the siege would then begin in turn %d, which has not come yet", since)
		}
		c.laySiege(c.me, s.Name, since)
		return fmt.Sprintf("%s siege of %s counts as %s", english.Possessive(c.me.Name), s.Name, c.siegeWords(*c.me.siege(s.Name))), nil
	}
}

func (c *correction) project() mending {
	if !c.takeOwner() {
		return nil
	}
	var titles []named
	for _, p := range c.me.Projects {
		short := strings.TrimPrefix(p.title(), "the ")
		titles = append(titles, named{p.title(), []string{short, p.label(), strings.TrimPrefix(p.label(), "a "), cmp.Or(p.Name, short), strings.Replace(short, " on ", " at ", 1)}})
	}
	title, found := take(c.p, "", titles)
	due, dated := c.p.NumberBetween("turn", "")
	if left, counted := c.p.NumberBetween("", "turns left"); counted {
		due, dated = c.turn+left-1, true
	} else if !dated && c.p.Take("this turn", "finished", "finish") {
		due, dated = c.turn, true
	}
	cancelled := c.p.Take("cancel", "cancelled", "abandon", "remove")
	if !found || dated == cancelled {
		return nil
	}
	c.p.Take("project")
	c.p.Take("due", "has", "completes", "finishes")
	return func() (string, error) {
		label := c.me.project(title).label()
		if cancelled {
			c.advance(abandonOrder{title})
			return fmt.Sprintf("%s project, %s, is cancelled", english.Possessive(c.me.Name), label), nil
		}
		if due < c.turn {
			return "", fmt.Errorf("the earliest that it can be due is this turn, %d", c.turn)
		}
		c.me.project(title).Due = due
		return fmt.Sprintf("%s project, %s, is due in turn %d", english.Possessive(c.me.Name), label, due), nil
	}
}

func (c *correction) units() mending {
	if !c.takeOwner() {
		return nil
	}
	verb, ok := c.p.Name([]string{"move", "add", "remove", "heal"})
	design, found := take(c.p, "", c.lexicon().designs)
	if !ok || !found {
		return nil
	}
	e := effect{Kind: removeUnitEffect, Of: design}
	var to tile
	if verb == "move" {
		to = c.takeDestination()
	}
	e.Tile, _ = takeTile(c.p)
	c.p.Take("from")
	count, counted := c.p.Number()
	all := c.p.Take("all")
	c.p.Take("units")
	return func() (string, error) {
		there := 0
		for _, u := range c.me.Units {
			if u.Design == design && (e.Tile == tile{} || u.Tile == e.Tile) {
				there++
			}
		}
		switch e.Amount = count; {
		case counted && count < 1:
			return "", errors.New("the number of units must be at least 1")
		case verb == "add":
			e.Kind = addUnitEffect
		case counted:
		case verb == "remove" && !all && there > 1:
			return "", fmt.Errorf(`%s has %s%s; say how many, or "all"`, c.me.Name, english.Units(there, design), e.where())
		default:
			e.Amount = there
		}
		if err := c.lexicon().settle(&e); err != nil {
			return "", err
		}
		if verb == "move" || verb == "heal" {
			return c.tend(e, verb == "move", to)
		}
		done, err := c.give(e, "")
		return fmt.Sprintf("%s %s %s%s", c.me.Name, map[string]string{"add": "gains", "remove": "loses"}[verb], english.Units(done.Amount, design), done.where()), err
	}
}

// takeDestination takes the tile after "to", wherever in the phrase it stands.
func (c *correction) takeDestination() tile {
	led := false
	typed, _ := c.p.Word(func(word string) bool {
		_, isTile := parseTile(word)
		found := led && isTile
		led = strings.EqualFold(word, "to")
		return found
	})
	to, _ := parseTile(typed)
	return to
}

// tend moves or heals the units that an effect picks out.
func (c *correction) tend(e effect, move bool, to tile) (string, error) {
	units, err := c.me.pick(e)
	switch {
	case err != nil:
		return "", err
	case !move:
		at := units[0].Tile
		for _, u := range c.me.unitsAt(at) {
			if u.Design == e.Of {
				u.Wounds = 0
			}
		}
		return fmt.Sprintf("%s %s at %s are healed", english.Possessive(c.me.Name), e.Of, at), nil
	case !c.enters(c.typeOf(e.Of), to):
		return "", fmt.Errorf(`name a tile on which %s can stand, as in "from D3 to D4"`, e.Of)
	}
	from := units[0].Tile
	for _, u := range units {
		u.Tile = to
	}
	c.indexPresence(c.me, to)
	c.liftEmptySieges()
	return fmt.Sprintf("%s has %s at %s, not at %s", c.me.Name, listUnits(units), to, from), nil
}

func (c *correction) holding() mending {
	if !c.takeOwner() {
		return nil
	}
	name, found := take(c.p, "", c.catalogue())
	lost := c.p.Take("loses", "has no", "remove", "does not have")
	if !found || !lost && !c.p.Take("has", "has finished") {
		return nil
	}
	it, _ := c.item(name)
	h := holding{Name: name}
	if it.Kind == newStructure && !lost {
		if h.In, found = take(c.p, "", c.lexicon().towns); !found && c.me.capital() != nil {
			h.In = c.me.capital().Name
		}
	}
	return func() (string, error) {
		if lost && !c.me.holds(name) {
			return "", fmt.Errorf("%s does not have %s", c.me.Name, name)
		}
		if c.me.Has = slices.DeleteFunc(c.me.Has, func(h holding) bool { return h.Name == name }); lost {
			return fmt.Sprintf("%s no longer has %s", c.me.Name, name), nil
		}
		c.me.Projects = slices.DeleteFunc(c.me.Projects, func(p project) bool { return p.Kind == it.Kind && p.Name == name })
		c.me.Has = append(c.me.Has, h)
		return fmt.Sprintf("%s has %s", c.me.Name, c.holdingWords(h)), nil
	}
}

// ending ends a policy, or the granted effects that have one source.
func (c *correction) ending() mending {
	if !c.takeOwner() || !c.p.Take("end", "remove", "cancel", "loses") {
		return nil
	}
	sources := c.me.policies()
	for _, e := range c.me.Effects {
		sources = append(sources, e.Source)
	}
	source, found := c.p.Name(sources)
	if !found {
		return nil
	}
	c.p.Take("effect", "policy")
	return func() (string, error) {
		c.secret = c.me.feature(policyFeature, source) == nil && !slices.ContainsFunc(c.me.Effects, func(e effect) bool { return e.Source == source && !e.Secret })
		c.me.repeal(source)
		c.me.Effects = slices.DeleteFunc(c.me.Effects, func(e effect) bool { return e.Source == source })
		return fmt.Sprintf("For %s, the effects of %s are over", c.me.Name, source), nil
	}
}
