package provinces

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
)

// Status describes a nation or, for "", the world at large (P-38).
func (w *World) Status(side string) []report.Block {
	n := w.nation(side)
	switch {
	case side == "":
		return w.standings()
	case n == nil || n.Out:
		return nil
	}
	var lines report.List
	add := func(label, text string) {
		if text != "" {
			lines.Items = append(lines.Items, report.Labelled(label, text))
		}
	}
	add("Leader", n.Leader)
	add("Traits", strings.Join(append([]string{n.Government}, n.Traits...), ", "))
	add("Capital", n.describeCapital())
	add("Armies", n.describeForces(army))
	if len(n.Fleets) > 0 {
		add("Fleets", n.describeForces(fleet))
	}
	add("Army limit", fmt.Sprintf("%s; %d used", w.armyLimit(n), w.strength(n)))
	add("Rolls", w.describeRolls(n))
	add("Builds a turn", w.buildLimit(n).String())
	add("RP a turn", w.researchPoints(n).String())
	add("Researching", w.outlook(n))
	add("Technologies", strings.Join(n.Technologies, ", "))
	add("Blueprints", strings.Join(n.Blueprints, ", "))
	add("Relations", strings.Join(w.relationsOf(n), "; "))
	add("Events", strings.Join(lists.Map(n.Effects, Effect.String), "; "))
	table := report.Table{Head: []string{"Province", "Armies", "Improvements"}}
	for _, place := range w.land(n) {
		table.Rows = append(table.Rows, report.Cells(w.describeProvince(place), strconv.Itoa(len(n.unitsAt(army, place))), strings.Join(w.province(place).Improvements, ", ")))
	}
	return []report.Block{lines, table}
}

func (n *Nation) describeCapital() string {
	if n.Capital != n.Original {
		return fmt.Sprintf("%s, a replacement for the original, %s", n.Capital.long(), n.Original)
	}
	return n.Capital.long() + ", the original"
}

// describeForces reads "5 (3 in 12, 2 in 14)".
func (n *Nation) describeForces(arm Arm) string {
	if len(*n.forces(arm)) == 0 {
		return "none"
	}
	stacks := lists.Map(n.stations(arm), func(p Place) string { return fmt.Sprintf("%d in %s", len(n.unitsAt(arm, p)), p) })
	return fmt.Sprintf("%d (%s)", len(*n.forces(arm)), strings.Join(stacks, ", "))
}

func (w *World) describeRolls(n *Nation) string {
	var parts []string
	for _, arm := range []Arm{army, fleet} {
		attack, defence := w.bonuses(n, nil, arm, attacking, "").total(), w.bonuses(n, nil, arm, defending, "").total()
		if (attack != 0 || defence != 0) && (arm == army || len(n.Fleets) > 0) {
			parts = append(parts, fmt.Sprintf("%s attack at %s and defend at %s", arm.plural(), english.Signed(attack), english.Signed(defence)))
		}
	}
	return strings.Join(parts, "; ")
}

// outlook is the project, with how long it has to go at today's rate.
func (w *World) outlook(n *Nation) string {
	if n.Project.Technology == "" {
		return "nothing"
	}
	text, left, rate := w.describeProject(n.Project), w.goal(n.Project)-n.Project.Progress, w.researchPoints(n).value()
	if n.Project.Blueprint || rate == 0 {
		return text
	}
	return text + ", " + english.Count(max((left+rate-1)/rate, 1), "turn") + " to go at this rate"
}

func (w *World) describeProvince(place Place) string {
	var notes []string
	province := w.province(place)
	if owner := w.nation(province.Owner); owner != nil && owner.Capital == place {
		notes = append(notes, "capital")
	}
	if province.Populous {
		notes = append(notes, "Populous")
	}
	text := joined(string(place), w.Chart.Names[place])
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

func (w *World) relationsOf(n *Nation) []string {
	return lists.Map(lists.Filter(w.Relations, func(r Relation) bool { return r.other(n.Name) != "" }), func(r Relation) string {
		if r.Bond == war {
			return "at war with " + r.other(n.Name)
		}
		return fmt.Sprintf("%s with %s%s", r.Bond, r.other(n.Name), map[bool]string{true: " (" + r.timing() + ")"}[r.Starts || r.Ends])
	})
}

func (r Relation) timing() string {
	switch {
	case r.Starts:
		return "starts next turn"
	case r.Ends:
		return "ends next turn"
	}
	return "in force"
}

func (w *World) standings() []report.Block {
	nations := w.living()
	slices.SortStableFunc(nations, func(a, b *Nation) int { return len(w.land(b)) - len(w.land(a)) })
	table := report.Table{Head: []string{"Nation", "Provinces", "Armies", "Fleets", "Domination"}}
	for _, n := range nations {
		table.Rows = append(table.Rows, report.Cells(n.Name, strconv.Itoa(len(w.land(n))), strconv.Itoa(len(n.Armies)), strconv.Itoa(len(n.Fleets)),
			fmt.Sprintf("%d of %d", n.Dominant, w.Rules.Settings.DominationTurns)))
	}
	var blocks []report.Block
	if len(nations) > 0 {
		blocks = append(blocks, table)
	}
	add := func(label, text string) {
		if text != "" {
			blocks = append(blocks, report.Labelled(label, text))
		}
	}
	add("Unowned", strings.Join(lists.Map(w.where(func(p *Province) bool { return p.Owner == "" }), func(p Place) string {
		if standing := w.province(p).Improvements; len(standing) > 0 {
			return w.describeProvince(p) + " with " + english.And(standing)
		}
		return w.describeProvince(p)
	}), ", "))
	for _, o := range w.Offers {
		add("Unmatched announcement", fmt.Sprintf("by %s, “%s”. %s has until the end of turn %d to post “%s”.", o.From, o.act().Reading(), o.To, o.Turn+1, o.answer().act().Reading()))
	}
	for _, c := range w.Cessions {
		add("Traded", fmt.Sprintf("%s passes to %s once %s's armies have left it.", c.Province.long(), c.To, c.From))
	}
	if len(w.Winners) > 0 {
		add("Won by", english.And(w.Winners))
		return blocks
	}
	if w.Rules.Settings.TurnOrder == "rotating" {
		add("Next turn's order of play", strings.Join(w.Rota, ", "))
	}
	add("To win", fmt.Sprintf("hold %d of the %d provinces for %s running, or the most after turn %d (P-13).",
		w.majority(), len(w.Provinces), english.Count(w.Rules.Settings.DominationTurns, "turn"), w.Rules.Settings.LastTurn))
	return blocks
}

// Explain gives the working of each nation's figures.
func (w *World) Explain() []string {
	var lines []string
	for _, n := range w.living() {
		lines = append(lines,
			fmt.Sprintf("%s's army limit is %s (P-15)", n.Name, w.armyLimit(n)),
			fmt.Sprintf("%s's build limit is %s (P-30)", n.Name, w.buildLimit(n)),
			fmt.Sprintf("%s's research points (RP) a turn are %s (P-31)", n.Name, w.researchPoints(n)))
		for _, arm := range []Arm{army, fleet} {
			for _, stance := range []Stance{attacking, defending} {
				if bonus := w.bonuses(n, nil, arm, stance, ""); len(bonus) > 0 {
					lines = append(lines, fmt.Sprintf("%s's %s %s bonus: the die%s (P-24)", n.Name, arm, stance, bonus.tail()))
				}
			}
		}
	}
	return lines
}
