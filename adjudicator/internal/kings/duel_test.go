package kings

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
)

// A duel is a battle between A, who attacks, and D, fought with scripted dice.
type duel struct {
	*battle.Battle
	lone *Lone
	t    *testing.T
}

// newDuel takes the keys of each side of a battle file, and any others.
func newDuel(t *testing.T, attacker, defender string, more ...string) *duel {
	t.Helper()
	lone, err := ReadBattle("battle.yaml", fmt.Appendf(nil, "attacker: {name: Ash, %s}\ndefender: {name: Dun, %s}\n%s", attacker, defender, strings.Join(more, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return &duel{lone.field, lone, t}
}

func foot(n int) string { return fmt.Sprintf("units: [{count: %d}]", n) }

// rolling runs f with dice that must come up exactly as listed.
func (d *duel) rolling(faces []int, f func(battle.Dice)) {
	d.t.Helper()
	script := &coretest.Script{T: d.t, Faces: faces}
	if f(core.NewTurn(0, script, core.Rulings{}).Dice("test")); len(script.Faces) > 0 {
		d.t.Fatalf("the dice %v were never rolled", script.Faces)
	}
}

func (d *duel) round(faces ...int) (round *battle.Round) {
	d.t.Helper()
	d.rolling(faces, func(dice battle.Dice) {
		round = d.Fight(&d.lone.rules, d.lone.orders(d.Rounds+1), battle.Table{Open: dice, Hidden: dice, Pursues: func(side int) bool { return d.lone.pursuit[side] == pursue }})
	})
	return round
}

// settle lists each side's casualties, as "name: harm".
func (d *duel) settle(faces ...int) (harms [2][]string) {
	d.t.Helper()
	d.rolling(faces, func(dice battle.Dice) {
		for side, losses := range d.Settle(&d.lone.rules, dice, true) {
			for _, c := range losses.Casualties {
				harms[side] = append(harms[side], fmt.Sprintf("%s: %s", c.Name, c.Harm))
				for _, e := range c.Escapes {
					harms[side] = append(harms[side], fmt.Sprintf("%s escapes: %t", e.Character, e.Passed()))
				}
			}
		}
	})
	return harms
}

func (d *duel) damage() [2]int { return [2]int{d.Sides[0].Damage, d.Sides[1].Damage} }

func (d *duel) score() string { return d.Score(0).Total().String() }

func dieSizes(r *battle.Round) [2]int { return [2]int{r.Sides[0].Faces, r.Sides[1].Faces} }

func failed(r *battle.Round, side int) []string {
	return lists.Map(lists.Filter(r.Sides[side].Plays, func(p battle.Play) bool { return p.Failed }), func(p battle.Play) string { return p.Tactic })
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func lacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, word := range unwanted {
		if strings.Contains(text, word) {
			t.Errorf("%q should not be in:\n%s", word, text)
		}
	}
}
