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

// This file is how battles begin (K-12 to K-14, K-36).

// troops are those of a kingdom and its allies who would fight against an enemy
// in a region: on land, or afloat with any who can fight from a deck (K-10, K-12).
func (p *play) troops(region, side, enemy string, afloat bool) []*unit {
	return lists.Filter(p.Units, func(u *unit) bool {
		if u.Region != region || !u.fit() || u.hidden() || u.Inside != "" || p.month.busy[u.ID] == gotAway ||
			!p.friends(side, u.Owner) || p.friends(enemy, u.Owner) {
			return false
		}
		if ship := p.unit(u.Aboard); ship != nil {
			return afloat && ship.fit() && p.has(u, army.FightsAtSea)
		}
		return afloat == p.isShip(u)
	})
}

// vanguard leaves out those who can only defend (K-7, K-38).
func (p *play) vanguard(units []*unit) []*unit {
	return lists.Filter(units, func(u *unit) bool {
		ship := p.unit(u.Aboard)
		return len(u.Work) == 0 && p.duties[u.ID] != counterScouting && (ship == nil || len(ship.Work) == 0)
	})
}

func owners(units []*unit) []string {
	return lists.Distinct(lists.Map(units, func(u *unit) string { return u.Owner }))
}

type offerAct struct {
	Enemy  string // empty for whoever is there
	Region string
}

func (offerAct) Kind() string { return "offer_battle" }
func (offerAct) phase() phase { return fighting }

func (a offerAct) Reading() string {
	if a.Enemy == "" {
		return "Offer battle at " + a.Region
	}
	return "Offer battle to " + a.Enemy + " at " + a.Region
}

func (a offerAct) try(p *play, k *kingdom) result {
	if a.Enemy != "" && p.friends(k.Name, a.Enemy) {
		return refused("K-12", "%s is an ally", a.Enemy)
	} else if e := p.battleIn(a.Region); e != nil && e.SideOf(k.Name) != battle.Nobody {
		return done("K-12", "%s is in the battle there.", k.Name)
	} else if e != nil || p.month.fought[a.Region] {
		return refused("K-12", "%s has already had its battle this month", a.Region)
	}
	var ready bool
	for _, afloat := range []bool{false, true} {
		if !slices.Contains(owners(p.vanguard(p.troops(a.Region, k.Name, a.Enemy, afloat))), k.Name) {
			continue
		}
		if ready = true; p.forecast {
			return done("K-12", "")
		}
		if enemy := a.opponent(p, k, afloat); enemy != "" {
			attackers := p.vanguard(p.troops(a.Region, k.Name, enemy, afloat))
			return p.challenge(k, clash{kind: battle.Field, place: a.Region, afloat: afloat, attackers: attackers, defenders: p.troops(a.Region, enemy, k.Name, afloat)})
		}
	}
	if !ready {
		return refused("K-12", "%s has no troops in the field at %s that can attack", k.Name, a.Region)
	}
	r := refused("K-12", "%s has no troops in the field at %s.", cmp.Or(a.Enemy, "The enemy"), a.Region)
	if f := lists.Find(p.fortsIn(a.Region), func(f *fort) bool { return !p.friends(k.Name, f.Owner) }); f != nil {
		r.text += " " + f.Name + " can be besieged or assaulted."
	}
	return r
}

// opponent is the kingdom to which battle is offered, if it is there.
func (a offerAct) opponent(p *play, k *kingdom, afloat bool) string {
	var present []string
	for _, other := range p.Kingdoms {
		there := slices.Contains(owners(p.troops(a.Region, other.Name, k.Name, afloat)), other.Name)
		if there && (a.Enemy == "" || a.Enemy == other.Name) && !slices.ContainsFunc(present, func(name string) bool { return p.friends(name, other.Name) }) {
			present = append(present, other.Name)
		}
	}
	if len(present) < 2 {
		return strings.Join(present, "")
	}
	reply := p.t.Ask(core.Question{
		ID: core.QuestionID("enemy", k.Name, a.Region), Side: k.Name,
		Text:    fmt.Sprintf("%s offers battle at %s without saying to whom. Which is meant?", k.Name, a.Region),
		Choices: append([]string{"nobody"}, present...), Default: "nobody",
	}, nil)
	if reply.Text == "nobody" {
		return ""
	}
	return reply.Text
}

// An answerAct accepts or refuses battle, if it is offered (K-12).
type answerAct struct {
	Refuses bool
	Region  string // empty for anywhere
	To      exit
}

func (answerAct) phase() phase { return answering }

func (a answerAct) Kind() string {
	if a.Refuses {
		return "refuse_battle"
	}
	return "accept_battle"
}

func (a answerAct) Reading() string {
	text := "Accept battle"
	if a.Refuses {
		text = "Refuse battle"
	}
	if a.Region != "" {
		text += " at " + a.Region
	}
	if a.To != (exit{}) {
		text += " and withdraw" + a.To.words()
	}
	return text
}

func (answerAct) try(*play, *kingdom) result { return done("K-12", "No battle was offered.") }

// challenge puts an offer of battle to the defenders.
func (p *play) challenge(k *kingdom, c clash) result {
	r := result{ok: true, rule: "K-12"}
	c.defenders = lists.Filter(c.defenders, func(u *unit) bool {
		if p.duties[u.ID] != evading {
			return true
		}
		roll := trial(p.kingdom(u.Owner), p.t.Dice(c.place, u.Owner, "evasion", u.Name), evadeCheck, 3)
		outcome := "is caught"
		if roll.Passed() {
			outcome, p.month.busy[u.ID] = "slips away", gotAway
		}
		r = p.record(k, r.and("%s tries to evade, rolls %s, and %s", u.Name, roll, outcome), core.Audience{}, roll.Die)
		return !roll.Passed()
	})
	if len(c.defenders) == 0 {
		return r.and("nobody is left to fight")
	}
	enemy := owners(c.defenders)
	answer, given := p.answerOf(enemy, c.place)
	if !given {
		answer = p.askAnswer(k, c)
	}
	if answer.Refuses {
		leaving := lists.Filter(p.followers(c.place, enemy, c.afloat), func(u *unit) bool { return p.month.busy[u.ID] != gotAway })
		if to, ok := p.chooseExit(leaving, c.place, answer.To, "refuses battle"); ok {
			p.leave(leaving, c.place, to)
			return r.and("%s refuses battle, and withdraws%s", english.And(enemy), to.words())
		}
		r = r.and("%s would refuse battle, but has nowhere to go", english.And(enemy))
	}
	return r.and("%s", p.open(c))
}

// answerOf finds the defenders' answer. An offer of their own accepts.
func (p *play) answerOf(defenders []string, region string) (answer answerAct, given bool) {
	for _, o := range p.orders {
		if !slices.Contains(defenders, o.Side) || o.Result == core.Refused || o.Result == core.Held {
			continue
		}
		if a, ok := o.Act.(answerAct); ok && (a.Region == "" || a.Region == region) {
			answer, given = a, true
			o.Done("K-12", "Battle was offered at "+region+".")
			o.Audience = core.Audience{}
		} else if a, ok := o.Act.(offerAct); ok && a.Region == region {
			answer, given = answerAct{}, true
		}
	}
	return answer, given
}

func (p *play) askAnswer(k *kingdom, c clash) answerAct {
	enemy, exits := english.And(owners(c.defenders)), p.exits(c.defenders, c.place)
	if len(exits) == 0 {
		return answerAct{}
	}
	choices := append([]string{"accept"}, lists.Map(exits, func(e exit) string { return "withdraw" + e.words() })...)
	reply := p.t.Ask(core.Question{
		ID: core.QuestionID("offer", c.place, c.defenders[0].Owner), Side: c.defenders[0].Owner,
		Text:    fmt.Sprintf("%s offers battle to %s at %s, and has had no answer. Is it accepted or refused, or will you wait for the player (K-12)?", k.Name, enemy, c.place),
		Choices: append(choices, "wait"), Default: "accept",
		Assumed: fmt.Sprintf("%s gave no answer at %s, and stands its ground.", enemy, c.place),
	}, nil)
	if reply.Text == "wait" {
		p.t.Wait(enemy + "'s answer to the offer of battle at " + c.place)
	}
	if i := slices.Index(choices, reply.Text); i > 0 {
		return answerAct{Refuses: true, To: exits[i-1]}
	}
	return answerAct{}
}

func (p *play) assault(k *kingdom, f *fort) result {
	attackers := p.vanguard(p.besiegers(f, k.Name))
	if e := p.battleIn(f.Region); e != nil && e.Kind == battle.Assault && e.SideOf(k.Name) == 0 {
		return done("K-36", "%s is in the assault.", k.Name)
	} else if e != nil || p.month.fought[f.Region] {
		return refused("K-12", "%s already has a battle this month", f.Region)
	} else if r := p.laySiege(k, f); !r.ok {
		return r
	} else if len(attackers) == 0 {
		return refused("K-7", "%s's troops at %s can only defend", k.Name, f.Region)
	} else if p.forecast {
		return done("K-36", "")
	}
	if defenders := lists.Filter(p.garrison(f), (*unit).fit); len(defenders) > 0 {
		return done("K-36", "").and("%s", p.open(clash{kind: battle.Assault, place: f.Name, attackers: attackers, defenders: defenders}))
	}
	reply := p.t.Ask(core.Question{
		ID: core.QuestionID("undefended", f.Name), Side: k.Name,
		Text:    fmt.Sprintf("%s assaults %s, which has nobody fit to defend its walls. Does it fall (K-13)?", k.Name, f.Name),
		Choices: []string{"holds", "falls"}, Default: "holds",
	}, nil)
	if reply.Text == "holds" {
		return refused("K-13", "%s has no garrison to fight, and the GM has not ruled that it falls", f.Name)
	}
	p.fall(f, k.Name)
	return done("K-13", "The walls are undefended.")
}

func (p *play) sally(k *kingdom, f *fort) result {
	attackers, besiegers := p.vanguard(lists.Filter(p.garrison(f), (*unit).fit)), p.besiegers(f, f.Siege.By)
	switch {
	case !slices.Contains(owners(attackers), k.Name):
		return refused("K-36", "%s has no troops in %s that can attack", k.Name, f.Name)
	case p.battleIn(f.Region) != nil || p.month.fought[f.Region]:
		return refused("K-12", "%s already has a battle this month", f.Region)
	case len(besiegers) == 0:
		return refused("K-36", "nobody is left before the walls of %s", f.Name)
	case p.forecast:
		return done("K-36", "")
	}
	return done("K-36", "").and("%s", p.open(clash{kind: battle.Sally, place: f.Name, attackers: attackers, defenders: besiegers}))
}

// A clash is a battle about to begin.
type clash struct {
	kind                 battle.Kind
	place                string
	afloat               bool
	attackers, defenders []*unit
}

// drawUp makes the battle, without opening it.
func (w *world) drawUp(c clash) *engagement {
	side := func(units []*unit) *battle.Side {
		s := &battle.Side{Name: english.And(owners(units)), Kingdoms: owners(units), Units: lists.Map(units, w.fighter)}
		for _, name := range s.Kingdoms {
			s.Add(w.kingdom(name).Edge)
		}
		return s
	}
	region := w.regionOf(c.place)
	terrain := region.Terrain
	if c.afloat {
		terrain = army.Sea
	}
	e := &engagement{Battle: battle.New(c.place, c.kind, terrain, 0, side(c.attackers), side(c.defenders)), Region: region.Name}
	if e.Garrison() != battle.Nobody {
		f := w.fort(c.place)
		e.Fort, e.FortLevel = f.Name, f.Level
		e.Sides[e.Garrison()].Morale += f.Siege.Morale // K-35
	}
	return e
}

// open begins a battle, and says what came of that.
func (p *play) open(c clash) string {
	e := p.drawUp(c)
	p.month.fought[e.Region] = true
	verdict, ruled := p.verdictOn(e)
	if !ruled && min(e.Regiments(0), e.Regiments(1)) < smallestArmy {
		switch reply := p.askSkirmish(e); {
		case reply.Typed:
			verdict, ruled = reply.Text, true
		case reply.Text != "fight":
			return "a force of fewer than 3 is not an army (K-13), and the GM has ordered no fight"
		}
	}
	p.Battles = append(p.Battles, e)
	for _, u := range slices.Concat(c.attackers, c.defenders) {
		u.Route, u.Enters = nil, ""
		p.kingdom(u.Owner).Edge = battle.Modifiers{}
	}
	p.noticeAbsentScouts(e)
	var stated []string
	if !ruled {
		stated = p.askConditions(e)
	}
	p.log(e.TellOpening())
	if len(stated) > 0 {
		p.t.Log(core.Event{Chapter: e.Title(), Rule: "K-14", Text: "The GM's conditions, counted above: " + strings.Join(stated, " ")})
	}
	if ruled {
		p.impose(e, verdict)
		return "the GM has judged the fight"
	}
	return "the battle begins"
}

func (p *play) log(events []core.Event) {
	for _, event := range events {
		p.t.Log(event)
	}
}

func (p *play) askSkirmish(e *engagement) core.Reply {
	a, d := e.Sides[0], e.Sides[1]
	return p.t.Ask(core.Question{
		ID: core.QuestionID("skirmish", e.Place),
		Text: fmt.Sprintf("At %s, %s has %s against %s's %s. A force of fewer than 3 is not an army, so this is yours to judge (K-13). Is there no fight, a normal battle, or an outcome of your own?",
			e.Place, a.Name, a.Roster(), d.Name, d.Roster()),
		Choices: []string{"no fight", "fight"}, Default: "no fight",
		Free: fmt.Sprintf(`an outcome, such as "%s wins; %s takes 1 damage"`, a.Kingdoms[0], d.Kingdoms[0]),
	}, p.understandVerdict(e))
}

// askConditions is the one question of K-14.
func (p *play) askConditions(e *engagement) []string {
	a, d := e.Sides[0], e.Sides[1]
	return p.askEffects(core.Question{
		ID:      core.QuestionID("conditions", e.Place),
		Text:    fmt.Sprintf("%s: %s attacks %s %s. Are there any modifiers for terrain, weather, morale or an ambush (K-14)?", e.Title(), a.Name, d.Name, e.Ground()),
		Choices: []string{"none"}, Default: "none",
		Free: fmt.Sprintf(`effects, such as "%s terrain bonus +2; %s morale -1", "%s defends" or "terrain hills"`, d.Kingdoms[0], a.Kingdoms[0], a.Kingdoms[0]),
	}, "", e.Region)
}
