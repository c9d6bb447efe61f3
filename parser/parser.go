// Package parser reads a forum thread, from the web or from saved pages, and
// gives its posts in the neutral form of package post. It knows XenForo 2 and 1,
// SMF, phpBB, vBulletin, MyBB, Invision and Discourse, and is not told which.
//
// A thread that is silently cut short gives a wrong turn. So a fetch yields every
// page that it set out for or an error, and a Thread says which stretches of time
// its posts account for.
package parser

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // pages name zones, and Windows has no table of them

	"turnpost/parser/internal/forum"
)

// DateOrder says how to read a date such as 03-04-2026.
type DateOrder string

// The two orders. With neither, the order is taken from the thread's other dates
// where they leave no doubt, and a doubtful date is an error.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// Options adjust a reading. The zero value reads a whole public thread.
type Options struct {
	// Zone applies to times printed without one, and wins over the page's own hints.
	Zone      *time.Location
	DateOrder DateOrder
	// Cookies is the content of a cookies.txt file, for a members-only forum.
	Cookies []byte
	// FS, if set, holds the saved pages: sources are then paths within it.
	FS fs.FS

	// With Since set, a thread that has one of the Bookmarks is fetched only from
	// the last post before Since onwards. Any other thread is fetched whole.
	Since     time.Time
	Bookmarks []Bookmark

	// Progress is called after each page, never twice at once. The total may grow.
	Progress func(done, total int)
	Now      func() time.Time // default time.Now
	Client   *http.Client     // default: one with a timeout that honours the proxy variables
}

// Read reads one thread. A source is the address of any of its pages or posts,
// a saved page, or a folder of saved pages; they may overlap and come in any order.
func Read(ctx context.Context, sources []string, opts Options) (*Thread, error) {
	groups, warnings, err := gather(ctx, sources, &opts)
	if err != nil {
		return nil, err
	}
	if len(groups) > 1 {
		a, b := groups[0][0], groups[1][0]
		return nil, fmt.Errorf("%s and %s are pages of different threads (%q and %q). Pass the pages of one thread", a.name, b.name, a.Title, b.Title)
	}
	return assemble(groups[0], warnings, opts)
}

// ReadAll is Read for a game that has moved from thread to thread. It gives each
// thread among the sources, the one with the earliest post first.
func ReadAll(ctx context.Context, sources []string, opts Options) ([]*Thread, error) {
	groups, warnings, err := gather(ctx, sources, &opts)
	if err != nil {
		return nil, err
	}
	threads := make([]*Thread, len(groups))
	for i, pages := range groups {
		if threads[i], err = assemble(pages, warnings, opts); err != nil {
			return nil, err
		}
		warnings = nil
	}
	slices.SortStableFunc(threads, func(a, b *Thread) int { return a.Posts[0].Posted.Compare(b.Posts[0].Posted) })
	return threads, nil
}

// A page is one copy of one page of a thread.
type page struct {
	*forum.Page
	name   string    // for messages
	source string    // the address that the GM gave, if it was fetched
	taken  time.Time // when the copy was made
	dated  bool      // taken is known, and is not just a file's time

	// These are set when the pages are put in order.
	from, to int       // its first and last place in the thread: page numbers, or positions in a stream; 0 if unknown
	ends     time.Time // when HasNext was found to be as it is
	pinned   bool      // it is a later page that repeats the opening post
}

func (p *page) thread() string { return p.Engine + ":" + p.ThreadID }

// gather reads every source, and sorts the pages by thread.
func gather(ctx context.Context, sources []string, opts *Options) (groups [][]*page, warnings []Warning, err error) {
	if opts.DateOrder != "" && opts.DateOrder != DayFirst && opts.DateOrder != MonthFirst {
		return nil, nil, fmt.Errorf("the date order is %q; it must be dmy or mdy", opts.DateOrder)
	}
	if len(sources) == 0 {
		return nil, nil, errors.New("there is no thread to read. Pass its address, or saved pages")
	}
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Progress == nil {
		opts.Progress = func(int, int) {}
	}
	var pages []*page
	var paths []string
	for _, source := range sources {
		address := strings.TrimSpace(source)
		if scheme, _, _ := strings.Cut(strings.ToLower(address), "://"); scheme != "http" && scheme != "https" || !strings.Contains(address, "://") {
			paths = append(paths, source)
			continue
		}
		fetched, notes, err := fetchThread(ctx, address, *opts)
		if err != nil {
			return nil, nil, err
		}
		pages, warnings = append(pages, fetched...), append(warnings, notes...)
	}
	saved, err := readSaved(ctx, paths, *opts)
	if err != nil {
		return nil, nil, err
	}
	return byThread(append(pages, saved...)), warnings, nil
}

// byThread groups pages. One that does not name its thread joins the first of its engine.
func byThread(pages []*page) (groups [][]*page) {
	for _, named := range []bool{true, false} {
		for _, p := range pages {
			if named != (p.ThreadID != "") {
				continue
			}
			i := slices.IndexFunc(groups, func(g []*page) bool { return g[0].Engine == p.Engine && (!named || g[0].ThreadID == p.ThreadID) })
			if i < 0 {
				i, groups = len(groups), append(groups, nil)
			}
			groups[i] = append(groups[i], p)
		}
	}
	return groups
}
