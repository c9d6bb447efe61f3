package week

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
)

// This file holds the steps that only a page can offer.

// TryAnswer says how Answer would understand an answer, and stores nothing.
func (g *Game) TryAnswer(id, answer string) (echo string, err error) {
	open, err := g.openTurn()
	if err == nil {
		_, echo, err = g.Answer(open.input, id, answer)
	}
	return echo, err
}

// TryOverrule says what Overrule would do, and stores nothing.
func (g *Game) TryOverrule(o adjudicator.Overrule) (echo string, err error) {
	open, err := g.openTurn()
	if err == nil {
		_, echo, err = g.Overrule(open.input, o)
	}
	return echo, err
}

// Warnings are those of the last Fetch.
func (s *Sitting) Warnings() []string { return s.warnings }

// SetAside takes the message with this id out of the inbox.
func (s *Sitting) SetAside(id string) error {
	inbox, err := s.Inbox()
	if err != nil {
		return err
	}
	i := slices.IndexFunc(inbox, func(m folder.Message) bool { return m.ID() == id })
	if i < 0 {
		return fmt.Errorf("the inbox has no message %s", id)
	}
	return s.writer.SetAside(inbox[i])
}

// Correction is the notice that was stored with a turn, if it differs from a version that was undone.
func (g *Game) Correction(p *Played) (Parts, error) {
	if p.Name != strconv.Itoa(p.Number) {
		return nil, nil
	}
	t, err := g.Folder.Turn(p.Number)
	if err != nil {
		return nil, err
	}
	var parts Parts
	for _, name := range t.Manifest.Names() {
		if strings.HasPrefix(name, "correction") {
			text, err := t.Read(name)
			if err != nil {
				return nil, err
			}
			parts = append(parts, Part{name, string(text)})
		}
	}
	// Part 10 comes after part 9.
	slices.SortStableFunc(parts, func(a, b Part) int { return len(a.File) - len(b.File) })
	return parts, nil
}

// ExampleTime is when an example's GM sits down to a turn: an hour after it has closed.
func ExampleTime(w adjudicator.Window) time.Time {
	if w.Deadline.IsZero() {
		return w.Opens.Add(time.Hour)
	}
	return w.Deadline.Add(time.Hour)
}

// IsDocument reports whether a file that should be plain text is a word processor's.
func IsDocument(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte(`{\rtf`)) || bytes.HasPrefix(data, []byte("%PDF-"))
}
