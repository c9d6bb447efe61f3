package main

import (
	"fmt"

	"turnpost/cmd/internal/week"
)

// turnArgument is for every command that looks at one turn.
type turnArgument struct {
	Turn string `arg:"" optional:"" help:"A turn's number, opening or preview (default: the last turn or, before any, the opening)."`
}

// played opens the game and finds a turn in it.
func (c *console) played(name string) (*week.Game, *week.Played, error) {
	g, err := c.open()
	if err != nil {
		return nil, nil, err
	}
	p, err := g.Turn(name)
	if err == nil && p.Name == week.Preview {
		if _, ok := g.Previewed(p.Number); !ok {
			err = fmt.Errorf("turn %d has had no dry run, so there is no preview. Run: %s", p.Number, c.command("turn --dry-run"))
		}
	}
	return g, p, err
}

type showCommand struct {
	turnArgument
	GM   bool `help:"Include what is hidden from the players."`
	JSON bool `help:"Print JSON."`
}

func (showCommand) Help() string { return "Example:\n\n    turnpost show\n    turnpost show 4 --gm" }

func (cmd *showCommand) Run(c *console) error {
	_, p, err := c.played(cmd.Turn)
	if err != nil {
		return err
	}
	if cmd.JSON {
		err = c.printJSON(p.State.Printed(cmd.GM))
	} else {
		c.print(p.State.View(cmd.GM).Show().String())
	}
	if p.Name == week.Opening {
		c.next("for an opening report to paste, run: %s", c.command("report opening"))
	} else {
		c.next("to trace a number, run: %s", c.command("explain --turn", p.Name, "WORDS"))
	}
	return err
}
