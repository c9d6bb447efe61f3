package desk

import (
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestTheDeskIsOnLoopbackWithATokenOfItsOwn(t *testing.T) {
	one, other := serve(t), serve(t)
	if address, _ := one.desk.listener.Addr().(*net.TCPAddr); !address.IP.IsLoopback() {
		t.Errorf("the desk listens on %v", address)
	}
	if token := one.desk.token; len(token) < 26 || token == other.desk.token || !strings.Contains(one.at, token) {
		t.Errorf("the addresses are %s and %s", one.at, other.at)
	}
}

func TestOnlyTheDesksOwnPagesAreAnswered(t *testing.T) {
	b := serveGame(t)
	token := b.desk.token
	rewrite := func(with string) func(*http.Request) {
		return func(r *http.Request) { r.URL.Path = strings.Replace(r.URL.Path, "/"+token, with, 1) }
	}
	origin := func(name string) func(*http.Request) { return func(r *http.Request) { r.Header.Set("Origin", name) } }
	for name, spoil := range map[string]func(*http.Request){
		"no token":         rewrite(""),
		"a short token":    rewrite("/" + token[:len(token)-1]),
		"another's token":  rewrite("/" + serve(t).desk.token),
		"another host":     func(r *http.Request) { r.Host = "forum.example:" + r.URL.Port() },
		"another origin":   origin("https://forum.example"),
		"another port":     origin("http://127.0.0.1:1"),
		"a hidden origin":  origin("null"),
		"a longer origin":  origin(b.origin + ".forum.example"),
		"a post with none": func(r *http.Request) { r.Method = http.MethodPost; r.Header.Del("Origin") },
	} {
		for _, r := range []*http.Request{must(http.NewRequest(http.MethodGet, b.address("review"), nil)), b.form("do/story", "story", "Forged")} {
			spoil(r)
			if response, body := b.send(r); response.StatusCode != http.StatusForbidden || strings.Contains(string(body), token) {
				t.Errorf("%s, %s: %s %s", name, r.Method, response.Status, body)
			}
		}
	}
	if story := must(b.game().Story()); story != "" {
		t.Errorf("the story became %q", story)
	}
	b.succeed("do/story", "story", "True")
	b.shows("review", "#report", "True")
}

func snapshot(dir string) map[string]string {
	files := map[string]string{}
	must(0, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = string(must(os.ReadFile(path)))
		}
		return err
	}))
	return files
}

func TestNothingChangesButByPost(t *testing.T) {
	b := serveGame(t)
	before := snapshot(b.dir)
	for prefix, actions := range map[string]map[string]action{"../": deskActions, "": gameActions} {
		for name := range actions {
			for _, method := range []string{http.MethodGet, http.MethodPut} {
				r := b.form(prefix + name + "?story=Forged")
				r.Method = method
				if response, _ := b.send(r); response.StatusCode != http.StatusMethodNotAllowed {
					t.Errorf("%s %s: %s", method, name, response.Status)
				}
			}
		}
	}
	for name := range gamePages {
		b.page(name)
	}
	b.succeed("try/overrule", "verb", "skip")
	if diff := cmp.Diff(before, snapshot(b.dir)); diff != "" {
		t.Errorf("looking changed the folder:\n%s", diff)
	}
}

func TestEveryAnswerHasThePolicy(t *testing.T) {
	b := serveGame(t)
	for _, name := range []string{"../", "review", "map.png", "../desk.js", "nowhere", "/"} {
		response, _ := b.send(must(http.NewRequest(http.MethodGet, b.address(name), nil)))
		got := response.Header.Get("Content-Security-Policy")
		if !strings.Contains(got, "default-src 'none'") || !strings.Contains(got, "frame-ancestors 'none'") || strings.Contains(got, "unsafe") ||
			response.Header.Get("Referrer-Policy") != "same-origin" || response.Header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s has the headers %v", name, response.Header)
		}
	}
}

func TestNoMarkupOfAPlayersIsPassedThrough(t *testing.T) {
	const hostile = `</textarea></pre><script>alert(1)</script><b class="planted" onclick="x()">`
	b := serveGame(t)
	b.forum.Post("Second player", monday.Add(3*time.Hour), hostile+"\nOrders:\n1. Build "+hostile+" if it rains")
	page := strings.Replace(b.forum.Pages()[1], "Orders:", `<b class="planted"><a href="javascript:x()">a link</a><img src="http://127.0.0.1:1/x"></b><br>Orders:`, 1)
	b.succeed("do/fetch", "pages=page.html", page, "saved", "1773003600000")
	b.succeed("do/message", "from", hostile, "text", hostile, "time", "2026-03-03T10:00")
	b.succeed("do/settings", "version", b.version(), "name", hostile)
	b.succeed("do/overrule", "verb", "fluff", "nation", "Northmark", "text", "full", "reason", hostile)
	b.succeed("do/story", "story", hostile)
	b.shows("review", "#posts", "a link")
	look := func(pages ...string) {
		for _, name := range pages {
			page := b.page(name)
			if n := page.Find(`.planted, [onclick], body script, [href^=javascript], [src^=http]`).Length(); n > 0 || !strings.Contains(page.Text(), hostile) {
				t.Errorf("%s has %d planted elements, or has lost the text", name, n)
			}
		}
	}
	look("posts", "review", "settings", "text", "explain?turn=preview&words=Sunreach")
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
	look("turn", "compare", "explain?words=Sunreach")
}

func TestACommitFromAStalePageIsRefusedWithTheChange(t *testing.T) {
	for change, make := range map[string]func(*bench){
		"First player's post of Mon 2 Mar 11:00": func(b *bench) { b.forum.Edit(2, monday.Add(5*time.Hour), "Orders:\n1. Build a Market in Highhall") },
		"Second player's post of Mon 2 Mar 13:00": func(b *bench) {
			b.forum.Post("Second player", monday.Add(4*time.Hour), "Orders:\n1. Research Horsemanship")
		},
		"The rulings have changed": func(b *bench) {
			b.succeed("do/overrule", "verb", "grant", "nation", "Sunreach", "text", "+5 resources")
		},
		"game.yaml has changed": func(b *bench) { b.succeed("do/settings", "version", b.version(), "settings.base_income", "9") },
	} {
		b := serveGame(t)
		seen := b.stamp()
		make(b)
		b.refuse(change, "do/commit", "stamp", seen, "fetch", "on", "defaults", "on")
		b.refuse(change, "do/overrule", "stamp", seen, "verb", "strike", "nation", "Northmark", "which", "1")
		b.refuse("from its review", "do/commit", "defaults", "on")
		if b.turns() != 0 {
			t.Errorf("%s, and the turn was committed", change)
		}
		if b.succeed("do/commit", "stamp", b.stamp(), "fetch", "on", "defaults", "on"); b.turns() != 1 {
			t.Errorf("%s, and the turn as then shown was not committed", change)
		}
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	b := serveGame(t)
	twice := func(name string, pairs ...string) (replies [2]reply) {
		var clicks sync.WaitGroup
		for i := range replies {
			clicks.Go(func() { replies[i] = b.post(name, pairs...) })
		}
		clicks.Wait()
		return replies
	}
	twice("do/overrule", "stamp", b.stamp(), "verb", "grant", "nation", "Sunreach", "text", "+5 resources")
	if rulings := must(b.game().Rulings()); len(rulings.Overrules) != 1 {
		t.Errorf("the rulings are %+v", rulings)
	}
	// With all these allowed, nothing but the guard keeps the second click from committing the next turn.
	for turn := 1; turn <= 2; turn++ {
		replies := twice("do/commit", "stamp", b.stamp(), "defaults", "on", "early", "on", "partial", "on")
		if b.turns() != turn || replies[0].Go == "" || replies[0].Go != replies[1].Go {
			t.Fatalf("%d turns are stored, after %+v", b.turns(), replies)
		}
	}
	if twice("do/undo", "last", b.value("turn", "[name=last]")); b.turns() != 1 {
		t.Errorf("%d turns are left of 2", b.turns())
	}
}

func TestTheLockIsSharedWithTheCommands(t *testing.T) {
	b := serveGame(t)
	seen := b.stamp()
	command, err := b.game().Sit()
	if err != nil {
		t.Fatalf("an idle desk holds the lock: %v", err)
	}
	b.refuse("holds its lock", "do/commit", "stamp", seen, "defaults", "on")
	b.shows("review", "#posts", "Granary")
	command.Close()
	b.succeed("do/commit", "stamp", seen, "defaults", "on")
}
