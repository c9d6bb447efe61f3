package forum

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

var phpbb = engine{
	name:   "phpbb",
	marks:  []string{`id="phpbb"`, "viewtopic.php", "postprofile"},
	bodies: all(".postbody .content"),
	frame:  all(`.post[id^="p"]:not(.deleted)`),
	entry:  phpbbEntry,
	anchor: "p",
	roles: map[string]role{
		"codebox": code, "inline-attachment": furniture, "attachbox": furniture,
		"text-strong": bold, "text-italics": italic,
	},
	pager:   all(".pagination, .display-options"),
	current: all("li.active, span > strong"),
	next:    one("a[rel=next], .next a, a.right-box"),
	thread:  phpbbTopic,
	offset:  regexp.MustCompile(`[?&;]start=(\d+)|-t\d+-s?(\d+)\.html`),
	threadID: func(doc *goquery.Selection) string {
		return orElse(group(phpbbTopic, doc.FindMatcher(phpbbTitle).AttrOr("href", "")), digits(doc.FindMatcher(phpbbSearch).AttrOr("value", "")))
	},
	clock: phpbbClock,
}

var (
	phpbbTopic     = regexp.MustCompile(`[?&;]t=(\d+)|-t(\d+)(?:-s?\d+)?\.html`)
	phpbbTitle     = one(`h2 a[href*="viewtopic"], .topic-title a`)
	phpbbSearch    = one("input[name=t]")
	phpbbLine      = one(".author")
	phpbbName      = one(".username, .username-coloured, strong")
	phpbbProfile   = []goquery.Matcher{one(".postprofile .username, .postprofile .username-coloured"), one(`.postprofile dt a[href*="viewprofile"]:not(.avatar):not(:has(img))`), one(".postprofile dt")}
	phpbbNotices   = all(".notice")
	phpbbEditor    = one("a, .username, .username-coloured")
	phpbbAfterNote = all("br ~ *")
	phpbbCodeHead  = all(".codebox > p, .codebox > dt")
	phpbbMade      = regexp.MustCompile(`value="(\d+)"`)
	phpbbGuest     = regexp.MustCompile(`edited by (.+) on\b`)
)

func phpbbClock(p *Page, doc *goquery.Selection, src string) {
	footerZone(p, doc)
	p.Made = date.Machine(group(phpbbMade, near(src, `name="creation_time"`))).Instant()
}

func phpbbEntry(frame, body *goquery.Selection) (e Entry) {
	line := frame.FindMatcher(phpbbLine)
	name := line.FindMatcher(phpbbName)
	if name.Length() == 0 {
		name = first(frame, phpbbProfile...)
	}
	e.ID, e.Author, e.AuthorID = digits(attr(frame, "id")), text(name), memberID(name.FindMatcher(anyLink).AddSelection(name))
	if e.PostedAt = timeOf(line.FindMatcher(anyTime)); !e.PostedAt.Known() {
		name.Remove() // a name may hold numbers
		words := text(line)
		e.PostedAt = printed(strings.TrimSpace(afterLast(words, "»")))
	}
	for _, notice := range frame.FindMatcher(phpbbNotices).EachIter() {
		if !e.MarkedEdited {
			phpbbEdit(&e, notice)
		}
	}
	body.FindMatcher(phpbbCodeHead).Remove()
	return e
}

// phpbbEdit reads a notice if it tells of an edit. Bumps and deletions look the
// same, but in every language only an edit's notice has a count beside the time.
func phpbbEdit(e *Entry, notice *goquery.Selection) {
	notice.FindMatcher(phpbbAfterNote).Remove() // the reason
	editor := text(notice.FindMatcher(phpbbEditor).Remove())
	words := text(notice)
	at, before, after := date.Find(words)
	if exact := timeOf(notice.FindMatcher(anyTime)); exact.Known() {
		at = exact
	}
	unreadable := !at.Known() && strings.ContainsAny(words, "0123456789") && !strings.Contains(words, "bumped")
	if strings.Contains(words, "edited") || strings.ContainsAny(before+after, "0123456789") || unreadable {
		e.markEdit(at, orElse(editor, group(phpbbGuest, words)))
	}
}

func afterLast(s, mark string) string {
	if i := strings.LastIndex(s, mark); i >= 0 {
		return s[i+len(mark):]
	}
	return s
}
