package core

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/english"
)

// A Window is the stretch of time whose posts make the open turn.
type Window struct {
	Turn     int
	Opens    time.Time // the previous deadline, or opens; zero if the game gives none
	Deadline time.Time // zero for a step without one
	Next     time.Time // the deadline after that, which also bounds late posts
	// Since and Until bound the posts that Play needs. Either is zero where
	// there is no bound.
	Since, Until time.Time
	Batch        int // an older post is needed too, if it has a copy of a later batch

	planned time.Time // Next by the calendar alone
}

// Window says which posts the turn after s needs.
func (g *Game) Window(s *State, rulings Rulings) Window {
	t := NewTurn(s.Turn+1, nil, rulings)
	t.books = s.books
	return g.window(t, s.World.Manner(t.Number))
}

func (g *Game) window(t *Turn, manner Manner) Window {
	b := t.books
	w := Window{Turn: t.Number, Opens: b.Closed, Batch: b.Batch, Next: b.Due, planned: b.Planned}
	if !b.Opening {
		w.Since = b.Closed
	}
	for _, c := range b.Carried {
		if c.Posted.Before(w.Since) {
			w.Since = c.Posted.Add(-time.Second)
		}
	}
	if !manner.Untimed {
		w.Deadline = b.Due
		for _, a := range t.overrules(Extend, SkipWeek) {
			moved := g.after(w.Deadline)
			if a.Verb == Extend {
				moved = g.ruledTime(a, w.Deadline, w.Opens, "the turn opened")
			}
			if a.Fault == "" {
				w.Deadline = moved
				t.apply(a, Event{Text: fmt.Sprintf("The deadline of turn %d is moved to %s.", t.Number, longTime(moved, g.Zone))})
			}
		}
		// A deadline that was brought forward still uses up its place on the calendar.
		w.planned = g.after(w.planned)
		w.Next = w.planned
		w.rollOn(g, w.Deadline)
	}
	for _, a := range t.overrules(SetNext) {
		if next := g.ruledTime(a, later(w.Deadline, w.Opens), later(w.Deadline, w.Opens), "the deadline before it"); a.Fault == "" {
			w.Next = next
			t.apply(a, Event{Text: fmt.Sprintf("The next deadline is set to %s.", longTime(next, g.Zone))})
		}
	}
	if !manner.Untimed {
		w.Until = w.Next
	}
	return w
}

// noticeNewHour warns a GM who has changed the deadline's hour in game.yaml that
// the open turn keeps the one that was announced.
func (g *Game) noticeNewHour(t *Turn, w Window) {
	b := t.books
	if usual := g.after(b.Planned.In(g.Zone).AddDate(0, 0, -g.days)); !b.Opening && w.Deadline.Equal(b.Planned) && !usual.Equal(b.Planned) {
		t.Warn("Turn %d keeps the deadline that was announced, %s; the hour now in game.yaml holds from the next one. To move this one too, use turnpost rule extend.", t.Number, longTime(w.Deadline, g.Zone))
	}
}

// rollOn makes Next the first deadline on the calendar after a moment.
func (w *Window) rollOn(g *Game, moment time.Time) {
	for !w.planned.After(moment) {
		w.planned = g.after(w.planned)
	}
	if !w.Next.After(moment) {
		w.Next = w.planned
	}
}

// after is the deadline one turn_length on. It goes by calendar days, at the
// hour that game.yaml gives, so that it keeps its place when the clocks change.
func (g *Game) after(deadline time.Time) time.Time {
	year, month, day := deadline.In(g.Zone).Date()
	hour, minute, second := g.deadline.In(g.Zone).Clock()
	return time.Date(year, month, day+g.days, hour, minute, second, 0, g.Zone).UTC()
}

var delay = regexp.MustCompile(`^(?:by |in )?(\d{1,3}|an?|one) ?(hour|day|week)s?(?: later)?$`)

// readDeadline reads a date and time, a date alone at the game's usual hour, or
// a delay such as "2 days", which counts from a moment.
func (g *Game) readDeadline(text string, from time.Time) (time.Time, error) {
	if m := delay.FindStringSubmatch(english.Fold(text)); m != nil && !strings.HasPrefix(strings.TrimSpace(text), "-") {
		n, err := strconv.Atoi(m[1])
		if err != nil {
			n = 1
		}
		if m[2] == "hour" {
			return from.Add(time.Duration(n) * time.Hour), nil
		}
		return from.In(g.Zone).AddDate(0, 0, n*map[string]int{"day": 1, "week": 7}[m[2]]).UTC(), nil
	}
	moment, err := config.ReadTime(text, g.Zone)
	if err == nil {
		return moment, nil
	}
	if moment, err := config.ReadTime(text+g.deadline.In(g.Zone).Format(" 15:04"), g.Zone); err == nil {
		return moment, nil
	}
	return moment, fmt.Errorf(`%w, or as "2 days"`, err)
}

func (g *Game) ruledTime(a *Applied, from, earliest time.Time, what string) time.Time {
	moment, err := g.readDeadline(a.Text, from)
	if err != nil {
		a.Fault = err.Error()
	} else if !moment.After(earliest) {
		a.Fault = fmt.Sprintf("%s is not after %s, %s", a.Text, what, longTime(earliest, g.Zone))
	}
	return moment
}

// advance moves the books on to the next turn.
func (g *Game) advance(t *Turn, d *gathering, next Manner, in Input) {
	b, w := t.books, d.window
	if d.manner.Untimed {
		// The calendar has waited for the battle, perhaps past a deadline.
		w.rollOn(g, d.latest)
		b.Handled = append(b.Handled, d.handled...)
	} else {
		b.Closed, b.Handled = w.Deadline, d.handled
	}
	b.Due, b.Planned, b.Carried = w.Next, w.planned, d.carried
	b.Timed, b.Batch = !d.manner.Untimed, in.Batch
	if next.Untimed || b.Over {
		return
	}
	t.record.Next, t.record.Overdue = w.Next, in.passed(w.Next)
	if t.record.Overdue {
		t.Warn(`The next deadline, %s, has already passed, so the report does not announce it. Unless you are catching up on old turns, set a new one with turnpost rule next "DATE TIME" before you commit this turn, or with rule extend afterwards.`, longTime(w.Next, g.Zone))
	}
}

func (w Window) describe(zone *time.Location) string {
	if w.Opens.IsZero() {
		return "the start of the thread and " + longTime(w.Deadline, zone)
	}
	return longTime(w.Opens, zone) + " and " + longTime(w.Deadline, zone)
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) && !b.IsZero() {
		return b
	}
	return a
}

func longTime(t time.Time, zone *time.Location) string {
	return t.In(zone).Format("Monday 2 January 2006, 15:04 MST")
}

func shortTime(t time.Time, zone *time.Location) string { return t.In(zone).Format("Mon 2 Jan 15:04") }

// When prints a moment in the game's zone.
func (t *Turn) When(moment time.Time) string { return shortTime(moment, t.record.zone()) }

func (r *Record) zone() *time.Location {
	if zone, err := config.ReadZone(r.Zone); err == nil {
		return zone
	}
	return time.UTC
}
