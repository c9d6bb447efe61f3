package phrase_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/phrase"
)

func TestPartsAreTakenInAnyOrder(t *testing.T) {
	for _, text := range []string{"−2 population per settlement for 3 turns", "For three turns, per Settlement: population -2"} {
		p := phrase.New(text)
		turns, err := p.Turns()
		amount, _ := p.Number()
		stock, _ := p.Name([]string{"resources", "population"})
		if each := p.Take("per settlement"); err != nil || turns != 3 || amount != -2 || stock != "population" || !each || p.Done() != nil {
			t.Errorf("%q: %d %s for %d turns, %v, %v", text, amount, stock, turns, err, p.Done())
		}
	}
}

func TestTheLongerNameWins(t *testing.T) {
	nations := []string{"Ostmark", "Ostmark Free State", "Nör"}
	p := phrase.New("nor against ostmark free state")
	enemy, _ := p.NameAfter("against", nations)
	own, _ := p.Name(nations)
	if enemy != "Ostmark Free State" || own != "Nör" {
		t.Errorf("got %q against %q", own, enemy)
	}
}

func TestLeftoverWordsAreAnError(t *testing.T) {
	p := phrase.New("+2 resources unless at war")
	p.Number()
	p.Take("resource")
	want := `in "+2 resources unless at war", "unless war" was not understood`
	if err := p.Done(); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
	if n, ok := phrase.New("1000001 resources").Number(); ok {
		t.Errorf("took %d, which is past the limit", n)
	}
}

func TestSplitLeavesQuotationsWhole(t *testing.T) {
	got := phrase.Split(`+1 atk; note "one; two"` + "\n-1 def;")
	if diff := cmp.Diff([]string{"+1 atk", `note "one; two"`, "-1 def"}, got); diff != "" {
		t.Error(diff)
	}
}
