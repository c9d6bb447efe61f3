package main

import (
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

type turnCommand struct {
	gameSources
	DryRun   bool `short:"n" help:"Show the turn and write preview/, but commit nothing."`
	Open     bool `help:"With --dry-run, open the preview in the browser."`
	Defaults bool `help:"Let every open question take its default."`
	Partial  bool `help:"Play even though some of the turn's pages have not been read."`
	Early    bool `help:"Commit even though the deadline has not passed."`
	JSON     bool `help:"Print JSON in place of the report."`
	GM       bool `help:"Include secrets: in the JSON, or as your notes after the report."`
	formatFlag
}

func (turnCommand) Help() string {
	return `Start with a dry run. A real run asks any open questions on a terminal; elsewhere it lists them and exits with 3.

Example:

    turnpost turn --dry-run --open
    turnpost turn`
}

func (cmd *turnCommand) Run(c *console) error {
	if cmd.Open && !cmd.DryRun {
		return usageError("--open shows the preview, so it needs --dry-run")
	}
	return c.sit(func(s *week.Sitting) error {
		if w, err := s.Window(); err != nil {
			return err
		} else if err := s.Due(w); err != nil && !cmd.DryRun && !cmd.Early {
			return err
		}
		if err := c.fetch(s, cmd.gameSources); err != nil {
			return err
		}
		d, err := s.Draft(cmd.Format)
		if err != nil {
			return err
		}
		if err := d.Covered(); err != nil && !cmd.Partial {
			c.warn(d.Notices)
			return err
		}
		if cmd.DryRun {
			return cmd.preview(c, s, d)
		}
		return cmd.commit(c, s, d)
	})
}

// again is this run's command line without --dry-run, for the GM to copy.
func (cmd *turnCommand) again(c *console, more ...string) string {
	words := cmd.turnWords()
	if cmd.Partial {
		words = append(words, "--partial")
	}
	if cmd.Early {
		words = append(words, "--early")
	}
	if cmd.Format != "" {
		words = append(words, "--format", cmd.Format)
	}
	return c.command(append(words, more...)...)
}

func (cmd *turnCommand) printJSON(c *console, d *week.Draft) error {
	summary := d.Turn.Summary(cmd.GM)
	summary.Warnings = orEmpty(d.Warnings())
	return c.printJSON(summary)
}

// show prints the result: the JSON or the report.
func (cmd *turnCommand) show(c *console, d *week.Draft, report week.Parts) error {
	if cmd.JSON {
		return cmd.printJSON(c, d)
	}
	c.printParts(report)
	if cmd.GM {
		c.print("\n" + d.Turn.Notes()[0].Document.String())
	}
	return nil
}

func (cmd *turnCommand) preview(c *console, s *week.Sitting, d *week.Draft) error {
	if d.Gap != "" {
		d.Notices = append(d.Notices, d.Gap)
	}
	report, err := week.Render("report", d.Turn.Report(d.Story, true), d.Style)
	if err := errors.Join(err, s.Preview(d)); err != nil {
		return err
	}
	if err := cmd.show(c, d, report); err != nil {
		return err
	}
	c.listQuestions(d.Open())
	c.warn(d.Warnings())
	page := s.Folder.Path(folder.PreviewDir + "/" + week.PageFile)
	c.say("\nThis was a dry run of turn %d: nothing is committed. To look it over, open %s", d.Turn.Number, page)
	if whole, err := filepath.Abs(page); cmd.Open && (err != nil || openInBrowser(whole) != nil) {
		c.say("No browser could be started, so open it yourself.")
	}
	switch {
	case len(d.Turn.Waiting) > 0:
		c.next("the turn is waiting for %s. For a reminder to paste, run: %s", strings.Join(d.Turn.Waiting, " and "), c.command("status"))
	case s.Due(d.Window) != nil && !cmd.Early:
		c.next("after the deadline, run: %s", cmd.again(c))
	case len(d.Open()) > 0:
		c.next("to answer the questions and commit the turn, run: %s", cmd.again(c))
	default:
		c.next("to commit the turn, run: %s", cmd.again(c))
	}
	return nil
}

func (cmd *turnCommand) commit(c *console, s *week.Sitting, d *week.Draft) error {
	news, stop, err := cmd.raiseChanges(c, s, d)
	if err != nil {
		return err
	}
	if !stop && !cmd.Defaults && c.interactive() {
		if d, err = c.askQuestions(s, d, cmd.Format); err != nil {
			return err
		}
	}
	if d.Notices = append(d.Notices, news...); d.Gap != "" {
		d.Notices = append(d.Notices, d.Gap)
	}
	if err := c.ctx.Err(); err != nil {
		return err
	}
	if stop {
		return cmd.stop(c, d, "Posts have changed since the dry run")
	}
	done, err := s.Commit(d, week.Terms{Defaults: cmd.Defaults, Partial: cmd.Partial, Early: cmd.Early})
	switch {
	case errors.Is(err, week.ErrWaiting):
		return cmd.stop(c, d, "Play is waiting for "+strings.Join(d.Turn.Waiting, " and "))
	case errors.Is(err, week.ErrQuestions):
		return cmd.stop(c, d, "It has "+count(len(d.Open()), "open question"))
	case err != nil:
		return err
	}
	if err := cmd.show(c, d, done.Report); err != nil {
		return err
	}
	if open := d.Open(); len(open) > 0 {
		c.say("\nTaken by default:")
		for _, q := range open {
			c.say("  - %s: %s", q.ID, q.Default)
		}
	}
	c.warn(d.Warnings())
	c.committed(done)
	return nil
}

// raiseChanges tells the GM, once, of posts that have changed since the dry run,
// and reports whether the run should stop for it.
func (cmd *turnCommand) raiseChanges(c *console, s *week.Sitting, d *week.Draft) (news []string, stop bool, err error) {
	seen, ok := s.Previewed(d.Turn.Number)
	if !ok {
		return nil, false, nil
	}
	edits := d.Stamp.EditedSince(seen)
	for _, line := range append(edits, d.Stamp.PostedSince(seen)...) {
		news = append(news, "Since the dry run: "+line)
	}
	if len(edits) == 0 || cmd.Defaults {
		return news, false, nil
	}
	if err := s.Preview(d); err != nil {
		return nil, false, err
	}
	if !c.interactive() {
		return news, true, nil
	}
	c.say("%s\nThe preview now shows the turn with these changes.", strings.Join(news, "\n"))
	reply, err := c.ask("Go on with the turn? [y/N] ")
	if errors.Is(err, context.Canceled) {
		return nil, false, err
	}
	return nil, !strings.HasPrefix(strings.ToLower(reply), "y"), nil
}

// stop ends a real run that the GM, or a player, has yet to see to.
func (cmd *turnCommand) stop(c *console, d *week.Draft, why string) error {
	if cmd.JSON {
		if err := cmd.printJSON(c, d); err != nil {
			return err
		}
	}
	if !c.interactive() {
		c.listQuestions(d.Open())
	}
	c.warn(d.Warnings())
	c.say("\nTurn %d was not committed. %s.", d.Turn.Number, why)
	switch {
	case len(d.Turn.Waiting) > 0:
		c.next("for a reminder to paste, run: %s\nTo add a private message, run: %s", c.command("status"), c.command("inbox add --from NAME --private FILE"))
	case len(d.Open()) > 0 && !c.interactive():
		c.next("answer each with: %s\nOr take the defaults with: %s", c.command("rule answer ID CHOICE"), cmd.again(c, "--defaults"))
	case len(d.Open()) > 0:
		c.next("your answers so far are kept. To go on, run: %s", cmd.again(c))
	default:
		c.next("look over the preview, which now has the changes, then run: %s", cmd.again(c))
	}
	return exit(exitQuestions)
}

// committed says where a turn's files are, and what to do with them.
func (c *console) committed(done *week.Committed) {
	path := func(name string) string { return filepath.Join(done.Dir, filepath.FromSlash(name)) }
	c.say("\nTurn %d is committed.", done.Number)
	for i, part := range done.Report {
		label := "The report"
		if len(done.Report) > 1 {
			label += ", part " + strconv.Itoa(i+1)
		}
		c.say("  %s: %s", label, path(part.File))
	}
	c.say("  The map: %s", path(folder.MapFile))
	c.say("  Your own notes: %s", path(week.NoteFile(done.Turn.Notes()[0])))
	for _, note := range done.Notes {
		c.say("  To send privately to %s: %s", note.Nation, path(week.NoteFile(note)))
	}
	for _, part := range done.Correction {
		c.say("  The correction notice: %s", path(part.File))
	}
	if len(done.Correction) == 0 {
		c.next("paste the report into the thread, with the map. To see what changed, run: %s", c.command("diff"))
		return
	}
	c.say("\nThis turn differs from the version that you undid. The notice to paste:\n")
	for _, part := range done.Correction {
		c.say("%s", strings.TrimRight(part.Text, "\n"))
	}
	c.next("if the first report is already in the thread, paste the correction notice; if not, paste the report.")
}
