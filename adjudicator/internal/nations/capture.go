package nations

import (
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// arrive captures the unguarded settlement or camp on which a Move has ended,
// unless it is a visit, and says what came of it (N-44). A newcomer had no unit
// on the tile before.
func (p *play) arrive(v view, o *core.Order, at tile, newcomer bool) string {
	owner := v.other(v.holder(at))
	if owner == nil || owner.standsOn(at) || owner.site(at) != nil {
		return ""
	}
	s := owner.settlementAt(at)
	what := "the camp at " + at.String()
	if s != nil {
		what = s.Name
		if slices.Contains(v.me.taken, s.Name) || !newcomer && slices.Contains(s.Sacked, v.me.Name) {
			return "" // N-48
		}
	}
	if !p.hostile(v, owner, at) && p.Ask(core.Question{
		ID:      core.QuestionID("visit", v.me.Name, at.String()),
		Text:    fmt.Sprintf("%s enters %s, which %s has left unguarded, and its orders show no hostile intent. Is this a visit or a capture? (N-44)", v.me.Name, what, owner.Name),
		Choices: []string{"visit", "capture"},
		Default: "visit",
		Side:    v.me.Name, Quote: o.Source, Link: o.Link,
	}, nil).Text == "visit" {
		return fmt.Sprintf("They enter %s as visitors, and it stays with %s.", what, owner.Name)
	}
	if s == nil {
		return p.takeCamp(v, owner, at, o)
	}
	p.capture(v, s, owner, core.Event{Chapter: fmt.Sprintf("Capture of %s (%s)", s.Name, at), Order: o.ID})
	return s.Name + " has no garrison, and is captured."
}

func (p *play) hostile(v view, owner *nation, at tile) bool {
	side := v.me.Name
	if len(ordered(p, side, func(a attackOrder) bool { return a.At == at && a.Enemy == owner.Name })) > 0 {
		return true
	}
	s := owner.settlementAt(at)
	return s != nil && (v.me.siege(s.Name) != nil || v.me.Choices[s.Name] != "" ||
		len(ordered(p, side, func(a siegeOrder) bool { return a.Settlement == s.Name })) > 0 ||
		len(ordered(p, side, func(a captureOrder) bool { return a.Settlement == s.Name })) > 0)
}

func (p *play) takeCamp(v view, owner *nation, at tile, o *core.Order) string {
	v.cedeCamp(at, owner, v.me)
	news := fmt.Sprintf("%s takes %s %s camp at %s.", v.me.Name, english.Possessive(owner.Name), v.Board.Deposits[at], at)
	p.Log(core.Event{Kind: "capture", Text: news, Headline: news, Rule: "N-25", Side: owner.Name, Order: o.ID, To: at.String()})
	return v.me.Name + " takes the camp."
}

func (w *world) cedeCamp(at tile, from, to *nation) {
	from.Camps = slices.DeleteFunc(from.Camps, func(t tile) bool { return t == at })
	if to != nil {
		to.Camps, w.claims[at] = append(to.Camps, at), to
	}
}

// chooseAhead records a capture choice that is written before the Move that
// brings the units there.
func (p *play) chooseAhead(v view, o *core.Order, a captureOrder) bool {
	s, problem := v.foreignTown(a.Settlement, "N-48")
	if problem != nil || v.me.standsOn(s.Tile) {
		return false
	}
	moves := ordered(p, v.me.Name, func(m moveOrder) bool {
		return slices.ContainsFunc(m.Legs, func(l leg) bool { return l.To == s.Tile })
	})
	if !slices.ContainsFunc(moves, func(m *core.Order) bool { return m.Result == "" }) {
		return false
	}
	v.me.choose(s.Name, a.Choice)
	o.Done("N-48", "The choice is recorded, should "+s.Name+" fall.")
	return true
}

// choiceOutcome tells a nation whose choice has no siege behind it what is missing.
func (p *play) choiceOutcome(v view, name string) string {
	ordering := slices.ContainsFunc(ordered(p, v.me.Name, func(a siegeOrder) bool { return a.Settlement == name }), func(o *core.Order) bool { return o.Result == "" })
	if v.me.siege(name) == nil && !ordering {
		return fmt.Sprintf("The choice is recorded, but %s is not besieging %s, so it takes a Siege order to bring it about.", v.me.Name, name)
	}
	return "The choice is recorded for when " + name + " falls."
}

// choiceFor is the captor's latest choice, even one further down its post (N-48).
func (p *play) choiceFor(v view, s *settlement, owner *nation) choice {
	chosen := v.me.Choices[s.Name]
	for _, o := range ordered(p, v.me.Name, func(a captureOrder) bool { return a.Settlement == s.Name }) {
		if a, ok := o.Act.(captureOrder); ok && o.Result == "" {
			chosen = a.Choice
			o.Done("N-48", "The latest choice was applied when "+s.Name+" fell.")
		}
	}
	if chosen != "" {
		return chosen
	}
	return choice(p.Ask(core.Question{
		ID:      core.QuestionID("capture", v.me.Name, s.Name),
		Text:    fmt.Sprintf("%s has taken %s from %s, and has posted no choice. What does it do? (N-47)", v.me.Name, s.Name, owner.Name),
		Choices: []string{string(occupy), string(enslave), string(pillage), string(exterminate)},
		Default: string(occupy),
		Assumed: fmt.Sprintf("%s posted no choice for %s, so it occupies it.", v.me.Name, s.Name),
		Side:    v.me.Name,
	}, nil).Text)
}

// capture applies N-47. The event gives the chapter and order to tell it under.
func (p *play) capture(v view, s *settlement, victim *nation, e core.Event) {
	captor, chosen, settlements := v.me, p.choiceFor(v, s, victim), len(victim.Settlements)
	share := fmt.Sprintf("1/%d, for one settlement out of %d", settlements, settlements)
	if settlements == 1 {
		share = "all of it, for an only settlement"
	}
	captor.lift(s.Name)
	captor.taken = append(captor.taken, s.Name)
	seize := func(what stock, label string) string {
		taken := -victim.gain(what, -*victim.stock(what)/settlements, label, "N-47")
		if chosen != exterminate {
			captor.gain(what, taken, label, "N-47")
		}
		return what.amount(taken)
	}
	switch chosen {
	case occupy:
		e.Headline = fmt.Sprintf("%s takes %s from %s.", captor.Name, s.Name, victim.Name)
		e.Text = sentences(fmt.Sprintf("%s occupies %s, which stays %s of level %d", captor.Name, s.Name, english.A(typeNoun(s.Type)), s.Level), v.cede(s, victim, captor))
	case exterminate:
		e.Headline = fmt.Sprintf("%s wipes %s off the map.", captor.Name, s.Name)
		e.Text = sentences(
			fmt.Sprintf("%s exterminates %s. %s loses %s (%s)", captor.Name, s.Name, victim.Name, seize(population, "extermination of "+s.Name), share), v.cede(s, victim, nil),
			fmt.Sprintf("Its units are -1/-1 against %s for the next %s", captor.Name, english.Count(v.Rules.Settings.ExterminationTurns, "turn")))
		p.grudges = append(p.grudges, grudge{victim, captor.Name})
	default:
		what := map[choice]stock{enslave: population, pillage: resources}[chosen]
		e.Headline = fmt.Sprintf("%s %ss %s.", captor.Name, chosen, s.Name)
		e.Text = fmt.Sprintf("%s %s keeps the settlement, but loses %s to the captor (%s).", e.Headline, victim.Name, seize(what, map[choice]string{enslave: "enslavement", pillage: "pillage"}[chosen]+" of "+s.Name), share)
		if !slices.Contains(s.Sacked, captor.Name) {
			s.Sacked = append(s.Sacked, captor.Name)
		}
	}
	e.Kind, e.Rule, e.To = "capture", "N-47", s.Tile.String()
	p.Log(e)
	if chosen == enslave || chosen == pillage {
		p.askUnrest(p.view(victim.Name), s, chosen, e.Chapter)
	}
}

// cede takes a settlement from its owner and gives it to another nation, or to
// none. The projects and structures in it are lost (N-18), and it says which.
func (w *world) cede(s *settlement, from, to *nation) string {
	var lost []string
	from.Has = slices.DeleteFunc(from.Has, func(h holding) bool {
		if h.In == s.Name {
			lost = append(lost, "its "+h.Name)
		}
		return h.In == s.Name
	})
	from.Projects = slices.DeleteFunc(from.Projects, func(p project) bool {
		if p.In == s.Name {
			lost = append(lost, "the work on "+p.title())
		}
		return p.In == s.Name
	})
	from.Settlements = slices.DeleteFunc(from.Settlements, func(other *settlement) bool { return other == s })
	s.Capital, s.Sacked = false, nil
	if to != nil {
		to.Settlements = append(to.Settlements, s)
		w.indexClaims(to)
	}
	// Whoever else was besieging it had no quarrel with its new owner.
	var told []string
	if len(lost) > 0 {
		told = append(told, fmt.Sprintf("With it %s loses %s.", from.Name, english.And(lost)))
	}
	for _, n := range w.view(&nation{}, 0).foreigners(s.Tile) {
		if n.siege(s.Name) != nil {
			told = append(told, fmt.Sprintf("%s siege of it ends.", english.Possessive(n.Name)))
		}
		n.lift(s.Name)
	}
	return sentences(told...)
}

// askUnrest is N-49.
func (p *play) askUnrest(victim view, s *settlement, chosen choice, chapter string) {
	l := victim.lexicon()
	reply := p.Ask(core.Question{
		ID:      core.QuestionID("unrest", s.Name),
		Text:    fmt.Sprintf("%s has been %sd. Does %s suffer unrest? (N-49)", s.Name, chosen, victim.me.Name),
		Choices: []string{noEffect},
		Default: noEffect,
		Free:    `its effects, like "-1 resource each turn for 2 turns"`,
		Side:    victim.me.Name,
	}, l.understand)
	if given := public(p.bestow(victim, typedEffects(l, reply), "the unrest in "+s.Name)); len(given) > 0 {
		p.Log(core.Event{Text: fmt.Sprintf("%s suffers unrest: %s.", victim.me.Name, listEffects(given)), Rule: "N-49", Chapter: chapter})
	}
}

// A grudge is the penalty for an extermination, which starts with the next turn.
type grudge struct {
	victim *nation
	captor string
}

// bear starts the penalty afresh, without stacking (N-48).
func (g grudge) bear(turn, turns int) {
	source := "the extermination by " + g.captor
	g.victim.Effects = slices.DeleteFunc(g.victim.Effects, func(e effect) bool { return e.Source == source })
	for _, stat := range []string{"atk", "def"} {
		if turns > 0 {
			g.victim.Effects = append(g.victim.Effects, effect{Kind: statEffect, Of: stat, Amount: -1, Against: g.captor, Turns: turns, Until: turn + turns, Source: source})
		}
	}
}
