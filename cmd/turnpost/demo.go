package main

import (
	"os"

	"turnpost/cmd/internal/week"
)

type demoCommand struct {
	Rules string `arg:"" optional:"" default:"nations" help:"The ruleset: ${rulesets}."`
	Keep  string `placeholder:"DIR" help:"Keep the game in this folder, to try other commands on."`
	formatFlag
}

func (demoCommand) Help() string {
	return `Reads an example game's saved thread and plays it as any game is played. On a terminal the report is plain text; otherwise it is the forum's BBCode.

Example:

    turnpost demo
    turnpost demo kings --keep example`
}

func (cmd *demoCommand) Run(c *console) error {
	if err := week.CheckRules(cmd.Rules); err != nil {
		return usageError(err.Error())
	}
	dir := cmd.Keep
	if dir == "" {
		var err error
		if dir, err = os.MkdirTemp("", "turnpost-demo-"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	played, err := week.Demo(c.ctx, cmd.Rules, dir, c.program, cmd.Format)
	if err != nil {
		return err
	}
	for i, turn := range played {
		if i > 0 {
			c.print("\n")
		}
		if cmd.Format == "" && isTerminal(c.stdout) {
			c.print(turn.Played.Report().String())
		} else {
			c.printParts(turn.Report)
		}
	}
	if cmd.Keep == "" {
		c.next("to keep this game with its map and try other commands on it, run: turnpost demo %s --keep example\nTo start your own, run: turnpost init my-game --rules %[1]s", quoted(cmd.Rules))
		return nil
	}
	c.dir = dir
	c.say("\nThe game is kept in %s. The report to paste and the map are in %s", dir, played[len(played)-1].Dir)
	c.next("to see what changed, run: %s", c.command("diff"))
	return nil
}
