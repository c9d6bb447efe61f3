package tally

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
)

const (
	dashes  = `[-–—‒―>*•·~\s]*`
	tickBox = `(?:[\[({]\s*([xX×✓✔✗✘☑√хХ]{1,2})\s*[\])}\[]|\[\s*([+-]1?|#?\d{1,2}|)\s*\]|([☑☒✅]|\[[vV]\]|\[[xX] |[xX]\]))`
	tag     = `(?:\[(\pL[^\[\]]{1,40})\]\s*)?`
)

var (
	boxStart   = regexp.MustCompile(`^(` + dashes + `)(?:\d{1,2}[.)]\s*)?` + tag + tickBox + `[\s:.]*` + tag + `(.*)$`)
	boxWithin  = regexp.MustCompile(`^(.*?)(\[[xX]\].*\pL.*)$`)
	boxLeadIn  = regexp.MustCompile(`(?i)(?:^(?:edit|eta|(?:my |new )?vote|voting)\W*\d?|\b(?:chang|switch|mov)\w* .*\bto|\bi(?:'m| am|'ll| will)? vot\w+(?: for)?|\bgo(?:ing)? (?:with|for)|^(?:(?:eh|meh|hm+|ok|okay|fine|sure|well|so|then|anyway|alright|yeah|whatever)[\s,.!]*)+|[^.][.!])[\s:,.-]*$`)
	boxLast    = regexp.MustCompile(`^([^\[\]]{1,80}?)\s*\[[xX]\]$`)
	boxAgain   = regexp.MustCompile(`\s(-*\[[xX]\])`)
	bareTick   = regexp.MustCompile(`^[xX] (\p{Lu}.*)$`)
	jokeBox    = regexp.MustCompile(`(?i)^\[(?:j/?k|joke|[jqo?])\]\s*\S`)
	rethink    = regexp.MustCompile(`(?i)^\W*(?:edit|eta|actually|wait|no)\b.*\b(?:chang\w+|switch\w*|instead|scratch|never ?mind|new vote)\b`)
	bullet     = regexp.MustCompile(`^([-–—*•]+|\d{1,2}[.)])\s*(\S.*)$`)
	planName   = regexp.MustCompile(`(?i)^(?:base |proposed )?plan(?:\s*[:–—-]\s*|\s+)(.+)$`)
	notAName   = regexp.MustCompile(`^(?:to|for|an?|the|our|out|on|how|ahead|is|was|sounds|looks|seems) `)
	nameEnd    = regexp.MustCompile(`:\s+|\s[-–—]\s`)
	draftTitle = regexp.MustCompile(`(?i)\b(drafts?|old|older|previous|tally|example|hypothetical|not a vote|reference|original)\b`)
	tallyPost  = regexp.MustCompile(`(?i)^(?:#####|(?:(?:adhoc|current|scheduled|final) )?vote (?:tally|count)\b|(?:(?:the|current|quick|running|final) )?tally(?: so far)?\W*$|no\. of votes|total no\. of voters|counted by turnpost)`)
	abstention = regexp.MustCompile(`(?i)^(?:null|unvote|abstain(?:ing)?|no vote|withdrawn?)\W*$`)
	repeatMark = regexp.MustCompile(`^(.*\S)\s+\(?[x×X]\s?(\d{1,3})\)?$`)
)

// A box is a line that starts with a tick box.
type box struct {
	depth          int
	tick           string // x, +, -, a rank, or empty
	category, text string
}

func boxOf(text string) (box, bool) {
	if !strings.ContainsAny(text[:min(len(text), 64)], "[]({☑☒✅") {
		return box{}, false
	}
	m := boxStart.FindStringSubmatch(text)
	if m == nil {
		return box{}, false
	}
	b := box{tick: strings.TrimPrefix(m[4], "#"), category: strings.TrimSpace(m[2] + " " + m[6]), text: m[7]}
	b.depth = len([]rune(strings.ReplaceAll(m[1], " ", "")))
	switch {
	case m[3]+m[5] != "", strings.HasPrefix(b.tick, "+"):
		b.tick = "x"
	case strings.HasPrefix(b.tick, "-"):
		b.tick = "-"
	}
	if b.text == "" {
		b.category, b.text = "", b.category
	}
	return b, true
}

// A block is a ticked line with the steps under it.
type block struct {
	box
	source  string
	steps   []Step
	spoiler bool
	dead    string // why it does not count
}

// readBoxes takes the lines that are ticked, and returns the rest.
func (m *markings) readBoxes(lines []line) (prose []line) {
	var blocks []*block
	var open *block // the one that the line above belongs to
	rethought := 0  // how many blocks stand above words such as "EDIT: changed my mind"
	for _, l := range boxALine(lines) {
		m.noteUnseen(l)
		if len(blocks) > 0 && rethink.MatchString(l.text) {
			rethought = len(blocks)
		}
		b, ok := boxOf(withoutLeadIn(l.text))
		if ok && b.points(prose) {
			l.text, ok = "+1", false
		}
		b.depth += l.depth
		var last *block
		if len(blocks) > 0 {
			last = blocks[len(blocks)-1]
		}
		switch step, listed := listStep(l); {
		case !ok && listed && open != nil && !l.gap && l.depth+step.Depth > open.depth:
			open.steps = append(open.steps, step)
		case !ok:
			prose, open = append(prose, l), nil
		case last != nil && b.depth > last.depth && (last.dead != "" || l.aside == ""):
			if open = last; b.tick == "" && last.dead == "" {
				m.skip(l.text, "its box is not ticked")
			} else if b.text != "" {
				last.steps = append(last.steps, Step{b.depth - last.depth, strings.TrimSpace(bracketed(b.category) + " " + b.text)})
			}
		default:
			open = &block{box: b, source: l.text, spoiler: l.spoiler, dead: l.aside}
			blocks = append(blocks, open)
			if b.tick == "" {
				open.dead = "its box is not ticked, so it is only a draft"
			}
		}
	}
	if slices.ContainsFunc(blocks[rethought:], func(b *block) bool { return b.tick == "x" && b.dead == "" }) {
		for _, b := range blocks[:rethought] {
			b.dead = "the same post then changes its vote"
		}
	}
	m.takeBlocks(blocks)
	return prose
}

// points reports whether a box is "[X] This", or stands alone under a quotation.
func (b box) points(above []line) bool {
	quoting := len(above) > 0 && above[len(above)-1].quote != nil
	return b.tick == "x" && b.category == "" && b.depth == 0 && nothing.MatchString(strings.TrimRight(b.text, ".!")) && (b.text != "" || quoting)
}

// boxALine breaks up a line that holds several votes.
func boxALine(lines []line) []line {
	var broken []line
	for _, l := range lines {
		if strings.Count(l.text, "[") < 2 || !strings.HasPrefix(strings.ToLower(strings.TrimLeft(l.text, "-")), "[x]") {
			broken = append(broken, l)
			continue
		}
		for l.text = range strings.SplitSeq(boxAgain.ReplaceAllString(l.text, "\n$1"), "\n") {
			broken = append(broken, l)
			l.struck, l.hidden, l.gap = "", "", false
		}
	}
	return broken
}

func bracketed(category string) string {
	if category == "" {
		return ""
	}
	return "[" + category + "]"
}

func withoutLeadIn(text string) string {
	if at := strings.IndexByte(text, '['); at > 0 && at < 200 && boxLeadIn.MatchString(text[:at]) {
		return text[at:]
	}
	if m := boxLast.FindStringSubmatch(text); m != nil && imperative(m[1]) {
		return "[X] " + m[1]
	}
	return text
}

// listStep reads a line with a bullet and no box.
func listStep(l line) (Step, bool) {
	if m := bullet.FindStringSubmatch(l.text); m != nil && !plusOne.MatchString(l.text) {
		return Step{max(1, strings.Count(m[1], "-")), m[2]}, true
	}
	return Step{1, l.text}, l.depth > 0 && l.text != ""
}

// noteUnseen lists a vote that has been struck out, hidden or cast in jest.
func (m *markings) noteUnseen(l line) {
	if jokeBox.MatchString(l.text) {
		m.skip(l.text, "its box has no X")
	}
	for _, s := range []skip{{l.struck, "it is struck out"}, {l.hidden, "readers cannot see it"}} {
		if b, ok := boxOf(s.line); ok && b.depth == 0 || plusOne.MatchString(s.line) {
			m.skipped = append(m.skipped, s)
		}
	}
}

// takeBlocks makes one plan of each category's plain lines, and one of each named plan.
func (m *markings) takeBlocks(blocks []*block) {
	inOpen := slices.ContainsFunc(blocks, func(b *block) bool { return b.tick == "x" && b.dead == "" && !b.spoiler })
	ranked := slices.ContainsFunc(blocks, func(b *block) bool { return b.tick == "1" }) && slices.ContainsFunc(blocks, func(b *block) bool { return b.tick == "2" })
	latest := map[string]int{} // a category to its last mark
	for _, b := range blocks {
		_, notRank := strconv.Atoi(b.tick)
		m.boxed = m.boxed || notRank != nil || ranked
		switch {
		case b.dead != "":
			m.skip(b.source, b.dead)
		case b.spoiler && inOpen:
			m.skip(b.source, "it is in a spoiler, and the post has a vote outside it")
		case notRank == nil && (!ranked || b.tick != "1"):
			m.skip(b.source, "of numbered votes, only the first choice in a ranked list counts")
		case b.text == "" && len(b.steps) == 0:
			m.skip(b.source, "nothing follows the box")
		case abstention.MatchString(b.text):
			m.withdraws = b.source
		default:
			k := b.mark()
			i, ok := latest[english.Fold(k.category)]
			// A plain line carries on the vote above it.
			if ok && k.name == "" && !k.against && !m.marks[i].against {
				m.marks[i].steps = append(m.marks[i].steps, k.steps...)
				continue
			}
			latest[english.Fold(k.category)] = len(m.marks)
			m.marks = append(m.marks, k)
		}
	}
	for i := range m.marks {
		m.marks[i].steps = foldRepeats(m.marks[i].steps)
	}
}

func (b *block) mark() mark {
	k := mark{source: b.source, category: b.category, against: b.tick == "-"}
	name, rest, named := splitName(b.text)
	shift := 0
	if k.name = name; !named {
		rest = b.text
	}
	if rest != "" {
		k.steps = []Step{{0, rest}}
	} else {
		shift = 1
	}
	for _, step := range b.steps {
		k.steps = append(k.steps, Step{max(0, step.Depth-shift), step.Text})
	}
	return k
}

// splitName reads "Plan Ambush" or "Plan Ambush: close in and bite".
func splitName(text string) (name, rest string, ok bool) {
	m := planName.FindStringSubmatch(text)
	if m == nil || notAName.MatchString(m[1]) && !strings.Contains(text[:len(text)-len(m[1])], ":") {
		return "", "", false
	}
	name = m[1]
	if at := nameEnd.FindStringIndex(name); at != nil {
		name, rest = name[:at[0]], name[at[1]:]
	}
	name = strings.Trim(name, ` :."“”`)
	return name, rest, name != ""
}

// Repeats reads a step such as "Claws x2". One with no such suffix is done once.
func (s Step) Repeats() (text string, times int) {
	m := repeatMark.FindStringSubmatch(s.Text)
	if m == nil {
		return s.Text, 1
	}
	times, _ = strconv.Atoi(m[2]) // it is at most three digits
	return m[1], max(1, times)
}

// foldRepeats makes one step of "Claws" and "Claws x2", which are two in all.
func foldRepeats(steps []Step) []Step {
	var folded []Step
	base, copies := "", 0
	for _, step := range steps {
		text, times := step.Repeats()
		if last := len(folded) - 1; last >= 0 && folded[last].Depth == step.Depth && english.Same(text, base) {
			copies = max(copies+1, times)
			folded[last].Text = base + " x" + strconv.Itoa(copies)
			continue
		}
		folded, base, copies = append(folded, step), text, times
	}
	return folded
}
