package kings

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/kings/battle"
)

// published plays the open turn, and returns all that the players get to see of
// it: before it is played, in its report, and in the state and map after it.
func published(t coretest.T, g *coretest.Table) string {
	t.Helper()
	status, err := g.Game.Status(g.Input, false)
	if err != nil {
		t.Fatalf("%v", err)
	}
	o := g.Play()
	public := o.State.Public()
	state, err := json.Marshal(public)
	if err != nil {
		t.Fatalf("%v", err)
	}
	picture, err := json.Marshal(public.World.Map(o.Record.Visible(false)))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return strings.Join([]string{coretest.Text(status.Document()), coretest.Text(status.Reminder()), coretest.Report(o), note(o, "Varnia"), coretest.Text(public.Show()), string(state), string(picture)}, "\n")
}

// seeded runs a property over a fixed range of seeds, so that a failure comes back.
func seeded(t *testing.T, runs int, property func(t *testing.T, draw func(...string) string, secret []byte)) {
	t.Helper()
	for seed := range runs {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			property(t, func(choices ...string) string { return choices[random.IntN(len(choices))] }, fmt.Append(nil, "secret ", seed))
		})
	}
}

var (
	openTactics = []string{"carpe diem", "flank", "charge and analyse", "perfect leadership", "target the Knights", "force rout", "no tactics", "taunt"}
	ownUnits    = []string{"Guard", "1st Foot", "2nd Foot", "Yew Company"}
)

// Two games differ only in what K-40 still hides after a round: which unit is
// held back, a Counter-Tactic's subject, orders for later rounds, pursuit, and
// a line that nobody can read. Not one public byte may differ.
func TestSecretOrdersChangeNoPublicByte(t *testing.T) {
	seeded(t, 15, func(t *testing.T, draw func(...string) string, secret []byte) {
		shown, reply := draw(openTactics...), draw("carpe diem", "feint retreat", "no tactics", "perfect leadership")
		var seen [2]string
		for i := range seen {
			g := position(t, "battle")
			g.Input.Secret = secret
			for _, side := range worldOf(g).Battles[0].Sides {
				side.Checks = map[battle.Check]int{"morale": 9} // so that the battle goes on
			}
			g.Message("Alice", fmt.Sprintf("Hold back the %s\nRound 1: %s\nRound 1: counter %s\nRound 2: %s\nRound 4: %s\n%s\n%s", draw(ownUnits...), shown,
				draw("flank", "taunt", "charge"), draw(openTactics...), draw("retreat to Orm", "flank", "pull out the Guard"), draw("Pursue", "Let them go"), draw("Release the bees", "Summon the kraken")))
			g.Message("Bob", "Round 1: "+reply)
			if seen[i] = published(t, g); len(worldOf(g).Battles) == 0 || worldOf(g).Battles[0].Rounds != 1 {
				t.Fatalf("the battle should stand after round 1:\n%s", seen[i])
			}
		}
		if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
			t.Error(diff)
		}
		lacks(t, seen[0], "Hold Back on", `"secret":`, "Sealed seed", "/tactics/", "bees", "kraken", "plus a die")
	})
}

// When a retreat takes up the round, the enemy's tactics are never seen (K-26).
func TestDiscardedTacticsChangeNoPublicByte(t *testing.T) {
	seeded(t, 10, func(t *testing.T, draw func(...string) string, secret []byte) {
		var seen [2]string
		for i := range seen {
			g := position(t, "battle")
			g.Input.Secret = secret
			g.Message("Alice", "Round 1: "+draw(openTactics...)+"\nRound 2: "+draw(openTactics...)+"\nPursue")
			g.Message("Bob", "Retreat to Varn")
			seen[i] = published(t, g)
		}
		if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
			t.Error(diff)
		}
	})
}

type sixes struct{}

func (sixes) Roll(_ string, sides int) int { return sides }

func TestUndetectedScoutsChangeNoPublicByte(t *testing.T) {
	var first string
	for _, order := range []string{"Sneak the Outriders to Redmoor", "Sneak the Outriders to Highfell", "Scout Redmoor with the Outriders", "Outriders counter-scout", "Outriders evade", "Scout Varn"} {
		g := position(t, "camp")
		g.Input.Script = sixes{}
		g.Message("Alice", order)
		seen := published(t, g)
		g.Post("Bob", "Raise a regiment in Varn")
		if seen += published(t, g); first == "" {
			first = seen
		}
		if diff := cmp.Diff(first, seen); diff != "" {
			t.Errorf("%s: %s", order, diff)
		}
	}
}

// The seed that a round's report publishes must not give the tactics dice.
func TestTacticsDiceHaveASeedOfTheirOwn(t *testing.T) {
	g := position(t, "battle")
	g.Message("Alice", "Carpe diem")
	g.Message("Bob", "Carpe diem")
	round := g.Play()
	g.Overrule(core.Overrule{Verb: core.SetBattle, Target: "Redmoor", Text: "draw"})
	end := g.Play()
	if len(end.Record.Dice.Revealed) != 1 {
		t.Fatalf("%d sealed seeds were revealed at the end", len(end.Record.Dice.Revealed))
	}
	sealed := string(end.Record.Dice.Revealed[0].Seed)
	lacks(t, coretest.Report(round), sealed)
	contains(t, coretest.Report(end), sealed)
}

func TestTacticsPostedInTheOpenAreAcceptedWithAWarning(t *testing.T) {
	g := position(t, "battle")
	g.Post("Alice", "Hold back the Guard. Round 1: carpe diem.")
	g.Message("Bob", "No tactics")
	o := g.Play()
	contains(t, strings.Join(o.Record.Warnings, "\n"), "Ormark posted secret orders in the open thread")
	contains(t, coretest.Report(o), "Carpe Diem")
	lacks(t, coretest.Report(o), "Hold Back")
}

// An army marches for two months, a month after its scouts slip off or in the same one.
func TestAMarchDoesNotBetrayAnUndetectedScout(t *testing.T) {
	for _, early := range []bool{true, false} {
		var seen [2]string
		for i, order := range []string{"Scout Redmoor", "Sneak the Outriders to Highfell"} {
			g := position(t, "camp")
			g.Input.Script = sixes{}
			if g.Message("Alice", order); early {
				seen[i] = published(t, g)
			}
			g.Post("Alice", "March to Varn")
			seen[i] += published(t, g)
			seen[i] += published(t, g)
			equal(t, "the scouts are really at", worldOf(g).unitNamed("Ormark", "Outriders").Region, []string{"Varn", "Highfell"}[i])
		}
		if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTheGMIsToldWhenABattleShowsAScoutMissing(t *testing.T) {
	g := position(t, "camp")
	g.Input.Script = sixes{}
	g.Message("Alice", "Sneak the Outriders to Highfell")
	g.Play()
	g.Post("Bob", "Accept battle")
	o := month(g, "March to Redmoor\nAttack Varnia")
	contains(t, strings.Join(o.Record.Warnings, ""), "Outriders of Ormark is shown at Redmoor but is really in hiding at Highfell")
	contains(t, note(o, "Ormark"), "it has not gone with them")
}

func TestAScoutOrderedAloneComesOutOfHiding(t *testing.T) {
	g := position(t, "camp")
	g.Input.Script = sixes{}
	g.Message("Alice", "Sneak the Outriders to Highfell")
	g.Play()
	contains(t, coretest.Report(month(g, "Move the Outriders to Orm")), "comes out of hiding at Highfell", "from Highfell to Orm")
}

func TestAMarchTowardsARaidDoesNotHintAtIt(t *testing.T) {
	var seen [2]string
	for i, order := range []string{"Move the Wolves to Varn", "Raid Varn with the Wolves"} {
		g := position(t, "camp")
		g.Message("Alice", order)
		seen[i] = published(t, g)
	}
	if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
		t.Error(diff)
	}
}

func TestARetreatSentAfterTheBattleIsNotPublished(t *testing.T) {
	g := position(t, "camp")
	g.Message("Alice", "Sound the retreat")
	lacks(t, coretest.Report(g.Play()), "Refuse battle", "retreat")
}
