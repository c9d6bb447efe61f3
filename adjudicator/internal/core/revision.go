package core

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// An Edition is what was decided in a turn as once committed. A turn that is
// undone and run again is compared with it, since its seed is public by then.
type Edition struct {
	Fingerprint string   `json:"fingerprint"`
	Decisions   []string `json:"decisions,omitempty"`
}

// Edition lists the turn's public orders, rulings and acting order.
func (r *Record) Edition() *Edition {
	e := &Edition{Fingerprint: r.Fingerprint}
	var acting []string
	for _, rank := range r.Ranking {
		acting = append(acting, rank.Side)
	}
	if len(acting) > 0 {
		e.Decisions = append(e.Decisions, "the order of play "+strings.Join(acting, ", "))
	}
	for _, o := range r.Orders {
		if !o.Audience.Secret {
			e.Decisions = append(e.Decisions, fmt.Sprintf("%s's order “%s”", o.Side, o.words()))
		}
	}
	for _, event := range r.Visible(false) {
		if event.Kind == KindRuling {
			e.Decisions = append(e.Decisions, "the ruling “"+event.Text+"”")
		}
	}
	return e
}

func (e *Edition) revisions(r *Record) []string {
	if e == nil {
		return nil
	}
	var lines []string
	added := r.Edition().Decisions
	for _, decision := range e.Decisions {
		if i := slices.Index(added, decision); i >= 0 {
			added = slices.Delete(added, i, i+1)
		} else {
			lines = append(lines, "Removed: "+decision)
		}
	}
	for _, decision := range added {
		lines = append(lines, "Added: "+decision)
	}
	if len(lines) == 0 && e.Fingerprint != r.Fingerprint {
		lines = []string{"The public orders are the same, but a private order, an answer of the GM's, a house rule or the position before the turn is not."}
	}
	return lines
}

// newOutcomes says how each public order ended that is new, or that now ends otherwise.
func newOutcomes(old, now *Record) []string {
	outcomes := func(r *Record) (lines []string) {
		for _, o := range r.Orders {
			if !o.Audience.Secret {
				line := fmt.Sprintf("%s order “%s” is %s. %s", english.Possessive(o.Side), o.words(), o.Result, o.Why)
				if line = strings.TrimSpace(line); o.Result != Done && o.Rule != "" {
					line += " (" + o.Rule + ")"
				}
				lines = append(lines, line)
			}
		}
		return lines
	}
	lines := outcomes(now)
	for _, line := range outcomes(old) {
		if i := slices.Index(lines, line); i >= 0 {
			lines = slices.Delete(lines, i, i+1)
		}
	}
	return lines
}

// Correction is a short notice of how a turn differs from the version that was
// undone. It reports false if it does not.
func Correction(old, now *Outcome) (report.Document, bool) {
	r := now.Record
	revisions, changes := old.Record.Edition().revisions(r), Diff(old.State.Public(), now.State.Public())
	if len(revisions) == 0 {
		return report.Document{}, false
	}
	doc := report.Document{Title: "Correction to " + r.title(now.State.books.Name), Footer: r.footer()}
	doc.Sections = appendSection(doc.Sections, listSection("What was corrected", revisions))
	doc.Sections = appendSection(doc.Sections, listSection("What became of the orders", newOutcomes(old.Record, r)))
	position := report.Section{Title: "What it changes", Blocks: []report.Block{report.Plain("The position at the end of the turn is as first reported.")}}
	if len(changes) > 0 {
		position.Blocks = []report.Block{changeBullets(changes)}
	}
	doc.Sections = append(doc.Sections, position)
	note := "The seed is the same, so every battle that this does not touch keeps its dice."
	if r.Dice.Seed != old.Record.Dice.Seed {
		note = "The first seed was already public, so the GM asked for fresh dice, and everything was rolled again."
	}
	doc.Sections = append(doc.Sections, report.Section{Title: "The dice", Blocks: append([]report.Block{report.Plain(note)}, r.diceLog()...)})
	return doc, true
}
