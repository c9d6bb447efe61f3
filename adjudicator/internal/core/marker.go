package core

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnpost/parser/post"
)

// A report is known in the thread by a marker in its footer. The marker has no
// punctuation, so that no forum can make a smiley or a tag of it.
var (
	markerText = regexp.MustCompile(`turnpost\s+(?:turn\s+(\d{1,6})|opening)\s+state\s+([0-9a-f]{12})`)
	// Only a report's last part has the marker; the others are known by their titles.
	partText     = regexp.MustCompile(`(?i)(?:, turn (\d+)|: the opening position)\b[^\n]{0,80}\bpart \d+ of \d+`)
	reminderText = regexp.MustCompile(`(?m)^\W*Reminder: [^\n]+, turn \d+`)
)

func (r *Record) marker() string {
	if r.Opening {
		return "turnpost opening state " + r.Fingerprint
	}
	return fmt.Sprintf("turnpost turn %d state %s", r.Turn, r.Fingerprint)
}

// A marker is a report found in the thread.
type marker struct {
	turn        int // -1 for the opening report
	fingerprint string
	post        post.Post
}

// unquoted is a body's text without quotations or struck-out words.
func unquoted(n post.Node) string {
	var strip func(post.Node) post.Node
	strip = func(n post.Node) post.Node {
		children := n.Children
		n.Children = nil
		for _, child := range children {
			if child.Kind != post.Quote && child.Kind != post.Struck {
				n.Children = append(n.Children, strip(child))
			}
		}
		return n
	}
	return strip(n).Plain()
}

// findReports notes the GM's reports, and whether the seed's hash was pledged.
func (d *gathering) findReports() {
	hash := d.turn.record.Dice.Seed.Hash()
	for _, e := range d.entries {
		if !e.gm || e.history.Deleted || e.ignored {
			continue
		}
		text := unquoted(e.post.Body)
		for _, m := range markerText.FindAllStringSubmatch(text, -1) {
			turn, err := strconv.Atoi(m[1])
			if err != nil {
				turn = -1
			}
			d.markers, e.report = append(d.markers, marker{turn, m[2], e.post}), true
		}
		if m := partText.FindStringSubmatch(text); m != nil {
			e.report, e.partOf = true, m[1]
		}
		if e.printed = e.report || reminderText.MatchString(text); e.side != "" && e.printed && !e.report {
			e.report = true
			if e.post.Posted.After(d.window.Opens) && !e.post.Posted.After(d.window.Deadline) {
				d.turn.Warn("%s is a reminder to the players, so no orders were read from it. If it has any of your own, use turnpost rule add.", d.describe(e))
			}
		}
		if strings.Contains(text, hash) && (d.manner.Untimed || !e.post.Posted.After(d.window.Deadline)) {
			d.turn.record.Dice.Pledged = true
		}
	}
}

// reports tells whether a post is a turn's report, or a part of it.
func (d *gathering) reports(e *entry, turn int) bool {
	return e.partOf == strconv.Itoa(turn) || slices.ContainsFunc(d.markers, func(m marker) bool { return m.turn == turn && m.post.ID == e.post.ID })
}

// reportOf finds the position in the thread of the report that followed a
// turn's deadline. With no marker, it is taken to be the GM's first post.
func (d *gathering) reportOf(turn int, deadline time.Time) (at *entry, found bool) {
	var first *entry
	for _, e := range d.entries {
		if !e.gm || e.history.Deleted || e.ignored || e.post.Private || !e.post.Posted.After(deadline) {
			continue
		}
		if d.reports(e, turn) {
			return e, true
		}
		if first == nil {
			first = e
		}
	}
	if first == nil {
		return nil, false
	}
	first.report = true
	d.turn.Warn("No report of turn %d with turnpost's marker is in the thread, so %s's post of %s is taken for it. Posts between that turn's deadline and it are late.", turn, first.post.Author, d.turn.When(first.post.Posted))
	return first, true
}

// bounds are the positions in the thread of the reports on either side of a turn.
type bounds struct {
	begins, ends int
	// A turn that was played before its deadline ends at its report.
	beginsEarly, endsEarly int
}

func (d *gathering) bounds() bounds {
	t, w, none := d.turn, d.window, len(d.entries)
	b := bounds{begins: -1, ends: none, beginsEarly: none, endsEarly: none}
	if d.manner.Untimed {
		return b
	}
	if !d.first {
		b.beginsEarly = d.earlyReport(t.Number-1, w.Opens)
	}
	if t.books.Timed && b.beginsEarly == none {
		if report, ok := d.reportOf(t.Number-1, w.Opens); ok && report.post.Posted.Before(w.Deadline) {
			b.begins = report.position
		}
	}
	if b.endsEarly = d.earlyReport(t.Number, w.Deadline); b.endsEarly < none {
		b.ends = b.endsEarly
	} else if report, ok := d.reportOf(t.Number, w.Deadline); ok {
		b.ends = report.position
	}
	return b
}

// earlyReport is the position of a turn's report if that was posted before the
// turn's deadline, and otherwise one past the last post.
func (d *gathering) earlyReport(turn int, deadline time.Time) int {
	for _, m := range d.markers {
		if m.turn == turn && m.post.Posted.Before(deadline) {
			return d.entry(m.post.ID).position
		}
	}
	return len(d.entries)
}

// noticeUnlistedGM warns when a report is in the thread but no listed GM is, as
// happens when the name under gm is misspelt.
func (d *gathering) noticeUnlistedGM() {
	if slices.ContainsFunc(d.entries, func(e *entry) bool { return e.gm }) {
		return
	}
	for _, e := range d.entries {
		if e.side == "" && !e.history.Deleted && markerText.MatchString(unquoted(e.post.Body)) {
			d.turn.Warn("%s is a report, but %s is not listed under gm in game.yaml, so it does not mark which posts were late. If that is you, correct the name there.", d.describe(e), e.post.Author)
			return
		}
	}
}

// noticeOtherSecret warns when the opening report pledged dice that this game's
// secret does not give. After the first turn, the stored turns name their secret.
func (d *gathering) noticeOtherSecret() {
	if dice := d.turn.record.Dice; !d.first || dice.Pledged || dice.Fresh > 0 {
		return
	}
	for _, m := range d.markers {
		if pledge := hashText.FindStringSubmatch(m.post.Body.Plain()); m.turn < 0 && pledge != nil && pledge[2] != d.turn.record.Dice.Seed.Hash() {
			d.turn.Warn("The opening report (post %s) pledged other dice than this folder's: the file called secret has been lost or replaced since. Copy the old one back, or post a new opening report.", m.post.ID)
			return
		}
	}
}

// checkMarkers stops a game that has been played on from another copy. It
// returns those of our fingerprints that it needed to be sure.
func (d *gathering) checkMarkers(ours []string, fingerprint string) (needed []string, err error) {
	for _, m := range d.markers {
		current := m.turn == d.turn.Number
		recent := current || m.turn == d.turn.Number-1 && !d.first
		if recent && d.pledgesOtherDice(m) {
			return nil, d.foreign(m)
		}
		if !recent || current && m.fingerprint == fingerprint || m.fingerprint == d.before {
			continue
		}
		if slices.Contains(ours, m.fingerprint) {
			needed = append(needed, m.fingerprint)
			continue
		}
		return nil, d.foreign(m)
	}
	return needed, nil
}

// pledgesOtherDice tells a report from a copy with another secret, whose
// fingerprint is the same as ours if no die made a difference.
func (d *gathering) pledgesOtherDice(m marker) bool {
	dice := d.turn.record.Dice
	ours := dice.NextHash
	if m.turn < d.turn.Number {
		if ours = dice.Seed.Hash(); dice.Fresh > 0 {
			return false
		}
	}
	return slices.ContainsFunc(hashText.FindAllStringSubmatch(unquoted(m.post.Body), -1), func(pledge []string) bool {
		return pledge[1] == strconv.Itoa(m.turn+1) && pledge[2] != ours
	})
}

func (d *gathering) foreign(m marker) error {
	return fmt.Errorf("the thread has a report of turn %d (post %s, %s) that did not come from this game folder, so the turn was not run. Someone has played it from another copy: go on from that copy. If the post is a mistake, run: turnpost rule ignore %s",
		m.turn, m.post.ID, d.turn.When(m.post.Posted), m.post.ID)
}
