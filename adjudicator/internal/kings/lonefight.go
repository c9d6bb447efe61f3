package kings

// This file fights a battle file: once, with every roll told, or many times over for the odds.

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/dice"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/battle"
	"turnpost/adjudicator/internal/lists"
	"turnpost/adjudicator/internal/report"
)

// A Fight is a lone battle as far as it has been fought.
type Fight struct {
	Rounds int
	Over   bool
	Notes  []string        // for the GM: private results to pass on, and orders that were dropped
	Report report.Document // it keeps K-40's secrets until the battle is over
}

// Fight fights up to a number of rounds or, given 0, to the end. The same seed
// gives each round the same dice, so a battle can be taken up again as orders come in.
func (l *Lone) Fight(seed string, rounds int) Fight {
	t, b := core.NewTurn(0, dice.Derive([]byte(seed), "battle"), core.Rulings{}), l.field.Clone()
	fight, events := Fight{}, b.TellOpening()
	var workings []battle.Working
	pursues := func(side int) bool {
		if l.pursuit[side] == "" {
			fight.Notes = append(fight.Notes, fmt.Sprintf(`%s has no order about pursuit, so it lets the enemy go in round %d. To change that, add "Pursue" to its orders (K-26).`, b.Sides[side].Name, b.Rounds))
		}
		return l.pursuit[side] == pursue
	}
	for !b.Over() && (rounds == 0 || b.Rounds < rounds) {
		name := "round " + strconv.Itoa(b.Rounds+1)
		round := b.Fight(&l.rules, l.orders(b.Rounds+1), battle.Table{Open: t.Dice(name), Hidden: t.Dice(name, "tactics"), Pursues: pursues})
		events, workings = append(events, b.TellRound(&l.rules, round)...), append(workings, b.Workings(round)...)
		fight.Notes = append(fight.Notes, dropped(b, round)...)
	}
	if fight.Rounds, fight.Over = b.Rounds, b.Over(); fight.Over {
		losses := b.Settle(&l.rules, t.Dice("casualties"), true)
		events = slices.Concat(events, b.TellEnd(losses), b.TellSecrets(workings))
		fight.Notes = append(fight.Notes, unhorsed(losses)...)
	}
	for _, e := range events {
		if e.Audience.Secret {
			fight.Notes = append(fight.Notes, "For "+e.Audience.Side+" only: "+e.Text)
		}
	}
	public := lists.Filter(events, func(e core.Event) bool { return !e.Audience.Secret })
	fight.Report = report.Document{Title: b.Title(), Sections: []report.Section{{Blocks: core.Chronicle(public)}}}
	return fight
}

// unhorsed reminds the GM of the characters whose fate is theirs to decide (K-32).
func unhorsed(losses [2]battle.Losses) (notes []string) {
	for _, c := range slices.Concat(losses[0].Casualties, losses[1].Casualties) {
		for _, rider := range c.Unit.Characters {
			if c.Harm == battle.Killed {
				notes = append(notes, fmt.Sprintf("%s rode with %s, which is destroyed. You decide whether that means escape, capture or death (K-32).", english.Capital(rider.Name), c.Name))
			}
		}
	}
	return notes
}

func dropped(b *battle.Battle, round *battle.Round) (notes []string) {
	for side, part := range round.Sides {
		for _, play := range part.Dropped {
			notes = append(notes, fmt.Sprintf("%s's %s is dropped in round %d: %s.", b.Sides[side].Name, play.Tactic, round.Number, play.Illegal))
		}
		if part.Refused != "" {
			notes = append(notes, fmt.Sprintf("%s cannot retreat in round %d: %s.", b.Sides[side].Name, round.Number, part.Refused))
		}
	}
	return notes
}

// Odds are what came of fighting a battle many times. Rates run from 0 to 1.
type Odds struct {
	Battles  int         `json:"battles"`
	Rounds   float64     `json:"mean_rounds"`
	NoVictor float64     `json:"no_victor"`
	Sides    [2]SideOdds `json:"sides"` // the attacker first

	title string
}

// SideOdds are one side's Odds.
type SideOdds struct {
	Name      string  `json:"name"`
	Wins      float64 `json:"wins"`
	Loses     float64 `json:"loses"`
	Retreats  float64 `json:"retreats"`
	Flees     float64 `json:"flees"`     // or is routed
	Destroyed float64 `json:"destroyed"` // as an army
	Damage    float64 `json:"mean_damage"`
	Lost      float64 `json:"mean_units_lost"`
	Injured   float64 `json:"mean_units_injured"`
}

// quickDice are for simulations, whose rolls nobody checks.
type quickDice struct{ *rand.Rand }

func (d quickDice) Roll(sides int) core.Roll {
	return core.Roll{Sides: max(sides, 1), Value: 1 + d.IntN(max(sides, 1))}
}

// Odds fights the battle to its end again and again.
func (l *Lone) Odds(seed string, battles int) Odds {
	rolls := quickDice{rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))} //nolint:gosec // it must be repeatable, not secret
	table := battle.Table{Open: rolls, Hidden: rolls, Pursues: func(side int) bool { return l.pursuit[side] == pursue }}
	odds := Odds{Battles: battles, title: l.field.Title()}
	var orders [][2]battle.Orders
	for range battles {
		b := l.field.Clone()
		for !b.Over() {
			if b.Rounds == len(orders) {
				orders = append(orders, l.orders(b.Rounds+1))
			}
			b.Fight(&l.rules, orders[b.Rounds], table)
		}
		odds.Rounds += float64(b.Rounds)
		if b.Victor() == battle.Nobody {
			odds.NoVictor++
		}
		for side, losses := range b.Settle(&l.rules, rolls, true) {
			odds.Sides[side].add(b, side, losses)
		}
	}
	means := []*float64{&odds.Rounds, &odds.NoVictor}
	for side := range odds.Sides {
		s := &odds.Sides[side]
		s.Name = l.field.Sides[side].Name
		means = append(means, &s.Wins, &s.Loses, &s.Retreats, &s.Flees, &s.Destroyed, &s.Damage, &s.Lost, &s.Injured)
	}
	for _, total := range means {
		*total /= float64(battles)
	}
	return odds
}

func (s *SideOdds) add(b *battle.Battle, side int, losses battle.Losses) {
	switch b.Victor() {
	case side:
		s.Wins++
	case 1 - side:
		s.Loses++
	}
	switch b.Sides[side].Fate {
	case battle.Retreated:
		s.Retreats++
	case battle.Fled, battle.Routed:
		s.Flees++
	case battle.Destroyed:
		s.Destroyed++
	}
	s.Damage += float64(b.Sides[side].Damage)
	for _, c := range losses.Casualties {
		if c.Harm == battle.Injured {
			s.Injured++
		} else {
			s.Lost++
		}
	}
}

// Document is the odds as a table.
func (o Odds) Document() report.Document {
	a, d := o.Sides[0], o.Sides[1]
	percent := func(rate float64) string { return fmt.Sprintf("%.1f%%", 100*rate) }
	rates := func(label string, x, y float64) []report.Paragraph {
		return report.Cells(label, percent(x), percent(y))
	}
	means := func(label string, x, y float64) []report.Paragraph {
		return report.Cells(label, fmt.Sprintf("%.1f", x), fmt.Sprintf("%.1f", y))
	}
	table := report.Table{Head: []string{"Outcome", a.Name, d.Name}, Rows: [][]report.Paragraph{
		rates("Wins", a.Wins, d.Wins), rates("Loses", a.Loses, d.Loses),
		rates("Retreats", a.Retreats, d.Retreats), rates("Flees", a.Flees, d.Flees), rates("Is destroyed", a.Destroyed, d.Destroyed),
		means("Average damage", a.Damage, d.Damage), means("Average units lost", a.Lost, d.Lost), means("Average units injured", a.Injured, d.Injured),
	}}
	summary := fmt.Sprintf("Over %s, of %.1f rounds on average. Nobody wins in %s of them, when both sides leave or are destroyed together.", english.Count(o.Battles, "battle"), o.Rounds, percent(o.NoVictor))
	return report.Document{Title: o.title + ": the odds", Sections: []report.Section{{Blocks: []report.Block{table, report.Plain(summary)}}}}
}
