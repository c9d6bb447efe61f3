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

// This file is phase 4: raids, scouting and smuggling. Raids and smuggling
// become public as they are resolved. What scouts do stays private unless they
// are caught, and their dice are sealed and never published (K-40).

// The checks of the campaign.
const (
	smuggleCheck battle.Check = "smuggling"
	raidCheck    battle.Check = "raid"
	evadeCheck   battle.Check = "evasion"
	sneakCheck   battle.Check = "sneaking"
	scoutCheck   battle.Check = "scouting"
)

const scoutingKey = "scouting"

// A duty is what a unit is set to for a turn (K-38).
type duty string

const (
	counterScouting duty = "Counter-scout"
	evading         duty = "Evade"
)

// secret makes an act one that comes by private message (K-11).
type secret struct{}

func (secret) Concealed() bool { return true }

func trial(k *kingdom, dice *core.Dice, check battle.Check, needs int) battle.Trial {
	return battle.Trial{Check: check, Die: dice.Roll(6), Bonus: k.Luck[check], Needs: needs}
}

// party finds units that are fit and free for a task that needs one of the traits.
func (p *play) party(k *kingdom, named refs, rule, who string, traits ...army.Trait) ([]*unit, result) {
	units, r := p.own(k, named...)
	for _, u := range units {
		switch {
		case len(traits) > 0 && !p.has(u, traits...):
			return nil, refused(rule, "only %s can do that, and %s is not one", who, u.Name)
		case !u.fit():
			return nil, refused("K-31", "%s %s", u.Name, u.unfit())
		case p.duties[u.ID] == counterScouting:
			return nil, refused("K-38", "%s is counter-scouting, and can do nothing else", u.Name)
		case p.month.busy[u.ID] != "":
			return nil, refused(rule, "%s %s this month", u.Name, p.month.busy[u.ID])
		case u.Aboard != 0:
			return nil, refused("K-10", "%s is aboard a ship", u.Name)
		case !p.tied(u).ok:
			return nil, p.tied(u)
		}
	}
	return units, r
}

func (p *play) occupy(units []*unit, with string) {
	for _, u := range units {
		p.month.busy[u.ID] = with
	}
}

// record logs a roll that an order's own line already states.
func (p *play) record(k *kingdom, r result, audience core.Audience, rolls ...core.Roll) result {
	p.t.Log(core.Event{Side: k.Name, Rule: r.rule, Text: r.text, Rolls: rolls, Order: p.order.ID, Audience: audience, Show: core.Unprinted})
	return r
}

type dutyAct struct {
	secret
	Duty  duty
	Units refs
}

func (a dutyAct) Kind() string    { return strings.ReplaceAll(strings.ToLower(string(a.Duty)), "-", "_") }
func (dutyAct) phase() phase      { return watching }
func (a dutyAct) Reading() string { return fmt.Sprintf("%s with %s", a.Duty, a.Units) }

func (a dutyAct) try(p *play, k *kingdom) result {
	units, r := p.party(k, a.Units, "K-38", "Scouts", army.Scout)
	if !r.ok {
		return r
	}
	if u := lists.Find(units, func(u *unit) bool { return !u.hidden() && p.month.steps[u.ID] > 0 }); u != nil && a.Duty == counterScouting {
		return refused("K-38", "%s has marched this month, and a counter-scout can do nothing else", u.Name)
	}
	for _, u := range units {
		p.duties[u.ID] = a.Duty
	}
	return done("K-38", "This holds for the turn.")
}

type smuggleAct struct {
	secret
	Unit  ref
	Fort  string
	Count int
}

func (smuggleAct) Kind() string { return "smuggle" }
func (smuggleAct) phase() phase { return covert }

func (a smuggleAct) Reading() string {
	return fmt.Sprintf("Smuggle %s into %s with %s", english.Count(a.Count, "supply"), a.Fort, a.Unit.Name)
}

// load is the most supplies that a unit can smuggle (K-34).
func (w *world) load(u *unit) int {
	if w.isShip(u) {
		return suppliesPerLoad * w.room(u)
	}
	return suppliesPerLoad
}

func (a smuggleAct) try(p *play, k *kingdom) result {
	units, r := p.party(k, refs{a.Unit}, "K-34", "")
	if !r.ok {
		return r
	}
	u, f := units[0], p.fort(a.Fort)
	switch ship := p.isShip(u); {
	case !ship && !p.has(u, army.Scout, army.Raider):
		return refused("K-34", "only Scouts, Raiders and ships can smuggle, and %s is not one", u.Name)
	case f.Siege == nil:
		return refused("K-34", "%s is not under siege, so supplies can simply be bought", f.Name)
	case u.Inside == f.Name || !p.near(u.Region, f.Region) || ship && !p.alongside(u, f.Region):
		return refused("K-34", "%s must be outside %s, in its region or the next", u.Name, f.Name)
	case a.Count > p.load(u):
		return refused("K-34", "%s can carry %s at most", u.Name, english.Count(p.load(u), "supply"))
	}
	if r = p.pay(k, army.Price{Ducats: supplyCost.Times(a.Count)}, "supplies to smuggle", "K-34"); !r.ok {
		return r
	}
	if p.occupy(units, "has tried smuggling"); p.forecast {
		return r
	}
	p.publish()
	p.unmask(u)
	roll := trial(k, p.t.Dice(f.Name, k.Name, "smuggling", u.Name), smuggleCheck, 4)
	if roll.Passed() {
		f.stock(a.Count)
		r = r.and("It rolls %s, and gets through: %s has %s", roll, f.Name, english.Count(f.Supplies, "supply"))
	} else {
		r = r.and("It rolls %s, and the goods are lost", roll)
	}
	return p.record(k, r, core.Audience{}, roll.Die)
}

type sneakAct struct {
	secret
	Units refs
	To    string
}

func (sneakAct) Kind() string      { return "sneak" }
func (sneakAct) phase() phase      { return covert }
func (a sneakAct) Reading() string { return fmt.Sprintf("Sneak %s to %s", a.Units, a.To) }

func (a sneakAct) admits(p *play, u *unit) result {
	way, ok := p.route(u, []string{a.To})
	switch {
	case p.marched(u):
		return refused("K-38", "%s is marching in the open this month", u.Name)
	case u.Inside != "":
		return refused("K-38", "%s must come out of %s first", u.Name, u.Inside)
	case !ok || len(way) == 0 || len(way) > p.Rules.Settings.RegionsPerMonth:
		return refused("K-3", "%s is at %s, which is not a month's march from %s", u.Name, u.Region, a.To)
	case slices.Contains(u.Barred, a.To):
		return refused("K-29", "%s may not return to %s until next season", u.Name, a.To)
	}
	return result{ok: true}
}

// try rolls for each unit. One that is seen arrives in the open (K-38).
func (a sneakAct) try(p *play, k *kingdom) result {
	units, r := p.party(k, a.Units, "K-38", "Scouts", army.Scout)
	for _, u := range units {
		if r.ok {
			r = a.admits(p, u)
		}
	}
	if !r.ok {
		return r
	}
	r.rule = "K-38"
	for _, u := range units {
		seenAt := cmp.Or(u.SeenAt, u.Region)
		if p.put(u, a.To); p.forecast {
			continue
		}
		roll := trial(k, p.t.SealedDice(scoutingKey, a.To, k.Name, "sneaking", u.Name), sneakCheck, 4)
		if u.SeenAt = seenAt; roll.Passed() {
			r = r.and("%s rolls %s, and is at %s unseen", u.Name, roll, a.To)
		} else {
			u.SeenAt, u.Route, r = "", nil, r.and("%s rolls %s, and is seen", u.Name, roll)
			p.t.Log(core.Event{Kind: kindMarch, Side: k.Name, Rule: "K-38", From: seenAt, To: a.To, Text: fmt.Sprintf("%s is seen slipping into %s.", u.Name, a.To)})
		}
		p.record(k, r, core.Only(k.Name), roll.Die)
	}
	p.occupy(units, "has been sneaking")
	p.t.Discard(scoutingKey)
	return r
}

type scoutAct struct {
	secret
	Region string
	Units  refs // none, for scouting without a whole unit
}

func (scoutAct) Kind() string { return "scout" }
func (scoutAct) phase() phase { return covert }

func (a scoutAct) Reading() string {
	if len(a.Units) == 0 {
		return "Scout " + a.Region
	}
	return fmt.Sprintf("Scout %s with %s", a.Region, a.Units)
}

func (a scoutAct) try(p *play, k *kingdom) result {
	units, r := p.party(k, a.Units, "K-38", "Scouts", army.Scout)
	if !r.ok {
		return r
	}
	if u := lists.Find(units, func(u *unit) bool { return !p.near(u.Region, a.Region) }); u != nil {
		return refused("K-38", "%s is at %s, which does not border %s", u.Name, u.Region, a.Region)
	}
	if p.occupy(units, "has been scouting"); p.forecast {
		return done("K-38", "")
	}
	die := p.t.SealedDice(scoutingKey, a.Region, k.Name, "scouting").Roll(6)
	p.t.Discard(scoutingKey)
	if die.Value == 1 && len(units) > 0 {
		p.headline(k.Name, "K-38", "%s of %s %s lost while scouting.", unitNames(units), k.Name, english.Agree(len(units), "is", "are"))
		for _, u := range units {
			p.askFates(u, "")
			p.remove(u)
		}
		return p.record(k, done("K-38", "The die is a natural 1, so nobody comes back."), core.Only(k.Name), die)
	}
	watchers := len(lists.Filter(p.Units, func(u *unit) bool {
		return p.duties[u.ID] == counterScouting && u.Region == a.Region && !p.friends(k.Name, u.Owner)
	}))
	sent := 2 * min(len(units), 1)
	total := die.Value + sent - watchers + k.Luck[scoutCheck]
	sum := fmt.Sprintf("%s scouts %s with a total of %d (die %d, unit %+d, counter-scouts %+d, bonus %+d).", k.Name, a.Region, total, die.Value, sent, -watchers, k.Luck[scoutCheck])
	p.t.Log(core.Event{Side: k.Name, Rule: "K-38", Text: sum, Rolls: []core.Roll{die}, Audience: core.OnlyGM()})
	return done("K-38", "The scouting total is %d.", total).and("%s", p.askFindings(k, a.Region, sum))
}

func (p *play) askFindings(k *kingdom, region, sum string) string {
	const nothing, troops = "nothing", "all troops there"
	reply := p.t.Ask(core.Question{
		ID: core.QuestionID("scouting", k.Name, region), Side: k.Name,
		Text:    sum + " What does that reveal (K-38)?",
		Choices: []string{nothing, troops}, Default: nothing,
		Free: "what the scouts learn, for their owner's private note",
	}, func(text string) (string, error) { return text, nil })
	if reply.Typed {
		return reply.Text
	} else if reply.Text == nothing {
		return "nothing is learned"
	}
	seen := lists.Filter(p.Units, func(u *unit) bool { return u.Region == region && u.Owner != k.Name })
	if len(seen) == 0 {
		return "there are no foreign troops at " + region
	}
	return "at " + region + ": " + strings.Join(lists.Map(seen, func(u *unit) string { return fmt.Sprintf("%s's %s (%s)", u.Owner, u.Name, u.Kit) }), "; ")
}

type raidAct struct {
	secret
	Place string
	Units refs
}

func (raidAct) Kind() string      { return "raid" }
func (raidAct) phase() phase      { return covert }
func (a raidAct) Reading() string { return fmt.Sprintf("Raid %s with %s", a.Place, a.Units) }

// try is K-37.
func (a raidAct) try(p *play, k *kingdom) result {
	raiders, r := p.party(k, a.Units, "K-37", "Raiders", army.Raider)
	if !r.ok {
		return r
	}
	region := p.regionOf(a.Place)
	victim := region.Owner
	if f := p.fort(a.Place); f != nil {
		victim = f.Owner
	}
	if u := lists.Find(raiders, func(u *unit) bool { return u.Region != region.Name }); u != nil {
		return refused("K-37", "%s is at %s, not %s", u.Name, u.Region, region.Name)
	} else if p.friends(k.Name, victim) {
		return refused("K-37", "%s is in friendly hands", a.Place)
	} else if p.battleIn(region.Name) != nil {
		return refused("K-12", "a battle has already begun at %s", region.Name)
	}
	if p.occupy(raiders, "has raided"); p.forecast {
		return done("K-37", "")
	}
	p.publish()
	for _, u := range raiders {
		p.unmask(u)
	}
	locals := lists.Filter(p.Units, func(u *unit) bool {
		return u.Region == region.Name && p.friends(victim, u.Owner) && !p.friends(k.Name, u.Owner) && u.fit() && u.Aboard == 0 && !u.hidden() && !p.isShip(u)
	})
	if pickets := lists.Filter(locals, func(u *unit) bool { return p.has(u, army.Scout, army.Raider) && p.duties[u.ID] != counterScouting }); len(pickets) > 0 {
		return done("K-37", "%s the raiders.", agree(pickets, "intercepts", "intercept")).and("%s", p.open(clash{kind: battle.Raid, place: a.Place, attackers: raiders, defenders: pickets}))
	}
	roll := trial(k, p.t.Dice(a.Place, k.Name, "raid"), raidCheck, 4)
	if roll.Passed() {
		r = done("K-37", "The raiders roll %s, and get away.", roll).and("%s", p.askLoot(k, a.Place))
		p.slipAway(raiders)
	} else {
		r = done("K-37", "The raiders roll %s, and are caught with no loot.", roll).and("%s", p.askAlarm(a.Place, locals, raiders))
	}
	return p.record(k, r, core.Audience{}, roll.Die)
}

// slipAway takes raiders back to where they set out, and out of this month's battles.
func (p *play) slipAway(raiders []*unit) {
	p.occupy(raiders, gotAway)
	for _, u := range raiders {
		if home := p.month.cameFrom[u.ID]; home != "" && len(u.Route) == 0 {
			p.put(u, home)
		}
	}
}

const gotAway = "has got away"

func (p *play) askLoot(k *kingdom, place string) string {
	echoes := p.askEffects(core.Question{
		ID: core.QuestionID("loot", k.Name, place), Side: k.Name,
		Text:    fmt.Sprintf("%s's raid on %s has succeeded. What is the loot (K-37)?", k.Name, place),
		Choices: []string{"nothing"}, Default: "nothing",
		Free: `effects, such as "+3 ducats", or "+3 ducats; Varn -3 ducats" if another kingdom loses them`,
	}, k.Name, "")
	if len(echoes) == 0 {
		return "the GM has named no loot"
	}
	return strings.Join(echoes, " ")
}

func (p *play) askAlarm(place string, locals, raiders []*unit) string {
	locals = lists.Filter(locals, func(u *unit) bool { return p.tied(u).ok && p.duties[u.ID] != counterScouting })
	if len(locals) == 0 {
		return "nobody is there to give battle"
	}
	reply := p.t.Ask(core.Question{
		ID: core.QuestionID("caught", raiders[0].Owner, place), Side: locals[0].Owner,
		Text:    fmt.Sprintf("%s's raiders are caught at %s. Does %s give battle, with %s (K-37)?", raiders[0].Owner, place, locals[0].Owner, unitNames(locals)),
		Choices: []string{"no battle", "give battle"}, Default: "no battle",
	}, nil)
	if reply.Text == "no battle" {
		return "the defenders do not give battle"
	}
	return p.open(clash{kind: battle.Field, place: p.regionOf(place).Name, attackers: locals, defenders: raiders})
}
