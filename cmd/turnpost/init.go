package main

import (
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/cmd/internal/week"
)

type initCommand struct {
	Dir      string `arg:"" help:"The folder to make for the game."`
	Rules    string `required:"" placeholder:"RULES" help:"The ruleset: ${rulesets}."`
	Thread   string `placeholder:"URL" help:"The address of the game's thread."`
	Name     string `placeholder:"NAME" help:"The game's name (default: the folder's)."`
	GM       string `placeholder:"NAME" help:"Your name on the forum."`
	Timezone string `placeholder:"ZONE" help:"The zone of the game's deadlines, such as Europe/London (default: this computer's, or UTC)."`
	Opens    string `placeholder:"TIME" help:"Posts before this time do not count (default: the start of today)."`
	Deadline string `placeholder:"TIME" help:"The first deadline (default: a Sunday, at 20:00)."`
}

func (initCommand) Help() string {
	return `Example:

    turnpost init my-game --rules nations --thread "https://forum.example/index.php?topic=2.0" --gm Cartographer`
}

func rulesetNames() string {
	var names []string
	for _, r := range adjudicator.Rulesets() {
		names = append(names, r.Name)
	}
	return strings.Join(names, ", ")
}

func (cmd *initCommand) Run(c *console) error {
	if err := week.CheckRules(cmd.Rules); err != nil {
		return usageError(err.Error())
	}
	cmd.Dir = unquoted(cmd.Dir)
	start := week.Start{Rules: cmd.Rules, Name: cmd.Name, Thread: cmd.Thread, GM: cmd.GM, Timezone: cmd.Timezone, Opens: cmd.Opens, Deadline: cmd.Deadline}
	for _, name := range []string{c.getenv("TZ"), systemZone()} {
		if _, err := adjudicator.Zone(name); start.Timezone == "" && err == nil {
			start.Timezone = name
		}
	}
	g, err := week.Init(cmd.Dir, start, c.program)
	if err != nil {
		return err
	}
	w, err := g.Window()
	if err != nil {
		return err
	}
	c.dir = cmd.Dir
	c.printf("Made %s. Open it in a text editor, and confirm:", g.Folder.Path(folder.GameFile))
	if cmd.GM == "" {
		c.print("  - gm: your name on the forum")
	}
	if cmd.Thread == "" {
		c.print("  - thread: the thread's address (without one, the game is played from its inbox)")
	}
	c.printf("  - timezone: %s", g.Zone)
	if !w.Deadline.IsZero() {
		c.printf("  - deadline: %s", g.When(w.Deadline))
	}
	for _, setting := range g.ToConfirm() {
		c.print("  - " + setting)
	}
	c.print("  - the opening position, which is an example to replace with your own")
	if g.TakesSheets() {
		c.next("to enter the sheets that players have posted, run: %s\nThen print the opening report with: %s", c.command("sheets --add"), c.command("report"))
	} else {
		c.next("when it is right, print the opening report with: %s", c.command("report"))
	}
	return nil
}
