package parser_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"math/rand"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"turnpost/parser"
)

func TestABadPageStopsTheReading(t *testing.T) {
	whole := smfPage(3, 5, "", messages(21, 30)...)
	for name, c := range map[string]struct {
		status     int
		body, want string
	}{
		"forbidden":        {403, "No.", "--cookies FILE"},
		"not found":        {404, "No.", "404 Not Found"},
		"challenge":        {403, "<title>Just a moment...</title>", "is a bot challenge"},
		"polite challenge": {200, "<html><title>Making sure you&#39;re not a bot!</title></html>", "save the pages"},
		"login form":       {200, `<html><form><input type="password"></form></html>`, "is a login form"},
		"no post matches":  {200, strings.ReplaceAll(whole, `id="msg_`, `id="text_`), "holds no posts"},
		"stops short":      {200, whole[:len(whole)/2], "stops short"},
		"empty":            {200, "", "XenForo 2 and 1, SMF, phpBB"},
		"first page again": {200, smfPage(1, 5, "", messages(1, 10)...), "another page in place"},
		"a page too far":   {200, smfPage(4, 5, "", messages(31, 40)...), "another page in place"},
		"another thread":   {200, strings.ReplaceAll(whole, "topic=9", "topic=8"), "another page in place"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, messages(1, 50))
			s.answer(3, c.status, c.body)
			wantError(t, utc, s.thread(), "page 3 of 5", c.want)
			if len(s.requests) != 3 {
				t.Errorf("%d requests, want 3", len(s.requests))
			}
		})
	}
}

func TestAPageCutAnywhereLosesNoPostInSilence(t *testing.T) {
	// With nothing around its posts, such a page leaves no element open.
	bare := func(number int, posts ...message) string {
		page, _, _ := strings.Cut(smfPage(number, 2, ""), "</body>")
		for _, m := range posts {
			page += m.html()
		}
		return page
	}
	first := bare(1, messages(1, 9)...)
	for name, cut := range map[string]string{"between posts": first, "inside a tag": first + `<div class="win`} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, messages(1, 12))
			s.answer(1, 200, cut)
			wantError(t, utc, s.thread(), "stops short")
		})
	}
	wantError(t, utc, serve(t, bare(2, messages(1, 3)...)+"<div cl"), "stops short")
}

func TestCookiesThatCannotBeSent(t *testing.T) {
	const line = "127.0.0.1\tFALSE\t/\tFALSE\t0\t"
	s := newSite(t, messages(1, 3))
	mustRead(t, parser.Options{Cookies: []byte(line + "state\t{\"a\":1}\n" + line + "login\tabc")}, s.thread())
	if got := s.requests[0].Header.Get("Cookie"); got != "login=abc" {
		t.Errorf("sent %q", got)
	}
	wantError(t, parser.Options{Cookies: []byte("\n" + line + "login\tab\x01c")}, s.thread(), "line 2 of the cookies file")
}

func TestAnAnswerCutOffOnTheWire(t *testing.T) {
	wantError(t, utc, serve(t, smfPage(1, 1, "", message{id: 1}), "Content-Length", "99999"), "stops short")
}

// inProcess answers requests for any host without a socket, so that a test can
// run under a fake clock.
type inProcess struct{ http.Handler }

func (h inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	response := w.Result()
	response.Request = r
	return response, nil
}

func TestWaits(t *testing.T) {
	for name, c := range map[string]struct {
		host, retryAfter string
		status, failures int
		requests         int
		waited           time.Duration
		fails            string
	}{
		"no pause on loopback": {host: "127.0.0.1", requests: 3},
		"a pause elsewhere":    {host: "forum.example", requests: 3, waited: 2 * time.Second},
		"Retry-After":          {host: "localhost", status: 429, retryAfter: "7", failures: 2, requests: 5, waited: 14 * time.Second},
		"Retry-After, a date":  {host: "localhost", status: 503, retryAfter: "Sat, 01 Jan 2000 00:00:30 GMT", failures: 1, requests: 4, waited: 30 * time.Second},
		"backing off":          {host: "localhost", status: 503, failures: 2, requests: 5, waited: 1500 * time.Millisecond},
		"giving up":            {host: "localhost", status: 503, failures: 99, requests: 4, waited: 3500 * time.Millisecond, fails: "503"},
		"too long to wait":     {host: "localhost", status: 429, retryAfter: "3600", failures: 1, requests: 1, fails: "in 60 minutes"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := &site{posts: messages(1, 30)}
				s.intercept = func(w http.ResponseWriter, _ *http.Request, _ int) bool {
					if len(s.requests) > c.failures {
						return false
					}
					w.Header().Set("Retry-After", c.retryAfter)
					w.WriteHeader(c.status)
					return true
				}
				start, address := time.Now(), "http://"+c.host+"/index.php?topic=9.0"
				opts := parser.Options{Zone: time.UTC, Client: &http.Client{Transport: inProcess{s}}}
				if c.fails != "" {
					wantError(t, opts, address, c.fails)
				} else {
					wantPosts(t, mustRead(t, opts, address), s.posts)
				}
				if len(s.requests) != c.requests || time.Since(start) != c.waited {
					t.Errorf("%d requests over %v, want %d over %v", len(s.requests), time.Since(start), c.requests, c.waited)
				}
			})
		})
	}
}

func TestABusyForumIsAskedAgain(t *testing.T) {
	s := newSite(t, messages(1, 20))
	s.intercept = func(w http.ResponseWriter, _ *http.Request, _ int) bool {
		if len(s.requests) == 2 {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return len(s.requests) == 2
	}
	var progress []string
	opts := parser.Options{Progress: func(done, total int) { progress = append(progress, fmt.Sprint(done, "/", total)) }}
	wantPosts(t, mustRead(t, opts, s.thread()), s.posts)
	if agent := s.requests[0].UserAgent(); !strings.HasPrefix(agent, "turnpost/") || !slices.Equal(progress, []string{"1/2", "2/2"}) {
		t.Errorf("User-Agent %q, progress %v", agent, progress)
	}
}

func TestCancelAndTimeout(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := newSite(t, messages(1, 20))
	s.intercept = func(_ http.ResponseWriter, r *http.Request, _ int) bool {
		cancel()
		<-r.Context().Done()
		return true
	}
	if _, err := parser.Read(ctx, []string{s.thread()}, utc); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantError(t, parser.Options{Client: &http.Client{Timeout: 20 * time.Millisecond}}, s.thread(), "did not answer in time")
}

func TestUnevenPagesAndAPinnedPost(t *testing.T) {
	pin := messages(1, 1)
	pages := [][]message{messages(1, 10), append(pin, messages(11, 20)...), append(pin, messages(20, 27)...)}
	s := newSite(t, nil)
	s.intercept = func(w http.ResponseWriter, _ *http.Request, n int) bool {
		fmt.Fprint(w, smfPage(n, 3, "", pages[n-1]...))
		return true
	}
	thread := mustRead(t, utc, s.URL+"/index.php?topic=9.10")
	wantPosts(t, thread, messages(1, 27))
	if len(thread.Warnings) > 0 || len(s.requests) != 3 {
		t.Errorf("%d requests, warnings %v", len(s.requests), thread.Warnings)
	}
}

func TestPastTheEndIsTheLastPage(t *testing.T) {
	s := newSite(t, messages(1, 25))
	wantPosts(t, mustRead(t, utc, s.URL+"/index.php?topic=9.990"), s.posts)
	// This theme always offers a next page.
	s.intercept = func(w http.ResponseWriter, _ *http.Request, n int) bool {
		next := fmt.Sprintf(`Pages: <a href="index.php?topic=9.%d"><span class="next_page"></span></a>`, n*10)
		fmt.Fprint(w, strings.Replace(s.page(n), "Pages: ", next, 1))
		return true
	}
	thread := mustRead(t, utc, s.thread())
	if wantPosts(t, thread, s.posts); thread.HasNextPage {
		t.Error("the thread is said to go on")
	}
	s.answer(0, http.StatusOK, s.page(1))
	wantError(t, utc, s.thread(), "page 2 of 3", "posts would be missing")
}

func TestAHiddenNextLink(t *testing.T) {
	page := smfPage(1, 1, "", message{id: 1})
	wantError(t, utc, serve(t, strings.Replace(page, "Pages: ", "Page 1 of 4 ", 1)), "page 1 of 4", "no link to the next page")
	wantError(t, utc, serve(t, strings.Replace(page, `<div class="pagelinks">Pages: [<strong>1</strong>]`, "<div>Page <b>1</b> of <b>4</b>", 1)), "page 1 of 4")
	// What a player writes is no part of the paging.
	mustRead(t, utc, serve(t, smfPage(1, 1, "", message{id: 1, body: `<div class="pagelinks">Page 1 of 4</div>`})))
}

func TestAThemeWithItsOwnListOfPages(t *testing.T) {
	s := newSite(t, messages(1, 35))
	s.intercept = func(w http.ResponseWriter, _ *http.Request, n int) bool {
		fmt.Fprint(w, strings.NewReplacer("pagelinks", "x", "navPages", "y").Replace(s.page(n)))
		return true
	}
	for _, offset := range []string{"0", "20", "30"} {
		wantPosts(t, mustRead(t, utc, s.URL+"/index.php?topic=9."+offset), s.posts)
	}
}

func TestANextLinkWithNoListOfPages(t *testing.T) {
	for _, link := range []string{`<a rel="next" href="index.php?topic=9.10">More</a>`, `<link rel="next" href="index.php?topic=9.10">`} {
		s := newSite(t, messages(1, 15))
		s.answer(1, http.StatusOK, smfPage(0, 0, link, messages(1, 10)...))
		wantPosts(t, mustRead(t, utc, s.thread()), s.posts)
	}
}

func TestRedirectsAndCookies(t *testing.T) {
	const secret = "s3cr3t"
	opts := parser.Options{Cookies: []byte("# Netscape HTTP Cookie File\r\n#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tlogin\t" + secret +
		"\r\n.bank.example\tTRUE\t/\tFALSE\t0\tbank\t1\r\n127.0.0.1\tFALSE\t/\tFALSE\t1000\texpired\t1\r\n")}
	moved := newSite(t, messages(1, 20))
	for _, target := range []string{moved.URL, strings.Replace(moved.URL, "127.0.0.1", "localhost", 1)} {
		old := newSite(t, nil)
		old.answer(0, http.StatusFound, "", "Location", target+"/forum/index.php?topic=9.0")
		thread := mustRead(t, opts, old.thread())
		wantPosts(t, thread, moved.posts)
		if got := old.requests[0].Header.Get("Cookie"); got != "login="+secret || strings.Contains(fmt.Sprint(thread), secret) {
			t.Errorf("the forum got %q, and the thread is %v", got, thread)
		}
	}
	for _, r := range moved.requests {
		if r.Header.Get("Cookie") != "" || r.URL.Path != "/forum/index.php" {
			t.Errorf("another host was asked for %s with %q", r.URL, r.Header.Get("Cookie"))
		}
	}
	_, err := parser.Read(t.Context(), []string{moved.thread()}, parser.Options{Cookies: []byte("\nlogin=" + secret)})
	if err == nil || !strings.Contains(err.Error(), "line 2") || strings.Contains(err.Error(), secret) {
		t.Errorf("got %v", err)
	}
	other := parser.Options{Cookies: []byte("a.example FALSE / FALSE 0 login 1")}
	wantWarning(t, mustRead(t, other, moved.thread()), parser.NoCookies, "127.0.0.1")
}

// Whatever was deleted and added since the bookmark, a weekly reading has every
// post of the week, at the cost of the week's pages and two more requests.
func TestAWeeklyReading(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 60 {
		known := 20 + random.Intn(80)
		s := newSite(t, messages(1, known))
		s.pinned = random.Intn(2) == 0
		first := mustRead(t, utc, s.thread())
		since, deletions := known-15+random.Intn(60), random.Intn(40)
		s.posts = slices.DeleteFunc(messages(1, known+50+random.Intn(30)), func(m message) bool { return m.id > 1 && random.Intn(100) < deletions })
		s.requests = nil
		source := s.URL + "/index.php?topic=9." + []string{"0", "10"}[random.Intn(2)]
		thread := mustRead(t, parser.Options{Zone: time.UTC, Since: hour(since), Bookmarks: []parser.Bookmark{"{", first.Bookmark}}, source)

		from := slices.IndexFunc(s.posts, func(m message) bool { return m.id >= since })
		if pages := (len(s.posts)+9)/10 - from/10; len(s.requests) > pages+2 {
			t.Errorf("%d requests for %d pages", len(s.requests), pages)
		}
		if !thread.Covers(hour(since), hour(500)) || thread.Starter != "Ann" || len(thread.Warnings) > 0 {
			t.Errorf("since post %d: stretches %v, starter %q, warnings %v", since, thread.Stretches, thread.Starter, thread.Warnings)
		}
		for _, old := range first.Posts {
			gone := !slices.ContainsFunc(s.posts, func(m message) bool { return hour(m.id).Equal(old.Posted) })
			if said := thread.Deleted(old); said && !gone || gone && !said && !old.Posted.Before(hour(since)) {
				t.Errorf("post %s: deleted is %v, said to be %v", old.ID, gone, said)
			}
		}
		thread.Posts = slices.DeleteFunc(thread.Posts, func(p parser.Copy) bool { return p.Posted.Before(hour(since)) })
		wantPosts(t, thread, s.posts[from:])
	}
}

func TestAWeeklyReadingOfDiscourse(t *testing.T) {
	s := newSite(t, nil)
	s.intercept = func(w http.ResponseWriter, r *http.Request, _ int) bool {
		var stream, posts []string
		for id := 1; id <= 207; id++ {
			stream = append(stream, fmt.Sprint(id))
			if wanted := r.URL.Query()["post_ids[]"]; slices.Contains(wanted, fmt.Sprint(id)) || wanted == nil && id <= 20 {
				posts = append(posts, fmt.Sprintf(`{"id":%d,"post_number":%[1]d,"username":"Ann","created_at":%q}`, id, hour(id).Format(time.RFC3339)))
			}
		}
		fmt.Fprintf(w, `{"id":9,"post_stream":{"stream":[%s],"posts":[%s]}}`, strings.Join(stream, ","), strings.Join(posts, ","))
		return true
	}
	first := mustRead(t, utc, s.URL+"/t/salt/9")
	wantPosts(t, first, messages(1, 207))
	s.requests = nil
	thread := mustRead(t, parser.Options{Since: hour(180), Bookmarks: []parser.Bookmark{first.Bookmark}}, s.URL+"/t/salt/9")
	if len(s.requests) != 3 || !thread.Covers(hour(180), hour(300)) || thread.Covers(hour(10), hour(180)) || !first.Covers(epoch, hour(300)) {
		t.Errorf("%d requests, stretches %v", len(s.requests), thread.Stretches)
	}
}

func TestLimits(t *testing.T) {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	if _, err := w.Write(make([]byte, 17<<20)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	wantError(t, utc, serve(t, packed.String(), "Content-Encoding", "gzip"), "16 MiB")
	wantError(t, utc, serve(t, "", "Content-Length", "99999999"), "16 MiB")
	wantError(t, utc, serve(t, smfPage(1, 5001, "", message{id: 1})), "5,000 pages")
	nested := func(tag string, n int) string {
		return strings.Repeat("<"+tag+">", n) + "x" + strings.Repeat("</"+tag+">", n)
	}
	wantError(t, utc, serve(t, nested("div", 100_000)), "limit of 200")
	wantError(t, utc, serve(t, smfPage(1, 1, nested("div", 300), message{id: 1})), "limit of 200")
	wantError(t, utc, serve(t, smfPage(1, 1, "", message{id: 1, body: strings.Repeat("<div>", 1000)}, message{id: 2})), "limit of 200")

	thread := mustRead(t, utc, serve(t, smfPage(1, 1, "", message{id: 1, body: nested("b", 200)}, message{id: 2, body: nested("b", 201)},
		message{id: 3, body: nested("blockquote", 5000)}, message{id: 4, body: strings.Repeat("word ", 500_000)},
		message{id: 5, body: strings.Repeat("<span>", 1000)}, message{id: 6})))
	wantPosts(t, thread, messages(1, 6))
	for i, want := range []string{"", "200", "200", "2 MiB", "200", ""} {
		if p := thread.Posts[i]; !strings.Contains(p.Fault, want) || (p.Fault == "") != (want == "") || (p.Body.Plain() == "") == (want == "") {
			t.Errorf("post %s has the fault %q, want %q", p.ID, p.Fault, want)
		}
	}
}

func TestAWeeklyReadingWhoseLastPageIsGone(t *testing.T) {
	s := newSite(t, messages(1, 51))
	first := mustRead(t, utc, s.thread())
	s.posts, s.requests = messages(1, 50), nil
	s.answer(6, http.StatusNotFound, "")
	thread := mustRead(t, parser.Options{Zone: time.UTC, Since: hour(41), Bookmarks: []parser.Bookmark{first.Bookmark}}, s.thread())
	if len(s.requests) > 1+2 || !thread.Covers(hour(41), hour(500)) {
		t.Errorf("%d requests for one page; stretches %v", len(s.requests), thread.Stretches)
	}
}

func TestAWeeklyReadingFromANewLinkThatRedirects(t *testing.T) {
	s := newSite(t, messages(1, 50))
	first := mustRead(t, utc, s.thread())
	s.requests = nil
	s.intercept = func(w http.ResponseWriter, r *http.Request, _ int) bool {
		if r.URL.Path == "/old.php" {
			http.Redirect(w, r, s.thread(), http.StatusMovedPermanently)
		}
		return r.URL.Path == "/old.php"
	}
	thread := mustRead(t, parser.Options{Zone: time.UTC, Since: hour(41), Bookmarks: []parser.Bookmark{first.Bookmark}}, s.URL+"/old.php?topic=9.0")
	if len(s.requests) > 1+2 || !thread.Covers(hour(41), hour(500)) {
		t.Errorf("%d requests for one page; stretches %v", len(s.requests), thread.Stretches)
	}
}
