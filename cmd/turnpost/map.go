package main

type mapCommand struct {
	turnArgument
	Out string `short:"o" placeholder:"FILE" help:"The file to write, or - to print it (default: map-TURN.png in the game's folder)."`
	GM  bool   `help:"Add what is hidden from the players."`
}

func (mapCommand) Help() string {
	return "Example:\n\n    turnpost map --out map.png\n    turnpost map 4 --gm"
}

func (cmd *mapCommand) Run(c *console) error {
	g, p, err := c.played(cmd.Turn)
	if err != nil {
		return err
	}
	picture, err := g.DrawMap(p.Turn, cmd.GM)
	if err != nil {
		return err
	}
	switch {
	case cmd.Out == "-" && isTerminal(c.stdout):
		return usageError("a picture cannot be shown on the terminal. Name a file with --out")
	case cmd.Out == "-":
		c.write(picture)
	case cmd.Out != "":
		err = c.save(cmd.Out, picture)
	case cmd.GM:
		err = c.save(g.Folder.Path("map-"+p.Name+"-secret.png"), picture)
	default:
		err = c.save(g.Folder.Path("map-"+p.Name+".png"), picture)
	}
	if err == nil && cmd.GM {
		c.next("keep this map to yourself. For the public one, run: %s", c.command("map", p.Name))
	} else if err == nil {
		c.next("attach it to the report in the thread.")
	}
	return err
}
