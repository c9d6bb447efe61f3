package config

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	clockTime   = regexp.MustCompile(`(?:^|[\s,t])(\d{1,2})(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?|[.h](\d\d))?\s*([ap])\.?m\.?(?:\s|$)|(?:^|[\s,t])(\d{1,2})[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(z|utc|[-+]\d\d:?\d\d)?(?:[\s,]|$)`)
	dateParts   = regexp.MustCompile(`\d+|\pL+`)
	dateFillers = []string{"at", "of", "the", "on", "st", "nd", "rd", "th"}
)

// ReadTime reads a date with a time of day, however it is usually spelt. A time
// without an offset is in zone. A date that could be day-first or month-first
// is refused, and so is one without a time.
func ReadTime(text string, zone *time.Location) (time.Time, error) {
	const form = "write it as 2026-03-08 20:00"
	lower := strings.ToLower(strings.TrimSpace(text))
	clock := clockTime.FindStringSubmatch(lower)
	if clock == nil {
		return time.Time{}, fmt.Errorf("%q has no time of day that can be read; %s", excerpt(text), form)
	}
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	hour, minute, second := number(clock[1]+clock[6]), number(clock[2]+clock[4]+clock[7]), number(clock[3]+clock[8])
	if half := clock[5]; half != "" && hour <= 12 {
		hour = hour%12 + 12*strings.Index("ap", half)
	}
	if offset := strings.ReplaceAll(clock[9], ":", ""); len(offset) == 5 {
		zone = time.FixedZone("", number(offset[:1]+"1")*(number(offset[1:3])*3600+number(offset[3:])*60))
	} else if offset != "" {
		zone = time.UTC
	}
	day, err := readDate(strings.Replace(lower, clock[0], " ", 1))
	if err != nil {
		return time.Time{}, fmt.Errorf("%q %w; %s", excerpt(text), err, form)
	}
	if minute > 59 || second > 59 || hour*60+minute > 24*60 {
		return time.Time{}, fmt.Errorf("%q has a time that is not on the clock; %s", excerpt(text), form)
	}
	return time.Date(day.Year(), day.Month(), day.Day(), hour, minute, second, 0, zone).UTC(), nil
}

func readDate(text string) (time.Time, error) {
	var numbers []int
	month, weekday := 0, -1
	for _, part := range dateParts.FindAllString(text, -1) {
		if n, err := strconv.Atoi(part); err == nil {
			numbers = append(numbers, n)
		} else if m := abbreviates(part, 12, func(i int) string { return time.Month(i + 1).String() }); m >= 0 {
			month = m + 1
		} else if d := abbreviates(part, 7, func(i int) string { return time.Weekday(i).String() }); d >= 0 {
			weekday = d
		} else if !slices.Contains(dateFillers, part) {
			return time.Time{}, fmt.Errorf("has a word that is no part of a date, %q", part)
		}
	}
	year, month, day, err := arrange(numbers, month)
	if err != nil {
		return time.Time{}, err
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	switch {
	case date.Day() != day || int(date.Month()) != month || year > 9000:
		return time.Time{}, errNoDate
	case weekday >= 0 && int(date.Weekday()) != weekday:
		return time.Time{}, fmt.Errorf("names the wrong weekday, for that date is a %s", date.Weekday())
	}
	return date, nil
}

type dateFault string

func (f dateFault) Error() string { return string(f) }

const (
	errNoDate    dateFault = "is not a date with a day, a month and a four-digit year"
	errAmbiguous dateFault = "could be day-first or month-first"
)

// arrange says which number is the year, the month and the day.
func arrange(n []int, named int) (year, month, day int, err error) {
	switch {
	case named > 0 && len(n) == 2 && max(n[0], n[1]) > 1000:
		return max(n[0], n[1]), named, min(n[0], n[1]), nil
	case named > 0 || len(n) != 3:
		return 0, 0, 0, errNoDate
	case n[0] > 1000:
		return n[0], n[1], n[2], nil
	case n[2] < 1000:
		return 0, 0, 0, errNoDate
	case n[0] > 12 || n[1] > 12 || n[0] == n[1]:
		return n[2], min(n[0], n[1]), max(n[0], n[1]), nil
	}
	return 0, 0, 0, errAmbiguous
}

func abbreviates(word string, count int, name func(int) string) int {
	for i := 0; i < count && len(word) >= 3; i++ {
		if strings.HasPrefix(strings.ToLower(name(i)), word) {
			return i
		}
	}
	return -1
}
