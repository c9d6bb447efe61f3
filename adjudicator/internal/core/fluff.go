package core

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

// measure counts the fluff in a post (N-8).
func measure(r grammar.Reading) Fluff {
	var f Fluff
	for _, p := range r.Passages {
		if p.Use == grammar.Fluff {
			f.Words += p.Words
			f.Paragraphs += order(p.Paragraph)
		}
	}
	return f
}

func (rule *FluffRule) full(f Fluff) bool {
	return rule != nil && f.Words >= rule.Words && f.Paragraphs >= rule.Paragraphs
}

// borderline reports whether a count is within 10% of the word threshold.
func (rule *FluffRule) borderline(f Fluff) bool {
	return f.Paragraphs >= rule.Paragraphs && rule.Words > 0 && 10*max(f.Words-rule.Words, rule.Words-f.Words) <= rule.Words
}

// recycle marks the paragraphs of these readings that repeat an earlier one, and
// returns the prints of the rest.
func recycle(earlier []grammar.Print, readings ...*grammar.Reading) []grammar.Print {
	type paragraph struct {
		reading *grammar.Reading
		last    int // its last passage
	}
	var paragraphs []paragraph
	var prints, original []grammar.Print
	for _, r := range readings {
		for i, p := range r.Passages {
			if p.Use == grammar.Fluff && p.Paragraph {
				paragraphs, prints = append(paragraphs, paragraph{r, i}), append(prints, p.Print)
			}
		}
	}
	for i, repeated := range grammar.Repeated(earlier, prints) {
		if !repeated {
			original = append(original, prints[i])
			continue
		}
		r, last := paragraphs[i].reading, paragraphs[i].last
		lineStart := strings.LastIndexByte(r.Text[:r.Passages[last].Span.Start], '\n')
		for j := last; j >= 0 && r.Passages[j].Span.Start > lineStart; j-- {
			if r.Passages[j].Use == grammar.Fluff {
				r.Passages[j].Use = grammar.Recycled
			}
		}
	}
	return original
}

// markRecycled compares this turn's paragraphs, whoever posted them, with the
// whole thread's before them.
func (d *gathering) markRecycled(earlier []grammar.Print) {
	if d.manner.Fluff == nil {
		return
	}
	var readings []*grammar.Reading
	for _, e := range d.entries {
		if e.counts || e.fresh && !e.history.Deleted {
			readings = append(readings, d.readingOf(e))
		}
	}
	d.prints = recycle(earlier, readings...)
}

// wordsUsed counts a post's words that have this use.
func wordsUsed(r *grammar.Reading, use grammar.Use) int {
	words := 0
	for _, p := range r.Passages {
		if p.Use == use {
			words += p.Words
		}
	}
	return words
}

// addFluff adds up a side's fluff, and moves its time on to that of the post
// that made it full (N-10).
func (d *gathering) addFluff(sub *Submission, posts []*entry) {
	t, rule := d.turn, d.manner.Fluff
	if rule == nil {
		return
	}
	posts = slices.Clone(posts)
	slices.SortStableFunc(posts, func(a, b *entry) int { return a.time.Compare(b.time) })
	var completing *entry
	for _, e := range posts {
		if e.post.Private {
			continue // fluff is what the other players get to read
		}
		f := measure(*e.reading)
		sub.Fluff.Words, sub.Fluff.Paragraphs = sub.Fluff.Words+f.Words, sub.Fluff.Paragraphs+f.Paragraphs
		if completing == nil && rule.full(sub.Fluff) {
			completing, sub.Fluff.Full = e, true
		}
		if words := wordsUsed(e.reading, grammar.Recycled); words > 0 {
			t.Warn("%s repeats text that was posted before, so %s did not count as fluff (N-8).", d.describe(e), english.Count(words, "word"))
		}
		if words := wordsUsed(e.reading, grammar.Hidden); words > 0 {
			t.Warn("%s has %s that readers cannot see, which did not count as fluff (N-8).", d.describe(e), english.Count(words, "word"))
		}
	}
	if !d.ruleFluff(sub) && len(sub.Orders) > 0 && rule.borderline(sub.Fluff) {
		t.Warn("%s's fluff, at %d words, is close to the %d needed, and is counted as %s (N-8). To change that, use turnpost rule fluff.",
			sub.Side, sub.Fluff.Words, rule.Words, map[bool]string{true: "full", false: "short"}[sub.Fluff.Full])
	}
	if completing != nil && sub.Fluff.Full && !sub.Time.IsZero() && completing.time.After(sub.Time) {
		sub.Time, sub.Position = completing.time, completing.position
	}
}

// ruleFluff applies the GM's own view of a side's class of fluff, if there is one.
func (d *gathering) ruleFluff(sub *Submission) (ruled bool) {
	for _, a := range d.turn.overrules(SetFluff) {
		if a.Side != sub.Side {
			continue
		}
		switch english.Fold(a.Text) {
		case "full":
			sub.Fluff.Full, sub.ruledClass, ruled = true, 1, true
			d.turn.apply(a, Event{Text: sub.Side + " counts as having full fluff."})
		case "none", "short":
			sub.Fluff.Full, sub.ruledClass, ruled = false, -1, true
			d.turn.apply(a, Event{Text: sub.Side + " counts as having no fluff."})
		default:
			a.Fault = fmt.Sprintf("%q is not a class of fluff; use full or none", a.Text)
		}
	}
	return ruled
}
