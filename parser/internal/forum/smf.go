package forum

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"

	"turnpost/parser/internal/date"
)

var smf = engine{
	name:   "smf",
	marks:  []string{"smf_scripturl", "forumposts", "quickModForm"},
	bodies: all(`div.inner[id^="msg_"], div.post[id^="msg_"]:not(td > *), [data-msgid][id^="msg_"]`),
	frame:  all(".post_wrapper, .windowbg, .windowbg2, .approvebg, :haschild(.poster)"),
	entry:  smfEntry,
	anchor: "msg",
	roles: map[string]role{
		"quotefooter": furniture, "codeheader": furniture, "bbc_code": code,
		"bbc_u": underline, "bbc_strike": struck, "sp-foot": furniture,
	},
	// In 2.0 both "next" links lead to the next topic, and a theme may put the list anywhere.
	pager:   all(".pagelinks, a.navPages, a.nav_page"),
	current: all(".current_page, strong, b"),
	next:    one("a:has(.next_page)"),
	showsAll: func(pager *goquery.Selection) bool {
		return smfAll.MatchString(text(pager)) || smfAll.MatchString("["+text(pager.FindMatcher(smfCurrent))+"]")
	},
	thread: smfTopic,
	offset: regexp.MustCompile(`topic[=,]\d+\.(\d+)`),
	threadID: func(doc *goquery.Selection) string {
		return group(smfTopic, doc.FindMatcher(smfTopicLink).AttrOr("action", ""))
	},
	clock: smfClock,
}

var (
	smfTopic     = regexp.MustCompile(`topic[=,](\d+)`)
	smfAll       = regexp.MustCompile(`\[\pL+\]`)
	smfCurrent   = one(".current_page")
	smfPosts     = all("#forumposts")
	smfTopicLink = one("form#quickModForm")
	smfName      = []goquery.Matcher{one(".poster h4"), one(`.poster a[href*="profile"], h4`)}
	smfProfile   = one(`a[href*="profile"]`)
	smfPosted    = []goquery.Matcher{one(".postinfo a.smalltext, .keyinfo .smalltext:not(.modified)"), one(".keyinfo, .postinfo")}
	smfPosition  = one(".page_number")
	smfEdit      = one(`[id^="modified_"], .modified`)
	smfEditLabel = all(".lastedit")
	smfNow       = one("time[datetime]")
	smfHeader    = all("#time, #upper_section .user, #top_section .user, #user, #userarea, #header, #top_section, td.titlebg2")
)

func smfEntry(frame, body *goquery.Selection) (e Entry) {
	name := first(frame, smfName...)
	profile := name.FindMatcher(smfProfile).AddSelection(name.FilterMatcher(smfProfile))
	e.ID, e.AuthorID = digits(attr(body, "id")), memberID(profile)
	if e.Author = text(profile); e.Author == "" {
		e.Author = text(name)
	}
	smfPlace(&e, text(first(frame, smfPosted...)), text(frame.FindMatcher(smfPosition)))
	note := frame.FindMatcher(smfEdit)
	if words := text(note); words != "" {
		if labels := note.FindMatcher(smfEditLabel); labels.Length() > 1 {
			words, _, _ = strings.Cut(words, " "+text(labels.Eq(1))+":") // the reason
		}
		smfMarkEdit(&e, words)
	}
	return e
}

// smfPlace reads a post's time and number. SMF numbers the replies, so the opening post has none.
func smfPlace(e *Entry, line, number string) {
	e.PostedAt = printed(line)
	if reply := integer(orElse(number, numberAfter(line, "#"))); reply > 0 {
		e.Ordinal = reply + 1
	}
}

func smfMarkEdit(e *Entry, note string) {
	at, _, rest := date.Find(note)
	e.markEdit(at, editorAfter(strings.TrimRight(rest, " »"), e.Author))
}

// smfClock reads the clock in the page's header. Only 2.1 gives the instant too.
func smfClock(p *Page, doc *goquery.Selection, _ string) {
	if now := doc.FindMatcher(smfNow); now.Length() > 0 && now.ClosestMatcher(smfPosts).Length() == 0 {
		p.Made, p.Clock = date.Machine(attr(now, "datetime")).Instant(), printed(text(now))
		p.Zone = p.Clock.ZoneAt(p.Made)
		return
	}
	for _, header := range doc.FindMatcher(smfHeader).Nodes {
		for n := range header.Descendants() {
			if n.Type != html.TextNode || !strings.Contains(n.Data, ":") {
				continue
			}
			// The clock stands alone; a date within a sentence is news.
			stamp, before, after := date.Find(nodeText(n))
			if stamp.NeedsZone() && !stamp.NeedsNow() && !strings.Contains(strings.TrimSpace(before), " ") && after == "" {
				p.Clock = stamp
				return
			}
		}
	}
}
