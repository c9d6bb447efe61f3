package core

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// The choices that recur in questions about posts.
const (
	leaveOut  = "leave out"
	accept    = "accept"
	carryOver = "carry over"
)

// selectPosts decides which posts count. A post belongs to the window in which
// it was first made; one made after a deadline but before that turn's report
// belongs to the turn that it missed.
func (d *gathering) selectPosts() {
	t, w := d.turn, d.window
	for _, a := range t.overrules(IgnorePost) {
		if e := d.entry(a.Target); e != nil {
			e.ignored, a.Target = true, e.post.ID
			t.apply(a, Event{Text: d.describe(e) + " is set aside.", Audience: Audience{Secret: e.post.Private}})
		}
	}
	d.findReports()
	d.noticeOtherSecret()
	d.noticeUnlistedGM()
	reports := d.bounds()
	for _, e := range d.entries {
		posted := e.post.Posted
		switch {
		case e.ignored:
		case e.position > reports.endsEarly && !posted.After(w.Deadline):
			d.putOff(e, d.entries[reports.endsEarly])
		case slices.ContainsFunc(t.books.Carried, func(c carried) bool { return c.Post == e.post.ID }),
			e.position > reports.beginsEarly && !posted.After(w.Opens) && e.history.Copies[0].Batch > w.Batch:
			e.fresh = true
			d.admit(e)
		case posted.Before(w.Opens) || posted.Equal(w.Opens) && !d.first || slices.Contains(t.books.Handled, e.post.ID):
			e.fresh = d.first
			d.reviewOld(e)
		case e.position < reports.begins:
			e.fresh = true
			d.askMissed(e, "after the last deadline but before that turn's report")
		case d.manner.Untimed:
			e.fresh, d.handled = true, append(d.handled, e.post.ID)
			d.admit(e)
		case !posted.After(w.Deadline):
			e.fresh = true
			d.admit(e)
		case e.position < reports.ends && !posted.After(w.Until) && !e.report:
			e.fresh, d.handled = true, append(d.handled, e.post.ID)
			if d.takesPart(e) && !e.history.Deleted {
				d.askLate(e, fmt.Sprintf("was made after the deadline of %s", t.When(w.Deadline)))
			}
		}
	}
}

// putOff leaves for the next turn a post that followed this turn's early report.
func (d *gathering) putOff(e, report *entry) {
	if e.gm || !d.takesPart(e) {
		return
	}
	if len(d.carried) == 0 {
		d.carried = append(d.carried, carried{report.post.ID, report.post.Posted})
	}
	d.carried = append(d.carried, carried{e.post.ID, e.post.Posted})
	d.turn.Warn("%s follows your report of this turn, so it counts in the next. To count it in this one, run: turnpost rule ignore %s", d.describe(e), report.post.ID)
}

// entry finds a post by its id, its link, or the id of the question about it.
func (d *gathering) entry(id string) *entry {
	for _, e := range d.entries {
		if e.post.ID == strings.TrimPrefix(id, "#") || id != "" && e.post.URL == id || id == QuestionID("late", e.post.ID) || id == QuestionID("missed", e.post.ID) {
			return e
		}
	}
	return nil
}

// describe names a post in a sentence.
func (d *gathering) describe(e *entry) string {
	who, what := e.side, "post"
	if who == "" {
		who = e.post.Author
	}
	if e.post.Private {
		what = "message"
	}
	return fmt.Sprintf("%s %s of %s", english.Possessive(who), what, d.turn.When(e.post.Posted))
}

func (d *gathering) takesPart(e *entry) bool {
	if d.manner.Ballot != nil {
		return !e.gm
	}
	return e.side != "" && !e.report
}

// ask puts a question about a post, showing its orders.
func (d *gathering) ask(e *entry, kind, text string, choices ...string) string {
	q := Question{ID: QuestionID(kind, e.post.ID), Text: text, Choices: choices, Default: choices[0], Side: e.side, Link: e.post.URL, Quote: ordersIn(d.readingOf(e))}
	return d.turn.Ask(q, nil).Text
}

// ordersIn is the order lines of a post or, if it has none, how it starts.
func ordersIn(r *grammar.Reading) string {
	if len(r.Lines) == 0 {
		return english.Excerpt(r.Text, 400)
	}
	return strings.Join(sources(r), "\n")
}

func sources(r *grammar.Reading) []string {
	lines := make([]string, len(r.Lines))
	for i, line := range r.Lines {
		lines[i] = line.Source
	}
	return lines
}

// admit takes a post that was made in time, if it is a player's.
func (d *gathering) admit(e *entry) {
	switch {
	case e.gm && d.manner.Ballot != nil:
		e.counts = !e.history.Deleted
		return
	case e.side == "" && !e.gm && d.manner.Ballot == nil && !e.history.Deleted:
		d.askStranger(e)
	}
	if !d.takesPart(e) || !d.chooseCopy(e) {
		return
	}
	if e.history.Deleted {
		text := d.describe(e) + " has been deleted from the thread. Should the saved copy still count?"
		if !d.gives(e) {
			return
		}
		if d.ask(e, "deleted", text, leaveOut, accept) == leaveOut {
			d.leave(e, "deleted, left out", d.describe(e)+" was deleted, and does not count.")
			return
		}
	}
	if d.turn.Standing(e.side) == Frozen && !d.thaw(e) {
		return
	}
	d.count(e, "counted")
}

func (d *gathering) count(e *entry, fate string) {
	e.counts, e.fate, d.latest = true, fate, later(d.latest, e.time)
}

// leave sets a post aside, and has the report say so.
func (d *gathering) leave(e *entry, fate, text string) {
	e.present, e.fate = true, fate
	d.tell(e, text)
}

func (d *gathering) tell(e *entry, text string) {
	event := Event{Text: text, Side: e.side, Audience: audienceOf(e)}
	if e.post.URL != "" {
		event.Links = []Link{{"the post", e.post.URL}}
	}
	d.turn.Log(event)
}

func audienceOf(e *entry) Audience {
	if e.post.Private {
		return Only(e.side)
	}
	return Audience{}
}

func (d *gathering) askStranger(e *entry) {
	var names []string
	near := false
	for _, s := range d.turn.books.Seats {
		if s.Standing == Active {
			names = append(names, s.Name)
			near = near || slices.ContainsFunc(s.players(), func(player string) bool { return english.Near(e.post.Author, player) })
		}
	}
	_, sheet := d.game.sheetIn(e.post)
	if sheet {
		d.turn.Warn("%s is a sign-up sheet that has not been entered. To check it, run: turnpost sheets", d.describe(e))
	}
	r := d.readingOf(e)
	if len(r.Lines) == 0 {
		return
	}
	if !r.Listed && !near && e.post.URL != "" {
		if !sheet {
			d.turn.Warn("%s may hold an order (%q), but they are not listed as a player, so it does not count. If they are one, add them under players in game.yaml.", d.describe(e), english.Excerpt(r.Lines[0].Source, 80))
		}
		return
	}
	text := fmt.Sprintf("%s is not listed as a player, but their post of %s has orders. Ignore it, or count it for a nation? (If they are a player, add them under players in game.yaml.)", e.post.Author, d.turn.When(e.post.Posted))
	if side := d.ask(e, "stranger", text, append([]string{"ignore"}, names...)...); side != "ignore" {
		e.side, e.reading = side, nil
	} else {
		e.fate = "not a player, ignored"
	}
}

func (d *gathering) thaw(e *entry) bool {
	if !d.gives(e) {
		return false
	}
	if d.ask(e, "frozen", e.side+" is frozen, but has posted orders. Is it back in play?", leaveOut, string(ResumeSide)) == leaveOut {
		d.leave(e, "frozen, left out", d.describe(e)+" does not count, since "+e.side+" is frozen.")
		return false
	}
	events, _ := d.turn.changeSide(d.world, e.side, ResumeSide, "") // a frozen side can always resume
	d.turn.apply(&Applied{}, events...)
	return true
}

// askLate settles a late post by an overrule, the late_posts setting or a question (N-11).
func (d *gathering) askLate(e *entry, how string) {
	t := d.turn
	if e.present = true; !d.gives(e) {
		if d.manner.Fluff != nil && measure(*d.readingOf(e)).Paragraphs > 0 {
			e.fate = "late, left out"
			t.Warn("%s %s, so its fluff does not count. To count it, use turnpost rule fluff.", d.describe(e), how)
		}
		return
	}
	choice := map[LatePolicy]string{AcceptLate: accept, IgnoreLate: leaveOut}[d.manner.Late]
	var ruled *Applied
	for _, a := range t.overrules(AcceptPost, CarryPost) {
		if d.entry(a.Target) == e {
			a.Target = e.post.ID
			ruled, choice = a, map[Verb]string{AcceptPost: accept, CarryPost: carryOver}[a.Verb]
		}
	}
	if choice == "" {
		choice = d.ask(e, "late", fmt.Sprintf("%s %s. Leave it out, accept it (after all who were punctual), or carry it over to the next turn?", d.describe(e), how), leaveOut, accept, carryOver)
	}
	text := d.describe(e) + " " + how
	switch choice {
	case accept:
		e.late, text = true, text+", but was accepted."
		d.count(e, "late, accepted")
	case carryOver:
		d.carried = append(d.carried, carried{e.post.ID, e.post.Posted})
		e.fresh, e.fate, text = false, "late, carried over", text+", and is carried over to the next turn."
	default:
		e.fate, text = "late, left out", text+", and was left out."
	}
	if ruled != nil {
		t.apply(ruled, Event{Text: text, Audience: audienceOf(e)})
	} else {
		d.tell(e, text)
	}
}

// askMissed raises a post that belongs to a turn already played.
func (d *gathering) askMissed(e *entry, when string) {
	if !d.takesPart(e) || e.history.Deleted || !d.gives(e) {
		return
	}
	choice := ""
	for _, a := range d.turn.overrules(AcceptPost, CarryPost) {
		if d.entry(a.Target) == e {
			choice, a.Target = accept, e.post.ID
			d.turn.apply(a, Event{Text: d.describe(e) + " counts in this turn.", Audience: audienceOf(e)})
		}
	}
	if choice == "" {
		choice = d.ask(e, "missed", fmt.Sprintf("%s was made %s, and was not seen until that turn had been played. Leave it out, or accept it in this turn?", d.describe(e), when), leaveOut, accept)
	}
	if choice == leaveOut {
		d.leave(e, "from an earlier turn, left out", d.describe(e)+" belongs to an earlier turn, and was left out.")
		return
	}
	if d.chooseCopy(e) {
		d.count(e, "from an earlier turn, accepted")
	}
}

// reviewOld looks at a post of an earlier turn, which never counts again (N-9),
// for news since that turn was played.
func (d *gathering) reviewOld(e *entry) {
	if d.first || !d.takesPart(e) || e.post.Posted.Before(d.game.opens) {
		return
	}
	unseen := slices.IndexFunc(e.history.Copies, func(c Copy) bool { return c.Batch > d.window.Batch })
	switch {
	case unseen == 0:
		d.askMissed(e, "in time for an earlier turn")
	case unseen > 0:
		before := sources(d.read(e.side, e.history.Copies[unseen-1].Post))
		added := slices.DeleteFunc(sources(d.readingOf(e)), func(line string) bool { return slices.Contains(before, line) })
		if len(added) > 0 {
			d.turn.Warn("%s belongs to an earlier turn, but has been edited to say %q. That does not count (N-9); to allow it, use turnpost rule add.", d.describe(e), strings.Join(added, "; "))
		}
	}
}
