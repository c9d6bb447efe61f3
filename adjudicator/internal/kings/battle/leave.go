package battle

import (
	"fmt"
	"slices"
)

// declare settles who is trying to leave as the round begins (K-26, K-29, K-36).
func (f *fight) declare(side int, o Orders) {
	s, part := f.Sides[side], f.round.Sides[side]
	if !o.Retreat && len(o.PullOut) == 0 {
		return
	}
	if f.mansWalls(side) {
		part.Refused = "the defenders of walls cannot retreat (K-36)"
		return
	}
	var leaving []int
	remaining := 0
	for _, u := range s.Units {
		if u.fights() && slices.Contains(o.PullOut, u.ID) {
			leaving = append(leaving, u.ID)
		} else if u.fights() {
			remaining += u.life()
		}
	}
	switch {
	case o.Retreat || remaining == 0:
		part.Retreats = true
	case len(leaving) == 0:
		part.Refused = "those units are not in the battle"
	case remaining <= s.Damage:
		part.Refused = fmt.Sprintf("the rest would have a capacity of %d, which does not exceed the %d damage so far (K-29)", remaining, s.Damage)
	default:
		part.PulledOut = leaving
		for _, id := range leaving {
			s.Unit(id).leaving = true
		}
	}
}

// retreat is a round taken up by an attempt to leave (K-26).
func (f *fight) retreat() {
	parts := f.round.Sides
	for i, part := range parts {
		s := f.Sides[i]
		switch {
		case !part.Retreats:
		case parts[1-i].Retreats || f.Advantage == i:
			part.Free, s.Fate = true, Retreated
		default:
			part.Parting = f.Factor
			if f.wound(i, f.Factor); s.Fate == Destroyed {
				return
			}
			if part.Pursued = f.table.Pursues(1 - i); !part.Pursued || f.try(Trial{Side: i, Check: RetreatCheck, Needs: 4}) {
				s.Fate = Retreated
			} else {
				f.Advantage = 1 - i
			}
		}
	}
}

func (f *fight) try(t Trial) bool {
	t.Die = f.table.Open.Roll(6)
	t.Bonus += f.Sides[t.Side].Checks[t.Check]
	f.round.Trials = append(f.round.Trials, t)
	return t.Passed()
}

// testMorale makes the Force Rout checks and then those of K-27.
func (f *fight) testMorale() {
	for _, forced := range []bool{true, false} {
		for _, i := range f.inOrder() {
			due := f.Rounds >= 4
			if forced {
				due = f.upshots[1-i].routs
			}
			if part := f.round.Sides[i]; due && !part.Flees {
				part.Flees = !f.try(Trial{Side: i, Check: MoraleCheck, Forced: forced, Bonus: f.Spirit(i, f.Rounds), Needs: 2})
			}
		}
	}
}

// flee resolves flight (K-28). A garrison that flees from an enemy who stands
// is routed instead (K-36).
func (f *fight) flee() {
	for _, i := range f.inOrder() {
		s, part, both := f.Sides[i], f.round.Sides[i], f.round.Sides[1-i].Flees
		if !part.Flees {
			continue
		}
		if i == f.Garrison() && !both {
			s.Fate = Routed
			continue
		}
		for s.Fate == Stands {
			part.Parting += f.Factor
			if f.wound(i, f.Factor); s.Fate == Destroyed {
				break
			}
			part.Pursued = part.Pursued || !both && f.table.Pursues(1-i)
			if !part.Pursued || f.try(Trial{Side: i, Check: FlightCheck, Needs: 4}) {
				s.Fate = Fled
			}
		}
	}
}
