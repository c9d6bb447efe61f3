package provinces

import (
	"slices"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A Setup is this ruleset's part of game.yaml.
type Setup struct {
	Rules     `yaml:",inline"`
	Map       MapFile         `yaml:"map" help:"The provinces and seas, and how they are joined."`
	Nations   []NationEntry   `yaml:"nations" help:"The nations, in the order in which they act in turn 1."`
	Relations []RelationEntry `yaml:"relations" also:"treaties" help:"Wars and treaties in force, for a game that is already under way."`

	chart    *Chart // the rest is what Check has made of the above
	populous []Place
}

// A NationEntry is a nation's sheet (P-4). For a game that is under way it also
// gives the position, in place of the opening that the traits would bring.
type NationEntry struct {
	core.Side  `yaml:",inline"`
	Leader     string   `yaml:"leader"`
	Government string   `yaml:"government" help:"Monarchy, Republic, Dictatorship or Democracy."`
	Traits     []string `yaml:"traits" help:"A size, a development, and any others."`
	NonPlayer  bool     `yaml:"non_player" also:"npc" help:"The GM's Monarchy, which has no traits (P-8)."`
	Capital    string   `yaml:"capital" help:"The capital's province."`
	Provinces  []string `yaml:"provinces" help:"Its provinces. Leave it out to have the nearest free ones taken."`
	Effects    []string `yaml:"effects" help:"Effects in plain words, as for rule grant (P-39)."`

	Armies       map[string]int      `yaml:"armies" min:"0" max:"1000" help:"Under way: each province with its number of armies."`
	Fleets       map[string]int      `yaml:"fleets" min:"0" max:"1000" help:"Under way: each sea or port with its number of fleets."`
	Improvements map[string][]string `yaml:"improvements" help:"Under way: each province with all that stands in it."`
	Technologies []string            `yaml:"technologies" help:"Under way: those completed."`
	Blueprints   []string            `yaml:"blueprints" help:"Under way: those held."`
	Research     string              `yaml:"research" help:"Under way: the project."`
	Progress     int                 `yaml:"progress" min:"0" help:"Under way: the RP spent on the project."`

	capital Place
	land    []Place // with the capital; nil if the program is to choose
}

// A RelationEntry is a war or treaty at the opening.
type RelationEntry struct {
	Kind    string   `yaml:"kind" enum:"war,non_aggression,exchange,pact"`
	Between []string `yaml:"between" help:"The two nations."`
}

func (r RelationEntry) bond() Bond {
	return map[string]Bond{"war": war, "non_aggression": nonAggression, "exchange": exchange, "pact": pact}[r.Kind]
}

// mostNonPlayerProvinces is P-8's.
const mostNonPlayerProvinces = 15

// Sides lists the nations.
func (s *Setup) Sides() []core.Side {
	return lists.Map(s.Nations, func(e NationEntry) core.Side { return e.Side })
}

// Check finds the mistakes in game.yaml, and turns every name into the official one.
func (s *Setup) Check(f *config.File) {
	s.check(f)
	sides := make([]*core.Side, len(s.Nations))
	for i := range s.Nations {
		sides[i] = &s.Nations[i].Side
	}
	core.CheckSides(f, sides)
	if s.chart = s.Map.survey(f); f.Err() != nil {
		return
	}
	s.populous = s.chart.provinceList(s.Map.Populous, at(f, &s.Map.Populous))
	for i := range s.Traits {
		s.checkEffects(f, s.Traits[i].Grants)
	}
	s.checkRelations(f)
	claimed := map[Place]string{}
	for i := range s.Nations {
		e := &s.Nations[i]
		s.checkSheet(f, e)
		s.checkLand(f, e, claimed)
		s.checkEffects(f, e.Effects)
	}
	for i := 0; i < len(s.Nations) && f.Err() == nil; i++ {
		s.checkPosition(f, &s.Nations[i], claimed)
	}
}

func (s *Setup) checkEffects(f *config.File, texts []string) {
	for i, text := range texts {
		if _, err := (&World{Chart: s.chart, Rules: &s.Rules}).readEffects(text, capitalWord); err != nil {
			f.Errorf(&texts[i], "%v", err)
		}
	}
}

func (s *Setup) checkSheet(f *config.File, e *NationEntry) {
	if e.NonPlayer {
		if len(e.Traits) > 0 || e.Government != "" && !english.Same(e.Government, monarchy) {
			f.Errorf(&e.NonPlayer, "a non-player nation is a Monarchy with no traits (P-8); take out its government and traits, or this line")
		}
		e.Government = monarchy
		return
	}
	typed := strings.FieldsFunc(e.Government+","+strings.Join(e.Traits, ","), func(r rune) bool { return r == ',' })
	chosen := s.choose(typed)
	for _, problem := range chosen.problems {
		f.Errorf(&e.Traits, "%s: %s", e.Name, problem)
	}
	e.Government, e.Traits = chosen.government, chosen.traits
}

func (s *Setup) checkLand(f *config.File, e *NationEntry, claimed map[Place]string) {
	var ok bool
	if e.Capital == "" {
		f.Errorf(&e.Capital, `%s needs a capital; add a line such as "capital: 14"`, e.Name)
	} else if e.capital, ok = s.chart.province(e.Capital, at(f, &e.Capital)); ok && !s.chart.fitsCapital(e.capital) {
		f.Errorf(&e.Capital, "%s's capital needs at least 2 adjacent provinces (P-4), and %s has fewer", e.Name, e.capital.long())
	}
	if !ok {
		return
	}
	land := sorted(append(s.chart.provinceList(e.Provinces, at(f, &e.Provinces)), e.capital))
	for _, p := range land {
		if other, taken := claimed[p]; taken {
			f.Errorf(&e.Provinces, "%s is given to both %s and %s; take it from one", p.long(), other, e.Name)
		}
		claimed[p] = e.Name
	}
	underWay := e.Armies != nil || e.Improvements != nil
	if len(e.Provinces) > 0 || underWay || e.NonPlayer {
		e.land = land
	}
	switch size := s.size(e.Traits); {
	case underWay || e.land == nil:
	case e.NonPlayer && len(land) > mostNonPlayerProvinces:
		f.Errorf(&e.Provinces, "a non-player nation starts with at most %d provinces (P-8), and %s has %d", mostNonPlayerProvinces, e.Name, len(land))
	case size > 0 && len(land) != size:
		f.Errorf(&e.Provinces, "%s's size gives it %d provinces, capital included (P-5), but %d are listed", e.Name, size, len(land))
	}
}

func (c *Chart) fitsCapital(p Place) bool { return len(c.adjacent(p)) >= 2 }

// checkPosition checks the keys of a game that is under way.
func (s *Setup) checkPosition(f *config.File, e *NationEntry, claimed map[Place]string) {
	welcome := func(p Place) bool {
		return claimed[p] == e.Name || slices.ContainsFunc(s.Relations, func(r RelationEntry) bool {
			return r.bond() == pact && slices.Contains(r.Between, e.Name) && slices.Contains(r.Between, claimed[p])
		})
	}
	for _, key := range keys(e.Armies) {
		if p, ok := s.chart.province(key, atKey(f, &e.Armies, key)); ok && !welcome(p) {
			f.KeyErrorf(&e.Armies, key, "%s has armies in %s, which is neither its own nor a pact partner's", e.Name, p.long())
		}
	}
	for _, key := range keys(e.Fleets) {
		if p, ok := s.chart.place(key, atKey(f, &e.Fleets, key)); ok && onLand(p) && (!welcome(p) || !s.chart.coastal(p)) {
			f.KeyErrorf(&e.Fleets, key, "%s has fleets in %s, which is neither a sea nor a friendly province with a coast", e.Name, p.long())
		}
	}
	for _, key := range keys(e.Improvements) {
		complain := atKey(f, &e.Improvements, key)
		p, ok := s.chart.province(key, complain)
		e.Improvements[key] = officialList(s.Improvements, e.Improvements[key], "improvement", complain)
		if ok && claimed[p] != e.Name {
			complain("%s is not among %s's provinces", p.long(), e.Name)
		} else if ok && slices.Contains(e.Improvements[key], port) && !s.chart.coastal(p) {
			complain("a Port needs a coast, and %s has none", p.long())
		}
	}
	e.Technologies = officialList(s.Technologies, e.Technologies, "technology", at(f, &e.Technologies))
	e.Blueprints = officialList(s.Technologies, e.Blueprints, "technology", at(f, &e.Blueprints))
	if e.Research = officialName(s.Technologies, e.Research, "technology", at(f, &e.Research)); slices.Contains(e.Technologies, e.Research) {
		f.Errorf(&e.Research, "%s has %s already, so it cannot be researching it", e.Name, e.Research)
	} else if e.Progress > 0 && !f.Has(&e.Research) {
		f.Errorf(&e.Progress, `progress needs a project; add a line such as "research: Diesel Fuel"`)
	}
}

func (s *Setup) checkRelations(f *config.File) {
	sides := lists.Map(s.Nations, func(e NationEntry) Title { return Title{e.Name, e.Aliases} })
	w := &World{}
	for i := range s.Relations {
		r := &s.Relations[i]
		if r.Between = officialList(sides, r.Between, "nation", at(f, &r.Between)); r.Kind == "" || len(r.Between) != 2 {
			f.Errorf(r, "a relation needs a kind and two nations, as in {kind: war, between: [Vell, Orm]}")
			continue
		}
		had := len(w.Relations)
		if w.bind(r.Between[0], r.Between[1], r.bond()); len(w.Relations) <= had {
			f.Errorf(r, "this repeats or contradicts an earlier relation between %s", english.And(r.Between))
		}
	}
	for i, r := range s.Relations {
		if r.bond() == exchange && len(r.Between) == 2 && !w.related(r.Between[0], r.Between[1], nonAggression) {
			f.Errorf(&s.Relations[i], "an Exchange Treaty needs a Non-Aggression Treaty between the same two (P-35); add one")
		}
	}
}

// officialName resolves a name that may be empty, or complains.
func officialName[T titled](table []T, typed, what string, complain complaint) string {
	name, ok := official(table, typed)
	if !ok && typed != "" {
		complain("there is no %s %q%s", what, english.Excerpt(typed, 40), english.Hint(typed, names(table)))
	}
	return name
}

func officialList[T titled](table []T, items []string, what string, complain complaint) []string {
	var list []string
	for _, item := range items {
		parts := strings.Split(item, ",")
		if _, whole := official(table, item); whole {
			parts = []string{item}
		}
		for _, part := range parts {
			list = append(list, officialName(table, strings.TrimSpace(part), what, complain))
		}
	}
	return inTableOrder(table, lists.Without(list, ""))
}

// Fixed labels what only the opening reads.
func (s *Setup) Fixed() map[string]string {
	parts := map[string]string{
		"the map":       core.Digest(Chart{Size: s.chart.Size, Seas: s.chart.Seas, Links: s.chart.Links}) + core.Digest(s.populous),
		"the relations": core.Digest(s.Relations),
	}
	for _, e := range s.Nations {
		e.Side, e.Leader = core.Side{Name: e.Name}, ""
		parts[e.Name+"'s opening position"] = core.Digest(e)
	}
	return parts
}
