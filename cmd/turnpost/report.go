package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"turnpost/cmd/internal/week"
)

type reportCommand struct {
	turnArgument
	formatFlag
	Part int    `placeholder:"N" help:"Only this part of a long report."`
	Out  string `short:"o" placeholder:"FILE" help:"Save it as UTF-8, with a file for each part, in place of printing it."`
	GM   bool   `help:"Print your own notes on the turn, with its secrets, in place of the report."`
}

func (reportCommand) Help() string {
	return `Before any turn it gives the opening report, which publishes the hash of the first turn's dice.

Example:

    turnpost report
    turnpost report 4 --format markdown --out turn-4.md`
}

func (cmd *reportCommand) Run(c *console) error {
	g, err := c.open()
	if err != nil {
		return err
	}
	p, err := g.Reported(cmd.Turn)
	if err != nil {
		return err
	}
	doc, format := p.Report(), cmd.Format
	if cmd.GM {
		if doc = p.Notes()[0].Document; format == "" {
			format = "text"
		}
	}
	style, err := g.StyleFor(format)
	if err != nil {
		return err
	}
	parts, err := week.Render("report", doc, style)
	if err != nil {
		return err
	}
	if cmd.Part < 0 || cmd.Part > len(parts) {
		return fmt.Errorf("there is no part %d: the report has %s", cmd.Part, count(len(parts), "part"))
	} else if cmd.Part > 0 {
		parts = parts[cmd.Part-1 : cmd.Part]
	}
	if err := cmd.deliver(c, parts); err != nil {
		return err
	}
	switch {
	case cmd.GM:
		c.next("keep these notes to yourself. For the public report, run: %s", c.command("report", p.Name))
	case p.Name == week.Preview:
		c.next("this is only a preview. To commit the turn, run: %s", c.command("turn"))
	default:
		c.next("paste it into the thread (it is written for %s; --format changes that). For its map, run: %s", style.Format, c.command("map", p.Name))
	}
	return nil
}

func (cmd *reportCommand) deliver(c *console, parts week.Parts) error {
	if cmd.Out == "" {
		if c.printParts(parts); len(parts) > 1 {
			c.say("\nThe report is in %d parts, each a post of its own. --out FILE saves them apart.", len(parts))
		}
		return nil
	}
	ending := filepath.Ext(cmd.Out)
	for i, part := range parts {
		name := cmd.Out
		if len(parts) > 1 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ending), i+1, ending)
		}
		if err := c.save(name, []byte(part.Text)); err != nil {
			return err
		}
	}
	return nil
}
