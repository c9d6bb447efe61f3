package nations

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// effectKind is a row of the table in N-53.
type effectKind string

const (
	stockEffect      effectKind = "stock"
	incomeEffect     effectKind = "income"
	statEffect       effectKind = "unit_stat"
	defenceEffect    effectKind = "settlement_defence"
	costEffect       effectKind = "cost"
	durationEffect   effectKind = "duration"
	actionEffect     effectKind = "extra_action"
	batchEffect      effectKind = "recruit_batch"
	addUnitEffect    effectKind = "add_unit"
	removeUnitEffect effectKind = "remove_unit"
	depositEffect    effectKind = "deposit"
	unlockEffect     effectKind = "unlock"
	noteEffect       effectKind = "note"
)

// ownSettlement is what a structure's effect calls the settlement in which it stands.
const ownSettlement = "its settlement"

// An effect is something that the GM has granted (N-53).
type effect struct {
	Kind effectKind `json:"kind"`
	// Of is the stock, stat, settlement, kind of project, design, mineral or item
	// concerned, or a note's text. For a settlement or project, empty means all.
	Of     string `json:"of,omitempty"`
	Amount int    `json:"amount,omitempty"`
	Per    string `json:"per,omitempty"` // "settlement" or "route"
	Tile   tile   `json:"tile,omitzero"`
	Secret bool   `json:"secret,omitempty"` // a hidden deposit or a secret note

	// A unit_stat covers the units that match all of these that are set.
	Type    string `json:"type,omitempty"`
	Design  string `json:"design,omitempty"`
	Basis   string `json:"basis,omitempty"`
	Unit    int    `json:"unit,omitempty"`
	Against string `json:"against,omitempty"` // a type, basis or nation

	Turns  int    `json:"turns,omitempty"` // 0 is for good
	Until  int    `json:"until,omitempty"` // its last turn, once granted
	Source string `json:"source,omitempty"`
}

// once reports whether the effect happens and is then over.
func (e effect) once() bool {
	return e.Kind == stockEffect || e.Kind == addUnitEffect || e.Kind == removeUnitEffect || e.Kind == depositEffect
}

// lasting reports whether the effect holds for as long as its source does.
func (e effect) lasting() bool { return !e.once() && e.Turns == 0 }

func (e effect) stock() stock {
	if e.Of == population.String() {
		return population
	}
	return resources
}

// A benefit is the effects of an item, mineral or feature.
type benefit struct {
	Written []effectEntry `json:"-"                 yaml:"effects" also:"effect" help:"In plain words, such as \"+1 Atk for infantry\", or as keys."`
	Effects []effect      `json:"effects,omitempty" yaml:"-"`
}

// An effectEntry is an effect as game.yaml gives it. One of the keys from stock
// to note says what kind it is.
type effectEntry struct {
	Stock        string `yaml:"stock" enum:"resources,population"`
	Income       string `yaml:"income" enum:"resources,population"`
	UnitStat     string `yaml:"unit_stat" enum:"atk,def,hp,attacks,movement,save"`
	Defence      string `yaml:"settlement_defence" also:"settlement_defense" help:"A settlement, or all."`
	Cost         string `yaml:"cost" enum:"all,structure,research,settlement,upgrade,camp,unit"`
	Duration     string `yaml:"duration" enum:"all,structure,research,settlement,upgrade,camp,unit"`
	ExtraAction  int    `yaml:"extra_action" min:"-100" max:"100"`
	RecruitBatch int    `yaml:"recruit_batch" min:"1" max:"1000"`
	AddUnit      string `yaml:"add_unit" help:"A design."`
	RemoveUnit   string `yaml:"remove_unit" help:"A design."`
	Deposit      string `yaml:"deposit" help:"A mineral."`
	Unlock       string `yaml:"unlock" help:"A catalogue item or a type of unit."`
	Note         string `yaml:"note"`

	Amount  int    `yaml:"amount" also:"count" min:"-1000000" max:"1000000"`
	Per     string `yaml:"per" enum:"settlement,route"`
	Tile    tile   `yaml:"tile"`
	Secret  bool   `yaml:"secret" also:"hidden"`
	Type    string `yaml:"type"`
	Design  string `yaml:"design"`
	Basis   string `yaml:"basis" enum:"tech,magic,magitech,other"`
	Against string `yaml:"against" help:"A type of unit, a basis or a nation."`
	Turns   int    `yaml:"turns" min:"1" max:"9999"`
	Source  string `yaml:"source" help:"What reports call it."`

	words string
}

func (e *effectEntry) ReadText(text string) error { e.words = text; return nil }

// featureKind is the part of a nation's make-up that a feature is.
type featureKind string

const (
	ethicFeature    featureKind = "ethic"
	policyFeature   featureKind = "policy"
	strengthFeature featureKind = "strength"
	weaknessFeature featureKind = "weakness"
	traitFeature    featureKind = "trait"
	otherFeature    featureKind = "bonus"
)

// A feature is an ethic, policy, strength, weakness or trait with its effects (N-2).
type feature struct {
	Kind    featureKind `json:"kind" yaml:"-"`
	Name    string      `json:"name" yaml:"name"`
	benefit `yaml:",inline"`
	Unset   bool `json:"unset,omitempty" yaml:"-"`   // the GM has yet to say what it does
	Fresh   bool `json:"fresh,omitempty" yaml:"-"`   // its one-off and timed effects have yet to start
	Enacted bool `json:"enacted,omitempty" yaml:"-"` // in play, so game.yaml has no say in it
}

func (f *feature) ReadText(text string) error { f.Name = text; return nil }

// title begins a sentence about a feature.
func (f feature) title() string {
	switch f.Kind {
	case otherFeature:
		return "The " + f.Name
	case traitFeature:
		return "The trait of " + f.Name
	}
	return fmt.Sprintf("The %s “%s”", f.Kind, f.Name)
}

// words says what a feature does.
func (f feature) words() string {
	if f.Unset {
		return "effect not yet announced"
	}
	return listEffects(f.Effects)
}

func (n *nation) feature(kind featureKind, name string) *feature {
	return lists.Locate(n.Features, func(f feature) bool { return f.Kind == kind && english.Same(f.Name, name) })
}

// policies names the policies in force.
func (n *nation) policies() []string {
	var names []string
	for _, f := range n.Features {
		if f.Kind == policyFeature {
			names = append(names, f.Name)
		}
	}
	return names
}

// supplies lists the minerals that the nation has, from its camps and its
// routes. One stands twice only if minerals_stack (N-24, N-25).
func (v view) supplies() []string {
	minerals := v.mined(v.me)
	for _, r := range v.me.Routes {
		if seller := v.byName[r.Partner]; seller != nil && !r.Selling && slices.Contains(v.mined(seller), r.Mineral) {
			minerals = append(minerals, r.Mineral)
		}
	}
	if slices.Sort(minerals); v.Rules.Settings.MineralsStack {
		return minerals
	}
	return slices.Compact(minerals)
}

func (w *world) mined(n *nation) []string {
	var minerals []string
	for _, t := range n.Camps {
		if mineral := w.Board.Deposits[t]; mineral != "" {
			minerals = append(minerals, mineral)
		}
	}
	return minerals
}

// lacking names a mineral that an item needs and the nation is without (N-25).
func (w *world) lacking(it item, supplies []string) string {
	for _, need := range it.Needs {
		if _, is := lookup(w.Rules.Minerals, need); is && !slices.Contains(supplies, need) {
			return need
		}
	}
	return ""
}

// effects lists all that is in force for the nation, each with its source.
func (v view) effects() effects {
	var all effects
	add := func(source string, b benefit) {
		for _, e := range b.Effects {
			if e.lasting() {
				e.Source = cmp.Or(e.Source, source)
				all = append(all, e)
			}
		}
	}
	supplies := v.supplies()
	for _, h := range v.me.Has {
		if it, ok := v.item(h.Name); ok && v.lacking(it, supplies) == "" {
			from := len(all)
			add(cmp.Or(h.As, h.Name), it.benefit)
			for i, e := range all[from:] {
				if e.Kind == defenceEffect && e.Of == ownSettlement {
					all[from+i].Of = cmp.Or(h.In, e.Of)
				}
			}
		}
	}
	for _, name := range supplies {
		m, _ := lookup(v.Rules.Minerals, name)
		add(name, m.benefit)
	}
	for _, f := range v.me.Features {
		add(english.Excerpt(f.Name, 60), f.benefit)
	}
	return append(all, v.me.Effects...)
}

type effects []effect

// total adds up the effects of one kind that concern this thing or all things.
func (all effects) total(kind effectKind, of string) int {
	sum := 0
	for _, e := range all {
		if e.Kind == kind && (e.Of == "" || e.Of == of) {
			sum += e.Amount
		}
	}
	return sum
}

func (all effects) unlocks(name string) bool {
	return slices.ContainsFunc(all, func(e effect) bool { return e.Kind == unlockEffect && e.Of == name })
}

// A foe is whom a stat is used against. Parts that are unknown are empty.
type foe struct{ nation, unitType, basis string }

// covers reports whether an effect changes this unit's stats against this foe.
func (e effect) covers(d design, id int, f foe) bool {
	fits := func(want, have string) bool { return want == "" || want == have }
	return e.Kind == statEffect && fits(e.Type, d.Type) && fits(e.Design, d.Name) && fits(e.Basis, d.Basis) &&
		(e.Unit == 0 || e.Unit == id) && (fits(e.Against, f.nation) || e.Against == f.unitType || e.Against == f.basis)
}

// stats are a design's with the effects added (N-34). Only the best save applies (N-42).
func (all effects) stats(d design, id int, f foe) stats {
	s := d.stats
	for _, e := range all {
		if !e.covers(d, id, f) {
			continue
		}
		switch e.Of {
		case "atk":
			s.Atk += e.Amount
		case "def":
			s.Def += e.Amount
		case "hp":
			s.HP += e.Amount
		case "attacks":
			s.Attacks += e.Amount
		case "movement":
			s.Movement += e.Amount
		case "save":
			s.Save = min(cmp.Or(s.Save, e.Amount), e.Amount)
		}
	}
	s.HP, s.Attacks, s.Movement = max(s.HP, 1), min(max(s.Attacks, 0), mostAttacks), max(s.Movement, 0)
	return s
}

const mostAttacks = 100

var statNames = map[string]string{"atk": "Atk", "def": "Def", "hp": "HP", "attacks": "Attacks", "movement": "Movement", "save": "Save"}

// String is the effect in the plain words in which the GM could have typed it.
func (e effect) String() string {
	switch text := e.what(); {
	case e.Until > 0:
		return fmt.Sprintf("%s, until the end of turn %d", text, e.Until)
	case e.Turns > 0:
		return text + " for " + english.Count(e.Turns, "turn")
	default:
		return text
	}
}

func (e effect) what() string {
	signed := func(counted string) string {
		if e.Amount >= 0 {
			return "+" + counted
		}
		return counted
	}
	per := ""
	if e.Per != "" {
		per = " per " + e.Per
	}
	switch e.Kind {
	case stockEffect:
		return signed(e.stock().amount(e.Amount)) + per + " once"
	case incomeEffect:
		return signed(e.stock().amount(e.Amount)) + per + " each turn"
	case statEffect:
		return e.statWords()
	case defenceEffect:
		return english.Signed(e.Amount) + " defence for " + cmp.Or(e.Of, "all settlements")
	case costEffect:
		return fmt.Sprintf("%s %d %s", projectsDo(e.Of, "cost"), abs(e.Amount), map[bool]string{true: "less", false: "more"}[e.Amount < 0])
	case durationEffect:
		return fmt.Sprintf("%s %s %s", projectsDo(e.Of, "take"), english.Count(abs(e.Amount), "turn"), map[bool]string{true: "less", false: "longer"}[e.Amount < 0])
	case actionEffect:
		return signed(english.Count(e.Amount, "action"))
	case batchEffect:
		return english.Count(e.Amount, "unit") + " per Recruit"
	case addUnitEffect:
		return fmt.Sprintf("add %s%s", english.Units(e.Amount, e.Of), e.where())
	case removeUnitEffect:
		if e.Unit > 0 {
			return fmt.Sprintf("remove unit %d", e.Unit)
		}
		return fmt.Sprintf("remove %s%s", english.Units(e.Amount, e.Of), e.where())
	case depositEffect:
		return map[bool]string{true: "hidden "}[e.Secret] + e.Of + " deposit" + e.where()
	case unlockEffect:
		return "unlock " + e.Of
	}
	return map[bool]string{true: "secret "}[e.Secret] + `note "` + e.Of + `"`
}

func (e effect) where() string {
	if e.Tile == (tile{}) {
		return ""
	}
	return " at " + e.Tile.String()
}

func (e effect) statWords() string {
	text := english.Signed(e.Amount) + " " + statNames[e.Of]
	if e.Of == "save" {
		text = "Save " + orMore(e.Amount)
	}
	switch who := cmp.Or(e.Design, e.Type); {
	case e.Unit > 0:
		text += fmt.Sprintf(" for unit %d", e.Unit)
	case e.Basis != "":
		text += " for " + e.Basis + " " + cmp.Or(who, "units")
	default:
		text += " for " + cmp.Or(who, "all units")
	}
	if e.Against != "" {
		text += " against " + e.Against
	}
	return text
}

// projectsDo reads "research costs" or "structures cost".
func projectsDo(kind, verb string) string {
	if projectKind(kind) == newResearch {
		return kind + " " + verb + "s"
	}
	return english.Plural(cmp.Or(kind, "all project")) + " " + verb
}
