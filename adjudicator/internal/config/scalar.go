package config

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// largest bounds every number without a range of its own, so that sums and
// products of a GM's figures cannot overflow.
const largest = 1_000_000_000

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)$`)

func isNumber(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Int || t.Kind() == reflect.Float64
}

func setScalar(d field, text string) error {
	if reader, ok := d.value.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return reader.UnmarshalText([]byte(text))
	}
	switch {
	case d.value.Kind() == reflect.String:
		if allowed := tagList(d.tag, "enum"); len(allowed) > 0 {
			i := slices.IndexFunc(allowed, func(choice string) bool { return sameKey(choice, text) })
			if i < 0 {
				return fmt.Errorf("%q is not allowed%s", excerpt(text), english.Hint(text, allowed))
			}
			text = allowed[i]
		}
		d.value.SetString(text)
	case d.value.Kind() == reflect.Bool:
		i := slices.Index([]string{"true", "false", "yes", "no", "on", "off", "y", "n"}, strings.ToLower(text))
		if i < 0 {
			return fmt.Errorf("%q should be true or false", excerpt(text))
		}
		d.value.SetBool(i%2 == 0)
	default:
		return setNumber(d, text)
	}
	return nil
}

func setNumber(d field, text string) error {
	plain := strings.NewReplacer("−", "-", "–", "-").Replace(text)
	n, err := strconv.ParseFloat(plain, 64)
	if err != nil || !decimal.MatchString(plain) {
		return fmt.Errorf("%q should be a number in plain digits, such as 3", excerpt(text))
	}
	if least, most := bounds(d.tag); n < least {
		return fmt.Errorf("%s is too small; the least is %.0f", text, least)
	} else if n > most {
		return fmt.Errorf("%s is too large; the most is %.0f", excerpt(text), most)
	}
	if d.value.CanFloat() {
		d.value.SetFloat(n)
		return nil
	}
	// 1.000 is a thousand to half of Europe, so it is not taken for 1.
	if _, fraction, _ := strings.Cut(plain, "."); n != math.Trunc(n) || len(fraction) == 3 {
		return fmt.Errorf("%q should be a whole number, without a point", text)
	}
	d.value.SetInt(int64(n))
	return nil
}

func bounds(tag reflect.StructTag) (least, most float64) {
	least, most = -largest, largest
	if n, err := strconv.ParseFloat(tag.Get("min"), 64); err == nil {
		least = n
	}
	if n, err := strconv.ParseFloat(tag.Get("max"), 64); err == nil {
		most = n
	}
	return least, most
}
