package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/dice"
	"turnpost/adjudicator/internal/english"
)

// A Roll is one die.
type Roll struct {
	Name  string `json:"name"` // its series and its number there: "d4/orrish/veyland/1#3"
	Sides int    `json:"sides"`
	Value int    `json:"value"`
	Set   bool   `json:"set,omitempty"` // by the GM, in place of the seed
}

// A Series is the rolls of one clash or check, in order.
type Series struct {
	Name  string `json:"name"`
	Rolls []Roll `json:"rolls"`
}

// A Sealed is a set of rolls with a seed of their own, kept from the players
// until both are revealed.
type Sealed struct {
	Key    string    `json:"key"`
	Turn   int       `json:"turn"`
	Seed   dice.Seed `json:"seed"`
	Series []*Series `json:"series"`
}

// Dice rolls one series.
type Dice struct {
	turn   *Turn
	source dice.Source
	series *Series
	log    *[]*Series
	secret bool
}

// Dice starts a series of public rolls. Name it by place and sides, and by
// nothing that an unrelated order could change; the core adds which time this
// turn that name has come up.
func (t *Turn) Dice(name ...string) *Dice {
	return &Dice{turn: t, source: t.seeds(""), series: t.newSeries("", name), log: &t.record.Dice.Series}
}

// SealedDice starts a series that no public output shows until Reveal is called
// with the same key, in this turn or a later one. The events that carry its
// rolls must be secret too.
func (t *Turn) SealedDice(key string, name ...string) *Dice {
	i := slices.IndexFunc(t.books.Sealed, func(s *Sealed) bool { return s.Key == key && s.Turn == t.Number })
	source := t.seeds(key)
	if i < 0 {
		seed, _ := source.(dice.Seed)
		i, t.books.Sealed = len(t.books.Sealed), append(t.books.Sealed, &Sealed{Key: key, Turn: t.Number, Seed: seed})
	}
	return &Dice{turn: t, source: source, series: t.newSeries(key, name), log: &t.books.Sealed[i].Series, secret: true}
}

// Reveal publishes the seeds and rolls sealed under key.
func (t *Turn) Reveal(key string) {
	t.record.Dice.Revealed = append(t.record.Dice.Revealed, t.unseal(key)...)
}

// Discard forgets the rolls sealed under key, which are never to be published.
func (t *Turn) Discard(key string) { t.unseal(key) }

func (t *Turn) unseal(key string) (taken []*Sealed) {
	t.books.Sealed = slices.DeleteFunc(t.books.Sealed, func(s *Sealed) bool {
		if s.Key == key && len(s.Series) > 0 {
			taken = append(taken, s)
		}
		return s.Key == key
	})
	return taken
}

func (t *Turn) newSeries(key string, parts []string) *Series {
	slugs := make([]string, len(parts))
	for i, part := range parts {
		slugs[i] = Slug(part)
	}
	name := strings.Join(slugs, "/")
	t.clashes[key+" "+name]++
	return &Series{Name: name + "/" + strconv.Itoa(t.clashes[key+" "+name])}
}

// Slug is a name as it stands in a roll's name, a question's id or a file name.
func Slug(name string) string {
	if folded := english.Fold(name); folded != "" {
		return strings.ReplaceAll(folded, " ", "-")
	}
	return Digest(name)[:6]
}

// Roll rolls the next die. A die of one side is no roll.
func (d *Dice) Roll(sides int) Roll {
	if sides <= 1 {
		return Roll{Sides: 1, Value: 1}
	}
	if len(d.series.Rolls) == 0 {
		*d.log = append(*d.log, d.series)
	}
	roll := Roll{Name: d.series.Name + "#" + strconv.Itoa(len(d.series.Rolls)+1), Sides: sides}
	roll.Value = d.source.Roll(roll.Name, sides)
	for _, a := range d.turn.overrules(SetDie) {
		if !strings.EqualFold(a.Target, roll.Name) {
			continue
		}
		if value, err := strconv.Atoi(a.Text); err != nil || value < 1 || value > sides {
			a.Fault = fmt.Sprintf("%s is a d%d, so it cannot show %s", roll.Name, sides, a.Text)
		} else {
			roll.Value, roll.Set = value, true
			d.turn.apply(a, Event{Text: fmt.Sprintf("The die %s is set to %d.", roll.Name, value), Audience: Audience{Secret: d.secret}})
		}
	}
	d.series.Rolls = append(d.series.Rolls, roll)
	return roll
}

// Enter records as the next die a face that was rolled elsewhere.
func (d *Dice) Enter(sides, value int) Roll {
	roll := d.Roll(sides)
	if roll.Name != "" && !roll.Set {
		roll.Value, roll.Set = value, true
		d.series.Rolls[len(d.series.Rolls)-1] = roll
	}
	return roll
}
