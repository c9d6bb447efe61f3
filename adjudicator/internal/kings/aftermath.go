package kings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
)

// conclude takes a battle that is over back into the campaign (K-29 to K-32, K-36, K-39).
func (p *play) conclude(e *engagement, exits [2]exit) {
	losses := e.Settle(&p.Rules, p.t.Dice(e.Place, "casualties"), p.askQuarter(e))
	p.log(e.TellEnd(losses))
	p.t.Log(core.Event{Kind: kindBattle, Chapter: e.Title(), To: e.Region, Show: core.Unprinted, Text: e.Outcome()})
	p.Battles = append([]*engagement{}, lists.Filter(p.Battles, func(other *engagement) bool { return other != e })...)
	for side := range e.Sides {
		p.takePrizes(e, side, losses)
	}
	for side := range e.Sides {
		for _, c := range losses[side].Casualties {
			p.suffer(e, side, c)
		}
	}
	for side, s := range e.Sides {
		if s.Fate != battle.Stands {
			p.withdraw(e, side, p.survivors(e, side), exits[side])
		}
	}
	victor := p.captor(e, e.Victor())
	if g := e.Garrison(); g != battle.Nobody && victor != "" && (e.Sides[g].Fate == battle.Routed || e.Sides[g].Fate == battle.Destroyed) {
		p.fall(p.fort(e.Fort), victor)
	} else if g != battle.Nobody && e.Sides[g].Fate == battle.Fled {
		p.t.Warn("Both sides fled at %s, so nobody was left to take it, and its garrison is still inside. To rule otherwise, use turnpost rule set.", e.Fort)
	}
	if e.Kind == battle.Raid && e.Victor() == 0 {
		p.chronicle(e, "K-37", "%s", english.Sentence(p.askLoot(p.kingdom(victor), e.Place)))
	}
	p.log(e.TellSecrets(e.Hidden.Workings))
	p.t.Reveal(e.sealKey())
}

func (p *play) chronicle(e *engagement, rule, format string, args ...any) {
	p.t.Log(core.Event{Chapter: e.Title(), Rule: rule, Text: fmt.Sprintf(format, args...)})
}

// captor is the kingdom that takes what a side wins: the first that is still in the game.
func (p *play) captor(e *engagement, side int) string {
	if side == battle.Nobody {
		return ""
	}
	return cmp.Or(lists.Filter(e.Sides[side].Kingdoms, func(name string) bool { return p.kingdom(name) != nil })...)
}

// askQuarter reports whether a routed garrison is captured, as the victor chooses (K-36).
func (p *play) askQuarter(e *engagement) bool {
	g := e.Garrison()
	return g != battle.Nobody && e.Sides[g].Fate == battle.Routed && p.t.Ask(core.Question{
		ID: core.QuestionID("routed", e.Place), Side: e.Sides[1-g].Kingdoms[0],
		Text:    fmt.Sprintf("The garrison of %s is routed. Does %s capture it or destroy it (K-36)?", e.Place, e.Sides[1-g].Name),
		Choices: []string{"capture", "destroy"}, Default: "capture",
		Assumed: fmt.Sprintf("the garrison of %s is captured, not destroyed.", e.Place),
	}, nil).Text == "capture"
}

// suffer does to a unit what the battle did.
func (p *play) suffer(e *engagement, side int, c *battle.Casualty) {
	u, captor := p.unit(c.Unit.ID), p.captor(e, 1-side)
	if u == nil || u.Owner != c.Unit.Owner {
		return // it went down with its ship, or was taken with it
	}
	passengers := p.aboard(u)
	if len(passengers) > 0 && c.Harm != battle.Injured {
		p.chronicle(e, "K-10", "%s lost with %s.", agree(passengers, "is", "are"), u.Name)
		for _, passenger := range passengers {
			p.askFates(passenger, captor)
			p.remove(passenger)
		}
	}
	switch {
	case c.Harm == battle.Injured:
		// The month of the battle is no month of rest.
		u.Injury, u.Rested = c.Damage, -1
	case c.Harm == battle.Captured && captor != "":
		for _, escape := range c.Escapes {
			if !escape.Passed() {
				p.kingdom(u.Owner).character(escape.Character).HeldBy = captor
			}
		}
		p.imprison(e, u, captor)
	default:
		p.askFates(u, captor)
		p.remove(u)
	}
}

// imprison hands a captured unit over. One taken from a deck needs a berth.
func (p *play) imprison(e *engagement, u *unit, captor string) {
	carried := u.Aboard != 0
	p.disembark(u)
	u.Inside, u.Work, u.Short = "", nil, 0
	if p.handOver(u, captor, prisoner); !carried {
		return
	}
	if ship := lists.Find(p.followers(e.Region, []string{captor}, true), func(ship *unit) bool { return p.room(ship) > 0 }); ship != nil {
		p.board(u, ship)
	} else {
		p.chronicle(e, "K-39", "%s has no room aboard for %s, which is lost.", captor, u.Name)
		p.remove(u)
	}
}

// askFates asks what becomes of the characters in a unit that is lost (K-32).
func (p *play) askFates(u *unit, enemy string) {
	for _, c := range p.riders(u) {
		choices := []string{"escapes", "dies"}
		if enemy != "" {
			choices = append(choices, "is taken")
		}
		reply := p.t.Ask(core.Question{
			ID: core.QuestionID("fate", u.Owner, c.Name), Side: u.Owner,
			Text:    fmt.Sprintf("%s of %s rode with %s, which is lost. What becomes of %s (K-32)?", c.Name, u.Owner, u.Name, c.Name),
			Choices: choices, Default: "escapes",
		}, nil)
		if c.Unit, c.Dead = 0, reply.Text == "dies"; reply.Text == "is taken" {
			c.HeldBy = enemy
		}
		p.headline(u.Owner, "K-32", "%s, who rode with %s, %s.", c.Name, u.Name, reply.Text)
	}
}

// survivors are those who leave with a side. After a raid that is only those who fought.
func (p *play) survivors(e *engagement, side int) []*unit {
	s := e.Sides[side]
	return lists.Filter(p.followers(e.Region, s.Kingdoms, e.Terrain == army.Sea), func(u *unit) bool {
		fought := s.Unit(u.ID) != nil
		return fought || e.Kind != battle.Raid && side != e.Garrison() && p.month.busy[u.ID] != gotAway
	})
}

// withdraw takes units out of a battle's region, or into walls (K-29). Those
// who came out of walls to fight are simply back inside (K-36).
func (p *play) withdraw(e *engagement, side int, units []*unit, wanted exit) {
	units = lists.Filter(units, (*unit).afield)
	if len(units) == 0 {
		return
	}
	to, ok := p.chooseExit(units, e.Region, wanted, "leaves the battle")
	if !ok {
		p.chronicle(e, "K-29", "%s nowhere to go from %s.", agree(units, "has", "have"), e.Region)
		p.t.Warn("%s must leave %s, but has nowhere to go, and so is still there. To rule otherwise, use turnpost rule set.", e.Sides[side].Name, e.Region)
		return
	}
	p.leave(units, e.Region, to)
	if to.Walls {
		p.chronicle(e, "K-29", "%s%s.", agree(units, "withdraws", "withdraw"), to.words())
	} else {
		p.chronicle(e, "K-29", "%s%s, and may not return to %s before next season.", agree(units, "withdraws", "withdraw"), to.words(), e.Region)
	}
}

// takePrizes fills a side's surviving Sea Raiders from the enemy's wrecks (K-39).
func (p *play) takePrizes(e *engagement, side int, losses [2]battle.Losses) {
	left := func(s *battle.Side) bool { return s.Fate == battle.Retreated || s.Fate == battle.Fled }
	if e.Victor() != side && (!left(e.Sides[0]) || !left(e.Sides[1])) {
		return
	}
	harm := map[int]battle.Harm{}
	for _, c := range slices.Concat(losses[0].Casualties, losses[1].Casualties) {
		harm[c.Unit.ID] = c.Harm
	}
	h := haul{play: p}
	for _, u := range p.Units {
		afloat := harm[u.ID] == "" || harm[u.ID] == battle.Injured
		if e.Sides[side].Unit(u.ID) != nil && afloat && p.has(u, army.SeaRaider) {
			h.raiders = append(h.raiders, u)
		} else if e.Sides[1-side].Unit(u.ID) != nil && harm[u.ID] == battle.Killed && p.isShip(u) {
			h.salvage(u)
		}
	}
	if len(h.raiders) == 0 || h.sailors+h.cargo+len(h.units) == 0 {
		return
	}
	wrecked := h.words()
	taken := h.load(h.askOrder(e))
	p.chronicle(e, "K-39", "The wrecks hold %s. %s %s.", wrecked, agree(h.raiders, "takes", "take"), cmp.Or(taken.words(), "nothing, for want of space"))
}

// A haul is what can be seized from wrecks.
type haul struct {
	*play
	raiders, units []*unit
	sailors, cargo int
}

func (h *haul) salvage(wreck *unit) {
	h.sailors, h.cargo = h.sailors+h.Rules.Profile(wreck.Kit).Crew+wreck.Pressed, h.cargo+wreck.Cargo
	for _, u := range h.aboard(wreck) {
		if u.Crews {
			h.sailors--
		} else if !h.has(u, army.FightsAtSea) || !u.fit() {
			h.units = append(h.units, u)
		}
	}
}

func (h *haul) kinds() (kinds, words []string) {
	if h.sailors > 0 {
		kinds, words = append(kinds, "sailors"), append(words, english.Count(h.sailors, "Sailor"))
	}
	if h.cargo > 0 {
		kinds, words = append(kinds, "cargo"), append(words, fmt.Sprintf("%d cargo", h.cargo))
	}
	if len(h.units) > 0 {
		kinds, words = append(kinds, "units"), append(words, unitNames(h.units))
	}
	return kinds, words
}

func (h *haul) words() string {
	_, words := h.kinds()
	return english.And(words)
}

// askOrder lets the captor choose what comes first, if there is a choice to make.
func (h *haul) askOrder(e *engagement) []string {
	kinds, _ := h.kinds()
	room := 0
	for _, ship := range h.raiders {
		room += h.room(ship)
	}
	if len(kinds) < 2 || room == 0 || room >= h.sailors+h.cargo+len(h.units) {
		return kinds
	}
	choices := lists.Map(kinds, func(kind string) string { return kind + " first" })
	reply := h.t.Ask(core.Question{
		ID: core.QuestionID("prizes", e.Place, h.raiders[0].Owner), Side: h.raiders[0].Owner,
		Text:    fmt.Sprintf("The wrecks at %s hold %s, and %s has room for %d. What does it take first (K-39)?", e.Place, h.words(), h.raiders[0].Owner, room),
		Choices: choices, Default: choices[0],
	}, nil)
	return lists.Distinct(append([]string{strings.TrimSuffix(reply.Text, " first")}, kinds...))
}

func (h *haul) load(kinds []string) (taken haul) {
	for _, kind := range kinds {
		for _, ship := range h.raiders {
			switch room := max(h.room(ship), 0); kind {
			case "sailors":
				n := min(room, h.sailors-taken.sailors)
				ship.Pressed, taken.sailors = ship.Pressed+n, taken.sailors+n
			case "cargo":
				n := min(room, h.cargo-taken.cargo)
				ship.Cargo, taken.cargo = ship.Cargo+n, taken.cargo+n
			default:
				for _, u := range h.units[len(taken.units):min(len(taken.units)+room, len(h.units))] {
					h.askFates(u, ship.Owner)
					h.handOver(u, ship.Owner, prize)
					h.board(u, ship)
					taken.units = append(taken.units, u)
				}
			}
		}
	}
	return taken
}
