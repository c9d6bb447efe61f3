package core

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"

	"turnpost/adjudicator/internal/english"
	"turnpost/adjudicator/internal/report"
)

// Facts are a position flattened into the game's own terms, for comparing.
// Whatever a player could care about belongs here, house rules included.
type Facts struct {
	Values map[Key]string
	Pieces map[int]Piece // by unit id
	// Drawn marks the Values that the map shows. If a ruleset makes it, the report
	// lists their changes and the Pieces' apart, for a GM who draws the map (N-52).
	Drawn map[Key]bool
	// Within ties Values to the one that they are details of. When that one comes
	// or goes, its details are not listed as well.
	Within map[Key]Key
	// Absent words the lack of a Value, so that its coming reads "0 → 2" and not
	// "now has". It is set beside the Value.
	Absent map[Key]string
}

// A Key names one fact, such as Veyland's "resources" or its "settlement Kesh".
type Key struct {
	Subject string // a side, or a heading such as "Map" or "House rules"
	Name    string
}

// A Piece is a unit. Like pieces that fare alike are reported together.
type Piece struct {
	Subject, Name, Place string
	State                string // such as "1 of 2 HP"; empty if there is nothing to say
}

// NewFacts is an empty set of facts.
func NewFacts() Facts { return Facts{Values: map[Key]string{}, Pieces: map[int]Piece{}} }

// Set records a fact. Its value is never empty: for a plain "has it", say what it is.
func (f Facts) Set(subject, name, format string, args ...any) {
	f.Values[Key{subject, name}] = fmt.Sprintf(format, args...)
}

// A Change is one difference between two positions.
type Change struct {
	Subject string `json:"subject"`
	What    string `json:"what"`
	From    string `json:"from"` // empty for something new
	To      string `json:"to"`   // empty for something gone
	OnMap   bool   `json:"on_map,omitempty"`
}

// endsInPlace finds a name like "armies in 12", which would run into a count.
var endsInPlace = regexp.MustCompile(` (\d+|[A-Z])$`)

// Text is the change without its subject: "resources 24 → 19".
func (c Change) Text() string {
	switch {
	case c.From == "":
		return fmt.Sprintf("now has %s (%s)", c.What, c.To)
	case c.To == "":
		return fmt.Sprintf("no longer has %s (%s)", c.What, c.From)
	case strings.Contains(c.From+c.To, " ") && !strings.ContainsAny(c.What[:min(len(c.What), 1)], "0123456789"),
		endsInPlace.MatchString(c.What):
		return fmt.Sprintf("%s: %s → %s", c.What, c.From, c.To)
	}
	return fmt.Sprintf("%s %s → %s", c.What, c.From, c.To)
}

func (c Change) String() string { return c.Subject + ": " + c.Text() }

// Diff lists what differs between two states, side by side in the game's order.
func Diff(from, to *State) []Change {
	var r reporter
	whole := gocmp.Comparer(func(a, b Piece) bool { return a == b })
	was, now := from.facts(), to.facts()
	gocmp.Equal(Facts{Values: was.Values, Pieces: was.Pieces}, Facts{Values: now.Values, Pieces: now.Pieces}, whole, gocmp.Reporter(&r))
	changes := slices.DeleteFunc(r.changes, func(c Change) bool {
		key := Key{c.Subject, c.What}
		whole, detail := now.Within[key]
		if !detail {
			whole, detail = was.Within[key]
		}
		return detail && (was.Values[whole] == "" || now.Values[whole] == "")
	})
	for i, c := range changes {
		key := Key{c.Subject, c.What}
		changes[i].OnMap = was.Drawn[key] || now.Drawn[key]
		changes[i].From, changes[i].To = cmp.Or(c.From, now.Absent[key]), cmp.Or(c.To, was.Absent[key])
	}
	for _, m := range r.moves {
		m.What, m.OnMap = english.Units(r.counts[m], m.What), now.Drawn != nil
		changes = append(changes, m)
	}
	rank := map[string]int{}
	for i, s := range to.books.Seats {
		rank[s.Name] = i - len(to.books.Seats)
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(rank[a.Subject]-rank[b.Subject], strings.Compare(a.Subject, b.Subject))
	})
	return changes
}

func (s *State) facts() Facts {
	f := NewFacts()
	world := s.World.Facts()
	f.Drawn, f.Within, f.Absent = world.Drawn, world.Within, world.Absent
	if world.Values != nil {
		f.Values = world.Values
	}
	if world.Pieces != nil {
		f.Pieces = world.Pieces
	}
	for _, seat := range s.books.Seats {
		if players := seat.players(); len(players) > 0 {
			f.Set(seat.Name, "player", "%s", english.And(players))
		}
		f.Set(seat.Name, "standing", "%s", cmp.Or(seat.Standing, "in play"))
	}
	return f
}

// reporter turns go-cmp's walk over two Facts into Changes.
type reporter struct {
	path    gocmp.Path
	changes []Change
	moves   []Change // of one piece each, without repeats
	counts  map[Change]int
}

func (r *reporter) PushStep(step gocmp.PathStep) { r.path = append(r.path, step) }
func (r *reporter) PopStep()                     { r.path = r.path[:len(r.path)-1] }

func (r *reporter) Report(result gocmp.Result) {
	step, ok := r.path.Last().(gocmp.MapIndex)
	if result.Equal() || !ok {
		return
	}
	before, after := step.Values()
	if key, ok := step.Key().Interface().(Key); ok {
		change := Change{Subject: key.Subject, What: key.Name}
		if before.IsValid() {
			change.From = before.String()
		}
		if after.IsValid() {
			change.To = after.String()
		}
		r.changes = append(r.changes, change)
		return
	}
	var was, now Piece
	if before.IsValid() {
		was, _ = before.Interface().(Piece)
	}
	if after.IsValid() {
		now, _ = after.Interface().(Piece)
	}
	if was.Subject == now.Subject && was.Name == now.Name {
		r.move(Change{Subject: was.Subject, What: was.Name, From: was.where(), To: now.where()})
		return
	}
	if before.IsValid() {
		r.move(Change{Subject: was.Subject, What: was.Name, From: was.where()})
	}
	if after.IsValid() {
		r.move(Change{Subject: now.Subject, What: now.Name, To: now.where()})
	}
}

func (r *reporter) move(c Change) {
	if r.counts == nil {
		r.counts = map[Change]int{}
	}
	if r.counts[c]++; r.counts[c] == 1 {
		r.moves = append(r.moves, c)
	}
}

func (p Piece) where() string {
	if p.State != "" {
		return p.Place + ", " + p.State
	}
	return p.Place
}

// ChangeList is changes as a document.
func ChangeList(title string, changes []Change) report.Document {
	blocks := []report.Block{report.Plain("Nothing has changed.")}
	if len(changes) > 0 {
		blocks = []report.Block{changeBullets(changes)}
	}
	return report.Document{Title: title, Sections: []report.Section{{Blocks: blocks}}}
}

func changeBullets(changes []Change) report.List {
	var list report.List
	for _, c := range changes {
		list.Items = append(list.Items, report.Labelled(c.Subject, c.Text()))
	}
	return list
}

// changeFolds is the report's lists of changes, those on the map first.
func changeFolds(changes []Change) []report.Block {
	var folds []report.Block
	title := "Everything that changed"
	if drawn := slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return !c.OnMap }); len(drawn) > 0 {
		folds, title = append(folds, report.Fold{Title: "Changes to the map", Blocks: []report.Block{changeBullets(drawn)}}), "Everything else that changed"
	}
	if rest := slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.OnMap }); len(rest) > 0 {
		folds = append(folds, report.Fold{Title: title, Blocks: []report.Block{changeBullets(rest)}})
	}
	return folds
}
