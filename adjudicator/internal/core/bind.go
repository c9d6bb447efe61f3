package core

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"turnpost/adjudicator/internal/english"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// The choices for a line that could not be read.
const (
	hold    = "hold"
	noOrder = "not an order"
)

// A binding takes one side's lines to Orders, through the GM's answers and
// overrules. Only what stands is admitted, so that each order is read against
// the position that the standing ones leave.
type binding struct {
	desk     *gathering
	sub      *Submission
	reader   Reader
	admitted []Bound
	written  int // how many orders have been numbered
}

func (d *gathering) bindAll(sub *Submission, posts []*entry) {
	b := &binding{desk: d, sub: sub, reader: d.reader(sub.Side)}
	for _, k := range d.turn.books.Kept {
		if k.Side == sub.Side {
			from := Order{Post: k.Post, Link: k.Link, Audience: k.Audience}
			for bound := range bindText(b.reader, k.Reading) {
				b.take(bound, from)
			}
		}
	}
	for _, e := range posts {
		from := Order{Post: e.post.ID, Link: e.post.URL, Audience: audienceOf(e)}
		if e.post.Fault != "" {
			b.take(Bound{Source: "(the whole post)", Doubt: &Doubt{Why: e.post.Fault}}, from)
		}
		for _, line := range e.reading.Lines {
			from.Span = line.Span
			for bound := range bindLines(b.reader, []grammar.Line{line}) {
				b.take(bound, from)
			}
		}
	}
	for _, a := range d.turn.overrules(AddOrder) {
		if a.Side == sub.Side {
			b.add(a)
		}
	}
	revise(b.reader, sub.Orders)
}

// revise gives the admitted orders their final forecasts, and reports whether
// the reader had any.
func revise(r Reader, admitted []*Order) bool {
	reviser, ok := r.(Reviser)
	if ok && len(admitted) > 0 {
		for i, f := range reviser.Revise() {
			admitted[i].Forecast = f
		}
	}
	return ok
}

// bindLines yields the orders in lines, each with its source.
func bindLines(r Reader, lines []grammar.Line) iter.Seq[Bound] {
	return func(yield func(Bound) bool) {
		for _, line := range lines {
			for b := range r.Bind(line) {
				if b.Source == "" {
					b.Source = line.Source
				}
				if !yield(b) {
					return
				}
			}
		}
	}
}

func bindText(r Reader, text string) iter.Seq[Bound] {
	return bindLines(r, r.Grammar().ReadOrders(textBody(text)).Lines)
}

// textBody is text as a post's body, with no markup read into it.
func textBody(text string) post.Node {
	body := post.Node{Kind: post.Paragraph}
	for line := range strings.Lines(text) {
		body.Children = append(body.Children, post.Node{Kind: post.Text, Text: strings.TrimRight(line, "\r\n")}, post.Node{Kind: post.Break})
	}
	return body
}

func (b Bound) words() string {
	if b.Act != nil {
		return b.Act.Reading()
	}
	return b.Source
}

// take deals with one order as written.
func (b *binding) take(bound Bound, from Order) {
	if b.overruled(bound, from) {
		return
	}
	if bound.Doubt == nil {
		b.admit(bound, from)
		return
	}
	reply := b.askUnread(bound, from)
	switch reply.Text {
	case hold:
		b.admit(bound, from)
	case noOrder:
	default:
		for meant := range bindText(b.reader, reply.Text) {
			meant.Source, meant.Notes = bound.Source, append(meant.Notes, "Read this way by the GM.")
			if !b.overruled(meant, from) {
				b.admit(meant, from)
			}
		}
	}
}

func (b *binding) askUnread(bound Bound, from Order) Reply {
	choices := []string{hold, noOrder}
	for _, suggestion := range bound.Doubt.Suggestions {
		if _, err := b.understand(suggestion); err == nil && !slices.Contains(choices, suggestion) {
			choices = append(choices, suggestion)
		}
	}
	subject := from.Post
	if subject == "" {
		subject = b.sub.Side
	}
	return b.desk.turn.Ask(Question{
		ID:      QuestionID("unread", subject, Digest(bound.Source)[:4]),
		Text:    fmt.Sprintf("%s wrote %q, which could not be read as an order. %s What is meant?", b.sub.Side, english.Excerpt(bound.Source, 200), english.Sentence(bound.Doubt.Why)),
		Choices: choices,
		Default: hold,
		Free:    "the order in plain words",
		Side:    b.sub.Side,
		Quote:   english.Excerpt(bound.Source, 2000),
		Link:    from.Link,
	}, b.understand)
}

// understand tries the GM's wording on a reader of its own, which has been
// brought to the same point.
func (b *binding) understand(text string) (string, error) {
	trial := b.desk.reader(b.sub.Side)
	for _, bound := range b.admitted {
		trial.Admit(bound)
	}
	var readings []string
	for bound := range bindText(trial, text) {
		if bound.Doubt != nil {
			return "", fmt.Errorf("%q cannot be read as an order: %s", bound.Source, strings.TrimSuffix(bound.Doubt.Why, "."))
		}
		trial.Admit(bound)
		readings = append(readings, bound.Act.Reading())
	}
	if len(readings) == 0 {
		return "", errors.New(strconv.Quote(text) + " holds no order")
	}
	return strings.Join(readings, "; "), nil
}

// record numbers an order and lists it in the turn's record.
func (b *binding) record(bound Bound, from Order) *Order {
	o, r := &from, b.desk.turn.record
	b.written++
	o.ID, o.Number, o.Side = len(r.Orders)+1, b.written, b.sub.Side
	o.Source, o.Act, o.Doubt, o.Notes = bound.Source, bound.Act, bound.Doubt, bound.Notes
	if bound.Act != nil {
		o.Kind, o.Reading = bound.Act.Kind(), bound.Act.Reading()
	}
	r.Orders = append(r.Orders, o)
	return o
}

func (b *binding) admit(bound Bound, from Order) *Order {
	o := b.record(bound, from)
	o.Forecast = b.reader.Admit(bound)
	o.Notes = slices.Concat(o.Notes, o.Forecast.Notes)
	if o.Doubt != nil {
		o.Hold("", "It could not be read. "+english.Sentence(o.Doubt.Why))
	}
	b.admitted, b.sub.Orders = append(b.admitted, bound), append(b.sub.Orders, o)
	return o
}

// overruled carries out any overrule that strikes or replaces this order. A
// target given as a number is pinned to the order's words, so that the overrule
// follows the order and not its place.
func (b *binding) overruled(bound Bound, from Order) bool {
	t := b.desk.turn
	i := slices.IndexFunc(t.overrules(StrikeOrder, ReplaceOrder), func(a *Applied) bool {
		return a.Side == b.sub.Side && a.Echo == "" && b.targets(a.Target, bound)
	})
	if i < 0 {
		return false
	}
	a := t.overrules(StrikeOrder, ReplaceOrder)[i]
	if !slices.ContainsFunc(b.admitted, func(earlier Bound) bool { return earlier.words() == bound.words() }) {
		a.Target = bound.words()
	}
	if a.Verb == StrikeOrder {
		o := b.record(bound, from)
		o.Refuse("", "The GM struck it out.")
		t.apply(a, Event{Text: fmt.Sprintf("%s's order %q is struck out.", o.Side, o.words()), Order: o.ID})
		return true
	}
	b.reword(a, from, bound.Source, func(meant string) string {
		return fmt.Sprintf("%s's order %q is replaced by %q.", b.sub.Side, bound.words(), meant)
	})
	return true
}

func (b *binding) targets(target string, bound Bound) bool {
	if n, err := strconv.Atoi(target); err == nil {
		return n == b.written+1
	}
	return english.Same(target, bound.words()) || english.Same(target, bound.Source)
}

func (b *binding) add(a *Applied) {
	from := Order{}
	if a.Secret {
		from.Audience = Only(a.Side)
	}
	b.reword(a, from, a.Text, func(meant string) string { return fmt.Sprintf("%s is given the order %q.", a.Side, meant) })
}

// reword admits the orders in an overrule's text, with a ruling for each, since
// some may turn out to be secret and others not.
func (b *binding) reword(a *Applied, from Order, source string, ruling func(meant string) string) {
	if _, err := b.understand(a.Text); err != nil {
		a.Fault = err.Error()
		return
	}
	for bound := range bindText(b.reader, a.Text) {
		bound.Source = source
		o := b.admit(bound, from)
		b.desk.turn.apply(a, Event{Text: ruling(o.Reading), Order: o.ID})
	}
}
