package desk

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

// This file is the first half of the week: getting the posts in.

type postsView struct {
	Game     *week.Game
	Window   adjudicator.Window
	Closed   bool // the deadline has passed
	First    bool // no turn has been committed
	Threaded bool
	Cookies  bool
	Trouble  error // why there is no Status
	Status   *week.Status
	Warnings []string
	Reminder []box
	Inbox    []folder.Message // the latest, newest first
	Senders  []string
}

func (v *visit) threaded() bool {
	return slices.ContainsFunc(v.game.Threads, func(address string) bool { return address != "" })
}

func (v *visit) begun() bool {
	turns, _ := v.game.Folder.Turns() // whatever reads a turn will say what is wrong
	return len(turns) > 0
}

func postsPage(v *visit) error {
	g, known := v.game, v.shelved.recall()
	p := postsView{Game: g, First: !v.begun(), Threaded: v.threaded(), Cookies: known.cookies != nil, Warnings: known.warnings}
	var err error
	if p.Window, err = g.Window(); err != nil {
		return err
	}
	p.Closed = !p.Window.Deadline.IsZero() && g.Due(p.Window) == nil
	if p.Status, p.Trouble = g.Status(true); p.Trouble == nil {
		p.Warnings = slices.Concat(p.Warnings, p.Status.Warnings)
		p.Reminder, p.Trouble = v.pasteable("reminder", "the reminder", p.Status.Reminder)
	}
	inbox, _ := g.Inbox() // Status has read it too, and said what is wrong
	slices.Reverse(inbox)
	p.Inbox = inbox[:min(len(inbox), 30)]
	for _, side := range g.Sides() {
		p.Senders = append(p.Senders, side.Name)
	}
	return v.show("posts", fmt.Sprintf("Turn %d: the posts", p.Window.Turn), p)
}

// sources are the pages sent with the form or, without any, the game's thread.
// Call done when they have been read.
func (v *visit) sources() (from week.Sources, done func(), err error) {
	from, done = week.Sources{Cookies: v.shelved.recall().cookies, Progress: v.progress}, func() {}
	if v.r.MultipartForm == nil || len(v.r.MultipartForm.File["pages"]) == 0 {
		return from, done, nil
	}
	dir, err := os.MkdirTemp("", "turnpost-pages-")
	if err != nil {
		return from, done, err
	}
	from.FS, done = os.DirFS(dir), func() { _ = os.RemoveAll(dir) }
	times := v.r.Form["saved"]
	for i, page := range v.r.MultipartForm.File["pages"] {
		name := filepath.Base(page.Filename)
		if !filepath.IsLocal(name) || name == "." || slices.Contains(from.Names, name) {
			name = fmt.Sprintf("file %d.html", i+1)
		}
		// When a page was saved decides whether it can hold all of the turn's
		// posts, so one of unknown age is taken to be old.
		var saved int64
		if i < len(times) {
			saved, _ = strconv.ParseInt(times[i], 10, 64)
		}
		if err := keepPage(page, filepath.Join(dir, name), time.UnixMilli(saved)); err != nil {
			return from, done, err
		}
		from.Names = append(from.Names, name)
	}
	return from, done, nil
}

func keepPage(page *multipart.FileHeader, path string, saved time.Time) error {
	sent, err := page.Open()
	if err != nil {
		return err
	}
	defer sent.Close()
	kept, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(kept, sent)
	return errors.Join(err, kept.Close(), os.Chtimes(path, saved, saved))
}

func fetch(v *visit, s *week.Sitting) (reply, error) {
	from, done, err := v.sources()
	defer done()
	if err == nil {
		err = s.Fetch(v.r.Context(), from)
	}
	if err != nil {
		return reply{}, err
	}
	v.shelved.remember(func(m *memory) { m.warnings, m.dropped = s.Warnings(), from.FS != nil })
	if from.FS != nil {
		return said("Read %s.", count(len(from.Names), "saved page")), nil
	}
	return said("The thread has been read."), nil
}

func keepCookies(v *visit) (reply, error) {
	text, err := v.file("cookies")
	if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("that file is empty. Export the cookies again while you are logged in to the forum")
	}
	if err != nil {
		return reply{}, err
	}
	v.shelved.remember(func(m *memory) { m.cookies = []byte(text) })
	return said("The cookies will be used until the desk is closed. Now read the thread."), nil
}

func addMessage(v *visit, s *week.Sitting) (reply, error) {
	m := folder.Message{From: v.field("from"), Private: v.ticked("private")}
	file, err := v.file("file")
	if when := v.field("time"); err == nil && when != "" {
		m.Time, err = adjudicator.Time(when, s.Zone)
	}
	if err != nil {
		return reply{}, err
	}
	m.Text = strings.TrimSpace(v.field("text") + "\n\n" + file)
	if m, err = s.AddMessage(m); err != nil {
		return reply{}, err
	}
	added := said("The message from %s is added.", m.From)
	for _, doubt := range s.Doubts(m) {
		added.Details = append(added.Details, reword(doubt))
	}
	return added, nil
}

// receiveExample stands in for an example's players, when a round waits for them.
func receiveExample(v *visit, s *week.Sitting) (reply, error) {
	if err := v.current(s); err != nil {
		return reply{}, err
	}
	w, err := s.Window()
	if err != nil {
		return reply{}, err
	}
	before, _ := s.Inbox()
	if v.shelved.example {
		err = s.ReceiveExample(w.Turn)
	}
	after, _ := s.Inbox()
	if err == nil && len(after) == len(before) {
		err = errors.New("the example's players have no more to send. Write their messages yourself, with “Add a message” under Posts")
	}
	return said("%s came in.", count(len(after)-len(before), "private message")), err
}

func setAside(v *visit, s *week.Sitting) (reply, error) {
	return said("The message is taken out."), s.SetAside(v.field("message"))
}

func tryDraft(v *visit) (reply, error) {
	check, err := v.game.Check(v.field("nation"), v.text("text"))
	return reply{Said: check.Document.String()}, err
}

func publicFile(v *visit) error {
	data, err := v.game.Export()
	if err == nil {
		v.w.Header().Set("Content-Type", "application/json")
		_, _ = v.w.Write(data)
	}
	return err
}
