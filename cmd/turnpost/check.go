package main

import (
	"fmt"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
)

type checkCommand struct {
	File  string `arg:"" optional:"" help:"The draft, in BBCode or plain text (default: what is pasted or piped in)."`
	As    string `required:"" placeholder:"NATION" help:"Whose post it is."`
	State string `placeholder:"FILE" help:"Check against a position that the GM has exported, with no game folder."`
	JSON  bool   `help:"Print JSON."`
}

func (checkCommand) Help() string {
	return `Shows a draft's fluff, its orders as they will be read, what they cost and which will fail. It uses only the public position, and rolls no dice.

Example:

    turnpost check --as Veyland draft.txt
    turnpost check --as Veyland --state position.json draft.txt`
}

func (cmd *checkCommand) Run(c *console) error {
	read, err := cmd.reader(c)
	if err != nil {
		return err
	}
	draft, err := c.readText(cmd.File)
	if err != nil {
		return err
	}
	check, err := read(cmd.As, draft)
	if err != nil {
		return err
	}
	if cmd.JSON {
		err = c.printJSON(check)
	} else {
		c.print(check.Document.String())
	}
	sound := len(check.Unread) == 0
	for _, o := range check.Orders {
		sound = sound && o.Problem == nil
	}
	if sound {
		c.next("if that is what you meant, post it.")
	} else {
		c.next("reword the lines that are not understood or will fail, and check again.")
	}
	return err
}

// reader opens the game or the export first, so that a mistake there is told
// before anyone has pasted a post.
func (cmd *checkCommand) reader(c *console) (func(nation, draft string) (adjudicator.Check, error), error) {
	if cmd.State == "" {
		g, err := c.open()
		if err != nil {
			return nil, err
		}
		return g.Check, nil
	}
	state, err := c.readState(cmd.State)
	return func(nation, draft string) (adjudicator.Check, error) { return week.Check(state, nation, draft, nil) }, err
}

func (c *console) readState(file string) (*adjudicator.State, error) {
	text, err := c.readText(file)
	if err != nil {
		return nil, err
	}
	state, err := adjudicator.ReadState([]byte(strings.TrimSpace(text)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return state, nil
}
