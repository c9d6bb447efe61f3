package parser

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/parser/internal/forum"
)

// measure finds the stretches, and warns of what lies between them.
func (t *Thread) measure(pages []*page) {
	fullPage := 0
	for _, p := range pages {
		if p.HasNext {
			fullPage = max(fullPage, len(p.own()))
		}
	}
	var previous *page
	for _, p := range pages {
		posts := p.own()
		if previous == nil || !follows(previous, p, fullPage) {
			t.noteGap(previous, p)
			if previous != nil { // it did not reach the end after all, whatever its file's time says
				s := &t.Stretches[len(t.Stretches)-1]
				s.ToEnd, s.Until, s.Assumed = false, s.Last, false
			}
			t.Stretches = append(t.Stretches, Stretch{First: posts[0].Posted, FromStart: p.from == 1, Taken: p.taken})
		}
		s := &t.Stretches[len(t.Stretches)-1]
		if s.FromStart = s.FromStart || p.from == 1; posts[0].Posted.Before(s.First) && previous != nil && shareAPost(previous, p) {
			s.First = posts[0].Posted
		}
		s.Last, s.ToEnd = latest(s.Last, posts[len(posts)-1].Posted), !p.HasNext && !p.CutPost
		if s.Until = s.Last; s.ToEnd {
			s.Until = latest(s.Last, p.ends)
		}
		s.Assumed = s.ToEnd && !p.dated
		if p.taken.Before(s.Taken) {
			s.Taken = p.taken
		}
		t.noteDamage(previous, p)
		t.HasNextPage, previous = p.HasNext, p
	}
}

// follows reports whether no post can lie between two pages. A page saved while
// it was the last may have filled up before the next one began.
func follows(a, b *page, fullPage int) bool {
	last, first := &a.Entries[len(a.Entries)-1], &b.own()[0]
	whole := !a.CutPost && (a.HasNext || fullPage > 0 && len(a.own()) >= fullPage)
	switch {
	case a.from != 0 && b.from == a.to+1 && whole, last.Ordinal > 0 && first.Ordinal == last.Ordinal+1:
		return true
	case a.Engine == forum.Discourse:
		return b.from <= a.to
	}
	return slices.ContainsFunc(a.own(), func(e forum.Entry) bool { return e.ID == first.ID }) || shareAPost(a, b)
}

func (t *Thread) warn(kind WarningKind, format string, args ...any) {
	t.Warnings = append(t.Warnings, Warning{kind, fmt.Sprintf(format, args...)})
}

func (t *Thread) noteGap(a, b *page) {
	switch {
	case a == nil || a.CutPost || a.source != "" && b.source != "":
	case a.Engine != forum.Discourse && a.from != 0 && b.from > a.to+1:
		which := "Page " + strconv.Itoa(a.to+1) + " is"
		if b.from > a.to+2 {
			which = fmt.Sprintf("Pages %d to %d are", a.to+1, b.from-1)
		}
		t.warn(Incomplete, "%s missing between %s and %s. Save what is missing beside the others.", which, a.name, b.name)
	case !slices.ContainsFunc(t.Warnings, func(w Warning) bool { return strings.HasPrefix(w.Text, "Posts may") }):
		t.warn(Incomplete, "Posts may be missing between %s and %s. Save both again, and any page between them.", a.name, b.name)
	}
}

func (t *Thread) noteDamage(previous, p *page) {
	if len(p.Withheld) > 0 {
		t.warn(Incomplete, "%s does not show the text of post %s. If you ignore its author on the forum, stop doing so and read the thread again.", p.name, strings.Join(p.Withheld, ", "))
	}
	if len(p.Commented) > 0 {
		t.warn(Incomplete, "%s has comments under post %s, and comments are not read. If one holds orders, add it by hand as a post.", p.name, strings.Join(p.Commented, ", "))
	}
	if n := p.skippedNumber(); n > 0 {
		t.warn(Incomplete, "%s numbers its posts, and number %d could not be found. Look at the page: if that post is there, add it by hand.", p.name, n)
	}
	if p.CutPost {
		t.warn(Incomplete, "%s stops in the middle of a post, which was left out. Save that page again.", p.name)
	} else if p.Short {
		t.warn(Incomplete, "%s stops short of its end. If you did not trim it, save that page again.", p.name)
	}
	if previous == nil || previous.from != p.from || !previous.taken.Before(p.taken) || !shareAPost(previous, p) {
		return
	}
	posts := p.own()
	for _, old := range previous.own() {
		inPlace := (p.from == 1 || old.Posted.After(posts[0].Posted)) && (!p.HasNext && !p.Short || old.Posted.Before(posts[len(posts)-1].Posted))
		if inPlace && !slices.ContainsFunc(posts, func(e forum.Entry) bool { return e.ID == old.ID }) {
			t.warn(Incomplete, "Post %s by %s is in %s but not in the newer %s. It was kept; if it has been deleted, remove the older page.", old.ID, old.Author, previous.name, p.name)
		}
	}
}

// skippedNumber is the first gap in the numbers that the page gives its posts, or 0.
// It catches a post that a theme has dressed unlike the others.
func (p *page) skippedNumber() int {
	if p.Engine == forum.Discourse || len(p.Withheld) > 0 { // deleted posts keep their numbers there
		return 0
	}
	var numbers []int
	for _, e := range p.own() {
		if e.Ordinal > 1 || p.from == 1 && len(numbers) == 0 && e.Ordinal == 1 {
			numbers = append(numbers, e.Ordinal)
		} else if len(numbers) > 0 {
			return 0
		}
	}
	slices.Sort(numbers)
	for i := 1; i < len(numbers); i++ {
		if numbers[i] > numbers[i-1]+1 {
			return numbers[i-1] + 1
		}
	}
	return 0
}
