package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
)

// Overrules of one shape share a struct, and take their verb from the command's name.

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

// A nationRule is about one nation, whose name may run on into the next arguments.
type nationRule struct {
	Nation []string `arg:"" help:"The nation."`
	bareRule
}

func (r *nationRule) Run(c *console, k *kong.Context) error {
	return r.store(c, k, adjudicator.Overrule{Side: sentence(r.Nation)})
}

// nationAnd takes a nation's name from the front of some words, of which at
// least more must follow, so that a name with spaces needs no quotes.
func (c *console) nationAnd(more int, words ...string) (nation string, rest []string) {
	var names []string
	if g, err := c.open(); err == nil { // store tells of any error
		if state, err := g.Public(); err == nil {
			names = state.Nations()
		}
	}
	n := len(words) - more
	for n > 1 && !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, sentence(words[:n])) }) {
		n--
	}
	return sentence(words[:n]), words[n:]
}

type nationTextRule struct {
	Nation string   `arg:"" help:"The nation."`
	Text   []string `arg:"" help:"What it gets."`
	bareRule
}

func (r *nationTextRule) Run(c *console, k *kong.Context) error {
	nation, text := c.nationAnd(1, slices.Insert(r.Text, 0, r.Nation)...)
	return r.store(c, k, adjudicator.Overrule{Side: nation, Text: sentence(text)})
}

type addRule struct {
	Nation string   `arg:"" help:"The nation."`
	Order  []string `arg:"" help:"The order, as a player would write it."`
	Secret bool     `help:"Keep the order out of the report."`
	bareRule
}

func (r *addRule) Run(c *console, k *kong.Context) error {
	nation, order := c.nationAnd(1, slices.Insert(r.Order, 0, r.Nation)...)
	return r.store(c, k, adjudicator.Overrule{Side: nation, Text: sentence(order), Secret: r.Secret})
}

type strikeRule struct {
	Nation string   `arg:"" help:"The nation."`
	Order  []string `arg:"" help:"The order's number among that nation's, or some of its words."`
	bareRule
}

func (r *strikeRule) Run(c *console, k *kong.Context) error {
	nation, order := c.nationAnd(1, slices.Insert(r.Order, 0, r.Nation)...)
	return r.store(c, k, adjudicator.Overrule{Side: nation, Target: sentence(order)})
}

type replaceRule struct {
	Nation string   `arg:"" help:"The nation."`
	Order  string   `arg:"" help:"The order's number among that nation's, or some of its words in quotes."`
	With   []string `arg:"" help:"The new order, as a player would write it."`
	bareRule
}

func (r *replaceRule) Run(c *console, k *kong.Context) error {
	nation, rest := c.nationAnd(2, slices.Insert(r.With, 0, r.Nation, r.Order)...)
	return r.store(c, k, adjudicator.Overrule{Side: nation, Target: rest[0], Text: sentence(rest[1:])})
}

type postRule struct {
	Post string `arg:"" help:"The post's link, or its id as its question or turnpost posts shows it."`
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
