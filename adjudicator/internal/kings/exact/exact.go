// Package exact holds money, strength and tactics scores without rounding (K-1).
//
// The rules only ever add such numbers, multiply them by whole numbers and take
// a third of them. So a count of ninety-thousandths is exact for any figure of
// up to four decimal places, and the ordinary operators work on it.
package exact

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// A Number is a fraction. Make a whole one with Of, never by conversion.
type Number int64

// The numbers that the rules name.
const (
	One  Number = 90_000
	Half        = One / 2
)

// largest bounds what may be typed, so that no product can overflow.
const largest = 1_000_000

// Of is a whole number.
func Of(n int) Number { return Number(n) * One }

// Times multiplies by a count.
func (n Number) Times(count int) Number { return n * Number(count) }

// Third is exact for any sum of numbers that Parse accepts.
func (n Number) Third() Number { return n / 3 }

// Floor rounds down, as when strength becomes a die.
func (n Number) Floor() int {
	if n < 0 {
		n -= One - 1
	}
	return int(n / One)
}

// Float is for display only.
func (n Number) Float() float64 { return float64(n) / float64(One) }

// String is a decimal where one is exact, and otherwise such as "3 2/3".
func (n Number) String() string {
	if n%9 == 0 {
		return strconv.FormatFloat(n.Float(), 'f', -1, 64)
	}
	sign := ""
	if n < 0 {
		sign, n = "-", -n
	}
	part := big.NewRat(int64(n%One), int64(One)).String()
	if n < One {
		return sign + part
	}
	return fmt.Sprintf("%s%d %s", sign, n/One, part)
}

// Signed is String with a sign even when positive.
func (n Number) Signed() string {
	if n < 0 {
		return n.String()
	}
	return "+" + n.String()
}

var (
	written = regexp.MustCompile(`^([-+]?)(?:(\d{1,18}) +(\d{1,9}/[1-9]\d{0,8})|(\d{1,9}/[1-9]\d{0,8}|\d{1,18}\.?\d{0,18}|\.\d{1,18}))$`)
	glyphs  = strings.NewReplacer("−", "-", "–", "-", "½", " 1/2", "¼", " 1/4", "¾", " 3/4", "⅓", " 1/3", "⅔", " 2/3")
)

// Parse reads what a GM types: "3", "-1.5", "2/3", "1 1/2" or "2½".
func Parse(text string) (Number, error) {
	n, err := parse(text)
	switch {
	case err != nil:
		return 0, err
	case n > Of(largest) || n < Of(-largest):
		return 0, fmt.Errorf("%s is too large; the most is %d", text, largest)
	case n%3 != 0:
		return 0, tooFine(text)
	}
	return n, nil
}

func tooFine(text string) error {
	return fmt.Errorf("%s cannot be kept exactly; use up to four decimal places, or thirds", text)
}

func parse(text string) (Number, error) {
	m := written.FindStringSubmatch(strings.TrimSpace(glyphs.Replace(text)))
	if m == nil {
		return 0, fmt.Errorf("%.40q should be a number, such as 3 or 1.5", text)
	}
	sum := new(big.Rat)
	for _, part := range m[2:] {
		if strings.Contains(part, "/") {
			part = strings.TrimLeft(part, "0") // or it would be read as octal
		}
		if value, ok := new(big.Rat).SetString(part); ok {
			sum.Add(sum, value)
		}
	}
	switch sum.Mul(sum, big.NewRat(int64(One), 1)); {
	case !sum.IsInt():
		return 0, tooFine(text)
	case !sum.Num().IsInt64():
		return 0, fmt.Errorf("%s is too large; the most is %d", text, largest)
	case m[1] == "-":
		return Number(-sum.Num().Int64()), nil
	}
	return Number(sum.Num().Int64()), nil
}

// UnmarshalText reads a number in game.yaml.
func (n *Number) UnmarshalText(text []byte) (err error) {
	*n, err = Parse(string(text))
	return err
}

// MarshalJSON writes a JSON number, or a string for a fraction with no exact decimal.
func (n Number) MarshalJSON() ([]byte, error) {
	if n%9 == 0 {
		return []byte(n.String()), nil
	}
	return strconv.AppendQuote(nil, n.String()), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (n *Number) UnmarshalJSON(data []byte) (err error) {
	*n, err = parse(strings.Trim(string(data), `"`))
	return err
}
