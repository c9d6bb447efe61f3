package forum

import (
	"regexp"
	"time"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

var xenforo1 = engine{
	name:   "xenforo1",
	marks:  []string{`id="XenForo"`, "messageText"},
	bodies: all(".messageText:not(.signature)"),
	frame:  all(`.message[id^="post-"]:not(.deleted), li[id^="post-"]:not(.deleted)`),
	entry:  xenforo1Entry,
	anchor: "post-",
	roles: map[string]role{
		"bbCodeQuote": quote, "attribution": quoteHead, "quoteContainer": wrapper, "quote": wrapper, "quoteExpand": furniture,
		"bbCodeSpoilerContainer": spoiler, "type": furniture, "messageTextEndMarker": furniture,
	},
	pager:   all(".PageNav"),
	current: all(".currentPage"),
	next:    one("a[rel=next]"),
	thread:  xenforoThread,
	page:    xenforoPage,
	starter: one("#pageDescription .username"),
	clock:   xenforo1Clock,
}

var (
	xenforo1Name     = one(".messageUserInfo .username, .userText .username")
	xenforo1Posted   = []goquery.Matcher{one(".datePermalink .DateTime"), one(".messageMeta .DateTime, .messageDetails .DateTime, .privateControls .DateTime")}
	xenforo1Edit     = one(".editDate")
	xenforo1Time     = one(".DateTime")
	xenforo1Position = all(".postNumber")
	xenforo1Midnight = regexp.MustCompile(`today: *(\d+)`)
)

func xenforo1Entry(frame, _ *goquery.Selection) (e Entry) {
	name := frame.FindMatcher(xenforo1Name)
	e.ID, e.Author, e.AuthorID = digits(attr(frame, "id")), orElse(attr(frame, "data-author"), text(name)), memberID(name)
	e.PostedAt = timeOf(first(frame, xenforo1Posted...))
	if note := frame.FindMatcher(xenforo1Edit); note.Length() > 0 {
		e.markEdit(timeOf(note.FindMatcher(xenforo1Time)), xenforoEditor(note))
	}
	e.Ordinal = ordinal(frame.FindMatcher(xenforo1Position))
	return e
}

// xenforo1Clock gets the zone from the instant of the viewer's last midnight.
func xenforo1Clock(p *Page, _ *goquery.Selection, src string) {
	info := near(src, "serverTimeInfo")
	p.Made = date.Machine(group(xenforoNow, info)).Instant()
	if midnight := date.Machine(group(xenforo1Midnight, info)).Instant(); !midnight.IsZero() {
		offset := midnight.Truncate(24 * time.Hour).Sub(midnight)
		if offset <= -11*time.Hour {
			offset += 24 * time.Hour
		}
		p.Zone = date.Offset(offset)
	}
}
