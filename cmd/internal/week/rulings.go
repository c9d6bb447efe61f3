package week

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/folder"
	"turnpost/parser/post"
)

// Rulings are the GM's answers and overrules for the open turn.
func (g *Game) Rulings() (adjudicator.Rulings, error) {
	rulings, _, err := g.readRulings()
	return rulings, err
}

func (g *Game) readRulings() (adjudicator.Rulings, []byte, error) {
	src, err := g.Folder.Pending(folder.RulingsFile)
	if src == nil {
		return adjudicator.Rulings{}, nil, err
	}
	rulings, err := adjudicator.ReadRulings(g.Folder.Path(folder.PendingDir+"/"+folder.RulingsFile), src)
	return rulings, src, err
}

// saveRulings rewrites rulings.yaml. Lines of comment that the GM added go to its end.
func (s *Sitting) saveRulings(rulings adjudicator.Rulings) error {
	old, err := s.Folder.Pending(folder.RulingsFile)
	if err != nil {
		return err
	}
	text := string(rulings.YAML())
	for line := range strings.Lines(post.Decode(old)) {
		if line = strings.TrimSpace(line) + "\n"; line[0] == '#' && !strings.Contains(text, line) {
			text += line
		}
	}
	return s.writer.SavePending(folder.RulingsFile, []byte(text))
}

// rule tries a ruling on the open turn, and stores it only if it works.
func (s *Sitting) rule(aboutPosts bool, try func(adjudicator.Input) (adjudicator.Rulings, string, error)) (string, error) {
	open, err := s.openTurn()
	if err != nil {
		return "", err
	}
	rulings, echo, err := try(open.input)
	if err != nil && open.Gap != "" && aboutPosts {
		return "", fmt.Errorf("%w\n%s To read it, run: turnpost turn --dry-run", err, open.Gap)
	} else if err != nil {
		return "", err
	}
	return echo, s.saveRulings(rulings)
}

// Answer settles a question by a choice, its number or plain words, and says
// how that was understood.
func (s *Sitting) Answer(id, answer string) (echo string, err error) {
	return s.rule(true, func(in adjudicator.Input) (adjudicator.Rulings, string, error) {
		return s.Game.Answer(in, id, answer)
	})
}

// Overrule stores a decision of the GM's, and says what it was understood to do.
func (s *Sitting) Overrule(o adjudicator.Overrule) (echo string, err error) {
	return s.rule(o.Target != "", func(in adjudicator.Input) (adjudicator.Rulings, string, error) {
		return s.Game.Overrule(in, o)
	})
}

// Withdraw takes out an overrule by its number, from 1, or an answer by its
// question's id, and says which it was. It works even if the turn cannot be played.
func (s *Sitting) Withdraw(which string) (withdrawn string, err error) {
	rulings, err := s.Rulings()
	if err != nil {
		return "", err
	}
	for i, a := range rulings.Answers {
		if strings.EqualFold(a.ID, which) {
			rulings.Answers = slices.Delete(rulings.Answers, i, i+1)
			return fmt.Sprintf("the answer %q to %s", a.Answer, a.ID), s.saveRulings(rulings)
		}
	}
	n, err := strconv.Atoi(which)
	if err != nil || n < 1 || n > len(rulings.Overrules) {
		return "", fmt.Errorf("the open turn has no ruling %q. Give an overrule's number or a question's id, as turnpost rule list shows them", which)
	}
	withdrawn = "the overrule " + rulings.Overrules[n-1].String()
	rulings.Overrules = slices.Delete(rulings.Overrules, n-1, n)
	return withdrawn, s.saveRulings(rulings)
}
