package nations

// A design sheet (N-33) is a list of entries, not a sentence, so it is read
// entry by entry. Stats are totals; "+1 Atk" adds to the type's own unless a
// total is given too. Whether the points add up is the order's check.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
)

const statWords = `attacks|atk|attack|def|defen[cs]e|hp|health|hit points|movement|move|speed|saves?|tier`

var (
	sheetLead    = regexp.MustCompile(`(?i)^[^\pL\pN+]*(?:\d+[.)] *)?`)
	sheetTitle   = regexp.MustCompile(`(?i)^.*?\b(?:new unit(?: design| type)?|unit (?:design|sheet)|design(?:s|ing)?(?: an?)?(?: new)?(?: unit)?|name)\b[ :\-–—,]*(?:(?:called|named) +)?`)
	sheetKey     = regexp.MustCompile(`(?i)\b(traits?|abilit(?:y|ies)|special|description|appearance|image|points|free points|build time|cost)\b *(?:\d *)?(?:\(s\))? *[:\-–—=|]`)
	sheetPair    = regexp.MustCompile(`(?i)(?:\b(?:atk|attack) */ *def\w* *:? *)?([+\-−]?\d+) */ *([+\-−]?\d+)`)
	sheetBonus   = regexp.MustCompile(`(?i)\+ *(\d+) *(` + statWords + `)\b`)
	sheetStat    = regexp.MustCompile(`(?i)\b(` + statWords + `|t)\b *[:=|]? *([+\-−]?\d+|none|no)\b\+?|\bt(\d)\b|(\d+)\+? +(` + statWords + `)\b`)
	sheetTarget  = regexp.MustCompile(`(?i)\b(?:prefer\w*|favou?r\w*|targets?|against|vs\.?)(?: targets?| enemy)?(?: type)?[ :\-–—=|]+([\pL \-]+)`)
	sheetCalled  = regexp.MustCompile(`(?i)^(?:an? |new )(.*?)(?:\b(?:called|named) +|\bunit[,:] +)`)
	sheetSums    = regexp.MustCompile(`(?i)(\d) *\((?:base|[\d+\-−= ])+\)`)
	sheetSequel  = regexp.MustCompile(`(?i)\b(?:and|then) (?:then )?(?:recruit|train|raise)\b.*`)
	sheetCommas  = regexp.MustCompile(`(?:\([^)]*\)|[^,;|])+`)
	sheetDesigns = regexp.MustCompile(`(?i)^.*?\bdesign(?:s|ing)? +`)
	sheetNameEnd = regexp.MustCompile(`(?i)[,;|(:"”]| [-–—] |\. | (?:tier \d|t\d\b|as an? |is an? |with \+)`)
	sheetBreak   = regexp.MustCompile(`[,;|(:]| [-–—] |\. `)
)

// sheetFigures turns the numbers of a sheet into figures: "tier II", "two attacks".
var sheetFigures = func() (spellings []spelling) {
	for i, words := range [][3]string{{"one", "i", "first"}, {"two", "ii", "second"}, {"three", "iii", "third"}} {
		n := strconv.Itoa(i + 1)
		spellings = append(spellings,
			spelling{regexp.MustCompile(`(?i)\b(?:(?:tier|level)[ :\-|]+(?:` + words[0] + `|` + words[1] + `|` + n + `)|(?:` + words[2] + `|` + n + `\pL\pL)[ \-]tier)\b`), "tier " + n},
			spelling{regexp.MustCompile(`(?i)\b` + words[0] + ` (` + statWords + `)\b`), n + " $1"})
	}
	return spellings
}()

type spelling struct {
	typed *regexp.Regexp
	plain string
}

func inFigures(line string) string {
	for _, s := range sheetFigures {
		line = s.typed.ReplaceAllString(line, s.plain)
	}
	return sheetSums.ReplaceAllString(line, "$1")
}

// A sheet is a design being read.
type sheet struct {
	*rules
	design
	totals, bonuses map[string]int
	signed          map[string]int // "Atk: +1", which may be either
}

// readDesign reads a design from the lines of its sheet, the first of which has
// its name. The text says why it could not be read, if so.
func readDesign(r *rules, lines []string) (design, string) {
	s := sheet{rules: r, totals: map[string]int{}, bonuses: map[string]int{}, signed: map[string]int{}}
	traits := false
	for i, line := range lines {
		line = inFigures(sheetLead.ReplaceAllString(line, ""))
		if s.Name == "" || i > 0 && strings.HasPrefix(strings.ToLower(line), "name") {
			line = s.readName(line)
		}
		entries, key, text := line, "", ""
		if at := sheetKey.FindStringSubmatchIndex(line); at != nil {
			entries, key, text = line[:at[0]], strings.ToLower(line[at[2]:at[3]]), strings.TrimSpace(line[at[1]:])
		}
		if traits = traits && key == "" && !s.isEntry(line); traits {
			s.readTraits(line, false)
			continue
		}
		if why := s.readEntries(entries); why != "" {
			return design{}, why
		}
		switch {
		case key == "image":
			s.Image = text
		case key == "free points":
			s.readEntries(strings.Join(sheetBonus.FindAllString(text, -1), ", "))
		case strings.HasPrefix(key, "trait"), strings.HasPrefix(key, "abilit"), key == "special":
			traits = text == ""
			if why := s.readTraits(text, true); why != "" {
				return design{}, why
			}
		}
	}
	return s.finish()
}

func (s *sheet) readName(line string) (rest string) {
	if title := sheetDesigns.FindStringIndex(line); title != nil {
		if at := sheetCalled.FindStringSubmatchIndex(line[title[1]:]); at != nil { // "design an aerial unit called Skyguard"
			line = line[title[1]:]
			rest, line = line[at[2]:at[3]]+", ", "name "+line[at[1]:]
		}
	}
	line = strings.TrimLeft(sheetTitle.ReplaceAllString(line, ""), `"“'| `)
	if strings.HasPrefix(english.Fold(line), "name ") { // "New unit: Name: Skyguard"
		line = strings.TrimLeft(line[len("name"):], `"“'|:- `)
	}
	end := len(line)
	if at := sheetNameEnd.FindStringIndex(line); at != nil {
		end = at[0]
	}
	s.Name = withoutThe(strings.Trim(line[:end], ` .'"*_`))
	return rest + line[end:]
}

func (s *sheet) isEntry(line string) bool {
	at := cmp.Or(sheetStat.FindString(line), sheetTarget.FindString(line))
	folded := english.Fold(line)
	return at != "" && strings.HasPrefix(line, at) || slices.ContainsFunc([]string{"type", "basis", "attack type"}, func(key string) bool { return strings.HasPrefix(folded, key) })
}

// readTraits keeps each trait's name, and adds up the bonuses written beside it.
func (s *sheet) readTraits(text string, several bool) string {
	parts := []string{text}
	if several {
		parts = sheetCommas.FindAllString(strings.ReplaceAll(text, "). ", "), "), -1)
	}
	for _, part := range parts {
		part = strings.Trim(part, " .")
		name, effect := part, ""
		if at := sheetBreak.FindStringIndex(part); at != nil {
			name, effect = strings.TrimSpace(part[:at[0]]), part[at[0]:]
		}
		switch folded := english.Fold(name); {
		case folded == "" || folded == "none" || folded == "n a":
		case several && (s.isEntry(part) || sheetBonus.FindString(part) == part):
			if why := s.readEntries(part); why != "" {
				return why
			}
		case effect == "" || s.readEffect(effect):
			s.Traits = append(s.Traits, name)
		default:
			s.Traits = append(s.Traits, part) // the GM must see what it does (N-32)
		}
	}
	return ""
}

// readEffect reports whether a trait only buys stats, and takes them if so.
func (s *sheet) readEffect(effect string) bool {
	rest := english.Fold(sheetStat.ReplaceAllString(sheetBonus.ReplaceAllString(effect, ""), ""))
	_, attack := lookup(s.AttackTypes, strings.TrimSuffix(rest, " attack"))
	return (rest == "" || rest == "and" || attack) && s.readEntries(effect) == ""
}

var sheetNames = map[string]string{"attack": "atk", "defence": "def", "defense": "def", "health": "hp", "hit points": "hp", "move": "movement", "speed": "movement", "saves": "save", "t": "tier"}

func sheetName(word string) string {
	return cmp.Or(sheetNames[strings.ToLower(word)], strings.ToLower(word))
}

func sheetNumber(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, "−", "-"))
	return max(min(n, 1_000_000), -1_000_000)
}

func (s *sheet) readEntries(text string) string {
	take := func(pattern *regexp.Regexp, use func(m []string)) {
		text = pattern.ReplaceAllStringFunc(text, func(match string) string { use(pattern.FindStringSubmatch(match)); return ", " })
	}
	take(sheetPair, func(m []string) {
		into := map[bool]map[string]int{false: s.totals, true: s.bonuses}[strings.HasPrefix(m[1], "+")]
		into["atk"], into["def"] = sheetNumber(m[1]), sheetNumber(m[2])
	})
	take(sheetBonus, func(m []string) {
		name := sheetName(m[2])
		if strings.EqualFold(m[2], "attack") {
			name = "attacks" // N-31: "+1 attack" is one more of them
		}
		s.bonuses[name] += sheetNumber(m[1])
	})
	take(sheetStat, func(m []string) {
		name := sheetName(cmp.Or(m[1], m[5], "tier"))
		if strings.EqualFold(m[5], "attack") {
			name = "attacks"
		}
		if strings.HasPrefix(m[2], "+") {
			s.signed[name] = sheetNumber(m[2])
		} else {
			s.totals[name] = sheetNumber(m[2] + m[3] + m[4])
		}
	})
	take(sheetTarget, func(m []string) { s.Prefers = cmp.Or(findIn(s.UnitTypes, m[1]), s.Prefers) })
	kind := findIn(s.UnitTypes, text)
	if s.Type == "" && kind != "" && slices.ContainsFunc(strings.Split(text, ","), func(entry string) bool { return !slices.Contains([]string{"", kind}, findIn(s.UnitTypes, entry)) }) {
		return "the sheet names more than one type of unit"
	}
	s.Type, s.Attack = cmp.Or(s.Type, kind), cmp.Or(findIn(s.AttackTypes, text), s.Attack)
	for _, word := range strings.Fields(english.Fold(text)) {
		if slices.Contains(bases, word) {
			s.Basis = word
		}
	}
	if rest := strings.Trim(sheetCost.ReplaceAllString(text, ""), ", "); strings.ContainsAny(rest, "0123456789") {
		return fmt.Sprintf("in the sheet, %q is not understood", english.Excerpt(rest, 40))
	}
	return ""
}

var sheetCost = regexp.MustCompile(`(?i)\d+ *(?:points?|pts?|res\w*|turns?)\b|\(\d+\)`)

// findIn is the entry whose name or alias is the longest in the text. The
// "armour" of "anti-armour" is not one.
func findIn[E entry](entries []E, text string) string {
	text = " " + strings.ReplaceAll(english.Fold(text), "anti ", "anti") + " "
	best, longest := "", 0
	for _, e := range entries {
		for _, name := range append([]string{e.names().Name}, e.names().Aliases...) {
			if name = strings.ReplaceAll(english.Fold(name), "anti ", "anti"); len(name) > longest && strings.Contains(text, " "+name+" ") {
				best, longest = e.names().Name, len(name)
			}
		}
	}
	return best
}

func (s *sheet) finish() (design, string) {
	kind, known := lookup(s.UnitTypes, s.Type)
	switch {
	case s.Name == "":
		return design{}, "the sheet does not give the design a name"
	case !known:
		return design{}, "the sheet does not give the type of unit: " + english.Or(namesOf(s.UnitTypes))
	}
	d := s.plainDesign(s.Name, kind)
	d.Attack, d.Basis, d.Prefers, d.Traits, d.Image = cmp.Or(s.Attack, d.Attack), s.Basis, s.Prefers, s.Traits, s.Image
	for _, stat := range []struct {
		name  string
		value *int
	}{{"tier", &d.Tier}, {"hp", &d.HP}, {"attacks", &d.Attacks}, {"atk", &d.Atk}, {"def", &d.Def}, {"movement", &d.Movement}, {"save", &d.Save}} {
		signed := s.signed[stat.name]
		switch total, given := s.totals[stat.name]; {
		case given:
			*stat.value = total
		case *stat.value > 1 && signed >= *stat.value: // Armour's own "Atk: +3"
			*stat.value = signed
		default:
			*stat.value += cmp.Or(signed, s.bonuses[stat.name])
		}
	}
	return d, ""
}

func (b *binding) newDesign() {
	lines, sequel := slices.Clone(b.Sheet), ""
	if len(lines) > 0 {
		sequel = sheetSequel.FindString(lines[0])
		lines[0] = strings.TrimSuffix(lines[0], sequel)
	}
	d, why := readDesign(&b.Rules, lines)
	if why != "" {
		b.ask(why)
		return
	}
	b.parts.TakeEach(anyPhrase)
	b.give([]act{designOrder{d}})
	if sequel != "" { // "…and recruit one in Kesh"
		b.Phrases = slices.DeleteFunc(slices.Clone(b.Phrases), func(p grammar.Phrase) bool { return !p.Is(townClass, capitalClass) })
		b.Verb, b.kind = "recruit", "recruit"
		b.ask("a design and a Recruit are two orders", b.trial(withDesign(b.Clause, d.Name))...)
	}
}
