package main

import (
	"fmt"
	"strings"

	"turnpost/cmd/internal/week"
)

type ruleCommand struct {
	Answer   answerCommand   `cmd:"" help:"Answer a question."`
	List     listCommand     `cmd:"" help:"List the open turn's answers and overrules."`
	Withdraw withdrawCommand `cmd:"" help:"Take back an answer or an overrule."`

	Replace replaceRule `cmd:"" group:"Orders" help:"Put other words in place of an order." example:"replace Veyland 2 \"Build a Granary in Kesh\""`
	Add     addRule     `cmd:"" group:"Orders" help:"Add an order." example:"add Veyland \"Research Banking\""`
	Strike  strikeRule  `cmd:"" group:"Orders" help:"Strike out an order." example:"strike Veyland 3"`

	Fluff  nationTextRule `cmd:"" group:"Posts" help:"Set a nation's fluff to full or none." example:"fluff Veyland full"`
	Rank   nationTextRule `cmd:"" group:"Posts" help:"Set a nation's place in the acting order." example:"rank Veyland 1"`
	Accept postRule       `cmd:"" group:"Posts" help:"Accept a late post." example:"accept 31"`
	Carry  postRule       `cmd:"" group:"Posts" help:"Carry a late post over to the next turn." example:"carry 31"`
	Ignore postRule       `cmd:"" group:"Posts" help:"Set any post aside." example:"ignore 31"`

	Grant  nationTextRule `cmd:"" group:"The position and the dice" help:"Grant a nation, or everyone, an effect in plain words." example:"grant Veyland \"+2 population per settlement for 3 turns\""`
	Set    textRule       `cmd:"" group:"The position and the dice" help:"Correct the map, an owner, a project or a siege, in plain words." example:"set \"D4 is water\""`
	Die    targetTextRule `cmd:"" group:"The position and the dice" help:"Set a die, by the name that explain gives it." example:"die \"e4/veyland/orrish-compact/1#2\" 6"`
	Battle targetTextRule `cmd:"" group:"The position and the dice" help:"Set the outcome of the battle at a place." example:"battle E4 \"Veyland wins\""`
	Reroll bareRule       `cmd:"" group:"The position and the dice" help:"Roll the whole turn with a fresh seed." example:"reroll"`

	Extend textRule `cmd:"" group:"The calendar" help:"Move this turn's deadline to a date, or by hours or days." example:"extend \"2026-03-10 20:00\""`
	Skip   bareRule `cmd:"" group:"The calendar" help:"Put this turn's deadline off by one turn length." example:"skip"`
	Next   textRule `cmd:"" group:"The calendar" help:"Set the deadline that the report announces." example:"next \"2026-03-22 20:00\""`

	Freeze nationRule     `cmd:"" group:"Nations" help:"Freeze a nation while its player is away." example:"freeze Veyland"`
	Resume nationRule     `cmd:"" group:"Nations" help:"Bring a frozen nation back." example:"resume Veyland"`
	Remove nationRule     `cmd:"" group:"Nations" help:"Take a nation out of the game." example:"remove Veyland"`
	Hand   nationTextRule `cmd:"" group:"Nations" help:"Hand a nation to another player." example:"hand Veyland newcomer"`
}

func (ruleCommand) Help() string {
	return `A ruling is tried on the open turn, said back, and only then stored in pending/rulings.yaml. The report prints each overrule with its reason.

Example:

    turnpost rule answer late-31 accept
    turnpost rule grant Veyland "+5 resources" --reason "A prize for the best story"`
}

type answerCommand struct {
	ID     string   `arg:"" help:"The question's id, as a dry run lists it."`
	Choice []string `arg:"" help:"A choice, its number, or your own words where the question allows them."`
}

func (answerCommand) Help() string {
	return "Example:\n\n    turnpost rule answer late-31 accept"
}

func (cmd *answerCommand) Run(c *console) error {
	return c.sit(func(s *week.Sitting) error {
		echo, err := s.Answer(cmd.ID, sentence(cmd.Choice))
		if err != nil {
			return err
		}
		c.printf("Understood: %s", echo)
		c.afterRuling(s)
		return nil
	})
}

// afterRuling says what the open turn still needs.
func (c *console) afterRuling(s *week.Sitting) {
	d, err := s.Draft("")
	if err != nil || d.Gap != "" || len(d.Open()) == 0 {
		c.next("to see the turn with this ruling, run: %s", c.command("turn --dry-run"))
		return
	}
	const mostNamed = 3
	open := d.Open()
	var ids []string
	for _, q := range open[:min(len(open), mostNamed)] {
		ids = append(ids, q.ID)
	}
	if len(open) > mostNamed {
		ids = append(ids, "…")
	}
	c.next("turn %d still has %s (%s). To read them, run: %s", d.Turn.Number, count(len(open), "open question"), strings.Join(ids, ", "), c.command("turn --dry-run --offline"))
}

type listCommand struct {
	JSON bool `help:"Print JSON."`
}

func (listCommand) Help() string { return "Example:\n\n    turnpost rule list" }

func (cmd *listCommand) Run(c *console) error {
	g, err := c.open()
	if err != nil {
		return err
	}
	rulings, err := g.Rulings()
	if err != nil {
		return err
	}
	defer c.next("to take one back, run: %s", c.command("rule withdraw NUMBER-OR-ID"))
	if cmd.JSON {
		return c.printJSON(map[string]any{"answers": orEmpty(rulings.Answers), "overrules": orEmpty(rulings.Overrules)})
	}
	if len(rulings.Answers)+len(rulings.Overrules) == 0 {
		c.print("The open turn has no rulings.")
	}
	for _, a := range rulings.Answers {
		c.printf("%s: %s", a.ID, a.Answer)
	}
	for i, o := range rulings.Overrules {
		line := fmt.Sprintf("%d. %s", i+1, o)
		if o.Reason != "" {
			line += " (reason: " + o.Reason + ")"
		}
		c.print(line)
	}
	return nil
}

type withdrawCommand struct {
	Which string `arg:"" name:"ruling" help:"An overrule's number or a question's id, as rule list shows them."`
}

func (withdrawCommand) Help() string { return "Example:\n\n    turnpost rule withdraw 1" }

func (cmd *withdrawCommand) Run(c *console) error {
	return c.sit(func(s *week.Sitting) error {
		what, err := s.Withdraw(cmd.Which)
		if err != nil {
			return err
		}
		c.printf("Withdrawn: %s", what)
		c.afterRuling(s)
		return nil
	})
}
