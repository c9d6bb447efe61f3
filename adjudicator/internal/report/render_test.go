package report

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the golden files; read the changes before keeping them")

const marker = "turnpost report: turn 4, state 9f2c-11ab (seed: 0b7e)"

func sample() Document {
	return Document{
		Title: "The Salt Road: turn 4",
		Sections: []Section{
			{Blocks: []Block{Story("The [i]long[/i] frost broke.\n\n[spoiler=A rumour]The [url=https://forum.example/x]ford[/url] is [b]open. <script>")}},
			{Title: "Acting order", Blocks: []Block{Table{
				Head: []string{"Rank", "Nation", "Fluff", "Words"},
				Rows: [][]Paragraph{Cells("1", "Veyland", "full", "312"), Cells("2", "白の国", "", "9")},
			}}},
			{Title: "Battles", Blocks: []Block{
				Plain("Veyland attacked at D4 (N-38) and lost 1 Lancer (N-8)."),
				Fold{Title: "Every roll at D4", Blocks: []Block{Bullets("Lancer 3 needed 5 and hit (d10: 8).", "Guard 1 missed.")}},
			}},
			{Title: "[/spoiler][b]Reds", Colour: "#b5482f", Blocks: []Block{
				Heading("Orders"),
				List{Numbered: true, Items: []Paragraph{
					{{Text: "Build a mill [2/3]", Link: "https://forum.example/index.php?topic=2.msg17#msg17"}, {Text: ": "}, {Text: "done", Bold: true}},
					{{Text: "Tell @everyone :) <b>", Italic: true}, {Text: " "}, {Text: "twice", Struck: true}},
				}},
				Labelled("Resources", "24 + 5 - 6 = 23"),
				Plain("/me waves [/nobbc] [/PLAIN] [/noparse]"),
				Fold{Title: `The "Reds" [x]`, Blocks: []Block{Plain("1. Not a list")}},
			}},
		},
		Footer: []Block{Plain("Orders are due on Sunday 15 March at 20:00."), Plain(marker)},
	}
}

func TestEachDialectMatchesItsGoldenFile(t *testing.T) {
	for _, format := range Formats() {
		t.Run(string(format), func(t *testing.T) {
			got := strings.Join(Render(sample(), Style{Format: format}), "\f")
			path := filepath.Join("testdata", string(format)+".golden")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if !strings.Contains(got, marker) {
				t.Errorf("the footer was changed:\n%s", got)
			}
		})
	}
}

func TestStyleCheck(t *testing.T) {
	for _, c := range []struct {
		style Style
		want  string
	}{
		{Style{Format: SMF, Limit: 40000, Tags: []string{"[Spoiler]", "-table", "colour", "strike"}}, ""},
		{Style{Format: "xenforo"}, `there is no report format "xenforo"; did you mean "xenforo2"?`},
		{Style{Format: SMF, Limit: 20}, "a length limit of 20 is too small for a report; use 1000 or more, or leave it out for the forum's usual limit"},
		{Style{Format: SMF, Tags: []string{"spoilers"}}, `reports cannot use a tag "spoilers"; did you mean "spoiler"?`},
	} {
		got := ""
		if err := c.style.Check(); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%+v: got %q, want %q", c.style, got, c.want)
		}
	}
}

func TestAForumsOwnTagsAreAddedAndTakenAway(t *testing.T) {
	got := Render(sample(), Style{Format: SMF, Tags: []string{"spoiler", "-table"}})[0]
	if !strings.Contains(got, "[spoiler=Every roll at D4]") || strings.Contains(got, "[table]") {
		t.Errorf("want a spoiler and no table:\n%s", got)
	}
}

func lines(n int, text string) []string {
	var all []string
	for i := range n {
		all = append(all, fmt.Sprintf("%s %d.", text, i+1))
	}
	return all
}

func TestPartsEndWhereSectionsDo(t *testing.T) {
	doc := Document{Title: "Turn 4", Footer: []Block{Plain(marker)}}
	for _, name := range []string{"Ahl", "Nör", "Orrish"} {
		doc.Sections = append(doc.Sections, Section{Title: name, Blocks: []Block{Bullets(lines(25, name+" did deed")...)}})
	}
	parts := Render(doc, Style{Format: XenForo2, Limit: 1000})
	if len(parts) != 3 {
		t.Fatalf("got %d parts, want 3:\n%s", len(parts), parts)
	}
	for i, part := range parts {
		name := doc.Sections[i].Title
		if !strings.Contains(part, fmt.Sprintf("Turn 4, part %d of 3", i+1)) || strings.Count(part, "did deed") != 25 ||
			strings.Count(part, name+" did deed") != 25 || strings.Contains(part, marker) != (i == 2) {
			t.Errorf("part %d should hold just %s:\n%s", i+1, name, part)
		}
	}
}

func TestALongSectionCarriesOn(t *testing.T) {
	table := Table{Head: []string{"Roll", "Result"}}
	for _, text := range lines(60, "Roll") {
		table.Rows = append(table.Rows, Cells(text, "hit"))
	}
	doc := Document{Sections: []Section{{Title: "Battles", Blocks: []Block{Fold{Title: "Dice", Blocks: []Block{table}}}}}}
	parts := Render(doc, Style{Format: XenForo2, Limit: 2000})
	want := "[size=6][b]Part 2 of 2[/b][/size]\n\n[size=5][b]Battles, continued[/b][/size]\n[spoiler=Dice, continued]\n[table]\n[tr][th]Roll[/th][th]Result[/th][/tr]\n[tr][td]Roll "
	if len(parts) != 2 || !strings.HasPrefix(parts[1], want) {
		t.Errorf("got:\n%s", strings.Join(parts, "\n---\n"))
	}
}

func TestAHeadingStaysWithWhatItHeads(t *testing.T) {
	for filler := 700; filler < 950; filler += 7 {
		doc := Document{Sections: []Section{{Blocks: []Block{
			Plain(strings.Repeat("x", filler)), Heading("Ledger"), Plain(strings.Repeat("y ", 200)),
		}}}}
		for _, part := range Render(doc, Style{Format: Text, Limit: 1000}) {
			if strings.Contains(part, "Ledger") != strings.Contains(part, "y y") {
				t.Fatalf("after %d letters the heading was left behind:\n%s", filler, part)
			}
		}
	}
}

func TestTheStoryKeepsItsBBCode(t *testing.T) {
	for typed, want := range map[Story]string{
		"[COLOR=red]Fire[/COLOR] :) [hr] [sic]":   "[COLOR=red]Fire[/COLOR] :) [hr] [sic]",
		"[b]open [quote author=Ann]twice":         "[b]open [quote author=Ann]twice[/quote][/b]",
		"stray[/spoiler] [b][i]crossed[/b][/i]":   "stray [b][i]crossed[/i][/b]",
		"[code][b]kept[/code] [glow=red]x[/glow]": "[code][b]kept[/code] [glow=red]x[/glow]",
		"[list]\r\n[*]one\r\n[/list]\x1b":         "[list]\n[*]one\n[/list]",
	} {
		got := Render(Document{Sections: []Section{{Blocks: []Block{typed}}}}, Style{Format: SMF})
		if diff := cmp.Diff([]string{want + "\n"}, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", typed, diff)
		}
	}
}

func TestTheStoryIsConvertedElsewhere(t *testing.T) {
	story := Story("One\ntwo\n\n[quote=Ann]Hail[/quote][list][*]a[*][url=javascript:alert(1)]b[/url][/list][img]https://pics.example/m.png[/img]")
	for format, want := range map[Format]string{
		Text:     "One\ntwo\n\nAnn:\nHail\n\n  - a\n  - b\n\npicture (https://pics.example/m.png)\n",
		Markdown: "One\n\ntwo\n\n**Ann:**\n\n*Hail*\n\n- a\n- b\n\n[picture](https://pics.example/m.png)\n",
	} {
		got := Render(Document{Sections: []Section{{Blocks: []Block{story}}}}, Style{Format: format})
		if diff := cmp.Diff([]string{want}, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", format, diff)
		}
	}
}

func BenchmarkRenderALongReport(b *testing.B) {
	doc := Document{Title: "Turn 4"}
	for _, name := range lines(100, "Nation") {
		doc.Sections = append(doc.Sections, Section{Title: name, Blocks: []Block{Bullets(lines(100, "Refused (N-13): the Lancers cannot reach D4 in move")...)}})
	}
	for b.Loop() {
		Render(doc, Style{Format: XenForo2})
	}
}

func TestMarkdownDropsEmphasisThatWouldShowAsStars(t *testing.T) {
	line := Paragraph{{Text: "Hail,", Bold: true}, {Text: "king ("}, {Text: "late", Italic: true}, {Text: ")"}}
	got := Render(Document{Sections: []Section{{Blocks: []Block{line}}}}, Style{Format: Markdown})[0]
	if want := "Hail,king (*late*)\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALookalikeFoldsOnlyWhereTheForumDoes(t *testing.T) {
	doc := Document{Sections: []Section{{Blocks: []Block{Fold{Title: "Rolls", Blocks: []Block{Plain("A hit.")}}}}}}
	for _, c := range []struct {
		style Style
		folds bool
	}{{Style{Format: XenForo2}, true}, {Style{Format: SMF}, false}, {Style{Format: SMF, Tags: []string{"spoiler"}}, true}} {
		page := Render(doc, c.style.Lookalike())[0]
		if strings.Contains(page, "<details>") != c.folds || !strings.Contains(page, "Rolls") || !strings.Contains(page, "<p>A hit.</p>") {
			t.Errorf("%v looks like %s", c.style, page)
		}
	}
}
