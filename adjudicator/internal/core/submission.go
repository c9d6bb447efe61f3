package core

import (
	"fmt"
	"slices"

	"turnpost/grammar"
)

// submit makes one side's Submission from its posts, which are in thread order.
func (d *gathering) submit(side string, posts []*entry) *Submission {
	sub := &Submission{Side: side, Posted: len(posts) > 0}
	posts = slices.DeleteFunc(posts, func(e *entry) bool { return !e.counts })
	var standing []*entry
	for _, e := range posts {
		passes := d.readingOf(e).Passes && len(e.reading.Lines) == 0
		sub.Passed = sub.Passed || passes
		if !d.gives(e) && (!passes || len(standing) == 0) {
			continue
		}
		if len(standing) > 0 && d.replaces(e, standing) {
			for _, old := range standing {
				old.fate = "replaced by a later post"
				d.tell(old, fmt.Sprintf("The orders in %s were replaced on %s.", d.describe(old), d.turn.When(e.time)))
			}
			standing = nil
		}
		if len(e.reading.Lines) > 0 || e.post.Fault != "" {
			standing = append(standing, e)
		}
	}
	d.bindAll(sub, standing)
	for _, e := range standing {
		// A post whose lines all turned out to be no orders is only talk.
		if slices.ContainsFunc(sub.Orders, func(o *Order) bool { return o.Post == e.post.ID }) {
			sub.Late = sub.Late || e.late
			if !e.time.Before(sub.Time) {
				sub.Time, sub.Position = e.time, e.position
			}
		}
	}
	if sub.Time.IsZero() && len(sub.Orders) > 0 && len(posts) > 0 {
		// The GM has put orders into words for a side that did post.
		last := posts[len(posts)-1]
		sub.Time, sub.Position = last.time, last.position
	}
	sub.Passed = sub.Passed && len(sub.Orders) == 0
	d.addFluff(sub, posts)
	return sub
}

// replaces decides whether a later post takes the place of the earlier ones or
// adds to them (N-10).
func (d *gathering) replaces(e *entry, earlier []*entry) bool {
	doubt := ""
	switch r := e.reading; {
	case r.Amends == grammar.Replaces && !e.post.Private && slices.ContainsFunc(earlier, func(old *entry) bool { return old.post.Private }):
		doubt = "takes back earlier orders, but may not mean those sent in private"
	case r.Amends == grammar.Replaces:
		return true
	case r.Amends == grammar.Unclear:
		doubt = "seems to change its earlier orders"
	case r.Passes && len(r.Lines) == 0:
		doubt = "passes, though it had given orders"
	default:
		doubt = d.clash(e, earlier)
	}
	if doubt == "" {
		return false
	}
	quote := "Earlier:"
	for _, old := range earlier {
		quote += "\n" + ordersIn(old.reading)
	}
	return d.turn.Ask(Question{
		ID:      QuestionID("again", e.post.ID),
		Text:    fmt.Sprintf("%s %s. Does it add to the earlier orders, or replace them? (To take out just one, use turnpost rule strike.)", d.describe(e), doubt),
		Choices: []string{"add", "replace"},
		Default: "add",
		Side:    e.side,
		Link:    e.post.URL,
		Quote:   quote + "\n\nLater:\n" + ordersIn(e.reading),
	}, nil).Text == "replace"
}

// clash says how a post's orders sit badly with the earlier ones, if they do.
func (d *gathering) clash(e *entry, earlier []*entry) string {
	reader := d.reader(e.side)
	said, used := map[string]bool{}, map[int]bool{}
	for _, old := range earlier {
		for b := range bindLines(reader, old.reading.Lines) {
			for _, unit := range reader.Admit(b).Units {
				used[unit] = true
			}
			said[b.words()] = true
			said[b.Source] = true
		}
	}
	for b := range bindLines(reader, e.reading.Lines) {
		switch f := reader.Admit(b); {
		case said[b.words()] || said[b.Source]:
			return "repeats an earlier order"
		case slices.ContainsFunc(f.Units, func(unit int) bool { return used[unit] }):
			return "uses units that already have orders"
		case f.Surplus:
			return "takes it past the limit on actions"
		}
	}
	return ""
}
