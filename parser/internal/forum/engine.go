// Package forum reads one page of a thread. An engine is mostly data: selectors
// for the markup that the software emits under every theme, and two functions
// that pick a post's particulars and the page's clock. Paging, bodies and limits
// work alike for all of them.
package forum

import (
	"regexp"
	"slices"

	"github.com/PuerkitoBio/goquery"
)

// engines are tried in this order.
var engines = []*engine{
	&xenforo2,
	&xenforo1,
	&smf,
	&smf1,
	&phpbb,
	&subsilver,
	&vbulletin,
	&vbulletin5,
	&mybb,
	&invision,
	&discourse,
}

// Supported names the engines for the GM.
const Supported = "XenForo 2 and 1, SMF, phpBB, vBulletin, MyBB, Invision and Discourse"

type engine struct {
	name  string
	marks []string // one of these is in the source of every page that the engine makes

	// bodies selects each post's text, and frame the nearest element round it
	// that holds its author and times too.
	bodies, frame goquery.Matcher
	// entry reads a post's particulars from its frame. The body has been taken
	// out of the page by then, so nothing that a player wrote can pass for them.
	entry func(frame, body *goquery.Selection) Entry
	// text, if set and found once, is the part of a body that the player wrote; sites
	// put advertisements and notices beside it.
	text goquery.Matcher
	// anchor, followed by a post's id, is its fragment on the page.
	anchor string
	// roles gives the meaning of the engine's own classes within a body.
	roles map[string]role
	// indents is set where a bare blockquote is only indentation.
	indents bool
	// comments selects, in a frame, the replies that hang under a post and are not read.
	comments goquery.Matcher
	// outline selects the outline of replies on a page that shows only one branch of the thread.
	outline goquery.Matcher

	pager, current, next goquery.Matcher // the list of pages, or a link within it; in it, this page's number and the next link
	total                goquery.Matcher // the count of pages, where it stands apart from the list

	// showsAll reports whether the list of pages says that this one holds the whole thread.
	showsAll func(pager *goquery.Selection) bool

	// These match an address. The first group that is not empty is the thread's
	// id, the page's number, and the count of posts before the page.
	thread, page, offset *regexp.Regexp
	// root matches the forum's own address in the source, for a saved page whose links are relative.
	root *regexp.Regexp
	// threadID reads the id from the page, where the engine prints it.
	threadID func(doc *goquery.Selection) string
	// starter selects who began the thread, where every page says so.
	starter goquery.Matcher
	// clock notes what the page says of the time and the zone.
	clock func(p *Page, doc *goquery.Selection, src string)

	// data reads a page whose posts are not in its markup. It stands in for all of the above.
	data func(src string, p *Page) error
}

// LeadsTo reports whether an address names the thread with this id on a forum of this engine.
func LeadsTo(address, engineName, id string) bool {
	return id != "" && slices.ContainsFunc(engines, func(e *engine) bool { return e.name == engineName && group(e.thread, address) == id })
}
