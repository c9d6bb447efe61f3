package kings

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/adjudicator/internal/lists"
)

var players = map[string]string{"Ormark": "Alice", "Varnia": "Bob"}

func worldOf(g *coretest.Table) *world { return g.Input.State.World.(*world) }

// position sets up one of those that the corpus describes.
func position(t coretest.T, name string) *coretest.Table {
	t.Helper()
	g := coretest.New(t, Ruleset, coretest.File(t, "testdata/game.yaml"))
	switch name {
	case "battle", "later":
		g.Post("Alice", "Move the Royal Army and Old Tom to Redmoor. Attack Varnia.")
		g.Post("Bob", "Accept battle")
		if g.Play(); name == "later" {
			worldOf(g).Battles[0].Rounds = 2
		}
	case "siege":
		g.Overrule(core.Overrule{Verb: core.SetPosition, Text: "Ormark 1st Foot has Cavalry"})
		g.Post("Alice", "Garrison Orm with the Royal Army")
		g.Post("Bob", "Besiege Orm")
		g.Play()
	}
	return g
}

// readings lists how a post or message is read, with "?" for each line in doubt.
func readings(g *coretest.Table, side, text string, private bool) (all []string, doubts string) {
	posts := g.Input.Posts
	defer func() { g.Input.Posts = posts }()
	if private {
		g.Message(players[side], text)
	} else {
		g.Post(players[side], text)
	}
	status, err := g.Game.Status(g.Input, true)
	if err != nil {
		return nil, err.Error()
	}
	var orders []*core.Order
	for _, s := range status.Sides {
		orders = append(orders, s.Orders...)
	}
	return coretest.Readings(orders)
}

func TestPostsAndMessagesAreRead(t *testing.T) {
	tables := map[string]*coretest.Table{}
	for _, corpus := range []string{"corpus.txt", "corpus2.txt", "corpus3.txt", "corpus4.txt", "doubts.txt"} {
		entries := strings.Split(coretest.File(t, "testdata/"+corpus), "\n== ")[1:]
		right, unread := 0, 0
		for _, entry := range entries {
			head, rest, _ := strings.Cut(entry, "\n")
			text, labels, _ := strings.Cut(rest, "\n--")
			fields, want := strings.Fields(head), strings.FieldsFunc(labels, func(r rune) bool { return r == '\n' })
			if tables[fields[0]] == nil {
				tables[fields[0]] = position(t, fields[0])
			}
			g := tables[fields[0]]
			got, doubts := readings(g, fields[1], text, fields[2] == "message")
			if strings.Join(got, "\n") == strings.Join(want, "\n") {
				right++
			} else {
				unread += min(len(doubts), 1)
				t.Errorf("%s\n%s\n got %q\nwant %q\n%s", head, text, got, want, doubts)
			}
			if want = lists.Filter(want, func(reading string) bool { return reading != "?" }); len(want) > 0 {
				if again, doubts := readings(g, fields[1], strings.Join(want, "\n"), true); !cmp.Equal(again, want) {
					t.Errorf("%q read back as %q\n%s", want, again, doubts)
				}
			}
		}
		t.Logf("%s: %d of %d right, %d with a needless question, %d misread or dropped", corpus, right, len(entries), unread, len(entries)-right-unread)
	}
}
