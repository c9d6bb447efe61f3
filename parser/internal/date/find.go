// Package date reads the times that forums print. Every site chooses its own
// format and language, so there is no list of layouts: Find looks for the time of
// day and reads the date from the numbers and month names that stand next to it.
// What the text alone cannot settle (zone, "Today", day or month first) stays
// open in the Stamp until the whole thread has been seen.
package date

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	number tokenKind = iota
	word
)

type token struct {
	kind       tokenKind
	text       string // in lower case
	value      int
	start, end int
}

// maxText is as much of a note as is searched; an edit's reason may run on.
const maxText = 400

func tokenize(tokens []token, text string) []token {
	for i := 0; i < min(len(text), maxText); {
		r, size := utf8.DecodeRuneInString(text[i:])
		t := token{start: i}
		switch {
		case '0' <= r && r <= '9':
			for ; i < len(text) && '0' <= text[i] && text[i] <= '9'; i++ {
				t.value = min(t.value*10+int(text[i]-'0'), 1e6)
			}
		case unicode.IsLetter(r):
			t.kind = word
			i = len(text) - len(strings.TrimLeftFunc(text[i:], unicode.IsLetter))
		default:
			i += size
			continue
		}
		t.text, t.end = strings.ToLower(text[t.start:i]), i
		if t.start == 0 || text[t.start-1] != '#' { // "Reply #30"
			tokens = append(tokens, t)
		}
	}
	return tokens
}

type finder struct {
	text   string
	tokens []token
}

// Find reads the first date and time in text. Before and after are the text on
// either side of it.
func Find(text string) (s Stamp, before, after string) {
	f := finder{text, tokenize(make([]token, 0, 24), text)}
	for _, separator := range []string{":", "h", "."} {
		for i := range f.tokens {
			s = Stamp{Text: text}
			if next, ok := f.clock(i, separator, &s); ok {
				if first, last, ok := f.day(i, next, &s); ok {
					return s, text[:f.tokens[first].start], text[f.tokens[last].end:]
				}
			}
		}
	}
	return f.ago()
}

// gap is the text between token i and the one before it.
func (f finder) gap(i int) string { return f.text[f.tokens[i-1].end:f.tokens[i].start] }

func (f finder) is(i int, text string) bool { return i < len(f.tokens) && f.tokens[i].text == text }

func (f finder) twoDigits(i int) bool {
	return i < len(f.tokens) && f.tokens[i].kind == number && len(f.tokens[i].text) == 2 && f.tokens[i].value < 60
}

// clock reads a time of day at token i, and gives the token after it.
func (f finder) clock(i int, separator string, s *Stamp) (next int, ok bool) {
	if f.tokens[i].kind != number || len(f.tokens[i].text) > 2 || f.tokens[i].value > 23 {
		return 0, false
	}
	switch {
	case separator == "h" && f.is(i+1, "h") && f.twoDigits(i+2):
		next = i + 3
	case f.twoDigits(i+1) && f.gap(i+1) == separator && (i == 0 || f.gap(i) != separator):
		next = i + 2
	default:
		return 0, false
	}
	s.hour, s.minute = f.tokens[i].value, f.tokens[next-1].value
	if next < len(f.tokens) && f.tokens[next].kind == number && f.gap(next) == separator {
		if !f.twoDigits(next) || separator == "." && i == 0 { // 03.04.26 is a date
			return 0, false
		}
		s.second = f.tokens[next].value
		next++
	}
	return f.zone(f.halfDay(next, s), s), true
}

func (f finder) halfDay(i int, s *Stamp) int {
	switch {
	case f.is(i, "uhr"):
		return i + 1
	case s.hour > 12 && f.is(i, "pm"):
		return i + 1
	case s.hour > 12:
	case f.is(i, "am"), f.is(i, "a") && f.is(i+1, "m"), f.is(i, "πμ"), f.is(i, "öö"):
		s.hour %= 12
		return f.pastHalf(i)
	case f.is(i, "pm"), f.is(i, "p") && f.is(i+1, "m"), f.is(i, "μμ"), f.is(i, "ös"), f.is(i, "nachmittag"):
		s.hour = s.hour%12 + 12
		return f.pastHalf(i)
	case f.is(i, "vormittag"):
		s.hour %= 12
		return i + 1
	}
	return i
}

func (f finder) pastHalf(i int) int {
	if len(f.tokens[i].text) == 1 {
		return i + 2
	}
	return i + 1
}

// zone reads a "UTC", "GMT+2" or "-0500" that follows the time.
func (f finder) zone(i int, s *Stamp) int {
	named := f.is(i, "utc") || f.is(i, "gmt") || f.is(i, "z")
	if named {
		s.zone = time.UTC
		i++
	}
	if i >= len(f.tokens) || f.tokens[i].kind != number {
		return i
	}
	gap, t := f.gap(i), f.tokens[i]
	sign := strings.TrimSpace(gap)
	split := f.twoDigits(i+1) && f.gap(i+1) == ":"
	if sign != "+" && sign != "-" || !named && (!strings.HasSuffix(gap, sign) || !split && (len(t.text) != 4 || t.value > 1400)) {
		return i
	}
	minutes := t.value * 60
	if split {
		i++
		minutes += f.tokens[i].value
	} else if len(t.text) == 4 {
		minutes = t.value/100*60 + t.value%100
	}
	if sign == "-" {
		minutes = -minutes
	}
	s.zone = Offset(time.Duration(minutes) * time.Minute)
	return i + 1
}

// day reads the date before the time at tokens[from:to], or else after it, and
// gives the first and last token of the two together.
func (f finder) day(from, to int, s *Stamp) (first, last int, ok bool) {
	if parts := f.parts(from-1, -1); len(parts) > 0 {
		last = to - 1
		if len(parts) == 2 && to < len(f.tokens) && f.tokens[to].kind == number && len(f.tokens[to].text) == 4 {
			parts, last = append(parts, to), to // "Mar 3 10:00 2026"
		}
		if f.calendar(parts, s) {
			return parts[0], last, true
		}
	}
	parts := f.parts(to, +1)
	if !f.calendar(parts, s) {
		return 0, 0, false
	}
	return from, parts[len(parts)-1], true
}

// parts collects, in reading order, up to three tokens that may belong to a
// date, passing over small words such as "at" and "de".
func (f finder) parts(i, step int) (parts []int) {
	for skipped := 0; i >= 0 && i < len(f.tokens) && len(parts) < 3 && skipped <= 2; i += step {
		t := f.tokens[i]
		if _, relative := daysBack[t.text]; relative && len(parts) == 0 {
			return []int{i}
		}
		switch {
		case t.kind == word && months[t.text] == 0:
			skipped++
		case step < 0:
			parts, skipped = append([]int{i}, parts...), 0
		default:
			parts, skipped = append(parts, i), 0
		}
	}
	return parts
}

// calendar reads the date from its parts.
func (f finder) calendar(parts []int, s *Stamp) bool {
	shape, v := "", [3]int{}
	for i, at := range parts {
		switch t := f.tokens[at]; {
		case t.kind == word && len(parts) == 1:
			back, relative := daysBack[t.text]
			s.form, s.day = dayBack, back
			return relative
		case t.kind == word:
			shape, v[i] = shape+"M", months[t.text]
			s.croatian = croatianMonths[t.text]
		case len(t.text) == 4:
			shape, v[i] = shape+"Y", t.value
		case len(t.text) <= 2:
			shape, v[i] = shape+"n", t.value
		default:
			return false
		}
	}
	s.form = wall
	switch shape {
	case "Ynn", "YMn":
		s.year, s.month, s.day = v[0], v[1], v[2]
	case "MnY", "Mnn":
		s.month, s.day, s.year = v[0], v[1], v[2]
	case "nMY", "nMn":
		s.day, s.month, s.year = v[0], v[1], v[2]
	case "nnY", "nnn":
		s.form, s.day, s.month, s.year = numeric, v[0], v[1], v[2]
		s.Dotted = strings.TrimSpace(f.gap(parts[1])) == "."
		if parts[0] > 0 {
			s.weekday, s.hasWeekday = weekdays[f.tokens[parts[0]-1].text]
		}
		// A word among the numbers may be a month in a language that is not known.
		return parts[2]-parts[0] == 2
	case "Mn":
		s.form, s.month, s.day = yearless, v[0], v[1]
	case "nM":
		s.form, s.day, s.month = yearless, v[0], v[1]
	default:
		return false
	}
	return true
}

// ago reads "5 minutes ago".
func (f finder) ago() (s Stamp, before, after string) {
	s.Text = f.text
	for i, t := range f.tokens {
		unit := units[t.text]
		if unit == 0 {
			continue
		}
		count, first := 1, max(i-1, 0)
		if f.tokens[first].kind == number {
			count = min(f.tokens[first].value, 1000)
		}
		for j := max(i-5, 0); j < min(i+2, len(f.tokens)); j++ {
			if agoWords[f.tokens[j].text] {
				s.form, s.back, s.Rough = ago, time.Duration(count)*unit, unit > time.Minute
				return s, f.text[:f.tokens[min(first, j)].start], f.text[f.tokens[max(i, j)].end:]
			}
		}
	}
	return s, "", ""
}
