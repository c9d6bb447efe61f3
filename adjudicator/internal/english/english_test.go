package english_test

import (
	"testing"

	"turnpost/adjudicator/internal/english"
)

func TestWording(t *testing.T) {
	designs := []string{"Lancers", "Spearmen"}
	for _, c := range [][2]string{
		{english.Count(1, "army"), "1 army"},
		{english.Count(3, "army"), "3 armies"},
		{english.Count(0, "day"), "0 days"},
		{english.Units(1, "Pikemen") + ", " + english.Units(2, "Knights of Dawn"), "1 unit of Pikemen, 2 Knights of Dawn"},
		{english.Units(1, "Colossus") + ", " + english.Units(2, "Colossus"), "1 Colossus, 2 units of Colossus"},
		{english.Units(1, "Iron Guard") + ", " + english.Units(2, "Iron Guard"), "1 Iron Guard, 2 Iron Guard"},
		{english.Possessive("Salt Marches") + " " + english.Possessive("Cyprus"), "Salt Marches' Cyprus's"},
		{english.And([]string{"a", "b", "c"}), "a, b and c"},
		{english.A("Armory") + ", " + english.A("unit"), "an Armory, a unit"},
		{english.Sentence(`he said "no."`), `He said "no."`},
		{english.Fold(" King’s  Rest-Nör "), "kings rest nor"},
		{english.Hint("Lancer", designs), `; did you mean "Lancers"?`},
		{english.Hint("Tanks", designs), "; use Lancers or Spearmen"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
