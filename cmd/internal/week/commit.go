package week

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
)

// Terms are what the GM allows a commit to pass over.
type Terms struct {
	Defaults bool // open questions take their defaults
	Partial  bool // some of the turn's pages may be missing
	Early    bool // the deadline need not have passed
	// Seen, if set, is the stamp of the draft that the GM was shown. If the turn
	// has changed since, the commit is refused with a *StaleError.
	Seen *Stamp
}

// The reasons, besides ErrGap and a *StaleError, for which a commit is refused.
var (
	ErrEarly     = errors.New("the turn is still open")
	ErrQuestions = errors.New("questions are open")
	ErrWaiting   = errors.New("the turn is waiting")
)

// Due is an error that wraps ErrEarly, unless the open turn's deadline has passed.
func (g *Game) Due(w adjudicator.Window) error {
	if !g.tooSoon(w) {
		return nil
	}
	return fmt.Errorf("%w: the deadline of turn %d is %s, so it was not committed. To see how it stands, use --dry-run; to commit it all the same, add --early", ErrEarly, w.Turn, g.When(w.Deadline))
}

// Ready says why a draft may not be committed on these terms, if it may not.
func (g *Game) Ready(d *Draft, terms Terms) error {
	if terms.Seen != nil {
		if changes := d.Stamp.Since(*terms.Seen); len(changes) > 0 {
			return &StaleError{changes}
		}
	}
	switch {
	case !terms.Early && g.Due(d.Window) != nil:
		return g.Due(d.Window)
	case !terms.Partial && d.Gap != "":
		return d.Covered()
	case len(d.Turn.Waiting) > 0:
		return fmt.Errorf("%w for %s", ErrWaiting, strings.Join(d.Turn.Waiting, " and "))
	case !terms.Defaults && len(d.Open()) > 0:
		return ErrQuestions
	}
	return nil
}

// Committed is a turn that has just been stored.
type Committed struct {
	*Played
	Dir        string // its folder
	Report     Parts
	Correction Parts              // how it differs from a version that was undone; may be empty
	Notes      []adjudicator.Note // those for a side; NoteFile names their files
}

// NoteFile is where, within a turn's folder, a note is kept.
func NoteFile(n adjudicator.Note) string { return folder.PrivateDir + "/" + n.File + ".txt" }

// Commit stores a draft as the game's next turn.
func (s *Sitting) Commit(d *Draft, terms Terms) (*Committed, error) {
	if err := s.Ready(d, terms); err != nil {
		return nil, err
	}
	turn, err := s.settled(d)
	if err != nil {
		return nil, err
	}
	c := &Committed{Played: &Played{turn, strconv.Itoa(turn.Number), d.Story}, Dir: s.Folder.Path(folder.TurnDir(turn.Number)), Notes: turn.Notes()[1:]}
	if c.Report, err = Render("report", c.Played.Report(), d.Style); err != nil {
		return nil, err
	}
	for _, old := range slices.Backward(d.corrected()) {
		if notice, differs := turn.Correction(old); differs {
			c.Correction, _ = Render("correction", notice, d.Style) // the style has just served the report
			break
		}
	}
	files, err := s.turnFiles(d, turn)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, c.Report.files())
	maps.Copy(files, c.Correction.files())
	// The archive goes first, since the state names the batch of its inbox messages.
	if err := s.writer.SaveArchive(d.archive); err != nil {
		return nil, err
	}
	if _, err := s.writer.Commit(turn.Number, s.program.Version, files); err != nil {
		return nil, err
	}
	d.Notices = slices.DeleteFunc(d.Notices, func(notice string) bool { return notice == s.stillOpen(d.Window) })
	_ = s.writer.SavePreview(nil, func(name string) bool { return name == stampFile }) // the turn stands regardless
	return c, nil
}

// corrected lists the undone versions that a notice may be measured from: those
// that the players have seen or, if the thread shows none, all.
func (d *Draft) corrected() []*adjudicator.Turn {
	posted := slices.DeleteFunc(slices.Clone(d.undone), func(old *adjudicator.Turn) bool {
		return !slices.Contains(d.Turn.Superseded(), old.Fingerprint)
	})
	if len(posted) == 0 {
		return d.undone
	}
	return posted
}

// settled is the draft's turn without any trace of an undo that changed nothing,
// so that playing a turn again gives the same bytes.
func (s *Sitting) settled(d *Draft) (*adjudicator.Turn, error) {
	if len(d.undone) == 0 {
		return d.Turn, nil
	}
	in := d.input
	in.Ours = slices.DeleteFunc(slices.Clone(in.Ours), func(mark string) bool { return mark == d.Turn.Fingerprint })
	if _, differs := d.Turn.Correction(d.undone[0]); !differs {
		in.Revealed = nil
	}
	turn, err := s.Play(in)
	if err != nil {
		return nil, err
	}
	for _, stored := range s.Folder.Undone(turn.Number) {
		if old := s.playedFrom(stored, in); old != nil && sameEvents(old, turn) {
			return old, nil
		}
	}
	return turn, nil
}

// playedFrom plays the open turn from the posts that an undone version had, and
// not those made since, such as its own report. It gives nil if it cannot.
func (s *Sitting) playedFrom(stored *folder.Turn, now adjudicator.Input) *adjudicator.Turn {
	data, _ := stored.Read(folder.InputFile)
	in, err := adjudicator.ReadInput(data)
	if err != nil {
		return nil
	}
	in.State, in.Secret, in.Earlier, in.Rulings = now.State, now.Secret, now.Earlier, now.Rulings
	turn, _ := s.Play(in)
	return turn
}

func sameEvents(a, b *adjudicator.Turn) bool {
	x, errX := a.Events()
	y, errY := b.Events()
	return errors.Join(errX, errY) == nil && bytes.Equal(x, y)
}

func (s *Sitting) turnFiles(d *Draft, turn *adjudicator.Turn) (folder.Files, error) {
	files := folder.Files{folder.GameFile: d.yaml}
	if d.rulings != nil {
		files[folder.RulingsFile] = d.rulings
	}
	if d.story != nil {
		files[folder.StoryFile] = d.story
	}
	var failures []error
	put := func(name string) func([]byte, error) {
		return func(data []byte, err error) { files[name], failures = data, append(failures, err) }
	}
	put(folder.InputFile)(turn.Inputs())
	put(folder.EventsFile)(turn.Events())
	put(folder.StateFile)(encodeState(turn.State))
	put(folder.PrintsFile)(encodePrints(turn.Prints))
	put(folder.MapFile)(s.DrawMap(turn, false))
	for _, note := range turn.Notes() {
		files[NoteFile(note)] = []byte(note.Document.String())
	}
	turns, err := s.Folder.Turns()
	if err == nil && len(turns) == 0 {
		var opening *adjudicator.Turn
		if opening, err = s.Begin(d.input.Secret, timeless); err == nil {
			put(folder.OpeningDir + "/" + folder.EventsFile)(opening.Events())
			put(folder.OpeningDir + "/" + folder.StateFile)(encodeState(opening.State))
		}
	}
	return files, errors.Join(append(failures, err)...)
}

// Undo takes back the last turn, and says where its copy is kept. With freshDice
// it will be played again with a new seed, since the old one is public by now.
func (s *Sitting) Undo(freshDice bool, reason string) (number int, aside string, err error) {
	if number, aside, err = s.writer.Undo(); err != nil || !freshDice {
		return number, aside, err
	}
	rulings, err := s.Rulings()
	if err == nil {
		rulings.Overrules = append(rulings.Overrules, adjudicator.Overrule{Verb: "reroll", Reason: reason})
		err = s.saveRulings(rulings)
	}
	if err != nil {
		err = fmt.Errorf("turn %d was undone, but keeps its dice until you run turnpost rule reroll: %w", number, err)
	}
	return number, aside, err
}
