package consume

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
)

// statValue is a stat as it stands and, if that is not all of it, as the sheet has it.
func (u *Unit) statValue(stat Stat, now Stats) string {
	switch {
	case stat == St:
		return fmt.Sprintf("%d of %d", now[St], u.intact(St))
	case now[stat] != u.Stats[stat]:
		return fmt.Sprintf("%d (normally %d)", now[stat], u.Stats[stat])
	}
	return figure(now[stat])
}

func (u *Unit) statLine() string {
	now := u.now()
	return strings.Join(lists.Map(now.order(), func(stat Stat) string { return string(stat) + " " + u.statValue(stat, now) }), ", ")
}

func (u *Unit) weaponLine(w *Weapon) string {
	words := []string{strings.Join(strings.Fields(w.Damage.String()+" "+w.Type+" damage"), " "), "melee"}
	if w.ranged() {
		words[1] = "range " + figure(int(w.Range))
	}
	if w.ranged() && w.Dex > 0 {
		words = append(words, "needs Dex "+figure(w.Dex))
	}
	if w.Bleed > 0 {
		words = append(words, fmt.Sprintf("Bleed %d for %s", w.Bleed, english.Count(w.BleedTurns, "turn")))
	}
	if u.lost(w) {
		words = append(words, "lost")
	}
	return w.Name + ": " + strings.Join(words, ", ")
}

func (a *Armour) line() string {
	text := fmt.Sprintf("%s: Block %d, Durability %d", a.Name, a.Block, a.Durability)
	if len(a.Covers) > 0 {
		text += ", over the " + english.And(a.Covers)
	}
	return text
}

// line describes a part whose faces of the d20 start at first.
func (p *Part) line(first int) string {
	words := []string{fmt.Sprintf("hit on %d to %d", first, first+p.Coverage-1)}
	switch p.Coverage {
	case 0:
		words[0] = "hit only if aimed at"
	case 1:
		words[0] = "hit on " + figure(first)
	}
	if p.disabled() {
		words = append(words, "disabled")
	} else if p.Health > 0 {
		words = append(words, fmt.Sprintf("Health %d of %d", p.Health-p.Damage, p.Health))
	}
	linked := lists.Map(p.Stats.order(), func(stat Stat) string { return fmt.Sprintf("%d %s", p.Stats[stat], stat) })
	if p.Weapon != "" {
		linked = append(linked, "the "+p.Weapon)
	}
	if len(linked) > 0 {
		words = append(words, "holds "+english.And(linked))
	}
	return p.Name + ": " + strings.Join(words, ", ")
}

// An entry is one line of a sheet below the stats.
type entry struct{ kind, name, text string }

func (u *Unit) entries() []entry {
	var entries []entry
	add := func(kind, name, line string) {
		entries = append(entries, entry{kind, name, strings.TrimPrefix(line, name+": ")})
	}
	for _, w := range u.Weapons {
		add("weapon", w.Name, u.weaponLine(w))
	}
	for _, a := range u.Armour {
		add("armour", a.Name, a.line())
	}
	first := 1
	for _, p := range u.Parts {
		add("part", p.Name, p.line(first))
		first += p.Coverage
	}
	return entries
}

// condition lists what ails or helps a unit.
func (u *Unit) condition() []string {
	if u.Destroyed {
		return []string{"destroyed"}
	}
	var words []string
	add := func(has bool, text string) {
		if has {
			words = append(words, text)
		}
	}
	if u.Seen != nil {
		add(u.Seen.Damaged, "damaged")
		add(len(u.Seen.Disabled) > 0, english.And(u.Seen.Disabled)+" disabled")
		add(u.Seen.Bleeding, "bleeding")
	}
	add(u.Dazed.Now, "dazed")
	add(u.Exposed, "open after its charge")
	for _, w := range u.Wounds {
		add(true, fmt.Sprintf("bleeding %d for %s", w.Amount, english.Count(w.Turns, "turn")))
	}
	return append(words, lists.Map(u.Modifiers, Modifier.String)...)
}

func (u *Unit) blocks() []report.Block {
	where := strings.Join(append([]string{"at " + figure(u.Position)}, u.condition()...), ", ")
	if u.Seen != nil && len(u.Parts) > 0 && !u.Destroyed {
		where += ". Parts: " + english.And(partNames(u.Parts))
	}
	blocks := []report.Block{report.Labelled(u.Name, where+".")}
	if u.Seen != nil || u.Destroyed {
		return blocks
	}
	lines := report.Bullets(u.statLine(), fmt.Sprintf("Moves up to %d; in melee it %s", u.speed(), u.Stance))
	for _, e := range u.entries() {
		lines.Items = append(lines.Items, report.Plain(fmt.Sprintf("%s (%s): %s", english.Capital(e.name), e.kind, e.text)))
	}
	return append(blocks, lines)
}

// Status is a side's sheets, as far as this copy holds them (C-23).
func (w *World) Status(side string) []report.Block {
	var blocks []report.Block
	if side == "" {
		return nil
	}
	for _, u := range w.Units {
		if u.Side == side {
			blocks = append(blocks, u.blocks()...)
		}
	}
	if lines := w.distances(); side == w.players() && len(lines) > 0 {
		blocks = append(blocks, report.Labelled("Distances", strings.Join(lines, "; ")+"."))
	}
	s := w.side(side)
	if len(s.Resources) > 0 {
		stores := lists.Map(slices.Sorted(maps.Keys(s.Resources)), func(name string) string { return figure(s.Resources[name]) + " " + name })
		blocks = append(blocks, report.Labelled("Resources", english.And(stores)+"."))
	}
	for _, n := range s.Notes {
		blocks = append(blocks, report.Labelled(map[bool]string{true: "Secret note", false: "Note"}[n.Secret], n.Text))
	}
	return blocks
}

func (u *Unit) addFacts(f core.Facts) {
	f.Set(u.Side, u.Name, "a unit")
	set := func(name, value string, whole core.Key) core.Key {
		key := core.Key{Subject: u.Side, Name: english.Possessive(u.Name) + " " + name}
		f.Values[key], f.Within[key] = value, whole
		return key
	}
	unit := core.Key{Subject: u.Side, Name: u.Name}
	set("position", figure(u.Position), unit)
	set("condition", cmp.Or(strings.Join(u.condition(), ", "), "normal"), unit)
	if u.Seen != nil {
		return
	}
	sheet := set("sheet", "shown", unit)
	set("stance", u.Stance.String(), sheet)
	now := u.now()
	for _, stat := range now.order() {
		set(string(stat), u.statValue(stat, now), sheet)
	}
	for _, e := range u.entries() {
		set(e.name+" ("+e.kind+")", e.text, sheet)
	}
}

// Facts flattens the position for comparing.
func (w *World) Facts() core.Facts {
	f := core.NewFacts()
	f.Within = map[core.Key]core.Key{}
	for _, u := range w.Units {
		u.addFacts(f)
	}
	for _, side := range w.Sides {
		for name, amount := range side.Resources {
			f.Set(side.Name, name, "%d", amount)
		}
		for _, n := range side.Notes {
			f.Set(side.Name, "“"+n.Text+"”", "a note")
		}
	}
	const rules = "House rules"
	f.Set(rules, "vote_tie", "%s", w.Settings.VoteTie)
	f.Set(rules, "dice_source", "%s", w.Settings.DiceSource)
	f.Set(rules, "free_attack_on_entry", "%t", w.Settings.FreeAttackOnEntry)
	f.Set(rules, "late_posts", "%s", w.Settings.LatePosts)
	for name, rows := range w.Settings.HitTable {
		f.Set(rules, "hit_table for "+name, "%s", strings.Join(lists.Map(rows, Row.String), "; "))
	}
	return f
}

// Map is the line of positions.
func (w *World) Map([]core.Event) atlas.Picture {
	line := atlas.Line{Title: "Where everyone stands"}
	for _, side := range w.Sides {
		line.Sides = append(line.Sides, atlas.Side{Name: side.Name, Colour: side.Colour})
	}
	for _, u := range w.Units {
		note := strings.Join(u.condition(), ", ")
		if u.Seen == nil && !u.Destroyed {
			note = fmt.Sprintf("St %d/%d", u.now()[St], u.intact(St))
		}
		line.Units = append(line.Units, atlas.Unit{Name: u.Name, Side: u.Side, Position: u.Position, Moved: u.Moved, Note: note, Destroyed: u.Destroyed})
	}
	return line
}

// Explain traces each stat to the sheet, the GM's effects, lost parts and damage.
func (w *World) Explain() []string {
	var lines []string
	for _, u := range w.standing(func(u *Unit) bool { return u.Seen == nil }) {
		now := u.now()
		for _, stat := range now.order() {
			line := fmt.Sprintf("%s's %s is %d: %d on the sheet", u.Name, stat, now[stat], u.Stats[stat])
			for _, term := range []struct {
				amount int
				why    string
			}{
				{u.modifier(stat), "from the GM (C-22)"},
				{u.intact(stat) - u.Stats[stat] - u.modifier(stat), "for disabled parts (C-6)"},
				{now[stat] - u.intact(stat), "for damage (C-16, C-17)"},
			} {
				if term.amount != 0 {
					line += ", " + english.Signed(term.amount) + " " + term.why
				}
			}
			lines = append(lines, line)
		}
		lines = append(lines, fmt.Sprintf("%s's speed is %d: 5 × Agi %d, less Wg %d (C-10)", u.Name, u.speed(), now[Agi], now[Wg]))
	}
	return lines
}
