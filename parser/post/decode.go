package post

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Decode turns a text file, as any common editor saves it, into a string:
// UTF-8 or UTF-16 with or without a byte-order mark, or else Windows-1252.
// Every kind of line end becomes "\n".
func Decode(data []byte) string {
	if wide := utf16Of(data); wide != nil {
		if decoded, err := wide.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := string(data)
	if !utf8.ValidString(text) {
		text = mend(text)
	}
	return lineEnds.Replace(strings.TrimLeft(text, "\ufeff"))
}

// utf16Of recognises UTF-16 by its mark, or by the zero bytes that spaces,
// digits and Latin letters have in it and that no other text holds.
func utf16Of(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 4096)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	enough := max(1, len(head)/32)
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case len(data)%2 == 1:
		return nil
	case zeros[1] >= enough && zeros[1] > 4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] >= enough && zeros[0] > 4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// mend reads each byte that is not part of valid UTF-8 as Windows-1252, which
// serves both a file wholly in that code page and one pasted together from the two.
func mend(text string) string {
	var b strings.Builder
	b.Grow(len(text) + len(text)/8)
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
		}
		b.WriteRune(r)
		text = text[size:]
	}
	return b.String()
}
