package nations

// One verb can give several kinds of order, or none: the kind is settled here,
// before anything is bound.

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// kindOf is the kind of order that a clause gives. A light verb ("make",
// "start") takes its meaning from its object.
func kindOf(c grammar.Clause) string {
	if raises(c) {
		return "recruit"
	}
	switch c.Verb {
	case "make", "build", "found", "change", "send", "research", "upgrade", "rise", "":
		return kindByObject(c)
	case "move", "stay":
		return kindOfMotion(c)
	case "split", "join":
		return "move"
	case "camp":
		return "mine"
	case "swap", "replace":
		return "policy"
	case "accept":
		return "accept_trade"
	case "offer":
		if mentions(c, mineralClass) {
			return "trade"
		}
		return ""
	case "guard":
		if said(c, "fortif") && mentions(c, structureClass) {
			return "build"
		}
		return "defend"
	case "attack":
		if onlyTravels(c) {
			return "move"
		}
	case "explore":
		if !slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return isForce(p) || isPlace(p) }) && (errand{c}).object(researchClass) {
			return "research" // "investigate Rifling"
		}
	case "trade":
		return kindOfTrade(c)
	case "occupy", "pillage", "enslave", "exterminate":
		return "capture"
	case "cancel":
		return kindOfCancel(c)
	}
	return string(c.Verb)
}

func kindOfCancel(c grammar.Clause) string {
	switch {
	case slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.Instead && p.Class == regimeClass }):
		return "government" // "abolish the monarchy in favour of a republic"
	case c.Has("trade", "offer"), uses(c, "the one with", "no more") && mentions(c, nationClass):
		return "cancel_trade"
	}
	return "cancel_project"
}

// onlyTravels is true of "ride down the coast to B6".
func onlyTravels(c grammar.Clause) bool {
	return uses(c, "down the") && slices.ContainsFunc(c.Phrases, isDestination) && !mentions(c, rivalUnitClass)
}

func kindOfTrade(c grammar.Clause) string {
	switch {
	case said(c, "tak"), c.Has("send") && uses(c, "take", "takes") && (uses(c, "offer", "offered", "proposal", "proposed", "their") || slices.ContainsFunc(c.Phrases, isOwner)):
		return "accept_trade"
	case uses(c, "withdraw from", "withdraws from", "break the", "break our"):
		return "cancel_trade"
	}
	return "trade"
}

// raises finds a Recruit in the words of a Move: "deploy a new unit of Lancers in
// Kesh", "add one Spearman to Kesh".
func raises(c grammar.Clause) bool {
	fresh := slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return p.Class == unitClass && !p.Definite && (said(c, "add") || p.Fresh && uses(c, "new", "fresh"))
	})
	return fresh && said(c, "add", "deploy", "station", "reinforc") && len(c.Phrases) == 2 && slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return p.Is(townClass, capitalClass) && !p.Foreign && p.Role != grammar.From
	})
}

// kindOfMotion reads the verbs of going and staying that mean something else:
// "leave D3 for D4", "charge the Lancers", "4 resources go into Banking".
func kindOfMotion(c grammar.Clause) string {
	goes := slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return (p.Role == grammar.To || p.Role == grammar.For) && isPlace(p) || p.Is(grammar.Compass)
	})
	switch {
	case goes && (c.Verb == "move" || said(c, "leav")):
		return "move"
	case c.Verb == "stay":
		return "stay"
	case mentions(c, levelClass) && (errand{c}).object(townClass, capitalClass) && !slices.ContainsFunc(c.Phrases, isForce):
		return "upgrade"
	case said(c, "charg") && c.Follows && len(c.Phrases) == 0:
		return "attack"
	case said(c, "charg", "rush") && slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Is(rivalUnitClass, nationClass) && !p.Is(unitClass) }):
		return "attack"
	case !slices.ContainsFunc(c.Phrases, isForce) && (mentions(c, structureClass) || mentions(c, researchClass)) && said(c, "go"):
		c.Verb = "make"
		return kindByObject(c)
	}
	return "move"
}

// An errand is a clause whose verb leaves the kind of order to its objects.
type errand struct{ grammar.Clause }

func kindByObject(c grammar.Clause) string {
	switch e := (errand{c}); {
	case c.Verb == "":
		return ""
	case e.namesTown():
		return "found"
	case e.erects():
		return "build"
	case e.object(researchClass), c.Verb == "research":
		return "research"
	case said(c, "grow") && e.object(unitClass):
		return "recruit"
	case e.upgrades():
		return "upgrade"
	case e.digs():
		return "mine"
	case said(c, "buy") && mentions(c, mineralClass) && mentions(c, nationClass):
		return "trade"
	case e.takesTown():
		return ""
	case e.sends(), e.shifts():
		return "move"
	case e.proposesItem() && said(c, "develop", "pursue"):
		return "research"
	case e.proposesItem():
		return "build"
	case e.professes():
		return kindOfCreed(c)
	case e.settles():
		return "found"
	case c.Verb == "rise" && !slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Fresh || p.Article }):
		return "" // "the Gliders rise"
	case e.object(unitClass, troopsClass) && !e.object(grammar.Coined):
		return "recruit"
	case c.Verb == "build":
		return "build"
	}
	return ""
}

// erects is true of "make a Granary" and "endow Kesh with a Granary".
func (e errand) erects() bool {
	return e.object(structureClass) || (e.Verb == "upgrade" || said(e.Clause, "endow", "provid", "furnish", "suppl")) && mentions(e.Clause, structureClass)
}

// object reports whether the verb acts on something of the classes, which it
// does not in "with the Spearmen" or "at the port".
func (e errand) object(classes ...grammar.Class) bool {
	return slices.ContainsFunc(e.Phrases, func(p grammar.Phrase) bool {
		return p.Is(classes...) && p.Role != grammar.Of && p.Role != grammar.With && (p.Role == grammar.Bare || !p.Is(unitClass, troopsClass, typeClass))
	})
}

// namesTown: "a farm called Greenacre at D3", where Farm is a structure too.
func (e errand) namesTown() bool {
	return e.object(typeClass) && e.object(grammar.Tile) && slices.ContainsFunc(e.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.Named })
}

// upgrades: "bring Kesh to level 3".
func (e errand) upgrades() bool {
	return e.Verb == "upgrade" ||
		e.Verb == "make" && said(e.Clause, "rais") && e.object(levelClass) && mentions(e.Clause, townClass) && len(e.Phrases) == 2 ||
		e.object(townClass, capitalClass) && e.object(levelClass) && !e.graded() && !e.object(grammar.Coined) && !slices.ContainsFunc(e.Phrases, isNovelty) && (e.Verb != "send" || !e.object(unitClass, troopsClass))
}

// digs: "sink a shaft on the iron at C2".
func (e errand) digs() bool {
	return e.Verb == "make" && said(e.Clause, "dig", "dug", "sink", "sunk", "sank") &&
		e.object(mineralClass) && e.object(grammar.Tile) && !e.object(unitClass, typeClass, grammar.Coined)
}

// takesTown: "the Lancers take Orm", which may be a Move, a Siege or both.
func (e errand) takesTown() bool {
	return said(e.Clause, "tak") && !e.Has("move") && slices.ContainsFunc(e.Phrases, func(p grammar.Phrase) bool {
		return p.Class == townClass && p.Foreign && p.Role == grammar.Bare && !p.Subject && !p.Aside
	})
}

// sends: "get the Lancers to D4".
func (e errand) sends() bool {
	goes := slices.ContainsFunc(e.Phrases, func(p grammar.Phrase) bool {
		return p.Role == grammar.To && isPlace(p) || p.Is(grammar.Compass, homeClass) || isTile(p) && said(e.Clause, "go") && slices.ContainsFunc(e.Phrases, isSubjectForce)
	})
	return e.Verb == "send" && !e.object(regimeClass) || (e.Verb == "make" || e.Verb == "rise") && goes && !e.object(grammar.Coined)
}

// shifts: "the Lancers shift to D4", "take one out of Kesh and put it on D4".
func (e errand) shifts() bool {
	from := slices.ContainsFunc(e.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.From && isPlace(p) })
	return e.object(unitClass) && slices.ContainsFunc(e.Phrases, func(p grammar.Phrase) bool { return isTile(p) && !p.Subject }) && (e.Verb == "change" || from && said(e.Clause, "put", "place"))
}

// proposesItem: "raise a level 2 Mages' Hall".
func (e errand) proposesItem() bool {
	return e.object(grammar.Coined) && e.object(levelClass) && !e.object(typeClass) && e.Verb != "found"
}

// sited reports whether the thing made is given a tile or a type of settlement.
func (e errand) sited() bool {
	return e.object(grammar.Tile, typeClass) || e.Verb == "found" && slices.ContainsFunc(e.Phrases, isThere)
}

// professes: "found the Ember Faith", "establish a republic".
func (e errand) professes() bool {
	creed := mentions(e.Clause, faithClass) && e.Verb != "build" || mentions(e.Clause, regimeClass) || e.Verb == "found" && titledThe(e.Clause)
	return e.Verb == "change" || creed && !e.sited()
}

// settles: "build a TC on B2", "establish Orm at F6".
func (e errand) settles() bool {
	coins, settlers := e.object(grammar.Coined), e.sited() && slices.ContainsFunc(e.Phrases, isSubjectForce)
	return e.Verb == "found" ||
		e.object(typeClass) && (e.Verb == "build" || !e.object(unitClass) || coins || settlers) ||
		coins && e.object(grammar.Tile) && said(e.Clause, "establish")
}

// scenery reports whether story uses the words of an order for something else:
// "she opens the granary", "fog surrounds Kesh", "a pedlar walks to Orm".
func (b *binding) scenery() bool {
	switch b.kind {
	case "build", "research", "recruit":
		return b.familiar() || b.bystander() && b.abroad(grammar.At)
	case "upgrade":
		return b.abroad(grammar.Bare)
	case "found":
		return !b.foundsSomething()
	case "move":
		return b.bystander() && b.Verb == "move" && !b.has(isForce) && !b.has(isThey)
	case "explore":
		return b.bystander() && !said(b.Clause, "explor")
	case "defend":
		return b.bystander() && (b.Verb == "guard" || b.abroad(grammar.Bare))
	case "attack", "siege", "capture":
		return b.bystander() && b.has(func(p grammar.Phrase) bool { return p.Is(townClass) }) && !b.has(func(p grammar.Phrase) bool { return p.Foreign })
	case "diplomacy":
		i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return !p.Subject })
		return said(b.Clause, "speak", "talk") && phraseAt(b.Clause, i).Role == grammar.Of
	case "":
		return b.Verb == "make" && !b.has(func(p grammar.Phrase) bool {
			return !p.Subject && !p.Is(grammar.Unknown, grammar.Coined, grammar.Pronoun)
		}) ||
			b.Verb == "change" && !said(b.Clause, "adopt", "embrac", "proclaim", "declar")
	}
	return false
}

// foundsSomething reports whether a founding has anything that a real one would: a
// type, a site, a name, settlers or a date.
func (b *binding) foundsSomething() bool {
	return b.has(func(p grammar.Phrase) bool {
		return p.Is(typeClass, grammar.Tile) || isThere(p) || p.Role == grammar.Named
	}) || slices.ContainsFunc(b.Phrases, isSubjectForce) || uses(b.Clause, "this turn", "will found")
}

// abroad reports whether the clause names another nation's settlement in the role.
func (b *binding) abroad(role grammar.Role) bool {
	return b.has(func(p grammar.Phrase) bool { return p.Class == townClass && p.Foreign && p.Role == role && !p.Short })
}

// bystander reports whether the one who acts is no unit, and no tile is named.
func (b *binding) bystander() bool {
	stranger := b.has(func(p grammar.Phrase) bool {
		return p.Subject && p.Role == grammar.Bare && p.Class == grammar.Unknown && !p.Ours
	})
	placed := b.has(func(p grammar.Phrase) bool { return isTile(p) && (p.Role != grammar.At || b.kind != "move") })
	return stranger && !placed && !b.has(func(p grammar.Phrase) bool { return p.Is(unitClass) || isSubjectForce(p) })
}

// familiar reports whether the thing to be made is spoken of as if it were there.
func (b *binding) familiar() bool {
	existing := func(class grammar.Class) bool {
		return b.has(func(p grammar.Phrase) bool { return p.Is(class) && p.Definite && p.Count == 0 }) &&
			!b.has(func(p grammar.Phrase) bool { return p.Fresh || p.Is(class) && !p.Definite })
	}
	starts := said(b.Clause, "start", "beg", "commenc", "work", "rais", "fund", "commission", "put up", "puts up", "set", "get", "lay", "ground")
	if b.kind == "recruit" {
		drills := b.has(func(p grammar.Phrase) bool { return p.Is(unitClass) && p.Subject }) && !strings.HasSuffix(english.Fold(b.Said), "ed")
		return existing(unitClass) && (drills || b.Verb == "make" && !starts)
	}
	return b.Verb == "make" && existing(structureClass) && !starts || b.has(func(p grammar.Phrase) bool {
		loosely := p.Short && (p.Definite || b.Verb != "build" && b.Verb != "research") // "she studies the horse"
		return p.Is(structureClass, researchClass) && (loosely || b.Why != "" && b.me.holds(p.Name))
	})
}

// isOwner finds "Birch's".
func isOwner(p grammar.Phrase) bool {
	return p.Is(nationClass) && (p.Role == grammar.Of || strings.HasSuffix(p.Text, "'s") || strings.HasSuffix(p.Text, "’s"))
}

// graded is true of "a level 1 Sun Temple is built", where the level describes something new.
func (e errand) graded() bool {
	return e.Verb == "build" && phraseAt(e.Clause, 0).Is(levelClass) && e.Phrases[0].Subject
}
