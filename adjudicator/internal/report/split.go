package report

import (
	"slices"
	"sort"
	"strings"
)

// A piece is printed markup that remembers where it may be cut. It is a leaf
// of text, or a frame round other pieces. Cutting a frame closes it and opens
// it again in the next part, which is why every part is balanced.
type piece struct {
	gap  string // printed before it, unless it comes first
	text string
	frame
	inside []piece
	size   int  // length of String()
	leads  bool // a heading, which must not end a part

	// cut, if set, takes as much of a leaf as fits.
	cut func(room int) (head string, rest piece)
	// plainer, if set, prints what is still inside without the frame, for when
	// the frame is in the way of fitting it.
	plainer func(inside []piece) piece
	// spelt is set on a table's row, and gives it as an item of a list.
	spelt func() piece
}

// A frame is the markup round a run of pieces.
type frame struct {
	open, close string
	reopen      string // replaces open after a cut; empty means the same
}

// length measures text as the strictest forum does: in bytes, with two for a
// line end, as browsers send it.
func length(text string) int { return len(text) + strings.Count(text, "\n") }

func leaf(text string) piece { return piece{text: text, size: length(text)} }

// group frames pieces. With nothing inside, there is no frame either.
func group(around frame, pieces []piece) piece {
	p := piece{frame: around}
	for _, inner := range pieces {
		if inner.size == 0 {
			continue
		}
		if len(p.inside) > 0 {
			p.size += length(inner.gap)
		}
		p.size += inner.size
		p.inside = append(p.inside, inner)
	}
	if len(p.inside) == 0 {
		return piece{}
	}
	p.size += length(around.open) + length(around.close)
	return p
}

func (p piece) after(gap string) piece {
	p.gap = gap
	return p
}

func (p piece) String() string {
	var out strings.Builder
	p.print(&out)
	return out.String()
}

func (p piece) print(out *strings.Builder) {
	out.WriteString(p.open)
	out.WriteString(p.text)
	for i, inner := range p.inside {
		if i > 0 {
			out.WriteString(inner.gap)
		}
		inner.print(out)
	}
	out.WriteString(p.close)
}

// line is a leaf that can be cut between words, or failing that between
// letters. Both halves are printed afresh, so no tag or escape is ever cut.
func line(text Paragraph, show func(Paragraph) string) piece {
	if text = tidy(text); len(text) == 0 {
		return piece{}
	}
	p := leaf(show(text))
	p.cut = func(room int) (string, piece) {
		shown := func(n int) string {
			head, _ := text.cutAt(n)
			return show(head)
		}
		n := cutPoint(text.text(), room, func(n int) bool { return length(shown(n)) <= room })
		if n == 0 {
			return "", line(text, show)
		}
		_, rest := text.cutAt(n)
		return shown(n), line(rest, show)
	}
	return p
}

// cutPoint is the length of a longest start of text that fits, or 0.
func cutPoint(text string, most int, fits func(n int) bool) int {
	var letters, words []int
	for i, r := range text {
		if i > most {
			break
		}
		if i > 0 {
			letters = append(letters, i)
		}
		if i > 0 && r == ' ' {
			words = append(words, i)
		}
	}
	for _, ends := range [][]int{words, letters} {
		// Escaping can make a shorter start the longer, so the search's answer is checked.
		for n := sort.Search(len(ends), func(i int) bool { return !fits(ends[i]) }); n > 0; n-- {
			if fits(ends[n-1]) {
				return ends[n-1]
			}
		}
	}
	return 0
}

// split deals a document's body into parts of at most room each.
func split(body piece, room int) []string {
	var parts []string
	for body.size > 0 {
		head, rest := body.take(space{room, room, true})
		if head == "" {
			// Only a footer longer than a whole part is left, and that is never cut.
			head, rest = body.String(), piece{}
		}
		parts, body = append(parts, head), rest
	}
	return parts
}

// space is what a part has left for a piece.
type space struct {
	left  int
	whole int  // what a new part would have
	fresh bool // the part holds only headings so far, so waiting for the next gains nothing
}

// take prints as much of p as belongs in this part, which may be nothing.
func (p piece) take(s space) (head string, rest piece) {
	switch {
	case p.size <= s.left:
		return p.String(), piece{}
	case !s.fresh && (p.size <= s.whole || p.inside == nil):
		return "", p
	case p.cut != nil:
		head, rest = p.cut(s.left)
		return head, rest.after(p.gap)
	case p.inside == nil:
		return "", p
	}
	if overhead := length(p.open) + length(p.close); overhead <= s.left/2 {
		head, rest = p.takeInside(s)
	}
	switch {
	case head != "":
		return head, rest
	case s.fresh && p.plainer != nil:
		return p.plainer(p.inside).after(p.gap).take(s)
	case s.fresh && p.open != "":
		return group(frame{}, p.inside).after(p.gap).take(s)
	}
	return "", p
}

func (p piece) takeInside(s space) (string, piece) {
	again := p.frame
	if p.reopen != "" {
		again.open = p.reopen
	}
	s.left -= length(p.open) + length(p.close)
	s.whole -= length(again.open) + length(p.close)

	var heads []string
	waiting := slices.Clone(p.inside)
	taken := 0 // pieces printed to their end
	for taken < len(waiting) {
		next := waiting[taken]
		gap := next.gap
		if taken == 0 {
			gap = ""
		}
		s.left -= length(gap)
		head, rest := next.take(s)
		if head == "" {
			break
		}
		heads = append(heads, gap+head)
		if rest.size > 0 {
			waiting[taken] = rest
			break
		}
		s.left -= length(head)
		s.fresh = s.fresh && next.leads
		taken++
	}
	for !s.fresh && taken > 0 && taken == len(heads) && taken < len(waiting) && waiting[taken-1].leads {
		taken--
		heads = heads[:taken]
	}
	if len(heads) == 0 {
		return "", p
	}
	rest := group(again, waiting[taken:]).after(p.gap)
	rest.plainer = p.plainer
	return p.open + strings.Join(heads, "") + p.close, rest
}
