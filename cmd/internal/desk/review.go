package desk

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator"
	"turnpost/cmd/internal/preview"
	"turnpost/cmd/internal/week"
)

// This file is the open turn: looking it over, and ruling on it.

type reviewView struct {
	traced
	Game    *week.Game
	Trouble error // why the turn cannot be played; then only the rulings are shown
	Draft   *week.Draft
	View    preview.View
	Stamp   string
	Gap     string
	Early   bool
	Fetches bool // there is a thread to read
	Refetch bool // and it is best read once more before the commit
	Rulings []ruling
	Forms   []overruleForm
	Nations []string
}

// A ruling is a stored answer or overrule.
type ruling struct {
	Which  string // as Withdraw takes it
	Exact  string // all that it says, by which it is known again
	About  string
	Text   string
	Reason string
	orders []int
}

func listRulings(stored adjudicator.Rulings, turn *adjudicator.Turn) []ruling {
	var all []ruling
	for _, a := range stored.Answers {
		r := ruling{Which: a.ID, Exact: a.Answer, About: "A question that no longer comes up", Text: a.Answer}
		if turn == nil {
			r.About = "The question " + a.ID
		} else if i := slices.IndexFunc(turn.Questions, func(q adjudicator.Question) bool { return q.ID == a.ID }); i >= 0 {
			if r.About = reword(turn.Questions[i].Text); turn.Questions[i].Echo != "" {
				r.Text = turn.Questions[i].Echo
			}
		}
		all = append(all, r)
	}
	for i, o := range stored.Overrules {
		r := ruling{Which: strconv.Itoa(i + 1), Exact: o.String(), About: fmt.Sprint("Overrule ", i+1), Text: o.String(), Reason: o.Reason}
		if turn != nil && i < len(turn.Overrules()) && turn.Overrules()[i].Echo != "" {
			r.Text, r.orders = turn.Overrules()[i].Echo, turn.Overrules()[i].Orders
		}
		all = append(all, r)
	}
	return all
}

func reviewPage(v *visit) error {
	g := v.game
	stored, err := g.Rulings()
	if err != nil {
		return err
	}
	p := reviewView{traced: traced{Turn: week.Preview}, Game: g, Forms: overruleForms(g.Rules), Fetches: v.threaded()}
	p.Refetch = p.Fetches && !v.shelved.recall().dropped
	if p.Draft, p.Trouble = g.Draft(""); p.Trouble != nil {
		p.Rulings = listRulings(stored, nil)
		return v.show("review", "The open turn", p)
	}
	d := p.Draft
	d.Notices = slices.Concat(v.shelved.recall().warnings, d.Notices)
	if p.View, err = viewOf(g.Page(d)); err != nil {
		return err
	}
	if !v.shelved.example { // whose pages are all that there is
		p.Gap = reword(d.Gap)
	}
	stamp, err := json.Marshal(d.Stamp)
	if err != nil {
		return err
	}
	p.Stamp, p.Early, p.Rulings, p.Nations = string(stamp), g.Due(d.Window) != nil, listRulings(stored, d.Turn), d.Turn.State.Nations()
	return v.show("review", "Review "+turnTitle(d.Turn), p)
}

func turnTitle(t *adjudicator.Turn) string {
	if t.Title == "" {
		return fmt.Sprint("turn ", t.Number)
	}
	return fmt.Sprintf("turn %d: %s", t.Number, t.Title)
}

// viewOf prepares a page of the preview, in the desk's words.
func viewOf(page preview.Page, err error) (preview.View, error) {
	if err != nil {
		return preview.View{}, err
	}
	view, err := preview.NewView(page)
	for i, warning := range view.Warnings {
		view.Warnings[i] = reword(warning)
	}
	for i, q := range view.Open {
		view.Open[i].Text, view.Open[i].Fault = reword(q.Text), reword(q.Fault)
	}
	view.Answered = nil // they stand among the rulings, where they can be taken back
	return view, err
}

// RulingOn is the overrule that struck an order out or put it in, if one did.
func (p reviewView) RulingOn(o *adjudicator.Order) *ruling {
	if i := slices.IndexFunc(p.Rulings, func(r ruling) bool { return slices.Contains(r.orders, o.ID) }); i >= 0 {
		return &p.Rulings[i]
	}
	return nil
}

// QuestionOn is the id of the question about a line that could not be read.
// To answer it is no overrule, so the report has no ruling to print.
func (p reviewView) QuestionOn(o *adjudicator.Order) string {
	for _, q := range p.Draft.Turn.Questions {
		if o.Doubt != nil && strings.HasPrefix(q.ID, "unread-") && q.Side == o.Side && q.Link == o.Link && q.Quote == o.Source {
			return q.ID
		}
	}
	return ""
}

// seen is the stamp of the draft that the page showed, if it showed one.
func (v *visit) seen() (stamp week.Stamp, ok bool) {
	return stamp, json.Unmarshal([]byte(v.field("stamp")), &stamp) == nil
}

// current refuses a ruling on a turn that is no longer the one shown, in which
// an order's number or a question may now mean something else.
func (v *visit) current(s *week.Sitting) error {
	seen, ok := v.seen()
	if !ok {
		return nil
	}
	d, err := s.Draft("")
	if err != nil {
		return &week.StaleError{Changes: []string{v.explain(err)}}
	}
	if changes := d.Stamp.Since(seen); len(changes) > 0 {
		return &week.StaleError{Changes: changes}
	}
	return nil
}

func understood(echo string, err error) (reply, error) { return said("Understood: %s", echo), err }

func answer(v *visit, s *week.Sitting) (reply, error) {
	if err := v.current(s); err != nil {
		return reply{}, err
	}
	return understood(s.Answer(v.field("question"), v.field("answer")))
}

func tryAnswer(v *visit) (reply, error) {
	return understood(v.game.TryAnswer(v.field("question"), v.field("answer")))
}

func (v *visit) overrule() adjudicator.Overrule {
	o := adjudicator.Overrule{
		Verb: adjudicator.Verb(v.field("verb")), Side: v.field("nation"), Target: v.field("which"),
		Text: v.field("text"), Reason: v.field("reason"), Secret: v.ticked("secret"),
	}
	if v.ticked("strike") {
		o.Verb, o.Text = "strike", ""
	}
	return o
}

func overrule(v *visit, s *week.Sitting) (reply, error) {
	if err := v.current(s); err != nil {
		return reply{}, err
	}
	return understood(s.Overrule(v.overrule()))
}

func tryOverrule(v *visit) (reply, error) { return understood(v.game.TryOverrule(v.overrule())) }

func withdraw(v *visit, s *week.Sitting) (reply, error) {
	stored, err := s.Rulings()
	if err != nil {
		return reply{}, err
	}
	if err := v.current(s); err != nil {
		return reply{}, err
	}
	if !slices.ContainsFunc(listRulings(stored, nil), func(r ruling) bool { return r.Which == v.field("which") && r.Exact == v.text("exact") }) {
		return reply{}, &week.StaleError{Changes: []string{"The rulings have changed."}}
	}
	_, err = s.Withdraw(v.field("which"))
	return said("The ruling is taken back."), err
}

func saveStory(v *visit, s *week.Sitting) (reply, error) {
	if err := v.current(s); err != nil {
		return reply{}, err
	}
	return said("The story is saved, and is in the report."), s.SetStory(v.text("story"))
}
