package adjudicator

import (
	"encoding/json"
	"regexp"

	"turnpost/adjudicator/internal/config"
)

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
	for _, short := range innermost {
		data = short.ReplaceAllFunc(data, func(value []byte) []byte { return lineBreak.ReplaceAll(value, []byte(" ")) })
	}
	return append(data, '\n')
}

// The innermost lists and objects of the schema are each put on one line.
var (
	innermost = []*regexp.Regexp{
		regexp.MustCompile(`\[(\n.*[^[{\n])+?\n *\]`),
		regexp.MustCompile(`\{(\n.*[^[{\n])+?\n *\}`),
	}
	lineBreak = regexp.MustCompile(`\n *`)
)
