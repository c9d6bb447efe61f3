package core

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/dice"
	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// This file prints what a player needs to check the dice, and reads it back
// from pasted reports. The two must agree, so they stand together.

func (r *Record) footer() []report.Block {
	var lines []string
	switch {
	case r.Opening && len(r.Dice.Series) > 0:
		lines = append(lines, fmt.Sprintf("Seed of the opening is %s", r.Dice.Seed))
	case !r.Opening:
		lines = append(lines, fmt.Sprintf("Seed of turn %d is %s", r.Turn, r.Dice.Seed))
		if r.Dice.Fresh > 0 {
			lines = append(lines, "These are fresh dice, so no hash of this seed was published beforehand.")
		} else if !r.Dice.Pledged {
			lines = append(lines, "No hash of this seed was published in the thread beforehand.")
		}
	}
	lines = append(lines, fmt.Sprintf("Hash of the seed of turn %d is %s", r.Turn+1, r.Dice.NextHash), r.marker())
	blocks := make([]report.Block, len(lines))
	for i, line := range lines {
		blocks[i] = report.Plain(line)
	}
	return blocks
}

func (r *Record) diceLog() []report.Block {
	var lines []string
	for _, s := range r.Dice.Series {
		lines = append(lines, s.line())
	}
	for _, sealed := range r.Dice.Revealed {
		lines = append(lines, fmt.Sprintf("Sealed seed from turn %d is %s", sealed.Turn, sealed.Seed))
		for _, s := range sealed.Series {
			lines = append(lines, s.line())
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return []report.Block{report.Fold{Title: "Dice log, for checking", Blocks: []report.Block{report.Bullets(lines...)}}}
}

func (s *Series) line() string {
	line := s.Name + " rolled"
	for _, roll := range s.Rolls {
		line += fmt.Sprintf(" d%d=%d", roll.Sides, roll.Value)
		if roll.Set {
			line += "set"
		}
	}
	return line
}

var (
	seedText   = regexp.MustCompile(`Seed of (?:turn (\d+)|the opening) is ([0-9a-f]{64})`)
	hashText   = regexp.MustCompile(`Hash of the seed of turn (\d+) is ([0-9a-f]{64})`)
	seriesText = regexp.MustCompile(`Sealed seed from turn \d+ is ([0-9a-f]{64})|([\pL\pN][\pL\pN/-]*/\d+) rolled((?: d\d+=\d+(?:set)?)+)`)
	rollText   = regexp.MustCompile(`d(\d+)=(\d+)(set)?`)
)

// CheckReports checks the text of a pasted report against the one before it,
// and says what it found. Its error is the first thing that does not hold.
func CheckReports(previous, current string) (findings []string, err error) {
	previous, current = strings.Join(strings.Fields(previous), " "), strings.Join(strings.Fields(current), " ")
	revealed := seedText.FindStringSubmatch(current)
	if revealed == nil {
		return nil, errors.New(`the later report has no line "Seed of turn … is …"; paste all of it, down to the last line of its last part`)
	}
	turn, seed := revealed[1], dice.Seed(revealed[2])
	pledged := hashText.FindStringSubmatch(previous)
	switch {
	case pledged == nil || pledged[1] != turn:
		return nil, fmt.Errorf("the earlier report has no hash for turn %s; give the report of the turn before first, then the one to check", turn)
	case pledged[2] == seed.Hash():
		findings = append(findings, fmt.Sprintf("The seed of turn %s matches the hash that was published before it.", turn))
	case strings.Contains(current, "These are fresh dice"):
		return nil, fmt.Errorf("the seed of turn %s is not the one that was pledged. The report says so: the GM asked for fresh dice, which cannot be checked against a hash", turn)
	default:
		return nil, fmt.Errorf("the seed of turn %s does not match the hash that was published before it", turn)
	}
	checked, set := 0, 0
	for _, m := range seriesText.FindAllStringSubmatch(current, -1) {
		if m[1] != "" {
			seed = dice.Seed(m[1])
			continue
		}
		series := &Series{Name: m[2]}
		for i, die := range rollText.FindAllStringSubmatch(m[3], -1) {
			sides, _ := strconv.Atoi(die[1])
			value, _ := strconv.Atoi(die[2])
			series.Rolls = append(series.Rolls, Roll{m[2] + "#" + strconv.Itoa(i+1), sides, value, die[3] != ""})
			checked, set = checked+order(die[3] == ""), set+order(die[3] != "")
		}
		if err := checkSeries(seed, series); err != nil {
			return findings, err
		}
	}
	if checked+set == 0 {
		return append(findings, "The report has no dice log. If dice were rolled, open its spoilers before you copy it."), nil
	}
	findings = append(findings, fmt.Sprintf("%s in the dice log %s the seed.", english.Count(checked, "roll"), english.Agree(checked, "matches", "match")))
	if set > 0 {
		findings = append(findings, fmt.Sprintf("%s set by the GM, as the log says.", english.Count(set, "die")+english.Agree(set, " was", " were")))
	}
	return findings, nil
}

func checkSeries(seed dice.Seed, all ...*Series) error {
	for _, s := range all {
		for _, roll := range s.Rolls {
			if want := seed.Roll(roll.Name, roll.Sides); !roll.Set && want != roll.Value {
				return fmt.Errorf("the die %s is given as %d, but the seed makes it %d", roll.Name, roll.Value, want)
			}
		}
	}
	return nil
}

// CheckDice checks a stored turn's seed against the secret, and its rolls
// against their seeds.
func (r *Record) CheckDice(secret []byte) error {
	label := seedLabel(r.Turn, r.Dice.Fresh)
	if r.Opening {
		label = openingLabel
	}
	if r.Dice.Seed != dice.Derive(secret, label) {
		return errors.New("its seed does not come from this game's secret")
	}
	if r.Dice.NextHash != dice.Derive(secret, seedLabel(r.Turn+1, 0)).Hash() {
		return errors.New("its hash of the next seed does not come from this game's secret")
	}
	err := checkSeries(r.Dice.Seed, r.Dice.Series...)
	for _, sealed := range r.Dice.Revealed {
		err = errors.Join(err, checkSeries(sealed.Seed, sealed.Series...))
	}
	return err
}
