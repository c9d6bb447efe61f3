package tally

import "slices"

// A Line is one step, with everyone who voted for any plan that has it.
type Line struct {
	Category, Text string
	For            []Voter
}

// countLines counts each main step by itself, if rival plans share any. That is
// the count that matters when the GM has said "pick three".
func (c *count) countLines() {
	var lines []Line
	places, shared := map[planKey]int{}, false
	type backing struct {
		line  int
		voter string
	}
	seen := map[backing]bool{}
	for _, p := range c.result.Plans {
		for _, step := range p.Steps {
			if step.Depth > 0 || p.Name != "" || len(p.For) == 0 {
				continue
			}
			key := c.keyOf(p.Category, step.Text)
			i, known := places[key]
			if shared = shared || known && !p.amended; !known {
				i, places[key], lines = len(lines), len(lines), append(lines, Line{Category: p.Category, Text: step.Text})
			}
			for _, v := range p.For {
				if !seen[backing{i, v.Name}] {
					seen[backing{i, v.Name}], lines[i].For = true, append(lines[i].For, v)
				}
			}
		}
	}
	if shared {
		slices.SortStableFunc(lines, func(a, b Line) int { return len(b.For) - len(a.For) })
		c.result.Lines = lines
	}
}
