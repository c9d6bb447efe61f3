package config

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone database
)

var (
	fixedOffset = regexp.MustCompile(`^(?i:utc|gmt)? ?([-+])(\d\d?)(?::?(\d\d))?$`)
	zoneWord    = regexp.MustCompile(`[a-z]+`)
)

// ReadZone reads a zone's name, in any letter case, or an offset such as UTC+2.
func ReadZone(text string) (*time.Location, error) {
	if m := fixedOffset.FindStringSubmatch(strings.ReplaceAll(text, "−", "-")); m != nil {
		hours, _ := strconv.Atoi(m[2])
		minutes, _ := strconv.Atoi(m[3])
		sign, _ := strconv.Atoi(m[1] + "1")
		if hours <= 14 && minutes < 60 {
			return time.FixedZone(fmt.Sprintf("UTC%s%02d:%02d", m[1], hours, minutes), sign*(hours*3600+minutes*60)), nil
		}
	}
	name := strings.ReplaceAll(text, " ", "_")
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(name), func(word string) string {
		return strings.ToUpper(word[:1]) + word[1:]
	})
	for _, spelling := range []string{name, titled, strings.ToUpper(name)} {
		// "Local" would give another turn on another computer.
		if zone, err := time.LoadLocation(spelling); err == nil && spelling != "" && spelling != "Local" {
			return zone, nil
		}
	}
	return nil, fmt.Errorf("%q is not a time zone; use a region and city such as Europe/London or America/Chicago, or UTC", excerpt(text))
}
