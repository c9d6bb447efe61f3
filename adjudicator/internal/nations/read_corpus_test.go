package nations

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/core/coretest"
	"turnpost/parser/post"
)

// A labelled is a post with the orders in it, each in plain wording. The posts
// in testdata/posts are model-written and model-labelled.
type labelled struct {
	ID, Nation, Habit, Post string
	Orders                  []struct {
		Kind, Plain string
		Names       []string
	}
	Unread int
	// Asks marks a post that is known to raise a needless question.
	Asks bool
}

func labelledPosts(t testing.TB) map[string][]labelled {
	t.Helper()
	files, _ := filepath.Glob("testdata/posts/*.jsonl")
	if len(files) == 0 {
		t.Fatal("no posts in testdata/posts")
	}
	batches := map[string][]labelled{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var c labelled
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			batches[filepath.Base(file)] = append(batches[filepath.Base(file)], c)
		}
	}
	return batches
}

// ashenCoast is the position in which most of the posts were written.
func ashenCoast(t testing.TB) *world {
	t.Helper()
	return positionIn(t, "game.yaml")
}

// positions gives each nation of the labelled posts the position that it is in.
func positions(t testing.TB) map[string]*world {
	t.Helper()
	all := map[string]*world{}
	for _, w := range []*world{ashenCoast(t), positionIn(t, "marches.yaml")} {
		for _, n := range w.Nations {
			all[n.Name] = w
		}
	}
	return all
}

func positionIn(t testing.TB, file string) *world {
	t.Helper()
	data, err := os.ReadFile("testdata/posts/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return coretest.New(t, Ruleset, string(data)).Input.State.World.(*world)
}

// A heard is what a post was read as.
type heard struct {
	kinds, readings, notes []string
	doubts                 []core.Doubt
}

func hear(t testing.TB, w *world, side, bbcode string) heard {
	t.Helper()
	body, err := post.FromBBCode(bbcode)
	if err != nil {
		t.Fatal(err)
	}
	var h heard
	r := w.Reader(side, 4, nil)
	for _, line := range r.Grammar().Read(body).Lines {
		for b := range r.Bind(line) {
			r.Admit(b)
			if h.notes = append(h.notes, b.Notes...); b.Doubt != nil {
				h.doubts = append(h.doubts, *b.Doubt)
			} else {
				h.kinds, h.readings = append(h.kinds, b.Act.Kind()), append(h.readings, b.Act.Reading())
			}
		}
	}
	return h
}

func (h heard) agrees(other heard) bool {
	return slices.EqualFunc(h.readings, other.readings, strings.EqualFold) && (h.doubts == nil) == (other.doubts == nil)
}

// verdict is "right", "asked" (needlessly) or "misread" (an order invented, or
// one lost without a word).
func (c labelled) verdict(t *testing.T, w *world) (verdict string, got, want heard) {
	plain, kinds := "Actions:", []string(nil)
	for _, o := range c.Orders {
		plain, kinds = plain+"\n"+o.Plain, append(kinds, o.Kind)
	}
	got, want = hear(t, w, c.Nation, c.Post), hear(t, w, c.Nation, plain)
	if !slices.Equal(want.kinds, kinds) {
		return "misread in plain wording", got, want
	}
	for i, o := range c.Orders {
		for _, name := range o.Names {
			if !strings.Contains(strings.ToLower(want.readings[i]), strings.ToLower(name)) {
				return "misread in plain wording", got, want
			}
		}
	}
	if want.doubts = nil; c.Unread > 0 {
		want.doubts = make([]core.Doubt, c.Unread)
	}
	switch {
	case !isPartOf(got.readings, want.readings):
		return "misread", got, want
	case got.agrees(want):
		return "right", got, want
	case got.doubts != nil:
		return "asked", got, want
	}
	return "misread", got, want
}

// isPartOf reports whether some readings are among others, in the same order.
func isPartOf(some, all []string) bool {
	for _, reading := range some {
		i := slices.IndexFunc(all, func(r string) bool { return strings.EqualFold(r, reading) })
		if i < 0 {
			return false
		}
		all = all[i+1:]
	}
	return true
}

func TestAGroupsOwnWords(t *testing.T) {
	data, err := os.ReadFile("testdata/posts/game.yaml")
	if err != nil {
		t.Fatal(err)
	}
	g := coretest.New(t, Ruleset, string(data)+"words: {yeet: move, ponies: Lancers, the ford: D4, bugs: Swarmlings, verily: '', zap: blorp}\n")
	check := g.Check("Veyland", "Verily, yeet the ponies at D3 to the ford")
	if len(check.Orders) != 1 || check.Orders[0].Reading != "Move 2 Lancers from D3 to D4" {
		t.Errorf("got %+v", check.Orders)
	}
	stray := `Under words in game.yaml, "zap" stands for "blorp", which is no word or name in this game, so it has no effect.`
	if warnings := g.Preview().Record.Warnings; !slices.Equal(check.Remarks, []string{stray}) || !slices.Contains(warnings, stray) {
		t.Errorf("got remarks %q and warnings %q", check.Remarks, warnings)
	}
}

func TestLabelledPosts(t *testing.T) {
	worlds := positions(t)
	for file, posts := range labelledPosts(t) {
		t.Run(file, func(t *testing.T) {
			counts := map[string]int{}
			for _, c := range posts {
				verdict, got, want := c.verdict(t, worlds[c.Nation])
				if counts[verdict]++; verdict != map[bool]string{false: "right", true: "asked"}[c.Asks] {
					t.Errorf("%s %s (%s)\n%q\n got %q %v\nwant %q and %d unread", c.ID, verdict, c.Nation, c.Post, got.readings, got.doubts, want.readings, c.Unread)
				}
			}
			t.Log(len(posts), "posts:", counts)
		})
	}
}
