// Package kings is the ruleset "You are King: warfare" (K-1 to K-42).
//
// The game has two clocks (K-3). A campaign turn runs its months until a battle
// opens; the calendar then waits, and each further turn is a round, or a batch
// of rounds, of the open battles. The turn that ends the last battle finishes
// the month. Battles themselves are fought by package battle.
package kings

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

// Ruleset is this game's entry in the table of rulesets.
var Ruleset = core.Ruleset{
	Name:      "kings",
	Title:     "You are King",
	FirstTurn: 1,
	NewSetup:  func() core.Setup { return &setup{Rules: army.Published(), Date: date{Year: 1}} },
	NewWorld:  func() core.World { return &world{} },
}

type world struct {
	Date       date          `json:"date"`                  // the month in play, or next to be played
	MonthsLeft int           `json:"months_left,omitempty"` // of a turn that a battle has stopped, this one included
	Kingdoms   []*kingdom    `json:"nations"`
	Regions    []*region     `json:"regions"`
	Forts      []*fort       `json:"places"`
	Units      []*unit       `json:"units"` // by ascending id
	Battles    []*engagement `json:"battles"`
	LastID     int           `json:"last_id"`
	Rules      army.Rules    `json:"house_rules"`
}

type kingdom struct {
	Name       string       `json:"name"`
	Aliases    []string     `json:"aliases,omitempty"`
	Colour     string       `json:"colour"`
	Ducats     exact.Number `json:"ducats"`
	Manpower   int          `json:"manpower"`
	Sailors    int          `json:"sailors"`
	Engineers  int          `json:"engineers"`
	Pressed    int          `json:"captured_sailors,omitempty"` // those of Sailors that may be sold (K-39)
	Access     []string     `json:"access,omitempty"`
	Elites     bool         `json:"elites,omitempty"`
	Waived     bool         `json:"waiver_used,omitempty"` // this year (K-7)
	Allies     []string     `json:"allies,omitempty"`
	Characters []*character `json:"characters,omitempty"`
	Incomes    []income     `json:"income,omitempty"`
	PayFirst   []int        `json:"pay_first,omitempty"` // K-6
	// Edge is what the GM has granted for the kingdom's next battle, and Luck
	// its bonuses to the checks of the campaign until this turn ends (K-42).
	Edge    battle.Modifiers     `json:"next_battle,omitzero"`
	Luck    map[battle.Check]int `json:"check_bonus,omitempty"`
	Pursuit pursuit              `json:"pursuit,omitempty"` // secret
}

// A pursuit is a standing order, which is empty until one is given (K-26).
type pursuit string

const (
	pursue pursuit = "pursue"
	letGo  pursuit = "let them go"
)

type character struct {
	Name      string   `json:"name"`
	Aliases   []string `json:"aliases,omitempty"`
	Commander bool     `json:"commander,omitempty"`
	Tactician bool     `json:"tactician,omitempty"`
	Powerless bool     `json:"no_authority,omitempty"` // and so may have no guard (K-5)
	Unit      int      `json:"rides_with,omitempty"`
	HeldBy    string   `json:"held_by,omitempty"`
	Dead      bool     `json:"dead,omitempty"`
}

func (c *character) free() bool { return !c.Dead && c.HeldBy == "" }

type region struct {
	Name       string       `json:"name"`
	Aliases    []string     `json:"aliases,omitempty"`
	Terrain    army.Terrain `json:"terrain"`
	Owner      string       `json:"owner,omitempty"`
	Neighbours []string     `json:"neighbours"` // in the order of the list of regions
	At         *atlas.Point `json:"at,omitempty"`
}

// A fort is a fortified place (K-2).
type fort struct {
	Name       string   `json:"name"`
	Aliases    []string `json:"aliases,omitempty"`
	Region     string   `json:"region"`
	Owner      string   `json:"owner,omitempty"`
	Level      int      `json:"fort_level"`
	Population int      `json:"population"`
	Port       bool     `json:"port,omitempty"`
	Supplies   int      `json:"supplies"`
	Bought     int      `json:"bought,omitempty"` // the part of Supplies that is beyond the basic stock
	Siege      *siege   `json:"siege,omitempty"`
}

type siege struct {
	By          string `json:"by"`
	Morale      int    `json:"morale,omitempty"` // the garrison's (K-35)
	Scraps      bool   `json:"scraps_eaten,omitempty"`
	TroopsFirst bool   `json:"regiments_starve_first,omitempty"`
}

// An engagement is an open battle with its place in the campaign.
type engagement struct {
	*battle.Battle
	Region string  `json:"region"`
	Fort   string  `json:"fort,omitempty"` // of an assault or sally
	Hidden secrets `json:"hidden,omitzero"`
}

type secrets struct {
	Workings []battle.Working `json:"workings,omitempty"`
	Pursuit  [2]pursuit       `json:"pursuit,omitzero"`
	Heard    time.Time        `json:"heard,omitzero"` // the latest message that the last round used
	// Additions are the messages that add to earlier ones, where others replace them.
	Additions []string `json:"additions,omitempty"`
}

func (w *world) kingdom(name string) *kingdom {
	return lists.Find(w.Kingdoms, func(k *kingdom) bool { return k.Name == name })
}

func (w *world) region(name string) *region {
	return lists.Find(w.Regions, func(r *region) bool { return r.Name == name })
}

func (w *world) fort(name string) *fort {
	return lists.Find(w.Forts, func(f *fort) bool { return f.Name == name })
}

func (w *world) fortsIn(region string) []*fort {
	return lists.Filter(w.Forts, func(f *fort) bool { return f.Region == region })
}

// regionOf is the region that a place's name stands for. A fort may share its
// name only with its own region.
func (w *world) regionOf(place string) *region {
	if f := w.fort(place); f != nil {
		return w.region(f.Region)
	}
	return w.region(place)
}

// fortAt is the fort of that name, or else the only one in the region of that name.
func (w *world) fortAt(place string) *fort {
	if forts := w.fortsIn(place); w.fort(place) == nil && len(forts) == 1 {
		return forts[0]
	}
	return w.fort(place)
}

func (w *world) battleIn(region string) *engagement {
	return lists.Find(w.Battles, func(e *engagement) bool { return e.Region == region })
}

func (w *world) battlesOf(kingdom string) []*engagement {
	return lists.Filter(w.Battles, func(e *engagement) bool { return e.SideOf(kingdom) != battle.Nobody })
}

// friends reports whether two kingdoms are the same or allied.
func (w *world) friends(a, b string) bool {
	k := w.kingdom(a)
	return k != nil && (a == b || slices.Contains(k.Allies, b))
}

func (w *world) near(a, b string) bool { return a == b || slices.Contains(w.region(a).Neighbours, b) }

func (k *kingdom) character(name string) *character {
	return lists.Find(k.Characters, func(c *character) bool { return c.Name == name })
}

// clone copies the position by way of its stored form.
func (w *world) clone() *world {
	bare := *w
	bare.Rules = army.Rules{}
	twin := &world{}
	data, err := json.Marshal(&bare)
	if err == nil {
		err = json.Unmarshal(data, twin)
	}
	if err != nil {
		panic(err) // every field is plain data
	}
	twin.Rules = w.Rules
	return twin
}

// Public hides what K-40 hides. An undetected scout stays where it was last seen.
func (w *world) Public() core.World {
	public := w.clone()
	for _, k := range public.Kingdoms {
		k.Pursuit = ""
	}
	for _, u := range public.Units {
		if u.hidden() {
			u.Region, u.SeenAt = u.SeenAt, ""
		}
	}
	for _, e := range public.Battles {
		e.Battle, e.Hidden = e.Public(), secrets{}
	}
	return public
}

// Manner makes a turn untimed while a battle is open (K-3).
func (w *world) Manner(int) core.Manner {
	if len(w.Battles) > 0 {
		titles := lists.Map(w.Battles, func(e *engagement) string { return e.Title() })
		return core.Manner{Untimed: true, Title: fmt.Sprintf("%s, %s", english.And(titles), w.Date)}
	}
	if months := w.Rules.Settings.MonthsPerTurn; months > 1 {
		return core.Manner{Title: fmt.Sprintf("%s to %s", w.Date, w.Date.plus(months-1))}
	}
	return core.Manner{Title: w.Date.String()}
}

// Withdraw halts a frozen kingdom's marches, and clears away a removed one.
// Either way its sieges end; its battles end when they next come up.
func (w *world) Withdraw(t *core.Turn, side string, how core.Standing) {
	p := newPlay(w, t)
	for _, f := range w.Forts {
		if f.Siege != nil && f.Siege.By == side {
			p.lift(f)
		}
	}
	for _, u := range w.unitsOf(side) {
		if u.Route, u.Enters = nil, ""; how == core.Removed {
			w.remove(u)
		}
	}
	if how != core.Removed {
		return
	}
	for _, r := range w.Regions {
		if r.Owner == side {
			r.Owner = ""
		}
	}
	for _, f := range w.Forts {
		if f.Owner == side {
			f.Owner = ""
		}
	}
	w.Kingdoms = lists.Filter(w.Kingdoms, func(k *kingdom) bool { return k.Name != side })
	for _, k := range w.Kingdoms {
		k.Allies = lists.Filter(k.Allies, func(ally string) bool { return ally != side })
		for _, c := range k.Characters {
			if c.HeldBy == side {
				c.HeldBy = ""
			}
		}
	}
}
