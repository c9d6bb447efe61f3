package parser

import (
	"cmp"
	"container/list"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/parser/internal/forum"
	"turnpost/parser/internal/limit"
)

// assemble makes one thread of its pages, which may overlap, leave gaps, and
// have been taken at different times.
func assemble(pages []*page, warnings []Warning, opts Options) (*Thread, error) {
	t := &Thread{Engine: pages[0].Engine, ID: pages[0].thread()}
	mark := findBookmark(opts.Bookmarks, func(b bookmark) bool { return b.Thread == t.ID })
	order, notes, err := settleTimes(pages, opts, mark.Order)
	if err != nil {
		return nil, err
	}
	t.Warnings = append(warnings, notes...)
	for _, p := range pages {
		p.taken = p.taken.UTC()
		for i := range p.Entries {
			p.taken = latest(p.taken, latest(p.Entries[i].Posted, p.Entries[i].Edited))
		}
	}
	pages = place(pages)
	opening := unpin(pages, mark.Opening)
	t.merge(pages)
	t.measure(pages)
	t.checkOrder()
	t.Title, t.Starter = pages[0].Title, mark.Starter
	if opening != nil {
		mark.Opening, t.Starter = opening.ID, opening.Author
	}
	for _, p := range pages {
		if p.source != "" {
			t.Bookmark = bookmark{Thread: t.ID, Source: p.source, Page: p.resume(), Opening: mark.Opening, Starter: t.Starter, Order: order}.encode()
		}
	}
	return t, nil
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// resume is where the next reading should start if this page ends the thread.
func (p *page) resume() string {
	if topic := forum.DiscourseTopic(p.URL); p.Engine == forum.Discourse && topic != "" {
		return topic + ".json"
	}
	return p.URL
}

// place puts the pages in thread order, older copies of a page first.
func place(pages []*page) []*page {
	if pages[0].Engine == forum.Discourse {
		pages = placeInStream(pages)
	} else {
		for _, p := range pages {
			p.from, p.to, p.ends = p.Number, p.Number, p.taken
		}
	}
	slices.SortStableFunc(pages, func(a, b *page) int {
		// Page numbers depend on each member's page size, so ids and times overrule
		// them where the two agree.
		x, y := &a.Entries[len(a.Entries)-1], &b.Entries[len(b.Entries)-1]
		byID := cmp.Or(cmp.Compare(len(x.ID), len(y.ID)), strings.Compare(x.ID, y.ID))
		switch {
		case a.from == b.from && a.from != 0 && shareAPost(a, b):
			return cmp.Or(a.taken.Compare(b.taken), byID)
		case byID != 0 && byID == x.Posted.Compare(y.Posted), a.from == 0, b.from == 0:
			return byID
		}
		return cmp.Or(cmp.Compare(a.from, b.from), byID)
	})
	return pages
}

// shareAPost leaves out the opening post, which may be pinned to both.
func shareAPost(a, b *page) bool {
	for i := range a.Entries {
		for j := range b.Entries {
			if a.Entries[i].ID == b.Entries[j].ID && !(i == 0 && a.pinned) {
				return true
			}
		}
	}
	return false
}

// unpin marks the later pages that repeat the opening post at their top, and
// gives that post if it was read.
func unpin(pages []*page, openingID string) (opening *forum.Entry) {
	topOf := map[string]int{}
	for _, p := range pages {
		top := p.Entries[0].ID
		if other, seen := topOf[top]; p.from == 1 || p.Entries[0].Ordinal == 1 || seen && other != p.from {
			openingID = top
		}
		topOf[top] = p.from
	}
	for _, p := range pages {
		if top := &p.Entries[0]; top.ID == openingID {
			opening, p.pinned = top, p.from != 1 && len(p.Entries) > 1
		}
	}
	return opening
}

// own is the page's posts without a pinned one.
func (p *page) own() []forum.Entry {
	if p.pinned {
		return p.Entries[1:]
	}
	return p.Entries
}

// merge keeps the newest copy of each post. A post that only one copy of a page
// has goes before the post that follows it there.
func (t *Thread) merge(pages []*page) {
	var order list.List
	byID := map[string]*list.Element{}
	for _, p := range pages {
		var following *list.Element
		for i := len(p.Entries) - 1; i >= 0; i-- {
			fresh := &Copy{p.Entries[i].Post, p.taken}
			at, seen := byID[fresh.ID]
			switch {
			case seen && fresh.newerThan(at.Value.(*Copy)):
				at.Value = fresh
			case seen:
			case following == nil:
				at = order.PushBack(fresh)
			default:
				at = order.InsertBefore(fresh, following)
			}
			if byID[fresh.ID] = at; !seen || following == nil || !p.repeats(i) {
				following = at
			}
		}
	}
	t.Posts = make([]Copy, 0, order.Len())
	for at := order.Front(); at != nil; at = at.Next() {
		t.Posts = append(t.Posts, *at.Value.(*Copy))
	}
}

// repeats reports whether the i-th post stands again further down the page, as
// a highlighted answer does.
func (p *page) repeats(i int) bool {
	return slices.ContainsFunc(p.Entries[i+1:], func(e forum.Entry) bool { return e.ID == p.Entries[i].ID })
}

// newerThan trusts the forum's mark of an edit above the time of a file, which copying changes.
func (c *Copy) newerThan(other *Copy) bool {
	return cmp.Or(c.Edited.Compare(other.Edited), c.Taken.Compare(other.Taken)) > 0
}

// measure finds the stretches, and warns of what lies between them.
func (t *Thread) measure(pages []*page) {
	fullPage := 0
	for _, p := range pages {
		if p.HasNext {
			fullPage = max(fullPage, len(p.own()))
		}
	}
	var previous *page
	for _, p := range pages {
		posts := p.own()
		if previous == nil || !follows(previous, p, fullPage) {
			t.noteGap(previous, p)
			t.Stretches = append(t.Stretches, Stretch{First: posts[0].Posted, FromStart: p.from == 1, Taken: p.taken})
		}
		s := &t.Stretches[len(t.Stretches)-1]
		s.Last, s.ToEnd = latest(s.Last, posts[len(posts)-1].Posted), !p.HasNext && !p.CutPost
		if s.Until = s.Last; s.ToEnd {
			s.Until = latest(s.Last, p.ends)
		}
		if p.taken.Before(s.Taken) {
			s.Taken = p.taken
		}
		t.noteDamage(previous, p)
		t.HasNextPage, previous = p.HasNext, p
	}
}

// follows reports whether no post can lie between two pages. A page saved while
// it was the last may have filled up before the next one began.
func follows(a, b *page, fullPage int) bool {
	if a.from != 0 && b.from == a.to+1 && !a.CutPost && (a.HasNext || !a.taken.Before(b.taken) || fullPage > 0 && len(a.own()) >= fullPage) {
		return true
	}
	first := b.own()[0].ID
	return slices.ContainsFunc(a.own(), func(e forum.Entry) bool { return e.ID == first }) || a.from == b.from && shareAPost(a, b) ||
		a.Engine == forum.Discourse && b.from <= a.to || b.from == 1
}

func (t *Thread) warn(kind WarningKind, format string, args ...any) {
	t.Warnings = append(t.Warnings, Warning{kind, fmt.Sprintf(format, args...)})
}

func (t *Thread) noteGap(a, b *page) {
	switch {
	case a == nil || a.CutPost || a.source != "" && b.source != "":
	case a.Engine != forum.Discourse && a.from != 0 && b.from > a.to+1:
		for n := a.to + 1; n < min(b.from, a.to+1+limit.Pages); n++ {
			t.Missing = append(t.Missing, n)
		}
		which := "Page " + strconv.Itoa(a.to+1) + " is"
		if b.from > a.to+2 {
			which = fmt.Sprintf("Pages %d to %d are", a.to+1, b.from-1)
		}
		t.warn(Incomplete, "%s missing between %s and %s. Save what is missing beside the others.", which, a.name, b.name)
	case !slices.ContainsFunc(t.Warnings, func(w Warning) bool { return strings.HasPrefix(w.Text, "Posts may") }):
		t.warn(Incomplete, "Posts may be missing between %s and %s. Save both again, and any page between them.", a.name, b.name)
	}
}

func (t *Thread) noteDamage(previous, p *page) {
	if p.CutPost {
		t.warn(Incomplete, "%s stops in the middle of a post, which was left out. Save that page again.", p.name)
	} else if p.Short {
		t.warn(Incomplete, "%s stops short of its end. If you did not trim it, save that page again.", p.name)
	}
	if previous == nil || previous.from != p.from || !previous.taken.Before(p.taken) || !shareAPost(previous, p) {
		return
	}
	posts := p.own()
	for _, old := range previous.own() {
		inPlace := (p.from == 1 || old.Posted.After(posts[0].Posted)) && (!p.HasNext && !p.Short || old.Posted.Before(posts[len(posts)-1].Posted))
		if inPlace && !slices.ContainsFunc(posts, func(e forum.Entry) bool { return e.ID == old.ID }) {
			t.warn(Incomplete, "Post %s by %s is in %s but not in the newer %s. It was kept; if it has been deleted, remove the older page.", old.ID, old.Author, previous.name, p.name)
		}
	}
}

func (t *Thread) checkOrder() {
	for i := 1; i < len(t.Posts); i++ {
		if a, b := &t.Posts[i-1], &t.Posts[i]; a.Posted.Sub(b.Posted) >= time.Minute {
			t.warn(DoubtfulTime, "Times run against the order of the posts: post %s is dated before post %s, which it follows. Check the zone, %s, and the date order, %s.",
				b.ID, a.ID, zoneSetting, orderSetting)
			return
		}
	}
}
