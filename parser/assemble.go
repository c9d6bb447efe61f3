package parser

import (
	"cmp"
	"container/list"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnpost/parser/internal/forum"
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
		if err := p.oldestFirst(); err != nil {
			return nil, err
		}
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
	t.Title, t.Starter = pages[0].Title, cmp.Or(pages[0].Starter, mark.Starter)
	if opening != nil {
		mark.Opening, t.Starter = opening.ID, opening.Author
	}
	for _, p := range pages {
		if p.source != "" {
			t.Bookmark = bookmark{Thread: t.ID, Source: p.source, Page: p.resume(), Previous: p.Previous, Opening: mark.Opening, Starter: t.Starter, Order: order}.encode()
		}
	}
	return t, nil
}

// oldestFirst turns round a thread that the forum shows newest first. With more
// than one page it cannot: the last page would be taken for the thread's end.
func (p *page) oldestFirst() error {
	newestFirst := slices.IsSortedFunc(p.Entries, func(a, b forum.Entry) int { return cmp.Or(b.Posted.Compare(a.Posted), compareIDs(b.ID, a.ID)) })
	top, bottom := &p.Entries[0], &p.Entries[len(p.Entries)-1]
	switch {
	case !newestFirst || compareIDs(top.ID, bottom.ID) <= 0:
	case p.HasNext || p.Number > 1:
		return fmt.Errorf("%s shows the newest posts first, so posts could be missed. In your profile on the forum, choose oldest first; then read the thread again", p.name)
	default:
		slices.Reverse(p.Entries)
	}
	return nil
}

func compareIDs(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b)) }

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
			if p.ends = p.taken; !p.Adrift {
				p.from, p.to = p.Number, p.Number
			}
		}
	}
	slices.SortStableFunc(pages, func(a, b *page) int {
		// Page numbers depend on each member's page size, so ids and times overrule
		// them where the two agree.
		x, y := &a.Entries[len(a.Entries)-1], &b.Entries[len(b.Entries)-1]
		byID := compareIDs(x.ID, y.ID)
		switch {
		case a.from == b.from && a.from != 0 && shareAPost(a, b):
			if a.dated && b.dated {
				return cmp.Or(a.taken.Compare(b.taken), byID)
			}
			return cmp.Or(byID, a.taken.Compare(b.taken))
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
			if a.Entries[i].ID == b.Entries[j].ID && (i > 0 || !a.pinned) {
				return true
			}
		}
	}
	return false
}

// unpin marks the later pages that repeat the opening post at their top, and
// gives that post if it was read.
func unpin(pages []*page, openingID string) (opening *forum.Entry) {
	topOf := map[string]*page{}
	for _, p := range pages {
		top := p.Entries[0].ID
		other := topOf[top]
		repeated := other != nil && other.from != p.from && min(len(p.Entries), len(other.Entries)) > 1 && p.Entries[1].ID != other.Entries[1].ID
		if p.from == 1 || p.Entries[0].Ordinal == 1 || repeated {
			openingID = top
		}
		topOf[top] = p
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

func (t *Thread) checkOrder() {
	for i := 1; i < len(t.Posts); i++ {
		if a, b := &t.Posts[i-1], &t.Posts[i]; a.Posted.Sub(b.Posted) >= time.Minute {
			t.warn(DoubtfulTime, "Times run against the order of the posts: post %s is dated before post %s, which it follows. Check the zone, %s, and the date order, %s.",
				b.ID, a.ID, zoneSetting, orderSetting)
			return
		}
	}
}
