package parser

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"turnpost/parser/internal/date"
	"turnpost/parser/internal/forum"
)

const (
	zoneSetting  = "--forum-timezone (forum_timezone in game.yaml)"
	orderSetting = "--date-order dmy or mdy (date_order in game.yaml)"
)

// settleTimes turns every stamp on the pages into an instant, and dates each
// page. It gives the order of day and month if the dates showed it. Known is the
// order that an earlier reading found.
func settleTimes(pages []*page, opts Options, known DateOrder) (DateOrder, []Warning, error) {
	order, err := settleOrder(pages, opts.DateOrder, known)
	if err != nil {
		return "", nil, err
	}
	var notes doubts
	for _, p := range pages {
		setting := date.Setting{MonthFirst: order == MonthFirst, Zone: p.zone(opts.Zone, pages, &notes)}
		setting.Now = p.date(setting)
		if err := p.settle(setting, &notes); err != nil {
			return "", nil, err
		}
	}
	return order, notes, nil
}

// doubts keeps the first warning of each kind: the rest have the same cure.
type doubts []Warning

func (d *doubts) add(kind WarningKind, format string, args ...any) {
	if !slices.ContainsFunc(*d, func(w Warning) bool { return w.Kind == kind }) {
		*d = append(*d, Warning{kind, fmt.Sprintf(format, args...)})
	}
}

// hint is the zone that the page gives away, or nil.
func (p *page) hint() *time.Location {
	if p.Zone == nil && p.source != "" {
		return p.Clock.ZoneAt(p.taken)
	}
	return p.Zone
}

func (p *page) zone(given *time.Location, thread []*page, notes *doubts) *time.Location {
	hint := p.hint()
	switch {
	case !slices.ContainsFunc(p.Entries, func(e forum.Entry) bool { return e.PostedAt.NeedsZone() || e.EditedAt.NeedsZone() }):
		return cmp.Or(given, hint, time.UTC)
	case given != nil:
		made := p.Made
		if made.IsZero() && p.source != "" {
			made = p.taken
		}
		if hint != nil && !made.IsZero() && offsetAt(made, hint) != offsetAt(made, given) {
			notes.add(DoubtfulZone, "The clock on %s is at %s, but its times were read as %s. Check %s: a forum shows each member their own zone.", p.name, hint, given, zoneSetting)
		}
		return given
	}
	for i := 0; hint == nil && i < min(len(thread), 20); i++ {
		hint = thread[i].hint()
	}
	switch {
	case hint == nil:
		notes.add(NoZone, "The forum does not say which time zone it shows, so its times were read as UTC. Set %s, for example to America/Chicago.", zoneSetting)
		return time.UTC
	case !p.ZoneNamed:
		notes.add(DoubtfulZone, "Times were read as %s, as the page suggests; any from before a clock change may be an hour out. Set %s to be sure.", hint, zoneSetting)
	}
	return hint
}

func offsetAt(t time.Time, zone *time.Location) int {
	_, offset := t.In(zone).Zone()
	return offset
}

// date works out when a saved page was taken, and gives the time that "Today"
// and "5 minutes ago" count from.
func (p *page) date(in date.Setting) time.Time {
	now, own := p.taken, true
	if clock, ok := p.Clock.Time(in, time.Time{}); ok && !p.Clock.NeedsNow() {
		now = clock
	} else if own = !p.Made.IsZero(); own {
		now = p.Made
	}
	if own && p.source == "" {
		p.taken, p.dated = cmp.Or(p.Made, now), true
	}
	return now.In(in.Zone)
}

func (p *page) settle(in date.Setting, notes *doubts) error {
	var previous time.Time
	for i := range p.Entries {
		e := &p.Entries[i]
		var err error
		if e.Posted, err = p.instant(e, e.PostedAt, in, previous, notes); err != nil {
			return err
		}
		if e.MarkedEdited {
			if e.Edited, err = p.instant(e, e.EditedAt, in, e.Posted, notes); err != nil {
				return err
			}
		}
		switch previous = e.Posted; {
		case e.MarkedEdited && e.Posted.Sub(e.Edited) >= time.Minute:
			notes.add(DoubtfulTime, "%s: post %s seems to have been edited before it was posted. Check %s.", p.name, e.ID, zoneSetting)
		case p.dated && e.PostedAt.NeedsZone() && e.Posted.Sub(p.taken) > 10*time.Minute:
			notes.add(DoubtfulTime, "%s: post %s seems to be dated in the future. Check the zone, %s, and the date order, %s.", p.name, e.ID, zoneSetting, orderSetting)
		}
	}
	return nil
}

func (p *page) instant(e *forum.Entry, s date.Stamp, in date.Setting, floor time.Time, notes *doubts) (time.Time, error) {
	const wayOut = "In your profile on the forum, choose English and a date format with the day, month, year and time; " +
		"then pass --cookies FILE or save the pages again. --date-order and --forum-timezone say how to read such dates"
	t, ok := s.Time(in, floor)
	switch {
	case s.Text == "" && !ok:
		return t, fmt.Errorf("%s: post %s by %s has no date. %s", p.name, e.ID, e.Author, wayOut)
	case !s.Known() || s.NeedsNow() && in.Now.Year() < 1971:
		return t, fmt.Errorf("%s: the date of post %s, %.80q, cannot be read. %s", p.name, e.ID, s.Text, wayOut)
	case !ok:
		return t, fmt.Errorf("%s: post %s is dated %.80q, and there is no such day. Check %s", p.name, e.ID, s.Text, orderSetting)
	case s.Rough:
		notes.add(DoubtfulTime, "%s dates post %s only as %q, so its time is rough. Choose exact dates in your profile on the forum, and pass --cookies FILE.", p.name, e.ID, s.Text)
	case s.NeedsNow() && !p.dated:
		notes.add(DoubtfulTime, "%s has no clock, so %q on post %s was counted from the file's date, %s. If it was saved on another day, save it again.",
			p.name, s.Text, e.ID, in.Now.Format("2 January 2006"))
	}
	return t, nil
}
