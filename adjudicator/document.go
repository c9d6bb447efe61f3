package adjudicator

import (
	"strings"

	"turnpost/adjudicator/internal/report"
)

// A Style is a format (a forum engine's name, markdown, html or text), with the
// forum's length limit and extra tags.
type Style = report.Style

// Styled is the usual style of a format, for use without a Game.
func Styled(format string) Style { return Style{Format: report.Format(format)} }

// A Document is a report, a note or a listing, ready to be written in any Style.
type Document struct {
	document report.Document
}

// Render writes the document as parts that each fit in one post.
func (d Document) Render(style Style) ([]string, error) {
	if err := style.Check(); err != nil {
		return nil, err
	}
	return report.Render(d.document, style), nil
}

// String is the document as plain text, safe to print on a terminal.
func (d Document) String() string {
	return strings.Join(report.Render(d.document, Style{Format: report.Text}), "\n")
}
