package forum

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Paging is a page's place in its thread. It is pieced together from every sign
// the page gives, since a theme may hide any one of them.
type Paging struct {
	Number  int // from 1; 0 if it is some later page and does not say which
	Last    int // the highest page that it mentions; 0 if it mentions none
	HasNext bool
	// The addresses of other pages, where it links to them.
	First, Previous, Next, Final string
}

var (
	linkNext     = one("link[rel=next]")
	linkPrevious = one("link[rel=prev]")
	pageCount    = one("[data-last], [data-pages]")
	soManyOf     = regexp.MustCompile(`(\d[\d,.]*) ?(?:of|von|sur|de|di|van|av|af|z|ze|из|/) ?(\d[\d,.]*)|\((\d+)\):`)
	pageOf       = regexp.MustCompile(`^(?:(?:Page|Seite|Página|Pagina|Strona|Sida|Side|Страница) )(\d+) (?:of|von|sur|de|di|van|av|af|z|из) (\d+)`)
)

func (r *reader) readPaging() {
	p := r.page
	pager := r.doc.FindMatcher(r.pager)
	numbered := r.numberedLinks(pager)
	said, total := r.pageOfTotal(pager)
	p.Number = r.number(pager, said, numbered)
	p.Last = total
	for n := range numbered {
		p.Last = max(p.Last, n)
	}
	if p.Last > 0 {
		p.Last = max(p.Last, p.Number)
	}
	next, previous := attr(pager.FindMatcher(r.next), "href"), numbered[p.Number-1]
	if r.relNext {
		next = orElse(next, attr(r.doc.FindMatcher(linkNext), "href"))
		previous = orElse(previous, attr(r.doc.FindMatcher(linkPrevious), "href"))
	}
	if strings.HasPrefix(next, "javascript:") || strings.HasPrefix(next, "#") || strings.Contains(next, "prev_next=") {
		next = ""
	}
	if p.Number > 0 {
		next = orElse(numbered[p.Number+1], next)
	}
	p.HasNext = next != "" || p.Number > 0 && p.Last > p.Number
	p.Next, p.Previous, p.Final = r.follow(next), r.follow(previous), r.follow(numbered[p.Last])
	p.First = r.follow(orElse(numbered[1], r.firstPage()))
}

func orElse(s, fallback string) string {
	if s == "" {
		return fallback
	}
	return s
}

// numberedLinks gives the links to other pages by number. With no list of pages
// that it knows, it takes any numbered link into the same thread.
func (r *reader) numberedLinks(pager *goquery.Selection) map[int]string {
	numbered := map[int]string{}
	anywhere := pager.Length() == 0
	if anywhere {
		pager = r.doc
	}
	for _, a := range pager.FindMatcher(links).Nodes {
		label, href := nodeText(a), nodeAttr(a, "href")
		n := integer(label)
		if n == 0 || label[0] == '#' || strings.HasPrefix(href, "javascript:") || href == "" || href[0] == '#' {
			continue
		}
		if anywhere && (group(r.thread, href) != r.page.ThreadID || !r.leadsToPage(href, n)) {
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
	return !strings.Contains(href, "#p") && n > 1 && (integer(group(r.engine.page, href)) == n || offset > 0 && offset%(n-1) == 0)
}

// pageOfTotal reads "Page 2 of 7" or the like.
func (r *reader) pageOfTotal(pager *goquery.Selection) (number, total int) {
	if m := soManyOf.FindStringSubmatch(text(pager)); m != nil {
		return integer(m[1]), integer(m[2] + m[3])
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
	// A pager that does not mark the current page leaves it unlinked.
	if len(numbered) > 0 && numbered[1] == "" {
		return 1
	}
	for _, address := range []string{r.declared, r.page.URL} {
		if n := integer(group(r.engine.page, address)); n > 0 {
			return n
		}
		if offset := integer(group(r.offset, address)); offset > 0 {
			return r.numberAt(offset, numbered)
		}
	}
	if r.relNext && r.doc.FindMatcher(linkPrevious).Length() > 0 {
		return 0
	}
	return 1
}

// numberAt works out a page's number from its offset and those of the pages it links to.
func (r *reader) numberAt(offset int, numbered map[int]string) int {
	perPage := 0
	for n, href := range numbered {
		if n > 1 {
			perPage = max(perPage, integer(group(r.offset, href))/(n-1))
		}
	}
	switch {
	case perPage > 0:
		return offset/perPage + 1
	case len(numbered) == 1:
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
