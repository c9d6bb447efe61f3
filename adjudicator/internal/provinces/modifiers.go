package provinces

import (
	"slices"

	"turnpost/adjudicator/internal/lists"
)

// A Stance is attack or defence.
type Stance string

const (
	attacking Stance = "attack"
	defending Stance = "defence"
)

func (p *Perks) bonus(arm Arm, stance Stance) int {
	switch {
	case arm == army && stance == attacking:
		return p.ArmyAttack
	case arm == army:
		return p.ArmyDefence
	case stance == attacking:
		return p.FleetAttack
	}
	return p.FleetDefence
}

// bonuses are what a nation brings to a duel from its government, traits,
// technologies and grants. The foe may be nil, and the place empty.
func (w *World) bonuses(n, foe *Nation, arm Arm, stance Stance, at Place) sum {
	s := w.perk(n, func(p *Perks) int {
		if foe != nil && foe.knows(p.CounteredBy) {
			return 0
		}
		return p.bonus(arm, stance)
	})
	for _, e := range n.Effects {
		if e.Kind == rollEffect && (e.Arm == "" || e.Arm == arm) && (e.Stance == "" || e.Stance == stance) && (e.Place == "" || e.Place == at) {
			s = s.plus(e.Amount, "granted", "P-39")
		}
	}
	return s
}

// attackModifiers are those of one column, before numbers count (P-24, P-26).
func (w *World) attackModifiers(n, foe *Nation, col *column) sum {
	s := w.bonuses(n, foe, col.arm, attacking, col.To)
	if col.arm == fleet {
		return s
	}
	switch way := w.Chart.way(col.last(), col.To); {
	case way == byPass && !col.ferry:
		s = s.plus(-1, "over a pass", "P-24")
	case w.able(n, landings):
	case col.ferry:
		s = s.plus(-1, "from a fleet", "P-24")
	case way == byCrossing:
		s = s.plus(-1, "over a crossing", "P-24")
	}
	if len(w.airBases(n, col.To)) > 0 && !w.province(col.To).has(batteries) {
		s = s.plus(1, "air cover", "P-24")
	}
	if reach := w.giver(n, hqReach); reach != "" && slices.Contains(w.commandPosts(n), col.last()) {
		s = s.plus(1, reach, "P-33")
	}
	return s
}

// defenceModifiers are those of one defending nation, before numbers count.
func (w *World) defenceModifiers(n, foe *Nation, arm Arm, at Place) sum {
	s := w.bonuses(n, foe, arm, defending, at)
	if arm == fleet {
		return s
	}
	for _, name := range w.province(at).Improvements {
		walls, label := entry(w.Rules.Improvements, name).Defence, name
		if breach := w.perk(foe, func(p *Perks) int { return p.Breaches }); name == fortifications && len(breach) > 0 {
			walls, label = max(walls-breach.total(), 0), name+" against "+breach[0].Label
		}
		s = s.plus(walls, label, "P-24")
	}
	if len(w.airBases(n, at)) > 0 {
		s = s.plus(1, "air cover", "P-24")
	}
	posts := w.commandPosts(n)
	if radio := w.giver(n, hqDefence); radio != "" && slices.Contains(posts, at) {
		return s.plus(1, radio, "P-33")
	}
	if reach := w.giver(n, hqReach); reach != "" && slices.ContainsFunc(posts, func(p Place) bool { return w.Chart.way(p, at) != "" }) {
		return s.plus(1, reach, "P-33")
	}
	return s
}

// carrierRange is how far a carrier fleet's aircraft reach (P-34).
const carrierRange = 2

// airBases lists the places from which a nation's aircraft reach a province:
// its Airfields in range (P-25), then its carrier fleets (P-34).
func (w *World) airBases(n *Nation, target Place) []Place {
	fields, ships := w.sites(n, airfield), []Place(nil)
	if w.able(n, carriers) {
		ships = n.stations(fleet)
	}
	if len(fields)+len(ships) == 0 {
		return nil
	}
	steps := w.Chart.distances(target, anywhere)
	within := func(reach int) func(Place) bool {
		return func(p Place) bool { distance, ok := steps[p]; return ok && distance <= reach }
	}
	return sorted(append(lists.Filter(fields, within(w.airRange(n))), lists.Filter(ships, within(carrierRange))...))
}

func (w *World) airRange(n *Nation) int {
	return 1 + w.perk(n, func(p *Perks) int { return p.AirRange }).total()
}
