package post_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"turnpost/parser/post"
)

// sketch writes a tree on one line, as kind<text|ref>(children).
func sketch(n post.Node) string {
	var inner strings.Builder
	for _, child := range n.Children {
		inner.WriteString(sketch(child))
	}
	label := string(n.Kind)
	switch {
	case n.Kind == post.Text:
		return n.Text
	case n.Kind == post.Break:
		return "/"
	case n.Numbered:
		label += "#"
	case n.Text+n.Ref != "":
		label += "<" + n.Text + "|" + n.Ref + ">"
	}
	return label + "(" + inner.String() + ")"
}

var bbcodeCases = []struct{ source, want string }{
	{"one\r\n\r\ntwo", "one//two"},
	{"[X] [5] [Research] [GH] [Move][x] [I agree] [size] [/b] [*] [b", "[X] [5] [Research] [GH] [Move][x] [I agree] [size] [/b] [*] [b"},
	{"[B]a[/b][color=red]b[/color][s]c", "bold(a)bstruck(c)"},
	{"[b]a[i]b[/b]c[/i]d", "bold(aitalic(b))italic(c)d"},
	{"[quote][s]a[/quote]\nb", "quote(struck(a))b"},
	{"[b][quote]a[/b]b[/quote]c", "bold(quote(a))quote(b)c"},
	{`[QUOTE="[GH] Drone, post: 12, member: 3"]a[/QUOTE]`, "quote<[GH] Drone|12>(a)"},
	{"[quote author=[GH] Drone link=topic=2.msg31#msg31 date=17]a[/quote]", "quote<[GH] Drone|31>(a)"},
	{`[quote="Ann Lee" post_id=7 time=1 user_id=2]a[/quote]`, "quote<Ann Lee|7>(a)"},
	{"[quote='Ann' pid='8' dateline='1']a[/quote][quote=Bo;9]b[/quote]", "quote<Ann|8>(a)quote<Bo|9>(b)"},
	{"[spoiler=King's orders]\n[list=1]\n[*]a\n[*]b[list][li]c[/li][/list][/list][/spoiler]", "spoiler<King's orders|>(list#(item(a/)item(blist(item(c)))))"},
	{"[table]\n[tr][th]a[td][/td] [/tr]\n[tr][td]b[/table]", "table(row(cell(a)cell())row(cell(b)))"},
	{"[plain][b]a[/PLAIN][nobbc][[/nobbc]i][code][s]\nb[/code]", "[b]a[i]code([s]/b)"},
	{"[color=transparent]a[/color][size=1pt]b[/size][size=2px]c[/size][color=#11223300]d[/color]", "hidden(a)hidden(b)hidden(c)hidden(d)"},
	{"[size=1]a[/size][size=85]b[/size][size=8pt]c[/size][color=white]d[/color]", "abcd"},
	{"[url]http://a[/url][img width=2]b.png[/img][hr][attach]3[/attach][ooc]c[/ooc]", "link<|http://a>(http://a)image<|b.png>()rule()aside(c)"},
}

func TestFromBBCode(t *testing.T) {
	for _, c := range bbcodeCases {
		n, err := post.FromBBCode(c.source)
		if got, want := sketch(n), "paragraph("+c.want+")"; err != nil || got != want {
			t.Errorf("%q:\n got %s, %v\nwant %s", c.source, got, err, want)
		}
	}
}

func TestBBCodeLimits(t *testing.T) {
	for want, source := range map[string]string{
		"2 MiB": strings.Repeat("a", 2<<20+1),
		"200":   strings.Repeat("[quote]", 201),
	} {
		if _, err := post.FromBBCode(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the limit of %s", err, want)
		}
	}
	if _, err := post.FromBBCode(strings.Repeat("[quote]", 200) + "a"); err != nil {
		t.Errorf("200 deep is within the limit: %v", err)
	}
}

// Styling leaves no node, and must not copy what it holds at each level either.
func TestDeepStylingCostsNoMemory(t *testing.T) {
	source := strings.Repeat("[color=red]", 199) + strings.Repeat("a\n", 5000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	n, err := post.FromBBCode(source)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(n.Children) != 10000 || used > 10<<20 {
		t.Errorf("%d nodes in %d bytes, %v", len(n.Children), used, err)
	}
}

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":           "é’\nb",
		"UTF-8, mark":     "\ufeffé’\r\nb",
		"Windows-1252":    "\xe9\x92\rb",
		"mixed":           "é\x92\nb",
		"UTF-16 LE":       "\xe9\x00\x19\x20\n\x00b\x00",
		"UTF-16 BE":       "\x00\xe9\x20\x19\x00\n\x00b",
		"UTF-16 LE, mark": "\xff\xfe\xe9\x00\x19\x20\r\x00\n\x00b\x00",
		"UTF-16 BE, mark": "\xfe\xff\x00\xe9\x20\x19\x00\n\x00b",
	} {
		if got := post.Decode([]byte(data)); got != "é’\nb" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func ExampleFromBBCode() {
	body, err := post.FromBBCode("[quote=Ann]Peace?[/quote]Never.\n[spoiler=Orders][list=1][*]Build [b]walls[/b][*]Hold[/list][/spoiler]" +
		"[table][tr][td]Gold[/td][td]4[/td][/tr][/table]")
	if err != nil {
		panic(err)
	}
	fmt.Println(body.Plain())
	// Output:
	// > Ann wrote:
	// > Peace?
	// Never.
	// Orders
	// 1. Build walls
	// 2. Hold
	// Gold | 4
}

func FuzzBBCode(f *testing.F) {
	for _, c := range bbcodeCases {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		source = post.Decode([]byte(source))
		n, err := post.FromBBCode(source)
		if err != nil {
			if strings.Count(source, "[") <= 200 && len(source) <= 2<<20 {
				t.Fatalf("refused within the limits: %v", err)
			}
			return
		}
		if got := n.Plain(); !strings.Contains(source, "[") && strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(source), " ") {
			t.Fatalf("plain text %q came back as %q", source, got)
		}
	})
}
