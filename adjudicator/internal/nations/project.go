package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A planner is an order that starts a project. Its plan has a price even if the
// order is not legal.
type planner interface {
	act
	plan(v view) project
}

// priced gives a project its cost and due turn, after effects (N-17, N-18, N-53).
func (v view) priced(p project, base price) project {
	all, count := v.effects(), max(p.Count, 1)
	p.cost[resources] = count * max(base.Resources+all.total(costEffect, string(p.Kind)), 0)
	p.Due = v.turn + max(base.Turns+all.total(durationEffect, string(p.Kind)), 1) - 1
	if p.Kind == newUnit {
		p.cost[population] = count * v.Rules.Settings.RecruitPopulationCost
	}
	return p
}

// begin pays a project's whole cost (N-18).
func (v view) begin(p project) {
	for s, amount := range p.cost {
		v.me.gain(stock(s), -amount, p.label(), "N-18")
	}
	v.me.Projects = append(v.me.Projects, p)
}

// label is what ledgers and lists call a project.
func (p project) label() string {
	switch p.Kind {
	case newStructure:
		return cmp.Or(p.As, p.Name) + " in " + p.In
	case newSettlement:
		return fmt.Sprintf("founding %s at %s", p.Name, p.Tile)
	case newLevel:
		return "upgrading " + p.In
	case newCamp:
		return "a camp on " + p.Tile.String()
	case newUnit:
		return english.Units(p.Count, p.Name) + " in " + p.In
	}
	return cmp.Or(p.As, p.Name)
}

func (v view) planItem(kind projectKind, name string, level int, in string) project {
	p := project{Kind: kind, Name: name, In: in}
	if it, ok := v.item(name); ok {
		if p.Name = it.Name; v.Renamed[english.Fold(name)] == it.Name {
			p.As = name
		}
	}
	levels := v.Rules.Costs.Levels
	return v.priced(p, levels[min(max(level, 1), len(levels))-1].price)
}

func (o buildOrder) plan(v view) project {
	return v.planItem(newStructure, o.Item, o.Level, o.Settlement)
}

func (o buildOrder) check(v view) *core.Refusal {
	if _, problem := v.ownTown(o.Settlement); problem != nil {
		return problem
	}
	return v.checkItem(newStructure, o.Item, o.Level)
}

func (o researchOrder) plan(v view) project        { return v.planItem(newResearch, o.Item, o.Level, "") }
func (o researchOrder) check(v view) *core.Refusal { return v.checkItem(newResearch, o.Item, o.Level) }

func (v view) ownTown(name string) (*settlement, *core.Refusal) {
	switch s, owner := v.town(name); {
	case owner == v.me:
		return s, nil
	case s != nil:
		return nil, core.Refusef("N-21", "%s belongs to %s", name, owner.Name)
	}
	return nil, v.noTown(name, "N-21")
}

func (v view) noTown(name, rule string) *core.Refusal {
	if v.nameTaken(name) {
		return core.Refusef(rule, "%s is still being built", name)
	}
	return core.Refusef(rule, "no settlement called %s is standing", name)
}

// checkItem applies N-19. An item that is not in the catalogue passes, to be
// put to the GM.
func (v view) checkItem(kind projectKind, name string, level int) *core.Refusal {
	it, known := v.item(name)
	if !known {
		it = item{named: named{Name: name}, Kind: kind, Level: level}
	}
	best := 0
	for _, s := range v.me.Settlements {
		best = max(best, s.Level)
	}
	running := lists.Locate(v.me.Projects, func(p project) bool { return p.Kind == kind && english.Same(p.Name, it.Name) })
	switch top := len(v.Rules.Costs.Levels); {
	case it.Kind != kind:
		return core.Refusef("N-19", "%s is in the catalogue as %s, not %s", it.Name, it.Kind.noun(), kind.noun())
	case it.Level != level:
		return core.Refusef("N-19", "%s is level %d in the catalogue, not level %d", it.Name, it.Level, level)
	case level < 1 || level > top:
		return core.Refusef("N-17", "levels run from 1 to %d", top)
	case v.me.holds(it.Name):
		return core.Refusef("N-19", "%s already has %s, and a nation has each item once", v.me.Name, it.Name)
	case running != nil:
		return core.Refusef("N-19", "%s is already under way, due in turn %d", it.Name, running.Due)
	case level > best && (kind == newResearch || v.Rules.Settings.StructureLevelCap):
		return core.Refusef("N-19", "%s needs a settlement of level %d, and the best that %s has finished is level %d", it.Name, level, v.me.Name, best)
	}
	return v.checkNeeds(it)
}

func (k projectKind) noun() string {
	if k == newResearch {
		return "research"
	}
	return english.A(string(k))
}

// checkNeeds tests an item's prerequisites, which an unlock waives; it cannot
// stand in for a mineral.
func (v view) checkNeeds(it item) *core.Refusal {
	if mineral := v.lacking(it, v.supplies()); mineral != "" {
		return core.Refusef("N-25", "%s needs a supply of %s", it.Name, mineral)
	}
	if v.effects().unlocks(it.Name) {
		return nil
	}
	if it.Locked {
		return core.Refusef("N-19", "%s has not been unlocked for %s", it.Name, v.me.Name)
	}
	for _, need := range it.Needs {
		if _, isMineral := lookup(v.Rules.Minerals, need); !isMineral && !v.me.holds(need) {
			return core.Refusef("N-19", "%s needs %s to be finished first", it.Name, need)
		}
	}
	return nil
}

func (o foundOrder) plan(v view) project {
	return v.priced(project{Kind: newSettlement, Name: o.Name, Tile: o.At, Type: o.Type}, v.Rules.Costs.Settlement)
}

func (o foundOrder) check(v view) *core.Refusal {
	if problem := v.checkSite(o.At, "N-22"); problem != nil {
		return problem
	}
	switch {
	case v.Board.at(o.At) != land:
		return core.Refusef("N-22", "%s is not land", o.At)
	case v.Board.Deposits[o.At] != "":
		return core.Refusef("N-22", "no settlement may stand on the %s at %s", v.Board.Deposits[o.At], o.At)
	case v.isPort(o.Type) && !v.touchesWater(o.At):
		return core.Refusef("N-22", "%s must touch water, and %s does not", english.A(o.Type), o.At)
	case v.nameTaken(o.Name):
		return core.Refusef("N-22", "there is already a settlement called %s", o.Name)
	}
	return nil
}

// checkSite wants an own unit on a tile that nobody has built on.
func (v view) checkSite(t tile, rule string) *core.Refusal {
	if problem := v.checkStanding(t, rule); problem != nil {
		return problem
	}
	switch n := v.holder(t); {
	case n == nil:
		return nil
	case n.settlementAt(t) != nil:
		return core.Refusef(rule, "%s already stands at %s", n.settlementAt(t).Name, t)
	case n.site(t) != nil:
		return core.Refusef(rule, "%s is already building %s at %s", n.Name, cmp.Or(n.site(t).Name, "a camp"), t)
	default:
		return core.Refusef(rule, "%s already has a camp at %s", n.Name, t)
	}
}

func (v view) checkStanding(t tile, rule string) *core.Refusal {
	if err := v.Board.offMap(t); err != nil {
		return core.Refusef("N-5", "%v", err)
	}
	if !v.me.standsOn(t) {
		return v.me.nobodyAt(t, rule)
	}
	return nil
}

func (o mineOrder) plan(v view) project {
	return v.priced(project{Kind: newCamp, Tile: o.At}, v.Rules.Costs.Camp)
}

func (o mineOrder) check(v view) *core.Refusal {
	if v.Board.holds(o.At) && v.Board.Deposits[o.At] == "" {
		return core.Refusef("N-25", "there is no known deposit at %s", o.At)
	}
	return v.checkSite(o.At, "N-25")
}

func (o upgradeOrder) plan(v view) project {
	return v.priced(project{Kind: newLevel, In: o.Settlement}, v.Rules.Costs.Upgrade)
}

func (o upgradeOrder) check(v view) *core.Refusal {
	s, problem := v.ownTown(o.Settlement)
	if problem != nil {
		return problem
	}
	if running := v.me.project(o.plan(v).title()); running != nil {
		return core.Refusef("N-18", "%s is already being upgraded, due in turn %d", s.Name, running.Due)
	}
	if s.Level >= v.Rules.Settings.TopSettlementLevel {
		return core.Refusef("N-21", "%s is already at level %d, the highest", s.Name, s.Level)
	}
	return nil
}

// plan multiplies the type's cost and time by the tier's (N-30).
func (o recruitOrder) plan(v view) project {
	d, _ := v.sheetOf(o.Design)
	base, times := v.typeOf(o.Design).price, v.Rules.Tiers[min(max(d.Tier, 1), len(v.Rules.Tiers))-1].Multiplier
	return v.priced(project{Kind: newUnit, Name: o.Design, In: o.Settlement, Count: o.Count}, price{base.Resources * times, base.Turns * times})
}

func (o recruitOrder) check(v view) *core.Refusal {
	s, problem := v.ownTown(o.Settlement)
	kind := v.typeOf(o.Design)
	switch {
	case problem != nil:
		return problem
	case v.me.design(o.Design) == nil:
		return core.Refusef("N-32", "%s has no approved design called %s", v.me.Name, o.Design)
	case o.Count < 1:
		return core.Refusef("N-35", "the number of units must be at least 1")
	case o.Count > v.batch():
		return core.Refusef("N-35", "one Recruit raises at most %s", english.Count(v.batch(), "unit"))
	case len(v.besiegers(s)) > 0:
		return core.Refusef("N-35", "%s is under siege by %s", s.Name, v.besiegers(s)[0].Name)
	case kind.Ship && !v.isPort(s.Type):
		return core.Refusef("N-21", "ships are built in a port, and %s is not one", s.Name)
	}
	return v.checkUnlocked(kind)
}

func (v view) checkUnlocked(kind unitType) *core.Refusal {
	if kind.Locked && !v.effects().unlocks(kind.Name) {
		return core.Refusef("N-29", "%s units have not been unlocked for %s", kind.Name, v.me.Name)
	}
	return nil
}

func (o designOrder) check(v view) *core.Refusal {
	if slices.ContainsFunc(v.me.Designs, func(d design) bool { return english.Same(d.Name, o.Design.Name) }) {
		return core.Refusef("N-31", "%s already has a design called %s, and points are spent only when a design is created", v.me.Name, o.Design.Name)
	}
	kind, _ := lookup(v.Rules.UnitTypes, o.Design.Type)
	return cmp.Or(v.Rules.audit(o.Design), v.checkUnlocked(kind))
}

func (o abandonOrder) check(v view) *core.Refusal {
	if v.me.project(o.Project) == nil {
		return core.Refusef("N-18", "%s has no such project under way", v.me.Name)
	}
	return nil
}
