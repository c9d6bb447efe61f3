package forum

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

var xenforo2 = engine{
	name:   "xenforo2",
	marks:  []string{`id="XF"`, "message--post", "bbWrapper"},
	bodies: all(".message-body, .MessageCard__content-inner"),
	frame:  all(`[id^="js-post-"]:not(.message--deleted), .message--post:not(.message--deleted), .message[data-content^="post-"]:not(.message--deleted), .MessageCard`),
	entry:  xenforo2Entry,
	text:   all(".bbWrapper"),
	anchor: "post-",
	roles: map[string]role{
		"bbWrapper": wrapper, "bbCodeBlock--quote": quote, "bbCodeBlock-title": quoteHead, "bbCodeBlock--code": code,
		"bbCodeBlock-content": wrapper, "bbCodeBlock-expandContent": wrapper, "bbCodeBlock-expandLink": furniture, "bbCodeBlock-shrinkLink": furniture,
		"bbCodeSpoiler": spoiler, "bbCodeBlock--spoiler": wrapper, "bbCodeBlock--unfurl": furniture, "bbMediaWrapper": furniture,
		"js-selectToQuoteEnd": furniture, "message-signature": furniture, "message-lastEdit": furniture, "bbTable": wrapper,
	},
	pager:   all(".pageNavWrapper, .pageNav, .pageNavSimple, .pageNavSimple-el--current"),
	current: all(".pageNav-page--current"),
	next:    one("a.pageNav-jump--next, a.pageNavSimple-el--next"),
	thread:  xenforoThread,
	page:    xenforoPage,
	starter: one(".p-description .username"),
	threadID: func(doc *goquery.Selection) string {
		return digits(doc.FindMatcher(htmlRoot).AttrOr("data-content-key", ""))
	},
	clock: func(p *Page, doc *goquery.Selection, src string) {
		// The form token starts with the time when the page was made.
		token, _, _ := strings.Cut(doc.FindMatcher(htmlRoot).AttrOr("data-csrf", ""), ",")
		if p.Made = date.Machine(token).Instant(); p.Made.IsZero() {
			p.Made = date.Machine(group(xenforoNow, near(src, "time: {"))).Instant()
		}
	},
}

var (
	xenforoThread = regexp.MustCompile(`threads/(?:[^/]*\.)?(\d+)(?:/|$)`)
	xenforoPage   = regexp.MustCompile(`/page-(\d+)|[?&]page=(\d+)`)
	xenforoNow    = regexp.MustCompile(`now: *(\d+)`)

	xenforo2Name     = one(".message-name, .MessageCard__user-info__name")
	xenforo2Member   = []goquery.Matcher{one(".message-name [data-user-id]"), one(".message-cell--user [data-user-id], .message-user [data-user-id], .MessageCard [data-user-id]")}
	xenforo2Posted   = []goquery.Matcher{one(".message-attribution-main time, .MessageCard__date-created time"), one(".message-attribution time"), one("header time, .message-date time, time[itemprop=datePublished]")}
	xenforo2Edit     = one(".message-lastEdit")
	xenforo2Card     = one(".MessageCard__content[data-post-id]")
	xenforo2Anchor   = one(`[id^="post-"]`)
	xenforo2Position = all(".message-attribution-opposite a, .MessageCard__post-position")
	byStaff          = regexp.MustCompile(`(?i)mod[eé]ra|staff|admin|модер`)
)

func xenforo2Entry(frame, body *goquery.Selection) (e Entry) {
	if e.ID = digits(orElse(attr(frame, "data-content"), attr(frame, "id"))); e.ID == "" { // a hosting firm's theme of cards
		e.ID = digits(cmp.Or(attr(frame.FindMatcher(xenforo2Card), "data-post-id"), attr(frame.FindMatcher(xenforo2Anchor), "id"), attr(frame.Parent(), "id")))
	}
	if e.Author = attr(frame, "data-author"); e.Author == "" {
		e.Author = text(frame.FindMatcher(xenforo2Name))
	}
	e.AuthorID = strings.TrimLeft(attr(first(frame, xenforo2Member...), "data-user-id"), "0")
	e.PostedAt = timeOf(first(frame, xenforo2Posted...))
	if note := frame.FindMatcher(xenforo2Edit).AddSelection(body.ChildrenMatcher(xenforo2Edit)); note.Length() > 0 {
		e.markEdit(timeOf(note.FindMatcher(anyTime)), xenforoEditor(note))
	}
	e.Ordinal = ordinal(frame.FindMatcher(xenforo2Position))
	return e
}

func xenforoEditor(note *goquery.Selection) string {
	if byStaff.MatchString(text(note)) {
		return "a moderator"
	}
	return ""
}

// ordinal finds "#12" among the selection.
func ordinal(s *goquery.Selection) int {
	for _, n := range s.Nodes {
		if label := nodeText(n); strings.HasPrefix(label, "#") {
			return integer(label)
		}
	}
	return 0
}
