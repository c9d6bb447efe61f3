package nations

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// eachPost runs a check on every labelled post, with what it is read as.
func eachPost(t *testing.T, check func(w *world, c labelled, plain heard)) {
	t.Helper()
	t.Parallel()
	worlds := positions(t)
	for _, posts := range labelledPosts(t) {
		for _, c := range posts {
			w := worlds[c.Nation]
			check(w, c, hear(t, w, c.Nation, c.Post))
		}
	}
}

func TestAReadingReadAgainGivesItself(t *testing.T) {
	eachPost(t, func(w *world, c labelled, first heard) {
		again := hear(t, w, c.Nation, "Orders:\n"+strings.Join(first.readings, "\n"))
		if !slices.Equal(again.readings, first.readings) || again.doubts != nil {
			t.Errorf("%s: %q was read again as %q %v", c.ID, first.readings, again.readings, again.doubts)
		}
	})
}

var (
	bulletPattern = regexp.MustCompile(`(?m)^[-*•] `)
	linePattern   = regexp.MustCompile(`(?m)^[^\[\]\n]+$`)
	wordPattern   = regexp.MustCompile(`(?m)(^| )(\pL{4,})( |$)`)
)

// outsideTags changes the text of a post and leaves its BBCode alone.
func outsideTags(change func(string) string) func(string) string {
	pattern := regexp.MustCompile(`\[[^\]]*\]|[^\[]+`)
	return func(post string) string {
		return pattern.ReplaceAllStringFunc(post, func(part string) string {
			if part[0] == '[' {
				return part
			}
			return change(part)
		})
	}
}

func TestDressChangesNothing(t *testing.T) {
	dresses := map[string]func(string) string{
		"wrapped":      func(s string) string { return "[font=Georgia][color=navy][i]" + s + "[/i][/color][/font]" },
		"bold lines":   func(s string) string { return linePattern.ReplaceAllString(s, "[b]$0[/b]") },
		"marked words": outsideTags(func(s string) string { return wordPattern.ReplaceAllString(s, "$1[u]$2[/u]$3") }),
		"dot bullets":  func(s string) string { return bulletPattern.ReplaceAllString(s, "• ") },
		"dash bullets": func(s string) string { return bulletPattern.ReplaceAllString(s, "– ") },
		"upper case":   outsideTags(strings.ToUpper),
		"lower case":   outsideTags(strings.ToLower),
		"spacing":      outsideTags(strings.NewReplacer(" ", " \u00a0", "\n", " \r\n ").Replace),
	}
	eachPost(t, func(w *world, c labelled, plain heard) {
		for name, dress := range dresses {
			if dress(c.Post) == c.Post {
				continue
			}
			if strings.Contains(c.Post, "[code]") && strings.Contains(dress("word"), "[") {
				continue // tags are plain text there
			}
			got := hear(t, w, c.Nation, dress(c.Post))
			// Capitals are all that tells where some coined names end. Without them
			// the line may be asked about, but is never read as something else.
			asks := strings.HasSuffix(name, "case") && got.doubts != nil && isPartOf(got.readings, plain.readings) && slices.ContainsFunc(plain.kinds, coinsName)
			if !got.agrees(plain) && !asks {
				t.Errorf("%s, %s: %.200q\n got %q %v\nwant %q %v", c.ID, name, c.Post, got.readings, got.doubts, plain.readings, plain.doubts)
			}
		}
	})
}

func coinsName(kind string) bool {
	return slices.Contains([]string{"found", "policy", "religion", "government", "design"}, kind)
}

func TestAQuoteChangesNothing(t *testing.T) {
	other := "Orders:\n1. Upgrade the capital"
	eachPost(t, func(w *world, c labelled, plain heard) {
		quote := "[quote=Someone]" + other + "[/quote]"
		for _, text := range []string{quote + "\n" + c.Post, c.Post + "\n" + quote} {
			if got := hear(t, w, c.Nation, text); !got.agrees(plain) {
				t.Errorf("%s: %q was read as %q %v", c.ID, text, got.readings, got.doubts)
			}
		}
		other = c.Post
	})
}

// eachWording runs a check on the plain wording of every distinct order that opens a labelled post.
func eachWording(t *testing.T, check func(read func(layout string) heard, plain heard)) {
	t.Helper()
	t.Parallel()
	worlds, seen := positions(t), map[[2]string]bool{}
	for _, posts := range labelledPosts(t) {
		for _, c := range posts {
			if len(c.Orders) == 0 || seen[[2]string{c.Nation, c.Orders[0].Plain}] || c.Orders[0].Kind == "design" || strings.HasPrefix(c.Orders[0].Kind, "cancel") {
				continue
			}
			seen[[2]string{c.Nation, c.Orders[0].Plain}] = true
			read := func(layout string) heard {
				return hear(t, worlds[c.Nation], c.Nation, strings.Replace(layout, "ORDER", c.Orders[0].Plain, 1))
			}
			check(read, read("Orders:\n1. ORDER"))
		}
	}
}

func TestAnOrderReadsTheSameInAnyLayout(t *testing.T) {
	eachWording(t, func(read func(string) heard, plain heard) {
		for _, layout := range []string{
			"ORDER", "- ORDER", "Action 1 - ORDER", "Domestic: ORDER", "[spoiler=Actions]ORDER[/spoiler]", "Sorry, busy week.\n\nORDER\n\nFluff to come.",
			"Orders:\n[s]Upgrade the capital[/s] ORDER", "Orders:\nORDER, thanks", "Orders:\nORDER (can I afford this?)", "Orders:\n0 res - ORDER",
		} {
			if got := read(layout); !got.agrees(plain) {
				t.Errorf("%q in %q: got %q %v", plain.readings, layout, got.readings, got.doubts)
			}
		}
	})
}

func TestAnOrderThatIsTakenBackIsNeverCarriedOut(t *testing.T) {
	eachWording(t, func(read func(string) heard, plain heard) {
		for _, layout := range []string{
			"ORDER (done)", "(done) ORDER", "ORDER (not this turn)", "ORDER - not yet", "ORDER (for turn 5)", "ORDER (completed last turn)", "ORDER (can't afford it)",
			"ORDER (only if they stay put)", "ORDER. Or not.", "ORDER. That's for next turn.", "ORDER\n\nActually no, ignore the above.", "ORDER\n\nEDIT: orders withdrawn",
		} {
			if got := read("Orders:\n" + layout); got.readings != nil || got.doubts == nil {
				t.Errorf("%q in %q: got %q and no question", plain.readings, layout, got.readings)
			}
		}
	})
}

func TestSplicedPostsAreReadWithAReasonForEachQuestion(t *testing.T) {
	t.Parallel()
	w, random := ashenCoast(t), rand.New(rand.NewPCG(1, 2))
	posts := labelledPosts(t)["plain-lines.jsonl"]
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	texts := []string{"Research\naction: mine the gold.\nSecondary \n 7).\nB. then J5", "Lancers at B5 to C5 Orders:\n- Break off trade with and nothing"}
	for range 4000 {
		text := pick("", "Orders:\n", "1. ", "Policy: ", "Research\nnext\n", "Upgrade Kesh\n")
		for range 1 + random.IntN(4) {
			words := strings.Split(posts[random.IntN(len(posts))].Post, " ")
			start := random.IntN(len(words))
			text += strings.Join(words[start:min(len(words), start+1+random.IntN(6))], " ") + pick(" ", " ", ": ", ", ", " (", ") ", "; ", " - ", "? ", ". ", "\n")
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		for _, doubt := range hear(t, w, "Veyland", text).doubts {
			if doubt.Why == "" {
				t.Errorf("%q raises a question with no reason", text)
			}
		}
	}
}
