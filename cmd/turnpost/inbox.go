package main

import (
	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

type inboxCommand struct {
	Add  inboxAddCommand  `cmd:"" help:"Add a post or a private message."`
	List inboxListCommand `cmd:"" default:"1" help:"List the messages in the inbox."`
}

func (inboxCommand) Help() string {
	return `Each message is a text file in inbox/, which you may edit or delete. A game with no thread is played from the inbox alone.

Example:

    turnpost inbox add --from Veyland --private orders.txt`
}

type inboxAddCommand struct {
	File    string `arg:"" optional:"" help:"The message, in BBCode or plain text (default: what is pasted or piped in)."`
	From    string `required:"" placeholder:"NAME" help:"The sender's forum name, or their nation."`
	Time    string `placeholder:"TIME" help:"When it was sent, in the game's zone (default: now)."`
	Private bool   `help:"It was sent to you alone, so its orders stay out of public view."`
}

func (inboxAddCommand) Help() string {
	return "Example:\n\n    turnpost inbox add --from Veyland --time \"2026-03-04 18:00\" --private orders.txt"
}

func (cmd *inboxAddCommand) Run(c *console) error {
	g, err := c.open()
	if err != nil {
		return err
	}
	m := folder.Message{From: cmd.From, Private: cmd.Private}
	if cmd.Time != "" {
		if m.Time, err = adjudicator.Time(cmd.Time, g.Zone); err != nil {
			return usageError("--time: " + err.Error())
		}
	}
	if m.Text, err = c.readText(cmd.File); err != nil {
		return err
	}
	return c.sit(func(s *week.Sitting) error {
		if m, err = s.AddMessage(m); err != nil {
			return err
		}
		c.printf("Added %s", s.Folder.Path(folder.InboxDir+"/"+m.File))
		c.print(describeMessage(g, m))
		c.warn(g.Doubts(m))
		c.next("to see how it is read, run: %s", c.command("status --gm"))
		return nil
	})
}

func describeMessage(g *week.Game, m folder.Message) string {
	kind := "public post"
	if m.Private {
		kind = "private message"
	}
	return m.ID() + ": a " + kind + " from " + m.From + ", " + g.When(m.Time)
}

type inboxListCommand struct{}

func (inboxListCommand) Help() string { return "Example:\n\n    turnpost inbox list" }

func (inboxListCommand) Run(c *console) error {
	g, err := c.open()
	if err != nil {
		return err
	}
	messages, err := g.Inbox()
	if err != nil {
		return err
	}
	if len(messages) == 0 {
		c.print("The inbox is empty.")
	}
	for _, m := range messages {
		c.print(describeMessage(g, m))
	}
	c.next("to add one, run: %s", c.command("inbox add --from NAME FILE"))
	return nil
}
