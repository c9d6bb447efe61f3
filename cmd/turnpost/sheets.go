package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
	"turnpost/parser/post"
)

type sheetsCommand struct {
	Sources []string `arg:"" optional:"" name:"source" help:"The sign-up thread's address, saved pages, or a folder of them (default: thread in game.yaml)."`
	Add     bool     `help:"Enter the sound sheets in game.yaml. On a terminal it asks for what only you can decide."`
	Answer  []string `sep:"none" placeholder:"ID=TEXT" help:"With --add, an answer given beforehand. May be repeated."`
	Only    []string `sep:"none" placeholder:"NAME" help:"Only the sheet of this nation or player. May be repeated."`
	Anyway  bool     `help:"With --add and --only, enter that sheet in spite of its problems."`
	JSON    bool     `help:"Print JSON."`
	cookiesFlag
}

func (sheetsCommand) Help() string {
	return `Says what each sheet lacks or what in it is against the rules. Newcomers are added in the same way in the middle of a game.

Example:

    turnpost sheets
    turnpost sheets --add`
}

func (cmd *sheetsCommand) Run(c *console) error {
	if cmd.Anyway && (!cmd.Add || len(cmd.Only) == 0) {
		return usageError("--anyway goes with --add, and with --only NAME to say whose sheet it is")
	}
	answers := map[string]string{}
	for _, pair := range cmd.Answer {
		id, text, ok := strings.Cut(pair, "=")
		if !ok || !cmd.Add {
			return usageError("--answer goes with --add, and takes ID=TEXT; turnpost sheets lists the ids")
		}
		answers[strings.ToLower(strings.TrimSpace(id))] = text
	}
	g, err := c.open()
	if err != nil {
		return err
	}
	if _, err := g.Sheets(nil); err != nil {
		return err
	}
	from, done, err := c.reading(cmd.Sources, cmd.cookiesFlag)
	if err != nil {
		return err
	}
	posts, warnings, err := g.SignUps(c.ctx, from)
	if done(); err != nil {
		return err
	}
	c.warn(warnings)
	if cmd.Add {
		return c.sit(func(s *week.Sitting) error { return cmd.add(c, s, posts, answers) })
	}
	sheets, err := cmd.find(g, posts)
	if err != nil {
		return err
	}
	if err := cmd.list(c, sheets); err != nil {
		return err
	}
	if len(sheets) == 0 {
		c.next("if the sign-ups have a thread of their own, run: %s", c.command("sheets URL"))
	} else {
		c.next("ask players to mend any problems. To enter the sound sheets, run this again with --add")
	}
	return nil
}

func (cmd *sheetsCommand) find(g *week.Game, posts []post.Post) ([]adjudicator.Sheet, error) {
	sheets, err := g.Sheets(posts)
	if err != nil || len(cmd.Only) == 0 {
		return sheets, err
	}
	var chosen []adjudicator.Sheet
	for _, name := range cmd.Only {
		i, err := adjudicator.FindSheet(sheets, name)
		if err != nil {
			return nil, fmt.Errorf("%w. Run this without --only to list them", err)
		}
		if cmd.Anyway {
			sheets[i] = sheets[i].Waived()
		}
		chosen = append(chosen, sheets[i])
	}
	return chosen, nil
}

// list prints the sheets, but for those of the players just added.
func (cmd *sheetsCommand) list(c *console, sheets []adjudicator.Sheet, added ...string) error {
	if cmd.JSON {
		return c.printJSON(map[string][]adjudicator.Sheet{"sheets": sheets})
	}
	if len(sheets) == 0 {
		c.print("No sign-up sheets were found.")
	}
	for _, sheet := range sheets {
		if cmd.Add {
			sheet.Summary = nil // what is left to do is the news
		}
		if !slices.Contains(added, sheet.Player) {
			c.print(describeSheet(sheet, true) + "\n\n")
		}
	}
	return nil
}

func describeSheet(s adjudicator.Sheet, needs bool) string {
	lines := []string{strings.TrimSpace(fmt.Sprintf("%s, by %s  %s", s.Nation, s.Player, s.Link))}
	if s.Listed {
		return lines[0] + "\n  " + s.Player + " is in the game already."
	}
	add := func(label string, items []string) {
		for _, item := range items {
			lines = append(lines, indented("  ", label+item))
		}
	}
	add("", s.Summary)
	add("Note: ", s.Remarks)
	add("Problem: ", s.Problems)
	for _, need := range s.Needs {
		if needs && len(s.Problems) == 0 {
			add("To decide ("+need.ID+"): ", []string{need.Text})
		}
	}
	return strings.Join(lines, "\n")
}

// add enters one sheet at a time, reading them afresh after each, so that two
// cannot claim the same name or tile.
func (cmd *sheetsCommand) add(c *console, s *week.Sitting, posts []post.Post, answers map[string]string) error {
	sheets, err := cmd.find(s.Game, posts)
	if err != nil {
		return err
	}
	if err := checkAnswerIDs(sheets, answers); err != nil {
		return err
	}
	var failures []error
	var added []string
	unanswered := false
	for i := range sheets {
		switch sheet := sheets[i]; {
		case sheet.Listed:
			continue
		case len(sheet.Problems) > 0:
			c.say("%s is not added, since its sheet has %s.", sheet.Nation, count(len(sheet.Problems), "problem"))
			continue
		}
		stopped := c.askNeeds(sheets[i], answers)
		lacking := slices.IndexFunc(sheets[i].Needs, func(n adjudicator.Need) bool { return n.Required && answers[n.ID] == "" })
		if lacking >= 0 {
			c.say("%s is not added without an answer to %s.", sheets[i].Nation, sheets[i].Needs[lacking].ID)
			unanswered = true
		} else if err := s.AddSheet(sheets[i], answers); err != nil {
			failures = append(failures, err)
		} else {
			c.say("Added %s, played by %s.", sheets[i].Nation, sheets[i].Player)
			added = append(added, sheets[i].Player)
		}
		sheets, err = cmd.find(s.Game, posts)
		if err := errors.Join(err, c.ctx.Err()); err != nil {
			return err
		}
		if stopped {
			unanswered = slices.ContainsFunc(sheets, func(s adjudicator.Sheet) bool { return !s.Listed && len(s.Problems) == 0 })
			break
		}
	}
	if err := errors.Join(append(failures, cmd.list(c, sheets, added...))...); err != nil {
		return err
	}
	if examples := s.Examples(); len(examples) > 0 {
		c.warn([]string{fmt.Sprintf("game.yaml still lists the examples that it came with: %s. Delete them before the first turn.", strings.Join(examples, ", "))})
	}
	if unanswered {
		c.next(`answer what is still to decide: run this again on a terminal, or add --answer "ID=TEXT" for each`)
		return exit(exitQuestions)
	}
	if slices.ContainsFunc(sheets, func(s adjudicator.Sheet) bool { return !s.Listed }) {
		c.next("ask the players whose sheets have problems to mend them, then run this again. To let one in as it is, add: --only NAME --anyway")
		return nil
	}
	c.next("before the first turn, print the opening report with: %s\nIn a running game, newcomers join in the next turn.", c.command("report"))
	return nil
}

func checkAnswerIDs(sheets []adjudicator.Sheet, answers map[string]string) error {
	for _, id := range slices.Sorted(maps.Keys(answers)) {
		asks := func(s adjudicator.Sheet) bool {
			return slices.ContainsFunc(s.Needs, func(n adjudicator.Need) bool { return n.ID == id })
		}
		if !slices.ContainsFunc(sheets, asks) {
			return fmt.Errorf("no sheet asks %q, so nothing was added. Run this without --add to list the ids", id)
		}
	}
	return nil
}
