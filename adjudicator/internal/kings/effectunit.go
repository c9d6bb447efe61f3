package kings

// This file holds the effects of K-42 that bear on units.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
)

func (d *decree) fear() (*effect, error) {
	u, err := d.takeUnit()
	if !d.Take("causes fear", "cause fear", "fear") {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if d.Take("no longer", "no", "loses", "remove") {
		return &effect{echo: u.Name + " no longer causes fear", apply: func() { u.Fear = false }}, nil
	}
	return &effect{echo: u.Name + " causes fear", apply: func() { u.Fear = true }}, nil
}

// medic is a bonus to a unit's survival roll, or points healed (K-31).
func (d *decree) medic() (*effect, error) {
	u, missing := d.takeUnit()
	heals, medic := d.Take("heal", "heals", "healed", "recovers"), d.Take("medic")
	if !d.Take("survival roll", "survival") && !heals && !medic || missing != nil && !heals && !medic {
		return nil, nil
	}
	n, err := whole(amount(d.Phrase))
	d.Take("point", "bonus")
	switch {
	case missing != nil || err != nil:
		return nil, cmp.Or(missing, err)
	case !heals:
		return &effect{echo: fmt.Sprintf("%s has %+d on survival rolls", u.Name, u.Medic+n), apply: func() { u.Medic += n }}, nil
	case n < 1 || u.Injury == 0:
		return nil, fmt.Errorf("%s has %s of injury, so %d cannot be healed", u.Name, english.Count(u.Injury, "point"), n)
	}
	n = min(n, u.Injury)
	return &effect{echo: fmt.Sprintf("%s is healed of %s", u.Name, english.Count(n, "point")), apply: func() { u.Injury -= n }}, nil
}

// addUnit reads "add 2 Infantry Regiments with Cavalry at Orm named "Knights"".
func (d *decree) addUnit() (*effect, error) {
	name, _ := d.Quoted()
	if after, ok := d.After("named"); ok {
		name = after
	}
	d.Take("named", "called")
	inside, walled := d.takePlace("inside")
	place, placed := d.takePlace("at", "in")
	var upgrades []string
	for upgrade, ok := takeFrom(d.Phrase, "", d.Rules.UpgradeNames()); ok; upgrade, ok = takeFrom(d.Phrase, "", d.Rules.UpgradeNames()) {
		upgrades = append(upgrades, upgrade)
		d.Take("and")
	}
	unitType, typed := takeFrom(d.Phrase, "", d.Rules.TypeNames())
	if typed = d.Take("regiment", "unit") || typed; !d.Take("add", "gets", "gains", "receives", "new") && !placed && !walled || !typed {
		return nil, nil
	}
	count, counted := d.Number()
	kit, faulty := d.Rules.ReadKit(unitType, upgrades)
	k, err := d.whom()
	if err = cmp.Or(faulty, err); err != nil {
		return nil, err
	} else if count = cmp.Or(count, 1); counted && (count < 1 || count > mostRecruits) {
		return nil, fmt.Errorf("from 1 to %d units can be added", mostRecruits)
	}
	model := unit{Name: name, Owner: k.Name, Kit: kit}
	if err := d.station(&model, cmp.Or(inside, place), walled); err != nil {
		return nil, err
	}
	return &effect{echo: fmt.Sprintf("%s gains %d × %s at %s", k.Name, count, kit, model.place()), apply: func() {
		for range count {
			u := model
			d.enlist(&u)
		}
	}}, nil
}

// station sets where a unit is, if it can be there.
func (w *world) station(u *unit, place string, inside bool) error {
	r, f := w.regionOf(place), w.fortAt(place)
	switch {
	case r == nil:
		return errors.New(`say where, as in "at Orm" or "inside Orm"`)
	case w.isShip(u) && r.Terrain != army.Sea && !slices.ContainsFunc(w.fortsIn(r.Name), func(f *fort) bool { return f.Port }):
		return fmt.Errorf("%s is neither a sea nor a region with a port", r.Name)
	case !w.isShip(u) && r.Terrain == army.Sea:
		return fmt.Errorf("troops cannot stand in %s", r.Name)
	case inside && f == nil:
		return fmt.Errorf("%s is not a fortified place", place)
	}
	if u.Region, u.Inside = r.Name, ""; (inside || place != r.Name) && !w.isShip(u) {
		u.Inside = f.Name
	}
	return nil
}

// changeUnit damages or removes a unit, or changes its owner.
func (d *decree) changeUnit() (*effect, error) {
	heir := cmp.Or(d.takeKingdom(d.Phrase, "to", anyKingdom), d.takeKingdom(d.Phrase, "joins", anyKingdom))
	u, err := d.takeUnit()
	points, damaged := d.NumberBetween("", "damage")
	removed := d.Take("remove", "removed", "destroy", "destroyed", "disband", "disbands", "deserts")
	switch {
	case heir == nil && !damaged && !removed:
		return nil, nil
	case err != nil:
		return nil, err
	case damaged && points < 1:
		return nil, errors.New(`damage must be at least 1; to take some away, write "heal"`)
	case heir != nil && !damaged && !removed:
		d.Take("belongs", "goes over", "go over", "goes", "go", "defects", "belong", "transfer", "hand")
		return &effect{echo: fmt.Sprintf("%s passes from %s to %s", u.Name, u.Owner, heir.Name), apply: func() { d.handOver(u, heir.Name, "") }}, nil
	}
	d.Take("takes", "suffers")
	if profile := d.Rules.Profile(u.Kit); !removed && profile.Arm != army.Siege && u.Injury+points < profile.Str() {
		return &effect{echo: fmt.Sprintf("%s takes %d damage, and is injured", u.Name, points), apply: func() { u.Injury += points }}, nil
	}
	echo := u.Name + " is removed"
	if damaged {
		echo = fmt.Sprintf("%s takes %d damage, which destroys it", u.Name, points)
	}
	if passengers := d.aboard(u); len(passengers) > 0 {
		echo += ", and with it " + unitNames(passengers)
	}
	return &effect{echo: echo, apply: func() { d.remove(u) }}, nil
}
