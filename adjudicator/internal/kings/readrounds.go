package kings

// This file reads which rounds of a battle an order is for.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/lists"
	"turnpost/grammar"
)

func isTiming(p grammar.Phrase) bool { return p.Is(roundClass, whenClass) }

// A timing is the rounds that a phrase gives, with its place among the others.
type timing struct {
	span
	at int
}

// timings reads "round 2", "rounds 1-3", "rounds 1 and 2", "the next two
// rounds", "from round 3 on" and "every round".
func (b *binding) timings(phrases []grammar.Phrase, f field) (found []timing) {
	for i, p := range phrases {
		last := len(found) - 1
		runsOn := last >= 0 && i > 0 && (isTiming(phrases[i-1]) || phrases[i-1].Class == grammar.Number) && p.Inherited == phrases[i-1].Inherited
		switch {
		case runsOn && p.Is(roundClass, grammar.Number) && p.Count > found[last].To && (p.Role == grammar.To || p.Role == grammar.Via || p.Joined && p.Count == found[last].To+1):
			found[last].To = p.Count
		case runsOn && (p.Name == "onwards" || p.Is(roundClass) && p.Each):
			found[last].To = lastRound
		case runsOn && p.Is(roundClass) && p.Role == grammar.From && found[last].To == lastRound:
			found[last].From = p.Count
		case p.Class == grammar.Number:
			b.askf("it is not clear how %q fits in", p.Text)
		case isTiming(p):
			found = append(found, timing{b.span(p, f), i})
		}
	}
	return found
}

func (b *binding) span(p grammar.Phrase, f field) span {
	given := func(a act) bool {
		o, ok := a.(roundOrder)
		return ok && o.where() == f.at.Place && o.rounds().covers(f.next)
	}
	switch {
	case p.Is(roundClass):
		return b.numberedRounds(p, f)
	case p.Name == "all battle", p.Name == "onwards":
		return span{f.next, lastRound}
	case p.Name == "next round" && slices.ContainsFunc(b.admitted, given),
		p.Name == "next round" && !b.says(whenClass, "this round") && !strings.Contains(english.Fold(p.Text), "next"): // "the round after"
		b.askf("%q could be round %d or round %d", p.Text, f.next, f.next+1)
	case p.Name == "next round" && b.says(whenClass, "this round"):
		return span{f.next + 1, f.next + 1}
	}
	return span{f.next, f.next}
}

// countsRounds tells "two rounds" from "round 2".
func countsRounds(p grammar.Phrase) bool {
	return p.Amount == grammar.Exactly && !strings.Contains(p.Text, " ")
}

func (b *binding) numberedRounds(p grammar.Phrase, f field) span {
	// The grammar makes a range of "1 or 2" as well as of "1-2".
	vague := p.Amount == grammar.Range && (p.Upto < p.Count || !strings.ContainsAny(b.Source, "-–") && !p.Inherited)
	if p.Count > 0 && !countsRounds(p) && strings.HasPrefix(english.Fold(p.Text), "turn") {
		b.unsure = fmt.Sprintf("%q may be a round of the battle, or the turn in the report's title", p.Text)
	}
	switch {
	case p.Count == 0 && (p.Each || p.Amount == grammar.All || p.Amount == grammar.Rest):
		return span{f.next, lastRound}
	case countsRounds(p) && f.next > 1 && strings.Contains(english.Fold(b.Source), "first"):
		b.ask("the first round has been fought")
	case countsRounds(p):
		return span{f.next, min(f.next+p.Count-1, lastRound)}
	case p.Count == 0 || max(p.Count, p.Upto) >= lastRound || vague:
		b.ask("it does not say exactly which round")
	case p.Role == grammar.From:
		return span{p.Count, lastRound}
	case p.Role == grammar.To:
		return span{f.next, p.Count}
	default:
		return span{p.Count, max(p.Count, p.Upto)}
	}
	return span{f.next, f.next}
}

// when gives an order its rounds: those said, or the line's, or else the next.
func (b *binding) when(said span, f field, order func(span) act) span {
	next := span{f.next, f.next}
	rounds := cmp.Or(said, b.line.rounds, next)
	if above := b.line.above; said == (span{}) && b.line.rounds == (span{}) && above != (span{}) && above != next && above.To >= f.next && above.To != lastRound {
		b.ask("it does not say which round", order(above), order(next))
	}
	if word := following.FindString(english.Fold(b.line.text)); word != "" && cmp.Or(said, b.line.rounds) == (span{}) {
		b.ask(fmt.Sprintf("%q may mean the same round or the next", word), order(span{f.next + 1, f.next + 1}), order(next))
	}
	if rounds.To < f.next {
		b.ask(fmt.Sprintf("round %d has been fought, and round %d is next", rounds.To, f.next), order(next))
	}
	rounds.From = max(rounds.From, min(f.next, rounds.To))
	return rounds
}

var (
	bounded    = regexp.MustCompile(`\b(until|till|til|after|before|when|whenever|once|while|always|default|every other|alternat\w+|rest of the time)\b`)
	following  = regexp.MustCompile(`^(and )?(then|after that|afterwards)\b`)
	inSequence = regexp.MustCompile(`\b(then|followed by|afterwards)\b`)
)

// mindTiming asks about words of time that the grammar takes for a remark, as
// it may in a campaign order, but that decide the round in a battle.
func (b *binding) mindTiming(several bool) {
	source := english.Fold(b.Source)
	for _, p := range b.Phrases {
		if p.Is(whenClass, caseClass, wayClass) {
			source = strings.Replace(source, english.Fold(p.Text), "", 1)
		}
	}
	if word := bounded.FindString(source); word != "" {
		b.unsure = fmt.Sprintf("%q leaves it unclear which rounds are meant", word)
	} else if word := inSequence.FindString(english.Fold(b.line.text)); word != "" && several {
		b.unsure = fmt.Sprintf("%q may mean the same round or the next", word)
	}
}

// schedule gives each tactic its rounds, which stand either all before their
// tactics ("round 2: flank") or all after them ("flank in round 2").
func (b *binding) schedule(picks []*pick, timings []timing) {
	timed := lists.Filter(picks, (*pick).timed)
	if len(timings) == 0 {
		return
	}
	last := timings[len(timings)-1]
	leading := len(timed) == 0 || timings[0].at < timed[0].at
	for _, k := range picks {
		for _, t := range timings {
			if leading && t.at < k.at || !leading && t.at > k.at && k.rounds == (span{}) {
				k.rounds = t.span
			}
		}
		if k.rounds == (span{}) && slices.Contains(timed, k) {
			b.askf("it is not clear which round %q is for", k.Text)
		}
	}
	for i, t := range timings[1:] {
		if from := timings[i]; !slices.ContainsFunc(picks, func(k *pick) bool { return from.at < k.at && k.at < t.at }) && from.span != t.span && (from.at+1 == t.at || !leading) {
			b.ask("it names several rounds; give each its own line")
		}
	}
	if leading {
		b.line.rounds = last.span
	}
}
