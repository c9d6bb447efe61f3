package kings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

type unit struct {
	ID      int      `json:"id"`
	Name    string   `json:"name"` // unique within its kingdom
	Aliases []string `json:"aliases,omitempty"`
	Owner   string   `json:"owner"`
	Army    string   `json:"army,omitempty"` // a name by which it can be ordered with others
	army.Kit
	Guard string `json:"guard_of,omitempty"` // K-5
	Fear  bool   `json:"fear,omitempty"`
	Medic int    `json:"medic,omitempty"`

	Region string   `json:"region"`
	Inside string   `json:"inside,omitempty"` // a fort
	Aboard int      `json:"aboard,omitempty"` // a ship
	Crews  bool     `json:"crew,omitempty"`   // it serves as that ship's Sailor (K-8)
	Route  []string `json:"route,omitempty"`  // the regions still to be entered
	Enters string   `json:"enters,omitempty"` // the fort at the end of Route
	Barred []string `json:"barred,omitempty"` // regions that it has fled this season (K-29)
	// SeenAt is set on an undetected scout, whose Region is then a secret (K-40).
	SeenAt string `json:"last_seen,omitempty"`

	Training int       `json:"training,omitempty"` // months until it is hired
	Work     []string  `json:"work,omitempty"`     // upgrades paid for, a month each
	Injury   int       `json:"injury,omitempty"`
	Rested   int       `json:"rested,omitempty"` // months that it has lain injured in one place
	Captive  captivity `json:"captive,omitempty"`

	Cargo   int `json:"cargo,omitempty"`
	Pressed int `json:"captured_sailors,omitempty"`
	Short   int `json:"sailors_short,omitempty"` // since a Marine crew left
}

// A captivity is how a unit came to its owner, while it does not yet serve.
type captivity string

const (
	prisoner captivity = "prisoner" // taken in battle (K-32)
	prize    captivity = "prize"    // taken from a wreck; it serves once its upkeep is paid (K-39)
)

func (u *unit) hidden() bool { return u.SeenAt != "" }

// fit reports whether the unit can fight (K-8, K-31).
func (u *unit) fit() bool { return u.unfit() == "" }

func (u *unit) unfit() string {
	switch {
	case u.Training > 0:
		return "is still being hired"
	case u.Captive != "":
		return "is a captive"
	case u.Injury > 0:
		return "is injured"
	case u.Short > 0:
		return "has no full crew"
	}
	return ""
}

// afield reports whether the unit stands in the open, where others can see it.
func (u *unit) afield() bool { return u.Inside == "" && u.Aboard == 0 && !u.hidden() }

func (u *unit) place() string { return cmp.Or(u.Inside, u.Region) }

func (w *world) unit(id int) *unit {
	return lists.Find(w.Units, func(u *unit) bool { return u.ID == id })
}

func (w *world) unitNamed(owner, name string) *unit {
	return lists.Find(w.Units, func(u *unit) bool { return u.Owner == owner && u.Name == name })
}

func (w *world) unitsOf(owner string) []*unit {
	return lists.Filter(w.Units, func(u *unit) bool { return u.Owner == owner })
}

func (w *world) aboard(ship *unit) []*unit {
	return lists.Filter(w.Units, func(u *unit) bool { return u.Aboard == ship.ID })
}

func (w *world) garrison(f *fort) []*unit {
	return lists.Filter(w.Units, func(u *unit) bool { return u.Inside == f.Name })
}

func (w *world) arm(u *unit) army.Arm { return w.Rules.Profile(u.Kit).Arm }
func (w *world) isShip(u *unit) bool  { return w.arm(u) == army.Naval }

func (w *world) has(u *unit, traits ...army.Trait) bool {
	profile := w.Rules.Profile(u.Kit)
	return slices.ContainsFunc(traits, profile.Has)
}

func (w *world) upkeep(u *unit) exact.Number {
	if u.Captive == prisoner {
		return 0
	}
	return w.Rules.Profile(u.Kit).Upkeep
}

// room is a ship's free transport space. A Marine crew takes none (K-10).
func (w *world) room(ship *unit) int {
	passengers := lists.Filter(w.aboard(ship), func(u *unit) bool { return !u.Crews })
	return w.Rules.Profile(ship.Kit).Space - ship.Cargo - ship.Pressed - len(passengers)
}

// finished is the unit's kit once the work on it is done.
func (w *world) finished(u *unit) army.Kit {
	kit := u.Kit
	for _, upgrade := range u.Work {
		kit, _ = w.Rules.Fit(kit, upgrade, true)
	}
	return kit
}

// enlist gives a new unit its id and a name of its own.
func (w *world) enlist(u *unit) *unit {
	w.LastID++
	u.ID, u.Name = w.LastID, w.freeName(u.Owner, u.Name, u.Type)
	w.Units = append(w.Units, u)
	return u
}

// freeName is the name wanted or, if that is taken or empty, the first free one
// of "1st Foot", "2nd Foot" and so on.
func (w *world) freeName(owner, wanted, unitType string) string {
	taken := map[string]bool{"": true}
	for _, u := range w.unitsOf(owner) {
		taken[english.Fold(u.Name)] = true
	}
	name, n := wanted, 1
	if wanted == "" {
		wanted, n = w.Rules.Type(unitType).Title, 0
	}
	for taken[english.Fold(name)] {
		n++
		name = ordinal(n) + " " + wanted
	}
	return name
}

func ordinal(n int) string {
	suffix := "th"
	if n%10 >= 1 && n%10 <= 3 && n/10%10 != 1 {
		suffix = []string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + suffix
}

// disembark takes a unit off its ship, which a Marine crew leaves short (K-8).
func (w *world) disembark(u *unit) {
	if ship := w.unit(u.Aboard); ship != nil && u.Crews {
		ship.Short++
	}
	u.Aboard, u.Crews = 0, false
}

func (w *world) riders(u *unit) []*character {
	k := w.kingdom(u.Owner)
	if k == nil {
		return nil
	}
	return lists.Filter(k.Characters, func(c *character) bool { return c.Unit == u.ID })
}

// remove takes a unit out of the game. Anything still aboard it goes too (K-10).
func (w *world) remove(u *unit) {
	for _, passenger := range w.aboard(u) {
		w.remove(passenger)
	}
	w.disembark(u)
	for _, c := range w.riders(u) {
		c.Unit = 0
	}
	w.Units = lists.Filter(w.Units, func(other *unit) bool { return other != u })
}

// handOver gives a unit to another kingdom, without those who rode with it.
func (w *world) handOver(u *unit, owner string, as captivity) {
	for _, c := range w.riders(u) {
		c.Unit = 0
	}
	if name := w.freeName(owner, u.Name, u.Type); name != u.Name {
		u.Name = w.freeName(owner, u.Owner+" "+u.Name, u.Type)
	}
	u.Owner, u.Captive = owner, as
	u.Army, u.Guard, u.Route, u.Enters, u.Barred, u.SeenAt = "", "", nil, "", nil, ""
}

// put sets a unit down in a region, with all that it carries.
func (w *world) put(u *unit, region string) {
	u.Region, u.Inside, u.Rested = region, "", 0
	for _, passenger := range w.aboard(u) {
		passenger.Region, passenger.Rested = region, 0
	}
}

func (w *world) fighter(u *unit) *battle.Fighter {
	f := &battle.Fighter{ID: u.ID, Name: u.Name, Owner: u.Owner, Kit: u.Kit, Profile: w.Rules.Profile(u.Kit), Fear: u.Fear, Medic: u.Medic}
	for _, c := range w.riders(u) {
		f.Characters = append(f.Characters, battle.Character{Name: c.Name, Commander: c.Commander, Tactician: c.Tactician})
	}
	return f
}

func unitNames(units []*unit) string {
	return english.And(lists.Map(units, func(u *unit) string { return u.Name }))
}

// agree is units as the subject of a verb: "1st Foot and Guard march".
func agree(units []*unit, one, many string) string {
	return fmt.Sprintf("%s %s", unitNames(units), english.Agree(len(units), one, many))
}
