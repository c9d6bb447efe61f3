package forum

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

var vbulletin = engine{
	name:   "vbulletin",
	marks:  []string{"post_message_", "vBulletin"},
	bodies: all(`[id^="post_message_"]`),
	frame:  all(`[id#=(^post_?\d+$)]:not(.postbitdeleted), [id#=(^edit\d+$)]`),
	entry:  vbulletinEntry,
	anchor: "post",
	roles: map[string]role{
		"postcontent": wrapper, "bbcode_container": wrapper, "bbcode_description": furniture, "bbcode_code": code,
		"bbcode_quote": quote, "quote_container": wrapper, "bbcode_postedby": quoteHead,
	},
	indents: true,
	outline: one("#posttree"),
	pager:   all(".pagenav, .pagination, #mb_pagenav"),
	current: all(".selected, td.alt2 strong, #mb_page_current"),
	next:    one("a[rel=next]"),
	thread:  regexp.MustCompile(`[?&;](?:t|threadid)=(\d+)|(?:showthread\.php[/?]|threads/)(\d+)|/(\d+)-[^/]*\.html`),
	page:    regexp.MustCompile(`[?&;]page=(\d+)|/page(\d+)`),
	threadID: func(doc *goquery.Selection) string {
		return digits(doc.FindMatcher(vbulletinThread).AttrOr("value", ""))
	},
	clock: func(p *Page, doc *goquery.Selection, src string) {
		footerZone(p, doc)
		// A member's form token starts with the time when the page was made.
		p.Made = date.Machine(group(vbulletinMade, near(src, "SECURITYTOKEN"))).Instant()
	},
}

var (
	vbulletinMade     = regexp.MustCompile(`^SECURITYTOKEN = "(\d+)-`)
	vbulletinThread   = one("input[name=searchthreadid], input[name=t]")
	vbulletinName     = []goquery.Matcher{one(".bigusername, .username_container .username, .userinfo .username"), one(`.username, [id^="postmenu_"]`)}
	vbulletinDate     = []goquery.Matcher{one(".postdate .date, .postdate, .posthead .date"), one(`:haschild(a[name^="post"])`), one(".thead")}
	vbulletinPosition = one(`[id^="postcount"]`)
	vbulletinEdit     = all(".lastedited, .smallfont:haschild(hr) > em")
	vbulletinEditor   = regexp.MustCompile(`(?:^| )(?:by|von|par|por|da|door|av|af|przez) (.+?) ?[;(,]?(?: (?:am|le|el|il|op|on))? ?$`)
	vbulletinMember   = one(`a[href*="member"]`)
	vbulletinBox      = all(`td.alt2, div.alt2, div.panel, [style*="inset"]:not(pre)`)
	vbulletinLabel    = all(".smallfont, :haschild(label)")
	vbulletinSource   = all(":haschild(strong):first-child")
	vbulletinCode     = all(":haschild(pre.alt2) > .smallfont")
	vbulletinNames    = all("strong, b")
	vbulletinQuote    = all(".bbcode_quote")
	vbulletinWrapper  = all(`div[style*="margin"]`)
)

func vbulletinEntry(frame, body *goquery.Selection) (e Entry) {
	name := first(frame, vbulletinName...)
	e.ID, e.Author, e.AuthorID = digits(attr(body, "id")), text(name), memberID(name)
	position := frame.FindMatcher(vbulletinPosition)
	e.Ordinal = integer(attr(position, "name"))
	position.Remove()
	for _, selector := range vbulletinDate {
		if e.PostedAt = printed(text(frame.FindMatcher(selector))); e.PostedAt.Known() {
			break
		}
	}
	if note := frame.FindMatcher(vbulletinEdit).Last(); strings.Contains(text(note), "edited") || printed(text(note)).Known() {
		vbulletinMarkEdit(&e, note)
	}
	vbulletinMarkQuotes(body)
	return e
}

func vbulletinMarkEdit(e *Entry, note *goquery.Selection) {
	words := text(note)
	at, before, _ := date.Find(words)
	editor := orElse(text(note.FindMatcher(vbulletinMember)), group(vbulletinEditor, before))
	if editor == "" && strings.Contains(words, e.Author) {
		editor = e.Author
	}
	e.markEdit(at, editor)
}

// vbulletinMarkQuotes gives version 3's quotes the classes of version 4. They
// have none of their own: a quote is a label and an inset box, in a margin.
func vbulletinMarkQuotes(body *goquery.Selection) {
	body.FindMatcher(vbulletinCode).Remove()
	for _, box := range body.FindMatcher(vbulletinBox).EachIter() {
		if n := box.Nodes[0]; undisplayed(n) || undisplayed(firstElement(n)) {
			continue // a spoiler
		}
		if source := box.ChildrenMatcher(vbulletinSource); source.Next().Length() > 0 && source.Nodes[0].PrevSibling == nil {
			source.AddClass("bbcode_postedby")
		}
		outer := box.Parent().ClosestMatcher(vbulletinWrapper)
		if outer.Length() == 0 || outer.HasClass("bbcode_quote") || isToggle(outer.Nodes[0]) {
			box.AddClass("bbcode_quote")
			continue
		}
		outer.AddClass("bbcode_quote").ChildrenMatcher(vbulletinLabel).First().Remove()
		box.ParentsUntilSelection(outer).AddSelection(box).SetAttr("class", "quote_container")
	}
	// A theme with a box of its own design still has the stock words.
	for _, name := range body.FindMatcher(vbulletinNames).EachIter() {
		label := name.Nodes[0].PrevSibling
		if label == nil || !strings.Contains(label.Data, "Originally Posted by") || name.ClosestMatcher(vbulletinQuote).Length() > 0 {
			continue
		}
		if head := name.Parent(); !head.IsSelection(body) && !head.Parent().IsSelection(body) {
			head.SetAttr("class", "bbcode_postedby").Parent().SetAttr("class", "bbcode_quote")
		}
	}
}
