package forum

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

var mybb = engine{
	name:    "mybb",
	marks:   []string{"my_post_key", "post_body"},
	bodies:  all(`.post_body, div[id^="pid_"]`),
	frame:   all(`[id#=(^post_\d+$)]:not(.deleted_post)`),
	entry:   mybbEntry,
	anchor:  "pid",
	outline: one(`div[style^="margin-left"] > a[href$="mode=threaded"]`),
	roles: map[string]role{
		"mycode_b": bold, "mycode_i": italic, "mycode_u": underline, "mycode_s": struck, "codeblock": code,
	},
	// The breadcrumb has a list of pages too, but of the parent forum.
	pager:   all(".pagination:not(.pagination_breadcrumb):not(#breadcrumb_multipage_popup)"),
	current: all(".pagination_current"),
	next:    one("a.pagination_next"),
	thread:  regexp.MustCompile(`[?&;]tid=(\d+)|thread-(\d+)`),
	page:    regexp.MustCompile(`[?&;]page=(\d+)|-page-(\d+)`),
	root:    regexp.MustCompile(`var rootpath = "([^"]+)"`),
	threadID: func(doc *goquery.Selection) string {
		return digits(doc.FindMatcher(mybbThread).AttrOr("value", ""))
	},
	clock: func(p *Page, doc *goquery.Selection, _ string) {
		p.Clock = printed(text(doc.FindMatcher(mybbClock)))
	},
}

var (
	mybbThread   = one("input[name=tid]")
	mybbClock    = one("#current_time")
	mybbName     = []goquery.Matcher{one(".author_information .largetext, .post_author .largetext"), one(`.largetext, .post_author a[href]:not(:has(img))`)}
	mybbPosted   = one(".post_date")
	mybbEdit     = one(`.edited_post, [id^="edited_by_"]`)
	mybbRelative = all("span[title]")
	mybbPosition = all(".post_head a")
	mybbCodeHead = all(".codeblock > .title")
	mybbGuest    = regexp.MustCompile(`^ by (.+?)\.(?: Edit|\)|$)`)
)

func mybbEntry(frame, body *goquery.Selection) (e Entry) {
	name := first(frame, mybbName...)
	e.ID, e.Author, e.AuthorID = digits(attr(frame, "id")), text(name), memberID(name.FindMatcher(anyLink).AddSelection(name))
	// The note of an edit stands inside the post's date.
	if note := frame.AddSelection(body).FindMatcher(mybbEdit).Remove().First(); text(note) != "" {
		at, _, rest := date.Find(mybbTime(note))
		e.markEdit(at, orElse(text(note.FindMatcher(anyLink)), group(mybbGuest, rest)))
	}
	e.PostedAt = printed(mybbTime(frame.FindMatcher(mybbPosted)))
	e.Ordinal = ordinal(frame.FindMatcher(mybbPosition))
	body.FindMatcher(mybbCodeHead).Remove()
	return e
}

// mybbTime is the text with "Yesterday" or "2 hours ago" replaced by the date in its title.
func mybbTime(s *goquery.Selection) string {
	for _, span := range s.FindMatcher(mybbRelative).AddSelection(s.FilterMatcher(mybbRelative)).EachIter() {
		if title := attr(span, "title"); strings.ContainsAny(title, "0123456789") && span.Nodes[0].FirstChild != nil {
			span.Nodes[0].FirstChild.Data = title
		}
	}
	return text(s)
}
