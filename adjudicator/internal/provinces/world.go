package provinces

import (
	"fmt"
	"slices"
	"strconv"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A World is the position, with the rules in force.
type World struct {
	Nations   []*Nation   `json:"nations"`
	Provinces []*Province `json:"provinces"` // by number
	Relations []Relation  `json:"relations,omitempty"`
	Offers    []Offer     `json:"announcements,omitempty"` // those that wait for their match
	Cessions  []Cession   `json:"cessions,omitempty"`      // agreed, but not yet handed over
	Rota      []string    `json:"rota"`                    // the next turn's order, if it rotates
	Winners   []string    `json:"winners,omitempty"`
	Chart     *Chart      `json:"map"`
	Rules     *Rules      `json:"house_rules"`
}

// A Province is a place that can be owned.
type Province struct {
	Place        Place    `json:"number"`
	Owner        string   `json:"owner,omitempty"`
	Populous     bool     `json:"populous,omitempty"`
	Improvements []string `json:"improvements,omitempty"` // in table order
}

func (p *Province) has(improvement string) bool { return slices.Contains(p.Improvements, improvement) }

// A Nation is one side. Its forces stand only at sea, in its own provinces and
// in those of its pact partners.
type Nation struct {
	Title
	Colour     string   `json:"colour"`
	Leader     string   `json:"leader,omitempty"`
	Government string   `json:"government"`
	Traits     []string `json:"traits,omitempty"`
	NonPlayer  bool     `json:"non_player,omitempty"`
	Out        bool     `json:"out,omitempty"` // eliminated or removed

	Capital  Place   `json:"capital,omitempty"`
	Original Place   `json:"original_capital,omitempty"`
	Armies   []*Unit `json:"armies"`
	Fleets   []*Unit `json:"fleets"`

	Project      Project  `json:"project,omitzero"`
	Technologies []string `json:"technologies,omitempty"`
	Blueprints   []string `json:"blueprints,omitempty"`
	Effects      []Effect `json:"effects,omitempty"`

	Dominant   int  `json:"domination_turns,omitempty"`
	Deploying  bool `json:"deploying,omitempty"`  // it has yet to place its armies (P-9)
	Landlocked bool `json:"landlocked,omitempty"` // the GM has yet to rule on its Naval Capabilities (P-7)
}

// A Project is what a nation is researching.
type Project struct {
	Technology string `json:"technology"`
	Blueprint  bool   `json:"blueprint,omitempty"`
	Progress   int    `json:"progress"` // in RP or, from a blueprint, in turns
}

// An Arm is army or fleet.
type Arm string

const (
	army  Arm = "army"
	fleet Arm = "fleet"
)

func (a Arm) count(n int) string { return english.Count(n, string(a)) }
func (a Arm) plural() string     { return english.Plural(string(a)) }

// A Unit is one army or fleet. Only its place outlasts the turn.
type Unit struct {
	at                     Place
	moved, ferried, bombed bool
}

// MarshalText stores a unit as its place.
func (u *Unit) MarshalText() ([]byte, error) { return []byte(u.at), nil }

// UnmarshalText reads what MarshalText wrote.
func (u *Unit) UnmarshalText(text []byte) error {
	u.at = Place(text)
	return nil
}

func (n *Nation) forces(arm Arm) *[]*Unit {
	if arm == fleet {
		return &n.Fleets
	}
	return &n.Armies
}

func (n *Nation) unitsAt(arm Arm, p Place) []*Unit {
	return lists.Filter(*n.forces(arm), func(u *Unit) bool { return u.at == p })
}

// ready lists the units at a place that have not moved this turn.
func (n *Nation) ready(arm Arm, p Place) []*Unit {
	return lists.Filter(*n.forces(arm), func(u *Unit) bool { return u.at == p && !u.moved })
}

// stations lists the places where the nation has units of one arm.
func (n *Nation) stations(arm Arm) []Place {
	return sorted(lists.Map(*n.forces(arm), func(u *Unit) Place { return u.at }))
}

func (n *Nation) raise(arm Arm, p Place, count int) {
	for range count {
		*n.forces(arm) = append(*n.forces(arm), &Unit{at: p})
	}
}

func (n *Nation) disband(arm Arm, units []*Unit) {
	*n.forces(arm) = slices.DeleteFunc(slices.Clone(*n.forces(arm)), func(u *Unit) bool { return slices.Contains(units, u) })
}

func (n *Nation) knows(technology string) bool { return slices.Contains(n.Technologies, technology) }

// nation finds a nation by its official name; it is nil for "".
func (w *World) nation(name string) *Nation {
	for _, n := range w.Nations {
		if n.Name == name {
			return n
		}
	}
	return nil
}

func (w *World) living() []*Nation {
	return lists.Filter(w.Nations, func(n *Nation) bool { return !n.Out })
}

// province is the province at a place. For a sea it is one with no owner and
// no improvements.
func (w *World) province(p Place) *Province {
	if n, err := strconv.Atoi(string(p)); err == nil && n >= 1 && n <= len(w.Provinces) {
		return w.Provinces[n-1]
	}
	return &Province{Place: p}
}

func (w *World) owns(n *Nation, p Place) bool { return w.province(p).Owner == n.Name }

// land lists a nation's provinces in ascending order.
func (w *World) land(n *Nation) []Place {
	return w.where(func(p *Province) bool { return p.Owner == n.Name })
}

// sites lists a nation's provinces that have an improvement.
func (w *World) sites(n *Nation, improvement string) []Place {
	return w.where(func(p *Province) bool { return p.Owner == n.Name && p.has(improvement) })
}

func (w *World) where(wanted func(*Province) bool) []Place {
	return lists.Map(lists.Filter(w.Provinces, wanted), func(p *Province) Place { return p.Place })
}

func (w *World) improve(p Place, improvement string) {
	province := w.province(p)
	province.Improvements = inTableOrder(w.Rules.Improvements, append(slices.Clone(province.Improvements), improvement))
}

func (w *World) raze(p Place, improvement string) {
	w.province(p).Improvements = lists.Without(w.province(p).Improvements, improvement)
}

// friendly reports whether a province is the nation's own or a pact partner's.
func (w *World) friendly(n *Nation, p Place) bool {
	owner := w.province(p).Owner
	return owner == n.Name || w.related(n.Name, owner, pact)
}

// enemiesAt lists the nations at war with n that have units at a place, the
// province's owner first (P-25).
func (w *World) enemiesAt(n *Nation, arm Arm, p Place) []*Nation {
	var enemies []*Nation
	for _, other := range w.Nations {
		switch {
		case !w.related(n.Name, other.Name, war) || len(other.unitsAt(arm, p)) == 0:
		case w.owns(other, p):
			enemies = slices.Insert(enemies, 0, other)
		default:
			enemies = append(enemies, other)
		}
	}
	return enemies
}

// copy is a World that can be played without changing w. Lists of plain values
// are shared, since they are only ever replaced or, once clipped, appended to.
func (w *World) copy() *World {
	c := *w
	c.Relations, c.Offers, c.Cessions = slices.Clone(w.Relations), slices.Clone(w.Offers), slices.Clone(w.Cessions)
	c.Provinces = lists.Map(w.Provinces, shallow)
	c.Nations = lists.Map(w.Nations, func(n *Nation) *Nation {
		n = shallow(n)
		n.Armies, n.Fleets = lists.Map(n.Armies, shallow), lists.Map(n.Fleets, shallow)
		n.Technologies, n.Blueprints, n.Effects = slices.Clip(n.Technologies), slices.Clip(n.Blueprints), slices.Clone(n.Effects)
		return n
	})
	return &c
}

func shallow[T any](value *T) *T {
	c := *value
	return &c
}

// Public leaves out the GM's notes, which are the only secret (P-38).
func (w *World) Public() core.World {
	c := w.copy()
	for _, n := range c.Nations {
		n.Effects = lists.Filter(n.Effects, func(e Effect) bool { return e.Kind != noteEffect })
	}
	return c
}

// Manner gives the turn its date (P-10).
func (w *World) Manner(turn int) core.Manner {
	return core.Manner{Title: date(turn), Late: w.Rules.Settings.LatePosts}
}

func date(turn int) string {
	if turn < 1 {
		return "Pre-1900"
	}
	return fmt.Sprintf("%d.%d", 1900+(turn-1)/12, (turn-1)%12+1)
}
