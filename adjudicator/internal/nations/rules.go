package nations

import (
	_ "embed"
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

//go:embed rules.yaml
var publishedRules []byte

// rules are the game's numbers: rules.yaml, as changed by game.yaml.
type rules struct {
	Settings        settings         `json:"settings"         yaml:"settings" help:"The house rules."`
	Catalogue       []item           `json:"catalogue"        yaml:"catalogue" also:"catalog" help:"The structures and research that nations can order."`
	Costs           costs            `json:"costs"            yaml:"costs" help:"What projects cost and how long they take."`
	SettlementTypes []settlementType `json:"settlement_types" yaml:"settlement_types" merge:"name" help:"Changed or added types of settlement."`
	Minerals        []mineral        `json:"minerals"         yaml:"minerals" merge:"name" help:"Changed or added minerals."`
	UnitTypes       []unitType       `json:"unit_types"       yaml:"unit_types" merge:"name" help:"Changed or added types of unit, such as ships."`
	Tiers           []tier           `json:"tiers"            yaml:"tiers" merge:"tier" help:"Changed or added tiers of unit."`
	Points          points           `json:"points"           yaml:"points" help:"What a design pays for each improvement."`
	AttackTypes     []attackType     `json:"attack_types"     yaml:"attack_types" merge:"name" help:"Changed or added types of attack."`
}

func defaultRules() rules { return config.MustLoad[rules](publishedRules) }

type settings struct {
	StartingResources     int             `json:"starting_resources"      yaml:"starting_resources" min:"0" help:"What a nation starts with, unless its entry says otherwise."`
	StartingPopulation    int             `json:"starting_population"     yaml:"starting_population" min:"0" help:"The population that a nation starts with."`
	BaseIncome            int             `json:"base_income"             yaml:"base_income" min:"0" help:"Resources that every nation earns each turn."`
	IncomePerSettlement   int             `json:"income_per_settlement"   yaml:"income_per_settlement" min:"0" help:"Resources earned each turn for each settlement."`
	RecruitPopulationCost int             `json:"recruit_population_cost" yaml:"recruit_population_cost" min:"0" help:"Population spent on each unit recruited."`
	Grid                  string          `json:"grid"                    yaml:"grid" enum:"square,hex" help:"The shape of the tiles."`
	DiagonalMoves         bool            `json:"diagonal_moves"          yaml:"diagonal_moves" help:"Whether a diagonal is one step on squares."`
	FluffOrder            string          `json:"fluff_order"             yaml:"fluff_order" enum:"threshold,length" help:"Whether full fluff acts first, or the longest."`
	FluffMinParagraphs    int             `json:"fluff_min_paragraphs"    yaml:"fluff_min_paragraphs" min:"0" help:"Paragraphs needed for full fluff."`
	FluffMinWords         int             `json:"fluff_min_words"         yaml:"fluff_min_words" min:"0" help:"Words needed for full fluff."`
	LatePosts             core.LatePolicy `json:"late_posts"              yaml:"late_posts" enum:"ask,accept,ignore" help:"What is done with a post made after the deadline."`
	DefendCostsAction     bool            `json:"defend_costs_action"     yaml:"defend_costs_action" help:"Whether Defend uses an action."`
	StructureLevelCap     bool            `json:"structure_level_cap"     yaml:"structure_level_cap" help:"Whether structures, like research, are limited by the best settlement's level."`
	MineralsStack         bool            `json:"minerals_stack"          yaml:"minerals_stack" help:"Whether two sources of a mineral give its benefit twice."`
	FireTenHitsAerial     bool            `json:"fire_ten_hits_aerial"    yaml:"fire_ten_hits_aerial" help:"Whether Fire may aim at Aerial units as a last resort, needing 10."`
	WoundHealing          string          `json:"wound_healing"           yaml:"wound_healing" enum:"in_settlement,each_turn,never" help:"When lost HP return."`
	Actions               int             `json:"actions"                 yaml:"actions" min:"1" max:"100" help:"Actions a turn."`
	MostActions           int             `json:"most_actions"            yaml:"most_actions" min:"1" max:"100" help:"The most actions that bonuses can give."`
	TopSettlementLevel    int             `json:"top_settlement_level"    yaml:"top_settlement_level" min:"1" max:"100" help:"The highest level of a settlement."`
	RouteIncome           int             `json:"route_income"            yaml:"route_income" min:"0" help:"What a basic trade route pays each partner."`
	ToHit                 int             `json:"to_hit"                  yaml:"to_hit" min:"2" max:"10" help:"The roll needed when Atk equals Def."`
	AerialPenalty         int             `json:"aerial_penalty"          yaml:"aerial_penalty" min:"0" help:"Taken from attacks on Aerial units, unless by Aerial or AA."`
	SiegeTurns            int             `json:"siege_turns"             yaml:"siege_turns" min:"0" help:"A siege's length before defence and forces are counted."`
	ExterminationTurns    int             `json:"extermination_turns"     yaml:"extermination_turns" min:"0" help:"How long a victim of extermination fights at -1/-1."`
}

type price struct {
	Resources int `json:"resources" yaml:"resources" also:"cost" min:"0" max:"1000000"`
	Turns     int `json:"turns"     yaml:"turns" min:"1" max:"1000"`
}

type costs struct {
	Levels     []levelPrice `json:"levels"     yaml:"levels" merge:"level" help:"Structures and research, by level."`
	Settlement price        `json:"settlement" yaml:"settlement"`
	Upgrade    price        `json:"upgrade"    yaml:"upgrade"`
	Camp       price        `json:"camp"       yaml:"camp"`
}

// A levelPrice's Level, like a tier's Tier, is its place in the list from 1.
type levelPrice struct {
	Level string `json:"level" yaml:"level"`
	price `yaml:",inline"`
}

// named is the part of a rule entry by which players and game.yaml refer to it.
type named struct {
	Name    string   `json:"name"              yaml:"name"`
	Aliases []string `json:"aliases,omitempty" yaml:"aliases" also:"alias" help:"Other names for it."`
}

func (n named) names() named { return n }

type entry interface{ names() named }

// lookup finds an entry by its official name or, failing that, by any spelling
// of a name or alias.
func lookup[E entry](entries []E, name string) (found E, ok bool) {
	i := slices.IndexFunc(entries, func(e E) bool { return e.names().Name == name })
	if i < 0 {
		i = slices.IndexFunc(entries, func(e E) bool {
			_, alias := english.Find(name, e.names().Aliases)
			return alias || english.Same(name, e.names().Name)
		})
	}
	if i < 0 {
		return found, false
	}
	return entries[i], true
}

func namesOf[E entry](entries []E) []string {
	return lists.Map(entries, func(e E) string { return e.names().Name })
}

type settlementType struct {
	named      `yaml:",inline"`
	Growth     int  `json:"growth,omitempty"      yaml:"growth" also:"population" help:"Population a turn."`
	Defence    int  `json:"defence,omitempty"     yaml:"defence" also:"defense" help:"At level 1."`
	RouteBonus int  `json:"route_bonus,omitempty" yaml:"route_bonus" help:"Resources added to each of its owner's routes."`
	Port       bool `json:"port,omitempty"        yaml:"port" help:"It must touch water, and can build ships."`
}

type mineral struct {
	named   `yaml:",inline"`
	benefit `yaml:",inline"`
}

type unitType struct {
	named    `yaml:",inline"`
	HP       int `json:"hp"            yaml:"hp" min:"1" max:"1000"`
	Atk      int `json:"atk,omitempty" yaml:"atk"`
	Def      int `json:"def,omitempty" yaml:"def"`
	Movement int `json:"movement"      yaml:"movement" min:"0" max:"1000"`
	price    `yaml:",inline"`
	Aerial   bool `json:"aerial,omitempty" yaml:"aerial" help:"It crosses water, and is hard to hit."`
	Ship     bool `json:"ship,omitempty"   yaml:"ship" help:"It is built in a port, and keeps to water and ports."`
	Locked   bool `json:"locked,omitempty" yaml:"locked" help:"A nation needs an unlock effect to design or recruit it."`
}

type tier struct {
	Tier        string `json:"tier"         yaml:"tier"`
	Multiplier  int    `json:"multiplier"   yaml:"multiplier" min:"1" max:"100" help:"Of cost and time."`
	Traits      int    `json:"traits"       yaml:"traits" min:"0"`
	TraitPoints int    `json:"trait_points" yaml:"trait_points" min:"0"`
	FreePoints  int    `json:"free_points"  yaml:"free_points" min:"0"`
}

type points struct {
	AttackType int         `json:"attack_type" yaml:"attack_type" min:"0"`
	Atk        int         `json:"atk"         yaml:"atk" min:"0"`
	Def        int         `json:"def"         yaml:"def" min:"0"`
	Attack     int         `json:"attack"      yaml:"attack" min:"0"`
	HP         int         `json:"hp"          yaml:"hp" min:"0"`
	Saves      map[int]int `json:"saves"       yaml:"saves" min:"0" help:"The price of each save."`
}

type attackType struct {
	named           `yaml:",inline"`
	Against         map[string]int `json:"against,omitempty"           yaml:"against" help:"The modifier to Atk against each type of unit."`
	Other           int            `json:"other,omitempty"             yaml:"other" help:"The modifier against the types not listed."`
	Targets         int            `json:"targets,omitempty"           yaml:"targets" min:"1" max:"100" help:"How many units one die strikes."`
	AntiAir         bool           `json:"anti_air,omitempty"          yaml:"anti_air" help:"It ignores the penalty against Aerial units."`
	CannotHitAerial bool           `json:"cannot_hit_aerial,omitempty" yaml:"cannot_hit_aerial"`
}

// An item is a structure or a piece of research in the catalogue (N-19).
type item struct {
	named   `yaml:",inline"`
	Kind    projectKind `json:"kind"             yaml:"kind" enum:"structure,research"`
	Level   int         `json:"level"            yaml:"level" min:"1" max:"100"`
	Needs   []string    `json:"needs,omitempty"  yaml:"needs" also:"prerequisites,requires" help:"Items that must be finished first, or a mineral that must be in supply."`
	Locked  bool        `json:"locked,omitempty" yaml:"locked" help:"A nation needs an unlock effect to order it."`
	benefit `yaml:",inline"`
}
