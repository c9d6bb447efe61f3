package provinces

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A sum is a number with the source of each part, so that the report and
// explain can show the working.
type sum []core.Term

func (s sum) plus(amount int, label, rule string) sum {
	if amount == 0 {
		return s
	}
	return append(slices.Clip(s), core.Plus(amount, label, rule))
}

func (s sum) total() int {
	total := 0
	for _, term := range s {
		total += int(term.Amount)
	}
	return total
}

// value is the total of a sum that cannot be negative.
func (s sum) value() int { return max(s.total(), 0) }

// tail reads " + 2 (Fortifications) - 1 (Pacifist)".
func (s sum) tail() string {
	var text strings.Builder
	for _, term := range s {
		sign, size := "+", int(term.Amount)
		if size < 0 {
			sign, size = "-", -size
		}
		fmt.Fprintf(&text, " %s %d (%s)", sign, size, term.Label)
	}
	return text.String()
}

// String reads "9 = 3 (capital) + 6 (6 provinces)".
func (s sum) String() string {
	switch {
	case len(s) == 0:
		return "0"
	case len(s) == 1 && s.total() > 0:
		return fmt.Sprintf("%d (%s)", s.total(), s[0].Label)
	}
	working := strings.TrimSpace(strings.TrimPrefix(s.tail(), " + "))
	if s.total() < 0 {
		return "0, since " + working + " is below zero"
	}
	return fmt.Sprintf("%d = %s", s.total(), working)
}

// A source is something that gives a nation perks.
type source struct {
	*Perks
	name, rule string
}

// sources lists a nation's government, traits, and technologies that no other
// has replaced (P-25).
func (w *World) sources(n *Nation) []source {
	list := []source{{&entry(w.Rules.Governments, n.Government).Perks, n.Government, "P-6"}}
	for _, name := range n.Traits {
		list = append(list, source{&entry(w.Rules.Traits, name).Perks, name, "P-5"})
	}
	known := lists.Map(n.Technologies, func(name string) *Technology { return entry(w.Rules.Technologies, name) })
	for _, t := range known {
		if !slices.ContainsFunc(known, func(later *Technology) bool { return later.Replaces == t.Name }) {
			list = append(list, source{&t.Perks, t.Name, "P-33"})
		}
	}
	return list
}

// perk adds up one number over a nation's sources.
func (w *World) perk(n *Nation, amount func(*Perks) int) sum {
	var s sum
	for _, from := range w.sources(n) {
		s = s.plus(amount(from.Perks), from.name, from.rule)
	}
	return s
}

// giver names what gives a nation an ability, or is empty if it lacks it.
func (w *World) giver(n *Nation, a Ability) string {
	for _, from := range w.sources(n) {
		if slices.Contains(from.Abilities, a) {
			return from.name
		}
	}
	return ""
}

func (w *World) able(n *Nation, a Ability) bool { return w.giver(n, a) != "" }

// yields adds what a nation's improvements give, from how many it has of each.
func (w *World) yields(s sum, n *Nation, amount func(i Improvement, count int) int) sum {
	for _, i := range w.Rules.Improvements {
		count := len(w.sites(n, i.Name))
		s = s.plus(amount(i, count), several(count, i.Name), "P-30")
	}
	return s
}

// granted adds the GM's effects of one kind (P-39).
func (n *Nation) granted(s sum, kind EffectKind) sum {
	for _, e := range n.Effects {
		if e.Kind == kind {
			s = s.plus(e.Amount, "granted", "P-39")
		}
	}
	return s
}

// several counts improvements, some of whose names are plural already.
func several(count int, name string) string {
	if strings.HasSuffix(name, "s") {
		return fmt.Sprintf("%d %s", count, name)
	}
	return english.Count(count, name)
}

// one reads "an Academy" or "Fortifications".
func one(improvement string) string {
	if strings.HasSuffix(improvement, "s") {
		return improvement
	}
	return english.A(improvement)
}

// armyLimit is P-15.
func (w *World) armyLimit(n *Nation) sum {
	government, settings := entry(w.Rules.Governments, n.Government), w.Rules.Settings
	land := w.land(n)
	others := lists.Without(land, n.Capital)
	populous := len(lists.Filter(others, func(p Place) bool { return w.province(p).Populous }))
	normal := len(others) - populous
	if settings.CapitalCountsAsNormal {
		normal++
	}
	exchanges := len(w.partners(n.Name, exchange))
	s := sum{}.
		plus(government.CapitalLimit, "capital", "P-6").
		plus(populous*government.PopulousLimit, fmt.Sprintf("%d Populous", populous), "P-6").
		plus(normal, english.Count(normal, "normal province"), "P-15").
		plus(exchanges*settings.ExchangeArmyLimit, english.Count(exchanges, string(exchange)), "P-35")
	s = append(s, w.perk(n, func(p *Perks) int { return p.ArmyLimit + per(len(land), p.ProvincesPerLimit) })...)
	s = w.yields(s, n, func(i Improvement, count int) int { return count * i.ArmyLimit })
	return n.granted(s, armyLimitEffect)
}

// per is a division that rounds down (P-1), and is 0 where the rules give no rate.
func per(count, rate int) int {
	if rate == 0 {
		return 0
	}
	return count / rate
}

// strength is how much of its army limit a nation uses (P-15).
func (w *World) strength(n *Nation) int {
	if w.Rules.Settings.FleetsCountTowardLimit {
		return len(n.Armies) + len(n.Fleets)
	}
	return len(n.Armies)
}

// researchPoints is P-31.
func (w *World) researchPoints(n *Nation) sum {
	government := entry(w.Rules.Governments, n.Government)
	academies := w.sites(n, academy)
	others := len(lists.Without(academies, n.Capital))
	exchanges := len(w.partners(n.Name, exchange))
	s := sum{}.
		plus((len(academies)-others)*government.CapitalAcademyRP, "capital Academy", "P-6").
		plus(others*government.AcademyRP, english.Count(others, "other Academy"), "P-6").
		plus(exchanges*w.Rules.Settings.ExchangeRP, english.Count(exchanges, string(exchange)), "P-35")
	s = append(s, w.perk(n, func(p *Perks) int { return p.RP + len(academies)*p.RPPerAcademy })...)
	s = w.yields(s, n, func(i Improvement, count int) int { return count * i.RP })
	return n.granted(s, rpEffect)
}

// buildLimit is P-30.
func (w *World) buildLimit(n *Nation) sum {
	s := w.perk(n, func(p *Perks) int { return p.Builds })
	s = w.yields(s, n, func(i Improvement, count int) int { return per(count, i.PerBuild) })
	return n.granted(s, buildLimitEffect)
}

// commandPosts lists the capital, which acts as a Military HQ (P-7), and then
// the HQs in ascending order.
func (w *World) commandPosts(n *Nation) []Place {
	return append([]Place{n.Capital}, lists.Without(w.sites(n, headquarters), n.Capital)...)
}
