package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/week"
)

// describe sets out a question: the player's words, the link and the choices.
func describe(q adjudicator.Question) string {
	lines := []string{q.Text}
	if q.Quote != "" {
		lines = append(lines, indented("  > ", q.Quote))
	}
	if q.Link != "" {
		lines = append(lines, "  "+q.Link)
	}
	if q.Fault != "" {
		lines = append(lines, q.Fault)
	}
	for i, choice := range q.Choices {
		if choice == q.Default {
			choice += " (default)"
		}
		lines = append(lines, fmt.Sprintf("  %d. %s", i+1, choice))
	}
	if q.Free != "" {
		lines = append(lines, "  Or type "+strings.TrimSuffix(q.Free, ".")+".")
	}
	return strings.Join(lines, "\n")
}

func (c *console) listQuestions(open []adjudicator.Question) {
	if len(open) > 0 {
		c.say("\nQuestions (%d open):", len(open))
	}
	for _, q := range open {
		c.say("\n  %s\n%s", q.ID, indented("    ", describe(q)))
	}
}

// askQuestions puts the open questions one at a time. Each answer is stored at
// once and the turn played afresh, since it may open or close other questions.
func (c *console) askQuestions(s *week.Sitting, d *week.Draft, format string) (*week.Draft, error) {
	if len(d.Open()) > 0 {
		c.say("Turn %d has %s. Type a number, or press Enter for the default.\nType back to change your last answer, or quit to stop and keep the answers given.", d.Turn.Number, count(len(d.Open()), "question"))
	}
	var answered []string
	for len(d.Open()) > 0 {
		q := d.Open()[0]
		c.say("\nQuestion %d of %d (%s)\n%s", len(answered)+1, len(answered)+len(d.Open()), q.ID, describe(q))
		step, err := c.askQuestion(s, q, len(answered) > 0)
		switch {
		case err != nil || step == quit:
			return d, err
		case step == back:
			if _, err := s.Withdraw(answered[len(answered)-1]); err != nil {
				return d, err
			}
			answered = answered[:len(answered)-1]
		default:
			answered = append(answered, q.ID)
		}
		if d, err = s.Draft(format); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// A step is where the GM goes from a question.
type step int

const (
	onward step = iota
	back
	quit
)

func (c *console) askQuestion(s *week.Sitting, q adjudicator.Question, canGoBack bool) (step, error) {
	for {
		reply, err := c.ask(fmt.Sprintf("Your answer [%d]: ", slices.Index(q.Choices, q.Default)+1))
		if errors.Is(err, io.EOF) {
			return quit, nil
		} else if err != nil {
			return quit, err
		}
		word := strings.ToLower(reply)
		switch n, _ := strconv.Atoi(reply); {
		case reply == "":
			reply = q.Default
		case reply == strconv.Itoa(n) && n >= 1 && n <= len(q.Choices):
			reply = q.Choices[n-1]
		case slices.Contains(q.Choices, word):
		case word == "quit" || word == "q" || word == "stop":
			return quit, nil
		case word == "back" && canGoBack:
			return back, nil
		}
		echo, err := s.Answer(q.ID, reply)
		if err == nil {
			c.say("Understood: %s", echo)
			return onward, nil
		}
		c.say("Not taken: %v", err)
	}
}
