package parser

import (
	"encoding/json"
	"slices"
	"time"

	"turnpost/parser/post"
)

// A Thread is what was read of one thread.
type Thread struct {
	// Engine is xenforo2, xenforo1, smf, phpbb, vbulletin, mybb, invision or discourse.
	Engine string
	// ID is the engine and the forum's number for the thread, as in "smf:2". It is
	// the same for every page, fetched or saved, under any name of the host.
	ID    string
	Title string
	// Starter wrote the opening post. It is empty unless that post was read, now
	// or when the Bookmark was made, or the forum names them on every page (XenForo).
	Starter string
	// Posts has each post once, in thread order, in its newest copy. It is never empty.
	Posts []Copy
	// HasNextPage reports whether the thread goes on after the last page read.
	HasNextPage bool
	// Stretches are the unbroken runs of posts that were read, in order.
	Stretches []Stretch
	Warnings  []Warning
	// Bookmark is for Options.Bookmarks next time. It is empty for saved pages.
	Bookmark Bookmark
}

// A Copy is a post as it stood at some time.
type Copy struct {
	post.Post
	// Taken is when the page was fetched; for a saved page, the time on its own
	// clock, or else the file's. It is never before the post was made or edited.
	Taken time.Time
}

// A Stretch is a run of posts with none missing between them.
type Stretch struct {
	First, Last time.Time // when its first and last posts were made
	FromStart   bool      // it begins with the thread's opening post
	ToEnd       bool      // nothing followed it when its last page was taken
	// Until is the time up to which it holds every post: when its last page was
	// taken if it reaches the end, and otherwise Last.
	Until time.Time
	Taken time.Time // when the oldest of its pages was taken
	// Assumed reports that Until is only a file's date, as its last page has no clock.
	Assumed bool
}

// Covers reports whether every post made from one time to the other was read.
func (t *Thread) Covers(from, to time.Time) bool {
	return slices.ContainsFunc(t.Stretches, func(s Stretch) bool { return s.covers(from, to) })
}

// Many forums print only minutes, so a post at the very edge of a stretch may
// have a twin on the page beyond it.
func (s Stretch) covers(from, to time.Time) bool {
	return (s.FromStart || s.First.Before(from)) && (s.Until.After(to) || s.ToEnd && s.Until.Equal(to))
}

// Deleted reports whether a post once seen in this thread is gone: pages taken
// since then cover the place where it stood, and do not hold it.
func (t *Thread) Deleted(old Copy) bool {
	return slices.ContainsFunc(t.Stretches, func(s Stretch) bool { return s.covers(old.Posted, old.Posted) && !s.Taken.Before(old.Taken) }) &&
		!slices.ContainsFunc(t.Posts, func(c Copy) bool { return c.ID == old.ID })
}

// A Warning is a doubt that does not stop the reading. Its Text says what to do.
type Warning struct {
	Kind WarningKind
	Text string
}

// WarningKind lets a caller decide which warnings matter to it.
type WarningKind string

// The kinds of warning.
const (
	NoZone       WarningKind = "no-zone"       // no zone was given or hinted at, so times were taken as UTC
	DoubtfulZone WarningKind = "doubtful-zone" // the zone is only today's offset, or disagrees with the page's clock
	DoubtfulTime WarningKind = "doubtful-time" // times run against the order of the posts, or are only rough
	Incomplete   WarningKind = "incomplete"    // saved pages are missing, cut short or at odds with each other
	NoCookies    WarningKind = "no-cookies"    // the cookies file has none for this forum
)

// A Bookmark is opaque text that records where a fetch ended, and holds nothing
// secret. One that cannot be understood is ignored.
type Bookmark string

type bookmark struct {
	Format   int       `json:"format"`
	Thread   string    `json:"thread"`
	Source   string    `json:"source"`             // the address that the GM gave
	Page     string    `json:"page"`               // the address of the last page
	Previous string    `json:"previous,omitempty"` // and of the one before, should deletions take that page away
	Opening  string    `json:"opening,omitempty"`
	Starter  string    `json:"starter,omitempty"`
	Order    DateOrder `json:"order,omitempty"` // as the thread's dates showed it
}

const bookmarkFormat = 1

func (b bookmark) encode() Bookmark {
	b.Format = bookmarkFormat
	text, _ := json.Marshal(b) // strings and a number cannot fail
	return Bookmark(text)
}

// findBookmark gives the last bookmark that matches, or the zero one.
func findBookmark(all []Bookmark, match func(bookmark) bool) bookmark {
	for _, text := range slices.Backward(all) {
		var b bookmark
		if json.Unmarshal([]byte(text), &b) == nil && b.Format == bookmarkFormat && match(b) {
			return b
		}
	}
	return bookmark{}
}
