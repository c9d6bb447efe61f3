package post

import (
	"regexp"
	"strings"

	"turnpost/parser/internal/style"
)

// A tagRule says what one BBCode tag becomes. The table is the union of the
// engines' tags, since a draft does not say which forum it is for.
type tagRule struct {
	kind Kind // empty for styling that leaves no node
	// universal tags count even when never closed, as they do on a forum. The
	// rest need their closing tag, so "[Move]" or "[Area]" in a vote stays text.
	universal bool
	literal   bool // tags inside it are text
	dropped   bool // a reader sees none of its text
	single    bool // it has no closing tag
}

var tagRules = func() map[string]tagRule {
	rules := map[string]tagRule{}
	for names, rule := range map[string]tagRule{
		"b":                           {kind: Bold, universal: true},
		"i":                           {kind: Italic, universal: true},
		"u":                           {kind: Underline, universal: true},
		"s":                           {kind: Struck, universal: true},
		"strike del strikethrough":    {kind: Struck},
		"quote":                       {kind: Quote, universal: true},
		"spoiler":                     {kind: Spoiler, universal: true},
		"spoil details hide hidden":   {kind: Spoiler},
		"slide tab accordion_item":    {kind: Spoiler},
		"ooc":                         {kind: Aside},
		"list":                        {kind: List, universal: true},
		"ul ol":                       {kind: List},
		"li *":                        {kind: Item, universal: true},
		"table":                       {kind: Table},
		"tr":                          {kind: Row, universal: true},
		"td th tf":                    {kind: Cell, universal: true},
		"heading h h1 h2 h3 h4 h5 h6": {kind: Heading},
		"center centre":               {kind: Paragraph, universal: true},
		"left right justify align indent float div p":            {kind: Paragraph},
		"box area fieldset border bg tabs accordion ltr rtl pre": {kind: Paragraph},
		"url iurl email ftp post thread":                         {kind: Link},
		"img":                                                    {kind: Image, literal: true},
		"code php html":                                          {kind: Code, literal: true},
		"plain nobbc noparse icode":                              {literal: true},
		"attach attachment media youtube video comment":          {literal: true, dropped: true},
		"hr":                     {kind: Rule, single: true},
		"br":                     {kind: Break, single: true},
		"color colour size font": {universal: true},
		"sub sup tt glow shadow move highlight abbr acronym anchor user member mention": {},
		"ispoiler inlinespoiler span bgcolor background thead tbody small big":          {},
		"black white red green blue transparent invisible":                              {},
	} {
		for name := range strings.FieldsSeq(names) {
			rules[name] = rule
		}
	}
	return rules
}()

// A tag is one opening or closing tag as typed.
type tag struct {
	name    string // in lower case
	option  string // what follows the name, such as `=red` or ` author=Ann`
	closing bool
	size    int // bytes, brackets included
}

// maxTag bounds the search for a tag's end, which keeps reading linear.
const maxTag = 2048

// scanTag reads the known tag at the start of s.
func scanTag(s string) (t tag, ok bool) {
	s = s[:min(len(s), maxTag)]
	start := 1
	if t.closing = strings.HasPrefix(s, "[/"); t.closing {
		start++
	}
	length := strings.IndexAny(s[start:min(len(s), start+16)], "]= [")
	if length < 0 {
		return t, false
	}
	t.name = strings.ToLower(s[start : start+length])
	if _, known := tagRules[t.name]; !known {
		return t, false
	}
	rest := s[start+length:]
	end := optionEnd(rest)
	if end < 0 || rest[0] == '[' {
		return t, false
	}
	t.option, t.size = rest[:end], start+length+end+1
	// "[I agree]" and "[code red]" are prose; attributes always hold a "=".
	return t, t.option == "" || !t.closing && strings.Contains(t.option, "=")
}

// optionEnd finds a tag's closing bracket. Names such as "[GH] Drone" may stand
// in an option, in quotation marks or not.
func optionEnd(s string) int {
	depth := 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\n':
			return -1
		case c == '"' && i > 0 && s[i-1] == '=':
			if n := strings.IndexAny(s[i+1:], "\"\n"); n >= 0 && s[i+1+n] == '"' {
				i += n + 1
			}
		case c == '[':
			if depth++; depth > 2 {
				return -1
			}
		case c == ']':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return -1
}

func unquote(s string) string {
	s = strings.TrimSpace(s)
	for _, marks := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		if inner, ok := strings.CutPrefix(s, marks[0]); ok && strings.HasSuffix(inner, marks[1]) {
			return strings.TrimSuffix(inner, marks[1])
		}
	}
	return s
}

func (t tag) value() string {
	option := strings.TrimSpace(t.option)
	for _, key := range []string{"=", "title=", "type="} {
		if value, ok := strings.CutPrefix(option, key); ok {
			return unquote(value)
		}
	}
	return ""
}

// node is the empty node that the tag opens.
func (t tag) node() Node {
	n := Node{Kind: tagRules[t.name].kind}
	value := t.value()
	switch n.Kind {
	case Quote:
		n.Text, n.Ref = quoted(t.option)
	case Spoiler:
		n.Text = value
	case Link:
		n.Ref = value
	case List:
		n.Numbered = t.name == "ol" || len(value) == 1 || style.Read("list-style:"+value).Numbered
	}
	if t.hides(value) {
		n.Kind = Hidden
	}
	return n
}

func (t tag) hides(value string) bool {
	switch t.name {
	case "transparent", "invisible":
		return true
	case "color", "colour":
		return style.Transparent(value)
	case "size":
		// A bare number is a step from 1 to 7 on most engines, and even 1 can be read.
		return style.Tiny(value)
	case "div", "span":
		return style.Read(value).Hidden
	}
	return false
}

var (
	quotedName = regexp.MustCompile(`^\s*(?:author|name)?=\s*(?:"([^"]*)"|'(.*?)'(?:\s|$)|(.*?)(?:\s+\w+=|$))`)
	quotedTail = regexp.MustCompile(`(?:,\s*post:|;\d+$|"? pid=).*`)
	quotedPost = regexp.MustCompile(`(?:post:\s*|msg=?|post_id=|pid=['"]?|post=['"]?|;)(\d+)`)
)

// quoted reads who and which post a quote tag names, in any engine's spelling.
func quoted(option string) (author, id string) {
	if m := quotedName.FindStringSubmatch(option); m != nil {
		author = strings.TrimSpace(quotedTail.ReplaceAllString(m[1]+m[2]+m[3], ""))
	}
	// Discourse, known by "topic:", gives the post's number and not its id.
	if m := quotedPost.FindStringSubmatch(option); m != nil && !strings.Contains(option, "topic:") {
		id = m[1]
	}
	return author, id
}
