package kings

// A battle file is a world with one region and two kingdoms, so that its units
// and orders are read just as a campaign's are.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
	"turnpost/parser/post"
)

type battleFile struct {
	Place      string       `yaml:"place" also:"name"`
	Kind       battle.Kind  `yaml:"kind" enum:"field,assault,sally"`
	Terrain    army.Terrain `yaml:"terrain"`
	FortLevel  int          `yaml:"fort_level" min:"0" max:"100"`
	Seed       string       `yaml:"seed"`
	Attacker   hostEntry    `yaml:"attacker"`
	Defender   hostEntry    `yaml:"defender"`
	army.Rules `yaml:",inline"`
}

// A hostEntry is one army of a battle file.
type hostEntry struct {
	Name             string      `yaml:"name"`
	Commander        string      `yaml:"commander"`
	Tactician        bool        `yaml:"tactician"`
	RidesWith        string      `yaml:"rides_with"`
	Units            []unitEntry `yaml:"units"`
	battle.Modifiers `yaml:",inline"`
	Orders           []string `yaml:"orders" also:"tactics"`
}

// A Lone is a battle with no campaign around it, before its first round.
type Lone struct {
	Seed     string   // as the file gives it; may be empty
	Readings []string // of each side's orders, for the GM
	Warnings []string

	rules   army.Rules
	field   *battle.Battle
	plans   [2][]roundOrder
	pursuit [2]pursuit
}

// ReadBattle reads and checks a battle file. Each mistake is given with its line.
func ReadBattle(name string, src []byte) (*Lone, error) {
	f, err := config.Parse(name, src)
	if err != nil {
		return nil, err
	}
	file := &battleFile{Rules: army.Published()}
	if f.Decode(file); f.Err() != nil {
		return nil, f.Err()
	}
	if file.check(f); f.Err() != nil {
		return nil, f.Err()
	}
	w := file.world()
	l := &Lone{Seed: file.Seed, rules: w.Rules, field: w.Battles[0].Battle}
	for side, host := range file.hosts() {
		l.instruct(f, w, side, host)
		if n := l.field.Regiments(side); n < smallestArmy {
			l.Warnings = append(l.Warnings, fmt.Sprintf("%s has fewer than %d regiments or ships, and so is no army. The rules leave such a fight to you (K-13); this is the normal procedure.", host.Name, smallestArmy))
		}
	}
	return l, f.Err()
}

func (b *battleFile) hosts() [2]*hostEntry { return [2]*hostEntry{&b.Attacker, &b.Defender} }

func (b *battleFile) check(f *config.File) {
	b.Check(f)
	b.Place, b.Terrain = cmp.Or(b.Place, "the field"), cmp.Or(b.Terrain, army.Open)
	if b.Kind == "" && f.Has(&b.FortLevel) {
		b.Kind = battle.Assault
	}
	switch b.Kind = cmp.Or(b.Kind, battle.Field); {
	case b.Kind == battle.Assault && !f.Has(&b.FortLevel):
		f.Errorf(&b.Kind, `an assault needs the level of the walls; add "fort_level: 2" or the like`)
	case b.Kind != battle.Field && b.Terrain == army.Sea:
		f.Errorf(&b.Terrain, "there are no walls at sea")
	}
	c := &checker{setup: &setup{Rules: b.Rules}, f: f}
	for side, host := range b.hosts() {
		role := []string{"attacker", "defender"}[side]
		if host.Name = cmp.Or(host.Name, "The "+role); len(host.Units) == 0 {
			f.Errorf(&host.Units, `the %s has no units; under "%[1]s:" add "units:" with lines such as "- {count: 3, upgrades: [Pike]}"`, role)
		}
		b.checkHost(c, host)
	}
	if english.Same(b.Attacker.Name, b.Defender.Name) {
		f.Errorf(&b.Defender.Name, "both sides are called %s; give each its own name", b.Defender.Name)
	}
}

func (b *battleFile) checkHost(c *checker, host *hostEntry) {
	var names army.Glossary
	for i := range host.Units {
		e := &host.Units[i]
		c.unit(e, &names)
		switch p := c.profile(*e); {
		case b.Terrain == army.Sea && p.Arm != army.Naval && !p.Has(army.FightsAtSea):
			c.f.Errorf(&e.Type, "%s cannot fight at sea (K-10); leave it out", cmp.Or(e.Name, "this unit"))
		case b.Terrain != army.Sea && p.Arm == army.Naval:
			c.f.Errorf(&e.Type, `%s is a ship; leave it out, or write "terrain: sea"`, cmp.Or(e.Name, "this unit"))
		}
	}
	c.refer(names, &host.RidesWith, "named unit")
	switch english.Fold(host.Commander) {
	case "no", "false", "none":
		host.Commander = ""
	case "yes", "true":
		host.Commander = "their commander"
	}
	if host.Tactician && host.Commander == "" {
		c.f.Errorf(&host.Tactician, `tactician is a commander's trait; add "commander: NAME"`)
	}
	for check := range host.Checks {
		if !slices.Contains(battle.Checks(), check) {
			c.f.KeyErrorf(&host.Checks, string(check), "there is no %q roll; the rolls are retreat, flight, morale, survival and escape", check)
		}
	}
}

func (b *battleFile) world() *world {
	w := &world{Rules: b.Rules, Regions: []*region{{Name: b.Place, Terrain: b.Terrain}}}
	c := clash{kind: b.Kind, place: b.Place, afloat: b.Terrain == army.Sea}
	if b.Kind != battle.Field {
		w.Forts = []*fort{{Name: b.Place, Region: b.Place, Level: b.FortLevel, Siege: &siege{}}}
	}
	for _, host := range b.hosts() {
		k := &kingdom{Name: host.Name, Edge: host.Modifiers}
		w.Kingdoms = append(w.Kingdoms, k)
		for _, entry := range host.Units {
			for _, u := range entry.raise(w, k.Name) {
				u.Region = b.Place
			}
		}
		if host.Commander != "" {
			mount := cmp.Or(w.unitNamed(k.Name, host.RidesWith), w.unitsOf(k.Name)[0])
			k.Characters = []*character{{Name: host.Commander, Commander: true, Tactician: host.Tactician, Unit: mount.ID}}
		}
	}
	c.attackers, c.defenders = w.unitsOf(b.Attacker.Name), w.unitsOf(b.Defender.Name)
	w.Battles = []*engagement{w.drawUp(c)}
	return w
}

// instruct reads a side's orders. There is nobody to ask, so a doubt is a mistake.
func (l *Lone) instruct(f *config.File, w *world, side int, host *hostEntry) {
	reader := w.Reader(host.Name, 0, nil)
	var basic []battle.Choice
	for i, text := range host.Orders {
		body, err := post.FromBBCode(text)
		if err != nil {
			f.Errorf(&host.Orders[i], "%v", err)
			continue
		}
		reading := reader.Grammar().ReadOrders(body)
		reader.(core.Sifter).Sift(&reading, true)
		if len(reading.Lines) == 0 && !reading.Passes && strings.TrimSpace(text) != "" {
			f.Errorf(&host.Orders[i], "no order was found in %q", english.Excerpt(text, 60))
		}
		for _, line := range reading.Lines {
			for bound := range reader.Bind(line) {
				if why := l.take(side, bound, reader.Admit(bound), &basic); why != "" {
					f.Errorf(&host.Orders[i], "%s's order %q: %s", host.Name, english.Excerpt(bound.Source, 80), why)
				}
			}
		}
	}
	if cost, limit := l.field.BasicCost(&l.rules, side, basic); cost > limit {
		f.Errorf(&host.Orders, "%s's Basic tactics cost %s, and its base score is %s (K-22); return the list to the player, or take some out", host.Name, cost, limit)
	}
	for _, play := range l.field.Fix(&l.rules, side, basic) {
		if play.Illegal != "" {
			l.Warnings = append(l.Warnings, fmt.Sprintf("%s's %s is dropped: %s.", host.Name, play.Tactic, play.Illegal))
		}
	}
}

// take files one order, or says why it cannot be used.
func (l *Lone) take(side int, bound core.Bound, forecast core.Forecast, basic *[]battle.Choice) (why string) {
	if d := bound.Doubt; d != nil && len(d.Suggestions) > 0 {
		return fmt.Sprintf("%s; did you mean %q?", d.Why, l.placeless(d.Suggestions[0]))
	} else if d != nil {
		return d.Why
	}
	reading := l.field.Sides[side].Name + ": " + l.placeless(bound.Act.Reading())
	switch a := bound.Act.(type) {
	case pursueAct:
		l.pursuit[side] = a.Pursuit
	case roundOrder:
		if tactic, ok := a.(tacticAct); ok && tactic.From == 0 {
			*basic = append(*basic, tactic.choices(0)...)
		} else if l.plans[side] = append(l.plans[side], a); forecast.Problem != "" {
			l.Warnings = append(l.Warnings, fmt.Sprintf("%s is not allowed as the battle opens: %s.", reading, forecast.Problem))
		}
	case hastenAct:
	default:
		return "only tactics, retreats and pursuit belong in a battle"
	}
	l.Readings = append(l.Readings, strings.TrimSpace(reading+". "+strings.Join(bound.Notes, " ")))
	return ""
}

func (l *Lone) placeless(reading string) string {
	return strings.NewReplacer(" at "+l.field.Place, "", " from "+l.field.Place, "").Replace(reading)
}

// orders are both sides' for a round.
func (l *Lone) orders(round int) (orders [2]battle.Orders) {
	for side, plan := range l.plans {
		due := lists.Filter(plan, func(a roundOrder) bool { return a.rounds().covers(round) })
		orders[side], _ = marching(lists.Map(due, func(a roundOrder) *core.Order { return &core.Order{Act: a} }))
	}
	return orders
}
