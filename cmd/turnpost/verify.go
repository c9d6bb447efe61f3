package main

import "turnpost/cmd/internal/week"

type verifyCommand struct {
	Reports []string `arg:"" optional:"" name:"report" help:"Two reports saved as text, the earlier first. With them, no game is needed."`
}

func (verifyCommand) Help() string {
	return `In a game's folder it checks every hash and die, plays every turn again, and names the first thing that differs. A player can check one report's seed and rolls against the report before it.

Example:

    turnpost verify
    turnpost verify turn-4.txt turn-5.txt`
}

func (cmd *verifyCommand) Run(c *console) error {
	if cmd.Reports = expanded(cmd.Reports); len(cmd.Reports) == 2 {
		return cmd.reports(c)
	} else if len(cmd.Reports) > 0 {
		return usageError("give two reports, the earlier first, with all the parts of each in one file; or none, to check the game")
	}
	g, err := c.open()
	if err != nil {
		return err
	}
	verdict, err := g.Verify(c.ctx)
	turns, replay := verdict.Turns, ", and playing again gives the same result"
	if len(verdict.Warnings) > 0 {
		replay = ""
	}
	switch {
	case len(turns) == 1:
		c.printf("Turn %d is sound: its hashes and dice hold%s.", turns[0], replay)
	case len(turns) > 1:
		c.printf("Turns %d to %d are sound: their hashes and dice hold%s.", turns[0], turns[len(turns)-1], replay)
	case err == nil:
		c.print("No turn has been committed, so there is nothing to check.")
	}
	if c.warn(verdict.Warnings); err == nil {
		c.next("to see how the open turn stands, run: %s", c.command("status"))
	}
	return err
}

func (cmd *verifyCommand) reports(c *console) error {
	earlier, err := c.readText(cmd.Reports[0])
	if err != nil {
		return err
	}
	later, err := c.readText(cmd.Reports[1])
	if err != nil {
		return err
	}
	findings, err := week.VerifyReports(earlier, later)
	for _, finding := range findings {
		c.print(finding)
	}
	if err == nil {
		c.next("keep %s, whose last lines pledge the next turn's dice.", cmd.Reports[1])
	}
	return err
}
