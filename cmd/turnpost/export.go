package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type exportCommand struct {
	Out string `short:"o" placeholder:"FILE" help:"The file to write (default: print it)."`
}

func (exportCommand) Help() string {
	return `The file holds the position and house rules as players may know them, and no secret.

Example:

    turnpost export --out position.json`
}

func (cmd *exportCommand) Run(c *console) error {
	g, err := c.open()
	if err != nil {
		return err
	}
	data, err := g.Export()
	if err != nil {
		return err
	}
	if cmd.Out == "" {
		err = c.printJSON(json.RawMessage(data))
	} else {
		err = c.save(cmd.Out, data)
	}
	if err == nil {
		c.next("give the file to your players. They run: turnpost check --as NATION --state FILE draft.txt")
	}
	return err
}

// save writes a file that the GM has named, and says so.
func (c *console) save(name string, data []byte) error {
	if err := os.WriteFile(name, data, 0o644); err != nil {
		return fmt.Errorf("%s could not be saved: %w", name, err)
	}
	c.say("Saved %s", name)
	return nil
}
