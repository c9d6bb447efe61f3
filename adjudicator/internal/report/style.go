package report

import (
	"fmt"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
)

// A Format is the markup that a report is written in.
type Format string

// The formats: one for each forum engine, and three for other places.
const (
	XenForo2  Format = "xenforo2"
	XenForo1  Format = "xenforo1"
	SMF       Format = "smf"
	PhpBB     Format = "phpbb"
	VBulletin Format = "vbulletin"
	MyBB      Format = "mybb"
	Invision  Format = "invision"
	Discourse Format = "discourse"
	Markdown  Format = "markdown"
	HTML      Format = "html"
	Text      Format = "text"
)

// Formats lists every format, engines first.
func Formats() []Format {
	return []Format{XenForo2, XenForo1, SMF, PhpBB, VBulletin, MyBB, Invision, Discourse, Markdown, HTML, Text}
}

// A Style is how one forum wants its reports.
type Style struct {
	Format Format
	// Limit is the longest post allowed, tags included. Zero means the engine's
	// default, and no limit for Markdown, HTML and Text.
	Limit int
	// Tags are tags that this forum has beyond its engine's. A minus, as in
	// "-table", takes one away.
	Tags []string
}

// MinLimit is the smallest Limit, which leaves room for a title and a footer.
const MinLimit = 1000

// optionalTags are the tags that differ between forums of one engine.
var optionalTags = []string{"spoiler", "table", "th", "s", "color", "size"}

// Check says what is wrong with a style, if anything.
func (s Style) Check() error {
	if !slices.Contains(Formats(), s.Format) {
		var names []string
		for _, format := range Formats() {
			names = append(names, string(format))
		}
		return fmt.Errorf("there is no report format %q%s", s.Format, english.Hint(string(s.Format), names))
	}
	if s.Limit != 0 && s.Limit < MinLimit {
		return fmt.Errorf("a length limit of %d is too small for a report; use %d or more, or leave it out for the forum's usual limit", s.Limit, MinLimit)
	}
	for _, tag := range s.Tags {
		if name, _ := tagSetting(tag); !slices.Contains(optionalTags, name) {
			return fmt.Errorf("reports cannot use a tag %q%s", tag, english.Hint(name, optionalTags))
		}
	}
	return nil
}

// Lookalike is the HTML style that shows a report as this one's forum will: with
// spoilers and tables only if it has them.
func (s Style) Lookalike() Style {
	like, has := Style{Format: HTML}, s.tags()
	for _, tag := range []string{"spoiler", "table"} {
		if !has[tag] {
			like.Tags = append(like.Tags, "-"+tag)
		}
	}
	return like
}

// tagSetting reads an entry of Style.Tags, however the GM spelt it: "[Spoiler]", "-table".
func tagSetting(entry string) (name string, has bool) {
	name, removed := strings.CutPrefix(strings.TrimSpace(entry), "-")
	name = strings.ToLower(strings.Trim(name, "[]=/ "))
	return canonicalTag(name), !removed
}

// canonicalTag gives the one name for a tag that has several spellings.
func canonicalTag(name string) string {
	switch name {
	case "colour":
		return "color"
	case "strike":
		return "s"
	}
	return name
}
