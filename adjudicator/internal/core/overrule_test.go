package core_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/nations"
)

func TestOrdersAreReplacedStruckAndAdded(t *testing.T) {
	g := newTable(t)
	g.Post("ann", orders("Move the Pikes at C3 to C4", "Build a Granary", "Explore C4"))
	g.Overrule(core.Overrule{Verb: core.ReplaceOrder, Side: "ann", Target: "1", Text: "move pikes at c3 to d4", Reason: "a typo"})
	g.Overrule(core.Overrule{Verb: core.StrikeOrder, Side: "Alder", Target: "explore c4"})
	g.Overrule(core.Overrule{Verb: core.AddOrder, Side: "Alder", Text: "research lenses"})
	o := g.Play()
	g.expect(o, list("Move 3 Pikes from C3 to D4", granary, "Explore C4", lenses))
	g.contains(coretest.Report(o), "Reason: A typo.", "The GM struck it out.", "is given the order")
	if got := o.Record.Overrules[0].Target; got != "Move 3 Pikes from C3 to C4" {
		t.Errorf("the overrule is pinned to %q", got)
	}
}

func TestAnOverruleIsNeverIgnoredInSilence(t *testing.T) {
	g := newTable(t)
	g.Post("ann", orders(granary))
	g.Overrule(core.Overrule{Verb: core.StrikeOrder, Side: "Alder", Target: "4"})
	g.Input.Rulings.Answers = []core.Answer{{ID: "late-9", Answer: "accept"}}
	g.contains(warnings(g.Preview()), "overrule 1 (strike Alder 4) went unused", "late-9 no longer comes up")
	g.Overrule(core.Overrule{Verb: core.GrantEffect, Side: "Aldr", Text: "+2 resources"})
	_, err := g.Game.Play(g.Input)
	if fault, ok := errors.AsType[*core.OverruleError](err); !ok || fault.Number != 2 || !strings.Contains(err.Error(), `did you mean "Alder"?`) {
		t.Errorf("got %v", err)
	}
}

func TestAnAnswerIsAskedAgainWhenThePostChanges(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "bo", orders(sails))
	late := g.at("08 21:00", "ann", orders(granary))
	g.Answer("late", "2")
	g.expect(g.Preview(), list(granary, sails))
	g.revise(late, "09 10:00", "09 09:00", orders(armory))
	o, err := g.Game.Play(g.Input)
	if err != nil {
		t.Fatal(err)
	}
	g.expect(o, list(sails), "late")
	g.contains(o.Record.Questions[0].Fault, "the facts have changed")
}

func TestTheGMSetsARank(t *testing.T) {
	g := newTable(t)
	g.Post("ann", orders(granary))
	g.Post("bo", orders(lenses))
	g.Overrule(core.Overrule{Verb: core.SetRank, Side: "Birch", Text: "1"})
	g.contains(ranking(g.Play()), "Birch Alder")
}

func TestDeadlinesKeepTheirHourAcrossAClockChange(t *testing.T) {
	g := newTable(t)
	var got []string
	for _, o := range []core.Overrule{
		{Verb: core.Extend, Text: "2026-03-10 12:00"},
		{Verb: core.SkipWeek},
		{Verb: core.SetNext, Text: "2026-04-07 18:00"},
		{Verb: core.Reroll},
	} {
		g.Overrule(o)
		w := g.Game.Window(g.Input.State, g.Input.Rulings)
		got = append(got, w.Deadline.Format("Jan 2 15:04")+" then "+g.Play().Record.Next.Format("Jan 2 15:04"))
	}
	want := list("Mar 10 12:00 then Mar 15 20:00", "Mar 22 20:00 then Mar 29 19:00", "Mar 29 19:00 then Apr 7 17:00", "Apr 7 17:00 then Apr 12 19:00")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAPassedDeadlineIsNotAnnounced(t *testing.T) {
	g := newTable(t)
	g.contains(coretest.Report(g.Preview()), "due by Sunday 15 March 2026, 20:00 GMT")
	g.Input.Now = g.Time("2026-03-16 10:00")
	o := g.Preview()
	if text := coretest.Report(o); strings.Contains(text, "15 March") || !o.Input.Overdue {
		t.Errorf("the report is:\n%s", text)
	}
	g.contains(warnings(o), "has already passed")
}

func TestEditsToGameYAMLAfterTheFirstTurn(t *testing.T) {
	g := newTable(t)
	g.Play()
	g.Edit(nations.Ruleset, strings.Replace(gameYAML, "resources: 30", "resources: 99", 1))
	g.contains(warnings(g.Preview()), "Alder", "the edit has no effect")
	g.Edit(nations.Ruleset, strings.Replace(gameYAML, "name: Birch", "name: Beech", 1))
	if _, err := g.Game.Play(g.Input); err == nil || !strings.Contains(err.Error(), "no longer lists Birch") {
		t.Errorf("got %v", err)
	}
}

func TestRulingsSurviveTheirFile(t *testing.T) {
	want := core.Rulings{
		Answers:   []core.Answer{{ID: "policy-nör", Answer: "note “a: [b] c” #1\n\\ \u00a0\"x\"", Facts: "012345678901"}},
		Overrules: []core.Overrule{{Verb: core.AddOrder, Side: "No", Text: "Explore D4", Reason: "null", Secret: true}},
	}
	got, err := core.ReadRulings("rulings.yaml", want.YAML())
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if _, err := core.ReadRulings("rulings.yaml", []byte("format: 2\nnew_key: 1")); err == nil || !strings.Contains(err.Error(), "install a newer turnpost") {
		t.Errorf("got %v", err)
	}
}
