package desk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

func homePage(v *visit) error {
	return v.show("home", "The GM's desk", struct {
		Recent   []recent
		Rulesets []adjudicator.Ruleset
	}{v.desk.shelf.recents(), adjudicator.Rulesets()})
}

func newPage(v *visit) error {
	return v.show("new", "Start a game", struct {
		Rulesets []adjudicator.Ruleset
		Games    string
	}{adjudicator.Rulesets(), v.desk.options.Games})
}

var notInFolderName = regexp.MustCompile(`[^\pL\pN]+`)

func startGame(v *visit) (reply, error) {
	start := week.Start{
		Rules: v.field("rules"), Name: v.field("name"), Thread: v.field("thread"), GM: v.field("gm"),
		Timezone: v.field("timezone"), Opens: v.field("opens"), Deadline: v.field("deadline"),
	}
	name := []rune(strings.Trim(notInFolderName.ReplaceAllString(strings.ToLower(start.Name), "-"), "-"))
	if len(name) == 0 || start.GM == "" {
		return reply{}, errors.New("give the game a name, and say who you are on the forum")
	}
	dir := filepath.Join(cmp.Or(typedPath(v.field("folder")), v.desk.options.Games), string(name[:min(len(name), 60)]))
	if holdsGame(dir) {
		return reply{}, fmt.Errorf("%s already holds a game. Choose another name, or open that game from the first page", dir)
	}
	made, err := week.Init(dir, start, v.desk.options.Program)
	if err != nil {
		return reply{}, err
	}
	if _, paints := made.Canvas(); paints {
		if err := dropExamples(made); err != nil {
			return reply{}, err
		}
	}
	g, err := v.desk.take(dir)
	if err != nil {
		return reply{}, err
	}
	return reply{Said: "The game is made, in " + g.Dir, Go: g.ID + "/settings"}, nil
}

// dropExamples takes out the nations that show how an entry is typed, which
// would only stand in the way of painting and of the players' sheets.
func dropExamples(g *week.Game) error {
	s, err := g.Sit()
	if err != nil {
		return err
	}
	defer s.Close()
	for _, side := range g.Sides() {
		yaml, err := s.DropNation(s.YAML, side.Name)
		if err == nil {
			err = s.SaveGame(yaml)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func startExample(v *visit) (reply, error) {
	dir, err := os.MkdirTemp("", "turnpost-example-")
	if err != nil {
		return reply{}, err
	}
	v.shelved = v.desk.shelf.put(dir, true)
	if _, err := week.Example(v.field("rules"), dir, v.desk.options.Program); err != nil {
		return reply{}, err
	}
	v.r.SetPathValue("game", v.shelved.ID)
	if _, err := locked(fetch)(v); err != nil {
		return reply{}, err
	}
	return reply{Go: v.shelved.ID + "/review"}, nil
}

func openGame(v *visit) (reply, error) {
	g, err := v.desk.take(typedPath(v.field("folder")))
	if err != nil {
		return reply{}, err
	}
	return reply{Go: g.ID + "/posts"}, nil
}

func quit(v *visit) (reply, error) {
	v.desk.quit()
	return reply{Closed: true}, nil
}

// typedPath allows for the quotes of Windows' "Copy as path", and for the path of game.yaml itself.
func typedPath(text string) string {
	return strings.TrimSuffix(strings.Trim(text, `"`), folder.GameFile)
}

func holdsGame(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, folder.GameFile))
	return err == nil
}

// A place is a folder that the GM may look into.
type place struct {
	Name, Dir string
	Game      bool
}

// foldersPage stands in for a folder picker, since a browser's own gives no path.
func foldersPage(v *visit) error {
	dir, err := filepath.Abs(cmp.Or(typedPath(v.field("in")), v.desk.options.Games))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for err != nil && v.field("in") == "" && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		entries, err = os.ReadDir(dir)
	}
	data := struct {
		Here    place
		Up      string
		Within  []place
		Missing bool
	}{Here: place{filepath.Base(dir), dir, holdsGame(dir)}, Missing: err != nil}
	if up := filepath.Dir(dir); up != dir {
		data.Up = up
	}
	for _, entry := range entries {
		within := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(within); err == nil && info.IsDir() && !strings.HasPrefix(entry.Name(), ".") && !data.Here.Game {
			data.Within = append(data.Within, place{entry.Name(), within, holdsGame(within)})
		}
	}
	return v.show("folders", "Open a game", data)
}
