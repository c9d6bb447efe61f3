package nations

import (
	"errors"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/phrase"
)

// This file reads the effects on units' stats from the GM's plain words.

var statWordings = []named{
	{"atk", nil},
	{"def", []string{"defence", "defense"}},
	{"hp", []string{"hit point", "health"}},
	{"movement", []string{"move", "speed"}},
	{"save", nil},
}

func (l lexicon) readStat(p *phrase.Phrase, _ bool) ([]effect, error) {
	var e effect
	for _, lead := range []string{"against", "against the", "vs", "versus"} {
		if e.Against == "" {
			e.Against, _ = take(p, lead, l.targets())
		}
	}
	e.Unit, _ = p.NumberBetween("unit", "")
	e.Design, _ = take(p, "", l.designs)
	e.Type, _ = take(p, "", l.rules.UnitTypes)
	e.Basis, _ = p.Name(bases)
	scope := []effect{e}
	if e.Against == "" && e.Basis == "" && e.Unit == 0 && (e.Design == "") != (e.Type == "") {
		scope = append(scope, l.takeMoreUnits(p, e.Design != "")...)
	}
	everyone := p.Take("all units", "every unit", "all")
	p.Take("units")
	amounts, err := statAmounts(p)
	switch {
	case e.Unit > 0 || e.Design+e.Type+e.Basis != "" || everyone || len(amounts) == 0:
	case l.scope != nil:
		scope = l.scope
	case l.subject != "":
		scope[0].Design = l.subject
	default:
		return nil, errors.New(`say which units get it, such as "for infantry" or "for all units" (N-20), or else which settlement`)
	}
	var read []effect
	for _, who := range scope {
		for _, part := range amounts {
			who.Kind, who.Of, who.Amount, who.Against = statEffect, part.Of, part.Amount, e.Against
			read = append(read, who)
		}
	}
	return read, err
}

// takeMoreUnits takes the rest of "infantry and light", or of a list of designs.
func (l lexicon) takeMoreUnits(p *phrase.Phrase, designs bool) (more []effect) {
	for {
		var who effect
		if designs {
			who.Design, _ = take(p, "", l.designs)
		} else {
			who.Type, _ = take(p, "", l.rules.UnitTypes)
		}
		if who == (effect{}) {
			return more
		}
		more = append(more, who)
		p.Take("and")
	}
}

// statAmounts reads "+1 Atk", or "+1/0" as Atk and Def.
func statAmounts(p *phrase.Phrase) ([]effect, error) {
	if atk, ok := p.NumberBetween("", "/"); ok {
		def, ok := p.Number()
		if !ok {
			return nil, errors.New(`write Atk and Def as in "+1/0"`)
		}
		return slices.DeleteFunc([]effect{{Of: "atk", Amount: atk}, {Of: "def", Amount: def}}, func(e effect) bool { return e.Amount == 0 }), nil
	}
	stat, ok := take(p, "", statWordings)
	if word, found := p.Word(func(word string) bool { return !ok && strings.HasPrefix(strings.ToLower(word), "attack") }); found {
		if !strings.EqualFold(word, "attacks") {
			return nil, errors.New(`write "Atk" for the bonus to hit, or "Attacks" for the number of dice`)
		}
		stat, ok = "attacks", true
	}
	if !ok {
		return nil, nil
	}
	n := amount(p)
	return []effect{{Of: stat, Amount: n}}, nil
}

// sharedScope is the units that only one part of a clause names, and that the
// others then concern too, as in "+1 Atk and +1 Def for infantry".
func (l lexicon) sharedScope(parts []string) []effect {
	l.subject = ""
	var scope []effect
	for _, part := range parts {
		read, _ := l.readPhrase(part)
		if len(read) == 0 || read[0].Kind != statEffect {
			continue
		}
		if scope != nil || read[0].Against != "" {
			return nil
		}
		for _, e := range read {
			if who := (effect{Type: e.Type, Design: e.Design, Basis: e.Basis, Unit: e.Unit}); !slices.Contains(scope, who) {
				scope = append(scope, who)
			}
		}
	}
	return scope
}
