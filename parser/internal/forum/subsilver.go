package forum

import (
	"github.com/PuerkitoBio/goquery"
)

// subsilver is phpBB's older family of themes, which lays a post out as a table
// and shares next to no markup with the newer one. A signature is a second body.
var subsilver = engine{
	name:     phpbb.name,
	marks:    []string{"postauthor"},
	bodies:   all("td > div.postbody"),
	frame:    all("table:has(.postauthor)"),
	entry:    subsilverEntry,
	anchor:   phpbb.anchor,
	roles:    map[string]role{"codetitle": furniture, "codecontent": code, "attachtitle": furniture, "attachcontent": furniture},
	pager:    all("td.nav, td.gensmall[nowrap]"),
	current:  all("b > strong"),
	next:     phpbb.next,
	thread:   phpbb.thread,
	offset:   phpbb.offset,
	threadID: phpbb.threadID,
	clock:    phpbb.clock,
}

var (
	subsilverAnchor  = one(`a[name#=(^p\d+$)]`)
	subsilverName    = one(".postauthor")
	subsilverProfile = one(`a[href*="viewprofile"]:has(img), a.imageset[href*="viewprofile"]`)
	subsilverPosted  = all("td.gensmall > div")
	subsilverNotices = all("span.gensmall:not(.error)")
)

func subsilverEntry(frame, _ *goquery.Selection) (e Entry) {
	e.ID, e.Author = digits(attr(frame.FindMatcher(subsilverAnchor), "name")), text(frame.FindMatcher(subsilverName))
	e.AuthorID = memberID(frame.FindMatcher(subsilverProfile))
	e.PostedAt = printed(text(frame.FindMatcher(subsilverPosted).Last()))
	for _, notice := range frame.FindMatcher(subsilverNotices).EachIter() {
		// An attachment's size and count stand in the same class, with no time.
		if !e.MarkedEdited && printed(text(notice)).Known() {
			phpbbEdit(&e, notice)
		}
	}
	return e
}
