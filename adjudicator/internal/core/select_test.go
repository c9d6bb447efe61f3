package core_test

import (
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/nations"
)

func TestTheWindowIncludesBothEnds(t *testing.T) {
	g := newTable(t)
	g.at("02 08:59", "ann", orders(armory))
	g.at("02 09:00", "ann", orders(granary))
	g.at("08 20:00", "bo", orders(lenses))
	g.expect(g.Play(), list(granary, lenses))
	g.at("09 10:00", "bo", orders(sails))
	g.expect(g.Play(), list(sails))
}

func TestALatePost(t *testing.T) {
	for answer, want := range map[string][2][]string{
		"leave out":  {list(lenses), list(sails)},
		"accept":     {list(granary, lenses), list(sails)},
		"carry over": {list(lenses), list(granary, sails)},
	} {
		t.Run(answer, func(t *testing.T) {
			g := newTable(t)
			g.at("08 19:00", "bo", orders(lenses))
			g.at("08 20:01", "ann", story(1, 100)+orders(granary))
			g.expect(g.Preview(), list(lenses), "late")
			g.Answer("late", answer)
			first := g.Play()
			g.expect(first, want[0])
			if !strings.HasPrefix(ranking(first), "Birch") {
				t.Errorf("the late nation leads: %s", ranking(first))
			}
			g.at("09 09:00", "gm", coretest.Report(first))
			g.at("10 09:00", "bo", orders(sails))
			second := g.Play()
			g.expect(second, want[1])
			if !second.Record.Dice.Pledged || strings.Contains(warnings(second), "repeats") {
				t.Errorf("pledged is %t, with warnings %q", second.Record.Dice.Pledged, warnings(second))
			}
		})
	}
}

func TestAPostBetweenTheRunAndTheReportIsRaisedNextTurn(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "bo", orders(lenses))
	g.at("08 20:05", "gm", "Closed; the write-up follows.")
	first := g.Play()
	g.contains(warnings(first), "is taken for it")
	g.at("08 22:00", "ann", orders(granary))
	g.at("09 09:00", "gm", coretest.Report(first))
	g.at("10 09:00", "bo", orders(sails))
	g.expect(g.Preview(), list(sails), "missed")
	g.Answer("missed", "accept")
	g.expect(g.Play(), list(granary, sails))
}

func TestOldPostsNeverCountAgain(t *testing.T) {
	g := newTable(t)
	old := g.at("03 10:00", "ann", orders(granary))
	g.Play()
	g.revise(old, "10 10:00", "10 09:00", orders(granary, armory))
	g.at("04 10:00", "bo", orders(lenses)) // held for moderation until now
	g.at("11 10:00", "bo", orders(sails))
	second := g.Play()
	g.expect(second, list(sails), "missed")
	g.contains(warnings(second), "has been edited to say", armory)
	g.at("17 10:00", "ann", orders(lenses))
	g.expect(g.Play(), list(lenses))
}

func TestEdits(t *testing.T) {
	for name, c := range map[string]struct {
		seen, edited string
		want         string
		questions    []string
	}{
		"marked, in time":            {"09 10:00", "07 10:00", armory, nil},
		"marked, after the deadline": {"09 10:00", "08 21:00", granary, list("edited")},
		"unmarked, seen in time":     {"07 10:00", "", armory, list("edited")},
		"unmarked, perhaps after it": {"09 10:00", "", granary, list("edited")},
	} {
		t.Run(name, func(t *testing.T) {
			g := newTable(t)
			g.revise(g.at("03 10:00", "ann", orders(granary)), c.seen, c.edited, orders(armory))
			g.expect(g.Preview(), list(c.want), c.questions...)
			if c.questions != nil {
				g.contains(g.Preview().Record.Questions[0].Quote, granary, armory)
				g.Answer("edited", "later")
				g.expect(g.Preview(), list(armory))
			}
		})
	}
}

func TestALateEditThatChangesNoOrderNeedsNoAnswer(t *testing.T) {
	g := newTable(t)
	g.revise(g.at("03 10:00", "ann", "Helo.\n"+orders(granary)), "09 10:00", "09 09:00", "Hello.\n"+orders(granary))
	g.at("04 10:00", "bo", orders(lenses))
	o := g.Play()
	g.expect(o, list(granary, lenses))
	if ranking(o) != "Alder Birch" {
		t.Errorf("the ranking is %s", ranking(o))
	}
}

func TestALateEditWithNoEarlierCopyIsLate(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "ann", orders(granary)).Edited = g.Time("2026-03-09 10:00")
	g.expect(g.Preview(), nil, "late")
	g.Overrule(core.Overrule{Verb: core.CarryPost, Target: "1", Reason: "she was ill"})
	g.contains(coretest.Report(g.Play()), "carried over to the next turn. Reason: She was ill.")
	g.expect(g.Play(), list(granary), "absent")
}

func TestAnEditByTheGMLeavesTheTime(t *testing.T) {
	g := newTable(t)
	p := g.at("03 10:00", "ann", orders(granary))
	p.Edited, p.Editor = g.Time("2026-03-09 10:00"), "gm"
	g.at("04 10:00", "bo", orders(lenses))
	o := g.Play()
	g.contains(ranking(o)+warnings(o), "Alder Birch", "last edited by gm")
}

func TestDeletedStrangersAndOverlongPostsAreQuestions(t *testing.T) {
	g := newTable(t)
	g.history(g.at("03 10:00", "ann", orders(granary))).Deleted = true
	g.at("03 11:00", "cy", orders(lenses))
	g.at("03 12:00", "cy", "Nice game.")
	g.at("03 13:00", "gm", orders(armory))
	g.at("04 10:00", "bo", "").Fault = "the post is longer than the limit of 2 MiB"
	g.expect(g.Preview(), list(""), "deleted", "stranger", "unread")
	g.Answer("stranger", "alder")
	g.Answer("unread", "research sails")
	g.expect(g.Preview(), list(lenses, sails), "deleted")
}

func TestARenamedPlayerIsKnownByMemberID(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "Ann", orders(granary)).AuthorID = "7"
	g.Play()
	g.Input.Posts = nil
	g.at("10 10:00", "queen_ann", orders(armory)).AuthorID = "7"
	g.expect(g.Play(), list(armory), "absent")
}

func TestAGMWhoPlaysGivesNoOrdersInAReport(t *testing.T) {
	g := newTable(t)
	g.Edit(nations.Ruleset, strings.Replace(gameYAML, "gm: [gm]", "gm: [ann]", 1))
	g.at("03 10:00", "ann", orders(granary))
	g.at("03 11:00", "bo", orders(lenses))
	first := g.Play()
	g.expect(first, list(granary, lenses))
	g.at("09 10:00", "ann", "Test, turn 1, part 1 of 2\n"+orders(granary))
	g.at("09 10:01", "ann", orders(granary)+"\n"+coretest.Report(first))
	g.at("10 10:00", "ann", orders(armory))
	g.expect(g.Play(), list(armory))
}

func TestAReportFromAnotherCopyStopsTheRun(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "ann", orders(granary))
	g.at("09 09:00", "bo", "turnpost turn 1 state 0123456789ab")
	g.at("09 09:30", "gm", "[quote]turnpost turn 1 state 0123456789ab[/quote]What?")
	g.Preview()
	g.at("09 10:00", "gm", "turnpost turn 1 state 0123456789ab")
	if _, err := g.Game.Play(g.Input); err == nil || !strings.Contains(err.Error(), "another copy") {
		t.Errorf("got %v", err)
	}
	g.Input.Ours = list("0123456789ab")
	g.Preview()
}

func TestSeveralPosts(t *testing.T) {
	move := "Move 3 Pikes from C3 to C4"
	for name, c := range map[string]struct {
		later     string
		want      []string
		questions []string
	}{
		"add up":       {orders(lenses), list(granary, move, lenses), nil},
		"replace":      {"Ignore my earlier orders, these replace them.\n" + orders(lenses), list(lenses), nil},
		"repeat":       {orders(granary), list(granary, move, granary), list("again")},
		"reuse units":  {orders("Move the Pikes at C4 to C5"), list(granary, move, "Move 3 Pikes from C4 to C5"), list("again")},
		"pass a limit": {orders(lenses, sails), list(granary, move, lenses, sails), list("again")},
		"talk":         {"Good luck, everyone.", list(granary, move), nil},
	} {
		t.Run(name, func(t *testing.T) {
			g := newTable(t)
			g.at("03 10:00", "ann", orders(granary, move))
			g.at("04 10:00", "ann", c.later)
			g.expect(g.Play(), c.want, c.questions...)
		})
	}
}

func TestFluffIsMeasuredAcrossTheThread(t *testing.T) {
	g := newTable(t)
	g.at("01 10:00", "cy", story(1, 100))
	g.at("03 10:00", "ann", story(1, 100)+orders(granary))
	g.at("04 10:00", "bo", story(2, 80)+orders(lenses))
	first := g.Play()
	g.contains(ranking(first)+warnings(first), "Birch Alder", "200 words did not count", "at 160 words, is close to the 150 needed")
	g.Input.Posts = nil
	g.at("10 10:00", "bo", story(2, 80)+orders(sails))
	g.at("11 10:00", "ann", story(3, 100)+orders(armory))
	g.contains(ranking(g.Preview()), "Alder Birch")
	g.Overrule(core.Overrule{Verb: core.SetFluff, Side: "birch", Text: "full"})
	g.contains(ranking(g.Preview()), "Birch Alder")
}

func TestTheSameMinuteGoesByThreadOrder(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "bo", orders(lenses))
	g.at("03 10:00", "ann", orders(granary))
	o := g.Play()
	g.contains(ranking(o)+coretest.Report(o), "Birch Alder", "same minute as Birch; later in the thread")
}

func TestPassingIsNotAbsence(t *testing.T) {
	g := newTable(t)
	g.Post("ann", "Pass.")
	g.contains(coretest.Report(g.Play()), "Alder passed.", "Birch was absent")
	g.Post("ann", "Pass.")
	g.expect(g.Preview(), nil, "absent")
	g.Answer("absent-birch", "hand to Cy Young")
	g.contains(coretest.Report(g.Play()), "Birch is now played by Cy Young.")
	g.Post("cy young", orders(lenses))
	g.expect(g.Play(), list(lenses))
}

func TestATurnWithNoPostsIsAQuestion(t *testing.T) {
	g := newTable(t)
	g.contains(coretest.Report(g.Preview()), "By default: nobody posted")
	g.Answer("nobody-posted", "wait")
	if len(g.Preview().Record.Waiting) == 0 {
		t.Error("the turn does not wait")
	}
}

func TestOrdersWithoutAHeadingFromAnUnlistedName(t *testing.T) {
	g := newTable(t)
	g.Edit(nations.Ruleset, strings.Replace(gameYAML, "[ann]", "[annabel]", 1))
	g.at("03 10:00", "bo", orders(lenses))
	g.at("03 11:00", "watcher", "Research Sails").URL = "https://forum.example/2"
	o := g.Preview()
	g.expect(o, list(lenses))
	g.contains(warnings(o), `watcher's post of Tue 3 Mar 11:00 may hold an order ("Research Sails")`)
	g.at("03 12:00", "anabel", "Research Sails").URL = "https://forum.example/3"
	g.expect(g.Preview(), list(lenses), "stranger")
}

func TestTheSameMinuteIsNotedOnlyWhenItDecides(t *testing.T) {
	for words, want := range map[int]bool{50: true, 40: false} {
		g := newTable(t)
		g.Edit(nations.Ruleset, gameYAML+"settings: {fluff_order: length}\n")
		g.at("03 10:00", "ann", story(1, 50)+orders(lenses))
		g.at("03 10:00", "bo", story(2, words)+orders(lenses))
		if note := g.Preview().Record.Ranking[1].Note; strings.Contains(note, "same minute") != want {
			t.Errorf("with %d words the note is %q", words, note)
		}
	}
}

func TestAGMWhoPlaysGivesOrdersInAllButReportsAndReminders(t *testing.T) {
	g := newTable(t)
	g.Edit(nations.Ruleset, strings.Replace(gameYAML, "gm: [gm]", "gm: [ann]", 1))
	g.at("03 10:00", "ann", "The Long Winter, part 1 of 3\n\n"+orders(granary))
	g.at("05 10:00", "ann", "Reminder: Test, turn 1\nThese orders need another look:\n- Birch: “"+lenses+"” — Will fail (N-19).")
	o := g.Preview()
	g.expect(o, list(granary))
	g.contains(warnings(o), "Thu 5 Mar 10:00 is a reminder")
}

func TestAReportBeginsWithItsFirstPart(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "ann", orders(granary))
	played := g.Play().Record
	g.at("09 10:00", "gm", "Test, turn 1, part 1 of 2")
	g.at("09 10:01", "bo", orders(lenses))
	g.at("09 10:02", "gm", "Test, turn 1, part 2 of 2\nturnpost turn 1 state "+played.Fingerprint)
	g.expect(g.Preview(), list(lenses))
}

func TestANewHourDoesNotMoveTheOpenTurnInSilence(t *testing.T) {
	g := newTable(t)
	g.at("03 10:00", "ann", orders(granary))
	g.Play()
	g.Edit(nations.Ruleset, strings.Replace(gameYAML, "20:00", "22:00", 1))
	g.contains(warnings(g.Play()), "Turn 2 keeps the deadline that was announced, Sunday 15 March 2026, 20:00 GMT")
	for range 3 { // the clocks change on the 29th
		if text := warnings(g.Play()); strings.Contains(text, "keeps the deadline") {
			t.Error(text)
		}
	}
}
