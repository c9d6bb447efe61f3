package grammar_test

import (
	"fmt"

	"turnpost/grammar"
	"turnpost/parser/post"
)

func Example() {
	vocabulary := grammar.MustLoadVocabulary([]byte(`
verbs:
  - {verb: move, say: [move, ride], frames: ["unit to:tile"], implied: ["unit to:tile"]}
`))
	vocabulary.Columns = 8
	vocabulary.Names = []grammar.Name{{Meaning: grammar.Meaning{Class: "unit", Name: "Lancers"}}}

	body, _ := post.FromBBCode("The queen slept badly.\n[b]Orders[/b]\n1. Two Lancres ride to d-4\n2. Lancers to E5 if it is empty")
	for _, line := range grammar.New(vocabulary).Read(body).Lines {
		for _, clause := range line.Clauses {
			if clause.Why != "" {
				fmt.Printf("ask about %q: %s\n", clause.Source, clause.Why)
				continue
			}
			parts := clause.Parts()
			units, _ := parts.Take("unit")
			tile, _ := parts.Take(grammar.Tile, grammar.To)
			fmt.Println(clause.Verb, units.Count, units.Name, tile.Name, clause.Corrections)
		}
	}
	// Output:
	// move 2 Lancers D4 [read "Lancres" as Lancers]
	// ask about "Lancers to E5 if it is empty": it depends on a condition or leaves a choice open
}
