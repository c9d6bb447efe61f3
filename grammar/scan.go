package grammar

// Scanning cuts text into atoms: runs of letters, runs of digits, and signs.
// Case, accents, contractions and the many ways to type a dash, an arrow or a
// quotation mark end here. Vocabularies are scanned the same way as posts.

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type atomKind uint8

const (
	letters atomKind = iota
	digits
	sign
)

type atom struct {
	key   string
	span  Span
	kind  atomKind
	glued bool // no space comes before it
}

var signs = map[rune]string{
	'.': ".", '!': "!", '?': "?", ',': ",", ';': ";", ':': ":", '=': ":", '|': "|", '•': "|", '·': "|", '/': "/", '#': "#", '$': "$", '£': "$", '€': "$", '%': "%",
	'(': "(", '[': "(", '{': "(", '【': "(", ')': ")", ']': ")", '}': ")", '】': ")", '\u20e3': ")", '+': "+", '&': "&", '@': "@",
	'"': `"`, '“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '-': "-", '‐': "-", '‑': "-", '–': "-", '−': "-", '—': "-", '…': "…",
	'>': ">", '→': ">", '⇒': ">", '➜': ">", '➔': ">", '➡': ">", '⟶': ">", '➝': ">", '⇨': ">", '►': ">", '▶': ">", '➤': ">", '↦': ">",
	'：': ":", '，': ",", '（': "(", '）': ")", '。': ".",
}

var contractions = map[string]string{"s": "'s", "ll": "will", "re": "are", "m": "am", "ve": "have", "d": "would"}

type scanner struct {
	text    string
	at, end int
	atoms   []atom
	quoting bool // a single quotation mark is open
}

func scan(text string, span Span) []atom {
	s := scanner{text: text, at: span.Start, end: span.End, atoms: make([]atom, 0, (span.End-span.Start)/5+2)}
	for s.at < s.end {
		r, size := s.peek(s.at)
		switch {
		case r >= '0' && r <= '9':
			s.number()
		case (r == 'x' || r == 'X') && s.glued() && s.atoms[len(s.atoms)-1].kind == digits: // "2xLancers"
			s.emit(letters, "x", size)
		case unicode.IsLetter(r) && !blank(r):
			s.word()
		case r >= '①' && r <= '⒛', r >= '❶' && r <= '➓':
			s.emit(digits, "1", size)
			s.emit(sign, ")", 0)
		case r == '×':
			s.emit(letters, "x", size)
		case r == '½':
			s.emit(letters, "half", size)
		case apostrophe(r):
			s.singleQuote(size)
		default:
			s.sign(r, size)
		}
	}
	return s.atoms
}

func scanAll(text string) []atom { return scan(text, Span{0, len(text)}) }

func apostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '`' || r == '´' }

func (s *scanner) peek(at int) (rune, int) {
	if at >= s.end {
		return 0, 0
	}
	return utf8.DecodeRuneInString(s.text[at:s.end])
}

func (s *scanner) glued() bool { return len(s.atoms) > 0 && s.atoms[len(s.atoms)-1].span.End == s.at }

func (s *scanner) emit(kind atomKind, key string, size int) {
	s.atoms = append(s.atoms, atom{key: key, kind: kind, span: Span{s.at, s.at + size}, glued: s.glued()})
	s.at += size
}

func (s *scanner) number() {
	rest := strings.TrimLeft(s.text[s.at:s.end], "0123456789")
	size := s.end - s.at - len(rest)
	s.emit(digits, s.text[s.at:s.at+size], size)
}

func (s *scanner) lettersEnd(at int) int {
	for {
		r, size := s.peek(at)
		inWord := unicode.IsLetter(r) && !blank(r) || r > 0xac && (unicode.Is(unicode.Mn, r) || visible(r) < 0)
		if size == 0 || !inWord {
			return at
		}
		at += size
	}
}

func (s *scanner) word() {
	end := s.lettersEnd(s.at)
	key := fold(s.text[s.at:end])
	if next, _ := s.peek(end); key == "w" && next == '/' && !s.glued() { // "with", where "W /" is west
		s.emit(letters, "w/", end+1-s.at)
		return
	}
	for {
		r, size := s.peek(end)
		if !apostrophe(r) || s.lettersEnd(end+size) == end+size {
			s.emit(letters, key, end-s.at)
			return
		}
		after := s.lettersEnd(end + size)
		suffix := fold(s.text[end+size : after])
		long, contracted := contractions[suffix]
		if suffix == "t" && strings.HasSuffix(key, "n") {
			key, long, contracted = strings.TrimSuffix(key, "n"), "not", true
			if whole, odd := map[string]string{"wo": "will", "ca": "can", "sha": "shall"}[key]; odd {
				key = whole
			}
		}
		if contracted || len(key) > 40 {
			s.emit(letters, key, end-s.at)
			s.emit(letters, long, after-end)
			return
		}
		key, end = key+suffix, after
	}
}

var plainLetters = strings.NewReplacer("ø", "o", "æ", "ae", "ß", "ss", "ð", "d", "þ", "th", "ł", "l", "đ", "d", "œ", "oe", "ı", "i")

// fold lowers the case of a word and takes off its accents.
func fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(word)
	}
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || visible(r) < 0 {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word)))
}

func (s *scanner) singleQuote(size int) {
	next, _ := s.peek(s.at + size)
	afterWord := s.glued() && s.atoms[len(s.atoms)-1].kind != sign
	switch {
	case afterWord && (next == 's' || next == 'S'):
		s.emit(letters, "'s", size+1)
	case s.quoting && !unicode.IsLetter(next):
		s.quoting = false
		s.emit(sign, `"`, size)
	case !afterWord && unicode.IsLetter(next) && strings.ContainsAny(s.text[s.at+size:min(s.end, s.at+600)], "'’"):
		s.quoting = true
		s.emit(sign, `"`, size)
	default:
		s.at += size
	}
}

func (s *scanner) sign(r rune, size int) {
	key, known := signs[r]
	rest := s.text[s.at+size : s.end]
	next, _ := s.peek(s.at + size)
	afterLetter := s.glued() && s.atoms[len(s.atoms)-1].kind == letters
	switch {
	case r == '»' && blank(next) && !strings.Contains(s.text[max(0, s.at-longestEnclosure):s.at], "«"):
		s.emit(sign, map[bool]string{true: ">", false: "-"}[len(s.atoms) == 0], size)
	case r == '§':
		s.emit(sign, "#", size)
	case r == '*' && s.multiplies(next, rest):
		s.emit(letters, "x", size)
	case r == '↔':
		s.emit(sign, "&", size)
	case r == '←':
		s.emit(sign, "<", size)
	case r == '<':
		s.leftArrow(rest)
	case !known:
		s.at += size
	case key == "-" && r != '—' && afterLetter && unicode.IsLetter(next):
		s.at += size // a hyphen within a word is a space
	case (r == ':' || r == ';') && !s.glued() && smiley(rest) > 0:
		s.at += size + smiley(rest)
	case key == "-" || r == '=' || key == ">":
		s.stroke(r, size, rest)
	case r == '.' && next == '.':
		s.emit(sign, "…", size+len(rest)-len(strings.TrimLeft(rest, ".")))
	default:
		s.emit(sign, key, size)
	}
}

// multiplies reports whether an asterisk means "times", as in "Lancers *3", and opens no emphasis.
func (s *scanner) multiplies(next rune, rest string) bool {
	return next >= '2' && next <= '9' && len(s.atoms) > 0 && !strings.Contains(rest, "*")
}

// strokes make the shaft of an arrow, or a long dash.
const strokes = "-–—="

// leftArrow reads "<-" and "<->". A "<" alone is nothing.
func (s *scanner) leftArrow(rest string) {
	tail := strings.TrimLeft(rest, strokes)
	switch shaft := len(rest) - len(tail); {
	case shaft == 0:
		s.at++
	case strings.HasPrefix(tail, ">"):
		s.emit(sign, "&", shaft+2)
	default:
		s.emit(sign, "<", shaft+1)
	}
}

// stroke reads a dash, a long dash or an arrow to the right.
func (s *scanner) stroke(r rune, size int, rest string) {
	key, tail := signs[r], strings.TrimLeft(rest, strokes)
	if point := strings.TrimLeft(tail, ">"); len(point) < len(tail) {
		key, tail = ">", point
	} else if r == '—' || key == "-" && len(tail) < len(rest) {
		key = "…"
	}
	s.emit(sign, key, size+len(rest)-len(tail))
}

// smiley is the length of the face that follows a pair of eyes, or 0.
func smiley(rest string) int {
	face := strings.TrimPrefix(rest, "-")
	if face == "" || !strings.ContainsRune(")(DPp", rune(face[0])) || len(face) > 1 && !strings.ContainsRune(" ).,", rune(face[1])) {
		return 0
	}
	return len(rest) - len(face) + 1
}

func keyAt(atoms []atom, i int) string {
	if i < 0 || i >= len(atoms) {
		return ""
	}
	return atoms[i].key
}

func kindAt(atoms []atom, i int, kind atomKind) bool {
	return i >= 0 && i < len(atoms) && atoms[i].kind == kind
}

func gluedAt(atoms []atom, i int) bool { return i >= 0 && i < len(atoms) && atoms[i].glued }

func spanOf(atoms []atom) Span { return Span{atoms[0].span.Start, atoms[len(atoms)-1].span.End} }
