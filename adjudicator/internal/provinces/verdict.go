package provinces

import (
	"errors"
	"fmt"

	"turnpost/adjudicator/internal/phrase"
)

// A verdict is the outcome of a battle as the GM sets it. The losing side is
// destroyed, as it would be by the dice, unless the attackers fall back.
type verdict struct {
	attackerWins bool
	fallBack     bool
	losses       int // the winner's or, if they fall back, the attackers'
}

var errVerdict = errors.New(`say who wins and at what cost, as in "attacker wins, losing 1", "defender holds" or "attackers fall back, losing 2"`)

// followVerdict settles the battle by the GM's word, if there is one.
func (b *battle) followVerdict() bool {
	var v verdict
	_, ruled := b.turn.Verdict(func(text string) (echo string, err error) {
		if v, err = b.readVerdict(text); err != nil {
			return "", err
		}
		return b.describe(v), nil
	}, string(b.place), b.place.long(), b.Chart.Names[b.place])
	if !ruled {
		return false
	}
	b.killOff(v)
	return true
}

func (b *battle) killOff(v verdict) {
	attackers, defenders := len(b.line), v.losses
	switch {
	case v.attackerWins:
		attackers, defenders = v.losses, b.defenders()
	case v.fallBack:
		attackers, defenders = v.losses, 0
	}
	for range attackers {
		b.killAttacker()
	}
	for range defenders {
		b.killDefender()
	}
	if v.fallBack {
		b.fallBack(len(b.line))
	}
}

func (b *battle) readVerdict(text string) (verdict, error) {
	var v verdict
	p := phrase.New(text)
	for _, lead := range []string{"losing", "and loses", "but loses", "with"} {
		if n, ok := p.NumberBetween(lead, ""); ok {
			v.losses = n
			p.Take("army", "fleet", "loss", "lost")
		}
	}
	p.Take("with no loss", "without loss", "no loss")
	attackers := p.Take(append(b.attacker.spellings(), "attacker")...)
	defenders := !attackers && p.Take(append(spellings(b.foes), "defender")...)
	wins := p.Take("wins", "win", "victory", "holds", "hold")
	v.attackerWins = attackers && wins
	v.fallBack = !defenders && !wins && p.Take("fall back", "falls back", "retreat", "draw", "withdraw")
	left := len(b.line)
	if defenders {
		left = b.defenders()
	}
	switch {
	case !v.fallBack && (!wins || attackers == defenders), p.Done() != nil:
		return v, errVerdict
	case v.fallBack && b.cornered:
		return v, errors.New("these fleets are fleeing a lost port, and have nowhere to fall back to")
	case v.losses < 0 || v.losses >= left:
		return v, fmt.Errorf("that side has %s in the battle, so it can lose from 0 to %d", b.arm.count(left), left-1)
	}
	return v, nil
}

func (b *battle) describe(v verdict) string {
	switch losing := b.arm.count(v.losses); {
	case v.fallBack:
		return fmt.Sprintf("%s falls back from %s, losing %s.", b.attacker.Name, b.place.long(), losing)
	case v.attackerWins:
		return fmt.Sprintf("%s wins the battle for %s, losing %s.", b.attacker.Name, b.place.long(), losing)
	default:
		return fmt.Sprintf("The battle for %s goes to %s, at the cost of %s; the attackers are destroyed.", b.place.long(), b.foeNames(), losing)
	}
}
