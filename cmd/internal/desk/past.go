package desk

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/preview"
	"turnpost/cmd/internal/week"
)

// This file looks back: a committed turn, two turns compared, a number explained.

// traced names the turns in which a change is to be explained: Turn and, if
// Since is set, all those after Since that led to it.
type traced struct{ Turn, Since string }

// A choice is a turn in a list to pick from.
type choice struct{ Name, Label string }

// choices lists the committed turns, latest first, and then the opening.
func (v *visit) choices() []choice {
	turns, _ := v.game.Folder.Turns() // whatever reads a turn will say what is wrong
	var all []choice
	for _, number := range slices.Backward(turns) {
		all = append(all, choice{strconv.Itoa(number), fmt.Sprint("Turn ", number)})
	}
	return append(all, choice{week.Opening, "The opening"})
}

var openTurnChoice = []choice{{week.Preview, "The open turn"}}

type turnView struct {
	traced
	Choices    []choice
	Trouble    error // why the turn cannot be read
	Played     *week.Played
	View       preview.View
	Correction []box
	Notes      []box
	GMNotes    string
	Position   adjudicator.Document
	Last       string // set if this turn can be undone
}

func turnPage(v *visit) error {
	p := turnView{Choices: v.choices()}
	if p.Turn = v.field("name"); !slices.ContainsFunc(p.Choices, func(c choice) bool { return c.Name == p.Turn }) {
		p.Turn = p.Choices[0].Name
	}
	if p.Turn == p.Choices[0].Name {
		p.Last = lastTurn(v.game)
	}
	title := "The opening"
	if p.Trouble = p.read(v); p.Trouble != nil {
		title = "This turn cannot be shown"
	} else if p.Turn != week.Opening {
		title = capital(turnTitle(p.Played.Turn))
	}
	return v.show("turn", title, p)
}

func (p *turnView) read(v *visit) (err error) {
	g := v.game
	if p.Played, err = g.Reported(p.Turn); err != nil {
		return err
	}
	before, err := g.Before(p.Played)
	if err != nil {
		return err
	}
	page := preview.Page{Game: g.Game, Turn: p.Played.Turn, Story: p.Played.Story, Committed: true}
	if page.Changes, err = adjudicator.Diff(before.State.View(false), p.Played.State.View(false)); err != nil {
		return err
	}
	if page.Style, err = g.StyleFor(""); err != nil {
		return err
	}
	page.Map, err = g.DrawMap(page.Turn, false)
	if p.View, err = viewOf(page, err); err != nil {
		return err
	}
	notes := p.Played.Notes()
	p.GMNotes, p.Position = reword(notes[0].Document.String()), p.Played.State.View(true).Show()
	for _, note := range notes[1:] {
		parts, err := v.pasteable(note.File, "the note for "+note.Nation, note.Document)
		if err != nil {
			return err
		}
		p.Notes = append(p.Notes, parts...)
	}
	correction, err := g.Correction(p.Played)
	p.Correction = boxes("correction", "the correction notice", correction)
	return err
}

func mapFile(v *visit) error {
	played, err := v.game.Turn(v.field("turn"))
	if err != nil {
		return err
	}
	picture, err := v.game.DrawMap(played.Turn, v.ticked("gm"))
	if err == nil {
		v.w.Header().Set("Content-Type", "image/png")
		_, _ = v.w.Write(picture)
	}
	return err
}

func comparePage(v *visit) error {
	past := v.choices()
	p := struct {
		traced
		Choices  []choice
		From, To string
		Secrets  bool
		View     preview.View
		Paste    []box
	}{Choices: slices.Concat(openTurnChoice, past), Secrets: v.ticked("gm")}
	latest := min(1, len(past)-1) // in Choices; the open turn until one has been committed
	p.From, p.To = cmp.Or(v.field("from"), p.Choices[latest+1].Name), cmp.Or(v.field("to"), p.Choices[latest].Name)
	from, err := v.game.Turn(p.From)
	if err != nil {
		return err
	}
	to, err := v.game.Turn(p.To)
	if err != nil {
		return err
	}
	if p.traced = (traced{to.Name, strconv.Itoa(from.Number)}); from.Number > to.Number {
		p.traced = traced{from.Name, strconv.Itoa(to.Number)}
	}
	if p.View.Changes, err = adjudicator.Diff(from.State.View(p.Secrets), to.State.View(p.Secrets)); err != nil {
		return err
	}
	title := fmt.Sprintf("Changes from %s to %s", from.Label(), to.Label())
	if !p.Secrets && len(p.View.Changes) > 0 {
		if p.Paste, err = v.pasteable("changes", "the changes", adjudicator.ListChanges(title, p.View.Changes)); err != nil {
			return err
		}
	}
	return v.show("compare", title, p)
}

// mostTrails bounds the turns through which one change is followed.
const mostTrails = 12

func explainPage(v *visit) error {
	p := struct {
		Choices     []choice
		Turn, Words string
		Trails      []adjudicator.Document
		Cut         bool
	}{Choices: slices.Concat(openTurnChoice, v.choices()), Words: v.field("words")}
	played, err := v.game.Turn(v.field("turn"))
	if err != nil {
		return err
	}
	p.Turn = played.Name
	since, err := strconv.Atoi(v.field("since"))
	if err != nil {
		since = played.Number - 1
	}
	for looked := 1; p.Words != ""; looked++ {
		if trail, ok := trace(played, v.r.Form["words"]); ok {
			p.Trails = append(p.Trails, trail)
		}
		if played.Number <= since+1 || played.Name == week.Opening {
			break
		}
		if p.Cut = looked == mostTrails; p.Cut {
			break
		}
		if played, err = v.game.Before(played); err != nil {
			return err
		}
	}
	return v.show("explain", "Where a number comes from", p)
}

var leadingCount = regexp.MustCompile(`^\d+ (units? of )?`)

// sought lists the words by which a change may be explained, the closest first,
// since a change is not always worded as the events that made it are.
func sought(c adjudicator.Change) []string {
	what := leadingCount.ReplaceAllString(c.What, "")
	names := strings.Join(slices.DeleteFunc(strings.Fields(what), func(word string) bool { return unicode.IsLower([]rune(word)[0]) }), " ")
	if names == "" {
		return []string{c.Subject + " " + what, c.Subject}
	}
	return slices.Compact([]string{c.Subject + " " + what, c.Subject + " " + names, names, c.Subject})
}

// trace explains the first wording that leads to a cause or, failing that, the first that matches at all.
func trace(played *week.Played, wordings []string) (best adjudicator.Document, found bool) {
	for _, words := range wordings {
		trail, err := played.Explain(words, true)
		if err == nil && hasCause(trail) {
			return trail, true
		} else if err == nil && !found {
			best, found = trail, true
		}
	}
	return best, found
}

// hasCause reports whether an explanation says more than how things stand.
func hasCause(trail adjudicator.Document) bool {
	page, _ := htmlOf(trail)
	return strings.Count(string(page), "<h2") > strings.Count(string(page), ">The position after the turn<")
}
