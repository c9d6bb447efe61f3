package forum

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// addresses says where a page is, so that its links can be followed.
type addresses struct {
	base     *url.URL // what relative links start from; nil if unknown
	from     *url.URL // where it was fetched; nil if saved
	declared string   // where it says it is
	// alias is the host that the forum calls itself, if it was fetched under another name.
	alias string
}

var (
	links     = all("a[href]")
	baseTag   = one("base[href]")
	canonical = one(`link[rel=canonical], meta[property="og:url"]`)
	savedFrom = regexp.MustCompile(`saved from url=\(\d+\)(\S+)`)
	session   = regexp.MustCompile(`([?&;])(?:PHPSESSID=[\w,%-]+|(?:sid|s|csrfKey)=(?:\w(?::|%3A))?[0-9a-f]{32})(?:[&;]|(#)|$)`)
)

func findAddresses(doc *goquery.Selection, src string, from *url.URL, root *regexp.Regexp) addresses {
	a := addresses{base: from, from: from}
	declared := declaredAddress(doc, src)
	for _, address := range []string{declared, attr(doc.FindMatcher(baseTag), "href")} {
		u, err := url.Parse(address)
		switch {
		case err != nil || address == "":
		case a.base == nil && u.IsAbs():
			a.base = u
		case a.base != nil && address != declared:
			a.base = a.base.ResolveReference(u)
		}
	}
	if a.base == nil && root != nil {
		a.base, _ = url.Parse(group(root, src[:min(len(src), 1<<15)]) + "/") // nil again if it is no address
	}
	if u, err := url.Parse(declared); err == nil && from != nil && u.Host != from.Host {
		a.alias = u.Host
	}
	if a.declared = a.absolute(declared); a.declared == "" {
		a.declared = declared
	}
	return a
}

func declaredAddress(doc *goquery.Selection, src string) string {
	link := doc.FindMatcher(canonical)
	if address := attr(link, "href") + attr(link, "content"); address != "" {
		return address
	}
	return group(savedFrom, src[:min(len(src), 2048)])
}

// absolute makes a link whole, or gives "" for one that leads to no web page.
func (a addresses) absolute(href string) string {
	u, err := url.Parse(strings.TrimSpace(href))
	if err != nil || href == "" {
		return ""
	}
	if a.base != nil {
		u = a.base.ResolveReference(u)
	}
	if u.Scheme != "http" && u.Scheme != "https" {
		return ""
	}
	u.User = nil
	return Tidy(u.String())
}

// follow is like absolute, but keeps to the host that the GM named where a
// forum links to itself under another name.
func (a addresses) follow(href string) string {
	if href == "" || href[0] == '#' {
		return ""
	}
	address := a.absolute(href)
	if u, err := url.Parse(address); err == nil && a.alias != "" && u.Host == a.alias {
		u.Scheme, u.Host = a.from.Scheme, a.from.Host
		return u.String()
	}
	return address
}

// Tidy takes logins and session ids out of an address: they are as secret as a
// cookie, and would make one post look different at every reading.
func Tidy(address string) string {
	if strings.Contains(address, "@") {
		if u, err := url.Parse(address); err == nil {
			u.User = nil
			address = u.String()
		}
	}
	if !strings.Contains(address, "SID=") && !strings.Contains(address, "sid=") && !strings.Contains(address, "s=") && !strings.Contains(address, "Key=") {
		return address
	}
	path, fragment, found := strings.Cut(session.ReplaceAllString(address, "$1$2"), "#")
	if path = strings.TrimRight(path, "?&;"); found {
		return path + "#" + fragment
	}
	return path
}
