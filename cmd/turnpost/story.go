package main

import (
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

type storyCommand struct {
	File string `arg:"" optional:"" help:"The story, in BBCode or plain text (default: what is pasted or piped in)."`
}

func (storyCommand) Help() string {
	return `Your text opens the next report. It is kept in pending/story.txt, which you may also write yourself, and lasts through dry runs and an undo.

Example:

    turnpost story winter.txt`
}

func (cmd *storyCommand) Run(c *console) error {
	text, err := c.readText(cmd.File)
	if err != nil {
		return err
	}
	return c.sit(func(s *week.Sitting) error {
		path := s.Folder.Path(folder.PendingDir + "/" + folder.StoryFile)
		if sentence([]string{text}) == "" {
			return usageError("the story is empty, so nothing was changed. To have no story, delete " + path)
		}
		if err := s.SetStory(text); err != nil {
			return err
		}
		c.printf("The story is saved in %s", path)
		c.next("to see it in the report, run: %s", c.command("turn --dry-run"))
		return nil
	})
}
