package preview

import (
	"bytes"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/browsertest"
)

const hostile = `</textarea><script>document.title="taken"</script><img src="http://127.0.0.1:1/x" onerror="document.title='taken'">`

// hostileView has a player's markup in every place that shows text.
func hostileView() View {
	question := adjudicator.Question{ID: "late-17", Text: hostile, Quote: hostile, Link: "javascript:alert(1)", Choices: []string{hostile, "no"}, Default: "no"}
	order := &adjudicator.Order{Source: hostile, Reading: hostile, Why: hostile, Result: "done"}
	return View{
		Title: hostile, Open: []adjudicator.Question{question}, Answered: []adjudicator.Question{question},
		Warnings: []string{hostile}, Waiting: []string{hostile}, Changes: []adjudicator.Change{{Subject: hostile, To: hostile}},
		Posts:    []Post{{Post: adjudicator.Post{Author: hostile, Link: question.Link}, Rows: []Row{{Runs: []Run{{hostile, markOrder}}, Orders: []*adjudicator.Order{order}}}}},
		Unposted: []*adjudicator.Order{order},
		Parts:    []Part{{1, 2, 0, "[b]Nör[/b] &amp; co\n" + hostile + "\n"}, {2, 2, 0, "[i]the rest[/i]\n"}},
	}
}

func written(t *testing.T, v View) []byte {
	t.Helper()
	var page bytes.Buffer
	if err := v.write(&page); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

func TestPlayersTextStaysTextAndEachPartCopies(t *testing.T) {
	v := hostileView()
	b := browsertest.Start(t)
	b.OpenFile(written(t, v))
	if n := browsertest.Get(b, chromedp.Evaluate[int](`document.querySelectorAll("script, img, [href^=javascript]").length`)); n != 1 {
		t.Errorf("the page has %d scripts and images, and should have only its own script", n)
	}

	b.Do(chromedp.Click(chromedp.CSS(`[data-copy="part-1"]`)))
	b.WaitFor(".copied", "Copied")
	if got := b.Clipboard(); got != v.Parts[0].Markup {
		t.Errorf("a click copied %q", got)
	}

	// By keyboard this time, and in a browser that keeps the clipboard from files.
	browsertest.Get(b, chromedp.Evaluate[bool](`Object.defineProperty(navigator, "clipboard", {value: undefined}) && true`))
	b.Do(chromedp.Focus(chromedp.CSS("#part-1")), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	b.WaitFor(`[data-copy="part-2"] ~ .copied`, "Copied")
	if got := b.Clipboard(); got != v.Parts[1].Markup {
		t.Errorf("Enter copied %q", got)
	}

	b.CheckWidths("hostile")
	if errors := b.Errors(); len(errors) > 0 {
		t.Errorf("the console complains: %s", strings.Join(errors, "\n"))
	}
}
