package main

import "turnpost/adjudicator"

type schemaCommand struct {
	Out string `short:"o" placeholder:"FILE" help:"The file to write (default: print it)."`
}

func (schemaCommand) Help() string {
	return "Example:\n\n    turnpost schema --out game.schema.json"
}

func (cmd *schemaCommand) Run(c *console) error {
	if cmd.Out == "" {
		c.write(adjudicator.Schema())
	} else if err := c.save(cmd.Out, adjudicator.Schema()); err != nil {
		return err
	}
	c.next("keep it beside game.yaml as game.schema.json, and start game.yaml with the line:\n# yaml-language-server: $schema=game.schema.json")
	return nil
}
