package desk

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"turnpost/cmd/internal/week"
	"turnpost/parser/post"
)

// A game is a folder that has been opened on the desk.
type game struct {
	ID, Dir string
	example bool       // it is discarded when the desk closes
	turn    sync.Mutex // held for the length of an action that writes

	mu     sync.Mutex
	memory memory
}

// memory is what the desk knows of a game and never stores.
type memory struct {
	cookies  []byte
	warnings []string // of the last reading
	dropped  bool     // that reading was of saved pages
	signUps  []post.Post
	searched bool   // for sheets
	faulty   string // a typed sheet that has problems, to be mended
}

func (g *game) recall() memory {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.memory
}

func (g *game) remember(change func(*memory)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change(&g.memory)
}

// open reads the game. An example is always an hour past the close of its open turn.
func (g *game) open(p week.Program) (*week.Game, error) {
	if !g.example {
		return week.Open(g.Dir, p)
	}
	then := p.Now()
	p.Now = func() time.Time { return then }
	opened, err := week.Open(g.Dir, p)
	if err != nil {
		return opened, err
	}
	if w, err := opened.Window(); err == nil {
		then = week.ExampleTime(w)
	}
	return opened, nil
}

func (g *game) title(opened *week.Game) string {
	if opened.Game == nil {
		return filepath.Base(g.Dir)
	}
	return opened.Name
}

// A shelf holds the open games, and the list of recent ones.
type shelf struct {
	file string

	mu    sync.Mutex
	games map[string]*game
}

// A recent is a game as the first page lists it.
type recent struct {
	Name string `json:"name"`
	Dir  string `json:"folder"`
}

type recentFile struct {
	Format int      `json:"format"`
	Games  []recent `json:"games"`
}

func (s *shelf) find(id string) *game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.games[id]
}

func (s *shelf) put(dir string, example bool) *game {
	s.mu.Lock()
	defer s.mu.Unlock()
	sum := sha256.Sum256([]byte(dir))
	id := hex.EncodeToString(sum[:6])
	if s.games[id] == nil {
		s.games[id] = &game{ID: id, Dir: dir, example: example}
	}
	return s.games[id]
}

// recents lists the games that are still there, latest first. The list is only
// a convenience, so a file that cannot be read or written is passed over.
func (s *shelf) recents() []recent {
	return slices.DeleteFunc(s.listed(), func(r recent) bool { return !holdsGame(r.Dir) })
}

func (s *shelf) listed() []recent {
	var file recentFile
	data, _ := os.ReadFile(s.file)
	_ = json.Unmarshal(data, &file)
	return file.Games
}

func (s *shelf) note(latest recent) {
	s.mu.Lock()
	defer s.mu.Unlock()
	games := append([]recent{latest}, slices.DeleteFunc(s.listed(), func(r recent) bool { return r.Dir == latest.Dir })...)
	data, _ := json.MarshalIndent(recentFile{1, games[:min(len(games), 20)]}, "", " ")
	if s.file != "" && os.MkdirAll(filepath.Dir(s.file), 0o700) == nil {
		_ = os.WriteFile(s.file, data, 0o600)
	}
}

func (s *shelf) discardExamples() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.games {
		if g.example {
			_ = os.RemoveAll(g.Dir) // it lies among the system's temporary files
		}
	}
}

// take opens the game in dir on the desk, even if its game.yaml needs mending.
func (d *Desk) take(dir string) (*game, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	opened, err := week.Open(dir, d.options.Program)
	if opened == nil || opened.YAML == nil {
		return nil, err
	}
	// A new game gets its secret now, so that no page has to write it.
	if s, err := opened.Sit(); err == nil {
		s.Close()
	}
	g := d.shelf.put(dir, false)
	d.shelf.note(recent{g.title(opened), dir})
	return g, nil
}
