package week

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/forumtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var opens = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

// A campaign is a game of two nations on a loopback forum.
type campaign struct {
	forum *forumtest.Forum
	dir   string
	weeks int
	now   time.Time
}

const twoNations = `rules: nations
thread: %s
gm: [Warden]
opens: 2026-03-02 09:00
deadline: 2026-03-08 20:00
map: {columns: 6, rows: 6}
nations:
  - {name: Alder, players: [player0], settlements: [{name: Kesh, tile: A1, capital: true}]}
  - {name: Birch, players: [player1], settlements: [{name: Orm, tile: F6, capital: true}]}
`

func newCampaign(t *testing.T) *campaign {
	c := &campaign{forum: forumtest.New(9, 20), dir: t.TempDir()}
	t.Cleanup(c.forum.Close)
	c.forum.Post("Warden", opens.Add(-time.Hour), "The game is open.")
	_, err := folder.Create(c.dir, folder.Files{folder.GameFile: fmt.Appendf(nil, twoNations, c.forum.URL())})
	must(t, err)
	return c
}

// post has both players post for another week, and moves the clock past its deadline.
func (c *campaign) post() {
	monday := opens.AddDate(0, 0, 7*c.weeks)
	for n, town := range []string{"Kesh", "Orm"} {
		c.forum.Post(fmt.Sprint("player", n), monday.Add(time.Duration(n+1)*time.Minute), "Orders:\n1. Upgrade "+town)
	}
	c.weeks++
	c.now = monday.Add(6*24*time.Hour + 12*time.Hour)
}

func (c *campaign) open(t *testing.T, version string) *Game {
	g, err := Open(c.dir, Program{version, func() time.Time { return c.now }})
	must(t, err)
	return g
}

// draft starts a sitting with the thread read. The caller closes it.
func (c *campaign) draft(t *testing.T) (*Sitting, *Draft) {
	s, err := c.open(t, "v1").Sit()
	must(t, err)
	must(t, s.Fetch(t.Context(), Sources{}))
	d, err := s.Draft("")
	must(t, err)
	return s, d
}

func (c *campaign) commit(t *testing.T) {
	s, d := c.draft(t)
	defer s.Close()
	_, err := s.Commit(d, Terms{})
	must(t, err)
}

func TestACommitFromAStalePreviewIsRefused(t *testing.T) {
	c := newCampaign(t)
	c.post()
	s, d := c.draft(t)
	defer s.Close()
	var shown Stamp
	data, _ := json.Marshal(d.Stamp)
	must(t, json.Unmarshal(data, &shown))

	c.forum.Delete(2)
	c.forum.Post("player1", opens.Add(time.Hour), "Orders:\nUpgrade Orm")
	must(t, errors.Join(s.Fetch(t.Context(), Sources{}), s.SetStory("It rained.")))
	_, err := s.Answer("deleted-2", "accept")
	must(t, err)
	d, err = s.Draft("")
	must(t, err)
	_, err = s.Commit(d, Terms{Defaults: true, Seen: &shown})
	stale, ok := errors.AsType[*StaleError](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	want := []string{
		"player0's post of Mon 2 Mar 09:01 (" + c.forum.URL() + "post-2) has been deleted.",
		"player1's post of Mon 2 Mar 10:00 (" + c.forum.URL() + "post-4) is new.",
		"The rulings have changed.", "The story has changed.",
	}
	if diff := cmp.Diff(want, stale.Changes); diff != "" {
		t.Error(diff)
	}

	// The same stamp commits once.
	terms := Terms{Defaults: true, Early: true, Seen: &d.Stamp}
	_, err = s.Commit(d, terms)
	must(t, err)
	next, err := s.Draft("")
	must(t, err)
	if _, err := s.Commit(next, terms); err == nil || !strings.Contains(err.Error(), "The open turn is now turn 2") {
		t.Errorf("a second commit gave %v", err)
	}
}

func TestAPreviewNeverHoldsTheSeed(t *testing.T) {
	c := newCampaign(t)
	c.post()
	s, d := c.draft(t)
	defer s.Close()
	must(t, s.Preview(d))
	var record struct{ Dice struct{ Seed string } }
	events, _ := d.Turn.Events()
	must(t, json.Unmarshal(events, &record))
	entries, _ := os.ReadDir(s.Folder.Path(folder.PreviewDir))
	if len(entries) != 6 || len(record.Dice.Seed) != 64 {
		t.Fatalf("the preview is %v, and the seed %q", entries, record.Dice.Seed)
	}
	for _, entry := range entries {
		if data, _ := s.Folder.Preview(entry.Name()); strings.Contains(string(data), record.Dice.Seed) {
			t.Errorf("%s has the seed", entry.Name())
		}
	}
}

func TestAReplayThatDiffers(t *testing.T) {
	c := newCampaign(t)
	c.post()
	// The turn is stored whole and well hashed, but with a game.yaml that it was not played by.
	s, d := c.draft(t)
	d.yaml = append([]byte("settings: {base_income: 77}\n"), d.yaml...)
	_, err := s.Commit(d, Terms{})
	must(t, err)
	s.Close()
	c.post()
	c.commit(t)

	if _, err := c.open(t, "v1").Verify(t.Context()); err == nil || !strings.Contains(err.Error(), "turn 1 does not come out the same") || !strings.Contains(err.Error(), "77") {
		t.Errorf("under the same version: %v", err)
	}
	verdict, err := c.open(t, "v2").Verify(t.Context())
	if err != nil || len(verdict.Turns) != 2 || len(verdict.Warnings) != 1 {
		t.Errorf("under another version: %+v, %v", verdict, err)
	}
}

func TestVerifyFindsATurnFromAnotherHistory(t *testing.T) {
	c := newCampaign(t)
	for range 2 {
		c.post()
		c.commit(t)
	}
	s, err := c.open(t, "v1").Sit()
	must(t, err)
	defer s.Close()
	second, aside := s.Folder.Path(folder.TurnDir(2)), s.Folder.Path("aside")
	must(t, os.Rename(second, aside))
	_, _, err = s.Undo(true, "")
	must(t, err)
	d, err := s.Draft("")
	must(t, err)
	_, err = s.Commit(d, Terms{Defaults: true})
	must(t, errors.Join(err, os.Rename(aside, second)))
	if _, err := s.Verify(t.Context()); err == nil || !strings.Contains(err.Error(), "turn 2 does not follow") {
		t.Errorf("got %v", err)
	}
}

func TestAWeeklyRunFetchesOnlyItsOwnPages(t *testing.T) {
	const perPage = 20
	c := newCampaign(t)
	c.forum.Requests()
	posts := 1
	for week, chatter := range []int{600, 0, 17, 95, 3, 40} {
		first := posts / perPage
		c.post()
		for i := range chatter {
			c.forum.Post("watcher", c.now.Add(time.Duration(i)*time.Second-24*time.Hour), "Following.")
		}
		posts += 2 + chatter
		c.commit(t)
		if pages, got := (posts-1)/perPage-first+1, c.forum.Requests(); got < pages || got > pages+2 {
			t.Errorf("week %d has %d pages, and took %d requests", week+1, pages, got)
		}
	}
}
