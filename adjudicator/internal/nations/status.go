package nations

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
)

// Status describes a nation or, for "", the deposits and the catalogue (N-52).
func (w *world) Status(side string) []report.Block {
	if side == "" {
		return w.commonStatus()
	}
	n := w.byName[side]
	if n == nil {
		return nil
	}
	v := w.view(n, 0)
	var lines report.List
	add := func(label string, items ...string) {
		if text := strings.Join(items, "; "); text != "" {
			lines.Items = append(lines.Items, report.Labelled(label, text))
		}
	}
	add("Stocks", resources.amount(n.Resources)+", "+population.amount(n.Population))
	add("Government", n.Government)
	add("Religion", n.Religion)
	add("Settlements", lists.Map(n.Settlements, func(s *settlement) string { return s.Name + " (" + v.settlementWords(s) + ")" })...)
	add("Camps", lists.Map(n.Camps, func(t tile) string { return w.Board.Deposits[t] + " at " + t.String() })...)
	add("Units", v.stackWords()...)
	add("Finished", lists.Map(n.Has, v.holdingWords)...)
	add("Under way", lists.Map(n.Projects, func(p project) string { return fmt.Sprintf("%s, due in turn %d", p.label(), p.Due) })...)
	add("Sieges", lists.Map(n.Sieges, func(s siege) string { return s.Settlement + ", " + v.siegeWords(s) })...)
	add("Has met", english.And(n.Met))
	add("Trade routes", lists.Map(n.Routes, func(r route) string { return r.Partner + " (" + r.words() + ")" })...)
	add("Offers of trade", lists.Map(n.Offers, func(o offer) string { return o.Partner + " (" + o.wordsUntil() + ")" })...)
	for _, kind := range []featureKind{ethicFeature, policyFeature, strengthFeature, weaknessFeature} {
		add(english.Capital(english.Plural(string(kind))), namesOfFeatures(slices.DeleteFunc(slices.Clone(n.Features), func(f feature) bool { return f.Kind != kind }))...)
	}
	add("Effects", lists.Map(v.effects(), func(e effect) string { return e.String() + " (" + e.Source + ")" })...)
	add("Pending explorations", lists.Map(n.Explorations, func(e exploration) string { return fmt.Sprintf("%s, since turn %d", e.Tile, e.Turn) })...)
	blocks := []report.Block{lines}
	if len(n.Designs) > 0 {
		blocks = append(blocks, v.designTable())
	}
	return blocks
}

func (v view) settlementWords(s *settlement) string {
	text := fmt.Sprintf("%s, level %d %s, defence %d", s.Tile, s.Level, s.Type, v.defence(s))
	if s.Capital {
		text += ", capital"
	}
	return text
}

func (v view) stackWords() []string {
	stacks := v.me.stacks()
	return lists.Map(sortedTiles(stacks), func(t tile) string {
		text := listUnits(stacks[t]) + " at " + t.String()
		if hurt := slices.DeleteFunc(stacks[t], func(u *unit) bool { return u.Wounds == 0 }); len(hurt) > 0 {
			text += " (wounded: " + english.And(lists.Map(hurt, func(u *unit) string { return fmt.Sprintf("%s at -%d HP", english.Units(1, u.Design), u.Wounds) })) + ")"
		}
		return text
	})
}

func (v view) holdingWords(h holding) string {
	text := h.Name
	if h.As != "" {
		text = h.As + " (" + h.Name + ")"
	}
	if h.In != "" {
		text += " in " + h.In
	}
	it, _ := v.item(h.Name)
	if mineral := v.lacking(it, v.supplies()); mineral != "" {
		text += ", dormant without " + mineral
	}
	return text
}

func (v view) siegeWords(laid siege) string {
	text := fmt.Sprintf("declared in turn %d", laid.Since)
	if s, owner := v.town(laid.Settlement); s != nil {
		text += fmt.Sprintf(", to fall in turn %d", laid.Since+v.count(s, owner).length())
	}
	if chosen := v.me.Choices[laid.Settlement]; chosen != "" {
		text += ", then " + string(chosen)
	}
	return text
}

func (o offer) wordsUntil() string {
	return fmt.Sprintf("%s, open until the end of turn %d", o.words(), o.Turn+1)
}

// designTable shows each design as it fights today, with effects.
func (v view) designTable() report.Table {
	table, all := report.Table{Head: []string{"Design", "Type", "Atk/Def", "HP", "Move", "Also"}}, v.effects()
	for _, d := range v.me.Designs {
		s := all.stats(d, 0, foe{})
		var also []string
		if d.Attack != v.Rules.AttackTypes[0].Name {
			also = append(also, d.Attack)
		}
		if s.Attacks != 1 {
			also = append(also, english.Count(s.Attacks, "attack"))
		}
		if s.Save > 0 {
			also = append(also, "save "+orMore(s.Save))
		}
		if d.Prefers != "" {
			also = append(also, "prefers "+d.Prefers)
		}
		table.Rows = append(table.Rows, report.Cells(
			d.Name, fmt.Sprintf("tier %d %s", d.Tier, d.Type), fmt.Sprintf("%d/%d", s.Atk, s.Def), fmt.Sprint(s.HP), fmt.Sprint(s.Movement), cmp.Or(strings.Join(also, ", "), "none")))
	}
	return table
}

func (w *world) commonStatus() []report.Block {
	var blocks []report.Block
	for i, deposits := range []map[tile]string{w.Board.Deposits, w.Board.Hidden} {
		if len(deposits) > 0 {
			listed := lists.Map(sortedTiles(deposits), func(t tile) string { return deposits[t] + " at " + t.String() })
			blocks = append(blocks, report.Labelled([]string{"Known deposits", "Hidden deposits"}[i], strings.Join(listed, "; ")))
		}
	}
	var items report.List
	for _, it := range w.catalogue() {
		items.Items = append(items.Items, report.Labelled(it.Name, it.words()))
	}
	if len(items.Items) > 0 {
		blocks = append(blocks, report.Heading("The catalogue"), items)
	}
	return blocks
}

// Explain traces each unit's stats to their sources.
func (w *world) Explain() []string {
	var lines []string
	for _, n := range w.Nations {
		v := w.view(n, 0)
		all := v.effects()
		for _, u := range n.Units {
			d, _ := v.sheetOf(u.Design)
			line := fmt.Sprintf("%s: unit %d, %s at %s, has the stats %s. Its design is %s", n.Name, u.ID, u.Design, u.Tile, v.statsOf(u, all, foe{}), d.sheet())
			for _, e := range all {
				if e.covers(d, u.ID, foe{nation: e.Against}) {
					line += fmt.Sprintf("; %s (%s)", e, e.Source)
				}
			}
			lines = append(lines, line+".")
		}
	}
	return lines
}
