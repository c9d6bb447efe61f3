// Package provinces is the 1900 province wargame, rules P-1 to P-39.
//
// Nations hold numbered provinces on a graph of land, passes, crossings and
// seas. They act one at a time, so a turn is a plain sequence: play.go has the
// phases, and each kind of order has a file in which it is checked and carried
// out. The forecasts of check and status run that same code on a copy.
package provinces

import (
	_ "embed" // for rules.yaml
	"slices"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// Ruleset is the game's entry in the table of rulesets.
var Ruleset = core.Ruleset{
	Name:      "provinces",
	Title:     "Province wargame, 1900",
	FirstTurn: 0,
	NewSetup:  func() core.Setup { return &Setup{Rules: standardRules()} },
	NewWorld:  func() core.World { return &World{} },
}

//go:embed rules.yaml
var rulesYAML []byte

func standardRules() Rules { return config.MustLoad[Rules](rulesYAML) }

// Rules are the published numbers with the GM's changes. Their lists are in
// table order, which random picks follow (P-1).
type Rules struct {
	Settings     Settings      `json:"settings"     yaml:"settings" help:"House rules."`
	Governments  []Government  `json:"governments"  yaml:"governments" merge:"name" help:"Changes and additions to the governments."`
	Traits       []Trait       `json:"traits"       yaml:"traits" merge:"name" help:"Changes and additions to the traits."`
	Improvements []Improvement `json:"improvements" yaml:"improvements" merge:"name" help:"Changes and additions to the improvements."`
	Technologies []Technology  `json:"technologies" yaml:"technologies" merge:"name" help:"Changes and additions to the technologies."`
}

// Settings are the rulings that a GM may take the other way, and the game's constants.
type Settings struct {
	TurnOrder              string          `json:"turn_order" yaml:"turn_order" enum:"rotating,post_time,random" help:"Who acts first (P-11)."`
	LatePosts              core.LatePolicy `json:"late_posts" yaml:"late_posts" enum:"ask,accept,ignore" help:"What is done with orders posted after the deadline (P-12)."`
	LastTurn               int             `json:"last_turn" yaml:"last_turn" min:"1" max:"9999" help:"The turn after which the game stops (P-13)."`
	ExperimentalSciencesRP int             `json:"experimental_sciences_rp" yaml:"experimental_sciences_rp" min:"0" max:"1000" help:"RP a turn from Experimental Sciences (P-33)."`
	TankBonusesStack       bool            `json:"tank_bonuses_stack" yaml:"tank_bonuses_stack" help:"Whether Advanced Tanks adds to Primitive Tanks (P-25)."`
	DrawRetreats           string          `json:"draw_retreats" yaml:"draw_retreats" enum:"one,all" help:"How many attackers a drawn duel sends back (P-22)."`
	CapitalCountsAsNormal  bool            `json:"capital_counts_as_normal" yaml:"capital_counts_as_normal" help:"Whether the capital also adds 1 to the army limit as a province (P-15)."`
	FleetsCountTowardLimit bool            `json:"fleets_count_toward_limit" yaml:"fleets_count_toward_limit" help:"Whether fleets use up the army limit (P-15)."`
	SurrenderedArmies      string          `json:"surrendered_armies" yaml:"surrendered_armies" enum:"disband,to_capital" help:"What becomes of armies in a province that surrenders (P-28)."`
	TraitPoints            int             `json:"trait_points" yaml:"trait_points" min:"0" max:"1000" help:"The points that a nation may spend on traits (P-5)."`
	PopulousProvinces      int             `json:"populous_provinces" yaml:"populous_provinces" min:"0" max:"5000" help:"How many provinces are drawn as Populous (P-7)."`
	DominationTurns        int             `json:"domination_turns" yaml:"domination_turns" min:"1" max:"9999" help:"Turns running for which over half the map must be held (P-13)."`
	BattleDie              int             `json:"battle_die" yaml:"battle_die" min:"2" max:"100" help:"The sides of the die in a duel (P-22)."`
	ArmiesPerBonus         int             `json:"armies_per_bonus" yaml:"armies_per_bonus" min:"1" max:"1000" help:"The lead in numbers that gives +1 (P-23)."`
	ExchangeRP             int             `json:"exchange_rp" yaml:"exchange_rp" min:"0" max:"1000" help:"RP a turn from each Exchange Treaty (P-35)."`
	ExchangeArmyLimit      int             `json:"exchange_army_limit" yaml:"exchange_army_limit" min:"0" max:"1000" help:"Army limit from each Exchange Treaty (P-35)."`
	MostExchanges          int             `json:"most_exchanges" yaml:"most_exchanges" min:"0" max:"1000" help:"The most Exchange Treaties that a nation may have (P-35)."`
	BlueprintTurnsPerRank  int             `json:"blueprint_turns_per_rank" yaml:"blueprint_turns_per_rank" min:"1" max:"1000" help:"Turns to develop a blueprint, for each rank (P-32)."`
}

// A Title is what an entry of the rules is called.
type Title struct {
	Name    string   `json:"name"              yaml:"name"`
	Aliases []string `json:"aliases,omitempty" yaml:"aliases" also:"alias" help:"Other names that players use for it."`
}

func (t Title) title() Title        { return t }
func (t Title) spellings() []string { return append([]string{t.Name}, t.Aliases...) }

// Perks are what a government, trait or technology does for as long as it is held.
type Perks struct {
	ArmyAttack        int       `json:"army_attack,omitempty" yaml:"army_attack"`
	ArmyDefence       int       `json:"army_defence,omitempty" yaml:"army_defence" also:"army_defense"`
	FleetAttack       int       `json:"fleet_attack,omitempty" yaml:"fleet_attack"`
	FleetDefence      int       `json:"fleet_defence,omitempty" yaml:"fleet_defence" also:"fleet_defense"`
	CounteredBy       string    `json:"countered_by,omitempty" yaml:"countered_by" help:"A technology against whose holders the roll bonuses do not count."`
	Breaches          int       `json:"breaches,omitempty" yaml:"breaches" min:"0" help:"Taken off enemy Fortifications."`
	RP                int       `json:"rp,omitempty" yaml:"rp" help:"Research points a turn."`
	RPPerAcademy      int       `json:"rp_per_academy,omitempty" yaml:"rp_per_academy"`
	Builds            int       `json:"builds,omitempty" yaml:"builds" help:"Builds a turn."`
	ArmyLimit         int       `json:"army_limit,omitempty" yaml:"army_limit"`
	ProvincesPerLimit int       `json:"provinces_per_limit,omitempty" yaml:"provinces_per_limit" min:"0" help:"Adds 1 to the army limit for this many provinces."`
	RailMove          int       `json:"rail_move,omitempty" yaml:"rail_move" min:"0" help:"Extra steps by rail."`
	FleetMove         int       `json:"fleet_move,omitempty" yaml:"fleet_move" min:"0" help:"Extra steps for fleets."`
	AirRange          int       `json:"air_range,omitempty" yaml:"air_range" min:"0" help:"Extra range for Airfields."`
	Abilities         []Ability `json:"abilities,omitempty" yaml:"abilities" enum:"bombing,radar,hq_defence,hq_reach,tunnels,landings,medicine,carriers"`
}

// An Ability is a perk that is a rule and not a number.
type Ability string

const (
	bombing   Ability = "bombing"    // P-29
	radar     Ability = "radar"      // P-29
	hqDefence Ability = "hq_defence" // +1 defending a province with an HQ
	hqReach   Ability = "hq_reach"   // that bonus next door too, and +1 attacking from an HQ
	tunnels   Ability = "tunnels"    // a pass is an ordinary rail step (P-34)
	landings  Ability = "landings"   // no penalty over a crossing or from a fleet (P-24)
	medicine  Ability = "medicine"   // no Typhus
	carriers  Ability = "carriers"   // fleets are Airfields (P-34)
)

// A Choice is something bought with trait points (P-5).
type Choice struct {
	Title    `yaml:",inline"`
	Cost     int      `json:"cost" yaml:"cost" help:"In trait points; a negative cost refunds them."`
	Excludes []string `json:"excludes,omitempty" yaml:"excludes" help:"Traits that cannot be taken with it."`
	Perks    `yaml:",inline"`
}

// A Government is a row of P-6.
type Government struct {
	Choice           `yaml:",inline"`
	CapitalLimit     int `json:"capital_limit" yaml:"capital_limit" min:"0"`
	PopulousLimit    int `json:"populous_limit" yaml:"populous_limit" min:"0"`
	CapitalAcademyRP int `json:"capital_academy_rp" yaml:"capital_academy_rp" min:"0"`
	AcademyRP        int `json:"academy_rp" yaml:"academy_rp" min:"0"`
}

// A Trait is a row of P-5. Its own fields are what it gives at the opening.
type Trait struct {
	Choice           `yaml:",inline"`
	Group            string   `json:"group,omitempty" yaml:"group" enum:"size,development,armies,other"`
	Provinces        int      `json:"provinces,omitempty" yaml:"provinces" min:"0" max:"5000"`
	Railroads        int      `json:"railroads,omitempty" yaml:"railroads" min:"0" max:"5000"`
	AdjoinCapital    bool     `json:"railroads_adjoin_capital,omitempty" yaml:"railroads_adjoin_capital"`
	Academies        int      `json:"academies,omitempty" yaml:"academies" min:"0" max:"5000"`
	Factories        int      `json:"factories,omitempty" yaml:"factories" min:"0" max:"5000"`
	Headquarters     int      `json:"headquarters,omitempty" yaml:"headquarters" min:"0" max:"5000"`
	Armies           int      `json:"armies,omitempty" yaml:"armies" min:"0" max:"1000"`
	ProvincesPerArmy int      `json:"provinces_per_army,omitempty" yaml:"provinces_per_army" min:"0"`
	Fleets           int      `json:"fleets,omitempty" yaml:"fleets" min:"0" max:"1000" help:"Fleets, with a Port for them."`
	HeadStart        int      `json:"head_start,omitempty" yaml:"head_start" min:"0" help:"RP towards a random rank 1 technology."`
	Grants           []string `json:"grants,omitempty" yaml:"grants" help:"Effects in plain words, as for rule grant (P-39)."`
}

// An Improvement is a row of P-30.
type Improvement struct {
	Title      `yaml:",inline"`
	Needs      string `json:"needs,omitempty" yaml:"needs" help:"The technology that allows it."`
	NeedsCoast bool   `json:"needs_coast,omitempty" yaml:"needs_coast"`
	Disbands   int    `json:"disbands,omitempty" yaml:"disbands" min:"0" help:"Armies in the province that building it takes."`
	Defence    int    `json:"defence,omitempty" yaml:"defence" also:"defense"`
	RP         int    `json:"rp,omitempty" yaml:"rp"`
	ArmyLimit  int    `json:"army_limit,omitempty" yaml:"army_limit"`
	PerBuild   int    `json:"per_build,omitempty" yaml:"per_build" min:"0" help:"This many of them give one more build a turn."`
}

// The improvements that rules refer to.
const (
	railroad       = "Railroad"
	academy        = "Academy"
	fortifications = "Fortifications"
	port           = "Port"
	headquarters   = "Military HQ"
	airfield       = "Airfield"
	batteries      = "AA Batteries"
	factory        = "Factory"
)

// A Technology is a row of P-33.
type Technology struct {
	Title    `yaml:",inline"`
	Cost     int      `json:"rp_cost" yaml:"rp_cost" also:"cost" min:"1"`
	Rank     int      `json:"rank" yaml:"rank" min:"1" max:"1000"`
	Needs    []string `json:"needs,omitempty" yaml:"needs"`
	Replaces string   `json:"replaces,omitempty" yaml:"replaces" help:"A technology whose effects end with this one."`
	Perks    `yaml:",inline"`
}

type titled interface{ title() Title }

// entry finds a row by its official name. A house entry that has since been
// taken out of game.yaml is the zero row, and does nothing.
func entry[T titled](table []T, name string) *T {
	for i := range table {
		if table[i].title().Name == name {
			return &table[i]
		}
	}
	return new(T)
}

// official finds a row's name from any of its spellings (P-2).
func official[T titled](table []T, typed string) (string, bool) {
	i := slices.IndexFunc(table, func(row T) bool { return row.title().Name == typed })
	if i < 0 {
		i = slices.IndexFunc(table, func(row T) bool {
			return slices.ContainsFunc(row.title().spellings(), func(name string) bool {
				return english.Same(typed, name) || english.Same(typed, english.Plural(name))
			})
		})
	}
	if i < 0 {
		return "", false
	}
	return table[i].title().Name, true
}

func names[T titled](table []T) []string {
	return lists.Map(table, func(row T) string { return row.title().Name })
}

func spellings[T titled](table []T) []string {
	var list []string
	for _, row := range table {
		list = append(list, row.title().spellings()...)
	}
	return list
}

// inTableOrder sorts names as their table lists them, without repeats.
func inTableOrder[T titled](table []T, list []string) []string {
	all := names(table)
	list = slices.Clone(list)
	slices.SortStableFunc(list, func(a, b string) int { return slices.Index(all, a) - slices.Index(all, b) })
	return slices.Compact(list)
}
