// Package week is a GM's week as plain functions, which print nothing: the
// commands and the desk are two faces of it.
//
// A Game only looks. A Sitting holds the game's lock, and may change it:
//
//	g, err := week.Open(dir, week.Program{Version: v, Now: time.Now})
//	s, err := g.Sit()              // defer s.Close()
//	err = s.Fetch(ctx, sources)    // the thread goes into the archive
//	d, err := s.Draft("")          // the open turn, played from the archive
//	err = s.Preview(d)             // a dry run ends here
//	echo, err := s.Answer(id, "2") // or Overrule, or Withdraw; then Draft again
//	done, err := s.Commit(d, week.Terms{Seen: &stamp})
package week

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/parser/post"
)

// A Program is the running turnpost.
type Program struct {
	Version string
	Now     func() time.Time
}

// A Game is a game folder with its game.yaml read.
type Game struct {
	*adjudicator.Game
	Folder *folder.Folder
	YAML   []byte // game.yaml as it was read

	program Program
}

// Open reads the game in dir. It writes nothing.
func Open(dir string, p Program) (*Game, error) {
	f, err := folder.Open(dir)
	if err != nil {
		return nil, err
	}
	g := &Game{Folder: f, program: p}
	if g.YAML, err = f.Read(folder.GameFile); err != nil {
		return nil, err
	}
	g.Game, err = adjudicator.Open(f.Path(folder.GameFile), g.YAML)
	return g, err
}

// A Sitting is a Game under its lock.
type Sitting struct {
	*Game
	writer   *folder.Writer
	warnings []string // from the last Fetch
}

// Sit takes the game's lock, or fails at once with folder.ErrBusy.
func (g *Game) Sit() (*Sitting, error) {
	// Rulings from a newer release are refused before the lock has touched anything.
	if _, err := g.Rulings(); err != nil {
		return nil, err
	}
	w, err := g.Folder.Lock()
	if err != nil {
		return nil, err
	}
	// Once a turn is stored the secret is never made, and undo must work without it.
	if turns, _ := g.Folder.Turns(); len(turns) == 0 {
		if _, err := w.NeedSecret(); err != nil {
			w.Unlock()
			return nil, err
		}
	}
	return &Sitting{Game: g, writer: w}, nil
}

// Close frees the lock.
func (s *Sitting) Close() { s.writer.Unlock() }

// SaveGame replaces game.yaml, unless the new text has a mistake in it.
func (s *Sitting) SaveGame(yaml []byte) error {
	opened, err := adjudicator.Open(s.Folder.Path(folder.GameFile), yaml)
	if err != nil {
		return err
	}
	if now, err := s.Folder.Read(folder.GameFile); err != nil {
		return err
	} else if string(now) != string(s.YAML) {
		return fmt.Errorf("%s has just been edited by something else, so it was left as it is. Try again", s.Folder.Path(folder.GameFile))
	}
	if err := s.writer.SaveGame(yaml); err != nil {
		return err
	}
	s.Game.Game, s.YAML = opened, yaml
	return nil
}

// Story is the GM's own text for the open turn's report.
func (g *Game) Story() (string, error) {
	data, err := g.Folder.Pending(folder.StoryFile)
	return post.Decode(data), err
}

// SetStory replaces that text.
func (s *Sitting) SetStory(text string) error {
	return s.writer.SavePending(folder.StoryFile, []byte(text))
}

// Inbox lists the messages that the GM has added by hand.
func (g *Game) Inbox() ([]folder.Message, error) { return g.Folder.Inbox(g.Zone) }

// AddMessage puts a post or private message in the inbox. A zero Time means now
// or, if the open turn starts later because the last was played early, its start.
func (s *Sitting) AddMessage(m folder.Message) (folder.Message, error) {
	if m.Time.IsZero() {
		m.Time = s.program.Now()
		if w, err := s.Window(); err == nil && !m.Time.After(w.Opens) {
			m.Time = w.Opens.Add(time.Second)
		}
	}
	switch {
	case strings.TrimSpace(m.From) == "":
		return m, errors.New("the message needs a sender: a player's forum name, or the side that they play")
	case strings.TrimSpace(m.Text) == "":
		return m, fmt.Errorf("the message from %s is empty, so it was not added", m.From)
	case m.Post().Fault != "":
		return m, fmt.Errorf("the message from %s was not added: %s", m.From, m.Post().Fault)
	}
	return s.writer.AddMessage(m, s.Zone)
}

// engineHints tell an engine by its address, for a thread that has not been read yet.
var engineHints = []struct {
	address *regexp.Regexp
	engine  string
}{
	{regexp.MustCompile(`[?;&/]topic[=,]\d`), "smf"},
	{regexp.MustCompile(`viewtopic\.php`), "phpbb"},
	{regexp.MustCompile(`showthread\.php\?tid=|/thread-\d+`), "mybb"},
	{regexp.MustCompile(`showthread\.php`), "vbulletin"},
	{regexp.MustCompile(`/topic/\d+-`), "invision"},
	{regexp.MustCompile(`/t/[^/]+/\d+`), "discourse"},
}

// StyleFor is the style of a format, or of the game's own forum if that is empty.
func (g *Game) StyleFor(format string) (adjudicator.Style, error) {
	archive, err := g.Folder.Archive(0)
	if err != nil {
		return adjudicator.Style{}, err
	}
	return g.style(format, archive)
}

func (g *Game) style(format string, archive *folder.Archive) (adjudicator.Style, error) {
	engine := archive.Engine()
	for _, hint := range engineHints {
		if engine == "" && len(g.Threads) > 0 && hint.address.MatchString(g.Threads[len(g.Threads)-1]) {
			engine = hint.engine
		}
	}
	style := g.Style(format, engine)
	return style, style.Check()
}

// DrawMap draws the position after a turn, on the GM's own map if there is one.
func (g *Game) DrawMap(t *adjudicator.Turn, gm bool) ([]byte, error) {
	if g.Picture == "" {
		return g.Map(t, gm, nil)
	}
	name := strings.ReplaceAll(g.Picture, `\`, "/")
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return nil, fmt.Errorf("map_picture in game.yaml names %s, which is outside the game folder. Copy the picture in, and give just its name", g.Picture)
	}
	picture, err := g.Folder.Read(name)
	if err != nil {
		return nil, fmt.Errorf("%w. Put the picture there, or take map_picture out of game.yaml", err)
	}
	return g.Map(t, gm, picture)
}

// When prints a moment in the game's zone.
func (g *Game) When(moment time.Time) string {
	return moment.In(g.Zone).Format("Monday 2 January 2006, 15:04 MST")
}

func encodeState(s *adjudicator.State) ([]byte, error) {
	raw, err := s.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return folder.Encode(json.RawMessage(raw))
}

// Doubts says what would keep a message from counting in the open turn.
func (g *Game) Doubts(m folder.Message) []string {
	w, err := g.Window()
	state, unread := g.Public()
	if errors.Join(err, unread) != nil {
		return nil // the turn itself will say what is wrong
	}
	switch stranger := g.Knows(state, m.From); {
	case stranger != nil:
		return []string{fmt.Sprintf("Unless it is a sign-up, correct the From line in its file: %v", stranger)}
	case !w.Deadline.IsZero() && m.Time.After(w.Deadline):
		return []string{fmt.Sprintf("Its time is after the deadline of turn %d, %s. If it was sent earlier, correct the Time line in its file.", w.Turn, g.When(w.Deadline))}
	case m.Time.Before(w.Opens):
		return []string{fmt.Sprintf("Its time is before turn %d opened, on %s. If it is for that turn, correct the Time line in its file.", w.Turn, g.When(w.Opens))}
	}
	return nil
}
