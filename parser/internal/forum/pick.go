package forum

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/markup"
)

// first is the first match of the first selector that has one.
func first(s *goquery.Selection, selectors ...goquery.Matcher) *goquery.Selection {
	var found *goquery.Selection
	for _, selector := range selectors {
		if found = s.FindMatcher(selector); found.Length() > 0 {
			break
		}
	}
	return found.First()
}

// attr is a copy of an attribute, so that keeping it does not keep the page in memory.
func attr(s *goquery.Selection, name string) string {
	return strings.Clone(strings.TrimSpace(s.AttrOr(name, "")))
}

func nodeAttr(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// text is what a reader sees of the selection, on one line.
func text(s *goquery.Selection) string { return nodeText(s.Nodes...) }

func nodeText(nodes ...*html.Node) string {
	raw := make([]byte, 0, 128)
	for _, n := range nodes {
		raw = appendText(raw, n)
	}
	return collapse(strings.ReplaceAll(string(bytes.TrimSpace(raw)), "\u00a0", " "))
}

func appendText(raw []byte, n *html.Node) []byte {
	if n.Type == html.TextNode {
		return append(raw, n.Data...)
	}
	apart := n.DataAtom == atom.Br || markup.IsBlock(n.DataAtom)
	if apart {
		raw = append(raw, ' ')
	}
	for child := n.FirstChild; child != nil && !markup.IsUnread(n.DataAtom); child = child.NextSibling {
		raw = appendText(raw, child)
	}
	if apart {
		raw = append(raw, ' ')
	}
	return raw
}

// numberAfter is a copy of the digits that follow one of the marks in s, trying
// them in order. It is for what is read from every post, where a regular
// expression would cost more than the rest of the reading.
func numberAfter(s string, marks ...string) string {
	for _, mark := range marks {
		for _, rest, ok := strings.Cut(s, mark); ok; _, rest, ok = strings.Cut(rest, mark) {
			if n := len(rest) - len(strings.TrimLeftFunc(rest, isDigit)); n > 0 {
				return strings.Clone(rest[:n])
			}
		}
	}
	return ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// group is a copy of the first group of the match that is not empty.
func group(re *regexp.Regexp, s string) string {
	if re == nil {
		return ""
	}
	if m := re.FindStringSubmatch(s); m != nil {
		for _, g := range m[1:] {
			if g != "" {
				return strings.Clone(g)
			}
		}
	}
	return ""
}

// near is the source from the first place where mark stands, for a pattern to
// search without going through the whole page.
func near(src, mark string) string {
	if i := strings.Index(src, mark); i >= 0 {
		return src[i:min(len(src), i+300)]
	}
	return ""
}

// digits is the run of digits that ends s.
func digits(s string) string { return strings.Clone(s[len(strings.TrimRightFunc(s, isDigit)):]) }

// integer is s as a number, allowing "#12" and "1,204"; 0 if it is none.
func integer(s string) int {
	s = strings.TrimPrefix(s, "#")
	if s == "" || s[0] < '0' || s[0] > '9' {
		return 0
	}
	n, _ := strconv.Atoi(thousands.Replace(s))
	return min(n, 1<<30)
}

var thousands = strings.NewReplacer(",", "", ".", "", " ", "")

// printed reads a time from words.
func printed(words string) date.Stamp {
	stamp, _, _ := date.Find(words)
	return stamp
}

// timeOf reads an element that gives a time, from the most exact form it has.
func timeOf(s *goquery.Selection) date.Stamp {
	for _, name := range []string{"datetime", "data-timestamp", "data-time"} {
		if stamp := date.Machine(s.AttrOr(name, "")); stamp.Known() {
			return stamp
		}
	}
	if stamp := printed(attr(s, "title")); stamp.Known() {
		return stamp
	}
	return printed(text(s))
}

var memberLink = regexp.MustCompile(`members/(?:[^/]*\.)?(\d+)(?:/|-|$)|(?:-u|/member|/membre)(\d+)(?:\.html|/)`)

// memberID reads the id from the address of a profile. Guests have 0 or none.
func memberID(link *goquery.Selection) string {
	href := link.AttrOr("href", "")
	id := numberAfter(href, ";u=", "&u=", "?u=", "/u,", "uid=", "userid=", "member.php/", "member.php?", "/member/", "user-")
	if id == "" || strings.Contains(href, "members/") {
		id = group(memberLink, href)
	}
	return strings.TrimLeft(id, "0")
}

// editorAfter reads the name from what follows an edit's time. Most languages
// put one word for "by" before it; some put none, or two.
func editorAfter(rest, author string) string {
	rest = strings.Trim(rest, " ,»")
	by, name, found := strings.Cut(rest, " ")
	switch {
	case !found:
		return rest
	case !slices.Contains(wordsForBy, by) && strings.HasSuffix(" "+rest, " "+author):
		return author
	}
	return name
}

var wordsForBy = []string{"by", "von", "par", "por", "da", "door", "av", "af", "przez", "írta", "от"}

var (
	anyLink  = one("a[href]")
	anyTime  = one("time")
	htmlRoot = one("html")
)

// lastText is the last piece of the page's own text that satisfies match.
func lastText(doc *goquery.Selection, match func(string) bool) *html.Node {
	var found *html.Node
	for n := range doc.Nodes[0].Descendants() {
		if n.Type == html.TextNode && !markup.IsUnread(n.Parent.DataAtom) && match(n.Data) {
			found = n
		}
	}
	return found
}
