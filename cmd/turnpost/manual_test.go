package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"turnpost/cmd/internal/week"
	"turnpost/fixtures"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)(?: file=(\\S+))?[^\n]*\n(.*?)^ *```")
	commandSpan = regexp.MustCompile("`turnpost\\s([^`]+)`")
	shellWord   = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*|\S+`)
)

// words splits a command line as a shell would.
func words(line string) (args []string) {
	for _, word := range shellWord.FindAllString(line, -1) {
		if word[0] == '"' || word[0] == '\'' {
			args = append(args, word[1:len(word)-1])
		} else if word[0] != '#' {
			args = append(args, word)
		}
	}
	return args
}

// TestManual follows each page of the manual in an empty folder.
//
//   - In a console block, lines that start "$ turnpost" or "$ cd" are run, and must succeed.
//   - A block opened with file=NAME after its language is saved as that file.
//   - forum.example serves the thread of the nations demo or, for a quest, of the consume demo.
//   - A real turn is run just after its deadline, and its questions take their defaults.
//   - A code span that starts "turnpost" must name real commands and flags.
func TestManual(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	readme, _ := filepath.Glob("../../README.md")
	if len(pages) == 0 {
		t.Fatal("there is no manual")
	}
	forum := httptest.NewServer(http.HandlerFunc(serveExample))
	defer forum.Close()
	for _, page := range append(readme, pages...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			for _, span := range commandSpan.FindAllStringSubmatch(fencedBlock.ReplaceAllString(string(text), ""), -1) {
				if err := checkNames(words(span[1])); err != nil {
					t.Errorf("%s: %v", span[0], err)
				}
			}
			t.Chdir(t.TempDir())
			follow(t, strings.ReplaceAll(string(text), "https://forum.example", forum.URL))
		})
	}
}

func serveExample(w http.ResponseWriter, r *http.Request) {
	rules, page := "nations", "page-1"
	if strings.Contains(r.URL.Path, "quest") || strings.Contains(r.URL.Path, "swarm") {
		rules = "consume"
	}
	if strings.HasPrefix(path.Base(r.URL.Path), "page-") {
		page = path.Base(r.URL.Path)
	}
	html, err := fixtures.Games.ReadFile(rules + "/thread/" + page + ".html")
	if err != nil {
		http.NotFound(w, r)
		return
	}
	fmt.Fprint(w, strings.ReplaceAll(string(html), "https://forum.example", "http://"+r.Host))
}

func follow(t *testing.T, page string) {
	w := &world{now: at("2025-10-06 06:00"), version: "v1"}
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		language, file, body := block[1], block[2], block[3]
		if file != "" {
			if err := os.WriteFile(file, []byte(body), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		for line := range strings.Lines(body) {
			switch args := words(line); {
			case language != "console" || len(args) < 2 || args[0] != "$":
			case args[1] == "cd":
				t.Chdir(args[2])
			case args[1] == "turnpost":
				if err := w.typed(args[2:]); err != nil {
					t.Fatalf("%s%v", line, err)
				}
			}
		}
	}
}

// typed runs a command line of the manual, with its redirections.
func (w *world) typed(args []string) error {
	files := map[string]string{}
	for _, sign := range []string{"<", ">"} {
		if i := slices.Index(args, sign); i >= 0 {
			files[sign] = args[i+1]
			args = slices.Delete(args, i, i+2)
		}
	}
	input, err := os.ReadFile(files["<"])
	if files["<"] != "" && err != nil {
		return err
	}
	if len(args) > 0 && args[0] == "turn" && !slices.Contains(args, "--dry-run") {
		args = append(args, "--defaults")
		if g, err := week.Open(".", w.program()); err == nil {
			if open, _ := g.Window(); open.Deadline.After(w.now) {
				w.now = open.Deadline.Add(time.Hour)
			}
		}
	}
	args = slices.DeleteFunc(args, func(arg string) bool { return arg == "--open" }) // a test starts no browser
	if len(args) > 0 && args[0] == "desk" {
		return checkNames(args) // it serves until it is stopped
	}
	var out, log bytes.Buffer
	c := &console{ctx: context.Background(), stdin: bytes.NewReader(input), stdout: &out, stderr: &log, getenv: func(string) string { return "" }, program: w.program()}
	if code := run(c, args); code != exitDone {
		return fmt.Errorf("exit code %d:\n%s", code, &log)
	}
	if files[">"] != "" {
		return os.WriteFile(files[">"], out.Bytes(), 0o644)
	}
	return nil
}

func commandLine() *kong.Kong {
	return kong.Must(&commands{}, kong.Name("turnpost"), kong.Vars{"version": "", "rulesets": rulesetNames()})
}

// checkNames says which command or flag does not exist. Capitals and … stand for anything.
func checkNames(args []string) error {
	node := commandLine().Model.Node
	flags := slices.Clone(node.Flags)
	for _, arg := range args {
		arg = strings.Trim(arg, "[]")
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "--"), "=")
		switch {
		case strings.HasPrefix(arg, "--"):
			if !slices.ContainsFunc(flags, func(f *kong.Flag) bool { return f.Name == name }) {
				return fmt.Errorf("%s has no flag %s", node.FullPath(), arg)
			}
		case len(node.Children) == 0:
		case arg == strings.ToUpper(arg):
			return nil
		default:
			i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == arg })
			if i < 0 {
				return fmt.Errorf("%s has no command %s", node.FullPath(), arg)
			}
			node = node.Children[i]
			flags = append(flags, node.Flags...)
		}
	}
	return nil
}

func TestTheManualsCheckFindsMistakes(t *testing.T) {
	for line, sound := range map[string]bool{
		`rule grant Veyland "+5 resources" --reason X`: true, "COMMAND --help": true,
		"trun": false, "rule bless": false, "turn --dryrun": false, "show --reason X": false,
	} {
		if err := checkNames(words(line)); (err == nil) != sound {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestEveryCommandIsInTheReference(t *testing.T) {
	page, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range commandLine().Model.Children {
		if !strings.Contains(string(page), "\n| `"+command.Name+" ") {
			t.Errorf("docs/commands.md has no row for %s", command.Name)
		}
	}
}
