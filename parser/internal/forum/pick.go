package forum

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/markup"
)

// all compiles a selector for every match, and one for the first only.
func all(selector string) goquery.Matcher { return cascadia.MustCompile(selector) }

func one(selector string) goquery.Matcher { return goquery.SingleMatcher(all(selector)) }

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
	var b strings.Builder
	for _, n := range nodes {
		writeText(&b, n)
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

func writeText(b *strings.Builder, n *html.Node) {
	if n.Type == html.TextNode {
		b.WriteString(n.Data)
	}
	if markup.IsUnread(n.DataAtom) {
		return
	}
	apart := n.DataAtom == atom.Br || markup.IsBlock(n.DataAtom)
	if apart {
		b.WriteByte(' ')
	}
	for child := range n.ChildNodes() {
		writeText(b, child)
	}
	if apart {
		b.WriteByte(' ')
	}
}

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
func digits(s string) string { return strings.Clone(s[len(strings.TrimRight(s, "0123456789")):]) }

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

var memberLink = regexp.MustCompile(`[?&;,/](?:u|uid|userid)[=,](\d+)|member\.php[/?](\d+)|members/(?:[^/]*\.)?(\d+)(?:/|-|$)|user-(\d+)\.html|-u(\d+)(?:\.html|/)`)

// memberID reads the id from the address of a profile. Guests have 0 or none.
func memberID(link *goquery.Selection) string {
	return strings.TrimLeft(group(memberLink, link.AttrOr("href", "")), "0")
}

// editorAfter reads the name from what follows an edit's time: a word for "by", then the name.
func editorAfter(rest, author string) string {
	by, name, _ := strings.Cut(strings.Trim(rest, " ,»"), " ")
	if by != "by" && strings.HasSuffix(" "+rest, " "+author) && strings.Count(name, " ") <= strings.Count(author, " ")+1 && !oneWordBy[by] {
		return author
	}
	return name
}

var oneWordBy = map[string]bool{"von": true, "par": true, "por": true, "da": true, "door": true, "av": true, "af": true, "przez": true, "írta": true}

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
