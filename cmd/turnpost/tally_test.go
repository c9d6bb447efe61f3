package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The only ticked boxes on this page are the last winner, which the GM repeats
// above an update, and a reader's quotation of that update. The rest is talk and
// dice, so a careful reader finds no vote.
func TestTallyOfARealQuestPage(t *testing.T) {
	page := filepath.Join("..", "..", "..", "shared", "forums", "pages", "xenforo1", "sufficientvelocity-quest.html")
	if _, err := os.Stat(page); err != nil {
		if os.Getenv("TURNPOST_FULL_TESTS") == "1" {
			t.Fatal(err)
		}
		t.Skip("the sample pages of real forums are not here:", err)
	}
	const firstPost, update, quotation = "2146286", "2146541", "2146608"
	for from, flags := range map[string][]string{update: nil, firstPost: {"--from", firstPost}} {
		out, log := (&world{}).invoke(t, append([]string{"tally", page, "--json"}, flags...)...)
		var got struct {
			From      string
			Voters    int
			Plans     []json.RawMessage
			Uncounted []struct{ Post, Why string } `json:"not_counted"`
		}
		if err := json.Unmarshal([]byte(out), &got); err != nil {
			t.Fatal(err)
		}
		if got.From != from || got.Voters != 0 || len(got.Plans) != 0 {
			t.Errorf("from %s: %s", from, out)
		}
		if diff := cmp.Diff("[{"+update+" the GM does not vote} {"+quotation+" it is only quoted}]", fmt.Sprint(got.Uncounted)); diff != "" {
			t.Errorf("from %s:\n%s", from, diff)
		}
		if !strings.Contains(log, "Only some of the thread's pages") {
			t.Errorf("from %s, there is no warning of the other pages:\n%s", from, log)
		}
	}
}

func TestTheVotedDemoHasAFight(t *testing.T) {
	report, _ := (&world{now: at("2031-01-01 12:00")}).invoke(t, "demo", "consume")
	for _, want := range []string{"wins with 4 votes", "Drone charges Guard", "To hit: d10 = ", "scrap goes from 4 to 7"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in:\n%s", want, report)
		}
	}
	if strings.Contains(report, "Held") || strings.Contains(report, "of 40") {
		t.Errorf("an order is held, or the Guard's St is shown:\n%s", report)
	}
}

func TestTheParsersWarningsAndTheTallysShareAHeading(t *testing.T) {
	_, log := (&world{}).invoke(t, "tally", filepath.Join("..", "..", "fixtures", "pages", "smf20", "page-2.html"))
	if strings.Count(log, "Warnings") != 1 || !strings.Contains(log, "zone") || !strings.Contains(log, "Only some of the thread's pages") {
		t.Errorf("want both warnings under one heading, got:\n%s", log)
	}
}
