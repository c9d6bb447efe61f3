package forum

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

var invision = engine{
	name:   "invision",
	marks:  []string{"elComment_", "ipsApp"},
	bodies: all(`[id^="elComment_"] [data-role=commentContent]`),
	frame:  all(`[id^="elComment_"]`),
	entry:  invisionEntry,
	anchor: "comment-",
	roles: map[string]role{
		"ipsQuote": quote, "ipsQuote_citation": quoteHead, "ipsQuote_contents": wrapper, "ipsSpoiler": spoiler,
		"ipsRichTextBox__title": spoilerHead, "ipsEdited": furniture, "ipsAttachLink_block": furniture, "ipsEmoji": furniture,
		"ipsTruncate_more": furniture,
	},
	pager:   all(".ipsPagination"),
	current: all(".ipsPagination_active, .ipsPagination__active"),
	next:    one(".ipsPagination_next:not(.ipsPagination_inactive) a, .ipsPagination__next:not(.ipsPagination__inactive) a"),
	thread:  regexp.MustCompile(`topic/(\d+)`),
	page:    regexp.MustCompile(`/page/(\d+)|[?&]page=(\d+)`),
}

var (
	invisionData   = one("[data-quotedata]")
	invisionQuoted = all("blockquote *")
	invisionName   = one(".cAuthorPane_author, .ipsEntry__username")
	invisionPosted = one(".ipsComment_meta time, .ipsEntry__date time, .ipsEntry__meta time")
	invisionEdit   = all("[data-excludequote]:has(time), .ipsEdited, span.ipsType_light:has(strong > time)")
)

func invisionEntry(frame, body *goquery.Selection) (e Entry) {
	var data struct {
		UserID, Timestamp json.Number
		Username          string
	}
	// Where a site drops or spoils this data, the visible name and time serve.
	_ = json.Unmarshal([]byte(frame.FindMatcher(invisionData).AttrOr("data-quotedata", "")), &data)
	e.ID, e.Author, e.AuthorID = digits(attr(frame, "id")), data.Username, strings.TrimLeft(data.UserID.String(), "0")
	if e.Author == "" {
		e.Author = text(frame.FindMatcher(invisionName))
	}
	if e.PostedAt = date.Machine(data.Timestamp.String()); !e.PostedAt.Known() {
		e.PostedAt = timeOf(frame.FindMatcher(invisionPosted))
	}
	if note := body.AddSelection(frame).FindMatcher(invisionEdit).NotMatcher(invisionQuoted).Remove().Last(); note.Length() > 0 {
		when := note.FindMatcher(anyTime)
		e.markEdit(timeOf(when), editorAfter(afterLast(text(when.Parent()), text(when)), e.Author))
	}
	return e
}
