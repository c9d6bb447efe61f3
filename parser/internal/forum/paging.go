package forum

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Paging is a page's place in its thread. It is pieced together from every sign
// the page gives, since a theme may hide any one of them.
type Paging struct {
	Number  int // from 1; 0 if it is some later page and does not say which
	Last    int // the highest page that it mentions; 0 if it mentions none
	HasNext bool
	Adrift  bool // it starts part of the way into the page of that number
	// The addresses of other pages, where it links to them.
	First, Previous, Next, Final string
}

var (
	linkNext     = one("link[rel=next]")
	linkPrevious = one("link[rel=prev]")
	toPrevious   = one("a[rel=prev], a.left-box, a.pagination_previous, a.pageNav-jump--prev, a.pageNavSimple-el--prev")
	toNext       = one("a[rel=next]")
	toFirst      = one("a[rel=start], a[rel=first]")
	pageCount    = one("[data-last], [data-pages]")
	// "2 of 7" and "Pages (7):", but not "Results 1 to 10 of 15".
	soManyOf = regexp.MustCompile(`(\d ?(?:to|bis|à|-) ?)?(\d[\d,.]*) ?(?:of|von|sur|de|di|van|av|af|z|ze|из|/) ?(\d[\d,.]*)|\((\d+)\):`)
	pageOf   = regexp.MustCompile(`^(?:Page|Seite|Página|Pagina|Strona|Sida|Side|Страница) (\d+) (?:of|von|sur|de|di|van|av|af|z|из) (\d+)`)
)

func (r *reader) readPaging() {
	p := r.page
	pager := r.doc.FindMatcher(r.pager)
	pager = pager.NotMatcher(links).AddSelection(pager.FilterMatcher(links).Parent()).FilterFunction(func(_ int, s *goquery.Selection) bool {
		return !r.otherThread(s.FindMatcher(anyLink).AttrOr("href", "")) // a list of similar threads has pages too
	})
	if r.showsAll != nil && r.showsAll(pager) {
		p.Number = 1
		return
	}
	said, total := r.pageOfTotal(pager)
	numbered := r.numberedLinks(pager, total)
	p.Number, p.Last = r.number(pager, said, numbered), total
	for n := range numbered {
		p.Last = max(p.Last, n)
	}
	if p.Last > 0 {
		p.Last = max(p.Last, p.Number)
	}
	next := orElse(r.pageLink(pager, r.next), r.pageLink(r.doc, linkNext))
	if next == "" && p.Last == 0 {
		next = r.strayNext()
	}
	if p.Number > 0 {
		next = orElse(numbered[p.Number+1], next)
	}
	p.HasNext = next != "" || p.Number > 0 && p.Last > p.Number
	p.Next, p.Final = r.follow(next), r.follow(numbered[p.Last])
	p.Previous = r.follow(cmp.Or(numbered[p.Number-1], r.pageLink(pager, toPrevious), r.pageLink(r.doc, linkPrevious)))
	p.First = r.follow(cmp.Or(numbered[1], r.pageLink(pager, toFirst), r.firstPage()))
	// phpBB starts a page at any offset, and numbers it as the page that it starts in.
	if offset, size := integer(group(r.offset, orElse(r.declared, p.URL))), r.pageSize(numbered); size > 0 && offset%size != 0 {
		p.Adrift = true
	}
}

func orElse(s, fallback string) string { return cmp.Or(s, fallback) }

func (r *reader) otherThread(href string) bool {
	id := group(r.thread, href)
	return id != "" && r.page.ThreadID != "" && id != r.page.ThreadID
}

// leadsAway reports whether a link may go to another page of the thread. A disabled
// one does not, nor does the link to the next thread, though it bears this one's id.
func leadsAway(href string) bool {
	return href != "" && href[0] != '#' &&
		!slices.ContainsFunc([]string{"javascript:", "prev_next", "view=next", "view=prev", "goto=next"}, func(s string) bool { return strings.Contains(href, s) })
}

// strayNext finds a link to the next page where a theme has no list of pages round it.
func (r *reader) strayNext() string {
	for _, link := range []goquery.Matcher{r.next, toNext} {
		if href := r.pageLink(r.doc, link); r.thread.MatchString(href) && group(r.engine.page, href)+group(r.offset, href) != "" {
			return href
		}
	}
	return ""
}

func (r *reader) pageLink(within *goquery.Selection, link goquery.Matcher) string {
	if href := attr(within.FindMatcher(link), "href"); leadsAway(href) && !r.otherThread(href) {
		return href
	}
	return ""
}

// numberedLinks gives the links to other pages by number. With no list of pages
// that it knows, it takes any numbered link into the same thread.
func (r *reader) numberedLinks(pager *goquery.Selection, total int) map[int]string {
	numbered := map[int]string{}
	anywhere := pager.Length() == 0
	if anywhere {
		pager = r.doc
	}
	for _, a := range pager.FindMatcher(links).Nodes {
		label, href := nodeText(a), nodeAttr(a, "href")
		n := integer(label)
		if n == 0 && !anywhere { // "Last"
			if n = integer(group(r.engine.page, href)); n != total {
				continue
			}
		}
		if n == 0 || strings.HasPrefix(label, "#") || !leadsAway(href) || anywhere && (r.otherThread(href) || !r.leadsToPage(href, n)) {
			continue
		}
		if r.page.ThreadID == "" && !anywhere {
			r.page.ThreadID = group(r.thread, href)
		}
		numbered[n] = href
	}
	return numbered
}

func (r *reader) leadsToPage(href string, n int) bool {
	offset := integer(group(r.offset, href))
	return r.thread.MatchString(href) && !strings.Contains(href, "#p") && n > 1 && (integer(group(r.engine.page, href)) == n || offset > 0 && offset%(n-1) == 0)
}

// pageOfTotal reads "Page 2 of 7" or the like.
func (r *reader) pageOfTotal(pager *goquery.Selection) (number, total int) {
	if m := soManyOf.FindStringSubmatch(text(pager)); m != nil && m[1] == "" {
		return integer(m[2]), integer(m[3] + m[4])
	}
	if r.total != nil {
		return 0, integer(text(r.doc.FindMatcher(r.total)))
	}
	if count := pager.FilterMatcher(pageCount); count.Length() > 0 {
		return integer(attr(count, "data-page")), integer(orElse(attr(count, "data-last"), attr(count, "data-pages")))
	}
	if pager.Length() == 0 {
		note := lastText(r.doc, func(s string) bool {
			s = strings.TrimSpace(s)
			return len(s) < 24 && pageOf.MatchString(s+" 1 of 1")
		})
		if note != nil {
			if m := pageOf.FindStringSubmatch(nodeText(note.Parent)); m != nil {
				return integer(m[1]), integer(m[2])
			}
		}
	}
	return 0, 0
}

func (r *reader) number(pager *goquery.Selection, said int, numbered map[int]string) int {
	for _, n := range pager.FindMatcher(r.current).Nodes {
		if current := integer(strings.Trim(nodeText(n), "[] ")); current > 0 {
			return current
		}
	}
	if said > 0 {
		return said
	}
	for _, address := range []string{r.declared, r.page.URL} {
		if n := integer(group(r.engine.page, address)); n > 0 {
			return n
		}
		if offset := integer(group(r.offset, address)); offset > 0 {
			return r.numberAt(offset, numbered)
		}
	}
	// With nothing else to go by, the first page is the one that leads back to no other.
	if r.pageLink(r.doc, linkPrevious) != "" || numbered[1] != "" && r.declared == "" || len(numbered) == 0 && len(r.page.Entries) > 0 && r.page.Entries[0].Ordinal > 1 {
		return 0
	}
	return 1
}

// pageSize is the posts to a page, going by the offsets in the links; 0 if they have none.
func (r *reader) pageSize(numbered map[int]string) (size int) {
	for n, href := range numbered {
		if n > 1 && r.offset != nil {
			size = max(size, integer(group(r.offset, href))/(n-1))
		}
	}
	return size
}

// numberAt works out a page's number from its offset.
func (r *reader) numberAt(offset int, numbered map[int]string) int {
	if size := r.pageSize(numbered); size > 0 {
		return offset/size + 1
	}
	if len(numbered) == 1 {
		return 2
	}
	return 0
}

// firstPage is the page's address with its number or offset set to the start.
func (r *reader) firstPage() string {
	for _, address := range []string{r.declared, r.page.URL} {
		for start, re := range []*regexp.Regexp{r.offset, r.engine.page} {
			if re == nil {
				continue
			}
			m := re.FindStringSubmatchIndex(address)
			for i := 2; i < len(m); i += 2 {
				if m[i] >= 0 {
					return address[:m[i]] + "01"[start:start+1] + address[m[i+1]:]
				}
			}
		}
	}
	return ""
}
