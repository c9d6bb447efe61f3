package adjudicator_test

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"turnpost/adjudicator"
	"turnpost/fixtures"
)

// validate checks a game.yaml as an editor would.
func validate(t *testing.T, game []byte) error {
	t.Helper()
	source, err := jsonschema.UnmarshalJSON(bytes.NewReader(adjudicator.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("game.schema.json", source); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("game.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	text, err := yaml.YAMLToJSON(game)
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(value)
}

func TestSchemaAcceptsEachExampleAndRefusesAMisspeltKey(t *testing.T) {
	for _, rules := range adjudicator.Rulesets() {
		t.Run(rules.Name, func(t *testing.T) {
			game, err := fs.ReadFile(fixtures.Games, rules.Name+"/game.yaml")
			if err != nil {
				t.Fatal(err)
			}
			if err := validate(t, game); err != nil {
				t.Error(err)
			}
			if err := validate(t, append(game, "\ntimezoen: UTC\n"...)); err == nil || !strings.Contains(err.Error(), "timezoen") {
				t.Errorf("a misspelt key gave %v", err)
			}
		})
	}
}

func TestTheManualsSchemaIsCurrent(t *testing.T) {
	shipped, err := os.ReadFile("../docs/game.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(shipped, adjudicator.Schema()) {
		t.Error("it is out of date; run: go run ./cmd/turnpost schema --out docs/game.schema.json")
	}
}
