package nations

// A post can design a unit or found a settlement and then speak of it. The
// grammar that found the post's lines did not yet know that name.

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// mostCoinages bounds the grammars that one nation's turn can call for.
const mostCoinages = 16

// A coinage is a grammar that also knows the names coined so far this turn.
type coinage struct {
	names   []string
	grammar *grammar.Grammar // made when first needed
}

// coin notes the name that an order brings into the game, if it does.
func (r *reader) coin(a act) {
	name := ""
	switch o := a.(type) {
	case designOrder:
		name, r.levied = o.Design.Name, recruitOrder{Design: o.Design.Name}
	case foundOrder:
		name = o.Name
	case recruitOrder:
		r.levied = o
	}
	if name != "" && len(r.coinage.names) < mostCoinages {
		r.coinage = coinage{names: append(r.coinage.names, english.Fold(name))}
	}
}

// reread parses a line again if a new name in it was taken for other words, as
// Swarm Guard would be.
func (r *reader) reread(line grammar.Line) []grammar.Clause {
	first := line.Clauses[0]
	garbled := func(name string) bool {
		return uses(grammar.Clause{Source: line.Source}, name) && !slices.ContainsFunc(line.Clauses, func(c grammar.Clause) bool {
			return c.Sheet != nil || slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool {
				return english.Fold(p.Text) == name && p.Is(grammar.Unknown, grammar.Coined)
			})
		})
	}
	if first.Said == "" || first.Why != "" || !slices.ContainsFunc(r.coinage.names, garbled) {
		return line.Clauses
	}
	if r.coinage.grammar == nil {
		r.coinage.grammar = grammar.New(r.vocabulary(r.words))
	}
	lines := r.coinage.grammar.ReadOrders(post.Node{Kind: post.Text, Text: line.Source}).Lines
	if len(lines) != 1 || lines[0].Clauses[0].Verb != first.Verb {
		return line.Clauses
	}
	inherited := slices.DeleteFunc(slices.Clone(first.Phrases), func(p grammar.Phrase) bool { return !p.Inherited })
	for i := range lines[0].Clauses {
		c := &lines[0].Clauses[i]
		c.Slot, c.Story, c.Phrases = first.Slot, first.Story, append(c.Phrases, inherited...)
	}
	return lines[0].Clauses
}

// recognise gives a class to the names that this turn's orders have coined.
func (r *reader) recognise(phrases []grammar.Phrase) []grammar.Phrase {
	phrases = slices.DeleteFunc(slices.Clone(phrases), func(p grammar.Phrase) bool { return p.Inherited && p.Is(selfClass) })
	for i := range phrases {
		p := &phrases[i]
		if p.Class == regimeClass && p.Definite && p.Extra == nil {
			p.Others = append(r.nationsStyled(p.Text), p.Others...)
		}
		if p.Class != grammar.Unknown {
			continue
		}
		for _, text := range []string{p.Text, strings.TrimSuffix(p.Text, "s"), p.Text + "s"} {
			if name, found := english.Find(text, r.me.designNames()); found {
				p.Class, p.Name = unitClass, name
			} else if name, found := english.Find(text, r.me.townNames()); found {
				p.Class, p.Name = townClass, name
			}
		}
	}
	return phrases
}

// nationsStyled lists those that "the Empire" or "the Republic" can mean.
func (r *reader) nationsStyled(regime string) (meanings []grammar.Meaning) {
	for _, name := range append([]string{r.me.Name}, r.me.Met...) {
		switch {
		case !slices.Contains(strings.Fields(english.Fold(name)), english.Fold(regime)):
		case name == r.me.Name:
			meanings = append(meanings, grammar.Meaning{Class: selfClass, Name: name})
		default:
			meanings = append(meanings, grammar.Meaning{Class: nationClass, Name: name, Foreign: true})
		}
	}
	return meanings
}
