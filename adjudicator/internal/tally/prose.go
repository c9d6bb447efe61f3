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
	plusOne  = regexp.MustCompile(`(?i)^(?:(?:edit|also|and|but|so|yeah|yes|yep|ok|okay|sure|fine|definitely|big|huge|another|actually|anyway|alright|well|eh|hm+|oh|then|i'll|i will|i)\b[\s:,.]*)*[(^]*\s*(\+ ?\d{1,4}|-1|plus one\b|\+ ?(?:one\b|∞|infinity\b)|minus one\b|1\+|\+\++)(?:'?ing|'?e?d)?(?:$|([\s,.!:;)].*))`)
	plusLast = regexp.MustCompile(`(?:[,;:]|\bso|\bmy|\bgets a|\bhave a) (\+1|-1)(?: from me| (?:to|for|behind) (?:this|that|it))?[.!]*$`)
	thisOne  = regexp.MustCompile(`(?i)^(?:(?:ok|okay|sure|yes|yeah|fine|alright)\b[\s:,]*)*(?:(?:this|that|you)(?: one| plan)? (?:has|gets|have|get) my (?:vote|support)|(?:i(?:'m|'ll| am| will)? )?go(?:ing)? (?:with|for) (?:this|that)(?: one| plan)?|let'?s (?:do|go with|try) (?:this|that|it)|do it|go for it|(?:(?:this|that) )?(?:sounds|looks|seems) (?:good|great|fine|like a plan)(?: to me)?|(?:this |that )?works for me|i like (?:this|that) (?:plan|idea)|good (?:plan|idea)|count me in|i'm (?:in|down|on board)(?: (?:for|with) (?:this|that))?)[.!]*$`)
	agreeing = regexp.MustCompile(`(?i)^(?:(?:i )?agree(?:d|ing)? with|i'm with|same as|(?:i'll go with|going with))\s+([^,.!]+?)(?: here| on (?:this|that)(?: one)?)?(?:$|[,.!])|^(?:what (.+) said|i (?:like|prefer) (\S+'s) (?:idea|plan|suggestion)(?: best| better| more)?)[.!]*$`)
	// mention is any other sentence that speaks of its author's vote.
	mention    = regexp.MustCompile(`(?i)(?:^|[\s(])(?:\+1(?:$|[.,!)]| (?:to|for|from|on|this|that|it|behind)\b)|my vote\b|i(?:'d|'ll|'m| would| will| am)? (?:also |probably |going to |gonna )?vot(?:e|ing)\b)`)
	plusAfter  = regexp.MustCompile(`^@?(\S+(?: \S+){0,4}?):? (\+1|-1)[.!]*$`)
	seconding  = regexp.MustCompile(`(?i)^(?:(?:seconded|thirded|fourthed)\b|(?:i(?:'ll| will)? (?:second|third|support|back)|seconding|thirding|supporting|second(?: that| this))\b)(.*)$`)
	assent     = regexp.MustCompile(`(?i)^(?:\^+ ?(?:this|that)?|(?:(?:yes|yeah|yep|yup|definitely),? |do |so much |all of )?this(?: one)?|agreed|i agree|ditto|same|aye|what (?:he|she|they) said)[\s.!^]*$`)
	yes        = regexp.MustCompile(`(?i)^(?:(?:oh|hell|heck),? )?(?:yes|yeah|yep|yup|sure|absolutely|support(?:ed)?|approved?)(?: please)?[.!]*$`)
	voting     = regexp.MustCompile(`(?i)^(?:(?:edit|actually|ok|okay|fine|then|so|well|yeah)\b[\s:,]*)*(?:i(?:'m| am|'ll| will)? )?(?:(?:chang|switch|mov|swapp?)(?:e|ed|ing)? (?:(?:my )?vote (?:over )?to|over to)|(?:switching|changing) to|vot(?:e|ed|ing)(?: for| to|:| that)?|my vote(?: is(?: for)?| goes to|:))\s+(.+)$`)
	votingTalk = regexp.MustCompile(`(?i)^(?:is|was|has|will|closes?|closed|ends?|count|tally|seems|looks|later|tomorrow|when|once|if|soon|in|on|against|and)\b`)
	proposing  = regexp.MustCompile(`(?i)^(?:(?:ok|okay|so|well|then|instead)\b[\s:,]*)*(?:i(?:'d)? say,? (?:that )?we|i (?:suggest|propose)(?: that)?(?: we)?|(?:my )?(?:suggestion|proposal|action):)\s+(?:should |just )?(.+)$`)
	urging     = regexp.MustCompile(`(?i)^(?:>\s*|(?:(?:ok|okay|so|well|then|instead|i think)\b[\s:,]*)*(?:let'?s|let us|we should|we need to|we ought to|we must)\s+(?:just |probably |definitely |really |totally )?)(.+)$`)
	musing     = regexp.MustCompile(`(?i)^(?:(?:maybe|perhaps|or|i think) )?(?:we (?:could|can|should)|how about(?: we)?|why (?:don't we|not)|what if we|(?:our|the) best (?:bet|option|move|plan) (?:is|would be)(?: to)?|my (?:idea|plan) is(?: to)?|i(?:'d| would) (?:rather|prefer to|like to))\s+(?:just )?(.+?)\??$`)
	labelled   = regexp.MustCompile(`(?i)^(?:name|gender|sex|race|class|species|action|location|form|background|weapon|goal|age):\s*\S`)
	rider      = regexp.MustCompile(`(?i)^(?:also|and|but|then|plus)\b`)
	andThen    = regexp.MustCompile(`(?i)(?:^|[\s,;]+)(?:and|also|then),? `)
	severalOf  = regexp.MustCompile(`(?i)^(?:both|all|each|these)(?: (?:of )?(?:these|them|those|three|the above))?$`)
	withdrawal = regexp.MustCompile(`(?i)^(?:edit:? )?(?:un-?vot(?:e|ing)\b|(?:i(?:'m| am|'ll| will|'d like to)? )?(?:withdraw|retract|remov|cancel|rescind|pull|tak)\w* (?:back )?my (?:vote|\+1|support|suggestion)|(?:vote|\+1) (?:withdrawn|retracted|removed|cancell?ed)|i abstain|(?:please )?(?:ignore|disregard|scratch|strike|drop) my (?:last |earlier |previous )?(?:vote|\+1)|(?:scratch that,? )?(?:i'm|i am) (?:not voting|abstaining)(?: this time| after all|\W*$))`)
	ayeNay     = regexp.MustCompile(`(?i)\b(aye|yea|yes|nay|no) (?:to|on|for) ((?:#?\d{1,2}|[a-h])\b(?:(?:,| and|, and| &) ?(?:#?\d{1,2}|[a-h])\b)*)(?:[,.;!]|$| and| but)`)
	amendment  = regexp.MustCompile(`(?i)(?:^|[\s,;.(]+)(?:but|except|and also|and then|as long as|provided|only if|if)\b`)
	reservedBy = regexp.MustCompile(`(?i)^\W*but,? (?:i|it|that|this|we'll)\b`)
	nextVote   = regexp.MustCompile(`(?:[,;]| and| but|, and|, but) ([-+]1 (?:to|for) )`)
	getsMine   = regexp.MustCompile(`(?i)^(?:(?:put me down|count me in) for (.+?)|(.+?) (?:gets|has) my (?:vote|\+1|support))[.!]*$`)
	takingBack = regexp.MustCompile(`(?i)^(?:i take (?:that|it) back|never ?mind|i(?:'ve| have)? changed my mind)\W*$`)
	remarking  = regexp.MustCompile(`(?i)^(?:sure|ok|okay|fine|sounds|looks|seems|good|great|nice|lol|haha|why not|i|let's|it|obviously|definitely|absolutely|indeed|yes|yeah|please)\b`)
	onlyPart   = regexp.MustCompile(`(?i)\b(?:this (?:part|bit|half)|(?:only|just) (?:to |for )?this)\b`)
	exclaiming = regexp.MustCompile(`(?i)^(?:this|that|it|i|you|wow|what|oh|lol|omg|thanks?|so|good|great|nice|holy|welcome|edit|note|ptw|posting)\b`)
	targetEnd  = regexp.MustCompile(`(?i)[,;!(]| [-–—] |\.(?:\s|$)| (?:because|since|instead|as well|too|from me)\b`)
	nothing    = regexp.MustCompile(`(?i)^(?:(?:all of )?(?:this|that|it|these|the above|above|you|yours)(?: (?:one|plan|idea|suggestion))?|from me|then|too|anyway|again|here|\^*)$`)
	hedged     = regexp.MustCompile(`(?i)\b(?:if|not|later|stands|stays|keep\w*|when|once)\b|n't\b`)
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
	var run []*post.Node // the quotations that stand together above
	for i, l := range lines {
		if l.quote != nil && !isVotebox(l.quote) {
			if i > 0 && lines[i-1].quote == nil {
				run = nil
			}
			above, run = l.quote, append(run, l.quote)
		}
		if l.text == "" || l.aside != "" {
			continue
		}
		m.talk = append(m.talk, Step{Text: l.text})
		quote := above
		if next := i + 1; quote == nil && next < len(lines) && lines[next].quote != nil && !isVotebox(lines[next].quote) {
			quote = lines[next].quote
		}
		for _, k := range withoutBareYes(m.marksIn(l.text, lines[i+1:]), quote) {
			k.quote = quote
			if k.form == pointing && len(run) > 1 && (severalOf.MatchString(k.target) || k.target == "" && k.firmness == firm) {
				k.target, k.quotes = "", run
			}
			switch {
			case !ticked || k.against:
				m.marks = append(m.marks, k)
			case k.form == doubtful:
				m.skip(k.source, k.doubt)
			}
		}
	}
	if len(m.talk) > 0 && len(m.marks) == 0 && !ticked {
		m.letter = english.And(picksIn(m.talk[0].Text))
	}
	m.keepFirmest()
}

// withoutBareYes drops a "Yes" with no quotation, which may answer anything.
func withoutBareYes(marks []mark, quote *post.Node) []mark {
	return slices.DeleteFunc(marks, func(k mark) bool { return quote == nil && yes.MatchString(k.source) })
}

func (m *markings) keepFirmest() {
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
		return []mark{{form: doubtful, source: text, steps: []Step{{0, b.text}}, doubt: "its box does not start the line"}}
	}
	if bare := bareTick.FindStringSubmatch(text); bare != nil {
		return []mark{{form: doubtful, source: text, steps: []Step{{0, bare[1]}}, doubt: "its X is not in a box"}}
	}
	var marks []mark
	if strings.Contains(text, "1 ") {
		text = nextVote.ReplaceAllString(text, ". $1")
	}
	sentences := sentencesOf(text)
	for i, s := range sentences {
		if strings.HasSuffix(s, "?") && !plusOne.MatchString(s) {
			continue
		}
		if withdrawal.MatchString(s) {
			m.withdraws = s
			continue
		}
		if len(sentences) == 1 && len(m.talk) == 1 && len(below) == 0 && takingBack.MatchString(s) {
			m.skip(s, "it does not plainly withdraw a vote; “unvote” does")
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

// signedMark reads a sentence with "+1" or "-1" at either end.
func signedMark(s string) (mark, bool) {
	if m := plusOne.FindStringSubmatch(s); m != nil {
		k := backing(m[2])
		k.against = m[1][0] == '-' || m[1][0]|' ' == 'm'
		large := m[1][0] == '+' && strings.ContainsAny(m[1], "023456789")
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
		if remarking.MatchString(m[1]) {
			return mark{form: pointing, against: m[2] == "-1"}, true
		}
		return mark{form: pointing, firmness: likely, target: m[1], against: m[2] == "-1"}, true
	}
	return mark{}, false
}

func markOf(s string, first bool) (mark, bool) {
	if k, ok := signedMark(s); ok {
		return k, true
	}
	if m := seconding.FindStringSubmatch(s); m != nil {
		return backing(m[1]), true
	}
	if first && (assent.MatchString(s) || yes.MatchString(s)) || thisOne.MatchString(s) {
		return mark{form: pointing, firmness: likely}, true
	}
	if m := getsMine.FindStringSubmatch(s); m != nil {
		return backing(" to " + m[1] + m[2]), true
	}
	if m := agreeing.FindStringSubmatch(s); m != nil && !nothing.MatchString(m[1]+m[2]+m[3]) && !amendment.MatchString(s) {
		return mark{form: pointing, firmness: hinted, agrees: true, target: m[1] + m[2] + m[3]}, true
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
	at := amendment.FindStringIndex(rest)
	if and := andThen.FindStringIndex(rest); at == nil && and != nil && imperative(rest[and[1]:]) && (and[0] == 0 || rest[and[0]] != ' ') {
		at = and // "+1, and grab the battery"
	}
	if at != nil {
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
	if !nothing.MatchString(rest) && (explicit || !remarking.MatchString(rest)) {
		k.target = rest
		if !explicit {
			k.firmness = likely
		}
	}
	return k
}
