package preview

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"turnpost/adjudicator"
	"turnpost/grammar"
)

func described(rows []Row) []string {
	var lines []string
	for _, row := range rows {
		line := ""
		for _, run := range row.Runs {
			if run.Mark == unmarked {
				line += run.Text
			} else {
				line += fmt.Sprintf("<%s %s>", run.Mark, run.Text)
			}
		}
		for _, o := range row.Orders {
			line += " | " + o.Reading
		}
		for _, prose := range row.Prose {
			line += " | " + prose.Note()
		}
		if row.Unused {
			line += " | unused"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAPostIsSetBesideItsReading(t *testing.T) {
	const text = "The frost broke.\n\nNör woke.\n> Attack!\nOrders\n1. Dig, then march\n2. Rest"
	span := func(words string) grammar.Span {
		at := strings.Index(text, words)
		return grammar.Span{Start: at, End: at + len(words)}
	}
	post := adjudicator.Post{ID: "17", Side: "Nör", Text: text, Time: time.Date(2026, 3, 4, 18, 0, 0, 0, time.UTC),
		Lines: []grammar.Span{span("Dig, then march"), span("Rest")},
		Passages: []grammar.Passage{
			{Span: span("The frost broke."), Use: grammar.Fluff, Words: 3}, {Span: span("Nör woke."), Use: grammar.Fluff, Words: 2},
			{Span: span("Attack!"), Use: grammar.Quoted, Words: 1}, {Span: span("Orders"), Use: grammar.Sheet, Words: 1},
		}}
	orders := []*adjudicator.Order{
		{Post: "17", Span: span("Dig"), Reading: "Mine C2"}, {Post: "17", Span: span("march"), Reading: "Move to D4"},
		{Post: "17", Reading: "Defend D4"}, {Reading: "Explore D4"},
	}
	posts, unposted := annotate([]adjudicator.Post{post}, orders, time.FixedZone("CET", 3600))
	if diff := cmp.Diff([]string{
		"<fluff The frost broke.>\n<fluff Nör woke.> | Fluff: 5 words",
		"> <skipped Attack!> | Not fluff: quoted",
		"<skipped Orders> | Not fluff: heading, list or stat sheet",
		"1. <order Dig>, then <order march> | Mine C2 | Move to D4",
		"2. Rest | unused",
		" | Defend D4",
	}, described(posts[0].Rows)); diff != "" {
		t.Error(diff)
	}
	if got := posts[0].When + ": " + posts[0].Summary; got != "Wed 4 Mar, 19:00 CET: 3 orders, 5 words of fluff" {
		t.Errorf("the heading is %q", got)
	}
	if len(unposted) != 1 || unposted[0] != orders[3] {
		t.Errorf("the GM's own order should be left over, not %v", unposted)
	}
}

func TestEveryWordAndOrderIsShownWhateverTheSpans(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		span := rapid.Custom(func(t *rapid.T) grammar.Span {
			return grammar.Span{Start: rapid.IntRange(-1, 30).Draw(t, "start"), End: rapid.IntRange(-1, 30).Draw(t, "end")}
		})
		post := adjudicator.Post{
			Text:     rapid.StringOfN(rapid.RuneFrom([]rune("aö白 \n")), 0, 20, -1).Draw(t, "text"),
			Lines:    rapid.SliceOfN(span, 0, 3).Draw(t, "lines"),
			Passages: []grammar.Passage{{Span: span.Draw(t, "passage"), Use: grammar.Fluff}},
		}
		orders := []*adjudicator.Order{{Span: span.Draw(t, "first")}, {Span: span.Draw(t, "second")}}
		shown, listed := "", 0
		for _, row := range rowsOf(post, orders) {
			listed += len(row.Orders)
			for _, run := range row.Runs {
				shown += run.Text
			}
		}
		squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
		if squeezed(shown) != squeezed(post.Text) || listed != len(orders) {
			t.Fatalf("shown %q with %d orders", shown, listed)
		}
	})
}

func TestAPlansOrdersStandBesideItsSteps(t *testing.T) {
	vote := adjudicator.Post{Text: "He has only a stick.\n[X] Plan Blender\n-[X] Charge the guard\n"}
	rows := rowsOf(vote, []*adjudicator.Order{{Source: "Charge the guard", Span: grammar.Span{End: 16}}})
	last := rows[len(rows)-1]
	if len(last.Orders) != 1 || last.Runs[len(last.Runs)-1] != (Run{"Charge the guard", markOrder}) || rows[0].Runs[0].Mark != unmarked {
		t.Errorf("the rows are %+v", rows)
	}
}
