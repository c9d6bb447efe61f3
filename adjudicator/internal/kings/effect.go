package kings

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/phrase"
)

// This file reads the GM's own words: the effects of K-42, and corrections.
// Each kind has a function that takes what it knows from a phrase. It counts
// only if nothing is left over, so a phrase is never half understood.

// An effect is a phrase that has been understood, and not yet carried out.
type effect struct {
	echo     string
	audience core.Audience
	apply    func()
}

// A decree is the reading of one phrase by one kind of effect.
type decree struct {
	*play
	*phrase.Phrase
	subject *kingdom    // whom it is about unless it says otherwise; may be nil
	field   *engagement // the battle that it is about, if that is known
}

// A kindOfEffect returns no effect and no error for a phrase of another kind.
type kindOfEffect func(*decree) (*effect, error)

func effectKinds() []kindOfEffect {
	return []kindOfEffect{
		(*decree).note, (*decree).reveal, (*decree).addUnit, (*decree).medic, (*decree).fear, (*decree).checkBonus, (*decree).modifier,
		(*decree).role, (*decree).ground, (*decree).stock, (*decree).access, (*decree).changeUnit,
	}
}

const effectHint = `effects read like "+3 ducats", "+2 manpower each season", "access to Iron", "terrain bonus +2", "+1 to retreat checks", "add 2 Infantry Regiments at Orm" or "note: …"`

// Grant gives a kingdom the effects of K-42.
func (w *world) Grant(t *core.Turn, side, text string) ([]core.Event, error) {
	if w.kingdom(side) == nil {
		return nil, fmt.Errorf("%s has left the game", side)
	}
	return newPlay(w, t).enact(text, side, "", effectKinds(), effectHint)
}

var joint = regexp.MustCompile(`,\s+(?:and\s+)?|\s+and\s+`)

// enact carries out each phrase of a text in turn. A phrase that cannot be read
// whole is tried again as a list: "Varn +1 morale and +2 strength".
func (p *play) enact(text, side, region string, kinds []kindOfEffect, hint string) (events []core.Event, err error) {
	for _, whole := range phrase.Split(text) {
		d := &decree{play: p, subject: p.kingdom(side), field: p.battleIn(region)}
		parts := []string{whole}
		_, wholeErr := d.read(whole, kinds, hint)
		if wholeErr != nil {
			parts = joint.Split(whole, -1)
		}
		for i, part := range parts {
			e, err := d.read(part, kinds, hint)
			if err != nil && i == 0 {
				return nil, wholeErr
			} else if err != nil {
				return nil, err
			}
			e.apply()
			events = append(events, core.Event{Text: english.Sentence(e.echo), Rule: "K-42", Audience: e.audience})
		}
	}
	if len(events) == 0 {
		return nil, errors.New("nothing is given; " + hint)
	}
	return events, nil
}

// read finds the kind of effect that accounts for every word. The kingdom that
// it names becomes the subject of what follows.
func (d *decree) read(text string, kinds []kindOfEffect, hint string) (*effect, error) {
	var fault, leftover error
	for _, kind := range kinds {
		trial := *d
		trial.Phrase = phrase.New(text)
		e, err := kind(&trial)
		if e == nil && err == nil {
			continue
		}
		trial.Take("gets", "gains", "receives", "has", "have", "are", "with", "give", "grant")
		switch left := trial.Done(); {
		case err != nil:
			fault = cmp.Or(fault, err)
		case left != nil:
			leftover = cmp.Or(leftover, left)
		default:
			d.subject = trial.subject
			return e, nil
		}
	}
	if fault != nil {
		return nil, fmt.Errorf("in %q, %w", text, fault)
	}
	return nil, fmt.Errorf("%w; %s", cmp.Or(leftover, fmt.Errorf("%q was not understood", text)), hint)
}

// askEffects puts a question whose typed answer is effects, and carries them out.
func (p *play) askEffects(q core.Question, side, region string) (echoes []string) {
	reply := p.t.Ask(q, func(text string) (string, error) {
		events, err := newPlay(p.clone(), core.NewTurn(0, nil, core.Rulings{})).enact(text, side, region, effectKinds(), effectHint)
		return strings.Join(lists.Map(events, func(e core.Event) string { return e.Text }), " "), err
	})
	if !reply.Typed {
		return nil
	}
	events, _ := p.enact(reply.Text, side, region, effectKinds(), effectHint) // it has just worked on a copy
	for _, e := range events {
		if e.Audience.Secret {
			p.t.Log(e)
		} else {
			echoes = append(echoes, e.Text)
		}
	}
	return echoes
}

// takeFrom takes any wording of a glossary that follows lead, and gives the official name.
func takeFrom(words *phrase.Phrase, lead string, g army.Glossary) (string, bool) {
	wording, ok := words.NameAfter(lead, g.Wordings)
	if !ok {
		return "", false
	}
	return g.Find(wording)
}

func (w *world) takeKingdom(words *phrase.Phrase, lead string, among func(*kingdom) bool) *kingdom {
	var g army.Glossary
	for _, k := range lists.Filter(w.Kingdoms, among) {
		g.Add(k.Name, k.Aliases...)
	}
	name, _ := takeFrom(words, lead, g)
	return w.kingdom(name)
}

func anyKingdom(*kingdom) bool { return true }

// whom takes the kingdom that the phrase is about.
func (d *decree) whom() (*kingdom, error) {
	if d.subject = cmp.Or(d.takeKingdom(d.Phrase, "", anyKingdom), d.subject); d.subject == nil {
		return nil, errors.New("say which kingdom is meant")
	}
	return d.subject, nil
}

func (d *decree) takePlace(leads ...string) (string, bool) {
	var g army.Glossary
	for _, f := range d.Forts {
		g.Add(f.Name, f.Aliases...)
	}
	for _, r := range d.Regions {
		g.Add(r.Name, r.Aliases...)
	}
	for _, lead := range leads {
		if name, ok := takeFrom(d.Phrase, lead, g); ok {
			return name, true
		}
	}
	return "", false
}

// takeUnit takes a unit's name and, if one is given, its kingdom's.
func (d *decree) takeUnit() (*unit, error) {
	var g army.Glossary
	for _, u := range d.Units {
		g.Add(u.Name, u.Aliases...)
	}
	name, ok := takeFrom(d.Phrase, "", g)
	if !ok {
		return nil, errors.New("no unit is named")
	}
	units := lists.Filter(d.Units, func(u *unit) bool { return english.Same(u.Name, name) })
	owner := cmp.Or(d.takeKingdom(d.Phrase, "", func(k *kingdom) bool { return slices.Contains(owners(units), k.Name) }), d.subject)
	if u := lists.Find(units, func(u *unit) bool { return len(units) == 1 || owner != nil && u.Owner == owner.Name }); u != nil {
		return u, nil
	}
	return nil, fmt.Errorf("%s each have a unit called %s; say whose", english.And(owners(units)), name)
}

// amount takes a number, which "loses" and the like make negative.
func amount(words *phrase.Phrase) (exact.Number, error) {
	typed, ok := words.Decimal()
	if n, spelled := 0, false; !ok {
		if n, spelled = words.Number(); !spelled {
			return 0, errors.New("a number is needed")
		}
		typed = exact.Of(n).String()
	}
	n, err := exact.Parse(typed)
	if words.Take("loses", "lose", "pays", "minus", "less") && n > 0 {
		n = -n
	}
	words.Take("plus", "more", "extra", "add")
	return n, err
}

func whole(n exact.Number, err error) (int, error) {
	if err == nil && n%exact.One != 0 {
		err = fmt.Errorf("%s should be a whole number", n)
	}
	return n.Floor(), err
}

func (d *decree) note() (*effect, error) {
	text, ok := d.After("note")
	if !ok {
		return nil, nil
	}
	return &effect{echo: "Note: " + text, apply: func() {}}, nil
}

var possessive = regexp.MustCompile(`(?i)^(?:the |their |enemy |the enemy's |hidden |undetected )*(basic tactics|tactics|scouts)$`)

// reveal tells one player the enemy's Basic tactics, where hidden scouts are,
// or whatever the GM writes.
func (d *decree) reveal() (*effect, error) {
	text, ok := d.After("reveal")
	if !ok {
		return nil, nil
	}
	k, err := d.whom()
	if err != nil {
		return nil, errors.New(`say who is told before the word, as in "Varn reveal: enemy tactics"`)
	}
	if m := possessive.FindStringSubmatch(strings.TrimSuffix(text, ".")); m != nil {
		var secrets []string
		if strings.EqualFold(m[1], "scouts") {
			hiding := lists.Filter(d.Units, func(u *unit) bool { return u.hidden() && u.Owner != k.Name })
			secrets = lists.Map(hiding, func(u *unit) string { return fmt.Sprintf("%s's %s is hiding at %s.", u.Owner, u.Name, u.Region) })
		} else {
			fixed := lists.Filter(d.battlesOf(k.Name), func(e *engagement) bool { return e.Rounds > 0 })
			secrets = lists.Map(fixed, func(e *engagement) string { return e.BasicList(1 - e.SideOf(k.Name)) })
		}
		text = cmp.Or(strings.Join(secrets, " "), "no "+strings.ToLower(m[1])+" are hidden from you yet")
	}
	return &effect{echo: k.Name + " learns: " + text, audience: core.Only(k.Name), apply: func() {}}, nil
}

func (d *decree) access() (*effect, error) {
	resource, ok := takeFrom(d.Phrase, "", d.Rules.Resources())
	if !ok && !d.Take("right to raise elites", "may raise elites", "raise elites", "elites") {
		return nil, nil
	}
	d.Take("access")
	gains := !d.Take("no", "loses", "lose", "remove")
	k, err := d.whom()
	if err != nil {
		return nil, err
	}
	verb := map[bool]string{true: "has", false: "loses"}[gains]
	if !ok {
		return &effect{echo: fmt.Sprintf("%s %s the right to raise elites", k.Name, verb), apply: func() { k.Elites = gains }}, nil
	}
	return &effect{echo: fmt.Sprintf("%s %s access to %s", k.Name, verb, resource), apply: func() {
		if k.Access = lists.Filter(k.Access, func(has string) bool { return has != resource }); gains {
			k.Access = append(k.Access, resource)
		}
	}}, nil
}
