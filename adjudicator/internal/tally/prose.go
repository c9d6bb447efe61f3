package tally

import (
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/parser/post"
)

// The wordings of votes without a tick box. Each is tried on one sentence.
var (
	plusOne    = regexp.MustCompile(`(?i)^(?:(?:edit|also|and|but|so|yeah|yes|ok|okay|sure|fine|definitely|big|another|i'll|i will|i)\b[\s:,]*)*\^*\s*(\+ ?\d{1,4}|-1|plus one\b|minus one\b)(?:$|([\s,.!:;)].*))`)
	plusLast   = regexp.MustCompile(`(?:[,;:]|\bso|\bmy|\bgets a) (\+1|-1)(?: from me)?[.!]*$`)
	plusAfter  = regexp.MustCompile(`^@?(\S+(?: \S+){0,4}?):? (\+1|-1)[.!]*$`)
	seconding  = regexp.MustCompile(`(?i)^(?:(?:seconded|thirded|fourthed)\b|(?:i(?:'ll| will)? (?:second|third|support|back)|seconding|thirding|supporting|second(?: that| this))\b)(.*)$`)
	assent     = regexp.MustCompile(`(?i)^(?:\^+ ?(?:this|that)?|(?:yes,? |do |so much |all of )?this(?: one)?|agreed|i agree|ditto|same|aye|what (?:he|she|they) said)[\s.!^]*$`)
	voting     = regexp.MustCompile(`(?i)^(?:(?:edit|actually|ok|okay|fine|then|so|well|yeah)\b[\s:,]*)*(?:i(?:'m| am|'ll| will)? )?(?:(?:chang|switch|mov|swapp?)(?:e|ed|ing)? (?:(?:my )?vote (?:over )?to|over to)|(?:switching|changing) to|vot(?:e|ing)(?: for| to|:| that)?|my vote(?: is(?: for)?| goes to|:))\s+(.+)$`)
	votingTalk = regexp.MustCompile(`(?i)^(?:is|was|has|will|closes?|closed|ends?|count|tally|seems|looks|later|tomorrow|when|once|if|soon|in|on|against|and)\b`)
	proposing  = regexp.MustCompile(`(?i)^(?:(?:ok|okay|so|well|then|instead)\b[\s:,]*)*(?:i(?:'d)? say,? (?:that )?we|i (?:suggest|propose)(?: that)?(?: we)?|(?:my )?(?:suggestion|proposal|action):)\s+(?:should |just )?(.+)$`)
	urging     = regexp.MustCompile(`(?i)^(?:>\s*|(?:(?:ok|okay|so|well|then|instead|i think)\b[\s:,]*)*(?:let'?s|let us|we should)\s+(?:just )?)(.+)$`)
	withdrawal = regexp.MustCompile(`(?i)^(?:edit:? )?(?:un-?vot(?:e|ing)\b|(?:i(?:'m| am|'ll| will|'d like to)? )?(?:withdraw|retract|remov|cancel|rescind|pull|tak)\w* (?:back )?my (?:vote|\+1|support|suggestion)|(?:vote|\+1) (?:withdrawn|retracted|removed|cancell?ed)|i abstain)`)
	ayeNay     = regexp.MustCompile(`(?i)\b(aye|yea|yes|nay|no) (?:to|on|for) ((?:#?\d{1,2}|[a-h])\b(?:(?:,| and|, and| &) ?(?:#?\d{1,2}|[a-h])\b)*)(?:[,.;!]|$| and| but)`)
	menuPick   = regexp.MustCompile(`(?i)^(?:option |choice |#)?([a-z]|\d{1,2})[.)!]*$`)
	amendment  = regexp.MustCompile(`(?i)(?:^|[\s,;.(]+)(?:but|except|and also|and then|as long as|provided|only if|if)\b`)
	reservedBy = regexp.MustCompile(`(?i)^\W*but,? (?:i|it|that|this|we'll)\b`)
	targetEnd  = regexp.MustCompile(`(?i)[,;!]| [-–—] |\.(?:\s|$)| (?:because|since|instead|as well|too|from me)\b`)
	nothing    = regexp.MustCompile(`(?i)^(?:(?:all of )?(?:this|that|it|these|the above|above|you|yours)(?: (?:one|plan|idea|suggestion))?|from me|\^*)$`)
	stop       = regexp.MustCompile(`[.!?]+\s+`)
)

func sentencesOf(text string) []string {
	var sentences []string
	start := 0
	for _, at := range stop.FindAllStringIndex(text, -1) {
		sentences, start = append(sentences, strings.TrimSpace(text[start:at[1]])), at[1]
	}
	return append(sentences, text[start:])
}

// readProse finds the votes that are cast in words. A vote belongs to the
// quotation above it or, with none above, to one straight below.
func (m *markings) readProse(lines []line, ticked bool) {
	var above *post.Node
	for i, l := range lines {
		if l.quote != nil && !isVotebox(l.quote) {
			above = l.quote
		}
		if l.text == "" || l.aside != "" {
			continue
		}
		m.talk = append(m.talk, Step{Text: l.text})
		quote := above
		if next := i + 1; quote == nil && next < len(lines) && lines[next].quote != nil && !isVotebox(lines[next].quote) {
			quote = lines[next].quote
		}
		for _, k := range m.marksIn(l.text, lines[i+1:]) {
			k.quote = quote
			switch {
			case !ticked || k.against:
				m.marks = append(m.marks, k)
			case k.form == doubtful:
				m.skip(k.source, "its box does not start the line")
			}
		}
	}
	if len(m.talk) > 0 && len(m.marks) == 0 && !ticked {
		if pick := menuPick.FindStringSubmatch(sentencesOf(m.talk[0].Text)[0]); pick != nil {
			m.letter = strings.ToUpper(pick[1])
		}
	}
	// "Moving over to the claw plan" says no more than a plan or a "+1" beside it.
	if slices.ContainsFunc(m.marks, func(k mark) bool { return !k.against && k.firmness == firm && k.form != doubtful }) {
		m.marks = slices.DeleteFunc(m.marks, func(k mark) bool { return !k.against && k.firmness != firm })
	}
}

func (m *markings) marksIn(text string, below []line) []mark {
	if k, ok := namedPlan(text, below); ok {
		return []mark{k}
	}
	if within := boxWithin.FindStringSubmatch(text); within != nil {
		b, _ := boxOf(within[2])
		return []mark{{form: doubtful, source: text, steps: []Step{{0, b.text}}}}
	}
	var marks []mark
	sentences := sentencesOf(text)
	for i, s := range sentences {
		if strings.HasSuffix(s, "?") && !plusOne.MatchString(s) {
			continue
		}
		if withdrawal.MatchString(s) {
			m.withdraws = s
			continue
		}
		if i+1 < len(sentences) && strings.HasPrefix(sentences[i+1], "But ") {
			s += " " + sentences[i+1]
		}
		if k, ok := markOf(s, i == 0); ok {
			k.source = s
			marks = append(marks, k)
			continue
		}
		for _, said := range ayeNay.FindAllStringSubmatch(s, -1) {
			for _, option := range strings.Fields(english.Fold(said[2])) {
				if option != "and" {
					marks = append(marks, mark{form: pointing, source: s, target: option, against: said[1][0]|' ' == 'n'})
				}
			}
		}
	}
	return marks
}

// namedPlan reads "Plan Ambush: close in and bite", or the name alone over a list.
func namedPlan(text string, below []line) (mark, bool) {
	name, rest, ok := splitName(text)
	if !ok || len(strings.Fields(name)) > 6 || strings.HasSuffix(text, "?") {
		return mark{}, false
	}
	k := mark{source: text, name: name}
	if rest != "" {
		k.steps = []Step{{0, rest}}
	}
	for _, l := range below {
		step, listed := listStep(l)
		if !listed && (rest != "" || l.gap || l.text == "" || !strings.HasSuffix(text, ":")) {
			break
		}
		k.steps = append(k.steps, Step{step.Depth - 1, step.Text})
	}
	if len(k.steps) == 0 {
		// The name alone is a vote only if a plan has exactly that name.
		k = mark{form: pointing, firmness: hinted, source: text, target: text}
	}
	return k, true
}

func markOf(s string, first bool) (mark, bool) {
	if m := plusOne.FindStringSubmatch(s); m != nil {
		k := backing(m[2])
		k.against = m[1][0] == '-' || m[1][0]|' ' == 'm'
		large := m[1][0] == '+' && strings.TrimLeft(m[1], "+ ") != "1"
		if large && k.target != "" || k.against && k.target != "" && k.firmness != firm {
			k.firmness = hinted // "+2 Scrap" and "-1 Com" are sums, unless they name a plan
		}
		if k.against {
			k.steps = nil
		}
		return k, true
	}
	if m := plusLast.FindStringSubmatch(s); m != nil {
		return mark{form: pointing, against: m[1] == "-1"}, true
	}
	if m := plusAfter.FindStringSubmatch(s); m != nil {
		return mark{form: pointing, firmness: likely, target: m[1], against: m[2] == "-1"}, true
	}
	if m := seconding.FindStringSubmatch(s); m != nil {
		return backing(m[1]), true
	}
	if first && assent.MatchString(s) {
		return mark{form: pointing, firmness: likely}, true
	}
	if m := voting.FindStringSubmatch(s); m != nil && !votingTalk.MatchString(m[1]) {
		if plan, ok := strings.CutPrefix(m[1], "we "); ok {
			return mark{steps: []Step{{0, action(plan)}}}, true
		}
		k := backing(" to " + m[1])
		if k.orWritten = k.target != "" && !strings.Contains(strings.ToLower(k.target), "plan"); k.orWritten && len(k.steps) == 0 {
			k.name = action(m[1])
		}
		return k, true
	}
	if m := proposing.FindStringSubmatch(s); m != nil {
		return mark{steps: []Step{{0, action(m[1])}}}, true
	}
	return mark{}, false
}

func action(words string) string { return english.Capital(strings.TrimRight(words, ".! ")) }

// backing reads what follows "+1": a target, an amendment, or a remark. Words
// that follow without "to" may be a target or a remark, and so are less firm.
func backing(rest string) mark {
	k := mark{form: pointing}
	if at := amendment.FindStringIndex(rest); at != nil {
		if change := rest[at[0]:]; !reservedBy.MatchString(change) {
			k.steps = []Step{{0, strings.Trim(change, " ,;.()")}}
		}
		rest = rest[:at[0]]
	}
	rest = strings.TrimPrefix(rest, ":")
	if at := targetEnd.FindStringIndex(rest); at != nil {
		rest = rest[:at[0]]
	}
	rest = strings.Trim(rest, ` )"“”`)
	lead, after, _ := strings.Cut(rest, " ")
	explicit := slices.Contains([]string{"to", "for", "on"}, strings.ToLower(lead))
	if explicit {
		rest = strings.Trim(after, `"“”`)
	}
	if !nothing.MatchString(rest) {
		k.target = rest
		if !explicit {
			k.firmness = likely
		}
	}
	return k
}

// readSuggestion looks for an action that is put forward without any word of voting.
func (m *markings) readSuggestion(lines []line, body post.Node, opts Options) {
	var bold, urged, plain []Step
	for _, l := range lines {
		if l.aside != "" || l.spoiler || strings.HasSuffix(l.text, "?") || plusOne.MatchString(l.text) && len(l.bold) == 0 {
			continue
		}
		for _, run := range l.bold {
			if u := urging.FindStringSubmatch(run); u != nil {
				run = u[1]
			}
			if imperative(run) || run == l.text && strings.Contains(run, " ") && !strings.HasSuffix(run, ":") && !plusOne.MatchString(run) {
				bold = append(bold, Step{Text: action(run)})
			}
		}
		if u := urging.FindStringSubmatch(l.text); u != nil && imperative(u[1]) {
			urged = append(urged, Step{Text: action(u[1])})
		} else if imperative(l.text) {
			plain = append(plain, Step{Text: action(l.text)})
		}
	}
	k := mark{firmness: likely, steps: bold}
	if len(bold) == 0 {
		k.steps = urged
	}
	if opts.Actions != nil && len(m.talk) > 0 {
		actions := opts.Actions(body)
		if len(actions) > 0 && len(k.steps) == 0 {
			for _, text := range actions {
				k.steps = append(k.steps, Step{Text: action(text)})
			}
		}
		// Beyond doubt are an action in bold, and a post that is nothing but actions.
		if len(actions) > 0 && (len(bold) > 0 || english.Same(joinSteps(k.steps, " "), joinSteps(m.talk, " "))) {
			k.firmness = firm
		}
	}
	if len(k.steps) == 0 {
		k.firmness, k.steps = hinted, plain
	}
	if len(k.steps) > 0 && m.withdraws == "" {
		k.source = joinSteps(k.steps, "; ")
		m.marks = append(m.marks, k)
	}
}

func imperative(text string) bool {
	first, _, _ := strings.Cut(english.Fold(text[:min(len(text), 40)]), " ")
	return verbs[first]
}
