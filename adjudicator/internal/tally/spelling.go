package tally

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"turnpost/adjudicator/internal/english"
)

// A spelling decides which wordings are the same. Case, spacing, punctuation and
// stated costs never matter. With no dictionary to hand, a word is taken for a
// slip only if one member alone uses it, it is no common word, and it is a
// typist's error away from another word in the thread.
type spelling struct {
	usage map[string]*usage
	words []string          // in order of first use
	slips map[string]string // a slip to its word
}

type usage struct {
	author string
	shared bool // by several members, or by the GM, or it is a member's name
}

var (
	statedCost = regexp.MustCompile(`(?i)\s*[(\[](?:[^()\[\]]*[\s,])?(?:[-+]\d|costs?\b)[^()\[\]]*[)\]]`)
	writeIn    = regexp.MustCompile(`(?i)^\(?write[- ]?in\)?\s*[:–—-]?\s+`)
	signed     = regexp.MustCompile(`(^|\s)-(\d)`)
	american   = strings.NewReplacer("our", "or", "ise", "ize", "isi", "izi", "yse", "yze", "ence", "ense", "tre", "ter", "grey", "gray", "oeu", "eu")
)

func wordsOf(text string) []string {
	if strings.ContainsAny(text, "([") {
		text = statedCost.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "-") {
		text = signed.ReplaceAllString(text, "${1}minus $2")
	}
	text = strings.ReplaceAll(text, "&", " and ")
	return strings.Fields(english.Fold(writeIn.ReplaceAllString(text, "")))
}

func (s *spelling) note(text, author string, trusted bool) {
	for _, word := range wordsOf(text) {
		u := s.usage[word]
		if u == nil {
			u = &usage{author: author, shared: verbs[word] || nouns[word]}
			s.usage[word], s.words = u, append(s.words, word)
		}
		u.shared = u.shared || trusted || u.author != author
	}
}

// findSlips pairs words through what is left of each when a letter is dropped,
// so that no word is compared with every other.
func (s *spelling) findSlips() {
	const most = 8 // words kept under one key
	near := map[string][]string{}
	for _, shared := range []bool{true, false} {
		for _, word := range s.words {
			if s.usage[word].shared != shared || len(word) < 4 || len(word) > 24 || strings.IndexFunc(word, notLetter) >= 0 {
				continue
			}
			keys := []string{word, american.Replace(word)}
			for i := 1; i < len(word); i++ {
				keys = append(keys, word[:i]+word[i+1:])
			}
			for _, key := range keys {
				if i := slices.IndexFunc(near[key], func(other string) bool { return variant(word, other) || !shared && slip(word, other) }); i >= 0 {
					s.slips[word] = near[key][i]
				}
			}
			for _, key := range keys {
				if s.slips[word] == "" && len(near[key]) < most {
					near[key] = append(near[key], word)
				}
			}
		}
	}
}

func notLetter(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }

// variant reports whether two words are British and American forms of one.
func variant(a, b string) bool {
	return a == "gray" && b == "grey" || a == "grey" && b == "gray" || len(a) >= 5 && len(b) >= 5 && american.Replace(a) == american.Replace(b)
}

// slip reports whether two words differ by two letters swapped, one dropped or
// doubled or, in a long word, one mistaken. A plural is no slip.
func slip(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	i := 0
	for i < len(a) && a[i] == b[i] {
		i++
	}
	switch {
	case i == 0 || len(b) < 5 || a == b:
		return false
	case len(b) == len(a)+1:
		return a[i:] == b[i+1:] && (i < len(a) || b[i] == b[i-1] || len(a) >= 6 && !strings.ContainsRune("sdry", rune(b[i])))
	case len(b) != len(a):
		return false
	case a[i+1:] == b[i+1:]:
		vowels := strings.ContainsRune("aeiouy", rune(a[i])) && strings.ContainsRune("aeiouy", rune(b[i]))
		return i < len(a)-1 && (len(a) >= 8 || len(a) >= 6 && vowels)
	}
	return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}

func (s *spelling) mended(text string) []string {
	words := wordsOf(text)
	for i, word := range words {
		if right, ok := s.slips[word]; ok {
			words[i] = right
		}
	}
	return words
}

func (s *spelling) hasSlip(text string) bool {
	return slices.ContainsFunc(wordsOf(text), func(word string) bool { return s.slips[word] != "" })
}

// key is equal for wordings that are the same.
func (s *spelling) key(text string) string {
	var key strings.Builder
	digit := false
	for _, word := range s.mended(text) {
		if digit && unicode.IsDigit(rune(word[0])) {
			key.WriteByte(' ')
		}
		key.WriteString(word)
		digit = unicode.IsDigit(rune(word[len(word)-1]))
	}
	if key.Len() == 0 {
		return text
	}
	return key.String()
}

// gist is the words that carry a text's meaning, without their endings.
func (s *spelling) gist(text string) []string {
	var gist []string
	for _, word := range s.mended(text) {
		if word == "dont" {
			gist = append(gist, "not")
		} else if !smallWords[word] {
			gist = append(gist, stem(word))
		}
	}
	return gist
}

func stem(word string) string {
	for _, ending := range []string{"ing", "ly", "es", "ed", "s", "e"} {
		if short, ok := strings.CutSuffix(word, ending); ok && (len(short) >= 3 || word == "going" || word == "doing") {
			word = short
			break
		}
	}
	if n := len(word); n > 3 && word[n-1] == word[n-2] && !unicode.IsDigit(rune(word[n-1])) {
		return word[:n-1]
	}
	return word
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(words) {
		set[word] = true
	}
	return set
}

var (
	smallWords = wordSet(`the a an at to of our its it his her their that this then and with on in for up just we us
		please plan plans idea suggestion vote one option`)

	// verbs are those with which a suggestion commonly starts.
	verbs = wordSet(`absorb accept advance aim ambush approach ask assemble assimilate attack avoid back bash become befriend bite block
		board bodyslam break bribe bring build burn bury buy call capture carry cast catch charge chase check choose claw climb close collect
		construct consume continue convert cook craft crawl create cross crush cut dash defend deploy destroy devour dig disassemble dive dodge
		drag drink drive drop eat enter equip escape examine experiment explore feed fight find finish fire fix flank flee fly follow
		fortify gather give go grab grow guard hack harvest head heal help hide hire hit hold hunt ignore inspect investigate join jump kick kill
		launch lead learn leave listen look loot lure make melt merge mine move negotiate observe offer open parry pick plant practice practise pray
		prepare pull punch push put raid raise ram reach read recruit refuse release repair research reshape rest retreat return ride
		rob run rush sail salvage save scan scavenge scout search sell send set shoot slam slash sleep smash sneak speak split stab stalk start stay
		steal strike study summon surrender swim take talk tell test throw trade train travel try turn upgrade use visit wait walk warn watch withdraw`)

	// nouns are common words that lie a slip away from another common word.
	nouns = wordSet(`flight fright fiend friend fried horse hose house planet plane plain stair star start sword word beast best breast
		feast fast bread bead beard board brand band black block bock below blow coast cost cast desert dessert diary dairy trail trial
		angel angle sacred scared untie unite united untied quiet quite form from barn baron brain brian cave carve crave chat cheat chart
		drone done drown down gate grate hear heart heat lair liar lion loin mage manage mount moat moan night power poser river rover
		shop sharp ship shift shirt shot short sight slight sail snail spear sear stone store storm stream steam tank thank tower
		trap tramp treat threat waist wait water waiter wing wring witch which with world wound wood would cloud could father farther
		later latter super supper diner dinner hoping hopping lose loose chose bare barge medal metal mental petal pedal hunger hanger
		batter better bitter butter patrol petrol marital martial casual causal salve slave tired tried cold child track tack`)
)
