package main

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
)

// Overrules of one shape share a struct, and take their verb from the command's name.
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

	Grant  nationTextRule `cmd:"" group:"The position and the dice" help:"Grant a nation an effect, in plain words." example:"grant Veyland \"+2 population per settlement for 3 turns\""`
	Set    textRule       `cmd:"" group:"The position and the dice" help:"Correct the map, an owner, a project or a siege, in plain words." example:"set \"D4 is water\""`
	Die    targetTextRule `cmd:"" group:"The position and the dice" help:"Set a die, by the name that explain gives it." example:"die \"e4/veyland/orrish-compact/1#2\" 6"`
	Battle targetTextRule `cmd:"" group:"The position and the dice" help:"Set the outcome of the battle at a place." example:"battle E4 \"Veyland wins\""`
	Reroll bareRule       `cmd:"" group:"The position and the dice" help:"Roll the whole turn with a fresh seed." example:"reroll"`

	Extend textRule `cmd:"" group:"The calendar" help:"Move this turn's deadline." example:"extend \"2026-03-10 20:00\""`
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
	var ids []string
	for _, q := range d.Open() {
		ids = append(ids, q.ID)
	}
	c.next("turn %d still has %s (%s). To read them, run: %s", d.Turn.Number, count(len(ids), "open question"), strings.Join(ids, ", "), c.command("turn --dry-run --offline"))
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

// A bareRule takes nothing but a reason, as every overrule does.
type bareRule struct {
	Reason string `short:"r" placeholder:"TEXT" help:"Why, for the report to print."`
}

// ruleExamples puts each overrule's example tag into its help.
func ruleExamples(k *kong.Kong) error {
	for _, node := range k.Model.Leaves(false) {
		if example := node.Tag.Get("example"); example != "" {
			node.Detail = "Example:\n\n    turnpost rule " + example + ` --reason "As agreed in the thread"`
		}
	}
	return nil
}

func (r *bareRule) store(c *console, k *kong.Context, o adjudicator.Overrule) error {
	o.Verb, o.Reason = adjudicator.Verb(k.Selected().Name), r.Reason
	return c.sit(func(s *week.Sitting) error {
		echo, err := s.Overrule(o)
		if err != nil {
			return fmt.Errorf("nothing was stored: %w", err)
		}
		c.printf("Understood: %s", echo)
		if o.Reason == "" {
			c.say("You gave no --reason, so the report will print this ruling without one.")
		}
		c.afterRuling(s)
		return nil
	})
}

func (r *bareRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{})
}

type nationRule struct {
	Nation string `arg:"" help:"The nation, in quotes if its name has spaces."`
	bareRule
}

func (r *nationRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Side: r.Nation})
}

type nationTextRule struct {
	nationRule
	Text []string `arg:"" help:"What it gets."`
}

func (r *nationTextRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Side: r.Nation, Text: sentence(r.Text)})
}

type addRule struct {
	nationRule
	Order  []string `arg:"" help:"The order, as a player would write it."`
	Secret bool     `help:"Keep the order out of the report."`
}

func (r *addRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Side: r.Nation, Text: sentence(r.Order), Secret: r.Secret})
}

type strikeRule struct {
	nationRule
	Order []string `arg:"" help:"The order's number among that nation's, or some of its words."`
}

func (r *strikeRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Side: r.Nation, Target: sentence(r.Order)})
}

type replaceRule struct {
	nationRule
	Order string   `arg:"" help:"The order's number among that nation's, or some of its words in quotes."`
	With  []string `arg:"" help:"The new order, as a player would write it."`
}

func (r *replaceRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Side: r.Nation, Target: r.Order, Text: sentence(r.With)})
}

type postRule struct {
	Post string `arg:"" help:"The post's id, as its question or turnpost posts shows it."`
	bareRule
}

func (r *postRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Target: r.Post})
}

type textRule struct {
	Text []string `arg:"" help:"What it is to be."`
	bareRule
}

func (r *textRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Text: sentence(r.Text)})
}

type targetTextRule struct {
	Which string `arg:"" help:"Which one, in quotes if it has spaces."`
	textRule
}

func (r *targetTextRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Target: r.Which, Text: sentence(r.Text)})
}
