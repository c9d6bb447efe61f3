package kings

import (
	"cmp"
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
)

// A checker finds the mistakes in game.yaml, and makes every name that refers
// to something the official one, so that nothing later has to look twice.
type checker struct {
	*setup
	f                        *config.File
	kingdoms, regions, forts army.Glossary
}

func (s *setup) Check(f *config.File) {
	s.Rules.Check(f)
	c := &checker{setup: s, f: f}
	var sides []*core.Side
	for i := range s.Kingdoms {
		sides = append(sides, &s.Kingdoms[i].Side)
		c.kingdoms.Add(s.Kingdoms[i].Name, s.Kingdoms[i].Aliases...)
	}
	core.CheckSides(f, sides)
	if len(s.Regions) == 0 {
		f.Errorf(&s.Regions, `the game needs a map; add "regions:" with a line such as "- {name: Orm, neighbours: [Redmoor]}" for each`)
	}
	for i := range s.Regions {
		c.claim(&c.regions, &s.Regions[i].Name, s.Regions[i].Aliases, "region")
	}
	for i := range s.Regions {
		c.region(&s.Regions[i])
	}
	for i := range s.Kingdoms {
		c.lands(&s.Kingdoms[i])
	}
	for i := range s.Forts {
		c.fort(&s.Forts[i])
	}
	for i := range s.Kingdoms {
		c.kingdom(&s.Kingdoms[i])
	}
}

// claim enters a new name in a glossary.
func (c *checker) claim(g *army.Glossary, name *string, aliases []string, what string) {
	if english.Fold(*name) == "" {
		c.f.Errorf(name, "this %s needs a name", what)
	} else if _, taken := english.Find(*name, g.Wordings); taken {
		c.f.Errorf(name, "there is already %s called %q; give each its own name", english.A(what), *name)
	}
	g.Add(*name, aliases...)
}

// refer makes a name official, if one is given, and reports whether it is known.
func (c *checker) refer(g army.Glossary, name *string, what string) bool {
	official, ok := g.Find(*name)
	if ok {
		*name = official
	} else if *name != "" {
		c.f.Errorf(name, "there is no %s %q%s", what, *name, g.Hint(*name))
	}
	return ok
}

func (c *checker) regionNamed(name string) regionEntry {
	return c.Regions[slices.IndexFunc(c.Regions, func(r regionEntry) bool { return r.Name == name })]
}

func (c *checker) region(r *regionEntry) {
	c.refer(c.kingdoms, &r.Owner, "kingdom")
	for i := range r.Neighbours {
		if c.refer(c.regions, &r.Neighbours[i], "region") && r.Neighbours[i] == r.Name {
			c.f.Errorf(&r.Neighbours, "%s cannot be its own neighbour", r.Name)
		}
	}
	if len(r.At) != 0 && len(r.At) != 2 {
		c.f.Errorf(&r.At, "at takes two numbers, such as [120, 45]")
	}
}

// lands makes a kingdom the owner of the regions that its own entry lists.
func (c *checker) lands(k *kingdomEntry) {
	for i := range k.Opening.Lands {
		name := &k.Opening.Lands[i]
		if !c.refer(c.regions, name, "region") {
			continue
		}
		r := &c.Regions[slices.IndexFunc(c.Regions, func(r regionEntry) bool { return r.Name == *name })]
		if r.Owner = cmp.Or(r.Owner, k.Name); r.Owner != k.Name {
			c.f.Errorf(name, "%s already belongs to %s", r.Name, r.Owner)
		}
	}
}

func (c *checker) fort(e *fortEntry) {
	c.claim(&c.forts, &e.Name, e.Aliases, "fortified place")
	c.refer(c.kingdoms, &e.Owner, "kingdom")
	namesake, shared := english.Find(e.Name, c.regions.Names)
	if e.Region = cmp.Or(e.Region, namesake); e.Region == "" {
		c.f.Errorf(&e.Name, `%s needs a region; add "region: NAME"`, e.Name)
	}
	switch {
	case !c.refer(c.regions, &e.Region, "region"):
	case shared && namesake != e.Region:
		c.f.Errorf(&e.Name, "%s is also the name of another region, so orders could mean either; rename one", e.Name)
	case c.regionNamed(e.Region).Terrain == army.Sea:
		c.f.Errorf(&e.Region, "%s cannot stand in the sea; put it on land, with port: true", e.Name)
	default:
		e.Name, e.Owner = cmp.Or(namesake, e.Name), cmp.Or(e.Owner, c.regionNamed(e.Region).Owner)
	}
}

func (c *checker) kingdom(k *kingdomEntry) {
	o := &k.Opening
	for i := range k.Allies {
		if c.refer(c.kingdoms, &k.Allies[i], "kingdom") && k.Allies[i] == k.Name {
			c.f.Errorf(&k.Allies, "%s cannot be its own ally", k.Name)
		}
	}
	if o.Ducats < 0 {
		c.f.Errorf(&o.Ducats, "ducats cannot be negative")
	}
	for i := range o.Access {
		c.refer(c.Resources(), &o.Access[i], "resource")
	}
	for i, text := range o.Income {
		if _, err := readIncome(text); err != nil {
			c.f.Errorf(&o.Income[i], "income: %v", err)
		}
	}
	var people, units army.Glossary
	for i := range o.Characters {
		c.claim(&people, &o.Characters[i].Name, o.Characters[i].Aliases, "character")
	}
	for i := range o.Units {
		c.unit(&o.Units[i].Unit, &units)
	}
	for i := range o.Characters {
		c.refer(units, &o.Characters[i].RidesWith, "named unit")
	}
	guarded := map[string]bool{}
	for i := range o.Units {
		e := &o.Units[i]
		c.post(e, k)
		if c.refer(people, &e.Guard, "character") && (guarded[e.Guard] || e.Unit.size() > 1) {
			c.f.Errorf(&e.Guard, "%s may have only one personal guard (K-5)", e.Guard)
		}
		guarded[e.Guard] = true
		if c.refer(units, &e.Aboard, "named unit") || e.Cargo > 0 {
			c.hold(e, o.Units)
		}
	}
}

func (e unitEntry) size() int {
	if e.Count == nil {
		return 1
	}
	return *e.Count
}

func (c *checker) profile(e unitEntry) army.Profile {
	return c.Profile(army.Kit{Type: e.Type, Upgrades: e.Upgrades})
}

func (c *checker) unit(e *unitEntry, names *army.Glossary) {
	if e.Name != "" {
		c.claim(names, &e.Name, e.Aliases, "unit")
	}
	kit, err := c.ReadKit(e.Type, e.Upgrades)
	if err != nil {
		c.f.Errorf(&e.Upgrades, "%s: %v", cmp.Or(e.Name, "this unit"), err)
	}
	e.Type, e.Upgrades = kit.Type, kit.Upgrades
}

// post checks where a unit stands, and fills in its region.
func (c *checker) post(e *postedEntry, k *kingdomEntry) {
	name, ship := cmp.Or(e.Unit.Name, "this unit"), c.profile(e.Unit).Arm == army.Naval
	if _, isRegion := c.regions.Find(e.At); !isRegion && e.Inside == "" {
		if walls, ok := c.forts.Find(e.At); ok {
			e.At, e.Inside = "", walls
		}
	}
	if c.refer(c.forts, &e.Inside, "fortified place") {
		f := c.Forts[slices.Index(lists.Map(c.Forts, func(f fortEntry) string { return english.Fold(f.Name) }), english.Fold(e.Inside))]
		if e.At, e.Inside = f.Region, f.Name; ship {
			e.Inside = ""
		}
	}
	switch {
	case e.Aboard != "" && (ship || e.Inside != ""):
		c.f.Errorf(&e.Aboard, "%s cannot be aboard a ship, since it is a ship or is inside walls", name)
	case e.Aboard != "":
	case e.At == "" && e.Inside == "":
		c.f.Errorf(&e.At, `%s of %s needs a place; add "at: REGION" or "inside: PLACE"`, name, k.Name)
	case !c.refer(c.regions, &e.At, "region"):
	case !ship && c.regionNamed(e.At).Terrain == army.Sea:
		c.f.Errorf(&e.At, `%s cannot stand in the sea; write "aboard: SHIP" instead`, name)
	case ship && c.regionNamed(e.At).Terrain != army.Sea && !slices.ContainsFunc(c.Forts, func(f fortEntry) bool { return f.Port && f.Region == e.At }):
		c.f.Errorf(&e.At, "%s is a ship, and %s is neither a sea nor a region with a port", name, e.At)
	}
}

// hold checks that a ship has room for what it carries.
func (c *checker) hold(e *postedEntry, all []postedEntry) {
	ship := *e
	if e.Aboard != "" {
		ship = all[slices.IndexFunc(all, func(other postedEntry) bool { return other.Unit.Name == e.Aboard })]
	}
	load := ship.Cargo
	for _, other := range all {
		if other.Aboard != "" && other.Aboard == ship.Unit.Name {
			load += other.Unit.size()
		}
	}
	if p := c.profile(ship.Unit); p.Arm != army.Naval || load > p.Space {
		c.f.Errorf(&e.Aboard, "%s has %s, and cannot carry %d", cmp.Or(ship.Unit.Name, "this unit"), english.Count(p.Space, "transport space"), load)
	}
}
