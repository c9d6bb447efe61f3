package core

import (
	"fmt"
	"reflect"
	"slices"

	"turnpost/adjudicator/internal/english"
)

// chooseCopy picks the version of a post that counts, and its time (N-9, N-11).
// It reports false if the post turns out to be late, and has been dealt with.
func (d *gathering) chooseCopy(e *entry) bool {
	t, versions := d.turn, e.history.versions()
	newest := versions[len(versions)-1]
	punctual := len(versions) - 1
	for !d.manner.Untimed && punctual >= 0 && versions[punctual].by.After(d.window.Deadline) {
		punctual--
	}
	if punctual < 0 {
		e.time = newest.from
		d.askLate(e, fmt.Sprintf("was edited on %s, after the deadline, and no earlier copy was saved", t.When(newest.from)))
		return false
	}
	used := versions[punctual]
	switch {
	case punctual < len(versions)-1:
		how := "was edited on " + t.When(newest.from) + ", after the deadline"
		if newest.unmarked {
			how = "has changed without an edit mark, perhaps after the deadline"
		}
		if d.askWhich(e, used, newest, how, "earlier") == "later" {
			used, e.late = newest, !newest.unmarked
			used.from = earlier(used.from, d.window.Deadline)
		} else if !d.alike(e, used, newest) {
			d.tell(e, d.describe(e)+" "+how+"; the earlier text counts.")
		}
	case used.unmarked && punctual > 0:
		if before := versions[punctual-1]; d.askWhich(e, before, used, "has changed without an edit mark", "later") == "earlier" {
			used = before
		}
	}
	if used.editor != "" {
		t.Warn("%s was last edited by %s, not by its author, so it keeps its time (N-9).", d.describe(e), used.editor)
	}
	if !reflect.DeepEqual(used.Post, e.post) {
		e.reading = nil
	}
	e.post, e.time = used.Post, used.from
	return true
}

// alike reports whether two versions give the same orders and class of fluff.
func (d *gathering) alike(e *entry, a, b version) bool {
	ra, rb := d.read(e.side, a.Post), d.read(e.side, b.Post)
	if ballot := d.manner.Ballot; ballot != nil {
		return ra.Text == rb.Text || !ballot(a.Body) && !ballot(b.Body)
	}
	return slices.Equal(sources(ra), sources(rb)) && ra.Amends == rb.Amends &&
		d.manner.Fluff.full(measure(*ra)) == d.manner.Fluff.full(measure(*rb))
}

// askWhich shows two versions of a post, unless it makes no difference.
func (d *gathering) askWhich(e *entry, before, after version, how, fallback string) string {
	if d.alike(e, before, after) {
		return fallback
	}
	show := func(label string, v version) string {
		r := d.read(e.side, v.Post)
		if d.manner.Fluff != nil {
			label += " (" + english.Count(measure(*r).Words, "word") + " of fluff)"
		}
		return label + ":\n" + ordersIn(r)
	}
	return d.turn.Ask(Question{
		ID:      QuestionID("edited", e.post.ID),
		Text:    fmt.Sprintf("%s %s. Which version counts?", d.describe(e), how),
		Choices: []string{"earlier", "later"},
		Default: fallback,
		Side:    e.side,
		Link:    e.post.URL,
		Quote:   show("Earlier", before) + "\n\n" + show("Later", after),
	}, nil).Text
}
