package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
	"turnpost/parser"
)

type tallyCommand struct {
	threadSources
	From string `placeholder:"ID|TIME" help:"The first post that counts, or a time in UTC or in --forum-timezone (default: the GM's last post)."`
	GM   string `name:"gm" placeholder:"NAME" help:"The member who runs the quest, and does not vote (default: the thread's starter)."`
	formatFlag
	JSON bool `help:"Print JSON."`
}

func (tallyCommand) Help() string {
	return `Counts [X] votes, named plans, "+1" and voteboxes in any quest thread, and lists whatever looks like a vote but is not counted. The tally is in the forum's BBCode, ready to paste.

Example:

    turnpost tally "https://forum.example/threads/the-swarm.12/" --from 4031`
}

func (cmd *tallyCommand) Run(c *console) error {
	thread, err := c.readThread(cmd.threadSources)
	if err != nil {
		return err
	}
	poll := adjudicator.Poll{Title: thread.Title, GM: cmp.Or(cmd.GM, thread.Starter), From: cmd.From, Zone: time.UTC}
	if cmd.ForumTimezone != "" {
		if poll.Zone, err = adjudicator.Zone(cmd.ForumTimezone); err != nil {
			return err
		}
	}
	for _, p := range thread.Posts {
		poll.Posts = append(poll.Posts, p.Post)
	}
	tally, err := poll.Tally()
	if err != nil {
		return usageError("--from: " + err.Error())
	}
	if warning := unreadPages(thread); warning != "" {
		tally.Warnings = slices.Insert(tally.Warnings, 0, warning)
	}
	if err := cmd.print(c, tally, thread.Engine); err != nil {
		return err
	}
	c.warn(append(threadWarnings(thread), tally.Warnings...))
	c.next("paste the tally into the thread. To count from another post, add --from ID")
	return nil
}

func (cmd *tallyCommand) print(c *console, tally *adjudicator.Tally, engine string) error {
	if cmd.JSON {
		return c.printJSON(tally)
	}
	parts, err := week.Render("", tally.Document(), adjudicator.Styled(cmp.Or(cmd.Format, engine)))
	c.printParts(parts)
	return err
}

// unreadPages says which part of the thread the pages leave out, if any.
func unreadPages(t *parser.Thread) string {
	const counted = "Only some of the thread's pages were given, and only their votes are counted: "
	switch {
	case len(t.Stretches) > 1:
		return counted + "some are missing in between."
	case t.HasNextPage:
		return counted + fmt.Sprintf("the thread goes on after post %s.", t.Posts[len(t.Posts)-1].ID)
	case len(t.Stretches) == 1 && !t.Stretches[0].FromStart:
		return counted + fmt.Sprintf("there are earlier posts than %s.", t.Posts[0].ID)
	}
	return ""
}
