package date

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

type form int

const (
	unread   form = iota
	exact         // an instant
	wall          // a whole date on the forum's clock
	numeric       // the same, but day and month may be the other way round
	yearless      // the latest such date
	dayBack       // "Yesterday"; day is how many back
	ago
)

// A Stamp is a time as a page gives it. The zero Stamp is no time.
type Stamp struct {
	Text   string // as printed
	Dotted bool   // written 03.04.2026, as only day-first countries do
	Rough  bool   // known to the hour at best

	form                 form
	instant              time.Time
	year, month, day     int
	croatian             int // the month, if its name were Croatian; else 0
	hour, minute, second int
	weekday              time.Weekday
	hasWeekday           bool
	zone                 *time.Location // if printed with the time
	back                 time.Duration
}

// Machine reads a time that a page gives for programs: Unix seconds or ISO 8601.
func Machine(text string) Stamp {
	if seconds, err := strconv.ParseUint(text, 10, 36); err == nil && seconds > 1e8 {
		return Stamp{form: exact, instant: time.Unix(int64(seconds), 0).UTC()}
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05-0700", "2006-01-02T15:04Z07:00"} {
		if t, err := time.Parse(layout, text); err == nil && t.Year() > 1970 {
			return Stamp{form: exact, instant: t.UTC().Truncate(time.Second)}
		}
	}
	return Stamp{Text: strings.Clone(text)}
}

// Known reports whether a time was read.
func (s Stamp) Known() bool { return s.form != unread }

// Instant is the time if the page gave it exactly, and zero otherwise.
func (s Stamp) Instant() time.Time { return s.instant }

// NeedsZone reports whether the time depends on the forum's zone.
func (s Stamp) NeedsZone() bool {
	return s.Known() && s.form != exact && s.form != ago && s.zone == nil
}

// NeedsNow reports whether the time depends on when the page was made.
func (s Stamp) NeedsNow() bool { return s.form == yearless || s.form == dayBack || s.form == ago }

// NeedsOrder reports whether the time depends on whether the day comes first.
func (s Stamp) NeedsOrder() bool { return s.form == numeric && s.day != s.month }

// NeedsLanguage reports whether the month's name means another month in Croatian.
func (s *Stamp) NeedsLanguage() bool { return s.croatian != 0 && s.croatian != s.month }

// ReadAsCroatian settles the month of a stamp from a Croatian page.
func (s *Stamp) ReadAsCroatian() {
	if s.NeedsLanguage() {
		s.month = s.croatian
	}
}

// OrderedLike settles the order of day and month by another stamp of the same
// page, whose instant is known. If that shows nothing, the order stays open.
func (s Stamp) OrderedLike(other Stamp, instant time.Time) Stamp {
	if !s.NeedsOrder() || !other.NeedsOrder() {
		return s
	}
	for _, monthFirst := range []bool{false, true} {
		if at, ok := other.Time(Setting{Zone: time.UTC, MonthFirst: monthFirst}, time.Time{}); ok && at.Sub(instant).Abs() <= 15*time.Hour {
			if s.form = wall; monthFirst {
				s.day, s.month = s.month, s.day
			}
			break
		}
	}
	return s
}

// A Setting is what a Stamp leaves open.
type Setting struct {
	Zone       *time.Location
	MonthFirst bool
	Now        time.Time // when the page was made, in the zone whose date is "Today"
}

// Time gives the instant, in UTC, or false if there is no such date. In the hour
// that repeats when clocks go back, it gives the first that is not before floor.
func (s Stamp) Time(in Setting, floor time.Time) (time.Time, bool) {
	year, month, day := s.year, s.month, s.day
	switch s.form {
	case unread, exact:
		return s.instant, s.Known()
	case ago:
		return in.Now.Add(-s.back).Truncate(time.Minute).UTC(), true
	case dayBack:
		then := in.Now.AddDate(0, 0, -s.day)
		year, month, day = then.Year(), int(then.Month()), then.Day()
	case yearless:
		if year = in.Now.Year(); month*32+day > int(in.Now.Month())*32+in.Now.Day() {
			year--
		}
	case numeric:
		if in.MonthFirst {
			month, day = day, month
		}
	}
	if year < 100 {
		year = 1970 + (year+30)%100
	}
	clock := time.Date(year, time.Month(month), day, s.hour, s.minute, s.second, 0, time.UTC)
	if year < 1970 || int(clock.Month()) != month || clock.Day() != day {
		return time.Time{}, false
	}
	if s.zone != nil {
		in.Zone = s.zone
	}
	return inZone(clock, in.Zone, floor), true
}

// FitsWeekday reports whether the weekday printed, if any, agrees with this order of day and month.
func (s Stamp) FitsWeekday(monthFirst bool) bool {
	if !s.hasWeekday {
		return true
	}
	s.zone = nil
	t, _ := s.Time(Setting{Zone: time.UTC, MonthFirst: monthFirst}, time.Time{})
	return t.Weekday() == s.weekday
}

// inZone finds when the zone's clocks showed this time, by trying the offsets in
// force a day before and a day after.
func inZone(clock time.Time, zone *time.Location, floor time.Time) time.Time {
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offset(clock.Add(-24*time.Hour)), offset(clock.Add(24*time.Hour))
	early, late := clock.Add(-before), clock.Add(-after)
	if offset(late) == after && (offset(early) != before || early.Before(floor.Truncate(time.Minute))) {
		return late
	}
	return early
}

// Offset is the zone that is always this far ahead of UTC.
func Offset(d time.Duration) *time.Location {
	sign := "+"
	if d < 0 {
		sign = "-"
	}
	minutes := int(d.Abs().Minutes())
	return time.FixedZone(fmt.Sprintf("UTC%s%02d:%02d", sign, minutes/60, minutes%60), int(d.Seconds()))
}

// ZoneAt is the zone in which a clock that reads s is right at the instant now,
// to within a few minutes; nil if there is none.
func (s Stamp) ZoneAt(now time.Time) *time.Location {
	if !s.NeedsZone() || s.NeedsNow() || now.IsZero() {
		return nil
	}
	for _, monthFirst := range []bool{false, true} {
		clock, ok := s.Time(Setting{Zone: time.UTC, MonthFirst: monthFirst}, time.Time{})
		ahead := clock.Sub(now).Round(15 * time.Minute)
		if ok && ahead.Abs() <= 14*time.Hour && (clock.Sub(now)-ahead).Abs() <= 3*time.Minute {
			return Offset(ahead)
		}
	}
	return nil
}
