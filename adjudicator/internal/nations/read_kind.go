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
		return "defend"
	case "occupy", "pillage", "enslave", "exterminate":
		return "capture"
	case "cancel":
		if c.Has("trade", "offer") {
			return "cancel_trade"
		}
		return "cancel_project"
	}
	return string(c.Verb)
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
	case said(c, "charg", "rush") && slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Is(rivalUnitClass, nationClass) && !p.Is(unitClass) }):
		return "attack"
	case !slices.ContainsFunc(c.Phrases, isForce) && (mentions(c, structureClass) || mentions(c, researchClass)) && said(c, "go"):
		c.Verb = "make"
		return kindByObject(c)
	}
	return "move"
}

func kindByObject(c grammar.Clause) string {
	object := func(classes ...grammar.Class) bool {
		return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
			return p.Is(classes...) && p.Role != grammar.Of && p.Role != grammar.With && (p.Role == grammar.Bare || !p.Is(unitClass, troopsClass, typeClass))
		})
	}
	goes := slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return p.Role == grammar.To && isPlace(p) || p.Is(grammar.Compass, homeClass)
	})
	sited := object(grammar.Tile, typeClass) || c.Verb == "found" && slices.ContainsFunc(c.Phrases, isThere)
	switch {
	case c.Verb == "":
		return ""
	case object(structureClass):
		return "build"
	case object(researchClass), c.Verb == "research":
		return "research"
	case c.Verb == "upgrade", object(townClass, capitalClass) && object(levelClass) && !object(grammar.Coined) && (c.Verb != "send" || !object(unitClass, troopsClass)):
		return "upgrade"
	case c.Verb == "make" && object(mineralClass) && object(grammar.Tile) && said(c, "dig", "dug", "sink", "sunk", "sank") && !object(unitClass, typeClass, grammar.Coined):
		return "mine"
	case said(c, "buy") && mentions(c, mineralClass) && mentions(c, nationClass):
		return "trade"
	case c.Verb == "send", c.Verb == "make" && goes && !object(grammar.Coined):
		return "move"
	case object(grammar.Coined) && object(levelClass) && !object(typeClass) && c.Verb != "found":
		return map[bool]string{true: "research", false: "build"}[said(c, "develop", "pursue")]
	case c.Verb == "change" || !sited && (mentions(c, faithClass) && c.Verb != "build" || mentions(c, regimeClass) || c.Verb == "found" && titledThe(c)):
		return kindOfCreed(c)
	case c.Verb == "found", object(typeClass) && (c.Verb == "build" || !object(unitClass) || object(grammar.Coined) || sited && slices.ContainsFunc(c.Phrases, isSubjectForce)), object(grammar.Coined) && object(grammar.Tile) && said(c, "establish"):
		return "found"
	case object(unitClass, troopsClass) && !object(grammar.Coined):
		return "recruit"
	case c.Verb == "build":
		return "build"
	}
	return ""
}

func (b *binding) has(wanted func(grammar.Phrase) bool) bool {
	return slices.ContainsFunc(b.Phrases, wanted)
}

// scenery reports whether story uses the words of an order for something else:
// "she opens the granary", "fog surrounds Kesh", "a pedlar walks to Orm".
func (b *binding) scenery() bool {
	stranger := b.has(func(p grammar.Phrase) bool {
		return p.Subject && p.Role == grammar.Bare && p.Class == grammar.Unknown && !p.Ours
	}) && !b.has(func(p grammar.Phrase) bool { return p.Is(unitClass) || isSubjectForce(p) })
	placed := b.has(func(p grammar.Phrase) bool { return p.Is(grammar.Tile) && (p.Role != grammar.At || b.kind != "move") })
	switch b.kind {
	case "build", "research", "recruit":
		return b.familiar()
	case "move":
		return stranger && b.Verb == "move" && !placed && !b.has(isForce) && !b.has(isThey)
	case "explore":
		return stranger && !placed && !said(b.Clause, "explor")
	case "defend":
		return stranger && !placed && b.Verb == "guard"
	case "attack", "siege", "capture":
		return stranger && !placed && b.has(func(p grammar.Phrase) bool { return p.Is(townClass) && !p.Foreign }) && !b.has(func(p grammar.Phrase) bool { return p.Foreign })
	case "diplomacy":
		i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return !p.Subject })
		return said(b.Clause, "speak", "talk") && i >= 0 && b.Phrases[i].Role == grammar.Of
	case "":
		return b.Verb == "make" && !b.has(func(p grammar.Phrase) bool {
			return !p.Subject && !p.Is(grammar.Unknown, grammar.Coined, grammar.Pronoun)
		}) ||
			b.Verb == "change" && !said(b.Clause, "adopt", "embrac", "proclaim", "declar")
	}
	return false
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
