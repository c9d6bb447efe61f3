package parser_test

import (
	"fmt"
	"math/rand"
	"mime/quotedprintable"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"turnpost/parser"
)

// folder holds the pages as files saved in this order, a day apart, well after the posts.
func folder(pages ...string) parser.Options {
	files := fstest.MapFS{"notes.txt": {Data: []byte("Week 3")}, "list.json": {Data: []byte(`{"id": []}`)}, "page_files/frame.html": {}}
	for i, page := range pages {
		files[fmt.Sprintf("%d.html", i+1)] = &fstest.MapFile{Data: []byte(page), ModTime: hour(1000 + 24*i)}
	}
	return parser.Options{Zone: time.UTC, FS: files}
}

func TestSavedPagesInAnyOrder(t *testing.T) {
	s := site{posts: messages(1, 45), pinned: true}
	pages := []string{s.page(1), s.page(2), s.page(2), s.page(3), s.page(4), s.page(5), smfPage(2, 3, "", messages(16, 30)...)}
	random := rand.New(rand.NewSource(1))
	for range 30 {
		random.Shuffle(len(pages), func(i, j int) { pages[i], pages[j] = pages[j], pages[i] })
		thread := mustRead(t, folder(pages...), ".")
		if wantPosts(t, thread, s.posts); !thread.Covers(epoch, hour(999)) {
			t.Fatalf("stretches %v, warnings %v", thread.Stretches, thread.Warnings)
		}
	}
}

func TestWhatSavedPagesCover(t *testing.T) {
	s, early := site{posts: messages(1, 45), pinned: true}, site{posts: messages(1, 25), pinned: true}
	cut := s.page(2)[:strings.Index(s.page(2), `id="msg_15"`)+15]
	for name, c := range map[string]struct {
		pages        []string
		covered, not [2]int // hours
		warning      string
	}{
		"a page is missing":        {[]string{s.page(1), s.page(2), s.page(5)}, [2]int{0, 19}, [2]int{15, 42}, "Pages 3 to 4"},
		"only the latest pages":    {[]string{s.page(4), s.page(5)}, [2]int{32, 1024}, [2]int{25, 44}, ""},
		"saved before the end":     {[]string{early.page(1), early.page(2), early.page(3)}, [2]int{0, 1048}, [2]int{0, 1049}, ""},
		"the thread goes on":       {[]string{s.page(1)}, [2]int{0, 9}, [2]int{0, 10}, ""},
		"saved before it was full": {[]string{s.page(2), early.page(3), s.page(4)}, [2]int{12, 24}, [2]int{24, 32}, "may be missing"},
		"cut inside a post":        {[]string{s.page(1), cut, s.page(3)}, [2]int{0, 13}, [2]int{13, 22}, "middle of a post"},
	} {
		t.Run(name, func(t *testing.T) {
			thread := mustRead(t, folder(c.pages...), ".")
			if !thread.Covers(hour(c.covered[0]), hour(c.covered[1])) || thread.Covers(hour(c.not[0]), hour(c.not[1])) {
				t.Errorf("stretches %v", thread.Stretches)
			}
			if c.warning != "" {
				wantWarning(t, thread, parser.Incomplete, c.warning)
			} else if len(thread.Warnings) > 0 {
				t.Error(thread.Warnings)
			}
		})
	}
}

func TestAnOldPageNeverDisplacesANewOne(t *testing.T) {
	newer := smfPage(1, 1, `<li id="time">March 20, 2026, 10:00:00 AM</li>`, message{id: 1, body: "Attack."}, message{id: 3})
	older := smfPage(1, 1, `<li id="time">March 19, 2026, 10:00:00 AM</li>`, messages(1, 3)...)
	thread := mustRead(t, folder(newer, older), ".")
	if p := thread.Posts[0]; p.Body.Plain() != "Attack." || stamp(p.Taken) != "2026-03-20 10:00:00" {
		t.Errorf("got %q, taken %v", p.Body.Plain(), p.Taken)
	}
	wantPosts(t, thread, messages(1, 3))
	wantWarning(t, thread, parser.Incomplete, "Post 2 by Ann")
	if mustRead(t, folder(smfPage(1, 1, `<li id="time">March 13, 2026, 05:00:00 AM</li>`, message{id: 1})), ".").Deleted(thread.Posts[2]) {
		t.Error("an older page shows a post to be deleted")
	}
}

func TestPagesOfTwoThreads(t *testing.T) {
	opts := folder(strings.ReplaceAll(smfPage(1, 1, "", messages(5, 6)...), "topic=9", "topic=12"), smfPage(1, 1, "", messages(1, 2)...))
	wantError(t, opts, ".", "1.html and 2.html", "different threads")
	threads, err := parser.ReadAll(t.Context(), []string{"."}, opts)
	if err != nil || len(threads) != 2 || threads[0].ID != "smf:9" || threads[1].ID != "smf:12" {
		t.Errorf("got %v, %v", threads, err)
	}
}

func TestFilesThatAreNoPages(t *testing.T) {
	wantError(t, folder(), ".", "no saved pages")
	wantError(t, folder(), "page.html", "no file or folder page.html")
	wantError(t, folder("<html>A blog</html>"), ".", "1.html", "MyBB, Invision and Discourse", "by hand")
	wantError(t, folder(strings.Repeat(" ", 16<<20+1)), ".", "16 MiB")
}

func TestOtherWaysToSave(t *testing.T) {
	page := smfPage(1, 1, "", message{id: 1, body: "Nör"})
	var archive, wide strings.Builder
	archive.WriteString("From: <Saved by Blink>\r\nContent-Type: multipart/related; boundary=\"B\"\r\n\r\n--B\r\n" +
		"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n")
	w := quotedprintable.NewWriter(&archive)
	fmt.Fprint(w, page)
	w.Close()
	wide.WriteString("\xff\xfe")
	for _, r := range page {
		wide.Write([]byte{byte(r), 0})
	}
	all := strings.Replace(smfPage(0, 2, "", message{id: 1, body: "Nör"}), "</a> </div>", "</a> [<strong>All</strong>]</div>", 1)
	for _, saved := range []string{archive.String() + "\r\n--B--\r\n", wide.String(), strings.TrimSuffix(page, "</form></div></body></html>"), all} {
		if thread := mustRead(t, folder(saved), "."); thread.Posts[0].Body.Plain() != "Nör" || !thread.Covers(epoch, hour(999)) {
			t.Errorf("got %v from %.40q", thread, saved)
		}
	}
}

func TestAPostShownWithoutItsText(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testPages, "phpbb", "page-1.html"))
	if err != nil {
		t.Fatal(err)
	}
	thread := mustRead(t, folder(strings.Replace(string(page), `class="content"`, `class="ignore"`, 1)), ".")
	wantWarning(t, thread, parser.Incomplete, "post 101")
}

func TestALaterPageNamesTheStarter(t *testing.T) {
	for engine, heading := range map[string]string{"xenforo2": `<div class="p-description">`, "xenforo1": `<div id="pageDescription">`} {
		page, err := os.ReadFile(filepath.Join(testPages, engine, "page-2.html"))
		if err != nil {
			t.Fatal(err)
		}
		saved := strings.Replace(string(page), "<body>", "<body>"+heading+`Started by <a class="username">Warden</a></div>`, 1)
		if got := mustRead(t, folder(saved), ".").Starter; got != "Warden" {
			t.Errorf("%s: got %q", engine, got)
		}
	}
}

func FuzzPage(f *testing.F) {
	files, _ := filepath.Glob(filepath.Join(testPages, "*", "*"))
	for _, file := range files {
		page, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(page)
	}
	f.Fuzz(func(t *testing.T, page []byte) {
		thread, err := parser.Read(t.Context(), []string{"p"}, parser.Options{FS: fstest.MapFS{"p": {Data: page, ModTime: hour(999)}}})
		if err != nil {
			return
		}
		seen := map[string]bool{}
		for _, p := range thread.Posts {
			if p.ID == "" || seen[p.ID] || p.Author == "" || p.Posted.IsZero() || p.Taken.Before(p.Posted) {
				t.Fatalf("bad post %+v", p)
			}
			seen[p.ID] = true
			_ = p.Body.Plain()
		}
		if len(seen) == 0 || len(thread.Stretches) == 0 {
			t.Fatal("an empty thread")
		}
	})
}
