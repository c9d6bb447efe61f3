package week

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/fixtures"
	"turnpost/parser/post"
)

// A Start is what the GM says of a new game. All but Rules may be left empty.
type Start struct {
	Rules    string
	Name     string // default: the folder's
	Thread   string
	GM       string
	Timezone string // default: UTC
	Opens    string // default: the start of today
	Deadline string // default: 20:00 on the first Sunday at least four days away
}

// CheckRules says if there is no ruleset of this name or title.
func CheckRules(name string) error {
	_, err := rulesetNamed(name)
	return err
}

func rulesetNamed(name string) (adjudicator.Ruleset, error) {
	var names []string
	for _, r := range adjudicator.Rulesets() {
		if strings.EqualFold(name, r.Name) || strings.EqualFold(name, r.Title) {
			return r, nil
		}
		names = append(names, r.Name)
	}
	return adjudicator.Ruleset{}, fmt.Errorf("there is no ruleset %q. Choose one of %s", name, strings.Join(names, ", "))
}

// Init makes a game folder whose game.yaml can be played at once.
func Init(dir string, start Start, p Program) (*Game, error) {
	yaml, err := starter(dir, start, p.Now())
	if err != nil {
		return nil, err
	}
	if _, err := adjudicator.Open(folder.GameFile, yaml); err != nil {
		return nil, err
	}
	if _, err := folder.Create(dir, folder.Files{folder.GameFile: yaml}); err != nil {
		return nil, err
	}
	return Open(dir, p)
}

func starter(dir string, start Start, now time.Time) ([]byte, error) {
	ruleset, err := rulesetNamed(start.Rules)
	if err != nil {
		return nil, err
	}
	if err := start.complete(dir, now); err != nil {
		return nil, err
	}
	form, err := template.ParseFS(fixtures.Games, ruleset.Name+"/starter.yaml")
	if err != nil {
		return nil, err
	}
	q := strconv.Quote
	var text bytes.Buffer
	if err := form.Execute(&text, Start{Name: q(start.Name), Thread: q(start.Thread), Timezone: q(start.Timezone), Opens: q(start.Opens), Deadline: q(start.Deadline)}); err != nil {
		return nil, err
	}
	yaml := text.Bytes()
	if start.GM != "" {
		if yaml, err = adjudicator.Edit(yaml, []string{"gm"}, "["+q(start.GM)+"]"); err != nil {
			return nil, err
		}
	}
	return yaml, nil
}

// toConfirm matches the settings under a comment that marks them for the GM.
var toConfirm = regexp.MustCompile(`(?m)^ *# CONFIRM.*\n(?: *#.*\n)*((?:.*\S.*\n)+)`)

// ToConfirm lists the settings of a new game.yaml for which the published rules
// give no sure figure, each as "name: value (line 16)".
func (g *Game) ToConfirm() []string {
	var settings []string
	for _, at := range toConfirm.FindAllSubmatchIndex(g.YAML, -1) {
		lines := strings.Split(strings.TrimRight(string(g.YAML[at[2]:at[3]]), "\n"), "\n")
		margin := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
		for i, line := range lines {
			if setting, _, _ := strings.Cut(line, "#"); margin(line) == margin(lines[0]) && strings.Contains(setting, ":") {
				settings = append(settings, fmt.Sprintf("%s (line %d)", strings.Trim(setting, " :"), bytes.Count(g.YAML[:at[2]], []byte("\n"))+i+1))
			}
		}
	}
	return settings
}

// Examples names the nations that Init wrote and that still have its made-up
// players, in a game that has not begun.
func (g *Game) Examples() []string {
	turns, _ := g.Folder.Turns()
	yaml, err := starter(".", Start{Rules: g.Rules}, g.program.Now())
	if err != nil || len(turns) > 0 {
		return nil
	}
	fresh, err := adjudicator.Open(folder.GameFile, yaml)
	if err != nil {
		return nil
	}
	var names []string
	for _, side := range g.Sides() {
		if len(side.Players) > 0 && slices.ContainsFunc(fresh.Sides(), func(example adjudicator.Side) bool { return slices.Equal(example.Players, side.Players) }) {
			names = append(names, side.Name)
		}
	}
	return names
}

func (s *Start) complete(dir string, now time.Time) error {
	if u, err := url.Parse(s.Thread); s.Thread != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		return fmt.Errorf("%q is not a thread's address. Copy it from the browser's address bar, with its https://", s.Thread)
	}
	if whole, err := filepath.Abs(dir); s.Name == "" && err == nil {
		s.Name = filepath.Base(whole)
	}
	if s.Timezone == "" {
		s.Timezone = "UTC"
	}
	zone, err := adjudicator.Zone(s.Timezone)
	if err != nil {
		return fmt.Errorf("the time zone: %w", err)
	}
	const layout = "2006-01-02 15:04"
	year, month, day := now.In(zone).Date()
	opens, deadline := time.Date(year, month, day, 0, 0, 0, 0, zone), time.Date(year, month, day+4, 20, 0, 0, 0, zone)
	deadline = deadline.AddDate(0, 0, (7-int(deadline.Weekday()))%7)
	if s.Deadline != "" {
		if deadline, err = adjudicator.Time(s.Deadline, zone); err != nil {
			return fmt.Errorf("the deadline: %w", err)
		}
		if deadline = deadline.In(zone); !opens.Before(deadline) {
			opens = deadline.AddDate(0, 0, -7)
		}
	}
	if s.Opens != "" {
		if opens, err = adjudicator.Time(s.Opens, zone); err != nil {
			return fmt.Errorf("the opening time: %w", err)
		}
	}
	s.Opens, s.Deadline = opens.In(zone).Format(layout), deadline.Format(layout)
	return nil
}

// SignUps reads the whole of a thread, and the inbox, for Sheets to look through.
// A sign-up thread may not be the game's own, so it stays out of the archive.
func (g *Game) SignUps(ctx context.Context, from Sources) (posts []post.Post, warnings []string, err error) {
	threads, warnings, err := g.read(ctx, from, time.Time{}, nil)
	if err != nil {
		return nil, nil, err
	}
	for _, t := range threads {
		for _, c := range t.Posts {
			posts = append(posts, c.Post)
		}
	}
	inbox, err := g.Inbox()
	for _, m := range inbox {
		posts = append(posts, m.Post())
	}
	return posts, warnings, err
}

// Sheets finds the sign-up sheets among posts. In a running game they are checked
// against the position in play as well as game.yaml.
func (g *Game) Sheets(posts []post.Post) ([]adjudicator.Sheet, error) {
	last, err := g.Folder.Last()
	if err != nil {
		return nil, err
	}
	var state *adjudicator.State
	if last != nil {
		if state, err = readState(last, ""); err != nil {
			return nil, err
		}
	}
	return g.Game.Sheets(state, posts)
}

// AddSheet enters a sheet in game.yaml, with the GM's answers by Need.ID. Call
// Sheets again afterwards, since it changes what the other sheets may claim.
func (s *Sitting) AddSheet(sheet adjudicator.Sheet, answers map[string]string) error {
	yaml, err := sheet.Add(s.YAML, answers)
	if err != nil {
		return err
	}
	return s.SaveGame(yaml)
}
