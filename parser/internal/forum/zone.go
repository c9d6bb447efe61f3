package forum

import (
	"regexp"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"turnpost/parser/internal/date"
)

// A zoneNote is the footer's "All times are GMT -6", in any language: a short
// line that ends with the zone, or with the zone and a full stop.
var (
	zoneNote   = regexp.MustCompile(`^[^\d]{0,60}?\b(?:GMT|UTC|WEZ)\s*(?:([+\-−])\s*(\d{1,2})(?:([:.,])(\d{1,2}))?)?(?:\s*\pL*\s*\[?\s*$|\s*\.)`)
	summerTime = one("abbr")
)

// footerZone notes the zone that the page's footer names.
func footerZone(p *Page, doc *goquery.Selection) {
	note := lastText(doc, func(s string) bool {
		return (strings.Contains(s, "UTC") || strings.Contains(s, "GMT") || strings.Contains(s, "WEZ")) && zoneNote.MatchString(strings.TrimSpace(s))
	})
	if note == nil {
		return
	}
	if name := nodeAttr(note.Parent, "title"); strings.Contains(name, "/") {
		if zone, err := time.LoadLocation(strings.ReplaceAll(name, " ", "_")); err == nil {
			p.Zone, p.ZoneNamed = zone, true
			return
		}
	}
	m := zoneNote.FindStringSubmatch(strings.TrimSpace(note.Data))
	offset := time.Duration(integer(m[2])) * time.Hour
	if m[3] == ":" {
		offset += time.Duration(integer(m[4])) * time.Minute
	} else { // "GMT +5.5"
		offset += time.Duration(integer((m[4] + "00")[:2])) * time.Hour / 100
	}
	if m[1] != "+" {
		offset = -offset
	}
	if strings.HasSuffix(strings.TrimSpace(note.Data), "[") && doc.FindNodes(note.Parent).FindMatcher(summerTime).Length() > 0 {
		offset += time.Hour // "UTC - 8 hours [ DST ]"
	}
	p.Zone = date.Offset(offset)
}
