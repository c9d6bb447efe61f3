package forum

import (
	"fmt"
	"strings"
	"testing"

	"turnpost/parser/post"
)

// frames are the least that each engine needs round a body.
var frames = map[string]string{
	"xenforo2":  `<html id="XF"><article class="message--post" id="js-post-1" data-author="Ann"><div class="message-body"><div class="bbWrapper">%s</div></div></article></html>`,
	"phpbb":     `<body id="phpbb"><div class="post" id="p1"><div class="postbody"><p class="author"><strong>Ann</strong></p><div class="content">%s</div></div></div></body>`,
	"vbulletin": `<div id="post1"><a class="bigusername">Ann</a><div id="post_message_1">%s</div></div>`,
}

// kinds lists each piece of text with the nodes that it stands in.
func kinds(n post.Node, path string) (all []string) {
	switch n.Kind {
	case post.Text:
		return []string{path + strings.TrimSpace(n.Text)}
	case post.Paragraph:
	case post.Quote, post.Spoiler:
		path += fmt.Sprintf("%s<%s>/", n.Kind, n.Text)
	default:
		path += string(n.Kind) + "/"
	}
	for _, child := range n.Children {
		all = append(all, kinds(child, path)...)
	}
	return all
}

func TestBodies(t *testing.T) {
	const borrowed = `<div class="quotetitle"><b>Spoiler:</b> <input type="button" value="Show"></div><div class="quotecontent"><div style="display: none;">a</div></div>`
	for _, c := range []struct{ engine, body, want string }{
		{"phpbb", `<div style="margin:20px">` + borrowed + `</div>b`, "spoiler<>/a b"},
		{"phpbb", "x" + borrowed, "x spoiler<>/a"},
		{"phpbb", `<div class="spoiler-toggle"><div class="spoiler-title">T</div><div class="spoiler-body" style="display:none">a</div></div>`, "spoiler<T>/a"},
		{"phpbb", `<blockquote><div><cite>Ann wrote:</cite><blockquote class="uncited"><div>a</div></blockquote>b</div></blockquote>c`, "quote<Ann>/quote<>/a quote<Ann>/b c"},
		{"phpbb", `<div class="codebox"><p>Code: <a href="#">Select all</a></p><pre><code>a` + "\n" + `b</code></pre></div>`, "code/code/a code/code/b"},
		{"phpbb", `<span style="font-size:1%">a</span><span style="font-size:85%">b</span><span style="display:none">c</span><font color="transparent">d</font>`, "hidden/a b hidden/c hidden/d"},
		{"phpbb", `(to D<img class="smilies" src="smilies/cool.gif" alt="8)">`, "(to D 8)"},
		{"xenforo2", `<h3 class="bbHeading">a</h3><div class="bbTable"><table><tr><th>b</th><td style="font-weight: bold">c</td></tr></table></div>`, "heading/a table/row/cell/b table/row/cell/bold/c"},
		{"xenforo2", `<div class="bbCodeBlock bbCodeBlock--code"><div class="bbCodeBlock-title">Code:</div>a</div><blockquote class="bbCodeBlock--quote">b</blockquote>`, "code/a quote<>/b"},
		{"xenforo2", `a <span class="bbCodeInlineSpoiler">b</span><div class="bbcode-ooc">c</div><script>d</script>`, "a b aside/c"},
		{"vbulletin", `<blockquote><div>a</div></blockquote>`, "a"},
		{"vbulletin", `<fieldset><legend>Originally Posted by <strong>Bo</strong></legend>a</fieldset>b`, "quote<Bo>/a b"},
		{"vbulletin", `<div style="margin:20px"><div class="smallfont">Quote:</div><table><tr><td class="alt2">a <b>b</b></td></tr></table></div>c`, "quote<>/a quote<>/bold/b c"},
	} {
		page, err := Parse(fmt.Sprintf(frames[c.engine], c.body), nil)
		if err != nil {
			t.Fatal(c.body, err)
		}
		if got := strings.Join(kinds(page.Entries[0].Body, ""), " "); got != c.want || page.Engine != c.engine {
			t.Errorf("%s:\n got %s from %s\nwant %s", c.body, got, page.Engine, c.want)
		}
	}
}

func TestAnAdvertisementIsNoPost(t *testing.T) {
	const frame = `<li id="post_%s"><span class="postdate">%s</span><span class="username">%s</span><div id="post_message_%[1]s">a</div></li>`
	page, err := Parse(fmt.Sprintf(frame, "7", "20/11/2008,&nbsp;17h42", "Ann")+fmt.Sprintf(frame, "7", "Aujourd'hui", "Publicité")+fmt.Sprintf(frame, "0", "", "Sponsor"), nil)
	if err != nil || len(page.Entries) != 1 || page.Entries[0].Author != "Ann" || !page.Entries[0].PostedAt.Known() {
		t.Errorf("got %+v, %v", page, err)
	}
}

func TestTidy(t *testing.T) {
	id := strings.Repeat("a1", 16)
	for address, want := range map[string]string{
		"http://a/index.php?PHPSESSID=" + id + "&topic=1.0": "http://a/index.php?topic=1.0",
		"http://a/viewtopic.php?p=1&sid=a:" + id + "#p1":    "http://a/viewtopic.php?p=1#p1",
		"http://ann:secret@a/showthread.php?s=" + id:        "http://a/showthread.php",
		"http://a/?s=the-war-of-the-salt-hills":             "http://a/?s=the-war-of-the-salt-hills",
	} {
		if got := Tidy(address); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
