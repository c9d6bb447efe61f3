package week

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/parser"
)

// Sources say where to read the thread. The zero value means the game's own.
type Sources struct {
	Names    []string // addresses, saved pages, or folders of them
	FS       fs.FS    // if set, it holds the saved pages
	Cookies  []byte   // the content of a cookies.txt; never stored
	Progress func(done, total int)
}

func (g *Game) read(ctx context.Context, from Sources, since time.Time, marks []parser.Bookmark) ([]*parser.Thread, []string, error) {
	if len(from.Names) == 0 {
		from.Names = slices.DeleteFunc(slices.Clone(g.Threads), func(address string) bool { return address == "" })
		for i, name := range from.Names {
			// Under thread, a folder of saved pages is named from the game's own.
			if !strings.Contains(name, "://") && fs.ValidPath(name) {
				from.Names[i] = g.Folder.Path(name)
			}
		}
	}
	if len(from.Names) == 0 {
		return nil, nil, nil
	}
	threads, err := parser.ReadAll(ctx, from.Names, parser.Options{
		Zone: g.ForumZone, DateOrder: parser.DateOrder(g.DateOrder), Cookies: from.Cookies, FS: from.FS,
		Since: since, Bookmarks: marks, Progress: from.Progress, Now: g.program.Now,
	})
	var warnings []string
	for _, t := range threads {
		for _, w := range t.Warnings {
			warnings = append(warnings, w.Text)
		}
	}
	return threads, warnings, err
}

// clock names the settings on which the archive's times depend.
func (g *Game) clock() string {
	if g.ForumZone == nil {
		return g.DateOrder
	}
	return strings.TrimSpace(g.ForumZone.String() + " " + g.DateOrder)
}

// Window says which turn is open, and when it closes.
func (g *Game) Window() (adjudicator.Window, error) {
	state, err := g.position()
	if err != nil {
		return adjudicator.Window{}, err
	}
	rulings, err := g.Rulings()
	return g.Game.Window(state, rulings), err
}

// Fetch reads what the open turn needs of the thread into the archive. A game
// without a thread has nothing to fetch, and is played from its inbox.
func (s *Sitting) Fetch(ctx context.Context, from Sources) error {
	if _, err := s.Folder.Secret(); err != nil {
		return err
	}
	w, err := s.Window()
	if err != nil {
		return err
	}
	archive, err := s.Folder.Archive(w.Batch)
	if err != nil {
		return err
	}
	since, marks := archive.Resume(earliest(w), s.clock())
	threads, warnings, err := s.read(ctx, from, since, marks)
	if err != nil || len(threads) == 0 {
		return err
	}
	more, err := archive.Merge(folder.Reading{Threads: threads, Clock: s.clock(), Moved: len(s.Threads) > 1}, w)
	if err != nil {
		return err
	}
	s.warnings = slices.Concat(warnings, more, s.undated(threads, w))
	return s.writer.SaveArchive(archive)
}

// undated warns when only a file's date says that saved pages reach the deadline.
// Copying a file, or sending it by mail, gives it a new one.
func (g *Game) undated(threads []*parser.Thread, w adjudicator.Window) (warnings []string) {
	for _, t := range threads {
		if s := t.Stretches[len(t.Stretches)-1]; s.Assumed && !s.Last.After(w.Deadline) && s.Until.After(w.Deadline) {
			warnings = append(warnings, fmt.Sprintf("The last saved page of %q has no clock and no post from after the deadline, so only its file's date, %s, says that no post is missing. If you saved it before the deadline, save it again.", t.Title, g.When(s.Until)))
		}
	}
	return warnings
}

// earliest is the time from which the open turn's posts may count.
func earliest(w adjudicator.Window) time.Time {
	if w.Since.IsZero() {
		return w.Opens
	}
	return w.Since
}

// ErrGap is wrapped by the error for a turn whose posts have not all been read.
var ErrGap = errors.New("the turn was not run")

// gap says what has not been read of a turn's window, if anything. Before the
// deadline it is enough that the thread has been read to its end.
func (g *Game) gap(archive *folder.Archive, w adjudicator.Window) (gap string, warnings []string) {
	threads := archive.Coverage(w.Opens, g.clock())
	if len(threads) == 0 && slices.ContainsFunc(g.Threads, func(address string) bool { return address != "" }) {
		return "The thread has not been read yet.", nil
	}
	if lost := archive.Lacks(earliest(w)); lost != "" {
		return lost + " is missing, and held posts of this turn.", nil
	}
	closed := !w.Deadline.IsZero() && g.program.Now().After(w.Deadline)
	for _, c := range threads {
		switch {
		case closed && (c.Until.After(w.Deadline) || c.ToEnd && c.Until.Equal(w.Deadline)):
		case !closed && c.ToEnd && (!c.Until.Before(w.Opens) || g.program.Now().Before(w.Opens)):
		case !c.Latest && c.Until.After(w.Opens):
			warnings = append(warnings, fmt.Sprintf("The earlier thread %q was last read on %s, so any later post in it is not counted. To have it read, list both threads under thread in game.yaml.", c.Title, g.When(c.Until)))
		case !c.Latest:
		case c.Until.IsZero() || c.Until.Before(w.Opens) && !c.ToEnd:
			return fmt.Sprintf("The pages read of %q do not include the start of turn %d%s.", c.Title, w.Turn, g.aside(w.Opens)), nil
		case c.ToEnd:
			return fmt.Sprintf("The last page read of %q dates from %s, before turn %d closed%s, so later posts may be missing.", c.Title, g.When(c.Until), w.Turn, g.aside(w.Deadline)), nil
		default:
			return fmt.Sprintf("A page of %q is missing: nothing has been read from %s on, and turn %d needs it.", c.Title, g.When(c.Until), w.Turn), nil
		}
	}
	return "", warnings
}

func (g *Game) aside(moment time.Time) string {
	if moment.IsZero() {
		return ""
	}
	return " (" + g.When(moment) + ")"
}
