package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Until waits for a JavaScript condition, even while one page gives way to another.
func (b *Browser) Until(condition string) {
	b.t.Helper()
	for end := time.Now().Add(time.Minute); time.Now().Before(end) && b.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		if met, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+condition+`)`)); met {
			return
		}
	}
	b.t.Fatalf("%s never came true, on a page that says:\n%s", condition, b.Text("body"))
}

// Text is what is shown of the first element that matches a CSS selector.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return Get(b, chromedp.Evaluate[string](fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector)))
}

// Keys types into whatever has the focus.
func (b *Browser) Keys(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.Do(chromedp.KeyEvent(key))
	}
}

// TabTo presses Tab, or Shift+Tab, until the focus is on the first element that
// matches a CSS selector and has these words. It fails if the keyboard cannot get there.
func (b *Browser) TabTo(selector, words string) {
	b.t.Helper()
	wanted := fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => ((e.ariaLabel ?? "") + e.textContent).includes(%q))`, selector, words)
	b.Until(wanted)
	way := `(e => e === document.activeElement ? 0 : document.activeElement.compareDocumentPosition(e) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1)(` + wanted + `)`
	for range 200 {
		switch Get(b, chromedp.Evaluate[int](way)) {
		case 0:
			return
		case 1:
			b.Keys(kb.Tab)
		default:
			b.Do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
		}
	}
	b.t.Fatalf("the Tab key does not reach %s %q", selector, words)
}

// Press goes to a link or a button by keyboard, and presses Enter.
func (b *Browser) Press(selector, words string) {
	b.t.Helper()
	b.TabTo(selector, words)
	b.Keys(kb.Enter)
}

// Fill goes to a field by keyboard, and types over what it holds.
func (b *Browser) Fill(selector, text string) {
	b.t.Helper()
	b.TabTo(selector, "")
	b.Do(chromedp.KeyEvent("a", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.Keys(text)
}
