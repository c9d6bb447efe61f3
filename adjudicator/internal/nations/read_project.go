package nations

// The orders that start or stop a project (N-17).

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// mostRecruits bounds the orders that one count can become.
const mostRecruits = 50

// domestic lists the classes that are only flourish in an order about one's own
// land: "against the Hive", "for the Spearmen".
var domestic = []grammar.Class{nationClass, rivalUnitClass, troopsClass, mineralClass, depositClass, distanceClass}

// relists reports whether the clause only lists a running or finished project,
// which is no order (N-14).
func (b *binding) relists() bool {
	if b.kind == "move" && b.carriesOn() {
		return true
	}
	if !slices.Contains([]string{"", "build", "research", "found", "upgrade", "recruit", "mine"}, b.kind) {
		return b.kind == "trade" && b.listsRoutes()
	}
	opening := b.byName[b.me.Name]
	tracked := b.Relisted || mentions(b.Clause, grammar.Progress)
	items := b.items()
	if opening == nil || b.altersItem() && !b.tentative || len(items) > 1 && b.Said != "" {
		return false
	}
	if len(items) > 0 && (b.kind == "build" || b.kind == "research") {
		return !slices.ContainsFunc(items, func(p grammar.Phrase) bool {
			running := opening.project(p.Name) != nil && b.me.project(p.Name) != nil
			finished := b.me.holds(p.Name) && (b.Said == "" && !b.Slot || b.Relisted)
			return !running && !finished
		})
	}
	return tracked && (b.kind == "" || len(b.projectsMeant(opening)) > 0 || b.kind == "upgrade" && b.Said == "" && b.atLevel())
}

// carriesOn is true of "work on Banking carries on".
func (b *binding) carriesOn() bool {
	items := b.items()
	return (b.Relisted || said(b.Clause, "carr", "continu", "go")) && len(items) == 1 && !b.has(isForce) && b.me.project(items[0].Name) != nil
}

// listsRoutes reports whether the clause only notes trade routes that the nation has.
func (b *binding) listsRoutes() bool {
	return (b.Relisted || b.Said == "" && !b.Slot) && b.me.Routes != nil && !b.has(func(p grammar.Phrase) bool {
		return p.Class == nationClass && !slices.ContainsFunc(b.me.Routes, func(r route) bool { return r.Partner == p.Name })
	})
}

// atLevel reports whether the clause gives a settlement the level that it has.
func (b *binding) atLevel() bool {
	s := b.me.settlement(phraseAt(b.Clause, slices.IndexFunc(b.Phrases, isTown)).Name)
	return s != nil && b.has(func(p grammar.Phrase) bool { return p.Is(levelClass) && p.Count <= s.Level })
}

// projectsMeant lists the nation's projects that fit all that the clause says.
func (b *binding) projectsMeant(n *nation) []project {
	kinds := map[grammar.Verb]projectKind{"build": newStructure, "research": newResearch, "upgrade": newLevel, "recruit": newUnit, "found": newSettlement, "mine": newCamp, "camp": newCamp}
	return slices.DeleteFunc(slices.Clone(n.Projects), func(running project) bool {
		for verb, kind := range kinds { // any one that differs rules it out, so the order does not matter
			if b.Has(verb) && kind != running.Kind && (verb != "build" || running.Kind == newResearch) && (verb != "research" || !mentions(b.Clause, structureClass)) {
				return true
			}
		}
		return slices.ContainsFunc(b.Phrases, func(p grammar.Phrase) bool {
			if p.Is(grammar.Tile) && !p.Is(levelClass) {
				return p.Name != running.Tile.String() && p.Name != b.tileOfTown(running.In).String()
			}
			named := english.Same(p.Name, running.Name) || english.Same(p.Name, running.As) || p.Name == running.In
			return p.Is(structureClass, researchClass, unitClass, townClass, grammar.Coined) && !p.Subject && !named
		})
	})
}

func (b *binding) abandon() {
	if b.stopsUnits() {
		b.stay()
		return
	}
	meant, every := b.projectsMeant(b.me), b.has(isEvery)
	things := b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(structureClass, researchClass, unitClass, townClass, grammar.Tile)
	})
	var acts []act
	for _, p := range meant {
		acts = append(acts, abandonOrder{p.title()})
	}
	switch named := b.projectsNamed(things, meant); {
	case things == nil && len(b.Also) == 0 && b.bystander() && b.strangeObject() != "" && !b.has(func(p grammar.Phrase) bool { return p.Class != grammar.Unknown }) && !b.alone:
		// "The Queen gives up her powers, and…"
	case b.Has("diplomacy"):
		b.askf("%q is not an order that this game knows", b.Source)
	case named != nil:
		b.give(named, levelClass)
	case things == nil && (len(b.Also) == 0 && !every || b.strangeObject() != "" && !uses(b.Clause, "current", "ongoing") || b.Has("policy")), len(acts) == 0:
		if b.strangeObject() != "" {
			acts = nil // it names something else
		}
		if !b.Story && (b.Slot || !uses(b.Clause, "ending", "end of")) {
			b.offer("it names no project that is under way", acts...)
		}
	case len(acts) > 1 && !every:
		b.offer("it does not say which project", acts...)
	default:
		b.give(acts, levelClass)
	}
}

// stopsUnits reports whether it is units that stop: "the Lancers halt at D3".
func (b *binding) stopsUnits() bool {
	return !strings.HasSuffix(english.Fold(b.Said), "ed") && b.has(isSubjectForce) && !b.Has("recruit", "make", "build", "research", "upgrade", "found", "mine") &&
		!b.has(func(p grammar.Phrase) bool { return isItem(p) && !p.Short })
}

// projectsNamed abandons the projects that are named outright, running or not.
func (b *binding) projectsNamed(things []grammar.Phrase, running []project) (acts []act) {
	for _, p := range things {
		if isItem(p) {
			acts = append(acts, abandonOrder{p.Name})
		}
	}
	switch {
	case acts != nil || len(things) != 1:
	case len(running) == 0 && b.Has("upgrade"):
		acts = []act{abandonOrder{project{Kind: newLevel, In: things[0].Name}.title()}}
	case isTile(things[0]) && b.Has("camp", "mine"):
		at, _ := parseTile(things[0].Name)
		acts = []act{abandonOrder{project{Kind: newCamp, Tile: at}.title()}}
	}
	return acts
}

// A lot is a thing to be made, with the settlements named for it.
type lot struct {
	thing grammar.Phrase
	towns []grammar.Phrase
}

func isTown(p grammar.Phrase) bool {
	return (isPlace(p) || p.Is(townsClass) || p.Is(typeClass) || isThere(p)) && p.Role != grammar.Near && p.Role != grammar.Against
}

// lots pairs the things in a clause with its settlements: "a Granary and an
// Armory in Kesh, Walls in Orm", or "Kesh: a Granary".
func (b *binding) lots(isThing func(grammar.Phrase) bool) []lot {
	var lots []lot
	var leading []grammar.Phrase
	placed := 0 // the lots before this one have their settlements
	lead := false
	receives := func(p grammar.Phrase) bool { // "…and give it a Granary"
		return isPronoun(p, "it") && !p.Subject && b.Follows && said(b.Clause, "giv")
	}
	for _, p := range b.parts.TakeEach(func(p grammar.Phrase) bool { return !p.Inherited && (isThing(p) || isTown(p) || receives(p)) }) {
		if receives(p) {
			p.Name = "there"
		}
		switch {
		case isThing(p):
			if n := len(lots); n > 0 && lots[n-1].towns != nil {
				placed = n
			}
			lots, lead = append(lots, lot{p, leading}), false
		case len(lots) == 0 || leading != nil && p.Joined && !p.Aside:
			if !lead {
				leading = nil
			}
			leading, lead = append(leading, p), true
		default:
			for i := placed; i < len(lots); i++ {
				lots[i].towns = append(slices.Clip(lots[i].towns), p)
			}
		}
	}
	for i := range lots {
		if lots[i].towns == nil {
			lots[i].towns = slices.DeleteFunc(slices.Clone(b.Phrases), func(p grammar.Phrase) bool { return !p.Inherited || !isTown(p) })
		}
	}
	return lots
}

func (b *binding) townsOfType(p grammar.Phrase) []*settlement {
	kind, known := lookup(b.Rules.SettlementTypes, p.Name)
	return slices.DeleteFunc(slices.Clone(b.me.Settlements), func(s *settlement) bool { return !p.Is(typeClass) || known && s.Type != kind.Name })
}

// townsIn gives the settlements that some phrases name. "Every settlement" is
// each, oldest first (N-14). With no name and no reason, none was said.
func (b *binding) townsIn(phrases []grammar.Phrase) (names []string, why string) {
	exact := slices.ContainsFunc(phrases, func(p grammar.Phrase) bool { return p.Is(townClass, grammar.Tile) && !p.Is(typeClass) })
	for _, p := range phrases {
		t, why := b.placeOf(p)
		var found []*settlement
		switch every := p.Each || p.Amount == grammar.All; {
		case exact && !p.Added && p.Is(typeClass, homeClass, grammar.Pronoun):
		case p.Is(townsClass):
			found = b.me.Settlements
		case p.Is(typeClass):
			if found = b.townsOfType(p); len(found) != 1 && !every {
				return nil, ""
			}
		case why != "":
			return nil, why
		case p.Is(townClass):
			found = []*settlement{{Name: p.Names(townClass)[0]}}
		default:
			if isThere(p) {
				t = b.recall.place
			}
			s, _ := b.townAt(t)
			if s == nil && t == (tile{}) {
				return nil, ""
			}
			if s == nil {
				return nil, fmt.Sprintf("there is no settlement at %s", t)
			}
			found = []*settlement{s}
		}
		for _, s := range found {
			if len(names) > 0 && !slices.Contains(names, s.Name) && !p.Joined && len(found) == 1 {
				return nil, fmt.Sprintf("it names both %s and %s", names[0], s.Name)
			}
			if !slices.Contains(names, s.Name) {
				names = append(names, s.Name)
			}
		}
	}
	return names, ""
}

// inTowns makes an order for each settlement named, or for the only possible one.
func (b *binding) inTowns(phrases []grammar.Phrase, order func(town string) act) ([]act, bool) {
	names, why := b.townsIn(phrases)
	if why == "" && names == nil {
		why = b.strangePlace()
	}
	if why != "" {
		b.ask(why)
		return nil, false
	}
	var acts []act
	for _, name := range names {
		acts, b.recall.place = append(acts, order(name)), b.tileOfTown(name)
	}
	if acts != nil {
		return acts, true
	}
	for _, s := range b.me.Settlements {
		acts = append(acts, order(s.Name))
	}
	only, ok := b.one(acts, "it does not say in which settlement")
	return []act{only}, ok
}

func (b *binding) upgrade() {
	if b.Said == "" && b.Verb == "found" && b.atLevel() {
		return // "Kesh (B2), port city, level 1" only describes it
	}
	levels := b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Is(levelClass) && !isTown(p) || p.Class == grammar.Number && p.Role == grammar.To
	})
	towns := b.parts.TakeEach(func(p grammar.Phrase) bool { return isTown(p) || isPronoun(p, "it") })
	for i, p := range towns {
		if p.Class == grammar.Pronoun {
			towns[i].Name = "there"
		}
	}
	if why := b.unclearUpgrade(towns, levels); why != "" {
		b.ask(why)
		return
	}
	acts, ok := b.inTowns(towns, func(town string) act { return upgradeOrder{town} })
	if !ok {
		return
	}
	if times, found := b.parts.Take(grammar.Times); found && len(acts) == 1 {
		acts = slices.Repeat(acts, min(times.Count, mostRecruits))
	}
	if s := b.me.settlement(acts[0].(upgradeOrder).Settlement); s != nil && len(levels) > 0 && len(acts) == 1 && levels[len(levels)-1].Count > s.Level+1 {
		b.offer(fmt.Sprintf("%s is level %d, and one upgrade adds one level", s.Name, s.Level), acts...)
		return
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Class == grammar.Number && (p.Subject || p.Role == grammar.For || p.Role == grammar.From || levels != nil && p.Count+1 == levels[len(levels)-1].Count)
	})
	b.give(acts, nationClass, rivalUnitClass)
}

// unclearUpgrade says why the settlements and levels named make no upgrade, if they do not.
func (b *binding) unclearUpgrade(towns, levels []grammar.Phrase) string {
	switch {
	case towns == nil && b.strangeObject() != "":
		return fmt.Sprintf("%s has no settlement called %q", b.me.Name, b.strangeObject())
	case levels != nil:
	case towns == nil && !said(b.Clause, "upg", "level", "lvl") && b.has(func(p grammar.Phrase) bool { return p.Class == grammar.Unknown }):
		return "it does not say which settlement"
	case slices.ContainsFunc(towns, func(p grammar.Phrase) bool { return p.Class == typeClass && p.Role == grammar.To && p.Article }):
		return "an upgrade adds a level, and cannot change the type of a settlement"
	}
	return ""
}
