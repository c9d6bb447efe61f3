package desk

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
)

func TestChangesInEveryExampleLeadToTheirExplanations(t *testing.T) {
	for _, rules := range adjudicator.Rulesets() {
		b := serve(t)
		b.follow("do/example", "rules", rules.Name)
		b.follow("do/commit", "stamp", b.stamp(), "fetch", "on", "defaults", "on")
		links := b.page("turn").Find("#changes a")
		if links.Length() == 0 {
			t.Errorf("%s: the turn changed nothing", rules.Name)
		}
		for i := 0; i < links.Length(); i += 1 + links.Length()/8 {
			if address := links.Eq(i).AttrOr("href", ""); b.page(address).Find(".trail").Length() == 0 {
				t.Errorf("%s: %s explains nothing", rules.Name, address)
			}
		}
		// No order says "improvements", so this one is found by its place alone.
		if rules.Name == "provinces" {
			b.shows(links.Filter(`:contains("improvements in province 50")`).AttrOr("href", ""), ".trail", "Build a Railroad in 50")
		}
	}
}

func TestARoundOfBattleWaitsForBothSides(t *testing.T) {
	b := serve(t)
	b.follow("do/example", "rules", "kings")
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
	b.shows("review", "#commit", "Corvane's orders for round 1")
	b.refuse("waiting", "do/commit", "stamp", b.stamp(), "defaults", "on")
	b.succeed("do/example-messages", "stamp", b.stamp())
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
	b.shows("turn", "h1", "Battle at Tarn Ford")
	b.shows("turn", "#notes", "Copy the note for Corvane")
}

func TestTheExamplesOfRulingsAreUnderstood(t *testing.T) {
	for rules, words := range examples {
		b := serve(t)
		b.follow("do/example", "rules", rules)
		for verb, text := range words {
			b.succeed("try/overrule", "verb", string(verb), "nation", b.page("review").Find("#rule-grant-nation option").Eq(1).Text(), "text", text)
		}
	}
}

func TestANewGameOfEveryRulesetCanBeEditedAsText(t *testing.T) {
	for _, rules := range adjudicator.Rulesets() {
		b := serve(t)
		start := []string{"rules", rules.Name, "name", "../The War", "gm", "Keeper", "timezone", "Europe/Oslo", "deadline", "2026-03-15T20:00"}
		b.follow("do/new", start...)
		b.refuse("already holds a game", "../do/new", start...)
		b.dir = filepath.Join(b.desk.options.Games, "the-war")
		b.shows("../", "main", b.dir)
		for name := range gamePages {
			b.page(name)
		}
		text, version := b.page("text").Find("#yaml").Text(), b.version()
		line := fmt.Sprintf("Line %d: ", strings.Count(text, "\n")+1)
		b.refuse(line, "try/text", "yaml", text+"colour: red\n")
		b.refuse(line, "do/text", "version", version, "yaml", text+"colour: red\n")
		b.succeed("do/text", "version", version, "yaml", strings.ReplaceAll(text+"# Mine.\n", "\n", "\r\n"))
		b.refuse("changed elsewhere", "do/text", "version", version, "yaml", text)
		if got := string(b.game().YAML); got != text+"# Mine.\n" {
			t.Errorf("%s: game.yaml differs from what was typed:\n%s", rules.Name, cmp.Diff(text, got))
		}
	}
}

func TestFormsChangeOnlyTheirOwnLines(t *testing.T) {
	b := serveGame(t)
	before := string(b.game().YAML)
	b.refuse("is not a time zone", "do/settings", "version", b.version(), "timezone", "Narnia")
	b.succeed("do/settings", "version", b.version(), "name", "The Test", "settings.late_posts", "accept", "settings.actions", "3")
	b.succeed("do/players", "version", b.version(), "nation", "Northmark", "players", "ash\r\nNo, [really]")
	want := strings.NewReplacer("late_posts: ask", "late_posts: accept", "[First player]", `["ash", "No, [really]"]`).Replace(before)
	if diff := cmp.Diff(want, string(b.game().YAML)); diff != "" {
		t.Error(diff)
	}
	b.succeed("do/drop", "version", b.version(), "nation", "Sunreach")
	if sides := b.game().Sides(); len(sides) != 1 || sides[0].Name != "Northmark" {
		t.Errorf("the nations are %v", sides)
	}
}

func TestASheetCanBeTypedIntoTheBlankForm(t *testing.T) {
	for rules, answers := range map[string][]string{
		"nations":   {"Veyland", "Kesh", "Red", "Oda", "Humans", "Calm", "Dry", "Militarist, Xenophobe", "Monarchy", "Salt Tax", "Hardy, Rich, Bold", "Slow, Proud", "Guards", "Shell", "Riders", "Swoop"},
		"provinces": {"Veyland", "Oda", "Republic", "55", "Big, Urbanized, Enlightened, Secret Military Project"},
	} {
		b := serve(t)
		b.follow("do/new", "rules", rules, "name", "War", "gm", "Keeper")
		sheet := b.page("nations").Find("#sheet").Text()
		for _, answer := range answers {
			sheet = strings.Replace(sheet, ": \n", ": "+answer+"\n", 1)
		}
		b.refuse("no player's sheet", "do/typed-sheet", "player", "ash", "text", "Hello!")
		b.succeed("do/typed-sheet", "player", "ash", "text", sheet)
		add := []string{"player", "ash", "nation", "Veyland", "capital-veyland", map[string]string{"nations": "B3", "provinces": "55"}[rules]}
		b.succeed("do/sheet", add...)
		b.refuse("has been added", "do/sheet", add...)
		b.shows("nations", "#sides", "played by ash")
	}
}

func TestAMistakeInGameYAMLCanBeMendedAtTheDesk(t *testing.T) {
	b := serveGame(t)
	good := string(b.game().YAML)
	must(0, os.WriteFile(filepath.Join(b.dir, folder.GameFile), []byte("nmae: x\n"+good), 0o600))
	b.at = b.address("../")
	b.follow("do/open", "folder", `"`+filepath.Join(b.dir, folder.GameFile)+`"`)
	b.shows("review", "output", "Line 1: ")
	b.refuse("has a mistake", "do/fetch")
	b.succeed("do/text", "version", b.version(), "yaml", good)
	b.shows("review", "#posts", "Granary")
	b.refuse("start a new game", "../do/open", "folder", t.TempDir())
}

func TestReadingShowsProgressAndNamesTheWayIn(t *testing.T) {
	b := serveGame(t)
	for hour := range 4 {
		b.forum.Post("Onlooker", monday.Add(time.Duration(3+hour)*time.Hour), "Good luck.")
	}
	if all := b.replies("do/fetch"); len(all) < 3 || !cmp.Equal(all[len(all)-2].Progress, []int{3, 3}) {
		t.Errorf("three pages gave %+v", all)
	}
	b.forum.Refuse(3)
	b.refuse("“A forum for members only”", "do/fetch")
	b.refuse("untick", "do/commit", "stamp", b.stamp(), "fetch", "on", "defaults", "on")
	b.succeed("do/cookies", "cookies=cookies.txt", "127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\tplanted-cookie\n")
	b.forum.Refuse(0)
	b.succeed("do/fetch")
	for name, content := range snapshot(filepath.Dir(b.dir)) {
		if strings.Contains(content, "planted-cookie") {
			t.Errorf("%s holds the cookie", name)
		}
	}
}

func TestPagesSavedBeforeTheDeadlineDoNotCoverTheTurn(t *testing.T) {
	b := serveGame(t)
	must(0, os.RemoveAll(filepath.Join(b.dir, folder.PostsDir)))
	drop := func(saved time.Time) {
		b.succeed("do/fetch", "pages=The game.html", b.forum.Pages()[0], "saved", fmt.Sprint(saved.UnixMilli()))
	}
	drop(monday.Add(24 * time.Hour))
	b.shows("review", "#fetch", "later posts may be missing")
	b.refuse("later posts may be missing", "do/commit", "stamp", b.stamp(), "defaults", "on")
	b.refuse("notes.html", "do/fetch", "pages=notes.html", "<p>Shopping list")
	drop(program.Now())
	if b.page("review").Find("[name=fetch][checked], [name=partial]").Length() > 0 {
		t.Error("a turn covered by saved pages still wants the thread")
	}
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
}

func TestAPrivateMessageCountsUntilItIsTakenOut(t *testing.T) {
	b := serveGame(t)
	b.refuse("word processor", "do/message", "from", "Sunreach", "file=orders.docx", "PK\x03\x04")
	if r := b.succeed("do/message", "from", "Sunreach", "text", "Pass"); !strings.Contains(fmt.Sprint(r.Details), "after the deadline") {
		t.Errorf("a late message gave %+v", r)
	}
	b.succeed("do/set-aside", "message", b.value("posts", "[name=message]"))
	b.succeed("do/message", "from", "Sunreach", "time", "2026-03-04T18:00", "private", "on", "file=orders.txt", "\xef\xbb\xbfOrders:\r\n1. Build a Market")
	b.shows("posts", "#status", "Build Market")
	if page := b.page("posts"); page.Find("#inbox form").Length() != 1 || strings.Contains(page.Find("#reminder").Text(), "Market") {
		t.Errorf("the inbox or the reminder is wrong:\n%s", page.Find("#inbox, #reminder").Text())
	}
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
	b.shows("turn", "#notes", "Build Market")
	if strings.Contains(b.page("turn").Find("#parts").Text(), "Build Market") {
		t.Error("the private order is in the report")
	}
}

func TestARulingThatStopsTheTurnCanBeTakenBack(t *testing.T) {
	b := serveGame(t)
	b.succeed("do/overrule", "verb", "grant", "nation", "Sunreach", "text", "+5 resources")
	b.succeed("do/drop", "version", b.version(), "nation", "Sunreach")
	b.shows("review", "main", "Take it back under Rulings")
	b.refuse("rulings have changed", "do/withdraw", "which", "1", "exact", "skip")
	b.succeed("do/withdraw", "which", "1", "exact", b.value("review", "[name=exact]"))
	b.shows("review", "#posts", "Granary")
}

func TestAnUndoneTurnGivesACorrectionAndAnyTwoCompare(t *testing.T) {
	b := serveGame(t)
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
	b.succeed("do/undo", "last", b.value("turn", "[name=last]"))
	b.succeed("do/overrule", "verb", "replace", "nation", "Northmark", "which", "1", "strike", "yes")
	b.shows("review", "#order-1-back", "Take back")
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on")
	b.shows("turn", "#correction", "Granary")
	b.refuse("deadline has not passed", "do/commit", "stamp", b.stamp(), "defaults", "on", "fetch", "on")
	b.succeed("do/commit", "stamp", b.stamp(), "defaults", "on", "early", "on")
	b.shows("compare?from=opening&to=2", "#changes", "resources1020")
	if trails := b.page(b.page("compare?from=opening&to=2").Find(`#changes a:contains("resources")`).AttrOr("href", "")).Find(".trail"); trails.Length() != 2 {
		t.Errorf("a change over two turns is explained in %d", trails.Length())
	}
	if r := b.succeed("do/verify"); !strings.Contains(r.Said, "2 turns") {
		t.Errorf("the check gave %+v", r)
	}
	// A damaged turn can still be undone.
	must(0, os.Remove(filepath.Join(b.dir, "turns", "0002", folder.StateFile)))
	b.succeed("do/undo", "last", b.value("turn", "[name=last]"))
	if response, _ := b.send(must(http.NewRequest(http.MethodGet, b.address("compare?to=9"), nil))); response.StatusCode == http.StatusOK || b.turns() != 1 {
		t.Errorf("with %d turns, turn 9 gave %s", b.turns(), response.Status)
	}
}

func TestEveryOverruleHasAButton(t *testing.T) {
	verb, _ := reflect.TypeFor[adjudicator.Overrule]().FieldByName("Verb")
	for name := range strings.SplitSeq(verb.Tag.Get("enum"), ",") {
		if buttonFor(name) == "" {
			t.Errorf("the overrule %q has no button", name)
		}
	}
}
