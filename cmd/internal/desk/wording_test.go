package desk

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var commandLike = regexp.MustCompile(`turnpost (rule|undo|init|inbox|explain|posts|status|sheets|show|diff|verify|turn --)\b|(^|[ (])--[a-z]{2}|\brun: |\buse rule `)

func TestCommandsBecomeButtons(t *testing.T) {
	for message, want := range map[string]string{
		"(To give them more time, use turnpost rule skip or rule extend.)":    "(To give them more time, use the ruling “Skip a week” or the ruling “Move this deadline”.)",
		"If the post is a mistake, run: turnpost rule ignore 31":              "If the post is a mistake, use the ruling “Set a post aside” for 31",
		"It cannot be applied. Take it back with: turnpost rule withdraw 2":   "It cannot be applied. Take it back under Rulings",
		"game.yaml:4: Pass --date-order dmy or mdy (date_order in game.yaml)": "Set “Date order” under Set-up",
		`Veyland wrote "conquer, or rule set free".`:                          `Veyland wrote "conquer, or rule set free".`,
	} {
		if got := reword(message); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// A message that names a command or a flag needs a line in rewordings.
func TestNoMessageSendsTheGMToATerminal(t *testing.T) {
	// The desk has no tally or battle of its own, writes no file's heading on a
	// page, and offers a tick for each of these refusals of a commit.
	files := []string{"tally.go", "battle.go"}
	unseen := regexp.MustCompile(`^# |add --early|add --partial`)
	reworded := 0
	for _, top := range []string{"adjudicator", "parser", "grammar", "cmd/internal/week", "cmd/internal/folder"} {
		must(0, filepath.WalkDir("../../../"+top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || slices.Contains(files, entry.Name()) {
				return err
			}
			for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), path, nil, 0))) {
				literal, ok := node.(*ast.BasicLit)
				if !ok || literal.Kind != token.STRING {
					continue
				}
				message := strings.NewReplacer("%d", "1", "%s", "17", "%q", `"Veyland"`).Replace(must(strconv.Unquote(literal.Value)))
				if !commandLike.MatchString(message) || unseen.MatchString(message) {
					continue
				}
				if reworded++; commandLike.MatchString(reword(message)) {
					t.Errorf("%s: the desk would say %q; add a line to rewordings", path, reword(message))
				}
			}
			return nil
		}))
	}
	if reworded == 0 {
		t.Error("no message was found to check")
	}
}
