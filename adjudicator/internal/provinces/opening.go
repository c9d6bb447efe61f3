package provinces

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

const openingChapter = "The opening draw"

// Opening draws the Populous provinces and sets up each nation (P-7, P-8).
func (s *Setup) Opening(t *core.Turn) core.World {
	w := &World{Chart: s.chart, Rules: &s.Rules, Nations: []*Nation{}, Rota: []string{}}
	for n := 1; n <= s.chart.Size; n++ {
		w.Provinces = append(w.Provinces, &Province{Place: numbered(n), Populous: slices.Contains(s.populous, numbered(n))})
	}
	p := w.begin(t)
	if s.Map.Populous == nil {
		p.drawPopulous(lists.Map(s.Nations, func(e NationEntry) Place { return e.capital }))
	}
	p.found(s.Nations)
	for _, r := range s.Relations {
		w.bind(r.Between[0], r.Between[1], r.bond())
	}
	w.rotate(max(t.Number, 0))
	if t.Number < 0 {
		t.Log(core.Event{Rule: "P-9", Text: `In turn 0, nations only make treaties and place their armies ("Deploy 2 in 14"). At least one stays in the capital, and so do any that are not placed.`})
	}
	return w
}

// Update brings in today's house rules, names and colours, and any new nations.
func (s *Setup) Update(t *core.Turn, world core.World, newcomers []string) {
	w, _ := world.(*World)
	w.Rules, w.Chart.Names, w.Chart.At = &s.Rules, s.chart.Names, s.chart.At
	for _, e := range s.Nations {
		if n := w.nation(e.Name); n != nil {
			n.Aliases, n.Colour, n.Leader = e.Aliases, e.Colour, e.Leader
		}
	}
	if len(newcomers) > 0 {
		p := w.begin(t)
		p.found(lists.Filter(s.Nations, func(e NationEntry) bool { return slices.Contains(newcomers, e.Name) }))
		p.sendGuestsHome("")
	}
}

func (p *play) drawPopulous(capitals []Place) {
	candidates := p.where(func(province *Province) bool { return !slices.Contains(capitals, province.Place) })
	lot := &lottery{dice: p.turn.Dice("populous")}
	drawn := lot.several(p.Rules.Settings.PopulousProvinces, func() []Place { return candidates }, func(place Place) {
		p.province(place).Populous, candidates = true, lists.Without(candidates, place)
	})
	if len(drawn) > 0 {
		p.turn.Log(core.Event{Chapter: openingChapter, Rule: "P-7", Rolls: lot.rolls, Text: "Drawn as Populous: " + english.And(drawn) + "."})
	}
}

// A lottery is a run of random picks that are reported together.
type lottery struct {
	dice  *core.Dice
	rolls []core.Roll
}

// several picks up to count places, one by one, and says each with its roll.
func (l *lottery) several(count int, candidates func() []Place, take func(Place)) []string {
	var said []string
	for ; count > 0 && len(candidates()) > 0; count-- {
		place, d := pick(l.dice, candidates())
		take(place)
		said, l.rolls = append(said, place.String()+d.said), append(l.rolls, d.rolls...)
	}
	return said
}

// found brings nations into the game.
func (p *play) found(entries []NationEntry) {
	var placed []NationEntry
	for _, e := range entries {
		n := &Nation{
			Title: Title{e.Name, e.Aliases}, Colour: e.Colour, Leader: e.Leader, Government: e.Government, Traits: e.Traits,
			NonPlayer: e.NonPlayer, Armies: []*Unit{}, Fleets: []*Unit{}, Technologies: e.Technologies, Blueprints: e.Blueprints,
		}
		p.Nations = append(p.Nations, n)
		if n.Out = !p.claim(n, e.capital); n.Out {
			p.turn.Wait(fmt.Sprintf("another capital for %s in game.yaml, since %s is not to be had", n.Name, e.capital.long()))
			continue
		}
		n.Capital, n.Original, p.Rota, placed = e.capital, e.capital, append(p.Rota, n.Name), append(placed, e)
		for _, place := range lists.Without(e.land, e.capital) {
			p.claim(n, place)
		}
	}
	p.allot(lists.Filter(placed, func(e NationEntry) bool { return e.land == nil }))
	for _, e := range placed {
		p.equip(p.nation(e.Name), e)
	}
}

// claim gives a new nation a province that the GM has listed for it. Midway
// through a game that may take it from another nation, but never its capital.
func (p *play) claim(n *Nation, place Place) bool {
	province := p.province(place)
	switch owner := p.nation(province.Owner); {
	case !slices.Contains(p.Provinces, province):
		p.turn.Warn("%s cannot have %s, which was not on the map when the game began.", n.Name, place.long())
		return false
	case owner != nil && owner.Capital == place:
		p.turn.Warn("%s cannot have %s, which is %s's capital; change its entry in game.yaml.", n.Name, place.long(), owner.Name)
		return false
	case owner != nil:
		p.turn.Warn("game.yaml gives %s to %s, which takes it from %s.", place.long(), n.Name, owner.Name)
		p.tell(n, "P-7", "the GM gives it %s, which was %s's", place.long(), owner.Name)
	}
	province.Owner = n.Name
	return true
}

// allot fills up the nations whose provinces the GM has not listed. They take
// turns to add the free province nearest their capital that adjoins their land.
func (p *play) allot(entries []NationEntry) {
	for grew := true; grew; {
		grew = false
		for _, e := range entries {
			n := p.nation(e.Name)
			if land := p.land(n); len(land) < p.Rules.size(n.Traits) {
				free := lists.Filter(p.frontier(land), func(place Place) bool { return p.province(place).Owner == "" })
				if place := p.Chart.nearest(n.Capital, free); place != "" {
					p.province(place).Owner, grew = n.Name, true
				}
			}
		}
	}
	for _, e := range entries {
		land := p.land(p.nation(e.Name))
		p.turn.Warn("game.yaml lists no provinces for %s, so it has the nearest free ones: %s. To choose others, list them under its \"provinces\" before its first turn.", e.Name, listed(land))
		if size := p.Rules.size(e.Traits); len(land) < size {
			p.turn.Warn("%s should have %d provinces, but there is room for only %d around its capital.", e.Name, size, len(land))
		}
	}
}

// frontier lists the provinces adjacent to any of these.
func (w *World) frontier(places []Place) []Place {
	var next []Place
	for _, place := range places {
		next = append(next, w.Chart.adjacent(place)...)
	}
	return sorted(next)
}

// equip gives a nation what game.yaml lists for it or, failing that, what its
// traits bring.
func (p *play) equip(n *Nation, e NationEntry) {
	for _, key := range keys(e.Improvements) {
		site, _ := p.Chart.find(key)
		for _, name := range e.Improvements[key] {
			p.improve(site, name)
		}
	}
	if e.Improvements == nil {
		p.improve(n.Capital, fortifications)
		p.improve(n.Capital, academy)
		for _, name := range n.Traits {
			p.endow(n, entry(p.Rules.Traits, name), e.Fleets == nil)
		}
	}
	if e.Research != "" {
		n.Project = Project{Technology: e.Research, Progress: e.Progress}
	}
	station := func(arm Arm, counts map[string]int) {
		for _, key := range keys(counts) {
			if at, ok := p.Chart.find(key); ok {
				n.raise(arm, at, counts[key])
			}
		}
	}
	station(army, e.Armies)
	station(fleet, e.Fleets)
	if n.Deploying = e.Armies == nil; n.Deploying {
		n.raise(army, n.Capital, p.startingArmies(n))
	}
	texts := slices.Clone(e.Effects)
	for _, name := range n.Traits {
		texts = append(texts, entry(p.Rules.Traits, name).Grants...)
	}
	for _, text := range texts {
		if _, err := p.Grant(p.turn, n.Name, text); err != nil {
			p.turn.Warn("%s does not get %q: %v.", n.Name, text, err)
		}
	}
}

// startingArmies is P-5, or P-8 for the GM's nation.
func (w *World) startingArmies(n *Nation) int {
	provinces, total := len(w.land(n)), 0
	if n.NonPlayer {
		return provinces
	}
	for _, name := range n.Traits {
		t := entry(w.Rules.Traits, name)
		total += t.Armies + per(provinces, t.ProvincesPerArmy)
	}
	return total
}

// endow rolls what one trait gives at the opening (P-7). Each nation's trait has
// dice of its own, so that one sheet changes no other's draw.
func (p *play) endow(n *Nation, t *Trait, withFleets bool) {
	lot := &lottery{dice: p.turn.Dice("opening", n.Name, t.Name)}
	var gifts []string
	scatter := func(improvement string, count int, candidates func() []Place) {
		lacking := func() []Place {
			return lists.Filter(candidates(), func(place Place) bool { return p.owns(n, place) && !p.province(place).has(improvement) })
		}
		if sites := lot.several(count, lacking, func(place Place) { p.improve(place, improvement) }); len(sites) > 0 {
			gifts = append(gifts, several(len(sites), improvement)+", in "+english.And(sites))
		}
	}
	land := func() []Place { return p.land(n) }
	nextToCapital := func() []Place { return p.Chart.adjacent(n.Capital) }
	scatter(railroad, t.Railroads, func() []Place {
		switch {
		case !p.province(n.Capital).has(railroad):
			return []Place{n.Capital}
		case t.AdjoinCapital:
			return nextToCapital()
		}
		return p.frontier(p.sites(n, railroad))
	})
	scatter(academy, t.Academies, land)
	scatter(headquarters, t.Headquarters, nextToCapital)
	scatter(factory, t.Factories, land)
	if t.Fleets > 0 {
		coast := lists.Filter(land(), p.Chart.coastal)
		if slices.Contains(coast, n.Capital) {
			coast = []Place{n.Capital}
		}
		scatter(port, 1, func() []Place { return coast })
		if n.Landlocked = len(coast) == 0; !n.Landlocked && withFleets {
			n.raise(fleet, p.sites(n, port)[0], t.Fleets)
			gifts = append(gifts, fleet.count(t.Fleets)+" there")
		}
	}
	openers := names(lists.Filter(p.Rules.Technologies, func(t Technology) bool { return t.Rank == 1 && !n.knows(t.Name) }))
	if t.HeadStart > 0 && len(openers) > 0 {
		technology, d := pick(lot.dice, openers)
		n.Project, lot.rolls = Project{Technology: technology, Progress: t.HeadStart}, append(lot.rolls, d.rolls...)
		gifts = append(gifts, fmt.Sprintf("%s%s begins at %d RP", technology, d.said, t.HeadStart))
	}
	if len(gifts) > 0 {
		p.turn.Log(core.Event{Side: n.Name, Chapter: openingChapter, Rule: "P-7", Rolls: lot.rolls, Text: fmt.Sprintf("%s, %s: %s.", n.Name, t.Name, strings.Join(gifts, "; "))})
	}
}

// askAboutCoasts puts Naval Capabilities without a coast to the GM (P-7).
func (p *play) askAboutCoasts() {
	for _, n := range lists.Filter(p.living(), func(n *Nation) bool { return n.Landlocked }) {
		reply := p.turn.Ask(core.Question{
			ID:      core.QuestionID("coast", n.Name),
			Side:    n.Name,
			Text:    n.Name + " took Naval Capabilities, but began with no coast for the Port and the fleet. What does it get instead?",
			Choices: []string{"decide later", "nothing"},
			Default: "decide later",
			Free:    `effects, such as "1 fleet in sea B" or "a Factory in the capital; +1 army"`,
		}, func(text string) (string, error) {
			events, err := p.copy().Grant(scratchTurn(p.turn.Number), n.Name, text)
			return strings.Join(lists.Map(events, func(e core.Event) string { return e.Text }), " "), err
		})
		if n.Landlocked = !reply.Typed && reply.Text != "nothing"; !reply.Typed {
			continue
		}
		events, _ := p.Grant(p.turn, n.Name, reply.Text) // it has just been tried on a copy
		for _, e := range events {
			e.Kind, e.Text = core.KindRuling, "In place of Naval Capabilities: "+e.Text
			p.turn.Log(e)
		}
	}
}
