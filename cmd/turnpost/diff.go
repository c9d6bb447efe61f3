package main

import (
	"fmt"
	"regexp"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
)

type diffCommand struct {
	From   string `arg:"" optional:"" help:"A turn's number, opening, preview or a state file (default: the turn before the last)."`
	To     string `arg:"" optional:"" help:"Likewise (default: the last turn)."`
	GM     bool   `help:"Include what is hidden from the players."`
	JSON   bool   `help:"Print JSON."`
	BBCode bool   `name:"bbcode" help:"Write it for the game's forum. --format names another."`
	formatFlag
}

func (diffCommand) Help() string {
	return `With no argument it shows what the last turn changed; with preview alone, what the open turn would change.

Example:

    turnpost diff
    turnpost diff preview
    turnpost diff 4 6 --bbcode`
}

// A side is one of the two positions that are compared.
type side struct {
	state *adjudicator.State
	label string
}

var namesTurn = regexp.MustCompile(`(?i)^(\d*|opening|preview)$`)

func (c *console) side(name string) (side, error) {
	if !namesTurn.MatchString(name) {
		state, err := c.readState(name)
		return side{state, name}, err
	}
	_, p, err := c.played(name)
	if err != nil {
		return side{}, err
	}
	return side{p.State, p.Label()}, nil
}

func (cmd *diffCommand) sides(c *console) (from, to side, err error) {
	if cmd.To != "" || cmd.From != "" && cmd.From != week.Preview {
		if from, err = c.side(cmd.From); err == nil {
			to, err = c.side(cmd.To)
		}
		return from, to, err
	}
	g, after, err := c.played(cmd.From)
	if err != nil {
		return from, to, err
	}
	before, err := g.Before(after)
	if err != nil {
		return from, to, err
	}
	return side{before.State, before.Label()}, side{after.State, after.Label()}, nil
}

func (cmd *diffCommand) Run(c *console) error {
	from, to, err := cmd.sides(c)
	if err != nil {
		return err
	}
	changes, err := adjudicator.Diff(from.state.View(cmd.GM), to.state.View(cmd.GM))
	if err != nil {
		return err
	}
	title := fmt.Sprintf("Changes from %s to %s", from.label, to.label)
	switch {
	case cmd.JSON:
		err = c.printJSON(struct {
			From    int                  `json:"from"`
			To      int                  `json:"to"`
			Changes []adjudicator.Change `json:"changes"`
		}{from.state.Turn(), to.state.Turn(), changes})
	case cmd.BBCode || cmd.Format != "":
		err = cmd.paste(c, adjudicator.ListChanges(title, changes))
	default:
		c.printChanges(title, changes)
	}
	if err == nil && from.label == to.label {
		c.next("that compared %s with itself. For what the open turn would change, run: %s", to.label, c.command("diff preview"))
	} else if err == nil {
		c.next("to trace a change, run: %s", c.command("explain WORDS"))
	}
	return err
}

// paste needs no game where two state files are compared.
func (cmd *diffCommand) paste(c *console, doc adjudicator.Document) error {
	if g, err := c.open(); err == nil {
		return c.printDocument(g, doc, cmd.Format)
	}
	format := cmd.Format
	if format == "" {
		format = "xenforo2"
	}
	parts, err := week.Render("", doc, adjudicator.Styled(format))
	c.printParts(parts)
	return err
}

func (c *console) printChanges(title string, changes []adjudicator.Change) {
	const bold, red, green, yellow, plain = "\x1b[1m", "\x1b[31m", "\x1b[32m", "\x1b[33m", "\x1b[0m"
	c.print(title + ":")
	if len(changes) == 0 {
		c.print("Nothing has changed.")
	}
	coloured := c.coloured()
	for _, change := range changes {
		if !coloured {
			c.print(change.String())
			continue
		}
		colour := yellow
		if change.From == "" {
			colour = green
		} else if change.To == "" {
			colour = red
		}
		c.write([]byte(bold + harmless(change.Subject) + ":" + plain + " " + colour + harmless(change.Text()) + plain + "\n"))
	}
}
