package folder

import (
	"slices"
	"time"

	"turnpost/parser"
)

// The archive remembers which stretches of each thread it has read, so that a
// turn can tell without the network whether any post of its window is missing.

// A stretch is a parser.Stretch, as stored.
type stretch struct {
	First     time.Time `json:"first"`
	Until     time.Time `json:"until"`
	FromStart bool      `json:"from_start,omitempty"`
	ToEnd     bool      `json:"to_end,omitempty"`
}

// join adds the stretches of a reading, making one of any that overlap.
func join(known []stretch, read []parser.Stretch) []stretch {
	for _, s := range read {
		known = append(known, stretch{s.First.UTC(), s.Until.UTC().Truncate(time.Second), s.FromStart, s.ToEnd})
	}
	slices.SortStableFunc(known, func(a, b stretch) int { return a.First.Compare(b.First) })
	var joined []stretch
	for _, s := range known {
		if len(joined) == 0 || !s.FromStart && !s.First.Before(joined[len(joined)-1].Until) {
			joined = append(joined, s)
			continue
		}
		last := &joined[len(joined)-1]
		last.FromStart = last.FromStart || s.FromStart
		if !s.Until.Before(last.Until) {
			last.Until, last.ToEnd = s.Until, s.ToEnd
		}
	}
	return joined
}

// Coverage is how far one thread has been read without a gap, from some time on.
type Coverage struct {
	Title  string
	Latest bool      // it was among the threads last read
	Until  time.Time // zero if the pages at that time have not been read
	ToEnd  bool      // nothing followed when the last of those pages was taken
}

// Coverage describes each thread that counts, oldest first, as read under the
// settings that clock names.
func (a *Archive) Coverage(from time.Time, clock string) []Coverage {
	var all []Coverage
	for _, t := range a.index.Threads {
		if t.Aside {
			continue
		}
		c := Coverage{Title: t.Title, Latest: t.Latest}
		for _, s := range t.Read {
			if t.Clock == clock && (s.FromStart || s.First.Before(from)) {
				c.Until, c.ToEnd = s.Until, s.ToEnd
			}
		}
		all = append(all, c)
	}
	return all
}

// Resume says where the next fetch may start: no later than since, nor than the
// last fetch ended. Without bookmarks, threads are fetched whole.
func (a *Archive) Resume(since time.Time, clock string) (time.Time, []parser.Bookmark) {
	var marks []parser.Bookmark
	if a.Lacks(since) != "" {
		return since, nil
	}
	for _, t := range a.index.Threads {
		if t.Bookmark == "" || t.Clock != clock || len(t.Read) == 0 {
			continue
		}
		marks = append(marks, t.Bookmark)
		if until := t.Read[len(t.Read)-1].Until; t.Latest && until.Before(since) {
			since = until
		}
	}
	return since, marks
}

// Lacks names a file of posts from this time on that has been lost, if there is one.
func (a *Archive) Lacks(since time.Time) string {
	for v, s := range a.index.Volumes {
		if _, made := a.dirty[v]; !made && !s.Last.Before(since) && !a.folder.has(volumeFile(v)) {
			return a.folder.Path(volumeFile(v))
		}
	}
	return ""
}

// Engine is that of the newest thread that counts, or empty if none has been read.
func (a *Archive) Engine() string {
	for _, t := range slices.Backward(a.index.Threads) {
		if t.Latest {
			return t.Engine
		}
	}
	return ""
}
