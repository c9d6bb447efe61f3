package folder

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator"
	"turnpost/parser"
	"turnpost/parser/post"
)

// hour is a moment, counted from the start of the game.
func hour(n int) time.Time { return time.Date(2026, 3, 1, n, 0, 0, 0, time.UTC) }

// says is a post that was made at the hour of its id.
func says(id int, text string) post.Post {
	return post.Post{ID: strconv.Itoa(id), Author: "ann", Posted: hour(id), Body: post.Node{Kind: post.Text, Text: text}}
}

func edited(p post.Post, at int) post.Post {
	p.Edited = hour(at)
	return p
}

// saved is a whole thread on pages that were taken at some hour.
func saved(taken int, posts ...post.Post) *parser.Thread {
	t := &parser.Thread{Engine: "smf", ID: "smf:2", Title: "The game"}
	for _, p := range posts {
		t.Posts = append(t.Posts, parser.Copy{Post: p, Taken: hour(taken)})
	}
	t.Stretches = []parser.Stretch{{First: posts[0].Posted, Last: posts[len(posts)-1].Posted, FromStart: true, ToEnd: true, Until: hour(taken), Taken: hour(taken)}}
	return t
}

func fetched(taken int, posts ...post.Post) *parser.Thread {
	t := saved(taken, posts...)
	t.Bookmark = "bookmark"
	return t
}

func otherThread(t *parser.Thread) *parser.Thread {
	t.ID, t.Title = "phpbb:9", "The new home"
	return t
}

func read(w *Writer, r Reading) ([]string, error) {
	a, err := w.Archive(0)
	if err != nil {
		return nil, err
	}
	warnings, err := a.Merge(r, adjudicator.Window{})
	return warnings, errors.Join(err, w.SaveArchive(a))
}

// held describes each post as "id: text@seen/batch …".
func held(t *testing.T, w *Writer, window adjudicator.Window) []string {
	t.Helper()
	a, err := w.Archive(window.Batch)
	must(t, err)
	posts, err := a.Posts(window, nil)
	must(t, err)
	var lines []string
	for _, h := range posts {
		line := h.Copies[0].Post.ID + ":"
		for _, c := range h.Copies {
			line += fmt.Sprintf(" %s@%.0f/%d", c.Post.Body.Text, c.Seen.Sub(hour(0)).Hours(), c.Batch)
		}
		if h.Deleted {
			line += " deleted"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestWhatTheArchiveKeeps(t *testing.T) {
	a, b, c := says(1, "a"), says(2, "b"), says(3, "c")
	shifted := func(p post.Post) post.Post {
		p.Posted = p.Posted.Add(time.Hour)
		return p
	}
	linked := a
	linked.Body.Ref = "page_files/smiley.gif"
	stranger := says(1, "x")
	stranger.Author, stranger.Posted = "bob", hour(15)
	type readings = []*parser.Thread
	for _, tc := range []struct {
		name     string
		readings readings
		moved    bool
		want     []string
		warning  string
	}{
		{name: "the same again adds nothing", readings: readings{fetched(10, a), fetched(20, a), saved(30, linked)}, want: []string{"1: a@10/1"}},
		{name: "an unmarked edit", readings: readings{fetched(10, a), fetched(20, says(1, "A"))}, want: []string{"1: a@10/1 A@20/2"}},
		{name: "an edit taken back", readings: readings{fetched(10, a), fetched(20, says(1, "A")), fetched(30, a)}, want: []string{"1: a@10/1 A@20/2 a@30/3"}},
		{name: "a deletion", readings: readings{fetched(10, a, b), fetched(20, a)}, want: []string{"1: a@10/1", "2: b@10/1 deleted"}},
		{name: "a deletion on saved pages", readings: readings{saved(10, a, b, c), saved(20, a, c)}, want: []string{"1: a@10/1", "2: b@10/1 deleted", "3: c@10/1"}},
		{name: "a post restored", readings: readings{fetched(10, a, b), fetched(20, a), fetched(30, a, b)}, want: []string{"1: a@10/1", "2: b@10/1"}},
		{name: "an old saved page goes behind", readings: readings{fetched(20, says(1, "A")), saved(10, a)}, want: []string{"1: a@10/1 A@20/1"}, warning: "seem older"},
		{name: "an old page with a new file date, known by its text", readings: readings{fetched(10, a), fetched(20, says(1, "A")), saved(30, a)}, want: []string{"1: a@10/1 A@20/2"}, warning: "seem older"},
		{name: "known by its edit mark", readings: readings{fetched(20, edited(says(1, "A"), 15)), saved(30, a)}, want: []string{"1: a@20/1 A@20/1"}, warning: "seem older"},
		{name: "known by its end, it deletes nothing", readings: readings{fetched(20, says(1, "A"), b), saved(30, a)}, want: []string{"1: a@20/1 A@20/1", "2: b@20/1"}, warning: "seem older"},
		{name: "another zone is no edit", readings: readings{fetched(10, edited(a, 5)), fetched(20, shifted(edited(a, 6)))}, want: []string{"1: a@10/1"}},
		{name: "threads with the same ids", readings: readings{fetched(10, a), otherThread(fetched(20, stranger)), otherThread(fetched(30, stranger))}, moved: true, want: []string{"1: a@10/1", "t2-1: x@20/2"}},
		{name: "a post split off to a new thread", readings: readings{fetched(10, a, b), otherThread(fetched(20, b)), fetched(30, a)}, moved: true, want: []string{"1: a@10/1", "2: b@10/1"}},
		{name: "a thread read by mistake", readings: readings{otherThread(fetched(10, c)), fetched(20, a)}, want: []string{"1: a@20/2"}, warning: "no longer count"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := newGame(t)
			var warned []string
			for _, thread := range tc.readings {
				var err error
				warned, err = read(w, Reading{Threads: readings{thread}, Moved: tc.moved})
				must(t, err)
			}
			if diff := cmp.Diff(tc.want, held(t, w, adjudicator.Window{})); diff != "" {
				t.Error(diff)
			}
			if got := strings.Join(warned, " "); !strings.Contains(got, tc.warning) || (got == "") != (tc.warning == "") {
				t.Errorf("warned %q, want %q", got, tc.warning)
			}
		})
	}
}

func longThread(posts int) []post.Post {
	var all []post.Post
	for id := 1; id <= posts; id++ {
		all = append(all, says(id, "p"))
	}
	return all
}

func readOne(t *testing.T, w *Writer, thread *parser.Thread) {
	t.Helper()
	_, err := read(w, Reading{Threads: []*parser.Thread{thread}})
	must(t, err)
}

func TestATurnLoadsOnlyItsWindowAndOlderNews(t *testing.T) {
	w, posts := newGame(t), longThread(100)
	readOne(t, w, fetched(200, posts...))
	posts[29] = says(30, "edited")
	readOne(t, w, fetched(210, posts...))
	for _, unneeded := range []int{0, 3} {
		must(t, w.write(volumeFile(unneeded), []byte("unreadable")))
	}
	want := []string{"30: p@200/1 edited@210/2", "60: p@200/1", "61: p@200/1"}
	if diff := cmp.Diff(want, held(t, w, adjudicator.Window{Since: hour(60), Until: hour(61), Batch: 1})); diff != "" {
		t.Error(diff)
	}
	a, _ := w.Archive(1)
	_, err := a.Posts(adjudicator.Window{}, nil)
	wantError(t, err, "posts/0001.json is damaged", "Or delete it")
}

func TestASaveCutShortHasNotHappened(t *testing.T) {
	w := newGame(t)
	readOne(t, w, fetched(10, says(1, "a")))
	w.before = func(_, name string) error {
		if name == indexFile {
			return errors.New("killed")
		}
		return nil
	}
	second := fetched(20, says(1, "A"), says(2, "b"))
	_, err := read(w, Reading{Threads: []*parser.Thread{second}})
	wantError(t, err, "killed")
	w.before = nil
	if diff := cmp.Diff([]string{"1: a@10/1"}, held(t, w, adjudicator.Window{})); diff != "" {
		t.Error(diff)
	}
	readOne(t, w, second)
	if diff := cmp.Diff([]string{"1: a@10/1 A@20/2", "2: b@20/2"}, held(t, w, adjudicator.Window{})); diff != "" {
		t.Error(diff)
	}
}

func TestLostFilesComeBackWithoutBecomingNews(t *testing.T) {
	for _, lost := range []string{indexFile, volumeFile(0), PostsDir} {
		w, posts := newGame(t), longThread(30)
		readOne(t, w, fetched(40, posts...))
		w.Unlock()
		must(t, w.remove(lost))
		w = lock(t, w.dir)
		a, err := w.Archive(1)
		must(t, err)
		if _, marks := a.Resume(hour(20), ""); len(marks) > 0 {
			t.Errorf("without %s, the thread is not fetched whole", lost)
		}
		window := adjudicator.Window{Since: hour(25), Batch: 1}
		_, err = a.Merge(Reading{Threads: []*parser.Thread{fetched(50, posts...)}}, window)
		must(t, errors.Join(err, w.SaveArchive(a)))
		if got := held(t, w, window); len(got) != 6 {
			t.Errorf("without %s, the turn gets %q, want posts 25 to 30", lost, got)
		}
	}
}

func TestCoverage(t *testing.T) {
	w := newGame(t)
	part := func(taken int, toEnd bool, posts ...post.Post) *parser.Thread {
		thread := fetched(taken, posts...)
		s := &thread.Stretches[0]
		if s.FromStart, s.ToEnd = false, toEnd; !toEnd {
			s.Until = s.Last
		}
		return thread
	}
	until := func(from int, clock string) time.Time {
		a, err := w.Archive(0)
		must(t, err)
		return a.Coverage(hour(from), clock)[0].Until
	}
	readOne(t, w, fetched(10, says(1, "a"), says(8, "b")))
	readOne(t, w, part(40, true, says(30, "d")))
	if !until(5, "").Equal(hour(10)) || !until(31, "").Equal(hour(40)) {
		t.Errorf("across a gap, it reaches %v and %v", until(5, ""), until(31, ""))
	}
	readOne(t, w, part(41, false, says(8, "b"), says(30, "d"), says(35, "e")))
	if !until(5, "").Equal(hour(40)) {
		t.Errorf("with the gap filled, it reaches %v", until(5, ""))
	}
	if !until(5, "America/Chicago").IsZero() {
		t.Error("pages read in another zone still count as read")
	}
	a, _ := w.Archive(0)
	if since, marks := a.Resume(hour(50), ""); !since.Equal(hour(40)) || len(marks) != 1 {
		t.Errorf("the next fetch starts at %v with %v, want where the last one ended", since, marks)
	}
}
