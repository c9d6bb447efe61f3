package main

import (
	"os"
	"path/filepath"

	"github.com/inconshreveable/mousetrap"

	"turnpost/cmd/internal/desk"
)

type deskCommand struct {
	NoOpen bool `help:"Only print the desk's address, without opening a browser."`
}

func (deskCommand) Help() string {
	return `Serves a page on this computer alone, from which a whole game can be run. In a game's folder it opens that game. On Windows, a double click on turnpost does the same.

Example:

    turnpost desk`
}

func (cmd *deskCommand) Run(c *console) error {
	if c.dir != "." {
		// A mistake in game.yaml can be mended at the desk, but a wrong folder cannot.
		if g, err := c.open(); g == nil {
			return err
		}
	}
	options := desk.Options{Program: c.program, Games: gamesFolder()}
	if dir, err := os.UserConfigDir(); err == nil {
		options.Recent = filepath.Join(dir, "turnpost", "recent.json")
	}
	d, err := desk.Listen(options)
	if err != nil {
		return err
	}
	address := d.Address(c.dir)
	c.print(address)
	c.say("\nThe desk is open at the address above. It shows your games' secrets, so keep it to yourself.")
	if !cmd.NoOpen && openInBrowser(address) != nil {
		c.say("No browser could be started, so copy the address into one.")
	}
	c.next("leave this window open while you work in the browser. To finish, close it or press Ctrl-C.")
	return d.Serve(c.ctx)
}

// gamesFolder is where the desk offers to keep new games.
func gamesFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		home, _ = filepath.Abs(".")
	}
	if _, err := os.Stat(filepath.Join(home, "Documents")); err == nil {
		home = filepath.Join(home, "Documents")
	}
	return filepath.Join(home, "turnpost games")
}

// doubleClicked reports whether Windows' Explorer started the program.
var doubleClicked = mousetrap.StartedByExplorer
