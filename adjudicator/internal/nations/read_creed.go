package nations

// The orders that name a policy, a government or a religion (N-26).

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// policy lets any intent pass, as parley does a topic.
func (b *binding) policy() {
	name, called := b.newName()
	other, two := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Is(grammar.Coined) })
	two = two && !b.onlyAim(other, name)
	order := policyOrder{Name: withoutThe(b.wholeTitle(name))}
	switch swap := b.Has("swap", "replace") || two && other.Role == grammar.To && b.Has("change"); {
	case !called || swap && !two:
		if !b.Story || called && b.has(isExchange) {
			b.ask("it does not name the policy")
		}
		return
	case two && swap && !said(b.Clause, "swap in", "substitut") && other.Role != grammar.Instead:
		order = policyOrder{Name: withoutThe(other.Name), Replaces: order.Name}
	case two && (swap || other.Role == grammar.Instead || other.Role == grammar.From):
		order.Replaces = withoutThe(other.Name)
	case two || slices.ContainsFunc(b.parts.Left(), func(p grammar.Phrase) bool { return p.Added && isNewName(p) }):
		b.offer("it seems to name more than one policy", order)
		return
	}
	if f := b.me.feature(policyFeature, order.Replaces); f != nil {
		order.Replaces = f.Name
	}
	b.parts.TakeEach(anyPhrase)
	b.give([]act{order})
}

// onlyAim reports whether words in small letters, after a policy with capitals, say what it is for.
func (b *binding) onlyAim(other grammar.Phrase, name string) bool {
	return other.Role == grammar.To && !b.Has("swap", "replace") && other.Name == strings.ToLower(other.Name) && name != strings.ToLower(name)
}

func isExchange(p grammar.Phrase) bool { return p.Role == grammar.For || p.Role == grammar.With }

// reforms makes one order of "repeal Conscription and enact Open Markets", and
// of "abolish the monarchy and declare a republic".
func reforms(clauses []grammar.Clause) (kept []grammar.Clause) {
	for _, c := range clauses {
		n, kind := len(kept), kindOf(c)
		if n == 0 || !repeals(kept[n-1]) || c.Why != "" || kind != "policy" && kind != "government" && kind != "religion" {
			kept = append(kept, c)
			continue
		}
		old := kept[n-1].Phrases[len(kept[n-1].Phrases)-1]
		old.Meaning, old.Others, old.Role = grammar.Meaning{Class: grammar.Coined, Name: old.Text}, nil, grammar.Instead
		c.Phrases, c.Source = append(slices.Clone(c.Phrases), old), kept[n-1].Source+", "+c.Source
		kept[n-1] = c
	}
	return kept
}

// repeals reports whether a clause ends one thing that is no project or route.
func repeals(c grammar.Clause) bool {
	objects := slices.DeleteFunc(slices.Clone(c.Phrases), func(p grammar.Phrase) bool { return p.Subject })
	return c.Verb == "cancel" && c.Why == "" && (len(c.Also) == 0 || c.Has("policy")) && len(objects) == 1 &&
		(objects[0].Class == grammar.Unknown && (isNewName(objects[0]) || said(c, "repeal")) || objects[0].Is(lawClass, regimeClass, faithClass, grammar.Coined))
}

var lawOf = regexp.MustCompile(`(?i)\b(?:law|edict) of (?:the )?`)

// wholeTitle gives back to "Tolerance" the "Edict of" that was taken for a verb.
func (b *binding) wholeTitle(name string) string {
	if at := lawOf.FindStringIndex(b.Source); at != nil && strings.HasPrefix(b.Source[at[1]:], name) && uses(b.Clause, "the law of", "the edict of") {
		return b.Source[at[0]:at[1]] + name
	}
	return name
}

func withoutThe(name string) string {
	if len(name) > 4 && strings.EqualFold(name[:4], "the ") {
		return name[4:]
	}
	return name
}

// titledThe reports whether the clause founds "the Something", as one does a faith.
func titledThe(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return p.Class == grammar.Coined && strings.Contains(english.Fold(c.Source), "the "+english.Fold(withoutThe(p.Name)))
	})
}

// kindOfCreed tells a policy, a government and a religion apart by the name
// given, or else by the verb.
func kindOfCreed(c grammar.Clause) string {
	nation := slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Subject && (p.Is(selfClass) || isPronoun(p, "we")) })
	switch {
	case !mentions(c, grammar.Coined) && !mentions(c, regimeClass):
		return ""
	case said(c, "pass", "implement"), mentions(c, statuteClass), !mentions(c, regimeClass) && uses(c, "law", "edict", "decree"):
		return "policy"
	case slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
		return p.Mentions(regimeClass) && (!p.Subject || !said(c, "convert", "worship"))
	}):
		return "government"
	case mentions(c, faithClass), said(c, "convert", "worship"), c.Verb == "found" && !finds(c):
		return "religion"
	case (said(c, "bec") || uses(c, "ourselves a", "itself a")) && (nation || !slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Subject })):
		return "government"
	case said(c, "adopt") && slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return strings.HasSuffix(english.Fold(p.Name), "ism") }):
		return "" // it may be any of the three
	case said(c, "adopt", "introduc", "institut") && !mentions(c, researchClass) && !mentions(c, structureClass):
		return "policy"
	}
	return ""
}

// finds is true of "we found the ferryman", where nothing is founded.
func finds(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Subject }) &&
		!slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
			return p.Is(grammar.Coined) && p.Text != strings.ToLower(p.Text) && p.Text != strings.ToUpper(p.Text)
		})
}

// creed reads a change of government or religion (N-26).
func (b *binding) creed() {
	if i := slices.IndexFunc(b.Phrases, func(p grammar.Phrase) bool { return p.Role == grammar.To && p.Is(grammar.Coined, regimeClass) }); i > 0 {
		b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Role == grammar.Bare && p.Is(grammar.Coined, regimeClass) }) // what it was
	}
	if b.Verb == "cancel" {
		b.parts.Take(regimeClass, grammar.Bare)
	}
	if b.has(func(p grammar.Phrase) bool { return !p.Subject && p.Role == grammar.Bare && p.Is(regimeClass) }) {
		b.parts.TakeEach(func(p grammar.Phrase) bool { return p.Subject && p.Is(regimeClass) }) // "the kingdom becomes a republic"
	}
	name, called := b.newName()
	if faith, found := b.parts.Take(faithClass); found && faith.Extra != nil && !called {
		name, called = faith.Text, true
	}
	if regime, found := b.parts.TakeFirst(func(p grammar.Phrase) bool { return p.Class == regimeClass && p.Role != grammar.From }); found {
		name, called = cmp.Or(name, regime.Text), true
	}
	if !called {
		b.askf("it does not name the new %s", b.kind)
		return
	}
	b.parts.TakeEach(func(p grammar.Phrase) bool {
		return p.Role == grammar.From || p.Role == grammar.Instead || p.Role == grammar.As && p.Mentions(faithClass)
	})
	order := act(governmentOrder{withoutThe(name)})
	if b.kind == "religion" {
		order = religionOrder{withoutThe(name)}
	}
	b.give([]act{order}, regimeClass, faithClass, townClass, capitalClass, typeClass)
}
