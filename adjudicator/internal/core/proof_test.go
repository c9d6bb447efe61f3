package core_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/report"
	"turnpost/parser/post"
)

func twoBattles(t *testing.T) table {
	g := newTable(t)
	g.Post("ann", orders("Attack Birch at C3", "Attack Birch at F6"))
	return g
}

func TestACorrectionLeavesOtherBattlesTheirDice(t *testing.T) {
	g := twoBattles(t)
	first := g.Preview()
	g.Input.Revealed = first.Record.Edition()
	if again := g.Preview(); coretest.Report(again) != coretest.Report(first) {
		t.Error("running the turn again changed its report")
	}
	g.Overrule(core.Overrule{Verb: core.StrikeOrder, Side: "Alder", Target: "1"})
	second := g.Preview()
	if diff := cmp.Diff(first.Record.Dice.Series[1:], second.Record.Dice.Series); diff != "" {
		t.Error(diff)
	}
	g.contains(coretest.Report(second), "run again after its seed had been revealed")
	notice, _ := core.Correction(first, second)
	g.contains(coretest.Text(notice), "is struck out", "keeps its dice")

	g.Overrule(core.Overrule{Verb: core.Reroll})
	fresh := g.Preview()
	notice, _ = core.Correction(first, fresh)
	g.contains(coretest.Text(notice), "fresh dice")
	if fresh.Record.Dice.Seed == first.Record.Dice.Seed || fresh.Record.CheckDice(g.Input.Secret) != nil {
		t.Error("the fresh seed is not fresh, or not the secret's")
	}
}

func TestPastedReportsCanBeChecked(t *testing.T) {
	g := twoBattles(t)
	opening, err := g.Game.Begin(g.Input)
	if err != nil {
		t.Fatal(err)
	}
	die := g.Preview().Record.Dice.Series[1].Rolls[0]
	g.Overrule(core.Overrule{Verb: core.SetDie, Target: die.Name, Text: fmt.Sprint(die.Value%10 + 1)})
	turn := g.Play()
	for _, format := range []report.Format{report.XenForo2, report.SMF, report.PhpBB, report.MyBB, report.Text} {
		paste := func(o *core.Outcome) string {
			parts := report.Render(core.Compose(o.Record, o.State, "", false), report.Style{Format: format})
			body, _ := post.FromBBCode(strings.Join(parts, "\n"))
			return body.Plain()
		}
		before, after := paste(opening), paste(turn)
		findings, err := core.CheckReports(before, after)
		if err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		g.contains(strings.Join(findings, " "), "matches the hash", "rolls in the dice log match", "1 die was set")
		roll := turn.Record.Dice.Series[0].Rolls[0].Value
		forged := strings.Replace(after, fmt.Sprintf("rolled d10=%d", roll), fmt.Sprintf("rolled d10=%d", roll%10+1), 1)
		if _, err := core.CheckReports(before, forged); err == nil || !strings.Contains(err.Error(), "but the seed makes it") {
			t.Errorf("%s: a changed die gave %v", format, err)
		}
		forged = strings.Replace(after, string(turn.Record.Dice.Seed), strings.Repeat("0", 64), 1)
		if _, err := core.CheckReports(before, forged); err == nil || !strings.Contains(err.Error(), "does not match the hash") {
			t.Errorf("%s: a changed seed gave %v", format, err)
		}
	}
}

func TestAPreviewShowsNoSeed(t *testing.T) {
	o := twoBattles(t).Preview()
	if text := coretest.Text(core.Compose(o.Record, o.State, "", true)); strings.Contains(text, string(o.Record.Dice.Seed)) {
		t.Errorf("the preview is:\n%s", text)
	}
}

func TestExplainTracesAnOrderToItsDice(t *testing.T) {
	g := twoBattles(t)
	o := g.Play()
	trail, _ := core.Explain(o.Record, o.State, "alder order 2", false)
	g.contains(coretest.Text(trail), "https://forum.example/posts/1", "Attack Birch at F6", "N-38", o.Record.Dice.Series[1].Rolls[0].Name)
	trail, _ = core.Explain(o.Record, o.State, "Birch resources 35", false)
	g.contains(coretest.Text(trail), "+5", "N-23")
	if _, found := core.Explain(o.Record, o.State, "H8 uranium", false); found {
		t.Error("a hidden deposit is explained to the players")
	}
}

func TestDiffSpeaksInGameTerms(t *testing.T) {
	g := newTable(t)
	before := g.Input.State
	g.Post("ann", orders("Move 2 Pikes from C3 to C4", "Build a Granary"))
	o := g.Play()
	var lines []string
	for _, change := range core.Diff(before, o.State) {
		lines = append(lines, change.String())
		g.contains(coretest.Report(o), change.String())
	}
	g.contains(strings.Join(lines, "\n"), "Alder: resources 30 → 33", "Alder: 2 Pikes C3 → C4")
}
