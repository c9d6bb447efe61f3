package consume

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
)

// A story is one action told twice: in full for the GM, and for the players
// without the figures that would expose a hidden sheet (C-23).
type story struct {
	full, open []string
	rolls      []core.Roll
	headline   string
}

func (s *story) say(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	s.confide(false, text, text)
}

// confide says something in full and, if it is hidden, in the open words instead.
func (s *story) confide(hidden bool, full, open string) {
	if s.full = append(s.full, full); !hidden {
		open = full
	}
	if open != "" {
		s.open = append(s.open, open)
	}
}

// events is the story so far, which then starts afresh.
func (s *story) events(rule string, about ...*Unit) []core.Event {
	e := core.Event{Text: strings.Join(s.open, " "), Rule: rule, Rolls: s.rolls, Headline: s.headline, About: unitNames(about)}
	var events []core.Event
	if e.Text != "" {
		events = append(events, e)
	}
	if !slices.Equal(s.full, s.open) {
		e.Text, e.Audience, e.Headline = strings.Join(s.full, " "), core.OnlyGM(), ""
		events = append(events, e)
	}
	*s = story{}
	return events
}

func (p *play) tell(s *story, rule string, about ...*Unit) {
	for _, e := range s.events(rule, about...) {
		if e.Chapter = actionChapter; p.order != nil {
			e.Order = p.order.ID
		}
		p.turn.Log(e)
	}
}

// A cup rolls the dice of one attack.
type cup struct {
	*play
	story
	dice *core.Dice
}

// roll rolls for a unit. Where the players post their own dice, the GM is asked
// for the faces first (C-2).
func (c *cup) roll(u *Unit, need string, count, sides int) (sum int, shown string) {
	posted := c.posted(u, need, count, sides)
	faces := make([]string, count)
	for i := range count {
		var die core.Roll
		if posted != nil {
			die = c.dice.Enter(sides, posted[i])
		} else {
			die = c.dice.Roll(sides)
		}
		sum, faces[i], c.rolls = sum+die.Value, figure(die.Value), append(c.rolls, die)
	}
	if shown = diceName(count, sides) + " = " + strings.Join(faces, ", "); posted != nil {
		shown += " (as posted)"
	}
	return sum, shown
}

func diceName(count, sides int) string {
	if count == 1 {
		return "d" + figure(sides)
	}
	return fmt.Sprintf("%dd%d", count, sides)
}

func (p *play) posted(u *Unit, need string, count, sides int) []int {
	if p.Settings.DiceSource != "posted" || u.Side != p.players() || count == 0 {
		return nil
	}
	subject := u.Name + " " + need
	if p.needs[subject]++; p.needs[subject] > 1 {
		need += fmt.Sprintf(" (number %d this turn)", p.needs[subject])
	}
	var faces []int
	reply := p.turn.Ask(core.Question{
		ID:      core.QuestionID("dice", u.Name, need),
		Text:    fmt.Sprintf("%s rolls %s %s. What is the first roll that a player posted for it?", u.Name, diceName(count, sides), need),
		Choices: []string{"roll"},
		Default: "roll",
		Free:    english.Agree(count, "the face", "the "+figure(count)+" faces") + ", from 1 to " + figure(sides),
		Side:    u.Side,
	}, func(text string) (string, error) {
		words := strings.Fields(strings.NewReplacer(",", " ", "+", " ").Replace(text))
		for _, word := range words {
			if face, err := strconv.Atoi(word); err == nil && face >= 1 && face <= sides {
				faces = append(faces, face)
			}
		}
		if len(faces) != count || len(words) != count {
			return "", fmt.Errorf("give %s from 1 to %d, or answer roll", english.Count(count, "number"), sides)
		}
		return diceName(count, sides) + " = " + strings.Join(words, ", "), nil
	})
	if !reply.Typed {
		return nil
	}
	return faces
}
