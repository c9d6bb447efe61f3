package markup

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// outline lists each word of a page with the elements that it stands in, leaving
// out those that the HTML5 parser supplies by itself.
func outline(n *html.Node, path string) (lines []string) {
	switch {
	case IsUnread(n.DataAtom):
		return nil
	case n.Type == html.TextNode:
		for word := range strings.FieldsSeq(n.Data) {
			lines = append(lines, path+" "+word)
		}
	case n.Type == html.ElementNode && n.DataAtom != atom.Html && n.DataAtom != atom.Head && n.DataAtom != atom.Body && n.DataAtom != atom.Tbody:
		path += "/" + n.Data
		for _, a := range n.Attr {
			if a.Key == "id" || a.Key == "href" {
				path += "[" + a.Val + "]"
			}
		}
	}
	for child := range n.ChildNodes() {
		lines = append(lines, outline(child, path)...)
	}
	return lines
}

func TestAgreesWithTheHTML5Parser(t *testing.T) {
	sources := []string{
		`<P ID=a>one<p>two<div>three</div><a href='?t=1&copy=2&amp;x=&#49;'>1 < 2 &amp 3</a>`,
		`<form><p>a<p>b</form>c`,
		`<form><div>a</form>b</div>c`,
		`<ul><li>a<ul><li>b<li>c</ul><li>d</ul><dl><dt>e<dd>f</dl>`,
		`<div><table><tr><td><b>a</div> b<td>c<tr><td>d</table>e</div>`,
		`<s>a<b>b</s>c</b><div><i>d</div>e<a href=1>f<a href=2>g</a>`,
		`<span><div>a </span> b</div></span></em> <script>"<div>"</script><!-- <div> --><svg><g/></svg><svg/> c`,
	}
	files, _ := filepath.Glob("../../../fixtures/pages/*/*.html")
	for _, file := range files {
		page, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(page))
	}
	for _, src := range sources {
		src += "</html>"
		want, _ := html.Parse(strings.NewReader(src))
		got, err := Parse(src)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(outline(want, ""), outline(got.Root, "")); diff != "" {
			t.Errorf("%.60q:\n%s", src, diff)
		}
		got.Release()
	}
}
