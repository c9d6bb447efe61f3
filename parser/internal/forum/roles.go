package forum

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/markup"
	"turnpost/parser/post"
)

// A role is what a class makes of an element in a post's body.
type role int

const (
	none      role = iota
	furniture      // the forum's words, not the player's
	wrapper        // nothing of its own, whatever its tag or style
	quote
	quoteHead // "Ann said:", in or just before its quote
	spoiler
	spoilerHead
	code
	struck
	bold
	italic
	underline
	aside
	hidden
	heading
)

// commonRoles are the classes that add-ons use on any engine.
var commonRoles = map[string]role{
	"quote": quote, "quotebox": quote, "quotecontent": quote, "quotetitle": quoteHead, "quoteheader": quoteHead,
	"signature": furniture, "post-signature": furniture, "strike": struck, "ooc": aside, "bbcode-ooc": aside, "invisible": hidden, "bbc-invisible": hidden,
}

func (c *converter) roleOf(n *html.Node) role {
	classes := nodeAttr(n, "class")
	// Home-made spoilers borrow the classes of a quote for their looks.
	switch {
	case c.toggle != nil && n == firstElement(c.toggle), classes == "quotetitle" && hasButton(n, 3):
		return spoilerHead
	case c.toggle != nil && n.Parent == c.toggle && (undisplayed(n) || undisplayed(firstElement(n))):
		return wrapper
	case classes == "quotecontent" && c.head.Kind == post.Spoiler:
		return spoiler
	}
	for class := range strings.FieldsSeq(classes) {
		if r := cmp.Or(c.engine.roles[class], commonRoles[class]); r != none {
			return r
		}
	}
	switch {
	case n.DataAtom == atom.Details:
		return spoiler
	case n.DataAtom == atom.Summary:
		return spoilerHead
	case n.DataAtom == atom.Cite && c.quote != nil && c.quote.Text == "":
		return quoteHead
	case strings.Contains(classes, "poil") || strings.HasPrefix(classes, "sp-"):
		return c.spoilerPart(n, strings.ToLower(classes))
	case (n.DataAtom == atom.Div || n.DataAtom == atom.Dl) && isToggle(n):
		return spoiler
	}
	return none
}

var (
	spoilerHeadWords = regexp.MustCompile(`head|title|button|btn|toggle|trigger|label`)
	spoilerBodyWords = regexp.MustCompile(`body|content|text|target|block`)
)

// spoilerPart places an element of a spoiler add-on, of which each engine has
// dozens, by the words in its class.
func (c *converter) spoilerPart(n *html.Node, classes string) role {
	switch {
	case spoilerHeadWords.MatchString(classes) && isOneLine(n):
		return spoilerHead
	case !markup.IsBlock(n.DataAtom), c.spoiler != nil && spoilerBodyWords.MatchString(classes):
		return wrapper
	}
	return spoiler
}

// isOneLine tells a spoiler's head from an outer box with a like name, whose text would be lost as a title.
func isOneLine(n *html.Node) bool {
	for inner := range n.Descendants() {
		if inner.DataAtom == atom.Br || markup.IsBlock(inner.DataAtom) && (inner.DataAtom != atom.Div || nodeText(inner) != "") {
			return false
		}
	}
	return true
}

// isToggle recognises the spoiler that admins paste in as custom BBCode: a
// button, then an undisplayed box.
func isToggle(n *html.Node) bool {
	head := firstElement(n)
	if head == nil {
		return false
	}
	box := head.NextSibling
	for box != nil && box.Type != html.ElementNode {
		box = box.NextSibling
	}
	return box != nil && (undisplayed(box) || undisplayed(firstElement(box))) && hasButton(head, 3) && len(nodeText(head)) < 200
}

func undisplayed(n *html.Node) bool {
	if n == nil {
		return false
	}
	css := nodeAttr(n, "style")
	return strings.Contains(css, "display:none") || strings.Contains(css, "display: none")
}

func hasButton(n *html.Node, depth int) bool {
	if n.DataAtom == atom.Button || n.DataAtom == atom.Input || nodeAttr(n, "onclick") != "" {
		return true
	}
	for child := range n.ChildNodes() {
		if depth > 0 && hasButton(child, depth-1) {
			return true
		}
	}
	return false
}

func firstElement(n *html.Node) *html.Node {
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode {
			return child
		}
	}
	return nil
}

var spoilerLabel = regexp.MustCompile(`(?i)^(?:spoiler(?: for\b|:|!|$| \(click[^)]*\))|reveal hidden contents|(?:show|hide)(?: content| spoiler)?$)|\(?click to (?:show|hide|view|reveal|expand|open)[^)]*\)?|\[?(?:show/hide|\+/-)\]?|:$`)

func spoilerTitle(head *html.Node) string {
	return strings.TrimSpace(spoilerLabel.ReplaceAllString(nodeText(head), ""))
}

func quotedPost(link string) string {
	return numberAfter(link, "msg=", "msg", "#post-", "#post", "#pid", "#p", "?p=", "&p=", "pid=", "post?id=", "/post-", "posts/", "post: ")
}

// What engines put before and after the name of whoever is quoted.
var (
	quoteOpenings = []string{"Quote from:", "Quote From", "Quote:", "Quote", "Originally Posted by", "Originally posted by", "Zitat von:", "Zitat von", "Zitat:", "Zitat",
		"Citation de:", "Cita de:", "Idézetet írta:", "Cytat:", "Citaat van:", "Цитата:"}
	quoteClosings = []string{" said:", " wrote:", " Wrote:", " schrieb:", " hat geschrieben:", " a écrit", " a dit", " escribió:", " dijo:", " ha scritto:",
		" schreef:", " skrev:", " pisze:", " napisał(a):", " писал(а):"}
	quoteDateWords = []string{" on ", " am ", " le ", " en ", " el ", " op ", " w ", " от ", " - ", " Dátum: "}
)

// quoted reads who is quoted, and which post, from the head of a quote.
func quoted(head *html.Node) (author, id string) {
	for n := range head.Descendants() {
		if n.DataAtom == atom.A && id == "" {
			id = quotedPost(nodeAttr(n, "href"))
		}
	}
	if nodeAttr(head, "class") == "bbcode_postedby" { // vBulletin sets the name in bold, in any language
		for n := range head.Descendants() {
			if n.DataAtom == atom.Strong {
				return strings.Clone(nodeText(n)), id
			}
		}
	}
	words := nodeText(head)
	if strings.HasPrefix(words, "(") { // MyBB starts with the time
		_, words, _ = strings.Cut(words, ")")
	}
	words = beforeQuoteEnd(words) + " "
	for _, opening := range quoteOpenings {
		if rest, ok := strings.CutPrefix(words, opening); ok && rest[0] == ' ' {
			words = strings.TrimLeft(rest, " ") + " "
		}
	}
	return strings.Trim(words, ` :↑"`), id
}

// beforeQuoteEnd cuts off the "wrote:" or "on Tue 3 March, 18:00" that follows a name.
func beforeQuoteEnd(words string) string {
	for _, closing := range quoteClosings {
		if name, _, ok := strings.Cut(words, closing); ok {
			return name
		}
	}
	stamp, before, _ := date.Find(words)
	if !stamp.Known() {
		return words
	}
	for _, word := range quoteDateWords {
		if i := strings.LastIndex(before, word); i >= 0 && strings.Count(before[i+len(word):], " ") <= 1 {
			return before[:i]
		}
	}
	return before
}

// quotedInAttributes reads the same from a quote's own attributes.
func quotedInAttributes(n *html.Node) (author, id string) {
	for _, a := range n.Attr {
		switch a.Key {
		case "data-quote", "data-author", "data-username", "data-ipsquote-username":
			author = strings.Clone(a.Val)
		case "data-source", "cite":
			id = orElse(quotedPost(a.Val), id)
		case "data-ipsquote-contentcommentid":
			id = digits(a.Val)
		}
	}
	return author, id
}

func isSmiley(img *html.Node) bool {
	for _, a := range img.Attr {
		if a.Key == "data-emoticon" || (a.Key == "class" || a.Key == "src") &&
			(strings.Contains(a.Val, "milie") || strings.Contains(a.Val, "miley") || strings.Contains(a.Val, "moji") || strings.Contains(a.Val, "emoticon")) {
			return true
		}
	}
	return false
}
