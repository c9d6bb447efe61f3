package kings

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A date is a month of a year that starts with spring (K-3).
type date struct {
	Year  int
	Month int // from 0
}

var (
	seasons  = []string{"spring", "summer", "autumn", "winter"}
	thirds   = []string{"early", "mid", "late"}
	dateText = regexp.MustCompile(`^(?:(early|mid|late) ?)?(spring|summer|autumn|winter) (?:of )?(?:year )?(\d{1,6})$`)
)

func (d date) String() string {
	return fmt.Sprintf("%s %s %d", thirds[d.Month%3], seasons[d.Month/3], d.Year)
}

func (d date) plus(months int) date {
	return date{d.Year + (d.Month+months)/12, (d.Month + months) % 12}
}

func (d date) opensYear() bool    { return d.Month == 0 }
func (d date) opensSeason() bool  { return d.Month%3 == 0 }
func (d date) closesSeason() bool { return d.Month%3 == 2 }

// MarshalText writes the date as a GM does.
func (d date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads "mid summer 1204". A season alone is its first month.
func (d *date) UnmarshalText(text []byte) error {
	m := dateText.FindStringSubmatch(strings.Replace(english.Fold(string(text)), "fall", "autumn", 1))
	if m == nil {
		return fmt.Errorf(`%.40q should be early, mid or late, then a season and a year, such as "early summer 1204"`, text)
	}
	d.Year, _ = strconv.Atoi(m[3]) // six digits at most
	d.Month = 3*slices.Index(seasons, m[2]) + max(slices.Index(thirds, m[1]), 0)
	return nil
}
