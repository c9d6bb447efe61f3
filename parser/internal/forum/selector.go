package forum

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A selector is a compiled CSS selector for goquery, behind a sieve. Nearly every
// element that a search visits lacks the very class, id or tag that is sought,
// and a substring test shows that far sooner than the full match does.
type selector struct {
	cascadia.Selector
	// An element can match only if it has one of these tags or one of these marks.
	tags  []atom.Atom
	marks []mark
	open  bool // some alternative gives nothing to sieve by
}

// A mark is text that an attribute must contain.
type mark struct{ key, text string }

var (
	brackets   = regexp.MustCompile(`\([^()]*\)`)
	classOrID  = regexp.MustCompile(`([.#])([\w-]+)`)
	attributed = regexp.MustCompile(`\[([\w-]+)(?:[\^*]?="?([^"\]]*)"?|#=)?\]`)
	tagName    = regexp.MustCompile(`^\w+`)
)

// all compiles a selector that finds every match.
func all(css string) goquery.Matcher {
	s := &selector{Selector: cascadia.MustCompile(css)}
	for brackets.MatchString(css) { // :not(...) and the like only narrow a match
		css = brackets.ReplaceAllString(css, "")
	}
	for alternative := range strings.SplitSeq(css, ",") {
		subject := alternative[strings.LastIndex(alternative, " ")+1:]
		if m := classOrID.FindStringSubmatch(attributed.ReplaceAllString(subject, "")); m != nil {
			s.marks = append(s.marks, mark{map[string]string{".": "class", "#": "id"}[m[1]], m[2]})
		} else if m := attributed.FindStringSubmatch(subject); m != nil {
			s.marks = append(s.marks, mark{m[1], m[2]})
		} else if tag := atom.Lookup([]byte(tagName.FindString(subject))); tag != 0 {
			s.tags = append(s.tags, tag)
		} else {
			s.open = true
		}
	}
	return s
}

// one compiles a selector that stops at the first match.
func one(css string) goquery.Matcher { return goquery.SingleMatcher(all(css)) }

func (s *selector) Match(n *html.Node) bool {
	return n.Type == html.ElementNode && s.passes(n) && s.Selector(n)
}

func (s *selector) passes(n *html.Node) bool {
	for _, tag := range s.tags {
		if n.DataAtom == tag {
			return true
		}
	}
	for i := range n.Attr {
		a := &n.Attr[i]
		for _, m := range s.marks {
			if len(a.Key) == len(m.key) && len(a.Val) >= len(m.text) && a.Key == m.key && strings.Contains(a.Val, m.text) {
				return true
			}
		}
	}
	return s.open
}

// MatchFirst is what goquery.SingleMatcher calls.
func (s *selector) MatchFirst(n *html.Node) *html.Node {
	if s.Match(n) {
		return n
	}
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		if child.Type == html.ElementNode {
			if found := s.MatchFirst(child); found != nil {
				return found
			}
		}
	}
	return nil
}

func (s *selector) MatchAll(n *html.Node) []*html.Node { return s.collect(n, nil) }

func (s *selector) collect(n *html.Node, found []*html.Node) []*html.Node {
	if s.Match(n) {
		found = append(found, n)
	}
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		if child.Type == html.ElementNode {
			found = s.collect(child, found)
		}
	}
	return found
}
