package tally

// No list holds every verb, so a command is also known by its shape: a bare word
// and then the start of an object ("Hotwire the truck") or a direction ("Burrow
// under the fence").

import (
	"regexp"
	"strings"

	"turnpost/adjudicator/internal/english"
)

var (
	withObject = regexp.MustCompile(`(?i)^[\pL-]{3,} (?:an?|the|our|some|ourselves|everything|everyone|another|it|him|her|them|its|his|their|more|all|both|those|` +
		`up|down|out|off|away|into|onto|under|through|across|around|inside|past|towards?|behind)(?:$|[\s,.!])`)
	inflected = regexp.MustCompile(`(?:[^e]ed|[aeiouy].*ing|..[^p]ly|[^su]s)$`)
	// stating is a sentence with a subject and a verb of its own: "Shame the dog is dead".
	stating = regexp.MustCompile(`(?i)^(?:[\pL-]+ ){2,4}(?:is|are|was|were|has|had|will|would|did|does|won't|can't)(?:n't)?\b`)
	noVerbs = wordSet(`what such love like hate hope guess wish think damn here there then also maybe when where while since because after before
		about with from into over than that this quite rather almost even just half both have were been else note although though until given
		and but for not are was all you they she who how why now its his her our their the one out did had can could would should will might must
		glad good bad sad sorry pity shame nice cool wow man dude sure yeah yep yes well lol god bet doubt forgot thought knew got way too very only
		be see say face know remember assume imagine consider worry forget agree never always still probably already once either unless`)
	lookingAt = regexp.MustCompile(`^(?:look (?:at (?:that|this|our|the time)|like)|keep (?:it up|up the)|go figure|wait (?:what|so|i|we|is|are|did)|(?:check|read) the (?:op|rules|(?:first|last) (?:post|update)))\b`)
	reason    = regexp.MustCompile(`(?i)(?:,| [-–—]) (?:we|it|he|she|they|that)(?:'re|'s| are| is| need| have)\b|,? because\b`)
	tentative = regexp.MustCompile(`(?i)^(?:maybe|perhaps),? `)
	softener  = regexp.MustCompile(`(?i)^(?:(?:maybe|perhaps|just|first|now|quietly|quickly|carefully|slowly|simply|immediately|definitely),? )+`)
)

func firstWord(text string) string {
	first, _, _ := strings.Cut(english.Fold(text[:min(len(text), 40)]), " ")
	return first
}

// mayBeVerb reports whether text can follow "let's" as a deed.
func mayBeVerb(text string) bool {
	first := firstWord(softener.ReplaceAllString(text, ""))
	return verbs[first] || len(first) > 2 && !noVerbs[first] && !inflected.MatchString(first)
}

func imperative(text string) bool {
	text = softener.ReplaceAllString(strings.TrimLeft(text, `>*-"“ `), "")
	if verbs[firstWord(text)] {
		return !lookingAt.MatchString(english.Fold(text[:min(len(text), 40)]))
	}
	return withObject.MatchString(text) && mayBeVerb(text) && !stating.MatchString(text) && !lookingAt.MatchString(strings.ToLower(text))
}
