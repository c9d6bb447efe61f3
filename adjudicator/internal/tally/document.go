package tally

import (
	"fmt"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// Score is the plan's support in words: "3 votes", "1 vote (2 for, 1 against)".
func (p *Plan) Score() string {
	score := english.Count(p.Votes(), "vote")
	if len(p.Against) > 0 {
		score += fmt.Sprintf(" (%d for, %d against)", len(p.For), len(p.Against))
	}
	return score
}

// Wording is the plan on one line: its name, if any, and its steps.
func (p *Plan) Wording() string {
	text := p.Title()
	if p.Name != "" && len(p.Steps) > 0 {
		text += ": " + joinSteps(p.Steps, "; ")
	}
	return text
}

// Outline is the plan's steps, a line each, with a dash for each level of detail.
func (p *Plan) Outline() []string {
	lines := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		lines[i] = strings.Repeat("– ", min(step.Depth, 4)) + step.Text
	}
	return lines
}

// Sentence says whose line was not counted, and why.
func (u Uncounted) Sentence() string {
	return u.Name + "'s " + quoted(u.Line) + " is not counted: " + u.Why + "."
}

// Sections is the count as it is posted. It has no tick boxes outside
// quotation marks, so that no tally takes it for a vote.
func (r *Result) Sections() []report.Section {
	var sections []report.Section
	for i, p := range r.Plans {
		if i == 0 || r.Plans[i-1].Category != p.Category {
			sections = append(sections, report.Section{Title: p.Category})
		}
		section := &sections[len(sections)-1]
		section.Blocks = append(section.Blocks, p.blocks()...)
	}
	if len(sections) == 0 {
		sections = []report.Section{{Blocks: []report.Block{report.Plain("No votes have been cast.")}}}
	}
	var lines report.List
	for _, l := range r.Lines {
		text := english.Count(len(l.For), "vote") + ": " + strings.TrimSpace(bracketed(l.Category)+" "+l.Text)
		lines.Items = append(lines.Items, report.Plain(text))
	}
	if len(lines.Items) > 0 {
		sections = append(sections, report.Section{Title: "Line by line", Blocks: []report.Block{lines}})
	}
	notes := report.Bullets(r.Remarks...)
	for _, d := range r.Doubts {
		notes.Items = append(notes.Items, linked(d.Text+" "+d.Assumed, d.Link))
	}
	if len(notes.Items) > 0 {
		sections = append(sections, report.Section{Title: "To check", Blocks: []report.Block{notes}})
	}
	var left report.List
	for _, u := range r.Uncounted {
		left.Items = append(left.Items, report.Paragraph{{Text: u.Name, Link: u.Link}, {Text: ": " + quoted(u.Line) + " — " + u.Why + "."}})
	}
	if len(left.Items) > 0 {
		sections = append(sections, report.Section{Title: "Not counted", Blocks: []report.Block{left}})
	}
	if len(r.Onlookers) > 0 {
		sections = append(sections, report.Section{Title: "Posted without a vote", Blocks: []report.Block{r.onlookers()}})
	}
	return sections
}

// onlookers quotes each of a few, and only names a crowd.
func (r *Result) onlookers() report.Block {
	const few = 12
	var list report.List
	var names report.Paragraph
	for _, o := range r.Onlookers {
		name := report.Span{Text: o.Name, Link: o.Link}
		list.Items = append(list.Items, report.Paragraph{name, {Text: ": " + quoted(o.Said)}})
		names = append(names, report.Span{Text: ", "}, name)
	}
	if len(r.Onlookers) > few {
		return names[1:]
	}
	return list
}

func linked(text, link string) report.Paragraph {
	if link == "" {
		return report.Plain(text)
	}
	return report.Paragraph{{Text: text + " ("}, {Text: "the post", Link: link}, {Text: ")"}}
}

func (p *Plan) blocks() []report.Block {
	title, steps := p.Title(), p.Outline()
	if p.Name == "" {
		title, steps = steps[0], steps[1:]
	}
	blocks := []report.Block{report.Paragraph{{Text: p.Score() + ": ", Bold: true}, {Text: title, Bold: true, Link: p.Post.URL}}}
	for _, side := range []struct {
		label  string
		voters []Voter
	}{{"For: ", p.For}, {"Against: ", p.Against}} {
		var names report.Paragraph
		for i, v := range side.voters {
			names = append(names, report.Span{Text: []string{side.label, ", "}[min(i, 1)]}, report.Span{Text: v.Name, Link: v.Link})
		}
		if len(names) > 0 {
			blocks = append(blocks, names)
		}
	}
	if len(steps) > 0 {
		blocks = append(blocks, report.Bullets(steps...))
	}
	return blocks
}
