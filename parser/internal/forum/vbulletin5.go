package forum

import (
	"regexp"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

// vbulletin5 is versions 5 and 6, which keep only the markup of quotes and code from version 4.
var vbulletin5 = engine{
	name:  vbulletin.name,
	marks: []string{"js-post__content-text"},
	// The stream is a second tab, with the latest posts cut short.
	bodies:   all(".js-post__content-text:not(.stream-view *):not(.js-comments *)"),
	frame:    all(".b-post[data-node-id]:not(.b-post--deleted):not(.stream-view *)"),
	entry:    vbulletin5Entry,
	anchor:   vbulletin.anchor,
	roles:    vbulletin.roles,
	indents:  true,
	comments: one(".js-comments__comments > *"),
	pager:    all(".js-pagenav"),
	current:  all(".js-pagenav-current-button"),
	next:     one("a.js-pagenav-next-button"),
	total:    one(".pagetotal"),
	thread:   regexp.MustCompile(`/node/(\d+)|/(\d+)-[^/?#]*(?:/page\d+)?/?(?:[?#]|$)`),
	page:     regexp.MustCompile(`/page(\d+)`),
	clock: func(p *Page, doc *goquery.Selection, src string) {
		footerZone(p, doc)
		p.Made = date.Machine(group(vbulletin5Made, near(src, "current_server_datetime"))).Instant()
	},
}

var (
	vbulletin5Made     = regexp.MustCompile(`^\w+\W+(\d+)`)
	vbulletin5Name     = []goquery.Matcher{one(`.author a[href*="member"], .author strong`), one(".author, [itemprop=author] [itemprop=name]")}
	vbulletin5Posted   = one(".b-post__timestamp, time")
	vbulletin5Position = all(".b-post__count")
	vbulletin5Edit     = one(".b-post__edit:not(.js-comments *)")
)

func vbulletin5Entry(frame, body *goquery.Selection) (e Entry) {
	name := first(frame, vbulletin5Name...)
	e.ID, e.Author, e.AuthorID = digits(attr(frame, "data-node-id")), text(name), memberID(name.FindMatcher(anyLink).AddSelection(name))
	e.Ordinal = ordinal(frame.FindMatcher(vbulletin5Position))
	// The datetime attribute is in the server's zone, which no page names.
	shown := printed(text(frame.FindMatcher(vbulletin5Posted)))
	if e.PostedAt = date.Machine(attr(frame, "data-node-publishdate")); !e.PostedAt.Known() {
		e.PostedAt = shown
	}
	if note := frame.AddSelection(body).FindMatcher(vbulletin5Edit).Remove(); text(note) != "" {
		vbulletinMarkEdit(&e, note)
		e.EditedAt = e.EditedAt.OrderedLike(shown, e.PostedAt.Instant())
	}
	return e
}
