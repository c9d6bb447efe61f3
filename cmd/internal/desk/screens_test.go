package desk

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/browsertest"
)

// look checks a screen as it stands: it fits a phone, and each control has a name.
func look(t *testing.T, tab *browsertest.Browser, name string) {
	t.Helper()
	const nameless = `[...document.querySelectorAll("input:not([type=hidden]), select, textarea:not([hidden]), button, a")]
		.filter(e => !e.ariaLabel && !e.labels?.length && !(e.matches("button, a") && e.textContent.trim())).map(e => e.outerHTML)`
	if found := browsertest.Get(tab, chromedp.Evaluate[[]string](nameless)); len(found) > 0 {
		t.Errorf("%s has controls without a name: %v", name, found)
	}
	if found := commandLike.FindString(tab.Text("body")); found != "" {
		t.Errorf("%s speaks of %q", name, found)
	}
	tab.CheckWidths(name)
}

func TestEveryScreenOfEveryExample(t *testing.T) {
	b, tab := serve(t), browsertest.Start(t)
	home := b.at
	visit := func(label, name string) {
		t.Helper()
		tab.Do(chromedp.Navigate(b.address(name)))
		look(t, tab, label)
	}
	for _, name := range []string{"./", "new", "folders"} {
		visit("desk-"+strings.Replace(name, "./", "home", 1), name)
	}
	for i, rules := range adjudicator.Rulesets() {
		b.at = home
		b.follow("do/example", "rules", rules.Name)
		before, after := []string{"posts", "review", "settings"}, []string{"turn"}
		if i == 0 {
			before, after = append(before, "paint", "nations", "text"), append(after, "compare", "explain?words=resources", "paint")
		}
		for _, name := range before {
			visit(rules.Name+"-"+name, name)
		}
		b.succeed("do/commit", "stamp", b.stamp(), "fetch", "on", "defaults", "on")
		for _, name := range after {
			visit(rules.Name+"-after-"+strings.Split(name, "?")[0], name)
		}
	}
	if errors := tab.Errors(); len(errors) > 0 {
		t.Errorf("the console complains: %s", strings.Join(errors, "\n"))
	}
}
