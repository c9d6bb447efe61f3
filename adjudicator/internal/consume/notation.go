package consume

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
)

// This file has the values that a GM writes as a short piece of text.

// A Formula is dice, a number and a stat, added together: "2d6+1+Str".
type Formula struct {
	Dice  int  `json:"dice,omitempty"`
	Sides int  `json:"sides,omitempty"`
	Plus  int  `json:"plus,omitempty"`
	Stat  Stat `json:"stat,omitempty"`
}

var formulaTerm = regexp.MustCompile(`^([-+]?)(?:(\d{0,3})[dD](\d{1,4})|(\d{1,6})|(\pL+))`)

// ReadText reads a formula.
func (f *Formula) ReadText(text string) error {
	*f = Formula{}
	rest := strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(text)
	for first := true; first || rest != ""; first = false {
		m := formulaTerm.FindStringSubmatch(rest)
		if m == nil || !first && m[1] == "" || m[4] == "" && m[1] == "-" || m[3] != "" && f.Dice > 0 || m[5] != "" && f.Stat != "" {
			return fmt.Errorf("%q should be a number or dice, with any stat added, such as 6, 2d6 or 1d4+Str", english.Excerpt(text, 40))
		}
		number := func(digits string) int { n, _ := strconv.Atoi(digits); return n } // the pattern allows only a few digits
		switch rest = rest[len(m[0]):]; {
		case m[3] != "":
			if f.Dice, f.Sides = number(m[2]), number(m[3]); m[2] == "" {
				f.Dice = 1
			}
			if f.Dice < 1 || f.Dice > 100 || f.Sides < 2 {
				return fmt.Errorf("%q should roll from 1 to 100 dice, of at least 2 sides", text)
			}
		case m[4] != "":
			f.Plus += number(m[1] + m[4])
		default:
			f.Stat = statNamed(m[5])
		}
	}
	return nil
}

func (f Formula) String() string {
	text := ""
	if f.Dice > 0 {
		text = fmt.Sprintf("%dd%d", f.Dice, f.Sides)
	}
	if f.Plus != 0 || f.Dice == 0 && f.Stat == "" {
		text += english.Signed(f.Plus)
	}
	if f.Stat != "" {
		text += "+" + string(f.Stat)
	}
	return strings.TrimPrefix(text, "+")
}

// A Range is how far a weapon shoots; 0 is melee.
type Range int

// ReadText reads a distance or "melee".
func (r *Range) ReadText(text string) error {
	n, err := strconv.Atoi(text)
	if !english.Same(text, "melee") && (err != nil || n < 0 || n > 1_000_000) {
		return fmt.Errorf("%q should be a distance, such as 20, or melee", english.Excerpt(text, 40))
	}
	*r = Range(n)
	return nil
}

// A Way is a direction along the line, fixed or in relation to another unit.
type Way string

// The ways. Positions grow to the right.
const (
	Left    Way = "left"
	Right   Way = "right"
	Away    Way = "away"
	Forward Way = "forward"
)

// A Stance is how a unit defends in melee (C-19). The zero value dodges on the spot.
type Stance struct {
	Parry string `json:"parry,omitempty"` // the part
	Way   Way    `json:"dodge,omitempty"`
}

// ReadText reads "dodge", "dodge left" or "parry with the arm".
func (s *Stance) ReadText(text string) error {
	verb, rest, _ := strings.Cut(english.Fold(text), " ")
	for _, small := range []string{"with ", "to ", "the ", "its "} {
		rest = strings.TrimPrefix(rest, small)
	}
	if rest == "back" {
		rest = string(Away)
	}
	switch {
	case verb == "parry" && rest == "":
		*s = Stance{Parry: torso}
	case verb == "parry":
		*s = Stance{Parry: rest}
	case verb == "dodge" && slices.Contains([]Way{"", Left, Right, Away, Forward}, Way(rest)):
		*s = Stance{Way: Way(rest)}
	default:
		return fmt.Errorf(`%q should be "dodge", "dodge" with left, right, away or forward, or "parry with" a part`, english.Excerpt(text, 40))
	}
	return nil
}

func (s Stance) String() string {
	if s.Parry != "" {
		return "parries with the " + s.Parry
	}
	return strings.TrimSpace("dodges " + string(s.Way))
}

// A Result is one entry in a row of the hit table (C-14, C-15).
type Result string

// The results. All but the first two are hits as well.
const (
	Miss   Result = "miss"
	Fumble Result = "Fumble"
	Hit    Result = "hit"
	Crit   Result = "Crit"
	Dazing Result = "Daze"
	Bleed  Result = "Bleed"
	Maim   Result = "Maim"
	Pierce Result = "Armour Pierce"
)

var resultWords = map[string]Result{
	"miss": Miss, "fumble": Fumble, "hit": Hit, "normal": Hit, "crit": Crit, "critical": Crit, "daze": Dazing, "bleed": Bleed, "maim": Maim,
	"pierce": Pierce, "ap": Pierce,
}

// A Row is the results of one to-hit number.
type Row []Result

// ReadText reads results such as "crit, bleed".
func (r *Row) ReadText(text string) error {
	*r = nil
	for _, word := range strings.Fields(english.Fold(text)) {
		result, known := resultWords[word]
		switch {
		case known && !r.has(result):
			*r = append(*r, result)
		case !known && !slices.Contains([]string{"and", "armour", "armor"}, word):
			return fmt.Errorf("%q is not a result; use miss, hit, fumble, crit, daze, bleed, maim or armour pierce", word)
		}
	}
	return r.check()
}

func (r Row) check() error {
	switch {
	case len(r) == 0:
		return errors.New("a row needs a result, such as miss or hit")
	case len(r) > 1 && !r.hits():
		return errors.New("a miss or a fumble cannot have another result with it")
	}
	return nil
}

// ReadText reads one result, where a row is written as a list.
func (r *Result) ReadText(text string) error {
	var row Row
	if err := row.ReadText(text); err != nil {
		return err
	}
	if len(row) > 1 {
		return fmt.Errorf("%q is more than one result; put commas between them", text)
	}
	*r = row[0]
	return nil
}

func (r Row) has(result Result) bool { return slices.Contains(r, result) }
func (r Row) hits() bool             { return !r.has(Miss) && !r.has(Fumble) }

func (r Row) String() string {
	if len(r) == 1 {
		return english.A(string(r[0]))
	}
	return english.And(lists.Map(r, func(result Result) string { return string(result) }))
}

// fallbackTable serves every damage type that the GM has given no table (C-14).
var fallbackTable = []Row{{Fumble}, {Miss}, {Miss}, {Miss}, {Miss}, {Hit}, {Hit}, {Hit}, {Hit}, {Crit}}
