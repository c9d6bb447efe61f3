package tally

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// markings are what one post says about the vote, before any name is looked up.
type markings struct {
	marks     []mark
	withdraws string // the words that take a vote back
	letter    string // the post's whole text, where that may pick from a menu
	votebox   []boxLine
	skipped   []skip
	boxed     bool   // it has tick boxes, ticked or not
	talk      []Step // its own words, in case someone backs them
}

type skip struct{ line, why string }

// A mark is one vote, for or against: a plan in words, or a pointer to one.
type mark struct {
	form     form
	firmness firmness
	against  bool
	source   string

	category, name string
	steps          []Step     // of a written plan, or added to the one pointed at
	target         string     // the words that name a plan or a voter
	orWritten      bool       // if target names nothing, it is the plan itself
	quote          *post.Node // for a vote under a quotation
}

type form int

const (
	written  form = iota // the plan is in the post
	pointing             // at target, else at the quotation, else at the suggestion above
	doubtful             // it may be a vote for steps, but only a person can say
)

// firmness is how sure it is that a vote was meant.
type firmness int

const (
	firm   firmness = iota // a ticked box, "+1", "I vote"
	likely                 // bold text, "let's", "this"
	hinted                 // a plain sentence in the imperative
)

func (k mark) describe() string {
	verb := "This post votes for "
	if k.against {
		verb = "This post votes against "
	}
	what := quoted((&Plan{Name: k.name, Steps: k.steps}).Title())
	switch {
	case k.form == doubtful:
		return "It is not clear whether " + quoted(k.source) + " is a vote; the GM will be asked."
	case k.form == written && k.firmness != firm:
		return "This post seems to suggest " + what + ". To make sure of your vote, start the line with [X]."
	case k.form == written && k.name != "" && len(k.steps) > 0:
		return verb + what + ": " + english.Sentence(joinSteps(k.steps, "; "))
	case k.form == written:
	case k.target != "":
		what = quoted(k.target)
	case k.quote != nil:
		what = "the plan that it quotes"
	default:
		what = "the nearest suggestion above it"
	}
	if k.form == pointing && len(k.steps) > 0 {
		what += ", amended, which makes a new plan"
	}
	return verb + what + "."
}

func quoted(text string) string { return "“" + english.Excerpt(text, 120) + "”" }

const (
	dashes  = `[-–—‒―>*•·~\s]*`
	tickBox = `(?:[\[({]\s*([xX×✓✔✗✘☑√хХ])\s*[\])}\[]|\[\s*([+-]1?|#?\d{1,2}|)\s*\]|([☑☒✅]))`
	tag     = `(?:\[(\pL[^\[\]]{1,40})\]\s*)?`
)

var (
	boxStart   = regexp.MustCompile(`^(` + dashes + `)(?:\d{1,2}[.)]\s*)?` + tag + tickBox + `[\s:.]*` + tag + `(.*)$`)
	boxWithin  = regexp.MustCompile(`^(.*?)(\[[xX]\].*\pL.*)$`)
	boxLeadIn  = regexp.MustCompile(`(?i)(?:^(?:edit|eta|(?:my |new )?vote|voting)\W*\d?|\b(?:chang|switch|mov)\w* .*\bto|\bi(?:'m| am|'ll| will)? vot\w+(?: for)?)[\s:,.-]*$`)
	bullet     = regexp.MustCompile(`^([-–—*•]+|\d{1,2}[.)])\s*(\S.*)$`)
	planName   = regexp.MustCompile(`(?i)^(?:base |proposed )?plan(?:\s*[:–—-]\s*|\s+)(.+)$`)
	notAName   = regexp.MustCompile(`^(?:to|for|an?|the|our|out|on|how|ahead|is|was|sounds|looks|seems) `)
	nameEnd    = regexp.MustCompile(`:\s+|\s[-–—]\s`)
	draftTitle = regexp.MustCompile(`(?i)\b(drafts?|old|older|previous|tally|example|hypothetical|not a vote)\b`)
	tallyPost  = regexp.MustCompile(`(?i)^(?:#####|(?:adhoc )?vote (?:tally|count)\b|no\. of votes|total no\. of voters|counted by turnpost)`)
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
	if !strings.ContainsAny(text[:min(len(text), 64)], "[({☑☒✅") {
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

// read finds the markings in a post. Ticked boxes outrank a votebox, and both
// outrank prose, of which they leave only the votes against.
func read(body post.Node, author string, opts Options) markings {
	lines := linesOf(body)
	var m markings
	if i := slices.IndexFunc(lines, func(l line) bool { return tallyPost.MatchString(l.text) }); i >= 0 {
		if slices.ContainsFunc(lines[i:], func(l line) bool { return strings.Contains(strings.ToLower(l.text), "[x]") }) {
			m.skip(lines[i].text, "it is a tally of other people's votes")
		}
		lines = lines[:i]
	}
	prose := m.readBoxes(lines)
	ticked := slices.ContainsFunc(m.marks, func(k mark) bool { return !k.against })
	m.readVotebox(lines)
	if !ticked {
		ticked = m.voteInBox(author)
	}
	m.readProse(prose, ticked)
	if !slices.ContainsFunc(m.marks, func(k mark) bool { return !k.against }) && !m.boxed {
		m.readSuggestion(prose, body, opts)
	}
	if len(m.marks) == 0 {
		m.noteQuotedVotes(lines)
	}
	return m
}

func (m *markings) skip(line, why string) { m.skipped = append(m.skipped, skip{line, why}) }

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
	for _, l := range lines {
		m.noteUnseen(l)
		b, ok := boxOf(withoutLeadIn(l.text))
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
	m.takeBlocks(blocks)
	return prose
}

func bracketed(category string) string {
	if category == "" {
		return ""
	}
	return "[" + category + "]"
}

func withoutLeadIn(text string) string {
	if at := strings.IndexByte(text, '['); at > 0 && at < 60 && boxLeadIn.MatchString(text[:at]) {
		return text[at:]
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

// noteUnseen lists a vote that has been struck out or hidden.
func (m *markings) noteUnseen(l line) {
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

func (m *markings) noteQuotedVotes(lines []line) {
	for _, l := range lines {
		if l.quote == nil || isVotebox(l.quote) {
			continue
		}
		for _, inner := range linesOf(l.quote.Children...) {
			if b, ok := boxOf(inner.text); ok && b.tick == "x" || plusOne.MatchString(inner.text) {
				m.skip(inner.text, "it is only quoted")
				break
			}
		}
	}
}
