package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// This file is the checker's work on one nation's entry in game.yaml.

func (e settlementEntry) names() named { return named{Name: e.Name} }
func (e designEntry) names() named     { return named{Name: e.Name} }

func (c checker) checkNation(e *nationEntry) {
	capital := c.checkSettlements(e)
	for i := range e.Camps {
		c.checkCamp(&e.Camps[i])
	}
	distinct(c, e.Designs, "design")
	for i := range e.Designs {
		c.checkDesign(&e.Designs[i].design)
	}
	if c.Has(&e.Units) && e.Units == nil {
		e.Units = []unitEntry{}
	}
	for i := range e.Units {
		c.checkUnit(e, &e.Units[i], capital)
	}
	held := map[string]bool{}
	for i := range e.Has {
		h := &e.Has[i]
		it, ok := lookup(c.Catalogue, h.Name)
		switch {
		case !ok:
			c.Errorf(h, "the catalogue has no %q%s", h.Name, english.Hint(h.Name, namesOf(c.Catalogue)))
		case held[it.Name]:
			c.Errorf(h, "%s has %s twice, and a nation has each item once; remove one", e.Name, it.Name)
		case it.Kind == newStructure:
			c.checkHome(e, &h.In, capital)
		default:
			h.In = ""
		}
		h.Name, held[it.Name] = it.Name, true
	}
	for i := range e.Projects {
		c.checkProject(e, &e.Projects[i], capital, held)
	}
	c.checkFeatures(e)
}

// checkSettlements returns the capital, which is the first unless one is marked.
func (c checker) checkSettlements(e *nationEntry) (capital settlementEntry) {
	if len(e.Settlements) == 0 {
		c.Errorf(&e.Settlements, `%s needs a capital; add a line such as "settlements: [{name: Kesh, tile: B2}]"`, e.Name)
		return capital
	}
	if lists.Locate(e.Settlements, func(s settlementEntry) bool { return s.Capital }) == nil {
		e.Settlements[0].Capital = true
	}
	for i := range e.Settlements {
		s := &e.Settlements[i]
		c.checkTown(e, &s.Name, &s.Tile, &s.Type)
		if s.Level = max(s.Level, 1); s.Level > c.Settings.TopSettlementLevel {
			c.Errorf(&s.Level, "a settlement's level runs from 1 to %d", c.Settings.TopSettlementLevel)
		}
		if s.Capital && capital.Capital {
			c.Errorf(&s.Capital, "%s is already %s's capital; mark only one", capital.Name, e.Name)
		} else if s.Capital {
			capital = *s
		}
	}
	return capital
}

// checkTown applies N-22 to a settlement, built or being built.
func (c checker) checkTown(e *nationEntry, name *string, at *tile, kind *string) {
	if english.Fold(*name) == "" {
		c.Errorf(name, "this settlement needs a name")
	} else if owner, taken := c.towns[english.Fold(*name)]; taken {
		c.Errorf(name, "%s already has a settlement called %s; give each its own name, so that orders can tell them apart", owner, *name)
	}
	c.towns[english.Fold(*name)] = e.Name
	*kind = cmp.Or(*kind, c.SettlementTypes[0].Name)
	t, _ := official(c, kind, c.SettlementTypes, "settlement type")
	if !c.onMap(at) {
		return
	}
	if err := (&world{Board: c.board}).unfitSite(*at, t); err != nil {
		c.Errorf(at, "%s: %v; choose another tile", *name, err)
	}
	c.claim(at, *name)
}

// unfitSite says why the GM cannot put a settlement of this type on a tile.
func (w *world) unfitSite(at tile, t settlementType) error {
	switch {
	case !w.Board.holds(at):
		return w.Board.offMap(at)
	case w.Board.at(at) != land:
		return fmt.Errorf("%s is %s, and a settlement needs land", at, w.Board.at(at))
	case w.Board.Deposits[at] != "" || w.Board.Hidden[at] != "":
		return fmt.Errorf("%s has a deposit, and no settlement may stand on one (N-22)", at)
	case t.Port && !w.touchesWater(at):
		return fmt.Errorf("%s must touch water, and %s does not (N-22)", english.A(t.Name), at)
	}
	return nil
}

func (c checker) claim(at *tile, what string) {
	if other, taken := c.built[*at]; taken {
		c.Errorf(at, "%s already stands at %s; choose another tile", other, *at)
	}
	c.built[*at] = what
}

func (c checker) checkCamp(at *tile) {
	if c.onMap(at) && c.board.Deposits[*at] == "" {
		c.Errorf(at, "a camp needs a known deposit, and %s has none; add it under the map's deposits", *at)
	}
	c.claim(at, "a camp")
}

// checkDesign does not audit the points: what the GM writes is approved (N-1).
func (c checker) checkDesign(d *design) {
	t, _ := official(c, &d.Type, c.UnitTypes, "unit type")
	plain := c.plainDesign(d.Name, t)
	given := []*int{&d.Tier, &d.HP, &d.Attacks, &d.Atk, &d.Def, &d.Movement}
	for i, value := range []int{plain.Tier, plain.HP, plain.Attacks, plain.Atk, plain.Def, plain.Movement} {
		if !c.Has(given[i]) {
			*given[i] = value
		}
	}
	if d.Tier > len(c.Tiers) {
		c.Errorf(&d.Tier, "tiers run from 1 to %d", len(c.Tiers))
	}
	d.Attack = cmp.Or(d.Attack, plain.Attack)
	official(c, &d.Attack, c.AttackTypes, "attack type")
	if d.Prefers != "" {
		official(c, &d.Prefers, c.UnitTypes, "unit type")
	}
}

func (c checker) ownDesign(e *nationEntry, name *string) string {
	d, ok := lookup(e.Designs, *name)
	if !ok {
		c.Errorf(name, "%s has no design %q%s", e.Name, *name, english.Hint(*name, namesOf(e.Designs)))
	}
	*name = d.Name
	return d.Type
}

func (c checker) checkUnit(e *nationEntry, u *unitEntry, capital settlementEntry) {
	kind := u.Type
	switch {
	case (u.Design == "") == (u.Type == ""):
		c.Errorf(u, `a unit needs a design, as in "{design: Spearmen, tile: B2}"; give a type only in place of one`)
	case u.Design != "":
		kind = c.ownDesign(e, &u.Design)
	default:
		official(c, &u.Type, c.UnitTypes, "unit type")
	}
	u.Count = max(u.Count, 1)
	if !c.Has(&u.Tile) {
		u.Tile = capital.Tile
		return
	}
	t, known := lookup(c.UnitTypes, kind)
	if ground := c.board.at(u.Tile); c.onMap(&u.Tile) && known && (ground == impassable || ground == water && !t.Aerial && !t.Ship) {
		c.Errorf(&u.Tile, "%s is %s, which %s cannot enter; choose another tile", u.Tile, ground, t.Name)
	}
}

func (c checker) checkHome(e *nationEntry, name *string, capital settlementEntry) {
	if *name == "" {
		*name = capital.Name
	} else if s, ok := lookup(e.Settlements, *name); ok {
		*name = s.Name
	} else {
		c.Errorf(name, "%s has no settlement %q%s", e.Name, *name, english.Hint(*name, namesOf(e.Settlements)))
	}
}

func (c checker) checkProject(e *nationEntry, p *projectEntry, capital settlementEntry, begun map[string]bool) {
	kinds := []bool{p.Research != "", p.Structure != "", p.Settlement != "", p.Upgrade != "", c.Has(&p.Camp), p.Recruit != ""}
	if len(slices.DeleteFunc(kinds, func(given bool) bool { return !given })) != 1 {
		c.Errorf(p, "a project takes just one of the keys research, structure, settlement, upgrade, camp and recruit")
		return
	}
	if p.TurnsLeft == 0 {
		c.Errorf(p, `this project needs turns_left; with "turns_left: 1" it completes in the first turn`)
	}
	switch {
	case p.Research != "":
		p.project = project{Kind: newResearch, Name: c.checkItem(&p.Research, newResearch)}
	case p.Structure != "":
		c.checkHome(e, &p.In, capital)
		p.project = project{Kind: newStructure, Name: c.checkItem(&p.Structure, newStructure), In: p.In}
	case p.Settlement != "":
		c.checkTown(e, &p.Settlement, &p.Tile, &p.Type)
		p.project = project{Kind: newSettlement, Name: p.Settlement, Tile: p.Tile, Type: p.Type}
	case p.Upgrade != "":
		c.checkHome(e, &p.Upgrade, capital)
		p.project = project{Kind: newLevel, In: p.Upgrade}
	case p.Recruit != "":
		c.checkHome(e, &p.In, capital)
		c.ownDesign(e, &p.Recruit)
		p.project = project{Kind: newUnit, Name: p.Recruit, In: p.In, Count: max(p.Count, 1)}
		return
	default:
		c.checkCamp(&p.Camp)
		p.project = project{Kind: newCamp, Tile: p.Camp}
	}
	if title := p.project.title(); begun[title] && p.project.Kind != newSettlement {
		c.Errorf(p, "%s already has or is working on %s; remove one", e.Name, title)
	}
	begun[p.project.title()] = true
}

func (c checker) checkItem(name *string, kind projectKind) string {
	if it, ok := official(c, name, c.Catalogue, "catalogue item"); ok && it.Kind != kind && it.Kind != "" {
		c.Errorf(name, "%s is %s; write \"%s: %s\"", it.Name, it.Kind.noun(), it.Kind, it.Name)
	}
	return *name
}

func (c checker) checkFeatures(e *nationEntry) {
	l := c.lexicon(e)
	kinds := []featureKind{ethicFeature, policyFeature, strengthFeature, weaknessFeature}
	for i, list := range [][]feature{e.Ethics, e.Policies, e.Strengths, e.Weaknesses} {
		for j := range list {
			f := &list[j]
			if english.Fold(f.Name) == "" {
				c.Errorf(f, "this %s needs a name", kinds[i])
			} else if lists.Locate(list[:j], func(other feature) bool { return english.Same(other.Name, f.Name) }) != nil {
				c.Errorf(f, "%s is listed twice; keep one", f.Name)
			}
			c.checkBenefit(&f.benefit, l)
			f.Kind, f.Unset, f.Fresh = kinds[i], !c.Has(&f.Written), true
			e.features = append(e.features, *f)
		}
	}
	if len(e.Ethics) > 0 {
		if err := checkEthics(namesOfFeatures(e.Ethics)); err != nil {
			c.Errorf(&e.Ethics, "%v", err)
		}
	}
	e.features = append(e.features, feature{Kind: otherFeature, Name: "national bonus", benefit: benefit{Effects: c.checkEffects(e.Bonuses, l)}, Fresh: true})
	for _, d := range e.Designs {
		if l.subject = d.Name; d.Written != nil {
			e.features = append(e.features, feature{Kind: traitFeature, Name: d.Name, benefit: benefit{Effects: c.checkEffects(d.Written, l)}, Fresh: true})
		}
	}
}

func namesOfFeatures(features []feature) []string {
	names := make([]string, len(features))
	for i, f := range features {
		names[i] = f.Name
	}
	return names
}

// checkRelations runs once every settlement is known.
func (c checker) checkRelations() {
	agreed := map[[2]string]terms{}
	for i := range c.Nations {
		e := &c.Nations[i]
		for j := range e.Met {
			c.checkPartner(e, &e.Met[j], &e.Met[j])
		}
		for j := range e.Routes {
			r := &e.Routes[j]
			c.checkRoute(e, r)
			if earlier, twice := agreed[[2]string{e.Name, r.With}]; twice && earlier != r.route().terms {
				c.Errorf(r, "the route between %s and %s is listed twice, with different terms; keep one", e.Name, r.With)
			}
			agreed[[2]string{e.Name, r.With}], agreed[[2]string{r.With, e.Name}] = r.route().terms, r.route().mirrored()
		}
		for j := range e.Sieges {
			c.checkSiege(e, &e.Sieges[j])
		}
	}
}

func (c checker) checkPartner(e *nationEntry, name *string, where config.Pointer) {
	switch found, ok := c.nationNamed(*name); {
	case !ok:
		c.Errorf(where, "there is no nation called %q%s", *name, english.Hint(*name, namesOf(c.lexicon(e).nations())))
	case found == e.Name:
		c.Errorf(where, "%s lists itself; name another nation", e.Name)
	default:
		*name = found
	}
}

func (c checker) checkRoute(e *nationEntry, r *routeEntry) {
	c.checkPartner(e, &r.With, r)
	switch {
	case r.Sells != "" && r.Buys != "":
		c.Errorf(r, "a route either sells or buys; keep one")
	case r.Sells != "":
		official(c, &r.Sells, c.Minerals, "mineral")
	case r.Buys != "":
		official(c, &r.Buys, c.Minerals, "mineral")
	case r.Price > 0:
		c.Errorf(r, `a price needs something to pay for, as in "sells: iron" or "buys: iron"`)
	}
}

func (c checker) checkSiege(e *nationEntry, s *siegeEntry) {
	owner := lists.Locate(c.Nations, func(n nationEntry) bool { return n.Name == c.towns[english.Fold(s.Settlement)] })
	if owner == nil || owner == e {
		c.Errorf(s, "no other nation has a settlement called %q%s", s.Settlement, english.Hint(s.Settlement, namesOf(c.lexicon(nil).towns)))
		return
	}
	town, built := lookup(owner.Settlements, s.Settlement)
	if s.Settlement = town.Name; !built {
		c.Errorf(s, "a settlement that is still being built cannot be besieged (N-44)")
	} else if lists.Locate(e.Units, func(u unitEntry) bool { return u.Tile == town.Tile }) == nil {
		c.Errorf(s, "%s has no unit at %s to besiege %s with; add one under units", e.Name, town.Tile, town.Name)
	}
}
