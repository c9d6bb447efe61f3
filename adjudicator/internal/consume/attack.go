package consume

import (
	"fmt"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// An attack is one blow, from the to-hit die to any counter-attack. Its dice come
// in the order of C-13.
type attack struct {
	cup
	by, at *Unit
	weapon *Weapon // nil for a slam
	own    *Part   // what a slam is made with
	aim    *Part
	moved  bool
	run    int // the distance charged
	// unresisted marks the attack that follows a parry (C-21).
	unresisted bool
}

func (p *play) newAttack(by, at *Unit, weapon *Weapon) *attack {
	return &attack{cup: cup{play: p, dice: p.turn.Dice(by.Name, at.Name)}, by: by, at: at, weapon: weapon}
}

// A defence is how the contest in melee went (C-19).
type defence struct {
	won   bool
	parry *Part // nil for a dodge
	die   int
}

// resolve plays the attack out, tells it, and sums it up.
func (a *attack) resolve(rule string) (outcome string) {
	if outcome, ruled := a.verdict(); ruled {
		a.tell(&a.story, "C-3", a.by, a.at)
		return outcome
	}
	die, shown := a.roll(a.by, "to hit "+a.at.Name, 1, 10)
	a.say("To hit: %s.", shown)
	var d defence
	melee := gap(a.by, a.at) <= meleeRange && !a.unresisted
	if melee {
		d = a.contest(die)
	}
	dodged := d.won && d.parry == nil
	row, reckoning := a.row(die, melee && d.parry == nil)
	results := a.table()[row-1]
	if dodged && (row > 1 || !results.has(Fumble)) {
		outcome = "Dodged."
	} else {
		a.confide(a.hides(a.by), fmt.Sprintf("%s %d: %s.", reckoning, row, results), "That is "+results.String()+".")
		outcome = a.land(results, d)
	}
	if dodged && !a.at.Destroyed {
		a.sidestep(d.die)
	}
	a.tell(&a.story, rule, a.by, a.at)
	if d.won && d.parry != nil {
		a.counter()
	}
	return outcome
}

func (a *attack) table() []Row {
	if a.weapon == nil {
		return a.Settings.table("Blunt") // C-18
	}
	return a.Settings.table(a.weapon.Type)
}

// row is the row of the hit table that a die reads, and words that lead up to it (C-13).
func (a *attack) row(die int, againstDodge bool) (row int, reckoning string) {
	var terms []string
	add := func(amount int, why string) {
		if amount != 0 {
			row, terms = row+amount, append(terms, english.Signed(amount)+" "+why)
		}
	}
	if row = die; die > 1 {
		if a.moved {
			add(-2, "for moving")
		}
		if a.aim != nil {
			add(-2, "for aiming")
		}
		if a.weapon != nil && a.weapon.ranged() {
			add(min(0, a.by.now()[Dex]-a.weapon.Dex), "for too little Dex")
		}
		add(-a.by.daze(), "for the daze")
		add(a.by.modifier(toHit), "from the GM")
		row = min(max(row, 2), 10)
	}
	switch {
	case row >= 6:
	case a.at.Exposed: // C-12
		row, terms = 6, append(terms, a.at.Name+" open after its charge")
	case die == 10 && againstDodge: // C-20
		row, terms = 6, append(terms, "a natural 10")
	}
	if len(terms) == 0 {
		return row, "Row"
	}
	return row, "With " + english.And(terms) + ", row"
}

// contest sets the to-hit die against the defender's. Totals are kept in fifths,
// so that Wg/5 stays exact; a tie goes to the defender (C-19 to C-21).
func (a *attack) contest(die int) defence {
	var d defence
	attacker, defender := a.by.now(), a.at.now()
	attacking, defending := 5*attacker[Dex]-attacker[Wg], 5*defender[Agi]-defender[Wg]
	need, how := "to dodge", "dodges"
	if part := a.at.part(a.at.Stance.Parry); part != nil && !part.disabled() {
		d.parry, need, how = part, "to parry", "parries with the "+part.Name
		attacking, defending = 5*attacker[Str], 5*defender[Dex]
	}
	var shown string
	d.die, shown = a.roll(a.at, need+" "+a.by.Name, 1, 10)
	attacking += 5 * (die - a.by.daze())
	defending += 5 * (d.die - a.at.daze())
	d.won = defending >= attacking
	result := "and fails"
	switch {
	case d.won && die == 10 && d.parry == nil:
		d.won, result = false, "but a 10 always hits"
	case d.won:
		result = "and succeeds"
	}
	opening := fmt.Sprintf("%s %s: %s", a.at.Name, how, shown)
	a.confide(a.hides(a.by) || a.hides(a.at),
		fmt.Sprintf("%s, making %s against %s, %s.", opening, fifths(defending), fifths(attacking), result), opening+", "+result+".")
	return d
}

func fifths(n int) string { return strconv.FormatFloat(float64(n)/5, 'f', -1, 64) }

// sidestep moves a winning dodger as far as its bare die, if its stance gives a way (C-20).
func (a *attack) sidestep(die int) {
	distance := min(die, a.at.speed())
	if a.at.Stance.Way == Forward {
		distance = min(distance, gap(a.at, a.by))
	}
	if a.at.Stance.Way != "" && distance > 0 {
		a.at.shift(distance * a.heading(a.at, a.by, a.at.Stance.Way))
		a.say("%s slips %d %s, to %d.", a.at.Name, distance, a.at.Stance.Way, a.at.Position)
	}
}

// counter is the attack that a successful parry earns (C-21).
func (a *attack) counter() {
	weapon := a.at.readyWeapon()
	if weapon == nil || a.at.Destroyed || a.by.Destroyed {
		return
	}
	back := &attack{cup: cup{play: a.play, dice: a.dice}, by: a.at, at: a.by, weapon: weapon, unresisted: true}
	back.say("%s strikes back with the %s.", a.at.Name, weapon.Name)
	back.resolve("C-21")
}

// locate is the part that is hit: the one that parries, the one aimed at, or the d20's.
func (a *attack) locate(d defence) *Part {
	switch {
	case d.parry != nil:
		return d.parry
	case a.aim != nil:
		return a.aim
	case len(a.at.Parts) < 2:
		return a.at.torso()
	}
	face, shown := a.roll(a.by, "for where it hits "+a.at.Name, 1, 20)
	part := a.at.partAt(face)
	a.say("Location: %s, the %s.", shown, part.Name)
	return part
}

// land deals with a row of the table (C-15, C-16).
func (a *attack) land(results Row, d defence) (outcome string) {
	switch {
	case results.has(Miss):
		return "A miss."
	case results.has(Fumble):
		a.fumble()
		return "A fumble."
	}
	part := a.locate(d)
	recoil := a.slam(a.at, a.by) / 10
	force := a.force(results.has(Crit), d.won)
	a.deal(blow{on: a.at, part: part, amount: force, pierce: results.has(Pierce), maim: results.has(Maim), private: a.weapon == nil && a.hides(a.at)})
	a.afflict(results)
	if a.weapon == nil && recoil > 0 {
		a.confide(a.hides(a.by) || a.hides(a.at), fmt.Sprintf("The slam does %d to %s itself.", recoil, a.by.Name), "The slam hurts "+a.by.Name+" too.")
		a.deal(blow{on: a.by, part: a.own, amount: recoil, private: a.hides(a.by)})
	}
	outcome = fmt.Sprintf("%s on the %s", english.Capital(results.String()), part.Name)
	if d.won {
		outcome += ", halved by the parry"
	}
	if a.at.Destroyed {
		outcome += "; " + a.at.Name + " is destroyed"
	}
	return outcome + "."
}

// slam is, in tenths, what one unit's weight does to another (C-18).
func (a *attack) slam(from, on *Unit) int {
	mine, theirs := from.now(), on.now()
	return max(0, 12*mine[Wg]-10*theirs[Wg]+10*mine[Str]) * max(1, a.run)
}

// harm is, in tenths, the weapon's damage or the slam's.
func (a *attack) harm() int {
	if a.weapon == nil {
		return a.slam(a.by, a.at)
	}
	f := a.weapon.Damage
	damage := f.Plus + a.by.now()[f.Stat]
	if f.Dice > 0 {
		sum, shown := a.roll(a.by, "for damage to "+a.at.Name, f.Dice, f.Sides)
		damage += sum - a.by.daze()
		a.say("Damage dice: %s.", shown)
	}
	return 10 * max(0, damage)
}

// force is the damage before armour: weapon, crit, charge, parry (C-16).
func (a *attack) force(crit, parried bool) int {
	harm := a.harm()
	total, steps := harm, []string{tenths(harm)}
	if crit {
		extra := a.crit()
		if total += extra * harm; extra > 0 {
			steps = append(steps, "+ "+tenths(extra*harm)+" for the crit")
		}
	}
	if a.weapon != nil && a.run > 0 {
		total, steps = total+10*a.run, append(steps, fmt.Sprintf("+ %d for the charge", a.run))
	}
	sum := strings.Join(steps, " ")
	if parried {
		total, sum = total/2, sum+", halved"
	}
	if sum != figure(total/10) {
		sum += ", makes " + figure(total/10)
	}
	a.confide(a.hides(a.by) || a.weapon == nil && a.hides(a.at), "Damage: "+sum+".", "")
	return total / 10
}

func tenths(n int) string { return strconv.FormatFloat(float64(n)/10, 'f', -1, 64) }

// crit counts consecutive 2s on a d2, at most Int of them (C-15).
func (a *attack) crit() (twos int) {
	var faces []string
	for most := a.by.now()[Int]; twos < most; twos++ {
		face, _ := a.roll(a.by, "for the crit", 1, 2)
		if faces = append(faces, figure(face)); face == 1 {
			break
		}
	}
	if len(faces) > 0 {
		a.say("Crit: d2 = %s.", strings.Join(faces, ", "))
	}
	return twos
}

// fumble deals half the weapon's damage to the part that holds it (C-15).
func (a *attack) fumble() {
	part := a.own
	if a.weapon != nil {
		part, _ = a.by.holder(a.weapon)
	}
	a.deal(blow{on: a.by, part: part, amount: a.harm() / 20, private: a.hides(a.by)})
}

// afflict gives the results that outlast the blow (C-15).
func (a *attack) afflict(results Row) {
	if a.at.Destroyed {
		return
	}
	if results.has(Dazing) {
		a.at.Dazed.After = max(a.at.Dazed.After, 1)
		a.say("%s will be dazed next turn.", a.at.Name)
	}
	switch {
	case !results.has(Bleed):
	case a.weapon == nil || a.weapon.Bleed == 0:
		a.turn.Warn("%s's attack on %s gave a Bleed result, but has no bleed amount, so nothing bleeds (C-15). To add some, use turnpost rule grant.", a.by.Name, a.at.Name)
	default:
		a.at.Wounds = append(a.at.Wounds, Wound{a.weapon.Bleed, a.weapon.BleedTurns})
		a.say("%s will bleed %d a turn for %s.", a.at.Name, a.weapon.Bleed, english.Count(a.weapon.BleedTurns, "turn"))
	}
}

func (a *attack) deal(b blow) { a.World.deal(&a.story, b) }
