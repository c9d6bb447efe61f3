package kings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
)

const correctionHint = `corrections read like "Varn has 12 ducats", "2nd Foot is at Orm", "2nd Foot has Cavalry", "Orm belongs to Varn", "Orm has fort level 3", "Varn besieges Orm" or "date mid summer 1204"`

// Correct mends the position. It states how things are, where Grant changes them.
func (w *world) Correct(t *core.Turn, text string) ([]core.Event, error) {
	kinds := []kindOfEffect{
		(*decree).setDate, (*decree).rename, (*decree).setOwner, (*decree).setSiege, (*decree).setFigure, (*decree).setCharacter,
		(*decree).setWaiver, (*decree).setDamage, (*decree).reinforce, (*decree).setUpgrade, (*decree).setPlace, (*decree).setStock,
	}
	return newPlay(w, t).enact(text, "", "", append(kinds, effectKinds()...), correctionHint)
}

func (d *decree) setDate() (*effect, error) {
	text, ok := d.After("date is")
	if !ok {
		if text, ok = d.After("date"); !ok {
			return nil, nil
		}
	}
	var now date
	err := now.UnmarshalText([]byte(text))
	return &effect{echo: "It is " + now.String(), apply: func() { d.Date = now }}, err
}

func (d *decree) rename() (*effect, error) {
	if !d.Take("rename") {
		return nil, nil
	}
	name, ok := d.Quoted()
	if !ok {
		name, ok = d.After("to")
	}
	u, err := d.takeUnit()
	if err != nil || !ok {
		return nil, errors.New(`write "rename UNIT to NEW NAME"`)
	} else if d.freeName(u.Owner, name, u.Type) != name {
		return nil, fmt.Errorf("%s cannot have another unit called %q", u.Owner, name)
	}
	return &effect{echo: u.Name + " is now called " + name, apply: func() { u.Name = name }}, nil
}

// setOwner changes a region and a fort of one name together, unless told which.
func (d *decree) setOwner() (*effect, error) {
	k, nobody := d.takeKingdom(d.Phrase, "to", anyKingdom), d.Take("nobody", "no one")
	place, ok := d.takePlace("")
	if k == nil && !nobody {
		k = d.takeKingdom(d.Phrase, "", anyKingdom)
	}
	if !ok || !d.Take("belongs", "owns", "owned", "owner", "holds") {
		return nil, nil
	} else if k == nil && !nobody {
		return nil, errors.New("name the new owner, or nobody")
	}
	owner, r, f := "", d.region(place), d.fort(place)
	if k != nil {
		owner = k.Name
	}
	if d.Take("region") {
		f = nil
	} else if d.Take("fort", "walls") {
		r, f = nil, d.fortAt(place)
	}
	var what []string
	if r != nil {
		what = append(what, "the region of "+r.Name)
	}
	if f != nil {
		what = append(what, "the walls of "+f.Name)
	}
	if what == nil || f != nil && slices.ContainsFunc(d.Battles, func(e *engagement) bool { return e.Fort == f.Name }) {
		return nil, fmt.Errorf("%s is no such place, or its walls are being fought over", place)
	}
	return &effect{echo: cmp.Or(owner, "Nobody") + " now holds " + english.And(what), apply: func() {
		if r != nil {
			r.Owner = owner
		}
		if f != nil {
			d.changeHands(f, owner)
		}
	}}, nil
}

func (d *decree) takeFort() (*fort, error) {
	place, _ := d.takePlace("")
	if f := d.fortAt(place); f != nil {
		return f, nil
	}
	return nil, errors.New("name a fortified place")
}

func (d *decree) setSiege() (*effect, error) {
	ends := d.Take("no siege", "not besieged", "not under siege", "lift the siege", "siege is lifted", "end the siege")
	if !ends && !d.Take("besieges", "is besieging", "besieged") {
		return nil, nil
	}
	var k *kingdom
	if !ends {
		k = cmp.Or(d.takeKingdom(d.Phrase, "by", anyKingdom), d.takeKingdom(d.Phrase, "", anyKingdom))
	}
	f, err := d.takeFort()
	switch {
	case err != nil:
		return nil, err
	case ends:
		return &effect{echo: f.Name + " is not under siege", apply: func() { f.Siege = nil }}, nil
	case k == nil || d.friends(k.Name, f.Owner) || len(d.besiegers(f, k.Name)) == 0:
		return nil, fmt.Errorf("name an enemy of %s that has troops in the field at %s", f.Name, f.Region)
	}
	return &effect{echo: k.Name + " besieges " + f.Name, apply: func() {
		f.Siege = cmp.Or(f.Siege, &siege{})
		f.Siege.By = k.Name
	}}, nil
}

func (d *decree) setFigure() (*effect, error) {
	what, ok := d.Name([]string{"fort level", "level", "population", "siege morale"})
	if !ok {
		return nil, nil
	}
	f, missing := d.takeFort()
	n, err := whole(amount(d.Phrase))
	if err = cmp.Or(missing, err); err != nil {
		return nil, err
	}
	figure := &f.Level
	switch {
	case what == "siege morale" && f.Siege == nil:
		return nil, fmt.Errorf("%s is not under siege", f.Name)
	case what == "siege morale":
		figure = &f.Siege.Morale
	case n < 0:
		return nil, fmt.Errorf("%s cannot be negative", what)
	case what == "population":
		figure = &f.Population
	}
	return &effect{echo: fmt.Sprintf("%s has %s %d, not %d", f.Name, what, n, *figure), apply: func() { *figure = n }}, nil
}

func (d *decree) setCharacter() (*effect, error) {
	var g army.Glossary
	for _, k := range d.Kingdoms {
		for _, c := range k.Characters {
			g.Add(c.Name, c.Aliases...)
		}
	}
	name, ok := takeFrom(d.Phrase, "", g)
	if !ok {
		return nil, nil
	}
	captor := d.takeKingdom(d.Phrase, "held by", anyKingdom)
	realms := lists.Filter(d.Kingdoms, func(k *kingdom) bool { return k.character(name) != nil })
	if d.subject = d.takeKingdom(d.Phrase, "", func(k *kingdom) bool { return slices.Contains(realms, k) }); d.subject == nil && len(realms) > 1 {
		return nil, fmt.Errorf("several kingdoms have a character called %s; say whose", name)
	}
	d.subject = cmp.Or(d.subject, realms[0])
	c := d.subject.character(name)
	switch {
	case captor != nil:
		return &effect{echo: name + " is held by " + captor.Name, apply: func() { c.Unit, c.HeldBy, c.Dead = 0, captor.Name, false }}, nil
	case d.Take("dead", "dies", "died"):
		return &effect{echo: name + " is dead", apply: func() { c.Unit, c.HeldBy, c.Dead = 0, "", true }}, nil
	case d.Take("free", "freed", "released", "ransomed", "alive"):
		return &effect{echo: name + " is alive and free", apply: func() { c.HeldBy, c.Dead = "", false }}, nil
	case !d.Take("rides with"):
		return nil, nil
	}
	u, err := d.takeUnit()
	if err != nil || u.Owner != d.subject.Name {
		return nil, fmt.Errorf("name a unit of %s", d.subject.Name)
	}
	return &effect{echo: name + " rides with " + u.Name, apply: func() { c.Unit, c.HeldBy, c.Dead = u.ID, "", false }}, nil
}

func (d *decree) setWaiver() (*effect, error) {
	if !d.Take("waiver") {
		return nil, nil
	}
	state := "used"
	if d.Take("unused", "not used") {
		state = "unused"
	} else if !d.Take("used") {
		return nil, errors.New("say whether the waiver is used or unused")
	}
	k, err := d.whom()
	if err != nil {
		return nil, err
	}
	return &effect{echo: fmt.Sprintf("%s's waiver for this year is %s", k.Name, state), apply: func() { k.Waived = state == "used" }}, nil
}

// setDamage corrects an army's damage in an open battle.
func (d *decree) setDamage() (*effect, error) {
	n, ok := d.NumberBetween("has", "damage")
	if !ok {
		return nil, nil
	}
	k, e, err := d.combatant()
	if err != nil || e == nil || n < 0 {
		return nil, cmp.Or(err, errors.New("damage can be set, to 0 or more, only for a side in an open battle"))
	}
	s := e.Sides[e.SideOf(k.Name)]
	return &effect{echo: fmt.Sprintf("%s has %d damage at %s, not %d", s.Name, n, e.Place, s.Damage), apply: func() { s.Damage = n }}, nil
}

func (d *decree) reinforce() (*effect, error) {
	if !d.Take("joins the battle", "join the battle", "is in the battle") {
		return nil, nil
	}
	u, err := d.takeUnit()
	if err != nil {
		return nil, err
	}
	e, side := d.battleIn(u.Region), battle.Nobody
	if e != nil {
		side = slices.IndexFunc(e.Sides[:], func(s *battle.Side) bool {
			return slices.ContainsFunc(s.Kingdoms, func(name string) bool { return d.friends(u.Owner, name) })
		})
	}
	if side == battle.Nobody || !u.fit() || e.Sides[side].Unit(u.ID) != nil {
		return nil, fmt.Errorf("%s must be fit, and at a battle of its friends that it is not yet in", u.Name)
	}
	return &effect{echo: u.Name + " joins the battle at " + e.Place, apply: func() {
		s := e.Sides[side]
		s.Units = append(lists.Filter(s.Units, func(f *battle.Fighter) bool { return f.ID != u.ID }), d.fighter(u))
		slices.SortFunc(s.Units, func(a, b *battle.Fighter) int { return a.ID - b.ID })
		u.SeenAt, s.Kingdoms = "", lists.Distinct(append(s.Kingdoms, u.Owner))
		s.Name = english.And(s.Kingdoms)
		e.Muster()
	}}, nil
}

func (d *decree) setUpgrade() (*effect, error) {
	u, err := d.takeUnit()
	upgrade, ok := takeFrom(d.Phrase, "", d.Rules.UpgradeNames())
	if err != nil || !ok {
		return nil, nil //nolint:nilerr // with no unit, the phrase is of another kind
	}
	if d.Take("loses", "no", "does not have", "remove") {
		if d.Take("from"); !slices.Contains(slices.Concat(u.Upgrades, u.Work), upgrade) {
			return nil, fmt.Errorf("%s does not have %s", u.Name, upgrade)
		}
		return &effect{echo: u.Name + " loses " + upgrade, apply: func() { d.strip(u, upgrade) }}, nil
	}
	kit, why := d.Rules.Fit(u.Kit, upgrade, true)
	if why != "" {
		return nil, errors.New(why)
	}
	return &effect{echo: u.Name + " has " + upgrade, apply: func() {
		u.Kit, u.Work = kit, lists.Filter(u.Work, func(name string) bool { return name != upgrade })
	}}, nil
}

func (d *decree) setPlace() (*effect, error) {
	place, inside := d.takePlace("inside")
	if !inside {
		place, _ = d.takePlace("at", "in", "to")
	}
	u, err := d.takeUnit()
	if d.Take("move", "put", "stands"); place == "" || err != nil {
		return nil, nil //nolint:nilerr // with no unit, the phrase is of another kind
	}
	there := *u
	if err := d.station(&there, place, inside); err != nil {
		return nil, err
	}
	return &effect{echo: u.Name + " is " + there.whereabouts(d.world), apply: func() {
		d.disembark(u)
		d.put(u, there.Region)
		u.Inside, u.Route, u.Enters, u.SeenAt = there.Inside, nil, "", ""
	}}, nil
}

// setStock reads "Varn has 12 ducats". With a sign, the phrase is a grant.
func (d *decree) setStock() (*effect, error) {
	if _, signed := d.Word(func(typed string) bool { return typed[0] == '+' || typed[0] == '-' }); signed || d.Take("gains", "gets", "loses", "receives", "pays", "add") {
		return nil, nil
	}
	in, k, found, err := d.takeStock()
	if !found || err != nil || in.Every != "" {
		return nil, err
	}
	in.Amount -= d.holding(k, in)
	return d.adjust(k, in)
}
