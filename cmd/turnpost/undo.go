package main

import "turnpost/cmd/internal/week"

type undoCommand struct {
	FreshDice bool   `help:"Play the turn again with a new seed, since the old one is public by now."`
	Reason    string `short:"r" placeholder:"TEXT" help:"With --fresh-dice: why, for the report to print."`
}

func (undoCommand) Help() string {
	return `The turn is kept in undone/, and its rulings and story are pending again. Played again unchanged it comes out the same; with an order corrected, other battles keep their dice, and you get a correction notice to paste.

Example:

    turnpost undo`
}

func (cmd *undoCommand) Run(c *console) error {
	return c.sit(func(s *week.Sitting) error {
		rulings, _ := s.Rulings() // they were read when the sitting began
		story, _ := s.Story()
		number, aside, err := s.Undo(cmd.FreshDice, cmd.Reason)
		if err != nil {
			return err
		}
		c.printf("Turn %d is undone, and its rulings are pending again. A copy is kept in %s", number, aside)
		if len(rulings.Answers)+len(rulings.Overrules)+len(story) > 0 {
			c.printf("Your rulings and story for turn %d are kept, and come back when turn %d is committed again.", number+1, number)
		}
		if cmd.FreshDice {
			c.print("It will be played with fresh dice, and the report will say so.")
		}
		c.next("make the correction with turnpost rule, then run: %s", c.command("turn --dry-run"))
		return nil
	})
}
