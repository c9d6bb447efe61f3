package parser_test

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"turnpost/parser"
)

// epoch is when post 0 would have been made. Post n follows n hours later.
var epoch = time.Date(2026, 3, 13, 0, 0, 0, 0, time.UTC)

func hour(n int) time.Time { return epoch.Add(time.Duration(n) * time.Hour) }

// A message is a post as a test wants it shown. Empty fields take ordinary values.
type message struct {
	id                       int
	author, date, edit, body string
}

func messages(from, to int) (all []message) {
	for id := from; id <= to; id++ {
		all = append(all, message{id: id})
	}
	return all
}

func (m message) html() string {
	return fmt.Sprintf(`<div class="windowbg"><div class="poster"><h4>%s</h4></div><div class="postarea">
<div class="keyinfo"><div class="smalltext">&#171; <strong>on:</strong> %s &#187;</div></div>
<div class="inner" id="msg_%d">%s</div></div><div id="modified_%[3]d">%[5]s</div></div>`,
		cmp.Or(m.author, `<a href="index.php?action=profile;u=7">Ann</a>`), cmp.Or(m.date, hour(m.id).Format("January 02, 2006, 03:04:05 PM")),
		m.id, cmp.Or(m.body, "Hold."), m.edit)
}

// smfPage is page number of last, in the markup of SMF 2.0. Header goes above the posts.
func smfPage(number, last int, header string, posts ...message) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<html><head><title>Salt</title></head><body>%s<div class="pagelinks">Pages: `, header)
	for n := 1; n <= last; n++ {
		switch n {
		case number:
			fmt.Fprintf(&b, "[<strong>%d</strong>] ", n)
		case 1, last, number - 1, number + 1:
			fmt.Fprintf(&b, `<a class="navPages" href="index.php?topic=9.%d">%d</a> `, (n-1)*10, n)
		}
	}
	b.WriteString(`</div><div id="forumposts"><form id="quickModForm" action="index.php?action=quickmod2;topic=9.0">`)
	for _, m := range posts {
		b.WriteString(m.html())
	}
	return b.String() + "</form></div></body></html>"
}

// A site is a forum on loopback with one thread, ten posts to a page.
type site struct {
	*httptest.Server
	mu       sync.Mutex
	posts    []message
	pinned   bool
	requests []*http.Request
	// intercept may answer for a page, and then returns true.
	intercept func(w http.ResponseWriter, r *http.Request, number int) bool
}

func newSite(t *testing.T, posts []message) *site {
	s := &site{posts: posts}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *site) thread() string { return s.URL + "/index.php?topic=9.0" }

func (s *site) page(number int) string {
	last := (len(s.posts) + 9) / 10
	number = min(number, last)
	posts := s.posts[(number-1)*10 : min(number*10, len(s.posts))]
	if s.pinned && number > 1 {
		posts = append([]message{s.posts[0]}, posts...)
	}
	return smfPage(number, last, "", posts...)
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, r)
	offset, _ := strconv.Atoi(strings.TrimPrefix(r.URL.RawQuery, "topic=9."))
	if number := offset/10 + 1; s.intercept == nil || !s.intercept(w, r, number) {
		fmt.Fprint(w, s.page(number))
	}
}

// answer makes the site answer one page, or all if number is 0, with a fixed status and body.
func (s *site) answer(number, status int, body string, header ...string) {
	s.intercept = func(w http.ResponseWriter, _ *http.Request, n int) bool {
		if n != number && number != 0 {
			return false
		}
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
		return true
	}
}

// serve is the address of a site that has just this page.
func serve(t *testing.T, page string, header ...string) string {
	s := newSite(t, nil)
	s.answer(0, http.StatusOK, page, header...)
	return s.thread()
}

var utc = parser.Options{Zone: time.UTC}

func ids(thread *parser.Thread) (all []int) {
	for _, p := range thread.Posts {
		id, _ := strconv.Atoi(p.ID)
		all = append(all, id)
	}
	return all
}

func wantPosts(t *testing.T, thread *parser.Thread, want []message) {
	t.Helper()
	if got := ids(thread); !slices.EqualFunc(got, want, func(id int, m message) bool { return id == m.id }) {
		t.Errorf("got posts %v, want %d from %d to %d", got, len(want), want[0].id, want[len(want)-1].id)
	}
}

func wantError(t *testing.T, opts parser.Options, source string, words ...string) {
	t.Helper()
	thread, err := parser.Read(t.Context(), []string{source}, opts)
	if err == nil {
		t.Fatalf("read posts %v, want an error with %q", ids(thread), words)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q does not say %q", err, word)
		}
	}
}

func wantWarning(t *testing.T, thread *parser.Thread, kind parser.WarningKind, word string) {
	t.Helper()
	if !slices.ContainsFunc(thread.Warnings, func(w parser.Warning) bool { return w.Kind == kind && strings.Contains(w.Text, word) }) {
		t.Errorf("no %s warning says %q among %v", kind, word, thread.Warnings)
	}
}
