package forum

import (
	"github.com/PuerkitoBio/goquery"
)

// smf1 is SMF 1.1, which lays a post out as a
// table. A body has an id only for those who may edit it.
var smf1 = engine{
	name:     smf.name,
	marks:    []string{`id="subject_`},
	bodies:   all("td > div.post"),
	frame:    all(`table:has([id^="subject_"])`),
	entry:    smf1Entry,
	anchor:   smf.anchor,
	roles:    map[string]role{"codeheader": furniture, "code": code},
	pager:    all("a.navPages"),
	current:  smf.current,
	next:     smf.next,
	showsAll: smf.showsAll,
	thread:   smf.thread,
	offset:   smf.offset,
	threadID: smf.threadID,
	clock:    smf.clock,
}

var (
	smf1Subject = one(`[id^="subject_"]`)
	smf1Name    = one("td > b")
	smf1Edited  = one(".edited[title]") // some sites mark an edit on the date itself
)

func smf1Entry(frame, _ *goquery.Selection) (e Entry) {
	subject, name := frame.FindMatcher(smf1Subject), frame.FindMatcher(smf1Name)
	e.ID, e.Author, e.AuthorID = digits(attr(subject, "id")), text(name), memberID(name.FindMatcher(anyLink))
	line := subject.Next()
	smfPlace(&e, text(line), "")
	if words := orElse(attr(line.FindMatcher(smf1Edited), "title"), text(frame.FindMatcher(smfEdit))); words != "" {
		smfMarkEdit(&e, words)
	}
	return e
}
