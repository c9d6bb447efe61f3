package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"turnpost/cmd/internal/browsertest"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/forumtest"
)

// openDesk runs the program until the test ends, in a home of its own, and gives the first line that it prints.
func (w *world) openDesk(t *testing.T, args ...string) (address, home string) {
	t.Helper()
	home = t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData", "PATH"} { // without a PATH, no browser is started
		t.Setenv(name, home)
	}
	ctx, stop := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	var log bytes.Buffer
	code := make(chan int, 1)
	go func() {
		code <- run(&console{ctx: ctx, stdin: strings.NewReader(""), stdout: stdout, stderr: &log, getenv: func(string) string { return "" }, program: w.program()}, args)
		stdout.Close()
	}()
	t.Cleanup(func() {
		stop()
		printed.Close()
		if got := <-code; got != exitDone {
			t.Errorf("the desk exited with %d:\n%s", got, &log)
		}
	})
	address, _ = bufio.NewReader(printed).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26}/\S*\n$`).MatchString(address) {
		t.Fatalf("the first line is %q", address)
	}
	return strings.TrimSpace(address), home
}

func TestADoubleClickOpensTheDesk(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows would open a real browser")
	}
	was := doubleClicked
	t.Cleanup(func() { doubleClicked = was })
	doubleClicked = func() bool { return true }
	(&world{}).openDesk(t)
}

func signUp(nation, capital string) string {
	return "Nation name: " + nation + "\nCapital: " + capital + `
Ethics: Militarist, Xenophobe
Government: Monarchy
Starting policy: Salt Tax
Strengths: Hardy, Rich, Bold
Weaknesses: Slow, Proud

Unit 1: Guards
Type: Infantry
Def: 1
Preferred target: Infantry
Traits: Shell

Unit 2: Riders
Type: Light
Atk: 1
Preferred target: Light
Traits: Swoop`
}

// The mouse is never used.
func TestAWeekAtTheDeskByKeyboardEqualsTheCommands(t *testing.T) {
	w := &world{forum: forumtest.New(9, 3), now: at("2026-03-03 12:00"), version: "v1"}
	t.Cleanup(w.forum.Close)
	w.forum.Post("Warden", at("2026-01-20 09:00"), "Sign up here.")
	w.forum.Post("ash", at("2026-01-20 10:00"), "Flag: Red\nLeaders: Oda\nRaces: Humans\nTemperament: Calm\nClimate: Dry\n"+signUp("Veyland", "Kesh"))
	w.forum.Post("birch", at("2026-01-20 11:00"), signUp("Ormark", "Orm"))
	w.forum.Post("ash", at("2026-03-01 10:00"), "The horns of Kesh sound at dawn.\n\nOrders:\n1. Build a Granary in Kesh\n2. Move the Riders to C3")
	w.forum.Post("birch", at("2026-03-02 10:00"), "Orders:\n1. Research Horsemanship if Veyland is friendly")
	w.forum.Post("birch", at("2026-03-03 11:30"), "Sorry, late!\nOrders:\n1. Build an Armory in Orm")
	b := browsertest.Start(t)
	address, home := w.openDesk(t, "desk", "--no-open")
	b.Do(chromedp.Navigate(address))
	atDesk, byCommand := filepath.Join(home, "turnpost games", "the-salt-road"), t.TempDir()

	setUpByKeyboard(b, w.forum.URL())
	for _, name := range []string{folder.GameFile, folder.SecretFile} {
		if err := os.WriteFile(filepath.Join(byCommand, name), []byte(filesIn(t, atDesk)[name]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []string{"# CONFIRM", "base_income: 7", `- "..~~.."`, `deposits: {"C7": "gold", "D2": "iron"}`, "deadline: \"2026-03-03 11:00\""} {
		if yaml := filesIn(t, atDesk)[folder.GameFile]; !strings.Contains(yaml, want) {
			t.Errorf("game.yaml lacks %s:\n%s", want, yaml)
		}
	}
	ids := playByKeyboard(b)
	b.Press("button", "Copy the report")
	b.WaitFor(".copied", "Copied")
	copied := b.Clipboard()

	story := filepath.Join(t.TempDir(), "story.txt")
	if err := os.WriteFile(story, []byte("Salt was dear that year.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var report string
	for _, args := range [][]string{
		{"turn", "--dry-run"}, {"rule", "answer", ids[0], "accept"}, {"rule", "answer", ids[1], "Research Horsemanship"},
		{"rule", "replace", "Veyland", "2", "Riders to B4", "--reason", "A slip of the pen"}, {"story", story}, {"turn", "--defaults"},
	} {
		report, _ = w.invoke(t, append(args, "--game", byCommand)...)
	}
	if copied != report || !strings.Contains(copied, "Salt was dear") || !strings.Contains(copied, "A slip of the pen") {
		t.Errorf("the copied report is not the commands':\n%s", cmp.Diff(report, copied))
	}
	stored := filesIn(t, filepath.Join(atDesk, folder.TurnsDir))
	if diff := cmp.Diff(filesIn(t, filepath.Join(byCommand, folder.TurnsDir)), stored); diff != "" || len(stored) == 0 {
		t.Errorf("the desk stored %d files, which differ from the commands':\n%.4000s", len(stored), diff)
	}
	w.invoke(t, "verify", "--game", atDesk)

	b.Press("#changes a", "resources")
	b.WaitFor(".trail", "base income")
	b.Press("a", "Turns")
	b.Press("summary", "Undo turn 1")
	b.Press("button", "Undo the turn")
	b.WaitFor("#said", "Turn 1 is undone")
	b.WaitFor("#rulings", "A slip of the pen")
	if left := filesIn(t, filepath.Join(atDesk, folder.TurnsDir)); len(left) > 0 {
		t.Errorf("%d files are left after the undo", len(left))
	}
	if errors := b.Errors(); len(errors) > 0 {
		t.Errorf("the console complains: %s", strings.Join(errors, "\n"))
	}
}

func setUpByKeyboard(b *browsertest.Browser, thread string) {
	b.Press("a", "Start a game")
	b.Fill("#name", "The Salt Road")
	b.Fill("#gm", "Warden")
	b.Fill("#thread", thread)
	b.TabTo("#deadline", "")
	b.Keys("030320261100A") // the same whether the day or the month comes first
	b.TabTo("#opens", "")
	b.Keys("020220261100A")
	b.Fill("#timezone", "UTC")
	b.Press("button", "Make the game")

	b.Fill(`[name="settings.base_income"]`, "7")
	b.Press("button", "go on to the map")
	b.Fill("#columns", "6")
	b.TabTo(`#tiles [tabindex="0"]`, "A1")
	b.Keys(kb.ArrowRight, kb.ArrowRight, " ", kb.ArrowRight, " ")
	b.TabTo("[name=brush]:checked", "")
	b.Keys(kb.ArrowRight, kb.ArrowRight)
	b.TabTo(`#tiles [tabindex="0"]`, "D1, water")
	b.Keys(kb.ArrowDown, " ", kb.ArrowRight)
	b.TabTo("[name=brush]:checked", "")
	b.Keys(kb.ArrowLeft, kb.ArrowLeft, kb.ArrowLeft)
	b.Press(`#tiles [tabindex="0"]`, "E2, land, iron")
	b.Press("button", "go on to the nations")

	b.Press("button", "Look for sheets")
	for _, nation := range [][2]string{{"veyland", "B3"}, {"ormark", "E5"}} {
		b.Fill("#capital-"+nation[0], nation[1])
		b.WaitFor("output", "stands at "+nation[1])
		if nation[0] == "veyland" {
			b.CheckWidths("week-sheets")
		} else { // its sheet is short of some fields
			b.TabTo("[name=waive]", "")
			b.Keys(" ")
		}
		b.Press("#sheets button", "Add")
		b.Until(`!document.getElementById("capital-` + nation[0] + `")`)
	}
}

// playByKeyboard goes from the first reading to the commit, and gives the ids of the questions that it answered.
func playByKeyboard(b *browsertest.Browser) (ids []string) {
	b.Press(".bar a", "Posts")
	b.Press("button", "Read the thread")
	b.WaitFor("#status", "Build Granary")
	b.Press("a", "Review the turn")
	b.Fill("#story", "Salt was dear that year.\r")
	for _, kind := range []string{"late", "unread"} {
		ids = append(ids, browsertest.Get(b, chromedp.Evaluate[string](`document.querySelector("[name=question][value^=`+kind+`]").value`)))
	}
	b.Press("#choose-"+ids[0]+" button", "accept")
	b.WaitFor("#report", "Build Armory")
	b.Fill("#own-"+ids[1], "Research Horsemanship")
	b.WaitFor("#questions output", "Understood: Research Horsemanship")
	b.Keys(kb.Enter)
	b.WaitFor("#rulings", "Research Horsemanship")

	b.Press("summary", "Change this: Move")
	b.Fill("details[open].correct [name=text]", "Riders to the moon")
	b.Until(`document.querySelector(".correct output.fault")`)
	b.Fill("details[open].correct [name=text]", "Riders to B4")
	b.WaitFor(".correct output", "from B3 to B4")
	b.Fill("details[open].correct [name=reason]", "A slip of the pen")
	b.CheckWidths("week-review")
	b.Keys(kb.Enter)
	b.WaitFor("#changes", "B4")

	b.TabTo("#verb", "")
	b.Keys("Grant")
	b.TabTo("#rule-grant-nation", "")
	b.Keys("Ormark")
	b.Fill("#rule-grant-text", "+50 resources"+kb.Enter)
	b.Press(`#ruling-2 button`, "50")
	b.Until(`!document.getElementById("ruling-2")`)

	// The story has been kept through all of that, and is not to be left behind.
	b.TabTo("[name=defaults]", "")
	b.Keys(" ")
	b.Press("#commit-button", "")
	b.WaitFor("#story-form output", "Save this first")
	b.Press("button", "Save the story")
	b.WaitFor("#report", "Salt was dear")
	b.TabTo("[name=defaults]", "")
	b.Keys(" ")
	b.Press("#commit-button", "")
	b.WaitFor("#said", "Turn 1 is committed")
	return ids
}

func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files, root := map[string]string{}, os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
