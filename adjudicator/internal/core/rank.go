package core

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator/internal/english"
)

// A Rank is a side's place in the acting order.
type Rank struct {
	Side  string    `json:"side"`
	Fluff *Fluff    `json:"fluff,omitempty"` // nil where fluff does not matter
	Time  time.Time `json:"time,omitzero"`
	Note  string    `json:"note,omitempty"`
}

// ByTime compares submissions for sorting: the punctual before the late, those
// with no post last, and otherwise the earlier first, by thread order in a tie.
func ByTime(a, b *Submission) int {
	return cmp.Or(a.tardiness()-b.tardiness(), a.Time.Compare(b.Time), a.Position-b.Position, strings.Compare(a.Side, b.Side))
}

// ByFluff puts full fluff before none, and otherwise goes ByTime (N-7, N-11).
func ByFluff(a, b *Submission) int {
	return cmp.Or(a.tardiness()-b.tardiness(), order(b.Fluff.Full)-order(a.Fluff.Full), ByTime(a, b))
}

// ByFluffLength puts more words of fluff first, and otherwise goes ByTime (N-7).
// A class that the GM has set still comes before length.
func ByFluffLength(a, b *Submission) int {
	return cmp.Or(a.tardiness()-b.tardiness(), b.ruledClass-a.ruledClass, b.Fluff.Words-a.Fluff.Words, ByTime(a, b))
}

func (s *Submission) tardiness() int { return order(s.Late) + 2*order(s.Time.IsZero()) }

func order(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Rank takes the acting order that the rules give, with a sentence saying how
// they give it. It applies the GM's overrules, records the order for the
// report, and returns it. Pass only the sides that are to be listed.
func (t *Turn) Rank(acting []*Submission, how string) []*Submission {
	return t.rank(slices.Clone(acting), how, ByTime)
}

// RankBy is Rank for sides that have yet to be sorted, by one of the comparisons above.
func (t *Turn) RankBy(acting []*Submission, how string, compare func(a, b *Submission) int) []*Submission {
	return t.rank(slices.SortedFunc(slices.Values(acting), compare), how, compare)
}

func (t *Turn) rank(acting []*Submission, how string, compare func(a, b *Submission) int) []*Submission {
	notes := map[string]string{}
	for i, s := range acting {
		if s.Late {
			notes[s.Side] = "late, accepted"
		} else if i > 0 && tied(acting[i-1], s, compare) {
			notes[s.Side] = "same minute as " + acting[i-1].Side + "; later in the thread"
		}
	}
	ruled := t.overrules(SetRank)
	named := map[string]int{"first": 1, "second": 2, "third": 3, "last": len(acting)}
	place := func(a *Applied) int { n, _ := strconv.Atoi(a.Text); return cmp.Or(n, named[english.Fold(a.Text)]) }
	slices.SortStableFunc(ruled, func(a, b *Applied) int { return place(a) - place(b) })
	var moved []*Submission
	ruled = slices.DeleteFunc(ruled, func(a *Applied) bool {
		i := slices.IndexFunc(acting, func(s *Submission) bool { return s.Side == a.Side })
		if place(a) < 1 {
			a.Fault = fmt.Sprintf("%q is not a place in the acting order; give a number from 1, first or last", a.Text)
		} else if i >= 0 {
			moved, acting = append(moved, acting[i]), slices.Delete(acting, i, i+1)
		}
		return i < 0 || a.Fault != ""
	})
	for i, a := range ruled {
		at := min(place(a)-1, len(acting))
		acting, notes[a.Side] = slices.Insert(acting, at, moved[i]), "placed by the GM"
		t.apply(a, Event{Text: fmt.Sprintf("%s acts in place %d.", a.Side, at+1)})
	}
	t.record.Ranking, t.record.RankedBy = nil, english.Sentence(how)
	for _, s := range acting {
		rank := Rank{Side: s.Side, Time: s.Time, Note: notes[s.Side]}
		if t.desk != nil && t.desk.manner.Fluff != nil {
			rank.Fluff = &s.Fluff
		}
		t.record.Ranking = append(t.record.Ranking, rank)
	}
	return acting
}

// tied reports whether only their places in the thread tell two sides apart.
func tied(a, b *Submission, compare func(a, b *Submission) int) bool {
	twin := *b
	twin.Time, twin.Position, twin.Side = a.Time, a.Position, a.Side
	return !a.Time.IsZero() && a.Time.Truncate(time.Minute).Equal(b.Time.Truncate(time.Minute)) &&
		compare(a, &twin) == 0 && a.Position < b.Position
}
