package kings

import (
	"cmp"
	"slices"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
)

// setup is this ruleset's part of game.yaml (K-2).
type setup struct {
	Date       date `yaml:"date" help:"The first month to be played, such as early summer 1204."`
	army.Rules `yaml:",inline"`
	Regions    []regionEntry  `yaml:"regions" help:"The map."`
	Forts      []fortEntry    `yaml:"places" also:"forts,fortified_places" help:"The fortified places."`
	Kingdoms   []kingdomEntry `yaml:"nations" also:"kingdoms" help:"The kingdoms, and any other owners of troops or land."`
}

type regionEntry struct {
	Name       string       `yaml:"name"`
	Aliases    []string     `yaml:"aliases" also:"alias"`
	Terrain    army.Terrain `yaml:"terrain" help:"Open (the default), hills, mountains, sea or other."`
	Owner      string       `yaml:"owner"`
	Neighbours []string     `yaml:"neighbours" also:"neighbors,borders" help:"It is enough to list a border on one side."`
	At         []float64    `yaml:"at" help:"Where to draw it, as [x, y]."`
}

type fortEntry struct {
	Name       string   `yaml:"name"`
	Aliases    []string `yaml:"aliases" also:"alias"`
	Region     string   `yaml:"region" help:"Needed unless the region has the same name."`
	Owner      string   `yaml:"owner" help:"The region's owner, unless given."`
	Level      int      `yaml:"fort_level" also:"level,fort" min:"0" max:"100"`
	Population int      `yaml:"population" min:"0" max:"10000"`
	Port       bool     `yaml:"port"`
	Supplies   *int     `yaml:"supplies" min:"0" max:"1000000" help:"The basic stock of K-33, unless given."`
}

type kingdomEntry struct {
	core.Side `yaml:",inline"`
	Allies    []string `yaml:"allies" also:"ally" help:"It is enough to list an alliance on one side. This may be changed between turns."`
	Opening   estate   `yaml:",inline"`
}

// An estate is what a kingdom starts with.
type estate struct {
	Lands      []string         `yaml:"regions" also:"lands" help:"Regions that it owns, besides those that name it as their owner."`
	Ducats     exact.Number     `yaml:"ducats" also:"treasury"`
	Manpower   int              `yaml:"manpower" min:"0" max:"1000000"`
	Sailors    int              `yaml:"sailors" min:"0" max:"1000000"`
	Engineers  int              `yaml:"engineers" min:"0" max:"1000000"`
	Access     []string         `yaml:"access" also:"resources" help:"Any of Iron, Horses and High Quality Wood."`
	Elites     bool             `yaml:"elites" help:"Whether it has the right to raise elites."`
	Income     []string         `yaml:"income" help:"In plain words, such as +6 ducats each season."`
	Characters []characterEntry `yaml:"characters"`
	Units      []postedEntry    `yaml:"units"`
}

type characterEntry struct {
	Name      string   `yaml:"name"`
	Aliases   []string `yaml:"aliases" also:"alias"`
	Commander bool     `yaml:"commander"`
	Tactician bool     `yaml:"tactician" help:"Whether a commander has the tactician trait."`
	Authority *bool    `yaml:"authority" help:"Set to false for one who may have no personal guard."`
	RidesWith string   `yaml:"rides_with" also:"unit" help:"A unit's name; the character's guard, unless given."`
}

// A unitEntry is a unit, or several alike, in game.yaml or a battle file.
type unitEntry struct {
	Name     string   `yaml:"name" help:"Unless given, 1st Foot, 2nd Foot and so on."`
	Aliases  []string `yaml:"aliases" also:"alias"`
	Type     string   `yaml:"type" help:"Infantry Regiment, unless given."`
	Upgrades []string `yaml:"upgrades" also:"upgrade"`
	Count    *int     `yaml:"count" min:"1" max:"500"`
	Fear     bool     `yaml:"fear"`
	Medic    int      `yaml:"medic" min:"-100" max:"100" help:"A bonus to its survival roll."`
}

type postedEntry struct {
	Unit   unitEntry `yaml:",inline"`
	At     string    `yaml:"at" also:"region,in" help:"The region in whose open country it stands."`
	Inside string    `yaml:"inside" help:"The fortified place that it garrisons."`
	Aboard string    `yaml:"aboard" help:"The ship that carries it."`
	Army   string    `yaml:"army" help:"A name by which it can be ordered together with others."`
	Guard  string    `yaml:"guard_of" help:"The character whose personal guard it is."`
	Injury int       `yaml:"injury" min:"0" max:"100"`
	Cargo  int       `yaml:"cargo" min:"0" max:"1000"`
}

// raise enters the entry's units. Check has made its names official.
func (e unitEntry) raise(w *world, owner string) (units []*unit) {
	for len(units) == 0 || e.Count != nil && len(units) < *e.Count {
		kit := army.Kit{Type: e.Type, Upgrades: slices.Clone(e.Upgrades)}
		units = append(units, w.enlist(&unit{Name: e.Name, Aliases: e.Aliases, Owner: owner, Kit: kit, Fear: e.Fear, Medic: e.Medic}))
	}
	return units
}

func (s *setup) Sides() []core.Side {
	return lists.Map(s.Kingdoms, func(k kingdomEntry) core.Side { return k.Side })
}

func (s *setup) Opening(t *core.Turn) core.World {
	w := &world{Date: s.Date, Kingdoms: []*kingdom{}, Regions: []*region{}, Forts: []*fort{}, Units: []*unit{}, Battles: []*engagement{}}
	s.Update(t, w, lists.Map(s.Kingdoms, func(k kingdomEntry) string { return k.Name }))
	return w
}

func (s *setup) Fixed() map[string]string {
	parts := map[string]string{"the date": core.Digest(s.Date)}
	for _, k := range s.Kingdoms {
		lands := lists.Filter(s.Regions, func(r regionEntry) bool { return r.Owner == k.Name })
		forts := lists.Filter(s.Forts, func(f fortEntry) bool { return f.Owner == k.Name })
		parts[k.Name+"'s opening position"] = core.Digest(k.Opening)
		parts["what "+k.Name+" owns"] = core.Digest(lists.Map(lands, func(r regionEntry) string { return r.Name }), lists.Map(forts, func(f fortEntry) string { return f.Name }))
	}
	for _, f := range s.Forts {
		parts["the figures of "+f.Name] = core.Digest(&f.Level, &f.Population, f.Supplies)
	}
	return parts
}

// Update treats the shape of the map and the alliances as house rules, which
// may change between turns. Who owns what is part of the position.
func (s *setup) Update(t *core.Turn, current core.World, newcomers []string) {
	w := current.(*world)
	was := w.Rules
	w.Rules = s.Rules
	w.keepInUse(t, was)
	s.survey(w, newcomers)
	for _, e := range s.Kingdoms {
		if slices.Contains(newcomers, e.Name) {
			e.found(w)
		}
	}
	for _, e := range s.Kingdoms {
		k := w.kingdom(e.Name)
		if k == nil {
			continue
		}
		k.Aliases, k.Colour, k.Allies = e.Aliases, e.Colour, nil
		for _, other := range s.Kingdoms {
			if w.kingdom(other.Name) != nil && (slices.Contains(e.Allies, other.Name) || slices.Contains(other.Allies, e.Name)) {
				k.Allies = append(k.Allies, other.Name)
			}
		}
	}
}

// keepInUse holds on to a GM's own unit type or upgrade while a unit has it.
func (w *world) keepInUse(t *core.Turn, was army.Rules) {
	for _, u := range w.Units {
		if w.Rules.Type(u.Type) == nil {
			w.Rules.Types = append(slices.Clone(w.Rules.Types), *was.Type(u.Type))
			t.Warn("game.yaml no longer has the unit type %s, which is in use, so it stays as it was.", u.Type)
		}
		for _, name := range slices.Concat(u.Upgrades, u.Work) {
			if w.Rules.Upgrade(name) == nil {
				w.Rules.Upgrades = append(slices.Clone(w.Rules.Upgrades), *was.Upgrade(name))
				t.Warn("game.yaml no longer has the upgrade %s, which is in use, so it stays as it was.", name)
			}
		}
	}
}

func (s *setup) survey(w *world, newcomers []string) {
	for _, e := range s.Regions {
		r := w.region(e.Name)
		if r == nil {
			r = &region{Name: e.Name, Owner: e.Owner}
			w.Regions = append(w.Regions, r)
		}
		r.Aliases, r.Terrain, r.Neighbours, r.At = e.Aliases, cmp.Or(e.Terrain, army.Open), []string{}, nil
		for _, other := range s.Regions {
			if slices.Contains(e.Neighbours, other.Name) || slices.Contains(other.Neighbours, e.Name) {
				r.Neighbours = append(r.Neighbours, other.Name)
			}
		}
		if len(e.At) == 2 {
			r.At = &atlas.Point{X: e.At[0], Y: e.At[1]}
		}
		if slices.Contains(newcomers, e.Owner) {
			r.Owner = e.Owner
		}
	}
	for _, e := range s.Forts {
		f := w.fort(e.Name)
		if f == nil {
			f = &fort{Name: e.Name, Region: e.Region, Owner: e.Owner, Level: e.Level, Population: e.Population}
			if f.Supplies = f.basicStock(); e.Supplies != nil {
				f.Supplies, f.Bought = *e.Supplies, max(*e.Supplies-f.Supplies, 0)
			}
			w.Forts = append(w.Forts, f)
		}
		if f.Aliases, f.Port = e.Aliases, e.Port; slices.Contains(newcomers, e.Owner) && f.Owner != e.Owner {
			w.changeHands(f, e.Owner)
		}
	}
}

// found enters a kingdom with its characters and troops.
func (e kingdomEntry) found(w *world) {
	o := e.Opening
	k := &kingdom{Name: e.Name, Ducats: o.Ducats, Manpower: o.Manpower, Sailors: o.Sailors, Engineers: o.Engineers, Access: slices.Clone(o.Access), Elites: o.Elites}
	w.Kingdoms = append(w.Kingdoms, k)
	for _, text := range o.Income {
		in, _ := readIncome(text) // Check has read it
		k.Incomes = append(k.Incomes, in)
	}
	carriers := map[*unit]string{}
	for _, entry := range o.Units {
		for _, u := range entry.Unit.raise(w, k.Name) {
			u.Region, u.Inside, u.Army, u.Guard = entry.At, entry.Inside, entry.Army, entry.Guard
			u.Injury, u.Cargo, carriers[u] = entry.Injury, entry.Cargo, entry.Aboard
		}
	}
	units := w.unitsOf(k.Name)
	called := func(name string) *unit {
		return lists.Find(units, func(u *unit) bool { return english.Same(u.Name, name) })
	}
	for _, u := range units {
		if ship := called(carriers[u]); ship != nil {
			u.Aboard, u.Region = ship.ID, ship.Region
		}
	}
	for _, c := range o.Characters {
		k.Characters = append(k.Characters, &character{Name: c.Name, Aliases: c.Aliases, Commander: c.Commander || c.Tactician, Tactician: c.Tactician, Powerless: c.Authority != nil && !*c.Authority})
	}
	// K-5: a kingdom that starts with a single regiment starts with its guard.
	if regiments := lists.Filter(units, func(u *unit) bool { return w.arm(u) == army.Land }); len(regiments) == 1 && regiments[0].Guard == "" && len(k.lords()) > 0 {
		regiments[0].Guard = k.lords()[0]
	}
	for i, c := range k.Characters {
		if u := cmp.Or(called(o.Characters[i].RidesWith), w.guardOf(k, c.Name)); u != nil {
			c.Unit = u.ID
		}
	}
}
