package desk

import (
	"fmt"
	"strings"
	"testing"
	"time"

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
		if rules.Name == "kings" {
			after = append(after, "review", "posts", "text")
		}
		for _, name := range after {
			visit(rules.Name+"-after-"+strings.Split(name, "?")[0], name)
		}
	}
	if errors := tab.Errors(); len(errors) > 0 {
		t.Errorf("the console complains: %s", strings.Join(errors, "\n"))
	}
}

func TestTheMousePaintsDropsPagesAndCommitsOnce(t *testing.T) {
	b, tab := serveGame(t), browsertest.Start(t)
	tab.Do(chromedp.Navigate(b.address("paint")), chromedp.Click(chromedp.CSS(`[title^="B3,"]`)), chromedp.Click(chromedp.CSS(".footing .plain")))
	tab.WaitFor("output.fault", "B3") // a capital stands there
	tab.Do(chromedp.Click(chromedp.CSS(`[name=brush][value="."]`)), chromedp.Click(chromedp.CSS(`[title^="B3,"]`)), chromedp.Click(chromedp.CSS(`[title^="E3,"]`)), chromedp.Click(chromedp.CSS(".footing .plain")))
	tab.WaitFor("#said", "Saved")
	if canvas, _ := b.game().Canvas(); canvas.Terrain[2] != ".........." || canvas.Terrain[3] != "....#....." {
		t.Errorf("the map is %q", canvas.Terrain)
	}

	b.forum.Edit(2, monday.Add(3*time.Hour), "Orders:\n1. Build a Market in Highhall")
	tab.Do(chromedp.Navigate(b.address("posts")), chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], "The game.html", {lastModified: %d}));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, b.forum.Pages()[0], program.Now().Add(time.Minute).UnixMilli())))
	tab.WaitFor("#status", "Build Market")

	tab.Do(chromedp.Navigate(b.address("review")))
	b.succeed("do/overrule", "verb", "grant", "nation", "Sunreach", "text", "+5 resources")
	tab.Do(chromedp.Click(chromedp.CSS("#commit-button")))
	tab.WaitFor("#said", "The rulings have changed")
	tab.WaitFor("#rulings", "Sunreach")
	look(t, tab, "desk-stale")
	tab.Do(chromedp.Evaluate[chromedp.Void](`for (const _ of "12") document.getElementById("commit-button").click()`))
	tab.WaitFor("#said", "Turn 1 is committed")
	if b.turns() != 1 {
		t.Errorf("%d turns are stored", b.turns())
	}
}
