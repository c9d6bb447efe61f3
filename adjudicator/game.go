// Package adjudicator plays turns. It takes game.yaml, the state before, the
// posts, the GM's rulings and a secret, and gives the events, the next state,
// the report and the map.
//
// It never touches the network, the disk or the clock: the same Input gives the
// same bytes, and a dry run is a turn that the caller does not save.
package adjudicator

import (
	"encoding/json"
	"fmt"
	"time"

	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/core"
	"turnpost/adjudicator/internal/report"
	"turnpost/grammar"
)

// A Game is game.yaml, read and checked.
type Game struct {
	Name      string
	Rules     string
	Threads   []string // oldest first
	Zone      *time.Location
	ForumZone *time.Location // nil if not given
	DateOrder string         // "dmy", "mdy" or empty
	Picture   string         // the file of the GM's own map; may be empty

	game *core.Game
	name string
}

// Open reads game.yaml. Its error lists each mistake as "name:line: what to do".
func Open(name string, yaml []byte) (*Game, error) {
	g, err := core.Open(name, yaml, rulesets...)
	if err != nil {
		return nil, err
	}
	return &Game{g.Name, g.Rules, g.Threads, g.Zone, g.ForumZone, g.DateOrder, g.MapPicture.File, g, name}, nil
}

// Edit gives the key at path in game.yaml a value, written in YAML (a block if
// it ends in a line break), and keeps the GM's comments. Open checks the result.
func Edit(yaml []byte, path []string, value string) ([]byte, error) {
	return config.Set(yaml, path, value)
}

// Zone reads a time zone as a GM types it.
func Zone(text string) (*time.Location, error) { return config.ReadZone(text) }

// Time reads a date and time as a GM types them, in this zone.
func Time(text string, zone *time.Location) (time.Time, error) { return config.ReadTime(text, zone) }

// Style is how this game's forum wants a document. An empty format means that
// of game.yaml, or else the engine's, or else XenForo 2's.
func (g *Game) Style(format, engine string) Style {
	for _, choice := range []string{format, g.game.Report.Format, engine} {
		if choice != "" {
			return g.game.Style(report.Format(choice))
		}
	}
	return g.game.Style(report.XenForo2)
}

type (
	// A History is every version of one post that has been seen, oldest first.
	History = core.History
	// A Copy is one version of a post.
	Copy = core.Copy
	// A Window says which posts the open turn needs.
	Window = core.Window
	// An Edition is what was decided in a turn that has since been undone.
	Edition = core.Edition
)

// Input is all that a turn depends on, besides game.yaml.
type Input struct {
	State   *State // after the turn before, or the opening position
	Secret  []byte // the root of the dice
	Rulings Rulings
	// Posts holds, in thread order, every post first made between the Window's
	// Since and Until, and any older one with a Copy of a later Batch than its.
	Posts []History
	Batch int // the latest of the whole archive
	// Earlier holds the Prints of every earlier turn.
	Earlier []grammar.Print
	// Ours lists the fingerprints of undone versions of this turn and the last,
	// whose reports may still be in the thread.
	Ours []string
	// Revealed is this turn as first committed, if it has been undone.
	Revealed *Edition
	// Now decides only whether the next deadline has already passed.
	Now time.Time

	overdue bool
}

func (in Input) core() core.Input {
	return core.Input{
		State: in.State.state, Secret: in.Secret, Rulings: in.Rulings, Posts: in.Posts, Batch: in.Batch,
		Earlier: in.Earlier, Ours: in.Ours, Revealed: in.Revealed, Now: in.Now, Overdue: in.overdue,
	}
}

type storedInput struct {
	Format int `json:"format"`
	core.Input
}

// ReadInput reads what Turn.Inputs wrote. With its State, Secret and Earlier
// filled in, it plays the same turn again.
func ReadInput(data []byte) (Input, error) {
	var s storedInput
	if err := json.Unmarshal(data, &s); err != nil {
		return Input{}, fmt.Errorf("it does not hold a turn's inputs: %w", err)
	}
	if s.Format != core.Format {
		return Input{}, fmt.Errorf("it has format %d, and this turnpost knows format %d", s.Format, core.Format)
	}
	return Input{Rulings: s.Rulings, Posts: s.Posts, Batch: s.Batch, Ours: s.Ours, Revealed: s.Revealed, overdue: s.Overdue}, nil
}

// Begin sets up the opening position. The Turn's report is the opening report.
func (g *Game) Begin(secret []byte, now time.Time) (*Turn, error) {
	return newTurn(g.game.Begin(core.Input{Secret: secret, Now: now}))
}

// Window says which posts the turn after s needs, and when it closes.
func (g *Game) Window(s *State, rulings Rulings) Window { return g.game.Window(s.state, rulings) }

// Play adjudicates the next turn. Questions without an answer take their defaults.
func (g *Game) Play(in Input) (*Turn, error) { return newTurn(g.game.Play(in.core())) }

// Current is the state as the open turn will find it: with today's house rules,
// newcomers and the GM's corrections. It needs no posts.
func (g *Game) Current(in Input) (*State, error) {
	state, err := g.game.Current(in.core())
	if err != nil {
		return nil, err
	}
	return &State{state}, nil
}

// A Status is the open turn as it stands midweek, without dice.
type Status struct {
	Overview Document // who has posted, and how their orders will fare
	Reminder Document // to paste in the thread
	Sides    []Attendance
	Waiting  []string // what a step without a deadline still needs
	Warnings []string // for the GM, of posts that will be asked about or passed over
}

// Attendance is where one side stands midweek.
type Attendance struct {
	Nation  string   `json:"nation"`
	Players []string `json:"players"`
	Posted  bool     `json:"posted"`
	Summary string   `json:"summary"`
	Check
}

// Status reads the open turn's posts against the public position. Private
// orders are shown only if gm is set, and never in the reminder.
func (g *Game) Status(in Input, gm bool) (*Status, error) {
	s, err := g.game.Status(in.core(), gm)
	if err != nil {
		return nil, err
	}
	status := &Status{Overview: Document{s.Document()}, Reminder: Document{s.Reminder()}, Sides: []Attendance{}, Waiting: list(s.Waiting), Warnings: s.Warnings}
	for _, side := range s.Sides {
		status.Sides = append(status.Sides, Attendance{side.Side, list(side.Players), side.Posted, side.Summary(), newCheck(side.Fluff, side.Orders)})
	}
	return status, nil
}

// list makes an empty list print as [] in JSON.
func list[T any](items []T) []T { return append([]T{}, items...) }
