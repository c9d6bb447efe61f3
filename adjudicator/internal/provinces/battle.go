package provinces

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// A battle is a series of duels for one place, on land or at sea (P-22, P-26).
type battle struct {
	*play
	attacker *Nation
	foes     []*Nation // as it began, the host first
	columns  []*column
	arm      Arm
	place    Place
	chapter  string
	cornered bool // the attackers have nowhere to fall back to (P-21)

	line     []fighter // the attackers still fighting
	lost     map[*column]int
	fellBack map[*column]int
	killed   int // of the defenders
}

type fighter struct {
	*Unit
	column *column
}

func lostAt(p Place) string { return "lost in " + p.long() }

func (p *play) newBattle(attacker *Nation, columns []*column) *battle {
	arm, place := columns[0].arm, columns[0].To
	b := &battle{
		play: p, attacker: attacker, columns: columns, arm: arm, place: place,
		foes: p.enemiesAt(attacker, arm, place), lost: map[*column]int{}, fellBack: map[*column]int{},
	}
	b.chapter = fmt.Sprintf("Battle for %s: %s attacks %s", place.long(), attacker.Name, b.foeNames())
	for _, col := range columns {
		for _, u := range col.units {
			b.line = append(b.line, fighter{u, col})
		}
	}
	strength := func(f fighter) int { return p.attackModifiers(attacker, b.foes[0], f.column).total() }
	slices.SortStableFunc(b.line, func(x, y fighter) int { return strength(y) - strength(x) })
	return b
}

func (b *battle) foeNames() string { return english.And(names(b.foes)) }

// attack fights the battle that some columns bring on, and takes the province
// if they win it.
func (c *command) attack(columns []*column) {
	b := c.newBattle(c.Nation, columns)
	if c.forecast {
		for _, col := range columns {
			col.finish("P-22", fmt.Sprintf("This is an attack on %s of %s's.", b.arm.count(b.defenders()), b.foeNames()))
		}
		for _, foe := range b.foes {
			foe.disband(b.arm, foe.unitsAt(b.arm, b.place))
		}
		b.advance()
	} else {
		c.fought[b.place] = true
		b.fight()
	}
	if len(b.line) > 0 && b.arm == army && !c.friendly(c.Nation, b.place) {
		c.capture(conquest{victor: c.Nation, place: b.place, order: columns[0].order.ID, chapter: b.chapter})
	}
}

func (b *battle) defenders() int {
	total := 0
	for _, foe := range b.foes {
		total += len(foe.unitsAt(b.arm, b.place))
	}
	return total
}

// foe is the nation whose turn it is to defend (P-25).
func (b *battle) foe() *Nation {
	return b.foes[slices.IndexFunc(b.foes, func(n *Nation) bool { return len(n.unitsAt(b.arm, b.place)) > 0 })]
}

func (b *battle) log(e core.Event) {
	e.Side, e.Chapter, e.Order, e.To = b.attacker.Name, b.chapter, b.columns[0].order.ID, string(b.place)
	b.turn.Log(e)
}

func (b *battle) fight() {
	from := lists.Map(b.columns, func(col *column) string { return b.arm.count(len(col.units)) + " from " + col.From.long() })
	holding := lists.Map(b.foes, func(n *Nation) string { return n.Name + " with " + b.arm.count(len(n.unitsAt(b.arm, b.place))) })
	holding[0] = strings.Replace(holding[0], " with ", " defends with ", 1)
	b.log(core.Event{Kind: battleEvent, Rule: "P-22", Text: fmt.Sprintf("%s attacks with %s. %s.", b.attacker.Name, english.And(from), english.And(holding))})
	if !b.followVerdict() {
		dice := b.turn.Dice(string(b.place), b.attacker.Name, b.foes[0].Name)
		for len(b.line) > 0 && b.defenders() > 0 {
			b.duel(dice)
		}
	}
	b.advance()
	b.report()
}

func (b *battle) advance() {
	for _, f := range b.line {
		f.at = b.place
	}
}

// duel rolls once for each side, the attacker first (P-22, P-23).
func (b *battle) duel(dice *core.Dice) {
	foe, settings := b.foe(), b.Rules.Settings
	lead := (len(b.line) - b.defenders()) / settings.ArmiesPerBonus
	attack := b.attackModifiers(b.attacker, foe, b.line[0].column).plus(max(lead, 0), "numbers", "P-23")
	defence := b.defenceModifiers(foe, b.attacker, b.arm, b.place).plus(max(-lead, 0), "numbers", "P-23")
	rolls := []core.Roll{dice.Roll(settings.BattleDie), dice.Roll(settings.BattleDie)}
	text := fmt.Sprintf("%d against %d: %s; %s. ", len(b.line), b.defenders(), throw(b.attacker, rolls[0], attack), throw(foe, rolls[1], defence))
	switch margin := rolls[0].Value + attack.total() - rolls[1].Value - defence.total(); {
	case margin > 0:
		text += fmt.Sprintf("%s loses %s.", foe.Name, english.A(string(b.arm)))
		b.killDefender()
	case margin < 0:
		text += fmt.Sprintf("%s loses %s.", b.attacker.Name, english.A(string(b.arm)))
		b.killAttacker()
	case b.cornered:
		text += "A draw, which is rolled again."
	case settings.DrawRetreats == "all":
		text += "A draw: all the attackers fall back."
		b.fallBack(len(b.line))
	case b.line[0].column.last() == b.place:
		text += "A draw: an attacking fleet drops out of the battle."
		b.fallBack(1)
	default:
		text += fmt.Sprintf("A draw: an attacking %s falls back to %s.", b.arm, b.line[0].column.last().long())
		b.fallBack(1)
	}
	b.log(core.Event{Kind: "duel", Text: text, Rule: "P-22", Show: core.AsDetail, Rolls: rolls, Terms: append(owned(b.attacker, attack), owned(foe, defence)...)})
}

// throw reads "Orm rolls 4 + 2 (Fortifications) = 6".
func throw(n *Nation, roll core.Roll, modifiers sum) string {
	text := fmt.Sprintf("%s rolls %d", n.Name, roll.Value)
	if len(modifiers) > 0 {
		text += fmt.Sprintf("%s = %d", modifiers.tail(), roll.Value+modifiers.total())
	}
	return text
}

func owned(n *Nation, modifiers sum) []core.Term {
	return lists.Map(modifiers, func(t core.Term) core.Term {
		t.Label = "to " + n.Name + " for " + t.Label
		return t
	})
}

func (b *battle) killDefender() {
	foe := b.foe()
	units := foe.unitsAt(b.arm, b.place)
	// A unit that has moved goes first, so that as many orders as can be still stand.
	spent := max(slices.IndexFunc(units, func(u *Unit) bool { return u.moved }), 0)
	b.lose(foe, b.arm, units[spent:spent+1], lostAt(b.place), "P-22")
	b.killed++
}

func (b *battle) killAttacker() {
	b.lose(b.attacker, b.arm, []*Unit{b.line[0].Unit}, lostAt(b.place), "P-22")
	b.lost[b.line[0].column]++
	b.line = b.line[1:]
}

func (b *battle) fallBack(count int) {
	for _, f := range b.line[:count] {
		f.at = f.column.last()
		b.fellBack[f.column]++
	}
	b.line = b.line[count:]
}

// report sums up the battle, and gives each order its result.
func (b *battle) report() {
	won, lost := len(b.line) > 0, 0
	for _, col := range b.columns {
		lost += b.lost[col]
		outcome := "The attack fails"
		if won {
			outcome = "The battle is won"
		}
		fates := []string{}
		if n := len(col.units) - b.lost[col] - b.fellBack[col]; n > 0 {
			fates = append(fates, fmt.Sprintf("%d %s %s", n, english.Agree(n, "enters", "enter"), b.place.long()))
		}
		if n := b.fellBack[col]; n > 0 {
			fates = append(fates, fmt.Sprintf("%d %s back to %s", n, english.Agree(n, "falls", "fall"), col.last().long()))
		}
		if n := b.lost[col]; n > 0 {
			fates = append(fates, fmt.Sprintf("%d %s lost", n, english.Agree(n, "is", "are")))
		}
		col.finish("P-22", outcome+": "+english.And(fates)+".")
	}
	result := fmt.Sprintf("%s %s %s against %s", b.foeNames(), english.Agree(len(b.foes), "holds", "hold"), b.place.long(), b.attacker.Name)
	headline, left := result+".", b.defenders()
	if won {
		result, left = fmt.Sprintf("%s defeats %s in %s", b.attacker.Name, b.foeNames(), b.place.long()), len(b.line)
		if headline = result + "."; b.arm == army && !b.friendly(b.attacker, b.place) {
			headline = "" // the capture is the news
		}
	}
	b.log(core.Event{
		Kind: "result", Rule: "P-22", Headline: headline,
		Text: fmt.Sprintf("%s, and %s %s there. Losses: %s %d, %s %d.", result, b.arm.count(left), english.Agree(left, "stands", "stand"), b.attacker.Name, lost, b.foeNames(), b.killed),
	})
}
