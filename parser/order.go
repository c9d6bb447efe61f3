package parser

import (
	"cmp"
	"fmt"
	"time"

	"turnpost/parser/internal/date"
)

// A trial is the result of reading all the thread's dates in one order.
type trial struct {
	impossible bool // some date does not exist, or falls on another weekday than it says
	unlikely   bool // time runs backwards, or a post is dated after its page
}

// slack allows for a zone that is not yet known.
const slack = 26 * time.Hour

// settleOrder decides whether 03-04-2026 is in April or March. One forum has one
// format, so any of its dates may settle it for all.
func settleOrder(pages []*page, given, known DateOrder) (DateOrder, error) {
	if given != "" {
		return given, nil
	}
	where, doubtful, needed := firstDoubtful(pages)
	if !needed {
		return known, nil
	}
	day, month := try(pages, false), try(pages, true)
	switch {
	case day.impossible && month.impossible:
		return "", fmt.Errorf("%s: neither day first nor month first fits all the dates, such as %q. Save all the pages with the same forum settings, or pass %s",
			where.name, doubtful.Text, orderSetting)
	case day.impossible:
		return MonthFirst, nil
	case month.impossible:
		return DayFirst, nil
	case known != "":
		return known, nil
	case !day.unlikely && (month.unlikely || doubtful.Dotted):
		return DayFirst, nil
	case day.unlikely && !month.unlikely:
		return MonthFirst, nil
	}
	return "", fmt.Errorf("%s: the date %q could have the day or the month first. Pass %s", where.name, doubtful.Text, orderSetting)
}

func firstDoubtful(pages []*page) (*page, date.Stamp, bool) {
	for _, p := range pages {
		for i := range p.Entries {
			for _, s := range []*date.Stamp{&p.Entries[i].PostedAt, &p.Entries[i].EditedAt} {
				if s.NeedsOrder() {
					return p, *s, true
				}
			}
		}
	}
	return nil, date.Stamp{}, false
}

func try(pages []*page, monthFirst bool) (t trial) {
	// read gives zero for a time that has no bearing on the order.
	read := func(s date.Stamp) time.Time {
		if !s.Known() || s.NeedsNow() {
			return time.Time{}
		}
		at, ok := s.Time(date.Setting{Zone: time.UTC, MonthFirst: monthFirst}, time.Time{})
		t.impossible = t.impossible || s.NeedsOrder() && (!ok || !s.FitsWeekday(monthFirst))
		return at
	}
	inOrder := func(earlier, later time.Time) {
		t.unlikely = t.unlikely || !later.IsZero() && earlier.Sub(later) > slack
	}
	for _, p := range pages {
		made := cmp.Or(p.Made, read(p.Clock))
		if made.IsZero() && p.source != "" {
			made = p.taken
		}
		var previous time.Time
		for i := range p.Entries {
			posted, edited := read(p.Entries[i].PostedAt), read(p.Entries[i].EditedAt)
			inOrder(previous, posted)
			inOrder(posted, edited)
			inOrder(cmp.Or(edited, posted), made)
			previous = posted
		}
	}
	return t
}
