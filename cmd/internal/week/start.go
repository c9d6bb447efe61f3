package week

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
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
	ruleset, err := rulesetNamed(start.Rules)
	if err != nil {
		return nil, err
	}
	if err := start.complete(dir, p.Now()); err != nil {
		return nil, err
	}
	starter, err := template.ParseFS(fixtures.Games, ruleset.Name+"/starter.yaml")
	if err != nil {
		return nil, err
	}
	q := strconv.Quote
	var text bytes.Buffer
	if err := starter.Execute(&text, Start{Name: q(start.Name), Thread: q(start.Thread), Timezone: q(start.Timezone), Opens: q(start.Opens), Deadline: q(start.Deadline)}); err != nil {
		return nil, err
	}
	yaml := text.Bytes()
	if start.GM != "" {
		if yaml, err = adjudicator.Edit(yaml, []string{"gm"}, "["+q(start.GM)+"]"); err != nil {
			return nil, err
		}
	}
	if _, err := adjudicator.Open(folder.GameFile, yaml); err != nil {
		return nil, err
	}
	if _, err := folder.Create(dir, folder.Files{folder.GameFile: yaml}); err != nil {
		return nil, err
	}
	return Open(dir, p)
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

// AddSheet enters a sheet in game.yaml, with the GM's answers by Need.ID. Call
// Sheets again afterwards, since it changes what the other sheets may claim.
func (s *Sitting) AddSheet(sheet adjudicator.Sheet, answers map[string]string) error {
	yaml, err := sheet.Add(s.YAML, answers)
	if err != nil {
		return err
	}
	return s.SaveGame(yaml)
}

// exampleFiles gathers a ruleset's example game as a game folder holds it.
func exampleFiles(rules string) (folder.Files, error) {
	files := folder.Files{}
	err := fs.WalkDir(fixtures.Games, rules, func(path string, entry fs.DirEntry, err error) error {
		name := strings.TrimPrefix(path, rules+"/")
		if top, _, _ := strings.Cut(name, "/"); err == nil && !entry.IsDir() && (name == folder.GameFile || top == ExamplePages || top == folder.InboxDir) {
			files[name], err = fixtures.Games.ReadFile(path)
		}
		return err
	})
	return files, err
}

// ExamplePages is the folder, within an example game, of its thread's saved pages.
const ExamplePages = "thread"

// Example sets out a ruleset's example game in dir, with no turn played. Its
// thread is the saved pages beside it, so nothing that is done with it needs the network.
func Example(rules, dir string, p Program) (*Game, error) {
	ruleset, err := rulesetNamed(rules)
	if err != nil {
		return nil, err
	}
	files, err := exampleFiles(ruleset.Name)
	if err != nil {
		return nil, err
	}
	if files[folder.GameFile], err = adjudicator.Edit(files[folder.GameFile], []string{"thread"}, ExamplePages); err != nil {
		return nil, err
	}
	if _, err := folder.Create(dir, files); err != nil {
		return nil, err
	}
	return Open(dir, p)
}

// Demo plays a turn of an example game in dir, as its GM would have an hour after
// the deadline. In a game with rounds it goes on until the battle has ended.
func Demo(ctx context.Context, rules, dir string, p Program, format string) ([]*Committed, error) {
	g, err := Example(rules, dir, p)
	if err != nil {
		return nil, err
	}
	s, err := g.Sit()
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if err := s.Fetch(ctx, Sources{}); err != nil {
		return nil, err
	}
	var played []*Committed
	for ctx.Err() == nil {
		w, err := s.Window()
		if err != nil {
			return nil, err
		}
		if n := len(played); n > 0 && (played[n-1].State.Over() || !w.Deadline.IsZero()) {
			break
		}
		c, err := s.playExample(w, format)
		if errors.Is(err, ErrWaiting) && len(played) > 0 {
			break
		} else if err != nil {
			return nil, err
		}
		played = append(played, c)
	}
	return played, ctx.Err()
}

func (s *Sitting) playExample(w adjudicator.Window, format string) (*Committed, error) {
	then := w.Deadline
	if then.IsZero() {
		then = w.Opens
	}
	s.program.Now = func() time.Time { return then.Add(time.Hour) }
	if rulings, err := fixtures.Games.ReadFile(fmt.Sprintf("%s/rulings/%d.yaml", s.Rules, w.Turn)); err == nil {
		if err := s.writer.SavePending(folder.RulingsFile, rulings); err != nil {
			return nil, err
		}
	}
	d, err := s.Draft(format)
	if err != nil {
		return nil, err
	}
	// The example's pages are all that there is, whatever their own clock says.
	return s.Commit(d, Terms{Defaults: true, Partial: true})
}
