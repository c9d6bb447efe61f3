package parser

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/parser/internal/forum"
	"turnpost/parser/internal/limit"
	"turnpost/parser/internal/markup"
	"turnpost/parser/internal/web"
)

// A fetcher walks one thread. A first reading goes to page 1 and forwards. A
// weekly one goes to the end and backwards until it has passed Options.Since, so
// it relies on no page number that deletions could have changed.
type fetcher struct {
	ctx    context.Context
	opts   Options
	client *web.Client
	source string
	mark   bookmark // zero unless this is a weekly reading
	done   int      // pages fetched
	total  int      // pages in the thread, as far as is known
}

func fetchThread(ctx context.Context, address string, opts Options) ([]*page, []Warning, error) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" {
		return nil, nil, fmt.Errorf("%s is not a web address. Copy it from the browser's address bar", forum.Tidy(address))
	}
	client, err := web.New(u, opts.Client, opts.Cookies)
	if err != nil {
		return nil, nil, err
	}
	f := fetcher{ctx: ctx, opts: opts, client: client, source: forum.Tidy(address)}
	pages, err := f.thread(address)
	if err == nil {
		err = checkEnds(pages)
	}
	if len(opts.Cookies) == 0 || client.HasCookies {
		return pages, nil, err
	}
	note := fmt.Sprintf("The cookies file has no current cookie for %s; export it again while logged in there", u.Hostname())
	if err != nil {
		return nil, nil, fmt.Errorf("%w. %s", err, note)
	}
	return pages, []Warning{{NoCookies, note + "."}}, nil
}

// checkEnds finds a page that was cut between two posts: it lacks the closing tag
// that the forum's other pages have.
func checkEnds(pages []*page) error {
	open := slices.IndexFunc(pages, func(p *page) bool { return !p.Ended && p.Engine != forum.Discourse })
	if open >= 0 && slices.ContainsFunc(pages, func(p *page) bool { return p.Ended }) {
		return stopsShort(pages[open].name)
	}
	return nil
}

func stopsShort(name string) error {
	return fmt.Errorf("%s stops short of its end, so posts may be missing. Try again, or %s", name, savePages)
}

func (f *fetcher) thread(address string) ([]*page, error) {
	start, err := f.start(address)
	if err != nil {
		return nil, err
	}
	if !f.opts.Since.IsZero() {
		f.mark = findBookmark(f.opts.Bookmarks, func(b bookmark) bool {
			return b.Thread == start.thread() && (start.ThreadID != "" || b.Source == f.source)
		})
	}
	switch {
	case start.Engine == forum.Discourse:
		return f.stream(start)
	case f.mark.Format != 0:
		return f.recent(start)
	}
	return f.whole(start)
}

// start fetches the page on which the last reading ended, or else the GM's link.
func (f *fetcher) start(address string) (*page, error) {
	mark := findBookmark(f.opts.Bookmarks, func(b bookmark) bool { return b.Source == f.source })
	if mark.Format == 0 { // another link to a thread that has been read
		mark = findBookmark(f.opts.Bookmarks, func(b bookmark) bool {
			engine, id, _ := strings.Cut(b.Thread, ":")
			return forum.LeadsTo(address, engine, id)
		})
	}
	for _, known := range []string{mark.Page, mark.Previous} {
		if known == "" || f.opts.Since.IsZero() || !sameHost(known, address) {
			continue
		}
		if p, err := f.get(known, 0); err == nil && p.thread() == mark.Thread {
			return p, nil
		} else if err != nil && !errors.Is(err, errNotFound) && !errors.Is(err, forum.ErrNoPosts) {
			return nil, err
		}
	}
	return f.get(address, 0)
}

// sameHost keeps a game folder from sending requests anywhere but where the GM points.
func sameHost(a, b string) bool {
	x, errX := url.Parse(a)
	y, errY := url.Parse(b)
	return errX == nil && errY == nil && strings.TrimPrefix(x.Host, "www.") == strings.TrimPrefix(y.Host, "www.")
}

func (f *fetcher) whole(start *page) ([]*page, error) {
	if start.Last > limit.Pages {
		return nil, fmt.Errorf("%s: %w", start.name, limit.ErrPages)
	}
	if start.Number == 1 && !start.Adrift {
		return f.forward(start, nil)
	}
	if start.First == "" {
		return nil, fmt.Errorf("%s has no link to the thread's first page. Pass that page's address instead", start.name)
	}
	first, err := f.get(start.First, 1)
	if err != nil {
		return nil, err
	}
	if first.Number > 1 {
		return nil, f.wrongPage(first, 1)
	}
	first.Number = 1
	return f.forward(first, start)
}

func (f *fetcher) recent(start *page) ([]*page, error) {
	if start.Number == 0 || start.Adrift {
		return f.whole(start)
	}
	from := start
	if start.Final != "" && start.Last > start.Number+1 && f.before(start, len(start.Entries)-1) {
		var err error
		if from, err = f.get(start.Final, start.Last); err != nil {
			return nil, err
		}
		if from.Number <= start.Number {
			return nil, f.wrongPage(from, start.Last)
		}
	}
	pages, err := f.forward(from, nil)
	for err == nil && pages[0].Number > 1 && !f.before(pages[0], 0) {
		previous, want := start, pages[0].Number-1
		if pages[0].Previous == "" {
			return f.whole(start)
		}
		if start.Number != want {
			if previous, err = f.get(pages[0].Previous, want); err != nil {
				return nil, err
			}
		}
		if previous.Number != want || previous.thread() != start.thread() {
			return nil, f.wrongPage(previous, want)
		}
		pages = slices.Insert(pages, 0, previous)
	}
	return pages, err
}

// before reports whether the page's i-th post is certainly older than Options.Since.
func (f *fetcher) before(p *page, i int) bool {
	if p.Number != 1 && (p.Entries[i].ID == f.mark.Opening || p.Entries[i].Ordinal == 1) {
		i++ // the opening post, pinned to every page
	}
	_, _, err := settleTimes([]*page{p}, f.opts, f.mark.Order)
	return err == nil && i < len(p.Entries) && p.Entries[i].Posted.Before(f.opts.Since)
}

// forward follows the next links to the end. Have is a page that need not be fetched again.
func (f *fetcher) forward(p, have *page) ([]*page, error) {
	pages, seen := []*page{p}, map[string]bool{}
	addsPosts(p, seen)
	for p.HasNext {
		if p.Next == "" {
			return nil, fmt.Errorf("%s has no link to the next page, so the thread cannot be read to its end. Instead, %s", p.name, savePages)
		}
		next, want := have, p.Number+1
		if have == nil || have.Number != want || have.Adrift {
			var err error
			if next, err = f.get(p.Next, want); err != nil {
				return nil, err
			}
		}
		if !addsPosts(next, seen) {
			// Forums serve the last page for any number past it.
			if next.Last > p.Number || next.Number < p.Number && next.Last == 0 || p.Number == 1 && next.Last == 0 && next.HasNext {
				return nil, f.wrongPage(next, want)
			}
			p.HasNext = false
			break
		}
		if next.Number > want || next.ThreadID != "" && p.ThreadID != "" && next.thread() != p.thread() {
			return nil, f.wrongPage(next, want)
		}
		next.Number = want
		pages, p = append(pages, next), next
	}
	return pages, nil
}

func addsPosts(p *page, seen map[string]bool) bool {
	before := len(seen)
	for _, e := range p.Entries {
		seen[e.ID] = true
	}
	return len(seen) > before
}

func (f *fetcher) wrongPage(got *page, want int) error {
	return fmt.Errorf("the forum sent another page in place of %s, so posts would be missing. Try again, or %s", f.describe(want, got.URL), savePages)
}

func (f *fetcher) describe(number int, address string) string {
	switch address = forum.Tidy(address); {
	case number == 0:
		return address
	case f.total >= number:
		return fmt.Sprintf("page %d of %d (%s)", number, f.total, address)
	}
	return fmt.Sprintf("page %d (%s)", number, address)
}

var errNotFound = errors.New("was not found")

// get fetches and parses one page; number is the one expected, or 0.
func (f *fetcher) get(address string, number int) (*page, error) {
	name := f.describe(number, address)
	if f.done >= limit.Pages {
		return nil, fmt.Errorf("%s: %w", name, limit.ErrPages)
	}
	asked := f.opts.Now()
	r, err := f.client.Get(f.ctx, address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	src := markup.Decode(r.Body, r.Header.Get("Content-Type"))
	if err := refusal(name, r, src, len(f.opts.Cookies) > 0); err != nil {
		return nil, err
	}
	parsed, err := forum.Parse(src, r.URL)
	switch {
	case parsed != nil && parsed.Short && (err == nil || errors.Is(err, forum.ErrNoPosts) || errors.Is(err, forum.ErrLogin) && parsed.Engine != ""):
		return nil, stopsShort(name)
	case errors.Is(err, forum.ErrNoPosts) && parsed.Engine == forum.Discourse && !strings.Contains(address, ".json") && forum.DiscourseTopic(parsed.URL) != "":
		return f.get(forum.DiscourseTopic(parsed.URL)+".json", number) // Discourse gives programs a page without its data
	case err != nil:
		return nil, pageError(name, err, true)
	}
	f.done++
	f.total = max(f.total, parsed.Last)
	if f.opts.Since.IsZero() || len(f.opts.Bookmarks) == 0 {
		f.opts.Progress(f.done, max(f.done, f.total))
	} else {
		f.opts.Progress(f.done, f.done+max(0, parsed.Last-parsed.Number))
	}
	if parsed.Last > 0 {
		name = f.describe(parsed.Number, parsed.URL)
	}
	// A cache in front of the forum says how old its copy is.
	age, _ := strconv.ParseUint(r.Header.Get("Age"), 10, 31)
	return &page{Page: parsed, name: name, source: f.source, taken: asked.Add(-time.Duration(age) * time.Second), dated: true}, nil
}

// refusal explains an answer that is not the page.
func refusal(name string, r *web.Response, src string, cookies bool) error {
	status := strings.TrimSpace(fmt.Sprintf("%d %s", r.Status, http.StatusText(r.Status)))
	switch {
	case web.IsChallenge(r.Header) || r.Status != http.StatusOK && forum.IsChallenge(src):
		return pageError(name, forum.ErrChallenge, true)
	case r.Status == http.StatusOK:
		return nil
	case cookies && (r.Status == http.StatusUnauthorized || r.Status == http.StatusForbidden):
		return fmt.Errorf("%s was refused (%s) in spite of your cookies, which may have expired. Log in, export them again and pass --cookies FILE; or %s", name, status, savePages)
	case r.Status == http.StatusUnauthorized || r.Status == http.StatusForbidden:
		return fmt.Errorf("%s was refused (%s). If the thread is for members, pass --cookies FILE; or %s", name, status, savePages)
	case r.Status == http.StatusNotFound || r.Status == http.StatusGone:
		return fmt.Errorf("%s %w (%s). Check the address; if the thread is for members, pass --cookies FILE, or %s", name, errNotFound, status, savePages)
	}
	when := "later"
	if wait := web.RetryAfter(r.Header); wait > 0 {
		when = "in " + roughly(wait)
	}
	return fmt.Errorf("%s could not be fetched: the forum answers %s. Try again %s, or %s", name, status, when, savePages)
}

// roughly is a wait in words, rounded up.
func roughly(wait time.Duration) string {
	switch minutes := int((wait + time.Minute - 1) / time.Minute); {
	case minutes == 1:
		return "a minute"
	case minutes < 120:
		return fmt.Sprintf("%d minutes", minutes)
	default:
		return fmt.Sprintf("%d hours", (minutes+59)/60)
	}
}
