package kings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
)

// The kinds of event that the map draws.
const (
	kindMarch  = "march"
	kindBattle = "battle"
)

func (u *unit) whereabouts(w *world) string {
	if u.Inside != "" {
		return "inside " + u.Inside
	} else if ship := w.unit(u.Aboard); ship != nil && u.Region == ship.Region {
		return "aboard " + ship.Name
	}
	return "at " + u.Region
}

// condition lists what is out of the ordinary about a unit.
func (w *world) condition(u *unit) []string {
	var notes []string
	note := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	note(u.Training > 0, "ready in %s", english.Count(u.Training, "month"))
	note(len(u.Work) > 0, "being given %s", english.And(u.Work))
	note(u.Injury > 0, "injured (%s to restore)", army.Ducats(restoreCost.Times(u.Injury)))
	note(u.Captive != "", "%s", u.Captive)
	note(u.Crews, "crew")
	note(u.Short > 0, "%s short", english.Count(u.Short, "Sailor"))
	note(u.Cargo > 0, "%d cargo", u.Cargo)
	note(u.Pressed > 0, "%s", english.Count(u.Pressed, "captured Sailor"))
	note(u.Fear, "causes fear")
	note(u.Medic != 0, "medics %+d", u.Medic)
	note(len(u.Route) > 0, "marching to %s", strings.Join(u.Route, ", then "))
	note(len(u.Barred) > 0, "may not enter %s this season", english.Or(u.Barred))
	note(u.hidden(), "undetected, last seen at %s", u.SeenAt)
	for _, name := range u.Upgrades {
		note(w.Rules.Upgrade(name).Speed > 0, "trades at %d provinces a season", w.Rules.Upgrade(name).Speed)
	}
	return notes
}

func (w *world) standing(c *character) string {
	if u := w.unit(c.Unit); u != nil {
		return "with " + u.Name
	} else if c.Dead {
		return "dead"
	} else if c.HeldBy != "" {
		return "held by " + c.HeldBy
	}
	return "with no unit"
}

func (k *kingdom) stores() string {
	stores := []string{army.Ducats(k.Ducats), fmt.Sprintf("%d manpower", k.Manpower)}
	if k.Sailors > 0 {
		stores = append(stores, english.Count(k.Sailors, "Sailor"))
	}
	if k.Engineers > 0 {
		stores = append(stores, english.Count(k.Engineers, "Engineer"))
	}
	return strings.Join(stores, ", ")
}

func (k *kingdom) rights() string {
	rights := slices.Clone(k.Access)
	if k.Elites {
		rights = append(rights, "elites")
	}
	return cmp.Or(strings.Join(rights, ", "), "none")
}

func (k *kingdom) waiver() string { return map[bool]string{true: "used", false: "unused"}[k.Waived] }

func (w *world) upkeepOf(k *kingdom) (due exact.Number) {
	for _, u := range w.unitsOf(k.Name) {
		due += w.upkeep(u)
	}
	return due
}

// Status is a kingdom's treasury, roster, work and coming upkeep, or else the
// date, forts, sieges and battles (K-41).
func (w *world) Status(side string) []report.Block {
	k := w.kingdom(side)
	if k == nil {
		return w.worldStatus()
	}
	spring, due := w.Date.plus((12-w.Date.Month)%12), w.upkeepOf(k)
	if w.Date.opensYear() && len(w.Battles) > 0 {
		spring = w.Date.plus(12)
	}
	upkeep := fmt.Sprintf("%s, due in %s", army.Ducats(due), spring)
	if due > k.Ducats {
		upkeep += fmt.Sprintf(" (%s more than the treasury holds now)", due-k.Ducats)
	}
	blocks := []report.Block{report.Labelled("Treasury", k.stores()), report.Labelled("Upkeep", upkeep), report.Labelled("Access", k.rights()+"; this year's waiver is "+k.waiver())}
	list := func(label string, items []string) {
		if len(items) > 0 {
			blocks = append(blocks, report.Labelled(label, strings.Join(items, ", ")))
		}
	}
	list("Income", lists.Map(k.Incomes, income.String))
	list("Allies", k.Allies)
	list("Regions", lists.Map(lists.Filter(w.Regions, func(r *region) bool { return r.Owner == side }), func(r *region) string { return r.Name }))
	list("Characters", lists.Map(k.Characters, func(c *character) string { return c.Name + " (" + c.office() + w.standing(c) + ")" }))
	return append(blocks, w.roster(k)...)
}

func (c *character) office() string {
	if c.Tactician {
		return "commander and tactician, "
	} else if c.Commander {
		return "commander, "
	}
	return ""
}

// roster lists a kingdom's units by where they are.
func (w *world) roster(k *kingdom) []report.Block {
	units := w.unitsOf(k.Name)
	var blocks []report.Block
	for _, place := range lists.Distinct(lists.Map(units, func(u *unit) string { return u.whereabouts(w) })) {
		var list report.List
		for _, u := range lists.Filter(units, func(u *unit) bool { return u.whereabouts(w) == place }) {
			profile := w.Rules.Profile(u.Kit)
			about := []string{fmt.Sprintf("%s; Str %d, upkeep %s", u.Kit, profile.Str(), w.upkeep(u))}
			if u.Army != "" {
				about = append(about, u.Army)
			}
			if u.Guard != "" {
				about = append(about, "guard of "+u.Guard)
			}
			list.Items = append(list.Items, report.Labelled(u.Name, strings.Join(append(about, w.condition(u)...), "; ")))
		}
		blocks = append(blocks, report.Paragraph{{Text: english.Capital(place), Italic: true}}, list)
	}
	return blocks
}

func (w *world) siegeWords(f *fort) string {
	text := "besieged by " + f.Siege.By
	if why := w.slack(f); why != "" {
		return text + ", but not effectively: " + why
	}
	return fmt.Sprintf("%s, eating %d a season, at morale %d", text, f.Population+len(w.eaters(f)), f.Siege.Morale)
}

func (e *engagement) summary() string {
	text := fmt.Sprintf("%s: %s attacks %s", e.Title(), e.Sides[e.Attacker].Name, e.Sides[1-e.Attacker].Name)
	if e.Rounds == 0 {
		return text + ". No round has been fought."
	}
	return fmt.Sprintf("%s, after round %d. %s", text, e.Rounds, e.Standing())
}

func (w *world) worldStatus() []report.Block {
	blocks := []report.Block{report.Labelled("Next month to be played", w.Date.String())}
	if len(w.Battles) > 0 {
		blocks = []report.Block{report.Labelled("The calendar waits in", w.Date.String()), report.Bullets(lists.Map(w.Battles, (*engagement).summary)...)}
	}
	var forts report.List
	for _, f := range w.Forts {
		text := fmt.Sprintf("held by %s; fort level %d, population %d, %s", cmp.Or(f.Owner, "nobody"), f.Level, f.Population, english.Count(f.Supplies, "supply"))
		if f.Port {
			text += "; a port"
		}
		if f.Region != f.Name {
			text += "; in " + f.Region
		}
		if f.Siege != nil {
			text += "; " + w.siegeWords(f)
		}
		forts.Items = append(forts.Items, report.Labelled(f.Name, text))
	}
	if len(forts.Items) > 0 {
		blocks = append(blocks, forts)
	}
	return blocks
}

func (w *world) Facts() core.Facts {
	f := core.NewFacts()
	f.Within = map[core.Key]core.Key{}
	f.Set("Calendar", "date", "%s", w.Date)
	for _, k := range w.Kingdoms {
		w.kingdomFacts(f, k)
	}
	for _, r := range w.Regions {
		f.Set("Map", r.Name, "%s", cmp.Or(r.Owner, "unowned"))
		f.Set("Map", "ground of "+r.Name, "%s, bordering %s", r.Terrain, cmp.Or(english.And(r.Neighbours), "nothing"))
	}
	for _, p := range w.Forts {
		f.Set(p.Name, "held by", "%s", cmp.Or(p.Owner, "nobody"))
		f.Set(p.Name, "fort level", "%d", p.Level)
		f.Set(p.Name, "population", "%d", p.Population)
		if f.Set(p.Name, "supplies", "%d", p.Supplies); p.Siege != nil {
			f.Set(p.Name, "siege", "%s", w.siegeWords(p))
		}
	}
	for _, e := range w.Battles {
		whole := core.Key{Subject: e.Place, Name: "a battle"}
		f.Values[whole] = e.Sides[0].Name + " against " + e.Sides[1].Name
		detail(f, whole, "rounds fought", fmt.Sprint(e.Rounds))
		for _, s := range e.Sides {
			detail(f, whole, english.Possessive(s.Name)+" damage", fmt.Sprint(s.Damage))
			detail(f, whole, english.Possessive(s.Name)+" morale", fmt.Sprint(s.Morale))
		}
	}
	w.ruleFacts(f)
	return f
}

func (w *world) kingdomFacts(f core.Facts, k *kingdom) {
	f.Set(k.Name, "ducats", "%s", k.Ducats)
	f.Set(k.Name, "manpower", "%d", k.Manpower)
	f.Set(k.Name, "Sailors", "%d", k.Sailors)
	f.Set(k.Name, "Engineers", "%d", k.Engineers)
	f.Set(k.Name, "access", "%s", k.rights())
	f.Set(k.Name, "waiver", "%s", k.waiver())
	f.Set(k.Name, "allies", "%s", cmp.Or(english.And(k.Allies), "none"))
	f.Set(k.Name, "income", "%s", cmp.Or(english.And(lists.Map(k.Incomes, income.String)), "none"))
	for _, c := range k.Characters {
		f.Set(k.Name, c.Name, "%s", w.standing(c))
	}
	for _, u := range w.unitsOf(k.Name) {
		whole := core.Key{Subject: k.Name, Name: u.Name}
		if _, taken := f.Values[whole]; taken {
			whole.Name = "unit " + u.Name
		}
		f.Values[whole] = u.whereabouts(w)
		detail(f, whole, english.Possessive(u.Name)+" kit", cmp.Or(english.And(u.Upgrades), "no upgrades"))
		detail(f, whole, english.Possessive(u.Name)+" state", cmp.Or(strings.Join(w.condition(u), ", "), "ready"))
	}
}

// detail records a fact that goes unlisted when the whole comes or goes.
func detail(f core.Facts, whole core.Key, name, value string) {
	key := core.Key{Subject: whole.Subject, Name: name}
	f.Values[key], f.Within[key] = value, whole
}

func (w *world) ruleFacts(f core.Facts) {
	const rules = "House rules"
	s := w.Rules.Settings
	f.Set(rules, "months_per_turn", "%d", s.MonthsPerTurn)
	f.Set(rules, "regions_per_month", "%d", s.RegionsPerMonth)
	f.Set(rules, "tactics_tie_succeeds", "%t", s.TieSucceeds)
	f.Set(rules, "scale_attrition", "%t", s.ScaleAttrition)
	f.Set(rules, "basic_avoid_losses", "%s", s.BasicAvoidLosses)
	for _, t := range w.Rules.Types {
		f.Set(rules, t.Name, "%s", army.Summary(t))
	}
	for _, u := range w.Rules.Upgrades {
		f.Set(rules, u.Name, "%s", army.Summary(u))
	}
	for _, t := range w.Rules.Tactics {
		f.Set(rules, t.Name, "%s", army.Summary(t))
	}
}

// Explain traces each unit's Str and upkeep to its type and upgrades.
func (w *world) Explain() (lines []string) {
	for _, u := range w.Units {
		t := w.Rules.Type(u.Type)
		parts := []string{fmt.Sprintf("%s (Str %d, upkeep %s; K-4)", t.Name, t.Str, t.Upkeep)}
		for _, name := range u.Upgrades {
			upgrade := w.Rules.Upgrade(name)
			parts = append(parts, fmt.Sprintf("%s (Str %+d, upkeep %s; K-8)", name, upgrade.Str, upgrade.Upkeep))
		}
		profile := w.Rules.Profile(u.Kit)
		lines = append(lines, fmt.Sprintf("%s of %s, %s, has Str %d before role and ground, and upkeep %s: %s.", u.Name, u.Owner, u.whereabouts(w), profile.Str(), profile.Upkeep, strings.Join(parts, " + ")))
	}
	return lines
}

func (w *world) Map(events []core.Event) atlas.Picture {
	g := atlas.Graph{Title: english.Capital(w.Date.String()), Army: "land units", Fleet: "ships"}
	for _, k := range w.Kingdoms {
		g.Sides = append(g.Sides, atlas.Side{Name: k.Name, Colour: k.Colour})
	}
	for i, r := range w.Regions {
		fought := slices.ContainsFunc(events, func(e core.Event) bool { return e.Kind == kindBattle && e.To == r.Name })
		g.Places = append(g.Places, w.drawRegion(r, fought))
		for _, other := range w.Regions[i+1:] {
			if slices.Contains(r.Neighbours, other.Name) {
				g.Links = append(g.Links, atlas.Link{From: r.Name, To: other.Name})
			}
		}
	}
	for _, e := range events {
		if e.Kind == kindMarch && e.From != e.To {
			battle := w.battleIn(e.To)
			g.Marches = append(g.Marches, atlas.March{From: e.From, To: e.To, Owner: e.Side, Attack: battle != nil && battle.SideOf(e.Side) == battle.Attacker})
		}
	}
	g.Marches = lists.Distinct(g.Marches)
	return g
}

func (w *world) drawRegion(r *region, fought bool) atlas.Place {
	place := atlas.Place{Name: r.Name, Sea: r.Terrain == army.Sea, Owner: r.Owner, At: r.At, Battle: fought || w.battleIn(r.Name) != nil}
	var notes []string
	if r.Terrain == army.Hills || r.Terrain == army.Mountains {
		notes = append(notes, string(r.Terrain))
	}
	for _, f := range w.fortsIn(r.Name) {
		walls := fmt.Sprintf("fort %d", f.Level)
		if f.Name != r.Name {
			walls = fmt.Sprintf("%s (%s)", f.Name, walls)
		}
		if notes, place.Siege = append(notes, walls), place.Siege || f.Siege != nil; f.Port {
			notes = append(notes, "port")
		}
	}
	place.Note = strings.Join(notes, ", ")
	for _, u := range w.Units {
		if u.Region == r.Name && w.isShip(u) {
			place.Forces = append(place.Forces, atlas.Force{Owner: u.Owner, Fleets: 1})
		} else if u.Region == r.Name {
			place.Forces = append(place.Forces, atlas.Force{Owner: u.Owner, Armies: 1})
		}
	}
	return place
}
