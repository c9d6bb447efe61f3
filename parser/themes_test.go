package parser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnpost/parser"
)

// altered saves a test page with some text replaced, and gives the file.
func altered(t *testing.T, name string, oldNew ...string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(testPages, name))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(string(source), oldNew[i]) {
			t.Fatalf("%s has no %q", name, oldNew[i])
		}
	}
	file := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(file, []byte(strings.NewReplacer(oldNew...).Replace(string(source))), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestNewestPostsFirst(t *testing.T) {
	reversed := messages(11, 20)
	slices.Reverse(reversed)
	wantPosts(t, mustRead(t, utc, serve(t, smfPage(1, 1, "", reversed...))), messages(11, 20))

	s := newSite(t, messages(1, 25))
	slices.Reverse(s.posts)
	wantError(t, utc, s.thread(), "newest posts first", "oldest first")
}

func TestAThreadedViewIsRefused(t *testing.T) {
	wantError(t, utc, altered(t, "vbulletin3/page-1.html", "</body>", `<div id="posttree"></div></body>`), "one branch", "linear")
	const outline = `<div style="margin-left: 13px;"><a href="showthread.php?tid=9&amp;pid=105&amp;mode=threaded">RE: Salt</a></div>`
	wantError(t, utc, altered(t, "mybb/page-1.html", "</body>", outline+"</body>"), "one branch", "linear")
	mustRead(t, utc, altered(t, "mybb/page-1.html", "</body>", `<div><a href="showthread.php?mode=threaded&amp;tid=9&amp;pid=101#pid101">Threaded Mode</a></div></body>`))
}

func TestAGapInThePostsNumbersIsReported(t *testing.T) {
	wantWarning(t, mustRead(t, utc, altered(t, "vbulletin5/page-1.html", ">#2<", ">#3<")), parser.Incomplete, "number 2 could not be found")
}

func TestCommentsUnderAPostAreReported(t *testing.T) {
	thread := mustRead(t, utc, altered(t, "vbulletin5/page-2.html", `comments"></ul>`, `comments"><li data-node-id="106"><div class="js-post__content-text">Attack</div></li></ul>`))
	wantPosts(t, thread, messages(105, 105))
	wantWarning(t, thread, parser.Incomplete, "comments under post 105")
}

func TestAPostsExactTimeSettlesTheOrderOfItsEdit(t *testing.T) {
	for shown, edited := range map[string]string{"03-04-2026": "03-05-2026", "04-03-2026": "05-03-2026"} {
		page := altered(t, "vbulletin5/page-1.html", "1773392400", "1772355600", "1773511500", "1772647500", "03-14-2026", shown, "03-15-2026", edited)
		if got := stamp(mustRead(t, utc, page).Posts[1].Edited); got != "2026-03-05 07:30:00" {
			t.Errorf("posted %s and edited %s: read as %s", shown, edited, got)
		}
	}
}

func TestCroatianMonthsAreToldFromPolishAndCzech(t *testing.T) {
	for _, c := range []struct{ button, date, want string }{
		{"Odgovori", "4. listopada 2025, 18:05", "2025-10-04"},
		{"Odpowiedz", "4 listopada 2025, 18:05", "2025-11-04"},
		{"Odgovori", "sri lip 04, 2025 6:05 pm", "2025-06-04"},
		{"Odpowiedz", "pt lip 04, 2025 6:05 pm", "2025-07-04"},
		{"Odgovori", "Srpanj 04, 2025, 18:05:00", "2025-07-04"},
		{"Odpovědět", "4. srpna 2025, 18:05", "2025-08-04"},
		{"Reply", "4. ožujka 2025, 18:05", "2025-03-04"},
	} {
		thread := mustRead(t, utc, serve(t, smfPage(1, 1, "<a>"+c.button+"</a>", message{id: 1, date: c.date})))
		if got := stamp(thread.Posts[0].Posted); got != c.want+" 18:05:00" {
			t.Errorf("%q on a page with %q: got %s", c.date, c.button, got)
		}
	}
}

func TestXenForoAsCards(t *testing.T) {
	const card = `<div class="MessageCard"><header><a class="MessageCard__user-info__name" data-user-id="7">Ann</a> Joined <time datetime="2009-09-22T08:00:00-0400">2009</time>
<a class="MessageCard__date-created"><time datetime="2026-03-13T0%d:00:00+0000">Friday</time></a></header>
<div class="MessageCard__content" data-post-id="%[1]d"><div class="MessageCard__content-inner"><div class="bbWrapper">Hold.</div></div></div>
<div id="signature-content-wrapper"><div class="bbWrapper">Raze everything</div></div></div>`
	thread := mustRead(t, utc, serve(t, `<html id="XF"><body>`+fmt.Sprintf(card, 1)+fmt.Sprintf(card, 2)+"</body></html>"))
	wantPosts(t, thread, messages(1, 2))
	if p := thread.Posts[1]; p.Author != "Ann" || p.AuthorID != "7" || !p.Posted.Equal(hour(2)) || p.Body.Plain() != "Hold." {
		t.Errorf("got %+v", p)
	}
}
