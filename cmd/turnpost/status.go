package main

import (
	"strings"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
)

type statusCommand struct {
	gameSources
	Reminder bool `help:"Print only the reminder to paste."`
	GM       bool `help:"Show private orders too. They never go into the reminder."`
	JSON     bool `help:"Print JSON."`
	formatFlag
}

func (statusCommand) Help() string {
	return `Reads the thread as it stands, against the public position and without dice. It also saves a copy of each post, by which a later edit is noticed.

Example:

    turnpost status`
}

func (cmd *statusCommand) Run(c *console) error {
	return c.sit(func(s *week.Sitting) error {
		if err := c.fetch(s, cmd.gameSources); err != nil {
			return err
		}
		status, err := s.Status(cmd.GM)
		if err != nil {
			return err
		}
		style, err := s.StyleFor(cmd.Format)
		if err != nil {
			return err
		}
		reminder, err := status.Reminder.Render(style)
		if err != nil {
			return err
		}
		if err := cmd.show(c, status, strings.Join(reminder, "\n")); err != nil {
			return err
		}
		c.warn(status.Warnings)
		cmd.Offline = false // more posts may come
		dryRun := c.command(append(cmd.turnWords(), "--dry-run")...)
		switch {
		case s.Due(status.Window) == nil && len(status.Waiting) == 0:
			c.next("the turn has closed. To preview it, run: %s", dryRun)
		case voted(status) && !cmd.Reminder:
			c.next("for a copy to paste into the thread, run: %s\nOnce the turn has closed, run: %s", c.command("status --reminder"), dryRun)
		default:
			c.next("paste the reminder into the thread. Once the turn has closed, run: %s", dryRun)
		}
		return nil
	})
}

// voted reports whether the game is played by vote, so that its reminder would only repeat the tally.
func voted(s *week.Status) bool { return len(s.Sides) == 0 }

func (cmd *statusCommand) show(c *console, s *week.Status, reminder string) error {
	if cmd.JSON {
		var deadline *time.Time
		if !s.Window.Deadline.IsZero() {
			deadline = new(s.Window.Deadline.UTC())
		}
		return c.printJSON(struct {
			Turn     int                      `json:"turn"`
			Deadline *time.Time               `json:"deadline"`
			Nations  []adjudicator.Attendance `json:"nations"`
			Waiting  []string                 `json:"waiting"`
			Warnings []string                 `json:"warnings"`
			Reminder string                   `json:"reminder"`
		}{s.Window.Turn, deadline, s.Sides, s.Waiting, orEmpty(s.Warnings), reminder})
	}
	if !cmd.Reminder && voted(s) {
		c.print(s.Overview.String())
		return nil
	}
	if !cmd.Reminder {
		c.print(s.Overview.String())
		c.print("\nA reminder to paste\n-------------------")
	}
	c.print(reminder)
	return nil
}
