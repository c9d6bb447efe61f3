package grammar_test

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"turnpost/grammar"
)

// story has 40 words.
const story = "The ferryman had counted the same nine crows on the same dead elm every morning since harvest, and he had begun to suspect " +
	"that they were counting him as well, which seemed a liberty in birds of their low station."

func TestPassages(t *testing.T) {
	g := realm(t)
	type words = map[grammar.Use]int
	for _, c := range []struct {
		name, post string
		want       words
		paragraphs int
	}{
		{"prose", story + "\nShort lines count too.", words{grammar.Fluff: 44}, 1},
		{"orders", story + "\nOrders:\n1. Attack Birch at dawn", words{grammar.Fluff: 40, grammar.Sheet: 1}, 1},
		{"order in a paragraph", story + " We attack Birch.", words{grammar.Fluff: 40}, 1},
		{"quote", "[quote]" + story + "[/quote]", words{grammar.Quoted: 40}, 0},
		{"spoiler", "[spoiler=A tale]" + story + "[/spoiler]", words{grammar.Fluff: 40, grammar.Sheet: 2}, 1},
		{"struck", "[s]" + story + "[/s]", words{grammar.Struck: 40}, 0},
		{"hidden", "Hello. [color=transparent]" + story + "[/color]", words{grammar.Fluff: 1, grammar.Hidden: 40}, 0},
		{"invisible letters", strings.Repeat("\u3164 ", 50), words{}, 0},
		{"brackets", "((" + story + "))", words{grammar.Remark: 40}, 0},
		{"OOC", "OOC: " + story, words{grammar.Remark: 41}, 0},
		{"links", "See [url=https://example.org]my map[/url] or https://example.org/a", words{grammar.Fluff: 2, grammar.Linked: 3}, 0},
		{"roster", "Forces\nD3: 2 Lancers\nResources: 24", words{grammar.Sheet: 6}, 0},
		{"markup in a word", "un[b]believ[/b]able[i] luck[/i]—truly", words{grammar.Fluff: 3}, 0},
		{"wrapped", strings.NewReplacer("elm ", "elm\n", "suspect ", "suspect\n").Replace(story), words{grammar.Fluff: 40}, 1},
		{"no spaces", strings.Repeat("女王看着北方的大海。", 5), words{grammar.Fluff: 25}, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, paragraphs := words{}, 0
			for _, p := range g.Read(body(t, c.post)).Passages {
				if got[p.Use] += p.Words; p.Paragraph {
					paragraphs++
				}
			}
			if diff := cmp.Diff(c.want, got); diff != "" || paragraphs != c.paragraphs {
				t.Errorf("%d paragraphs, want %d; words (-want +got):\n%s", paragraphs, c.paragraphs, diff)
			}
		})
	}
}

func printOf(t testing.TB, g *grammar.Grammar, text string) grammar.Print {
	t.Helper()
	return g.Read(body(t, text)).Passages[0].Print
}

func TestRepeated(t *testing.T) {
	g := realm(t)
	words := strings.Fields(story)
	slices.Reverse(words)
	other := strings.Join(words, " ")
	var fresh []grammar.Print
	for _, text := range []string{strings.ToUpper(story), strings.NewReplacer("nine", "ten", "elm", "oak").Replace(story), other, other} {
		fresh = append(fresh, printOf(t, g, text))
	}
	if diff := cmp.Diff([]bool{true, true, false, true}, grammar.Repeated([]grammar.Print{printOf(t, g, story)}, fresh)); diff != "" {
		t.Error(diff)
	}
}

func TestPrintsDoNotChange(t *testing.T) {
	sketch := printOf(t, realm(t), story)
	if got, want := sketch[:4], []uint16{36568, 52822, 23768, 44452}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v: the prints stored in games would no longer match", got, want)
	}
}

func BenchmarkRepeated(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	prints := make([]grammar.Print, 16_020)
	for i := range prints {
		for j := range prints[i] {
			prints[i][j] = uint16(random.Uint32())
		}
	}
	for b.Loop() {
		grammar.Repeated(prints[20:], prints[:20])
	}
}
