package main

import (
	"cmp"
	"crypto/rand"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
	"turnpost/fixtures"
)

// simulations is how often --odds fights a battle.
const simulations = 10_000

type battleCommand struct {
	File    string `arg:"" optional:"" help:"The battle: two army lists and their tactics."`
	Odds    bool   `help:"Fight it 10,000 times, and print how often each side wins."`
	Rounds  int    `placeholder:"N" help:"Stop after this round, with the secrets still kept (default: fight to the end)."`
	Seed    string `placeholder:"TEXT" help:"The same seed gives the same dice (default: the file's seed, or else a new one)."`
	Example bool   `help:"Print a battle file to start from."`
	Format  string `placeholder:"FORMAT" default:"text" help:"A forum's engine, such as xenforo2 or smf, for BBCode; or markdown, html or text."`
	JSON    bool   `help:"With --odds, print JSON."`
}

func (battleCommand) Help() string {
	return `Fights one battle of You are King, with no thread or campaign. The tactics are written as the players sent them.

Example:

    turnpost battle --example > ford.yaml
    turnpost battle ford.yaml --odds
    turnpost battle ford.yaml --format xenforo2`
}

// Validate makes flags that do not go together a matter of usage.
func (cmd *battleCommand) Validate() error {
	switch {
	case cmd.Example && cmd.File != "":
		return usageError("--example prints a file and reads none; to save it, write: turnpost battle --example > " + quoted(cmd.File))
	case !cmd.Example && cmd.File == "":
		return usageError("name the battle's file; for one to start from, run: turnpost battle --example > battle.yaml")
	case cmd.Rounds < 0, cmd.Odds && cmd.Rounds > 0:
		return usageError("--rounds takes a number from 1, and does not go with --odds, which fights every battle to its end")
	case cmd.JSON && !cmd.Odds:
		return usageError("--json goes with --odds")
	}
	return formatFlag{cmd.Format}.Validate()
}

func (cmd *battleCommand) Run(c *console) error {
	if cmd.Example {
		example, err := fixtures.Games.ReadFile("kings/battle.yaml")
		c.print(string(example))
		c.next("save this as battle.yaml, put your own armies in it, and run: turnpost battle battle.yaml")
		return err
	}
	text, err := c.readText(cmd.File)
	if err != nil {
		return err
	}
	b, err := adjudicator.OpenBattle(cmd.File, []byte(text))
	if err != nil {
		return err
	}
	seed := cmp.Or(cmd.Seed, b.Seed, strings.ToLower(rand.Text()[:12]))
	if cmd.Odds {
		return cmd.odds(c, b, seed)
	}
	fight := b.Fight(seed, cmd.Rounds)
	if err := cmd.print(c, b, fight.Report, fight.Notes); err != nil {
		return err
	}
	again := "turnpost battle " + quoted(cmd.File) + " --seed " + quoted(seed)
	if fight.Over {
		c.next("for the same battle as BBCode, run: %s --format xenforo2", again)
	} else {
		c.next("keep the seed to yourself, add the orders for round %d to the file, and run: %s --rounds %[1]d", fight.Rounds+1, again)
	}
	return nil
}

func (cmd *battleCommand) odds(c *console, b *adjudicator.Battle, seed string) error {
	// The odds must tell nothing of the dice that the real battle will have.
	odds, table := b.Odds("odds/"+seed, simulations)
	var err error
	if cmd.JSON {
		err = c.printJSON(odds)
		c.warn(b.Warnings)
	} else {
		err = cmd.print(c, b, table, nil)
	}
	c.next("to fight it once, with every roll, run: turnpost battle %s", quoted(cmd.File))
	return err
}

// print puts what is public on stdout, and what is the GM's alone on stderr.
func (cmd *battleCommand) print(c *console, b *adjudicator.Battle, doc adjudicator.Document, notes []string) error {
	parts, err := week.Render("", doc, adjudicator.Styled(cmd.Format))
	c.printParts(parts)
	for _, list := range []struct {
		title string
		lines []string
	}{{"The orders as read (do not post these):", b.Readings}, {"Notes (do not post these):", notes}} {
		if len(list.lines) > 0 {
			c.say("\n%s\n  - %s", list.title, strings.Join(list.lines, "\n  - "))
		}
	}
	c.warn(b.Warnings)
	return err
}
