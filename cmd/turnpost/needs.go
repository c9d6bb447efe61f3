package main

import (
	"strings"

	"turnpost/adjudicator"
)

// askNeeds fills in a sheet's answers on a terminal. If the GM stops halfway,
// those given so far stand.
func (c *console) askNeeds(sheet adjudicator.Sheet, answers map[string]string) (stopped bool) {
	if c.interactive() {
		c.say("\n%s", describeSheet(sheet, false))
	}
	for _, need := range sheet.Needs {
		if answers[need.ID] == "" && c.interactive() {
			if answers[need.ID], stopped = c.askNeed(need); stopped {
				return true
			}
		} else if echo, err := need.Understand(answers[need.ID]); answers[need.ID] != "" && err == nil {
			c.say("Understood (%s): %s", need.ID, echo)
		}
		if need.Required && answers[need.ID] == "" {
			break
		}
	}
	return false
}

func (c *console) askNeed(need adjudicator.Need) (reply string, stopped bool) {
	prompt := "Your answer (Enter leaves it for a turn to ask; quit stops): "
	if need.Required {
		prompt = "Your answer (Enter passes over this sheet; quit stops): "
	}
	c.say("\n%s", need.Text)
	for {
		reply, err := c.ask(prompt)
		if err != nil || strings.EqualFold(reply, "quit") {
			return "", true
		} else if reply == "" {
			return "", false
		}
		echo, err := need.Understand(reply)
		if err == nil {
			c.say("Understood: %s", echo)
			return reply, false
		}
		c.say("Not taken: %v", err)
	}
}
