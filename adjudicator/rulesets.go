package adjudicator

import (
	"encoding/json"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/consume"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/nations"
	"turnpost/adjudicator/internal/provinces"
)

// rulesets is the table of games. A new ruleset is a package and a line here.
var rulesets = []core.Ruleset{
	nations.Ruleset,

	provinces.Ruleset,

	// kings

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

// Schema is the JSON Schema of game.yaml, for every ruleset.
func Schema() []byte {
	type condition struct {
		If   *config.Schema `json:"if"`
		Then *config.Schema `json:"then"`
	}
	name := &config.Schema{Description: "The ruleset."}
	schema := struct {
		Dialect    string                    `json:"$schema"`
		Title      string                    `json:"title"`
		Required   []string                  `json:"required"`
		Properties map[string]*config.Schema `json:"properties"`
		AllOf      []condition               `json:"allOf"`
	}{"http://json-schema.org/draft-07/schema#", "turnpost game.yaml", []string{"rules", "deadline"}, map[string]*config.Schema{"rules": name}, nil}
	for _, r := range rulesets {
		name.Enum = append(name.Enum, r.Name)
		named := &config.Schema{Properties: map[string]*config.Schema{"rules": {Enum: []string{r.Name}}}}
		schema.AllOf = append(schema.AllOf, condition{named, r.Schema()})
	}
	data, _ := json.MarshalIndent(schema, "", " ") // it holds only strings and numbers
	return append(data, '\n')
}
