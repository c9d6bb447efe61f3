// Package core is what the rulesets share: which posts count, the reading of
// orders and fluff, questions, overrules, dice, events, the report and the diff.
//
// A ruleset supplies a Setup (its part of game.yaml) and a World (its
// position). Game.Play prepares a Turn and hands it to World.Play, which asks,
// rolls and logs through it. Nothing here touches the network, the disk or the
// clock, so the same Input always gives the same Outcome.
package core

import (
	"iter"

	"turnpost/adjudicator/internal/atlas"
	"turnpost/adjudicator/internal/config"
	"turnpost/adjudicator/internal/report"
	"turnpost/grammar"
	"turnpost/parser/post"
)

// A Ruleset is one game's entry in the table of rulesets.
type Ruleset struct {
	Name      string // as game.yaml's rules key gives it
	Title     string
	FirstTurn int          // unless game.yaml says otherwise
	NewSetup  func() Setup // a pointer to a struct with yaml tags, holding the defaults
	NewWorld  func() World // a pointer to an empty struct, for decoding stored JSON
}

// A Setup is a ruleset's part of game.yaml: house rules and the opening position.
// No method but Check changes it, and no World shares memory with it for long:
// the core stores and reloads a World before playing it.
type Setup interface {
	// Check records each mistake in f, and may fill in defaults. It runs only
	// on a file whose keys and types are right.
	Check(f *config.File)
	// Sides lists the nations in game.yaml's order. There may be none yet.
	Sides() []Side
	// Opening makes the position before the first turn. It may roll and log,
	// for the opening report, but not ask.
	Opening(t *Turn) World
	// Fixed labels the parts that only Opening reads ("the map", "Veyland's
	// opening position") and gives each one's Digest, so that an edit made too
	// late can be reported.
	Fixed() map[string]string
	// Update gives w today's house rules, names and colours, and places the
	// sides that are new to it. It runs before every turn, status and check.
	Update(t *Turn, w World, newcomers []string)
}

// A World is a position together with the house rules in force, so that a state
// file needs nothing else. It is stored as a JSON object, whose keys may not be
// format, rules, turn or game.
type World interface {
	// Manner says how the turn with this number is to be run.
	Manner(turn int) Manner
	// Public is a copy without secrets. It may share what it does not change.
	Public() World
	// Reader reads one side's orders for one turn, without changing the World.
	Reader(side string, turn int, words Words) Reader
	// Play carries out the turn, changing the World.
	Play(t *Turn)
	// Grant gives a side the effects that the GM has typed in plain words, and
	// Correct mends the position likewise. Both run before orders are read.
	// The events say what was understood, and the core adds the GM's reason.
	Grant(t *Turn, side, text string) ([]Event, error)
	Correct(t *Turn, text string) ([]Event, error)
	// Withdraw settles the affairs of a side that has been Frozen or Removed.
	Withdraw(t *Turn, side string, how Standing)
	// Status describes a side's position or, for "", all that is no side's own.
	// Like Facts and Map it shows all that the receiver holds; the core calls
	// them on the Public copy unless the GM asks for more.
	Status(side string) []report.Block
	Facts() Facts
	Map(events []Event) atlas.Picture
}

// Manner is what the core needs to know to run a turn.
type Manner struct {
	Title string // shown after the turn's number, such as "1900.3"; may be empty
	// Untimed marks a step with no deadline, such as a round of a battle. Every
	// post not yet used counts, and the calendar waits.
	Untimed bool
	Late    LatePolicy
	Fluff   *FluffRule // nil where fluff does not matter
	// Ballot, if set, makes every poster but the GM a player. It says whether a
	// post takes part. The ruleset then reads Turn.Posts itself, and passes what
	// wins to Turn.Dictate.
	Ballot func(body post.Node) bool
}

// LatePolicy is the late_posts setting.
type LatePolicy string

// What is done with a late post. The zero value asks.
const (
	AskLate    LatePolicy = "ask"
	AcceptLate LatePolicy = "accept"
	IgnoreLate LatePolicy = "ignore"
)

// A FluffRule is how much prose makes full fluff (N-8).
type FluffRule struct {
	Words, Paragraphs int
}

// Words maps a group's own word to the known word or name that it stands for.
type Words map[string]string

// A Reader binds one side's orders for one turn, each against the position that
// the earlier ones leave. It rolls no dice and knows nothing of rivals' orders.
type Reader interface {
	Grammar() *grammar.Grammar
	// Bind yields the orders in a line, as written. Between yields the core
	// calls Admit for those that stand, so bind each one only when it is due.
	Bind(line grammar.Line) iter.Seq[Bound]
	// Admit moves the projected position on, and says how the order is likely
	// to fare. It is called for an unread line too, which may use up an action.
	// The Act may have come from another Reader of the same side.
	Admit(b Bound) Forecast
}

// A Sifter Reader goes over each of its side's posts after the grammar, and may
// add lines or doubts where the game can afford fewer losses than the grammar allows.
type Sifter interface {
	Sift(reading *grammar.Reading, private bool)
}

// A Reviser Reader plays orders in another sequence than they are written, so a
// later line can change how an earlier one fares. Once all are admitted, Revise
// gives a Forecast for each Admit. Their Notes are for check, not the report.
type Reviser interface {
	Revise() []Forecast
}

// A Reconciler World mends, for status, the forecasts that another side's orders
// overturn, such as of an acceptance whose offer is posted in the same turn. It
// is given only the orders that status shows.
type Reconciler interface {
	Reconcile(turn int, subs []*Submission)
}

// A Trimmer World has house rules whose very names would hint at a secret. Trimmed
// is a Public copy without them, for printing; it cannot be played.
type Trimmer interface {
	Trimmed() World
}

// A Midweek World adds its own sections to status, such as the votes so far.
// It may read the Turn's posts, but not roll.
type Midweek interface {
	Midweek(t *Turn) []report.Section
}

// A Reviewer World adds its own remarks to the check of a draft post.
type Reviewer interface {
	Review(side string, body post.Node) []string
}

// An Explainer World can trace numbers of the position, such as a unit's stats,
// to their sources. Of its lines, explain shows those that match the GM's words.
type Explainer interface {
	Explain() []string
}
