package folder

import (
	"fmt"
	"slices"
	"time"

	"turnpost/adjudicator"
	"turnpost/parser"
	"turnpost/parser/post"
)

// This file takes a reading of the forum into the archive. A fetched page shows
// the thread as it is. A saved page may be of any age, whatever its file's date
// says, so it must not displace a newer copy or make a newer post look deleted.

// A Reading is what one run read of the game's threads.
type Reading struct {
	Threads []*parser.Thread
	// Clock names the settings under which times were read. Pages read under other
	// settings no longer count as read.
	Clock string
	// Moved says that the game is known to have more than one thread.
	Moved bool
}

// Merge adds a reading, and returns warnings for the GM.
func (a *Archive) Merge(r Reading, w adjudicator.Window) ([]string, error) {
	var warnings []string
	for _, t := range a.index.Threads {
		t.Latest = false
	}
	merges := make([]*merge, len(r.Threads))
	for i, read := range r.Threads {
		merges[i] = &merge{Archive: a, read: read, saved: read.Bookmark == "", seen: map[*entry]bool{}}
		if err := merges[i].run(r.Clock); err != nil {
			return nil, err
		}
	}
	// Deletions come last, since a post may only have moved to another thread.
	for _, m := range merges {
		if err := m.markDeleted(); err != nil {
			return nil, err
		}
		if m.stale || m.behind {
			warnings = append(warnings, fmt.Sprintf("The saved pages of %q seem older than what turnpost has already read, so the newer copies in %s are used. If a post has in fact been deleted, set it aside with turnpost rule ignore.", m.read.Title, PostsDir))
		}
	}
	for _, t := range a.index.Threads {
		if !t.Latest && !t.Aside && !r.Moved && t.Since > w.Batch {
			t.Aside = true
			warnings = append(warnings, fmt.Sprintf("The thread %q was read earlier but not this time, so its posts no longer count. If the game has moved, list both threads under thread in game.yaml, and read both.", t.Title))
		}
	}
	return warnings, nil
}

func (a *Archive) thread(id string) *thread {
	if i := slices.IndexFunc(a.index.Threads, func(t *thread) bool { return t.ID == id }); i >= 0 {
		return a.index.Threads[i]
	}
	return nil
}

type merge struct {
	*Archive
	read   *parser.Thread
	saved  bool // it came from saved pages
	stale  bool // they end before the archive does
	behind bool // some post on them is older than its copy in the archive
	seen   map[*entry]bool
}

func (m *merge) run(clock string) error {
	t := m.thread(m.read.ID)
	if t == nil {
		t = &thread{ID: m.read.ID, Since: m.batch()}
		m.index.Threads = append(m.index.Threads, t)
	}
	if t.Clock != clock {
		t.Read, t.Bookmark = nil, ""
	} else if err := m.checkAge(); err != nil {
		return err
	}
	t.Engine, t.Title, t.Clock, t.Latest, t.Aside = m.read.Engine, m.read.Title, clock, true, false
	if !m.saved {
		t.Bookmark = m.read.Bookmark
	}
	number := slices.Index(m.index.Threads, t) + 1
	for _, c := range m.read.Posts {
		if err := m.take(c, number); err != nil {
			return err
		}
	}
	if !m.stale {
		t.Read = join(t.Read, m.read.Stretches)
	}
	return nil
}

// checkAge finds saved pages that end the thread before a post that is known.
func (m *merge) checkAge() error {
	if !m.saved || m.read.HasNextPage {
		return nil
	}
	end := m.read.Posts[len(m.read.Posts)-1].Posted
	return m.each(func(s summary) bool { return s.Last.After(end) }, func(_ place, e *entry) {
		m.stale = m.stale || e.Thread == m.read.ID && !e.Deleted && e.latest().Post.Posted.After(end)
	})
}

// take files one post. Where another thread has used its id for another post,
// the id gets this thread's number in front.
func (m *merge) take(c parser.Copy, number int) error {
	c.Taken = c.Taken.UTC().Truncate(time.Second)
	longID := fmt.Sprintf("t%d-%s", number, c.ID)
	if _, known := m.places[longID]; known {
		c.ID = longID
	}
	p, known := m.places[c.ID]
	if known {
		entries, err := m.load(p.volume)
		if err != nil {
			return err
		}
		switch e := entries[p.at]; {
		case e == nil: // its volume was lost
			entries[p.at] = m.newEntry(c, m.index.Volumes[p.volume].Batch)
			m.touch(p)
			return nil
		case e.Thread == m.read.ID || e.latest().Post.Author == c.Author && e.latest().Post.Posted.Equal(c.Posted):
			m.update(e, c)
			m.touch(p)
			return nil
		}
		c.ID = longID
	}
	return m.add(m.newEntry(c, m.batch()))
}

func (m *merge) newEntry(c parser.Copy, batch int) *entry {
	e := &entry{m.read.ID, c.Taken, adjudicator.History{Copies: []adjudicator.Copy{{Post: c.Post, Seen: c.Taken, Batch: batch}}}}
	m.seen[e] = true
	return e
}

func (m *merge) update(e *entry, c parser.Copy) {
	m.seen[e] = true
	e.retime(c.Post)
	latest := e.latest()
	same := sameWords(latest.Post.Body, c.Body)
	if m.older(e, c, same) {
		m.behind = m.behind || !same
		e.keepOlder(c)
		return
	}
	e.Thread, e.LastSeen, e.Deleted = m.read.ID, later(e.LastSeen, c.Taken), false
	if same {
		if latest.Post.Author == c.Author && !c.Edited.After(latest.Post.Edited) {
			return
		}
		c.Body = latest.Post.Body
	}
	e.Copies = append(e.Copies, adjudicator.Copy{Post: c.Post, Seen: e.LastSeen, Batch: m.batch()})
}

// older reports whether a copy is from before the latest that the archive holds.
func (m *merge) older(e *entry, c parser.Copy, same bool) bool {
	switch marked := e.latest().Post.Edited; {
	case c.Edited.After(marked):
		return false
	case c.Taken.Before(e.LastSeen):
		return m.saved || same
	case !m.saved:
		return false
	}
	return m.stale || e.Deleted || c.Edited.Before(e.latest().Post.Edited) || !same && e.version(c.Body) >= 0
}

func (e *entry) version(body post.Node) int {
	return slices.IndexFunc(e.Copies, func(c adjudicator.Copy) bool { return sameWords(c.Post.Body, body) })
}

// keepOlder files a copy from an old page behind the latest. It may be the only
// proof of what a post said before the deadline.
func (e *entry) keepOlder(c parser.Copy) {
	if i := e.version(c.Body); i >= 0 {
		if own := &e.Copies[i]; c.Taken.Before(own.Seen) && own.Post.Edited.Equal(c.Edited) && (i == 0 || c.Taken.After(e.Copies[i-1].Seen)) {
			own.Seen = c.Taken
		}
		return
	}
	at := slices.IndexFunc(e.Copies, func(own adjudicator.Copy) bool {
		return own.Post.Edited.After(c.Edited) || own.Seen.After(c.Taken) && !c.Edited.After(own.Post.Edited)
	})
	if at < 0 {
		at = len(e.Copies) - 1
	}
	next := e.Copies[at]
	if c.Taken.After(next.Seen) {
		c.Taken = next.Seen
	}
	e.Copies = slices.Insert(e.Copies, at, adjudicator.Copy{Post: c.Post, Seen: c.Taken, Batch: next.Batch})
}

// retime moves every version to the times as they are now read. No player can
// change when a post was made, so a difference means a new zone or date order.
func (e *entry) retime(now post.Post) {
	shift := now.Posted.Sub(e.latest().Post.Posted)
	if shift == 0 {
		return
	}
	for i := range e.Copies {
		c := &e.Copies[i]
		c.Post.Posted = now.Posted
		switch {
		case c.Post.Edited.IsZero():
		case !now.Edited.IsZero() && i == len(e.Copies)-1 && sameWords(c.Post.Body, now.Body):
			c.Post.Edited = now.Edited
		default:
			c.Post.Edited = c.Post.Edited.Add(shift)
		}
	}
}

// sameWords compares two bodies but for their addresses, which differ from one
// visit to the next and which a browser rewrites when it saves a page.
func sameWords(a, b post.Node) bool {
	return a.Kind == b.Kind && a.Text == b.Text && a.Numbered == b.Numbered && slices.EqualFunc(a.Children, b.Children, sameWords)
}

func (m *merge) markDeleted() error {
	if m.stale || m.behind || len(m.read.Stretches) == 0 {
		return nil
	}
	from := m.read.Stretches[0]
	return m.each(func(s summary) bool { return from.FromStart || !s.Last.Before(from.First) }, func(p place, e *entry) {
		if e.Thread != m.read.ID || e.Deleted || m.seen[e] {
			return
		}
		if m.read.Deleted(parser.Copy{Post: e.latest().Post, Taken: e.LastSeen}) {
			e.Deleted = true
			m.touch(p)
		}
	})
}
