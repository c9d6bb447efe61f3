// Package browsertest drives headless Chromium for the tests of pages.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds a whole test, so that a missing element fails it instead of hanging.
const patience = 3 * time.Minute

// A Browser is one tab. Any step that fails ends the test.
type Browser struct {
	t   testing.TB
	ctx context.Context

	mu     sync.Mutex
	errors []string
}

// Start opens a browser for the length of the test. Without one the test is
// skipped or, if TURNPOST_FULL_TESTS is 1, fails. TURNPOST_BROWSER may name the program.
func Start(t testing.TB) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program(t)), chromedp.DisableGPU, chromedp.WindowSize(1200, 900), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to run as root with its sandbox
	)
	ctx, stop := context.WithTimeout(context.Background(), patience)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	b := &Browser{t: t, ctx: ctx}
	b.Do(chromedp.Navigate("about:blank"))
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Type == chromedp.ConsoleError) {
				b.mu.Lock()
				b.errors = append(b.errors, message.Text)
				b.mu.Unlock()
			}
		}
	}()
	return b
}

func program(t testing.TB) string {
	t.Helper()
	for _, name := range []string{os.Getenv("TURNPOST_BROWSER"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const absent = "no Chromium is on the PATH; install it, or name it in TURNPOST_BROWSER"
	if os.Getenv("TURNPOST_FULL_TESTS") == "1" {
		t.Fatal(absent)
	}
	t.Skip(absent)
	return ""
}

// Do runs steps in the tab.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// Get runs a step that has a result.
func Get[T any](b *Browser, step chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, step)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// OpenFile shows a page as a double click on its file would.
func (b *Browser) OpenFile(page []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		b.t.Fatal(err)
	}
	b.Do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")))
}

// WaitFor waits until the text of some element that matches a CSS selector holds words.
func (b *Browser) WaitFor(selector, words string) {
	b.t.Helper()
	b.Until(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.textContent.includes(%q))`, selector, words))
}

// Clipboard is what pasting gives.
func (b *Browser) Clipboard() string {
	b.t.Helper()
	Get(b, chromedp.Evaluate[bool](`(() => {
		const box = document.createElement("textarea");
		box.id = "pasted";
		document.body.append(box);
		box.focus();
		return true;
	})()`))
	b.Do(chromedp.KeyEvent("v", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	return Get(b, chromedp.Evaluate[string](`(box => (box.remove(), box.value))(document.getElementById("pasted"))`))
}

// Errors lists what the console has complained of: failed scripts, failed
// loads and breaches of the content security policy.
func (b *Browser) Errors() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return append([]string(nil), b.errors...)
}

// CheckWidths fails if the page scrolls sideways on a phone or a desktop. If
// TURNPOST_SCREENSHOTS names a folder, it saves a picture of each there.
func (b *Browser) CheckWidths(name string) {
	b.t.Helper()
	for _, width := range []int64{380, 1200} {
		b.Do(chromedp.EmulateViewport(width, 900))
		if needed := Get(b, chromedp.Evaluate[int64](`document.documentElement.scrollWidth`)); needed > width {
			b.t.Errorf("%s needs %d pixels on a screen of %d", name, needed, width)
		}
		if folder := os.Getenv("TURNPOST_SCREENSHOTS"); folder != "" {
			path := filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, width))
			if err := os.WriteFile(path, Get(b, chromedp.FullScreenshot(100)), 0o644); err != nil {
				b.t.Fatal(err)
			}
		}
	}
}
