package nations

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

type nation struct {
	Name       string   `json:"name"`
	Aliases    []string `json:"aliases,omitempty"`
	Nicknames  []string `json:"nicknames,omitempty"` // its players and races, by which posts may call it
	Colour     string   `json:"colour"`
	Resources  int      `json:"resources"`
	Population int      `json:"population"`
	Government string   `json:"government,omitempty"`
	Religion   string   `json:"religion,omitempty"`

	Settlements []*settlement `json:"settlements"` // oldest first
	Camps       []tile        `json:"camps,omitempty"`
	Designs     []design      `json:"designs"`
	Units       []*unit       `json:"units"` // by ascending id
	Has         []holding     `json:"has,omitempty"`
	Projects    []project     `json:"projects,omitempty"`
	Features    []feature     `json:"features,omitempty"`
	Effects     []effect      `json:"effects,omitempty"` // granted outright, or timed

	Met     []string          `json:"met,omitempty"`
	Routes  []route           `json:"routes,omitempty"` // each is stored with both partners
	Offers  []offer           `json:"offers,omitempty"` // made by this nation
	Sieges  []siege           `json:"sieges,omitempty"` // laid by this nation
	Choices map[string]choice `json:"capture_choices,omitempty"`

	Explorations []exploration `json:"pending_explorations,omitempty"` // secret (N-51)
	Writing      writing       `json:"writing,omitzero"`
	Landless     bool          `json:"plays_on_landless,omitempty"` // the GM has so ruled (N-50)

	thisTurn
}

// thisTurn is what a nation remembers only while a turn is being played.
type thisTurn struct {
	opening  stocks
	ledger   [2][]core.Term // by stock
	fallen   []casualty
	explored bool
	taken    []string // settlements that it has captured
}

// A casualty follows its group's Moves, so that a later order finds out why the
// group is short (N-15).
type casualty struct {
	design string
	at     tile
	fate   string // such as "the battle at D4"
}

type settlement struct {
	Name    string `json:"name"`
	Tile    tile   `json:"tile"`
	Type    string `json:"type"`
	Level   int    `json:"level"`
	Capital bool   `json:"capital,omitempty"`
	// Sacked lists the captors who left it with its owner and are still there (N-48).
	Sacked []string `json:"sacked_by,omitempty"`
}

type unit struct {
	ID     int    `json:"id"`
	Design string `json:"design"` // or, for a unit with no recorded design, its type (N-34)
	Tile   tile   `json:"tile"`
	Wounds int    `json:"wounds,omitempty"`

	attacked, fought bool // this turn
}

// A holding is a finished catalogue item.
type holding struct {
	Name string `json:"name"             yaml:"name"`
	In   string `json:"in,omitempty"     yaml:"in" also:"settlement" help:"Where a structure stands; the capital if left out."`
	As   string `json:"called,omitempty" yaml:"called" help:"The nation's own name for it."`
}

func (h *holding) ReadText(text string) error { h.Name = text; return nil }

// projectKind is what a project makes. Cost and duration effects name one.
type projectKind string

const (
	newStructure  projectKind = "structure"
	newResearch   projectKind = "research"
	newSettlement projectKind = "settlement"
	newLevel      projectKind = "upgrade"
	newCamp       projectKind = "camp"
	newUnit       projectKind = "unit"
)

// A project has been paid for, and completes in phase 4 of its Due turn (N-18).
type project struct {
	Kind  projectKind `json:"kind"`
	Name  string      `json:"name,omitempty"`   // of the item, new settlement or design
	As    string      `json:"called,omitempty"` // the nation's own name for the item
	In    string      `json:"in,omitempty"`     // the settlement with which it would be lost
	Tile  tile        `json:"tile,omitzero"`    // of a new settlement or camp
	Type  string      `json:"type,omitempty"`   // of a new settlement
	Count int         `json:"count,omitempty"`  // of units
	Due   int         `json:"due"`

	cost stocks
}

// title is what an Abandon order calls the project.
func (p project) title() string {
	switch p.Kind {
	case newLevel:
		return "the upgrade of " + p.In
	case newCamp:
		return "the camp on " + p.Tile.String()
	case newUnit:
		return p.Name + " in " + p.In
	}
	return p.Name
}

// terms are a route's terms as one partner sees them. The zero value is the
// basic route (N-24).
type terms struct {
	Mineral string `json:"mineral,omitempty"` // whose benefit the seller shares; may be empty
	Price   int    `json:"price,omitempty"`   // paid to the seller each turn
	Selling bool   `json:"selling,omitempty"`
}

func (t terms) basic() bool { return t.Mineral == "" && t.Price == 0 }

// mirrored is the same terms as the other partner sees them.
func (t terms) mirrored() terms {
	t.Selling = !t.Selling && !t.basic()
	return t
}

type route struct {
	Partner string `json:"partner"`
	terms
}

// An offer is a route that waits for consent, in the turn it was made and the next.
type offer struct {
	route
	Turn int `json:"turn"`
}

type siege struct {
	Settlement string `json:"settlement"`
	Since      int    `json:"since"` // the turn it was declared
	Serial     int    `json:"serial"`
}

// choice is what a captor does with a settlement (N-47).
type choice string

const (
	occupy      choice = "occupy"
	enslave     choice = "enslave"
	pillage     choice = "pillage"
	exterminate choice = "exterminate"
)

type exploration struct {
	Tile tile `json:"tile"`
	Turn int  `json:"turn"`
}

// writing is a nation's record of fluff (N-12).
type writing struct {
	Turns int `json:"turns"` // in which it gave orders
	Full  int `json:"full"`
	Bare  int `json:"bare_running"`
}

// stock is one of a nation's two totals.
type stock int

const (
	resources stock = iota
	population
)

type stocks [2]int

func (s stock) String() string { return [...]string{"resources", "population"}[s] }

// amount reads "1 resource", "3 resources" or "3 population".
func (s stock) amount(n int) string {
	if s == resources {
		return english.Count(n, "resource")
	}
	return fmt.Sprintf("%d population", n)
}

func (n *nation) stock(s stock) *int { return [...]*int{&n.Resources, &n.Population}[s] }

// gain changes a stock, never to below 0 (N-13), and enters it in the ledger.
// It returns the change that was made.
func (n *nation) gain(s stock, amount int, label, rule string) int {
	amount = max(amount, -*n.stock(s))
	if amount != 0 {
		*n.stock(s) += amount
		n.ledger[s] = append(n.ledger[s], core.Plus(amount, label, rule))
	}
	return amount
}

// copy is a nation that a forecast can change freely.
func (n *nation) copy() *nation {
	c := *n
	c.Units = make([]*unit, len(n.Units))
	units := make([]unit, len(n.Units))
	for i, u := range n.Units {
		units[i] = *u
		c.Units[i] = &units[i]
	}
	c.Designs, c.Projects, c.Features = slices.Clone(n.Designs), slices.Clone(n.Projects), slices.Clone(n.Features)
	c.Met, c.Routes, c.Offers = slices.Clone(n.Met), slices.Clone(n.Routes), slices.Clone(n.Offers)
	c.Sieges, c.Choices, c.thisTurn = slices.Clone(n.Sieges), maps.Clone(n.Choices), thisTurn{}
	return &c
}

func (n *nation) settlement(name string) *settlement {
	if s := lists.Locate(n.Settlements, func(s *settlement) bool { return s.Name == name }); s != nil {
		return *s
	}
	return nil
}

func (n *nation) settlementAt(t tile) *settlement {
	if s := lists.Locate(n.Settlements, func(s *settlement) bool { return s.Tile == t }); s != nil {
		return *s
	}
	return nil
}

// capital is the capital or, once that is lost, the oldest settlement; or nil.
func (n *nation) capital() *settlement {
	if len(n.Settlements) == 0 {
		return nil
	}
	return n.Settlements[max(0, slices.IndexFunc(n.Settlements, func(s *settlement) bool { return s.Capital }))]
}

func (n *nation) design(name string) *design {
	return lists.Locate(n.Designs, func(d design) bool { return d.Name == name })
}

func (n *nation) holds(item string) bool {
	return slices.ContainsFunc(n.Has, func(h holding) bool { return h.Name == item })
}

func (n *nation) project(title string) *project {
	return lists.Locate(n.Projects, func(p project) bool { return p.title() == title })
}

// site is the settlement or camp that the nation is building on a tile, or nil.
func (n *nation) site(t tile) *project {
	return lists.Locate(n.Projects, func(p project) bool { return p.Tile == t && (p.Kind == newSettlement || p.Kind == newCamp) })
}

func (n *nation) route(partner string) *route {
	return lists.Locate(n.Routes, func(r route) bool { return r.Partner == partner })
}

func (n *nation) offer(partner string) *offer {
	return lists.Locate(n.Offers, func(o offer) bool { return o.Partner == partner })
}

func (n *nation) siege(settlement string) *siege {
	return lists.Locate(n.Sieges, func(s siege) bool { return s.Settlement == settlement })
}

func (n *nation) hasMet(other string) bool { return slices.Contains(n.Met, other) }

func (n *nation) meet(other string) {
	if !n.hasMet(other) {
		n.Met = append(n.Met, other)
	}
}

func (n *nation) unitsAt(t tile) []*unit {
	var here []*unit
	for _, u := range n.Units {
		if u.Tile == t {
			here = append(here, u)
		}
	}
	return here
}

func (n *nation) standsOn(t tile) bool {
	return slices.ContainsFunc(n.Units, func(u *unit) bool { return u.Tile == t })
}

// stacks groups the nation's units by tile.
func (n *nation) stacks() map[tile][]*unit {
	stacks := map[tile][]*unit{}
	for _, u := range n.Units {
		stacks[u.Tile] = append(stacks[u.Tile], u)
	}
	return stacks
}

// disband takes units off the map, and remembers their fate for the turn.
func (n *nation) disband(units []*unit, fate string) {
	gone := map[int]bool{}
	for _, u := range units {
		gone[u.ID], n.fallen = true, append(n.fallen, casualty{u.Design, u.Tile, fate})
	}
	n.Units = slices.DeleteFunc(n.Units, func(u *unit) bool { return gone[u.ID] })
	n.Effects = slices.DeleteFunc(n.Effects, func(e effect) bool { return gone[e.Unit] })
}

// A squad is so many units of one design. Orders name units this way, since
// players do not know their ids.
type squad struct {
	Design string
	Count  int
}

// squads is a force in its one canonical form: by design, with no design twice.
func squads(parts ...squad) []squad {
	var force []squad
	for _, s := range slices.SortedFunc(slices.Values(parts), func(a, b squad) int { return cmp.Compare(a.Design, b.Design) }) {
		if last := len(force) - 1; last >= 0 && force[last].Design == s.Design {
			force[last].Count += s.Count
		} else {
			force = append(force, s)
		}
	}
	return force
}

func squadsOf(units []*unit) []squad {
	parts := make([]squad, len(units))
	for i, u := range units {
		parts[i] = squad{u.Design, 1}
	}
	return squads(parts...)
}

// listSquads reads "2 Lancers and 3 Spearmen".
func listSquads(force []squad) string {
	var parts []string
	for _, s := range squads(force...) {
		parts = append(parts, english.Units(s.Count, s.Design))
	}
	return english.And(parts)
}

func listUnits(units []*unit) string { return listSquads(squadsOf(units)) }
