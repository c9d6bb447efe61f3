package nations

import (
	"errors"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/english"
)

// ethics stand in opposed pairs (N-3).
var ethics = []named{
	{"Militarist", []string{"Militarism", "Militaristic"}}, {"Peaceful", []string{"Pacifist", "Pacifism"}},
	{"Xenophile", []string{"Xenophilia", "Xenophilic"}}, {"Xenophobe", []string{"Xenophobia", "Xenophobic"}},
	{"Luddism", []string{"Luddite", "Luddist"}}, {"Technophile", []string{"Technophilia", "Technophilic"}},
	{"Materialist", []string{"Materialism", "Materialistic"}}, {"Socialist", []string{"Socialism"}},
	{"Spiritualist", []string{"Spiritualism", "Spiritual"}}, {"Scientific", []string{"Science", "Scientist"}},
}

// checkEthics applies N-3. An ethic of the GM's own making has no opposite.
func checkEthics(chosen []string) error {
	if len(chosen) != 2 {
		return errors.New("a nation has two ethics, one primary and one secondary (N-3)")
	}
	var places [2]int
	for i, name := range chosen {
		known, _ := lookup(ethics, name)
		places[i] = slices.Index(namesOf(ethics), known.Name)
	}
	switch {
	case english.Same(chosen[0], chosen[1]) || places[0] >= 0 && places[0] == places[1]:
		return errors.New("the primary and secondary ethics must differ (N-3)")
	case min(places[0], places[1]) >= 0 && places[0]/2 == places[1]/2:
		return fmt.Errorf("%s and %s are opposites, so a nation cannot have both (N-3)", chosen[0], chosen[1])
	}
	return nil
}
