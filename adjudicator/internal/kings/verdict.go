package kings

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/phrase"
)

// A verdict is an outcome that the GM sets, such as "Varn wins; Orm takes 3
// damage". Casualties then follow from the damage by the usual rules.

var verdictParts = regexp.MustCompile(`[;,\n]|\.\s|\s(?:and|but)\s`)

func (p *play) verdictOn(e *engagement) (string, bool) {
	return p.t.Verdict(p.understandVerdict(e), slices.Concat([]string{e.Place, e.Region}, p.region(e.Region).Aliases)...)
}

func (w *world) understandVerdict(e *engagement) core.Understand {
	return func(text string) (string, error) {
		b := e.Clone()
		if err := w.judge(b, text); err != nil {
			return "", err
		}
		return fmt.Sprintf("%s Damage: %s %d, %s %d.", b.Outcome(), b.Sides[0].Name, b.Sides[0].Damage, b.Sides[1].Name, b.Sides[1].Damage), nil
	}
}

// impose ends a battle with a verdict that has been understood.
func (p *play) impose(e *engagement, text string) {
	if err := p.judge(e.Battle, text); err == nil {
		p.conclude(e, [2]exit{})
	}
}

func (w *world) judge(b *battle.Battle, text string) error {
	side, winner := battle.Nobody, battle.Nobody
	for _, part := range verdictParts.Split(text, -1) {
		words := phrase.New(part)
		if named := w.takeSide(words, b); named != battle.Nobody {
			side = named
		}
		if words.Take("draw", "drawn", "both retreat", "both withdraw") {
			b.Sides[0].Fate, b.Sides[1].Fate = battle.Retreated, battle.Retreated
		} else if side != battle.Nobody {
			if words.Take("wins", "win", "won", "victory", "holds the field") {
				winner = side
			}
			judgeSide(b.Sides[side], words)
		}
		if err := words.Done(); err != nil {
			return fmt.Errorf(`%w; an outcome reads like "%s wins; %s takes 2 damage", or "draw"`, err, b.Sides[0].Kingdoms[0], b.Sides[1].Kingdoms[0])
		}
	}
	for i, s := range b.Sides {
		switch {
		case s.Damage >= s.Capacity():
			s.Fate = battle.Destroyed
		case winner == 1-i && s.Fate == battle.Stands && i == b.Garrison() && b.Kind == battle.Assault, s.Fate == battle.Fled && i == b.Garrison():
			s.Fate = battle.Routed
		case winner == 1-i && s.Fate == battle.Stands:
			s.Fate = battle.Retreated
		}
	}
	if winner != battle.Nobody && b.Victor() != winner {
		return fmt.Errorf("%s cannot win and also leave or be destroyed (%d damage destroys it)", b.Sides[winner].Name, b.Sides[winner].Capacity())
	} else if !b.Over() {
		return errors.New(`say who wins, retreats, flees or is destroyed, or "draw"`)
	}
	return nil
}

func judgeSide(s *battle.Side, words *phrase.Phrase) {
	if n, ok := words.NumberBetween("", "damage"); ok {
		words.Take("takes", "taking", "suffers", "with")
		s.Damage += max(n, 0)
	}
	switch {
	case words.Take("destroyed", "wiped out"):
		s.Damage = max(s.Damage, s.Capacity())
	case words.Take("flees", "fled", "routed", "routs"):
		s.Fate = battle.Fled
	case words.Take("retreats", "withdraws", "loses"):
		s.Fate = battle.Retreated
	}
}

// takeSide takes a side of a battle, by a kingdom's name or by its role.
func (w *world) takeSide(words *phrase.Phrase, b *battle.Battle) int {
	if k := w.takeKingdom(words, "", func(k *kingdom) bool { return b.SideOf(k.Name) != battle.Nobody }); k != nil {
		return b.SideOf(k.Name)
	}
	if role, ok := words.Name([]string{"attacker", "defender"}); ok && strings.HasPrefix(role, "a") {
		return b.Attacker
	} else if ok {
		return 1 - b.Attacker
	}
	return battle.Nobody
}
