package forum

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/markup"
	"turnpost/parser/internal/style"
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
	"signature": furniture, "strike": struck, "ooc": aside, "bbcode-ooc": aside, "invisible": hidden, "bbc-invisible": hidden,
}

var spoilerHeadWords = regexp.MustCompile(`head|title|button|btn|toggle|trigger|label`)

func (c *converter) roleOf(n *html.Node) role {
	classes := nodeAttr(n, "class")
	for class := range strings.FieldsSeq(classes) {
		if r := c.engine.roles[class]; r != none {
			return r
		}
		if r := commonRoles[class]; r != none {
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
	case n.DataAtom == atom.Div && isToggle(n):
		return spoiler
	case n.DataAtom == atom.Div && n.Parent == c.toggle && n == firstElement(n.Parent):
		return spoilerHead
	}
	return none
}

// spoilerPart places an element of a spoiler add-on, of which each engine has
// dozens, by the words in its class.
func (c *converter) spoilerPart(n *html.Node, classes string) role {
	switch {
	case spoilerHeadWords.MatchString(classes):
		return spoilerHead
	case !markup.IsBlock(n.DataAtom):
		return wrapper
	case c.spoiler != nil && spoilerBodyWords.MatchString(classes):
		return wrapper
	}
	return spoiler
}

var spoilerBodyWords = regexp.MustCompile(`body|content|text|target|block`)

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
	return box != nil && (undisplayed(box) || undisplayed(firstElement(box))) && hasButton(head, 3)
}

func undisplayed(n *html.Node) bool {
	if n == nil {
		return false
	}
	css := nodeAttr(n, "style")
	return strings.Contains(css, "display") && style.Read(css).Hidden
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

var spoilerLabel = regexp.MustCompile(`(?i)^(?:spoiler(?: for\b|:|!|$)|reveal hidden contents|(?:show|hide)(?: content| spoiler)?$)|\(?click to (?:show|hide|view|reveal|expand|open)[^)]*\)?|\[?(?:show/hide|\+/-)\]?|:$`)

func spoilerTitle(head *html.Node) string {
	return strings.Clone(strings.TrimSpace(spoilerLabel.ReplaceAllString(nodeText(head), "")))
}

var (
	quotedPost = regexp.MustCompile(`(?:msg=?|#p|#post-?|#pid|[?&;](?:p|pid|id)=|/post-|posts/|post: ?)(\d+)`)
	// What engines put before and after the name of whoever is quoted.
	quoteOpening = regexp.MustCompile(`(?i)^(?:quote(?: from)?:?|originally posted by|zitat(?: von)?:?|citation de:?|cita de:?|idézetet írta:|cytat:|citaat van:?|цитата:)(?: |$)`)
	quoteClosing = regexp.MustCompile(`(?i) (?:said|wrote|schrieb|hat geschrieben|a écrit|a dit|escribió|dijo|ha scritto|schreef|skrev|pisze|napisał\(a\)|писал\(а\)) ?:.*$`)
	quoteDate    = regexp.MustCompile(`(?: (?:on|am|le|en|el|op|w|от|-|Dátum:))?(?: \pL+,?)??\s*$`)
)

// quoted reads who is quoted, and which post, from the head of a quote.
func quoted(head *html.Node) (author, id string) {
	for n := range head.Descendants() {
		if n.DataAtom == atom.A && id == "" {
			id = group(quotedPost, nodeAttr(n, "href"))
		}
	}
	words := nodeText(head)
	if strings.HasPrefix(words, "(") { // MyBB starts with the time
		_, words, _ = strings.Cut(words, ")")
	}
	if end := quoteClosing.FindStringIndex(words); end != nil {
		words = words[:end[0]]
	} else if stamp, before, _ := date.Find(words); stamp.Known() {
		words = quoteDate.ReplaceAllString(before, "")
	}
	for range 2 { // "Quote: Originally Posted by"
		words = quoteOpening.ReplaceAllString(strings.TrimSpace(words), "")
	}
	return strings.Clone(strings.Trim(words, ` :↑"`)), id
}

// quotedInAttributes reads the same from a quote's own attributes.
func quotedInAttributes(n *html.Node) (author, id string) {
	for _, a := range n.Attr {
		switch a.Key {
		case "data-quote", "data-author", "data-username", "data-ipsquote-username":
			author = strings.Clone(a.Val)
		case "data-source", "cite":
			id = orElse(group(quotedPost, a.Val), id)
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
