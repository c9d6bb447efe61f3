package nations

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/phrase"
)

// This file reads the effects of N-53 from the GM's plain words. A phrase is
// tried as each kind of effect in turn, and must be used up whole.

const effectExamples = `effects are written like "+5 resources", "+2 population per settlement for 3 turns", "+1 Atk for infantry", ` +
	`"+1 defence for all settlements", "research costs 1 less", "+1 action", "2 units per Recruit", "add 1 Spearmen at C3", ` +
	`"hidden iron deposit at D4", "unlock Rifling" or "note: any text", with ; between them`

var (
	noteForm    = regexp.MustCompile(`(?is)^(?:(secret|private|gm|hidden)|public)?\s*note\b[\s:]*(.+)$`)
	sourceForm  = regexp.MustCompile(`^([^:"“]*\pL[^:"“]*):\s*(\S.*)$`)
	turnsTail   = regexp.MustCompile(`(?i)^(["“].*["”])\s+for (\d{1,4}) turns?$`)
	joinedForm  = regexp.MustCompile(`(?i)(?:,? and |, | & |\. )([-+−]?\d|an? free )`)
	pronoun     = regexp.MustCompile(`(?i)^(they|it) `)
	lastingWord = regexp.MustCompile(`(?i)\b(permanent(ly)?|for good|for ?ever|from now on)\b`)
	unsigned    = regexp.MustCompile(`^[^-+−]`)
)

// read reads one or more effects. "Nothing" is none.
func (l lexicon) read(text string) ([]effect, error) {
	var all []effect
	for _, clause := range phrase.Split(text) {
		read, err := l.readClause(clause)
		if err != nil {
			return nil, err
		}
		all = append(all, read...)
	}
	return all, nil
}

func (l lexicon) readClause(clause string) ([]effect, error) {
	if slices.Contains([]string{"nothing", "none", "no effect", "no effects"}, english.Fold(clause)) {
		return nil, nil
	}
	if m := noteForm.FindStringSubmatch(clause); m != nil {
		e := effect{Kind: noteEffect, Of: m[2], Secret: m[1] != ""}
		if timed := turnsTail.FindStringSubmatch(e.Of); timed != nil {
			e.Of = timed[1]
			e.Turns, _ = strconv.Atoi(timed[2]) // the pattern allows only digits
		}
		e.Of = strings.Trim(e.Of, `"“” `)
		return []effect{e}, l.settle(&e)
	}
	source := ""
	if m := sourceForm.FindStringSubmatch(clause); m != nil {
		// A label such as "Infantry:" or "Secret:" may have been meant to limit the effect.
		if _, limits := lookup(slices.Concat(l.targets(), l.designs, l.towns, plainNames("secret", "hidden", "private", "gm")), m[1]); !limits {
			source, clause = strings.TrimSpace(m[1]), m[2]
		}
	}
	parts := strings.Split(joinedForm.ReplaceAllString(clause, "\n$1"), "\n")
	l.scope = l.sharedScope(parts)
	var all []effect
	for _, part := range parts {
		read, err := l.readPhrase(part)
		if err != nil {
			return nil, err
		}
		// The "lose" of "lose 5 resources and 2 population" may be meant for both.
		if unsigned.MatchString(part) && slices.ContainsFunc(all, func(e effect) bool { return e.Amount < 0 || e.Kind == removeUnitEffect }) {
			return nil, fmt.Errorf("in %q it is not clear whether %q is gained or lost; give it a + or a -", clause, part)
		}
		all = append(all, read...)
	}
	for i, e := range all {
		if all[i].Source = source; e.Turns != all[0].Turns {
			return nil, fmt.Errorf("in %q it is not clear how long each part lasts; put ; between the effects", clause)
		}
	}
	return all, nil
}

// An effectReader returns no effects if the phrase is not of its kind.
type effectReader func(l lexicon, p *phrase.Phrase, timed bool) ([]effect, error)

func (l lexicon) readPhrase(text string) ([]effect, error) {
	var failure error
	for _, reader := range []effectReader{
		lexicon.readUnlock, lexicon.readBatch, lexicon.readActions, lexicon.readPrice, lexicon.readStock,
		lexicon.readDefence, lexicon.readStat, lexicon.readDeposit, lexicon.readUnits,
	} {
		p := phrase.New(pronoun.ReplaceAllString(text, ""))
		turns, err := p.Turns()
		if err != nil {
			return nil, err
		}
		read, err := reader(l, p, turns > 0)
		if len(read) == 0 && err == nil {
			continue
		}
		p.Take("gets", "get", "gains", "gain", "give", "gives", "grant", "has", "have", "finds", "find", "produces", "produce", "receives", "receive")
		p.Take("can", "may")
		if len(read) > 0 && read[0].Kind == stockEffect && lastingWord.MatchString(text) {
			err = cmp.Or(err, errors.New(`say whether it is paid "once" or "each turn"`))
		}
		err = cmp.Or(err, p.Done())
		for i := range read {
			read[i].Turns = turns
			err = cmp.Or(err, l.settle(&read[i]))
		}
		if err == nil {
			return read, nil
		}
		failure = cmp.Or(failure, err)
	}
	return nil, fmt.Errorf("%w; %s", cmp.Or(failure, fmt.Errorf("%q is not an effect", text)), effectExamples)
}

func isSigned(word string) bool { return word[0] == '+' || word[0] == '-' }

// amount takes a number with any word that gives it a sign.
func amount(p *phrase.Phrase) int {
	n, _ := p.Number()
	if p.Take("lose", "loses", "less", "fewer", "minus", "cheaper", "faster", "sooner", "quicker", "shorter", "pay", "pays") {
		return -abs(n)
	}
	p.Take("more", "extra", "additional", "plus", "dearer", "slower", "longer", "bonus")
	return n
}

func (l lexicon) readUnlock(p *phrase.Phrase, _ bool) ([]effect, error) {
	if !p.Take("unlock", "unlocked") {
		return nil, nil
	}
	name, ok := take(p, "", l.unlockables())
	if !ok {
		return nil, errors.New("an unlock must name a catalogue item or a type of unit")
	}
	p.Take("units")
	return []effect{{Kind: unlockEffect, Of: name}}, nil
}

func (lexicon) readBatch(p *phrase.Phrase, _ bool) ([]effect, error) {
	if !p.Take("per recruit action", "per recruit", "each recruit", "recruit batch", "per action", "with one action", "at a time", "at once") ||
		p.Take("resources", "population") {
		return nil, nil
	}
	p.Take("recruit")
	p.Take("units")
	p.Take("up to")
	n, _ := p.Word(func(word string) bool { return word[0] == '+' })
	if n != "" {
		return nil, errors.New(`give the whole batch, as in "2 units per Recruit"`)
	}
	size, _ := p.Number()
	return []effect{{Kind: batchEffect, Amount: size}}, nil
}

func takeEachTurn(p *phrase.Phrase) bool {
	return p.Take("per turn", "a turn", "each turn", "every turn", "/ turn", "per week", "a week")
}

func (lexicon) readActions(p *phrase.Phrase, _ bool) ([]effect, error) {
	if !p.Take("action") {
		return nil, nil
	}
	takeEachTurn(p)
	if p.Take("an extra") {
		return []effect{{Kind: actionEffect, Amount: 1}}, nil
	}
	// "4 actions" may be the total that is meant.
	if signed, _ := p.Word(isSigned); signed != "" {
		n, _ := strconv.Atoi(signed)
		p.Take("more", "extra", "additional", "bonus")
		return []effect{{Kind: actionEffect, Amount: n}}, nil
	}
	more := p.Take("more", "extra", "additional", "bonus", "gain", "gains")
	n := amount(p)
	if n > 0 && !more {
		return nil, errors.New(`give the change, not the total, as in "+1 action"`)
	}
	return []effect{{Kind: actionEffect, Amount: n}}, nil
}

var projectNames = []named{
	{string(newStructure), []string{"building"}},
	{string(newResearch), []string{"technology", "tech"}},
	{string(newLevel), []string{"settlement upgrade"}},
	{string(newSettlement), []string{"new settlement", "founding"}},
	{string(newCamp), []string{"mining camp", "mine"}},
	{string(newUnit), []string{"recruit", "recruiting", "recruitment"}},
	{"all projects", []string{"project", "everything"}},
}

func (lexicon) readPrice(p *phrase.Phrase, _ bool) ([]effect, error) {
	e := effect{Kind: costEffect}
	of, ok := take(p, "", projectNames)
	if !ok {
		return nil, nil
	}
	less, more := p.Take("cheaper", "less", "fewer"), p.Take("dearer", "more", "extra")
	sooner, later := p.Take("faster", "sooner", "quicker", "shorter"), p.Take("slower", "longer")
	switch {
	case p.Take("turn"), sooner, later, p.Take("duration", "time"):
		e.Kind = durationEffect
		p.Take("takes", "duration", "time")
	case !p.Take("cost", "price") && !less && !more:
		return nil, nil
	default:
		p.Take("resources")
	}
	typed, _ := p.Word(isSigned)
	if e.Amount, _ = strconv.Atoi(typed); typed == "" {
		if e.Amount, _ = p.Number(); !less && !more && !sooner && !later {
			return nil, errors.New(`say whether it is more or less, as in "research costs 1 less"`)
		}
	}
	if less || sooner {
		e.Amount = -abs(e.Amount)
	}
	p.Take("are", "all")
	if e.Of = of; of == "all projects" {
		e.Of = ""
	}
	return []effect{e}, nil
}

// readStock takes a plain amount to be paid once. One that is per settlement or
// route, or lasts some turns, is income unless it says "once".
func (lexicon) readStock(p *phrase.Phrase, timed bool) ([]effect, error) {
	e := effect{Kind: stockEffect, Of: resources.String()}
	income, growth := p.Take("income"), p.Take("growth")
	switch {
	case p.Take("population", "pop", "people"):
		e.Of = population.String()
	case !p.Take("resources", "res") && !income:
		return nil, nil
	}
	if p.Take("per settlement", "each settlement", "every settlement", "per city", "each city", "every city", "per town", "each town") {
		e.Per = "settlement"
	} else if p.Take("per route", "per trade route", "each route", "every route", "each trade route", "every trade route", "from trade routes", "trade routes") {
		e.Per = "route"
	}
	recurring := takeEachTurn(p) || income || growth
	if recurring || !p.Take("once", "at once", "one off", "immediately", "now") && (timed || e.Per != "") {
		e.Kind = incomeEffect
	}
	e.Amount = amount(p)
	return []effect{e}, nil
}

func (l lexicon) readDefence(p *phrase.Phrase, _ bool) ([]effect, error) {
	town, one := take(p, "", l.towns)
	if !one && p.Take(ownSettlement, "this settlement", "the settlement") && p.Take("defence", "defense", "def") {
		return nil, errors.New(`name the settlement, or write "for all settlements"`)
	}
	all := p.Take("all settlements", "every settlement", "each settlement", "per settlement", "settlement")
	if !one && !all || !p.Take("defence", "defense", "def") {
		return nil, nil
	}
	p.Take("all settlements", "all")
	n := amount(p)
	return []effect{{Kind: defenceEffect, Of: town, Amount: n}}, nil
}

func (l lexicon) readDeposit(p *phrase.Phrase, _ bool) ([]effect, error) {
	name, ok := take(p, "", l.rules.Minerals)
	if !ok {
		return nil, nil
	}
	at, _ := takeTile(p)
	p.Take("deposit")
	p.Take("known", "reveal", "find", "found", "there")
	return []effect{{Kind: depositEffect, Of: name, Tile: at, Secret: p.Take("hidden", "secret")}}, nil
}

func (l lexicon) readUnits(p *phrase.Phrase, _ bool) ([]effect, error) {
	e := effect{Kind: addUnitEffect}
	design, known := take(p, "", l.designs)
	if !known {
		e.Unit, known = p.NumberBetween("unit", "")
	}
	if !known {
		return nil, nil
	}
	e.Of = design
	e.Tile, _ = takeTile(p)
	if e.Tile == (tile{}) && len(l.sites) > 0 {
		town, _ := take(p, "", l.towns)
		e.Tile = l.sites[town]
	}
	lost := p.Take("remove", "killed", "lost", "destroyed", "kill", "destroy", "disband", "lose", "loses", "dies", "die")
	n, counted := p.Number()
	if e.Amount = abs(n); counted && n == 0 {
		return nil, errors.New("the number of units must be at least 1")
	}
	if lost || n < 0 {
		e.Kind = removeUnitEffect
		p.Take("from")
	} else if p.Take("add", "new", "free"); e.Unit > 0 {
		return nil, errors.New("a new unit needs a design, not a number")
	}
	p.Take("units")
	return []effect{e}, nil
}

// listEffects says effects back to the GM, or to the players.
func listEffects(all []effect) string {
	if len(all) == 0 {
		return "no effect"
	}
	words := make([]string, len(all))
	for i, e := range all {
		words[i] = e.String()
	}
	return strings.Join(words, "; ")
}

// understand checks an answer that consists of effects.
func (l lexicon) understand(text string) (string, error) {
	all, err := l.read(text)
	return listEffects(all), err
}
