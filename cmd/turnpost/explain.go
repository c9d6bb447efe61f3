package main

import "turnpost/cmd/internal/week"

type explainCommand struct {
	Words []string `arg:"" optional:"" help:"A nation, a unit, a place, a rule or a number, as the report has it (default: everything)."`
	Turn  string   `short:"t" placeholder:"TURN" help:"A turn's number, or preview (default: the last turn or, before any, the preview)."`
	GM    bool     `help:"Include what is hidden from the players."`
}

func (explainCommand) Help() string {
	return `Shows whatever all the words pick out, with its post, reading, rule, modifiers and dice.

Example:

    turnpost explain Veyland resources
    turnpost explain --turn preview E4`
}

func (cmd *explainCommand) Run(c *console) error {
	_, p, err := c.played(cmd.Turn)
	if err != nil {
		return err
	}
	if cmd.Turn == "" && p.Name == week.Opening {
		if _, preview, err := c.played(week.Preview); err == nil {
			p = preview
		}
	}
	trail, err := p.Explain(sentence(cmd.Words), cmd.GM)
	if err != nil {
		return err
	}
	c.print(trail.String())
	if p.Name == week.Preview || p.Name == week.Opening {
		c.next("to overrule any of it, see: turnpost rule --help")
	} else {
		c.next("to put a mistake right, take the turn back with turnpost undo, or mend it in the next turn with turnpost rule grant or rule set.")
	}
	return nil
}
