package battle

import (
	"cmp"
	"fmt"
	"slices"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/kings/exact"
)

// A Choice is one tactic in a side's list.
type Choice struct {
	Tactic  string `json:"tactic"`
	Unit    int    `json:"unit,omitempty"`
	Subject string `json:"subject,omitempty"` // the tactic that a Counter-Tactic names
	Order   int    `json:"-"`                 // the caller's own reference
}

// A Play is a Choice with what became of it.
type Play struct {
	Choice
	Cost    exact.Number `json:"cost"`
	Failed  bool         `json:"failed,omitempty"`
	Illegal string       `json:"illegal,omitempty"` // why it was dropped, without cost or penalty
	Pick    core.Roll    `json:"pick,omitzero"`     // the die that chose it to fail

	tactic *army.Tactic
}

// Review prices a list of Basic tactics, or of the others, and says which are
// illegal (K-22, K-25, K-36). Prices leave out any Counter-Tactic.
func (b *Battle) Review(r *army.Rules, side int, list []Choice) []Play {
	plays := make([]Play, len(list))
	for i, c := range list {
		p := Play{Choice: c, tactic: r.Tactic(c.Tactic)}
		if p.tactic == nil {
			p.Illegal = "the rules no longer have that tactic"
		} else if p.Illegal = cmp.Or(b.forbids(side, p.tactic), b.misnames(r, side, p, list), b.repeats(side, p, plays[:i])); p.Illegal == "" {
			p.Cost = b.price(r, side, p)
		}
		plays[i] = p
	}
	return plays
}

func (b *Battle) forbids(side int, t *army.Tactic) string {
	switch {
	case b.mansWalls(side):
		return "the defenders of walls use no tactics (K-36)"
	case b.Kind == Assault && t.Barred:
		return "it is barred in an assault (K-36)"
	case t.Only == "attacker" && side != b.Attacker, t.Only == "defender" && side == b.Attacker:
		return "only the " + t.Only + " may use it"
	case slices.Contains(b.Sides[side].UsedUp, t.Name):
		return "it cannot be used again in this battle"
	}
	return ""
}

func (b *Battle) misnames(r *army.Rules, side int, p Play, list []Choice) string {
	mark := p.tactic.Success.Mark
	if mark == "" {
		return ""
	}
	if !mark.Own() {
		side = 1 - side
	}
	u := b.Sides[side].Unit(p.Unit)
	targets := func(c Choice) bool {
		t := r.Tactic(c.Tactic)
		return c.Unit == p.Unit && t != nil && t.Success.Mark == army.Targeted
	}
	switch {
	case u == nil || u.leaving:
		return "that unit is not in the battle"
	case mark == army.Wanted && !u.Targeted && !slices.ContainsFunc(list, targets):
		return u.Name + " has not been targeted (K-25)"
	}
	return ""
}

func (b *Battle) repeats(side int, p Play, earlier []Play) string {
	times, mark := 0, p.tactic.Success.Mark
	for _, e := range earlier {
		switch {
		case e.Illegal != "" || e.Unit != p.Unit:
		case e.tactic == p.tactic:
			times++
		case mark.Own() && e.tactic.Success.Mark.Own():
			return "a unit cannot be both Pushed Forwards and Held Back"
		}
	}
	if negates := -p.tactic.Success.EnemyTerrain; negates > 0 {
		if negates.Times(times) >= b.Sides[1-side].Terrain {
			return "the enemy has no terrain bonus left to negate"
		}
	} else if times > 0 {
		return "it is already in the list"
	}
	return ""
}

func (b *Battle) price(r *army.Rules, side int, p Play) exact.Number {
	t := p.tactic
	switch mark := t.Success.Mark; {
	case mark == army.Held && b.Sides[side].Unit(p.Unit).Profile.Arm == army.Siege:
		return 0
	case mark != "" && !mark.Own():
		enemy := b.Sides[1-side]
		switch enemy.placing(r, enemy.Unit(p.Unit)) {
		case army.Pushed:
			return cmp.Or(t.IfPushed, t.Cost)
		case army.Held:
			return cmp.Or(t.IfHeld, t.Cost)
		}
	}
	return t.Cost
}

// placing says whether a unit is Pushed Forwards or Held Back. Siege units are
// held back unless they are pushed (K-23).
func (s *Side) placing(r *army.Rules, u *Fighter) army.Mark {
	for _, c := range s.Secret.Basic {
		if c.Unit != u.ID {
			continue
		}
		if t := r.Tactic(c.Tactic); t != nil {
			return t.Success.Mark
		}
	}
	if u.Profile.Arm == army.Siege {
		return army.Held
	}
	return ""
}

func totalCost(plays []Play) (total exact.Number) {
	for _, p := range plays {
		if !p.Failed {
			total += p.Cost
		}
	}
	return total
}

// BasicCost is what a list of Basic tactics costs, and the most that it may (K-22).
func (b *Battle) BasicCost(r *army.Rules, side int, list []Choice) (cost, limit exact.Number) {
	return totalCost(b.Review(r, side, list)), max(b.Score(side).Total(), 0)
}

// Fix sets a side's Basic tactics, trimming from the end a list that is over
// the limit (K-22). It returns what became of each.
func (b *Battle) Fix(r *army.Rules, side int, list []Choice) []Play {
	plays, limit := b.Review(r, side, list), max(b.Score(side).Total(), 0)
	for i := len(plays) - 1; totalCost(plays) > limit; i-- {
		if plays[i].Cost > 0 {
			plays[i].Cost, plays[i].Illegal = 0, fmt.Sprintf("Basic tactics may cost no more than the base score of %s", limit)
		}
	}
	secret := &b.Sides[side].Secret
	secret.Basic = nil
	for _, p := range plays {
		if p.Illegal == "" {
			secret.Basic = append(secret.Basic, p.Choice)
		}
	}
	return plays
}

// scores works out both tactics scores for this round (K-20, K-23, K-36).
func (f *fight) scores() {
	for i, part := range f.round.Sides {
		part.Score = f.Score(i).plus(f.carried[i], "last round's failure")
		for _, p := range f.round.Sides[1-i].Basic {
			if p.Illegal == "" {
				part.Score = part.Score.plus(p.tactic.Success.EnemyScore, "sabotage")
			}
		}
	}
	if f.Kind == Assault {
		stormers := f.round.Sides[0]
		stormers.Score = stormers.Score.plus(-max(f.round.Sides[1].Score.Total(), 0).Third(), "a third of the defender's score")
	}
}

// budget rolls a side's tactics die and fails what it cannot afford (K-21).
func (f *fight) budget(side int, list []Choice) {
	part := f.round.Sides[side]
	for _, p := range f.Review(f.rules, side, list) {
		if p.Illegal == "" {
			part.Plays = append(part.Plays, p)
		} else {
			part.Dropped = append(part.Dropped, p)
		}
	}
	f.surcharge(side, part.Basic)
	f.surcharge(side, part.Plays)
	if part.Cost = totalCost(part.Basic) + totalCost(part.Plays); len(part.Plays) == 0 {
		return
	}
	row := func(p Play) int {
		return slices.IndexFunc(f.rules.Tactics, func(t army.Tactic) bool { return t.Name == p.Tactic })
	}
	slices.SortStableFunc(part.Plays, func(a, b Play) int { return cmp.Or(row(a)-row(b), a.Unit-b.Unit) })
	part.TacticsDie = f.table.Hidden.Roll(6)
	total := part.Score.Total() + exact.Of(part.TacticsDie.Value) - totalCost(part.Basic)
	enough := func() bool {
		cost := totalCost(part.Plays)
		return cost < total || cost == total && f.rules.Settings.TieSucceeds
	}
	if enough() {
		return
	}
	var advanced []*Play
	for i := range part.Plays {
		p := &part.Plays[i]
		if p.Failed = p.tactic.Class == army.Risky; !p.Failed {
			advanced = append(advanced, p)
		}
	}
	for len(advanced) > 0 && !enough() {
		pick := f.table.Hidden.Roll(len(advanced))
		p := advanced[pick.Value-1]
		p.Failed, p.Pick = true, pick
		advanced = slices.Delete(advanced, pick.Value-1, pick.Value)
	}
}

// surcharge adds what the enemy's Counter-Tactic of last round costs (K-25).
func (f *fight) surcharge(side int, plays []Play) {
	for i, p := range plays {
		if p.Cost > 0 && slices.Contains(f.round.Sides[1-side].Countered, p.Tactic) {
			plays[i].Cost += exact.One
		}
	}
}

// upshot is what a side's tactics add up to in one round.
type upshot struct {
	strength                     Sum
	roll, ifWon, ifLost, losses  int
	negated                      exact.Number // of the enemy's terrain bonus
	swaps, routs, avoids, spares bool         // spares is avoids by a Basic tactic
}

// apply carries out the success or failure of each of a side's tactics (K-23).
func (f *fight) apply(side int) {
	part := f.round.Sides[side]
	for _, p := range part.Basic {
		if p.Illegal == "" {
			f.take(side, p, p.tactic.Success)
		}
	}
	for i := range part.Plays {
		p := &part.Plays[i]
		// Table order puts Target Unit first, so its outcome is known here.
		if p.tactic.Success.Mark == army.Wanted && !f.Sides[1-side].Unit(p.Unit).Targeted {
			p.Failed = true
		}
		if p.Failed {
			f.take(side, *p, p.tactic.Failure)
		} else {
			f.take(side, *p, p.tactic.Success)
		}
	}
}

func (f *fight) take(side int, p Play, e army.Effect) {
	s, enemy, up := f.Sides[side], f.Sides[1-side], &f.upshots[side]
	up.strength = up.strength.plus(e.Strength, p.Tactic)
	up.roll, up.ifWon, up.ifLost = up.roll+e.Roll, up.ifWon+e.IfWon, up.ifLost+e.IfLost
	up.negated -= e.EnemyTerrain
	up.swaps, up.routs = up.swaps || e.SwapRoles, up.routs || e.ForceRout
	s.Lasting, s.NextScore, s.Morale = s.Lasting+e.Lasting, s.NextScore+e.NextScore, s.Morale+e.Morale
	enemy.Morale += e.EnemyMorale
	if e.LoseRound {
		up.losses++
	}
	if e.SkipAttrition && p.tactic.Class == army.Basic {
		up.spares = true
	} else if e.SkipAttrition {
		up.avoids = true
	}
	if e.UsedUp {
		s.UsedUp = append(s.UsedUp, p.Tactic)
	}
	if e.Counter {
		s.Secret.Countering = append(s.Secret.Countering, p.Subject)
	}
	f.round.Sides[side].Analysed = f.round.Sides[side].Analysed || e.Analyse
	switch e.Mark {
	case army.Targeted:
		enemy.Unit(p.Unit).Targeted = true
	case army.Wanted:
		enemy.Unit(p.Unit).Wanted = true
	}
}
