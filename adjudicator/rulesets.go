package adjudicator

import (
	"turnpost/adjudicator/internal/consume"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings"
	"turnpost/adjudicator/internal/nations"
	"turnpost/adjudicator/internal/provinces"
)

// rulesets is the table of games. A new ruleset is a package and a line here.
var rulesets = []core.Ruleset{
	nations.Ruleset,
	provinces.Ruleset,
	kings.Ruleset,
	consume.Ruleset,
}

// A Ruleset is a game that turnpost can run.
type Ruleset struct {
	Name  string // as game.yaml's rules key gives it
	Title string
}

// Rulesets lists the games, the main one first.
func Rulesets() []Ruleset {
	all := make([]Ruleset, len(rulesets))
	for i, r := range rulesets {
		all[i] = Ruleset{r.Name, r.Title}
	}
	return all
}
