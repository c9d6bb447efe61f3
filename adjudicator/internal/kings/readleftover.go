package kings

// Nobody but the GM sees a private message, so nobody else can point out an order
// that was passed over. This file goes through what the grammar left of a post,
// and puts to the GM whatever is not plainly courtesy or story.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/kings/army"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

// anyOf matches any of some words in folded text.
func anyOf(words string) *regexp.Regexp { return regexp.MustCompile(`\b(` + words + `)\b`) }

var (
	sentence = regexp.MustCompile(`[^\s.!?…][^.!?…\n]*[.!?…]*`)

	courtesy = anyOf(`hi|hello|hey|dear|greetings|morning|evening|thanks?|thx|cheers|regards|best|yours|sincerely|sorry|apologies|luck|gl|gg|lol|haha\w*|ouch|oof|ugh|wow|phew|` +
		`fun|enjoy\w*|hope|hopefully|fingers crossed|busy|weekend|dice|here (is|are|goes|you go)|heres|thats (all|it)|that is (all|it)|let me know|see you|talk soon|no rush|well played|ok|okay`)
	warlike = anyOf(`retreat\w*|withdraw\w*|flee|fall back|pull (out|back)|get (us )?out|run|leav(e|ing)|pursu\w+|chas(e|ing)|mercy|quarter|surrender|give up|alive|prisoners?|` +
		`attack|march|raid|scouts?|sneak|smuggle|sally|besiege|storm|same|speed`)
	narrated = anyOf(`\w{2,}[^e\W]ed|was|were|had|did|stood|rode|said|came|went|took|knew|saw|fell|kept|got|made`)
	intended = anyOf(`will|ll|shall|should|must|want|please|lets|going to|id|im|ill|is|are|be`)
	wishing  = anyOf(`want|please|lets|id like|(we|i) will|ill`)
	denied   = anyOf(`dont|do not|doesnt|does not|wont|will not|never|not to|stays?|remains?`)
	yielding = anyOf(`we (give up|surrender|yield)|open (the|our) gates|break (out|the siege)`)
	// putOff is an order for "next month", which is how reports name the month that is open.
	putOff = regexp.MustCompile(`^(march|move|send|sail|raise|hire|recruit|attack|besiege)\b.*next month$|^next month (march|move|send|sail|raise|hire|recruit|attack|besiege)\b`)
	// abstains is all of a sentence that only says what is not done: "Don't flank", "Risky: none".
	abstains = regexp.MustCompile(`^(dont|do not|no|never) \w+$|^\w+( tactics?)? none$`)
	unmeant  = anyOf(`no|not|dont|wont|cant|never|without|instead|last|later|next|had|was|were|they|he|she`)
	present  = anyOf(`this round|now`)
)

// contractions keeps "we're" from being folded to "were".
var contractions = strings.NewReplacer("'re", " are", "’re", " are")

// Sift adds a question for each stretch of a post that may be an order, but was
// not found as one.
func (r *reader) Sift(reading *grammar.Reading, private bool) {
	fighting := len(r.start.battlesOf(r.side.Name)) > 0
	if fighting && !private {
		reading.Passes = false // it may be about the campaign, while the tactics are on their way
		doubtBattleCry(reading)
	}
	doubtNextRound(reading)
	names := r.names()
	if private {
		dropSignOff(reading, names)
	}
	found := len(reading.Lines)
	for i := range reading.Lines {
		doubtRemainder(&reading.Lines[i], names)
	}
	sweeping := slices.ContainsFunc(reading.Lines, func(line grammar.Line) bool {
		return slices.ContainsFunc(line.Clauses, func(c grammar.Clause) bool {
			return c.Has("move", "attack", "besiege", "assault") && !core.NamesAny(c, unitClass)
		})
	})
	besieged := slices.ContainsFunc(r.start.Forts, func(f *fort) bool { return f.Owner == r.side.Name && f.Siege != nil })
	for _, s := range leftovers(reading) {
		switch {
		case found == 0 && s.terse() && putOff.MatchString(s.folded), sweeping && s.holdsBack(names), besieged && s.terse() && yielding.MatchString(s.folded),
			private && s.mayOrder(names, reading) && (found == 0 || !abstains.MatchString(s.folded)):
			queryLeftover(reading, s.Span, len(reading.Lines) > found)
		}
	}
	slices.SortStableFunc(reading.Lines, func(a, b grammar.Line) int { return a.Span.Start - b.Span.Start })
}

// queryLeftover makes a line of a sentence, or joins it to the one just made.
func queryLeftover(reading *grammar.Reading, span grammar.Span, joins bool) {
	if n := len(reading.Lines) - 1; joins && strings.Trim(reading.Text[reading.Lines[n].Span.End:span.Start], " ") == "" {
		span.Start, reading.Lines = reading.Lines[n].Span.Start, reading.Lines[:n]
	}
	source := reading.Text[span.Start:span.End]
	clause := grammar.Clause{Source: source, Why: "it may be meant as an order, but is none that this game knows"}
	reading.Lines = append(reading.Lines, grammar.Line{Source: source, Span: span, Clauses: []grammar.Clause{clause}})
}

// doubtBattleCry asks about a post whose only order is a tactic's bare name.
func doubtBattleCry(reading *grammar.Reading) {
	if reading.Listed || len(reading.Lines) != 1 || len(reading.Lines[0].Clauses) != 1 {
		return
	}
	if c := &reading.Lines[0].Clauses[0]; c.Said == "" && c.Why == "" && core.NamesAny(*c, tacticClass) && !core.NamesAny(*c, roundClass, whenClass, gradeClass, unitClass, enemyClass, placeClass) {
		c.Why = "it is in the open thread, and may be only a remark"
	}
}

// doubtNextRound asks about "next round" where "this round" is still to be read.
func doubtNextRound(reading *grammar.Reading) {
	follows := false
	for _, line := range slices.Backward(reading.Lines) {
		for i, c := range line.Clauses {
			if follows && c.Why == "" && slices.ContainsFunc(c.Phrases, func(p grammar.Phrase) bool { return p.Is(whenClass) && p.Name == "next round" }) {
				line.Clauses[i].Why = `"next round" could be the coming round or the one after`
			}
		}
		follows = follows || present.MatchString(english.Fold(line.Source))
	}
}

// doubtRemainder asks about a line that names a tactic, an upgrade or an attack
// which is in none of its clauses.
func doubtRemainder(line *grammar.Line, names gameNames) {
	rest := " " + english.Fold(line.Source) + " "
	if unmeant.MatchString(rest) {
		return
	}
	for _, c := range line.Clauses {
		if c.Why != "" || len(c.Also) > 0 || len(c.Purposes) > 0 {
			return
		}
		for _, words := range append(lists.Map(c.Phrases, func(p grammar.Phrase) string { return p.Text }), c.Said) {
			rest = strings.ReplaceAll(rest, " "+english.Fold(words)+" ", " - ")
		}
	}
	if word := names.deeds.in(rest); word != "" {
		line.Clauses = append(line.Clauses, grammar.Clause{Source: line.Source, Why: fmt.Sprintf("only part of it was understood, and not the part with %q", word)})
	}
}

// A leftover is a sentence that is part of no order.
type leftover struct {
	grammar.Span
	in     grammar.Passage
	text   string
	folded string
}

func leftovers(reading *grammar.Reading) (all []leftover) {
	text := []byte(reading.Text)
	erase := func(s grammar.Span) { copy(text[s.Start:s.End], strings.Repeat("\n", s.End-s.Start)) }
	var sources []string
	for _, line := range reading.Lines {
		erase(line.Span)
		sources = append(sources, lists.Map(line.Clauses, func(c grammar.Clause) string { return c.Source })...)
	}
	remarks := strings.Join(lists.Filter(sources, func(source string) bool { return strings.Contains(source, "…") }), "\n")
	// Other passages may lie inside one of fluff, so they go first.
	for _, fluff := range []bool{false, true} {
		for _, p := range lists.Filter(reading.Passages, func(p grammar.Passage) bool { return (p.Use == grammar.Fluff) == fluff }) {
			for _, at := range sentence.FindAllIndex(text[p.Span.Start:p.Span.End], -1) {
				s := leftover{Span: grammar.Span{Start: p.Span.Start + at[0], End: p.Span.Start + at[1]}, in: p}
				s.text = strings.TrimSpace(reading.Text[s.Start:s.End])
				if s.folded = english.Fold(contractions.Replace(s.text)); s.folded != "" && !strings.Contains(remarks, s.text) {
					all = append(all, s)
				}
			}
			erase(p.Span)
		}
	}
	slices.SortFunc(all, func(a, b leftover) int { return a.Start - b.Start })
	return all
}

// gameNames are the names that make a sentence more than talk.
type gameNames struct{ tactics, units, deeds wordings }

// wordings are folded names.
type wordings []string

// in is the first of the names that folded text has, if any.
func (w wordings) in(folded string) string {
	folded = " " + folded + " "
	for _, name := range w {
		if name != "" && strings.Contains(folded, " "+name+" ") {
			return name
		}
	}
	return ""
}

func (r *reader) names() gameNames {
	var tactics []string
	for _, t := range r.start.Rules.Tactics {
		tactics = append(append(tactics, t.Name), t.Aliases...)
	}
	units := append(lists.Map(r.start.Units, func(u *unit) string { return u.Name }), "archers", "cavalry", "pikes", "regiments")
	deeds := []string{"attack", "besiege", "assault", "storm", "raid", "retreat", "pursue", "disband", "pikes"}
	deeds = slices.Concat(deeds, tactics, lists.Map(r.start.Rules.Upgrades, func(u army.Upgrade) string { return u.Name }))
	return gameNames{lists.Map(tactics, english.Fold), lists.Map(units, english.Fold), lists.Map(deeds, english.Fold)}
}

func (n gameNames) martial(folded string) bool {
	return n.tactics.in(folded) != "" || n.units.in(folded) != "" || warlike.MatchString(folded)
}

// polite reports whether every part of a sentence is a courtesy, or a name.
func polite(text string) bool {
	return courtesy.MatchString(english.Fold(text)) && !slices.ContainsFunc(strings.Split(text, ","), func(part string) bool {
		folded := english.Fold(part)
		return wishing.MatchString(folded) || strings.Contains(folded, " ") && !courtesy.MatchString(folded)
	})
}

// dropSignOff takes out "All the best," and the name below it, which the grammar
// asks about since they stand among the orders.
func dropSignOff(reading *grammar.Reading, names gameNames) {
	reading.Lines = slices.DeleteFunc(reading.Lines, func(line grammar.Line) bool {
		folded, above := english.Fold(line.Source), strings.TrimSpace(reading.Text[:line.Span.Start])
		words, cut := len(strings.Fields(folded)), strings.LastIndex(above, "\n")
		signed := words < 3 && strings.TrimSpace(reading.Text[line.Span.End:]) == "" && cut > 0 && strings.HasSuffix(above, ",") && polite(above[cut:])
		return line.Clauses[0].Verb == "" && line.Clauses[0].Phrases == nil && !names.martial(folded) && (signed || words < 6 && polite(line.Source))
	})
}

// mayOrder reports whether a sentence of a private message is more than a
// heading, a courtesy or a piece of story.
func (s leftover) mayOrder(names gameNames, reading *grammar.Reading) bool {
	tactic, words := names.tactics.in(s.folded) != "", len(strings.Fields(s.folded))
	martial := names.martial(s.folded)
	switch use := s.in.Use; {
	case use != grammar.Fluff && use != grammar.Remark && use != grammar.Sheet, strings.HasSuffix(s.text, ":"):
		return false
	case use == grammar.Sheet:
		return tactic || martial && words > 2
	case narrated.MatchString(s.folded) && !intended.MatchString(s.folded):
		return !s.in.Paragraph && (tactic || martial && words < 7)
	case martial:
		return true
	}
	// One word is a signature, and a message that passes or cancels has been understood.
	return s.in.Use == grammar.Fluff && !s.in.Paragraph && words > 1 && !polite(s.text) && !reading.Passes && reading.Amends == grammar.SaysNothing
}

// holdsBack reports whether a sentence beside open orders may exempt a unit
// from them, as "Don't move the Guard" does.
func (s leftover) holdsBack(names gameNames) bool {
	return s.terse() && denied.MatchString(s.folded) && names.units.in(s.folded) != ""
}

// terse reports whether a sentence is a statement outside any story.
func (s leftover) terse() bool {
	return (s.in.Use == grammar.Sheet || s.in.Use == grammar.Fluff && !s.in.Paragraph) && !strings.HasSuffix(s.text, "?") && !narrated.MatchString(s.folded)
}
