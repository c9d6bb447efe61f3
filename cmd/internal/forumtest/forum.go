// Package forumtest is a forum for tests: one thread in XenForo 2's markup, on
// loopback, whose posts can be made, edited and deleted as a game goes on.
package forumtest

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Post is one message. Its Text is plain, with line breaks.
type Post struct {
	ID             int
	Author         string
	Posted, Edited time.Time
	Text           string
}

// A Forum serves one thread.
type Forum struct {
	server  *httptest.Server
	thread  int
	perPage int

	mu       sync.Mutex
	posts    []Post
	last     int
	requests int
	refused  int    // a page that answers 403
	cookie   string // if set, a request without it answers 403
}

// New starts a forum with an empty thread of this number. Close stops it.
func New(thread, perPage int) *Forum {
	f := &Forum{thread: thread, perPage: perPage}
	f.server = httptest.NewServer(f)
	return f
}

// Close stops the server.
func (f *Forum) Close() { f.server.Close() }

// URL is the thread's address.
func (f *Forum) URL() string { return f.server.URL + f.path(1) }

func (f *Forum) path(page int) string {
	path := fmt.Sprintf("/threads/the-game.%d/", f.thread)
	if page > 1 {
		path += "page-" + strconv.Itoa(page)
	}
	return path
}

// Post adds a post to the end of the thread. Their ids count from 1.
func (f *Forum) Post(author string, posted time.Time, text string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.last++
	f.posts = append(f.posts, Post{ID: f.last, Author: author, Posted: posted, Text: text})
	return f.last
}

// Edit replaces a post's text. A zero time leaves no edit mark.
func (f *Forum) Edit(id int, edited time.Time, text string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	p := &f.posts[slices.IndexFunc(f.posts, func(p Post) bool { return p.ID == id })]
	p.Edited, p.Text = edited, text
}

// Delete takes a post out of the thread.
func (f *Forum) Delete(id int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.posts = slices.DeleteFunc(f.posts, func(p Post) bool { return p.ID == id })
}

// Refuse makes one page answer 403, or none if it is 0.
func (f *Forum) Refuse(page int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.refused = page
}

// Guard lets in only those who send this cookie, given as name=value.
func (f *Forum) Guard(cookie string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.cookie = cookie
}

// Requests counts the requests since it was last called.
func (f *Forum) Requests() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	n := f.requests
	f.requests = 0
	return n
}

// Pages gives every page, as a browser would save it.
func (f *Forum) Pages() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	pages := make([]string, f.pages())
	for i := range pages {
		pages[i] = f.page(i + 1)
	}
	return pages
}

func (f *Forum) pages() int { return max(1, (len(f.posts)+f.perPage-1)/f.perPage) }

func (f *Forum) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.requests++
	_, suffix, _ := strings.Cut(r.URL.Path, "/page-")
	number, _ := strconv.Atoi(suffix)
	if number = min(max(number, 1), f.pages()); number == f.refused || !strings.Contains(r.Header.Get("Cookie"), f.cookie) {
		http.Error(w, "Forbidden", http.StatusForbidden)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprint(w, f.page(number))
}

func (f *Forum) page(number int) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<!DOCTYPE html><html id="XF" data-template="thread_view" data-content-key="thread-%d"><head><meta charset="utf-8"><title>The game</title><link rel="canonical" href="%s"></head><body>`, f.thread, f.server.URL+f.path(number))
	b.WriteString(`<nav class="pageNavWrapper">`)
	if number > 1 {
		fmt.Fprintf(&b, `<a href="%s" class="pageNav-jump pageNav-jump--prev">Prev</a>`, f.path(number-1))
	}
	b.WriteString(`<ul class="pageNav-main">`)
	for _, n := range slices.Compact([]int{1, max(1, number-1), number, min(number+1, f.pages()), f.pages()}) {
		class := "pageNav-page"
		if n == number {
			class += " pageNav-page--current"
		}
		fmt.Fprintf(&b, `<li class="%s"><a href="%s">%d</a></li> `, class, f.path(n), n)
	}
	b.WriteString(`</ul>`)
	if number < f.pages() {
		fmt.Fprintf(&b, `<a href="%s" class="pageNav-jump pageNav-jump--next">Next</a>`, f.path(number+1))
	}
	b.WriteString("</nav>\n")
	for i := (number - 1) * f.perPage; i < min(number*f.perPage, len(f.posts)); i++ {
		f.writePost(&b, f.posts[i], i+1)
	}
	return b.String() + "</body></html>\n"
}

func (f *Forum) writePost(b *strings.Builder, p Post, ordinal int) {
	stamp := func(t time.Time) string {
		return fmt.Sprintf(`<time class="u-dt" datetime="%s" data-timestamp="%d">Recently</time>`, t.Format("2006-01-02T15:04:05-0700"), t.Unix())
	}
	link := fmt.Sprintf("%spost-%d", f.path(1), p.ID)
	fmt.Fprintf(b, `<article class="message message--post" data-author="%s" data-content="post-%d" id="js-post-%[2]d"><h4 class="message-name"><span class="username">%[1]s</span></h4>`, html.EscapeString(p.Author), p.ID)
	fmt.Fprintf(b, `<header class="message-attribution"><ul class="message-attribution-main"><li><a href="%s">%s</a></li></ul><ul class="message-attribution-opposite"><li><a href="%[1]s">#%[3]d</a></li></ul></header>`, link, stamp(p.Posted), ordinal)
	fmt.Fprintf(b, `<article class="message-body"><div class="bbWrapper">%s</div></article>`, strings.ReplaceAll(html.EscapeString(p.Text), "\n", "<br>\n"))
	if !p.Edited.IsZero() {
		fmt.Fprintf(b, `<div class="message-lastEdit">Last edited: %s</div>`, stamp(p.Edited))
	}
	b.WriteString("</article>\n")
}
