package parser_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"turnpost/parser"
	"turnpost/parser/post"
)

const testPages = "../fixtures/pages"

// Each folder of test pages is the same two-page thread in another engine's markup.
var engineCases = []struct {
	folder, engine, editor string
	first, second, post    string // addresses; the post is on the second page
}{
	{"xenforo2", "xenforo2", "a moderator", "/threads/the-salt-march.9/", "/threads/the-salt-march.9/page-2", "/posts/105/"},
	{"xenforo1", "xenforo1", "", "/threads/the-salt-march.9/", "/threads/the-salt-march.9/page-2", "/posts/105/"},
	{"smf11", "smf", "Ann Lee", "/index.php?topic=9.0", "/index.php?topic=9.2", "/index.php?topic=9.msg105"},
	{"smf20", "smf", "Ann Lee", "/index.php?topic=9.0", "/index.php?topic=9.2", "/index.php?topic=9.msg105"},
	{"smf21", "smf", "Ann Lee", "/index.php?topic=9.0", "/index.php?topic=9.2", "/index.php?msg=105"},
	{"phpbb", "phpbb", "Warden", "/viewtopic.php?t=9", "/viewtopic.php?t=9&start=2", "/viewtopic.php?p=105"},
	{"subsilver", "phpbb", "Warden", "/viewtopic.php?t=9", "/viewtopic.php?t=9&start=2", "/viewtopic.php?p=105"},
	{"vbulletin3", "vbulletin", "Ann Lee", "/showthread.php?t=9", "/showthread.php?t=9&page=2", "/showthread.php?p=105"},
	{"vbulletin4", "vbulletin", "Ann Lee", "/showthread.php?t=9", "/showthread.php?t=9&page=2", "/showthread.php?p=105"},
	{"vbulletin5", "vbulletin", "Ann Lee", "/forum/games/9-the-salt-march", "/forum/games/9-the-salt-march/page2", "/node/105"},
	{"mybb", "mybb", "Ann Lee", "/showthread.php?tid=9", "/showthread.php?tid=9&page=2", "/showthread.php?pid=105"},
	{"invision", "invision", "Ann Lee", "/topic/9-the-salt-march/", "/topic/9-the-salt-march/page/2/", "/topic/9-the-salt-march/?do=findComment&comment=105"},
	{"discourse", "discourse", "", "/t/9.json", "/t/9/posts.json?post_ids%5B%5D=105", "/t/the-salt-march/9/3"},
}

// sketch writes a body on one line, as kind<text>(children).
func sketch(n post.Node) string {
	var inner strings.Builder
	for _, child := range n.Children {
		inner.WriteString(sketch(child))
	}
	label := string(n.Kind)
	switch {
	case n.Kind == post.Text:
		return n.Text
	case n.Kind == post.Break:
		return "/"
	case n.Kind == post.Paragraph:
		return inner.String()
	case n.Numbered:
		label += "#"
	case n.Text != "":
		label += "<" + n.Text + ">"
	}
	return label + "(" + inner.String() + ")"
}

func checkSaltMarch(t *testing.T, thread *parser.Thread, engine, editor string) {
	t.Helper()
	got := []string{fmt.Sprint(thread.ID, " by ", thread.Starter, ", more: ", thread.HasNextPage, ", stretches: ", len(thread.Stretches))}
	for _, p := range thread.Posts {
		got = append(got, strings.Join([]string{p.ID, p.Author, p.AuthorID, stamp(p.Posted), stamp(p.Edited), p.Editor, sketch(p.Body)}, "|"))
	}
	want := []string{
		engine + ":9 by Warden, more: false, stretches: 1",
		"101|Warden|1|2026-03-13 09:00:00|||Turn 1 is open.",
		"102|Ann Lee|7|2026-03-14 18:05:00|2026-03-15 07:30:00|" + editor + "|quote<Warden>(Turn 1 is open.)The King’s bold(guard) marches./" +
			"struck(Attack Birch)hidden(filler)spoiler<Orders>(list#(item(Build walls)item(Hold)))",
		"105|Bo||2026-03-16 23:45:00|||Pass",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
	if quote := thread.Posts[1].Body.Children[0]; quote.Ref != "101" && engine != "discourse" {
		t.Errorf("the quote is of post %q", quote.Ref)
	}
}

func TestEachEngineSaved(t *testing.T) {
	for _, c := range engineCases {
		t.Run(c.folder, func(t *testing.T) {
			thread := mustRead(t, parser.Options{Zone: time.UTC}, filepath.Join(testPages, c.folder))
			checkSaltMarch(t, thread, c.engine, c.editor)
			if len(thread.Warnings) > 0 {
				t.Error(thread.Warnings)
			}
			first, _ := filepath.Glob(filepath.Join(testPages, c.folder, "page-1.*"))
			if !mustRead(t, parser.Options{}, first...).HasNextPage {
				t.Error("page 1 alone has no next page")
			}
		})
	}
}

func TestEachEngineFromAnyLink(t *testing.T) {
	for _, c := range engineCases {
		t.Run(c.folder, func(t *testing.T) {
			files, _ := filepath.Glob(filepath.Join(testPages, c.folder, "*"))
			routes := map[string]string{c.first: files[0], c.second: files[1], c.post: files[1]}
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				page, err := os.ReadFile(routes[r.RequestURI])
				switch {
				case err != nil:
					http.NotFound(w, r)
				case c.engine == "discourse" && r.RequestURI == c.post: // the view that it gives to programs
					fmt.Fprint(w, `<html><head><meta name="generator" content="Discourse 3.4"></head><body></body></html>`)
				default:
					fmt.Fprint(w, strings.ReplaceAll(string(page), "https://forum.example", "http://"+r.Host))
				}
			}))
			defer server.Close()
			for _, link := range []string{c.first, c.second, c.post} {
				thread := mustRead(t, parser.Options{Zone: time.UTC}, server.URL+link)
				checkSaltMarch(t, thread, c.engine, c.editor)
				if url := thread.Posts[1].URL; !strings.HasPrefix(url, server.URL) || strings.Contains(url, "PHPSESSID") ||
					!strings.Contains(url[len(server.URL):], "102") && !strings.HasSuffix(url, "/t/9/2") {
					t.Errorf("post 102 is at %q", url)
				}
			}
		})
	}
}

func mustRead(t testing.TB, opts parser.Options, sources ...string) *parser.Thread {
	t.Helper()
	thread, err := parser.Read(t.Context(), sources, opts)
	if err != nil {
		t.Fatal(err)
	}
	return thread
}

func ExampleRead() {
	thread, err := parser.Read(context.Background(), []string{"../fixtures/pages/xenforo2"}, parser.Options{})
	if err != nil {
		panic(err)
	}
	for _, p := range thread.Posts {
		fmt.Println(p.ID, p.Author, p.Posted.Format(time.RFC3339))
	}
	opens, deadline := time.Date(2026, 3, 13, 0, 0, 0, 0, time.UTC), time.Date(2026, 3, 20, 0, 0, 0, 0, time.UTC)
	fmt.Println(thread.Engine, "covers the week:", thread.Covers(opens, deadline))
	// Output:
	// 101 Warden 2026-03-13T09:00:00Z
	// 102 Ann Lee 2026-03-14T18:05:00Z
	// 105 Bo 2026-03-16T23:45:00Z
	// xenforo2 covers the week: true
}
