package forum

import (
	"errors"
	"fmt"
	"iter"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/limit"
	"turnpost/parser/internal/markup"
	"turnpost/parser/post"
)

// A Page is what one page of a thread says. Its times are not yet settled.
type Page struct {
	Engine    string
	ThreadID  string // the forum's number for the thread; empty if the page does not say
	Title     string
	Starter   string // who began the thread, if its heading says
	URL       string // its own address, if known
	Entries   []Entry
	Withheld  []string // the ids of posts that it shows without their text
	Commented []string // the ids of posts with comments under them, which are not read
	Paging

	Made      time.Time      // the instant when the forum made the page, if it says
	Clock     date.Stamp     // the same on the forum's wall clock
	Zone      *time.Location // the zone that the page hints at
	ZoneNamed bool           // Zone knows its clock changes; it is not just today's offset

	Ended   bool // it has the closing tag of a web page
	Short   bool // it stops before its end
	CutPost bool // and does so inside a post, which is left out

	// Stream is every post id of the thread, where the page lists them (Discourse).
	Stream []string
}

// An Entry is a post whose Posted and Edited are still stamps.
type Entry struct {
	post.Post
	PostedAt, EditedAt date.Stamp
	MarkedEdited       bool // the page marks an edit, whether or not its time could be read
	Ordinal            int  // its place in the thread from 1, if the page says
}

func (e *Entry) markEdit(at date.Stamp, editor string) {
	e.MarkedEdited, e.EditedAt, e.Editor = true, at, editor
}

// The reasons for which a page has no posts. Each reads on from the page's name.
var (
	ErrUnknown   = errors.New("is not a page of a known kind of forum")
	ErrNoPosts   = errors.New("holds no posts")
	ErrLogin     = errors.New("is a login form")
	ErrChallenge = errors.New("is a bot challenge")
	ErrThreaded  = errors.New("shows only one branch of the thread")
)

// Parse reads a page, which came from the address from (nil for a saved one).
// With ErrNoPosts it still returns what it learnt of the page.
func Parse(src string, from *url.URL) (*Page, error) {
	p := new(Page)
	if from != nil {
		p.URL = Tidy(from.String())
	}
	if start := strings.TrimSpace(src[:min(len(src), 64)]); strings.HasPrefix(start, "{") {
		p.Engine = discourse.name
		return p, discourse.data(src, p)
	}
	tree, err := markup.Parse(src)
	if err != nil {
		return nil, err
	}
	defer tree.Release()
	p.Short, p.Ended = len(tree.Unclosed) > 0 || tree.Torn, tree.Ended
	doc := goquery.NewDocumentFromNode(tree.Root).Selection
	for e := range suspects(src) {
		if e.data != nil {
			p.Engine = e.name
			if p.URL == "" {
				p.URL = declaredAddress(doc, src)
			}
			if err := e.data(src, p); !errors.Is(err, ErrNoPosts) {
				return p, err
			}
		} else if bodies := doc.FindMatcher(e.bodies); bodies.Length() > 0 {
			p.Engine = e.name
			r := reader{engine: e, page: p, doc: doc, tree: tree}
			return p, r.read(bodies, src, from)
		} else if p.Engine == "" {
			p.Engine = e.name
		}
	}
	return p, whyEmpty(p, doc, tree, src)
}

// suspects yields the engines whose marks are in the source. The top of the page
// nearly always has the right one's, which saves searching the rest for the others.
func suspects(src string) iter.Seq[*engine] {
	return func(yield func(*engine) bool) {
		var tried []*engine
		for _, part := range []string{src[:min(len(src), 4096)], src} {
			for _, e := range engines {
				if !slices.Contains(tried, e) && slices.ContainsFunc(e.marks, func(mark string) bool { return strings.Contains(part, mark) }) {
					if tried = append(tried, e); !yield(e) {
						return
					}
				}
			}
		}
	}
}

var (
	password  = one("input[type=password], [data-template=login]")
	challenge = regexp.MustCompile(`(?i)<title>\s*(just a moment|attention required|one moment|ddos-guard|making sure you|access denied|checking your browser)|` +
		`cf-browser-verification|cf[-_]chl|anubis_challenge|_incapsula_resource|sucuri_cloudproxy|checking your browser|verify (that )?you are (a )?human`)
)

// IsChallenge reports whether the page is a guard's test for robots.
func IsChallenge(src string) bool { return challenge.MatchString(src[:min(len(src), 1<<16)]) }

func whyEmpty(p *Page, doc *goquery.Selection, tree *markup.Tree, src string) error {
	switch {
	case len(tree.Deep) > 0:
		return limit.ErrDepth
	case p.Engine == "" && IsChallenge(src):
		return ErrChallenge
	case doc.FindMatcher(password).Length() > 0:
		return ErrLogin
	case p.Engine != "":
		return ErrNoPosts
	}
	return ErrUnknown
}

// A reader reads one page of a known engine.
type reader struct {
	*engine
	page *Page
	doc  *goquery.Selection
	tree *markup.Tree
	addresses
}

func (r *reader) read(bodies *goquery.Selection, src string, from *url.URL) error {
	bodies = outermost(bodies)
	isBody := make(map[*html.Node]bool, bodies.Length())
	for _, n := range bodies.Nodes {
		isBody[n] = true
	}
	for _, n := range r.tree.Deep {
		for n != nil && !isBody[n] {
			n = n.Parent
		}
		if n == nil {
			return limit.ErrDepth
		}
	}
	frames := make([]*goquery.Selection, bodies.Length())
	for i := range frames {
		frames[i] = bodies.Eq(i).Parent().ClosestMatcher(r.frame)
	}
	for _, n := range bodies.Nodes {
		n.Parent.RemoveChild(n)
	}
	if r.outline != nil && r.doc.FindMatcher(r.outline).Length() > 0 {
		return ErrThreaded
	}
	r.addresses = findAddresses(r.doc, src, from, r.root)
	r.identify()
	if err := r.readPosts(frames, bodies); err != nil {
		return err
	}
	r.findWithheld()
	r.readPaging()
	if r.clock != nil {
		r.clock(r.page, r.doc, src)
	}
	r.page.settleMonths(src)
	return nil
}

// croatian matches a page's declared language, or its word for a reply.
var croatian = regexp.MustCompile(`lang="(?:hr|bs)\b|>\s*Odgovor`)

// settleMonths corrects the months that Croatian names a month earlier than Polish and Czech do.
func (p *Page) settleMonths(src string) {
	stamps := []*date.Stamp{&p.Clock}
	for i := range p.Entries {
		stamps = append(stamps, &p.Entries[i].PostedAt, &p.Entries[i].EditedAt)
	}
	if slices.ContainsFunc(stamps, (*date.Stamp).NeedsLanguage) && croatian.MatchString(src) {
		for _, s := range stamps {
			s.ReadAsCroatian()
		}
	}
}

var withID = all("[id], [data-node-id]")

// findWithheld notes the posts that have a frame but no text, such as those of
// a member whom the GM ignores.
func (r *reader) findWithheld() {
	read := make(map[string]bool, len(r.page.Entries))
	for _, e := range r.page.Entries {
		read[e.ID] = true
	}
	for _, frame := range r.doc.FindMatcher(withID).Nodes {
		name := orElse(nodeAttr(frame, "data-node-id"), nodeAttr(frame, "id"))
		if id := name[len(strings.TrimRightFunc(name, isDigit)):]; strings.Trim(id, "0") != "" && !read[id] && r.frame.Match(frame) && !slices.Contains(r.tree.Unclosed, frame) {
			r.page.Withheld, read[id] = append(r.page.Withheld, strings.Clone(id)), true
		}
	}
}

func (r *reader) readPosts(frames []*goquery.Selection, bodies *goquery.Selection) error {
	p, convert, named := r.page, converter{engine: r.engine}, false
	for i, frame := range frames {
		body := bodies.Eq(i)
		body.Nodes = slices.Clip(body.Nodes) // or adding to it would overwrite the next body
		if slices.Contains(r.tree.Unclosed, body.Nodes[0]) {
			p.CutPost = true
			break
		}
		if frame.Length() == 0 {
			continue // a notice styled as a post, or a deleted post that moderators still see
		}
		if i > 0 && frame.IsSelection(frames[i-1]) {
			if r.frameShared(frame, body) {
				return fmt.Errorf("has posts that cannot be told apart after post %d on it", i)
			}
			continue
		}
		e := r.entry(frame, body)
		// An advertisement dressed as a post has no id, or no date and the id of the post above.
		if strings.Trim(e.ID, "0") == "" || !e.PostedAt.Known() && len(p.Entries) > 0 && p.Entries[len(p.Entries)-1].ID == e.ID {
			continue
		}
		named = named || e.Author != ""
		e.Author = orElse(e.Author, "Guest")
		e.URL = r.permalink(frame, e.ID)
		if r.comments != nil && frame.FindMatcher(r.comments).Length() > 0 {
			p.Commented = append(p.Commented, e.ID)
		}
		if r.text != nil {
			if inner := outermost(body.FindMatcher(r.text)); inner.Length() == 1 {
				body = inner
			}
		}
		e.Body, e.Fault = convert.body(body.Nodes[0])
		p.Entries = append(p.Entries, e)
	}
	if !named { // with no author at all, it is the theme that hides them
		return ErrNoPosts
	}
	return nil
}

// frameShared reports whether a second body in one frame is another post, rather
// than an extra of the first, such as a signature that a theme styles alike.
func (r *reader) frameShared(frame, body *goquery.Selection) bool {
	id := r.entry(frame, body).ID
	return id != "" && len(r.page.Entries) > 0 && id != r.page.Entries[len(r.page.Entries)-1].ID
}

// outermost drops bodies that stand inside another, such as an embedded post.
func outermost(bodies *goquery.Selection) *goquery.Selection {
	var last *html.Node
	return bodies.FilterFunction(func(_ int, s *goquery.Selection) bool {
		for n := range s.Nodes[0].Ancestors() {
			if n == last {
				return false
			}
		}
		last = s.Nodes[0]
		return true
	})
}

var pageTitle = []goquery.Matcher{one(`meta[property="og:title"]`), one("title")}

func (r *reader) identify() {
	p := r.page
	if p.URL == "" {
		p.URL = r.declared
	}
	if r.threadID != nil {
		p.ThreadID = r.threadID(r.doc)
	}
	for _, address := range []string{r.declared, p.URL} {
		if p.ThreadID == "" {
			p.ThreadID = group(r.thread, address)
		}
	}
	if r.starter != nil {
		p.Starter = text(r.doc.FindMatcher(r.starter))
	}
	title := first(r.doc, pageTitle...)
	if p.Title = attr(title, "content"); p.Title == "" {
		p.Title = strings.Clone(text(title))
	}
}

// permalink is the frame's own link to the post, or else the page's address with the post's anchor.
func (r *reader) permalink(frame *goquery.Selection, id string) string {
	for _, a := range frame.FindMatcher(links).Nodes {
		href := nodeAttr(a, "href")
		path, fragment, _ := strings.Cut(href, "#")
		if path != "" && (fragment == r.anchor+id || endsWithPost(path, id)) {
			return r.absolute(href)
		}
	}
	if r.page.URL == "" {
		return ""
	}
	page, _, _ := strings.Cut(r.page.URL, "#")
	return page + "#" + r.anchor + id
}

func endsWithPost(path, id string) bool {
	rest, ok := strings.CutSuffix(strings.TrimSuffix(path, "/"), id)
	return ok && slices.ContainsFunc([]string{"/post-", "posts/", "?msg=", "&comment="}, func(mark string) bool { return strings.HasSuffix(rest, mark) })
}
