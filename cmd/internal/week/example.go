package week

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/fixtures"
)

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
	s.program.Now = func() time.Time { return ExampleTime(w) }
	if rulings, err := fixtures.Games.ReadFile(fmt.Sprintf("%s/rulings/%d.yaml", s.Rules, w.Turn)); err == nil {
		if err := s.writer.SavePending(folder.RulingsFile, rulings); err != nil {
			return nil, err
		}
	}
	if err := s.ReceiveExample(w.Turn); err != nil {
		return nil, err
	}
	d, err := s.Draft(format)
	if err != nil {
		return nil, err
	}
	// The example's pages are all that there is, whatever their own clock says.
	return s.Commit(d, Terms{Defaults: true, Partial: true})
}

// ReceiveExample adds the private messages that an example's players send for a
// round of battle. Each file is named after its sender.
func (s *Sitting) ReceiveExample(turn int) error {
	names, err := fs.Glob(fixtures.Games, fmt.Sprintf("%s/messages/%d/*.txt", s.Rules, turn))
	for _, name := range names {
		var text []byte
		if text, err = fixtures.Games.ReadFile(name); err == nil {
			_, err = s.AddMessage(folder.Message{From: strings.TrimSuffix(path.Base(name), ".txt"), Private: true, Text: string(text)})
		}
		if err != nil {
			break
		}
	}
	return err
}
